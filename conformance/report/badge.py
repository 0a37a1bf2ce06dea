"""Files for shields.io's endpoint badge, which rejects any key that it does not know."""

import hashlib
import json
import re
from pathlib import Path

from conformance.records import Result
from conformance.report import tally
from conformance.report.merge import Merged
from conformance.text import one_line

_COLOURS = (
    (1.0, "brightgreen"),
    (0.9, "green"),
    (0.75, "yellowgreen"),
    (0.5, "yellow"),
    (0.25, "orange"),
    (0, "red"),
)


def _badge(label: str, results: list[Result]) -> str:
    passed = tally.counts(results)[0]
    badge = {
        "schemaVersion": 1,
        "label": one_line(label),
        "message": f"{passed}/{len(results)} pass ({tally.pass_rate(results)})",
        "color": next(colour for least, colour in _COLOURS if passed >= least * len(results)),
    }
    return json.dumps(badge) + "\n"


def document(merged: Merged, out: Path) -> str:
    if len(merged.columns) == 1:
        return _badge(f"models on {merged.heading(*merged.columns)}", merged.results)
    simulated = any(column.simulated for column in merged.columns.values())
    return _badge("models" + " (with a simulated device)" * simulated, merged.results)


def of_each_column(merged: Merged) -> dict[str, str]:
    """By file name."""
    return {
        f"badges/{_file_stem(label)}.json": _badge(f"models on {merged.heading(label)}", results)
        for label, results in tally.by_label(merged.results).items()
    }


def _file_stem(label: str) -> str:
    stem = re.sub(r"[^a-z0-9_-]+", "-", label.lower())[:80]
    return (
        stem if stem == label else f"{stem}-{hashlib.sha256(label.encode(errors='replace')).hexdigest()[:6]}"
    )
