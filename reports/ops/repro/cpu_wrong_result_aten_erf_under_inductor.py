# Reproducer for wrong-result: aten::erf, under inductor on cpu
# Exits 0 once this is fixed. With the argument cpu it runs there, without the compiler.
import os
import sys

os.environ['TORCH_DEVICE_BACKEND_AUTOLOAD'] = '0'
import torch

DEVICE = sys.argv[1] if len(sys.argv) > 1 else 'cpu'
compiler = None
if len(sys.argv) == 1 or DEVICE != 'cpu':

    def compiler(module, inputs):
        return torch.compile(module.forward, backend='inductor', fullgraph=True, dynamic=False)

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


def run(device, seed, wide=None, compiler=None):
    torch.manual_seed(seed)
    t0 = tensor(0, torch.randn([1027]) * 3.42e-06, [1], 0, device, wide)

    def forward(self, arg0_1):
        erf = torch.ops.aten.erf.default(arg0_1)
        return (erf,)

    module = type("Nodes", (torch.nn.Module,), {"forward": forward})()
    inputs = [t0]
    results = (compiler(module, tuple(inputs)) if compiler else module)(*inputs)
    return [results] if torch.is_tensor(results) else list(results)


for seed in range(2):
    actual = run(DEVICE, seed, compiler=compiler)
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
