"""`report`."""

import argparse
from pathlib import Path

from conformance.core.errors import BadInput, ExitCode
from conformance.core.files import require_file, require_folder, rewrite
from conformance.reports import github
from conformance.reports.files import require_no_strangers, write_reports
from conformance.reports.readme import Readme
from conformance.reports.terminal import Terminal
from conformance.results import sources, torchbench
from conformance.results.gate import expectation_file
from conformance.results.gate.unexpected_results import judge
from conformance.results.stored_run import INFO, StoredRun


@sources.without_collections()
def main(arguments: argparse.Namespace) -> int:
    with sources.opened(with_logs=True) as opener:
        return _report(arguments, opener)


def _report(arguments: argparse.Namespace, opener: sources.Sources) -> int:
    expectations = expectation_file.read(Path(arguments.expect)) if arguments.expect else None
    readme = Readme.read(Path(arguments.readme)) if arguments.readme else None
    if arguments.readme_lists and not readme:
        raise BadInput("--readme-list chooses the rows of --readme. Add --readme FILE.")
    if arguments.test_bench:
        require_file(Path(arguments.test_bench), "--test-bench")
    runs = opener.runs(arguments.runs)
    out, in_place = _destination(arguments.out, runs, from_history=bool(opener.entries))
    merged = opener.merge(runs, whole_plans=not in_place)
    if expectations:
        merged.gate = judge(merged.results, [run.info for run in merged.runs], expectations)
    new_readme = readme and readme.with_table(merged, arguments.readme_lists or [])

    opener.keep_fetched(runs, out / "fetched")
    write_reports(merged, out)
    if new_readme:
        rewrite(Path(arguments.readme), new_readme)
    if arguments.test_bench:
        rewrite(Path(arguments.test_bench), torchbench.document(merged.results, [run.info for run in runs]))
    github.tell(merged)
    Terminal().summarise(merged, out)
    return merged.exit_code() if expectations else ExitCode.OK


def _destination(given: str | None, runs: list[StoredRun], from_history: bool) -> tuple[Path, bool]:
    """The folder, and whether it is the one run's own."""
    if not given and (len(runs) > 1 or from_history or not runs[0].path.is_dir()):
        raise BadInput(f"say where the {'merged ' * (len(runs) > 1)}reports go, with --out DIR.")
    if given and sources.is_history(given):
        raise BadInput(f"--out: {given} is not a plain folder. To add a run to a history, use `publish`.")
    out = Path(given) if given else runs[0].path
    require_folder(out)
    in_place = {run.path.resolve() for run in runs} == {out.resolve()}
    if (out / INFO).exists() and not in_place:
        raise BadInput(f"{out} is a run folder, and keeps that run's own reports. Choose another --out.")
    require_no_strangers(out)
    return out, in_place
