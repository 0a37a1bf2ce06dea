# Reproducer for missing-op: aten::convolution_backward on torchax
# Exits 0 once this is fixed. An argument names another device to try, such as cpu.
import os
import sys

os.environ.setdefault('JAX_PLATFORMS', 'cpu')
os.environ.setdefault('ENABLE_RUNTIME_UPTIME_TELEMETRY', '0')
os.environ['TORCH_DEVICE_BACKEND_AUTOLOAD'] = '0'
import torch


def failing_call(device, seed, wide=None):
    torch.manual_seed(seed)
    t0 = place("t0", torch.randn([2, 2, 2, 2]) * 0.000699, device, wide, strides=[8, 4, 2, 1])
    t1 = place("t1", torch.empty([2, 2, 2, 2]).uniform_(0, 4.62), device, wide, strides=[8, 4, 2, 1])
    t2 = place("t2", torch.randn([2, 2, 1, 1]) * 0.0442, device, wide, strides=[2, 1, 1, 1])
    result = torch.ops.aten.convolution_backward.default(t0, t1, t2, [2], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, True, True])
    return torch.utils._pytree.tree_leaves(result)


def check_call(seed):
    actual = failing_call(DEVICE, seed)
    for result in filter(torch.is_tensor, actual):
        result.cpu()  # Waits for the device.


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
