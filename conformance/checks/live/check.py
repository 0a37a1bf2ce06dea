"""Takes one step with dropout and sampling on, and judges what can be judged of it."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from unittest import mock

import torch
from torch import Tensor, nn

from conformance.checks.check import Check, CheckReferee, handles
from conformance.checks.eager import EagerSteps
from conformance.checks.model.judge import ModelJudge, finding_about, is_finite, repeats
from conformance.checks.model.referee import ModelReferee
from conformance.core import exemptions
from conformance.core.check_names import LIVE, OPERATOR
from conformance.core.errors import ForeignError
from conformance.core.finding import Finding
from conformance.core.messages import events, link
from conformance.core.snapshot import Snapshot
from conformance.judge import distribution_checks, sampling, thresholds
from conformance.observe import redrawing


class Dropped(NamedTuple):
    """One call of dropout."""

    source: Tensor
    chance: float
    result: Tensor


@dataclass
class JudgeLiveStep(link.JointQuestion[bool]):
    """Is the live step wrong?"""

    dropouts: list[Dropped]
    redrawn: list[Tensor] = field(default_factory=list)
    """Successive results of one dropout, where no operator check sees them."""
    repeats_earlier_steps: bool = False
    """Whether it gave the very outputs of the two live steps before it."""


def _take_steps(steps: EagerSteps) -> None:
    """This step runs as the timed ones do, so it also shows what falls back to the CPU."""
    if (earlier := steps.prepare_live_step()) is None:
        return
    session, request = steps.session, steps.session.request
    seen, chances = JudgeLiveStep([]), list[float]()
    recording: contextlib.AbstractContextManager[None] = contextlib.nullcontext()
    if OPERATOR not in request.checks and not request.case.is_compiled:
        # A lazy device's values are read once the step has ended.
        read = Tensor.detach if request.device.lazy else session.reader.read
        recording = recording_dropouts(
            read if request.device.operator_check else None, seen.dropouts, chances
        )
    inputs = session.start(0)
    with session.watching_fallbacks(), recording:
        outputs, _ = session.timed_step(inputs)
    session.send_snapshot(outputs, parameters=False)
    if earlier:
        checksums = steps.whole.checksums(outputs)
        seen.repeats_earlier_steps = all(step == checksums for step in earlier)
    if chances:
        draw = functools.partial(redrawing.dropout_of_ones, session.adapter, chances[0])
        with contextlib.suppress(ForeignError):  # The model may drop out values of another type.
            seen.redrawn = redrawing.draw_in_two_steps({0: draw}, session.adapter)[0]
    session.link.consult(seen)


class LiveReferee(CheckReferee):
    name = LIVE

    @handles(JudgeLiveStep)
    def judge_step(self, questions: list[JudgeLiveStep]) -> bool:
        model = self.referee.of(ModelReferee)
        ranks = model.arrived()
        if model.has_findings:
            self.emit(events.CheckNotRun(check=LIVE, reason="the results are wrong without randomness too"))
            return True
        findings = (
            judge(model.judge, model.snapshots[0], snapshot.without("choice"), seen)
            for snapshot, seen in zip(ranks, questions, strict=True)
        )
        if self.report(next(filter(None, findings), None)):
            return True
        if reason := model.reference.why_no_truth:
            self.emit(events.CheckWaived(check=LIVE, reason=reason))
            return False
        if not all(repeats(model.snapshots[0], own) for own in ranks) and model.reference.randomness():
            self.emit(events.Exempted.by(exemptions.FINITE_WITH_DROPOUT))
        self.emit(events.CheckPassed(check=LIVE))
        return not self.referee.failed_checks and self.referee.report_further(0, ranks[0])


@contextlib.contextmanager
def recording_dropouts(
    read: Callable[[Tensor], Tensor] | None, kept: list[Dropped], chances: list[float]
) -> Iterator[None]:
    """For a case without the operator check, which would otherwise judge them.

    Without `read`, only each call's chance is noted.
    """
    dropout = nn.functional.dropout

    def recorded(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
        if not (training and p and input.layout == torch.strided):
            return dropout(input, p, training, inplace)
        chances.append(p)
        if read is None or len(kept) >= thresholds.LIVE_DROPOUTS:
            return dropout(input, p, training, inplace)
        source = read(input).clone()
        result = dropout(input, p, training, inplace)
        kept.append(Dropped(source, p, read(result).clone()))
        return result

    with mock.patch.object(nn.functional, "dropout", recorded):
        yield


def judge(model: ModelJudge, first: Snapshot, live: Snapshot, seen: JudgeLiveStep) -> Finding | None:
    """`first` is the same step with its randomness off, which has been found right."""
    if finding := _of_dropouts(seen.dropouts) or _of_draws(model, seen):
        return finding
    finding = judge_results(model, first, live)
    if finding and not model.reference.randomness():
        return replace(finding, reason=f"on a later call, {finding.reason}")
    return finding


def _of_draws(model: ModelJudge, seen: JudgeLiveStep) -> Finding | None:
    if seen.redrawn and (broken := sampling.dependence(seen.redrawn)):
        reason = f"the result of dropout {broken}"
    elif seen.repeats_earlier_steps and model.reference.never_repeats_its_draws():
        reason = "its random numbers are not drawn anew: three steps in a row give the same outputs"
    else:
        return None
    return Finding(category="wrong-result", reason=reason, phase="forward", subject="dropout")


def judge_results(model: ModelJudge, first: Snapshot, live: Snapshot) -> Finding | None:
    """Judge them against the reference if the model draws no samples, and otherwise as finite."""
    if repeats(first, live):
        return None
    if model.reference.why_no_truth or model.reference.randomness() is None:
        return model.judge_repeat(first, live)
    return _not_finite(model, first, live)


def _of_dropouts(dropouts: list[Dropped]) -> Finding | None:
    for source, chance, result in (each for each in dropouts if each.source.isfinite().all()):
        arguments = {"input": source, "p": chance}
        if broken := distribution_checks.violation("native_dropout", arguments, [result, result != 0]):
            reason = f"the result of dropout at p={chance:g} {broken}"
            return Finding(category="wrong-result", reason=reason, phase="forward", subject="dropout")
    return None


def _not_finite(model: ModelJudge, first: Snapshot, live: Snapshot) -> Finding | None:
    suspects = model.turned_nan(first, live)
    for seed in range(thresholds.LIVE_TRIES_ON_THE_CPU) if suspects else ():
        torch.manual_seed(seed)
        try:
            on_cpu = model.reference.run(0, model.noise.precision, live=True)
        except ForeignError:  # The CPU has no kernel in this precision.
            on_cpu = model.reference.run(0, "fp32", live=True)
        suspects = [key for key in suspects if key not in on_cpu or is_finite(on_cpu[key])]
    if not suspects:
        return None
    found = live[suspects[0]]
    counts = f"{found.isnan().sum():,} NaN and {found.isinf().sum():,} Inf"
    return finding_about(
        suspects[0], f"has {counts} once dropout and sampling are on, and on the CPU none", "unbounded"
    )


CHECK = Check(_take_steps, LiveReferee)
