# Reproducer for missing-op: aten::sqrt on nntile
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
    t0 = tensor(0, torch.empty([64, 3, 7, 7]).uniform_(5.41e-15, 2.8e-05), [147, 49, 7, 1], 0, device, wide)
    t1 = tensor(1, torch.empty([64]).uniform_(2.47e-11, 9.88e-07), [1], 0, device, wide)
    t2 = tensor(2, torch.empty([64]).uniform_(1.51e-13, 9.33e-08), [1], 0, device, wide)
    t3 = tensor(3, torch.empty([64, 64, 3, 3]).uniform_(2.51e-17, 0.000121), [576, 9, 3, 1], 0, device, wide)
    t4 = tensor(4, torch.empty([64]).uniform_(1.93e-10, 1.01e-06), [1], 0, device, wide)
    t5 = tensor(5, torch.empty([64]).uniform_(1.57e-12, 1.95e-07), [1], 0, device, wide)
    t6 = tensor(6, torch.empty([64, 64, 3, 3]).uniform_(2.6e-15, 8.96e-05), [576, 9, 3, 1], 0, device, wide)
    t7 = tensor(7, torch.empty([64]).uniform_(1.1e-13, 5.93e-07), [1], 0, device, wide)
    t8 = tensor(8, torch.empty([64]).uniform_(3.49e-11, 6.16e-08), [1], 0, device, wide)
    t9 = tensor(9, torch.empty([128, 64, 3, 3]).uniform_(2.28e-17, 5.88e-05), [576, 9, 3, 1], 0, device, wide)
    t10 = tensor(10, torch.empty([128]).uniform_(4.87e-14, 4.18e-07), [1], 0, device, wide)
    t11 = tensor(11, torch.empty([128]).uniform_(1.24e-12, 1.03e-07), [1], 0, device, wide)
    t12 = tensor(12, torch.empty([128, 128, 3, 3]).uniform_(1.13e-19, 1.25e-05), [1152, 9, 3, 1], 0, device, wide)
    t13 = tensor(13, torch.empty([128]).uniform_(6e-14, 1.95e-07), [1], 0, device, wide)
    t14 = tensor(14, torch.empty([128]).uniform_(8.32e-13, 6.58e-08), [1], 0, device, wide)
    t15 = tensor(15, torch.empty([128, 64, 1, 1]).uniform_(2.06e-14, 2.86e-05), [64, 1, 1, 1], 0, device, wide)
    t16 = tensor(16, torch.empty([128]).uniform_(1.69e-13, 2.37e-07), [1], 0, device, wide)
    t17 = tensor(17, torch.empty([128]).uniform_(8.32e-13, 6.58e-08), [1], 0, device, wide)
    t18 = tensor(18, torch.empty([128, 128, 3, 3]).uniform_(1.76e-20, 2.13e-05), [1152, 9, 3, 1], 0, device, wide)
    t19 = tensor(19, torch.empty([128]).uniform_(1.47e-12, 2.08e-07), [1], 0, device, wide)
    t20 = tensor(20, torch.empty([128]).uniform_(2.02e-13, 7.67e-08), [1], 0, device, wide)
    t21 = tensor(21, torch.empty([128, 128, 3, 3]).uniform_(2.49e-21, 1.02e-05), [1152, 9, 3, 1], 0, device, wide)
    t22 = tensor(22, torch.empty([128]).uniform_(1.59e-14, 1.85e-07), [1], 0, device, wide)
    t23 = tensor(23, torch.empty([128]).uniform_(4.64e-13, 1.95e-08), [1], 0, device, wide)
    t24 = tensor(24, torch.empty([256, 128, 3, 3]).uniform_(4.19e-19, 3.4e-05), [1152, 9, 3, 1], 0, device, wide)
    t25 = tensor(25, torch.empty([256]).uniform_(9e-13, 1.58e-07), [1], 0, device, wide)
    t26 = tensor(26, torch.empty([256]).uniform_(1.37e-15, 7.62e-08), [1], 0, device, wide)
    t27 = tensor(27, torch.empty([256, 256, 3, 3]).uniform_(3.05e-20, 3.38e-05), [2304, 9, 3, 1], 0, device, wide)
    t28 = tensor(28, torch.empty([256]).uniform_(2.49e-14, 1.18e-07), [1], 0, device, wide)
    t29 = tensor(29, torch.empty([256]).uniform_(1.97e-13, 3.03e-08), [1], 0, device, wide)
    t30 = tensor(30, torch.empty([256, 128, 1, 1]).uniform_(9.93e-20, 2.27e-05), [128, 1, 1, 1], 0, device, wide)
    t31 = tensor(31, torch.empty([256]).uniform_(8.01e-13, 1.39e-07), [1], 0, device, wide)
    t32 = tensor(32, torch.empty([256]).uniform_(1.97e-13, 3.03e-08), [1], 0, device, wide)
    t33 = tensor(33, torch.empty([256, 256, 3, 3]).uniform_(3.89e-21, 1.36e-05), [2304, 9, 3, 1], 0, device, wide)
    t34 = tensor(34, torch.empty([256]).uniform_(1.94e-13, 5.49e-08), [1], 0, device, wide)
    t35 = tensor(35, torch.empty([256]).uniform_(1.56e-14, 3.3e-08), [1], 0, device, wide)
    t36 = tensor(36, torch.empty([256, 256, 3, 3]).uniform_(5.11e-20, 5.06e-06), [2304, 9, 3, 1], 0, device, wide)
    t37 = tensor(37, torch.empty([256]).uniform_(1.19e-14, 7.35e-08), [1], 0, device, wide)
    t38 = tensor(38, torch.empty([256]).uniform_(1.41e-13, 1.16e-08), [1], 0, device, wide)
    t39 = tensor(39, torch.empty([512, 256, 3, 3]).uniform_(1.19e-19, 3.56e-05), [2304, 9, 3, 1], 0, device, wide)
    t40 = tensor(40, torch.empty([512]).uniform_(1.4e-13, 4.81e-08), [1], 0, device, wide)
    t41 = tensor(41, torch.empty([512]).uniform_(4.77e-17, 2.71e-08), [1], 0, device, wide)
    t42 = tensor(42, torch.empty([512, 512, 3, 3]).uniform_(1.58e-23, 1.23e-05), [4608, 9, 3, 1], 0, device, wide)
    t43 = tensor(43, torch.empty([512]).uniform_(4.96e-15, 1.1e-07), [1], 0, device, wide)
    t44 = tensor(44, torch.empty([512]).uniform_(1.11e-13, 7.69e-07), [1], 0, device, wide)
    t45 = tensor(45, torch.empty([512, 256, 1, 1]).uniform_(1.35e-17, 2.09e-05), [256, 1, 1, 1], 0, device, wide)
    t46 = tensor(46, torch.empty([512]).uniform_(9.72e-14, 1.52e-07), [1], 0, device, wide)
    t47 = tensor(47, torch.empty([512]).uniform_(1.11e-13, 7.69e-07), [1], 0, device, wide)
    t48 = tensor(48, torch.empty([512, 512, 3, 3]).uniform_(7.57e-22, 1.53e-05), [4608, 9, 3, 1], 0, device, wide)
    t49 = tensor(49, torch.empty([512]).uniform_(9.43e-16, 5.26e-08), [1], 0, device, wide)
    t50 = tensor(50, torch.empty([512]).uniform_(4.25e-16, 2.15e-08), [1], 0, device, wide)
    t51 = tensor(51, torch.empty([512, 512, 3, 3]).uniform_(0, 3.14e-05), [4608, 9, 3, 1], 0, device, wide)
    t52 = tensor(52, torch.empty([512]).uniform_(4.11e-16, 9.47e-08), [1], 0, device, wide)
    t53 = tensor(53, torch.empty([512]).uniform_(2.05e-12, 9.3e-07), [1], 0, device, wide)
    t54 = tensor(54, torch.empty([1000, 512]).uniform_(8.41e-13, 0.0106), [512, 1], 0, device, wide)
    t55 = tensor(55, torch.empty([1000]).uniform_(7.52e-13, 0.000249), [1], 0, device, wide)
    result = torch.ops.aten._foreach_sqrt.default([t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28, t29, t30, t31, t32, t33, t34, t35, t36, t37, t38, t39, t40, t41, t42, t43, t44, t45, t46, t47, t48, t49, t50, t51, t52, t53, t54, t55])
    return torch.utils._pytree.tree_leaves(result)


for seed in range(2):
    actual = run(DEVICE, seed)
    [result.cpu() for result in actual if torch.is_tensor(result)]  # Waits for the device.
print("ok")
