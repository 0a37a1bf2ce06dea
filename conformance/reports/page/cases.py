"""The results as the page's script reads them: rows of numbers, and each distinct text once."""

import math
import os
from pathlib import Path
from typing import Any

from conformance.core.categories import ERROR, MISMATCH, PASS, SKIP
from conformance.core.records import Result
from conformance.core.redaction import Redactor
from conformance.core.text import one_line, printable
from conformance.results import tally
from conformance.results.gate.unexpected_results import Kind
from conformance.results.merge import Merged
from conformance.results.triage import findings_of

STATUSES = {
    PASS: ("pass", "✓"),
    ERROR: ("error", "✕"),
    MISMATCH: ("mismatch", "≠"),
    SKIP: ("skipped", "\u2013"),
}
_FIGURES = (
    "latency_ms",
    "host_ms",
    "first_step_ms",
    "host_peak_bytes",
    "device_peak_bytes",
    "margin",
    "duration_s",
)
_ALL_FILES = 6_000_000
_LONGEST_LOG, _SHORTEST_LOG, _LONGEST_SCRIPT = 24_000, 1_500, 60_000
_LONGEST_READ = 2**20


class _Numbering(dict[Any, int]):
    def __missing__(self, key: Any) -> int:
        self[key] = len(self)
        return self[key]


def table(merged: Merged, out: Path) -> dict[str, Any]:
    tests = sorted({result.test for result in merged.results})
    present = {(result.label, result.test) for result in merged.results}
    columns = [(label, test) for label in merged.columns for test in tests if (label, test) in present]
    column_numbers = {column: number for number, column in enumerate(columns)}
    statuses = {status: number for number, status in enumerate(STATUSES)}
    rows, texts, files = _Numbering(), _Numbering({"": 0}), _Files(merged, out)
    cases = []
    for result in merged.results:
        variant = result.id[len(result.label) + len(result.model) + len(result.test) + 2 :]
        details = _details(result, merged) | files.of(result)
        cases.append(
            [
                rows[result.model, variant],
                column_numbers[result.label, result.test],
                statuses[result.status],
                texts[result.category or ""],
                texts[merged.run_of(result).info.started],
                [_finite(getattr(result, name)) for name in _FIGURES],
                {key: texts[value] for key, value in details.items() if value},
            ]
        )
    return {
        "statuses": [[status, *STATUSES[status]] for status in STATUSES],
        "columns": [[label, test, printable(merged.heading(label))] for label, test in columns],
        "rows": list(rows),
        "texts": list(map(printable, texts)),
        "cases": cases,
    }


def _finite(number: float | None) -> float | None:
    return number if number is not None and math.isfinite(number) else None


def _details(result: Result, merged: Merged) -> dict[str, str | None]:
    item = merged.gate.items[result.id] if merged.gate else None
    findings, notes = findings_of(result), [*result.notes]
    notes += ["Timed while other cases shared the device or its cores."] * result.timing_shared
    notes += ["The device's peak is sampled."] * result.device_peak_sampled
    details = {
        "marks": ", ".join(tally.marks(result)),
        "notes": "\n".join(notes),
        "fallback": ", ".join(result.fallback_ops or ()),
        "unchecked": ", ".join(result.unchecked_ops),
        "checks": "\n".join(tally.checks(result)) or " and ".join(result.views),
        "reached": result.reached if result.failed else None,
        "reason": result.reason,
    }
    if findings:
        details |= {
            "phase": result.phase,
            "ops": ", ".join(result.ops),
            "causes": "\n".join(dict.fromkeys(one_line(finding.signature) for finding in findings)),
            "others": "\n".join(finding.reason for finding in findings if finding.reason != result.reason),
            "rerun": result.rerun,
        }
    if item and item.kind != Kind.AS_EXPECTED:
        details |= {"gate": item.kind.value, "note": item.note}
    if result.compilation:
        facts = result.compilation.model_dump(exclude_none=True).items()
        details["compilation"] = ", ".join(
            f"{key.replace('_', ' ')} {value}" for key, value in facts if value != {}
        )
    if result.ranks:
        lines = [
            f"Rank {rank}: {tally.milliseconds(each.latency_ms)} ms, "
            f"host peak {tally.mebibytes(each.host_peak_bytes)} MiB"
            + f", device peak {tally.mebibytes(each.device_peak_bytes)} MiB" * bool(each.device_peak_bytes)
            for rank, each in enumerate(result.ranks)
        ]
        details["ranks"] = "\n".join([*lines, f"One card alone: {tally.milliseconds(result.one_card_latency_ms)} ms"])
    if result.kernels:
        details["kernels"] = "\n".join(
            f"{each.time_ms:.3g} ms in {each.count} of {each.name}" for each in result.kernels.top
        )
    return details


class _Files:
    """Logs and reproducers. The more there are, the less of each log the page holds."""

    def __init__(self, merged: Merged, out: Path) -> None:
        self.merged = merged
        self.out = out
        self.redactor = Redactor()
        self.room = {"log": _ALL_FILES, "repro": _ALL_FILES // 2}
        logs = len({result.log for result in merged.results})
        self.limits = {
            "log": max(_SHORTEST_LOG, min(_LONGEST_LOG, _ALL_FILES // max(1, logs))),
            "repro": _LONGEST_SCRIPT,
        }
        self.known: dict[tuple[Path, str], dict[str, str]] = {}

    def of(self, result: Result) -> dict[str, str]:
        found: dict[str, str] = {}
        for kind, name in (("log", result.log), ("repro", result.repro)):
            if name:
                key = (self.merged.run_of(result).path, name)
                if key not in self.known:
                    self.known[key] = self._read(result, kind, name)
                found |= self.known[key]
        if result.kernels and result.kernels.trace and self.merged.run_of(result).file(result.kernels.trace):
            found["traceLink"] = self.merged.path_of(result, result.kernels.trace, self.out)
        return found

    def _read(self, result: Result, kind: str, name: str) -> dict[str, str]:
        path = self.merged.run_of(result).file(name)
        if path is None:
            return {kind: "The run folder lacks this file."}
        link = {f"{kind}Link": self.merged.path_of(result, name, self.out)}
        if self.room[kind] <= 0 or os.path.getsize(path) > _LONGEST_READ:
            return link | {kind: "This page has no room for it. Open the file."}
        text, limit = self.redactor.text(path.read_bytes().decode(errors="replace")), self.limits[kind]
        if len(text) > limit:
            head, tail = text[: limit // 4], text[limit // 4 - limit :]
            text = f"{head}\n[… {len(text) - limit:,} characters left out …]\n{tail}"
        self.room[kind] -= len(text)
        return link | {kind: text}
