"""How fast the host was while a step was timed, so that a slow machine is not taken for slow code."""

import contextlib
import statistics
import time
from pathlib import Path

import numpy

from conformance.records import Conditions

_PARALLEL = 1.3
_CROWDED_SHARE = 0.05


class Observer:
    """Call `after_sample` after each timed sample."""

    def __init__(self) -> None:
        # Too small for BLAS to use threads. It avoids torch, whose speed may be what changed.
        self._matrix, self._product = numpy.ones((60, 60), "f4"), numpy.ones((60, 60), "f4")
        self._yardsticks = [self._yardstick()]
        self._spans: list[tuple[float, float, float]] = []
        self._start = _clocks()

    def _yardstick(self) -> float:
        """Milliseconds for a fixed mix of arithmetic and interpreter work, much as in a model's step."""
        times = []
        for _ in range(2):
            start = time.perf_counter()
            for _ in range(50):
                numpy.matmul(self._matrix, self._matrix, out=self._product)
            sum(number * number % 7 for number in range(1000))
            times.append(1000 * (time.perf_counter() - start))
        return min(times)

    def after_sample(self) -> None:
        wall, worked, waited = (now - then for now, then in zip(_clocks(), self._start, strict=True))
        self._spans.append((wall, worked, max(0.0, waited)))
        self._yardsticks.append(self._yardstick())
        self._start = _clocks()

    def conditions(self, on_host: bool, waits_count: bool) -> Conditions:
        """`waits_count` is False where a sample is a median, which leaves interrupted steps out."""
        pace = [
            statistics.fmean(self._yardsticks[number : number + 2])
            * (1 + waited / worked if waits_count and worked else 1)
            for number, (_, worked, waited) in enumerate(self._spans)
        ]
        wall, worked, waited = map(sum, zip(*self._spans, strict=True))
        return Conditions(
            on_host=on_host,
            pace=[round(each, 4) for each in pace],
            busy_share=round(min(1.0, (worked + waited) / wall), 3),
            crowded=worked + waited > _PARALLEL * wall and waited > _CROWDED_SHARE * wall,
        )


def _clocks() -> tuple[float, float, float]:
    """Seconds on the wall, at work, and waiting for a free core. Only Linux tells the last."""
    waited = 0
    for file in Path("/proc/self/task").glob("*/schedstat"):
        with contextlib.suppress(OSError, ValueError, IndexError):
            waited += int(file.read_text().split()[1])
    return time.perf_counter(), time.process_time(), waited / 1e9
