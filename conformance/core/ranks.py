"""A process's place in its group, and how ranks appear in names and sentences."""

import re
from collections.abc import Sequence

from pydantic import BaseModel

LOOPBACK = "127.0.0.1"
HOST_BACKEND = "gloo"


class Rank(BaseModel):
    number: int
    size: int
    rendezvous: tuple[str, int] | None = None
    """None for a process that needs no group."""
    address: str = LOOPBACK
    """At which the others reach it."""


def of_rank(name: str, rank: int) -> str:
    """The name of a tensor of which each rank has its own."""
    return f"{name} of rank {rank}"


def without_rank(name: str) -> str:
    return re.sub(r" of rank \d+$", "", name)


def ranks_in_words(ranks: Sequence[int]) -> str:
    *others, last = ranks
    return f"ranks {', '.join(map(str, others))} and {last}" if others else f"rank {last}"
