# Reproducer for missing-op: aten::lerp on nntile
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
    t0 = tensor(0, torch.empty([64, 3, 7, 7]).uniform_(0, 0), [147, 49, 7, 1], 0, device, wide)
    t1 = tensor(1, torch.empty([64]).uniform_(0, 0), [1], 0, device, wide)
    t2 = tensor(2, torch.empty([64]).uniform_(0, 0), [1], 0, device, wide)
    t3 = tensor(3, torch.empty([64, 64, 3, 3]).uniform_(0, 0), [576, 9, 3, 1], 0, device, wide)
    t4 = tensor(4, torch.empty([64]).uniform_(0, 0), [1], 0, device, wide)
    t5 = tensor(5, torch.empty([64]).uniform_(0, 0), [1], 0, device, wide)
    t6 = tensor(6, torch.empty([64, 64, 3, 3]).uniform_(0, 0), [576, 9, 3, 1], 0, device, wide)
    t7 = tensor(7, torch.empty([64]).uniform_(0, 0), [1], 0, device, wide)
    t8 = tensor(8, torch.empty([64]).uniform_(0, 0), [1], 0, device, wide)
    t9 = tensor(9, torch.empty([128, 64, 3, 3]).uniform_(0, 0), [576, 9, 3, 1], 0, device, wide)
    t10 = tensor(10, torch.empty([128]).uniform_(0, 0), [1], 0, device, wide)
    t11 = tensor(11, torch.empty([128]).uniform_(0, 0), [1], 0, device, wide)
    t12 = tensor(12, torch.empty([128, 128, 3, 3]).uniform_(0, 0), [1152, 9, 3, 1], 0, device, wide)
    t13 = tensor(13, torch.empty([128]).uniform_(0, 0), [1], 0, device, wide)
    t14 = tensor(14, torch.empty([128]).uniform_(0, 0), [1], 0, device, wide)
    t15 = tensor(15, torch.empty([128, 64, 1, 1]).uniform_(0, 0), [64, 1, 1, 1], 0, device, wide)
    t16 = tensor(16, torch.empty([128]).uniform_(0, 0), [1], 0, device, wide)
    t17 = tensor(17, torch.empty([128]).uniform_(0, 0), [1], 0, device, wide)
    t18 = tensor(18, torch.empty([128, 128, 3, 3]).uniform_(0, 0), [1152, 9, 3, 1], 0, device, wide)
    t19 = tensor(19, torch.empty([128]).uniform_(0, 0), [1], 0, device, wide)
    t20 = tensor(20, torch.empty([128]).uniform_(0, 0), [1], 0, device, wide)
    t21 = tensor(21, torch.empty([128, 128, 3, 3]).uniform_(0, 0), [1152, 9, 3, 1], 0, device, wide)
    t22 = tensor(22, torch.empty([128]).uniform_(0, 0), [1], 0, device, wide)
    t23 = tensor(23, torch.empty([128]).uniform_(0, 0), [1], 0, device, wide)
    t24 = tensor(24, torch.empty([256, 128, 3, 3]).uniform_(0, 0), [1152, 9, 3, 1], 0, device, wide)
    t25 = tensor(25, torch.empty([256]).uniform_(0, 0), [1], 0, device, wide)
    t26 = tensor(26, torch.empty([256]).uniform_(0, 0), [1], 0, device, wide)
    t27 = tensor(27, torch.empty([256, 256, 3, 3]).uniform_(0, 0), [2304, 9, 3, 1], 0, device, wide)
    t28 = tensor(28, torch.empty([256]).uniform_(0, 0), [1], 0, device, wide)
    t29 = tensor(29, torch.empty([256]).uniform_(0, 0), [1], 0, device, wide)
    t30 = tensor(30, torch.empty([256, 128, 1, 1]).uniform_(0, 0), [128, 1, 1, 1], 0, device, wide)
    t31 = tensor(31, torch.empty([256]).uniform_(0, 0), [1], 0, device, wide)
    t32 = tensor(32, torch.empty([256]).uniform_(0, 0), [1], 0, device, wide)
    t33 = tensor(33, torch.empty([256, 256, 3, 3]).uniform_(0, 0), [2304, 9, 3, 1], 0, device, wide)
    t34 = tensor(34, torch.empty([256]).uniform_(0, 0), [1], 0, device, wide)
    t35 = tensor(35, torch.empty([256]).uniform_(0, 0), [1], 0, device, wide)
    t36 = tensor(36, torch.empty([256, 256, 3, 3]).uniform_(0, 0), [2304, 9, 3, 1], 0, device, wide)
    t37 = tensor(37, torch.empty([256]).uniform_(0, 0), [1], 0, device, wide)
    t38 = tensor(38, torch.empty([256]).uniform_(0, 0), [1], 0, device, wide)
    t39 = tensor(39, torch.empty([512, 256, 3, 3]).uniform_(0, 0), [2304, 9, 3, 1], 0, device, wide)
    t40 = tensor(40, torch.empty([512]).uniform_(0, 0), [1], 0, device, wide)
    t41 = tensor(41, torch.empty([512]).uniform_(0, 0), [1], 0, device, wide)
    t42 = tensor(42, torch.empty([512, 512, 3, 3]).uniform_(0, 0), [4608, 9, 3, 1], 0, device, wide)
    t43 = tensor(43, torch.empty([512]).uniform_(0, 0), [1], 0, device, wide)
    t44 = tensor(44, torch.empty([512]).uniform_(0, 0), [1], 0, device, wide)
    t45 = tensor(45, torch.empty([512, 256, 1, 1]).uniform_(0, 0), [256, 1, 1, 1], 0, device, wide)
    t46 = tensor(46, torch.empty([512]).uniform_(0, 0), [1], 0, device, wide)
    t47 = tensor(47, torch.empty([512]).uniform_(0, 0), [1], 0, device, wide)
    t48 = tensor(48, torch.empty([512, 512, 3, 3]).uniform_(0, 0), [4608, 9, 3, 1], 0, device, wide)
    t49 = tensor(49, torch.empty([512]).uniform_(0, 0), [1], 0, device, wide)
    t50 = tensor(50, torch.empty([512]).uniform_(0, 0), [1], 0, device, wide)
    t51 = tensor(51, torch.empty([512, 512, 3, 3]).uniform_(0, 0), [4608, 9, 3, 1], 0, device, wide)
    t52 = tensor(52, torch.empty([512]).uniform_(0, 0), [1], 0, device, wide)
    t53 = tensor(53, torch.empty([512]).uniform_(0, 0), [1], 0, device, wide)
    t54 = tensor(54, torch.empty([1000, 512]).uniform_(0, 0), [512, 1], 0, device, wide)
    t55 = tensor(55, torch.empty([1000]).uniform_(0, 0), [1], 0, device, wide)
    t56 = tensor(56, torch.randn([64, 3, 7, 7]) * 0.022, [147, 49, 7, 1], 0, device, wide)
    t57 = tensor(57, torch.randn([64]) * 0.0124, [1], 0, device, wide)
    t58 = tensor(58, torch.randn([64]) * 0.00356, [1], 0, device, wide)
    t59 = tensor(59, torch.randn([64, 64, 3, 3]) * 0.0301, [576, 9, 3, 1], 0, device, wide)
    t60 = tensor(60, torch.randn([64]) * 0.00899, [1], 0, device, wide)
    t61 = tensor(61, torch.randn([64]) * 0.00602, [1], 0, device, wide)
    t62 = tensor(62, torch.randn([64, 64, 3, 3]) * 0.0175, [576, 9, 3, 1], 0, device, wide)
    t63 = tensor(63, torch.randn([64]) * 0.00919, [1], 0, device, wide)
    t64 = tensor(64, torch.randn([64]) * 0.00287, [1], 0, device, wide)
    t65 = tensor(65, torch.randn([128, 64, 3, 3]) * 0.0259, [576, 9, 3, 1], 0, device, wide)
    t66 = tensor(66, torch.randn([128]) * 0.00618, [1], 0, device, wide)
    t67 = tensor(67, torch.randn([128]) * 0.00397, [1], 0, device, wide)
    t68 = tensor(68, torch.randn([128, 128, 3, 3]) * 0.0074, [1152, 9, 3, 1], 0, device, wide)
    t69 = tensor(69, torch.randn([128]) * 0.00546, [1], 0, device, wide)
    t70 = tensor(70, torch.randn([128]) * 0.00276, [1], 0, device, wide)
    t71 = tensor(71, torch.randn([128, 64, 1, 1]) * 0.0232, [64, 1, 1, 1], 0, device, wide)
    t72 = tensor(72, torch.randn([128]) * 0.00577, [1], 0, device, wide)
    t73 = tensor(73, torch.randn([128]) * 0.00276, [1], 0, device, wide)
    t74 = tensor(74, torch.randn([128, 128, 3, 3]) * 0.0131, [1152, 9, 3, 1], 0, device, wide)
    t75 = tensor(75, torch.randn([128]) * 0.00401, [1], 0, device, wide)
    t76 = tensor(76, torch.randn([128]) * 0.00268, [1], 0, device, wide)
    t77 = tensor(77, torch.randn([128, 128, 3, 3]) * 0.00578, [1152, 9, 3, 1], 0, device, wide)
    t78 = tensor(78, torch.randn([128]) * 0.00455, [1], 0, device, wide)
    t79 = tensor(79, torch.randn([128]) * 0.00155, [1], 0, device, wide)
    t80 = tensor(80, torch.randn([256, 128, 3, 3]) * 0.0139, [1152, 9, 3, 1], 0, device, wide)
    t81 = tensor(81, torch.randn([256]) * 0.00346, [1], 0, device, wide)
    t82 = tensor(82, torch.randn([256]) * 0.00234, [1], 0, device, wide)
    t83 = tensor(83, torch.randn([256, 256, 3, 3]) * 0.0049, [2304, 9, 3, 1], 0, device, wide)
    t84 = tensor(84, torch.randn([256]) * 0.00361, [1], 0, device, wide)
    t85 = tensor(85, torch.randn([256]) * 0.00204, [1], 0, device, wide)
    t86 = tensor(86, torch.randn([256, 128, 1, 1]) * 0.0155, [128, 1, 1, 1], 0, device, wide)
    t87 = tensor(87, torch.randn([256]) * 0.00355, [1], 0, device, wide)
    t88 = tensor(88, torch.randn([256]) * 0.00204, [1], 0, device, wide)
    t89 = tensor(89, torch.randn([256, 256, 3, 3]) * 0.00798, [2304, 9, 3, 1], 0, device, wide)
    t90 = tensor(90, torch.randn([256]) * 0.00273, [1], 0, device, wide)
    t91 = tensor(91, torch.randn([256]) * 0.00194, [1], 0, device, wide)
    t92 = tensor(92, torch.randn([256, 256, 3, 3]) * 0.00372, [2304, 9, 3, 1], 0, device, wide)
    t93 = tensor(93, torch.randn([256]) * 0.00293, [1], 0, device, wide)
    t94 = tensor(94, torch.randn([256]) * 0.00114, [1], 0, device, wide)
    t95 = tensor(95, torch.randn([512, 256, 3, 3]) * 0.0085, [2304, 9, 3, 1], 0, device, wide)
    t96 = tensor(96, torch.randn([512]) * 0.00204, [1], 0, device, wide)
    t97 = tensor(97, torch.randn([512]) * 0.0015, [1], 0, device, wide)
    t98 = tensor(98, torch.randn([512, 512, 3, 3]) * 0.00291, [4608, 9, 3, 1], 0, device, wide)
    t99 = tensor(99, torch.randn([512]) * 0.00291, [1], 0, device, wide)
    t100 = tensor(100, torch.randn([512]) * 0.00894, [1], 0, device, wide)
    t101 = tensor(101, torch.randn([512, 256, 1, 1]) * 0.0103, [256, 1, 1, 1], 0, device, wide)
    t102 = tensor(102, torch.randn([512]) * 0.00295, [1], 0, device, wide)
    t103 = tensor(103, torch.randn([512]) * 0.00894, [1], 0, device, wide)
    t104 = tensor(104, torch.randn([512, 512, 3, 3]) * 0.00503, [4608, 9, 3, 1], 0, device, wide)
    t105 = tensor(105, torch.randn([512]) * 0.00164, [1], 0, device, wide)
    t106 = tensor(106, torch.randn([512]) * 0.00115, [1], 0, device, wide)
    t107 = tensor(107, torch.randn([512, 512, 3, 3]) * 0.00234, [4608, 9, 3, 1], 0, device, wide)
    t108 = tensor(108, torch.randn([512]) * 0.00203, [1], 0, device, wide)
    t109 = tensor(109, torch.randn([512]) * 0.0101, [1], 0, device, wide)
    t110 = tensor(110, torch.randn([1000, 512]) * 0.0663, [512, 1], 0, device, wide)
    t111 = tensor(111, torch.randn([1000]) * 0.0223, [1], 0, device, wide)
    result = torch.ops.aten._foreach_lerp_.Scalar([t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28, t29, t30, t31, t32, t33, t34, t35, t36, t37, t38, t39, t40, t41, t42, t43, t44, t45, t46, t47, t48, t49, t50, t51, t52, t53, t54, t55], [t56, t57, t58, t59, t60, t61, t62, t63, t64, t65, t66, t67, t68, t69, t70, t71, t72, t73, t74, t75, t76, t77, t78, t79, t80, t81, t82, t83, t84, t85, t86, t87, t88, t89, t90, t91, t92, t93, t94, t95, t96, t97, t98, t99, t100, t101, t102, t103, t104, t105, t106, t107, t108, t109, t110, t111], 0.09999999999999998)
    return [t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28, t29, t30, t31, t32, t33, t34, t35, t36, t37, t38, t39, t40, t41, t42, t43, t44, t45, t46, t47, t48, t49, t50, t51, t52, t53, t54, t55]


for seed in range(2):
    actual = run(DEVICE, seed)
    [result.cpu() for result in actual if torch.is_tensor(result)]  # Waits for the device.
print("ok")
