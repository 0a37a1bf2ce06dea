"""What a variation is, the call that it gives, and how a finding words it."""

import dataclasses
import zlib
from typing import Any, Literal, NamedTuple

import torch
from torch import Tensor

from conformance.checks.variations import layouts, values
from conformance.checks.variations.model_call import ModelCall
from conformance.judge.call import Call, Placement, placement
from conformance.judge.operators import traits
from conformance.numerics import calls

GRADIENT, EVERY = -1, -2
"""In place of an argument's position: the gradient that backward is given, and all the call's data."""
PAST_FLOAT32 = 2**24 + 68
"""A size whose last index is odd, and so is no float32."""
_USUAL_SIZES = range(3, 1024)
_MOST_RESULTS = 2**10
_LARGEST_FROM_A_MATRIX = 1e12
"""Backward may multiply three such values."""


class Change(NamedTuple):
    kind: Literal["size", "layout", "values", "dtype", "scalar", "argument"]
    where: int
    """A dimension's number, an argument's place in the schema, or for other kinds a leaf's position."""
    to: Any
    """A size, a name in LAYOUTS or VALUES, a dtype's name, `device` or `host`, or an argument's value."""


class Variation(NamedTuple):
    """With no change and no cut, it is the call as it was made."""

    changes: tuple[Change, ...] = ()
    cuts: tuple[tuple[int, int], ...] = ()
    """Other dimensions by number, with the sizes that make the call cheap or its sides a tile long."""

    def of_kind(self, kind: str) -> list[Change]:
        return [change for change in self.changes if change.kind == kind]

    @property
    def sizes(self) -> dict[int, int]:
        return dict(self.cuts) | {change.where: change.to for change in self.of_kind("size")}

    @property
    def gradient_layout(self) -> str:
        return next((each.to for each in self.of_kind("layout") if each.where == GRADIENT), "contiguous")

    @property
    def is_in_another_dtype(self) -> bool:
        return any(change.where == EVERY for change in self.of_kind("dtype"))

    @property
    def has_backward(self) -> bool:
        return PAST_FLOAT32 not in self.sizes.values()


def varied(call: ModelCall, variation: Variation) -> Call | None:
    """Return the call that a variation gives, or None where the CPU refuses it or gives NaN."""
    seed = zlib.crc32(f"{call.identity}{variation.sizes}".encode())
    leaves = call.resized(call.sizes_of(variation.sizes), torch.Generator().manual_seed(seed))
    for kind, change_tensor in _OF_A_TENSOR.items():
        for change in variation.of_kind(kind):
            for position in call.data if change.where == EVERY else {change.where} - {GRADIENT}:
                leaves[position] = change_tensor(leaves[position], change.to)
    if not variation.has_backward:
        leaves = [_without_gradient(leaf) if isinstance(leaf, Tensor) else leaf for leaf in leaves]
    result = call.with_leaves(leaves)
    for change in variation.of_kind("argument"):
        result = _with_argument(call, result, change)
    return result if variation == Variation() or _has_one_right_result(call, variation, result) else None


def _has_one_right_result(call: ModelCall, variation: Variation, made: Call) -> bool:
    """Try a call on the CPU. One that its kernel might not survive is first tried without values."""
    if _shares_no_heads(call, made):
        return False
    is_usual = all(size in _USUAL_SIZES for size in variation.sizes.values())
    is_usual &= not any(change.kind in ("scalar", "argument") for change in variation.changes)
    shapes = None
    if not is_usual and call.runs_without_values:
        if (shapes := call.run_on("meta", made)) is None or len(shapes) > _MOST_RESULTS:
            return False
        if any(result.numel() > PAST_FLOAT32 for result in shapes):
            return False
    if (found := call.run_on("cpu", made)) is None or any(map(_has_nan, found)):
        return False
    if (
        shapes and found[0].shape != shapes[0].shape
    ):  # Some of the CPU's kernels return an empty input as it is.
        return False
    if traits(made.name).picks == "pooling":  # A window may lie wholly in the padding.
        return bool(found[0].double().isfinite().all())
    if call.is_a_matrix_function:  # The matrix may be nearly singular, or not of the kind that is needed.
        has_failed = call.name.endswith("_ex") and found[-1].any()
        return not has_failed and all((result.abs() < _LARGEST_FROM_A_MATRIX).all() for result in found)
    return True


def _shares_no_heads(call: ModelCall, made: Call) -> bool:
    """Torch divides by the number of a grouped attention's key heads, and 0 would cost a fresh referee."""
    given = calls.named_arguments(call.op, made.args, made.kwargs)
    return bool(given.get("enable_gqa")) and any(0 in given[name].shape[-3:-2] for name in ("key", "value"))


def _has_nan(tensor: Tensor) -> bool:
    return tensor.layout == torch.strided and bool(tensor.isnan().any())


def _without_gradient(tensor: Tensor) -> Tensor:
    alias = tensor.detach()
    alias.placement = placement(tensor)._replace(requires_grad=False)
    return alias


def _with_values(tensor: Tensor, name: str) -> Tensor:
    if not tensor.numel():
        return tensor
    return layouts.in_the_same_order(values.VALUES[name].made_from(tensor), tensor)


def _in_dtype(tensor: Tensor, name: str) -> Tensor:
    converted = layouts.in_the_same_order(values.converted(tensor, getattr(torch, name)), tensor)
    return converted if converted.is_floating_point() else _without_gradient(converted)


def _as_a_scalar(tensor: Tensor, place: str) -> Tensor:
    scalar, old = tensor.reshape(-1)[-1].clone(), placement(tensor)
    stays = place == "device"
    scalar.placement = Placement((), 0, old.on_device and stays, old.requires_grad and stays)
    return scalar


_OF_A_TENSOR = {
    "values": _with_values,
    "dtype": _in_dtype,
    "scalar": _as_a_scalar,
    "layout": layouts.laid_out,
}
"""In the order in which they are applied."""


def _with_argument(call: ModelCall, made: Call, change: Change) -> Call:
    value = list(change.to) if isinstance(change.to, tuple) else change.to
    if change.where < len(made.args):
        return dataclasses.replace(
            made, args=(*made.args[: change.where], value, *made.args[change.where + 1 :])
        )
    return dataclasses.replace(
        made, kwargs=made.kwargs | {calls.argument_names(call.op)[change.where]: value}
    )


def describe(call: ModelCall, variation: Variation) -> str:
    changes = variation.changes or [Change("size", *cut) for cut in variation.cuts]
    words = " and ".join(_in_words(call, change) for change in changes)
    return f"{call.name} with {words}" if words else f"{call.name} called alone"


def _in_words(call: ModelCall, change: Change) -> str:
    match change:
        case ("size", number, size):
            position, dim = call.dimensions[number].places[0]
            where = f"dimension {dim} of " * (dim is not None) + _named(call, position)
            return f"{where} at {size:,} instead of {call.dimensions[number].size:,}"
        case ("argument", place, value):
            shown = list(value) if isinstance(value, tuple) else value
            return f"`{calls.argument_names(call.op)[place]}={shown}`"
        case ("layout", _, name):
            text = layouts.LAYOUTS[name].text
        case ("values", _, name):
            text = values.VALUES[name].text
        case ("dtype", _, name):
            text = f"in {name}"
        case _:
            text = f"zero-dimensional{', on the host' * (change.to == 'host')}"
    return f"{_named(call, change.where)} {text}"


def _named(call: ModelCall, position: int) -> str:
    if position < 0:
        return "the incoming gradient" if position == GRADIENT else "its operands"
    argument = call.arguments[position]
    index = f"[{position - call.arguments.index(argument)}]" * (call.arguments.count(argument) > 1)
    return f"`{argument}{index}`"
