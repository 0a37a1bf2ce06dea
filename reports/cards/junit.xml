<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="104" failures="0" errors="0" time="1042.421">
<testsuite name="cpu" tests="104" failures="0" errors="0" time="1042.421" skipped="0" timestamp="2026-12-30T08:14:17">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.43.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="instruction set" value="AVX2"/><property name="device" value="cpu"/><property name="device name" value="AMD EPYC"/><property name="simulated" value="false"/></properties>
<testcase name="cpu/torchvision/resnet18/ddp[cards=3]" classname="cpu/torchvision/resnet18" time="17.700"><system-out>size: small
margin: 1.12
first_step_ms: 1315.7662
latency_ms: 406.7474
host_ms: 406.7314
one_card_latency_ms: 144.1635
bound: host
host_peak_bytes: 1170657280
card_ms: 14291.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/ddp[precision=bf16,cards=3]" classname="cpu/torchvision/resnet18" time="40.965"><system-out>size: small
margin: 1.0
first_step_ms: 3344.926
latency_ms: 4331.0665
host_ms: 4331.0504
one_card_latency_ms: 2256.555
bound: host
host_peak_bytes: 1037672448
card_ms: 40794.6
views: model, operator
notes: rounding noise hides 56 of 224 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 224 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/fsdp[cards=3]" classname="cpu/torchvision/resnet18" time="38.995"><system-out>size: small
margin: 1.12
first_step_ms: 4024.8408
latency_ms: 1199.2883
host_ms: 1199.2784
one_card_latency_ms: 131.2954
bound: host
host_peak_bytes: 1153802240
card_ms: 34854.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/fsdp[precision=bf16,cards=3]" classname="cpu/torchvision/resnet18" time="72.549"><system-out>size: small
margin: 1.0
first_step_ms: 4556.698
latency_ms: 3588.6177
host_ms: 3588.6074
one_card_latency_ms: 1578.9743
bound: host
host_peak_bytes: 1010302976
card_ms: 72260.3
views: model, operator
notes: rounding noise hides 56 of 224 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 224 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/ddp[cards=3]" classname="cpu/torchvision/mobilenet_v2" time="13.115"><system-out>size: small
margin: 1.02
first_step_ms: 273.0548
latency_ms: 179.584
host_ms: 179.5684
one_card_latency_ms: 57.9404
bound: host
host_peak_bytes: 961978368
card_ms: 11446.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/ddp[precision=bf16,cards=3]" classname="cpu/torchvision/mobilenet_v2" time="15.330"><system-out>size: small
margin: 1.0
first_step_ms: 812.9583
latency_ms: 705.2586
host_ms: 705.2432
one_card_latency_ms: 331.2456
bound: host
host_peak_bytes: 896884736
card_ms: 15181.5
views: model, operator
notes: rounding noise hides 115 of 452 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 115 of 452 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/fsdp[cards=3]" classname="cpu/torchvision/mobilenet_v2" time="26.632"><system-out>size: small
margin: 1.02
first_step_ms: 2571.1377
latency_ms: 729.9313
host_ms: 729.9207
one_card_latency_ms: 62.6565
bound: host
host_peak_bytes: 948731904
card_ms: 25168.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/fsdp[precision=bf16,cards=3]" classname="cpu/torchvision/mobilenet_v2" time="34.499"><system-out>size: small
margin: 1.0
first_step_ms: 2891.1015
latency_ms: 1334.2342
host_ms: 1334.225
one_card_latency_ms: 329.6343
bound: host
host_peak_bytes: 889663488
card_ms: 34348.2
views: model, operator
notes: rounding noise hides 115 of 452 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 115 of 452 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/ddp[cards=3]" classname="cpu/torchvision/squeezenet1_1" time="4.909"><system-out>size: small
margin: 1.73
first_step_ms: 187.5814
latency_ms: 76.4695
host_ms: 76.4535
one_card_latency_ms: 26.3846
bound: host
host_peak_bytes: 877031424
card_ms: 4375.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/ddp[precision=bf16,cards=3]" classname="cpu/torchvision/squeezenet1_1" time="8.333"><system-out>size: small
margin: 1.04
first_step_ms: 413.8049
latency_ms: 379.1364
host_ms: 379.1177
one_card_latency_ms: 177.0445
bound: host
host_peak_bytes: 843030528
card_ms: 8202.4
views: model, operator
notes: rounding noise hides 58 of 58 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 58 of 58 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/fsdp[cards=3]" classname="cpu/torchvision/squeezenet1_1" time="15.858"><system-out>size: small
margin: 1.73
first_step_ms: 1592.8251
latency_ms: 382.2856
host_ms: 382.2753
one_card_latency_ms: 33.5048
bound: host
host_peak_bytes: 882757632
card_ms: 15340.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/fsdp[precision=bf16,cards=3]" classname="cpu/torchvision/squeezenet1_1" time="18.622"><system-out>size: small
margin: 1.04
first_step_ms: 2013.2416
latency_ms: 581.3169
host_ms: 581.3058
one_card_latency_ms: 167.489
bound: host
host_peak_bytes: 849473536
card_ms: 18456.0
views: model, operator
notes: rounding noise hides 58 of 58 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 58 of 58 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/ddp[cards=3]" classname="cpu/timm/vit_tiny_patch16_224" time="3.756"><system-out>size: small
margin: 2.8
first_step_ms: 182.044
latency_ms: 55.567
host_ms: 55.5538
one_card_latency_ms: 17.9511
bound: host
host_peak_bytes: 863879168
card_ms: 3237.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/ddp[precision=bf16,cards=3]" classname="cpu/timm/vit_tiny_patch16_224" time="4.919"><system-out>size: small
margin: 1.05
first_step_ms: 242.6417
latency_ms: 198.7152
host_ms: 198.7052
one_card_latency_ms: 85.6399
bound: host
host_peak_bytes: 836173824
card_ms: 4755.6
views: model, operator
notes: rounding noise hides 1 of 26 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 26 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/fsdp[cards=3]" classname="cpu/timm/vit_tiny_patch16_224" time="7.530"><system-out>size: small
margin: 2.8
first_step_ms: 651.3392
latency_ms: 134.1245
host_ms: 134.1142
one_card_latency_ms: 12.3755
bound: host
host_peak_bytes: 872751104
card_ms: 7194.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/fsdp[precision=bf16,cards=3]" classname="cpu/timm/vit_tiny_patch16_224" time="10.405"><system-out>size: small
margin: 1.05
first_step_ms: 1015.1723
latency_ms: 308.3711
host_ms: 308.3607
one_card_latency_ms: 103.9508
bound: host
host_peak_bytes: 840966144
card_ms: 10226.6
views: model, operator
notes: rounding noise hides 1 of 26 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 26 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/ddp[cards=3]" classname="cpu/timm/convnext_atto" time="6.659"><system-out>size: small
margin: 1.85
first_step_ms: 232.4676
latency_ms: 74.8385
host_ms: 74.8226
one_card_latency_ms: 27.9073
bound: host
host_peak_bytes: 893358080
card_ms: 5374.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/ddp[precision=bf16,cards=3]" classname="cpu/timm/convnext_atto" time="8.044"><system-out>size: small
margin: 1.02
first_step_ms: 341.076
latency_ms: 317.7134
host_ms: 317.6982
one_card_latency_ms: 121.8333
bound: host
host_peak_bytes: 851435520
card_ms: 7815.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/fsdp[cards=3]" classname="cpu/timm/convnext_atto" time="12.695"><system-out>size: small
margin: 1.86
first_step_ms: 1609.2325
latency_ms: 351.5583
host_ms: 351.5485
one_card_latency_ms: 34.567
bound: host
host_peak_bytes: 891957248
card_ms: 11839.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/fsdp[precision=bf16,cards=3]" classname="cpu/timm/convnext_atto" time="17.753"><system-out>size: small
margin: 1.01
first_step_ms: 1471.6103
latency_ms: 508.1054
host_ms: 508.0935
one_card_latency_ms: 242.7511
bound: host
host_peak_bytes: 857587712
card_ms: 17581.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/ddp[cards=3]" classname="cpu/transformers/bert" time="3.666"><system-out>size: small
margin: 1.25
first_step_ms: 108.4795
latency_ms: 56.0008
host_ms: 55.9885
one_card_latency_ms: 15.8318
bound: host
host_peak_bytes: 864542720
card_ms: 3043.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/ddp[precision=bf16,cards=3]" classname="cpu/transformers/bert" time="5.483"><system-out>size: small
margin: 1.06
first_step_ms: 193.9794
latency_ms: 159.4259
host_ms: 159.4128
one_card_latency_ms: 70.8605
bound: host
host_peak_bytes: 850919424
card_ms: 5329.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/fsdp[cards=3]" classname="cpu/transformers/bert" time="8.335"><system-out>size: small
margin: 1.25
first_step_ms: 626.4002
latency_ms: 151.1269
host_ms: 151.1158
one_card_latency_ms: 24.3302
bound: host
host_peak_bytes: 869154816
card_ms: 7924.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/fsdp[precision=bf16,cards=3]" classname="cpu/transformers/bert" time="9.933"><system-out>size: small
margin: 1.05
first_step_ms: 767.7657
latency_ms: 298.349
host_ms: 298.3384
one_card_latency_ms: 67.8844
bound: host
host_peak_bytes: 854478848
card_ms: 9781.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/ddp[cards=3]" classname="cpu/transformers/gpt2" time="4.039"><system-out>size: small
margin: 1.25
first_step_ms: 101.5996
latency_ms: 65.1535
host_ms: 65.1415
one_card_latency_ms: 16.4854
bound: host
host_peak_bytes: 864931840
card_ms: 3562.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/ddp[precision=bf16,cards=3]" classname="cpu/transformers/gpt2" time="5.396"><system-out>size: small
margin: 1.01
first_step_ms: 249.4232
latency_ms: 194.9201
host_ms: 194.9091
one_card_latency_ms: 87.0162
bound: host
host_peak_bytes: 853213184
card_ms: 5227.0
views: model, operator
notes: rounding noise hides 2 of 34 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 34 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/fsdp[cards=3]" classname="cpu/transformers/gpt2" time="7.651"><system-out>size: small
margin: 1.25
first_step_ms: 586.4993
latency_ms: 148.6665
host_ms: 148.6559
one_card_latency_ms: 16.9848
bound: host
host_peak_bytes: 870461440
card_ms: 7316.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/fsdp[precision=bf16,cards=3]" classname="cpu/transformers/gpt2" time="9.680"><system-out>size: small
margin: 1.01
first_step_ms: 640.96
latency_ms: 321.1726
host_ms: 321.1642
one_card_latency_ms: 87.2363
bound: host
host_peak_bytes: 857616384
card_ms: 9566.9
views: model, operator
notes: rounding noise hides 2 of 34 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 34 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/ddp[cards=3]" classname="cpu/transformers/llama" time="4.223"><system-out>size: small
margin: 1.32
first_step_ms: 125.4997
latency_ms: 78.8296
host_ms: 78.8141
one_card_latency_ms: 18.8434
bound: host
host_peak_bytes: 863973376
card_ms: 3792.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/ddp[precision=bf16,cards=3]" classname="cpu/transformers/llama" time="5.573"><system-out>size: small
margin: 1.01
first_step_ms: 233.2655
latency_ms: 194.2626
host_ms: 194.2477
one_card_latency_ms: 117.9099
bound: host
host_peak_bytes: 852389888
card_ms: 5453.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/fsdp[cards=3]" classname="cpu/transformers/llama" time="7.542"><system-out>size: small
margin: 1.29
first_step_ms: 474.8055
latency_ms: 203.8571
host_ms: 203.7345
one_card_latency_ms: 17.6233
bound: host
host_peak_bytes: 865472512
card_ms: 7173.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/fsdp[precision=bf16,cards=3]" classname="cpu/transformers/llama" time="10.508"><system-out>size: small
margin: 1.01
first_step_ms: 691.4163
latency_ms: 275.2339
host_ms: 275.2224
one_card_latency_ms: 77.1071
bound: host
host_peak_bytes: 855842816
card_ms: 10376.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/tensor-parallel[cards=3]" classname="cpu/transformers/llama" time="5.996"><system-out>size: small
margin: 1.33
first_step_ms: 949.5045
latency_ms: 298.1717
host_ms: 298.1595
one_card_latency_ms: 14.0986
bound: host
host_peak_bytes: 856715264
card_ms: 5835.8
views: model, operator
notes: LlamaAttention gathers its activations, because 3 cards do not divide the 2 head(s) of q_proj
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/tensor-parallel[precision=bf16,cards=3]" classname="cpu/transformers/llama" time="6.871"><system-out>size: small
margin: 1.0
first_step_ms: 1030.8009
latency_ms: 307.4521
host_ms: 307.4398
one_card_latency_ms: 80.6408
bound: host
host_peak_bytes: 851910656
card_ms: 6727.7
views: model, operator
notes: LlamaAttention gathers its activations, because 3 cards do not divide the 2 head(s) of q_proj
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/ddp[cards=3]" classname="cpu/transformers/t5" time="7.404"><system-out>size: small
margin: 1.26
first_step_ms: 154.6834
latency_ms: 93.454
host_ms: 93.4421
one_card_latency_ms: 27.8771
bound: host
host_peak_bytes: 873271296
card_ms: 6684.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/ddp[precision=bf16,cards=3]" classname="cpu/transformers/t5" time="8.215"><system-out>size: small
margin: 1.04
first_step_ms: 252.7853
latency_ms: 242.6701
host_ms: 242.6579
one_card_latency_ms: 98.9908
bound: host
host_peak_bytes: 860102656
card_ms: 8073.0
views: model, operator
notes: rounding noise hides 2 of 53 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 53 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/fsdp[cards=3]" classname="cpu/transformers/t5" time="11.332"><system-out>size: small
margin: 1.25
first_step_ms: 583.5777
latency_ms: 275.2009
host_ms: 275.1912
one_card_latency_ms: 27.2186
bound: host
host_peak_bytes: 870932480
card_ms: 10893.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/fsdp[precision=bf16,cards=3]" classname="cpu/transformers/t5" time="16.233"><system-out>size: small
margin: 1.0
first_step_ms: 807.6389
latency_ms: 430.0615
host_ms: 430.0461
one_card_latency_ms: 127.5988
bound: host
host_peak_bytes: 862412800
card_ms: 16073.3
views: model, operator
notes: rounding noise hides 2 of 53 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 53 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/ddp[cards=3]" classname="cpu/transformers/whisper" time="7.564"><system-out>size: small
margin: 1.02
first_step_ms: 277.4804
latency_ms: 94.6746
host_ms: 94.6605
one_card_latency_ms: 30.2232
bound: host
host_peak_bytes: 889692160
card_ms: 6775.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/ddp[precision=bf16,cards=3]" classname="cpu/transformers/whisper" time="8.423"><system-out>size: small
margin: 1.03
first_step_ms: 302.6543
latency_ms: 251.3378
host_ms: 251.3248
one_card_latency_ms: 107.445
bound: host
host_peak_bytes: 862347264
card_ms: 8235.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/fsdp[cards=3]" classname="cpu/transformers/whisper" time="12.574"><system-out>size: small
margin: 1.02
first_step_ms: 740.9686
latency_ms: 302.1401
host_ms: 302.1292
one_card_latency_ms: 31.1105
bound: host
host_peak_bytes: 892198912
card_ms: 12119.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/fsdp[precision=bf16,cards=3]" classname="cpu/transformers/whisper" time="15.055"><system-out>size: small
margin: 1.0
first_step_ms: 962.2067
latency_ms: 448.244
host_ms: 448.2345
one_card_latency_ms: 108.5659
bound: host
host_peak_bytes: 867549184
card_ms: 14901.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/ddp" classname="cpu/torchvision/resnet18" time="13.983"><system-out>size: small
margin: 1.12
first_step_ms: 1154.0431
latency_ms: 281.2419
host_ms: 281.2264
one_card_latency_ms: 132.6443
bound: host
host_peak_bytes: 1161285632
card_ms: 11170.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/ddp[precision=bf16]" classname="cpu/torchvision/resnet18" time="28.908"><system-out>size: small
margin: 1.0
first_step_ms: 2748.3241
latency_ms: 2097.7349
host_ms: 2097.7189
one_card_latency_ms: 1402.1193
bound: host
host_peak_bytes: 1036124160
card_ms: 28755.0
views: model, operator
notes: rounding noise hides 56 of 168 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 168 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/fsdp" classname="cpu/torchvision/resnet18" time="25.333"><system-out>size: small
margin: 1.12
first_step_ms: 1881.6589
latency_ms: 766.3723
host_ms: 766.3564
one_card_latency_ms: 147.1044
bound: host
host_peak_bytes: 1188909056
card_ms: 23383.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/fsdp[precision=bf16]" classname="cpu/torchvision/resnet18" time="53.220"><system-out>size: small
margin: 1.0
first_step_ms: 3034.5137
latency_ms: 2572.0202
host_ms: 2572.0108
one_card_latency_ms: 1378.2189
bound: host
host_peak_bytes: 1010294784
card_ms: 53002.6
views: model, operator
notes: rounding noise hides 56 of 168 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 168 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/resume" classname="cpu/torchvision/resnet18" time="7.939"><system-out>size: small
margin: 1.58
first_step_ms: 244.7134
card_ms: 6872.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/resume[precision=bf16]" classname="cpu/torchvision/resnet18" time="22.280"><system-out>size: small
margin: 1.01
first_step_ms: 1332.1961
card_ms: 22165.4
views: model, operator
notes: rounding noise hides 56 of 112 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 112 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/ddp" classname="cpu/torchvision/mobilenet_v2" time="7.692"><system-out>size: small
margin: 1.03
first_step_ms: 221.624
latency_ms: 132.4457
host_ms: 132.4258
one_card_latency_ms: 56.0876
bound: host
host_peak_bytes: 953987072
card_ms: 6537.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/ddp[precision=bf16]" classname="cpu/torchvision/mobilenet_v2" time="11.616"><system-out>size: small
margin: 1.0
first_step_ms: 543.4377
latency_ms: 523.2449
host_ms: 523.2284
one_card_latency_ms: 335.4187
bound: host
host_peak_bytes: 893562880
card_ms: 11479.0
views: model, operator
notes: rounding noise hides 115 of 339 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 115 of 339 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/fsdp" classname="cpu/torchvision/mobilenet_v2" time="19.796"><system-out>size: small
margin: 1.03
first_step_ms: 1861.2864
latency_ms: 431.5895
host_ms: 431.5787
one_card_latency_ms: 60.2805
bound: host
host_peak_bytes: 943067136
card_ms: 18775.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/fsdp[precision=bf16]" classname="cpu/torchvision/mobilenet_v2" time="25.348"><system-out>size: small
margin: 1.0
first_step_ms: 2033.7906
latency_ms: 926.17
host_ms: 926.1589
one_card_latency_ms: 333.6232
bound: host
host_peak_bytes: 900595712
card_ms: 25161.5
views: model, operator
notes: rounding noise hides 115 of 339 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 115 of 339 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/resume" classname="cpu/torchvision/mobilenet_v2" time="5.112"><system-out>size: small
margin: 1.0
first_step_ms: 110.0214
card_ms: 4360.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/resume[precision=bf16]" classname="cpu/torchvision/mobilenet_v2" time="9.119"><system-out>size: small
margin: 1.01
first_step_ms: 371.437
card_ms: 8969.0
views: model, operator
notes: rounding noise hides 114 of 226 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 114 of 226 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/ddp" classname="cpu/torchvision/squeezenet1_1" time="4.691"><system-out>size: small
margin: 1.37
first_step_ms: 197.1871
latency_ms: 63.3857
host_ms: 63.3684
one_card_latency_ms: 43.8719
bound: host
host_peak_bytes: 881762304
card_ms: 4073.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/ddp[precision=bf16]" classname="cpu/torchvision/squeezenet1_1" time="6.182"><system-out>size: small
margin: 1.02
first_step_ms: 298.8134
latency_ms: 268.1193
host_ms: 268.1043
one_card_latency_ms: 201.0519
bound: host
host_peak_bytes: 846651392
card_ms: 6032.6
views: model, operator
notes: rounding noise hides 56 of 56 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 56 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/fsdp" classname="cpu/torchvision/squeezenet1_1" time="10.685"><system-out>size: small
margin: 1.37
first_step_ms: 1031.6363
latency_ms: 336.9384
host_ms: 336.9266
one_card_latency_ms: 28.1481
bound: host
host_peak_bytes: 886829056
card_ms: 10234.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/fsdp[precision=bf16]" classname="cpu/torchvision/squeezenet1_1" time="14.420"><system-out>size: small
margin: 1.02
first_step_ms: 1420.5501
latency_ms: 477.0168
host_ms: 477.0074
one_card_latency_ms: 180.3917
bound: host
host_peak_bytes: 852570112
card_ms: 14269.5
views: model, operator
notes: rounding noise hides 56 of 56 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 56 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/resume" classname="cpu/torchvision/squeezenet1_1" time="2.164"><system-out>size: small
margin: 2.09
first_step_ms: 97.8831
card_ms: 1897.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/resume[precision=bf16]" classname="cpu/torchvision/squeezenet1_1" time="4.464"><system-out>size: small
margin: 1.03
first_step_ms: 182.1639
card_ms: 4348.8
views: model, operator
notes: rounding noise hides 54 of 54 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 54 of 54 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/ddp" classname="cpu/timm/vit_tiny_patch16_224" time="2.780"><system-out>size: small
margin: 2.61
first_step_ms: 136.1637
latency_ms: 45.4979
host_ms: 45.484
one_card_latency_ms: 15.9069
bound: host
host_peak_bytes: 866320384
card_ms: 2250.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/ddp[precision=bf16]" classname="cpu/timm/vit_tiny_patch16_224" time="3.875"><system-out>size: small
margin: 1.05
first_step_ms: 212.5319
latency_ms: 172.6742
host_ms: 172.6646
one_card_latency_ms: 114.3047
bound: host
host_peak_bytes: 840929280
card_ms: 3725.0
views: model, operator
notes: rounding noise hides 1 of 24 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 24 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/fsdp" classname="cpu/timm/vit_tiny_patch16_224" time="5.281"><system-out>size: small
margin: 2.61
first_step_ms: 464.6152
latency_ms: 84.1112
host_ms: 84.1016
one_card_latency_ms: 18.2793
bound: host
host_peak_bytes: 881618944
card_ms: 4916.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/fsdp[precision=bf16]" classname="cpu/timm/vit_tiny_patch16_224" time="6.277"><system-out>size: small
margin: 1.05
first_step_ms: 537.2998
latency_ms: 214.9148
host_ms: 214.906
one_card_latency_ms: 85.1516
bound: host
host_peak_bytes: 847249408
card_ms: 6182.4
views: model, operator
notes: rounding noise hides 1 of 24 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 24 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/resume" classname="cpu/timm/vit_tiny_patch16_224" time="1.157"><system-out>size: small
margin: 1.58
first_step_ms: 47.4651
card_ms: 993.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/resume[precision=bf16]" classname="cpu/timm/vit_tiny_patch16_224" time="1.970"><system-out>size: small
margin: 1.05
first_step_ms: 93.003
card_ms: 1899.8
views: model, operator
notes: rounding noise hides 1 of 22 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 22 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/ddp" classname="cpu/timm/convnext_atto" time="3.880"><system-out>size: small
margin: 1.51
first_step_ms: 146.7333
latency_ms: 60.7736
host_ms: 60.7548
one_card_latency_ms: 25.5609
bound: host
host_peak_bytes: 893571072
card_ms: 2835.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/ddp[precision=bf16]" classname="cpu/timm/convnext_atto" time="4.860"><system-out>size: small
margin: 1.0
first_step_ms: 241.5122
latency_ms: 191.9382
host_ms: 191.9249
one_card_latency_ms: 121.0453
bound: host
host_peak_bytes: 857849856
card_ms: 4756.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/fsdp" classname="cpu/timm/convnext_atto" time="9.786"><system-out>size: small
margin: 1.51
first_step_ms: 832.8928
latency_ms: 230.9901
host_ms: 230.9784
one_card_latency_ms: 28.9548
bound: host
host_peak_bytes: 898392064
card_ms: 9238.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/fsdp[precision=bf16]" classname="cpu/timm/convnext_atto" time="13.061"><system-out>size: small
margin: 1.0
first_step_ms: 1179.5272
latency_ms: 355.0043
host_ms: 354.9945
one_card_latency_ms: 121.0301
bound: host
host_peak_bytes: 864550912
card_ms: 12907.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/resume" classname="cpu/timm/convnext_atto" time="2.631"><system-out>size: small
margin: 1.59
first_step_ms: 62.0085
card_ms: 2139.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/resume[precision=bf16]" classname="cpu/timm/convnext_atto" time="4.008"><system-out>size: small
margin: 1.0
first_step_ms: 137.2894
card_ms: 3905.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/ddp" classname="cpu/transformers/bert" time="3.217"><system-out>size: small
margin: 1.28
first_step_ms: 82.8009
latency_ms: 37.4874
host_ms: 37.4738
one_card_latency_ms: 15.2264
bound: host
host_peak_bytes: 868663296
card_ms: 2425.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/ddp[precision=bf16]" classname="cpu/transformers/bert" time="3.943"><system-out>size: small
margin: 1.0
first_step_ms: 143.7366
latency_ms: 120.0301
host_ms: 120.0166
one_card_latency_ms: 77.2977
bound: host
host_peak_bytes: 856551424
card_ms: 3817.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/fsdp" classname="cpu/transformers/bert" time="6.658"><system-out>size: small
margin: 1.28
first_step_ms: 425.7946
latency_ms: 130.644
host_ms: 130.6327
one_card_latency_ms: 15.4071
bound: host
host_peak_bytes: 874549248
card_ms: 6364.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/fsdp[precision=bf16]" classname="cpu/transformers/bert" time="8.399"><system-out>size: small
margin: 1.0
first_step_ms: 513.8993
latency_ms: 223.1264
host_ms: 223.1153
one_card_latency_ms: 107.9446
bound: host
host_peak_bytes: 861474816
card_ms: 8260.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/resume" classname="cpu/transformers/bert" time="1.393"><system-out>size: small
margin: 1.62
first_step_ms: 37.5952
card_ms: 1200.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/resume[precision=bf16]" classname="cpu/transformers/bert" time="2.228"><system-out>size: small
margin: 1.02
first_step_ms: 75.6257
card_ms: 2152.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/ddp" classname="cpu/transformers/gpt2" time="2.555"><system-out>size: small
margin: 1.25
first_step_ms: 91.5343
latency_ms: 42.5955
host_ms: 42.5826
one_card_latency_ms: 15.5764
bound: host
host_peak_bytes: 870948864
card_ms: 2186.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/ddp[precision=bf16]" classname="cpu/transformers/gpt2" time="3.643"><system-out>size: small
margin: 1.01
first_step_ms: 183.647
latency_ms: 168.4565
host_ms: 168.4455
one_card_latency_ms: 93.2435
bound: host
host_peak_bytes: 860082176
card_ms: 3560.3
views: model, operator
notes: rounding noise hides 2 of 32 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 32 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/fsdp" classname="cpu/transformers/gpt2" time="5.567"><system-out>size: small
margin: 1.25
first_step_ms: 458.3956
latency_ms: 100.2719
host_ms: 100.2504
one_card_latency_ms: 17.3319
bound: host
host_peak_bytes: 876662784
card_ms: 5255.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/fsdp[precision=bf16]" classname="cpu/transformers/gpt2" time="7.550"><system-out>size: small
margin: 1.01
first_step_ms: 512.5638
latency_ms: 249.8508
host_ms: 249.8418
one_card_latency_ms: 102.0989
bound: host
host_peak_bytes: 863993856
card_ms: 7447.7
views: model, operator
notes: rounding noise hides 2 of 32 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 32 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/resume" classname="cpu/transformers/gpt2" time="1.362"><system-out>size: small
margin: 2.76
first_step_ms: 31.5541
card_ms: 1193.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/resume[precision=bf16]" classname="cpu/transformers/gpt2" time="2.460"><system-out>size: small
margin: 1.01
first_step_ms: 93.6085
card_ms: 2396.5
views: model, operator
notes: rounding noise hides 2 of 30 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 30 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/ddp" classname="cpu/transformers/llama" time="3.175"><system-out>size: small
margin: 1.05
first_step_ms: 93.9462
latency_ms: 37.7784
host_ms: 37.767
one_card_latency_ms: 17.6445
bound: host
host_peak_bytes: 868499456
card_ms: 2769.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/ddp[precision=bf16]" classname="cpu/transformers/llama" time="4.114"><system-out>size: small
margin: 1.01
first_step_ms: 151.0527
latency_ms: 120.2499
host_ms: 120.238
one_card_latency_ms: 79.1261
bound: host
host_peak_bytes: 859439104
card_ms: 3975.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/fsdp" classname="cpu/transformers/llama" time="5.391"><system-out>size: small
margin: 1.05
first_step_ms: 360.0688
latency_ms: 116.8494
host_ms: 116.8355
one_card_latency_ms: 23.5288
bound: host
host_peak_bytes: 876244992
card_ms: 5080.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/fsdp[precision=bf16]" classname="cpu/transformers/llama" time="7.245"><system-out>size: small
margin: 1.01
first_step_ms: 378.2656
latency_ms: 180.8469
host_ms: 180.8377
one_card_latency_ms: 66.5274
bound: host
host_peak_bytes: 862625792
card_ms: 7102.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/tensor-parallel" classname="cpu/transformers/llama" time="3.321"><system-out>size: small
margin: 1.24
first_step_ms: 534.1021
latency_ms: 133.3346
host_ms: 133.3228
one_card_latency_ms: 15.323
bound: host
host_peak_bytes: 864399360
card_ms: 3081.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/tensor-parallel[precision=bf16]" classname="cpu/transformers/llama" time="4.296"><system-out>size: small
margin: 1.02
first_step_ms: 616.087
latency_ms: 181.4445
host_ms: 181.4342
one_card_latency_ms: 65.3925
bound: host
host_peak_bytes: 858271744
card_ms: 4203.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/resume" classname="cpu/transformers/llama" time="1.204"><system-out>size: small
margin: 1.38
first_step_ms: 29.1024
card_ms: 1045.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/resume[precision=bf16]" classname="cpu/transformers/llama" time="2.180"><system-out>size: small
margin: 1.02
first_step_ms: 83.5126
card_ms: 2100.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/ddp" classname="cpu/transformers/t5" time="4.347"><system-out>size: small
margin: 1.28
first_step_ms: 105.2762
latency_ms: 63.6459
host_ms: 63.632
one_card_latency_ms: 30.5807
bound: host
host_peak_bytes: 878497792
card_ms: 3923.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/ddp[precision=bf16]" classname="cpu/transformers/t5" time="6.232"><system-out>size: small
margin: 1.0
first_step_ms: 180.3909
latency_ms: 155.1089
host_ms: 155.0962
one_card_latency_ms: 101.2291
bound: host
host_peak_bytes: 865992704
card_ms: 6090.1
views: model, operator
notes: rounding noise hides 2 of 51 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 51 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/fsdp" classname="cpu/transformers/t5" time="8.487"><system-out>size: small
margin: 1.28
first_step_ms: 436.3643
latency_ms: 156.0237
host_ms: 156.0137
one_card_latency_ms: 28.5756
bound: host
host_peak_bytes: 882368512
card_ms: 8075.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/fsdp[precision=bf16]" classname="cpu/transformers/t5" time="11.002"><system-out>size: small
margin: 1.0
first_step_ms: 469.4218
latency_ms: 251.1534
host_ms: 251.1431
one_card_latency_ms: 127.4157
bound: host
host_peak_bytes: 868794368
card_ms: 10867.2
views: model, operator
notes: rounding noise hides 2 of 51 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 51 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/resume" classname="cpu/transformers/t5" time="2.296"><system-out>size: small
margin: 1.06
first_step_ms: 43.8162
card_ms: 2051.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/resume[precision=bf16]" classname="cpu/transformers/t5" time="3.417"><system-out>size: small
margin: 1.01
first_step_ms: 106.6008
card_ms: 3346.8
views: model, operator
notes: rounding noise hides 5 of 49 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 5 of 49 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/ddp" classname="cpu/transformers/whisper" time="3.624"><system-out>size: small
margin: 1.01
first_step_ms: 142.4092
latency_ms: 64.7503
host_ms: 64.7357
one_card_latency_ms: 24.6681
bound: host
host_peak_bytes: 896258048
card_ms: 3157.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/ddp[precision=bf16]" classname="cpu/transformers/whisper" time="4.849"><system-out>size: small
margin: 1.0
first_step_ms: 192.8794
latency_ms: 202.569
host_ms: 202.5567
one_card_latency_ms: 105.2493
bound: host
host_peak_bytes: 869793792
card_ms: 4744.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/fsdp" classname="cpu/transformers/whisper" time="8.652"><system-out>size: small
margin: 1.01
first_step_ms: 548.6899
latency_ms: 185.8426
host_ms: 185.8327
one_card_latency_ms: 28.3927
bound: host
host_peak_bytes: 904605696
card_ms: 8268.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/fsdp[precision=bf16]" classname="cpu/transformers/whisper" time="10.898"><system-out>size: small
margin: 1.0
first_step_ms: 599.054
latency_ms: 352.6866
host_ms: 352.6747
one_card_latency_ms: 112.4084
bound: host
host_peak_bytes: 874565632
card_ms: 10791.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/resume" classname="cpu/transformers/whisper" time="2.007"><system-out>size: small
margin: 1.08
first_step_ms: 50.4271
card_ms: 1743.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/resume[precision=bf16]" classname="cpu/transformers/whisper" time="3.227"><system-out>size: small
margin: 1.04
first_step_ms: 116.5112
card_ms: 3143.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
</testsuite>
</testsuites>
