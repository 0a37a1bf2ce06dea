"""Adds a run to a history, and rebuilds the reports there."""

import hashlib
import json
import re
from collections.abc import Iterator
from datetime import datetime, timezone
from pathlib import Path

from conformance.core.errors import BadInput
from conformance.core.files import Contents
from conformance.core.records import Result
from conformance.core.redaction import Redactor
from conformance.reports import files, page
from conformance.results import codec
from conformance.results.history.archive import History
from conformance.results.history.entries import Entry, tracks_of
from conformance.results.merge import Merged, merge
from conformance.results.stored_run import INFO, RESULTS, StoredRun


def key_of(runs: list[StoredRun]) -> str:
    """The same for a run and for its published copy."""
    digest = hashlib.sha256()
    for result in sorted((each for run in runs for each in run.stored.values()), key=lambda each: each.id):
        facts = (result.id, result.status, result.category, result.ops, result.duration_s, result.latency_ms)
        digest.update(json.dumps(facts).encode())
    digest.update(json.dumps(sorted(run.info.started for run in runs)).encode())
    stamp = re.sub(r"[^0-9T]", "", min(run.info.started for run in runs)[:19])
    return f"{stamp or 'undated'}-{digest.hexdigest()[:12]}"


def publish(merged: Merged, history: History, name: str | None) -> tuple[Entry, bool]:
    """The run's entry, and whether it is new there."""
    _claim(history)
    _require_same_kinds(merged, history)
    key = key_of(merged.runs)
    earlier = next((entry for entry in history.entries() if entry.key == key), None)
    now = datetime.now(timezone.utc).isoformat(timespec="microseconds")
    contents = {
        f"{number}/{path}": data for number, run in enumerate(merged.runs, 1) for path, data in _files(run)
    }
    entry = Entry(
        key=key,
        name=name,
        started=min(run.info.started for run in merged.runs) or now,
        published=now,
        files=list(contents),
        environment=merged.runs[0].info.environment,
        tracks=tracks_of(merged),
    )
    if earlier is None:
        history.add(entry, contents, merged.runs)
    elif name and name != earlier.name:
        earlier.name = name
        history.add(earlier, {})
    rebuild(history, earlier or entry)
    return earlier or entry, earlier is None


def _claim(history: History) -> None:
    # In this order, since another first publisher writes the marker before the reports.
    taken = [name for name in (*files.REPORTS, INFO) if history.storage.read(name) is not None]
    if not history.exists():
        if taken:
            raise BadInput(
                f"{history.url} is not a history, and holds a {taken[0]} already. "
                "Publish to a new folder, such as one inside it."
            )
        history.create()


def _require_same_kinds(merged: Merged, history: History) -> None:
    for column in (track.column for entry in history.entries() for track in entry.tracks):
        if merged.columns.get(column.label, column).simulated != column.simulated:
            raise BadInput(
                f"the column {column.label} would be both simulated and real in {history.url}. "
                "Give this run its own `run --label NAME`."
            )


def _files(run: StoredRun) -> Iterator[tuple[str, Contents]]:
    """Only what the results name, and without this environment's secrets either."""
    redactor = Redactor()
    yield INFO, map(codec.indented, [run.info])
    yield RESULTS, map(codec.line, run.stored.values())
    for name in sorted({name for result in run.stored.values() for name in _named_files(result)}):
        if path := run.file(name):
            yield Path(name).as_posix(), _copy_of(path, redactor)


def _copy_of(path: Path, redactor: Redactor) -> Iterator[bytes]:
    """It is read only when its turn comes to be written."""
    data = path.read_bytes()
    yield data if path.suffix == ".pt" else redactor.text(data.decode(errors="replace")).encode()


def _named_files(result: Result) -> list[str]:
    if not (result.log or result.repro or result.findings or result.kernels):
        return []
    scripts = list(filter(None, [result.repro, *(finding.repro for finding in result.findings)]))
    values = [f"{script.removesuffix('.py')}.pt" for script in scripts]
    trace = result.kernels.trace if result.kernels else None
    return [*filter(None, [result.log, trace]), *scripts, *values]


def rebuild(history: History, published: Entry) -> None:
    """It needs no lock: whoever writes last looks again afterwards, so the reports end with every run."""
    shown = None
    while (entries := history.entries()) and (entries, pages := history.pages()) != shown:
        latest = entries[-1]
        if shown is None and published.key != latest.key:
            earlier = [entry for entry in entries if entry.place <= published.place]
            text = page.document(_board(history, earlier), history.local, [])
            history.add_page(published, page.archived(text, published))
            pages = history.pages()
        merged = _board(history, entries)
        merged.pages = pages
        for name, contents in files.documents(merged, history.local):
            if name == page.NAME:
                history.add_page(latest, page.archived(str(contents), latest))
            history.storage.write(name, contents)
        shown = entries, pages | {latest.key: history.page_of(latest.key)}


def _board(history: History, entries: list[Entry]) -> Merged:
    merged = merge(history.board(entries))
    merged.warnings += history.warnings
    merged.history, merged.shown_run = entries, entries[-1].key
    return merged
