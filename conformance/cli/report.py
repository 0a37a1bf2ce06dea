"""`report`."""

import argparse
from pathlib import Path

from conformance.errors import BadInput, ExitCode
from conformance.report.files import write_reports
from conformance.report.merge import merge
from conformance.report.terminal import Terminal
from conformance.store import INFO, read_run, require_folder


def main(arguments: argparse.Namespace) -> int:
    merged = merge([read_run(Path(run)) for run in arguments.runs])
    if not arguments.out and len(merged.runs) > 1:
        raise BadInput("say where the merged reports go, with --out DIR.")
    out = Path(arguments.out) if arguments.out else merged.runs[0].path
    require_folder(out)
    if (out / INFO).exists() and [run.path.resolve() for run in merged.runs] != [out.resolve()]:
        raise BadInput(f"{out} is a run folder, and keeps that run's own reports. Choose another --out.")
    write_reports(merged, out)
    Terminal().summarise(merged, out)
    return ExitCode.OK
