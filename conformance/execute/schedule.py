"""Runs a plan's cases on this machine, in one or more lanes."""

import os
import tempfile
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from pathlib import Path

from conformance.devices.spec import DeviceSpec
from conformance.execute.attempt import Attempt, Setting
from conformance.execute.cases import CaseRunner, foregone
from conformance.execute.hosts import Hosts
from conformance.execute.jobs import Interrupted
from conformance.execute.readiness import Readiness
from conformance.execute.rerun import rerun_command
from conformance.records import PlannedCase, Result


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Scheduler:
    def __init__(
        self,
        hosts: Hosts,
        runner: CaseRunner,
        devices: dict[str, Readiness],
        record: Callable[[Result], None],
    ) -> None:
        self.hosts = hosts
        self.runner = runner
        self.options = runner.options
        self.devices = devices
        self._record = record
        self._waiting: deque[PlannedCase] = deque()
        self._lock = threading.Lock()

    def run(self, cases: list[PlannedCase]) -> None:
        for case in cases:
            ready = self.devices[case.label]
            if result := foregone(case, ready):
                if result.failed:
                    result.rerun = rerun_command(case, ready.device, self.options)
                    result.log = self.runner.folder.write_log(case.label, f"{result.reason}\n\n{ready.log}")
                self._record(result)
            else:
                self._waiting.append(case)
        self.lanes = max(1, min(self.options.jobs, len(self._waiting)))
        with (
            tempfile.TemporaryDirectory(prefix="torch-conformance-") as scratch,
            ThreadPoolExecutor(self.lanes) as pool,
        ):
            lanes = [pool.submit(self._lane, number, Path(scratch)) for number in range(self.lanes)]
            while wait(lanes, 0.2, FIRST_EXCEPTION).not_done and not any(
                each.done() and each.exception() for each in lanes
            ):
                pass
            errors = [error for each in lanes if each.done() and (error := each.exception())]
            if errors:
                self.hosts.stopping.set()
                self.hosts.close()
                raise next((error for error in errors if not isinstance(error, Interrupted)), errors[0])

    def _lane(self, number: int, scratch: Path) -> None:
        threads = self.options.threads or (max(1, usable_cores() // self.lanes) if self.lanes > 1 else None)
        setting = Setting(
            self.hosts,
            number,
            threads,
            self.options.check == "both",
            self.options.timing_budget,
            scratch,
            self.runner.causes_with_reproducers,
        )
        turn = 0
        attempt = self._next(setting, turn)
        while attempt:
            turn += 1
            # The next reference is prepared meanwhile, unless that would take the device's own cores.
            upcoming = None if attempt.device.runs_on_host or self.lanes > 1 else self._next(setting, turn)
            result = self.runner.run(attempt)
            ready = self.devices[result.label]
            shares = self.lanes > 1 and (
                ready.device.runs_on_host or ready.device.index is not None or ready.cards < self.lanes
            )
            result.timing_shared = shares and result.latency_ms is not None
            with self._lock:
                self._record(result)
            attempt = upcoming or self._next(setting, turn)

    def _next(self, setting: Setting, turn: int) -> Attempt | None:
        with self._lock:
            case = self._waiting.popleft() if self._waiting else None
        return Attempt(case, self._card(case, setting.lane), setting, turn) if case else None

    def _card(self, case: PlannedCase, lane: int) -> DeviceSpec:
        ready = self.devices[case.label]
        if self.lanes > 1 and ready.cards > 1 and ready.device.index is None:
            return ready.device.model_copy(update={"index": lane % ready.cards})
        return ready.device
