"""junit.xml, in the shape that Jenkins, GitLab, Azure and the GitHub actions all read."""

import hashlib
import re
from collections import Counter
from pathlib import Path
from typing import Any

from junitparser import Error, Failure, JUnitXml, Skipped, TestCase, TestSuite

from conformance.core.categories import ERROR, MISMATCH, SKIP
from conformance.core.records import Result
from conformance.core.text import one_line, printable
from conformance.results import tally
from conformance.results.gate.unexpected_results import RED, Item, Kind
from conformance.results.merge import Merged

_ELEMENTS = {ERROR: Error, MISMATCH: Failure, SKIP: Skipped}
_MEASUREMENTS = (
    "size",
    "margin",
    "first_step_ms",
    "latency_ms",
    "host_ms",
    "first_token_ms",
    "tokens_per_second",
    "one_card_latency_ms",
    "bound",
    "host_peak_bytes",
    "device_peak_bytes",
)
_LISTS = ("views", "fallback_ops", "unchecked_ops", "notes")


def document(merged: Merged, out: Path) -> str:
    root = JUnitXml("torch-conformance")
    names = _distinct_names(merged.results)
    for label, results in tally.by_label(merged.results).items():
        suite = TestSuite(one_line(merged.heading(label)))
        _describe(suite, label, merged)
        for result in results:
            suite.append(_case(result, names[result.id], merged, out))
        _count(suite, skipped=True)
        root.append(suite)
    if merged.gate and (
        vanished := [each for each in merged.gate.by_kind().get(Kind.MISSING, ()) if not each.result]
    ):
        root.append(_suite_of_vanished(vanished))
    _count(root, skipped=False)  # The schema allows no `skipped` on the root.
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n'
        + re.sub(r"^<\?xml.*?>\n", "", root.tostring().decode())
        + "\n"
    )


def _count(element: JUnitXml | TestSuite, skipped: bool) -> None:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error"} | (
        {"skipped": "skipped"} if skipped else {}
    )
    for name, tag in tags.items():
        element._elem.set(name, str(sum(1 for _ in element._elem.iter(tag))))
    element._elem.set(
        "time", f"{sum(float(case.get('time')) for case in element._elem.iter('testcase')):.3f}"
    )


def _suite_of_vanished(items: list[Item]) -> TestSuite:
    suite = TestSuite("missing from the plan")
    for item in items:
        case = TestCase(one_line(item.name), "missing from the plan")
        case._elem.set("time", "0.000")
        case.append(_element(Error, item.detail, "not-run", item.detail))
        suite.append(case)
    _count(suite, skipped=True)
    return suite


def _describe(suite: TestSuite, label: str, merged: Merged) -> None:
    column = merged.columns[label]
    run = next((run for run in merged.runs if column in run.info.columns), merged.runs[0])
    suite.timestamp = one_line(run.info.started)[:19]
    facts = {"device": column.device, "device name": column.name, "simulated": str(column.simulated).lower()}
    for name, value in (run.info.environment | column.versions | facts).items():
        if value:
            suite.add_property(one_line(name), one_line(value))
    for warning in merged.warnings:
        suite.add_property("warning", one_line(warning))


def _distinct_names(results: list[Result]) -> dict[str, str]:
    """GitLab drops a case whose name differs from another's only in punctuation."""
    plain = {result.id: re.sub(r"[^a-z0-9]", "", result.id.lower()) for result in results}
    uses = Counter(plain.values())
    return {
        name: one_line(name)
        + (f" {hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}" if uses[key] > 1 else "")
        for name, key in plain.items()
    }


def _case(result: Result, name: str, merged: Merged, out: Path) -> TestCase:
    # Jenkins reads a dot as the end of a package's name.
    case = TestCase(name, one_line(f"{merged.heading(result.label)}/{result.model}").replace(".", "_"))
    case._elem.set("time", f"{result.duration_s:.3f}")
    files = {
        title: merged.path_of(result, stored, out)
        for title, stored in (("log", result.log), ("reproducer", result.repro))
        if stored
    }
    item = merged.gate.items[result.id] if merged.gate else None
    if result.status in _ELEMENTS:
        case.append(_outcome(result, item, _explanation(result, files)))
    values = {key: getattr(result, key) for key in _MEASUREMENTS} | {
        key: ", ".join(getattr(result, key) or ()) for key in _LISTS
    }
    lines = [f"{key}: {value}" for key, value in values.items() if value not in (None, "")]
    lines += [*(f"check {line}" for line in tally.checks(result)), *tally.marks(result)]
    if item and item.kind != Kind.AS_EXPECTED:
        lines.append(f"{item.kind.value}: {item.detail}")
    case.system_out = printable("\n".join(lines).replace("[[ATTACHMENT", "[ [ATTACHMENT"))
    return case


def _outcome(result: Result, item: Item | None, explanation: str) -> Error | Failure | Skipped:
    if item is None or not (result.failed or item.kind in RED):
        return _element(_ELEMENTS[result.status], str(result.reason), str(result.category), explanation)
    message, explanation = (
        f"{item.kind.value}: {result.reason}",
        explanation + f"\nnote: {item.note}" * bool(item.note),
    )
    if item.kind not in RED:  # As pytest writes an expected failure.
        return _element(
            Skipped, f"expected failure: {result.reason}", "pytest.xfail", f"expected failure: {explanation}"
        )
    element = _ELEMENTS[result.status] if result.failed else Error
    return _element(element, message, str(result.category), f"{item.kind.value}: {explanation}")


def _element(kind: Any, message: str, category: str, text: str) -> Error | Failure | Skipped:
    element = kind(one_line(message, 2000), one_line(category))
    element.text = printable(text)
    return element


def _explanation(result: Result, files: dict[str, str]) -> str:
    facts = {
        "category": result.category,
        "phase": result.phase,
        "reached": result.reached,
        "operators": ", ".join(result.ops),
        **files,
        "rerun": result.rerun,
    }
    others = [f"also: {finding.reason}" for finding in result.findings if finding.reason != result.reason]
    return "\n".join(
        [str(result.reason), *others, *(f"{name}: {value}" for name, value in facts.items() if value)]
    )
