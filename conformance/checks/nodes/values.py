"""The values of one run of a graph. What the compiled code did not give is computed on the host."""

import contextlib
from typing import NamedTuple

from torch import Tensor

from conformance.checks.nodes.graph import Graph, expanded, needed_by
from conformance.checks.nodes.program import blank, placed
from conformance.checks.session import Session
from conformance.core.errors import ForeignError, foreign_code
from conformance.core.nodes import Form, Node
from conformance.judge.call import as_placed
from conformance.judge.references import run_node
from conformance.judge.subjects import Values, arguments, results_of
from conformance.numerics import torch_internals
from conformance.numerics.memory_views import same_bits
from conformance.numerics.precision import Float32Accumulation
from conformance.observe.reading import is_on_the_host


class Part(NamedTuple):
    """Nodes that are to be compiled by themselves, with their inputs on the device."""

    nodes: list[Node]
    values: Values
    forms: dict[str, Form]
    wanted: list[str]

    @classmethod
    def joined(cls, parts: list["Part"]) -> "Part":
        """Return parts side by side. They must have no names in common."""
        return cls(
            sorted(
                (node for part in parts for node in part.nodes), key=lambda node: node.phase == "backward"
            ),
            {name: value for part in parts for name, value in part.values.items()},
            {name: form for part in parts for name, form in part.forms.items()},
            [name for part in parts for name in part.wanted],
        )


class RunValues:
    def __init__(self, graph: Graph, given: Values, session: Session) -> None:
        self.graph = graph
        self.given = given
        self.session = session
        self._on_the_host: Values = {}

    def has(self, name: str) -> bool:
        return name in self.given or name in self._on_the_host

    def host(self, name: str) -> Tensor:
        if name not in self._on_the_host:
            if name in self.given and self.given[name].shape == self.graph.forms[name].shape:
                self._on_the_host[name] = as_placed(self.session.reader.read(self.given[name]))
            else:
                self.compute(self.graph.makers[name])
        return self._on_the_host[name]

    def device(self, name: str) -> Tensor:
        form = self.graph.forms[name]
        if name in self.given and self.given[name].shape == form.shape:
            return self.given[name]
        return placed(blank(form).copy_(self.host(name)), form, self.session.adapter)

    def part(self, nodes: list[Node]) -> Part:
        """Return those nodes, with what the rest of the graph needs of them as their results."""
        graph = self.graph
        values = {name: self.device(name) for name in needed_by(nodes)}
        wanted, forms = graph.leaving(nodes), graph.forms
        if graph.written or not graph.is_as_written:  # A view itself would show later writes.
            nodes, wanted, forms = graph.with_copies(nodes, wanted)
        return Part(nodes, values, forms, wanted)

    def compute(self, node: Node) -> None:
        """Zeros stand in for what the CPU cannot compute. Their users are judged from their own inputs."""
        values = {name: self.host(name) for name in needed_by([node])}
        with contextlib.suppress(ForeignError), foreign_code(), Float32Accumulation():
            for inner in expanded([node]):
                results = run_node(inner, *arguments(inner, values.__getitem__))
                values.update(
                    (name, result) for name, result in zip(inner.results, results, strict=False) if name
                )
        for name in results_of([node]):
            form, result = self.graph.forms[name], values.get(name)
            fits = isinstance(result, Tensor) and result.shape == form.shape
            self._on_the_host[name] = result.to(form.dtype) if fits else blank(form)  # type: ignore[union-attr]

    def copies(self, inputs: Values) -> Values:
        """Return host copies of a program's inputs, unless the model is too large to copy."""
        kept = {}
        for name, tensor in inputs.items() if not self.session.is_large else ():
            with contextlib.suppress(ForeignError):  # The device need not be able to copy it.
                kept[name] = as_placed(self.session.reader.read(tensor))
        return kept

    def restore(self, inputs: Values, copies: Values) -> Values:
        """Put back the inputs that differ from their copies, and return what they had become."""
        changed = {}
        for name, before in copies.items():
            now = self.session.reader.read(inputs[name])
            if not same_bits(_packed(before), _packed(now)):
                changed[name] = now.clone()
                with foreign_code():
                    inputs[name].copy_(placed(before, self.graph.forms[name], self.session.adapter))
        return changed

    def sharing_an_input(self, values: Values) -> list[str]:
        """Return the graph's outputs among the values that should have memory of their own, and do not."""
        graph = self.graph
        inputs = [self.given[name] for name in graph.inputs]
        outputs = (name for name in sorted(graph.outputs) if name in values and graph.is_fresh(name))
        return [name for name in outputs if any(_share_memory(values[name], given) for given in inputs)]


def _packed(tensor: Tensor) -> Tensor:
    return tensor.resolve_conj().resolve_neg().contiguous()


def _share_memory(one: Tensor, other: Tensor) -> bool:
    """A runtime outside torch may hand the same memory back under another storage."""
    if not (one.numel() and other.numel()):
        return False
    if is_on_the_host(one) and is_on_the_host(other) and one.data_ptr() == other.data_ptr():
        return True
    return bool(torch_internals.shares_storage(one, other))
