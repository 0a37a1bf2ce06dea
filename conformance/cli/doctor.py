"""`doctor`."""

import argparse

from conformance.cli.run import given_options
from conformance.errors import ExitCode
from conformance.execute import discovery, examination, readiness
from conformance.execute.hosts import Hosts
from conformance.options import RunOptions
from conformance.report.terminal import Terminal
from conformance.text import one_line

_STYLES = {"ok": "green", "note": "yellow", "FAIL": "red", "absent": "yellow"}


def main(arguments: argparse.Namespace) -> int:
    options, terminal = RunOptions(**given_options(arguments)), Terminal()
    outcomes: list[set[str]] = []
    with Hosts() as hosts:
        devices, known_names = discovery.discover(hosts, options)
        for device in devices:
            ready = readiness.probe(hosts, device, options.timeout, known_names)
            terminal.say(f"{device.label}{' (simulated)' * device.simulated}", "bold")
            outcomes.append(set())
            for check in examination.examine(hosts, ready, options.timeout):
                outcomes[-1].add(check.outcome)
                terminal.say(
                    f"  {check.outcome:6} {check.name:16} {one_line(check.detail)}", _STYLES[check.outcome]
                )
                if check.fix:
                    terminal.say(f"  {'':23} Fix: {check.fix}")
    absent = [outcome == {"absent"} for outcome in outcomes]
    if all(absent) or (any(absent) and (options.devices or options.adapters)):
        return ExitCode.NOTHING_TESTED
    return ExitCode.CASE_FAILED if any("FAIL" in outcome for outcome in outcomes) else ExitCode.OK
