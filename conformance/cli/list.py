"""`list`: one name a line, with a description beside it only in a terminal."""

import argparse
import functools
import sys

from conformance.cli.run import given_options
from conformance.errors import ExitCode
from conformance.execute import discovery
from conformance.execute.hosts import Hosts
from conformance.execute.run import catalogue_of
from conformance.options import RunOptions
from conformance.plan.list_files import built_in_lists, read_list
from conformance.plan.selection import select
from conformance.text import counted, log_safe, one_line


def main(arguments: argparse.Namespace) -> int:
    with Hosts() as hosts:
        if arguments.what == "lists":
            rows = {name: counted(len(read_list(name)), "model") for name in built_in_lists()}
        elif arguments.what == "devices":
            rows = {
                name: spec.load_error or "simulated; runs only when named" * spec.simulated
                for name, spec in discovery.registered(hosts, []).items()
            }
        else:
            options = RunOptions(**given_options(arguments))
            options.models = options.models or ([] if options.lists else ["*"])
            rows = {
                entry.name: entry.options.skip or ""
                for entry in select(options, functools.partial(catalogue_of, hosts))
            }
    width = max(map(len, rows))
    for name, description in rows.items():
        print(log_safe(f"{name:{width}}  {one_line(description)}".rstrip() if sys.stdout.isatty() else name))
    return ExitCode.OK
