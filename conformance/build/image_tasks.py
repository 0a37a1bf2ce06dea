"""Inputs and losses for transformers' image, video and vision-language models."""

from typing import Any

import torch
from torch import Tensor

from conformance.build import text_tasks, vision_tasks
from conformance.build.workload import (
    Tensors,
    Workload,
    at_least_float32,
    cross_entropy,
)
from conformance.records import Case


def images(model: Any, case: Case, batch: int = vision_tasks.BATCH) -> Tensor:
    """Clips, for a model that takes frames."""
    config = getattr(model.config, "vision_config", None) or model.config
    size = getattr(config, "image_size", None) or (vision_tasks.SMALL_IMAGE if case.size == "small" else 224)
    size = (size, size) if isinstance(size, int) else size
    frames = [config.num_frames] if isinstance(getattr(config, "num_frames", None), int) else []
    return torch.randn(case.batch_size or batch, *frames, getattr(config, "num_channels", 3), *size)


def classification(model: Any, case: Case) -> Workload:
    def make_inputs() -> Tensors:
        batch = images(model, case)
        return {"images": batch, "labels": torch.randint(model.config.num_labels, (len(batch),))}

    def forward(inputs: Tensors) -> Tensors:
        logits = model(pixel_values=inputs["images"]).logits
        return {"logits": logits} | (
            {"loss": cross_entropy(logits, inputs["labels"])} if model.training else {}
        )

    return Workload(model, make_inputs, forward)


def semantic_segmentation(model: Any, case: Case) -> Workload:
    def make_inputs() -> Tensors:
        batch = images(model, case)
        return {"images": batch, "labels": torch.randint(model.config.num_labels, batch[:, 0].shape)}

    def forward(inputs: Tensors) -> Tensors:
        logits, labels = model(pixel_values=inputs["images"]).logits, inputs["labels"]
        if not model.training:
            return {"logits": logits}
        per_pixel = torch.nn.functional.interpolate(
            at_least_float32(logits), labels.shape[1:], mode="bilinear"
        )
        return {"logits": logits, "loss": cross_entropy(per_pixel, labels)}

    return Workload(model, make_inputs, forward)


def contrastive(model: Any, case: Case) -> Workload:
    """Each image is to be matched with its own text."""

    def make_inputs() -> Tensors:
        return text_tasks.text(model, case, text_tasks.TOKENS) | {
            "pixel_values": images(model, case, text_tasks.BATCH)
        }

    def forward(inputs: Tensors) -> Tensors:
        result = model(**inputs)
        outputs = {name: result[name] for name in ("logits_per_image", "text_embeds", "image_embeds")}
        own_text = torch.arange(len(result.logits_per_image), device=result.logits_per_image.device)
        return outputs | (
            {"loss": cross_entropy(result.logits_per_image, own_text)} if model.training else {}
        )

    return Workload(model, make_inputs, forward)


def image_and_text_to_text(model: Any, case: Case) -> Workload:
    """The text begins with as many placeholders as the image has features."""

    def make_inputs() -> Tensors:
        pixels, text = images(model, case, text_tasks.BATCH), text_tasks.text(model, case, text_tasks.TOKENS)
        with torch.no_grad():
            features = model.model.get_image_features(pixel_values=pixels[:1])
        features = getattr(features, "pooler_output", features)[0]
        placeholder = model.config.image_token_id
        slots = torch.full((len(pixels), features.numel() // features.shape[-1]), placeholder)
        tokens = text["input_ids"].masked_fill(text["input_ids"] == placeholder, 3)
        mask = torch.cat([torch.ones_like(slots), text["attention_mask"]], 1)
        return {"pixel_values": pixels, "input_ids": torch.cat([slots, tokens], 1), "attention_mask": mask}

    return text_tasks.predicting_tokens(model, make_inputs, "", decodes=True)
