"""Imports that a case would make on the way, made once in the host instead."""

import contextlib
import importlib
from typing import Any

# An optimizer and a dispatch mode each import the compiler stack on first use.
_LAZY_IMPORTS = (
    "torch._dynamo",
    "torch.autograd.profiler_legacy",
    "torch.profiler._cupti_monitor",
    "numpy.random",
)


def preload_for(request: dict[str, Any]) -> None:
    from conformance.build import catalogue

    for module in _LAZY_IMPORTS:
        with contextlib.suppress(ImportError):
            importlib.import_module(module)
    catalogue.preload(request["case"]["model"])
