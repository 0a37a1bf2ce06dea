"""One or more runs as one set of results."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from conformance.errors import BadInput
from conformance.records import Column, Result
from conformance.report import shards
from conformance.store import RESULTS, StoredRun
from conformance.text import counted


@dataclass
class Merged:
    runs: list[StoredRun]
    results: list[Result]
    columns: dict[str, Column]
    warnings: list[str]
    _folders: dict[str, Path] = field(repr=False)

    def path_of(self, result: Result, stored: str, seen_from: Path) -> str:
        """A log or a reproducer, which a result names relative to its own run folder."""
        return Path(os.path.relpath(self._folders[result.id] / stored, seen_from)).as_posix()

    def heading(self, label: str) -> str:
        column = self.columns.get(label)
        return f"{label} (simulated)" if column and column.simulated else label


def merge(runs: list[StoredRun], whole_plans: bool = True) -> Merged:
    """With `whole_plans`, the cases of shards that are absent count as not run."""
    gaps, warnings = shards.reconcile(runs) if whole_plans else ([], [])
    runs = list({run.path.resolve(): run for run in runs}.values())
    results: dict[str, Result] = {}
    folders: dict[str, Path] = {}
    columns: dict[str, Column] = {}
    for run in runs:
        for column in run.info.columns:
            _add_column(columns, column, run)
        for result in run.results():
            earlier = results.get(result.id)
            if earlier is None or earlier.category == "not-run":
                results[result.id], folders[result.id] = result, run.path
            elif result.category != "not-run" and result != earlier:
                raise BadInput(
                    f"{folders[result.id]} and {run.path} have different results for {result.id}. "
                    "Leave one out, or give each run its own column with `run --label NAME`."
                )
    for run, cases in gaps:
        for case in cases:
            results.setdefault(
                case.id, run.not_run(case, f"its shard, number {case.shard}, is missing from the report")
            )
    for result in results.values():
        if result.label not in columns:
            columns[result.label] = Column(
                label=result.label, device=result.device, simulated=result.simulated
            )
    warnings += [
        f"{run.path.name}/{RESULTS} has {counted(len(run.damaged_lines), 'damaged line')}, the first at line "
        f"{run.damaged_lines[0]}. A case whose result is lost counts as not run."
        for run in runs
        if run.damaged_lines
    ]
    return Merged(runs, list(results.values()), columns, warnings, folders)


def _add_column(columns: dict[str, Column], column: Column, run: StoredRun) -> None:
    earlier = columns.setdefault(column.label, column)
    if earlier.simulated != column.simulated:
        raise BadInput(
            f"{run.path}: the column {column.label} is simulated in one run and real in another. "
            "Give each its own `run --label NAME`."
        )
    if earlier.problem and not column.problem:
        columns[column.label] = column
