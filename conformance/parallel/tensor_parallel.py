"""Tensor parallelism: a transformers model's published plan, carried out with torch's own styles."""

import functools
import re
from collections import defaultdict
from typing import Any

import torch.distributed as dist
from torch import Tensor, nn
from torch.distributed.tensor import Replicate, Shard
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module

from conformance.parallel.rank_stepper import RankStepper

_SUMS_GRADIENTS = "replicated_with_grad_allreduce"
_IN_PAIRS = {"colwise", "rowwise"}
"""Between these two, each rank works on its own heads or columns."""


def published_plan(model: nn.Module) -> dict[str, str]:
    """For each module or parameter that the plan names, its style."""
    patterns = getattr(model, "tp_plan", None) or {}
    names = (name for name, _ in (*model.named_modules(), *model.named_parameters()))
    styles = {name: patterns.get(re.sub(r"(?<=\.)\d+(?=\.|$)", "*", name)) for name in names}
    return {name: style for name, style in styles.items() if style}


def split(stepper: RankStepper) -> list[str]:
    """Gives a note for each kind of module that keeps whole activations where the plan would split them."""
    model, mesh = stepper.module, stepper.mesh()
    families: dict[str, dict[str, str]] = defaultdict(dict)
    for name, style in published_plan(model).items():
        families[name.rpartition(".")[0]][name] = style
    modules, notes = dict(model.named_modules()), []
    styles: dict[str, Any] = {}
    for parent, plan in families.items():
        paired = bool(_IN_PAIRS.intersection(plan.values()))
        obstacle = paired and _why_not_split(parent, plan, modules, mesh.size())
        if any(parent.startswith(f"{outer}.") and _is_half_a_pair(own) for outer, own in families.items()):
            obstacle = paired and "its plan pairs it with layers outside it"
        for name, style in plan.items():
            if style == _SUMS_GRADIENTS and paired and not obstacle:
                for each in modules[name].parameters():
                    each.register_post_accumulate_grad_hook(functools.partial(_sum_gradients, stepper.group))
            elif found := _style(modules.get(name), style, is_split=not obstacle):
                styles[name] = found
        if obstacle and plan.keys() & styles.keys():
            notes.append(f"{type(modules[parent]).__name__} gathers its activations, because {obstacle}")
    ties = _ties(modules, styles)
    parallelize_module(model, mesh, styles, src_data_rank=None)
    for name in styles:  # torch refuses a model that changes a local view of a DTensor in place.
        modules[name].register_forward_hook(lambda module, args, output: output.clone())
    for first, *others in ties:
        for name in others:
            modules[name].weight = modules[first].weight
    stepper.replicate_the_rest(mesh)
    return list(dict.fromkeys(notes))


def _is_half_a_pair(plan: dict[str, str]) -> bool:
    return len(_IN_PAIRS.intersection(plan.values())) == 1


def _why_not_split(parent: str, plan: dict[str, str], modules: dict[str, Any], cards: int) -> str | None:
    if others := set(plan.values()) - {*_IN_PAIRS, _SUMS_GRADIENTS}:
        return f"torch has no style that pairs with {min(others)}"
    layers: dict[str, Any] = {name: modules.get(name) for name, style in plan.items() if style in _IN_PAIRS}
    if _is_half_a_pair(plan) or any(type(each) is not nn.Linear for each in layers.values()):
        return "its plan does not pair plain linear layers"
    for name, _ in modules[parent].named_parameters(parent):
        if name.rpartition(".")[0] not in plan:
            return f"the plan leaves out {name.removeprefix(f'{parent}.')}, which may need them whole"
    head = getattr(modules[parent], "head_dim", 1)
    for name, layer in layers.items():
        width = layer.out_features if plan[name] == "colwise" else layer.in_features
        if width % (cards * head):
            units = f"{width // head} head(s)" if head > 1 else f"{width} columns"
            return f"{cards} cards do not divide the {units} of {name.rpartition('.')[2]}"
    return None


def _style(module: nn.Module | None, style: str, is_split: bool) -> Any:
    """None for what stays replicated."""
    if type(module) not in (nn.Linear, nn.Embedding):
        return None
    inner = Shard(-1) if is_split and style in _IN_PAIRS and type(module) is nn.Linear else Replicate()
    if "colwise" in style:
        return ColwiseParallel(output_layouts=inner)
    return RowwiseParallel(input_layouts=inner) if "rowwise" in style else None


def _ties(modules: dict[str, Any], styles: dict[str, Any]) -> list[list[str]]:
    """Modules that share a weight. Those that would cut it differently lose their styles."""
    holders = defaultdict(list)
    for name, module in modules.items():
        if isinstance(weight := getattr(module, "weight", None), nn.Parameter):
            holders[id(weight)].append(name)
    ties = []
    for names in (each for each in holders.values() if len(each) > 1):
        cuts = {
            isinstance(styles[name], ColwiseParallel) == isinstance(modules[name], nn.Linear)
            if name in styles
            else None
            for name in names
        }
        if len(cuts) == 1 and None not in cuts:
            ties.append(names)
        else:
            for name in names:
                styles.pop(name, None)
    return ties


def _sum_gradients(group: Any, parameter: Tensor) -> None:
    dist.all_reduce(parameter.grad, group=group)
