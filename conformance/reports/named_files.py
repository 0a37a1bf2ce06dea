"""The text of the logs and reproducers that results name."""

from conformance.core.records import Result
from conformance.core.redaction import Redactor
from conformance.results.merge import Merged

_LONGEST_READ = 2**20


class NamedFiles:
    def __init__(self, merged: Merged) -> None:
        self.merged = merged
        self.redactor = Redactor()

    def text(self, result: Result, name: str) -> str | None:
        """None for a file that is absent, or larger than any that a run writes."""
        path = self.merged.run_of(result).file(name)
        if path is None or path.stat().st_size > _LONGEST_READ:
            return None
        return self.redactor.text(path.read_bytes().decode(errors="replace"))
