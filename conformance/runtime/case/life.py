"""The life of a case: from its place in the plan to its result."""

import contextlib
import functools
import shutil
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from conformance.checks.verdict import ranks
from conformance.checks.verdict.outcomes import Verdict, verdict_of
from conformance.core.case import PlannedCase
from conformance.core.categories import NOT_RUN, POISONING, SKIP
from conformance.core.device_spec import DeviceSpec
from conformance.core.finding import Finding
from conformance.core.messages import events
from conformance.core.options import RunOptions
from conformance.core.records import Result
from conformance.results.gate.expectations import Expectations
from conformance.results.run_folder import RunFolder
from conformance.runtime.case import reproducers
from conformance.runtime.case.attempt import Attempt, Setting
from conformance.runtime.case.buffering import Buffering
from conformance.runtime.case.investigation import Investigation, note_a_retry
from conformance.runtime.plan.readiness import Readiness
from conformance.runtime.plan.rerun import rerun_command
from conformance.runtime.process import health
from conformance.runtime.process.fork_servers import ForkServers

_MOST_TRIES_AT_A_REPRODUCER = 3
_MOST_FRESH_REFEREES = 12
_SKIPS_WITH_A_LOG = ("reference-failed", "too-large", "inconclusive")


class CardLost(Exception):
    """Another case has wedged the card, so nothing that this one met on it says anything."""


class Card:
    """How a case gets the card, or the cards, of its slot. Here it always has them."""

    notice: str | None = None
    """What to tell the user, once a case has left the card unable to answer."""

    def turn(self, attempt: Attempt) -> contextlib.AbstractContextManager[None]:
        """Hold the card for the body. Raises CardLost."""
        return contextlib.nullcontext()

    def lose(self, attempt: Attempt, notice: str) -> None:
        """Raises CardLost if it was lost already."""
        self.notice = notice


class CaseRunner:
    def __init__(self, options: RunOptions, folder: RunFolder, expectations: Expectations | None) -> None:
        self.options = options
        self.folder = folder
        self.expectations = expectations
        self.suite_failed = False
        self.reproducers: dict[tuple[str, str], str] = {}
        """By label and signature."""
        self._tries: dict[tuple[str, str], int] = {}
        self._lock = threading.Lock()
        self._first_attempts: dict[str, Attempt] = {}
        """Of the cases that have begun and have no result, by id."""

    def phase_of(self, case_id: str) -> str | None:
        attempt = self._first_attempts.get(case_id)
        return attempt.phase_in_words() if attempt else None

    def run(self, attempt: Attempt, ready: Readiness, card: Card) -> Result:
        """Take a case through its whole life. Its referee is preparing the reference already."""
        self._first_attempts[attempt.case.id] = attempt
        try:
            return self._live(attempt, ready, card)
        finally:
            self._first_attempts.pop(attempt.case.id, None)

    def _live(self, attempt: Attempt, ready: Readiness, card: Card) -> Result:
        with card.turn(attempt):
            attempt = _past_crashes_of_the_cpu(self._run_on_the_card(attempt, ready))
            if not (attempt.is_handed_over or _needs_lockstep(attempt)):
                return self._conclude([attempt], ready, card)
            attempt.let_go_at = time.monotonic()

        # The card goes on to the next case while the host judges this one.
        if not _needs_lockstep(attempt.judged()):
            return self._conclude([attempt], ready, None)

        # Something is wrong, or could not be judged. In lockstep the device waits for each verdict.
        if buffering := attempt.setting.buffering:
            buffering.learn(attempt.case, attempt.referee.all(events.NeedsLockstep))
        try:
            with card.turn(lockstep := attempt.again()):
                return self._conclude([attempt, self._run_on_the_card(lockstep, ready)], ready, card)
        except CardLost:
            if not _has_blockers(attempt):
                raise
            return self._conclude([attempt], ready, None)

    def _run_on_the_card(self, attempt: Attempt, ready: Readiness) -> Attempt:
        """Return the attempt that counts: another one, if this device turns out not to work in a fork."""
        setting = attempt.setting
        if not (attempt.run().stopped_early_in_a_fork() and ready.has_answered):
            return attempt
        if not health.forks_are_spoiled(setting.servers, attempt.device, setting.slot, attempt.timeout):
            return attempt
        shutil.rmtree(attempt.scratch, ignore_errors=True)
        return attempt.again().run()

    def _conclude(self, attempts: list[Attempt], ready: Readiness, card: Card | None) -> Result:
        """Decide the result of judged attempts. With the card, a failure is explained and reproduced."""
        first, last = attempts[0], attempts[-1]
        investigation, transcript = Investigation(last, ready, self.expectations), last.transcript()
        if first is not last and _has_blockers(first) and not _has_blockers(last):
            # A finding stands, even if it does not come again in lockstep.
            investigation.attempts.insert(0, first)
            retry, transcript = transcript, first.transcript()
            note_a_retry(transcript, first, retry)
        elif card and last.worker and verdict_of(transcript).result.failed:
            investigation.investigate(last, transcript)
        elif last.worker and last.worker.ended_while_exposing:
            last.retire_worker()
            investigation.ask_the_card()
        verdict = verdict_of(transcript)
        if (
            card
            and last.worker
            and not investigation.lost_card
            and self.attach_reproducers(
                verdict, functools.partial(_reproduce, verdict, investigation.attempts[0])
            )
        ):
            investigation.has_lost_a_card(verdict)
        if card and (notice := investigation.lost_card):
            card.lose(last, notice)
            verdict.result.notes.append(f"{notice[0].upper()}{notice[1:]}.")
        self.suite_failed |= verdict.suite_failed
        self._add_files(verdict.result, last, investigation.attempts)
        verdict.result.card_ms = round(sum(attempt.card_ms() for attempt in attempts), 1) or None
        verdict.result.duration_s = round(time.monotonic() - first.began, 3)
        for attempt in (*attempts, *investigation.attempts):
            shutil.rmtree(attempt.scratch, ignore_errors=True)
        return verdict.result

    def _add_files(self, result: Result, attempt: Attempt, logged: list[Attempt]) -> None:
        case = attempt.case
        self.add_log(result, case, attempt.device, (one.log() for one in logged))
        if result.kernels and attempt.trace.exists():
            result.kernels.trace = self.folder.write_trace(case.id, attempt.trace.read_text(errors="replace"))
        if result.status == SKIP:
            result.phase = "reference"

    def add_log(self, result: Result, case: PlannedCase, device: DeviceSpec, logs: Iterable[str]) -> None:
        """Give a result that needs them its log, made of each try's, and the command that runs it again."""
        if result.failed:
            result.rerun = rerun_command(case, device, self.options)
        if result.failed or result.category in _SKIPS_WITH_A_LOG:
            reasons = [finding.reason for finding in result.findings] or [str(result.reason)]
            text = "=== second try ===\n".join(logs)
            result.log = self.folder.write_log(case.id, "\n".join([case.id, *reasons, "", text]))

    def attach_reproducers(self, verdict: Verdict, search: Callable[[Finding], list[Path] | None]) -> bool:
        """Give each finding its cause's reproducer. Return whether any script was run on the device.

        `search` returns a reproducer's files, none if no script shows the fault, and None if it tried none.
        """
        result, tried = verdict.result, False
        for finding in result.findings:
            key = (result.label, finding.signature)
            with self._lock:
                self._tries[key] = self._tries.get(key, 0) + 1
                # Another case's call may show what this one's did not.
                worth_trying = (
                    not self.reproducers.get(key) and self._tries[key] <= _MOST_TRIES_AT_A_REPRODUCER
                )
            files = search(finding) if worth_trying and finding.op and self.options.repro_budget else None
            tried |= files is not None
            if files:
                self.reproducers[key] = self.folder.keep_reproducer(
                    {file.name: file.read_bytes() for file in files}
                )
            finding.repro = self.reproducers.get(key)
        result.repro = next((finding.repro for finding in result.findings if finding.repro), None)
        return tried

    def setting(
        self,
        servers: ForkServers,
        slot: int,
        threads: int | None,
        scratch: Path,
        memory: int,
        buffering: Buffering | None = None,
    ) -> Setting:
        def known_causes(label: str) -> set[str]:
            return {signature for owner, signature in list(self.reproducers) if owner == label}

        return Setting(servers, slot, threads, self.options, scratch, memory, known_causes, buffering)


def _past_crashes_of_the_cpu(attempt: Attempt) -> Attempt:
    """Return an attempt without the varied calls that end the referee. No finding is given up for it."""
    while attempt.call_that_crashed() and len(attempt.crashing_calls) < _MOST_FRESH_REFEREES:
        attempt.retire_worker()
        later = attempt.again().run()
        if _has_blockers(attempt) and not _has_blockers(later):
            shutil.rmtree(later.scratch, ignore_errors=True)
            break
        shutil.rmtree(attempt.scratch, ignore_errors=True)
        attempt = later
    return attempt


def _reproduce(verdict: Verdict, attempt: Attempt, finding: Finding) -> list[Path] | None:
    if collective := ranks.collective_behind(finding, verdict.transcript):
        return reproducers.for_collective(
            finding, collective, attempt.group, verdict.result.label, attempt.scratch
        )
    failed = verdict.call_of(finding)
    return reproducers.in_a_case(finding, failed, attempt) if failed and failed.call else None


def _needs_lockstep(attempt: Attempt) -> bool:
    """Whether a buffered attempt that has been judged has left anything to be found out on the card."""
    is_needed = attempt.referee.last(events.NeedsLockstep) is not None
    if not (is_needed or attempt.is_handed_over):
        return False
    blockers = verdict_of(attempt.transcript()).blockers
    # A worker that ended so is looked into at once, since its card may be wedged.
    if not attempt.is_handed_over and any(finding.category in POISONING for finding in blockers):
        return False
    return is_needed or bool(blockers)


def _has_blockers(attempt: Attempt) -> bool:
    verdict = verdict_of(attempt.transcript())
    return bool(verdict.blockers) and verdict.result.category != NOT_RUN
