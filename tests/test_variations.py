"""Which variations a call gets, and what faulty devices make of them."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from conformance.checks.variations import choice
from conformance.checks.variations.changes import (
    EVERY,
    GRADIENT,
    PAST_FLOAT32,
    Change,
    Variation,
    describe,
    varied,
)
from conformance.checks.variations.layouts import LAYOUTS, laid_out, new_layouts
from conformance.checks.variations.model_call import ModelCall
from conformance.checks.variations.recurrent import narrow_twin
from conformance.devices.adapter import Adapter
from conformance.devices.placing import put_on_device
from conformance.judge import Results, judge
from conformance.judge.call import Call, Placement, as_placed, placement
from tests.helpers import Workspace, fault, model_options, switched

aten = torch.ops.aten


class Host(Adapter):
    name = "cpu"


def call_of(op, *args, trained=True, **kwargs):
    for each in args:
        if torch.is_tensor(each):
            each.placement = Placement(each.stride(), 0, True, trained and each.is_floating_point())
    return ModelCall(Call(op.name(), args, kwargs, "forward", None), 0)


def linear(rows=7):
    return call_of(aten.linear.default, torch.randn(rows, 24), torch.randn(24, 24), torch.randn(24))


def changed(call, *change):
    return varied(call, Variation((Change(*change),)))


def chosen(call, budget=60):
    return [each.variation for each in choice.chosen([call], budget)[0]]


def described(call, budget):
    return {describe(call, variation).partition(" with ")[2] for variation in chosen(call, budget)}


def places(call):
    return {each.places for each in call.dimensions}


def number_of(call, place):
    return next(number for number, each in enumerate(call.dimensions) if place in each.places)


def test_equal_sizes_change_apart_unless_they_must_agree():
    assert places(linear()) == {((0, 0),), ((0, 1), (1, 1)), ((1, 0), (2, 0))}
    norm = call_of(aten.layer_norm.default, torch.randn(5, 6), [6], torch.randn(6), torch.randn(6))
    assert places(norm) == {((0, 0),), ((0, 1), (1, None), (2, 0), (3, 0))}


def test_attentions_keys_and_values_keep_one_length():
    attention = call_of(aten.scaled_dot_product_attention.default, *torch.randn(3, 3, 2, 9, 16).unbind())
    assert {((0, 2),), ((1, 2), (2, 2))} <= places(attention)


def test_grouped_attention_is_never_given_no_key_heads_which_would_end_the_process():
    query, key, value = torch.randn(3, 4, 9, 16), *torch.randn(2, 3, 2, 9, 16).unbind()
    call = call_of(aten.scaled_dot_product_attention.default, query, key, value, enable_gqa=True)
    heads = number_of(call, (1, 1))
    assert changed(call, "size", heads, 0) is None
    assert changed(call, "size", heads, 1).args[1].shape[1] == 1


@pytest.mark.parametrize(
    ("op", "shapes"),
    [
        (aten.scaled_dot_product_attention.default, [(3, 2, 33, 64)] * 3),
        (aten.conv3d.default, [(2, 16, 8, 9, 10), (12, 16, 1, 1, 1)]),
        (aten.linear.default, [(3, 33, 128), (256, 128)]),
    ],
    ids=["attention", "convolution", "linear"],
)
def test_every_dimension_is_tried_past_the_16_bit_limits(op, shapes):
    call = call_of(op, *map(torch.randn, shapes))
    past = [each for each in chosen(call, 0) if 65537 in each.sizes.values()]
    assert sorted(each.changes[0].where for each in past) == list(range(len(call.dimensions)))
    assert all(varied(call, each) and max(call.elements(each.sizes)) <= choice.MOST_ELEMENTS for each in past)


@pytest.mark.parametrize(
    "shapes", [[(2, 5, 3), (2, 3, 4)], [(12, 33, 64), (12, 64, 128)]], ids=["short", "long"]
)
def test_a_long_sum_keeps_the_other_sides_of_its_product_a_tile_long(shapes):
    call = call_of(aten.bmm.default, *map(torch.randn, shapes))
    left, right = varied(call, choice.fitted(call, (Change("size", number_of(call, (0, 2)), 65537),))).args
    assert (left.shape[1:], right.shape[1:]) == ((17, 65537), (65537, 17))


def test_a_result_that_grows_with_the_square_of_a_size_keeps_to_the_memory_budget():
    sizes = {
        size
        for each in chosen(call_of(aten.diagflat.default, torch.randn(9)))
        for size in each.sizes.values()
    }
    assert max(sizes) == 2049


def test_every_kind_of_change_is_among_the_essential_ones():
    assert {
        "its operands in int64",
        "`other` in int64",
        "`other` zero-dimensional, on the host",
        "its operands zero-dimensional",
        "`alpha=0`",
        "`self` with a large mean and a small spread",
        "dimension 0 of `self` at 0 instead of 4",
        "dimension 0 of `self` at 257 instead of 4 and dimension 1 of `self` at 257 instead of 6",
    } <= described(call_of(aten.add.Tensor, torch.randn(4, 6), torch.randn(4, 6)), 0)
    assert {"`dim=[]`", "`keepdim=True`"} <= described(
        call_of(aten.sum.dim_IntList, torch.randn(4, 6), [1]), 0
    )


def test_every_two_kinds_of_change_are_tried_together():
    call = call_of(aten.add.Tensor, torch.randn(4, 6), torch.randn(4, 6))
    pairs = {frozenset(change.kind for change in each.changes) for each in chosen(call) if each.changes[1:]}
    assert sum(len(kinds) == 2 for kinds in pairs) == 15


def test_a_masked_row_keeps_its_length():
    call = call_of(aten.softmax.int, torch.randn(3, 8, 40, 99), -1)
    assert choice.fitted(call, (Change("values", 0, "masked start"),)).cuts == ()


def test_a_dtype_that_the_device_lacks_is_not_tried():
    call = call_of(aten.neg.default, torch.randn(4))
    planned = choice.chosen([call], 60, ["float64"])[0]
    dtypes = {change.to for _, variation in planned for change in variation.of_kind("dtype")}
    assert ("float16" in dtypes, "float64" in dtypes) == (True, False)


def test_whole_numbers_keep_their_signs_and_need_no_gradient():
    (numbers,) = changed(call_of(aten.log.default, torch.rand(9)), "dtype", EVERY, "int64").args
    assert (numbers.dtype, bool(numbers.min() >= 1), placement(numbers).requires_grad) == (
        torch.int64,
        True,
        False,
    )


def test_an_index_that_float32_cannot_hold_is_read_and_given():
    lookup = call_of(aten.embedding.default, torch.randn(50, 4), torch.randint(40, (3, 9)))
    search = call_of(aten.argmax.default, torch.randn(3, 9), 1)
    for call, index_of in ((lookup, lambda table, indices: indices.max()), (search, torch.argmax)):
        (far,) = (each for each in chosen(call, 0) if PAST_FLOAT32 in each.sizes.values())
        index = index_of(*varied(call, far).args)
        assert int(index.float()) != int(index)


def test_a_kernel_below_the_public_calls_gets_no_odd_arguments():
    call = call_of(aten._softmax_backward_data.default, torch.randn(3, 5), torch.rand(3, 5), 1, torch.float32)
    assert {change.kind for each in chosen(call) for change in each.changes} == {"layout", "values", "size"}


def test_sizes_that_the_cpus_kernel_would_trust_are_not_made_to_disagree():
    norm = call_of(aten._weight_norm.default, torch.randn(6, 4, 5), torch.randn(1, 1, 5), 2)
    assert ((0, 2), (1, 2)) in places(norm)


def test_a_recurrent_layer_changes_only_its_length_and_batch():
    weights = [each.detach() for each in torch.nn.LSTM(4, 4, 2).parameters()]
    states = list(torch.zeros(2, 2, 3, 4).unbind())
    call = call_of(aten.lstm.input, torch.randn(5, 3, 4), states, weights, True, 2, 0.0, False, False, False)
    assert places(call) == {((0, 0),), ((0, 1), (1, 1), (2, 1))}
    assert max(each.sizes.get(0, 0) for each in chosen(call)) < 10_000
    assert {0: 17, 1: 4097} in [each.sizes for each in chosen(call, 0)]


def test_a_wide_recurrent_layer_has_a_twin_that_fits_a_long_batch():
    weights = [each.detach() for each in torch.nn.GRU(50, 200, 2, bidirectional=True).parameters()]
    call = call_of(
        aten.gru.input,
        torch.randn(5, 3, 50),
        torch.zeros(4, 3, 200),
        weights,
        True,
        2,
        0.0,
        False,
        True,
        False,
    )
    assert narrow_twin(call, 0).results == [(5, 3, 16), (4, 3, 8)]


def test_a_call_with_lengths_only_grows():
    lengths = torch.tensor([9, 9]), torch.tensor([3, 2])
    call = call_of(
        aten.ctc_loss.Tensor, torch.randn(9, 2, 6).log_softmax(2), torch.randint(1, 6, (5,)), *lengths
    )
    changes = [pair for each in chosen(call) for pair in each.sizes.items()]
    assert changes
    assert all(size > call.dimensions[number].size for number, size in changes)


def test_a_depthwise_convolution_keeps_a_group_for_each_channel():
    x, weight = torch.randn(2, 6, 9, 11), torch.randn(6, 1, 3, 3)
    call = call_of(aten.conv2d.default, x, weight, None, [1, 1], [1, 1], [1, 1], 6)
    wider = changed(call, "size", number_of(call, (0, 1)), 17)
    assert (wider.args[0].shape[1], len(wider.args[1]), wider.args[-1]) == (17, 17, 17)


@pytest.mark.parametrize("rows", [1, 65537])
def test_indices_reach_the_end_of_a_table_of_another_size(rows):
    call = call_of(aten.embedding.default, torch.randn(50, 4), torch.randint(40, (3, 9)))
    table, indices = changed(call, "size", number_of(call, (0, 0)), rows).args
    assert (len(table), int(indices.max())) == (rows, rows - 1)


@pytest.mark.skipif(not hasattr(aten, "_grouped_mm"), reason="this torch has no grouped product")
class TestGroupedProducts:
    def arguments(self, end):
        return torch.randn(12, 8), torch.randn(3, 8, 16), torch.tensor([4, 4, end], dtype=torch.int32)

    def test_the_groups_grow_with_the_rows(self):
        call = call_of(aten._grouped_mm.default, *self.arguments(12))
        rows, _, ends = changed(call, "size", number_of(call, (0, 0)), 129).args
        assert (len(rows), ends.tolist()) == (129, [43, 43, 129])

    @pytest.mark.parametrize(("row", "counts"), [(8, True), (9, False)])
    def test_rows_past_the_last_group_may_hold_anything(self, row, counts):
        op, args = aten._grouped_mm.default, self.arguments(9)
        found = op(*args)
        found[9:], found[row] = 5, torch.nan
        judgement = judge(Call(op.name(), args, {}), Results([found]))
        assert judgement.cpu.wide == torch.float64
        assert bool(judgement.mismatch) == counts


def test_a_call_that_the_cpu_refuses_or_that_gives_nan_is_no_variation():
    convolution = call_of(aten.conv2d.default, torch.randn(2, 4, 9, 11), torch.randn(5, 4, 3, 3))
    assert changed(convolution, "size", number_of(convolution, (0, 2)), 1) is None
    softmax = call_of(aten.softmax.int, torch.randn(3, 5), -1)
    assert changed(softmax, "values", 0, "masked row") is None
    assert changed(softmax, "values", 0, "lowest row").args[0][0].max() < -1e38


def test_writes_by_index_are_not_made_to_collide():
    call = call_of(aten.scatter.src, torch.zeros(3, 5), 1, torch.rand(3, 5).argsort(1), torch.randn(3, 5))
    changes = [change for each in chosen(call) for change in each.changes]
    assert len(changes) > 10
    assert {change.kind for change in changes} == {"layout"}
    assert not any(LAYOUTS[change.to].overlaps for change in changes if change.where != GRADIENT)


@given(st.lists(st.integers(1, 4), min_size=1, max_size=5), st.sampled_from(list(LAYOUTS)))
def test_a_layout_reaches_the_device_with_its_values(shape, name):
    source = torch.randn(shape)
    sent = laid_out(source, name)
    there = put_on_device(sent, Host())
    assert torch.equal(there, sent)
    assert (there.stride(), there.storage_offset()) == placement(sent)[:2]
    assert LAYOUTS[name].overlaps or torch.equal(there, source)


@pytest.mark.parametrize("dtype", [torch.float8_e4m3fn, torch.bool, torch.bfloat16, torch.complex64], ids=str)
def test_a_layout_reaches_the_device_in_any_type(dtype):
    sent = laid_out(torch.randn(3, 4).relu().to(dtype), "transposed")
    there = put_on_device(sent, Host())
    assert (there.stride(), there.dtype, there.tolist()) == ((1, 3), dtype, sent.tolist())


def test_the_gaps_between_strided_indices_hold_no_stray_ones():
    copy = as_placed(laid_out(torch.arange(1, 5), "strided"))
    assert copy.as_strided([7], [1]).tolist() == [1, 0, 2, 0, 3, 0, 4]


def test_layouts_that_come_to_the_same_are_tried_once():
    assert new_layouts([5], [1], 0, True) == ["offset", "strided", "expanded", "unaligned"]
    assert "contiguous" in new_layouts([4, 5], [1, 4], 0, False)
    assert "transposed" not in new_layouts([4, 5], [1, 4], 0, False)


def test_the_choice_depends_on_shapes_alone_and_keeps_to_its_budgets():
    few, possible = choice.chosen([linear(), linear(9)], 2)
    assert [each.key for each in few] == [each.key for each in choice.chosen([linear(), linear(9)], 2)[0]]
    every = choice.chosen([linear(), linear(9)], 10**6)[0]
    assert len(few) < len(every) <= possible
    assert max(max(each.call.elements(each.variation.sizes)) for each in every) <= choice.MOST_ELEMENTS
    assert sum(65537 in each.variation.sizes.values() for each in few) >= 3


DEVICES = {
    "sound": "",
    "long-sum": fault("values.long_sum_is_cut"),
    "offset": fault("values.layer_norm_ignores_offsets"),
    "picky": fault("values.picky_gelu_backward"),
    "crash": fault("processes.aborts_on_large_values"),
    "poisoned": switched("misaligned:native_layer_norm") + fault("values.long_sum_is_cut"),
    "lacking": "missing:tanh_backward",
}
OPTIONS = ("--tests", "variations", "--variation-budget", 4, "--repro-budget", 0.5)


@pytest.fixture(scope="module")
def run(shared_workspace: Workspace):
    return shared_workspace.run(*shared_workspace.sims(DEVICES), *model_options("mixed"), *OPTIONS)


def test_a_sound_device_passes_and_is_told_how_much_was_judged(run):
    result = run.result("sound")
    assert (result.status, list(result.checks), result.latency_ms) == ("pass", ["steps", "variations"], None)
    assert "calls were judged" in result.checks["variations"].reason
    assert "aten::native_layer_norm_backward" in result.used_ops


def test_a_size_is_narrowed_to_where_it_goes_wrong(run):
    (finding,) = run.result("long-sum").findings
    assert finding.signature == "wrong-result: aten::addmm, in a variation"
    assert "dimension 1 of `input` at 32,767" in finding.variation
    assert "(32,766 is fine)" in finding.reason


@pytest.mark.parametrize("label", ["long-sum", "offset", "picky"])
def test_each_finding_has_a_reproducer_of_its_own(run, shared_workspace, label):
    scripts = [each.repro for each in run.result(label).findings]
    assert len(set(scripts) - {None}) == len(scripts)
    assert shared_workspace.python(run.folder / scripts[0]).returncode == 1


def test_a_layout_is_named(run):
    result = run.result("offset")
    assert (result.status, result.ops) == ("accuracy-mismatch", ["aten::native_layer_norm"])
    assert "layer_norm with `input` as a dense slice" in result.reason


def test_a_refusal_has_its_own_cause_and_hides_no_wrong_result(run):
    result = run.result("picky")
    assert (result.status, result.flaky) == ("accuracy-mismatch", False)
    assert {each.signature for each in result.findings} == {
        "wrong-result: aten::gelu_backward, in a variation",
        "unsupported-argument: aten::gelu_backward, in a variation",
    }


def test_a_crash_names_its_variation(run):
    result = run.result("crash")
    assert (result.category, result.ops) == ("crash", ["aten::tanh"])
    assert "in tanh with `self` " in result.reason


def test_after_a_variation_that_poisons_the_device_a_fresh_worker_goes_on(run):
    result = run.result("poisoned")
    assert {each.signature.partition(",")[0] for each in result.findings} == {
        "device-fault: aten::native_layer_norm",
        "wrong-result: aten::addmm",
    }
    assert any("fresh worker" in note and "stopped" not in note for note in result.notes)
    assert "variations of" in result.notes[-1]


def test_what_blocks_the_model_itself_is_reported_once_as_in_training(run):
    assert [each.signature for each in run.result("lacking").findings] == ["missing-op: aten::tanh_backward"]


def test_a_call_that_the_cpu_refuses_too_or_crashes_on_is_no_fault(workspace):
    workspace.write(
        "strict.py",
        """
        import os

        import torch

        @torch.library.custom_op("strict::double", mutates_args=())
        def double(x: torch.Tensor) -> torch.Tensor:
            if x.shape[0] == 1:
                open("crashed", "w").close()
                os.abort()
            if 0 in x.stride() or x.storage_offset() % 4:
                raise RuntimeError("Invalid strides")
            return 2 * x

        double.register_autograd(lambda context, gradient: double(gradient))

        class Doubled(torch.nn.Linear):
            def forward(self, x):
                return double(super().forward(x))

        def make():
            return Doubled(8, 8), torch.randn(3, 8)
        """,
    )
    result = workspace.run("--device", "cpu", "--models", "strict.py:make", *OPTIONS).result("cpu")
    assert (result.status, result.reason) == ("pass", None)
    assert "strict::double" in result.used_ops
    assert (workspace.path / "crashed").exists()
    assert "not valid on the CPU" in result.checks["variations"].reason


def test_a_fused_kernel_is_judged_through_its_public_call(workspace):
    workspace.write(
        "attention.py",
        """
        import torch

        class Attention(torch.nn.Linear):
            def forward(self, x):
                return torch.nn.functional.scaled_dot_product_attention(super().forward(x), x, x)

        def make():
            return Attention(8, 8), torch.randn(3, 2, 5, 8)
        """,
    )
    fused = fault("quirks.fused_attention")
    devices = workspace.sims(
        {"sound": fused, "wrong": fused + fault("values.attention_doubles_an_expanded_gradient")}
    )
    run = workspace.run(*devices, "--models", "attention.py:make", *OPTIONS[:4], "--repro-budget", 0)
    assert (run.result("sound").status, run.result("sound").unchecked_ops) == ("pass", [])
    assert run.result("wrong").ops == ["vendor::attention_backward"]
    assert "the incoming gradient expanded" in run.result("wrong").reason


def test_shared_calls_are_judged_once_unless_they_fail(workspace):
    workspace.write("twin.py", "from models import mixed")
    devices = workspace.sims({name: DEVICES[name] for name in ("sound", "offset")})
    run = workspace.run(
        *devices, "--models", "models.py:mixed,twin.py:mixed", *OPTIONS[:3], 2, "--repro-budget", 0
    )
    first, second = (each for each in run.results if each.label == "sound")
    assert ["in another case" in each.checks["variations"].reason for each in (first, second)] == [
        False,
        True,
    ]
    assert [each.ops for each in run.results if each.label == "offset"] == [["aten::native_layer_norm"]] * 2
