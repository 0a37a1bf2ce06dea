"""Makes records that have been read share what they repeat, which is two thirds of their memory."""

from array import array
from typing import Any

from conformance.core.case import Case
from conformance.core.records import Result


class Compactor:
    """Nothing changes a record once it has been read."""

    def __init__(self) -> None:
        self._known: dict[Any, Any] = {}
        self._nothing: dict[str, Any] = {}

    def case(self, case: Case) -> None:
        known = self._known
        texts = (case.label, case.device, case.test, case.precision, case.compile, case.layout, case.size)
        case.label, case.device, case.test, case.precision, case.compile, case.layout, case.size = (
            known.setdefault(texts, texts)
        )
        case.id, case.model = known.setdefault(case.id, case.id), known.setdefault(case.model, case.model)
        case.optimizer = known.setdefault(case.optimizer, case.optimizer)
        case.compile_options = case.compile_options or self._nothing

    def result(self, result: Result) -> None:
        self.case(result)
        known, none = self._known, self._known.setdefault((), [])
        result.used_ops = known.setdefault(("used", *result.used_ops), result.used_ops)
        result.ops = known.setdefault(("ops", *result.ops), result.ops)
        result.views = known.setdefault(("views", *result.views), result.views)
        result.checks = known.setdefault(
            ("checks", *[(name, each.outcome, each.reason) for name, each in result.checks.items()]),
            result.checks,
        )
        result.reached, result.reference_dtype = known.setdefault(
            both := (result.reached, result.reference_dtype), both
        )
        result.findings, result.notes = result.findings or none, result.notes or none
        result.unchecked_ops, result.ranks = result.unchecked_ops or none, result.ranks or none
        result.generated_text = result.generated_text or none
        result.fallback_ops = none if result.fallback_ops == none else result.fallback_ops
        for finding in result.findings:
            texts = (finding.category, finding.op, finding.phase, finding.signature, finding.repro)
            finding.category, finding.op, finding.phase, finding.signature, finding.repro = known.setdefault(
                texts, texts
            )
            finding.fused_with, finding.ranks = finding.fused_with or none, finding.ranks or none
            finding.other_signatures = known.setdefault(
                ("others", *finding.other_signatures), finding.other_signatures
            )
        result.samples_ms = array("d", result.samples_ms)
        if result.conditions:
            result.conditions.pace = array("d", result.conditions.pace)
