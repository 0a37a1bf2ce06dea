"""A call that is to be varied: what its arguments mean, and which of its sizes can change."""

import contextlib
import dataclasses
import functools
import itertools
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from conformance.checks.variations import layouts, values
from conformance.checks.variations.crashes import Crashes, kind_of
from conformance.core.errors import ForeignError, foreign_code
from conformance.judge.call import Call, placement
from conformance.judge.operators import resolve, traits
from conformance.judge.references import flat_effects
from conformance.models import hints
from conformance.numerics import calls

TILE = 16
"""A product with a shorter side than this may get another kernel."""
_MOST_PLACES_TO_COMBINE = 6
_OTHER_SIZES = (1, 3, 8, 17, 24, 96, 512)
_POOL, _FEW_VALUES = 2**14, 2**10
_PERIOD = 32749
"""A large tensor repeats that many drawn values. It is prime, so no index that wraps finds its own again."""

Place = tuple[int, int | None]
"""An argument's position among the leaves, and its dimension. None is for a size given as a number."""


class Dimension(NamedTuple):
    """Sizes that must change together for the call to stay valid, such as a product's inner two."""

    places: tuple[Place, ...]
    size: int
    others: tuple[int, ...] = ()
    """Some smaller sizes at which the call is valid, from the least. A short side also has larger ones."""
    growth: int = 1
    """The power of its size with which the results grow."""
    is_a_side: bool = False
    """Whether it is a side of a product's matrices, or a convolution's channels."""


def is_recurrent(op: Any) -> bool:
    return calls.short_name(op) in hints.read("variations")["recurrent"]


class ModelCall:
    def __init__(self, call: Call, seed: int, crashes: Crashes | None = None) -> None:
        self.crashes = crashes
        self.call = call
        self.op = resolve(call.name)
        self.name = calls.short_name(self.op)
        given = dict(zip(calls.argument_names(self.op), call.args, strict=False)) | call.kwargs
        self.arguments = [name for name, value in given.items() for _ in calls.leaves(value)]
        """For each leaf, the argument that holds it."""
        self.leaves = calls.leaves(given)
        self.tensors = {n: each for n, each in enumerate(self.leaves) if isinstance(each, Tensor)}
        self.is_differentiated = any(placement(each).requires_grad for each in self.tensors.values())
        forms = [
            (tuple(leaf.shape), leaf.dtype, placement(leaf)) if isinstance(leaf, Tensor) else leaf
            for leaf in self.leaves
        ]
        self.identity = repr((call.name, forms, seed))
        """Equal wherever two models make the same call."""

    @functools.cached_property
    def results(self) -> list[torch.Size] | None:
        """Their shapes. None where the CPU cannot make the call."""
        found = self.run_on("cpu", self.call)
        return None if found is None else [each.shape for each in found]

    @functools.cached_property
    def family(self) -> str:
        """Equal for calls that differ only in their sizes."""
        return repr(
            [self.call.name, self.is_differentiated]
            + [
                (leaf.dtype, [size == 1 for size in leaf.shape]) if isinstance(leaf, Tensor) else leaf
                for leaf, argument in zip(self.leaves, self.arguments, strict=True)
                if not isinstance(leaf, float) and argument not in hints.read("variations")["sizes"]
            ]
        )

    @property
    def gets_only_layouts(self) -> bool:
        return traits(self.call.name).depends_on_memory or any(
            self.name.rstrip("_") in each["operators"] for each in hints.read("variations")["only_layouts"]
        )

    @property
    def trusts_its_caller(self) -> bool:
        """Whether it is a kernel below the public calls, which need not check odd arguments."""
        return bool(re.match(r"_[^_]|native_|.*_backward", self.name))

    @property
    def is_a_matrix_function(self) -> bool:
        table = hints.read("variations")["matrix_functions"]
        return bool(re.fullmatch(table["operators"], self.name))

    @property
    def is_pointwise(self) -> bool:
        return torch.Tag.pointwise in self.op.tags

    @functools.cached_property
    def written(self) -> set[int]:
        """The positions of the arguments that it writes."""
        tensors = set(map(id, calls.written_arguments(self.op, self.call.args, self.call.kwargs)))
        return {position for position, tensor in self.tensors.items() if id(tensor) in tensors}

    @functools.cached_property
    def data(self) -> list[int]:
        """The positions of the tensors that are neither indices, counts nor masks."""
        indices = hints.read("variations")["indices"]
        return [
            position
            for position, tensor in self.tensors.items()
            if position not in self.counts
            and (tensor.is_floating_point() or self.arguments[position] not in indices)
            and not any(word in self.arguments[position] for word in ("mask", "condition"))
        ]

    @property
    def is_recurrent(self) -> bool:
        return is_recurrent(self.op)

    @functools.cached_property
    def counts(self) -> set[int]:
        """Integer arguments of unknown meaning beside floating ones, such as lengths and offsets.

        A kernel may trust them to fit the other arguments, so they stay as they are and no size shrinks.
        """
        has_floats = any(each.is_floating_point() or each.is_complex() for each in self.tensors.values())
        if self.is_pointwise:
            return set()
        return {
            position
            for position, each in self.tensors.items()
            if each.dtype in (torch.int32, torch.int64)
            and each.dim()
            and (has_floats or self.arguments[position] in hints.read("variations")["counts"])
            and self.arguments[position] not in hints.read("variations")["indices"]
        }

    @functools.cached_property
    def dimensions(self) -> list[Dimension]:
        """Found by trial on the CPU: among equal sizes, the fewest that can change together."""
        equal: dict[int, list[Place]] = defaultdict(list)
        for position, (leaf, argument) in enumerate(zip(self.leaves, self.arguments, strict=True)):
            if isinstance(leaf, Tensor):
                for dim, size in enumerate(leaf.shape):
                    equal[size].append((position, dim))
            elif type(leaf) is int and argument in hints.read("variations")["sizes"]:
                equal[leaf].append((position, None))
        if self.gets_only_layouts or self.results is None:
            return []
        if self.is_recurrent:
            return self._of_a_sequence()
        return [each for size, places in equal.items() if size > 1 for each in self._split(size, places)]

    def _of_a_sequence(self) -> list[Dimension]:
        """Its length and its batch. Only the module checks these sizes, so a trial would crash."""
        if "batch_first" not in self.arguments or not self.leaves[0].numel():
            return []
        batch = 0 if self.leaves[self.arguments.index("batch_first")] else 1
        states = ((position, 1) for position, name in enumerate(self.arguments) if name == "hx")
        sizes = self.leaves[0].shape
        return [
            Dimension(((0, 1 - batch),), sizes[1 - batch], (1, 3)),
            Dimension(((0, batch), *states), sizes[batch], (1, 3)),
        ]

    def _split(self, size: int, places: list[Place]) -> Iterator[Dimension]:
        # A size of 1 would broadcast, and so be valid anywhere. Doubling keeps a multiple of the groups.
        for other in (size + 1, 2 * size, *[size - 1] * (size > 2)):
            counts = range(1, len(places) + 1) if len(places) <= _MOST_PLACES_TO_COMBINE else (1, None)
            for count in counts:
                for together in itertools.combinations(places, count or len(places) or 1):
                    dimension = Dimension(together, size)
                    if set(together) <= set(places) and (shapes := self._tried(dimension, other)):
                        places = [each for each in places if each not in together]
                        # A row of three values can have next to no variance, which no model's has.
                        is_a_row = any(dim == self.tensors[at].dim() - 1 > 0 for at, dim in together if dim)
                        is_a_side = any(map(self._is_a_side, together))
                        limit = 2 * TILE if is_a_side and size < TILE else size
                        sizes = [n for n in _OTHER_SIZES[2 * is_a_row :] if n < limit]
                        others = tuple(n for n in sizes if self._tried(dimension, n))
                        yield Dimension(together, size, others, self._growth(size, other, shapes), is_a_side)

    def _growth(self, size: int, other: int, shapes: list[torch.Size]) -> int:
        ratios = [
            new.numel() / old.numel()
            for new, old in zip(shapes, self.results or (), strict=False)
            if old.numel() and new.numel()
        ]
        powers = (math.log(ratio) / math.log(other / size) for ratio in ratios)
        return max(round(max(powers, default=0)), int(shapes != self.results))

    def _is_a_side(self, place: Place) -> bool:
        position, dim = place
        if dim is None or not traits(self.call.name).is_product:
            return False
        if "conv" in self.name:
            return self.arguments[position] == "weight" and dim < 2
        return dim >= self.tensors[position].dim() - 2

    def _tried(self, dimension: Dimension, size: int) -> list[torch.Size] | None:
        if self.counts and (
            size < dimension.size or any(owner in self.counts for owner, _ in dimension.places)
        ):
            return None
        if "offsets" in self.arguments and any(self.arguments[at] == "indices" for at, _ in dimension.places):
            return None  # The last offset may have to be their number.
        call = self.with_leaves(self.resized({dimension: size}, None))
        found = self.run_on("cpu", call) if self._sizes_agree(call) else None
        return None if found is None else [each.shape for each in found]

    def _sizes_agree(self, call: Call) -> bool:
        """Some of the CPU's kernels trust their arguments' sizes, and would read past them."""
        return not self.runs_without_values or self.run_on("meta", call) is not None

    @functools.cached_property
    def runs_without_values(self) -> bool:
        return not self.is_recurrent and self.run_on("meta", self.call) is not None

    def run_on(self, device: str, call: Call) -> list[Tensor] | None:
        """Return a call's results, or None if it is refused.

        Half precision is widened, which is quick, and fused attention is off, since it checks few sizes.
        """
        if self.crashes is None:
            return self._run_on(device, call)
        if (kind := kind_of(call, self.call)) in self.crashes.known:
            return None
        with self.crashes.trying(kind):
            return self._run_on(device, call)

    def _run_on(self, device: str, call: Call) -> list[Tensor] | None:
        writes = bool(self.written)

        def widened(leaf: Any) -> Any:
            if not isinstance(leaf, Tensor):
                return torch.device(device) if isinstance(leaf, torch.device) else leaf
            where = device if placement(leaf).on_device else "cpu"
            is_narrow = leaf.is_floating_point() and leaf.itemsize < 4
            return leaf.to(where, torch.float32 if is_narrow else leaf.dtype, copy=writes)

        with contextlib.suppress(ForeignError), foreign_code(), self._without_fused_attention():
            return calls.tensors_in(flat_effects(self.op, *calls.mapped(widened, (call.args, call.kwargs))))
        return None

    def _without_fused_attention(self) -> contextlib.AbstractContextManager[Any]:
        return sdpa_kernel(SDPBackend.MATH) if "attention" in self.name else contextlib.nullcontext()

    def with_leaves(self, leaves: list[Any]) -> Call:
        following = iter(leaves)
        args, kwargs = calls.mapped(lambda _: next(following), (self.call.args, self.call.kwargs))
        return dataclasses.replace(self.call, args=args, kwargs=kwargs)

    def shapes(self, sizes: Mapping[Dimension, int]) -> dict[int, list[int]]:
        shapes = {position: list(each.shape) for position, each in self.tensors.items()}
        for dimension, size in sizes.items():
            for position, dim in dimension.places:
                if dim is not None:
                    shapes[position][dim] = size
        return shapes

    def resized(self, sizes: Mapping[Dimension, int], generator: torch.Generator | None) -> list[Any]:
        """Without a generator, only the shapes matter."""
        leaves = list(self.leaves)
        for dimension, size in sizes.items():
            for position in (position for position, dim in dimension.places if dim is None):
                leaves[position] = size
        for position, shape in self.shapes(sizes).items():
            old = new = self.tensors[position]
            if shape != list(old.shape):
                new = _drawn(old, shape, generator) if position in self._plain else _repeated(old, shape)
                if generator and position in self._plain and traits(self.call.name).picks:
                    _end_with_extremes(new)
            for dimension, size in sizes.items():
                if self.indexes(position, dimension):
                    new = _spread(new, size)
                elif self._ends_groups(position, dimension):
                    new = _spread(new, size + 1)
            leaves[position] = old if new is old else layouts.in_the_same_order(new, old)
        return leaves

    @functools.cached_property
    def _plain(self) -> set[int]:
        return {n for n, each in self.tensors.items() if each.numel() and values.is_plain(each)}

    def indexes(self, position: int, dimension: Dimension) -> bool:
        """Whether that argument's values count along the dimension."""
        tensor = self.tensors[position]
        return (
            self.arguments[position] in hints.read("variations")["indices"]
            and tensor.dtype in (torch.int32, torch.int64)
            and all(owner != position for owner, _ in dimension.places)
            and self._indexed(position) in dimension.places
        )

    def _ends_groups(self, position: int, dimension: Dimension) -> bool:
        """Whether that argument shares the dimension's rows out. A row in no group has no defined result."""
        return (
            self.arguments[position] in hints.read("variations")["group_ends"]
            and (0, 0) in dimension.places
            and len(self.results[0] if self.results else ()) == self.tensors[0].dim()
        )

    def _indexed(self, position: int) -> Place | None:
        """The dimension of the first argument that an argument's indices count along."""
        source = self.leaves[0]
        if not isinstance(source, Tensor) or not source.dim():
            return None
        if "dim" in self.arguments:
            return 0, self.leaves[self.arguments.index("dim")] % source.dim()
        if self.arguments[position] == "target":
            return 0, min(1, source.dim() - 1)
        return 0, position - self.arguments.index(self.arguments[position])

    def sizes_of(self, sizes: Mapping[int, int]) -> dict[Dimension, int]:
        return {self.dimensions[number]: size for number, size in sizes.items()}

    def elements(self, sizes: Mapping[int, int]) -> list[int]:
        """Return how many each argument has, and about how many each result, at those sizes."""
        changed = self.sizes_of(sizes)
        growth = math.prod((size / each.size) ** each.growth for each, size in changed.items())
        results = (round(shape.numel() * growth) for shape in self.results or ())
        return [*map(math.prod, self.shapes(changed).values()), *results]


def _drawn(tensor: Tensor, shape: list[int], generator: torch.Generator | None) -> Tensor:
    """From its own values, which keeps them in the operator's domain."""
    flat, count = tensor.reshape(-1), math.prod(shape)
    if generator is None:
        return flat[0].expand(shape)
    pool = flat[:: len(flat) // _POOL | 1]
    drawn, other = pool[torch.randint(len(pool), [2, min(count, _PERIOD)], generator=generator)]
    # A sum of the same few values rounds the same way each time. Whole numbers may be a mask or counts.
    if len(pool) < _FEW_VALUES and not torch.equal(pool, pool.round()):
        drawn = drawn.lerp(other, torch.rand(drawn.shape, generator=generator).to(drawn.dtype) / 4)
    return (drawn.repeat(-(-count // _PERIOD))[:count] if count > _PERIOD else drawn).view(shape)


def _end_with_extremes(tensor: Tensor) -> None:
    """Put the largest and the smallest value where only a kernel that reads to the end finds them."""
    if len(flat := tensor.view(-1)) > _PERIOD:
        flat[-1] = flat[:_PERIOD].abs().max() * 2
        flat[-3] = -flat[-1]


def _repeated(tensor: Tensor, shape: list[int]) -> Tensor:
    """Masks and indices have a pattern to keep."""
    if not tensor.numel():
        return tensor.new_zeros(shape)
    tensor = tensor[tuple(map(slice, shape))]
    for dim, size in enumerate(shape):
        if size != tensor.shape[dim]:
            tensor = tensor.index_select(dim, torch.arange(size) % tensor.shape[dim])
    return tensor


def _spread(indices: Tensor, new: int) -> Tensor:
    """Over the whole of the new size, up to its last place. A negative one has a meaning of its own."""
    if not indices.numel():
        return indices
    spread = indices.long() * (new - 1) // highest if (highest := int(indices.max())) else indices + new - 1
    return spread.where(indices >= 0, indices).to(indices.dtype)
