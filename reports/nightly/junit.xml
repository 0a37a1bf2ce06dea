<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="225" failures="0" errors="0" time="10523.797">
<testsuite name="cpu" tests="225" failures="0" errors="0" time="10523.797" skipped="1" timestamp="2026-12-31T05:56:15">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.44.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="instruction set" value="AVX512"/><property name="device" value="cpu"/><property name="device name" value="AMD EPYC"/><property name="simulated" value="false"/></properties>
<testcase name="cpu/torchvision/resnet18/eval" classname="cpu/torchvision/resnet18" time="6.520"><system-out>size: small
margin: 13.19
first_step_ms: 53.6634
latency_ms: 100.2527
host_ms: 100.2234
bound: host
host_peak_bytes: 830926848
card_ms: 1943.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/train" classname="cpu/torchvision/resnet18" time="7.405"><system-out>size: small
margin: 1.44
first_step_ms: 446.9139
latency_ms: 204.1654
host_ms: 204.1252
bound: host
host_peak_bytes: 1012199424
card_ms: 6672.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/variations" classname="cpu/torchvision/resnet18" time="63.170"><system-out>size: small
margin: 1.13
card_ms: 62664.6
notes: 774 variations of 36 calls were judged; 36 more are not valid on the CPU; 8,565 are beyond the budget
check steps: passed
check variations: passed (774 variations of 36 calls were judged; 36 more are not valid on the CPU; 8,565 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval" classname="cpu/torchvision/mobilenet_v2" time="1.271"><system-out>size: small
margin: 5.86
first_step_ms: 71.4855
latency_ms: 24.0611
host_ms: 24.0483
bound: host
host_peak_bytes: 628109312
card_ms: 1094.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/train" classname="cpu/torchvision/mobilenet_v2" time="2.116"><system-out>size: small
margin: 1.0
first_step_ms: 135.601
latency_ms: 51.4629
host_ms: 51.4305
bound: host
host_peak_bytes: 704380928
card_ms: 1744.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/variations" classname="cpu/torchvision/mobilenet_v2" time="72.601"><system-out>size: small
margin: 1.1
card_ms: 72311.5
notes: 748 variations of 90 calls were judged; 25 of them in another case; 27 more are not valid on the CPU; 22,683 are beyond the budget
check steps: passed
check variations: passed (748 variations of 90 calls were judged; 25 of them in another case; 27 more are not valid on the CPU; 22,683 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval" classname="cpu/torchvision/squeezenet1_1" time="0.654"><system-out>size: small
margin: 16.32
first_step_ms: 48.5943
latency_ms: 8.683
host_ms: 8.6702
bound: host
host_peak_bytes: 489238528
card_ms: 505.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/train" classname="cpu/torchvision/squeezenet1_1" time="1.733"><system-out>size: small
margin: 1.26
first_step_ms: 84.0123
latency_ms: 121.7682
host_ms: 121.7378
bound: host
host_peak_bytes: 527253504
card_ms: 1251.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/variations" classname="cpu/torchvision/squeezenet1_1" time="66.231"><system-out>size: small
margin: 1.12
card_ms: 64568.5
notes: 961 variations of 38 calls were judged; 43 of them in another case; 36 more are not valid on the CPU; 9,336 are beyond the budget
check steps: passed
check variations: passed (961 variations of 38 calls were judged; 43 of them in another case; 36 more are not valid on the CPU; 9,336 are beyond the budget)</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval" classname="cpu/timm/vit_tiny_patch16_224" time="0.596"><system-out>size: small
margin: 6.72
first_step_ms: 29.3539
latency_ms: 5.4628
host_ms: 5.4377
bound: host
host_peak_bytes: 521015296
card_ms: 418.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/train" classname="cpu/timm/vit_tiny_patch16_224" time="1.238"><system-out>size: small
margin: 2.95
first_step_ms: 92.021
latency_ms: 45.2845
host_ms: 45.2617
bound: host
host_peak_bytes: 548188160
card_ms: 979.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/variations" classname="cpu/timm/vit_tiny_patch16_224" time="59.231"><system-out>size: small
margin: 1.18
card_ms: 59013.2
notes: 820 variations of 14 calls were judged; 80 of them in another case; 14 more are not valid on the CPU; 2,154 are beyond the budget
check steps: passed
check variations: passed (820 variations of 14 calls were judged; 80 of them in another case; 14 more are not valid on the CPU; 2,154 are beyond the budget)</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval" classname="cpu/timm/convnext_atto" time="0.984"><system-out>size: small
margin: 9.78
first_step_ms: 49.8154
latency_ms: 20.9006
host_ms: 20.8847
bound: host
host_peak_bytes: 527671296
card_ms: 733.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/train" classname="cpu/timm/convnext_atto" time="1.837"><system-out>size: small
margin: 1.61
first_step_ms: 93.2888
latency_ms: 109.2267
host_ms: 109.1888
bound: host
host_peak_bytes: 592166912
card_ms: 1352.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/variations" classname="cpu/timm/convnext_atto" time="53.884"><system-out>size: small
margin: 1.01
card_ms: 50694.0
notes: 839 variations of 38 calls were judged; 46 of them in another case; 40 more are not valid on the CPU; 9,280 are beyond the budget
check steps: passed
check variations: passed (839 variations of 38 calls were judged; 46 of them in another case; 40 more are not valid on the CPU; 9,280 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/bert/eval" classname="cpu/transformers/bert" time="0.900"><system-out>size: small
margin: 6.49
first_step_ms: 54.1312
latency_ms: 7.4188
host_ms: 7.3632
bound: host
host_peak_bytes: 551567360
card_ms: 574.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/train" classname="cpu/transformers/bert" time="1.145"><system-out>size: small
margin: 1.34
first_step_ms: 44.2075
latency_ms: 21.3559
host_ms: 21.334
bound: host
host_peak_bytes: 572514304
card_ms: 893.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/variations" classname="cpu/transformers/bert" time="50.871"><system-out>size: small
margin: 1.03
card_ms: 50663.0
notes: 2,316 variations of 26 calls were judged; 1,849 are beyond the budget
check steps: passed
check variations: passed (2,316 variations of 26 calls were judged; 1,849 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval" classname="cpu/transformers/gpt2" time="0.836"><system-out>size: small
margin: 8.34
first_step_ms: 24.1808
latency_ms: 13.4612
host_ms: 13.4497
bound: host
host_peak_bytes: 551067648
card_ms: 471.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/train" classname="cpu/transformers/gpt2" time="1.488"><system-out>size: small
margin: 3.19
first_step_ms: 49.8353
latency_ms: 23.6828
host_ms: 23.6632
bound: host
host_peak_bytes: 574099456
card_ms: 1293.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/variations" classname="cpu/transformers/gpt2" time="49.510"><system-out>size: small
margin: 1.18
card_ms: 49292.1
notes: 2,671 variations of 62 calls were judged; 411 of them in another case; 7,150 are beyond the budget
check steps: passed
check variations: passed (2,671 variations of 62 calls were judged; 411 of them in another case; 7,150 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/llama/eval" classname="cpu/transformers/llama" time="1.073"><system-out>size: small
margin: 4.24
first_step_ms: 23.0965
latency_ms: 14.5998
host_ms: 14.5859
bound: host
host_peak_bytes: 552017920
card_ms: 674.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/train" classname="cpu/transformers/llama" time="1.157"><system-out>size: small
margin: 1.18
first_step_ms: 53.5235
latency_ms: 22.0635
host_ms: 22.0439
bound: host
host_peak_bytes: 569372672
card_ms: 958.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/variations" classname="cpu/transformers/llama" time="32.856"><system-out>size: small
margin: 1.47
card_ms: 32612.4
notes: 1,992 variations of 78 calls were judged; 573 of them in another case; 10,136 are beyond the budget
check steps: passed
check variations: passed (1,992 variations of 78 calls were judged; 573 of them in another case; 10,136 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/t5/eval" classname="cpu/transformers/t5" time="1.297"><system-out>size: small
margin: 9.14
first_step_ms: 23.6329
latency_ms: 23.3049
host_ms: 23.2924
bound: host
host_peak_bytes: 553631744
card_ms: 1000.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/train" classname="cpu/transformers/t5" time="1.964"><system-out>size: small
margin: 1.57
first_step_ms: 77.9324
latency_ms: 39.4765
host_ms: 39.3335
bound: host
host_peak_bytes: 576155648
card_ms: 1610.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/variations" classname="cpu/transformers/t5" time="45.166"><system-out>size: small
margin: 1.29
card_ms: 44838.7
notes: 2,572 variations of 191 calls were judged; 690 of them in another case; 21,969 are beyond the budget
check steps: passed
check variations: passed (2,572 variations of 191 calls were judged; 690 of them in another case; 21,969 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval" classname="cpu/transformers/whisper" time="1.115"><system-out>size: small
margin: 9.35
first_step_ms: 65.7372
latency_ms: 19.0342
host_ms: 19.0104
bound: host
host_peak_bytes: 567836672
card_ms: 941.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/train" classname="cpu/transformers/whisper" time="1.131"><system-out>size: small
margin: 1.01
first_step_ms: 58.7728
latency_ms: 21.7915
host_ms: 21.7767
bound: host
host_peak_bytes: 593727488
card_ms: 968.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/variations" classname="cpu/transformers/whisper" time="45.740"><system-out>size: small
margin: 1.04
card_ms: 45654.2
notes: 1,962 variations of 91 calls were judged; 612 of them in another case; 6 more are not valid on the CPU; 12,651 are beyond the budget
check steps: passed
check variations: passed (1,962 variations of 91 calls were judged; 612 of them in another case; 6 more are not valid on the CPU; 12,651 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/resnet50/eval" classname="cpu/torchvision/resnet50" time="2.216"><system-out>size: small
margin: 7.21
first_step_ms: 183.9422
latency_ms: 81.0209
host_ms: 80.9971
bound: host
host_peak_bytes: 643354624
card_ms: 1847.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet50/train" classname="cpu/torchvision/resnet50" time="9.394"><system-out>size: small
margin: 1.97
first_step_ms: 428.0754
latency_ms: 300.9563
host_ms: 300.8969
bound: host
host_peak_bytes: 883253248
card_ms: 5911.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet50/variations" classname="cpu/torchvision/resnet50" time="28.063"><system-out>size: small
margin: 1.02
card_ms: 25476.5
notes: 643 variations of 69 calls were judged; 314 of them in another case; 24 more are not valid on the CPU; 17,305 are beyond the budget
check steps: passed
check variations: passed (643 variations of 69 calls were judged; 314 of them in another case; 24 more are not valid on the CPU; 17,305 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/densenet121/eval" classname="cpu/torchvision/densenet121" time="2.576"><system-out>size: small
margin: 5.48
first_step_ms: 101.0066
latency_ms: 59.2815
host_ms: 59.2633
bound: host
host_peak_bytes: 599318528
card_ms: 2283.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet121/train" classname="cpu/torchvision/densenet121" time="10.024"><system-out>size: small
margin: 1.6
first_step_ms: 304.6478
latency_ms: 242.9973
host_ms: 242.943
bound: host
host_peak_bytes: 750972928
card_ms: 6222.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet121/variations" classname="cpu/torchvision/densenet121" time="160.472"><system-out>size: small
margin: 5.2
card_ms: 156977.8
notes: 3,382 variations of 332 calls were judged; 115 of them in another case; 4 more are not valid on the CPU; 110,490 are beyond the budget
check steps: passed
check variations: passed (3,382 variations of 332 calls were judged; 115 of them in another case; 4 more are not valid on the CPU; 110,490 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b0/eval" classname="cpu/torchvision/efficientnet_b0" time="1.790"><system-out>size: small
margin: 5.95
first_step_ms: 39.163
latency_ms: 28.5453
host_ms: 28.5248
bound: host
host_peak_bytes: 576745472
card_ms: 1480.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b0/train" classname="cpu/torchvision/efficientnet_b0" time="6.204"><system-out>size: small
margin: 1.01
first_step_ms: 262.5325
latency_ms: 139.2614
host_ms: 139.225
bound: host
host_peak_bytes: 668512256
card_ms: 3927.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b0/variations" classname="cpu/torchvision/efficientnet_b0" time="35.039"><system-out>size: small
margin: 2.38
card_ms: 33228.9
notes: 901 variations of 151 calls were judged; 374 of them in another case; 40 more are not valid on the CPU; 33,887 are beyond the budget
check steps: passed
check variations: passed (901 variations of 151 calls were judged; 374 of them in another case; 40 more are not valid on the CPU; 33,887 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_small/eval" classname="cpu/torchvision/mobilenet_v3_small" time="0.628"><system-out>size: small
margin: 7.07
first_step_ms: 14.2648
latency_ms: 5.6682
host_ms: 5.6584
bound: host
host_peak_bytes: 563855360
card_ms: 489.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_small/train" classname="cpu/torchvision/mobilenet_v3_small" time="2.136"><system-out>size: small
margin: 1.0
first_step_ms: 73.1716
latency_ms: 52.0081
host_ms: 51.9567
bound: host
host_peak_bytes: 627867648
card_ms: 1261.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_small/variations" classname="cpu/torchvision/mobilenet_v3_small" time="57.443"><system-out>size: small
margin: 1.06
card_ms: 56731.4
notes: 1,068 variations of 126 calls were judged; 29 of them in another case; 46 more are not valid on the CPU; 28,214 are beyond the budget
check steps: passed
check variations: passed (1,068 variations of 126 calls were judged; 29 of them in another case; 46 more are not valid on the CPU; 28,214 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x0_5/eval" classname="cpu/torchvision/shufflenet_v2_x0_5" time="1.008"><system-out>size: small
margin: 10.73
first_step_ms: 21.5636
latency_ms: 8.9727
host_ms: 8.9506
bound: host
host_peak_bytes: 558809088
card_ms: 721.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x0_5/train" classname="cpu/torchvision/shufflenet_v2_x0_5" time="1.178"><system-out>size: small
margin: 1.11
first_step_ms: 49.4563
latency_ms: 33.001
host_ms: 32.958
bound: host
host_peak_bytes: 598257664
card_ms: 909.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x0_5/variations" classname="cpu/torchvision/shufflenet_v2_x0_5" time="43.156"><system-out>size: small
margin: 1.34
card_ms: 42993.9
notes: 711 variations of 56 calls were judged; 48 of them in another case; 28 more are not valid on the CPU; 13,857 are beyond the budget
check steps: passed
check variations: passed (711 variations of 56 calls were judged; 48 of them in another case; 28 more are not valid on the CPU; 13,857 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_t/eval" classname="cpu/torchvision/swin_v2_t" time="3.852"><system-out>size: small
margin: 3.46
first_step_ms: 207.676
latency_ms: 77.6412
host_ms: 77.6261
bound: host
host_peak_bytes: 635895808
card_ms: 3667.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_t/train" classname="cpu/torchvision/swin_v2_t" time="9.276"><system-out>size: small
margin: 1.0
first_step_ms: 429.3155
latency_ms: 359.9866
host_ms: 359.9284
bound: host
host_peak_bytes: 908812288
card_ms: 7936.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_t/variations" classname="cpu/torchvision/swin_v2_t" time="45.271"><system-out>size: small
margin: 1.08
card_ms: 44657.9
notes: 1,763 variations of 169 calls were judged; 36 of them in another case; 7 more are not valid on the CPU; 31,086 are beyond the budget
check steps: passed
check variations: passed (1,763 variations of 169 calls were judged; 36 of them in another case; 7 more are not valid on the CPU; 31,086 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_16/eval" classname="cpu/torchvision/vit_b_16" time="1.882"><system-out>size: small
margin: 5.58
first_step_ms: 25.4244
latency_ms: 15.6777
host_ms: 15.6573
bound: host
host_peak_bytes: 579764224
card_ms: 1712.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_16/train" classname="cpu/torchvision/vit_b_16" time="2.500"><system-out>size: small
margin: 2.81
first_step_ms: 194.9618
latency_ms: 62.94
host_ms: 62.9186
bound: host
host_peak_bytes: 685408256
card_ms: 1564.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_16/variations" classname="cpu/torchvision/vit_b_16" time="70.359"><system-out>size: small
margin: 1.08
card_ms: 69476.5
notes: 598 variations of 18 calls were judged; 36 of them in another case; 13 more are not valid on the CPU; 3,077 are beyond the budget
check steps: passed
check variations: passed (598 variations of 18 calls were judged; 36 of them in another case; 13 more are not valid on the CPU; 3,077 are beyond the budget)</system-out></testcase>
<testcase name="cpu/timm/csatv2/eval" classname="cpu/timm/csatv2" time="1.300"><system-out>size: small
margin: 6.13
first_step_ms: 36.7199
latency_ms: 19.9973
host_ms: 19.9827
bound: host
host_peak_bytes: 587718656
card_ms: 1078.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/csatv2/train" classname="cpu/timm/csatv2" time="5.508"><system-out>size: small
margin: 1.39
first_step_ms: 176.8089
latency_ms: 101.8932
host_ms: 101.8607
bound: host
host_peak_bytes: 698269696
card_ms: 2915.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/csatv2/variations" classname="cpu/timm/csatv2" time="61.976"><system-out>size: small
margin: 1.12
card_ms: 59450.1
notes: 2,451 variations of 133 calls were judged; 24 of them in another case; 77 more are not valid on the CPU; 26,473 are beyond the budget
check steps: passed
check variations: passed (2,451 variations of 133 calls were judged; 24 of them in another case; 77 more are not valid on the CPU; 26,473 are beyond the budget)</system-out></testcase>
<testcase name="cpu/timm/naflexvit_base_patch16_siglip/eval" classname="cpu/timm/naflexvit_base_patch16_siglip" time="1.603"><system-out>size: small
margin: 8.95
first_step_ms: 30.7893
latency_ms: 25.7757
host_ms: 25.7521
bound: host
host_peak_bytes: 585154560
card_ms: 1304.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/naflexvit_base_patch16_siglip/train" classname="cpu/timm/naflexvit_base_patch16_siglip" time="4.320"><system-out>size: small
margin: 1.67
first_step_ms: 208.6387
latency_ms: 111.339
host_ms: 111.3025
bound: host
host_peak_bytes: 747540480
card_ms: 2289.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/naflexvit_base_patch16_siglip/variations" classname="cpu/timm/naflexvit_base_patch16_siglip" time="55.683"><system-out>size: small
margin: 1.0
card_ms: 53741.3
notes: 1,204 variations of 23 calls were judged; 118 of them in another case; 1 more are not valid on the CPU; 3,278 are beyond the budget
check steps: passed
check variations: passed (1,204 variations of 23 calls were judged; 118 of them in another case; 1 more are not valid on the CPU; 3,278 are beyond the budget)</system-out></testcase>
<testcase name="cpu/timm/resnetblur18/eval" classname="cpu/timm/resnetblur18" time="1.030"><system-out>size: small
margin: 13.73
first_step_ms: 101.7091
latency_ms: 46.0675
host_ms: 46.0546
bound: host
host_peak_bytes: 616554496
card_ms: 884.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resnetblur18/train" classname="cpu/timm/resnetblur18" time="4.717"><system-out>size: small
margin: 1.02
first_step_ms: 249.4881
latency_ms: 137.8167
host_ms: 137.7903
bound: host
host_peak_bytes: 788692992
card_ms: 3197.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resnetblur18/variations" classname="cpu/timm/resnetblur18" time="20.364"><system-out>size: small
margin: 1.7
card_ms: 19399.5
notes: 667 variations of 53 calls were judged; 504 of them in another case; 33 more are not valid on the CPU; 13,143 are beyond the budget
check steps: passed
check variations: passed (667 variations of 53 calls were judged; 504 of them in another case; 33 more are not valid on the CPU; 13,143 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/idefics3_vision/eval" classname="cpu/transformers/idefics3_vision" time="0.658"><system-out>size: small
margin: 3.35
first_step_ms: 31.7202
latency_ms: 8.2733
host_ms: 8.263
bound: host
host_peak_bytes: 562724864
card_ms: 392.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/idefics3_vision/train" classname="cpu/transformers/idefics3_vision" time="1.223"><system-out>size: small
margin: 1.3
first_step_ms: 91.0286
latency_ms: 24.7896
host_ms: 24.7568
bound: host
host_peak_bytes: 591659008
card_ms: 892.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/idefics3_vision/variations" classname="cpu/transformers/idefics3_vision" time="38.415"><system-out>size: small
margin: 1.36
card_ms: 37957.3
notes: 2,068 variations of 26 calls were judged; 11 more are not valid on the CPU; 2,107 are beyond the budget
check steps: passed
check variations: passed (2,068 variations of 26 calls were judged; 11 more are not valid on the CPU; 2,107 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/sam_vision_model/eval" classname="cpu/transformers/sam_vision_model" time="0.678"><system-out>size: small
margin: 3.98
first_step_ms: 21.5169
latency_ms: 12.1572
host_ms: 12.1473
bound: host
host_peak_bytes: 566923264
card_ms: 508.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam_vision_model/train" classname="cpu/transformers/sam_vision_model" time="1.944"><system-out>size: small
margin: 4.15
first_step_ms: 100.3876
latency_ms: 58.9321
host_ms: 58.9094
bound: host
host_peak_bytes: 601440256
card_ms: 1474.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam_vision_model/variations" classname="cpu/transformers/sam_vision_model" time="51.008"><system-out>size: small
margin: 1.02
card_ms: 50573.5
notes: 901 variations of 50 calls were judged; 43 more are not valid on the CPU; 10,394 are beyond the budget
check steps: passed
check variations: passed (901 variations of 50 calls were judged; 43 more are not valid on the CPU; 10,394 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/eval" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="7.696"><system-out>size: small
margin: 1.02
first_step_ms: 372.3918
latency_ms: 284.7257
host_ms: 284.6921
bound: host
host_peak_bytes: 752267264
card_ms: 7583.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/train" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="27.843"><system-out>size: small
margin: 1.27
first_step_ms: 2511.5897
latency_ms: 1168.1704
host_ms: 1168.1111
bound: host
host_peak_bytes: 1309573120
card_ms: 20663.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/variations" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="121.886"><system-out>size: small
margin: 1.09
card_ms: 116611.6
notes: 4,298 variations of 638 calls were judged; 7 of them in another case; 50 more are not valid on the CPU; 82,814 are beyond the budget
check steps: passed
check variations: passed (4,298 variations of 638 calls were judged; 7 of them in another case; 50 more are not valid on the CPU; 82,814 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/dab-detr/eval" classname="cpu/transformers/dab-detr" time="4.248"><system-out>size: small
margin: 6.46
first_step_ms: 352.6782
latency_ms: 107.7357
host_ms: 107.7141
bound: host
host_peak_bytes: 694312960
card_ms: 3668.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dab-detr/train" classname="cpu/transformers/dab-detr" time="11.409"><system-out>size: small
margin: 1.0
first_step_ms: 1431.2824
latency_ms: 675.5908
host_ms: 675.5376
bound: host
host_peak_bytes: 1047683072
card_ms: 9813.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dab-detr/variations" classname="cpu/transformers/dab-detr" time="31.023"><system-out>size: small
margin: 1.69
card_ms: 30328.8
notes: 2,573 variations of 194 calls were judged; 348 of them in another case; 17 more are not valid on the CPU; 36,618 are beyond the budget
check steps: passed
check variations: passed (2,573 variations of 194 calls were judged; 348 of them in another case; 17 more are not valid on the CPU; 36,618 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/yolos/eval" classname="cpu/transformers/yolos" time="0.572"><system-out>size: small
margin: 8.16
first_step_ms: 23.7514
latency_ms: 6.4723
host_ms: 6.4643
bound: host
host_peak_bytes: 557453312
card_ms: 362.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yolos/train" classname="cpu/transformers/yolos" time="0.869"><system-out>size: small
margin: 1.01
first_step_ms: 42.1427
latency_ms: 24.0223
host_ms: 24.002
bound: host
host_peak_bytes: 580386816
card_ms: 730.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yolos/variations" classname="cpu/transformers/yolos" time="49.350"><system-out>size: small
margin: 1.0
card_ms: 49204.3
notes: 1,311 variations of 27 calls were judged; 89 of them in another case; 19 more are not valid on the CPU; 4,126 are beyond the budget
check steps: passed
check variations: passed (1,311 variations of 27 calls were judged; 89 of them in another case; 19 more are not valid on the CPU; 4,126 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/eval" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="1.376"><system-out>size: small
margin: 2.48
first_step_ms: 150.7143
latency_ms: 23.3544
host_ms: 23.3404
bound: host
host_peak_bytes: 612290560
card_ms: 1172.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/train" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="9.247"><system-out>size: small
margin: 1.07
first_step_ms: 546.8813
latency_ms: 228.5113
host_ms: 228.4673
bound: host
host_peak_bytes: 792260608
card_ms: 5384.8
views: model, operator
notes: rounding noise hides 2 of 354 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 354 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/variations" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="40.585"><system-out>size: small
margin: 1.01
card_ms: 37593.9
notes: 1,287 variations of 140 calls were judged; 205 of them in another case; 79 more are not valid on the CPU; 33,578 are beyond the budget
check steps: passed
check variations: passed (1,287 variations of 140 calls were judged; 205 of them in another case; 79 more are not valid on the CPU; 33,578 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/segformer/eval" classname="cpu/transformers/segformer" time="0.983"><system-out>size: small
margin: 6.22
first_step_ms: 62.7247
latency_ms: 17.1336
host_ms: 17.1213
bound: host
host_peak_bytes: 572370944
card_ms: 869.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/segformer/train" classname="cpu/transformers/segformer" time="1.930"><system-out>size: small
margin: 1.01
first_step_ms: 90.8191
latency_ms: 46.7337
host_ms: 46.7177
bound: host
host_peak_bytes: 619257856
card_ms: 1270.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/segformer/variations" classname="cpu/transformers/segformer" time="53.122"><system-out>size: small
margin: 1.02
card_ms: 52622.1
notes: 1,091 variations of 80 calls were judged; 1 of them in another case; 57 more are not valid on the CPU; 18,718 are beyond the budget
check steps: passed
check variations: passed (1,091 variations of 80 calls were judged; 1 of them in another case; 57 more are not valid on the CPU; 18,718 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v1_b/eval" classname="cpu/torchvision/mvit_v1_b" time="4.579"><system-out>size: small
margin: 5.22
first_step_ms: 140.2096
latency_ms: 192.8938
host_ms: 192.8535
bound: host
host_peak_bytes: 699281408
card_ms: 4428.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v1_b/train" classname="cpu/torchvision/mvit_v1_b" time="14.748"><system-out>size: small
margin: 1.01
first_step_ms: 1196.9651
latency_ms: 513.6236
host_ms: 513.5813
bound: host
host_peak_bytes: 1156272128
card_ms: 12911.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v1_b/variations" classname="cpu/torchvision/mvit_v1_b" time="50.053"><system-out>size: small
margin: 1.14
card_ms: 49184.8
notes: 1,255 variations of 146 calls were judged; 1 of them in another case; 62 more are not valid on the CPU; 30,523 are beyond the budget
check steps: passed
check variations: passed (1,255 variations of 146 calls were judged; 1 of them in another case; 62 more are not valid on the CPU; 30,523 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torchvision/raft_small/eval" classname="cpu/torchvision/raft_small" time="2.564"><system-out>size: small
margin: 9.0
first_step_ms: 136.5512
latency_ms: 73.2974
host_ms: 73.2754
bound: host
host_peak_bytes: 580706304
card_ms: 2061.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/raft_small/train" classname="cpu/torchvision/raft_small" time="7.271"><system-out>size: small
margin: 1.14
first_step_ms: 344.3142
latency_ms: 244.5212
host_ms: 244.4586
bound: host
host_peak_bytes: 664330240
card_ms: 6003.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/raft_small/variations" classname="cpu/torchvision/raft_small" time="50.969"><system-out>size: small
margin: 1.15
card_ms: 49801.2
notes: 1,521 variations of 127 calls were judged; 5 of them in another case; 28 more are not valid on the CPU; 30,045 are beyond the budget
check steps: passed
check variations: passed (1,521 variations of 127 calls were judged; 5 of them in another case; 28 more are not valid on the CPU; 30,045 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/convbert/eval" classname="cpu/transformers/convbert" time="0.728"><system-out>size: small
margin: 6.54
first_step_ms: 22.1649
latency_ms: 8.3568
host_ms: 8.345
bound: host
host_peak_bytes: 562618368
card_ms: 489.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/convbert/train" classname="cpu/transformers/convbert" time="1.395"><system-out>size: small
margin: 1.24
first_step_ms: 57.9656
latency_ms: 31.1387
host_ms: 31.0968
bound: host
host_peak_bytes: 585445376
card_ms: 905.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/convbert/variations" classname="cpu/transformers/convbert" time="28.543"><system-out>size: small
margin: 1.3
card_ms: 28091.6
notes: 2,101 variations of 43 calls were judged; 1,099 of them in another case; 16 more are not valid on the CPU; 5,181 are beyond the budget
check steps: passed
check variations: passed (2,101 variations of 43 calls were judged; 1,099 of them in another case; 16 more are not valid on the CPU; 5,181 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/deberta-v2/eval" classname="cpu/transformers/deberta-v2" time="0.531"><system-out>size: small
margin: 5.27
first_step_ms: 22.3254
latency_ms: 3.8353
host_ms: 3.8277
bound: host
host_peak_bytes: 553537536
card_ms: 368.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deberta-v2/train" classname="cpu/transformers/deberta-v2" time="0.888"><system-out>size: small
margin: 1.26
first_step_ms: 32.5755
latency_ms: 14.9911
host_ms: 14.9763
bound: host
host_peak_bytes: 572891136
card_ms: 539.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deberta-v2/variations" classname="cpu/transformers/deberta-v2" time="19.468"><system-out>size: small
margin: 1.19
card_ms: 19169.3
notes: 1,897 variations of 27 calls were judged; 708 of them in another case; 1 more are not valid on the CPU; 3,069 are beyond the budget
check steps: passed
check variations: passed (1,897 variations of 27 calls were judged; 708 of them in another case; 1 more are not valid on the CPU; 3,069 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/fnet/eval" classname="cpu/transformers/fnet" time="0.384"><system-out>size: small
margin: 6.63
first_step_ms: 13.7788
latency_ms: 2.66
host_ms: 2.6557
bound: host
host_peak_bytes: 546627584
card_ms: 272.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/fnet/train" classname="cpu/transformers/fnet" time="0.691"><system-out>size: small
margin: 2.05
first_step_ms: 33.1137
latency_ms: 14.3359
host_ms: 14.3203
bound: host
host_peak_bytes: 567508992
card_ms: 570.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/fnet/variations" classname="cpu/transformers/fnet" time="29.576"><system-out>size: small
margin: 2.06
card_ms: 29448.6
notes: 1,738 variations of 30 calls were judged; 589 of them in another case; 4,029 are beyond the budget
check steps: passed
check variations: passed (1,738 variations of 30 calls were judged; 589 of them in another case; 4,029 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/ibert/eval" classname="cpu/transformers/ibert" time="0.744"><system-out>size: small
margin: 7.8
first_step_ms: 14.3295
latency_ms: 5.6011
host_ms: 5.5916
bound: host
host_peak_bytes: 559480832
card_ms: 560.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ibert/train" classname="cpu/transformers/ibert" time="1.672"><system-out>size: small
margin: 1.42
first_step_ms: 52.4632
latency_ms: 29.7045
host_ms: 29.6619
bound: host
host_peak_bytes: 578023424
card_ms: 1314.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ibert/variations" classname="cpu/transformers/ibert" time="23.404"><system-out>size: small
margin: 1.19
card_ms: 23104.7
notes: 2,507 variations of 62 calls were judged; 1,072 of them in another case; 1 more are not valid on the CPU; 5,916 are beyond the budget
check steps: passed
check variations: passed (2,507 variations of 62 calls were judged; 1,072 of them in another case; 1 more are not valid on the CPU; 5,916 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/reformer/eval" classname="cpu/transformers/reformer" time="0.640"><system-out>size: small
margin: 8.53
first_step_ms: 17.3786
latency_ms: 5.7482
host_ms: 5.7426
bound: host
host_peak_bytes: 556400640
card_ms: 476.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/reformer/train" classname="cpu/transformers/reformer" time="1.091"><system-out>size: small
margin: 3.15
first_step_ms: 66.2722
latency_ms: 39.8928
host_ms: 39.8788
bound: host
host_peak_bytes: 572637184
card_ms: 819.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/reformer/variations" classname="cpu/transformers/reformer" time="33.807"><system-out>size: small
margin: 1.63
card_ms: 33613.4
notes: 1,832 variations of 66 calls were judged; 42 of them in another case; 44 more are not valid on the CPU; 12,099 are beyond the budget
check steps: passed
check variations: passed (1,832 variations of 66 calls were judged; 42 of them in another case; 44 more are not valid on the CPU; 12,099 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/tapas/eval" classname="cpu/transformers/tapas" time="0.396"><system-out>size: small
margin: 7.46
first_step_ms: 30.4492
latency_ms: 7.1136
host_ms: 7.1052
bound: host
host_peak_bytes: 564113408
card_ms: 306.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tapas/train" classname="cpu/transformers/tapas" time="0.556"><system-out>size: small
margin: 1.38
first_step_ms: 28.6648
latency_ms: 13.4308
host_ms: 13.4192
bound: host
host_peak_bytes: 582930432
card_ms: 464.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tapas/variations" classname="cpu/transformers/tapas" time="5.580"><system-out>size: small
margin: 2.82
card_ms: 5414.0
notes: 2,993 variations of 53 calls were judged; 1,526 of them in another case; 27 more are not valid on the CPU; 4,947 are beyond the budget
check steps: passed
check variations: passed (2,993 variations of 53 calls were judged; 1,526 of them in another case; 27 more are not valid on the CPU; 4,947 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/yoso/eval" classname="cpu/transformers/yoso" time="0.337"><system-out>size: small
margin: 7.46
first_step_ms: 11.0438
latency_ms: 2.6455
host_ms: 2.641
bound: host
host_peak_bytes: 556843008
card_ms: 249.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yoso/train" classname="cpu/transformers/yoso" time="0.728"><system-out>size: small
margin: 1.05
first_step_ms: 24.2357
latency_ms: 10.9006
host_ms: 10.8902
bound: host
host_peak_bytes: 576241664
card_ms: 463.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yoso/variations" classname="cpu/transformers/yoso" time="13.796"><system-out>size: small
margin: 4.8
card_ms: 13505.0
notes: 2,487 variations of 30 calls were judged; 679 of them in another case; 2 more are not valid on the CPU; 2,967 are beyond the budget
check steps: passed
check variations: passed (2,487 variations of 30 calls were judged; 679 of them in another case; 2 more are not valid on the CPU; 2,967 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/apertus/eval" classname="cpu/transformers/apertus" time="0.557"><system-out>size: small
margin: 5.42
first_step_ms: 13.7315
latency_ms: 6.4623
host_ms: 6.4547
bound: host
host_peak_bytes: 557535232
card_ms: 420.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/apertus/train" classname="cpu/transformers/apertus" time="0.704"><system-out>size: small
margin: 1.25
first_step_ms: 25.5505
latency_ms: 14.1686
host_ms: 14.1559
bound: host
host_peak_bytes: 576901120
card_ms: 514.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/apertus/variations" classname="cpu/transformers/apertus" time="8.191"><system-out>size: small
margin: 15.82
card_ms: 8042.9
notes: 2,245 variations of 108 calls were judged; 1,420 of them in another case; 14,581 are beyond the budget
check steps: passed
check variations: passed (2,245 variations of 108 calls were judged; 1,420 of them in another case; 14,581 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/bloom/eval" classname="cpu/transformers/bloom" time="0.432"><system-out>size: small
margin: 8.11
first_step_ms: 11.6326
latency_ms: 3.4202
host_ms: 3.4168
bound: host
host_peak_bytes: 554037248
card_ms: 345.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bloom/train" classname="cpu/transformers/bloom" time="0.616"><system-out>size: small
margin: 3.92
first_step_ms: 16.8232
latency_ms: 8.4372
host_ms: 8.4246
bound: host
host_peak_bytes: 561467392
card_ms: 399.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bloom/variations" classname="cpu/transformers/bloom" time="21.468"><system-out>size: small
margin: 1.22
card_ms: 21247.9
notes: 3,625 variations of 85 calls were judged; 881 of them in another case; 28 more are not valid on the CPU; 8,615 are beyond the budget
check steps: passed
check variations: passed (3,625 variations of 85 calls were judged; 881 of them in another case; 28 more are not valid on the CPU; 8,615 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/gemma2/eval" classname="cpu/transformers/gemma2" time="0.688"><system-out>size: small
margin: 6.4
first_step_ms: 29.2466
latency_ms: 8.5665
host_ms: 8.557
bound: host
host_peak_bytes: 556400640
card_ms: 473.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma2/train" classname="cpu/transformers/gemma2" time="0.636"><system-out>size: small
margin: 1.94
first_step_ms: 25.1709
latency_ms: 12.3473
host_ms: 12.3363
bound: host
host_peak_bytes: 572170240
card_ms: 485.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma2/variations" classname="cpu/transformers/gemma2" time="10.626"><system-out>size: small
margin: 2.15
card_ms: 10482.7
notes: 2,429 variations of 149 calls were judged; 1,350 of them in another case; 2 more are not valid on the CPU; 19,630 are beyond the budget
check steps: passed
check variations: passed (2,429 variations of 149 calls were judged; 1,350 of them in another case; 2 more are not valid on the CPU; 19,630 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/gemma3n_text/eval" classname="cpu/transformers/gemma3n_text" time="1.740"><system-out>size: small
margin: 3.21
first_step_ms: 28.4566
latency_ms: 20.0307
host_ms: 20.021
bound: host
host_peak_bytes: 563867648
card_ms: 1300.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3n_text/train" classname="cpu/transformers/gemma3n_text" time="2.387"><system-out>size: small
margin: 1.02
first_step_ms: 78.6232
latency_ms: 35.5498
host_ms: 35.536
bound: host
host_peak_bytes: 597893120
card_ms: 2023.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3n_text/variations" classname="cpu/transformers/gemma3n_text" time="18.234"><system-out>size: small
margin: 1.11
card_ms: 17913.7
notes: 3,896 variations of 225 calls were judged; 1,360 of them in another case; 30,590 are beyond the budget
check steps: passed
check variations: passed (3,896 variations of 225 calls were judged; 1,360 of them in another case; 30,590 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/qwen3/eval" classname="cpu/transformers/qwen3" time="0.619"><system-out>size: small
margin: 3.88
first_step_ms: 31.041
latency_ms: 6.8378
host_ms: 6.8275
bound: host
host_peak_bytes: 557805568
card_ms: 493.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/train" classname="cpu/transformers/qwen3" time="0.581"><system-out>size: small
margin: 1.5
first_step_ms: 24.0303
latency_ms: 12.6578
host_ms: 12.6457
bound: host
host_peak_bytes: 576548864
card_ms: 450.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/variations" classname="cpu/transformers/qwen3" time="6.348"><system-out>size: small
margin: 33.83
card_ms: 6191.2
notes: 1,908 variations of 90 calls were judged; 1,561 of them in another case; 12,430 are beyond the budget
check steps: passed
check variations: passed (1,908 variations of 90 calls were judged; 1,561 of them in another case; 12,430 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/xlnet/eval" classname="cpu/transformers/xlnet" time="0.403"><system-out>size: small
margin: 7.49
first_step_ms: 25.1862
latency_ms: 4.2354
host_ms: 4.2276
bound: host
host_peak_bytes: 560181248
card_ms: 296.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlnet/train" classname="cpu/transformers/xlnet" time="0.593"><system-out>size: small
margin: 1.15
first_step_ms: 25.2431
latency_ms: 12.4183
host_ms: 12.4082
bound: host
host_peak_bytes: 578625536
card_ms: 522.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlnet/variations" classname="cpu/transformers/xlnet" time="27.768"><system-out>size: small
margin: 1.03
card_ms: 27683.0
notes: 1,429 variations of 45 calls were judged; 56 of them in another case; 1 more are not valid on the CPU; 6,125 are beyond the budget
check steps: passed
check variations: passed (1,429 variations of 45 calls were judged; 56 of them in another case; 1 more are not valid on the CPU; 6,125 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/bart/eval" classname="cpu/transformers/bart" time="0.573"><system-out>size: small
margin: 7.18
first_step_ms: 19.6902
latency_ms: 9.594
host_ms: 9.584
bound: host
host_peak_bytes: 562819072
card_ms: 480.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bart/train" classname="cpu/transformers/bart" time="0.702"><system-out>size: small
margin: 1.03
first_step_ms: 43.7097
latency_ms: 17.4418
host_ms: 17.4268
bound: host
host_peak_bytes: 586272768
card_ms: 622.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bart/variations" classname="cpu/transformers/bart" time="15.071"><system-out>size: small
margin: 1.06
card_ms: 14966.3
notes: 3,077 variations of 99 calls were judged; 1,729 of them in another case; 11,674 are beyond the budget
check steps: passed
check variations: passed (3,077 variations of 99 calls were judged; 1,729 of them in another case; 11,674 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/llama4_text/eval" classname="cpu/transformers/llama4_text" time="0.585"><system-out>size: small
margin: 4.15
first_step_ms: 39.4185
latency_ms: 12.4097
host_ms: 12.4016
bound: host
host_peak_bytes: 565952512
card_ms: 504.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama4_text/train" classname="cpu/transformers/llama4_text" time="0.715"><system-out>size: small
margin: 1.24
first_step_ms: 36.3132
latency_ms: 20.4147
host_ms: 20.4018
bound: host
host_peak_bytes: 598503424
card_ms: 601.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama4_text/variations" classname="cpu/transformers/llama4_text" time="16.724"><system-out>size: small
margin: 1.18
card_ms: 16610.9
notes: 2,812 variations of 145 calls were judged; 1,152 of them in another case; 16,650 are beyond the budget
check steps: passed
check variations: passed (2,812 variations of 145 calls were judged; 1,152 of them in another case; 16,650 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/mixtral/eval" classname="cpu/transformers/mixtral" time="0.544"><system-out>size: small
margin: 5.38
first_step_ms: 20.1307
latency_ms: 11.0236
host_ms: 11.0145
bound: host
host_peak_bytes: 564953088
card_ms: 422.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mixtral/train" classname="cpu/transformers/mixtral" time="0.808"><system-out>size: small
margin: 1.42
first_step_ms: 38.4
latency_ms: 17.4393
host_ms: 17.4229
bound: host
host_peak_bytes: 592138240
card_ms: 650.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mixtral/variations" classname="cpu/transformers/mixtral" time="9.501"><system-out>size: small
margin: 1.01
card_ms: 9383.4
notes: 2,233 variations of 119 calls were judged; 1,608 of them in another case; 29 more are not valid on the CPU; 14,081 are beyond the budget
check steps: passed
check variations: passed (2,233 variations of 119 calls were judged; 1,608 of them in another case; 29 more are not valid on the CPU; 14,081 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/phimoe/eval" classname="cpu/transformers/phimoe" time="0.816"><system-out>size: small
margin: 4.2
first_step_ms: 47.0601
latency_ms: 11.5393
host_ms: 11.5289
bound: host
host_peak_bytes: 566075392
card_ms: 535.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phimoe/train" classname="cpu/transformers/phimoe" time="0.859"><system-out>size: small
margin: 1.14
first_step_ms: 37.287
latency_ms: 17.0523
host_ms: 17.0385
bound: host
host_peak_bytes: 597549056
card_ms: 601.5
views: model, operator
unchecked_ops: aten::exponential_
check steps: passed
check model: passed
check operator: passed (1 operator could not be judged alone)
check live: passed
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/phimoe/variations" classname="cpu/transformers/phimoe" time="5.312"><system-out>size: small
margin: 13.34
card_ms: 5127.6
notes: 2,478 variations of 143 calls were judged; 1,877 of them in another case; 29 more are not valid on the CPU; 15,398 are beyond the budget
check steps: passed
check variations: passed (2,478 variations of 143 calls were judged; 1,877 of them in another case; 29 more are not valid on the CPU; 15,398 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/switch_transformers/eval" classname="cpu/transformers/switch_transformers" time="0.693"><system-out>size: small
margin: 10.49
first_step_ms: 13.0769
latency_ms: 8.7899
host_ms: 8.7768
bound: host
host_peak_bytes: 563204096
card_ms: 579.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/switch_transformers/train" classname="cpu/transformers/switch_transformers" time="1.672"><system-out>size: small
margin: 4.0
first_step_ms: 39.9083
latency_ms: 24.0431
host_ms: 24.0292
bound: host
host_peak_bytes: 592285696
card_ms: 1167.8
views: model, operator
notes: rounding noise hides 1 of 61 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 61 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/switch_transformers/variations" classname="cpu/transformers/switch_transformers" time="9.956"><system-out>size: small
margin: 1.73
card_ms: 9492.8
notes: 2,316 variations of 200 calls were judged; 1,154 of them in another case; 3 more are not valid on the CPU; 28,818 are beyond the budget
check steps: passed
check variations: passed (2,316 variations of 200 calls were judged; 1,154 of them in another case; 3 more are not valid on the CPU; 28,818 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/bamba/eval" classname="cpu/transformers/bamba" time="0.681"><system-out>size: small
margin: 2.64
first_step_ms: 45.1359
latency_ms: 9.5566
host_ms: 9.5477
bound: host
host_peak_bytes: 573132800
card_ms: 537.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bamba/train" classname="cpu/transformers/bamba" time="0.780"><system-out>size: small
margin: 1.08
first_step_ms: 34.6111
latency_ms: 15.3535
host_ms: 15.3426
bound: host
host_peak_bytes: 596664320
card_ms: 574.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bamba/variations" classname="cpu/transformers/bamba" time="23.995"><system-out>size: small
margin: 1.02
card_ms: 23822.2
notes: 3,725 variations of 189 calls were judged; 871 of them in another case; 9 more are not valid on the CPU; 29,436 are beyond the budget
check steps: passed
check variations: passed (3,725 variations of 189 calls were judged; 871 of them in another case; 9 more are not valid on the CPU; 29,436 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/eval" classname="cpu/transformers/qwen3_next" time="4.410"><system-out>size: small
margin: 1.6
first_step_ms: 135.7946
latency_ms: 124.7732
host_ms: 124.7541
bound: host
host_peak_bytes: 673411072
card_ms: 3754.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/train" classname="cpu/transformers/qwen3_next" time="4.345"><system-out>size: small
margin: 1.03
first_step_ms: 406.5761
latency_ms: 275.9617
host_ms: 275.8797
bound: host
host_peak_bytes: 743010304
card_ms: 3853.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/variations" classname="cpu/transformers/qwen3_next" time="20.439"><system-out>size: small
margin: 2.0
card_ms: 19983.9
notes: 4,136 variations of 280 calls were judged; 1,559 of them in another case; 56 more are not valid on the CPU; 39,857 are beyond the budget
check steps: passed
check variations: passed (4,136 variations of 280 calls were judged; 1,559 of them in another case; 56 more are not valid on the CPU; 39,857 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torch/lstm/eval" classname="cpu/torch/lstm" time="0.324"><system-out>size: small
margin: 17.83
first_step_ms: 17.4733
latency_ms: 0.8855
host_ms: 0.883
bound: host
host_peak_bytes: 554319872
card_ms: 195.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/lstm/train" classname="cpu/torch/lstm" time="0.980"><system-out>size: small
margin: 4.3
first_step_ms: 46.7324
latency_ms: 7.0746
host_ms: 7.0603
bound: host
host_peak_bytes: 576806912
card_ms: 730.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/lstm/variations" classname="cpu/torch/lstm" time="21.771"><system-out>size: small
margin: 1.22
card_ms: 21622.4
notes: 636 variations of 6 calls were judged; 651 are beyond the budget
check steps: passed
check variations: passed (636 variations of 6 calls were judged; 651 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/dac/eval" classname="cpu/transformers/dac" time="0.856"><system-out>size: small
margin: 12.73
first_step_ms: 55.3406
latency_ms: 22.1882
host_ms: 22.1767
bound: host
host_peak_bytes: 574099456
card_ms: 671.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dac/train" classname="cpu/transformers/dac" time="2.137"><system-out>size: small
margin: 1.03
first_step_ms: 137.3042
latency_ms: 50.9055
host_ms: 50.892
bound: host
host_peak_bytes: 639934464
card_ms: 2001.1
views: model, operator
unchecked_ops: aten::randint.low
check steps: passed
check model: passed
check operator: passed (1 operator could not be judged alone)
check live: passed
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/dac/variations" classname="cpu/transformers/dac" time="39.876"><system-out>size: small
margin: 1.09
card_ms: 39769.6
notes: 1,590 variations of 119 calls were judged; 30 more are not valid on the CPU; 20,086 are beyond the budget
check steps: passed
check variations: passed (1,590 variations of 119 calls were judged; 30 more are not valid on the CPU; 20,086 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/mimi/eval" classname="cpu/transformers/mimi" time="1.227"><system-out>size: small
margin: 5.94
first_step_ms: 139.705
latency_ms: 21.142
host_ms: 21.1304
bound: host
host_peak_bytes: 585367552
card_ms: 1116.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mimi/train" classname="cpu/transformers/mimi" time="1.870"><system-out>size: small
margin: 1.44
first_step_ms: 134.0964
latency_ms: 30.9491
host_ms: 30.9313
bound: host
host_peak_bytes: 608628736
card_ms: 1757.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mimi/variations" classname="cpu/transformers/mimi" time="46.672"><system-out>size: small
margin: 1.03
card_ms: 46501.7
notes: 1,903 variations of 153 calls were judged; 1 of them in another case; 30 more are not valid on the CPU; 23,236 are beyond the budget
check steps: passed
check variations: passed (1,903 variations of 153 calls were judged; 1 of them in another case; 30 more are not valid on the CPU; 23,236 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/parakeet_encoder/eval" classname="cpu/transformers/parakeet_encoder" time="1.154"><system-out>size: small
margin: 9.85
first_step_ms: 87.6259
latency_ms: 38.0567
host_ms: 38.0433
bound: host
host_peak_bytes: 585269248
card_ms: 985.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_encoder/train" classname="cpu/transformers/parakeet_encoder" time="2.546"><system-out>size: small
margin: 1.23
first_step_ms: 87.042
latency_ms: 102.6335
host_ms: 102.597
bound: host
host_peak_bytes: 626298880
card_ms: 2449.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_encoder/variations" classname="cpu/transformers/parakeet_encoder" time="33.096"><system-out>size: small
margin: 1.13
card_ms: 32884.9
notes: 1,406 variations of 68 calls were judged; 1 of them in another case; 28 more are not valid on the CPU; 10,638 are beyond the budget
check steps: passed
check variations: passed (1,406 variations of 68 calls were judged; 1 of them in another case; 28 more are not valid on the CPU; 10,638 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/sew-d/eval" classname="cpu/transformers/sew-d" time="1.025"><system-out>size: small
margin: 5.6
first_step_ms: 72.4996
latency_ms: 18.7737
host_ms: 18.7643
bound: host
host_peak_bytes: 594210816
card_ms: 921.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sew-d/train" classname="cpu/transformers/sew-d" time="2.027"><system-out>size: small
margin: 1.02
first_step_ms: 172.2396
latency_ms: 72.6667
host_ms: 72.6414
bound: host
host_peak_bytes: 656232448
card_ms: 1929.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sew-d/variations" classname="cpu/transformers/sew-d" time="33.882"><system-out>size: small
margin: 1.09
card_ms: 33760.9
unchecked_ops: aten::_ctc_loss_backward.Tensor
notes: 2,090 variations of 125 calls were judged; 28 of them in another case; 33 more are not valid on the CPU; 17,661 are beyond the budget
check steps: passed
check variations: passed (2,090 variations of 125 calls were judged; 28 of them in another case; 33 more are not valid on the CPU; 17,661 are beyond the budget)
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/univnet/eval" classname="cpu/transformers/univnet" time="4.268"><system-out>size: small
margin: 14.97
first_step_ms: 232.8312
latency_ms: 140.5348
host_ms: 140.5039
bound: host
host_peak_bytes: 669409280
card_ms: 4149.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/univnet/train" classname="cpu/transformers/univnet" time="9.419"><system-out>size: small
margin: 2.24
first_step_ms: 583.6983
latency_ms: 463.4196
host_ms: 463.3718
bound: host
host_peak_bytes: 926765056
card_ms: 9300.0
views: model, operator
notes: rounding noise hides 88 of 90 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 88 of 90 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/univnet/variations" classname="cpu/transformers/univnet" time="43.115"><system-out>size: small
margin: 1.03
card_ms: 42980.6
notes: 936 variations of 52 calls were judged; 42 more are not valid on the CPU; 11,454 are beyond the budget
check steps: passed
check variations: passed (936 variations of 52 calls were judged; 42 more are not valid on the CPU; 11,454 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2/eval" classname="cpu/transformers/wav2vec2" time="0.434"><system-out>size: small
margin: 8.29
first_step_ms: 33.4668
latency_ms: 4.5682
host_ms: 4.5595
bound: host
host_peak_bytes: 572690432
card_ms: 334.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2/train" classname="cpu/transformers/wav2vec2" time="0.846"><system-out>size: small
margin: 1.01
first_step_ms: 60.5313
latency_ms: 19.667
host_ms: 19.6542
bound: host
host_peak_bytes: 598974464
card_ms: 768.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2/variations" classname="cpu/transformers/wav2vec2" time="27.992"><system-out>size: small
margin: 1.06
card_ms: 27888.6
unchecked_ops: aten::_ctc_loss_backward.Tensor
notes: 3,225 variations of 69 calls were judged; 331 of them in another case; 46 more are not valid on the CPU; 6,764 are beyond the budget
check steps: passed
check variations: passed (3,225 variations of 69 calls were judged; 331 of them in another case; 46 more are not valid on the CPU; 6,764 are beyond the budget)
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/clip/eval" classname="cpu/transformers/clip" time="0.496"><system-out>size: small
margin: 4.01
first_step_ms: 26.3268
latency_ms: 6.9961
host_ms: 6.9879
bound: host
host_peak_bytes: 576634880
card_ms: 382.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clip/train" classname="cpu/transformers/clip" time="0.928"><system-out>size: small
margin: 1.08
first_step_ms: 82.0195
latency_ms: 22.0029
host_ms: 21.9879
bound: host
host_peak_bytes: 614690816
card_ms: 849.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clip/variations" classname="cpu/transformers/clip" time="18.348"><system-out>size: small
margin: 1.5
card_ms: 18215.5
notes: 1,083 variations of 52 calls were judged; 322 of them in another case; 9 more are not valid on the CPU; 7,459 are beyond the budget
check steps: passed
check variations: passed (1,083 variations of 52 calls were judged; 322 of them in another case; 9 more are not valid on the CPU; 7,459 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/eval" classname="cpu/transformers/qwen2_5_vl" time="1.016"><system-out>size: small
margin: 2.42
first_step_ms: 30.8852
latency_ms: 16.6218
host_ms: 16.6127
bound: host
host_peak_bytes: 585846784
card_ms: 925.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/train" classname="cpu/transformers/qwen2_5_vl" time="2.175"><system-out>size: small
margin: 1.28
first_step_ms: 68.7666
latency_ms: 35.4163
host_ms: 35.4016
bound: host
host_peak_bytes: 632303616
card_ms: 2100.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/variations" classname="cpu/transformers/qwen2_5_vl" time="31.156"><system-out>size: small
margin: 1.43
card_ms: 31028.7
notes: 3,474 variations of 202 calls were judged; 93 of them in another case; 28 more are not valid on the CPU; 25,532 are beyond the budget
check steps: passed
check variations: passed (3,474 variations of 202 calls were judged; 93 of them in another case; 28 more are not valid on the CPU; 25,532 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/vilt/eval" classname="cpu/transformers/vilt" time="0.516"><system-out>size: small
margin: 4.75
first_step_ms: 18.098
latency_ms: 6.0934
host_ms: 6.086
bound: host
host_peak_bytes: 577822720
card_ms: 438.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vilt/train" classname="cpu/transformers/vilt" time="1.048"><system-out>size: small
margin: 1.21
first_step_ms: 100.0923
latency_ms: 18.3356
host_ms: 18.3177
bound: host
host_peak_bytes: 607027200
card_ms: 916.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vilt/variations" classname="cpu/transformers/vilt" time="21.256"><system-out>size: small
margin: 1.46
card_ms: 21170.3
notes: 1,507 variations of 75 calls were judged; 181 of them in another case; 10 more are not valid on the CPU; 9,847 are beyond the budget
check steps: passed
check variations: passed (1,507 variations of 75 calls were judged; 181 of them in another case; 10 more are not valid on the CPU; 9,847 are beyond the budget)</system-out></testcase>
<testcase name="cpu/torch/dlrm/eval" classname="cpu/torch/dlrm" time="0.304"><system-out>size: small
margin: 30.01
first_step_ms: 3.2238
latency_ms: 0.1646
host_ms: 0.1633
bound: host
host_peak_bytes: 549474304
card_ms: 175.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/dlrm/train" classname="cpu/torch/dlrm" time="0.528"><system-out>size: small
margin: 2.04
first_step_ms: 14.1729
latency_ms: 3.9217
host_ms: 3.9119
bound: host
host_peak_bytes: 563462144
card_ms: 413.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/dlrm/variations" classname="cpu/torch/dlrm" time="33.323"><system-out>size: small
margin: 1.02
card_ms: 33259.5
notes: 1,629 variations of 18 calls were judged; 1 more are not valid on the CPU; 1,159 are beyond the budget
check steps: passed
check variations: passed (1,629 variations of 18 calls were judged; 1 more are not valid on the CPU; 1,159 are beyond the budget)</system-out></testcase>
<testcase name="cpu/transformers/llama/generate[size=wide,new_tokens=4]" classname="cpu/transformers/llama" time="250.588"><system-out>size: wide
margin: 4.61
first_step_ms: 23412.406
latency_ms: 3406.7704
host_ms: 3406.7125
first_token_ms: 2233.8315
tokens_per_second: 3.52
bound: host
host_peak_bytes: 2767241216
card_ms: 161850.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral/generate[size=wide,new_tokens=4]" classname="cpu/transformers/mistral" time="169.162"><system-out>size: wide
margin: 4.62
first_step_ms: 27289.5767
latency_ms: 4528.1228
host_ms: 4528.0428
first_token_ms: 2825.8503
tokens_per_second: 2.65
bound: host
host_peak_bytes: 2840334336
card_ms: 169025.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/phi3/generate[size=wide,new_tokens=4]" classname="cpu/transformers/phi3" time="107.480"><system-out>size: wide
margin: 5.59
first_step_ms: 15284.679
latency_ms: 2765.5597
host_ms: 2765.486
first_token_ms: 1958.5432
tokens_per_second: 4.34
bound: host
host_peak_bytes: 2140823552
card_ms: 107357.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2/generate[size=wide,new_tokens=4]" classname="cpu/transformers/qwen2" time="126.068"><system-out>size: wide
margin: 6.21
first_step_ms: 11191.8221
latency_ms: 2062.3415
host_ms: 2062.2572
first_token_ms: 762.7144
tokens_per_second: 5.82
bound: host
host_peak_bytes: 1985445888
card_ms: 125922.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/generate[size=wide,new_tokens=4]" classname="cpu/transformers/qwen3" time="186.476"><system-out>size: wide
margin: 5.25
first_step_ms: 20380.7168
latency_ms: 4039.9492
host_ms: 4039.9033
first_token_ms: 1933.3349
tokens_per_second: 2.97
bound: host
host_peak_bytes: 2848653312
card_ms: 176840.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3_text/generate[size=wide,new_tokens=4]" classname="cpu/transformers/gemma3_text" time="175.247"><system-out>size: wide
margin: 2.79
first_step_ms: 15481.2356
latency_ms: 2191.0288
host_ms: 2190.9864
first_token_ms: 934.8288
tokens_per_second: 5.48
bound: host
host_peak_bytes: 2301693952
card_ms: 175079.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/mixtral/generate[size=wide,new_tokens=4]" classname="cpu/transformers/mixtral" time="323.476"><system-out>size: wide
margin: 3.24
first_step_ms: 32419.902
latency_ms: 6655.5302
host_ms: 6655.4595
first_token_ms: 5134.3827
tokens_per_second: 1.8
bound: host
host_peak_bytes: 4354338816
card_ms: 277105.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_moe/generate[size=wide,new_tokens=4]" classname="cpu/transformers/qwen3_moe" time="183.740"><system-out>size: wide
margin: 5.49
first_step_ms: 8596.7127
latency_ms: 2289.568
host_ms: 2289.5359
first_token_ms: 1432.2747
tokens_per_second: 5.24
bound: host
host_peak_bytes: 4116328448
card_ms: 117316.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v2/generate[size=wide,new_tokens=4]" classname="cpu/transformers/deepseek_v2" time="265.100"><system-out>size: wide
margin: 3.1
first_step_ms: 18152.5855
latency_ms: 3412.434
host_ms: 3412.3488
first_token_ms: 2307.8389
tokens_per_second: 3.52
bound: host
host_peak_bytes: 3628318720
card_ms: 171076.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_oss/generate[size=wide,new_tokens=4]" classname="cpu/transformers/gpt_oss" time="348.900"><system-out>size: wide
margin: 3.34
first_step_ms: 18655.679
latency_ms: 4151.366
host_ms: 4151.2947
first_token_ms: 2350.921
tokens_per_second: 2.89
bound: host
host_peak_bytes: 6612197376
card_ms: 210123.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoehybrid/generate[size=wide,new_tokens=4]" classname="cpu/transformers/granitemoehybrid" time="231.857"><system-out>size: wide
margin: 3.41
first_step_ms: 15275.201
latency_ms: 2373.385
host_ms: 2373.3429
first_token_ms: 1402.6733
tokens_per_second: 5.06
bound: host
host_peak_bytes: 3058216960
card_ms: 176363.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/generate[size=wide,new_tokens=4]" classname="cpu/transformers/qwen3_next" time="248.028"><system-out>size: wide
margin: 1.1
first_step_ms: 34271.1448
latency_ms: 3623.1617
host_ms: 3623.1279
first_token_ms: 2312.8863
tokens_per_second: 3.31
bound: host
host_peak_bytes: 4582572032
card_ms: 247871.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm2/generate[size=wide,new_tokens=4]" classname="cpu/transformers/lfm2" time="156.020"><system-out>size: wide
margin: 5.41
first_step_ms: 19763.4489
latency_ms: 3685.2194
host_ms: 3685.1462
first_token_ms: 1714.6891
tokens_per_second: 3.26
bound: host
host_peak_bytes: 1927913472
card_ms: 155894.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/llava/generate[size=wide,new_tokens=4]" classname="cpu/transformers/llava" time="997.028"><system-out>size: wide
margin: 3.48
first_step_ms: 140644.7608
latency_ms: 17336.0976
host_ms: 17336.0647
first_token_ms: 14940.1089
tokens_per_second: 0.69
bound: host
host_peak_bytes: 3425222656
card_ms: 672063.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/generate[size=wide,new_tokens=4]" classname="cpu/transformers/qwen2_5_vl" time="187.385"><system-out>size: wide
margin: 4.41
first_step_ms: 21102.9727
latency_ms: 4440.6988
host_ms: 4440.6611
first_token_ms: 3477.0364
tokens_per_second: 2.7
bound: host
host_peak_bytes: 2848534528
card_ms: 187325.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check tokens: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[size=wide]" classname="cpu/transformers/llama" time="59.571"><system-out>size: wide
margin: 5.01
first_step_ms: 2660.4995
latency_ms: 2493.3698
host_ms: 2493.3165
bound: host
host_peak_bytes: 2781065216
card_ms: 31027.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/train[size=wide]" classname="cpu/transformers/llama" time="100.968"><system-out>size: wide
margin: 1.55
first_step_ms: 14729.8471
latency_ms: 11597.4003
host_ms: 11597.3576
bound: host
host_peak_bytes: 9520308224
card_ms: 81696.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral/eval[size=wide]" classname="cpu/transformers/mistral" time="57.813"><system-out>size: wide
margin: 4.22
first_step_ms: 2985.7055
latency_ms: 2784.6385
host_ms: 2784.5579
bound: host
host_peak_bytes: 2849796096
card_ms: 39102.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral/train[size=wide]" classname="cpu/transformers/mistral" time="125.206"><system-out>size: wide
margin: 2.4
first_step_ms: 18598.1018
latency_ms: 13203.2278
host_ms: 13203.1845
bound: host
host_peak_bytes: 9718108160
card_ms: 98391.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phi3/eval[size=wide]" classname="cpu/transformers/phi3" time="34.625"><system-out>size: wide
margin: 5.73
first_step_ms: 2491.5032
latency_ms: 2136.6446
host_ms: 2136.5934
bound: host
host_peak_bytes: 2044506112
card_ms: 22724.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phi3/train[size=wide]" classname="cpu/transformers/phi3" time="79.015"><system-out>size: wide
margin: 2.36
first_step_ms: 9024.6662
latency_ms: 8530.3723
host_ms: 8530.3256
bound: host
host_peak_bytes: 6641414144
card_ms: 66505.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2/eval[size=wide]" classname="cpu/transformers/qwen2" time="56.216"><system-out>size: wide
margin: 5.74
first_step_ms: 2173.086
latency_ms: 2608.1899
host_ms: 2608.1049
bound: host
host_peak_bytes: 1962029056
card_ms: 36695.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2/train[size=wide]" classname="cpu/transformers/qwen2" time="109.138"><system-out>size: wide
margin: 3.37
first_step_ms: 11662.7836
latency_ms: 9674.8443
host_ms: 9674.7992
bound: host
host_peak_bytes: 7214845952
card_ms: 86864.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/eval[size=wide]" classname="cpu/transformers/qwen3" time="83.940"><system-out>size: wide
margin: 4.96
first_step_ms: 4179.192
latency_ms: 3874.2557
host_ms: 3874.1908
bound: host
host_peak_bytes: 2780069888
card_ms: 57186.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/train[size=wide]" classname="cpu/transformers/qwen3" time="199.772"><system-out>size: wide
margin: 2.76
first_step_ms: 24492.0666
latency_ms: 18078.0819
host_ms: 18077.992
bound: host
host_peak_bytes: 11848790016
card_ms: 160534.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3_text/eval[size=wide]" classname="cpu/transformers/gemma3_text" time="74.825"><system-out>size: wide
margin: 6.7
first_step_ms: 3326.9387
latency_ms: 3462.0325
host_ms: 3461.9788
bound: host
host_peak_bytes: 2420076544
card_ms: 46801.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3_text/train[size=wide]" classname="cpu/transformers/gemma3_text" time="147.895"><system-out>size: wide
margin: 1.48
first_step_ms: 15761.147
latency_ms: 14942.0788
host_ms: 14942.0228
bound: host
host_peak_bytes: 9254289408
card_ms: 122386.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mixtral/eval[size=wide]" classname="cpu/transformers/mixtral" time="118.161"><system-out>size: wide
margin: 3.32
first_step_ms: 4460.2379
latency_ms: 6752.8785
host_ms: 6752.7908
bound: host
host_peak_bytes: 4111187968
card_ms: 79929.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mixtral/train[size=wide]" classname="cpu/transformers/mixtral" time="176.199"><system-out>size: wide
margin: 2.6
first_step_ms: 37292.3536
latency_ms: 20077.0441
host_ms: 20077.0081
bound: host
host_peak_bytes: 16908824576
card_ms: 174374.7
views: model, operator
check steps: passed
check operator: passed (the model check did not run, so only operators were judged, because a reference for 833 million parameters needs about 27 GiB of host memory, and 23 GiB is free)
only operators were judged</system-out></testcase>
<testcase name="cpu/transformers/qwen3_moe/eval[size=wide]" classname="cpu/transformers/qwen3_moe" time="78.943"><system-out>size: wide
margin: 5.91
first_step_ms: 4172.6271
latency_ms: 3346.6557
host_ms: 3346.5962
bound: host
host_peak_bytes: 4003196928
card_ms: 53271.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_moe/train[size=wide]" classname="cpu/transformers/qwen3_moe" time="164.694"><system-out>size: wide
margin: 3.03
first_step_ms: 27754.2641
latency_ms: 22729.396
host_ms: 22729.3131
bound: host
host_peak_bytes: 16080695296
card_ms: 162401.5
views: model, operator
notes: two identical runs differ in 9 of 18 tensors, first in gradient model.embed_tokens.weight
check steps: passed
check operator: passed (the model check did not run, so only operators were judged, because a reference for 792 million parameters needs about 26 GiB of host memory, and 23 GiB is free)
only operators were judged</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v2/eval[size=wide]" classname="cpu/transformers/deepseek_v2" time="77.764"><system-out>size: wide
margin: 4.12
first_step_ms: 3534.0075
latency_ms: 3141.6942
host_ms: 3141.607
bound: host
host_peak_bytes: 3519684608
card_ms: 50404.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v2/train[size=wide]" classname="cpu/transformers/deepseek_v2" time="167.426"><system-out>size: wide
margin: 1.16
first_step_ms: 24686.7521
latency_ms: 16677.574
host_ms: 16677.4927
bound: host
host_peak_bytes: 13423661056
card_ms: 143389.2
views: model, operator
notes: two identical runs differ in 18 of 30 tensors, first in gradient model.embed_tokens.weight
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_oss/eval[size=wide]" classname="cpu/transformers/gpt_oss" time="167.906"><system-out>size: wide
margin: 4.08
first_step_ms: 6052.2782
latency_ms: 6957.5883
host_ms: 6957.5004
bound: host
host_peak_bytes: 6608879616
card_ms: 109072.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_oss/train[size=wide]" classname="cpu/transformers/gpt_oss" time="3.262"><skipped message="judging 1,411 million parameters needs about 35 GiB of host memory, and 23 GiB is free" type="too-large">judging 1,411 million parameters needs about 35 GiB of host memory, and 23 GiB is free
category: too-large
phase: reference
log: runs/llm/logs/cpu-transformers-gpt_oss-train-size=wide-a9de47.log</skipped><system-out>size: wide
check steps: not-run
check model: not-run
check operator: not-run
check live: not-run</system-out></testcase>
<testcase name="cpu/transformers/granitemoehybrid/eval[size=wide]" classname="cpu/transformers/granitemoehybrid" time="63.302"><system-out>size: wide
margin: 1.03
first_step_ms: 2289.3905
latency_ms: 2956.6779
host_ms: 2956.6315
bound: host
host_peak_bytes: 2916757504
card_ms: 43357.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoehybrid/train[size=wide]" classname="cpu/transformers/granitemoehybrid" time="205.148"><system-out>size: wide
margin: 1.03
first_step_ms: 14844.0323
latency_ms: 13569.0695
host_ms: 13568.9959
bound: host
host_peak_bytes: 10077224960
card_ms: 180525.1
views: model, operator
notes: two identical runs differ in 22 of 30 tensors, first in gradient model.embed_tokens.weight
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/eval[size=wide]" classname="cpu/transformers/qwen3_next" time="118.156"><system-out>size: wide
margin: 2.0
first_step_ms: 4115.3769
latency_ms: 5403.179
host_ms: 5403.0604
bound: host
host_peak_bytes: 4476727296
card_ms: 83944.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/train[size=wide]" classname="cpu/transformers/qwen3_next" time="238.711"><system-out>size: wide
margin: 1.12
first_step_ms: 33322.5393
latency_ms: 27387.9075
host_ms: 27387.8669
bound: host
host_peak_bytes: 18066124800
card_ms: 236393.8
views: model, operator
notes: two identical runs differ in 25 of 38 tensors, first in gradient model.embed_tokens.weight
check steps: passed
check operator: passed (the model check did not run, so only operators were judged, because a reference for 891 million parameters needs about 29 GiB of host memory, and 23 GiB is free)
only operators were judged</system-out></testcase>
<testcase name="cpu/transformers/lfm2/eval[size=wide]" classname="cpu/transformers/lfm2" time="58.356"><system-out>size: wide
margin: 5.09
first_step_ms: 3742.563
latency_ms: 3488.1809
host_ms: 3488.1021
bound: host
host_peak_bytes: 1729703936
card_ms: 37933.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm2/train[size=wide]" classname="cpu/transformers/lfm2" time="121.727"><system-out>size: wide
margin: 3.56
first_step_ms: 14130.8378
latency_ms: 10282.7906
host_ms: 10282.7331
bound: host
host_peak_bytes: 6078500864
card_ms: 96329.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava/eval[size=wide]" classname="cpu/transformers/llava" time="190.864"><system-out>size: wide
margin: 5.68
first_step_ms: 13006.5079
latency_ms: 15668.8908
host_ms: 15668.8455
bound: host
host_peak_bytes: 3181682688
card_ms: 131000.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava/train[size=wide]" classname="cpu/transformers/llava" time="472.059"><system-out>size: wide
margin: 1.26
first_step_ms: 47591.4819
latency_ms: 50788.1605
host_ms: 50788.1221
bound: host
host_peak_bytes: 10297999360
card_ms: 373658.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/eval[size=wide]" classname="cpu/transformers/qwen2_5_vl" time="129.432"><system-out>size: wide
margin: 4.41
first_step_ms: 8499.7771
latency_ms: 5679.0478
host_ms: 5678.983
bound: host
host_peak_bytes: 2953621504
card_ms: 79286.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/train[size=wide]" classname="cpu/transformers/qwen2_5_vl" time="299.873"><system-out>size: wide
margin: 1.03
first_step_ms: 28757.9874
latency_ms: 31255.5833
host_ms: 31255.507
bound: host
host_peak_bytes: 11390636032
card_ms: 243726.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
</testsuite>
</testsuites>
