"""The device's side of the operator check: the observed steps, and what an error in them means."""

import contextlib
import functools
import threading
from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from conformance.checks.model.steps import WholeSteps
from conformance.checks.operator.calls import conditions_of
from conformance.checks.session import Session
from conformance.core import exemptions
from conformance.core.categories import POISONING
from conformance.core.check_names import OPERATOR, TIMED
from conformance.core.errors import ForeignError, Skip
from conformance.core.failure import Failure
from conformance.core.messages import events, link
from conformance.core.names import COMPILED_REGION
from conformance.judge.call import Call, placement
from conformance.judge.operators import resolve
from conformance.models.workload import Tensors
from conformance.numerics import calls, torch_internals
from conformance.numerics.randomness import neutralised, neutralised_and_noted
from conformance.observe import attention_dropout, redrawing, triton_launches
from conformance.observe.module_tracker import ModuleTracker
from conformance.observe.observer import OperatorObserver, is_made_of_other_operators
from conformance.observe.own_operators import OwnOperatorListener
from conformance.observe.public_calls import PublicCallObserver
from conformance.observe.reading import Unsendable
from conformance.observe.sink import CallSink, Listener

_STEPS_IN_AN_OBSERVATION = 2
"""The least that a thorough one has."""


def could_not_finish(failure: Failure) -> str:
    return f"the operator check could not finish (--check model judges without it): {failure.chain[0]}"


class Observation(NamedTuple):
    raised: set[str]
    """Operators that refused what the CPU accepts."""
    stopped: events.ObservationStopped | None
    repeats: bool = True
    """False where it gave other bits than the undisturbed step."""

    @property
    def is_clean(self) -> bool:
        return not self.raised and self.stopped is None


class ObservedSteps:
    def __init__(self, session: Session, whole: WholeSteps) -> None:
        self.session = session
        self.whole = whole
        self._shows_every_call = False
        self._graphs_before = torch_internals.compiled_graphs()

    def diagnose(self) -> Observation:
        """After an error: finds every operator that blocks the case."""
        self.session.stepper.reset_optimizer()
        found = self._observe(thorough=True, after_an_error=True)
        self._end(found)
        return found

    def check(self) -> None:
        """After undisturbed steps that raised nothing."""
        found = self._observe(thorough=not self.whole.matches)
        if not all(self.session.meet(found.is_clean)):
            found = self._settle(found)
        self._end(found)
        # Observing takes other paths through autograd, so only an undisturbed step shows nondeterminism.
        if not found.repeats and self.session.error_category is None:
            self.session.attempt(self.whole.repeated)

    def find_late_fault(self, steps: int) -> None:
        """After a mismatch in that many timed steps, observe as many again, until an operator is wrong."""
        if OPERATOR not in self.session.request.checks:
            return
        self.whole.matches, self._shows_every_call = False, True
        for _ in range(0, steps + 1, _STEPS_IN_AN_OBSERVATION):
            if self._observe(thorough=True).stopped:
                return
            if any(self.session.meet(self.session.link.ask(link.AskWhetherBlamed()))):
                return

    def judge_a_pass(self, inputs: Callable[[], Tensors], take: Callable[[Tensors], object]) -> None:
        """Judge the calls that `take` makes from the model's present state, which is not put back first."""
        session = self.session
        try:
            with self._watching() as (observer, where):
                given = inputs()
                with self._judging_afterwards(observer):
                    take(given)
                self._check_public_calls(where, observer, inputs)
        except ForeignError as error:  # If it is not observing's doing, the undisturbed step will meet it.
            failure = Failure.of(error)
            if failure.diagnosis(session.spec.error_rules).category in POISONING:
                raise
            session.emit(events.CheckNotRun(check=OPERATOR, reason=could_not_finish(failure)))

    @contextlib.contextmanager
    def judging(self) -> Iterator[None]:
        """Judge every call of its body."""
        with self._watching(thorough=True) as (observer, _), self._judging_afterwards(observer):
            yield

    @contextlib.contextmanager
    def _watching(self, thorough: bool = False) -> Iterator[tuple[OperatorObserver, ModuleTracker]]:
        session = self.session
        sink = CallSink(self._listener(), session.adapter, session.spec.lazy)
        where = ModuleTracker(session.stepper.module)
        observer = OperatorObserver(sink, session.adapter, where, lambda: session.phase, thorough)
        try:
            with where.tracking(), triton_launches.noting(observer.unsendable.add):
                yield observer, where
        finally:
            self._report_seen(observer)

    def _report_seen(self, observer: OperatorObserver) -> None:
        session = self.session
        if not session.case.is_compiled and torch_internals.compiled_graphs() > self._graphs_before:
            observer.unsendable.add(COMPILED_REGION)  # Observing has run it in eager mode.
        used, unsendable = sorted(observer.used), sorted(observer.unsendable)
        session.emit(events.Exempted.by(exemptions.REPEATED_CALL, observer.repeats_left_out))
        session.emit(events.OperatorsSeen(used=used, unsendable=unsendable, suspicion=observer.suspicion))

    def _settle(self, first: Observation) -> Observation:
        """An error is observing's doing only if it comes back under observation, and never without."""
        session, stopped = self.session, first.stopped
        session.link.is_buffered = False
        if stopped and stopped.failure.diagnosis(session.spec.error_rules).category in POISONING:
            session.report(stopped.failure, stopped.phase)
            return first
        if not session.attempt(self.whole.unjudged):
            return first
        second = self._observe(thorough=not self.whole.matches)
        if always := first.raised & second.raised:
            session.emit(events.OnlyWhenObserved(ops=sorted(always)))
        if stopped and not second.stopped and stopped.op not in first.raised:
            session.report(stopped.failure, stopped.phase)
            session.emit(events.DidNotRepeat())
        return second

    def _end(self, found: Observation) -> None:
        if found.stopped is None:
            self.session.link.tell(link.EndObservation())
            return
        self.session.emit(found.stopped)
        self.session.emit(events.CheckNotRun(check=OPERATOR, reason=could_not_finish(found.stopped.failure)))

    def _listener(self) -> Listener:
        session = self.session
        conditions = conditions_of(session.spec, session.stepper.precision)
        return OwnOperatorListener(session.link, session.adapter.type, conditions)

    def _observe(self, thorough: bool, after_an_error: bool = False) -> Observation:
        session = self.session
        # A call that ends the worker must have reached the referee.
        keeps = session.spec.lazy and not session.request.diagnose
        if keeps and session.size == 1:
            return self._observe_lazily(thorough, after_an_error)
        sink = CallSink(self._listener(), session.adapter, keeps)
        found = self._observe_through(sink, thorough, after_an_error and session.size == 1)
        if found.stopped and session.size > 1:  # It can take no step that the other ranks do not.
            failure = found.stopped.failure
            if after_an_error or failure.diagnosis(session.spec.error_rules).category in POISONING:
                session.report(failure, found.stopped.phase)
            raise Skip("inconclusive", could_not_finish(failure))
        return found

    def _observe_lazily(self, thorough: bool, after_an_error: bool) -> Observation:
        """A lazy device's calls are judged one at a time only where something has failed that needs it."""
        session = self.session

        def judged_afterwards(urgent: Collection[str] = ()) -> tuple[Observation, set[str]]:
            sink = CallSink(self._listener(), session.adapter, keeps=True, urgent=urgent)
            return self._observe_through(sink, thorough, after_an_error), sink.wrong

        found, wrong = judged_afterwards()
        if found.stopped and found.stopped.failure.diagnosis(session.spec.error_rules).category in POISONING:
            return found
        # Correcting a wrong result gets the step past it, and shows what inside a composite is to blame.
        if found.stopped is None:
            wrong = {
                name for name in wrong if is_made_of_other_operators(resolve(name), session.adapter.type)
            }
        if wrong:
            found, _ = judged_afterwards(wrong)
        if found.stopped and not found.stopped.op:  # The graph failed as a whole.
            in_lockstep = self._observe_through(
                CallSink(self._listener(), session.adapter), thorough, after_an_error
            )
            # Keeping the values is to blame only for an error that comes every time.
            if after_an_error or not in_lockstep.is_clean or judged_afterwards()[0].stopped:
                return in_lockstep
        return found

    @contextlib.contextmanager
    def _judging_afterwards(self, observer: OperatorObserver | PublicCallObserver) -> Iterator[None]:
        """Even a step that raises has made calls that can be judged."""
        try:
            with observer:
                yield
        except ForeignError:
            with contextlib.suppress(ForeignError):
                self._flush(observer.sink)
            raise
        self._flush(observer.sink)

    def _flush(self, sink: CallSink) -> None:
        sink.flush()
        if sink.unsendable:
            self.session.emit(events.OperatorsSeen(used=[], unsendable=sorted(sink.unsendable)))

    def _observe_through(self, sink: CallSink, thorough: bool, after_an_error: bool) -> Observation:
        session = self.session
        where = ModuleTracker(session.stepper.module)
        observer = OperatorObserver(sink, session.adapter, where, lambda: session.phase, thorough)
        try:
            with where.tracking(), triton_launches.noting(observer.unsendable.add):
                repeats = self._steps(observer, where)
                # Where this step cannot be carried past an error, the operators behind it stay unchecked.
                excused = after_an_error or observer.raised
                with contextlib.suppress(ForeignError) if excused else contextlib.nullcontext():
                    self._check_public_calls(where, observer)
        except ForeignError as error:
            failure = Failure.of(error)
            print(f"the operator check stopped:\n{failure.traceback}")
            stopped = events.ObservationStopped(failure=failure, phase=session.phase, op=observer.failed_op)
            if after_an_error and not stopped.op and self._is_intercepted():
                with contextlib.suppress(ForeignError), where.tracking():
                    self._check_public_calls(where, observer)
            return Observation(observer.raised, stopped)
        finally:
            self._report_seen(observer)
        return Observation(observer.raised, None, repeats)

    def _steps(self, observer: OperatorObserver, where: ModuleTracker) -> bool:
        """False when the first gave other bits than it did undisturbed."""
        session, stepper = self.session, self.session.stepper
        # The whole-model check has judged every parameter's change, and in float32 as sharply.
        spares = session.is_large or (not observer.thorough and stepper.precision.stored == torch.float32)
        # What went wrong may need the second call's inputs.
        first_is_enough = self.whole.matches and len(self.whole.times) != 1
        session.emit(events.Exempted.by(exemptions.FIRST_INPUTS_ONLY, int(first_is_enough)))
        session.emit(events.Exempted.by(exemptions.LARGE_PARAMETERS, int(spares and bool(stepper.updater))))
        randomness = threading.Event()
        for call in (0,) if first_is_enough else (0, 1):
            session.enter("transfer")
            stepper.load(session.weights, call)
            updater = stepper.updater if spares else None
            sparing = updater.leaving_large_parameters() if updater else contextlib.nullcontext()
            neutral = neutralised_and_noted(stepper.module, session.adapter, randomness.set)
            with sparing, neutral, self._judging_afterwards(observer):
                outputs = stepper.step(stepper.put(session.inputs[call]))
        repeats = observer.thorough or self._repeats(outputs)
        if any(session.meet(randomness.is_set())):
            self._step_with_randomness(observer, where)
        self._check_draws(observer)
        return repeats

    def _step_with_randomness(self, observer: OperatorObserver, where: ModuleTracker) -> None:
        """Show the calls that a step makes only with dropout and sampling on."""
        session, stepper = self.session, self.session.stepper
        inputs = session.start(0)
        observer.only_new_calls = not self._shows_every_call
        fused: attention_dropout.Recorded = {}
        with self._judging_afterwards(observer), attention_dropout.recording(fused, observer):
            stepper.step(inputs, update=False)
        if fused:
            whole = PublicCallObserver(
                observer.sink, session.adapter, observer.where, link.Unchecked(set(), set()), False
            )
            with stepper.precision.autocast(session.adapter.type):
                for given, options, module in fused.values():
                    where.stack[:] = [module]
                    attention_dropout.repeat(
                        nn.functional.scaled_dot_product_attention, given, options, whole
                    )
            self._flush(observer.sink)

    def _repeats(self, outputs: Tensors) -> bool:
        """Have an observed step judged as a whole. Return False if it calls for an undisturbed repeat."""
        session = self.session
        session.send_snapshot(outputs, parameters=False)
        session.link.consult(link.JudgeRepeat(observed=True))
        if session.size > 1:  # Ranks have taken one already.
            return True
        if session.link.is_buffered:  # It is not told, and timed steps are undisturbed repeats too.
            return TIMED in session.request.checks
        return session.link.ask(link.AskWhetherRepeated())

    def _check_draws(self, observer: OperatorObserver) -> None:
        """Repeat each random operator of the step, to see whether its draws are independent."""
        session, adapter = self.session, self.session.adapter
        forms = [(op, call) for op, its_calls in observer.random_calls.items() for call in its_calls]

        def draw(op: Any, call: Call) -> Tensor:
            args = [adapter.to_device(arg.clone()) if isinstance(arg, Tensor) else arg for arg in call.args]
            return calls.tensors_in(op(*args, **call.kwargs))[0]

        draws = {number: functools.partial(draw, *form) for number, form in enumerate(forms)}
        # The model makes no such calls, so they may be refused.
        with contextlib.suppress(ForeignError, Unsendable):
            for number, results in redrawing.draw_in_two_steps(draws, adapter).items():
                call = forms[number][1]
                for tensor in calls.tensors_in(call.args):
                    tensor.placement = placement(tensor)
                session.link.consult(link.JudgeDraws(call, results))

    def _is_intercepted(self) -> bool:
        weight = next(self.session.stepper.module.parameters(), None)
        return weight is not None and torch_internals.intercepts_functions(weight)

    def _unchecked(self, observer: OperatorObserver) -> link.Unchecked:
        """Return what must be judged at its public call, on any rank."""
        session, earlier = self.session, self.session.request.unchecked
        known = link.Unchecked(earlier.operators & observer.used, earlier.nodes & observer.nodes)
        parts = [known, *filter(None, session.meet(session.link.consult(link.AskUnchecked(known))))]
        operators, nodes = zip(*parts, strict=True)
        return link.Unchecked(set().union(*operators), set().union(*nodes))

    def _check_public_calls(
        self, where: ModuleTracker, operators: OperatorObserver, start: Callable[[], Tensors] | None = None
    ) -> None:
        """`start` gives the inputs. Without it, the model is put back for its first call."""
        session, intercepted = self.session, self._is_intercepted()
        unchecked = self._unchecked(operators)
        if unchecked.operators or intercepted:
            observer = PublicCallObserver(operators.sink, session.adapter, where, unchecked, intercepted)
            inputs = start() if start else session.start(0)
            # An operator that raises must not hide the public calls behind it.
            operators.only_corrects, observer.around_a_repeat = True, operators.suspended
            with (
                neutralised(session.stepper.module, session.adapter),
                self._judging_afterwards(observer),
                operators if operators.raised else contextlib.nullcontext(),
            ):
                session.stepper.forward(inputs)
            operators.used |= observer.served
