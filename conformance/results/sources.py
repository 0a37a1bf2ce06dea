"""Opens whatever names a run: a run folder, a folder of shards, a test_bench file or a history."""

import contextlib
import gc
import glob
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from conformance.core.errors import BadInput
from conformance.core.files import writing
from conformance.results import torchbench
from conformance.results.history.archive import MARKER, History
from conformance.results.history.entries import Entry
from conformance.results.merge import Merged, merge
from conformance.results.stored_run import INFO, RESULTS, StoredRun, read_run


class Sources:
    def __init__(self, scratch: Path, with_logs: bool) -> None:
        self.scratch = scratch
        self.with_logs = with_logs
        self.entries: list[Entry] = []
        """The published runs that led up to what was opened."""
        self._pages: dict[str, Path] = {}
        self._warnings: list[str] = []

    def history(self, url: str) -> History:
        return History(url, self.scratch / hashlib.sha256(url.encode(errors="replace")).hexdigest()[:8])

    def keep_fetched(self, runs: list[StoredRun], folder: Path) -> None:
        """Moves the runs that came from an object store to where reports can link to their logs."""
        for run in runs:
            if run.path.is_relative_to(self.scratch):
                kept = folder / run.path.relative_to(self.scratch)
                with writing(kept):
                    shutil.copytree(run.path, kept, dirs_exist_ok=True)
                run.path = kept

    def merged(self, names: Iterable[str], whole_plans: bool = True) -> Merged:
        return self.merge(self.runs(names), whole_plans)

    def merge(self, runs: list[StoredRun], whole_plans: bool = True) -> Merged:
        merged = merge(runs, whole_plans)
        merged.history, merged.warnings = self.entries, merged.warnings + self._warnings
        merged.pages = self._pages
        return merged

    def runs(self, names: Iterable[str]) -> list[StoredRun]:
        return [run for name in names for run in (self._published(name) or local_runs(name))]

    def _published(self, name: str) -> list[StoredRun] | None:
        url, which = split_address(name)
        if not is_history(url):
            return None
        history = self.history(url)
        entries = history.entries() if history.exists() else []
        if not entries:
            raise BadInput(f"no run is published at {url}. Check the address, or `publish` one there.")
        self._warnings += history.warnings
        self._pages |= history.pages() if history.storage.folder else {}
        if which is None:
            self.entries += entries
            return history.board(entries, self.with_logs)
        entry = history.named(which)
        self.entries += entries[: entries.index(entry) + 1]
        return history.runs_of(entry, self.with_logs)


@contextlib.contextmanager
def opened(with_logs: bool = False) -> Iterator[Sources]:
    with tempfile.TemporaryDirectory(prefix="torch-conformance-") as scratch:
        yield Sources(Path(scratch), with_logs)


@contextlib.contextmanager
def without_collections() -> Iterator[None]:
    """Results form no cycles, and scanning many of them again and again takes seconds."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def is_history(url: str) -> bool:
    return "://" in url or os.path.isfile(os.path.join(url, MARKER))


def split_address(name: str) -> tuple[str, str | None]:
    """`URL@NAME` is one run of a history."""
    url, at, which = name.rpartition("@")
    is_one_run = at and "/" not in which and not os.path.exists(name) and is_history(url)
    return (url, which) if is_one_run else (name, None)


def local_runs(name: str) -> list[StoredRun]:
    path = Path(name)
    if os.path.isfile(path) and path.name not in (INFO, RESULTS):
        return [torchbench.read(path)]
    if not os.path.exists(path) and (matched := sorted(glob.glob(name))):
        return [run for each in matched if os.path.exists(each) for run in local_runs(each)]
    if os.path.isdir(path) and not os.path.exists(path / INFO):
        inside = [read_run(each.parent) for each in sorted(path.glob(f"*/{INFO}"))]
        if inside and all(run.info.shard for run in inside):
            return inside
    return [read_run(path)]
