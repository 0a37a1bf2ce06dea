"""What a generic rule cannot infer about an architecture, from model_lists/hints/."""

import functools
from fnmatch import fnmatchcase
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict, Field

from conformance.paths import shipped


class Hint(BaseModel):
    model_config = ConfigDict(extra="forbid")

    config: dict[str, Any] = Field(default_factory=dict)
    """Constructor or configuration arguments at every size."""
    small: dict[str, Any] = Field(default_factory=dict)
    """More of them for `--size small`."""
    small_image: tuple[int, int] | None = None
    full_image: tuple[int, int] | None = None
    weight_gain: dict[str, float] = Field(default_factory=dict)
    """Factors on seeded weights, by glob of parameter names."""
    head: str | None = None
    """transformers' auto class, where the first that the type has is not the one to use."""
    checkpoint: str | None = None
    """The hub id that `--pretrained` loads."""


@functools.cache
def read(name: str) -> Any:
    text = (shipped("model_lists") / "hints" / f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def hint_for(model: str) -> Hint:
    """Every entry that matches applies, and later ones win."""
    merged: dict[str, Any] = {}
    for entry in read("models"):
        if any(fnmatchcase(model, glob) for glob in entry["models"]):
            for key in entry.keys() - {"models", "why"}:
                value = entry[key]
                merged[key] = merged.get(key, {}) | value if isinstance(value, dict) else value
    return Hint(**merged)
