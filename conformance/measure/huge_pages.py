"""Huge pages for large host tensors. Faulting small ones in takes longer than judging what they hold."""

import contextlib
import ctypes
import functools
import os
from collections.abc import Iterator
from pathlib import Path

_OF_TORCH, _IS_OURS = "THP_MEM_ALLOC_ENABLE", "TORCH_CONFORMANCE_HUGE_PAGES"
_PR_SET_THP_DISABLE = 41


@functools.cache
def _come_on_request() -> bool:
    with contextlib.suppress(OSError):
        return "[madvise]" in Path("/sys/kernel/mm/transparent_hugepage/enabled").read_text()
    return False


def variables() -> dict[str, str]:
    """For a process that is yet to import torch."""
    return {_OF_TORCH: "1", _IS_OURS: "1"} if _come_on_request() and _OF_TORCH not in os.environ else {}


@contextlib.contextmanager
def as_in_a_script() -> Iterator[None]:
    """A step that is timed gets none, since a user's would not."""
    _switch(False)
    try:
        yield
    finally:
        _switch(True)


def _switch(on: bool) -> None:
    if _IS_OURS in os.environ:
        ctypes.CDLL(None).prctl(_PR_SET_THP_DISABLE, *map(ctypes.c_ulong, (not on, 0, 0, 0)))
