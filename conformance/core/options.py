"""What the user asked a run to do."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field, create_model

from conformance.core.axes import CHOSEN, Axis

if TYPE_CHECKING:
    _AxisOptions = BaseModel
else:
    _AxisOptions = create_model(
        "_AxisOptions",
        **{
            axis.option: (list[axis.kind], [axis.default]) if axis.plural else (axis.kind, axis.default)
            for axis in CHOSEN
        },
    )


class RunOptions(_AxisOptions):
    devices: list[str] = Field(default_factory=list)
    imports: list[str] = Field(default_factory=list)
    adapters: list[str] = Field(default_factory=list)
    labels: list[str] = Field(default_factory=list)
    lists: list[str] = Field(default_factory=list)
    models: list[str] = Field(default_factory=list)
    exclude: list[str] = Field(default_factory=list)
    tests: list[str] = ["eval", "train"]
    compile_options: dict[str, Any] = Field(default_factory=dict)
    operators: list[str] = Field(default_factory=list)
    """For `ops`, in place of models: the names of its cases."""
    pretrained: bool = False
    trust_remote_code: bool = False
    profile: bool = False
    check: str = "both"
    fail_on_fallback: bool = False
    shard: tuple[int, int] | None = None

    timeout: float = 300.0
    jobs: int | None = None
    ray: str | None = None
    threads: int | None = None
    repro_budget: float = 10.0
    timing_budget: float = 0.5
    expect: str | None = None

    def tests_of(self, listed: Sequence[str] | None) -> list[str]:
        """A list narrows the command line's tests, and stands in for the default ones."""
        asked = self.tests if "tests" in self.model_fields_set else [*self.tests, *(listed or ())]
        return [test for test in dict.fromkeys(asked) if test in (listed or asked)]

    def values_on(self, axis: Axis, listed: Sequence[Any] = ()) -> list[Any]:
        """The command line's, else those that a list gives, else the default."""
        value = getattr(self, axis.option)
        own = value if axis.plural else [value]
        return list(dict.fromkeys(own if axis.option in self.model_fields_set else listed or own))


FREE_ON_RESUME = ("timeout", "jobs", "ray", "threads", "repro_budget", "timing_budget", "expect")
"""These change how cases are run, not which."""
