"""python -m benchmarks.blockers OUT: does one run find every blocker, and does its ranking come true?"""

import sys
from pathlib import Path

from benchmarks import product
from conformance.core.categories import PASS
from conformance.core.operator_names import kernel_of
from conformance.core.records import Result
from conformance.measure.memory import usable_cores
from conformance.results.triage import prediction, ranked
from conformance.sim.switches import VARIABLE

REMOVED = {
    f"aten::{name}"
    for name in (
        *("gelu", "silu", "hardswish", "native_layer_norm_backward", "max_pool2d_with_indices_backward"),
        *("embedding_dense_backward", "upsample_bilinear2d", "sigmoid", "topk", "native_group_norm"),
    )
}


def _run_without(out: Path, missing: set[str]) -> list[Result]:
    switches = {VARIABLE: ",".join(f"missing:{op}" for op in sorted(missing))}
    options = (
        "--device",
        "sim",
        "--list",
        Path(__file__).with_suffix(".txt"),
        "--jobs",
        usable_cores(),
        "--timing-budget",
        0,
        "--repro-budget",
        0,
    )
    return product.run(out, *options, env=product.environment(**switches))


def main(out: Path) -> int:
    sound, broken = _run_without(out / "sound", set()), _run_without(out / "broken", REMOVED)
    print(f"sound: {sum(result.status == PASS for result in sound)} of {len(sound)} cases pass")
    exact = 0
    for whole, lacking in zip(sound, broken, strict=True):
        needed, listed = REMOVED & set(map(kernel_of, whole.used_ops)), set(map(kernel_of, lacking.ops))
        exact += needed == listed
        if needed != listed:
            print(f"  {whole.id}: needs {sorted(needed)}, and the run lists {sorted(listed)}")
    print(f"{exact} of {len(sound)} cases list exactly the removed operators that they need")

    causes = ranked(broken)
    restored = {kernel_of(str(cause.example.op)) for cause in causes[:3]}
    mended = _run_without(out / "mended", REMOVED - restored)
    gained = sum(result.status == PASS for result in mended) - sum(result.status == PASS for result in broken)
    print(f"{prediction(causes)} Restoring {', '.join(sorted(restored))} made {gained} more pass.")
    return 0 if exact == len(sound) and gained == causes[2].unlocked else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
