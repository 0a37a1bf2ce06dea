"""Inputs and losses for image models."""

from typing import Any

import torch
from torch import nn

from conformance.build.hints import Hint
from conformance.build.workload import Tensors, Workload, cross_entropy, named_tensors
from conformance.records import Case

SMALL_IMAGE = (67, 75)  # Odd and not square: kernels go wrong on remainders and swapped axes.
BATCH = 2
BOXES_PER_IMAGE = 3


def image_size(case: Case, hint: Hint, published: tuple[int, ...]) -> tuple[int, ...]:
    if case.size == "small":
        return hint.small_image or SMALL_IMAGE
    return hint.full_image or published


def classification(module: nn.Module, case: Case, shape: tuple[int, ...], classes: int) -> Workload:
    """Of images, or of clips when `shape` has a time axis."""
    batch = case.batch_size or BATCH

    def make_inputs() -> Tensors:
        return {"images": torch.randn(batch, *shape), "labels": torch.randint(classes, (batch,))}

    def forward(inputs: Tensors) -> Tensors:
        outputs = named_tensors("logits", module(inputs["images"]))
        if module.training:
            outputs["loss"] = sum(cross_entropy(logits, inputs["labels"]) for logits in outputs.values())
        return outputs

    return Workload(module, make_inputs, forward)


def segmentation(module: nn.Module, case: Case, shape: tuple[int, ...], classes: int) -> Workload:
    workload = classification(module, case, shape, classes)
    batch = case.batch_size or BATCH
    workload.make_inputs = lambda: {
        "images": torch.randn(batch, *shape),
        "labels": torch.randint(classes, (batch, *shape[1:])),
    }
    return workload


def detection(module: nn.Module, case: Case, size: tuple[int, ...], classes: int) -> Workload:
    batch = case.batch_size or BATCH
    parts = dict(module.named_modules())
    dense_head = parts["rpn.head"] if "rpn.head" in parts else parts["head"]
    keypoint_predictor = parts.get("roi_heads.keypoint_predictor")

    def make_inputs() -> Tensors:
        inputs = {}
        for number in range(batch):
            height, width = size[0] - 6 * (number % 2), size[1]  # Uneven, so that the batch is padded.
            extent = torch.tensor([width, height])
            corners = torch.rand(BOXES_PER_IMAGE, 2) * 0.4 * extent
            sides = (0.25 + 0.3 * torch.rand(BOXES_PER_IMAGE, 2)) * extent
            inputs[f"{number}.image"] = torch.rand(3, height, width)
            inputs[f"{number}.boxes"] = torch.cat([corners, corners + sides], dim=1)
            inputs[f"{number}.labels"] = torch.randint(1, classes, (BOXES_PER_IMAGE,))
            if "roi_heads.mask_predictor" in parts:
                inputs[f"{number}.masks"] = torch.randint(
                    2, (BOXES_PER_IMAGE, height, width), dtype=torch.uint8
                )
            if keypoint_predictor is not None:
                shape = (BOXES_PER_IMAGE, keypoint_predictor.out_channels)
                points = corners[:, None] + torch.rand(*shape, 2) * sides[:, None]
                inputs[f"{number}.keypoints"] = torch.cat([points, torch.ones(*shape, 1)], dim=2)
        return inputs

    def forward(inputs: Tensors) -> Tensors:
        targets: list[Tensors] = [{} for _ in range(batch)]
        for key, tensor in inputs.items():
            number, field = key.split(".")
            targets[int(number)][field] = tensor
        images = [target.pop("image") for target in targets]
        outputs: Tensors = {}

        # Detections jump when scores tie. The dense predictions before them do not.
        def keep_dense(head: nn.Module, args: Any, dense: Any) -> None:
            outputs.update(named_tensors("dense", dense))

        with dense_head.register_forward_hook(keep_dense):
            result = module(images, targets) if module.training else module(images)
        if module.training:
            return outputs | {"loss": sum(result.values())}
        return outputs | named_tensors("detections", result)

    return Workload(module, make_inputs, forward)
