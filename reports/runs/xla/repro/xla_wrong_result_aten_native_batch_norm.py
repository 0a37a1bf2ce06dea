# Reproducer for wrong-result: aten::native_batch_norm on xla
# Exits 0 once this is fixed. An argument names another device to try, such as cpu.
import os
import sys

os.environ.setdefault('PJRT_DEVICE', 'CPU')
os.environ.setdefault('TPU_SKIP_MDS_QUERY', '1')
import torch

DEVICE = sys.argv[1] if len(sys.argv) > 1 else 'xla'
if len(sys.argv) == 1 or DEVICE != 'cpu':
    import torch_xla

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
    t0 = tensor(0, torch.randn([2, 64, 17, 19]) * 1.04, [20672, 323, 19, 1], 0, device, wide)
    t1 = tensor(1, torch.empty([64]).uniform_(0.406, 3.64), [1], 0, device, wide)
    t2 = tensor(2, torch.randn([64]) * 1.09, [1], 0, device, wide)
    t3 = tensor(3, torch.randn([64]) * 0.937, [1], 0, device, wide)
    t4 = tensor(4, torch.empty([64]).uniform_(0.0917, 0.323), [1], 0, device, wide)
    result = torch.ops.aten.native_batch_norm.default(t0, t1, t2, t3, t4, True, 0.1, 1e-05)
    return torch.utils._pytree.tree_leaves(result)[:1] + [t3, t4]


for seed in range(2):
    actual = run(DEVICE, seed)
    expected = run("cpu", seed, torch.float64)
    for number, (got, want) in enumerate(zip(actual, expected)):
        if want is None:
            continue
        got, want = torch.as_tensor(got).detach().cpu(), torch.as_tensor(want).detach()
        if got.shape != want.shape:
            sys.exit(f"result {number} has shape {got.shape} instead of {want.shape}")
        rtol = 3.1e-05 if want.is_floating_point() else 0
        atol = rtol * want.double().nan_to_num(0).clamp(-1e4, 1e4).norm().item() / max(want.numel(), 1) ** 0.5
        wrong = ~torch.isclose(got.double(), want.to(got.dtype).double(), rtol, atol, equal_nan=True)
        if wrong.any():
            sys.exit(f"result {number}: {wrong.sum()} of {wrong.numel()} values are wrong, "
                     f"such as {got[wrong][0].item()} instead of {want[wrong][0].item()}")
print("ok")
