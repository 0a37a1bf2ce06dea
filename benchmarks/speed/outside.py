"""Wall time and memory of a command, seen from outside it."""

import contextlib
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import psutil


@dataclass
class Observed:
    seconds: float
    resident: list[int]
    """Of the command's own process, ten times a second."""


def observe(command: Sequence[object], env: Mapping[str, str] | None = None) -> Observed:
    start, resident = time.perf_counter(), []
    process = psutil.Popen(list(map(str, command)), env=env, stdout=subprocess.DEVNULL)
    while True:
        with contextlib.suppress(psutil.NoSuchProcess):
            resident.append(process.memory_info().rss)
        with contextlib.suppress(psutil.TimeoutExpired):
            if process.wait(0.1):
                raise SystemExit(f"{command} failed")
            return Observed(time.perf_counter() - start, resident)
