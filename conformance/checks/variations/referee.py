"""The referee's side of the variations check: takes the model's calls, and has the engine vary them."""

import hashlib
from pathlib import Path

from conformance.checks.check import CheckReferee, Emit, handles
from conformance.checks.operator.referee import CallReferee, one_thread
from conformance.checks.referee import Referee
from conformance.checks.variations import choice
from conformance.checks.variations.crashes import Crashes
from conformance.checks.variations.engine import Asking, Engine
from conformance.checks.variations.model_call import ModelCall
from conformance.checks.variations.recurrent import narrow_twin
from conformance.core import exemptions
from conformance.core.check_names import VARIATIONS
from conformance.core.messages import events, link
from conformance.core.messages.requests import CALL_ON_THE_CPU
from conformance.judge.call import placement
from conformance.judge.operators import resolve
from conformance.numerics.calls import tensors_in


def _is_like(planned: choice.Chosen, fatal: choice.Chosen) -> bool:
    """Return whether it changes the same operator in the same way, and so would end another worker."""
    ways, fatal_ways = (
        {(each.kind, repr(each.to)) for each in one.variation.changes} for one in (planned, fatal)
    )
    return planned.call.name == fatal.call.name and fatal_ways <= ways


class VariationReferee(CheckReferee):
    name = VARIATIONS

    def __init__(self, referee: Referee, emit: Emit) -> None:
        super().__init__(referee, emit)
        self.usual = usual = referee.of(CallReferee)
        self.case = usual.request.case
        self.engine = Engine(usual, emit, is_remote=True)
        self._crashes = Crashes(Path(usual.request.scratch) / CALL_ON_THE_CPU, usual.request.crashing_calls)
        self._calls: list[ModelCall] = []
        self._asking: Asking[None] | None = None
        self._number = 0
        """Of the variation that is being tried."""
        # The run's cases share their scratch folders' parent.
        device = hashlib.sha256(f"{self.case.label} {self.case.precision}".encode()).hexdigest()[:16]
        self._passed = Path(usual.request.scratch).parent / f"variations-{device}.passed"

    @property
    def margin(self) -> float:
        return self.engine.margin

    @property
    def unchecked_ops(self) -> set[str]:
        return self.engine.unchecked

    @handles(link.ModelMade)
    def take_call(self, message: link.ModelMade) -> None:
        for tensor in (
            () if message.records_gradients else tensors_in((message.call.args, message.call.kwargs))
        ):
            tensor.placement = placement(tensor)._replace(requires_grad=False)
        call = ModelCall(message.call, self.case.seed, self._crashes) if resolve(message.call.name) else None
        if call and call.results is not None:
            self._calls += filter(None, (narrow_twin(call, self.case.seed), call))
        else:
            self.engine.unchecked.add(message.call.name)

    @handles(link.NextVariation)
    def next_variation(self, outcome: link.NextVariation) -> link.Varied | None:
        try:
            with one_thread():
                if self._asking is None:
                    self._asking = self._all()
                    return next(self._asking)
                return self._asking.send(outcome)
        except StopIteration:
            return None

    def _all(self) -> Asking[None]:
        engine, unsupported = self.engine, self.usual.device.unsupported_dtypes
        engine.know(self.usual.findings)
        planned, possible = choice.chosen(self._calls, self.case.variation_budget, unsupported)
        passed = set(self._passed.read_text().split()) if self._passed.exists() else set()
        fatal = self.usual.request.fatal_variations
        avoided = [planned[number] for number in fatal if number < len(planned)]
        with self._passed.open("a", buffering=1) as file:
            for self._number, each in enumerate(planned):
                if each.key in passed:
                    engine.fates["shared"] += 1
                elif self._number <= max(fatal, default=-1) or any(_is_like(each, one) for one in avoided):
                    engine.fates["avoided"] += 1
                elif (yield from engine.judge(*each)):
                    print(each.key, file=file)
                if engine.is_poisoned:
                    self.emit(events.VariationEndedWorker(number=self._number))
                    return
        self._conclude(possible - len(planned))

    def report_interrupted(self) -> None:
        if self.usual.stand_in:
            self.emit(events.VariationEndedWorker(number=self._number))
        self.engine.report_interrupted()

    def _conclude(self, beyond_the_budget: int) -> None:
        engine = self.engine
        self.emit(events.Exempted.by(exemptions.VARIATION_NOT_MADE, engine.left_out(beyond_the_budget)))
        self.emit(events.Note(text=(text := engine.summary(len(self._calls), beyond_the_budget))))
        if engine.judged <= max(len(self._calls), engine.fates["unmade"]):
            reason = f"too few variations were judged: {text}"
            self.emit(events.CheckNotRun(check=VARIATIONS, reason=reason))
        elif not engine.known:
            self.emit(events.CheckPassed(check=VARIATIONS, remark=text))
