<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="142" failures="2" errors="0" time="1609.540"><testsuite name="cpu" timestamp="2026-12-25T10:12:40" tests="102" failures="0" errors="0" skipped="0" time="561.822"><properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="instruction set" value="AVX2"/><property name="device" value="cpu"/><property name="device name" value="AMD EPYC"/><property name="simulated" value="false"/></properties><testcase name="cpu/torchvision/resnet18/eval" classname="cpu/torchvision/resnet18" time="2.132"><system-out>size: small
margin: 3.21
first_step_ms: 77.8452
latency_ms: 69.949
host_ms: 69.9313
bound: host
host_peak_bytes: 571883520
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/resnet18/train" classname="cpu/torchvision/resnet18" time="7.583"><system-out>size: small
margin: 1.58
first_step_ms: 458.495
latency_ms: 259.9903
host_ms: 259.9691
bound: host
host_peak_bytes: 714956800
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/resnet50/eval" classname="cpu/torchvision/resnet50" time="3.724"><system-out>size: small
margin: 3.17
first_step_ms: 132.3412
latency_ms: 119.0178
host_ms: 118.9974
bound: host
host_peak_bytes: 564203520
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/resnet50/train" classname="cpu/torchvision/resnet50" time="16.988"><system-out>size: small
margin: 2.44
first_step_ms: 732.2984
latency_ms: 551.3139
host_ms: 551.2937
bound: host
host_peak_bytes: 802160640
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/mobilenet_v2/eval" classname="cpu/torchvision/mobilenet_v2" time="1.425"><system-out>size: small
margin: 5.86
first_step_ms: 26.5053
latency_ms: 26.4048
host_ms: 26.391
bound: host
host_peak_bytes: 533807104
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/mobilenet_v2/train" classname="cpu/torchvision/mobilenet_v2" time="5.523"><system-out>size: small
margin: 1.0
first_step_ms: 170.4076
latency_ms: 135.249
host_ms: 135.2284
bound: host
host_peak_bytes: 603766784
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/mobilenet_v3_small/eval" classname="cpu/torchvision/mobilenet_v3_small" time="1.435"><system-out>size: small
margin: 7.07
first_step_ms: 46.7095
latency_ms: 14.4509
host_ms: 14.4382
bound: host
host_peak_bytes: 526417920
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/mobilenet_v3_small/train" classname="cpu/torchvision/mobilenet_v3_small" time="4.959"><system-out>size: small
margin: 1.0
first_step_ms: 255.5847
latency_ms: 79.9617
host_ms: 79.9248
bound: host
host_peak_bytes: 575238144
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/squeezenet1_1/eval" classname="cpu/torchvision/squeezenet1_1" time="0.949"><system-out>size: small
margin: 11.34
first_step_ms: 40.3361
latency_ms: 8.7302
host_ms: 8.7195
bound: host
host_peak_bytes: 520740864
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/squeezenet1_1/train" classname="cpu/torchvision/squeezenet1_1" time="2.424"><system-out>size: small
margin: 2.09
first_step_ms: 163.4907
latency_ms: 73.2354
host_ms: 73.2151
bound: host
host_peak_bytes: 553480192
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/shufflenet_v2_x0_5/eval" classname="cpu/torchvision/shufflenet_v2_x0_5" time="1.255"><system-out>size: small
margin: 10.73
first_step_ms: 14.3369
latency_ms: 15.0601
host_ms: 15.0421
bound: host
host_peak_bytes: 522407936
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/shufflenet_v2_x0_5/train" classname="cpu/torchvision/shufflenet_v2_x0_5" time="3.027"><system-out>size: small
margin: 1.11
first_step_ms: 166.0701
latency_ms: 47.0178
host_ms: 47.005
bound: host
host_peak_bytes: 559411200
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/densenet121/eval" classname="cpu/torchvision/densenet121" time="4.883"><system-out>size: small
margin: 4.84
first_step_ms: 203.0722
latency_ms: 75.4234
host_ms: 75.4081
bound: host
host_peak_bytes: 527233024
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/densenet121/train" classname="cpu/torchvision/densenet121" time="21.025"><system-out>size: small
margin: 1.58
first_step_ms: 570.1125
latency_ms: 469.6806
host_ms: 469.6617
bound: host
host_peak_bytes: 645128192
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/googlenet/eval" classname="cpu/torchvision/googlenet" time="2.936"><system-out>size: small
margin: 1.07
first_step_ms: 60.3236
latency_ms: 58.2143
host_ms: 58.1968
bound: host
host_peak_bytes: 577372160
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/googlenet/train" classname="cpu/torchvision/googlenet" time="15.098"><system-out>size: small
margin: 1.35
first_step_ms: 711.4769
latency_ms: 311.2988
host_ms: 311.2818
bound: host
host_peak_bytes: 731299840
views: model, operator
notes: rounding noise hides 7 of 368 tensors from the whole-model check</system-out></testcase><testcase name="cpu/torchvision/efficientnet_b0/eval" classname="cpu/torchvision/efficientnet_b0" time="2.502"><system-out>size: small
margin: 5.14
first_step_ms: 48.7504
latency_ms: 22.3875
host_ms: 22.3705
bound: host
host_peak_bytes: 535830528
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/efficientnet_b0/train" classname="cpu/torchvision/efficientnet_b0" time="10.674"><system-out>size: small
margin: 1.27
first_step_ms: 535.3313
latency_ms: 275.9261
host_ms: 275.9018
bound: host
host_peak_bytes: 601460736
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/regnet_y_400mf/eval" classname="cpu/torchvision/regnet_y_400mf" time="1.674"><system-out>size: small
margin: 11.96
first_step_ms: 75.8983
latency_ms: 24.9347
host_ms: 24.9212
bound: host
host_peak_bytes: 530391040
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/regnet_y_400mf/train" classname="cpu/torchvision/regnet_y_400mf" time="3.947"><system-out>size: small
margin: 1.04
first_step_ms: 160.7323
latency_ms: 180.5812
host_ms: 180.5565
bound: host
host_peak_bytes: 567369728
views: model, operator</system-out></testcase><testcase name="cpu/timm/convnext_atto/eval" classname="cpu/timm/convnext_atto" time="0.966"><system-out>size: small
margin: 8.35
first_step_ms: 18.8776
latency_ms: 9.1926
host_ms: 9.1759
bound: host
host_peak_bytes: 528728064
views: model, operator</system-out></testcase><testcase name="cpu/timm/convnext_atto/train" classname="cpu/timm/convnext_atto" time="2.884"><system-out>size: small
margin: 1.59
first_step_ms: 116.1894
latency_ms: 55.4862
host_ms: 55.4692
bound: host
host_peak_bytes: 569344000
views: model, operator</system-out></testcase><testcase name="cpu/timm/convnextv2_atto/eval" classname="cpu/timm/convnextv2_atto" time="1.318"><system-out>size: small
margin: 9.12
first_step_ms: 21.3174
latency_ms: 8.55
host_ms: 8.5398
bound: host
host_peak_bytes: 531013632
views: model, operator</system-out></testcase><testcase name="cpu/timm/convnextv2_atto/train" classname="cpu/timm/convnextv2_atto" time="3.597"><system-out>size: small
margin: 1.37
first_step_ms: 130.1242
latency_ms: 90.2587
host_ms: 90.2383
bound: host
host_peak_bytes: 572014592
views: model, operator</system-out></testcase><testcase name="cpu/timm/ghostnet_100/eval" classname="cpu/timm/ghostnet_100" time="3.373"><system-out>size: small
margin: 10.36
first_step_ms: 99.5913
latency_ms: 28.6575
host_ms: 28.6406
bound: host
host_peak_bytes: 536743936
views: model, operator</system-out></testcase><testcase name="cpu/timm/ghostnet_100/train" classname="cpu/timm/ghostnet_100" time="8.587"><system-out>size: small
margin: 1.01
first_step_ms: 445.9386
latency_ms: 161.5855
host_ms: 161.5671
bound: host
host_peak_bytes: 603656192
views: model, operator</system-out></testcase><testcase name="cpu/timm/resnest14d/eval" classname="cpu/timm/resnest14d" time="2.968"><system-out>size: small
margin: 2.36
first_step_ms: 162.4225
latency_ms: 59.7345
host_ms: 59.7174
bound: host
host_peak_bytes: 573468672
views: model, operator</system-out></testcase><testcase name="cpu/timm/resnest14d/train" classname="cpu/timm/resnest14d" time="15.076"><system-out>size: small
margin: 1.0
first_step_ms: 573.8779
latency_ms: 330.505
host_ms: 330.4848
bound: host
host_peak_bytes: 722571264
views: model, operator
notes: rounding noise hides 1 of 154 tensors from the whole-model check</system-out></testcase><testcase name="cpu/timm/nf_regnet_b0/eval" classname="cpu/timm/nf_regnet_b0" time="1.995"><system-out>size: small
margin: 6.67
first_step_ms: 43.0414
latency_ms: 35.6354
host_ms: 35.6179
bound: host
host_peak_bytes: 534962176
views: model, operator</system-out></testcase><testcase name="cpu/timm/nf_regnet_b0/train" classname="cpu/timm/nf_regnet_b0" time="5.082"><system-out>size: small
margin: 1.03
first_step_ms: 163.9653
latency_ms: 166.1829
host_ms: 166.1657
bound: host
host_peak_bytes: 572203008
views: model, operator</system-out></testcase><testcase name="cpu/timm/tf_efficientnetv2_b0/eval" classname="cpu/timm/tf_efficientnetv2_b0" time="2.503"><system-out>size: small
margin: 3.8
first_step_ms: 111.9806
latency_ms: 27.4573
host_ms: 27.4424
bound: host
host_peak_bytes: 530894848
views: model, operator</system-out></testcase><testcase name="cpu/timm/tf_efficientnetv2_b0/train" classname="cpu/timm/tf_efficientnetv2_b0" time="6.788"><system-out>size: small
margin: 1.19
first_step_ms: 264.4652
latency_ms: 94.1356
host_ms: 94.1181
bound: host
host_peak_bytes: 570851328
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/vit_b_32/eval" classname="cpu/torchvision/vit_b_32" time="1.887"><system-out>size: small
margin: 3.67
first_step_ms: 74.6999
latency_ms: 38.1991
host_ms: 38.1815
bound: host
host_peak_bytes: 568270848
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/vit_b_32/train" classname="cpu/torchvision/vit_b_32" time="8.244"><system-out>size: small
margin: 2.13
first_step_ms: 268.6497
latency_ms: 183.224
host_ms: 183.1971
bound: host
host_peak_bytes: 720302080
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/swin_v2_t/eval" classname="cpu/torchvision/swin_v2_t" time="5.839"><system-out>size: small
margin: 3.47
first_step_ms: 102.994
latency_ms: 100.0914
host_ms: 100.0789
bound: host
host_peak_bytes: 587100160
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/swin_v2_t/train" classname="cpu/torchvision/swin_v2_t" time="21.955"><system-out>size: small
margin: 1.0
first_step_ms: 1162.9236
latency_ms: 797.9977
host_ms: 797.9807
bound: host
host_peak_bytes: 909938688
views: model, operator</system-out></testcase><testcase name="cpu/timm/vit_tiny_patch16_224/eval" classname="cpu/timm/vit_tiny_patch16_224" time="0.803"><system-out>size: small
margin: 6.1
first_step_ms: 36.7796
latency_ms: 9.0497
host_ms: 9.0238
bound: host
host_peak_bytes: 522588160
views: model, operator</system-out></testcase><testcase name="cpu/timm/vit_tiny_patch16_224/train" classname="cpu/timm/vit_tiny_patch16_224" time="1.333"><system-out>size: small
margin: 1.58
first_step_ms: 127.0525
latency_ms: 21.1852
host_ms: 21.1711
bound: host
host_peak_bytes: 550850560
views: model, operator</system-out></testcase><testcase name="cpu/timm/deit_tiny_distilled_patch16_224/eval" classname="cpu/timm/deit_tiny_distilled_patch16_224" time="0.703"><system-out>size: small
margin: 6.36
first_step_ms: 12.8744
latency_ms: 4.9571
host_ms: 4.9465
bound: host
host_peak_bytes: 524005376
views: model, operator</system-out></testcase><testcase name="cpu/timm/deit_tiny_distilled_patch16_224/train" classname="cpu/timm/deit_tiny_distilled_patch16_224" time="1.746"><system-out>size: small
margin: 2.63
first_step_ms: 79.9582
latency_ms: 15.5982
host_ms: 15.5823
bound: host
host_peak_bytes: 552517632
views: model, operator</system-out></testcase><testcase name="cpu/timm/eva02_tiny_patch14_224/eval" classname="cpu/timm/eva02_tiny_patch14_224" time="0.968"><system-out>size: small
margin: 8.77
first_step_ms: 33.2655
latency_ms: 12.8391
host_ms: 12.8184
bound: host
host_peak_bytes: 526163968
views: model, operator</system-out></testcase><testcase name="cpu/timm/eva02_tiny_patch14_224/train" classname="cpu/timm/eva02_tiny_patch14_224" time="2.543"><system-out>size: small
margin: 1.68
first_step_ms: 73.1067
latency_ms: 32.4883
host_ms: 32.4726
bound: host
host_peak_bytes: 557236224
views: model, operator</system-out></testcase><testcase name="cpu/timm/mobilevit_xxs/eval" classname="cpu/timm/mobilevit_xxs" time="2.196"><system-out>size: small
margin: 5.91
first_step_ms: 49.8209
latency_ms: 29.5874
host_ms: 29.5702
bound: host
host_peak_bytes: 525451264
views: model, operator</system-out></testcase><testcase name="cpu/timm/mobilevit_xxs/train" classname="cpu/timm/mobilevit_xxs" time="4.959"><system-out>size: small
margin: 1.28
first_step_ms: 113.8701
latency_ms: 49.5433
host_ms: 49.5275
bound: host
host_peak_bytes: 525963264
views: model, operator</system-out></testcase><testcase name="cpu/timm/poolformer_s12/eval" classname="cpu/timm/poolformer_s12" time="1.878"><system-out>size: small
margin: 3.47
first_step_ms: 37.1499
latency_ms: 34.0803
host_ms: 34.0651
bound: host
host_peak_bytes: 551108608
views: model, operator</system-out></testcase><testcase name="cpu/timm/poolformer_s12/train" classname="cpu/timm/poolformer_s12" time="5.444"><system-out>size: small
margin: 1.1
first_step_ms: 272.3028
latency_ms: 215.7183
host_ms: 215.6994
bound: host
host_peak_bytes: 619864064
views: model, operator</system-out></testcase><testcase name="cpu/timm/mixer_s16_224/eval" classname="cpu/timm/mixer_s16_224" time="1.388"><system-out>size: small
margin: 8.01
first_step_ms: 61.0105
latency_ms: 20.0026
host_ms: 19.9789
bound: host
host_peak_bytes: 535900160
views: model, operator</system-out></testcase><testcase name="cpu/timm/mixer_s16_224/train" classname="cpu/timm/mixer_s16_224" time="3.436"><system-out>size: small
margin: 1.38
first_step_ms: 206.3434
latency_ms: 84.4448
host_ms: 84.4284
bound: host
host_peak_bytes: 601935872
views: model, operator</system-out></testcase><testcase name="cpu/transformers/dinov2/eval" classname="cpu/transformers/dinov2" time="0.762"><system-out>size: small
margin: 9.74
first_step_ms: 14.5254
latency_ms: 5.1355
host_ms: 5.125
bound: host
host_peak_bytes: 522776576
views: model, operator</system-out></testcase><testcase name="cpu/transformers/dinov2/train" classname="cpu/transformers/dinov2" time="2.268"><system-out>size: small
margin: 1.13
first_step_ms: 108.3866
latency_ms: 35.3526
host_ms: 35.3341
bound: host
host_peak_bytes: 540999680
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn/eval" classname="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn" time="5.392"><system-out>size: small
margin: 1.11
first_step_ms: 100.8014
latency_ms: 115.8808
host_ms: 115.8644
bound: host
host_peak_bytes: 587649024
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn/train" classname="cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn" time="31.797"><system-out>size: small
margin: 1.09
first_step_ms: 1560.8324
latency_ms: 663.6703
host_ms: 663.6474
bound: host
host_peak_bytes: 932507648
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/eval" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="13.301"><system-out>size: small
margin: 1.06
first_step_ms: 548.4186
latency_ms: 505.8159
host_ms: 505.7966
bound: host
host_peak_bytes: 658046976
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/maskrcnn_resnet50_fpn/train" classname="cpu/torchvision/maskrcnn_resnet50_fpn" time="68.353"><system-out>size: small
margin: 1.26
first_step_ms: 3706.4617
latency_ms: 2514.9234
host_ms: 2514.8972
bound: host
host_peak_bytes: 1210122240
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/retinanet_resnet50_fpn/eval" classname="cpu/torchvision/retinanet_resnet50_fpn" time="7.963"><system-out>size: small
margin: 2.68
first_step_ms: 291.8766
latency_ms: 236.6938
host_ms: 236.6775
bound: host
host_peak_bytes: 607703040
views: model, operator
notes: rounding noise hides 4 of 95 tensors from the whole-model check</system-out></testcase><testcase name="cpu/torchvision/retinanet_resnet50_fpn/train" classname="cpu/torchvision/retinanet_resnet50_fpn" time="42.415"><system-out>size: small
margin: 1.26
first_step_ms: 2663.5257
latency_ms: 1059.7116
host_ms: 1059.6862
bound: host
host_peak_bytes: 897998848
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/ssdlite320_mobilenet_v3_large/eval" classname="cpu/torchvision/ssdlite320_mobilenet_v3_large" time="7.592"><system-out>size: small
margin: 1.54
first_step_ms: 268.5832
latency_ms: 258.0135
host_ms: 257.9942
bound: host
host_peak_bytes: 575889408
views: model, operator
notes: rounding noise hides 4 of 191 tensors from the whole-model check</system-out></testcase><testcase name="cpu/torchvision/ssdlite320_mobilenet_v3_large/train" classname="cpu/torchvision/ssdlite320_mobilenet_v3_large" time="30.184"><system-out>size: small
margin: 1.24
first_step_ms: 1011.982
latency_ms: 658.069
host_ms: 658.0484
bound: host
host_peak_bytes: 770068480
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/eval" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="3.582"><system-out>size: small
margin: 2.25
first_step_ms: 117.974
latency_ms: 79.9967
host_ms: 79.9776
bound: host
host_peak_bytes: 568434688
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/deeplabv3_mobilenet_v3_large/train" classname="cpu/torchvision/deeplabv3_mobilenet_v3_large" time="18.478"><system-out>size: small
margin: 1.02
first_step_ms: 697.6698
latency_ms: 394.6074
host_ms: 394.5803
bound: host
host_peak_bytes: 698810368
views: model, operator
notes: rounding noise hides 2 of 354 tensors from the whole-model check</system-out></testcase><testcase name="cpu/torchvision/lraspp_mobilenet_v3_large/eval" classname="cpu/torchvision/lraspp_mobilenet_v3_large" time="3.018"><system-out>size: small
margin: 2.7
first_step_ms: 72.8782
latency_ms: 55.9621
host_ms: 55.9462
bound: host
host_peak_bytes: 531881984
views: model, operator</system-out></testcase><testcase name="cpu/torchvision/lraspp_mobilenet_v3_large/train" classname="cpu/torchvision/lraspp_mobilenet_v3_large" time="6.283"><system-out>size: small
margin: 1.01
first_step_ms: 378.4353
latency_ms: 95.3481
host_ms: 95.3289
bound: host
host_peak_bytes: 578981888
views: model, operator</system-out></testcase><testcase name="cpu/transformers/segformer/eval" classname="cpu/transformers/segformer" time="1.699"><system-out>size: small
margin: 5.44
first_step_ms: 71.4143
latency_ms: 35.0306
host_ms: 35.0201
bound: host
host_peak_bytes: 535187456
views: model, operator</system-out></testcase><testcase name="cpu/transformers/segformer/train" classname="cpu/transformers/segformer" time="7.460"><system-out>size: small
margin: 1.03
first_step_ms: 215.6187
latency_ms: 99.2444
host_ms: 99.2251
bound: host
host_peak_bytes: 582897664
views: model, operator</system-out></testcase><testcase name="cpu/transformers/bert/eval" classname="cpu/transformers/bert" time="0.820"><system-out>size: small
margin: 6.87
first_step_ms: 19.3289
latency_ms: 15.437
host_ms: 15.424
bound: host
host_peak_bytes: 519467008
views: model, operator</system-out></testcase><testcase name="cpu/transformers/bert/train" classname="cpu/transformers/bert" time="2.206"><system-out>size: small
margin: 1.62
first_step_ms: 38.5408
latency_ms: 39.5314
host_ms: 39.51
bound: host
host_peak_bytes: 539471872
views: model, operator</system-out></testcase><testcase name="cpu/transformers/roberta/eval" classname="cpu/transformers/roberta" time="0.949"><system-out>size: small
margin: 5.74
first_step_ms: 51.1857
latency_ms: 9.3115
host_ms: 9.3006
bound: host
host_peak_bytes: 519577600
views: model, operator</system-out></testcase><testcase name="cpu/transformers/roberta/train" classname="cpu/transformers/roberta" time="2.299"><system-out>size: small
margin: 1.24
first_step_ms: 91.8582
latency_ms: 26.4392
host_ms: 26.3962
bound: host
host_peak_bytes: 538456064
views: model, operator</system-out></testcase><testcase name="cpu/transformers/distilbert/eval" classname="cpu/transformers/distilbert" time="0.848"><system-out>size: small
margin: 5.09
first_step_ms: 33.6684
latency_ms: 4.1652
host_ms: 4.1596
bound: host
host_peak_bytes: 518889472
views: model, operator</system-out></testcase><testcase name="cpu/transformers/distilbert/train" classname="cpu/transformers/distilbert" time="2.230"><system-out>size: small
margin: 1.12
first_step_ms: 54.8061
latency_ms: 32.2331
host_ms: 32.2146
bound: host
host_peak_bytes: 537702400
views: model, operator</system-out></testcase><testcase name="cpu/transformers/albert/eval" classname="cpu/transformers/albert" time="0.703"><system-out>size: small
margin: 6.3
first_step_ms: 30.4511
latency_ms: 5.2644
host_ms: 5.2564
bound: host
host_peak_bytes: 515567616
views: model, operator</system-out></testcase><testcase name="cpu/transformers/albert/train" classname="cpu/transformers/albert" time="2.330"><system-out>size: small
margin: 1.27
first_step_ms: 40.54
latency_ms: 43.8637
host_ms: 43.8465
bound: host
host_peak_bytes: 532480000
views: model, operator</system-out></testcase><testcase name="cpu/transformers/deberta-v2/eval" classname="cpu/transformers/deberta-v2" time="0.981"><system-out>size: small
margin: 5.81
first_step_ms: 14.1644
latency_ms: 14.8015
host_ms: 14.7916
bound: host
host_peak_bytes: 518512640
views: model, operator</system-out></testcase><testcase name="cpu/transformers/deberta-v2/train" classname="cpu/transformers/deberta-v2" time="2.271"><system-out>size: small
margin: 1.28
first_step_ms: 45.7845
latency_ms: 31.5391
host_ms: 31.5199
bound: host
host_peak_bytes: 537255936
views: model, operator</system-out></testcase><testcase name="cpu/transformers/modernbert/eval" classname="cpu/transformers/modernbert" time="1.325"><system-out>size: small
margin: 4.67
first_step_ms: 15.0679
latency_ms: 20.4761
host_ms: 20.4659
bound: host
host_peak_bytes: 523390976
views: model, operator</system-out></testcase><testcase name="cpu/transformers/modernbert/train" classname="cpu/transformers/modernbert" time="2.107"><system-out>size: small
margin: 1.43
first_step_ms: 54.1358
latency_ms: 32.239
host_ms: 32.2228
bound: host
host_peak_bytes: 540655616
views: model, operator</system-out></testcase><testcase name="cpu/transformers/gpt2/eval" classname="cpu/transformers/gpt2" time="1.681"><system-out>size: small
margin: 7.29
first_step_ms: 23.2814
latency_ms: 41.0832
host_ms: 41.071
bound: host
host_peak_bytes: 518651904
views: model, operator</system-out></testcase><testcase name="cpu/transformers/gpt2/train" classname="cpu/transformers/gpt2" time="2.140"><system-out>size: small
margin: 1.8
first_step_ms: 98.3533
latency_ms: 47.3083
host_ms: 47.2913
bound: host
host_peak_bytes: 538664960
views: model, operator</system-out></testcase><testcase name="cpu/transformers/llama/eval" classname="cpu/transformers/llama" time="1.485"><system-out>size: small
margin: 3.62
first_step_ms: 27.397
latency_ms: 39.0185
host_ms: 39.0047
bound: host
host_peak_bytes: 519348224
views: model, operator</system-out></testcase><testcase name="cpu/transformers/llama/train" classname="cpu/transformers/llama" time="1.780"><system-out>size: small
margin: 1.38
first_step_ms: 62.5074
latency_ms: 20.1378
host_ms: 20.0994
bound: host
host_peak_bytes: 536989696
views: model, operator</system-out></testcase><testcase name="cpu/transformers/mistral/eval" classname="cpu/transformers/mistral" time="1.656"><system-out>size: small
margin: 4.64
first_step_ms: 47.6822
latency_ms: 31.8017
host_ms: 31.7927
bound: host
host_peak_bytes: 518266880
views: model, operator</system-out></testcase><testcase name="cpu/transformers/mistral/train" classname="cpu/transformers/mistral" time="2.036"><system-out>size: small
margin: 1.05
first_step_ms: 36.155
latency_ms: 30.7307
host_ms: 30.7089
bound: host
host_peak_bytes: 532844544
views: model, operator</system-out></testcase><testcase name="cpu/transformers/qwen3/eval" classname="cpu/transformers/qwen3" time="1.814"><system-out>size: small
margin: 4.31
first_step_ms: 74.3522
latency_ms: 16.9195
host_ms: 16.9085
bound: host
host_peak_bytes: 519061504
views: model, operator</system-out></testcase><testcase name="cpu/transformers/qwen3/train" classname="cpu/transformers/qwen3" time="2.039"><system-out>size: small
margin: 1.23
first_step_ms: 45.481
latency_ms: 24.1409
host_ms: 24.1224
bound: host
host_peak_bytes: 534790144
views: model, operator</system-out></testcase><testcase name="cpu/transformers/gemma2/eval" classname="cpu/transformers/gemma2" time="2.276"><system-out>size: small
margin: 7.13
first_step_ms: 29.7576
latency_ms: 31.5099
host_ms: 31.497
bound: host
host_peak_bytes: 517971968
views: model, operator</system-out></testcase><testcase name="cpu/transformers/gemma2/train" classname="cpu/transformers/gemma2" time="2.831"><system-out>size: small
margin: 1.73
first_step_ms: 84.8327
latency_ms: 47.6696
host_ms: 47.6486
bound: host
host_peak_bytes: 531886080
views: model, operator</system-out></testcase><testcase name="cpu/transformers/gpt_neox/eval" classname="cpu/transformers/gpt_neox" time="1.354"><system-out>size: small
margin: 8.26
first_step_ms: 24.8444
latency_ms: 18.2345
host_ms: 18.2242
bound: host
host_peak_bytes: 522637312
views: model, operator</system-out></testcase><testcase name="cpu/transformers/gpt_neox/train" classname="cpu/transformers/gpt_neox" time="2.131"><system-out>size: small
margin: 1.29
first_step_ms: 90.6511
latency_ms: 29.8408
host_ms: 29.8217
bound: host
host_peak_bytes: 536858624
views: model, operator</system-out></testcase><testcase name="cpu/transformers/bloom/eval" classname="cpu/transformers/bloom" time="1.164"><system-out>size: small
margin: 5.78
first_step_ms: 20.7475
latency_ms: 16.6265
host_ms: 16.6154
bound: host
host_peak_bytes: 515895296
views: model, operator</system-out></testcase><testcase name="cpu/transformers/bloom/train" classname="cpu/transformers/bloom" time="2.030"><system-out>size: small
margin: 3.18
first_step_ms: 41.1191
latency_ms: 28.6864
host_ms: 28.6693
bound: host
host_peak_bytes: 524181504
views: model, operator</system-out></testcase><testcase name="cpu/transformers/t5/eval" classname="cpu/transformers/t5" time="2.593"><system-out>size: small
margin: 9.55
first_step_ms: 47.0611
latency_ms: 29.3505
host_ms: 29.3332
bound: host
host_peak_bytes: 520572928
views: model, operator</system-out></testcase><testcase name="cpu/transformers/t5/train" classname="cpu/transformers/t5" time="3.244"><system-out>size: small
margin: 1.06
first_step_ms: 88.7481
latency_ms: 39.7798
host_ms: 39.7593
bound: host
host_peak_bytes: 540786688
views: model, operator</system-out></testcase><testcase name="cpu/transformers/bart/eval" classname="cpu/transformers/bart" time="2.080"><system-out>size: small
margin: 6.74
first_step_ms: 58.1782
latency_ms: 28.4999
host_ms: 28.4905
bound: host
host_peak_bytes: 523259904
views: model, operator</system-out></testcase><testcase name="cpu/transformers/bart/train" classname="cpu/transformers/bart" time="3.143"><system-out>size: small
margin: 1.08
first_step_ms: 142.9048
latency_ms: 59.4564
host_ms: 59.4417
bound: host
host_peak_bytes: 543531008
views: model, operator</system-out></testcase><testcase name="cpu/transformers/mixtral/eval" classname="cpu/transformers/mixtral" time="2.063"><system-out>size: small
margin: 5.4
first_step_ms: 30.5435
latency_ms: 17.9639
host_ms: 17.9537
bound: host
host_peak_bytes: 524906496
views: model, operator</system-out></testcase><testcase name="cpu/transformers/mixtral/train" classname="cpu/transformers/mixtral" time="3.634"><system-out>size: small
margin: 1.46
first_step_ms: 113.342
latency_ms: 55.6246
host_ms: 55.6068
bound: host
host_peak_bytes: 550821888
views: model, operator
unchecked_ops: aten::_grouped_mm</system-out></testcase><testcase name="cpu/transformers/qwen3_moe/eval" classname="cpu/transformers/qwen3_moe" time="2.124"><system-out>size: small
margin: 5.97
first_step_ms: 60.5154
latency_ms: 32.2108
host_ms: 32.2013
bound: host
host_peak_bytes: 524787712
views: model, operator</system-out></testcase><testcase name="cpu/transformers/qwen3_moe/train" classname="cpu/transformers/qwen3_moe" time="3.533"><system-out>size: small
margin: 1.17
first_step_ms: 118.0043
latency_ms: 32.4667
host_ms: 32.4464
bound: host
host_peak_bytes: 551759872
views: model, operator
unchecked_ops: aten::_grouped_mm</system-out></testcase><testcase name="cpu/transformers/whisper/eval" classname="cpu/transformers/whisper" time="2.147"><system-out>size: small
margin: 7.24
first_step_ms: 90.8418
latency_ms: 26.3191
host_ms: 26.308
bound: host
host_peak_bytes: 531292160
views: model, operator</system-out></testcase><testcase name="cpu/transformers/whisper/train" classname="cpu/transformers/whisper" time="2.694"><system-out>size: small
margin: 1.08
first_step_ms: 68.9182
latency_ms: 44.1796
host_ms: 44.1382
bound: host
host_peak_bytes: 554221568
views: model, operator</system-out></testcase><testcase name="cpu/transformers/wav2vec2/eval" classname="cpu/transformers/wav2vec2" time="0.932"><system-out>size: small
margin: 7.17
first_step_ms: 69.9011
latency_ms: 6.5756
host_ms: 6.5674
bound: host
host_peak_bytes: 534102016
views: model, operator</system-out></testcase><testcase name="cpu/transformers/wav2vec2/train" classname="cpu/transformers/wav2vec2" time="2.980"><system-out>size: small
margin: 1.05
first_step_ms: 256.0345
latency_ms: 47.0747
host_ms: 47.0542
bound: host
host_peak_bytes: 555671552
views: model, operator</system-out></testcase></testsuite><testsuite name="vulkan" timestamp="2026-12-25T09:54:41" tests="20" failures="0" errors="0" skipped="0" time="515.128"><properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torchvulkan" value="0.2.1"/><property name="device" value="vulkan"/><property name="device name" value="llvmpipe (LLVM 15.0.6, 256 bits)"/><property name="simulated" value="false"/></properties><testcase name="vulkan/torchvision/resnet18/eval" classname="vulkan/torchvision/resnet18" time="44.454"><system-out>size: small
margin: 2.81
first_step_ms: 6102.5565
latency_ms: 5680.4428
host_ms: 4.6513
bound: device
host_peak_bytes: 693768192
device_peak_bytes: 53897216
views: model, operator</system-out></testcase><testcase name="vulkan/torchvision/resnet18/train" classname="vulkan/torchvision/resnet18" time="107.912"><system-out>size: small
margin: 1.43
first_step_ms: 22294.58
latency_ms: 17562.6245
host_ms: 17094.9375
bound: host
host_peak_bytes: 992612352
device_peak_bytes: 277975040
views: model, operator</system-out></testcase><testcase name="vulkan/torchvision/mobilenet_v2/eval" classname="vulkan/torchvision/mobilenet_v2" time="23.265"><system-out>size: small
margin: 5.9
first_step_ms: 3533.23
latency_ms: 3150.0952
host_ms: 8.1801
bound: device
host_peak_bytes: 592482304
device_peak_bytes: 15981696
views: model, operator</system-out></testcase><testcase name="vulkan/torchvision/mobilenet_v2/train" classname="vulkan/torchvision/mobilenet_v2" time="62.156"><system-out>size: small
margin: 1.2
first_step_ms: 13469.6745
latency_ms: 8318.4288
host_ms: 8202.864
bound: host
host_peak_bytes: 769753088
device_peak_bytes: 72726528
views: model, operator</system-out></testcase><testcase name="vulkan/torchvision/squeezenet1_1/eval" classname="vulkan/torchvision/squeezenet1_1" time="7.911"><system-out>size: small
margin: 13.41
first_step_ms: 1216.3987
latency_ms: 842.9887
host_ms: 2.5578
bound: device
host_peak_bytes: 553332736
device_peak_bytes: 7073280
views: model, operator</system-out></testcase><testcase name="vulkan/torchvision/squeezenet1_1/train" classname="vulkan/torchvision/squeezenet1_1" time="25.360"><system-out>size: small
margin: 1.5
first_step_ms: 4750.3618
latency_ms: 2809.9043
host_ms: 2770.9539
bound: host
host_peak_bytes: 682823680
device_peak_bytes: 30851840
views: model, operator</system-out></testcase><testcase name="vulkan/timm/vit_tiny_patch16_224/eval" classname="vulkan/timm/vit_tiny_patch16_224" time="7.361"><system-out>size: small
margin: 4.6
first_step_ms: 2190.5914
latency_ms: 512.2807
host_ms: 2.2763
bound: device
host_peak_bytes: 617517056
device_peak_bytes: 6235392
views: model, operator</system-out></testcase><testcase name="vulkan/timm/vit_tiny_patch16_224/train" classname="vulkan/timm/vit_tiny_patch16_224" time="16.975"><system-out>size: small
margin: 2.37
first_step_ms: 4067.6954
latency_ms: 1687.1736
host_ms: 1633.958
bound: host
host_peak_bytes: 647643136
device_peak_bytes: 19011072
views: model, operator</system-out></testcase><testcase name="vulkan/timm/convnext_atto/eval" classname="vulkan/timm/convnext_atto" time="13.296"><system-out>size: small
margin: 5.61
first_step_ms: 3145.6414
latency_ms: 1063.0679
host_ms: 2.9185
bound: device
host_peak_bytes: 625766400
device_peak_bytes: 10634880
views: model, operator</system-out></testcase><testcase name="vulkan/timm/convnext_atto/train" classname="vulkan/timm/convnext_atto" time="31.061"><system-out>size: small
margin: 1.15
first_step_ms: 5139.8549
latency_ms: 3529.8391
host_ms: 3307.7291
bound: host
host_peak_bytes: 723619840
device_peak_bytes: 41581952
views: model, operator</system-out></testcase><testcase name="vulkan/transformers/bert/eval" classname="vulkan/transformers/bert" time="5.358"><system-out>size: small
margin: 5.27
first_step_ms: 1701.7907
latency_ms: 375.3578
host_ms: 24.236
bound: device
host_peak_bytes: 630583296
device_peak_bytes: 2905216
views: model, operator</system-out></testcase><testcase name="vulkan/transformers/bert/train" classname="vulkan/transformers/bert" time="16.394"><system-out>size: small
margin: 1.34
first_step_ms: 3196.0788
latency_ms: 1726.1735
host_ms: 1667.3475
bound: host
host_peak_bytes: 669822976
device_peak_bytes: 11114368
views: model, operator</system-out></testcase><testcase name="vulkan/transformers/gpt2/eval" classname="vulkan/transformers/gpt2" time="14.504"><system-out>size: small
margin: 5.52
first_step_ms: 4238.5353
latency_ms: 950.4636
host_ms: 668.6214
bound: device
host_peak_bytes: 651780096
device_peak_bytes: 3703488
views: model, operator</system-out></testcase><testcase name="vulkan/transformers/gpt2/train" classname="vulkan/transformers/gpt2" time="15.781"><system-out>size: small
margin: 3.72
first_step_ms: 3710.8614
latency_ms: 1394.4305
host_ms: 1273.0575
bound: host
host_peak_bytes: 688771072
device_peak_bytes: 13015552
views: model, operator</system-out></testcase><testcase name="vulkan/transformers/llama/eval" classname="vulkan/transformers/llama" time="15.564"><system-out>size: small
margin: 2.66
first_step_ms: 4257.3484
latency_ms: 1051.721
host_ms: 744.7068
bound: device
host_peak_bytes: 641888256
device_peak_bytes: 3389120
views: model, operator</system-out></testcase><testcase name="vulkan/transformers/llama/train" classname="vulkan/transformers/llama" time="18.778"><system-out>size: small
margin: 1.45
first_step_ms: 5210.2765
latency_ms: 1387.8588
host_ms: 1266.7744
bound: host
host_peak_bytes: 676876288
device_peak_bytes: 14303360
views: model, operator</system-out></testcase><testcase name="vulkan/transformers/t5/eval" classname="vulkan/transformers/t5" time="18.732"><system-out>size: small
margin: 8.31
first_step_ms: 3545.6843
latency_ms: 1320.3311
host_ms: 1005.1392
bound: device
host_peak_bytes: 646774784
device_peak_bytes: 4147328
views: model, operator</system-out></testcase><testcase name="vulkan/transformers/t5/train" classname="vulkan/transformers/t5" time="24.033"><system-out>size: small
margin: 1.21
first_step_ms: 4179.9859
latency_ms: 1962.6743
host_ms: 1919.137
bound: host
host_peak_bytes: 692420608
device_peak_bytes: 18354240
views: model, operator</system-out></testcase><testcase name="vulkan/transformers/whisper/eval" classname="vulkan/transformers/whisper" time="19.913"><system-out>size: small
margin: 7.59
first_step_ms: 4788.9423
latency_ms: 1528.9982
host_ms: 1200.8141
bound: device
host_peak_bytes: 670375936
device_peak_bytes: 5016448
views: model, operator</system-out></testcase><testcase name="vulkan/transformers/whisper/train" classname="vulkan/transformers/whisper" time="26.320"><system-out>size: small
margin: 1.02
first_step_ms: 5238.5708
latency_ms: 2531.1182
host_ms: 2468.9741
bound: host
host_peak_bytes: 721190912
device_peak_bytes: 20847424
views: model, operator</system-out></testcase></testsuite><testsuite name="xla" timestamp="2026-12-25T09:54:41" tests="20" failures="2" errors="0" skipped="0" time="532.590"><properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.9.1+cu128"/><property name="torchvision" value="0.24.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="4.57.6"/><property name="host" value="Linux x86_64, 2 cores, 24 GiB"/><property name="torch_xla" value="2.9.0"/><property name="device" value="xla"/><property name="device name" value="XLA CPU runtime"/><property name="simulated" value="false"/></properties><testcase name="xla/torchvision/resnet18/eval" classname="xla/torchvision/resnet18" time="22.791"><system-out>size: small
margin: 15.18
first_step_ms: 11956.9326
latency_ms: 31.0102
host_ms: 29.0106
bound: host
host_peak_bytes: 959762432
views: model</system-out></testcase><testcase name="xla/torchvision/resnet18/train" classname="xla/torchvision/resnet18" time="80.867"><failure message="buffer layer1.0.bn1.running_var is off by 0.0001 overall where 3.1e-05 is allowed (16 more of 168 tensors are wrong too)" type="wrong-result">buffer layer1.0.bn1.running_var is off by 0.0001 overall where 3.1e-05 is allowed (16 more of 168 tensors are wrong too)
category: wrong-result
phase: forward
log: runs/xla/logs/xla-torchvision-resnet18-train-57c52f.log
rerun: torch-conformance run --device xla --models torchvision/resnet18 --tests train</failure><system-out>size: small
first_step_ms: 26885.6488
views: model</system-out></testcase><testcase name="xla/torchvision/mobilenet_v2/eval" classname="xla/torchvision/mobilenet_v2" time="16.213"><system-out>size: small
margin: 6.99
first_step_ms: 4861.2096
latency_ms: 197.6747
host_ms: 192.6241
bound: host
host_peak_bytes: 911831040
views: model</system-out></testcase><testcase name="xla/torchvision/mobilenet_v2/train" classname="xla/torchvision/mobilenet_v2" time="135.869"><failure message="buffer features.2.conv.0.1.running_var is off by 3.1e-05 overall where 3.1e-05 is allowed (33 more of 339 tensors are wrong too)" type="wrong-result">buffer features.2.conv.0.1.running_var is off by 3.1e-05 overall where 3.1e-05 is allowed (33 more of 339 tensors are wrong too)
category: wrong-result
phase: forward
log: runs/xla/logs/xla-torchvision-mobilenet_v2-train-554bd1.log
rerun: torch-conformance run --device xla --models torchvision/mobilenet_v2 --tests train</failure><system-out>size: small
first_step_ms: 34588.9723
views: model</system-out></testcase><testcase name="xla/torchvision/squeezenet1_1/eval" classname="xla/torchvision/squeezenet1_1" time="16.764"><system-out>size: small
margin: 21.09
first_step_ms: 8322.7871
latency_ms: 11.1267
host_ms: 10.9738
bound: host
host_peak_bytes: 871821312
views: model</system-out></testcase><testcase name="xla/torchvision/squeezenet1_1/train" classname="xla/torchvision/squeezenet1_1" time="64.033"><system-out>size: small
margin: 1.34
first_step_ms: 30108.1012
latency_ms: 114.4521
host_ms: 113.6132
bound: host
host_peak_bytes: 1016508416
views: model</system-out></testcase><testcase name="xla/timm/vit_tiny_patch16_224/eval" classname="xla/timm/vit_tiny_patch16_224" time="2.256"><system-out>size: small
margin: 7.16
first_step_ms: 1247.7885
latency_ms: 3.2988
host_ms: 3.2058
bound: host
host_peak_bytes: 1015885824
views: model</system-out></testcase><testcase name="xla/timm/vit_tiny_patch16_224/train" classname="xla/timm/vit_tiny_patch16_224" time="10.127"><system-out>size: small
margin: 3.34
first_step_ms: 6502.0159
latency_ms: 62.3965
host_ms: 62.1454
bound: host
host_peak_bytes: 1044144128
views: model</system-out></testcase><testcase name="xla/timm/convnext_atto/eval" classname="xla/timm/convnext_atto" time="7.263"><system-out>size: small
margin: 12.64
first_step_ms: 5929.4668
latency_ms: 24.7322
host_ms: 24.4468
bound: host
host_peak_bytes: 1054294016
views: model</system-out></testcase><testcase name="xla/timm/convnext_atto/train" classname="xla/timm/convnext_atto" time="29.252"><system-out>size: small
margin: 1.38
first_step_ms: 23142.8794
latency_ms: 318.453
host_ms: 310.9013
bound: host
host_peak_bytes: 1190555648
views: model</system-out></testcase><testcase name="xla/transformers/bert/eval" classname="xla/transformers/bert" time="6.278"><system-out>size: small
margin: 7.04
first_step_ms: 3221.6156
latency_ms: 12.2863
host_ms: 12.1783
bound: host
host_peak_bytes: 1134505984
views: model</system-out></testcase><testcase name="xla/transformers/bert/train" classname="xla/transformers/bert" time="23.762"><system-out>size: small
margin: 2.16
first_step_ms: 10930.2306
latency_ms: 87.4585
host_ms: 86.1316
bound: host
host_peak_bytes: 1213366272
views: model</system-out></testcase><testcase name="xla/transformers/gpt2/eval" classname="xla/transformers/gpt2" time="9.071"><system-out>size: small
margin: 8.64
first_step_ms: 7627.5642
latency_ms: 60.5385
host_ms: 59.342
bound: host
host_peak_bytes: 1219948544
views: model</system-out></testcase><testcase name="xla/transformers/gpt2/train" classname="xla/transformers/gpt2" time="18.450"><system-out>size: small
margin: 4.75
first_step_ms: 8055.2535
latency_ms: 91.4884
host_ms: 90.4955
bound: host
host_peak_bytes: 1272270848
views: model</system-out></testcase><testcase name="xla/transformers/llama/eval" classname="xla/transformers/llama" time="8.282"><system-out>size: small
margin: 4.28
first_step_ms: 6883.8642
latency_ms: 49.2685
host_ms: 47.8298
bound: host
host_peak_bytes: 1278963712
views: model</system-out></testcase><testcase name="xla/transformers/llama/train" classname="xla/transformers/llama" time="7.563"><system-out>size: small
margin: 1.48
first_step_ms: 5415.6414
latency_ms: 67.8533
host_ms: 67.6016
bound: host
host_peak_bytes: 1304535040
views: model</system-out></testcase><testcase name="xla/transformers/t5/eval" classname="xla/transformers/t5" time="13.097"><system-out>size: small
margin: 8.91
first_step_ms: 11510.978
latency_ms: 52.639
host_ms: 49.9195
bound: host
host_peak_bytes: 1310806016
views: model</system-out></testcase><testcase name="xla/transformers/t5/train" classname="xla/transformers/t5" time="28.544"><system-out>size: small
margin: 1.49
first_step_ms: 12155.8967
latency_ms: 190.6185
host_ms: 187.8487
bound: host
host_peak_bytes: 1414082560
views: model</system-out></testcase><testcase name="xla/transformers/whisper/eval" classname="xla/transformers/whisper" time="11.554"><system-out>size: small
margin: 8.69
first_step_ms: 9810.9807
latency_ms: 87.8871
host_ms: 87.6444
bound: host
host_peak_bytes: 1423224832
views: model</system-out></testcase><testcase name="xla/transformers/whisper/train" classname="xla/transformers/whisper" time="20.554"><system-out>size: small
margin: 1.42
first_step_ms: 17141.4511
latency_ms: 170.3256
host_ms: 168.0745
bound: host
host_peak_bytes: 1499496448
views: model</system-out></testcase></testsuite></testsuites>
