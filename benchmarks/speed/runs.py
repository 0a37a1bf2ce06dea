"""The speed of `run` on the CPU at one thread, and how far its timings can be trusted."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed.bench import Bench, Row
from conformance.core.options import RunOptions
from conformance.measure.timing import USUAL_SAMPLES
from conformance.results.stored_run import read_run

HERE = Path(__file__).parent
MODELS = ("resnet18", "mobilenet_v2", "shufflenet_v2_x1_0", "alexnet")
TESTS = ("eval", "train")
_FULL = ("--size", "full", "--batch-size", 2)
_FOUR = ("--models", ",".join(f"torchvision/{model}" for model in MODELS), *_FULL)
_CHECKPOINT, _NEW_TOKENS = "distilbert/distilgpt2", 16
_TURNS = 3
_CHECKED_STEPS = 5
"""Two judged ones, a live one, an observed one, and the one after timing."""
_WITH_DROPOUT = ("torchvision/mobilenet_v2", "torchvision/alexnet")
"""Training them takes a second observed step."""


def _plain(model: str, test: str, mode: str) -> tuple[float, dict[str, float]]:
    start = time.perf_counter()
    printed = subprocess.run(
        [sys.executable, HERE / "plain_step.py", model, test, mode], capture_output=True, check=True
    )
    return time.perf_counter() - start, json.loads(printed.stdout)


def models(bench: Bench) -> Iterator[Row]:
    for cache in ("cold", "warm"):
        times = []
        for version, is_earlier in bench.versions():
            if cache == "cold":
                bench.forget_references(is_earlier)
            times.append(bench.run("models", *_FOUR, is_earlier=is_earlier).seconds)
            yield f"four models, {cache} cache, {version}: {times[-1]:.1f} s", None
        if bench.against:
            ratio = times[0] / times[1]
            yield f"four models, {cache} cache: {ratio:.2f} times as fast as {bench.against}", ratio >= 1.7


def layers(bench: Bench) -> Iterator[Row]:
    """The case's own time is compared, since start-up would flatter the ratio."""
    bench.forget_references()
    results = []
    for depth in (100, 1000):
        bench.run("layers", "--models", f"{HERE / 'trivial.py'}:stack_of_{depth}", "--tests", "train")
        results += read_run(bench.out / "layers").results()
    few, many = results
    ratio = many.duration_s / few.duration_s
    yield (
        f"ten times the layers: {many.duration_s:.1f} s against {few.duration_s:.1f} s, {ratio:.1f} times",
        ratio <= 11,
    )
    yield f"the worker's peak grows by {(many.host_peak_bytes - few.host_peak_bytes) / 1e6:.0f} MB", None


def generation(bench: Bench) -> Iterator[Row]:
    """It downloads the checkpoint first, outside the timer."""
    script = [sys.executable, HERE / "plain_generation.py", _CHECKPOINT, str(_NEW_TOKENS)]
    subprocess.run(script, capture_output=True, check=True)
    start = time.perf_counter()
    subprocess.run(script, capture_output=True, check=True)
    plain = time.perf_counter() - start
    options = ("--pretrained", "--models", _CHECKPOINT, "--tests", "generate", "--new-tokens", _NEW_TOKENS)
    bench.forget_references()
    for cache in ("cold", "warm"):
        ours = bench.run("generation", *options).seconds
        yield (
            f"generate, {cache} cache: {ours:.1f} s against {plain:.1f} s, {ours / plain:.1f} times",
            ours <= 4 * plain,
        )


def card(bench: Bench) -> Iterator[Row]:
    """Each step of a case, whether it is judged, observed or timed, counts as one of its own latency."""
    bench.run("card", *_FOUR)
    for result in read_run(bench.out / "card").results():
        is_random = result.test == "train" and result.model in _WITH_DROPOUT
        is_warm_up_a_sample = result.samples_ms[0] * USUAL_SAMPLES > 1000 * RunOptions().timing_budget
        steps = _CHECKED_STEPS + is_random + (not is_warm_up_a_sample) + len(result.samples_ms)
        ratio = result.card_ms / (steps * result.latency_ms)
        yield f"{result.id}: card {result.card_ms:,.0f} ms, {ratio:.1f} times its {steps} steps", ratio <= 3


def timing(bench: Bench) -> Iterator[Row]:
    """The medians of turns in which ours and a plain script's follow each other at once."""
    near = {"latency": 0, "host peak": 0}
    for model in MODELS:
        for test in TESTS:
            turns = []
            for _ in range(_TURNS):
                bench.run("timing", "--models", f"torchvision/{model}", "--tests", test, *_FULL)
                (ours,), (_, theirs) = read_run(bench.out / "timing").results(), _plain(model, test, "timer")
                turns.append(
                    (ours.latency_ms / theirs["latency_ms"], ours.host_peak_bytes / theirs["peak_bytes"])
                )
            ratios = dict(zip(near, map(statistics.median, zip(*turns, strict=True)), strict=True))
            near = {name: count + (abs(ratios[name] - 1) <= 0.1) for name, count in near.items()}
            each = ", ".join(f"{latency:.2f}" for latency, _ in turns)
            yield (
                f"{model} {test}: latency {ratios['latency']:.2f} of Timer's ({each}), "
                f"host peak {ratios['host peak']:.2f} of a plain script's",
                None,
            )
    for name, count in near.items():
        yield f"{name}: within 10% in {count} of {len(MODELS) * len(TESTS)} cases", count >= 7


def _trivial_list(bench: Bench, cases: int) -> Path:
    factory = f"{HERE / 'trivial.py'}:model"
    entries = [{"name": f"trivial/{number}", "factory": factory} for number in range(cases // 2)]
    (path := bench.out / f"trivial-{cases}.yaml").write_text(json.dumps({"models": entries}))
    return path


def trivial(bench: Bench) -> Iterator[Row]:
    theirs = statistics.mean(_plain("trivial", test, "protocol")[0] for test in TESTS * 2)
    few, many = (bench.run("trivial", "--list", _trivial_list(bench, cases)).seconds for cases in (2, 50))
    for what, ours, met in (
        ("of 50, with start-up", many / 50, 50 * theirs >= 40 * many),
        ("more", (many - few) / 48, None),
    ):
        yield f"a trivial case {what}: {ours:.3f} s against {theirs:.2f} s, 1/{theirs / ours:.1f}", met


def jobs(bench: Bench) -> Iterator[Row]:
    bench.run("jobs", "--jobs", 2)
    one, two = (bench.run("jobs", "--jobs", count).seconds for count in (1, 2))
    yield f"smoke with --jobs 2: {two:.1f} s against {one:.1f} s, {one / two:.2f} times", None


def help_(bench: Bench) -> Iterator[Row]:
    seconds = statistics.median(bench.command("--help").seconds for _ in range(9))
    yield f"--help: {seconds:.2f} s", seconds <= 0.3


def supervisor(bench: Bench) -> Iterator[Row]:
    resident = bench.run("thousand", "--list", _trivial_list(bench, 1000), "--jobs", 2).resident
    early, late = (resident[len(resident) * percent // 100] / 2**20 for percent in (15, 90))
    yield f"the supervisor over 1,000 cases: {early:.1f} MiB early, {late:.1f} MiB late", late <= 1.05 * early
