"""`publish`."""

import argparse

from conformance.core.errors import BadInput, ExitCode
from conformance.core.text import counted, one_line
from conformance.reports.publishing import publish
from conformance.reports.terminal import Terminal
from conformance.results import sources


@sources.without_collections()
def main(arguments: argparse.Namespace) -> int:
    if arguments.name and (
        "/" in arguments.name or "@" in arguments.name or arguments.name in ("latest", "previous")
    ):
        raise BadInput("--name cannot be `latest` or `previous`, or hold / or @. Use one such as v1.2.")
    with sources.opened(with_logs=True) as opener:
        merged = opener.merged(arguments.runs)
        if not merged.results:
            raise BadInput("the run has no case. Publish another.")
        history = opener.history(arguments.url)
        entry, is_new = publish(merged, history, arguments.name)
        count = len(history.entries())
    terminal = Terminal()
    for warning in merged.warnings + history.warnings:
        terminal.say(f"warning: {one_line(warning)}", "yellow")
    terminal.say(f"{'Published' if is_new else 'Already published'} as {history.url}@{entry.key}")
    terminal.say(f"The page, with {counted(count, 'run')}: {history.url}/index.html")
    return ExitCode.OK
