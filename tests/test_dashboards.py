"""relay.json and benchmark-v3.json."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.core.text import printable
from conformance.reports.relay import end_of, start_of
from tests.helpers import blocked, made_result, skipped, stored_run, texts

DRIVERS_TEXT = "\x1b[31m设备错误🙂\x00\udc80\n::error::x ##[error]y " * 300


@pytest.fixture
def written(tmp_path, command):
    def write(results, *options):
        run = stored_run(tmp_path / "run", results, column={"name": "Acme\x00 X1"})
        (run / "logs").mkdir()
        (run / "logs/a.log").write_text(printable(DRIVERS_TEXT) + "the last line")
        command("report", run, *options)
        return [json.loads((run / name).read_bytes()) for name in ("relay.json", "benchmark-v3.json")]

    return write


def failure(number, op="gelu"):
    reason = DRIVERS_TEXT.replace("\udc80", "")
    return replace(blocked(f"lib/m{number}", op, log="logs/a.log"), reason=reason)


@pytest.mark.parametrize("count", [3, 2000])
def test_the_limits_hold_and_the_counts_are_the_runs(written, count):
    failures = [*map(failure, range(count - 1)), failure("last", "tanh")]
    relay, records = written([*failures, made_result(latency_ms=2.5), skipped("lib/s")])
    details = relay["failed-tests-detail"]
    assert list(relay) == ["test-results", "failed-tests-detail"]
    assert relay["test-results"] == {"passed": 1, "failed": count, "skipped": 1}
    assert min(count, 200) <= len(details) <= min(count, 1000)
    assert len(json.dumps(details, indent=2)) < 120 * 1024
    assert [each["name"] for each in details[:2]] == ["dev/lib/m0/eval", "dev/lib/mlast/eval"]
    for each in details:
        assert len(each["message"].encode()) <= 1000 and len(each.get("stacktrace", "").encode()) <= 4000
        assert each["message"].startswith("missing-op: 设备错误🙂")
        assert not re.search(r"(?m)^::|##\[|[\x00\x1b\ufffd]", each["message"] + each.get("stacktrace", ""))
    assert count > 3 or details[0]["stacktrace"].endswith("the last line")
    verdicts = [each["metric"] for each in records if each["metric"]["name"] == "passed"]
    assert Counter((each["extra_info"]["status"], *each["benchmark_values"]) for each in verdicts) == {
        ("fail-with-error", 0): count,
        ("pass", 1): 1,
        ("skipped-with-reason", 0): 1,
    }


def test_news_comes_before_known_failures(written, tmp_path):
    (tmp_path / "expected.yaml").write_text("cases: {dev/lib/a/eval: {status: fail, cause: missing-op}}")
    relay, _ = written([blocked("lib/a", "gelu"), blocked("lib/b", "gelu")], "--expect", "expected.yaml")
    assert [(each["name"], each["message"]) for each in relay["failed-tests-detail"]] == [
        ("dev/lib/b/eval", "missing-op: no gelu"),
        ("dev/lib/a/eval", "known failure: missing-op: no gelu"),
    ]


def test_a_record_has_one_metric_and_maps_text_to_text(written):
    options = {"test": "ddp", "precision": "bf16", "compile": "inductor", "batch_size": 4, "simulated": True}
    _, records = written([made_result("timm/a", latency_ms=2.5, device_peak_bytes=1024, **options)])
    assert [(each["metric"]["name"], each["metric"]["benchmark_values"]) for each in records] == [
        ("passed", [1]),
        ("latency_ms", [2.5]),
        ("device_peak_bytes", [1024]),
    ]
    benchmark, model, (runner,) = (records[1][key] for key in ("benchmark", "model", "runners"))
    assert (benchmark["mode"], benchmark["dtype"]) == ("training", "bfloat16")
    assert (benchmark["extra_info"]["batch_size"], benchmark["extra_info"]["simulated"]) == ("4", "true")
    assert (model["name"], model["backend"], model["origins"]) == ("timm/a", "inductor", ["timm"])
    assert (runner["name"], runner["gpu_info"], runner["gpu_count"]) == ("dev (simulated)", "Acme\\x00 X1", 2)


@given(texts.map(printable), st.integers(3, 40))
def test_text_is_cut_between_characters(text, limit):
    start, end = start_of(text, limit), end_of(text, limit)
    assert max(len(start.encode()), len(end.encode())) <= limit
    if len(text.encode()) <= limit:
        assert start == end == text
    else:
        assert text.startswith(start.removesuffix("…")) and text.endswith(end.removeprefix("…"))
