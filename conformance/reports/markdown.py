"""Writes GitHub's markdown, in which text from users, models and drivers stays text."""

import functools
import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from urllib.parse import quote

from conformance.core.text import one_line

_MOST_CHARACTERS = 2000
# An underscore inside a word is inert. GitHub also acts on $math$, :emoji:, @names and bare addresses.
_ACTIVE = re.compile(
    r"[\\`*\[\]<>&|~$@#]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|:(?=//|[\w+-]+:(?!:))|(?<=www)\."
)


@functools.lru_cache(maxsize=2**14, typed=True)
def text(value: Hashable) -> str:
    return _ACTIVE.sub(lambda match: f"\\{match[0]}", one_line(str(value), _MOST_CHARACTERS))


def code(value: str) -> str:
    """For a table cell."""
    value = one_line(value, _MOST_CHARACTERS)
    fence = "`" * (1 + max(map(len, re.findall("`+", value)), default=0))
    padding = " " * ("`" in value)
    return f"{fence}{padding}{value}{padding}{fence}".replace("|", "\\|") if value else ""


def link(title: str, path: str) -> str:
    return f"[{title}]({quote(path, errors='replace')})"


def table(header: Sequence[str], rows: Iterable[Sequence[object]], numbers: Sequence[int] = ()) -> str:
    """Cells are markdown already. `numbers` are the columns to align right."""
    rule = ["--:" if position in numbers else "---" for position in range(len(header))]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, rule, *rows))


def folded(summary: str, body: str) -> str:
    """`summary` is the suite's own wording."""
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def first_rows(header: Sequence[str], rows: Sequence[Sequence[str]], most: int, width: int) -> str:
    """A table of plain text, which says how many rows it leaves out."""
    shown = table(header, ([text(one_line(cell, width)) for cell in row] for row in rows[:most]))
    return shown + f"\n\nAnd {len(rows) - most:,} more." * (len(rows) > most)


def within(limit: int, parts: Callable[[int], list[str]]) -> str:
    """The document with as many rows in each table as `limit` bytes allow. Empty if none fits."""
    for rows in (2000, 500, 200, 100, 50, 20, 10, 3, 1, 0):
        document = "\n\n".join(parts(rows)) + "\n"
        if len(document.encode()) <= limit:
            return document
    return ""
