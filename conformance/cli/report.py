"""`report`."""

import argparse
import gc
from pathlib import Path

from conformance.errors import BadInput, ExitCode
from conformance.report.files import write_reports
from conformance.report.merge import merge
from conformance.report.terminal import Terminal
from conformance.store import INFO, read_run, require_folder


def main(arguments: argparse.Namespace) -> int:
    gc.disable()  # Nothing here forms cycles, and scanning many results again and again takes seconds.
    try:
        return _report(arguments)
    finally:
        gc.enable()


def _report(arguments: argparse.Namespace) -> int:
    runs = [read_run(Path(run)) for run in arguments.runs]
    if not arguments.out and len(runs) > 1:
        raise BadInput("say where the merged reports go, with --out DIR.")
    out = Path(arguments.out) if arguments.out else runs[0].path
    require_folder(out)
    in_place = {run.path.resolve() for run in runs} == {out.resolve()}
    if (out / INFO).exists() and not in_place:
        raise BadInput(f"{out} is a run folder, and keeps that run's own reports. Choose another --out.")
    merged = merge(runs, whole_plans=not in_place)
    write_reports(merged, out)
    Terminal().summarise(merged, out)
    return ExitCode.OK
