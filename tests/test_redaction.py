"""No token or credential from the environment reaches a report."""

import base64
import os
from unittest import mock
from urllib.parse import quote

from hypothesis import given
from hypothesis import strategies as st

from conformance.core.finding import Finding, cause_of, with_cause
from conformance.core.redaction import redacted
from conformance.core.text import one_line
from conformance.results.stored_run import read_run
from tests.helpers import made_result, stored_run, texts

SECRET = "made/up+Value7for9tests"


@given(
    texts,
    st.text("abXY019/+=_-'\"\\ é", min_size=8, max_size=40).filter(lambda text: len(text.strip()) > 7),
    texts,
)
def test_a_secret_is_masked_however_it_is_spelt(before, secret, after):
    secret = secret.strip()
    with mock.patch.dict(os.environ, ACME_API_TOKEN=secret):
        for spelling in (secret, quote(secret), repr(secret), base64.b64encode(secret.encode()).decode()):
            assert spelling not in redacted(before + spelling + after)


def test_what_is_masked_and_what_is_not(monkeypatch):
    for name, value in {
        "AWS_SECRET_ACCESS_KEY": SECRET,
        "PIP_INDEX_URL": "https://me:open%21sesame@example.com/simple",
        "TOKENIZERS_PARALLELISM": "disabled",
        "HF_TOKEN_PATH": "/some/where",
        "USE_TOKEN": "true",
    }.items():
        monkeypatch.setenv(name, value)
    assert redacted(one_line(f"key {SECRET}", 20)) == "key [redacted]…"
    assert redacted("open!sesame at ftp://a:b@c/d?X-Amz-Signature=e&f=g") == (
        "[redacted] at ftp://[redacted]@c/d?X-Amz-Signature=[redacted]&f=g"
    )
    assert redacted("s3://key:with/slash@bucket") == "s3://[redacted]@bucket"
    innocent = "disabled /some/where true a@b s3://bucket@latest sftp://host:22/site@v1"
    assert redacted(innocent) == innocent


def test_a_run_from_elsewhere_is_cleaned_when_it_is_reported(tmp_path, command, monkeypatch):
    finding = Finding(category="unknown", reason=f"refused {SECRET}")
    finding.signature = cause_of(finding)
    details = {"category": "unknown", "reason": finding.reason, "findings": [finding], "log": "logs/a.log"}
    run = stored_run(
        tmp_path / "run",
        [
            made_result("lib/a", "fail-with-error", **details),
            made_result("lib/b", "fail-with-error", **details | {"log": "../private", "repro": "logs/link"}),
        ],
        column={"versions": {"licence": SECRET}},
        options={"ray": f"ray://{SECRET}"},
    )
    (run / "logs").mkdir()
    (run / "logs" / "a.log").write_text(f"the log has {SECRET}")
    (tmp_path / "private").write_text("made/up elsewhere")
    (run / "logs" / "link").symlink_to(tmp_path / "private")
    monkeypatch.setenv("ACME_PASSWORD", SECRET)
    said = [
        command("report", run, "--out", "out/report", "--test-bench", "out/bench.json"),
        command("publish", run, "out/site"),
        command("expect", run, "--write", "out/e.yaml"),
        command("compare", run, f"nowhere-{SECRET}"),
    ]
    assert [code for code, *_ in said] == [0, 0, 0, 2]
    everything = str(said) + "".join(path.read_text() for path in tmp_path.glob("out/**/*.*"))
    assert "made/up" not in everything
    assert "the log has [redacted]" in (tmp_path / "out/site/index.html").read_text()


def test_redacting_a_cause_keeps_its_compiler(tmp_path, monkeypatch):
    finding = with_cause(Finding(category="compile-error", reason="no hunter-two here"), "acme", False)
    details = {"compile": "acme", "fails_in_eager": False, "findings": [finding], "reason": finding.reason}
    stored_run(tmp_path, [made_result(status="fail-with-error", category="compile-error", **details)])
    monkeypatch.setenv("ACME_TOKEN", "hunter-two")
    (stored,) = read_run(tmp_path).results()[0].findings
    assert stored.signature == "compile-error: no [redacted] here, under acme"
    assert "hunter" not in repr(stored)
