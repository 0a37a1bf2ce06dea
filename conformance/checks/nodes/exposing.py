"""Runs each graph with its values exposed, and judges every node from its own inputs.

Exposing a value keeps a compiler from fusing across it. So the same program holds a twin of the graph, which
exposes only what any compiler must store, and whose groups of nodes are judged too. Only the twin
writes to its inputs, since a compiler may use their memory for the values on the way.
"""

from collections.abc import Callable
from typing import NamedTuple

from conformance.checks.nodes.cutting import Cutting
from conformance.checks.nodes.graph import Graph, needed_by, operators_of, renamed, writing_to_copies
from conformance.checks.nodes.program import Program
from conformance.checks.nodes.values import RunValues
from conformance.core.nodes import Node
from conformance.judge.subjects import Values, results_of, working

_TWIN = "_twin"


class _Plan(NamedTuple):
    program: Program
    exposed: set[str]
    in_the_twin: set[str]


class Exposure:
    def __init__(self, cutting: Cutting) -> None:
        self.cutting = cutting
        self.trials = cutting.trials
        self.only_new_nodes = False
        self.used: set[str] = set()
        self.unchecked: set[str] = set()
        self.runs: dict[Graph, RunValues] = {}
        self._plans: dict[Graph, _Plan] = {}
        self._seen: set[str] = set()

    def run(self, graph: Graph, values: Values) -> Callable[[], None]:
        if graph not in self._plans:
            self._plans[graph] = self._plan(graph)
        plan, run = self._plans[graph], RunValues(graph, values, self.trials.session)
        self.runs[graph] = run
        copies = run.copies({name: values[name] for name in graph.inputs})
        both = _with_twins(values, {})
        finish_program = plan.program.start(both)
        self._take(run, both, "forward")
        has_changed_an_input = bool(run.restore(values, copies))
        if (has_changed_an_input or run.sharing_an_input(both)) and not self.cutting.wrong:
            self.cutting.search_whole_graphs([run])
        if has_changed_an_input and self.cutting.wrong:  # Sound nodes may have read the changed values.
            self.unchecked.update(node.op for node in working(graph.nodes) if node.phase == "forward")
        else:
            self._judge(run, plan, both, "forward")

        def finish() -> None:
            _with_twins(values, both)
            finish_program()
            self._take(run, both, "backward")
            self._judge(run, plan, both, "backward")

        return finish

    def _plan(self, graph: Graph) -> _Plan:
        exposed, stored = graph.every_value(), set() if self.only_new_nodes else graph.boundaries()
        if not graph.written and not any(len(working(group)) > 1 for group in graph.groups(stored)):
            stored = set()
        twins = [renamed(node, _TWIN) for node in graph.nodes] if stored else []
        forms = graph.forms | {name + _TWIN: form for name, form in graph.forms.items()}
        nodes = sorted(
            [*map(writing_to_copies, graph.nodes), *twins], key=lambda node: node.phase == "backward"
        )
        program = self.trials.program(nodes, exposed | {name + _TWIN for name in stored}, forms)
        return _Plan(program, exposed, stored)

    def _take(self, run: RunValues, both: Values, phase: str) -> None:
        """Keep the results of a phase, without the twin's."""
        run.given.update({name: value for name, value in both.items() if name in run.graph.forms})
        self.used |= operators_of([node for node in run.graph.nodes if node.phase == phase])

    def _judge(self, run: RunValues, plan: _Plan, both: Values, phase: str) -> None:
        graph = run.graph
        for group in graph.groups(plan.exposed, phase):
            last = group[-1]
            if self.only_new_nodes and graph.signature(last) in self._seen:
                continue
            if not self.only_new_nodes:
                self._seen.add(graph.signature(last))
            if self._judge_group(run, group, run.given, plan.exposed, [last]) is None and not last.is_view:
                self.unchecked.add(last.op)
        twin = {name.removesuffix(_TWIN): each for name, each in both.items() if name.endswith(_TWIN)}
        for group in graph.groups(plan.in_the_twin, phase):
            if group[-1].writes or working(group) != working(graph.group(group[-1], plan.exposed)):
                self._judge_group(run, group, twin, plan.in_the_twin, working(group))

    def _judge_group(
        self, run: RunValues, group: list[Node], values: Values, exposed: set[str], blamed: list[Node]
    ) -> bool | None:
        graph, trials = run.graph, self.trials
        names = [
            name
            for name in results_of(group[-1:])
            if name in exposed and name not in graph.saved_for_backward
        ]
        wanted = {name: graph.forms[name] for name in names}
        if any(values[name].shape != graph.forms[name].shape for name in needed_by(group)):
            return None  # An earlier node is wrong, and these were not made for what it gave them.
        if self.cutting.is_reported(group):
            trials.judge(group, values, wanted, group, None, is_reported=True)
            return False
        number = next(trials.numbers)
        is_right = trials.judge(group, values, wanted, blamed, number)
        if is_right is False:
            # The rest of the graph may have no values yet.
            near = [node for node in graph.around(group, 2) if node.phase in ("forward", group[-1].phase)]
            # A right value looks wrong once a later node has written over it.
            later = near[near.index(group[-1]) + 1 :]
            self.cutting.explain(run, [blamed, group, near, *filter(working, [later])], number)
        return is_right


def _with_twins(values: Values, both: Values) -> Values:
    """The twin's inputs are other tensor objects, or the compiler would merge it with the graph."""
    for name in values.keys() - both.keys():
        both[name], both[name + _TWIN] = values[name], values[name].detach()
    return both
