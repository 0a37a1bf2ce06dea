"""The operator check for compiled code."""

import pytest
import torch

from conformance.core.nodes import Node, Value
from conformance.judge import Group, Results, judge
from conformance.judge.references import fused_attention
from conformance.results.gate.expectations import Entry
from conformance.results.tally import marks
from conformance.results.triage import ranked
from tests.helpers import FIXTURES, QUICK, model_options

CPU = ("--device", "cpu", "--import", "compilers", "--timing-budget", "0")


@pytest.fixture(scope="module")
def workspace(shared_workspace):
    shared_workspace.write("compilers.py", (FIXTURES / "compilers.py").read_text())
    return shared_workspace


def by_compiler(outcome):
    return {each.compile: each for each in outcome.results}


@pytest.fixture(scope="module")
def trained(workspace):
    options = ("--tests", "train", "--precision", "bf16", "--compile", "small_backward,lacking,counting")
    return workspace.run(*CPU, *model_options("mixed"), *options, out="trained")


@pytest.fixture(scope="module")
def evaluated(workspace):
    names = "wrong_fusion,wrong_plan,wrong_view,stale,aot_eager,one_result_only,dying_of_results,torchscript"
    names += ",partitioning,lacking_calls,small_graphs_only"
    dynamic = ("--compile-option", "stale:dynamic=true", "--compile-option", "aot_eager:dynamic=true")
    options = ("--tests", "eval", "--compile", names, *dynamic, *QUICK)
    return by_compiler(workspace.run(*CPU, *model_options("mixed"), *options, out="evaluated"))


def test_a_small_fault_of_the_backward_compiler_is_named_with_its_place(trained):
    result = by_compiler(trained)["small_backward"]
    (finding,) = result.findings
    assert (result.ops, finding.module, finding.phase) == (["aten::gelu_backward"], "1", "backward")
    assert (result.fails_in_eager, "bfloat16[7, 40]" in result.reason) == (False, True)


def test_every_missing_lowering_is_listed_and_ranked(trained):
    result = by_compiler(trained)["lacking"]
    assert sorted(result.ops) == ["aten::gelu_backward", "aten::native_dropout", "aten::tanh"]
    assert ({each.category for each in result.findings}, result.all_blockers_known) == (
        {"compile-error"},
        True,
    )
    assert [each.unlocked for each in ranked([result])] == [0, 0, 1]


def test_an_expectation_from_before_nodes_were_judged_still_holds(trained, evaluated):
    said = "BackendCompilerFailed: backend='lacking' raised: RuntimeError: ZD-N"
    assert not Entry("", "fail", [f"compile-error: {said}, under lacking"]).unknown_causes(
        by_compiler(trained)["lacking"]
    )
    whole = Entry("", "fail", ["wrong-result: output in the whole-model check, under wrong_fusion"])
    assert not whole.unknown_causes(evaluated["wrong_fusion"])


@pytest.mark.parametrize("name", ["small_backward", "lacking"])
def test_a_reproducer_fails_under_the_compiler_and_passes_without(workspace, trained, name):
    assert all(each.repro for each in by_compiler(trained)[name].findings)
    script = trained.folder / by_compiler(trained)[name].repro
    assert "conformance" not in script.read_text()
    assert [workspace.python(script, *words).returncode for words in ((), ("cpu",))] == [1, 0]


def test_a_passing_case_compiles_each_graph_once_more(workspace, trained):
    result = by_compiler(trained)["counting"]
    assert (result.status, result.checks["operator"].outcome, result.unchecked_ops) == ("pass", "passed", [])
    assert {"aten::gelu_backward", "aten::native_dropout"} <= set(result.used_ops)
    # Forward and backward, with dropout and without.
    assert len((workspace.path / "compilations.txt").read_text().split()) == 2 * 4


@pytest.mark.parametrize(
    ("name", "ops"),
    [
        ("wrong_fusion", ["aten::addmm", "aten::tanh"]),
        ("wrong_plan", ["aten::gelu", "aten::native_layer_norm", "aten::addmm", "aten::tanh"]),
        ("wrong_view", ["aten::t"]),
    ],
)
def test_what_is_wrong_only_together_is_cut_down_to_the_fewest_nodes(evaluated, name, ops):
    (finding,) = evaluated[name].findings
    assert (evaluated[name].ops, finding.signature) == (ops, f"wrong-result: {' + '.join(ops)}, under {name}")


def test_dynamic_shapes_are_judged_on_a_second_one(evaluated):
    assert evaluated["stale"].reason.startswith("Only when compiled: on a second shape ([8, 24])")
    assert (evaluated["aot_eager"].status, evaluated["aot_eager"].compilation.recompiles) == ("pass", 0)


def test_what_a_compiler_leaves_to_eager_mode_is_a_fallback_by_operator(evaluated):
    result = evaluated["partitioning"]
    assert (result.status, result.checks["operator"].outcome) == ("pass", "passed")
    assert result.fallback_ops == result.compilation.eager_ops == ["aten::gelu", "aten::tanh"]
    assert marks(result) == ["eager fallback"]


def test_a_compiler_of_the_models_own_calls_has_each_one_that_it_rejects_named(evaluated):
    result = evaluated["lacking_calls"]
    assert {finding.signature for finding in result.findings} == {
        "compile-error: aten::layer_norm, under lacking_calls",
        "compile-error: aten::tanh, under lacking_calls",
    }
    assert "called as torch.nn.functional.layer_norm" in result.reason


def test_a_compiler_that_refuses_the_whole_program_is_judged_in_pieces(evaluated):
    sound = evaluated["one_result_only"]
    assert (sound.status, sound.checks["operator"].outcome) == ("pass", "passed")
    assert sound.notes[0].startswith("nodes were judged in pieces")
    assert evaluated["small_graphs_only"].ops == ["aten::gelu"]


@pytest.fixture(scope="module")
def writing(workspace):
    options = ("--tests", "eval", "--compile", "aot_eager,losing_writes,overwriting,reusing,sharing")
    return workspace.run(*CPU, *model_options("remembering"), *options, out="writing")


def test_a_sound_write_to_a_buffer_passes(writing):
    result = by_compiler(writing)["aot_eager"]
    assert (result.status, result.unchecked_ops) == ("pass", [])
    assert "aten::copy_" in result.used_ops


@pytest.mark.parametrize(
    ("name", "op", "words"),
    [
        ("losing_writes", "aten::slice_scatter", "called as operator.setitem"),
        ("overwriting", "aten::neg", "changed input 1, which it may only read"),
        ("reusing", "aten::add.Tensor", "changed input 1, which it may only read"),
        ("sharing", "aten::clone", "shares memory with its input"),
    ],
)
def test_a_lost_write_a_stray_one_and_shared_memory_are_named(writing, name, op, words):
    result = by_compiler(writing)[name]
    assert (result.category, result.ops) == ("wrong-result", [op])
    assert words in result.reason
    assert result.repro


def test_the_reproducer_of_a_write_compares_the_written_input(workspace, writing):
    script = writing.folder / by_compiler(writing)["losing_writes"].repro
    assert [workspace.python(script, *words).returncode for words in ((), ("cpu",))] == [1, 0]


def test_a_route_that_cannot_expose_its_values_says_so(evaluated):
    result = evaluated["torchscript"]
    assert (result.status, "operator" in result.checks) == ("pass", False)
    assert marks(result) == ["only the whole model was judged"]
    assert result.checks["model"].reason.startswith("only the whole model was judged, because")


def test_a_crash_in_the_suites_own_program_is_not_the_models_failure(evaluated):
    result = evaluated["dying_of_results"]
    assert (result.category, "--check model" in result.reason) == ("inconclusive", True)


def test_the_compilers_faults_are_told_from_the_devices(workspace):
    devices = workspace.sims({"wrong": "wrong:gelu", "missing": "missing:gelu"})
    options = ("--import", "compilers", "--tests", "eval", "--compile", "lacking,aot_eager", *QUICK)
    outcome = workspace.run(*devices, *model_options("mixed"), *options, out="both")
    found = {(each.label, each.compile): {one.signature for one in each.findings} for each in outcome.results}
    assert found == {
        ("wrong", "aot_eager"): {"wrong-result: aten::gelu"},
        ("wrong", "lacking"): {"wrong-result: aten::gelu", "compile-error: aten::tanh, under lacking"},
        ("missing", "aot_eager"): {"missing-op: aten::gelu"},
        ("missing", "lacking"): {"missing-op: aten::gelu", "compile-error: aten::tanh, under lacking"},
    }


_EXPORTING = """
from conformance import Adapter

class Engine(Adapter):
    name = "engine"
    device_type = "cpu"
    compilers = ["sound", "off"]

    def compile(self, name, module, inputs, options):
        import torch

        program = torch.export.export(module, inputs).run_decompositions({}).module()
        for node in program.graph.nodes:
            if name == "off" and node.target is torch.ops.aten.gelu.default:
                node.target = torch.ops.aten.silu.default
        program.recompile()
        return program
"""


def test_an_adapters_own_compile_is_given_the_nodes(workspace):
    workspace.write("engine.py", _EXPORTING)
    options = ("--adapter", "engine.py", "--compile", "sound,off", "--tests", "eval", "--timing-budget", "0")
    found = by_compiler(workspace.run(*options, *model_options("mixed"), out="engine"))
    assert (found["sound"].status, found["sound"].checks["operator"].outcome) == ("pass", "passed")
    assert (found["off"].ops, found["off"].repro is not None) == (["aten::gelu"], True)


def node(op, result, *args):
    return Node(
        op,
        tuple(Value(each) if isinstance(each, str) else each for each in args),
        {},
        [result],
        False,
        "forward",
    )


def mismatch_in(nodes, inputs, results):
    return judge(Group(nodes, inputs, list(results)), Results(list(results.values()))).mismatch


def test_a_compiler_may_keep_more_precision_or_round_after_each_node():
    generator = torch.Generator().manual_seed(0)
    x, y = (torch.randn(4000, generator=generator).mul(20).bfloat16() for _ in "xy")
    nodes = [
        node("aten::mul.Tensor", "p", "x", "y"),
        node("aten::add.Tensor", "s", "p", "x"),
        node("aten::tanh", "t", "s"),
    ]

    def mismatch(result):
        return mismatch_in(nodes, {"x": x, "y": y}, {"t": result})

    wide = (x.float() * y + x).tanh().bfloat16()
    assert (mismatch(wide), mismatch((x * y + x).tanh())) == (None, None)
    assert "is off by" in mismatch(wide * 1.05).text


def test_an_integer_that_was_cast_from_inf_may_read_differently_to_each_node():
    def mismatch(nodes, x, result):
        return mismatch_in(nodes, {"x": torch.tensor(x)}, {"y": torch.tensor(result)})

    add = [node("aten::add.Tensor", "y", "x", 8)]
    assert mismatch(add, [-(2**31), 4], [-(2**31), 12]) is None
    assert mismatch(add, [-(2**31), 4], [-(2**31), 13]) is not None
    assert mismatch(add, [2**40, 4], [8, 12]) is not None
    cast = Node("aten::_to_copy", (Value("l"),), {"dtype": torch.int64}, ["y"], False, "forward")
    group = [node("aten::log", "l", "x"), cast]
    assert mismatch(group, [0, 100], [-(2**31), 4]) is None
    assert mismatch(group, [0, 100], [-(2**31), -(2**31)]) is not None


def test_a_comparison_may_have_seen_a_value_before_it_was_rounded():
    unrounded = torch.tensor([0.3, 0.4999, 0.7])
    nodes, inputs = [node("aten::ge.Scalar", "m", "x", 0.5)], {"x": unrounded.bfloat16()}
    assert mismatch_in(nodes, inputs, {"m": unrounded >= 0.5}) is None
    assert mismatch_in(nodes, inputs, {"m": unrounded >= 0.8}) is not None


def test_any_devices_fused_attention_is_replayed():
    query, key, value, gradient = torch.randn(4, 2, 3, 5, 8, dtype=torch.float64).unbind()
    given = {"query": query, "key": key, "value": value, "is_causal": True, "scale": 0.3}
    result, notes = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu(**given)
    backward = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu_backward
    expected = backward(gradient, query, key, value, result, notes, 0.0, True, scale=0.3)
    torch.testing.assert_close(fused_attention(given), [result])
    torch.testing.assert_close(fused_attention(given | {"grad_out": gradient}), list(expected))
