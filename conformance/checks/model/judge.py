"""The whole-model check: undisturbed steps against float64."""

import math
import statistics
from collections import defaultdict

import torch
from torch import Tensor

from conformance.checks.model.noise import Noise
from conformance.checks.model.update import judge_change
from conformance.core.finding import Finding
from conformance.core.ranks import without_rank
from conformance.core.text import told_apart
from conformance.models.workload import Tensors
from conformance.numerics.deviation import (
    EXACT,
    UNRELATED,
    Deviation,
    as_real,
    describe_unrelated,
    deviation,
    dtype_name,
)
from conformance.numerics.precision import PRECISIONS, StandIns
from conformance.numerics.rounding import FP32, MODEL_HEADROOM, Rounding
from conformance.reference.truth import Reference

_PROBE_ROUNDS: tuple[int, ...] = (2, 4, 8, 16)
_BLIND = 0.5
_REPEAT_IN_TOLERANCES = 8
_PHASES = {
    "output": "forward",
    "loss": "forward",
    "buffer": "forward",
    "gradient": "backward",
    "parameter": "optimizer",
}


def _kind(name: str) -> str:
    return name.partition(" ")[0]


def _peers(name: str) -> str:
    return "output" if _kind(name) == "loss" else _kind(name)


def finding_about(name: str, text: str) -> Finding:
    kind, _, rest = without_rank(name).partition(" ")
    what = f"the change of {name}" if kind == "parameter" else name
    module = rest.rpartition(".")[0] or None if kind in ("buffer", "gradient", "parameter") else None
    subject = f"buffer {rest.rpartition('.')[2]}" if kind == "buffer" else kind
    return Finding(
        category="wrong-result", reason=f"{what} {text}", phase=_PHASES[kind], module=module, subject=subject
    )


class ModelJudge:
    def __init__(
        self, reference: Reference, precision: str, rounding: Rounding, stand_ins: StandIns | None = None
    ) -> None:
        self.stand_ins = stand_ins or {}
        self.reference = reference
        self.precision = PRECISIONS[precision]
        self.rounding = rounding
        self.noise = Noise(reference, precision, rounding)
        self.margin = math.inf
        self._margins: dict[str, float] = {}
        self.unjudged: set[str] = set()
        """Tensors that rounding alone changes beyond recognition."""

    def judge(self, call: int, snapshots: list[Tensors]) -> Finding | None:
        """The first thing wrong with a call. `snapshots` has one for each call so far."""
        snapshot, truth = snapshots[call], self.reference.truth[call]
        problems = (self._wrong_form(call, snapshot) or self._too_far(call, snapshot)) if truth else {}
        problems = problems or self._wrong_changes(call, snapshots)
        if not problems:
            return None
        order = [*truth, *snapshot]
        # Backward starts at the end of the model, so the last wrong gradient is nearest the cause.
        names = sorted(problems, key=lambda name: (_kind(name) == "gradient", order.index(name)))
        first = names[-1] if _kind(names[0]) == "gradient" else names[0]
        others = (
            f" ({len(names) - 1} more of {len(snapshot)} tensors are wrong too)" if len(names) > 1 else ""
        )
        worst = min(names, key=lambda name: self._margins.get(name, 1.0))
        if self._margins.get(worst, 1.0) < self._margins.get(first, 0.0) / 2:
            others = f"{others[:-1]}; {worst} {problems[worst]})"
        when = " on the second call, with new inputs" if call else ""
        return finding_about(first, f"{problems[first]}{when}{others}")

    def _wrong_form(self, call: int, snapshot: Tensors) -> dict[str, str]:
        truth = self.reference.truth[call]
        problems = {name: "is missing" for name, each in truth.items() if name not in snapshot and each.any()}
        for name, actual in snapshot.items():
            if name not in truth:
                if _kind(name) == "gradient" and actual.any():
                    problems[name] = "exists, and on the CPU it does not"
                continue
            usual = (
                {self.precision.stored, self.precision.computed}
                if truth[name].is_floating_point()
                else {truth[name].dtype, self.stand_ins.get(truth[name].dtype)}
            )
            if actual.dtype not in usual:
                expected = self.noise.dtypes(call).get(name, dtype_name(actual.dtype))
                if actual.dtype not in (wanted := getattr(torch, expected), self.stand_ins.get(wanted)):
                    problems[name] = f"is {dtype_name(actual.dtype)} instead of {expected}"
        return problems

    def _too_far(self, call: int, snapshot: Tensors) -> dict[str, str]:
        truth, floors, tolerance = (
            self.reference.truth[call],
            self.noise.floors(call),
            self.rounding.tolerance,
        )
        errors = {
            name: deviation(snapshot[name], truth[name], floors[name], tolerance)
            for name in truth
            if name in snapshot
        }
        allowed = dict.fromkeys(errors, Deviation.even(tolerance))
        rounds = _PROBE_ROUNDS
        if (
            self.reference.is_large
        ):  # A probe takes long, and in float32 it moves far more than a device rounds.
            rounds = rounds[: 2 if self.rounding is FP32 else 3]
        for probes in () if self.reference.hint.exact else rounds:
            if all(error.margin(allowed[name]) >= 1 for name, error in errors.items()):
                break
            allowed = self._allowances(self.noise.over(call, probes))
        self.unjudged |= {name for name in errors if allowed[name].whole > _BLIND}
        margins = {name: error.margin(allowed[name]) for name, error in errors.items()}
        self.margin, self._margins = min([self.margin, *margins.values()]), margins
        return {
            name: describe_unrelated(snapshot[name], truth[name])
            if error == UNRELATED
            else error.against(allowed[name])
            for name, error in errors.items()
            if margins[name] < 1
        }

    def allowances(self, call: int) -> dict[str, Deviation]:
        """The most that rounding may do to each tensor."""
        return self._allowances(self.noise.over(call, _PROBE_ROUNDS[1]))

    def _allowances(self, noise: dict[str, Deviation]) -> dict[str, Deviation]:
        """A tensor that the probes happened to spare is still allowed what is usual for its kind."""
        groups = defaultdict(list)
        for name, each in noise.items():
            if each not in (EXACT, UNRELATED):
                groups[_peers(name)].append(each)
        usual = {
            group: Deviation(*map(statistics.median, zip(*sizes, strict=True)))
            for group, sizes in groups.items()
        }
        least = Deviation.even(self.rounding.tolerance)
        allowed = {}
        for name, each in noise.items():
            typical = usual.get(_peers(name), EXACT)
            allowed[name] = Deviation.largest(
                [least, each.times(MODEL_HEADROOM), typical.times(MODEL_HEADROOM)]
            )
        return allowed

    def _wrong_changes(self, call: int, snapshots: list[Tensors]) -> dict[str, str]:
        steps = dict(enumerate(snapshots[: call + 1]))
        if self.precision.loss_scale:  # The scaler skips a step whose gradients overflowed.
            steps = {number: step if _gradients_are_finite(step) else {} for number, step in steps.items()}
        problems = {}
        for name, end in snapshots[call].items():
            if (
                _kind(name) == "parameter"
                and name in self.reference.weights
                and as_real(end).is_floating_point()
            ):
                key = name.replace("parameter", "gradient", 1)
                starts = [self._start(name, number, end.dtype) for number in steps]
                history = [
                    (starts[number], as_real(step[key])) for number, step in steps.items() if key in step
                ]
                start, end, history = starts[call], as_real(end), history if key in steps[call] else []
                error, allowed = judge_change(
                    self.reference.case.optimizer, start, end, history, self.precision
                )
                if error.margin(allowed) < 1:
                    stuck = torch.equal(start, end)
                    problems[name] = (
                        "is zero: the optimizer did not move it" if stuck else error.against(allowed)
                    )
                self.margin = min(self.margin, error.margin(allowed))
        return problems

    def _start(self, name: str, call: int, dtype: torch.dtype) -> Tensor:
        reference = self.reference
        value = reference.scenario.starting_value(
            name, reference.as_judged(name, reference.weights[name]), call
        )
        return as_real(value.to(dtype if dtype.itemsize > 4 else self.precision.stored))

    def is_blind(self) -> bool:
        """Whether noise left no output, or in training no gradient, that could have been wrong."""
        judged = {_kind(name) for name in self.reference.truth[0] if name not in self.unjudged}
        return not judged.issuperset(self.reference.scenario.judged_kinds)

    def judge_repeat(self, first: Tensors, repeat: Tensors) -> Finding | None:
        """With the same forward bits no ReLU flips, so the gradients must agree closely."""
        if self.rounding is not FP32 or any(_kind(name) != "gradient" for name in differing(first, repeat)):
            return None
        allowed = _REPEAT_IN_TOLERANCES * FP32.tolerance
        for name in reversed(differing(first, repeat)):
            error = deviation(first[name], repeat[name], self.noise.floors(0).get(name, FP32.smallest))
            if error.whole > allowed:
                found, most = told_apart(error.whole, allowed)
                return finding_about(
                    name,
                    f"differs by {found} between two runs of one step whose "
                    f"forward results are identical, where {most} is allowed",
                )
        return None


def _gradients_are_finite(snapshot: Tensors) -> bool:
    return all(each.isfinite().all() for name, each in snapshot.items() if _kind(name) == "gradient")


def differing(first: Tensors, repeat: Tensors) -> list[str]:
    return [name for name, each in repeat.items() if name in first and not _identical(first[name], each)]


def _identical(one: Tensor, other: Tensor) -> bool:
    if one is other or torch.equal(one, other):
        return True
    may_hold_nan = one.dtype != torch.float32 or bool(one.sum().isnan())
    return may_hold_nan and deviation(one, other, FP32.smallest) == EXACT
