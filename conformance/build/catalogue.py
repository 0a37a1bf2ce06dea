"""The way in: a case's model name to its library's builder."""

import contextlib
import importlib
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import torch

from conformance.build import checkpoints, factories
from conformance.build.hints import hint_for
from conformance.build.workload import Workload
from conformance.errors import Skip
from conformance.plan.selection import LIBRARIES
from conformance.records import Case


def _builders(library: str) -> Any:
    try:
        return importlib.import_module(f"conformance.build.{library}_models")
    except ModuleNotFoundError as error:
        if error.name in LIBRARIES:
            raise Skip("dependency", f"the Python package {error.name} is not installed") from error
        raise


def names(library: str) -> list[str]:
    return [f"{library}/{name}" for name in _builders(library).names()]


def preload(model: str) -> None:
    """Imports what building the model would. It runs no operator, so forking stays safe."""
    library, _, name = model.partition("/")
    hint_for(model)
    if library in LIBRARIES:
        for module in _builders(library).modules_to_preload(name):
            importlib.import_module(module)


def build(case: Case, initialise: bool = True) -> Workload:
    """Without `initialise` the weights are arbitrary, and the caller loads them."""
    if case.factory:
        torch.manual_seed(case.seed)
        return factories.build(case)
    library, _, name = case.model.partition("/")
    if library not in LIBRARIES or (case.weights and Path(case.model).is_dir()):
        case = case.model_copy(update={"weights": case.model})
        library = checkpoints.library_of(case.model)
    torch.manual_seed(case.seed)
    with contextlib.nullcontext() if initialise else _without_random_fills():
        workload: Workload = _builders(library).build(name, case, hint_for(case.model), initialise)
    return workload


def parameter_count(case: Case) -> int | None:
    """Counted without allocating. None for a model that cannot be built that way."""
    try:
        with torch.device("meta"):
            module = build(case, initialise=False).module
    except Exception:
        return None
    return sum(math.prod(parameter.shape) for parameter in module.parameters())


@contextlib.contextmanager
def _without_random_fills() -> Iterator[None]:
    def unchanged(tensor: torch.Tensor, *args: Any, **kwargs: Any) -> torch.Tensor:
        return tensor

    fills: dict[str, Any] = dict.fromkeys(("normal_", "uniform_", "erfinv_"), unchanged)
    with (
        mock.patch.multiple(torch.Tensor, **fills),
        mock.patch.object(torch.nn.init, "trunc_normal_", unchanged),
    ):
        yield
