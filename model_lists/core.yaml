description: The architectures that a backend meets most, one or two of each family
models:
  # Convolutional networks
  - torchvision/resnet18
  - torchvision/resnet50
  - torchvision/mobilenet_v2
  - torchvision/mobilenet_v3_small
  - torchvision/squeezenet1_1
  - torchvision/shufflenet_v2_x0_5
  - torchvision/densenet121
  - torchvision/googlenet
  - torchvision/efficientnet_b0
  - torchvision/regnet_y_400mf
  - timm/convnext_atto
  - timm/convnextv2_atto
  - timm/ghostnet_100
  - timm/resnest14d
  - timm/nf_regnet_b0
  - timm/tf_efficientnetv2_b0
  # Vision transformers and their relatives
  - torchvision/vit_b_32
  - torchvision/swin_v2_t
  - timm/vit_tiny_patch16_224
  - timm/deit_tiny_distilled_patch16_224
  - timm/eva02_tiny_patch14_224
  - timm/mobilevit_xxs
  - timm/poolformer_s12
  - timm/mixer_s16_224
  - transformers/dinov2
  # Detection
  - torchvision/fasterrcnn_mobilenet_v3_large_320_fpn
  - torchvision/maskrcnn_resnet50_fpn
  - torchvision/retinanet_resnet50_fpn
  - torchvision/ssdlite320_mobilenet_v3_large
  # Segmentation
  - torchvision/deeplabv3_mobilenet_v3_large
  - torchvision/lraspp_mobilenet_v3_large
  - transformers/segformer
  # Text encoders
  - transformers/bert
  - transformers/roberta
  - transformers/distilbert
  - transformers/albert
  - transformers/deberta-v2
  - transformers/modernbert
  # Decoders
  - transformers/gpt2
  - transformers/llama
  - transformers/mistral
  - transformers/qwen3
  - transformers/gemma2
  - transformers/gpt_neox
  - transformers/bloom
  # Encoder-decoders
  - transformers/t5
  - transformers/bart
  # Mixtures of experts
  - transformers/mixtral
  - transformers/qwen3_moe
  # Speech
  - transformers/whisper
  - transformers/wav2vec2
