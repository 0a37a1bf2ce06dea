"""python -m benchmarks.faults catch|shapes|groups|alarms|compilers --out DIR

Exits 1 when a target is missed. In `catch`, the held-out faults are a blind test, so a miss among them
is listed and fails nothing.
"""

import argparse
import sys
from pathlib import Path

from benchmarks.faults.choosing import Choice
from benchmarks.faults.compiler_trials import compilers
from benchmarks.faults.group_trials import groups
from benchmarks.faults.planting import VARIANT, catalogue, together
from benchmarks.faults.shape_trials import shapes
from benchmarks.faults.trials import Bench, Trial
from conformance.core.categories import PASS
from conformance.core.check_names import MODEL
from conformance.measure.memory import usable_cores
from conformance.reports import markdown
from conformance.results.tally import grouped

_SCRIPTS = {True: "tells", False: "DOES NOT TELL", None: "none"}


def catch(bench: Bench) -> tuple[list[str], bool]:
    every = bench.strike()
    trials = [trial for trial in every if trial.struck]
    plain, scripts = bench.caught_by_allclose(trials), bench.reproduce(trials)
    by_fault = {fault.name: [trial for trial in trials if trial.fault is fault] for fault in bench.faults}

    def counts(group: list[Trial]) -> list[object]:
        blamable = [trial for trial in group if trial.fault.culprit]
        named = f"{sum(trial.named for trial in blamable)} of {len(blamable)}"
        return [
            len(group),
            sum(trial.caught for trial in group),
            named,
            sum(trial.result.id in plain for trial in group),
        ]

    header = ["Cases struck", "Caught", "Culprit named first", "Caught by allclose"]
    parts, totals = [], []
    for late, title in ((False, "Designed against"), (True, "Held out")):
        if faults := [fault for fault in bench.faults if fault.late == late]:
            totals.append(
                [title, len(faults), *counts([trial for trial in trials if trial.fault.late == late])]
            )
            rows = [
                [fault.name, fault.area, *counts(by_fault[fault.name]), _SCRIPTS[scripts.get(fault.name)]]
                for fault in faults
            ]
            parts += [f"## {title}", markdown.table(["Fault", "Area", *header, "Reproducer"], rows)]
    missed = [trial for trial in trials if not trial.caught]
    problems = [
        f"missed: {trial.result.id} ({trial.result.status})" for trial in missed if not trial.fault.late
    ]
    problems += [f"never struck: {name}" for name, group in by_fault.items() if not group]
    problems += [f"no telling reproducer: {name}" for name, tells in scripts.items() if not tells]
    misnamed = [trial.result for trial in trials if trial.fault.culprit and trial.caught and not trial.named]
    remarks = [f"missed, of those held out: {trial.result.id}" for trial in missed if trial.fault.late]
    remarks += [f"named {result.ops[:1]} instead: {result.id}" for result in misnamed]
    lines = "\n".join(f"- {markdown.text(line)}" for line in problems + remarks)
    parts = [
        "# Planted faults, on a simulated device",
        markdown.table(["Set", "Faults", *header], totals),
        lines,
        *parts,
    ]
    return parts, not problems and len(misnamed) <= 0.05 * len(trials)


def alarms(bench: Bench, seeds: int, precisions: str, tests: str, size: str) -> tuple[list[str], bool]:
    results = bench.vary(seeds, precisions, tests, size)
    compared = [
        each for each in results if each.seed == 0 and MODEL in each.checks and each.label in catalogue()
    ]
    plain = bench.failing_allclose(compared)
    rows = []
    for (variant, precision), group in sorted(
        grouped(results, lambda result: (result.label, result.precision)).items()
    ):
        first_seed = [result for result in group if result in compared]
        refused = f"{sum(result.id in plain for result in first_seed)} of {len(first_seed)}"
        rows.append([variant, precision, len(group), sum(result.status != PASS for result in group), refused])
    wrong = [
        f"- {markdown.text(f'{result.id}: {result.reason}')}" for result in results if result.status != PASS
    ]
    header = ["Variant", "Precision", "Cases", "Not passed", "Refused by allclose, first seed"]
    total = f"{len(wrong)} of {len(results)} cases did not pass."
    return [
        "# Correct variants, on a simulated device",
        total,
        "\n".join(wrong),
        markdown.table(header, rows),
    ], not wrong


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("catch", "shapes", "groups", "alarms", "compilers"))
    parser.add_argument("--out", type=Path, required=True, help="an interrupted benchmark resumes from here")
    parser.add_argument("--only", default="*", help="globs of fault names, with commas")
    parser.add_argument("--share", type=float, default=1.0, help="plant a seeded sample, such as 0.2")
    parser.add_argument("--models", help="default: the smoke list")
    parser.add_argument("--lazy", action="store_true", help="judge as on a lazy device")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--precision", default="fp32,bf16,amp-bf16")
    parser.add_argument("--tests", default="eval,train", help="for alarms")
    parser.add_argument("--size", default="small", help="for alarms")
    parser.add_argument("--together", action="store_true", help="for alarms: one device has all the variants")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    arguments = parser.parse_args()
    if not 0 < arguments.share <= 1:
        parser.error("--share must be above 0, and at most 1")
    out, choice = arguments.out.resolve(), Choice(arguments.only.split(","), arguments.share)
    selection = ["--models", arguments.models] if arguments.models else ["--list", "smoke"]
    if arguments.part == "compilers":
        parts, met = compilers(out, choice, selection, arguments.precision, arguments.jobs)
    else:
        of_shapes = arguments.part == "shapes"
        varies, every = arguments.part == "alarms", catalogue()
        names = choice.among(
            name
            for name, fault in every.items()
            if (fault.area == VARIANT) == varies
            and bool(fault.case) == of_shapes
            and bool(fault.group) == (arguments.part == "groups")
        )
        faults = [every[name] for name in names]
        if varies and arguments.together:
            faults = [together(faults)]
        bench = Bench(out, faults, selection, arguments.jobs, arguments.lazy)
        if varies:
            parts, met = alarms(bench, arguments.seeds, arguments.precision, arguments.tests, arguments.size)
        else:
            parts, met = {"catch": catch, "shapes": shapes, "groups": groups}[arguments.part](bench)
    text = "\n\n".join(filter(None, parts)) + "\n"
    (arguments.out / f"{arguments.part}.md").write_text(text, encoding="utf-8")
    print(text)
    return 0 if met else 1


sys.exit(main())
