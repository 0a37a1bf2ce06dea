"""sim's process group. gloo carries the bytes, and each collective is a function that a fault can replace."""

import datetime
import functools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
import torch.distributed as dist
from torch import Tensor

from conformance.core.collectives import METHODS, Form
from conformance.judge import collectives
from conformance.numerics import torch_internals
from conformance.numerics.calls import tensors_in
from conformance.sim.switches import DEVICE_TYPE

NAME = "simccl"


class Call(NamedTuple):
    rank: int
    size: int
    values: Tensor
    """This rank's input, flat and on the host."""
    reduction: str | None
    root: int
    from_all: Callable[[Tensor], list[Tensor]]
    """Hands a tensor to the other ranks, and gives every rank's."""


Exchange = Callable[[Call], Tensor | None]
"""Gives this rank's result, or None where it gets none."""


def _all_reduce(call: Call) -> Tensor:
    return collectives.combined(call.from_all(call.values), str(call.reduction))


def _all_gather(call: Call) -> Tensor:
    return torch.cat(call.from_all(call.values))


def _broadcast(call: Call) -> Tensor:
    return call.from_all(call.values)[call.root]


def _own_part(call: Call, whole: Tensor) -> Tensor:
    return whole.view(call.size, -1)[call.rank]


def _for_the_root(call: Call, result: Tensor) -> Tensor | None:
    return result if call.rank == call.root else None


_exchanges: dict[str, Exchange] = {
    "all_reduce": _all_reduce,
    "all_gather": _all_gather,
    "broadcast": _broadcast,
    "reduce_scatter": lambda call: _own_part(call, _all_reduce(call)),
    "scatter": lambda call: _own_part(call, _broadcast(call)),
    "reduce": lambda call: _for_the_root(call, _all_reduce(call)),
    "gather": lambda call: _for_the_root(call, _all_gather(call)),
    "all_to_all": lambda call: torch.cat([_own_part(call, each) for each in call.from_all(call.values)]),
}


def replace(kind: str, exchange: Callable[[Exchange, Call], Tensor | None]) -> None:
    """`exchange` is given the sound one."""
    _exchanges[kind] = functools.partial(exchange, _exchanges[kind])


class Done(dist.Work):
    """Its results are written when it is first waited for. Whoever does not wait reads old values."""

    def __init__(self, write: Callable[[], None], results: list[Tensor]) -> None:
        super().__init__()
        self.write = functools.cache(write)
        self.results = results

    def wait(self, timeout: Any = None) -> bool:
        self.write()
        return True

    def get_future(self) -> Any:
        self.write()
        future: Any = torch.futures.Future()
        future.set_result(self.results)
        return future


def _on_the_host(tensor: Tensor) -> Tensor:
    return torch.ops.sim.as_host(tensor.detach())


def _flat(tensors: Sequence[Tensor]) -> Tensor:
    return torch.cat([_on_the_host(each).reshape(-1) for each in tensors]) if tensors else torch.empty(0)


class Group(torch_internals.PythonGroup):
    def __init__(self, store: Any, rank: int, size: int, timeout: datetime.timedelta) -> None:
        super().__init__(rank, size, NAME)
        self.gloo = dist.ProcessGroupGloo(store, rank, size, timeout)

    def _from_all(self, values: Tensor) -> list[Tensor]:
        gathered = [torch.empty_like(values) for _ in range(self.size())]
        as_bytes = [each.view(torch.uint8) for each in gathered]
        self.gloo.allgather([as_bytes], [values.contiguous().view(torch.uint8)]).wait()
        return gathered

    def exchange(self, kind: str, pairs: list[tuple[list[Tensor], list[Tensor]]], options: Any) -> Done:
        """Each pair is the tensors that are read, and those that are written."""
        reduction, root = collectives.reduction_of(options), getattr(options, "rootRank", 0)
        results = [
            _exchanges[kind](Call(self.rank(), self.size(), _flat(read), reduction, root, self._from_all))
            for read, _ in pairs
        ]

        def write() -> None:
            for (_, written), result in zip(pairs, results, strict=True):
                parts = () if result is None else result.split([each.numel() for each in written])
                for tensor, part in zip(written, parts, strict=False):
                    _on_the_host(tensor).copy_(part.view(tensor.shape))

        return Done(write, [each for _, written in pairs for each in written])

    def gather(self, outputs: Any, inputs: Any, options: Any) -> Done:
        return self.exchange("gather", [(inputs, tensors_in(outputs))], options)

    def scatter(self, outputs: Any, inputs: Any, options: Any) -> Done:
        return self.exchange("scatter", [(tensors_in(inputs) or outputs * self.size(), outputs)], options)

    def reduce(self, tensors: Any, options: Any) -> Done:
        return self.exchange("reduce", [(tensors, tensors)], options)

    def alltoall_base(self, output: Tensor, input: Tensor, received: Any, sent: Any, options: Any) -> Done:
        if len({*(received or ()), *(sent or ())}) > 1:
            raise RuntimeError(f"Backend {NAME} does not support all_to_all in unequal parts")
        return self.exchange("all_to_all", [([input], [output])], options)

    all_to_all_single = alltoall_base

    def send(self, tensors: Any, rank: int, tag: int) -> Any:
        return self.gloo.send([_on_the_host(each) for each in tensors], rank, tag)

    def recv(self, tensors: Any, rank: int, tag: int) -> Any:
        return self.gloo.recv([_on_the_host(each) for each in tensors], rank, tag)

    def barrier(self, opts: Any = None) -> Any:
        return self.gloo.barrier()


def _method(kind: str, form: Form) -> Callable[..., Done]:
    def method(self: Group, *args: Any, **kwargs: Any) -> Done:
        return self.exchange(kind, *collectives.arguments(form, args, kwargs))

    return method


def register() -> None:
    for name, method in METHODS.items():
        setattr(Group, name, _method(method.kind, method.form))
    dist.Backend.register_backend(NAME, Group, devices=[DEVICE_TYPE])
