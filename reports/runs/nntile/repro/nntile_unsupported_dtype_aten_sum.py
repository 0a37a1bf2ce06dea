# Reproducer for unsupported-dtype: aten::sum on nntile
# Exits 0 once this is fixed. An argument names another device to try, such as cpu.
import os
import sys

os.environ.setdefault('STARPU_SILENT', '1')
import torch

DEVICE = sys.argv[1] if len(sys.argv) > 1 else 'nntile'
if len(sys.argv) == 1 or DEVICE != 'cpu':
    import torch_nntile
    from conformance.core.paths import shipped
    from conformance.devices.loading import load  # The adapter has code of its own.
    adapter = next(each for each in load(str(shipped('adapters') / 'nntile.py')) if each.name == 'nntile')(None)
    adapter.activate()
torch.set_num_threads(1)  # The host's kernels are chosen by it.

tensors = {}  # Reused by the second round, as a model reuses its weights.


def tensor(name, values, strides, offset, device, wide):
    if (name, device, wide) not in tensors:
        size = offset + 1 + sum(max(n - 1, 0) * stride for n, stride in zip(values.shape, strides))
        dtype = wide if wide and values.is_floating_point() else values.dtype
        tensors[name, device, wide] = torch.zeros(size, dtype=dtype).to(device)
    flat = tensors[name, device, wide]
    host = torch.zeros(flat.shape, dtype=flat.dtype)
    host[torch.arange(len(flat)).as_strided(values.shape, strides, offset)] = values.to(flat.dtype)
    try:
        return flat.copy_(host).as_strided(values.shape, strides, offset).detach()
    except RuntimeError:  # The backend lacks that copy or that view.
        return host.as_strided(values.shape, strides, offset).to(device)


def run(device, seed, wide=None):
    torch.manual_seed(seed)
    t0 = tensor(0, torch.rand([3, 33]) < 0.78, [33, 1], 0, device, wide)
    result = torch.ops.aten.sum.default(t0)
    return torch.utils._pytree.tree_leaves(result)


for seed in range(2):
    actual = run(DEVICE, seed)
    [result.cpu() for result in actual if torch.is_tensor(result)]  # Waits for the device.
print("ok")
