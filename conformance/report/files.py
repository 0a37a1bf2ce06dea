"""Writes every report of a set of runs."""

from pathlib import Path

from conformance.report import coverage, junit
from conformance.report.merge import Merged
from conformance.store import write_whole

REPORTS = {"junit.xml": junit.document, "coverage.md": coverage.document}


def write_reports(merged: Merged, out: Path) -> None:
    for name, document in REPORTS.items():
        write_whole(out / name, document(merged, out))
