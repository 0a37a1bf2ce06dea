description: Diffusion, recommendation and time series
models:
  - diffusers/unet_2d_condition
  - diffusers/dit
  - torch/dlrm
  - transformers/patchtsmixer
  - transformers/patchtst
  - transformers/timesfm2_5
