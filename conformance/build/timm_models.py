"""timm's image classifiers."""

from pathlib import Path
from typing import Any

import timm

from conformance.build import vision_tasks
from conformance.build.checkpoints import fetching
from conformance.build.depth import drop_repeated_blocks
from conformance.build.hints import Hint
from conformance.build.workload import Workload
from conformance.errors import Skip
from conformance.records import Case

_CLASSES_FOR_HEADLESS = 1000


def names() -> list[str]:
    return list(timm.list_models())


def modules_to_preload(name: str) -> list[str]:
    return []


def build(name: str, case: Case, hint: Hint, load_weights: bool) -> Workload:
    if case.weights:
        source = name if case.weights == "pretrained" else case.weights
        prefix = "local-dir:" if Path(source).is_dir() else "hf-hub:" if "/" in source else ""
        with fetching(source):
            module = timm.create_model(prefix + source, pretrained=load_weights)
        if not module.num_classes:
            module.reset_classifier(_CLASSES_FOR_HEADLESS)
        channels, *size = module.pretrained_cfg["input_size"]
        if not module.pretrained_cfg.get("fixed_input_size"):
            size = list(vision_tasks.image_size(case, hint, tuple(size)))
        return vision_tasks.classification(module, case, (channels, *size), module.num_classes)

    if not timm.is_model(name):
        raise Skip("dependency", f"timm {timm.__version__} has no model {name}")
    try:
        published = timm.get_pretrained_cfg(name) or timm.models.PretrainedCfg()
    except RuntimeError as error:
        raise Skip("dependency", f"timm {timm.__version__}: {error}") from error
    channels, *size = published.input_size
    arguments: dict[str, Any] = {"num_classes": published.num_classes or _CLASSES_FOR_HEADLESS} | hint.config
    if case.size == "small":
        arguments |= hint.small
        if published.fixed_input_size and hint.small_image:
            arguments["img_size"] = hint.small_image
        if hint.small_image or not published.fixed_input_size:
            smallest = published.min_input_size and published.min_input_size[1:]
            size = list(hint.small_image or smallest or vision_tasks.SMALL_IMAGE)
    module = timm.create_model(name, **arguments)
    if case.size == "small":
        drop_repeated_blocks(module)
    return vision_tasks.classification(module, case, (channels, *size), arguments["num_classes"])
