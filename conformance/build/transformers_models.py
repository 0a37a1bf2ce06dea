"""transformers' architectures, by `model_type`, each under the first head that it has."""

from typing import Any

import torch
import transformers
from transformers.models.auto import configuration_auto, modeling_auto

from conformance.build import transformers_tasks as tasks
from conformance.build.checkpoints import fetching
from conformance.build.hints import Hint
from conformance.build.transformers_config import small_arguments
from conformance.build.workload import Workload
from conformance.errors import Skip
from conformance.records import Case

_HEADS = (
    ("CTC", "AutoModelForCTC", tasks.speech_ctc),
    ("SEQ_TO_SEQ_CAUSAL_LM", "AutoModelForSeq2SeqLM", tasks.text_to_text),
    ("SPEECH_SEQ_2_SEQ", "AutoModelForSpeechSeq2Seq", tasks.speech_to_text),
    ("MASKED_LM", "AutoModelForMaskedLM", tasks.masked_language),
    ("CAUSAL_LM", "AutoModelForCausalLM", tasks.causal_language),
    ("SEMANTIC_SEGMENTATION", "AutoModelForSemanticSegmentation", tasks.semantic_segmentation),
    ("IMAGE_CLASSIFICATION", "AutoModelForImageClassification", tasks.image_classification),
)


def _types_with(head: str) -> Any:
    return getattr(modeling_auto, f"MODEL_FOR_{head}_MAPPING_NAMES")


def names() -> list[str]:
    return sorted({name for head, _, _ in _HEADS for name in _types_with(head)})


def modules_to_preload(name: str) -> list[str]:
    folder = configuration_auto.model_type_to_module_name(name)
    return ["transformers.modeling_utils", f"transformers.models.{folder}.modeling_{folder}"]


def _head_of(model_type: str) -> tuple[Any, Any]:
    for head, auto_class, task in _HEADS:
        if model_type in _types_with(head):
            return getattr(transformers, auto_class), task
    raise Skip(
        "dependency", f"transformers {transformers.__version__} has no {model_type} with a supported head"
    )


def build(name: str, case: Case, hint: Hint, load_weights: bool) -> Workload:
    transformers.utils.logging.disable_progress_bar()
    if case.weights:
        source = hint.checkpoint if case.weights == "pretrained" else case.weights
        if source is None:
            raise Skip("dependency", f"no checkpoint is known for {name}: give a hub id or a folder instead")
        with fetching(source):
            config = transformers.AutoConfig.from_pretrained(source, trust_remote_code=False)
            auto_class, task = _head_of(config.model_type)
            if load_weights:
                model = auto_class.from_pretrained(source, dtype=torch.float32, trust_remote_code=False)
            else:
                model = auto_class.from_config(config, dtype=torch.float32)
    else:
        auto_class, task = _head_of(name)
        config_class = configuration_auto.CONFIG_MAPPING[name]
        arguments = dict(hint.config)
        if case.size == "small":
            arguments |= small_arguments(config_class(**hint.config)) | hint.small
        model = auto_class.from_config(config_class(**arguments), dtype=torch.float32)
    for part in model.modules():
        for holder in (part, getattr(part, "config", None)):
            if getattr(holder, "layerdrop", None):  # It would leave whole layers untested.
                holder.layerdrop = 0.0  # type: ignore[union-attr]
    workload: Workload = task(model, case)
    if hasattr(model, "set_experts_implementation"):
        workload.use_portable_kernels = lambda: model.set_experts_implementation("eager")
    return workload
