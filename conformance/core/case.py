"""One model, one test and one value on each axis, on one device."""

import json
from typing import Any

from pydantic import BaseModel, model_validator

from conformance.core.axes import AXES, Axes

EAGER = Axes.compile


class _Subject(BaseModel):
    id: str = ""
    label: str
    device: str
    model: str
    test: str


class Case(Axes, _Subject):
    factory: str | None = None
    """`file.py:function` or `package.module:function`, for a user's own model."""
    remote_code: bool = False
    """Whether the code that comes with a checkpoint may run."""

    @model_validator(mode="after")
    def _name_it(self) -> "Case":
        variant = self.variant
        name = f"{self.label}/{self.model}/{self.test}" + (f"[{variant}]" if variant else "")
        if not self.id:
            self.id = name
        elif self.id != name:
            raise ValueError(f"the id {self.id} is not that of its case")
        return self

    @property
    def variant(self) -> str:
        """Only what differs from the defaults, so that a new axis leaves old ids alone."""
        values = ((name, getattr(self, name), axis.default) for name, axis in AXES.items())
        return ",".join(f"{name}={_spelt(value)}" for name, value, default in values if value != default)

    @property
    def id_suffix(self) -> str:
        """The variant in its brackets, which is quicker to read from the id than to spell again."""
        return self.id[len(self.label) + len(self.model) + len(self.test) + len("//") :]

    @property
    def is_compiled(self) -> bool:
        return self.compile != EAGER

    @property
    def may_be_large(self) -> bool:
        return self.size != "small" or bool(self.weights)


def _spelt(value: Any) -> Any:
    return json.dumps(value, sort_keys=True, separators=(",", ":")) if isinstance(value, dict) else value


class PlannedCase(Case):
    timeout: float | None = None
    skip: tuple[str, str] | None = None
    """The category and reason of a skip that is known when planning."""
    shard: int | None = None
