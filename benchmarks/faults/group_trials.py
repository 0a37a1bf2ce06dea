"""Faults that need several cards or a checkpoint, and correct groups that must raise no alarm."""

import subprocess
import sys
from pathlib import Path

from benchmarks import product
from benchmarks.faults.planting import Fault, GroupCase
from benchmarks.faults.trials import Bench
from conformance.core.categories import PASS
from conformance.core.records import Result
from conformance.reports import markdown

_HANG_S = 20
_OF_VARIANTS = ("--tests", "ddp,fsdp,tensor-parallel,resume", "--precision", "fp32,bf16")
# torchrun listens on every interface, so it gets a network of its own.
_TORCHRUN = [
    *("unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"),
    *(sys.executable, "-m", "torch.distributed.run", "--master-addr", "127.0.0.1"),
]


def is_named(case: GroupCase, result: Result) -> bool:
    first = result.findings[0] if result.findings else None
    return bool(
        first
        and result.category == case.category
        and case.culprit == (first.op or first.subject)
        and case.ranks in (None, first.ranks)
        and case.words in str(result.reason)
    )


def groups(bench: Bench) -> tuple[list[str], bool]:
    def run(fault: Fault, *options: object) -> list[Result]:
        assert fault.group is not None
        options = (*bench.devices.options([fault]), "--cards", fault.group.cards, *options)
        return product.run(bench.out / "groups" / fault.name, *options, env=bench.devices.environment())

    rows, named, alarms, sound = [], 0, [], 0
    for fault in bench.faults:
        case = fault.group
        assert case is not None
        if case.culprit is None:
            results = run(fault, "--models", case.model, *_OF_VARIANTS)
            sound += len(results)
            alarms += [
                f"- {markdown.text(f'{each.id}: {each.reason}')}" for each in results if each.status != PASS
            ]
            continue
        hangs = ("--timeout", _HANG_S) if case.category == "timeout" else ()
        (result,) = run(
            fault, "--models", case.model, "--tests", case.test, "--precision", fault.precision, *hangs
        )
        named += is_named(case, result)
        script = bench.out / "groups" / fault.name / str(result.repro)
        tells = _tells(bench, script, case.cards) if result.repro else ""
        outcome = "named" if is_named(case, result) else f"MISSED: {result.status}"
        rows.append(
            [fault.name, result.id.partition("/")[2], outcome, tells, markdown.text(str(result.reason))]
        )
    parts = [
        "# Faults of several processes, on a simulated device",
        f"{named} of {len(rows)} faults were caught and named. "
        f"{len(alarms)} of {sound} cases on correct groups did not pass.",
        "\n".join(alarms),
        markdown.table(["Fault", "Case", "Outcome", "Reproducer", "Reason"], rows),
    ]
    return parts, named == len(rows) and not alarms and all(row[3] != "DOES NOT TELL" for row in rows)


def _tells(bench: Bench, script: Path, cards: int) -> str:
    """Whether it fails with the fault, and passes without."""
    is_of_ranks = "torchrun" in script.read_text(encoding="utf-8")
    command = [*_TORCHRUN, "--nproc-per-node", str(cards)] if is_of_ranks else [sys.executable]
    codes = [
        subprocess.run(
            [*command, script],
            env=bench.devices.environment(mended, GLOO_SOCKET_IFNAME="lo"),
            capture_output=True,
        ).returncode
        for mended in (False, True)
    ]
    return "tells" if codes[0] and not codes[1] else "DOES NOT TELL"
