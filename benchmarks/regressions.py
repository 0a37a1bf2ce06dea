"""How often `compare` reports a regression in unchanged code, and how often it sees a planted one.

    python -m benchmarks.regressions OUT

Each of ten trials makes three runs on the simulated device: a baseline, the same again, and one in which
every step of one model takes 25% longer. In every other trial, a busy process runs beside the last two.
They are compared with --confirm, and the unchanged pair both ways round.
"""

import argparse
import contextlib
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks import product

# Each model with an operator that the others lack, by which the adapter knows it.
MODELS = {
    "torchvision/mobilenet_v2": "hardtanh",
    "torchvision/squeezenet1_1": "cat",
    "torchvision/resnet18": None,
}
SLOWDOWN = 0.25
_ADAPTER = f"""
import os, time
from conformance import Adapter

class Sim(Adapter):
    name = "sim"
    imports = ("conformance.sim.device",)
    autoload = False
    runs_on_host = True
    simulated = True
    _is_slowed = False
    _began = 0.0

    def activate(self):
        from conformance.sim import kernels

        def marking(op, *args, **kwargs):
            self._is_slowed |= op.name().startswith("aten::" + os.environ["SLOWED_WITH"])
            return op(*args, **kwargs)

        for name in {list(filter(None, MODELS.values()))}:  # In every run, so that they cost the same.
            kernels.replace(name, marking)

    def synchronize(self):
        self._began = time.process_time()

    def end_step(self):
        now = time.process_time()
        while self._is_slowed and time.process_time() < now + {SLOWDOWN} * (now - self._began):
            pass
"""


@contextlib.contextmanager
def busy_neighbour(wanted: bool) -> Iterator[None]:
    process = subprocess.Popen([sys.executable, "-c", "while True: pass"]) if wanted else None
    try:
        yield
    finally:
        if process:
            process.kill()
            process.wait()


def run(folder: Path, adapter: Path, budget: float, slowed_with: str = "nothing") -> None:
    options = ["--adapter", adapter, "--models", ",".join(MODELS), "--tests", "eval", "--check", "model"]
    product.run(
        folder,
        *options,
        "--threads",
        1,
        "--timing-budget",
        budget,
        env=product.environment(SLOWED_WITH=slowed_with),
    )


def regressions(old: Path, new: Path, slowed_with: str = "nothing") -> list[tuple[str, str]]:
    command = [*product.COMMAND, "compare", str(old), str(new), "--confirm", "--json"]
    environment = product.environment(SLOWED_WITH=slowed_with)
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    found = [(each["kind"], each["id"]) for each in json.loads(done.stdout)["changes"] if each["regression"]]
    assert done.returncode == bool(found), done.stderr
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--trials", type=int, default=10)
    parser.add_argument("--timing-budget", type=float, default=2.0)
    arguments = parser.parse_args()
    adapter, budget = arguments.out.resolve() / "adapter.py", arguments.timing_budget
    arguments.out.mkdir(parents=True, exist_ok=True)
    adapter.write_text(_ADAPTER)
    victims = [model for model, op in MODELS.items() if op]
    quiet = caught = innocents = 0
    for trial in range(arguments.trials):
        base, again, slow = (arguments.out / f"{trial}-{name}" for name in ("base", "again", "slow"))
        victim, loaded = victims[trial // 2 % len(victims)], trial % 2 == 1
        run(base, adapter, budget)
        before = os.getloadavg()[0]
        with busy_neighbour(loaded):
            run(again, adapter, budget)
            run(slow, adapter, budget, str(MODELS[victim]))
            alarms, found = regressions(base, again), regressions(base, slow, str(MODELS[victim]))
        after = os.getloadavg()[0]
        reversed_alarms = regressions(again, base)
        is_caught = ("slower", f"sim/{victim}/eval") in found
        quiet, caught, innocents = (
            quiet + (not alarms) + (not reversed_alarms),
            caught + is_caught,
            innocents + len(found) - is_caught,
        )
        print(
            f"trial {trial}, {'loaded' if loaded else 'not loaded'}, "
            f"load average {before:.1f} then {after:.1f}: "
            f"unchanged {alarms + reversed_alarms or 'quiet'}; planted in {victim}: {found or 'missed'}",
            flush=True,
        )
    print(f"On a simulated device, unchanged code had no regression in {quiet} of {2 * arguments.trials}.")
    print(
        f"The planted slowdown was reported in {caught} of {arguments.trials}, and {innocents} other cases."
    )


if __name__ == "__main__":
    main()
