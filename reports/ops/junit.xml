<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torch-conformance" tests="192" failures="3" errors="0" time="636.310">
<testsuite name="cpu" tests="192" failures="3" errors="0" time="636.310" skipped="0" timestamp="2026-12-25T15:59:18">
<properties><property name="torch-conformance" value="0.1.0"/><property name="Python" value="3.11.7"/><property name="torch" value="2.14.1+cu130"/><property name="torchvision" value="0.29.1"/><property name="timm" value="1.0.32"/><property name="transformers" value="5.27.1"/><property name="diffusers" value="0.43.0"/><property name="effdet" value="0.4.1"/><property name="host" value="Linux x86_64, 1 cores, 24 GiB"/><property name="instruction set" value="AVX2"/><property name="device" value="cpu"/><property name="device name" value="AMD EPYC"/><property name="simulated" value="false"/></properties>
<testcase name="cpu/op/hardswish/eval[input_size=1027]" classname="cpu/op/hardswish" time="2.103"><system-out>size: small
margin: 182.54
first_step_ms: 1.041
latency_ms: 0.0029487
host_ms: 0.0029336
bound: host
host_peak_bytes: 419262464
views: model, operator</system-out></testcase>
<testcase name="cpu/op/hardswish/eval[compile=inductor,input_size=1027]" classname="cpu/op/hardswish" time="7.395"><system-out>size: small
margin: 182.54
first_step_ms: 4529.9404
latency_ms: 0.0675639
host_ms: 0.0672778
bound: host
host_peak_bytes: 509714432
views: model</system-out></testcase>
<testcase name="cpu/op/hardswish/eval[input_size=65537]" classname="cpu/op/hardswish" time="0.441"><system-out>size: small
margin: 165.11
first_step_ms: 1.7471
latency_ms: 0.0172449
host_ms: 0.0171832
bound: host
host_peak_bytes: 469020672
views: model, operator</system-out></testcase>
<testcase name="cpu/op/hardswish/eval[compile=inductor,input_size=65537]" classname="cpu/op/hardswish" time="5.028"><system-out>size: small
margin: 165.11
first_step_ms: 4233.7393
latency_ms: 0.0881562
host_ms: 0.0877625
bound: host
host_peak_bytes: 510967808
views: model</system-out></testcase>
<testcase name="cpu/op/hardswish/eval[input_size=1048577]" classname="cpu/op/hardswish" time="1.592"><system-out>size: small
margin: 165.23
first_step_ms: 15.391
latency_ms: 0.55152
host_ms: 0.5474533
bound: host
host_peak_bytes: 488669184
views: model, operator</system-out></testcase>
<testcase name="cpu/op/hardswish/eval[compile=inductor,input_size=1048577]" classname="cpu/op/hardswish" time="5.360"><system-out>size: small
margin: 165.23
first_step_ms: 4026.3493
latency_ms: 0.6309273
host_ms: 0.6292636
bound: host
host_peak_bytes: 530632704
views: model</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[input_size=1027]" classname="cpu/op/hardswish_composed" time="0.367"><system-out>size: small
margin: 182.54
first_step_ms: 1.3601
latency_ms: 0.0161013
host_ms: 0.0160507
bound: host
host_peak_bytes: 469905408
views: model, operator</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[compile=inductor,input_size=1027]" classname="cpu/op/hardswish_composed" time="2.699"><system-out>size: small
margin: 182.54
first_step_ms: 2017.1629
latency_ms: 0.0393189
host_ms: 0.0391787
bound: host
host_peak_bytes: 504258560
views: model</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[input_size=65537]" classname="cpu/op/hardswish_composed" time="0.455"><system-out>size: small
margin: 165.11
first_step_ms: 3.6483
latency_ms: 0.0833127
host_ms: 0.0829175
bound: host
host_peak_bytes: 472498176
views: model, operator</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[compile=inductor,input_size=65537]" classname="cpu/op/hardswish_composed" time="3.439"><system-out>size: small
margin: 165.11
first_step_ms: 2580.9208
latency_ms: 0.0899233
host_ms: 0.08948
bound: host
host_peak_bytes: 505585664
views: model</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[input_size=1048577]" classname="cpu/op/hardswish_composed" time="1.779"><system-out>size: small
margin: 165.23
first_step_ms: 41.5865
latency_ms: 2.7792
host_ms: 2.7686
bound: host
host_peak_bytes: 511832064
views: model, operator</system-out></testcase>
<testcase name="cpu/op/hardswish_composed/eval[compile=inductor,input_size=1048577]" classname="cpu/op/hardswish_composed" time="3.351"><system-out>size: small
margin: 165.23
first_step_ms: 2223.3629
latency_ms: 0.4865333
host_ms: 0.4851417
bound: host
host_peak_bytes: 525258752
views: model</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[input_size=1027]" classname="cpu/op/sigmoid" time="0.331"><system-out>size: small
margin: 256.0
first_step_ms: 1.0468
latency_ms: 0.003041
host_ms: 0.0030273
bound: host
host_peak_bytes: 467963904
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[compile=inductor,input_size=1027]" classname="cpu/op/sigmoid" time="5.280"><system-out>size: small
margin: 256.0
first_step_ms: 4526.2422
latency_ms: 0.0565532
host_ms: 0.0563532
bound: host
host_peak_bytes: 509575168
views: model</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[input_size=65537]" classname="cpu/op/sigmoid" time="0.524"><system-out>size: small
margin: 250.06
first_step_ms: 2.3808
latency_ms: 0.1003234
host_ms: 0.0996745
bound: host
host_peak_bytes: 469221376
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[compile=inductor,input_size=65537]" classname="cpu/op/sigmoid" time="5.320"><system-out>size: small
margin: 250.06
first_step_ms: 4279.4418
latency_ms: 0.1671828
host_ms: 0.1665862
bound: host
host_peak_bytes: 510898176
views: model</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[input_size=1048577]" classname="cpu/op/sigmoid" time="1.527"><system-out>size: small
margin: 245.42
first_step_ms: 19.6962
latency_ms: 1.23524
host_ms: 1.22878
bound: host
host_peak_bytes: 488833024
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sigmoid/eval[compile=inductor,input_size=1048577]" classname="cpu/op/sigmoid" time="6.315"><system-out>size: small
margin: 245.42
first_step_ms: 4963.7823
latency_ms: 1.94725
host_ms: 1.93735
bound: host
host_peak_bytes: 530505728
views: model</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[input_size=1027]" classname="cpu/op/reciprocal" time="0.452"><system-out>size: small
margin: 331.62
first_step_ms: 1.0262
latency_ms: 0.0045924
host_ms: 0.0045535
bound: host
host_peak_bytes: 467615744
views: model, operator</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[compile=inductor,input_size=1027]" classname="cpu/op/reciprocal" time="5.866"><system-out>size: small
first_step_ms: 4809.8028
latency_ms: 0.0992955
host_ms: 0.0988705
bound: host
host_peak_bytes: 508874752
views: model</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[input_size=65537]" classname="cpu/op/reciprocal" time="0.508"><system-out>size: small
margin: 289.55
first_step_ms: 2.151
latency_ms: 0.01829
host_ms: 0.0181953
bound: host
host_peak_bytes: 468889600
views: model, operator</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[compile=inductor,input_size=65537]" classname="cpu/op/reciprocal" time="5.816"><system-out>size: small
first_step_ms: 4758.0849
latency_ms: 0.1312655
host_ms: 0.1308069
bound: host
host_peak_bytes: 510173184
views: model</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[input_size=1048577]" classname="cpu/op/reciprocal" time="1.455"><system-out>size: small
margin: 283.55
first_step_ms: 13.6081
latency_ms: 0.30928
host_ms: 0.30816
bound: host
host_peak_bytes: 488546304
views: model, operator</system-out></testcase>
<testcase name="cpu/op/reciprocal/eval[compile=inductor,input_size=1048577]" classname="cpu/op/reciprocal" time="5.920"><system-out>size: small
first_step_ms: 4533.4852
latency_ms: 0.6344222
host_ms: 0.6321556
bound: host
host_peak_bytes: 529797120
views: model</system-out></testcase>
<testcase name="cpu/op/neg/eval[input_size=1027]" classname="cpu/op/neg" time="0.375"><system-out>size: small
first_step_ms: 0.6703
latency_ms: 0.0018546
host_ms: 0.0018478
bound: host
host_peak_bytes: 467554304
views: model, operator</system-out></testcase>
<testcase name="cpu/op/neg/eval[compile=inductor,input_size=1027]" classname="cpu/op/neg" time="4.568"><system-out>size: small
first_step_ms: 3822.4324
latency_ms: 0.03622
host_ms: 0.0360829
bound: host
host_peak_bytes: 508932096
views: model</system-out></testcase>
<testcase name="cpu/op/neg/eval[input_size=65537]" classname="cpu/op/neg" time="0.375"><system-out>size: small
first_step_ms: 1.5782
latency_ms: 0.0127591
host_ms: 0.0127029
bound: host
host_peak_bytes: 468824064
views: model, operator</system-out></testcase>
<testcase name="cpu/op/neg/eval[compile=inductor,input_size=65537]" classname="cpu/op/neg" time="4.967"><system-out>size: small
first_step_ms: 4096.1531
latency_ms: 0.083214
host_ms: 0.0829298
bound: host
host_peak_bytes: 510218240
views: model</system-out></testcase>
<testcase name="cpu/op/neg/eval[input_size=1048577]" classname="cpu/op/neg" time="1.268"><system-out>size: small
first_step_ms: 13.4622
latency_ms: 0.2432704
host_ms: 0.242263
bound: host
host_peak_bytes: 488476672
views: model, operator</system-out></testcase>
<testcase name="cpu/op/neg/eval[compile=inductor,input_size=1048577]" classname="cpu/op/neg" time="4.219"><system-out>size: small
first_step_ms: 3154.7079
latency_ms: 0.5406
host_ms: 0.53888
bound: host
host_peak_bytes: 529883136
views: model</system-out></testcase>
<testcase name="cpu/op/relu/eval[input_size=1027]" classname="cpu/op/relu" time="0.324"><system-out>size: small
first_step_ms: 0.8152
latency_ms: 0.0019178
host_ms: 0.001914
bound: host
host_peak_bytes: 467890176
views: model, operator</system-out></testcase>
<testcase name="cpu/op/relu/eval[compile=inductor,input_size=1027]" classname="cpu/op/relu" time="4.095"><system-out>size: small
first_step_ms: 3381.918
latency_ms: 0.0370227
host_ms: 0.0368882
bound: host
host_peak_bytes: 508788736
views: model</system-out></testcase>
<testcase name="cpu/op/relu/eval[input_size=65537]" classname="cpu/op/relu" time="0.388"><system-out>size: small
first_step_ms: 1.4108
latency_ms: 0.0112115
host_ms: 0.0111608
bound: host
host_peak_bytes: 469151744
views: model, operator</system-out></testcase>
<testcase name="cpu/op/relu/eval[compile=inductor,input_size=65537]" classname="cpu/op/relu" time="4.200"><system-out>size: small
first_step_ms: 3459.6686
latency_ms: 0.0542198
host_ms: 0.0540242
bound: host
host_peak_bytes: 510087168
views: model</system-out></testcase>
<testcase name="cpu/op/relu/eval[input_size=1048577]" classname="cpu/op/relu" time="1.109"><system-out>size: small
first_step_ms: 11.9884
latency_ms: 0.2334852
host_ms: 0.2325852
bound: host
host_peak_bytes: 488812544
views: model, operator</system-out></testcase>
<testcase name="cpu/op/relu/eval[compile=inductor,input_size=1048577]" classname="cpu/op/relu" time="4.383"><system-out>size: small
first_step_ms: 3352.6607
latency_ms: 0.3687267
host_ms: 0.3675333
bound: host
host_peak_bytes: 529776640
views: model</system-out></testcase>
<testcase name="cpu/op/isnan/eval[input_size=1027]" classname="cpu/op/isnan" time="0.307"><system-out>size: small
first_step_ms: 0.6378
latency_ms: 0.0028163
host_ms: 0.0028099
bound: host
host_peak_bytes: 467828736
views: model, operator</system-out></testcase>
<testcase name="cpu/op/isnan/eval[compile=inductor,input_size=1027]" classname="cpu/op/isnan" time="4.006"><system-out>size: small
first_step_ms: 3267.1177
latency_ms: 0.0476461
host_ms: 0.0475118
bound: host
host_peak_bytes: 508530688
views: model</system-out></testcase>
<testcase name="cpu/op/isnan/eval[input_size=65537]" classname="cpu/op/isnan" time="0.364"><system-out>size: small
first_step_ms: 1.2649
latency_ms: 0.0570881
host_ms: 0.0569214
bound: host
host_peak_bytes: 468713472
views: model, operator</system-out></testcase>
<testcase name="cpu/op/isnan/eval[compile=inductor,input_size=65537]" classname="cpu/op/isnan" time="5.364"><system-out>size: small
first_step_ms: 4480.9201
latency_ms: 1.828875
host_ms: 1.8234
bound: host
host_peak_bytes: 509427712
views: model</system-out></testcase>
<testcase name="cpu/op/isnan/eval[input_size=1048577]" classname="cpu/op/isnan" time="1.516"><system-out>size: small
first_step_ms: 11.1978
latency_ms: 1.7706667
host_ms: 1.7605667
bound: host
host_peak_bytes: 482467840
views: model, operator</system-out></testcase>
<testcase name="cpu/op/isnan/eval[compile=inductor,input_size=1048577]" classname="cpu/op/isnan" time="6.259"><system-out>size: small
first_step_ms: 4470.5676
latency_ms: 22.1123
host_ms: 22.0866
bound: host
host_peak_bytes: 523177984
views: model</system-out></testcase>
<testcase name="cpu/op/log/eval[input_size=1027]" classname="cpu/op/log" time="0.438"><system-out>size: small
margin: 729.21
first_step_ms: 1.1144
latency_ms: 0.0070664
host_ms: 0.0069986
bound: host
host_peak_bytes: 468508672
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log/eval[compile=inductor,input_size=1027]" classname="cpu/op/log" time="6.203"><system-out>size: small
margin: 1621.6
first_step_ms: 5328.8489
latency_ms: 0.110425
host_ms: 0.1100146
bound: host
host_peak_bytes: 509542400
views: model</system-out></testcase>
<testcase name="cpu/op/log/eval[input_size=65537]" classname="cpu/op/log" time="0.656"><system-out>size: small
margin: 636.9
first_step_ms: 2.9776
latency_ms: 0.1548118
host_ms: 0.1538882
bound: host
host_peak_bytes: 469770240
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log/eval[compile=inductor,input_size=65537]" classname="cpu/op/log" time="6.838"><system-out>size: small
margin: 1146.17
first_step_ms: 5676.0243
latency_ms: 0.2108741
host_ms: 0.2102259
bound: host
host_peak_bytes: 510795776
views: model</system-out></testcase>
<testcase name="cpu/op/log/eval[input_size=1048577]" classname="cpu/op/log" time="1.464"><system-out>size: small
margin: 638.42
first_step_ms: 21.0478
latency_ms: 1.5466
host_ms: 1.539725
bound: host
host_peak_bytes: 489426944
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log/eval[compile=inductor,input_size=1048577]" classname="cpu/op/log" time="5.323"><system-out>size: small
margin: 1148.79
first_step_ms: 4074.172
latency_ms: 2.3886333
host_ms: 2.3808333
bound: host
host_peak_bytes: 530452480
views: model</system-out></testcase>
<testcase name="cpu/op/log10/eval[input_size=1027]" classname="cpu/op/log10" time="0.499"><system-out>size: small
margin: 490.14
first_step_ms: 1.1951
latency_ms: 0.0079145
host_ms: 0.0078841
bound: host
host_peak_bytes: 468336640
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log10/eval[compile=inductor,input_size=1027]" classname="cpu/op/log10" time="6.390"><system-out>size: small
margin: 371.07
first_step_ms: 5119.9394
latency_ms: 0.0775441
host_ms: 0.0772103
bound: host
host_peak_bytes: 509444096
views: model</system-out></testcase>
<testcase name="cpu/op/log10/eval[input_size=65537]" classname="cpu/op/log10" time="0.555"><system-out>size: small
margin: 255.38
first_step_ms: 2.3635
latency_ms: 0.1400342
host_ms: 0.1391842
bound: host
host_peak_bytes: 469581824
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log10/eval[compile=inductor,input_size=65537]" classname="cpu/op/log10" time="5.330"><system-out>size: small
margin: 240.62
first_step_ms: 4301.0039
latency_ms: 0.2637286
host_ms: 0.262919
bound: host
host_peak_bytes: 510738432
views: model</system-out></testcase>
<testcase name="cpu/op/log10/eval[input_size=1048577]" classname="cpu/op/log10" time="1.583"><system-out>size: small
margin: 239.6
first_step_ms: 22.3624
latency_ms: 2.73295
host_ms: 2.7165
bound: host
host_peak_bytes: 489242624
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log10/eval[compile=inductor,input_size=1048577]" classname="cpu/op/log10" time="5.293"><system-out>size: small
margin: 238.98
first_step_ms: 3913.0017
latency_ms: 2.0937667
host_ms: 2.0874667
bound: host
host_peak_bytes: 530358272
views: model</system-out></testcase>
<testcase name="cpu/op/log1p/eval[input_size=1027]" classname="cpu/op/log1p" time="0.421"><system-out>size: small
margin: 257.57
first_step_ms: 0.7885
latency_ms: 0.0039126
host_ms: 0.0038941
bound: host
host_peak_bytes: 467972096
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log1p/eval[compile=inductor,input_size=1027]" classname="cpu/op/log1p" time="5.720"><system-out>size: small
margin: 257.57
first_step_ms: 4947.7505
latency_ms: 0.0863857
host_ms: 0.0861054
bound: host
host_peak_bytes: 509632512
views: model</system-out></testcase>
<testcase name="cpu/op/log1p/eval[input_size=65537]" classname="cpu/op/log1p" time="0.574"><system-out>size: small
margin: 236.57
first_step_ms: 2.6946
latency_ms: 0.1727357
host_ms: 0.1722429
bound: host
host_peak_bytes: 469233664
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log1p/eval[compile=inductor,input_size=65537]" classname="cpu/op/log1p" time="5.450"><system-out>size: small
margin: 236.57
first_step_ms: 4376.5197
latency_ms: 0.1904
host_ms: 0.1896208
bound: host
host_peak_bytes: 510910464
views: model</system-out></testcase>
<testcase name="cpu/op/log1p/eval[input_size=1048577]" classname="cpu/op/log1p" time="1.303"><system-out>size: small
margin: 236.43
first_step_ms: 17.4964
latency_ms: 1.9869
host_ms: 1.9783333
bound: host
host_peak_bytes: 488861696
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log1p/eval[compile=inductor,input_size=1048577]" classname="cpu/op/log1p" time="6.104"><system-out>size: small
margin: 236.43
first_step_ms: 4679.1346
latency_ms: 3.00955
host_ms: 2.99815
bound: host
host_peak_bytes: 530522112
views: model</system-out></testcase>
<testcase name="cpu/op/log2/eval[input_size=1027]" classname="cpu/op/log2" time="0.423"><system-out>size: small
margin: 455.43
first_step_ms: 1.1838
latency_ms: 0.0033991
host_ms: 0.0033887
bound: host
host_peak_bytes: 468377600
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log2/eval[compile=inductor,input_size=1027]" classname="cpu/op/log2" time="6.268"><system-out>size: small
margin: 413.15
first_step_ms: 5356.3972
latency_ms: 0.0798948
host_ms: 0.0796442
bound: host
host_peak_bytes: 509333504
views: model</system-out></testcase>
<testcase name="cpu/op/log2/eval[input_size=65537]" classname="cpu/op/log2" time="0.535"><system-out>size: small
margin: 223.31
first_step_ms: 2.2432
latency_ms: 0.1243727
host_ms: 0.1237614
bound: host
host_peak_bytes: 469651456
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log2/eval[compile=inductor,input_size=65537]" classname="cpu/op/log2" time="5.922"><system-out>size: small
margin: 220.6
first_step_ms: 4883.6491
latency_ms: 0.2489429
host_ms: 0.2478429
bound: host
host_peak_bytes: 510586880
views: model</system-out></testcase>
<testcase name="cpu/op/log2/eval[input_size=1048577]" classname="cpu/op/log2" time="1.583"><system-out>size: small
margin: 224.9
first_step_ms: 21.7049
latency_ms: 1.8988
host_ms: 1.8869
bound: host
host_peak_bytes: 489308160
views: model, operator</system-out></testcase>
<testcase name="cpu/op/log2/eval[compile=inductor,input_size=1048577]" classname="cpu/op/log2" time="5.888"><system-out>size: small
margin: 220.7
first_step_ms: 4409.3023
latency_ms: 2.5182
host_ms: 2.50895
bound: host
host_peak_bytes: 530235392
views: model</system-out></testcase>
<testcase name="cpu/op/exp/eval[input_size=1027]" classname="cpu/op/exp" time="0.432"><system-out>size: small
margin: 202.16
first_step_ms: 1.0326
latency_ms: 0.005147
host_ms: 0.0051272
bound: host
host_peak_bytes: 468488192
views: model, operator</system-out></testcase>
<testcase name="cpu/op/exp/eval[compile=inductor,input_size=1027]" classname="cpu/op/exp" time="5.338"><system-out>size: small
margin: 152.44
first_step_ms: 4618.8516
latency_ms: 0.0373902
host_ms: 0.0372557
bound: host
host_peak_bytes: 509325312
views: model</system-out></testcase>
<testcase name="cpu/op/exp/eval[input_size=65537]" classname="cpu/op/exp" time="0.408"><system-out>size: small
margin: 135.61
first_step_ms: 1.7604
latency_ms: 0.0825197
host_ms: 0.0821459
bound: host
host_peak_bytes: 469749760
views: model, operator</system-out></testcase>
<testcase name="cpu/op/exp/eval[compile=inductor,input_size=65537]" classname="cpu/op/exp" time="5.658"><system-out>size: small
margin: 138.54
first_step_ms: 4850.6508
latency_ms: 0.10245
host_ms: 0.1020712
bound: host
host_peak_bytes: 510644224
views: model</system-out></testcase>
<testcase name="cpu/op/exp/eval[input_size=1048577]" classname="cpu/op/exp" time="1.495"><system-out>size: small
margin: 135.33
first_step_ms: 21.6714
latency_ms: 1.8652333
host_ms: 1.8532667
bound: host
host_peak_bytes: 489406464
views: model, operator</system-out></testcase>
<testcase name="cpu/op/exp/eval[compile=inductor,input_size=1048577]" classname="cpu/op/exp" time="6.376"><system-out>size: small
margin: 135.56
first_step_ms: 4888.5896
latency_ms: 1.544975
host_ms: 1.5403
bound: host
host_peak_bytes: 530276352
views: model</system-out></testcase>
<testcase name="cpu/op/expm1/eval[input_size=1027]" classname="cpu/op/expm1" time="0.460"><system-out>size: small
margin: 358.6
first_step_ms: 1.0657
latency_ms: 0.006658
host_ms: 0.0066124
bound: host
host_peak_bytes: 467865600
views: model, operator</system-out></testcase>
<testcase name="cpu/op/expm1/eval[compile=inductor,input_size=1027]" classname="cpu/op/expm1" time="4.187"><system-out>size: small
margin: 373.47
first_step_ms: 3449.1059
latency_ms: 0.0382875
host_ms: 0.0381542
bound: host
host_peak_bytes: 509550592
views: model</system-out></testcase>
<testcase name="cpu/op/expm1/eval[input_size=65537]" classname="cpu/op/expm1" time="0.423"><system-out>size: small
margin: 184.29
first_step_ms: 1.8961
latency_ms: 0.1921269
host_ms: 0.191
bound: host
host_peak_bytes: 469143552
views: model, operator</system-out></testcase>
<testcase name="cpu/op/expm1/eval[compile=inductor,input_size=65537]" classname="cpu/op/expm1" time="5.202"><system-out>size: small
margin: 184.29
first_step_ms: 4277.7104
latency_ms: 0.2895
host_ms: 0.2884368
bound: host
host_peak_bytes: 510853120
views: model</system-out></testcase>
<testcase name="cpu/op/expm1/eval[input_size=1048577]" classname="cpu/op/expm1" time="1.556"><system-out>size: small
margin: 172.74
first_step_ms: 25.8133
latency_ms: 2.5937
host_ms: 2.58255
bound: host
host_peak_bytes: 488796160
views: model, operator</system-out></testcase>
<testcase name="cpu/op/expm1/eval[compile=inductor,input_size=1048577]" classname="cpu/op/expm1" time="5.352"><system-out>size: small
margin: 172.74
first_step_ms: 4098.1951
latency_ms: 2.8136
host_ms: 2.80505
bound: host
host_peak_bytes: 534708224
views: model</system-out></testcase>
<testcase name="cpu/op/erf/eval[input_size=1027]" classname="cpu/op/erf" time="0.382"><system-out>size: small
margin: 200.79
first_step_ms: 0.7136
latency_ms: 0.00694
host_ms: 0.0069064
bound: host
host_peak_bytes: 468467712
views: model, operator</system-out></testcase>
<testcase name="cpu/op/erf/eval[compile=inductor,input_size=1027]" classname="cpu/op/erf" time="12.921"><failure message="Only when compiled: output on values near zero is off by 0.03 overall where 3.1e-05 is allowed" type="wrong-result">Only when compiled: output on values near zero is off by 0.03 overall where 3.1e-05 is allowed
category: wrong-result
phase: forward
log: logs/cpu-op-erf-eval-compile=inductor-input_size=1027-a5f876.log
rerun: torch-conformance ops --device cpu --op erf --compile inductor --sizes 1027</failure><system-out>size: small
first_step_ms: 5084.4543
views: model</system-out></testcase>
<testcase name="cpu/op/erf/eval[input_size=65537]" classname="cpu/op/erf" time="0.536"><system-out>size: small
margin: 190.32
first_step_ms: 2.6845
latency_ms: 0.1665355
host_ms: 0.1653903
bound: host
host_peak_bytes: 469737472
views: model, operator</system-out></testcase>
<testcase name="cpu/op/erf/eval[compile=inductor,input_size=65537]" classname="cpu/op/erf" time="8.627"><failure message="Only when compiled: output on values near zero is off by 0.035 overall where 3.1e-05 is allowed" type="wrong-result">Only when compiled: output on values near zero is off by 0.035 overall where 3.1e-05 is allowed
category: wrong-result
phase: forward
log: logs/cpu-op-erf-eval-compile=inductor-input_size=65537-fc610a.log
rerun: torch-conformance ops --device cpu --op erf --compile inductor --sizes 65537</failure><system-out>size: small
first_step_ms: 4400.9102
views: model</system-out></testcase>
<testcase name="cpu/op/erf/eval[input_size=1048577]" classname="cpu/op/erf" time="1.319"><system-out>size: small
margin: 190.35
first_step_ms: 17.3822
latency_ms: 2.1889
host_ms: 2.1785667
bound: host
host_peak_bytes: 489394176
views: model, operator</system-out></testcase>
<testcase name="cpu/op/erf/eval[compile=inductor,input_size=1048577]" classname="cpu/op/erf" time="10.155"><failure message="Only when compiled: output on values near zero is off by 0.035 overall where 3.1e-05 is allowed" type="wrong-result">Only when compiled: output on values near zero is off by 0.035 overall where 3.1e-05 is allowed
category: wrong-result
phase: forward
log: logs/cpu-op-erf-eval-compile=inductor-input_size=1048577-b33cdf.log
rerun: torch-conformance ops --device cpu --op erf --compile inductor --sizes 1048577</failure><system-out>size: small
first_step_ms: 4933.9848
views: model</system-out></testcase>
<testcase name="cpu/op/erfc/eval[input_size=1027]" classname="cpu/op/erfc" time="0.484"><system-out>size: small
margin: 256.0
first_step_ms: 1.4229
latency_ms: 0.0085273
host_ms: 0.0084322
bound: host
host_peak_bytes: 468484096
views: model, operator</system-out></testcase>
<testcase name="cpu/op/erfc/eval[compile=inductor,input_size=1027]" classname="cpu/op/erfc" time="6.255"><system-out>size: small
margin: 256.0
first_step_ms: 5217.2946
latency_ms: 0.1119978
host_ms: 0.1116065
bound: host
host_peak_bytes: 509526016
views: model</system-out></testcase>
<testcase name="cpu/op/erfc/eval[input_size=65537]" classname="cpu/op/erfc" time="0.571"><system-out>size: small
margin: 256.0
first_step_ms: 3.0125
latency_ms: 0.2408864
host_ms: 0.2395636
bound: host
host_peak_bytes: 469745664
views: model, operator</system-out></testcase>
<testcase name="cpu/op/erfc/eval[compile=inductor,input_size=65537]" classname="cpu/op/erfc" time="6.151"><system-out>size: small
margin: 256.0
first_step_ms: 5078.7782
latency_ms: 0.5759125
host_ms: 0.57385
bound: host
host_peak_bytes: 510812160
views: model</system-out></testcase>
<testcase name="cpu/op/erfc/eval[input_size=1048577]" classname="cpu/op/erfc" time="1.389"><system-out>size: small
margin: 256.0
first_step_ms: 18.2882
latency_ms: 2.6024333
host_ms: 2.5935
bound: host
host_peak_bytes: 489398272
views: model, operator</system-out></testcase>
<testcase name="cpu/op/erfc/eval[compile=inductor,input_size=1048577]" classname="cpu/op/erfc" time="4.875"><system-out>size: small
margin: 256.0
first_step_ms: 3608.1634
latency_ms: 7.6182
host_ms: 7.5957
bound: host
host_peak_bytes: 530485248
views: model</system-out></testcase>
<testcase name="cpu/op/cos/eval[input_size=1027]" classname="cpu/op/cos" time="0.339"><system-out>size: small
margin: 312.9
first_step_ms: 0.8929
latency_ms: 0.0037134
host_ms: 0.0037032
bound: host
host_peak_bytes: 468668416
views: model, operator</system-out></testcase>
<testcase name="cpu/op/cos/eval[compile=inductor,input_size=1027]" classname="cpu/op/cos" time="5.323"><system-out>size: small
margin: 312.08
first_step_ms: 4577.8472
latency_ms: 0.062493
host_ms: 0.0622198
bound: host
host_peak_bytes: 509861888
views: model</system-out></testcase>
<testcase name="cpu/op/cos/eval[input_size=65537]" classname="cpu/op/cos" time="0.573"><system-out>size: small
margin: 312.82
first_step_ms: 2.6932
latency_ms: 0.1904387
host_ms: 0.1882129
bound: host
host_peak_bytes: 469938176
views: model, operator</system-out></testcase>
<testcase name="cpu/op/cos/eval[compile=inductor,input_size=65537]" classname="cpu/op/cos" time="5.346"><system-out>size: small
margin: 214.43
first_step_ms: 4440.5595
latency_ms: 0.1906192
host_ms: 0.1897731
bound: host
host_peak_bytes: 511143936
views: model</system-out></testcase>
<testcase name="cpu/op/cos/eval[input_size=1048577]" classname="cpu/op/cos" time="1.583"><system-out>size: small
margin: 312.99
first_step_ms: 24.4568
latency_ms: 1.9903
host_ms: 1.9799333
bound: host
host_peak_bytes: 489598976
views: model, operator</system-out></testcase>
<testcase name="cpu/op/cos/eval[compile=inductor,input_size=1048577]" classname="cpu/op/cos" time="5.257"><system-out>size: small
margin: 210.62
first_step_ms: 4114.9682
latency_ms: 1.264675
host_ms: 1.260175
bound: host
host_peak_bytes: 530792448
views: model</system-out></testcase>
<testcase name="cpu/op/sin/eval[input_size=1027]" classname="cpu/op/sin" time="0.491"><system-out>size: small
margin: 307.22
first_step_ms: 1.3406
latency_ms: 0.0069799
host_ms: 0.0068843
bound: host
host_peak_bytes: 468668416
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sin/eval[compile=inductor,input_size=1027]" classname="cpu/op/sin" time="5.934"><system-out>size: small
margin: 211.72
first_step_ms: 4869.6434
latency_ms: 0.0835258
host_ms: 0.0831379
bound: host
host_peak_bytes: 509947904
views: model</system-out></testcase>
<testcase name="cpu/op/sin/eval[input_size=65537]" classname="cpu/op/sin" time="0.624"><system-out>size: small
margin: 304.57
first_step_ms: 2.9036
latency_ms: 0.1677968
host_ms: 0.1668258
bound: host
host_peak_bytes: 469938176
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sin/eval[compile=inductor,input_size=65537]" classname="cpu/op/sin" time="6.436"><system-out>size: small
margin: 196.97
first_step_ms: 5309.1041
latency_ms: 0.2137963
host_ms: 0.2130148
bound: host
host_peak_bytes: 511225856
views: model</system-out></testcase>
<testcase name="cpu/op/sin/eval[input_size=1048577]" classname="cpu/op/sin" time="1.702"><system-out>size: small
margin: 304.71
first_step_ms: 23.2518
latency_ms: 1.90135
host_ms: 1.8904
bound: host
host_peak_bytes: 489594880
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sin/eval[compile=inductor,input_size=1048577]" classname="cpu/op/sin" time="6.432"><system-out>size: small
margin: 199.31
first_step_ms: 5116.0138
latency_ms: 2.0925667
host_ms: 2.0841333
bound: host
host_peak_bytes: 530907136
views: model</system-out></testcase>
<testcase name="cpu/op/tan/eval[input_size=1027]" classname="cpu/op/tan" time="0.583"><system-out>size: small
margin: 185.05
first_step_ms: 1.5098
latency_ms: 0.0083041
host_ms: 0.0082057
bound: host
host_peak_bytes: 468705280
views: model, operator</system-out></testcase>
<testcase name="cpu/op/tan/eval[compile=inductor,input_size=1027]" classname="cpu/op/tan" time="5.514"><system-out>size: small
margin: 193.95
first_step_ms: 4510.2796
latency_ms: 0.0643676
host_ms: 0.0640958
bound: host
host_peak_bytes: 509636608
views: model</system-out></testcase>
<testcase name="cpu/op/tan/eval[input_size=65537]" classname="cpu/op/tan" time="0.584"><system-out>size: small
margin: 174.22
first_step_ms: 3.0389
latency_ms: 0.2358864
host_ms: 0.2341864
bound: host
host_peak_bytes: 469970944
views: model, operator</system-out></testcase>
<testcase name="cpu/op/tan/eval[compile=inductor,input_size=65537]" classname="cpu/op/tan" time="5.696"><system-out>size: small
margin: 174.22
first_step_ms: 4741.2959
latency_ms: 0.2665556
host_ms: 0.2652611
bound: host
host_peak_bytes: 510914560
views: model</system-out></testcase>
<testcase name="cpu/op/tan/eval[input_size=1048577]" classname="cpu/op/tan" time="1.429"><system-out>size: small
margin: 174.28
first_step_ms: 21.4226
latency_ms: 3.45375
host_ms: 3.43335
bound: host
host_peak_bytes: 489627648
views: model, operator</system-out></testcase>
<testcase name="cpu/op/tan/eval[compile=inductor,input_size=1048577]" classname="cpu/op/tan" time="6.368"><system-out>size: small
margin: 174.41
first_step_ms: 4874.7943
latency_ms: 3.6214
host_ms: 3.6105
bound: host
host_peak_bytes: 530550784
views: model</system-out></testcase>
<testcase name="cpu/op/acos/eval[input_size=1027]" classname="cpu/op/acos" time="0.441"><system-out>size: small
margin: 236.97
first_step_ms: 1.0344
latency_ms: 0.007022
host_ms: 0.0069812
bound: host
host_peak_bytes: 468668416
views: model, operator</system-out></testcase>
<testcase name="cpu/op/acos/eval[compile=inductor,input_size=1027]" classname="cpu/op/acos" time="5.654"><system-out>size: small
margin: 237.74
first_step_ms: 4647.8426
latency_ms: 0.08966
host_ms: 0.0892782
bound: host
host_peak_bytes: 509706240
views: model</system-out></testcase>
<testcase name="cpu/op/acos/eval[input_size=65537]" classname="cpu/op/acos" time="0.569"><system-out>size: small
margin: 237.57
first_step_ms: 2.7088
latency_ms: 0.1976577
host_ms: 0.1966038
bound: host
host_peak_bytes: 469934080
views: model, operator</system-out></testcase>
<testcase name="cpu/op/acos/eval[compile=inductor,input_size=65537]" classname="cpu/op/acos" time="6.004"><system-out>size: small
margin: 237.64
first_step_ms: 4928.0959
latency_ms: 0.280055
host_ms: 0.279155
bound: host
host_peak_bytes: 511004672
views: model</system-out></testcase>
<testcase name="cpu/op/acos/eval[input_size=1048577]" classname="cpu/op/acos" time="1.611"><system-out>size: small
margin: 237.57
first_step_ms: 23.7883
latency_ms: 2.88095
host_ms: 2.8654
bound: host
host_peak_bytes: 489590784
views: model, operator</system-out></testcase>
<testcase name="cpu/op/acos/eval[compile=inductor,input_size=1048577]" classname="cpu/op/acos" time="6.442"><system-out>size: small
margin: 237.58
first_step_ms: 5001.1635
latency_ms: 2.7941
host_ms: 2.7838
bound: host
host_peak_bytes: 530644992
views: model</system-out></testcase>
<testcase name="cpu/op/asin/eval[input_size=1027]" classname="cpu/op/asin" time="0.460"><system-out>size: small
margin: 229.03
first_step_ms: 1.1067
latency_ms: 0.0066812
host_ms: 0.0066419
bound: host
host_peak_bytes: 468586496
views: model, operator</system-out></testcase>
<testcase name="cpu/op/asin/eval[compile=inductor,input_size=1027]" classname="cpu/op/asin" time="5.831"><system-out>size: small
margin: 225.85
first_step_ms: 4859.3363
latency_ms: 0.0796593
host_ms: 0.0793333
bound: host
host_peak_bytes: 509419520
views: model</system-out></testcase>
<testcase name="cpu/op/asin/eval[input_size=65537]" classname="cpu/op/asin" time="0.532"><system-out>size: small
margin: 215.8
first_step_ms: 2.6214
latency_ms: 0.1888481
host_ms: 0.1878741
bound: host
host_peak_bytes: 469839872
views: model, operator</system-out></testcase>
<testcase name="cpu/op/asin/eval[compile=inductor,input_size=65537]" classname="cpu/op/asin" time="4.712"><system-out>size: small
margin: 215.63
first_step_ms: 3726.0665
latency_ms: 0.1557686
host_ms: 0.15524
bound: host
host_peak_bytes: 510709760
views: model</system-out></testcase>
<testcase name="cpu/op/asin/eval[input_size=1048577]" classname="cpu/op/asin" time="1.326"><system-out>size: small
margin: 215.49
first_step_ms: 23.7719
latency_ms: 2.2374
host_ms: 2.2303
bound: host
host_peak_bytes: 489500672
views: model, operator</system-out></testcase>
<testcase name="cpu/op/asin/eval[compile=inductor,input_size=1048577]" classname="cpu/op/asin" time="4.994"><system-out>size: small
margin: 215.52
first_step_ms: 3874.1808
latency_ms: 1.8253
host_ms: 1.8208
bound: host
host_peak_bytes: 530399232
views: model</system-out></testcase>
<testcase name="cpu/op/cosh/eval[input_size=1027]" classname="cpu/op/cosh" time="0.367"><system-out>size: small
margin: 174.0
first_step_ms: 0.9885
latency_ms: 0.0094449
host_ms: 0.0094125
bound: host
host_peak_bytes: 467513344
views: model, operator</system-out></testcase>
<testcase name="cpu/op/cosh/eval[compile=inductor,input_size=1027]" classname="cpu/op/cosh" time="5.423"><system-out>size: small
margin: 174.0
first_step_ms: 4633.939
latency_ms: 0.0860804
host_ms: 0.0857765
bound: host
host_peak_bytes: 508784640
views: model</system-out></testcase>
<testcase name="cpu/op/cosh/eval[input_size=65537]" classname="cpu/op/cosh" time="0.583"><system-out>size: small
margin: 174.83
first_step_ms: 5.0358
latency_ms: 0.89525
host_ms: 0.8916
bound: host
host_peak_bytes: 468779008
views: model, operator</system-out></testcase>
<testcase name="cpu/op/cosh/eval[compile=inductor,input_size=65537]" classname="cpu/op/cosh" time="5.539"><system-out>size: small
margin: 174.83
first_step_ms: 4438.3573
latency_ms: 0.9905667
host_ms: 0.9868667
bound: host
host_peak_bytes: 509841408
views: model</system-out></testcase>
<testcase name="cpu/op/cosh/eval[input_size=1048577]" classname="cpu/op/cosh" time="2.090"><system-out>size: small
margin: 174.95
first_step_ms: 65.3055
latency_ms: 12.0236
host_ms: 11.9904
bound: host
host_peak_bytes: 488214528
views: model, operator</system-out></testcase>
<testcase name="cpu/op/cosh/eval[compile=inductor,input_size=1048577]" classname="cpu/op/cosh" time="5.986"><system-out>size: small
margin: 174.95
first_step_ms: 4016.013
latency_ms: 15.739
host_ms: 15.7132
bound: host
host_peak_bytes: 529506304
views: model</system-out></testcase>
<testcase name="cpu/op/sinh/eval[input_size=1027]" classname="cpu/op/sinh" time="0.892"><system-out>size: small
margin: 176.2
first_step_ms: 4.8602
latency_ms: 0.0779522
host_ms: 0.0776904
bound: host
host_peak_bytes: 467365888
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sinh/eval[compile=inductor,input_size=1027]" classname="cpu/op/sinh" time="11.612"><system-out>size: small
margin: 176.2
first_step_ms: 9626.324
latency_ms: 0.2005417
host_ms: 0.1998417
bound: host
host_peak_bytes: 508792832
views: model</system-out></testcase>
<testcase name="cpu/op/sinh/eval[input_size=65537]" classname="cpu/op/sinh" time="0.972"><system-out>size: small
margin: 174.75
first_step_ms: 13.8836
latency_ms: 3.60785
host_ms: 3.5931
bound: host
host_peak_bytes: 468656128
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sinh/eval[compile=inductor,input_size=65537]" classname="cpu/op/sinh" time="10.607"><system-out>size: small
margin: 174.75
first_step_ms: 8816.9929
latency_ms: 6.9233
host_ms: 6.9028
bound: host
host_peak_bytes: 510078976
views: model</system-out></testcase>
<testcase name="cpu/op/sinh/eval[input_size=1048577]" classname="cpu/op/sinh" time="4.812"><system-out>size: small
margin: 174.88
first_step_ms: 150.8253
latency_ms: 54.9401
host_ms: 54.9093
bound: host
host_peak_bytes: 488312832
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sinh/eval[compile=inductor,input_size=1048577]" classname="cpu/op/sinh" time="13.840"><system-out>size: small
margin: 174.88
first_step_ms: 9009.1395
latency_ms: 67.1903
host_ms: 67.1699
bound: host
host_peak_bytes: 529719296
views: model</system-out></testcase>
<testcase name="cpu/op/atan/eval[input_size=1027]" classname="cpu/op/atan" time="0.811"><system-out>size: small
margin: 291.16
first_step_ms: 1.4294
latency_ms: 0.0157808
host_ms: 0.0157055
bound: host
host_peak_bytes: 468111360
views: model, operator</system-out></testcase>
<testcase name="cpu/op/atan/eval[compile=inductor,input_size=1027]" classname="cpu/op/atan" time="6.242"><system-out>size: small
margin: 294.69
first_step_ms: 4796.7564
latency_ms: 0.0370951
host_ms: 0.0368533
bound: host
host_peak_bytes: 509157376
views: model</system-out></testcase>
<testcase name="cpu/op/atan/eval[input_size=65537]" classname="cpu/op/atan" time="0.437"><system-out>size: small
margin: 291.74
first_step_ms: 2.3113
latency_ms: 0.2193583
host_ms: 0.2184958
bound: host
host_peak_bytes: 469385216
views: model, operator</system-out></testcase>
<testcase name="cpu/op/atan/eval[compile=inductor,input_size=65537]" classname="cpu/op/atan" time="4.655"><system-out>size: small
margin: 291.93
first_step_ms: 3837.7481
latency_ms: 0.2922556
host_ms: 0.2914889
bound: host
host_peak_bytes: 510464000
views: model</system-out></testcase>
<testcase name="cpu/op/atan/eval[input_size=1048577]" classname="cpu/op/atan" time="1.464"><system-out>size: small
margin: 291.72
first_step_ms: 21.9053
latency_ms: 3.60605
host_ms: 3.59315
bound: host
host_peak_bytes: 489037824
views: model, operator</system-out></testcase>
<testcase name="cpu/op/atan/eval[compile=inductor,input_size=1048577]" classname="cpu/op/atan" time="5.744"><system-out>size: small
margin: 291.72
first_step_ms: 4270.2008
latency_ms: 2.5787
host_ms: 2.5719
bound: host
host_peak_bytes: 530108416
views: model</system-out></testcase>
<testcase name="cpu/op/tanh/eval[input_size=1027]" classname="cpu/op/tanh" time="0.418"><system-out>size: small
margin: 477.24
first_step_ms: 0.9488
latency_ms: 0.0062417
host_ms: 0.0062123
bound: host
host_peak_bytes: 467992576
views: model, operator</system-out></testcase>
<testcase name="cpu/op/tanh/eval[compile=inductor,input_size=1027]" classname="cpu/op/tanh" time="4.588"><system-out>size: small
margin: 435.94
first_step_ms: 3776.933
latency_ms: 0.045248
host_ms: 0.045071
bound: host
host_peak_bytes: 509337600
views: model</system-out></testcase>
<testcase name="cpu/op/tanh/eval[input_size=65537]" classname="cpu/op/tanh" time="0.423"><system-out>size: small
margin: 430.2
first_step_ms: 2.3878
latency_ms: 0.2557476
host_ms: 0.2544143
bound: host
host_peak_bytes: 469254144
views: model, operator</system-out></testcase>
<testcase name="cpu/op/tanh/eval[compile=inductor,input_size=65537]" classname="cpu/op/tanh" time="4.411"><system-out>size: small
margin: 357.89
first_step_ms: 3619.3646
latency_ms: 0.2686632
host_ms: 0.2677632
bound: host
host_peak_bytes: 510578688
views: model</system-out></testcase>
<testcase name="cpu/op/tanh/eval[input_size=1048577]" classname="cpu/op/tanh" time="1.747"><system-out>size: small
margin: 361.18
first_step_ms: 34.6888
latency_ms: 4.93255
host_ms: 4.9119
bound: host
host_peak_bytes: 488914944
views: model, operator</system-out></testcase>
<testcase name="cpu/op/tanh/eval[compile=inductor,input_size=1048577]" classname="cpu/op/tanh" time="5.632"><system-out>size: small
margin: 356.95
first_step_ms: 4325.4883
latency_ms: 3.77295
host_ms: 3.7599
bound: host
host_peak_bytes: 534433792
views: model</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[input_size=1027]" classname="cpu/op/sqrt" time="0.334"><system-out>size: small
margin: 199.65
first_step_ms: 0.898
latency_ms: 0.0025434
host_ms: 0.0025393
bound: host
host_peak_bytes: 468111360
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[compile=inductor,input_size=1027]" classname="cpu/op/sqrt" time="4.732"><system-out>size: small
first_step_ms: 3959.9964
latency_ms: 0.0757137
host_ms: 0.0753627
bound: host
host_peak_bytes: 508710912
views: model</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[input_size=65537]" classname="cpu/op/sqrt" time="0.536"><system-out>size: small
margin: 195.84
first_step_ms: 2.1377
latency_ms: 0.0608964
host_ms: 0.0605301
bound: host
host_peak_bytes: 469377024
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[compile=inductor,input_size=65537]" classname="cpu/op/sqrt" time="5.498"><system-out>size: small
first_step_ms: 4478.2499
latency_ms: 0.1067767
host_ms: 0.1063233
bound: host
host_peak_bytes: 509992960
views: model</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[input_size=1048577]" classname="cpu/op/sqrt" time="1.684"><system-out>size: small
margin: 196.02
first_step_ms: 19.1125
latency_ms: 1.18044
host_ms: 1.1738
bound: host
host_peak_bytes: 489037824
views: model, operator</system-out></testcase>
<testcase name="cpu/op/sqrt/eval[compile=inductor,input_size=1048577]" classname="cpu/op/sqrt" time="6.582"><system-out>size: small
first_step_ms: 5044.0243
latency_ms: 1.33462
host_ms: 1.33006
bound: host
host_peak_bytes: 529637376
views: model</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[input_size=1027]" classname="cpu/op/rsqrt" time="0.424"><system-out>size: small
margin: 195.68
first_step_ms: 0.8854
latency_ms: 0.003724
host_ms: 0.0037003
bound: host
host_peak_bytes: 467517440
views: model, operator</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[compile=inductor,input_size=1027]" classname="cpu/op/rsqrt" time="5.248"><system-out>size: small
margin: 195.68
first_step_ms: 4294.3271
latency_ms: 0.0660721
host_ms: 0.0657295
bound: host
host_peak_bytes: 508510208
views: model</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[input_size=65537]" classname="cpu/op/rsqrt" time="0.536"><system-out>size: small
margin: 195.21
first_step_ms: 1.8986
latency_ms: 0.0305181
host_ms: 0.0303819
bound: host
host_peak_bytes: 468791296
views: model, operator</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[compile=inductor,input_size=65537]" classname="cpu/op/rsqrt" time="5.148"><system-out>size: small
margin: 195.21
first_step_ms: 4196.8414
latency_ms: 0.1041673
host_ms: 0.1038846
bound: host
host_peak_bytes: 509808640
views: model</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[input_size=1048577]" classname="cpu/op/rsqrt" time="1.655"><system-out>size: small
margin: 196.13
first_step_ms: 16.9354
latency_ms: 0.5256273
host_ms: 0.5231182
bound: host
host_peak_bytes: 488435712
views: model, operator</system-out></testcase>
<testcase name="cpu/op/rsqrt/eval[compile=inductor,input_size=1048577]" classname="cpu/op/rsqrt" time="5.556"><system-out>size: small
margin: 196.13
first_step_ms: 4251.5616
latency_ms: 0.5090182
host_ms: 0.5076636
bound: host
host_peak_bytes: 529448960
views: model</system-out></testcase>
<testcase name="cpu/op/abs/eval[input_size=1027]" classname="cpu/op/abs" time="0.320"><system-out>size: small
first_step_ms: 0.7484
latency_ms: 0.0025092
host_ms: 0.0025029
bound: host
host_peak_bytes: 467435520
views: model, operator</system-out></testcase>
<testcase name="cpu/op/abs/eval[compile=inductor,input_size=1027]" classname="cpu/op/abs" time="4.327"><system-out>size: small
first_step_ms: 3537.3804
latency_ms: 0.0717064
host_ms: 0.0714949
bound: host
host_peak_bytes: 508489728
views: model</system-out></testcase>
<testcase name="cpu/op/abs/eval[input_size=65537]" classname="cpu/op/abs" time="0.503"><system-out>size: small
first_step_ms: 1.8174
latency_ms: 0.0187634
host_ms: 0.0187088
bound: host
host_peak_bytes: 468705280
views: model, operator</system-out></testcase>
<testcase name="cpu/op/abs/eval[compile=inductor,input_size=65537]" classname="cpu/op/abs" time="4.999"><system-out>size: small
first_step_ms: 4025.4741
latency_ms: 0.0828419
host_ms: 0.0825597
bound: host
host_peak_bytes: 509755392
views: model</system-out></testcase>
<testcase name="cpu/op/abs/eval[input_size=1048577]" classname="cpu/op/abs" time="1.500"><system-out>size: small
first_step_ms: 16.5584
latency_ms: 0.5086176
host_ms: 0.5065824
bound: host
host_peak_bytes: 488370176
views: model, operator</system-out></testcase>
<testcase name="cpu/op/abs/eval[compile=inductor,input_size=1048577]" classname="cpu/op/abs" time="5.288"><system-out>size: small
first_step_ms: 3841.2764
latency_ms: 0.5497714
host_ms: 0.5476143
bound: host
host_peak_bytes: 529403904
views: model</system-out></testcase>
<testcase name="cpu/op/ceil/eval[input_size=1027]" classname="cpu/op/ceil" time="0.417"><system-out>size: small
first_step_ms: 0.7866
latency_ms: 0.0038422
host_ms: 0.0038194
bound: host
host_peak_bytes: 467365888
views: model, operator</system-out></testcase>
<testcase name="cpu/op/ceil/eval[compile=inductor,input_size=1027]" classname="cpu/op/ceil" time="4.648"><system-out>size: small
first_step_ms: 3727.9238
latency_ms: 0.0350962
host_ms: 0.0349857
bound: host
host_peak_bytes: 508534784
views: model</system-out></testcase>
<testcase name="cpu/op/ceil/eval[input_size=65537]" classname="cpu/op/ceil" time="0.353"><system-out>size: small
first_step_ms: 1.3657
latency_ms: 0.0117394
host_ms: 0.0116842
bound: host
host_peak_bytes: 468635648
views: model, operator</system-out></testcase>
<testcase name="cpu/op/ceil/eval[compile=inductor,input_size=65537]" classname="cpu/op/ceil" time="4.159"><system-out>size: small
first_step_ms: 3402.2756
latency_ms: 0.0586333
host_ms: 0.0584093
bound: host
host_peak_bytes: 509857792
views: model</system-out></testcase>
<testcase name="cpu/op/ceil/eval[input_size=1048577]" classname="cpu/op/ceil" time="1.319"><system-out>size: small
first_step_ms: 16.5298
latency_ms: 0.3337455
host_ms: 0.3324409
bound: host
host_peak_bytes: 488292352
views: model, operator</system-out></testcase>
<testcase name="cpu/op/ceil/eval[compile=inductor,input_size=1048577]" classname="cpu/op/ceil" time="5.851"><system-out>size: small
first_step_ms: 4451.7219
latency_ms: 0.7968222
host_ms: 0.7945889
bound: host
host_peak_bytes: 529481728
views: model</system-out></testcase>
<testcase name="cpu/op/floor/eval[input_size=1027]" classname="cpu/op/floor" time="0.340"><system-out>size: small
first_step_ms: 0.8043
latency_ms: 0.0019387
host_ms: 0.0019321
bound: host
host_peak_bytes: 467369984
views: model, operator</system-out></testcase>
<testcase name="cpu/op/floor/eval[compile=inductor,input_size=1027]" classname="cpu/op/floor" time="4.531"><system-out>size: small
first_step_ms: 3794.2759
latency_ms: 0.0861217
host_ms: 0.0858017
bound: host
host_peak_bytes: 508690432
views: model</system-out></testcase>
<testcase name="cpu/op/floor/eval[input_size=65537]" classname="cpu/op/floor" time="0.499"><system-out>size: small
first_step_ms: 2.0094
latency_ms: 0.017014
host_ms: 0.0168813
bound: host
host_peak_bytes: 468635648
views: model, operator</system-out></testcase>
<testcase name="cpu/op/floor/eval[compile=inductor,input_size=65537]" classname="cpu/op/floor" time="4.524"><system-out>size: small
first_step_ms: 3444.7187
latency_ms: 0.1128925
host_ms: 0.11248
bound: host
host_peak_bytes: 509972480
views: model</system-out></testcase>
<testcase name="cpu/op/floor/eval[input_size=1048577]" classname="cpu/op/floor" time="1.295"><system-out>size: small
first_step_ms: 12.3776
latency_ms: 0.242532
host_ms: 0.241632
bound: host
host_peak_bytes: 488296448
views: model, operator</system-out></testcase>
<testcase name="cpu/op/floor/eval[compile=inductor,input_size=1048577]" classname="cpu/op/floor" time="5.583"><system-out>size: small
first_step_ms: 4449.1771
latency_ms: 0.7341444
host_ms: 0.7319222
bound: host
host_peak_bytes: 529649664
views: model</system-out></testcase>
<testcase name="cpu/op/round/eval[input_size=1027]" classname="cpu/op/round" time="0.448"><system-out>size: small
first_step_ms: 1.0521
latency_ms: 0.0038964
host_ms: 0.0038592
bound: host
host_peak_bytes: 467234816
views: model, operator</system-out></testcase>
<testcase name="cpu/op/round/eval[compile=inductor,input_size=1027]" classname="cpu/op/round" time="5.902"><system-out>size: small
first_step_ms: 4859.5544
latency_ms: 0.0812413
host_ms: 0.0809853
bound: host
host_peak_bytes: 508497920
views: model</system-out></testcase>
<testcase name="cpu/op/round/eval[input_size=65537]" classname="cpu/op/round" time="0.520"><system-out>size: small
first_step_ms: 2.0491
latency_ms: 0.0155809
host_ms: 0.0154596
bound: host
host_peak_bytes: 468508672
views: model, operator</system-out></testcase>
<testcase name="cpu/op/round/eval[compile=inductor,input_size=65537]" classname="cpu/op/round" time="5.367"><system-out>size: small
first_step_ms: 4335.2231
latency_ms: 0.0982377
host_ms: 0.0979019
bound: host
host_peak_bytes: 509796352
views: model</system-out></testcase>
<testcase name="cpu/op/round/eval[input_size=1048577]" classname="cpu/op/round" time="1.553"><system-out>size: small
first_step_ms: 16.4252
latency_ms: 0.3865174
host_ms: 0.3852522
bound: host
host_peak_bytes: 488165376
views: model, operator</system-out></testcase>
<testcase name="cpu/op/round/eval[compile=inductor,input_size=1048577]" classname="cpu/op/round" time="5.905"><system-out>size: small
first_step_ms: 4511.5134
latency_ms: 0.6309727
host_ms: 0.6291727
bound: host
host_peak_bytes: 529432576
views: model</system-out></testcase>
<testcase name="cpu/op/trunc/eval[input_size=1027]" classname="cpu/op/trunc" time="0.448"><system-out>size: small
first_step_ms: 1.0766
latency_ms: 0.006402
host_ms: 0.0063665
bound: host
host_peak_bytes: 468025344
views: model, operator</system-out></testcase>
<testcase name="cpu/op/trunc/eval[compile=inductor,input_size=1027]" classname="cpu/op/trunc" time="4.982"><system-out>size: small
first_step_ms: 3982.285
latency_ms: 0.0666875
host_ms: 0.066375
bound: host
host_peak_bytes: 508502016
views: model</system-out></testcase>
<testcase name="cpu/op/trunc/eval[input_size=65537]" classname="cpu/op/trunc" time="0.516"><system-out>size: small
first_step_ms: 2.289
latency_ms: 0.1909346
host_ms: 0.1899269
bound: host
host_peak_bytes: 469303296
views: model, operator</system-out></testcase>
<testcase name="cpu/op/trunc/eval[compile=inductor,input_size=65537]" classname="cpu/op/trunc" time="5.106"><system-out>size: small
first_step_ms: 4172.7432
latency_ms: 0.0812735
host_ms: 0.0809714
bound: host
host_peak_bytes: 509771776
views: model</system-out></testcase>
<testcase name="cpu/op/trunc/eval[input_size=1048577]" classname="cpu/op/trunc" time="1.604"><system-out>size: small
first_step_ms: 23.9534
latency_ms: 3.31345
host_ms: 3.29665
bound: host
host_peak_bytes: 488960000
views: model, operator</system-out></testcase>
<testcase name="cpu/op/trunc/eval[compile=inductor,input_size=1048577]" classname="cpu/op/trunc" time="4.815"><system-out>size: small
first_step_ms: 3553.3505
latency_ms: 0.6085833
host_ms: 0.6058167
bound: host
host_peak_bytes: 529412096
views: model</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[input_size=1027]" classname="cpu/op/lgamma" time="0.336"><system-out>size: small
margin: 428.08
first_step_ms: 0.8171
latency_ms: 0.0126527
host_ms: 0.0126306
bound: host
host_peak_bytes: 468201472
views: model, operator</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[compile=inductor,input_size=1027]" classname="cpu/op/lgamma" time="4.643"><system-out>size: small
margin: 540.25
first_step_ms: 3839.4121
latency_ms: 0.08599
host_ms: 0.0857767
bound: host
host_peak_bytes: 509816832
views: model</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[input_size=65537]" classname="cpu/op/lgamma" time="0.537"><system-out>size: small
margin: 207.88
first_step_ms: 4.5402
latency_ms: 0.7807571
host_ms: 0.7769429
bound: host
host_peak_bytes: 469463040
views: model, operator</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[compile=inductor,input_size=65537]" classname="cpu/op/lgamma" time="5.176"><system-out>size: small
margin: 207.88
first_step_ms: 4320.0241
latency_ms: 1.0658833
host_ms: 1.0628167
bound: host
host_peak_bytes: 511123456
views: model</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[input_size=1048577]" classname="cpu/op/lgamma" time="2.516"><system-out>size: small
margin: 210.81
first_step_ms: 59.3429
latency_ms: 13.5311
host_ms: 13.489
bound: host
host_peak_bytes: 489119744
views: model, operator</system-out></testcase>
<testcase name="cpu/op/lgamma/eval[compile=inductor,input_size=1048577]" classname="cpu/op/lgamma" time="6.737"><system-out>size: small
margin: 210.81
first_step_ms: 4830.5176
latency_ms: 13.9155
host_ms: 13.8869
bound: host
host_peak_bytes: 530735104
views: model</system-out></testcase>
</testsuite>
</testsuites>
