"""Takes credentials out of the free text of stored records."""

from dataclasses import replace

from conformance.core.finding import Finding, lead_of, with_cause
from conformance.core.records import Result, RunInfo
from conformance.core.redaction import Redactor


def redact(result: Result, redactor: Redactor) -> None:
    """Only free text: a name that happens to equal a password must keep its id."""
    if result.reason:
        result.reason = redactor.text(result.reason)
    if result.rerun:
        result.rerun = redactor.text(result.rerun)
    if result.notes:
        result.notes = redactor.data(result.notes)
    if result.compilation:
        result.compilation.options = redactor.data(result.compilation.options)
    for name, check in result.checks.items():
        if check.reason and (reason := redactor.text(check.reason)) != check.reason:
            result.checks[name] = replace(check, reason=reason)
    for finding in result.findings:
        if (reason := redactor.text(finding.reason)) != finding.reason:
            finding.reason = reason
            if finding.quotes_its_reason:
                _quote_again(finding, result)


def _quote_again(finding: Finding, result: Result) -> None:
    """For a secret that the machine that ran the case did not know as one. Its cause may hold a piece."""
    reason = finding.reason.removeprefix(lead_of(finding, result.fails_in_eager))
    said = replace(finding, reason=reason, other_signatures=[])
    again = with_cause(said, result.compile if result.is_compiled else None, result.fails_in_eager)
    finding.signature, finding.other_signatures = again.signature, again.other_signatures


def redact_info(info: RunInfo, redactor: Redactor) -> RunInfo:
    texts = {"name", "versions", "problem"}
    columns = [each.model_copy(update=redactor.data(each.model_dump(include=texts))) for each in info.columns]
    options = info.options | {key: redactor.data(info.options[key]) for key in info.options.keys() & {"ray"}}
    for case in info.plan:
        if case.skip:
            case.skip = (case.skip[0], redactor.text(case.skip[1]))
    environment = redactor.data(info.environment)
    return replace(info, columns=columns, options=options, environment=environment)
