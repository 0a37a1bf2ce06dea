"""Replacing sim's kernels with Python functions that work on host tensors."""

import contextlib
import functools
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import torch

from conformance.core.errors import BadInput
from conformance.numerics import calls, torch_internals
from conformance.numerics.precision import HALF, SLOW_IN_HALF, in_float32
from conformance.numerics.torch_internals import tree_leaves, tree_map
from conformance.sim.switches import DEVICE_TYPE

Kernel = Callable[..., Any]
"""Called as `kernel(op, *args, **kwargs)`, where `op` is the sound kernel."""

_NARROW_ON_THE_CPU = (
    "embedding_dense_backward",
    "_embedding_bag_dense_backward",
    "_index_put_impl",
    "native_layer_norm_backward",
    *("grid_sampler_2d", "grid_sampler_2d_backward", "grid_sampler_3d", "grid_sampler_3d_backward"),
    *(
        "div.out_mode",
        "div.Tensor_mode",
        "div_.Tensor_mode",
        "floor_divide",
        "histc",
        "linalg_matrix_exp",
        "mvlgamma",
    ),
)
_libraries: dict[str, Any] = {}
_kernels: dict[Any, Kernel] = {}


def overloads(name: str) -> list[Any]:
    """Every form of an operator that a device needs a kernel for, the in-place ones included.

    `name.overload` means that form alone.
    """
    namespace, _, base = name.rpartition("::")
    if "." in base:
        return [functools.reduce(getattr, [namespace or "aten", *base.split(".")], torch.ops)]
    found = []
    for spelling in (base, f"{base}_"):
        packet = getattr(getattr(torch.ops, namespace or "aten"), spelling, None)
        for overload in packet.overloads() if packet else ():
            op = getattr(packet, overload)
            if torch_internals.is_registered(op) and not torch_internals.has_kernel(
                op, "CompositeImplicitAutograd"
            ):
                found.append(op)
    if not found:
        raise BadInput(
            f"sim: {name} is not an operator with a kernel of its own. Try one such as gelu or addmm."
        )
    return found


def replace(name: str, kernel: Kernel) -> None:
    for op in overloads(name):
        register(op, functools.partial(kernel, _kernels.get(op, op)))


def define(name: str, kernel: Callable[[dict[str, Any]], Any]) -> None:
    """Give an operator a kernel that takes its arguments by name."""
    for op in overloads(name):
        register(op, functools.partial(_by_name, kernel, op))


def _by_name(kernel: Callable[[dict[str, Any]], Any], op: Any, *args: Any, **kwargs: Any) -> Any:
    return kernel(calls.named_arguments(op, args, kwargs))


def register(op: Any, function: Callable[..., Any]) -> None:
    first_time = op not in _kernels
    _kernels[op] = function
    if first_time:
        if op.namespace not in _libraries:
            _libraries[op.namespace] = torch.library.Library(op.namespace, "IMPL")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Overriding a kernel is the point.
            _libraries[op.namespace].impl(op, functools.partial(_run, op), "PrivateUse1")


def _run(op: Any, *args: Any, **kwargs: Any) -> Any:
    originals = {}
    places: list[torch.device] = []

    def to_host(value: Any) -> Any:
        if isinstance(place := getattr(value, "device", value), torch.device) and place.type == DEVICE_TYPE:
            places.append(place)
        if isinstance(value, torch.Tensor):
            alias = torch.ops.sim.as_host(value)
            originals[id(alias)] = value
            return alias
        return torch.device("cpu") if isinstance(value, torch.device) else value

    def to_sim(value: Any) -> Any:
        if not isinstance(value, torch.Tensor):
            return value
        original = originals.get(id(value))
        if original is None:
            return torch.ops.sim.as_sim(value)
        if original.shape != value.shape:  # The kernel resized an output.
            original.resize_(value.shape).copy_(value)
        return original

    host_args, host_kwargs = tree_map(to_host, (args, kwargs))
    result = _kernels[op](*host_args, **host_kwargs)
    with on_card(places[0] if places else None):
        return tree_map(to_sim, result) if tree_leaves(result) else result


def select_card(card: int | str | torch.device | None) -> int:
    """Gives the one that was current. Without an index, it stays so."""
    index = torch.device(card).index if isinstance(card, str | torch.device) else card
    return int(torch.ops.sim.exchange_card(-1 if index is None else index))


@contextlib.contextmanager
def on_card(card: int | str | torch.device | None) -> Iterator[None]:
    earlier = select_card(card)
    try:
        yield
    finally:
        select_card(earlier)


def accumulate_in_float32() -> None:
    """As a sound accelerator does. In half precision, the CPU's own kernels are slow or add in that type."""
    for op in SLOW_IN_HALF:
        register(op, functools.partial(in_float32, op))
    for op in (op for name in _NARROW_ON_THE_CPU for op in overloads(name)):
        register(op, functools.partial(_widened, op))


def _widened(op: Any, *args: Any, **kwargs: Any) -> Any:
    """Compute in float32, and give each result the type that the CPU's own kernel gives it."""
    if not any(tensor.dtype in HALF for tensor in calls.tensors_in((args, kwargs))):
        return op(*args, **kwargs)
    wide_args, wide_kwargs = calls.mapped(
        lambda leaf: leaf.float() if getattr(leaf, "dtype", None) in HALF else leaf, (args, kwargs)
    )
    wide = op(*wide_args, **wide_kwargs)
    result = op(*args, **kwargs)
    for narrow, value in zip(calls.tensors_in(result), calls.tensors_in(wide), strict=True):
        narrow.copy_(value)
    return result


def _group_norm(values: torch.Tensor, *others: Any) -> Any:
    """In channels_last, the CPU's kernel takes the variance in one pass."""
    result, *statistics = torch.ops.aten.native_group_norm(values.contiguous(), *others)
    return (result if values.is_contiguous() else torch.empty_like(values).copy_(result)), *statistics


def fill_gaps() -> None:
    """Add what every accelerator has, and neither the CPU's kernels nor torch's generic ones give."""
    aten = torch.ops.aten
    for op in (aten.mode.values, aten.conj_physical_.default):  # The generic ones refuse an unknown device.
        register(op, op)
    register(torch_internals.SYMBOLIC_ZEROS, aten.zeros.default)
    register(aten.native_group_norm.default, _group_norm)
    histc = aten.histc.default  # Libraries count integers with it.
    register(histc, lambda values, *args: histc(values.double(), *args).to(values.dtype))
