"""Keeps a referee from trying a call on the CPU that is like one which has crashed an earlier referee."""

import contextlib
import hashlib
import os
from collections.abc import Collection, Iterator
from pathlib import Path

from torch import Tensor

from conformance.judge.call import Call
from conformance.numerics import calls


def kind_of(call: Call, original: Call) -> str:
    """Return a name for the calls that are alike in their arguments, and in which sizes are 0 or 1.

    One that is alike in these to the model's own call, which works, has a name of its own.
    """

    def form(each: Call, largest: float) -> str:
        leaves = [
            (leaf.dtype, [min(size, largest) for size in leaf.shape]) if isinstance(leaf, Tensor) else leaf
            for leaf in calls.leaves((each.args, each.kwargs))
        ]
        return repr((each.name, leaves))

    rough = form(call, 2)
    text = form(call, float("inf")) if rough == form(original, 2) else rough
    return hashlib.sha256(text.encode()).hexdigest()


class Crashes:
    def __init__(self, file: Path, known: Collection[str]) -> None:
        """`known` are the kinds of call that have crashed. After another crash, `file` has its kind."""
        self._descriptor = os.open(file, os.O_WRONLY | os.O_CREAT)
        self.known = known

    @contextlib.contextmanager
    def trying(self, kind: str) -> Iterator[None]:
        os.pwrite(self._descriptor, kind.encode(), 0)
        try:
            yield
        finally:
            os.ftruncate(self._descriptor, 0)
