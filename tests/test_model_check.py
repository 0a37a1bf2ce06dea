"""The whole-model judge, its noise estimate, the update check and the live check, on the CPU alone."""

import random

import pytest
import torch
from torch import nn

from conformance.checks.live import check as live
from conformance.checks.live.check import Dropped, JudgeLiveStep
from conformance.checks.model.judge import ModelJudge
from conformance.checks.model.noise import Noise, floors
from conformance.checks.model.update import judge_change
from conformance.core import exemptions
from conformance.core.axes import AXES
from conformance.core.case import Case
from conformance.core.snapshot import Key, Snapshot
from conformance.judge.rounding import BF16, FP16, FP32, OF_A_COMPILER
from conformance.model_reference.truth import CALLS, Reference
from conformance.numerics.precision import PRECISIONS
from conformance.numerics.randomness import neutralised, neutralised_and_noted
from conformance.steps.optimizers import OPTIMIZERS, Updater
from conformance.steps.stepper import Stepper
from tests.helpers import FIXTURES

LOSS = Key.of_an_output("loss")


def reference_of(model, test="train"):
    factory = f"{FIXTURES / 'models.py'}:{model}"
    return Reference(Case(label="cpu", device="cpu", model=model, test=test, factory=factory))


def sound_steps(reference, precision="fp32"):
    stepper = Stepper(reference.workload(), reference.scenario, PRECISIONS[precision], optimizer="adamw")
    stepper.place(reference.weights)
    snapshots = []
    for call in CALLS:
        stepper.load(reference.weights, call)
        with neutralised(stepper.module):
            outputs = stepper.step(stepper.put(reference.inputs[call]))
        snapshots.append(
            Snapshot((key, tensor.detach().clone()) for key, tensor in stepper.snapshot(outputs, True))
        )
    return snapshots


@pytest.fixture(scope="module")
def cnn():
    return reference_of("cnn")


@pytest.mark.parametrize(("precision", "rounding"), [("fp32", FP32), ("bf16", BF16)])
def test_sound_steps_pass(cnn, precision, rounding):
    judge, snapshots = ModelJudge(cnn, precision, rounding), sound_steps(cnn, precision)
    assert [judge.judge(call, snapshots) for call in CALLS] == [None, None]
    assert judge.margin >= 1
    assert judge.blindness() is None


@pytest.mark.parametrize(
    ("name", "spoil", "subject", "phase", "words"),
    [
        (Key("output", "result"), lambda x: x * 1.001, "output", "forward", "is off by"),
        (Key("output", "result"), lambda x: x.half(), "output", "forward", "is float16 instead of float32"),
        (Key("output", "result"), lambda x: x[:1], "output", "forward", "has shape"),
        (LOSS, lambda x: x * torch.nan, "loss", "forward", "1 NaN"),
        (Key("buffer", "1.running_var"), lambda x: x * 1.001, "buffer running_var", "forward", "is off by"),
        (Key("gradient", "3.weight"), lambda x: x * 1.01, "gradient", "backward", "is off by"),
        (Key("gradient", "3.weight"), lambda x: None, "gradient", "backward", "is missing"),
        (Key("parameter", "0.weight"), lambda x: x * 1.001, "parameter", "optimizer", "the change of"),
    ],
)
def test_each_kind_of_result_is_judged(cnn, name, spoil, subject, phase, words):
    snapshots = sound_steps(cnn)
    if (spoiled := spoil(snapshots[1].pop(name))) is not None:
        snapshots[1][name] = spoiled
    finding = ModelJudge(cnn, "fp32", FP32).judge(1, snapshots)
    assert (finding.subject, finding.phase) == (subject, phase)
    assert words in finding.reason
    assert "on the second call" in finding.reason


def test_noise_follows_the_precision_and_grows_with_the_probes(cnn):
    sharp, coarse = Noise(cnn, "fp32", FP32), Noise(cnn, "bf16", BF16)
    name = Key("output", "result")
    assert 1e-7 < sharp.over(0, 2)[name].whole <= sharp.over(0, 8)[name].whole < 1e-4
    assert 1e-3 < coarse.over(0, 2)[name].whole < 0.2
    assert coarse.dtype(0, name) == "bfloat16"


def test_a_gradient_that_cancels_is_judged_on_the_scale_of_the_others(cnn):
    found = floors(cnn.truth[0], FP32)
    assert found[Key("gradient", "0.bias")] > 1e-4  # BatchNorm takes it out again.
    assert found[Key("gradient", "0.weight")] == found[Key("output", "result")] == FP32.smallest


def test_noise_is_counted_and_excuses_no_more_than_it_explains(cnn):
    judge, snapshots = ModelJudge(cnn, "bf16", BF16), sound_steps(cnn, "bf16")
    noisy = Key("gradient", "0.weight")
    assert (
        judge.judge(0, [Snapshot(snapshots[0].without("parameter") | {noisy: snapshots[0][noisy] * 1.02})])
        is None
    )
    assert noisy in judge.exempted[exemptions.MODEL_NOISE]
    cancelled = Key("gradient", "0.bias")
    assert judge.exempted[exemptions.CANCELLED_GRADIENT] == {cancelled}
    usual = floors(cnn.truth[0], BF16)[cancelled]
    for key, spoil in ((cancelled, lambda x: x + usual), (Key("gradient", "3.weight"), lambda x: x * 1.5)):
        assert (
            judge.judge(0, [Snapshot(snapshots[0] | {key: spoil(snapshots[0][key])})]).subject == "gradient"
        )


def test_noise_covers_a_whole_number_that_a_function_decides():
    noise, key = Noise(reference_of("bucketing", "eval"), "fp32", FP32), Key("output", "result")
    assert noise.over(0, 2)[key].whole < 1e-4 < 0.01 < noise.over(0, 4)[key].whole


def test_a_further_output_is_counted_and_a_further_gradient_is_wrong(cnn):
    judge, first = ModelJudge(cnn, "fp32", FP32), sound_steps(cnn)[0]
    assert judge.judge(0, [Snapshot(first | {Key("output", "more"): torch.ones(2)})]) is None
    assert judge.exempted[exemptions.EXTRA_OUTPUT] == {Key("output", "more")}
    assert (
        "on the CPU it does not"
        in judge.judge(0, [Snapshot(first | {Key("gradient", "more"): torch.ones(2)})]).reason
    )


@pytest.mark.parametrize(("value", "is_excused"), [(30_000, True), (300, False)])
def test_only_a_value_near_its_limit_may_overflow_in_a_repeat(cnn, value, is_excused):
    judge = ModelJudge(cnn, "fp16", FP16)
    first, later = (Snapshot({LOSS: torch.tensor(loss).half()}) for loss in (value, torch.inf))
    assert judge.turned_nan(first, later) == ([] if is_excused else [LOSS])
    assert bool(judge.exempted[exemptions.OVERFLOW]) == is_excused


@pytest.mark.parametrize(("factor", "is_right"), [(1.005, True), (1.2, False)])
def test_a_compiler_that_lowers_precision_is_bounded_too(cnn, factor, is_right):
    first, key = sound_steps(cnn)[0], Key("output", "result")
    judge = ModelJudge(cnn, "fp32", OF_A_COMPILER["fp16"])
    assert (judge.judge(0, [Snapshot(first | {key: first[key] * factor})]) is None) == is_right


def test_gradients_that_differ_between_two_runs_are_wrong_in_half_precision_too(cnn):
    judge, first, key = (
        ModelJudge(cnn, "bf16", BF16),
        sound_steps(cnn, "bf16")[0],
        Key("gradient", "3.weight"),
    )
    assert judge.gradients_apart(first, Snapshot(first | {key: first[key] * 1.01})) is None
    assert "two runs" in judge.gradients_apart(first, Snapshot(first | {key: first[key] * 1.5})).reason


@pytest.mark.parametrize("decay", [0.1, 0.0])
def test_weight_decay_that_does_nothing_shows_in_bf16(decay):
    torch.manual_seed(0)
    precision, parameter = PRECISIONS["bf16"], torch.nn.Parameter(torch.randn(128, 128).div(11).bfloat16())
    updater = Updater("fused-adamw", [parameter], precision, "cpu")
    updater.groups[0]["weight_decay"] = decay
    start, parameter.grad = parameter.detach().clone(), torch.randn(128, 128).div(20).bfloat16()
    updater.finish(update=True)
    error, allowed = judge_change(
        "fused-adamw", start, parameter.detach(), [(start, parameter.grad)], precision
    )
    assert (error.margin(allowed) >= 1) == bool(decay)


def test_every_choice_of_optimizer_has_its_record():
    assert tuple(OPTIMIZERS) == AXES["optimizer"].choices


@pytest.mark.parametrize("precision", ["fp32", "bf16", "fp16"])
@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_each_optimizers_update_is_judged(optimizer, precision):
    torch.manual_seed(0)
    precision, history = PRECISIONS[precision], []
    parameter = torch.nn.Parameter(torch.randn(300, 301).div(17).to(precision.stored))
    updater = Updater(optimizer, [parameter], precision, "cpu")
    for _ in range(2):
        parameter.grad = torch.randn(300, 301).div(20).to(precision.stored)
        history.append((parameter.detach().clone(), parameter.grad.clone()))
        updater.finish(update=True)
    start, end = history[-1][0], parameter.detach()

    def passes(end, steps=history):
        error, allowed = judge_change(optimizer, start, end, steps, precision)
        return error.margin(allowed) >= 1

    assert passes(end)
    if optimizer == "none":
        assert not passes(start * 1.01)
        return
    too_far = 1.001 if precision.stored == torch.float32 else 1.2
    assert not passes(start)
    assert not passes(start + (end - start) * too_far)
    assert not passes(end, history[1:])  # As if it had lost its state.


def test_a_live_step_may_differ_only_where_the_model_draws_samples(cnn):
    for reference, may_differ in ((cnn, False), (reference_of("mixed"), True)):
        first = sound_steps(reference)[0]
        judge, later = (
            ModelJudge(reference, "fp32", FP32),
            first.without("parameter"),
        )
        assert live.judge(judge, first, later, JudgeLiveStep([])) is None
        assert (
            live.judge(judge, first, Snapshot(later | {LOSS: first[LOSS] * 1.1}), JudgeLiveStep([])) is None
        ) == may_differ
        assert (
            "1 NaN"
            in live.judge(
                judge, first, Snapshot(later | {LOSS: first[LOSS] * torch.nan}), JudgeLiveStep([])
            ).reason
        )


@pytest.mark.parametrize("spoil", [lambda x, y: y * 0.8, lambda x, y: y * 0, lambda x, y: x / 0.8])
def test_a_recorded_dropout_is_judged(spoil):
    reference, source = reference_of("mixed"), torch.randn(5000)
    first, result = sound_steps(reference)[0], torch.nn.functional.dropout(source, 0.2)
    judge = ModelJudge(reference, "fp32", FP32)
    assert live.judge(judge, first, first, JudgeLiveStep([Dropped(source, 0.2, result)])) is None
    assert (
        live.judge(judge, first, first, JudgeLiveStep([Dropped(source, 0.2, spoil(source, result))])).subject
        == "dropout"
    )


@pytest.mark.parametrize(
    ("step", "is_random"),
    [
        (lambda x: nn.functional.dropout(x, 0.5, False) + nn.functional.dropout(x, p=0.0), False),
        (lambda x: nn.functional.scaled_dot_product_attention(x, x, x, None, 0.0), False),
        (nn.Dropout2d(), True),
        (nn.RReLU(), True),
        (nn.GRU(4, 4, 2, dropout=0.5), True),
        (lambda x: nn.functional.scaled_dot_product_attention(x, x, x, None, 0.1), True),
        (lambda x: nn.functional.scaled_dot_product_attention(x, x, x, dropout_p=0.1), True),
        (lambda x: x.clone().bernoulli_(0.9), True),
        (lambda x: torch.rand(4, generator=torch.Generator()), True),
        (lambda x: x if random.random() < 0.5 else -x, True),
    ],
)
def test_a_step_is_known_to_make_other_calls_with_its_randomness_on(step, is_random):
    notes, module = [], step if isinstance(step, nn.Module) else nn.Identity()
    with neutralised_and_noted(module, None, lambda: notes.append(1)):
        step(torch.ones(2, 4) if isinstance(step, nn.GRU) else torch.ones(1, 2, 3, 4))
    assert bool(notes) == is_random
