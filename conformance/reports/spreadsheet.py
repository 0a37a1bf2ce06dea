"""results.csv, in which no text becomes a formula."""

import csv
import io
import operator
from pathlib import Path

from conformance.core.axes import CHOSEN
from conformance.core.text import one_line
from conformance.results.merge import Merged

_FIRST_COLUMNS = (
    *("id", "label", "device", "simulated", "model", "test", "precision", "compile", "layout", "size"),
    *("batch_size", "seed", "weights", "status", "category", "reason", "ops", "fallback_ops", "flaky"),
    *(
        "latency_ms",
        "host_ms",
        "first_step_ms",
        "host_peak_bytes",
        "device_peak_bytes",
        "duration_s",
        "notes",
    ),
)
# Later axes and keys go last, so that a sheet that counts columns keeps working.
_LATER_COLUMNS = (
    *("input_size", "optimizer", "new_tokens", "variation_budget"),
    *("reached", "unchecked_ops", "first_token_ms", "tokens_per_second", "cards", "one_card_latency_ms"),
)
COLUMNS = tuple(dict.fromkeys((*_FIRST_COLUMNS, *_LATER_COLUMNS, *(axis.name for axis in CHOSEN))))
OPENING = "\ufeffid,label,"
"""Without the byte order mark, Excel reads the file in a local encoding."""
_FORMULA_SIGNS = "=+-@\uff1d\uff0b\uff0d\uff20"
_MOST_CHARACTERS = 2000


def inert(text: str) -> str:
    """Also after a semicolon, where a spreadsheet in many locales starts a new cell."""
    pieces = one_line(text, _MOST_CHARACTERS).split(";")
    return ";".join(
        "'" + piece if piece.lstrip(' "')[:1] in tuple(_FORMULA_SIGNS) else piece for piece in pieces
    )


def document(merged: Merged, out: Path) -> str:
    known: dict[str, str] = {}

    def cell(value: object) -> object:
        if isinstance(value, list):
            value = " ".join(value)
        if isinstance(value, str):
            return known.get(value) or known.setdefault(value, inert(value))
        return value

    file, values = io.StringIO(), operator.attrgetter(*COLUMNS)
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    writer.writerows(map(cell, values(result)) for result in merged.results)
    return OPENING[0] + file.getvalue()
