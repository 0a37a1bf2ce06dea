"""Each value of `--optimizer`: how torch's is made, and the change that it must make."""

import contextlib
import functools
import statistics
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import torch
from torch import Tensor

from conformance.devices.adapter import Adapter
from conformance.numerics.large import LARGE_TENSOR
from conformance.numerics.precision import Precision
from conformance.numerics.sparse import is_sparse

# Weights are reloaded before each judged step, so the rates can be large enough to show in bfloat16.
_ADAM_RATE, _SGD_RATE = 0.05, 0.5
_TIMED_RATE = 1e-5
_DECAY, _MOMENTUM, _BETAS = 0.1, 0.9, (0.9, 0.999)
_SMALL_PARAMETER = 2**15

History = list[tuple[Tensor, Tensor]]
"""For each step so far, a parameter's value before it and its gradient."""


class Optimizer(NamedTuple):
    make: Callable[[list[Tensor], Precision], Any]
    change: Callable[[History, Precision, torch.dtype], Tensor] | None
    """What the last step adds to the parameter, with the optimizer's state kept in that dtype."""


def _adamw(parameters: list[Tensor], precision: Precision, fused: bool | None = None) -> Any:
    return torch.optim.AdamW(parameters, _ADAM_RATE, _BETAS, precision.adam_eps, _DECAY, fused=fused)


def _adamw_change(history: History, precision: Precision, dtype: torch.dtype) -> Tensor:
    weights = history[-1][0]
    first, second = (1 - beta ** len(history) for beta in _BETAS)
    mean, square = torch.zeros(2, len(weights), dtype=dtype)
    for _, gradient in history:
        gradient = gradient.to(dtype)
        mean.lerp_(gradient, 1 - _BETAS[0])
        square.mul_(_BETAS[1]).addcmul_(gradient, gradient, value=1 - _BETAS[1])
    direction = mean.div_(square.sqrt_().div_(second**0.5).add_(precision.adam_eps)).float()
    return direction.div_(first).add_(weights, alpha=_DECAY).mul_(-_ADAM_RATE)


def _sgd(parameters: list[Tensor], precision: Precision) -> Any:
    return torch.optim.SGD(parameters, _SGD_RATE, _MOMENTUM, weight_decay=_DECAY)


def _sgd_change(history: History, precision: Precision, dtype: torch.dtype) -> Tensor:
    velocity = torch.zeros(len(history[-1][0]), dtype=dtype)
    for weights, gradient in history:
        velocity.mul_(_MOMENTUM).add_(gradient.to(dtype).add(weights.to(dtype), alpha=_DECAY))
    return velocity.float().mul_(-_SGD_RATE)


OPTIMIZERS = {
    "adamw": Optimizer(_adamw, _adamw_change),
    "fused-adamw": Optimizer(functools.partial(_adamw, fused=True), _adamw_change),
    "sgd": Optimizer(_sgd, _sgd_change),
    "none": Optimizer(_sgd, None),  # It never steps, but a loss scaler finds the gradients through it.
}


class Updater:
    """An optimizer with its loss scaler."""

    def __init__(self, name: str, parameters: list[Tensor], precision: Precision, adapter: Adapter) -> None:
        self.adapter = adapter
        parameters = [
            each for each in parameters if not is_sparse(each)
        ]  # These optimizers refuse the others.
        self.moves_parameters = OPTIMIZERS[name].change is not None
        self.optimizer = OPTIMIZERS[name].make(parameters, precision) if parameters else None
        self.groups = self.optimizer.param_groups if self.optimizer else []
        scale = precision.loss_scale
        self.scaler = torch.amp.GradScaler(adapter.type, scale) if scale else None

    def backward(self, loss: Tensor) -> None:
        (self.scaler.scale(loss) if self.scaler else loss).backward()

    def finish(self, update: bool) -> None:
        """Unscales the gradients, and with `update` takes the step."""
        if self.optimizer is None:
            return
        steps = update and self.moves_parameters
        for parameter in (each for group in self.groups for each in group["params"]) if steps else ():
            if parameter.grad is not None and is_sparse(parameter.grad):
                # These optimizers refuse one, and the model itself never asks the device to fill it in.
                parameter.grad = self.adapter.to_device(self.adapter.to_host(parameter.grad).to_dense())
        if self.scaler:
            self.scaler.unscale_(self.optimizer)
            if steps:
                self.scaler.step(self.optimizer)
            self.scaler.update()
        elif steps:
            self.optimizer.step()

    def follow(self, replacements: dict[int, Tensor]) -> None:
        """Carries its state over to new parameters, given by the id of each old one."""
        for group in self.groups:
            for position, old in enumerate(group["params"]):
                group["params"][position] = new = replacements.get(id(old), old)
                if self.optimizer and old in self.optimizer.state:
                    self.optimizer.state[new] = self.optimizer.state.pop(old)

    @contextlib.contextmanager
    def leaving_large_parameters(self) -> Iterator[None]:
        """The largest parameters are left out, and the smaller half in."""
        whole = [group["params"] for group in self.groups]
        for group, parameters in zip(self.groups, whole, strict=True):
            usual = statistics.median_low(each.numel() for each in parameters)
            limit = min(max(_SMALL_PARAMETER, usual), LARGE_TENSOR)
            group["params"] = [each for each in parameters if each.numel() <= limit]
        try:
            yield
        finally:
            for group, parameters in zip(self.groups, whole, strict=True):
                group["params"] = parameters

    def slow_down(self, rate: float = _TIMED_RATE) -> None:
        """For many steps in a row, which must not diverge."""
        for group in self.groups:
            group["lr"] = rate
