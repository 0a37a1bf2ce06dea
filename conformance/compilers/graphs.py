"""The way through torch.compile, with a record of what its backend was given."""

from collections.abc import Callable
from dataclasses import dataclass
from types import CodeType
from typing import Any

import torch
import torch._dynamo
from torch._dynamo.utils import counters

from conformance.measure.kernels import COMPUTE_INTENSIVE

_OF_TORCH_COMPILE = ("mode", "fullgraph", "dynamic")
_MOST_RECOMPILES = 256
# torch.compile would carry on in eager mode after an error, or after a few recompiles.
_STRICT = {
    "suppress_errors": False,
    "cache_size_limit": _MOST_RECOMPILES,
    "accumulated_cache_size_limit": 16 * _MOST_RECOMPILES,
}


def identity_of(code: CodeType) -> tuple[Any, ...]:
    """The same for a graph and for any copy of it."""
    return code.co_code, code.co_names, code.co_varnames


@dataclass
class Graph:
    identity: tuple[Any, ...]
    has_products: bool
    is_recompile: bool


def start_afresh() -> None:
    torch._dynamo.reset()
    counters.clear()
    # Its tables of torch's functions are made once, and must not be made while some are patched.
    torch.compile(lambda tensor: torch.nn.functional.dropout(tensor, 0.0) + 1, backend="eager")(torch.ones(1))


def graph_breaks() -> int:
    return int(sum(counters["graph_break"].values()))


def compiled(function: Any, backend: str, options: dict[str, Any], seen: list[Graph]) -> Callable[..., Any]:
    own = {"dynamic": False} | {key: options[key] for key in _OF_TORCH_COMPILE if key in options}
    passed = {key: value for key, value in options.items() if key not in own}
    mode = own.pop("mode", None)
    # These are what torch.compile itself puts around a backend, to hand it its options.
    if backend == "inductor":
        inner = torch._TorchCompileInductorWrapper(mode, passed or None, own["dynamic"])
    else:
        inner = torch._TorchCompileWrapper(backend, mode, passed or None, own["dynamic"])

    def recording(graph: Any, inputs: list[Any]) -> Any:
        source = compile(graph.code, "<graph>", "exec")
        forward = next(each for each in source.co_consts if isinstance(each, CodeType))
        calls = (node for node in graph.graph.nodes if node.op.startswith("call_"))
        has_products = any(COMPUTE_INTENSIVE.search(_name(graph, node)) for node in calls)
        repeats = bool(getattr(torch._guards.CompileContext.current_compile_id(), "frame_compile_id", 0))
        seen.append(Graph(identity_of(forward), has_products, repeats))
        return inner(graph, inputs)

    recording.__name__ = backend  # Errors name it.
    for setting, value in _STRICT.items():  # Now, since importing a backend can change them.
        setattr(torch._dynamo.config, setting, value)
    return torch.compile(function, backend=recording, **own)


def _name(graph: Any, node: Any) -> str:
    if node.op == "call_module":
        return type(graph.get_submodule(node.target)).__name__
    return str(getattr(node.target, "__name__", node.target))
