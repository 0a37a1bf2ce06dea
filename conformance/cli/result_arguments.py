"""The commands and options that work on results."""

from typing import Any

from conformance.cli import values


def add_to_run(parser: Any) -> None:
    """The options of `run` that concern its results."""


def _report(parser: Any) -> None:
    parser.add_argument("runs", metavar="RUN", nargs="+", type=values.path, help="run folders")
    parser.add_argument(
        "--out", metavar="DIR", type=values.path, help="where the reports go (default: into the one RUN)"
    )


COMMANDS = {"report": ("write the reports of one run, or merge several", _report)}
