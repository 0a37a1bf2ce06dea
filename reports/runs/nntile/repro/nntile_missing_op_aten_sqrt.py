# Reproducer for missing-op: aten::sqrt on nntile
# Exits 0 once this is fixed. An argument names another device to try, such as cpu.
import os
import sys

os.environ.setdefault('STARPU_SILENT', '1')
import torch


def failing_call(device, seed, wide=None):
    torch.manual_seed(seed)
    t0 = place("t0", torch.empty([64, 3, 7, 7]).uniform_(5.62e-15, 2.8e-05), device, wide, strides=[147, 49, 7, 1])
    t1 = place("t1", torch.empty([64]).uniform_(2.47e-11, 9.88e-07), device, wide, strides=[1])
    t2 = place("t2", torch.empty([64]).uniform_(1.51e-13, 9.33e-08), device, wide, strides=[1])
    t3 = place("t3", torch.empty([64, 64, 3, 3]).uniform_(2.43e-17, 0.000121), device, wide, strides=[576, 9, 3, 1])
    t4 = place("t4", torch.empty([64]).uniform_(1.93e-10, 1.01e-06), device, wide, strides=[1])
    t5 = place("t5", torch.empty([64]).uniform_(1.57e-12, 1.95e-07), device, wide, strides=[1])
    t6 = place("t6", torch.empty([64, 64, 3, 3]).uniform_(2.67e-15, 8.96e-05), device, wide, strides=[576, 9, 3, 1])
    t7 = place("t7", torch.empty([64]).uniform_(1.1e-13, 5.93e-07), device, wide, strides=[1])
    t8 = place("t8", torch.empty([64]).uniform_(3.49e-11, 6.16e-08), device, wide, strides=[1])
    t9 = place("t9", torch.empty([128, 64, 3, 3]).uniform_(2.27e-17, 5.88e-05), device, wide, strides=[576, 9, 3, 1])
    t10 = place("t10", torch.empty([128]).uniform_(4.89e-14, 4.18e-07), device, wide, strides=[1])
    t11 = place("t11", torch.empty([128]).uniform_(1.24e-12, 1.03e-07), device, wide, strides=[1])
    t12 = place("t12", torch.empty([128, 128, 3, 3]).uniform_(7.32e-20, 1.25e-05), device, wide, strides=[1152, 9, 3, 1])
    t13 = place("t13", torch.empty([128]).uniform_(6e-14, 1.95e-07), device, wide, strides=[1])
    t14 = place("t14", torch.empty([128]).uniform_(8.31e-13, 6.58e-08), device, wide, strides=[1])
    t15 = place("t15", torch.empty([128, 64, 1, 1]).uniform_(2.02e-14, 2.86e-05), device, wide, strides=[64, 1, 1, 1])
    t16 = place("t16", torch.empty([128]).uniform_(1.69e-13, 2.37e-07), device, wide, strides=[1])
    t17 = place("t17", torch.empty([128]).uniform_(8.31e-13, 6.58e-08), device, wide, strides=[1])
    t18 = place("t18", torch.empty([128, 128, 3, 3]).uniform_(2.03e-19, 2.13e-05), device, wide, strides=[1152, 9, 3, 1])
    t19 = place("t19", torch.empty([128]).uniform_(1.47e-12, 2.08e-07), device, wide, strides=[1])
    t20 = place("t20", torch.empty([128]).uniform_(2.02e-13, 7.67e-08), device, wide, strides=[1])
    t21 = place("t21", torch.empty([128, 128, 3, 3]).uniform_(2.66e-22, 1.02e-05), device, wide, strides=[1152, 9, 3, 1])
    t22 = place("t22", torch.empty([128]).uniform_(1.59e-14, 1.85e-07), device, wide, strides=[1])
    t23 = place("t23", torch.empty([128]).uniform_(4.64e-13, 1.95e-08), device, wide, strides=[1])
    t24 = place("t24", torch.empty([256, 128, 3, 3]).uniform_(8.34e-19, 3.4e-05), device, wide, strides=[1152, 9, 3, 1])
    t25 = place("t25", torch.empty([256]).uniform_(9e-13, 1.58e-07), device, wide, strides=[1])
    t26 = place("t26", torch.empty([256]).uniform_(1.38e-15, 7.62e-08), device, wide, strides=[1])
    t27 = place("t27", torch.empty([256, 256, 3, 3]).uniform_(1.88e-20, 3.38e-05), device, wide, strides=[2304, 9, 3, 1])
    t28 = place("t28", torch.empty([256]).uniform_(2.49e-14, 1.18e-07), device, wide, strides=[1])
    t29 = place("t29", torch.empty([256]).uniform_(1.97e-13, 3.03e-08), device, wide, strides=[1])
    t30 = place("t30", torch.empty([256, 128, 1, 1]).uniform_(2.98e-23, 2.27e-05), device, wide, strides=[128, 1, 1, 1])
    t31 = place("t31", torch.empty([256]).uniform_(8e-13, 1.39e-07), device, wide, strides=[1])
    t32 = place("t32", torch.empty([256]).uniform_(1.97e-13, 3.03e-08), device, wide, strides=[1])
    t33 = place("t33", torch.empty([256, 256, 3, 3]).uniform_(8.48e-21, 1.36e-05), device, wide, strides=[2304, 9, 3, 1])
    t34 = place("t34", torch.empty([256]).uniform_(1.94e-13, 5.49e-08), device, wide, strides=[1])
    t35 = place("t35", torch.empty([256]).uniform_(1.55e-14, 3.3e-08), device, wide, strides=[1])
    t36 = place("t36", torch.empty([256, 256, 3, 3]).uniform_(5e-20, 5.06e-06), device, wide, strides=[2304, 9, 3, 1])
    t37 = place("t37", torch.empty([256]).uniform_(1.19e-14, 7.35e-08), device, wide, strides=[1])
    t38 = place("t38", torch.empty([256]).uniform_(1.41e-13, 1.16e-08), device, wide, strides=[1])
    t39 = place("t39", torch.empty([512, 256, 3, 3]).uniform_(3.79e-20, 3.56e-05), device, wide, strides=[2304, 9, 3, 1])
    t40 = place("t40", torch.empty([512]).uniform_(1.4e-13, 4.81e-08), device, wide, strides=[1])
    t41 = place("t41", torch.empty([512]).uniform_(4.73e-17, 2.71e-08), device, wide, strides=[1])
    t42 = place("t42", torch.empty([512, 512, 3, 3]).uniform_(3.19e-23, 1.23e-05), device, wide, strides=[4608, 9, 3, 1])
    t43 = place("t43", torch.empty([512]).uniform_(4.96e-15, 1.1e-07), device, wide, strides=[1])
    t44 = place("t44", torch.empty([512]).uniform_(1.11e-13, 7.69e-07), device, wide, strides=[1])
    t45 = place("t45", torch.empty([512, 256, 1, 1]).uniform_(1.65e-17, 2.09e-05), device, wide, strides=[256, 1, 1, 1])
    t46 = place("t46", torch.empty([512]).uniform_(9.71e-14, 1.52e-07), device, wide, strides=[1])
    t47 = place("t47", torch.empty([512]).uniform_(1.11e-13, 7.69e-07), device, wide, strides=[1])
    t48 = place("t48", torch.empty([512, 512, 3, 3]).uniform_(8e-23, 1.53e-05), device, wide, strides=[4608, 9, 3, 1])
    t49 = place("t49", torch.empty([512]).uniform_(9.48e-16, 5.26e-08), device, wide, strides=[1])
    t50 = place("t50", torch.empty([512]).uniform_(4.26e-16, 2.15e-08), device, wide, strides=[1])
    t51 = place("t51", torch.empty([512, 512, 3, 3]).uniform_(0, 3.14e-05), device, wide, strides=[4608, 9, 3, 1])
    t52 = place("t52", torch.empty([512]).uniform_(4.11e-16, 9.47e-08), device, wide, strides=[1])
    t53 = place("t53", torch.empty([512]).uniform_(2.05e-12, 9.3e-07), device, wide, strides=[1])
    t54 = place("t54", torch.empty([1000, 512]).uniform_(8.41e-13, 0.0106), device, wide, strides=[512, 1])
    t55 = place("t55", torch.empty([1000]).uniform_(7.52e-13, 0.000249), device, wide, strides=[1])
    result = torch.ops.aten._foreach_sqrt.default([t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28, t29, t30, t31, t32, t33, t34, t35, t36, t37, t38, t39, t40, t41, t42, t43, t44, t45, t46, t47, t48, t49, t50, t51, t52, t53, t54, t55])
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
