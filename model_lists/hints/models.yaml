# What the generic builders cannot infer. Every entry that matches a model applies, in order.
# There are no tolerances here, and there never should be.

- models: ["torchvision/vit_*"]
  why: The position table is built for one square size.
  small: {image_size: 96}
  small_image: [96, 96]
- models: [torchvision/vit_h_14]
  why: Its patches are 14 pixels wide.
  small: {image_size: 70}
  small_image: [70, 70]
  full_image: [224, 224]
- models: ["torchvision/maxvit_*"]
  why: Its partitions must divide every stage's grid.
  small_image: [224, 224]
- models: [torchvision/googlenet, torchvision/inception_v3]
  why: Their own initialiser is slow and warns; the weights are drawn afresh anyway.
  config: {init_weights: false}
- models: [torchvision/inception_v3]
  why: The auxiliary head needs a 17 by 17 grid.
  small_image: [299, 299]
- models: ["torchvision/*rcnn*", "torchvision/retinanet*", "torchvision/fcos*"]
  why: Detectors resize their input to 800 pixels unless told otherwise.
  small: {min_size: 99, max_size: 131, num_classes: 11}
  small_image: [99, 115]
- models: ["torchvision/*rcnn*"]
  why: Thousands of proposals would dominate the time.
  small:
    rpn_pre_nms_top_n_train: 60
    rpn_pre_nms_top_n_test: 60
    rpn_post_nms_top_n_train: 13
    rpn_post_nms_top_n_test: 13
    box_batch_size_per_image: 11
    box_detections_per_img: 5
- models: ["torchvision/ssd*"]
  why: Suppression runs once for each class.
  small: {num_classes: 11}
  full_image: [320, 320]
- models: ["torchvision/*rcnn*", "torchvision/retinanet*", "torchvision/fcos*", "torchvision/ssd*"]
  why: Box offsets pass through exp, and large ones throw every box off the image.
  weight_gain: {"*bbox_pred.*": 0.2, "*bbox_reg.*": 0.2}

- models: ["timm/vit_*", "timm/deit*", "timm/beit*", "timm/eva*", "timm/mixer_*", "timm/gmlp_*", "timm/resmlp_*"]
  why: These take their resolution as an argument, in whole patches.
  small_image: [96, 112]
- models: ["timm/*patch14*"]
  why: Whole patches of 14 pixels.
  small_image: [70, 98]
- models: ["timm/*patch32*", "timm/mixer_?32*"]
  why: Whole patches of 32 pixels.
  small_image: [96, 160]
- models: ["timm/vit_*patch*", "timm/deit*", "timm/beit*", "timm/eva*"]
  why: Saves building a dozen identical blocks.
  small: {depth: 2}
- models: ["timm/swin_*"]
  why: It pads to whole windows, so any resolution works.
  small_image: [100, 116]

- models: [transformers/t5, transformers/mt5, transformers/umt5, transformers/longt5, transformers/switch_transformers]
  why: T5 leaves the 1/sqrt(head size) out of attention and expects it in the query weights.
  weight_gain: {"*Attention.q.weight": 0.125}
- models: [transformers/whisper]
  why: The encoder insists on twice this many frames.
  small: {max_source_positions: 33, begin_suppress_tokens: null}
- models: [transformers/wav2vec2, transformers/hubert, transformers/wavlm]
  why: The feature extractor's widths are a list, and masked spans must fit the short clip.
  small: {conv_dim: [48, 48, 48, 48, 48, 48, 48], mask_time_length: 2, num_conv_pos_embeddings: 16}
- models: [transformers/vit, transformers/deit, transformers/dinov2]
  why: A resolution in whole patches, and more classes than the default two.
  small: {image_size: 112, num_labels: 11}
- models: [transformers/segformer]
  why: Depth is a list with an entry for each stage.
  small: {depths: [1, 1, 1, 1], num_labels: 11}

- models: [transformers/segformer, transformers/mobilevit, transformers/mobilevitv2, transformers/mobilenet_v2]
  why: Segmentation uses more of it than classification does.
  head: AutoModelForSemanticSegmentation
- models: ["transformers/mobile*", transformers/textnet, transformers/bit, transformers/resnet, transformers/regnet,
           "transformers/convnext*", transformers/hgnet_v2, transformers/efficientnet]
  why: These are convolutional, and take any resolution.
  small: {image_size: 96}
- models: [transformers/efficientnet]
  why: The default is B7.
  small: {width_coefficient: 1.0, depth_coefficient: 0.3, hidden_dim: 1280}
- models: [transformers/esm]
  why: The default configuration has no vocabulary.
  config: {vocab_size: 33, pad_token_id: 1, mask_token_id: 32}
- models: [transformers/wav2vec2-bert, transformers/wav2vec2-conformer]
  why: The default configuration has no vocabulary.
  config: {vocab_size: 32}
- models: [transformers/hunyuan_v1_dense, transformers/hunyuan_v1_moe, transformers/ministral]
  why: The default configuration has no head size.
  config: {head_dim: 128}
- models: [transformers/nemotron]
  why: The default configuration has no number of key heads.
  config: {num_key_value_heads: 8}
- models: [transformers/deepseek_v2, transformers/dots1]
  why: The default configuration leaves the experts open.
  config: {n_routed_experts: 64, n_shared_experts: 2, num_experts_per_tok: 6}
- models: [transformers/xmod]
  why: It needs a language to choose its adapters.
  config: {default_language: en_XX}
- models: [transformers/gpt_neo]
  why: The kinds of layer are given with their count.
  small: {attention_types: [[[global, local], 1]]}
- models: [transformers/mamba2]
  why: Its heads must cover the expanded width.
  small: {num_heads: 4, n_groups: 2}
- models: [transformers/bamba]
  why: One layer of each kind, and state-space heads that cover the expanded width.
  small: {attn_layer_indices: [1], mamba_n_heads: 4, mamba_d_head: 64}
- models: [transformers/granitemoehybrid]
  why: One layer of each kind, and state-space heads that cover the expanded width.
  small: {layer_types: [mamba, attention], mamba_n_heads: 4, mamba_d_head: 64}
- models: [transformers/falcon_h1]
  why: Its state-space branch has a width of its own.
  small: {mamba_d_ssm: 256, mamba_n_heads: 4, mamba_d_head: 64}
- models: [transformers/nemotron_h]
  why: Its state-space layers have their own heads.
  small: {mamba_num_heads: 4, n_groups: 2}
- models: [transformers/jamba]
  why: One layer of each kind.
  small: {attn_layer_period: 2, attn_layer_offset: 1}
- models: [transformers/recurrent_gemma]
  why: Attention comes third.
  small: {num_hidden_layers: 3}
- models: [transformers/lfm2_moe]
  why: The default configuration has no kinds of layer.
  small: {layer_types: [conv, full_attention], num_dense_layers: 1}
- models: [transformers/reformer]
  why: Axial positions and chunks must fit the sequence, and hashing must be repeatable.
  small: {axial_pos_embds_dim: [32, 96], axial_pos_shape: [3, 11], local_attn_chunk_length: 11,
          lsh_attn_chunk_length: 11, hash_seed: 0, max_position_embeddings: 33}
- models: [transformers/dbrx]
  why: The default configuration lacks what its attention reads.
  config: {attn_config: {rope_theta: 10000.0, clip_qkv: 8.0}}

- {models: [transformers/bert], checkpoint: google-bert/bert-base-uncased, why: Its usual weights.}
- {models: [transformers/distilbert], checkpoint: distilbert/distilbert-base-uncased, why: Its usual weights.}
- {models: [transformers/roberta], checkpoint: FacebookAI/roberta-base, why: Its usual weights.}
- {models: [transformers/gpt2], checkpoint: openai-community/gpt2, why: Its usual weights.}
- {models: [transformers/llama], checkpoint: HuggingFaceTB/SmolLM2-135M-Instruct, why: Small and not gated.}
- {models: [transformers/t5], checkpoint: google-t5/t5-small, why: Its usual weights.}
- {models: [transformers/whisper], checkpoint: openai/whisper-tiny, why: Its usual weights.}
- {models: [transformers/wav2vec2], checkpoint: facebook/wav2vec2-base-960h, why: Its usual weights.}
- {models: [transformers/vit], checkpoint: google/vit-base-patch16-224, why: Its usual weights.}
