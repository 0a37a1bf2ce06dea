"""`resume`: training that is saved, and carried on in a fresh process."""

from __future__ import annotations

from typing import TYPE_CHECKING

from conformance.core.check_names import CHECKPOINT
from conformance.scenarios.train import Train

if TYPE_CHECKING:
    from conformance.core.case import Case


class Resume(Train):
    name = "resume"
    checks = (*Train.checks, CHECKPOINT)
    builds_on = Train.name
    is_timed = False
    relative_cost = 6.0

    def obstacle(self, case: Case, compiles_inference_only: bool) -> tuple[str, str] | None:
        if case.is_compiled:
            return "listed", f"{self.name} runs without --compile"
        return super().obstacle(case, compiles_inference_only)


SCENARIO = Resume()
