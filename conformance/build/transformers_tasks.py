"""Inputs and losses for transformers' heads."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from conformance.build import vision_tasks
from conformance.build.workload import (
    IGNORED_LABEL,
    Tensors,
    Workload,
    at_least_float32,
    cross_entropy,
    padding_mask,
)
from conformance.records import Case

BATCH = 3
TOKENS = {"small": 33, "full": 129}  # One past a power of two, where tiled kernels go wrong.
TARGET_TOKENS = {"small": 17, "full": 65}
AUDIO_SAMPLES = {"small": 5443, "full": 48001}
DECODING_STEPS = 2


def _tokens(model: Any, mask: Tensor) -> Tensor:
    config = model.config.get_text_config()
    tokens = torch.randint(3, config.vocab_size, mask.shape)
    padding = getattr(config, "pad_token_id", None)
    return tokens.masked_fill(mask == 0, padding if isinstance(padding, int) and padding >= 0 else 0)


def _text(model: Any, case: Case, lengths: dict[str, int], prefix: str = "") -> Tensors:
    mask = padding_mask(case.batch_size or BATCH, lengths[case.size])
    return {f"{prefix}input_ids": _tokens(model, mask), f"{prefix}attention_mask": mask}


def _predicting_tokens(
    model: Any, make_inputs: Callable[[], Tensors], prefix: str, decodes: bool
) -> Workload:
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
    if prefix:
        from transformers.modeling_outputs import BaseModelOutput

        arguments = {key: value for key, value in arguments.items() if key == "attention_mask"}
        arguments["encoder_outputs"] = BaseModelOutput(result.encoder_last_hidden_state)
    outputs = {}
    for step in range(tokens.shape[1]):
        mask = torch.cat([mask, mask.new_ones(len(mask), 1)], dim=1)
        latest = {f"{prefix}input_ids": tokens[:, step : step + 1], f"{prefix}attention_mask": mask}
        result = model(**arguments | latest, **_cache_of(result), use_cache=True)
        outputs[f"logits of decoding step {step + 1}"] = result.logits
    return outputs


def masked_language(model: Any, case: Case) -> Workload:
    return _predicting_tokens(model, lambda: _text(model, case, TOKENS), "", decodes=False)


def causal_language(model: Any, case: Case) -> Workload:
    return _predicting_tokens(model, lambda: _text(model, case, TOKENS), "", decodes=True)


def text_to_text(model: Any, case: Case) -> Workload:
    def make_inputs() -> Tensors:
        return _text(model, case, TOKENS) | _text(model, case, TARGET_TOKENS, "decoder_")

    return _predicting_tokens(model, make_inputs, "decoder_", decodes=True)


def speech_to_text(model: Any, case: Case) -> Workload:
    def make_inputs() -> Tensors:
        frames = 2 * model.config.max_source_positions  # The encoder's convolutions halve them.
        features = torch.randn(case.batch_size or BATCH, model.config.num_mel_bins, frames)
        return {"input_features": features} | _text(model, case, TARGET_TOKENS, "decoder_")

    return _predicting_tokens(model, make_inputs, "decoder_", decodes=True)


def speech_ctc(model: Any, case: Case) -> Workload:
    def make_inputs() -> Tensors:
        mask = padding_mask(case.batch_size or BATCH, AUDIO_SAMPLES[case.size])
        labels = torch.randint(1, model.config.vocab_size, (len(mask), 3))
        return {"input_values": torch.randn(mask.shape) * mask, "attention_mask": mask, "labels": labels}

    def forward(inputs: Tensors) -> Tensors:
        result = model(**{key: value for key, value in inputs.items() if model.training or key != "labels"})
        return {"logits": result.logits} | ({"loss": result.loss} if model.training else {})

    return Workload(model, make_inputs, forward)


def _images(model: Any, case: Case) -> Tensor:
    size = getattr(model.config, "image_size", None) or (
        vision_tasks.SMALL_IMAGE if case.size == "small" else 224
    )
    size = (size, size) if isinstance(size, int) else size
    return torch.randn(case.batch_size or vision_tasks.BATCH, getattr(model.config, "num_channels", 3), *size)


def image_classification(model: Any, case: Case) -> Workload:
    def make_inputs() -> Tensors:
        images = _images(model, case)
        return {"images": images, "labels": torch.randint(model.config.num_labels, (len(images),))}

    def forward(inputs: Tensors) -> Tensors:
        logits = model(pixel_values=inputs["images"]).logits
        return {"logits": logits} | (
            {"loss": cross_entropy(logits, inputs["labels"])} if model.training else {}
        )

    return Workload(model, make_inputs, forward)


def semantic_segmentation(model: Any, case: Case) -> Workload:
    def make_inputs() -> Tensors:
        images = _images(model, case)
        return {"images": images, "labels": torch.randint(model.config.num_labels, images[:, 0].shape)}

    def forward(inputs: Tensors) -> Tensors:
        logits, labels = model(pixel_values=inputs["images"]).logits, inputs["labels"]
        if not model.training:
            return {"logits": logits}
        per_pixel = torch.nn.functional.interpolate(
            at_least_float32(logits), labels.shape[1:], mode="bilinear"
        )
        return {"logits": logits, "loss": cross_entropy(per_pixel, labels)}

    return Workload(model, make_inputs, forward)
