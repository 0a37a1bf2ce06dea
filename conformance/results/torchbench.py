"""The JSON of TorchBench's `test_bench`, in and out."""

import ast
import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from conformance.core.axes import CHOSEN
from conformance.core.case import CASE_DEFAULTS, Case, PlannedCase
from conformance.core.categories import ERROR, MISMATCH, PASS, SKIP, Status
from conformance.core.classify import classify
from conformance.core.errors import BadInput
from conformance.core.finding import Finding, with_cause
from conformance.core.records import Column, Result, RunInfo
from conformance.core.redaction import Redactor
from conformance.core.text import one_line
from conformance.lists.aliases import aliases
from conformance.results import codec
from conformance.results.stored_run import StoredRun

SOURCE = "TorchBench test_bench"
_KEY = re.compile(
    r"model=(.{1,500}?), test=(\w+), device=(.{1,200}?), bs=(None|\d{1,9}), extra_args=(\[.*\]), metric=(\w+)"
)
_GIGABYTE = 10**9
_OURS = "torch-conformance"
_LIBRARY = "torchbench/"
_ONLY_RAN = "it ran, unchecked"
_FLAGS = {
    "--precision": "precision",
    "--torchdynamo": "compile",
    "--size": "size",
    "--seed": "seed",
    "--weights": "weights",
    "--input-size": "input_size",
}
# TorchBench has its own words for these two. Any other axis goes by its flag.
_FLAGS |= {axis.flag: axis.name for axis in CHOSEN if axis.name not in ("layout", "batch_size")}
_TORCHBENCH_DEFAULTS: dict[str, Any] = {"size": "full"}
_WORDS: dict[str, tuple[Status, str, str]] = {
    "skip": (SKIP, "listed", "TorchBench skipped it"),
    "skip_by_dryrun": (SKIP, "listed", "TorchBench skipped it in a dry run"),
    "pass_due_to_skip": (SKIP, "inconclusive", "TorchBench skipped its accuracy check"),
    "not_implemented": (
        ERROR,
        "unknown",
        "not_implemented: TorchBench says this both of a missing operator and of a test that the model lacks",
    ),
    "fail_accuracy": (MISMATCH, "wrong-result", "fail_accuracy: the results differ"),
    "eager_two_runs_differ": (
        MISMATCH,
        "wrong-result",
        "eager_two_runs_differ: two runs on the device differ",
    ),
    "OOM": (ERROR, "out-of-memory", "OOM"),
}
_PASS_CAVEAT = (
    "TorchBench's accuracy pass means only that two runs on the same device matched, "
    "and a latency only that the model ran. Neither shows that the results are right."
)
_MEMORY_CAVEAT = "TorchBench's cpu_peak_mem is wrong on any device but cuda, so it is left out there."


def read(path: Path) -> StoredRun:
    environ, metrics = _load(path)
    ours = _OURS in environ
    by_case: dict[str, dict[str, Any]] = defaultdict(dict)
    cases = {}
    for key, value in metrics.items():
        case, metric = _parse_key(key, path)
        cases[case.id], by_case[case.id][metric] = case, value
    simulated = environ.pop("simulated", None)
    results = {name: _result(cases[name], values, ours) for name, values in by_case.items()}
    for result in results.values():
        result.simulated = isinstance(simulated, list) and result.label in simulated
    names = {"pytorch_version": "torch", "pytorch_git_version": "torch commit"}
    versions = {
        names.get(key, key): str(value) for key, value in environ.items() if value and key != "device"
    }
    columns = {
        each.label: Column(
            label=each.label,
            device=each.device,
            simulated=each.simulated,
            name=str(environ.get("device") or "") or None,
        )
        for each in results.values()
    }
    info = RunInfo(
        started="",
        environment=versions | {"source": SOURCE},
        options={},
        columns=list(columns.values()),
        plan=list(cases.values()),
    )
    if not ours:
        off_cuda = any("cpu_peak_mem" in by_case[name] and not _is_cuda(cases[name]) for name in cases)
        info.caveats = [_PASS_CAVEAT, *[_MEMORY_CAVEAT] * off_cuda]
    return StoredRun(path, info, results)


def _load(path: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    advice = "Name a run folder, or a JSON file that TorchBench's test_bench wrote."
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path} is not JSON ({one_line(str(error), 100)}). {advice}") from error
    metrics = data.get("metrics") if isinstance(data, dict) else None
    if not metrics or not isinstance(metrics, dict):
        raise BadInput(f"{path} has no `metrics`. {advice}")
    environ, redactor = data.get("environ"), Redactor()
    return redactor.data(environ) if isinstance(environ, dict) else {}, redactor.data(metrics)


def _parse_key(key: str, path: Path) -> tuple[PlannedCase, str]:
    try:
        if not (parts := _KEY.fullmatch(key)):
            raise ValueError
        model, test, device, batch, extra, metric = parts.groups()
        model = model if re.search("[/:]", model) else _LIBRARY + model
        options = _options(
            [str(each) for each in ast.literal_eval(extra)], None if batch == "None" else int(batch)
        )
        case = codec.checked(
            {"label": device, "device": device, "model": model, "test": test} | options, PlannedCase
        )
    except (*codec.DAMAGE, TypeError, SyntaxError, MemoryError) as error:
        raise BadInput(
            f"{path}: the metric {one_line(key, 200)!r} is not one of test_bench's, which read "
            "`model=M, test=T, device=D, bs=N, extra_args=[], metric=NAME`. Correct or remove it."
        ) from error
    return case, metric


def _options(extra_args: list[str], batch_size: int | None) -> dict[str, Any]:
    options: dict[str, Any] = _TORCHBENCH_DEFAULTS | {"batch_size": batch_size}
    words, others = [word for word in extra_args if word != "--accuracy"], []
    while words:
        word = words.pop(0)
        flag, equals, value = word.partition("=")
        if flag in _FLAGS and (equals or words):
            options[_FLAGS[flag]] = value if equals else words.pop(0)
        elif flag == "--compile-options" and words:
            options["compile_options"] = json.loads(words.pop(0))
        elif flag == "--channels-last":
            options["layout"] = "channels_last"
        else:
            others.append(word)
    return options | ({"compile_options": {"extra_args": others}} if others else {})


def _is_cuda(case: Case) -> bool:
    return case.device.partition(":")[0] == "cuda"


def _number(value: Any) -> float | None:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return float(value) if is_number and 0 < value < 1e15 else None


def _result(case: Case, metrics: dict[str, Any], ours: bool) -> Result:
    told = [metrics[name] for name in ("accuracy", "latencies") if name in metrics] or [*metrics.values()]
    if problems := [str(each) for each in told if each != "pass" and _number(each) is None]:
        return _failure(case, problems[0])
    host, device = (_number(metrics.get(name)) for name in ("cpu_peak_mem", "gpu_peak_mem"))
    return Result.of(
        case,
        PASS,
        notes=[] if ours else ["two runs matched" if "accuracy" in metrics else _ONLY_RAN],
        latency_ms=_number(metrics.get("latencies")),
        host_peak_bytes=round(host * _GIGABYTE) if host and (ours or _is_cuda(case)) else None,
        device_peak_bytes=round(device * _GIGABYTE) if device else None,
    )


def _failure(case: Case, text: str) -> Result:
    if text in _WORDS:
        status, category, reason = _WORDS[text]
        return Result.of(case, status, category=category, reason=reason)
    category, op = classify(text)
    if text.startswith("Subprocess terminates"):
        category = "crash"
    finding = Finding(
        category=category, reason=one_line(text) or "no reason given", op=op if op and "::" in op else None
    )
    finding = with_cause(finding)
    ops = [finding.op] if finding.op else []
    return Result.of(case, ERROR, category=category, reason=finding.reason, ops=ops, findings=[finding])


def counterparts(models: list[str]) -> dict[str, str]:
    """For each of TorchBench's models among these, the one of ours that has its name or alias."""
    theirs = [model for model in models if model.startswith(_LIBRARY)]
    ours = [model for model in reversed(models) if theirs and not model.startswith(_LIBRARY)]
    names = [*((model, model) for model in ours), *((aliases().get(model, ""), model) for model in ours)]
    known = {name.rpartition("/")[2].lower(): model for name, model in names}
    return {model: known.get(model.removeprefix(_LIBRARY).lower(), model) for model in theirs}


def document(results: list[Result], runs: list[RunInfo]) -> str:
    metrics: dict[str, Any] = {}
    for result in results:
        extra = _extra_args(result)
        start = (
            f"model={result.model.removeprefix(_LIBRARY)}, test={result.test}, "
            f"device={result.label}, bs={result.batch_size}, extra_args="
        )
        words = {PASS: "pass", SKIP: "skip", MISMATCH: "fail_accuracy"}
        word = words.get(result.status) or result.reason or "failed"
        # A result that came from TorchBench unchecked must not go back as an accuracy pass.
        if result.notes != [_ONLY_RAN]:
            metrics[f"{start}{[*extra, '--accuracy']}, metric=accuracy"] = word
        measured = {
            "latencies": result.latency_ms,
            "cpu_peak_mem": result.host_peak_bytes and result.host_peak_bytes / _GIGABYTE,
            "gpu_peak_mem": result.device_peak_bytes and result.device_peak_bytes / _GIGABYTE,
        }
        for name, value in measured.items() if result.latency_ms or result.status != PASS else ():
            metrics[f"{start}{extra}, metric={name}"] = (value or "failed") if result.status == PASS else word
    return json.dumps(
        {"name": "test_bench", "environ": _environ(results, runs), "metrics": metrics}, indent=4
    )


def _extra_args(case: Case) -> list[str]:
    words = []
    for flag, key in _FLAGS.items():
        if (value := getattr(case, key)) != _TORCHBENCH_DEFAULTS.get(key, CASE_DEFAULTS[key]):
            words += [flag, str(value)]
    words += ["--channels-last"] if case.layout == "channels_last" else []
    if list(case.compile_options) == ["extra_args"]:
        return [*words, *case.compile_options["extra_args"]]
    return words + ["--compile-options", json.dumps(case.compile_options)] * bool(case.compile_options)


def _environ(results: list[Result], runs: list[RunInfo]) -> dict[str, Any]:
    first = runs[0].environment
    environ: dict[str, Any] = {
        "pytorch_git_version": first.get("torch commit", ""),
        "pytorch_version": first.get("torch", ""),
    }
    if not any(run.caveats for run in runs):
        environ[_OURS] = first.get(_OURS, "")
    if simulated := sorted({result.label for result in results if result.simulated}):
        environ["simulated"] = simulated
    return environ
