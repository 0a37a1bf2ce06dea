# Reproducer for missing-op: aten::_foreach_mul on nntile
# Exits 0 once this is fixed. An argument names another device to try, such as cpu.
import os
import sys

os.environ.setdefault('STARPU_SILENT', '1')
import torch


def failing_call(device, seed, wide=None):
    torch.manual_seed(seed)
    t0 = place("t0", torch.randn([2, 3, 2, 2]) * 0.0827, device, wide, strides=[12, 4, 2, 1])
    t1 = place("t1", torch.empty([2]).uniform_(0.399, 2.15), device, wide, strides=[1])
    t2 = place("t2", torch.empty([2]).uniform_(0.0657, 2.58), device, wide, strides=[1])
    t3 = place("t3", torch.randn([2, 2, 3, 3]) * 0.0168, device, wide, strides=[18, 9, 3, 1])
    t4 = place("t4", torch.empty([2]).uniform_(0.406, 3.64), device, wide, strides=[1])
    t5 = place("t5", torch.randn([2]) * 1.09, device, wide, strides=[1])
    t6 = place("t6", torch.randn([2, 2, 3, 3]) * 0.0289, device, wide, strides=[18, 9, 3, 1])
    t7 = place("t7", torch.empty([2]).uniform_(0.267, 2.34), device, wide, strides=[1])
    t8 = place("t8", torch.empty([2]).uniform_(0.121, 3.02), device, wide, strides=[1])
    t9 = place("t9", torch.randn([2, 2, 3, 3]) * 0.0128, device, wide, strides=[18, 9, 3, 1])
    t10 = place("t10", torch.empty([2]).uniform_(0.37, 2.28), device, wide, strides=[1])
    t11 = place("t11", torch.empty([2]).uniform_(0.129, 2.29), device, wide, strides=[1])
    t12 = place("t12", torch.randn([2, 2, 3, 3]) * 0.0295, device, wide, strides=[18, 9, 3, 1])
    t13 = place("t13", torch.empty([2]).uniform_(0.325, 2.44), device, wide, strides=[1])
    t14 = place("t14", torch.randn([2]) * 1.08, device, wide, strides=[1])
    t15 = place("t15", torch.randn([2, 2, 1, 1]) * 0.0382, device, wide, strides=[2, 1, 1, 1])
    t16 = place("t16", torch.empty([2]).uniform_(0.323, 2.81), device, wide, strides=[1])
    t17 = place("t17", torch.randn([2]) * 0.93, device, wide, strides=[1])
    t18 = place("t18", torch.randn([2, 2, 3, 3]) * 0.0138, device, wide, strides=[18, 9, 3, 1])
    t19 = place("t19", torch.empty([2]).uniform_(0.293, 2.81), device, wide, strides=[1])
    t20 = place("t20", torch.empty([2]).uniform_(0.0242, 2.86), device, wide, strides=[1])
    t21 = place("t21", torch.randn([2, 2, 3, 3]) * 0.0294, device, wide, strides=[18, 9, 3, 1])
    t22 = place("t22", torch.empty([2]).uniform_(0.372, 2.7), device, wide, strides=[1])
    t23 = place("t23", torch.empty([2]).uniform_(0.0168, 3.46), device, wide, strides=[1])
    t24 = place("t24", torch.randn([2, 2, 3, 3]) * 0.0105, device, wide, strides=[18, 9, 3, 1])
    t25 = place("t25", torch.empty([2]).uniform_(0.307, 4.59), device, wide, strides=[1])
    t26 = place("t26", torch.randn([2]) * 1.03, device, wide, strides=[1])
    t27 = place("t27", torch.randn([2, 2, 3, 3]) * 0.0208, device, wide, strides=[18, 9, 3, 1])
    t28 = place("t28", torch.empty([2]).uniform_(0.347, 3.57), device, wide, strides=[1])
    t29 = place("t29", torch.randn([2]) * 1.05, device, wide, strides=[1])
    t30 = place("t30", torch.randn([2, 2, 1, 1]) * 0.0254, device, wide, strides=[2, 1, 1, 1])
    t31 = place("t31", torch.empty([2]).uniform_(0.334, 2.71), device, wide, strides=[1])
    t32 = place("t32", torch.randn([2]) * 0.965, device, wide, strides=[1])
    t33 = place("t33", torch.randn([2, 2, 3, 3]) * 0.0103, device, wide, strides=[18, 9, 3, 1])
    t34 = place("t34", torch.empty([2]).uniform_(0.397, 2.53), device, wide, strides=[1])
    t35 = place("t35", torch.empty([2]).uniform_(0.00189, 2.38), device, wide, strides=[1])
    t36 = place("t36", torch.randn([2, 2, 3, 3]) * 0.0208, device, wide, strides=[18, 9, 3, 1])
    t37 = place("t37", torch.empty([2]).uniform_(0.328, 3.73), device, wide, strides=[1])
    t38 = place("t38", torch.empty([2]).uniform_(0.139, 2.61), device, wide, strides=[1])
    t39 = place("t39", torch.randn([2, 2, 3, 3]) * 0.00812, device, wide, strides=[18, 9, 3, 1])
    t40 = place("t40", torch.empty([2]).uniform_(0.288, 3.24), device, wide, strides=[1])
    t41 = place("t41", torch.randn([2]) * 0.968, device, wide, strides=[1])
    t42 = place("t42", torch.randn([2, 2, 3, 3]) * 0.0147, device, wide, strides=[18, 9, 3, 1])
    t43 = place("t43", torch.empty([2]).uniform_(0.327, 3.47), device, wide, strides=[1])
    t44 = place("t44", torch.randn([2]) * 1.01, device, wide, strides=[1])
    t45 = place("t45", torch.randn([2, 2, 1, 1]) * 0.019, device, wide, strides=[2, 1, 1, 1])
    t46 = place("t46", torch.empty([2]).uniform_(0.335, 3.25), device, wide, strides=[1])
    t47 = place("t47", torch.empty([2]).uniform_(0.00636, 4.46), device, wide, strides=[1])
    t48 = place("t48", torch.randn([2, 2, 3, 3]) * 0.00786, device, wide, strides=[18, 9, 3, 1])
    t49 = place("t49", torch.empty([2]).uniform_(0.275, 3.44), device, wide, strides=[1])
    t50 = place("t50", torch.randn([2]) * 1.01, device, wide, strides=[1])
    t51 = place("t51", torch.randn([2, 2, 3, 3]) * 0.0147, device, wide, strides=[18, 9, 3, 1])
    t52 = place("t52", torch.empty([2]).uniform_(0.33, 3.76), device, wide, strides=[1])
    t53 = place("t53", torch.randn([2]) * 1.02, device, wide, strides=[1])
    t54 = place("t54", torch.randn([2, 2]) * 0.0149, device, wide, strides=[2, 1])
    t55 = place("t55", torch.randn([2]) * 0.0337, device, wide, strides=[1])
    result = torch.ops.aten._foreach_mul_.Scalar([t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28, t29, t30, t31, t32, t33, t34, t35, t36, t37, t38, t39, t40, t41, t42, t43, t44, t45, t46, t47, t48, t49, t50, t51, t52, t53, t54, t55], 0.995)
    return [t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28, t29, t30, t31, t32, t33, t34, t35, t36, t37, t38, t39, t40, t41, t42, t43, t44, t45, t46, t47, t48, t49, t50, t51, t52, t53, t54, t55]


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
