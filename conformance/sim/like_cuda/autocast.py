"""CUDA's autocast lists, as the installed torch's own header has them."""

import functools
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from conformance.numerics import calls
from conformance.sim.like_cuda.choosing import operator, register_under
from conformance.sim.switches import DEVICE_TYPE

Policy = Callable[[list[Tensor]], torch.dtype]
"""From a call's eligible operands to the type that they are cast to."""
_HEADER = Path(torch.__file__).parent / "include" / "ATen" / "autocast_mode.h"


def _narrow(operands: list[Tensor]) -> torch.dtype:
    return torch.get_autocast_dtype(DEVICE_TYPE)


def _wide(operands: list[Tensor]) -> torch.dtype:
    return torch.float32


def _widest(operands: list[Tensor]) -> torch.dtype:
    return torch.float32 if any(each.dtype == torch.float32 for each in operands) else _narrow(operands)


_POLICIES = {"LOWER_PRECISION_FP": _narrow, "FP32": _wide, "FP32_SET_OPT_DTYPE": _wide, "PROMOTE": _widest}


def _listed(header: str, title: str) -> list[str]:
    macro = header.partition(f"#define AT_FORALL_{title}(_)")[2].partition("\n\n")[0]
    return [".".join(filter(None, names)) for names in re.findall(r" _\((\w+)(?:, (\w+))?\)", macro)]


def _is_eligible(leaf: Any) -> bool:
    is_a_float = isinstance(leaf, Tensor) and leaf.is_floating_point()
    return is_a_float and leaf.device.type == DEVICE_TYPE and leaf.dtype != torch.float64


def _cast_and_call(op: Any, policy: Policy, *args: Any, **kwargs: Any) -> Any:
    dtype = policy(list(filter(_is_eligible, calls.leaves((args, kwargs)))))
    with torch.autocast(DEVICE_TYPE, enabled=False):
        args, kwargs = calls.mapped(
            lambda leaf: leaf.to(dtype) if _is_eligible(leaf) else leaf, (args, kwargs)
        )
        return op(*args, **kwargs)


def _cast_for(name: str, policy: Policy) -> None:
    register_under("AutocastPrivateUse1", name, functools.partial(_cast_and_call, operator(name), policy))


def register() -> None:
    header = _HEADER.read_text(encoding="utf-8")
    for title, policy in _POLICIES.items():
        for name in _listed(header, title):
            _cast_for(name, policy)
    _cast_for("_cudnn_rnn", lambda operands: torch.float16)  # Whichever type autocast was given.
