"""Times and profiles a case that has been judged correct."""

import functools
from collections.abc import Callable
from pathlib import Path

import torch

from conformance.checks.first_results import FirstResults
from conformance.checks.session import Session
from conformance.core.errors import ForeignError, foreign_code
from conformance.core.failure import Failure
from conformance.core.messages import events
from conformance.measure import brief, huge_pages, kernels, timing


def measure(session: Session) -> None:
    stepper, budget, trace = session.stepper, session.request.timing_budget, session.request.trace
    if stepper.precision.quantised and not session.case.is_compiled:
        _note_missing_int8_kernel(session)
    scenario, case = stepper.scenario, session.case
    if not (scenario.is_timed and (budget or trace or scenario.has_more_measures)):
        return
    inputs, workload = session.start(0), stepper.workload
    session.weights, session.inputs, session.first_results = {}, [], FirstResults()
    if stepper.updater:
        stepper.updater.slow_down()
    session.enter("measure")
    session.is_timed = True
    step: Callable[[], object] = functools.partial(stepper.step, scenario.timed_inputs(inputs, case))
    if workload.timed_arguments:
        with foreign_code():
            step = functools.partial(
                workload.entry or workload.module.forward, *workload.timed_arguments(inputs)
            )
    # Gradients are on or off as they were when it was compiled.
    with torch.set_grad_enabled(stepper.scenario.training_mode), huge_pages.as_in_a_script():
        latency_ms = None
        if budget:
            if workload.timed_arguments:
                measured = brief.measure(step, session.adapter, budget)
            else:
                measured = timing.measure(step, session.adapter, budget, session.meet)
            latency_ms = measured.latency_ms
            session.emit(measured)
        if more := scenario.measure_more(stepper, inputs, case, latency_ms, budget):
            session.emit(more)
        if trace:
            _profile(session, step, Path(trace))


def _profile(session: Session, step: Callable[[], object], trace: Path) -> None:
    try:
        session.emit(events.Profiled(kernels=kernels.profile_step(step, session.adapter, trace)))
    except ForeignError as error:
        timing.timed(step, session.adapter)  # If the step raises without the profiler too, that counts.
        session.emit(events.Note(text=f"the profiler failed: {Failure.of(error).chain[0]}"))


def _note_missing_int8_kernel(session: Session) -> None:
    inputs = session.start(0)
    if not kernels.has_int8_product(lambda: session.stepper.step(inputs)):
        session.emit(
            events.Note(text="no int8 product ran: torchao multiplies in a wider type on this device")
        )
