"""Faults that only `--size wide`, `generate` and `variations` reach. One that never strikes is a miss."""

from concurrent.futures import ThreadPoolExecutor

from benchmarks.faults.planting import Fault
from benchmarks.faults.trials import Bench, Trial
from conformance.reports import markdown

_TARGET = 0.95
_REPRODUCER_S = 1


def shapes(bench: Bench) -> tuple[list[str], bool]:
    def tried(fault: Fault) -> Trial:
        model, test, size = fault.case
        return bench.run(
            f"shapes/{fault.name}", (model, test, fault.precision, fault.layout, size), [fault], _REPRODUCER_S
        )[0]

    # Two wide cases would not fit a small host together.
    wide = [fault for fault in bench.faults if fault.case[2] == "wide"]
    with ThreadPoolExecutor(bench.jobs) as pool:
        trials = list(pool.map(tried, [fault for fault in bench.faults if fault not in wide]))
        scripts = dict(
            zip(
                (each.fault.name for each in trials),
                pool.map(lambda each: each.named and bench.script_tells(each), trials),
                strict=True,
            )
        )
    trials += map(tried, wide)
    early = _struck_in_small_cases(bench)
    counted = [trial for trial in trials if trial.fault.name not in early]
    totals = [
        [title, len(group), sum(each.caught for each in group), sum(each.named for each in group)]
        for late, title in ((False, "Designed against"), (True, "Model-written from a list of kinds"))
        if (group := [trial for trial in counted if trial.fault.late == late])
    ]
    rows = [
        [
            trial.fault.name,
            trial.result.id.partition("/")[2],
            "caught" if trial.caught else trial.result.status if trial.struck else "never struck",
            "named" if trial.named else ", ".join(trial.result.ops[:1]),
            "tells" if scripts.get(trial.fault.name) else "",
            next((each.variation for each in trial.result.findings if each.variation), ""),
        ]
        for trial in counted
    ]
    parts = [
        "# Faults beyond small shapes, on a simulated device",
        markdown.table(["Set", "Faults", "Caught", "Culprit named first"], totals),
        f"Left out, since a small eval or train case reaches them: {', '.join(sorted(early))}" * bool(early),
        markdown.table(["Fault", "Case", "Outcome", "Operator", "Reproducer", "Smallest change"], rows),
    ]
    return parts, sum(trial.caught for trial in counted) >= _TARGET * len(counted)


def _struck_in_small_cases(bench: Bench) -> set[str]:
    batches: dict[tuple[str, ...], list[Fault]] = {}
    for fault in bench.faults:
        for test in ("eval", "train"):
            batches.setdefault((fault.case[0], test, fault.precision, fault.layout), []).append(fault)
    with ThreadPoolExecutor(bench.jobs) as pool:
        done = pool.map(lambda batch: bench.run("small", *batch, 0), batches.items())
        return {trial.fault.name for trials in done for trial in trials if trial.struck}
