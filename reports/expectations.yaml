# What each case is expected to do. Names may be globs, with * and ?.
# `torch-conformance expect RUN --write FILE` brings it up to date, and keeps notes and comments.
format_version: 1
selected_by:
  "cpu": ["list full", "list tensorrt", "list torchbench"]
  "nntile": ["list smoke"]
  "torchax": ["list smoke"]
  "vulkan": ["list smoke"]
  "xla": ["list smoke"]
cases:
  cpu/diffusers/dit/eval: pass
  cpu/diffusers/dit/train: pass
  cpu/diffusers/flux/eval: pass
  cpu/diffusers/flux/train: pass
  cpu/diffusers/flux_vae/eval: pass
  cpu/diffusers/flux_vae/train: pass
  cpu/diffusers/sd3/eval: pass
  cpu/diffusers/sd3/train: pass
  cpu/diffusers/sd3_vae/eval: pass
  cpu/diffusers/sd3_vae/train: pass
  cpu/diffusers/sdxl/eval: pass
  cpu/diffusers/sdxl/train: pass
  cpu/diffusers/sdxl_vae/eval: pass
  cpu/diffusers/sdxl_vae/train: pass
  cpu/diffusers/unet_2d_condition/eval: pass
  cpu/diffusers/unet_2d_condition/train: pass
  cpu/diffusers/wan/eval: pass
  cpu/diffusers/wan/train: pass
  cpu/diffusers/wan_vae/eval: pass
  cpu/diffusers/wan_vae/train: pass
  cpu/effdet/tf_efficientdet_d0/eval: pass
  cpu/effdet/tf_efficientdet_d0/train: pass
  cpu/timm/beit_base_patch16_224/eval: pass
  cpu/timm/beit_base_patch16_224/train: pass
  cpu/timm/botnet26t_256/eval: pass
  cpu/timm/botnet26t_256/train: pass
  cpu/timm/cait_xxs24_224/eval: pass
  cpu/timm/cait_xxs24_224/train: pass
  cpu/timm/coat_lite_tiny/eval: pass
  cpu/timm/coat_lite_tiny/train: pass
  cpu/timm/coatnet_nano_rw_224/eval: pass
  cpu/timm/coatnet_nano_rw_224/train: pass
  cpu/timm/convit_tiny/eval: pass
  cpu/timm/convit_tiny/train: pass
  cpu/timm/convmixer_768_32/eval: pass
  cpu/timm/convmixer_768_32/train: pass
  cpu/timm/convnext_atto/eval: pass
  cpu/timm/convnext_atto/train: pass
  cpu/timm/convnextv2_atto/eval: pass
  cpu/timm/convnextv2_atto/train: pass
  cpu/timm/cpubone_nano/eval: pass
  cpu/timm/cpubone_nano/train: pass
  cpu/timm/crossvit_tiny_240/eval: pass
  cpu/timm/crossvit_tiny_240/train: pass
  cpu/timm/cs3darknet_focus_s/eval: pass
  cpu/timm/cs3darknet_focus_s/train: pass
  cpu/timm/csatv2/eval: pass
  cpu/timm/csatv2/train: pass
  cpu/timm/cspnext_tiny/eval: pass
  cpu/timm/cspnext_tiny/train: pass
  cpu/timm/davit_tiny/eval: pass
  cpu/timm/davit_tiny/train: pass
  cpu/timm/deepseek_vit_412m/eval: pass
  cpu/timm/deepseek_vit_412m/train: pass
  cpu/timm/deit_tiny_distilled_patch16_224/eval: pass
  cpu/timm/deit_tiny_distilled_patch16_224/train: pass
  cpu/timm/densenet121/eval: pass
  cpu/timm/densenet121/train: pass
  cpu/timm/dla46_c/eval: pass
  cpu/timm/dla46_c/train: pass
  cpu/timm/dm_nfnet_f0/eval: pass
  cpu/timm/dm_nfnet_f0/train: pass
  cpu/timm/dpn48b/eval: pass
  cpu/timm/dpn48b/train: pass
  cpu/timm/ecaresnet26t/eval: pass
  cpu/timm/ecaresnet26t/train: pass
  cpu/timm/edgenext_xx_small/eval: pass
  cpu/timm/edgenext_xx_small/train: pass
  cpu/timm/efficientformer_l1/eval: pass
  cpu/timm/efficientformer_l1/train: pass
  cpu/timm/efficientformerv2_s0/eval: pass
  cpu/timm/efficientformerv2_s0/train: pass
  cpu/timm/efficientnet_b0/eval: pass
  cpu/timm/efficientnet_b0/train: pass
  cpu/timm/efficientvim_m1/eval: pass
  cpu/timm/efficientvim_m1/train: pass
  cpu/timm/efficientvit_b0/eval: pass
  cpu/timm/efficientvit_b0/train: pass
  cpu/timm/efficientvit_m0/eval: pass
  cpu/timm/efficientvit_m0/train: pass
  cpu/timm/emo2_1m/eval: pass
  cpu/timm/emo2_1m/train: pass
  cpu/timm/eva02_tiny_patch14_224/eval: pass
  cpu/timm/eva02_tiny_patch14_224/train: pass
  cpu/timm/fasternet_t0/eval: pass
  cpu/timm/fasternet_t0/train: pass
  cpu/timm/fastvit_t8/eval: pass
  cpu/timm/fastvit_t8/train: pass
  cpu/timm/fbnetc_100/eval: pass
  cpu/timm/fbnetc_100/train: pass
  cpu/timm/focalnet_tiny_lrf/eval: pass
  cpu/timm/focalnet_tiny_lrf/train: pass
  cpu/timm/gcvit_xxtiny/eval: pass
  cpu/timm/gcvit_xxtiny/train: pass
  cpu/timm/gemma4_vit_167m/eval: pass
  cpu/timm/gemma4_vit_167m/train: pass
  cpu/timm/ghostnet_100/eval: pass
  cpu/timm/ghostnet_100/train: pass
  cpu/timm/gmlp_ti16_224/eval: pass
  cpu/timm/gmlp_ti16_224/train: pass
  cpu/timm/halonet26t/eval: pass
  cpu/timm/halonet26t/train: pass
  cpu/timm/hardcorenas_a/eval: pass
  cpu/timm/hardcorenas_a/train: pass
  cpu/timm/hgnet_tiny/eval: pass
  cpu/timm/hgnet_tiny/train: pass
  cpu/timm/hiera_tiny_224/eval: pass
  cpu/timm/hiera_tiny_224/train: pass
  cpu/timm/hrnet_w18_small/eval: pass
  cpu/timm/hrnet_w18_small/train: pass
  cpu/timm/iformer_s/eval: pass
  cpu/timm/iformer_s/train: pass
  cpu/timm/inception_next_atto/eval: pass
  cpu/timm/inception_next_atto/train: pass
  cpu/timm/inception_resnet_v2/eval: pass
  cpu/timm/inception_resnet_v2/train: pass
  cpu/timm/inception_v3/eval: pass
  cpu/timm/inception_v3/train: pass
  cpu/timm/inception_v4/eval: pass
  cpu/timm/inception_v4/train: pass
  cpu/timm/lambda_resnet26t/eval: pass
  cpu/timm/lambda_resnet26t/train: pass
  cpu/timm/lcnetv2_small/eval: pass
  cpu/timm/lcnetv2_small/train: pass
  cpu/timm/legacy_seresnet18/eval: pass
  cpu/timm/legacy_seresnet18/train: pass
  cpu/timm/legacy_xception/eval: pass
  cpu/timm/legacy_xception/train: pass
  cpu/timm/levit_128s/eval: pass
  cpu/timm/levit_128s/train: pass
  cpu/timm/lowformer_b0/eval: pass
  cpu/timm/lowformer_b0/train: pass
  cpu/timm/mambaout_femto/eval: pass
  cpu/timm/mambaout_femto/train: pass
  cpu/timm/maxvit_pico_rw_256/eval: pass
  cpu/timm/maxvit_pico_rw_256/train: pass
  cpu/timm/mixer_s16_224/eval: pass
  cpu/timm/mixer_s16_224/train: pass
  cpu/timm/mixnet_s/eval: pass
  cpu/timm/mixnet_s/train: pass
  cpu/timm/mobilenetv1_100/eval: pass
  cpu/timm/mobilenetv1_100/train: pass
  cpu/timm/mobilenetv3_small_050/eval: pass
  cpu/timm/mobilenetv3_small_050/train: pass
  cpu/timm/mobilenetv4_conv_small/eval: pass
  cpu/timm/mobilenetv4_conv_small/train: pass
  cpu/timm/mobilenetv4_hybrid_medium/eval: pass
  cpu/timm/mobilenetv4_hybrid_medium/train: pass
  cpu/timm/mobilenetv5_base/eval: pass
  cpu/timm/mobilenetv5_base/train: pass
  cpu/timm/mobileone_s0/eval: pass
  cpu/timm/mobileone_s0/train: pass
  cpu/timm/mobilevit_xxs/eval: pass
  cpu/timm/mobilevit_xxs/train: pass
  cpu/timm/mvitv2_tiny/eval: pass
  cpu/timm/mvitv2_tiny/train: pass
  cpu/timm/naflexvit_base_patch16_siglip/eval: pass
  cpu/timm/naflexvit_base_patch16_siglip/train: pass
  cpu/timm/nasnetalarge/eval: pass
  cpu/timm/nasnetalarge/train: pass
  cpu/timm/nest_tiny/eval: pass
  cpu/timm/nest_tiny/train: pass
  cpu/timm/nextvit_small/eval: pass
  cpu/timm/nextvit_small/train: pass
  cpu/timm/nf_regnet_b0/eval: pass
  cpu/timm/nf_regnet_b0/train: pass
  cpu/timm/pit_ti_224/eval: pass
  cpu/timm/pit_ti_224/train: pass
  cpu/timm/pnasnet5large/eval: pass
  cpu/timm/pnasnet5large/train: pass
  cpu/timm/poolformer_s12/eval: pass
  cpu/timm/poolformer_s12/train: pass
  cpu/timm/pvt_v2_b0/eval: pass
  cpu/timm/pvt_v2_b0/train: pass
  cpu/timm/qwen3_vit_88m/eval: pass
  cpu/timm/qwen3_vit_88m/train: pass
  cpu/timm/rdnet_tiny/eval: pass
  cpu/timm/rdnet_tiny/train: pass
  cpu/timm/regnety_004/eval: pass
  cpu/timm/regnety_004/train: pass
  cpu/timm/regnety_120/eval: pass
  cpu/timm/regnety_120/train: pass
  cpu/timm/repghostnet_050/eval: pass
  cpu/timm/repghostnet_050/train: pass
  cpu/timm/repvgg_a0/eval: pass
  cpu/timm/repvgg_a0/train: pass
  cpu/timm/repvit_m0_9/eval: pass
  cpu/timm/repvit_m0_9/train: pass
  cpu/timm/res2net50_14w_8s/eval: pass
  cpu/timm/res2net50_14w_8s/train: pass
  cpu/timm/resmlp_12_224/eval: pass
  cpu/timm/resmlp_12_224/train: pass
  cpu/timm/resnest14d/eval: pass
  cpu/timm/resnest14d/train: pass
  cpu/timm/resnetblur18/eval: pass
  cpu/timm/resnetblur18/train: pass
  cpu/timm/resnetv2_18/eval: pass
  cpu/timm/resnetv2_18/train: pass
  cpu/timm/rexnet_100/eval: pass
  cpu/timm/rexnet_100/train: pass
  cpu/timm/sam2_hiera_tiny/eval: pass
  cpu/timm/sam2_hiera_tiny/train: pass
  cpu/timm/samvit_base_patch16/eval: pass
  cpu/timm/samvit_base_patch16/train: pass
  cpu/timm/selecsls42/eval: pass
  cpu/timm/selecsls42/train: pass
  cpu/timm/sequencer2d_s/eval: pass
  cpu/timm/sequencer2d_s/train: pass
  cpu/timm/seresnet18/eval: pass
  cpu/timm/seresnet18/train: pass
  cpu/timm/shvit_s1/eval: pass
  cpu/timm/shvit_s1/train: pass
  cpu/timm/skresnet18/eval: pass
  cpu/timm/skresnet18/train: pass
  cpu/timm/starnet_s1/eval: pass
  cpu/timm/starnet_s1/train: pass
  cpu/timm/swiftformer_xs/eval: pass
  cpu/timm/swiftformer_xs/train: pass
  cpu/timm/swin_tiny_patch4_window7_224/eval: pass
  cpu/timm/swin_tiny_patch4_window7_224/train: pass
  cpu/timm/swinv2_cr_tiny_224/eval: pass
  cpu/timm/swinv2_cr_tiny_224/train: pass
  cpu/timm/swinv2_tiny_window8_256/eval: pass
  cpu/timm/swinv2_tiny_window8_256/train: pass
  cpu/timm/tf_efficientnetv2_b0/eval: pass
  cpu/timm/tf_efficientnetv2_b0/train: pass
  cpu/timm/tiny_vit_5m_224/eval: pass
  cpu/timm/tiny_vit_5m_224/train: pass
  cpu/timm/tinynext_m/eval: pass
  cpu/timm/tinynext_m/train: pass
  cpu/timm/tnt_s_patch16_224/eval: pass
  cpu/timm/tnt_s_patch16_224/train: pass
  cpu/timm/tresnet_m/eval: pass
  cpu/timm/tresnet_m/train: pass
  cpu/timm/twins_pcpvt_small/eval: pass
  cpu/timm/twins_pcpvt_small/train: pass
  cpu/timm/vgg11/eval: pass
  cpu/timm/vgg11/train: pass
  cpu/timm/visformer_tiny/eval: pass
  cpu/timm/visformer_tiny/train: pass
  cpu/timm/vit_giant_patch14_224/eval: pass
  cpu/timm/vit_giant_patch14_224/train: pass
  cpu/timm/vit_relpos_small_patch16_224/eval: pass
  cpu/timm/vit_relpos_small_patch16_224/train: pass
  cpu/timm/vit_small_patch16_224/eval: pass
  cpu/timm/vit_small_patch16_224/train: pass
  cpu/timm/vit_tiny_patch16_224/eval: pass
  cpu/timm/vit_tiny_patch16_224/train: pass
  cpu/timm/vit_tiny_r_s16_p8_224/eval: pass
  cpu/timm/vit_tiny_r_s16_p8_224/train: pass
  cpu/timm/vitamin_small_224/eval: pass
  cpu/timm/vitamin_small_224/train: pass
  cpu/timm/volo_d1_224/eval: pass
  cpu/timm/volo_d1_224/train: pass
  cpu/timm/vovnet39a/eval: pass
  cpu/timm/vovnet39a/train: pass
  cpu/timm/xception41/eval: pass
  cpu/timm/xception41/train: pass
  cpu/timm/xcit_nano_12_p16_224/eval: pass
  cpu/timm/xcit_nano_12_p16_224/train: pass
  cpu/torch/dlrm/eval: pass
  cpu/torch/dlrm/train: pass
  cpu/torch/lstm/eval: pass
  cpu/torch/lstm/train: pass
  cpu/torchvision/alexnet/eval: pass
  cpu/torchvision/alexnet/train: pass
  cpu/torchvision/convnext_base/eval: pass
  cpu/torchvision/convnext_base/train: pass
  cpu/torchvision/convnext_large/eval: pass
  cpu/torchvision/convnext_large/train: pass
  cpu/torchvision/convnext_small/eval: pass
  cpu/torchvision/convnext_small/train: pass
  cpu/torchvision/convnext_tiny/eval: pass
  cpu/torchvision/convnext_tiny/train: pass
  cpu/torchvision/deeplabv3_mobilenet_v3_large/eval: pass
  cpu/torchvision/deeplabv3_mobilenet_v3_large/train: pass
  cpu/torchvision/deeplabv3_resnet101/eval: pass
  cpu/torchvision/deeplabv3_resnet101/train: pass
  cpu/torchvision/deeplabv3_resnet50/eval: pass
  cpu/torchvision/deeplabv3_resnet50/train: pass
  cpu/torchvision/densenet121/eval: pass
  cpu/torchvision/densenet121/train: pass
  cpu/torchvision/densenet161/eval: pass
  cpu/torchvision/densenet161/train: pass
  cpu/torchvision/densenet169/eval: pass
  cpu/torchvision/densenet169/train: pass
  cpu/torchvision/densenet201/eval: pass
  cpu/torchvision/densenet201/train: pass
  cpu/torchvision/efficientnet_b0/eval: pass
  cpu/torchvision/efficientnet_b0/train: pass
  cpu/torchvision/efficientnet_b1/eval: pass
  cpu/torchvision/efficientnet_b1/train: pass
  cpu/torchvision/efficientnet_b2/eval: pass
  cpu/torchvision/efficientnet_b2/train: pass
  cpu/torchvision/efficientnet_b3/eval: pass
  cpu/torchvision/efficientnet_b3/train: pass
  cpu/torchvision/efficientnet_b4/eval: pass
  cpu/torchvision/efficientnet_b4/train: pass
  cpu/torchvision/efficientnet_b5/eval: pass
  cpu/torchvision/efficientnet_b5/train: pass
  cpu/torchvision/efficientnet_b6/eval: pass
  cpu/torchvision/efficientnet_b6/train: pass
  cpu/torchvision/efficientnet_b7/eval: pass
  cpu/torchvision/efficientnet_b7/train: pass
  cpu/torchvision/efficientnet_v2_l/eval: pass
  cpu/torchvision/efficientnet_v2_l/train: pass
  cpu/torchvision/efficientnet_v2_m/eval: pass
  cpu/torchvision/efficientnet_v2_m/train: pass
  cpu/torchvision/efficientnet_v2_s/eval: pass
  cpu/torchvision/efficientnet_v2_s/train: pass
  cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn/eval: pass
  cpu/torchvision/fasterrcnn_mobilenet_v3_large_320_fpn/train: pass
  cpu/torchvision/fasterrcnn_mobilenet_v3_large_fpn/eval: pass
  cpu/torchvision/fasterrcnn_mobilenet_v3_large_fpn/train: pass
  cpu/torchvision/fasterrcnn_resnet50_fpn/eval: pass
  cpu/torchvision/fasterrcnn_resnet50_fpn/train: pass
  cpu/torchvision/fasterrcnn_resnet50_fpn_v2/eval: pass
  cpu/torchvision/fasterrcnn_resnet50_fpn_v2/train: pass
  cpu/torchvision/fcn_resnet101/eval: pass
  cpu/torchvision/fcn_resnet101/train: pass
  cpu/torchvision/fcn_resnet50/eval: pass
  cpu/torchvision/fcn_resnet50/train: pass
  cpu/torchvision/fcos_resnet50_fpn/eval: pass
  cpu/torchvision/fcos_resnet50_fpn/train: pass
  cpu/torchvision/googlenet/eval: pass
  cpu/torchvision/googlenet/train: pass
  cpu/torchvision/inception_v3/eval: pass
  cpu/torchvision/inception_v3/train: pass
  cpu/torchvision/keypointrcnn_resnet50_fpn/eval: pass
  cpu/torchvision/keypointrcnn_resnet50_fpn/train: pass
  cpu/torchvision/lraspp_mobilenet_v3_large/eval: pass
  cpu/torchvision/lraspp_mobilenet_v3_large/train: pass
  cpu/torchvision/maskrcnn_resnet50_fpn/eval: pass
  cpu/torchvision/maskrcnn_resnet50_fpn/train: pass
  cpu/torchvision/maskrcnn_resnet50_fpn_v2/eval: pass
  cpu/torchvision/maskrcnn_resnet50_fpn_v2/train: pass
  cpu/torchvision/maxvit_t/eval: pass
  cpu/torchvision/maxvit_t/train: pass
  cpu/torchvision/mc3_18/eval: pass
  cpu/torchvision/mc3_18/train: pass
  cpu/torchvision/mnasnet0_5/eval: pass
  cpu/torchvision/mnasnet0_5/train: pass
  cpu/torchvision/mnasnet0_75/eval: pass
  cpu/torchvision/mnasnet0_75/train: pass
  cpu/torchvision/mnasnet1_0/eval: pass
  cpu/torchvision/mnasnet1_0/train: pass
  cpu/torchvision/mnasnet1_3/eval: pass
  cpu/torchvision/mnasnet1_3/train: pass
  cpu/torchvision/mobilenet_v2/eval: pass
  cpu/torchvision/mobilenet_v2/train: pass
  cpu/torchvision/mobilenet_v3_large/eval: pass
  cpu/torchvision/mobilenet_v3_large/train: pass
  cpu/torchvision/mobilenet_v3_small/eval: pass
  cpu/torchvision/mobilenet_v3_small/train: pass
  cpu/torchvision/mvit_v1_b/eval: pass
  cpu/torchvision/mvit_v1_b/train: pass
  cpu/torchvision/mvit_v2_s/eval: pass
  cpu/torchvision/mvit_v2_s/train: pass
  cpu/torchvision/r2plus1d_18/eval: pass
  cpu/torchvision/r2plus1d_18/train: pass
  cpu/torchvision/r3d_18/eval: pass
  cpu/torchvision/r3d_18/train: pass
  cpu/torchvision/raft_large/eval: pass
  cpu/torchvision/raft_large/train: pass
  cpu/torchvision/raft_small/eval: pass
  cpu/torchvision/raft_small/train: pass
  cpu/torchvision/regnet_x_16gf/eval: pass
  cpu/torchvision/regnet_x_16gf/train: pass
  cpu/torchvision/regnet_x_1_6gf/eval: pass
  cpu/torchvision/regnet_x_1_6gf/train: pass
  cpu/torchvision/regnet_x_32gf/eval: pass
  cpu/torchvision/regnet_x_32gf/train: pass
  cpu/torchvision/regnet_x_3_2gf/eval: pass
  cpu/torchvision/regnet_x_3_2gf/train: pass
  cpu/torchvision/regnet_x_400mf/eval: pass
  cpu/torchvision/regnet_x_400mf/train: pass
  cpu/torchvision/regnet_x_800mf/eval: pass
  cpu/torchvision/regnet_x_800mf/train: pass
  cpu/torchvision/regnet_x_8gf/eval: pass
  cpu/torchvision/regnet_x_8gf/train: pass
  cpu/torchvision/regnet_y_128gf/eval: pass
  cpu/torchvision/regnet_y_128gf/train: pass
  cpu/torchvision/regnet_y_16gf/eval: pass
  cpu/torchvision/regnet_y_16gf/train: pass
  cpu/torchvision/regnet_y_1_6gf/eval: pass
  cpu/torchvision/regnet_y_1_6gf/train: pass
  cpu/torchvision/regnet_y_32gf/eval: pass
  cpu/torchvision/regnet_y_32gf/train: pass
  cpu/torchvision/regnet_y_3_2gf/eval: pass
  cpu/torchvision/regnet_y_3_2gf/train: pass
  cpu/torchvision/regnet_y_400mf/eval: pass
  cpu/torchvision/regnet_y_400mf/train: pass
  cpu/torchvision/regnet_y_800mf/eval: pass
  cpu/torchvision/regnet_y_800mf/train: pass
  cpu/torchvision/regnet_y_8gf/eval: pass
  cpu/torchvision/regnet_y_8gf/train: pass
  cpu/torchvision/resnet101/eval: pass
  cpu/torchvision/resnet101/train: pass
  cpu/torchvision/resnet152/eval: pass
  cpu/torchvision/resnet152/train: pass
  cpu/torchvision/resnet18/eval: pass
  cpu/torchvision/resnet18/train: pass
  cpu/torchvision/resnet34/eval: pass
  cpu/torchvision/resnet34/train: pass
  cpu/torchvision/resnet50/eval: pass
  cpu/torchvision/resnet50/train: pass
  cpu/torchvision/resnext101_32x8d/eval: pass
  cpu/torchvision/resnext101_32x8d/train: pass
  cpu/torchvision/resnext101_64x4d/eval: pass
  cpu/torchvision/resnext101_64x4d/train: pass
  cpu/torchvision/resnext50_32x4d/eval: pass
  cpu/torchvision/resnext50_32x4d/train: pass
  cpu/torchvision/retinanet_resnet50_fpn/eval: pass
  cpu/torchvision/retinanet_resnet50_fpn/train: pass
  cpu/torchvision/retinanet_resnet50_fpn_v2/eval: pass
  cpu/torchvision/retinanet_resnet50_fpn_v2/train: pass
  cpu/torchvision/s3d/eval: pass
  cpu/torchvision/s3d/train: pass
  cpu/torchvision/shufflenet_v2_x0_5/eval: pass
  cpu/torchvision/shufflenet_v2_x0_5/train: pass
  cpu/torchvision/shufflenet_v2_x1_0/eval: pass
  cpu/torchvision/shufflenet_v2_x1_0/train: pass
  cpu/torchvision/shufflenet_v2_x1_5/eval: pass
  cpu/torchvision/shufflenet_v2_x1_5/train: pass
  cpu/torchvision/shufflenet_v2_x2_0/eval: pass
  cpu/torchvision/shufflenet_v2_x2_0/train: pass
  cpu/torchvision/squeezenet1_0/eval: pass
  cpu/torchvision/squeezenet1_0/train: pass
  cpu/torchvision/squeezenet1_1/eval: pass
  cpu/torchvision/squeezenet1_1/train: pass
  cpu/torchvision/ssd300_vgg16/eval: pass
  cpu/torchvision/ssd300_vgg16/train: pass
  cpu/torchvision/ssdlite320_mobilenet_v3_large/eval: pass
  cpu/torchvision/ssdlite320_mobilenet_v3_large/train: pass
  cpu/torchvision/swin3d_b/eval: pass
  cpu/torchvision/swin3d_b/train: pass
  cpu/torchvision/swin3d_s/eval: pass
  cpu/torchvision/swin3d_s/train: pass
  cpu/torchvision/swin3d_t/eval: pass
  cpu/torchvision/swin3d_t/train: pass
  cpu/torchvision/swin_b/eval: pass
  cpu/torchvision/swin_b/train: pass
  cpu/torchvision/swin_s/eval: pass
  cpu/torchvision/swin_s/train: pass
  cpu/torchvision/swin_t/eval: pass
  cpu/torchvision/swin_t/train: pass
  cpu/torchvision/swin_v2_b/eval: pass
  cpu/torchvision/swin_v2_b/train: pass
  cpu/torchvision/swin_v2_s/eval: pass
  cpu/torchvision/swin_v2_s/train: pass
  cpu/torchvision/swin_v2_t/eval: pass
  cpu/torchvision/swin_v2_t/train: pass
  cpu/torchvision/vgg11/eval: pass
  cpu/torchvision/vgg11/train: pass
  cpu/torchvision/vgg11_bn/eval: pass
  cpu/torchvision/vgg11_bn/train: pass
  cpu/torchvision/vgg13/eval: pass
  cpu/torchvision/vgg13/train: pass
  cpu/torchvision/vgg13_bn/eval: pass
  cpu/torchvision/vgg13_bn/train: pass
  cpu/torchvision/vgg16/eval: pass
  cpu/torchvision/vgg16/train: pass
  cpu/torchvision/vgg16_bn/eval: pass
  cpu/torchvision/vgg16_bn/train: pass
  cpu/torchvision/vgg19/eval: pass
  cpu/torchvision/vgg19/train: pass
  cpu/torchvision/vgg19_bn/eval: pass
  cpu/torchvision/vgg19_bn/train: pass
  cpu/torchvision/vit_b_16/eval: pass
  cpu/torchvision/vit_b_16/train: pass
  cpu/torchvision/vit_b_32/eval: pass
  cpu/torchvision/vit_b_32/train: pass
  cpu/torchvision/vit_h_14/eval: pass
  cpu/torchvision/vit_h_14/train: pass
  cpu/torchvision/vit_l_16/eval: pass
  cpu/torchvision/vit_l_16/train: pass
  cpu/torchvision/vit_l_32/eval: pass
  cpu/torchvision/vit_l_32/train: pass
  cpu/torchvision/wide_resnet101_2/eval: pass
  cpu/torchvision/wide_resnet101_2/train: pass
  cpu/torchvision/wide_resnet50_2/eval: pass
  cpu/torchvision/wide_resnet50_2/train: pass
  cpu/transformers/afmoe/eval: pass
  cpu/transformers/afmoe/train: pass
  cpu/transformers/aimv2/eval: pass
  cpu/transformers/aimv2/train: pass
  cpu/transformers/aimv2_vision_model/eval: pass
  cpu/transformers/aimv2_vision_model/train: pass
  cpu/transformers/albert.base/eval: pass
  cpu/transformers/albert.base/train: pass
  cpu/transformers/albert/eval: pass
  cpu/transformers/albert/train: pass
  cpu/transformers/altclip/eval: pass
  cpu/transformers/altclip/train: pass
  cpu/transformers/apertus/eval: pass
  cpu/transformers/apertus/train: pass
  cpu/transformers/apertus1p5_text/eval: pass
  cpu/transformers/apertus1p5_text/train: pass
  cpu/transformers/arcee/eval: pass
  cpu/transformers/arcee/train: pass
  cpu/transformers/aria_text/eval: pass
  cpu/transformers/aria_text/train: pass
  cpu/transformers/audio-spectrogram-transformer/eval: pass
  cpu/transformers/audio-spectrogram-transformer/train: pass
  cpu/transformers/audioflamingo3/eval: pass
  cpu/transformers/audioflamingo3/train: pass
  cpu/transformers/axk1/eval: pass
  cpu/transformers/axk1/train: pass
  cpu/transformers/axk2/eval: pass
  cpu/transformers/axk2/train: pass
  cpu/transformers/aya_vision/eval: pass
  cpu/transformers/aya_vision/train: pass
  cpu/transformers/bailing_hybrid/eval: pass
  cpu/transformers/bailing_hybrid/train: pass
  cpu/transformers/bamba/eval: pass
  cpu/transformers/bamba/train: pass
  cpu/transformers/bart.base/eval: pass
  cpu/transformers/bart.base/train: pass
  cpu/transformers/bart/eval: pass
  cpu/transformers/bart/train: pass
  cpu/transformers/beam/eval: pass
  cpu/transformers/beam/train: pass
  cpu/transformers/beit/eval: pass
  cpu/transformers/beit/train: pass
  cpu/transformers/bert-generation/eval: pass
  cpu/transformers/bert-generation/train: pass
  cpu/transformers/bert.large/eval: pass
  cpu/transformers/bert.large/train: pass
  cpu/transformers/bert/eval: pass
  cpu/transformers/bert/train: pass
  cpu/transformers/big_bird/eval: pass
  cpu/transformers/big_bird/train: pass
  cpu/transformers/bigbird_pegasus/eval: pass
  cpu/transformers/bigbird_pegasus/train: pass
  cpu/transformers/biogpt/eval: pass
  cpu/transformers/biogpt/train: pass
  cpu/transformers/bit/eval: pass
  cpu/transformers/bit/train: pass
  cpu/transformers/bitnet/eval: pass
  cpu/transformers/bitnet/train: pass
  cpu/transformers/blenderbot-small/eval: pass
  cpu/transformers/blenderbot-small/train: pass
  cpu/transformers/blenderbot/eval: pass
  cpu/transformers/blenderbot/train: pass
  cpu/transformers/blip/eval: pass
  cpu/transformers/blip/train: pass
  cpu/transformers/bloom/eval: pass
  cpu/transformers/bloom/train: pass
  cpu/transformers/bridgetower/eval: pass
  cpu/transformers/bridgetower/train: pass
  cpu/transformers/camembert/eval: pass
  cpu/transformers/camembert/train: pass
  cpu/transformers/canary/eval: pass
  cpu/transformers/canary/train: pass
  cpu/transformers/canine/eval: pass
  cpu/transformers/canine/train: pass
  cpu/transformers/chinese_clip/eval: pass
  cpu/transformers/chinese_clip/train: pass
  cpu/transformers/chinese_clip_vision_model/eval: pass
  cpu/transformers/chinese_clip_vision_model/train: pass
  cpu/transformers/clip/eval: pass
  cpu/transformers/clip/train: pass
  cpu/transformers/clip_text_model/eval: pass
  cpu/transformers/clip_text_model/train: pass
  cpu/transformers/clip_vision_model/eval: pass
  cpu/transformers/clip_vision_model/train: pass
  cpu/transformers/clipseg/eval: pass
  cpu/transformers/clipseg/train: pass
  cpu/transformers/codegen/eval: pass
  cpu/transformers/codegen/train: pass
  cpu/transformers/cohere/eval: pass
  cpu/transformers/cohere/train: pass
  cpu/transformers/cohere2/eval: pass
  cpu/transformers/cohere2/train: pass
  cpu/transformers/cohere2_moe/eval: pass
  cpu/transformers/cohere2_moe/train: pass
  cpu/transformers/cohere2_vision/eval: pass
  cpu/transformers/cohere2_vision/train: pass
  cpu/transformers/cohere_asr/eval: pass
  cpu/transformers/cohere_asr/train: pass
  cpu/transformers/cohere_asr_v2_encoder/eval: pass
  cpu/transformers/cohere_asr_v2_encoder/train: pass
  cpu/transformers/conditional_detr/eval: pass
  cpu/transformers/conditional_detr/train: pass
  cpu/transformers/convbert/eval: pass
  cpu/transformers/convbert/train: pass
  cpu/transformers/convnext/eval: pass
  cpu/transformers/convnext/train: pass
  cpu/transformers/convnextv2/eval: pass
  cpu/transformers/convnextv2/train: pass
  cpu/transformers/cosmos3_omni/eval: pass
  cpu/transformers/cosmos3_omni/train: pass
  cpu/transformers/cpmant/eval: pass
  cpu/transformers/cpmant/train: pass
  cpu/transformers/ctrl/eval: pass
  cpu/transformers/ctrl/train: pass
  cpu/transformers/cvt/eval: pass
  cpu/transformers/cvt/train: pass
  cpu/transformers/cwm/eval: pass
  cpu/transformers/cwm/train: pass
  cpu/transformers/dab-detr/eval: pass
  cpu/transformers/dab-detr/train: pass
  cpu/transformers/dac/eval: pass
  cpu/transformers/dac/train: pass
  cpu/transformers/data2vec-audio/eval: pass
  cpu/transformers/data2vec-audio/train: pass
  cpu/transformers/data2vec-text/eval: pass
  cpu/transformers/data2vec-text/train: pass
  cpu/transformers/data2vec-vision/eval: pass
  cpu/transformers/data2vec-vision/train: pass
  cpu/transformers/dbrx/eval: pass
  cpu/transformers/dbrx/train: pass
  cpu/transformers/deberta-v2/eval: pass
  cpu/transformers/deberta-v2/train: pass
  cpu/transformers/deberta/eval: pass
  cpu/transformers/deberta/train: pass
  cpu/transformers/deepseek_v2/eval: pass
  cpu/transformers/deepseek_v2/train: pass
  cpu/transformers/deepseek_v3/eval: pass
  cpu/transformers/deepseek_v3/train: pass
  cpu/transformers/deepseek_v32/eval: pass
  cpu/transformers/deepseek_v32/train: pass
  cpu/transformers/deepseek_v4/eval: pass
  cpu/transformers/deepseek_v4/train: pass
  cpu/transformers/deepseek_vl/eval: pass
  cpu/transformers/deepseek_vl/train: pass
  cpu/transformers/deformable_detr/eval: pass
  cpu/transformers/deformable_detr/train: pass
  cpu/transformers/deit/eval: pass
  cpu/transformers/deit/train: pass
  cpu/transformers/depth_anything/eval: pass
  cpu/transformers/depth_anything/train: pass
  cpu/transformers/detr/eval: pass
  cpu/transformers/detr/train: pass
  cpu/transformers/diffllama/eval: pass
  cpu/transformers/diffllama/train: pass
  cpu/transformers/dinov2/eval: pass
  cpu/transformers/dinov2/train: pass
  cpu/transformers/dinov2_with_registers/eval: pass
  cpu/transformers/dinov2_with_registers/train: pass
  cpu/transformers/dinov3_convnext/eval: pass
  cpu/transformers/dinov3_convnext/train: pass
  cpu/transformers/dinov3_vit/eval: pass
  cpu/transformers/dinov3_vit/train: pass
  cpu/transformers/distilbert/eval: pass
  cpu/transformers/distilbert/train: pass
  cpu/transformers/doge/eval: pass
  cpu/transformers/doge/train: pass
  cpu/transformers/donut-swin/eval: pass
  cpu/transformers/donut-swin/train: pass
  cpu/transformers/dory/eval: pass
  cpu/transformers/dory/train: pass
  cpu/transformers/dots1/eval: pass
  cpu/transformers/dots1/train: pass
  cpu/transformers/dots3_note_text/eval: pass
  cpu/transformers/dots3_note_text/train: pass
  cpu/transformers/dpr/eval: pass
  cpu/transformers/dpr/train: pass
  cpu/transformers/dpt/eval: pass
  cpu/transformers/dpt/train: pass
  cpu/transformers/efficientnet/eval: pass
  cpu/transformers/efficientnet/train: pass
  cpu/transformers/electra/eval: pass
  cpu/transformers/electra/train: pass
  cpu/transformers/embedding_gemma2/eval: pass
  cpu/transformers/embedding_gemma2/train: pass
  cpu/transformers/embedding_gemma2_text/eval: pass
  cpu/transformers/embedding_gemma2_text/train: pass
  cpu/transformers/emu3/eval: pass
  cpu/transformers/emu3/train: pass
  cpu/transformers/encoder-decoder/eval: pass
  cpu/transformers/encoder-decoder/train: pass
  cpu/transformers/ergo/eval: pass
  cpu/transformers/ergo/train: pass
  cpu/transformers/ernie/eval: pass
  cpu/transformers/ernie/train: pass
  cpu/transformers/ernie4_5/eval: pass
  cpu/transformers/ernie4_5/train: pass
  cpu/transformers/ernie4_5_moe/eval: pass
  cpu/transformers/ernie4_5_moe/train: pass
  cpu/transformers/esm/eval: pass
  cpu/transformers/esm/train: pass
  cpu/transformers/esmc/eval: pass
  cpu/transformers/esmc/train: pass
  cpu/transformers/eurobert/eval: pass
  cpu/transformers/eurobert/train: pass
  cpu/transformers/exaone/eval: pass
  cpu/transformers/exaone/train: pass
  cpu/transformers/exaone4/eval: pass
  cpu/transformers/exaone4/train: pass
  cpu/transformers/exaone4_5/eval: pass
  cpu/transformers/exaone4_5/train: pass
  cpu/transformers/exaone_moe/eval: pass
  cpu/transformers/exaone_moe/train: pass
  cpu/transformers/falcon/eval: pass
  cpu/transformers/falcon/train: pass
  cpu/transformers/falcon_h1/eval: pass
  cpu/transformers/falcon_h1/train: pass
  cpu/transformers/falcon_mamba/eval: pass
  cpu/transformers/falcon_mamba/train: pass
  cpu/transformers/flaubert/eval: pass
  cpu/transformers/flaubert/train: pass
  cpu/transformers/flava/eval: pass
  cpu/transformers/flava/train: pass
  cpu/transformers/flex_olmo/eval: pass
  cpu/transformers/flex_olmo/train: pass
  cpu/transformers/flint/eval: pass
  cpu/transformers/flint/train: pass
  cpu/transformers/fnet/eval: pass
  cpu/transformers/fnet/train: pass
  cpu/transformers/focalnet/eval: pass
  cpu/transformers/focalnet/train: pass
  cpu/transformers/fsmt/eval: pass
  cpu/transformers/fsmt/train: pass
  cpu/transformers/funnel/eval: pass
  cpu/transformers/funnel/train: pass
  cpu/transformers/fuyu/eval: pass
  cpu/transformers/fuyu/train: pass
  cpu/transformers/gemma/eval: pass
  cpu/transformers/gemma/train: pass
  cpu/transformers/gemma2/eval: pass
  cpu/transformers/gemma2/train: pass
  cpu/transformers/gemma3/eval: pass
  cpu/transformers/gemma3/train: pass
  cpu/transformers/gemma3_text/eval: pass
  cpu/transformers/gemma3_text/train: pass
  cpu/transformers/gemma3n_text/eval: pass
  cpu/transformers/gemma3n_text/train: pass
  cpu/transformers/gemma4/eval: pass
  cpu/transformers/gemma4/train: pass
  cpu/transformers/gemma4_text/eval: pass
  cpu/transformers/gemma4_text/train: pass
  cpu/transformers/gemma4_unified/eval: pass
  cpu/transformers/gemma4_unified/train: pass
  cpu/transformers/gemma4_unified_text/eval: pass
  cpu/transformers/gemma4_unified_text/train: pass
  cpu/transformers/git/eval: pass
  cpu/transformers/git/train: pass
  cpu/transformers/glm/eval: pass
  cpu/transformers/glm/train: pass
  cpu/transformers/glm4/eval: pass
  cpu/transformers/glm4/train: pass
  cpu/transformers/glm46v/eval: pass
  cpu/transformers/glm46v/train: pass
  cpu/transformers/glm4_moe/eval: pass
  cpu/transformers/glm4_moe/train: pass
  cpu/transformers/glm4_moe_lite/eval: pass
  cpu/transformers/glm4_moe_lite/train: pass
  cpu/transformers/glm4v/eval: pass
  cpu/transformers/glm4v/train: pass
  cpu/transformers/glm4v_text/eval: pass
  cpu/transformers/glm4v_text/train: pass
  cpu/transformers/glm5_next_text/eval: pass
  cpu/transformers/glm5_next_text/train: pass
  cpu/transformers/glm_image/eval: pass
  cpu/transformers/glm_image/train: pass
  cpu/transformers/glm_image_text/eval: pass
  cpu/transformers/glm_image_text/train: pass
  cpu/transformers/glm_moe_dsa/eval: pass
  cpu/transformers/glm_moe_dsa/train: pass
  cpu/transformers/glm_ocr/eval: pass
  cpu/transformers/glm_ocr/train: pass
  cpu/transformers/glm_ocr_text/eval: pass
  cpu/transformers/glm_ocr_text/train: pass
  cpu/transformers/glmasr/eval: pass
  cpu/transformers/glmasr/train: pass
  cpu/transformers/glmga/eval: pass
  cpu/transformers/glmga/train: pass
  cpu/transformers/glpn/eval: pass
  cpu/transformers/glpn/train: pass
  cpu/transformers/got_ocr2/eval: pass
  cpu/transformers/got_ocr2/train: pass
  cpu/transformers/gpt-sw3/eval: pass
  cpu/transformers/gpt-sw3/train: pass
  cpu/transformers/gpt2.large/eval: pass
  cpu/transformers/gpt2.large/train: pass
  cpu/transformers/gpt2/eval: pass
  cpu/transformers/gpt2/train: pass
  cpu/transformers/gpt_bigcode/eval: pass
  cpu/transformers/gpt_bigcode/train: pass
  cpu/transformers/gpt_neo/eval: pass
  cpu/transformers/gpt_neo/train: pass
  cpu/transformers/gpt_neox/eval: pass
  cpu/transformers/gpt_neox/train: pass
  cpu/transformers/gpt_neox_japanese/eval: pass
  cpu/transformers/gpt_neox_japanese/train: pass
  cpu/transformers/gpt_oss/eval: pass
  cpu/transformers/gpt_oss/train: pass
  cpu/transformers/gptj/eval: pass
  cpu/transformers/gptj/train: pass
  cpu/transformers/gradium_phonon_tts/eval: pass
  cpu/transformers/gradium_phonon_tts/train: pass
  cpu/transformers/granite/eval: pass
  cpu/transformers/granite/train: pass
  cpu/transformers/granite_docling_text/eval: pass
  cpu/transformers/granite_docling_text/train: pass
  cpu/transformers/granite_docling_vision/eval: pass
  cpu/transformers/granite_docling_vision/train: pass
  cpu/transformers/granite_speech/eval: pass
  cpu/transformers/granite_speech/train: pass
  cpu/transformers/granite_speech_plus/eval: pass
  cpu/transformers/granite_speech_plus/train: pass
  cpu/transformers/granite_swa/eval: pass
  cpu/transformers/granite_swa/train: pass
  cpu/transformers/granitemoe/eval: pass
  cpu/transformers/granitemoe/train: pass
  cpu/transformers/granitemoe_swa/eval: pass
  cpu/transformers/granitemoe_swa/train: pass
  cpu/transformers/granitemoehybrid/eval: pass
  cpu/transformers/granitemoehybrid/train: pass
  cpu/transformers/granitemoeshared/eval: pass
  cpu/transformers/granitemoeshared/train: pass
  cpu/transformers/groupvit/eval: pass
  cpu/transformers/groupvit/train: pass
  cpu/transformers/gte/eval: pass
  cpu/transformers/gte/train: pass
  cpu/transformers/helium/eval: pass
  cpu/transformers/helium/train: pass
  cpu/transformers/hgnet_v2/eval: pass
  cpu/transformers/hgnet_v2/train: pass
  cpu/transformers/hiera/eval: pass
  cpu/transformers/hiera/train: pass
  cpu/transformers/higgs_audio_v2/eval: pass
  cpu/transformers/higgs_audio_v2/train: pass
  cpu/transformers/hrm_text/eval: pass
  cpu/transformers/hrm_text/train: pass
  cpu/transformers/hubert/eval: pass
  cpu/transformers/hubert/train: pass
  cpu/transformers/hunyuan_v1_dense/eval: pass
  cpu/transformers/hunyuan_v1_dense/train: pass
  cpu/transformers/hunyuan_v1_moe/eval: pass
  cpu/transformers/hunyuan_v1_moe/train: pass
  cpu/transformers/hy_v3/eval: pass
  cpu/transformers/hy_v3/train: pass
  cpu/transformers/hy_v4/eval: pass
  cpu/transformers/hy_v4/train: pass
  cpu/transformers/hy_v4_vl/eval: pass
  cpu/transformers/hy_v4_vl/train: pass
  cpu/transformers/hy_v4_vl_text/eval: pass
  cpu/transformers/hy_v4_vl_text/train: pass
  cpu/transformers/hyperclovax/eval: pass
  cpu/transformers/hyperclovax/train: pass
  cpu/transformers/hyperclovax_vision_v2/eval: pass
  cpu/transformers/hyperclovax_vision_v2/train: pass
  cpu/transformers/ibert/eval: pass
  cpu/transformers/ibert/train: pass
  cpu/transformers/idefics2/eval: pass
  cpu/transformers/idefics2/train: pass
  cpu/transformers/idefics3/eval: pass
  cpu/transformers/idefics3/train: pass
  cpu/transformers/idefics3_vision/eval: pass
  cpu/transformers/idefics3_vision/train: pass
  cpu/transformers/ijepa/eval: pass
  cpu/transformers/ijepa/train: pass
  cpu/transformers/imagegpt/eval: pass
  cpu/transformers/imagegpt/train: pass
  cpu/transformers/inkling2_loop_text/eval: pass
  cpu/transformers/inkling2_loop_text/train: pass
  cpu/transformers/inkling2_text/eval: pass
  cpu/transformers/inkling2_text/train: pass
  cpu/transformers/inkling_text/eval: pass
  cpu/transformers/inkling_text/train: pass
  cpu/transformers/internlm3/eval: pass
  cpu/transformers/internlm3/train: pass
  cpu/transformers/internvl/eval: pass
  cpu/transformers/internvl/train: pass
  cpu/transformers/internvl_vision/eval: pass
  cpu/transformers/internvl_vision/train: pass
  cpu/transformers/iquestcoder/eval: pass
  cpu/transformers/iquestcoder/train: pass
  cpu/transformers/jais2/eval: pass
  cpu/transformers/jais2/train: pass
  cpu/transformers/jamba/eval: pass
  cpu/transformers/jamba/train: pass
  cpu/transformers/jetmoe/eval: pass
  cpu/transformers/jetmoe/train: pass
  cpu/transformers/jina_embeddings_v3/eval: pass
  cpu/transformers/jina_embeddings_v3/train: pass
  cpu/transformers/kimi_k25/eval: pass
  cpu/transformers/kimi_k25/train: pass
  cpu/transformers/kimi_linear/eval: pass
  cpu/transformers/kimi_linear/train: pass
  cpu/transformers/kolibri1/eval: pass
  cpu/transformers/kolibri1/train: pass
  cpu/transformers/kolibri1_1/eval: pass
  cpu/transformers/kolibri1_1/train: pass
  cpu/transformers/laguna/eval: pass
  cpu/transformers/laguna/train: pass
  cpu/transformers/lara_mini/eval: pass
  cpu/transformers/lara_mini/train: pass
  cpu/transformers/lasr_ctc/eval: pass
  cpu/transformers/lasr_ctc/train: pass
  cpu/transformers/lasr_encoder/eval: pass
  cpu/transformers/lasr_encoder/train: pass
  cpu/transformers/layoutlm/eval: pass
  cpu/transformers/layoutlm/train: pass
  cpu/transformers/layoutlmv3/eval: pass
  cpu/transformers/layoutlmv3/train: pass
  cpu/transformers/led/eval: pass
  cpu/transformers/led/train: pass
  cpu/transformers/levit/eval: pass
  cpu/transformers/levit/train: pass
  cpu/transformers/lfm2/eval: pass
  cpu/transformers/lfm2/train: pass
  cpu/transformers/lfm2_moe/eval: pass
  cpu/transformers/lfm2_moe/train: pass
  cpu/transformers/lfm3/eval: pass
  cpu/transformers/lfm3/train: pass
  cpu/transformers/lfm3_vl/eval: pass
  cpu/transformers/lfm3_vl/train: pass
  cpu/transformers/lighton_ocr/eval: pass
  cpu/transformers/lighton_ocr/train: pass
  cpu/transformers/lilt/eval: pass
  cpu/transformers/lilt/train: pass
  cpu/transformers/llama.16_layers/eval: pass
  cpu/transformers/llama.16_layers/train: pass
  cpu/transformers/llama/eval: pass
  cpu/transformers/llama/train: pass
  cpu/transformers/llama4/eval: pass
  cpu/transformers/llama4/train: pass
  cpu/transformers/llama4_text/eval: pass
  cpu/transformers/llama4_text/train: pass
  cpu/transformers/llava.13b/eval: pass
  cpu/transformers/llava.13b/train: pass
  cpu/transformers/llava/eval: pass
  cpu/transformers/llava/train: pass
  cpu/transformers/llava_next/eval: pass
  cpu/transformers/llava_next/train: pass
  cpu/transformers/llava_next_video/eval: pass
  cpu/transformers/llava_next_video/train: pass
  cpu/transformers/llava_onevision/eval: pass
  cpu/transformers/llava_onevision/train: pass
  cpu/transformers/llava_onevision1_5/eval: pass
  cpu/transformers/llava_onevision1_5/train: pass
  cpu/transformers/longcat_flash/eval: pass
  cpu/transformers/longcat_flash/train: pass
  cpu/transformers/longformer/eval: pass
  cpu/transformers/longformer/train: pass
  cpu/transformers/longt5/eval: pass
  cpu/transformers/longt5/train: pass
  cpu/transformers/luke/eval: pass
  cpu/transformers/luke/train: pass
  cpu/transformers/m2m_100/eval: pass
  cpu/transformers/m2m_100/train: pass
  cpu/transformers/mamba/eval: pass
  cpu/transformers/mamba/train: pass
  cpu/transformers/mamba2/eval: pass
  cpu/transformers/mamba2/train: pass
  cpu/transformers/marian/eval: pass
  cpu/transformers/marian/train: pass
  cpu/transformers/markuplm/eval: pass
  cpu/transformers/markuplm/train: pass
  cpu/transformers/maskformer-swin/eval: pass
  cpu/transformers/maskformer-swin/train: pass
  cpu/transformers/mbart/eval: pass
  cpu/transformers/mbart/train: pass
  cpu/transformers/megatron-bert/eval: pass
  cpu/transformers/megatron-bert/train: pass
  cpu/transformers/mellum/eval: pass
  cpu/transformers/mellum/train: pass
  cpu/transformers/metaclip_2/eval: pass
  cpu/transformers/metaclip_2/train: pass
  cpu/transformers/mgp-str/eval: pass
  cpu/transformers/mgp-str/train: pass
  cpu/transformers/mimi/eval: pass
  cpu/transformers/mimi/train: pass
  cpu/transformers/mimo_v2_flash/eval: pass
  cpu/transformers/mimo_v2_flash/train: pass
  cpu/transformers/minicpm3/eval: pass
  cpu/transformers/minicpm3/train: pass
  cpu/transformers/minicpm5_moe/eval: pass
  cpu/transformers/minicpm5_moe/train: pass
  cpu/transformers/minimax/eval: pass
  cpu/transformers/minimax/train: pass
  cpu/transformers/minimax_m2/eval: pass
  cpu/transformers/minimax_m2/train: pass
  cpu/transformers/minimax_m3_vl/eval: pass
  cpu/transformers/minimax_m3_vl/train: pass
  cpu/transformers/minimax_m3_vl_text/eval: pass
  cpu/transformers/minimax_m3_vl_text/train: pass
  cpu/transformers/ministral/eval: pass
  cpu/transformers/ministral/train: pass
  cpu/transformers/ministral3/eval: pass
  cpu/transformers/ministral3/train: pass
  cpu/transformers/mistral/eval: pass
  cpu/transformers/mistral/train: pass
  cpu/transformers/mistral3/eval: pass
  cpu/transformers/mistral3/train: pass
  cpu/transformers/mistral_large4_text/eval: pass
  cpu/transformers/mistral_large4_text/train: pass
  cpu/transformers/mixtral/eval: pass
  cpu/transformers/mixtral/train: pass
  cpu/transformers/mlcd/eval: pass
  cpu/transformers/mlcd/train: pass
  cpu/transformers/mlcd_vision_model/eval: pass
  cpu/transformers/mlcd_vision_model/train: pass
  cpu/transformers/mllama/eval: pass
  cpu/transformers/mllama/train: pass
  cpu/transformers/mobilebert/eval: pass
  cpu/transformers/mobilebert/train: pass
  cpu/transformers/mobilenet_v1/eval: pass
  cpu/transformers/mobilenet_v1/train: pass
  cpu/transformers/mobilenet_v2/eval: pass
  cpu/transformers/mobilenet_v2/train: pass
  cpu/transformers/mobilevit/eval: pass
  cpu/transformers/mobilevit/train: pass
  cpu/transformers/mobilevitv2/eval: pass
  cpu/transformers/mobilevitv2/train: pass
  cpu/transformers/modernbert-decoder/eval: pass
  cpu/transformers/modernbert-decoder/train: pass
  cpu/transformers/modernbert/eval: pass
  cpu/transformers/modernbert/train: pass
  cpu/transformers/modernvbert/eval: pass
  cpu/transformers/modernvbert/train: pass
  cpu/transformers/molmo2_text/eval: pass
  cpu/transformers/molmo2_text/train: pass
  cpu/transformers/molmo3_text/eval: pass
  cpu/transformers/molmo3_text/train: pass
  cpu/transformers/moonshine/eval: pass
  cpu/transformers/moonshine/train: pass
  cpu/transformers/moshi/eval: pass
  cpu/transformers/moshi/train: pass
  cpu/transformers/moss_transcribe_diarize/eval: pass
  cpu/transformers/moss_transcribe_diarize/train: pass
  cpu/transformers/moss_transcribe_diarize_audio/eval: pass
  cpu/transformers/moss_transcribe_diarize_audio/train: pass
  cpu/transformers/mpnet/eval: pass
  cpu/transformers/mpnet/train: pass
  cpu/transformers/mpt/eval: pass
  cpu/transformers/mpt/train: pass
  cpu/transformers/mra/eval: pass
  cpu/transformers/mra/train: pass
  cpu/transformers/mt5/eval: pass
  cpu/transformers/mt5/train: pass
  cpu/transformers/muse_glimmer_text/eval: pass
  cpu/transformers/muse_glimmer_text/train: pass
  cpu/transformers/muse_spark_text/eval: pass
  cpu/transformers/muse_spark_text/train: pass
  cpu/transformers/musicflamingo/eval: pass
  cpu/transformers/musicflamingo/train: pass
  cpu/transformers/mvp/eval: pass
  cpu/transformers/mvp/train: pass
  cpu/transformers/nanochat/eval: pass
  cpu/transformers/nanochat/train: pass
  cpu/transformers/nemo_speechlm/eval: pass
  cpu/transformers/nemo_speechlm/train: pass
  cpu/transformers/nemotron/eval: pass
  cpu/transformers/nemotron/train: pass
  cpu/transformers/nemotron3_5_asr/eval: pass
  cpu/transformers/nemotron3_5_asr/train: pass
  cpu/transformers/nemotron3_5_transcribe_asr_audio/eval: pass
  cpu/transformers/nemotron3_5_transcribe_asr_audio/train: pass
  cpu/transformers/nemotron3_diarization_audio/eval: pass
  cpu/transformers/nemotron3_diarization_audio/train: pass
  cpu/transformers/nemotron_asr_streaming/eval: pass
  cpu/transformers/nemotron_asr_streaming/train: pass
  cpu/transformers/nemotron_asr_streaming_encoder/eval: pass
  cpu/transformers/nemotron_asr_streaming_encoder/train: pass
  cpu/transformers/nemotron_h/eval: pass
  cpu/transformers/nemotron_h/train: pass
  cpu/transformers/neomme/eval: pass
  cpu/transformers/neomme/train: pass
  cpu/transformers/nllb-moe/eval: pass
  cpu/transformers/nllb-moe/train: pass
  cpu/transformers/nomic_bert/eval: pass
  cpu/transformers/nomic_bert/train: pass
  cpu/transformers/nystromformer/eval: pass
  cpu/transformers/nystromformer/train: pass
  cpu/transformers/olmo/eval: pass
  cpu/transformers/olmo/train: pass
  cpu/transformers/olmo2/eval: pass
  cpu/transformers/olmo2/train: pass
  cpu/transformers/olmo3/eval: pass
  cpu/transformers/olmo3/train: pass
  cpu/transformers/olmo_hybrid/eval: pass
  cpu/transformers/olmo_hybrid/train: pass
  cpu/transformers/olmoe/eval: pass
  cpu/transformers/olmoe/train: pass
  cpu/transformers/omniasr/eval: pass
  cpu/transformers/omniasr/train: pass
  cpu/transformers/openai-gpt/eval: pass
  cpu/transformers/openai-gpt/train: pass
  cpu/transformers/openai_privacy_filter/eval: pass
  cpu/transformers/openai_privacy_filter/train: pass
  cpu/transformers/opt/eval: pass
  cpu/transformers/opt/train: pass
  cpu/transformers/ovis2/eval: pass
  cpu/transformers/ovis2/train: pass
  cpu/transformers/owlv2/eval: pass
  cpu/transformers/owlv2/train: pass
  cpu/transformers/owlvit/eval: pass
  cpu/transformers/owlvit/train: pass
  cpu/transformers/paligemma/eval: pass
  cpu/transformers/paligemma/train: pass
  cpu/transformers/parakeet_ctc/eval: pass
  cpu/transformers/parakeet_ctc/train: pass
  cpu/transformers/parakeet_encoder/eval: pass
  cpu/transformers/parakeet_encoder/train: pass
  cpu/transformers/parakeet_rnnt/eval: pass
  cpu/transformers/parakeet_rnnt/train: pass
  cpu/transformers/parakeet_tdt/eval: pass
  cpu/transformers/parakeet_tdt/train: pass
  cpu/transformers/param2moe/eval: pass
  cpu/transformers/param2moe/train: pass
  cpu/transformers/patchtsmixer/eval: pass
  cpu/transformers/patchtsmixer/train: pass
  cpu/transformers/patchtst/eval: pass
  cpu/transformers/patchtst/train: pass
  cpu/transformers/pegasus/eval: pass
  cpu/transformers/pegasus/train: pass
  cpu/transformers/pegasus_x/eval: pass
  cpu/transformers/pegasus_x/train: pass
  cpu/transformers/perceiver/eval: pass
  cpu/transformers/perceiver/train: pass
  cpu/transformers/persimmon/eval: pass
  cpu/transformers/persimmon/train: pass
  cpu/transformers/phi/eval: pass
  cpu/transformers/phi/train: pass
  cpu/transformers/phi3/eval: pass
  cpu/transformers/phi3/train: pass
  cpu/transformers/phi4_multimodal/eval: pass
  cpu/transformers/phi4_multimodal/train: pass
  cpu/transformers/phimoe/eval: pass
  cpu/transformers/phimoe/train: pass
  cpu/transformers/pixio/eval: pass
  cpu/transformers/pixio/train: pass
  cpu/transformers/pixtral/eval: pass
  cpu/transformers/pixtral/train: pass
  cpu/transformers/plbart/eval: pass
  cpu/transformers/plbart/train: pass
  cpu/transformers/pocket_tts/eval: pass
  cpu/transformers/pocket_tts/train: pass
  cpu/transformers/poolformer/eval: pass
  cpu/transformers/poolformer/train: pass
  cpu/transformers/pp_ocrv5_mobile_rec/eval: pass
  cpu/transformers/pp_ocrv5_mobile_rec/train: pass
  cpu/transformers/pp_ocrv5_server_rec/eval: pass
  cpu/transformers/pp_ocrv5_server_rec/train: pass
  cpu/transformers/pp_ocrv6_small_rec/eval: pass
  cpu/transformers/pp_ocrv6_small_rec/train: pass
  cpu/transformers/pp_ocrv6_tiny_rec/eval: pass
  cpu/transformers/pp_ocrv6_tiny_rec/train: pass
  cpu/transformers/prompt_depth_anything/eval: pass
  cpu/transformers/prompt_depth_anything/train: pass
  cpu/transformers/prophetnet/eval: pass
  cpu/transformers/prophetnet/train: pass
  cpu/transformers/pvt/eval: pass
  cpu/transformers/pvt/train: pass
  cpu/transformers/pvt_v2/eval: pass
  cpu/transformers/pvt_v2/train: pass
  cpu/transformers/qianfan_ocr/eval: pass
  cpu/transformers/qianfan_ocr/train: pass
  cpu/transformers/qianfan_ocr_vision/eval: pass
  cpu/transformers/qianfan_ocr_vision/train: pass
  cpu/transformers/qwen2/eval: pass
  cpu/transformers/qwen2/train: pass
  cpu/transformers/qwen2_5_vl/eval: pass
  cpu/transformers/qwen2_5_vl/train: pass
  cpu/transformers/qwen2_5_vl_text/eval: pass
  cpu/transformers/qwen2_5_vl_text/train: pass
  cpu/transformers/qwen2_audio/eval: pass
  cpu/transformers/qwen2_audio/train: pass
  cpu/transformers/qwen2_audio_encoder/eval: pass
  cpu/transformers/qwen2_audio_encoder/train: pass
  cpu/transformers/qwen2_moe/eval: pass
  cpu/transformers/qwen2_moe/train: pass
  cpu/transformers/qwen2_vl/eval: pass
  cpu/transformers/qwen2_vl/train: pass
  cpu/transformers/qwen2_vl_text/eval: pass
  cpu/transformers/qwen2_vl_text/train: pass
  cpu/transformers/qwen3/eval: pass
  cpu/transformers/qwen3/train: pass
  cpu/transformers/qwen3_5/eval: pass
  cpu/transformers/qwen3_5/train: pass
  cpu/transformers/qwen3_5_moe/eval: pass
  cpu/transformers/qwen3_5_moe/train: pass
  cpu/transformers/qwen3_5_moe_text/eval: pass
  cpu/transformers/qwen3_5_moe_text/train: pass
  cpu/transformers/qwen3_5_text/eval: pass
  cpu/transformers/qwen3_5_text/train: pass
  cpu/transformers/qwen3_asr/eval: pass
  cpu/transformers/qwen3_asr/train: pass
  cpu/transformers/qwen3_moe/eval: pass
  cpu/transformers/qwen3_moe/train: pass
  cpu/transformers/qwen3_next/eval: pass
  cpu/transformers/qwen3_next/train: pass
  cpu/transformers/qwen3_vl/eval: pass
  cpu/transformers/qwen3_vl/train: pass
  cpu/transformers/qwen3_vl_moe/eval: pass
  cpu/transformers/qwen3_vl_moe/train: pass
  cpu/transformers/qwen3_vl_moe_text/eval: pass
  cpu/transformers/qwen3_vl_moe_text/train: pass
  cpu/transformers/qwen3_vl_text/eval: pass
  cpu/transformers/qwen3_vl_text/train: pass
  cpu/transformers/qwen4/eval: pass
  cpu/transformers/qwen4/train: pass
  cpu/transformers/qwen4_moe/eval: pass
  cpu/transformers/qwen4_moe/train: pass
  cpu/transformers/qwen4_moe_text/eval: pass
  cpu/transformers/qwen4_moe_text/train: pass
  cpu/transformers/qwen4_text/eval: pass
  cpu/transformers/qwen4_text/train: pass
  cpu/transformers/radio/eval: pass
  cpu/transformers/radio/train: pass
  cpu/transformers/recurrent_gemma/eval: pass
  cpu/transformers/recurrent_gemma/train: pass
  cpu/transformers/reformer/eval: pass
  cpu/transformers/reformer/train: pass
  cpu/transformers/regnet/eval: pass
  cpu/transformers/regnet/train: pass
  cpu/transformers/rembert/eval: pass
  cpu/transformers/rembert/train: pass
  cpu/transformers/resnet/eval: pass
  cpu/transformers/resnet/train: pass
  cpu/transformers/roberta-prelayernorm/eval: pass
  cpu/transformers/roberta-prelayernorm/train: pass
  cpu/transformers/roberta/eval: pass
  cpu/transformers/roberta/train: pass
  cpu/transformers/roc_bert/eval: pass
  cpu/transformers/roc_bert/train: pass
  cpu/transformers/roformer/eval: pass
  cpu/transformers/roformer/train: pass
  cpu/transformers/rt_detr/eval: pass
  cpu/transformers/rt_detr/train: pass
  cpu/transformers/rt_detr_v2/eval: pass
  cpu/transformers/rt_detr_v2/train: pass
  cpu/transformers/rwkv/eval: pass
  cpu/transformers/rwkv/train: pass
  cpu/transformers/sam/eval: pass
  cpu/transformers/sam/train: pass
  cpu/transformers/sam3_lite_text_text_model/eval: pass
  cpu/transformers/sam3_lite_text_text_model/train: pass
  cpu/transformers/sam3_vit_model/eval: pass
  cpu/transformers/sam3_vit_model/train: pass
  cpu/transformers/sam_hq_vision_model/eval: pass
  cpu/transformers/sam_hq_vision_model/train: pass
  cpu/transformers/sam_vision_model/eval: pass
  cpu/transformers/sam_vision_model/train: pass
  cpu/transformers/sarvam_mla/eval: pass
  cpu/transformers/sarvam_mla/train: pass
  cpu/transformers/sarvam_moe/eval: pass
  cpu/transformers/sarvam_moe/train: pass
  cpu/transformers/seamless_m4t/eval: pass
  cpu/transformers/seamless_m4t/train: pass
  cpu/transformers/seamless_m4t_v2/eval: pass
  cpu/transformers/seamless_m4t_v2/train: pass
  cpu/transformers/seed_oss/eval: pass
  cpu/transformers/seed_oss/train: pass
  cpu/transformers/segformer/eval: pass
  cpu/transformers/segformer/train: pass
  cpu/transformers/sew-d/eval: pass
  cpu/transformers/sew-d/train: pass
  cpu/transformers/sew/eval: pass
  cpu/transformers/sew/train: pass
  cpu/transformers/siglip/eval: pass
  cpu/transformers/siglip/train: pass
  cpu/transformers/siglip_vision_model/eval: pass
  cpu/transformers/siglip_vision_model/train: pass
  cpu/transformers/smollm3/eval: pass
  cpu/transformers/smollm3/train: pass
  cpu/transformers/smolvlm/eval: pass
  cpu/transformers/smolvlm/train: pass
  cpu/transformers/smolvlm_vision/eval: pass
  cpu/transformers/smolvlm_vision/train: pass
  cpu/transformers/solar_open/eval: pass
  cpu/transformers/solar_open/train: pass
  cpu/transformers/speech-encoder-decoder/eval: pass
  cpu/transformers/speech-encoder-decoder/train: pass
  cpu/transformers/speech_to_text/eval: pass
  cpu/transformers/speech_to_text/train: pass
  cpu/transformers/speecht5/eval: pass
  cpu/transformers/speecht5/train: pass
  cpu/transformers/splinter/eval: pass
  cpu/transformers/splinter/train: pass
  cpu/transformers/squeezebert/eval: pass
  cpu/transformers/squeezebert/train: pass
  cpu/transformers/stablelm/eval: pass
  cpu/transformers/stablelm/train: pass
  cpu/transformers/starcoder2/eval: pass
  cpu/transformers/starcoder2/train: pass
  cpu/transformers/swiftformer/eval: pass
  cpu/transformers/swiftformer/train: pass
  cpu/transformers/swin/eval: pass
  cpu/transformers/swin/train: pass
  cpu/transformers/swin2sr/eval: pass
  cpu/transformers/swin2sr/train: pass
  cpu/transformers/swinv2/eval: pass
  cpu/transformers/swinv2/train: pass
  cpu/transformers/switch_transformers/eval: pass
  cpu/transformers/switch_transformers/train: pass
  cpu/transformers/t5.base/eval: pass
  cpu/transformers/t5.base/train: pass
  cpu/transformers/t5.generate/eval: pass
  cpu/transformers/t5.generate/train: pass
  cpu/transformers/t5.large/eval: pass
  cpu/transformers/t5.large/train: pass
  cpu/transformers/t5/eval: pass
  cpu/transformers/t5/train: pass
  cpu/transformers/t5gemma/eval: pass
  cpu/transformers/t5gemma/train: pass
  cpu/transformers/t5gemma2/eval: pass
  cpu/transformers/t5gemma2/train: pass
  cpu/transformers/table-transformer/eval: pass
  cpu/transformers/table-transformer/train: pass
  cpu/transformers/tapas/eval: pass
  cpu/transformers/tapas/train: pass
  cpu/transformers/textnet/eval: pass
  cpu/transformers/textnet/train: pass
  cpu/transformers/timesfm2_5/eval: pass
  cpu/transformers/timesfm2_5/train: pass
  cpu/transformers/timesformer/eval: pass
  cpu/transformers/timesformer/train: pass
  cpu/transformers/timm_wrapper/eval: pass
  cpu/transformers/timm_wrapper/train: pass
  cpu/transformers/tipsv2/eval: pass
  cpu/transformers/tipsv2/train: pass
  cpu/transformers/tipsv2_text_model/eval: pass
  cpu/transformers/tipsv2_text_model/train: pass
  cpu/transformers/tipsv2_vision_model/eval: pass
  cpu/transformers/tipsv2_vision_model/train: pass
  cpu/transformers/trocr/eval: pass
  cpu/transformers/trocr/train: pass
  cpu/transformers/ultrabert/eval: pass
  cpu/transformers/ultrabert/train: pass
  cpu/transformers/ultravbert/eval: pass
  cpu/transformers/ultravbert/train: pass
  cpu/transformers/umt5/eval: pass
  cpu/transformers/umt5/train: pass
  cpu/transformers/unispeech-sat/eval: pass
  cpu/transformers/unispeech-sat/train: pass
  cpu/transformers/unispeech/eval: pass
  cpu/transformers/unispeech/train: pass
  cpu/transformers/univnet/eval: pass
  cpu/transformers/univnet/train: pass
  cpu/transformers/upernet/eval: pass
  cpu/transformers/upernet/train: pass
  cpu/transformers/vaultgemma/eval: pass
  cpu/transformers/vaultgemma/train: pass
  cpu/transformers/video_llava/eval: pass
  cpu/transformers/video_llava/train: pass
  cpu/transformers/videomae/eval: pass
  cpu/transformers/videomae/train: pass
  cpu/transformers/vilt/eval: pass
  cpu/transformers/vilt/train: pass
  cpu/transformers/vipllava/eval: pass
  cpu/transformers/vipllava/train: pass
  cpu/transformers/vision-encoder-decoder/eval: pass
  cpu/transformers/vision-encoder-decoder/train: pass
  cpu/transformers/vision-text-dual-encoder/eval: pass
  cpu/transformers/vision-text-dual-encoder/train: pass
  cpu/transformers/visual_bert/eval: pass
  cpu/transformers/visual_bert/train: pass
  cpu/transformers/vit/eval: pass
  cpu/transformers/vit/train: pass
  cpu/transformers/vit_mae/eval: pass
  cpu/transformers/vit_mae/train: pass
  cpu/transformers/vit_msn/eval: pass
  cpu/transformers/vit_msn/train: pass
  cpu/transformers/vitdet/eval: pass
  cpu/transformers/vitdet/train: pass
  cpu/transformers/vivit/eval: pass
  cpu/transformers/vivit/train: pass
  cpu/transformers/vjepa2/eval: pass
  cpu/transformers/vjepa2/train: pass
  cpu/transformers/voxtral/eval: pass
  cpu/transformers/voxtral/train: pass
  cpu/transformers/voxtral_encoder/eval: pass
  cpu/transformers/voxtral_encoder/train: pass
  cpu/transformers/wav2vec2-bert/eval: pass
  cpu/transformers/wav2vec2-bert/train: pass
  cpu/transformers/wav2vec2-conformer/eval: pass
  cpu/transformers/wav2vec2-conformer/train: pass
  cpu/transformers/wav2vec2/eval: pass
  cpu/transformers/wav2vec2/train: pass
  cpu/transformers/wavlm/eval: pass
  cpu/transformers/wavlm/train: pass
  cpu/transformers/whisper.distil_medium/eval: pass
  cpu/transformers/whisper.distil_medium/train: pass
  cpu/transformers/whisper/eval: pass
  cpu/transformers/whisper/train: pass
  cpu/transformers/xglm/eval: pass
  cpu/transformers/xglm/train: pass
  cpu/transformers/xlm-roberta-xl/eval: pass
  cpu/transformers/xlm-roberta-xl/train: pass
  cpu/transformers/xlm-roberta.base/eval: pass
  cpu/transformers/xlm-roberta.base/train: pass
  cpu/transformers/xlm-roberta/eval: pass
  cpu/transformers/xlm-roberta/train: pass
  cpu/transformers/xlm/eval: pass
  cpu/transformers/xlm/train: pass
  cpu/transformers/xlnet/eval: pass
  cpu/transformers/xlnet/train: pass
  cpu/transformers/xlstm/eval: pass
  cpu/transformers/xlstm/train: pass
  cpu/transformers/xmod/eval: pass
  cpu/transformers/xmod/train: pass
  cpu/transformers/yolos/eval: pass
  cpu/transformers/yolos/train: pass
  cpu/transformers/yoso/eval: pass
  cpu/transformers/yoso/train: pass
  cpu/transformers/youtu/eval: pass
  cpu/transformers/youtu/train: pass
  cpu/transformers/zamba/eval: pass
  cpu/transformers/zamba/train: pass
  cpu/transformers/zamba2/eval: pass
  cpu/transformers/zamba2/train: pass
  cpu/transformers/zaya/eval: pass
  cpu/transformers/zaya/train: pass
  nntile/timm/convnext_atto/eval:
    status: fail
    cause: "wrong-result: aten::_convolution"
    error_size:
      "wrong-result: aten::convolution_overrideable": 1.4
    note: ""
  nntile/timm/convnext_atto/train:
    status: fail
    cause:
      - "missing-op: aten::_foreach_mul"
      - "missing-op: aten::addcdiv"
      - "missing-op: aten::lerp"
      - "missing-op: aten::sqrt"
      - "wrong-result: aten::_convolution"
      - "wrong-result: aten::convolution_backward"
    error_size:
      "wrong-result: aten::convolution_overrideable": 1.4
      "wrong-result: aten::convolution_backward_overrideable": 1.3
    note: ""
  nntile/timm/vit_tiny_patch16_224/eval: pass
  nntile/timm/vit_tiny_patch16_224/train:
    status: fail
    cause:
      - "missing-op: aten::_foreach_mul"
      - "missing-op: aten::addcdiv"
      - "missing-op: aten::lerp"
      - "missing-op: aten::sqrt"
    note: ""
  nntile/torchvision/mobilenet_v2/eval:
    status: fail
    cause: "unsupported-argument: aten::native_batch_norm"
    note: ""
  nntile/torchvision/mobilenet_v2/train:
    status: fail
    cause:
      - "missing-op: aten::_foreach_mul"
      - "missing-op: aten::addcdiv"
      - "missing-op: aten::hardtanh"
      - "missing-op: aten::hardtanh_backward"
      - "missing-op: aten::lerp"
      - "missing-op: aten::native_dropout"
      - "missing-op: aten::native_dropout_backward"
      - "missing-op: aten::sqrt"
    note: ""
  nntile/torchvision/resnet18/eval:
    status: fail
    cause: "unsupported-argument: aten::native_batch_norm"
    note: ""
  nntile/torchvision/resnet18/train:
    status: fail
    cause:
      - "missing-op: aten::_foreach_mul"
      - "missing-op: aten::addcdiv"
      - "missing-op: aten::lerp"
      - "missing-op: aten::sqrt"
    note: ""
  nntile/torchvision/squeezenet1_1/eval: pass
  nntile/torchvision/squeezenet1_1/train:
    status: fail
    cause:
      - "missing-op: aten::_foreach_mul"
      - "missing-op: aten::addcdiv"
      - "missing-op: aten::lerp"
      - "missing-op: aten::native_dropout"
      - "missing-op: aten::native_dropout_backward"
      - "missing-op: aten::sqrt"
    note: ""
  nntile/transformers/bert/eval:
    status: fail
    cause:
      - "missing-op: aten::all"
      - "unsupported-dtype: aten::_local_scalar_dense"
      - "unsupported-dtype: aten::eq"
    note: ""
  nntile/transformers/bert/train:
    status: fail
    cause:
      - "missing-op: aten::_foreach_mul"
      - "missing-op: aten::addcdiv"
      - "missing-op: aten::all"
      - "missing-op: aten::lerp"
      - "missing-op: aten::native_dropout"
      - "missing-op: aten::sqrt"
      - "unsupported-dtype: aten::_local_scalar_dense"
      - "unsupported-dtype: aten::eq"
      - "wrong-result: tied weights are split by module.to"
    note: ""
  nntile/transformers/gpt2/eval:
    status: fail
    cause:
      - "missing-op: aten::all"
      - "missing-op: aten::bitwise_and"
      - "missing-op: aten::index"
      - "missing-op: aten::le"
      - "unsupported-dtype: aten::_local_scalar_dense"
    note: ""
  nntile/transformers/gpt2/train:
    status: fail
    cause:
      - "missing-op: aten::_foreach_mul"
      - "missing-op: aten::addcdiv"
      - "missing-op: aten::all"
      - "missing-op: aten::bitwise_and"
      - "missing-op: aten::index"
      - "missing-op: aten::le"
      - "missing-op: aten::lerp"
      - "missing-op: aten::native_dropout"
      - "missing-op: aten::sqrt"
      - "unsupported-dtype: aten::_local_scalar_dense"
      - "wrong-result: tied weights are split by module.to"
    note: ""
  nntile/transformers/llama/eval:
    status: fail
    cause:
      - "missing-op: aten::all"
      - "missing-op: aten::bitwise_and"
      - "missing-op: aten::index"
      - "missing-op: aten::le"
      - "unsupported-dtype: aten::_local_scalar_dense"
    note: ""
  nntile/transformers/llama/train:
    status: fail
    cause:
      - "missing-op: aten::_foreach_mul"
      - "missing-op: aten::addcdiv"
      - "missing-op: aten::all"
      - "missing-op: aten::bitwise_and"
      - "missing-op: aten::index"
      - "missing-op: aten::le"
      - "missing-op: aten::lerp"
      - "missing-op: aten::sqrt"
      - "unsupported-dtype: aten::_local_scalar_dense"
    note: ""
  nntile/transformers/t5/eval:
    status: fail
    cause: "unsupported-dtype: aten::add"
    note: ""
  nntile/transformers/t5/train:
    status: fail
    cause:
      - "missing-op: aten::_foreach_mul"
      - "missing-op: aten::addcdiv"
      - "missing-op: aten::lerp"
      - "missing-op: aten::native_dropout"
      - "missing-op: aten::native_dropout_backward"
      - "missing-op: aten::sqrt"
      - "unsupported-dtype: aten::add"
      - "wrong-result: aten::slice_backward"
      - "wrong-result: tied weights are split by module.to"
    error_size:
      "wrong-result: aten::slice_backward": 0.95
    note: ""
  nntile/transformers/whisper/eval:
    status: fail
    cause: "unsupported-argument: RuntimeError: No viable backend for scaled_dot_product_attention was found."
    note: ""
  nntile/transformers/whisper/train:
    status: fail
    cause:
      - "unsupported-argument: RuntimeError: No viable backend for scaled_dot_product_attention was found."
      - "wrong-result: tied weights are split by module.to"
    note: ""
  torchax/timm/convnext_atto/eval:
    status: fail
    cause:
      - "wrong-result: aten::permute"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::permute": 0.0
      "wrong-result: aten::view": 0.0
    note: ""
  torchax/timm/convnext_atto/train:
    status: fail
    cause:
      - "missing-op: aten::linear"
      - "wrong-result: aten::permute"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::permute": 0.0
      "wrong-result: aten::view": 0.0
    note: ""
  torchax/timm/vit_tiny_patch16_224/eval:
    status: fail
    cause:
      - "wrong-result: aten::expand"
      - "wrong-result: aten::permute"
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::unbind"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::transpose": 0.0
      "wrong-result: aten::expand": 0.0
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::permute": 0.0
      "wrong-result: aten::unbind": 0.0
    note: ""
  torchax/timm/vit_tiny_patch16_224/train:
    status: fail
    cause:
      - "missing-op: aten::linear"
      - "missing-op: torch.Tensor.__getitem__"
      - "wrong-result: aten::expand"
      - "wrong-result: aten::permute"
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::unbind"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::transpose": 0.0
      "wrong-result: aten::expand": 0.0
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::permute": 0.0
      "wrong-result: aten::unbind": 0.0
    note: ""
  torchax/torchvision/mobilenet_v2/eval:
    status: fail
    cause: "wrong-result: aten::view"
    error_size: 0.0
    note: ""
  torchax/torchvision/mobilenet_v2/train:
    status: fail
    cause:
      - "missing-op: aten::linear"
      - "wrong-result: aten::native_batch_norm"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::native_batch_norm": 0.12
      "wrong-result: aten::view": 0.0
    note: ""
  torchax/torchvision/resnet18/eval:
    status: fail
    cause: "wrong-result: aten::view"
    error_size: 0.0
    note: ""
  torchax/torchvision/resnet18/train:
    status: fail
    cause:
      - "missing-op: aten::linear"
      - "missing-op: aten::max_pool2d"
      - "wrong-result: aten::native_batch_norm"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::native_batch_norm": 0.11
      "wrong-result: aten::view": 0.0
    note: ""
  torchax/torchvision/squeezenet1_1/eval:
    status: fail
    cause: "wrong-result: aten::view"
    error_size: 0.0
    note: ""
  torchax/torchvision/squeezenet1_1/train:
    status: fail
    cause:
      - "missing-op: aten::convolution_backward"
      - "missing-op: aten::max_pool2d"
      - "wrong-result: aten::expand"
      - "wrong-result: aten::slice"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::expand": 0.0
      "wrong-result: aten::slice": 0.0
    note: ""
  torchax/transformers/bert/eval:
    status: fail
    cause:
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::transpose": 0.0
    note: ""
  torchax/transformers/bert/train:
    status: fail
    cause:
      - "missing-op: aten::linear"
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::view"
      - "wrong-result: tied weights are split by module.to"
    error_size:
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::transpose": 0.0
    note: ""
  torchax/transformers/gpt2/eval:
    status: fail
    cause:
      - "wrong-result: aten::expand"
      - "wrong-result: aten::select"
      - "wrong-result: aten::split"
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::unsqueeze"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::unsqueeze": 0.0
      "wrong-result: aten::select": 0.0
      "wrong-result: aten::expand": 0.0
      "wrong-result: aten::split": 0.0
      "wrong-result: aten::transpose": 0.0
    note: ""
  torchax/transformers/gpt2/train:
    status: fail
    cause:
      - "missing-op: aten::linear"
      - "missing-op: torch.Tensor.__getitem__"
      - "wrong-result: aten::expand"
      - "wrong-result: aten::select"
      - "wrong-result: aten::split"
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::unsqueeze"
      - "wrong-result: aten::view"
      - "wrong-result: tied weights are split by module.to"
    error_size:
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::unsqueeze": 0.0
      "wrong-result: aten::select": 0.0
      "wrong-result: aten::expand": 0.0
      "wrong-result: aten::split": 0.0
      "wrong-result: aten::transpose": 0.0
    note: ""
  torchax/transformers/llama/eval:
    status: fail
    cause:
      - "wrong-result: aten::expand"
      - "wrong-result: aten::select"
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::unsqueeze"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::unsqueeze": 0.0
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::select": 0.0
      "wrong-result: aten::expand": 0.0
      "wrong-result: aten::transpose": 0.0
    note: ""
  torchax/transformers/llama/train:
    status: fail
    cause:
      - "missing-op: aten::linear"
      - "missing-op: torch.Tensor.__getitem__"
      - "wrong-result: aten::expand"
      - "wrong-result: aten::select"
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::unsqueeze"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::unsqueeze": 0.0
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::select": 0.0
      "wrong-result: aten::expand": 0.0
      "wrong-result: aten::transpose": 0.0
    note: ""
  torchax/transformers/t5/eval:
    status: fail
    cause:
      - "wrong-result: aten::expand"
      - "wrong-result: aten::permute"
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::unsqueeze"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::transpose": 0.0
      "wrong-result: aten::expand": 0.0
      "wrong-result: aten::permute": 0.0
      "wrong-result: aten::unsqueeze": 0.0
    note: ""
  torchax/transformers/t5/train:
    status: fail
    cause:
      - "missing-op: aten::linear"
      - "missing-op: torch.Tensor.__getitem__"
      - "wrong-result: aten::expand"
      - "wrong-result: aten::permute"
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::unsqueeze"
      - "wrong-result: aten::view"
      - "wrong-result: tied weights are split by module.to"
    error_size:
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::transpose": 0.0
      "wrong-result: aten::expand": 0.0
      "wrong-result: aten::permute": 0.0
      "wrong-result: aten::unsqueeze": 0.0
    note: ""
  torchax/transformers/whisper/eval:
    status: fail
    cause:
      - "wrong-result: aten::expand"
      - "wrong-result: aten::permute"
      - "wrong-result: aten::select"
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::unsqueeze"
      - "wrong-result: aten::view"
    error_size:
      "wrong-result: aten::permute": 0.0
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::transpose": 0.0
      "wrong-result: aten::unsqueeze": 0.0
      "wrong-result: aten::select": 0.0
      "wrong-result: aten::expand": 0.0
    note: ""
  torchax/transformers/whisper/train:
    status: fail
    cause:
      - "missing-op: aten::linear"
      - "missing-op: torch.Tensor.__getitem__"
      - "wrong-result: aten::expand"
      - "wrong-result: aten::permute"
      - "wrong-result: aten::select"
      - "wrong-result: aten::transpose"
      - "wrong-result: aten::unsqueeze"
      - "wrong-result: aten::view"
      - "wrong-result: tied weights are split by module.to"
    error_size:
      "wrong-result: aten::permute": 0.0
      "wrong-result: aten::view": 0.0
      "wrong-result: aten::transpose": 0.0
      "wrong-result: aten::unsqueeze": 0.0
      "wrong-result: aten::select": 0.0
      "wrong-result: aten::expand": 0.0
    note: ""
  vulkan/timm/convnext_atto/eval: pass
  vulkan/timm/convnext_atto/train: pass
  vulkan/timm/vit_tiny_patch16_224/eval: pass
  vulkan/timm/vit_tiny_patch16_224/train: pass
  vulkan/torchvision/mobilenet_v2/eval: pass
  vulkan/torchvision/mobilenet_v2/train: pass
  vulkan/torchvision/resnet18/eval: pass
  vulkan/torchvision/resnet18/train: pass
  vulkan/torchvision/squeezenet1_1/eval: pass
  vulkan/torchvision/squeezenet1_1/train: pass
  vulkan/transformers/bert/eval: pass
  vulkan/transformers/bert/train: pass
  vulkan/transformers/gpt2/eval: pass
  vulkan/transformers/gpt2/train: pass
  vulkan/transformers/llama/eval: pass
  vulkan/transformers/llama/train: pass
  vulkan/transformers/t5/eval: pass
  vulkan/transformers/t5/train: pass
  vulkan/transformers/whisper/eval: pass
  vulkan/transformers/whisper/train: pass
  xla/timm/convnext_atto/eval: pass
  xla/timm/convnext_atto/train: pass
  xla/timm/vit_tiny_patch16_224/eval: pass
  xla/timm/vit_tiny_patch16_224/train: pass
  xla/torchvision/mobilenet_v2/eval: pass
  xla/torchvision/mobilenet_v2/train:
    status: fail
    cause: "wrong-result: aten::native_batch_norm"
    error_size: 0.0057
    note: ""
  xla/torchvision/resnet18/eval: pass
  xla/torchvision/resnet18/train:
    status: fail
    cause: "wrong-result: aten::native_batch_norm"
    error_size: 0.0052
    note: ""
  xla/torchvision/squeezenet1_1/eval: pass
  xla/torchvision/squeezenet1_1/train: pass
  xla/transformers/bert/eval: pass
  xla/transformers/bert/train:
    status: fail
    cause: "wrong-result: tied weights are split by module.to"
    note: ""
  xla/transformers/gpt2/eval: pass
  xla/transformers/gpt2/train:
    status: fail
    cause: "wrong-result: tied weights are split by module.to"
    note: ""
  xla/transformers/llama/eval: pass
  xla/transformers/llama/train: pass
  xla/transformers/t5/eval: pass
  xla/transformers/t5/train:
    status: fail
    cause: "wrong-result: tied weights are split by module.to"
    note: ""
  xla/transformers/whisper/eval: pass
  xla/transformers/whisper/train:
    status: fail
    cause: "wrong-result: tied weights are split by module.to"
    note: ""
