<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="90" failures="0" errors="0" time="2712.222">
<testsuite name="cpu" tests="90" failures="0" errors="0" time="2712.222" skipped="2" timestamp="2026-12-30T08:05:54">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.43.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="instruction set" value="AVX2"/><property name="device" value="cpu"/><property name="device name" value="AMD EPYC"/><property name="simulated" value="false"/></properties>
<testcase name="cpu/torchvision/resnet18/eval" classname="cpu/torchvision/resnet18" time="3.131"><system-out>size: small
margin: 3.21
first_step_ms: 52.6961
latency_ms: 43.043
host_ms: 43.0325
bound: host
host_peak_bytes: 829726720
card_ms: 1381.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval[compile=torchscript]" classname="cpu/torchvision/resnet18" time="2.968"><system-out>size: small
margin: 8.81
first_step_ms: 75.0008
latency_ms: 40.03
host_ms: 40.0166
bound: host
host_peak_bytes: 893755392
card_ms: 1599.6
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (script) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval[compile=inductor]" classname="cpu/torchvision/resnet18" time="77.812"><system-out>size: small
margin: 2.56
first_step_ms: 37444.0626
latency_ms: 48.3964
host_ms: 48.3816
bound: host
host_peak_bytes: 973770752
card_ms: 77755.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/train" classname="cpu/torchvision/resnet18" time="4.869"><system-out>size: small
margin: 1.58
first_step_ms: 329.2009
latency_ms: 191.7209
host_ms: 191.7052
bound: host
host_peak_bytes: 1062199296
card_ms: 3188.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/train[compile=torchscript]" classname="cpu/torchvision/resnet18" time="5.244"><system-out>size: small
margin: 2.76
first_step_ms: 345.8082
latency_ms: 284.9652
host_ms: 284.949
bound: host
host_peak_bytes: 1062719488
card_ms: 3614.0
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (script) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/train[compile=inductor]" classname="cpu/torchvision/resnet18" time="164.845"><system-out>size: small
margin: 1.68
first_step_ms: 45956.739
latency_ms: 402.4832
host_ms: 402.4454
bound: host
host_peak_bytes: 1409257472
card_ms: 164730.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval" classname="cpu/torchvision/mobilenet_v2" time="1.077"><system-out>size: small
margin: 5.86
first_step_ms: 19.8281
latency_ms: 14.6616
host_ms: 14.6484
bound: host
host_peak_bytes: 830492672
card_ms: 830.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval[compile=torchscript]" classname="cpu/torchvision/mobilenet_v2" time="2.003"><system-out>size: small
margin: 5.86
first_step_ms: 200.7839
latency_ms: 14.8414
host_ms: 14.8241
bound: host
host_peak_bytes: 871550976
card_ms: 1798.0
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (script) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval[compile=inductor]" classname="cpu/torchvision/mobilenet_v2" time="99.988"><system-out>size: small
margin: 6.24
first_step_ms: 31915.9645
latency_ms: 10.7487
host_ms: 10.733
bound: host
host_peak_bytes: 958951424
card_ms: 99844.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/train" classname="cpu/torchvision/mobilenet_v2" time="3.379"><system-out>size: small
margin: 1.0
first_step_ms: 101.2601
latency_ms: 61.1771
host_ms: 61.1591
bound: host
host_peak_bytes: 908480512
card_ms: 2515.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/train[compile=torchscript]" classname="cpu/torchvision/mobilenet_v2" time="4.144"><system-out>size: small
margin: 1.0
first_step_ms: 282.5344
latency_ms: 65.8115
host_ms: 65.7954
bound: host
host_peak_bytes: 984653824
card_ms: 3316.2
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (script) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/train[compile=inductor]" classname="cpu/torchvision/mobilenet_v2" time="383.599"><system-out>size: small
margin: 1.25
first_step_ms: 84442.6011
latency_ms: 66.0264
host_ms: 66.0127
bound: host
host_peak_bytes: 1715675136
card_ms: 383502.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval" classname="cpu/torchvision/squeezenet1_1" time="0.737"><system-out>size: small
margin: 11.34
first_step_ms: 14.3206
latency_ms: 10.6972
host_ms: 10.6927
bound: host
host_peak_bytes: 810971136
card_ms: 574.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval[compile=torchscript]" classname="cpu/torchvision/squeezenet1_1" time="0.960"><system-out>size: small
margin: 27.57
first_step_ms: 23.0555
latency_ms: 8.3564
host_ms: 8.3445
bound: host
host_peak_bytes: 822927360
card_ms: 858.5
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (script) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval[compile=inductor]" classname="cpu/torchvision/squeezenet1_1" time="86.936"><system-out>size: small
margin: 10.34
first_step_ms: 29954.9396
latency_ms: 5.3949
host_ms: 5.3831
bound: host
host_peak_bytes: 893104128
card_ms: 86852.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/train" classname="cpu/torchvision/squeezenet1_1" time="2.069"><system-out>size: small
margin: 2.09
first_step_ms: 74.0786
latency_ms: 39.636
host_ms: 39.6178
bound: host
host_peak_bytes: 849252352
card_ms: 1848.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/train[compile=torchscript]" classname="cpu/torchvision/squeezenet1_1" time="2.244"><system-out>size: small
margin: 2.09
first_step_ms: 92.5632
latency_ms: 35.6259
host_ms: 35.6072
bound: host
host_peak_bytes: 866758656
card_ms: 2060.5
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (script) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/train[compile=inductor]" classname="cpu/torchvision/squeezenet1_1" time="252.248"><system-out>size: small
margin: 1.53
first_step_ms: 53541.7125
latency_ms: 34.8276
host_ms: 34.8135
bound: host
host_peak_bytes: 1085620224
card_ms: 251329.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval" classname="cpu/timm/vit_tiny_patch16_224" time="0.336"><system-out>size: small
margin: 6.1
first_step_ms: 9.7171
latency_ms: 2.4285
host_ms: 2.4227
bound: host
host_peak_bytes: 841482240
card_ms: 216.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval[compile=torchscript]" classname="cpu/timm/vit_tiny_patch16_224" time="0.520"><system-out>size: small
margin: 6.1
first_step_ms: 16.3167
latency_ms: 2.2222
host_ms: 2.2176
bound: host
host_peak_bytes: 854175744
card_ms: 425.3
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (script) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval[compile=inductor]" classname="cpu/timm/vit_tiny_patch16_224" time="20.516"><system-out>size: small
margin: 6.31
first_step_ms: 8151.7288
latency_ms: 2.6869
host_ms: 2.6814
bound: host
host_peak_bytes: 901177344
card_ms: 20426.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/train" classname="cpu/timm/vit_tiny_patch16_224" time="0.735"><system-out>size: small
margin: 1.58
first_step_ms: 52.1513
latency_ms: 11.692
host_ms: 11.6763
bound: host
host_peak_bytes: 869761024
card_ms: 643.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/train[compile=torchscript]" classname="cpu/timm/vit_tiny_patch16_224" time="0.983"><system-out>size: small
margin: 1.58
first_step_ms: 76.8357
latency_ms: 12.2899
host_ms: 12.2773
bound: host
host_peak_bytes: 888184832
card_ms: 899.0
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (script) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/train[compile=inductor]" classname="cpu/timm/vit_tiny_patch16_224" time="44.343"><system-out>size: small
margin: 1.72
first_step_ms: 18249.9359
latency_ms: 10.4446
host_ms: 10.4372
bound: host
host_peak_bytes: 957280256
card_ms: 44232.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval" classname="cpu/timm/convnext_atto" time="0.528"><system-out>size: small
margin: 8.35
first_step_ms: 12.1253
latency_ms: 5.0019
host_ms: 4.9954
bound: host
host_peak_bytes: 847392768
card_ms: 375.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval[compile=torchscript]" classname="cpu/timm/convnext_atto" time="0.864"><system-out>size: small
margin: 8.35
first_step_ms: 26.5872
latency_ms: 4.2466
host_ms: 4.2362
bound: host
host_peak_bytes: 862277632
card_ms: 739.4
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (script) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval[compile=inductor]" classname="cpu/timm/convnext_atto" time="42.356"><system-out>size: small
margin: 8.49
first_step_ms: 21348.8565
latency_ms: 6.0807
host_ms: 6.0728
bound: host
host_peak_bytes: 920469504
card_ms: 42271.0
views: model, operator
unchecked_ops: aten::as_strided
check steps: passed
check model: passed
check operator: passed (1 operator could not be judged alone)
check live: passed
check compiled: passed
1 operator unchecked</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/train" classname="cpu/timm/convnext_atto" time="1.670"><system-out>size: small
margin: 1.59
first_step_ms: 61.7395
latency_ms: 27.6671
host_ms: 27.6501
bound: host
host_peak_bytes: 891445248
card_ms: 1349.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/train[compile=torchscript]" classname="cpu/timm/convnext_atto" time="2.111"><system-out>size: small
margin: 1.59
first_step_ms: 163.5043
latency_ms: 32.7984
host_ms: 32.783
bound: host
host_peak_bytes: 923545600
card_ms: 1838.4
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (script) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/train[compile=inductor]" classname="cpu/timm/convnext_atto" time="116.512"><system-out>size: small
margin: 1.81
first_step_ms: 45962.0051
latency_ms: 25.9438
host_ms: 25.9289
bound: host
host_peak_bytes: 1079947264
card_ms: 114747.4
views: model, operator
unchecked_ops: aten::as_strided, aten::as_strided_scatter
check steps: passed
check model: passed
check operator: passed (2 operators could not be judged alone)
check live: passed
check compiled: passed
2 operators unchecked</system-out></testcase>
<testcase name="cpu/transformers/bert/eval" classname="cpu/transformers/bert" time="0.524"><system-out>size: small
margin: 6.87
first_step_ms: 24.2725
latency_ms: 3.3004
host_ms: 3.2961
bound: host
host_peak_bytes: 868958208
card_ms: 398.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/eval[compile=torchscript]" classname="cpu/transformers/bert" time="0.584"><system-out>size: small
margin: 6.87
first_step_ms: 66.9425
latency_ms: 1.902
host_ms: 1.8979
bound: host
host_peak_bytes: 881266688
card_ms: 477.4
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (trace) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/transformers/bert/eval[compile=inductor]" classname="cpu/transformers/bert" time="25.488"><system-out>size: small
margin: 5.96
first_step_ms: 12263.623
latency_ms: 2.0737
host_ms: 2.0693
bound: host
host_peak_bytes: 938483712
card_ms: 25413.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/train" classname="cpu/transformers/bert" time="1.002"><system-out>size: small
margin: 1.62
first_step_ms: 38.3511
latency_ms: 15.8474
host_ms: 15.7921
bound: host
host_peak_bytes: 891547648
card_ms: 905.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/train[compile=torchscript]" classname="cpu/transformers/bert" time="1.283"><system-out>size: small
margin: 1.41
first_step_ms: 95.7007
latency_ms: 16.1111
host_ms: 16.0976
bound: host
host_peak_bytes: 927432704
card_ms: 1209.4
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (trace) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/transformers/bert/train[compile=inductor]" classname="cpu/transformers/bert" time="132.264"><system-out>size: small
margin: 1.37
first_step_ms: 22186.5266
latency_ms: 21.2442
host_ms: 21.2294
bound: host
host_peak_bytes: 1059811328
card_ms: 132117.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval" classname="cpu/transformers/gpt2" time="1.415"><system-out>size: small
margin: 8.34
first_step_ms: 30.387
latency_ms: 19.0209
host_ms: 19.0084
bound: host
host_peak_bytes: 866775040
card_ms: 1199.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval[compile=torchscript]" classname="cpu/transformers/gpt2" time="1.712"><system-out>size: small
margin: 8.1
first_step_ms: 225.1077
latency_ms: 4.8262
host_ms: 4.8123
bound: host
host_peak_bytes: 890195968
card_ms: 1505.5
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (trace) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval[compile=inductor]" classname="cpu/transformers/gpt2" time="60.501"><system-out>size: small
margin: 8.12
first_step_ms: 32376.1677
latency_ms: 6.7391
host_ms: 6.732
bound: host
host_peak_bytes: 963526656
card_ms: 60332.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/train" classname="cpu/transformers/gpt2" time="1.356"><system-out>size: small
margin: 2.76
first_step_ms: 29.7628
latency_ms: 22.5453
host_ms: 22.5329
bound: host
host_peak_bytes: 889077760
card_ms: 1144.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/train[compile=torchscript]" classname="cpu/transformers/gpt2" time="1.561"><system-out>size: small
margin: 3.26
first_step_ms: 124.8475
latency_ms: 16.4665
host_ms: 16.4574
bound: host
host_peak_bytes: 928448512
card_ms: 1409.8
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (trace) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/transformers/gpt2/train[compile=inductor]" classname="cpu/transformers/gpt2" time="107.859"><system-out>size: small
margin: 2.68
first_step_ms: 19017.3749
latency_ms: 13.5059
host_ms: 13.4941
bound: host
host_peak_bytes: 1059921920
card_ms: 107785.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/eval" classname="cpu/transformers/llama" time="1.091"><system-out>size: small
margin: 3.62
first_step_ms: 16.1146
latency_ms: 11.5978
host_ms: 11.5908
bound: host
host_peak_bytes: 867151872
card_ms: 941.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[compile=torchscript]" classname="cpu/transformers/llama" time="1.111"><system-out>size: small
margin: 3.62
first_step_ms: 204.3775
latency_ms: 3.9805
host_ms: 3.9701
bound: host
host_peak_bytes: 891441152
card_ms: 974.4
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (trace) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[compile=inductor]" classname="cpu/transformers/llama" time="67.264"><system-out>size: small
margin: 4.7
first_step_ms: 29236.9446
latency_ms: 8.2185
host_ms: 8.2058
bound: host
host_peak_bytes: 968851456
card_ms: 67189.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/train" classname="cpu/transformers/llama" time="0.861"><system-out>size: small
margin: 1.38
first_step_ms: 33.9683
latency_ms: 15.1063
host_ms: 15.0931
bound: host
host_peak_bytes: 886435840
card_ms: 735.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/train[compile=torchscript]" classname="cpu/transformers/llama" time="1.064"><system-out>size: small
margin: 1.27
first_step_ms: 85.0243
latency_ms: 12.307
host_ms: 12.2948
bound: host
host_peak_bytes: 918519808
card_ms: 955.5
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (trace) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/transformers/llama/train[compile=inductor]" classname="cpu/transformers/llama" time="45.278"><system-out>size: small
margin: 1.19
first_step_ms: 16244.1824
latency_ms: 17.1008
host_ms: 17.0831
bound: host
host_peak_bytes: 1033682944
card_ms: 45169.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/eval" classname="cpu/transformers/t5" time="1.293"><system-out>size: small
margin: 9.55
first_step_ms: 23.7716
latency_ms: 15.4416
host_ms: 15.4322
bound: host
host_peak_bytes: 865067008
card_ms: 1061.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/eval[compile=torchscript]" classname="cpu/transformers/t5" time="1.605"><system-out>size: small
margin: 9.55
first_step_ms: 205.2577
latency_ms: 5.9679
host_ms: 5.954
bound: host
host_peak_bytes: 902086656
card_ms: 1428.9
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (trace) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/transformers/t5/eval[compile=inductor]" classname="cpu/transformers/t5" time="106.260"><system-out>size: small
margin: 8.08
first_step_ms: 37531.064
latency_ms: 7.4468
host_ms: 7.4354
bound: host
host_peak_bytes: 993349632
card_ms: 106179.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/train" classname="cpu/transformers/t5" time="1.738"><system-out>size: small
margin: 1.06
first_step_ms: 67.8231
latency_ms: 26.3803
host_ms: 26.3689
bound: host
host_peak_bytes: 888164352
card_ms: 1602.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/train[compile=torchscript]" classname="cpu/transformers/t5" time="2.175"><system-out>size: small
margin: 1.53
first_step_ms: 124.8725
latency_ms: 23.122
host_ms: 23.1075
bound: host
host_peak_bytes: 990175232
card_ms: 2083.1
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (trace) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/transformers/t5/train[compile=inductor]" classname="cpu/transformers/t5" time="324.539"><system-out>size: small
margin: 1.46
first_step_ms: 51507.6145
latency_ms: 23.6706
host_ms: 23.6551
bound: host
host_peak_bytes: 1347063808
card_ms: 324374.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval" classname="cpu/transformers/whisper" time="1.176"><system-out>size: small
margin: 7.24
first_step_ms: 30.2959
latency_ms: 14.1524
host_ms: 14.1436
bound: host
host_peak_bytes: 878903296
card_ms: 1028.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval[compile=torchscript]" classname="cpu/transformers/whisper" time="1.040"><system-out>size: small
margin: 7.24
first_step_ms: 153.0841
latency_ms: 6.8537
host_ms: 6.8394
bound: host
host_peak_bytes: 908345344
card_ms: 954.4
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (trace) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval[compile=inductor]" classname="cpu/transformers/whisper" time="110.681"><system-out>size: small
margin: 7.78
first_step_ms: 52442.1718
latency_ms: 7.6914
host_ms: 7.6831
bound: host
host_peak_bytes: 1006833664
card_ms: 110577.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/train" classname="cpu/transformers/whisper" time="1.440"><system-out>size: small
margin: 1.08
first_step_ms: 53.1107
latency_ms: 23.2432
host_ms: 23.2279
bound: host
host_peak_bytes: 905383936
card_ms: 1321.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/train[compile=torchscript]" classname="cpu/transformers/whisper" time="1.572"><system-out>size: small
margin: 1.08
first_step_ms: 113.4437
latency_ms: 22.9312
host_ms: 22.9169
bound: host
host_peak_bytes: 952688640
card_ms: 1484.7
views: model
check steps: passed
check model: passed (only the whole model was judged, because torchscript (trace) cannot expose its values)
check live: passed
check compiled: passed
only the whole model was judged</system-out></testcase>
<testcase name="cpu/transformers/whisper/train[compile=inductor]" classname="cpu/transformers/whisper" time="121.368"><system-out>size: small
margin: 1.22
first_step_ms: 43683.0571
latency_ms: 21.5319
host_ms: 21.5175
bound: host
host_peak_bytes: 1207508992
card_ms: 121317.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval[precision=int8]" classname="cpu/torchvision/resnet18" time="3.576"><system-out>size: small
margin: 3.21
first_step_ms: 42.3587
latency_ms: 45.0497
host_ms: 45.0416
bound: host
host_peak_bytes: 857669632
card_ms: 1552.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval[precision=int8]" classname="cpu/torchvision/mobilenet_v2" time="1.080"><system-out>size: small
margin: 10.63
first_step_ms: 22.462
latency_ms: 14.5926
host_ms: 14.5827
bound: host
host_peak_bytes: 808656896
card_ms: 886.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval[precision=int8]" classname="cpu/torchvision/squeezenet1_1" time="0.016"><skipped message="nothing was quantised: the model has no linear layer that int8 applies to" type="inconclusive">nothing was quantised: the model has no linear layer that int8 applies to
category: inconclusive
phase: reference
log: runs/int8/logs/cpu-torchvision-squeezenet1_1-eval-precision=int8-36f31f.log</skipped><system-out>size: small
check steps: not-run
check model: not-run
check operator: not-run
check live: not-run</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval[precision=int8]" classname="cpu/timm/vit_tiny_patch16_224" time="1.872"><system-out>size: small
margin: 9.78
first_step_ms: 61.8961
latency_ms: 32.7607
host_ms: 32.7513
bound: host
host_peak_bytes: 829784064
card_ms: 1230.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval[precision=int8]" classname="cpu/timm/convnext_atto" time="1.717"><system-out>size: small
margin: 11.63
first_step_ms: 16.3259
latency_ms: 6.0138
host_ms: 6.0057
bound: host
host_peak_bytes: 868265984
card_ms: 556.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/eval[precision=int8]" classname="cpu/transformers/bert" time="1.426"><system-out>size: small
margin: 13.73
first_step_ms: 42.4425
latency_ms: 30.2922
host_ms: 30.2838
bound: host
host_peak_bytes: 860905472
card_ms: 1309.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval[precision=int8]" classname="cpu/transformers/gpt2" time="0.013"><skipped message="nothing was quantised: the model has no linear layer that int8 applies to" type="inconclusive">nothing was quantised: the model has no linear layer that int8 applies to
category: inconclusive
phase: reference
log: runs/int8/logs/cpu-transformers-gpt2-eval-precision=int8-f12203.log</skipped><system-out>size: small
check steps: not-run
check model: not-run
check operator: not-run
check live: not-run</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[precision=int8]" classname="cpu/transformers/llama" time="2.850"><system-out>size: small
margin: 18.38
first_step_ms: 104.9126
latency_ms: 49.3857
host_ms: 49.3782
bound: host
host_peak_bytes: 860704768
card_ms: 2467.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/eval[precision=int8]" classname="cpu/transformers/t5" time="3.657"><system-out>size: small
margin: 16.76
first_step_ms: 153.8434
latency_ms: 82.0586
host_ms: 82.0503
bound: host
host_peak_bytes: 863535104
card_ms: 3473.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval[precision=int8]" classname="cpu/transformers/whisper" time="3.532"><system-out>size: small
margin: 13.72
first_step_ms: 159.1664
latency_ms: 93.557
host_ms: 93.5495
bound: host
host_peak_bytes: 874385408
card_ms: 3469.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval[compile=openvino]" classname="cpu/torchvision/resnet18" time="9.793"><system-out>size: small
margin: 2.53
first_step_ms: 1610.5489
latency_ms: 41.0426
host_ms: 41.0285
bound: host
host_peak_bytes: 1019191296
card_ms: 7144.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval[compile=openvino]" classname="cpu/torchvision/mobilenet_v2" time="10.214"><system-out>size: small
margin: 4.01
first_step_ms: 3145.2858
latency_ms: 18.1168
host_ms: 18.1034
bound: host
host_peak_bytes: 1040584704
card_ms: 10112.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval[compile=openvino]" classname="cpu/torchvision/squeezenet1_1" time="4.265"><system-out>size: small
margin: 11.5
first_step_ms: 923.5227
latency_ms: 5.0215
host_ms: 5.0136
bound: host
host_peak_bytes: 959188992
card_ms: 3782.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval[compile=openvino]" classname="cpu/timm/vit_tiny_patch16_224" time="2.664"><system-out>size: small
margin: 5.09
first_step_ms: 772.6694
latency_ms: 2.7726
host_ms: 2.7674
bound: host
host_peak_bytes: 957214720
card_ms: 2575.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval[compile=openvino]" classname="cpu/timm/convnext_atto" time="5.268"><system-out>size: small
margin: 7.32
first_step_ms: 1240.1657
latency_ms: 5.8139
host_ms: 5.8056
bound: host
host_peak_bytes: 1004068864
card_ms: 4175.6
views: model, operator
unchecked_ops: aten::as_strided
check steps: passed
check model: passed
check operator: passed (1 operator could not be judged alone)
check live: passed
check compiled: passed
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/bert/eval[compile=openvino]" classname="cpu/transformers/bert" time="5.066"><system-out>size: small
margin: 5.42
first_step_ms: 1510.4086
latency_ms: 3.1422
host_ms: 3.1382
bound: host
host_peak_bytes: 1009115136
card_ms: 4952.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval[compile=openvino]" classname="cpu/transformers/gpt2" time="13.008"><system-out>size: small
margin: 5.99
first_step_ms: 4087.4142
latency_ms: 7.0983
host_ms: 7.0938
bound: host
host_peak_bytes: 1084149760
card_ms: 12900.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[compile=openvino]" classname="cpu/transformers/llama" time="15.691"><system-out>size: small
margin: 4.58
first_step_ms: 4736.8592
latency_ms: 8.9459
host_ms: 8.9378
bound: host
host_peak_bytes: 1090174976
card_ms: 15572.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/eval[compile=openvino]" classname="cpu/transformers/t5" time="24.854"><system-out>size: small
margin: 7.52
first_step_ms: 7468.3918
latency_ms: 12.5979
host_ms: 12.5877
bound: host
host_peak_bytes: 1162600448
card_ms: 24686.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval[compile=openvino]" classname="cpu/transformers/whisper" time="23.592"><system-out>size: small
margin: 7.67
first_step_ms: 7430.012
latency_ms: 23.9961
host_ms: 23.9828
bound: host
host_peak_bytes: 1169428480
card_ms: 23547.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/torchvision/resnet18" time="10.386"><system-out>size: small
margin: 2.53
first_step_ms: 1706.9923
latency_ms: 26.2563
host_ms: 26.2418
bound: host
host_peak_bytes: 1019879424
card_ms: 7311.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/torchvision/mobilenet_v2" time="10.872"><system-out>size: small
margin: 4.01
first_step_ms: 3515.3978
latency_ms: 12.1863
host_ms: 12.1717
bound: host
host_peak_bytes: 1041342464
card_ms: 10767.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/torchvision/squeezenet1_1" time="4.326"><system-out>size: small
margin: 11.5
first_step_ms: 979.7735
latency_ms: 5.7029
host_ms: 5.6928
bound: host
host_peak_bytes: 959488000
card_ms: 3888.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/timm/vit_tiny_patch16_224" time="2.885"><system-out>size: small
margin: 5.09
first_step_ms: 869.3385
latency_ms: 4.4224
host_ms: 4.4122
bound: host
host_peak_bytes: 956653568
card_ms: 2787.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/timm/convnext_atto" time="5.658"><system-out>size: small
margin: 7.32
first_step_ms: 1310.7289
latency_ms: 5.1803
host_ms: 5.1751
bound: host
host_peak_bytes: 1004126208
card_ms: 4491.6
views: model, operator
unchecked_ops: aten::as_strided
check steps: passed
check model: passed
check operator: passed (1 operator could not be judged alone)
check live: passed
check compiled: passed
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/bert/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/transformers/bert" time="6.164"><system-out>size: small
margin: 5.42
first_step_ms: 1755.2377
latency_ms: 3.8374
host_ms: 3.8303
bound: host
host_peak_bytes: 1009242112
card_ms: 6015.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/transformers/gpt2" time="12.770"><system-out>size: small
margin: 5.99
first_step_ms: 4077.4521
latency_ms: 8.1151
host_ms: 8.1097
bound: host
host_peak_bytes: 1084166144
card_ms: 12638.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/transformers/llama" time="16.232"><system-out>size: small
margin: 4.58
first_step_ms: 4726.5119
latency_ms: 9.1737
host_ms: 9.1653
bound: host
host_peak_bytes: 1090228224
card_ms: 16125.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/transformers/t5" time="26.091"><system-out>size: small
margin: 7.52
first_step_ms: 7895.6368
latency_ms: 12.528
host_ms: 12.5193
bound: host
host_peak_bytes: 1162592256
card_ms: 25926.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/transformers/whisper" time="25.852"><system-out>size: small
margin: 7.67
first_step_ms: 8515.2537
latency_ms: 14.6303
host_ms: 14.6224
bound: host
host_peak_bytes: 1169567744
card_ms: 25804.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
</testsuite>
</testsuites>
