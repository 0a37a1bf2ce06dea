# Reproducer for missing-op: aten::_foreach_mul on nntile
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
    t0 = tensor(0, torch.randn([2, 3, 2, 2]) * 0.0827, [12, 4, 2, 1], 0, device, wide)
    t1 = tensor(1, torch.empty([2]).uniform_(0.399, 2.15), [1], 0, device, wide)
    t2 = tensor(2, torch.empty([2]).uniform_(0.0657, 2.58), [1], 0, device, wide)
    t3 = tensor(3, torch.randn([2, 2, 3, 3]) * 0.0168, [18, 9, 3, 1], 0, device, wide)
    t4 = tensor(4, torch.empty([2]).uniform_(0.406, 3.64), [1], 0, device, wide)
    t5 = tensor(5, torch.randn([2]) * 1.09, [1], 0, device, wide)
    t6 = tensor(6, torch.randn([2, 2, 3, 3]) * 0.0289, [18, 9, 3, 1], 0, device, wide)
    t7 = tensor(7, torch.empty([2]).uniform_(0.267, 2.34), [1], 0, device, wide)
    t8 = tensor(8, torch.empty([2]).uniform_(0.121, 3.02), [1], 0, device, wide)
    t9 = tensor(9, torch.randn([2, 2, 3, 3]) * 0.0128, [18, 9, 3, 1], 0, device, wide)
    t10 = tensor(10, torch.empty([2]).uniform_(0.37, 2.28), [1], 0, device, wide)
    t11 = tensor(11, torch.empty([2]).uniform_(0.129, 2.29), [1], 0, device, wide)
    t12 = tensor(12, torch.randn([2, 2, 3, 3]) * 0.0295, [18, 9, 3, 1], 0, device, wide)
    t13 = tensor(13, torch.empty([2]).uniform_(0.325, 2.44), [1], 0, device, wide)
    t14 = tensor(14, torch.randn([2]) * 1.08, [1], 0, device, wide)
    t15 = tensor(15, torch.randn([2, 2, 1, 1]) * 0.0382, [2, 1, 1, 1], 0, device, wide)
    t16 = tensor(16, torch.empty([2]).uniform_(0.323, 2.81), [1], 0, device, wide)
    t17 = tensor(17, torch.randn([2]) * 0.93, [1], 0, device, wide)
    t18 = tensor(18, torch.randn([2, 2, 3, 3]) * 0.0138, [18, 9, 3, 1], 0, device, wide)
    t19 = tensor(19, torch.empty([2]).uniform_(0.293, 2.81), [1], 0, device, wide)
    t20 = tensor(20, torch.empty([2]).uniform_(0.0242, 2.86), [1], 0, device, wide)
    t21 = tensor(21, torch.randn([2, 2, 3, 3]) * 0.0294, [18, 9, 3, 1], 0, device, wide)
    t22 = tensor(22, torch.empty([2]).uniform_(0.372, 2.7), [1], 0, device, wide)
    t23 = tensor(23, torch.empty([2]).uniform_(0.0168, 3.46), [1], 0, device, wide)
    t24 = tensor(24, torch.randn([2, 2, 3, 3]) * 0.0105, [18, 9, 3, 1], 0, device, wide)
    t25 = tensor(25, torch.empty([2]).uniform_(0.307, 4.59), [1], 0, device, wide)
    t26 = tensor(26, torch.randn([2]) * 1.03, [1], 0, device, wide)
    t27 = tensor(27, torch.randn([2, 2, 3, 3]) * 0.0208, [18, 9, 3, 1], 0, device, wide)
    t28 = tensor(28, torch.empty([2]).uniform_(0.347, 3.57), [1], 0, device, wide)
    t29 = tensor(29, torch.randn([2]) * 1.05, [1], 0, device, wide)
    t30 = tensor(30, torch.randn([2, 2, 1, 1]) * 0.0254, [2, 1, 1, 1], 0, device, wide)
    t31 = tensor(31, torch.empty([2]).uniform_(0.334, 2.71), [1], 0, device, wide)
    t32 = tensor(32, torch.randn([2]) * 0.965, [1], 0, device, wide)
    t33 = tensor(33, torch.randn([2, 2, 3, 3]) * 0.0103, [18, 9, 3, 1], 0, device, wide)
    t34 = tensor(34, torch.empty([2]).uniform_(0.397, 2.53), [1], 0, device, wide)
    t35 = tensor(35, torch.empty([2]).uniform_(0.00189, 2.38), [1], 0, device, wide)
    t36 = tensor(36, torch.randn([2, 2, 3, 3]) * 0.0208, [18, 9, 3, 1], 0, device, wide)
    t37 = tensor(37, torch.empty([2]).uniform_(0.328, 3.73), [1], 0, device, wide)
    t38 = tensor(38, torch.empty([2]).uniform_(0.139, 2.61), [1], 0, device, wide)
    t39 = tensor(39, torch.randn([2, 2, 3, 3]) * 0.00812, [18, 9, 3, 1], 0, device, wide)
    t40 = tensor(40, torch.empty([2]).uniform_(0.288, 3.24), [1], 0, device, wide)
    t41 = tensor(41, torch.randn([2]) * 0.968, [1], 0, device, wide)
    t42 = tensor(42, torch.randn([2, 2, 3, 3]) * 0.0147, [18, 9, 3, 1], 0, device, wide)
    t43 = tensor(43, torch.empty([2]).uniform_(0.327, 3.47), [1], 0, device, wide)
    t44 = tensor(44, torch.randn([2]) * 1.01, [1], 0, device, wide)
    t45 = tensor(45, torch.randn([2, 2, 1, 1]) * 0.019, [2, 1, 1, 1], 0, device, wide)
    t46 = tensor(46, torch.empty([2]).uniform_(0.335, 3.25), [1], 0, device, wide)
    t47 = tensor(47, torch.empty([2]).uniform_(0.00636, 4.46), [1], 0, device, wide)
    t48 = tensor(48, torch.randn([2, 2, 3, 3]) * 0.00786, [18, 9, 3, 1], 0, device, wide)
    t49 = tensor(49, torch.empty([2]).uniform_(0.275, 3.44), [1], 0, device, wide)
    t50 = tensor(50, torch.randn([2]) * 1.01, [1], 0, device, wide)
    t51 = tensor(51, torch.randn([2, 2, 3, 3]) * 0.0147, [18, 9, 3, 1], 0, device, wide)
    t52 = tensor(52, torch.empty([2]).uniform_(0.33, 3.76), [1], 0, device, wide)
    t53 = tensor(53, torch.randn([2]) * 1.02, [1], 0, device, wide)
    t54 = tensor(54, torch.randn([2, 2]) * 0.0149, [2, 1], 0, device, wide)
    t55 = tensor(55, torch.randn([2]) * 0.0337, [1], 0, device, wide)
    result = torch.ops.aten._foreach_mul_.Scalar([t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28, t29, t30, t31, t32, t33, t34, t35, t36, t37, t38, t39, t40, t41, t42, t43, t44, t45, t46, t47, t48, t49, t50, t51, t52, t53, t54, t55], 0.995)
    return [t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28, t29, t30, t31, t32, t33, t34, t35, t36, t37, t38, t39, t40, t41, t42, t43, t44, t45, t46, t47, t48, t49, t50, t51, t52, t53, t54, t55]


for seed in range(2):
    actual = run(DEVICE, seed)
    [result.cpu() for result in actual if torch.is_tensor(result)]  # Waits for the device.
print("ok")
