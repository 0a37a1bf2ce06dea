description: Ten light models from all three libraries, for a first run and for every pull request
models:
  - torchvision/resnet18
  - torchvision/mobilenet_v2
  - torchvision/squeezenet1_1
  - timm/vit_tiny_patch16_224
  - timm/convnext_atto
  - transformers/bert
  - transformers/gpt2
  - transformers/llama
  - transformers/t5
  - transformers/whisper
