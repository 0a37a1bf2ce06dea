description: Semantic segmentation and depth
models:
  - torchvision/deeplabv3_mobilenet_v3_large
  - torchvision/deeplabv3_resnet101
  - torchvision/deeplabv3_resnet50
  - torchvision/fcn_resnet101
  - torchvision/fcn_resnet50
  - torchvision/lraspp_mobilenet_v3_large
  - transformers/depth_anything
  - transformers/dpt
  - transformers/glpn
  - transformers/mobilenet_v2
  - transformers/mobilevit
  - transformers/mobilevitv2
  - transformers/prompt_depth_anything
  - transformers/sam
  - transformers/segformer
  - transformers/upernet
