"""Logs and reproducers. The more there are, the less of each log the page holds."""

from pathlib import Path
from typing import Literal

from conformance.core.records import Result
from conformance.core.text import printable
from conformance.reports.named_files import NamedFiles
from conformance.results.merge import Merged

_ALL_LOGS, _ALL_SCRIPTS = 6_000_000, 3_000_000
_LONGEST_LOG, _SHORTEST_LOG, _LONGEST_SCRIPT = 24_000, 1_500, 60_000


class Excerpts:
    def __init__(self, merged: Merged, out: Path) -> None:
        self.merged = merged
        self.out = out
        self.reader = NamedFiles(merged)
        self.room = {"log": _ALL_LOGS, "script": _ALL_SCRIPTS, "trace": 0}
        logs = len({result.log for result in merged.results})
        self.log_limit = max(_SHORTEST_LOG, min(_LONGEST_LOG, _ALL_LOGS // max(1, logs)))
        self.files: list[tuple[str | None, str | None]] = [(None, None)]
        """The path and the text of each. The first stands for any that its run folder lacks."""
        self._numbers: dict[tuple[int, str], int] = {}

    def number(self, result: Result, name: str | None, kind: Literal["log", "script", "trace"]) -> int | None:
        if not name:
            return None
        run = self.merged.run_of(result)
        if (key := (id(run), name)) not in self._numbers:
            self._numbers[key] = len(self.files) if run.file(name) else 0
            if self._numbers[key]:
                self.files.append(
                    (self.merged.path_of(result, name, self.out), self._text(result, name, kind))
                )
        return self._numbers[key]

    def _text(self, result: Result, name: str, kind: str) -> str | None:
        text = self.reader.text(result, name) if self.room[kind] > 0 else None
        if text is None or (kind == "script" and len(text) > _LONGEST_SCRIPT):  # Half a script is no use.
            return None
        if kind == "log" and len(text) > (limit := self.log_limit):
            head, tail = text[: limit // 4], text[limit // 4 - limit :]
            text = f"{head}\n[… {len(text) - limit:,} characters left out …]\n{tail}"
        self.room[kind] -= len(text)
        return printable(text)
