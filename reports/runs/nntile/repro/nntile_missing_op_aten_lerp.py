# Reproducer for missing-op: aten::lerp on nntile
# Exits 0 once this is fixed. An argument names another device to try, such as cpu.
import os
import sys

os.environ.setdefault('STARPU_SILENT', '1')
import torch


def failing_call(device, seed, wide=None):
    torch.manual_seed(seed)
    t0 = place("t0", torch.empty([64, 3, 7, 7]).uniform_(0, 0), device, wide, strides=[147, 49, 7, 1])
    t1 = place("t1", torch.empty([64]).uniform_(0, 0), device, wide, strides=[1])
    t2 = place("t2", torch.empty([64]).uniform_(0, 0), device, wide, strides=[1])
    t3 = place("t3", torch.empty([64, 64, 3, 3]).uniform_(0, 0), device, wide, strides=[576, 9, 3, 1])
    t4 = place("t4", torch.empty([64]).uniform_(0, 0), device, wide, strides=[1])
    t5 = place("t5", torch.empty([64]).uniform_(0, 0), device, wide, strides=[1])
    t6 = place("t6", torch.empty([64, 64, 3, 3]).uniform_(0, 0), device, wide, strides=[576, 9, 3, 1])
    t7 = place("t7", torch.empty([64]).uniform_(0, 0), device, wide, strides=[1])
    t8 = place("t8", torch.empty([64]).uniform_(0, 0), device, wide, strides=[1])
    t9 = place("t9", torch.empty([128, 64, 3, 3]).uniform_(0, 0), device, wide, strides=[576, 9, 3, 1])
    t10 = place("t10", torch.empty([128]).uniform_(0, 0), device, wide, strides=[1])
    t11 = place("t11", torch.empty([128]).uniform_(0, 0), device, wide, strides=[1])
    t12 = place("t12", torch.empty([128, 128, 3, 3]).uniform_(0, 0), device, wide, strides=[1152, 9, 3, 1])
    t13 = place("t13", torch.empty([128]).uniform_(0, 0), device, wide, strides=[1])
    t14 = place("t14", torch.empty([128]).uniform_(0, 0), device, wide, strides=[1])
    t15 = place("t15", torch.empty([128, 64, 1, 1]).uniform_(0, 0), device, wide, strides=[64, 1, 1, 1])
    t16 = place("t16", torch.empty([128]).uniform_(0, 0), device, wide, strides=[1])
    t17 = place("t17", torch.empty([128]).uniform_(0, 0), device, wide, strides=[1])
    t18 = place("t18", torch.empty([128, 128, 3, 3]).uniform_(0, 0), device, wide, strides=[1152, 9, 3, 1])
    t19 = place("t19", torch.empty([128]).uniform_(0, 0), device, wide, strides=[1])
    t20 = place("t20", torch.empty([128]).uniform_(0, 0), device, wide, strides=[1])
    t21 = place("t21", torch.empty([128, 128, 3, 3]).uniform_(0, 0), device, wide, strides=[1152, 9, 3, 1])
    t22 = place("t22", torch.empty([128]).uniform_(0, 0), device, wide, strides=[1])
    t23 = place("t23", torch.empty([128]).uniform_(0, 0), device, wide, strides=[1])
    t24 = place("t24", torch.empty([256, 128, 3, 3]).uniform_(0, 0), device, wide, strides=[1152, 9, 3, 1])
    t25 = place("t25", torch.empty([256]).uniform_(0, 0), device, wide, strides=[1])
    t26 = place("t26", torch.empty([256]).uniform_(0, 0), device, wide, strides=[1])
    t27 = place("t27", torch.empty([256, 256, 3, 3]).uniform_(0, 0), device, wide, strides=[2304, 9, 3, 1])
    t28 = place("t28", torch.empty([256]).uniform_(0, 0), device, wide, strides=[1])
    t29 = place("t29", torch.empty([256]).uniform_(0, 0), device, wide, strides=[1])
    t30 = place("t30", torch.empty([256, 128, 1, 1]).uniform_(0, 0), device, wide, strides=[128, 1, 1, 1])
    t31 = place("t31", torch.empty([256]).uniform_(0, 0), device, wide, strides=[1])
    t32 = place("t32", torch.empty([256]).uniform_(0, 0), device, wide, strides=[1])
    t33 = place("t33", torch.empty([256, 256, 3, 3]).uniform_(0, 0), device, wide, strides=[2304, 9, 3, 1])
    t34 = place("t34", torch.empty([256]).uniform_(0, 0), device, wide, strides=[1])
    t35 = place("t35", torch.empty([256]).uniform_(0, 0), device, wide, strides=[1])
    t36 = place("t36", torch.empty([256, 256, 3, 3]).uniform_(0, 0), device, wide, strides=[2304, 9, 3, 1])
    t37 = place("t37", torch.empty([256]).uniform_(0, 0), device, wide, strides=[1])
    t38 = place("t38", torch.empty([256]).uniform_(0, 0), device, wide, strides=[1])
    t39 = place("t39", torch.empty([512, 256, 3, 3]).uniform_(0, 0), device, wide, strides=[2304, 9, 3, 1])
    t40 = place("t40", torch.empty([512]).uniform_(0, 0), device, wide, strides=[1])
    t41 = place("t41", torch.empty([512]).uniform_(0, 0), device, wide, strides=[1])
    t42 = place("t42", torch.empty([512, 512, 3, 3]).uniform_(0, 0), device, wide, strides=[4608, 9, 3, 1])
    t43 = place("t43", torch.empty([512]).uniform_(0, 0), device, wide, strides=[1])
    t44 = place("t44", torch.empty([512]).uniform_(0, 0), device, wide, strides=[1])
    t45 = place("t45", torch.empty([512, 256, 1, 1]).uniform_(0, 0), device, wide, strides=[256, 1, 1, 1])
    t46 = place("t46", torch.empty([512]).uniform_(0, 0), device, wide, strides=[1])
    t47 = place("t47", torch.empty([512]).uniform_(0, 0), device, wide, strides=[1])
    t48 = place("t48", torch.empty([512, 512, 3, 3]).uniform_(0, 0), device, wide, strides=[4608, 9, 3, 1])
    t49 = place("t49", torch.empty([512]).uniform_(0, 0), device, wide, strides=[1])
    t50 = place("t50", torch.empty([512]).uniform_(0, 0), device, wide, strides=[1])
    t51 = place("t51", torch.empty([512, 512, 3, 3]).uniform_(0, 0), device, wide, strides=[4608, 9, 3, 1])
    t52 = place("t52", torch.empty([512]).uniform_(0, 0), device, wide, strides=[1])
    t53 = place("t53", torch.empty([512]).uniform_(0, 0), device, wide, strides=[1])
    t54 = place("t54", torch.empty([1000, 512]).uniform_(0, 0), device, wide, strides=[512, 1])
    t55 = place("t55", torch.empty([1000]).uniform_(0, 0), device, wide, strides=[1])
    t56 = place("t56", torch.randn([64, 3, 7, 7]) * 0.022, device, wide, strides=[147, 49, 7, 1])
    t57 = place("t57", torch.randn([64]) * 0.0124, device, wide, strides=[1])
    t58 = place("t58", torch.randn([64]) * 0.00356, device, wide, strides=[1])
    t59 = place("t59", torch.randn([64, 64, 3, 3]) * 0.0301, device, wide, strides=[576, 9, 3, 1])
    t60 = place("t60", torch.randn([64]) * 0.00899, device, wide, strides=[1])
    t61 = place("t61", torch.randn([64]) * 0.00602, device, wide, strides=[1])
    t62 = place("t62", torch.randn([64, 64, 3, 3]) * 0.0175, device, wide, strides=[576, 9, 3, 1])
    t63 = place("t63", torch.randn([64]) * 0.00919, device, wide, strides=[1])
    t64 = place("t64", torch.randn([64]) * 0.00287, device, wide, strides=[1])
    t65 = place("t65", torch.randn([128, 64, 3, 3]) * 0.0259, device, wide, strides=[576, 9, 3, 1])
    t66 = place("t66", torch.randn([128]) * 0.00618, device, wide, strides=[1])
    t67 = place("t67", torch.randn([128]) * 0.00397, device, wide, strides=[1])
    t68 = place("t68", torch.randn([128, 128, 3, 3]) * 0.0074, device, wide, strides=[1152, 9, 3, 1])
    t69 = place("t69", torch.randn([128]) * 0.00546, device, wide, strides=[1])
    t70 = place("t70", torch.randn([128]) * 0.00276, device, wide, strides=[1])
    t71 = place("t71", torch.randn([128, 64, 1, 1]) * 0.0232, device, wide, strides=[64, 1, 1, 1])
    t72 = place("t72", torch.randn([128]) * 0.00577, device, wide, strides=[1])
    t73 = place("t73", torch.randn([128]) * 0.00276, device, wide, strides=[1])
    t74 = place("t74", torch.randn([128, 128, 3, 3]) * 0.0131, device, wide, strides=[1152, 9, 3, 1])
    t75 = place("t75", torch.randn([128]) * 0.00401, device, wide, strides=[1])
    t76 = place("t76", torch.randn([128]) * 0.00268, device, wide, strides=[1])
    t77 = place("t77", torch.randn([128, 128, 3, 3]) * 0.00578, device, wide, strides=[1152, 9, 3, 1])
    t78 = place("t78", torch.randn([128]) * 0.00455, device, wide, strides=[1])
    t79 = place("t79", torch.randn([128]) * 0.00155, device, wide, strides=[1])
    t80 = place("t80", torch.randn([256, 128, 3, 3]) * 0.0139, device, wide, strides=[1152, 9, 3, 1])
    t81 = place("t81", torch.randn([256]) * 0.00346, device, wide, strides=[1])
    t82 = place("t82", torch.randn([256]) * 0.00234, device, wide, strides=[1])
    t83 = place("t83", torch.randn([256, 256, 3, 3]) * 0.0049, device, wide, strides=[2304, 9, 3, 1])
    t84 = place("t84", torch.randn([256]) * 0.00361, device, wide, strides=[1])
    t85 = place("t85", torch.randn([256]) * 0.00204, device, wide, strides=[1])
    t86 = place("t86", torch.randn([256, 128, 1, 1]) * 0.0155, device, wide, strides=[128, 1, 1, 1])
    t87 = place("t87", torch.randn([256]) * 0.00355, device, wide, strides=[1])
    t88 = place("t88", torch.randn([256]) * 0.00204, device, wide, strides=[1])
    t89 = place("t89", torch.randn([256, 256, 3, 3]) * 0.00798, device, wide, strides=[2304, 9, 3, 1])
    t90 = place("t90", torch.randn([256]) * 0.00273, device, wide, strides=[1])
    t91 = place("t91", torch.randn([256]) * 0.00194, device, wide, strides=[1])
    t92 = place("t92", torch.randn([256, 256, 3, 3]) * 0.00372, device, wide, strides=[2304, 9, 3, 1])
    t93 = place("t93", torch.randn([256]) * 0.00293, device, wide, strides=[1])
    t94 = place("t94", torch.randn([256]) * 0.00114, device, wide, strides=[1])
    t95 = place("t95", torch.randn([512, 256, 3, 3]) * 0.0085, device, wide, strides=[2304, 9, 3, 1])
    t96 = place("t96", torch.randn([512]) * 0.00204, device, wide, strides=[1])
    t97 = place("t97", torch.randn([512]) * 0.0015, device, wide, strides=[1])
    t98 = place("t98", torch.randn([512, 512, 3, 3]) * 0.00291, device, wide, strides=[4608, 9, 3, 1])
    t99 = place("t99", torch.randn([512]) * 0.00291, device, wide, strides=[1])
    t100 = place("t100", torch.randn([512]) * 0.00894, device, wide, strides=[1])
    t101 = place("t101", torch.randn([512, 256, 1, 1]) * 0.0103, device, wide, strides=[256, 1, 1, 1])
    t102 = place("t102", torch.randn([512]) * 0.00295, device, wide, strides=[1])
    t103 = place("t103", torch.randn([512]) * 0.00894, device, wide, strides=[1])
    t104 = place("t104", torch.randn([512, 512, 3, 3]) * 0.00503, device, wide, strides=[4608, 9, 3, 1])
    t105 = place("t105", torch.randn([512]) * 0.00164, device, wide, strides=[1])
    t106 = place("t106", torch.randn([512]) * 0.00115, device, wide, strides=[1])
    t107 = place("t107", torch.randn([512, 512, 3, 3]) * 0.00234, device, wide, strides=[4608, 9, 3, 1])
    t108 = place("t108", torch.randn([512]) * 0.00203, device, wide, strides=[1])
    t109 = place("t109", torch.randn([512]) * 0.0101, device, wide, strides=[1])
    t110 = place("t110", torch.randn([1000, 512]) * 0.0663, device, wide, strides=[512, 1])
    t111 = place("t111", torch.randn([1000]) * 0.0223, device, wide, strides=[1])
    result = torch.ops.aten._foreach_lerp_.Scalar([t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28, t29, t30, t31, t32, t33, t34, t35, t36, t37, t38, t39, t40, t41, t42, t43, t44, t45, t46, t47, t48, t49, t50, t51, t52, t53, t54, t55], [t56, t57, t58, t59, t60, t61, t62, t63, t64, t65, t66, t67, t68, t69, t70, t71, t72, t73, t74, t75, t76, t77, t78, t79, t80, t81, t82, t83, t84, t85, t86, t87, t88, t89, t90, t91, t92, t93, t94, t95, t96, t97, t98, t99, t100, t101, t102, t103, t104, t105, t106, t107, t108, t109, t110, t111], 0.09999999999999998)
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
