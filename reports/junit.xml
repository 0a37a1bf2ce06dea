<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="80" failures="17" errors="27" time="1351.095">
<testsuite name="nntile" timestamp="2027-01-02T05:27:29" tests="20" errors="17" failures="1" skipped="0" time="166.455"><properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.12.1"/><property name="torch" value="2.9.1+cu128"/><property name="torchvision" value="0.24.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="4.57.6"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torch_nntile" value="0.1.0"/><property name="device" value="nntile"/><property name="device name" value="NNTile on one CPU worker"/><property name="simulated" value="false"/></properties><testcase name="nntile/torchvision/resnet18/eval" classname="nntile/torchvision/resnet18" time="10.232"><error message="aten::native_batch_norm in bn1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]" type="unsupported-argument">aten::native_batch_norm in bn1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]
category: unsupported-argument
phase: forward
reached: transfer
operators: aten::native_batch_norm
log: runs/nntile/logs/nntile-torchvision-resnet18-eval-fd7e92.log
reproducer: runs/nntile/repro/nntile_unsupported_argument_aten_native_batch_norm.py
rerun: torch-conformance run --device nntile --models torchvision/resnet18 --tests eval</error><system-out>size: small
card_ms: 5562.4
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/torchvision/resnet18/train" classname="nntile/torchvision/resnet18" time="50.602"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 7, 7] strides [147, 49, 7, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64, 64, 3, 3] strides [576, 9, 3, 1]; float32[64] strides [1]; float32[64] strides [1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 7, 7] strides [147, 49, 7, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64, 64, 3, 3] strides [576, 9, 3, 1]; float32[64] strides [1]; float32[64] strides [1]; …
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[64, 3, 7, 7] strides [147, 49, 7, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64, 64, 3, 3] strides [576, 9, 3, 1]; float32[64] strides [1]; float32[64] strides [1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[64, 3, 7, 7] strides [147, 49, 7, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64, 64, 3, 3] strides [576, 9, 3, 1]; float32[64] strides [1]; float32[64] strides [1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[64, 3, 7, 7] strides [147, 49, 7, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64, 64, 3, 3] strides [576, 9, 3, 1]; float32[64] strides [1]; float32[64] strides [1]; …
category: missing-op
phase: optimizer
reached: backward
operators: aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out
log: runs/nntile/logs/nntile-torchvision-resnet18-train-950c83.log
reproducer: runs/nntile/repro/nntile_missing_op_aten__foreach_mul.py
rerun: torch-conformance run --device nntile --models torchvision/resnet18 --tests train</error><system-out>size: small
card_ms: 50580.5
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: passed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/torchvision/mobilenet_v2/eval" classname="nntile/torchvision/mobilenet_v2" time="2.834"><error message="aten::native_batch_norm in features.0.1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]" type="unsupported-argument">aten::native_batch_norm in features.0.1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]
category: unsupported-argument
phase: forward
reached: transfer
operators: aten::native_batch_norm
log: runs/nntile/logs/nntile-torchvision-mobilenet_v2-eval-8892d2.log
reproducer: runs/nntile/repro/nntile_unsupported_argument_aten_native_batch_norm.py
rerun: torch-conformance run --device nntile --models torchvision/mobilenet_v2 --tests eval</error><system-out>size: small
card_ms: 2815.6
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/torchvision/mobilenet_v2/train" classname="nntile/torchvision/mobilenet_v2" time="19.617"><error message="aten::hardtanh_ in features.0.2, forward: RuntimeError: Operator 'aten::hardtanh_' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]" type="missing-op">aten::hardtanh_ in features.0.2, forward: RuntimeError: Operator 'aten::hardtanh_' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]
also: aten::hardtanh_backward in features.18.2, backward: RuntimeError: Operator 'aten::hardtanh_backward' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[2, 1280, 3, 3] strides [11520, 9, 3, 1]; float32[2, 1280, 3, 3] strides [11520, 9, 3, 1]
also: aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[32, 3, 3, 3] strides [27, 9, 3, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32, 1, 3, 3] strides [9, 9, 3, 1]; float32[32] strides [1]; float32[32] strides [1]; …
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[32, 3, 3, 3] strides [27, 9, 3, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32, 1, 3, 3] strides [9, 9, 3, 1]; float32[32] strides [1]; float32[32] strides [1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[32, 3, 3, 3] strides [27, 9, 3, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32, 1, 3, 3] strides [9, 9, 3, 1]; float32[32] strides [1]; float32[32] strides [1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[32, 3, 3, 3] strides [27, 9, 3, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32, 1, 3, 3] strides [9, 9, 3, 1]; float32[32] strides [1]; float32[32] strides [1]; …
also: aten::native_dropout in classifier.0, forward: RuntimeError: Operator 'aten::native_dropout' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[2, 1280] strides [1280, 1]
also: aten::native_dropout_backward in classifier.0, backward: RuntimeError: Operator 'aten::native_dropout_backward' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[2, 1280] strides [1280, 1]; bool[2, 1280] strides [1280, 1]
category: missing-op
phase: forward
reached: transfer
operators: aten::hardtanh_, aten::hardtanh_backward, aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out, aten::native_dropout, aten::native_dropout_backward
log: runs/nntile/logs/nntile-torchvision-mobilenet_v2-train-6f2176.log
reproducer: runs/nntile/repro/nntile_missing_op_aten_hardtanh.py
rerun: torch-conformance run --device nntile --models torchvision/mobilenet_v2 --tests train</error><system-out>size: small
card_ms: 19596.6
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: passed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/torchvision/squeezenet1_1/eval" classname="nntile/torchvision/squeezenet1_1" time="2.677"><system-out>size: small
margin: 6.3
first_step_ms: 29.1667
latency_ms: 12.2667
host_ms: 2.0107
bound: device
host_peak_bytes: 902910576
card_ms: 2655.0
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="nntile/torchvision/squeezenet1_1/train" classname="nntile/torchvision/squeezenet1_1" time="8.317"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 3, 3] strides [27, 9, 3, 1]; float32[64] strides [1]; float32[16, 64, 1, 1] strides [64, 1, 1, 1]; float32[16] strides [1]; float32[64, 16, 1, 1] strides [16, 1, 1, 1]; float32[64] strides [1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 3, 3] strides [27, 9, 3, 1]; float32[64] strides [1]; float32[16, 64, 1, 1] strides [64, 1, 1, 1]; float32[16] strides [1]; float32[64, 16, 1, 1] strides [16, 1, 1, 1]; float32[64] strides [1]; …
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[64, 3, 3, 3] strides [27, 9, 3, 1]; float32[64] strides [1]; float32[16, 64, 1, 1] strides [64, 1, 1, 1]; float32[16] strides [1]; float32[64, 16, 1, 1] strides [16, 1, 1, 1]; float32[64] strides [1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[64, 3, 3, 3] strides [27, 9, 3, 1]; float32[64] strides [1]; float32[16, 64, 1, 1] strides [64, 1, 1, 1]; float32[16] strides [1]; float32[64, 16, 1, 1] strides [16, 1, 1, 1]; float32[64] strides [1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[64, 3, 3, 3] strides [27, 9, 3, 1]; float32[64] strides [1]; float32[16, 64, 1, 1] strides [64, 1, 1, 1]; float32[16] strides [1]; float32[64, 16, 1, 1] strides [16, 1, 1, 1]; float32[64] strides [1]; …
also: aten::native_dropout in classifier.0, forward: RuntimeError: Operator 'aten::native_dropout' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[2, 512, 4, 4] strides [8192, 16, 4, 1]
also: aten::native_dropout_backward in classifier.0, backward: RuntimeError: Operator 'aten::native_dropout_backward' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[2, 512, 4, 4] strides [8192, 16, 4, 1]; bool[2, 512, 4, 4] strides [8192, 16, 4, 1]
category: missing-op
phase: optimizer
reached: backward
operators: aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out, aten::native_dropout, aten::native_dropout_backward
log: runs/nntile/logs/nntile-torchvision-squeezenet1_1-train-9fd264.log
reproducer: runs/nntile/repro/nntile_missing_op_aten__foreach_mul.py
rerun: torch-conformance run --device nntile --models torchvision/squeezenet1_1 --tests train</error><system-out>size: small
card_ms: 8290.9
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: passed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/timm/vit_tiny_patch16_224/eval" classname="nntile/timm/vit_tiny_patch16_224" time="2.589"><system-out>size: small
margin: 5.09
first_step_ms: 47.4624
latency_ms: 6.473
host_ms: 1.2483
bound: device
host_peak_bytes: 924328096
card_ms: 2227.7
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="nntile/timm/vit_tiny_patch16_224/train" classname="nntile/timm/vit_tiny_patch16_224" time="6.449"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1, 1, 192] strides [192, 192, 1]; float32[1, 43, 192] strides [8256, 192, 1]; float32[192, 3, 16, 16] strides [768, 256, 16, 1]; float32[192] strides [1]; float32[192] strides [1]; float32[192] strides [1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1, 1, 192] strides [192, 192, 1]; float32[1, 43, 192] strides [8256, 192, 1]; float32[192, 3, 16, 16] strides [768, 256, 16, 1]; float32[192] strides [1]; float32[192] strides [1]; float32[192] strides [1]; …
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1, 1, 192] strides [192, 192, 1]; float32[1, 43, 192] strides [8256, 192, 1]; float32[192, 3, 16, 16] strides [768, 256, 16, 1]; float32[192] strides [1]; float32[192] strides [1]; float32[192] strides [1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1, 1, 192] strides [192, 192, 1]; float32[1, 43, 192] strides [8256, 192, 1]; float32[192, 3, 16, 16] strides [768, 256, 16, 1]; float32[192] strides [1]; float32[192] strides [1]; float32[192] strides [1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1, 1, 192] strides [192, 192, 1]; float32[1, 43, 192] strides [8256, 192, 1]; float32[192, 3, 16, 16] strides [768, 256, 16, 1]; float32[192] strides [1]; float32[192] strides [1]; float32[192] strides [1]; …
category: missing-op
phase: optimizer
reached: backward
operators: aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out
log: runs/nntile/logs/nntile-timm-vit_tiny_patch16_224-train-987f0d.log
reproducer: runs/nntile/repro/nntile_missing_op_aten__foreach_mul.py
rerun: torch-conformance run --device nntile --models timm/vit_tiny_patch16_224 --tests train</error><system-out>size: small
card_ms: 6407.6
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: passed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/timm/convnext_atto/eval" classname="nntile/timm/convnext_atto" time="17.353"><failure message="aten::convolution_overrideable in stages.0.blocks.0.mlp.fc1, forward: its result is off by 1.4 overall where 1.6e-05 is allowed. Inputs: float32[2, 40, 16, 18] strides [11520, 1, 720, 40]; float32[160, 40, 1, 1] strides [40, 1, 1, 1]; float32[160] strides [1]" type="wrong-result">aten::convolution_overrideable in stages.0.blocks.0.mlp.fc1, forward: its result is off by 1.4 overall where 1.6e-05 is allowed. Inputs: float32[2, 40, 16, 18] strides [11520, 1, 720, 40]; float32[160, 40, 1, 1] strides [40, 1, 1, 1]; float32[160] strides [1]
category: wrong-result
phase: forward
reached: forward
operators: aten::convolution_overrideable
log: runs/nntile/logs/nntile-timm-convnext_atto-eval-c3b301.log
rerun: torch-conformance run --device nntile --models timm/convnext_atto --tests eval</failure><system-out>size: small
first_step_ms: 46.9296
card_ms: 7161.5
views: model, operator
check steps: passed
check model: failed
check live: not-run (the results are wrong without randomness too)
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/timm/convnext_atto/train" classname="nntile/timm/convnext_atto" time="10.145"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …
also: aten::convolution_overrideable in stages.0.blocks.0.mlp.fc1, forward: its result is off by 1.4 overall where 1.6e-05 is allowed. Inputs: float32[2, 40, 16, 18] strides [11520, 1, 720, 40]; float32[160, 40, 1, 1] strides [40, 1, 1, 1]; float32[160] strides [1]
also: aten::convolution_backward_overrideable in stages.3.blocks.0.mlp.fc1, backward: result 1 is off by 1.3 overall where 1.6e-05 is allowed. Inputs: float32[2, 1280, 2, 2] strides [5120, 4, 2, 1]; float32[2, 320, 2, 2] strides [1280, 1, 640, 320]; float32[1280, 320, 1, 1] strides [320, 1, 1, 1]
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …
category: missing-op
phase: optimizer
reached: backward
operators: aten::convolution_overrideable, aten::convolution_backward_overrideable, aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out
log: runs/nntile/logs/nntile-timm-convnext_atto-train-03d3b6.log
reproducer: runs/nntile/repro/nntile_missing_op_aten__foreach_mul.py
rerun: torch-conformance run --device nntile --models timm/convnext_atto --tests train</error><system-out>size: small
card_ms: 10106.4
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/transformers/bert/eval" classname="nntile/transformers/bert" time="3.753"><error message="aten::eq.Scalar in bert, forward: RuntimeError: torch_nntile eq.Scalar: float32 only. Inputs: int64[3, 33] strides [33, 1]" type="unsupported-dtype">aten::eq.Scalar in bert, forward: RuntimeError: torch_nntile eq.Scalar: float32 only. Inputs: int64[3, 33] strides [33, 1]
also: aten::all in bert, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
also: aten::_local_scalar_dense in bert, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
category: unsupported-dtype
phase: forward
reached: transfer
operators: aten::eq.Scalar, aten::all, aten::_local_scalar_dense
log: runs/nntile/logs/nntile-transformers-bert-eval-e87dd8.log
reproducer: runs/nntile/repro/nntile_unsupported_dtype_aten_eq.py
rerun: torch-conformance run --device nntile --models transformers/bert --tests eval</error><system-out>size: small
card_ms: 2297.6
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: passed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/transformers/bert/train" classname="nntile/transformers/bert" time="4.697"><error message="aten::eq.Scalar in bert, forward: RuntimeError: torch_nntile eq.Scalar: float32 only. Inputs: int64[3, 33] strides [33, 1]" type="unsupported-dtype">aten::eq.Scalar in bert, forward: RuntimeError: torch_nntile eq.Scalar: float32 only. Inputs: int64[3, 33] strides [33, 1]
also: aten::all in bert, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
also: aten::_local_scalar_dense in bert, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[2, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 128] strides [128, 1]; …
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[2, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 128] strides [128, 1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[2, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 128] strides [128, 1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[2, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 128] strides [128, 1]; …
also: aten::native_dropout in bert.embeddings.dropout, forward: RuntimeError: Operator 'aten::native_dropout' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[3, 33, 128] strides [4224, 128, 1]
also: module.to(device) splits tied weights, such as bert.embeddings.word_embeddings.weight and cls.predictions.decoder.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: unsupported-dtype
phase: forward
reached: transfer
operators: aten::eq.Scalar, aten::all, aten::_local_scalar_dense, aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out, aten::native_dropout
log: runs/nntile/logs/nntile-transformers-bert-train-c70ff2.log
reproducer: runs/nntile/repro/nntile_unsupported_dtype_aten_eq.py
rerun: torch-conformance run --device nntile --models transformers/bert --tests train</error><system-out>size: small
card_ms: 4667.1
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check timed: not-run (the case failed before this check could end)
check script: failed</system-out></testcase><testcase name="nntile/transformers/gpt2/eval" classname="nntile/transformers/gpt2" time="1.866"><error message="aten::all in transformer, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]" type="missing-op">aten::all in transformer, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
also: aten::_local_scalar_dense in transformer, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::le.Tensor in transformer, forward: RuntimeError: Operator 'aten::le.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[33] strides [1]; int64[33, 1] strides [1, 1]
also: aten::bitwise_and.Tensor in transformer, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[33, 1] strides [1, 1]; bool[33, 33] strides [33, 1]
also: aten::index.Tensor in transformer, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1] strides [1, 1]; int64[33] strides [1]
category: missing-op
phase: forward
reached: transfer
operators: aten::all, aten::_local_scalar_dense, aten::le.Tensor, aten::bitwise_and.Tensor, aten::index.Tensor
log: runs/nntile/logs/nntile-transformers-gpt2-eval-9b3fcb.log
reproducer: runs/nntile/repro/nntile_missing_op_aten_all.py
rerun: torch-conformance run --device nntile --models transformers/gpt2 --tests eval</error><system-out>size: small
card_ms: 1825.0
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/transformers/gpt2/train" classname="nntile/transformers/gpt2" time="4.133"><error message="aten::all in transformer, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]" type="missing-op">aten::all in transformer, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
also: aten::_local_scalar_dense in transformer, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::le.Tensor in transformer, forward: RuntimeError: Operator 'aten::le.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[33] strides [1]; int64[33, 1] strides [1, 1]
also: aten::bitwise_and.Tensor in transformer, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[33, 1] strides [1, 1]; bool[33, 33] strides [33, 1]
also: aten::index.Tensor in transformer, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1] strides [1, 1]; int64[33] strides [1]
also: aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 384] strides [384, 1]; float32[384] strides [1]; …
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 384] strides [384, 1]; float32[384] strides [1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 384] strides [384, 1]; float32[384] strides [1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 384] strides [384, 1]; float32[384] strides [1]; …
also: aten::native_dropout in transformer.drop, forward: RuntimeError: Operator 'aten::native_dropout' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[3, 33, 128] strides [4224, 128, 1]
also: module.to(device) splits tied weights, such as transformer.wte.weight and lm_head.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: missing-op
phase: forward
reached: transfer
operators: aten::all, aten::_local_scalar_dense, aten::le.Tensor, aten::bitwise_and.Tensor, aten::index.Tensor, aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out, aten::native_dropout
log: runs/nntile/logs/nntile-transformers-gpt2-train-4d9fba.log
reproducer: runs/nntile/repro/nntile_missing_op_aten_all.py
rerun: torch-conformance run --device nntile --models transformers/gpt2 --tests train</error><system-out>size: small
card_ms: 4100.2
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check timed: not-run (the case failed before this check could end)
check script: failed</system-out></testcase><testcase name="nntile/transformers/llama/eval" classname="nntile/transformers/llama" time="1.332"><error message="aten::all in model, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]" type="missing-op">aten::all in model, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
also: aten::_local_scalar_dense in model, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::le.Tensor in model, forward: RuntimeError: Operator 'aten::le.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[33] strides [1]; int64[33, 1] strides [1, 1]
also: aten::bitwise_and.Tensor in model, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[33, 1] strides [1, 1]; bool[33, 33] strides [33, 1]
also: aten::index.Tensor in model, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1] strides [1, 1]; int64[33] strides [1]
category: missing-op
phase: forward
reached: transfer
operators: aten::all, aten::_local_scalar_dense, aten::le.Tensor, aten::bitwise_and.Tensor, aten::index.Tensor
log: runs/nntile/logs/nntile-transformers-llama-eval-578bba.log
reproducer: runs/nntile/repro/nntile_missing_op_aten_all.py
rerun: torch-conformance run --device nntile --models transformers/llama --tests eval</error><system-out>size: small
card_ms: 1285.5
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/transformers/llama/train" classname="nntile/transformers/llama" time="5.322"><error message="aten::all in model, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]" type="missing-op">aten::all in model, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
also: aten::_local_scalar_dense in model, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::le.Tensor in model, forward: RuntimeError: Operator 'aten::le.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[33] strides [1]; int64[33, 1] strides [1, 1]
also: aten::bitwise_and.Tensor in model, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[33, 1] strides [1, 1]; bool[33, 33] strides [33, 1]
also: aten::index.Tensor in model, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1] strides [1, 1]; int64[33] strides [1]
also: aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 256] strides [256, 1]; float32[264, 128] strides [128, 1]; …
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 256] strides [256, 1]; float32[264, 128] strides [128, 1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 256] strides [256, 1]; float32[264, 128] strides [128, 1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 256] strides [256, 1]; float32[264, 128] strides [128, 1]; …
category: missing-op
phase: forward
reached: transfer
operators: aten::all, aten::_local_scalar_dense, aten::le.Tensor, aten::bitwise_and.Tensor, aten::index.Tensor, aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out
log: runs/nntile/logs/nntile-transformers-llama-train-584a1e.log
reproducer: runs/nntile/repro/nntile_missing_op_aten_all.py
rerun: torch-conformance run --device nntile --models transformers/llama --tests train</error><system-out>size: small
card_ms: 5285.7
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: passed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/transformers/t5/eval" classname="nntile/transformers/t5" time="2.027"><error message="aten::add.Tensor in decoder, forward: RuntimeError: nntile add: dtype mismatch. Inputs: float32[3, 1, 17, 17] strides [289, 289, 17, 1]; int64[3, 1, 1, 17] strides [17, 17, 17, 1]" type="unsupported-dtype">aten::add.Tensor in decoder, forward: RuntimeError: nntile add: dtype mismatch. Inputs: float32[3, 1, 17, 17] strides [289, 289, 17, 1]; int64[3, 1, 1, 17] strides [17, 17, 17, 1]
category: unsupported-dtype
phase: forward
reached: transfer
operators: aten::add.Tensor
log: runs/nntile/logs/nntile-transformers-t5-eval-7ef1c2.log
reproducer: runs/nntile/repro/nntile_unsupported_dtype_aten_add.py
rerun: torch-conformance run --device nntile --models transformers/t5 --tests eval</error><system-out>size: small
card_ms: 1984.7
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/transformers/t5/train" classname="nntile/transformers/t5" time="10.608"><error message="aten::add.Tensor in decoder, forward: RuntimeError: nntile add: dtype mismatch. Inputs: float32[3, 1, 17, 17] strides [289, 289, 17, 1]; int64[3, 1, 1, 17] strides [17, 17, 17, 1]" type="unsupported-dtype">aten::add.Tensor in decoder, forward: RuntimeError: nntile add: dtype mismatch. Inputs: float32[3, 1, 17, 17] strides [289, 289, 17, 1]; int64[3, 1, 1, 17] strides [17, 17, 17, 1]
also: aten::slice_backward in decoder.block.0.layer.0.SelfAttention, backward: its result differs in 304 of 578 exact values, such as 0 for -0.000485812139. Inputs: float32[1, 2, 17, 17] strides [578, 289, 17, 1]
also: aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1009, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[32, 2] strides [2, 1]; …
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[32, 2] strides [2, 1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[32, 2] strides [2, 1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[32, 2] strides [2, 1]; …
also: aten::native_dropout in encoder.dropout, forward: RuntimeError: Operator 'aten::native_dropout' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[3, 33, 128] strides [4224, 128, 1]
also: aten::native_dropout_backward in decoder.dropout, backward: RuntimeError: Operator 'aten::native_dropout_backward' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[3, 17, 128] strides [2176, 128, 1]; bool[3, 17, 128] strides [2176, 128, 1]
also: module.to(device) splits tied weights, such as shared.weight and lm_head.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: unsupported-dtype
phase: forward
reached: transfer
operators: aten::add.Tensor, aten::slice_backward, aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out, aten::native_dropout, aten::native_dropout_backward
log: runs/nntile/logs/nntile-transformers-t5-train-c679c4.log
reproducer: runs/nntile/repro/nntile_unsupported_dtype_aten_add.py
rerun: torch-conformance run --device nntile --models transformers/t5 --tests train</error><system-out>size: small
card_ms: 10575.1
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)
check script: failed</system-out></testcase><testcase name="nntile/transformers/whisper/eval" classname="nntile/transformers/whisper" time="1.051"><error message="RuntimeError: No viable backend for scaled_dot_product_attention was found." type="unsupported-argument">RuntimeError: No viable backend for scaled_dot_product_attention was found.
category: unsupported-argument
phase: forward
reached: transfer
log: runs/nntile/logs/nntile-transformers-whisper-eval-a58faa.log
rerun: torch-conformance run --device nntile --models transformers/whisper --tests eval</error><system-out>size: small
card_ms: 972.8
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="nntile/transformers/whisper/train" classname="nntile/transformers/whisper" time="0.851"><error message="RuntimeError: No viable backend for scaled_dot_product_attention was found." type="unsupported-argument">RuntimeError: No viable backend for scaled_dot_product_attention was found.
also: module.to(device) splits tied weights, such as model.decoder.embed_tokens.weight and proj_out.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: unsupported-argument
phase: forward
reached: transfer
log: runs/nntile/logs/nntile-transformers-whisper-train-54028a.log
rerun: torch-conformance run --device nntile --models transformers/whisper --tests train</error><system-out>size: small
card_ms: 836.5
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check timed: not-run (the case failed before this check could end)
check script: failed</system-out></testcase></testsuite>
<testsuite name="torchax" timestamp="2027-01-02T05:31:52" tests="20" errors="10" failures="10" skipped="0" time="268.575"><properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.12.1"/><property name="torch" value="2.9.1+cu128"/><property name="torchvision" value="0.24.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="4.57.6"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torchax" value="0.0.13"/><property name="jax" value="0.12.2"/><property name="device" value="torchax"/><property name="device name" value="JAX cpu runtime"/><property name="simulated" value="false"/></properties><testcase name="torchax/torchvision/resnet18/eval" classname="torchax/torchvision/resnet18" time="46.288"><failure message="aten::view in forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 512, 1, 1] strides [512, 1, 1, 1]" type="wrong-result">aten::view in forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 512, 1, 1] strides [512, 1, 1, 1]
category: wrong-result
phase: forward
reached: forward
operators: aten::view
log: runs/torchax/logs/torchax-torchvision-resnet18-eval-5c603a.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_view.py
rerun: torch-conformance run --device torchax --models torchvision/resnet18 --tests eval</failure><system-out>size: small
first_step_ms: 2495.1792
card_ms: 16013.0
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/torchvision/resnet18/train" classname="torchax/torchvision/resnet18" time="16.051"><error message="aten::max_pool2d in maxpool, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]" type="missing-op">aten::max_pool2d in maxpool, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]
also: aten::native_batch_norm in bn1, forward: the argument `running_mean` that it writes is off by 0.11 overall where 1.5e-05 is allowed. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]
also: aten::view in forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 512, 1, 1] strides [512, 1, 1, 1]
also: aten::linear in fc, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 512] strides [512, 1]; float32[1000, 512] strides [512, 1]; float32[1000] strides [1]
category: missing-op
phase: backward
reached: forward
operators: aten::native_batch_norm, aten::view, aten::max_pool2d, aten::linear
log: runs/torchax/logs/torchax-torchvision-resnet18-train-2e14f0.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device torchax --models torchvision/resnet18 --tests train</error><system-out>size: small
card_ms: 16037.5
unchecked_ops: aten::linear, aten::max_pool2d, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/torchvision/mobilenet_v2/eval" classname="torchax/torchvision/mobilenet_v2" time="10.756"><failure message="aten::view in forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 1280, 1, 1] strides [1280, 1, 1, 1]" type="wrong-result">aten::view in forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 1280, 1, 1] strides [1280, 1, 1, 1]
category: wrong-result
phase: forward
reached: forward
operators: aten::view
log: runs/torchax/logs/torchax-torchvision-mobilenet_v2-eval-b1e448.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_view.py
rerun: torch-conformance run --device torchax --models torchvision/mobilenet_v2 --tests eval</failure><system-out>size: small
first_step_ms: 6544.1627
card_ms: 10731.0
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/torchvision/mobilenet_v2/train" classname="torchax/torchvision/mobilenet_v2" time="14.904"><error message="aten::linear in classifier.1, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 1280] strides [1280, 1]; float32[1000, 1280] strides [1280, 1]; float32[1000] strides [1]" type="missing-op">aten::linear in classifier.1, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 1280] strides [1280, 1]; float32[1000, 1280] strides [1280, 1]; float32[1000] strides [1]
also: aten::native_batch_norm in features.0.1, forward: the argument `running_mean` that it writes is off by 0.12 overall where 1.5e-05 is allowed. Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]
also: aten::view in forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 1280, 1, 1] strides [1280, 1, 1, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::native_batch_norm, aten::view, aten::linear
log: runs/torchax/logs/torchax-torchvision-mobilenet_v2-train-917152.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device torchax --models torchvision/mobilenet_v2 --tests train</error><system-out>size: small
card_ms: 14886.2
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/torchvision/squeezenet1_1/eval" classname="torchax/torchvision/squeezenet1_1" time="5.514"><failure message="aten::view in forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 1000, 1, 1] strides [1000, 1, 1, 1]" type="wrong-result">aten::view in forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 1000, 1, 1] strides [1000, 1, 1, 1]
category: wrong-result
phase: forward
reached: forward
operators: aten::view
log: runs/torchax/logs/torchax-torchvision-squeezenet1_1-eval-2189d8.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_view.py
rerun: torch-conformance run --device torchax --models torchvision/squeezenet1_1 --tests eval</failure><system-out>size: small
first_step_ms: 2958.8737
card_ms: 5481.2
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/torchvision/squeezenet1_1/train" classname="torchax/torchvision/squeezenet1_1" time="29.038"><error message="aten::convolution_backward in classifier.1, backward: OperatorNotFound: Operator with name aten::convolution_backward has no lowering. Inputs: float32[2, 1000, 4, 4] strides [16000, 16, 4, 1]; float32[2, 512, 4, 4] strides [8192, 16, 4, 1]; float32[1000, 512, 1, 1] strides [512, 1, 1, 1]" type="missing-op">aten::convolution_backward in classifier.1, backward: OperatorNotFound: Operator with name aten::convolution_backward has no lowering. Inputs: float32[2, 1000, 4, 4] strides [16000, 16, 4, 1]; float32[2, 512, 4, 4] strides [8192, 16, 4, 1]; float32[1000, 512, 1, 1] strides [512, 1, 1, 1]
also: aten::view in forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 1000, 1, 1] strides [1000, 1, 1, 1]
also: aten::expand in classifier.3, backward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 1000, 1, 1] strides [1000, 1, 1, 1]
also: aten::slice.Tensor in features.12, backward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 512, 4, 4] strides [8192, 16, 4, 1]
also: aten::max_pool2d in features.2, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 64, 33, 37] strides [78144, 1221, 37, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::view, aten::expand, aten::convolution_backward, aten::slice.Tensor, aten::max_pool2d
log: runs/torchax/logs/torchax-torchvision-squeezenet1_1-train-d20e6d.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_view.py
rerun: torch-conformance run --device torchax --models torchvision/squeezenet1_1 --tests train</error><system-out>size: small
card_ms: 29009.5
views: operator
unchecked_ops: aten::max_pool2d, aten::nll_loss_backward, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/timm/vit_tiny_patch16_224/eval" classname="torchax/timm/vit_tiny_patch16_224" time="14.456"><failure message="aten::transpose.int in patch_embed, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 192, 42] strides [8064, 42, 1]" type="wrong-result">aten::transpose.int in patch_embed, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 192, 42] strides [8064, 42, 1]
also: aten::expand in forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[1, 1, 192] strides [192, 192, 1]
also: aten::view in blocks.0.attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 43, 576] strides [24768, 576, 1]
also: aten::permute in blocks.0.attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 43, 3, 3, 64] strides [24768, 576, 192, 64, 1]
also: aten::unbind.int in blocks.0.attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 2, 3, 43, 64] strides [16512, 8256, 2752, 64, 1]
category: wrong-result
phase: forward
reached: forward
operators: aten::transpose.int, aten::expand, aten::view, aten::permute, aten::unbind.int
log: runs/torchax/logs/torchax-timm-vit_tiny_patch16_224-eval-8c3237.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_transpose.py
rerun: torch-conformance run --device torchax --models timm/vit_tiny_patch16_224 --tests eval</failure><system-out>size: small
first_step_ms: 1366.1392
card_ms: 14092.8
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/timm/vit_tiny_patch16_224/train" classname="torchax/timm/vit_tiny_patch16_224" time="5.21"><error message="aten::linear in blocks.0.attn.qkv, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 43, 192] strides [8256, 192, 1]; float32[576, 192] strides [192, 1]; float32[576] strides [1]" type="missing-op">aten::linear in blocks.0.attn.qkv, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 43, 192] strides [8256, 192, 1]; float32[576, 192] strides [192, 1]; float32[576] strides [1]
also: aten::transpose.int in patch_embed, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 192, 42] strides [8064, 42, 1]
also: aten::expand in forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[1, 1, 192] strides [192, 192, 1]
also: aten::view in blocks.0.attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 43, 576] strides [24768, 576, 1]
also: aten::permute in blocks.0.attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 43, 3, 3, 64] strides [24768, 576, 192, 64, 1]
also: aten::unbind.int in blocks.0.attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 2, 3, 43, 64] strides [16512, 8256, 2752, 64, 1]
also: torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 43, 192] strides [8256, 192, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::transpose.int, aten::expand, aten::view, aten::permute, aten::unbind.int, aten::linear, torch.Tensor.__getitem__
log: runs/torchax/logs/torchax-timm-vit_tiny_patch16_224-train-8bb934.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_transpose.py
rerun: torch-conformance run --device torchax --models timm/vit_tiny_patch16_224 --tests train</error><system-out>size: small
card_ms: 5177.7
unchecked_ops: aten::linear, aten::nll_loss_forward, torch.Tensor.__getitem__
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/timm/convnext_atto/eval" classname="torchax/timm/convnext_atto" time="7.492"><failure message="aten::permute in stem.1, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 40, 16, 18] strides [11520, 288, 18, 1]" type="wrong-result">aten::permute in stem.1, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 40, 16, 18] strides [11520, 288, 18, 1]
also: aten::view in stages.0.blocks.0, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[40] strides [1]
category: wrong-result
phase: forward
reached: forward
operators: aten::permute, aten::view
log: runs/torchax/logs/torchax-timm-convnext_atto-eval-7d56bd.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_permute.py
rerun: torch-conformance run --device torchax --models timm/convnext_atto --tests eval</failure><system-out>size: small
first_step_ms: 4682.3381
card_ms: 7463.5
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/timm/convnext_atto/train" classname="torchax/timm/convnext_atto" time="10.342"><error message="aten::linear in head.fc, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 320] strides [320, 1]; float32[1000, 320] strides [320, 1]; float32[1000] strides [1]" type="missing-op">aten::linear in head.fc, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 320] strides [320, 1]; float32[1000, 320] strides [320, 1]; float32[1000] strides [1]
also: aten::permute in stem.1, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 40, 16, 18] strides [11520, 288, 18, 1]
also: aten::view in stages.0.blocks.0, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[40] strides [1]
category: missing-op
phase: backward
reached: forward
operators: aten::permute, aten::view, aten::linear
log: runs/torchax/logs/torchax-timm-convnext_atto-train-f89ab2.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_permute.py
rerun: torch-conformance run --device torchax --models timm/convnext_atto --tests train</error><system-out>size: small
card_ms: 10308.0
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/transformers/bert/eval" classname="torchax/transformers/bert" time="6.008"><failure message="aten::view in bert.encoder.layer.0.attention.self, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 128] strides [4224, 128, 1]" type="wrong-result">aten::view in bert.encoder.layer.0.attention.self, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 128] strides [4224, 128, 1]
also: aten::transpose.int in bert.encoder.layer.0.attention.self, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 2, 64] strides [4224, 128, 64, 1]
category: wrong-result
phase: forward
reached: forward
operators: aten::view, aten::transpose.int
log: runs/torchax/logs/torchax-transformers-bert-eval-aef1c9.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_view.py
rerun: torch-conformance run --device torchax --models transformers/bert --tests eval</failure><system-out>size: small
first_step_ms: 1782.7746
card_ms: 3990.4
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/transformers/bert/train" classname="torchax/transformers/bert" time="4.817"><error message="aten::linear in bert.encoder.layer.0.attention.self.query, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]" type="missing-op">aten::linear in bert.encoder.layer.0.attention.self.query, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]
also: aten::view in bert.encoder.layer.0.attention.self, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 128] strides [4224, 128, 1]
also: aten::transpose.int in bert.encoder.layer.0.attention.self, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 2, 64] strides [4224, 128, 64, 1]
also: module.to(device) splits tied weights, such as bert.embeddings.word_embeddings.weight and cls.predictions.decoder.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: missing-op
phase: backward
reached: forward
operators: aten::view, aten::transpose.int, aten::linear
log: runs/torchax/logs/torchax-transformers-bert-train-ece660.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_view.py
rerun: torch-conformance run --device torchax --models transformers/bert --tests train</error><system-out>size: small
card_ms: 4786.3
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)
check script: failed</system-out></testcase><testcase name="torchax/transformers/gpt2/eval" classname="torchax/transformers/gpt2" time="15.237"><failure message="aten::view in transformer, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[3, 33] strides [33, 1]" type="wrong-result">aten::view in transformer, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[3, 33] strides [33, 1]
also: aten::unsqueeze in transformer, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[33] strides [1]
also: aten::select.int in transformer, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[33, 33] strides [33, 1]
also: aten::expand in transformer, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[3, 1, 33, 33] strides [1089, 1089, 33, 1]
also: aten::split.Tensor in transformer.h.0.attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 384] strides [12672, 384, 1]
also: aten::transpose.int in transformer.h.0.attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 2, 64] strides [4224, 128, 64, 1]
category: wrong-result
phase: forward
reached: forward
operators: aten::view, aten::unsqueeze, aten::select.int, aten::expand, aten::split.Tensor, aten::transpose.int
log: runs/torchax/logs/torchax-transformers-gpt2-eval-2098b7.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_view.py
rerun: torch-conformance run --device torchax --models transformers/gpt2 --tests eval</failure><system-out>size: small
first_step_ms: 6023.3733
card_ms: 15173.0
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/transformers/gpt2/train" classname="torchax/transformers/gpt2" time="13.018"><error message="torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]" type="missing-op">torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]
also: aten::view in transformer, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[3, 33] strides [33, 1]
also: aten::unsqueeze in transformer, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[33] strides [1]
also: aten::select.int in transformer, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[33, 33] strides [33, 1]
also: aten::expand in transformer, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[3, 1, 33, 33] strides [1089, 1089, 33, 1]
also: aten::split.Tensor in transformer.h.0.attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 384] strides [12672, 384, 1]
also: aten::transpose.int in transformer.h.0.attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 2, 64] strides [4224, 128, 64, 1]
also: aten::linear in lm_head, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[1009, 128] strides [128, 1]
also: module.to(device) splits tied weights, such as transformer.wte.weight and lm_head.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: missing-op
phase: backward
reached: forward
operators: aten::view, aten::unsqueeze, aten::select.int, aten::expand, aten::split.Tensor, aten::transpose.int, torch.Tensor.__getitem__, aten::linear
log: runs/torchax/logs/torchax-transformers-gpt2-train-a1a73e.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_view.py
rerun: torch-conformance run --device torchax --models transformers/gpt2 --tests train</error><system-out>size: small
card_ms: 12996.6
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)
check script: failed</system-out></testcase><testcase name="torchax/transformers/llama/eval" classname="torchax/transformers/llama" time="11.736"><failure message="aten::unsqueeze in model, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[33] strides [1]" type="wrong-result">aten::unsqueeze in model, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[33] strides [1]
also: aten::view in model, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[33] strides [1]
also: aten::select.int in model, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[33, 33] strides [33, 1]
also: aten::expand in model, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[3, 1, 33, 33] strides [1089, 1089, 33, 1]
also: aten::transpose.int in model.rotary_emb, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[1, 32, 33] strides [1056, 33, 1]
category: wrong-result
phase: forward
reached: forward
operators: aten::unsqueeze, aten::view, aten::select.int, aten::expand, aten::transpose.int
log: runs/torchax/logs/torchax-transformers-llama-eval-c98454.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_unsqueeze.py
rerun: torch-conformance run --device torchax --models transformers/llama --tests eval</failure><system-out>size: small
first_step_ms: 7162.6331
card_ms: 11679.9
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/transformers/llama/train" classname="torchax/transformers/llama" time="7.516"><error message="aten::linear in model.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[256, 128] strides [128, 1]" type="missing-op">aten::linear in model.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[256, 128] strides [128, 1]
also: aten::unsqueeze in model, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[33] strides [1]
also: aten::view in model, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[33] strides [1]
also: aten::select.int in model, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[33, 33] strides [33, 1]
also: aten::expand in model, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[3, 1, 33, 33] strides [1089, 1089, 33, 1]
also: aten::transpose.int in model.rotary_emb, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[1, 32, 33] strides [1056, 33, 1]
also: torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::unsqueeze, aten::view, aten::select.int, aten::expand, aten::transpose.int, aten::linear, torch.Tensor.__getitem__
log: runs/torchax/logs/torchax-transformers-llama-train-074d1e.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_unsqueeze.py
rerun: torch-conformance run --device torchax --models transformers/llama --tests train</error><system-out>size: small
card_ms: 7484.7
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/transformers/t5/eval" classname="torchax/transformers/t5" time="13.805"><failure message="aten::view in encoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[3, 33] strides [33, 1]" type="wrong-result">aten::view in encoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[3, 33] strides [33, 1]
also: aten::transpose.int in encoder.block.0.layer.0.SelfAttention, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 2, 64] strides [4224, 128, 64, 1]
also: aten::expand in encoder.block.0.layer.0.SelfAttention, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 2, 33, 64] strides [4224, 2112, 64, 1]
also: aten::permute in encoder.block.0.layer.0.SelfAttention, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[33, 33, 2] strides [66, 2, 1]
also: aten::unsqueeze in encoder.block.0.layer.0.SelfAttention, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 33, 33] strides [1089, 33, 1]
category: wrong-result
phase: forward
reached: forward
operators: aten::view, aten::transpose.int, aten::expand, aten::permute, aten::unsqueeze
log: runs/torchax/logs/torchax-transformers-t5-eval-4ef506.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_view.py
rerun: torch-conformance run --device torchax --models transformers/t5 --tests eval</failure><system-out>size: small
first_step_ms: 8221.9203
card_ms: 13756.6
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/transformers/t5/train" classname="torchax/transformers/t5" time="12.042"><error message="aten::linear in encoder.block.0.layer.0.SelfAttention.q, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]" type="missing-op">aten::linear in encoder.block.0.layer.0.SelfAttention.q, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]
also: aten::view in encoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[3, 33] strides [33, 1]
also: aten::transpose.int in encoder.block.0.layer.0.SelfAttention, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 2, 64] strides [4224, 128, 64, 1]
also: aten::expand in encoder.block.0.layer.0.SelfAttention, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 2, 33, 64] strides [4224, 2112, 64, 1]
also: aten::permute in encoder.block.0.layer.0.SelfAttention, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[33, 33, 2] strides [66, 2, 1]
also: aten::unsqueeze in encoder.block.0.layer.0.SelfAttention, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[2, 33, 33] strides [1089, 33, 1]
also: torch.Tensor.__getitem__ in encoder.block.0.layer.0.SelfAttention, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[1, 2, 33, 33] strides [2178, 1089, 33, 1]
also: module.to(device) splits tied weights, such as shared.weight and lm_head.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: missing-op
phase: backward
reached: forward
operators: aten::view, aten::transpose.int, aten::expand, aten::permute, aten::unsqueeze, aten::linear, torch.Tensor.__getitem__
log: runs/torchax/logs/torchax-transformers-t5-train-28f140.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_view.py
rerun: torch-conformance run --device torchax --models transformers/t5 --tests train</error><system-out>size: small
card_ms: 12010.7
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)
check script: failed</system-out></testcase><testcase name="torchax/transformers/whisper/eval" classname="torchax/transformers/whisper" time="14.462"><failure message="aten::permute in model.encoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 128, 33] strides [4224, 33, 1]" type="wrong-result">aten::permute in model.encoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 128, 33] strides [4224, 33, 1]
also: aten::view in model.encoder.layers.0.self_attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 128] strides [4224, 128, 1]
also: aten::transpose.int in model.encoder.layers.0.self_attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 2, 64] strides [4224, 128, 64, 1]
also: aten::unsqueeze in model.decoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[17] strides [1]
also: aten::select.int in model.decoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[17, 17] strides [17, 1]
also: aten::expand in model.decoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[3, 1, 17, 17] strides [289, 289, 17, 1]
category: wrong-result
phase: forward
reached: forward
operators: aten::permute, aten::view, aten::transpose.int, aten::unsqueeze, aten::select.int, aten::expand
log: runs/torchax/logs/torchax-transformers-whisper-eval-f56f63.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_permute.py
rerun: torch-conformance run --device torchax --models transformers/whisper --tests eval</failure><system-out>size: small
first_step_ms: 9042.8325
card_ms: 14353.9
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="torchax/transformers/whisper/train" classname="torchax/transformers/whisper" time="9.883"><error message="aten::linear in model.encoder.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]" type="missing-op">aten::linear in model.encoder.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]
also: aten::permute in model.encoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 128, 33] strides [4224, 33, 1]
also: aten::view in model.encoder.layers.0.self_attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 128] strides [4224, 128, 1]
also: aten::transpose.int in model.encoder.layers.0.self_attn, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: float32[3, 33, 2, 64] strides [4224, 128, 64, 1]
also: aten::unsqueeze in model.decoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: int32[17] strides [1]
also: aten::select.int in model.decoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[17, 17] strides [17, 1]
also: aten::expand in model.decoder, forward: it returns a copy instead of a view, so a write to its result is lost. Inputs: bool[3, 1, 17, 17] strides [289, 289, 17, 1]
also: torch.Tensor.__getitem__ in model.decoder.embed_positions, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[256, 128] strides [128, 1]; int32[3, 17] strides [17, 1]
also: module.to(device) splits tied weights, such as model.decoder.embed_tokens.weight and proj_out.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: missing-op
phase: backward
reached: forward
operators: aten::permute, aten::view, aten::transpose.int, aten::unsqueeze, aten::select.int, aten::expand, aten::linear, torch.Tensor.__getitem__
log: runs/torchax/logs/torchax-transformers-whisper-train-619f90.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_permute.py
rerun: torch-conformance run --device torchax --models transformers/whisper --tests train</error><system-out>size: small
card_ms: 9868.7
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check live: not-run (the case failed before this check could end)
check operator: failed
check timed: not-run (the case failed before this check could end)
check script: failed</system-out></testcase></testsuite>
<testsuite name="vulkan" timestamp="2027-01-02T05:35:58" tests="20" errors="0" failures="0" skipped="0" time="221.703"><properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.44.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torchvulkan" value="0.2.1"/><property name="device" value="vulkan"/><property name="device name" value="llvmpipe (LLVM 15.0.6, 256 bits)"/><property name="simulated" value="false"/></properties><testcase name="vulkan/torchvision/resnet18/eval" classname="vulkan/torchvision/resnet18" time="19.641"><system-out>size: small
margin: 2.14
first_step_ms: 3582.6903
latency_ms: 1290.8147
host_ms: 1.6531
bound: device
host_peak_bytes: 1035509072
device_peak_bytes: 53897216
card_ms: 14513.3
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/torchvision/resnet18/train" classname="vulkan/torchvision/resnet18" time="41.973"><system-out>size: small
margin: 1.03
first_step_ms: 13597.2355
latency_ms: 5084.2921
host_ms: 4777.5537
bound: host
host_peak_bytes: 1296554624
device_peak_bytes: 277975040
card_ms: 41804.2
views: model, operator
notes: synchronize() returns early: 0% of the latency passed after it, until a result was ready
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/torchvision/mobilenet_v2/eval" classname="vulkan/torchvision/mobilenet_v2" time="12.062"><system-out>size: small
margin: 3.77
first_step_ms: 2245.5718
latency_ms: 1282.4328
host_ms: 2.9231
bound: device
host_peak_bytes: 925816864
device_peak_bytes: 15981696
card_ms: 12030.4
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/torchvision/mobilenet_v2/train" classname="vulkan/torchvision/mobilenet_v2" time="36.806"><system-out>size: small
margin: 1.03
first_step_ms: 5868.7122
latency_ms: 3967.4655
host_ms: 3874.4854
bound: host
host_peak_bytes: 1085866204
device_peak_bytes: 72726528
card_ms: 36701.0
views: model, operator
notes: synchronize() returns early: 0% of the latency passed after it, until a result was ready
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/torchvision/squeezenet1_1/eval" classname="vulkan/torchvision/squeezenet1_1" time="3.957"><system-out>size: small
margin: 6.19
first_step_ms: 1361.0254
latency_ms: 232.1646
host_ms: 1.1956
bound: device
host_peak_bytes: 876204656
device_peak_bytes: 7073280
card_ms: 3920.6
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/torchvision/squeezenet1_1/train" classname="vulkan/torchvision/squeezenet1_1" time="13.592"><system-out>size: small
margin: 1.06
first_step_ms: 3030.8179
latency_ms: 1074.2487
host_ms: 1045.9203
bound: host
host_peak_bytes: 974004524
device_peak_bytes: 30851840
card_ms: 13547.1
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/timm/vit_tiny_patch16_224/eval" classname="vulkan/timm/vit_tiny_patch16_224" time="3.877"><system-out>size: small
margin: 4.32
first_step_ms: 1286.2165
latency_ms: 123.6085
host_ms: 1.1153
bound: device
host_peak_bytes: 922345632
device_peak_bytes: 6235392
card_ms: 3541.6
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/timm/vit_tiny_patch16_224/train" classname="vulkan/timm/vit_tiny_patch16_224" time="6.141"><system-out>size: small
margin: 1.0
first_step_ms: 1959.881
latency_ms: 397.5338
host_ms: 376.4871
bound: host
host_peak_bytes: 950888796
device_peak_bytes: 19011072
card_ms: 6106.3
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/timm/convnext_atto/eval" classname="vulkan/timm/convnext_atto" time="4.521"><system-out>size: small
margin: 4.43
first_step_ms: 1275.3142
latency_ms: 309.1016
host_ms: 1.5243
bound: device
host_peak_bytes: 932606576
device_peak_bytes: 10634880
card_ms: 4491.6
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/timm/convnext_atto/train" classname="vulkan/timm/convnext_atto" time="11.879"><system-out>size: small
margin: 1.05
first_step_ms: 3237.6662
latency_ms: 1009.5729
host_ms: 900.6297
bound: device
host_peak_bytes: 1003207916
device_peak_bytes: 41581952
card_ms: 11815.0
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/transformers/bert/eval" classname="vulkan/transformers/bert" time="4.655"><system-out>size: small
margin: 5.08
first_step_ms: 1358.5671
latency_ms: 165.7742
host_ms: 17.4546
bound: device
host_peak_bytes: 956507300
device_peak_bytes: 2905216
card_ms: 3684.4
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/transformers/bert/train" classname="vulkan/transformers/bert" time="5.83"><system-out>size: small
margin: 1.08
first_step_ms: 1623.6822
latency_ms: 373.1812
host_ms: 357.0225
bound: host
host_peak_bytes: 992353432
device_peak_bytes: 11114368
card_ms: 5755.2
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/transformers/gpt2/eval" classname="vulkan/transformers/gpt2" time="4.753"><system-out>size: small
margin: 1.39
first_step_ms: 1396.2314
latency_ms: 298.5654
host_ms: 12.8782
bound: device
host_peak_bytes: 962885036
device_peak_bytes: 3703488
card_ms: 4718.2
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/transformers/gpt2/train" classname="vulkan/transformers/gpt2" time="6.753"><system-out>size: small
margin: 1.38
first_step_ms: 2098.6335
latency_ms: 404.3382
host_ms: 350.9025
bound: device
host_peak_bytes: 999821376
device_peak_bytes: 13015552
card_ms: 6704.5
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/transformers/llama/eval" classname="vulkan/transformers/llama" time="5.91"><system-out>size: small
margin: 2.92
first_step_ms: 1920.1759
latency_ms: 358.5748
host_ms: 8.9864
bound: device
host_peak_bytes: 966611884
device_peak_bytes: 4009664
card_ms: 5851.8
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/transformers/llama/train" classname="vulkan/transformers/llama" time="8.182"><system-out>size: small
margin: 1.14
first_step_ms: 2184.5032
latency_ms: 501.0135
host_ms: 445.1947
bound: device
host_peak_bytes: 1002325568
device_peak_bytes: 15614080
card_ms: 8151.9
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/transformers/t5/eval" classname="vulkan/transformers/t5" time="6.125"><system-out>size: small
margin: 2.61
first_step_ms: 1946.6356
latency_ms: 325.8408
host_ms: 257.9919
bound: device
host_peak_bytes: 972859148
device_peak_bytes: 4146176
card_ms: 6063.6
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/transformers/t5/train" classname="vulkan/transformers/t5" time="7.306"><system-out>size: small
margin: 1.14
first_step_ms: 2061.8195
latency_ms: 406.2676
host_ms: 391.9063
bound: host
host_peak_bytes: 999857568
device_peak_bytes: 18354240
card_ms: 7257.6
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/transformers/whisper/eval" classname="vulkan/transformers/whisper" time="6.265"><system-out>size: small
margin: 1.03
first_step_ms: 1926.0089
latency_ms: 414.0159
host_ms: 339.7918
bound: device
host_peak_bytes: 986051692
device_peak_bytes: 5016448
card_ms: 6169.2
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="vulkan/transformers/whisper/train" classname="vulkan/transformers/whisper" time="11.475"><system-out>size: small
margin: 1.08
first_step_ms: 2490.7532
latency_ms: 858.1176
host_ms: 829.2273
bound: host
host_peak_bytes: 1031228416
device_peak_bytes: 20847424
card_ms: 11422.3
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase></testsuite>
<testsuite name="xla" timestamp="2027-01-02T05:27:29" tests="20" errors="0" failures="6" skipped="0" time="694.362"><properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.12.1"/><property name="torch" value="2.9.1+cu128"/><property name="torchvision" value="0.24.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="4.57.6"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torch_xla" value="2.9.0"/><property name="device" value="xla"/><property name="device name" value="XLA CPU runtime"/><property name="simulated" value="false"/></properties><testcase name="xla/torchvision/resnet18/eval" classname="xla/torchvision/resnet18" time="11.854"><system-out>size: small
margin: 4.2
first_step_ms: 1872.4914
latency_ms: 63.441
host_ms: 9.1381
bound: device
host_peak_bytes: 1034591568
card_ms: 8545.9
views: model, operator
notes: synchronize() returns early: 84% of the latency passed after it, until a result was ready
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/torchvision/resnet18/train" classname="xla/torchvision/resnet18" time="114.082"><failure message="aten::native_batch_norm in bn1, forward: the argument `running_var` that it writes is off by 2.6e-05 overall where 1.5e-05 is allowed. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]" type="wrong-result">aten::native_batch_norm in bn1, forward: the argument `running_var` that it writes is off by 2.6e-05 overall where 1.5e-05 is allowed. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]
category: wrong-result
phase: forward
reached: optimizer
operators: aten::native_batch_norm
log: runs/xla/logs/xla-torchvision-resnet18-train-57c52f.log
reproducer: runs/xla/repro/xla_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device xla --models torchvision/resnet18 --tests train --timeout 1500</failure><system-out>size: small
first_step_ms: 10895.7963
card_ms: 114080.7
views: model, operator
check steps: passed
check model: failed
check live: not-run (the results are wrong without randomness too)
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="xla/torchvision/mobilenet_v2/eval" classname="xla/torchvision/mobilenet_v2" time="15.797"><system-out>size: small
margin: 4.67
first_step_ms: 3090.8088
latency_ms: 84.2252
host_ms: 43.6246
bound: device
host_peak_bytes: 945780768
card_ms: 15572.3
views: model, operator
notes: synchronize() returns early: 46% of the latency passed after it, until a result was ready
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/torchvision/mobilenet_v2/train" classname="xla/torchvision/mobilenet_v2" time="159.733"><failure message="aten::native_batch_norm in features.0.1, forward: the argument `running_var` that it writes is off by 2.3e-05 overall where 1.5e-05 is allowed. Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]" type="wrong-result">aten::native_batch_norm in features.0.1, forward: the argument `running_var` that it writes is off by 2.3e-05 overall where 1.5e-05 is allowed. Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]
category: wrong-result
phase: forward
reached: optimizer
operators: aten::native_batch_norm
log: runs/xla/logs/xla-torchvision-mobilenet_v2-train-554bd1.log
reproducer: runs/xla/repro/xla_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device xla --models torchvision/mobilenet_v2 --tests train --timeout 1500</failure><system-out>size: small
first_step_ms: 17001.7194
card_ms: 159731.6
views: model, operator
check steps: passed
check model: failed
check live: not-run (the results are wrong without randomness too)
check operator: failed
check timed: not-run (the case failed before this check could end)</system-out></testcase><testcase name="xla/torchvision/squeezenet1_1/eval" classname="xla/torchvision/squeezenet1_1" time="12.714"><system-out>size: small
margin: 7.89
first_step_ms: 2328.4173
latency_ms: 8.3598
host_ms: 6.4199
bound: device
host_peak_bytes: 915858032
card_ms: 12520.1
views: model, operator
notes: synchronize() returns early: 16% of the latency passed after it, until a result was ready
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/torchvision/squeezenet1_1/train" classname="xla/torchvision/squeezenet1_1" time="48.541"><system-out>size: small
margin: 1.03
first_step_ms: 9801.2853
latency_ms: 74.791
host_ms: 74.037
bound: host
host_peak_bytes: 1220520264
card_ms: 48538.4
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/timm/vit_tiny_patch16_224/eval" classname="xla/timm/vit_tiny_patch16_224" time="3.285"><system-out>size: small
margin: 5.37
first_step_ms: 835.559
latency_ms: 4.1232
host_ms: 3.8695
bound: host
host_peak_bytes: 1154326688
card_ms: 3281.4
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/timm/vit_tiny_patch16_224/train" classname="xla/timm/vit_tiny_patch16_224" time="14.353"><system-out>size: small
margin: 1.32
first_step_ms: 3534.8084
latency_ms: 68.6381
host_ms: 57.7319
bound: device
host_peak_bytes: 1233824092
card_ms: 14347.6
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/timm/convnext_atto/eval" classname="xla/timm/convnext_atto" time="7.827"><system-out>size: small
margin: 3.26
first_step_ms: 2367.4466
latency_ms: 19.2547
host_ms: 9.3002
bound: device
host_peak_bytes: 1244308080
card_ms: 7820.9
views: model, operator
notes: synchronize() returns early: 54% of the latency passed after it, until a result was ready
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/timm/convnext_atto/train" classname="xla/timm/convnext_atto" time="35.87"><system-out>size: small
margin: 1.21
first_step_ms: 11155.4028
latency_ms: 116.1638
host_ms: 115.0232
bound: host
host_peak_bytes: 1479036140
card_ms: 35866.1
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/transformers/bert/eval" classname="xla/transformers/bert" time="6.597"><system-out>size: small
margin: 6.2
first_step_ms: 1772.8635
latency_ms: 6.2503
host_ms: 6.1577
bound: host
host_peak_bytes: 1503724708
card_ms: 6594.6
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/transformers/bert/train" classname="xla/transformers/bert" time="31.38"><failure message="module.to(device) splits tied weights, such as bert.embeddings.word_embeddings.weight and cls.predictions.decoder.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model." type="wrong-result">module.to(device) splits tied weights, such as bert.embeddings.word_embeddings.weight and cls.predictions.decoder.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: wrong-result
phase: transfer
reached: optimizer
log: runs/xla/logs/xla-transformers-bert-train-82430f.log
rerun: torch-conformance run --device xla --models transformers/bert --tests train --timeout 1500</failure><system-out>size: small
first_step_ms: 5696.2577
card_ms: 31373.8
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed
check script: failed</system-out></testcase><testcase name="xla/transformers/gpt2/eval" classname="xla/transformers/gpt2" time="19.77"><system-out>size: small
margin: 4.48
first_step_ms: 3389.3531
latency_ms: 26.3293
host_ms: 25.7973
bound: host
host_peak_bytes: 1079125404
card_ms: 19536.6
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/transformers/gpt2/train" classname="xla/transformers/gpt2" time="27.002"><failure message="module.to(device) splits tied weights, such as transformer.wte.weight and lm_head.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model." type="wrong-result">module.to(device) splits tied weights, such as transformer.wte.weight and lm_head.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: wrong-result
phase: transfer
reached: optimizer
log: runs/xla/logs/xla-transformers-gpt2-train-c12b22.log
rerun: torch-conformance run --device xla --models transformers/gpt2 --tests train --timeout 1500</failure><system-out>size: small
first_step_ms: 3969.416
card_ms: 27000.3
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed
check script: failed</system-out></testcase><testcase name="xla/transformers/llama/eval" classname="xla/transformers/llama" time="29.136"><system-out>size: small
margin: 1.13
first_step_ms: 6767.4455
latency_ms: 30.242
host_ms: 26.5102
bound: device
host_peak_bytes: 1081660588
card_ms: 28926.0
views: model, operator
notes: synchronize() returns early: 16% of the latency passed after it, until a result was ready
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/transformers/llama/train" classname="xla/transformers/llama" time="20.556"><system-out>size: small
margin: 1.01
first_step_ms: 4184.1831
latency_ms: 45.3406
host_ms: 45.2184
bound: host
host_peak_bytes: 1175963456
card_ms: 20551.8
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/transformers/t5/eval" classname="xla/transformers/t5" time="17.401"><system-out>size: small
margin: 7.48
first_step_ms: 4768.6363
latency_ms: 27.6756
host_ms: 25.9215
bound: host
host_peak_bytes: 1241757452
card_ms: 17397.4
views: model, operator
notes: synchronize() returns early: 3% of the latency passed after it, until a result was ready
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/transformers/t5/train" classname="xla/transformers/t5" time="47.381"><failure message="module.to(device) splits tied weights, such as shared.weight and lm_head.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model." type="wrong-result">module.to(device) splits tied weights, such as shared.weight and lm_head.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: wrong-result
phase: transfer
reached: optimizer
log: runs/xla/logs/xla-transformers-t5-train-e3dea9.log
rerun: torch-conformance run --device xla --models transformers/t5 --tests train --timeout 1500</failure><system-out>size: small
first_step_ms: 6267.7236
card_ms: 47373.1
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed
check script: failed</system-out></testcase><testcase name="xla/transformers/whisper/eval" classname="xla/transformers/whisper" time="26.793"><system-out>size: small
margin: 7.05
first_step_ms: 6114.8348
latency_ms: 35.5249
host_ms: 32.5986
bound: host
host_peak_bytes: 1115276396
card_ms: 26536.0
views: model, operator
notes: synchronize() returns early: 9% of the latency passed after it, until a result was ready
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed</system-out></testcase><testcase name="xla/transformers/whisper/train" classname="xla/transformers/whisper" time="44.29"><failure message="module.to(device) splits tied weights, such as model.decoder.embed_tokens.weight and proj_out.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model." type="wrong-result">module.to(device) splits tied weights, such as model.decoder.embed_tokens.weight and proj_out.weight, so a script trains another model. To fix it, register aten::_has_compatible_shallow_copy_type so that it is true for a CPU tensor and one of the device's; until then, scripts must tie the weights again after moving the model.
category: wrong-result
phase: transfer
reached: optimizer
log: runs/xla/logs/xla-transformers-whisper-train-4fc208.log
rerun: torch-conformance run --device xla --models transformers/whisper --tests train --timeout 1500</failure><system-out>size: small
first_step_ms: 9548.9183
card_ms: 44288.3
views: model, operator
check steps: passed
check model: passed
check live: passed
check operator: passed
check timed: passed
check script: failed</system-out></testcase></testsuite>
</testsuites>
