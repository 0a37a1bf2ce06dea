<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="1470" failures="3" errors="27" time="11942.417">
<testsuite name="cpu" tests="1390" failures="0" errors="0" time="9338.224" skipped="0" timestamp="2026-12-25T15:29:30">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.43.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="instruction set" value="AVX2"/><property name="device" value="cpu"/><property name="device name" value="AMD EPYC"/><property name="simulated" value="false"/></properties>
<testcase name="cpu/torchvision/alexnet/eval" classname="cpu/torchvision/alexnet" time="2.304"><system-out>size: small
margin: 3.77
first_step_ms: 63.1083
latency_ms: 13.1687
host_ms: 13.141
bound: host
host_peak_bytes: 733605888
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/alexnet/train" classname="cpu/torchvision/alexnet" time="15.467"><system-out>size: small
margin: 1.0
first_step_ms: 1086.0545
latency_ms: 904.3145
host_ms: 904.2952
bound: host
host_peak_bytes: 962125824
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/convnext_base/eval" classname="cpu/torchvision/convnext_base" time="3.056"><system-out>size: small
margin: 5.65
first_step_ms: 48.6412
latency_ms: 30.1523
host_ms: 30.1369
bound: host
host_peak_bytes: 735981568
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/convnext_base/train" classname="cpu/torchvision/convnext_base" time="15.107"><system-out>size: small
margin: 1.09
first_step_ms: 648.8313
latency_ms: 301.6373
host_ms: 301.6132
bound: host
host_peak_bytes: 826626048
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/convnext_large/eval" classname="cpu/torchvision/convnext_large" time="6.857"><system-out>size: small
margin: 2.96
first_step_ms: 115.4667
latency_ms: 100.4326
host_ms: 100.4013
bound: host
host_peak_bytes: 788922368
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/convnext_large/train" classname="cpu/torchvision/convnext_large" time="15.347"><system-out>size: small
margin: 1.02
first_step_ms: 538.4698
latency_ms: 411.3336
host_ms: 411.3047
bound: host
host_peak_bytes: 938762240
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/convnext_small/eval" classname="cpu/torchvision/convnext_small" time="3.096"><system-out>size: small
margin: 6.51
first_step_ms: 30.0662
latency_ms: 24.0714
host_ms: 24.0235
bound: host
host_peak_bytes: 715550720
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/convnext_small/train" classname="cpu/torchvision/convnext_small" time="4.785"><system-out>size: small
margin: 1.25
first_step_ms: 121.2336
latency_ms: 92.2291
host_ms: 92.2062
bound: host
host_peak_bytes: 764059648
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/convnext_tiny/eval" classname="cpu/torchvision/convnext_tiny" time="1.780"><system-out>size: small
margin: 6.51
first_step_ms: 32.0523
latency_ms: 40.739
host_ms: 40.7263
bound: host
host_peak_bytes: 714039296
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/convnext_tiny/train" classname="cpu/torchvision/convnext_tiny" time="3.956"><system-out>size: small
margin: 1.15
first_step_ms: 231.9026
latency_ms: 127.6456
host_ms: 127.5933
bound: host
host_peak_bytes: 763297792
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/densenet121/eval" classname="cpu/torchvision/densenet121" time="7.507"><system-out>size: small
margin: 4.84
first_step_ms: 225.9498
latency_ms: 144.7191
host_ms: 144.6884
bound: host
host_peak_bytes: 671264768
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/densenet121/train" classname="cpu/torchvision/densenet121" time="11.581"><system-out>size: small
margin: 1.58
first_step_ms: 346.8241
latency_ms: 228.4437
host_ms: 228.4162
bound: host
host_peak_bytes: 813977600
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/densenet161/eval" classname="cpu/torchvision/densenet161" time="6.823"><system-out>size: small
margin: 2.84
first_step_ms: 134.4743
latency_ms: 133.02
host_ms: 132.9891
bound: host
host_peak_bytes: 808050688
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/densenet161/train" classname="cpu/torchvision/densenet161" time="39.936"><system-out>size: small
margin: 1.18
first_step_ms: 1051.7042
latency_ms: 1333.9671
host_ms: 1333.94
bound: host
host_peak_bytes: 1207332864
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/densenet169/eval" classname="cpu/torchvision/densenet169" time="4.519"><system-out>size: small
margin: 4.06
first_step_ms: 80.0226
latency_ms: 114.9223
host_ms: 114.8833
bound: host
host_peak_bytes: 746119168
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/densenet169/train" classname="cpu/torchvision/densenet169" time="28.802"><system-out>size: small
margin: 1.62
first_step_ms: 700.9438
latency_ms: 1241.1448
host_ms: 1241.1161
bound: host
host_peak_bytes: 939192320
views: model, operator
notes: rounding noise hides 1 of 1017 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/torchvision/densenet201/eval" classname="cpu/torchvision/densenet201" time="5.911"><system-out>size: small
margin: 3.81
first_step_ms: 103.5853
latency_ms: 98.7038
host_ms: 98.6867
bound: host
host_peak_bytes: 773808128
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/densenet201/train" classname="cpu/torchvision/densenet201" time="37.078"><system-out>size: small
margin: 1.25
first_step_ms: 1432.8035
latency_ms: 1111.4612
host_ms: 1111.4401
bound: host
host_peak_bytes: 1057419264
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b0/eval" classname="cpu/torchvision/efficientnet_b0" time="2.438"><system-out>size: small
margin: 5.14
first_step_ms: 52.8966
latency_ms: 36.3754
host_ms: 36.3566
bound: host
host_peak_bytes: 697376768
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b0/train" classname="cpu/torchvision/efficientnet_b0" time="11.448"><system-out>size: small
margin: 1.27
first_step_ms: 504.242
latency_ms: 284.6115
host_ms: 284.5901
bound: host
host_peak_bytes: 740016128
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b1/eval" classname="cpu/torchvision/efficientnet_b1" time="2.155"><system-out>size: small
margin: 4.77
first_step_ms: 43.0181
latency_ms: 33.4444
host_ms: 33.4036
bound: host
host_peak_bytes: 705753088
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b1/train" classname="cpu/torchvision/efficientnet_b1" time="12.330"><system-out>size: small
margin: 1.04
first_step_ms: 393.0267
latency_ms: 225.6729
host_ms: 225.6474
bound: host
host_peak_bytes: 773517312
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b2/eval" classname="cpu/torchvision/efficientnet_b2" time="2.500"><system-out>size: small
margin: 4.35
first_step_ms: 65.0852
latency_ms: 34.9909
host_ms: 34.9747
bound: host
host_peak_bytes: 706936832
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b2/train" classname="cpu/torchvision/efficientnet_b2" time="17.719"><system-out>size: small
margin: 1.29
first_step_ms: 443.2983
latency_ms: 441.9036
host_ms: 441.8759
bound: host
host_peak_bytes: 794042368
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b3/eval" classname="cpu/torchvision/efficientnet_b3" time="2.844"><system-out>size: small
margin: 5.16
first_step_ms: 72.8013
latency_ms: 37.4306
host_ms: 37.3864
bound: host
host_peak_bytes: 713584640
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b3/train" classname="cpu/torchvision/efficientnet_b3" time="14.856"><system-out>size: small
margin: 1.22
first_step_ms: 467.0158
latency_ms: 468.9783
host_ms: 468.9551
bound: host
host_peak_bytes: 816721920
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b4/eval" classname="cpu/torchvision/efficientnet_b4" time="2.936"><system-out>size: small
margin: 4.03
first_step_ms: 60.0539
latency_ms: 47.539
host_ms: 47.4976
bound: host
host_peak_bytes: 723734528
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b4/train" classname="cpu/torchvision/efficientnet_b4" time="17.412"><system-out>size: small
margin: 1.14
first_step_ms: 409.2131
latency_ms: 381.9749
host_ms: 381.9474
bound: host
host_peak_bytes: 857649152
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b5/eval" classname="cpu/torchvision/efficientnet_b5" time="4.000"><system-out>size: small
margin: 4.46
first_step_ms: 104.923
latency_ms: 61.2005
host_ms: 61.1501
bound: host
host_peak_bytes: 734498816
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b5/train" classname="cpu/torchvision/efficientnet_b5" time="19.907"><system-out>size: small
margin: 1.18
first_step_ms: 728.0867
latency_ms: 726.343
host_ms: 726.3174
bound: host
host_peak_bytes: 902516736
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b6/eval" classname="cpu/torchvision/efficientnet_b6" time="4.327"><system-out>size: small
margin: 3.97
first_step_ms: 102.9322
latency_ms: 81.478
host_ms: 81.4165
bound: host
host_peak_bytes: 751001600
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b6/train" classname="cpu/torchvision/efficientnet_b6" time="21.172"><system-out>size: small
margin: 1.16
first_step_ms: 801.8662
latency_ms: 690.7763
host_ms: 690.7557
bound: host
host_peak_bytes: 960335872
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b7/eval" classname="cpu/torchvision/efficientnet_b7" time="4.449"><system-out>size: small
margin: 3.24
first_step_ms: 88.4292
latency_ms: 78.3937
host_ms: 78.3789
bound: host
host_peak_bytes: 761102336
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b7/train" classname="cpu/torchvision/efficientnet_b7" time="24.165"><system-out>size: small
margin: 1.27
first_step_ms: 838.4473
latency_ms: 820.8192
host_ms: 820.7898
bound: host
host_peak_bytes: 1025122304
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_l/eval" classname="cpu/torchvision/efficientnet_v2_l" time="7.467"><system-out>size: small
margin: 2.79
first_step_ms: 165.6674
latency_ms: 170.0164
host_ms: 169.9802
bound: host
host_peak_bytes: 755630080
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_l/train" classname="cpu/torchvision/efficientnet_v2_l" time="24.731"><system-out>size: small
margin: 1.0
first_step_ms: 722.6233
latency_ms: 613.8306
host_ms: 613.8064
bound: host
host_peak_bytes: 985763840
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_m/eval" classname="cpu/torchvision/efficientnet_v2_m" time="5.083"><system-out>size: small
margin: 3.85
first_step_ms: 66.1796
latency_ms: 80.1293
host_ms: 80.0747
bound: host
host_peak_bytes: 728109056
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_m/train" classname="cpu/torchvision/efficientnet_v2_m" time="20.515"><system-out>size: small
margin: 1.07
first_step_ms: 725.5907
latency_ms: 469.6017
host_ms: 469.5632
bound: host
host_peak_bytes: 878895104
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_s/eval" classname="cpu/torchvision/efficientnet_v2_s" time="2.848"><system-out>size: small
margin: 5.65
first_step_ms: 50.1851
latency_ms: 37.1268
host_ms: 37.1055
bound: host
host_peak_bytes: 698150912
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_s/train" classname="cpu/torchvision/efficientnet_v2_s" time="12.068"><system-out>size: small
margin: 1.07
first_step_ms: 181.9763
latency_ms: 295.2988
host_ms: 295.2738
bound: host
host_peak_bytes: 752603136
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/googlenet/eval" classname="cpu/torchvision/googlenet" time="2.166"><system-out>size: small
margin: 1.07
first_step_ms: 54.1382
latency_ms: 37.0661
host_ms: 37.0188
bound: host
host_peak_bytes: 731856896
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/googlenet/train" classname="cpu/torchvision/googlenet" time="10.616"><system-out>size: small
margin: 1.35
first_step_ms: 483.8671
latency_ms: 290.2569
host_ms: 290.2253
bound: host
host_peak_bytes: 901156864
views: model, operator
notes: rounding noise hides 7 of 368 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/torchvision/inception_v3/eval" classname="cpu/torchvision/inception_v3" time="12.777"><system-out>size: small
margin: 3.24
first_step_ms: 518.2953
latency_ms: 580.9058
host_ms: 580.8871
bound: host
host_peak_bytes: 858251264
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/inception_v3/train" classname="cpu/torchvision/inception_v3" time="72.947"><system-out>size: small
margin: 1.02
first_step_ms: 5314.2552
latency_ms: 2644.7078
host_ms: 2644.6824
bound: host
host_peak_bytes: 1345126400
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/maxvit_t/eval" classname="cpu/torchvision/maxvit_t" time="5.332"><system-out>size: small
margin: 4.37
first_step_ms: 207.9971
latency_ms: 208.3622
host_ms: 208.345
bound: host
host_peak_bytes: 782827520
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/maxvit_t/train" classname="cpu/torchvision/maxvit_t" time="29.424"><system-out>size: small
margin: 1.21
first_step_ms: 1257.9345
latency_ms: 1214.0199
host_ms: 1213.992
bound: host
host_peak_bytes: 1007251456
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet0_5/eval" classname="cpu/torchvision/mnasnet0_5" time="1.648"><system-out>size: small
margin: 7.2
first_step_ms: 30.8611
latency_ms: 15.8777
host_ms: 15.8581
bound: host
host_peak_bytes: 683982848
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet0_5/train" classname="cpu/torchvision/mnasnet0_5" time="4.830"><system-out>size: small
margin: 1.01
first_step_ms: 324.075
latency_ms: 104.214
host_ms: 104.1755
bound: host
host_peak_bytes: 697278464
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet0_75/eval" classname="cpu/torchvision/mnasnet0_75" time="1.776"><system-out>size: small
margin: 8.13
first_step_ms: 35.757
latency_ms: 21.6218
host_ms: 21.5707
bound: host
host_peak_bytes: 687353856
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet0_75/train" classname="cpu/torchvision/mnasnet0_75" time="5.965"><system-out>size: small
margin: 1.0
first_step_ms: 281.5693
latency_ms: 220.1439
host_ms: 220.1209
bound: host
host_peak_bytes: 710938624
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet1_0/eval" classname="cpu/torchvision/mnasnet1_0" time="1.962"><system-out>size: small
margin: 5.72
first_step_ms: 42.5666
latency_ms: 16.5646
host_ms: 16.5148
bound: host
host_peak_bytes: 691220480
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet1_0/train" classname="cpu/torchvision/mnasnet1_0" time="7.231"><system-out>size: small
margin: 1.02
first_step_ms: 331.2914
latency_ms: 146.2217
host_ms: 146.1835
bound: host
host_peak_bytes: 723791872
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet1_3/eval" classname="cpu/torchvision/mnasnet1_3" time="2.087"><system-out>size: small
margin: 6.6
first_step_ms: 47.889
latency_ms: 23.4736
host_ms: 23.4245
bound: host
host_peak_bytes: 697798656
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet1_3/train" classname="cpu/torchvision/mnasnet1_3" time="9.592"><system-out>size: small
margin: 1.03
first_step_ms: 392.9576
latency_ms: 285.2156
host_ms: 285.1909
bound: host
host_peak_bytes: 754515968
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval" classname="cpu/torchvision/mobilenet_v2" time="1.628"><system-out>size: small
margin: 5.86
first_step_ms: 36.3344
latency_ms: 18.5088
host_ms: 18.4565
bound: host
host_peak_bytes: 693022720
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/train" classname="cpu/torchvision/mobilenet_v2" time="4.137"><system-out>size: small
margin: 1.0
first_step_ms: 131.133
latency_ms: 107.7713
host_ms: 107.7269
bound: host
host_peak_bytes: 762707968
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_large/eval" classname="cpu/torchvision/mobilenet_v3_large" time="1.398"><system-out>size: small
margin: 5.42
first_step_ms: 39.1875
latency_ms: 14.9392
host_ms: 14.8991
bound: host
host_peak_bytes: 698093568
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_large/train" classname="cpu/torchvision/mobilenet_v3_large" time="6.336"><system-out>size: small
margin: 1.0
first_step_ms: 231.6797
latency_ms: 140.69
host_ms: 140.6515
bound: host
host_peak_bytes: 755691520
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_small/eval" classname="cpu/torchvision/mobilenet_v3_small" time="1.124"><system-out>size: small
margin: 7.07
first_step_ms: 20.1155
latency_ms: 9.5648
host_ms: 9.548
bound: host
host_peak_bytes: 685338624
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_small/train" classname="cpu/torchvision/mobilenet_v3_small" time="3.399"><system-out>size: small
margin: 1.0
first_step_ms: 105.6081
latency_ms: 75.5545
host_ms: 75.5345
bound: host
host_peak_bytes: 742400000
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_16gf/eval 3be9a41d" classname="cpu/torchvision/regnet_x_16gf" time="4.421"><system-out>size: small
margin: 5.67
first_step_ms: 119.8958
latency_ms: 149.6251
host_ms: 149.594
bound: host
host_peak_bytes: 790409216
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_16gf/train 86d1ceeb" classname="cpu/torchvision/regnet_x_16gf" time="23.080"><system-out>size: small
margin: 1.9
first_step_ms: 894.039
latency_ms: 680.9069
host_ms: 680.8883
bound: host
host_peak_bytes: 1063170048
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_1_6gf/eval 86bb4895" classname="cpu/torchvision/regnet_x_1_6gf" time="1.849"><system-out>size: small
margin: 7.97
first_step_ms: 38.5751
latency_ms: 40.8769
host_ms: 40.8559
bound: host
host_peak_bytes: 704798720
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_1_6gf/train 37e07538" classname="cpu/torchvision/regnet_x_1_6gf" time="7.819"><system-out>size: small
margin: 1.07
first_step_ms: 371.7179
latency_ms: 271.011
host_ms: 270.9858
bound: host
host_peak_bytes: 760352768
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_32gf/eval 8fb90f2d" classname="cpu/torchvision/regnet_x_32gf" time="6.791"><system-out>size: small
margin: 5.34
first_step_ms: 191.2038
latency_ms: 252.3999
host_ms: 252.3805
bound: host
host_peak_bytes: 866705408
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_32gf/train 01495527" classname="cpu/torchvision/regnet_x_32gf" time="33.230"><system-out>size: small
margin: 1.86
first_step_ms: 1728.7054
latency_ms: 962.2195
host_ms: 962.1947
bound: host
host_peak_bytes: 1324343296
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_3_2gf/eval 71c85bab" classname="cpu/torchvision/regnet_x_3_2gf" time="2.032"><system-out>size: small
margin: 8.53
first_step_ms: 47.283
latency_ms: 46.1318
host_ms: 46.0801
bound: host
host_peak_bytes: 714686464
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_3_2gf/train ca5939e7" classname="cpu/torchvision/regnet_x_3_2gf" time="9.108"><system-out>size: small
margin: 1.01
first_step_ms: 459.5898
latency_ms: 341.1975
host_ms: 341.1711
bound: host
host_peak_bytes: 792395776
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_400mf/eval" classname="cpu/torchvision/regnet_x_400mf" time="1.060"><system-out>size: small
margin: 12.35
first_step_ms: 21.0121
latency_ms: 10.9457
host_ms: 10.9106
bound: host
host_peak_bytes: 684675072
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_400mf/train" classname="cpu/torchvision/regnet_x_400mf" time="3.408"><system-out>size: small
margin: 1.0
first_step_ms: 83.4782
latency_ms: 123.3104
host_ms: 123.2744
bound: host
host_peak_bytes: 678391808
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_800mf/eval" classname="cpu/torchvision/regnet_x_800mf" time="1.104"><system-out>size: small
margin: 9.94
first_step_ms: 28.3789
latency_ms: 17.2868
host_ms: 17.2726
bound: host
host_peak_bytes: 692727808
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_800mf/train" classname="cpu/torchvision/regnet_x_800mf" time="5.144"><system-out>size: small
margin: 1.01
first_step_ms: 326.504
latency_ms: 94.125
host_ms: 94.0503
bound: host
host_peak_bytes: 718028800
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_8gf/eval" classname="cpu/torchvision/regnet_x_8gf" time="3.020"><system-out>size: small
margin: 5.97
first_step_ms: 77.1927
latency_ms: 73.7175
host_ms: 73.6536
bound: host
host_peak_bytes: 747421696
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_8gf/train" classname="cpu/torchvision/regnet_x_8gf" time="9.282"><system-out>size: small
margin: 1.01
first_step_ms: 550.2516
latency_ms: 277.625
host_ms: 277.6027
bound: host
host_peak_bytes: 941588480
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_128gf/eval" classname="cpu/torchvision/regnet_y_128gf" time="38.076"><system-out>size: small
margin: 2.96
first_step_ms: 915.6617
latency_ms: 996.9768
host_ms: 996.9528
bound: host
host_peak_bytes: 1614905344
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_128gf/train" classname="cpu/torchvision/regnet_y_128gf" time="161.134"><system-out>size: small
margin: 1.26
first_step_ms: 13045.3201
latency_ms: 7265.4253
host_ms: 7265.4023
bound: host
host_peak_bytes: 4400095232
views: model, operator
notes: rounding noise hides 2 of 188 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_16gf/eval fb8e710d" classname="cpu/torchvision/regnet_y_16gf" time="8.159"><system-out>size: small
margin: 4.83
first_step_ms: 227.9964
latency_ms: 211.873
host_ms: 211.8526
bound: host
host_peak_bytes: 854745088
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_16gf/train 18ee252a" classname="cpu/torchvision/regnet_y_16gf" time="26.160"><system-out>size: small
margin: 1.51
first_step_ms: 1882.3199
latency_ms: 779.9025
host_ms: 779.8806
bound: host
host_peak_bytes: 1376505856
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_1_6gf/eval 710de3d0" classname="cpu/torchvision/regnet_y_1_6gf" time="2.052"><system-out>size: small
margin: 7.6
first_step_ms: 52.1346
latency_ms: 30.762
host_ms: 30.7424
bound: host
host_peak_bytes: 704409600
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_1_6gf/train 522183e6" classname="cpu/torchvision/regnet_y_1_6gf" time="5.960"><system-out>size: small
margin: 1.71
first_step_ms: 197.4932
latency_ms: 149.1724
host_ms: 149.1364
bound: host
host_peak_bytes: 771170304
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_32gf/eval fe2266ba" classname="cpu/torchvision/regnet_y_32gf" time="10.233"><system-out>size: small
margin: 3.35
first_step_ms: 262.1738
latency_ms: 275.6193
host_ms: 275.6001
bound: host
host_peak_bytes: 978436096
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_32gf/train 76eefc66" classname="cpu/torchvision/regnet_y_32gf" time="46.383"><system-out>size: small
margin: 2.12
first_step_ms: 3136.4625
latency_ms: 1472.4269
host_ms: 1472.402
bound: host
host_peak_bytes: 1792647168
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_3_2gf/eval e53a30e0" classname="cpu/torchvision/regnet_y_3_2gf" time="1.986"><system-out>size: small
margin: 8.08
first_step_ms: 49.495
latency_ms: 39.389
host_ms: 39.3746
bound: host
host_peak_bytes: 721809408
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_3_2gf/train cedc7914" classname="cpu/torchvision/regnet_y_3_2gf" time="5.766"><system-out>size: small
margin: 1.01
first_step_ms: 456.5596
latency_ms: 234.1025
host_ms: 234.0737
bound: host
host_peak_bytes: 826523648
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_400mf/eval" classname="cpu/torchvision/regnet_y_400mf" time="1.368"><system-out>size: small
margin: 11.96
first_step_ms: 38.7347
latency_ms: 22.7315
host_ms: 22.7141
bound: host
host_peak_bytes: 687509504
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_400mf/train" classname="cpu/torchvision/regnet_y_400mf" time="3.076"><system-out>size: small
margin: 1.04
first_step_ms: 124.8644
latency_ms: 57.9489
host_ms: 57.9301
bound: host
host_peak_bytes: 730710016
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_800mf/eval" classname="cpu/torchvision/regnet_y_800mf" time="1.936"><system-out>size: small
margin: 9.51
first_step_ms: 65.2624
latency_ms: 22.7432
host_ms: 22.7008
bound: host
host_peak_bytes: 701452288
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_800mf/train" classname="cpu/torchvision/regnet_y_800mf" time="4.943"><system-out>size: small
margin: 1.01
first_step_ms: 221.5334
latency_ms: 137.5016
host_ms: 137.4546
bound: host
host_peak_bytes: 745213952
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_8gf/eval" classname="cpu/torchvision/regnet_y_8gf" time="3.476"><system-out>size: small
margin: 4.47
first_step_ms: 93.462
latency_ms: 101.5382
host_ms: 101.4813
bound: host
host_peak_bytes: 774791168
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_8gf/train" classname="cpu/torchvision/regnet_y_8gf" time="14.636"><system-out>size: small
margin: 2.28
first_step_ms: 864.2163
latency_ms: 552.9637
host_ms: 552.941
bound: host
host_peak_bytes: 1025409024
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet101/eval" classname="cpu/torchvision/resnet101" time="4.060"><system-out>size: small
margin: 3.17
first_step_ms: 94.0548
latency_ms: 100.0266
host_ms: 100.0072
bound: host
host_peak_bytes: 760504320
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet101/train" classname="cpu/torchvision/resnet101" time="13.654"><system-out>size: small
margin: 2.44
first_step_ms: 812.7686
latency_ms: 323.1854
host_ms: 323.1625
bound: host
host_peak_bytes: 944046080
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet152/eval" classname="cpu/torchvision/resnet152" time="4.758"><system-out>size: small
margin: 3.17
first_step_ms: 97.0157
latency_ms: 81.5361
host_ms: 81.5156
bound: host
host_peak_bytes: 752521216
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet152/train" classname="cpu/torchvision/resnet152" time="11.468"><system-out>size: small
margin: 2.44
first_step_ms: 488.5718
latency_ms: 359.4563
host_ms: 359.4301
bound: host
host_peak_bytes: 955314176
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval" classname="cpu/torchvision/resnet18" time="1.775"><system-out>size: small
margin: 3.21
first_step_ms: 46.8091
latency_ms: 28.705
host_ms: 28.6858
bound: host
host_peak_bytes: 730865664
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/train" classname="cpu/torchvision/resnet18" time="7.916"><system-out>size: small
margin: 1.58
first_step_ms: 435.4653
latency_ms: 219.0686
host_ms: 219.0049
bound: host
host_peak_bytes: 864485376
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet34/eval" classname="cpu/torchvision/resnet34" time="2.584"><system-out>size: small
margin: 3.21
first_step_ms: 47.1578
latency_ms: 34.6178
host_ms: 34.5224
bound: host
host_peak_bytes: 738611200
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet34/train" classname="cpu/torchvision/resnet34" time="8.224"><system-out>size: small
margin: 1.58
first_step_ms: 453.522
latency_ms: 154.9548
host_ms: 154.9177
bound: host
host_peak_bytes: 866160640
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet50/eval" classname="cpu/torchvision/resnet50" time="6.905"><system-out>size: small
margin: 3.17
first_step_ms: 226.0768
latency_ms: 236.1098
host_ms: 236.091
bound: host
host_peak_bytes: 709935104
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnet50/train" classname="cpu/torchvision/resnet50" time="10.304"><system-out>size: small
margin: 2.44
first_step_ms: 477.6555
latency_ms: 316.4012
host_ms: 316.3748
bound: host
host_peak_bytes: 962764800
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnext101_32x8d/eval" classname="cpu/torchvision/resnext101_32x8d" time="6.091"><system-out>size: small
margin: 5.44
first_step_ms: 136.3517
latency_ms: 152.4088
host_ms: 152.3719
bound: host
host_peak_bytes: 807211008
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnext101_32x8d/train" classname="cpu/torchvision/resnext101_32x8d" time="19.052"><system-out>size: small
margin: 1.91
first_step_ms: 1259.2477
latency_ms: 831.1839
host_ms: 831.1601
bound: host
host_peak_bytes: 1169756160
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnext101_64x4d/eval" classname="cpu/torchvision/resnext101_64x4d" time="5.147"><system-out>size: small
margin: 5.77
first_step_ms: 222.7354
latency_ms: 121.8079
host_ms: 121.763
bound: host
host_peak_bytes: 802603008
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnext101_64x4d/train" classname="cpu/torchvision/resnext101_64x4d" time="22.431"><system-out>size: small
margin: 1.6
first_step_ms: 1345.412
latency_ms: 935.8056
host_ms: 935.7837
bound: host
host_peak_bytes: 1132167168
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnext50_32x4d/eval" classname="cpu/torchvision/resnext50_32x4d" time="3.084"><system-out>size: small
margin: 5.15
first_step_ms: 143.1242
latency_ms: 81.0201
host_ms: 80.9691
bound: host
host_peak_bytes: 756539392
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/resnext50_32x4d/train" classname="cpu/torchvision/resnext50_32x4d" time="11.901"><system-out>size: small
margin: 1.44
first_step_ms: 748.9778
latency_ms: 523.7668
host_ms: 523.7436
bound: host
host_peak_bytes: 944488448
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x0_5/eval" classname="cpu/torchvision/shufflenet_v2_x0_5" time="1.032"><system-out>size: small
margin: 10.73
first_step_ms: 17.2531
latency_ms: 11.5658
host_ms: 11.5422
bound: host
host_peak_bytes: 680960000
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x0_5/train" classname="cpu/torchvision/shufflenet_v2_x0_5" time="3.019"><system-out>size: small
margin: 1.11
first_step_ms: 107.3223
latency_ms: 50.812
host_ms: 50.791
bound: host
host_peak_bytes: 719364096
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x1_0/eval" classname="cpu/torchvision/shufflenet_v2_x1_0" time="1.055"><system-out>size: small
margin: 10.36
first_step_ms: 24.2598
latency_ms: 11.085
host_ms: 11.0247
bound: host
host_peak_bytes: 683524096
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x1_0/train" classname="cpu/torchvision/shufflenet_v2_x1_0" time="2.856"><system-out>size: small
margin: 1.01
first_step_ms: 89.645
latency_ms: 104.2121
host_ms: 104.1701
bound: host
host_peak_bytes: 692256768
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x1_5/eval" classname="cpu/torchvision/shufflenet_v2_x1_5" time="1.047"><system-out>size: small
margin: 8.45
first_step_ms: 23.7341
latency_ms: 17.4647
host_ms: 17.4417
bound: host
host_peak_bytes: 687550464
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x1_5/train" classname="cpu/torchvision/shufflenet_v2_x1_5" time="2.550"><system-out>size: small
margin: 1.02
first_step_ms: 102.2654
latency_ms: 119.0286
host_ms: 118.9927
bound: host
host_peak_bytes: 705765376
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x2_0/eval" classname="cpu/torchvision/shufflenet_v2_x2_0" time="1.920"><system-out>size: small
margin: 7.19
first_step_ms: 82.5457
latency_ms: 35.2711
host_ms: 35.2522
bound: host
host_peak_bytes: 700891136
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x2_0/train" classname="cpu/torchvision/shufflenet_v2_x2_0" time="5.556"><system-out>size: small
margin: 1.04
first_step_ms: 381.9916
latency_ms: 137.7626
host_ms: 137.73
bound: host
host_peak_bytes: 760901632
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_0/eval" classname="cpu/torchvision/squeezenet1_0" time="0.919"><system-out>size: small
margin: 12.8
first_step_ms: 32.1872
latency_ms: 18.9141
host_ms: 18.8979
bound: host
host_peak_bytes: 679313408
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_0/train" classname="cpu/torchvision/squeezenet1_0" time="2.523"><system-out>size: small
margin: 1.07
first_step_ms: 101.6686
latency_ms: 66.0564
host_ms: 66.0319
bound: host
host_peak_bytes: 675061760
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval" classname="cpu/torchvision/squeezenet1_1" time="0.727"><system-out>size: small
margin: 11.34
first_step_ms: 19.8901
latency_ms: 11.2191
host_ms: 11.2042
bound: host
host_peak_bytes: 678891520
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/train" classname="cpu/torchvision/squeezenet1_1" time="1.709"><system-out>size: small
margin: 2.09
first_step_ms: 78.5318
latency_ms: 29.1948
host_ms: 29.1459
bound: host
host_peak_bytes: 713768960
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_b/eval" classname="cpu/torchvision/swin_b" time="6.180"><system-out>size: small
margin: 4.26
first_step_ms: 125.2399
latency_ms: 82.4276
host_ms: 82.4147
bound: host
host_peak_bytes: 796778496
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_b/train" classname="cpu/torchvision/swin_b" time="19.868"><system-out>size: small
margin: 2.69
first_step_ms: 798.4167
latency_ms: 509.4117
host_ms: 509.3875
bound: host
host_peak_bytes: 1125830656
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_s/eval" classname="cpu/torchvision/swin_s" time="4.767"><system-out>size: small
margin: 4.61
first_step_ms: 83.1668
latency_ms: 70.0791
host_ms: 70.0641
bound: host
host_peak_bytes: 751681536
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_s/train" classname="cpu/torchvision/swin_s" time="13.545"><system-out>size: small
margin: 1.52
first_step_ms: 419.7243
latency_ms: 329.9755
host_ms: 329.9471
bound: host
host_peak_bytes: 944635904
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_t/eval" classname="cpu/torchvision/swin_t" time="4.138"><system-out>size: small
margin: 4.61
first_step_ms: 79.8469
latency_ms: 57.7358
host_ms: 57.7103
bound: host
host_peak_bytes: 752488448
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_t/train" classname="cpu/torchvision/swin_t" time="11.831"><system-out>size: small
margin: 1.28
first_step_ms: 402.0764
latency_ms: 343.891
host_ms: 343.8672
bound: host
host_peak_bytes: 959500288
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_b/eval" classname="cpu/torchvision/swin_v2_b" time="5.416"><system-out>size: small
margin: 3.22
first_step_ms: 101.8183
latency_ms: 105.5931
host_ms: 105.5736
bound: host
host_peak_bytes: 799760384
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_b/train" classname="cpu/torchvision/swin_v2_b" time="17.667"><system-out>size: small
margin: 1.0
first_step_ms: 997.1809
latency_ms: 694.0607
host_ms: 694.0348
bound: host
host_peak_bytes: 1149857792
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_s/eval" classname="cpu/torchvision/swin_v2_s" time="3.756"><system-out>size: small
margin: 4.05
first_step_ms: 70.773
latency_ms: 61.7545
host_ms: 61.7427
bound: host
host_peak_bytes: 755634176
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_s/train" classname="cpu/torchvision/swin_v2_s" time="12.361"><system-out>size: small
margin: 1.0
first_step_ms: 422.5167
latency_ms: 347.9829
host_ms: 347.9616
bound: host
host_peak_bytes: 970358784
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_t/eval" classname="cpu/torchvision/swin_v2_t" time="6.574"><system-out>size: small
margin: 4.05
first_step_ms: 160.653
latency_ms: 238.7412
host_ms: 238.6724
bound: host
host_peak_bytes: 710873088
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_t/train" classname="cpu/torchvision/swin_v2_t" time="26.567"><system-out>size: small
margin: 1.01
first_step_ms: 1189.8189
latency_ms: 549.288
host_ms: 549.2655
bound: host
host_peak_bytes: 957857792
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg11/eval" classname="cpu/torchvision/vgg11" time="5.735"><system-out>size: small
margin: 2.49
first_step_ms: 79.5412
latency_ms: 63.0354
host_ms: 63.0175
bound: host
host_peak_bytes: 833302528
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg11/train" classname="cpu/torchvision/vgg11" time="20.936"><system-out>size: small
margin: 3.51
first_step_ms: 1264.3639
latency_ms: 1136.4173
host_ms: 1136.3953
bound: host
host_peak_bytes: 1516351488
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg11_bn/eval" classname="cpu/torchvision/vgg11_bn" time="7.073"><system-out>size: small
margin: 2.03
first_step_ms: 82.5541
latency_ms: 64.3163
host_ms: 64.2995
bound: host
host_peak_bytes: 836665344
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg11_bn/train" classname="cpu/torchvision/vgg11_bn" time="19.935"><system-out>size: small
margin: 1.05
first_step_ms: 987.6493
latency_ms: 821.8895
host_ms: 821.8692
bound: host
host_peak_bytes: 1509953536
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg13/eval" classname="cpu/torchvision/vgg13" time="6.416"><system-out>size: small
margin: 2.58
first_step_ms: 116.1747
latency_ms: 83.8225
host_ms: 83.7761
bound: host
host_peak_bytes: 846024704
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg13/train" classname="cpu/torchvision/vgg13" time="21.301"><system-out>size: small
margin: 3.35
first_step_ms: 1360.7024
latency_ms: 1007.508
host_ms: 1007.4852
bound: host
host_peak_bytes: 1495846912
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg13_bn/eval" classname="cpu/torchvision/vgg13_bn" time="7.163"><system-out>size: small
margin: 2.03
first_step_ms: 130.2358
latency_ms: 132.6161
host_ms: 132.5757
bound: host
host_peak_bytes: 837414912
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg13_bn/train" classname="cpu/torchvision/vgg13_bn" time="23.103"><system-out>size: small
margin: 1.06
first_step_ms: 1269.4789
latency_ms: 783.4552
host_ms: 783.4321
bound: host
host_peak_bytes: 1511456768
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg16/eval" classname="cpu/torchvision/vgg16" time="8.091"><system-out>size: small
margin: 2.27
first_step_ms: 136.5489
latency_ms: 168.3283
host_ms: 168.2949
bound: host
host_peak_bytes: 859807744
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg16/train" classname="cpu/torchvision/vgg16" time="29.931"><system-out>size: small
margin: 2.58
first_step_ms: 2160.6228
latency_ms: 1011.375
host_ms: 1011.3494
bound: host
host_peak_bytes: 1581879296
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg16_bn/eval" classname="cpu/torchvision/vgg16_bn" time="9.068"><system-out>size: small
margin: 1.53
first_step_ms: 184.9756
latency_ms: 144.9364
host_ms: 144.9025
bound: host
host_peak_bytes: 863227904
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg16_bn/train" classname="cpu/torchvision/vgg16_bn" time="31.052"><system-out>size: small
margin: 1.04
first_step_ms: 2064.8118
latency_ms: 1273.3063
host_ms: 1273.2821
bound: host
host_peak_bytes: 1592459264
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg19/eval" classname="cpu/torchvision/vgg19" time="8.543"><system-out>size: small
margin: 2.27
first_step_ms: 212.9953
latency_ms: 192.1092
host_ms: 192.0735
bound: host
host_peak_bytes: 878493696
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg19/train" classname="cpu/torchvision/vgg19" time="32.228"><system-out>size: small
margin: 3.29
first_step_ms: 1652.93
latency_ms: 1023.6437
host_ms: 1023.6251
bound: host
host_peak_bytes: 1663696896
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg19_bn/eval" classname="cpu/torchvision/vgg19_bn" time="8.095"><system-out>size: small
margin: 1.47
first_step_ms: 158.8736
latency_ms: 145.6095
host_ms: 145.581
bound: host
host_peak_bytes: 889475072
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vgg19_bn/train" classname="cpu/torchvision/vgg19_bn" time="32.951"><system-out>size: small
margin: 1.02
first_step_ms: 2371.7837
latency_ms: 1319.6357
host_ms: 1319.6126
bound: host
host_peak_bytes: 1676349440
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_16/eval" classname="cpu/torchvision/vit_b_16" time="2.880"><system-out>size: small
margin: 4.33
first_step_ms: 25.6387
latency_ms: 15.9862
host_ms: 15.9545
bound: host
host_peak_bytes: 702263296
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_16/train" classname="cpu/torchvision/vit_b_16" time="4.119"><system-out>size: small
margin: 2.74
first_step_ms: 135.9502
latency_ms: 120.8203
host_ms: 120.7826
bound: host
host_peak_bytes: 758398976
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_32/eval" classname="cpu/torchvision/vit_b_32" time="2.661"><system-out>size: small
margin: 3.26
first_step_ms: 28.9007
latency_ms: 15.4725
host_ms: 15.4524
bound: host
host_peak_bytes: 714272768
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_32/train" classname="cpu/torchvision/vit_b_32" time="6.136"><system-out>size: small
margin: 1.96
first_step_ms: 296.5027
latency_ms: 111.0906
host_ms: 111.0121
bound: host
host_peak_bytes: 788320256
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vit_h_14/eval" classname="cpu/torchvision/vit_h_14" time="12.327"><system-out>size: small
margin: 6.19
first_step_ms: 31.5883
latency_ms: 31.5637
host_ms: 31.5227
bound: host
host_peak_bytes: 730353664
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vit_h_14/train" classname="cpu/torchvision/vit_h_14" time="14.692"><system-out>size: small
margin: 2.12
first_step_ms: 235.3284
latency_ms: 157.2013
host_ms: 157.1647
bound: host
host_peak_bytes: 895234048
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vit_l_16/eval" classname="cpu/torchvision/vit_l_16" time="5.591"><system-out>size: small
margin: 4.9
first_step_ms: 33.6467
latency_ms: 23.2315
host_ms: 23.2151
bound: host
host_peak_bytes: 715988992
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vit_l_16/train" classname="cpu/torchvision/vit_l_16" time="8.732"><system-out>size: small
margin: 2.0
first_step_ms: 202.7352
latency_ms: 150.5731
host_ms: 150.5323
bound: host
host_peak_bytes: 819191808
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vit_l_32/eval" classname="cpu/torchvision/vit_l_32" time="7.244"><system-out>size: small
margin: 4.14
first_step_ms: 34.7917
latency_ms: 40.9779
host_ms: 40.957
bound: host
host_peak_bytes: 732221440
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/vit_l_32/train" classname="cpu/torchvision/vit_l_32" time="8.215"><system-out>size: small
margin: 2.25
first_step_ms: 194.6996
latency_ms: 174.3126
host_ms: 174.2785
bound: host
host_peak_bytes: 867921920
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/wide_resnet101_2/eval" classname="cpu/torchvision/wide_resnet101_2" time="7.392"><system-out>size: small
margin: 3.41
first_step_ms: 263.6001
latency_ms: 201.3637
host_ms: 201.3304
bound: host
host_peak_bytes: 888541184
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/wide_resnet101_2/train" classname="cpu/torchvision/wide_resnet101_2" time="29.088"><system-out>size: small
margin: 2.14
first_step_ms: 2233.0684
latency_ms: 1034.2938
host_ms: 1034.2698
bound: host
host_peak_bytes: 1403490304
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/wide_resnet50_2/eval" classname="cpu/torchvision/wide_resnet50_2" time="6.165"><system-out>size: small
margin: 3.41
first_step_ms: 238.0679
latency_ms: 222.968
host_ms: 222.9457
bound: host
host_peak_bytes: 888684544
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/wide_resnet50_2/train" classname="cpu/torchvision/wide_resnet50_2" time="23.172"><system-out>size: small
margin: 2.14
first_step_ms: 2311.8076
latency_ms: 920.4625
host_ms: 920.442
bound: host
host_peak_bytes: 1405665280
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/beit_base_patch16_224/eval" classname="cpu/timm/beit_base_patch16_224" time="1.942"><system-out>size: small
margin: 7.94
first_step_ms: 40.5703
latency_ms: 28.988
host_ms: 28.9687
bound: host
host_peak_bytes: 722001920
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/beit_base_patch16_224/train" classname="cpu/timm/beit_base_patch16_224" time="4.468"><system-out>size: small
margin: 1.45
first_step_ms: 206.5312
latency_ms: 157.63
host_ms: 157.5888
bound: host
host_peak_bytes: 834699264
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/botnet26t_256/eval" classname="cpu/timm/botnet26t_256" time="3.342"><system-out>size: small
margin: 2.21
first_step_ms: 100.7038
latency_ms: 65.8516
host_ms: 65.8123
bound: host
host_peak_bytes: 746946560
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/botnet26t_256/train" classname="cpu/timm/botnet26t_256" time="11.193"><system-out>size: small
margin: 1.29
first_step_ms: 575.756
latency_ms: 294.3942
host_ms: 294.3709
bound: host
host_peak_bytes: 901140480
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/cait_xxs24_224/eval" classname="cpu/timm/cait_xxs24_224" time="1.795"><system-out>size: small
margin: 9.41
first_step_ms: 11.9062
latency_ms: 5.693
host_ms: 5.6792
bound: host
host_peak_bytes: 686432256
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/cait_xxs24_224/train" classname="cpu/timm/cait_xxs24_224" time="3.642"><system-out>size: small
margin: 1.24
first_step_ms: 93.4615
latency_ms: 22.0002
host_ms: 21.9834
bound: host
host_peak_bytes: 684924928
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/coat_lite_tiny/eval" classname="cpu/timm/coat_lite_tiny" time="2.854"><system-out>size: small
margin: 3.89
first_step_ms: 82.5118
latency_ms: 65.4078
host_ms: 65.3888
bound: host
host_peak_bytes: 717758464
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/coat_lite_tiny/train" classname="cpu/timm/coat_lite_tiny" time="7.107"><system-out>size: small
margin: 1.95
first_step_ms: 228.4542
latency_ms: 166.9346
host_ms: 166.9025
bound: host
host_peak_bytes: 791044096
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/coatnet_nano_rw_224/eval" classname="cpu/timm/coatnet_nano_rw_224" time="2.513"><system-out>size: small
margin: 11.68
first_step_ms: 47.49
latency_ms: 53.1159
host_ms: 53.0421
bound: host
host_peak_bytes: 728281088
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/coatnet_nano_rw_224/train" classname="cpu/timm/coatnet_nano_rw_224" time="7.633"><system-out>size: small
margin: 1.12
first_step_ms: 364.3002
latency_ms: 233.0208
host_ms: 233.0005
bound: host
host_peak_bytes: 826998784
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/convit_tiny/eval" classname="cpu/timm/convit_tiny" time="1.459"><system-out>size: small
margin: 7.91
first_step_ms: 18.8406
latency_ms: 12.126
host_ms: 12.1115
bound: host
host_peak_bytes: 688087040
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/convit_tiny/train" classname="cpu/timm/convit_tiny" time="2.388"><system-out>size: small
margin: 1.43
first_step_ms: 116.5983
latency_ms: 34.2562
host_ms: 34.2058
bound: host
host_peak_bytes: 694427648
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/convmixer_768_32/eval" classname="cpu/timm/convmixer_768_32" time="1.515"><system-out>size: small
margin: 10.82
first_step_ms: 16.1353
latency_ms: 10.9904
host_ms: 10.9513
bound: host
host_peak_bytes: 685817856
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/convmixer_768_32/train" classname="cpu/timm/convmixer_768_32" time="1.619"><system-out>size: small
margin: 1.09
first_step_ms: 50.9571
latency_ms: 34.0712
host_ms: 34.0175
bound: host
host_peak_bytes: 685174784
views: model, operator
notes: rounding noise hides 14 of 25 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval" classname="cpu/timm/convnext_atto" time="1.323"><system-out>size: small
margin: 8.35
first_step_ms: 16.6157
latency_ms: 18.483
host_ms: 18.4645
bound: host
host_peak_bytes: 686571520
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/train" classname="cpu/timm/convnext_atto" time="1.967"><system-out>size: small
margin: 1.59
first_step_ms: 68.871
latency_ms: 27.4116
host_ms: 27.3605
bound: host
host_peak_bytes: 729731072
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/convnextv2_atto/eval" classname="cpu/timm/convnextv2_atto" time="1.299"><system-out>size: small
margin: 9.12
first_step_ms: 18.5988
latency_ms: 9.0369
host_ms: 9.0252
bound: host
host_peak_bytes: 687169536
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/convnextv2_atto/train" classname="cpu/timm/convnextv2_atto" time="2.758"><system-out>size: small
margin: 1.37
first_step_ms: 81.3958
latency_ms: 54.2202
host_ms: 54.1233
bound: host
host_peak_bytes: 733278208
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/cpubone_nano/eval" classname="cpu/timm/cpubone_nano" time="1.688"><system-out>size: small
margin: 7.36
first_step_ms: 64.3714
latency_ms: 16.2488
host_ms: 16.2287
bound: host
host_peak_bytes: 714219520
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/cpubone_nano/train" classname="cpu/timm/cpubone_nano" time="3.088"><system-out>size: small
margin: 1.01
first_step_ms: 177.9317
latency_ms: 119.9912
host_ms: 119.9593
bound: host
host_peak_bytes: 777850880
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/crossvit_tiny_240/eval" classname="cpu/timm/crossvit_tiny_240" time="7.209"><system-out>size: small
margin: 1.56
first_step_ms: 75.5334
latency_ms: 95.2012
host_ms: 95.1834
bound: host
host_peak_bytes: 708218880
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/crossvit_tiny_240/train" classname="cpu/timm/crossvit_tiny_240" time="12.745"><system-out>size: small
margin: 1.21
first_step_ms: 265.2313
latency_ms: 224.6889
host_ms: 224.669
bound: host
host_peak_bytes: 753586176
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/cs3darknet_focus_s/eval" classname="cpu/timm/cs3darknet_focus_s" time="4.877"><system-out>size: small
margin: 5.81
first_step_ms: 26.4822
latency_ms: 16.9219
host_ms: 16.8747
bound: host
host_peak_bytes: 498995200
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/cs3darknet_focus_s/train" classname="cpu/timm/cs3darknet_focus_s" time="6.669"><system-out>size: small
margin: 2.73
first_step_ms: 114.2689
latency_ms: 56.0452
host_ms: 56.0261
bound: host
host_peak_bytes: 553701376
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/csatv2/eval" classname="cpu/timm/csatv2" time="4.139"><system-out>size: small
margin: 5.61
first_step_ms: 29.6242
latency_ms: 16.5495
host_ms: 16.4895
bound: host
host_peak_bytes: 708861952
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/csatv2/train" classname="cpu/timm/csatv2" time="7.146"><system-out>size: small
margin: 1.11
first_step_ms: 128.0585
latency_ms: 64.3074
host_ms: 64.2636
bound: host
host_peak_bytes: 751878144
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/cspnext_tiny/eval" classname="cpu/timm/cspnext_tiny" time="1.539"><system-out>size: small
margin: 1.85
first_step_ms: 43.3335
latency_ms: 26.8454
host_ms: 26.8233
bound: host
host_peak_bytes: 693043200
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/cspnext_tiny/train" classname="cpu/timm/cspnext_tiny" time="3.896"><system-out>size: small
margin: 1.97
first_step_ms: 126.153
latency_ms: 63.2935
host_ms: 63.2518
bound: host
host_peak_bytes: 715411456
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/davit_tiny/eval" classname="cpu/timm/davit_tiny" time="3.880"><system-out>size: small
margin: 2.49
first_step_ms: 83.7295
latency_ms: 54.5854
host_ms: 54.5564
bound: host
host_peak_bytes: 764944384
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/davit_tiny/train" classname="cpu/timm/davit_tiny" time="12.111"><system-out>size: small
margin: 1.42
first_step_ms: 367.8906
latency_ms: 417.4644
host_ms: 417.4352
bound: host
host_peak_bytes: 959275008
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/deepseek_vit_412m/eval" classname="cpu/timm/deepseek_vit_412m" time="15.547"><system-out>size: small
margin: 7.77
first_step_ms: 176.9801
latency_ms: 230.7029
host_ms: 230.6788
bound: host
host_peak_bytes: 809594880
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/deepseek_vit_412m/train" classname="cpu/timm/deepseek_vit_412m" time="22.784"><system-out>size: small
margin: 1.09
first_step_ms: 1178.7087
latency_ms: 834.4355
host_ms: 834.4144
bound: host
host_peak_bytes: 1203355648
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/deit_tiny_distilled_patch16_224/eval" classname="cpu/timm/deit_tiny_distilled_patch16_224" time="0.729"><system-out>size: small
margin: 6.36
first_step_ms: 13.4537
latency_ms: 5.0251
host_ms: 4.9892
bound: host
host_peak_bytes: 681197568
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/deit_tiny_distilled_patch16_224/train" classname="cpu/timm/deit_tiny_distilled_patch16_224" time="1.138"><system-out>size: small
margin: 2.63
first_step_ms: 57.0277
latency_ms: 19.3316
host_ms: 19.2927
bound: host
host_peak_bytes: 712548352
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/densenet121/eval" classname="cpu/timm/densenet121" time="3.531"><system-out>size: small
margin: 4.84
first_step_ms: 60.1342
latency_ms: 53.1501
host_ms: 53.1145
bound: host
host_peak_bytes: 717463552
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/densenet121/train" classname="cpu/timm/densenet121" time="14.403"><system-out>size: small
margin: 1.58
first_step_ms: 329.6543
latency_ms: 241.3316
host_ms: 241.3094
bound: host
host_peak_bytes: 819617792
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/dla46_c/eval" classname="cpu/timm/dla46_c" time="2.384"><system-out>size: small
margin: 2.83
first_step_ms: 51.9621
latency_ms: 21.991
host_ms: 21.9781
bound: host
host_peak_bytes: 689344512
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/dla46_c/train" classname="cpu/timm/dla46_c" time="5.146"><system-out>size: small
margin: 1.7
first_step_ms: 164.8058
latency_ms: 69.6964
host_ms: 69.6508
bound: host
host_peak_bytes: 690868224
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/dm_nfnet_f0/eval" classname="cpu/timm/dm_nfnet_f0" time="9.211"><system-out>size: small
margin: 3.39
first_step_ms: 455.1863
latency_ms: 272.385
host_ms: 272.3646
bound: host
host_peak_bytes: 894791680
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/dm_nfnet_f0/train" classname="cpu/timm/dm_nfnet_f0" time="18.635"><system-out>size: small
margin: 1.03
first_step_ms: 1041.1359
latency_ms: 999.4861
host_ms: 999.4671
bound: host
host_peak_bytes: 1389654016
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/dpn48b/eval" classname="cpu/timm/dpn48b" time="4.052"><system-out>size: small
margin: 6.96
first_step_ms: 129.3701
latency_ms: 77.2471
host_ms: 77.2307
bound: host
host_peak_bytes: 727715840
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/dpn48b/train" classname="cpu/timm/dpn48b" time="7.633"><system-out>size: small
margin: 2.22
first_step_ms: 301.1506
latency_ms: 247.0956
host_ms: 247.0691
bound: host
host_peak_bytes: 848650240
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/ecaresnet26t/eval" classname="cpu/timm/ecaresnet26t" time="2.913"><system-out>size: small
margin: 3.75
first_step_ms: 134.8287
latency_ms: 62.3285
host_ms: 62.3141
bound: host
host_peak_bytes: 754577408
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/ecaresnet26t/train" classname="cpu/timm/ecaresnet26t" time="9.380"><system-out>size: small
margin: 1.02
first_step_ms: 459.9549
latency_ms: 291.2427
host_ms: 291.2252
bound: host
host_peak_bytes: 946987008
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/edgenext_xx_small/eval" classname="cpu/timm/edgenext_xx_small" time="1.776"><system-out>size: small
margin: 10.77
first_step_ms: 61.2451
latency_ms: 10.3752
host_ms: 10.3464
bound: host
host_peak_bytes: 688222208
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/edgenext_xx_small/train" classname="cpu/timm/edgenext_xx_small" time="4.343"><system-out>size: small
margin: 1.93
first_step_ms: 103.9621
latency_ms: 51.8063
host_ms: 51.7633
bound: host
host_peak_bytes: 677924864
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/efficientformer_l1/eval" classname="cpu/timm/efficientformer_l1" time="3.506"><system-out>size: small
margin: 4.94
first_step_ms: 74.8454
latency_ms: 60.512
host_ms: 60.4722
bound: host
host_peak_bytes: 740843520
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/efficientformer_l1/train" classname="cpu/timm/efficientformer_l1" time="10.631"><system-out>size: small
margin: 1.05
first_step_ms: 424.7259
latency_ms: 284.1288
host_ms: 284.1071
bound: host
host_peak_bytes: 846127104
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/efficientformerv2_s0/eval" classname="cpu/timm/efficientformerv2_s0" time="2.252"><system-out>size: small
margin: 2.58
first_step_ms: 48.5616
latency_ms: 35.002
host_ms: 34.9868
bound: host
host_peak_bytes: 704057344
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/efficientformerv2_s0/train" classname="cpu/timm/efficientformerv2_s0" time="10.720"><system-out>size: small
margin: 1.02
first_step_ms: 276.91
latency_ms: 175.9696
host_ms: 175.929
bound: host
host_peak_bytes: 729800704
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/efficientnet_b0/eval" classname="cpu/timm/efficientnet_b0" time="1.956"><system-out>size: small
margin: 5.14
first_step_ms: 35.4314
latency_ms: 23.2632
host_ms: 23.245
bound: host
host_peak_bytes: 697634816
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/efficientnet_b0/train" classname="cpu/timm/efficientnet_b0" time="6.480"><system-out>size: small
margin: 1.18
first_step_ms: 170.7964
latency_ms: 150.7497
host_ms: 150.6804
bound: host
host_peak_bytes: 739467264
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/efficientvim_m1/eval" classname="cpu/timm/efficientvim_m1" time="2.539"><system-out>size: small
margin: 1.16
first_step_ms: 44.653
latency_ms: 52.3853
host_ms: 52.3673
bound: host
host_peak_bytes: 709033984
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/efficientvim_m1/train" classname="cpu/timm/efficientvim_m1" time="8.339"><system-out>size: small
margin: 1.11
first_step_ms: 270.4154
latency_ms: 130.4912
host_ms: 130.4564
bound: host
host_peak_bytes: 784429056
views: model, operator
notes: rounding noise hides 11 of 309 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/efficientvit_b0/eval" classname="cpu/timm/efficientvit_b0" time="1.346"><system-out>size: small
margin: 4.18
first_step_ms: 23.5901
latency_ms: 13.7042
host_ms: 13.6896
bound: host
host_peak_bytes: 691736576
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/efficientvit_b0/train" classname="cpu/timm/efficientvit_b0" time="3.812"><system-out>size: small
margin: 1.45
first_step_ms: 118.7605
latency_ms: 67.4057
host_ms: 67.3881
bound: host
host_peak_bytes: 716742656
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/efficientvit_m0/eval" classname="cpu/timm/efficientvit_m0" time="2.336"><system-out>size: small
margin: 1.84
first_step_ms: 54.9998
latency_ms: 21.9639
host_ms: 21.9063
bound: host
host_peak_bytes: 686473216
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/efficientvit_m0/train" classname="cpu/timm/efficientvit_m0" time="6.708"><system-out>size: small
margin: 1.14
first_step_ms: 148.8495
latency_ms: 95.6235
host_ms: 95.602
bound: host
host_peak_bytes: 683614208
views: model, operator
notes: rounding noise hides 12 of 425 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/emo2_1m/eval" classname="cpu/timm/emo2_1m" time="1.634"><system-out>size: small
margin: 5.29
first_step_ms: 25.1397
latency_ms: 14.2931
host_ms: 14.2589
bound: host
host_peak_bytes: 687456256
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/emo2_1m/train" classname="cpu/timm/emo2_1m" time="4.000"><system-out>size: small
margin: 1.86
first_step_ms: 94.0766
latency_ms: 51.9684
host_ms: 51.9178
bound: host
host_peak_bytes: 677961728
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/eva02_tiny_patch14_224/eval" classname="cpu/timm/eva02_tiny_patch14_224" time="0.859"><system-out>size: small
margin: 8.77
first_step_ms: 17.7356
latency_ms: 8.8771
host_ms: 8.8407
bound: host
host_peak_bytes: 684019712
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/eva02_tiny_patch14_224/train" classname="cpu/timm/eva02_tiny_patch14_224" time="1.313"><system-out>size: small
margin: 1.68
first_step_ms: 65.3322
latency_ms: 38.5171
host_ms: 38.4962
bound: host
host_peak_bytes: 717299712
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/fasternet_t0/eval" classname="cpu/timm/fasternet_t0" time="1.110"><system-out>size: small
margin: 7.52
first_step_ms: 21.8527
latency_ms: 7.8463
host_ms: 7.8055
bound: host
host_peak_bytes: 688701440
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/fasternet_t0/train" classname="cpu/timm/fasternet_t0" time="2.555"><system-out>size: small
margin: 2.64
first_step_ms: 113.1257
latency_ms: 50.5186
host_ms: 50.4948
bound: host
host_peak_bytes: 710189056
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/fastvit_t8/eval" classname="cpu/timm/fastvit_t8" time="2.436"><system-out>size: small
margin: 8.93
first_step_ms: 89.2364
latency_ms: 50.8032
host_ms: 50.7855
bound: host
host_peak_bytes: 697450496
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/fastvit_t8/train" classname="cpu/timm/fastvit_t8" time="7.188"><system-out>size: small
margin: 1.08
first_step_ms: 288.9833
latency_ms: 166.2415
host_ms: 166.1979
bound: host
host_peak_bytes: 711045120
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/fbnetc_100/eval" classname="cpu/timm/fbnetc_100" time="1.944"><system-out>size: small
margin: 5.16
first_step_ms: 33.8599
latency_ms: 21.7424
host_ms: 21.728
bound: host
host_peak_bytes: 697929728
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/fbnetc_100/train" classname="cpu/timm/fbnetc_100" time="6.419"><system-out>size: small
margin: 1.01
first_step_ms: 240.6521
latency_ms: 230.8514
host_ms: 230.825
bound: host
host_peak_bytes: 754532352
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/focalnet_tiny_lrf/eval" classname="cpu/timm/focalnet_tiny_lrf" time="4.507"><system-out>size: small
margin: 1.25
first_step_ms: 85.4979
latency_ms: 65.6622
host_ms: 65.6469
bound: host
host_peak_bytes: 785874944
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/focalnet_tiny_lrf/train" classname="cpu/timm/focalnet_tiny_lrf" time="15.731"><system-out>size: small
margin: 2.37
first_step_ms: 689.0244
latency_ms: 382.2452
host_ms: 382.2246
bound: host
host_peak_bytes: 1059504128
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/gcvit_xxtiny/eval" classname="cpu/timm/gcvit_xxtiny" time="3.966"><system-out>size: small
margin: 5.7
first_step_ms: 78.7206
latency_ms: 62.7399
host_ms: 62.7216
bound: host
host_peak_bytes: 754704384
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/gcvit_xxtiny/train" classname="cpu/timm/gcvit_xxtiny" time="13.346"><system-out>size: small
margin: 2.96
first_step_ms: 502.5179
latency_ms: 377.957
host_ms: 377.9006
bound: host
host_peak_bytes: 919617536
views: model, operator
notes: rounding noise hides 2 of 240 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/gemma4_vit_167m/eval" classname="cpu/timm/gemma4_vit_167m" time="9.680"><system-out>size: small
margin: 2.39
first_step_ms: 235.2824
latency_ms: 260.8209
host_ms: 260.8018
bound: host
host_peak_bytes: 961892352
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/gemma4_vit_167m/train" classname="cpu/timm/gemma4_vit_167m" time="26.432"><system-out>size: small
margin: 2.31
first_step_ms: 1279.4414
latency_ms: 840.4913
host_ms: 840.4724
bound: host
host_peak_bytes: 1405317120
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/ghostnet_100/eval" classname="cpu/timm/ghostnet_100" time="2.712"><system-out>size: small
margin: 10.36
first_step_ms: 52.6409
latency_ms: 20.3769
host_ms: 20.3626
bound: host
host_peak_bytes: 699019264
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/ghostnet_100/train" classname="cpu/timm/ghostnet_100" time="9.831"><system-out>size: small
margin: 1.01
first_step_ms: 369.6696
latency_ms: 333.7304
host_ms: 333.6776
bound: host
host_peak_bytes: 749187072
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/gmlp_ti16_224/eval" classname="cpu/timm/gmlp_ti16_224" time="0.748"><system-out>size: small
margin: 9.78
first_step_ms: 9.2627
latency_ms: 2.832
host_ms: 2.8093
bound: host
host_peak_bytes: 678400000
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/gmlp_ti16_224/train" classname="cpu/timm/gmlp_ti16_224" time="1.132"><system-out>size: small
margin: 1.82
first_step_ms: 47.2258
latency_ms: 10.3598
host_ms: 10.3173
bound: host
host_peak_bytes: 657821696
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/halonet26t/eval" classname="cpu/timm/halonet26t" time="7.351"><system-out>size: small
margin: 2.86
first_step_ms: 327.6505
latency_ms: 292.401
host_ms: 292.3637
bound: host
host_peak_bytes: 784535552
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/halonet26t/train" classname="cpu/timm/halonet26t" time="24.535"><system-out>size: small
margin: 1.07
first_step_ms: 1225.8713
latency_ms: 1046.6758
host_ms: 1046.6565
bound: host
host_peak_bytes: 1095553024
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/hardcorenas_a/eval" classname="cpu/timm/hardcorenas_a" time="1.824"><system-out>size: small
margin: 5.4
first_step_ms: 58.9426
latency_ms: 18.5274
host_ms: 18.4353
bound: host
host_peak_bytes: 700760064
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/hardcorenas_a/train" classname="cpu/timm/hardcorenas_a" time="5.891"><system-out>size: small
margin: 1.19
first_step_ms: 161.3912
latency_ms: 160.7401
host_ms: 160.705
bound: host
host_peak_bytes: 765444096
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/hgnet_tiny/eval" classname="cpu/timm/hgnet_tiny" time="3.092"><system-out>size: small
margin: 3.8
first_step_ms: 75.841
latency_ms: 60.9277
host_ms: 60.8753
bound: host
host_peak_bytes: 746061824
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/hgnet_tiny/train" classname="cpu/timm/hgnet_tiny" time="11.517"><system-out>size: small
margin: 1.64
first_step_ms: 535.235
latency_ms: 377.1951
host_ms: 377.1749
bound: host
host_peak_bytes: 944672768
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/hiera_tiny_224/eval" classname="cpu/timm/hiera_tiny_224" time="3.736"><system-out>size: small
margin: 8.04
first_step_ms: 91.9618
latency_ms: 77.098
host_ms: 77.0816
bound: host
host_peak_bytes: 752726016
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/hiera_tiny_224/train" classname="cpu/timm/hiera_tiny_224" time="9.836"><system-out>size: small
margin: 1.06
first_step_ms: 417.5259
latency_ms: 275.7916
host_ms: 275.7729
bound: host
host_peak_bytes: 965627904
views: model, operator
notes: rounding noise hides 4 of 111 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/hrnet_w18_small/eval" classname="cpu/timm/hrnet_w18_small" time="3.524"><system-out>size: small
margin: 3.92
first_step_ms: 107.8307
latency_ms: 55.3881
host_ms: 55.3748
bound: host
host_peak_bytes: 757579776
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/hrnet_w18_small/train" classname="cpu/timm/hrnet_w18_small" time="13.524"><system-out>size: small
margin: 1.01
first_step_ms: 488.3501
latency_ms: 479.9672
host_ms: 479.9403
bound: host
host_peak_bytes: 917794816
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/iformer_s/eval" classname="cpu/timm/iformer_s" time="2.531"><system-out>size: small
margin: 1.51
first_step_ms: 37.4562
latency_ms: 25.8564
host_ms: 25.8135
bound: host
host_peak_bytes: 703467520
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/iformer_s/train" classname="cpu/timm/iformer_s" time="6.880"><system-out>size: small
margin: 1.07
first_step_ms: 177.8112
latency_ms: 152.3757
host_ms: 152.3154
bound: host
host_peak_bytes: 747188224
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/inception_next_atto/eval" classname="cpu/timm/inception_next_atto" time="1.295"><system-out>size: small
margin: 7.03
first_step_ms: 26.6368
latency_ms: 10.7224
host_ms: 10.7077
bound: host
host_peak_bytes: 692170752
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/inception_next_atto/train" classname="cpu/timm/inception_next_atto" time="3.376"><system-out>size: small
margin: 1.14
first_step_ms: 135.1239
latency_ms: 51.4527
host_ms: 51.4007
bound: host
host_peak_bytes: 707796992
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/inception_resnet_v2/eval" classname="cpu/timm/inception_resnet_v2" time="3.926"><system-out>size: small
margin: 1.1
first_step_ms: 60.1204
latency_ms: 42.2637
host_ms: 42.2177
bound: host
host_peak_bytes: 764264448
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/inception_resnet_v2/train" classname="cpu/timm/inception_resnet_v2" time="12.422"><system-out>size: small
margin: 1.23
first_step_ms: 390.3409
latency_ms: 261.497
host_ms: 261.432
bound: host
host_peak_bytes: 988303360
views: model, operator
notes: rounding noise hides 136 of 264 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/inception_v3/eval" classname="cpu/timm/inception_v3" time="5.414"><system-out>size: small
margin: 1.5
first_step_ms: 104.674
latency_ms: 61.4971
host_ms: 61.4473
bound: host
host_peak_bytes: 785969152
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/inception_v3/train" classname="cpu/timm/inception_v3" time="16.848"><system-out>size: small
margin: 1.27
first_step_ms: 675.8035
latency_ms: 357.9495
host_ms: 357.9303
bound: host
host_peak_bytes: 1099583488
views: model, operator
notes: rounding noise hides 284 of 568 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/inception_v4/eval" classname="cpu/timm/inception_v4" time="3.439"><system-out>size: small
margin: 1.0
first_step_ms: 70.4715
latency_ms: 48.6571
host_ms: 48.6046
bound: host
host_peak_bytes: 751816704
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/inception_v4/train" classname="cpu/timm/inception_v4" time="10.980"><system-out>size: small
margin: 1.2
first_step_ms: 359.7944
latency_ms: 267.9362
host_ms: 267.9169
bound: host
host_peak_bytes: 943034368
views: model, operator
notes: rounding noise hides 146 of 292 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/lambda_resnet26t/eval" classname="cpu/timm/lambda_resnet26t" time="3.265"><system-out>size: small
margin: 3.48
first_step_ms: 90.955
latency_ms: 85.6702
host_ms: 85.6544
bound: host
host_peak_bytes: 747978752
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/lambda_resnet26t/train" classname="cpu/timm/lambda_resnet26t" time="10.235"><system-out>size: small
margin: 1.03
first_step_ms: 482.8871
latency_ms: 339.6072
host_ms: 339.5907
bound: host
host_peak_bytes: 908685312
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/lcnetv2_small/eval" classname="cpu/timm/lcnetv2_small" time="1.594"><system-out>size: small
margin: 9.06
first_step_ms: 49.6323
latency_ms: 26.3743
host_ms: 26.3283
bound: host
host_peak_bytes: 693354496
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/lcnetv2_small/train" classname="cpu/timm/lcnetv2_small" time="4.444"><system-out>size: small
margin: 2.48
first_step_ms: 167.6735
latency_ms: 215.3424
host_ms: 215.3228
bound: host
host_peak_bytes: 731627520
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/legacy_seresnet18/eval" classname="cpu/timm/legacy_seresnet18" time="1.996"><system-out>size: small
margin: 5.25
first_step_ms: 53.0826
latency_ms: 28.0617
host_ms: 28.017
bound: host
host_peak_bytes: 733061120
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/legacy_seresnet18/train" classname="cpu/timm/legacy_seresnet18" time="7.297"><system-out>size: small
margin: 1.43
first_step_ms: 345.2916
latency_ms: 243.1734
host_ms: 243.1492
bound: host
host_peak_bytes: 902860800
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/legacy_xception/eval" classname="cpu/timm/legacy_xception" time="4.620"><system-out>size: small
margin: 5.59
first_step_ms: 129.3219
latency_ms: 88.2907
host_ms: 88.2764
bound: host
host_peak_bytes: 781459456
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/legacy_xception/train" classname="cpu/timm/legacy_xception" time="15.844"><system-out>size: small
margin: 2.13
first_step_ms: 756.9391
latency_ms: 405.8011
host_ms: 405.7819
bound: host
host_peak_bytes: 1109635072
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/levit_128s/eval" classname="cpu/timm/levit_128s" time="1.591"><system-out>size: small
margin: 3.75
first_step_ms: 21.2686
latency_ms: 11.1465
host_ms: 11.1118
bound: host
host_peak_bytes: 698036224
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/levit_128s/train" classname="cpu/timm/levit_128s" time="4.111"><system-out>size: small
margin: 1.01
first_step_ms: 154.2597
latency_ms: 64.1545
host_ms: 64.0931
bound: host
host_peak_bytes: 727842816
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/lowformer_b0/eval" classname="cpu/timm/lowformer_b0" time="2.020"><system-out>size: small
margin: 4.6
first_step_ms: 63.2941
latency_ms: 28.1243
host_ms: 28.1076
bound: host
host_peak_bytes: 728076288
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/lowformer_b0/train" classname="cpu/timm/lowformer_b0" time="6.933"><system-out>size: small
margin: 1.03
first_step_ms: 293.6962
latency_ms: 235.0577
host_ms: 235.0338
bound: host
host_peak_bytes: 851509248
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mambaout_femto/eval" classname="cpu/timm/mambaout_femto" time="1.416"><system-out>size: small
margin: 3.88
first_step_ms: 20.4214
latency_ms: 18.1089
host_ms: 18.0841
bound: host
host_peak_bytes: 697737216
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mambaout_femto/train" classname="cpu/timm/mambaout_femto" time="3.911"><system-out>size: small
margin: 4.62
first_step_ms: 151.327
latency_ms: 55.4289
host_ms: 55.3777
bound: host
host_peak_bytes: 724373504
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/maxvit_pico_rw_256/eval" classname="cpu/timm/maxvit_pico_rw_256" time="3.243"><system-out>size: small
margin: 8.73
first_step_ms: 55.3601
latency_ms: 48.8073
host_ms: 48.7937
bound: host
host_peak_bytes: 720052224
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/maxvit_pico_rw_256/train" classname="cpu/timm/maxvit_pico_rw_256" time="11.923"><system-out>size: small
margin: 1.04
first_step_ms: 356.5512
latency_ms: 331.6195
host_ms: 331.5976
bound: host
host_peak_bytes: 803418112
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mixer_s16_224/eval" classname="cpu/timm/mixer_s16_224" time="1.158"><system-out>size: small
margin: 8.01
first_step_ms: 27.8554
latency_ms: 13.8118
host_ms: 13.7849
bound: host
host_peak_bytes: 691965952
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mixer_s16_224/train" classname="cpu/timm/mixer_s16_224" time="2.415"><system-out>size: small
margin: 1.38
first_step_ms: 133.2126
latency_ms: 44.8658
host_ms: 44.7809
bound: host
host_peak_bytes: 756465664
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mixnet_s/eval" classname="cpu/timm/mixnet_s" time="2.291"><system-out>size: small
margin: 6.21
first_step_ms: 58.4988
latency_ms: 28.1837
host_ms: 28.1666
bound: host
host_peak_bytes: 700588032
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mixnet_s/train" classname="cpu/timm/mixnet_s" time="6.248"><system-out>size: small
margin: 1.02
first_step_ms: 292.0721
latency_ms: 147.8915
host_ms: 147.8629
bound: host
host_peak_bytes: 733122560
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilenetv1_100/eval" classname="cpu/timm/mobilenetv1_100" time="1.305"><system-out>size: small
margin: 7.57
first_step_ms: 30.509
latency_ms: 17.132
host_ms: 17.0763
bound: host
host_peak_bytes: 689315840
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilenetv1_100/train" classname="cpu/timm/mobilenetv1_100" time="3.663"><system-out>size: small
margin: 1.07
first_step_ms: 177.8446
latency_ms: 123.8942
host_ms: 123.8666
bound: host
host_peak_bytes: 719216640
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilenetv3_small_050/eval" classname="cpu/timm/mobilenetv3_small_050" time="1.276"><system-out>size: small
margin: 7.65
first_step_ms: 17.9058
latency_ms: 7.775
host_ms: 7.7589
bound: host
host_peak_bytes: 681570304
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilenetv3_small_050/train" classname="cpu/timm/mobilenetv3_small_050" time="3.743"><system-out>size: small
margin: 1.01
first_step_ms: 77.0221
latency_ms: 58.9753
host_ms: 58.9378
bound: host
host_peak_bytes: 683921408
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilenetv4_conv_small/eval" classname="cpu/timm/mobilenetv4_conv_small" time="1.394"><system-out>size: small
margin: 2.63
first_step_ms: 25.9107
latency_ms: 13.4148
host_ms: 13.3709
bound: host
host_peak_bytes: 691535872
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilenetv4_conv_small/train" classname="cpu/timm/mobilenetv4_conv_small" time="5.904"><system-out>size: small
margin: 1.07
first_step_ms: 371.9386
latency_ms: 61.8643
host_ms: 61.8334
bound: host
host_peak_bytes: 728981504
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilenetv4_hybrid_medium/eval" classname="cpu/timm/mobilenetv4_hybrid_medium" time="3.779"><system-out>size: small
margin: 1.7
first_step_ms: 64.5515
latency_ms: 90.0099
host_ms: 89.9875
bound: host
host_peak_bytes: 723709952
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilenetv4_hybrid_medium/train" classname="cpu/timm/mobilenetv4_hybrid_medium" time="12.336"><system-out>size: small
margin: 1.07
first_step_ms: 649.0461
latency_ms: 295.0613
host_ms: 295.0361
bound: host
host_peak_bytes: 847761408
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilenetv5_base/eval" classname="cpu/timm/mobilenetv5_base" time="7.572"><system-out>size: small
margin: 4.39
first_step_ms: 201.7021
latency_ms: 179.4549
host_ms: 179.4176
bound: host
host_peak_bytes: 824238080
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilenetv5_base/train" classname="cpu/timm/mobilenetv5_base" time="19.515"><system-out>size: small
margin: 1.01
first_step_ms: 1203.0795
latency_ms: 847.9175
host_ms: 847.8952
bound: host
host_peak_bytes: 1301590016
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobileone_s0/eval" classname="cpu/timm/mobileone_s0" time="2.132"><system-out>size: small
margin: 13.3
first_step_ms: 28.8378
latency_ms: 19.6904
host_ms: 19.6516
bound: host
host_peak_bytes: 689270784
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobileone_s0/train" classname="cpu/timm/mobileone_s0" time="6.448"><system-out>size: small
margin: 1.12
first_step_ms: 201.5775
latency_ms: 72.1572
host_ms: 72.1224
bound: host
host_peak_bytes: 700981248
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilevit_xxs/eval" classname="cpu/timm/mobilevit_xxs" time="1.471"><system-out>size: small
margin: 5.91
first_step_ms: 34.4267
latency_ms: 12.589
host_ms: 12.5771
bound: host
host_peak_bytes: 684355584
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mobilevit_xxs/train" classname="cpu/timm/mobilevit_xxs" time="4.098"><system-out>size: small
margin: 1.28
first_step_ms: 99.0081
latency_ms: 48.9237
host_ms: 48.9013
bound: host
host_peak_bytes: 676552704
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mvitv2_tiny/eval" classname="cpu/timm/mvitv2_tiny" time="4.011"><system-out>size: small
margin: 8.46
first_step_ms: 88.9905
latency_ms: 76.3284
host_ms: 76.3105
bound: host
host_peak_bytes: 758788096
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/mvitv2_tiny/train" classname="cpu/timm/mvitv2_tiny" time="10.951"><system-out>size: small
margin: 1.14
first_step_ms: 662.4883
latency_ms: 357.1315
host_ms: 357.1063
bound: host
host_peak_bytes: 981041152
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/naflexvit_base_patch16_siglip/eval" classname="cpu/timm/naflexvit_base_patch16_siglip" time="3.437"><system-out>size: small
margin: 9.17
first_step_ms: 22.2494
latency_ms: 21.525
host_ms: 21.474
bound: host
host_peak_bytes: 708730880
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/naflexvit_base_patch16_siglip/train" classname="cpu/timm/naflexvit_base_patch16_siglip" time="7.584"><system-out>size: small
margin: 2.39
first_step_ms: 221.0532
latency_ms: 103.1206
host_ms: 103.0856
bound: host
host_peak_bytes: 821690368
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/nasnetalarge/eval" classname="cpu/timm/nasnetalarge" time="21.800"><system-out>size: small
margin: 3.18
first_step_ms: 489.3008
latency_ms: 841.049
host_ms: 841.0279
bound: host
host_peak_bytes: 1073434624
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/nasnetalarge/train" classname="cpu/timm/nasnetalarge" time="74.268"><system-out>size: small
margin: 1.62
first_step_ms: 3150.2041
latency_ms: 3247.1236
host_ms: 3247.0971
bound: host
host_peak_bytes: 2335793152
views: model, operator
notes: rounding noise hides 4 of 1812 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/nest_tiny/eval" classname="cpu/timm/nest_tiny" time="2.083"><system-out>size: small
margin: 5.69
first_step_ms: 49.8487
latency_ms: 40.8464
host_ms: 40.8207
bound: host
host_peak_bytes: 712650752
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/nest_tiny/train" classname="cpu/timm/nest_tiny" time="5.873"><system-out>size: small
margin: 1.18
first_step_ms: 230.9278
latency_ms: 209.2493
host_ms: 209.2267
bound: host
host_peak_bytes: 757547008
views: model, operator
notes: rounding noise hides 3 of 67 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/nextvit_small/eval" classname="cpu/timm/nextvit_small" time="5.235"><system-out>size: small
margin: 2.62
first_step_ms: 131.6881
latency_ms: 118.6376
host_ms: 118.6104
bound: host
host_peak_bytes: 793845760
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/nextvit_small/train" classname="cpu/timm/nextvit_small" time="16.747"><system-out>size: small
margin: 1.0
first_step_ms: 1116.373
latency_ms: 499.4429
host_ms: 499.4217
bound: host
host_peak_bytes: 1139945472
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/nf_regnet_b0/eval" classname="cpu/timm/nf_regnet_b0" time="1.425"><system-out>size: small
margin: 6.67
first_step_ms: 30.887
latency_ms: 20.2941
host_ms: 20.233
bound: host
host_peak_bytes: 693608448
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/nf_regnet_b0/train" classname="cpu/timm/nf_regnet_b0" time="5.231"><system-out>size: small
margin: 1.03
first_step_ms: 262.1409
latency_ms: 130.8989
host_ms: 130.8573
bound: host
host_peak_bytes: 722870272
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/pit_ti_224/eval" classname="cpu/timm/pit_ti_224" time="0.754"><system-out>size: small
margin: 6.39
first_step_ms: 16.1498
latency_ms: 7.4393
host_ms: 7.4089
bound: host
host_peak_bytes: 685957120
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/pit_ti_224/train" classname="cpu/timm/pit_ti_224" time="2.011"><system-out>size: small
margin: 3.3
first_step_ms: 75.1673
latency_ms: 25.1946
host_ms: 25.1504
bound: host
host_peak_bytes: 683307008
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/pnasnet5large/eval" classname="cpu/timm/pnasnet5large" time="21.692"><system-out>size: small
margin: 2.63
first_step_ms: 945.0412
latency_ms: 571.2568
host_ms: 571.2382
bound: host
host_peak_bytes: 1059282944
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/pnasnet5large/train" classname="cpu/timm/pnasnet5large" time="75.581"><system-out>size: small
margin: 1.98
first_step_ms: 3900.9082
latency_ms: 1974.9364
host_ms: 1974.9133
bound: host
host_peak_bytes: 2282426368
views: model, operator
notes: rounding noise hides 16 of 1382 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/poolformer_s12/eval" classname="cpu/timm/poolformer_s12" time="1.449"><system-out>size: small
margin: 3.47
first_step_ms: 39.8229
latency_ms: 34.6008
host_ms: 34.5529
bound: host
host_peak_bytes: 710053888
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/poolformer_s12/train" classname="cpu/timm/poolformer_s12" time="5.988"><system-out>size: small
margin: 1.1
first_step_ms: 302.1141
latency_ms: 229.0182
host_ms: 228.9969
bound: host
host_peak_bytes: 770592768
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/pvt_v2_b0/eval" classname="cpu/timm/pvt_v2_b0" time="2.284"><system-out>size: small
margin: 5.02
first_step_ms: 43.0015
latency_ms: 30.7173
host_ms: 30.6621
bound: host
host_peak_bytes: 696434688
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/pvt_v2_b0/train" classname="cpu/timm/pvt_v2_b0" time="8.984"><system-out>size: small
margin: 1.04
first_step_ms: 221.4887
latency_ms: 126.4162
host_ms: 126.3755
bound: host
host_peak_bytes: 725307392
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/qwen3_vit_88m/eval" classname="cpu/timm/qwen3_vit_88m" time="4.474"><system-out>size: small
margin: 1.45
first_step_ms: 34.3298
latency_ms: 30.315
host_ms: 29.9501
bound: host
host_peak_bytes: 732049408
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/qwen3_vit_88m/train" classname="cpu/timm/qwen3_vit_88m" time="7.131"><system-out>size: small
margin: 1.44
first_step_ms: 336.4234
latency_ms: 143.2843
host_ms: 143.2452
bound: host
host_peak_bytes: 865665024
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/rdnet_tiny/eval" classname="cpu/timm/rdnet_tiny" time="5.147"><system-out>size: small
margin: 4.32
first_step_ms: 84.1428
latency_ms: 109.2204
host_ms: 109.1825
bound: host
host_peak_bytes: 800833536
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/rdnet_tiny/train" classname="cpu/timm/rdnet_tiny" time="20.503"><system-out>size: small
margin: 2.71
first_step_ms: 785.8096
latency_ms: 665.6967
host_ms: 665.6683
bound: host
host_peak_bytes: 1120387072
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/regnety_004/eval" classname="cpu/timm/regnety_004" time="2.807"><system-out>size: small
margin: 11.07
first_step_ms: 48.3794
latency_ms: 33.6096
host_ms: 33.5945
bound: host
host_peak_bytes: 699228160
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/regnety_004/train" classname="cpu/timm/regnety_004" time="8.116"><system-out>size: small
margin: 2.33
first_step_ms: 346.6774
latency_ms: 221.9504
host_ms: 221.9264
bound: host
host_peak_bytes: 738877440
views: model, operator
notes: rounding noise hides 2 of 386 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/repghostnet_050/eval" classname="cpu/timm/repghostnet_050" time="2.860"><system-out>size: small
margin: 11.83
first_step_ms: 45.094
latency_ms: 28.586
host_ms: 28.5596
bound: host
host_peak_bytes: 689668096
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/repghostnet_050/train" classname="cpu/timm/repghostnet_050" time="5.992"><system-out>size: small
margin: 1.01
first_step_ms: 134.1286
latency_ms: 78.7512
host_ms: 78.7055
bound: host
host_peak_bytes: 709591040
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/repvgg_a0/eval" classname="cpu/timm/repvgg_a0" time="1.670"><system-out>size: small
margin: 5.86
first_step_ms: 45.4934
latency_ms: 22.4715
host_ms: 22.4522
bound: host
host_peak_bytes: 706072576
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/repvgg_a0/train" classname="cpu/timm/repvgg_a0" time="3.335"><system-out>size: small
margin: 1.01
first_step_ms: 177.5767
latency_ms: 96.7952
host_ms: 96.775
bound: host
host_peak_bytes: 753287168
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/repvit_m0_9/eval" classname="cpu/timm/repvit_m0_9" time="2.827"><system-out>size: small
margin: 2.67
first_step_ms: 63.3046
latency_ms: 64.78
host_ms: 64.7578
bound: host
host_peak_bytes: 695300096
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/repvit_m0_9/train" classname="cpu/timm/repvit_m0_9" time="7.448"><system-out>size: small
margin: 1.03
first_step_ms: 212.3596
latency_ms: 238.0142
host_ms: 237.9875
bound: host
host_peak_bytes: 724705280
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/res2net50_14w_8s/eval" classname="cpu/timm/res2net50_14w_8s" time="4.338"><system-out>size: small
margin: 6.36
first_step_ms: 105.9273
latency_ms: 132.4555
host_ms: 132.4142
bound: host
host_peak_bytes: 756396032
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/res2net50_14w_8s/train" classname="cpu/timm/res2net50_14w_8s" time="13.211"><system-out>size: small
margin: 1.65
first_step_ms: 721.9588
latency_ms: 352.3103
host_ms: 352.283
bound: host
host_peak_bytes: 950206464
views: model, operator
notes: rounding noise hides 2 of 466 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/resmlp_12_224/eval" classname="cpu/timm/resmlp_12_224" time="0.930"><system-out>size: small
margin: 7.51
first_step_ms: 15.7282
latency_ms: 9.0317
host_ms: 9.0124
bound: host
host_peak_bytes: 685154304
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/resmlp_12_224/train" classname="cpu/timm/resmlp_12_224" time="1.992"><system-out>size: small
margin: 3.09
first_step_ms: 111.4392
latency_ms: 37.4201
host_ms: 37.3366
bound: host
host_peak_bytes: 690343936
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/resnest14d/eval" classname="cpu/timm/resnest14d" time="2.615"><system-out>size: small
margin: 2.36
first_step_ms: 64.3158
latency_ms: 51.0228
host_ms: 50.9923
bound: host
host_peak_bytes: 737112064
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/resnest14d/train" classname="cpu/timm/resnest14d" time="9.472"><system-out>size: small
margin: 1.0
first_step_ms: 393.8248
latency_ms: 366.8648
host_ms: 366.8331
bound: host
host_peak_bytes: 859131904
views: model, operator
notes: rounding noise hides 1 of 154 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/resnetblur18/eval" classname="cpu/timm/resnetblur18" time="2.276"><system-out>size: small
margin: 3.28
first_step_ms: 58.3286
latency_ms: 83.3393
host_ms: 83.2786
bound: host
host_peak_bytes: 743841792
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/resnetblur18/train" classname="cpu/timm/resnetblur18" time="7.504"><system-out>size: small
margin: 1.24
first_step_ms: 339.0909
latency_ms: 197.1493
host_ms: 197.1113
bound: host
host_peak_bytes: 867082240
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/resnetv2_18/eval" classname="cpu/timm/resnetv2_18" time="2.552"><system-out>size: small
margin: 5.28
first_step_ms: 73.4277
latency_ms: 45.0092
host_ms: 44.9557
bound: host
host_peak_bytes: 737239040
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/resnetv2_18/train" classname="cpu/timm/resnetv2_18" time="6.640"><system-out>size: small
margin: 2.7
first_step_ms: 329.6861
latency_ms: 161.8437
host_ms: 161.7985
bound: host
host_peak_bytes: 863145984
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/rexnet_100/eval" classname="cpu/timm/rexnet_100" time="3.104"><system-out>size: small
margin: 1.26
first_step_ms: 40.9989
latency_ms: 50.2743
host_ms: 50.2032
bound: host
host_peak_bytes: 704249856
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/rexnet_100/train" classname="cpu/timm/rexnet_100" time="9.011"><system-out>size: small
margin: 1.0
first_step_ms: 217.0219
latency_ms: 222.9676
host_ms: 222.9428
bound: host
host_peak_bytes: 764657664
views: model, operator
notes: rounding noise hides 99 of 415 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/sam2_hiera_tiny/eval" classname="cpu/timm/sam2_hiera_tiny" time="6.927"><system-out>size: small
margin: 6.75
first_step_ms: 263.5619
latency_ms: 264.5937
host_ms: 264.5745
bound: host
host_peak_bytes: 801374208
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/sam2_hiera_tiny/train" classname="cpu/timm/sam2_hiera_tiny" time="23.499"><system-out>size: small
margin: 2.0
first_step_ms: 926.5874
latency_ms: 1142.2956
host_ms: 1142.2747
bound: host
host_peak_bytes: 1089675264
views: model, operator
notes: rounding noise hides 4 of 112 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/samvit_base_patch16/eval" classname="cpu/timm/samvit_base_patch16" time="7.275"><system-out>size: small
margin: 1.57
first_step_ms: 225.4823
latency_ms: 233.688
host_ms: 233.6713
bound: host
host_peak_bytes: 841240576
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/samvit_base_patch16/train" classname="cpu/timm/samvit_base_patch16" time="27.064"><system-out>size: small
margin: 1.01
first_step_ms: 1471.2515
latency_ms: 820.5077
host_ms: 820.488
bound: host
host_peak_bytes: 1320341504
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/selecsls42/eval" classname="cpu/timm/selecsls42" time="4.576"><system-out>size: small
margin: 2.35
first_step_ms: 168.1261
latency_ms: 182.9875
host_ms: 182.9549
bound: host
host_peak_bytes: 859795456
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/selecsls42/train" classname="cpu/timm/selecsls42" time="19.513"><system-out>size: small
margin: 2.44
first_step_ms: 1481.8185
latency_ms: 1011.7093
host_ms: 1011.6852
bound: host
host_peak_bytes: 1235439616
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/sequencer2d_s/eval" classname="cpu/timm/sequencer2d_s" time="9.696"><system-out>size: small
margin: 5.75
first_step_ms: 144.0516
latency_ms: 156.8233
host_ms: 156.788
bound: host
host_peak_bytes: 808722432
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/sequencer2d_s/train" classname="cpu/timm/sequencer2d_s" time="20.632"><system-out>size: small
margin: 1.0
first_step_ms: 937.1416
latency_ms: 565.0033
host_ms: 564.9815
bound: host
host_peak_bytes: 1229766656
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/seresnet18/eval" classname="cpu/timm/seresnet18" time="2.115"><system-out>size: small
margin: 4.19
first_step_ms: 46.097
latency_ms: 42.6676
host_ms: 42.5786
bound: host
host_peak_bytes: 735191040
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/seresnet18/train" classname="cpu/timm/seresnet18" time="7.375"><system-out>size: small
margin: 1.03
first_step_ms: 333.4313
latency_ms: 144.2953
host_ms: 144.2593
bound: host
host_peak_bytes: 864276480
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/shvit_s1/eval" classname="cpu/timm/shvit_s1" time="1.583"><system-out>size: small
margin: 2.44
first_step_ms: 29.8039
latency_ms: 18.6689
host_ms: 18.63
bound: host
host_peak_bytes: 693272576
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/shvit_s1/train" classname="cpu/timm/shvit_s1" time="5.072"><system-out>size: small
margin: 1.08
first_step_ms: 125.2935
latency_ms: 104.6224
host_ms: 104.5985
bound: host
host_peak_bytes: 714952704
views: model, operator
notes: rounding noise hides 3 of 231 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/skresnet18/eval" classname="cpu/timm/skresnet18" time="2.700"><system-out>size: small
margin: 4.14
first_step_ms: 67.6384
latency_ms: 45.9863
host_ms: 45.926
bound: host
host_peak_bytes: 743411712
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/skresnet18/train" classname="cpu/timm/skresnet18" time="9.737"><system-out>size: small
margin: 1.17
first_step_ms: 409.6241
latency_ms: 228.7723
host_ms: 228.7478
bound: host
host_peak_bytes: 883224576
views: model, operator
notes: rounding noise hides 105 of 203 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/timm/starnet_s1/eval" classname="cpu/timm/starnet_s1" time="1.316"><system-out>size: small
margin: 9.59
first_step_ms: 17.5056
latency_ms: 7.9187
host_ms: 7.9072
bound: host
host_peak_bytes: 680865792
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/starnet_s1/train" classname="cpu/timm/starnet_s1" time="2.771"><system-out>size: small
margin: 1.0
first_step_ms: 70.0087
latency_ms: 56.4815
host_ms: 56.4144
bound: host
host_peak_bytes: 673226752
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/swiftformer_xs/eval" classname="cpu/timm/swiftformer_xs" time="2.952"><system-out>size: small
margin: 7.75
first_step_ms: 45.5043
latency_ms: 27.8759
host_ms: 27.856
bound: host
host_peak_bytes: 694865920
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/swiftformer_xs/train" classname="cpu/timm/swiftformer_xs" time="5.028"><system-out>size: small
margin: 1.04
first_step_ms: 130.7213
latency_ms: 72.4063
host_ms: 72.3466
bound: host
host_peak_bytes: 711409664
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/swin_tiny_patch4_window7_224/eval" classname="cpu/timm/swin_tiny_patch4_window7_224" time="5.219"><system-out>size: small
margin: 9.17
first_step_ms: 92.3389
latency_ms: 80.3546
host_ms: 80.2672
bound: host
host_peak_bytes: 764760064
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/swin_tiny_patch4_window7_224/train" classname="cpu/timm/swin_tiny_patch4_window7_224" time="12.215"><system-out>size: small
margin: 1.45
first_step_ms: 445.9814
latency_ms: 515.0636
host_ms: 515.0389
bound: host
host_peak_bytes: 982917120
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/swinv2_cr_tiny_224/eval" classname="cpu/timm/swinv2_cr_tiny_224" time="4.224"><system-out>size: small
margin: 9.89
first_step_ms: 114.4114
latency_ms: 98.0222
host_ms: 98.0036
bound: host
host_peak_bytes: 760184832
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/swinv2_cr_tiny_224/train" classname="cpu/timm/swinv2_cr_tiny_224" time="7.818"><system-out>size: small
margin: 1.41
first_step_ms: 426.5904
latency_ms: 372.2164
host_ms: 372.1938
bound: host
host_peak_bytes: 979599360
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/swinv2_tiny_window8_256/eval" classname="cpu/timm/swinv2_tiny_window8_256" time="5.878"><system-out>size: small
margin: 9.19
first_step_ms: 125.2856
latency_ms: 101.3853
host_ms: 101.3503
bound: host
host_peak_bytes: 791404544
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/swinv2_tiny_window8_256/train" classname="cpu/timm/swinv2_tiny_window8_256" time="14.064"><system-out>size: small
margin: 1.0
first_step_ms: 517.5703
latency_ms: 472.5856
host_ms: 472.56
bound: host
host_peak_bytes: 1110511616
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/tf_efficientnetv2_b0/eval" classname="cpu/timm/tf_efficientnetv2_b0" time="1.967"><system-out>size: small
margin: 3.8
first_step_ms: 28.9438
latency_ms: 16.4902
host_ms: 16.4606
bound: host
host_peak_bytes: 691130368
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/tf_efficientnetv2_b0/train" classname="cpu/timm/tf_efficientnetv2_b0" time="9.488"><system-out>size: small
margin: 1.19
first_step_ms: 237.0461
latency_ms: 193.1908
host_ms: 193.1622
bound: host
host_peak_bytes: 721633280
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/tiny_vit_5m_224/eval" classname="cpu/timm/tiny_vit_5m_224" time="2.720"><system-out>size: small
margin: 1.41
first_step_ms: 52.5516
latency_ms: 30.5164
host_ms: 30.4984
bound: host
host_peak_bytes: 730963968
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/tiny_vit_5m_224/train" classname="cpu/timm/tiny_vit_5m_224" time="8.096"><system-out>size: small
margin: 1.4
first_step_ms: 306.0203
latency_ms: 151.4413
host_ms: 151.404
bound: host
host_peak_bytes: 881393664
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/tinynext_m/eval" classname="cpu/timm/tinynext_m" time="1.499"><system-out>size: small
margin: 9.13
first_step_ms: 24.4235
latency_ms: 10.2006
host_ms: 10.1877
bound: host
host_peak_bytes: 683921408
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/tinynext_m/train" classname="cpu/timm/tinynext_m" time="3.017"><system-out>size: small
margin: 1.2
first_step_ms: 59.4464
latency_ms: 27.6106
host_ms: 27.5671
bound: host
host_peak_bytes: 668327936
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/tnt_s_patch16_224/eval" classname="cpu/timm/tnt_s_patch16_224" time="3.107"><system-out>size: small
margin: 5.09
first_step_ms: 32.7461
latency_ms: 20.6598
host_ms: 20.6059
bound: host
host_peak_bytes: 701063168
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/tnt_s_patch16_224/train" classname="cpu/timm/tnt_s_patch16_224" time="4.083"><system-out>size: small
margin: 1.01
first_step_ms: 92.6842
latency_ms: 116.3668
host_ms: 116.3199
bound: host
host_peak_bytes: 738893824
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/tresnet_m/eval" classname="cpu/timm/tresnet_m" time="3.755"><system-out>size: small
margin: 2.98
first_step_ms: 89.3854
latency_ms: 93.5817
host_ms: 93.5599
bound: host
host_peak_bytes: 757805056
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/tresnet_m/train" classname="cpu/timm/tresnet_m" time="10.212"><system-out>size: small
margin: 1.07
first_step_ms: 487.5162
latency_ms: 438.25
host_ms: 438.2237
bound: host
host_peak_bytes: 935194624
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/twins_pcpvt_small/eval" classname="cpu/timm/twins_pcpvt_small" time="6.280"><system-out>size: small
margin: 3.22
first_step_ms: 123.8792
latency_ms: 86.6731
host_ms: 86.657
bound: host
host_peak_bytes: 797102080
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/twins_pcpvt_small/train" classname="cpu/timm/twins_pcpvt_small" time="14.384"><system-out>size: small
margin: 1.14
first_step_ms: 573.1094
latency_ms: 417.8554
host_ms: 417.8334
bound: host
host_peak_bytes: 1107394560
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vgg11/eval" classname="cpu/timm/vgg11" time="20.056"><system-out>size: small
margin: 1.82
first_step_ms: 636.567
latency_ms: 493.1541
host_ms: 493.1339
bound: host
host_peak_bytes: 1630187520
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vgg11/train" classname="cpu/timm/vgg11" time="111.251"><system-out>size: small
margin: 1.95
first_step_ms: 7305.3003
latency_ms: 4545.6158
host_ms: 4545.5889
bound: host
host_peak_bytes: 3625021440
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/visformer_tiny/eval" classname="cpu/timm/visformer_tiny" time="1.739"><system-out>size: small
margin: 6.56
first_step_ms: 41.6113
latency_ms: 16.0017
host_ms: 15.9874
bound: host
host_peak_bytes: 692760576
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/visformer_tiny/train" classname="cpu/timm/visformer_tiny" time="2.946"><system-out>size: small
margin: 1.07
first_step_ms: 133.863
latency_ms: 81.0654
host_ms: 80.9709
bound: host
host_peak_bytes: 714588160
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_relpos_small_patch16_224/eval" classname="cpu/timm/vit_relpos_small_patch16_224" time="1.064"><system-out>size: small
margin: 6.17
first_step_ms: 33.1348
latency_ms: 20.1994
host_ms: 20.1737
bound: host
host_peak_bytes: 700059648
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_relpos_small_patch16_224/train" classname="cpu/timm/vit_relpos_small_patch16_224" time="2.974"><system-out>size: small
margin: 1.34
first_step_ms: 188.0565
latency_ms: 65.4162
host_ms: 65.3966
bound: host
host_peak_bytes: 745656320
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval" classname="cpu/timm/vit_tiny_patch16_224" time="0.643"><system-out>size: small
margin: 6.1
first_step_ms: 15.3273
latency_ms: 5.9721
host_ms: 5.9409
bound: host
host_peak_bytes: 680759296
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/train" classname="cpu/timm/vit_tiny_patch16_224" time="1.444"><system-out>size: small
margin: 1.58
first_step_ms: 64.2168
latency_ms: 17.9587
host_ms: 17.9214
bound: host
host_peak_bytes: 708149248
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_r_s16_p8_224/eval" classname="cpu/timm/vit_tiny_r_s16_p8_224" time="1.511"><system-out>size: small
margin: 5.09
first_step_ms: 21.9064
latency_ms: 12.9991
host_ms: 12.979
bound: host
host_peak_bytes: 691286016
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_r_s16_p8_224/train" classname="cpu/timm/vit_tiny_r_s16_p8_224" time="2.016"><system-out>size: small
margin: 2.36
first_step_ms: 63.77
latency_ms: 26.3876
host_ms: 26.3213
bound: host
host_peak_bytes: 683851776
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vitamin_small_224/eval" classname="cpu/timm/vitamin_small_224" time="3.710"><system-out>size: small
margin: 7.28
first_step_ms: 79.2613
latency_ms: 51.4763
host_ms: 51.4309
bound: host
host_peak_bytes: 707616768
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vitamin_small_224/train" classname="cpu/timm/vitamin_small_224" time="6.706"><system-out>size: small
margin: 2.86
first_step_ms: 174.0217
latency_ms: 183.9331
host_ms: 183.8774
bound: host
host_peak_bytes: 740986880
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/volo_d1_224/eval" classname="cpu/timm/volo_d1_224" time="4.849"><system-out>size: small
margin: 7.62
first_step_ms: 101.4747
latency_ms: 69.2882
host_ms: 69.2332
bound: host
host_peak_bytes: 733708288
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/volo_d1_224/train" classname="cpu/timm/volo_d1_224" time="9.886"><system-out>size: small
margin: 1.08
first_step_ms: 616.481
latency_ms: 331.9192
host_ms: 331.8928
bound: host
host_peak_bytes: 859721728
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vovnet39a/eval" classname="cpu/timm/vovnet39a" time="3.079"><system-out>size: small
margin: 1.28
first_step_ms: 72.194
latency_ms: 59.8093
host_ms: 59.7727
bound: host
host_peak_bytes: 767643648
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vovnet39a/train" classname="cpu/timm/vovnet39a" time="12.136"><system-out>size: small
margin: 2.31
first_step_ms: 435.6734
latency_ms: 271.5303
host_ms: 271.5078
bound: host
host_peak_bytes: 952762368
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/xception41/eval" classname="cpu/timm/xception41" time="4.543"><system-out>size: small
margin: 6.5
first_step_ms: 150.6671
latency_ms: 96.1205
host_ms: 96.0513
bound: host
host_peak_bytes: 751669248
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/xception41/train" classname="cpu/timm/xception41" time="13.303"><system-out>size: small
margin: 1.15
first_step_ms: 1069.2464
latency_ms: 435.6208
host_ms: 435.5941
bound: host
host_peak_bytes: 961642496
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/xcit_nano_12_p16_224/eval" classname="cpu/timm/xcit_nano_12_p16_224" time="1.388"><system-out>size: small
margin: 10.27
first_step_ms: 29.6661
latency_ms: 11.3251
host_ms: 11.3052
bound: host
host_peak_bytes: 688205824
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/xcit_nano_12_p16_224/train" classname="cpu/timm/xcit_nano_12_p16_224" time="3.015"><system-out>size: small
margin: 1.02
first_step_ms: 75.146
latency_ms: 56.2814
host_ms: 56.2567
bound: host
host_peak_bytes: 678453248
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/aimv2_vision_model/eval" classname="cpu/transformers/aimv2_vision_model" time="1.772"><system-out>size: small
margin: 4.64
first_step_ms: 50.3171
latency_ms: 87.5568
host_ms: 87.5398
bound: host
host_peak_bytes: 643338240
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/aimv2_vision_model/train" classname="cpu/transformers/aimv2_vision_model" time="8.908"><system-out>size: small
margin: 2.8
first_step_ms: 233.9726
latency_ms: 83.5975
host_ms: 83.542
bound: host
host_peak_bytes: 570036224
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/beit/eval" classname="cpu/transformers/beit" time="1.027"><system-out>size: small
margin: 7.88
first_step_ms: 22.4617
latency_ms: 14.4796
host_ms: 14.459
bound: host
host_peak_bytes: 639508480
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/beit/train" classname="cpu/transformers/beit" time="7.730"><system-out>size: small
margin: 1.24
first_step_ms: 136.7838
latency_ms: 29.1459
host_ms: 29.1074
bound: host
host_peak_bytes: 547868672
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bit/eval" classname="cpu/transformers/bit" time="5.688"><system-out>size: small
margin: 4.64
first_step_ms: 298.3808
latency_ms: 242.2424
host_ms: 242.2308
bound: host
host_peak_bytes: 729677824
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bit/train" classname="cpu/transformers/bit" time="14.120"><system-out>size: small
margin: 1.87
first_step_ms: 946.9324
latency_ms: 655.4298
host_ms: 655.4019
bound: host
host_peak_bytes: 854106112
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/chinese_clip_vision_model/eval" classname="cpu/transformers/chinese_clip_vision_model" time="0.976"><system-out>size: small
margin: 3.47
first_step_ms: 19.6153
latency_ms: 8.4451
host_ms: 8.4336
bound: host
host_peak_bytes: 637538304
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/chinese_clip_vision_model/train" classname="cpu/transformers/chinese_clip_vision_model" time="1.185"><system-out>size: small
margin: 1.18
first_step_ms: 59.6901
latency_ms: 28.0516
host_ms: 28.0328
bound: host
host_peak_bytes: 550940672
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/clip_vision_model/eval" classname="cpu/transformers/clip_vision_model" time="0.887"><system-out>size: small
margin: 3.47
first_step_ms: 15.085
latency_ms: 6.7327
host_ms: 6.7097
bound: host
host_peak_bytes: 637657088
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/clip_vision_model/train" classname="cpu/transformers/clip_vision_model" time="1.392"><system-out>size: small
margin: 1.18
first_step_ms: 89.8718
latency_ms: 30.4393
host_ms: 30.3925
bound: host
host_peak_bytes: 551407616
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/convnext/eval" classname="cpu/transformers/convnext" time="4.800"><system-out>size: small
margin: 7.06
first_step_ms: 124.2951
latency_ms: 134.1196
host_ms: 134.0871
bound: host
host_peak_bytes: 716345344
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/convnext/train" classname="cpu/transformers/convnext" time="10.009"><system-out>size: small
margin: 1.08
first_step_ms: 860.7831
latency_ms: 358.4597
host_ms: 358.4386
bound: host
host_peak_bytes: 811646976
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/convnextv2/eval" classname="cpu/transformers/convnextv2" time="5.047"><system-out>size: small
margin: 4.84
first_step_ms: 220.061
latency_ms: 223.5796
host_ms: 223.5616
bound: host
host_peak_bytes: 724590592
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/convnextv2/train" classname="cpu/transformers/convnextv2" time="9.745"><system-out>size: small
margin: 1.45
first_step_ms: 736.9847
latency_ms: 366.0743
host_ms: 366.0536
bound: host
host_peak_bytes: 828805120
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cvt/eval" classname="cpu/transformers/cvt" time="8.986"><system-out>size: small
margin: 6.21
first_step_ms: 216.4031
latency_ms: 169.3833
host_ms: 169.3546
bound: host
host_peak_bytes: 739713024
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cvt/train" classname="cpu/transformers/cvt" time="19.946"><system-out>size: small
margin: 1.05
first_step_ms: 1163.5311
latency_ms: 422.499
host_ms: 422.4805
bound: host
host_peak_bytes: 925986816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/data2vec-vision/eval" classname="cpu/transformers/data2vec-vision" time="1.276"><system-out>size: small
margin: 7.88
first_step_ms: 55.3818
latency_ms: 17.1578
host_ms: 17.1225
bound: host
host_peak_bytes: 639995904
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/data2vec-vision/train" classname="cpu/transformers/data2vec-vision" time="1.681"><system-out>size: small
margin: 2.96
first_step_ms: 97.7892
latency_ms: 30.7046
host_ms: 30.6603
bound: host
host_peak_bytes: 551911424
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deit/eval" classname="cpu/transformers/deit" time="0.821"><system-out>size: small
margin: 9.59
first_step_ms: 37.7043
latency_ms: 6.0819
host_ms: 6.0652
bound: host
host_peak_bytes: 635330560
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deit/train" classname="cpu/transformers/deit" time="1.181"><system-out>size: small
margin: 1.07
first_step_ms: 68.7963
latency_ms: 19.5064
host_ms: 19.46
bound: host
host_peak_bytes: 541196288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dinov2/eval" classname="cpu/transformers/dinov2" time="1.133"><system-out>size: small
margin: 9.74
first_step_ms: 44.2304
latency_ms: 16.625
host_ms: 16.6126
bound: host
host_peak_bytes: 638439424
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dinov2/train" classname="cpu/transformers/dinov2" time="1.339"><system-out>size: small
margin: 1.13
first_step_ms: 79.3647
latency_ms: 22.8024
host_ms: 22.7667
bound: host
host_peak_bytes: 545665024
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dinov2_with_registers/eval" classname="cpu/transformers/dinov2_with_registers" time="1.064"><system-out>size: small
margin: 8.28
first_step_ms: 27.0211
latency_ms: 20.4048
host_ms: 20.3858
bound: host
host_peak_bytes: 641933312
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dinov2_with_registers/train" classname="cpu/transformers/dinov2_with_registers" time="1.516"><system-out>size: small
margin: 1.02
first_step_ms: 78.1473
latency_ms: 38.1579
host_ms: 38.128
bound: host
host_peak_bytes: 556609536
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dinov3_convnext/eval" classname="cpu/transformers/dinov3_convnext" time="5.139"><system-out>size: small
margin: 3.5
first_step_ms: 145.1318
latency_ms: 124.4535
host_ms: 124.4304
bound: host
host_peak_bytes: 718454784
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dinov3_convnext/train" classname="cpu/transformers/dinov3_convnext" time="10.243"><system-out>size: small
margin: 1.42
first_step_ms: 591.0572
latency_ms: 347.3174
host_ms: 347.2986
bound: host
host_peak_bytes: 843083776
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dinov3_vit/eval" classname="cpu/transformers/dinov3_vit" time="1.323"><system-out>size: small
margin: 6.09
first_step_ms: 29.5579
latency_ms: 25.7417
host_ms: 25.7229
bound: host
host_peak_bytes: 643973120
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dinov3_vit/train" classname="cpu/transformers/dinov3_vit" time="2.669"><system-out>size: small
margin: 1.09
first_step_ms: 138.7556
latency_ms: 60.5812
host_ms: 60.5476
bound: host
host_peak_bytes: 564215808
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/donut-swin/eval" classname="cpu/transformers/donut-swin" time="3.115"><system-out>size: small
margin: 5.9
first_step_ms: 102.0948
latency_ms: 66.3519
host_ms: 66.3099
bound: host
host_peak_bytes: 673976320
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/donut-swin/train" classname="cpu/transformers/donut-swin" time="5.547"><system-out>size: small
margin: 1.04
first_step_ms: 256.5041
latency_ms: 138.6634
host_ms: 138.6254
bound: host
host_peak_bytes: 648073216
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/efficientnet/eval" classname="cpu/transformers/efficientnet" time="2.846"><system-out>size: small
margin: 5.34
first_step_ms: 97.2333
latency_ms: 93.1909
host_ms: 93.1683
bound: host
host_peak_bytes: 660529152
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/efficientnet/train" classname="cpu/transformers/efficientnet" time="4.664"><system-out>size: small
margin: 1.03
first_step_ms: 180.2745
latency_ms: 131.3327
host_ms: 131.2952
bound: host
host_peak_bytes: 602161152
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/focalnet/eval" classname="cpu/transformers/focalnet" time="6.416"><system-out>size: small
margin: 4.22
first_step_ms: 190.4954
latency_ms: 234.7558
host_ms: 234.7368
bound: host
host_peak_bytes: 749416448
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/focalnet/train" classname="cpu/transformers/focalnet" time="14.097"><system-out>size: small
margin: 2.98
first_step_ms: 1079.6813
latency_ms: 557.9286
host_ms: 557.9069
bound: host
host_peak_bytes: 943718400
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite_docling_vision/eval" classname="cpu/transformers/granite_docling_vision" time="7.082"><system-out>size: small
margin: 5.64
first_step_ms: 382.5927
latency_ms: 306.9124
host_ms: 306.8984
bound: host
host_peak_bytes: 594223104
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite_docling_vision/train" classname="cpu/transformers/granite_docling_vision" time="20.952"><system-out>size: small
margin: 1.18
first_step_ms: 1016.0936
latency_ms: 1128.0498
host_ms: 1128.0315
bound: host
host_peak_bytes: 668409856
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hgnet_v2/eval" classname="cpu/transformers/hgnet_v2" time="6.544"><system-out>size: small
margin: 3.88
first_step_ms: 170.2062
latency_ms: 195.4873
host_ms: 195.4536
bound: host
host_peak_bytes: 699805696
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hgnet_v2/train" classname="cpu/transformers/hgnet_v2" time="15.524"><system-out>size: small
margin: 1.06
first_step_ms: 1029.6265
latency_ms: 884.1273
host_ms: 884.1075
bound: host
host_peak_bytes: 818184192
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hiera/eval" classname="cpu/transformers/hiera" time="2.680"><system-out>size: small
margin: 13.67
first_step_ms: 66.0035
latency_ms: 17.4792
host_ms: 17.4367
bound: host
host_peak_bytes: 650563584
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hiera/train" classname="cpu/transformers/hiera" time="5.027"><system-out>size: small
margin: 1.23
first_step_ms: 187.9768
latency_ms: 142.599
host_ms: 142.5574
bound: host
host_peak_bytes: 582922240
views: model, operator
notes: rounding noise hides 4 of 111 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/idefics3_vision/eval" classname="cpu/transformers/idefics3_vision" time="1.148"><system-out>size: small
margin: 3.04
first_step_ms: 40.5821
latency_ms: 25.069
host_ms: 25.0594
bound: host
host_peak_bytes: 564334592
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/idefics3_vision/train" classname="cpu/transformers/idefics3_vision" time="3.074"><system-out>size: small
margin: 1.42
first_step_ms: 161.0206
latency_ms: 73.2935
host_ms: 73.2759
bound: host
host_peak_bytes: 581722112
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ijepa/eval" classname="cpu/transformers/ijepa" time="0.947"><system-out>size: small
margin: 8.79
first_step_ms: 30.1454
latency_ms: 10.3261
host_ms: 10.2842
bound: host
host_peak_bytes: 637804544
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ijepa/train" classname="cpu/transformers/ijepa" time="2.138"><system-out>size: small
margin: 1.51
first_step_ms: 158.8487
latency_ms: 31.0641
host_ms: 31.0472
bound: host
host_peak_bytes: 549945344
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/imagegpt/eval" classname="cpu/transformers/imagegpt" time="1.151"><system-out>size: small
margin: 10.57
first_step_ms: 33.8064
latency_ms: 6.4007
host_ms: 6.3845
bound: host
host_peak_bytes: 632446976
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/imagegpt/train" classname="cpu/transformers/imagegpt" time="1.754"><system-out>size: small
margin: 2.67
first_step_ms: 56.0068
latency_ms: 27.523
host_ms: 27.2364
bound: host
host_peak_bytes: 536043520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/internvl_vision/eval" classname="cpu/transformers/internvl_vision" time="5.180"><system-out>size: small
margin: 5.53
first_step_ms: 172.7292
latency_ms: 242.2534
host_ms: 242.2377
bound: host
host_peak_bytes: 664936448
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/internvl_vision/train" classname="cpu/transformers/internvl_vision" time="12.314"><system-out>size: small
margin: 5.63
first_step_ms: 811.3598
latency_ms: 648.9001
host_ms: 648.8799
bound: host
host_peak_bytes: 618930176
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/levit/eval" classname="cpu/transformers/levit" time="3.826"><system-out>size: small
margin: 2.14
first_step_ms: 63.7105
latency_ms: 126.054
host_ms: 126.021
bound: host
host_peak_bytes: 673808384
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/levit/train" classname="cpu/transformers/levit" time="9.384"><system-out>size: small
margin: 1.02
first_step_ms: 396.9422
latency_ms: 260.3676
host_ms: 260.3498
bound: host
host_peak_bytes: 680734720
views: model, operator
notes: rounding noise hides 126 of 253 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/maskformer-swin/eval" classname="cpu/transformers/maskformer-swin" time="2.991"><system-out>size: small
margin: 6.38
first_step_ms: 46.145
latency_ms: 89.7179
host_ms: 89.7031
bound: host
host_peak_bytes: 676052992
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/maskformer-swin/train" classname="cpu/transformers/maskformer-swin" time="8.315"><system-out>size: small
margin: 1.07
first_step_ms: 411.8911
latency_ms: 385.8074
host_ms: 385.7869
bound: host
host_peak_bytes: 670351360
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mgp-str/eval" classname="cpu/transformers/mgp-str" time="5.391"><system-out>size: small
margin: 11.3
first_step_ms: 174.558
latency_ms: 141.3026
host_ms: 141.267
bound: host
host_peak_bytes: 719663104
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mgp-str/train" classname="cpu/transformers/mgp-str" time="18.052"><system-out>size: small
margin: 4.02
first_step_ms: 1226.85
latency_ms: 770.3293
host_ms: 770.3068
bound: host
host_peak_bytes: 875565056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mlcd/eval" classname="cpu/transformers/mlcd" time="2.696"><system-out>size: small
margin: 5.36
first_step_ms: 108.7545
latency_ms: 145.7048
host_ms: 145.6613
bound: host
host_peak_bytes: 654970880
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mlcd/train" classname="cpu/transformers/mlcd" time="6.946"><system-out>size: small
margin: 1.44
first_step_ms: 504.5054
latency_ms: 410.2304
host_ms: 410.2138
bound: host
host_peak_bytes: 600997888
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mlcd_vision_model/eval" classname="cpu/transformers/mlcd_vision_model" time="2.367"><system-out>size: small
margin: 5.36
first_step_ms: 133.3145
latency_ms: 61.2662
host_ms: 61.2553
bound: host
host_peak_bytes: 659070976
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mlcd_vision_model/train" classname="cpu/transformers/mlcd_vision_model" time="7.521"><system-out>size: small
margin: 1.44
first_step_ms: 621.7417
latency_ms: 626.0743
host_ms: 626.0501
bound: host
host_peak_bytes: 605507584
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mobilenet_v1/eval" classname="cpu/transformers/mobilenet_v1" time="2.779"><system-out>size: small
margin: 8.53
first_step_ms: 83.494
latency_ms: 40.4986
host_ms: 40.4867
bound: host
host_peak_bytes: 655085568
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mobilenet_v1/train" classname="cpu/transformers/mobilenet_v1" time="8.332"><system-out>size: small
margin: 2.85
first_step_ms: 295.3205
latency_ms: 296.308
host_ms: 296.2875
bound: host
host_peak_bytes: 623656960
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pixio/eval" classname="cpu/transformers/pixio" time="0.991"><system-out>size: small
margin: 4.66
first_step_ms: 26.1137
latency_ms: 16.4677
host_ms: 16.4572
bound: host
host_peak_bytes: 641585152
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pixio/train" classname="cpu/transformers/pixio" time="1.815"><system-out>size: small
margin: 1.2
first_step_ms: 109.3469
latency_ms: 34.1705
host_ms: 34.1519
bound: host
host_peak_bytes: 553345024
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pixtral/eval" classname="cpu/transformers/pixtral" time="0.911"><system-out>size: small
margin: 3.17
first_step_ms: 18.4134
latency_ms: 7.0639
host_ms: 7.0308
bound: host
host_peak_bytes: 639541248
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pixtral/train" classname="cpu/transformers/pixtral" time="2.122"><system-out>size: small
margin: 1.86
first_step_ms: 103.688
latency_ms: 47.8932
host_ms: 47.8753
bound: host
host_peak_bytes: 549507072
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/poolformer/eval" classname="cpu/transformers/poolformer" time="2.712"><system-out>size: small
margin: 4.9
first_step_ms: 146.3803
latency_ms: 46.1322
host_ms: 46.1221
bound: host
host_peak_bytes: 679829504
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/poolformer/train" classname="cpu/transformers/poolformer" time="8.162"><system-out>size: small
margin: 1.02
first_step_ms: 609.7417
latency_ms: 492.9749
host_ms: 492.9495
bound: host
host_peak_bytes: 710258688
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv5_mobile_rec/eval" classname="cpu/transformers/pp_ocrv5_mobile_rec" time="6.321"><system-out>size: small
margin: 7.67
first_step_ms: 171.3652
latency_ms: 103.3203
host_ms: 103.2731
bound: host
host_peak_bytes: 670994432
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv5_mobile_rec/train" classname="cpu/transformers/pp_ocrv5_mobile_rec" time="28.377"><system-out>size: small
margin: 1.0
first_step_ms: 803.3033
latency_ms: 978.2377
host_ms: 978.2135
bound: host
host_peak_bytes: 671567872
views: model, operator
notes: rounding noise hides 9 of 971 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv5_server_rec/eval" classname="cpu/transformers/pp_ocrv5_server_rec" time="6.633"><system-out>size: small
margin: 3.09
first_step_ms: 311.6908
latency_ms: 201.9649
host_ms: 201.94
bound: host
host_peak_bytes: 698912768
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv5_server_rec/train" classname="cpu/transformers/pp_ocrv5_server_rec" time="30.253"><system-out>size: small
margin: 1.19
first_step_ms: 1506.3356
latency_ms: 973.5525
host_ms: 973.5282
bound: host
host_peak_bytes: 814424064
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv6_small_rec/eval" classname="cpu/transformers/pp_ocrv6_small_rec" time="3.314"><system-out>size: small
margin: 2.06
first_step_ms: 107.2742
latency_ms: 122.971
host_ms: 122.9377
bound: host
host_peak_bytes: 664514560
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv6_small_rec/train" classname="cpu/transformers/pp_ocrv6_small_rec" time="13.431"><system-out>size: small
margin: 1.05
first_step_ms: 802.6986
latency_ms: 483.3282
host_ms: 483.3076
bound: host
host_peak_bytes: 648216576
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv6_tiny_rec/eval" classname="cpu/transformers/pp_ocrv6_tiny_rec" time="4.624"><system-out>size: small
margin: 2.06
first_step_ms: 102.9634
latency_ms: 265.7486
host_ms: 265.7306
bound: host
host_peak_bytes: 662188032
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv6_tiny_rec/train" classname="cpu/transformers/pp_ocrv6_tiny_rec" time="13.690"><system-out>size: small
margin: 1.05
first_step_ms: 622.2743
latency_ms: 626.185
host_ms: 626.1553
bound: host
host_peak_bytes: 652832768
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pvt/eval" classname="cpu/transformers/pvt" time="4.260"><system-out>size: small
margin: 3.08
first_step_ms: 111.4298
latency_ms: 132.539
host_ms: 132.4986
bound: host
host_peak_bytes: 706809856
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pvt/train" classname="cpu/transformers/pvt" time="16.552"><system-out>size: small
margin: 1.13
first_step_ms: 803.6442
latency_ms: 707.1436
host_ms: 707.1198
bound: host
host_peak_bytes: 801964032
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pvt_v2/eval" classname="cpu/transformers/pvt_v2" time="3.038"><system-out>size: small
margin: 3.1
first_step_ms: 62.3914
latency_ms: 23.8921
host_ms: 23.8535
bound: host
host_peak_bytes: 655974400
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pvt_v2/train" classname="cpu/transformers/pvt_v2" time="9.801"><system-out>size: small
margin: 1.02
first_step_ms: 382.3858
latency_ms: 229.6018
host_ms: 229.58
bound: host
host_peak_bytes: 626077696
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qianfan_ocr_vision/eval" classname="cpu/transformers/qianfan_ocr_vision" time="4.529"><system-out>size: small
margin: 6.71
first_step_ms: 227.3011
latency_ms: 236.5465
host_ms: 236.5269
bound: host
host_peak_bytes: 662675456
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qianfan_ocr_vision/train" classname="cpu/transformers/qianfan_ocr_vision" time="15.337"><system-out>size: small
margin: 1.31
first_step_ms: 1790.7525
latency_ms: 618.4993
host_ms: 618.4761
bound: host
host_peak_bytes: 623456256
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/radio/eval" classname="cpu/transformers/radio" time="1.515"><system-out>size: small
margin: 1.47
first_step_ms: 28.2822
latency_ms: 17.2754
host_ms: 17.2435
bound: host
host_peak_bytes: 652009472
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/radio/train" classname="cpu/transformers/radio" time="7.088"><system-out>size: small
margin: 1.15
first_step_ms: 352.5348
latency_ms: 235.5089
host_ms: 235.477
bound: host
host_peak_bytes: 627527680
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/regnet/eval" classname="cpu/transformers/regnet" time="2.787"><system-out>size: small
margin: 4.12
first_step_ms: 93.414
latency_ms: 51.0021
host_ms: 50.9548
bound: host
host_peak_bytes: 678297600
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/regnet/train" classname="cpu/transformers/regnet" time="15.083"><system-out>size: small
margin: 1.68
first_step_ms: 700.8534
latency_ms: 544.4346
host_ms: 544.4132
bound: host
host_peak_bytes: 742445056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/resnet/eval" classname="cpu/transformers/resnet" time="2.819"><system-out>size: small
margin: 3.56
first_step_ms: 72.0043
latency_ms: 62.2505
host_ms: 62.2383
bound: host
host_peak_bytes: 701636608
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/resnet/train" classname="cpu/transformers/resnet" time="19.432"><system-out>size: small
margin: 2.12
first_step_ms: 1079.3676
latency_ms: 595.8273
host_ms: 595.8053
bound: host
host_peak_bytes: 827256832
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sam3_vit_model/eval" classname="cpu/transformers/sam3_vit_model" time="1.591"><system-out>size: small
margin: 1.05
first_step_ms: 101.0567
latency_ms: 37.2468
host_ms: 37.2168
bound: host
host_peak_bytes: 651390976
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sam3_vit_model/train" classname="cpu/transformers/sam3_vit_model" time="8.513"><system-out>size: small
margin: 1.05
first_step_ms: 488.0218
latency_ms: 356.2985
host_ms: 356.2791
bound: host
host_peak_bytes: 578363392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sam_hq_vision_model/eval" classname="cpu/transformers/sam_hq_vision_model" time="0.931"><system-out>size: small
margin: 3.02
first_step_ms: 34.6853
latency_ms: 15.0628
host_ms: 15.0155
bound: host
host_peak_bytes: 647110656
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sam_hq_vision_model/train" classname="cpu/transformers/sam_hq_vision_model" time="4.476"><system-out>size: small
margin: 3.58
first_step_ms: 218.1008
latency_ms: 113.6699
host_ms: 113.6291
bound: host
host_peak_bytes: 572776448
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sam_vision_model/eval" classname="cpu/transformers/sam_vision_model" time="0.952"><system-out>size: small
margin: 3.02
first_step_ms: 38.5472
latency_ms: 13.5679
host_ms: 13.5294
bound: host
host_peak_bytes: 646914048
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sam_vision_model/train" classname="cpu/transformers/sam_vision_model" time="4.417"><system-out>size: small
margin: 3.58
first_step_ms: 258.4834
latency_ms: 122.3729
host_ms: 122.3213
bound: host
host_peak_bytes: 578605056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/siglip_vision_model/eval" classname="cpu/transformers/siglip_vision_model" time="0.815"><system-out>size: small
margin: 6.55
first_step_ms: 25.7715
latency_ms: 18.3044
host_ms: 18.2878
bound: host
host_peak_bytes: 642678784
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/siglip_vision_model/train" classname="cpu/transformers/siglip_vision_model" time="4.462"><system-out>size: small
margin: 1.47
first_step_ms: 178.1439
latency_ms: 93.9317
host_ms: 93.9058
bound: host
host_peak_bytes: 565063680
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/smolvlm_vision/eval" classname="cpu/transformers/smolvlm_vision" time="1.423"><system-out>size: small
margin: 3.04
first_step_ms: 57.2817
latency_ms: 32.6504
host_ms: 30.7416
bound: host
host_peak_bytes: 565673984
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/smolvlm_vision/train" classname="cpu/transformers/smolvlm_vision" time="3.120"><system-out>size: small
margin: 1.42
first_step_ms: 219.074
latency_ms: 121.2985
host_ms: 121.2557
bound: host
host_peak_bytes: 584761344
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/swiftformer/eval" classname="cpu/transformers/swiftformer" time="2.537"><system-out>size: small
margin: 7.53
first_step_ms: 97.9255
latency_ms: 87.5907
host_ms: 87.5765
bound: host
host_peak_bytes: 679342080
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/swiftformer/train" classname="cpu/transformers/swiftformer" time="17.957"><system-out>size: small
margin: 1.01
first_step_ms: 1425.3352
latency_ms: 587.0109
host_ms: 586.9869
bound: host
host_peak_bytes: 681091072
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/swin/eval" classname="cpu/transformers/swin" time="1.813"><system-out>size: small
margin: 5.88
first_step_ms: 42.7806
latency_ms: 28.6759
host_ms: 28.6575
bound: host
host_peak_bytes: 666238976
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/swin/train" classname="cpu/transformers/swin" time="7.916"><system-out>size: small
margin: 1.1
first_step_ms: 349.9897
latency_ms: 310.5604
host_ms: 310.5367
bound: host
host_peak_bytes: 657940480
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/swin2sr/eval" classname="cpu/transformers/swin2sr" time="2.859"><system-out>size: small
margin: 6.9
first_step_ms: 137.5669
latency_ms: 63.0427
host_ms: 63.0069
bound: host
host_peak_bytes: 660705280
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/swin2sr/train" classname="cpu/transformers/swin2sr" time="13.496"><system-out>size: small
margin: 1.55
first_step_ms: 618.2183
latency_ms: 732.9902
host_ms: 732.9706
bound: host
host_peak_bytes: 639983616
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/swinv2/eval" classname="cpu/transformers/swinv2" time="2.552"><system-out>size: small
margin: 3.79
first_step_ms: 57.9624
latency_ms: 31.6516
host_ms: 31.6117
bound: host
host_peak_bytes: 668999680
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/swinv2/train" classname="cpu/transformers/swinv2" time="10.956"><system-out>size: small
margin: 1.0
first_step_ms: 421.7799
latency_ms: 240.438
host_ms: 240.4166
bound: host
host_peak_bytes: 655052800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/textnet/eval" classname="cpu/transformers/textnet" time="2.816"><system-out>size: small
margin: 4.93
first_step_ms: 81.7623
latency_ms: 56.8403
host_ms: 56.7958
bound: host
host_peak_bytes: 700862464
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/textnet/train" classname="cpu/transformers/textnet" time="18.399"><system-out>size: small
margin: 1.16
first_step_ms: 931.6682
latency_ms: 742.7666
host_ms: 742.7482
bound: host
host_peak_bytes: 791805952
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/timm_wrapper/eval" classname="cpu/transformers/timm_wrapper" time="3.824"><system-out>size: small
margin: 4.46
first_step_ms: 137.7871
latency_ms: 111.6027
host_ms: 111.5848
bound: host
host_peak_bytes: 742461440
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/timm_wrapper/train" classname="cpu/transformers/timm_wrapper" time="28.574"><system-out>size: small
margin: 2.16
first_step_ms: 1716.7271
latency_ms: 865.3714
host_ms: 865.3535
bound: host
host_peak_bytes: 1000804352
views: model, operator
notes: rounding noise hides 1 of 322 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/tipsv2_vision_model/eval" classname="cpu/transformers/tipsv2_vision_model" time="0.572"><system-out>size: small
margin: 6.98
first_step_ms: 17.6499
latency_ms: 6.7562
host_ms: 6.7431
bound: host
host_peak_bytes: 638513152
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/tipsv2_vision_model/train" classname="cpu/transformers/tipsv2_vision_model" time="1.899"><system-out>size: small
margin: 1.19
first_step_ms: 115.7556
latency_ms: 43.2223
host_ms: 43.1879
bound: host
host_peak_bytes: 575361024
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vit/eval" classname="cpu/transformers/vit" time="0.537"><system-out>size: small
margin: 11.26
first_step_ms: 15.8592
latency_ms: 4.3973
host_ms: 4.3834
bound: host
host_peak_bytes: 635269120
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vit/train" classname="cpu/transformers/vit" time="1.463"><system-out>size: small
margin: 1.06
first_step_ms: 144.4407
latency_ms: 20.9107
host_ms: 20.8959
bound: host
host_peak_bytes: 572088320
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vit_mae/eval" classname="cpu/transformers/vit_mae" time="0.632"><system-out>size: small
margin: 5.97
first_step_ms: 25.8234
latency_ms: 8.4204
host_ms: 8.4076
bound: host
host_peak_bytes: 639275008
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vit_mae/train" classname="cpu/transformers/vit_mae" time="1.468"><system-out>size: small
margin: 1.53
first_step_ms: 134.6921
latency_ms: 33.4119
host_ms: 33.3945
bound: host
host_peak_bytes: 576380928
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vit_msn/eval" classname="cpu/transformers/vit_msn" time="0.676"><system-out>size: small
margin: 8.19
first_step_ms: 30.9651
latency_ms: 10.7356
host_ms: 10.7224
bound: host
host_peak_bytes: 637100032
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vit_msn/train" classname="cpu/transformers/vit_msn" time="1.936"><system-out>size: small
margin: 1.22
first_step_ms: 108.9812
latency_ms: 65.7707
host_ms: 65.7513
bound: host
host_peak_bytes: 576901120
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vitdet/eval" classname="cpu/transformers/vitdet" time="0.552"><system-out>size: small
margin: 6.47
first_step_ms: 16.7032
latency_ms: 6.5875
host_ms: 6.5733
bound: host
host_peak_bytes: 639565824
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vitdet/train" classname="cpu/transformers/vitdet" time="2.089"><system-out>size: small
margin: 4.11
first_step_ms: 142.5137
latency_ms: 36.806
host_ms: 36.7878
bound: host
host_peak_bytes: 577937408
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn/eval" classname="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn" time="4.764"><system-out>size: small
margin: 1.11
first_step_ms: 85.9869
latency_ms: 64.3445
host_ms: 64.3129
bound: host
host_peak_bytes: 736333824
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn/train" classname="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn" time="32.875"><system-out>size: small
margin: 1.09
first_step_ms: 1263.1267
latency_ms: 1196.8152
host_ms: 1196.7937
bound: host
host_peak_bytes: 1120571392
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_mobilenet_v3_large_fpn/eval" classname="cpu/torchvision/fasterrcnn_mobilenet_v3_large_fpn" time="4.995"><system-out>size: small
margin: 1.11
first_step_ms: 95.0566
latency_ms: 59.3139
host_ms: 59.2962
bound: host
host_peak_bytes: 778555392
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_mobilenet_v3_large_fpn/train" classname="cpu/torchvision/fasterrcnn_mobilenet_v3_large_fpn" time="15.255"><system-out>size: small
margin: 1.09
first_step_ms: 995.523
latency_ms: 454.0287
host_ms: 453.9961
bound: host
host_peak_bytes: 1111863296
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_resnet50_fpn/eval" classname="cpu/torchvision/fasterrcnn_resnet50_fpn" time="8.303"><system-out>size: small
margin: 1.0
first_step_ms: 249.4726
latency_ms: 287.909
host_ms: 287.8891
bound: host
host_peak_bytes: 840609792
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_resnet50_fpn/train" classname="cpu/torchvision/fasterrcnn_resnet50_fpn" time="30.532"><system-out>size: small
margin: 1.09
first_step_ms: 1876.6252
latency_ms: 1073.7176
host_ms: 1073.6972
bound: host
host_peak_bytes: 1341001728
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_resnet50_fpn_v2/eval" classname="cpu/torchvision/fasterrcnn_resnet50_fpn_v2" time="9.511"><system-out>size: small
margin: 1.03
first_step_ms: 354.9102
latency_ms: 264.9529
host_ms: 264.9362
bound: host
host_peak_bytes: 849788928
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_resnet50_fpn_v2/train" classname="cpu/torchvision/fasterrcnn_resnet50_fpn_v2" time="35.824"><system-out>size: small
margin: 1.31
first_step_ms: 1318.6391
latency_ms: 1135.3149
host_ms: 1135.2934
bound: host
host_peak_bytes: 1354448896
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fcos_resnet50_fpn/eval" classname="cpu/torchvision/fcos_resnet50_fpn" time="8.708"><system-out>size: small
margin: 2.01
first_step_ms: 346.4075
latency_ms: 345.492
host_ms: 345.4647
bound: host
host_peak_bytes: 799690752
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fcos_resnet50_fpn/train" classname="cpu/torchvision/fcos_resnet50_fpn" time="28.195"><system-out>size: small
margin: 1.12
first_step_ms: 1112.7656
latency_ms: 892.9775
host_ms: 892.9528
bound: host
host_peak_bytes: 1100955648
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/keypointrcnn_resnet50_fpn/eval" classname="cpu/torchvision/keypointrcnn_resnet50_fpn" time="24.451"><system-out>size: small
margin: 1.03
first_step_ms: 1258.9637
latency_ms: 1308.6203
host_ms: 1308.5976
bound: host
host_peak_bytes: 937893888
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/keypointrcnn_resnet50_fpn/train" classname="cpu/torchvision/keypointrcnn_resnet50_fpn" time="41.009"><system-out>size: small
margin: 1.49
first_step_ms: 3774.5062
latency_ms: 2654.9102
host_ms: 2654.8898
bound: host
host_peak_bytes: 1665622016
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/eval" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="11.748"><system-out>size: small
margin: 1.06
first_step_ms: 433.4152
latency_ms: 335.1936
host_ms: 335.1742
bound: host
host_peak_bytes: 825065472
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/train" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="69.008"><system-out>size: small
margin: 1.26
first_step_ms: 5635.7089
latency_ms: 2964.5844
host_ms: 2964.5618
bound: host
host_peak_bytes: 1375854592
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn_v2/eval" classname="cpu/torchvision/maskrcnn_resnet50_fpn_v2" time="9.848"><system-out>size: small
margin: 1.18
first_step_ms: 358.8994
latency_ms: 323.4656
host_ms: 323.4503
bound: host
host_peak_bytes: 875220992
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn_v2/train" classname="cpu/torchvision/maskrcnn_resnet50_fpn_v2" time="32.004"><system-out>size: small
margin: 1.28
first_step_ms: 1630.4876
latency_ms: 1248.8081
host_ms: 1248.7837
bound: host
host_peak_bytes: 1372905472
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/retinanet_resnet50_fpn/eval" classname="cpu/torchvision/retinanet_resnet50_fpn" time="7.421"><system-out>size: small
margin: 2.68
first_step_ms: 190.0281
latency_ms: 292.7063
host_ms: 292.6834
bound: host
host_peak_bytes: 744865792
views: model, operator
notes: rounding noise hides 4 of 95 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/torchvision/retinanet_resnet50_fpn/train" classname="cpu/torchvision/retinanet_resnet50_fpn" time="42.970"><system-out>size: small
margin: 1.26
first_step_ms: 2601.5685
latency_ms: 1803.2776
host_ms: 1803.257
bound: host
host_peak_bytes: 1049481216
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/retinanet_resnet50_fpn_v2/eval" classname="cpu/torchvision/retinanet_resnet50_fpn_v2" time="7.672"><system-out>size: small
margin: 2.08
first_step_ms: 198.1125
latency_ms: 281.6807
host_ms: 281.6593
bound: host
host_peak_bytes: 825995264
views: model, operator
notes: rounding noise hides 4 of 95 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/torchvision/retinanet_resnet50_fpn_v2/train" classname="cpu/torchvision/retinanet_resnet50_fpn_v2" time="19.408"><system-out>size: small
margin: 1.17
first_step_ms: 1104.5469
latency_ms: 628.8362
host_ms: 628.8132
bound: host
host_peak_bytes: 1149972480
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/ssd300_vgg16/eval" classname="cpu/torchvision/ssd300_vgg16" time="39.576"><system-out>size: small
margin: 1.12
first_step_ms: 2128.8065
latency_ms: 2321.7271
host_ms: 2321.7076
bound: host
host_peak_bytes: 933679104
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/ssd300_vgg16/train" classname="cpu/torchvision/ssd300_vgg16" time="170.107"><system-out>size: small
margin: 1.28
first_step_ms: 6932.2823
latency_ms: 8797.444
host_ms: 8797.4231
bound: host
host_peak_bytes: 1511354368
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/ssdlite320_mobilenet_v3_large/eval" classname="cpu/torchvision/ssdlite320_mobilenet_v3_large" time="9.963"><system-out>size: small
margin: 1.54
first_step_ms: 222.7114
latency_ms: 416.5141
host_ms: 416.4905
bound: host
host_peak_bytes: 717815808
views: model, operator
notes: rounding noise hides 4 of 191 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/torchvision/ssdlite320_mobilenet_v3_large/train" classname="cpu/torchvision/ssdlite320_mobilenet_v3_large" time="30.212"><system-out>size: small
margin: 1.24
first_step_ms: 2020.2689
latency_ms: 565.9635
host_ms: 565.9379
bound: host
host_peak_bytes: 947687424
views: model, operator</system-out></testcase>
<testcase name="cpu/effdet/tf_efficientdet_d0/eval" classname="cpu/effdet/tf_efficientdet_d0" time="7.609"><system-out>size: small
margin: 10.27
first_step_ms: 384.4673
latency_ms: 245.9926
host_ms: 245.9779
bound: host
host_peak_bytes: 764190720
views: model, operator</system-out></testcase>
<testcase name="cpu/effdet/tf_efficientdet_d0/train" classname="cpu/effdet/tf_efficientdet_d0" time="20.477"><system-out>size: small
margin: 1.03
first_step_ms: 924.07
latency_ms: 1016.2854
host_ms: 1016.2674
bound: host
host_peak_bytes: 989229056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/conditional_detr/eval" classname="cpu/transformers/conditional_detr" time="5.719"><system-out>size: small
margin: 3.73
first_step_ms: 158.0996
latency_ms: 159.9799
host_ms: 159.9521
bound: host
host_peak_bytes: 768299008
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/conditional_detr/train" classname="cpu/transformers/conditional_detr" time="32.310"><system-out>size: small
margin: 1.01
first_step_ms: 1751.9866
latency_ms: 1161.8457
host_ms: 1161.8113
bound: host
host_peak_bytes: 1023262720
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dab-detr/eval" classname="cpu/transformers/dab-detr" time="6.083"><system-out>size: small
margin: 4.76
first_step_ms: 168.0289
latency_ms: 128.598
host_ms: 128.5762
bound: host
host_peak_bytes: 762953728
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dab-detr/train" classname="cpu/transformers/dab-detr" time="22.700"><system-out>size: small
margin: 1.1
first_step_ms: 1651.2099
latency_ms: 1233.4523
host_ms: 1233.4282
bound: host
host_peak_bytes: 1023647744
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deformable_detr/eval" classname="cpu/transformers/deformable_detr" time="6.368"><system-out>size: small
margin: 4.59
first_step_ms: 146.3936
latency_ms: 131.9236
host_ms: 131.8942
bound: host
host_peak_bytes: 783671296
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deformable_detr/train" classname="cpu/transformers/deformable_detr" time="30.350"><system-out>size: small
margin: 1.41
first_step_ms: 1919.4441
latency_ms: 1232.4799
host_ms: 1232.4527
bound: host
host_peak_bytes: 1069723648
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/detr/eval" classname="cpu/transformers/detr" time="5.716"><system-out>size: small
margin: 5.42
first_step_ms: 130.7091
latency_ms: 164.458
host_ms: 164.4198
bound: host
host_peak_bytes: 761081856
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/detr/train" classname="cpu/transformers/detr" time="28.036"><system-out>size: small
margin: 1.04
first_step_ms: 1776.2826
latency_ms: 1619.8074
host_ms: 1619.7795
bound: host
host_peak_bytes: 1021132800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/rt_detr/eval" classname="cpu/transformers/rt_detr" time="5.556"><system-out>size: small
margin: 2.29
first_step_ms: 149.3672
latency_ms: 183.2076
host_ms: 183.1753
bound: host
host_peak_bytes: 750243840
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/rt_detr/train" classname="cpu/transformers/rt_detr" time="31.758"><system-out>size: small
margin: 1.25
first_step_ms: 1443.4793
latency_ms: 832.4251
host_ms: 832.4021
bound: host
host_peak_bytes: 941637632
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/rt_detr_v2/eval" classname="cpu/transformers/rt_detr_v2" time="5.760"><system-out>size: small
margin: 1.49
first_step_ms: 124.3166
latency_ms: 156.7497
host_ms: 156.7238
bound: host
host_peak_bytes: 753213440
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/rt_detr_v2/train" classname="cpu/transformers/rt_detr_v2" time="29.364"><system-out>size: small
margin: 1.13
first_step_ms: 1265.8797
latency_ms: 1302.8287
host_ms: 1302.7964
bound: host
host_peak_bytes: 927199232
views: model, operator
notes: rounding noise hides 246 of 500 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/table-transformer/eval" classname="cpu/transformers/table-transformer" time="4.880"><system-out>size: small
margin: 5.5
first_step_ms: 129.8376
latency_ms: 115.9801
host_ms: 115.9568
bound: host
host_peak_bytes: 764280832
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/table-transformer/train" classname="cpu/transformers/table-transformer" time="28.875"><system-out>size: small
margin: 1.06
first_step_ms: 1874.1512
latency_ms: 1107.2129
host_ms: 1107.189
bound: host
host_peak_bytes: 1017548800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/yolos/eval" classname="cpu/transformers/yolos" time="0.747"><system-out>size: small
margin: 6.89
first_step_ms: 21.386
latency_ms: 6.1515
host_ms: 6.1293
bound: host
host_peak_bytes: 636706816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/yolos/train" classname="cpu/transformers/yolos" time="1.788"><system-out>size: small
margin: 1.33
first_step_ms: 123.9512
latency_ms: 25.8972
host_ms: 25.8618
bound: host
host_peak_bytes: 577986560
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/eval" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="2.764"><system-out>size: small
margin: 2.25
first_step_ms: 72.9303
latency_ms: 46.1002
host_ms: 46.0829
bound: host
host_peak_bytes: 731557888
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/train" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="11.836"><system-out>size: small
margin: 1.02
first_step_ms: 510.7573
latency_ms: 268.2679
host_ms: 268.2396
bound: host
host_peak_bytes: 876326912
views: model, operator
notes: rounding noise hides 2 of 354 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_resnet101/eval" classname="cpu/torchvision/deeplabv3_resnet101" time="6.329"><system-out>size: small
margin: 1.53
first_step_ms: 222.9831
latency_ms: 188.2821
host_ms: 188.2597
bound: host
host_peak_bytes: 828334080
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_resnet101/train" classname="cpu/torchvision/deeplabv3_resnet101" time="27.533"><system-out>size: small
margin: 1.01
first_step_ms: 2115.1583
latency_ms: 1546.7389
host_ms: 1546.7178
bound: host
host_peak_bytes: 1236910080
views: model, operator
notes: rounding noise hides 1 of 220 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_resnet50/eval" classname="cpu/torchvision/deeplabv3_resnet50" time="5.118"><system-out>size: small
margin: 1.53
first_step_ms: 221.2213
latency_ms: 201.9235
host_ms: 201.9071
bound: host
host_peak_bytes: 826429440
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_resnet50/train" classname="cpu/torchvision/deeplabv3_resnet50" time="33.721"><system-out>size: small
margin: 1.01
first_step_ms: 1628.7551
latency_ms: 1824.5571
host_ms: 1824.5348
bound: host
host_peak_bytes: 1235030016
views: model, operator
notes: rounding noise hides 1 of 220 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/torchvision/fcn_resnet101/eval" classname="cpu/torchvision/fcn_resnet101" time="4.540"><system-out>size: small
margin: 1.62
first_step_ms: 215.4992
latency_ms: 208.1845
host_ms: 208.1654
bound: host
host_peak_bytes: 834252800
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fcn_resnet101/train" classname="cpu/torchvision/fcn_resnet101" time="27.476"><system-out>size: small
margin: 1.01
first_step_ms: 1338.9945
latency_ms: 1543.2803
host_ms: 1543.2578
bound: host
host_peak_bytes: 1179054080
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fcn_resnet50/eval" classname="cpu/torchvision/fcn_resnet50" time="4.675"><system-out>size: small
margin: 1.62
first_step_ms: 231.0911
latency_ms: 191.9014
host_ms: 191.8773
bound: host
host_peak_bytes: 834281472
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/fcn_resnet50/train" classname="cpu/torchvision/fcn_resnet50" time="26.351"><system-out>size: small
margin: 1.01
first_step_ms: 1553.0957
latency_ms: 1164.4308
host_ms: 1164.4113
bound: host
host_peak_bytes: 1169154048
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/lraspp_mobilenet_v3_large/eval" classname="cpu/torchvision/lraspp_mobilenet_v3_large" time="1.643"><system-out>size: small
margin: 2.7
first_step_ms: 29.6814
latency_ms: 16.9808
host_ms: 16.9687
bound: host
host_peak_bytes: 693805056
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/lraspp_mobilenet_v3_large/train" classname="cpu/torchvision/lraspp_mobilenet_v3_large" time="9.628"><system-out>size: small
margin: 1.01
first_step_ms: 426.152
latency_ms: 205.3479
host_ms: 205.3123
bound: host
host_peak_bytes: 727515136
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/depth_anything/eval" classname="cpu/transformers/depth_anything" time="1.703"><system-out>size: small
margin: 1.03
first_step_ms: 66.2079
latency_ms: 37.5546
host_ms: 37.5408
bound: host
host_peak_bytes: 669769728
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/depth_anything/train" classname="cpu/transformers/depth_anything" time="5.992"><system-out>size: small
margin: 1.03
first_step_ms: 374.3435
latency_ms: 322.0421
host_ms: 322.0215
bound: host
host_peak_bytes: 661962752
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dpt/eval" classname="cpu/transformers/dpt" time="1.406"><system-out>size: small
margin: 2.15
first_step_ms: 55.5543
latency_ms: 36.4039
host_ms: 36.3536
bound: host
host_peak_bytes: 655032320
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dpt/train" classname="cpu/transformers/dpt" time="6.204"><system-out>size: small
margin: 1.04
first_step_ms: 324.1123
latency_ms: 436.7358
host_ms: 436.7146
bound: host
host_peak_bytes: 612282368
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glpn/eval" classname="cpu/transformers/glpn" time="2.968"><system-out>size: small
margin: 6.46
first_step_ms: 72.6667
latency_ms: 69.5291
host_ms: 69.5069
bound: host
host_peak_bytes: 678756352
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glpn/train" classname="cpu/transformers/glpn" time="11.320"><system-out>size: small
margin: 1.02
first_step_ms: 547.8574
latency_ms: 396.9626
host_ms: 396.9393
bound: host
host_peak_bytes: 661172224
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mobilenet_v2/eval" classname="cpu/transformers/mobilenet_v2" time="1.886"><system-out>size: small
margin: 2.03
first_step_ms: 46.3235
latency_ms: 29.768
host_ms: 29.7346
bound: host
host_peak_bytes: 661790720
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mobilenet_v2/train" classname="cpu/transformers/mobilenet_v2" time="14.240"><system-out>size: small
margin: 1.16
first_step_ms: 641.5385
latency_ms: 337.2264
host_ms: 337.1957
bound: host
host_peak_bytes: 647303168
views: model, operator
notes: rounding noise hides 2 of 331 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/mobilevit/eval" classname="cpu/transformers/mobilevit" time="3.176"><system-out>size: small
margin: 3.3
first_step_ms: 84.7724
latency_ms: 75.7354
host_ms: 75.7216
bound: host
host_peak_bytes: 693411840
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mobilevit/train" classname="cpu/transformers/mobilevit" time="19.448"><system-out>size: small
margin: 1.02
first_step_ms: 1133.6007
latency_ms: 435.7235
host_ms: 435.7044
bound: host
host_peak_bytes: 743096320
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mobilevitv2/eval" classname="cpu/transformers/mobilevitv2" time="4.183"><system-out>size: small
margin: 2.61
first_step_ms: 132.5426
latency_ms: 100.495
host_ms: 100.4634
bound: host
host_peak_bytes: 716161024
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mobilevitv2/train" classname="cpu/transformers/mobilevitv2" time="21.905"><system-out>size: small
margin: 1.11
first_step_ms: 1143.8296
latency_ms: 613.9138
host_ms: 613.8922
bound: host
host_peak_bytes: 876511232
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/prompt_depth_anything/eval" classname="cpu/transformers/prompt_depth_anything" time="2.421"><system-out>size: small
margin: 1.89
first_step_ms: 104.4948
latency_ms: 54.5275
host_ms: 54.4802
bound: host
host_peak_bytes: 671027200
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/prompt_depth_anything/train" classname="cpu/transformers/prompt_depth_anything" time="6.648"><system-out>size: small
margin: 1.08
first_step_ms: 316.8942
latency_ms: 266.2214
host_ms: 266.2
bound: host
host_peak_bytes: 659824640
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sam/eval" classname="cpu/transformers/sam" time="2.293"><system-out>size: small
margin: 6.55
first_step_ms: 58.0613
latency_ms: 39.7265
host_ms: 39.6912
bound: host
host_peak_bytes: 577413120
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sam/train" classname="cpu/transformers/sam" time="9.291"><system-out>size: small
margin: 1.26
first_step_ms: 419.6254
latency_ms: 214.8568
host_ms: 214.8366
bound: host
host_peak_bytes: 624857088
views: model, operator
notes: rounding noise hides 2 of 131 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/segformer/eval" classname="cpu/transformers/segformer" time="1.665"><system-out>size: small
margin: 5.44
first_step_ms: 41.7055
latency_ms: 20.3921
host_ms: 20.3798
bound: host
host_peak_bytes: 654475264
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/segformer/train" classname="cpu/transformers/segformer" time="5.660"><system-out>size: small
margin: 1.03
first_step_ms: 179.4413
latency_ms: 163.8946
host_ms: 163.8695
bound: host
host_peak_bytes: 621031424
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/upernet/eval" classname="cpu/transformers/upernet" time="4.844"><system-out>size: small
margin: 1.83
first_step_ms: 177.1825
latency_ms: 149.5571
host_ms: 149.5293
bound: host
host_peak_bytes: 751083520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/upernet/train" classname="cpu/transformers/upernet" time="26.250"><system-out>size: small
margin: 1.69
first_step_ms: 1310.1005
latency_ms: 1255.3906
host_ms: 1255.3604
bound: host
host_peak_bytes: 943968256
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mc3_18/eval" classname="cpu/torchvision/mc3_18" time="5.675"><system-out>size: small
margin: 2.57
first_step_ms: 274.013
latency_ms: 262.5731
host_ms: 262.5584
bound: host
host_peak_bytes: 741646336
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mc3_18/train" classname="cpu/torchvision/mc3_18" time="34.819"><system-out>size: small
margin: 1.37
first_step_ms: 1559.9929
latency_ms: 1728.927
host_ms: 1728.9071
bound: host
host_peak_bytes: 914509824
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v1_b/eval" classname="cpu/torchvision/mvit_v1_b" time="5.875"><system-out>size: small
margin: 5.1
first_step_ms: 194.7838
latency_ms: 126.7082
host_ms: 126.6702
bound: host
host_peak_bytes: 819978240
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v1_b/train" classname="cpu/torchvision/mvit_v1_b" time="18.492"><system-out>size: small
margin: 1.02
first_step_ms: 1396.8141
latency_ms: 959.845
host_ms: 959.8228
bound: host
host_peak_bytes: 1264230400
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v2_s/eval" classname="cpu/torchvision/mvit_v2_s" time="6.845"><system-out>size: small
margin: 4.41
first_step_ms: 150.7275
latency_ms: 139.1121
host_ms: 139.0806
bound: host
host_peak_bytes: 816513024
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v2_s/train" classname="cpu/torchvision/mvit_v2_s" time="25.573"><system-out>size: small
margin: 1.0
first_step_ms: 1476.6491
latency_ms: 1170.4316
host_ms: 1170.4105
bound: host
host_peak_bytes: 1263689728
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/r2plus1d_18/eval" classname="cpu/torchvision/r2plus1d_18" time="8.351"><system-out>size: small
margin: 2.64
first_step_ms: 691.294
latency_ms: 500.1097
host_ms: 500.0942
bound: host
host_peak_bytes: 877359104
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/r2plus1d_18/train" classname="cpu/torchvision/r2plus1d_18" time="53.031"><system-out>size: small
margin: 1.02
first_step_ms: 3197.3291
latency_ms: 2120.2238
host_ms: 2120.2042
bound: host
host_peak_bytes: 1325457408
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/r3d_18/eval" classname="cpu/torchvision/r3d_18" time="7.287"><system-out>size: small
margin: 2.28
first_step_ms: 309.6678
latency_ms: 270.3885
host_ms: 270.3709
bound: host
host_peak_bytes: 854474752
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/r3d_18/train" classname="cpu/torchvision/r3d_18" time="46.548"><system-out>size: small
margin: 1.13
first_step_ms: 2871.562
latency_ms: 1678.233
host_ms: 1678.2144
bound: host
host_peak_bytes: 1304547328
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/s3d/eval" classname="cpu/torchvision/s3d" time="37.847"><system-out>size: small
margin: 1.54
first_step_ms: 3012.017
latency_ms: 3576.8412
host_ms: 3576.8214
bound: host
host_peak_bytes: 953397248
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/s3d/train" classname="cpu/torchvision/s3d" time="138.444"><system-out>size: small
margin: 1.01
first_step_ms: 11108.0473
latency_ms: 7151.6917
host_ms: 7151.6687
bound: host
host_peak_bytes: 1954045952
views: model, operator
notes: rounding noise hides 1 of 466 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_b/eval" classname="cpu/torchvision/swin3d_b" time="8.988"><system-out>size: small
margin: 6.72
first_step_ms: 225.088
latency_ms: 324.6743
host_ms: 324.6563
bound: host
host_peak_bytes: 852500480
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_b/train" classname="cpu/torchvision/swin3d_b" time="37.403"><system-out>size: small
margin: 1.18
first_step_ms: 1311.9363
latency_ms: 1379.9299
host_ms: 1379.9054
bound: host
host_peak_bytes: 1232470016
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_s/eval" classname="cpu/torchvision/swin3d_s" time="6.671"><system-out>size: small
margin: 6.82
first_step_ms: 136.568
latency_ms: 162.491
host_ms: 162.4718
bound: host
host_peak_bytes: 802787328
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_s/train" classname="cpu/torchvision/swin3d_s" time="26.183"><system-out>size: small
margin: 1.34
first_step_ms: 833.4792
latency_ms: 885.4885
host_ms: 885.4686
bound: host
host_peak_bytes: 1030168576
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_t/eval" classname="cpu/torchvision/swin3d_t" time="5.906"><system-out>size: small
margin: 6.82
first_step_ms: 181.1037
latency_ms: 219.6818
host_ms: 219.6648
bound: host
host_peak_bytes: 795082752
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_t/train" classname="cpu/torchvision/swin3d_t" time="16.762"><system-out>size: small
margin: 1.71
first_step_ms: 592.7624
latency_ms: 617.1361
host_ms: 617.1104
bound: host
host_peak_bytes: 1051529216
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/raft_large/eval" classname="cpu/torchvision/raft_large" time="8.137"><system-out>size: small
margin: 5.04
first_step_ms: 436.5918
latency_ms: 446.7745
host_ms: 446.7487
bound: host
host_peak_bytes: 745357312
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/raft_large/train" classname="cpu/torchvision/raft_large" time="19.239"><system-out>size: small
margin: 1.04
first_step_ms: 1180.9593
latency_ms: 1107.6744
host_ms: 1107.6498
bound: host
host_peak_bytes: 893734912
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/raft_small/eval" classname="cpu/torchvision/raft_small" time="3.300"><system-out>size: small
margin: 5.33
first_step_ms: 149.113
latency_ms: 155.4942
host_ms: 155.452
bound: host
host_peak_bytes: 708853760
views: model, operator</system-out></testcase>
<testcase name="cpu/torchvision/raft_small/train" classname="cpu/torchvision/raft_small" time="5.978"><system-out>size: small
margin: 1.2
first_step_ms: 342.474
latency_ms: 305.7611
host_ms: 305.7342
bound: host
host_peak_bytes: 749764608
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/timesformer/eval" classname="cpu/transformers/timesformer" time="1.252"><system-out>size: small
margin: 8.9
first_step_ms: 34.7428
latency_ms: 17.7419
host_ms: 17.6935
bound: host
host_peak_bytes: 642895872
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/timesformer/train" classname="cpu/transformers/timesformer" time="3.558"><system-out>size: small
margin: 2.83
first_step_ms: 150.5878
latency_ms: 107.0848
host_ms: 107.0399
bound: host
host_peak_bytes: 593510400
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/videomae/eval" classname="cpu/transformers/videomae" time="0.936"><system-out>size: small
margin: 6.08
first_step_ms: 23.0883
latency_ms: 11.0872
host_ms: 11.0725
bound: host
host_peak_bytes: 639459328
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/videomae/train" classname="cpu/transformers/videomae" time="2.248"><system-out>size: small
margin: 2.13
first_step_ms: 155.6824
latency_ms: 43.9408
host_ms: 43.9229
bound: host
host_peak_bytes: 581955584
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vivit/eval" classname="cpu/transformers/vivit" time="0.930"><system-out>size: small
margin: 6.33
first_step_ms: 24.0626
latency_ms: 13.404
host_ms: 13.362
bound: host
host_peak_bytes: 638750720
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vivit/train" classname="cpu/transformers/vivit" time="2.234"><system-out>size: small
margin: 1.21
first_step_ms: 122.8857
latency_ms: 38.2283
host_ms: 38.2061
bound: host
host_peak_bytes: 585162752
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vjepa2/eval" classname="cpu/transformers/vjepa2" time="9.926"><system-out>size: small
margin: 3.62
first_step_ms: 223.4268
latency_ms: 278.4111
host_ms: 278.3943
bound: host
host_peak_bytes: 680161280
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vjepa2/train" classname="cpu/transformers/vjepa2" time="26.365"><system-out>size: small
margin: 1.18
first_step_ms: 804.3187
latency_ms: 879.112
host_ms: 879.0966
bound: host
host_peak_bytes: 754798592
views: model, operator</system-out></testcase>
<testcase name="cpu/torch/lstm/eval" classname="cpu/torch/lstm" time="0.687"><system-out>size: small
margin: 17.83
first_step_ms: 21.8861
latency_ms: 5.3228
host_ms: 5.2874
bound: host
host_peak_bytes: 672030720
views: model, operator</system-out></testcase>
<testcase name="cpu/torch/lstm/train" classname="cpu/torch/lstm" time="0.963"><system-out>size: small
margin: 4.34
first_step_ms: 55.2045
latency_ms: 12.2074
host_ms: 12.1906
bound: host
host_peak_bytes: 656527360
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/afmoe/eval" classname="cpu/transformers/afmoe" time="2.378"><system-out>size: small
margin: 3.65
first_step_ms: 51.9699
latency_ms: 32.8053
host_ms: 32.7566
bound: host
host_peak_bytes: 640434176
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/afmoe/train" classname="cpu/transformers/afmoe" time="2.716"><system-out>size: small
margin: 1.22
first_step_ms: 84.9346
latency_ms: 44.511
host_ms: 44.4944
bound: host
host_peak_bytes: 587984896
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/albert/eval" classname="cpu/transformers/albert" time="0.800"><system-out>size: small
margin: 6.3
first_step_ms: 16.1441
latency_ms: 7.5276
host_ms: 7.4951
bound: host
host_peak_bytes: 630882304
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/albert/train" classname="cpu/transformers/albert" time="1.587"><system-out>size: small
margin: 1.27
first_step_ms: 52.9434
latency_ms: 41.8888
host_ms: 41.854
bound: host
host_peak_bytes: 568135680
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/apertus/eval" classname="cpu/transformers/apertus" time="1.603"><system-out>size: small
margin: 5.42
first_step_ms: 30.6862
latency_ms: 21.4244
host_ms: 21.3926
bound: host
host_peak_bytes: 635023360
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/apertus/train" classname="cpu/transformers/apertus" time="2.196"><system-out>size: small
margin: 1.41
first_step_ms: 71.6807
latency_ms: 48.2829
host_ms: 48.2235
bound: host
host_peak_bytes: 573911040
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/apertus1p5_text/eval" classname="cpu/transformers/apertus1p5_text" time="1.603"><system-out>size: small
margin: 5.42
first_step_ms: 33.1637
latency_ms: 14.8764
host_ms: 14.8494
bound: host
host_peak_bytes: 635256832
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/apertus1p5_text/train" classname="cpu/transformers/apertus1p5_text" time="2.567"><system-out>size: small
margin: 1.41
first_step_ms: 146.2491
latency_ms: 35.1432
host_ms: 35.1255
bound: host
host_peak_bytes: 574140416
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/arcee/eval" classname="cpu/transformers/arcee" time="0.998"><system-out>size: small
margin: 4.05
first_step_ms: 19.8805
latency_ms: 14.5442
host_ms: 14.5151
bound: host
host_peak_bytes: 634023936
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/arcee/train" classname="cpu/transformers/arcee" time="1.886"><system-out>size: small
margin: 1.31
first_step_ms: 54.1589
latency_ms: 47.3427
host_ms: 47.3193
bound: host
host_peak_bytes: 572035072
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/aria_text/eval" classname="cpu/transformers/aria_text" time="1.751"><system-out>size: small
margin: 4.05
first_step_ms: 55.5647
latency_ms: 30.9125
host_ms: 30.895
bound: host
host_peak_bytes: 645713920
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/aria_text/train" classname="cpu/transformers/aria_text" time="4.586"><system-out>size: small
margin: 1.02
first_step_ms: 194.4704
latency_ms: 123.9406
host_ms: 123.9046
bound: host
host_peak_bytes: 615366656
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/audioflamingo3/eval" classname="cpu/transformers/audioflamingo3" time="1.354"><system-out>size: small
margin: 2.79
first_step_ms: 23.5218
latency_ms: 18.6718
host_ms: 18.6548
bound: host
host_peak_bytes: 636776448
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/audioflamingo3/train" classname="cpu/transformers/audioflamingo3" time="3.408"><system-out>size: small
margin: 1.44
first_step_ms: 100.1903
latency_ms: 49.0291
host_ms: 48.9954
bound: host
host_peak_bytes: 578203648
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/axk1/eval" classname="cpu/transformers/axk1" time="2.284"><system-out>size: small
margin: 3.86
first_step_ms: 49.0409
latency_ms: 36.0899
host_ms: 36.074
bound: host
host_peak_bytes: 641724416
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/axk1/train" classname="cpu/transformers/axk1" time="3.844"><system-out>size: small
margin: 1.02
first_step_ms: 130.6662
latency_ms: 58.8974
host_ms: 58.8699
bound: host
host_peak_bytes: 590409728
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/axk2/eval" classname="cpu/transformers/axk2" time="2.784"><system-out>size: small
margin: 2.67
first_step_ms: 78.4355
latency_ms: 52.4868
host_ms: 52.4713
bound: host
host_peak_bytes: 650383360
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/axk2/train" classname="cpu/transformers/axk2" time="4.734"><system-out>size: small
margin: 1.04
first_step_ms: 150.956
latency_ms: 117.166
host_ms: 117.1231
bound: host
host_peak_bytes: 596258816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bailing_hybrid/eval" classname="cpu/transformers/bailing_hybrid" time="13.535"><system-out>size: small
margin: 1.03
first_step_ms: 356.7129
latency_ms: 358.085
host_ms: 358.0701
bound: host
host_peak_bytes: 606838784
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bailing_hybrid/train" classname="cpu/transformers/bailing_hybrid" time="29.047"><system-out>size: small
margin: 1.08
first_step_ms: 994.3709
latency_ms: 672.8382
host_ms: 672.8104
bound: host
host_peak_bytes: 728567808
views: model, operator
notes: rounding noise hides 7 of 58 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/bamba/eval" classname="cpu/transformers/bamba" time="1.867"><system-out>size: small
margin: 2.61
first_step_ms: 49.6222
latency_ms: 26.1442
host_ms: 26.1278
bound: host
host_peak_bytes: 648826880
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bamba/train" classname="cpu/transformers/bamba" time="3.512"><system-out>size: small
margin: 1.08
first_step_ms: 154.6858
latency_ms: 43.9406
host_ms: 43.9019
bound: host
host_peak_bytes: 592556032
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bart/eval" classname="cpu/transformers/bart" time="1.627"><system-out>size: small
margin: 6.74
first_step_ms: 43.4213
latency_ms: 26.506
host_ms: 26.472
bound: host
host_peak_bytes: 639172608
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bart/train" classname="cpu/transformers/bart" time="2.989"><system-out>size: small
margin: 1.08
first_step_ms: 78.1068
latency_ms: 132.0398
host_ms: 131.9964
bound: host
host_peak_bytes: 584151040
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/beam/eval" classname="cpu/transformers/beam" time="2.814"><system-out>size: small
margin: 3.04
first_step_ms: 62.2156
latency_ms: 42.9018
host_ms: 42.8689
bound: host
host_peak_bytes: 642777088
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/beam/train" classname="cpu/transformers/beam" time="4.488"><system-out>size: small
margin: 1.3
first_step_ms: 210.1319
latency_ms: 127.4566
host_ms: 127.4182
bound: host
host_peak_bytes: 598720512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bert/eval" classname="cpu/transformers/bert" time="0.728"><system-out>size: small
margin: 6.87
first_step_ms: 17.5147
latency_ms: 8.1411
host_ms: 8.1118
bound: host
host_peak_bytes: 635150336
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bert/train" classname="cpu/transformers/bert" time="2.506"><system-out>size: small
margin: 1.62
first_step_ms: 130.2879
latency_ms: 32.5086
host_ms: 32.4568
bound: host
host_peak_bytes: 577646592
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bert-generation/eval" classname="cpu/transformers/bert-generation" time="0.742"><system-out>size: small
margin: 7.3
first_step_ms: 17.7517
latency_ms: 7.1022
host_ms: 7.0761
bound: host
host_peak_bytes: 634531840
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bert-generation/train" classname="cpu/transformers/bert-generation" time="2.500"><system-out>size: small
margin: 1.15
first_step_ms: 82.9761
latency_ms: 66.7338
host_ms: 66.6686
bound: host
host_peak_bytes: 578273280
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/big_bird/eval" classname="cpu/transformers/big_bird" time="1.607"><system-out>size: small
margin: 8.2
first_step_ms: 25.7977
latency_ms: 15.3952
host_ms: 15.381
bound: host
host_peak_bytes: 634195968
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/big_bird/train" classname="cpu/transformers/big_bird" time="4.296"><system-out>size: small
margin: 1.5
first_step_ms: 104.4107
latency_ms: 80.2685
host_ms: 80.2299
bound: host
host_peak_bytes: 577347584
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bigbird_pegasus/eval" classname="cpu/transformers/bigbird_pegasus" time="2.596"><system-out>size: small
margin: 8.49
first_step_ms: 50.6229
latency_ms: 24.6305
host_ms: 24.5982
bound: host
host_peak_bytes: 637534208
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bigbird_pegasus/train" classname="cpu/transformers/bigbird_pegasus" time="7.709"><system-out>size: small
margin: 2.12
first_step_ms: 242.9735
latency_ms: 160.1089
host_ms: 160.0595
bound: host
host_peak_bytes: 585519104
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/biogpt/eval" classname="cpu/transformers/biogpt" time="1.019"><system-out>size: small
margin: 9.1
first_step_ms: 37.6238
latency_ms: 16.5961
host_ms: 16.5801
bound: host
host_peak_bytes: 636035072
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/biogpt/train" classname="cpu/transformers/biogpt" time="2.147"><system-out>size: small
margin: 1.49
first_step_ms: 75.1841
latency_ms: 54.563
host_ms: 54.5362
bound: host
host_peak_bytes: 577658880
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bitnet/eval" classname="cpu/transformers/bitnet" time="1.524"><system-out>size: small
margin: 4.01
first_step_ms: 32.5228
latency_ms: 20.1696
host_ms: 20.1339
bound: host
host_peak_bytes: 633962496
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bitnet/train" classname="cpu/transformers/bitnet" time="2.908"><system-out>size: small
margin: 1.44
first_step_ms: 134.8177
latency_ms: 42.787
host_ms: 42.7418
bound: host
host_peak_bytes: 576114688
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/blenderbot/eval" classname="cpu/transformers/blenderbot" time="1.199"><system-out>size: small
margin: 8.03
first_step_ms: 28.9985
latency_ms: 22.0147
host_ms: 21.9889
bound: host
host_peak_bytes: 639815680
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/blenderbot/train" classname="cpu/transformers/blenderbot" time="3.627"><system-out>size: small
margin: 1.03
first_step_ms: 101.5681
latency_ms: 111.8949
host_ms: 111.8311
bound: host
host_peak_bytes: 586260480
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/blenderbot-small/eval" classname="cpu/transformers/blenderbot-small" time="1.433"><system-out>size: small
margin: 6.29
first_step_ms: 42.6521
latency_ms: 21.8921
host_ms: 21.8634
bound: host
host_peak_bytes: 639270912
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/blenderbot-small/train" classname="cpu/transformers/blenderbot-small" time="3.124"><system-out>size: small
margin: 1.27
first_step_ms: 95.9029
latency_ms: 68.3701
host_ms: 68.2846
bound: host
host_peak_bytes: 586018816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bloom/eval" classname="cpu/transformers/bloom" time="0.954"><system-out>size: small
margin: 8.11
first_step_ms: 26.4254
latency_ms: 15.494
host_ms: 15.4791
bound: host
host_peak_bytes: 631959552
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bloom/train" classname="cpu/transformers/bloom" time="2.268"><system-out>size: small
margin: 3.18
first_step_ms: 61.0614
latency_ms: 39.7053
host_ms: 39.6858
bound: host
host_peak_bytes: 565239808
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/camembert/eval" classname="cpu/transformers/camembert" time="0.635"><system-out>size: small
margin: 6.64
first_step_ms: 13.7424
latency_ms: 8.3236
host_ms: 8.3077
bound: host
host_peak_bytes: 635092992
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/camembert/train" classname="cpu/transformers/camembert" time="2.517"><system-out>size: small
margin: 1.3
first_step_ms: 114.0825
latency_ms: 49.9343
host_ms: 49.9103
bound: host
host_peak_bytes: 581115904
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/canine/eval" classname="cpu/transformers/canine" time="1.434"><system-out>size: small
margin: 9.01
first_step_ms: 35.1501
latency_ms: 17.2813
host_ms: 17.2416
bound: host
host_peak_bytes: 647987200
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/canine/train" classname="cpu/transformers/canine" time="5.077"><system-out>size: small
margin: 1.11
first_step_ms: 193.4874
latency_ms: 100.6321
host_ms: 100.5898
bound: host
host_peak_bytes: 596312064
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/clip_text_model/eval" classname="cpu/transformers/clip_text_model" time="0.587"><system-out>size: small
margin: 8.87
first_step_ms: 11.59
latency_ms: 4.4407
host_ms: 4.4124
bound: host
host_peak_bytes: 629563392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/clip_text_model/train" classname="cpu/transformers/clip_text_model" time="2.126"><system-out>size: small
margin: 1.14
first_step_ms: 70.6544
latency_ms: 51.8264
host_ms: 51.8023
bound: host
host_peak_bytes: 570851328
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/codegen/eval" classname="cpu/transformers/codegen" time="1.343"><system-out>size: small
margin: 8.25
first_step_ms: 30.761
latency_ms: 21.2364
host_ms: 21.2198
bound: host
host_peak_bytes: 635592704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/codegen/train" classname="cpu/transformers/codegen" time="2.300"><system-out>size: small
margin: 1.37
first_step_ms: 50.9452
latency_ms: 36.9458
host_ms: 36.9226
bound: host
host_peak_bytes: 581652480
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere/eval" classname="cpu/transformers/cohere" time="0.982"><system-out>size: small
margin: 5.45
first_step_ms: 22.284
latency_ms: 14.0136
host_ms: 14.001
bound: host
host_peak_bytes: 634273792
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere/train" classname="cpu/transformers/cohere" time="2.578"><system-out>size: small
margin: 1.58
first_step_ms: 83.5616
latency_ms: 40.9781
host_ms: 40.9221
bound: host
host_peak_bytes: 577064960
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere2/eval" classname="cpu/transformers/cohere2" time="1.002"><system-out>size: small
margin: 5.28
first_step_ms: 27.5254
latency_ms: 13.0998
host_ms: 13.072
bound: host
host_peak_bytes: 634744832
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere2/train" classname="cpu/transformers/cohere2" time="2.482"><system-out>size: small
margin: 1.58
first_step_ms: 58.3861
latency_ms: 47.5983
host_ms: 47.5431
bound: host
host_peak_bytes: 576311296
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere2_moe/eval" classname="cpu/transformers/cohere2_moe" time="1.533"><system-out>size: small
margin: 6.72
first_step_ms: 36.8851
latency_ms: 22.3521
host_ms: 22.3233
bound: host
host_peak_bytes: 639721472
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere2_moe/train" classname="cpu/transformers/cohere2_moe" time="3.249"><system-out>size: small
margin: 1.58
first_step_ms: 81.6056
latency_ms: 63.6359
host_ms: 63.6135
bound: host
host_peak_bytes: 593039360
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/convbert/eval" classname="cpu/transformers/convbert" time="0.827"><system-out>size: small
margin: 7.28
first_step_ms: 25.5689
latency_ms: 7.6284
host_ms: 7.6167
bound: host
host_peak_bytes: 643608576
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/convbert/train" classname="cpu/transformers/convbert" time="3.492"><system-out>size: small
margin: 1.38
first_step_ms: 131.916
latency_ms: 64.3969
host_ms: 64.3761
bound: host
host_peak_bytes: 591278080
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cpmant/eval" classname="cpu/transformers/cpmant" time="3.164"><system-out>size: small
margin: 6.04
first_step_ms: 139.3959
latency_ms: 149.6349
host_ms: 149.5913
bound: host
host_peak_bytes: 702152704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cpmant/train" classname="cpu/transformers/cpmant" time="12.944"><system-out>size: small
margin: 1.05
first_step_ms: 968.5917
latency_ms: 845.9354
host_ms: 845.9163
bound: host
host_peak_bytes: 773586944
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ctrl/eval" classname="cpu/transformers/ctrl" time="1.859"><system-out>size: small
margin: 8.85
first_step_ms: 63.3971
latency_ms: 63.8462
host_ms: 63.7944
bound: host
host_peak_bytes: 665165824
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ctrl/train" classname="cpu/transformers/ctrl" time="4.819"><system-out>size: small
margin: 1.24
first_step_ms: 310.4151
latency_ms: 244.0867
host_ms: 244.0623
bound: host
host_peak_bytes: 666202112
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cwm/eval" classname="cpu/transformers/cwm" time="1.467"><system-out>size: small
margin: 3.71
first_step_ms: 30.3122
latency_ms: 16.0674
host_ms: 16.0421
bound: host
host_peak_bytes: 634433536
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cwm/train" classname="cpu/transformers/cwm" time="2.012"><system-out>size: small
margin: 1.4
first_step_ms: 59.0217
latency_ms: 35.6554
host_ms: 35.6366
bound: host
host_peak_bytes: 578232320
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/data2vec-text/eval" classname="cpu/transformers/data2vec-text" time="0.707"><system-out>size: small
margin: 5.74
first_step_ms: 43.2989
latency_ms: 6.6954
host_ms: 6.6709
bound: host
host_peak_bytes: 635858944
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/data2vec-text/train" classname="cpu/transformers/data2vec-text" time="2.920"><system-out>size: small
margin: 1.24
first_step_ms: 49.7625
latency_ms: 62.9039
host_ms: 62.8346
bound: host
host_peak_bytes: 582328320
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dbrx/eval" classname="cpu/transformers/dbrx" time="3.256"><system-out>size: small
margin: 8.08
first_step_ms: 66.5144
latency_ms: 54.7633
host_ms: 54.746
bound: host
host_peak_bytes: 560443392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dbrx/train" classname="cpu/transformers/dbrx" time="4.681"><system-out>size: small
margin: 1.1
first_step_ms: 151.1946
latency_ms: 125.6536
host_ms: 125.6143
bound: host
host_peak_bytes: 585560064
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deberta/eval" classname="cpu/transformers/deberta" time="0.727"><system-out>size: small
margin: 7.07
first_step_ms: 32.4547
latency_ms: 6.1718
host_ms: 6.1532
bound: host
host_peak_bytes: 635531264
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deberta/train" classname="cpu/transformers/deberta" time="3.723"><system-out>size: small
margin: 1.99
first_step_ms: 109.0178
latency_ms: 60.5579
host_ms: 60.5346
bound: host
host_peak_bytes: 580882432
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deberta-v2/eval" classname="cpu/transformers/deberta-v2" time="0.636"><system-out>size: small
margin: 5.81
first_step_ms: 17.8055
latency_ms: 6.1468
host_ms: 6.1202
bound: host
host_peak_bytes: 634351616
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deberta-v2/train" classname="cpu/transformers/deberta-v2" time="1.848"><system-out>size: small
margin: 1.28
first_step_ms: 70.6819
latency_ms: 44.4671
host_ms: 44.4296
bound: host
host_peak_bytes: 579760128
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v2/eval" classname="cpu/transformers/deepseek_v2" time="2.251"><system-out>size: small
margin: 3.26
first_step_ms: 63.103
latency_ms: 35.0822
host_ms: 35.0456
bound: host
host_peak_bytes: 643567616
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v2/train" classname="cpu/transformers/deepseek_v2" time="4.022"><system-out>size: small
margin: 1.0
first_step_ms: 126.4752
latency_ms: 108.2915
host_ms: 108.2327
bound: host
host_peak_bytes: 609390592
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v3/eval" classname="cpu/transformers/deepseek_v3" time="1.947"><system-out>size: small
margin: 2.83
first_step_ms: 40.4661
latency_ms: 21.6045
host_ms: 21.5787
bound: host
host_peak_bytes: 641306624
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v3/train" classname="cpu/transformers/deepseek_v3" time="3.338"><system-out>size: small
margin: 1.12
first_step_ms: 164.5577
latency_ms: 78.0497
host_ms: 77.9857
bound: host
host_peak_bytes: 597004288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v32/eval" classname="cpu/transformers/deepseek_v32" time="4.028"><system-out>size: small
margin: 3.48
first_step_ms: 121.2826
latency_ms: 79.4753
host_ms: 79.4613
bound: host
host_peak_bytes: 666660864
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v32/train" classname="cpu/transformers/deepseek_v32" time="4.813"><system-out>size: small
margin: 1.08
first_step_ms: 211.4379
latency_ms: 130.0635
host_ms: 130.0061
bound: host
host_peak_bytes: 619302912
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v4/eval" classname="cpu/transformers/deepseek_v4" time="11.380"><system-out>size: small
margin: 2.07
first_step_ms: 199.9971
latency_ms: 105.5253
host_ms: 105.4732
bound: host
host_peak_bytes: 674930688
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v4/train" classname="cpu/transformers/deepseek_v4" time="20.735"><system-out>size: small
margin: 1.01
first_step_ms: 813.7119
latency_ms: 505.9447
host_ms: 505.9142
bound: host
host_peak_bytes: 714047488
views: model, operator
notes: rounding noise hides 3 of 109 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/diffllama/eval" classname="cpu/transformers/diffllama" time="1.884"><system-out>size: small
margin: 2.98
first_step_ms: 36.4762
latency_ms: 26.3138
host_ms: 26.2534
bound: host
host_peak_bytes: 636362752
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/diffllama/train" classname="cpu/transformers/diffllama" time="3.456"><system-out>size: small
margin: 1.05
first_step_ms: 93.8426
latency_ms: 56.3832
host_ms: 56.3173
bound: host
host_peak_bytes: 582770688
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/distilbert/eval" classname="cpu/transformers/distilbert" time="0.796"><system-out>size: small
margin: 5.09
first_step_ms: 19.9094
latency_ms: 9.4661
host_ms: 9.4465
bound: host
host_peak_bytes: 634580992
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/distilbert/train" classname="cpu/transformers/distilbert" time="2.064"><system-out>size: small
margin: 1.12
first_step_ms: 50.1354
latency_ms: 52.2859
host_ms: 52.2416
bound: host
host_peak_bytes: 583094272
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/doge/eval" classname="cpu/transformers/doge" time="1.894"><system-out>size: small
margin: 3.32
first_step_ms: 38.4443
latency_ms: 28.5279
host_ms: 28.4848
bound: host
host_peak_bytes: 634863616
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/doge/train" classname="cpu/transformers/doge" time="3.460"><system-out>size: small
margin: 1.16
first_step_ms: 124.8511
latency_ms: 58.99
host_ms: 58.945
bound: host
host_peak_bytes: 580734976
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dory/eval" classname="cpu/transformers/dory" time="1.446"><system-out>size: small
margin: 2.0
first_step_ms: 25.9152
latency_ms: 14.0144
host_ms: 13.9838
bound: host
host_peak_bytes: 634634240
views: model, operator
notes: rounding noise hides 1 of 5 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/dory/train" classname="cpu/transformers/dory" time="5.826"><system-out>size: small
margin: 1.09
first_step_ms: 122.7494
latency_ms: 107.2544
host_ms: 107.2219
bound: host
host_peak_bytes: 587661312
views: model, operator
notes: rounding noise hides 33 of 37 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/dots1/eval" classname="cpu/transformers/dots1" time="2.050"><system-out>size: small
margin: 2.78
first_step_ms: 35.2887
latency_ms: 38.6816
host_ms: 38.6349
bound: host
host_peak_bytes: 643096576
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dots1/train" classname="cpu/transformers/dots1" time="4.015"><system-out>size: small
margin: 1.22
first_step_ms: 154.8896
latency_ms: 204.1403
host_ms: 204.1149
bound: host
host_peak_bytes: 606494720
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dots3_note_text/eval" classname="cpu/transformers/dots3_note_text" time="33.432"><system-out>size: small
margin: 2.3
first_step_ms: 1083.5103
latency_ms: 1338.8339
host_ms: 1338.8144
bound: host
host_peak_bytes: 783347712
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dots3_note_text/train" classname="cpu/transformers/dots3_note_text" time="55.743"><system-out>size: small
margin: 1.0
first_step_ms: 5398.5928
latency_ms: 3623.8565
host_ms: 3623.8359
bound: host
host_peak_bytes: 1430982656
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dpr/eval" classname="cpu/transformers/dpr" time="0.751"><system-out>size: small
margin: 13.73
first_step_ms: 18.078
latency_ms: 10.2323
host_ms: 10.2103
bound: host
host_peak_bytes: 633495552
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dpr/train" classname="cpu/transformers/dpr" time="2.170"><system-out>size: small
margin: 1.0
first_step_ms: 98.423
latency_ms: 47.507
host_ms: 47.483
bound: host
host_peak_bytes: 580952064
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/electra/eval" classname="cpu/transformers/electra" time="0.822"><system-out>size: small
margin: 6.83
first_step_ms: 17.1284
latency_ms: 8.4948
host_ms: 8.4596
bound: host
host_peak_bytes: 635215872
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/electra/train" classname="cpu/transformers/electra" time="2.092"><system-out>size: small
margin: 1.44
first_step_ms: 96.4019
latency_ms: 30.931
host_ms: 30.9096
bound: host
host_peak_bytes: 585347072
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/embedding_gemma2/eval" classname="cpu/transformers/embedding_gemma2" time="1.624"><system-out>size: small
margin: 1.53
first_step_ms: 31.9019
latency_ms: 19.8824
host_ms: 19.8243
bound: host
host_peak_bytes: 639512576
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/embedding_gemma2/train" classname="cpu/transformers/embedding_gemma2" time="4.064"><system-out>size: small
margin: 1.28
first_step_ms: 177.8659
latency_ms: 65.6611
host_ms: 65.6406
bound: host
host_peak_bytes: 600518656
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/embedding_gemma2_text/eval" classname="cpu/transformers/embedding_gemma2_text" time="1.358"><system-out>size: small
margin: 1.93
first_step_ms: 25.7022
latency_ms: 23.4053
host_ms: 23.3834
bound: host
host_peak_bytes: 639176704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/embedding_gemma2_text/train" classname="cpu/transformers/embedding_gemma2_text" time="4.696"><system-out>size: small
margin: 1.21
first_step_ms: 182.9753
latency_ms: 135.1757
host_ms: 135.1234
bound: host
host_peak_bytes: 600682496
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/emu3/eval" classname="cpu/transformers/emu3" time="1.364"><system-out>size: small
margin: 4.3
first_step_ms: 30.9903
latency_ms: 13.0386
host_ms: 13.009
bound: host
host_peak_bytes: 634003456
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/emu3/train" classname="cpu/transformers/emu3" time="2.475"><system-out>size: small
margin: 1.01
first_step_ms: 78.4971
latency_ms: 43.775
host_ms: 43.7369
bound: host
host_peak_bytes: 582963200
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/encoder-decoder/eval" classname="cpu/transformers/encoder-decoder" time="1.710"><system-out>size: small
margin: 7.01
first_step_ms: 55.2428
latency_ms: 23.4594
host_ms: 23.446
bound: host
host_peak_bytes: 640847872
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/encoder-decoder/train" classname="cpu/transformers/encoder-decoder" time="3.376"><system-out>size: small
margin: 1.06
first_step_ms: 145.2869
latency_ms: 78.393
host_ms: 78.2877
bound: host
host_peak_bytes: 597831680
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ergo/eval" classname="cpu/transformers/ergo" time="4.779"><system-out>size: small
margin: 4.18
first_step_ms: 172.0806
latency_ms: 173.4144
host_ms: 173.3775
bound: host
host_peak_bytes: 716255232
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ergo/train" classname="cpu/transformers/ergo" time="12.752"><system-out>size: small
margin: 1.12
first_step_ms: 820.041
latency_ms: 666.3672
host_ms: 666.3398
bound: host
host_peak_bytes: 826359808
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ernie/eval" classname="cpu/transformers/ernie" time="0.624"><system-out>size: small
margin: 6.87
first_step_ms: 20.377
latency_ms: 9.8506
host_ms: 9.8322
bound: host
host_peak_bytes: 634941440
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ernie/train" classname="cpu/transformers/ernie" time="1.634"><system-out>size: small
margin: 1.62
first_step_ms: 60.277
latency_ms: 36.458
host_ms: 36.4083
bound: host
host_peak_bytes: 586027008
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ernie4_5/eval" classname="cpu/transformers/ernie4_5" time="1.179"><system-out>size: small
margin: 3.84
first_step_ms: 22.1575
latency_ms: 13.2932
host_ms: 13.2793
bound: host
host_peak_bytes: 633679872
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ernie4_5/train" classname="cpu/transformers/ernie4_5" time="2.182"><system-out>size: small
margin: 1.12
first_step_ms: 60.2659
latency_ms: 54.426
host_ms: 54.3611
bound: host
host_peak_bytes: 581722112
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ernie4_5_moe/eval" classname="cpu/transformers/ernie4_5_moe" time="2.540"><system-out>size: small
margin: 4.11
first_step_ms: 40.9485
latency_ms: 38.5908
host_ms: 38.5776
bound: host
host_peak_bytes: 666787840
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ernie4_5_moe/train" classname="cpu/transformers/ernie4_5_moe" time="10.557"><system-out>size: small
margin: 1.03
first_step_ms: 393.7113
latency_ms: 266.2987
host_ms: 266.2745
bound: host
host_peak_bytes: 737038336
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/esm/eval" classname="cpu/transformers/esm" time="0.870"><system-out>size: small
margin: 7.93
first_step_ms: 31.8931
latency_ms: 6.9665
host_ms: 6.9246
bound: host
host_peak_bytes: 629686272
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/esm/train" classname="cpu/transformers/esm" time="2.211"><system-out>size: small
margin: 1.39
first_step_ms: 70.9875
latency_ms: 42.3315
host_ms: 42.3108
bound: host
host_peak_bytes: 576311296
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/esmc/eval" classname="cpu/transformers/esmc" time="0.770"><system-out>size: small
margin: 3.52
first_step_ms: 14.6123
latency_ms: 7.4127
host_ms: 7.3713
bound: host
host_peak_bytes: 636542976
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/esmc/train" classname="cpu/transformers/esmc" time="2.551"><system-out>size: small
margin: 1.37
first_step_ms: 81.6843
latency_ms: 49.261
host_ms: 49.2214
bound: host
host_peak_bytes: 581869568
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/eurobert/eval" classname="cpu/transformers/eurobert" time="0.746"><system-out>size: small
margin: 4.63
first_step_ms: 13.4923
latency_ms: 7.5841
host_ms: 7.5705
bound: host
host_peak_bytes: 633319424
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/eurobert/train" classname="cpu/transformers/eurobert" time="3.058"><system-out>size: small
margin: 1.09
first_step_ms: 125.2031
latency_ms: 37.4467
host_ms: 37.4211
bound: host
host_peak_bytes: 583372800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/exaone/eval" classname="cpu/transformers/exaone" time="1.383"><system-out>size: small
margin: 3.78
first_step_ms: 35.9869
latency_ms: 14.2107
host_ms: 14.1988
bound: host
host_peak_bytes: 634277888
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/exaone/train" classname="cpu/transformers/exaone" time="2.835"><system-out>size: small
margin: 1.09
first_step_ms: 73.0081
latency_ms: 58.777
host_ms: 58.7586
bound: host
host_peak_bytes: 583163904
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/exaone4/eval" classname="cpu/transformers/exaone4" time="1.513"><system-out>size: small
margin: 3.72
first_step_ms: 31.5282
latency_ms: 15.4948
host_ms: 15.4785
bound: host
host_peak_bytes: 634482688
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/exaone4/train" classname="cpu/transformers/exaone4" time="2.900"><system-out>size: small
margin: 1.25
first_step_ms: 54.5617
latency_ms: 49.378
host_ms: 49.355
bound: host
host_peak_bytes: 584482816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/exaone_moe/eval" classname="cpu/transformers/exaone_moe" time="2.269"><system-out>size: small
margin: 3.14
first_step_ms: 56.1381
latency_ms: 26.5833
host_ms: 26.5452
bound: host
host_peak_bytes: 642772992
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/exaone_moe/train" classname="cpu/transformers/exaone_moe" time="5.320"><system-out>size: small
margin: 1.1
first_step_ms: 211.1452
latency_ms: 108.0236
host_ms: 107.9845
bound: host
host_peak_bytes: 607825920
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/falcon/eval" classname="cpu/transformers/falcon" time="1.035"><system-out>size: small
margin: 8.41
first_step_ms: 26.6498
latency_ms: 19.5923
host_ms: 19.574
bound: host
host_peak_bytes: 637886464
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/falcon/train" classname="cpu/transformers/falcon" time="2.221"><system-out>size: small
margin: 2.41
first_step_ms: 98.9048
latency_ms: 36.4901
host_ms: 36.4695
bound: host
host_peak_bytes: 583172096
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/falcon_h1/eval" classname="cpu/transformers/falcon_h1" time="2.611"><system-out>size: small
margin: 2.37
first_step_ms: 71.8579
latency_ms: 45.8997
host_ms: 45.8793
bound: host
host_peak_bytes: 649703424
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/falcon_h1/train" classname="cpu/transformers/falcon_h1" time="4.576"><system-out>size: small
margin: 1.11
first_step_ms: 187.44
latency_ms: 146.0032
host_ms: 145.9718
bound: host
host_peak_bytes: 608301056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/falcon_mamba/eval" classname="cpu/transformers/falcon_mamba" time="1.814"><system-out>size: small
margin: 2.04
first_step_ms: 48.3486
latency_ms: 35.3309
host_ms: 35.3165
bound: host
host_peak_bytes: 650407936
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/falcon_mamba/train" classname="cpu/transformers/falcon_mamba" time="9.428"><system-out>size: small
margin: 3.36
first_step_ms: 440.0144
latency_ms: 170.6025
host_ms: 170.563
bound: host
host_peak_bytes: 622186496
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/flaubert/eval" classname="cpu/transformers/flaubert" time="0.708"><system-out>size: small
margin: 6.71
first_step_ms: 15.6507
latency_ms: 6.1258
host_ms: 6.0952
bound: host
host_peak_bytes: 633401344
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/flaubert/train" classname="cpu/transformers/flaubert" time="2.580"><system-out>size: small
margin: 1.29
first_step_ms: 111.9402
latency_ms: 66.9977
host_ms: 66.9402
bound: host
host_peak_bytes: 585674752
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/flava/eval" classname="cpu/transformers/flava" time="0.924"><system-out>size: small
margin: 7.32
first_step_ms: 15.4521
latency_ms: 8.0103
host_ms: 7.981
bound: host
host_peak_bytes: 640139264
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/flava/train" classname="cpu/transformers/flava" time="2.578"><system-out>size: small
margin: 1.06
first_step_ms: 69.3622
latency_ms: 47.4725
host_ms: 47.415
bound: host
host_peak_bytes: 588992512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/flex_olmo/eval" classname="cpu/transformers/flex_olmo" time="1.987"><system-out>size: small
margin: 4.12
first_step_ms: 40.0438
latency_ms: 34.7925
host_ms: 34.7722
bound: host
host_peak_bytes: 640471040
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/flex_olmo/train" classname="cpu/transformers/flex_olmo" time="3.432"><system-out>size: small
margin: 1.06
first_step_ms: 113.8519
latency_ms: 65.6902
host_ms: 65.6674
bound: host
host_peak_bytes: 603463680
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/flint/eval" classname="cpu/transformers/flint" time="1.625"><system-out>size: small
margin: 3.57
first_step_ms: 38.3667
latency_ms: 31.3775
host_ms: 31.3611
bound: host
host_peak_bytes: 639057920
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/flint/train" classname="cpu/transformers/flint" time="3.489"><system-out>size: small
margin: 1.01
first_step_ms: 104.1045
latency_ms: 80.6043
host_ms: 80.583
bound: host
host_peak_bytes: 595742720
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/fnet/eval" classname="cpu/transformers/fnet" time="0.547"><system-out>size: small
margin: 6.63
first_step_ms: 7.9798
latency_ms: 4.6272
host_ms: 4.6136
bound: host
host_peak_bytes: 626073600
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/fnet/train" classname="cpu/transformers/fnet" time="1.797"><system-out>size: small
margin: 2.37
first_step_ms: 74.4464
latency_ms: 33.376
host_ms: 33.3332
bound: host
host_peak_bytes: 579284992
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/fsmt/eval" classname="cpu/transformers/fsmt" time="1.444"><system-out>size: small
margin: 9.36
first_step_ms: 29.3842
latency_ms: 21.8383
host_ms: 21.8215
bound: host
host_peak_bytes: 634658816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/fsmt/train" classname="cpu/transformers/fsmt" time="3.488"><system-out>size: small
margin: 1.25
first_step_ms: 169.3319
latency_ms: 61.486
host_ms: 61.4352
bound: host
host_peak_bytes: 594427904
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/funnel/eval" classname="cpu/transformers/funnel" time="2.983"><system-out>size: small
margin: 7.53
first_step_ms: 53.8803
latency_ms: 29.1656
host_ms: 29.1521
bound: host
host_peak_bytes: 644177920
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/funnel/train" classname="cpu/transformers/funnel" time="12.977"><system-out>size: small
margin: 1.13
first_step_ms: 300.6953
latency_ms: 288.0519
host_ms: 288.0289
bound: host
host_peak_bytes: 628744192
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/fuyu/eval" classname="cpu/transformers/fuyu" time="1.029"><system-out>size: small
margin: 5.66
first_step_ms: 19.4479
latency_ms: 11.7278
host_ms: 11.7151
bound: host
host_peak_bytes: 635224064
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/fuyu/train" classname="cpu/transformers/fuyu" time="2.359"><system-out>size: small
margin: 4.03
first_step_ms: 67.2392
latency_ms: 46.3007
host_ms: 46.274
bound: host
host_peak_bytes: 588599296
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma/eval" classname="cpu/transformers/gemma" time="1.269"><system-out>size: small
margin: 6.28
first_step_ms: 23.4905
latency_ms: 19.2551
host_ms: 19.2403
bound: host
host_peak_bytes: 633929728
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma/train" classname="cpu/transformers/gemma" time="1.865"><system-out>size: small
margin: 1.5
first_step_ms: 72.7468
latency_ms: 32.8655
host_ms: 32.8473
bound: host
host_peak_bytes: 584716288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma2/eval" classname="cpu/transformers/gemma2" time="1.548"><system-out>size: small
margin: 7.13
first_step_ms: 25.887
latency_ms: 15.4444
host_ms: 15.43
bound: host
host_peak_bytes: 633204736
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma2/train" classname="cpu/transformers/gemma2" time="2.595"><system-out>size: small
margin: 1.73
first_step_ms: 113.2118
latency_ms: 31.0759
host_ms: 31.0589
bound: host
host_peak_bytes: 583127040
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma3_text/eval" classname="cpu/transformers/gemma3_text" time="1.591"><system-out>size: small
margin: 6.49
first_step_ms: 26.4657
latency_ms: 16.107
host_ms: 16.0771
bound: host
host_peak_bytes: 633835520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma3_text/train" classname="cpu/transformers/gemma3_text" time="3.021"><system-out>size: small
margin: 1.9
first_step_ms: 111.1523
latency_ms: 62.5405
host_ms: 62.4945
bound: host
host_peak_bytes: 584974336
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma3n_text/eval" classname="cpu/transformers/gemma3n_text" time="9.743"><system-out>size: small
margin: 3.21
first_step_ms: 142.031
latency_ms: 160.0805
host_ms: 160.0421
bound: host
host_peak_bytes: 562200576
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma3n_text/train" classname="cpu/transformers/gemma3n_text" time="15.373"><system-out>size: small
margin: 1.02
first_step_ms: 373.8693
latency_ms: 228.0841
host_ms: 228.0662
bound: host
host_peak_bytes: 584445952
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma4/eval" classname="cpu/transformers/gemma4" time="1.923"><system-out>size: small
margin: 1.09
first_step_ms: 35.0996
latency_ms: 27.8872
host_ms: 27.8552
bound: host
host_peak_bytes: 641867776
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma4/train" classname="cpu/transformers/gemma4" time="5.096"><system-out>size: small
margin: 1.1
first_step_ms: 210.1642
latency_ms: 158.4478
host_ms: 158.4103
bound: host
host_peak_bytes: 613552128
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma4_text/eval" classname="cpu/transformers/gemma4_text" time="1.731"><system-out>size: small
margin: 1.09
first_step_ms: 34.4098
latency_ms: 28.4815
host_ms: 28.4401
bound: host
host_peak_bytes: 641781760
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma4_text/train" classname="cpu/transformers/gemma4_text" time="5.016"><system-out>size: small
margin: 1.1
first_step_ms: 152.4659
latency_ms: 101.5015
host_ms: 101.4674
bound: host
host_peak_bytes: 612167680
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma4_unified/eval" classname="cpu/transformers/gemma4_unified" time="1.667"><system-out>size: small
margin: 1.2
first_step_ms: 40.6133
latency_ms: 21.5013
host_ms: 21.4627
bound: host
host_peak_bytes: 636530688
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma4_unified/train" classname="cpu/transformers/gemma4_unified" time="4.118"><system-out>size: small
margin: 1.07
first_step_ms: 112.333
latency_ms: 78.6938
host_ms: 78.6733
bound: host
host_peak_bytes: 595263488
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma4_unified_text/eval" classname="cpu/transformers/gemma4_unified_text" time="1.468"><system-out>size: small
margin: 1.2
first_step_ms: 39.6834
latency_ms: 22.8978
host_ms: 22.8825
bound: host
host_peak_bytes: 637419520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma4_unified_text/train" classname="cpu/transformers/gemma4_unified_text" time="3.753"><system-out>size: small
margin: 1.07
first_step_ms: 135.6574
latency_ms: 63.2728
host_ms: 63.2447
bound: host
host_peak_bytes: 595591168
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/git/eval" classname="cpu/transformers/git" time="0.997"><system-out>size: small
margin: 7.64
first_step_ms: 24.8015
latency_ms: 15.6817
host_ms: 15.669
bound: host
host_peak_bytes: 640069632
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/git/train" classname="cpu/transformers/git" time="1.991"><system-out>size: small
margin: 1.06
first_step_ms: 100.7877
latency_ms: 37.1816
host_ms: 37.1185
bound: host
host_peak_bytes: 592134144
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm/eval" classname="cpu/transformers/glm" time="1.163"><system-out>size: small
margin: 3.88
first_step_ms: 25.9787
latency_ms: 14.7492
host_ms: 14.7361
bound: host
host_peak_bytes: 634638336
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm/train" classname="cpu/transformers/glm" time="2.431"><system-out>size: small
margin: 2.13
first_step_ms: 100.3842
latency_ms: 36.8606
host_ms: 36.841
bound: host
host_peak_bytes: 588701696
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm4/eval" classname="cpu/transformers/glm4" time="1.239"><system-out>size: small
margin: 5.11
first_step_ms: 22.9116
latency_ms: 14.4961
host_ms: 14.4686
bound: host
host_peak_bytes: 634560512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm4/train" classname="cpu/transformers/glm4" time="2.741"><system-out>size: small
margin: 3.9
first_step_ms: 83.5126
latency_ms: 46.2666
host_ms: 46.2521
bound: host
host_peak_bytes: 589594624
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm4_moe/eval" classname="cpu/transformers/glm4_moe" time="1.300"><system-out>size: small
margin: 4.52
first_step_ms: 32.0565
latency_ms: 18.7241
host_ms: 18.7099
bound: host
host_peak_bytes: 639860736
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm4_moe/train" classname="cpu/transformers/glm4_moe" time="2.918"><system-out>size: small
margin: 1.41
first_step_ms: 110.6471
latency_ms: 51.3926
host_ms: 51.3746
bound: host
host_peak_bytes: 601837568
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm4_moe_lite/eval" classname="cpu/transformers/glm4_moe_lite" time="1.979"><system-out>size: small
margin: 3.68
first_step_ms: 35.161
latency_ms: 35.0278
host_ms: 35.0108
bound: host
host_peak_bytes: 642658304
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm4_moe_lite/train" classname="cpu/transformers/glm4_moe_lite" time="3.251"><system-out>size: small
margin: 1.4
first_step_ms: 114.877
latency_ms: 75.2021
host_ms: 75.1816
bound: host
host_peak_bytes: 611123200
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm4v_text/eval" classname="cpu/transformers/glm4v_text" time="0.712"><system-out>size: small
margin: 5.61
first_step_ms: 14.7702
latency_ms: 6.0079
host_ms: 5.9875
bound: host
host_peak_bytes: 633270272
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm4v_text/train" classname="cpu/transformers/glm4v_text" time="2.219"><system-out>size: small
margin: 1.03
first_step_ms: 62.4481
latency_ms: 30.408
host_ms: 30.3851
bound: host
host_peak_bytes: 586547200
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm5_next_text/eval" classname="cpu/transformers/glm5_next_text" time="9.967"><system-out>size: small
margin: 2.66
first_step_ms: 437.2565
latency_ms: 159.6364
host_ms: 159.606
bound: host
host_peak_bytes: 603901952
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm5_next_text/train" classname="cpu/transformers/glm5_next_text" time="30.174"><system-out>size: small
margin: 1.05
first_step_ms: 763.2793
latency_ms: 597.971
host_ms: 597.9444
bound: host
host_peak_bytes: 684724224
views: model, operator
notes: rounding noise hides 5 of 78 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/glm_image/eval" classname="cpu/transformers/glm_image" time="1.081"><system-out>size: small
margin: 4.47
first_step_ms: 14.0378
latency_ms: 7.7525
host_ms: 7.7158
bound: host
host_peak_bytes: 653176832
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm_image/train" classname="cpu/transformers/glm_image" time="3.151"><system-out>size: small
margin: 1.08
first_step_ms: 87.4073
latency_ms: 38.192
host_ms: 38.172
bound: host
host_peak_bytes: 608014336
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm_image_text/eval" classname="cpu/transformers/glm_image_text" time="0.916"><system-out>size: small
margin: 5.92
first_step_ms: 18.01
latency_ms: 8.9725
host_ms: 8.9345
bound: host
host_peak_bytes: 633155584
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm_image_text/train" classname="cpu/transformers/glm_image_text" time="2.081"><system-out>size: small
margin: 1.11
first_step_ms: 38.7872
latency_ms: 58.9886
host_ms: 58.9646
bound: host
host_peak_bytes: 586625024
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm_moe_dsa/eval" classname="cpu/transformers/glm_moe_dsa" time="2.927"><system-out>size: small
margin: 2.97
first_step_ms: 92.4405
latency_ms: 49.1561
host_ms: 49.1276
bound: host
host_peak_bytes: 662794240
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm_moe_dsa/train" classname="cpu/transformers/glm_moe_dsa" time="5.028"><system-out>size: small
margin: 1.04
first_step_ms: 184.0828
latency_ms: 172.6474
host_ms: 172.6136
bound: host
host_peak_bytes: 617885696
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm_ocr_text/eval" classname="cpu/transformers/glm_ocr_text" time="0.781"><system-out>size: small
margin: 5.14
first_step_ms: 17.4895
latency_ms: 6.2695
host_ms: 6.2456
bound: host
host_peak_bytes: 633180160
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm_ocr_text/train" classname="cpu/transformers/glm_ocr_text" time="2.084"><system-out>size: small
margin: 1.81
first_step_ms: 78.8884
latency_ms: 31.2717
host_ms: 31.2518
bound: host
host_peak_bytes: 587112448
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glmasr/eval" classname="cpu/transformers/glmasr" time="1.201"><system-out>size: small
margin: 4.74
first_step_ms: 27.7943
latency_ms: 14.7824
host_ms: 14.7686
bound: host
host_peak_bytes: 635510784
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glmasr/train" classname="cpu/transformers/glmasr" time="2.352"><system-out>size: small
margin: 1.06
first_step_ms: 66.2131
latency_ms: 27.5529
host_ms: 27.5174
bound: host
host_peak_bytes: 591753216
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/got_ocr2/eval" classname="cpu/transformers/got_ocr2" time="1.633"><system-out>size: small
margin: 3.81
first_step_ms: 23.3464
latency_ms: 18.6095
host_ms: 18.5693
bound: host
host_peak_bytes: 652972032
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/got_ocr2/train" classname="cpu/transformers/got_ocr2" time="2.961"><system-out>size: small
margin: 1.02
first_step_ms: 71.0207
latency_ms: 26.9248
host_ms: 26.8757
bound: host
host_peak_bytes: 610025472
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt-sw3/eval" classname="cpu/transformers/gpt-sw3" time="0.983"><system-out>size: small
margin: 8.34
first_step_ms: 30.0015
latency_ms: 18.4704
host_ms: 18.4362
bound: host
host_peak_bytes: 633741312
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt-sw3/train" classname="cpu/transformers/gpt-sw3" time="2.585"><system-out>size: small
margin: 1.8
first_step_ms: 59.4403
latency_ms: 60.0809
host_ms: 60.0555
bound: host
host_peak_bytes: 594173952
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval" classname="cpu/transformers/gpt2" time="1.189"><system-out>size: small
margin: 8.34
first_step_ms: 31.452
latency_ms: 19.5109
host_ms: 19.4769
bound: host
host_peak_bytes: 634036224
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt2/train" classname="cpu/transformers/gpt2" time="2.276"><system-out>size: small
margin: 1.8
first_step_ms: 73.7025
latency_ms: 42.2029
host_ms: 42.1483
bound: host
host_peak_bytes: 594575360
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt_bigcode/eval" classname="cpu/transformers/gpt_bigcode" time="1.168"><system-out>size: small
margin: 6.45
first_step_ms: 28.7227
latency_ms: 18.3291
host_ms: 18.2868
bound: host
host_peak_bytes: 632299520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt_bigcode/train" classname="cpu/transformers/gpt_bigcode" time="2.207"><system-out>size: small
margin: 1.61
first_step_ms: 74.0993
latency_ms: 72.7348
host_ms: 72.682
bound: host
host_peak_bytes: 590671872
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt_neo/eval" classname="cpu/transformers/gpt_neo" time="1.390"><system-out>size: small
margin: 1.09
first_step_ms: 22.0042
latency_ms: 22.2654
host_ms: 22.2272
bound: host
host_peak_bytes: 633552896
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt_neo/train" classname="cpu/transformers/gpt_neo" time="2.791"><system-out>size: small
margin: 7.04
first_step_ms: 60.232
latency_ms: 71.9924
host_ms: 71.9711
bound: host
host_peak_bytes: 593252352
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt_neox/eval" classname="cpu/transformers/gpt_neox" time="1.119"><system-out>size: small
margin: 8.26
first_step_ms: 28.0731
latency_ms: 13.2934
host_ms: 13.2665
bound: host
host_peak_bytes: 638205952
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt_neox/train" classname="cpu/transformers/gpt_neox" time="2.305"><system-out>size: small
margin: 1.29
first_step_ms: 67.4592
latency_ms: 41.8869
host_ms: 41.8637
bound: host
host_peak_bytes: 596459520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt_neox_japanese/eval" classname="cpu/transformers/gpt_neox_japanese" time="1.392"><system-out>size: small
margin: 5.05
first_step_ms: 34.3733
latency_ms: 22.0861
host_ms: 22.034
bound: host
host_peak_bytes: 638787584
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt_neox_japanese/train" classname="cpu/transformers/gpt_neox_japanese" time="2.014"><system-out>size: small
margin: 1.43
first_step_ms: 36.9742
latency_ms: 36.7734
host_ms: 36.7554
bound: host
host_peak_bytes: 595959808
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt_oss/eval" classname="cpu/transformers/gpt_oss" time="2.040"><system-out>size: small
margin: 3.66
first_step_ms: 36.648
latency_ms: 35.8834
host_ms: 35.8402
bound: host
host_peak_bytes: 641564672
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt_oss/train" classname="cpu/transformers/gpt_oss" time="4.272"><system-out>size: small
margin: 1.05
first_step_ms: 146.258
latency_ms: 74.4195
host_ms: 74.3623
bound: host
host_peak_bytes: 611254272
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gptj/eval" classname="cpu/transformers/gptj" time="1.730"><system-out>size: small
margin: 7.84
first_step_ms: 38.6085
latency_ms: 17.7285
host_ms: 17.6872
bound: host
host_peak_bytes: 635420672
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gptj/train" classname="cpu/transformers/gptj" time="2.380"><system-out>size: small
margin: 1.73
first_step_ms: 93.41
latency_ms: 41.1234
host_ms: 41.1036
bound: host
host_peak_bytes: 598061056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite/eval" classname="cpu/transformers/granite" time="1.932"><system-out>size: small
margin: 1.32
first_step_ms: 37.4048
latency_ms: 25.3329
host_ms: 25.3151
bound: host
host_peak_bytes: 634626048
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite/train" classname="cpu/transformers/granite" time="2.383"><system-out>size: small
margin: 1.22
first_step_ms: 47.9563
latency_ms: 45.7298
host_ms: 45.7092
bound: host
host_peak_bytes: 596275200
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite_docling_text/eval" classname="cpu/transformers/granite_docling_text" time="0.801"><system-out>size: small
margin: 13.51
first_step_ms: 16.1809
latency_ms: 8.6578
host_ms: 8.6406
bound: host
host_peak_bytes: 632315904
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite_docling_text/train" classname="cpu/transformers/granite_docling_text" time="2.168"><system-out>size: small
margin: 3.53
first_step_ms: 41.6492
latency_ms: 40.289
host_ms: 40.2283
bound: host
host_peak_bytes: 590643200
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite_speech/eval" classname="cpu/transformers/granite_speech" time="2.240"><system-out>size: small
margin: 1.08
first_step_ms: 30.0
latency_ms: 19.7765
host_ms: 19.7416
bound: host
host_peak_bytes: 655618048
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite_speech/train" classname="cpu/transformers/granite_speech" time="3.582"><system-out>size: small
margin: 1.33
first_step_ms: 48.0167
latency_ms: 54.1951
host_ms: 54.1754
bound: host
host_peak_bytes: 616607744
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite_speech_plus/eval" classname="cpu/transformers/granite_speech_plus" time="2.451"><system-out>size: small
margin: 1.08
first_step_ms: 35.2231
latency_ms: 24.5828
host_ms: 24.5668
bound: host
host_peak_bytes: 655564800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite_speech_plus/train" classname="cpu/transformers/granite_speech_plus" time="4.306"><system-out>size: small
margin: 1.33
first_step_ms: 57.2195
latency_ms: 49.4049
host_ms: 49.3879
bound: host
host_peak_bytes: 616230912
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite_swa/eval" classname="cpu/transformers/granite_swa" time="1.860"><system-out>size: small
margin: 1.04
first_step_ms: 38.3155
latency_ms: 23.6588
host_ms: 23.6451
bound: host
host_peak_bytes: 634249216
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granite_swa/train" classname="cpu/transformers/granite_swa" time="2.771"><system-out>size: small
margin: 7.82
first_step_ms: 96.4856
latency_ms: 60.3282
host_ms: 60.3055
bound: host
host_peak_bytes: 592744448
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granitemoe/eval" classname="cpu/transformers/granitemoe" time="1.872"><system-out>size: small
margin: 1.07
first_step_ms: 42.7838
latency_ms: 25.3513
host_ms: 25.3057
bound: host
host_peak_bytes: 640368640
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granitemoe/train" classname="cpu/transformers/granitemoe" time="3.571"><system-out>size: small
margin: 1.02
first_step_ms: 141.8551
latency_ms: 59.4039
host_ms: 59.3536
bound: host
host_peak_bytes: 613842944
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granitemoe_swa/eval" classname="cpu/transformers/granitemoe_swa" time="2.097"><system-out>size: small
margin: 2.01
first_step_ms: 43.3793
latency_ms: 28.9309
host_ms: 28.9135
bound: host
host_peak_bytes: 640610304
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granitemoe_swa/train" classname="cpu/transformers/granitemoe_swa" time="3.992"><system-out>size: small
margin: 4.23
first_step_ms: 87.2072
latency_ms: 66.3601
host_ms: 66.2952
bound: host
host_peak_bytes: 611856384
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granitemoehybrid/eval" classname="cpu/transformers/granitemoehybrid" time="2.348"><system-out>size: small
margin: 1.25
first_step_ms: 61.6846
latency_ms: 42.2163
host_ms: 42.1989
bound: host
host_peak_bytes: 654082048
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granitemoehybrid/train" classname="cpu/transformers/granitemoehybrid" time="4.776"><system-out>size: small
margin: 1.63
first_step_ms: 218.0579
latency_ms: 127.4855
host_ms: 127.4524
bound: host
host_peak_bytes: 635338752
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granitemoeshared/eval" classname="cpu/transformers/granitemoeshared" time="1.775"><system-out>size: small
margin: 1.07
first_step_ms: 35.4648
latency_ms: 28.7134
host_ms: 28.6964
bound: host
host_peak_bytes: 640761856
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/granitemoeshared/train" classname="cpu/transformers/granitemoeshared" time="3.364"><system-out>size: small
margin: 1.02
first_step_ms: 114.6183
latency_ms: 54.6518
host_ms: 54.6317
bound: host
host_peak_bytes: 614739968
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gte/eval" classname="cpu/transformers/gte" time="0.928"><system-out>size: small
margin: 7.01
first_step_ms: 21.6895
latency_ms: 11.0774
host_ms: 11.0438
bound: host
host_peak_bytes: 638062592
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gte/train" classname="cpu/transformers/gte" time="2.340"><system-out>size: small
margin: 1.58
first_step_ms: 62.303
latency_ms: 27.1375
host_ms: 27.1057
bound: host
host_peak_bytes: 601219072
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/helium/eval" classname="cpu/transformers/helium" time="1.323"><system-out>size: small
margin: 4.59
first_step_ms: 27.5049
latency_ms: 13.7252
host_ms: 13.7121
bound: host
host_peak_bytes: 634920960
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/helium/train" classname="cpu/transformers/helium" time="2.212"><system-out>size: small
margin: 1.12
first_step_ms: 97.8029
latency_ms: 31.2965
host_ms: 31.2743
bound: host
host_peak_bytes: 597196800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/higgs_audio_v2/eval" classname="cpu/transformers/higgs_audio_v2" time="1.206"><system-out>size: small
margin: 3.04
first_step_ms: 22.9826
latency_ms: 20.7788
host_ms: 20.7619
bound: host
host_peak_bytes: 649109504
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/higgs_audio_v2/train" classname="cpu/transformers/higgs_audio_v2" time="3.662"><system-out>size: small
margin: 1.12
first_step_ms: 124.3168
latency_ms: 174.5356
host_ms: 174.5002
bound: host
host_peak_bytes: 640393216
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hrm_text/eval" classname="cpu/transformers/hrm_text" time="6.035"><system-out>size: small
margin: 7.01
first_step_ms: 119.0212
latency_ms: 102.2178
host_ms: 102.1557
bound: host
host_peak_bytes: 637579264
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hrm_text/train" classname="cpu/transformers/hrm_text" time="6.236"><system-out>size: small
margin: 1.74
first_step_ms: 259.8356
latency_ms: 119.9401
host_ms: 119.8809
bound: host
host_peak_bytes: 615948288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hunyuan_v1_dense/eval" classname="cpu/transformers/hunyuan_v1_dense" time="1.442"><system-out>size: small
margin: 4.58
first_step_ms: 28.4217
latency_ms: 22.7658
host_ms: 22.7489
bound: host
host_peak_bytes: 634228736
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hunyuan_v1_dense/train" classname="cpu/transformers/hunyuan_v1_dense" time="2.920"><system-out>size: small
margin: 1.08
first_step_ms: 105.8265
latency_ms: 45.7006
host_ms: 45.6195
bound: host
host_peak_bytes: 597639168
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hunyuan_v1_moe/eval" classname="cpu/transformers/hunyuan_v1_moe" time="1.605"><system-out>size: small
margin: 4.15
first_step_ms: 37.8637
latency_ms: 23.3799
host_ms: 23.3655
bound: host
host_peak_bytes: 638464000
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hunyuan_v1_moe/train" classname="cpu/transformers/hunyuan_v1_moe" time="3.487"><system-out>size: small
margin: 1.73
first_step_ms: 114.8494
latency_ms: 48.7205
host_ms: 48.6722
bound: host
host_peak_bytes: 606273536
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hy_v3/eval" classname="cpu/transformers/hy_v3" time="1.444"><system-out>size: small
margin: 3.67
first_step_ms: 35.0393
latency_ms: 18.5497
host_ms: 18.5182
bound: host
host_peak_bytes: 640057344
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hy_v3/train" classname="cpu/transformers/hy_v3" time="3.102"><system-out>size: small
margin: 1.43
first_step_ms: 112.4578
latency_ms: 75.3101
host_ms: 75.2867
bound: host
host_peak_bytes: 610779136
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hy_v4/eval" classname="cpu/transformers/hy_v4" time="3.575"><system-out>size: small
margin: 2.9
first_step_ms: 70.3161
latency_ms: 55.0574
host_ms: 55.0178
bound: host
host_peak_bytes: 654704640
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hy_v4/train" classname="cpu/transformers/hy_v4" time="6.132"><system-out>size: small
margin: 1.09
first_step_ms: 180.4441
latency_ms: 267.7277
host_ms: 267.7008
bound: host
host_peak_bytes: 631504896
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hy_v4_vl_text/eval" classname="cpu/transformers/hy_v4_vl_text" time="2.455"><system-out>size: small
margin: 3.32
first_step_ms: 66.811
latency_ms: 49.6687
host_ms: 49.6302
bound: host
host_peak_bytes: 657379328
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hy_v4_vl_text/train" classname="cpu/transformers/hy_v4_vl_text" time="7.060"><system-out>size: small
margin: 1.12
first_step_ms: 144.1782
latency_ms: 168.1673
host_ms: 168.1302
bound: host
host_peak_bytes: 638828544
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hyperclovax/eval" classname="cpu/transformers/hyperclovax" time="1.384"><system-out>size: small
margin: 4.59
first_step_ms: 22.7542
latency_ms: 22.0174
host_ms: 21.9742
bound: host
host_peak_bytes: 634519552
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hyperclovax/train" classname="cpu/transformers/hyperclovax" time="2.128"><system-out>size: small
margin: 1.13
first_step_ms: 76.8443
latency_ms: 48.065
host_ms: 48.0176
bound: host
host_peak_bytes: 603553792
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ibert/eval" classname="cpu/transformers/ibert" time="0.840"><system-out>size: small
margin: 7.52
first_step_ms: 15.4165
latency_ms: 7.1105
host_ms: 7.095
bound: host
host_peak_bytes: 639463424
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ibert/train" classname="cpu/transformers/ibert" time="3.624"><system-out>size: small
margin: 1.23
first_step_ms: 144.984
latency_ms: 48.5307
host_ms: 48.513
bound: host
host_peak_bytes: 606236672
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/inkling2_loop_text/eval" classname="cpu/transformers/inkling2_loop_text" time="15.521"><system-out>size: small
margin: 7.63
first_step_ms: 247.8685
latency_ms: 659.3233
host_ms: 659.3062
bound: host
host_peak_bytes: 699744256
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/inkling2_loop_text/train" classname="cpu/transformers/inkling2_loop_text" time="25.622"><system-out>size: small
margin: 4.52
first_step_ms: 1064.7049
latency_ms: 1294.4327
host_ms: 1294.4058
bound: host
host_peak_bytes: 822427648
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/inkling2_text/eval" classname="cpu/transformers/inkling2_text" time="5.399"><system-out>size: small
margin: 10.3
first_step_ms: 168.4228
latency_ms: 280.3733
host_ms: 280.3256
bound: host
host_peak_bytes: 697716736
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/inkling2_text/train" classname="cpu/transformers/inkling2_text" time="11.681"><system-out>size: small
margin: 5.28
first_step_ms: 552.6952
latency_ms: 472.5761
host_ms: 472.551
bound: host
host_peak_bytes: 765095936
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/inkling_text/eval" classname="cpu/transformers/inkling_text" time="7.399"><system-out>size: small
margin: 4.13
first_step_ms: 272.3893
latency_ms: 259.4109
host_ms: 259.3915
bound: host
host_peak_bytes: 695304192
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/inkling_text/train" classname="cpu/transformers/inkling_text" time="12.759"><system-out>size: small
margin: 1.08
first_step_ms: 808.5397
latency_ms: 495.9737
host_ms: 495.952
bound: host
host_peak_bytes: 768499712
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/internlm3/eval" classname="cpu/transformers/internlm3" time="1.435"><system-out>size: small
margin: 4.66
first_step_ms: 58.2666
latency_ms: 25.0658
host_ms: 25.0528
bound: host
host_peak_bytes: 634679296
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/internlm3/train" classname="cpu/transformers/internlm3" time="2.213"><system-out>size: small
margin: 1.41
first_step_ms: 68.5362
latency_ms: 41.0632
host_ms: 41.0121
bound: host
host_peak_bytes: 604241920
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/iquestcoder/eval" classname="cpu/transformers/iquestcoder" time="1.247"><system-out>size: small
margin: 3.76
first_step_ms: 19.8485
latency_ms: 20.7982
host_ms: 20.7867
bound: host
host_peak_bytes: 634380288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/iquestcoder/train" classname="cpu/transformers/iquestcoder" time="2.490"><system-out>size: small
margin: 1.13
first_step_ms: 61.2035
latency_ms: 55.4441
host_ms: 55.4178
bound: host
host_peak_bytes: 604594176
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/jais2/eval" classname="cpu/transformers/jais2" time="1.920"><system-out>size: small
margin: 5.72
first_step_ms: 62.4843
latency_ms: 17.871
host_ms: 17.8559
bound: host
host_peak_bytes: 633782272
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/jais2/train" classname="cpu/transformers/jais2" time="2.304"><system-out>size: small
margin: 1.22
first_step_ms: 95.7896
latency_ms: 39.282
host_ms: 39.2416
bound: host
host_peak_bytes: 602828800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/jamba/eval" classname="cpu/transformers/jamba" time="2.568"><system-out>size: small
margin: 1.31
first_step_ms: 71.1394
latency_ms: 33.3135
host_ms: 33.2994
bound: host
host_peak_bytes: 655712256
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/jamba/train" classname="cpu/transformers/jamba" time="6.934"><system-out>size: small
margin: 1.02
first_step_ms: 185.9775
latency_ms: 213.3797
host_ms: 213.3544
bound: host
host_peak_bytes: 647737344
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/jetmoe/eval" classname="cpu/transformers/jetmoe" time="2.331"><system-out>size: small
margin: 11.19
first_step_ms: 35.8455
latency_ms: 66.9663
host_ms: 66.9512
bound: host
host_peak_bytes: 642109440
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/jetmoe/train" classname="cpu/transformers/jetmoe" time="4.019"><system-out>size: small
margin: 1.18
first_step_ms: 125.5155
latency_ms: 143.5623
host_ms: 143.5147
bound: host
host_peak_bytes: 628678656
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/jina_embeddings_v3/eval" classname="cpu/transformers/jina_embeddings_v3" time="1.141"><system-out>size: small
margin: 7.67
first_step_ms: 41.6573
latency_ms: 15.5524
host_ms: 15.537
bound: host
host_peak_bytes: 637595648
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/jina_embeddings_v3/train" classname="cpu/transformers/jina_embeddings_v3" time="2.460"><system-out>size: small
margin: 1.76
first_step_ms: 110.5424
latency_ms: 48.2012
host_ms: 48.1652
bound: host
host_peak_bytes: 608399360
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/kimi_linear/eval" classname="cpu/transformers/kimi_linear" time="8.508"><system-out>size: small
margin: 1.39
first_step_ms: 275.9507
latency_ms: 215.8252
host_ms: 215.8116
bound: host
host_peak_bytes: 584712192
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/kimi_linear/train" classname="cpu/transformers/kimi_linear" time="18.500"><system-out>size: small
margin: 1.0
first_step_ms: 623.1726
latency_ms: 297.8469
host_ms: 297.8237
bound: host
host_peak_bytes: 663777280
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/kolibri1/eval" classname="cpu/transformers/kolibri1" time="2.505"><system-out>size: small
margin: 4.78
first_step_ms: 97.7405
latency_ms: 59.46
host_ms: 59.4223
bound: host
host_peak_bytes: 640716800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/kolibri1/train" classname="cpu/transformers/kolibri1" time="4.484"><system-out>size: small
margin: 1.03
first_step_ms: 128.841
latency_ms: 70.8188
host_ms: 70.7925
bound: host
host_peak_bytes: 627552256
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/kolibri1_1/eval" classname="cpu/transformers/kolibri1_1" time="2.912"><system-out>size: small
margin: 5.45
first_step_ms: 109.24
latency_ms: 32.0778
host_ms: 32.0604
bound: host
host_peak_bytes: 525475840
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/kolibri1_1/train" classname="cpu/transformers/kolibri1_1" time="10.543"><system-out>size: small
margin: 1.33
first_step_ms: 84.3492
latency_ms: 51.4184
host_ms: 51.3961
bound: host
host_peak_bytes: 549588992
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/laguna/eval" classname="cpu/transformers/laguna" time="2.731"><system-out>size: small
margin: 3.52
first_step_ms: 62.417
latency_ms: 60.3864
host_ms: 60.3692
bound: host
host_peak_bytes: 639479808
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/laguna/train" classname="cpu/transformers/laguna" time="3.401"><system-out>size: small
margin: 1.22
first_step_ms: 106.6359
latency_ms: 62.5714
host_ms: 62.5088
bound: host
host_peak_bytes: 618635264
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lara_mini/eval" classname="cpu/transformers/lara_mini" time="8.237"><system-out>size: small
margin: 1.48
first_step_ms: 371.5718
latency_ms: 296.3445
host_ms: 296.3292
bound: host
host_peak_bytes: 700940288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lara_mini/train" classname="cpu/transformers/lara_mini" time="10.178"><system-out>size: small
margin: 1.01
first_step_ms: 482.9872
latency_ms: 477.7354
host_ms: 477.7114
bound: host
host_peak_bytes: 709763072
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/layoutlm/eval" classname="cpu/transformers/layoutlm" time="1.325"><system-out>size: small
margin: 5.89
first_step_ms: 50.6643
latency_ms: 15.3564
host_ms: 15.3298
bound: host
host_peak_bytes: 635777024
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/layoutlm/train" classname="cpu/transformers/layoutlm" time="2.500"><system-out>size: small
margin: 1.11
first_step_ms: 82.7795
latency_ms: 51.245
host_ms: 51.2218
bound: host
host_peak_bytes: 619118592
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/layoutlmv3/eval" classname="cpu/transformers/layoutlmv3" time="1.956"><system-out>size: small
margin: 10.86
first_step_ms: 63.3476
latency_ms: 17.323
host_ms: 17.2801
bound: host
host_peak_bytes: 639115264
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/layoutlmv3/train" classname="cpu/transformers/layoutlmv3" time="2.820"><system-out>size: small
margin: 1.27
first_step_ms: 81.1559
latency_ms: 47.8322
host_ms: 47.8132
bound: host
host_peak_bytes: 610033664
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/led/eval" classname="cpu/transformers/led" time="3.904"><system-out>size: small
margin: 4.57
first_step_ms: 119.9956
latency_ms: 64.8416
host_ms: 64.7923
bound: host
host_peak_bytes: 642727936
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/led/train" classname="cpu/transformers/led" time="6.328"><system-out>size: small
margin: 1.19
first_step_ms: 181.0138
latency_ms: 169.7002
host_ms: 169.6657
bound: host
host_peak_bytes: 621465600
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lfm2/eval" classname="cpu/transformers/lfm2" time="2.364"><system-out>size: small
margin: 4.43
first_step_ms: 53.1407
latency_ms: 42.2423
host_ms: 42.2308
bound: host
host_peak_bytes: 633720832
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lfm2/train" classname="cpu/transformers/lfm2" time="3.503"><system-out>size: small
margin: 2.12
first_step_ms: 74.5693
latency_ms: 61.7632
host_ms: 61.4404
bound: host
host_peak_bytes: 604188672
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lfm2_moe/eval" classname="cpu/transformers/lfm2_moe" time="2.493"><system-out>size: small
margin: 4.39
first_step_ms: 87.4964
latency_ms: 42.2444
host_ms: 42.232
bound: host
host_peak_bytes: 647307264
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lfm2_moe/train" classname="cpu/transformers/lfm2_moe" time="3.533"><system-out>size: small
margin: 1.23
first_step_ms: 176.5614
latency_ms: 56.8146
host_ms: 56.7474
bound: host
host_peak_bytes: 628113408
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lfm3/eval" classname="cpu/transformers/lfm3" time="4.919"><system-out>size: small
margin: 3.08
first_step_ms: 120.4111
latency_ms: 52.1233
host_ms: 52.0566
bound: host
host_peak_bytes: 647491584
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lfm3/train" classname="cpu/transformers/lfm3" time="4.049"><system-out>size: small
margin: 1.3
first_step_ms: 135.9672
latency_ms: 62.9871
host_ms: 62.9681
bound: host
host_peak_bytes: 624394240
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lilt/eval" classname="cpu/transformers/lilt" time="1.781"><system-out>size: small
margin: 8.05
first_step_ms: 43.1214
latency_ms: 25.8302
host_ms: 25.8182
bound: host
host_peak_bytes: 639488000
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lilt/train" classname="cpu/transformers/lilt" time="3.257"><system-out>size: small
margin: 1.19
first_step_ms: 99.3077
latency_ms: 83.1307
host_ms: 83.1068
bound: host
host_peak_bytes: 618795008
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llama/eval" classname="cpu/transformers/llama" time="2.161"><system-out>size: small
margin: 3.62
first_step_ms: 66.2799
latency_ms: 33.7817
host_ms: 33.7139
bound: host
host_peak_bytes: 634310656
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llama/train" classname="cpu/transformers/llama" time="2.673"><system-out>size: small
margin: 1.38
first_step_ms: 109.1352
latency_ms: 68.1623
host_ms: 68.0962
bound: host
host_peak_bytes: 608813056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llama4/eval" classname="cpu/transformers/llama4" time="2.396"><system-out>size: small
margin: 4.74
first_step_ms: 49.3778
latency_ms: 42.7506
host_ms: 42.7348
bound: host
host_peak_bytes: 525537280
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llama4/train" classname="cpu/transformers/llama4" time="10.136"><system-out>size: small
margin: 1.23
first_step_ms: 212.2604
latency_ms: 48.8035
host_ms: 48.7596
bound: host
host_peak_bytes: 557703168
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llama4_text/eval" classname="cpu/transformers/llama4_text" time="2.603"><system-out>size: small
margin: 4.74
first_step_ms: 42.8427
latency_ms: 79.8305
host_ms: 79.8171
bound: host
host_peak_bytes: 525090816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llama4_text/train" classname="cpu/transformers/llama4_text" time="9.704"><system-out>size: small
margin: 1.23
first_step_ms: 126.8339
latency_ms: 132.0493
host_ms: 132.0055
bound: host
host_peak_bytes: 558403584
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/longcat_flash/eval" classname="cpu/transformers/longcat_flash" time="6.032"><system-out>size: small
margin: 2.48
first_step_ms: 138.9477
latency_ms: 114.1659
host_ms: 114.146
bound: host
host_peak_bytes: 645644288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/longcat_flash/train" classname="cpu/transformers/longcat_flash" time="5.875"><system-out>size: small
margin: 1.03
first_step_ms: 187.3255
latency_ms: 116.7418
host_ms: 116.7034
bound: host
host_peak_bytes: 648253440
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/longformer/eval" classname="cpu/transformers/longformer" time="2.052"><system-out>size: small
margin: 7.41
first_step_ms: 56.2249
latency_ms: 26.0929
host_ms: 26.0834
bound: host
host_peak_bytes: 639512576
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/longformer/train" classname="cpu/transformers/longformer" time="3.550"><system-out>size: small
margin: 1.23
first_step_ms: 109.9163
latency_ms: 43.5157
host_ms: 43.4741
bound: host
host_peak_bytes: 614830080
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/longt5/eval" classname="cpu/transformers/longt5" time="4.401"><system-out>size: small
margin: 7.99
first_step_ms: 181.3332
latency_ms: 122.0448
host_ms: 122.0067
bound: host
host_peak_bytes: 648437760
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/longt5/train" classname="cpu/transformers/longt5" time="4.548"><system-out>size: small
margin: 1.94
first_step_ms: 81.5496
latency_ms: 132.1329
host_ms: 132.0916
bound: host
host_peak_bytes: 636354560
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/luke/eval" classname="cpu/transformers/luke" time="1.909"><system-out>size: small
margin: 7.52
first_step_ms: 53.8777
latency_ms: 16.1173
host_ms: 16.0949
bound: host
host_peak_bytes: 639062016
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/luke/train" classname="cpu/transformers/luke" time="2.919"><system-out>size: small
margin: 1.16
first_step_ms: 87.6808
latency_ms: 32.3277
host_ms: 32.2832
bound: host
host_peak_bytes: 614936576
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/m2m_100/eval" classname="cpu/transformers/m2m_100" time="3.473"><system-out>size: small
margin: 13.32
first_step_ms: 77.4531
latency_ms: 58.8258
host_ms: 58.8109
bound: host
host_peak_bytes: 634777600
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/m2m_100/train" classname="cpu/transformers/m2m_100" time="3.147"><system-out>size: small
margin: 1.16
first_step_ms: 82.8462
latency_ms: 70.2177
host_ms: 70.1632
bound: host
host_peak_bytes: 615944192
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mamba/eval" classname="cpu/transformers/mamba" time="4.279"><system-out>size: small
margin: 1.42
first_step_ms: 222.759
latency_ms: 104.5813
host_ms: 104.5378
bound: host
host_peak_bytes: 649445376
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mamba/train" classname="cpu/transformers/mamba" time="9.622"><system-out>size: small
margin: 1.06
first_step_ms: 314.0811
latency_ms: 270.5092
host_ms: 270.4889
bound: host
host_peak_bytes: 643575808
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mamba2/eval" classname="cpu/transformers/mamba2" time="3.714"><system-out>size: small
margin: 5.34
first_step_ms: 141.9144
latency_ms: 68.0118
host_ms: 67.9556
bound: host
host_peak_bytes: 645554176
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mamba2/train" classname="cpu/transformers/mamba2" time="4.085"><system-out>size: small
margin: 1.2
first_step_ms: 156.2095
latency_ms: 88.1579
host_ms: 88.1004
bound: host
host_peak_bytes: 625143808
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/marian/eval" classname="cpu/transformers/marian" time="3.701"><system-out>size: small
margin: 8.0
first_step_ms: 118.4831
latency_ms: 65.9844
host_ms: 65.9402
bound: host
host_peak_bytes: 640622592
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/marian/train" classname="cpu/transformers/marian" time="4.576"><system-out>size: small
margin: 1.02
first_step_ms: 136.8112
latency_ms: 72.8291
host_ms: 72.8072
bound: host
host_peak_bytes: 619397120
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/markuplm/eval" classname="cpu/transformers/markuplm" time="2.952"><system-out>size: small
margin: 9.3
first_step_ms: 28.1412
latency_ms: 45.2626
host_ms: 45.2475
bound: host
host_peak_bytes: 649875456
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/markuplm/train" classname="cpu/transformers/markuplm" time="6.217"><system-out>size: small
margin: 1.28
first_step_ms: 220.2709
latency_ms: 210.4071
host_ms: 210.3835
bound: host
host_peak_bytes: 670343168
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mbart/eval" classname="cpu/transformers/mbart" time="2.588"><system-out>size: small
margin: 6.66
first_step_ms: 111.9423
latency_ms: 45.0214
host_ms: 44.9949
bound: host
host_peak_bytes: 639537152
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mbart/train" classname="cpu/transformers/mbart" time="3.546"><system-out>size: small
margin: 1.27
first_step_ms: 119.9808
latency_ms: 114.6511
host_ms: 114.6165
bound: host
host_peak_bytes: 620314624
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/megatron-bert/eval" classname="cpu/transformers/megatron-bert" time="1.584"><system-out>size: small
margin: 6.37
first_step_ms: 57.8689
latency_ms: 15.8889
host_ms: 15.8748
bound: host
host_peak_bytes: 635707392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/megatron-bert/train" classname="cpu/transformers/megatron-bert" time="2.772"><system-out>size: small
margin: 1.01
first_step_ms: 143.0959
latency_ms: 56.1424
host_ms: 56.1225
bound: host
host_peak_bytes: 612610048
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mellum/eval" classname="cpu/transformers/mellum" time="2.973"><system-out>size: small
margin: 5.4
first_step_ms: 77.9023
latency_ms: 64.6143
host_ms: 64.5981
bound: host
host_peak_bytes: 641171456
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mellum/train" classname="cpu/transformers/mellum" time="3.744"><system-out>size: small
margin: 1.22
first_step_ms: 153.8431
latency_ms: 88.2773
host_ms: 88.2342
bound: host
host_peak_bytes: 629727232
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mimo_v2_flash/eval" classname="cpu/transformers/mimo_v2_flash" time="4.998"><system-out>size: small
margin: 4.43
first_step_ms: 104.6212
latency_ms: 148.7779
host_ms: 148.7507
bound: host
host_peak_bytes: 642465792
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mimo_v2_flash/train" classname="cpu/transformers/mimo_v2_flash" time="3.932"><system-out>size: small
margin: 1.23
first_step_ms: 76.5065
latency_ms: 53.4215
host_ms: 53.408
bound: host
host_peak_bytes: 632868864
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minicpm3/eval" classname="cpu/transformers/minicpm3" time="2.869"><system-out>size: small
margin: 6.0
first_step_ms: 119.8212
latency_ms: 40.8593
host_ms: 40.8462
bound: host
host_peak_bytes: 635396096
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minicpm3/train" classname="cpu/transformers/minicpm3" time="2.905"><system-out>size: small
margin: 1.26
first_step_ms: 109.0329
latency_ms: 51.7056
host_ms: 51.6861
bound: host
host_peak_bytes: 611569664
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minicpm5_moe/eval" classname="cpu/transformers/minicpm5_moe" time="3.681"><system-out>size: small
margin: 3.59
first_step_ms: 64.7678
latency_ms: 56.6234
host_ms: 56.5999
bound: host
host_peak_bytes: 640806912
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minicpm5_moe/train" classname="cpu/transformers/minicpm5_moe" time="3.084"><system-out>size: small
margin: 1.28
first_step_ms: 124.2455
latency_ms: 32.0369
host_ms: 31.9903
bound: host
host_peak_bytes: 626298880
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minimax/eval" classname="cpu/transformers/minimax" time="3.295"><system-out>size: small
margin: 4.52
first_step_ms: 83.4375
latency_ms: 76.3806
host_ms: 76.3639
bound: host
host_peak_bytes: 641949696
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minimax/train" classname="cpu/transformers/minimax" time="2.925"><system-out>size: small
margin: 1.2
first_step_ms: 158.3628
latency_ms: 55.2323
host_ms: 55.1835
bound: host
host_peak_bytes: 632442880
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minimax_m2/eval" classname="cpu/transformers/minimax_m2" time="3.997"><system-out>size: small
margin: 5.26
first_step_ms: 62.2619
latency_ms: 79.7553
host_ms: 79.7398
bound: host
host_peak_bytes: 639934464
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minimax_m2/train" classname="cpu/transformers/minimax_m2" time="3.315"><system-out>size: small
margin: 1.15
first_step_ms: 77.5162
latency_ms: 122.8582
host_ms: 122.8157
bound: host
host_peak_bytes: 630067200
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minimax_m3_vl_text/eval" classname="cpu/transformers/minimax_m3_vl_text" time="4.940"><system-out>size: small
margin: 4.58
first_step_ms: 122.9332
latency_ms: 87.3461
host_ms: 87.3136
bound: host
host_peak_bytes: 641380352
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minimax_m3_vl_text/train" classname="cpu/transformers/minimax_m3_vl_text" time="3.996"><system-out>size: small
margin: 1.19
first_step_ms: 99.8559
latency_ms: 82.2237
host_ms: 82.1865
bound: host
host_peak_bytes: 635777024
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ministral/eval" classname="cpu/transformers/ministral" time="3.522"><system-out>size: small
margin: 4.64
first_step_ms: 84.6254
latency_ms: 69.8986
host_ms: 69.8823
bound: host
host_peak_bytes: 633987072
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ministral/train" classname="cpu/transformers/ministral" time="3.422"><system-out>size: small
margin: 1.05
first_step_ms: 105.1059
latency_ms: 41.46
host_ms: 41.4063
bound: host
host_peak_bytes: 612306944
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ministral3/eval" classname="cpu/transformers/ministral3" time="3.496"><system-out>size: small
margin: 3.55
first_step_ms: 80.8908
latency_ms: 66.3756
host_ms: 66.3614
bound: host
host_peak_bytes: 634728448
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ministral3/train" classname="cpu/transformers/ministral3" time="2.231"><system-out>size: small
margin: 1.06
first_step_ms: 109.7034
latency_ms: 49.8332
host_ms: 49.7513
bound: host
host_peak_bytes: 612466688
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mistral/eval" classname="cpu/transformers/mistral" time="3.230"><system-out>size: small
margin: 4.64
first_step_ms: 99.7484
latency_ms: 73.3026
host_ms: 73.2665
bound: host
host_peak_bytes: 633835520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mistral/train" classname="cpu/transformers/mistral" time="2.163"><system-out>size: small
margin: 1.05
first_step_ms: 49.6347
latency_ms: 35.3292
host_ms: 35.3106
bound: host
host_peak_bytes: 612433920
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mistral_large4_text/eval" classname="cpu/transformers/mistral_large4_text" time="4.474"><system-out>size: small
margin: 5.3
first_step_ms: 189.7609
latency_ms: 87.4902
host_ms: 87.4754
bound: host
host_peak_bytes: 655884288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mistral_large4_text/train" classname="cpu/transformers/mistral_large4_text" time="5.072"><system-out>size: small
margin: 1.15
first_step_ms: 154.5353
latency_ms: 148.6956
host_ms: 148.6552
bound: host
host_peak_bytes: 639934464
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mixtral/eval" classname="cpu/transformers/mixtral" time="3.341"><system-out>size: small
margin: 5.4
first_step_ms: 87.5451
latency_ms: 61.5158
host_ms: 61.5011
bound: host
host_peak_bytes: 640724992
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mixtral/train" classname="cpu/transformers/mixtral" time="3.193"><system-out>size: small
margin: 1.46
first_step_ms: 83.4428
latency_ms: 83.5448
host_ms: 83.5247
bound: host
host_peak_bytes: 630984704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mllama/eval" classname="cpu/transformers/mllama" time="3.246"><system-out>size: small
margin: 3.49
first_step_ms: 70.7712
latency_ms: 51.0479
host_ms: 51.033
bound: host
host_peak_bytes: 634675200
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mllama/train" classname="cpu/transformers/mllama" time="2.724"><system-out>size: small
margin: 1.11
first_step_ms: 97.2079
latency_ms: 42.1164
host_ms: 42.0973
bound: host
host_peak_bytes: 614633472
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mobilebert/eval" classname="cpu/transformers/mobilebert" time="2.456"><system-out>size: small
margin: 6.32
first_step_ms: 45.9365
latency_ms: 16.7373
host_ms: 16.7035
bound: host
host_peak_bytes: 634597376
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mobilebert/train" classname="cpu/transformers/mobilebert" time="3.729"><system-out>size: small
margin: 1.27
first_step_ms: 132.5659
latency_ms: 123.0674
host_ms: 123.0359
bound: host
host_peak_bytes: 627773440
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/modernbert/eval" classname="cpu/transformers/modernbert" time="2.106"><system-out>size: small
margin: 4.67
first_step_ms: 62.1033
latency_ms: 21.546
host_ms: 21.5157
bound: host
host_peak_bytes: 639148032
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/modernbert/train" classname="cpu/transformers/modernbert" time="2.336"><system-out>size: small
margin: 1.43
first_step_ms: 129.21
latency_ms: 23.3273
host_ms: 23.3081
bound: host
host_peak_bytes: 619020288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/modernbert-decoder/eval" classname="cpu/transformers/modernbert-decoder" time="3.784"><system-out>size: small
margin: 5.21
first_step_ms: 109.4424
latency_ms: 56.0974
host_ms: 56.0624
bound: host
host_peak_bytes: 639692800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/modernbert-decoder/train" classname="cpu/transformers/modernbert-decoder" time="2.112"><system-out>size: small
margin: 1.14
first_step_ms: 50.033
latency_ms: 52.3664
host_ms: 52.3449
bound: host
host_peak_bytes: 618696704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/modernvbert/eval" classname="cpu/transformers/modernvbert" time="2.392"><system-out>size: small
margin: 4.32
first_step_ms: 37.7097
latency_ms: 15.7325
host_ms: 15.7172
bound: host
host_peak_bytes: 644444160
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/modernvbert/train" classname="cpu/transformers/modernvbert" time="2.419"><system-out>size: small
margin: 1.13
first_step_ms: 46.9943
latency_ms: 31.7693
host_ms: 31.7081
bound: host
host_peak_bytes: 628043776
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/molmo2_text/eval" classname="cpu/transformers/molmo2_text" time="2.087"><system-out>size: small
margin: 4.25
first_step_ms: 45.438
latency_ms: 25.8026
host_ms: 25.7854
bound: host
host_peak_bytes: 632635392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/molmo2_text/train" classname="cpu/transformers/molmo2_text" time="2.612"><system-out>size: small
margin: 1.05
first_step_ms: 51.8284
latency_ms: 44.8605
host_ms: 44.825
bound: host
host_peak_bytes: 611627008
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/molmo3_text/eval" classname="cpu/transformers/molmo3_text" time="2.185"><system-out>size: small
margin: 5.48
first_step_ms: 34.8149
latency_ms: 25.2273
host_ms: 25.1879
bound: host
host_peak_bytes: 632741888
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/molmo3_text/train" classname="cpu/transformers/molmo3_text" time="2.391"><system-out>size: small
margin: 1.52
first_step_ms: 85.7235
latency_ms: 31.6681
host_ms: 31.6475
bound: host
host_peak_bytes: 612433920
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/moshi/eval" classname="cpu/transformers/moshi" time="3.594"><system-out>size: small
margin: 3.67
first_step_ms: 89.5883
latency_ms: 51.3387
host_ms: 51.3042
bound: host
host_peak_bytes: 634417152
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/moshi/train" classname="cpu/transformers/moshi" time="2.394"><system-out>size: small
margin: 1.37
first_step_ms: 75.9698
latency_ms: 59.0815
host_ms: 59.0437
bound: host
host_peak_bytes: 615321600
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/moss_transcribe_diarize/eval" classname="cpu/transformers/moss_transcribe_diarize" time="3.859"><system-out>size: small
margin: 4.58
first_step_ms: 88.6225
latency_ms: 52.1471
host_ms: 52.1131
bound: host
host_peak_bytes: 635879424
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/moss_transcribe_diarize/train" classname="cpu/transformers/moss_transcribe_diarize" time="2.437"><system-out>size: small
margin: 1.04
first_step_ms: 93.5361
latency_ms: 33.8315
host_ms: 33.8098
bound: host
host_peak_bytes: 619786240
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mpnet/eval" classname="cpu/transformers/mpnet" time="1.759"><system-out>size: small
margin: 5.8
first_step_ms: 39.0623
latency_ms: 20.616
host_ms: 20.5829
bound: host
host_peak_bytes: 637493248
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mpnet/train" classname="cpu/transformers/mpnet" time="2.212"><system-out>size: small
margin: 1.14
first_step_ms: 35.4742
latency_ms: 43.3485
host_ms: 43.3026
bound: host
host_peak_bytes: 618463232
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mpt/eval" classname="cpu/transformers/mpt" time="2.665"><system-out>size: small
margin: 6.37
first_step_ms: 100.5375
latency_ms: 60.6219
host_ms: 60.5926
bound: host
host_peak_bytes: 638431232
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mpt/train" classname="cpu/transformers/mpt" time="1.836"><system-out>size: small
margin: 1.7
first_step_ms: 79.2295
latency_ms: 45.2958
host_ms: 45.252
bound: host
host_peak_bytes: 616894464
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mra/eval" classname="cpu/transformers/mra" time="1.660"><system-out>size: small
margin: 13.34
first_step_ms: 45.73
latency_ms: 8.8077
host_ms: 8.7913
bound: host
host_peak_bytes: 633266176
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mra/train" classname="cpu/transformers/mra" time="2.171"><system-out>size: small
margin: 1.71
first_step_ms: 75.7396
latency_ms: 37.8402
host_ms: 37.7945
bound: host
host_peak_bytes: 614940672
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mt5/eval" classname="cpu/transformers/mt5" time="3.973"><system-out>size: small
margin: 3.16
first_step_ms: 119.4701
latency_ms: 90.4761
host_ms: 90.4555
bound: host
host_peak_bytes: 635981824
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mt5/train" classname="cpu/transformers/mt5" time="4.551"><system-out>size: small
margin: 1.1
first_step_ms: 167.0801
latency_ms: 83.4301
host_ms: 83.3942
bound: host
host_peak_bytes: 628936704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/muse_glimmer_text/eval" classname="cpu/transformers/muse_glimmer_text" time="1.883"><system-out>size: small
margin: 1.61
first_step_ms: 30.816
latency_ms: 24.5968
host_ms: 24.5823
bound: host
host_peak_bytes: 632799232
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/muse_glimmer_text/train" classname="cpu/transformers/muse_glimmer_text" time="2.742"><system-out>size: small
margin: 1.02
first_step_ms: 74.6665
latency_ms: 66.3147
host_ms: 66.2757
bound: host
host_peak_bytes: 615006208
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/muse_spark_text/eval" classname="cpu/transformers/muse_spark_text" time="9.091"><system-out>size: small
margin: 1.26
first_step_ms: 249.5311
latency_ms: 254.4786
host_ms: 254.4637
bound: host
host_peak_bytes: 773533696
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/muse_spark_text/train" classname="cpu/transformers/muse_spark_text" time="29.598"><system-out>size: small
margin: 1.44
first_step_ms: 2665.1761
latency_ms: 1332.0209
host_ms: 1331.9961
bound: host
host_peak_bytes: 1204203520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/musicflamingo/eval" classname="cpu/transformers/musicflamingo" time="2.525"><system-out>size: small
margin: 2.79
first_step_ms: 39.509
latency_ms: 33.4043
host_ms: 33.3684
bound: host
host_peak_bytes: 637349888
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/musicflamingo/train" classname="cpu/transformers/musicflamingo" time="2.040"><system-out>size: small
margin: 1.44
first_step_ms: 57.9673
latency_ms: 42.6785
host_ms: 42.6589
bound: host
host_peak_bytes: 623857664
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mvp/eval" classname="cpu/transformers/mvp" time="2.259"><system-out>size: small
margin: 7.45
first_step_ms: 56.6369
latency_ms: 52.324
host_ms: 52.3119
bound: host
host_peak_bytes: 639447040
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mvp/train" classname="cpu/transformers/mvp" time="3.644"><system-out>size: small
margin: 1.22
first_step_ms: 109.8284
latency_ms: 83.8023
host_ms: 83.7802
bound: host
host_peak_bytes: 628092928
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nanochat/eval" classname="cpu/transformers/nanochat" time="2.535"><system-out>size: small
margin: 6.81
first_step_ms: 77.3716
latency_ms: 46.6575
host_ms: 46.6427
bound: host
host_peak_bytes: 634839040
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nanochat/train" classname="cpu/transformers/nanochat" time="2.075"><system-out>size: small
margin: 1.48
first_step_ms: 69.2889
latency_ms: 58.175
host_ms: 58.1201
bound: host
host_peak_bytes: 618602496
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemo_speechlm/eval" classname="cpu/transformers/nemo_speechlm" time="11.869"><system-out>size: small
margin: 3.8
first_step_ms: 466.4615
latency_ms: 353.059
host_ms: 353.0485
bound: host
host_peak_bytes: 698273792
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemo_speechlm/train" classname="cpu/transformers/nemo_speechlm" time="22.492"><system-out>size: small
margin: 1.02
first_step_ms: 981.9235
latency_ms: 1152.9279
host_ms: 1152.9061
bound: host
host_peak_bytes: 819220480
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron/eval" classname="cpu/transformers/nemotron" time="2.272"><system-out>size: small
margin: 4.72
first_step_ms: 64.8767
latency_ms: 25.6174
host_ms: 25.5937
bound: host
host_peak_bytes: 633229312
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron/train" classname="cpu/transformers/nemotron" time="1.753"><system-out>size: small
margin: 1.44
first_step_ms: 61.7102
latency_ms: 24.4444
host_ms: 24.4012
bound: host
host_peak_bytes: 616439808
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron_h/eval" classname="cpu/transformers/nemotron_h" time="4.810"><system-out>size: small
margin: 4.63
first_step_ms: 144.6761
latency_ms: 103.719
host_ms: 103.6965
bound: host
host_peak_bytes: 670744576
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron_h/train" classname="cpu/transformers/nemotron_h" time="5.551"><system-out>size: small
margin: 1.3
first_step_ms: 298.8835
latency_ms: 133.1254
host_ms: 133.0749
bound: host
host_peak_bytes: 694800384
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/neomme/eval" classname="cpu/transformers/neomme" time="2.240"><system-out>size: small
margin: 7.46
first_step_ms: 39.1665
latency_ms: 24.6545
host_ms: 24.6167
bound: host
host_peak_bytes: 639029248
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/neomme/train" classname="cpu/transformers/neomme" time="4.014"><system-out>size: small
margin: 1.39
first_step_ms: 111.6848
latency_ms: 116.3629
host_ms: 116.3194
bound: host
host_peak_bytes: 630996992
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nllb-moe/eval" classname="cpu/transformers/nllb-moe" time="10.723"><system-out>size: small
margin: 11.13
first_step_ms: 62.1628
latency_ms: 73.4709
host_ms: 73.4603
bound: host
host_peak_bytes: 522428416
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nllb-moe/train" classname="cpu/transformers/nllb-moe" time="12.361"><system-out>size: small
margin: 1.11
first_step_ms: 155.3266
latency_ms: 119.2633
host_ms: 119.216
bound: host
host_peak_bytes: 547643392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nomic_bert/eval" classname="cpu/transformers/nomic_bert" time="1.176"><system-out>size: small
margin: 4.81
first_step_ms: 25.4896
latency_ms: 13.065
host_ms: 13.0526
bound: host
host_peak_bytes: 632995840
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nomic_bert/train" classname="cpu/transformers/nomic_bert" time="3.068"><system-out>size: small
margin: 1.61
first_step_ms: 98.2464
latency_ms: 65.1148
host_ms: 65.0614
bound: host
host_peak_bytes: 619323392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nystromformer/eval" classname="cpu/transformers/nystromformer" time="1.551"><system-out>size: small
margin: 6.51
first_step_ms: 47.3786
latency_ms: 17.4144
host_ms: 17.3978
bound: host
host_peak_bytes: 641298432
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nystromformer/train" classname="cpu/transformers/nystromformer" time="3.596"><system-out>size: small
margin: 1.21
first_step_ms: 133.9631
latency_ms: 62.304
host_ms: 62.2658
bound: host
host_peak_bytes: 631115776
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/olmo/eval" classname="cpu/transformers/olmo" time="1.871"><system-out>size: small
margin: 3.79
first_step_ms: 50.6679
latency_ms: 38.2696
host_ms: 38.2573
bound: host
host_peak_bytes: 633835520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/olmo/train" classname="cpu/transformers/olmo" time="1.396"><system-out>size: small
margin: 1.07
first_step_ms: 43.4423
latency_ms: 20.7831
host_ms: 20.7386
bound: host
host_peak_bytes: 620019712
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/olmo2/eval" classname="cpu/transformers/olmo2" time="2.560"><system-out>size: small
margin: 4.11
first_step_ms: 72.1406
latency_ms: 50.3726
host_ms: 50.3563
bound: host
host_peak_bytes: 634605568
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/olmo2/train" classname="cpu/transformers/olmo2" time="1.612"><system-out>size: small
margin: 1.13
first_step_ms: 42.0896
latency_ms: 23.32
host_ms: 23.2834
bound: host
host_peak_bytes: 621527040
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/olmo3/eval" classname="cpu/transformers/olmo3" time="2.897"><system-out>size: small
margin: 4.09
first_step_ms: 64.4225
latency_ms: 51.487
host_ms: 51.4719
bound: host
host_peak_bytes: 634650624
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/olmo3/train" classname="cpu/transformers/olmo3" time="1.409"><system-out>size: small
margin: 1.04
first_step_ms: 49.0636
latency_ms: 18.3487
host_ms: 18.3345
bound: host
host_peak_bytes: 621481984
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/olmo_hybrid/eval" classname="cpu/transformers/olmo_hybrid" time="2.551"><system-out>size: small
margin: 1.14
first_step_ms: 74.1066
latency_ms: 49.5188
host_ms: 49.4961
bound: host
host_peak_bytes: 649056256
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/olmo_hybrid/train" classname="cpu/transformers/olmo_hybrid" time="1.980"><system-out>size: small
margin: 1.08
first_step_ms: 69.5879
latency_ms: 29.8942
host_ms: 29.8778
bound: host
host_peak_bytes: 639868928
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/olmoe/eval" classname="cpu/transformers/olmoe" time="2.952"><system-out>size: small
margin: 5.42
first_step_ms: 64.1082
latency_ms: 67.2595
host_ms: 67.2445
bound: host
host_peak_bytes: 640577536
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/olmoe/train" classname="cpu/transformers/olmoe" time="1.470"><system-out>size: small
margin: 1.66
first_step_ms: 50.7056
latency_ms: 24.2268
host_ms: 24.21
bound: host
host_peak_bytes: 639078400
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/omniasr/eval" classname="cpu/transformers/omniasr" time="3.432"><system-out>size: small
margin: 4.87
first_step_ms: 71.0791
latency_ms: 36.8977
host_ms: 36.886
bound: host
host_peak_bytes: 653864960
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/omniasr/train" classname="cpu/transformers/omniasr" time="1.482"><system-out>size: small
margin: 1.34
first_step_ms: 26.3365
latency_ms: 18.6152
host_ms: 18.5967
bound: host
host_peak_bytes: 641703936
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/openai-gpt/eval" classname="cpu/transformers/openai-gpt" time="1.741"><system-out>size: small
margin: 10.24
first_step_ms: 33.975
latency_ms: 14.8943
host_ms: 14.8783
bound: host
host_peak_bytes: 631119872
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/openai-gpt/train" classname="cpu/transformers/openai-gpt" time="1.260"><system-out>size: small
margin: 5.48
first_step_ms: 31.0485
latency_ms: 17.2852
host_ms: 17.2427
bound: host
host_peak_bytes: 621793280
views: model, operator
notes: rounding noise hides 2 of 31 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/openai_privacy_filter/eval" classname="cpu/transformers/openai_privacy_filter" time="2.765"><system-out>size: small
margin: 5.01
first_step_ms: 48.0536
latency_ms: 25.0508
host_ms: 25.036
bound: host
host_peak_bytes: 639176704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/openai_privacy_filter/train" classname="cpu/transformers/openai_privacy_filter" time="2.370"><system-out>size: small
margin: 1.16
first_step_ms: 65.0101
latency_ms: 34.2623
host_ms: 34.2001
bound: host
host_peak_bytes: 637730816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/opt/eval" classname="cpu/transformers/opt" time="2.192"><system-out>size: small
margin: 6.31
first_step_ms: 71.8056
latency_ms: 40.2259
host_ms: 40.1908
bound: host
host_peak_bytes: 631484416
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/opt/train" classname="cpu/transformers/opt" time="0.911"><system-out>size: small
margin: 1.17
first_step_ms: 28.0072
latency_ms: 15.0351
host_ms: 15.0193
bound: host
host_peak_bytes: 618381312
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/param2moe/eval" classname="cpu/transformers/param2moe" time="3.197"><system-out>size: small
margin: 3.37
first_step_ms: 84.6463
latency_ms: 47.2544
host_ms: 47.2395
bound: host
host_peak_bytes: 640765952
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/param2moe/train" classname="cpu/transformers/param2moe" time="1.718"><system-out>size: small
margin: 1.11
first_step_ms: 54.3092
latency_ms: 27.8689
host_ms: 27.8516
bound: host
host_peak_bytes: 637296640
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pegasus/eval" classname="cpu/transformers/pegasus" time="4.159"><system-out>size: small
margin: 7.77
first_step_ms: 116.0985
latency_ms: 89.5093
host_ms: 89.4548
bound: host
host_peak_bytes: 640712704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pegasus/train" classname="cpu/transformers/pegasus" time="1.924"><system-out>size: small
margin: 1.18
first_step_ms: 53.7622
latency_ms: 29.8627
host_ms: 29.8447
bound: host
host_peak_bytes: 632221696
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pegasus_x/eval" classname="cpu/transformers/pegasus_x" time="8.090"><system-out>size: small
margin: 4.77
first_step_ms: 445.8701
latency_ms: 469.2612
host_ms: 469.2427
bound: host
host_peak_bytes: 721858560
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pegasus_x/train" classname="cpu/transformers/pegasus_x" time="7.104"><system-out>size: small
margin: 1.24
first_step_ms: 340.3169
latency_ms: 365.6746
host_ms: 365.6523
bound: host
host_peak_bytes: 755535872
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/perceiver/eval" classname="cpu/transformers/perceiver" time="1.291"><system-out>size: small
margin: 9.27
first_step_ms: 44.9076
latency_ms: 16.4591
host_ms: 16.4466
bound: host
host_peak_bytes: 556150784
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/perceiver/train" classname="cpu/transformers/perceiver" time="3.846"><system-out>size: small
margin: 1.21
first_step_ms: 100.344
latency_ms: 72.9152
host_ms: 72.8978
bound: host
host_peak_bytes: 567193600
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/persimmon/eval" classname="cpu/transformers/persimmon" time="2.244"><system-out>size: small
margin: 4.07
first_step_ms: 64.3254
latency_ms: 36.6584
host_ms: 36.6209
bound: host
host_peak_bytes: 633548800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/persimmon/train" classname="cpu/transformers/persimmon" time="1.632"><system-out>size: small
margin: 4.04
first_step_ms: 36.6501
latency_ms: 23.7455
host_ms: 23.7255
bound: host
host_peak_bytes: 622125056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/phi/eval" classname="cpu/transformers/phi" time="2.319"><system-out>size: small
margin: 6.67
first_step_ms: 62.7214
latency_ms: 44.7881
host_ms: 44.7731
bound: host
host_peak_bytes: 633610240
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/phi/train" classname="cpu/transformers/phi" time="1.417"><system-out>size: small
margin: 2.98
first_step_ms: 44.365
latency_ms: 18.8288
host_ms: 18.7843
bound: host
host_peak_bytes: 622358528
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/phi3/eval" classname="cpu/transformers/phi3" time="2.789"><system-out>size: small
margin: 4.68
first_step_ms: 59.9412
latency_ms: 39.9304
host_ms: 39.9138
bound: host
host_peak_bytes: 635215872
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/phi3/train" classname="cpu/transformers/phi3" time="1.521"><system-out>size: small
margin: 1.0
first_step_ms: 44.9077
latency_ms: 26.8666
host_ms: 26.8447
bound: host
host_peak_bytes: 623910912
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/phi4_multimodal/eval" classname="cpu/transformers/phi4_multimodal" time="7.940"><system-out>size: small
margin: 4.56
first_step_ms: 53.4913
latency_ms: 49.3663
host_ms: 49.3513
bound: host
host_peak_bytes: 732987392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/phi4_multimodal/train" classname="cpu/transformers/phi4_multimodal" time="5.212"><system-out>size: small
margin: 1.1
first_step_ms: 39.0458
latency_ms: 35.494
host_ms: 35.4733
bound: host
host_peak_bytes: 725020672
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/phimoe/eval" classname="cpu/transformers/phimoe" time="3.810"><system-out>size: small
margin: 4.37
first_step_ms: 133.8752
latency_ms: 79.3411
host_ms: 79.3275
bound: host
host_peak_bytes: 641536000
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/phimoe/train" classname="cpu/transformers/phimoe" time="2.083"><system-out>size: small
margin: 1.08
first_step_ms: 75.4898
latency_ms: 34.2461
host_ms: 34.2252
bound: host
host_peak_bytes: 641785856
views: model, operator
unchecked_ops: aten::exponential_
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/plbart/eval" classname="cpu/transformers/plbart" time="3.123"><system-out>size: small
margin: 8.87
first_step_ms: 124.9515
latency_ms: 53.6879
host_ms: 53.6613
bound: host
host_peak_bytes: 639234048
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/plbart/train" classname="cpu/transformers/plbart" time="2.271"><system-out>size: small
margin: 1.21
first_step_ms: 49.9051
latency_ms: 58.2853
host_ms: 58.2252
bound: host
host_peak_bytes: 633794560
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/prophetnet/eval" classname="cpu/transformers/prophetnet" time="8.108"><system-out>size: small
margin: 14.75
first_step_ms: 232.3077
latency_ms: 147.8677
host_ms: 143.7996
bound: host
host_peak_bytes: 654716928
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/prophetnet/train" classname="cpu/transformers/prophetnet" time="5.156"><system-out>size: small
margin: 1.08
first_step_ms: 136.8349
latency_ms: 72.0029
host_ms: 71.9542
bound: host
host_peak_bytes: 648642560
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2/eval" classname="cpu/transformers/qwen2" time="2.823"><system-out>size: small
margin: 4.28
first_step_ms: 77.6981
latency_ms: 67.2663
host_ms: 67.2498
bound: host
host_peak_bytes: 634368000
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2/train" classname="cpu/transformers/qwen2" time="1.850"><system-out>size: small
margin: 1.25
first_step_ms: 55.3651
latency_ms: 19.066
host_ms: 19.0462
bound: host
host_peak_bytes: 624500736
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl_text/eval" classname="cpu/transformers/qwen2_5_vl_text" time="2.410"><system-out>size: small
margin: 4.52
first_step_ms: 98.5024
latency_ms: 17.7119
host_ms: 17.6965
bound: host
host_peak_bytes: 635949056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl_text/train" classname="cpu/transformers/qwen2_5_vl_text" time="1.777"><system-out>size: small
margin: 1.31
first_step_ms: 52.2693
latency_ms: 23.6995
host_ms: 23.6643
bound: host
host_peak_bytes: 635678720
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_audio/eval" classname="cpu/transformers/qwen2_audio" time="2.475"><system-out>size: small
margin: 4.46
first_step_ms: 90.8932
latency_ms: 31.6027
host_ms: 31.5924
bound: host
host_peak_bytes: 636710912
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_audio/train" classname="cpu/transformers/qwen2_audio" time="1.681"><system-out>size: small
margin: 1.33
first_step_ms: 41.1076
latency_ms: 28.2905
host_ms: 28.2704
bound: host
host_peak_bytes: 629350400
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_moe/eval" classname="cpu/transformers/qwen2_moe" time="4.013"><system-out>size: small
margin: 4.22
first_step_ms: 121.9752
latency_ms: 115.6197
host_ms: 115.5812
bound: host
host_peak_bytes: 641609728
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_moe/train" classname="cpu/transformers/qwen2_moe" time="1.839"><system-out>size: small
margin: 1.25
first_step_ms: 67.5736
latency_ms: 33.0141
host_ms: 32.9582
bound: host
host_peak_bytes: 647294976
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_vl_text/eval" classname="cpu/transformers/qwen2_vl_text" time="1.871"><system-out>size: small
margin: 4.52
first_step_ms: 45.1403
latency_ms: 25.2267
host_ms: 25.2072
bound: host
host_peak_bytes: 635600896
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_vl_text/train" classname="cpu/transformers/qwen2_vl_text" time="2.281"><system-out>size: small
margin: 1.31
first_step_ms: 65.2966
latency_ms: 43.3659
host_ms: 43.2888
bound: host
host_peak_bytes: 635850752
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3/eval" classname="cpu/transformers/qwen3" time="3.252"><system-out>size: small
margin: 4.31
first_step_ms: 96.9098
latency_ms: 51.4695
host_ms: 51.4527
bound: host
host_peak_bytes: 634617856
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3/train" classname="cpu/transformers/qwen3" time="1.565"><system-out>size: small
margin: 1.23
first_step_ms: 50.063
latency_ms: 20.8929
host_ms: 20.8538
bound: host
host_peak_bytes: 625950720
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5/eval" classname="cpu/transformers/qwen3_5" time="12.520"><system-out>size: small
margin: 1.63
first_step_ms: 696.0672
latency_ms: 538.1336
host_ms: 538.1158
bound: host
host_peak_bytes: 736133120
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5/train" classname="cpu/transformers/qwen3_5" time="8.109"><system-out>size: small
margin: 1.01
first_step_ms: 311.704
latency_ms: 330.7468
host_ms: 330.7228
bound: host
host_peak_bytes: 767741952
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_moe/eval" classname="cpu/transformers/qwen3_5_moe" time="12.603"><system-out>size: small
margin: 1.05
first_step_ms: 571.0428
latency_ms: 408.7286
host_ms: 408.7089
bound: host
host_peak_bytes: 738336768
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_moe/train" classname="cpu/transformers/qwen3_5_moe" time="8.512"><system-out>size: small
margin: 1.02
first_step_ms: 475.0826
latency_ms: 318.0548
host_ms: 318.0337
bound: host
host_peak_bytes: 783192064
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_moe_text/eval" classname="cpu/transformers/qwen3_5_moe_text" time="11.756"><system-out>size: small
margin: 1.05
first_step_ms: 499.3313
latency_ms: 522.6263
host_ms: 522.6053
bound: host
host_peak_bytes: 747671552
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_moe_text/train" classname="cpu/transformers/qwen3_5_moe_text" time="7.499"><system-out>size: small
margin: 1.02
first_step_ms: 352.9551
latency_ms: 374.8447
host_ms: 374.7986
bound: host
host_peak_bytes: 792113152
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_text/eval" classname="cpu/transformers/qwen3_5_text" time="11.175"><system-out>size: small
margin: 1.63
first_step_ms: 403.4752
latency_ms: 519.3364
host_ms: 519.3159
bound: host
host_peak_bytes: 736342016
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_text/train" classname="cpu/transformers/qwen3_5_text" time="6.866"><system-out>size: small
margin: 1.01
first_step_ms: 312.9849
latency_ms: 312.4218
host_ms: 312.3973
bound: host
host_peak_bytes: 770011136
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_asr/eval" classname="cpu/transformers/qwen3_asr" time="3.124"><system-out>size: small
margin: 4.89
first_step_ms: 64.8131
latency_ms: 45.6876
host_ms: 45.6724
bound: host
host_peak_bytes: 657596416
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_asr/train" classname="cpu/transformers/qwen3_asr" time="2.319"><system-out>size: small
margin: 1.44
first_step_ms: 31.253
latency_ms: 25.8847
host_ms: 25.8674
bound: host
host_peak_bytes: 649277440
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_moe/eval" classname="cpu/transformers/qwen3_moe" time="3.088"><system-out>size: small
margin: 5.97
first_step_ms: 55.1425
latency_ms: 62.4603
host_ms: 62.4133
bound: host
host_peak_bytes: 640667648
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_moe/train" classname="cpu/transformers/qwen3_moe" time="2.140"><system-out>size: small
margin: 1.17
first_step_ms: 67.5421
latency_ms: 39.6298
host_ms: 39.5431
bound: host
host_peak_bytes: 644800512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/eval" classname="cpu/transformers/qwen3_next" time="14.720"><system-out>size: small
margin: 1.6
first_step_ms: 606.6405
latency_ms: 735.2871
host_ms: 735.2584
bound: host
host_peak_bytes: 743821312
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/train" classname="cpu/transformers/qwen3_next" time="8.297"><system-out>size: small
margin: 1.02
first_step_ms: 372.5077
latency_ms: 341.5578
host_ms: 341.5382
bound: host
host_peak_bytes: 799453184
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_moe_text/eval" classname="cpu/transformers/qwen3_vl_moe_text" time="1.715"><system-out>size: small
margin: 5.36
first_step_ms: 33.4097
latency_ms: 35.4026
host_ms: 35.3874
bound: host
host_peak_bytes: 640274432
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_moe_text/train" classname="cpu/transformers/qwen3_vl_moe_text" time="1.767"><system-out>size: small
margin: 1.32
first_step_ms: 50.7956
latency_ms: 32.9432
host_ms: 32.9252
bound: host
host_peak_bytes: 641888256
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_text/eval" classname="cpu/transformers/qwen3_vl_text" time="1.356"><system-out>size: small
margin: 5.1
first_step_ms: 23.3313
latency_ms: 15.8104
host_ms: 15.7927
bound: host
host_peak_bytes: 633290752
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_text/train" classname="cpu/transformers/qwen3_vl_text" time="1.520"><system-out>size: small
margin: 1.54
first_step_ms: 43.808
latency_ms: 23.3003
host_ms: 23.2789
bound: host
host_peak_bytes: 624922624
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen4/eval" classname="cpu/transformers/qwen4" time="16.697"><system-out>size: small
margin: 1.39
first_step_ms: 515.9887
latency_ms: 671.6148
host_ms: 671.5972
bound: host
host_peak_bytes: 752087040
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen4/train" classname="cpu/transformers/qwen4" time="9.351"><system-out>size: small
margin: 1.07
first_step_ms: 421.801
latency_ms: 440.4147
host_ms: 440.3903
bound: host
host_peak_bytes: 809771008
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen4_moe/eval" classname="cpu/transformers/qwen4_moe" time="19.005"><system-out>size: small
margin: 1.34
first_step_ms: 787.7139
latency_ms: 865.3502
host_ms: 865.3321
bound: host
host_peak_bytes: 752054272
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen4_moe/train" classname="cpu/transformers/qwen4_moe" time="9.602"><system-out>size: small
margin: 1.09
first_step_ms: 467.0504
latency_ms: 451.7746
host_ms: 451.7522
bound: host
host_peak_bytes: 826331136
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen4_moe_text/eval" classname="cpu/transformers/qwen4_moe_text" time="16.579"><system-out>size: small
margin: 1.34
first_step_ms: 739.2637
latency_ms: 489.5147
host_ms: 489.5007
bound: host
host_peak_bytes: 753438720
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen4_moe_text/train" classname="cpu/transformers/qwen4_moe_text" time="9.759"><system-out>size: small
margin: 1.09
first_step_ms: 418.8761
latency_ms: 444.0133
host_ms: 443.9906
bound: host
host_peak_bytes: 826748928
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen4_text/eval" classname="cpu/transformers/qwen4_text" time="16.219"><system-out>size: small
margin: 1.39
first_step_ms: 832.64
latency_ms: 581.7364
host_ms: 581.7199
bound: host
host_peak_bytes: 751144960
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen4_text/train" classname="cpu/transformers/qwen4_text" time="9.276"><system-out>size: small
margin: 1.07
first_step_ms: 429.2873
latency_ms: 373.7083
host_ms: 373.6902
bound: host
host_peak_bytes: 813723648
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/recurrent_gemma/eval" classname="cpu/transformers/recurrent_gemma" time="2.904"><system-out>size: small
margin: 6.41
first_step_ms: 63.5768
latency_ms: 36.677
host_ms: 36.6445
bound: host
host_peak_bytes: 647061504
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/recurrent_gemma/train" classname="cpu/transformers/recurrent_gemma" time="3.505"><system-out>size: small
margin: 1.0
first_step_ms: 71.9437
latency_ms: 35.0449
host_ms: 35.0035
bound: host
host_peak_bytes: 646336512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/reformer/eval" classname="cpu/transformers/reformer" time="1.690"><system-out>size: small
margin: 8.53
first_step_ms: 53.6435
latency_ms: 23.66
host_ms: 23.6292
bound: host
host_peak_bytes: 635371520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/reformer/train" classname="cpu/transformers/reformer" time="2.080"><system-out>size: small
margin: 3.02
first_step_ms: 69.8672
latency_ms: 55.4724
host_ms: 55.4374
bound: host
host_peak_bytes: 628051968
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/rembert/eval" classname="cpu/transformers/rembert" time="2.467"><system-out>size: small
margin: 6.86
first_step_ms: 68.3137
latency_ms: 51.4326
host_ms: 51.4167
bound: host
host_peak_bytes: 646328320
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/rembert/train" classname="cpu/transformers/rembert" time="1.887"><system-out>size: small
margin: 1.21
first_step_ms: 92.8946
latency_ms: 61.0195
host_ms: 60.9992
bound: host
host_peak_bytes: 689762304
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/roberta/eval" classname="cpu/transformers/roberta" time="1.958"><system-out>size: small
margin: 5.74
first_step_ms: 48.5459
latency_ms: 28.8501
host_ms: 28.8091
bound: host
host_peak_bytes: 635355136
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/roberta/train" classname="cpu/transformers/roberta" time="1.340"><system-out>size: small
margin: 1.24
first_step_ms: 44.1532
latency_ms: 26.0883
host_ms: 26.0196
bound: host
host_peak_bytes: 632614912
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/roberta-prelayernorm/eval" classname="cpu/transformers/roberta-prelayernorm" time="1.368"><system-out>size: small
margin: 6.5
first_step_ms: 41.8761
latency_ms: 28.1736
host_ms: 28.1308
bound: host
host_peak_bytes: 635375616
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/roberta-prelayernorm/train" classname="cpu/transformers/roberta-prelayernorm" time="1.412"><system-out>size: small
margin: 1.29
first_step_ms: 46.6336
latency_ms: 33.624
host_ms: 33.6025
bound: host
host_peak_bytes: 633147392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/roc_bert/eval" classname="cpu/transformers/roc_bert" time="4.090"><system-out>size: small
margin: 7.71
first_step_ms: 40.5115
latency_ms: 31.2638
host_ms: 31.2476
bound: host
host_peak_bytes: 692543488
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/roc_bert/train" classname="cpu/transformers/roc_bert" time="5.474"><system-out>size: small
margin: 1.19
first_step_ms: 450.066
latency_ms: 335.4804
host_ms: 335.4582
bound: host
host_peak_bytes: 960413696
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/roformer/eval" classname="cpu/transformers/roformer" time="2.143"><system-out>size: small
margin: 6.76
first_step_ms: 47.9225
latency_ms: 20.465
host_ms: 20.4482
bound: host
host_peak_bytes: 637595648
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/roformer/train" classname="cpu/transformers/roformer" time="1.501"><system-out>size: small
margin: 2.86
first_step_ms: 35.6482
latency_ms: 25.3747
host_ms: 25.3288
bound: host
host_peak_bytes: 633065472
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/rwkv/eval" classname="cpu/transformers/rwkv" time="8.197"><system-out>size: small
margin: 9.84
first_step_ms: 66.9554
latency_ms: 46.3268
host_ms: 46.3097
bound: host
host_peak_bytes: 634449920
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/rwkv/train" classname="cpu/transformers/rwkv" time="9.373"><system-out>size: small
margin: 1.52
first_step_ms: 85.4784
latency_ms: 104.4018
host_ms: 104.3717
bound: host
host_peak_bytes: 633241600
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sam3_lite_text_text_model/eval" classname="cpu/transformers/sam3_lite_text_text_model" time="0.952"><system-out>size: small
margin: 1.76
first_step_ms: 14.7388
latency_ms: 12.4784
host_ms: 12.4578
bound: host
host_peak_bytes: 524550144
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sam3_lite_text_text_model/train" classname="cpu/transformers/sam3_lite_text_text_model" time="10.248"><system-out>size: small
margin: 1.08
first_step_ms: 105.6378
latency_ms: 69.0159
host_ms: 68.9982
bound: host
host_peak_bytes: 547426304
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sarvam_mla/eval" classname="cpu/transformers/sarvam_mla" time="4.407"><system-out>size: small
margin: 3.37
first_step_ms: 100.121
latency_ms: 86.4708
host_ms: 86.4329
bound: host
host_peak_bytes: 641728512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sarvam_mla/train" classname="cpu/transformers/sarvam_mla" time="2.256"><system-out>size: small
margin: 1.14
first_step_ms: 56.773
latency_ms: 35.1638
host_ms: 35.1435
bound: host
host_peak_bytes: 648777728
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sarvam_moe/eval" classname="cpu/transformers/sarvam_moe" time="3.505"><system-out>size: small
margin: 3.45
first_step_ms: 89.4096
latency_ms: 33.6461
host_ms: 33.6147
bound: host
host_peak_bytes: 640901120
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sarvam_moe/train" classname="cpu/transformers/sarvam_moe" time="1.884"><system-out>size: small
margin: 1.04
first_step_ms: 50.3263
latency_ms: 34.9497
host_ms: 34.9071
bound: host
host_peak_bytes: 645570560
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/seamless_m4t/eval" classname="cpu/transformers/seamless_m4t" time="2.655"><system-out>size: small
margin: 15.08
first_step_ms: 64.1392
latency_ms: 69.9513
host_ms: 69.9193
bound: host
host_peak_bytes: 635060224
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/seamless_m4t/train" classname="cpu/transformers/seamless_m4t" time="2.340"><system-out>size: small
margin: 1.22
first_step_ms: 49.6486
latency_ms: 71.4843
host_ms: 71.4653
bound: host
host_peak_bytes: 637837312
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/seamless_m4t_v2/eval" classname="cpu/transformers/seamless_m4t_v2" time="3.687"><system-out>size: small
margin: 15.08
first_step_ms: 92.8002
latency_ms: 55.3054
host_ms: 55.2712
bound: host
host_peak_bytes: 635314176
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/seamless_m4t_v2/train" classname="cpu/transformers/seamless_m4t_v2" time="3.568"><system-out>size: small
margin: 1.22
first_step_ms: 79.6653
latency_ms: 68.9737
host_ms: 68.8342
bound: host
host_peak_bytes: 639385600
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/seed_oss/eval" classname="cpu/transformers/seed_oss" time="2.201"><system-out>size: small
margin: 4.86
first_step_ms: 40.6936
latency_ms: 33.7267
host_ms: 33.7093
bound: host
host_peak_bytes: 634433536
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/seed_oss/train" classname="cpu/transformers/seed_oss" time="1.955"><system-out>size: small
margin: 1.0
first_step_ms: 54.9775
latency_ms: 31.3846
host_ms: 31.3646
bound: host
host_peak_bytes: 633626624
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/smollm3/eval" classname="cpu/transformers/smollm3" time="2.103"><system-out>size: small
margin: 3.9
first_step_ms: 48.9777
latency_ms: 31.4798
host_ms: 31.4411
bound: host
host_peak_bytes: 633331712
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/smollm3/train" classname="cpu/transformers/smollm3" time="2.087"><system-out>size: small
margin: 1.24
first_step_ms: 77.527
latency_ms: 42.6916
host_ms: 42.6676
bound: host
host_peak_bytes: 631091200
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/solar_open/eval" classname="cpu/transformers/solar_open" time="3.080"><system-out>size: small
margin: 3.65
first_step_ms: 119.1013
latency_ms: 56.3163
host_ms: 56.3018
bound: host
host_peak_bytes: 641572864
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/solar_open/train" classname="cpu/transformers/solar_open" time="3.057"><system-out>size: small
margin: 1.03
first_step_ms: 106.9848
latency_ms: 70.5787
host_ms: 70.5557
bound: host
host_peak_bytes: 655630336
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/splinter/eval" classname="cpu/transformers/splinter" time="1.443"><system-out>size: small
margin: 10.02
first_step_ms: 54.0876
latency_ms: 9.699
host_ms: 9.6825
bound: host
host_peak_bytes: 634118144
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/splinter/train" classname="cpu/transformers/splinter" time="1.740"><system-out>size: small
margin: 1.06
first_step_ms: 31.2507
latency_ms: 38.0678
host_ms: 38.0363
bound: host
host_peak_bytes: 630906880
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/squeezebert/eval" classname="cpu/transformers/squeezebert" time="1.117"><system-out>size: small
margin: 7.5
first_step_ms: 30.1264
latency_ms: 14.5101
host_ms: 14.4964
bound: host
host_peak_bytes: 636735488
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/squeezebert/train" classname="cpu/transformers/squeezebert" time="1.977"><system-out>size: small
margin: 1.26
first_step_ms: 106.4662
latency_ms: 29.5515
host_ms: 29.5167
bound: host
host_peak_bytes: 634048512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/stablelm/eval" classname="cpu/transformers/stablelm" time="2.020"><system-out>size: small
margin: 2.0
first_step_ms: 48.7567
latency_ms: 33.0597
host_ms: 33.0373
bound: host
host_peak_bytes: 633798656
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/stablelm/train" classname="cpu/transformers/stablelm" time="1.655"><system-out>size: small
margin: 1.09
first_step_ms: 108.0101
latency_ms: 24.3324
host_ms: 24.3065
bound: host
host_peak_bytes: 633114624
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/starcoder2/eval" classname="cpu/transformers/starcoder2" time="1.992"><system-out>size: small
margin: 5.63
first_step_ms: 72.2373
latency_ms: 27.6721
host_ms: 27.6495
bound: host
host_peak_bytes: 633331712
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/starcoder2/train" classname="cpu/transformers/starcoder2" time="1.816"><system-out>size: small
margin: 1.6
first_step_ms: 79.7805
latency_ms: 46.5467
host_ms: 46.5311
bound: host
host_peak_bytes: 630243328
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/switch_transformers/eval" classname="cpu/transformers/switch_transformers" time="3.015"><system-out>size: small
margin: 9.03
first_step_ms: 63.5691
latency_ms: 25.3059
host_ms: 25.2934
bound: host
host_peak_bytes: 558956544
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/switch_transformers/train" classname="cpu/transformers/switch_transformers" time="8.813"><system-out>size: small
margin: 4.0
first_step_ms: 190.7491
latency_ms: 101.1618
host_ms: 101.1159
bound: host
host_peak_bytes: 581607424
views: model, operator
notes: rounding noise hides 1 of 61 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/t5/eval" classname="cpu/transformers/t5" time="3.495"><system-out>size: small
margin: 9.55
first_step_ms: 82.2702
latency_ms: 79.9869
host_ms: 79.9503
bound: host
host_peak_bytes: 635375616
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5/train" classname="cpu/transformers/t5" time="3.217"><system-out>size: small
margin: 1.06
first_step_ms: 141.7453
latency_ms: 58.6828
host_ms: 58.6601
bound: host
host_peak_bytes: 640548864
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5gemma/eval" classname="cpu/transformers/t5gemma" time="5.819"><system-out>size: small
margin: 7.63
first_step_ms: 72.493
latency_ms: 111.458
host_ms: 111.4299
bound: host
host_peak_bytes: 635842560
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5gemma/train" classname="cpu/transformers/t5gemma" time="4.615"><system-out>size: small
margin: 1.43
first_step_ms: 185.9675
latency_ms: 118.7421
host_ms: 118.7115
bound: host
host_peak_bytes: 644218880
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5gemma2/eval" classname="cpu/transformers/t5gemma2" time="7.019"><system-out>size: small
margin: 6.03
first_step_ms: 137.2526
latency_ms: 114.8577
host_ms: 114.8314
bound: host
host_peak_bytes: 640200704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5gemma2/train" classname="cpu/transformers/t5gemma2" time="5.004"><system-out>size: small
margin: 1.74
first_step_ms: 129.2975
latency_ms: 116.2834
host_ms: 116.2513
bound: host
host_peak_bytes: 645607424
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/tapas/eval" classname="cpu/transformers/tapas" time="2.388"><system-out>size: small
margin: 7.4
first_step_ms: 63.1829
latency_ms: 33.2837
host_ms: 33.2463
bound: host
host_peak_bytes: 643694592
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/tapas/train" classname="cpu/transformers/tapas" time="2.239"><system-out>size: small
margin: 1.04
first_step_ms: 98.0056
latency_ms: 39.715
host_ms: 39.6957
bound: host
host_peak_bytes: 645275648
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/tipsv2_text_model/eval" classname="cpu/transformers/tipsv2_text_model" time="1.542"><system-out>size: small
margin: 13.88
first_step_ms: 22.875
latency_ms: 15.6872
host_ms: 15.6735
bound: host
host_peak_bytes: 631156736
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/tipsv2_text_model/train" classname="cpu/transformers/tipsv2_text_model" time="1.085"><system-out>size: small
margin: 1.26
first_step_ms: 26.787
latency_ms: 19.4803
host_ms: 19.4508
bound: host
host_peak_bytes: 629067776
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/trocr/eval" classname="cpu/transformers/trocr" time="3.012"><system-out>size: small
margin: 7.04
first_step_ms: 54.4288
latency_ms: 49.3015
host_ms: 49.2846
bound: host
host_peak_bytes: 636784640
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/trocr/train" classname="cpu/transformers/trocr" time="2.096"><system-out>size: small
margin: 1.39
first_step_ms: 86.2091
latency_ms: 52.7403
host_ms: 52.7204
bound: host
host_peak_bytes: 635146240
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ultrabert/eval" classname="cpu/transformers/ultrabert" time="2.624"><system-out>size: small
margin: 3.35
first_step_ms: 70.9083
latency_ms: 19.9436
host_ms: 19.9268
bound: host
host_peak_bytes: 636022784
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ultrabert/train" classname="cpu/transformers/ultrabert" time="2.619"><system-out>size: small
margin: 1.49
first_step_ms: 125.0792
latency_ms: 26.6778
host_ms: 26.6381
bound: host
host_peak_bytes: 641499136
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ultravbert/eval" classname="cpu/transformers/ultravbert" time="2.152"><system-out>size: small
margin: 3.82
first_step_ms: 32.4767
latency_ms: 33.5294
host_ms: 33.4826
bound: host
host_peak_bytes: 639590400
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ultravbert/train" classname="cpu/transformers/ultravbert" time="2.848"><system-out>size: small
margin: 1.77
first_step_ms: 113.1485
latency_ms: 61.2777
host_ms: 61.231
bound: host
host_peak_bytes: 643645440
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/umt5/eval" classname="cpu/transformers/umt5" time="3.982"><system-out>size: small
margin: 2.86
first_step_ms: 87.6164
latency_ms: 62.9579
host_ms: 62.9426
bound: host
host_peak_bytes: 636055552
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/umt5/train" classname="cpu/transformers/umt5" time="4.802"><system-out>size: small
margin: 1.07
first_step_ms: 141.2867
latency_ms: 65.0001
host_ms: 64.9527
bound: host
host_peak_bytes: 646881280
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vaultgemma/eval" classname="cpu/transformers/vaultgemma" time="3.829"><system-out>size: small
margin: 14.19
first_step_ms: 73.0849
latency_ms: 48.1597
host_ms: 48.1029
bound: host
host_peak_bytes: 633192448
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vaultgemma/train" classname="cpu/transformers/vaultgemma" time="2.413"><system-out>size: small
margin: 10.6
first_step_ms: 79.698
latency_ms: 55.8972
host_ms: 55.8536
bound: host
host_peak_bytes: 632467456
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/visual_bert/eval" classname="cpu/transformers/visual_bert" time="1.587"><system-out>size: small
margin: 7.36
first_step_ms: 34.2329
latency_ms: 14.6307
host_ms: 14.598
bound: host
host_peak_bytes: 634773504
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/visual_bert/train" classname="cpu/transformers/visual_bert" time="1.783"><system-out>size: small
margin: 1.09
first_step_ms: 45.0783
latency_ms: 35.0081
host_ms: 34.9582
bound: host
host_peak_bytes: 636116992
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/voxtral/eval" classname="cpu/transformers/voxtral" time="3.830"><system-out>size: small
margin: 3.9
first_step_ms: 90.8052
latency_ms: 57.3086
host_ms: 57.289
bound: host
host_peak_bytes: 636829696
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/voxtral/train" classname="cpu/transformers/voxtral" time="2.217"><system-out>size: small
margin: 1.36
first_step_ms: 30.9767
latency_ms: 49.2371
host_ms: 49.2023
bound: host
host_peak_bytes: 638881792
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xglm/eval" classname="cpu/transformers/xglm" time="3.089"><system-out>size: small
margin: 16.0
first_step_ms: 93.9278
latency_ms: 49.815
host_ms: 49.7992
bound: host
host_peak_bytes: 637210624
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xglm/train" classname="cpu/transformers/xglm" time="1.560"><system-out>size: small
margin: 1.2
first_step_ms: 31.48
latency_ms: 30.2328
host_ms: 30.2137
bound: host
host_peak_bytes: 636121088
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlm/eval" classname="cpu/transformers/xlm" time="1.911"><system-out>size: small
margin: 6.71
first_step_ms: 45.1616
latency_ms: 27.3469
host_ms: 27.3283
bound: host
host_peak_bytes: 633274368
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlm/train" classname="cpu/transformers/xlm" time="2.112"><system-out>size: small
margin: 1.29
first_step_ms: 73.6005
latency_ms: 63.8254
host_ms: 63.7988
bound: host
host_peak_bytes: 639168512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta/eval" classname="cpu/transformers/xlm-roberta" time="1.622"><system-out>size: small
margin: 6.64
first_step_ms: 59.2142
latency_ms: 15.3946
host_ms: 15.3611
bound: host
host_peak_bytes: 635183104
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta/train" classname="cpu/transformers/xlm-roberta" time="1.747"><system-out>size: small
margin: 1.3
first_step_ms: 87.4263
latency_ms: 22.1158
host_ms: 22.0805
bound: host
host_peak_bytes: 640192512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta-xl/eval" classname="cpu/transformers/xlm-roberta-xl" time="1.201"><system-out>size: small
margin: 7.11
first_step_ms: 37.6362
latency_ms: 15.818
host_ms: 15.8022
bound: host
host_peak_bytes: 635383808
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta-xl/train" classname="cpu/transformers/xlm-roberta-xl" time="2.460"><system-out>size: small
margin: 1.39
first_step_ms: 45.2929
latency_ms: 48.8083
host_ms: 48.7599
bound: host
host_peak_bytes: 640942080
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlnet/eval" classname="cpu/transformers/xlnet" time="2.124"><system-out>size: small
margin: 7.73
first_step_ms: 89.6574
latency_ms: 23.4196
host_ms: 23.4001
bound: host
host_peak_bytes: 636960768
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlnet/train" classname="cpu/transformers/xlnet" time="1.863"><system-out>size: small
margin: 1.02
first_step_ms: 61.0677
latency_ms: 32.3879
host_ms: 32.3702
bound: host
host_peak_bytes: 639156224
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlstm/eval" classname="cpu/transformers/xlstm" time="14.002"><system-out>size: small
margin: 1.02
first_step_ms: 50.6495
latency_ms: 57.3351
host_ms: 57.3196
bound: host
host_peak_bytes: 518045696
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlstm/train" classname="cpu/transformers/xlstm" time="16.532"><system-out>size: small
margin: 1.06
first_step_ms: 195.238
latency_ms: 89.8309
host_ms: 89.8027
bound: host
host_peak_bytes: 537362432
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xmod/eval" classname="cpu/transformers/xmod" time="2.191"><system-out>size: small
margin: 4.73
first_step_ms: 52.1542
latency_ms: 27.3202
host_ms: 27.3011
bound: host
host_peak_bytes: 636846080
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xmod/train" classname="cpu/transformers/xmod" time="2.670"><system-out>size: small
margin: 1.3
first_step_ms: 84.0888
latency_ms: 63.8657
host_ms: 63.843
bound: host
host_peak_bytes: 642818048
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/yoso/eval" classname="cpu/transformers/yoso" time="2.035"><system-out>size: small
margin: 9.34
first_step_ms: 42.919
latency_ms: 18.1551
host_ms: 18.1079
bound: host
host_peak_bytes: 635854848
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/yoso/train" classname="cpu/transformers/yoso" time="2.194"><system-out>size: small
margin: 1.09
first_step_ms: 106.5197
latency_ms: 44.1868
host_ms: 44.169
bound: host
host_peak_bytes: 640749568
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/youtu/eval" classname="cpu/transformers/youtu" time="3.972"><system-out>size: small
margin: 3.4
first_step_ms: 92.5908
latency_ms: 74.1585
host_ms: 74.1434
bound: host
host_peak_bytes: 636719104
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/youtu/train" classname="cpu/transformers/youtu" time="3.685"><system-out>size: small
margin: 1.27
first_step_ms: 75.9025
latency_ms: 45.9475
host_ms: 45.9274
bound: host
host_peak_bytes: 643112960
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/zamba/eval" classname="cpu/transformers/zamba" time="12.989"><system-out>size: small
margin: 1.06
first_step_ms: 277.8571
latency_ms: 219.103
host_ms: 219.0919
bound: host
host_peak_bytes: 576049152
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/zamba/train" classname="cpu/transformers/zamba" time="52.710"><system-out>size: small
margin: 1.08
first_step_ms: 1198.3114
latency_ms: 1229.8509
host_ms: 1229.826
bound: host
host_peak_bytes: 658276352
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/zamba2/eval" classname="cpu/transformers/zamba2" time="5.239"><system-out>size: small
margin: 2.41
first_step_ms: 121.0715
latency_ms: 106.6075
host_ms: 106.577
bound: host
host_peak_bytes: 650547200
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/zamba2/train" classname="cpu/transformers/zamba2" time="3.703"><system-out>size: small
margin: 1.04
first_step_ms: 169.109
latency_ms: 128.4904
host_ms: 128.4488
bound: host
host_peak_bytes: 663810048
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/zaya/eval" classname="cpu/transformers/zaya" time="4.734"><system-out>size: small
margin: 9.84
first_step_ms: 129.362
latency_ms: 74.0086
host_ms: 73.9981
bound: host
host_peak_bytes: 655671296
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/zaya/train" classname="cpu/transformers/zaya" time="5.131"><system-out>size: small
margin: 1.01
first_step_ms: 193.0223
latency_ms: 114.4588
host_ms: 114.4169
bound: host
host_peak_bytes: 677068800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/audio-spectrogram-transformer/eval" classname="cpu/transformers/audio-spectrogram-transformer" time="0.956"><system-out>size: small
margin: 14.31
first_step_ms: 26.058
latency_ms: 8.5911
host_ms: 8.5769
bound: host
host_peak_bytes: 633233408
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/audio-spectrogram-transformer/train" classname="cpu/transformers/audio-spectrogram-transformer" time="1.935"><system-out>size: small
margin: 1.48
first_step_ms: 173.9629
latency_ms: 11.7964
host_ms: 11.7482
bound: host
host_peak_bytes: 640802816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/canary/eval" classname="cpu/transformers/canary" time="4.495"><system-out>size: small
margin: 9.33
first_step_ms: 166.394
latency_ms: 131.6026
host_ms: 131.5744
bound: host
host_peak_bytes: 674545664
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/canary/train" classname="cpu/transformers/canary" time="6.464"><system-out>size: small
margin: 1.04
first_step_ms: 350.9409
latency_ms: 189.8781
host_ms: 189.8403
bound: host
host_peak_bytes: 709361664
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere_asr/eval" classname="cpu/transformers/cohere_asr" time="4.517"><system-out>size: small
margin: 5.91
first_step_ms: 183.2203
latency_ms: 53.4087
host_ms: 53.3961
bound: host
host_peak_bytes: 666042368
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere_asr/train" classname="cpu/transformers/cohere_asr" time="7.325"><system-out>size: small
margin: 1.0
first_step_ms: 318.4773
latency_ms: 163.9226
host_ms: 163.8844
bound: host
host_peak_bytes: 704905216
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere_asr_v2_encoder/eval" classname="cpu/transformers/cohere_asr_v2_encoder" time="3.534"><system-out>size: small
margin: 6.24
first_step_ms: 204.3245
latency_ms: 113.9319
host_ms: 113.9089
bound: host
host_peak_bytes: 674279424
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere_asr_v2_encoder/train" classname="cpu/transformers/cohere_asr_v2_encoder" time="6.259"><system-out>size: small
margin: 1.24
first_step_ms: 445.5587
latency_ms: 367.5948
host_ms: 367.5731
bound: host
host_peak_bytes: 734019584
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dac/eval" classname="cpu/transformers/dac" time="12.147"><system-out>size: small
margin: 8.44
first_step_ms: 217.4458
latency_ms: 152.8245
host_ms: 152.7952
bound: host
host_peak_bytes: 527540224
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/dac/train" classname="cpu/transformers/dac" time="17.483"><system-out>size: small
margin: 1.0
first_step_ms: 758.6963
latency_ms: 441.7124
host_ms: 441.6934
bound: host
host_peak_bytes: 590614528
views: model, operator
unchecked_ops: aten::randint.low
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/data2vec-audio/eval" classname="cpu/transformers/data2vec-audio" time="6.905"><system-out>size: small
margin: 3.43
first_step_ms: 474.92
latency_ms: 496.623
host_ms: 496.6052
bound: host
host_peak_bytes: 692686848
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/data2vec-audio/train" classname="cpu/transformers/data2vec-audio" time="14.653"><system-out>size: small
margin: 1.01
first_step_ms: 1218.2704
latency_ms: 1150.635
host_ms: 1150.6087
bound: host
host_peak_bytes: 811634688
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gradium_phonon_tts/eval" classname="cpu/transformers/gradium_phonon_tts" time="1.433"><system-out>size: small
margin: 6.31
first_step_ms: 34.7492
latency_ms: 18.7259
host_ms: 18.671
bound: host
host_peak_bytes: 558338048
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gradium_phonon_tts/train" classname="cpu/transformers/gradium_phonon_tts" time="3.752"><system-out>size: small
margin: 1.5
first_step_ms: 115.836
latency_ms: 77.8209
host_ms: 77.8005
bound: host
host_peak_bytes: 563990528
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hubert/eval" classname="cpu/transformers/hubert" time="1.417"><system-out>size: small
margin: 7.17
first_step_ms: 136.0898
latency_ms: 22.7207
host_ms: 22.6959
bound: host
host_peak_bytes: 649678848
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hubert/train" classname="cpu/transformers/hubert" time="3.222"><system-out>size: small
margin: 1.03
first_step_ms: 154.1181
latency_ms: 80.5234
host_ms: 80.4701
bound: host
host_peak_bytes: 660426752
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lasr_ctc/eval" classname="cpu/transformers/lasr_ctc" time="2.255"><system-out>size: small
margin: 7.34
first_step_ms: 104.1022
latency_ms: 24.0842
host_ms: 24.0712
bound: host
host_peak_bytes: 649658368
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lasr_ctc/train" classname="cpu/transformers/lasr_ctc" time="2.848"><system-out>size: small
margin: 1.01
first_step_ms: 84.7405
latency_ms: 59.5739
host_ms: 59.549
bound: host
host_peak_bytes: 664039424
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lasr_encoder/eval" classname="cpu/transformers/lasr_encoder" time="1.760"><system-out>size: small
margin: 5.71
first_step_ms: 44.2368
latency_ms: 34.7059
host_ms: 34.6509
bound: host
host_peak_bytes: 648413184
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lasr_encoder/train" classname="cpu/transformers/lasr_encoder" time="3.062"><system-out>size: small
margin: 1.25
first_step_ms: 64.9945
latency_ms: 79.1928
host_ms: 79.1315
bound: host
host_peak_bytes: 661950464
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mimi/eval" classname="cpu/transformers/mimi" time="4.857"><system-out>size: small
margin: 4.41
first_step_ms: 196.649
latency_ms: 72.8478
host_ms: 72.8308
bound: host
host_peak_bytes: 544813056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mimi/train" classname="cpu/transformers/mimi" time="7.723"><system-out>size: small
margin: 1.69
first_step_ms: 476.2695
latency_ms: 155.687
host_ms: 155.6641
bound: host
host_peak_bytes: 565952512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/moonshine/eval" classname="cpu/transformers/moonshine" time="2.434"><system-out>size: small
margin: 3.85
first_step_ms: 63.5481
latency_ms: 36.2015
host_ms: 32.0727
bound: device
host_peak_bytes: 651354112
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/moonshine/train" classname="cpu/transformers/moonshine" time="2.675"><system-out>size: small
margin: 1.02
first_step_ms: 152.9047
latency_ms: 81.7022
host_ms: 81.6704
bound: host
host_peak_bytes: 672313344
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/moss_transcribe_diarize_audio/eval" classname="cpu/transformers/moss_transcribe_diarize_audio" time="1.465"><system-out>size: small
margin: 6.66
first_step_ms: 45.9078
latency_ms: 15.7848
host_ms: 15.7692
bound: host
host_peak_bytes: 637243392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/moss_transcribe_diarize_audio/train" classname="cpu/transformers/moss_transcribe_diarize_audio" time="1.512"><system-out>size: small
margin: 1.61
first_step_ms: 81.6243
latency_ms: 35.0978
host_ms: 35.08
bound: host
host_peak_bytes: 643780608
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_5_asr/eval" classname="cpu/transformers/nemotron3_5_asr" time="5.072"><system-out>size: small
margin: 6.43
first_step_ms: 399.0399
latency_ms: 218.5379
host_ms: 218.5233
bound: host
host_peak_bytes: 691077120
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_5_asr/train" classname="cpu/transformers/nemotron3_5_asr" time="6.245"><system-out>size: small
margin: 1.05
first_step_ms: 280.9754
latency_ms: 162.4738
host_ms: 162.4348
bound: host
host_peak_bytes: 741953536
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_5_transcribe_asr_audio/eval" classname="cpu/transformers/nemotron3_5_transcribe_asr_audio" time="1.672"><system-out>size: small
margin: 9.02
first_step_ms: 33.3639
latency_ms: 18.2209
host_ms: 18.1824
bound: host
host_peak_bytes: 636018688
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_5_transcribe_asr_audio/train" classname="cpu/transformers/nemotron3_5_transcribe_asr_audio" time="2.111"><system-out>size: small
margin: 2.47
first_step_ms: 78.3628
latency_ms: 54.5025
host_ms: 54.4781
bound: host
host_peak_bytes: 639832064
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_diarization_audio/eval" classname="cpu/transformers/nemotron3_diarization_audio" time="1.393"><system-out>size: small
margin: 8.01
first_step_ms: 32.2099
latency_ms: 14.7091
host_ms: 14.6945
bound: host
host_peak_bytes: 636104704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_diarization_audio/train" classname="cpu/transformers/nemotron3_diarization_audio" time="1.709"><system-out>size: small
margin: 2.34
first_step_ms: 38.0631
latency_ms: 19.8368
host_ms: 19.8137
bound: host
host_peak_bytes: 640651264
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron_asr_streaming/eval" classname="cpu/transformers/nemotron_asr_streaming" time="4.859"><system-out>size: small
margin: 5.39
first_step_ms: 381.1158
latency_ms: 209.3388
host_ms: 209.3224
bound: host
host_peak_bytes: 686866432
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron_asr_streaming/train" classname="cpu/transformers/nemotron_asr_streaming" time="6.280"><system-out>size: small
margin: 1.31
first_step_ms: 315.079
latency_ms: 173.1907
host_ms: 173.1445
bound: host
host_peak_bytes: 739254272
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron_asr_streaming_encoder/eval" classname="cpu/transformers/nemotron_asr_streaming_encoder" time="3.784"><system-out>size: small
margin: 6.78
first_step_ms: 261.8832
latency_ms: 163.7138
host_ms: 163.6804
bound: host
host_peak_bytes: 680665088
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/nemotron_asr_streaming_encoder/train" classname="cpu/transformers/nemotron_asr_streaming_encoder" time="4.264"><system-out>size: small
margin: 1.19
first_step_ms: 245.0804
latency_ms: 173.1421
host_ms: 173.1038
bound: host
host_peak_bytes: 716091392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/parakeet_ctc/eval" classname="cpu/transformers/parakeet_ctc" time="2.864"><system-out>size: small
margin: 8.31
first_step_ms: 109.6066
latency_ms: 113.4913
host_ms: 113.4651
bound: host
host_peak_bytes: 666693632
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/parakeet_ctc/train" classname="cpu/transformers/parakeet_ctc" time="4.151"><system-out>size: small
margin: 1.22
first_step_ms: 201.2987
latency_ms: 106.1224
host_ms: 106.0831
bound: host
host_peak_bytes: 696725504
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/parakeet_encoder/eval" classname="cpu/transformers/parakeet_encoder" time="3.083"><system-out>size: small
margin: 8.36
first_step_ms: 117.8077
latency_ms: 81.6358
host_ms: 81.6238
bound: host
host_peak_bytes: 659214336
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/parakeet_encoder/train" classname="cpu/transformers/parakeet_encoder" time="3.739"><system-out>size: small
margin: 1.19
first_step_ms: 130.7798
latency_ms: 137.2656
host_ms: 137.2193
bound: host
host_peak_bytes: 689258496
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/parakeet_rnnt/eval" classname="cpu/transformers/parakeet_rnnt" time="3.385"><system-out>size: small
margin: 8.4
first_step_ms: 197.1039
latency_ms: 74.369
host_ms: 74.3248
bound: host
host_peak_bytes: 665378816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/parakeet_rnnt/train" classname="cpu/transformers/parakeet_rnnt" time="4.024"><system-out>size: small
margin: 1.05
first_step_ms: 261.823
latency_ms: 131.7661
host_ms: 131.7175
bound: host
host_peak_bytes: 702926848
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/parakeet_tdt/eval" classname="cpu/transformers/parakeet_tdt" time="3.655"><system-out>size: small
margin: 9.07
first_step_ms: 160.0921
latency_ms: 100.5837
host_ms: 100.5676
bound: host
host_peak_bytes: 670789632
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/parakeet_tdt/train" classname="cpu/transformers/parakeet_tdt" time="4.072"><system-out>size: small
margin: 1.25
first_step_ms: 180.7392
latency_ms: 109.3528
host_ms: 109.3161
bound: host
host_peak_bytes: 697442304
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pocket_tts/eval" classname="cpu/transformers/pocket_tts" time="1.145"><system-out>size: small
margin: 6.99
first_step_ms: 17.3261
latency_ms: 14.8798
host_ms: 14.8642
bound: host
host_peak_bytes: 553365504
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/pocket_tts/train" classname="cpu/transformers/pocket_tts" time="2.782"><system-out>size: small
margin: 1.31
first_step_ms: 114.3504
latency_ms: 52.0837
host_ms: 52.0399
bound: host
host_peak_bytes: 562528256
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_audio_encoder/eval" classname="cpu/transformers/qwen2_audio_encoder" time="1.045"><system-out>size: small
margin: 7.7
first_step_ms: 19.9206
latency_ms: 11.7095
host_ms: 11.6902
bound: host
host_peak_bytes: 634540032
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_audio_encoder/train" classname="cpu/transformers/qwen2_audio_encoder" time="1.087"><system-out>size: small
margin: 1.87
first_step_ms: 43.4866
latency_ms: 16.2511
host_ms: 16.2096
bound: host
host_peak_bytes: 644808704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sew/eval" classname="cpu/transformers/sew" time="2.521"><system-out>size: small
margin: 3.48
first_step_ms: 140.0595
latency_ms: 98.4402
host_ms: 98.4263
bound: host
host_peak_bytes: 665862144
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sew/train" classname="cpu/transformers/sew" time="4.452"><system-out>size: small
margin: 1.02
first_step_ms: 223.6216
latency_ms: 152.8777
host_ms: 152.8271
bound: host
host_peak_bytes: 710139904
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sew-d/eval" classname="cpu/transformers/sew-d" time="2.968"><system-out>size: small
margin: 4.24
first_step_ms: 151.7258
latency_ms: 60.4653
host_ms: 60.4543
bound: host
host_peak_bytes: 666968064
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/sew-d/train" classname="cpu/transformers/sew-d" time="5.371"><system-out>size: small
margin: 1.06
first_step_ms: 265.5949
latency_ms: 201.107
host_ms: 201.0784
bound: host
host_peak_bytes: 714854400
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/speech-encoder-decoder/eval" classname="cpu/transformers/speech-encoder-decoder" time="6.775"><system-out>size: small
margin: 3.77
first_step_ms: 418.7862
latency_ms: 292.0479
host_ms: 292.0331
bound: host
host_peak_bytes: 701730816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/speech-encoder-decoder/train" classname="cpu/transformers/speech-encoder-decoder" time="10.874"><system-out>size: small
margin: 1.01
first_step_ms: 878.6139
latency_ms: 578.2749
host_ms: 578.2549
bound: host
host_peak_bytes: 810119168
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/speech_to_text/eval" classname="cpu/transformers/speech_to_text" time="3.056"><system-out>size: small
margin: 4.4
first_step_ms: 79.9736
latency_ms: 58.6008
host_ms: 58.5589
bound: host
host_peak_bytes: 657256448
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/speech_to_text/train" classname="cpu/transformers/speech_to_text" time="3.075"><system-out>size: small
margin: 1.16
first_step_ms: 120.8512
latency_ms: 55.1747
host_ms: 55.1524
bound: host
host_peak_bytes: 688713728
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/speecht5/eval" classname="cpu/transformers/speecht5" time="7.145"><system-out>size: small
margin: 3.43
first_step_ms: 431.6496
latency_ms: 289.9433
host_ms: 289.9324
bound: host
host_peak_bytes: 700862464
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/speecht5/train" classname="cpu/transformers/speecht5" time="9.177"><system-out>size: small
margin: 1.0
first_step_ms: 852.5699
latency_ms: 546.1991
host_ms: 546.1353
bound: host
host_peak_bytes: 810254336
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/unispeech/eval" classname="cpu/transformers/unispeech" time="5.827"><system-out>size: small
margin: 2.39
first_step_ms: 430.2869
latency_ms: 263.6556
host_ms: 263.6433
bound: host
host_peak_bytes: 690667520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/unispeech/train" classname="cpu/transformers/unispeech" time="8.827"><system-out>size: small
margin: 1.04
first_step_ms: 1040.6125
latency_ms: 444.5136
host_ms: 444.4661
bound: host
host_peak_bytes: 806948864
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/unispeech-sat/eval" classname="cpu/transformers/unispeech-sat" time="5.574"><system-out>size: small
margin: 2.39
first_step_ms: 313.3997
latency_ms: 246.8544
host_ms: 246.8383
bound: host
host_peak_bytes: 690397184
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/unispeech-sat/train" classname="cpu/transformers/unispeech-sat" time="9.004"><system-out>size: small
margin: 1.04
first_step_ms: 659.9597
latency_ms: 442.9638
host_ms: 442.9341
bound: host
host_peak_bytes: 807051264
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/univnet/eval" classname="cpu/transformers/univnet" time="11.375"><system-out>size: small
margin: 10.31
first_step_ms: 491.1051
latency_ms: 354.4934
host_ms: 354.4789
bound: host
host_peak_bytes: 733626368
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/univnet/train" classname="cpu/transformers/univnet" time="19.631"><system-out>size: small
margin: 3.57
first_step_ms: 929.3771
latency_ms: 672.4372
host_ms: 672.4144
bound: host
host_peak_bytes: 1026699264
views: model, operator
notes: rounding noise hides 88 of 90 tensors from the whole-model check</system-out></testcase>
<testcase name="cpu/transformers/voxtral_encoder/eval" classname="cpu/transformers/voxtral_encoder" time="1.201"><system-out>size: small
margin: 6.07
first_step_ms: 36.1167
latency_ms: 16.5967
host_ms: 16.5632
bound: host
host_peak_bytes: 633536512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/voxtral_encoder/train" classname="cpu/transformers/voxtral_encoder" time="1.144"><system-out>size: small
margin: 1.86
first_step_ms: 65.084
latency_ms: 19.8054
host_ms: 19.7846
bound: host
host_peak_bytes: 646324224
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2/eval" classname="cpu/transformers/wav2vec2" time="1.895"><system-out>size: small
margin: 7.17
first_step_ms: 135.0543
latency_ms: 28.1528
host_ms: 28.0783
bound: host
host_peak_bytes: 649846784
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2/train" classname="cpu/transformers/wav2vec2" time="2.095"><system-out>size: small
margin: 1.05
first_step_ms: 145.8265
latency_ms: 29.6249
host_ms: 29.5283
bound: host
host_peak_bytes: 665227264
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2-bert/eval" classname="cpu/transformers/wav2vec2-bert" time="2.707"><system-out>size: small
margin: 7.99
first_step_ms: 78.832
latency_ms: 67.7213
host_ms: 67.7076
bound: host
host_peak_bytes: 648851456
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2-bert/train" classname="cpu/transformers/wav2vec2-bert" time="3.504"><system-out>size: small
margin: 2.0
first_step_ms: 173.8634
latency_ms: 63.1394
host_ms: 63.0809
bound: host
host_peak_bytes: 679202816
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2-conformer/eval" classname="cpu/transformers/wav2vec2-conformer" time="7.279"><system-out>size: small
margin: 1.96
first_step_ms: 344.9669
latency_ms: 284.3153
host_ms: 284.2998
bound: host
host_peak_bytes: 701095936
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2-conformer/train" classname="cpu/transformers/wav2vec2-conformer" time="12.434"><system-out>size: small
margin: 1.52
first_step_ms: 816.9751
latency_ms: 407.8964
host_ms: 407.878
bound: host
host_peak_bytes: 808767488
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/wavlm/eval" classname="cpu/transformers/wavlm" time="2.422"><system-out>size: small
margin: 4.24
first_step_ms: 152.5308
latency_ms: 34.3879
host_ms: 34.3747
bound: host
host_peak_bytes: 649142272
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/wavlm/train" classname="cpu/transformers/wavlm" time="2.927"><system-out>size: small
margin: 1.09
first_step_ms: 146.204
latency_ms: 27.9056
host_ms: 27.8887
bound: host
host_peak_bytes: 665399296
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval" classname="cpu/transformers/whisper" time="3.183"><system-out>size: small
margin: 7.24
first_step_ms: 140.28
latency_ms: 54.4883
host_ms: 54.4732
bound: host
host_peak_bytes: 647286784
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/whisper/train" classname="cpu/transformers/whisper" time="2.595"><system-out>size: small
margin: 1.08
first_step_ms: 68.4553
latency_ms: 57.9827
host_ms: 57.9604
bound: host
host_peak_bytes: 667238400
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/aimv2/eval" classname="cpu/transformers/aimv2" time="1.791"><system-out>size: small
margin: 3.52
first_step_ms: 46.2601
latency_ms: 23.4674
host_ms: 23.4417
bound: host
host_peak_bytes: 567304192
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/aimv2/train" classname="cpu/transformers/aimv2" time="5.696"><system-out>size: small
margin: 1.03
first_step_ms: 308.8165
latency_ms: 118.6572
host_ms: 118.622
bound: host
host_peak_bytes: 593244160
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/altclip/eval" classname="cpu/transformers/altclip" time="2.765"><system-out>size: small
margin: 4.94
first_step_ms: 78.9473
latency_ms: 46.3895
host_ms: 46.3446
bound: host
host_peak_bytes: 655351808
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/altclip/train" classname="cpu/transformers/altclip" time="3.832"><system-out>size: small
margin: 1.34
first_step_ms: 160.7764
latency_ms: 64.8934
host_ms: 64.8451
bound: host
host_peak_bytes: 697348096
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/aya_vision/eval" classname="cpu/transformers/aya_vision" time="3.668"><system-out>size: small
margin: 1.72
first_step_ms: 78.3837
latency_ms: 72.7386
host_ms: 72.7195
bound: host
host_peak_bytes: 648716288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/aya_vision/train" classname="cpu/transformers/aya_vision" time="2.751"><system-out>size: small
margin: 1.14
first_step_ms: 122.6786
latency_ms: 43.7743
host_ms: 43.7547
bound: host
host_peak_bytes: 670400512
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/blip/eval" classname="cpu/transformers/blip" time="6.657"><system-out>size: small
margin: 3.72
first_step_ms: 363.4228
latency_ms: 391.8418
host_ms: 391.8242
bound: host
host_peak_bytes: 689909760
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/blip/train" classname="cpu/transformers/blip" time="7.820"><system-out>size: small
margin: 1.19
first_step_ms: 390.4514
latency_ms: 272.9878
host_ms: 272.9671
bound: host
host_peak_bytes: 773943296
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bridgetower/eval" classname="cpu/transformers/bridgetower" time="5.171"><system-out>size: small
margin: 3.13
first_step_ms: 280.9964
latency_ms: 257.5868
host_ms: 257.5746
bound: host
host_peak_bytes: 597209088
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bridgetower/train" classname="cpu/transformers/bridgetower" time="22.687"><system-out>size: small
margin: 1.1
first_step_ms: 673.5588
latency_ms: 1071.7856
host_ms: 1071.7604
bound: host
host_peak_bytes: 699056128
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/chinese_clip/eval" classname="cpu/transformers/chinese_clip" time="2.328"><system-out>size: small
margin: 5.04
first_step_ms: 77.7622
latency_ms: 34.038
host_ms: 33.9958
bound: host
host_peak_bytes: 652734464
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/chinese_clip/train" classname="cpu/transformers/chinese_clip" time="2.784"><system-out>size: small
margin: 1.0
first_step_ms: 126.2318
latency_ms: 56.1075
host_ms: 56.0514
bound: host
host_peak_bytes: 681590784
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/clip/eval" classname="cpu/transformers/clip" time="2.441"><system-out>size: small
margin: 4.01
first_step_ms: 62.7009
latency_ms: 42.3357
host_ms: 42.3221
bound: host
host_peak_bytes: 648531968
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/clip/train" classname="cpu/transformers/clip" time="2.095"><system-out>size: small
margin: 1.02
first_step_ms: 90.3513
latency_ms: 40.7461
host_ms: 40.726
bound: host
host_peak_bytes: 680267776
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/clipseg/eval" classname="cpu/transformers/clipseg" time="2.465"><system-out>size: small
margin: 4.01
first_step_ms: 64.1116
latency_ms: 28.9332
host_ms: 28.9201
bound: host
host_peak_bytes: 649396224
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/clipseg/train" classname="cpu/transformers/clipseg" time="2.391"><system-out>size: small
margin: 1.02
first_step_ms: 92.4678
latency_ms: 45.9386
host_ms: 45.8965
bound: host
host_peak_bytes: 680456192
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere2_vision/eval" classname="cpu/transformers/cohere2_vision" time="10.107"><system-out>size: small
margin: 3.23
first_step_ms: 212.8403
latency_ms: 135.3097
host_ms: 135.2836
bound: host
host_peak_bytes: 741982208
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cohere2_vision/train" classname="cpu/transformers/cohere2_vision" time="8.955"><system-out>size: small
margin: 1.22
first_step_ms: 1134.7434
latency_ms: 417.4723
host_ms: 417.4539
bound: host
host_peak_bytes: 1173499904
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cosmos3_omni/eval" classname="cpu/transformers/cosmos3_omni" time="4.895"><system-out>size: small
margin: 2.4
first_step_ms: 111.72
latency_ms: 88.7745
host_ms: 88.76
bound: host
host_peak_bytes: 657612800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/cosmos3_omni/train" classname="cpu/transformers/cosmos3_omni" time="3.235"><system-out>size: small
margin: 1.04
first_step_ms: 118.4021
latency_ms: 56.555
host_ms: 56.5352
bound: host
host_peak_bytes: 700227584
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deepseek_vl/eval" classname="cpu/transformers/deepseek_vl" time="5.544"><system-out>size: small
margin: 3.61
first_step_ms: 268.4972
latency_ms: 146.8853
host_ms: 146.8524
bound: host
host_peak_bytes: 665186304
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/deepseek_vl/train" classname="cpu/transformers/deepseek_vl" time="4.544"><system-out>size: small
margin: 1.21
first_step_ms: 275.9486
latency_ms: 161.1963
host_ms: 161.1485
bound: host
host_peak_bytes: 716513280
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/exaone4_5/eval" classname="cpu/transformers/exaone4_5" time="4.640"><system-out>size: small
margin: 2.34
first_step_ms: 91.1871
latency_ms: 67.7788
host_ms: 67.7306
bound: host
host_peak_bytes: 575131648
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/exaone4_5/train" classname="cpu/transformers/exaone4_5" time="6.138"><system-out>size: small
margin: 1.04
first_step_ms: 228.8153
latency_ms: 172.3914
host_ms: 172.3623
bound: host
host_peak_bytes: 577323008
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma3/eval" classname="cpu/transformers/gemma3" time="4.173"><system-out>size: small
margin: 5.54
first_step_ms: 111.5288
latency_ms: 135.932
host_ms: 135.732
bound: host
host_peak_bytes: 651264000
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gemma3/train" classname="cpu/transformers/gemma3" time="2.971"><system-out>size: small
margin: 1.35
first_step_ms: 107.9382
latency_ms: 75.0274
host_ms: 75.009
bound: host
host_peak_bytes: 674209792
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm46v/eval" classname="cpu/transformers/glm46v" time="5.126"><system-out>size: small
margin: 1.19
first_step_ms: 74.5933
latency_ms: 86.247
host_ms: 86.2006
bound: host
host_peak_bytes: 576937984
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm46v/train" classname="cpu/transformers/glm46v" time="7.768"><system-out>size: small
margin: 1.13
first_step_ms: 278.9447
latency_ms: 145.1665
host_ms: 145.137
bound: host
host_peak_bytes: 599748608
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm4v/eval" classname="cpu/transformers/glm4v" time="4.609"><system-out>size: small
margin: 1.19
first_step_ms: 89.4895
latency_ms: 100.1702
host_ms: 100.1334
bound: host
host_peak_bytes: 655171584
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm4v/train" classname="cpu/transformers/glm4v" time="2.964"><system-out>size: small
margin: 1.13
first_step_ms: 93.1727
latency_ms: 50.838
host_ms: 50.8154
bound: host
host_peak_bytes: 683532288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm_ocr/eval" classname="cpu/transformers/glm_ocr" time="5.202"><system-out>size: small
margin: 1.58
first_step_ms: 83.4243
latency_ms: 128.614
host_ms: 128.5898
bound: host
host_peak_bytes: 575242240
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glm_ocr/train" classname="cpu/transformers/glm_ocr" time="8.619"><system-out>size: small
margin: 1.01
first_step_ms: 255.2472
latency_ms: 166.5408
host_ms: 166.5053
bound: host
host_peak_bytes: 600440832
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glmga/eval" classname="cpu/transformers/glmga" time="5.674"><system-out>size: small
margin: 1.19
first_step_ms: 100.1028
latency_ms: 100.001
host_ms: 99.9611
bound: host
host_peak_bytes: 576901120
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/glmga/train" classname="cpu/transformers/glmga" time="8.200"><system-out>size: small
margin: 1.13
first_step_ms: 248.2285
latency_ms: 149.1925
host_ms: 149.1606
bound: host
host_peak_bytes: 600666112
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/groupvit/eval" classname="cpu/transformers/groupvit" time="8.444"><system-out>size: small
margin: 4.54
first_step_ms: 308.7113
latency_ms: 243.7184
host_ms: 243.7047
bound: host
host_peak_bytes: 639004672
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/groupvit/train" classname="cpu/transformers/groupvit" time="32.791"><system-out>size: small
margin: 1.02
first_step_ms: 1434.1705
latency_ms: 1127.8139
host_ms: 1127.791
bound: host
host_peak_bytes: 881270784
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hy_v4_vl/eval" classname="cpu/transformers/hy_v4_vl" time="10.504"><system-out>size: small
margin: 1.21
first_step_ms: 243.1986
latency_ms: 306.7057
host_ms: 306.6931
bound: host
host_peak_bytes: 613240832
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hy_v4_vl/train" classname="cpu/transformers/hy_v4_vl" time="17.209"><system-out>size: small
margin: 1.11
first_step_ms: 482.7042
latency_ms: 403.5982
host_ms: 403.5754
bound: host
host_peak_bytes: 699482112
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hyperclovax_vision_v2/eval" classname="cpu/transformers/hyperclovax_vision_v2" time="3.950"><system-out>size: small
margin: 1.98
first_step_ms: 102.3635
latency_ms: 62.6373
host_ms: 56.0745
bound: device
host_peak_bytes: 575676416
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/hyperclovax_vision_v2/train" classname="cpu/transformers/hyperclovax_vision_v2" time="6.051"><system-out>size: small
margin: 1.09
first_step_ms: 208.9033
latency_ms: 102.3252
host_ms: 102.2965
bound: host
host_peak_bytes: 600502272
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/idefics2/eval" classname="cpu/transformers/idefics2" time="4.967"><system-out>size: small
margin: 2.64
first_step_ms: 130.5681
latency_ms: 166.2042
host_ms: 166.1762
bound: host
host_peak_bytes: 662151168
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/idefics2/train" classname="cpu/transformers/idefics2" time="5.045"><system-out>size: small
margin: 1.03
first_step_ms: 278.7635
latency_ms: 139.978
host_ms: 139.9405
bound: host
host_peak_bytes: 733040640
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/idefics3/eval" classname="cpu/transformers/idefics3" time="3.384"><system-out>size: small
margin: 1.81
first_step_ms: 69.817
latency_ms: 45.9619
host_ms: 45.9509
bound: host
host_peak_bytes: 652247040
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/idefics3/train" classname="cpu/transformers/idefics3" time="2.445"><system-out>size: small
margin: 1.12
first_step_ms: 128.5517
latency_ms: 37.7488
host_ms: 37.6991
bound: host
host_peak_bytes: 684838912
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/internvl/eval" classname="cpu/transformers/internvl" time="3.506"><system-out>size: small
margin: 3.33
first_step_ms: 85.0331
latency_ms: 59.2854
host_ms: 59.2728
bound: host
host_peak_bytes: 650428416
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/internvl/train" classname="cpu/transformers/internvl" time="2.075"><system-out>size: small
margin: 1.19
first_step_ms: 98.4881
latency_ms: 39.2956
host_ms: 39.242
bound: host
host_peak_bytes: 675811328
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lfm3_vl/eval" classname="cpu/transformers/lfm3_vl" time="5.826"><system-out>size: small
margin: 1.82
first_step_ms: 146.7461
latency_ms: 76.3772
host_ms: 76.3671
bound: host
host_peak_bytes: 590368768
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lfm3_vl/train" classname="cpu/transformers/lfm3_vl" time="8.271"><system-out>size: small
margin: 1.0
first_step_ms: 363.1898
latency_ms: 233.8597
host_ms: 233.8403
bound: host
host_peak_bytes: 661897216
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lighton_ocr/eval" classname="cpu/transformers/lighton_ocr" time="3.920"><system-out>size: small
margin: 2.63
first_step_ms: 161.7576
latency_ms: 58.3395
host_ms: 58.3269
bound: host
host_peak_bytes: 650489856
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/lighton_ocr/train" classname="cpu/transformers/lighton_ocr" time="2.307"><system-out>size: small
margin: 1.03
first_step_ms: 93.316
latency_ms: 43.9665
host_ms: 43.9462
bound: host
host_peak_bytes: 675246080
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava/eval" classname="cpu/transformers/llava" time="3.216"><system-out>size: small
margin: 3.36
first_step_ms: 125.0257
latency_ms: 42.6176
host_ms: 42.5889
bound: host
host_peak_bytes: 651669504
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava/train" classname="cpu/transformers/llava" time="1.805"><system-out>size: small
margin: 1.17
first_step_ms: 82.3874
latency_ms: 32.9707
host_ms: 32.9275
bound: host
host_peak_bytes: 674619392
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava_next/eval" classname="cpu/transformers/llava_next" time="3.831"><system-out>size: small
margin: 3.52
first_step_ms: 129.3474
latency_ms: 74.0378
host_ms: 74.0117
bound: host
host_peak_bytes: 655376384
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava_next/train" classname="cpu/transformers/llava_next" time="2.815"><system-out>size: small
margin: 1.34
first_step_ms: 136.7939
latency_ms: 58.7008
host_ms: 58.6375
bound: host
host_peak_bytes: 683175936
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava_next_video/eval" classname="cpu/transformers/llava_next_video" time="3.876"><system-out>size: small
margin: 3.52
first_step_ms: 153.1885
latency_ms: 89.5164
host_ms: 89.4838
bound: host
host_peak_bytes: 654561280
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava_next_video/train" classname="cpu/transformers/llava_next_video" time="3.444"><system-out>size: small
margin: 1.34
first_step_ms: 148.8282
latency_ms: 70.9375
host_ms: 70.828
bound: host
host_peak_bytes: 681017344
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava_onevision/eval" classname="cpu/transformers/llava_onevision" time="4.861"><system-out>size: small
margin: 3.27
first_step_ms: 148.6075
latency_ms: 89.7807
host_ms: 89.7638
bound: host
host_peak_bytes: 655036416
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava_onevision/train" classname="cpu/transformers/llava_onevision" time="3.599"><system-out>size: small
margin: 1.17
first_step_ms: 141.6767
latency_ms: 71.1358
host_ms: 71.069
bound: host
host_peak_bytes: 685260800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava_onevision1_5/eval" classname="cpu/transformers/llava_onevision1_5" time="2.947"><system-out>size: small
margin: 2.51
first_step_ms: 83.8773
latency_ms: 67.412
host_ms: 67.3987
bound: host
host_peak_bytes: 573435904
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava_onevision1_5/train" classname="cpu/transformers/llava_onevision1_5" time="5.059"><system-out>size: small
margin: 1.12
first_step_ms: 170.6726
latency_ms: 140.1523
host_ms: 140.1215
bound: host
host_peak_bytes: 599994368
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/metaclip_2/eval" classname="cpu/transformers/metaclip_2" time="2.943"><system-out>size: small
margin: 4.01
first_step_ms: 75.9446
latency_ms: 42.6146
host_ms: 42.5816
bound: host
host_peak_bytes: 648794112
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/metaclip_2/train" classname="cpu/transformers/metaclip_2" time="2.496"><system-out>size: small
margin: 1.02
first_step_ms: 114.8243
latency_ms: 46.4799
host_ms: 46.4139
bound: host
host_peak_bytes: 681652224
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minimax_m3_vl/eval" classname="cpu/transformers/minimax_m3_vl" time="5.510"><system-out>size: small
margin: 2.68
first_step_ms: 154.3916
latency_ms: 114.6893
host_ms: 114.6566
bound: host
host_peak_bytes: 611811328
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/minimax_m3_vl/train" classname="cpu/transformers/minimax_m3_vl" time="13.364"><system-out>size: small
margin: 3.26
first_step_ms: 666.8789
latency_ms: 569.8392
host_ms: 569.81
bound: host
host_peak_bytes: 750735360
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mistral3/eval" classname="cpu/transformers/mistral3" time="4.675"><system-out>size: small
margin: 2.81
first_step_ms: 99.1517
latency_ms: 85.8362
host_ms: 85.7941
bound: host
host_peak_bytes: 650809344
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/mistral3/train" classname="cpu/transformers/mistral3" time="3.227"><system-out>size: small
margin: 1.02
first_step_ms: 128.9611
latency_ms: 59.6446
host_ms: 59.5856
bound: host
host_peak_bytes: 676323328
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ovis2/eval" classname="cpu/transformers/ovis2" time="7.516"><system-out>size: small
margin: 3.35
first_step_ms: 385.2363
latency_ms: 333.3618
host_ms: 333.3422
bound: host
host_peak_bytes: 670924800
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/ovis2/train" classname="cpu/transformers/ovis2" time="6.810"><system-out>size: small
margin: 1.13
first_step_ms: 349.5927
latency_ms: 236.6552
host_ms: 236.6057
bound: host
host_peak_bytes: 749580288
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/owlv2/eval" classname="cpu/transformers/owlv2" time="1.355"><system-out>size: small
margin: 9.21
first_step_ms: 36.3423
latency_ms: 21.6096
host_ms: 21.5958
bound: host
host_peak_bytes: 566153216
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/owlv2/train" classname="cpu/transformers/owlv2" time="4.246"><system-out>size: small
margin: 1.02
first_step_ms: 209.246
latency_ms: 120.8973
host_ms: 120.8586
bound: host
host_peak_bytes: 591519744
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/owlvit/eval" classname="cpu/transformers/owlvit" time="1.402"><system-out>size: small
margin: 9.21
first_step_ms: 39.7927
latency_ms: 17.9284
host_ms: 17.9145
bound: host
host_peak_bytes: 565993472
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/owlvit/train" classname="cpu/transformers/owlvit" time="3.822"><system-out>size: small
margin: 1.02
first_step_ms: 199.2264
latency_ms: 77.8616
host_ms: 77.8422
bound: host
host_peak_bytes: 591327232
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/paligemma/eval" classname="cpu/transformers/paligemma" time="3.937"><system-out>size: small
margin: 3.01
first_step_ms: 87.0979
latency_ms: 72.7432
host_ms: 72.7264
bound: host
host_peak_bytes: 647647232
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/paligemma/train" classname="cpu/transformers/paligemma" time="2.421"><system-out>size: small
margin: 1.06
first_step_ms: 125.5521
latency_ms: 35.9287
host_ms: 35.8808
bound: host
host_peak_bytes: 671989760
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qianfan_ocr/eval" classname="cpu/transformers/qianfan_ocr" time="4.305"><system-out>size: small
margin: 3.32
first_step_ms: 141.6422
latency_ms: 113.6361
host_ms: 113.6052
bound: host
host_peak_bytes: 650997760
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qianfan_ocr/train" classname="cpu/transformers/qianfan_ocr" time="2.700"><system-out>size: small
margin: 1.02
first_step_ms: 97.1046
latency_ms: 69.063
host_ms: 69.0116
bound: host
host_peak_bytes: 680890368
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/eval" classname="cpu/transformers/qwen2_5_vl" time="5.551"><system-out>size: small
margin: 2.25
first_step_ms: 152.1665
latency_ms: 115.6485
host_ms: 115.6269
bound: host
host_peak_bytes: 542859264
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/train" classname="cpu/transformers/qwen2_5_vl" time="18.433"><system-out>size: small
margin: 1.03
first_step_ms: 426.2073
latency_ms: 271.176
host_ms: 271.16
bound: host
host_peak_bytes: 589447168
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_vl/eval" classname="cpu/transformers/qwen2_vl" time="4.067"><system-out>size: small
margin: 2.68
first_step_ms: 85.1863
latency_ms: 63.4086
host_ms: 63.3969
bound: host
host_peak_bytes: 543666176
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen2_vl/train" classname="cpu/transformers/qwen2_vl" time="8.004"><system-out>size: small
margin: 1.08
first_step_ms: 255.1799
latency_ms: 139.7818
host_ms: 139.746
bound: host
host_peak_bytes: 594161664
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl/eval" classname="cpu/transformers/qwen3_vl" time="3.875"><system-out>size: small
margin: 2.4
first_step_ms: 104.0766
latency_ms: 89.757
host_ms: 89.7444
bound: host
host_peak_bytes: 657739776
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl/train" classname="cpu/transformers/qwen3_vl" time="3.503"><system-out>size: small
margin: 1.04
first_step_ms: 127.7724
latency_ms: 77.9326
host_ms: 77.9059
bound: host
host_peak_bytes: 701997056
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_moe/eval" classname="cpu/transformers/qwen3_vl_moe" time="5.222"><system-out>size: small
margin: 3.95
first_step_ms: 120.1312
latency_ms: 100.4839
host_ms: 100.4708
bound: host
host_peak_bytes: 662507520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_moe/train" classname="cpu/transformers/qwen3_vl_moe" time="4.325"><system-out>size: small
margin: 1.02
first_step_ms: 138.662
latency_ms: 66.0394
host_ms: 66.0144
bound: host
host_peak_bytes: 716136448
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/siglip/eval" classname="cpu/transformers/siglip" time="3.269"><system-out>size: small
margin: 7.82
first_step_ms: 91.8653
latency_ms: 79.9742
host_ms: 79.9617
bound: host
host_peak_bytes: 651763712
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/siglip/train" classname="cpu/transformers/siglip" time="3.259"><system-out>size: small
margin: 1.15
first_step_ms: 124.636
latency_ms: 67.073
host_ms: 67.0171
bound: host
host_peak_bytes: 686673920
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/smolvlm/eval" classname="cpu/transformers/smolvlm" time="3.484"><system-out>size: small
margin: 1.81
first_step_ms: 81.3409
latency_ms: 40.313
host_ms: 40.3
bound: host
host_peak_bytes: 653500416
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/smolvlm/train" classname="cpu/transformers/smolvlm" time="2.359"><system-out>size: small
margin: 1.12
first_step_ms: 99.8965
latency_ms: 41.5221
host_ms: 41.5013
bound: host
host_peak_bytes: 686510080
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/tipsv2/eval" classname="cpu/transformers/tipsv2" time="2.420"><system-out>size: small
margin: 9.54
first_step_ms: 79.1398
latency_ms: 42.8543
host_ms: 42.8402
bound: host
host_peak_bytes: 649703424
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/tipsv2/train" classname="cpu/transformers/tipsv2" time="2.104"><system-out>size: small
margin: 1.16
first_step_ms: 88.7493
latency_ms: 49.5571
host_ms: 49.5372
bound: host
host_peak_bytes: 676040704
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/video_llava/eval" classname="cpu/transformers/video_llava" time="3.740"><system-out>size: small
margin: 3.95
first_step_ms: 37.5002
latency_ms: 67.1399
host_ms: 67.1031
bound: host
host_peak_bytes: 653897728
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/video_llava/train" classname="cpu/transformers/video_llava" time="2.262"><system-out>size: small
margin: 1.18
first_step_ms: 81.6545
latency_ms: 42.624
host_ms: 42.5997
bound: host
host_peak_bytes: 679542784
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vilt/eval" classname="cpu/transformers/vilt" time="1.732"><system-out>size: small
margin: 5.34
first_step_ms: 41.429
latency_ms: 26.4445
host_ms: 26.3795
bound: host
host_peak_bytes: 571408384
views: model, operator
unchecked_ops: aten::multinomial
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/vilt/train" classname="cpu/transformers/vilt" time="3.692"><system-out>size: small
margin: 1.01
first_step_ms: 178.5476
latency_ms: 65.7388
host_ms: 65.7043
bound: host
host_peak_bytes: 592068608
views: model, operator
unchecked_ops: aten::multinomial
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/vipllava/eval" classname="cpu/transformers/vipllava" time="2.880"><system-out>size: small
margin: 3.8
first_step_ms: 96.0335
latency_ms: 58.0267
host_ms: 58.0001
bound: host
host_peak_bytes: 651448320
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vipllava/train" classname="cpu/transformers/vipllava" time="2.851"><system-out>size: small
margin: 1.24
first_step_ms: 130.994
latency_ms: 52.1171
host_ms: 52.0539
bound: host
host_peak_bytes: 678764544
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vision-encoder-decoder/eval" classname="cpu/transformers/vision-encoder-decoder" time="3.248"><system-out>size: small
margin: 5.74
first_step_ms: 136.3633
latency_ms: 71.8206
host_ms: 71.7957
bound: host
host_peak_bytes: 576000000
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vision-encoder-decoder/train" classname="cpu/transformers/vision-encoder-decoder" time="5.987"><system-out>size: small
margin: 1.14
first_step_ms: 237.8498
latency_ms: 153.7356
host_ms: 153.6959
bound: host
host_peak_bytes: 611672064
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vision-text-dual-encoder/eval" classname="cpu/transformers/vision-text-dual-encoder" time="1.936"><system-out>size: small
margin: 5.98
first_step_ms: 75.9249
latency_ms: 43.323
host_ms: 43.3133
bound: host
host_peak_bytes: 574029824
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/vision-text-dual-encoder/train" classname="cpu/transformers/vision-text-dual-encoder" time="6.276"><system-out>size: small
margin: 1.04
first_step_ms: 243.393
latency_ms: 179.104
host_ms: 179.0617
bound: host
host_peak_bytes: 607207424
views: model, operator</system-out></testcase>
<testcase name="cpu/diffusers/unet_2d_condition/eval" classname="cpu/diffusers/unet_2d_condition" time="2.576"><system-out>size: small
margin: 2.9
first_step_ms: 121.126
latency_ms: 65.0273
host_ms: 64.9888
bound: host
host_peak_bytes: 697843712
views: model, operator</system-out></testcase>
<testcase name="cpu/diffusers/unet_2d_condition/train" classname="cpu/diffusers/unet_2d_condition" time="7.908"><system-out>size: small
margin: 1.0
first_step_ms: 293.5166
latency_ms: 185.0425
host_ms: 185.006
bound: host
host_peak_bytes: 767033344
views: model, operator</system-out></testcase>
<testcase name="cpu/diffusers/dit/eval" classname="cpu/diffusers/dit" time="0.925"><system-out>size: small
margin: 11.07
first_step_ms: 17.7562
latency_ms: 10.5096
host_ms: 10.4662
bound: host
host_peak_bytes: 683487232
views: model, operator</system-out></testcase>
<testcase name="cpu/diffusers/dit/train" classname="cpu/diffusers/dit" time="2.015"><system-out>size: small
margin: 1.27
first_step_ms: 73.9509
latency_ms: 24.6937
host_ms: 24.6536
bound: host
host_peak_bytes: 713265152
views: model, operator</system-out></testcase>
<testcase name="cpu/torch/dlrm/eval" classname="cpu/torch/dlrm" time="0.449"><system-out>size: small
margin: 30.01
first_step_ms: 3.6465
latency_ms: 1.38
host_ms: 1.3662
bound: host
host_peak_bytes: 664543232
views: model, operator</system-out></testcase>
<testcase name="cpu/torch/dlrm/train" classname="cpu/torch/dlrm" time="0.624"><system-out>size: small
margin: 2.04
first_step_ms: 14.2684
latency_ms: 5.2151
host_ms: 5.1923
bound: host
host_peak_bytes: 676966400
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/patchtsmixer/eval" classname="cpu/transformers/patchtsmixer" time="0.991"><system-out>size: small
margin: 37.88
first_step_ms: 15.8268
latency_ms: 7.2666
host_ms: 7.2528
bound: host
host_peak_bytes: 625569792
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/patchtsmixer/train" classname="cpu/transformers/patchtsmixer" time="0.997"><system-out>size: small
margin: 5.41
first_step_ms: 25.6471
latency_ms: 8.098
host_ms: 8.0853
bound: host
host_peak_bytes: 633585664
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/patchtst/eval" classname="cpu/transformers/patchtst" time="1.380"><system-out>size: small
margin: 6.34
first_step_ms: 26.6398
latency_ms: 11.0501
host_ms: 11.0366
bound: host
host_peak_bytes: 630939648
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/patchtst/train" classname="cpu/transformers/patchtst" time="1.320"><system-out>size: small
margin: 1.08
first_step_ms: 57.8546
latency_ms: 25.2258
host_ms: 25.1741
bound: host
host_peak_bytes: 643600384
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/timesfm2_5/eval" classname="cpu/transformers/timesfm2_5" time="57.104"><system-out>size: small
margin: 1.38
first_step_ms: 616.8472
latency_ms: 556.8198
host_ms: 556.8016
bound: host
host_peak_bytes: 569262080
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/timesfm2_5/train" classname="cpu/transformers/timesfm2_5" time="71.367"><system-out>size: small
margin: 1.6
first_step_ms: 1168.5593
latency_ms: 856.326
host_ms: 856.3048
bound: host
host_peak_bytes: 620572672
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/regnety_120/eval" classname="cpu/timm/regnety_120" time="9.983"><system-out>size: small
margin: 4.49
first_step_ms: 308.868
latency_ms: 303.8407
host_ms: 303.8211
bound: host
host_peak_bytes: 903319552
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/regnety_120/train" classname="cpu/timm/regnety_120" time="27.464"><system-out>size: small
margin: 1.84
first_step_ms: 1245.4692
latency_ms: 967.8782
host_ms: 967.8621
bound: host
host_peak_bytes: 1702232064
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_small_patch16_224/eval" classname="cpu/timm/vit_small_patch16_224" time="1.132"><system-out>size: small
margin: 6.87
first_step_ms: 26.5739
latency_ms: 10.044
host_ms: 9.9947
bound: host
host_peak_bytes: 690012160
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_small_patch16_224/train" classname="cpu/timm/vit_small_patch16_224" time="2.160"><system-out>size: small
margin: 2.56
first_step_ms: 95.8363
latency_ms: 47.1384
host_ms: 47.1168
bound: host
host_peak_bytes: 745566208
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_giant_patch14_224/eval" classname="cpu/timm/vit_giant_patch14_224" time="3.768"><system-out>size: small
margin: 5.97
first_step_ms: 69.7281
latency_ms: 45.7727
host_ms: 45.7192
bound: host
host_peak_bytes: 738340864
views: model, operator</system-out></testcase>
<testcase name="cpu/timm/vit_giant_patch14_224/train" classname="cpu/timm/vit_giant_patch14_224" time="7.433"><system-out>size: small
margin: 1.65
first_step_ms: 415.2014
latency_ms: 202.7219
host_ms: 202.6754
bound: host
host_peak_bytes: 961232896
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/albert.base/eval" classname="cpu/transformers/albert_base" time="0.788"><system-out>size: small
margin: 6.3
first_step_ms: 15.8876
latency_ms: 7.1809
host_ms: 7.1467
bound: host
host_peak_bytes: 674140160
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/albert.base/train" classname="cpu/transformers/albert_base" time="1.399"><system-out>size: small
margin: 1.27
first_step_ms: 45.4963
latency_ms: 22.8732
host_ms: 22.852
bound: host
host_peak_bytes: 690405376
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bart.base/eval" classname="cpu/transformers/bart_base" time="1.511"><system-out>size: small
margin: 6.74
first_step_ms: 44.3928
latency_ms: 27.773
host_ms: 27.7435
bound: host
host_peak_bytes: 681730048
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bart.base/train" classname="cpu/transformers/bart_base" time="2.471"><system-out>size: small
margin: 1.08
first_step_ms: 87.8828
latency_ms: 35.3786
host_ms: 35.3635
bound: host
host_peak_bytes: 704888832
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bert.large/eval" classname="cpu/transformers/bert_large" time="0.725"><system-out>size: small
margin: 6.87
first_step_ms: 18.5378
latency_ms: 7.4011
host_ms: 7.3719
bound: host
host_peak_bytes: 677957632
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/bert.large/train" classname="cpu/transformers/bert_large" time="1.411"><system-out>size: small
margin: 1.62
first_step_ms: 39.6771
latency_ms: 29.0284
host_ms: 28.9727
bound: host
host_peak_bytes: 697339904
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt2.large/eval" classname="cpu/transformers/gpt2_large" time="0.925"><system-out>size: small
margin: 8.34
first_step_ms: 23.2939
latency_ms: 12.6836
host_ms: 12.6715
bound: host
host_peak_bytes: 677126144
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/gpt2.large/train" classname="cpu/transformers/gpt2_large" time="1.643"><system-out>size: small
margin: 1.8
first_step_ms: 36.816
latency_ms: 30.7961
host_ms: 30.7541
bound: host
host_peak_bytes: 697933824
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta.base/eval" classname="cpu/transformers/xlm-roberta_base" time="0.666"><system-out>size: small
margin: 5.3
first_step_ms: 17.8658
latency_ms: 8.7222
host_ms: 8.6815
bound: host
host_peak_bytes: 678141952
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta.base/train" classname="cpu/transformers/xlm-roberta_base" time="1.307"><system-out>size: small
margin: 1.14
first_step_ms: 40.0783
latency_ms: 22.4933
host_ms: 22.4468
bound: host
host_peak_bytes: 698511360
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5.base/eval" classname="cpu/transformers/t5_base" time="1.648"><system-out>size: small
margin: 9.55
first_step_ms: 26.6079
latency_ms: 24.0988
host_ms: 24.0859
bound: host
host_peak_bytes: 678797312
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5.base/train" classname="cpu/transformers/t5_base" time="2.647"><system-out>size: small
margin: 1.06
first_step_ms: 63.358
latency_ms: 90.7893
host_ms: 90.7434
bound: host
host_peak_bytes: 701681664
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5.generate/eval" classname="cpu/transformers/t5_generate" time="2.960"><system-out>size: small
margin: 7.84
first_step_ms: 69.7847
latency_ms: 52.4137
host_ms: 52.4046
bound: host
host_peak_bytes: 679129088
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5.generate/train" classname="cpu/transformers/t5_generate" time="2.735"><system-out>size: small
margin: 1.26
first_step_ms: 68.072
latency_ms: 41.7325
host_ms: 41.7128
bound: host
host_peak_bytes: 702078976
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5.large/eval" classname="cpu/transformers/t5_large" time="1.423"><system-out>size: small
margin: 9.55
first_step_ms: 27.9602
latency_ms: 25.6651
host_ms: 25.6507
bound: host
host_peak_bytes: 678735872
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/t5.large/train" classname="cpu/transformers/t5_large" time="2.918"><system-out>size: small
margin: 1.06
first_step_ms: 95.0966
latency_ms: 57.7137
host_ms: 57.649
bound: host
host_peak_bytes: 701870080
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/whisper.distil_medium/eval" classname="cpu/transformers/whisper_distil_medium" time="1.489"><system-out>size: small
margin: 7.24
first_step_ms: 40.5757
latency_ms: 26.7805
host_ms: 26.7563
bound: host
host_peak_bytes: 689364992
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/whisper.distil_medium/train" classname="cpu/transformers/whisper_distil_medium" time="1.911"><system-out>size: small
margin: 1.08
first_step_ms: 61.8173
latency_ms: 39.366
host_ms: 39.2972
bound: host
host_peak_bytes: 715214848
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llama.16_layers/eval" classname="cpu/transformers/llama_16_layers" time="0.998"><system-out>size: small
margin: 3.62
first_step_ms: 21.1209
latency_ms: 12.121
host_ms: 12.0767
bound: host
host_peak_bytes: 677433344
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llama.16_layers/train" classname="cpu/transformers/llama_16_layers" time="1.042"><system-out>size: small
margin: 1.38
first_step_ms: 32.3648
latency_ms: 16.4021
host_ms: 16.3879
bound: host
host_peak_bytes: 695214080
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava.13b/eval" classname="cpu/transformers/llava_13b" time="1.449"><system-out>size: small
margin: 3.36
first_step_ms: 36.1105
latency_ms: 28.0676
host_ms: 28.037
bound: host
host_peak_bytes: 693227520
views: model, operator</system-out></testcase>
<testcase name="cpu/transformers/llava.13b/train" classname="cpu/transformers/llava_13b" time="2.116"><system-out>size: small
margin: 1.17
first_step_ms: 99.973
latency_ms: 31.9919
host_ms: 31.9446
bound: host
host_peak_bytes: 721010688
views: model, operator</system-out></testcase>
</testsuite>
<testsuite name="nntile" tests="20" failures="1" errors="17" time="696.284" skipped="0" timestamp="2026-12-30T03:24:07">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.12.15"/><property name="torch" value="2.9.1+cu128"/><property name="torchvision" value="0.24.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torch_nntile" value="0.1.0"/><property name="device" value="nntile"/><property name="device name" value="NNTile on one CPU worker"/><property name="simulated" value="false"/></properties>
<testcase name="nntile/torchvision/resnet18/eval" classname="nntile/torchvision/resnet18" time="40.893"><error message="aten::native_batch_norm in bn1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]" type="unsupported-argument">aten::native_batch_norm in bn1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]
category: unsupported-argument
phase: forward
reached: transfer
operators: aten::native_batch_norm
log: runs/nntile/logs/nntile-torchvision-resnet18-eval-fd7e92.log
reproducer: runs/nntile/repro/nntile_unsupported_argument_aten_native_batch_norm.py
rerun: torch-conformance run --device nntile --models torchvision/resnet18 --tests eval</error><system-out>size: small
card_ms: 29795.5
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/torchvision/resnet18/train" classname="nntile/torchvision/resnet18" time="102.431"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 7, 7] strides [147, 49, 7, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64, 64, 3, 3] strides [576, 9, 3, 1]; float32[64] strides [1]; float32[64] strides [1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 7, 7] strides [147, 49, 7, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64, 64, 3, 3] strides [576, 9, 3, 1]; float32[64] strides [1]; float32[64] strides [1]; …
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
card_ms: 101337.8
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/torchvision/mobilenet_v2/eval" classname="nntile/torchvision/mobilenet_v2" time="13.477"><error message="aten::native_batch_norm in features.0.1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]" type="unsupported-argument">aten::native_batch_norm in features.0.1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]
category: unsupported-argument
phase: forward
reached: transfer
operators: aten::native_batch_norm
log: runs/nntile/logs/nntile-torchvision-mobilenet_v2-eval-8892d2.log
reproducer: runs/nntile/repro/nntile_unsupported_argument_aten_native_batch_norm.py
rerun: torch-conformance run --device nntile --models torchvision/mobilenet_v2 --tests eval</error><system-out>size: small
card_ms: 12829.3
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/torchvision/mobilenet_v2/train" classname="nntile/torchvision/mobilenet_v2" time="77.315"><error message="aten::hardtanh_ in features.0.2, forward: RuntimeError: Operator &#x27;aten::hardtanh_&#x27; is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]" type="missing-op">aten::hardtanh_ in features.0.2, forward: RuntimeError: Operator 'aten::hardtanh_' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]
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
card_ms: 76481.1
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/torchvision/squeezenet1_1/eval" classname="nntile/torchvision/squeezenet1_1" time="11.161"><system-out>size: small
margin: 11.34
first_step_ms: 20.0926
latency_ms: 15.1964
host_ms: 2.6639
bound: device
host_peak_bytes: 762449920
card_ms: 10403.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="nntile/torchvision/squeezenet1_1/train" classname="nntile/torchvision/squeezenet1_1" time="30.958"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 3, 3] strides [27, 9, 3, 1]; float32[64] strides [1]; float32[16, 64, 1, 1] strides [64, 1, 1, 1]; float32[16] strides [1]; float32[64, 16, 1, 1] strides [16, 1, 1, 1]; float32[64] strides [1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 3, 3] strides [27, 9, 3, 1]; float32[64] strides [1]; float32[16, 64, 1, 1] strides [64, 1, 1, 1]; float32[16] strides [1]; float32[64, 16, 1, 1] strides [16, 1, 1, 1]; float32[64] strides [1]; …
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
card_ms: 30933.5
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/timm/vit_tiny_patch16_224/eval" classname="nntile/timm/vit_tiny_patch16_224" time="13.083"><system-out>size: small
margin: 7.25
first_step_ms: 48.2601
latency_ms: 6.5035
host_ms: 1.9509
bound: device
host_peak_bytes: 784302080
card_ms: 12386.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="nntile/timm/vit_tiny_patch16_224/train" classname="nntile/timm/vit_tiny_patch16_224" time="27.561"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1, 1, 192] strides [192, 192, 1]; float32[1, 43, 192] strides [8256, 192, 1]; float32[192, 3, 16, 16] strides [768, 256, 16, 1]; float32[192] strides [1]; float32[192] strides [1]; float32[192] strides [1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1, 1, 192] strides [192, 192, 1]; float32[1, 43, 192] strides [8256, 192, 1]; float32[192, 3, 16, 16] strides [768, 256, 16, 1]; float32[192] strides [1]; float32[192] strides [1]; float32[192] strides [1]; …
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
card_ms: 27553.7
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/timm/convnext_atto/eval" classname="nntile/timm/convnext_atto" time="35.743"><failure message="aten::_convolution in stages.0.blocks.0.mlp.fc1, forward: its result is off by 1.4 overall where 3.1e-05 is allowed. Inputs: float32[2, 40, 16, 18] strides [11520, 1, 720, 40]; float32[160, 40, 1, 1] strides [40, 1, 1, 1]; float32[160] strides [1]" type="wrong-result">aten::_convolution in stages.0.blocks.0.mlp.fc1, forward: its result is off by 1.4 overall where 3.1e-05 is allowed. Inputs: float32[2, 40, 16, 18] strides [11520, 1, 720, 40]; float32[160, 40, 1, 1] strides [40, 1, 1, 1]; float32[160] strides [1]
category: wrong-result
phase: forward
reached: forward
operators: aten::_convolution
log: runs/nntile/logs/nntile-timm-convnext_atto-eval-c3b301.log
rerun: torch-conformance run --device nntile --models timm/convnext_atto --tests eval</failure><system-out>size: small
first_step_ms: 32.6208
card_ms: 35165.5
views: model, operator
unchecked_ops: aten::convolution_overrideable
check steps: passed
check model: failed
check operator: failed
check live: not-run (the results are wrong without randomness too)</system-out></testcase>
<testcase name="nntile/timm/convnext_atto/train" classname="nntile/timm/convnext_atto" time="72.494"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …
also: aten::_convolution in stages.0.blocks.0.mlp.fc1, forward: its result is off by 1.4 overall where 3.1e-05 is allowed. Inputs: float32[2, 40, 16, 18] strides [11520, 1, 720, 40]; float32[160, 40, 1, 1] strides [40, 1, 1, 1]; float32[160] strides [1]
also: aten::convolution_backward in stages.3.blocks.0.mlp.fc1, backward: result 1 is off by 1.3 overall where 3.1e-05 is allowed. Inputs: float32[2, 1280, 2, 2] strides [5120, 4, 2, 1]; float32[2, 320, 2, 2] strides [1280, 1, 640, 320]; float32[1280, 320, 1, 1] strides [320, 1, 1, 1]
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …
category: missing-op
phase: optimizer
reached: backward
operators: aten::_convolution, aten::convolution_backward, aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out
log: runs/nntile/logs/nntile-timm-convnext_atto-train-03d3b6.log
reproducer: runs/nntile/repro/nntile_missing_op_aten__foreach_mul.py
rerun: torch-conformance run --device nntile --models timm/convnext_atto --tests train</error><system-out>size: small
card_ms: 71732.1
views: operator
unchecked_ops: aten::convolution_backward_overrideable, aten::convolution_overrideable
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/bert/eval" classname="nntile/transformers/bert" time="78.835"><error message="aten::gather in bert.embeddings, forward: RuntimeError: Operator &#x27;aten::gather.out&#x27; is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 256] strides [256, 1]; int64[1, 33] strides [256, 1]" type="missing-op">aten::gather in bert.embeddings, forward: RuntimeError: Operator 'aten::gather.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 256] strides [256, 1]; int64[1, 33] strides [256, 1]
also: aten::all in bert, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
also: aten::_local_scalar_dense in bert, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::ge.Scalar in bert, forward: RuntimeError: Operator 'aten::ge.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::bitwise_and.Tensor in bert, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[] strides []; bool[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::index.Tensor in bert, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1, 1, 1] strides [1, 1, 1, 1]; int64[1, 1, 1, 33] strides [33, 33, 33, 1]
category: missing-op
phase: forward
reached: transfer
operators: aten::gather, aten::all, aten::_local_scalar_dense, aten::ge.Scalar, aten::bitwise_and.Tensor, aten::index.Tensor
log: runs/nntile/logs/nntile-transformers-bert-eval-e87dd8.log
reproducer: runs/nntile/repro/nntile_missing_op_aten_gather.py
rerun: torch-conformance run --device nntile --models transformers/bert --tests eval</error><system-out>size: small
card_ms: 78263.5
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/bert/train" classname="nntile/transformers/bert" time="45.231"><error message="aten::gather in bert.embeddings, forward: RuntimeError: Operator &#x27;aten::gather.out&#x27; is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 256] strides [256, 1]; int64[1, 33] strides [256, 1]" type="missing-op">aten::gather in bert.embeddings, forward: RuntimeError: Operator 'aten::gather.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 256] strides [256, 1]; int64[1, 33] strides [256, 1]
also: aten::all in bert, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
also: aten::_local_scalar_dense in bert, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::ge.Scalar in bert, forward: RuntimeError: Operator 'aten::ge.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::bitwise_and.Tensor in bert, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[] strides []; bool[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::index.Tensor in bert, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1, 1, 1] strides [1, 1, 1, 1]; int64[1, 1, 1, 33] strides [33, 33, 33, 1]
also: aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[2, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 128] strides [128, 1]; …
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[2, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 128] strides [128, 1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[2, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 128] strides [128, 1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[2, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 128] strides [128, 1]; …
also: aten::native_dropout in bert.embeddings.dropout, forward: RuntimeError: Operator 'aten::native_dropout' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[3, 33, 128] strides [4224, 128, 1]
category: missing-op
phase: forward
reached: transfer
operators: aten::gather, aten::all, aten::_local_scalar_dense, aten::ge.Scalar, aten::bitwise_and.Tensor, aten::index.Tensor, aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out, aten::native_dropout
log: runs/nntile/logs/nntile-transformers-bert-train-c70ff2.log
reproducer: runs/nntile/repro/nntile_missing_op_aten_gather.py
rerun: torch-conformance run --device nntile --models transformers/bert --tests train</error><system-out>size: small
card_ms: 44703.1
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/gpt2/eval" classname="nntile/transformers/gpt2" time="70.395"><error message="aten::sum in transformer, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]" type="unsupported-dtype">aten::sum in transformer, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]
also: aten::eq.Scalar in transformer, forward: RuntimeError: torch_nntile eq.Scalar: float32 only. Inputs: int64[] strides []
also: aten::_local_scalar_dense in transformer, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::le.Tensor in transformer, forward: RuntimeError: Operator 'aten::le.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 1, 1, 33] strides [33, 33, 33, 1]; int64[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::bitwise_and.Tensor in transformer, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[] strides []; bool[1, 1, 33, 33] strides [1089, 1089, 33, 1]
also: aten::index.Tensor in transformer, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1, 1, 1] strides [1, 1, 1, 1]; int64[1, 1, 1, 33] strides [33, 33, 33, 1]
category: unsupported-dtype
phase: forward
reached: transfer
operators: aten::sum, aten::eq.Scalar, aten::_local_scalar_dense, aten::le.Tensor, aten::bitwise_and.Tensor, aten::index.Tensor
log: runs/nntile/logs/nntile-transformers-gpt2-eval-9b3fcb.log
reproducer: runs/nntile/repro/nntile_unsupported_dtype_aten_sum.py
rerun: torch-conformance run --device nntile --models transformers/gpt2 --tests eval</error><system-out>size: small
card_ms: 69640.3
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/gpt2/train" classname="nntile/transformers/gpt2" time="24.898"><error message="aten::sum in transformer, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]" type="unsupported-dtype">aten::sum in transformer, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]
also: aten::eq.Scalar in transformer, forward: RuntimeError: torch_nntile eq.Scalar: float32 only. Inputs: int64[] strides []
also: aten::_local_scalar_dense in transformer, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::le.Tensor in transformer, forward: RuntimeError: Operator 'aten::le.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 1, 1, 33] strides [33, 33, 33, 1]; int64[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::bitwise_and.Tensor in transformer, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[] strides []; bool[1, 1, 33, 33] strides [1089, 1089, 33, 1]
also: aten::index.Tensor in transformer, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1, 1, 1] strides [1, 1, 1, 1]; int64[1, 1, 1, 33] strides [33, 33, 33, 1]
also: aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 384] strides [384, 1]; float32[384] strides [1]; …
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 384] strides [384, 1]; float32[384] strides [1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 384] strides [384, 1]; float32[384] strides [1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[256, 128] strides [128, 1]; float32[128] strides [1]; float32[128] strides [1]; float32[128, 384] strides [384, 1]; float32[384] strides [1]; …
also: aten::native_dropout in transformer.drop, forward: RuntimeError: Operator 'aten::native_dropout' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[3, 33, 128] strides [4224, 128, 1]
category: unsupported-dtype
phase: forward
reached: transfer
operators: aten::sum, aten::eq.Scalar, aten::_local_scalar_dense, aten::le.Tensor, aten::bitwise_and.Tensor, aten::index.Tensor, aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out, aten::native_dropout
log: runs/nntile/logs/nntile-transformers-gpt2-train-4d9fba.log
reproducer: runs/nntile/repro/nntile_unsupported_dtype_aten_sum.py
rerun: torch-conformance run --device nntile --models transformers/gpt2 --tests train</error><system-out>size: small
card_ms: 23607.9
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/llama/eval" classname="nntile/transformers/llama" time="7.088"><error message="aten::sum in model, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]" type="unsupported-dtype">aten::sum in model, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]
also: aten::eq.Scalar in model, forward: RuntimeError: torch_nntile eq.Scalar: float32 only. Inputs: int64[] strides []
also: aten::_local_scalar_dense in model, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::le.Tensor in model, forward: RuntimeError: Operator 'aten::le.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 1, 1, 33] strides [33, 33, 33, 1]; int64[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::bitwise_and.Tensor in model, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[] strides []; bool[1, 1, 33, 33] strides [1089, 1089, 33, 1]
also: aten::index.Tensor in model, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1, 1, 1] strides [1, 1, 1, 1]; int64[1, 1, 1, 33] strides [33, 33, 33, 1]
category: unsupported-dtype
phase: forward
reached: transfer
operators: aten::sum, aten::eq.Scalar, aten::_local_scalar_dense, aten::le.Tensor, aten::bitwise_and.Tensor, aten::index.Tensor
log: runs/nntile/logs/nntile-transformers-llama-eval-578bba.log
reproducer: runs/nntile/repro/nntile_unsupported_dtype_aten_sum.py
rerun: torch-conformance run --device nntile --models transformers/llama --tests eval</error><system-out>size: small
card_ms: 6405.4
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/llama/train" classname="nntile/transformers/llama" time="17.891"><error message="aten::sum in model, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]" type="unsupported-dtype">aten::sum in model, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]
also: aten::eq.Scalar in model, forward: RuntimeError: torch_nntile eq.Scalar: float32 only. Inputs: int64[] strides []
also: aten::_local_scalar_dense in model, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::le.Tensor in model, forward: RuntimeError: Operator 'aten::le.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 1, 1, 33] strides [33, 33, 33, 1]; int64[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::bitwise_and.Tensor in model, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[] strides []; bool[1, 1, 33, 33] strides [1089, 1089, 33, 1]
also: aten::index.Tensor in model, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1, 1, 1] strides [1, 1, 1, 1]; int64[1, 1, 1, 33] strides [33, 33, 33, 1]
also: aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1009, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[264, 128] strides [128, 1]; …
also: aten::lerp.Scalar_out in optimizer: RuntimeError: Operator 'aten::lerp.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[264, 128] strides [128, 1]; …
also: aten::sqrt.out in optimizer: RuntimeError: Operator 'aten::sqrt.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[264, 128] strides [128, 1]; …
also: aten::addcdiv.out in optimizer: RuntimeError: Operator 'aten::addcdiv.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[1009, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[128, 128] strides [128, 1]; float32[264, 128] strides [128, 1]; …
category: unsupported-dtype
phase: forward
reached: transfer
operators: aten::sum, aten::eq.Scalar, aten::_local_scalar_dense, aten::le.Tensor, aten::bitwise_and.Tensor, aten::index.Tensor, aten::_foreach_mul_.Scalar, aten::lerp.Scalar_out, aten::sqrt.out, aten::addcdiv.out
log: runs/nntile/logs/nntile-transformers-llama-train-584a1e.log
reproducer: runs/nntile/repro/nntile_unsupported_dtype_aten_sum.py
rerun: torch-conformance run --device nntile --models transformers/llama --tests train</error><system-out>size: small
card_ms: 17386.0
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/t5/eval" classname="nntile/transformers/t5" time="7.235"><error message="aten::all in encoder, forward: RuntimeError: Operator &#x27;aten::all.all_out&#x27; is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]" type="missing-op">aten::all in encoder, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
also: aten::_local_scalar_dense in encoder, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::ge.Scalar in encoder, forward: RuntimeError: Operator 'aten::ge.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::bitwise_and.Tensor in encoder, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[] strides []; bool[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::index.Tensor in encoder, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1, 1, 1] strides [1, 1, 1, 1]; int64[1, 1, 1, 33] strides [33, 33, 33, 1]
category: missing-op
phase: forward
reached: transfer
operators: aten::all, aten::_local_scalar_dense, aten::ge.Scalar, aten::bitwise_and.Tensor, aten::index.Tensor
log: runs/nntile/logs/nntile-transformers-t5-eval-7ef1c2.log
reproducer: runs/nntile/repro/nntile_missing_op_aten_all.py
rerun: torch-conformance run --device nntile --models transformers/t5 --tests eval</error><system-out>size: small
card_ms: 6633.2
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/t5/train" classname="nntile/transformers/t5" time="7.673"><error message="aten::all in encoder, forward: RuntimeError: Operator &#x27;aten::all.all_out&#x27; is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]" type="missing-op">aten::all in encoder, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
also: aten::_local_scalar_dense in encoder, forward: RuntimeError: Unsupported dtype for _local_scalar_dense on nntile. Inputs: bool[] strides []
also: aten::ge.Scalar in encoder, forward: RuntimeError: Operator 'aten::ge.Scalar_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::bitwise_and.Tensor in encoder, forward: RuntimeError: Operator 'aten::bitwise_and.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[] strides []; bool[1, 1, 33, 1] strides [33, 33, 1, 1]
also: aten::index.Tensor in encoder, forward: RuntimeError: Operator 'aten::index.Tensor_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]; int64[3, 1, 1, 1] strides [1, 1, 1, 1]; int64[1, 1, 1, 33] strides [33, 33, 33, 1]
category: missing-op
phase: forward
reached: transfer
operators: aten::all, aten::_local_scalar_dense, aten::ge.Scalar, aten::bitwise_and.Tensor, aten::index.Tensor
log: runs/nntile/logs/nntile-transformers-t5-train-c679c4.log
reproducer: runs/nntile/repro/nntile_missing_op_aten_all.py
rerun: torch-conformance run --device nntile --models transformers/t5 --tests train</error><system-out>size: small
card_ms: 7007.2
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/whisper/eval" classname="nntile/transformers/whisper" time="6.379"><error message="RuntimeError: No viable backend for scaled_dot_product_attention was found." type="unsupported-argument">RuntimeError: No viable backend for scaled_dot_product_attention was found.
category: unsupported-argument
phase: forward
reached: transfer
log: runs/nntile/logs/nntile-transformers-whisper-eval-a58faa.log
rerun: torch-conformance run --device nntile --models transformers/whisper --tests eval</error><system-out>size: small
card_ms: 5582.2
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/whisper/train" classname="nntile/transformers/whisper" time="5.543"><error message="RuntimeError: No viable backend for scaled_dot_product_attention was found." type="unsupported-argument">RuntimeError: No viable backend for scaled_dot_product_attention was found.
category: unsupported-argument
phase: forward
reached: transfer
log: runs/nntile/logs/nntile-transformers-whisper-train-54028a.log
rerun: torch-conformance run --device nntile --models transformers/whisper --tests train</error><system-out>size: small
card_ms: 5163.3
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
</testsuite>
<testsuite name="torchax" tests="20" failures="0" errors="10" time="367.165" skipped="0" timestamp="2026-12-30T03:32:17">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.12.15"/><property name="torch" value="2.9.1+cu128"/><property name="torchvision" value="0.24.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torchax" value="0.0.13"/><property name="jax" value="0.12.2"/><property name="device" value="torchax"/><property name="device name" value="JAX cpu runtime"/><property name="simulated" value="false"/></properties>
<testcase name="torchax/torchvision/resnet18/eval" classname="torchax/torchvision/resnet18" time="21.485"><system-out>size: small
margin: 8.35
first_step_ms: 3193.5574
latency_ms: 131.6958
host_ms: 124.2814
bound: host
host_peak_bytes: 1020956672
card_ms: 10349.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/torchvision/resnet18/train" classname="torchax/torchvision/resnet18" time="20.400"><error message="aten::max_pool2d in maxpool, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]" type="missing-op">aten::max_pool2d in maxpool, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]
also: aten::native_batch_norm in bn1, forward: the argument that it writes is off by 0.11 overall where 3.1e-05 is allowed. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]
also: aten::linear in fc, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 512] strides [512, 1]; float32[1000, 512] strides [512, 1]; float32[1000] strides [1]
category: missing-op
phase: backward
reached: forward
operators: aten::native_batch_norm, aten::max_pool2d, aten::linear
log: runs/torchax/logs/torchax-torchvision-resnet18-train-2e14f0.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device torchax --models torchvision/resnet18 --tests train</error><system-out>size: small
card_ms: 20349.6
unchecked_ops: aten::linear, aten::max_pool2d, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/torchvision/mobilenet_v2/eval" classname="torchax/torchvision/mobilenet_v2" time="16.940"><system-out>size: small
margin: 7.35
first_step_ms: 8029.1928
latency_ms: 146.6267
host_ms: 146.3372
bound: host
host_peak_bytes: 996163584
card_ms: 16885.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/torchvision/mobilenet_v2/train" classname="torchax/torchvision/mobilenet_v2" time="18.961"><error message="aten::linear in classifier.1, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 1280] strides [1280, 1]; float32[1000, 1280] strides [1280, 1]; float32[1000] strides [1]" type="missing-op">aten::linear in classifier.1, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 1280] strides [1280, 1]; float32[1000, 1280] strides [1280, 1]; float32[1000] strides [1]
also: aten::native_batch_norm in features.0.1, forward: the argument that it writes is off by 0.12 overall where 3.1e-05 is allowed. Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]
category: missing-op
phase: backward
reached: forward
operators: aten::native_batch_norm, aten::linear
log: runs/torchax/logs/torchax-torchvision-mobilenet_v2-train-917152.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device torchax --models torchvision/mobilenet_v2 --tests train</error><system-out>size: small
card_ms: 18921.8
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/torchvision/squeezenet1_1/eval" classname="torchax/torchvision/squeezenet1_1" time="10.385"><system-out>size: small
margin: 12.71
first_step_ms: 3653.906
latency_ms: 93.6699
host_ms: 91.4121
bound: host
host_peak_bytes: 953364480
card_ms: 10336.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/torchvision/squeezenet1_1/train" classname="torchax/torchvision/squeezenet1_1" time="33.109"><error message="aten::convolution_backward in classifier.1, backward: OperatorNotFound: Operator with name aten::convolution_backward has no lowering. Inputs: float32[2, 1000, 4, 4] strides [16000, 16, 4, 1]; float32[2, 512, 4, 4] strides [8192, 16, 4, 1]; float32[1000, 512, 1, 1] strides [512, 1, 1, 1]" type="missing-op">aten::convolution_backward in classifier.1, backward: OperatorNotFound: Operator with name aten::convolution_backward has no lowering. Inputs: float32[2, 1000, 4, 4] strides [16000, 16, 4, 1]; float32[2, 512, 4, 4] strides [8192, 16, 4, 1]; float32[1000, 512, 1, 1] strides [512, 1, 1, 1]
also: aten::max_pool2d in features.2, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 64, 33, 37] strides [78144, 1221, 37, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::convolution_backward, aten::max_pool2d
log: runs/torchax/logs/torchax-torchvision-squeezenet1_1-train-d20e6d.log
reproducer: runs/torchax/repro/torchax_missing_op_aten_convolution_backward.py
rerun: torch-conformance run --device torchax --models torchvision/squeezenet1_1 --tests train</error><system-out>size: small
card_ms: 33057.0
views: operator
unchecked_ops: aten::max_pool2d, aten::nll_loss_backward, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/timm/vit_tiny_patch16_224/eval" classname="torchax/timm/vit_tiny_patch16_224" time="16.429"><system-out>size: small
margin: 6.32
first_step_ms: 2766.776
latency_ms: 66.3628
host_ms: 66.2098
bound: host
host_peak_bytes: 999972864
card_ms: 15136.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/timm/vit_tiny_patch16_224/train" classname="torchax/timm/vit_tiny_patch16_224" time="11.755"><error message="aten::linear in blocks.0.attn.qkv, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 43, 192] strides [8256, 192, 1]; float32[576, 192] strides [192, 1]; float32[576] strides [1]" type="missing-op">aten::linear in blocks.0.attn.qkv, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 43, 192] strides [8256, 192, 1]; float32[576, 192] strides [192, 1]; float32[576] strides [1]
also: torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 43, 192] strides [8256, 192, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear, torch.Tensor.__getitem__
log: runs/torchax/logs/torchax-timm-vit_tiny_patch16_224-train-8bb934.log
rerun: torch-conformance run --device torchax --models timm/vit_tiny_patch16_224 --tests train</error><system-out>size: small
card_ms: 11697.0
unchecked_ops: aten::linear, aten::nll_loss_forward, torch.Tensor.__getitem__
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/timm/convnext_atto/eval" classname="torchax/timm/convnext_atto" time="24.688"><system-out>size: small
margin: 9.21
first_step_ms: 9134.3231
latency_ms: 59.7957
host_ms: 59.7147
bound: host
host_peak_bytes: 1045176320
card_ms: 24629.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/timm/convnext_atto/train" classname="torchax/timm/convnext_atto" time="14.435"><error message="aten::linear in head.fc, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 320] strides [320, 1]; float32[1000, 320] strides [320, 1]; float32[1000] strides [1]" type="missing-op">aten::linear in head.fc, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 320] strides [320, 1]; float32[1000, 320] strides [320, 1]; float32[1000] strides [1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear
log: runs/torchax/logs/torchax-timm-convnext_atto-train-f89ab2.log
rerun: torch-conformance run --device torchax --models timm/convnext_atto --tests train</error><system-out>size: small
card_ms: 14385.5
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/transformers/bert/eval" classname="torchax/transformers/bert" time="11.637"><system-out>size: small
margin: 8.85
first_step_ms: 3118.7788
latency_ms: 63.1259
host_ms: 63.0607
bound: host
host_peak_bytes: 1026572288
card_ms: 9965.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/transformers/bert/train" classname="torchax/transformers/bert" time="11.424"><error message="aten::linear in bert.encoder.layer.0.attention.self.query, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]" type="missing-op">aten::linear in bert.encoder.layer.0.attention.self.query, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear
log: runs/torchax/logs/torchax-transformers-bert-train-ece660.log
rerun: torch-conformance run --device torchax --models transformers/bert --tests train</error><system-out>size: small
card_ms: 11365.9
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/transformers/gpt2/eval" classname="torchax/transformers/gpt2" time="17.211"><system-out>size: small
margin: 7.12
first_step_ms: 5984.6636
latency_ms: 176.4528
host_ms: 176.3971
bound: host
host_peak_bytes: 1095622656
card_ms: 17094.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/transformers/gpt2/train" classname="torchax/transformers/gpt2" time="12.288"><error message="torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]" type="missing-op">torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]
also: aten::linear in lm_head, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[1009, 128] strides [128, 1]
category: missing-op
phase: backward
reached: forward
operators: torch.Tensor.__getitem__, aten::linear
log: runs/torchax/logs/torchax-transformers-gpt2-train-a1a73e.log
rerun: torch-conformance run --device torchax --models transformers/gpt2 --tests train</error><system-out>size: small
card_ms: 12246.4
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/transformers/llama/eval" classname="torchax/transformers/llama" time="13.808"><system-out>size: small
margin: 4.8
first_step_ms: 5520.7959
latency_ms: 238.0294
host_ms: 237.9628
bound: host
host_peak_bytes: 1050501120
card_ms: 13754.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/transformers/llama/train" classname="torchax/transformers/llama" time="7.916"><error message="aten::linear in model.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]" type="missing-op">aten::linear in model.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]
also: torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear, torch.Tensor.__getitem__
log: runs/torchax/logs/torchax-transformers-llama-train-074d1e.log
rerun: torch-conformance run --device torchax --models transformers/llama --tests train</error><system-out>size: small
card_ms: 7871.7
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/transformers/t5/eval" classname="torchax/transformers/t5" time="24.630"><system-out>size: small
margin: 10.2
first_step_ms: 11431.6523
latency_ms: 427.1986
host_ms: 427.0553
bound: host
host_peak_bytes: 1134514176
card_ms: 24554.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/transformers/t5/train" classname="torchax/transformers/t5" time="40.938"><error message="aten::linear in encoder.block.0.layer.0.SelfAttention.q, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]" type="missing-op">aten::linear in encoder.block.0.layer.0.SelfAttention.q, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear
log: runs/torchax/logs/torchax-transformers-t5-train-28f140.log
rerun: torch-conformance run --device torchax --models transformers/t5 --tests train</error><system-out>size: small
card_ms: 40856.2
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/transformers/whisper/eval" classname="torchax/transformers/whisper" time="26.340"><system-out>size: small
margin: 10.28
first_step_ms: 12715.5163
latency_ms: 375.2591
host_ms: 375.1097
bound: host
host_peak_bytes: 1118560256
card_ms: 26165.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/transformers/whisper/train" classname="torchax/transformers/whisper" time="12.386"><error message="aten::linear in model.encoder.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]" type="missing-op">aten::linear in model.encoder.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]
also: torch.Tensor.__getitem__ in model.decoder.embed_positions, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[256, 128] strides [128, 1]; int32[3, 17] strides [17, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear, torch.Tensor.__getitem__
log: runs/torchax/logs/torchax-transformers-whisper-train-619f90.log
rerun: torch-conformance run --device torchax --models transformers/whisper --tests train</error><system-out>size: small
card_ms: 12358.0
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
</testsuite>
<testsuite name="vulkan" tests="20" failures="0" errors="0" time="457.568" skipped="0" timestamp="2026-12-30T03:37:10">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.43.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torchvulkan" value="0.2.1"/><property name="device" value="vulkan"/><property name="device name" value="llvmpipe (LLVM 15.0.6, 256 bits)"/><property name="simulated" value="false"/></properties>
<testcase name="vulkan/torchvision/resnet18/eval" classname="vulkan/torchvision/resnet18" time="43.832"><system-out>size: small
margin: 2.81
first_step_ms: 9060.9783
latency_ms: 5377.5956
host_ms: 3.8776
bound: device
host_peak_bytes: 1045786624
device_peak_bytes: 53897216
card_ms: 38510.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/torchvision/resnet18/train" classname="vulkan/torchvision/resnet18" time="107.942"><system-out>size: small
margin: 1.43
first_step_ms: 24527.6837
latency_ms: 15972.276
host_ms: 15517.0959
bound: host
host_peak_bytes: 1310785536
device_peak_bytes: 277975040
card_ms: 107888.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/torchvision/mobilenet_v2/eval" classname="vulkan/torchvision/mobilenet_v2" time="22.102"><system-out>size: small
margin: 5.9
first_step_ms: 4014.2554
latency_ms: 2662.192
host_ms: 3.7627
bound: device
host_peak_bytes: 926752768
device_peak_bytes: 15981696
card_ms: 22052.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/torchvision/mobilenet_v2/train" classname="vulkan/torchvision/mobilenet_v2" time="60.614"><system-out>size: small
margin: 1.2
first_step_ms: 12074.1325
latency_ms: 8970.9372
host_ms: 8868.3968
bound: host
host_peak_bytes: 1085169664
device_peak_bytes: 72726528
card_ms: 60575.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/torchvision/squeezenet1_1/eval" classname="vulkan/torchvision/squeezenet1_1" time="8.580"><system-out>size: small
margin: 13.41
first_step_ms: 2153.2439
latency_ms: 760.8985
host_ms: 1.6694
bound: device
host_peak_bytes: 887709696
device_peak_bytes: 7073280
card_ms: 8529.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/torchvision/squeezenet1_1/train" classname="vulkan/torchvision/squeezenet1_1" time="23.139"><system-out>size: small
margin: 1.5
first_step_ms: 4727.4392
latency_ms: 2594.4955
host_ms: 2554.8067
bound: host
host_peak_bytes: 978391040
device_peak_bytes: 30851840
card_ms: 23084.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/timm/vit_tiny_patch16_224/eval" classname="vulkan/timm/vit_tiny_patch16_224" time="5.593"><system-out>size: small
margin: 4.6
first_step_ms: 1801.8125
latency_ms: 403.1208
host_ms: 1.4576
bound: device
host_peak_bytes: 932536320
device_peak_bytes: 6235392
card_ms: 5234.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/timm/vit_tiny_patch16_224/train" classname="vulkan/timm/vit_tiny_patch16_224" time="11.822"><system-out>size: small
margin: 2.37
first_step_ms: 2601.6087
latency_ms: 1196.7823
host_ms: 1169.4265
bound: host
host_peak_bytes: 961216512
device_peak_bytes: 19011072
card_ms: 11780.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/timm/convnext_atto/eval" classname="vulkan/timm/convnext_atto" time="9.929"><system-out>size: small
margin: 5.61
first_step_ms: 2005.6554
latency_ms: 1029.7514
host_ms: 1.9117
bound: device
host_peak_bytes: 943034368
device_peak_bytes: 10634880
card_ms: 9895.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/timm/convnext_atto/train" classname="vulkan/timm/convnext_atto" time="23.538"><system-out>size: small
margin: 1.15
first_step_ms: 4902.0989
latency_ms: 2758.2883
host_ms: 2595.3005
bound: host
host_peak_bytes: 1006481408
device_peak_bytes: 41581952
card_ms: 23484.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/bert/eval" classname="vulkan/transformers/bert" time="6.613"><system-out>size: small
margin: 5.27
first_step_ms: 1646.4912
latency_ms: 432.5983
host_ms: 32.0743
bound: device
host_peak_bytes: 963067904
device_peak_bytes: 2905216
card_ms: 5401.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/bert/train" classname="vulkan/transformers/bert" time="13.123"><system-out>size: small
margin: 1.34
first_step_ms: 2407.1376
latency_ms: 1200.6047
host_ms: 1166.0657
bound: host
host_peak_bytes: 999571456
device_peak_bytes: 11114368
card_ms: 13071.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/gpt2/eval" classname="vulkan/transformers/gpt2" time="10.133"><system-out>size: small
margin: 5.52
first_step_ms: 2160.1992
latency_ms: 909.3426
host_ms: 15.4167
bound: device
host_peak_bytes: 969834496
device_peak_bytes: 3703488
card_ms: 10029.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/gpt2/train" classname="vulkan/transformers/gpt2" time="13.252"><system-out>size: small
margin: 3.72
first_step_ms: 2885.5997
latency_ms: 1133.1823
host_ms: 1051.4848
bound: host
host_peak_bytes: 1007017984
device_peak_bytes: 13015552
card_ms: 13194.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/llama/eval" classname="vulkan/transformers/llama" time="11.374"><system-out>size: small
margin: 3.9
first_step_ms: 2660.6602
latency_ms: 882.3367
host_ms: 11.827
bound: device
host_peak_bytes: 972267520
device_peak_bytes: 3389120
card_ms: 11289.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/llama/train" classname="vulkan/transformers/llama" time="13.039"><system-out>size: small
margin: 1.45
first_step_ms: 3332.7098
latency_ms: 1070.4298
host_ms: 991.4356
bound: host
host_peak_bytes: 995762176
device_peak_bytes: 14303360
card_ms: 12967.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/t5/eval" classname="vulkan/transformers/t5" time="14.142"><system-out>size: small
margin: 8.31
first_step_ms: 2579.7752
latency_ms: 1589.0074
host_ms: 1210.2841
bound: device
host_peak_bytes: 979709952
device_peak_bytes: 4146176
card_ms: 14049.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/t5/train" classname="vulkan/transformers/t5" time="20.489"><system-out>size: small
margin: 1.21
first_step_ms: 4164.9883
latency_ms: 1742.408
host_ms: 1705.3439
bound: host
host_peak_bytes: 1008959488
device_peak_bytes: 18354240
card_ms: 20440.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/whisper/eval" classname="vulkan/transformers/whisper" time="14.920"><system-out>size: small
margin: 7.59
first_step_ms: 3043.4142
latency_ms: 1344.0754
host_ms: 1054.885
bound: device
host_peak_bytes: 989016064
device_peak_bytes: 5016448
card_ms: 14823.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/whisper/train" classname="vulkan/transformers/whisper" time="23.392"><system-out>size: small
margin: 1.02
first_step_ms: 4192.7136
latency_ms: 2178.8278
host_ms: 2135.4031
bound: host
host_peak_bytes: 1038794752
device_peak_bytes: 20847424
card_ms: 23347.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
</testsuite>
<testsuite name="xla" tests="20" failures="2" errors="0" time="1083.176" skipped="0" timestamp="2026-12-30T03:38:31">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.12.15"/><property name="torch" value="2.9.1+cu128"/><property name="torchvision" value="0.24.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torch_xla" value="2.9.0"/><property name="device" value="xla"/><property name="device name" value="XLA CPU runtime"/><property name="simulated" value="false"/></properties>
<testcase name="xla/torchvision/resnet18/eval" classname="xla/torchvision/resnet18" time="27.907"><system-out>size: small
margin: 14.53
first_step_ms: 7912.1532
latency_ms: 16.0898
host_ms: 15.8205
bound: host
host_peak_bytes: 988758016
card_ms: 23010.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/torchvision/resnet18/train" classname="xla/torchvision/resnet18" time="161.707"><failure message="aten::native_batch_norm in layer1.0.bn1, forward: the argument that it writes is off by 0.0001 overall where 3.1e-05 is allowed. Inputs: float32[2, 64, 17, 19] strides [20672, 323, 19, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]" type="wrong-result">aten::native_batch_norm in layer1.0.bn1, forward: the argument that it writes is off by 0.0001 overall where 3.1e-05 is allowed. Inputs: float32[2, 64, 17, 19] strides [20672, 323, 19, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]
category: wrong-result
phase: forward
reached: optimizer
operators: aten::native_batch_norm
log: runs/xla/logs/xla-torchvision-resnet18-train-57c52f.log
reproducer: runs/xla/repro/xla_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device xla --models torchvision/resnet18 --tests train --timeout 1500</failure><system-out>size: small
first_step_ms: 22019.3708
card_ms: 161685.4
views: model, operator
check steps: passed
check model: failed
check operator: failed
check live: not-run (the results are wrong without randomness too)</system-out></testcase>
<testcase name="xla/torchvision/mobilenet_v2/eval" classname="xla/torchvision/mobilenet_v2" time="17.540"><system-out>size: small
margin: 6.99
first_step_ms: 3166.3216
latency_ms: 71.6758
host_ms: 71.2794
bound: host
host_peak_bytes: 960397312
card_ms: 16996.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/torchvision/mobilenet_v2/train" classname="xla/torchvision/mobilenet_v2" time="259.654"><failure message="aten::native_batch_norm in features.2.conv.0.1, forward: the argument that it writes is off by 3.11e-05 overall where 3.05e-05 is allowed. Inputs: float32[2, 96, 34, 38] strides [124032, 1292, 38, 1]; float32[96] strides [1]; float32[96] strides [1]; float32[96] strides [1]; float32[96] strides [1]" type="wrong-result">aten::native_batch_norm in features.2.conv.0.1, forward: the argument that it writes is off by 3.11e-05 overall where 3.05e-05 is allowed. Inputs: float32[2, 96, 34, 38] strides [124032, 1292, 38, 1]; float32[96] strides [1]; float32[96] strides [1]; float32[96] strides [1]; float32[96] strides [1]
category: wrong-result
phase: forward
reached: optimizer
operators: aten::native_batch_norm
log: runs/xla/logs/xla-torchvision-mobilenet_v2-train-554bd1.log
reproducer: runs/xla/repro/xla_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device xla --models torchvision/mobilenet_v2 --tests train --timeout 1500</failure><system-out>size: small
first_step_ms: 23967.7586
card_ms: 259624.3
views: model, operator
check steps: passed
check model: failed
check operator: failed
check live: not-run (the results are wrong without randomness too)</system-out></testcase>
<testcase name="xla/torchvision/squeezenet1_1/eval" classname="xla/torchvision/squeezenet1_1" time="31.189"><system-out>size: small
margin: 14.39
first_step_ms: 6818.8894
latency_ms: 4.2278
host_ms: 4.1276
bound: host
host_peak_bytes: 909598720
card_ms: 30655.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/torchvision/squeezenet1_1/train" classname="xla/torchvision/squeezenet1_1" time="101.660"><system-out>size: small
margin: 1.34
first_step_ms: 20629.9441
latency_ms: 93.3912
host_ms: 92.4099
bound: host
host_peak_bytes: 1188499456
card_ms: 101638.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/timm/vit_tiny_patch16_224/eval" classname="xla/timm/vit_tiny_patch16_224" time="4.741"><system-out>size: small
margin: 7.16
first_step_ms: 1114.8321
latency_ms: 5.0488
host_ms: 4.99
bound: host
host_peak_bytes: 1118941184
card_ms: 4733.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/timm/vit_tiny_patch16_224/train" classname="xla/timm/vit_tiny_patch16_224" time="21.645"><system-out>size: small
margin: 3.34
first_step_ms: 5693.4566
latency_ms: 83.2261
host_ms: 69.68
bound: device
host_peak_bytes: 1208692736
card_ms: 21632.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/timm/convnext_atto/eval" classname="xla/timm/convnext_atto" time="16.507"><system-out>size: small
margin: 12.44
first_step_ms: 4403.7906
latency_ms: 14.6257
host_ms: 14.5458
bound: host
host_peak_bytes: 1225125888
card_ms: 16499.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/timm/convnext_atto/train" classname="xla/timm/convnext_atto" time="61.788"><system-out>size: small
margin: 1.38
first_step_ms: 16903.6979
latency_ms: 164.9264
host_ms: 163.4712
bound: host
host_peak_bytes: 1441669120
card_ms: 61764.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/bert/eval" classname="xla/transformers/bert" time="10.324"><system-out>size: small
margin: 7.04
first_step_ms: 2547.0484
latency_ms: 7.1716
host_ms: 7.0884
bound: host
host_peak_bytes: 1372102656
card_ms: 10312.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/bert/train" classname="xla/transformers/bert" time="43.122"><system-out>size: small
margin: 2.16
first_step_ms: 7286.5487
latency_ms: 75.6643
host_ms: 75.0635
bound: host
host_peak_bytes: 1545814016
card_ms: 43115.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/gpt2/eval" classname="xla/transformers/gpt2" time="22.498"><system-out>size: small
margin: 8.64
first_step_ms: 5527.0377
latency_ms: 24.6226
host_ms: 24.4392
bound: host
host_peak_bytes: 1572155392
card_ms: 22477.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/gpt2/train" classname="xla/transformers/gpt2" time="49.968"><system-out>size: small
margin: 4.75
first_step_ms: 8279.0947
latency_ms: 64.3073
host_ms: 63.8679
bound: host
host_peak_bytes: 1702371328
card_ms: 49951.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/llama/eval" classname="xla/transformers/llama" time="26.224"><system-out>size: small
margin: 4.28
first_step_ms: 5373.1249
latency_ms: 40.891
host_ms: 39.0456
bound: host
host_peak_bytes: 1721741312
card_ms: 26210.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/llama/train" classname="xla/transformers/llama" time="27.070"><system-out>size: small
margin: 1.48
first_step_ms: 6004.5493
latency_ms: 151.3669
host_ms: 149.2713
bound: host
host_peak_bytes: 1791672320
card_ms: 27059.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/t5/eval" classname="xla/transformers/t5" time="32.654"><system-out>size: small
margin: 8.38
first_step_ms: 10683.0335
latency_ms: 36.1464
host_ms: 36.0407
bound: host
host_peak_bytes: 1856372736
card_ms: 32636.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/t5/train" classname="xla/transformers/t5" time="90.626"><system-out>size: small
margin: 1.49
first_step_ms: 13601.0331
latency_ms: 108.8043
host_ms: 107.8959
bound: host
host_peak_bytes: 2101284864
card_ms: 90608.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/whisper/eval" classname="xla/transformers/whisper" time="30.748"><system-out>size: small
margin: 8.69
first_step_ms: 11332.451
latency_ms: 34.0196
host_ms: 33.5401
bound: host
host_peak_bytes: 2147418112
card_ms: 30726.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/whisper/train" classname="xla/transformers/whisper" time="45.604"><system-out>size: small
margin: 1.42
first_step_ms: 13657.2137
latency_ms: 183.9052
host_ms: 178.4357
bound: host
host_peak_bytes: 2327138304
card_ms: 45599.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
</testsuite>
</testsuites>
