"""Faults that strike once, or where nobody looks, and errors of the suite's own."""

import pytest

from tests.helpers import QUICK, fault, model_options, switched

ONCE = {f"call-{call}": fault("errors.raises_in_calls", [call]) for call in range(1, 7)}
ONCE["twice"] = fault("errors.raises_in_calls", [4, 5])
ONCE["fault"] = fault("errors.raises_in_calls", [4], text="an illegal memory access was encountered")
ONCE["memory"] = fault("errors.raises_in_calls", [4], text="out of memory")


@pytest.fixture(scope="module")
def once(shared_workspace):
    options = shared_workspace.sims(ONCE | {"observed": fault("errors.raises_when_observed")})
    return shared_workspace.run(*options, *model_options("mlp"), "--tests", "eval", "--repro-budget", 0)


@pytest.mark.parametrize("device", ONCE)
def test_an_error_on_any_one_call_fails_its_case(once, device):
    result = once.result(device)
    assert (result.status, result.checks["steps"].outcome) == ("fail-with-error", "failed")
    # The fifth and sixth calls are timed, and the fault strikes again in every fresh worker.
    assert result.flaky == (device not in ("call-5", "call-6", "fault"))


def test_an_error_that_only_observing_causes_leaves_its_operator_unchecked(once):
    result = once.result("observed")
    assert (result.status, result.unchecked_ops) == ("pass", ["aten::gelu"])
    assert "1 operator unchecked (aten::gelu)" in once.stdout
    assert "pass (1 operator unchecked)" in once.text("coverage.md")


def test_the_step_with_dropout_on_is_judged_without_the_operator_check(workspace):
    devices = {
        "sound": "",
        "nan": fault("values.scaled_dropout", "nan"),
        "unscaled": fault("values.scaled_dropout", 0.8),
    }
    options = workspace.sims(devices | {"lazy": devices["nan"]}, {"lazy": "operator_check = False"})
    outcome = workspace.run(*options, *model_options("mixed"), "--tests", "train", "--check", "model", *QUICK)
    assert [(each.category, each.checks["live"].outcome) for each in outcome.results] == [
        (None, "passed"),
        *[("wrong-result", "failed")] * 3,
    ]


def test_an_error_of_ours_is_not_run_and_exit_code_4(workspace):
    devices = {
        "observing": fault("suite.loses", "observe.observer.calls"),
        "measuring": fault("suite.loses", "measure.timing.Observer"),
        "reading": fault("suite.loses", "checks.session._BATCH_BYTES"),
        "message": fault("suite.sends_an_unknown_event"),
        "link": fault("suite.sends_an_unknown_link_message"),
    }
    devices["found-first"] = devices["observing"] + switched("wrong:gelu")
    outcome = workspace.run(*workspace.sims(devices), *model_options("mlp"), "--tests", "eval")
    *ours, found = outcome.results
    assert outcome.code == 4
    assert [(each.category, each.reason[:16]) for each in ours] == [("not-run", "the suite failed")] * 5
    assert (found.category, found.checks["operator"].outcome) == ("wrong-result", "not-run")


def test_a_check_that_could_not_look_does_not_pass(workspace):
    devices = {
        "no-watcher": fault("suite.cannot_profile"),
        "no-counts": "",
        "nothing-seen": fault("suite.observes_nothing"),
    }
    options = workspace.sims(devices, {"no-counts": "def fallback_counts(self): raise OSError('gone')"})
    outcome = workspace.run(*options, *model_options("mlp"), "--tests", "eval", "--fail-on-fallback", *QUICK)
    assert [
        (each.category, [name for name, check in each.checks.items() if check.outcome != "passed"])
        for each in outcome.results
    ] == [("not-run", ["fallback"]), ("not-run", ["fallback"]), ("inconclusive", ["operator"])]


AROUND_A_WEDGE = (
    *model_options("cnn", "mlp", "constant_inputs", "noisy"),
    "--tests",
    "eval",
    "--timeout",
    3,
    *QUICK,
)


def test_a_wedged_card_blames_no_later_case_and_resumes(workspace):
    options = workspace.sims(
        {"card": fault("processes.gelu_wedges_its_card", cards=1)}, {"card": "runs_on_host = False"}
    )
    outcome = workspace.run(*options, *AROUND_A_WEDGE)
    assert [each.category for each in outcome.results] == [None, "timeout", "not-run", "not-run"]
    assert (outcome.code, outcome.stdout.count("stopped answering"), outcome.leftovers()) == (1, 1, [])
    assert outcome.results[1].ops == []
    still_wedged = workspace.run("--resume")
    assert "does not answer" in still_wedged.stdout
    assert [each.category for each in still_wedged.results[2:]] == ["not-run", "not-run"]
    (workspace.path / "wedged-0").unlink()
    assert [each.category for each in workspace.run("--resume").results] == [None, "timeout", None, None]


def test_a_wedged_cards_cases_go_to_another(workspace):
    body = """
        runs_on_host = False
        def activate(self): self.device = "sim"
    """
    outcome = workspace.run(
        *workspace.sims({"card": fault("processes.gelu_wedges_its_card", cards=2)}, {"card": body}),
        *AROUND_A_WEDGE,
    )
    assert [each.category for each in outcome.results] == [None, "timeout", None, None]
