"""torchvision's classification, video, segmentation and detection models."""

import inspect
from typing import Any

import torchvision

from conformance.build import vision_tasks
from conformance.build.checkpoints import fetching
from conformance.build.depth import drop_repeated_blocks
from conformance.build.hints import Hint
from conformance.build.workload import Workload
from conformance.errors import Skip
from conformance.records import Case

_CLIP_FRAMES = {"small": 5, "full": 16}


def names() -> list[str]:
    models = torchvision.models
    families = (models, models.detection, models.segmentation, models.video)
    return [name for family in families for name in models.list_models(family)]


def modules_to_preload(name: str) -> list[str]:
    return []


def build(name: str, case: Case, hint: Hint, load_weights: bool) -> Workload:
    if name not in names():
        raise Skip("dependency", f"torchvision {torchvision.__version__} has no model {name}")
    builder = torchvision.models.get_model_builder(name)
    published = torchvision.models.get_model_weights(name).DEFAULT
    shrink = case.size == "small" and not case.weights
    arguments: dict[str, Any] = hint.config | (hint.small if shrink else {})
    if "weights_backbone" in inspect.signature(builder).parameters:
        arguments["weights_backbone"] = None  # Its default downloads.
    if case.weights:
        if case.weights != "pretrained":
            raise Skip("dependency", "torchvision models load only their own weights: drop `weights:`")
        # Even where the values are not wanted, since weights switch heads and norm layers on.
        with fetching(published.url):
            module = builder(weights=published, progress=False, **arguments)
    else:
        module = builder(**arguments)
    if shrink:
        drop_repeated_blocks(module)

    classes = arguments.get("num_classes") or len(published.meta["categories"])
    transforms = published.transforms()
    crop = getattr(transforms, "crop_size", None) or getattr(transforms, "resize_size", None) or [800]
    size = vision_tasks.image_size(case, hint, (crop[0], crop[-1]))
    if case.weights and hasattr(module, "image_size"):
        size = (module.image_size, module.image_size)
    family = builder.__module__.split(".")[2]
    if family == "detection":
        return vision_tasks.detection(module, case, size, classes)
    if family == "segmentation":
        return vision_tasks.segmentation(module, case, (3, *size), classes)
    frames = (_CLIP_FRAMES[case.size],) if family == "video" else ()
    return vision_tasks.classification(module, case, (3, *frames, *size), classes)
