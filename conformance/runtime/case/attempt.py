"""One attempt at a case: a referee and a worker for each rank, within the case's time."""

import contextlib
import socket
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import structs

from conformance.checks.verdict import ranks
from conformance.checks.verdict.transcript import ProcessRecord, Transcript, may_observe, needed_checks
from conformance.core.axes import Axes
from conformance.core.case import Case, PlannedCase
from conformance.core.check_names import CHECKPOINT
from conformance.core.device_spec import DeviceSpec
from conformance.core.errors import BadInput
from conformance.core.messages import events
from conformance.core.messages.requests import CALL_ON_THE_CPU, Diagnose, JudgeCase, RunCase
from conformance.core.options import RunOptions
from conformance.core.ranks import HOST_BACKEND, Rank
from conformance.measure.memory import usable_cores
from conformance.runtime.case.buffering import Buffering
from conformance.runtime.case.deadlines import STALL_S, CaseDeadline
from conformance.runtime.plan.discovery import without_adapter
from conformance.runtime.process import health
from conformance.runtime.process.fork_servers import STARTUP_S, ForkServers
from conformance.runtime.process.jobs import Job
from conformance.runtime.process.rank_group import RankGroup, RankPlace
from conformance.scenarios import scenarios

_MEASURING = events.PhaseBegan(phase="measure")
_REFERENCE_S = 4 * 3600.0


@dataclass
class Setting:
    """What the attempts of one slot share."""

    servers: ForkServers
    slot: int
    threads: int | None
    options: RunOptions
    scratch: Path
    memory: int
    """The host's free bytes before any case began."""
    known_causes: Callable[[str], set[str]]
    """By label, the causes that have a reproducer already."""
    buffering: Buffering | None = None
    """None where every case runs in lockstep."""


class Attempt:
    """Its referee starts at once, so that the reference can be prepared while the card is still busy."""

    def __init__(
        self,
        case: PlannedCase,
        group: RankGroup,
        setting: Setting,
        turn: int = 0,
        is_repeat: bool = False,
        fatal_variations: Sequence[int] = (),
        crashing_calls: Sequence[str] = (),
    ) -> None:
        self.fatal_variations = list(fatal_variations)
        self.crashing_calls = list(crashing_calls)
        self.case = case
        self.group = group
        self.device = group.places[0].device
        """The card on which anything further is tried."""
        self.setting = setting
        self.turn = turn
        self.checks = needed_checks(case, self.device, setting.options)
        self.timeout = case.timeout or setting.options.timeout
        self.scratch = Path(tempfile.mkdtemp(dir=setting.scratch))
        self.trace = self.scratch / "trace.json"
        self.generations: list[list[Job]] = []
        """The workers of its ranks, and then any that resume their checkpoint."""
        self.previous_case: str | None = None
        """What ran before in the same process, when the worker is reused."""
        self.other_referees: Callable[[], list[Job]] = list
        """Those of the slot's other cases, which are paused while this one is timed."""
        self.began = 0.0
        """When its slot turned to it."""
        self.let_go_at: float | None = None
        """When it freed its card, if that was before its result."""
        self._needs_fresh_workers = bool(scenarios()[case.test].builds_on)
        buffering = setting.buffering if not is_repeat and setting.servers.forks(self.device) else None
        self.budget = buffering.budget_for(case, self.device) if buffering else None
        """None for an attempt in lockstep."""
        self.referee = self._start_referee(waits_for_memory=not is_repeat)

    def _start_referee(self, waits_for_memory: bool) -> Job:
        """A repeat does not wait for memory, since the slot's next case may hold what it would wait for."""
        setting, generations = self.setting, 2 if CHECKPOINT in self.checks else 1
        pairs = [socket.socketpair() for _ in range(generations * len(self.group.places))]
        self._worker_ends = [end for end, _ in pairs]
        request = JudgeCase(
            case=Case.like(self.case),
            device=self.device,
            threads=setting.threads,
            checks=self.checks,
            scratch=str(self.scratch),
            memory=setting.memory,
            waits_for_memory=waits_for_memory,
            known_causes=sorted(setting.known_causes(self.case.label)),
            backlog_bytes=self.budget.backlog_bytes if self.budget else 0,
            judging_threads=self.budget.threads if self.budget else None,
            fatal_variations=self.fatal_variations,
            crashing_calls=self.crashing_calls,
        )
        server = setting.servers.for_device(None, ("referee", setting.slot, self.turn % 2))
        return setting.servers.start(server, request, *(end for _, end in pairs))

    def again(self, fatal_variations: Sequence[int] = ()) -> "Attempt":
        """Return another attempt at the same case, in lockstep. It starts after those variations."""
        crashing = [*self.crashing_calls, *filter(None, [self.call_that_crashed()])]
        repeat = Attempt(self.case, self.group, self.setting, self.turn, True, fatal_variations, crashing)
        repeat.began, repeat.other_referees = self.began, self.other_referees
        return repeat

    def call_that_crashed(self) -> str:
        """Return the kind of varied call whose trial on the CPU has ended the referee, if one has."""
        file = self.scratch / CALL_ON_THE_CPU
        return file.read_text() if self.referee.status and file.exists() else ""

    def on_one_card(self) -> "Attempt":
        """Return an attempt at the test that this one builds on."""
        test = str(scenarios()[self.case.test].builds_on)
        return self._control(PlannedCase.like(self.case, test=test, cards=Axes.cards), [self.device])

    def on_the_cpu(self) -> "Attempt | None":
        """Return the same attempt with its ranks on the CPU, unless that is where they were."""
        if self.device.card[0] == "cpu" and self.device.distributed_backend == HOST_BACKEND:
            return None
        cpu = structs.replace(
            without_adapter("cpu"),
            label="cpu",
            autoload=False,
            runs_on_host=True,
            distributed_backend=HOST_BACKEND,
        )
        return self._control(self.case, [cpu] * len(self.group.places))

    def _control(self, case: PlannedCase, cards: list[DeviceSpec]) -> "Attempt":
        """A control is timed only if this attempt came that far, since only then can its failure need it."""
        setting, case.timeout = self.setting, self.case.timeout
        if not any(_MEASURING in worker.events for worker in self.workers.values()):
            untimed = structs.replace(setting.options, timing_budget=0, profile=False)
            setting = replace(setting, options=untimed)
        return Attempt(case, RankGroup.on(setting.servers, setting.slot, cards), setting, is_repeat=True)

    def await_reference(self) -> None:
        self.began = self.began or time.monotonic()
        self.referee.wait(
            lambda: self.referee.last(events.ReferenceReady), self.referee.after(_REFERENCE_S, STARTUP_S)
        )

    def run(self, diagnose: Diagnose = None) -> "Attempt":
        """Return once the card is free. Unless the attempt `is_handed_over`, it has then been judged too."""
        size = len(self.group.places)
        try:
            self.await_reference()
            if self.referee.last(events.ReferenceReady):
                workers = self._run_ranks(diagnose, self._worker_ends[:size], resumes=False)
                if all(rank.last(events.CheckpointSaved) and rank.last(events.Finished) for rank in workers):
                    self._run_ranks(None, self._worker_ends[size:], resumes=True)
        finally:
            self._hang_up()
        return self if self.is_handed_over else self.judged()

    def _run_ranks(self, diagnose: Diagnose, links: list[socket.socket], resumes: bool) -> list[Job]:
        servers = self.setting.servers
        if not (self._needs_fresh_workers or servers.forks(self.device)):
            server = servers.for_device(self.device, self.setting.slot)
            self.previous_case, server.last_case = server.last_case, self.case.id

        def request_for(rank: Rank, place: RankPlace) -> RunCase:
            return self._request(rank, place, diagnose, resumes)

        with self.group.started(request_for, links, fresh=self._needs_fresh_workers) as workers:
            self.generations.append(workers)
            overdue = CaseDeadline(self.case, self.timeout, self.referee, workers, diagnose).has_passed

            def is_timing() -> bool:
                return workers[0].last(events.PhaseBegan) == _MEASURING and not workers[0].last(
                    events.Finished
                )

            self.group.wait(workers, overdue, until=is_timing)
            with contextlib.ExitStack() as pauses:  # Judging must never show in a latency.
                for referee in self._referees_to_pause() if is_timing() else ():
                    pauses.enter_context(referee.paused())
                self.group.wait(workers, overdue, until=lambda: not is_timing())
            self.group.finish(workers, overdue)
        return workers

    def _referees_to_pause(self) -> list[Job]:
        """Its own is paused only if it has a backlog. Otherwise it is idle, and may be asked something."""
        ready = self.referee.last(events.ReferenceReady)
        has_a_backlog = self.budget and ready and not ready.is_large
        others = [referee for referee in self.other_referees() if referee is not self.referee]
        return [*others, self.referee] if has_a_backlog else others

    def _request(self, rank: Rank, place: RankPlace, diagnose: Diagnose, resumes: bool) -> RunCase:
        setting, options = self.setting, self.setting.options
        folder = Path(place.scratch) / self.scratch.name if place.scratch else self.scratch
        trace = folder / f"trace-{rank.number}.json" if rank.number else self.trace
        share_of_the_cores = max(1, usable_cores() // rank.size) if rank.size > 1 else None
        request = RunCase(
            case=Case.like(self.case),
            device=place.device,
            rank=rank,
            threads=setting.threads or share_of_the_cores,
            checks=self.checks,
            observes=may_observe(place.device, options),
            diagnose=diagnose,
            trace=str(trace) if options.profile else None,
            timing_budget=options.timing_budget,
            checkpoint=str(folder / CHECKPOINT),
            resumes=resumes,
        )
        if self.budget and setting.buffering and setting.buffering.is_worthwhile(self.case):
            request.is_buffered, request.unchecked = True, setting.buffering.unchecked(self.case)
        return request

    def _hang_up(self) -> None:
        for end in self._worker_ends:
            end.close()

    def cancel(self) -> None:
        """End an attempt whose device was never started."""
        self._hang_up()
        self.referee.kill()

    @property
    def worker(self) -> Job | None:
        """The worker that stopped the case, or else rank 0's. None where the device was never started."""
        if not self.generations:
            return None
        suspects = ranks.suspects(list(self.generations[-1]))
        return self.generations[-1][suspects[0] if suspects else 0]

    @property
    def workers(self) -> dict[str, Job]:
        """By their titles in the log."""
        name = "rank {}" if self._needs_fresh_workers else "device worker"
        return {
            title.format(number): worker
            for title, workers in zip((name, f"{name}, resuming"), self.generations, strict=False)
            for number, worker in enumerate(workers)
        }

    @property
    def is_handed_over(self) -> bool:
        """Whether its card is free although its verdict may not be in."""
        worker = self.worker
        return bool(worker and worker.last(events.HandedOver) and worker.status == 0)

    def judged(self) -> "Attempt":
        """Wait until the referee has ended."""
        deadline = time.monotonic() + (_REFERENCE_S if self.budget and self.generations else STALL_S)
        self.referee.wait(overdue=lambda: time.monotonic() > deadline)
        for job in (self.referee, *self.workers.values()):
            if refused := job.last(events.Refused):
                raise BadInput(refused.message)
        return self

    def transcript(self) -> Transcript:
        transcript = Transcript(self.case, self.device, self.checks, self.timeout, self.referee, None)
        if self.generations:
            generations: list[list[ProcessRecord]] = [list(workers) for workers in self.generations]
            transcript.worker, transcript.ranks = ranks.as_one(generations), generations[-1]
            transcript.referee = ranks.calls_joined(self.referee, transcript.ranks)
            transcript.measured = [event for rank in generations[0] for event in rank.all(events.Measured)]
        return transcript

    def phase_in_words(self) -> str:
        """Say how far its case has come, if this is the case's first attempt."""
        if not self.generations:
            return (
                "waiting for its card" if self.referee.last(events.ReferenceReady) else "the CPU's reference"
            )
        worker = self.generations[-1][0]
        if worker.status is not None or worker.last(events.Finished):
            return "looking into a failure" if self.referee.last(events.Finished) else "judging"
        began = worker.last(events.PhaseBegan)
        return began.phase if began else "starting"

    def card_ms(self) -> float:
        """Return how long it has held its card."""
        started = [worker.started_at for worker in self.workers.values() if worker.started_at]
        return 1000 * ((self.let_go_at or time.monotonic()) - min(started)) if started else 0.0

    def why_a_card_is_lost(self, has_answered: bool) -> tuple[DeviceSpec, str] | None:
        for number, place in enumerate(self.group.places):
            if why := health.why_lost(
                place.servers, place.device, self.setting.slot, self.timeout, has_answered
            ):
                self.look_at(number)
                return place.device, why
        return None

    def look_at(self, rank: int) -> None:
        """Use that rank's card for what is tried on one card, if it is on this machine."""
        if (place := self.group.places[rank]).servers is self.setting.servers:
            self.device = place.device

    def stopped_early_in_a_fork(self) -> bool:
        """Every case does so once an import in the fork server has started the device's runtime."""
        worker = self.worker
        if worker is None or not self.setting.servers.forks(self.device):
            return False
        return all(event.phase == "build" for event in worker.all(events.Reached))

    def lacked_host_memory(self) -> bool:
        worker, referee = self.worker, self.referee
        if worker and (worker.was_killed or worker.last(events.Uncaught)):
            return True
        return not referee.last(events.Finished) or bool(referee.last(events.ReferenceFailed))

    def retire_worker(self) -> None:
        """End a worker that would be reused, so that one case's failure never poisons the next."""
        if self.generations:
            self.setting.servers.retire(self.device, self.setting.slot)

    def log(self) -> str:
        jobs = self.workers | {"referee, on the CPU": self.referee}
        texts = {title: job.log.text().strip() for title, job in jobs.items()}
        return "".join(f"--- {title} ---\n{text}\n" for title, text in texts.items() if text)
