"""Takes one case from the plan to its result, with any second try that a failure calls for."""

import shutil
import threading
import time
from pathlib import Path
from typing import Any, NamedTuple

from conformance.checks.verdict import ranks
from conformance.checks.verdict.decide import Failed, NotRun, Outcome, decide
from conformance.checks.verdict.outcomes import Verdict, verdict_of
from conformance.checks.verdict.transcript import needed_checks
from conformance.compilers.table import compiler_named
from conformance.core.case import PlannedCase
from conformance.core.categories import ERROR, NOT_RUN, PASS, SKIP
from conformance.core.check_names import CHECKPOINT, STEPS
from conformance.core.device_spec import DeviceSpec
from conformance.core.finding import Finding
from conformance.core.messages.requests import Diagnose
from conformance.core.names import PRECISION_DTYPES
from conformance.core.options import RunOptions
from conformance.core.records import Result
from conformance.results.gate.expectations import Expectations
from conformance.results.gate.unexpected_results import Kind, assess
from conformance.results.run_folder import RunFolder
from conformance.runtime import collective_script, health, reproducers
from conformance.runtime.attempt import Attempt, Setting
from conformance.runtime.hosts import Hosts
from conformance.runtime.readiness import Readiness
from conformance.runtime.rerun import rerun_command
from conformance.runtime.team_attempt import TeamAttempt
from conformance.scenarios import cards_for, scenarios

_ENDS_THE_WORKER = ("crash", "timeout", "device-fault")
_NEVER_TORCHS = ("out-of-memory", "device-fault", "environment", "cpu-fallback")
_OBSERVED = ("forward", "backward", "optimizer")
_MOST_TRIES_AT_A_REPRODUCER = 3


def unstarted(case: PlannedCase, device: DeviceSpec, options: RunOptions, why: NotRun | Finding) -> Result:
    checks = needed_checks(case, device, options)
    stopped = why if isinstance(why, NotRun) else NotRun("the device did not start")
    outcomes: dict[str, Outcome] = dict.fromkeys(checks, stopped)
    if isinstance(why, Finding):
        outcomes[STEPS] = Failed({0: why})
    phase = None if stopped.category == NOT_RUN else "plan"
    return decide(case, checks, outcomes, simulated=device.simulated, phase=phase)


def foregone(case: PlannedCase, ready: Readiness, options: RunOptions) -> Result | None:
    """The result of a case that there is no point in starting."""
    dtype, problem = PRECISION_DTYPES[case.precision], str(ready.column.problem)
    why: NotRun | Finding
    if case.skip:
        why = NotRun(case.skip[1], case.skip[0])
    elif ready.obstacle:
        status, category = ready.obstacle
        why = (
            Finding(category=category, reason=problem, phase="activate")
            if status == ERROR
            else NotRun(problem, category)
        )
    elif dtype in ready.device.unsupported_dtypes:
        why = NotRun(f"the adapter declares {dtype} unsupported", "unsupported-dtype")
    elif skip := (
        scenarios()[case.test].obstacle(case, compiler_named(case.compile).inference_only)
        or ready.why_no_group(cards_for(case))
    ):
        why = NotRun(skip[1], skip[0])
    else:
        return None
    return unstarted(case, ready.device, options, why)


class Ran(NamedTuple):
    result: Result
    lost_card: str | None
    """What to tell the user, if the case left its card unable to answer."""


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

    def run(self, attempt: Attempt, ready: Readiness) -> Ran:
        case, attempt = attempt.case, self._first_try(attempt, ready)
        attempts = [attempt]
        verdict, lost = verdict_of(attempt.transcript()), None
        if verdict.result.failed and attempt.worker:
            explain = self._explained_by_fewer if isinstance(attempt, TeamAttempt) else self._explained
            verdict, lost = explain(attempts, verdict, ready)
            if not lost and self._attach_reproducers(verdict, attempt):
                lost = self._lost_card(attempt, verdict, ready)
        elif attempt.worker and attempt.worker.ended_while_exposing:
            attempt.retire_worker()
            lost = self._ask_the_card(attempt, ready)
        self.suite_failed |= verdict.suite_failed
        result = verdict.result
        result.notes += [f"{lost[0].upper()}{lost[1:]}."] if lost else []
        if result.failed:
            result.rerun = rerun_command(case, attempt.device, self.options)
        if result.failed or result.category in ("reference-failed", "too-large", "inconclusive"):
            reasons = [finding.reason for finding in result.findings] or [str(result.reason)]
            logs = "=== second try ===\n".join(each.log() for each in attempts)
            result.log = self.folder.write_log(case.id, "\n".join([case.id, *reasons, "", logs]))
        if result.kernels and attempt.trace.exists():
            result.kernels.trace = self.folder.write_trace(case.id, attempt.trace.read_text(errors="replace"))
        if result.status == SKIP:
            result.phase = "reference"
        for each in attempts:
            shutil.rmtree(each.scratch, ignore_errors=True)
        result.duration_s = round(time.monotonic() - attempt.began, 3)
        return Ran(result, lost)

    def _explained(
        self, attempts: list[Any], verdict: Verdict, ready: Readiness
    ) -> tuple[Verdict, str | None]:
        """Of the last of `attempts`, to which it adds its own. Also gives any notice of a lost card."""
        tries = [attempt := attempts.pop()]
        attempt.retire_worker()
        # On a wedged card, a second try would only blame the first operator that it calls.
        if not (lost := self._lost_card(attempt, verdict, ready)) and (calls := _unexplained_calls(verdict)):
            lost = None if attempt.experiment(calls) else self._ask_the_card(attempt, ready)
            verdict = verdict_of(attempt.transcript())
        if not lost:
            verdict = self._second_try(tries, verdict)
            lost = self._lost_card(attempt, verdict, ready) if tries[1:] else None
        attempts += tries
        return verdict, lost

    def _explained_by_fewer(
        self, attempts: list[Any], verdict: Verdict, ready: Readiness
    ) -> tuple[Verdict, str | None]:
        """A failure of several processes may need only one card, or may be torch's own on any backend."""
        team: TeamAttempt = attempts[0]
        findings = verdict.result.findings
        if (lost := self._lost_card(team, verdict, ready)) or verdict.suite_failed:
            return verdict, lost
        team.look_at(next((each.ranks[0] for each in findings if each.ranks), 0))
        if not all(
            each.phase == CHECKPOINT or ranks.collective_behind(each, verdict.transcript) for each in findings
        ):
            attempts.append(alone := team.on_one_card().run())
            of_one = verdict_of(alone.transcript())
            if of_one.result.failed and alone.worker:
                of_one, lost = self._explained(attempts, of_one, ready)
            team.one_cards = of_one.transcript
            if of_one.result.failed:
                return verdict_of(team.transcript()), lost
            verdict = verdict_of(team.transcript())
        if not any(map(_is_the_devices_for_certain, findings)) and (on_cpu := team.on_the_cpu()):
            attempts.append(on_cpu.run())
            if (there := verdict_of(on_cpu.transcript()).result).category == verdict.result.category:
                team.fails_on_the_cpu = there.reason
                return verdict_of(team.transcript()), None
        tries: list[Attempt] = [team]
        last = findings[-1]
        is_unplaced = not (last.is_mismatch or verdict.call_of(last) or last.category in _ENDS_THE_WORKER)
        if (
            is_unplaced
            and last.phase in _OBSERVED
            and not ranks.collective_behind(last, verdict.transcript)
            and team.device.operator_check
        ):
            tries.append(team.again().run("only"))
            verdict = verdict_of(team.transcript(diagnosis=tries[1]))
        else:
            verdict = self._second_try(tries, verdict)
        attempts += tries[1:]
        return verdict, self._lost_card(team, verdict, ready) if tries[1:] else None

    def _first_try(self, attempt: Attempt, ready: Readiness) -> Attempt:
        setting = attempt.setting
        if not (attempt.run().stopped_early_in_a_fork() and ready.has_answered):
            return attempt
        if not health.forks_are_spoiled(setting.hosts, attempt.device, setting.slot, attempt.timeout):
            return attempt
        shutil.rmtree(attempt.scratch, ignore_errors=True)
        return attempt.again().run()

    def _lost_card(self, attempt: Attempt, verdict: Verdict, ready: Readiness) -> str | None:
        if not any(each.category in (*_ENDS_THE_WORKER, "environment") for each in verdict.result.findings):
            return None
        return self._ask_the_card(attempt, ready)

    def _ask_the_card(self, attempt: Attempt, ready: Readiness) -> str | None:
        lost = attempt.why_a_card_is_lost(ready.has_answered)
        return lost and health.notice(*lost, attempt.case.id)

    def _second_try(self, attempts: list[Attempt], verdict: Verdict) -> Verdict:
        """In a fresh worker: names the operator that ended the first, and tells a race from a sure fault."""
        first, last = attempts[0], verdict.result.findings[-1]
        ended = last.category in _ENDS_THE_WORKER
        if last.category == NOT_RUN:
            return verdict
        if ended and not last.op and first.device.operator_check and not first.case.is_compiled:
            diagnose: Diagnose = "only" if last.category == "timeout" else "first"
            attempts.append(second := first.again().run(diagnose))
            second.retire_worker()
            verdict = verdict_of(first.transcript(diagnosis=second))
            if diagnose == "first":
                return _marked_if_it_passed(verdict, first, second)
        # A mismatch that no operator explains may be a race.
        unexplained = last.category == "wrong-result" and not last.op
        is_in_doubt = last.category != "timeout" and (ended or unexplained or first.previous_case)
        if not is_in_doubt and not self._is_unexpected(verdict.result):
            return verdict
        attempts.append(again := first.again().run())
        again.retire_worker()
        return _marked_if_it_passed(verdict, first, again)

    def _is_unexpected(self, result: Result) -> bool:
        if self.expectations is None:
            return False
        return assess(result, self.expectations.entry_for(result.id)).kind in (
            Kind.NEW_FAILURE,
            Kind.CHANGED_CAUSE,
        )

    def _attach_reproducers(self, verdict: Verdict, attempt: Attempt) -> bool:
        """Whether any script was run on the device."""
        result, tried = verdict.result, False
        for finding in result.findings:
            key, failed = (result.label, finding.signature), verdict.call_of(finding)
            with self._lock:
                self._tries[key] = self._tries.get(key, 0) + 1
                # Another case's call may show what this one's did not.
                worth_trying = (
                    not self.reproducers.get(key) and self._tries[key] <= _MOST_TRIES_AT_A_REPRODUCER
                )
            files = None
            if worth_trying and finding.op and (budget := self.options.repro_budget):
                collective = ranks.collective_behind(finding, verdict.transcript)
                if collective and isinstance(attempt, TeamAttempt):
                    files = collective_script.make(
                        finding, collective, attempt.team, result.label, attempt.scratch
                    )
                elif failed and failed.call:
                    files = reproducers.make(finding, failed, attempt, budget)
            tried |= files is not None
            if files:
                self.reproducers[key] = self.folder.keep_reproducer(
                    {file.name: file.read_bytes() for file in files}
                )
            finding.repro = self.reproducers.get(key)
        result.repro = next((finding.repro for finding in result.findings if finding.repro), None)
        return tried

    def setting(self, hosts: Hosts, slot: int, threads: int | None, scratch: Path, memory: int) -> Setting:
        def known_causes(label: str) -> set[str]:
            return {signature for owner, signature in list(self.reproducers) if owner == label}

        return Setting(hosts, slot, threads, self.options, scratch, memory, known_causes)


def _is_the_devices_for_certain(finding: Finding) -> bool:
    is_named = finding.op and (finding.is_mismatch or finding.category == "missing-op")
    return bool(is_named) or finding.category in _NEVER_TORCHS


def _unexplained_calls(verdict: Verdict) -> dict[str, str]:
    """By operator, the saved calls whose errors say nothing."""
    failed = {
        each.op: verdict.call_of(each) for each in verdict.result.findings if each.category == "unknown"
    }
    return {op: call.saved_call for op, call in failed.items() if op and call and call.saved_call}


def _marked_if_it_passed(verdict: Verdict, first: Attempt, again: Attempt) -> Verdict:
    if verdict_of(again.transcript()).result.status == PASS:
        after = (
            f" The first try ran in the same process after {first.previous_case}."
            if first.previous_case
            else ""
        )
        verdict.result.flaky = True
        verdict.result.notes.append(f"It passed on a second try in a fresh worker.{after}")
    return verdict
