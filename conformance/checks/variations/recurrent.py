"""A recurrent layer of a few features, in which a long batch of long sequences fits the memory budget."""

from torch import Tensor

from conformance.checks.variations import layouts
from conformance.checks.variations.model_call import ModelCall

_FEATURES = 8


def narrow_twin(call: ModelCall, seed: int) -> ModelCall | None:
    """Return the same layer with fewer features, or None for any other call."""
    if not call.is_recurrent or "batch_first" not in call.arguments:
        return None
    widths = {leaf.shape[-1] for leaf, name in zip(call.leaves, call.arguments, strict=True) if name == "hx"}
    if len(widths) > 1 or (hidden := widths.pop()) <= _FEATURES:  # With two, it has a projection.
        return None

    def narrowed(tensor: Tensor, argument: str) -> Tensor:
        """Each size of a weight is the input's width, or so many times the hidden state's."""
        first = 0 if argument == "params" else tensor.dim() - 1
        sizes = [
            size if dim < first else min(size, _FEATURES) if size % hidden else size // hidden * _FEATURES
            for dim, size in enumerate(tensor.shape)
        ]
        return layouts.in_the_same_order(tensor[tuple(map(slice, sizes))], tensor)

    pairs = zip(call.leaves, call.arguments, strict=True)
    leaves = [narrowed(leaf, name) if isinstance(leaf, Tensor) else leaf for leaf, name in pairs]
    return ModelCall(call.with_leaves(leaves), seed, call.crashes)
