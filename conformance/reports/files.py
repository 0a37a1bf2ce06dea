"""Writes every report of a set of runs."""

from collections.abc import Callable, Iterator
from pathlib import Path

from conformance.core.errors import BadInput
from conformance.core.files import Contents, write_whole
from conformance.reports import badge, benchmark_records, coverage, github, junit, page, relay, spreadsheet
from conformance.results.merge import Merged

REPORTS: dict[str, Callable[[Merged, Path], Contents]] = {
    "junit.xml": junit.document,
    "coverage.md": coverage.document,
    "results.csv": spreadsheet.document,
    "summary.md": github.summary,
    "badge.json": badge.document,
    "relay.json": relay.document,
    "benchmark-v3.json": benchmark_records.document,
    page.NAME: lambda merged, out: page.document(merged, out, _beside_the_page(out)),
}
# These names are common enough for a folder to hold someone else's.
_TELLTALES = {
    "results.csv": spreadsheet.OPENING,
    "summary.md": github.TITLE,
    "badge.json": '{"schemaVersion": 1, "label": "models',
    "relay.json": relay.OPENING,
    "benchmark-v3.json": benchmark_records.OPENING,
    page.NAME: '<meta name="generator" content="torch-conformance',
}


def _opening(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(1000)
    except OSError:
        return b""


def require_no_strangers(out: Path) -> None:
    for name, telltale in _TELLTALES.items():
        opening = _opening(out / name)
        if opening.strip(b"[]\n") and telltale.encode() not in opening:
            raise BadInput(f"{out / name} is not a report of ours, and would be lost. Choose another --out.")


def _beside_the_page(out: Path) -> list[str]:
    """The other reports, and the pages of ours in the folders next to them."""
    pages = (each for each in out.glob(f"*/{page.NAME}") if _TELLTALES[page.NAME].encode() in _opening(each))
    return [
        *sorted(f"{each.parent.name}/{page.NAME}" for each in pages),
        *(each for each in REPORTS if each != page.NAME),
    ]


def documents(merged: Merged, out: Path) -> Iterator[tuple[str, Contents]]:
    for name, document in REPORTS.items():
        yield name, document(merged, out)
    if len(merged.columns) > 1 or merged.history:
        yield from badge.of_each_column(merged).items()


def write_reports(merged: Merged, out: Path) -> None:
    for name, contents in documents(merged, out):
        write_whole(out / name, contents)
