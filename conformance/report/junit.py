"""junit.xml, in the shape that Jenkins, GitLab, Azure and the GitHub actions all read."""

import hashlib
import re
from collections import Counter
from pathlib import Path

from junitparser import Error, Failure, JUnitXml, Skipped, TestCase, TestSuite

from conformance.records import ERROR, MISMATCH, SKIP, Result
from conformance.report import tally
from conformance.report.merge import Merged
from conformance.text import one_line, printable

_ELEMENTS = {ERROR: Error, MISMATCH: Failure, SKIP: Skipped}
_MEASUREMENTS = (
    "size",
    "margin",
    "first_step_ms",
    "latency_ms",
    "host_ms",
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
        _count(suite, results, skipped=True)
        root.append(suite)
    _count(root, merged.results, skipped=False)  # The schema allows no `skipped` on the root.
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n'
        + re.sub(r"^<\?xml.*?>\n", "", root.tostring().decode())
        + "\n"
    )


def _count(element: JUnitXml | TestSuite, results: list[Result], skipped: bool) -> None:
    _, errors, failures, skips = tally.counts(results)
    numbers = {"tests": len(results), "failures": failures, "errors": errors} | (
        {"skipped": skips} if skipped else {}
    )
    for name, number in numbers.items():
        element._elem.set(name, str(number))
    element._elem.set("time", f"{sum(result.duration_s for result in results):.3f}")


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
    if result.status in _ELEMENTS:
        outcome = _ELEMENTS[result.status](one_line(str(result.reason), 2000), one_line(str(result.category)))
        outcome.text = printable(_explanation(result, files))
        case.append(outcome)
    values = {key: getattr(result, key) for key in _MEASUREMENTS} | {
        key: ", ".join(getattr(result, key) or ()) for key in _LISTS
    }
    lines = [f"{key}: {value}" for key, value in values.items() if value not in (None, "")] + tally.marks(
        result
    )
    case.system_out = printable("\n".join(lines).replace("[[ATTACHMENT", "[ [ATTACHMENT"))
    return case


def _explanation(result: Result, files: dict[str, str]) -> str:
    facts = {
        "category": result.category,
        "phase": result.phase,
        "operators": ", ".join(result.ops),
        **files,
        "rerun": result.rerun,
    }
    others = [f"also: {finding.reason}" for finding in result.findings if finding.reason != result.reason]
    return "\n".join(
        [str(result.reason), *others, *(f"{name}: {value}" for name, value in facts.items() if value)]
    )
