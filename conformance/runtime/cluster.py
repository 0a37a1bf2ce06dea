"""Runs a plan's cases on a Ray cluster: an actor for each card, fed one case at a time."""

import contextlib
import os
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from conformance.checks.verdict.decide import NotRun
from conformance.core.case import PlannedCase
from conformance.core.categories import SKIP
from conformance.core.device_spec import DeviceSpec
from conformance.core.errors import BadInput, SuiteFailure
from conformance.core.records import Result
from conformance.core.text import one_line
from conformance.runtime import health, ray_connection, ray_slots, readiness
from conformance.runtime.cases import CaseRunner, unstarted
from conformance.runtime.costs import longest_first
from conformance.runtime.jobs import Interrupted
from conformance.runtime.readiness import Readiness
from conformance.runtime.remote_slot import Briefing, Delivery, RemoteSlot
from conformance.scenarios import cards_for

_TICK_S = 0.2
_MOST_LOSSES = 3
_WAIT_FOR_A_NODE_S = 1800.0
_WAIT_FOR_CARDS_S = 30.0
_LAST_BREATH_S = 2.0
# What a case looks like when its node is going down around it.
_LIKE_A_LOST_NODE = ("crash", "out-of-memory", "too-large", "reference-failed", "not-run")


@dataclass
class _Slot:
    label: str
    actors: list[Any]
    """One for each card. The first runs the cases."""
    awaited: Any
    """The answer to come: its readiness, or a case's delivery."""
    placement: Any = None
    case: PlannedCase | None = None
    notes: list[str] = field(default_factory=list)
    has_fitted_at: float = field(default_factory=time.monotonic)
    """When the cluster last had enough cards for it."""

    @property
    def queue(self) -> tuple[str, int]:
        return self.label, len(self.actors)


class _TooFewLeft:
    """In place of the answer of a slot that can no longer start."""


def _lost_card(answer: Readiness | Delivery) -> str | None:
    if isinstance(answer, Delivery):
        return answer.lost_card
    return answer.silence and health.notice(answer.device, answer.silence, None)


class Cluster:
    def __init__(self, stopping: threading.Event, runner: CaseRunner) -> None:
        self.stopping = stopping
        self.runner = runner
        self.options = runner.options
        self.ray = ray_connection.connect(str(self.options.ray))
        self.slots: list[_Slot] = []
        self._unusable: list[_Slot] = []
        self._waiting: dict[tuple[str, int], list[PlannedCase]] = defaultdict(list)
        """By label and number of cards."""
        self._devices: dict[str, DeviceSpec] = {}
        self._losses: Counter[str] = Counter()

    def probe(self, devices: list[DeviceSpec], known_names: list[str]) -> list[Readiness]:
        found = []
        for device in devices:
            ready, self._devices[device.label] = readiness.unprobed(device), device
            if not self._capacity(device):
                ready.obstacle, ready.column.problem = (SKIP, "device-unavailable"), ray_slots.lack_of(device)
            else:
                with contextlib.suppress(Interrupted):
                    ready = self._probe(device, keep_slot=device is devices[-1])
            found.append(ready)
        return found

    def _probe(self, device: DeviceSpec, keep_slot: bool) -> Readiness:
        for _ in range(_MOST_LOSSES):
            self._open(device)
            slot, ready = self._next_answer()
            if ready is None or not keep_slot:
                self._close(slot)
            if isinstance(ready, Readiness):
                ready.device = device.model_copy(
                    update=ready.device.model_dump(include=readiness.FOUND_BY_STARTING)
                )
                ready.most_ranks = self._capacity(device, ready.most_ranks) if device.index is None else 1
                return ready
        raise SuiteFailure(
            f"the cluster lost {_MOST_LOSSES} workers while starting {device.label}. See Ray's own logs."
        )

    def _share(self, device: DeviceSpec) -> tuple[int, dict[str, float]]:
        """A slot's threads, and the resources that it asks for."""
        return ray_slots.share(device, self._nodes(), self.options.threads)

    def _nodes(self) -> list[dict[str, float]]:
        return [node["Resources"] for node in self.ray.nodes() if node["Alive"]]

    def _capacity(self, device: DeviceSpec, cards_a_node: int | None = None) -> int:
        """`cards_a_node` bounds it for a device whose cards Ray does not count."""
        wanted = {name: amount for name, amount in self._share(device)[1].items() if amount}
        fits = (
            int(min(each.get(name, 0) // amount for name, amount in wanted.items())) for each in self._nodes()
        )
        return sum(each if device.ray_resource else min(each, cards_a_node or each) for each in fits)

    def _open(self, device: DeviceSpec, cards: int = 1) -> None:
        threads, wanted = self._share(device)
        actors, placement = ray_slots.start_actors(self.ray, RemoteSlot, wanted, cards)
        files = [Path(name).read_bytes() for name in self.options.adapters]
        variables = ray_slots.variables_for(device)
        briefing = Briefing(
            self.options, device.label, threads, files, variables, os.getcwd(), self.runner.expectations
        )
        self.slots.append(
            _Slot(device.label, actors, actors[0].start.remote(briefing, actors[1:]), placement)
        )

    def _next_answer(self) -> tuple[_Slot, Any]:
        """None from a slot that was lost."""
        deadline = time.monotonic() + _WAIT_FOR_A_NODE_S
        while not (done := self.ray.wait([slot.awaited for slot in self.slots], timeout=_TICK_S)[0]):
            if self.stopping.is_set():
                raise Interrupted
            for slot in (each for each in self.slots if each.placement and not each.case):
                if self._capacity(self._devices[slot.label]) >= len(slot.actors):
                    slot.has_fitted_at = time.monotonic()
                elif time.monotonic() - slot.has_fitted_at > _WAIT_FOR_CARDS_S:
                    return slot, _TooFewLeft()
            if time.monotonic() > deadline and not any(slot.case for slot in self.slots):
                raise SuiteFailure(
                    "no node of the cluster has had room for half an hour. Free one, then use --resume."
                )
        slot = next(slot for slot in self.slots if slot.awaited == done[0])
        try:
            answer = self.ray.get(slot.awaited)
            # A rank whose peer's node is gone may raise anything.
            if isinstance(answer, Delivery) and (
                answer.result.category in _LIKE_A_LOST_NODE or (slot.placement and answer.result.category)
            ):
                time.sleep(_LAST_BREATH_S)
                self.ray.get([actor.is_alive.remote() for actor in slot.actors])
        except self.ray.exceptions.RayError as error:
            cause = getattr(error, "cause", None)
            if isinstance(cause, BadInput):
                raise BadInput(str(cause)) from error
            if "No module named 'conformance'" in str(error):
                raise BadInput(
                    "a node of the cluster lacks torch-conformance. Install it on every node."
                ) from error
            answer = None
        if self.stopping.is_set():
            raise Interrupted
        return slot, answer

    def run(
        self,
        cases: list[PlannedCase],
        devices: dict[str, Readiness],
        record: Callable[[Result], None],
        warn: Callable[[str], None],
    ) -> None:
        for case in longest_first(cases):
            self._waiting[case.label, cards_for(case)].append(case)
        self._balance(devices)
        while self.slots:
            slot, answer = self._next_answer()
            ready = devices[slot.label]
            if answer is None:
                self._lose(slot, ready, record)
            elif isinstance(answer, _TooFewLeft):
                self._close(slot)
                self.runner.suite_failed = True
                reason = "the cluster lost a node, and has too few cards left; try it again with --resume"
                for case in self._waiting.pop(slot.queue, ()):
                    record(unstarted(case, ready.device, self.options, NotRun(reason)))
            elif isinstance(answer, Readiness) and answer.obstacle:
                if self._set_aside(slot, ready) < len(slot.actors):
                    raise SuiteFailure(
                        f"{slot.label} no longer starts on any node: {answer.column.problem}. "
                        "Fix that, then use --resume."
                    )
            elif notice := _lost_card(answer):
                if isinstance(answer, Delivery):
                    record(self._unpack(answer, slot, ready.device))
                warn(notice)
                left = self._set_aside(slot, ready)
                for queue in [each for each in self._waiting if each[0] == slot.label and each[1] > left]:
                    for case in self._waiting.pop(queue):
                        record(unstarted(case, ready.device, self.options, NotRun(notice)))
            else:
                if isinstance(answer, Delivery):
                    record(self._unpack(answer, slot, ready.device))
                elif (
                    answer.column.versions != ready.column.versions or answer.column.name != ready.column.name
                ):
                    slot.notes = [
                        one_line(
                            "it ran on a node that differs from the column's: "
                            f"{answer.column.name}, {answer.column.versions}"
                        )
                    ]
                self._feed(slot)
            self._balance(devices)

    def _balance(self, devices: dict[str, Readiness]) -> None:
        """Closes slots that would find no case, and opens others. Cases of most cards get the room first."""
        for slot in [each for each in self.slots if each.case is None and not self._waiting[each.queue]]:
            self._close(slot)
        for label, cards in sorted(self._waiting, key=lambda queue: -queue[1]):
            own = [slot for slot in self.slots if slot.label == label]
            idle = sum(slot.case is None and len(slot.actors) == cards for slot in own)
            if (unserved := len(self._waiting[label, cards]) - idle) <= 0:
                continue
            room = self._usable(devices[label].device) - sum(len(slot.actors) for slot in own)
            jobs = self.options.jobs - len(own) if self.options.jobs else unserved
            for _ in range(max(not own, min(unserved, room // cards, jobs))):
                self._open(devices[label].device, cards)

    def _usable(self, device: DeviceSpec) -> int:
        return self._capacity(device) - sum(
            len(each.actors) for each in self._unusable if each.label == device.label
        )

    def _feed(self, slot: _Slot) -> None:
        slot.case = self._waiting[slot.queue].pop(0) if self._waiting[slot.queue] else None
        if slot.case:
            slot.awaited = slot.actors[0].run.remote(slot.case, self.runner.reproducers)

    def _lose(self, slot: _Slot, ready: Readiness, record: Callable[[Result], None]) -> None:
        self._close(slot)
        lost = slot.case.id if slot.case else slot.label
        self._losses[lost] += 1
        if slot.case and self._losses[lost] < _MOST_LOSSES:
            self._waiting[slot.queue].insert(0, slot.case)
        elif slot.case:
            self.runner.suite_failed = True
            reason = f"the cluster lost its node {_MOST_LOSSES} times; try it again with --resume"
            record(unstarted(slot.case, ready.device, self.options, NotRun(reason)))
        elif self._losses[lost] > _MOST_LOSSES * max(1, self._capacity(ready.device)):
            raise SuiteFailure(
                f"the cluster keeps losing workers as they start {slot.label}. "
                "See Ray's own logs, then use --resume."
            )

    def _set_aside(self, slot: _Slot, ready: Readiness) -> int:
        """It keeps its cards, so that Ray does not hand them out again. Gives how many are left."""
        self.slots.remove(slot)
        slot.case = None
        self._unusable.append(slot)
        return self._usable(ready.device)

    def _unpack(self, delivery: Delivery, slot: _Slot, device: DeviceSpec) -> Result:
        result, folder = delivery.result, self.runner.folder
        self.runner.suite_failed |= delivery.suite_failed
        if result.log:
            result.log = folder.write_log(result.id, delivery.files[result.log].decode())
        if result.kernels and result.kernels.trace:
            result.kernels.trace = folder.write_trace(
                result.id, delivery.files[result.kernels.trace].decode()
            )
        for finding in result.findings:
            key = (result.label, finding.signature)
            if key not in self.runner.reproducers and finding.repro in delivery.files:
                stem = finding.repro.removesuffix(".py")
                names = [name for name in (finding.repro, f"{stem}.pt") if name in delivery.files]
                self.runner.reproducers[key] = folder.keep_reproducer(
                    {Path(name).name: delivery.files[name] for name in names}
                )
            finding.repro = self.runner.reproducers.get(key)
        result.repro = next((finding.repro for finding in result.findings if finding.repro), None)
        result.notes += slot.notes
        if self._losses[result.id]:
            result.notes.append("its node was lost, and it ran again on another")
        # Without a resource of its own, nothing keeps a node's other slots off the device.
        result.timing_shared = (
            not device.ray_resource and self.options.jobs != 1 and result.latency_ms is not None
        )
        return result

    def _close(self, slot: _Slot) -> None:
        if slot.case is None and self.ray.wait([slot.awaited], timeout=0)[0]:
            closing = [actor.close.remote() for actor in slot.actors]
            self.ray.wait(closing, num_returns=len(closing), timeout=10)
        for actor in slot.actors:
            self.ray.kill(actor)
        if slot.placement:
            self.ray.util.remove_placement_group(slot.placement)
        if slot in self.slots:
            self.slots.remove(slot)

    def close(self) -> None:
        for slot in [*self.slots, *self._unusable]:
            self._close(slot)
        self.ray.shutdown()
