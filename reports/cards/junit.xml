<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="104" failures="0" errors="0" time="1460.170">
<testsuite name="cpu" tests="104" failures="0" errors="0" time="1460.170" skipped="0" timestamp="2026-12-29T15:35:17">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.43.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="instruction set" value="AVX512"/><property name="device" value="cpu"/><property name="device name" value="Intel(R) Xeon(R) Processor @ 2.60GHz"/><property name="simulated" value="false"/></properties>
<testcase name="cpu/torchvision/resnet18/ddp[cards=3]" classname="cpu/torchvision/resnet18" time="29.323"><system-out>size: small
margin: 1.02
first_step_ms: 1765.5795
latency_ms: 630.2912
host_ms: 630.2667
one_card_latency_ms: 297.1963
bound: host
host_peak_bytes: 864190464
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/ddp[precision=bf16,cards=3]" classname="cpu/torchvision/resnet18" time="27.402"><system-out>size: small
margin: 1.02
first_step_ms: 1239.6273
latency_ms: 557.8424
host_ms: 557.8243
one_card_latency_ms: 224.2377
bound: host
host_peak_bytes: 736796672
views: model, operator
notes: rounding noise hides 56 of 224 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 224 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/fsdp[cards=3]" classname="cpu/torchvision/resnet18" time="54.961"><system-out>size: small
margin: 1.02
first_step_ms: 3965.5964
latency_ms: 1675.7015
host_ms: 1675.6912
one_card_latency_ms: 362.3486
bound: host
host_peak_bytes: 910831616
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/fsdp[precision=bf16,cards=3]" classname="cpu/torchvision/resnet18" time="50.252"><system-out>size: small
margin: 1.01
first_step_ms: 2456.9083
latency_ms: 1331.6272
host_ms: 1331.6113
one_card_latency_ms: 407.4194
bound: host
host_peak_bytes: 761438208
views: model, operator
notes: rounding noise hides 56 of 224 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 224 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/ddp[cards=3]" classname="cpu/torchvision/mobilenet_v2" time="20.798"><system-out>size: small
margin: 1.26
first_step_ms: 496.2867
latency_ms: 313.4135
host_ms: 313.3915
one_card_latency_ms: 107.5307
bound: host
host_peak_bytes: 643870720
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/ddp[precision=bf16,cards=3]" classname="cpu/torchvision/mobilenet_v2" time="21.556"><system-out>size: small
margin: 1.01
first_step_ms: 717.9492
latency_ms: 369.4318
host_ms: 369.4137
one_card_latency_ms: 157.4552
bound: host
host_peak_bytes: 604487680
views: model, operator
notes: rounding noise hides 115 of 452 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 115 of 452 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/fsdp[cards=3]" classname="cpu/torchvision/mobilenet_v2" time="46.075"><system-out>size: small
margin: 1.26
first_step_ms: 3334.5605
latency_ms: 881.4193
host_ms: 881.4074
one_card_latency_ms: 112.3408
bound: host
host_peak_bytes: 648974336
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/fsdp[precision=bf16,cards=3]" classname="cpu/torchvision/mobilenet_v2" time="37.674"><system-out>size: small
margin: 1.01
first_step_ms: 3730.0185
latency_ms: 875.8717
host_ms: 875.8592
one_card_latency_ms: 116.5633
bound: host
host_peak_bytes: 610484224
views: model, operator
notes: rounding noise hides 115 of 452 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 115 of 452 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/ddp[cards=3]" classname="cpu/torchvision/squeezenet1_1" time="8.838"><system-out>size: small
margin: 1.85
first_step_ms: 255.1838
latency_ms: 201.3156
host_ms: 201.2944
one_card_latency_ms: 57.3236
bound: host
host_peak_bytes: 572829696
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/ddp[precision=bf16,cards=3]" classname="cpu/torchvision/squeezenet1_1" time="11.188"><system-out>size: small
margin: 1.02
first_step_ms: 400.0627
latency_ms: 199.2422
host_ms: 199.2226
one_card_latency_ms: 102.6475
bound: host
host_peak_bytes: 556093440
views: model, operator
notes: rounding noise hides 58 of 58 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 58 of 58 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/fsdp[cards=3]" classname="cpu/torchvision/squeezenet1_1" time="24.176"><system-out>size: small
margin: 1.85
first_step_ms: 2856.2197
latency_ms: 563.0677
host_ms: 563.0563
one_card_latency_ms: 54.4101
bound: host
host_peak_bytes: 576315392
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/fsdp[precision=bf16,cards=3]" classname="cpu/torchvision/squeezenet1_1" time="22.997"><system-out>size: small
margin: 1.0
first_step_ms: 2213.1473
latency_ms: 596.1395
host_ms: 596.1277
one_card_latency_ms: 130.6907
bound: host
host_peak_bytes: 560971776
views: model, operator
notes: rounding noise hides 58 of 58 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 58 of 58 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/ddp[cards=3]" classname="cpu/timm/vit_tiny_patch16_224" time="4.265"><system-out>size: small
margin: 2.25
first_step_ms: 115.1301
latency_ms: 94.5266
host_ms: 94.5079
one_card_latency_ms: 24.4549
bound: host
host_peak_bytes: 556797952
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/ddp[precision=bf16,cards=3]" classname="cpu/timm/vit_tiny_patch16_224" time="6.492"><system-out>size: small
margin: 1.04
first_step_ms: 297.0202
latency_ms: 85.7626
host_ms: 85.7452
one_card_latency_ms: 24.9738
bound: host
host_peak_bytes: 546447360
views: model, operator
notes: rounding noise hides 1 of 26 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 26 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/fsdp[cards=3]" classname="cpu/timm/vit_tiny_patch16_224" time="9.519"><system-out>size: small
margin: 2.25
first_step_ms: 993.9588
latency_ms: 141.0991
host_ms: 141.0871
one_card_latency_ms: 21.1604
bound: host
host_peak_bytes: 564101120
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/fsdp[precision=bf16,cards=3]" classname="cpu/timm/vit_tiny_patch16_224" time="7.878"><system-out>size: small
margin: 1.01
first_step_ms: 617.3236
latency_ms: 122.7213
host_ms: 122.7076
one_card_latency_ms: 25.0993
bound: host
host_peak_bytes: 552816640
views: model, operator
notes: rounding noise hides 1 of 26 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 26 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/ddp[cards=3]" classname="cpu/timm/convnext_atto" time="6.915"><system-out>size: small
margin: 2.57
first_step_ms: 248.91
latency_ms: 91.8734
host_ms: 91.8598
one_card_latency_ms: 37.2255
bound: host
host_peak_bytes: 601923584
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/ddp[precision=bf16,cards=3]" classname="cpu/timm/convnext_atto" time="6.349"><system-out>size: small
margin: 1.01
first_step_ms: 303.4935
latency_ms: 104.9679
host_ms: 104.9509
one_card_latency_ms: 54.1985
bound: host
host_peak_bytes: 588369920
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/fsdp[cards=3]" classname="cpu/timm/convnext_atto" time="17.298"><system-out>size: small
margin: 2.53
first_step_ms: 1858.2842
latency_ms: 247.7429
host_ms: 247.7321
one_card_latency_ms: 40.4405
bound: host
host_peak_bytes: 613060608
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/fsdp[precision=bf16,cards=3]" classname="cpu/timm/convnext_atto" time="20.304"><system-out>size: small
margin: 1.01
first_step_ms: 1828.6397
latency_ms: 611.7761
host_ms: 611.7671
one_card_latency_ms: 109.6751
bound: host
host_peak_bytes: 599494656
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/ddp[cards=3]" classname="cpu/transformers/bert" time="4.232"><system-out>size: small
margin: 1.1
first_step_ms: 78.727
latency_ms: 54.7674
host_ms: 54.75
one_card_latency_ms: 28.0009
bound: host
host_peak_bytes: 555945984
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/ddp[precision=bf16,cards=3]" classname="cpu/transformers/bert" time="6.245"><system-out>size: small
margin: 1.01
first_step_ms: 156.5957
latency_ms: 110.8248
host_ms: 110.8062
one_card_latency_ms: 42.2782
bound: host
host_peak_bytes: 554545152
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/fsdp[cards=3]" classname="cpu/transformers/bert" time="14.017"><system-out>size: small
margin: 1.1
first_step_ms: 1455.0875
latency_ms: 221.732
host_ms: 221.7219
one_card_latency_ms: 18.7032
bound: host
host_peak_bytes: 558985216
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/fsdp[precision=bf16,cards=3]" classname="cpu/transformers/bert" time="11.057"><system-out>size: small
margin: 1.01
first_step_ms: 912.7165
latency_ms: 225.9961
host_ms: 225.9847
one_card_latency_ms: 34.2191
bound: host
host_peak_bytes: 559955968
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/ddp[cards=3]" classname="cpu/transformers/gpt2" time="4.748"><system-out>size: small
margin: 3.09
first_step_ms: 81.1059
latency_ms: 72.4962
host_ms: 72.4806
one_card_latency_ms: 18.798
bound: host
host_peak_bytes: 558370816
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/ddp[precision=bf16,cards=3]" classname="cpu/transformers/gpt2" time="5.945"><system-out>size: small
margin: 1.01
first_step_ms: 130.4274
latency_ms: 82.0707
host_ms: 82.0556
one_card_latency_ms: 30.7129
bound: host
host_peak_bytes: 555728896
views: model, operator
notes: rounding noise hides 2 of 34 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 34 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/fsdp[cards=3]" classname="cpu/transformers/gpt2" time="11.011"><system-out>size: small
margin: 3.09
first_step_ms: 728.3323
latency_ms: 162.9522
host_ms: 162.9425
one_card_latency_ms: 24.1658
bound: host
host_peak_bytes: 561672192
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/fsdp[precision=bf16,cards=3]" classname="cpu/transformers/gpt2" time="11.280"><system-out>size: small
margin: 1.0
first_step_ms: 1162.5118
latency_ms: 178.0015
host_ms: 177.9914
one_card_latency_ms: 31.7367
bound: host
host_peak_bytes: 561221632
views: model, operator
notes: rounding noise hides 2 of 34 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 34 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/ddp[cards=3]" classname="cpu/transformers/llama" time="3.943"><system-out>size: small
margin: 1.07
first_step_ms: 98.5966
latency_ms: 45.8012
host_ms: 45.7877
one_card_latency_ms: 15.6245
bound: host
host_peak_bytes: 558682112
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/ddp[precision=bf16,cards=3]" classname="cpu/transformers/llama" time="6.098"><system-out>size: small
margin: 1.01
first_step_ms: 148.3089
latency_ms: 96.6551
host_ms: 96.6409
one_card_latency_ms: 30.5667
bound: host
host_peak_bytes: 553488384
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/fsdp[cards=3]" classname="cpu/transformers/llama" time="8.481"><system-out>size: small
margin: 1.08
first_step_ms: 716.5075
latency_ms: 204.2392
host_ms: 204.2238
one_card_latency_ms: 26.5215
bound: host
host_peak_bytes: 559603712
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/fsdp[precision=bf16,cards=3]" classname="cpu/transformers/llama" time="10.723"><system-out>size: small
margin: 1.01
first_step_ms: 461.0708
latency_ms: 211.9339
host_ms: 211.9197
one_card_latency_ms: 28.2927
bound: host
host_peak_bytes: 558071808
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/tensor-parallel[cards=3]" classname="cpu/transformers/llama" time="7.146"><system-out>size: small
margin: 1.29
first_step_ms: 1233.9596
latency_ms: 333.966
host_ms: 333.9536
one_card_latency_ms: 16.7551
bound: host
host_peak_bytes: 550350848
views: model, operator
notes: LlamaAttention gathers its activations, because 3 cards do not divide the 2 head(s) of q_proj
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/tensor-parallel[precision=bf16,cards=3]" classname="cpu/transformers/llama" time="7.084"><system-out>size: small
margin: 1.01
first_step_ms: 1152.8314
latency_ms: 222.8463
host_ms: 222.835
one_card_latency_ms: 38.7017
bound: host
host_peak_bytes: 553226240
views: model, operator
notes: LlamaAttention gathers its activations, because 3 cards do not divide the 2 head(s) of q_proj
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/ddp[cards=3]" classname="cpu/transformers/t5" time="9.542"><system-out>size: small
margin: 1.38
first_step_ms: 160.5203
latency_ms: 111.0183
host_ms: 110.9978
one_card_latency_ms: 31.3099
bound: host
host_peak_bytes: 564453376
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/ddp[precision=bf16,cards=3]" classname="cpu/transformers/t5" time="11.071"><system-out>size: small
margin: 1.0
first_step_ms: 247.3194
latency_ms: 136.3994
host_ms: 136.3857
one_card_latency_ms: 50.3669
bound: host
host_peak_bytes: 561438720
views: model, operator
notes: rounding noise hides 2 of 53 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 53 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/fsdp[cards=3]" classname="cpu/transformers/t5" time="15.913"><system-out>size: small
margin: 1.39
first_step_ms: 963.9754
latency_ms: 319.4736
host_ms: 319.4617
one_card_latency_ms: 53.277
bound: host
host_peak_bytes: 564785152
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/fsdp[precision=bf16,cards=3]" classname="cpu/transformers/t5" time="16.937"><system-out>size: small
margin: 1.03
first_step_ms: 1094.1686
latency_ms: 335.397
host_ms: 335.3877
one_card_latency_ms: 49.8725
bound: host
host_peak_bytes: 564002816
views: model, operator
notes: rounding noise hides 2 of 53 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 53 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/ddp[cards=3]" classname="cpu/transformers/whisper" time="6.185"><system-out>size: small
margin: 1.34
first_step_ms: 180.3898
latency_ms: 112.0091
host_ms: 111.9943
one_card_latency_ms: 30.0382
bound: host
host_peak_bytes: 584433664
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/ddp[precision=bf16,cards=3]" classname="cpu/transformers/whisper" time="7.875"><system-out>size: small
margin: 1.02
first_step_ms: 243.0254
latency_ms: 117.2184
host_ms: 117.2055
one_card_latency_ms: 47.8556
bound: host
host_peak_bytes: 572923904
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/fsdp[cards=3]" classname="cpu/transformers/whisper" time="12.906"><system-out>size: small
margin: 1.34
first_step_ms: 635.8788
latency_ms: 275.0548
host_ms: 275.0387
one_card_latency_ms: 50.9473
bound: host
host_peak_bytes: 587583488
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/fsdp[precision=bf16,cards=3]" classname="cpu/transformers/whisper" time="16.948"><system-out>size: small
margin: 1.02
first_step_ms: 833.7347
latency_ms: 280.8185
host_ms: 280.8038
one_card_latency_ms: 77.6295
bound: host
host_peak_bytes: 578531328
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/ddp" classname="cpu/torchvision/resnet18" time="28.226"><system-out>size: small
margin: 1.03
first_step_ms: 1587.3881
latency_ms: 751.4887
host_ms: 751.4722
one_card_latency_ms: 523.2038
bound: host
host_peak_bytes: 851140608
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/ddp[precision=bf16]" classname="cpu/torchvision/resnet18" time="39.928"><system-out>size: small
margin: 1.01
first_step_ms: 1598.4547
latency_ms: 664.4805
host_ms: 664.453
one_card_latency_ms: 498.9128
bound: host
host_peak_bytes: 741355520
views: model, operator
notes: rounding noise hides 56 of 168 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 168 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/fsdp" classname="cpu/torchvision/resnet18" time="63.015"><system-out>size: small
margin: 1.03
first_step_ms: 4523.2481
latency_ms: 1718.0563
host_ms: 1718.044
one_card_latency_ms: 483.2424
bound: host
host_peak_bytes: 925102080
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/fsdp[precision=bf16]" classname="cpu/torchvision/resnet18" time="56.896"><system-out>size: small
margin: 1.01
first_step_ms: 3902.0919
latency_ms: 886.274
host_ms: 886.2608
one_card_latency_ms: 276.6253
bound: host
host_peak_bytes: 759607296
views: model, operator
notes: rounding noise hides 56 of 168 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 168 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/resume" classname="cpu/torchvision/resnet18" time="11.791"><system-out>size: small
margin: 1.03
first_step_ms: 415.3869
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/resume[precision=bf16]" classname="cpu/torchvision/resnet18" time="15.572"><system-out>size: small
margin: 1.01
first_step_ms: 294.1384
views: model, operator
notes: rounding noise hides 56 of 112 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 112 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/ddp" classname="cpu/torchvision/mobilenet_v2" time="23.342"><system-out>size: small
margin: 1.1
first_step_ms: 628.1355
latency_ms: 443.8981
host_ms: 443.8797
one_card_latency_ms: 295.6081
bound: host
host_peak_bytes: 648941568
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/ddp[precision=bf16]" classname="cpu/torchvision/mobilenet_v2" time="21.904"><system-out>size: small
margin: 1.01
first_step_ms: 625.1955
latency_ms: 281.3289
host_ms: 281.2961
one_card_latency_ms: 126.1501
bound: host
host_peak_bytes: 603799552
views: model, operator
notes: rounding noise hides 115 of 339 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 115 of 339 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/fsdp" classname="cpu/torchvision/mobilenet_v2" time="45.832"><system-out>size: small
margin: 1.1
first_step_ms: 4118.0856
latency_ms: 832.4074
host_ms: 832.3923
one_card_latency_ms: 129.0761
bound: host
host_peak_bytes: 650338304
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/fsdp[precision=bf16]" classname="cpu/torchvision/mobilenet_v2" time="50.341"><system-out>size: small
margin: 1.01
first_step_ms: 4825.4489
latency_ms: 1544.1971
host_ms: 1544.1771
one_card_latency_ms: 150.9173
bound: host
host_peak_bytes: 614719488
views: model, operator
notes: rounding noise hides 115 of 339 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 115 of 339 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/resume" classname="cpu/torchvision/mobilenet_v2" time="10.626"><system-out>size: small
margin: 1.14
first_step_ms: 154.6874
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/resume[precision=bf16]" classname="cpu/torchvision/mobilenet_v2" time="15.506"><system-out>size: small
margin: 1.01
first_step_ms: 307.4891
views: model, operator
notes: rounding noise hides 114 of 226 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 114 of 226 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/ddp" classname="cpu/torchvision/squeezenet1_1" time="8.329"><system-out>size: small
margin: 1.53
first_step_ms: 327.5543
latency_ms: 244.7466
host_ms: 244.7289
one_card_latency_ms: 136.0385
bound: host
host_peak_bytes: 573186048
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/ddp[precision=bf16]" classname="cpu/torchvision/squeezenet1_1" time="12.584"><system-out>size: small
margin: 1.02
first_step_ms: 446.1266
latency_ms: 229.5783
host_ms: 229.5612
one_card_latency_ms: 151.6972
bound: host
host_peak_bytes: 556433408
views: model, operator
notes: rounding noise hides 56 of 56 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 56 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/fsdp" classname="cpu/torchvision/squeezenet1_1" time="21.779"><system-out>size: small
margin: 1.53
first_step_ms: 2614.2828
latency_ms: 394.1471
host_ms: 394.1338
one_card_latency_ms: 50.3063
bound: host
host_peak_bytes: 578269184
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/fsdp[precision=bf16]" classname="cpu/torchvision/squeezenet1_1" time="22.575"><system-out>size: small
margin: 1.02
first_step_ms: 2466.6613
latency_ms: 576.8504
host_ms: 576.8387
one_card_latency_ms: 56.8746
bound: host
host_peak_bytes: 560664576
views: model, operator
notes: rounding noise hides 56 of 56 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 56 of 56 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/resume" classname="cpu/torchvision/squeezenet1_1" time="4.454"><system-out>size: small
margin: 1.25
first_step_ms: 91.3644
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/resume[precision=bf16]" classname="cpu/torchvision/squeezenet1_1" time="5.476"><system-out>size: small
margin: 1.05
first_step_ms: 213.426
views: model, operator
notes: rounding noise hides 54 of 54 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 54 of 54 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/ddp" classname="cpu/timm/vit_tiny_patch16_224" time="4.151"><system-out>size: small
margin: 2.94
first_step_ms: 129.2831
latency_ms: 61.2768
host_ms: 61.2593
one_card_latency_ms: 22.5109
bound: host
host_peak_bytes: 559894528
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/ddp[precision=bf16]" classname="cpu/timm/vit_tiny_patch16_224" time="4.574"><system-out>size: small
margin: 1.08
first_step_ms: 165.1134
latency_ms: 73.8522
host_ms: 73.8336
one_card_latency_ms: 38.611
bound: host
host_peak_bytes: 546222080
views: model, operator
notes: rounding noise hides 1 of 24 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 24 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/fsdp" classname="cpu/timm/vit_tiny_patch16_224" time="8.963"><system-out>size: small
margin: 2.94
first_step_ms: 866.9345
latency_ms: 132.273
host_ms: 132.258
one_card_latency_ms: 23.3572
bound: host
host_peak_bytes: 571858944
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/fsdp[precision=bf16]" classname="cpu/timm/vit_tiny_patch16_224" time="9.888"><system-out>size: small
margin: 1.08
first_step_ms: 1124.1947
latency_ms: 145.5316
host_ms: 145.5183
one_card_latency_ms: 62.4208
bound: host
host_peak_bytes: 554119168
views: model, operator
notes: rounding noise hides 1 of 24 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 24 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/resume" classname="cpu/timm/vit_tiny_patch16_224" time="2.364"><system-out>size: small
margin: 3.04
first_step_ms: 50.731
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/resume[precision=bf16]" classname="cpu/timm/vit_tiny_patch16_224" time="2.626"><system-out>size: small
margin: 1.13
first_step_ms: 87.9119
views: model, operator
notes: rounding noise hides 1 of 22 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 22 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/ddp" classname="cpu/timm/convnext_atto" time="8.395"><system-out>size: small
margin: 2.22
first_step_ms: 313.6879
latency_ms: 230.1954
host_ms: 230.1748
one_card_latency_ms: 88.0108
bound: host
host_peak_bytes: 599912448
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/ddp[precision=bf16]" classname="cpu/timm/convnext_atto" time="8.666"><system-out>size: small
margin: 1.0
first_step_ms: 498.6628
latency_ms: 214.7533
host_ms: 214.7343
one_card_latency_ms: 77.5301
bound: host
host_peak_bytes: 592003072
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/fsdp" classname="cpu/timm/convnext_atto" time="18.484"><system-out>size: small
margin: 2.22
first_step_ms: 2205.7071
latency_ms: 396.1992
host_ms: 396.1848
one_card_latency_ms: 77.0768
bound: host
host_peak_bytes: 621662208
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/fsdp[precision=bf16]" classname="cpu/timm/convnext_atto" time="18.714"><system-out>size: small
margin: 1.0
first_step_ms: 2037.3112
latency_ms: 409.1206
host_ms: 409.1053
one_card_latency_ms: 78.1952
bound: host
host_peak_bytes: 602570752
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/resume" classname="cpu/timm/convnext_atto" time="4.809"><system-out>size: small
margin: 1.71
first_step_ms: 128.5098
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/resume[precision=bf16]" classname="cpu/timm/convnext_atto" time="5.176"><system-out>size: small
margin: 1.0
first_step_ms: 218.6758
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/ddp" classname="cpu/transformers/bert" time="5.935"><system-out>size: small
margin: 1.05
first_step_ms: 126.4717
latency_ms: 82.8414
host_ms: 82.8192
one_card_latency_ms: 31.6129
bound: host
host_peak_bytes: 557780992
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/ddp[precision=bf16]" classname="cpu/transformers/bert" time="6.823"><system-out>size: small
margin: 1.03
first_step_ms: 168.2445
latency_ms: 149.5757
host_ms: 149.5566
one_card_latency_ms: 67.1884
bound: host
host_peak_bytes: 554024960
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/fsdp" classname="cpu/transformers/bert" time="12.983"><system-out>size: small
margin: 1.05
first_step_ms: 1198.8129
latency_ms: 190.4151
host_ms: 190.4011
one_card_latency_ms: 32.1909
bound: host
host_peak_bytes: 563122176
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/fsdp[precision=bf16]" classname="cpu/transformers/bert" time="14.033"><system-out>size: small
margin: 1.03
first_step_ms: 1700.2794
latency_ms: 156.5008
host_ms: 156.489
one_card_latency_ms: 32.7495
bound: host
host_peak_bytes: 558321664
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/resume" classname="cpu/transformers/bert" time="2.145"><system-out>size: small
margin: 1.23
first_step_ms: 49.4834
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/resume[precision=bf16]" classname="cpu/transformers/bert" time="2.138"><system-out>size: small
margin: 1.01
first_step_ms: 68.1062
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/ddp" classname="cpu/transformers/gpt2" time="3.860"><system-out>size: small
margin: 3.17
first_step_ms: 87.9706
latency_ms: 52.1756
host_ms: 52.1619
one_card_latency_ms: 18.9204
bound: host
host_peak_bytes: 558235648
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/ddp[precision=bf16]" classname="cpu/transformers/gpt2" time="4.309"><system-out>size: small
margin: 1.01
first_step_ms: 136.3633
latency_ms: 75.0006
host_ms: 74.9871
one_card_latency_ms: 32.2806
bound: host
host_peak_bytes: 555941888
views: model, operator
notes: rounding noise hides 2 of 32 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 32 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/fsdp" classname="cpu/transformers/gpt2" time="9.183"><system-out>size: small
margin: 3.17
first_step_ms: 994.2686
latency_ms: 147.0847
host_ms: 147.0748
one_card_latency_ms: 21.9947
bound: host
host_peak_bytes: 564740096
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/fsdp[precision=bf16]" classname="cpu/transformers/gpt2" time="10.991"><system-out>size: small
margin: 1.01
first_step_ms: 683.1475
latency_ms: 215.4094
host_ms: 215.3972
one_card_latency_ms: 63.4394
bound: host
host_peak_bytes: 560590848
views: model, operator
notes: rounding noise hides 2 of 32 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 32 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/resume" classname="cpu/transformers/gpt2" time="2.872"><system-out>size: small
margin: 3.79
first_step_ms: 41.7673
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/resume[precision=bf16]" classname="cpu/transformers/gpt2" time="3.710"><system-out>size: small
margin: 1.01
first_step_ms: 122.8056
views: model, operator
notes: rounding noise hides 2 of 30 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 30 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/ddp" classname="cpu/transformers/llama" time="5.307"><system-out>size: small
margin: 1.34
first_step_ms: 126.7207
latency_ms: 71.7993
host_ms: 71.7812
one_card_latency_ms: 27.6691
bound: host
host_peak_bytes: 557641728
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/ddp[precision=bf16]" classname="cpu/transformers/llama" time="9.884"><system-out>size: small
margin: 1.01
first_step_ms: 223.0756
latency_ms: 182.7813
host_ms: 182.7637
one_card_latency_ms: 59.3183
bound: host
host_peak_bytes: 553713664
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/fsdp" classname="cpu/transformers/llama" time="10.334"><system-out>size: small
margin: 1.34
first_step_ms: 672.0159
latency_ms: 280.4339
host_ms: 280.4189
one_card_latency_ms: 62.7335
bound: host
host_peak_bytes: 560287744
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/fsdp[precision=bf16]" classname="cpu/transformers/llama" time="11.879"><system-out>size: small
margin: 1.01
first_step_ms: 1026.7608
latency_ms: 150.2286
host_ms: 150.2173
one_card_latency_ms: 35.1513
bound: host
host_peak_bytes: 559067136
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/tensor-parallel" classname="cpu/transformers/llama" time="6.324"><system-out>size: small
margin: 1.1
first_step_ms: 1048.1856
latency_ms: 191.7104
host_ms: 191.6977
one_card_latency_ms: 17.3707
bound: host
host_peak_bytes: 550989824
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/tensor-parallel[precision=bf16]" classname="cpu/transformers/llama" time="8.395"><system-out>size: small
margin: 1.01
first_step_ms: 1195.9359
latency_ms: 247.3061
host_ms: 247.2886
one_card_latency_ms: 43.3639
bound: host
host_peak_bytes: 553168896
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/resume" classname="cpu/transformers/llama" time="2.479"><system-out>size: small
margin: 1.06
first_step_ms: 36.185
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/resume[precision=bf16]" classname="cpu/transformers/llama" time="3.068"><system-out>size: small
margin: 1.06
first_step_ms: 82.7965
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/ddp" classname="cpu/transformers/t5" time="8.453"><system-out>size: small
margin: 1.62
first_step_ms: 174.6786
latency_ms: 118.6552
host_ms: 118.6373
one_card_latency_ms: 54.6421
bound: host
host_peak_bytes: 565125120
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/ddp[precision=bf16]" classname="cpu/transformers/t5" time="10.086"><system-out>size: small
margin: 1.02
first_step_ms: 196.963
latency_ms: 169.9944
host_ms: 169.9749
one_card_latency_ms: 68.1494
bound: host
host_peak_bytes: 561713152
views: model, operator
notes: rounding noise hides 2 of 51 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 51 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/fsdp" classname="cpu/transformers/t5" time="13.980"><system-out>size: small
margin: 1.62
first_step_ms: 675.1571
latency_ms: 267.3099
host_ms: 267.2951
one_card_latency_ms: 53.0598
bound: host
host_peak_bytes: 569352192
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/fsdp[precision=bf16]" classname="cpu/transformers/t5" time="17.521"><system-out>size: small
margin: 1.0
first_step_ms: 690.0437
latency_ms: 328.2283
host_ms: 328.2137
one_card_latency_ms: 80.0032
bound: host
host_peak_bytes: 564903936
views: model, operator
notes: rounding noise hides 2 of 51 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 51 tensors from the whole-model check)
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/resume" classname="cpu/transformers/t5" time="5.156"><system-out>size: small
margin: 1.42
first_step_ms: 54.1029
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/resume[precision=bf16]" classname="cpu/transformers/t5" time="6.374"><system-out>size: small
margin: 1.01
first_step_ms: 126.8767
views: model, operator
notes: rounding noise hides 5 of 49 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 5 of 49 tensors from the whole-model check)
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/ddp" classname="cpu/transformers/whisper" time="7.488"><system-out>size: small
margin: 1.2
first_step_ms: 164.1629
latency_ms: 108.5203
host_ms: 108.5015
one_card_latency_ms: 62.2806
bound: host
host_peak_bytes: 582082560
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/ddp[precision=bf16]" classname="cpu/transformers/whisper" time="10.324"><system-out>size: small
margin: 1.01
first_step_ms: 261.3875
latency_ms: 176.2452
host_ms: 176.2255
one_card_latency_ms: 140.3954
bound: host
host_peak_bytes: 573190144
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/fsdp" classname="cpu/transformers/whisper" time="17.146"><system-out>size: small
margin: 1.2
first_step_ms: 1030.5854
latency_ms: 292.8938
host_ms: 292.8784
one_card_latency_ms: 53.139
bound: host
host_peak_bytes: 587763712
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/fsdp[precision=bf16]" classname="cpu/transformers/whisper" time="19.819"><system-out>size: small
margin: 1.01
first_step_ms: 1155.1028
latency_ms: 455.9586
host_ms: 455.9459
one_card_latency_ms: 149.7502
bound: host
host_peak_bytes: 578424832
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check collective: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/resume" classname="cpu/transformers/whisper" time="3.780"><system-out>size: small
margin: 1.15
first_step_ms: 82.0018
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/resume[precision=bf16]" classname="cpu/transformers/whisper" time="4.758"><system-out>size: small
margin: 1.03
first_step_ms: 155.5195
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check checkpoint: passed</system-out></testcase>
</testsuite>
</testsuites>
