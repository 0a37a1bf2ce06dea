"""Importing this module registers device `sim` and plants the faults that the environment names."""

import atexit
import contextlib
import os
import time
import types

import torch

from conformance.numerics import torch_internals
from conformance.sim import compiler, faults, group, kernels, like_cuda, low_precision, recurrent, switches

torch.ops.load_library(str(compiler.built_library()))


class _Stream(torch.cpu.Stream):
    """Its work is done when a call returns, apart from the copies that a personality delays."""

    def synchronize(self) -> None:
        torch.ops.sim.land_copies()


class _Event(torch.cpu.Event):
    def synchronize(self) -> None:
        torch.ops.sim.land_copies()

    def query(self) -> bool:
        self.synchronize()
        return True


_stream = _Stream()
_module = types.ModuleType("torch.sim")
vars(_module).update(
    is_available=lambda: True,
    is_initialized=lambda: True,
    device_count=torch.ops.sim.cards,
    current_device=torch.ops.sim.current_card,
    set_device=kernels.select_card,
    device=kernels.on_card,
    Stream=_Stream,
    Event=_Event,
    stream=contextlib.nullcontext,
    current_stream=lambda device=None: _stream,
    get_device_name=lambda device=None: "simulated device on host memory",
    synchronize=lambda device=None: _stream.synchronize(),
    memory_allocated=lambda device=None: torch.ops.sim.used_bytes(),
    max_memory_allocated=lambda device=None: torch.ops.sim.peak_bytes(),
    reset_peak_memory_stats=lambda device=None: torch.ops.sim.reset_peak(),
    end_graph=torch.ops.sim.end_graph,
    compilations=torch.ops.sim.compilations,
    get_amp_supported_dtype=lambda: [torch.float16, torch.bfloat16],
    manual_seed_all=lambda seed: None,  # It draws from the CPU's generator.
    get_rng_state=lambda device=None: torch.get_rng_state(),
    set_rng_state=lambda state, device=None: torch.set_rng_state(state),
    _is_in_bad_fork=lambda: False,
)
torch.utils.rename_privateuse1_backend(switches.DEVICE_TYPE)
torch_internals.register_device_module(switches.DEVICE_TYPE, _module)

# autograd's thread for a device needs the interpreter once more after backward, and aborts if it has gone.
atexit.register(time.sleep, 0.02)
kernels.accumulate_in_float32()
kernels.fill_gaps()
low_precision.register()
recurrent.register()
group.register()
if os.environ.get(switches.LIKE_CUDA):
    like_cuda.register()
for _switch in switches.parse(os.environ.get(switches.VARIABLE, "")):
    faults.plant(_switch)
