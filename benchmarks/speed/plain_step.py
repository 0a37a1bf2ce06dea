"""One case by TorchBench's protocol: a fresh process, 10 warm-up, 15 timed and 3 memory steps, unjudged.

With `timer`, it measures the same step from outside the product instead.
"""

import json
import resource
import statistics
import sys
import time

import torch
import torchvision


def make_step(name: str, test: str):
    if name == "trivial":
        module, inputs = torch.nn.Linear(8, 8), torch.randn(2, 8)
    else:
        module, inputs = torchvision.models.get_model(name), torch.randn(2, 3, 224, 224)
    module.train(test == "train")
    labels = torch.tensor([1, 2])
    optimizer = torch.optim.AdamW(module.parameters(), 1e-5) if test == "train" else None

    def train() -> None:
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(module(inputs), labels).backward()
        optimizer.step()

    return train if optimizer else torch.no_grad()(lambda: module(inputs))


def main(name: str, test: str, mode: str = "protocol") -> None:
    torch.set_num_threads(1)
    step = make_step(name, test)
    if mode == "timer":
        from torch.utils.benchmark import Timer

        step(), step()
        latency = Timer("step()", globals={"step": step}).blocked_autorange(min_run_time=2).median
    else:
        samples = []
        for _ in range(10 + 15 + 3):
            start = time.perf_counter()
            step()
            samples.append(time.perf_counter() - start)
        latency = statistics.median(samples[10:25])
    print(
        json.dumps(
            {
                "latency_ms": 1000 * latency,
                "peak_bytes": 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss,
            }
        )
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
