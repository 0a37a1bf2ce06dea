"""Times any step on a device, and measures the memory that it takes."""

import contextlib
import itertools
import statistics
import time
from collections.abc import Callable
from typing import Any

from conformance.core.errors import foreign_code
from conformance.core.messages.events import Measured
from conformance.devices.adapter import Adapter
from conformance.measure import memory
from conformance.measure.conditions import Observer

MOST_SAMPLES = 15
_SAMPLES_PER_SECOND = 30
_CEILING_OF_SAMPLES = 300
"""A larger budget allows more samples than the most."""
USUAL_SAMPLES = 3
SLOW_BUDGETS = 10
"""Sampling stops after one budget once it has the usual samples, and after this many with any."""
_SHORTEST_SAMPLE_MS = 2.0
_MOST_REPEATS = 25
"""A shorter step's sample is the median of several, since one alone is mostly noise."""
_HOST_BOUND_SHARE = 0.9
_HOST_GROWTH_BYTES = 2**20
"""The host's allocator wanders by less than this a step."""


def timed(step: Callable[[], object], adapter: Adapter) -> tuple[float, float]:
    """Milliseconds until the device is done, and until the host is."""
    with foreign_code():
        adapter.synchronize()
        start = time.perf_counter()
        result = step()  # Kept until the end: a lazy device computes only what is still wanted.
        queued = time.perf_counter()
        adapter.synchronize()
        done = time.perf_counter()
    del result
    return 1000 * (done - start), 1000 * (queued - start)


def measure(
    step: Callable[[], object],
    adapter: Adapter,
    budget_s: float,
    meet: Callable[[int], list[int]] = lambda count: [count],
) -> Measured:
    """Ranks `meet` before each sample, so that they start it together and take the same number of steps."""
    current_memory, peak_memory = foreign_code()(adapter.current_memory), foreign_code()(adapter.peak_memory)
    memory.release_host_memory()
    keeps_host_peak = memory.reset_host_peak()
    with foreign_code():
        adapter.reset_peak_memory()
    host_readings: list[int] = []
    device_readings: list[int] = []
    # This step warms the allocators again. Sampling would slow a timed one.
    with contextlib.ExitStack() as samplers:
        if not keeps_host_peak:
            samplers.enter_context(memory.sampled(memory.resident_bytes, host_readings))
        if peak_memory() is None and current_memory() is not None:
            samplers.enter_context(memory.sampled(current_memory, device_readings))
        meet(1)
        observer = Observer()
        warm_up = timed(step, adapter)

    samples: list[tuple[float, float]] = []
    held: list[tuple[int | None, int]] = []

    def keep(steps: list[tuple[float, float]]) -> None:
        observer.after_sample()
        totals, hosts = zip(*steps, strict=True)
        samples.append((statistics.median(totals), statistics.median(hosts)))

    def timed_and_weighed() -> tuple[float, float]:
        times = timed(step, adapter)
        if len(held) < MOST_SAMPLES:
            held.append((current_memory(), memory.resident_bytes()))
        return times

    # A slow step has no time to spare, and a median of three shrugs one cold sample off.
    if warm_up[0] * USUAL_SAMPLES > 1000 * budget_s:
        keep([warm_up])
        held.append((current_memory(), memory.resident_bytes()))
    else:
        observer = Observer()
    repeats = 1

    def wanted() -> int:
        return 0 if _enough([total for total, _ in samples], budget_s, observer.waited_share()) else repeats

    while count := max(meet(wanted())):
        keep([timed_and_weighed() for _ in range(count)])
        repeats = max(1, min(_MOST_REPEATS, int(_SHORTEST_SAMPLE_MS / max(samples[-1][0], 1e-6))))
    latency, host = (statistics.median(each) for each in zip(*samples, strict=True))
    device_peak = peak_memory()
    host_peak = memory.host_peak() if keeps_host_peak else max(host_readings, default=0)
    return Measured(
        latency_ms=round(latency, 4),
        host_ms=round(host, 4),
        samples_ms=[round(total, 4) for total, _ in samples],
        conditions=observer.conditions(adapter.runs_on_host, waits_count=repeats == 1),
        bound="host" if host >= _HOST_BOUND_SHARE * latency else "device",
        host_peak_bytes=host_peak + memory.left_in_the_parent if host_peak else None,
        host_imports_bytes=memory.left_in_the_parent,
        device_peak_bytes=device_peak or max(device_readings, default=0) or None,
        device_peak_sampled=not device_peak and any(device_readings),
        notes=_growth("device", [each for each, _ in held], 1)
        or _growth(
            "host", [each for _, each in held] if len(held) > USUAL_SAMPLES + 1 else [], _HOST_GROWTH_BYTES
        ),
    )


def _enough(samples_ms: list[float], budget_s: float, waited_share: float) -> bool:
    # Waiting for a core does not use the budget up: a busy machine needs its samples most.
    budgets = (
        1 / max(1 - waited_share, 1 / USUAL_SAMPLES) if len(samples_ms) >= USUAL_SAMPLES else SLOW_BUDGETS
    )
    most = min(_CEILING_OF_SAMPLES, max(MOST_SAMPLES, _SAMPLES_PER_SECOND * budget_s))
    return len(samples_ms) >= most or sum(samples_ms) > 1000 * budgets * budget_s


def _growth(where: str, readings: list[Any], least: int) -> list[str]:
    if len(readings) < USUAL_SAMPLES or None in readings:
        return []
    steps = [after - before for before, after in itertools.pairwise(readings)]
    return (
        [f"{where} memory grows with every step, by at least {min(steps):,} bytes"]
        if min(steps) >= least
        else []
    )
