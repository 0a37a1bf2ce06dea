"""Runs a plan's cases on this machine, in one or more worker slots."""

import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path

from conformance.checks.verdict.decide import NotRun
from conformance.core.case import PlannedCase
from conformance.core.device_spec import DeviceSpec
from conformance.core.messages import events
from conformance.core.records import Result
from conformance.measure.memory import available_host_bytes, usable_cores
from conformance.runtime import health, readiness
from conformance.runtime.attempt import Attempt, Setting
from conformance.runtime.cards import Cards
from conformance.runtime.cases import CaseRunner, unstarted
from conformance.runtime.costs import longest_first
from conformance.runtime.hosts import Hosts
from conformance.runtime.inquiry import has_findings, needs_lockstep
from conformance.runtime.jobs import Interrupted
from conformance.runtime.readiness import Readiness
from conformance.runtime.recording import MOST_JUDGED_AT_ONCE, Recording
from conformance.runtime.team import Team
from conformance.runtime.team_attempt import attempt_at
from conformance.scenarios import cards_for, scenarios

_TICK_S = 0.2
_MAY_BE_A_NEIGHBOURS_DOING = ("too-large", "out-of-memory")


class ThisMachine:
    def __init__(self, hosts: Hosts, runner: CaseRunner) -> None:
        self.hosts = hosts
        self.runner = runner
        self.options = runner.options
        self.cards = Cards()

    def probe(self, devices: list[DeviceSpec], known_names: list[str]) -> list[Readiness]:
        def probe(device: DeviceSpec) -> Readiness:
            try:
                return readiness.probe(self.hosts, device, self.options.timeout, known_names)
            except Interrupted:
                return readiness.unprobed(device)

        # Two modes of one exclusive card must not start together.
        def probe_type(device_type: str) -> list[Readiness]:
            return [probe(each) for each in devices if each.card[0] == device_type]

        types = dict.fromkeys(each.card[0] for each in devices)
        with ThreadPoolExecutor(max(2, usable_cores())) as pool:
            found = {each.device.label: each for group in pool.map(probe_type, types) for each in group}
        return [found[device.label] for device in devices]

    def run(
        self,
        cases: list[PlannedCase],
        devices: dict[str, Readiness],
        record: Callable[[Result], None],
        warn: Callable[[str], None],
    ) -> None:
        for ready in devices.values():
            if ready.silence:
                warn(notice := health.notice(ready.device, ready.silence, None))
                self.cards.lose(ready.device, notice)
        slots = max(1, min(self.options.jobs or 1, len(cases)))
        # A reused worker is replaced whenever its card changes hands, so each device's cases stay together.
        order = {
            label: 0 if each.device.fork_safe else number
            for number, (label, each) in enumerate(devices.items(), 1)
        }
        cases = sorted(longest_first(cases) if slots > 1 else cases, key=lambda case: order[case.label])
        with tempfile.TemporaryDirectory(prefix="torch-conformance-") as scratch:
            crowded_out = _Slots(self, slots, devices, record, warn, Path(scratch)).run(cases)
            _Slots(self, 1, devices, record, warn, Path(scratch)).run(crowded_out)

    def close(self) -> None:
        """The hosts are the run's to end."""


class _Slots:
    def __init__(
        self,
        machine: ThisMachine,
        count: int,
        devices: dict[str, Readiness],
        record: Callable[[Result], None],
        warn: Callable[[str], None],
        scratch: Path,
    ) -> None:
        self.hosts, self.runner = machine.hosts, machine.runner
        self.count = count
        self.devices = devices
        self.record = record
        self.warn = warn
        threads = machine.options.threads or (max(1, usable_cores() // count) if count > 1 else None)
        self.cores_are_shared = count > 1 and count * (threads or 1) > usable_cores()
        memory = available_host_bytes()
        self.recording = Recording(count, threads, usable_cores(), memory)
        self.settings = [
            self.runner.setting(self.hosts, slot, threads, scratch, memory, self.recording)
            for slot in range(count)
        ]
        self.cards = machine.cards
        self._waiting: list[PlannedCase] = []
        self._crowded_out: list[PlannedCase] = []
        self._being_judged: list[Attempt] = []
        self._for_lockstep: dict[str, Attempt] = {}
        """By id, the recorded try of each waiting case that has had one."""
        self._changed = threading.Condition()

    def run(self, cases: list[PlannedCase]) -> list[PlannedCase]:
        """Returns the cases that ran out of memory beside others, which deserve a turn alone."""
        self._waiting = list(cases)
        with ThreadPoolExecutor(self.count * (2 + MOST_JUDGED_AT_ONCE)) as self._pool:
            self._tasks = [self._pool.submit(self._slot, setting) for setting in self.settings]
            errors: list[BaseException] = []
            while self._tasks and not errors:
                done, _ = wait(list(self._tasks), _TICK_S, FIRST_EXCEPTION)
                errors = [error for task in done if (error := task.exception())]
                for task in done:
                    self._tasks.remove(task)
            if errors:
                self.hosts.stopping.set()
                self.hosts.close()
                raise next((error for error in errors if not isinstance(error, Interrupted)), errors[0])
        return self._crowded_out

    def _slot(self, setting: Setting) -> None:
        while claimed := self._claim():
            case, cards = claimed
            attempt: Attempt | None = self._attempt_at(case, cards, setting)
            while attempt:
                attempt.await_reference()
                attempt.successor = self._successor(attempt)
                self._take_its_turn(attempt)
                attempt = attempt.successor
                if attempt and self.cards.why_lost(attempt.device):
                    attempt.cancel()
                    with self._changed:
                        self._waiting.insert(0, attempt.case)
                    break
            with self._changed:
                for card in cards:
                    self.cards.release(card)
                self._changed.notify_all()

    def _attempt_at(self, case: PlannedCase, cards: list[DeviceSpec], setting: Setting) -> Attempt:
        with self._changed:
            earlier = self._for_lockstep.pop(case.id, None)
        attempt = attempt_at(
            case,
            Team.on(self.hosts, setting.slot, cards),
            replace(setting, recording=None) if earlier else setting,
        )
        attempt.earlier = earlier
        return attempt

    def _take_its_turn(self, attempt: Attempt) -> None:
        """It ends when the card is free, which can be before the verdict is in."""
        ready, room = self.devices[attempt.case.label], self.recording.room_for(attempt.case, attempt.device)

        def own() -> list[Attempt]:
            return [each for each in self._being_judged if each.setting.slot == attempt.setting.slot]

        with self._changed:
            while len(own()) > (room.cases if room else 0):
                self._wait()
            attempt.being_judged = [each.referee for each in own()]
        attempt = self.runner.first_try(attempt, ready)
        if attempt.is_handed_over or needs_lockstep(attempt):
            attempt.let_go_at = time.monotonic()
            with self._changed:
                self._being_judged.append(attempt)
            self._tasks.append(self._pool.submit(self._await_verdict, attempt, ready))
        else:
            self._finish(attempt, *self.runner.conclude(attempt, ready))

    def _await_verdict(self, attempt: Attempt, ready: Readiness) -> None:
        if needs_lockstep(attempt.judged()):
            self.recording.learn(attempt.case, attempt.referee.last(events.AssumedWrongly))
            with self._changed:
                self._for_lockstep[attempt.case.id] = attempt
                self._waiting.insert(0, attempt.case)
        else:
            self._finish(attempt, *self.runner.conclude(attempt, ready, has_the_card=False))
        with self._changed:
            self._being_judged.remove(attempt)
            self._changed.notify_all()

    def _wait(self) -> None:
        if self.hosts.stopping.is_set():
            raise Interrupted
        self._changed.wait(_TICK_S)

    def _claim(self) -> tuple[PlannedCase, list[DeviceSpec]] | None:
        with self._changed:
            while self._waiting or self._being_judged:
                if self.hosts.stopping.is_set():
                    raise Interrupted
                self._give_up_on_lost_cards()
                busy: set[str] = set()
                reserved: set[str] = set()
                for position, case in enumerate(self._waiting):
                    ready = self.devices[case.label]
                    if case.label in busy or ready.device.card[0] in reserved:
                        continue
                    if cards := self._cards_for(case, ready):
                        return self._waiting.pop(position), cards
                    busy.add(case.label)
                    if cards_for(case) > 1:  # Later cases would otherwise take each card as it comes free.
                        reserved.add(ready.device.card[0])
                if self._waiting or self._being_judged:
                    self._wait()
        return None

    def _cards_for(self, case: PlannedCase, ready: Readiness) -> list[DeviceSpec] | None:
        if cards_for(case) > 1:
            return self.cards.claim_together(ready, cards_for(case))
        card = self.cards.claim(ready, self.count > 1)
        return [card] if card else None

    def _give_up_on_lost_cards(self) -> None:
        for case in list(self._waiting) if self.cards.has_lost_any else ():
            ready = self.devices[case.label]
            if notice := self.cards.why_too_few_left(ready, cards_for(case)):
                recorded = self._for_lockstep.pop(case.id, None)
                if recorded and has_findings(recorded):
                    self.record(self.runner.conclude(recorded, ready, has_the_card=False).result)
                else:
                    self.record(unstarted(case, ready.device, self.runner.options, NotRun(notice)))
                self._waiting.remove(case)

    def _successor(self, current: Attempt) -> Attempt | None:
        """The card's next case, whose reference is prepared while the card works."""
        if current.device.runs_on_host and not self.recording.spare_cores(current.device):
            return None
        with self._changed:
            same = [case for case in self._waiting if case.label == current.case.label]
            # The last few go to whichever card is free first.
            if len(same) < min(self.count, self.devices[current.case.label].cards) or self._for_lockstep:
                return None
            kind = current.device.card[0]
            first = next(case for case in self._waiting if self.devices[case.label].device.card[0] == kind)
            if any(scenarios()[case.test].builds_on for case in (current.case, first, same[0])):
                return None
            self._waiting.remove(same[0])
        return Attempt(same[0], current.device, current.setting, current.turn + 1)

    def _finish(self, attempt: Attempt, result: Result, lost_card: str | None) -> None:
        on_host = attempt.device.runs_on_host
        with self._changed:
            if lost_card and self.cards.why_lost(attempt.device):  # A neighbour had wedged it already.
                self._waiting.insert(0, attempt.case)
                self._for_lockstep |= {attempt.case.id: attempt.earlier} if attempt.earlier else {}
                return
            if lost_card:
                self.cards.lose(attempt.device, lost_card)
                self.warn(lost_card)
            if (
                self.count > 1
                and result.category in _MAY_BE_A_NEIGHBOURS_DOING
                and (on_host or attempt.lacked_host_memory())
            ):
                self._crowded_out.append(attempt.case)
                return
            shared = self.cores_are_shared or (on_host and self.count > 1)
            result.timing_shared = shared and result.latency_ms is not None
            self.recording.note(result)
            self.record(result)
