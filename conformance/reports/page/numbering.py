"""Keeps the page small: each distinct value is in it once, and is referred to by its number."""

from typing import Any


class Numbering(dict[Any, int]):
    def __missing__(self, key: Any) -> int:
        self[key] = len(self)
        return self[key]
