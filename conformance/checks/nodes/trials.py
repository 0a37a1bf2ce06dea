"""Compiles parts of graphs, and has the referee judge them."""

import contextlib
import itertools
from collections.abc import Collection

from conformance.checks.nodes.graph import needed_by
from conformance.checks.nodes.program import Compile, Program, uncompiled
from conformance.checks.nodes.values import Part, RunValues
from conformance.checks.session import Session
from conformance.core.categories import POISONING
from conformance.core.errors import ForeignError
from conformance.core.failure import Failure
from conformance.core.messages import events, link
from conformance.core.nodes import Form, Node
from conformance.judge.subjects import Values, working
from conformance.observe.reading import Unsendable

_MOST_NAMED = 16
"""A larger group says no more than its module does."""


class Trials:
    def __init__(self, session: Session, compile_with: Compile) -> None:
        self.session = session
        self.compile = compile_with
        self.joint = True
        self.numbers = itertools.count()
        self.fail_in_eager = False
        """Whether the device's own kernels explain some finding."""

    def program(
        self, nodes: list[Node], wanted: Collection[str], forms: dict[str, Form], eager: bool = False
    ) -> Program:
        return Program(
            nodes, wanted, forms, self.session.adapter, uncompiled if eager else self.compile, self.joint
        )

    def part(self, nodes: list[Node], values: Values, wanted: dict[str, Form]) -> link.Nodes:
        return link.Nodes(nodes, {name: values[name] for name in needed_by(nodes)}, wanted, self.joint)

    def judge(
        self,
        nodes: list[Node],
        values: Values,
        wanted: dict[str, Form],
        blamed: list[Node],
        number: int | None,
        is_reported: bool = False,
        changed: Values | None = None,
        shared: list[str] | None = None,
    ) -> bool | None:
        """Whether the wanted values are right, or None where that cannot be told."""
        results = {name: values[name] for name in wanted}
        with contextlib.suppress(Unsendable):
            part = self.part(nodes, values, wanted)
            return self.session.link.ask(
                link.JudgeNodes(part, results, blamed, number, is_reported, changed, shared)
            )
        return None

    def attempt(self, part: Part, eager: bool = False) -> tuple[Values, Failure | None]:
        """Return a part's values, or what it raises: a part need not compile as the whole does."""
        values = dict(part.values)
        try:
            self.program(part.nodes, part.wanted, part.forms, eager).start(values)()
            self.session.settle()
        except ForeignError as error:
            self.raise_if_poisoned(error)
            return values, Failure.of(error)
        return values, None

    def is_wrong(self, nodes: list[Node], run: RunValues, number: int | None, eager: bool = False) -> bool:
        """When those nodes are compiled by themselves. If so, and they are few, they become that finding."""
        blamed, saved = working(nodes), run.graph.saved_for_backward
        if saved.issuperset(run.graph.leaving(nodes)):
            return False
        try:
            part = run.part(nodes)
            copies = run.copies(part.values)
            values, failure = self.attempt(part, eager)
            changed = run.restore(part.values, copies)
            if failure:
                return False
            shared = run.sharing_an_input(values)
            wanted = {name: part.forms[name] for name in shared or part.wanted if name not in saved}
            number = number if self.can_be_named(nodes) else None
            return (
                self.judge(part.nodes, values, wanted, blamed, number, changed=changed, shared=shared)
                is False
            )
        except ForeignError as error:
            self.raise_if_poisoned(error)
            return False

    def raise_if_poisoned(self, error: ForeignError) -> None:
        if Failure.of(error).diagnosis(self.session.spec.error_rules).category in POISONING:
            raise error

    def tell_about_eager_mode(self, number: int, fails: bool) -> None:
        self.fail_in_eager |= fails
        self.session.emit(events.TriedNodesInEager(number=number, fails=fails))

    @staticmethod
    def can_be_named(nodes: list[Node]) -> bool:
        return len(working(nodes)) <= _MOST_NAMED
