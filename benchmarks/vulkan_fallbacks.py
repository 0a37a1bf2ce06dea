"""python -m benchmarks.vulkan_fallbacks RUN OUT: are a run's fallbacks what strict mode refuses?"""

import sys
from pathlib import Path

from benchmarks import product
from conformance.store import read_run
from conformance.triage.operators import kernel_of


def main(run: Path, out: Path) -> int:
    lenient = {result.id: result for result in read_run(run).results()}
    models = ",".join(dict.fromkeys(result.model for result in lenient.values()))
    options = (
        "--device",
        "vulkan",
        "--import",
        "torchvulkan",
        "--models",
        models,
        "--timing-budget",
        0,
        "--repro-budget",
        0,
    )
    agreeing = 0
    for strict in product.run(out, *options, env=product.environment(TORCHVULKAN_STRICT="1")):
        reported, refused = (
            set(map(kernel_of, ops)) for ops in (lenient[strict.id].fallback_ops or (), strict.ops)
        )
        agreeing += reported == refused
        if reported != refused:
            print(
                f"{strict.id}: only reported {sorted(reported - refused)}, "
                f"only refused {sorted(refused - reported)}"
            )
    print(f"{agreeing} of {len(lenient)} cases agree")
    return 0 if agreeing == len(lenient) else 1


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:3])))
