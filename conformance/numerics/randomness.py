"""Makes a step compute the same thing on every device, although their generators differ."""

import contextlib
import functools
import pickle
import random
from collections.abc import Callable, Hashable, Iterator
from typing import Any, Protocol
from unittest import mock

import numpy
import torch
from torch import Tensor, nn

from conformance.core.errors import ForeignError, foreign_code
from conformance.numerics import torch_internals
from conformance.numerics.calls import mapped, tensors_in

_DROPOUTS = ("dropout", "dropout1d", "dropout2d", "dropout3d", "alpha_dropout", "feature_alpha_dropout")
_FACTORIES = ("rand", "randn", "randint", "randperm")
_FROM_A_TENSOR = (
    "rand_like",
    "randn_like",
    "randint_like",
    "bernoulli",
    "multinomial",
    "normal",
    "poisson",
    *torch_internals.SAMPLERS,
)
_METHODS = ("bernoulli", "multinomial")
_FILLS = ("uniform_", "normal_", "exponential_", "random_", "log_normal_", "cauchy_", "geometric_")
_DRAWS_IF: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(_DROPOUTS, lambda input, p=0.5, training=True, inplace=False: training and p),
    "scaled_dot_product_attention": lambda *args, dropout_p=0.0, **kwargs: dropout_p or any(args[4:5]),
}
"""For the functions that need not draw, whether a call's arguments may ask them to."""


class Mover(Hashable, Protocol):
    """An adapter, where the model is not on the host."""

    def to_device(self, tensor: Tensor) -> Tensor: ...
    def to_host(self, tensor: Tensor) -> Tensor: ...


@contextlib.contextmanager
def neutralised(module: nn.Module, mover: Mover | None = None) -> Iterator[None]:
    """Dropout and drop-path keep everything, and other samples are drawn on the CPU.

    Patching functions leaves the dispatcher alone. A torch function mode would switch fused paths off.
    """
    replacements = [
        *_replacements(mover),
        *((part, "dropout", 0.0) for part in module.modules() if isinstance(part, nn.RNNBase)),
    ]
    with contextlib.ExitStack() as patches:
        for owner, name, replacement in replacements:
            patches.enter_context(mock.patch.object(owner, name, replacement))
        seed_everything(0)
        yield


@contextlib.contextmanager
def neutralised_and_noted(module: nn.Module, mover: Mover | None, note: Callable[[], None]) -> Iterator[None]:
    """As `neutralised`, and call `note` unless its body would have made the same calls with randomness on.

    Dropout that drops nothing is called as it is, since a backend may have a kernel for that too.
    """

    def noting(
        real: Callable[..., Any], replaced: Callable[..., Any], draws: Callable[..., Any] | None
    ) -> Any:
        def either(*args: Any, **kwargs: Any) -> Any:
            if draws and not draws(*args, **kwargs):
                return real(*args, **kwargs)
            note()
            return replaced(*args, **kwargs)

        return either

    if any(isinstance(part, nn.RNNBase) and part.training and part.dropout for part in module.modules()):
        note()
    replacements = [
        (owner, name, noting(getattr(owner, name), replaced, _DRAWS_IF.get(name)))
        for owner, name, replaced in _replacements(mover)
    ]
    with neutralised(module, mover), contextlib.ExitStack() as patches:
        for owner, name, replacement in replacements:
            patches.enter_context(mock.patch.object(owner, name, replacement))
        before = _pickled_host_states()
        yield
        if _pickled_host_states() != before:
            note()


def seed_everything(seed: int) -> None:
    """The host's generators. `torch.manual_seed` would call into every backend too."""
    torch.default_generator.manual_seed(seed)
    numpy.random.seed(seed % 2**32)
    random.seed(seed)


def seed_host_and_device(seed: int) -> None:
    """A backend that refuses a seed only draws other numbers each time."""
    seed_everything(seed)
    with contextlib.suppress(ForeignError), foreign_code():
        torch.manual_seed(seed)


@contextlib.contextmanager
def dropout_layers_off(module: nn.Module) -> Iterator[None]:
    """Enough for many models, and unlike patched functions it carries over into any compiled form."""
    with contextlib.ExitStack() as patches:
        for part in module.modules():
            if isinstance(part, torch_internals.Dropout):
                patches.enter_context(mock.patch.object(part, "p", 0.0))
        yield


def _host_states() -> tuple[Any, ...]:
    return torch.get_rng_state(), numpy.random.get_state(), random.getstate()


def _pickled_host_states() -> bytes:
    of_torch, *others = _host_states()
    return pickle.dumps([of_torch.numpy(), others])


def draws_samples(step: Callable[[], object]) -> bool:
    before = _pickled_host_states()
    step()
    return _pickled_host_states() != before


@contextlib.contextmanager
def host_generators_kept() -> Iterator[None]:
    """Put the host's generators back afterwards."""
    with torch_internals.without_dispatch_modes():
        of_torch, of_numpy, of_python = _host_states()
    try:
        yield
    finally:
        torch.set_rng_state(of_torch)
        numpy.random.set_state(of_numpy)
        random.setstate(of_python)


@contextlib.contextmanager
def device_generator_kept(device_type: str) -> Iterator[bool]:
    """Put a device's generator back afterwards, with the host's. It gives False if there is no means."""
    module = getattr(torch, device_type, None)
    state = module.get_rng_state() if hasattr(module, "set_rng_state") else None  # type: ignore[union-attr]
    with host_generators_kept():
        try:
            yield state is not None or device_type == "cpu"
        finally:
            if state is not None:
                module.set_rng_state(state)  # type: ignore[union-attr]


@functools.cache
def _replacements(mover: Mover | None) -> list[tuple[Any, str, Any]]:
    """Made once: compiled code is thrown away when a function that it saw is another object."""
    functional, uncompiled = nn.functional, torch_internals.uncompiled  # A compiler has its own generator.
    return [
        *((functional, name, lambda input, *args, **kwargs: input) for name in _DROPOUTS),
        *(
            (torch, name, uncompiled(_drawn_on_cpu(getattr(torch, name), mover)))
            for name in (*_FACTORIES, *_FROM_A_TENSOR)
        ),
        *((Tensor, name, uncompiled(_drawn_on_cpu(getattr(torch, name), mover))) for name in _METHODS),
        *((Tensor, name, _filled_from_cpu(getattr(Tensor, name), mover)) for name in _FILLS),
        (functional, "rrelu", _with_the_mean_slope),
        (Tensor, "bernoulli_", lambda tensor, *args, **kwargs: tensor.fill_(1)),
        (
            functional,
            "scaled_dot_product_attention",
            _without_dropout(functional.scaled_dot_product_attention),
        ),
    ]


def _with_the_mean_slope(
    input: Tensor, lower: float = 1 / 8, upper: float = 1 / 3, training: bool = False, inplace: bool = False
) -> Tensor:
    return nn.functional.leaky_relu(input, (lower + upper) / 2, inplace)


def _moved(tensor: Tensor, device: Any, mover: Mover | None) -> Tensor:
    return tensor if mover is None or str(device).startswith("cpu") else mover.to_device(tensor)


def _plain_on_the_host(mover: Mover | None, leaf: Any) -> Any:
    """In one dtype and layout, since the values drawn depend on both."""
    if not isinstance(leaf, Tensor):
        return leaf
    host = (leaf if mover is None or leaf.is_cpu else mover.to_host(leaf)).detach()
    is_a_count = not host.dim() and not host.is_floating_point()
    return host if is_a_count else host.float().contiguous()


def _drawn_on_cpu(draw: Callable[..., Tensor], mover: Mover | None) -> Callable[..., Tensor]:
    def replacement(*args: Any, **kwargs: Any) -> Tensor:
        like = next(iter(tensors_in((args, kwargs))), None)
        device = kwargs.pop("device", None) or (like.device if like is not None else "cpu")
        dtype = kwargs.pop("dtype", None) or (like.dtype if like is not None else None)
        args, kwargs = mapped(functools.partial(_plain_on_the_host, mover), (args, kwargs))
        drawn = draw(*args, **kwargs)
        keeps_dtype = dtype is None or (dtype.is_floating_point and not drawn.is_floating_point())
        return _moved(drawn if keeps_dtype else drawn.to(dtype), device, mover)

    return replacement


def _filled_from_cpu(fill: Callable[..., Tensor], mover: Mover | None) -> Callable[..., Tensor]:
    def replacement(tensor: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        drawn = fill(torch.empty(tensor.shape), *args, **kwargs).to(tensor.dtype)
        return tensor.copy_(_moved(drawn, tensor.device, mover))

    return replacement


def _without_dropout(attention: Callable[..., Tensor]) -> Callable[..., Tensor]:
    @functools.wraps(attention)
    def replacement(*args: Any, **kwargs: Any) -> Tensor:
        if len(args) > 4:
            return attention(*args[:4], 0.0, *args[5:], **kwargs)
        return attention(*args, **kwargs | {"dropout_p": 0.0})

    return replacement
