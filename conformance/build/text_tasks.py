"""Inputs and losses for transformers' language models."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from conformance.build.workload import (
    IGNORED_LABEL,
    Tensors,
    Workload,
    cross_entropy,
    padding_mask,
)
from conformance.records import Case

BATCH = 3
TOKENS = {"small": 33, "full": 129}  # One past a power of two, where tiled kernels go wrong.
TARGET_TOKENS = {"small": 17, "full": 65}
DECODING_STEPS = 2


def _tokens(model: Any, mask: Tensor) -> Tensor:
    config = model.config.get_text_config()
    tokens = torch.randint(3, config.vocab_size, mask.shape)
    padding = getattr(config, "pad_token_id", None)
    return tokens.masked_fill(mask == 0, padding if isinstance(padding, int) and padding >= 0 else 0)


def text(model: Any, case: Case, lengths: dict[str, int], prefix: str = "") -> Tensors:
    mask = padding_mask(case.batch_size or BATCH, lengths[case.size])
    return {f"{prefix}input_ids": _tokens(model, mask), f"{prefix}attention_mask": mask}


def predicting_tokens(model: Any, make_inputs: Callable[[], Tensors], prefix: str, decodes: bool) -> Workload:
    """`prefix` tells the arguments of the sequence that is predicted."""

    def with_targets() -> Tensors:
        inputs = make_inputs()
        mask = inputs[f"{prefix}attention_mask"]
        inputs["labels"] = _tokens(model, mask).masked_fill(mask == 0, IGNORED_LABEL)
        if decodes:
            inputs["next_tokens"] = _tokens(model, torch.ones(len(mask), DECODING_STEPS))
        return inputs

    def forward(inputs: Tensors) -> Tensors:
        arguments = {key: value for key, value in inputs.items() if key not in ("labels", "next_tokens")}
        result = model(**arguments, **({"use_cache": not model.training} if decodes else {}))
        outputs = {"logits": result.logits}
        if model.training:
            outputs["loss"] = cross_entropy(result.logits.flatten(0, 1), inputs["labels"].flatten())
        elif decodes and _cache_of(result):
            outputs |= _decode(model, arguments, result, inputs["next_tokens"], prefix)
        return outputs

    return Workload(model, with_targets, forward)


def _cache_of(result: Any) -> dict[str, Any]:
    """As an argument for the next step. Its name differs between releases."""
    return {name: result[name] for name in ("cache", "past_key_values") if name in result}


def _decode(model: Any, arguments: dict[str, Any], result: Any, tokens: Tensor, prefix: str) -> Tensors:
    """Cached steps on given tokens. Sampling them would let one tie change everything after it."""
    mask = arguments[f"{prefix}attention_mask"]
    arguments = {key: value for key, value in arguments.items() if key != "pixel_values"}
    if prefix:
        from transformers.modeling_outputs import BaseModelOutput, MoEModelOutput

        arguments = {key: value for key, value in arguments.items() if key == "attention_mask"}
        encoded = MoEModelOutput if hasattr(result, "encoder_router_logits") else BaseModelOutput
        arguments["encoder_outputs"] = encoded(result.encoder_last_hidden_state)
    outputs = {}
    for step in range(tokens.shape[1]):
        mask = torch.cat([mask, mask.new_ones(len(mask), 1)], dim=1)
        latest = {f"{prefix}input_ids": tokens[:, step : step + 1], f"{prefix}attention_mask": mask}
        result = model(**arguments | latest, **_cache_of(result), use_cache=True)
        outputs[f"logits of decoding step {step + 1}"] = result.logits
    return outputs


def masked_language(model: Any, case: Case) -> Workload:
    return predicting_tokens(model, lambda: text(model, case, TOKENS), "", decodes=False)


def causal_language(model: Any, case: Case) -> Workload:
    return predicting_tokens(model, lambda: text(model, case, TOKENS), "", decodes=True)


def text_to_text(model: Any, case: Case) -> Workload:
    if not model.config.is_encoder_decoder:  # A decoder with an audio tower, which gets no input.
        return causal_language(model, case)

    def make_inputs() -> Tensors:
        return text(model, case, TOKENS) | text(model, case, TARGET_TOKENS, "decoder_")

    return predicting_tokens(model, make_inputs, "decoder_", decodes=True)
