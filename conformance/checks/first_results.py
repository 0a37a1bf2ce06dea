"""The first step's results, kept in the worker so that a later step with the same bits need not be sent."""

import torch
from torch import Tensor

from conformance.core.messages.link import SnapshotPart
from conformance.models.workload import Tensors
from conformance.numerics.memory_views import raw_bytes
from conformance.numerics.token_choices import is_choice

_PIECE_BYTES = 2**18


class FirstResults:
    def __init__(self) -> None:
        self._kept: Tensors = {}
        self.is_complete = False
        self.were_repeated = True
        """Whether the latest step gave the same bits."""

    def part_for(self, tensors: Tensors) -> SnapshotPart:
        if not self.is_complete:
            # They are copied, since a device may write the next step's results to the same memory.
            self._kept |= {
                name: each.clone()
                for name, each in tensors.items()
                if not (name.startswith("parameter ") or is_choice(name))
            }
            return SnapshotPart(tensors)
        known = tensors.keys() & self._kept.keys()
        same = {name for name in known if _is_same(self._kept[name], tensors[name])}
        self.were_repeated &= same == known
        stand_in = torch.empty(0)
        return SnapshotPart(
            {name: stand_in if name in same else each for name, each in tensors.items()}, as_at_first=same
        )


def _is_same(first: Tensor, later: Tensor) -> bool:
    """Without torch's kernels, which a plugin may have replaced."""
    if (first.shape, first.dtype) != (later.shape, later.dtype) or not all(map(_is_plain, (first, later))):
        return False
    first, later = first.contiguous(), later.contiguous()
    one, other = raw_bytes(first), raw_bytes(later)
    return all(
        one[start : start + _PIECE_BYTES].tobytes() == other[start : start + _PIECE_BYTES].tobytes()
        for start in range(0, len(one), _PIECE_BYTES)
    )


def _is_plain(tensor: Tensor) -> bool:
    return type(tensor) is Tensor and not (tensor.is_conj() or tensor.is_neg())
