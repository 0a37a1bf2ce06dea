<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="90" failures="0" errors="0" time="1789.821">
<testsuite name="cpu" tests="90" failures="0" errors="0" time="1789.821" skipped="2" timestamp="2026-12-25T15:55:16">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.43.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 1 cores, 24 GiB"/><property name="instruction set" value="AVX2"/><property name="device" value="cpu"/><property name="device name" value="AMD EPYC"/><property name="simulated" value="false"/></properties>
<testcase name="cpu/torchvision/resnet18/eval" classname="cpu/torchvision/resnet18" time="5.480"><system-out>size: small
margin: 3.21
first_step_ms: 63.484
latency_ms: 44.3388
host_ms: 44.3212
bound: host
host_peak_bytes: 512393216
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval[compile=torchscript]" classname="cpu/torchvision/resnet18" time="4.311"><system-out>size: small
margin: 8.81
first_step_ms: 109.5629
latency_ms: 37.6391
host_ms: 37.6149
bound: host
host_peak_bytes: 574152704
views: model</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval[compile=inductor]" classname="cpu/torchvision/resnet18" time="61.028"><system-out>size: small
margin: 8.04
first_step_ms: 58022.6114
latency_ms: 77.4928
host_ms: 77.4662
bound: host
host_peak_bytes: 631607296
views: model</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/train" classname="cpu/torchvision/resnet18" time="8.899"><system-out>size: small
margin: 1.58
first_step_ms: 388.5857
latency_ms: 234.5998
host_ms: 234.5735
bound: host
host_peak_bytes: 733589504
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/train[compile=torchscript]" classname="cpu/torchvision/resnet18" time="4.995"><system-out>size: small
margin: 2.76
first_step_ms: 463.6876
latency_ms: 246.7474
host_ms: 246.694
bound: host
host_peak_bytes: 750755840
views: model</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/train[compile=inductor]" classname="cpu/torchvision/resnet18" time="80.915"><system-out>size: small
margin: 2.69
first_step_ms: 75403.2319
latency_ms: 280.9759
host_ms: 280.9544
bound: host
host_peak_bytes: 859480064
views: model</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval" classname="cpu/torchvision/mobilenet_v2" time="1.407"><system-out>size: small
margin: 5.86
first_step_ms: 24.9237
latency_ms: 18.1586
host_ms: 18.1411
bound: host
host_peak_bytes: 516927488
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval[compile=torchscript]" classname="cpu/torchvision/mobilenet_v2" time="2.484"><system-out>size: small
margin: 5.86
first_step_ms: 384.7823
latency_ms: 14.9112
host_ms: 14.8883
bound: host
host_peak_bytes: 559153152
views: model</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval[compile=inductor]" classname="cpu/torchvision/mobilenet_v2" time="51.271"><system-out>size: small
margin: 7.39
first_step_ms: 49621.4886
latency_ms: 13.4996
host_ms: 13.4773
bound: host
host_peak_bytes: 582897664
views: model</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/train" classname="cpu/torchvision/mobilenet_v2" time="5.248"><system-out>size: small
margin: 1.0
first_step_ms: 139.3865
latency_ms: 110.0538
host_ms: 110.0289
bound: host
host_peak_bytes: 590098432
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/train[compile=torchscript]" classname="cpu/torchvision/mobilenet_v2" time="6.031"><system-out>size: small
margin: 1.0
first_step_ms: 626.1097
latency_ms: 111.0542
host_ms: 111.0275
bound: host
host_peak_bytes: 672399360
views: model</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/train[compile=inductor]" classname="cpu/torchvision/mobilenet_v2" time="212.688"><system-out>size: small
margin: 1.25
first_step_ms: 149298.323
latency_ms: 91.1567
host_ms: 91.1333
bound: host
host_peak_bytes: 723791872
views: model</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval" classname="cpu/torchvision/squeezenet1_1" time="0.959"><system-out>size: small
margin: 11.34
first_step_ms: 22.3162
latency_ms: 14.371
host_ms: 14.3557
bound: host
host_peak_bytes: 503406592
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval[compile=torchscript]" classname="cpu/torchvision/squeezenet1_1" time="1.552"><system-out>size: small
margin: 27.57
first_step_ms: 37.7236
latency_ms: 13.3999
host_ms: 13.3778
bound: host
host_peak_bytes: 516653056
views: model</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval[compile=inductor]" classname="cpu/torchvision/squeezenet1_1" time="39.409"><system-out>size: small
margin: 20.92
first_step_ms: 37981.9461
latency_ms: 9.6684
host_ms: 9.6488
bound: host
host_peak_bytes: 558936064
views: model</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/train" classname="cpu/torchvision/squeezenet1_1" time="2.292"><system-out>size: small
margin: 2.09
first_step_ms: 99.6184
latency_ms: 36.3615
host_ms: 36.3419
bound: host
host_peak_bytes: 541859840
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/train[compile=torchscript]" classname="cpu/torchvision/squeezenet1_1" time="2.083"><system-out>size: small
margin: 2.09
first_step_ms: 84.2957
latency_ms: 41.4656
host_ms: 41.4437
bound: host
host_peak_bytes: 562733056
views: model</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/train[compile=inductor]" classname="cpu/torchvision/squeezenet1_1" time="101.655"><system-out>size: small
margin: 1.53
first_step_ms: 70006.3055
latency_ms: 67.3321
host_ms: 67.3046
bound: host
host_peak_bytes: 611393536
views: model</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval" classname="cpu/timm/vit_tiny_patch16_224" time="1.478"><system-out>size: small
margin: 6.1
first_step_ms: 33.2244
latency_ms: 6.1554
host_ms: 6.1366
bound: host
host_peak_bytes: 536055808
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval[compile=torchscript]" classname="cpu/timm/vit_tiny_patch16_224" time="0.965"><system-out>size: small
margin: 6.1
first_step_ms: 29.2791
latency_ms: 5.3339
host_ms: 5.3171
bound: host
host_peak_bytes: 549265408
views: model</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval[compile=inductor]" classname="cpu/timm/vit_tiny_patch16_224" time="13.397"><system-out>size: small
margin: 6.31
first_step_ms: 12099.9484
latency_ms: 5.6059
host_ms: 5.5345
bound: host
host_peak_bytes: 585793536
views: model</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/train" classname="cpu/timm/vit_tiny_patch16_224" time="1.496"><system-out>size: small
margin: 1.58
first_step_ms: 84.4874
latency_ms: 14.742
host_ms: 14.7215
bound: host
host_peak_bytes: 565149696
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/train[compile=torchscript]" classname="cpu/timm/vit_tiny_patch16_224" time="1.527"><system-out>size: small
margin: 1.58
first_step_ms: 143.0444
latency_ms: 22.4628
host_ms: 22.4406
bound: host
host_peak_bytes: 584101888
views: model</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/train[compile=inductor]" classname="cpu/timm/vit_tiny_patch16_224" time="29.235"><system-out>size: small
margin: 1.72
first_step_ms: 27362.2101
latency_ms: 22.6346
host_ms: 22.6106
bound: host
host_peak_bytes: 617250816
views: model</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval" classname="cpu/timm/convnext_atto" time="0.799"><system-out>size: small
margin: 8.35
first_step_ms: 16.5869
latency_ms: 7.9687
host_ms: 7.9553
bound: host
host_peak_bytes: 542904320
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval[compile=torchscript]" classname="cpu/timm/convnext_atto" time="1.143"><system-out>size: small
margin: 8.35
first_step_ms: 42.9567
latency_ms: 8.1044
host_ms: 8.0833
bound: host
host_peak_bytes: 557944832
views: model</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval[compile=inductor]" classname="cpu/timm/convnext_atto" time="34.273"><system-out>size: small
margin: 8.49
first_step_ms: 32764.7241
latency_ms: 8.5616
host_ms: 8.5377
bound: host
host_peak_bytes: 596598784
views: model</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/train" classname="cpu/timm/convnext_atto" time="2.356"><system-out>size: small
margin: 1.59
first_step_ms: 86.7118
latency_ms: 35.8564
host_ms: 35.8343
bound: host
host_peak_bytes: 586543104
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/train[compile=torchscript]" classname="cpu/timm/convnext_atto" time="2.235"><system-out>size: small
margin: 1.59
first_step_ms: 187.231
latency_ms: 48.3037
host_ms: 48.2743
bound: host
host_peak_bytes: 619458560
views: model</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/train[compile=inductor]" classname="cpu/timm/convnext_atto" time="79.979"><system-out>size: small
margin: 1.81
first_step_ms: 77723.8666
latency_ms: 46.2481
host_ms: 46.2261
bound: host
host_peak_bytes: 648466432
views: model</system-out></testcase>
<testcase name="cpu/transformers/bert/eval" classname="cpu/transformers/bert" time="4.264"><system-out>size: small
margin: 6.87
first_step_ms: 25.7435
latency_ms: 8.0446
host_ms: 8.0341
bound: host
host_peak_bytes: 588644352
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bert/eval[compile=torchscript]" classname="cpu/transformers/bert" time="1.092"><system-out>size: small
margin: 6.87
first_step_ms: 133.4831
latency_ms: 5.0834
host_ms: 5.0666
bound: host
host_peak_bytes: 601313280
views: model</system-out></testcase>
<testcase name="cpu/transformers/bert/eval[compile=inductor]" classname="cpu/transformers/bert" time="20.131"><system-out>size: small
margin: 5.96
first_step_ms: 18518.0526
latency_ms: 5.171
host_ms: 5.1537
bound: host
host_peak_bytes: 636923904
views: model</system-out></testcase>
<testcase name="cpu/transformers/bert/train" classname="cpu/transformers/bert" time="1.836"><system-out>size: small
margin: 1.62
first_step_ms: 44.342
latency_ms: 26.1155
host_ms: 26.0404
bound: host
host_peak_bytes: 608759808
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bert/train[compile=torchscript]" classname="cpu/transformers/bert" time="2.220"><system-out>size: small
margin: 1.41
first_step_ms: 143.6852
latency_ms: 25.7722
host_ms: 25.7485
bound: host
host_peak_bytes: 647720960
views: model</system-out></testcase>
<testcase name="cpu/transformers/bert/train[compile=inductor]" classname="cpu/transformers/bert" time="81.336"><system-out>size: small
margin: 1.37
first_step_ms: 31652.869
latency_ms: 27.4286
host_ms: 27.4046
bound: host
host_peak_bytes: 677687296
views: model</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval" classname="cpu/transformers/gpt2" time="1.496"><system-out>size: small
margin: 8.34
first_step_ms: 34.132
latency_ms: 21.1415
host_ms: 21.1139
bound: host
host_peak_bytes: 587309056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval[compile=torchscript]" classname="cpu/transformers/gpt2" time="1.620"><system-out>size: small
margin: 8.1
first_step_ms: 265.4436
latency_ms: 10.6049
host_ms: 10.5822
bound: host
host_peak_bytes: 612655104
views: model</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval[compile=inductor]" classname="cpu/transformers/gpt2" time="53.571"><system-out>size: small
margin: 8.12
first_step_ms: 51722.0689
latency_ms: 13.0728
host_ms: 13.0582
bound: host
host_peak_bytes: 647663616
views: model</system-out></testcase>
<testcase name="cpu/transformers/gpt2/train" classname="cpu/transformers/gpt2" time="2.272"><system-out>size: small
margin: 1.8
first_step_ms: 48.1153
latency_ms: 30.9741
host_ms: 30.9513
bound: host
host_peak_bytes: 610201600
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt2/train[compile=torchscript]" classname="cpu/transformers/gpt2" time="1.960"><system-out>size: small
margin: 3.26
first_step_ms: 162.5495
latency_ms: 22.9151
host_ms: 22.8911
bound: host
host_peak_bytes: 651378688
views: model</system-out></testcase>
<testcase name="cpu/transformers/gpt2/train[compile=inductor]" classname="cpu/transformers/gpt2" time="73.965"><system-out>size: small
margin: 3.09
first_step_ms: 31797.9463
latency_ms: 23.0974
host_ms: 23.0771
bound: host
host_peak_bytes: 672694272
views: model</system-out></testcase>
<testcase name="cpu/transformers/llama/eval" classname="cpu/transformers/llama" time="1.415"><system-out>size: small
margin: 3.62
first_step_ms: 28.4039
latency_ms: 15.4938
host_ms: 15.4832
bound: host
host_peak_bytes: 589058048
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[compile=torchscript]" classname="cpu/transformers/llama" time="1.311"><system-out>size: small
margin: 3.62
first_step_ms: 208.2099
latency_ms: 7.7065
host_ms: 7.6872
bound: host
host_peak_bytes: 614486016
views: model</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[compile=inductor]" classname="cpu/transformers/llama" time="50.982"><system-out>size: small
margin: 4.7
first_step_ms: 49136.7294
latency_ms: 16.5013
host_ms: 16.4807
bound: host
host_peak_bytes: 651427840
views: model</system-out></testcase>
<testcase name="cpu/transformers/llama/train" classname="cpu/transformers/llama" time="2.195"><system-out>size: small
margin: 1.38
first_step_ms: 53.4807
latency_ms: 26.51
host_ms: 26.4854
bound: host
host_peak_bytes: 607338496
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llama/train[compile=torchscript]" classname="cpu/transformers/llama" time="1.873"><system-out>size: small
margin: 1.38
first_step_ms: 185.8365
latency_ms: 19.8049
host_ms: 19.7839
bound: host
host_peak_bytes: 641622016
views: model</system-out></testcase>
<testcase name="cpu/transformers/llama/train[compile=inductor]" classname="cpu/transformers/llama" time="42.439"><system-out>size: small
margin: 1.19
first_step_ms: 40421.6762
latency_ms: 21.8994
host_ms: 21.8778
bound: host
host_peak_bytes: 664838144
views: model</system-out></testcase>
<testcase name="cpu/transformers/t5/eval" classname="cpu/transformers/t5" time="2.466"><system-out>size: small
margin: 9.55
first_step_ms: 51.8952
latency_ms: 31.8366
host_ms: 31.8217
bound: host
host_peak_bytes: 590118912
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5/eval[compile=torchscript]" classname="cpu/transformers/t5" time="2.540"><system-out>size: small
margin: 9.55
first_step_ms: 427.2649
latency_ms: 12.5984
host_ms: 12.5716
bound: host
host_peak_bytes: 628621312
views: model</system-out></testcase>
<testcase name="cpu/transformers/t5/eval[compile=inductor]" classname="cpu/transformers/t5" time="71.518"><system-out>size: small
margin: 8.08
first_step_ms: 69261.5307
latency_ms: 19.9941
host_ms: 19.9636
bound: host
host_peak_bytes: 660889600
views: model</system-out></testcase>
<testcase name="cpu/transformers/t5/train" classname="cpu/transformers/t5" time="4.507"><system-out>size: small
margin: 1.06
first_step_ms: 86.8497
latency_ms: 62.5947
host_ms: 62.5656
bound: host
host_peak_bytes: 614424576
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5/train[compile=torchscript]" classname="cpu/transformers/t5" time="4.427"><system-out>size: small
margin: 1.53
first_step_ms: 221.0982
latency_ms: 48.4873
host_ms: 48.4611
bound: host
host_peak_bytes: 716328960
views: model</system-out></testcase>
<testcase name="cpu/transformers/t5/train[compile=inductor]" classname="cpu/transformers/t5" time="184.128"><system-out>size: small
margin: 1.46
first_step_ms: 87321.2825
latency_ms: 32.9691
host_ms: 32.9488
bound: host
host_peak_bytes: 712167424
views: model</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval" classname="cpu/transformers/whisper" time="1.701"><system-out>size: small
margin: 7.24
first_step_ms: 69.4448
latency_ms: 22.0821
host_ms: 22.0715
bound: host
host_peak_bytes: 603848704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval[compile=torchscript]" classname="cpu/transformers/whisper" time="1.672"><system-out>size: small
margin: 7.24
first_step_ms: 275.892
latency_ms: 12.4113
host_ms: 12.3936
bound: host
host_peak_bytes: 634531840
views: model</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval[compile=inductor]" classname="cpu/transformers/whisper" time="90.755"><system-out>size: small
margin: 7.78
first_step_ms: 88073.2688
latency_ms: 21.1781
host_ms: 21.1605
bound: host
host_peak_bytes: 674897920
views: model</system-out></testcase>
<testcase name="cpu/transformers/whisper/train" classname="cpu/transformers/whisper" time="3.217"><system-out>size: small
margin: 1.08
first_step_ms: 126.405
latency_ms: 49.2936
host_ms: 49.2693
bound: host
host_peak_bytes: 625405952
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/whisper/train[compile=torchscript]" classname="cpu/transformers/whisper" time="2.892"><system-out>size: small
margin: 1.08
first_step_ms: 244.34
latency_ms: 35.1498
host_ms: 35.1226
bound: host
host_peak_bytes: 675323904
views: model</system-out></testcase>
<testcase name="cpu/transformers/whisper/train[compile=inductor]" classname="cpu/transformers/whisper" time="86.562"><system-out>size: small
margin: 1.24
first_step_ms: 83704.172
latency_ms: 39.3643
host_ms: 39.3422
bound: host
host_peak_bytes: 697782272
views: model</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval[precision=int8]" classname="cpu/torchvision/resnet18" time="5.830"><system-out>size: small
margin: 3.21
first_step_ms: 76.2943
latency_ms: 43.616
host_ms: 43.5921
bound: host
host_peak_bytes: 531636224
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval[precision=int8]" classname="cpu/torchvision/mobilenet_v2" time="2.064"><system-out>size: small
margin: 10.63
first_step_ms: 38.9339
latency_ms: 18.7554
host_ms: 18.7379
bound: host
host_peak_bytes: 487546880
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval[precision=int8]" classname="cpu/torchvision/squeezenet1_1" time="0.121"><skipped message="nothing was quantised: the model has no linear layer that int8 applies to" type="inconclusive">nothing was quantised: the model has no linear layer that int8 applies to
category: inconclusive
phase: reference
log: runs/int8/logs/cpu-torchvision-squeezenet1_1-eval-precision=int8-36f31f.log</skipped><system-out>size: small</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval[precision=int8]" classname="cpu/timm/vit_tiny_patch16_224" time="1.971"><system-out>size: small
margin: 9.78
first_step_ms: 46.4025
latency_ms: 53.0681
host_ms: 53.0475
bound: host
host_peak_bytes: 507723776
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval[precision=int8]" classname="cpu/timm/convnext_atto" time="1.096"><system-out>size: small
margin: 11.63
first_step_ms: 21.9745
latency_ms: 8.3669
host_ms: 8.3549
bound: host
host_peak_bytes: 515469312
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bert/eval[precision=int8]" classname="cpu/transformers/bert" time="5.091"><system-out>size: small
margin: 13.73
first_step_ms: 73.0585
latency_ms: 64.9044
host_ms: 64.8892
bound: host
host_peak_bytes: 558260224
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval[precision=int8]" classname="cpu/transformers/gpt2" time="0.259"><skipped message="nothing was quantised: the model has no linear layer that int8 applies to" type="inconclusive">nothing was quantised: the model has no linear layer that int8 applies to
category: inconclusive
phase: reference
log: runs/int8/logs/cpu-transformers-gpt2-eval-precision=int8-f12203.log</skipped><system-out>size: small</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[precision=int8]" classname="cpu/transformers/llama" time="4.670"><system-out>size: small
margin: 18.38
first_step_ms: 125.0204
latency_ms: 68.4398
host_ms: 68.4289
bound: host
host_peak_bytes: 557305856
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5/eval[precision=int8]" classname="cpu/transformers/t5" time="6.612"><system-out>size: small
margin: 16.76
first_step_ms: 127.1909
latency_ms: 160.7023
host_ms: 160.6886
bound: host
host_peak_bytes: 558518272
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval[precision=int8]" classname="cpu/transformers/whisper" time="6.564"><system-out>size: small
margin: 13.72
first_step_ms: 157.8928
latency_ms: 120.2679
host_ms: 120.2565
bound: host
host_peak_bytes: 573845504
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval[compile=openvino]" classname="cpu/torchvision/resnet18" time="11.156"><system-out>size: small
margin: 6.43
first_step_ms: 2726.0397
latency_ms: 38.4273
host_ms: 38.4032
bound: host
host_peak_bytes: 646279168
views: model</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval[compile=openvino]" classname="cpu/torchvision/mobilenet_v2" time="8.750"><system-out>size: small
margin: 4.01
first_step_ms: 6119.0857
latency_ms: 23.0384
host_ms: 23.0181
bound: host
host_peak_bytes: 626196480
views: model</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval[compile=openvino]" classname="cpu/torchvision/squeezenet1_1" time="3.400"><system-out>size: small
margin: 19.02
first_step_ms: 1704.0294
latency_ms: 8.9159
host_ms: 8.8958
bound: host
host_peak_bytes: 581308416
views: model</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval[compile=openvino]" classname="cpu/timm/vit_tiny_patch16_224" time="4.004"><system-out>size: small
margin: 5.09
first_step_ms: 1539.5993
latency_ms: 6.5749
host_ms: 6.5549
bound: host
host_peak_bytes: 623591424
views: model</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval[compile=openvino]" classname="cpu/timm/convnext_atto" time="4.882"><system-out>size: small
margin: 7.32
first_step_ms: 2384.1664
latency_ms: 9.8798
host_ms: 9.8601
bound: host
host_peak_bytes: 626143232
views: model</system-out></testcase>
<testcase name="cpu/transformers/bert/eval[compile=openvino]" classname="cpu/transformers/bert" time="8.182"><system-out>size: small
margin: 5.42
first_step_ms: 3209.7897
latency_ms: 8.547
host_ms: 8.526
bound: host
host_peak_bytes: 678998016
views: model</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval[compile=openvino]" classname="cpu/transformers/gpt2" time="12.432"><system-out>size: small
margin: 5.99
first_step_ms: 9449.64
latency_ms: 29.5191
host_ms: 29.495
bound: host
host_peak_bytes: 703467520
views: model</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[compile=openvino]" classname="cpu/transformers/llama" time="16.451"><system-out>size: small
margin: 4.58
first_step_ms: 13221.7924
latency_ms: 29.5527
host_ms: 29.5345
bound: host
host_peak_bytes: 705372160
views: model</system-out></testcase>
<testcase name="cpu/transformers/t5/eval[compile=openvino]" classname="cpu/transformers/t5" time="15.836"><system-out>size: small
margin: 7.52
first_step_ms: 13149.5892
latency_ms: 19.8074
host_ms: 19.7892
bound: host
host_peak_bytes: 722644992
views: model</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval[compile=openvino]" classname="cpu/transformers/whisper" time="18.239"><system-out>size: small
margin: 7.67
first_step_ms: 14895.9469
latency_ms: 31.0429
host_ms: 31.0172
bound: host
host_peak_bytes: 740356096
views: model</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/torchvision/resnet18" time="10.312"><system-out>size: small
margin: 6.43
first_step_ms: 3078.5932
latency_ms: 40.5283
host_ms: 40.503
bound: host
host_peak_bytes: 652406784
views: model</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/torchvision/mobilenet_v2" time="6.416"><system-out>size: small
margin: 4.01
first_step_ms: 4469.0498
latency_ms: 18.6191
host_ms: 18.5952
bound: host
host_peak_bytes: 625422336
views: model</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/torchvision/squeezenet1_1" time="3.487"><system-out>size: small
margin: 19.02
first_step_ms: 1958.3291
latency_ms: 9.8968
host_ms: 9.8769
bound: host
host_peak_bytes: 581554176
views: model</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/timm/vit_tiny_patch16_224" time="3.442"><system-out>size: small
margin: 5.09
first_step_ms: 1472.6483
latency_ms: 7.3015
host_ms: 7.276
bound: host
host_peak_bytes: 623767552
views: model</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/timm/convnext_atto" time="4.404"><system-out>size: small
margin: 7.32
first_step_ms: 2509.6239
latency_ms: 10.8249
host_ms: 10.805
bound: host
host_peak_bytes: 628359168
views: model</system-out></testcase>
<testcase name="cpu/transformers/bert/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/transformers/bert" time="6.624"><system-out>size: small
margin: 5.42
first_step_ms: 2767.1926
latency_ms: 6.0317
host_ms: 6.0144
bound: host
host_peak_bytes: 679194624
views: model</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/transformers/gpt2" time="9.504"><system-out>size: small
margin: 5.99
first_step_ms: 7137.2562
latency_ms: 20.7873
host_ms: 20.7688
bound: host
host_peak_bytes: 704806912
views: model</system-out></testcase>
<testcase name="cpu/transformers/llama/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/transformers/llama" time="11.572"><system-out>size: small
margin: 4.58
first_step_ms: 9742.7439
latency_ms: 19.7772
host_ms: 19.7582
bound: host
host_peak_bytes: 706072576
views: model</system-out></testcase>
<testcase name="cpu/transformers/t5/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/transformers/t5" time="17.914"><system-out>size: small
margin: 7.52
first_step_ms: 15330.7111
latency_ms: 19.2659
host_ms: 19.2509
bound: host
host_peak_bytes: 723488768
views: model</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval[compile=openvino,compile_options={&quot;config&quot;:{&quot;INFERENCE_PRECISION_HINT&quot;:&quot;f32&quot;}}]" classname="cpu/transformers/whisper" time="14.583"><system-out>size: small
margin: 7.67
first_step_ms: 12307.064
latency_ms: 22.5182
host_ms: 22.5009
bound: host
host_peak_bytes: 740904960
views: model</system-out></testcase>
</testsuite>
</testsuites>
