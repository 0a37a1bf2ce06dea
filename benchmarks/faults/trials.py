"""Runs faults and correct variants through the product's command line."""

import functools
import json
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from benchmarks import product
from benchmarks.faults.devices import Devices
from benchmarks.faults.planting import STRIKES_VARIABLE, Fault
from conformance.core.case import Case
from conformance.core.categories import MISMATCH
from conformance.core.operator_names import kernel_of
from conformance.core.records import Result
from conformance.models import catalogue
from conformance.results import codec
from conformance.results.tally import grouped
from conformance.scenarios import scenarios


@dataclass
class Trial:
    fault: Fault
    result: Result
    folder: Path
    struck: bool

    @property
    def caught(self) -> bool:
        return self.result.status == MISMATCH

    @property
    def named(self) -> bool:
        return bool(self.result.ops) and kernel_of(self.result.ops[0]) in self.fault.operators


def _takes(model: str, test: str) -> bool:
    ability = scenarios()[test].needs
    return not ability or model in catalogue.with_ability(model.partition("/")[0], ability)


class Bench:
    def __init__(self, out: Path, faults: list[Fault], selection: list[str], jobs: int, lazy: bool) -> None:
        self.out, self.faults, self.jobs = out, faults, jobs
        self.devices = Devices(out / "devices", faults, lazy)
        self.selection = selection

    @functools.cached_property
    def sound(self) -> list[Result]:
        options = ["--device", "sim", *self.selection, "--timing-budget", 0, "--jobs", self.jobs]
        return product.run(self.out / "sound", *options)

    def strike(self) -> list[Trial]:
        """Every fault, in every case that calls one of its operators. A run is one case on many devices."""
        batches: dict[tuple[str, str, str, str], list[Fault]] = {}
        for case in self.sound:
            for fault in self.faults:
                if fault.is_met_by(case.used_ops):
                    batches.setdefault((case.model, case.test, fault.precision, fault.layout), []).append(
                        fault
                    )
        with ThreadPoolExecutor(self.jobs) as pool:
            done = pool.map(lambda batch: self.run("cases", *batch, 0), batches.items())
            return [trial for trials in done for trial in trials]

    def run(self, stage: str, case: tuple[str, ...], faults: list[Fault], repro_budget: float) -> list[Trial]:
        folder = self.out / stage / "-".join(case).replace("/", "-")
        (strikes := folder / "strikes").mkdir(parents=True, exist_ok=True)
        selection = [
            word
            for pair in zip(("--models", "--tests", "--precision", "--layout", "--size"), case, strict=False)
            for word in pair
        ]
        options = [*self.devices.options(faults), *selection, "--threads", 1, "--repro-budget", repro_budget]
        results = product.run(
            folder, *options, env=self.devices.environment(**{STRIKES_VARIABLE: str(strikes)})
        )
        return [
            Trial(fault, result, folder, (strikes / fault.name).exists())
            for fault, result in zip(faults, results, strict=True)
        ]

    def reproduce(self, trials: list[Trial]) -> dict[str, bool | None]:
        """By fault: whether its script, if any, fails on the faulty device and passes on the sound one."""
        quickest = {
            trial.fault.name: trial
            for trial in sorted(trials, key=lambda trial: -trial.result.duration_s)
            if trial.named
        }
        batches = grouped(
            (trial.result for trial in quickest.values()),
            lambda each: (each.model, each.test, each.precision, each.layout),
        )
        with ThreadPoolExecutor(self.jobs) as pool:
            done = pool.map(
                lambda case: self.run(
                    "reproducers", case, [quickest[each.label].fault for each in batches[case]], 2
                ),
                batches,
            )
            again = [trial for trials in done for trial in trials]
            return dict(
                zip((trial.fault.name for trial in again), pool.map(self.script_tells, again), strict=True)
            )

    def script_tells(self, trial: Trial) -> bool | None:
        if not (script := trial.result.findings[0].repro):
            return None
        faulty, mended = (
            subprocess.run(
                [sys.executable, trial.folder / script],
                env=self.devices.environment(mended),
                capture_output=True,
            )
            for mended in (False, True)
        )
        return faulty.returncode != 0 and mended.returncode == 0

    def vary(self, seeds: int, precisions: str, tests: str, size: str) -> list[Result]:
        """Every variant, in every model that calls one of its operators."""
        models: dict[tuple[str, ...], list[str]] = {}
        able = (case for case in self.sound if any(_takes(case.model, test) for test in tests.split(",")))
        for model, cases in grouped(able, lambda case: case.model).items():
            used = [op for case in cases for op in case.used_ops]
            models.setdefault(tuple(fault.name for fault in self.faults if fault.is_met_by(used)), []).append(
                model
            )
        by_name = {fault.name: fault for fault in self.faults}

        def run(seed: int, number: int, names: tuple[str, ...]) -> list[Result]:
            options = [
                *self.devices.options(by_name[name] for name in names),
                "--models",
                ",".join(models[names]),
            ]
            options += ["--tests", tests, "--size", size]
            options += ["--seed", seed, "--precision", precisions, "--threads", 1, "--repro-budget", 0]
            return product.run(
                self.out / "variants" / f"seed-{seed}-{number}", *options, env=self.devices.environment()
            )

        batches = [
            (seed, number, names) for seed in range(seeds) for number, names in enumerate(models) if names
        ]
        with ThreadPoolExecutor(self.jobs) as pool:
            return [result for results in pool.map(lambda batch: run(*batch), batches) for result in results]

    def caught_by_allclose(self, trials: list[Trial]) -> set[str]:
        """Refusing a case counts only where it accepts the same case on the sound device."""
        keys = {"model", "test", "precision", "layout"}
        twins = {
            trial.result.id: Case(
                label="sim", device="sim", **{key: getattr(trial.result, key) for key in keys}
            )
            for trial in trials
        }
        refused = self.failing_allclose(
            [*(trial.result for trial in trials), *{twin.id: twin for twin in twins.values()}.values()]
        )
        return {name for name, twin in twins.items() if name in refused and twin.id not in refused}

    def failing_allclose(self, results: Sequence[Case]) -> set[str]:
        def share(part: Sequence[Case]) -> list[str]:
            cases = json.dumps([codec.plain(Case.like(result)) for result in part])
            command = [sys.executable, "-m", "benchmarks.faults.allclose"]
            done = subprocess.run(
                command, input=cases, env=product.environment(), capture_output=True, text=True
            )
            if done.returncode:
                raise SystemExit(f"the plain check exited with {done.returncode}:\n{done.stderr}")
            return list(json.loads(done.stdout.splitlines()[-1]))

        with ThreadPoolExecutor(self.jobs) as pool:
            return {
                name
                for part in pool.map(share, [results[n :: self.jobs] for n in range(self.jobs)])
                for name in part
            }
