"""Fused attention with no CPU kernel, as accelerators have, and faults in it."""

import functools
import math

import torch

from benchmarks.faults.planting import add, fault, scaled
from conformance.sim import kernels

FORWARD, BACKWARD = "vendor::attention", "vendor::attention_backward"
MET_BY = ("aten::_safe_softmax", "aten::_softmax")
_libraries = []


def _scores(query, key, mask, scale):
    scores = query.float() @ key.float().mT * scale
    return scores if mask is None else scores + mask.float()


def _forward(query, key, value, mask, scale):
    """Keys come in tiles, under a running maximum, and the second result is a private workspace."""
    highest = torch.full((*query.shape[:-1], 1), -1e30)
    total, result = torch.zeros_like(highest), torch.zeros(*query.shape[:-1], value.shape[-1])
    for scores, values in zip(
        _scores(query, key, mask, scale).split(16, -1), value.float().split(16, -2), strict=True
    ):
        earlier, highest = highest, torch.maximum(highest, scores.amax(-1, keepdim=True))
        weights, decay = (scores - highest).exp(), (earlier - highest).exp()
        total, result = total * decay + weights.sum(-1, keepdim=True), result * decay + weights @ values
    total = total.clamp(min=1e-30)
    return (result / total).to(query.dtype), highest + total.log()


def _backward(gradient, query, key, value, mask, scale, workspace):
    weights = (_scores(query, key, mask, scale) - workspace).exp()
    of_weights = gradient.float() @ value.float().mT
    of_scores = weights * (of_weights - (of_weights * weights).sum(-1, keepdim=True))
    products = (
        of_scores @ key.float() * scale,
        of_scores.mT @ query.float() * scale,
        weights.mT @ gradient.float(),
    )
    return tuple(each.to(query.dtype) for each in (*products, of_scores))


class _Attention(torch.autograd.Function):
    @staticmethod
    def forward(context, query, key, value, mask, scale):
        result, context.workspace = torch.ops.vendor.attention(query, key, value, mask, scale)
        context.save_for_backward(query, key, value, mask)
        context.scale = scale
        return result

    @staticmethod
    def backward(context, gradient):
        saved = context.saved_tensors
        *gradients, of_mask = torch.ops.vendor.attention_backward(
            gradient, *saved, context.scale, context.workspace
        )
        return *gradients, of_mask.sum_to_size(saved[3].shape) if context.needs_input_grad[3] else None, None


def _attend(
    query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False
):
    if attn_mask is not None and attn_mask.dtype == torch.bool:
        attn_mask = torch.where(attn_mask, 0.0, -math.inf).to(query.dtype)
    if dropout_p or is_causal or enable_gqa:
        unfused = torch.ops.aten._scaled_dot_product_attention_math
        return unfused(
            query, key, value, attn_mask, dropout_p, is_causal, scale=scale, enable_gqa=enable_gqa
        )[0]
    return _Attention.apply(query, key, value, attn_mask, scale or query.shape[-1] ** -0.5)


@functools.cache
def fuse_attention():
    vendor, aten = torch.library.Library("vendor", "DEF"), torch.library.Library("aten", "IMPL")
    _libraries.extend([vendor, aten])
    operands = "Tensor query, Tensor key, Tensor value, Tensor? mask, float scale"
    vendor.define(f"attention({operands}) -> (Tensor, Tensor)")
    vendor.define(
        f"attention_backward(Tensor gradient, {operands}, "
        "Tensor workspace) -> (Tensor, Tensor, Tensor, Tensor)"
    )
    kernels.register(torch.ops.vendor.attention.default, _forward)
    kernels.register(torch.ops.vendor.attention_backward.default, _backward)
    aten.impl("scaled_dot_product_attention", _attend, "AutogradPrivateUse1")


FUSED = {"set_up": fuse_attention, "needs": MET_BY}
add("fused-attention-off-by-a-thousandth", "fused", {FORWARD: scaled(1.001)}, **FUSED)
add("fused-attention-query-gradient-off-by-a-thousandth", "fused", {BACKWARD: scaled(1.001)}, **FUSED)
add("fused-attention-off-by-5-percent-in-bf16", "fused", {FORWARD: scaled(1.05)}, precision="bf16", **FUSED)


@fault("fused", FORWARD, **FUSED)
def fused_attention_masks_only_whole_tiles(sound, query, key, value, mask, scale):
    if mask is not None:
        mask = mask.clone()
        mask[..., key.shape[-2] // 16 * 16 :] = 0
    return sound(query, key, value, mask, scale)
