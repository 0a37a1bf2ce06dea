"""Runs the faulty compilers through the product's command line, on the CPU."""

import importlib
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from benchmarks import product
from benchmarks.faults.choosing import Choice
from benchmarks.faults.compiler_planting import FAULTS, MENDED_VARIABLE, CompilerFault
from benchmarks.faults.planting import STRIKES_VARIABLE
from conformance.core.categories import MISMATCH, PASS
from conformance.core.operator_names import kernel_of
from conformance.core.records import Result
from conformance.reports import markdown

_SETS = {False: "benchmarks.faults.compiler_faults", True: "benchmarks.faults.late_compiler_faults"}
_TITLES = {False: "Designed against", True: "Held out"}
_ADAPTER = Path(__file__).with_name("declaring_cpu.py")
_COMMON = ("--adapter", _ADAPTER, "--device", "cpu", "--threads", 1, "--timing-budget", 0)
_SCRIPTS = {True: "tells", False: "DOES NOT TELL", None: "none"}
_LEAST_NAMED = 0.9


class Trial(NamedTuple):
    fault: CompilerFault
    result: Result
    folder: Path

    @property
    def caught(self) -> bool:
        return self.result.status == MISMATCH

    @property
    def named(self) -> bool:
        return self.caught and any(kernel_of(op) in self.fault.operators for op in self.result.ops[:1])


def _struck(out: Path, case: Result, faults: list[CompilerFault], repro_budget: int) -> list[Trial]:
    """One case under several compilers, which share a precision and a set."""
    lead = faults[0]
    folder = out / f"{case.model.replace('/', '-')}-{case.test}-{lead.precision}{'-late' * lead.late}"
    (strikes := folder / "strikes").mkdir(parents=True, exist_ok=True)
    options = [*_COMMON, "--models", case.model, "--tests", case.test, "--precision", lead.precision]
    options += ["--import", _SETS[lead.late], "--compile", ",".join(each.name for each in faults)]
    options += [f"--compile-option={each.name}:dynamic=true" for each in faults if each.dynamic]
    variables = product.environment(**{STRIKES_VARIABLE: str(strikes)})
    results = product.run(folder, *options, "--repro-budget", repro_budget, env=variables)
    return [
        Trial(FAULTS[each.compile], each, folder) for each in results if (strikes / each.compile).exists()
    ]


def _script_tells(out: Path, trial: Trial) -> bool | None:
    """Whether it fails under the faulty compiler, and passes once that is mended."""
    (again,) = _struck(out / trial.fault.name, trial.result, [trial.fault], 2)
    if not again.result.repro:
        return None
    faulty, mended = (
        subprocess.run(
            [sys.executable, again.folder / again.result.repro],
            env=product.environment(**variables),
            capture_output=True,
        ).returncode
        for variables in ({}, {MENDED_VARIABLE: "1"})
    )
    return faulty != 0 and mended == 0


def _counts(trials: list[Trial]) -> list[int]:
    return [len(trials), sum(each.caught for each in trials), sum(each.named for each in trials)]


def compilers(
    out: Path, choice: Choice, selection: list[str], precisions: str, jobs: int
) -> tuple[list[str], bool]:
    for module in _SETS.values():
        importlib.import_module(module)
    faults = [FAULTS[name] for name in choice.among(FAULTS)]
    options = [*_COMMON, *selection, "--compile", "aot_eager", "--precision", precisions, "--jobs", jobs]
    sound = product.run(out / "sound", *options)
    batches = [
        (case, met)
        for late in _SETS
        for case in sound
        if (
            met := [
                each
                for each in faults
                if (each.late, each.precision) == (late, case.precision)
                and each.is_met_by(case.test, case.used_ops)
            ]
        )
    ]
    with ThreadPoolExecutor(jobs) as pool:
        trials = [
            each
            for some in pool.map(lambda batch: _struck(out / "cases", *batch, 0), batches)
            for each in some
        ]
        slowest_first = sorted(trials, key=lambda each: -each.result.duration_s)
        quickest = {each.fault.name: each for each in slowest_first if each.named}
        told = pool.map(lambda trial: _script_tells(out / "reproducers", trial), quickest.values())
        scripts = dict(zip(quickest, told, strict=True))

    alarms = [each for each in sound if each.status != PASS]
    problems = [f"not passed under aot_eager: {each.id}" for each in alarms]
    problems += [f"missed: {each.result.id} ({each.result.status})" for each in trials if not each.caught]
    problems += [
        f"never struck: {each.name}" for each in faults if all(one.fault is not each for one in trials)
    ]
    problems += [f"no telling reproducer: {name}" for name, tells in scripts.items() if not tells]
    remarks = [
        f"named {each.result.ops}: {each.result.id}" for each in trials if each.caught and not each.named
    ]
    header = ["Cases struck", "Caught", "Named first"]
    totals = [
        [
            title,
            sum(each.late == late for each in faults),
            *_counts([t for t in trials if t.fault.late == late]),
        ]
        for late, title in _TITLES.items()
    ]
    rows = [
        [
            *(each.name, each.area, each.precision, _TITLES[each.late]),
            *_counts([trial for trial in trials if trial.fault is each]),
            _SCRIPTS[scripts.get(each.name)],
        ]
        for each in faults
    ]
    return [
        "# Planted faults in compilers",
        f"{len(alarms)} of {len(sound)} cases did not pass under a sound compiler.",
        markdown.table(["Set", "Faults", *header], totals),
        "\n".join(f"- {markdown.text(line)}" for line in problems + remarks),
        markdown.table(["Fault", "Area", "Precision", "Set", *header, "Reproducer"], rows),
    ], not problems and _counts(trials)[2] >= _LEAST_NAMED * len(trials)
