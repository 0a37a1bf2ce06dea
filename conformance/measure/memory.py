"""What the host has to spare, and peak host and device memory. What cannot be measured is None."""

import contextlib
import ctypes
import gc
import os
import re
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil

from conformance.core.errors import ForeignError

_CGROUP = Path("/sys/fs/cgroup")
_M_TRIM_THRESHOLD, _M_TOP_PAD, _M_MMAP_THRESHOLD = -1, -2, -3
_SAMPLING_INTERVAL_S = 0.002


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def available_host_bytes() -> int:
    """A container's limit counts, which the system's own figure ignores."""
    available = int(psutil.virtual_memory().available)
    for folder, limit, used in (("", "memory.max", "anon"), ("memory", "memory.limit_in_bytes", "total_rss")):
        with contextlib.suppress(OSError, ValueError, IndexError):
            in_use = re.findall(rf"(?m)^{used} (\d+)", (_CGROUP / folder / "memory.stat").read_text())[0]
            available = min(available, int((_CGROUP / folder / limit).read_text()) - int(in_use))
    return available


def resident_bytes() -> int:
    return int(psutil.Process().memory_info().rss)


def release_host_memory() -> None:
    """Hands back what judging used, so that it does not count as the model's."""
    gc.collect()
    with contextlib.suppress(OSError, AttributeError):
        ctypes.CDLL(None).malloc_trim(0)


def keep_freed_memory() -> None:
    """For a process that is not measured. Faulting fresh pages in costs more than most comparisons."""
    with contextlib.suppress(OSError, AttributeError):
        for setting, value in ((_M_MMAP_THRESHOLD, 2**28), (_M_TRIM_THRESHOLD, 2**30), (_M_TOP_PAD, 2**24)):
            ctypes.CDLL(None).mallopt(setting, value)


def reset_host_peak() -> bool:
    """False where the system keeps no peak that can be reset."""
    try:
        Path("/proc/self/clear_refs").write_text("5")
    except OSError:
        return False
    return host_peak() is not None


def host_peak() -> int | None:
    found = re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())
    return int(found[1]) * 1024 if found else None


@contextlib.contextmanager
def sampled(read: Callable[[], int | None], readings: list[int]) -> Iterator[None]:
    done = threading.Event()

    def sample() -> None:
        with contextlib.suppress(ForeignError):  # The measuring thread meets it too, and reports it.
            while True:
                finished = done.wait(_SAMPLING_INTERVAL_S)
                readings.append(read() or 0)
                if finished:
                    return

    thread = threading.Thread(target=sample, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
