# Reproducer for wrong-result: aten::slice on torchax
# Exits 0 once this is fixed. An argument names another device to try, such as cpu.
import os
import sys

os.environ.setdefault('JAX_PLATFORMS', 'cpu')
os.environ.setdefault('ENABLE_RUNTIME_UPTIME_TELEMETRY', '0')
os.environ['TORCH_DEVICE_BACKEND_AUTOLOAD'] = '0'
import torch


def failing_call(device, seed, wide=None):
    torch.manual_seed(seed)
    t0 = place("t0", torch.randn([2, 2, 2, 2]) * 0.000911, device, wide, strides=[8, 4, 2, 1])
    result = torch.ops.aten.slice.Tensor(t0, 1, 0, 256)
    return torch.utils._pytree.tree_leaves(result)


def check_call(seed):
    actual = failing_call(DEVICE, seed)
    got, want = writes_through(actual), writes_through(failing_call("cpu", seed))
    if got != want:
        sys.exit(f"writing to the result {'changes' if got else 'does not change'} an input")


def writes_through(results):
    states = []
    for value in (0, 1):
        results[0].detach().fill_(value)
        states.append([buffer.cpu().tolist() for buffer in BUFFERS.values()])
    return states[0] != states[1]


def place(name, values, device, wide, strides, offset=0):
    """Put values on a device with the given layout. `wide` replaces a floating-point dtype."""
    if (name, device, wide) not in BUFFERS:
        size = offset + 1 + sum(max(n - 1, 0) * stride for n, stride in zip(values.shape, strides))
        dtype = wide if wide and values.is_floating_point() else values.dtype
        BUFFERS[name, device, wide] = torch.zeros(size, dtype=dtype).to(device)
    flat = BUFFERS[name, device, wide]
    host = torch.zeros(flat.shape, dtype=flat.dtype)
    host[torch.arange(len(flat)).as_strided(values.shape, strides, offset)] = values.to(flat.dtype)
    try:
        return flat.copy_(host).as_strided(values.shape, strides, offset).detach()
    except RuntimeError:  # The backend lacks that copy or that view.
        return host.as_strided(values.shape, strides, offset).to(device)


BUFFERS = {}  # Reused by the second round, as a model reuses its weights.
DEVICE = sys.argv[1] if len(sys.argv) > 1 else 'jax'
if sys.argv[1:2] != ["cpu"]:
    import torchax
    from conformance.core.paths import shipped
    from conformance.devices.loading import load  # The adapter has code of its own.

    adapters = load(str(shipped("adapters") / 'torchax.py'))
    adapter = next(kind for kind in adapters if kind.name == 'torchax')(None)
    adapter.activate()

for seed in range(2):
    check_call(seed)
print("ok")
