"""Files for shields.io's endpoint badge, which rejects any key that it does not know."""

import json
import re
from pathlib import Path

from conformance.core.files import file_stem
from conformance.core.records import Result
from conformance.core.text import one_line
from conformance.results import tally
from conformance.results.merge import Merged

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


def _title(merged: Merged, label: str) -> str:
    is_foreign = any(run.info.caveats and merged.columns[label] in run.info.columns for run in merged.runs)
    return f"models on {merged.heading(label)}" + " (by TorchBench)" * is_foreign


def document(merged: Merged, out: Path) -> str:
    if len(merged.columns) == 1:
        return _badge(_title(merged, *merged.columns), merged.results)
    simulated = any(column.simulated for column in merged.columns.values())
    return _badge("models" + " (with a simulated device)" * simulated, merged.results)


def of_each_column(merged: Merged) -> dict[str, str]:
    """By file name."""
    return {
        f"badges/{_stem(label)}.json": _badge(_title(merged, label), results)
        for label, results in merged.by_label.items()
    }


def _stem(label: str) -> str:
    return label if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,80}", label) else file_stem(label)
