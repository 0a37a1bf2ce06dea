# Reproducer for wrong-result: aten::native_batch_norm on xla
# Exits 0 once this is fixed. An argument names another device to try, such as cpu.
import os
import sys

os.environ.setdefault('PJRT_DEVICE', 'CPU')
os.environ.setdefault('TPU_SKIP_MDS_QUERY', '1')
import torch


def failing_call(device, seed, wide=None):
    torch.manual_seed(seed)
    t0 = place("t0", torch.randn([2, 2, 2, 2]) * 0.977, device, wide, strides=[8, 4, 2, 1])
    t1 = place("t1", torch.empty([2]).uniform_(0.399, 2.15), device, wide, strides=[1])
    t2 = place("t2", torch.empty([2]).uniform_(0.0657, 2.58), device, wide, strides=[1])
    t3 = place("t3", torch.randn([2]) * 0.0168, device, wide, strides=[1])
    t4 = place("t4", torch.empty([2]).uniform_(0.786, 1.26), device, wide, strides=[1])
    result = torch.ops.aten.native_batch_norm.default(t0, t1, t2, t3, t4, True, 0.1, 1e-05)
    return torch.utils._pytree.tree_leaves(result)[:1] + [t3, t4]


def check_call(seed):
    actual = failing_call(DEVICE, seed)
    expected = failing_call("cpu", seed, wide=torch.float64)
    for number, (got, want) in enumerate(zip(actual, expected)):
        if want is None:
            continue
        got, want = torch.as_tensor(got).detach().cpu(), torch.as_tensor(want).detach()
        if got.shape != want.shape:
            sys.exit(f"result {number} has shape {got.shape} instead of {want.shape}")
        if want.is_floating_point() and want.numel() >= 64:
            usual = want.abs() < 1e30
            error, right = (got.double() - want.to(got.dtype).double())[usual], want.double()[usual]
            overall = (error.norm() / right.norm()).item()
            if overall > 1.53e-05:
                sys.exit(f"result {number} is off by {overall:.2g} overall")
        rtol = 3.1e-05 if want.is_floating_point() else 0
        atol = rtol * want.double().nan_to_num(0).clamp(-1e4, 1e4).norm().item() / max(want.numel(), 1) ** 0.5
        wrong = ~torch.isclose(got.double(), want.to(got.dtype).double(), rtol, atol, equal_nan=True)
        if wrong.any():
            sys.exit(f"result {number}: {wrong.sum()} of {wrong.numel()} values are wrong, "
                     f"such as {got[wrong][0].item()} instead of {want[wrong][0].item()}")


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
DEVICE = sys.argv[1] if len(sys.argv) > 1 else 'xla'
if sys.argv[1:2] != ["cpu"]:
    import torch_xla

for seed in range(2):
    check_call(seed)
print("ok")
