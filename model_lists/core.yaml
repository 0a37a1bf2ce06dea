description: The architectures that a backend meets most, and those that add the rarer operators of full
include: [smoke]
models:
  # Images
  - torchvision/resnet50
  - torchvision/densenet121
  - torchvision/efficientnet_b0
  - torchvision/mobilenet_v3_small
  - torchvision/shufflenet_v2_x0_5
  - torchvision/swin_v2_t
  - torchvision/vit_b_16
  - timm/csatv2
  - timm/naflexvit_base_patch16_siglip
  - timm/resnetblur18
  - transformers/idefics3_vision
  - transformers/sam_vision_model
  # Detection, segmentation, video and optical flow
  - torchvision/maskrcnn_resnet50_fpn
  - transformers/dab-detr
  - transformers/yolos
  - torchvision/deeplabv3_mobilenet_v3_large
  - transformers/segformer
  - torchvision/mvit_v1_b
  - torchvision/raft_small
  # Text encoders
  - transformers/convbert
  - transformers/deberta-v2
  - transformers/fnet
  - transformers/ibert
  - transformers/reformer
  - transformers/tapas
  - transformers/yoso
  # Decoders and encoder-decoders
  - transformers/apertus
  - transformers/bloom
  - transformers/gemma2
  - transformers/gemma3n_text
  - transformers/qwen3
  - transformers/xlnet
  - transformers/bart
  # Mixtures of experts
  - transformers/llama4_text
  - transformers/mixtral
  - transformers/phimoe
  - transformers/switch_transformers
  # State-space, linear-attention and recurrent models
  - transformers/bamba
  - transformers/qwen3_next
  - torch/lstm
  # Speech
  - transformers/dac
  - transformers/mimi
  - transformers/parakeet_encoder
  - transformers/sew-d
  - transformers/univnet
  - transformers/wav2vec2
  # Images with text
  - transformers/clip
  - transformers/qwen2_5_vl
  - transformers/vilt
  # Recommendation
  - torch/dlrm
