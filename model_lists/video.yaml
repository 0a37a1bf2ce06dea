description: Video classifiers and optical flow
models:
  - torchvision/mc3_18
  - torchvision/mvit_v1_b
  - torchvision/mvit_v2_s
  - torchvision/r2plus1d_18
  - torchvision/r3d_18
  - torchvision/s3d
  - torchvision/swin3d_b
  - torchvision/swin3d_s
  - torchvision/swin3d_t
  - torchvision/raft_large
  - torchvision/raft_small
  - transformers/timesformer
  - transformers/videomae
  - transformers/vivit
  - transformers/vjepa2
