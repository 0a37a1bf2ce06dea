"""One file a test. A file that defines `SCENARIO` is found without being listed anywhere."""

import functools
import importlib
import pkgutil

from conformance.core.case import Case
from conformance.steps.scenario import Scenario as Scenario


@functools.cache
def scenarios() -> dict[str, Scenario]:
    modules = (importlib.import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__))
    return {module.SCENARIO.name: module.SCENARIO for module in modules}


def cards_for(case: Case) -> int:
    return scenarios()[case.test].cards(case)
