<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="225" failures="0" errors="0" time="26978.410">
<testsuite name="cpu" tests="225" failures="0" errors="0" time="26978.410" skipped="1" timestamp="2026-12-29T21:36:06">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.43.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="instruction set" value="AVX512"/><property name="device" value="cpu"/><property name="device name" value="Intel(R) Xeon(R) Processor @ 2.00GHz"/><property name="simulated" value="false"/></properties>
<testcase name="cpu/torchvision/resnet18/eval" classname="cpu/torchvision/resnet18" time="3.208"><system-out>size: small
margin: 14.82
first_step_ms: 195.9088
latency_ms: 170.2537
host_ms: 170.2191
bound: host
host_peak_bytes: 902733824
card_ms: 2306.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/train" classname="cpu/torchvision/resnet18" time="15.254"><system-out>size: small
margin: 1.03
first_step_ms: 1007.1573
latency_ms: 711.1871
host_ms: 711.1428
bound: host
host_peak_bytes: 1077284864
card_ms: 12851.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/variations" classname="cpu/torchvision/resnet18" time="92.868"><system-out>size: small
margin: 1.14
card_ms: 86594.8
notes: 892 variations of 36 calls were judged; 43 more are not valid on the CPU; 8,433 are beyond the budget
check steps: passed
check variations: passed (892 variations of 36 calls were judged; 43 more are not valid on the CPU; 8,433 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval" classname="cpu/torchvision/mobilenet_v2" time="4.184"><system-out>size: small
margin: 6.9
first_step_ms: 108.1073
latency_ms: 48.6617
host_ms: 48.6416
bound: host
host_peak_bytes: 855171072
card_ms: 2631.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/train" classname="cpu/torchvision/mobilenet_v2" time="14.987"><system-out>size: small
margin: 1.14
first_step_ms: 509.4697
latency_ms: 324.5707
host_ms: 324.5332
bound: host
host_peak_bytes: 930467840
card_ms: 12157.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/variations" classname="cpu/torchvision/mobilenet_v2" time="124.371"><system-out>size: small
margin: 1.09
card_ms: 118167.9
notes: 751 variations of 90 calls were judged; 22 of them in another case; 25 more are not valid on the CPU; 22,674 are beyond the budget
check steps: passed
check variations: passed (751 variations of 90 calls were judged; 22 of them in another case; 25 more are not valid on the CPU; 22,674 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval" classname="cpu/torchvision/squeezenet1_1" time="1.490"><system-out>size: small
margin: 12.59
first_step_ms: 54.4122
latency_ms: 32.9383
host_ms: 32.9212
bound: host
host_peak_bytes: 843878400
card_ms: 1060.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/train" classname="cpu/torchvision/squeezenet1_1" time="4.994"><system-out>size: small
margin: 1.25
first_step_ms: 278.8992
latency_ms: 156.009
host_ms: 155.9711
bound: host
host_peak_bytes: 879222784
card_ms: 4193.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/variations" classname="cpu/torchvision/squeezenet1_1" time="87.928"><system-out>size: small
margin: 1.12
card_ms: 87421.0
notes: 1,009 variations of 38 calls were judged; 58 of them in another case; 40 more are not valid on the CPU; 9,278 are beyond the budget
check steps: passed
check variations: passed (1,009 variations of 38 calls were judged; 58 of them in another case; 40 more are not valid on the CPU; 9,278 are beyond the budget)</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval" classname="cpu/timm/vit_tiny_patch16_224" time="1.121"><system-out>size: small
margin: 5.77
first_step_ms: 22.0431
latency_ms: 9.9628
host_ms: 9.9436
bound: host
host_peak_bytes: 845144064
card_ms: 576.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/train" classname="cpu/timm/vit_tiny_patch16_224" time="2.217"><system-out>size: small
margin: 3.04
first_step_ms: 136.4393
latency_ms: 27.523
host_ms: 27.5052
bound: host
host_peak_bytes: 873508864
card_ms: 1729.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/variations" classname="cpu/timm/vit_tiny_patch16_224" time="75.235"><system-out>size: small
margin: 1.18
card_ms: 73140.4
notes: 917 variations of 14 calls were judged; 58 of them in another case; 15 more are not valid on the CPU; 2,052 are beyond the budget
check steps: passed
check variations: passed (917 variations of 14 calls were judged; 58 of them in another case; 15 more are not valid on the CPU; 2,052 are beyond the budget)</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval" classname="cpu/timm/convnext_atto" time="1.601"><system-out>size: small
margin: 8.35
first_step_ms: 72.9213
latency_ms: 14.1995
host_ms: 14.1603
bound: host
host_peak_bytes: 854003712
card_ms: 959.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/train" classname="cpu/timm/convnext_atto" time="4.481"><system-out>size: small
margin: 1.71
first_step_ms: 200.946
latency_ms: 96.7618
host_ms: 96.7366
bound: host
host_peak_bytes: 919375872
card_ms: 3230.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/variations" classname="cpu/timm/convnext_atto" time="116.679"><system-out>size: small
margin: 1.24
card_ms: 115699.9
notes: 987 variations of 38 calls were judged; 67 of them in another case; 44 more are not valid on the CPU; 9,122 are beyond the budget
check steps: passed
check variations: passed (987 variations of 38 calls were judged; 67 of them in another case; 44 more are not valid on the CPU; 9,122 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/bert/eval" classname="cpu/transformers/bert" time="1.031"><system-out>size: small
margin: 5.62
first_step_ms: 29.5554
latency_ms: 8.3697
host_ms: 8.3359
bound: host
host_peak_bytes: 842502144
card_ms: 656.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/train" classname="cpu/transformers/bert" time="2.776"><system-out>size: small
margin: 1.23
first_step_ms: 65.7272
latency_ms: 41.0538
host_ms: 41.0111
bound: host
host_peak_bytes: 863662080
card_ms: 2199.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/variations" classname="cpu/transformers/bert" time="101.766"><system-out>size: small
margin: 1.12
card_ms: 97615.7
notes: 2,378 variations of 26 calls were judged; 1,785 are beyond the budget
check steps: passed
check variations: passed (2,378 variations of 26 calls were judged; 1,785 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval" classname="cpu/transformers/gpt2" time="1.500"><system-out>size: small
margin: 7.14
first_step_ms: 43.9399
latency_ms: 31.5563
host_ms: 31.5442
bound: host
host_peak_bytes: 841695232
card_ms: 1157.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/train" classname="cpu/transformers/gpt2" time="4.389"><system-out>size: small
margin: 3.79
first_step_ms: 106.5016
latency_ms: 127.9556
host_ms: 127.9207
bound: host
host_peak_bytes: 862646272
card_ms: 3913.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/variations" classname="cpu/transformers/gpt2" time="100.764"><system-out>size: small
margin: 1.15
card_ms: 100173.1
notes: 3,036 variations of 62 calls were judged; 475 of them in another case; 6,781 are beyond the budget
check steps: passed
check variations: passed (3,036 variations of 62 calls were judged; 475 of them in another case; 6,781 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/llama/eval" classname="cpu/transformers/llama" time="4.076"><system-out>size: small
margin: 3.98
first_step_ms: 123.7786
latency_ms: 62.2236
host_ms: 62.2079
bound: host
host_peak_bytes: 842362880
card_ms: 3261.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/train" classname="cpu/transformers/llama" time="5.067"><system-out>size: small
margin: 1.06
first_step_ms: 184.8716
latency_ms: 107.4394
host_ms: 107.4052
bound: host
host_peak_bytes: 861122560
card_ms: 4033.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/variations" classname="cpu/transformers/llama" time="78.520"><system-out>size: small
margin: 1.47
card_ms: 78135.5
notes: 2,243 variations of 78 calls were judged; 410 of them in another case; 9,881 are beyond the budget
check steps: passed
check variations: passed (2,243 variations of 78 calls were judged; 410 of them in another case; 9,881 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/t5/eval" classname="cpu/transformers/t5" time="4.722"><system-out>size: small
margin: 8.38
first_step_ms: 103.3005
latency_ms: 73.1758
host_ms: 73.163
bound: host
host_peak_bytes: 843554816
card_ms: 3809.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/train" classname="cpu/transformers/t5" time="7.139"><system-out>size: small
margin: 1.42
first_step_ms: 204.7106
latency_ms: 145.8917
host_ms: 145.86
bound: host
host_peak_bytes: 867262464
card_ms: 6163.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/variations" classname="cpu/transformers/t5" time="93.652"><system-out>size: small
margin: 2.0
card_ms: 92955.4
notes: 3,268 variations of 191 calls were judged; 869 of them in another case; 21,240 are beyond the budget
check steps: passed
check variations: passed (3,268 variations of 191 calls were judged; 869 of them in another case; 21,240 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval" classname="cpu/transformers/whisper" time="4.498"><system-out>size: small
margin: 7.35
first_step_ms: 118.134
latency_ms: 128.2725
host_ms: 128.2366
bound: host
host_peak_bytes: 854286336
card_ms: 3836.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/train" classname="cpu/transformers/whisper" time="11.312"><system-out>size: small
margin: 1.15
first_step_ms: 111.9963
latency_ms: 153.6881
host_ms: 153.651
bound: host
host_peak_bytes: 850726912
card_ms: 5333.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/variations" classname="cpu/transformers/whisper" time="119.939"><system-out>size: small
margin: 1.04
card_ms: 119153.5
notes: 2,283 variations of 91 calls were judged; 509 of them in another case; 6 more are not valid on the CPU; 12,324 are beyond the budget
check steps: passed
check variations: passed (2,283 variations of 91 calls were judged; 509 of them in another case; 6 more are not valid on the CPU; 12,324 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/resnet50/eval" classname="cpu/torchvision/resnet50" time="6.735"><system-out>size: small
margin: 9.17
first_step_ms: 122.4815
latency_ms: 184.339
host_ms: 184.2988
bound: host
host_peak_bytes: 900227072
card_ms: 3672.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet50/train" classname="cpu/torchvision/resnet50" time="24.408"><system-out>size: small
margin: 1.82
first_step_ms: 1273.8413
latency_ms: 732.1454
host_ms: 732.0855
bound: host
host_peak_bytes: 1144025088
card_ms: 19842.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet50/variations" classname="cpu/torchvision/resnet50" time="85.716"><system-out>size: small
margin: 1.12
card_ms: 83506.7
notes: 708 variations of 69 calls were judged; 332 of them in another case; 23 more are not valid on the CPU; 17,234 are beyond the budget
check steps: passed
check variations: passed (708 variations of 69 calls were judged; 332 of them in another case; 23 more are not valid on the CPU; 17,234 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/densenet121/eval" classname="cpu/torchvision/densenet121" time="8.427"><system-out>size: small
margin: 5.9
first_step_ms: 125.7177
latency_ms: 210.6429
host_ms: 210.5877
bound: host
host_peak_bytes: 853696512
card_ms: 5801.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet121/train" classname="cpu/torchvision/densenet121" time="28.839"><system-out>size: small
margin: 1.12
first_step_ms: 720.8653
latency_ms: 681.4019
host_ms: 681.3609
bound: host
host_peak_bytes: 997801984
card_ms: 25377.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet121/variations" classname="cpu/torchvision/densenet121" time="389.362"><system-out>size: small
margin: 5.09
card_ms: 387379.5
notes: 3,382 variations of 332 calls were judged; 115 of them in another case; 4 more are not valid on the CPU; 110,489 are beyond the budget
check steps: passed
check variations: passed (3,382 variations of 332 calls were judged; 115 of them in another case; 4 more are not valid on the CPU; 110,489 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b0/eval" classname="cpu/torchvision/efficientnet_b0" time="4.043"><system-out>size: small
margin: 5.61
first_step_ms: 63.9474
latency_ms: 63.8506
host_ms: 63.8079
bound: host
host_peak_bytes: 831508480
card_ms: 2170.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b0/train" classname="cpu/torchvision/efficientnet_b0" time="15.880"><system-out>size: small
margin: 1.01
first_step_ms: 546.6629
latency_ms: 406.5837
host_ms: 406.5441
bound: host
host_peak_bytes: 923037696
card_ms: 12759.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b0/variations" classname="cpu/torchvision/efficientnet_b0" time="114.189"><system-out>size: small
margin: 2.21
card_ms: 112222.8
notes: 968 variations of 151 calls were judged; 383 of them in another case; 39 more are not valid on the CPU; 33,816 are beyond the budget
check steps: passed
check variations: passed (968 variations of 151 calls were judged; 383 of them in another case; 39 more are not valid on the CPU; 33,816 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_small/eval" classname="cpu/torchvision/mobilenet_v3_small" time="2.928"><system-out>size: small
margin: 9.03
first_step_ms: 77.6485
latency_ms: 31.8183
host_ms: 31.1243
bound: host
host_peak_bytes: 818765824
card_ms: 1760.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_small/train" classname="cpu/torchvision/mobilenet_v3_small" time="7.580"><system-out>size: small
margin: 1.01
first_step_ms: 191.4989
latency_ms: 123.1462
host_ms: 123.1167
bound: host
host_peak_bytes: 874049536
card_ms: 6412.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_small/variations" classname="cpu/torchvision/mobilenet_v3_small" time="172.021"><system-out>size: small
margin: 1.14
card_ms: 170884.8
notes: 1,087 variations of 126 calls were judged; 29 of them in another case; 45 more are not valid on the CPU; 28,188 are beyond the budget
check steps: passed
check variations: passed (1,087 variations of 126 calls were judged; 29 of them in another case; 45 more are not valid on the CPU; 28,188 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x0_5/eval" classname="cpu/torchvision/shufflenet_v2_x0_5" time="2.021"><system-out>size: small
margin: 15.46
first_step_ms: 82.8667
latency_ms: 23.3808
host_ms: 23.3639
bound: host
host_peak_bytes: 814112768
card_ms: 1219.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x0_5/train" classname="cpu/torchvision/shufflenet_v2_x0_5" time="3.578"><system-out>size: small
margin: 1.09
first_step_ms: 88.3293
latency_ms: 85.2866
host_ms: 85.2661
bound: host
host_peak_bytes: 855228416
card_ms: 2946.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x0_5/variations" classname="cpu/torchvision/shufflenet_v2_x0_5" time="108.412"><system-out>size: small
margin: 1.08
card_ms: 107546.9
notes: 902 variations of 56 calls were judged; 63 of them in another case; 31 more are not valid on the CPU; 13,654 are beyond the budget
check steps: passed
check variations: passed (902 variations of 56 calls were judged; 63 of them in another case; 31 more are not valid on the CPU; 13,654 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_t/eval" classname="cpu/torchvision/swin_v2_t" time="8.792"><system-out>size: small
margin: 2.86
first_step_ms: 210.3891
latency_ms: 209.2249
host_ms: 209.1644
bound: host
host_peak_bytes: 890617856
card_ms: 4740.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_t/train" classname="cpu/torchvision/swin_v2_t" time="28.371"><system-out>size: small
margin: 1.06
first_step_ms: 1163.4102
latency_ms: 540.5505
host_ms: 540.4945
bound: host
host_peak_bytes: 1140719616
card_ms: 24273.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_t/variations" classname="cpu/torchvision/swin_v2_t" time="108.472"><system-out>size: small
margin: 1.24
card_ms: 105182.3
notes: 1,761 variations of 169 calls were judged; 1 of them in another case; 7 more are not valid on the CPU; 31,050 are beyond the budget
check steps: passed
check variations: passed (1,761 variations of 169 calls were judged; 1 of them in another case; 7 more are not valid on the CPU; 31,050 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_16/eval" classname="cpu/torchvision/vit_b_16" time="6.440"><system-out>size: small
margin: 5.58
first_step_ms: 69.8716
latency_ms: 68.4903
host_ms: 68.4637
bound: host
host_peak_bytes: 834994176
card_ms: 3074.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_16/train" classname="cpu/torchvision/vit_b_16" time="8.512"><system-out>size: small
margin: 2.24
first_step_ms: 282.2874
latency_ms: 228.7151
host_ms: 228.6824
bound: host
host_peak_bytes: 936763392
card_ms: 6828.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_16/variations" classname="cpu/torchvision/vit_b_16" time="122.312"><system-out>size: small
margin: 1.1
card_ms: 119840.5
notes: 696 variations of 18 calls were judged; 46 of them in another case; 13 more are not valid on the CPU; 2,974 are beyond the budget
check steps: passed
check variations: passed (696 variations of 18 calls were judged; 46 of them in another case; 13 more are not valid on the CPU; 2,974 are beyond the budget)</system-out></testcase>
<testcase name="cpu/timm/csatv2/eval" classname="cpu/timm/csatv2" time="9.492"><system-out>size: small
margin: 5.62
first_step_ms: 78.3131
latency_ms: 55.2711
host_ms: 55.255
bound: host
host_peak_bytes: 866451456
card_ms: 1994.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/csatv2/train" classname="cpu/timm/csatv2" time="9.817"><system-out>size: small
margin: 1.08
first_step_ms: 335.0161
latency_ms: 206.4778
host_ms: 206.431
bound: host
host_peak_bytes: 954523648
card_ms: 8419.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/csatv2/variations" classname="cpu/timm/csatv2" time="169.624"><system-out>size: small
margin: 1.01
card_ms: 163482.2
notes: 2,451 variations of 133 calls were judged; 24 of them in another case; 77 more are not valid on the CPU; 26,449 are beyond the budget
check steps: passed
check variations: passed (2,451 variations of 133 calls were judged; 24 of them in another case; 77 more are not valid on the CPU; 26,449 are beyond the budget)</system-out></testcase>
<testcase name="cpu/timm/naflexvit_base_patch16_siglip/eval" classname="cpu/timm/naflexvit_base_patch16_siglip" time="8.356"><system-out>size: small
margin: 6.41
first_step_ms: 55.4182
latency_ms: 29.7872
host_ms: 29.749
bound: host
host_peak_bytes: 863240192
card_ms: 3028.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/naflexvit_base_patch16_siglip/train" classname="cpu/timm/naflexvit_base_patch16_siglip" time="10.236"><system-out>size: small
margin: 3.09
first_step_ms: 391.1962
latency_ms: 242.1053
host_ms: 242.0474
bound: host
host_peak_bytes: 1007357952
card_ms: 8298.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/naflexvit_base_patch16_siglip/variations" classname="cpu/timm/naflexvit_base_patch16_siglip" time="143.787"><system-out>size: small
margin: 1.3
card_ms: 135851.5
notes: 1,204 variations of 23 calls were judged; 81 of them in another case; 1 more are not valid on the CPU; 3,278 are beyond the budget
check steps: passed
check variations: passed (1,204 variations of 23 calls were judged; 81 of them in another case; 1 more are not valid on the CPU; 3,278 are beyond the budget)</system-out></testcase>
<testcase name="cpu/timm/resnetblur18/eval" classname="cpu/timm/resnetblur18" time="4.296"><system-out>size: small
margin: 14.19
first_step_ms: 132.806
latency_ms: 92.3773
host_ms: 92.3429
bound: host
host_peak_bytes: 898109440
card_ms: 2226.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resnetblur18/train" classname="cpu/timm/resnetblur18" time="15.461"><system-out>size: small
margin: 1.28
first_step_ms: 639.696
latency_ms: 489.9618
host_ms: 489.9083
bound: host
host_peak_bytes: 1047281664
card_ms: 12893.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resnetblur18/variations" classname="cpu/timm/resnetblur18" time="48.589"><system-out>size: small
margin: 1.67
card_ms: 46877.8
notes: 670 variations of 53 calls were judged; 520 of them in another case; 33 more are not valid on the CPU; 13,133 are beyond the budget
check steps: passed
check variations: passed (670 variations of 53 calls were judged; 520 of them in another case; 33 more are not valid on the CPU; 13,133 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/idefics3_vision/eval" classname="cpu/transformers/idefics3_vision" time="1.222"><system-out>size: small
margin: 3.24
first_step_ms: 29.9313
latency_ms: 14.3268
host_ms: 14.3148
bound: host
host_peak_bytes: 822034432
card_ms: 621.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/idefics3_vision/train" classname="cpu/transformers/idefics3_vision" time="2.372"><system-out>size: small
margin: 1.27
first_step_ms: 253.2672
latency_ms: 40.6091
host_ms: 40.5765
bound: host
host_peak_bytes: 850616320
card_ms: 1666.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/idefics3_vision/variations" classname="cpu/transformers/idefics3_vision" time="80.713"><system-out>size: small
margin: 2.0
card_ms: 80207.3
notes: 2,205 variations of 26 calls were judged; 9 more are not valid on the CPU; 1,967 are beyond the budget
check steps: passed
check variations: passed (2,205 variations of 26 calls were judged; 9 more are not valid on the CPU; 1,967 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/sam_vision_model/eval" classname="cpu/transformers/sam_vision_model" time="1.700"><system-out>size: small
margin: 3.97
first_step_ms: 50.3146
latency_ms: 34.6744
host_ms: 34.6609
bound: host
host_peak_bytes: 826146816
card_ms: 1104.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam_vision_model/train" classname="cpu/transformers/sam_vision_model" time="5.156"><system-out>size: small
margin: 3.79
first_step_ms: 201.1133
latency_ms: 135.0532
host_ms: 135.0248
bound: host
host_peak_bytes: 860033024
card_ms: 4489.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam_vision_model/variations" classname="cpu/transformers/sam_vision_model" time="113.170"><system-out>size: small
margin: 1.21
card_ms: 112544.0
notes: 898 variations of 50 calls were judged; 43 more are not valid on the CPU; 10,358 are beyond the budget
check steps: passed
check variations: passed (898 variations of 50 calls were judged; 43 more are not valid on the CPU; 10,358 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/eval" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="14.967"><system-out>size: small
margin: 1.01
first_step_ms: 538.0238
latency_ms: 554.0607
host_ms: 554.0269
bound: host
host_peak_bytes: 1014247424
card_ms: 9609.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/train" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="55.822"><system-out>size: small
margin: 1.18
first_step_ms: 2201.254
latency_ms: 2073.4552
host_ms: 2073.4079
bound: host
host_peak_bytes: 1548152832
card_ms: 43189.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/variations" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="171.742"><system-out>size: small
margin: 1.08
card_ms: 169406.2
notes: 4,298 variations of 638 calls were judged; 50 more are not valid on the CPU; 82,804 are beyond the budget
check steps: passed
check variations: passed (4,298 variations of 638 calls were judged; 50 more are not valid on the CPU; 82,804 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/dab-detr/eval" classname="cpu/transformers/dab-detr" time="11.763"><system-out>size: small
margin: 10.69
first_step_ms: 332.8728
latency_ms: 250.4522
host_ms: 250.4018
bound: host
host_peak_bytes: 934268928
card_ms: 6083.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dab-detr/train" classname="cpu/transformers/dab-detr" time="24.220"><system-out>size: small
margin: 1.0
first_step_ms: 1818.5522
latency_ms: 1247.1546
host_ms: 1247.1179
bound: host
host_peak_bytes: 1293815808
card_ms: 19994.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dab-detr/variations" classname="cpu/transformers/dab-detr" time="100.277"><system-out>size: small
margin: 1.77
card_ms: 95954.3
notes: 2,573 variations of 194 calls were judged; 17 more are not valid on the CPU; 36,598 are beyond the budget
check steps: passed
check variations: passed (2,573 variations of 194 calls were judged; 17 more are not valid on the CPU; 36,598 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/yolos/eval" classname="cpu/transformers/yolos" time="1.047"><system-out>size: small
margin: 8.16
first_step_ms: 17.7711
latency_ms: 14.9992
host_ms: 14.987
bound: host
host_peak_bytes: 793366528
card_ms: 658.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yolos/train" classname="cpu/transformers/yolos" time="2.327"><system-out>size: small
margin: 1.02
first_step_ms: 57.9643
latency_ms: 23.4035
host_ms: 23.388
bound: host
host_peak_bytes: 816660480
card_ms: 1916.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yolos/variations" classname="cpu/transformers/yolos" time="95.812"><system-out>size: small
margin: 1.0
card_ms: 95212.2
notes: 1,480 variations of 27 calls were judged; 19 more are not valid on the CPU; 3,946 are beyond the budget
check steps: passed
check variations: passed (1,480 variations of 27 calls were judged; 19 more are not valid on the CPU; 3,946 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/eval" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="4.908"><system-out>size: small
margin: 2.58
first_step_ms: 265.1394
latency_ms: 107.5237
host_ms: 107.4949
bound: host
host_peak_bytes: 847654912
card_ms: 2920.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/train" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="21.385"><system-out>size: small
margin: 1.2
first_step_ms: 838.0423
latency_ms: 1065.5595
host_ms: 1065.5115
bound: host
host_peak_bytes: 1036603392
card_ms: 17929.9
views: model, operator
notes: rounding noise hides 2 of 354 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 354 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/variations" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="114.167"><system-out>size: small
margin: 1.01
card_ms: 112566.2
notes: 1,287 variations of 140 calls were judged; 205 of them in another case; 79 more are not valid on the CPU; 33,573 are beyond the budget
check steps: passed
check variations: passed (1,287 variations of 140 calls were judged; 205 of them in another case; 79 more are not valid on the CPU; 33,573 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/segformer/eval" classname="cpu/transformers/segformer" time="2.611"><system-out>size: small
margin: 6.23
first_step_ms: 74.9324
latency_ms: 39.0093
host_ms: 38.995
bound: host
host_peak_bytes: 807587840
card_ms: 1541.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/segformer/train" classname="cpu/transformers/segformer" time="6.130"><system-out>size: small
margin: 1.0
first_step_ms: 223.8213
latency_ms: 209.4161
host_ms: 209.3631
bound: host
host_peak_bytes: 857391104
card_ms: 4696.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/segformer/variations" classname="cpu/transformers/segformer" time="104.880"><system-out>size: small
margin: 1.02
card_ms: 104305.3
notes: 1,091 variations of 80 calls were judged; 1 of them in another case; 57 more are not valid on the CPU; 18,710 are beyond the budget
check steps: passed
check variations: passed (1,091 variations of 80 calls were judged; 1 of them in another case; 57 more are not valid on the CPU; 18,710 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v1_b/eval" classname="cpu/torchvision/mvit_v1_b" time="11.172"><system-out>size: small
margin: 5.46
first_step_ms: 296.455
latency_ms: 239.8738
host_ms: 239.8297
bound: host
host_peak_bytes: 935333888
card_ms: 6408.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v1_b/train" classname="cpu/torchvision/mvit_v1_b" time="35.351"><system-out>size: small
margin: 1.02
first_step_ms: 2112.9204
latency_ms: 1578.6057
host_ms: 1578.5507
bound: host
host_peak_bytes: 1362595840
card_ms: 29437.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v1_b/variations" classname="cpu/torchvision/mvit_v1_b" time="126.827"><system-out>size: small
margin: 1.14
card_ms: 123435.7
notes: 1,253 variations of 146 calls were judged; 1 of them in another case; 62 more are not valid on the CPU; 30,452 are beyond the budget
check steps: passed
check variations: passed (1,253 variations of 146 calls were judged; 1 of them in another case; 62 more are not valid on the CPU; 30,452 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/raft_small/eval" classname="cpu/torchvision/raft_small" time="5.009"><system-out>size: small
margin: 9.07
first_step_ms: 239.8748
latency_ms: 211.0232
host_ms: 210.9951
bound: host
host_peak_bytes: 791822336
card_ms: 3420.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/raft_small/train" classname="cpu/torchvision/raft_small" time="15.411"><system-out>size: small
margin: 1.19
first_step_ms: 657.3589
latency_ms: 796.6068
host_ms: 796.5616
bound: host
host_peak_bytes: 877187072
card_ms: 13395.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/raft_small/variations" classname="cpu/torchvision/raft_small" time="90.146"><system-out>size: small
margin: 1.15
card_ms: 89100.8
notes: 1,521 variations of 127 calls were judged; 5 of them in another case; 28 more are not valid on the CPU; 30,039 are beyond the budget
check steps: passed
check variations: passed (1,521 variations of 127 calls were judged; 5 of them in another case; 28 more are not valid on the CPU; 30,039 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/convbert/eval" classname="cpu/transformers/convbert" time="1.977"><system-out>size: small
margin: 6.64
first_step_ms: 60.8654
latency_ms: 30.1475
host_ms: 30.1092
bound: host
host_peak_bytes: 772005888
card_ms: 1245.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/convbert/train" classname="cpu/transformers/convbert" time="4.262"><system-out>size: small
margin: 1.02
first_step_ms: 125.1199
latency_ms: 100.4634
host_ms: 100.4452
bound: host
host_peak_bytes: 795656192
card_ms: 3725.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/convbert/variations" classname="cpu/transformers/convbert" time="61.196"><system-out>size: small
margin: 1.45
card_ms: 60805.0
notes: 2,101 variations of 43 calls were judged; 1,099 of them in another case; 16 more are not valid on the CPU; 5,181 are beyond the budget
check steps: passed
check variations: passed (2,101 variations of 43 calls were judged; 1,099 of them in another case; 16 more are not valid on the CPU; 5,181 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/deberta-v2/eval" classname="cpu/transformers/deberta-v2" time="1.663"><system-out>size: small
margin: 5.23
first_step_ms: 38.7143
latency_ms: 20.3323
host_ms: 20.3196
bound: host
host_peak_bytes: 763777024
card_ms: 867.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deberta-v2/train" classname="cpu/transformers/deberta-v2" time="2.458"><system-out>size: small
margin: 1.08
first_step_ms: 64.6427
latency_ms: 25.0725
host_ms: 25.0522
bound: host
host_peak_bytes: 783024128
card_ms: 1739.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deberta-v2/variations" classname="cpu/transformers/deberta-v2" time="36.238"><system-out>size: small
margin: 1.19
card_ms: 35633.2
notes: 1,897 variations of 27 calls were judged; 710 of them in another case; 1 more are not valid on the CPU; 3,069 are beyond the budget
check steps: passed
check variations: passed (1,897 variations of 27 calls were judged; 710 of them in another case; 1 more are not valid on the CPU; 3,069 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/fnet/eval" classname="cpu/transformers/fnet" time="1.394"><system-out>size: small
margin: 5.38
first_step_ms: 9.6523
latency_ms: 12.9061
host_ms: 12.8829
bound: host
host_peak_bytes: 757207040
card_ms: 750.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/fnet/train" classname="cpu/transformers/fnet" time="2.300"><system-out>size: small
margin: 2.12
first_step_ms: 41.485
latency_ms: 53.1943
host_ms: 53.1762
bound: host
host_peak_bytes: 778153984
card_ms: 1850.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/fnet/variations" classname="cpu/transformers/fnet" time="50.443"><system-out>size: small
margin: 3.82
card_ms: 50064.6
notes: 1,738 variations of 30 calls were judged; 591 of them in another case; 4,029 are beyond the budget
check steps: passed
check variations: passed (1,738 variations of 30 calls were judged; 591 of them in another case; 4,029 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/ibert/eval" classname="cpu/transformers/ibert" time="1.854"><system-out>size: small
margin: 5.48
first_step_ms: 37.9578
latency_ms: 8.5808
host_ms: 8.5537
bound: host
host_peak_bytes: 769765376
card_ms: 1004.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ibert/train" classname="cpu/transformers/ibert" time="4.496"><system-out>size: small
margin: 1.2
first_step_ms: 124.3518
latency_ms: 52.3568
host_ms: 52.3358
bound: host
host_peak_bytes: 789020672
card_ms: 3858.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ibert/variations" classname="cpu/transformers/ibert" time="43.437"><system-out>size: small
margin: 4.12
card_ms: 42878.3
notes: 2,656 variations of 62 calls were judged; 1,148 of them in another case; 1 more are not valid on the CPU; 5,763 are beyond the budget
check steps: passed
check variations: passed (2,656 variations of 62 calls were judged; 1,148 of them in another case; 1 more are not valid on the CPU; 5,763 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/reformer/eval" classname="cpu/transformers/reformer" time="2.465"><system-out>size: small
margin: 10.79
first_step_ms: 68.5761
latency_ms: 38.9836
host_ms: 38.9712
bound: host
host_peak_bytes: 767504384
card_ms: 1549.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/reformer/train" classname="cpu/transformers/reformer" time="4.021"><system-out>size: small
margin: 3.15
first_step_ms: 95.2608
latency_ms: 71.8068
host_ms: 71.7875
bound: host
host_peak_bytes: 782635008
card_ms: 3248.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/reformer/variations" classname="cpu/transformers/reformer" time="92.406"><system-out>size: small
margin: 2.34
card_ms: 91989.2
notes: 2,862 variations of 66 calls were judged; 54 of them in another case; 73 more are not valid on the CPU; 10,954 are beyond the budget
check steps: passed
check variations: passed (2,862 variations of 66 calls were judged; 54 of them in another case; 73 more are not valid on the CPU; 10,954 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/tapas/eval" classname="cpu/transformers/tapas" time="1.848"><system-out>size: small
margin: 6.41
first_step_ms: 28.4859
latency_ms: 32.8686
host_ms: 32.8493
bound: host
host_peak_bytes: 775139328
card_ms: 1178.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tapas/train" classname="cpu/transformers/tapas" time="3.831"><system-out>size: small
margin: 1.24
first_step_ms: 154.2345
latency_ms: 63.875
host_ms: 63.8338
bound: host
host_peak_bytes: 793133056
card_ms: 3192.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tapas/variations" classname="cpu/transformers/tapas" time="23.906"><system-out>size: small
margin: 10.24
card_ms: 23501.1
notes: 3,060 variations of 53 calls were judged; 1,564 of them in another case; 28 more are not valid on the CPU; 4,875 are beyond the budget
check steps: passed
check variations: passed (3,060 variations of 53 calls were judged; 1,564 of them in another case; 28 more are not valid on the CPU; 4,875 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/yoso/eval" classname="cpu/transformers/yoso" time="2.038"><system-out>size: small
margin: 8.42
first_step_ms: 61.9695
latency_ms: 11.0507
host_ms: 11.033
bound: host
host_peak_bytes: 758378496
card_ms: 1154.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yoso/train" classname="cpu/transformers/yoso" time="3.842"><system-out>size: small
margin: 1.05
first_step_ms: 120.859
latency_ms: 76.2459
host_ms: 76.2258
bound: host
host_peak_bytes: 778559488
card_ms: 3019.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yoso/variations" classname="cpu/transformers/yoso" time="49.159"><system-out>size: small
margin: 4.8
card_ms: 48805.3
notes: 2,487 variations of 30 calls were judged; 682 of them in another case; 2 more are not valid on the CPU; 2,967 are beyond the budget
check steps: passed
check variations: passed (2,487 variations of 30 calls were judged; 682 of them in another case; 2 more are not valid on the CPU; 2,967 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/apertus/eval" classname="cpu/transformers/apertus" time="3.687"><system-out>size: small
margin: 5.48
first_step_ms: 108.2911
latency_ms: 52.6281
host_ms: 52.5947
bound: host
host_peak_bytes: 758841344
card_ms: 2526.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/apertus/train" classname="cpu/transformers/apertus" time="3.552"><system-out>size: small
margin: 1.17
first_step_ms: 65.0628
latency_ms: 67.1195
host_ms: 67.101
bound: host
host_peak_bytes: 777682944
card_ms: 2856.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/apertus/variations" classname="cpu/transformers/apertus" time="33.101"><system-out>size: small
margin: 17.33
card_ms: 32415.7
notes: 2,241 variations of 108 calls were judged; 1,416 of them in another case; 14,581 are beyond the budget
check steps: passed
check variations: passed (2,241 variations of 108 calls were judged; 1,416 of them in another case; 14,581 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/bloom/eval" classname="cpu/transformers/bloom" time="2.128"><system-out>size: small
margin: 8.11
first_step_ms: 63.0964
latency_ms: 40.5103
host_ms: 40.4808
bound: host
host_peak_bytes: 754839552
card_ms: 1458.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bloom/train" classname="cpu/transformers/bloom" time="2.805"><system-out>size: small
margin: 4.71
first_step_ms: 58.9432
latency_ms: 47.2255
host_ms: 47.2074
bound: host
host_peak_bytes: 764502016
card_ms: 2185.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bloom/variations" classname="cpu/transformers/bloom" time="81.157"><system-out>size: small
margin: 2.87
card_ms: 80662.8
notes: 3,820 variations of 85 calls were judged; 939 of them in another case; 27 more are not valid on the CPU; 8,416 are beyond the budget
check steps: passed
check variations: passed (3,820 variations of 85 calls were judged; 939 of them in another case; 27 more are not valid on the CPU; 8,416 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/gemma2/eval" classname="cpu/transformers/gemma2" time="3.452"><system-out>size: small
margin: 5.89
first_step_ms: 58.2272
latency_ms: 44.8448
host_ms: 44.83
bound: host
host_peak_bytes: 757907456
card_ms: 2533.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma2/train" classname="cpu/transformers/gemma2" time="3.317"><system-out>size: small
margin: 1.45
first_step_ms: 126.4135
latency_ms: 29.3435
host_ms: 29.323
bound: host
host_peak_bytes: 774557696
card_ms: 2687.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma2/variations" classname="cpu/transformers/gemma2" time="42.832"><system-out>size: small
margin: 2.72
card_ms: 42364.1
notes: 2,399 variations of 149 calls were judged; 1,335 of them in another case; 2 more are not valid on the CPU; 19,644 are beyond the budget
check steps: passed
check variations: passed (2,399 variations of 149 calls were judged; 1,335 of them in another case; 2 more are not valid on the CPU; 19,644 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/gemma3n_text/eval" classname="cpu/transformers/gemma3n_text" time="8.304"><system-out>size: small
margin: 1.04
first_step_ms: 217.3545
latency_ms: 152.0527
host_ms: 152.027
bound: host
host_peak_bytes: 764997632
card_ms: 7321.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3n_text/train" classname="cpu/transformers/gemma3n_text" time="13.453"><system-out>size: small
margin: 1.03
first_step_ms: 382.6394
latency_ms: 149.0575
host_ms: 149.0206
bound: host
host_peak_bytes: 800194560
card_ms: 12061.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3n_text/variations" classname="cpu/transformers/gemma3n_text" time="105.299"><system-out>size: small
margin: 1.06
card_ms: 103066.4
notes: 3,896 variations of 225 calls were judged; 30,588 are beyond the budget
check steps: passed
check variations: passed (3,896 variations of 225 calls were judged; 30,588 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/qwen3/eval" classname="cpu/transformers/qwen3" time="3.011"><system-out>size: small
margin: 4.24
first_step_ms: 64.7678
latency_ms: 43.795
host_ms: 43.7803
bound: host
host_peak_bytes: 759402496
card_ms: 2267.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/train" classname="cpu/transformers/qwen3" time="2.957"><system-out>size: small
margin: 1.21
first_step_ms: 143.9432
latency_ms: 48.6605
host_ms: 48.6147
bound: host
host_peak_bytes: 778108928
card_ms: 2320.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/variations" classname="cpu/transformers/qwen3" time="21.960"><system-out>size: small
margin: 33.83
card_ms: 21598.0
notes: 1,910 variations of 90 calls were judged; 1,555 of them in another case; 12,424 are beyond the budget
check steps: passed
check variations: passed (1,910 variations of 90 calls were judged; 1,555 of them in another case; 12,424 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/xlnet/eval" classname="cpu/transformers/xlnet" time="1.380"><system-out>size: small
margin: 8.03
first_step_ms: 21.8547
latency_ms: 13.24
host_ms: 13.2228
bound: host
host_peak_bytes: 762122240
card_ms: 811.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlnet/train" classname="cpu/transformers/xlnet" time="2.905"><system-out>size: small
margin: 1.23
first_step_ms: 56.1984
latency_ms: 65.5694
host_ms: 65.5491
bound: host
host_peak_bytes: 778649600
card_ms: 2039.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlnet/variations" classname="cpu/transformers/xlnet" time="110.935"><system-out>size: small
margin: 1.37
card_ms: 110441.9
notes: 1,383 variations of 45 calls were judged; 42 of them in another case; 1 more are not valid on the CPU; 6,169 are beyond the budget
check steps: passed
check variations: passed (1,383 variations of 45 calls were judged; 42 of them in another case; 1 more are not valid on the CPU; 6,169 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/bart/eval" classname="cpu/transformers/bart" time="2.956"><system-out>size: small
margin: 6.29
first_step_ms: 119.4288
latency_ms: 24.2405
host_ms: 24.227
bound: host
host_peak_bytes: 763543552
card_ms: 1982.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bart/train" classname="cpu/transformers/bart" time="4.220"><system-out>size: small
margin: 1.27
first_step_ms: 72.5311
latency_ms: 111.4565
host_ms: 111.4263
bound: host
host_peak_bytes: 787591168
card_ms: 3479.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bart/variations" classname="cpu/transformers/bart" time="60.599"><system-out>size: small
margin: 1.12
card_ms: 59926.8
notes: 3,571 variations of 99 calls were judged; 2,026 of them in another case; 11,166 are beyond the budget
check steps: passed
check variations: passed (3,571 variations of 99 calls were judged; 2,026 of them in another case; 11,166 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/llama4_text/eval" classname="cpu/transformers/llama4_text" time="3.645"><system-out>size: small
margin: 4.43
first_step_ms: 84.3243
latency_ms: 48.855
host_ms: 48.8427
bound: host
host_peak_bytes: 767062016
card_ms: 2965.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama4_text/train" classname="cpu/transformers/llama4_text" time="4.015"><system-out>size: small
margin: 1.21
first_step_ms: 176.3917
latency_ms: 105.4537
host_ms: 105.4246
bound: host
host_peak_bytes: 798445568
card_ms: 3338.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama4_text/variations" classname="cpu/transformers/llama4_text" time="62.596"><system-out>size: small
margin: 1.18
card_ms: 62035.6
notes: 2,812 variations of 145 calls were judged; 994 of them in another case; 16,648 are beyond the budget
check steps: passed
check variations: passed (2,812 variations of 145 calls were judged; 994 of them in another case; 16,648 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/mixtral/eval" classname="cpu/transformers/mixtral" time="3.140"><system-out>size: small
margin: 4.37
first_step_ms: 88.7133
latency_ms: 72.0508
host_ms: 70.737
bound: host
host_peak_bytes: 765136896
card_ms: 2288.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mixtral/train" classname="cpu/transformers/mixtral" time="3.500"><system-out>size: small
margin: 1.28
first_step_ms: 171.6689
latency_ms: 59.902
host_ms: 59.8844
bound: host
host_peak_bytes: 795258880
card_ms: 2683.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mixtral/variations" classname="cpu/transformers/mixtral" time="87.616"><system-out>size: small
margin: 1.01
card_ms: 87503.7
notes: 2,233 variations of 119 calls were judged; 29 more are not valid on the CPU; 14,079 are beyond the budget
check steps: passed
check variations: passed (2,233 variations of 119 calls were judged; 29 more are not valid on the CPU; 14,079 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/phimoe/eval" classname="cpu/transformers/phimoe" time="3.516"><system-out>size: small
margin: 3.87
first_step_ms: 111.6983
latency_ms: 24.891
host_ms: 24.879
bound: host
host_peak_bytes: 766623744
card_ms: 2745.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phimoe/train" classname="cpu/transformers/phimoe" time="4.784"><system-out>size: small
margin: 1.08
first_step_ms: 142.9755
latency_ms: 47.2385
host_ms: 47.2193
bound: host
host_peak_bytes: 797712384
card_ms: 3232.2
views: model, operator
unchecked_ops: aten::exponential_
check steps: passed
check model: passed
check operator: passed (1 operator could not be judged alone)
check live: passed
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/phimoe/variations" classname="cpu/transformers/phimoe" time="18.070"><system-out>size: small
margin: 1.33
card_ms: 17819.8
notes: 2,478 variations of 143 calls were judged; 1,814 of them in another case; 29 more are not valid on the CPU; 15,399 are beyond the budget
check steps: passed
check variations: passed (2,478 variations of 143 calls were judged; 1,814 of them in another case; 29 more are not valid on the CPU; 15,399 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/switch_transformers/eval" classname="cpu/transformers/switch_transformers" time="2.528"><system-out>size: small
margin: 8.63
first_step_ms: 26.0978
latency_ms: 47.8059
host_ms: 47.7926
bound: host
host_peak_bytes: 764092416
card_ms: 1892.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/switch_transformers/train" classname="cpu/transformers/switch_transformers" time="8.200"><system-out>size: small
margin: 4.0
first_step_ms: 244.1457
latency_ms: 87.5124
host_ms: 87.4933
bound: host
host_peak_bytes: 791818240
card_ms: 7434.7
views: model, operator
notes: rounding noise hides 1 of 61 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 61 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/switch_transformers/variations" classname="cpu/transformers/switch_transformers" time="41.973"><system-out>size: small
margin: 1.71
card_ms: 41365.0
notes: 2,357 variations of 200 calls were judged; 1,165 of them in another case; 3 more are not valid on the CPU; 28,764 are beyond the budget
check steps: passed
check variations: passed (2,357 variations of 200 calls were judged; 1,165 of them in another case; 3 more are not valid on the CPU; 28,764 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/bamba/eval" classname="cpu/transformers/bamba" time="3.246"><system-out>size: small
margin: 2.2
first_step_ms: 96.185
latency_ms: 68.1817
host_ms: 68.1679
bound: host
host_peak_bytes: 774729728
card_ms: 2421.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bamba/train" classname="cpu/transformers/bamba" time="4.510"><system-out>size: small
margin: 1.05
first_step_ms: 195.3075
latency_ms: 78.8663
host_ms: 78.8454
bound: host
host_peak_bytes: 797347840
card_ms: 3686.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bamba/variations" classname="cpu/transformers/bamba" time="99.083"><system-out>size: small
margin: 1.02
card_ms: 98528.7
notes: 3,725 variations of 189 calls were judged; 871 of them in another case; 9 more are not valid on the CPU; 29,372 are beyond the budget
check steps: passed
check variations: passed (3,725 variations of 189 calls were judged; 871 of them in another case; 9 more are not valid on the CPU; 29,372 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/eval" classname="cpu/transformers/qwen3_next" time="13.423"><system-out>size: small
margin: 1.51
first_step_ms: 474.2244
latency_ms: 618.1048
host_ms: 618.0772
bound: host
host_peak_bytes: 871346176
card_ms: 9536.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/train" classname="cpu/transformers/qwen3_next" time="17.585"><system-out>size: small
margin: 1.09
first_step_ms: 932.5438
latency_ms: 727.3932
host_ms: 727.3493
bound: host
host_peak_bytes: 954372096
card_ms: 13085.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/variations" classname="cpu/transformers/qwen3_next" time="101.977"><system-out>size: small
margin: 2.0
card_ms: 101726.2
notes: 4,136 variations of 280 calls were judged; 756 of them in another case; 56 more are not valid on the CPU; 39,833 are beyond the budget
check steps: passed
check variations: passed (4,136 variations of 280 calls were judged; 756 of them in another case; 56 more are not valid on the CPU; 39,833 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torch/lstm/eval" classname="cpu/torch/lstm" time="1.040"><system-out>size: small
margin: 20.86
first_step_ms: 26.1705
latency_ms: 12.2085
host_ms: 8.1278
bound: device
host_peak_bytes: 755789824
card_ms: 605.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/lstm/train" classname="cpu/torch/lstm" time="2.317"><system-out>size: small
margin: 2.77
first_step_ms: 191.207
latency_ms: 29.7695
host_ms: 29.731
bound: host
host_peak_bytes: 777891840
card_ms: 1663.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/lstm/variations" classname="cpu/torch/lstm" time="75.195"><system-out>size: small
margin: 1.22
card_ms: 74871.1
notes: 636 variations of 6 calls were judged; 651 are beyond the budget
check steps: passed
check variations: passed (636 variations of 6 calls were judged; 651 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/dac/eval" classname="cpu/transformers/dac" time="3.817"><system-out>size: small
margin: 13.09
first_step_ms: 122.5129
latency_ms: 63.9246
host_ms: 63.9092
bound: host
host_peak_bytes: 778481664
card_ms: 2648.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dac/train" classname="cpu/transformers/dac" time="8.080"><system-out>size: small
margin: 1.01
first_step_ms: 389.1353
latency_ms: 335.9689
host_ms: 335.9283
bound: host
host_peak_bytes: 846753792
card_ms: 6373.4
views: model, operator
unchecked_ops: aten::randint.low
check steps: passed
check model: passed
check operator: passed (1 operator could not be judged alone)
check live: passed
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/dac/variations" classname="cpu/transformers/dac" time="154.235"><system-out>size: small
margin: 1.0
card_ms: 153468.3
notes: 1,590 variations of 119 calls were judged; 30 more are not valid on the CPU; 20,086 are beyond the budget
check steps: passed
check variations: passed (1,590 variations of 119 calls were judged; 30 more are not valid on the CPU; 20,086 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/mimi/eval" classname="cpu/transformers/mimi" time="4.452"><system-out>size: small
margin: 5.54
first_step_ms: 156.3531
latency_ms: 81.6404
host_ms: 81.6142
bound: host
host_peak_bytes: 779595776
card_ms: 3230.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mimi/train" classname="cpu/transformers/mimi" time="6.543"><system-out>size: small
margin: 1.89
first_step_ms: 333.8923
latency_ms: 162.0889
host_ms: 162.0634
bound: host
host_peak_bytes: 803368960
card_ms: 5067.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mimi/variations" classname="cpu/transformers/mimi" time="135.153"><system-out>size: small
margin: 1.11
card_ms: 134150.2
notes: 1,903 variations of 153 calls were judged; 1 of them in another case; 30 more are not valid on the CPU; 23,233 are beyond the budget
check steps: passed
check variations: passed (1,903 variations of 153 calls were judged; 1 of them in another case; 30 more are not valid on the CPU; 23,233 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/parakeet_encoder/eval" classname="cpu/transformers/parakeet_encoder" time="3.084"><system-out>size: small
margin: 7.98
first_step_ms: 119.7868
latency_ms: 108.7486
host_ms: 108.7265
bound: host
host_peak_bytes: 778207232
card_ms: 1901.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_encoder/train" classname="cpu/transformers/parakeet_encoder" time="7.272"><system-out>size: small
margin: 1.1
first_step_ms: 393.0502
latency_ms: 204.5467
host_ms: 204.5024
bound: host
host_peak_bytes: 815452160
card_ms: 6037.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_encoder/variations" classname="cpu/transformers/parakeet_encoder" time="87.001"><system-out>size: small
margin: 1.13
card_ms: 86377.1
notes: 1,406 variations of 68 calls were judged; 1 of them in another case; 28 more are not valid on the CPU; 10,624 are beyond the budget
check steps: passed
check variations: passed (1,406 variations of 68 calls were judged; 1 of them in another case; 28 more are not valid on the CPU; 10,624 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/sew-d/eval" classname="cpu/transformers/sew-d" time="2.840"><system-out>size: small
margin: 6.37
first_step_ms: 260.8531
latency_ms: 53.692
host_ms: 53.6783
bound: host
host_peak_bytes: 784130048
card_ms: 1693.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sew-d/train" classname="cpu/transformers/sew-d" time="7.407"><system-out>size: small
margin: 1.01
first_step_ms: 673.8117
latency_ms: 238.0562
host_ms: 238.016
bound: host
host_peak_bytes: 845438976
card_ms: 5712.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sew-d/variations" classname="cpu/transformers/sew-d" time="87.073"><system-out>size: small
margin: 1.22
card_ms: 86174.5
notes: 2,091 variations of 125 calls were judged; 28 of them in another case; 32 more are not valid on the CPU; 17,649 are beyond the budget
check steps: passed
check variations: passed (2,091 variations of 125 calls were judged; 28 of them in another case; 32 more are not valid on the CPU; 17,649 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/univnet/eval" classname="cpu/transformers/univnet" time="9.321"><system-out>size: small
margin: 13.41
first_step_ms: 505.7128
latency_ms: 291.9229
host_ms: 287.8544
bound: host
host_peak_bytes: 853876736
card_ms: 6503.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/univnet/train" classname="cpu/transformers/univnet" time="28.937"><system-out>size: small
margin: 1.78
first_step_ms: 1414.5555
latency_ms: 1360.9366
host_ms: 1360.9032
bound: host
host_peak_bytes: 1126273024
card_ms: 24454.0
views: model, operator
notes: rounding noise hides 88 of 90 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 88 of 90 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/univnet/variations" classname="cpu/transformers/univnet" time="155.542"><system-out>size: small
margin: 1.03
card_ms: 154220.0
notes: 1,139 variations of 52 calls were judged; 49 more are not valid on the CPU; 11,229 are beyond the budget
check steps: passed
check variations: passed (1,139 variations of 52 calls were judged; 49 more are not valid on the CPU; 11,229 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2/eval" classname="cpu/transformers/wav2vec2" time="1.341"><system-out>size: small
margin: 7.03
first_step_ms: 62.3369
latency_ms: 14.0911
host_ms: 14.0635
bound: host
host_peak_bytes: 764764160
card_ms: 790.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2/train" classname="cpu/transformers/wav2vec2" time="2.944"><system-out>size: small
margin: 1.02
first_step_ms: 174.47
latency_ms: 75.2085
host_ms: 75.1899
bound: host
host_peak_bytes: 792035328
card_ms: 2297.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2/variations" classname="cpu/transformers/wav2vec2" time="106.881"><system-out>size: small
margin: 1.12
card_ms: 106281.9
notes: 3,416 variations of 69 calls were judged; 241 of them in another case; 51 more are not valid on the CPU; 6,554 are beyond the budget
check steps: passed
check variations: passed (3,416 variations of 69 calls were judged; 241 of them in another case; 51 more are not valid on the CPU; 6,554 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/clip/eval" classname="cpu/transformers/clip" time="1.688"><system-out>size: small
margin: 4.01
first_step_ms: 60.3319
latency_ms: 29.219
host_ms: 29.2061
bound: host
host_peak_bytes: 768520192
card_ms: 1009.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clip/train" classname="cpu/transformers/clip" time="4.055"><system-out>size: small
margin: 1.02
first_step_ms: 220.1198
latency_ms: 80.4023
host_ms: 80.366
bound: host
host_peak_bytes: 807878656
card_ms: 3242.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clip/variations" classname="cpu/transformers/clip" time="67.834"><system-out>size: small
margin: 1.73
card_ms: 67317.7
notes: 1,201 variations of 52 calls were judged; 368 of them in another case; 7 more are not valid on the CPU; 7,336 are beyond the budget
check steps: passed
check variations: passed (1,201 variations of 52 calls were judged; 368 of them in another case; 7 more are not valid on the CPU; 7,336 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/eval" classname="cpu/transformers/qwen2_5_vl" time="3.862"><system-out>size: small
margin: 2.07
first_step_ms: 83.8644
latency_ms: 41.6434
host_ms: 41.6298
bound: host
host_peak_bytes: 777560064
card_ms: 2772.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/train" classname="cpu/transformers/qwen2_5_vl" time="6.336"><system-out>size: small
margin: 1.06
first_step_ms: 263.0245
latency_ms: 129.0236
host_ms: 128.9902
bound: host
host_peak_bytes: 824057856
card_ms: 5432.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/variations" classname="cpu/transformers/qwen2_5_vl" time="126.050"><system-out>size: small
margin: 1.97
card_ms: 124119.8
notes: 3,474 variations of 202 calls were judged; 43 of them in another case; 28 more are not valid on the CPU; 25,526 are beyond the budget
check steps: passed
check variations: passed (3,474 variations of 202 calls were judged; 43 of them in another case; 28 more are not valid on the CPU; 25,526 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/vilt/eval" classname="cpu/transformers/vilt" time="1.967"><system-out>size: small
margin: 4.88
first_step_ms: 62.2084
latency_ms: 22.9784
host_ms: 22.9585
bound: host
host_peak_bytes: 769196032
card_ms: 1232.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vilt/train" classname="cpu/transformers/vilt" time="3.256"><system-out>size: small
margin: 1.09
first_step_ms: 248.5563
latency_ms: 47.2372
host_ms: 47.217
bound: host
host_peak_bytes: 796037120
card_ms: 2600.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vilt/variations" classname="cpu/transformers/vilt" time="61.426"><system-out>size: small
margin: 2.95
card_ms: 60890.1
notes: 1,523 variations of 75 calls were judged; 183 of them in another case; 8 more are not valid on the CPU; 9,824 are beyond the budget
check steps: passed
check variations: passed (1,523 variations of 75 calls were judged; 183 of them in another case; 8 more are not valid on the CPU; 9,824 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torch/dlrm/eval" classname="cpu/torch/dlrm" time="0.920"><system-out>size: small
margin: 32.35
first_step_ms: 12.0348
latency_ms: 3.3735
host_ms: 3.3622
bound: host
host_peak_bytes: 741302272
card_ms: 572.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/dlrm/train" classname="cpu/torch/dlrm" time="1.173"><system-out>size: small
margin: 3.24
first_step_ms: 41.917
latency_ms: 7.7527
host_ms: 7.7377
bound: host
host_peak_bytes: 755654656
card_ms: 911.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/dlrm/variations" classname="cpu/torch/dlrm" time="107.711"><system-out>size: small
margin: 1.12
card_ms: 102455.8
notes: 1,629 variations of 18 calls were judged; 1 more are not valid on the CPU; 1,159 are beyond the budget
check steps: passed
check variations: passed (1,629 variations of 18 calls were judged; 1 more are not valid on the CPU; 1,159 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[size=wide]" classname="cpu/transformers/llama" time="132.792"><system-out>size: wide
margin: 3.89
first_step_ms: 5981.3385
latency_ms: 6061.8235
host_ms: 6061.7878
bound: host
host_peak_bytes: 2582675456
card_ms: 83739.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/train[size=wide]" classname="cpu/transformers/llama" time="898.511"><system-out>size: wide
margin: 1.55
first_step_ms: 45067.1444
latency_ms: 31173.3494
host_ms: 31173.3075
bound: host
host_peak_bytes: 9213571072
card_ms: 215408.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/generate[size=wide,new_tokens=8]" classname="cpu/transformers/llama" time="508.860"><system-out>size: wide
margin: 3.74
first_step_ms: 27947.1838
latency_ms: 9004.8291
host_ms: 9004.7824
first_token_ms: 5859.6276
tokens_per_second: 2.67
bound: host
host_peak_bytes: 2696617984
card_ms: 337678.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral/eval[size=wide]" classname="cpu/transformers/mistral" time="391.432"><system-out>size: wide
margin: 4.57
first_step_ms: 4868.8325
latency_ms: 4498.5946
host_ms: 4498.55
bound: host
host_peak_bytes: 2581659648
card_ms: 68025.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral/train[size=wide]" classname="cpu/transformers/mistral" time="357.295"><system-out>size: wide
margin: 2.31
first_step_ms: 30111.0228
latency_ms: 27056.8777
host_ms: 27056.8435
bound: host
host_peak_bytes: 9513762816
card_ms: 196727.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral/generate[size=wide,new_tokens=8]" classname="cpu/transformers/mistral" time="542.336"><system-out>size: wide
margin: 4.42
first_step_ms: 39080.017
latency_ms: 9703.9537
host_ms: 9703.8872
first_token_ms: 7328.7422
tokens_per_second: 2.47
bound: host
host_peak_bytes: 2765045760
card_ms: 371375.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/phi3/eval[size=wide]" classname="cpu/transformers/phi3" time="323.196"><system-out>size: wide
margin: 4.71
first_step_ms: 3640.6354
latency_ms: 3719.8482
host_ms: 3719.7829
bound: host
host_peak_bytes: 1902309376
card_ms: 54283.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phi3/train[size=wide]" classname="cpu/transformers/phi3" time="223.450"><system-out>size: wide
margin: 2.37
first_step_ms: 25795.9864
latency_ms: 24142.8325
host_ms: 24142.7952
bound: host
host_peak_bytes: 6495309824
card_ms: 169645.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phi3/generate[size=wide,new_tokens=8]" classname="cpu/transformers/phi3" time="248.939"><system-out>size: wide
margin: 4.57
first_step_ms: 14356.227
latency_ms: 3326.1762
host_ms: 3326.1222
first_token_ms: 1802.3525
tokens_per_second: 7.22
bound: host
host_peak_bytes: 1977044992
card_ms: 156362.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2/eval[size=wide]" classname="cpu/transformers/qwen2" time="139.761"><system-out>size: wide
margin: 5.56
first_step_ms: 6700.7536
latency_ms: 5155.5318
host_ms: 5155.4648
bound: host
host_peak_bytes: 1931907072
card_ms: 83037.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2/train[size=wide]" classname="cpu/transformers/qwen2" time="294.032"><system-out>size: wide
margin: 3.47
first_step_ms: 22460.9509
latency_ms: 37390.5983
host_ms: 37390.4678
bound: host
host_peak_bytes: 7190806528
card_ms: 235966.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2/generate[size=wide,new_tokens=8]" classname="cpu/transformers/qwen2" time="261.215"><system-out>size: wide
margin: 5.19
first_step_ms: 11502.2437
latency_ms: 2451.9643
host_ms: 2451.9157
first_token_ms: 1222.5718
tokens_per_second: 9.79
bound: host
host_peak_bytes: 1831763968
card_ms: 163892.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/eval[size=wide]" classname="cpu/transformers/qwen3" time="213.384"><system-out>size: wide
margin: 3.27
first_step_ms: 8415.1233
latency_ms: 11895.3631
host_ms: 11895.3237
bound: host
host_peak_bytes: 2810978304
card_ms: 130278.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/train[size=wide]" classname="cpu/transformers/qwen3" time="464.355"><system-out>size: wide
margin: 2.52
first_step_ms: 40443.3951
latency_ms: 54341.3538
host_ms: 54341.3091
bound: host
host_peak_bytes: 11872403456
card_ms: 304279.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/generate[size=wide,new_tokens=8]" classname="cpu/transformers/qwen3" time="440.964"><system-out>size: wide
margin: 3.21
first_step_ms: 23166.3895
latency_ms: 5603.9203
host_ms: 5603.874
first_token_ms: 2028.0641
tokens_per_second: 4.28
bound: host
host_peak_bytes: 2704097280
card_ms: 295713.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3_text/eval[size=wide]" classname="cpu/transformers/gemma3_text" time="599.328"><system-out>size: wide
margin: 2.77
first_step_ms: 11511.8859
latency_ms: 10482.9058
host_ms: 10482.8245
bound: host
host_peak_bytes: 2441383936
card_ms: 126116.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3_text/train[size=wide]" classname="cpu/transformers/gemma3_text" time="408.141"><system-out>size: wide
margin: 1.48
first_step_ms: 41653.4644
latency_ms: 38479.3583
host_ms: 38479.31
bound: host
host_peak_bytes: 9245159424
card_ms: 256897.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3_text/generate[size=wide,new_tokens=8]" classname="cpu/transformers/gemma3_text" time="414.751"><system-out>size: wide
margin: 2.69
first_step_ms: 17472.5151
latency_ms: 5734.4415
host_ms: 5734.3872
first_token_ms: 2068.4034
tokens_per_second: 4.19
bound: host
host_peak_bytes: 2120458240
card_ms: 290651.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/mixtral/eval[size=wide]" classname="cpu/transformers/mixtral" time="418.732"><system-out>size: wide
margin: 4.55
first_step_ms: 8889.7367
latency_ms: 10048.671
host_ms: 10048.6011
bound: host
host_peak_bytes: 4109746176
card_ms: 142459.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mixtral/train[size=wide]" classname="cpu/transformers/mixtral" time="581.252"><system-out>size: wide
margin: 3.01
first_step_ms: 52426.023
latency_ms: 55444.7661
host_ms: 55444.7223
bound: host
host_peak_bytes: 16885383168
card_ms: 357545.6
views: model, operator
check steps: passed
check operator: passed (the model check did not run, so only operators were judged, because a reference for 833 million parameters needs about 27 GiB of host memory, and 22 GiB is free)
only operators were judged</system-out></testcase>
<testcase name="cpu/transformers/mixtral/generate[size=wide,new_tokens=8]" classname="cpu/transformers/mixtral" time="541.932"><system-out>size: wide
margin: 4.43
first_step_ms: 32394.7991
latency_ms: 9423.8185
host_ms: 9423.7514
first_token_ms: 7516.8765
tokens_per_second: 2.55
bound: host
host_peak_bytes: 4172529664
card_ms: 351665.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_moe/eval[size=wide]" classname="cpu/transformers/qwen3_moe" time="543.644"><system-out>size: wide
margin: 3.59
first_step_ms: 6444.3328
latency_ms: 5423.1679
host_ms: 5423.125
bound: host
host_peak_bytes: 4034306048
card_ms: 108839.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_moe/train[size=wide]" classname="cpu/transformers/qwen3_moe" time="493.010"><system-out>size: wide
margin: 2.84
first_step_ms: 51715.2287
latency_ms: 42828.3428
host_ms: 42828.3086
bound: host
host_peak_bytes: 16064528384
card_ms: 306765.8
views: model, operator
check steps: passed
check operator: passed (the model check did not run, so only operators were judged, because a reference for 792 million parameters needs about 26 GiB of host memory, and 22 GiB is free)
only operators were judged</system-out></testcase>
<testcase name="cpu/transformers/qwen3_moe/generate[size=wide,new_tokens=8]" classname="cpu/transformers/qwen3_moe" time="888.764"><system-out>size: wide
margin: 3.44
first_step_ms: 15276.1881
latency_ms: 3045.3424
host_ms: 3045.2939
first_token_ms: 1109.0387
tokens_per_second: 7.88
bound: host
host_peak_bytes: 3915350016
card_ms: 222099.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v2/eval[size=wide]" classname="cpu/transformers/deepseek_v2" time="479.044"><system-out>size: wide
margin: 6.38
first_step_ms: 7059.6048
latency_ms: 6374.9064
host_ms: 6374.8718
bound: host
host_peak_bytes: 3528757248
card_ms: 106847.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v2/train[size=wide]" classname="cpu/transformers/deepseek_v2" time="496.216"><system-out>size: wide
margin: 1.19
first_step_ms: 41828.6607
latency_ms: 33530.3236
host_ms: 33530.2872
bound: host
host_peak_bytes: 13407232000
card_ms: 269911.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v2/generate[size=wide,new_tokens=8]" classname="cpu/transformers/deepseek_v2" time="761.215"><system-out>size: wide
margin: 6.18
first_step_ms: 21395.3178
latency_ms: 4144.3712
host_ms: 4144.3022
first_token_ms: 2087.3274
tokens_per_second: 5.79
bound: host
host_peak_bytes: 3443134464
card_ms: 255180.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_oss/eval[size=wide]" classname="cpu/transformers/gpt_oss" time="610.597"><system-out>size: wide
margin: 6.86
first_step_ms: 9427.6713
latency_ms: 11283.4823
host_ms: 11283.4262
bound: host
host_peak_bytes: 6624858112
card_ms: 183504.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_oss/train[size=wide]" classname="cpu/transformers/gpt_oss" time="3.265"><skipped message="judging 1,411 million parameters needs about 35 GiB of host memory, and 23 GiB is free" type="too-large">judging 1,411 million parameters needs about 35 GiB of host memory, and 23 GiB is free
category: too-large
phase: reference
log: runs/cpu-rest/logs/cpu-transformers-gpt_oss-train-size=wide-a9de47.log</skipped><system-out>size: wide
check steps: not-run
check model: not-run
check operator: not-run
check live: not-run</system-out></testcase>
<testcase name="cpu/transformers/gpt_oss/generate[size=wide,new_tokens=8]" classname="cpu/transformers/gpt_oss" time="1040.022"><system-out>size: wide
margin: 6.47
first_step_ms: 31552.5182
latency_ms: 6180.6591
host_ms: 6180.5991
first_token_ms: 3354.8614
tokens_per_second: 3.88
bound: host
host_peak_bytes: 6421475328
card_ms: 413883.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoehybrid/eval[size=wide]" classname="cpu/transformers/granitemoehybrid" time="348.255"><system-out>size: wide
margin: 1.15
first_step_ms: 3625.3668
latency_ms: 5442.1054
host_ms: 5442.0715
bound: host
host_peak_bytes: 2989535232
card_ms: 87295.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoehybrid/train[size=wide]" classname="cpu/transformers/granitemoehybrid" time="253.156"><system-out>size: wide
margin: 1.03
first_step_ms: 19556.4203
latency_ms: 24602.0374
host_ms: 24601.998
bound: host
host_peak_bytes: 10355322880
card_ms: 207676.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoehybrid/generate[size=wide,new_tokens=8]" classname="cpu/transformers/granitemoehybrid" time="401.770"><system-out>size: wide
margin: 1.02
first_step_ms: 25575.8357
latency_ms: 4254.2156
host_ms: 4254.1477
first_token_ms: 2985.7091
tokens_per_second: 5.64
bound: host
host_peak_bytes: 3126104064
card_ms: 390646.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/eval[size=wide]" classname="cpu/transformers/qwen3_next" time="163.560"><system-out>size: wide
margin: 2.0
first_step_ms: 10724.7689
latency_ms: 11188.7631
host_ms: 11188.7176
bound: host
host_peak_bytes: 4511469568
card_ms: 106190.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/train[size=wide]" classname="cpu/transformers/qwen3_next" time="492.952"><system-out>size: wide
margin: 1.17
first_step_ms: 47687.4266
latency_ms: 47244.6688
host_ms: 47244.6359
bound: host
host_peak_bytes: 18221170688
card_ms: 330045.1
views: model, operator
check steps: passed
check operator: passed (the model check did not run, so only operators were judged, because a reference for 891 million parameters needs about 29 GiB of host memory, and 23 GiB is free)
only operators were judged</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/generate[size=wide,new_tokens=8]" classname="cpu/transformers/qwen3_next" time="472.259"><system-out>size: wide
margin: 1.0
first_step_ms: 22435.6078
latency_ms: 5168.8921
host_ms: 5168.8095
first_token_ms: 2580.0174
tokens_per_second: 4.64
bound: host
host_peak_bytes: 4567756800
card_ms: 311516.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm2/eval[size=wide]" classname="cpu/transformers/lfm2" time="72.899"><system-out>size: wide
margin: 5.51
first_step_ms: 8462.0295
latency_ms: 5886.7981
host_ms: 5886.7451
bound: host
host_peak_bytes: 1717641216
card_ms: 72702.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm2/train[size=wide]" classname="cpu/transformers/lfm2" time="186.072"><system-out>size: wide
margin: 3.92
first_step_ms: 33496.362
latency_ms: 19002.1093
host_ms: 19002.0686
bound: host
host_peak_bytes: 6110613504
card_ms: 185806.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm2/generate[size=wide,new_tokens=8]" classname="cpu/transformers/lfm2" time="309.371"><system-out>size: wide
margin: 5.47
first_step_ms: 17165.3947
latency_ms: 4372.4778
host_ms: 4372.4214
first_token_ms: 2431.4897
tokens_per_second: 5.49
bound: host
host_peak_bytes: 1750970368
card_ms: 196341.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/llava/eval[size=wide]" classname="cpu/transformers/llava" time="194.530"><system-out>size: wide
margin: 4.98
first_step_ms: 27977.7691
latency_ms: 28724.5353
host_ms: 28724.5012
bound: host
host_peak_bytes: 3265126400
card_ms: 190307.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava/train[size=wide]" classname="cpu/transformers/llava" time="790.125"><system-out>size: wide
margin: 1.04
first_step_ms: 82024.156
latency_ms: 91845.1863
host_ms: 91845.1595
bound: host
host_peak_bytes: 10363781120
card_ms: 592749.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava/generate[size=wide,new_tokens=8]" classname="cpu/transformers/llava" time="1157.043"><system-out>size: wide
margin: 6.63
first_step_ms: 73352.1995
latency_ms: 16487.4743
host_ms: 16487.4235
first_token_ms: 19670.6967
tokens_per_second: 1.46
bound: host
host_peak_bytes: 3259875328
card_ms: 556690.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/eval[size=wide]" classname="cpu/transformers/qwen2_5_vl" time="180.252"><system-out>size: wide
margin: 4.46
first_step_ms: 13616.2005
latency_ms: 14661.3037
host_ms: 14661.2597
bound: host
host_peak_bytes: 2936229888
card_ms: 120054.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/train[size=wide]" classname="cpu/transformers/qwen2_5_vl" time="1154.308"><system-out>size: wide
margin: 1.08
first_step_ms: 71790.5094
latency_ms: 83575.0808
host_ms: 83575.0075
bound: host
host_peak_bytes: 11503751168
card_ms: 564820.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/generate[size=wide,new_tokens=8]" classname="cpu/transformers/qwen2_5_vl" time="423.247"><system-out>size: wide
margin: 5.25
first_step_ms: 22371.4953
latency_ms: 9026.4597
host_ms: 9026.392
first_token_ms: 3408.6839
tokens_per_second: 2.66
bound: host
host_peak_bytes: 2789232640
card_ms: 256189.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
</testsuite>
</testsuites>
