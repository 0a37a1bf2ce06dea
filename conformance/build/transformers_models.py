"""transformers' architectures, by `model_type`, each under the first head that it has."""

from typing import Any

import torch
import transformers
from transformers.models.auto import configuration_auto, modeling_auto

from conformance.build import encoder_tasks, image_tasks, speech_tasks, text_tasks
from conformance.build.checkpoints import fetching
from conformance.build.hints import Hint
from conformance.build.transformers_config import small_arguments
from conformance.build.workload import Workload
from conformance.errors import Skip
from conformance.records import Case

_HEADS = (
    ("FOR_CTC_", "AutoModelForCTC", speech_tasks.speech_ctc),
    ("FOR_SEQ_TO_SEQ_CAUSAL_LM_", "AutoModelForSeq2SeqLM", text_tasks.text_to_text),
    ("FOR_SPEECH_SEQ_2_SEQ_", "AutoModelForSpeechSeq2Seq", speech_tasks.speech_to_text),
    ("FOR_MASKED_LM_", "AutoModelForMaskedLM", text_tasks.masked_language),
    ("FOR_CAUSAL_LM_", "AutoModelForCausalLM", text_tasks.causal_language),
    (
        "FOR_ZERO_SHOT_IMAGE_CLASSIFICATION_",
        "AutoModelForZeroShotImageClassification",
        image_tasks.contrastive,
    ),
    ("FOR_IMAGE_CLASSIFICATION_", "AutoModelForImageClassification", image_tasks.classification),
    ("FOR_SEMANTIC_SEGMENTATION_", "AutoModelForSemanticSegmentation", image_tasks.semantic_segmentation),
    ("FOR_VIDEO_CLASSIFICATION_", "AutoModelForVideoClassification", image_tasks.classification),
    ("FOR_IMAGE_TEXT_TO_TEXT_", "AutoModelForImageTextToText", image_tasks.image_and_text_to_text),
    ("", "AutoModel", encoder_tasks.features),
)


def _types_with(head: str) -> Any:
    return getattr(modeling_auto, f"MODEL_{head}MAPPING_NAMES")


def names() -> list[str]:
    return sorted({name for head, _, _ in _HEADS for name in _types_with(head)})


def modules_to_preload(name: str) -> list[str]:
    folder = configuration_auto.model_type_to_module_name(name)
    return ["transformers.modeling_utils", f"transformers.models.{folder}.modeling_{folder}"]


def _head_of(model_type: str, hint: Hint) -> tuple[Any, Any]:
    for head, auto_class, task in _HEADS:
        if model_type in _types_with(head) and hint.head in (None, auto_class):
            return getattr(transformers, auto_class), task
    raise Skip(
        "dependency", f"transformers {transformers.__version__} has no {model_type} with a supported head"
    )


def _naming_its_class(config: Any, auto_class: Any) -> Any:
    """Where a head has several classes, the library wants to be told which."""
    classes = auto_class._model_mapping[type(config)]
    if isinstance(classes, tuple | list):
        config.architectures = [classes[0].__name__]
    return config


def build(name: str, case: Case, hint: Hint, load_weights: bool) -> Workload:
    transformers.utils.logging.disable_progress_bar()
    if case.weights:
        source = hint.checkpoint if case.weights == "pretrained" else case.weights
        if source is None:
            raise Skip("dependency", f"no checkpoint is known for {name}: give a hub id or a folder instead")
        with fetching(source):
            config = transformers.AutoConfig.from_pretrained(source, trust_remote_code=False)
            auto_class, task = _head_of(config.model_type, hint)
            if load_weights:
                model = auto_class.from_pretrained(source, dtype=torch.float32, trust_remote_code=False)
            else:
                model = auto_class.from_config(config, dtype=torch.float32)
        # Loading thaws what a constructor freezes, and both sides must train the same parameters.
        for parameter in model.parameters():
            parameter.requires_grad_(parameter.is_floating_point())
    else:
        auto_class, task = _head_of(name, hint)
        config_class = configuration_auto.CONFIG_MAPPING[name]
        arguments = dict(hint.config)
        if case.size == "small":
            arguments |= small_arguments(config_class(**hint.config), hint.small)
        config = config_class(**arguments)
        model = auto_class.from_config(_naming_its_class(config, auto_class), dtype=torch.float32)
    for part in model.modules():
        for holder in (part, getattr(part, "config", None)):
            if getattr(holder, "layerdrop", None):  # It would leave whole layers untested.
                holder.layerdrop = 0.0  # type: ignore[union-attr]
    workload: Workload = task(model, case)
    if hasattr(model, "set_experts_implementation"):
        workload.use_portable_kernels = lambda: model.set_experts_implementation("eager")
    return workload
