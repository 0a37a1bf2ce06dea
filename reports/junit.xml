<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="1470" failures="3" errors="27" time="7520.653">
<testsuite name="cpu" tests="1390" failures="0" errors="0" time="5682.415" skipped="0" timestamp="2026-12-30T07:14:41">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.43.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="instruction set" value="AVX2"/><property name="device" value="cpu"/><property name="device name" value="AMD EPYC"/><property name="simulated" value="false"/></properties>
<testcase name="cpu/torchvision/alexnet/eval" classname="cpu/torchvision/alexnet" time="1.619"><system-out>size: small
margin: 3.77
first_step_ms: 39.3987
latency_ms: 10.0492
host_ms: 10.0356
bound: host
host_peak_bytes: 722239488
card_ms: 645.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/alexnet/train" classname="cpu/torchvision/alexnet" time="4.565"><system-out>size: small
margin: 1.0
first_step_ms: 497.7401
latency_ms: 204.4751
host_ms: 204.4393
bound: host
host_peak_bytes: 934965248
card_ms: 3081.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/convnext_base/eval" classname="cpu/torchvision/convnext_base" time="3.368"><system-out>size: small
margin: 5.65
first_step_ms: 36.7337
latency_ms: 21.0268
host_ms: 21.0109
bound: host
host_peak_bytes: 678039552
card_ms: 1218.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/convnext_base/train" classname="cpu/torchvision/convnext_base" time="5.697"><system-out>size: small
margin: 1.09
first_step_ms: 245.1139
latency_ms: 110.0599
host_ms: 110.0378
bound: host
host_peak_bytes: 780386304
card_ms: 3147.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/convnext_large/eval" classname="cpu/torchvision/convnext_large" time="2.465"><system-out>size: small
margin: 4.84
first_step_ms: 59.7353
latency_ms: 70.3536
host_ms: 70.3416
bound: host
host_peak_bytes: 679174144
card_ms: 1828.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/convnext_large/train" classname="cpu/torchvision/convnext_large" time="9.840"><system-out>size: small
margin: 1.02
first_step_ms: 250.2059
latency_ms: 456.8497
host_ms: 456.808
bound: host
host_peak_bytes: 883671040
card_ms: 5061.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/convnext_small/eval" classname="cpu/torchvision/convnext_small" time="2.342"><system-out>size: small
margin: 6.51
first_step_ms: 28.3697
latency_ms: 20.2903
host_ms: 20.2781
bound: host
host_peak_bytes: 691429376
card_ms: 883.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/convnext_small/train" classname="cpu/torchvision/convnext_small" time="3.781"><system-out>size: small
margin: 1.25
first_step_ms: 90.9624
latency_ms: 60.6131
host_ms: 60.5948
bound: host
host_peak_bytes: 745803776
card_ms: 2230.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/convnext_tiny/eval" classname="cpu/torchvision/convnext_tiny" time="0.963"><system-out>size: small
margin: 6.51
first_step_ms: 20.2122
latency_ms: 12.1662
host_ms: 12.1559
bound: host
host_peak_bytes: 706240512
card_ms: 535.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/convnext_tiny/train" classname="cpu/torchvision/convnext_tiny" time="2.880"><system-out>size: small
margin: 1.15
first_step_ms: 107.2131
latency_ms: 67.0734
host_ms: 67.0588
bound: host
host_peak_bytes: 757592064
card_ms: 1775.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet121/eval" classname="cpu/torchvision/densenet121" time="4.217"><system-out>size: small
margin: 4.84
first_step_ms: 97.1284
latency_ms: 45.2583
host_ms: 45.2444
bound: host
host_peak_bytes: 663724032
card_ms: 2744.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet121/train" classname="cpu/torchvision/densenet121" time="10.186"><system-out>size: small
margin: 1.58
first_step_ms: 264.9224
latency_ms: 172.1544
host_ms: 172.1287
bound: host
host_peak_bytes: 756723712
card_ms: 8579.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet161/eval" classname="cpu/torchvision/densenet161" time="4.856"><system-out>size: small
margin: 2.84
first_step_ms: 99.6472
latency_ms: 105.6364
host_ms: 105.6144
bound: host
host_peak_bytes: 736235520
card_ms: 2893.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet161/train" classname="cpu/torchvision/densenet161" time="19.158"><system-out>size: small
margin: 1.18
first_step_ms: 1128.5745
latency_ms: 432.985
host_ms: 432.9463
bound: host
host_peak_bytes: 1135751168
card_ms: 15532.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet169/eval" classname="cpu/torchvision/densenet169" time="4.549"><system-out>size: small
margin: 4.06
first_step_ms: 67.2422
latency_ms: 76.4296
host_ms: 76.4158
bound: host
host_peak_bytes: 674807808
card_ms: 3113.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet169/train" classname="cpu/torchvision/densenet169" time="14.852"><system-out>size: small
margin: 1.62
first_step_ms: 476.9852
latency_ms: 322.5078
host_ms: 322.4787
bound: host
host_peak_bytes: 870821888
card_ms: 12853.0
views: model, operator
notes: rounding noise hides 1 of 1017 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 1017 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet201/eval" classname="cpu/torchvision/densenet201" time="4.644"><system-out>size: small
margin: 3.81
first_step_ms: 84.1108
latency_ms: 105.7722
host_ms: 105.7511
bound: host
host_peak_bytes: 700727296
card_ms: 3017.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/densenet201/train" classname="cpu/torchvision/densenet201" time="17.909"><system-out>size: small
margin: 1.25
first_step_ms: 545.7338
latency_ms: 363.9823
host_ms: 363.9445
bound: host
host_peak_bytes: 973959168
card_ms: 14263.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b0/eval" classname="cpu/torchvision/efficientnet_b0" time="1.742"><system-out>size: small
margin: 5.14
first_step_ms: 28.4721
latency_ms: 20.0081
host_ms: 19.9968
bound: host
host_peak_bytes: 676806656
card_ms: 911.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b0/train" classname="cpu/torchvision/efficientnet_b0" time="5.625"><system-out>size: small
margin: 1.27
first_step_ms: 155.0671
latency_ms: 92.3779
host_ms: 92.3628
bound: host
host_peak_bytes: 711364608
card_ms: 4515.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b1/eval" classname="cpu/torchvision/efficientnet_b1" time="2.060"><system-out>size: small
margin: 4.77
first_step_ms: 35.9267
latency_ms: 23.8907
host_ms: 23.8811
bound: host
host_peak_bytes: 668422144
card_ms: 1077.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b1/train" classname="cpu/torchvision/efficientnet_b1" time="6.760"><system-out>size: small
margin: 1.04
first_step_ms: 189.4636
latency_ms: 169.286
host_ms: 169.2624
bound: host
host_peak_bytes: 712663040
card_ms: 5080.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b2/eval" classname="cpu/torchvision/efficientnet_b2" time="2.196"><system-out>size: small
margin: 4.35
first_step_ms: 42.7383
latency_ms: 35.6695
host_ms: 35.6486
bound: host
host_peak_bytes: 668700672
card_ms: 1226.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b2/train" classname="cpu/torchvision/efficientnet_b2" time="8.883"><system-out>size: small
margin: 1.29
first_step_ms: 238.4158
latency_ms: 177.4141
host_ms: 177.3903
bound: host
host_peak_bytes: 718442496
card_ms: 6800.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b3/eval" classname="cpu/torchvision/efficientnet_b3" time="2.472"><system-out>size: small
margin: 5.16
first_step_ms: 50.8374
latency_ms: 37.4772
host_ms: 37.4634
bound: host
host_peak_bytes: 670052352
card_ms: 1303.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b3/train" classname="cpu/torchvision/efficientnet_b3" time="7.429"><system-out>size: small
margin: 1.22
first_step_ms: 271.7711
latency_ms: 161.4441
host_ms: 161.4212
bound: host
host_peak_bytes: 744583168
card_ms: 5572.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b4/eval" classname="cpu/torchvision/efficientnet_b4" time="3.060"><system-out>size: small
margin: 4.03
first_step_ms: 55.9884
latency_ms: 64.8185
host_ms: 64.8027
bound: host
host_peak_bytes: 676126720
card_ms: 1695.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b4/train" classname="cpu/torchvision/efficientnet_b4" time="9.005"><system-out>size: small
margin: 1.14
first_step_ms: 284.5103
latency_ms: 177.7505
host_ms: 177.7301
bound: host
host_peak_bytes: 793272320
card_ms: 6953.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b5/eval" classname="cpu/torchvision/efficientnet_b5" time="3.383"><system-out>size: small
margin: 4.46
first_step_ms: 61.8492
latency_ms: 81.3565
host_ms: 81.3422
bound: host
host_peak_bytes: 667181056
card_ms: 1797.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b5/train" classname="cpu/torchvision/efficientnet_b5" time="9.613"><system-out>size: small
margin: 1.18
first_step_ms: 369.0459
latency_ms: 253.5036
host_ms: 253.4749
bound: host
host_peak_bytes: 836677632
card_ms: 7154.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b6/eval" classname="cpu/torchvision/efficientnet_b6" time="4.064"><system-out>size: small
margin: 3.97
first_step_ms: 85.9364
latency_ms: 116.183
host_ms: 116.1603
bound: host
host_peak_bytes: 650567680
card_ms: 2311.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b6/train" classname="cpu/torchvision/efficientnet_b6" time="11.027"><system-out>size: small
margin: 1.16
first_step_ms: 432.1709
latency_ms: 303.5042
host_ms: 303.4742
bound: host
host_peak_bytes: 897081344
card_ms: 8336.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b7/eval" classname="cpu/torchvision/efficientnet_b7" time="4.264"><system-out>size: small
margin: 3.24
first_step_ms: 105.6094
latency_ms: 71.3562
host_ms: 71.3436
bound: host
host_peak_bytes: 692744192
card_ms: 2319.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_b7/train" classname="cpu/torchvision/efficientnet_b7" time="13.692"><system-out>size: small
margin: 1.27
first_step_ms: 372.5231
latency_ms: 378.069
host_ms: 378.0367
bound: host
host_peak_bytes: 952922112
card_ms: 9711.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_l/eval" classname="cpu/torchvision/efficientnet_v2_l" time="5.029"><system-out>size: small
margin: 2.79
first_step_ms: 71.4694
latency_ms: 65.671
host_ms: 65.6587
bound: host
host_peak_bytes: 648925184
card_ms: 2186.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_l/train" classname="cpu/torchvision/efficientnet_v2_l" time="12.706"><system-out>size: small
margin: 1.0
first_step_ms: 374.3699
latency_ms: 417.7846
host_ms: 417.7415
bound: host
host_peak_bytes: 914989056
card_ms: 8372.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_m/eval" classname="cpu/torchvision/efficientnet_v2_m" time="3.045"><system-out>size: small
margin: 3.85
first_step_ms: 56.2197
latency_ms: 47.1508
host_ms: 47.1368
bound: host
host_peak_bytes: 628051968
card_ms: 1495.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_m/train" classname="cpu/torchvision/efficientnet_v2_m" time="8.581"><system-out>size: small
margin: 1.07
first_step_ms: 255.9362
latency_ms: 219.957
host_ms: 219.9271
bound: host
host_peak_bytes: 803418112
card_ms: 5644.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_s/eval" classname="cpu/torchvision/efficientnet_v2_s" time="2.201"><system-out>size: small
margin: 5.65
first_step_ms: 48.4847
latency_ms: 21.2773
host_ms: 21.2641
bound: host
host_peak_bytes: 657907712
card_ms: 1112.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/efficientnet_v2_s/train" classname="cpu/torchvision/efficientnet_v2_s" time="5.248"><system-out>size: small
margin: 1.07
first_step_ms: 197.7168
latency_ms: 87.4422
host_ms: 87.428
bound: host
host_peak_bytes: 718741504
card_ms: 3836.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/googlenet/eval" classname="cpu/torchvision/googlenet" time="1.912"><system-out>size: small
margin: 1.07
first_step_ms: 37.4848
latency_ms: 27.4224
host_ms: 27.4125
bound: host
host_peak_bytes: 702914560
card_ms: 1018.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/googlenet/train" classname="cpu/torchvision/googlenet" time="7.376"><system-out>size: small
margin: 1.35
first_step_ms: 364.2224
latency_ms: 154.3988
host_ms: 154.3684
bound: host
host_peak_bytes: 846049280
card_ms: 5985.9
views: model, operator
notes: rounding noise hides 7 of 368 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 7 of 368 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/inception_v3/eval" classname="cpu/torchvision/inception_v3" time="9.011"><system-out>size: small
margin: 3.24
first_step_ms: 448.1803
latency_ms: 520.9158
host_ms: 520.8842
bound: host
host_peak_bytes: 736481280
card_ms: 5543.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/inception_v3/train" classname="cpu/torchvision/inception_v3" time="41.080"><system-out>size: small
margin: 1.02
first_step_ms: 2201.1728
latency_ms: 2004.945
host_ms: 2004.8854
bound: host
host_peak_bytes: 1401737216
card_ms: 32141.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/maxvit_t/eval" classname="cpu/torchvision/maxvit_t" time="5.356"><system-out>size: small
margin: 4.37
first_step_ms: 150.9693
latency_ms: 128.2892
host_ms: 128.2697
bound: host
host_peak_bytes: 710418432
card_ms: 3424.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/maxvit_t/train" classname="cpu/torchvision/maxvit_t" time="16.969"><system-out>size: small
margin: 1.2
first_step_ms: 499.1212
latency_ms: 774.9604
host_ms: 774.8964
bound: host
host_peak_bytes: 955752448
card_ms: 12822.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet0_5/eval" classname="cpu/torchvision/mnasnet0_5" time="0.857"><system-out>size: small
margin: 7.2
first_step_ms: 16.8094
latency_ms: 10.0981
host_ms: 10.0757
bound: host
host_peak_bytes: 664170496
card_ms: 548.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet0_5/train" classname="cpu/torchvision/mnasnet0_5" time="2.801"><system-out>size: small
margin: 1.01
first_step_ms: 82.8465
latency_ms: 54.1278
host_ms: 54.1125
bound: host
host_peak_bytes: 677056512
card_ms: 2054.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet0_75/eval" classname="cpu/torchvision/mnasnet0_75" time="1.022"><system-out>size: small
margin: 8.13
first_step_ms: 33.7584
latency_ms: 11.9092
host_ms: 11.8968
bound: host
host_peak_bytes: 692219904
card_ms: 665.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet0_75/train" classname="cpu/torchvision/mnasnet0_75" time="3.940"><system-out>size: small
margin: 1.0
first_step_ms: 138.5774
latency_ms: 59.6309
host_ms: 59.6164
bound: host
host_peak_bytes: 689184768
card_ms: 2854.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet1_0/eval" classname="cpu/torchvision/mnasnet1_0" time="1.606"><system-out>size: small
margin: 5.72
first_step_ms: 34.8945
latency_ms: 16.3457
host_ms: 16.332
bound: host
host_peak_bytes: 682319872
card_ms: 789.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet1_0/train" classname="cpu/torchvision/mnasnet1_0" time="4.768"><system-out>size: small
margin: 1.02
first_step_ms: 230.8182
latency_ms: 79.506
host_ms: 79.4779
bound: host
host_peak_bytes: 691658752
card_ms: 3815.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet1_3/eval" classname="cpu/torchvision/mnasnet1_3" time="1.372"><system-out>size: small
margin: 6.6
first_step_ms: 25.1477
latency_ms: 19.3557
host_ms: 19.3426
bound: host
host_peak_bytes: 664850432
card_ms: 740.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mnasnet1_3/train" classname="cpu/torchvision/mnasnet1_3" time="4.963"><system-out>size: small
margin: 1.03
first_step_ms: 148.6751
latency_ms: 99.1341
host_ms: 99.1204
bound: host
host_peak_bytes: 688553984
card_ms: 3822.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/eval" classname="cpu/torchvision/mobilenet_v2" time="1.226"><system-out>size: small
margin: 5.86
first_step_ms: 21.3969
latency_ms: 14.3094
host_ms: 14.2985
bound: host
host_peak_bytes: 682434560
card_ms: 819.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v2/train" classname="cpu/torchvision/mobilenet_v2" time="4.794"><system-out>size: small
margin: 1.0
first_step_ms: 138.2205
latency_ms: 126.7869
host_ms: 126.7519
bound: host
host_peak_bytes: 696209408
card_ms: 3756.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_large/eval" classname="cpu/torchvision/mobilenet_v3_large" time="1.738"><system-out>size: small
margin: 5.42
first_step_ms: 20.0128
latency_ms: 21.5092
host_ms: 21.497
bound: host
host_peak_bytes: 672169984
card_ms: 955.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_large/train" classname="cpu/torchvision/mobilenet_v3_large" time="5.060"><system-out>size: small
margin: 1.0
first_step_ms: 132.1288
latency_ms: 116.3482
host_ms: 116.3217
bound: host
host_peak_bytes: 724414464
card_ms: 3621.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_small/eval" classname="cpu/torchvision/mobilenet_v3_small" time="0.800"><system-out>size: small
margin: 7.07
first_step_ms: 15.7224
latency_ms: 7.5367
host_ms: 7.5037
bound: host
host_peak_bytes: 689102848
card_ms: 525.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mobilenet_v3_small/train" classname="cpu/torchvision/mobilenet_v3_small" time="2.596"><system-out>size: small
margin: 1.0
first_step_ms: 81.8281
latency_ms: 45.8064
host_ms: 45.7927
bound: host
host_peak_bytes: 677793792
card_ms: 2085.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_16gf/eval 3be9a41d" classname="cpu/torchvision/regnet_x_16gf" time="3.484"><system-out>size: small
margin: 5.67
first_step_ms: 105.3616
latency_ms: 81.8791
host_ms: 81.8671
bound: host
host_peak_bytes: 693202944
card_ms: 1826.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_16gf/train 86d1ceeb" classname="cpu/torchvision/regnet_x_16gf" time="11.242"><system-out>size: small
margin: 1.9
first_step_ms: 459.1161
latency_ms: 417.4812
host_ms: 417.4445
bound: host
host_peak_bytes: 996134912
card_ms: 7660.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_1_6gf/eval 86bb4895" classname="cpu/torchvision/regnet_x_1_6gf" time="1.529"><system-out>size: small
margin: 7.97
first_step_ms: 35.2267
latency_ms: 26.4146
host_ms: 26.4015
bound: host
host_peak_bytes: 685694976
card_ms: 807.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_1_6gf/train 37e07538" classname="cpu/torchvision/regnet_x_1_6gf" time="3.684"><system-out>size: small
margin: 1.07
first_step_ms: 256.4842
latency_ms: 109.2098
host_ms: 109.1892
bound: host
host_peak_bytes: 737415168
card_ms: 2781.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_32gf/eval 8fb90f2d" classname="cpu/torchvision/regnet_x_32gf" time="5.812"><system-out>size: small
margin: 5.39
first_step_ms: 176.9388
latency_ms: 171.3599
host_ms: 171.3377
bound: host
host_peak_bytes: 749899776
card_ms: 2826.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_32gf/train 01495527" classname="cpu/torchvision/regnet_x_32gf" time="17.048"><system-out>size: small
margin: 1.86
first_step_ms: 779.6273
latency_ms: 597.818
host_ms: 597.7829
bound: host
host_peak_bytes: 1319006208
card_ms: 11687.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_3_2gf/eval 71c85bab" classname="cpu/torchvision/regnet_x_3_2gf" time="1.571"><system-out>size: small
margin: 8.53
first_step_ms: 40.5682
latency_ms: 31.1052
host_ms: 31.0928
bound: host
host_peak_bytes: 673554432
card_ms: 891.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_3_2gf/train ca5939e7" classname="cpu/torchvision/regnet_x_3_2gf" time="4.789"><system-out>size: small
margin: 1.01
first_step_ms: 283.1302
latency_ms: 147.2276
host_ms: 147.2061
bound: host
host_peak_bytes: 768655360
card_ms: 3361.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_400mf/eval" classname="cpu/torchvision/regnet_x_400mf" time="0.691"><system-out>size: small
margin: 12.35
first_step_ms: 16.8511
latency_ms: 8.1887
host_ms: 8.18
bound: host
host_peak_bytes: 688541696
card_ms: 444.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_400mf/train" classname="cpu/torchvision/regnet_x_400mf" time="2.193"><system-out>size: small
margin: 1.0
first_step_ms: 66.106
latency_ms: 49.0678
host_ms: 49.0414
bound: host
host_peak_bytes: 675635200
card_ms: 1595.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_800mf/eval" classname="cpu/torchvision/regnet_x_800mf" time="0.948"><system-out>size: small
margin: 9.94
first_step_ms: 22.7058
latency_ms: 17.0194
host_ms: 17.0092
bound: host
host_peak_bytes: 696680448
card_ms: 584.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_800mf/train" classname="cpu/torchvision/regnet_x_800mf" time="3.998"><system-out>size: small
margin: 1.01
first_step_ms: 168.2184
latency_ms: 63.9998
host_ms: 63.9851
bound: host
host_peak_bytes: 709824512
card_ms: 2735.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_8gf/eval" classname="cpu/torchvision/regnet_x_8gf" time="2.792"><system-out>size: small
margin: 5.97
first_step_ms: 62.5022
latency_ms: 52.2067
host_ms: 52.1957
bound: host
host_peak_bytes: 692125696
card_ms: 1314.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_x_8gf/train" classname="cpu/torchvision/regnet_x_8gf" time="7.326"><system-out>size: small
margin: 1.01
first_step_ms: 309.7895
latency_ms: 258.5282
host_ms: 258.4842
bound: host
host_peak_bytes: 879460352
card_ms: 4766.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_128gf/eval" classname="cpu/torchvision/regnet_y_128gf" time="22.810"><system-out>size: small
margin: 3.17
first_step_ms: 857.389
latency_ms: 929.1246
host_ms: 929.0802
bound: host
host_peak_bytes: 1487179776
card_ms: 9197.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_128gf/train" classname="cpu/torchvision/regnet_y_128gf" time="124.893"><system-out>size: small
margin: 1.25
first_step_ms: 5698.2268
latency_ms: 5830.657
host_ms: 5830.6213
bound: host
host_peak_bytes: 4579364864
card_ms: 83439.9
views: model, operator
notes: rounding noise hides 2 of 188 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 188 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_16gf/eval fb8e710d" classname="cpu/torchvision/regnet_y_16gf" time="5.220"><system-out>size: small
margin: 4.83
first_step_ms: 142.3982
latency_ms: 156.5542
host_ms: 156.5322
bound: host
host_peak_bytes: 765116416
card_ms: 2543.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_16gf/train 18ee252a" classname="cpu/torchvision/regnet_y_16gf" time="15.834"><system-out>size: small
margin: 1.51
first_step_ms: 900.9383
latency_ms: 710.8355
host_ms: 710.7917
bound: host
host_peak_bytes: 1305116672
card_ms: 11668.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_1_6gf/eval 710de3d0" classname="cpu/torchvision/regnet_y_1_6gf" time="1.572"><system-out>size: small
margin: 7.6
first_step_ms: 38.0642
latency_ms: 30.4182
host_ms: 30.4066
bound: host
host_peak_bytes: 662618112
card_ms: 883.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_1_6gf/train 522183e6" classname="cpu/torchvision/regnet_y_1_6gf" time="5.288"><system-out>size: small
margin: 1.71
first_step_ms: 172.3591
latency_ms: 116.9913
host_ms: 116.9686
bound: host
host_peak_bytes: 708141056
card_ms: 3654.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_32gf/eval fe2266ba" classname="cpu/torchvision/regnet_y_32gf" time="9.192"><system-out>size: small
margin: 3.35
first_step_ms: 223.0672
latency_ms: 251.8198
host_ms: 251.7671
bound: host
host_peak_bytes: 882450432
card_ms: 3955.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_32gf/train 76eefc66" classname="cpu/torchvision/regnet_y_32gf" time="27.300"><system-out>size: small
margin: 2.12
first_step_ms: 1716.3549
latency_ms: 1033.5058
host_ms: 1033.4641
bound: host
host_peak_bytes: 1857859584
card_ms: 18564.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_3_2gf/eval e53a30e0" classname="cpu/torchvision/regnet_y_3_2gf" time="1.720"><system-out>size: small
margin: 8.08
first_step_ms: 40.6989
latency_ms: 42.7859
host_ms: 42.7732
bound: host
host_peak_bytes: 685203456
card_ms: 1018.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_3_2gf/train cedc7914" classname="cpu/torchvision/regnet_y_3_2gf" time="4.500"><system-out>size: small
margin: 1.01
first_step_ms: 201.1356
latency_ms: 202.2796
host_ms: 202.2421
bound: host
host_peak_bytes: 798932992
card_ms: 3041.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_400mf/eval" classname="cpu/torchvision/regnet_y_400mf" time="1.172"><system-out>size: small
margin: 11.96
first_step_ms: 27.4726
latency_ms: 24.1616
host_ms: 24.1233
bound: host
host_peak_bytes: 669855744
card_ms: 847.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_400mf/train" classname="cpu/torchvision/regnet_y_400mf" time="2.730"><system-out>size: small
margin: 1.04
first_step_ms: 110.9945
latency_ms: 40.4437
host_ms: 40.4299
bound: host
host_peak_bytes: 665362432
card_ms: 2108.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_800mf/eval" classname="cpu/torchvision/regnet_y_800mf" time="1.217"><system-out>size: small
margin: 9.51
first_step_ms: 28.7292
latency_ms: 29.1031
host_ms: 29.0901
bound: host
host_peak_bytes: 683094016
card_ms: 806.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_800mf/train" classname="cpu/torchvision/regnet_y_800mf" time="4.475"><system-out>size: small
margin: 1.01
first_step_ms: 159.3539
latency_ms: 137.3602
host_ms: 137.3269
bound: host
host_peak_bytes: 722255872
card_ms: 3507.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_8gf/eval" classname="cpu/torchvision/regnet_y_8gf" time="3.661"><system-out>size: small
margin: 4.47
first_step_ms: 141.872
latency_ms: 71.914
host_ms: 71.8984
bound: host
host_peak_bytes: 709410816
card_ms: 2079.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/regnet_y_8gf/train" classname="cpu/torchvision/regnet_y_8gf" time="10.402"><system-out>size: small
margin: 2.28
first_step_ms: 580.3915
latency_ms: 364.531
host_ms: 364.4979
bound: host
host_peak_bytes: 966885376
card_ms: 7986.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet101/eval" classname="cpu/torchvision/resnet101" time="2.788"><system-out>size: small
margin: 3.17
first_step_ms: 64.5592
latency_ms: 52.2244
host_ms: 52.2109
bound: host
host_peak_bytes: 717385728
card_ms: 1345.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet101/train" classname="cpu/torchvision/resnet101" time="8.300"><system-out>size: small
margin: 2.44
first_step_ms: 340.0463
latency_ms: 250.9481
host_ms: 250.909
bound: host
host_peak_bytes: 882462720
card_ms: 5984.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet152/eval" classname="cpu/torchvision/resnet152" time="3.370"><system-out>size: small
margin: 3.17
first_step_ms: 67.556
latency_ms: 65.11
host_ms: 65.0959
bound: host
host_peak_bytes: 698396672
card_ms: 1656.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet152/train" classname="cpu/torchvision/resnet152" time="9.048"><system-out>size: small
margin: 2.44
first_step_ms: 399.1724
latency_ms: 253.8382
host_ms: 253.7927
bound: host
host_peak_bytes: 889978880
card_ms: 5962.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/eval" classname="cpu/torchvision/resnet18" time="1.853"><system-out>size: small
margin: 3.21
first_step_ms: 52.3209
latency_ms: 70.1765
host_ms: 70.1634
bound: host
host_peak_bytes: 696446976
card_ms: 997.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet18/train" classname="cpu/torchvision/resnet18" time="5.913"><system-out>size: small
margin: 1.58
first_step_ms: 305.5486
latency_ms: 204.9492
host_ms: 204.9245
bound: host
host_peak_bytes: 799465472
card_ms: 4198.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet34/eval" classname="cpu/torchvision/resnet34" time="1.892"><system-out>size: small
margin: 3.21
first_step_ms: 39.0397
latency_ms: 54.9497
host_ms: 54.9257
bound: host
host_peak_bytes: 684371968
card_ms: 830.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet34/train" classname="cpu/torchvision/resnet34" time="6.212"><system-out>size: small
margin: 1.58
first_step_ms: 341.3556
latency_ms: 220.2396
host_ms: 220.2071
bound: host
host_peak_bytes: 803495936
card_ms: 4681.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet50/eval" classname="cpu/torchvision/resnet50" time="2.612"><system-out>size: small
margin: 3.17
first_step_ms: 71.3076
latency_ms: 82.4542
host_ms: 82.4379
bound: host
host_peak_bytes: 718843904
card_ms: 1337.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnet50/train" classname="cpu/torchvision/resnet50" time="7.593"><system-out>size: small
margin: 2.44
first_step_ms: 455.6362
latency_ms: 236.312
host_ms: 236.2689
bound: host
host_peak_bytes: 882733056
card_ms: 5651.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnext101_32x8d/eval" classname="cpu/torchvision/resnext101_32x8d" time="5.615"><system-out>size: small
margin: 5.44
first_step_ms: 181.1252
latency_ms: 168.2786
host_ms: 168.2529
bound: host
host_peak_bytes: 700903424
card_ms: 3082.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnext101_32x8d/train" classname="cpu/torchvision/resnext101_32x8d" time="16.914"><system-out>size: small
margin: 1.91
first_step_ms: 1105.8659
latency_ms: 631.9461
host_ms: 631.8923
bound: host
host_peak_bytes: 1081331712
card_ms: 11549.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnext101_64x4d/eval" classname="cpu/torchvision/resnext101_64x4d" time="4.353"><system-out>size: small
margin: 5.77
first_step_ms: 134.2525
latency_ms: 108.4155
host_ms: 108.3953
bound: host
host_peak_bytes: 729460736
card_ms: 2156.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnext101_64x4d/train" classname="cpu/torchvision/resnext101_64x4d" time="16.677"><system-out>size: small
margin: 1.6
first_step_ms: 1040.573
latency_ms: 604.9189
host_ms: 604.8611
bound: host
host_peak_bytes: 1063890944
card_ms: 11270.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnext50_32x4d/eval" classname="cpu/torchvision/resnext50_32x4d" time="3.004"><system-out>size: small
margin: 5.15
first_step_ms: 146.3049
latency_ms: 71.9756
host_ms: 71.9608
bound: host
host_peak_bytes: 703193088
card_ms: 1788.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/resnext50_32x4d/train" classname="cpu/torchvision/resnext50_32x4d" time="10.006"><system-out>size: small
margin: 1.44
first_step_ms: 584.8983
latency_ms: 399.8411
host_ms: 399.8089
bound: host
host_peak_bytes: 874274816
card_ms: 7804.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x0_5/eval" classname="cpu/torchvision/shufflenet_v2_x0_5" time="0.746"><system-out>size: small
margin: 10.73
first_step_ms: 15.327
latency_ms: 13.5119
host_ms: 13.4962
bound: host
host_peak_bytes: 684634112
card_ms: 507.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x0_5/train" classname="cpu/torchvision/shufflenet_v2_x0_5" time="1.721"><system-out>size: small
margin: 1.11
first_step_ms: 63.5066
latency_ms: 41.0657
host_ms: 41.0231
bound: host
host_peak_bytes: 683814912
card_ms: 1368.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x1_0/eval" classname="cpu/torchvision/shufflenet_v2_x1_0" time="0.770"><system-out>size: small
margin: 10.36
first_step_ms: 15.2323
latency_ms: 10.5846
host_ms: 10.5612
bound: host
host_peak_bytes: 667156480
card_ms: 491.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x1_0/train" classname="cpu/torchvision/shufflenet_v2_x1_0" time="2.041"><system-out>size: small
margin: 1.01
first_step_ms: 92.843
latency_ms: 42.3316
host_ms: 42.3149
bound: host
host_peak_bytes: 690966528
card_ms: 1514.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x1_5/eval" classname="cpu/torchvision/shufflenet_v2_x1_5" time="0.827"><system-out>size: small
margin: 8.45
first_step_ms: 17.9704
latency_ms: 12.6909
host_ms: 12.6763
bound: host
host_peak_bytes: 689451008
card_ms: 517.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x1_5/train" classname="cpu/torchvision/shufflenet_v2_x1_5" time="2.316"><system-out>size: small
margin: 1.02
first_step_ms: 89.6762
latency_ms: 54.6867
host_ms: 54.6717
bound: host
host_peak_bytes: 692887552
card_ms: 1643.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x2_0/eval" classname="cpu/torchvision/shufflenet_v2_x2_0" time="1.474"><system-out>size: small
margin: 7.19
first_step_ms: 40.1555
latency_ms: 21.6291
host_ms: 21.6182
bound: host
host_peak_bytes: 670621696
card_ms: 904.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/shufflenet_v2_x2_0/train" classname="cpu/torchvision/shufflenet_v2_x2_0" time="4.913"><system-out>size: small
margin: 1.04
first_step_ms: 213.4889
latency_ms: 161.749
host_ms: 161.7203
bound: host
host_peak_bytes: 740925440
card_ms: 3853.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_0/eval" classname="cpu/torchvision/squeezenet1_0" time="0.584"><system-out>size: small
margin: 12.8
first_step_ms: 20.4726
latency_ms: 11.3021
host_ms: 11.2929
bound: host
host_peak_bytes: 683446272
card_ms: 367.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_0/train" classname="cpu/torchvision/squeezenet1_0" time="1.812"><system-out>size: small
margin: 1.07
first_step_ms: 81.1253
latency_ms: 37.2666
host_ms: 37.2438
bound: host
host_peak_bytes: 671682560
card_ms: 1268.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/eval" classname="cpu/torchvision/squeezenet1_1" time="0.538"><system-out>size: small
margin: 11.34
first_step_ms: 29.6786
latency_ms: 8.0361
host_ms: 8.0273
bound: host
host_peak_bytes: 682602496
card_ms: 342.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/squeezenet1_1/train" classname="cpu/torchvision/squeezenet1_1" time="1.943"><system-out>size: small
margin: 2.09
first_step_ms: 79.0739
latency_ms: 48.1976
host_ms: 48.1782
bound: host
host_peak_bytes: 671690752
card_ms: 1575.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_b/eval" classname="cpu/torchvision/swin_b" time="5.492"><system-out>size: small
margin: 5.71
first_step_ms: 103.591
latency_ms: 82.3269
host_ms: 82.3155
bound: host
host_peak_bytes: 692023296
card_ms: 2938.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_b/train" classname="cpu/torchvision/swin_b" time="13.382"><system-out>size: small
margin: 1.03
first_step_ms: 478.5436
latency_ms: 351.9653
host_ms: 351.9342
bound: host
host_peak_bytes: 1066921984
card_ms: 9054.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_s/eval" classname="cpu/torchvision/swin_s" time="3.444"><system-out>size: small
margin: 7.37
first_step_ms: 56.4962
latency_ms: 50.9267
host_ms: 50.9167
bound: host
host_peak_bytes: 690225152
card_ms: 1786.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_s/train" classname="cpu/torchvision/swin_s" time="8.439"><system-out>size: small
margin: 1.76
first_step_ms: 308.4582
latency_ms: 220.6781
host_ms: 220.6375
bound: host
host_peak_bytes: 879546368
card_ms: 6009.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_t/eval" classname="cpu/torchvision/swin_t" time="3.170"><system-out>size: small
margin: 6.42
first_step_ms: 79.3182
latency_ms: 48.5163
host_ms: 48.5053
bound: host
host_peak_bytes: 692953088
card_ms: 1944.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_t/train" classname="cpu/torchvision/swin_t" time="7.616"><system-out>size: small
margin: 1.59
first_step_ms: 386.6478
latency_ms: 210.0771
host_ms: 210.0379
bound: host
host_peak_bytes: 877191168
card_ms: 5846.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_b/eval" classname="cpu/torchvision/swin_v2_b" time="6.763"><system-out>size: small
margin: 3.22
first_step_ms: 111.2018
latency_ms: 93.9625
host_ms: 93.9521
bound: host
host_peak_bytes: 698720256
card_ms: 2833.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_b/train" classname="cpu/torchvision/swin_v2_b" time="14.389"><system-out>size: small
margin: 1.0
first_step_ms: 520.6172
latency_ms: 414.9596
host_ms: 414.9264
bound: host
host_peak_bytes: 1078317056
card_ms: 9761.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_s/eval" classname="cpu/torchvision/swin_v2_s" time="5.618"><system-out>size: small
margin: 4.05
first_step_ms: 66.2649
latency_ms: 75.4732
host_ms: 75.4631
bound: host
host_peak_bytes: 692191232
card_ms: 2644.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_s/train" classname="cpu/torchvision/swin_v2_s" time="9.292"><system-out>size: small
margin: 1.0
first_step_ms: 341.6941
latency_ms: 295.9344
host_ms: 295.8951
bound: host
host_peak_bytes: 896786432
card_ms: 6722.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_t/eval" classname="cpu/torchvision/swin_v2_t" time="3.723"><system-out>size: small
margin: 4.05
first_step_ms: 66.4746
latency_ms: 61.1694
host_ms: 61.1597
bound: host
host_peak_bytes: 688353280
card_ms: 2276.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin_v2_t/train" classname="cpu/torchvision/swin_v2_t" time="9.584"><system-out>size: small
margin: 1.01
first_step_ms: 476.4579
latency_ms: 265.4429
host_ms: 265.4051
bound: host
host_peak_bytes: 898068480
card_ms: 7354.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg11/eval" classname="cpu/torchvision/vgg11" time="4.988"><system-out>size: small
margin: 2.49
first_step_ms: 89.479
latency_ms: 68.2053
host_ms: 68.1869
bound: host
host_peak_bytes: 766017536
card_ms: 1728.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg11/train" classname="cpu/torchvision/vgg11" time="15.449"><system-out>size: small
margin: 4.0
first_step_ms: 1215.5161
latency_ms: 643.5886
host_ms: 643.5438
bound: host
host_peak_bytes: 1418375168
card_ms: 10370.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg11_bn/eval" classname="cpu/torchvision/vgg11_bn" time="4.851"><system-out>size: small
margin: 2.03
first_step_ms: 88.3327
latency_ms: 62.294
host_ms: 62.2742
bound: host
host_peak_bytes: 767692800
card_ms: 1648.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg11_bn/train" classname="cpu/torchvision/vgg11_bn" time="17.696"><system-out>size: small
margin: 1.05
first_step_ms: 1157.1902
latency_ms: 621.4188
host_ms: 621.3814
bound: host
host_peak_bytes: 1418874880
card_ms: 11537.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg13/eval" classname="cpu/torchvision/vgg13" time="4.798"><system-out>size: small
margin: 2.58
first_step_ms: 100.1546
latency_ms: 71.5886
host_ms: 71.5721
bound: host
host_peak_bytes: 769515520
card_ms: 1705.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg13/train" classname="cpu/torchvision/vgg13" time="19.024"><system-out>size: small
margin: 3.35
first_step_ms: 1802.2479
latency_ms: 634.7625
host_ms: 634.7172
bound: host
host_peak_bytes: 1428516864
card_ms: 12799.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg13_bn/eval" classname="cpu/torchvision/vgg13_bn" time="5.290"><system-out>size: small
margin: 2.03
first_step_ms: 105.9146
latency_ms: 78.0218
host_ms: 78.007
bound: host
host_peak_bytes: 742404096
card_ms: 1965.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg13_bn/train" classname="cpu/torchvision/vgg13_bn" time="16.717"><system-out>size: small
margin: 1.06
first_step_ms: 1195.2814
latency_ms: 760.9676
host_ms: 760.9336
bound: host
host_peak_bytes: 1446055936
card_ms: 11363.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg16/eval" classname="cpu/torchvision/vgg16" time="5.016"><system-out>size: small
margin: 2.27
first_step_ms: 123.6382
latency_ms: 102.55
host_ms: 102.5288
bound: host
host_peak_bytes: 758091776
card_ms: 2382.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg16/train" classname="cpu/torchvision/vgg16" time="18.796"><system-out>size: small
margin: 2.58
first_step_ms: 1380.5417
latency_ms: 726.4439
host_ms: 726.4157
bound: host
host_peak_bytes: 1502642176
card_ms: 12824.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg16_bn/eval" classname="cpu/torchvision/vgg16_bn" time="6.028"><system-out>size: small
margin: 1.53
first_step_ms: 127.9904
latency_ms: 117.3131
host_ms: 117.2846
bound: host
host_peak_bytes: 796241920
card_ms: 1853.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg16_bn/train" classname="cpu/torchvision/vgg16_bn" time="18.114"><system-out>size: small
margin: 1.04
first_step_ms: 1318.0167
latency_ms: 742.2732
host_ms: 742.2144
bound: host
host_peak_bytes: 1519218688
card_ms: 12561.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg19/eval" classname="cpu/torchvision/vgg19" time="6.300"><system-out>size: small
margin: 2.27
first_step_ms: 164.5089
latency_ms: 116.6166
host_ms: 116.5851
bound: host
host_peak_bytes: 777543680
card_ms: 2529.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg19/train" classname="cpu/torchvision/vgg19" time="20.734"><system-out>size: small
margin: 3.29
first_step_ms: 1358.7588
latency_ms: 951.6139
host_ms: 951.5879
bound: host
host_peak_bytes: 1599168512
card_ms: 14387.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg19_bn/eval" classname="cpu/torchvision/vgg19_bn" time="6.688"><system-out>size: small
margin: 1.47
first_step_ms: 139.8428
latency_ms: 121.8073
host_ms: 121.7812
bound: host
host_peak_bytes: 781873152
card_ms: 2322.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vgg19_bn/train" classname="cpu/torchvision/vgg19_bn" time="23.829"><system-out>size: small
margin: 1.02
first_step_ms: 1631.3481
latency_ms: 864.7418
host_ms: 864.7008
bound: host
host_peak_bytes: 1657090048
card_ms: 16999.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_16/eval" classname="cpu/torchvision/vit_b_16" time="1.173"><system-out>size: small
margin: 4.33
first_step_ms: 24.6671
latency_ms: 13.1918
host_ms: 13.1794
bound: host
host_peak_bytes: 666304512
card_ms: 735.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_16/train" classname="cpu/torchvision/vit_b_16" time="4.532"><system-out>size: small
margin: 2.74
first_step_ms: 133.9272
latency_ms: 70.8573
host_ms: 70.8401
bound: host
host_peak_bytes: 735752192
card_ms: 2682.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_32/eval" classname="cpu/torchvision/vit_b_32" time="1.505"><system-out>size: small
margin: 3.26
first_step_ms: 20.7619
latency_ms: 24.1855
host_ms: 24.1686
bound: host
host_peak_bytes: 671768576
card_ms: 841.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_b_32/train" classname="cpu/torchvision/vit_b_32" time="4.764"><system-out>size: small
margin: 2.57
first_step_ms: 113.0036
latency_ms: 137.1763
host_ms: 137.1454
bound: host
host_peak_bytes: 764112896
card_ms: 2767.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_h_14/eval" classname="cpu/torchvision/vit_h_14" time="0.950"><system-out>size: small
margin: 6.19
first_step_ms: 29.0286
latency_ms: 19.4788
host_ms: 19.4657
bound: host
host_peak_bytes: 617050112
card_ms: 629.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_h_14/train" classname="cpu/torchvision/vit_h_14" time="10.929"><system-out>size: small
margin: 2.03
first_step_ms: 142.7715
latency_ms: 118.1293
host_ms: 118.1034
bound: host
host_peak_bytes: 818520064
card_ms: 2736.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_l_16/eval" classname="cpu/torchvision/vit_l_16" time="5.497"><system-out>size: small
margin: 4.9
first_step_ms: 27.941
latency_ms: 20.2131
host_ms: 20.1973
bound: host
host_peak_bytes: 611938304
card_ms: 1770.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_l_16/train" classname="cpu/torchvision/vit_l_16" time="7.669"><system-out>size: small
margin: 2.56
first_step_ms: 130.1998
latency_ms: 122.2881
host_ms: 122.2619
bound: host
host_peak_bytes: 752312320
card_ms: 3858.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_l_32/eval" classname="cpu/torchvision/vit_l_32" time="5.626"><system-out>size: small
margin: 4.14
first_step_ms: 23.8844
latency_ms: 18.4896
host_ms: 18.4723
bound: host
host_peak_bytes: 660099072
card_ms: 2267.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/vit_l_32/train" classname="cpu/torchvision/vit_l_32" time="10.024"><system-out>size: small
margin: 1.61
first_step_ms: 126.9125
latency_ms: 119.9047
host_ms: 119.8712
bound: host
host_peak_bytes: 781942784
card_ms: 5204.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/wide_resnet101_2/eval" classname="cpu/torchvision/wide_resnet101_2" time="5.364"><system-out>size: small
margin: 3.52
first_step_ms: 118.8635
latency_ms: 184.5784
host_ms: 184.5604
bound: host
host_peak_bytes: 795922432
card_ms: 2281.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/wide_resnet101_2/train" classname="cpu/torchvision/wide_resnet101_2" time="18.018"><system-out>size: small
margin: 2.14
first_step_ms: 1056.6031
latency_ms: 897.3026
host_ms: 897.2719
bound: host
host_peak_bytes: 1324212224
card_ms: 13380.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/wide_resnet50_2/eval" classname="cpu/torchvision/wide_resnet50_2" time="5.108"><system-out>size: small
margin: 3.52
first_step_ms: 169.2578
latency_ms: 194.1397
host_ms: 194.1214
bound: host
host_peak_bytes: 783466496
card_ms: 2531.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/wide_resnet50_2/train" classname="cpu/torchvision/wide_resnet50_2" time="17.713"><system-out>size: small
margin: 2.14
first_step_ms: 694.8971
latency_ms: 1115.7957
host_ms: 1115.7633
bound: host
host_peak_bytes: 1330262016
card_ms: 12480.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/beit_base_patch16_224/eval" classname="cpu/timm/beit_base_patch16_224" time="1.692"><system-out>size: small
margin: 7.94
first_step_ms: 38.0695
latency_ms: 25.1342
host_ms: 25.1206
bound: host
host_peak_bytes: 695320576
card_ms: 813.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/beit_base_patch16_224/train" classname="cpu/timm/beit_base_patch16_224" time="5.164"><system-out>size: small
margin: 1.45
first_step_ms: 210.0855
latency_ms: 130.3053
host_ms: 130.2798
bound: host
host_peak_bytes: 809963520
card_ms: 2559.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/botnet26t_256/eval" classname="cpu/timm/botnet26t_256" time="2.847"><system-out>size: small
margin: 2.21
first_step_ms: 85.9291
latency_ms: 60.6027
host_ms: 60.5903
bound: host
host_peak_bytes: 694861824
card_ms: 1674.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/botnet26t_256/train" classname="cpu/timm/botnet26t_256" time="8.289"><system-out>size: small
margin: 1.29
first_step_ms: 477.6095
latency_ms: 277.8372
host_ms: 277.7993
bound: host
host_peak_bytes: 834678784
card_ms: 6535.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/cait_xxs24_224/eval" classname="cpu/timm/cait_xxs24_224" time="0.782"><system-out>size: small
margin: 9.41
first_step_ms: 12.9887
latency_ms: 11.7862
host_ms: 11.763
bound: host
host_peak_bytes: 689561600
card_ms: 489.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/cait_xxs24_224/train" classname="cpu/timm/cait_xxs24_224" time="3.080"><system-out>size: small
margin: 1.24
first_step_ms: 85.0841
latency_ms: 27.2076
host_ms: 27.1926
bound: host
host_peak_bytes: 661442560
card_ms: 1618.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/coat_lite_tiny/eval" classname="cpu/timm/coat_lite_tiny" time="2.408"><system-out>size: small
margin: 3.89
first_step_ms: 66.8609
latency_ms: 55.0345
host_ms: 55.0193
bound: host
host_peak_bytes: 670773248
card_ms: 1378.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/coat_lite_tiny/train" classname="cpu/timm/coat_lite_tiny" time="6.780"><system-out>size: small
margin: 3.07
first_step_ms: 230.9171
latency_ms: 144.3754
host_ms: 144.3455
bound: host
host_peak_bytes: 735825920
card_ms: 4973.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/coatnet_nano_rw_224/eval" classname="cpu/timm/coatnet_nano_rw_224" time="2.228"><system-out>size: small
margin: 11.68
first_step_ms: 46.1656
latency_ms: 46.845
host_ms: 46.8306
bound: host
host_peak_bytes: 676478976
card_ms: 1142.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/coatnet_nano_rw_224/train" classname="cpu/timm/coatnet_nano_rw_224" time="6.960"><system-out>size: small
margin: 1.12
first_step_ms: 299.3306
latency_ms: 179.4328
host_ms: 179.4039
bound: host
host_peak_bytes: 776515584
card_ms: 5112.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convit_tiny/eval" classname="cpu/timm/convit_tiny" time="0.828"><system-out>size: small
margin: 7.91
first_step_ms: 15.8472
latency_ms: 10.4937
host_ms: 10.4804
bound: host
host_peak_bytes: 675364864
card_ms: 589.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convit_tiny/train" classname="cpu/timm/convit_tiny" time="2.212"><system-out>size: small
margin: 1.43
first_step_ms: 74.1633
latency_ms: 30.4475
host_ms: 30.4116
bound: host
host_peak_bytes: 683663360
card_ms: 1310.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convmixer_768_32/eval" classname="cpu/timm/convmixer_768_32" time="0.652"><system-out>size: small
margin: 10.82
first_step_ms: 11.6826
latency_ms: 8.2581
host_ms: 8.2471
bound: host
host_peak_bytes: 686800896
card_ms: 380.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convmixer_768_32/train" classname="cpu/timm/convmixer_768_32" time="1.573"><system-out>size: small
margin: 1.09
first_step_ms: 39.2895
latency_ms: 29.5619
host_ms: 29.5469
bound: host
host_peak_bytes: 700407808
card_ms: 854.3
views: model, operator
notes: rounding noise hides 14 of 25 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 14 of 25 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/eval" classname="cpu/timm/convnext_atto" time="0.612"><system-out>size: small
margin: 8.35
first_step_ms: 13.6538
latency_ms: 6.5246
host_ms: 6.5124
bound: host
host_peak_bytes: 688685056
card_ms: 348.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convnext_atto/train" classname="cpu/timm/convnext_atto" time="1.836"><system-out>size: small
margin: 1.59
first_step_ms: 65.9157
latency_ms: 23.9209
host_ms: 23.9056
bound: host
host_peak_bytes: 686776320
card_ms: 980.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convnextv2_atto/eval" classname="cpu/timm/convnextv2_atto" time="0.684"><system-out>size: small
margin: 9.12
first_step_ms: 34.3418
latency_ms: 9.5859
host_ms: 9.5703
bound: host
host_peak_bytes: 689414144
card_ms: 428.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/convnextv2_atto/train" classname="cpu/timm/convnextv2_atto" time="2.200"><system-out>size: small
margin: 1.37
first_step_ms: 80.0085
latency_ms: 28.1523
host_ms: 28.138
bound: host
host_peak_bytes: 686370816
card_ms: 1332.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/cpubone_nano/eval" classname="cpu/timm/cpubone_nano" time="1.005"><system-out>size: small
margin: 7.36
first_step_ms: 36.0505
latency_ms: 15.3931
host_ms: 15.3668
bound: host
host_peak_bytes: 698548224
card_ms: 599.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/cpubone_nano/train" classname="cpu/timm/cpubone_nano" time="3.165"><system-out>size: small
margin: 1.01
first_step_ms: 175.9742
latency_ms: 79.939
host_ms: 79.9219
bound: host
host_peak_bytes: 759791616
card_ms: 2181.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/crossvit_tiny_240/eval" classname="cpu/timm/crossvit_tiny_240" time="1.994"><system-out>size: small
margin: 1.56
first_step_ms: 60.1474
latency_ms: 53.544
host_ms: 53.5299
bound: host
host_peak_bytes: 596344832
card_ms: 1497.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/crossvit_tiny_240/train" classname="cpu/timm/crossvit_tiny_240" time="11.424"><system-out>size: small
margin: 1.21
first_step_ms: 251.0535
latency_ms: 217.4868
host_ms: 217.4541
bound: host
host_peak_bytes: 681656320
card_ms: 5697.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/cs3darknet_focus_s/eval" classname="cpu/timm/cs3darknet_focus_s" time="0.792"><system-out>size: small
margin: 5.81
first_step_ms: 18.8026
latency_ms: 15.2718
host_ms: 15.26
bound: host
host_peak_bytes: 691814400
card_ms: 496.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/cs3darknet_focus_s/train" classname="cpu/timm/cs3darknet_focus_s" time="3.092"><system-out>size: small
margin: 2.73
first_step_ms: 99.1885
latency_ms: 60.0111
host_ms: 59.9978
bound: host
host_peak_bytes: 689901568
card_ms: 2200.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/csatv2/eval" classname="cpu/timm/csatv2" time="1.330"><system-out>size: small
margin: 5.61
first_step_ms: 24.8335
latency_ms: 16.4097
host_ms: 16.4001
bound: host
host_peak_bytes: 638435328
card_ms: 893.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/csatv2/train" classname="cpu/timm/csatv2" time="6.544"><system-out>size: small
margin: 1.11
first_step_ms: 133.9205
latency_ms: 67.4816
host_ms: 67.466
bound: host
host_peak_bytes: 683298816
card_ms: 3575.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/cspnext_tiny/eval" classname="cpu/timm/cspnext_tiny" time="1.133"><system-out>size: small
margin: 1.85
first_step_ms: 25.4271
latency_ms: 13.7349
host_ms: 13.7217
bound: host
host_peak_bytes: 679030784
card_ms: 616.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/cspnext_tiny/train" classname="cpu/timm/cspnext_tiny" time="4.226"><system-out>size: small
margin: 1.97
first_step_ms: 106.0102
latency_ms: 57.9304
host_ms: 57.9133
bound: host
host_peak_bytes: 684257280
card_ms: 3498.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/davit_tiny/eval" classname="cpu/timm/davit_tiny" time="3.823"><system-out>size: small
margin: 2.49
first_step_ms: 65.6684
latency_ms: 80.5049
host_ms: 80.4765
bound: host
host_peak_bytes: 698273792
card_ms: 1759.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/davit_tiny/train" classname="cpu/timm/davit_tiny" time="8.791"><system-out>size: small
margin: 1.42
first_step_ms: 354.3401
latency_ms: 217.0645
host_ms: 216.9986
bound: host
host_peak_bytes: 880279552
card_ms: 6138.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/deepseek_vit_412m/eval" classname="cpu/timm/deepseek_vit_412m" time="11.921"><system-out>size: small
margin: 7.77
first_step_ms: 150.1339
latency_ms: 200.1816
host_ms: 200.1535
bound: host
host_peak_bytes: 692584448
card_ms: 3307.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/deepseek_vit_412m/train" classname="cpu/timm/deepseek_vit_412m" time="16.827"><system-out>size: small
margin: 1.09
first_step_ms: 547.8555
latency_ms: 538.1562
host_ms: 538.1255
bound: host
host_peak_bytes: 1131683840
card_ms: 7500.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/deit_tiny_distilled_patch16_224/eval" classname="cpu/timm/deit_tiny_distilled_patch16_224" time="0.476"><system-out>size: small
margin: 6.36
first_step_ms: 11.138
latency_ms: 3.0768
host_ms: 3.0681
bound: host
host_peak_bytes: 684761088
card_ms: 283.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/deit_tiny_distilled_patch16_224/train" classname="cpu/timm/deit_tiny_distilled_patch16_224" time="1.368"><system-out>size: small
margin: 2.63
first_step_ms: 51.0637
latency_ms: 25.1876
host_ms: 25.1691
bound: host
host_peak_bytes: 690974720
card_ms: 996.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/densenet121/eval" classname="cpu/timm/densenet121" time="3.282"><system-out>size: small
margin: 4.84
first_step_ms: 53.2635
latency_ms: 44.6398
host_ms: 44.6278
bound: host
host_peak_bytes: 653758464
card_ms: 1749.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/densenet121/train" classname="cpu/timm/densenet121" time="10.749"><system-out>size: small
margin: 1.58
first_step_ms: 292.4104
latency_ms: 203.5171
host_ms: 203.4792
bound: host
host_peak_bytes: 756150272
card_ms: 8041.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/dla46_c/eval" classname="cpu/timm/dla46_c" time="1.614"><system-out>size: small
margin: 2.83
first_step_ms: 31.585
latency_ms: 18.1057
host_ms: 18.0951
bound: host
host_peak_bytes: 681930752
card_ms: 791.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/dla46_c/train" classname="cpu/timm/dla46_c" time="4.730"><system-out>size: small
margin: 1.7
first_step_ms: 147.5415
latency_ms: 89.0976
host_ms: 89.0793
bound: host
host_peak_bytes: 658780160
card_ms: 3321.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/dm_nfnet_f0/eval" classname="cpu/timm/dm_nfnet_f0" time="5.872"><system-out>size: small
margin: 3.39
first_step_ms: 203.0073
latency_ms: 200.5237
host_ms: 200.4873
bound: host
host_peak_bytes: 774496256
card_ms: 3328.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/dm_nfnet_f0/train" classname="cpu/timm/dm_nfnet_f0" time="16.867"><system-out>size: small
margin: 1.03
first_step_ms: 792.3684
latency_ms: 720.9982
host_ms: 720.9605
bound: host
host_peak_bytes: 1346600960
card_ms: 12100.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/dpn48b/eval" classname="cpu/timm/dpn48b" time="2.452"><system-out>size: small
margin: 6.96
first_step_ms: 81.4773
latency_ms: 60.1849
host_ms: 60.162
bound: host
host_peak_bytes: 679227392
card_ms: 1411.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/dpn48b/train" classname="cpu/timm/dpn48b" time="7.262"><system-out>size: small
margin: 2.22
first_step_ms: 281.2079
latency_ms: 203.5632
host_ms: 203.5369
bound: host
host_peak_bytes: 773586944
card_ms: 5524.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/ecaresnet26t/eval" classname="cpu/timm/ecaresnet26t" time="2.941"><system-out>size: small
margin: 3.75
first_step_ms: 73.4571
latency_ms: 72.3967
host_ms: 72.3854
bound: host
host_peak_bytes: 697995264
card_ms: 1753.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/ecaresnet26t/train" classname="cpu/timm/ecaresnet26t" time="8.662"><system-out>size: small
margin: 1.02
first_step_ms: 474.9448
latency_ms: 294.0025
host_ms: 293.9567
bound: host
host_peak_bytes: 886935552
card_ms: 6498.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/edgenext_xx_small/eval" classname="cpu/timm/edgenext_xx_small" time="0.882"><system-out>size: small
margin: 10.77
first_step_ms: 20.5259
latency_ms: 10.5327
host_ms: 10.5229
bound: host
host_peak_bytes: 691056640
card_ms: 587.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/edgenext_xx_small/train" classname="cpu/timm/edgenext_xx_small" time="3.177"><system-out>size: small
margin: 1.93
first_step_ms: 76.8785
latency_ms: 28.61
host_ms: 28.5952
bound: host
host_peak_bytes: 657682432
card_ms: 2420.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientformer_l1/eval" classname="cpu/timm/efficientformer_l1" time="4.950"><system-out>size: small
margin: 4.94
first_step_ms: 124.684
latency_ms: 105.1893
host_ms: 105.167
bound: host
host_peak_bytes: 683593728
card_ms: 1834.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientformer_l1/train" classname="cpu/timm/efficientformer_l1" time="9.546"><system-out>size: small
margin: 1.05
first_step_ms: 321.2647
latency_ms: 228.9877
host_ms: 228.9552
bound: host
host_peak_bytes: 778911744
card_ms: 5657.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientformerv2_s0/eval" classname="cpu/timm/efficientformerv2_s0" time="2.717"><system-out>size: small
margin: 2.58
first_step_ms: 54.0775
latency_ms: 26.7095
host_ms: 26.6977
bound: host
host_peak_bytes: 641126400
card_ms: 1249.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientformerv2_s0/train" classname="cpu/timm/efficientformerv2_s0" time="10.593"><system-out>size: small
margin: 1.02
first_step_ms: 178.7185
latency_ms: 121.6766
host_ms: 121.6467
bound: host
host_peak_bytes: 664330240
card_ms: 7796.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientnet_b0/eval" classname="cpu/timm/efficientnet_b0" time="2.288"><system-out>size: small
margin: 5.14
first_step_ms: 40.9223
latency_ms: 19.0331
host_ms: 19.0224
bound: host
host_peak_bytes: 671322112
card_ms: 953.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientnet_b0/train" classname="cpu/timm/efficientnet_b0" time="7.448"><system-out>size: small
margin: 1.18
first_step_ms: 208.9506
latency_ms: 105.6054
host_ms: 105.5845
bound: host
host_peak_bytes: 679784448
card_ms: 5069.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientvim_m1/eval" classname="cpu/timm/efficientvim_m1" time="2.321"><system-out>size: small
margin: 1.16
first_step_ms: 47.2829
latency_ms: 29.7061
host_ms: 29.6925
bound: host
host_peak_bytes: 663924736
card_ms: 1216.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientvim_m1/train" classname="cpu/timm/efficientvim_m1" time="6.272"><system-out>size: small
margin: 1.11
first_step_ms: 219.147
latency_ms: 123.9435
host_ms: 123.9218
bound: host
host_peak_bytes: 725250048
card_ms: 4804.5
views: model, operator
notes: rounding noise hides 11 of 309 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 11 of 309 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientvit_b0/eval" classname="cpu/timm/efficientvit_b0" time="0.937"><system-out>size: small
margin: 4.18
first_step_ms: 17.7531
latency_ms: 10.2446
host_ms: 10.2325
bound: host
host_peak_bytes: 676859904
card_ms: 574.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientvit_b0/train" classname="cpu/timm/efficientvit_b0" time="3.828"><system-out>size: small
margin: 1.45
first_step_ms: 119.824
latency_ms: 63.2453
host_ms: 63.2308
bound: host
host_peak_bytes: 694251520
card_ms: 2968.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientvit_m0/eval" classname="cpu/timm/efficientvit_m0" time="1.861"><system-out>size: small
margin: 1.84
first_step_ms: 25.8975
latency_ms: 18.8245
host_ms: 18.8122
bound: host
host_peak_bytes: 649031680
card_ms: 953.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/efficientvit_m0/train" classname="cpu/timm/efficientvit_m0" time="5.500"><system-out>size: small
margin: 1.14
first_step_ms: 94.5114
latency_ms: 65.5182
host_ms: 65.5014
bound: host
host_peak_bytes: 623669248
card_ms: 4355.5
views: model, operator
notes: rounding noise hides 12 of 425 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 12 of 425 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/emo2_1m/eval" classname="cpu/timm/emo2_1m" time="0.968"><system-out>size: small
margin: 5.29
first_step_ms: 22.7766
latency_ms: 11.6165
host_ms: 11.6077
bound: host
host_peak_bytes: 689233920
card_ms: 640.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/emo2_1m/train" classname="cpu/timm/emo2_1m" time="4.171"><system-out>size: small
margin: 1.86
first_step_ms: 114.2758
latency_ms: 45.9993
host_ms: 45.9685
bound: host
host_peak_bytes: 653447168
card_ms: 3019.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/eva02_tiny_patch14_224/eval" classname="cpu/timm/eva02_tiny_patch14_224" time="0.600"><system-out>size: small
margin: 8.77
first_step_ms: 12.6649
latency_ms: 5.5853
host_ms: 5.5792
bound: host
host_peak_bytes: 687636480
card_ms: 369.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/eva02_tiny_patch14_224/train" classname="cpu/timm/eva02_tiny_patch14_224" time="1.542"><system-out>size: small
margin: 1.68
first_step_ms: 75.0921
latency_ms: 24.5086
host_ms: 24.4931
bound: host
host_peak_bytes: 705581056
card_ms: 997.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/fasternet_t0/eval" classname="cpu/timm/fasternet_t0" time="0.649"><system-out>size: small
margin: 7.52
first_step_ms: 19.1781
latency_ms: 6.4221
host_ms: 6.4144
bound: host
host_peak_bytes: 692240384
card_ms: 409.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/fasternet_t0/train" classname="cpu/timm/fasternet_t0" time="2.157"><system-out>size: small
margin: 2.64
first_step_ms: 111.4352
latency_ms: 39.5113
host_ms: 39.4974
bound: host
host_peak_bytes: 705966080
card_ms: 1487.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/fastvit_t8/eval" classname="cpu/timm/fastvit_t8" time="1.812"><system-out>size: small
margin: 8.93
first_step_ms: 62.0636
latency_ms: 26.0074
host_ms: 25.9765
bound: host
host_peak_bytes: 668782592
card_ms: 888.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/fastvit_t8/train" classname="cpu/timm/fastvit_t8" time="4.833"><system-out>size: small
margin: 1.08
first_step_ms: 159.2807
latency_ms: 124.0828
host_ms: 124.0532
bound: host
host_peak_bytes: 646868992
card_ms: 3543.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/fbnetc_100/eval" classname="cpu/timm/fbnetc_100" time="1.924"><system-out>size: small
margin: 5.16
first_step_ms: 24.7572
latency_ms: 18.1931
host_ms: 18.1821
bound: host
host_peak_bytes: 669093888
card_ms: 908.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/fbnetc_100/train" classname="cpu/timm/fbnetc_100" time="5.189"><system-out>size: small
margin: 1.01
first_step_ms: 149.4949
latency_ms: 109.5467
host_ms: 109.5269
bound: host
host_peak_bytes: 723128320
card_ms: 3577.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/focalnet_tiny_lrf/eval" classname="cpu/timm/focalnet_tiny_lrf" time="4.164"><system-out>size: small
margin: 1.25
first_step_ms: 72.9771
latency_ms: 48.5976
host_ms: 48.5874
bound: host
host_peak_bytes: 717619200
card_ms: 1890.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/focalnet_tiny_lrf/train" classname="cpu/timm/focalnet_tiny_lrf" time="11.981"><system-out>size: small
margin: 2.37
first_step_ms: 498.1432
latency_ms: 269.3003
host_ms: 269.2606
bound: host
host_peak_bytes: 977600512
card_ms: 7520.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/gcvit_xxtiny/eval" classname="cpu/timm/gcvit_xxtiny" time="4.058"><system-out>size: small
margin: 5.7
first_step_ms: 92.9845
latency_ms: 76.2673
host_ms: 76.2552
bound: host
host_peak_bytes: 695427072
card_ms: 2223.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/gcvit_xxtiny/train" classname="cpu/timm/gcvit_xxtiny" time="10.536"><system-out>size: small
margin: 2.96
first_step_ms: 394.7171
latency_ms: 218.9996
host_ms: 218.9604
bound: host
host_peak_bytes: 850817024
card_ms: 7964.8
views: model, operator
notes: rounding noise hides 2 of 240 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 240 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/gemma4_vit_167m/eval" classname="cpu/timm/gemma4_vit_167m" time="8.483"><system-out>size: small
margin: 2.39
first_step_ms: 127.4913
latency_ms: 206.9085
host_ms: 206.8734
bound: host
host_peak_bytes: 844750848
card_ms: 3824.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/gemma4_vit_167m/train" classname="cpu/timm/gemma4_vit_167m" time="19.328"><system-out>size: small
margin: 2.31
first_step_ms: 560.2779
latency_ms: 826.1137
host_ms: 826.0801
bound: host
host_peak_bytes: 1305567232
card_ms: 12778.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/ghostnet_100/eval" classname="cpu/timm/ghostnet_100" time="2.159"><system-out>size: small
margin: 10.36
first_step_ms: 32.847
latency_ms: 17.5977
host_ms: 17.5861
bound: host
host_peak_bytes: 657358848
card_ms: 996.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/ghostnet_100/train" classname="cpu/timm/ghostnet_100" time="6.127"><system-out>size: small
margin: 1.01
first_step_ms: 200.3809
latency_ms: 100.8342
host_ms: 100.8131
bound: host
host_peak_bytes: 692482048
card_ms: 4795.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/gmlp_ti16_224/eval" classname="cpu/timm/gmlp_ti16_224" time="0.511"><system-out>size: small
margin: 9.78
first_step_ms: 9.4768
latency_ms: 1.5326
host_ms: 1.5286
bound: host
host_peak_bytes: 681930752
card_ms: 266.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/gmlp_ti16_224/train" classname="cpu/timm/gmlp_ti16_224" time="1.120"><system-out>size: small
margin: 1.82
first_step_ms: 51.3405
latency_ms: 9.0989
host_ms: 9.0854
bound: host
host_peak_bytes: 701784064
card_ms: 596.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/halonet26t/eval" classname="cpu/timm/halonet26t" time="6.124"><system-out>size: small
margin: 2.86
first_step_ms: 286.1498
latency_ms: 299.5705
host_ms: 299.5441
bound: host
host_peak_bytes: 666931200
card_ms: 3762.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/halonet26t/train" classname="cpu/timm/halonet26t" time="22.328"><system-out>size: small
margin: 1.09
first_step_ms: 1155.3679
latency_ms: 859.4138
host_ms: 859.3834
bound: host
host_peak_bytes: 1006882816
card_ms: 15217.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/hardcorenas_a/eval" classname="cpu/timm/hardcorenas_a" time="1.697"><system-out>size: small
margin: 5.4
first_step_ms: 23.1385
latency_ms: 14.7639
host_ms: 14.7508
bound: host
host_peak_bytes: 674611200
card_ms: 820.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/hardcorenas_a/train" classname="cpu/timm/hardcorenas_a" time="5.008"><system-out>size: small
margin: 1.19
first_step_ms: 143.8634
latency_ms: 102.6087
host_ms: 102.586
bound: host
host_peak_bytes: 732905472
card_ms: 3798.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/hgnet_tiny/eval" classname="cpu/timm/hgnet_tiny" time="2.664"><system-out>size: small
margin: 3.8
first_step_ms: 101.356
latency_ms: 54.1591
host_ms: 54.1448
bound: host
host_peak_bytes: 695857152
card_ms: 1498.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/hgnet_tiny/train" classname="cpu/timm/hgnet_tiny" time="8.925"><system-out>size: small
margin: 1.64
first_step_ms: 530.4509
latency_ms: 237.9483
host_ms: 237.9194
bound: host
host_peak_bytes: 878694400
card_ms: 6767.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/hiera_tiny_224/eval" classname="cpu/timm/hiera_tiny_224" time="2.708"><system-out>size: small
margin: 8.04
first_step_ms: 55.4928
latency_ms: 47.4862
host_ms: 47.4729
bound: host
host_peak_bytes: 704356352
card_ms: 1333.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/hiera_tiny_224/train" classname="cpu/timm/hiera_tiny_224" time="7.911"><system-out>size: small
margin: 1.06
first_step_ms: 404.1893
latency_ms: 473.2612
host_ms: 473.2167
bound: host
host_peak_bytes: 869150720
card_ms: 6228.7
views: model, operator
notes: rounding noise hides 4 of 111 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 4 of 111 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/hrnet_w18_small/eval" classname="cpu/timm/hrnet_w18_small" time="3.410"><system-out>size: small
margin: 4.73
first_step_ms: 95.9586
latency_ms: 62.8232
host_ms: 62.812
bound: host
host_peak_bytes: 696352768
card_ms: 1737.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/hrnet_w18_small/train" classname="cpu/timm/hrnet_w18_small" time="10.116"><system-out>size: small
margin: 1.01
first_step_ms: 500.7552
latency_ms: 364.2404
host_ms: 364.1997
bound: host
host_peak_bytes: 851828736
card_ms: 7567.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/iformer_s/eval" classname="cpu/timm/iformer_s" time="2.404"><system-out>size: small
margin: 1.51
first_step_ms: 38.2609
latency_ms: 29.2157
host_ms: 29.2016
bound: host
host_peak_bytes: 656891904
card_ms: 1033.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/iformer_s/train" classname="cpu/timm/iformer_s" time="5.808"><system-out>size: small
margin: 1.07
first_step_ms: 157.0446
latency_ms: 93.1979
host_ms: 93.1841
bound: host
host_peak_bytes: 683081728
card_ms: 3982.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/inception_next_atto/eval" classname="cpu/timm/inception_next_atto" time="0.729"><system-out>size: small
margin: 7.03
first_step_ms: 20.9594
latency_ms: 8.8715
host_ms: 8.8608
bound: host
host_peak_bytes: 695779328
card_ms: 464.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/inception_next_atto/train" classname="cpu/timm/inception_next_atto" time="2.441"><system-out>size: small
margin: 1.14
first_step_ms: 88.3783
latency_ms: 48.4097
host_ms: 48.3839
bound: host
host_peak_bytes: 703541248
card_ms: 1545.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/inception_resnet_v2/eval" classname="cpu/timm/inception_resnet_v2" time="5.038"><system-out>size: small
margin: 1.1
first_step_ms: 56.4324
latency_ms: 41.6897
host_ms: 41.6724
bound: host
host_peak_bytes: 699863040
card_ms: 1793.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/inception_resnet_v2/train" classname="cpu/timm/inception_resnet_v2" time="9.488"><system-out>size: small
margin: 1.23
first_step_ms: 343.6244
latency_ms: 227.5923
host_ms: 227.5491
bound: host
host_peak_bytes: 930312192
card_ms: 6471.1
views: model, operator
notes: rounding noise hides 136 of 264 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 136 of 264 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/inception_v3/eval" classname="cpu/timm/inception_v3" time="5.286"><system-out>size: small
margin: 1.5
first_step_ms: 71.6012
latency_ms: 53.4778
host_ms: 53.4647
bound: host
host_peak_bytes: 704188416
card_ms: 1897.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/inception_v3/train" classname="cpu/timm/inception_v3" time="15.447"><system-out>size: small
margin: 1.27
first_step_ms: 574.8514
latency_ms: 316.0313
host_ms: 315.9951
bound: host
host_peak_bytes: 1045471232
card_ms: 9888.9
views: model, operator
notes: rounding noise hides 284 of 568 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 284 of 568 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/inception_v4/eval" classname="cpu/timm/inception_v4" time="3.555"><system-out>size: small
margin: 1.0
first_step_ms: 64.0735
latency_ms: 48.9531
host_ms: 48.9418
bound: host
host_peak_bytes: 700882944
card_ms: 1520.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/inception_v4/train" classname="cpu/timm/inception_v4" time="9.409"><system-out>size: small
margin: 1.2
first_step_ms: 324.9386
latency_ms: 218.1912
host_ms: 218.1606
bound: host
host_peak_bytes: 875139072
card_ms: 6888.6
views: model, operator
notes: rounding noise hides 146 of 292 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 146 of 292 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/lambda_resnet26t/eval" classname="cpu/timm/lambda_resnet26t" time="3.136"><system-out>size: small
margin: 3.48
first_step_ms: 89.715
latency_ms: 72.6107
host_ms: 72.5961
bound: host
host_peak_bytes: 695558144
card_ms: 1656.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/lambda_resnet26t/train" classname="cpu/timm/lambda_resnet26t" time="8.856"><system-out>size: small
margin: 1.03
first_step_ms: 387.5301
latency_ms: 290.6454
host_ms: 290.6134
bound: host
host_peak_bytes: 841457664
card_ms: 6389.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/lcnetv2_small/eval" classname="cpu/timm/lcnetv2_small" time="1.010"><system-out>size: small
margin: 9.06
first_step_ms: 31.9958
latency_ms: 19.3409
host_ms: 19.3297
bound: host
host_peak_bytes: 666808320
card_ms: 701.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/lcnetv2_small/train" classname="cpu/timm/lcnetv2_small" time="3.989"><system-out>size: small
margin: 2.48
first_step_ms: 136.019
latency_ms: 84.7168
host_ms: 84.7019
bound: host
host_peak_bytes: 711413760
card_ms: 2977.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/legacy_seresnet18/eval" classname="cpu/timm/legacy_seresnet18" time="2.367"><system-out>size: small
margin: 5.25
first_step_ms: 71.1505
latency_ms: 48.9816
host_ms: 48.969
bound: host
host_peak_bytes: 702578688
card_ms: 1090.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/legacy_seresnet18/train" classname="cpu/timm/legacy_seresnet18" time="6.381"><system-out>size: small
margin: 1.43
first_step_ms: 215.9602
latency_ms: 207.5349
host_ms: 207.5144
bound: host
host_peak_bytes: 804818944
card_ms: 4696.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/legacy_xception/eval" classname="cpu/timm/legacy_xception" time="5.166"><system-out>size: small
margin: 5.59
first_step_ms: 113.6823
latency_ms: 123.2285
host_ms: 123.1985
bound: host
host_peak_bytes: 712892416
card_ms: 2571.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/legacy_xception/train" classname="cpu/timm/legacy_xception" time="13.408"><system-out>size: small
margin: 2.13
first_step_ms: 498.6473
latency_ms: 375.916
host_ms: 375.8794
bound: host
host_peak_bytes: 999903232
card_ms: 8548.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/levit_128s/eval" classname="cpu/timm/levit_128s" time="1.381"><system-out>size: small
margin: 3.75
first_step_ms: 20.8577
latency_ms: 8.4996
host_ms: 8.491
bound: host
host_peak_bytes: 673865728
card_ms: 981.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/levit_128s/train" classname="cpu/timm/levit_128s" time="4.093"><system-out>size: small
margin: 1.01
first_step_ms: 126.2047
latency_ms: 40.8762
host_ms: 40.8616
bound: host
host_peak_bytes: 709955584
card_ms: 3245.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/lowformer_b0/eval" classname="cpu/timm/lowformer_b0" time="1.839"><system-out>size: small
margin: 4.6
first_step_ms: 44.7792
latency_ms: 24.016
host_ms: 24.0019
bound: host
host_peak_bytes: 689524736
card_ms: 935.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/lowformer_b0/train" classname="cpu/timm/lowformer_b0" time="5.398"><system-out>size: small
margin: 1.03
first_step_ms: 253.0249
latency_ms: 139.861
host_ms: 139.8374
bound: host
host_peak_bytes: 792829952
card_ms: 3644.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mambaout_femto/eval" classname="cpu/timm/mambaout_femto" time="0.924"><system-out>size: small
margin: 3.88
first_step_ms: 16.4454
latency_ms: 19.5758
host_ms: 19.5441
bound: host
host_peak_bytes: 700375040
card_ms: 583.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mambaout_femto/train" classname="cpu/timm/mambaout_femto" time="3.156"><system-out>size: small
margin: 4.62
first_step_ms: 113.6212
latency_ms: 56.2188
host_ms: 56.2027
bound: host
host_peak_bytes: 712065024
card_ms: 1997.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/maxvit_pico_rw_256/eval" classname="cpu/timm/maxvit_pico_rw_256" time="4.639"><system-out>size: small
margin: 8.73
first_step_ms: 73.4746
latency_ms: 66.3806
host_ms: 66.3675
bound: host
host_peak_bytes: 652165120
card_ms: 2353.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/maxvit_pico_rw_256/train" classname="cpu/timm/maxvit_pico_rw_256" time="10.048"><system-out>size: small
margin: 1.04
first_step_ms: 313.574
latency_ms: 213.359
host_ms: 213.3114
bound: host
host_peak_bytes: 749056000
card_ms: 8029.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mixer_s16_224/eval" classname="cpu/timm/mixer_s16_224" time="0.733"><system-out>size: small
margin: 8.01
first_step_ms: 17.7755
latency_ms: 10.1521
host_ms: 10.1366
bound: host
host_peak_bytes: 695791616
card_ms: 454.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mixer_s16_224/train" classname="cpu/timm/mixer_s16_224" time="1.541"><system-out>size: small
margin: 1.38
first_step_ms: 66.4947
latency_ms: 37.2321
host_ms: 37.2178
bound: host
host_peak_bytes: 733741056
card_ms: 955.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mixnet_s/eval" classname="cpu/timm/mixnet_s" time="1.677"><system-out>size: small
margin: 6.21
first_step_ms: 36.3859
latency_ms: 20.019
host_ms: 20.0069
bound: host
host_peak_bytes: 664997888
card_ms: 867.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mixnet_s/train" classname="cpu/timm/mixnet_s" time="5.655"><system-out>size: small
margin: 1.02
first_step_ms: 152.9997
latency_ms: 156.461
host_ms: 156.4357
bound: host
host_peak_bytes: 672854016
card_ms: 4313.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilenetv1_100/eval" classname="cpu/timm/mobilenetv1_100" time="0.836"><system-out>size: small
margin: 7.57
first_step_ms: 20.8239
latency_ms: 14.0168
host_ms: 14.007
bound: host
host_peak_bytes: 693354496
card_ms: 505.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilenetv1_100/train" classname="cpu/timm/mobilenetv1_100" time="2.937"><system-out>size: small
margin: 1.07
first_step_ms: 121.918
latency_ms: 79.4036
host_ms: 79.3859
bound: host
host_peak_bytes: 697344000
card_ms: 1810.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilenetv3_small_050/eval" classname="cpu/timm/mobilenetv3_small_050" time="0.717"><system-out>size: small
margin: 7.65
first_step_ms: 12.9157
latency_ms: 5.8766
host_ms: 5.8672
bound: host
host_peak_bytes: 680833024
card_ms: 452.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilenetv3_small_050/train" classname="cpu/timm/mobilenetv3_small_050" time="2.464"><system-out>size: small
margin: 1.01
first_step_ms: 65.7871
latency_ms: 42.1511
host_ms: 42.1055
bound: host
host_peak_bytes: 674349056
card_ms: 1788.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilenetv4_conv_small/eval" classname="cpu/timm/mobilenetv4_conv_small" time="1.280"><system-out>size: small
margin: 2.63
first_step_ms: 25.4041
latency_ms: 11.4684
host_ms: 11.4541
bound: host
host_peak_bytes: 688332800
card_ms: 834.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilenetv4_conv_small/train" classname="cpu/timm/mobilenetv4_conv_small" time="5.960"><system-out>size: small
margin: 1.07
first_step_ms: 207.5335
latency_ms: 90.8709
host_ms: 90.8518
bound: host
host_peak_bytes: 699793408
card_ms: 4426.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilenetv4_hybrid_medium/eval" classname="cpu/timm/mobilenetv4_hybrid_medium" time="3.560"><system-out>size: small
margin: 1.7
first_step_ms: 55.1016
latency_ms: 48.3199
host_ms: 48.3082
bound: host
host_peak_bytes: 650743808
card_ms: 1602.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilenetv4_hybrid_medium/train" classname="cpu/timm/mobilenetv4_hybrid_medium" time="10.046"><system-out>size: small
margin: 1.07
first_step_ms: 375.5898
latency_ms: 247.0984
host_ms: 247.0104
bound: host
host_peak_bytes: 783872000
card_ms: 7057.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilenetv5_base/eval" classname="cpu/timm/mobilenetv5_base" time="6.377"><system-out>size: small
margin: 4.39
first_step_ms: 164.9625
latency_ms: 170.3382
host_ms: 170.3069
bound: host
host_peak_bytes: 732909568
card_ms: 2941.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilenetv5_base/train" classname="cpu/timm/mobilenetv5_base" time="15.849"><system-out>size: small
margin: 1.01
first_step_ms: 876.2369
latency_ms: 668.7715
host_ms: 668.7371
bound: host
host_peak_bytes: 1225629696
card_ms: 9760.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobileone_s0/eval" classname="cpu/timm/mobileone_s0" time="3.728"><system-out>size: small
margin: 13.3
first_step_ms: 49.729
latency_ms: 30.8638
host_ms: 30.8469
bound: host
host_peak_bytes: 645595136
card_ms: 1416.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobileone_s0/train" classname="cpu/timm/mobileone_s0" time="5.012"><system-out>size: small
margin: 1.12
first_step_ms: 97.438
latency_ms: 110.2346
host_ms: 110.2098
bound: host
host_peak_bytes: 635527168
card_ms: 3164.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilevit_xxs/eval" classname="cpu/timm/mobilevit_xxs" time="0.967"><system-out>size: small
margin: 5.91
first_step_ms: 20.8452
latency_ms: 12.1293
host_ms: 12.1191
bound: host
host_peak_bytes: 672555008
card_ms: 685.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mobilevit_xxs/train" classname="cpu/timm/mobilevit_xxs" time="3.928"><system-out>size: small
margin: 1.28
first_step_ms: 129.8742
latency_ms: 38.8412
host_ms: 38.8252
bound: host
host_peak_bytes: 653074432
card_ms: 3089.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mvitv2_tiny/eval" classname="cpu/timm/mvitv2_tiny" time="4.344"><system-out>size: small
margin: 8.46
first_step_ms: 77.5774
latency_ms: 65.6827
host_ms: 65.6663
bound: host
host_peak_bytes: 687046656
card_ms: 2395.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/mvitv2_tiny/train" classname="cpu/timm/mvitv2_tiny" time="8.572"><system-out>size: small
margin: 1.14
first_step_ms: 362.5502
latency_ms: 246.8781
host_ms: 246.8437
bound: host
host_peak_bytes: 889171968
card_ms: 5899.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/naflexvit_base_patch16_siglip/eval" classname="cpu/timm/naflexvit_base_patch16_siglip" time="2.430"><system-out>size: small
margin: 9.17
first_step_ms: 29.5428
latency_ms: 24.1391
host_ms: 24.1204
bound: host
host_peak_bytes: 639627264
card_ms: 1643.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/naflexvit_base_patch16_siglip/train" classname="cpu/timm/naflexvit_base_patch16_siglip" time="5.712"><system-out>size: small
margin: 2.39
first_step_ms: 213.9568
latency_ms: 97.2138
host_ms: 97.1956
bound: host
host_peak_bytes: 750891008
card_ms: 3192.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/nasnetalarge/eval" classname="cpu/timm/nasnetalarge" time="14.051"><system-out>size: small
margin: 3.18
first_step_ms: 448.8827
latency_ms: 439.9147
host_ms: 439.8826
bound: host
host_peak_bytes: 936181760
card_ms: 7653.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/nasnetalarge/train" classname="cpu/timm/nasnetalarge" time="57.772"><system-out>size: small
margin: 1.62
first_step_ms: 3282.765
latency_ms: 1633.9028
host_ms: 1633.8693
bound: host
host_peak_bytes: 2405703680
card_ms: 42835.4
views: model, operator
notes: rounding noise hides 4 of 1812 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 4 of 1812 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/nest_tiny/eval" classname="cpu/timm/nest_tiny" time="1.869"><system-out>size: small
margin: 5.67
first_step_ms: 46.3154
latency_ms: 34.8646
host_ms: 34.8541
bound: host
host_peak_bytes: 672899072
card_ms: 924.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/nest_tiny/train" classname="cpu/timm/nest_tiny" time="4.800"><system-out>size: small
margin: 1.34
first_step_ms: 149.7907
latency_ms: 131.5934
host_ms: 131.566
bound: host
host_peak_bytes: 730599424
card_ms: 3363.7
views: model, operator
notes: rounding noise hides 3 of 67 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 3 of 67 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/nextvit_small/eval" classname="cpu/timm/nextvit_small" time="4.952"><system-out>size: small
margin: 2.62
first_step_ms: 116.1979
latency_ms: 107.9374
host_ms: 107.9137
bound: host
host_peak_bytes: 720490496
card_ms: 2353.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/nextvit_small/train" classname="cpu/timm/nextvit_small" time="14.623"><system-out>size: small
margin: 1.0
first_step_ms: 760.6395
latency_ms: 481.0759
host_ms: 481.0341
bound: host
host_peak_bytes: 1077305344
card_ms: 9909.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/nf_regnet_b0/eval" classname="cpu/timm/nf_regnet_b0" time="0.995"><system-out>size: small
margin: 6.67
first_step_ms: 25.5872
latency_ms: 16.5237
host_ms: 16.5137
bound: host
host_peak_bytes: 685838336
card_ms: 728.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/nf_regnet_b0/train" classname="cpu/timm/nf_regnet_b0" time="4.268"><system-out>size: small
margin: 1.03
first_step_ms: 131.9055
latency_ms: 104.8869
host_ms: 104.8581
bound: host
host_peak_bytes: 696320000
card_ms: 3170.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/pit_ti_224/eval" classname="cpu/timm/pit_ti_224" time="0.578"><system-out>size: small
margin: 6.39
first_step_ms: 14.5677
latency_ms: 5.9251
host_ms: 5.9161
bound: host
host_peak_bytes: 689512448
card_ms: 362.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/pit_ti_224/train" classname="cpu/timm/pit_ti_224" time="1.740"><system-out>size: small
margin: 3.3
first_step_ms: 67.5396
latency_ms: 21.5713
host_ms: 21.5539
bound: host
host_peak_bytes: 688656384
card_ms: 1265.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/pnasnet5large/eval" classname="cpu/timm/pnasnet5large" time="15.517"><system-out>size: small
margin: 2.63
first_step_ms: 440.991
latency_ms: 467.077
host_ms: 467.0448
bound: host
host_peak_bytes: 938520576
card_ms: 7986.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/pnasnet5large/train" classname="cpu/timm/pnasnet5large" time="58.265"><system-out>size: small
margin: 1.98
first_step_ms: 3831.9202
latency_ms: 1558.9405
host_ms: 1558.911
bound: host
host_peak_bytes: 2378829824
card_ms: 39558.3
views: model, operator
notes: rounding noise hides 16 of 1382 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 16 of 1382 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/poolformer_s12/eval" classname="cpu/timm/poolformer_s12" time="1.012"><system-out>size: small
margin: 3.47
first_step_ms: 29.8799
latency_ms: 20.0382
host_ms: 20.028
bound: host
host_peak_bytes: 703381504
card_ms: 629.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/poolformer_s12/train" classname="cpu/timm/poolformer_s12" time="2.726"><system-out>size: small
margin: 1.1
first_step_ms: 144.0766
latency_ms: 107.7379
host_ms: 107.7134
bound: host
host_peak_bytes: 743321600
card_ms: 1792.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/pvt_v2_b0/eval" classname="cpu/timm/pvt_v2_b0" time="1.924"><system-out>size: small
margin: 5.02
first_step_ms: 35.8967
latency_ms: 13.9774
host_ms: 13.9679
bound: host
host_peak_bytes: 660930560
card_ms: 829.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/pvt_v2_b0/train" classname="cpu/timm/pvt_v2_b0" time="5.136"><system-out>size: small
margin: 2.94
first_step_ms: 202.6588
latency_ms: 58.7168
host_ms: 58.7007
bound: host
host_peak_bytes: 694738944
card_ms: 3606.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/qwen3_vit_88m/eval" classname="cpu/timm/qwen3_vit_88m" time="2.376"><system-out>size: small
margin: 1.45
first_step_ms: 41.1946
latency_ms: 37.3451
host_ms: 37.327
bound: host
host_peak_bytes: 663384064
card_ms: 1563.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/qwen3_vit_88m/train" classname="cpu/timm/qwen3_vit_88m" time="5.384"><system-out>size: small
margin: 1.44
first_step_ms: 156.6557
latency_ms: 131.2976
host_ms: 131.2765
bound: host
host_peak_bytes: 841900032
card_ms: 2364.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/rdnet_tiny/eval" classname="cpu/timm/rdnet_tiny" time="4.275"><system-out>size: small
margin: 4.32
first_step_ms: 92.4267
latency_ms: 105.5498
host_ms: 105.5097
bound: host
host_peak_bytes: 702881792
card_ms: 2113.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/rdnet_tiny/train" classname="cpu/timm/rdnet_tiny" time="13.263"><system-out>size: small
margin: 2.71
first_step_ms: 449.2089
latency_ms: 347.6035
host_ms: 347.5619
bound: host
host_peak_bytes: 1028935680
card_ms: 9210.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/regnety_004/eval" classname="cpu/timm/regnety_004" time="2.015"><system-out>size: small
margin: 11.07
first_step_ms: 36.169
latency_ms: 24.0196
host_ms: 24.01
bound: host
host_peak_bytes: 657612800
card_ms: 1024.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/regnety_004/train" classname="cpu/timm/regnety_004" time="5.551"><system-out>size: small
margin: 2.33
first_step_ms: 181.7553
latency_ms: 107.0159
host_ms: 106.9994
bound: host
host_peak_bytes: 684187648
card_ms: 4355.1
views: model, operator
notes: rounding noise hides 2 of 386 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 386 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/repghostnet_050/eval" classname="cpu/timm/repghostnet_050" time="2.710"><system-out>size: small
margin: 11.83
first_step_ms: 44.3679
latency_ms: 15.3293
host_ms: 15.3185
bound: host
host_peak_bytes: 646979584
card_ms: 1336.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/repghostnet_050/train" classname="cpu/timm/repghostnet_050" time="5.219"><system-out>size: small
margin: 1.01
first_step_ms: 114.3849
latency_ms: 74.1445
host_ms: 74.1305
bound: host
host_peak_bytes: 639922176
card_ms: 4097.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/repvgg_a0/eval" classname="cpu/timm/repvgg_a0" time="0.982"><system-out>size: small
margin: 5.86
first_step_ms: 24.8312
latency_ms: 19.4692
host_ms: 19.4458
bound: host
host_peak_bytes: 703950848
card_ms: 602.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/repvgg_a0/train" classname="cpu/timm/repvgg_a0" time="2.820"><system-out>size: small
margin: 1.01
first_step_ms: 131.5155
latency_ms: 69.5888
host_ms: 69.5743
bound: host
host_peak_bytes: 727281664
card_ms: 1772.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/repvit_m0_9/eval" classname="cpu/timm/repvit_m0_9" time="1.546"><system-out>size: small
margin: 2.67
first_step_ms: 47.6271
latency_ms: 38.6755
host_ms: 38.6622
bound: host
host_peak_bytes: 633630720
card_ms: 1098.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/repvit_m0_9/train" classname="cpu/timm/repvit_m0_9" time="6.697"><system-out>size: small
margin: 1.03
first_step_ms: 182.4331
latency_ms: 131.0715
host_ms: 131.0493
bound: host
host_peak_bytes: 662773760
card_ms: 5230.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/res2net50_14w_8s/eval" classname="cpu/timm/res2net50_14w_8s" time="3.604"><system-out>size: small
margin: 6.36
first_step_ms: 80.4107
latency_ms: 67.7143
host_ms: 67.7024
bound: host
host_peak_bytes: 684748800
card_ms: 1771.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/res2net50_14w_8s/train" classname="cpu/timm/res2net50_14w_8s" time="10.020"><system-out>size: small
margin: 1.65
first_step_ms: 463.0172
latency_ms: 299.8204
host_ms: 299.7835
bound: host
host_peak_bytes: 883298304
card_ms: 7523.9
views: model, operator
notes: rounding noise hides 2 of 466 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 466 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resmlp_12_224/eval" classname="cpu/timm/resmlp_12_224" time="0.572"><system-out>size: small
margin: 7.51
first_step_ms: 12.6467
latency_ms: 6.4011
host_ms: 6.3848
bound: host
host_peak_bytes: 689602560
card_ms: 336.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resmlp_12_224/train" classname="cpu/timm/resmlp_12_224" time="1.246"><system-out>size: small
margin: 3.09
first_step_ms: 51.4373
latency_ms: 22.2263
host_ms: 22.2109
bound: host
host_peak_bytes: 717721600
card_ms: 727.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resnest14d/eval" classname="cpu/timm/resnest14d" time="2.159"><system-out>size: small
margin: 2.36
first_step_ms: 60.5035
latency_ms: 45.064
host_ms: 45.0529
bound: host
host_peak_bytes: 693796864
card_ms: 1203.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resnest14d/train" classname="cpu/timm/resnest14d" time="7.052"><system-out>size: small
margin: 1.0
first_step_ms: 256.1208
latency_ms: 250.3474
host_ms: 250.3091
bound: host
host_peak_bytes: 796266496
card_ms: 4453.4
views: model, operator
notes: rounding noise hides 1 of 154 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 154 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resnetblur18/eval" classname="cpu/timm/resnetblur18" time="1.636"><system-out>size: small
margin: 3.28
first_step_ms: 52.2591
latency_ms: 67.3912
host_ms: 67.3769
bound: host
host_peak_bytes: 707809280
card_ms: 951.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resnetblur18/train" classname="cpu/timm/resnetblur18" time="6.911"><system-out>size: small
margin: 1.24
first_step_ms: 367.2482
latency_ms: 213.2774
host_ms: 213.2533
bound: host
host_peak_bytes: 799567872
card_ms: 5079.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resnetv2_18/eval" classname="cpu/timm/resnetv2_18" time="1.592"><system-out>size: small
margin: 5.28
first_step_ms: 45.5379
latency_ms: 47.1159
host_ms: 47.1053
bound: host
host_peak_bytes: 696565760
card_ms: 869.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/resnetv2_18/train" classname="cpu/timm/resnetv2_18" time="5.495"><system-out>size: small
margin: 2.7
first_step_ms: 316.1446
latency_ms: 148.8572
host_ms: 148.8279
bound: host
host_peak_bytes: 795582464
card_ms: 4094.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/rexnet_100/eval" classname="cpu/timm/rexnet_100" time="2.772"><system-out>size: small
margin: 1.26
first_step_ms: 51.6764
latency_ms: 26.5177
host_ms: 26.5035
bound: host
host_peak_bytes: 663359488
card_ms: 1264.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/rexnet_100/train" classname="cpu/timm/rexnet_100" time="7.401"><system-out>size: small
margin: 1.0
first_step_ms: 176.4389
latency_ms: 113.6891
host_ms: 113.6648
bound: host
host_peak_bytes: 703115264
card_ms: 5461.6
views: model, operator
notes: rounding noise hides 99 of 415 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 99 of 415 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/sam2_hiera_tiny/eval" classname="cpu/timm/sam2_hiera_tiny" time="5.299"><system-out>size: small
margin: 6.75
first_step_ms: 218.703
latency_ms: 236.6976
host_ms: 236.6737
bound: host
host_peak_bytes: 724701184
card_ms: 2912.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/sam2_hiera_tiny/train" classname="cpu/timm/sam2_hiera_tiny" time="15.493"><system-out>size: small
margin: 2.0
first_step_ms: 726.5874
latency_ms: 799.0353
host_ms: 799.0034
bound: host
host_peak_bytes: 1012994048
card_ms: 11074.7
views: model, operator
notes: rounding noise hides 4 of 112 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 4 of 112 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/samvit_base_patch16/eval" classname="cpu/timm/samvit_base_patch16" time="6.213"><system-out>size: small
margin: 1.57
first_step_ms: 206.6497
latency_ms: 248.0922
host_ms: 248.0652
bound: host
host_peak_bytes: 735481856
card_ms: 3573.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/samvit_base_patch16/train" classname="cpu/timm/samvit_base_patch16" time="19.696"><system-out>size: small
margin: 1.01
first_step_ms: 1025.6094
latency_ms: 708.2595
host_ms: 708.2182
bound: host
host_peak_bytes: 1196744704
card_ms: 14265.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/selecsls42/eval" classname="cpu/timm/selecsls42" time="4.300"><system-out>size: small
margin: 2.35
first_step_ms: 124.1765
latency_ms: 145.6172
host_ms: 145.5966
bound: host
host_peak_bytes: 775360512
card_ms: 1695.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/selecsls42/train" classname="cpu/timm/selecsls42" time="19.534"><system-out>size: small
margin: 2.44
first_step_ms: 1271.4134
latency_ms: 924.3588
host_ms: 924.2932
bound: host
host_peak_bytes: 1167507456
card_ms: 15369.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/sequencer2d_s/eval" classname="cpu/timm/sequencer2d_s" time="8.376"><system-out>size: small
margin: 5.75
first_step_ms: 108.8406
latency_ms: 150.0987
host_ms: 150.0708
bound: host
host_peak_bytes: 691757056
card_ms: 2744.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/sequencer2d_s/train" classname="cpu/timm/sequencer2d_s" time="15.809"><system-out>size: small
margin: 1.0
first_step_ms: 900.1571
latency_ms: 475.042
host_ms: 475.0141
bound: host
host_peak_bytes: 1143857152
card_ms: 9223.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/seresnet18/eval" classname="cpu/timm/seresnet18" time="1.937"><system-out>size: small
margin: 4.19
first_step_ms: 47.9885
latency_ms: 59.0662
host_ms: 59.0297
bound: host
host_peak_bytes: 698941440
card_ms: 906.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/seresnet18/train" classname="cpu/timm/seresnet18" time="5.632"><system-out>size: small
margin: 1.03
first_step_ms: 360.4428
latency_ms: 207.6953
host_ms: 207.6769
bound: host
host_peak_bytes: 802672640
card_ms: 4199.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/shvit_s1/eval" classname="cpu/timm/shvit_s1" time="1.560"><system-out>size: small
margin: 2.44
first_step_ms: 24.7793
latency_ms: 16.5435
host_ms: 16.5308
bound: host
host_peak_bytes: 681324544
card_ms: 765.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/shvit_s1/train" classname="cpu/timm/shvit_s1" time="4.236"><system-out>size: small
margin: 1.08
first_step_ms: 113.0973
latency_ms: 59.7309
host_ms: 59.7153
bound: host
host_peak_bytes: 688734208
card_ms: 3309.9
views: model, operator
notes: rounding noise hides 3 of 231 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 3 of 231 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/skresnet18/eval" classname="cpu/timm/skresnet18" time="2.850"><system-out>size: small
margin: 4.14
first_step_ms: 77.5868
latency_ms: 43.7929
host_ms: 43.7781
bound: host
host_peak_bytes: 696066048
card_ms: 1533.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/skresnet18/train" classname="cpu/timm/skresnet18" time="7.185"><system-out>size: small
margin: 1.17
first_step_ms: 493.6457
latency_ms: 145.3608
host_ms: 145.3381
bound: host
host_peak_bytes: 826474496
card_ms: 5510.9
views: model, operator
notes: rounding noise hides 105 of 203 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 105 of 203 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/starnet_s1/eval" classname="cpu/timm/starnet_s1" time="0.691"><system-out>size: small
margin: 9.59
first_step_ms: 14.5635
latency_ms: 9.1326
host_ms: 9.1135
bound: host
host_peak_bytes: 684347392
card_ms: 419.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/starnet_s1/train" classname="cpu/timm/starnet_s1" time="2.496"><system-out>size: small
margin: 1.0
first_step_ms: 67.5543
latency_ms: 37.4765
host_ms: 37.4392
bound: host
host_peak_bytes: 648994816
card_ms: 1353.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/swiftformer_xs/eval" classname="cpu/timm/swiftformer_xs" time="1.876"><system-out>size: small
margin: 7.75
first_step_ms: 30.28
latency_ms: 30.3863
host_ms: 30.3584
bound: host
host_peak_bytes: 672743424
card_ms: 895.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/swiftformer_xs/train" classname="cpu/timm/swiftformer_xs" time="4.372"><system-out>size: small
margin: 1.04
first_step_ms: 156.3282
latency_ms: 61.9377
host_ms: 61.9232
bound: host
host_peak_bytes: 648843264
card_ms: 2926.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/swin_tiny_patch4_window7_224/eval" classname="cpu/timm/swin_tiny_patch4_window7_224" time="3.672"><system-out>size: small
margin: 9.17
first_step_ms: 73.609
latency_ms: 67.149
host_ms: 67.1351
bound: host
host_peak_bytes: 700907520
card_ms: 2064.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/swin_tiny_patch4_window7_224/train" classname="cpu/timm/swin_tiny_patch4_window7_224" time="11.131"><system-out>size: small
margin: 1.78
first_step_ms: 413.8416
latency_ms: 335.4811
host_ms: 335.4425
bound: host
host_peak_bytes: 904544256
card_ms: 7832.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/swinv2_cr_tiny_224/eval" classname="cpu/timm/swinv2_cr_tiny_224" time="3.940"><system-out>size: small
margin: 9.89
first_step_ms: 68.0786
latency_ms: 71.5159
host_ms: 71.4982
bound: host
host_peak_bytes: 691843072
card_ms: 2293.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/swinv2_cr_tiny_224/train" classname="cpu/timm/swinv2_cr_tiny_224" time="7.889"><system-out>size: small
margin: 1.41
first_step_ms: 357.2507
latency_ms: 258.7106
host_ms: 258.6497
bound: host
host_peak_bytes: 884817920
card_ms: 5996.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/swinv2_tiny_window8_256/eval" classname="cpu/timm/swinv2_tiny_window8_256" time="4.400"><system-out>size: small
margin: 9.19
first_step_ms: 80.4417
latency_ms: 73.3166
host_ms: 73.2839
bound: host
host_peak_bytes: 718499840
card_ms: 2496.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/swinv2_tiny_window8_256/train" classname="cpu/timm/swinv2_tiny_window8_256" time="10.876"><system-out>size: small
margin: 1.0
first_step_ms: 528.6727
latency_ms: 338.1883
host_ms: 338.1537
bound: host
host_peak_bytes: 1024856064
card_ms: 7249.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/tf_efficientnetv2_b0/eval" classname="cpu/timm/tf_efficientnetv2_b0" time="1.065"><system-out>size: small
margin: 3.8
first_step_ms: 21.7661
latency_ms: 12.9744
host_ms: 12.968
bound: host
host_peak_bytes: 663568384
card_ms: 630.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/tf_efficientnetv2_b0/train" classname="cpu/timm/tf_efficientnetv2_b0" time="5.156"><system-out>size: small
margin: 1.19
first_step_ms: 137.352
latency_ms: 68.3212
host_ms: 68.3048
bound: host
host_peak_bytes: 692363264
card_ms: 3903.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/tiny_vit_5m_224/eval" classname="cpu/timm/tiny_vit_5m_224" time="2.524"><system-out>size: small
margin: 1.41
first_step_ms: 37.5748
latency_ms: 30.2959
host_ms: 30.2803
bound: host
host_peak_bytes: 675028992
card_ms: 1082.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/tiny_vit_5m_224/train" classname="cpu/timm/tiny_vit_5m_224" time="6.004"><system-out>size: small
margin: 1.4
first_step_ms: 286.614
latency_ms: 170.7692
host_ms: 170.7443
bound: host
host_peak_bytes: 819044352
card_ms: 4370.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/tinynext_m/eval" classname="cpu/timm/tinynext_m" time="1.564"><system-out>size: small
margin: 9.13
first_step_ms: 16.1025
latency_ms: 8.5915
host_ms: 8.5837
bound: host
host_peak_bytes: 686583808
card_ms: 483.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/tinynext_m/train" classname="cpu/timm/tinynext_m" time="4.242"><system-out>size: small
margin: 1.2
first_step_ms: 75.2879
latency_ms: 43.0157
host_ms: 42.9959
bound: host
host_peak_bytes: 640061440
card_ms: 2296.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/tnt_s_patch16_224/eval" classname="cpu/timm/tnt_s_patch16_224" time="2.092"><system-out>size: small
margin: 5.09
first_step_ms: 24.0873
latency_ms: 15.4094
host_ms: 15.3945
bound: host
host_peak_bytes: 693293056
card_ms: 755.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/tnt_s_patch16_224/train" classname="cpu/timm/tnt_s_patch16_224" time="4.521"><system-out>size: small
margin: 1.01
first_step_ms: 87.6356
latency_ms: 84.8553
host_ms: 84.8384
bound: host
host_peak_bytes: 710197248
card_ms: 2565.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/tresnet_m/eval" classname="cpu/timm/tresnet_m" time="3.912"><system-out>size: small
margin: 4.32
first_step_ms: 75.1424
latency_ms: 121.1014
host_ms: 121.0703
bound: host
host_peak_bytes: 686612480
card_ms: 1781.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/tresnet_m/train" classname="cpu/timm/tresnet_m" time="8.805"><system-out>size: small
margin: 1.07
first_step_ms: 331.8179
latency_ms: 332.6169
host_ms: 332.5822
bound: host
host_peak_bytes: 880844800
card_ms: 6497.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/twins_pcpvt_small/eval" classname="cpu/timm/twins_pcpvt_small" time="4.711"><system-out>size: small
margin: 3.22
first_step_ms: 84.366
latency_ms: 73.3702
host_ms: 73.3562
bound: host
host_peak_bytes: 726384640
card_ms: 1889.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/twins_pcpvt_small/train" classname="cpu/timm/twins_pcpvt_small" time="12.694"><system-out>size: small
margin: 1.14
first_step_ms: 550.6045
latency_ms: 342.9692
host_ms: 342.9419
bound: host
host_peak_bytes: 1028792320
card_ms: 9322.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vgg11/eval" classname="cpu/timm/vgg11" time="10.728"><system-out>size: small
margin: 1.82
first_step_ms: 631.9462
latency_ms: 513.1527
host_ms: 513.1219
bound: host
host_peak_bytes: 1519656960
card_ms: 4374.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vgg11/train" classname="cpu/timm/vgg11" time="55.139"><system-out>size: small
margin: 1.95
first_step_ms: 4151.3421
latency_ms: 3510.1658
host_ms: 3510.1365
bound: host
host_peak_bytes: 3726176256
card_ms: 44995.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/visformer_tiny/eval" classname="cpu/timm/visformer_tiny" time="0.910"><system-out>size: small
margin: 6.56
first_step_ms: 27.6635
latency_ms: 17.0441
host_ms: 17.034
bound: host
host_peak_bytes: 697143296
card_ms: 571.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/visformer_tiny/train" classname="cpu/timm/visformer_tiny" time="2.400"><system-out>size: small
margin: 1.07
first_step_ms: 114.019
latency_ms: 48.2457
host_ms: 48.2328
bound: host
host_peak_bytes: 711294976
card_ms: 1488.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_relpos_small_patch16_224/eval" classname="cpu/timm/vit_relpos_small_patch16_224" time="0.924"><system-out>size: small
margin: 6.17
first_step_ms: 54.2893
latency_ms: 13.7309
host_ms: 13.7187
bound: host
host_peak_bytes: 704778240
card_ms: 568.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_relpos_small_patch16_224/train" classname="cpu/timm/vit_relpos_small_patch16_224" time="2.630"><system-out>size: small
margin: 1.34
first_step_ms: 138.8561
latency_ms: 106.0064
host_ms: 105.983
bound: host
host_peak_bytes: 739078144
card_ms: 1834.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/eval" classname="cpu/timm/vit_tiny_patch16_224" time="0.434"><system-out>size: small
margin: 6.1
first_step_ms: 10.3545
latency_ms: 3.1255
host_ms: 3.1155
bound: host
host_peak_bytes: 684695552
card_ms: 233.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_patch16_224/train" classname="cpu/timm/vit_tiny_patch16_224" time="1.026"><system-out>size: small
margin: 1.58
first_step_ms: 47.767
latency_ms: 12.3113
host_ms: 12.2499
bound: host
host_peak_bytes: 712146944
card_ms: 650.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_r_s16_p8_224/eval" classname="cpu/timm/vit_tiny_r_s16_p8_224" time="0.592"><system-out>size: small
margin: 5.09
first_step_ms: 13.6288
latency_ms: 7.7595
host_ms: 7.7489
bound: host
host_peak_bytes: 694403072
card_ms: 336.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_tiny_r_s16_p8_224/train" classname="cpu/timm/vit_tiny_r_s16_p8_224" time="1.619"><system-out>size: small
margin: 2.36
first_step_ms: 40.1444
latency_ms: 20.8479
host_ms: 20.8358
bound: host
host_peak_bytes: 698253312
card_ms: 944.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vitamin_small_224/eval" classname="cpu/timm/vitamin_small_224" time="3.531"><system-out>size: small
margin: 7.28
first_step_ms: 66.2984
latency_ms: 46.3797
host_ms: 46.3625
bound: host
host_peak_bytes: 668221440
card_ms: 1265.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vitamin_small_224/train" classname="cpu/timm/vitamin_small_224" time="5.617"><system-out>size: small
margin: 2.86
first_step_ms: 180.8597
latency_ms: 165.889
host_ms: 165.8628
bound: host
host_peak_bytes: 686141440
card_ms: 3430.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/volo_d1_224/eval" classname="cpu/timm/volo_d1_224" time="3.440"><system-out>size: small
margin: 7.62
first_step_ms: 136.206
latency_ms: 53.9941
host_ms: 53.9807
bound: host
host_peak_bytes: 670797824
card_ms: 1864.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/volo_d1_224/train" classname="cpu/timm/volo_d1_224" time="6.140"><system-out>size: small
margin: 1.08
first_step_ms: 284.5372
latency_ms: 228.2518
host_ms: 228.2016
bound: host
host_peak_bytes: 804290560
card_ms: 3833.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vovnet39a/eval" classname="cpu/timm/vovnet39a" time="2.558"><system-out>size: small
margin: 1.28
first_step_ms: 61.6617
latency_ms: 50.5716
host_ms: 50.5594
bound: host
host_peak_bytes: 714543104
card_ms: 1206.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vovnet39a/train" classname="cpu/timm/vovnet39a" time="8.403"><system-out>size: small
margin: 2.31
first_step_ms: 470.6162
latency_ms: 240.6986
host_ms: 240.6583
bound: host
host_peak_bytes: 903786496
card_ms: 5722.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/xception41/eval" classname="cpu/timm/xception41" time="3.848"><system-out>size: small
margin: 6.5
first_step_ms: 127.6083
latency_ms: 77.9375
host_ms: 77.9238
bound: host
host_peak_bytes: 683880448
card_ms: 2062.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/xception41/train" classname="cpu/timm/xception41" time="9.401"><system-out>size: small
margin: 1.15
first_step_ms: 432.9545
latency_ms: 326.4181
host_ms: 326.371
bound: host
host_peak_bytes: 897101824
card_ms: 6863.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/xcit_nano_12_p16_224/eval" classname="cpu/timm/xcit_nano_12_p16_224" time="0.776"><system-out>size: small
margin: 10.27
first_step_ms: 23.7417
latency_ms: 8.2914
host_ms: 8.2833
bound: host
host_peak_bytes: 691269632
card_ms: 544.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/xcit_nano_12_p16_224/train" classname="cpu/timm/xcit_nano_12_p16_224" time="2.844"><system-out>size: small
margin: 1.02
first_step_ms: 59.5224
latency_ms: 39.6564
host_ms: 39.6406
bound: host
host_peak_bytes: 660930560
card_ms: 1795.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/aimv2_vision_model/eval" classname="cpu/transformers/aimv2_vision_model" time="1.300"><system-out>size: small
margin: 4.64
first_step_ms: 44.7118
latency_ms: 19.5443
host_ms: 19.5343
bound: host
host_peak_bytes: 677363712
card_ms: 760.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/aimv2_vision_model/train" classname="cpu/transformers/aimv2_vision_model" time="2.162"><system-out>size: small
margin: 2.8
first_step_ms: 112.398
latency_ms: 73.1395
host_ms: 73.1242
bound: host
host_peak_bytes: 681078784
card_ms: 1653.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/beit/eval" classname="cpu/transformers/beit" time="0.576"><system-out>size: small
margin: 7.88
first_step_ms: 19.3544
latency_ms: 8.6778
host_ms: 8.6662
bound: host
host_peak_bytes: 685572096
card_ms: 359.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/beit/train" classname="cpu/transformers/beit" time="1.263"><system-out>size: small
margin: 1.24
first_step_ms: 68.1499
latency_ms: 26.2079
host_ms: 26.1981
bound: host
host_peak_bytes: 651952128
card_ms: 927.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bit/eval" classname="cpu/transformers/bit" time="2.980"><system-out>size: small
margin: 4.64
first_step_ms: 137.3009
latency_ms: 113.6485
host_ms: 113.6332
bound: host
host_peak_bytes: 721494016
card_ms: 1763.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bit/train" classname="cpu/transformers/bit" time="8.688"><system-out>size: small
margin: 1.87
first_step_ms: 505.7422
latency_ms: 357.0452
host_ms: 357.0045
bound: host
host_peak_bytes: 888508416
card_ms: 6580.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/chinese_clip_vision_model/eval" classname="cpu/transformers/chinese_clip_vision_model" time="0.544"><system-out>size: small
margin: 3.47
first_step_ms: 13.3054
latency_ms: 6.7007
host_ms: 6.6916
bound: host
host_peak_bytes: 685961216
card_ms: 320.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/chinese_clip_vision_model/train" classname="cpu/transformers/chinese_clip_vision_model" time="1.084"><system-out>size: small
margin: 1.18
first_step_ms: 54.0046
latency_ms: 17.3909
host_ms: 17.3796
bound: host
host_peak_bytes: 710561792
card_ms: 721.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clip_vision_model/eval" classname="cpu/transformers/clip_vision_model" time="0.565"><system-out>size: small
margin: 3.47
first_step_ms: 13.6641
latency_ms: 5.9895
host_ms: 5.9828
bound: host
host_peak_bytes: 684433408
card_ms: 336.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clip_vision_model/train" classname="cpu/transformers/clip_vision_model" time="1.037"><system-out>size: small
margin: 1.18
first_step_ms: 54.0574
latency_ms: 18.3686
host_ms: 18.3568
bound: host
host_peak_bytes: 710983680
card_ms: 755.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/convnext/eval" classname="cpu/transformers/convnext" time="2.680"><system-out>size: small
margin: 7.06
first_step_ms: 54.5536
latency_ms: 41.3964
host_ms: 41.3876
bound: host
host_peak_bytes: 702472192
card_ms: 1110.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/convnext/train" classname="cpu/transformers/convnext" time="6.608"><system-out>size: small
margin: 1.08
first_step_ms: 408.7872
latency_ms: 318.8416
host_ms: 318.8113
bound: host
host_peak_bytes: 878084096
card_ms: 4182.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/convnextv2/eval" classname="cpu/transformers/convnextv2" time="2.826"><system-out>size: small
margin: 4.84
first_step_ms: 93.4437
latency_ms: 57.0481
host_ms: 57.0357
bound: host
host_peak_bytes: 707178496
card_ms: 1570.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/convnextv2/train" classname="cpu/transformers/convnextv2" time="8.560"><system-out>size: small
margin: 1.45
first_step_ms: 476.5544
latency_ms: 468.2998
host_ms: 468.2724
bound: host
host_peak_bytes: 898056192
card_ms: 5000.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cvt/eval" classname="cpu/transformers/cvt" time="5.349"><system-out>size: small
margin: 6.21
first_step_ms: 136.38
latency_ms: 109.3534
host_ms: 109.3338
bound: host
host_peak_bytes: 705347584
card_ms: 2959.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cvt/train" classname="cpu/transformers/cvt" time="14.470"><system-out>size: small
margin: 1.05
first_step_ms: 483.801
latency_ms: 350.0293
host_ms: 349.9932
bound: host
host_peak_bytes: 961736704
card_ms: 10684.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/data2vec-vision/eval" classname="cpu/transformers/data2vec-vision" time="0.668"><system-out>size: small
margin: 7.88
first_step_ms: 19.129
latency_ms: 13.1029
host_ms: 13.0909
bound: host
host_peak_bytes: 686788608
card_ms: 446.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/data2vec-vision/train" classname="cpu/transformers/data2vec-vision" time="1.396"><system-out>size: small
margin: 2.96
first_step_ms: 61.6541
latency_ms: 25.8243
host_ms: 25.8142
bound: host
host_peak_bytes: 691830784
card_ms: 961.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deit/eval" classname="cpu/transformers/deit" time="0.636"><system-out>size: small
margin: 9.59
first_step_ms: 17.4972
latency_ms: 5.2054
host_ms: 5.1979
bound: host
host_peak_bytes: 681410560
card_ms: 418.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deit/train" classname="cpu/transformers/deit" time="0.940"><system-out>size: small
margin: 1.07
first_step_ms: 46.428
latency_ms: 10.4893
host_ms: 10.4822
bound: host
host_peak_bytes: 701255680
card_ms: 637.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dinov2/eval" classname="cpu/transformers/dinov2" time="0.498"><system-out>size: small
margin: 9.74
first_step_ms: 19.7954
latency_ms: 3.8994
host_ms: 3.8949
bound: host
host_peak_bytes: 684285952
card_ms: 304.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dinov2/train" classname="cpu/transformers/dinov2" time="1.119"><system-out>size: small
margin: 1.13
first_step_ms: 53.2344
latency_ms: 17.7569
host_ms: 17.7473
bound: host
host_peak_bytes: 704839680
card_ms: 760.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dinov2_with_registers/eval" classname="cpu/transformers/dinov2_with_registers" time="0.640"><system-out>size: small
margin: 8.28
first_step_ms: 21.6188
latency_ms: 9.9505
host_ms: 9.9417
bound: host
host_peak_bytes: 688869376
card_ms: 374.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dinov2_with_registers/train" classname="cpu/transformers/dinov2_with_registers" time="1.516"><system-out>size: small
margin: 1.02
first_step_ms: 77.0299
latency_ms: 31.7432
host_ms: 31.7299
bound: host
host_peak_bytes: 691097600
card_ms: 1035.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dinov3_convnext/eval" classname="cpu/transformers/dinov3_convnext" time="2.612"><system-out>size: small
margin: 3.5
first_step_ms: 67.3878
latency_ms: 50.2868
host_ms: 50.2764
bound: host
host_peak_bytes: 699244544
card_ms: 1145.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dinov3_convnext/train" classname="cpu/transformers/dinov3_convnext" time="7.620"><system-out>size: small
margin: 1.42
first_step_ms: 549.976
latency_ms: 275.3518
host_ms: 275.3229
bound: host
host_peak_bytes: 876285952
card_ms: 4305.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dinov3_vit/eval" classname="cpu/transformers/dinov3_vit" time="0.655"><system-out>size: small
margin: 6.09
first_step_ms: 23.0997
latency_ms: 12.0856
host_ms: 12.0764
bound: host
host_peak_bytes: 692412416
card_ms: 422.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dinov3_vit/train" classname="cpu/transformers/dinov3_vit" time="1.734"><system-out>size: small
margin: 1.09
first_step_ms: 92.7133
latency_ms: 55.4503
host_ms: 55.4273
bound: host
host_peak_bytes: 681902080
card_ms: 1296.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/donut-swin/eval" classname="cpu/transformers/donut-swin" time="1.557"><system-out>size: small
margin: 5.9
first_step_ms: 30.4819
latency_ms: 21.3945
host_ms: 21.3851
bound: host
host_peak_bytes: 675696640
card_ms: 1099.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/donut-swin/train" classname="cpu/transformers/donut-swin" time="5.476"><system-out>size: small
margin: 1.04
first_step_ms: 178.4122
latency_ms: 134.9002
host_ms: 134.8782
bound: host
host_peak_bytes: 699629568
card_ms: 4440.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/efficientnet/eval" classname="cpu/transformers/efficientnet" time="1.324"><system-out>size: small
margin: 5.34
first_step_ms: 35.4593
latency_ms: 19.9069
host_ms: 19.8973
bound: host
host_peak_bytes: 690466816
card_ms: 741.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/efficientnet/train" classname="cpu/transformers/efficientnet" time="3.822"><system-out>size: small
margin: 1.03
first_step_ms: 116.4299
latency_ms: 109.4625
host_ms: 109.4186
bound: host
host_peak_bytes: 681828352
card_ms: 2862.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/focalnet/eval" classname="cpu/transformers/focalnet" time="4.036"><system-out>size: small
margin: 4.22
first_step_ms: 133.1052
latency_ms: 61.4948
host_ms: 61.4849
bound: host
host_peak_bytes: 726355968
card_ms: 2508.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/focalnet/train" classname="cpu/transformers/focalnet" time="12.088"><system-out>size: small
margin: 2.98
first_step_ms: 717.4113
latency_ms: 363.0447
host_ms: 363.0139
bound: host
host_peak_bytes: 982233088
card_ms: 9319.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite_docling_vision/eval" classname="cpu/transformers/granite_docling_vision" time="2.858"><system-out>size: small
margin: 5.64
first_step_ms: 124.8075
latency_ms: 144.2478
host_ms: 144.2282
bound: host
host_peak_bytes: 659218432
card_ms: 1890.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite_docling_vision/train" classname="cpu/transformers/granite_docling_vision" time="7.081"><system-out>size: small
margin: 1.18
first_step_ms: 410.5815
latency_ms: 394.1246
host_ms: 394.097
bound: host
host_peak_bytes: 697839616
card_ms: 4246.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hgnet_v2/eval" classname="cpu/transformers/hgnet_v2" time="3.827"><system-out>size: small
margin: 3.88
first_step_ms: 121.8599
latency_ms: 80.9616
host_ms: 80.951
bound: host
host_peak_bytes: 671014912
card_ms: 2225.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hgnet_v2/train" classname="cpu/transformers/hgnet_v2" time="11.421"><system-out>size: small
margin: 1.06
first_step_ms: 483.1303
latency_ms: 388.5326
host_ms: 388.4958
bound: host
host_peak_bytes: 868315136
card_ms: 8715.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hiera/eval" classname="cpu/transformers/hiera" time="0.889"><system-out>size: small
margin: 13.67
first_step_ms: 21.8316
latency_ms: 11.7658
host_ms: 11.7576
bound: host
host_peak_bytes: 693366784
card_ms: 656.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hiera/train" classname="cpu/transformers/hiera" time="3.544"><system-out>size: small
margin: 1.23
first_step_ms: 111.2313
latency_ms: 67.8473
host_ms: 67.8288
bound: host
host_peak_bytes: 676028416
card_ms: 3033.2
views: model, operator
notes: rounding noise hides 4 of 111 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 4 of 111 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/idefics3_vision/eval" classname="cpu/transformers/idefics3_vision" time="0.589"><system-out>size: small
margin: 3.04
first_step_ms: 16.1905
latency_ms: 7.2389
host_ms: 7.2285
bound: host
host_peak_bytes: 689512448
card_ms: 388.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/idefics3_vision/train" classname="cpu/transformers/idefics3_vision" time="1.094"><system-out>size: small
margin: 1.42
first_step_ms: 72.9015
latency_ms: 18.6071
host_ms: 18.5941
bound: host
host_peak_bytes: 707883008
card_ms: 746.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ijepa/eval" classname="cpu/transformers/ijepa" time="0.557"><system-out>size: small
margin: 8.79
first_step_ms: 18.8249
latency_ms: 8.1195
host_ms: 8.1125
bound: host
host_peak_bytes: 685535232
card_ms: 343.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ijepa/train" classname="cpu/transformers/ijepa" time="1.420"><system-out>size: small
margin: 1.51
first_step_ms: 86.4199
latency_ms: 26.0451
host_ms: 26.0327
bound: host
host_peak_bytes: 697233408
card_ms: 1046.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/imagegpt/eval" classname="cpu/transformers/imagegpt" time="0.560"><system-out>size: small
margin: 10.57
first_step_ms: 11.999
latency_ms: 5.5626
host_ms: 5.5541
bound: host
host_peak_bytes: 679596032
card_ms: 353.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/imagegpt/train" classname="cpu/transformers/imagegpt" time="1.397"><system-out>size: small
margin: 2.67
first_step_ms: 35.1534
latency_ms: 16.1013
host_ms: 16.0865
bound: host
host_peak_bytes: 678248448
card_ms: 1088.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/internvl_vision/eval" classname="cpu/transformers/internvl_vision" time="2.315"><system-out>size: small
margin: 5.53
first_step_ms: 116.4779
latency_ms: 82.2449
host_ms: 82.235
bound: host
host_peak_bytes: 657899520
card_ms: 1515.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/internvl_vision/train" classname="cpu/transformers/internvl_vision" time="6.129"><system-out>size: small
margin: 5.63
first_step_ms: 380.0534
latency_ms: 322.3458
host_ms: 322.3243
bound: host
host_peak_bytes: 675082240
card_ms: 3887.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/levit/eval" classname="cpu/transformers/levit" time="2.061"><system-out>size: small
margin: 2.14
first_step_ms: 41.6304
latency_ms: 32.288
host_ms: 32.2784
bound: host
host_peak_bytes: 671309824
card_ms: 1301.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/levit/train" classname="cpu/transformers/levit" time="5.964"><system-out>size: small
margin: 1.02
first_step_ms: 191.1165
latency_ms: 130.8076
host_ms: 130.7751
bound: host
host_peak_bytes: 729309184
card_ms: 4799.3
views: model, operator
notes: rounding noise hides 126 of 253 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 126 of 253 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/maskformer-swin/eval" classname="cpu/transformers/maskformer-swin" time="2.052"><system-out>size: small
margin: 6.38
first_step_ms: 43.8409
latency_ms: 29.5098
host_ms: 29.5
bound: host
host_peak_bytes: 672964608
card_ms: 1269.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/maskformer-swin/train" classname="cpu/transformers/maskformer-swin" time="4.644"><system-out>size: small
margin: 1.07
first_step_ms: 195.2136
latency_ms: 120.5207
host_ms: 120.4862
bound: host
host_peak_bytes: 746237952
card_ms: 3743.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mgp-str/eval" classname="cpu/transformers/mgp-str" time="2.868"><system-out>size: small
margin: 11.3
first_step_ms: 111.8877
latency_ms: 79.7512
host_ms: 79.7399
bound: host
host_peak_bytes: 706400256
card_ms: 1854.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mgp-str/train" classname="cpu/transformers/mgp-str" time="8.321"><system-out>size: small
margin: 4.02
first_step_ms: 480.4811
latency_ms: 332.1152
host_ms: 332.0884
bound: host
host_peak_bytes: 883466240
card_ms: 6368.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mlcd/eval" classname="cpu/transformers/mlcd" time="1.771"><system-out>size: small
margin: 5.36
first_step_ms: 62.3007
latency_ms: 41.3353
host_ms: 41.3249
bound: host
host_peak_bytes: 678535168
card_ms: 1081.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mlcd/train" classname="cpu/transformers/mlcd" time="4.076"><system-out>size: small
margin: 1.44
first_step_ms: 319.2472
latency_ms: 165.0887
host_ms: 165.07
bound: host
host_peak_bytes: 687390720
card_ms: 2936.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mlcd_vision_model/eval" classname="cpu/transformers/mlcd_vision_model" time="1.570"><system-out>size: small
margin: 5.36
first_step_ms: 63.9182
latency_ms: 41.0079
host_ms: 40.9975
bound: host
host_peak_bytes: 675950592
card_ms: 1062.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mlcd_vision_model/train" classname="cpu/transformers/mlcd_vision_model" time="3.475"><system-out>size: small
margin: 1.44
first_step_ms: 207.6941
latency_ms: 155.118
host_ms: 155.1
bound: host
host_peak_bytes: 691175424
card_ms: 2480.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mobilenet_v1/eval" classname="cpu/transformers/mobilenet_v1" time="1.128"><system-out>size: small
margin: 8.53
first_step_ms: 33.2882
latency_ms: 22.678
host_ms: 22.6691
bound: host
host_peak_bytes: 681594880
card_ms: 710.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mobilenet_v1/train" classname="cpu/transformers/mobilenet_v1" time="4.752"><system-out>size: small
margin: 2.85
first_step_ms: 200.2837
latency_ms: 121.058
host_ms: 121.0336
bound: host
host_peak_bytes: 705458176
card_ms: 3512.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pixio/eval" classname="cpu/transformers/pixio" time="0.504"><system-out>size: small
margin: 4.66
first_step_ms: 16.1329
latency_ms: 5.5556
host_ms: 5.5485
bound: host
host_peak_bytes: 688140288
card_ms: 280.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pixio/train" classname="cpu/transformers/pixio" time="1.107"><system-out>size: small
margin: 1.2
first_step_ms: 58.2766
latency_ms: 15.2014
host_ms: 15.1928
bound: host
host_peak_bytes: 706359296
card_ms: 737.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pixtral/eval" classname="cpu/transformers/pixtral" time="0.614"><system-out>size: small
margin: 3.17
first_step_ms: 14.6141
latency_ms: 5.8399
host_ms: 5.8325
bound: host
host_peak_bytes: 685887488
card_ms: 435.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pixtral/train" classname="cpu/transformers/pixtral" time="1.091"><system-out>size: small
margin: 1.86
first_step_ms: 50.535
latency_ms: 13.202
host_ms: 13.1912
bound: host
host_peak_bytes: 692961280
card_ms: 777.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/poolformer/eval" classname="cpu/transformers/poolformer" time="1.361"><system-out>size: small
margin: 4.9
first_step_ms: 48.8885
latency_ms: 43.1082
host_ms: 43.0998
bound: host
host_peak_bytes: 692617216
card_ms: 862.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/poolformer/train" classname="cpu/transformers/poolformer" time="5.014"><system-out>size: small
margin: 1.02
first_step_ms: 353.823
latency_ms: 248.0251
host_ms: 247.9766
bound: host
host_peak_bytes: 782553088
card_ms: 3217.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv5_mobile_rec/eval" classname="cpu/transformers/pp_ocrv5_mobile_rec" time="4.708"><system-out>size: small
margin: 7.67
first_step_ms: 107.8623
latency_ms: 128.6106
host_ms: 128.5676
bound: host
host_peak_bytes: 641155072
card_ms: 2953.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv5_mobile_rec/train" classname="cpu/transformers/pp_ocrv5_mobile_rec" time="14.716"><system-out>size: small
margin: 1.0
first_step_ms: 534.0909
latency_ms: 333.0927
host_ms: 333.0484
bound: host
host_peak_bytes: 710934528
card_ms: 11134.6
views: model, operator
notes: rounding noise hides 9 of 971 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 9 of 971 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv5_server_rec/eval" classname="cpu/transformers/pp_ocrv5_server_rec" time="3.810"><system-out>size: small
margin: 3.09
first_step_ms: 110.7845
latency_ms: 133.76
host_ms: 133.7434
bound: host
host_peak_bytes: 679186432
card_ms: 2347.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv5_server_rec/train" classname="cpu/transformers/pp_ocrv5_server_rec" time="12.596"><system-out>size: small
margin: 1.19
first_step_ms: 652.363
latency_ms: 499.143
host_ms: 499.1072
bound: host
host_peak_bytes: 864432128
card_ms: 9388.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv6_small_rec/eval" classname="cpu/transformers/pp_ocrv6_small_rec" time="2.341"><system-out>size: small
margin: 2.06
first_step_ms: 73.7005
latency_ms: 53.1489
host_ms: 53.1388
bound: host
host_peak_bytes: 651223040
card_ms: 1324.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv6_small_rec/train" classname="cpu/transformers/pp_ocrv6_small_rec" time="6.616"><system-out>size: small
margin: 1.05
first_step_ms: 329.4976
latency_ms: 312.6732
host_ms: 312.6383
bound: host
host_peak_bytes: 697958400
card_ms: 4819.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv6_tiny_rec/eval" classname="cpu/transformers/pp_ocrv6_tiny_rec" time="2.010"><system-out>size: small
margin: 2.06
first_step_ms: 96.5914
latency_ms: 55.9637
host_ms: 55.944
bound: host
host_peak_bytes: 664506368
card_ms: 1205.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pp_ocrv6_tiny_rec/train" classname="cpu/transformers/pp_ocrv6_tiny_rec" time="6.352"><system-out>size: small
margin: 1.05
first_step_ms: 276.9627
latency_ms: 361.3894
host_ms: 361.3248
bound: host
host_peak_bytes: 695119872
card_ms: 4605.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pvt/eval" classname="cpu/transformers/pvt" time="2.076"><system-out>size: small
margin: 3.08
first_step_ms: 72.487
latency_ms: 35.5205
host_ms: 35.5119
bound: host
host_peak_bytes: 703373312
card_ms: 1215.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pvt/train" classname="cpu/transformers/pvt" time="7.310"><system-out>size: small
margin: 1.13
first_step_ms: 330.9656
latency_ms: 194.7488
host_ms: 194.7174
bound: host
host_peak_bytes: 842518528
card_ms: 5825.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pvt_v2/eval" classname="cpu/transformers/pvt_v2" time="1.437"><system-out>size: small
margin: 3.1
first_step_ms: 27.0351
latency_ms: 17.4403
host_ms: 17.4315
bound: host
host_peak_bytes: 672522240
card_ms: 836.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pvt_v2/train" classname="cpu/transformers/pvt_v2" time="4.835"><system-out>size: small
margin: 1.02
first_step_ms: 153.277
latency_ms: 84.8091
host_ms: 84.7921
bound: host
host_peak_bytes: 698511360
card_ms: 3457.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qianfan_ocr_vision/eval" classname="cpu/transformers/qianfan_ocr_vision" time="2.581"><system-out>size: small
margin: 6.71
first_step_ms: 171.6169
latency_ms: 91.3966
host_ms: 91.3862
bound: host
host_peak_bytes: 657551360
card_ms: 1770.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qianfan_ocr_vision/train" classname="cpu/transformers/qianfan_ocr_vision" time="7.104"><system-out>size: small
margin: 1.31
first_step_ms: 364.2128
latency_ms: 335.693
host_ms: 335.6632
bound: host
host_peak_bytes: 671358976
card_ms: 4184.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/radio/eval" classname="cpu/transformers/radio" time="0.944"><system-out>size: small
margin: 1.47
first_step_ms: 23.0804
latency_ms: 21.4803
host_ms: 21.4705
bound: host
host_peak_bytes: 700354560
card_ms: 630.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/radio/train" classname="cpu/transformers/radio" time="2.456"><system-out>size: small
margin: 1.15
first_step_ms: 140.955
latency_ms: 109.4002
host_ms: 109.3793
bound: host
host_peak_bytes: 703496192
card_ms: 1693.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/regnet/eval" classname="cpu/transformers/regnet" time="1.853"><system-out>size: small
margin: 4.12
first_step_ms: 55.4761
latency_ms: 48.0084
host_ms: 47.9989
bound: host
host_peak_bytes: 663826432
card_ms: 1064.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/regnet/train" classname="cpu/transformers/regnet" time="6.309"><system-out>size: small
margin: 1.68
first_step_ms: 307.2886
latency_ms: 218.3338
host_ms: 218.305
bound: host
host_peak_bytes: 777658368
card_ms: 4754.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/resnet/eval" classname="cpu/transformers/resnet" time="2.801"><system-out>size: small
margin: 3.56
first_step_ms: 86.1964
latency_ms: 70.0667
host_ms: 70.0559
bound: host
host_peak_bytes: 702382080
card_ms: 1400.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/resnet/train" classname="cpu/transformers/resnet" time="7.158"><system-out>size: small
margin: 2.12
first_step_ms: 400.6567
latency_ms: 296.9311
host_ms: 296.876
bound: host
host_peak_bytes: 864075776
card_ms: 5491.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam3_vit_model/eval" classname="cpu/transformers/sam3_vit_model" time="1.453"><system-out>size: small
margin: 1.05
first_step_ms: 52.376
latency_ms: 39.2858
host_ms: 39.2749
bound: host
host_peak_bytes: 693518336
card_ms: 1083.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam3_vit_model/train" classname="cpu/transformers/sam3_vit_model" time="5.256"><system-out>size: small
margin: 1.05
first_step_ms: 300.9029
latency_ms: 153.5758
host_ms: 153.5482
bound: host
host_peak_bytes: 663547904
card_ms: 4016.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam_hq_vision_model/eval" classname="cpu/transformers/sam_hq_vision_model" time="0.612"><system-out>size: small
margin: 3.02
first_step_ms: 27.078
latency_ms: 7.4548
host_ms: 7.4497
bound: host
host_peak_bytes: 692932608
card_ms: 408.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam_hq_vision_model/train" classname="cpu/transformers/sam_hq_vision_model" time="2.102"><system-out>size: small
margin: 3.58
first_step_ms: 152.7878
latency_ms: 33.3766
host_ms: 33.3633
bound: host
host_peak_bytes: 685871104
card_ms: 1548.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam_vision_model/eval" classname="cpu/transformers/sam_vision_model" time="0.613"><system-out>size: small
margin: 3.02
first_step_ms: 21.1573
latency_ms: 7.6593
host_ms: 7.6501
bound: host
host_peak_bytes: 693354496
card_ms: 421.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam_vision_model/train" classname="cpu/transformers/sam_vision_model" time="2.227"><system-out>size: small
margin: 3.58
first_step_ms: 90.5153
latency_ms: 32.7333
host_ms: 32.7189
bound: host
host_peak_bytes: 688332800
card_ms: 1700.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/siglip_vision_model/eval" classname="cpu/transformers/siglip_vision_model" time="0.670"><system-out>size: small
margin: 6.55
first_step_ms: 22.0331
latency_ms: 13.4533
host_ms: 13.4447
bound: host
host_peak_bytes: 691048448
card_ms: 445.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/siglip_vision_model/train" classname="cpu/transformers/siglip_vision_model" time="2.392"><system-out>size: small
margin: 1.47
first_step_ms: 90.877
latency_ms: 67.2618
host_ms: 67.2433
bound: host
host_peak_bytes: 672976896
card_ms: 1939.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/smolvlm_vision/eval" classname="cpu/transformers/smolvlm_vision" time="0.584"><system-out>size: small
margin: 3.04
first_step_ms: 15.9539
latency_ms: 7.6031
host_ms: 7.5944
bound: host
host_peak_bytes: 689729536
card_ms: 370.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/smolvlm_vision/train" classname="cpu/transformers/smolvlm_vision" time="1.111"><system-out>size: small
margin: 1.42
first_step_ms: 61.2677
latency_ms: 20.1296
host_ms: 20.1148
bound: host
host_peak_bytes: 711069696
card_ms: 759.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/swiftformer/eval" classname="cpu/transformers/swiftformer" time="2.415"><system-out>size: small
margin: 7.53
first_step_ms: 115.4889
latency_ms: 81.8584
host_ms: 81.823
bound: host
host_peak_bytes: 675209216
card_ms: 1711.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/swiftformer/train" classname="cpu/transformers/swiftformer" time="6.959"><system-out>size: small
margin: 1.01
first_step_ms: 277.2922
latency_ms: 206.4734
host_ms: 206.4331
bound: host
host_peak_bytes: 712933376
card_ms: 5489.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/swin/eval" classname="cpu/transformers/swin" time="1.627"><system-out>size: small
margin: 5.88
first_step_ms: 31.6964
latency_ms: 25.5866
host_ms: 25.5758
bound: host
host_peak_bytes: 683499520
card_ms: 1073.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/swin/train" classname="cpu/transformers/swin" time="4.150"><system-out>size: small
margin: 1.1
first_step_ms: 140.4586
latency_ms: 108.0234
host_ms: 107.9984
bound: host
host_peak_bytes: 741359616
card_ms: 3380.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/swin2sr/eval" classname="cpu/transformers/swin2sr" time="1.656"><system-out>size: small
margin: 6.9
first_step_ms: 66.7835
latency_ms: 39.0587
host_ms: 39.0474
bound: host
host_peak_bytes: 642969600
card_ms: 1261.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/swin2sr/train" classname="cpu/transformers/swin2sr" time="6.494"><system-out>size: small
margin: 1.55
first_step_ms: 278.709
latency_ms: 289.6413
host_ms: 289.5905
bound: host
host_peak_bytes: 710426624
card_ms: 4970.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/swinv2/eval" classname="cpu/transformers/swinv2" time="1.783"><system-out>size: small
margin: 3.79
first_step_ms: 37.2968
latency_ms: 29.2926
host_ms: 29.2849
bound: host
host_peak_bytes: 677638144
card_ms: 1228.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/swinv2/train" classname="cpu/transformers/swinv2" time="5.753"><system-out>size: small
margin: 1.0
first_step_ms: 185.1313
latency_ms: 124.4582
host_ms: 124.4364
bound: host
host_peak_bytes: 708685824
card_ms: 4851.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/textnet/eval" classname="cpu/transformers/textnet" time="3.470"><system-out>size: small
margin: 4.93
first_step_ms: 106.7219
latency_ms: 59.1035
host_ms: 59.0935
bound: host
host_peak_bytes: 710647808
card_ms: 1930.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/textnet/train" classname="cpu/transformers/textnet" time="7.802"><system-out>size: small
margin: 1.16
first_step_ms: 303.8864
latency_ms: 294.4754
host_ms: 294.4376
bound: host
host_peak_bytes: 815902720
card_ms: 6108.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/timm_wrapper/eval" classname="cpu/transformers/timm_wrapper" time="3.141"><system-out>size: small
margin: 4.46
first_step_ms: 97.5481
latency_ms: 102.6969
host_ms: 102.6831
bound: host
host_peak_bytes: 732086272
card_ms: 1685.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/timm_wrapper/train" classname="cpu/transformers/timm_wrapper" time="13.244"><system-out>size: small
margin: 2.16
first_step_ms: 643.5203
latency_ms: 370.3865
host_ms: 370.3503
bound: host
host_peak_bytes: 1009668096
card_ms: 9346.5
views: model, operator
notes: rounding noise hides 1 of 322 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 322 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tipsv2_vision_model/eval" classname="cpu/transformers/tipsv2_vision_model" time="0.536"><system-out>size: small
margin: 6.98
first_step_ms: 18.1335
latency_ms: 5.2881
host_ms: 5.2818
bound: host
host_peak_bytes: 684208128
card_ms: 295.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tipsv2_vision_model/train" classname="cpu/transformers/tipsv2_vision_model" time="1.236"><system-out>size: small
margin: 1.19
first_step_ms: 69.2397
latency_ms: 21.3679
host_ms: 21.3513
bound: host
host_peak_bytes: 705323008
card_ms: 843.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vit/eval" classname="cpu/transformers/vit" time="0.469"><system-out>size: small
margin: 11.26
first_step_ms: 12.2605
latency_ms: 5.8147
host_ms: 5.8065
bound: host
host_peak_bytes: 681910272
card_ms: 282.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vit/train" classname="cpu/transformers/vit" time="0.990"><system-out>size: small
margin: 1.06
first_step_ms: 47.9313
latency_ms: 10.6172
host_ms: 10.606
bound: host
host_peak_bytes: 702210048
card_ms: 685.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vit_mae/eval" classname="cpu/transformers/vit_mae" time="0.612"><system-out>size: small
margin: 5.97
first_step_ms: 19.0194
latency_ms: 6.4948
host_ms: 6.485
bound: host
host_peak_bytes: 685211648
card_ms: 376.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vit_mae/train" classname="cpu/transformers/vit_mae" time="1.100"><system-out>size: small
margin: 1.53
first_step_ms: 77.2111
latency_ms: 19.4389
host_ms: 19.4172
bound: host
host_peak_bytes: 699793408
card_ms: 778.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vit_msn/eval" classname="cpu/transformers/vit_msn" time="0.587"><system-out>size: small
margin: 8.19
first_step_ms: 22.3291
latency_ms: 9.3918
host_ms: 9.3801
bound: host
host_peak_bytes: 684548096
card_ms: 357.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vit_msn/train" classname="cpu/transformers/vit_msn" time="1.452"><system-out>size: small
margin: 1.22
first_step_ms: 70.2252
latency_ms: 33.1634
host_ms: 33.1523
bound: host
host_peak_bytes: 691511296
card_ms: 1037.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vitdet/eval" classname="cpu/transformers/vitdet" time="0.513"><system-out>size: small
margin: 6.47
first_step_ms: 15.1573
latency_ms: 5.2816
host_ms: 5.2746
bound: host
host_peak_bytes: 685412352
card_ms: 331.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vitdet/train" classname="cpu/transformers/vitdet" time="1.279"><system-out>size: small
margin: 4.11
first_step_ms: 55.8248
latency_ms: 16.0167
host_ms: 16.0028
bound: host
host_peak_bytes: 685813760
card_ms: 915.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn/eval" classname="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn" time="4.804"><system-out>size: small
margin: 1.11
first_step_ms: 68.0673
latency_ms: 48.7719
host_ms: 48.7558
bound: host
host_peak_bytes: 711356416
card_ms: 2574.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn/train" classname="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn" time="12.421"><system-out>size: small
margin: 1.09
first_step_ms: 632.2
latency_ms: 408.1906
host_ms: 408.1517
bound: host
host_peak_bytes: 1045200896
card_ms: 9299.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_mobilenet_v3_large_fpn/eval" classname="cpu/torchvision/fasterrcnn_mobilenet_v3_large_fpn" time="3.173"><system-out>size: small
margin: 1.11
first_step_ms: 66.1194
latency_ms: 43.2833
host_ms: 43.2705
bound: host
host_peak_bytes: 704372736
card_ms: 2030.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_mobilenet_v3_large_fpn/train" classname="cpu/torchvision/fasterrcnn_mobilenet_v3_large_fpn" time="12.166"><system-out>size: small
margin: 1.09
first_step_ms: 545.2207
latency_ms: 497.5518
host_ms: 497.5159
bound: host
host_peak_bytes: 1042628608
card_ms: 9500.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_resnet50_fpn/eval" classname="cpu/torchvision/fasterrcnn_resnet50_fpn" time="7.043"><system-out>size: small
margin: 1.0
first_step_ms: 244.035
latency_ms: 231.8064
host_ms: 231.747
bound: host
host_peak_bytes: 736649216
card_ms: 3937.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_resnet50_fpn/train" classname="cpu/torchvision/fasterrcnn_resnet50_fpn" time="21.512"><system-out>size: small
margin: 1.09
first_step_ms: 902.6111
latency_ms: 886.6243
host_ms: 886.5767
bound: host
host_peak_bytes: 1265459200
card_ms: 16889.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_resnet50_fpn_v2/eval" classname="cpu/torchvision/fasterrcnn_resnet50_fpn_v2" time="6.204"><system-out>size: small
margin: 1.03
first_step_ms: 257.4733
latency_ms: 228.7993
host_ms: 228.7604
bound: host
host_peak_bytes: 742621184
card_ms: 3733.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fasterrcnn_resnet50_fpn_v2/train" classname="cpu/torchvision/fasterrcnn_resnet50_fpn_v2" time="21.963"><system-out>size: small
margin: 1.31
first_step_ms: 1197.7874
latency_ms: 859.5052
host_ms: 859.473
bound: host
host_peak_bytes: 1301606400
card_ms: 16012.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fcos_resnet50_fpn/eval" classname="cpu/torchvision/fcos_resnet50_fpn" time="6.492"><system-out>size: small
margin: 2.01
first_step_ms: 209.9569
latency_ms: 227.4473
host_ms: 227.4223
bound: host
host_peak_bytes: 705286144
card_ms: 3711.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fcos_resnet50_fpn/train" classname="cpu/torchvision/fcos_resnet50_fpn" time="18.481"><system-out>size: small
margin: 1.12
first_step_ms: 947.0416
latency_ms: 689.6717
host_ms: 689.643
bound: host
host_peak_bytes: 1030823936
card_ms: 13520.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/keypointrcnn_resnet50_fpn/eval" classname="cpu/torchvision/keypointrcnn_resnet50_fpn" time="17.467"><system-out>size: small
margin: 1.03
first_step_ms: 1019.6176
latency_ms: 1046.6776
host_ms: 1046.6553
bound: host
host_peak_bytes: 810569728
card_ms: 9677.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/keypointrcnn_resnet50_fpn/train" classname="cpu/torchvision/keypointrcnn_resnet50_fpn" time="33.161"><system-out>size: small
margin: 1.49
first_step_ms: 2591.6738
latency_ms: 2489.0346
host_ms: 2488.9919
bound: host
host_peak_bytes: 1720139776
card_ms: 24263.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/eval" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="6.840"><system-out>size: small
margin: 1.06
first_step_ms: 291.4149
latency_ms: 285.4101
host_ms: 285.3835
bound: host
host_peak_bytes: 767471616
card_ms: 4260.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/train" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="25.436"><system-out>size: small
margin: 1.26
first_step_ms: 1434.6429
latency_ms: 1050.3799
host_ms: 1050.342
bound: host
host_peak_bytes: 1361059840
card_ms: 19346.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn_v2/eval" classname="cpu/torchvision/maskrcnn_resnet50_fpn_v2" time="7.332"><system-out>size: small
margin: 1.18
first_step_ms: 291.1733
latency_ms: 305.5901
host_ms: 305.5626
bound: host
host_peak_bytes: 766091264
card_ms: 4411.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/maskrcnn_resnet50_fpn_v2/train" classname="cpu/torchvision/maskrcnn_resnet50_fpn_v2" time="25.757"><system-out>size: small
margin: 1.3
first_step_ms: 1379.5546
latency_ms: 971.8335
host_ms: 971.7975
bound: host
host_peak_bytes: 1340788736
card_ms: 18809.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/retinanet_resnet50_fpn/eval" classname="cpu/torchvision/retinanet_resnet50_fpn" time="6.189"><system-out>size: small
margin: 2.68
first_step_ms: 209.6245
latency_ms: 155.2158
host_ms: 155.1957
bound: host
host_peak_bytes: 697565184
card_ms: 4053.6
views: model, operator
notes: rounding noise hides 4 of 95 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 4 of 95 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/retinanet_resnet50_fpn/train" classname="cpu/torchvision/retinanet_resnet50_fpn" time="13.780"><system-out>size: small
margin: 1.26
first_step_ms: 667.116
latency_ms: 481.4486
host_ms: 481.4109
bound: host
host_peak_bytes: 984367104
card_ms: 10104.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/retinanet_resnet50_fpn_v2/eval" classname="cpu/torchvision/retinanet_resnet50_fpn_v2" time="6.958"><system-out>size: small
margin: 3.4
first_step_ms: 196.4677
latency_ms: 166.3566
host_ms: 166.3349
bound: host
host_peak_bytes: 718217216
card_ms: 4781.8
views: model, operator
notes: rounding noise hides 4 of 95 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 4 of 95 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/retinanet_resnet50_fpn_v2/train" classname="cpu/torchvision/retinanet_resnet50_fpn_v2" time="14.849"><system-out>size: small
margin: 1.17
first_step_ms: 643.1752
latency_ms: 671.1975
host_ms: 671.158
bound: host
host_peak_bytes: 1065652224
card_ms: 11344.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/ssd300_vgg16/eval" classname="cpu/torchvision/ssd300_vgg16" time="27.236"><system-out>size: small
margin: 1.12
first_step_ms: 1702.6975
latency_ms: 1994.083
host_ms: 1994.049
bound: host
host_peak_bytes: 960315392
card_ms: 17178.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/ssd300_vgg16/train" classname="cpu/torchvision/ssd300_vgg16" time="123.289"><system-out>size: small
margin: 1.3
first_step_ms: 7799.4978
latency_ms: 7441.9887
host_ms: 7441.9555
bound: host
host_peak_bytes: 1713082368
card_ms: 81621.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/ssdlite320_mobilenet_v3_large/eval" classname="cpu/torchvision/ssdlite320_mobilenet_v3_large" time="4.819"><system-out>size: small
margin: 1.54
first_step_ms: 101.6047
latency_ms: 209.0479
host_ms: 209.0026
bound: host
host_peak_bytes: 646705152
card_ms: 3317.2
views: model, operator
notes: rounding noise hides 4 of 191 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 4 of 191 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/ssdlite320_mobilenet_v3_large/train" classname="cpu/torchvision/ssdlite320_mobilenet_v3_large" time="13.340"><system-out>size: small
margin: 1.24
first_step_ms: 524.745
latency_ms: 473.7446
host_ms: 473.7173
bound: host
host_peak_bytes: 842981376
card_ms: 10171.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/effdet/tf_efficientdet_d0/eval" classname="cpu/effdet/tf_efficientdet_d0" time="5.828"><system-out>size: small
margin: 10.27
first_step_ms: 289.9849
latency_ms: 132.6491
host_ms: 132.6302
bound: host
host_peak_bytes: 688492544
card_ms: 3484.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/effdet/tf_efficientdet_d0/train" classname="cpu/effdet/tf_efficientdet_d0" time="12.980"><system-out>size: small
margin: 1.03
first_step_ms: 644.3069
latency_ms: 555.6566
host_ms: 555.6287
bound: host
host_peak_bytes: 904982528
card_ms: 9676.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/conditional_detr/eval" classname="cpu/transformers/conditional_detr" time="6.568"><system-out>size: small
margin: 3.73
first_step_ms: 204.2632
latency_ms: 123.8874
host_ms: 123.8719
bound: host
host_peak_bytes: 745336832
card_ms: 4139.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/conditional_detr/train" classname="cpu/transformers/conditional_detr" time="14.501"><system-out>size: small
margin: 1.01
first_step_ms: 707.0633
latency_ms: 583.6944
host_ms: 583.6541
bound: host
host_peak_bytes: 1054560256
card_ms: 11401.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dab-detr/eval" classname="cpu/transformers/dab-detr" time="6.028"><system-out>size: small
margin: 4.76
first_step_ms: 125.7568
latency_ms: 126.7037
host_ms: 126.6876
bound: host
host_peak_bytes: 715509760
card_ms: 3210.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dab-detr/train" classname="cpu/transformers/dab-detr" time="12.264"><system-out>size: small
margin: 1.1
first_step_ms: 797.8011
latency_ms: 485.7314
host_ms: 485.6912
bound: host
host_peak_bytes: 1042616320
card_ms: 8512.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deformable_detr/eval" classname="cpu/transformers/deformable_detr" time="4.716"><system-out>size: small
margin: 4.59
first_step_ms: 126.9135
latency_ms: 108.0128
host_ms: 107.9976
bound: host
host_peak_bytes: 719998976
card_ms: 3216.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deformable_detr/train" classname="cpu/transformers/deformable_detr" time="14.703"><system-out>size: small
margin: 1.41
first_step_ms: 789.5817
latency_ms: 471.7801
host_ms: 471.7417
bound: host
host_peak_bytes: 1079177216
card_ms: 11113.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/detr/eval" classname="cpu/transformers/detr" time="3.671"><system-out>size: small
margin: 5.42
first_step_ms: 115.5962
latency_ms: 125.7349
host_ms: 125.7218
bound: host
host_peak_bytes: 744423424
card_ms: 2377.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/detr/train" classname="cpu/transformers/detr" time="15.473"><system-out>size: small
margin: 1.04
first_step_ms: 772.8661
latency_ms: 467.6719
host_ms: 467.6389
bound: host
host_peak_bytes: 1035476992
card_ms: 12338.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/rt_detr/eval" classname="cpu/transformers/rt_detr" time="5.061"><system-out>size: small
margin: 2.29
first_step_ms: 173.2767
latency_ms: 109.3089
host_ms: 109.2953
bound: host
host_peak_bytes: 721674240
card_ms: 3188.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/rt_detr/train" classname="cpu/transformers/rt_detr" time="13.341"><system-out>size: small
margin: 1.25
first_step_ms: 468.076
latency_ms: 398.3257
host_ms: 398.2964
bound: host
host_peak_bytes: 946253824
card_ms: 10855.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/rt_detr_v2/eval" classname="cpu/transformers/rt_detr_v2" time="5.037"><system-out>size: small
margin: 1.49
first_step_ms: 120.4538
latency_ms: 165.6143
host_ms: 165.5952
bound: host
host_peak_bytes: 727175168
card_ms: 3383.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/rt_detr_v2/train" classname="cpu/transformers/rt_detr_v2" time="13.506"><system-out>size: small
margin: 1.13
first_step_ms: 714.6162
latency_ms: 490.2217
host_ms: 490.1837
bound: host
host_peak_bytes: 940347392
card_ms: 10733.0
views: model, operator
notes: rounding noise hides 246 of 500 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 246 of 500 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/table-transformer/eval" classname="cpu/transformers/table-transformer" time="5.348"><system-out>size: small
margin: 5.5
first_step_ms: 167.2861
latency_ms: 217.8856
host_ms: 217.8585
bound: host
host_peak_bytes: 743858176
card_ms: 3560.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/table-transformer/train" classname="cpu/transformers/table-transformer" time="12.976"><system-out>size: small
margin: 1.06
first_step_ms: 900.7835
latency_ms: 489.9651
host_ms: 489.9281
bound: host
host_peak_bytes: 1046003712
card_ms: 10121.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yolos/eval" classname="cpu/transformers/yolos" time="0.544"><system-out>size: small
margin: 6.89
first_step_ms: 14.5505
latency_ms: 4.2791
host_ms: 4.2713
bound: host
host_peak_bytes: 683188224
card_ms: 340.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yolos/train" classname="cpu/transformers/yolos" time="1.220"><system-out>size: small
margin: 1.33
first_step_ms: 53.7311
latency_ms: 16.1871
host_ms: 16.1729
bound: host
host_peak_bytes: 680968192
card_ms: 903.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/eval" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="2.548"><system-out>size: small
margin: 2.25
first_step_ms: 68.5918
latency_ms: 45.9329
host_ms: 45.9164
bound: host
host_peak_bytes: 664002560
card_ms: 1538.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/train" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="9.388"><system-out>size: small
margin: 1.02
first_step_ms: 366.1525
latency_ms: 255.6745
host_ms: 255.6392
bound: host
host_peak_bytes: 802603008
card_ms: 7356.4
views: model, operator
notes: rounding noise hides 2 of 354 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 354 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_resnet101/eval" classname="cpu/torchvision/deeplabv3_resnet101" time="5.936"><system-out>size: small
margin: 1.53
first_step_ms: 201.4064
latency_ms: 197.2326
host_ms: 197.2127
bound: host
host_peak_bytes: 721260544
card_ms: 2812.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_resnet101/train" classname="cpu/torchvision/deeplabv3_resnet101" time="19.699"><system-out>size: small
margin: 1.01
first_step_ms: 1174.7453
latency_ms: 1062.2473
host_ms: 1062.2193
bound: host
host_peak_bytes: 1153409024
card_ms: 13711.3
views: model, operator
notes: rounding noise hides 1 of 220 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 220 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_resnet50/eval" classname="cpu/torchvision/deeplabv3_resnet50" time="4.731"><system-out>size: small
margin: 1.53
first_step_ms: 237.5315
latency_ms: 172.0877
host_ms: 172.0683
bound: host
host_peak_bytes: 723828736
card_ms: 2721.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/deeplabv3_resnet50/train" classname="cpu/torchvision/deeplabv3_resnet50" time="19.816"><system-out>size: small
margin: 1.01
first_step_ms: 1248.0918
latency_ms: 877.1827
host_ms: 877.158
bound: host
host_peak_bytes: 1162215424
card_ms: 14240.8
views: model, operator
notes: rounding noise hides 1 of 220 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 220 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fcn_resnet101/eval" classname="cpu/torchvision/fcn_resnet101" time="5.042"><system-out>size: small
margin: 1.62
first_step_ms: 184.3028
latency_ms: 184.1179
host_ms: 184.0959
bound: host
host_peak_bytes: 720572416
card_ms: 2115.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fcn_resnet101/train" classname="cpu/torchvision/fcn_resnet101" time="18.540"><system-out>size: small
margin: 1.01
first_step_ms: 984.6575
latency_ms: 1019.8988
host_ms: 1019.8553
bound: host
host_peak_bytes: 1094926336
card_ms: 12276.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fcn_resnet50/eval" classname="cpu/torchvision/fcn_resnet50" time="4.366"><system-out>size: small
margin: 1.62
first_step_ms: 204.6913
latency_ms: 176.6484
host_ms: 176.6291
bound: host
host_peak_bytes: 751091712
card_ms: 2113.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/fcn_resnet50/train" classname="cpu/torchvision/fcn_resnet50" time="18.737"><system-out>size: small
margin: 1.01
first_step_ms: 1414.0785
latency_ms: 973.7182
host_ms: 973.679
bound: host
host_peak_bytes: 1090289664
card_ms: 11865.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/lraspp_mobilenet_v3_large/eval" classname="cpu/torchvision/lraspp_mobilenet_v3_large" time="1.577"><system-out>size: small
margin: 2.7
first_step_ms: 24.9548
latency_ms: 18.1185
host_ms: 18.1069
bound: host
host_peak_bytes: 674492416
card_ms: 820.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/lraspp_mobilenet_v3_large/train" classname="cpu/torchvision/lraspp_mobilenet_v3_large" time="5.066"><system-out>size: small
margin: 1.01
first_step_ms: 264.5499
latency_ms: 118.5062
host_ms: 118.4735
bound: host
host_peak_bytes: 696074240
card_ms: 3886.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/depth_anything/eval" classname="cpu/transformers/depth_anything" time="1.505"><system-out>size: small
margin: 1.03
first_step_ms: 54.0312
latency_ms: 28.4935
host_ms: 28.4837
bound: host
host_peak_bytes: 698613760
card_ms: 838.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/depth_anything/train" classname="cpu/transformers/depth_anything" time="3.540"><system-out>size: small
margin: 1.03
first_step_ms: 206.666
latency_ms: 117.3077
host_ms: 117.2846
bound: host
host_peak_bytes: 706498560
card_ms: 2458.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dpt/eval" classname="cpu/transformers/dpt" time="1.329"><system-out>size: small
margin: 2.15
first_step_ms: 44.4548
latency_ms: 21.7519
host_ms: 21.7438
bound: host
host_peak_bytes: 688525312
card_ms: 875.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dpt/train" classname="cpu/transformers/dpt" time="3.675"><system-out>size: small
margin: 1.04
first_step_ms: 366.665
latency_ms: 80.3507
host_ms: 80.3358
bound: host
host_peak_bytes: 620568576
card_ms: 2863.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glpn/eval" classname="cpu/transformers/glpn" time="2.968"><system-out>size: small
margin: 6.46
first_step_ms: 94.4533
latency_ms: 54.4195
host_ms: 54.408
bound: host
host_peak_bytes: 648527872
card_ms: 1965.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glpn/train" classname="cpu/transformers/glpn" time="6.328"><system-out>size: small
margin: 1.02
first_step_ms: 264.7314
latency_ms: 286.078
host_ms: 286.0409
bound: host
host_peak_bytes: 681168896
card_ms: 4907.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mobilenet_v2/eval" classname="cpu/transformers/mobilenet_v2" time="1.686"><system-out>size: small
margin: 2.03
first_step_ms: 46.4233
latency_ms: 25.5215
host_ms: 25.5116
bound: host
host_peak_bytes: 657461248
card_ms: 1012.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mobilenet_v2/train" classname="cpu/transformers/mobilenet_v2" time="4.941"><system-out>size: small
margin: 1.16
first_step_ms: 128.539
latency_ms: 88.1273
host_ms: 88.1137
bound: host
host_peak_bytes: 692420608
card_ms: 3931.3
views: model, operator
notes: rounding noise hides 2 of 331 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 331 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mobilevit/eval" classname="cpu/transformers/mobilevit" time="2.705"><system-out>size: small
margin: 3.3
first_step_ms: 99.3615
latency_ms: 57.4308
host_ms: 57.4089
bound: host
host_peak_bytes: 671252480
card_ms: 1908.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mobilevit/train" classname="cpu/transformers/mobilevit" time="7.961"><system-out>size: small
margin: 1.02
first_step_ms: 331.7216
latency_ms: 215.2524
host_ms: 215.2122
bound: host
host_peak_bytes: 753500160
card_ms: 6456.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mobilevitv2/eval" classname="cpu/transformers/mobilevitv2" time="3.739"><system-out>size: small
margin: 2.61
first_step_ms: 97.4882
latency_ms: 76.4626
host_ms: 76.4501
bound: host
host_peak_bytes: 685363200
card_ms: 1940.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mobilevitv2/train" classname="cpu/transformers/mobilevitv2" time="9.587"><system-out>size: small
margin: 1.11
first_step_ms: 481.2888
latency_ms: 292.3873
host_ms: 292.3588
bound: host
host_peak_bytes: 874745856
card_ms: 7151.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/prompt_depth_anything/eval" classname="cpu/transformers/prompt_depth_anything" time="1.668"><system-out>size: small
margin: 1.89
first_step_ms: 62.2643
latency_ms: 29.8304
host_ms: 29.8198
bound: host
host_peak_bytes: 697057280
card_ms: 1117.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/prompt_depth_anything/train" classname="cpu/transformers/prompt_depth_anything" time="4.032"><system-out>size: small
margin: 1.08
first_step_ms: 208.355
latency_ms: 127.3473
host_ms: 127.322
bound: host
host_peak_bytes: 713105408
card_ms: 3060.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam/eval" classname="cpu/transformers/sam" time="1.216"><system-out>size: small
margin: 6.55
first_step_ms: 31.6769
latency_ms: 12.1083
host_ms: 12.1001
bound: host
host_peak_bytes: 680656896
card_ms: 850.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam/train" classname="cpu/transformers/sam" time="4.396"><system-out>size: small
margin: 1.26
first_step_ms: 111.259
latency_ms: 61.5059
host_ms: 61.4536
bound: host
host_peak_bytes: 676589568
card_ms: 3743.5
views: model, operator
notes: rounding noise hides 2 of 131 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 131 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/segformer/eval" classname="cpu/transformers/segformer" time="0.946"><system-out>size: small
margin: 5.44
first_step_ms: 28.2006
latency_ms: 11.2537
host_ms: 11.245
bound: host
host_peak_bytes: 698003456
card_ms: 604.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/segformer/train" classname="cpu/transformers/segformer" time="2.867"><system-out>size: small
margin: 1.03
first_step_ms: 107.9445
latency_ms: 51.1008
host_ms: 51.0873
bound: host
host_peak_bytes: 686604288
card_ms: 2122.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/upernet/eval" classname="cpu/transformers/upernet" time="3.699"><system-out>size: small
margin: 1.83
first_step_ms: 147.247
latency_ms: 89.6449
host_ms: 89.636
bound: host
host_peak_bytes: 722345984
card_ms: 1932.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/upernet/train" classname="cpu/transformers/upernet" time="10.702"><system-out>size: small
margin: 1.69
first_step_ms: 473.9509
latency_ms: 392.2061
host_ms: 392.1691
bound: host
host_peak_bytes: 989667328
card_ms: 7931.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mc3_18/eval" classname="cpu/torchvision/mc3_18" time="5.156"><system-out>size: small
margin: 3.91
first_step_ms: 272.8836
latency_ms: 365.2207
host_ms: 365.1934
bound: host
host_peak_bytes: 683548672
card_ms: 3099.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mc3_18/train" classname="cpu/torchvision/mc3_18" time="18.333"><system-out>size: small
margin: 1.37
first_step_ms: 979.265
latency_ms: 895.4419
host_ms: 895.4035
bound: host
host_peak_bytes: 845557760
card_ms: 12619.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v1_b/eval" classname="cpu/torchvision/mvit_v1_b" time="4.701"><system-out>size: small
margin: 5.1
first_step_ms: 124.6164
latency_ms: 121.8407
host_ms: 121.8171
bound: host
host_peak_bytes: 718974976
card_ms: 2724.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v1_b/train" classname="cpu/torchvision/mvit_v1_b" time="12.918"><system-out>size: small
margin: 1.02
first_step_ms: 767.7396
latency_ms: 529.094
host_ms: 529.0534
bound: host
host_peak_bytes: 1151389696
card_ms: 8901.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v2_s/eval" classname="cpu/torchvision/mvit_v2_s" time="5.846"><system-out>size: small
margin: 4.41
first_step_ms: 121.2404
latency_ms: 109.4023
host_ms: 109.385
bound: host
host_peak_bytes: 708079616
card_ms: 3675.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/mvit_v2_s/train" classname="cpu/torchvision/mvit_v2_s" time="16.320"><system-out>size: small
margin: 1.0
first_step_ms: 946.7823
latency_ms: 555.5505
host_ms: 555.5114
bound: host
host_peak_bytes: 1128079360
card_ms: 12325.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/r2plus1d_18/eval" classname="cpu/torchvision/r2plus1d_18" time="7.101"><system-out>size: small
margin: 4.03
first_step_ms: 378.1985
latency_ms: 383.1488
host_ms: 383.1115
bound: host
host_peak_bytes: 763719680
card_ms: 3799.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/r2plus1d_18/train" classname="cpu/torchvision/r2plus1d_18" time="28.908"><system-out>size: small
margin: 1.14
first_step_ms: 1753.1085
latency_ms: 1276.3609
host_ms: 1276.3184
bound: host
host_peak_bytes: 1396371456
card_ms: 21025.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/r3d_18/eval" classname="cpu/torchvision/r3d_18" time="7.023"><system-out>size: small
margin: 2.28
first_step_ms: 295.5655
latency_ms: 288.1451
host_ms: 288.1173
bound: host
host_peak_bytes: 763084800
card_ms: 3331.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/r3d_18/train" classname="cpu/torchvision/r3d_18" time="26.744"><system-out>size: small
margin: 1.13
first_step_ms: 1379.0035
latency_ms: 1150.912
host_ms: 1150.8731
bound: host
host_peak_bytes: 1374466048
card_ms: 18089.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/s3d/eval" classname="cpu/torchvision/s3d" time="25.872"><system-out>size: small
margin: 1.54
first_step_ms: 2032.2173
latency_ms: 2341.949
host_ms: 2341.9219
bound: host
host_peak_bytes: 832233472
card_ms: 19125.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/s3d/train" classname="cpu/torchvision/s3d" time="100.380"><system-out>size: small
margin: 1.01
first_step_ms: 5894.3761
latency_ms: 6469.5513
host_ms: 6469.5163
bound: host
host_peak_bytes: 1930338304
card_ms: 71652.9
views: model, operator
notes: rounding noise hides 1 of 466 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 466 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_b/eval" classname="cpu/torchvision/swin3d_b" time="8.067"><system-out>size: small
margin: 7.31
first_step_ms: 212.0727
latency_ms: 210.8827
host_ms: 210.8559
bound: host
host_peak_bytes: 741670912
card_ms: 4150.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_b/train" classname="cpu/torchvision/swin3d_b" time="18.316"><system-out>size: small
margin: 1.77
first_step_ms: 724.0838
latency_ms: 615.572
host_ms: 615.5366
bound: host
host_peak_bytes: 1150816256
card_ms: 13094.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_s/eval" classname="cpu/torchvision/swin3d_s" time="5.521"><system-out>size: small
margin: 6.82
first_step_ms: 184.0973
latency_ms: 135.287
host_ms: 135.2728
bound: host
host_peak_bytes: 689246208
card_ms: 3345.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_s/train" classname="cpu/torchvision/swin3d_s" time="15.622"><system-out>size: small
margin: 1.23
first_step_ms: 562.9065
latency_ms: 504.5751
host_ms: 504.535
bound: host
host_peak_bytes: 958681088
card_ms: 11624.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_t/eval" classname="cpu/torchvision/swin3d_t" time="5.842"><system-out>size: small
margin: 6.82
first_step_ms: 124.5021
latency_ms: 206.0594
host_ms: 206.0316
bound: host
host_peak_bytes: 720453632
card_ms: 3439.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/swin3d_t/train" classname="cpu/torchvision/swin3d_t" time="12.456"><system-out>size: small
margin: 1.59
first_step_ms: 501.183
latency_ms: 521.3389
host_ms: 521.2998
bound: host
host_peak_bytes: 950923264
card_ms: 9608.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/raft_large/eval" classname="cpu/torchvision/raft_large" time="6.772"><system-out>size: small
margin: 5.04
first_step_ms: 337.4384
latency_ms: 393.4196
host_ms: 393.386
bound: host
host_peak_bytes: 635559936
card_ms: 4205.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/raft_large/train" classname="cpu/torchvision/raft_large" time="15.420"><system-out>size: small
margin: 1.04
first_step_ms: 1006.9715
latency_ms: 1351.8225
host_ms: 1351.7915
bound: host
host_peak_bytes: 817315840
card_ms: 12134.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/raft_small/eval" classname="cpu/torchvision/raft_small" time="2.564"><system-out>size: small
margin: 5.33
first_step_ms: 88.3464
latency_ms: 63.5611
host_ms: 63.5468
bound: host
host_peak_bytes: 649940992
card_ms: 2005.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torchvision/raft_small/train" classname="cpu/torchvision/raft_small" time="6.656"><system-out>size: small
margin: 1.2
first_step_ms: 487.6719
latency_ms: 261.4689
host_ms: 261.4426
bound: host
host_peak_bytes: 680370176
card_ms: 5213.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/timesformer/eval" classname="cpu/transformers/timesformer" time="0.748"><system-out>size: small
margin: 8.9
first_step_ms: 21.9628
latency_ms: 10.2039
host_ms: 10.1982
bound: host
host_peak_bytes: 689385472
card_ms: 499.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/timesformer/train" classname="cpu/transformers/timesformer" time="2.208"><system-out>size: small
margin: 2.0
first_step_ms: 77.7868
latency_ms: 41.6609
host_ms: 41.6455
bound: host
host_peak_bytes: 673824768
card_ms: 1793.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/videomae/eval" classname="cpu/transformers/videomae" time="0.580"><system-out>size: small
margin: 6.08
first_step_ms: 15.2343
latency_ms: 5.5318
host_ms: 5.5243
bound: host
host_peak_bytes: 685821952
card_ms: 359.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/videomae/train" classname="cpu/transformers/videomae" time="1.080"><system-out>size: small
margin: 2.13
first_step_ms: 52.1285
latency_ms: 24.5666
host_ms: 24.554
bound: host
host_peak_bytes: 705323008
card_ms: 695.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vivit/eval" classname="cpu/transformers/vivit" time="0.594"><system-out>size: small
margin: 6.33
first_step_ms: 14.5103
latency_ms: 6.0599
host_ms: 6.0538
bound: host
host_peak_bytes: 684724224
card_ms: 385.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vivit/train" classname="cpu/transformers/vivit" time="1.219"><system-out>size: small
margin: 1.21
first_step_ms: 58.6347
latency_ms: 18.8574
host_ms: 18.8429
bound: host
host_peak_bytes: 705572864
card_ms: 788.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vjepa2/eval" classname="cpu/transformers/vjepa2" time="4.261"><system-out>size: small
margin: 3.62
first_step_ms: 129.6342
latency_ms: 78.2427
host_ms: 78.2317
bound: host
host_peak_bytes: 732372992
card_ms: 2334.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vjepa2/train" classname="cpu/transformers/vjepa2" time="8.924"><system-out>size: small
margin: 1.18
first_step_ms: 303.2877
latency_ms: 323.4056
host_ms: 323.3666
bound: host
host_peak_bytes: 767700992
card_ms: 6197.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/lstm/eval" classname="cpu/torch/lstm" time="0.454"><system-out>size: small
margin: 17.83
first_step_ms: 29.0235
latency_ms: 2.6118
host_ms: 2.6063
bound: host
host_peak_bytes: 675561472
card_ms: 288.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/lstm/train" classname="cpu/torch/lstm" time="0.853"><system-out>size: small
margin: 4.34
first_step_ms: 45.3082
latency_ms: 8.7868
host_ms: 8.7769
bound: host
host_peak_bytes: 694521856
card_ms: 562.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/afmoe/eval" classname="cpu/transformers/afmoe" time="1.504"><system-out>size: small
margin: 3.65
first_step_ms: 23.5954
latency_ms: 15.5617
host_ms: 15.5533
bound: host
host_peak_bytes: 658518016
card_ms: 1136.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/afmoe/train" classname="cpu/transformers/afmoe" time="1.722"><system-out>size: small
margin: 1.22
first_step_ms: 49.5857
latency_ms: 25.526
host_ms: 25.5114
bound: host
host_peak_bytes: 687013888
card_ms: 1381.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/albert/eval" classname="cpu/transformers/albert" time="0.586"><system-out>size: small
margin: 6.3
first_step_ms: 18.0978
latency_ms: 3.8298
host_ms: 3.8251
bound: host
host_peak_bytes: 677117952
card_ms: 393.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/albert/train" classname="cpu/transformers/albert" time="1.092"><system-out>size: small
margin: 1.27
first_step_ms: 31.7093
latency_ms: 16.4809
host_ms: 16.466
bound: host
host_peak_bytes: 692568064
card_ms: 801.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/apertus/eval" classname="cpu/transformers/apertus" time="1.020"><system-out>size: small
margin: 5.42
first_step_ms: 17.5527
latency_ms: 10.3613
host_ms: 10.3525
bound: host
host_peak_bytes: 670527488
card_ms: 836.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/apertus/train" classname="cpu/transformers/apertus" time="1.456"><system-out>size: small
margin: 1.41
first_step_ms: 32.8472
latency_ms: 19.8357
host_ms: 19.8204
bound: host
host_peak_bytes: 684781568
card_ms: 1130.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/apertus1p5_text/eval" classname="cpu/transformers/apertus1p5_text" time="1.048"><system-out>size: small
margin: 5.42
first_step_ms: 17.8516
latency_ms: 10.5277
host_ms: 10.5181
bound: host
host_peak_bytes: 671809536
card_ms: 842.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/apertus1p5_text/train" classname="cpu/transformers/apertus1p5_text" time="1.420"><system-out>size: small
margin: 1.41
first_step_ms: 34.5327
latency_ms: 16.8016
host_ms: 16.7859
bound: host
host_peak_bytes: 682135552
card_ms: 1038.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/arcee/eval" classname="cpu/transformers/arcee" time="1.068"><system-out>size: small
margin: 4.05
first_step_ms: 22.3545
latency_ms: 13.168
host_ms: 13.1579
bound: host
host_peak_bytes: 680460288
card_ms: 855.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/arcee/train" classname="cpu/transformers/arcee" time="1.104"><system-out>size: small
margin: 1.31
first_step_ms: 31.1843
latency_ms: 18.7293
host_ms: 18.7166
bound: host
host_peak_bytes: 692256768
card_ms: 787.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/aria_text/eval" classname="cpu/transformers/aria_text" time="1.356"><system-out>size: small
margin: 4.05
first_step_ms: 26.3607
latency_ms: 19.855
host_ms: 19.8458
bound: host
host_peak_bytes: 667897856
card_ms: 1086.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/aria_text/train" classname="cpu/transformers/aria_text" time="1.721"><system-out>size: small
margin: 1.02
first_step_ms: 62.068
latency_ms: 27.6942
host_ms: 27.6813
bound: host
host_peak_bytes: 707047424
card_ms: 1141.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/audioflamingo3/eval" classname="cpu/transformers/audioflamingo3" time="0.997"><system-out>size: small
margin: 2.79
first_step_ms: 18.9784
latency_ms: 9.2885
host_ms: 9.2827
bound: host
host_peak_bytes: 670900224
card_ms: 710.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/audioflamingo3/train" classname="cpu/transformers/audioflamingo3" time="1.377"><system-out>size: small
margin: 1.44
first_step_ms: 32.3455
latency_ms: 26.2225
host_ms: 26.1947
bound: host
host_peak_bytes: 689209344
card_ms: 945.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/axk1/eval" classname="cpu/transformers/axk1" time="1.384"><system-out>size: small
margin: 3.86
first_step_ms: 24.8775
latency_ms: 16.701
host_ms: 16.6927
bound: host
host_peak_bytes: 656633856
card_ms: 1157.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/axk1/train" classname="cpu/transformers/axk1" time="1.777"><system-out>size: small
margin: 1.02
first_step_ms: 73.8394
latency_ms: 26.9653
host_ms: 26.9527
bound: host
host_peak_bytes: 673570816
card_ms: 1392.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/axk2/eval" classname="cpu/transformers/axk2" time="2.485"><system-out>size: small
margin: 2.67
first_step_ms: 48.4312
latency_ms: 32.8656
host_ms: 32.8565
bound: host
host_peak_bytes: 640274432
card_ms: 2105.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/axk2/train" classname="cpu/transformers/axk2" time="2.071"><system-out>size: small
margin: 1.04
first_step_ms: 61.0367
latency_ms: 35.2823
host_ms: 35.2679
bound: host
host_peak_bytes: 662495232
card_ms: 1745.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bailing_hybrid/eval" classname="cpu/transformers/bailing_hybrid" time="4.911"><system-out>size: small
margin: 1.03
first_step_ms: 165.9226
latency_ms: 142.3715
host_ms: 142.3387
bound: host
host_peak_bytes: 624205824
card_ms: 4253.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bailing_hybrid/train" classname="cpu/transformers/bailing_hybrid" time="12.320"><system-out>size: small
margin: 1.08
first_step_ms: 320.9195
latency_ms: 350.4601
host_ms: 350.4201
bound: host
host_peak_bytes: 723316736
card_ms: 11153.4
views: model, operator
notes: rounding noise hides 7 of 58 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 7 of 58 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bamba/eval" classname="cpu/transformers/bamba" time="1.761"><system-out>size: small
margin: 2.61
first_step_ms: 32.4172
latency_ms: 17.4266
host_ms: 17.4178
bound: host
host_peak_bytes: 671834112
card_ms: 1430.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bamba/train" classname="cpu/transformers/bamba" time="1.539"><system-out>size: small
margin: 1.08
first_step_ms: 59.4639
latency_ms: 21.4054
host_ms: 21.3925
bound: host
host_peak_bytes: 678125568
card_ms: 1208.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bart/eval" classname="cpu/transformers/bart" time="1.091"><system-out>size: small
margin: 6.74
first_step_ms: 25.794
latency_ms: 16.3746
host_ms: 16.3622
bound: host
host_peak_bytes: 680636416
card_ms: 844.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bart/train" classname="cpu/transformers/bart" time="1.713"><system-out>size: small
margin: 1.08
first_step_ms: 63.6387
latency_ms: 25.6257
host_ms: 25.612
bound: host
host_peak_bytes: 679899136
card_ms: 1331.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/beam/eval" classname="cpu/transformers/beam" time="2.072"><system-out>size: small
margin: 3.04
first_step_ms: 58.4588
latency_ms: 22.8124
host_ms: 22.8037
bound: host
host_peak_bytes: 643358720
card_ms: 1770.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/beam/train" classname="cpu/transformers/beam" time="2.267"><system-out>size: small
margin: 1.3
first_step_ms: 70.1996
latency_ms: 29.6793
host_ms: 29.6672
bound: host
host_peak_bytes: 666206208
card_ms: 1837.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/eval" classname="cpu/transformers/bert" time="0.525"><system-out>size: small
margin: 6.87
first_step_ms: 12.9118
latency_ms: 3.9447
host_ms: 3.9382
bound: host
host_peak_bytes: 681062400
card_ms: 340.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert/train" classname="cpu/transformers/bert" time="1.200"><system-out>size: small
margin: 1.62
first_step_ms: 36.1912
latency_ms: 17.14
host_ms: 17.1253
bound: host
host_peak_bytes: 696328192
card_ms: 863.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert-generation/eval" classname="cpu/transformers/bert-generation" time="0.546"><system-out>size: small
margin: 7.3
first_step_ms: 13.5614
latency_ms: 3.7944
host_ms: 3.7893
bound: host
host_peak_bytes: 680448000
card_ms: 305.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert-generation/train" classname="cpu/transformers/bert-generation" time="1.065"><system-out>size: small
margin: 1.15
first_step_ms: 30.1997
latency_ms: 15.5589
host_ms: 15.5462
bound: host
host_peak_bytes: 692195328
card_ms: 727.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/big_bird/eval" classname="cpu/transformers/big_bird" time="1.238"><system-out>size: small
margin: 8.2
first_step_ms: 21.973
latency_ms: 9.8534
host_ms: 9.845
bound: host
host_peak_bytes: 657829888
card_ms: 938.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/big_bird/train" classname="cpu/transformers/big_bird" time="2.167"><system-out>size: small
margin: 1.5
first_step_ms: 47.8795
latency_ms: 28.2124
host_ms: 28.2016
bound: host
host_peak_bytes: 646008832
card_ms: 1851.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bigbird_pegasus/eval" classname="cpu/transformers/bigbird_pegasus" time="1.841"><system-out>size: small
margin: 8.49
first_step_ms: 35.7953
latency_ms: 19.4159
host_ms: 19.4065
bound: host
host_peak_bytes: 640802816
card_ms: 1620.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bigbird_pegasus/train" classname="cpu/transformers/bigbird_pegasus" time="3.331"><system-out>size: small
margin: 2.12
first_step_ms: 101.9259
latency_ms: 38.471
host_ms: 38.4573
bound: host
host_peak_bytes: 641429504
card_ms: 2726.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/biogpt/eval" classname="cpu/transformers/biogpt" time="0.676"><system-out>size: small
margin: 9.1
first_step_ms: 16.8236
latency_ms: 9.1987
host_ms: 9.1904
bound: host
host_peak_bytes: 682098688
card_ms: 492.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/biogpt/train" classname="cpu/transformers/biogpt" time="1.067"><system-out>size: small
margin: 1.49
first_step_ms: 45.5594
latency_ms: 14.4863
host_ms: 14.4775
bound: host
host_peak_bytes: 696229888
card_ms: 801.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bitnet/eval" classname="cpu/transformers/bitnet" time="0.966"><system-out>size: small
margin: 4.01
first_step_ms: 17.2538
latency_ms: 10.3749
host_ms: 10.3658
bound: host
host_peak_bytes: 672141312
card_ms: 766.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bitnet/train" classname="cpu/transformers/bitnet" time="1.513"><system-out>size: small
margin: 1.44
first_step_ms: 34.0458
latency_ms: 17.7086
host_ms: 17.6929
bound: host
host_peak_bytes: 684597248
card_ms: 1158.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/blenderbot/eval" classname="cpu/transformers/blenderbot" time="1.126"><system-out>size: small
margin: 8.03
first_step_ms: 24.7793
latency_ms: 12.4104
host_ms: 12.4036
bound: host
host_peak_bytes: 674500608
card_ms: 889.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/blenderbot/train" classname="cpu/transformers/blenderbot" time="1.826"><system-out>size: small
margin: 1.03
first_step_ms: 58.6227
latency_ms: 27.6233
host_ms: 27.6107
bound: host
host_peak_bytes: 678940672
card_ms: 1410.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/blenderbot-small/eval" classname="cpu/transformers/blenderbot-small" time="1.096"><system-out>size: small
margin: 6.29
first_step_ms: 26.7267
latency_ms: 15.9347
host_ms: 15.9229
bound: host
host_peak_bytes: 679206912
card_ms: 859.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/blenderbot-small/train" classname="cpu/transformers/blenderbot-small" time="1.749"><system-out>size: small
margin: 1.27
first_step_ms: 49.8281
latency_ms: 26.248
host_ms: 26.2331
bound: host
host_peak_bytes: 668438528
card_ms: 1364.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bloom/eval" classname="cpu/transformers/bloom" time="0.772"><system-out>size: small
margin: 8.11
first_step_ms: 15.1091
latency_ms: 7.6484
host_ms: 7.6407
bound: host
host_peak_bytes: 678219776
card_ms: 559.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bloom/train" classname="cpu/transformers/bloom" time="1.161"><system-out>size: small
margin: 3.18
first_step_ms: 19.3753
latency_ms: 8.5662
host_ms: 8.5592
bound: host
host_peak_bytes: 680542208
card_ms: 910.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/camembert/eval" classname="cpu/transformers/camembert" time="0.546"><system-out>size: small
margin: 6.64
first_step_ms: 11.5895
latency_ms: 4.3657
host_ms: 4.3578
bound: host
host_peak_bytes: 681205760
card_ms: 343.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/camembert/train" classname="cpu/transformers/camembert" time="1.267"><system-out>size: small
margin: 1.3
first_step_ms: 37.1995
latency_ms: 17.8667
host_ms: 17.8507
bound: host
host_peak_bytes: 686948352
card_ms: 900.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/canine/eval" classname="cpu/transformers/canine" time="0.976"><system-out>size: small
margin: 9.01
first_step_ms: 19.4807
latency_ms: 8.3131
host_ms: 8.3052
bound: host
host_peak_bytes: 678928384
card_ms: 673.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/canine/train" classname="cpu/transformers/canine" time="2.669"><system-out>size: small
margin: 1.11
first_step_ms: 93.177
latency_ms: 29.2819
host_ms: 29.2484
bound: host
host_peak_bytes: 664875008
card_ms: 2040.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clip_text_model/eval" classname="cpu/transformers/clip_text_model" time="0.504"><system-out>size: small
margin: 8.87
first_step_ms: 8.5505
latency_ms: 2.6918
host_ms: 2.688
bound: host
host_peak_bytes: 675741696
card_ms: 324.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clip_text_model/train" classname="cpu/transformers/clip_text_model" time="0.894"><system-out>size: small
margin: 1.14
first_step_ms: 27.0568
latency_ms: 11.5876
host_ms: 11.5769
bound: host
host_peak_bytes: 691982336
card_ms: 647.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/codegen/eval" classname="cpu/transformers/codegen" time="0.897"><system-out>size: small
margin: 8.25
first_step_ms: 18.0387
latency_ms: 9.6622
host_ms: 9.6545
bound: host
host_peak_bytes: 680505344
card_ms: 696.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/codegen/train" classname="cpu/transformers/codegen" time="1.191"><system-out>size: small
margin: 1.37
first_step_ms: 33.9145
latency_ms: 15.3054
host_ms: 15.2955
bound: host
host_peak_bytes: 692133888
card_ms: 741.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere/eval" classname="cpu/transformers/cohere" time="0.943"><system-out>size: small
margin: 5.45
first_step_ms: 20.2319
latency_ms: 9.0631
host_ms: 9.056
bound: host
host_peak_bytes: 680550400
card_ms: 698.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere/train" classname="cpu/transformers/cohere" time="1.108"><system-out>size: small
margin: 1.58
first_step_ms: 35.3526
latency_ms: 14.5389
host_ms: 14.5267
bound: host
host_peak_bytes: 683626496
card_ms: 802.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere2/eval" classname="cpu/transformers/cohere2" time="0.985"><system-out>size: small
margin: 5.28
first_step_ms: 19.4288
latency_ms: 9.2169
host_ms: 9.2094
bound: host
host_peak_bytes: 679346176
card_ms: 780.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere2/train" classname="cpu/transformers/cohere2" time="1.171"><system-out>size: small
margin: 1.58
first_step_ms: 35.5471
latency_ms: 13.1208
host_ms: 13.1118
bound: host
host_peak_bytes: 695889920
card_ms: 837.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere2_moe/eval" classname="cpu/transformers/cohere2_moe" time="1.106"><system-out>size: small
margin: 6.72
first_step_ms: 23.932
latency_ms: 16.13
host_ms: 16.1051
bound: host
host_peak_bytes: 681672704
card_ms: 863.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere2_moe/train" classname="cpu/transformers/cohere2_moe" time="1.412"><system-out>size: small
margin: 1.58
first_step_ms: 44.0689
latency_ms: 21.0651
host_ms: 21.0525
bound: host
host_peak_bytes: 693678080
card_ms: 983.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/convbert/eval" classname="cpu/transformers/convbert" time="0.663"><system-out>size: small
margin: 7.28
first_step_ms: 17.129
latency_ms: 5.9654
host_ms: 5.9555
bound: host
host_peak_bytes: 689160192
card_ms: 466.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/convbert/train" classname="cpu/transformers/convbert" time="1.646"><system-out>size: small
margin: 1.38
first_step_ms: 38.843
latency_ms: 24.146
host_ms: 24.1282
bound: host
host_peak_bytes: 685985792
card_ms: 1323.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cpmant/eval" classname="cpu/transformers/cpmant" time="1.822"><system-out>size: small
margin: 6.04
first_step_ms: 79.0601
latency_ms: 112.0594
host_ms: 112.0427
bound: host
host_peak_bytes: 679342080
card_ms: 1337.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cpmant/train" classname="cpu/transformers/cpmant" time="5.357"><system-out>size: small
margin: 1.05
first_step_ms: 321.0985
latency_ms: 286.2446
host_ms: 286.2169
bound: host
host_peak_bytes: 820273152
card_ms: 3731.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ctrl/eval" classname="cpu/transformers/ctrl" time="1.424"><system-out>size: small
margin: 8.85
first_step_ms: 58.1553
latency_ms: 34.1961
host_ms: 34.1721
bound: host
host_peak_bytes: 694710272
card_ms: 934.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ctrl/train" classname="cpu/transformers/ctrl" time="2.754"><system-out>size: small
margin: 1.24
first_step_ms: 150.2245
latency_ms: 123.5854
host_ms: 123.5455
bound: host
host_peak_bytes: 716374016
card_ms: 1905.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cwm/eval" classname="cpu/transformers/cwm" time="0.994"><system-out>size: small
margin: 3.71
first_step_ms: 19.3616
latency_ms: 11.3825
host_ms: 11.3735
bound: host
host_peak_bytes: 679821312
card_ms: 772.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cwm/train" classname="cpu/transformers/cwm" time="1.207"><system-out>size: small
margin: 1.4
first_step_ms: 32.0671
latency_ms: 14.5548
host_ms: 14.5441
bound: host
host_peak_bytes: 684503040
card_ms: 861.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/data2vec-text/eval" classname="cpu/transformers/data2vec-text" time="0.547"><system-out>size: small
margin: 5.74
first_step_ms: 13.0833
latency_ms: 4.3943
host_ms: 4.3872
bound: host
host_peak_bytes: 681828352
card_ms: 351.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/data2vec-text/train" classname="cpu/transformers/data2vec-text" time="1.165"><system-out>size: small
margin: 1.24
first_step_ms: 34.1819
latency_ms: 16.8385
host_ms: 16.8261
bound: host
host_peak_bytes: 687828992
card_ms: 854.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dbrx/eval" classname="cpu/transformers/dbrx" time="1.404"><system-out>size: small
margin: 8.08
first_step_ms: 20.8954
latency_ms: 17.0628
host_ms: 17.0519
bound: host
host_peak_bytes: 669278208
card_ms: 1078.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dbrx/train" classname="cpu/transformers/dbrx" time="1.777"><system-out>size: small
margin: 1.1
first_step_ms: 54.6913
latency_ms: 21.5774
host_ms: 21.5635
bound: host
host_peak_bytes: 672669696
card_ms: 1454.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deberta/eval" classname="cpu/transformers/deberta" time="0.638"><system-out>size: small
margin: 7.07
first_step_ms: 13.9916
latency_ms: 4.638
host_ms: 4.6299
bound: host
host_peak_bytes: 682274816
card_ms: 423.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deberta/train" classname="cpu/transformers/deberta" time="1.260"><system-out>size: small
margin: 1.99
first_step_ms: 37.5443
latency_ms: 15.735
host_ms: 15.7208
bound: host
host_peak_bytes: 688795648
card_ms: 942.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deberta-v2/eval" classname="cpu/transformers/deberta-v2" time="0.528"><system-out>size: small
margin: 5.81
first_step_ms: 11.0389
latency_ms: 4.4964
host_ms: 4.4866
bound: host
host_peak_bytes: 680263680
card_ms: 310.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deberta-v2/train" classname="cpu/transformers/deberta-v2" time="1.081"><system-out>size: small
margin: 1.28
first_step_ms: 33.1612
latency_ms: 15.0495
host_ms: 15.0394
bound: host
host_peak_bytes: 688746496
card_ms: 783.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v2/eval" classname="cpu/transformers/deepseek_v2" time="1.354"><system-out>size: small
margin: 3.26
first_step_ms: 26.7289
latency_ms: 24.5872
host_ms: 24.577
bound: host
host_peak_bytes: 655020032
card_ms: 1087.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v2/train" classname="cpu/transformers/deepseek_v2" time="1.999"><system-out>size: small
margin: 1.0
first_step_ms: 67.2534
latency_ms: 35.1997
host_ms: 35.1824
bound: host
host_peak_bytes: 684204032
card_ms: 1570.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v3/eval" classname="cpu/transformers/deepseek_v3" time="1.420"><system-out>size: small
margin: 2.83
first_step_ms: 25.6336
latency_ms: 16.1881
host_ms: 16.1816
bound: host
host_peak_bytes: 660041728
card_ms: 1162.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v3/train" classname="cpu/transformers/deepseek_v3" time="1.764"><system-out>size: small
margin: 1.12
first_step_ms: 57.7214
latency_ms: 26.0903
host_ms: 26.0761
bound: host
host_peak_bytes: 672874496
card_ms: 1386.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v32/eval" classname="cpu/transformers/deepseek_v32" time="2.772"><system-out>size: small
margin: 3.48
first_step_ms: 70.0841
latency_ms: 56.276
host_ms: 56.2671
bound: host
host_peak_bytes: 654553088
card_ms: 2259.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v32/train" classname="cpu/transformers/deepseek_v32" time="2.335"><system-out>size: small
margin: 1.08
first_step_ms: 74.3897
latency_ms: 46.0618
host_ms: 46.0481
bound: host
host_peak_bytes: 680910848
card_ms: 1834.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v4/eval" classname="cpu/transformers/deepseek_v4" time="7.137"><system-out>size: small
margin: 2.07
first_step_ms: 97.309
latency_ms: 78.2737
host_ms: 78.2644
bound: host
host_peak_bytes: 606097408
card_ms: 6646.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_v4/train" classname="cpu/transformers/deepseek_v4" time="9.692"><system-out>size: small
margin: 1.01
first_step_ms: 205.945
latency_ms: 188.3191
host_ms: 188.2993
bound: host
host_peak_bytes: 711421952
card_ms: 8662.7
views: model, operator
notes: rounding noise hides 3 of 109 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 3 of 109 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/diffllama/eval" classname="cpu/transformers/diffllama" time="1.068"><system-out>size: small
margin: 2.98
first_step_ms: 19.6037
latency_ms: 18.0302
host_ms: 18.0179
bound: host
host_peak_bytes: 674537472
card_ms: 859.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/diffllama/train" classname="cpu/transformers/diffllama" time="1.280"><system-out>size: small
margin: 1.05
first_step_ms: 41.5727
latency_ms: 17.4178
host_ms: 17.4071
bound: host
host_peak_bytes: 680013824
card_ms: 994.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/distilbert/eval" classname="cpu/transformers/distilbert" time="0.494"><system-out>size: small
margin: 5.09
first_step_ms: 12.0053
latency_ms: 4.322
host_ms: 4.3147
bound: host
host_peak_bytes: 680722432
card_ms: 312.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/distilbert/train" classname="cpu/transformers/distilbert" time="1.052"><system-out>size: small
margin: 1.12
first_step_ms: 29.8787
latency_ms: 14.0985
host_ms: 14.0867
bound: host
host_peak_bytes: 687263744
card_ms: 761.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/doge/eval" classname="cpu/transformers/doge" time="1.112"><system-out>size: small
margin: 3.32
first_step_ms: 17.4134
latency_ms: 12.1644
host_ms: 12.1571
bound: host
host_peak_bytes: 665579520
card_ms: 895.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/doge/train" classname="cpu/transformers/doge" time="1.611"><system-out>size: small
margin: 1.16
first_step_ms: 37.5358
latency_ms: 24.1513
host_ms: 24.1385
bound: host
host_peak_bytes: 668377088
card_ms: 1243.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dory/eval" classname="cpu/transformers/dory" time="2.131"><system-out>size: small
margin: 11.25
first_step_ms: 33.3395
latency_ms: 20.5006
host_ms: 20.4918
bound: host
host_peak_bytes: 617697280
card_ms: 1849.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dory/train" classname="cpu/transformers/dory" time="3.024"><system-out>size: small
margin: 1.06
first_step_ms: 63.0683
latency_ms: 34.9438
host_ms: 34.9292
bound: host
host_peak_bytes: 645394432
card_ms: 2625.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dots1/eval" classname="cpu/transformers/dots1" time="1.684"><system-out>size: small
margin: 2.78
first_step_ms: 42.202
latency_ms: 15.9028
host_ms: 15.8928
bound: host
host_peak_bytes: 662454272
card_ms: 1269.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dots1/train" classname="cpu/transformers/dots1" time="1.658"><system-out>size: small
margin: 1.22
first_step_ms: 54.1245
latency_ms: 32.9237
host_ms: 32.9113
bound: host
host_peak_bytes: 691388416
card_ms: 1247.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dots3_note_text/eval" classname="cpu/transformers/dots3_note_text" time="9.869"><system-out>size: small
margin: 2.3
first_step_ms: 382.5519
latency_ms: 364.1891
host_ms: 364.1679
bound: host
host_peak_bytes: 799350784
card_ms: 6076.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dots3_note_text/train" classname="cpu/transformers/dots3_note_text" time="16.960"><system-out>size: small
margin: 1.0
first_step_ms: 1516.5392
latency_ms: 895.2827
host_ms: 895.2521
bound: host
host_peak_bytes: 1480577024
card_ms: 10228.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dpr/eval" classname="cpu/transformers/dpr" time="0.505"><system-out>size: small
margin: 13.73
first_step_ms: 10.6119
latency_ms: 3.784
host_ms: 3.7768
bound: host
host_peak_bytes: 679718912
card_ms: 328.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dpr/train" classname="cpu/transformers/dpr" time="1.140"><system-out>size: small
margin: 1.0
first_step_ms: 29.8978
latency_ms: 16.3968
host_ms: 16.3845
bound: host
host_peak_bytes: 697360384
card_ms: 845.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/electra/eval" classname="cpu/transformers/electra" time="0.568"><system-out>size: small
margin: 6.83
first_step_ms: 13.266
latency_ms: 4.2512
host_ms: 4.246
bound: host
host_peak_bytes: 681418752
card_ms: 383.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/electra/train" classname="cpu/transformers/electra" time="1.113"><system-out>size: small
margin: 1.44
first_step_ms: 30.8724
latency_ms: 18.784
host_ms: 18.7715
bound: host
host_peak_bytes: 694652928
card_ms: 792.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/embedding_gemma2/eval" classname="cpu/transformers/embedding_gemma2" time="0.879"><system-out>size: small
margin: 1.53
first_step_ms: 17.3052
latency_ms: 10.986
host_ms: 10.9771
bound: host
host_peak_bytes: 686661632
card_ms: 633.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/embedding_gemma2/train" classname="cpu/transformers/embedding_gemma2" time="3.324"><system-out>size: small
margin: 1.28
first_step_ms: 81.8578
latency_ms: 41.3853
host_ms: 41.3659
bound: host
host_peak_bytes: 660324352
card_ms: 2744.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/embedding_gemma2_text/eval" classname="cpu/transformers/embedding_gemma2_text" time="0.840"><system-out>size: small
margin: 1.93
first_step_ms: 22.9879
latency_ms: 10.0027
host_ms: 9.9937
bound: host
host_peak_bytes: 686071808
card_ms: 617.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/embedding_gemma2_text/train" classname="cpu/transformers/embedding_gemma2_text" time="2.586"><system-out>size: small
margin: 1.21
first_step_ms: 61.33
latency_ms: 44.743
host_ms: 44.709
bound: host
host_peak_bytes: 665477120
card_ms: 2152.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/emu3/eval" classname="cpu/transformers/emu3" time="0.889"><system-out>size: small
margin: 4.3
first_step_ms: 17.1341
latency_ms: 10.4253
host_ms: 10.4095
bound: host
host_peak_bytes: 669732864
card_ms: 687.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/emu3/train" classname="cpu/transformers/emu3" time="1.300"><system-out>size: small
margin: 1.01
first_step_ms: 29.5816
latency_ms: 16.8749
host_ms: 16.8623
bound: host
host_peak_bytes: 674508800
card_ms: 942.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/encoder-decoder/eval" classname="cpu/transformers/encoder-decoder" time="1.428"><system-out>size: small
margin: 7.01
first_step_ms: 32.2754
latency_ms: 16.1815
host_ms: 16.1723
bound: host
host_peak_bytes: 670445568
card_ms: 1007.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/encoder-decoder/train" classname="cpu/transformers/encoder-decoder" time="1.988"><system-out>size: small
margin: 1.06
first_step_ms: 68.0081
latency_ms: 29.3565
host_ms: 29.3451
bound: host
host_peak_bytes: 653987840
card_ms: 1530.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ergo/eval" classname="cpu/transformers/ergo" time="3.173"><system-out>size: small
margin: 4.18
first_step_ms: 105.9915
latency_ms: 105.3659
host_ms: 105.3489
bound: host
host_peak_bytes: 690323456
card_ms: 2488.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ergo/train" classname="cpu/transformers/ergo" time="6.699"><system-out>size: small
margin: 1.12
first_step_ms: 386.8706
latency_ms: 261.9353
host_ms: 261.9018
bound: host
host_peak_bytes: 849645568
card_ms: 4472.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ernie/eval" classname="cpu/transformers/ernie" time="0.520"><system-out>size: small
margin: 6.87
first_step_ms: 11.6654
latency_ms: 4.0468
host_ms: 4.0404
bound: host
host_peak_bytes: 681029632
card_ms: 309.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ernie/train" classname="cpu/transformers/ernie" time="1.113"><system-out>size: small
margin: 1.62
first_step_ms: 33.8389
latency_ms: 15.7116
host_ms: 15.6988
bound: host
host_peak_bytes: 682037248
card_ms: 792.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ernie4_5/eval" classname="cpu/transformers/ernie4_5" time="0.928"><system-out>size: small
margin: 3.84
first_step_ms: 17.6555
latency_ms: 9.3831
host_ms: 9.3745
bound: host
host_peak_bytes: 669184000
card_ms: 726.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ernie4_5/train" classname="cpu/transformers/ernie4_5" time="1.116"><system-out>size: small
margin: 1.12
first_step_ms: 31.0404
latency_ms: 15.9774
host_ms: 15.9633
bound: host
host_peak_bytes: 673443840
card_ms: 836.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ernie4_5_moe/eval" classname="cpu/transformers/ernie4_5_moe" time="1.493"><system-out>size: small
margin: 4.11
first_step_ms: 37.243
latency_ms: 19.97
host_ms: 19.9602
bound: host
host_peak_bytes: 664395776
card_ms: 1183.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ernie4_5_moe/train" classname="cpu/transformers/ernie4_5_moe" time="5.023"><system-out>size: small
margin: 1.03
first_step_ms: 296.7274
latency_ms: 140.7913
host_ms: 140.7576
bound: host
host_peak_bytes: 770076672
card_ms: 3386.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/esm/eval" classname="cpu/transformers/esm" time="0.554"><system-out>size: small
margin: 7.93
first_step_ms: 9.0928
latency_ms: 3.4801
host_ms: 3.4757
bound: host
host_peak_bytes: 676044800
card_ms: 352.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/esm/train" classname="cpu/transformers/esm" time="1.032"><system-out>size: small
margin: 1.39
first_step_ms: 23.2953
latency_ms: 12.5421
host_ms: 12.5304
bound: host
host_peak_bytes: 681447424
card_ms: 777.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/esmc/eval" classname="cpu/transformers/esmc" time="0.718"><system-out>size: small
margin: 3.52
first_step_ms: 17.4632
latency_ms: 5.3417
host_ms: 5.3343
bound: host
host_peak_bytes: 682577920
card_ms: 507.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/esmc/train" classname="cpu/transformers/esmc" time="1.238"><system-out>size: small
margin: 1.37
first_step_ms: 26.201
latency_ms: 14.2327
host_ms: 14.2186
bound: host
host_peak_bytes: 681193472
card_ms: 768.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/eurobert/eval" classname="cpu/transformers/eurobert" time="0.594"><system-out>size: small
margin: 4.63
first_step_ms: 10.7058
latency_ms: 4.607
host_ms: 4.5993
bound: host
host_peak_bytes: 680259584
card_ms: 409.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/eurobert/train" classname="cpu/transformers/eurobert" time="1.079"><system-out>size: small
margin: 1.09
first_step_ms: 26.4291
latency_ms: 14.9659
host_ms: 14.9537
bound: host
host_peak_bytes: 688275456
card_ms: 825.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/exaone/eval" classname="cpu/transformers/exaone" time="0.941"><system-out>size: small
margin: 3.78
first_step_ms: 17.3568
latency_ms: 9.388
host_ms: 9.3816
bound: host
host_peak_bytes: 680177664
card_ms: 733.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/exaone/train" classname="cpu/transformers/exaone" time="1.356"><system-out>size: small
margin: 1.09
first_step_ms: 31.4039
latency_ms: 25.2398
host_ms: 25.2126
bound: host
host_peak_bytes: 684380160
card_ms: 1030.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/exaone4/eval" classname="cpu/transformers/exaone4" time="1.027"><system-out>size: small
margin: 3.72
first_step_ms: 19.9549
latency_ms: 11.0394
host_ms: 11.0304
bound: host
host_peak_bytes: 673370112
card_ms: 812.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/exaone4/train" classname="cpu/transformers/exaone4" time="1.253"><system-out>size: small
margin: 1.25
first_step_ms: 30.3571
latency_ms: 26.808
host_ms: 26.7878
bound: host
host_peak_bytes: 681074688
card_ms: 952.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/exaone_moe/eval" classname="cpu/transformers/exaone_moe" time="1.499"><system-out>size: small
margin: 3.14
first_step_ms: 28.9732
latency_ms: 19.2452
host_ms: 19.2374
bound: host
host_peak_bytes: 648335360
card_ms: 1270.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/exaone_moe/train" classname="cpu/transformers/exaone_moe" time="2.472"><system-out>size: small
margin: 1.1
first_step_ms: 59.2886
latency_ms: 39.0542
host_ms: 39.0392
bound: host
host_peak_bytes: 662061056
card_ms: 1849.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/falcon/eval" classname="cpu/transformers/falcon" time="0.801"><system-out>size: small
margin: 8.41
first_step_ms: 22.1059
latency_ms: 7.2802
host_ms: 7.2764
bound: host
host_peak_bytes: 683757568
card_ms: 592.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/falcon/train" classname="cpu/transformers/falcon" time="0.876"><system-out>size: small
margin: 2.41
first_step_ms: 24.1127
latency_ms: 10.8829
host_ms: 10.8746
bound: host
host_peak_bytes: 694161408
card_ms: 556.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/falcon_h1/eval" classname="cpu/transformers/falcon_h1" time="1.716"><system-out>size: small
margin: 2.37
first_step_ms: 41.1681
latency_ms: 26.5601
host_ms: 26.5371
bound: host
host_peak_bytes: 651112448
card_ms: 1457.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/falcon_h1/train" classname="cpu/transformers/falcon_h1" time="2.416"><system-out>size: small
margin: 1.11
first_step_ms: 80.9078
latency_ms: 30.1577
host_ms: 30.148
bound: host
host_peak_bytes: 667553792
card_ms: 1835.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/falcon_mamba/eval" classname="cpu/transformers/falcon_mamba" time="1.975"><system-out>size: small
margin: 2.04
first_step_ms: 81.6646
latency_ms: 20.7388
host_ms: 20.7299
bound: host
host_peak_bytes: 647155712
card_ms: 1491.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/falcon_mamba/train" classname="cpu/transformers/falcon_mamba" time="4.463"><system-out>size: small
margin: 3.36
first_step_ms: 84.0182
latency_ms: 70.5338
host_ms: 70.5226
bound: host
host_peak_bytes: 659468288
card_ms: 4021.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/flaubert/eval" classname="cpu/transformers/flaubert" time="0.539"><system-out>size: small
margin: 6.71
first_step_ms: 23.5244
latency_ms: 4.1444
host_ms: 4.1382
bound: host
host_peak_bytes: 679284736
card_ms: 353.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/flaubert/train" classname="cpu/transformers/flaubert" time="1.157"><system-out>size: small
margin: 1.29
first_step_ms: 31.3311
latency_ms: 20.5228
host_ms: 20.5068
bound: host
host_peak_bytes: 680030208
card_ms: 845.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/flava/eval" classname="cpu/transformers/flava" time="0.631"><system-out>size: small
margin: 7.32
first_step_ms: 11.3425
latency_ms: 3.3312
host_ms: 3.3271
bound: host
host_peak_bytes: 685797376
card_ms: 407.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/flava/train" classname="cpu/transformers/flava" time="1.197"><system-out>size: small
margin: 1.06
first_step_ms: 40.5623
latency_ms: 12.5182
host_ms: 12.5061
bound: host
host_peak_bytes: 662573056
card_ms: 843.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/flex_olmo/eval" classname="cpu/transformers/flex_olmo" time="1.128"><system-out>size: small
margin: 4.12
first_step_ms: 21.4533
latency_ms: 12.7392
host_ms: 12.7336
bound: host
host_peak_bytes: 665161728
card_ms: 898.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/flex_olmo/train" classname="cpu/transformers/flex_olmo" time="1.757"><system-out>size: small
margin: 1.06
first_step_ms: 48.9501
latency_ms: 23.0984
host_ms: 23.0828
bound: host
host_peak_bytes: 663461888
card_ms: 1403.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/flint/eval" classname="cpu/transformers/flint" time="1.379"><system-out>size: small
margin: 3.57
first_step_ms: 25.8474
latency_ms: 16.8796
host_ms: 16.8605
bound: host
host_peak_bytes: 664674304
card_ms: 1123.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/flint/train" classname="cpu/transformers/flint" time="1.775"><system-out>size: small
margin: 1.01
first_step_ms: 45.5735
latency_ms: 23.2126
host_ms: 23.1973
bound: host
host_peak_bytes: 656072704
card_ms: 1395.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/fnet/eval" classname="cpu/transformers/fnet" time="0.480"><system-out>size: small
margin: 6.63
first_step_ms: 8.2936
latency_ms: 2.7077
host_ms: 2.7043
bound: host
host_peak_bytes: 672886784
card_ms: 265.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/fnet/train" classname="cpu/transformers/fnet" time="0.996"><system-out>size: small
margin: 2.37
first_step_ms: 25.4545
latency_ms: 15.1066
host_ms: 15.0947
bound: host
host_peak_bytes: 666935296
card_ms: 701.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/fsmt/eval" classname="cpu/transformers/fsmt" time="0.884"><system-out>size: small
margin: 9.36
first_step_ms: 17.0127
latency_ms: 12.0569
host_ms: 12.038
bound: host
host_peak_bytes: 678649856
card_ms: 682.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/fsmt/train" classname="cpu/transformers/fsmt" time="1.856"><system-out>size: small
margin: 1.25
first_step_ms: 61.7416
latency_ms: 25.7784
host_ms: 25.764
bound: host
host_peak_bytes: 652787712
card_ms: 1443.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/funnel/eval" classname="cpu/transformers/funnel" time="2.111"><system-out>size: small
margin: 7.53
first_step_ms: 29.445
latency_ms: 27.745
host_ms: 27.7339
bound: host
host_peak_bytes: 636252160
card_ms: 1678.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/funnel/train" classname="cpu/transformers/funnel" time="6.896"><system-out>size: small
margin: 1.13
first_step_ms: 126.5844
latency_ms: 86.9488
host_ms: 86.9339
bound: host
host_peak_bytes: 638582784
card_ms: 6224.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/fuyu/eval" classname="cpu/transformers/fuyu" time="0.866"><system-out>size: small
margin: 5.66
first_step_ms: 25.1866
latency_ms: 8.3909
host_ms: 8.3846
bound: host
host_peak_bytes: 681893888
card_ms: 645.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/fuyu/train" classname="cpu/transformers/fuyu" time="1.310"><system-out>size: small
margin: 4.03
first_step_ms: 29.3866
latency_ms: 12.2203
host_ms: 12.2123
bound: host
host_peak_bytes: 659648512
card_ms: 869.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma/eval" classname="cpu/transformers/gemma" time="0.853"><system-out>size: small
margin: 6.28
first_step_ms: 16.9556
latency_ms: 8.3492
host_ms: 8.3453
bound: host
host_peak_bytes: 677564416
card_ms: 671.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma/train" classname="cpu/transformers/gemma" time="1.301"><system-out>size: small
margin: 1.5
first_step_ms: 31.5676
latency_ms: 15.8436
host_ms: 15.8272
bound: host
host_peak_bytes: 679145472
card_ms: 986.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma2/eval" classname="cpu/transformers/gemma2" time="1.412"><system-out>size: small
margin: 7.13
first_step_ms: 25.2601
latency_ms: 13.6417
host_ms: 13.6328
bound: host
host_peak_bytes: 664092672
card_ms: 1160.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma2/train" classname="cpu/transformers/gemma2" time="1.383"><system-out>size: small
margin: 1.73
first_step_ms: 30.3503
latency_ms: 18.1948
host_ms: 18.1815
bound: host
host_peak_bytes: 672083968
card_ms: 1066.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3_text/eval" classname="cpu/transformers/gemma3_text" time="1.258"><system-out>size: small
margin: 6.49
first_step_ms: 21.7031
latency_ms: 18.3333
host_ms: 18.3227
bound: host
host_peak_bytes: 641384448
card_ms: 998.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3_text/train" classname="cpu/transformers/gemma3_text" time="1.207"><system-out>size: small
margin: 1.9
first_step_ms: 28.4155
latency_ms: 15.6056
host_ms: 15.5949
bound: host
host_peak_bytes: 661360640
card_ms: 992.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3n_text/eval" classname="cpu/transformers/gemma3n_text" time="3.535"><system-out>size: small
margin: 3.21
first_step_ms: 47.0342
latency_ms: 39.7986
host_ms: 39.7768
bound: host
host_peak_bytes: 618819584
card_ms: 3245.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3n_text/train" classname="cpu/transformers/gemma3n_text" time="4.972"><system-out>size: small
margin: 1.02
first_step_ms: 91.8761
latency_ms: 56.5759
host_ms: 56.5578
bound: host
host_peak_bytes: 615890944
card_ms: 4199.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma4/eval" classname="cpu/transformers/gemma4" time="1.573"><system-out>size: small
margin: 1.09
first_step_ms: 27.6436
latency_ms: 17.8733
host_ms: 17.8634
bound: host
host_peak_bytes: 652152832
card_ms: 1313.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma4/train" classname="cpu/transformers/gemma4" time="2.480"><system-out>size: small
margin: 1.1
first_step_ms: 60.1502
latency_ms: 33.3391
host_ms: 33.3239
bound: host
host_peak_bytes: 659185664
card_ms: 1994.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma4_text/eval" classname="cpu/transformers/gemma4_text" time="1.448"><system-out>size: small
margin: 1.09
first_step_ms: 24.4846
latency_ms: 21.7717
host_ms: 21.759
bound: host
host_peak_bytes: 653770752
card_ms: 1160.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma4_text/train" classname="cpu/transformers/gemma4_text" time="2.443"><system-out>size: small
margin: 1.1
first_step_ms: 57.2589
latency_ms: 39.3504
host_ms: 39.3341
bound: host
host_peak_bytes: 659795968
card_ms: 2078.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma4_unified/eval" classname="cpu/transformers/gemma4_unified" time="1.469"><system-out>size: small
margin: 1.2
first_step_ms: 27.1167
latency_ms: 20.7911
host_ms: 20.7821
bound: host
host_peak_bytes: 639692800
card_ms: 1243.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma4_unified/train" classname="cpu/transformers/gemma4_unified" time="1.889"><system-out>size: small
margin: 1.07
first_step_ms: 46.7713
latency_ms: 22.0384
host_ms: 22.0268
bound: host
host_peak_bytes: 650461184
card_ms: 1477.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma4_unified_text/eval" classname="cpu/transformers/gemma4_unified_text" time="1.294"><system-out>size: small
margin: 1.2
first_step_ms: 24.2952
latency_ms: 14.4024
host_ms: 14.3956
bound: host
host_peak_bytes: 644673536
card_ms: 1111.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma4_unified_text/train" classname="cpu/transformers/gemma4_unified_text" time="2.102"><system-out>size: small
margin: 1.07
first_step_ms: 55.1895
latency_ms: 31.9855
host_ms: 31.9706
bound: host
host_peak_bytes: 646905856
card_ms: 1703.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/git/eval" classname="cpu/transformers/git" time="0.967"><system-out>size: small
margin: 7.64
first_step_ms: 19.9902
latency_ms: 10.0674
host_ms: 10.0593
bound: host
host_peak_bytes: 685637632
card_ms: 706.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/git/train" classname="cpu/transformers/git" time="1.335"><system-out>size: small
margin: 1.06
first_step_ms: 38.9336
latency_ms: 22.2303
host_ms: 22.2177
bound: host
host_peak_bytes: 672305152
card_ms: 948.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm/eval" classname="cpu/transformers/glm" time="1.022"><system-out>size: small
margin: 3.88
first_step_ms: 20.585
latency_ms: 10.0495
host_ms: 10.0395
bound: host
host_peak_bytes: 680435712
card_ms: 782.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm/train" classname="cpu/transformers/glm" time="1.468"><system-out>size: small
margin: 2.13
first_step_ms: 38.7002
latency_ms: 21.0067
host_ms: 20.9816
bound: host
host_peak_bytes: 673165312
card_ms: 1132.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm4/eval" classname="cpu/transformers/glm4" time="1.547"><system-out>size: small
margin: 5.11
first_step_ms: 19.656
latency_ms: 20.9516
host_ms: 20.9202
bound: host
host_peak_bytes: 675348480
card_ms: 1316.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm4/train" classname="cpu/transformers/glm4" time="1.336"><system-out>size: small
margin: 3.9
first_step_ms: 30.4961
latency_ms: 13.6037
host_ms: 13.5943
bound: host
host_peak_bytes: 664260608
card_ms: 1055.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm4_moe/eval" classname="cpu/transformers/glm4_moe" time="1.157"><system-out>size: small
margin: 4.52
first_step_ms: 25.2421
latency_ms: 11.2184
host_ms: 11.212
bound: host
host_peak_bytes: 670027776
card_ms: 924.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm4_moe/train" classname="cpu/transformers/glm4_moe" time="1.568"><system-out>size: small
margin: 1.41
first_step_ms: 59.5556
latency_ms: 17.6974
host_ms: 17.6865
bound: host
host_peak_bytes: 677715968
card_ms: 1044.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm4_moe_lite/eval" classname="cpu/transformers/glm4_moe_lite" time="1.383"><system-out>size: small
margin: 3.68
first_step_ms: 23.8608
latency_ms: 15.5917
host_ms: 15.5856
bound: host
host_peak_bytes: 654581760
card_ms: 1139.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm4_moe_lite/train" classname="cpu/transformers/glm4_moe_lite" time="1.817"><system-out>size: small
margin: 1.4
first_step_ms: 57.5211
latency_ms: 28.484
host_ms: 28.4653
bound: host
host_peak_bytes: 664907776
card_ms: 1408.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm4v_text/eval" classname="cpu/transformers/glm4v_text" time="0.549"><system-out>size: small
margin: 5.61
first_step_ms: 10.669
latency_ms: 4.0259
host_ms: 4.0215
bound: host
host_peak_bytes: 679874560
card_ms: 390.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm4v_text/train" classname="cpu/transformers/glm4v_text" time="1.265"><system-out>size: small
margin: 1.03
first_step_ms: 28.0614
latency_ms: 14.4132
host_ms: 14.4006
bound: host
host_peak_bytes: 665821184
card_ms: 966.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm5_next_text/eval" classname="cpu/transformers/glm5_next_text" time="4.908"><system-out>size: small
margin: 2.66
first_step_ms: 185.6003
latency_ms: 45.585
host_ms: 45.5734
bound: host
host_peak_bytes: 643653632
card_ms: 4237.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm5_next_text/train" classname="cpu/transformers/glm5_next_text" time="13.025"><system-out>size: small
margin: 1.05
first_step_ms: 264.9903
latency_ms: 238.7955
host_ms: 238.7654
bound: host
host_peak_bytes: 672002048
card_ms: 12274.7
views: model, operator
notes: rounding noise hides 5 of 78 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 5 of 78 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm_image/eval" classname="cpu/transformers/glm_image" time="0.778"><system-out>size: small
margin: 4.47
first_step_ms: 10.4064
latency_ms: 4.8609
host_ms: 4.8536
bound: host
host_peak_bytes: 699371520
card_ms: 499.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm_image/train" classname="cpu/transformers/glm_image" time="1.503"><system-out>size: small
margin: 1.08
first_step_ms: 28.7301
latency_ms: 14.7883
host_ms: 14.7736
bound: host
host_peak_bytes: 671023104
card_ms: 1054.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm_image_text/eval" classname="cpu/transformers/glm_image_text" time="0.619"><system-out>size: small
margin: 5.92
first_step_ms: 10.9112
latency_ms: 4.2537
host_ms: 4.2489
bound: host
host_peak_bytes: 679714816
card_ms: 443.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm_image_text/train" classname="cpu/transformers/glm_image_text" time="1.412"><system-out>size: small
margin: 1.11
first_step_ms: 33.5002
latency_ms: 15.9255
host_ms: 15.9125
bound: host
host_peak_bytes: 681746432
card_ms: 1005.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm_moe_dsa/eval" classname="cpu/transformers/glm_moe_dsa" time="2.480"><system-out>size: small
margin: 2.97
first_step_ms: 57.1868
latency_ms: 44.07
host_ms: 44.0605
bound: host
host_peak_bytes: 647622656
card_ms: 2036.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm_moe_dsa/train" classname="cpu/transformers/glm_moe_dsa" time="2.320"><system-out>size: small
margin: 1.04
first_step_ms: 86.4434
latency_ms: 54.0499
host_ms: 54.0081
bound: host
host_peak_bytes: 672137216
card_ms: 1919.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm_ocr_text/eval" classname="cpu/transformers/glm_ocr_text" time="0.636"><system-out>size: small
margin: 5.14
first_step_ms: 10.7826
latency_ms: 8.1856
host_ms: 8.1691
bound: host
host_peak_bytes: 679895040
card_ms: 445.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm_ocr_text/train" classname="cpu/transformers/glm_ocr_text" time="1.172"><system-out>size: small
margin: 1.81
first_step_ms: 29.5183
latency_ms: 14.4226
host_ms: 14.4094
bound: host
host_peak_bytes: 679981056
card_ms: 885.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glmasr/eval" classname="cpu/transformers/glmasr" time="1.009"><system-out>size: small
margin: 4.74
first_step_ms: 17.3332
latency_ms: 9.6558
host_ms: 9.6476
bound: host
host_peak_bytes: 662945792
card_ms: 735.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glmasr/train" classname="cpu/transformers/glmasr" time="1.719"><system-out>size: small
margin: 1.06
first_step_ms: 41.0328
latency_ms: 23.5761
host_ms: 23.5537
bound: host
host_peak_bytes: 675553280
card_ms: 1262.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/got_ocr2/eval" classname="cpu/transformers/got_ocr2" time="1.516"><system-out>size: small
margin: 3.81
first_step_ms: 14.6727
latency_ms: 15.4944
host_ms: 15.4866
bound: host
host_peak_bytes: 668794880
card_ms: 1071.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/got_ocr2/train" classname="cpu/transformers/got_ocr2" time="1.684"><system-out>size: small
margin: 1.02
first_step_ms: 33.7544
latency_ms: 29.1775
host_ms: 29.1488
bound: host
host_peak_bytes: 688730112
card_ms: 1334.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt-sw3/eval" classname="cpu/transformers/gpt-sw3" time="0.694"><system-out>size: small
margin: 8.34
first_step_ms: 17.1233
latency_ms: 9.3158
host_ms: 9.3056
bound: host
host_peak_bytes: 677679104
card_ms: 491.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt-sw3/train" classname="cpu/transformers/gpt-sw3" time="1.504"><system-out>size: small
margin: 2.76
first_step_ms: 33.2637
latency_ms: 25.3273
host_ms: 25.296
bound: host
host_peak_bytes: 677416960
card_ms: 1138.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/eval" classname="cpu/transformers/gpt2" time="0.733"><system-out>size: small
margin: 8.34
first_step_ms: 20.8258
latency_ms: 10.108
host_ms: 10.0896
bound: host
host_peak_bytes: 671137792
card_ms: 506.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2/train" classname="cpu/transformers/gpt2" time="1.486"><system-out>size: small
margin: 2.76
first_step_ms: 42.256
latency_ms: 15.6786
host_ms: 15.6668
bound: host
host_peak_bytes: 680095744
card_ms: 1040.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_bigcode/eval" classname="cpu/transformers/gpt_bigcode" time="0.663"><system-out>size: small
margin: 6.45
first_step_ms: 15.8102
latency_ms: 7.2266
host_ms: 7.2195
bound: host
host_peak_bytes: 676036608
card_ms: 449.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_bigcode/train" classname="cpu/transformers/gpt_bigcode" time="1.105"><system-out>size: small
margin: 1.61
first_step_ms: 33.7844
latency_ms: 14.1051
host_ms: 14.0958
bound: host
host_peak_bytes: 695025664
card_ms: 746.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_neo/eval" classname="cpu/transformers/gpt_neo" time="0.824"><system-out>size: small
margin: 1.09
first_step_ms: 18.4754
latency_ms: 9.0149
host_ms: 9.0091
bound: host
host_peak_bytes: 680583168
card_ms: 605.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_neo/train" classname="cpu/transformers/gpt_neo" time="1.325"><system-out>size: small
margin: 7.04
first_step_ms: 26.1471
latency_ms: 14.8323
host_ms: 14.8202
bound: host
host_peak_bytes: 659947520
card_ms: 860.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_neox/eval" classname="cpu/transformers/gpt_neox" time="0.703"><system-out>size: small
margin: 8.26
first_step_ms: 17.5151
latency_ms: 7.8751
host_ms: 7.8688
bound: host
host_peak_bytes: 683433984
card_ms: 521.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_neox/train" classname="cpu/transformers/gpt_neox" time="1.012"><system-out>size: small
margin: 1.29
first_step_ms: 41.1261
latency_ms: 14.0289
host_ms: 14.0186
bound: host
host_peak_bytes: 669409280
card_ms: 749.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_neox_japanese/eval" classname="cpu/transformers/gpt_neox_japanese" time="0.827"><system-out>size: small
margin: 5.05
first_step_ms: 18.4353
latency_ms: 9.1621
host_ms: 9.1523
bound: host
host_peak_bytes: 682258432
card_ms: 630.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_neox_japanese/train" classname="cpu/transformers/gpt_neox_japanese" time="1.074"><system-out>size: small
margin: 1.43
first_step_ms: 29.8171
latency_ms: 13.9342
host_ms: 13.9239
bound: host
host_peak_bytes: 690458624
card_ms: 723.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_oss/eval" classname="cpu/transformers/gpt_oss" time="1.540"><system-out>size: small
margin: 3.66
first_step_ms: 28.2002
latency_ms: 15.5616
host_ms: 15.5512
bound: host
host_peak_bytes: 643837952
card_ms: 1214.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt_oss/train" classname="cpu/transformers/gpt_oss" time="1.827"><system-out>size: small
margin: 1.05
first_step_ms: 55.4962
latency_ms: 26.0003
host_ms: 25.9871
bound: host
host_peak_bytes: 670760960
card_ms: 1435.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gptj/eval" classname="cpu/transformers/gptj" time="1.228"><system-out>size: small
margin: 7.84
first_step_ms: 27.2072
latency_ms: 14.3152
host_ms: 14.3034
bound: host
host_peak_bytes: 668381184
card_ms: 917.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gptj/train" classname="cpu/transformers/gptj" time="1.320"><system-out>size: small
margin: 1.73
first_step_ms: 35.4042
latency_ms: 25.6106
host_ms: 25.5921
bound: host
host_peak_bytes: 688050176
card_ms: 1046.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite/eval" classname="cpu/transformers/granite" time="0.937"><system-out>size: small
margin: 1.32
first_step_ms: 17.5482
latency_ms: 10.6988
host_ms: 10.689
bound: host
host_peak_bytes: 665755648
card_ms: 711.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite/train" classname="cpu/transformers/granite" time="1.232"><system-out>size: small
margin: 1.22
first_step_ms: 30.6882
latency_ms: 15.6869
host_ms: 15.6767
bound: host
host_peak_bytes: 677429248
card_ms: 949.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite_docling_text/eval" classname="cpu/transformers/granite_docling_text" time="0.592"><system-out>size: small
margin: 13.51
first_step_ms: 17.7456
latency_ms: 3.8201
host_ms: 3.8161
bound: host
host_peak_bytes: 678952960
card_ms: 404.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite_docling_text/train" classname="cpu/transformers/granite_docling_text" time="1.042"><system-out>size: small
margin: 3.53
first_step_ms: 26.3778
latency_ms: 12.8838
host_ms: 12.8744
bound: host
host_peak_bytes: 686829568
card_ms: 776.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite_speech/eval" classname="cpu/transformers/granite_speech" time="1.300"><system-out>size: small
margin: 1.08
first_step_ms: 16.7191
latency_ms: 9.3845
host_ms: 9.3783
bound: host
host_peak_bytes: 671490048
card_ms: 967.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite_speech/train" classname="cpu/transformers/granite_speech" time="2.309"><system-out>size: small
margin: 1.33
first_step_ms: 29.5512
latency_ms: 24.8994
host_ms: 24.8856
bound: host
host_peak_bytes: 673853440
card_ms: 1514.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite_speech_plus/eval" classname="cpu/transformers/granite_speech_plus" time="1.280"><system-out>size: small
margin: 1.08
first_step_ms: 17.263
latency_ms: 10.2907
host_ms: 10.2534
bound: host
host_peak_bytes: 673566720
card_ms: 848.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite_speech_plus/train" classname="cpu/transformers/granite_speech_plus" time="2.119"><system-out>size: small
margin: 1.33
first_step_ms: 30.2496
latency_ms: 15.6896
host_ms: 15.6785
bound: host
host_peak_bytes: 669913088
card_ms: 1382.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite_swa/eval" classname="cpu/transformers/granite_swa" time="1.115"><system-out>size: small
margin: 1.04
first_step_ms: 21.143
latency_ms: 15.6007
host_ms: 15.59
bound: host
host_peak_bytes: 661647360
card_ms: 906.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granite_swa/train" classname="cpu/transformers/granite_swa" time="1.273"><system-out>size: small
margin: 7.82
first_step_ms: 29.6933
latency_ms: 14.2812
host_ms: 14.2718
bound: host
host_peak_bytes: 652324864
card_ms: 1009.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoe/eval" classname="cpu/transformers/granitemoe" time="1.238"><system-out>size: small
margin: 1.07
first_step_ms: 24.5584
latency_ms: 15.924
host_ms: 15.9144
bound: host
host_peak_bytes: 671420416
card_ms: 983.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoe/train" classname="cpu/transformers/granitemoe" time="1.717"><system-out>size: small
margin: 1.02
first_step_ms: 47.3352
latency_ms: 21.9694
host_ms: 21.954
bound: host
host_peak_bytes: 662274048
card_ms: 1206.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoe_swa/eval" classname="cpu/transformers/granitemoe_swa" time="1.717"><system-out>size: small
margin: 2.01
first_step_ms: 37.0129
latency_ms: 27.7383
host_ms: 27.7265
bound: host
host_peak_bytes: 663830528
card_ms: 1405.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoe_swa/train" classname="cpu/transformers/granitemoe_swa" time="1.856"><system-out>size: small
margin: 4.23
first_step_ms: 57.5807
latency_ms: 24.2883
host_ms: 24.2726
bound: host
host_peak_bytes: 661393408
card_ms: 1454.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoehybrid/eval" classname="cpu/transformers/granitemoehybrid" time="1.820"><system-out>size: small
margin: 1.25
first_step_ms: 271.2949
latency_ms: 19.1984
host_ms: 19.1882
bound: host
host_peak_bytes: 669306880
card_ms: 1552.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoehybrid/train" classname="cpu/transformers/granitemoehybrid" time="2.450"><system-out>size: small
margin: 1.63
first_step_ms: 78.4271
latency_ms: 30.3959
host_ms: 30.3809
bound: host
host_peak_bytes: 678350848
card_ms: 1979.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoeshared/eval" classname="cpu/transformers/granitemoeshared" time="1.320"><system-out>size: small
margin: 1.07
first_step_ms: 34.726
latency_ms: 15.2934
host_ms: 15.284
bound: host
host_peak_bytes: 671166464
card_ms: 948.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/granitemoeshared/train" classname="cpu/transformers/granitemoeshared" time="2.014"><system-out>size: small
margin: 1.02
first_step_ms: 66.1837
latency_ms: 45.7615
host_ms: 45.7072
bound: host
host_peak_bytes: 668889088
card_ms: 1625.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gte/eval" classname="cpu/transformers/gte" time="0.644"><system-out>size: small
margin: 7.01
first_step_ms: 13.3908
latency_ms: 7.7675
host_ms: 7.7434
bound: host
host_peak_bytes: 684298240
card_ms: 386.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gte/train" classname="cpu/transformers/gte" time="1.620"><system-out>size: small
margin: 1.58
first_step_ms: 40.2462
latency_ms: 28.639
host_ms: 28.622
bound: host
host_peak_bytes: 684941312
card_ms: 1290.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/helium/eval" classname="cpu/transformers/helium" time="0.975"><system-out>size: small
margin: 4.59
first_step_ms: 18.7801
latency_ms: 9.52
host_ms: 9.51
bound: host
host_peak_bytes: 671764480
card_ms: 763.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/helium/train" classname="cpu/transformers/helium" time="1.128"><system-out>size: small
margin: 1.12
first_step_ms: 31.7843
latency_ms: 13.9153
host_ms: 13.9044
bound: host
host_peak_bytes: 686546944
card_ms: 823.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/higgs_audio_v2/eval" classname="cpu/transformers/higgs_audio_v2" time="0.756"><system-out>size: small
margin: 3.04
first_step_ms: 16.7126
latency_ms: 8.6859
host_ms: 8.6785
bound: host
host_peak_bytes: 695447552
card_ms: 525.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/higgs_audio_v2/train" classname="cpu/transformers/higgs_audio_v2" time="1.928"><system-out>size: small
margin: 1.12
first_step_ms: 77.3941
latency_ms: 48.7296
host_ms: 48.7128
bound: host
host_peak_bytes: 679690240
card_ms: 1501.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hrm_text/eval" classname="cpu/transformers/hrm_text" time="4.461"><system-out>size: small
margin: 7.01
first_step_ms: 68.9359
latency_ms: 55.4897
host_ms: 55.4801
bound: host
host_peak_bytes: 609587200
card_ms: 4038.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hrm_text/train" classname="cpu/transformers/hrm_text" time="4.615"><system-out>size: small
margin: 1.74
first_step_ms: 130.4561
latency_ms: 120.7352
host_ms: 120.694
bound: host
host_peak_bytes: 645111808
card_ms: 3969.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hunyuan_v1_dense/eval" classname="cpu/transformers/hunyuan_v1_dense" time="0.969"><system-out>size: small
margin: 4.58
first_step_ms: 19.4203
latency_ms: 9.2395
host_ms: 9.2329
bound: host
host_peak_bytes: 677232640
card_ms: 746.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hunyuan_v1_dense/train" classname="cpu/transformers/hunyuan_v1_dense" time="1.331"><system-out>size: small
margin: 1.08
first_step_ms: 38.4081
latency_ms: 18.2842
host_ms: 18.2719
bound: host
host_peak_bytes: 689438720
card_ms: 1001.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hunyuan_v1_moe/eval" classname="cpu/transformers/hunyuan_v1_moe" time="1.323"><system-out>size: small
margin: 4.15
first_step_ms: 22.4097
latency_ms: 17.2995
host_ms: 17.289
bound: host
host_peak_bytes: 663719936
card_ms: 1022.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hunyuan_v1_moe/train" classname="cpu/transformers/hunyuan_v1_moe" time="1.612"><system-out>size: small
margin: 1.73
first_step_ms: 45.3896
latency_ms: 24.5166
host_ms: 24.5017
bound: host
host_peak_bytes: 660271104
card_ms: 1220.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hy_v3/eval" classname="cpu/transformers/hy_v3" time="1.408"><system-out>size: small
margin: 3.67
first_step_ms: 25.4487
latency_ms: 14.2223
host_ms: 14.2132
bound: host
host_peak_bytes: 672989184
card_ms: 1040.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hy_v3/train" classname="cpu/transformers/hy_v3" time="1.765"><system-out>size: small
margin: 1.43
first_step_ms: 45.679
latency_ms: 22.074
host_ms: 22.0587
bound: host
host_peak_bytes: 684404736
card_ms: 1335.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hy_v4/eval" classname="cpu/transformers/hy_v4" time="2.798"><system-out>size: small
margin: 2.9
first_step_ms: 62.0612
latency_ms: 43.3545
host_ms: 43.3459
bound: host
host_peak_bytes: 626610176
card_ms: 2348.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hy_v4/train" classname="cpu/transformers/hy_v4" time="3.083"><system-out>size: small
margin: 1.09
first_step_ms: 112.5486
latency_ms: 50.4089
host_ms: 50.3938
bound: host
host_peak_bytes: 660664320
card_ms: 2605.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hy_v4_vl_text/eval" classname="cpu/transformers/hy_v4_vl_text" time="1.443"><system-out>size: small
margin: 3.32
first_step_ms: 40.0378
latency_ms: 24.7118
host_ms: 24.703
bound: host
host_peak_bytes: 652201984
card_ms: 1163.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hy_v4_vl_text/train" classname="cpu/transformers/hy_v4_vl_text" time="4.484"><system-out>size: small
margin: 1.12
first_step_ms: 92.7115
latency_ms: 87.5256
host_ms: 87.5061
bound: host
host_peak_bytes: 658853888
card_ms: 3716.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hyperclovax/eval" classname="cpu/transformers/hyperclovax" time="0.933"><system-out>size: small
margin: 4.59
first_step_ms: 18.1462
latency_ms: 9.5886
host_ms: 9.581
bound: host
host_peak_bytes: 677830656
card_ms: 732.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hyperclovax/train" classname="cpu/transformers/hyperclovax" time="1.708"><system-out>size: small
margin: 1.13
first_step_ms: 42.7127
latency_ms: 29.672
host_ms: 29.6359
bound: host
host_peak_bytes: 685457408
card_ms: 1292.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ibert/eval" classname="cpu/transformers/ibert" time="0.688"><system-out>size: small
margin: 7.52
first_step_ms: 10.6722
latency_ms: 4.0719
host_ms: 4.0678
bound: host
host_peak_bytes: 685735936
card_ms: 446.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ibert/train" classname="cpu/transformers/ibert" time="1.972"><system-out>size: small
margin: 1.23
first_step_ms: 41.0523
latency_ms: 25.8908
host_ms: 25.8758
bound: host
host_peak_bytes: 651804672
card_ms: 1585.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/inkling2_loop_text/eval" classname="cpu/transformers/inkling2_loop_text" time="8.743"><system-out>size: small
margin: 7.63
first_step_ms: 190.8898
latency_ms: 183.3415
host_ms: 183.3233
bound: host
host_peak_bytes: 629899264
card_ms: 8014.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/inkling2_loop_text/train" classname="cpu/transformers/inkling2_loop_text" time="11.900"><system-out>size: small
margin: 4.52
first_step_ms: 398.3767
latency_ms: 391.2242
host_ms: 391.1821
bound: host
host_peak_bytes: 797827072
card_ms: 10356.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/inkling2_text/eval" classname="cpu/transformers/inkling2_text" time="4.633"><system-out>size: small
margin: 10.3
first_step_ms: 133.1928
latency_ms: 82.5946
host_ms: 82.5838
bound: host
host_peak_bytes: 670130176
card_ms: 3770.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/inkling2_text/train" classname="cpu/transformers/inkling2_text" time="4.953"><system-out>size: small
margin: 5.28
first_step_ms: 252.1581
latency_ms: 172.3908
host_ms: 172.3623
bound: host
host_peak_bytes: 786026496
card_ms: 4319.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/inkling_text/eval" classname="cpu/transformers/inkling_text" time="3.172"><system-out>size: small
margin: 4.13
first_step_ms: 96.8195
latency_ms: 103.6636
host_ms: 103.6438
bound: host
host_peak_bytes: 678559744
card_ms: 2517.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/inkling_text/train" classname="cpu/transformers/inkling_text" time="5.625"><system-out>size: small
margin: 1.08
first_step_ms: 245.7827
latency_ms: 310.1823
host_ms: 310.1483
bound: host
host_peak_bytes: 742494208
card_ms: 4046.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/internlm3/eval" classname="cpu/transformers/internlm3" time="0.979"><system-out>size: small
margin: 4.66
first_step_ms: 19.1534
latency_ms: 10.0116
host_ms: 10.0024
bound: host
host_peak_bytes: 680251392
card_ms: 758.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/internlm3/train" classname="cpu/transformers/internlm3" time="1.240"><system-out>size: small
margin: 1.41
first_step_ms: 35.2001
latency_ms: 19.7715
host_ms: 19.7532
bound: host
host_peak_bytes: 684998656
card_ms: 942.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/iquestcoder/eval" classname="cpu/transformers/iquestcoder" time="0.885"><system-out>size: small
margin: 3.76
first_step_ms: 17.4659
latency_ms: 10.8137
host_ms: 10.8048
bound: host
host_peak_bytes: 675782656
card_ms: 682.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/iquestcoder/train" classname="cpu/transformers/iquestcoder" time="1.323"><system-out>size: small
margin: 1.13
first_step_ms: 27.6746
latency_ms: 15.8403
host_ms: 15.8253
bound: host
host_peak_bytes: 682315776
card_ms: 939.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/jais2/eval" classname="cpu/transformers/jais2" time="0.783"><system-out>size: small
margin: 5.72
first_step_ms: 15.8821
latency_ms: 7.303
host_ms: 7.2994
bound: host
host_peak_bytes: 678666240
card_ms: 590.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/jais2/train" classname="cpu/transformers/jais2" time="1.040"><system-out>size: small
margin: 1.22
first_step_ms: 27.4548
latency_ms: 13.1292
host_ms: 13.1169
bound: host
host_peak_bytes: 694816768
card_ms: 695.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/jamba/eval" classname="cpu/transformers/jamba" time="1.433"><system-out>size: small
margin: 1.31
first_step_ms: 44.8853
latency_ms: 17.4744
host_ms: 17.4666
bound: host
host_peak_bytes: 655282176
card_ms: 1179.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/jamba/train" classname="cpu/transformers/jamba" time="4.106"><system-out>size: small
margin: 1.02
first_step_ms: 80.6611
latency_ms: 83.942
host_ms: 83.9221
bound: host
host_peak_bytes: 680579072
card_ms: 3627.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/jetmoe/eval" classname="cpu/transformers/jetmoe" time="1.453"><system-out>size: small
margin: 11.19
first_step_ms: 23.4074
latency_ms: 17.2445
host_ms: 17.2371
bound: host
host_peak_bytes: 653529088
card_ms: 1248.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/jetmoe/train" classname="cpu/transformers/jetmoe" time="2.248"><system-out>size: small
margin: 1.18
first_step_ms: 82.3184
latency_ms: 29.2406
host_ms: 29.2283
bound: host
host_peak_bytes: 679780352
card_ms: 1715.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/jina_embeddings_v3/eval" classname="cpu/transformers/jina_embeddings_v3" time="0.543"><system-out>size: small
margin: 7.67
first_step_ms: 11.443
latency_ms: 4.1962
host_ms: 4.1921
bound: host
host_peak_bytes: 683765760
card_ms: 364.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/jina_embeddings_v3/train" classname="cpu/transformers/jina_embeddings_v3" time="1.502"><system-out>size: small
margin: 1.76
first_step_ms: 33.7395
latency_ms: 17.7837
host_ms: 17.7703
bound: host
host_peak_bytes: 697180160
card_ms: 1147.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/kimi_linear/eval" classname="cpu/transformers/kimi_linear" time="4.676"><system-out>size: small
margin: 1.39
first_step_ms: 106.3932
latency_ms: 62.0304
host_ms: 62.0216
bound: host
host_peak_bytes: 634359808
card_ms: 3751.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/kimi_linear/train" classname="cpu/transformers/kimi_linear" time="8.973"><system-out>size: small
margin: 1.0
first_step_ms: 181.1236
latency_ms: 187.7307
host_ms: 187.7075
bound: host
host_peak_bytes: 662417408
card_ms: 8372.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/kolibri1/eval" classname="cpu/transformers/kolibri1" time="1.430"><system-out>size: small
margin: 4.78
first_step_ms: 25.7548
latency_ms: 18.12
host_ms: 18.11
bound: host
host_peak_bytes: 663453696
card_ms: 1138.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/kolibri1/train" classname="cpu/transformers/kolibri1" time="1.828"><system-out>size: small
margin: 1.03
first_step_ms: 60.0774
latency_ms: 28.8056
host_ms: 28.787
bound: host
host_peak_bytes: 675700736
card_ms: 1394.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/kolibri1_1/eval" classname="cpu/transformers/kolibri1_1" time="1.437"><system-out>size: small
margin: 5.45
first_step_ms: 23.4132
latency_ms: 17.2571
host_ms: 17.2474
bound: host
host_peak_bytes: 656551936
card_ms: 1222.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/kolibri1_1/train" classname="cpu/transformers/kolibri1_1" time="1.760"><system-out>size: small
margin: 1.33
first_step_ms: 49.3578
latency_ms: 22.9035
host_ms: 22.8895
bound: host
host_peak_bytes: 663453696
card_ms: 1375.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/laguna/eval" classname="cpu/transformers/laguna" time="1.530"><system-out>size: small
margin: 3.52
first_step_ms: 28.6735
latency_ms: 14.8609
host_ms: 14.8498
bound: host
host_peak_bytes: 672002048
card_ms: 1215.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/laguna/train" classname="cpu/transformers/laguna" time="1.656"><system-out>size: small
margin: 1.22
first_step_ms: 49.2901
latency_ms: 21.9394
host_ms: 21.8384
bound: host
host_peak_bytes: 668766208
card_ms: 1276.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lara_mini/eval" classname="cpu/transformers/lara_mini" time="4.826"><system-out>size: small
margin: 1.48
first_step_ms: 214.9876
latency_ms: 130.8712
host_ms: 130.8509
bound: host
host_peak_bytes: 678400000
card_ms: 4037.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lara_mini/train" classname="cpu/transformers/lara_mini" time="5.108"><system-out>size: small
margin: 1.01
first_step_ms: 188.8668
latency_ms: 154.2796
host_ms: 154.2508
bound: host
host_peak_bytes: 735399936
card_ms: 3679.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/layoutlm/eval" classname="cpu/transformers/layoutlm" time="0.531"><system-out>size: small
margin: 5.89
first_step_ms: 11.3739
latency_ms: 4.5532
host_ms: 4.5456
bound: host
host_peak_bytes: 682110976
card_ms: 333.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/layoutlm/train" classname="cpu/transformers/layoutlm" time="1.756"><system-out>size: small
margin: 1.11
first_step_ms: 55.0909
latency_ms: 30.6077
host_ms: 30.5881
bound: host
host_peak_bytes: 688406528
card_ms: 1359.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/layoutlmv3/eval" classname="cpu/transformers/layoutlmv3" time="0.652"><system-out>size: small
margin: 10.86
first_step_ms: 12.0162
latency_ms: 5.3476
host_ms: 5.3354
bound: host
host_peak_bytes: 685219840
card_ms: 461.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/layoutlmv3/train" classname="cpu/transformers/layoutlmv3" time="1.248"><system-out>size: small
margin: 1.27
first_step_ms: 35.4545
latency_ms: 15.1258
host_ms: 15.1127
bound: host
host_peak_bytes: 687144960
card_ms: 924.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/led/eval" classname="cpu/transformers/led" time="1.752"><system-out>size: small
margin: 4.57
first_step_ms: 40.4958
latency_ms: 21.2575
host_ms: 21.2459
bound: host
host_peak_bytes: 661037056
card_ms: 1397.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/led/train" classname="cpu/transformers/led" time="2.594"><system-out>size: small
margin: 1.19
first_step_ms: 65.3025
latency_ms: 37.1477
host_ms: 37.1188
bound: host
host_peak_bytes: 653516800
card_ms: 1980.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm2/eval" classname="cpu/transformers/lfm2" time="1.172"><system-out>size: small
margin: 4.43
first_step_ms: 20.3749
latency_ms: 10.6263
host_ms: 10.6172
bound: host
host_peak_bytes: 678322176
card_ms: 818.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm2/train" classname="cpu/transformers/lfm2" time="1.320"><system-out>size: small
margin: 2.12
first_step_ms: 34.1977
latency_ms: 16.4116
host_ms: 16.3978
bound: host
host_peak_bytes: 681312256
card_ms: 986.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm2_moe/eval" classname="cpu/transformers/lfm2_moe" time="1.144"><system-out>size: small
margin: 4.39
first_step_ms: 26.0647
latency_ms: 11.7993
host_ms: 11.792
bound: host
host_peak_bytes: 684630016
card_ms: 876.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm2_moe/train" classname="cpu/transformers/lfm2_moe" time="1.365"><system-out>size: small
margin: 1.23
first_step_ms: 40.8425
latency_ms: 25.301
host_ms: 25.2775
bound: host
host_peak_bytes: 700620800
card_ms: 992.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm3/eval" classname="cpu/transformers/lfm3" time="1.486"><system-out>size: small
margin: 3.08
first_step_ms: 39.5829
latency_ms: 14.5568
host_ms: 14.5497
bound: host
host_peak_bytes: 652959744
card_ms: 1179.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm3/train" classname="cpu/transformers/lfm3" time="1.692"><system-out>size: small
margin: 1.3
first_step_ms: 44.5798
latency_ms: 20.5926
host_ms: 20.5821
bound: host
host_peak_bytes: 679350272
card_ms: 1390.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lilt/eval" classname="cpu/transformers/lilt" time="0.692"><system-out>size: small
margin: 8.05
first_step_ms: 17.1318
latency_ms: 6.6847
host_ms: 6.6774
bound: host
host_peak_bytes: 685309952
card_ms: 498.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lilt/train" classname="cpu/transformers/lilt" time="1.772"><system-out>size: small
margin: 1.19
first_step_ms: 47.007
latency_ms: 33.5154
host_ms: 33.5007
bound: host
host_peak_bytes: 676974592
card_ms: 1427.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/eval" classname="cpu/transformers/llama" time="0.831"><system-out>size: small
margin: 3.62
first_step_ms: 16.8787
latency_ms: 8.2723
host_ms: 8.2651
bound: host
host_peak_bytes: 678043648
card_ms: 646.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama/train" classname="cpu/transformers/llama" time="1.064"><system-out>size: small
margin: 1.38
first_step_ms: 31.2064
latency_ms: 13.8977
host_ms: 13.889
bound: host
host_peak_bytes: 691253248
card_ms: 790.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama4/eval" classname="cpu/transformers/llama4" time="1.214"><system-out>size: small
margin: 4.74
first_step_ms: 27.5289
latency_ms: 15.7563
host_ms: 15.7458
bound: host
host_peak_bytes: 669114368
card_ms: 965.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama4/train" classname="cpu/transformers/llama4" time="1.793"><system-out>size: small
margin: 1.23
first_step_ms: 55.6606
latency_ms: 29.7703
host_ms: 29.7556
bound: host
host_peak_bytes: 689909760
card_ms: 1287.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama4_text/eval" classname="cpu/transformers/llama4_text" time="1.111"><system-out>size: small
margin: 4.74
first_step_ms: 22.8637
latency_ms: 14.6605
host_ms: 14.6535
bound: host
host_peak_bytes: 676474880
card_ms: 861.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama4_text/train" classname="cpu/transformers/llama4_text" time="1.959"><system-out>size: small
margin: 1.23
first_step_ms: 76.8489
latency_ms: 41.0794
host_ms: 41.0438
bound: host
host_peak_bytes: 695009280
card_ms: 1452.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/longcat_flash/eval" classname="cpu/transformers/longcat_flash" time="2.364"><system-out>size: small
margin: 2.48
first_step_ms: 54.3304
latency_ms: 34.8692
host_ms: 34.8547
bound: host
host_peak_bytes: 640565248
card_ms: 2104.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/longcat_flash/train" classname="cpu/transformers/longcat_flash" time="3.655"><system-out>size: small
margin: 1.03
first_step_ms: 94.4354
latency_ms: 60.1463
host_ms: 60.1283
bound: host
host_peak_bytes: 674930688
card_ms: 2994.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/longformer/eval" classname="cpu/transformers/longformer" time="0.784"><system-out>size: small
margin: 7.41
first_step_ms: 15.9097
latency_ms: 6.7003
host_ms: 6.6956
bound: host
host_peak_bytes: 685649920
card_ms: 607.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/longformer/train" classname="cpu/transformers/longformer" time="1.852"><system-out>size: small
margin: 1.23
first_step_ms: 41.2792
latency_ms: 29.0607
host_ms: 29.0488
bound: host
host_peak_bytes: 674463744
card_ms: 1452.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/longt5/eval" classname="cpu/transformers/longt5" time="1.876"><system-out>size: small
margin: 7.99
first_step_ms: 49.288
latency_ms: 24.2043
host_ms: 24.1946
bound: host
host_peak_bytes: 649265152
card_ms: 1628.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/longt5/train" classname="cpu/transformers/longt5" time="3.064"><system-out>size: small
margin: 1.94
first_step_ms: 75.9178
latency_ms: 74.6135
host_ms: 74.5919
bound: host
host_peak_bytes: 660283392
card_ms: 2598.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/luke/eval" classname="cpu/transformers/luke" time="0.655"><system-out>size: small
margin: 7.52
first_step_ms: 21.7841
latency_ms: 7.4617
host_ms: 7.4492
bound: host
host_peak_bytes: 684867584
card_ms: 440.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/luke/train" classname="cpu/transformers/luke" time="1.250"><system-out>size: small
margin: 1.16
first_step_ms: 33.6895
latency_ms: 15.7284
host_ms: 15.7181
bound: host
host_peak_bytes: 693211136
card_ms: 869.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/m2m_100/eval" classname="cpu/transformers/m2m_100" time="1.051"><system-out>size: small
margin: 13.32
first_step_ms: 21.156
latency_ms: 17.0367
host_ms: 17.0271
bound: host
host_peak_bytes: 679243776
card_ms: 806.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/m2m_100/train" classname="cpu/transformers/m2m_100" time="1.882"><system-out>size: small
margin: 1.16
first_step_ms: 50.7003
latency_ms: 33.3072
host_ms: 33.2861
bound: host
host_peak_bytes: 674181120
card_ms: 1438.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mamba/eval" classname="cpu/transformers/mamba" time="1.961"><system-out>size: small
margin: 1.42
first_step_ms: 51.1045
latency_ms: 18.2258
host_ms: 18.2155
bound: host
host_peak_bytes: 670609408
card_ms: 1573.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mamba/train" classname="cpu/transformers/mamba" time="4.767"><system-out>size: small
margin: 1.06
first_step_ms: 107.325
latency_ms: 72.3889
host_ms: 72.3782
bound: host
host_peak_bytes: 667795456
card_ms: 4230.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mamba2/eval" classname="cpu/transformers/mamba2" time="1.408"><system-out>size: small
margin: 5.34
first_step_ms: 26.852
latency_ms: 13.4816
host_ms: 13.4727
bound: host
host_peak_bytes: 681435136
card_ms: 976.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mamba2/train" classname="cpu/transformers/mamba2" time="1.879"><system-out>size: small
margin: 1.2
first_step_ms: 60.8893
latency_ms: 34.0251
host_ms: 34.0084
bound: host
host_peak_bytes: 668622848
card_ms: 1538.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/marian/eval" classname="cpu/transformers/marian" time="1.284"><system-out>size: small
margin: 8.0
first_step_ms: 25.5103
latency_ms: 14.174
host_ms: 14.1618
bound: host
host_peak_bytes: 662577152
card_ms: 953.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/marian/train" classname="cpu/transformers/marian" time="2.312"><system-out>size: small
margin: 1.02
first_step_ms: 67.905
latency_ms: 29.3609
host_ms: 29.3317
bound: host
host_peak_bytes: 659701760
card_ms: 1728.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/markuplm/eval" classname="cpu/transformers/markuplm" time="0.892"><system-out>size: small
margin: 9.3
first_step_ms: 17.242
latency_ms: 9.6763
host_ms: 9.6681
bound: host
host_peak_bytes: 696979456
card_ms: 600.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/markuplm/train" classname="cpu/transformers/markuplm" time="3.894"><system-out>size: small
margin: 1.28
first_step_ms: 155.8948
latency_ms: 60.5705
host_ms: 60.5518
bound: host
host_peak_bytes: 692543488
card_ms: 2895.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mbart/eval" classname="cpu/transformers/mbart" time="1.033"><system-out>size: small
margin: 6.66
first_step_ms: 24.1989
latency_ms: 13.9659
host_ms: 13.9578
bound: host
host_peak_bytes: 682233856
card_ms: 789.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mbart/train" classname="cpu/transformers/mbart" time="1.798"><system-out>size: small
margin: 1.27
first_step_ms: 59.8993
latency_ms: 27.9094
host_ms: 27.8939
bound: host
host_peak_bytes: 663302144
card_ms: 1384.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/megatron-bert/eval" classname="cpu/transformers/megatron-bert" time="0.584"><system-out>size: small
margin: 6.37
first_step_ms: 12.398
latency_ms: 4.2889
host_ms: 4.2831
bound: host
host_peak_bytes: 681566208
card_ms: 390.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/megatron-bert/train" classname="cpu/transformers/megatron-bert" time="1.144"><system-out>size: small
margin: 1.01
first_step_ms: 29.8519
latency_ms: 16.6358
host_ms: 16.6222
bound: host
host_peak_bytes: 682090496
card_ms: 852.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mellum/eval" classname="cpu/transformers/mellum" time="1.128"><system-out>size: small
margin: 5.4
first_step_ms: 23.6178
latency_ms: 14.9173
host_ms: 14.9075
bound: host
host_peak_bytes: 675594240
card_ms: 906.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mellum/train" classname="cpu/transformers/mellum" time="1.832"><system-out>size: small
margin: 1.22
first_step_ms: 48.5701
latency_ms: 21.4594
host_ms: 21.4436
bound: host
host_peak_bytes: 685789184
card_ms: 1342.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mimo_v2_flash/eval" classname="cpu/transformers/mimo_v2_flash" time="1.648"><system-out>size: small
margin: 4.43
first_step_ms: 31.3914
latency_ms: 21.1351
host_ms: 21.1214
bound: host
host_peak_bytes: 648687616
card_ms: 1397.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mimo_v2_flash/train" classname="cpu/transformers/mimo_v2_flash" time="2.196"><system-out>size: small
margin: 1.23
first_step_ms: 62.3198
latency_ms: 52.7773
host_ms: 52.7298
bound: host
host_peak_bytes: 666574848
card_ms: 1787.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minicpm3/eval" classname="cpu/transformers/minicpm3" time="1.147"><system-out>size: small
margin: 6.0
first_step_ms: 20.8866
latency_ms: 13.6515
host_ms: 13.6436
bound: host
host_peak_bytes: 670318592
card_ms: 941.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minicpm3/train" classname="cpu/transformers/minicpm3" time="1.828"><system-out>size: small
margin: 1.26
first_step_ms: 38.8685
latency_ms: 32.4615
host_ms: 32.4277
bound: host
host_peak_bytes: 672145408
card_ms: 1390.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minicpm5_moe/eval" classname="cpu/transformers/minicpm5_moe" time="1.336"><system-out>size: small
margin: 3.59
first_step_ms: 29.57
latency_ms: 17.6587
host_ms: 17.6491
bound: host
host_peak_bytes: 674127872
card_ms: 984.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minicpm5_moe/train" classname="cpu/transformers/minicpm5_moe" time="1.784"><system-out>size: small
margin: 1.28
first_step_ms: 50.6218
latency_ms: 26.3675
host_ms: 26.3503
bound: host
host_peak_bytes: 688431104
card_ms: 1324.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minimax/eval" classname="cpu/transformers/minimax" time="1.187"><system-out>size: small
margin: 4.52
first_step_ms: 33.0562
latency_ms: 13.2765
host_ms: 13.2677
bound: host
host_peak_bytes: 673595392
card_ms: 928.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minimax/train" classname="cpu/transformers/minimax" time="1.671"><system-out>size: small
margin: 1.2
first_step_ms: 50.9419
latency_ms: 24.1739
host_ms: 24.1591
bound: host
host_peak_bytes: 693600256
card_ms: 1214.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minimax_m2/eval" classname="cpu/transformers/minimax_m2" time="1.423"><system-out>size: small
margin: 5.26
first_step_ms: 34.2618
latency_ms: 17.5095
host_ms: 17.5005
bound: host
host_peak_bytes: 663150592
card_ms: 1136.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minimax_m2/train" classname="cpu/transformers/minimax_m2" time="1.951"><system-out>size: small
margin: 1.15
first_step_ms: 42.9883
latency_ms: 20.5594
host_ms: 20.5488
bound: host
host_peak_bytes: 684195840
card_ms: 1307.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minimax_m3_vl_text/eval" classname="cpu/transformers/minimax_m3_vl_text" time="1.644"><system-out>size: small
margin: 4.58
first_step_ms: 43.4516
latency_ms: 22.2791
host_ms: 22.2661
bound: host
host_peak_bytes: 664776704
card_ms: 1331.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minimax_m3_vl_text/train" classname="cpu/transformers/minimax_m3_vl_text" time="1.824"><system-out>size: small
margin: 1.19
first_step_ms: 56.7104
latency_ms: 26.8489
host_ms: 26.832
bound: host
host_peak_bytes: 676909056
card_ms: 1403.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ministral/eval" classname="cpu/transformers/ministral" time="1.055"><system-out>size: small
margin: 4.64
first_step_ms: 17.0721
latency_ms: 9.3315
host_ms: 9.3255
bound: host
host_peak_bytes: 672342016
card_ms: 770.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ministral/train" classname="cpu/transformers/ministral" time="1.120"><system-out>size: small
margin: 1.05
first_step_ms: 30.4742
latency_ms: 15.4463
host_ms: 15.4312
bound: host
host_peak_bytes: 690569216
card_ms: 840.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ministral3/eval" classname="cpu/transformers/ministral3" time="1.108"><system-out>size: small
margin: 3.55
first_step_ms: 23.3239
latency_ms: 12.0174
host_ms: 12.0088
bound: host
host_peak_bytes: 680947712
card_ms: 812.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ministral3/train" classname="cpu/transformers/ministral3" time="1.200"><system-out>size: small
margin: 1.06
first_step_ms: 31.5383
latency_ms: 15.8976
host_ms: 15.8819
bound: host
host_peak_bytes: 692260864
card_ms: 874.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral/eval" classname="cpu/transformers/mistral" time="0.997"><system-out>size: small
margin: 4.64
first_step_ms: 18.3272
latency_ms: 12.0492
host_ms: 12.0328
bound: host
host_peak_bytes: 668938240
card_ms: 737.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral/train" classname="cpu/transformers/mistral" time="1.046"><system-out>size: small
margin: 1.05
first_step_ms: 28.1264
latency_ms: 14.0062
host_ms: 13.9962
bound: host
host_peak_bytes: 695939072
card_ms: 789.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral_large4_text/eval" classname="cpu/transformers/mistral_large4_text" time="1.241"><system-out>size: small
margin: 5.3
first_step_ms: 35.7576
latency_ms: 30.2153
host_ms: 30.205
bound: host
host_peak_bytes: 683028480
card_ms: 953.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral_large4_text/train" classname="cpu/transformers/mistral_large4_text" time="2.460"><system-out>size: small
margin: 1.15
first_step_ms: 64.0073
latency_ms: 72.7391
host_ms: 72.7205
bound: host
host_peak_bytes: 668733440
card_ms: 1967.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mixtral/eval" classname="cpu/transformers/mixtral" time="1.117"><system-out>size: small
margin: 5.4
first_step_ms: 23.9047
latency_ms: 12.7558
host_ms: 12.7481
bound: host
host_peak_bytes: 675569664
card_ms: 868.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mixtral/train" classname="cpu/transformers/mixtral" time="1.679"><system-out>size: small
margin: 1.46
first_step_ms: 48.8681
latency_ms: 27.2021
host_ms: 27.1869
bound: host
host_peak_bytes: 693604352
card_ms: 1214.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mllama/eval" classname="cpu/transformers/mllama" time="1.016"><system-out>size: small
margin: 3.49
first_step_ms: 23.3245
latency_ms: 9.2425
host_ms: 9.2331
bound: host
host_peak_bytes: 680767488
card_ms: 746.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mllama/train" classname="cpu/transformers/mllama" time="1.152"><system-out>size: small
margin: 1.11
first_step_ms: 36.4011
latency_ms: 16.1351
host_ms: 16.1185
bound: host
host_peak_bytes: 692355072
card_ms: 806.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mobilebert/eval" classname="cpu/transformers/mobilebert" time="0.668"><system-out>size: small
margin: 6.32
first_step_ms: 14.4454
latency_ms: 7.1589
host_ms: 7.1522
bound: host
host_peak_bytes: 681508864
card_ms: 449.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mobilebert/train" classname="cpu/transformers/mobilebert" time="1.868"><system-out>size: small
margin: 1.27
first_step_ms: 61.2653
latency_ms: 30.7651
host_ms: 30.7489
bound: host
host_peak_bytes: 669827072
card_ms: 1428.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/modernbert/eval" classname="cpu/transformers/modernbert" time="0.653"><system-out>size: small
margin: 4.67
first_step_ms: 13.6495
latency_ms: 5.2548
host_ms: 5.2492
bound: host
host_peak_bytes: 685514752
card_ms: 411.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/modernbert/train" classname="cpu/transformers/modernbert" time="1.196"><system-out>size: small
margin: 1.43
first_step_ms: 33.2679
latency_ms: 14.7134
host_ms: 14.696
bound: host
host_peak_bytes: 703070208
card_ms: 824.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/modernbert-decoder/eval" classname="cpu/transformers/modernbert-decoder" time="1.074"><system-out>size: small
margin: 5.21
first_step_ms: 22.5073
latency_ms: 15.4064
host_ms: 15.3965
bound: host
host_peak_bytes: 685182976
card_ms: 862.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/modernbert-decoder/train" classname="cpu/transformers/modernbert-decoder" time="1.088"><system-out>size: small
margin: 1.14
first_step_ms: 26.6359
latency_ms: 13.9195
host_ms: 13.9091
bound: host
host_peak_bytes: 700104704
card_ms: 713.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/modernvbert/eval" classname="cpu/transformers/modernvbert" time="0.678"><system-out>size: small
margin: 4.32
first_step_ms: 11.9801
latency_ms: 4.9517
host_ms: 4.9456
bound: host
host_peak_bytes: 690135040
card_ms: 439.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/modernvbert/train" classname="cpu/transformers/modernvbert" time="1.592"><system-out>size: small
margin: 1.13
first_step_ms: 57.788
latency_ms: 23.0764
host_ms: 23.0567
bound: host
host_peak_bytes: 693530624
card_ms: 976.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/molmo2_text/eval" classname="cpu/transformers/molmo2_text" time="0.606"><system-out>size: small
margin: 4.25
first_step_ms: 10.4293
latency_ms: 4.5499
host_ms: 4.5431
bound: host
host_peak_bytes: 679182336
card_ms: 425.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/molmo2_text/train" classname="cpu/transformers/molmo2_text" time="1.333"><system-out>size: small
margin: 1.05
first_step_ms: 32.9248
latency_ms: 15.7781
host_ms: 15.7621
bound: host
host_peak_bytes: 677896192
card_ms: 975.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/molmo3_text/eval" classname="cpu/transformers/molmo3_text" time="0.602"><system-out>size: small
margin: 5.48
first_step_ms: 25.6393
latency_ms: 4.3444
host_ms: 4.337
bound: host
host_peak_bytes: 678916096
card_ms: 415.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/molmo3_text/train" classname="cpu/transformers/molmo3_text" time="1.363"><system-out>size: small
margin: 1.52
first_step_ms: 30.6409
latency_ms: 18.5884
host_ms: 18.5721
bound: host
host_peak_bytes: 679976960
card_ms: 1014.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/moshi/eval" classname="cpu/transformers/moshi" time="0.851"><system-out>size: small
margin: 3.67
first_step_ms: 17.8366
latency_ms: 8.6395
host_ms: 8.634
bound: host
host_peak_bytes: 678227968
card_ms: 654.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/moshi/train" classname="cpu/transformers/moshi" time="1.178"><system-out>size: small
margin: 1.37
first_step_ms: 30.9711
latency_ms: 12.1666
host_ms: 12.1565
bound: host
host_peak_bytes: 687611904
card_ms: 818.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/moss_transcribe_diarize/eval" classname="cpu/transformers/moss_transcribe_diarize" time="1.048"><system-out>size: small
margin: 4.58
first_step_ms: 20.3834
latency_ms: 10.3933
host_ms: 10.3856
bound: host
host_peak_bytes: 672899072
card_ms: 819.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/moss_transcribe_diarize/train" classname="cpu/transformers/moss_transcribe_diarize" time="1.492"><system-out>size: small
margin: 1.04
first_step_ms: 30.5751
latency_ms: 18.4368
host_ms: 18.4251
bound: host
host_peak_bytes: 680660992
card_ms: 1099.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mpnet/eval" classname="cpu/transformers/mpnet" time="0.562"><system-out>size: small
margin: 5.8
first_step_ms: 12.5952
latency_ms: 4.54
host_ms: 4.5352
bound: host
host_peak_bytes: 683552768
card_ms: 379.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mpnet/train" classname="cpu/transformers/mpnet" time="1.264"><system-out>size: small
margin: 1.14
first_step_ms: 34.6834
latency_ms: 16.0232
host_ms: 16.0114
bound: host
host_peak_bytes: 694808576
card_ms: 960.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mpt/eval" classname="cpu/transformers/mpt" time="0.839"><system-out>size: small
margin: 6.37
first_step_ms: 19.467
latency_ms: 10.0723
host_ms: 10.0663
bound: host
host_peak_bytes: 683196416
card_ms: 634.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mpt/train" classname="cpu/transformers/mpt" time="1.184"><system-out>size: small
margin: 1.7
first_step_ms: 43.138
latency_ms: 13.8836
host_ms: 13.8676
bound: host
host_peak_bytes: 683139072
card_ms: 822.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mra/eval" classname="cpu/transformers/mra" time="0.530"><system-out>size: small
margin: 13.34
first_step_ms: 19.1767
latency_ms: 3.7517
host_ms: 3.7453
bound: host
host_peak_bytes: 678772736
card_ms: 305.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mra/train" classname="cpu/transformers/mra" time="1.126"><system-out>size: small
margin: 1.71
first_step_ms: 27.7082
latency_ms: 24.9285
host_ms: 24.8919
bound: host
host_peak_bytes: 683585536
card_ms: 805.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mt5/eval" classname="cpu/transformers/mt5" time="1.348"><system-out>size: small
margin: 3.16
first_step_ms: 27.3901
latency_ms: 17.118
host_ms: 17.1089
bound: host
host_peak_bytes: 662110208
card_ms: 1055.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mt5/train" classname="cpu/transformers/mt5" time="2.372"><system-out>size: small
margin: 1.1
first_step_ms: 56.9743
latency_ms: 33.3245
host_ms: 33.31
bound: host
host_peak_bytes: 658239488
card_ms: 1990.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/muse_glimmer_text/eval" classname="cpu/transformers/muse_glimmer_text" time="0.708"><system-out>size: small
margin: 1.61
first_step_ms: 15.4096
latency_ms: 4.2841
host_ms: 4.281
bound: host
host_peak_bytes: 679735296
card_ms: 486.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/muse_glimmer_text/train" classname="cpu/transformers/muse_glimmer_text" time="1.400"><system-out>size: small
margin: 1.02
first_step_ms: 29.55
latency_ms: 15.0089
host_ms: 14.9973
bound: host
host_peak_bytes: 675430400
card_ms: 1068.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/muse_spark_text/eval" classname="cpu/transformers/muse_spark_text" time="5.040"><system-out>size: small
margin: 1.26
first_step_ms: 123.0352
latency_ms: 92.8812
host_ms: 92.8404
bound: host
host_peak_bytes: 751149056
card_ms: 2618.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/muse_spark_text/train" classname="cpu/transformers/muse_spark_text" time="15.621"><system-out>size: small
margin: 1.44
first_step_ms: 911.0775
latency_ms: 596.9303
host_ms: 596.8979
bound: host
host_peak_bytes: 1177956352
card_ms: 10524.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/musicflamingo/eval" classname="cpu/transformers/musicflamingo" time="0.915"><system-out>size: small
margin: 2.79
first_step_ms: 17.9528
latency_ms: 10.1623
host_ms: 10.1531
bound: host
host_peak_bytes: 679301120
card_ms: 703.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/musicflamingo/train" classname="cpu/transformers/musicflamingo" time="1.578"><system-out>size: small
margin: 1.44
first_step_ms: 36.9922
latency_ms: 20.1197
host_ms: 20.1065
bound: host
host_peak_bytes: 689143808
card_ms: 1066.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mvp/eval" classname="cpu/transformers/mvp" time="1.485"><system-out>size: small
margin: 7.45
first_step_ms: 38.4557
latency_ms: 15.2047
host_ms: 15.1952
bound: host
host_peak_bytes: 671719424
card_ms: 1243.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mvp/train" classname="cpu/transformers/mvp" time="1.850"><system-out>size: small
margin: 1.22
first_step_ms: 57.9271
latency_ms: 31.7005
host_ms: 31.6597
bound: host
host_peak_bytes: 659193856
card_ms: 1452.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nanochat/eval" classname="cpu/transformers/nanochat" time="1.004"><system-out>size: small
margin: 6.81
first_step_ms: 18.0147
latency_ms: 9.1366
host_ms: 9.1311
bound: host
host_peak_bytes: 674512896
card_ms: 750.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nanochat/train" classname="cpu/transformers/nanochat" time="1.273"><system-out>size: small
margin: 1.48
first_step_ms: 46.1052
latency_ms: 14.3743
host_ms: 14.361
bound: host
host_peak_bytes: 693207040
card_ms: 987.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemo_speechlm/eval" classname="cpu/transformers/nemo_speechlm" time="4.939"><system-out>size: small
margin: 3.8
first_step_ms: 201.923
latency_ms: 120.1781
host_ms: 120.1546
bound: host
host_peak_bytes: 754356224
card_ms: 3203.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemo_speechlm/train" classname="cpu/transformers/nemo_speechlm" time="7.195"><system-out>size: small
margin: 1.02
first_step_ms: 287.1859
latency_ms: 266.3378
host_ms: 266.3097
bound: host
host_peak_bytes: 810770432
card_ms: 4966.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron/eval" classname="cpu/transformers/nemotron" time="0.884"><system-out>size: small
margin: 4.72
first_step_ms: 17.4646
latency_ms: 8.9213
host_ms: 8.9136
bound: host
host_peak_bytes: 679497728
card_ms: 666.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron/train" classname="cpu/transformers/nemotron" time="1.024"><system-out>size: small
margin: 1.44
first_step_ms: 26.7211
latency_ms: 19.5035
host_ms: 19.4856
bound: host
host_peak_bytes: 684318720
card_ms: 746.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron_h/eval" classname="cpu/transformers/nemotron_h" time="1.673"><system-out>size: small
margin: 4.63
first_step_ms: 63.35
latency_ms: 33.2765
host_ms: 33.2678
bound: host
host_peak_bytes: 666071040
card_ms: 1342.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron_h/train" classname="cpu/transformers/nemotron_h" time="2.900"><system-out>size: small
margin: 1.3
first_step_ms: 116.5344
latency_ms: 75.2006
host_ms: 75.1842
bound: host
host_peak_bytes: 710840320
card_ms: 2158.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/neomme/eval" classname="cpu/transformers/neomme" time="0.713"><system-out>size: small
margin: 7.46
first_step_ms: 10.913
latency_ms: 6.1948
host_ms: 6.1897
bound: host
host_peak_bytes: 685105152
card_ms: 510.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/neomme/train" classname="cpu/transformers/neomme" time="2.167"><system-out>size: small
margin: 1.39
first_step_ms: 40.3618
latency_ms: 29.6291
host_ms: 29.5946
bound: host
host_peak_bytes: 666103808
card_ms: 1783.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nllb-moe/eval" classname="cpu/transformers/nllb-moe" time="1.669"><system-out>size: small
margin: 11.13
first_step_ms: 26.2961
latency_ms: 19.5893
host_ms: 19.5819
bound: host
host_peak_bytes: 656875520
card_ms: 1318.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nllb-moe/train" classname="cpu/transformers/nllb-moe" time="3.344"><system-out>size: small
margin: 1.11
first_step_ms: 69.4095
latency_ms: 39.7682
host_ms: 39.7539
bound: host
host_peak_bytes: 655216640
card_ms: 2694.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nomic_bert/eval" classname="cpu/transformers/nomic_bert" time="0.580"><system-out>size: small
margin: 4.81
first_step_ms: 10.8536
latency_ms: 4.0346
host_ms: 4.0293
bound: host
host_peak_bytes: 679768064
card_ms: 396.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nomic_bert/train" classname="cpu/transformers/nomic_bert" time="1.036"><system-out>size: small
margin: 1.61
first_step_ms: 29.8327
latency_ms: 17.8035
host_ms: 17.787
bound: host
host_peak_bytes: 681234432
card_ms: 736.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nystromformer/eval" classname="cpu/transformers/nystromformer" time="0.629"><system-out>size: small
margin: 6.51
first_step_ms: 16.4641
latency_ms: 5.6712
host_ms: 5.6618
bound: host
host_peak_bytes: 688115712
card_ms: 428.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nystromformer/train" classname="cpu/transformers/nystromformer" time="1.558"><system-out>size: small
margin: 1.21
first_step_ms: 57.4915
latency_ms: 28.3127
host_ms: 28.2952
bound: host
host_peak_bytes: 688197632
card_ms: 1148.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/olmo/eval" classname="cpu/transformers/olmo" time="0.810"><system-out>size: small
margin: 3.79
first_step_ms: 19.9954
latency_ms: 8.0212
host_ms: 8.0138
bound: host
host_peak_bytes: 680734720
card_ms: 615.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/olmo/train" classname="cpu/transformers/olmo" time="1.100"><system-out>size: small
margin: 1.07
first_step_ms: 30.1565
latency_ms: 13.0528
host_ms: 13.041
bound: host
host_peak_bytes: 690388992
card_ms: 784.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/olmo2/eval" classname="cpu/transformers/olmo2" time="1.168"><system-out>size: small
margin: 4.11
first_step_ms: 16.41
latency_ms: 12.2499
host_ms: 12.2459
bound: host
host_peak_bytes: 677015552
card_ms: 908.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/olmo2/train" classname="cpu/transformers/olmo2" time="1.215"><system-out>size: small
margin: 1.13
first_step_ms: 32.5658
latency_ms: 28.1929
host_ms: 28.1662
bound: host
host_peak_bytes: 673812480
card_ms: 902.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/olmo3/eval" classname="cpu/transformers/olmo3" time="1.124"><system-out>size: small
margin: 4.09
first_step_ms: 18.6439
latency_ms: 12.0542
host_ms: 12.0449
bound: host
host_peak_bytes: 667398144
card_ms: 898.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/olmo3/train" classname="cpu/transformers/olmo3" time="1.225"><system-out>size: small
margin: 1.04
first_step_ms: 42.6425
latency_ms: 15.6627
host_ms: 15.6507
bound: host
host_peak_bytes: 663789568
card_ms: 929.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/olmo_hybrid/eval" classname="cpu/transformers/olmo_hybrid" time="1.483"><system-out>size: small
margin: 1.14
first_step_ms: 33.4134
latency_ms: 17.7698
host_ms: 17.76
bound: host
host_peak_bytes: 679186432
card_ms: 1207.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/olmo_hybrid/train" classname="cpu/transformers/olmo_hybrid" time="1.928"><system-out>size: small
margin: 1.08
first_step_ms: 49.8362
latency_ms: 25.0618
host_ms: 25.0486
bound: host
host_peak_bytes: 663166976
card_ms: 1470.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/olmoe/eval" classname="cpu/transformers/olmoe" time="1.444"><system-out>size: small
margin: 5.42
first_step_ms: 23.8175
latency_ms: 23.9676
host_ms: 23.9558
bound: host
host_peak_bytes: 671326208
card_ms: 1189.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/olmoe/train" classname="cpu/transformers/olmoe" time="1.623"><system-out>size: small
margin: 1.66
first_step_ms: 44.1857
latency_ms: 20.6196
host_ms: 20.6073
bound: host
host_peak_bytes: 682348544
card_ms: 1198.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/omniasr/eval" classname="cpu/transformers/omniasr" time="1.132"><system-out>size: small
margin: 4.87
first_step_ms: 19.9985
latency_ms: 18.5877
host_ms: 18.5749
bound: host
host_peak_bytes: 693235712
card_ms: 827.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/omniasr/train" classname="cpu/transformers/omniasr" time="1.412"><system-out>size: small
margin: 1.34
first_step_ms: 41.5504
latency_ms: 13.8334
host_ms: 13.8215
bound: host
host_peak_bytes: 684957696
card_ms: 959.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/openai-gpt/eval" classname="cpu/transformers/openai-gpt" time="0.548"><system-out>size: small
margin: 10.24
first_step_ms: 11.2544
latency_ms: 5.069
host_ms: 5.063
bound: host
host_peak_bytes: 678076416
card_ms: 364.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/openai-gpt/train" classname="cpu/transformers/openai-gpt" time="1.389"><system-out>size: small
margin: 5.48
first_step_ms: 30.0095
latency_ms: 19.2777
host_ms: 19.2668
bound: host
host_peak_bytes: 678043648
card_ms: 1083.7
views: model, operator
notes: rounding noise hides 2 of 31 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 2 of 31 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/openai_privacy_filter/eval" classname="cpu/transformers/openai_privacy_filter" time="0.833"><system-out>size: small
margin: 5.01
first_step_ms: 13.3837
latency_ms: 7.8809
host_ms: 7.8714
bound: host
host_peak_bytes: 685490176
card_ms: 648.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/openai_privacy_filter/train" classname="cpu/transformers/openai_privacy_filter" time="2.059"><system-out>size: small
margin: 1.16
first_step_ms: 55.9453
latency_ms: 31.2373
host_ms: 31.2234
bound: host
host_peak_bytes: 658485248
card_ms: 1729.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/opt/eval" classname="cpu/transformers/opt" time="0.693"><system-out>size: small
margin: 6.31
first_step_ms: 15.0815
latency_ms: 9.2648
host_ms: 9.2571
bound: host
host_peak_bytes: 678039552
card_ms: 483.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/opt/train" classname="cpu/transformers/opt" time="1.016"><system-out>size: small
margin: 1.17
first_step_ms: 27.9391
latency_ms: 15.6087
host_ms: 15.5954
bound: host
host_peak_bytes: 690454528
card_ms: 695.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/param2moe/eval" classname="cpu/transformers/param2moe" time="1.296"><system-out>size: small
margin: 3.37
first_step_ms: 31.3332
latency_ms: 14.3566
host_ms: 14.3475
bound: host
host_peak_bytes: 665534464
card_ms: 1047.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/param2moe/train" classname="cpu/transformers/param2moe" time="1.564"><system-out>size: small
margin: 1.11
first_step_ms: 41.2904
latency_ms: 21.2507
host_ms: 21.2373
bound: host
host_peak_bytes: 678465536
card_ms: 1103.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pegasus/eval" classname="cpu/transformers/pegasus" time="1.353"><system-out>size: small
margin: 7.77
first_step_ms: 25.5183
latency_ms: 15.534
host_ms: 15.5251
bound: host
host_peak_bytes: 673533952
card_ms: 942.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pegasus/train" classname="cpu/transformers/pegasus" time="2.091"><system-out>size: small
margin: 1.18
first_step_ms: 52.6884
latency_ms: 28.2731
host_ms: 28.2616
bound: host
host_peak_bytes: 663449600
card_ms: 1319.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pegasus_x/eval" classname="cpu/transformers/pegasus_x" time="2.816"><system-out>size: small
margin: 4.77
first_step_ms: 142.94
latency_ms: 124.1414
host_ms: 124.1264
bound: host
host_peak_bytes: 676392960
card_ms: 2305.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pegasus_x/train" classname="cpu/transformers/pegasus_x" time="6.135"><system-out>size: small
margin: 1.24
first_step_ms: 245.3138
latency_ms: 315.6075
host_ms: 315.5787
bound: host
host_peak_bytes: 721256448
card_ms: 4465.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/perceiver/eval" classname="cpu/transformers/perceiver" time="0.600"><system-out>size: small
margin: 9.27
first_step_ms: 12.6901
latency_ms: 5.5803
host_ms: 5.572
bound: host
host_peak_bytes: 681410560
card_ms: 415.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/perceiver/train" classname="cpu/transformers/perceiver" time="1.416"><system-out>size: small
margin: 1.21
first_step_ms: 33.5041
latency_ms: 16.5754
host_ms: 16.5676
bound: host
host_peak_bytes: 672018432
card_ms: 1044.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/persimmon/eval" classname="cpu/transformers/persimmon" time="0.781"><system-out>size: small
margin: 4.07
first_step_ms: 16.1774
latency_ms: 8.0346
host_ms: 8.0283
bound: host
host_peak_bytes: 680390656
card_ms: 586.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/persimmon/train" classname="cpu/transformers/persimmon" time="1.316"><system-out>size: small
margin: 4.04
first_step_ms: 36.0344
latency_ms: 16.3105
host_ms: 16.2949
bound: host
host_peak_bytes: 682143744
card_ms: 1019.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phi/eval" classname="cpu/transformers/phi" time="0.854"><system-out>size: small
margin: 6.67
first_step_ms: 17.4315
latency_ms: 11.1395
host_ms: 11.1303
bound: host
host_peak_bytes: 668270592
card_ms: 607.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phi/train" classname="cpu/transformers/phi" time="1.225"><system-out>size: small
margin: 2.98
first_step_ms: 29.768
latency_ms: 12.0709
host_ms: 12.0654
bound: host
host_peak_bytes: 675753984
card_ms: 944.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phi3/eval" classname="cpu/transformers/phi3" time="0.895"><system-out>size: small
margin: 4.68
first_step_ms: 17.5788
latency_ms: 8.5677
host_ms: 8.5618
bound: host
host_peak_bytes: 681394176
card_ms: 664.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phi3/train" classname="cpu/transformers/phi3" time="1.161"><system-out>size: small
margin: 1.0
first_step_ms: 31.2115
latency_ms: 14.9999
host_ms: 14.9874
bound: host
host_peak_bytes: 690855936
card_ms: 810.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phi4_multimodal/eval" classname="cpu/transformers/phi4_multimodal" time="1.656"><system-out>size: small
margin: 4.56
first_step_ms: 16.1458
latency_ms: 10.4951
host_ms: 10.486
bound: host
host_peak_bytes: 714772480
card_ms: 1165.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phi4_multimodal/train" classname="cpu/transformers/phi4_multimodal" time="3.639"><system-out>size: small
margin: 1.1
first_step_ms: 26.0223
latency_ms: 17.165
host_ms: 17.1536
bound: host
host_peak_bytes: 735629312
card_ms: 2041.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phimoe/eval" classname="cpu/transformers/phimoe" time="1.392"><system-out>size: small
margin: 4.37
first_step_ms: 31.2871
latency_ms: 19.0881
host_ms: 19.0797
bound: host
host_peak_bytes: 674177024
card_ms: 1091.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/phimoe/train" classname="cpu/transformers/phimoe" time="1.367"><system-out>size: small
margin: 1.08
first_step_ms: 47.1652
latency_ms: 20.177
host_ms: 20.1653
bound: host
host_peak_bytes: 676626432
card_ms: 1046.6
views: model, operator
unchecked_ops: aten::exponential_
check steps: passed
check model: passed
check operator: passed (1 operator could not be judged alone)
check live: passed
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/plbart/eval" classname="cpu/transformers/plbart" time="0.988"><system-out>size: small
margin: 8.87
first_step_ms: 27.4149
latency_ms: 12.6387
host_ms: 12.6349
bound: host
host_peak_bytes: 681365504
card_ms: 758.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/plbart/train" classname="cpu/transformers/plbart" time="1.724"><system-out>size: small
margin: 1.21
first_step_ms: 53.9443
latency_ms: 46.4944
host_ms: 46.4775
bound: host
host_peak_bytes: 669962240
card_ms: 1366.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/prophetnet/eval" classname="cpu/transformers/prophetnet" time="2.272"><system-out>size: small
margin: 14.75
first_step_ms: 54.1094
latency_ms: 29.3662
host_ms: 29.357
bound: host
host_peak_bytes: 640999424
card_ms: 1835.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/prophetnet/train" classname="cpu/transformers/prophetnet" time="3.283"><system-out>size: small
margin: 1.08
first_step_ms: 77.0861
latency_ms: 57.6398
host_ms: 57.6234
bound: host
host_peak_bytes: 657207296
card_ms: 2379.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2/eval" classname="cpu/transformers/qwen2" time="0.856"><system-out>size: small
margin: 4.28
first_step_ms: 16.3919
latency_ms: 10.7648
host_ms: 10.7563
bound: host
host_peak_bytes: 681103360
card_ms: 675.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2/train" classname="cpu/transformers/qwen2" time="1.145"><system-out>size: small
margin: 1.25
first_step_ms: 30.5599
latency_ms: 14.8739
host_ms: 14.8626
bound: host
host_peak_bytes: 688726016
card_ms: 801.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl_text/eval" classname="cpu/transformers/qwen2_5_vl_text" time="0.636"><system-out>size: small
margin: 4.52
first_step_ms: 12.752
latency_ms: 6.2805
host_ms: 6.2711
bound: host
host_peak_bytes: 682205184
card_ms: 431.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl_text/train" classname="cpu/transformers/qwen2_5_vl_text" time="1.561"><system-out>size: small
margin: 1.31
first_step_ms: 51.5312
latency_ms: 20.8066
host_ms: 20.7925
bound: host
host_peak_bytes: 687128576
card_ms: 1180.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_audio/eval" classname="cpu/transformers/qwen2_audio" time="0.840"><system-out>size: small
margin: 4.46
first_step_ms: 16.1993
latency_ms: 9.1375
host_ms: 9.1323
bound: host
host_peak_bytes: 681902080
card_ms: 639.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_audio/train" classname="cpu/transformers/qwen2_audio" time="1.600"><system-out>size: small
margin: 1.33
first_step_ms: 46.8534
latency_ms: 15.2276
host_ms: 15.2158
bound: host
host_peak_bytes: 689176576
card_ms: 1059.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_moe/eval" classname="cpu/transformers/qwen2_moe" time="1.352"><system-out>size: small
margin: 4.22
first_step_ms: 58.2208
latency_ms: 18.2709
host_ms: 18.2607
bound: host
host_peak_bytes: 664559616
card_ms: 1054.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_moe/train" classname="cpu/transformers/qwen2_moe" time="1.984"><system-out>size: small
margin: 1.25
first_step_ms: 73.8816
latency_ms: 26.3923
host_ms: 26.3567
bound: host
host_peak_bytes: 694525952
card_ms: 1395.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_vl_text/eval" classname="cpu/transformers/qwen2_vl_text" time="0.708"><system-out>size: small
margin: 4.52
first_step_ms: 14.7911
latency_ms: 6.4677
host_ms: 6.4592
bound: host
host_peak_bytes: 682684416
card_ms: 439.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_vl_text/train" classname="cpu/transformers/qwen2_vl_text" time="1.387"><system-out>size: small
margin: 1.31
first_step_ms: 42.0926
latency_ms: 18.8645
host_ms: 18.8514
bound: host
host_peak_bytes: 688308224
card_ms: 1103.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/eval" classname="cpu/transformers/qwen3" time="1.090"><system-out>size: small
margin: 4.31
first_step_ms: 19.6421
latency_ms: 12.039
host_ms: 12.0299
bound: host
host_peak_bytes: 681160704
card_ms: 841.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3/train" classname="cpu/transformers/qwen3" time="1.180"><system-out>size: small
margin: 1.23
first_step_ms: 30.323
latency_ms: 14.8538
host_ms: 14.8445
bound: host
host_peak_bytes: 685821952
card_ms: 875.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5/eval" classname="cpu/transformers/qwen3_5" time="5.093"><system-out>size: small
margin: 1.63
first_step_ms: 169.2066
latency_ms: 176.9089
host_ms: 176.8939
bound: host
host_peak_bytes: 710066176
card_ms: 3814.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5/train" classname="cpu/transformers/qwen3_5" time="6.354"><system-out>size: small
margin: 1.01
first_step_ms: 316.7739
latency_ms: 372.2163
host_ms: 372.1815
bound: host
host_peak_bytes: 729669632
card_ms: 4885.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_moe/eval" classname="cpu/transformers/qwen3_5_moe" time="4.487"><system-out>size: small
margin: 1.05
first_step_ms: 179.4082
latency_ms: 138.3793
host_ms: 138.3613
bound: host
host_peak_bytes: 709382144
card_ms: 3381.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_moe/train" classname="cpu/transformers/qwen3_5_moe" time="7.307"><system-out>size: small
margin: 1.02
first_step_ms: 275.8669
latency_ms: 277.3545
host_ms: 277.3219
bound: host
host_peak_bytes: 749436928
card_ms: 4979.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_moe_text/eval" classname="cpu/transformers/qwen3_5_moe_text" time="4.805"><system-out>size: small
margin: 1.05
first_step_ms: 238.9632
latency_ms: 175.0171
host_ms: 175.0016
bound: host
host_peak_bytes: 712036352
card_ms: 3547.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_moe_text/train" classname="cpu/transformers/qwen3_5_moe_text" time="6.364"><system-out>size: small
margin: 1.02
first_step_ms: 421.0624
latency_ms: 289.5874
host_ms: 289.5284
bound: host
host_peak_bytes: 743747584
card_ms: 4861.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_text/eval" classname="cpu/transformers/qwen3_5_text" time="3.991"><system-out>size: small
margin: 1.63
first_step_ms: 178.6375
latency_ms: 203.7329
host_ms: 203.7151
bound: host
host_peak_bytes: 705417216
card_ms: 3304.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_5_text/train" classname="cpu/transformers/qwen3_5_text" time="6.116"><system-out>size: small
margin: 1.01
first_step_ms: 300.4768
latency_ms: 271.5604
host_ms: 271.531
bound: host
host_peak_bytes: 730271744
card_ms: 4892.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_asr/eval" classname="cpu/transformers/qwen3_asr" time="1.031"><system-out>size: small
margin: 4.89
first_step_ms: 17.0346
latency_ms: 9.9811
host_ms: 9.9738
bound: host
host_peak_bytes: 693600256
card_ms: 791.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_asr/train" classname="cpu/transformers/qwen3_asr" time="1.692"><system-out>size: small
margin: 1.44
first_step_ms: 25.7328
latency_ms: 14.7968
host_ms: 14.7835
bound: host
host_peak_bytes: 692609024
card_ms: 1122.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_moe/eval" classname="cpu/transformers/qwen3_moe" time="1.212"><system-out>size: small
margin: 5.97
first_step_ms: 23.0754
latency_ms: 16.3268
host_ms: 16.3149
bound: host
host_peak_bytes: 671313920
card_ms: 947.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_moe/train" classname="cpu/transformers/qwen3_moe" time="1.392"><system-out>size: small
margin: 1.17
first_step_ms: 44.9819
latency_ms: 20.9388
host_ms: 20.925
bound: host
host_peak_bytes: 680906752
card_ms: 1045.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/eval" classname="cpu/transformers/qwen3_next" time="4.364"><system-out>size: small
margin: 1.6
first_step_ms: 179.2453
latency_ms: 169.1496
host_ms: 169.134
bound: host
host_peak_bytes: 718725120
card_ms: 3279.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_next/train" classname="cpu/transformers/qwen3_next" time="6.424"><system-out>size: small
margin: 1.02
first_step_ms: 313.7709
latency_ms: 277.4503
host_ms: 277.4083
bound: host
host_peak_bytes: 766746624
card_ms: 4806.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_moe_text/eval" classname="cpu/transformers/qwen3_vl_moe_text" time="0.688"><system-out>size: small
margin: 5.36
first_step_ms: 13.9324
latency_ms: 7.5513
host_ms: 7.5418
bound: host
host_peak_bytes: 686317568
card_ms: 468.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_moe_text/train" classname="cpu/transformers/qwen3_vl_moe_text" time="1.368"><system-out>size: small
margin: 1.32
first_step_ms: 46.7747
latency_ms: 19.7408
host_ms: 19.7226
bound: host
host_peak_bytes: 678305792
card_ms: 1054.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_text/eval" classname="cpu/transformers/qwen3_vl_text" time="0.620"><system-out>size: small
margin: 5.1
first_step_ms: 12.9973
latency_ms: 4.411
host_ms: 4.4067
bound: host
host_peak_bytes: 679784448
card_ms: 435.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_text/train" classname="cpu/transformers/qwen3_vl_text" time="1.179"><system-out>size: small
margin: 1.54
first_step_ms: 38.6562
latency_ms: 13.8612
host_ms: 13.8506
bound: host
host_peak_bytes: 684089344
card_ms: 866.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen4/eval" classname="cpu/transformers/qwen4" time="4.985"><system-out>size: small
margin: 1.39
first_step_ms: 176.7254
latency_ms: 406.0777
host_ms: 406.0449
bound: host
host_peak_bytes: 685768704
card_ms: 4128.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen4/train" classname="cpu/transformers/qwen4" time="6.812"><system-out>size: small
margin: 1.07
first_step_ms: 287.234
latency_ms: 346.0737
host_ms: 346.0441
bound: host
host_peak_bytes: 763551744
card_ms: 4975.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen4_moe/eval" classname="cpu/transformers/qwen4_moe" time="6.153"><system-out>size: small
margin: 1.34
first_step_ms: 203.5346
latency_ms: 273.1021
host_ms: 273.0762
bound: host
host_peak_bytes: 689893376
card_ms: 5209.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen4_moe/train" classname="cpu/transformers/qwen4_moe" time="7.724"><system-out>size: small
margin: 1.09
first_step_ms: 355.5143
latency_ms: 339.8349
host_ms: 339.8032
bound: host
host_peak_bytes: 780734464
card_ms: 5795.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen4_moe_text/eval" classname="cpu/transformers/qwen4_moe_text" time="5.356"><system-out>size: small
margin: 1.34
first_step_ms: 176.3872
latency_ms: 231.2533
host_ms: 231.2203
bound: host
host_peak_bytes: 684650496
card_ms: 4107.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen4_moe_text/train" classname="cpu/transformers/qwen4_moe_text" time="8.363"><system-out>size: small
margin: 1.09
first_step_ms: 446.1791
latency_ms: 317.4046
host_ms: 317.3622
bound: host
host_peak_bytes: 776146944
card_ms: 6653.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen4_text/eval" classname="cpu/transformers/qwen4_text" time="5.207"><system-out>size: small
margin: 1.39
first_step_ms: 217.0127
latency_ms: 148.8586
host_ms: 148.8384
bound: host
host_peak_bytes: 728006656
card_ms: 4331.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen4_text/train" classname="cpu/transformers/qwen4_text" time="7.574"><system-out>size: small
margin: 1.07
first_step_ms: 347.7122
latency_ms: 291.779
host_ms: 291.74
bound: host
host_peak_bytes: 760221696
card_ms: 5843.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/recurrent_gemma/eval" classname="cpu/transformers/recurrent_gemma" time="1.054"><system-out>size: small
margin: 6.41
first_step_ms: 20.322
latency_ms: 9.4769
host_ms: 9.467
bound: host
host_peak_bytes: 691261440
card_ms: 786.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/recurrent_gemma/train" classname="cpu/transformers/recurrent_gemma" time="3.119"><system-out>size: small
margin: 1.0
first_step_ms: 108.1336
latency_ms: 33.7394
host_ms: 33.7215
bound: host
host_peak_bytes: 653037568
card_ms: 2724.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/reformer/eval" classname="cpu/transformers/reformer" time="0.705"><system-out>size: small
margin: 8.53
first_step_ms: 15.3498
latency_ms: 6.6873
host_ms: 6.6803
bound: host
host_peak_bytes: 681762816
card_ms: 497.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/reformer/train" classname="cpu/transformers/reformer" time="1.424"><system-out>size: small
margin: 3.02
first_step_ms: 40.4783
latency_ms: 26.195
host_ms: 26.1867
bound: host
host_peak_bytes: 663912448
card_ms: 1097.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/rembert/eval" classname="cpu/transformers/rembert" time="0.688"><system-out>size: small
margin: 6.86
first_step_ms: 18.9635
latency_ms: 10.602
host_ms: 10.593
bound: host
host_peak_bytes: 691212288
card_ms: 443.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/rembert/train" classname="cpu/transformers/rembert" time="2.196"><system-out>size: small
margin: 1.21
first_step_ms: 108.5263
latency_ms: 68.9658
host_ms: 68.9496
bound: host
host_peak_bytes: 707465216
card_ms: 1437.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/roberta/eval" classname="cpu/transformers/roberta" time="0.500"><system-out>size: small
margin: 5.74
first_step_ms: 11.0525
latency_ms: 3.6678
host_ms: 3.6637
bound: host
host_peak_bytes: 681193472
card_ms: 320.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/roberta/train" classname="cpu/transformers/roberta" time="1.128"><system-out>size: small
margin: 1.24
first_step_ms: 32.7996
latency_ms: 16.0039
host_ms: 15.9926
bound: host
host_peak_bytes: 700264448
card_ms: 774.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/roberta-prelayernorm/eval" classname="cpu/transformers/roberta-prelayernorm" time="0.530"><system-out>size: small
margin: 6.5
first_step_ms: 11.4508
latency_ms: 4.1225
host_ms: 4.1165
bound: host
host_peak_bytes: 681369600
card_ms: 354.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/roberta-prelayernorm/train" classname="cpu/transformers/roberta-prelayernorm" time="1.041"><system-out>size: small
margin: 1.29
first_step_ms: 29.7
latency_ms: 15.7545
host_ms: 15.7422
bound: host
host_peak_bytes: 698408960
card_ms: 760.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/roc_bert/eval" classname="cpu/transformers/roc_bert" time="1.388"><system-out>size: small
margin: 7.71
first_step_ms: 13.0299
latency_ms: 5.0084
host_ms: 5.0037
bound: host
host_peak_bytes: 705462272
card_ms: 619.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/roc_bert/train" classname="cpu/transformers/roc_bert" time="4.992"><system-out>size: small
margin: 1.19
first_step_ms: 426.796
latency_ms: 245.0925
host_ms: 245.0577
bound: host
host_peak_bytes: 952188928
card_ms: 3511.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/roformer/eval" classname="cpu/transformers/roformer" time="0.684"><system-out>size: small
margin: 6.76
first_step_ms: 17.5083
latency_ms: 4.2354
host_ms: 4.2319
bound: host
host_peak_bytes: 683925504
card_ms: 464.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/roformer/train" classname="cpu/transformers/roformer" time="1.300"><system-out>size: small
margin: 2.86
first_step_ms: 31.4754
latency_ms: 16.2848
host_ms: 16.2735
bound: host
host_peak_bytes: 693780480
card_ms: 966.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/rwkv/eval" classname="cpu/transformers/rwkv" time="4.740"><system-out>size: small
margin: 9.84
first_step_ms: 34.0779
latency_ms: 20.0617
host_ms: 20.0493
bound: host
host_peak_bytes: 609411072
card_ms: 3934.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/rwkv/train" classname="cpu/transformers/rwkv" time="8.156"><system-out>size: small
margin: 1.52
first_step_ms: 61.8134
latency_ms: 45.9869
host_ms: 45.9723
bound: host
host_peak_bytes: 586829824
card_ms: 7760.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam3_lite_text_text_model/eval" classname="cpu/transformers/sam3_lite_text_text_model" time="0.603"><system-out>size: small
margin: 1.76
first_step_ms: 13.7186
latency_ms: 4.0532
host_ms: 4.0455
bound: host
host_peak_bytes: 687042560
card_ms: 363.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sam3_lite_text_text_model/train" classname="cpu/transformers/sam3_lite_text_text_model" time="1.185"><system-out>size: small
margin: 1.08
first_step_ms: 36.2932
latency_ms: 15.7944
host_ms: 15.7789
bound: host
host_peak_bytes: 700792832
card_ms: 816.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sarvam_mla/eval" classname="cpu/transformers/sarvam_mla" time="1.764"><system-out>size: small
margin: 3.37
first_step_ms: 37.1048
latency_ms: 16.4986
host_ms: 16.4888
bound: host
host_peak_bytes: 662618112
card_ms: 1427.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sarvam_mla/train" classname="cpu/transformers/sarvam_mla" time="1.767"><system-out>size: small
margin: 1.14
first_step_ms: 67.2326
latency_ms: 23.4922
host_ms: 23.477
bound: host
host_peak_bytes: 675807232
card_ms: 1363.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sarvam_moe/eval" classname="cpu/transformers/sarvam_moe" time="1.166"><system-out>size: small
margin: 3.45
first_step_ms: 22.2826
latency_ms: 14.2509
host_ms: 14.2405
bound: host
host_peak_bytes: 668049408
card_ms: 947.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sarvam_moe/train" classname="cpu/transformers/sarvam_moe" time="1.726"><system-out>size: small
margin: 1.04
first_step_ms: 41.0527
latency_ms: 19.3063
host_ms: 19.2947
bound: host
host_peak_bytes: 678907904
card_ms: 1372.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/seamless_m4t/eval" classname="cpu/transformers/seamless_m4t" time="1.058"><system-out>size: small
margin: 15.08
first_step_ms: 20.8793
latency_ms: 14.4357
host_ms: 14.4266
bound: host
host_peak_bytes: 673161216
card_ms: 778.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/seamless_m4t/train" classname="cpu/transformers/seamless_m4t" time="1.912"><system-out>size: small
margin: 1.22
first_step_ms: 52.0515
latency_ms: 44.0805
host_ms: 44.0634
bound: host
host_peak_bytes: 659161088
card_ms: 1500.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/seamless_m4t_v2/eval" classname="cpu/transformers/seamless_m4t_v2" time="1.222"><system-out>size: small
margin: 15.08
first_step_ms: 22.4627
latency_ms: 14.5473
host_ms: 14.5161
bound: host
host_peak_bytes: 675840000
card_ms: 882.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/seamless_m4t_v2/train" classname="cpu/transformers/seamless_m4t_v2" time="1.898"><system-out>size: small
margin: 1.22
first_step_ms: 48.1867
latency_ms: 28.8045
host_ms: 28.7829
bound: host
host_peak_bytes: 653770752
card_ms: 1485.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/seed_oss/eval" classname="cpu/transformers/seed_oss" time="0.915"><system-out>size: small
margin: 4.86
first_step_ms: 19.6291
latency_ms: 9.6754
host_ms: 9.6655
bound: host
host_peak_bytes: 680656896
card_ms: 662.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/seed_oss/train" classname="cpu/transformers/seed_oss" time="1.270"><system-out>size: small
margin: 1.0
first_step_ms: 30.2108
latency_ms: 17.6617
host_ms: 17.6454
bound: host
host_peak_bytes: 675151872
card_ms: 947.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/smollm3/eval" classname="cpu/transformers/smollm3" time="0.881"><system-out>size: small
margin: 3.9
first_step_ms: 17.2231
latency_ms: 8.7291
host_ms: 8.7228
bound: host
host_peak_bytes: 680153088
card_ms: 684.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/smollm3/train" classname="cpu/transformers/smollm3" time="1.196"><system-out>size: small
margin: 1.24
first_step_ms: 30.2532
latency_ms: 15.566
host_ms: 15.5522
bound: host
host_peak_bytes: 672493568
card_ms: 838.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/solar_open/eval" classname="cpu/transformers/solar_open" time="1.568"><system-out>size: small
margin: 3.65
first_step_ms: 28.2168
latency_ms: 30.7566
host_ms: 30.7286
bound: host
host_peak_bytes: 663556096
card_ms: 1251.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/solar_open/train" classname="cpu/transformers/solar_open" time="2.008"><system-out>size: small
margin: 1.03
first_step_ms: 49.0989
latency_ms: 40.5593
host_ms: 40.5439
bound: host
host_peak_bytes: 688979968
card_ms: 1527.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/splinter/eval" classname="cpu/transformers/splinter" time="0.512"><system-out>size: small
margin: 10.02
first_step_ms: 10.2592
latency_ms: 2.9307
host_ms: 2.9264
bound: host
host_peak_bytes: 680574976
card_ms: 330.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/splinter/train" classname="cpu/transformers/splinter" time="1.270"><system-out>size: small
margin: 1.06
first_step_ms: 29.2598
latency_ms: 15.1328
host_ms: 15.1158
bound: host
host_peak_bytes: 690270208
card_ms: 882.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/squeezebert/eval" classname="cpu/transformers/squeezebert" time="0.610"><system-out>size: small
margin: 7.5
first_step_ms: 13.3562
latency_ms: 4.2227
host_ms: 4.2167
bound: host
host_peak_bytes: 682778624
card_ms: 360.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/squeezebert/train" classname="cpu/transformers/squeezebert" time="1.208"><system-out>size: small
margin: 1.26
first_step_ms: 31.6026
latency_ms: 15.7795
host_ms: 15.7671
bound: host
host_peak_bytes: 695148544
card_ms: 846.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/stablelm/eval" classname="cpu/transformers/stablelm" time="0.955"><system-out>size: small
margin: 2.0
first_step_ms: 17.5789
latency_ms: 9.9768
host_ms: 9.97
bound: host
host_peak_bytes: 679280640
card_ms: 674.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/stablelm/train" classname="cpu/transformers/stablelm" time="1.100"><system-out>size: small
margin: 1.09
first_step_ms: 35.3333
latency_ms: 17.8362
host_ms: 17.823
bound: host
host_peak_bytes: 697176064
card_ms: 833.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/starcoder2/eval" classname="cpu/transformers/starcoder2" time="0.922"><system-out>size: small
margin: 5.63
first_step_ms: 15.7695
latency_ms: 13.3252
host_ms: 13.3134
bound: host
host_peak_bytes: 679591936
card_ms: 734.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/starcoder2/train" classname="cpu/transformers/starcoder2" time="1.156"><system-out>size: small
margin: 1.6
first_step_ms: 30.6398
latency_ms: 15.847
host_ms: 15.8342
bound: host
host_peak_bytes: 693317632
card_ms: 808.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/switch_transformers/eval" classname="cpu/transformers/switch_transformers" time="1.176"><system-out>size: small
margin: 9.03
first_step_ms: 18.9713
latency_ms: 11.4616
host_ms: 11.4525
bound: host
host_peak_bytes: 669491200
card_ms: 867.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/switch_transformers/train" classname="cpu/transformers/switch_transformers" time="3.532"><system-out>size: small
margin: 4.0
first_step_ms: 62.7818
latency_ms: 42.618
host_ms: 42.6011
bound: host
host_peak_bytes: 647110656
card_ms: 3128.7
views: model, operator
notes: rounding noise hides 1 of 61 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 1 of 61 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/eval" classname="cpu/transformers/t5" time="1.205"><system-out>size: small
margin: 9.55
first_step_ms: 23.5591
latency_ms: 14.631
host_ms: 14.6214
bound: host
host_peak_bytes: 662355968
card_ms: 982.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5/train" classname="cpu/transformers/t5" time="2.345"><system-out>size: small
margin: 1.06
first_step_ms: 51.0394
latency_ms: 31.3726
host_ms: 31.3598
bound: host
host_peak_bytes: 657993728
card_ms: 1991.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5gemma/eval" classname="cpu/transformers/t5gemma" time="1.956"><system-out>size: small
margin: 7.63
first_step_ms: 30.7847
latency_ms: 19.5157
host_ms: 19.5057
bound: host
host_peak_bytes: 637911040
card_ms: 1743.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5gemma/train" classname="cpu/transformers/t5gemma" time="2.860"><system-out>size: small
margin: 1.43
first_step_ms: 59.832
latency_ms: 33.3642
host_ms: 33.3473
bound: host
host_peak_bytes: 649412608
card_ms: 2382.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5gemma2/eval" classname="cpu/transformers/t5gemma2" time="1.757"><system-out>size: small
margin: 6.03
first_step_ms: 35.2684
latency_ms: 22.037
host_ms: 22.0269
bound: host
host_peak_bytes: 633692160
card_ms: 1464.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5gemma2/train" classname="cpu/transformers/t5gemma2" time="3.493"><system-out>size: small
margin: 1.74
first_step_ms: 57.4983
latency_ms: 33.7905
host_ms: 33.7783
bound: host
host_peak_bytes: 643907584
card_ms: 2340.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tapas/eval" classname="cpu/transformers/tapas" time="0.664"><system-out>size: small
margin: 7.4
first_step_ms: 16.709
latency_ms: 7.5398
host_ms: 7.5297
bound: host
host_peak_bytes: 690388992
card_ms: 451.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tapas/train" classname="cpu/transformers/tapas" time="1.556"><system-out>size: small
margin: 1.04
first_step_ms: 35.1405
latency_ms: 17.6464
host_ms: 17.635
bound: host
host_peak_bytes: 678760448
card_ms: 1150.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tipsv2_text_model/eval" classname="cpu/transformers/tipsv2_text_model" time="0.480"><system-out>size: small
margin: 13.88
first_step_ms: 16.3483
latency_ms: 3.1243
host_ms: 3.1191
bound: host
host_peak_bytes: 677908480
card_ms: 309.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tipsv2_text_model/train" classname="cpu/transformers/tipsv2_text_model" time="0.946"><system-out>size: small
margin: 1.26
first_step_ms: 31.823
latency_ms: 18.0147
host_ms: 17.9959
bound: host
host_peak_bytes: 684204032
card_ms: 692.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/trocr/eval" classname="cpu/transformers/trocr" time="0.803"><system-out>size: small
margin: 7.04
first_step_ms: 17.8397
latency_ms: 8.366
host_ms: 8.3577
bound: host
host_peak_bytes: 682422272
card_ms: 620.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/trocr/train" classname="cpu/transformers/trocr" time="1.015"><system-out>size: small
margin: 1.39
first_step_ms: 30.8062
latency_ms: 13.7897
host_ms: 13.7785
bound: host
host_peak_bytes: 693727232
card_ms: 698.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ultrabert/eval" classname="cpu/transformers/ultrabert" time="0.626"><system-out>size: small
margin: 3.35
first_step_ms: 18.7029
latency_ms: 6.8566
host_ms: 6.8488
bound: host
host_peak_bytes: 682323968
card_ms: 432.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ultrabert/train" classname="cpu/transformers/ultrabert" time="1.326"><system-out>size: small
margin: 1.49
first_step_ms: 39.382
latency_ms: 19.532
host_ms: 19.5174
bound: host
host_peak_bytes: 687489024
card_ms: 1002.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ultravbert/eval" classname="cpu/transformers/ultravbert" time="0.704"><system-out>size: small
margin: 3.82
first_step_ms: 13.7459
latency_ms: 6.2376
host_ms: 6.2303
bound: host
host_peak_bytes: 685920256
card_ms: 491.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ultravbert/train" classname="cpu/transformers/ultravbert" time="1.483"><system-out>size: small
margin: 1.77
first_step_ms: 39.0479
latency_ms: 20.6979
host_ms: 20.6824
bound: host
host_peak_bytes: 685789184
card_ms: 981.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/umt5/eval" classname="cpu/transformers/umt5" time="1.572"><system-out>size: small
margin: 2.86
first_step_ms: 28.6741
latency_ms: 19.7938
host_ms: 19.7845
bound: host
host_peak_bytes: 654397440
card_ms: 1320.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/umt5/train" classname="cpu/transformers/umt5" time="2.335"><system-out>size: small
margin: 1.07
first_step_ms: 54.4348
latency_ms: 52.3751
host_ms: 52.3454
bound: host
host_peak_bytes: 655634432
card_ms: 1963.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vaultgemma/eval" classname="cpu/transformers/vaultgemma" time="1.560"><system-out>size: small
margin: 14.19
first_step_ms: 29.1329
latency_ms: 12.1669
host_ms: 12.1583
bound: host
host_peak_bytes: 665702400
card_ms: 1139.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vaultgemma/train" classname="cpu/transformers/vaultgemma" time="1.380"><system-out>size: small
margin: 10.6
first_step_ms: 28.5098
latency_ms: 16.6062
host_ms: 16.5938
bound: host
host_peak_bytes: 675565568
card_ms: 957.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/visual_bert/eval" classname="cpu/transformers/visual_bert" time="0.515"><system-out>size: small
margin: 7.36
first_step_ms: 9.8948
latency_ms: 3.2599
host_ms: 3.2555
bound: host
host_peak_bytes: 681136128
card_ms: 333.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/visual_bert/train" classname="cpu/transformers/visual_bert" time="1.061"><system-out>size: small
margin: 1.09
first_step_ms: 36.9934
latency_ms: 12.3004
host_ms: 12.2897
bound: host
host_peak_bytes: 695054336
card_ms: 748.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/voxtral/eval" classname="cpu/transformers/voxtral" time="0.928"><system-out>size: small
margin: 3.9
first_step_ms: 16.9635
latency_ms: 8.5645
host_ms: 8.5581
bound: host
host_peak_bytes: 680419328
card_ms: 690.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/voxtral/train" classname="cpu/transformers/voxtral" time="1.396"><system-out>size: small
margin: 1.36
first_step_ms: 47.2932
latency_ms: 17.9634
host_ms: 17.9498
bound: host
host_peak_bytes: 688996352
card_ms: 997.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xglm/eval" classname="cpu/transformers/xglm" time="0.825"><system-out>size: small
margin: 16.0
first_step_ms: 23.1692
latency_ms: 8.0203
host_ms: 8.0127
bound: host
host_peak_bytes: 683298816
card_ms: 618.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xglm/train" classname="cpu/transformers/xglm" time="1.017"><system-out>size: small
margin: 1.2
first_step_ms: 26.0536
latency_ms: 12.285
host_ms: 12.2772
bound: host
host_peak_bytes: 693350400
card_ms: 686.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlm/eval" classname="cpu/transformers/xlm" time="0.600"><system-out>size: small
margin: 6.71
first_step_ms: 11.7185
latency_ms: 4.4789
host_ms: 4.4723
bound: host
host_peak_bytes: 679239680
card_ms: 392.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlm/train" classname="cpu/transformers/xlm" time="1.092"><system-out>size: small
margin: 1.29
first_step_ms: 29.5825
latency_ms: 14.8425
host_ms: 14.8325
bound: host
host_peak_bytes: 685084672
card_ms: 764.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta/eval" classname="cpu/transformers/xlm-roberta" time="0.557"><system-out>size: small
margin: 6.64
first_step_ms: 12.8295
latency_ms: 4.2705
host_ms: 4.2644
bound: host
host_peak_bytes: 681332736
card_ms: 334.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta/train" classname="cpu/transformers/xlm-roberta" time="1.377"><system-out>size: small
margin: 1.3
first_step_ms: 44.2541
latency_ms: 20.4876
host_ms: 20.4731
bound: host
host_peak_bytes: 678367232
card_ms: 948.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta-xl/eval" classname="cpu/transformers/xlm-roberta-xl" time="0.585"><system-out>size: small
margin: 7.11
first_step_ms: 11.8878
latency_ms: 4.7064
host_ms: 4.7002
bound: host
host_peak_bytes: 681463808
card_ms: 388.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta-xl/train" classname="cpu/transformers/xlm-roberta-xl" time="1.208"><system-out>size: small
margin: 1.39
first_step_ms: 29.1668
latency_ms: 13.0613
host_ms: 13.0547
bound: host
host_peak_bytes: 669593600
card_ms: 893.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlnet/eval" classname="cpu/transformers/xlnet" time="0.598"><system-out>size: small
margin: 7.73
first_step_ms: 12.7256
latency_ms: 5.491
host_ms: 5.4856
bound: host
host_peak_bytes: 683671552
card_ms: 394.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlnet/train" classname="cpu/transformers/xlnet" time="1.236"><system-out>size: small
margin: 1.02
first_step_ms: 32.1109
latency_ms: 17.5295
host_ms: 17.514
bound: host
host_peak_bytes: 676810752
card_ms: 905.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlstm/eval" classname="cpu/transformers/xlstm" time="1.489"><system-out>size: small
margin: 1.02
first_step_ms: 20.0982
latency_ms: 15.1007
host_ms: 15.0754
bound: host
host_peak_bytes: 648306688
card_ms: 1263.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlstm/train" classname="cpu/transformers/xlstm" time="2.646"><system-out>size: small
margin: 1.06
first_step_ms: 46.5473
latency_ms: 25.3244
host_ms: 25.3123
bound: host
host_peak_bytes: 635293696
card_ms: 2309.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xmod/eval" classname="cpu/transformers/xmod" time="0.590"><system-out>size: small
margin: 4.73
first_step_ms: 14.7773
latency_ms: 6.7752
host_ms: 6.7613
bound: host
host_peak_bytes: 682524672
card_ms: 381.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xmod/train" classname="cpu/transformers/xmod" time="1.364"><system-out>size: small
margin: 1.3
first_step_ms: 37.0264
latency_ms: 16.5276
host_ms: 16.5167
bound: host
host_peak_bytes: 686387200
card_ms: 946.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yoso/eval" classname="cpu/transformers/yoso" time="0.659"><system-out>size: small
margin: 9.34
first_step_ms: 25.7585
latency_ms: 4.9652
host_ms: 4.9574
bound: host
host_peak_bytes: 682012672
card_ms: 427.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/yoso/train" classname="cpu/transformers/yoso" time="1.244"><system-out>size: small
margin: 1.09
first_step_ms: 32.1256
latency_ms: 15.2905
host_ms: 15.2768
bound: host
host_peak_bytes: 688263168
card_ms: 924.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/youtu/eval" classname="cpu/transformers/youtu" time="1.369"><system-out>size: small
margin: 3.4
first_step_ms: 26.9687
latency_ms: 16.7541
host_ms: 16.745
bound: host
host_peak_bytes: 668901376
card_ms: 1146.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/youtu/train" classname="cpu/transformers/youtu" time="1.668"><system-out>size: small
margin: 1.27
first_step_ms: 35.8185
latency_ms: 28.7345
host_ms: 28.7192
bound: host
host_peak_bytes: 673914880
card_ms: 1349.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/zamba/eval" classname="cpu/transformers/zamba" time="6.201"><system-out>size: small
margin: 1.06
first_step_ms: 102.091
latency_ms: 94.5642
host_ms: 94.5515
bound: host
host_peak_bytes: 591933440
card_ms: 5624.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/zamba/train" classname="cpu/transformers/zamba" time="16.707"><system-out>size: small
margin: 1.08
first_step_ms: 282.5423
latency_ms: 292.0984
host_ms: 292.0698
bound: host
host_peak_bytes: 654934016
card_ms: 15357.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/zamba2/eval" classname="cpu/transformers/zamba2" time="1.868"><system-out>size: small
margin: 2.41
first_step_ms: 40.3307
latency_ms: 27.9544
host_ms: 27.9431
bound: host
host_peak_bytes: 649994240
card_ms: 1516.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/zamba2/train" classname="cpu/transformers/zamba2" time="2.288"><system-out>size: small
margin: 1.04
first_step_ms: 68.4944
latency_ms: 33.1071
host_ms: 33.0931
bound: host
host_peak_bytes: 663482368
card_ms: 1863.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/zaya/eval" classname="cpu/transformers/zaya" time="1.660"><system-out>size: small
margin: 9.84
first_step_ms: 43.1549
latency_ms: 22.5089
host_ms: 22.501
bound: host
host_peak_bytes: 650444800
card_ms: 1413.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/zaya/train" classname="cpu/transformers/zaya" time="3.055"><system-out>size: small
margin: 1.01
first_step_ms: 134.0911
latency_ms: 53.7011
host_ms: 53.6805
bound: host
host_peak_bytes: 673005568
card_ms: 2513.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/audio-spectrogram-transformer/eval" classname="cpu/transformers/audio-spectrogram-transformer" time="0.512"><system-out>size: small
margin: 14.31
first_step_ms: 19.6467
latency_ms: 2.9164
host_ms: 2.912
bound: host
host_peak_bytes: 679546880
card_ms: 339.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/audio-spectrogram-transformer/train" classname="cpu/transformers/audio-spectrogram-transformer" time="1.101"><system-out>size: small
margin: 1.48
first_step_ms: 68.7238
latency_ms: 10.1902
host_ms: 10.1795
bound: host
host_peak_bytes: 698695680
card_ms: 740.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/canary/eval" classname="cpu/transformers/canary" time="1.239"><system-out>size: small
margin: 9.33
first_step_ms: 36.5353
latency_ms: 49.7612
host_ms: 49.7409
bound: host
host_peak_bytes: 681426944
card_ms: 959.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/canary/train" classname="cpu/transformers/canary" time="5.176"><system-out>size: small
margin: 1.04
first_step_ms: 193.3385
latency_ms: 186.515
host_ms: 186.4861
bound: host
host_peak_bytes: 690257920
card_ms: 4231.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere_asr/eval" classname="cpu/transformers/cohere_asr" time="1.468"><system-out>size: small
margin: 5.91
first_step_ms: 57.8156
latency_ms: 46.3378
host_ms: 46.3285
bound: host
host_peak_bytes: 684244992
card_ms: 1152.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere_asr/train" classname="cpu/transformers/cohere_asr" time="4.393"><system-out>size: small
margin: 1.0
first_step_ms: 201.8704
latency_ms: 137.4155
host_ms: 137.3814
bound: host
host_peak_bytes: 691265536
card_ms: 3502.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere_asr_v2_encoder/eval" classname="cpu/transformers/cohere_asr_v2_encoder" time="1.436"><system-out>size: small
margin: 6.24
first_step_ms: 45.7538
latency_ms: 67.7392
host_ms: 67.7283
bound: host
host_peak_bytes: 692678656
card_ms: 1102.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere_asr_v2_encoder/train" classname="cpu/transformers/cohere_asr_v2_encoder" time="4.600"><system-out>size: small
margin: 1.24
first_step_ms: 201.311
latency_ms: 230.5437
host_ms: 230.4993
bound: host
host_peak_bytes: 711680000
card_ms: 3523.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dac/eval" classname="cpu/transformers/dac" time="1.536"><system-out>size: small
margin: 8.44
first_step_ms: 81.8017
latency_ms: 24.9388
host_ms: 24.9314
bound: host
host_peak_bytes: 666640384
card_ms: 1176.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/dac/train" classname="cpu/transformers/dac" time="4.932"><system-out>size: small
margin: 1.0
first_step_ms: 220.7245
latency_ms: 146.6235
host_ms: 146.5928
bound: host
host_peak_bytes: 688463872
card_ms: 4116.8
views: model, operator
unchecked_ops: aten::randint.low
check steps: passed
check model: passed
check operator: passed (1 operator could not be judged alone)
check live: passed
1 operator unchecked</system-out></testcase>
<testcase name="cpu/transformers/data2vec-audio/eval" classname="cpu/transformers/data2vec-audio" time="2.763"><system-out>size: small
margin: 3.43
first_step_ms: 152.9979
latency_ms: 151.8527
host_ms: 151.8375
bound: host
host_peak_bytes: 681508864
card_ms: 1814.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/data2vec-audio/train" classname="cpu/transformers/data2vec-audio" time="8.074"><system-out>size: small
margin: 1.01
first_step_ms: 682.0462
latency_ms: 496.8601
host_ms: 496.8294
bound: host
host_peak_bytes: 771801088
card_ms: 5336.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gradium_phonon_tts/eval" classname="cpu/transformers/gradium_phonon_tts" time="0.566"><system-out>size: small
margin: 6.31
first_step_ms: 11.1835
latency_ms: 3.8012
host_ms: 3.7966
bound: host
host_peak_bytes: 683843584
card_ms: 373.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gradium_phonon_tts/train" classname="cpu/transformers/gradium_phonon_tts" time="0.988"><system-out>size: small
margin: 1.5
first_step_ms: 28.9764
latency_ms: 12.0178
host_ms: 12.0099
bound: host
host_peak_bytes: 696688640
card_ms: 706.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hubert/eval" classname="cpu/transformers/hubert" time="0.730"><system-out>size: small
margin: 7.17
first_step_ms: 53.4839
latency_ms: 8.8403
host_ms: 8.8298
bound: host
host_peak_bytes: 696631296
card_ms: 484.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hubert/train" classname="cpu/transformers/hubert" time="2.001"><system-out>size: small
margin: 1.03
first_step_ms: 87.7102
latency_ms: 22.4726
host_ms: 22.4429
bound: host
host_peak_bytes: 691007488
card_ms: 1406.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lasr_ctc/eval" classname="cpu/transformers/lasr_ctc" time="0.767"><system-out>size: small
margin: 7.34
first_step_ms: 23.0989
latency_ms: 8.7188
host_ms: 8.7105
bound: host
host_peak_bytes: 696000512
card_ms: 519.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lasr_ctc/train" classname="cpu/transformers/lasr_ctc" time="1.769"><system-out>size: small
margin: 1.01
first_step_ms: 52.043
latency_ms: 26.0499
host_ms: 26.0369
bound: host
host_peak_bytes: 686600192
card_ms: 1387.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lasr_encoder/eval" classname="cpu/transformers/lasr_encoder" time="0.700"><system-out>size: small
margin: 5.71
first_step_ms: 22.4664
latency_ms: 8.6741
host_ms: 8.6663
bound: host
host_peak_bytes: 695304192
card_ms: 485.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lasr_encoder/train" classname="cpu/transformers/lasr_encoder" time="1.667"><system-out>size: small
margin: 1.25
first_step_ms: 62.8873
latency_ms: 42.1772
host_ms: 42.1354
bound: host
host_peak_bytes: 696348672
card_ms: 1281.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mimi/eval" classname="cpu/transformers/mimi" time="1.652"><system-out>size: small
margin: 4.41
first_step_ms: 70.2935
latency_ms: 27.8795
host_ms: 27.8572
bound: host
host_peak_bytes: 665837568
card_ms: 1188.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mimi/train" classname="cpu/transformers/mimi" time="2.777"><system-out>size: small
margin: 1.69
first_step_ms: 134.5736
latency_ms: 47.458
host_ms: 47.4426
bound: host
host_peak_bytes: 674922496
card_ms: 2141.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/moonshine/eval" classname="cpu/transformers/moonshine" time="1.018"><system-out>size: small
margin: 3.85
first_step_ms: 31.1055
latency_ms: 10.2859
host_ms: 10.2785
bound: host
host_peak_bytes: 695603200
card_ms: 773.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/moonshine/train" classname="cpu/transformers/moonshine" time="2.341"><system-out>size: small
margin: 1.02
first_step_ms: 86.8391
latency_ms: 46.3552
host_ms: 46.3343
bound: host
host_peak_bytes: 681590784
card_ms: 1909.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/moss_transcribe_diarize_audio/eval" classname="cpu/transformers/moss_transcribe_diarize_audio" time="0.609"><system-out>size: small
margin: 6.66
first_step_ms: 19.8552
latency_ms: 3.9278
host_ms: 3.9204
bound: host
host_peak_bytes: 683122688
card_ms: 400.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/moss_transcribe_diarize_audio/train" classname="cpu/transformers/moss_transcribe_diarize_audio" time="0.932"><system-out>size: small
margin: 1.61
first_step_ms: 34.015
latency_ms: 12.0362
host_ms: 12.027
bound: host
host_peak_bytes: 699666432
card_ms: 599.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_5_asr/eval" classname="cpu/transformers/nemotron3_5_asr" time="1.742"><system-out>size: small
margin: 6.43
first_step_ms: 106.7391
latency_ms: 48.7065
host_ms: 48.695
bound: host
host_peak_bytes: 681820160
card_ms: 1375.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_5_asr/train" classname="cpu/transformers/nemotron3_5_asr" time="5.156"><system-out>size: small
margin: 1.05
first_step_ms: 254.8547
latency_ms: 144.9959
host_ms: 144.9714
bound: host
host_peak_bytes: 725057536
card_ms: 3922.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_5_transcribe_asr_audio/eval" classname="cpu/transformers/nemotron3_5_transcribe_asr_audio" time="0.572"><system-out>size: small
margin: 9.02
first_step_ms: 10.0163
latency_ms: 3.0222
host_ms: 3.0185
bound: host
host_peak_bytes: 682151936
card_ms: 364.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_5_transcribe_asr_audio/train" classname="cpu/transformers/nemotron3_5_transcribe_asr_audio" time="1.237"><system-out>size: small
margin: 2.47
first_step_ms: 30.409
latency_ms: 11.7346
host_ms: 11.7236
bound: host
host_peak_bytes: 682692608
card_ms: 978.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_diarization_audio/eval" classname="cpu/transformers/nemotron3_diarization_audio" time="0.561"><system-out>size: small
margin: 8.01
first_step_ms: 18.8585
latency_ms: 3.0352
host_ms: 3.0295
bound: host
host_peak_bytes: 682160128
card_ms: 380.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron3_diarization_audio/train" classname="cpu/transformers/nemotron3_diarization_audio" time="0.919"><system-out>size: small
margin: 2.34
first_step_ms: 24.2456
latency_ms: 8.2696
host_ms: 8.2623
bound: host
host_peak_bytes: 693022720
card_ms: 643.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron_asr_streaming/eval" classname="cpu/transformers/nemotron_asr_streaming" time="1.567"><system-out>size: small
margin: 5.39
first_step_ms: 79.9008
latency_ms: 53.9347
host_ms: 53.926
bound: host
host_peak_bytes: 700887040
card_ms: 1186.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron_asr_streaming/train" classname="cpu/transformers/nemotron_asr_streaming" time="4.756"><system-out>size: small
margin: 1.31
first_step_ms: 224.8252
latency_ms: 150.2893
host_ms: 150.2648
bound: host
host_peak_bytes: 700743680
card_ms: 3715.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron_asr_streaming_encoder/eval" classname="cpu/transformers/nemotron_asr_streaming_encoder" time="1.204"><system-out>size: small
margin: 6.78
first_step_ms: 71.3926
latency_ms: 59.0406
host_ms: 59.0224
bound: host
host_peak_bytes: 695812096
card_ms: 936.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/nemotron_asr_streaming_encoder/train" classname="cpu/transformers/nemotron_asr_streaming_encoder" time="3.699"><system-out>size: small
margin: 1.19
first_step_ms: 151.7864
latency_ms: 92.3128
host_ms: 92.2991
bound: host
host_peak_bytes: 706297856
card_ms: 2962.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_ctc/eval" classname="cpu/transformers/parakeet_ctc" time="1.025"><system-out>size: small
margin: 8.31
first_step_ms: 35.1518
latency_ms: 35.6004
host_ms: 35.5901
bound: host
host_peak_bytes: 704638976
card_ms: 754.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_ctc/train" classname="cpu/transformers/parakeet_ctc" time="4.769"><system-out>size: small
margin: 1.22
first_step_ms: 191.8821
latency_ms: 140.661
host_ms: 140.6367
bound: host
host_peak_bytes: 677425152
card_ms: 3621.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_encoder/eval" classname="cpu/transformers/parakeet_encoder" time="0.949"><system-out>size: small
margin: 8.36
first_step_ms: 31.2144
latency_ms: 35.2247
host_ms: 35.2019
bound: host
host_peak_bytes: 703877120
card_ms: 679.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_encoder/train" classname="cpu/transformers/parakeet_encoder" time="3.360"><system-out>size: small
margin: 1.19
first_step_ms: 108.1811
latency_ms: 101.0677
host_ms: 101.0541
bound: host
host_peak_bytes: 679149568
card_ms: 2526.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_rnnt/eval" classname="cpu/transformers/parakeet_rnnt" time="1.223"><system-out>size: small
margin: 8.4
first_step_ms: 51.3384
latency_ms: 45.1914
host_ms: 45.1797
bound: host
host_peak_bytes: 706899968
card_ms: 919.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_rnnt/train" classname="cpu/transformers/parakeet_rnnt" time="4.076"><system-out>size: small
margin: 1.05
first_step_ms: 156.3086
latency_ms: 114.8674
host_ms: 114.8306
bound: host
host_peak_bytes: 679108608
card_ms: 2895.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_tdt/eval" classname="cpu/transformers/parakeet_tdt" time="1.269"><system-out>size: small
margin: 9.07
first_step_ms: 41.9758
latency_ms: 37.4012
host_ms: 37.3634
bound: host
host_peak_bytes: 709591040
card_ms: 887.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/parakeet_tdt/train" classname="cpu/transformers/parakeet_tdt" time="4.220"><system-out>size: small
margin: 1.25
first_step_ms: 196.9182
latency_ms: 100.0426
host_ms: 100.0205
bound: host
host_peak_bytes: 683507712
card_ms: 3309.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pocket_tts/eval" classname="cpu/transformers/pocket_tts" time="0.555"><system-out>size: small
margin: 6.99
first_step_ms: 9.6677
latency_ms: 3.936
host_ms: 3.9309
bound: host
host_peak_bytes: 679284736
card_ms: 364.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/pocket_tts/train" classname="cpu/transformers/pocket_tts" time="1.069"><system-out>size: small
margin: 1.31
first_step_ms: 28.4061
latency_ms: 13.3882
host_ms: 13.3734
bound: host
host_peak_bytes: 687833088
card_ms: 752.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_audio_encoder/eval" classname="cpu/transformers/qwen2_audio_encoder" time="0.490"><system-out>size: small
margin: 7.7
first_step_ms: 14.1095
latency_ms: 3.8159
host_ms: 3.811
bound: host
host_peak_bytes: 680587264
card_ms: 287.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_audio_encoder/train" classname="cpu/transformers/qwen2_audio_encoder" time="0.988"><system-out>size: small
margin: 1.87
first_step_ms: 36.6188
latency_ms: 14.1018
host_ms: 14.0885
bound: host
host_peak_bytes: 698052608
card_ms: 678.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sew/eval" classname="cpu/transformers/sew" time="0.912"><system-out>size: small
margin: 3.48
first_step_ms: 51.1503
latency_ms: 21.0363
host_ms: 21.0273
bound: host
host_peak_bytes: 706646016
card_ms: 590.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sew/train" classname="cpu/transformers/sew" time="3.200"><system-out>size: small
margin: 1.02
first_step_ms: 185.1763
latency_ms: 73.5211
host_ms: 73.5065
bound: host
host_peak_bytes: 703172608
card_ms: 2460.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sew-d/eval" classname="cpu/transformers/sew-d" time="1.227"><system-out>size: small
margin: 4.24
first_step_ms: 58.0503
latency_ms: 28.2695
host_ms: 28.2568
bound: host
host_peak_bytes: 687042560
card_ms: 909.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/sew-d/train" classname="cpu/transformers/sew-d" time="4.964"><system-out>size: small
margin: 1.06
first_step_ms: 232.4962
latency_ms: 138.5982
host_ms: 138.5632
bound: host
host_peak_bytes: 697671680
card_ms: 4014.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/speech-encoder-decoder/eval" classname="cpu/transformers/speech-encoder-decoder" time="4.128"><system-out>size: small
margin: 4.14
first_step_ms: 241.3726
latency_ms: 175.3749
host_ms: 175.3565
bound: host
host_peak_bytes: 676704256
card_ms: 2813.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/speech-encoder-decoder/train" classname="cpu/transformers/speech-encoder-decoder" time="7.592"><system-out>size: small
margin: 1.01
first_step_ms: 565.4825
latency_ms: 371.9344
host_ms: 371.9036
bound: host
host_peak_bytes: 764436480
card_ms: 5487.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/speech_to_text/eval" classname="cpu/transformers/speech_to_text" time="1.280"><system-out>size: small
margin: 4.4
first_step_ms: 36.6582
latency_ms: 17.8599
host_ms: 17.8512
bound: host
host_peak_bytes: 685322240
card_ms: 1009.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/speech_to_text/train" classname="cpu/transformers/speech_to_text" time="2.627"><system-out>size: small
margin: 1.16
first_step_ms: 75.5376
latency_ms: 41.5886
host_ms: 41.5722
bound: host
host_peak_bytes: 694173696
card_ms: 2015.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/speecht5/eval" classname="cpu/transformers/speecht5" time="3.353"><system-out>size: small
margin: 3.38
first_step_ms: 184.8492
latency_ms: 151.4767
host_ms: 151.4586
bound: host
host_peak_bytes: 682455040
card_ms: 2368.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/speecht5/train" classname="cpu/transformers/speecht5" time="7.854"><system-out>size: small
margin: 1.0
first_step_ms: 612.6568
latency_ms: 491.1504
host_ms: 491.1162
bound: host
host_peak_bytes: 751976448
card_ms: 5701.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/unispeech/eval" classname="cpu/transformers/unispeech" time="2.668"><system-out>size: small
margin: 2.39
first_step_ms: 177.1977
latency_ms: 129.7727
host_ms: 129.7599
bound: host
host_peak_bytes: 689422336
card_ms: 1677.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/unispeech/train" classname="cpu/transformers/unispeech" time="5.994"><system-out>size: small
margin: 1.04
first_step_ms: 530.1788
latency_ms: 363.9304
host_ms: 363.8999
bound: host
host_peak_bytes: 745619456
card_ms: 3917.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/unispeech-sat/eval" classname="cpu/transformers/unispeech-sat" time="2.299"><system-out>size: small
margin: 2.39
first_step_ms: 125.5043
latency_ms: 121.8991
host_ms: 121.884
bound: host
host_peak_bytes: 695066624
card_ms: 1345.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/unispeech-sat/train" classname="cpu/transformers/unispeech-sat" time="6.524"><system-out>size: small
margin: 1.04
first_step_ms: 556.5213
latency_ms: 356.0149
host_ms: 355.9851
bound: host
host_peak_bytes: 748785664
card_ms: 4437.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/univnet/eval" classname="cpu/transformers/univnet" time="4.407"><system-out>size: small
margin: 10.14
first_step_ms: 193.7338
latency_ms: 153.2822
host_ms: 153.2627
bound: host
host_peak_bytes: 713510912
card_ms: 3319.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/univnet/train" classname="cpu/transformers/univnet" time="13.465"><system-out>size: small
margin: 3.57
first_step_ms: 890.2322
latency_ms: 598.7949
host_ms: 598.7663
bound: host
host_peak_bytes: 931233792
card_ms: 10820.1
views: model, operator
notes: rounding noise hides 88 of 90 tensors from the whole-model check
check steps: passed
check model: passed (rounding noise hides 88 of 90 tensors from the whole-model check)
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/voxtral_encoder/eval" classname="cpu/transformers/voxtral_encoder" time="0.500"><system-out>size: small
margin: 6.07
first_step_ms: 14.665
latency_ms: 3.5692
host_ms: 3.564
bound: host
host_peak_bytes: 679747584
card_ms: 282.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/voxtral_encoder/train" classname="cpu/transformers/voxtral_encoder" time="0.935"><system-out>size: small
margin: 1.86
first_step_ms: 31.8008
latency_ms: 16.2684
host_ms: 16.2567
bound: host
host_peak_bytes: 698085376
card_ms: 658.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2/eval" classname="cpu/transformers/wav2vec2" time="0.654"><system-out>size: small
margin: 7.17
first_step_ms: 42.1035
latency_ms: 7.0895
host_ms: 7.0792
bound: host
host_peak_bytes: 696754176
card_ms: 438.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2/train" classname="cpu/transformers/wav2vec2" time="1.593"><system-out>size: small
margin: 1.05
first_step_ms: 104.3085
latency_ms: 22.1999
host_ms: 22.1898
bound: host
host_peak_bytes: 690003968
card_ms: 1176.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2-bert/eval" classname="cpu/transformers/wav2vec2-bert" time="0.788"><system-out>size: small
margin: 7.99
first_step_ms: 25.5097
latency_ms: 13.95
host_ms: 13.9389
bound: host
host_peak_bytes: 692682752
card_ms: 557.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2-bert/train" classname="cpu/transformers/wav2vec2-bert" time="2.509"><system-out>size: small
margin: 2.0
first_step_ms: 87.2897
latency_ms: 50.9209
host_ms: 50.909
bound: host
host_peak_bytes: 675495936
card_ms: 2067.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2-conformer/eval" classname="cpu/transformers/wav2vec2-conformer" time="2.748"><system-out>size: small
margin: 1.96
first_step_ms: 148.4182
latency_ms: 121.049
host_ms: 121.0362
bound: host
host_peak_bytes: 687099904
card_ms: 1601.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wav2vec2-conformer/train" classname="cpu/transformers/wav2vec2-conformer" time="8.286"><system-out>size: small
margin: 1.52
first_step_ms: 643.2239
latency_ms: 444.8425
host_ms: 444.817
bound: host
host_peak_bytes: 753164288
card_ms: 6386.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wavlm/eval" classname="cpu/transformers/wavlm" time="0.708"><system-out>size: small
margin: 4.24
first_step_ms: 38.7747
latency_ms: 6.8712
host_ms: 6.8653
bound: host
host_peak_bytes: 695193600
card_ms: 509.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/wavlm/train" classname="cpu/transformers/wavlm" time="1.726"><system-out>size: small
margin: 1.09
first_step_ms: 81.9651
latency_ms: 23.1403
host_ms: 23.1274
bound: host
host_peak_bytes: 681037824
card_ms: 1362.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/eval" classname="cpu/transformers/whisper" time="1.022"><system-out>size: small
margin: 7.24
first_step_ms: 24.6356
latency_ms: 14.8969
host_ms: 14.8876
bound: host
host_peak_bytes: 691843072
card_ms: 766.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper/train" classname="cpu/transformers/whisper" time="1.567"><system-out>size: small
margin: 1.08
first_step_ms: 48.1696
latency_ms: 25.0778
host_ms: 25.0654
bound: host
host_peak_bytes: 686395392
card_ms: 1126.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/aimv2/eval" classname="cpu/transformers/aimv2" time="0.888"><system-out>size: small
margin: 3.52
first_step_ms: 19.4748
latency_ms: 10.384
host_ms: 10.3735
bound: host
host_peak_bytes: 691712000
card_ms: 619.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/aimv2/train" classname="cpu/transformers/aimv2" time="1.812"><system-out>size: small
margin: 1.03
first_step_ms: 72.3293
latency_ms: 26.3996
host_ms: 26.3869
bound: host
host_peak_bytes: 682352640
card_ms: 1392.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/altclip/eval" classname="cpu/transformers/altclip" time="0.802"><system-out>size: small
margin: 4.94
first_step_ms: 19.5236
latency_ms: 10.2309
host_ms: 10.2227
bound: host
host_peak_bytes: 700727296
card_ms: 533.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/altclip/train" classname="cpu/transformers/altclip" time="2.532"><system-out>size: small
margin: 1.34
first_step_ms: 105.6758
latency_ms: 69.5654
host_ms: 69.5487
bound: host
host_peak_bytes: 689545216
card_ms: 2067.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/aya_vision/eval" classname="cpu/transformers/aya_vision" time="1.113"><system-out>size: small
margin: 1.72
first_step_ms: 27.5591
latency_ms: 13.3338
host_ms: 13.3248
bound: host
host_peak_bytes: 686178304
card_ms: 878.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/aya_vision/train" classname="cpu/transformers/aya_vision" time="1.589"><system-out>size: small
margin: 1.14
first_step_ms: 64.1902
latency_ms: 22.1685
host_ms: 22.1377
bound: host
host_peak_bytes: 682291200
card_ms: 1172.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/blip/eval" classname="cpu/transformers/blip" time="2.097"><system-out>size: small
margin: 3.72
first_step_ms: 77.0292
latency_ms: 101.3256
host_ms: 101.3108
bound: host
host_peak_bytes: 675176448
card_ms: 1450.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/blip/train" classname="cpu/transformers/blip" time="5.961"><system-out>size: small
margin: 1.19
first_step_ms: 232.7208
latency_ms: 237.4166
host_ms: 237.3861
bound: host
host_peak_bytes: 683659264
card_ms: 4407.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bridgetower/eval" classname="cpu/transformers/bridgetower" time="3.022"><system-out>size: small
margin: 3.13
first_step_ms: 96.8004
latency_ms: 68.9784
host_ms: 68.9665
bound: host
host_peak_bytes: 671920128
card_ms: 2047.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bridgetower/train" classname="cpu/transformers/bridgetower" time="7.479"><system-out>size: small
margin: 1.1
first_step_ms: 282.2878
latency_ms: 253.0138
host_ms: 252.9725
bound: host
host_peak_bytes: 711983104
card_ms: 6109.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/chinese_clip/eval" classname="cpu/transformers/chinese_clip" time="0.773"><system-out>size: small
margin: 5.04
first_step_ms: 26.5479
latency_ms: 9.4327
host_ms: 9.4243
bound: host
host_peak_bytes: 697528320
card_ms: 509.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/chinese_clip/train" classname="cpu/transformers/chinese_clip" time="2.230"><system-out>size: small
margin: 1.0
first_step_ms: 77.3837
latency_ms: 54.8924
host_ms: 54.8734
bound: host
host_peak_bytes: 677629952
card_ms: 1799.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clip/eval" classname="cpu/transformers/clip" time="0.822"><system-out>size: small
margin: 4.01
first_step_ms: 32.1655
latency_ms: 9.0396
host_ms: 9.0285
bound: host
host_peak_bytes: 695881728
card_ms: 544.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clip/train" classname="cpu/transformers/clip" time="2.069"><system-out>size: small
margin: 1.02
first_step_ms: 88.5186
latency_ms: 49.618
host_ms: 49.6025
bound: host
host_peak_bytes: 683819008
card_ms: 1590.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clipseg/eval" classname="cpu/transformers/clipseg" time="0.752"><system-out>size: small
margin: 4.01
first_step_ms: 18.9629
latency_ms: 9.7366
host_ms: 9.728
bound: host
host_peak_bytes: 696033280
card_ms: 510.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/clipseg/train" classname="cpu/transformers/clipseg" time="2.033"><system-out>size: small
margin: 1.02
first_step_ms: 86.7033
latency_ms: 31.4061
host_ms: 31.3922
bound: host
host_peak_bytes: 671956992
card_ms: 1526.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere2_vision/eval" classname="cpu/transformers/cohere2_vision" time="2.857"><system-out>size: small
margin: 3.23
first_step_ms: 51.9749
latency_ms: 35.8946
host_ms: 35.8844
bound: host
host_peak_bytes: 719409152
card_ms: 1757.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cohere2_vision/train" classname="cpu/transformers/cohere2_vision" time="6.667"><system-out>size: small
margin: 1.22
first_step_ms: 728.7052
latency_ms: 328.8477
host_ms: 328.8164
bound: host
host_peak_bytes: 1114943488
card_ms: 4801.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cosmos3_omni/eval" classname="cpu/transformers/cosmos3_omni" time="1.547"><system-out>size: small
margin: 2.4
first_step_ms: 57.7201
latency_ms: 17.8042
host_ms: 17.7959
bound: host
host_peak_bytes: 668065792
card_ms: 1275.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/cosmos3_omni/train" classname="cpu/transformers/cosmos3_omni" time="3.162"><system-out>size: small
margin: 1.04
first_step_ms: 101.8322
latency_ms: 63.3785
host_ms: 63.3588
bound: host
host_peak_bytes: 685432832
card_ms: 2626.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_vl/eval" classname="cpu/transformers/deepseek_vl" time="2.112"><system-out>size: small
margin: 3.61
first_step_ms: 74.8942
latency_ms: 40.6166
host_ms: 40.6058
bound: host
host_peak_bytes: 661123072
card_ms: 1604.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/deepseek_vl/train" classname="cpu/transformers/deepseek_vl" time="4.148"><system-out>size: small
margin: 1.21
first_step_ms: 237.8734
latency_ms: 114.3182
host_ms: 114.2849
bound: host
host_peak_bytes: 699953152
card_ms: 2928.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/exaone4_5/eval" classname="cpu/transformers/exaone4_5" time="1.312"><system-out>size: small
margin: 2.34
first_step_ms: 29.6677
latency_ms: 15.6477
host_ms: 15.6387
bound: host
host_peak_bytes: 659288064
card_ms: 1081.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/exaone4_5/train" classname="cpu/transformers/exaone4_5" time="2.464"><system-out>size: small
margin: 1.04
first_step_ms: 103.6167
latency_ms: 35.1694
host_ms: 35.1557
bound: host
host_peak_bytes: 687104000
card_ms: 1864.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3/eval" classname="cpu/transformers/gemma3" time="1.728"><system-out>size: small
margin: 5.54
first_step_ms: 44.1679
latency_ms: 30.4779
host_ms: 30.4693
bound: host
host_peak_bytes: 668381184
card_ms: 1341.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gemma3/train" classname="cpu/transformers/gemma3" time="2.884"><system-out>size: small
margin: 1.35
first_step_ms: 134.4967
latency_ms: 43.6053
host_ms: 43.59
bound: host
host_peak_bytes: 657588224
card_ms: 2336.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm46v/eval" classname="cpu/transformers/glm46v" time="1.643"><system-out>size: small
margin: 1.19
first_step_ms: 37.4469
latency_ms: 21.3055
host_ms: 21.2956
bound: host
host_peak_bytes: 650981376
card_ms: 1332.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm46v/train" classname="cpu/transformers/glm46v" time="2.812"><system-out>size: small
margin: 1.13
first_step_ms: 92.2136
latency_ms: 40.811
host_ms: 40.7936
bound: host
host_peak_bytes: 666996736
card_ms: 2247.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm4v/eval" classname="cpu/transformers/glm4v" time="1.780"><system-out>size: small
margin: 1.19
first_step_ms: 33.2537
latency_ms: 21.0998
host_ms: 21.0769
bound: host
host_peak_bytes: 676864000
card_ms: 1462.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm4v/train" classname="cpu/transformers/glm4v" time="2.611"><system-out>size: small
margin: 1.13
first_step_ms: 89.318
latency_ms: 34.0275
host_ms: 34.0136
bound: host
host_peak_bytes: 664494080
card_ms: 2044.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm_ocr/eval" classname="cpu/transformers/glm_ocr" time="1.844"><system-out>size: small
margin: 1.58
first_step_ms: 48.9894
latency_ms: 21.662
host_ms: 21.65
bound: host
host_peak_bytes: 656076800
card_ms: 1549.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glm_ocr/train" classname="cpu/transformers/glm_ocr" time="2.535"><system-out>size: small
margin: 1.01
first_step_ms: 89.3823
latency_ms: 36.9899
host_ms: 36.9748
bound: host
host_peak_bytes: 678703104
card_ms: 2045.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glmga/eval" classname="cpu/transformers/glmga" time="2.342"><system-out>size: small
margin: 1.19
first_step_ms: 76.2953
latency_ms: 30.7634
host_ms: 30.7391
bound: host
host_peak_bytes: 656543744
card_ms: 1998.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/glmga/train" classname="cpu/transformers/glmga" time="2.505"><system-out>size: small
margin: 1.13
first_step_ms: 87.2826
latency_ms: 37.4176
host_ms: 37.4052
bound: host
host_peak_bytes: 674115584
card_ms: 2073.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/groupvit/eval" classname="cpu/transformers/groupvit" time="2.960"><system-out>size: small
margin: 4.54
first_step_ms: 79.4789
latency_ms: 72.6535
host_ms: 72.6354
bound: host
host_peak_bytes: 699973632
card_ms: 1997.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/groupvit/train" classname="cpu/transformers/groupvit" time="10.476"><system-out>size: small
margin: 1.02
first_step_ms: 419.8184
latency_ms: 320.0346
host_ms: 319.9956
bound: host
host_peak_bytes: 890380288
card_ms: 8196.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hy_v4_vl/eval" classname="cpu/transformers/hy_v4_vl" time="3.584"><system-out>size: small
margin: 1.21
first_step_ms: 131.219
latency_ms: 53.7557
host_ms: 53.7466
bound: host
host_peak_bytes: 659587072
card_ms: 3139.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hy_v4_vl/train" classname="cpu/transformers/hy_v4_vl" time="5.884"><system-out>size: small
margin: 1.11
first_step_ms: 164.2442
latency_ms: 151.8955
host_ms: 151.8695
bound: host
host_peak_bytes: 716193792
card_ms: 4908.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hyperclovax_vision_v2/eval" classname="cpu/transformers/hyperclovax_vision_v2" time="1.332"><system-out>size: small
margin: 1.98
first_step_ms: 33.813
latency_ms: 14.6884
host_ms: 14.682
bound: host
host_peak_bytes: 660873216
card_ms: 1074.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/hyperclovax_vision_v2/train" classname="cpu/transformers/hyperclovax_vision_v2" time="2.310"><system-out>size: small
margin: 1.09
first_step_ms: 88.9435
latency_ms: 34.2216
host_ms: 34.2054
bound: host
host_peak_bytes: 684974080
card_ms: 1825.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/idefics2/eval" classname="cpu/transformers/idefics2" time="2.183"><system-out>size: small
margin: 2.64
first_step_ms: 51.4167
latency_ms: 41.1334
host_ms: 41.112
bound: host
host_peak_bytes: 657264640
card_ms: 1660.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/idefics2/train" classname="cpu/transformers/idefics2" time="4.348"><system-out>size: small
margin: 1.03
first_step_ms: 210.0537
latency_ms: 109.9314
host_ms: 109.9073
bound: host
host_peak_bytes: 709718016
card_ms: 3146.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/idefics3/eval" classname="cpu/transformers/idefics3" time="1.381"><system-out>size: small
margin: 1.81
first_step_ms: 30.1282
latency_ms: 16.6504
host_ms: 16.6407
bound: host
host_peak_bytes: 693547008
card_ms: 1042.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/idefics3/train" classname="cpu/transformers/idefics3" time="2.530"><system-out>size: small
margin: 1.12
first_step_ms: 80.1746
latency_ms: 37.2371
host_ms: 37.2218
bound: host
host_peak_bytes: 688054272
card_ms: 1908.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/internvl/eval" classname="cpu/transformers/internvl" time="1.085"><system-out>size: small
margin: 3.33
first_step_ms: 29.4333
latency_ms: 17.7313
host_ms: 17.723
bound: host
host_peak_bytes: 693583872
card_ms: 816.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/internvl/train" classname="cpu/transformers/internvl" time="2.263"><system-out>size: small
margin: 1.19
first_step_ms: 82.5272
latency_ms: 51.3893
host_ms: 51.3703
bound: host
host_peak_bytes: 681144320
card_ms: 1754.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm3_vl/eval" classname="cpu/transformers/lfm3_vl" time="2.356"><system-out>size: small
margin: 1.82
first_step_ms: 61.3852
latency_ms: 34.6114
host_ms: 34.5989
bound: host
host_peak_bytes: 662622208
card_ms: 2015.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lfm3_vl/train" classname="cpu/transformers/lfm3_vl" time="3.950"><system-out>size: small
margin: 1.0
first_step_ms: 147.7975
latency_ms: 73.0107
host_ms: 72.997
bound: host
host_peak_bytes: 731602944
card_ms: 3080.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lighton_ocr/eval" classname="cpu/transformers/lighton_ocr" time="1.557"><system-out>size: small
margin: 2.63
first_step_ms: 33.0715
latency_ms: 15.2055
host_ms: 15.1963
bound: host
host_peak_bytes: 680951808
card_ms: 1252.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/lighton_ocr/train" classname="cpu/transformers/lighton_ocr" time="2.108"><system-out>size: small
margin: 1.03
first_step_ms: 73.3387
latency_ms: 28.7284
host_ms: 28.7154
bound: host
host_peak_bytes: 671334400
card_ms: 1668.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava/eval" classname="cpu/transformers/llava" time="1.076"><system-out>size: small
margin: 3.36
first_step_ms: 26.8908
latency_ms: 13.3033
host_ms: 13.2957
bound: host
host_peak_bytes: 693563392
card_ms: 848.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava/train" classname="cpu/transformers/llava" time="1.505"><system-out>size: small
margin: 1.17
first_step_ms: 69.3464
latency_ms: 24.762
host_ms: 24.7323
bound: host
host_peak_bytes: 681127936
card_ms: 1138.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava_next/eval" classname="cpu/transformers/llava_next" time="1.406"><system-out>size: small
margin: 3.52
first_step_ms: 35.3337
latency_ms: 21.2191
host_ms: 21.2097
bound: host
host_peak_bytes: 687951872
card_ms: 1028.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava_next/train" classname="cpu/transformers/llava_next" time="2.350"><system-out>size: small
margin: 1.34
first_step_ms: 94.974
latency_ms: 60.9086
host_ms: 60.8918
bound: host
host_peak_bytes: 681226240
card_ms: 1828.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava_next_video/eval" classname="cpu/transformers/llava_next_video" time="1.218"><system-out>size: small
margin: 3.52
first_step_ms: 32.2292
latency_ms: 18.4618
host_ms: 18.4533
bound: host
host_peak_bytes: 690696192
card_ms: 949.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava_next_video/train" classname="cpu/transformers/llava_next_video" time="2.535"><system-out>size: small
margin: 1.34
first_step_ms: 133.6526
latency_ms: 37.1274
host_ms: 37.115
bound: host
host_peak_bytes: 683536384
card_ms: 1682.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava_onevision/eval" classname="cpu/transformers/llava_onevision" time="1.419"><system-out>size: small
margin: 3.27
first_step_ms: 36.0121
latency_ms: 24.21
host_ms: 24.2005
bound: host
host_peak_bytes: 677437440
card_ms: 1096.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava_onevision/train" classname="cpu/transformers/llava_onevision" time="2.210"><system-out>size: small
margin: 1.17
first_step_ms: 98.4978
latency_ms: 41.9746
host_ms: 41.9591
bound: host
host_peak_bytes: 684195840
card_ms: 1676.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava_onevision1_5/eval" classname="cpu/transformers/llava_onevision1_5" time="1.696"><system-out>size: small
margin: 2.51
first_step_ms: 38.1948
latency_ms: 16.1443
host_ms: 16.1351
bound: host
host_peak_bytes: 669843456
card_ms: 1371.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava_onevision1_5/train" classname="cpu/transformers/llava_onevision1_5" time="2.820"><system-out>size: small
margin: 1.12
first_step_ms: 113.1399
latency_ms: 34.4571
host_ms: 34.4418
bound: host
host_peak_bytes: 686571520
card_ms: 2047.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/metaclip_2/eval" classname="cpu/transformers/metaclip_2" time="0.718"><system-out>size: small
margin: 4.01
first_step_ms: 17.4531
latency_ms: 9.3164
host_ms: 9.3071
bound: host
host_peak_bytes: 695472128
card_ms: 491.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/metaclip_2/train" classname="cpu/transformers/metaclip_2" time="1.705"><system-out>size: small
margin: 1.02
first_step_ms: 74.1308
latency_ms: 29.8649
host_ms: 29.8517
bound: host
host_peak_bytes: 690569216
card_ms: 1252.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minimax_m3_vl/eval" classname="cpu/transformers/minimax_m3_vl" time="2.449"><system-out>size: small
margin: 2.68
first_step_ms: 58.9682
latency_ms: 33.7415
host_ms: 33.7314
bound: host
host_peak_bytes: 678436864
card_ms: 1989.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/minimax_m3_vl/train" classname="cpu/transformers/minimax_m3_vl" time="5.027"><system-out>size: small
margin: 3.26
first_step_ms: 235.3152
latency_ms: 123.9132
host_ms: 123.8866
bound: host
host_peak_bytes: 809271296
card_ms: 3930.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral3/eval" classname="cpu/transformers/mistral3" time="1.556"><system-out>size: small
margin: 2.81
first_step_ms: 31.325
latency_ms: 17.1581
host_ms: 17.1489
bound: host
host_peak_bytes: 678100992
card_ms: 1200.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/mistral3/train" classname="cpu/transformers/mistral3" time="2.219"><system-out>size: small
margin: 1.02
first_step_ms: 106.3256
latency_ms: 34.2211
host_ms: 34.197
bound: host
host_peak_bytes: 675041280
card_ms: 1702.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ovis2/eval" classname="cpu/transformers/ovis2" time="2.527"><system-out>size: small
margin: 3.35
first_step_ms: 101.1192
latency_ms: 63.1137
host_ms: 63.1034
bound: host
host_peak_bytes: 655994880
card_ms: 2078.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/ovis2/train" classname="cpu/transformers/ovis2" time="5.729"><system-out>size: small
margin: 1.13
first_step_ms: 486.8125
latency_ms: 203.4437
host_ms: 203.4073
bound: host
host_peak_bytes: 722436096
card_ms: 3766.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/owlv2/eval" classname="cpu/transformers/owlv2" time="0.728"><system-out>size: small
margin: 9.21
first_step_ms: 17.0389
latency_ms: 8.0895
host_ms: 8.0835
bound: host
host_peak_bytes: 691068928
card_ms: 453.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/owlv2/train" classname="cpu/transformers/owlv2" time="1.849"><system-out>size: small
margin: 1.02
first_step_ms: 75.4612
latency_ms: 34.0566
host_ms: 34.0288
bound: host
host_peak_bytes: 676573184
card_ms: 1453.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/owlvit/eval" classname="cpu/transformers/owlvit" time="0.766"><system-out>size: small
margin: 9.21
first_step_ms: 29.5334
latency_ms: 7.4553
host_ms: 7.4488
bound: host
host_peak_bytes: 691376128
card_ms: 505.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/owlvit/train" classname="cpu/transformers/owlvit" time="1.552"><system-out>size: small
margin: 1.02
first_step_ms: 72.1236
latency_ms: 25.1059
host_ms: 25.0898
bound: host
host_peak_bytes: 673206272
card_ms: 1135.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/paligemma/eval" classname="cpu/transformers/paligemma" time="1.154"><system-out>size: small
margin: 3.01
first_step_ms: 25.0212
latency_ms: 16.0233
host_ms: 16.0124
bound: host
host_peak_bytes: 687079424
card_ms: 871.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/paligemma/train" classname="cpu/transformers/paligemma" time="1.727"><system-out>size: small
margin: 1.06
first_step_ms: 72.9304
latency_ms: 24.7596
host_ms: 24.7465
bound: host
host_peak_bytes: 667766784
card_ms: 1255.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qianfan_ocr/eval" classname="cpu/transformers/qianfan_ocr" time="1.566"><system-out>size: small
margin: 3.32
first_step_ms: 36.1741
latency_ms: 25.9349
host_ms: 25.923
bound: host
host_peak_bytes: 674926592
card_ms: 1295.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qianfan_ocr/train" classname="cpu/transformers/qianfan_ocr" time="3.608"><system-out>size: small
margin: 1.02
first_step_ms: 125.9481
latency_ms: 74.6084
host_ms: 74.5898
bound: host
host_peak_bytes: 676311040
card_ms: 3012.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/eval" classname="cpu/transformers/qwen2_5_vl" time="1.630"><system-out>size: small
margin: 2.25
first_step_ms: 32.2225
latency_ms: 28.3325
host_ms: 28.3199
bound: host
host_peak_bytes: 672878592
card_ms: 1360.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_5_vl/train" classname="cpu/transformers/qwen2_5_vl" time="3.497"><system-out>size: small
margin: 1.03
first_step_ms: 121.3729
latency_ms: 55.2636
host_ms: 55.2484
bound: host
host_peak_bytes: 686194688
card_ms: 2849.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_vl/eval" classname="cpu/transformers/qwen2_vl" time="1.422"><system-out>size: small
margin: 2.68
first_step_ms: 42.9879
latency_ms: 19.971
host_ms: 19.9624
bound: host
host_peak_bytes: 665128960
card_ms: 1187.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen2_vl/train" classname="cpu/transformers/qwen2_vl" time="4.022"><system-out>size: small
margin: 1.08
first_step_ms: 179.3144
latency_ms: 44.5457
host_ms: 44.5293
bound: host
host_peak_bytes: 689614848
card_ms: 3172.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl/eval" classname="cpu/transformers/qwen3_vl" time="1.532"><system-out>size: small
margin: 2.4
first_step_ms: 33.9066
latency_ms: 22.1344
host_ms: 22.1143
bound: host
host_peak_bytes: 661893120
card_ms: 1323.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl/train" classname="cpu/transformers/qwen3_vl" time="3.212"><system-out>size: small
margin: 1.04
first_step_ms: 110.2814
latency_ms: 47.9058
host_ms: 47.8922
bound: host
host_peak_bytes: 679444480
card_ms: 2656.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_moe/eval" classname="cpu/transformers/qwen3_vl_moe" time="1.849"><system-out>size: small
margin: 3.95
first_step_ms: 37.9368
latency_ms: 29.1061
host_ms: 29.0949
bound: host
host_peak_bytes: 654823424
card_ms: 1526.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/qwen3_vl_moe/train" classname="cpu/transformers/qwen3_vl_moe" time="3.211"><system-out>size: small
margin: 1.02
first_step_ms: 131.7072
latency_ms: 51.2719
host_ms: 51.2558
bound: host
host_peak_bytes: 700198912
card_ms: 2522.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/siglip/eval" classname="cpu/transformers/siglip" time="1.108"><system-out>size: small
margin: 7.82
first_step_ms: 31.4823
latency_ms: 16.7043
host_ms: 16.694
bound: host
host_peak_bytes: 696737792
card_ms: 665.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/siglip/train" classname="cpu/transformers/siglip" time="3.000"><system-out>size: small
margin: 1.15
first_step_ms: 101.4759
latency_ms: 52.4635
host_ms: 52.4494
bound: host
host_peak_bytes: 661618688
card_ms: 2416.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/smolvlm/eval" classname="cpu/transformers/smolvlm" time="1.316"><system-out>size: small
margin: 1.81
first_step_ms: 29.0028
latency_ms: 16.9957
host_ms: 16.9843
bound: host
host_peak_bytes: 696033280
card_ms: 1029.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/smolvlm/train" classname="cpu/transformers/smolvlm" time="1.898"><system-out>size: small
margin: 1.12
first_step_ms: 82.1572
latency_ms: 39.5311
host_ms: 39.5161
bound: host
host_peak_bytes: 666214400
card_ms: 1428.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tipsv2/eval" classname="cpu/transformers/tipsv2" time="0.790"><system-out>size: small
margin: 9.54
first_step_ms: 23.4471
latency_ms: 9.4348
host_ms: 9.4253
bound: host
host_peak_bytes: 694730752
card_ms: 536.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/tipsv2/train" classname="cpu/transformers/tipsv2" time="2.177"><system-out>size: small
margin: 1.16
first_step_ms: 111.0407
latency_ms: 32.3121
host_ms: 32.296
bound: host
host_peak_bytes: 659931136
card_ms: 1656.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/video_llava/eval" classname="cpu/transformers/video_llava" time="1.214"><system-out>size: small
margin: 3.95
first_step_ms: 30.5431
latency_ms: 14.306
host_ms: 14.296
bound: host
host_peak_bytes: 695300096
card_ms: 911.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/video_llava/train" classname="cpu/transformers/video_llava" time="1.804"><system-out>size: small
margin: 1.18
first_step_ms: 77.5862
latency_ms: 23.5627
host_ms: 23.5357
bound: host
host_peak_bytes: 670892032
card_ms: 1307.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vilt/eval" classname="cpu/transformers/vilt" time="0.806"><system-out>size: small
margin: 5.34
first_step_ms: 20.8225
latency_ms: 9.9221
host_ms: 9.9018
bound: host
host_peak_bytes: 697946112
card_ms: 604.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vilt/train" classname="cpu/transformers/vilt" time="1.446"><system-out>size: small
margin: 1.01
first_step_ms: 66.4135
latency_ms: 23.5494
host_ms: 23.5328
bound: host
host_peak_bytes: 694845440
card_ms: 1110.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vipllava/eval" classname="cpu/transformers/vipllava" time="1.121"><system-out>size: small
margin: 3.8
first_step_ms: 28.7118
latency_ms: 15.8132
host_ms: 15.8021
bound: host
host_peak_bytes: 693092352
card_ms: 863.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vipllava/train" classname="cpu/transformers/vipllava" time="2.316"><system-out>size: small
margin: 1.24
first_step_ms: 120.8622
latency_ms: 37.115
host_ms: 37.0974
bound: host
host_peak_bytes: 661622784
card_ms: 1833.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vision-encoder-decoder/eval" classname="cpu/transformers/vision-encoder-decoder" time="1.272"><system-out>size: small
margin: 5.74
first_step_ms: 41.2776
latency_ms: 24.2431
host_ms: 24.2357
bound: host
host_peak_bytes: 668045312
card_ms: 951.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vision-encoder-decoder/train" classname="cpu/transformers/vision-encoder-decoder" time="2.660"><system-out>size: small
margin: 1.14
first_step_ms: 111.2639
latency_ms: 56.3957
host_ms: 56.381
bound: host
host_peak_bytes: 675176448
card_ms: 1930.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vision-text-dual-encoder/eval" classname="cpu/transformers/vision-text-dual-encoder" time="1.060"><system-out>size: small
margin: 5.98
first_step_ms: 27.5163
latency_ms: 14.6189
host_ms: 14.6112
bound: host
host_peak_bytes: 680579072
card_ms: 683.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/vision-text-dual-encoder/train" classname="cpu/transformers/vision-text-dual-encoder" time="2.348"><system-out>size: small
margin: 1.04
first_step_ms: 98.7106
latency_ms: 59.639
host_ms: 59.605
bound: host
host_peak_bytes: 673533952
card_ms: 1772.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/diffusers/unet_2d_condition/eval" classname="cpu/diffusers/unet_2d_condition" time="1.559"><system-out>size: small
margin: 2.9
first_step_ms: 52.9668
latency_ms: 35.5907
host_ms: 35.5771
bound: host
host_peak_bytes: 649383936
card_ms: 1044.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/diffusers/unet_2d_condition/train" classname="cpu/diffusers/unet_2d_condition" time="5.653"><system-out>size: small
margin: 1.0
first_step_ms: 240.1132
latency_ms: 132.4606
host_ms: 132.4178
bound: host
host_peak_bytes: 690892800
card_ms: 3752.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/diffusers/dit/eval" classname="cpu/diffusers/dit" time="0.607"><system-out>size: small
margin: 11.07
first_step_ms: 11.8566
latency_ms: 5.8012
host_ms: 5.7922
bound: host
host_peak_bytes: 687079424
card_ms: 413.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/diffusers/dit/train" classname="cpu/diffusers/dit" time="1.259"><system-out>size: small
margin: 1.27
first_step_ms: 63.7148
latency_ms: 22.0995
host_ms: 22.0852
bound: host
host_peak_bytes: 670605312
card_ms: 973.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/dlrm/eval" classname="cpu/torch/dlrm" time="0.379"><system-out>size: small
margin: 30.01
first_step_ms: 3.0921
latency_ms: 0.8376
host_ms: 0.8314
bound: host
host_peak_bytes: 668086272
card_ms: 208.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/torch/dlrm/train" classname="cpu/torch/dlrm" time="0.580"><system-out>size: small
margin: 2.04
first_step_ms: 12.7453
latency_ms: 3.0191
host_ms: 3.0128
bound: host
host_peak_bytes: 680288256
card_ms: 394.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/patchtsmixer/eval" classname="cpu/transformers/patchtsmixer" time="0.486"><system-out>size: small
margin: 37.88
first_step_ms: 13.3015
latency_ms: 1.295
host_ms: 1.291
bound: host
host_peak_bytes: 672231424
card_ms: 320.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/patchtsmixer/train" classname="cpu/transformers/patchtsmixer" time="0.883"><system-out>size: small
margin: 5.41
first_step_ms: 18.9549
latency_ms: 4.4521
host_ms: 4.4471
bound: host
host_peak_bytes: 657375232
card_ms: 645.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/patchtst/eval" classname="cpu/transformers/patchtst" time="0.516"><system-out>size: small
margin: 6.34
first_step_ms: 9.2149
latency_ms: 2.6701
host_ms: 2.6659
bound: host
host_peak_bytes: 677421056
card_ms: 334.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/patchtst/train" classname="cpu/transformers/patchtst" time="1.364"><system-out>size: small
margin: 1.08
first_step_ms: 35.6975
latency_ms: 14.0511
host_ms: 14.0353
bound: host
host_peak_bytes: 662171648
card_ms: 1066.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/timesfm2_5/eval" classname="cpu/transformers/timesfm2_5" time="26.403"><system-out>size: small
margin: 1.38
first_step_ms: 201.3266
latency_ms: 164.969
host_ms: 164.9494
bound: host
host_peak_bytes: 719519744
card_ms: 25920.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/timesfm2_5/train" classname="cpu/transformers/timesfm2_5" time="31.032"><system-out>size: small
margin: 1.6
first_step_ms: 273.9714
latency_ms: 250.5031
host_ms: 250.467
bound: host
host_peak_bytes: 776003584
card_ms: 26232.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/regnety_120/eval" classname="cpu/timm/regnety_120" time="6.045"><system-out>size: small
margin: 4.49
first_step_ms: 172.3349
latency_ms: 178.604
host_ms: 178.5765
bound: host
host_peak_bytes: 809472000
card_ms: 3086.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/regnety_120/train" classname="cpu/timm/regnety_120" time="25.159"><system-out>size: small
margin: 1.84
first_step_ms: 1484.4697
latency_ms: 887.0946
host_ms: 887.0593
bound: host
host_peak_bytes: 1688219648
card_ms: 17619.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_small_patch16_224/eval" classname="cpu/timm/vit_small_patch16_224" time="0.539"><system-out>size: small
margin: 6.87
first_step_ms: 15.2637
latency_ms: 7.7177
host_ms: 7.7024
bound: host
host_peak_bytes: 692727808
card_ms: 336.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_small_patch16_224/train" classname="cpu/timm/vit_small_patch16_224" time="2.263"><system-out>size: small
margin: 2.56
first_step_ms: 132.8312
latency_ms: 56.907
host_ms: 56.8591
bound: host
host_peak_bytes: 700895232
card_ms: 1542.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_giant_patch14_224/eval" classname="cpu/timm/vit_giant_patch14_224" time="2.190"><system-out>size: small
margin: 5.97
first_step_ms: 50.516
latency_ms: 31.2057
host_ms: 31.1903
bound: host
host_peak_bytes: 671965184
card_ms: 996.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/timm/vit_giant_patch14_224/train" classname="cpu/timm/vit_giant_patch14_224" time="6.436"><system-out>size: small
margin: 1.42
first_step_ms: 212.8738
latency_ms: 195.9005
host_ms: 195.8741
bound: host
host_peak_bytes: 877469696
card_ms: 4035.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/albert.base/eval" classname="cpu/transformers/albert_base" time="0.531"><system-out>size: small
margin: 6.3
first_step_ms: 10.7036
latency_ms: 3.472
host_ms: 3.4687
bound: host
host_peak_bytes: 677199872
card_ms: 352.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/albert.base/train" classname="cpu/transformers/albert_base" time="1.174"><system-out>size: small
margin: 1.27
first_step_ms: 43.9369
latency_ms: 14.7253
host_ms: 14.713
bound: host
host_peak_bytes: 688435200
card_ms: 867.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bart.base/eval" classname="cpu/transformers/bart_base" time="1.095"><system-out>size: small
margin: 6.74
first_step_ms: 26.7193
latency_ms: 17.3949
host_ms: 17.3846
bound: host
host_peak_bytes: 680747008
card_ms: 815.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bart.base/train" classname="cpu/transformers/bart_base" time="2.162"><system-out>size: small
margin: 1.08
first_step_ms: 66.0906
latency_ms: 31.2063
host_ms: 31.1904
bound: host
host_peak_bytes: 659628032
card_ms: 1741.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert.large/eval" classname="cpu/transformers/bert_large" time="0.536"><system-out>size: small
margin: 6.87
first_step_ms: 11.6066
latency_ms: 3.4891
host_ms: 3.4853
bound: host
host_peak_bytes: 681070592
card_ms: 330.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/bert.large/train" classname="cpu/transformers/bert_large" time="1.164"><system-out>size: small
margin: 1.62
first_step_ms: 27.3208
latency_ms: 15.5511
host_ms: 15.5405
bound: host
host_peak_bytes: 681201664
card_ms: 834.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2.large/eval" classname="cpu/transformers/gpt2_large" time="0.733"><system-out>size: small
margin: 8.34
first_step_ms: 17.1485
latency_ms: 9.7677
host_ms: 9.7579
bound: host
host_peak_bytes: 680099840
card_ms: 541.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/gpt2.large/train" classname="cpu/transformers/gpt2_large" time="1.272"><system-out>size: small
margin: 2.76
first_step_ms: 30.2219
latency_ms: 15.5521
host_ms: 15.5404
bound: host
host_peak_bytes: 670822400
card_ms: 969.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta.base/eval" classname="cpu/transformers/xlm-roberta_base" time="0.505"><system-out>size: small
margin: 5.3
first_step_ms: 11.5066
latency_ms: 4.1723
host_ms: 4.1665
bound: host
host_peak_bytes: 681623552
card_ms: 315.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/xlm-roberta.base/train" classname="cpu/transformers/xlm-roberta_base" time="1.157"><system-out>size: small
margin: 1.14
first_step_ms: 27.7711
latency_ms: 19.1336
host_ms: 19.1184
bound: host
host_peak_bytes: 669065216
card_ms: 873.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5.base/eval" classname="cpu/transformers/t5_base" time="1.306"><system-out>size: small
margin: 9.55
first_step_ms: 22.498
latency_ms: 17.9678
host_ms: 17.9591
bound: host
host_peak_bytes: 660905984
card_ms: 1070.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5.base/train" classname="cpu/transformers/t5_base" time="2.231"><system-out>size: small
margin: 1.06
first_step_ms: 55.5387
latency_ms: 32.7573
host_ms: 32.7436
bound: host
host_peak_bytes: 646553600
card_ms: 1890.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5.generate/eval" classname="cpu/transformers/t5_generate" time="2.378"><system-out>size: small
margin: 7.84
first_step_ms: 46.7939
latency_ms: 38.2306
host_ms: 38.2188
bound: host
host_peak_bytes: 621232128
card_ms: 2166.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5.generate/train" classname="cpu/transformers/t5_generate" time="2.276"><system-out>size: small
margin: 1.26
first_step_ms: 54.9739
latency_ms: 57.0236
host_ms: 57.0029
bound: host
host_peak_bytes: 642916352
card_ms: 1863.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5.large/eval" classname="cpu/transformers/t5_large" time="1.552"><system-out>size: small
margin: 9.55
first_step_ms: 22.7577
latency_ms: 25.348
host_ms: 25.3346
bound: host
host_peak_bytes: 659484672
card_ms: 1332.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/t5.large/train" classname="cpu/transformers/t5_large" time="2.278"><system-out>size: small
margin: 1.06
first_step_ms: 51.0388
latency_ms: 45.959
host_ms: 45.945
bound: host
host_peak_bytes: 656568320
card_ms: 1843.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper.distil_medium/eval" classname="cpu/transformers/whisper_distil_medium" time="1.012"><system-out>size: small
margin: 7.24
first_step_ms: 27.0395
latency_ms: 14.661
host_ms: 14.6457
bound: host
host_peak_bytes: 687452160
card_ms: 775.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/whisper.distil_medium/train" classname="cpu/transformers/whisper_distil_medium" time="1.753"><system-out>size: small
margin: 1.08
first_step_ms: 51.6982
latency_ms: 23.802
host_ms: 23.79
bound: host
host_peak_bytes: 686391296
card_ms: 1357.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama.16_layers/eval" classname="cpu/transformers/llama_16_layers" time="0.890"><system-out>size: small
margin: 3.62
first_step_ms: 20.264
latency_ms: 8.9543
host_ms: 8.9475
bound: host
host_peak_bytes: 681316352
card_ms: 709.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llama.16_layers/train" classname="cpu/transformers/llama_16_layers" time="1.050"><system-out>size: small
margin: 1.38
first_step_ms: 33.2236
latency_ms: 13.4575
host_ms: 13.4481
bound: host
host_peak_bytes: 689541120
card_ms: 759.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava.13b/eval" classname="cpu/transformers/llava_13b" time="1.144"><system-out>size: small
margin: 3.36
first_step_ms: 35.2158
latency_ms: 14.0534
host_ms: 14.045
bound: host
host_peak_bytes: 687034368
card_ms: 866.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/transformers/llava.13b/train" classname="cpu/transformers/llava_13b" time="1.697"><system-out>size: small
margin: 1.17
first_step_ms: 68.2733
latency_ms: 25.2487
host_ms: 25.2331
bound: host
host_peak_bytes: 694267904
card_ms: 1198.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
</testsuite>
<testsuite name="nntile" tests="20" failures="1" errors="17" time="205.189" skipped="0" timestamp="2026-12-31T13:24:59">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.12.15"/><property name="torch" value="2.9.1+cu128"/><property name="torchvision" value="0.24.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torch_nntile" value="0.1.0"/><property name="device" value="nntile"/><property name="device name" value="NNTile on one CPU worker"/><property name="simulated" value="false"/></properties>
<testcase name="nntile/torchvision/resnet18/eval" classname="nntile/torchvision/resnet18" time="21.357"><error message="aten::native_batch_norm in bn1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]" type="unsupported-argument">aten::native_batch_norm in bn1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]
category: unsupported-argument
phase: forward
reached: transfer
operators: aten::native_batch_norm
log: runs/nntile/logs/nntile-torchvision-resnet18-eval-fd7e92.log
reproducer: runs/nntile/repro/nntile_unsupported_argument_aten_native_batch_norm.py
rerun: torch-conformance run --device nntile --models torchvision/resnet18 --tests eval</error><system-out>size: small
card_ms: 9146.5
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/torchvision/resnet18/train" classname="nntile/torchvision/resnet18" time="63.103"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 7, 7] strides [147, 49, 7, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64, 64, 3, 3] strides [576, 9, 3, 1]; float32[64] strides [1]; float32[64] strides [1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 7, 7] strides [147, 49, 7, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64, 64, 3, 3] strides [576, 9, 3, 1]; float32[64] strides [1]; float32[64] strides [1]; …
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
card_ms: 62971.8
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/torchvision/mobilenet_v2/eval" classname="nntile/torchvision/mobilenet_v2" time="4.539"><error message="aten::native_batch_norm in features.0.1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]" type="unsupported-argument">aten::native_batch_norm in features.0.1, forward: ValueError: TensorGraph::TensorNode: all dimensions must be positive. Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]
category: unsupported-argument
phase: forward
reached: transfer
operators: aten::native_batch_norm
log: runs/nntile/logs/nntile-torchvision-mobilenet_v2-eval-8892d2.log
reproducer: runs/nntile/repro/nntile_unsupported_argument_aten_native_batch_norm.py
rerun: torch-conformance run --device nntile --models torchvision/mobilenet_v2 --tests eval</error><system-out>size: small
card_ms: 4460.7
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/torchvision/mobilenet_v2/train" classname="nntile/torchvision/mobilenet_v2" time="29.404"><error message="aten::hardtanh_ in features.0.2, forward: RuntimeError: Operator &#x27;aten::hardtanh_&#x27; is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]" type="missing-op">aten::hardtanh_ in features.0.2, forward: RuntimeError: Operator 'aten::hardtanh_' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]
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
card_ms: 29337.5
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/torchvision/squeezenet1_1/eval" classname="nntile/torchvision/squeezenet1_1" time="3.407"><system-out>size: small
margin: 16.32
first_step_ms: 100.3061
latency_ms: 12.1549
host_ms: 2.2495
bound: device
host_peak_bytes: 831545344
card_ms: 3330.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="nntile/torchvision/squeezenet1_1/train" classname="nntile/torchvision/squeezenet1_1" time="9.525"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 3, 3] strides [27, 9, 3, 1]; float32[64] strides [1]; float32[16, 64, 1, 1] strides [64, 1, 1, 1]; float32[16] strides [1]; float32[64, 16, 1, 1] strides [16, 1, 1, 1]; float32[64] strides [1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[64, 3, 3, 3] strides [27, 9, 3, 1]; float32[64] strides [1]; float32[16, 64, 1, 1] strides [64, 1, 1, 1]; float32[16] strides [1]; float32[64, 16, 1, 1] strides [16, 1, 1, 1]; float32[64] strides [1]; …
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
card_ms: 9462.7
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/timm/vit_tiny_patch16_224/eval" classname="nntile/timm/vit_tiny_patch16_224" time="4.674"><system-out>size: small
margin: 6.32
first_step_ms: 48.2041
latency_ms: 12.7955
host_ms: 1.8524
bound: device
host_peak_bytes: 853454848
card_ms: 2914.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="nntile/timm/vit_tiny_patch16_224/train" classname="nntile/timm/vit_tiny_patch16_224" time="7.201"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1, 1, 192] strides [192, 192, 1]; float32[1, 43, 192] strides [8256, 192, 1]; float32[192, 3, 16, 16] strides [768, 256, 16, 1]; float32[192] strides [1]; float32[192] strides [1]; float32[192] strides [1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[1, 1, 192] strides [192, 192, 1]; float32[1, 43, 192] strides [8256, 192, 1]; float32[192, 3, 16, 16] strides [768, 256, 16, 1]; float32[192] strides [1]; float32[192] strides [1]; float32[192] strides [1]; …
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
card_ms: 7136.2
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/timm/convnext_atto/eval" classname="nntile/timm/convnext_atto" time="7.819"><failure message="aten::_convolution in stages.0.blocks.0.mlp.fc1, forward: its result is off by 1.4 overall where 3.1e-05 is allowed. Inputs: float32[2, 40, 16, 18] strides [11520, 1, 720, 40]; float32[160, 40, 1, 1] strides [40, 1, 1, 1]; float32[160] strides [1]" type="wrong-result">aten::_convolution in stages.0.blocks.0.mlp.fc1, forward: its result is off by 1.4 overall where 3.1e-05 is allowed. Inputs: float32[2, 40, 16, 18] strides [11520, 1, 720, 40]; float32[160, 40, 1, 1] strides [40, 1, 1, 1]; float32[160] strides [1]
category: wrong-result
phase: forward
reached: forward
operators: aten::_convolution
log: runs/nntile/logs/nntile-timm-convnext_atto-eval-c3b301.log
rerun: torch-conformance run --device nntile --models timm/convnext_atto --tests eval</failure><system-out>size: small
first_step_ms: 70.287
card_ms: 7626.5
views: model, operator
unchecked_ops: aten::convolution_overrideable
check steps: passed
check model: failed
check operator: failed
check live: not-run (the results are wrong without randomness too)</system-out></testcase>
<testcase name="nntile/timm/convnext_atto/train" classname="nntile/timm/convnext_atto" time="20.992"><error message="aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to(&quot;nntile&quot;) or .to(&quot;cpu&quot;) explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …" type="missing-op">aten::_foreach_mul_.Scalar in optimizer: RuntimeError: torch_nntile mul.out: self is on cpu; implicit nntile&lt;-&gt;CPU copies are disabled. Move with .to("nntile") or .to("cpu") explicitly. It also fails in float16, in bfloat16, at smaller sizes, with plain values, while other operators work. Inputs: float32[40, 3, 4, 4] strides [48, 16, 4, 1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40] strides [1]; float32[40, 1, 7, 7] strides [49, 49, 7, 1]; …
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
card_ms: 20943.2
views: operator
unchecked_ops: aten::convolution_backward_overrideable, aten::convolution_overrideable
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/bert/eval" classname="nntile/transformers/bert" time="6.562"><error message="aten::gather in bert.embeddings, forward: RuntimeError: Operator &#x27;aten::gather.out&#x27; is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 256] strides [256, 1]; int64[1, 33] strides [256, 1]" type="missing-op">aten::gather in bert.embeddings, forward: RuntimeError: Operator 'aten::gather.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 256] strides [256, 1]; int64[1, 33] strides [256, 1]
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
card_ms: 5000.1
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/bert/train" classname="nntile/transformers/bert" time="5.918"><error message="aten::gather in bert.embeddings, forward: RuntimeError: Operator &#x27;aten::gather.out&#x27; is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 256] strides [256, 1]; int64[1, 33] strides [256, 1]" type="missing-op">aten::gather in bert.embeddings, forward: RuntimeError: Operator 'aten::gather.out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: int64[1, 256] strides [256, 1]; int64[1, 33] strides [256, 1]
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
card_ms: 5865.7
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/gpt2/eval" classname="nntile/transformers/gpt2" time="3.304"><error message="aten::sum in transformer, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]" type="unsupported-dtype">aten::sum in transformer, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]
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
card_ms: 3210.3
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/gpt2/train" classname="nntile/transformers/gpt2" time="5.091"><error message="aten::sum in transformer, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]" type="unsupported-dtype">aten::sum in transformer, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]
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
card_ms: 5049.2
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/llama/eval" classname="nntile/transformers/llama" time="1.448"><error message="aten::sum in model, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]" type="unsupported-dtype">aten::sum in model, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]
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
card_ms: 1325.8
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: TensorGraph::TensorNode: all dimensions must be positive)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/llama/train" classname="nntile/transformers/llama" time="5.740"><error message="aten::sum in model, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]" type="unsupported-dtype">aten::sum in model, forward: RuntimeError: nntile sum supports float32 only. Inputs: bool[3, 33] strides [33, 1]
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
card_ms: 5669.9
views: operator
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: passed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/t5/eval" classname="nntile/transformers/t5" time="1.336"><error message="aten::all in encoder, forward: RuntimeError: Operator &#x27;aten::all.all_out&#x27; is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]" type="missing-op">aten::all in encoder, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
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
card_ms: 1267.9
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/t5/train" classname="nntile/transformers/t5" time="1.580"><error message="aten::all in encoder, forward: RuntimeError: Operator &#x27;aten::all.all_out&#x27; is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to(&quot;nntile&quot;) / .to(&quot;cpu&quot;) or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]" type="missing-op">aten::all in encoder, forward: RuntimeError: Operator 'aten::all.all_out' is not implemented for device nntile. Implicit nntile&lt;-&gt;CPU copies are disabled; move tensors with .to("nntile") / .to("cpu") or pass cpu_fallback=True to init_context (explicit opt-in, not recommended). Inputs: bool[3, 33] strides [33, 1]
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
card_ms: 1501.4
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/whisper/eval" classname="nntile/transformers/whisper" time="1.269"><error message="RuntimeError: No viable backend for scaled_dot_product_attention was found." type="unsupported-argument">RuntimeError: No viable backend for scaled_dot_product_attention was found.
category: unsupported-argument
phase: forward
reached: transfer
log: runs/nntile/logs/nntile-transformers-whisper-eval-a58faa.log
rerun: torch-conformance run --device nntile --models transformers/whisper --tests eval</error><system-out>size: small
card_ms: 876.7
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="nntile/transformers/whisper/train" classname="nntile/transformers/whisper" time="0.920"><error message="RuntimeError: No viable backend for scaled_dot_product_attention was found." type="unsupported-argument">RuntimeError: No viable backend for scaled_dot_product_attention was found.
category: unsupported-argument
phase: forward
reached: transfer
log: runs/nntile/logs/nntile-transformers-whisper-train-54028a.log
rerun: torch-conformance run --device nntile --models transformers/whisper --tests train</error><system-out>size: small
card_ms: 863.8
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: not-run (the operator check could not finish (--check model judges without it): RuntimeError: No viable backend for scaled_dot_product_attention was found.)
check live: not-run (the case failed before this check could end)</system-out></testcase>
</testsuite>
<testsuite name="torchax" tests="20" failures="0" errors="10" time="373.446" skipped="0" timestamp="2026-12-31T13:28:34">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.12.15"/><property name="torch" value="2.9.1+cu128"/><property name="torchvision" value="0.24.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torchax" value="0.0.13"/><property name="jax" value="0.12.2"/><property name="device" value="torchax"/><property name="device name" value="JAX cpu runtime"/><property name="simulated" value="false"/></properties>
<testcase name="torchax/torchvision/resnet18/eval" classname="torchax/torchvision/resnet18" time="26.179"><system-out>size: small
margin: 6.85
first_step_ms: 4621.703
latency_ms: 290.7122
host_ms: 249.3449
bound: device
host_peak_bytes: 1020772352
card_ms: 13347.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/torchvision/resnet18/train" classname="torchax/torchvision/resnet18" time="21.084"><error message="aten::max_pool2d in maxpool, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]" type="missing-op">aten::max_pool2d in maxpool, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]
also: aten::native_batch_norm in bn1, forward: the argument that it writes is off by 0.11 overall where 3.1e-05 is allowed. Inputs: float32[2, 64, 34, 38] strides [82688, 1292, 38, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]
also: aten::linear in fc, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 512] strides [512, 1]; float32[1000, 512] strides [512, 1]; float32[1000] strides [1]
category: missing-op
phase: backward
reached: forward
operators: aten::native_batch_norm, aten::max_pool2d, aten::linear
log: runs/torchax/logs/torchax-torchvision-resnet18-train-2e14f0.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device torchax --models torchvision/resnet18 --tests train</error><system-out>size: small
card_ms: 20999.6
unchecked_ops: aten::linear, aten::max_pool2d, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/torchvision/mobilenet_v2/eval" classname="torchax/torchvision/mobilenet_v2" time="18.061"><system-out>size: small
margin: 6.53
first_step_ms: 10031.7679
latency_ms: 215.5851
host_ms: 215.4008
bound: host
host_peak_bytes: 1021865984
card_ms: 18010.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/torchvision/mobilenet_v2/train" classname="torchax/torchvision/mobilenet_v2" time="19.628"><error message="aten::linear in classifier.1, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 1280] strides [1280, 1]; float32[1000, 1280] strides [1280, 1]; float32[1000] strides [1]" type="missing-op">aten::linear in classifier.1, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 1280] strides [1280, 1]; float32[1000, 1280] strides [1280, 1]; float32[1000] strides [1]
also: aten::native_batch_norm in features.0.1, forward: the argument that it writes is off by 0.12 overall where 3.1e-05 is allowed. Inputs: float32[2, 32, 34, 38] strides [41344, 1292, 38, 1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]; float32[32] strides [1]
category: missing-op
phase: backward
reached: forward
operators: aten::native_batch_norm, aten::linear
log: runs/torchax/logs/torchax-torchvision-mobilenet_v2-train-917152.log
reproducer: runs/torchax/repro/torchax_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device torchax --models torchvision/mobilenet_v2 --tests train</error><system-out>size: small
card_ms: 19559.2
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/torchvision/squeezenet1_1/eval" classname="torchax/torchvision/squeezenet1_1" time="9.183"><system-out>size: small
margin: 11.11
first_step_ms: 3736.5675
latency_ms: 67.8979
host_ms: 67.4079
bound: host
host_peak_bytes: 969723904
card_ms: 9117.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/torchvision/squeezenet1_1/train" classname="torchax/torchvision/squeezenet1_1" time="24.683"><error message="aten::convolution_backward in classifier.1, backward: OperatorNotFound: Operator with name aten::convolution_backward has no lowering. Inputs: float32[2, 1000, 4, 4] strides [16000, 16, 4, 1]; float32[2, 512, 4, 4] strides [8192, 16, 4, 1]; float32[1000, 512, 1, 1] strides [512, 1, 1, 1]" type="missing-op">aten::convolution_backward in classifier.1, backward: OperatorNotFound: Operator with name aten::convolution_backward has no lowering. Inputs: float32[2, 1000, 4, 4] strides [16000, 16, 4, 1]; float32[2, 512, 4, 4] strides [8192, 16, 4, 1]; float32[1000, 512, 1, 1] strides [512, 1, 1, 1]
also: aten::max_pool2d in features.2, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 64, 33, 37] strides [78144, 1221, 37, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::convolution_backward, aten::max_pool2d
log: runs/torchax/logs/torchax-torchvision-squeezenet1_1-train-d20e6d.log
reproducer: runs/torchax/repro/torchax_missing_op_aten_convolution_backward.py
rerun: torch-conformance run --device torchax --models torchvision/squeezenet1_1 --tests train</error><system-out>size: small
card_ms: 24630.0
views: operator
unchecked_ops: aten::max_pool2d, aten::nll_loss_backward, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/timm/vit_tiny_patch16_224/eval" classname="torchax/timm/vit_tiny_patch16_224" time="13.553"><system-out>size: small
margin: 6.63
first_step_ms: 2115.1016
latency_ms: 71.1125
host_ms: 71.0027
bound: host
host_peak_bytes: 1025650688
card_ms: 12068.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/timm/vit_tiny_patch16_224/train" classname="torchax/timm/vit_tiny_patch16_224" time="9.175"><error message="aten::linear in blocks.0.attn.qkv, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 43, 192] strides [8256, 192, 1]; float32[576, 192] strides [192, 1]; float32[576] strides [1]" type="missing-op">aten::linear in blocks.0.attn.qkv, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 43, 192] strides [8256, 192, 1]; float32[576, 192] strides [192, 1]; float32[576] strides [1]
also: torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 43, 192] strides [8256, 192, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear, torch.Tensor.__getitem__
log: runs/torchax/logs/torchax-timm-vit_tiny_patch16_224-train-8bb934.log
rerun: torch-conformance run --device torchax --models timm/vit_tiny_patch16_224 --tests train</error><system-out>size: small
card_ms: 9113.7
unchecked_ops: aten::linear, aten::nll_loss_forward, torch.Tensor.__getitem__
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/timm/convnext_atto/eval" classname="torchax/timm/convnext_atto" time="26.389"><system-out>size: small
margin: 10.44
first_step_ms: 12413.5327
latency_ms: 183.2653
host_ms: 181.5176
bound: host
host_peak_bytes: 1072476160
card_ms: 26332.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/timm/convnext_atto/train" classname="torchax/timm/convnext_atto" time="15.415"><error message="aten::linear in head.fc, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 320] strides [320, 1]; float32[1000, 320] strides [320, 1]; float32[1000] strides [1]" type="missing-op">aten::linear in head.fc, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[2, 320] strides [320, 1]; float32[1000, 320] strides [320, 1]; float32[1000] strides [1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear
log: runs/torchax/logs/torchax-timm-convnext_atto-train-f89ab2.log
rerun: torch-conformance run --device torchax --models timm/convnext_atto --tests train</error><system-out>size: small
card_ms: 15331.2
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/transformers/bert/eval" classname="torchax/transformers/bert" time="14.228"><system-out>size: small
margin: 5.68
first_step_ms: 3820.4392
latency_ms: 88.2476
host_ms: 86.1788
bound: host
host_peak_bytes: 1055490048
card_ms: 12007.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/transformers/bert/train" classname="torchax/transformers/bert" time="8.022"><error message="aten::linear in bert.encoder.layer.0.attention.self.query, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]" type="missing-op">aten::linear in bert.encoder.layer.0.attention.self.query, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear
log: runs/torchax/logs/torchax-transformers-bert-train-ece660.log
rerun: torch-conformance run --device torchax --models transformers/bert --tests train</error><system-out>size: small
card_ms: 7958.9
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/transformers/gpt2/eval" classname="torchax/transformers/gpt2" time="19.885"><system-out>size: small
margin: 6.78
first_step_ms: 6321.0058
latency_ms: 265.0451
host_ms: 264.9801
bound: host
host_peak_bytes: 1125584896
card_ms: 19791.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/transformers/gpt2/train" classname="torchax/transformers/gpt2" time="14.123"><error message="torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]" type="missing-op">torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]
also: aten::linear in lm_head, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[1009, 128] strides [128, 1]
category: missing-op
phase: backward
reached: forward
operators: torch.Tensor.__getitem__, aten::linear
log: runs/torchax/logs/torchax-transformers-gpt2-train-a1a73e.log
rerun: torch-conformance run --device torchax --models transformers/gpt2 --tests train</error><system-out>size: small
card_ms: 14072.0
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/transformers/llama/eval" classname="torchax/transformers/llama" time="14.723"><system-out>size: small
margin: 4.36
first_step_ms: 6531.9457
latency_ms: 162.0902
host_ms: 161.8812
bound: host
host_peak_bytes: 1079955456
card_ms: 14637.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/transformers/llama/train" classname="torchax/transformers/llama" time="8.580"><error message="aten::linear in model.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]" type="missing-op">aten::linear in model.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]
also: torch.Tensor.__getitem__ in backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear, torch.Tensor.__getitem__
log: runs/torchax/logs/torchax-transformers-llama-train-074d1e.log
rerun: torch-conformance run --device torchax --models transformers/llama --tests train</error><system-out>size: small
card_ms: 8530.7
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/transformers/t5/eval" classname="torchax/transformers/t5" time="33.781"><system-out>size: small
margin: 8.32
first_step_ms: 16140.9723
latency_ms: 493.6991
host_ms: 493.0993
bound: host
host_peak_bytes: 1164984320
card_ms: 33625.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/transformers/t5/train" classname="torchax/transformers/t5" time="33.270"><error message="aten::linear in encoder.block.0.layer.0.SelfAttention.q, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]" type="missing-op">aten::linear in encoder.block.0.layer.0.SelfAttention.q, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear
log: runs/torchax/logs/torchax-transformers-t5-train-28f140.log
rerun: torch-conformance run --device torchax --models transformers/t5 --tests train</error><system-out>size: small
card_ms: 33216.7
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="torchax/transformers/whisper/eval" classname="torchax/transformers/whisper" time="30.611"><system-out>size: small
margin: 7.67
first_step_ms: 15900.4969
latency_ms: 398.04
host_ms: 397.9158
bound: host
host_peak_bytes: 1149952000
card_ms: 30349.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="torchax/transformers/whisper/train" classname="torchax/transformers/whisper" time="12.873"><error message="aten::linear in model.encoder.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]" type="missing-op">aten::linear in model.encoder.layers.0.self_attn.q_proj, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[3, 33, 128] strides [4224, 128, 1]; float32[128, 128] strides [128, 1]; float32[128] strides [1]
also: torch.Tensor.__getitem__ in model.decoder.embed_positions, backward: its result has no autograd graph, so nothing before it can train. Inputs: float32[256, 128] strides [128, 1]; int32[3, 17] strides [17, 1]
category: missing-op
phase: backward
reached: forward
operators: aten::linear, torch.Tensor.__getitem__
log: runs/torchax/logs/torchax-transformers-whisper-train-619f90.log
rerun: torch-conformance run --device torchax --models transformers/whisper --tests train</error><system-out>size: small
card_ms: 12840.9
unchecked_ops: aten::linear, aten::nll_loss_forward
check steps: failed
check model: not-run (the case failed before this check could end)
check operator: failed
check live: not-run (the case failed before this check could end)</system-out></testcase>
</testsuite>
<testsuite name="vulkan" tests="20" failures="0" errors="0" time="257.047" skipped="0" timestamp="2026-12-31T13:20:35">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.44.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torchvulkan" value="0.2.1"/><property name="device" value="vulkan"/><property name="device name" value="llvmpipe (LLVM 15.0.6, 256 bits)"/><property name="simulated" value="false"/></properties>
<testcase name="vulkan/torchvision/resnet18/eval" classname="vulkan/torchvision/resnet18" time="39.569"><system-out>size: small
margin: 3.67
first_step_ms: 7765.9358
latency_ms: 2321.7256
host_ms: 1.6523
bound: device
host_peak_bytes: 1045827584
device_peak_bytes: 53897216
card_ms: 26664.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/torchvision/resnet18/train" classname="vulkan/torchvision/resnet18" time="57.435"><system-out>size: small
margin: 1.13
first_step_ms: 17597.1065
latency_ms: 7689.2471
host_ms: 7445.5138
bound: host
host_peak_bytes: 1311752192
device_peak_bytes: 277975040
card_ms: 57410.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/torchvision/mobilenet_v2/eval" classname="vulkan/torchvision/mobilenet_v2" time="13.522"><system-out>size: small
margin: 5.9
first_step_ms: 3927.9732
latency_ms: 953.169
host_ms: 4.668
bound: device
host_peak_bytes: 925724672
device_peak_bytes: 15981696
card_ms: 13439.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/torchvision/mobilenet_v2/train" classname="vulkan/torchvision/mobilenet_v2" time="28.992"><system-out>size: small
margin: 1.2
first_step_ms: 6004.1331
latency_ms: 3320.0996
host_ms: 3284.624
bound: host
host_peak_bytes: 1091043328
device_peak_bytes: 72726528
card_ms: 28937.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/torchvision/squeezenet1_1/eval" classname="vulkan/torchvision/squeezenet1_1" time="4.935"><system-out>size: small
margin: 13.66
first_step_ms: 1839.172
latency_ms: 205.1151
host_ms: 1.2591
bound: device
host_peak_bytes: 887717888
device_peak_bytes: 7073280
card_ms: 4886.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/torchvision/squeezenet1_1/train" classname="vulkan/torchvision/squeezenet1_1" time="12.437"><system-out>size: small
margin: 1.34
first_step_ms: 3653.8492
latency_ms: 838.8049
host_ms: 811.5259
bound: host
host_peak_bytes: 977276928
device_peak_bytes: 30851840
card_ms: 12397.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/timm/vit_tiny_patch16_224/eval" classname="vulkan/timm/vit_tiny_patch16_224" time="4.043"><system-out>size: small
margin: 4.6
first_step_ms: 1283.3954
latency_ms: 112.5908
host_ms: 1.4794
bound: device
host_peak_bytes: 933060608
device_peak_bytes: 6235392
card_ms: 3606.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/timm/vit_tiny_patch16_224/train" classname="vulkan/timm/vit_tiny_patch16_224" time="5.339"><system-out>size: small
margin: 2.69
first_step_ms: 2053.7437
latency_ms: 349.3142
host_ms: 340.3621
bound: host
host_peak_bytes: 962228224
device_peak_bytes: 19011072
card_ms: 5297.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/timm/convnext_atto/eval" classname="vulkan/timm/convnext_atto" time="5.266"><system-out>size: small
margin: 7.05
first_step_ms: 1515.8979
latency_ms: 473.4486
host_ms: 2.3867
bound: device
host_peak_bytes: 943394816
device_peak_bytes: 10634880
card_ms: 5223.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/timm/convnext_atto/train" classname="vulkan/timm/convnext_atto" time="14.228"><system-out>size: small
margin: 1.38
first_step_ms: 3709.5841
latency_ms: 1315.9538
host_ms: 1225.339
bound: host
host_peak_bytes: 1003843584
device_peak_bytes: 41581952
card_ms: 14181.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/bert/eval" classname="vulkan/transformers/bert" time="6.453"><system-out>size: small
margin: 5.08
first_step_ms: 2046.5166
latency_ms: 132.7579
host_ms: 13.2398
bound: device
host_peak_bytes: 958775296
device_peak_bytes: 2905216
card_ms: 4882.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/bert/train" classname="vulkan/transformers/bert" time="6.634"><system-out>size: small
margin: 1.18
first_step_ms: 1766.2097
latency_ms: 445.39
host_ms: 427.1116
bound: host
host_peak_bytes: 996818944
device_peak_bytes: 11114368
card_ms: 6577.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/gpt2/eval" classname="vulkan/transformers/gpt2" time="6.545"><system-out>size: small
margin: 5.52
first_step_ms: 2303.4658
latency_ms: 436.5245
host_ms: 12.2029
bound: device
host_peak_bytes: 965423104
device_peak_bytes: 3703488
card_ms: 6454.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/gpt2/train" classname="vulkan/transformers/gpt2" time="6.346"><system-out>size: small
margin: 3.72
first_step_ms: 2128.6676
latency_ms: 403.044
host_ms: 357.7874
bound: device
host_peak_bytes: 1003110400
device_peak_bytes: 13015552
card_ms: 6313.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/llama/eval" classname="vulkan/transformers/llama" time="6.072"><system-out>size: small
margin: 3.55
first_step_ms: 2504.4055
latency_ms: 264.8868
host_ms: 11.0661
bound: device
host_peak_bytes: 967745536
device_peak_bytes: 3389120
card_ms: 5998.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/llama/train" classname="vulkan/transformers/llama" time="7.092"><system-out>size: small
margin: 1.41
first_step_ms: 2833.8926
latency_ms: 471.7015
host_ms: 442.9106
bound: host
host_peak_bytes: 991072256
device_peak_bytes: 14303360
card_ms: 7038.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/t5/eval" classname="vulkan/transformers/t5" time="7.535"><system-out>size: small
margin: 8.31
first_step_ms: 2161.9094
latency_ms: 502.04
host_ms: 368.5232
bound: device
host_peak_bytes: 975376384
device_peak_bytes: 4146176
card_ms: 7442.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/t5/train" classname="vulkan/transformers/t5" time="10.183"><system-out>size: small
margin: 1.21
first_step_ms: 2735.3866
latency_ms: 763.899
host_ms: 735.9237
bound: host
host_peak_bytes: 1004322816
device_peak_bytes: 18354240
card_ms: 10104.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/whisper/eval" classname="vulkan/transformers/whisper" time="6.317"><system-out>size: small
margin: 7.04
first_step_ms: 2286.3636
latency_ms: 398.7289
host_ms: 311.9816
bound: device
host_peak_bytes: 987213824
device_peak_bytes: 5016448
card_ms: 6172.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="vulkan/transformers/whisper/train" classname="vulkan/transformers/whisper" time="8.104"><system-out>size: small
margin: 1.06
first_step_ms: 2153.3781
latency_ms: 562.9968
host_ms: 547.4761
bound: host
host_peak_bytes: 1035837440
device_peak_bytes: 20847424
card_ms: 8079.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
</testsuite>
<testsuite name="xla" tests="20" failures="2" errors="0" time="1002.556" skipped="0" timestamp="2026-12-31T13:34:53">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.12.15"/><property name="torch" value="2.9.1+cu128"/><property name="torchvision" value="0.24.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torch_xla" value="2.9.0"/><property name="device" value="xla"/><property name="device name" value="XLA CPU runtime"/><property name="simulated" value="false"/></properties>
<testcase name="xla/torchvision/resnet18/eval" classname="xla/torchvision/resnet18" time="25.246"><system-out>size: small
margin: 9.92
first_step_ms: 4413.1309
latency_ms: 12.6481
host_ms: 12.5311
bound: host
host_peak_bytes: 1002430464
card_ms: 14537.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/torchvision/resnet18/train" classname="xla/torchvision/resnet18" time="165.209"><failure message="aten::native_batch_norm in layer1.0.bn1, forward: the argument that it writes is off by 0.0001 overall where 3.1e-05 is allowed. Inputs: float32[2, 64, 17, 19] strides [20672, 323, 19, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]" type="wrong-result">aten::native_batch_norm in layer1.0.bn1, forward: the argument that it writes is off by 0.0001 overall where 3.1e-05 is allowed. Inputs: float32[2, 64, 17, 19] strides [20672, 323, 19, 1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]; float32[64] strides [1]
category: wrong-result
phase: forward
reached: optimizer
operators: aten::native_batch_norm
log: runs/xla/logs/xla-torchvision-resnet18-train-57c52f.log
reproducer: runs/xla/repro/xla_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device xla --models torchvision/resnet18 --tests train --timeout 1500</failure><system-out>size: small
first_step_ms: 13043.8318
card_ms: 165194.1
views: model, operator
check steps: passed
check model: failed
check operator: failed
check live: not-run (the results are wrong without randomness too)</system-out></testcase>
<testcase name="xla/torchvision/mobilenet_v2/eval" classname="xla/torchvision/mobilenet_v2" time="29.450"><system-out>size: small
margin: 6.57
first_step_ms: 5187.4567
latency_ms: 123.7606
host_ms: 123.2922
bound: host
host_peak_bytes: 959746048
card_ms: 28636.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/torchvision/mobilenet_v2/train" classname="xla/torchvision/mobilenet_v2" time="285.283"><failure message="aten::native_batch_norm in features.2.conv.0.1, forward: the argument that it writes is off by 3.11e-05 overall where 3.05e-05 is allowed. Inputs: float32[2, 96, 34, 38] strides [124032, 1292, 38, 1]; float32[96] strides [1]; float32[96] strides [1]; float32[96] strides [1]; float32[96] strides [1]" type="wrong-result">aten::native_batch_norm in features.2.conv.0.1, forward: the argument that it writes is off by 3.11e-05 overall where 3.05e-05 is allowed. Inputs: float32[2, 96, 34, 38] strides [124032, 1292, 38, 1]; float32[96] strides [1]; float32[96] strides [1]; float32[96] strides [1]; float32[96] strides [1]
category: wrong-result
phase: forward
reached: optimizer
operators: aten::native_batch_norm
log: runs/xla/logs/xla-torchvision-mobilenet_v2-train-554bd1.log
reproducer: runs/xla/repro/xla_wrong_result_aten_native_batch_norm.py
rerun: torch-conformance run --device xla --models torchvision/mobilenet_v2 --tests train --timeout 1500</failure><system-out>size: small
first_step_ms: 34478.0364
card_ms: 285273.1
views: model, operator
check steps: passed
check model: failed
check operator: failed
check live: not-run (the results are wrong without randomness too)</system-out></testcase>
<testcase name="xla/torchvision/squeezenet1_1/eval" classname="xla/torchvision/squeezenet1_1" time="25.889"><system-out>size: small
margin: 13.74
first_step_ms: 5101.8533
latency_ms: 7.3952
host_ms: 7.2735
bound: host
host_peak_bytes: 915705856
card_ms: 25427.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/torchvision/squeezenet1_1/train" classname="xla/torchvision/squeezenet1_1" time="68.632"><system-out>size: small
margin: 1.15
first_step_ms: 13677.5981
latency_ms: 76.0677
host_ms: 73.8833
bound: host
host_peak_bytes: 1206747136
card_ms: 68622.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/timm/vit_tiny_patch16_224/eval" classname="xla/timm/vit_tiny_patch16_224" time="5.881"><system-out>size: small
margin: 7.16
first_step_ms: 1143.6667
latency_ms: 5.311
host_ms: 5.249
bound: host
host_peak_bytes: 1137741824
card_ms: 5866.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/timm/vit_tiny_patch16_224/train" classname="xla/timm/vit_tiny_patch16_224" time="17.374"><system-out>size: small
margin: 3.47
first_step_ms: 4390.1873
latency_ms: 49.4864
host_ms: 48.7967
bound: host
host_peak_bytes: 1228066816
card_ms: 17359.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/timm/convnext_atto/eval" classname="xla/timm/convnext_atto" time="13.444"><system-out>size: small
margin: 8.77
first_step_ms: 3919.7248
latency_ms: 14.8773
host_ms: 14.7718
bound: host
host_peak_bytes: 1230831616
card_ms: 13428.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/timm/convnext_atto/train" classname="xla/timm/convnext_atto" time="52.299"><system-out>size: small
margin: 1.52
first_step_ms: 16713.1534
latency_ms: 239.1789
host_ms: 235.6095
bound: host
host_peak_bytes: 1451249664
card_ms: 52277.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/bert/eval" classname="xla/transformers/bert" time="9.304"><system-out>size: small
margin: 4.83
first_step_ms: 2614.1054
latency_ms: 9.8378
host_ms: 9.5932
bound: host
host_peak_bytes: 1385402368
card_ms: 9277.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/bert/train" classname="xla/transformers/bert" time="37.476"><system-out>size: small
margin: 1.78
first_step_ms: 7895.5529
latency_ms: 58.3964
host_ms: 56.9291
bound: host
host_peak_bytes: 1566134272
card_ms: 37464.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/gpt2/eval" classname="xla/transformers/gpt2" time="21.148"><system-out>size: small
margin: 8.64
first_step_ms: 5007.8355
latency_ms: 22.9678
host_ms: 22.4969
bound: host
host_peak_bytes: 1588961280
card_ms: 21129.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/gpt2/train" classname="xla/transformers/gpt2" time="39.999"><system-out>size: small
margin: 3.99
first_step_ms: 6154.9133
latency_ms: 48.1584
host_ms: 47.4766
bound: host
host_peak_bytes: 1719226368
card_ms: 39982.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/llama/eval" classname="xla/transformers/llama" time="16.717"><system-out>size: small
margin: 4.18
first_step_ms: 4391.5756
latency_ms: 21.902
host_ms: 21.7773
bound: host
host_peak_bytes: 1735892992
card_ms: 16703.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/llama/train" classname="xla/transformers/llama" time="22.766"><system-out>size: small
margin: 1.04
first_step_ms: 4126.5651
latency_ms: 55.1801
host_ms: 54.7345
bound: host
host_peak_bytes: 1815060480
card_ms: 22748.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/t5/eval" classname="xla/transformers/t5" time="32.225"><system-out>size: small
margin: 8.02
first_step_ms: 8556.6141
latency_ms: 49.3525
host_ms: 47.991
bound: host
host_peak_bytes: 1872015360
card_ms: 32218.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/t5/train" classname="xla/transformers/t5" time="63.992"><system-out>size: small
margin: 1.78
first_step_ms: 8771.3615
latency_ms: 113.8151
host_ms: 109.2732
bound: host
host_peak_bytes: 2115784704
card_ms: 63974.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/whisper/eval" classname="xla/transformers/whisper" time="26.954"><system-out>size: small
margin: 8.71
first_step_ms: 9176.4837
latency_ms: 35.3381
host_ms: 35.1393
bound: host
host_peak_bytes: 2157846528
card_ms: 26936.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="xla/transformers/whisper/train" classname="xla/transformers/whisper" time="43.268"><system-out>size: small
margin: 1.33
first_step_ms: 11461.8044
latency_ms: 170.7937
host_ms: 165.4482
bound: host
host_peak_bytes: 2348359680
card_ms: 43261.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
</testsuite>
</testsuites>
