"""Whether a change in latency is more than noise. Changes and noise are logarithms of ratios here."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

import numpy

from conformance.core.records import Result
from conformance.results.compare.samples import Summary, summaries

_LEAST_NOISE = 0.02
"""From one process to the next, on a quiet machine."""
LEAST_CHANGE_BETWEEN_PROCESSES = 3 * math.hypot(_LEAST_NOISE, _LEAST_NOISE)
_NOISE_OF_A_SHORT_STEP = 0.05
_SHORT_STEP_MS = 1.0
_NOISE_OF_SHARED_CORES = 0.05
_NOISE_OF_WAITING = {False: 0.05, True: 1.0}
"""Times the share of waiting for a core, by whether the step has threads, which stall each other."""
_PACE_ERROR = 0.2
"""Of a change in the host's pace: no model follows it exactly."""
_UNMOVED = 0.015
"""A steady step that kept its latency within this while the pace changed is paced by a clock."""
_LARGEST_DRIFT = math.log(3)
"""No machine is taken to be slower than this for reasons that its pace does not show."""
_MOST_MODELS_LEFT_OUT = 30
_LEAST_FOR_A_SCATTER = 4
_LARGEST_SCATTER = 0.15
"""Beyond this, cases differ because a slow kernel weighs more in some."""
_PAIRS_AT_ONCE = 10_000


@dataclass(slots=True)
class Shift:
    """One case's change in latency."""

    old: Result
    new: Result
    raw: float
    paced: float
    """With the change in the host's pace taken out."""
    noise: float
    paces: tuple[float | None, float | None]
    """The host's in each run, without the waits for a core, which have their own noise."""
    excess: float = 0.0
    """With what all cases have in common taken out too."""
    margin: float = 0.0
    """What noise could explain."""

    def direction(self, threshold: float) -> int:
        """1 for slower, -1 for faster, else 0."""
        is_real = abs(self.excess) > max(self.margin, math.log1p(threshold))
        return is_real * (1 if self.excess > 0 else -1)


def shifts_of(pairs: Sequence[tuple[Result, Result]]) -> list[Shift]:
    """For those pairs in which both were timed."""
    timed = [(old, new) for old, new in pairs if 0 < (old.latency_ms or 0) * (new.latency_ms or 0) < math.inf]
    shifts: list[Shift] = []
    for first in range(0, len(timed), _PAIRS_AT_ONCE):
        olds, news = zip(*timed[first : first + _PAIRS_AT_ONCE], strict=True)
        befores = summaries(olds)
        shifts += map(_shift, olds, news, befores, summaries(news, [each.pace for each in befores]))
    return shifts


def _shift(old: Result, new: Result, before: Summary, after: Summary) -> Shift:
    assert old.latency_ms and new.latency_ms
    raw = math.log(new.latency_ms / old.latency_ms)
    noises = [_NOISE_OF_A_SHORT_STEP if old.latency_ms < _SHORT_STEP_MS else _LEAST_NOISE]
    for each in (old, new):
        if each.timing_shared:
            noises.append(_NOISE_OF_SHARED_CORES)
        if each.conditions:
            noises.append(_NOISE_OF_WAITING[each.conditions.parallel] * each.conditions.waited_share)
    paces = _own_pace(old, before), _own_pace(new, after)
    is_unmoved = max(abs(raw), 2 * (before.error + after.error)) < _UNMOVED
    if is_unmoved or not (before.pace and after.pace and old.conditions and new.conditions):
        return Shift(old, new, raw, raw, math.hypot(*noises, before.error, after.error), paces)
    paced = raw + after.correction - before.correction
    waiting = math.log(_working_share(new) / _working_share(old))
    of_pacing = _PACE_ERROR * min(abs(paced - raw), abs(paced - raw - waiting))
    if not (old.conditions.on_host and new.conditions.on_host):
        # A host that waits for a card looks busy, so its pace can excuse a change but never make one.
        paced = _nearer_to_none(raw, paced)
    return Shift(
        old, new, raw, paced, math.hypot(*noises, before.paced_error, after.paced_error, of_pacing), paces
    )


def _working_share(result: Result) -> float:
    return max(0.01, 1 - result.conditions.waited_share) if result.conditions else 1.0


def _own_pace(result: Result, summary: Summary) -> float | None:
    return math.log(summary.pace * _working_share(result)) if summary.pace else None


def _nearer_to_none(one: float, other: float) -> float:
    """Zero where they disagree in sign."""
    return sorted((one, other, 0.0))[1]


def weigh(shifts: list[Shift], allow_for_drift: bool = True) -> float:
    """Sets each excess and margin, for the cases of one column. Returns the drift that all have in common."""
    if not shifts:
        return 0.0
    # More cases are more chances for a false alarm.
    sigmas = max(3.0, 0.7 + math.sqrt(2 * math.log(len(shifts))))
    paces = ([pace for each in shifts if (pace := each.paces[side]) is not None] for side in (0, 1))
    unsteadiness = _PACE_ERROR * max(float(numpy.std(each or [0])) for each in paces)
    models = {each.new.model for each in shifts}
    overall = _crowd([each.paced for each in shifts])
    # Among few models, the one in question would sway its own measure.
    crowds = {
        model: _crowd([each.paced for each in shifts if each.new.model != model])
        for model in (models if len(models) <= _MOST_MODELS_LEFT_OUT else ())
    }
    for shift in shifts:
        drift, scatter = crowds.get(shift.new.model, overall)
        # A case that has not moved is not slower because the others are faster.
        shift.excess = _nearer_to_none(shift.paced, shift.paced - drift * allow_for_drift)
        shift.margin = sigmas * max(math.hypot(shift.noise, unsteadiness), scatter)
    return overall[0] if len(models) > 1 and allow_for_drift else 0.0


def _crowd(changes: list[float]) -> tuple[float, float]:
    """The change that three in four cases share, and the scatter among cases that changed alike."""
    if not changes:
        return 0.0, 0.0
    changes = sorted(changes)
    scatter = 0.0
    if len(changes) >= _LEAST_FOR_A_SCATTER:
        # The densest 40% of a normal distribution is one deviation wide, whatever the other cases did.
        span = round(0.4 * (len(changes) - 1))
        scatter = min(high - low for low, high in zip(changes, changes[span:], strict=False))
        scatter = min(scatter, _LARGEST_SCATTER)
    quarter = (len(changes) - 1) // 4
    least = _nearer_to_none(changes[quarter], changes[-1 - quarter])
    alike = [each for each in changes if abs(each - least) <= 2 * scatter] if least else []
    drift = statistics.median(alike or [least])
    return (drift if abs(drift) < _LARGEST_DRIFT else 0.0), scatter
