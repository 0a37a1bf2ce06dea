description: The models on which Torch-TensorRT is usually compared with other compilers
models:
  - torchvision/alexnet
  - torchvision/vgg16
  - torchvision/resnet18
  - torchvision/resnet50
  - timm/mobilenetv1_100
  - torchvision/mobilenet_v2
  - torchvision/efficientnet_b0
  - effdet/tf_efficientdet_d0
  - transformers/bert
