<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="192" failures="3" errors="0" time="660.124">
<testsuite name="cpu" tests="192" failures="3" errors="0" time="660.124" skipped="0" timestamp="2026-12-30T08:48:15">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.43.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="instruction set" value="AVX2"/><property name="device" value="cpu"/><property name="device name" value="AMD EPYC"/><property name="simulated" value="false"/></properties>
<testcase name="cpu/op/hardswish/eval[input_size=1027]" classname="cpu/op/hardswish" time="2.733"><system-out>size: small
margin: 182.54
first_step_ms: 0.4678
latency_ms: 0.0022401
host_ms: 0.0022362
bound: host
host_peak_bytes: 717877248
card_ms: 177.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/hardswish/eval[compile=inductor,input_size=1027]" classname="cpu/op/hardswish" time="12.807"><system-out>size: small
margin: 182.54
first_step_ms: 10151.9128
latency_ms: 0.0558467
host_ms: 0.0557187
bound: host
host_peak_bytes: 809639936
card_ms: 11310.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/hardswish/eval[input_size=65537]" classname="cpu/op/hardswish" time="0.292"><system-out>size: small
margin: 165.11
first_step_ms: 0.921
latency_ms: 0.0150697
host_ms: 0.0150503
bound: host
host_peak_bytes: 768274432
card_ms: 168.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/hardswish/eval[compile=inductor,input_size=65537]" classname="cpu/op/hardswish" time="4.943"><system-out>size: small
margin: 165.11
first_step_ms: 3596.5712
latency_ms: 0.0557614
host_ms: 0.05562
bound: host
host_peak_bytes: 812670976
card_ms: 4843.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/hardswish/eval[input_size=1048577]" classname="cpu/op/hardswish" time="1.044"><system-out>size: small
margin: 165.23
first_step_ms: 21.3403
latency_ms: 3.5185
host_ms: 3.5058
bound: host
host_peak_bytes: 783740928
card_ms: 729.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/hardswish/eval[compile=inductor,input_size=1048577]" classname="cpu/op/hardswish" time="6.004"><system-out>size: small
margin: 165.23
first_step_ms: 3955.2931
latency_ms: 5.8427
host_ms: 5.8274
bound: host
host_peak_bytes: 851619840
card_ms: 5718.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[input_size=1027]" classname="cpu/op/hardswish_composed" time="0.324"><system-out>size: small
margin: 182.54
first_step_ms: 1.2852
latency_ms: 0.0143321
host_ms: 0.0142944
bound: host
host_peak_bytes: 768970752
card_ms: 185.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[compile=inductor,input_size=1027]" classname="cpu/op/hardswish_composed" time="5.659"><system-out>size: small
margin: 182.54
first_step_ms: 2564.8769
latency_ms: 0.0776716
host_ms: 0.0774912
bound: host
host_peak_bytes: 810811392
card_ms: 5575.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[input_size=65537]" classname="cpu/op/hardswish_composed" time="0.598"><system-out>size: small
margin: 165.11
first_step_ms: 6.1942
latency_ms: 0.1343813
host_ms: 0.1341031
bound: host
host_peak_bytes: 771047424
card_ms: 389.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[compile=inductor,input_size=65537]" classname="cpu/op/hardswish_composed" time="6.015"><system-out>size: small
margin: 165.11
first_step_ms: 2736.9569
latency_ms: 0.1048529
host_ms: 0.1046541
bound: host
host_peak_bytes: 816840704
card_ms: 5870.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[input_size=1048577]" classname="cpu/op/hardswish_composed" time="2.242"><system-out>size: small
margin: 165.23
first_step_ms: 63.7739
latency_ms: 23.9452
host_ms: 23.92
bound: host
host_peak_bytes: 789901312
card_ms: 1844.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[compile=inductor,input_size=1048577]" classname="cpu/op/hardswish_composed" time="7.550"><system-out>size: small
margin: 165.23
first_step_ms: 2488.727
latency_ms: 7.7104
host_ms: 7.693
bound: host
host_peak_bytes: 903233536
card_ms: 7210.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[input_size=1027]" classname="cpu/op/sigmoid" time="0.480"><system-out>size: small
margin: 256.0
first_step_ms: 0.9369
latency_ms: 0.0058265
host_ms: 0.0058155
bound: host
host_peak_bytes: 767209472
card_ms: 307.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[compile=inductor,input_size=1027]" classname="cpu/op/sigmoid" time="6.904"><system-out>size: small
margin: 256.0
first_step_ms: 5434.7621
latency_ms: 0.0673768
host_ms: 0.0672864
bound: host
host_peak_bytes: 809709568
card_ms: 6819.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[input_size=65537]" classname="cpu/op/sigmoid" time="0.538"><system-out>size: small
margin: 250.06
first_step_ms: 1.4036
latency_ms: 0.1713614
host_ms: 0.1710729
bound: host
host_peak_bytes: 768491520
card_ms: 396.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[compile=inductor,input_size=65537]" classname="cpu/op/sigmoid" time="8.401"><system-out>size: small
margin: 250.06
first_step_ms: 6482.1911
latency_ms: 0.3258289
host_ms: 0.3254578
bound: host
host_peak_bytes: 812675072
card_ms: 8281.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[input_size=1048577]" classname="cpu/op/sigmoid" time="1.541"><system-out>size: small
margin: 245.42
first_step_ms: 25.287
latency_ms: 8.1807
host_ms: 8.1533
bound: host
host_peak_bytes: 783679488
card_ms: 1115.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[compile=inductor,input_size=1048577]" classname="cpu/op/sigmoid" time="8.741"><system-out>size: small
margin: 245.42
first_step_ms: 6024.3513
latency_ms: 8.2226
host_ms: 8.2078
bound: host
host_peak_bytes: 851578880
card_ms: 8425.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[input_size=1027]" classname="cpu/op/reciprocal" time="0.424"><system-out>size: small
margin: 331.62
first_step_ms: 0.4299
latency_ms: 0.0032467
host_ms: 0.0030322
bound: host
host_peak_bytes: 767041536
card_ms: 253.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[compile=inductor,input_size=1027]" classname="cpu/op/reciprocal" time="7.330"><system-out>size: small
margin: 331.62
first_step_ms: 5590.982
latency_ms: 0.0659702
host_ms: 0.0658733
bound: host
host_peak_bytes: 809148416
card_ms: 7181.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[input_size=65537]" classname="cpu/op/reciprocal" time="0.447"><system-out>size: small
margin: 289.55
first_step_ms: 1.3306
latency_ms: 0.0240421
host_ms: 0.0239468
bound: host
host_peak_bytes: 768315392
card_ms: 291.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[compile=inductor,input_size=65537]" classname="cpu/op/reciprocal" time="6.558"><system-out>size: small
margin: 289.55
first_step_ms: 4998.0414
latency_ms: 0.0989305
host_ms: 0.0988073
bound: host
host_peak_bytes: 812007424
card_ms: 6426.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[input_size=1048577]" classname="cpu/op/reciprocal" time="1.249"><system-out>size: small
margin: 283.55
first_step_ms: 36.8118
latency_ms: 6.9063
host_ms: 6.896
bound: host
host_peak_bytes: 783749120
card_ms: 1037.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[compile=inductor,input_size=1048577]" classname="cpu/op/reciprocal" time="6.256"><system-out>size: small
margin: 283.55
first_step_ms: 4402.6305
latency_ms: 3.0454
host_ms: 3.04055
bound: host
host_peak_bytes: 850927616
card_ms: 6110.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/neg/eval[input_size=1027]" classname="cpu/op/neg" time="0.308"><system-out>size: small
first_step_ms: 0.6918
latency_ms: 0.0016783
host_ms: 0.0016764
bound: host
host_peak_bytes: 766967808
card_ms: 179.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/neg/eval[compile=inductor,input_size=1027]" classname="cpu/op/neg" time="4.954"><system-out>size: small
first_step_ms: 3667.1945
latency_ms: 0.0465159
host_ms: 0.0464023
bound: host
host_peak_bytes: 809238528
card_ms: 4842.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/neg/eval[input_size=65537]" classname="cpu/op/neg" time="0.442"><system-out>size: small
first_step_ms: 7.9194
latency_ms: 0.0152499
host_ms: 0.0152219
bound: host
host_peak_bytes: 768270336
card_ms: 321.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/neg/eval[compile=inductor,input_size=65537]" classname="cpu/op/neg" time="6.312"><system-out>size: small
first_step_ms: 4829.1496
latency_ms: 0.0989708
host_ms: 0.0988326
bound: host
host_peak_bytes: 812113920
card_ms: 6202.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/neg/eval[input_size=1048577]" classname="cpu/op/neg" time="1.212"><system-out>size: small
first_step_ms: 28.87
latency_ms: 7.2977
host_ms: 7.2809
bound: host
host_peak_bytes: 783638528
card_ms: 929.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/neg/eval[compile=inductor,input_size=1048577]" classname="cpu/op/neg" time="6.660"><system-out>size: small
first_step_ms: 4461.4548
latency_ms: 7.2916
host_ms: 7.2753
bound: host
host_peak_bytes: 851087360
card_ms: 6428.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/relu/eval[input_size=1027]" classname="cpu/op/relu" time="0.540"><system-out>size: small
first_step_ms: 0.6039
latency_ms: 0.0064164
host_ms: 0.0063942
bound: host
host_peak_bytes: 767295488
card_ms: 362.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/relu/eval[compile=inductor,input_size=1027]" classname="cpu/op/relu" time="6.353"><system-out>size: small
first_step_ms: 4948.1909
latency_ms: 0.064945
host_ms: 0.0648752
bound: host
host_peak_bytes: 809103360
card_ms: 6204.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/relu/eval[input_size=65537]" classname="cpu/op/relu" time="0.517"><system-out>size: small
first_step_ms: 1.4403
latency_ms: 0.0220553
host_ms: 0.0220225
bound: host
host_peak_bytes: 768589824
card_ms: 381.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/relu/eval[compile=inductor,input_size=65537]" classname="cpu/op/relu" time="8.072"><system-out>size: small
first_step_ms: 6250.3184
latency_ms: 0.1009182
host_ms: 0.1007523
bound: host
host_peak_bytes: 811991040
card_ms: 7948.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/relu/eval[input_size=1048577]" classname="cpu/op/relu" time="1.363"><system-out>size: small
first_step_ms: 28.5891
latency_ms: 7.8273
host_ms: 7.8073
bound: host
host_peak_bytes: 783966208
card_ms: 1083.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/relu/eval[compile=inductor,input_size=1048577]" classname="cpu/op/relu" time="7.759"><system-out>size: small
first_step_ms: 5247.3431
latency_ms: 6.996
host_ms: 6.98925
bound: host
host_peak_bytes: 850821120
card_ms: 7560.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/isnan/eval[input_size=1027]" classname="cpu/op/isnan" time="0.512"><system-out>size: small
first_step_ms: 4.6803
latency_ms: 0.0055432
host_ms: 0.005532
bound: host
host_peak_bytes: 767082496
card_ms: 313.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/isnan/eval[compile=inductor,input_size=1027]" classname="cpu/op/isnan" time="7.747"><system-out>size: small
first_step_ms: 5795.8588
latency_ms: 0.1651663
host_ms: 0.1649946
bound: host
host_peak_bytes: 808841216
card_ms: 7560.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/isnan/eval[input_size=65537]" classname="cpu/op/isnan" time="0.584"><system-out>size: small
first_step_ms: 0.9863
latency_ms: 0.1026809
host_ms: 0.1024843
bound: host
host_peak_bytes: 767991808
card_ms: 413.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/isnan/eval[compile=inductor,input_size=65537]" classname="cpu/op/isnan" time="6.929"><system-out>size: small
first_step_ms: 5057.592
latency_ms: 1.76305
host_ms: 1.761775
bound: host
host_peak_bytes: 811077632
card_ms: 6779.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/isnan/eval[input_size=1048577]" classname="cpu/op/isnan" time="1.259"><system-out>size: small
first_step_ms: 13.9483
latency_ms: 1.880175
host_ms: 1.8746
bound: host
host_peak_bytes: 781770752
card_ms: 694.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/isnan/eval[compile=inductor,input_size=1048577]" classname="cpu/op/isnan" time="8.394"><system-out>size: small
first_step_ms: 5127.627
latency_ms: 23.4522
host_ms: 23.435
bound: host
host_peak_bytes: 839249920
card_ms: 7875.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log/eval[input_size=1027]" classname="cpu/op/log" time="0.454"><system-out>size: small
margin: 729.21
first_step_ms: 0.965
latency_ms: 0.0067517
host_ms: 0.0067415
bound: host
host_peak_bytes: 767860736
card_ms: 329.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log/eval[compile=inductor,input_size=1027]" classname="cpu/op/log" time="7.071"><system-out>size: small
margin: 1439.06
first_step_ms: 5741.6178
latency_ms: 0.0689557
host_ms: 0.0688516
bound: host
host_peak_bytes: 809824256
card_ms: 6959.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log/eval[input_size=65537]" classname="cpu/op/log" time="0.440"><system-out>size: small
margin: 636.9
first_step_ms: 1.5735
latency_ms: 0.1665453
host_ms: 0.1662717
bound: host
host_peak_bytes: 769146880
card_ms: 305.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log/eval[compile=inductor,input_size=65537]" classname="cpu/op/log" time="6.941"><system-out>size: small
margin: 1146.17
first_step_ms: 5360.028
latency_ms: 0.4056864
host_ms: 0.4049864
bound: host
host_peak_bytes: 812978176
card_ms: 6826.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log/eval[input_size=1048577]" classname="cpu/op/log" time="1.072"><system-out>size: small
margin: 638.42
first_step_ms: 17.4158
latency_ms: 5.0722
host_ms: 5.0488
bound: host
host_peak_bytes: 784519168
card_ms: 796.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log/eval[compile=inductor,input_size=1048577]" classname="cpu/op/log" time="9.096"><system-out>size: small
margin: 1148.79
first_step_ms: 6932.4591
latency_ms: 6.072
host_ms: 6.0589
bound: host
host_peak_bytes: 851681280
card_ms: 8909.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log10/eval[input_size=1027]" classname="cpu/op/log10" time="0.320"><system-out>size: small
margin: 490.14
first_step_ms: 0.8848
latency_ms: 0.0031534
host_ms: 0.0031496
bound: host
host_peak_bytes: 767717376
card_ms: 186.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log10/eval[compile=inductor,input_size=1027]" classname="cpu/op/log10" time="5.544"><system-out>size: small
margin: 371.07
first_step_ms: 4407.5357
latency_ms: 0.0632787
host_ms: 0.0632291
bound: host
host_peak_bytes: 809758720
card_ms: 5438.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log10/eval[input_size=65537]" classname="cpu/op/log10" time="0.444"><system-out>size: small
margin: 255.38
first_step_ms: 1.5658
latency_ms: 0.1566845
host_ms: 0.1565224
bound: host
host_peak_bytes: 769032192
card_ms: 329.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log10/eval[compile=inductor,input_size=65537]" classname="cpu/op/log10" time="5.697"><system-out>size: small
margin: 240.62
first_step_ms: 4390.149
latency_ms: 0.2632581
host_ms: 0.2629677
bound: host
host_peak_bytes: 812679168
card_ms: 5596.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log10/eval[input_size=1048577]" classname="cpu/op/log10" time="0.981"><system-out>size: small
margin: 239.6
first_step_ms: 17.0192
latency_ms: 7.1332
host_ms: 7.109
bound: host
host_peak_bytes: 784478208
card_ms: 702.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log10/eval[compile=inductor,input_size=1048577]" classname="cpu/op/log10" time="6.055"><system-out>size: small
margin: 238.98
first_step_ms: 4273.8335
latency_ms: 8.4434
host_ms: 8.4302
bound: host
host_peak_bytes: 851640320
card_ms: 5821.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log1p/eval[input_size=1027]" classname="cpu/op/log1p" time="0.340"><system-out>size: small
margin: 257.57
first_step_ms: 0.4072
latency_ms: 0.0031961
host_ms: 0.0031904
bound: host
host_peak_bytes: 767459328
card_ms: 222.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log1p/eval[compile=inductor,input_size=1027]" classname="cpu/op/log1p" time="4.712"><system-out>size: small
margin: 257.57
first_step_ms: 3718.6441
latency_ms: 0.0389075
host_ms: 0.038844
bound: host
host_peak_bytes: 810033152
card_ms: 4616.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log1p/eval[input_size=65537]" classname="cpu/op/log1p" time="0.429"><system-out>size: small
margin: 236.57
first_step_ms: 1.5546
latency_ms: 0.1073306
host_ms: 0.1071714
bound: host
host_peak_bytes: 768749568
card_ms: 306.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log1p/eval[compile=inductor,input_size=65537]" classname="cpu/op/log1p" time="6.891"><system-out>size: small
margin: 236.57
first_step_ms: 5431.0318
latency_ms: 0.3109815
host_ms: 0.3104481
bound: host
host_peak_bytes: 812937216
card_ms: 6758.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log1p/eval[input_size=1048577]" classname="cpu/op/log1p" time="1.422"><system-out>size: small
margin: 236.43
first_step_ms: 38.9481
latency_ms: 8.6534
host_ms: 8.6279
bound: host
host_peak_bytes: 784125952
card_ms: 1098.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log1p/eval[compile=inductor,input_size=1048577]" classname="cpu/op/log1p" time="8.311"><system-out>size: small
margin: 236.43
first_step_ms: 5608.6055
latency_ms: 9.1347
host_ms: 9.1245
bound: host
host_peak_bytes: 851816448
card_ms: 8057.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log2/eval[input_size=1027]" classname="cpu/op/log2" time="0.462"><system-out>size: small
margin: 455.43
first_step_ms: 0.5194
latency_ms: 0.0060522
host_ms: 0.0060353
bound: host
host_peak_bytes: 767889408
card_ms: 337.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log2/eval[compile=inductor,input_size=1027]" classname="cpu/op/log2" time="7.166"><system-out>size: small
margin: 413.15
first_step_ms: 5752.3562
latency_ms: 0.0692991
host_ms: 0.0692404
bound: host
host_peak_bytes: 809771008
card_ms: 7034.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log2/eval[input_size=65537]" classname="cpu/op/log2" time="0.589"><system-out>size: small
margin: 223.31
first_step_ms: 1.5751
latency_ms: 0.184877
host_ms: 0.1843869
bound: host
host_peak_bytes: 769183744
card_ms: 433.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log2/eval[compile=inductor,input_size=65537]" classname="cpu/op/log2" time="7.357"><system-out>size: small
margin: 220.6
first_step_ms: 5684.7729
latency_ms: 0.3116703
host_ms: 0.3113378
bound: host
host_peak_bytes: 812675072
card_ms: 7229.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/log2/eval[input_size=1048577]" classname="cpu/op/log2" time="1.252"><system-out>size: small
margin: 224.9
first_step_ms: 17.7078
latency_ms: 7.9917
host_ms: 7.9798
bound: host
host_peak_bytes: 784568320
card_ms: 1011.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/log2/eval[compile=inductor,input_size=1048577]" classname="cpu/op/log2" time="7.449"><system-out>size: small
margin: 220.7
first_step_ms: 5181.6856
latency_ms: 8.5278
host_ms: 8.5183
bound: host
host_peak_bytes: 851664896
card_ms: 7248.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/exp/eval[input_size=1027]" classname="cpu/op/exp" time="0.363"><system-out>size: small
margin: 202.16
first_step_ms: 1.0335
latency_ms: 0.0047108
host_ms: 0.0047036
bound: host
host_peak_bytes: 767987712
card_ms: 245.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/exp/eval[compile=inductor,input_size=1027]" classname="cpu/op/exp" time="5.490"><system-out>size: small
margin: 152.44
first_step_ms: 4246.3456
latency_ms: 0.0601345
host_ms: 0.0600777
bound: host
host_peak_bytes: 809889792
card_ms: 5384.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/exp/eval[input_size=65537]" classname="cpu/op/exp" time="0.376"><system-out>size: small
margin: 135.61
first_step_ms: 1.1999
latency_ms: 0.06991
host_ms: 0.0698457
bound: host
host_peak_bytes: 769249280
card_ms: 224.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/exp/eval[compile=inductor,input_size=65537]" classname="cpu/op/exp" time="5.765"><system-out>size: small
margin: 138.54
first_step_ms: 4453.4725
latency_ms: 0.0992533
host_ms: 0.0990067
bound: host
host_peak_bytes: 812793856
card_ms: 5675.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/exp/eval[input_size=1048577]" classname="cpu/op/exp" time="1.141"><system-out>size: small
margin: 135.33
first_step_ms: 19.6658
latency_ms: 7.9842
host_ms: 7.9623
bound: host
host_peak_bytes: 784617472
card_ms: 845.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/exp/eval[compile=inductor,input_size=1048577]" classname="cpu/op/exp" time="7.224"><system-out>size: small
margin: 135.56
first_step_ms: 4984.9669
latency_ms: 6.0136
host_ms: 6.0052
bound: host
host_peak_bytes: 851546112
card_ms: 6953.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/expm1/eval[input_size=1027]" classname="cpu/op/expm1" time="0.328"><system-out>size: small
margin: 358.6
first_step_ms: 0.6664
latency_ms: 0.0040667
host_ms: 0.0040557
bound: host
host_peak_bytes: 767397888
card_ms: 201.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/expm1/eval[compile=inductor,input_size=1027]" classname="cpu/op/expm1" time="5.615"><system-out>size: small
margin: 358.6
first_step_ms: 4409.5903
latency_ms: 0.0661699
host_ms: 0.066061
bound: host
host_peak_bytes: 810016768
card_ms: 5528.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/expm1/eval[input_size=65537]" classname="cpu/op/expm1" time="0.455"><system-out>size: small
margin: 184.29
first_step_ms: 2.611
latency_ms: 0.23555
host_ms: 0.2350794
bound: host
host_peak_bytes: 768675840
card_ms: 317.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/expm1/eval[compile=inductor,input_size=65537]" classname="cpu/op/expm1" time="6.824"><system-out>size: small
margin: 184.29
first_step_ms: 5181.5432
latency_ms: 0.3473115
host_ms: 0.3467731
bound: host
host_peak_bytes: 812904448
card_ms: 6679.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/expm1/eval[input_size=1048577]" classname="cpu/op/expm1" time="1.182"><system-out>size: small
margin: 172.74
first_step_ms: 34.7359
latency_ms: 8.8806
host_ms: 8.8697
bound: host
host_peak_bytes: 784044032
card_ms: 976.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/expm1/eval[compile=inductor,input_size=1048577]" classname="cpu/op/expm1" time="7.179"><system-out>size: small
margin: 172.74
first_step_ms: 5008.9741
latency_ms: 7.9617
host_ms: 7.9552
bound: host
host_peak_bytes: 851861504
card_ms: 7007.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/erf/eval[input_size=1027]" classname="cpu/op/erf" time="0.324"><system-out>size: small
margin: 200.79
first_step_ms: 3.1065
latency_ms: 0.0039003
host_ms: 0.0038947
bound: host
host_peak_bytes: 767954944
card_ms: 194.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/erf/eval[compile=inductor,input_size=1027]" classname="cpu/op/erf" time="11.771"><failure message="Only when compiled: aten::erf in forward: its result is off by 0.03 overall where 3.1e-05 is allowed. Inputs: float32[1027] strides [1]" type="wrong-result">Only when compiled: aten::erf in forward: its result is off by 0.03 overall where 3.1e-05 is allowed. Inputs: float32[1027] strides [1]
category: wrong-result
phase: forward
reached: forward
operators: aten::erf
log: logs/cpu-op-erf-eval-compile=inductor-input_size=1027-a5f876.log
reproducer: repro/cpu_wrong_result_aten_erf_under_inductor.py
rerun: torch-conformance ops --device cpu --op erf --compile inductor --sizes 1027</failure><system-out>size: small
first_step_ms: 0.1396
card_ms: 11677.9
views: model, operator
check steps: passed
check model: failed
check operator: failed
check live: not-run (the case failed before this check could end)
check compiled: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="cpu/op/erf/eval[input_size=65537]" classname="cpu/op/erf" time="0.441"><system-out>size: small
margin: 190.32
first_step_ms: 6.4459
latency_ms: 0.1443796
host_ms: 0.1442347
bound: host
host_peak_bytes: 768991232
card_ms: 354.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/erf/eval[compile=inductor,input_size=65537]" classname="cpu/op/erf" time="6.247"><failure message="Only when compiled: aten::erf in forward: its result is off by 0.035 overall where 3.1e-05 is allowed. Inputs: float32[65537] strides [1]" type="wrong-result">Only when compiled: aten::erf in forward: its result is off by 0.035 overall where 3.1e-05 is allowed. Inputs: float32[65537] strides [1]
category: wrong-result
phase: forward
reached: forward
operators: aten::erf
log: logs/cpu-op-erf-eval-compile=inductor-input_size=65537-fc610a.log
reproducer: repro/cpu_wrong_result_aten_erf_under_inductor.py
rerun: torch-conformance ops --device cpu --op erf --compile inductor --sizes 65537</failure><system-out>size: small
first_step_ms: 1.999
card_ms: 6179.6
views: model, operator
check steps: passed
check model: failed
check operator: failed
check live: not-run (the case failed before this check could end)
check compiled: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="cpu/op/erf/eval[input_size=1048577]" classname="cpu/op/erf" time="1.279"><system-out>size: small
margin: 190.35
first_step_ms: 23.796
latency_ms: 7.3302
host_ms: 7.3097
bound: host
host_peak_bytes: 784359424
card_ms: 1183.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/erf/eval[compile=inductor,input_size=1048577]" classname="cpu/op/erf" time="8.170"><failure message="Only when compiled: aten::erf in forward: its result is off by 0.035 overall where 3.1e-05 is allowed. Inputs: float32[1048577] strides [1]" type="wrong-result">Only when compiled: aten::erf in forward: its result is off by 0.035 overall where 3.1e-05 is allowed. Inputs: float32[1048577] strides [1]
category: wrong-result
phase: forward
reached: forward
operators: aten::erf
log: logs/cpu-op-erf-eval-compile=inductor-input_size=1048577-b33cdf.log
reproducer: repro/cpu_wrong_result_aten_erf_under_inductor.py
rerun: torch-conformance ops --device cpu --op erf --compile inductor --sizes 1048577</failure><system-out>size: small
first_step_ms: 24.2673
card_ms: 8033.0
views: model, operator
check steps: passed
check model: failed
check operator: failed
check live: not-run (the case failed before this check could end)
check compiled: not-run (the case failed before this check could end)</system-out></testcase>
<testcase name="cpu/op/erfc/eval[input_size=1027]" classname="cpu/op/erfc" time="0.446"><system-out>size: small
margin: 256.0
first_step_ms: 1.1503
latency_ms: 0.0043153
host_ms: 0.0043062
bound: host
host_peak_bytes: 767700992
card_ms: 320.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/erfc/eval[compile=inductor,input_size=1027]" classname="cpu/op/erfc" time="5.606"><system-out>size: small
margin: 256.0
first_step_ms: 4437.8362
latency_ms: 0.0567927
host_ms: 0.0567281
bound: host
host_peak_bytes: 810049536
card_ms: 5503.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/erfc/eval[input_size=65537]" classname="cpu/op/erfc" time="0.420"><system-out>size: small
margin: 256.0
first_step_ms: 2.0543
latency_ms: 0.2422606
host_ms: 0.2416697
bound: host
host_peak_bytes: 769511424
card_ms: 294.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/erfc/eval[compile=inductor,input_size=65537]" classname="cpu/op/erfc" time="6.899"><system-out>size: small
margin: 256.0
first_step_ms: 5460.518
latency_ms: 0.6998917
host_ms: 0.6987417
bound: host
host_peak_bytes: 812929024
card_ms: 6799.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/erfc/eval[input_size=1048577]" classname="cpu/op/erfc" time="1.073"><system-out>size: small
margin: 256.0
first_step_ms: 22.7816
latency_ms: 7.1892
host_ms: 7.1684
bound: host
host_peak_bytes: 784625664
card_ms: 800.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/erfc/eval[compile=inductor,input_size=1048577]" classname="cpu/op/erfc" time="7.194"><system-out>size: small
margin: 256.0
first_step_ms: 4959.7248
latency_ms: 9.7981
host_ms: 9.7833
bound: host
host_peak_bytes: 851787776
card_ms: 6976.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/cos/eval[input_size=1027]" classname="cpu/op/cos" time="0.332"><system-out>size: small
margin: 312.9
first_step_ms: 0.6091
latency_ms: 0.0034374
host_ms: 0.0034345
bound: host
host_peak_bytes: 768147456
card_ms: 197.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/cos/eval[compile=inductor,input_size=1027]" classname="cpu/op/cos" time="5.308"><system-out>size: small
margin: 312.08
first_step_ms: 4088.0645
latency_ms: 0.069385
host_ms: 0.0692876
bound: host
host_peak_bytes: 810348544
card_ms: 5181.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/cos/eval[input_size=65537]" classname="cpu/op/cos" time="0.420"><system-out>size: small
margin: 312.82
first_step_ms: 4.8013
latency_ms: 0.1461304
host_ms: 0.1457826
bound: host
host_peak_bytes: 769417216
card_ms: 316.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/cos/eval[compile=inductor,input_size=65537]" classname="cpu/op/cos" time="5.466"><system-out>size: small
margin: 214.43
first_step_ms: 4174.1818
latency_ms: 0.1670804
host_ms: 0.1669765
bound: host
host_peak_bytes: 813219840
card_ms: 5366.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/cos/eval[input_size=1048577]" classname="cpu/op/cos" time="0.985"><system-out>size: small
margin: 312.99
first_step_ms: 17.18
latency_ms: 6.20085
host_ms: 6.18975
bound: host
host_peak_bytes: 784855040
card_ms: 806.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/cos/eval[compile=inductor,input_size=1048577]" classname="cpu/op/cos" time="6.124"><system-out>size: small
margin: 210.62
first_step_ms: 4328.0319
latency_ms: 5.051
host_ms: 5.0413
bound: host
host_peak_bytes: 852201472
card_ms: 5992.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sin/eval[input_size=1027]" classname="cpu/op/sin" time="0.356"><system-out>size: small
margin: 307.22
first_step_ms: 4.9291
latency_ms: 0.0031956
host_ms: 0.0031923
bound: host
host_peak_bytes: 768122880
card_ms: 233.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sin/eval[compile=inductor,input_size=1027]" classname="cpu/op/sin" time="5.971"><system-out>size: small
margin: 211.72
first_step_ms: 4941.1558
latency_ms: 0.0632716
host_ms: 0.0631836
bound: host
host_peak_bytes: 810414080
card_ms: 5877.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sin/eval[input_size=65537]" classname="cpu/op/sin" time="0.436"><system-out>size: small
margin: 304.57
first_step_ms: 1.7634
latency_ms: 0.1658755
host_ms: 0.1655816
bound: host
host_peak_bytes: 769683456
card_ms: 303.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sin/eval[compile=inductor,input_size=65537]" classname="cpu/op/sin" time="5.504"><system-out>size: small
margin: 196.97
first_step_ms: 4054.5792
latency_ms: 0.17445
host_ms: 0.1742104
bound: host
host_peak_bytes: 813293568
card_ms: 5373.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sin/eval[input_size=1048577]" classname="cpu/op/sin" time="0.956"><system-out>size: small
margin: 304.71
first_step_ms: 31.1104
latency_ms: 4.5496
host_ms: 4.5419
bound: host
host_peak_bytes: 784744448
card_ms: 742.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sin/eval[compile=inductor,input_size=1048577]" classname="cpu/op/sin" time="5.627"><system-out>size: small
margin: 199.31
first_step_ms: 3895.9686
latency_ms: 4.0714
host_ms: 4.0573
bound: host
host_peak_bytes: 852283392
card_ms: 5449.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/tan/eval[input_size=1027]" classname="cpu/op/tan" time="0.304"><system-out>size: small
margin: 185.05
first_step_ms: 0.896
latency_ms: 0.0038673
host_ms: 0.0038638
bound: host
host_peak_bytes: 768172032
card_ms: 181.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/tan/eval[compile=inductor,input_size=1027]" classname="cpu/op/tan" time="4.872"><system-out>size: small
margin: 193.95
first_step_ms: 3896.6053
latency_ms: 0.0360835
host_ms: 0.036019
bound: host
host_peak_bytes: 810078208
card_ms: 4768.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/tan/eval[input_size=65537]" classname="cpu/op/tan" time="0.380"><system-out>size: small
margin: 174.22
first_step_ms: 1.8354
latency_ms: 0.1563057
host_ms: 0.1559886
bound: host
host_peak_bytes: 769445888
card_ms: 286.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/tan/eval[compile=inductor,input_size=65537]" classname="cpu/op/tan" time="7.280"><system-out>size: small
margin: 174.22
first_step_ms: 5665.4478
latency_ms: 0.3990769
host_ms: 0.3984538
bound: host
host_peak_bytes: 812949504
card_ms: 7180.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/tan/eval[input_size=1048577]" classname="cpu/op/tan" time="1.164"><system-out>size: small
margin: 174.28
first_step_ms: 25.0726
latency_ms: 9.6686
host_ms: 9.5894
bound: host
host_peak_bytes: 784883712
card_ms: 945.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/tan/eval[compile=inductor,input_size=1048577]" classname="cpu/op/tan" time="6.536"><system-out>size: small
margin: 174.41
first_step_ms: 4584.8
latency_ms: 5.5521
host_ms: 5.5437
bound: host
host_peak_bytes: 851918848
card_ms: 6346.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/acos/eval[input_size=1027]" classname="cpu/op/acos" time="0.326"><system-out>size: small
margin: 236.97
first_step_ms: 0.988
latency_ms: 0.0079563
host_ms: 0.0079414
bound: host
host_peak_bytes: 768155648
card_ms: 237.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/acos/eval[compile=inductor,input_size=1027]" classname="cpu/op/acos" time="5.888"><system-out>size: small
margin: 237.74
first_step_ms: 4625.3637
latency_ms: 0.0717928
host_ms: 0.0716676
bound: host
host_peak_bytes: 810213376
card_ms: 5778.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/acos/eval[input_size=65537]" classname="cpu/op/acos" time="0.430"><system-out>size: small
margin: 237.57
first_step_ms: 1.903
latency_ms: 0.2371711
host_ms: 0.2366184
bound: host
host_peak_bytes: 769703936
card_ms: 297.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/acos/eval[compile=inductor,input_size=65537]" classname="cpu/op/acos" time="5.999"><system-out>size: small
margin: 237.64
first_step_ms: 4607.393
latency_ms: 0.288225
host_ms: 0.2877781
bound: host
host_peak_bytes: 813072384
card_ms: 5887.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/acos/eval[input_size=1048577]" classname="cpu/op/acos" time="1.148"><system-out>size: small
margin: 237.57
first_step_ms: 18.7381
latency_ms: 5.0717
host_ms: 5.0609
bound: host
host_peak_bytes: 784883712
card_ms: 894.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/acos/eval[compile=inductor,input_size=1048577]" classname="cpu/op/acos" time="6.512"><system-out>size: small
margin: 237.58
first_step_ms: 4556.1282
latency_ms: 4.82345
host_ms: 4.8166
bound: host
host_peak_bytes: 851959808
card_ms: 6320.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/asin/eval[input_size=1027]" classname="cpu/op/asin" time="0.392"><system-out>size: small
margin: 229.03
first_step_ms: 4.8553
latency_ms: 0.0037809
host_ms: 0.0037722
bound: host
host_peak_bytes: 768065536
card_ms: 272.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/asin/eval[compile=inductor,input_size=1027]" classname="cpu/op/asin" time="5.136"><system-out>size: small
margin: 225.85
first_step_ms: 3986.4256
latency_ms: 0.0314721
host_ms: 0.0314434
bound: host
host_peak_bytes: 809943040
card_ms: 5050.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/asin/eval[input_size=65537]" classname="cpu/op/asin" time="0.299"><system-out>size: small
margin: 215.8
first_step_ms: 1.9277
latency_ms: 0.1239359
host_ms: 0.1237026
bound: host
host_peak_bytes: 769609728
card_ms: 212.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/asin/eval[compile=inductor,input_size=65537]" classname="cpu/op/asin" time="5.412"><system-out>size: small
margin: 215.63
first_step_ms: 4165.2231
latency_ms: 0.2386079
host_ms: 0.2382816
bound: host
host_peak_bytes: 812830720
card_ms: 5311.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/asin/eval[input_size=1048577]" classname="cpu/op/asin" time="0.967"><system-out>size: small
margin: 215.49
first_step_ms: 18.152
latency_ms: 4.8085
host_ms: 4.8013
bound: host
host_peak_bytes: 784723968
card_ms: 792.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/asin/eval[compile=inductor,input_size=1048577]" classname="cpu/op/asin" time="6.148"><system-out>size: small
margin: 215.52
first_step_ms: 4229.3285
latency_ms: 4.20575
host_ms: 4.1998
bound: host
host_peak_bytes: 851734528
card_ms: 6001.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/cosh/eval[input_size=1027]" classname="cpu/op/cosh" time="0.396"><system-out>size: small
margin: 174.0
first_step_ms: 0.4107
latency_ms: 0.0174648
host_ms: 0.0174423
bound: host
host_peak_bytes: 766881792
card_ms: 282.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/cosh/eval[compile=inductor,input_size=1027]" classname="cpu/op/cosh" time="4.905"><system-out>size: small
margin: 174.0
first_step_ms: 3794.6563
latency_ms: 0.0794881
host_ms: 0.0794277
bound: host
host_peak_bytes: 809254912
card_ms: 4802.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/cosh/eval[input_size=65537]" classname="cpu/op/cosh" time="0.436"><system-out>size: small
margin: 174.83
first_step_ms: 2.7152
latency_ms: 0.7884333
host_ms: 0.787875
bound: host
host_peak_bytes: 767270912
card_ms: 313.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/cosh/eval[compile=inductor,input_size=65537]" classname="cpu/op/cosh" time="5.457"><system-out>size: small
margin: 174.83
first_step_ms: 4168.4784
latency_ms: 0.59155
host_ms: 0.59059
bound: host
host_peak_bytes: 811282432
card_ms: 5358.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/cosh/eval[input_size=1048577]" classname="cpu/op/cosh" time="1.648"><system-out>size: small
margin: 174.95
first_step_ms: 76.6508
latency_ms: 18.8297
host_ms: 18.8004
bound: host
host_peak_bytes: 782692352
card_ms: 1451.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/cosh/eval[compile=inductor,input_size=1048577]" classname="cpu/op/cosh" time="6.065"><system-out>size: small
margin: 174.95
first_step_ms: 3682.7268
latency_ms: 18.0315
host_ms: 18.0169
bound: host
host_peak_bytes: 850284544
card_ms: 5913.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sinh/eval[input_size=1027]" classname="cpu/op/sinh" time="0.492"><system-out>size: small
margin: 176.2
first_step_ms: 4.6599
latency_ms: 0.0398032
host_ms: 0.039716
bound: host
host_peak_bytes: 766169088
card_ms: 366.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sinh/eval[compile=inductor,input_size=1027]" classname="cpu/op/sinh" time="5.143"><system-out>size: small
margin: 176.2
first_step_ms: 3944.4155
latency_ms: 0.1043487
host_ms: 0.1041289
bound: host
host_peak_bytes: 808546304
card_ms: 5004.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sinh/eval[input_size=65537]" classname="cpu/op/sinh" time="0.346"><system-out>size: small
margin: 174.75
first_step_ms: 7.6187
latency_ms: 1.48305
host_ms: 1.4816
bound: host
host_peak_bytes: 767463424
card_ms: 245.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sinh/eval[compile=inductor,input_size=65537]" classname="cpu/op/sinh" time="5.283"><system-out>size: small
margin: 174.75
first_step_ms: 3861.8782
latency_ms: 1.55135
host_ms: 1.548
bound: host
host_peak_bytes: 811417600
card_ms: 5173.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sinh/eval[input_size=1048577]" classname="cpu/op/sinh" time="1.712"><system-out>size: small
margin: 174.88
first_step_ms: 104.8125
latency_ms: 25.9623
host_ms: 25.9291
bound: host
host_peak_bytes: 782831616
card_ms: 1613.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sinh/eval[compile=inductor,input_size=1048577]" classname="cpu/op/sinh" time="7.578"><system-out>size: small
margin: 174.88
first_step_ms: 4046.7747
latency_ms: 51.9685
host_ms: 51.9487
bound: host
host_peak_bytes: 850284544
card_ms: 7462.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/atan/eval[input_size=1027]" classname="cpu/op/atan" time="0.319"><system-out>size: small
margin: 291.16
first_step_ms: 0.8641
latency_ms: 0.0047424
host_ms: 0.0047378
bound: host
host_peak_bytes: 766742528
card_ms: 212.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/atan/eval[compile=inductor,input_size=1027]" classname="cpu/op/atan" time="5.356"><system-out>size: small
margin: 294.69
first_step_ms: 4187.5833
latency_ms: 0.0745379
host_ms: 0.0744029
bound: host
host_peak_bytes: 808927232
card_ms: 5255.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/atan/eval[input_size=65537]" classname="cpu/op/atan" time="0.476"><system-out>size: small
margin: 291.74
first_step_ms: 2.1663
latency_ms: 0.276124
host_ms: 0.275224
bound: host
host_peak_bytes: 768024576
card_ms: 330.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/atan/eval[compile=inductor,input_size=65537]" classname="cpu/op/atan" time="5.587"><system-out>size: small
margin: 291.93
first_step_ms: 4335.9296
latency_ms: 0.1740682
host_ms: 0.1738545
bound: host
host_peak_bytes: 811798528
card_ms: 5485.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/atan/eval[input_size=1048577]" classname="cpu/op/atan" time="1.334"><system-out>size: small
margin: 291.72
first_step_ms: 23.19
latency_ms: 12.9712
host_ms: 12.9412
bound: host
host_peak_bytes: 783400960
card_ms: 1100.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/atan/eval[compile=inductor,input_size=1048577]" classname="cpu/op/atan" time="5.084"><system-out>size: small
margin: 291.72
first_step_ms: 3511.5351
latency_ms: 5.3015
host_ms: 5.2903
bound: host
host_peak_bytes: 850722816
card_ms: 4889.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/tanh/eval[input_size=1027]" classname="cpu/op/tanh" time="0.287"><system-out>size: small
margin: 477.24
first_step_ms: 0.5276
latency_ms: 0.0051236
host_ms: 0.0051157
bound: host
host_peak_bytes: 766795776
card_ms: 184.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/tanh/eval[compile=inductor,input_size=1027]" classname="cpu/op/tanh" time="3.910"><system-out>size: small
margin: 435.94
first_step_ms: 3044.9737
latency_ms: 0.0483022
host_ms: 0.04825
bound: host
host_peak_bytes: 809127936
card_ms: 3818.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/tanh/eval[input_size=65537]" classname="cpu/op/tanh" time="0.354"><system-out>size: small
margin: 430.2
first_step_ms: 1.8512
latency_ms: 0.3157217
host_ms: 0.3151696
bound: host
host_peak_bytes: 768344064
card_ms: 252.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/tanh/eval[compile=inductor,input_size=65537]" classname="cpu/op/tanh" time="6.075"><system-out>size: small
margin: 357.89
first_step_ms: 4780.9821
latency_ms: 0.2301565
host_ms: 0.2298826
bound: host
host_peak_bytes: 812007424
card_ms: 5974.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/tanh/eval[input_size=1048577]" classname="cpu/op/tanh" time="0.997"><system-out>size: small
margin: 361.18
first_step_ms: 23.9281
latency_ms: 6.223
host_ms: 6.2037
bound: host
host_peak_bytes: 783400960
card_ms: 775.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/tanh/eval[compile=inductor,input_size=1048577]" classname="cpu/op/tanh" time="5.541"><system-out>size: small
margin: 356.95
first_step_ms: 3608.2028
latency_ms: 6.4083
host_ms: 6.3922
bound: host
host_peak_bytes: 850870272
card_ms: 5377.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[input_size=1027]" classname="cpu/op/sqrt" time="0.336"><system-out>size: small
margin: 199.65
first_step_ms: 0.9992
latency_ms: 0.0050741
host_ms: 0.0050641
bound: host
host_peak_bytes: 766873600
card_ms: 237.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[compile=inductor,input_size=1027]" classname="cpu/op/sqrt" time="5.069"><system-out>size: small
margin: 442.89
first_step_ms: 3947.6088
latency_ms: 0.0311139
host_ms: 0.0310737
bound: host
host_peak_bytes: 808480768
card_ms: 4969.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[input_size=65537]" classname="cpu/op/sqrt" time="0.364"><system-out>size: small
margin: 195.84
first_step_ms: 1.2979
latency_ms: 0.0380917
host_ms: 0.0380653
bound: host
host_peak_bytes: 768421888
card_ms: 267.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[compile=inductor,input_size=65537]" classname="cpu/op/sqrt" time="4.627"><system-out>size: small
margin: 392.9
first_step_ms: 3510.1622
latency_ms: 0.0741406
host_ms: 0.0740609
bound: host
host_peak_bytes: 811376640
card_ms: 4553.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[input_size=1048577]" classname="cpu/op/sqrt" time="1.088"><system-out>size: small
margin: 196.02
first_step_ms: 18.1174
latency_ms: 5.9172
host_ms: 5.90425
bound: host
host_peak_bytes: 783589376
card_ms: 855.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[compile=inductor,input_size=1048577]" classname="cpu/op/sqrt" time="4.816"><system-out>size: small
margin: 392.67
first_step_ms: 3268.6102
latency_ms: 2.94715
host_ms: 2.9443
bound: host
host_peak_bytes: 850341888
card_ms: 4631.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[input_size=1027]" classname="cpu/op/rsqrt" time="0.268"><system-out>size: small
margin: 195.68
first_step_ms: 0.6116
latency_ms: 0.0021982
host_ms: 0.002195
bound: host
host_peak_bytes: 766328832
card_ms: 160.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[compile=inductor,input_size=1027]" classname="cpu/op/rsqrt" time="3.226"><system-out>size: small
margin: 195.68
first_step_ms: 2507.5905
latency_ms: 0.0301015
host_ms: 0.0300779
bound: host
host_peak_bytes: 808292352
card_ms: 3145.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[input_size=65537]" classname="cpu/op/rsqrt" time="0.293"><system-out>size: small
margin: 195.21
first_step_ms: 1.1881
latency_ms: 0.024797
host_ms: 0.0247718
bound: host
host_peak_bytes: 767586304
card_ms: 184.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[compile=inductor,input_size=65537]" classname="cpu/op/rsqrt" time="3.388"><system-out>size: small
margin: 195.21
first_step_ms: 2393.5751
latency_ms: 0.0598962
host_ms: 0.0598342
bound: host
host_peak_bytes: 811130880
card_ms: 3297.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[input_size=1048577]" classname="cpu/op/rsqrt" time="0.658"><system-out>size: small
margin: 196.13
first_step_ms: 11.7193
latency_ms: 3.08115
host_ms: 3.07565
bound: host
host_peak_bytes: 782893056
card_ms: 499.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[compile=inductor,input_size=1048577]" classname="cpu/op/rsqrt" time="4.647"><system-out>size: small
margin: 196.13
first_step_ms: 3103.4507
latency_ms: 3.3884
host_ms: 3.38575
bound: host
host_peak_bytes: 850083840
card_ms: 4517.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/abs/eval[input_size=1027]" classname="cpu/op/abs" time="0.246"><system-out>size: small
first_step_ms: 0.4318
latency_ms: 0.0021214
host_ms: 0.0021195
bound: host
host_peak_bytes: 766042112
card_ms: 147.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/abs/eval[compile=inductor,input_size=1027]" classname="cpu/op/abs" time="4.720"><system-out>size: small
first_step_ms: 3740.361
latency_ms: 0.0332544
host_ms: 0.0332059
bound: host
host_peak_bytes: 808255488
card_ms: 4615.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/abs/eval[input_size=65537]" classname="cpu/op/abs" time="0.532"><system-out>size: small
first_step_ms: 4.0362
latency_ms: 0.0239177
host_ms: 0.0238826
bound: host
host_peak_bytes: 767586304
card_ms: 407.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/abs/eval[compile=inductor,input_size=65537]" classname="cpu/op/abs" time="4.981"><system-out>size: small
first_step_ms: 3561.1929
latency_ms: 0.0947011
host_ms: 0.0945479
bound: host
host_peak_bytes: 811175936
card_ms: 4865.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/abs/eval[input_size=1048577]" classname="cpu/op/abs" time="1.001"><system-out>size: small
first_step_ms: 13.9029
latency_ms: 5.2847
host_ms: 5.27475
bound: host
host_peak_bytes: 782651392
card_ms: 761.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/abs/eval[compile=inductor,input_size=1048577]" classname="cpu/op/abs" time="5.404"><system-out>size: small
first_step_ms: 3581.6575
latency_ms: 2.9722
host_ms: 2.9673
bound: host
host_peak_bytes: 850063360
card_ms: 5222.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/ceil/eval[input_size=1027]" classname="cpu/op/ceil" time="0.352"><system-out>size: small
first_step_ms: 0.7501
latency_ms: 0.0037089
host_ms: 0.0037032
bound: host
host_peak_bytes: 766173184
card_ms: 228.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/ceil/eval[compile=inductor,input_size=1027]" classname="cpu/op/ceil" time="4.261"><system-out>size: small
first_step_ms: 3360.3692
latency_ms: 0.0303257
host_ms: 0.0302949
bound: host
host_peak_bytes: 808329216
card_ms: 4174.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/ceil/eval[input_size=65537]" classname="cpu/op/ceil" time="0.402"><system-out>size: small
first_step_ms: 5.0013
latency_ms: 0.0128415
host_ms: 0.0128301
bound: host
host_peak_bytes: 767451136
card_ms: 257.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/ceil/eval[compile=inductor,input_size=65537]" classname="cpu/op/ceil" time="4.849"><system-out>size: small
first_step_ms: 3424.4403
latency_ms: 0.0954562
host_ms: 0.0953618
bound: host
host_peak_bytes: 811192320
card_ms: 4742.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/ceil/eval[input_size=1048577]" classname="cpu/op/ceil" time="0.929"><system-out>size: small
first_step_ms: 13.8032
latency_ms: 3.1154
host_ms: 3.1059
bound: host
host_peak_bytes: 782778368
card_ms: 745.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/ceil/eval[compile=inductor,input_size=1048577]" classname="cpu/op/ceil" time="5.646"><system-out>size: small
first_step_ms: 3716.8054
latency_ms: 3.2249
host_ms: 3.215
bound: host
host_peak_bytes: 850022400
card_ms: 5511.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/floor/eval[input_size=1027]" classname="cpu/op/floor" time="0.344"><system-out>size: small
first_step_ms: 0.4493
latency_ms: 0.0017803
host_ms: 0.001777
bound: host
host_peak_bytes: 766164992
card_ms: 217.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/floor/eval[compile=inductor,input_size=1027]" classname="cpu/op/floor" time="4.831"><system-out>size: small
first_step_ms: 3828.3738
latency_ms: 0.0308208
host_ms: 0.0307842
bound: host
host_peak_bytes: 808468480
card_ms: 4725.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/floor/eval[input_size=65537]" classname="cpu/op/floor" time="0.324"><system-out>size: small
first_step_ms: 5.0019
latency_ms: 0.0105579
host_ms: 0.0105489
bound: host
host_peak_bytes: 767717376
card_ms: 211.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/floor/eval[compile=inductor,input_size=65537]" classname="cpu/op/floor" time="5.030"><system-out>size: small
first_step_ms: 3769.4001
latency_ms: 0.0711904
host_ms: 0.0711128
bound: host
host_peak_bytes: 811347968
card_ms: 4932.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/floor/eval[input_size=1048577]" classname="cpu/op/floor" time="0.874"><system-out>size: small
first_step_ms: 13.8955
latency_ms: 3.1092
host_ms: 3.10065
bound: host
host_peak_bytes: 782823424
card_ms: 718.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/floor/eval[compile=inductor,input_size=1048577]" classname="cpu/op/floor" time="5.840"><system-out>size: small
first_step_ms: 4105.1406
latency_ms: 3.2284
host_ms: 3.2184
bound: host
host_peak_bytes: 850272256
card_ms: 5734.2
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/round/eval[input_size=1027]" classname="cpu/op/round" time="0.276"><system-out>size: small
first_step_ms: 0.7545
latency_ms: 0.0016433
host_ms: 0.0016418
bound: host
host_peak_bytes: 765976576
card_ms: 153.9
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/round/eval[compile=inductor,input_size=1027]" classname="cpu/op/round" time="5.167"><system-out>size: small
first_step_ms: 4094.5742
latency_ms: 0.060713
host_ms: 0.0606634
bound: host
host_peak_bytes: 808259584
card_ms: 5056.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/round/eval[input_size=65537]" classname="cpu/op/round" time="0.313"><system-out>size: small
first_step_ms: 1.2328
latency_ms: 0.0112424
host_ms: 0.0112273
bound: host
host_peak_bytes: 767262720
card_ms: 185.1
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/round/eval[compile=inductor,input_size=65537]" classname="cpu/op/round" time="5.511"><system-out>size: small
first_step_ms: 4241.4935
latency_ms: 0.0905957
host_ms: 0.0905196
bound: host
host_peak_bytes: 811159552
card_ms: 5394.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/round/eval[input_size=1048577]" classname="cpu/op/round" time="0.891"><system-out>size: small
first_step_ms: 10.6448
latency_ms: 3.00525
host_ms: 2.9993
bound: host
host_peak_bytes: 782696448
card_ms: 691.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/round/eval[compile=inductor,input_size=1048577]" classname="cpu/op/round" time="5.626"><system-out>size: small
first_step_ms: 3859.8211
latency_ms: 2.88745
host_ms: 2.8847
bound: host
host_peak_bytes: 850018304
card_ms: 5477.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/trunc/eval[input_size=1027]" classname="cpu/op/trunc" time="0.297"><system-out>size: small
first_step_ms: 0.6515
latency_ms: 0.0032256
host_ms: 0.0032225
bound: host
host_peak_bytes: 766791680
card_ms: 157.4
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/trunc/eval[compile=inductor,input_size=1027]" classname="cpu/op/trunc" time="4.936"><system-out>size: small
first_step_ms: 3589.4882
latency_ms: 0.0741667
host_ms: 0.0740269
bound: host
host_peak_bytes: 808280064
card_ms: 4836.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/trunc/eval[input_size=65537]" classname="cpu/op/trunc" time="0.380"><system-out>size: small
first_step_ms: 1.8586
latency_ms: 0.1557515
host_ms: 0.155403
bound: host
host_peak_bytes: 768344064
card_ms: 275.3
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/trunc/eval[compile=inductor,input_size=65537]" classname="cpu/op/trunc" time="5.547"><system-out>size: small
first_step_ms: 3983.6736
latency_ms: 0.1031603
host_ms: 0.1030026
bound: host
host_peak_bytes: 811143168
card_ms: 5431.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/trunc/eval[input_size=1048577]" classname="cpu/op/trunc" time="1.045"><system-out>size: small
first_step_ms: 19.774
latency_ms: 9.5792
host_ms: 9.5519
bound: host
host_peak_bytes: 783470592
card_ms: 872.7
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/trunc/eval[compile=inductor,input_size=1048577]" classname="cpu/op/trunc" time="5.991"><system-out>size: small
first_step_ms: 3851.8196
latency_ms: 3.3146
host_ms: 3.3079
bound: host
host_peak_bytes: 849997824
card_ms: 5832.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[input_size=1027]" classname="cpu/op/lgamma" time="0.354"><system-out>size: small
margin: 428.08
first_step_ms: 0.8187
latency_ms: 0.0120518
host_ms: 0.0120383
bound: host
host_peak_bytes: 766984192
card_ms: 236.0
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[compile=inductor,input_size=1027]" classname="cpu/op/lgamma" time="5.221"><system-out>size: small
margin: 428.08
first_step_ms: 4255.3368
latency_ms: 0.0445625
host_ms: 0.0445221
bound: host
host_peak_bytes: 809578496
card_ms: 5140.5
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[input_size=65537]" classname="cpu/op/lgamma" time="0.351"><system-out>size: small
margin: 207.88
first_step_ms: 3.3211
latency_ms: 0.6637625
host_ms: 0.6630875
bound: host
host_peak_bytes: 768282624
card_ms: 249.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[compile=inductor,input_size=65537]" classname="cpu/op/lgamma" time="6.477"><system-out>size: small
margin: 207.88
first_step_ms: 4704.7415
latency_ms: 1.847975
host_ms: 1.844375
bound: host
host_peak_bytes: 812470272
card_ms: 6361.6
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[input_size=1048577]" classname="cpu/op/lgamma" time="1.873"><system-out>size: small
margin: 210.81
first_step_ms: 90.4551
latency_ms: 14.6435
host_ms: 14.6138
bound: host
host_peak_bytes: 783605760
card_ms: 1620.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[compile=inductor,input_size=1048577]" classname="cpu/op/lgamma" time="7.759"><system-out>size: small
margin: 210.81
first_step_ms: 5012.5566
latency_ms: 20.0453
host_ms: 20.0278
bound: host
host_peak_bytes: 851349504
card_ms: 7572.8
views: model, operator
check steps: passed
check model: passed
check operator: passed
check live: passed
check compiled: passed</system-out></testcase>
</testsuite>
</testsuites>
