"""Faults written after the thresholds were fixed. The benchmark reports them apart."""

import itertools

import torch

from benchmarks.faults import fused
from benchmarks.faults.planting import add, fault, scaled

_calls = itertools.count(1)

add("log-softmax-off-by-a-thousandth", "forward", {"_log_softmax": scaled(0.999)}, late=True)
add(
    "fused-mask-gradient-off-by-a-percent",
    "fused",
    {fused.BACKWARD: scaled(1.01, 3)},
    late=True,
    **fused.FUSED,
)
add(
    "pooling-off-by-5-percent-in-bf16",
    "half precision",
    {"mean.dim": scaled(0.95)},
    precision="bf16",
    late=True,
)


@fault("forward", "native_layer_norm", late=True)
def layer_norm_has_its_own_epsilon(sound, x, shape, weight, bias, eps):
    return sound(x, shape, weight, bias, 5e-3)


@fault("forward", "cat", late=True)
def cat_loses_one_element(sound, *args):
    result = sound(*args)
    if result.is_floating_point() and result.numel():
        result[(-1,) * result.dim()] = 0
    return result


@fault("backward", "convolution_backward", late=True)
def depthwise_gradient_is_flipped(sound, gradient, x, weight, *args):
    of_input, of_weight, of_bias = sound(gradient, x, weight, *args)
    return of_input, of_weight.flip(-1) if weight.shape[1] == 1 else of_weight, of_bias


@fault("optimizer", "_foreach_sqrt", late=True)
def sqrt_stops_after_65536_elements(sound, tensors):
    roots = sound(tensors)
    for root in roots:
        root.view(-1)[2**16 :] *= 1.01
    return roots


@fault("buffers", "native_batch_norm", late=True)
def batch_norm_updates_its_mean_in_eval(sound, x, weight, bias, mean, variance, training, *args):
    result = sound(x, weight, bias, mean, variance, training, *args)
    if not training:
        mean.mul_(0.99)
    return result


@fault("layout", "max_pool2d_with_indices", layout="channels_last", late=True)
def pooling_indices_count_channels_last(sound, x, *args):
    values, indices = sound(x, *args)
    return values, indices if x.is_contiguous() else (indices + 1).clamp(max=x[0, 0].numel() - 1)


@fault("odd shapes", "mm", late=True)
def mm_is_wrong_for_fewer_than_four_rows(sound, left, right):
    return sound(left, right) * (1.002 if len(left) < 4 else 1)


@fault("masks", "where.self", late=True)
def mask_is_minus_five_instead_of_minus_infinity(sound, *args):
    result = sound(*args)
    return result.clamp(min=-5) if result.is_floating_point() else result


@fault("integers", "arange", late=True)
def arange_repeats_its_last_value(sound, *args, **kwargs):
    result = sound(*args, **kwargs)
    return result.clamp(max=31) if len(result) == 33 and not result.is_floating_point() else result


@fault("precision", "rsqrt", late=True)
def rsqrt_to_eight_bits(sound, x):
    mantissa, exponent = torch.frexp(sound(x))
    return torch.ldexp((mantissa * 256).floor() / 256, exponent)


@fault("state", "addmm", culprit=False, late=True)
def eleventh_addmm_is_one_percent_off(sound, *args, **kwargs):
    return sound(*args, **kwargs) * (1.01 if next(_calls) == 11 else 1)
