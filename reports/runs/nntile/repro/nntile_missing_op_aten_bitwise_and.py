# Reproducer for missing-op: aten::bitwise_and on nntile
# Exits 0 once this is fixed. An argument names another device to try, such as cpu.
import os
import sys

os.environ.setdefault('STARPU_SILENT', '1')
import torch


def failing_call(device, seed, wide=None):
    torch.manual_seed(seed)
    t0 = place("t0", torch.rand([33, 1]) < 1, device, wide, strides=[1, 1])
    t1 = place("t1", torch.rand([33, 33]) < 0.52, device, wide, strides=[33, 1])
    result = torch.ops.aten.bitwise_and.Tensor(t0, t1)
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
DEVICE = sys.argv[1] if len(sys.argv) > 1 else 'nntile'
if sys.argv[1:2] != ["cpu"]:
    import torch_nntile
    from conformance.core.paths import shipped
    from conformance.devices.loading import load  # The adapter has code of its own.

    adapters = load(str(shipped("adapters") / 'nntile.py'))
    adapter = next(kind for kind in adapters if kind.name == 'nntile')(None)
    adapter.activate()

torch.set_num_threads(1)  # The host's kernels are chosen by it.
for seed in range(2):
    check_call(seed)
print("ok")
