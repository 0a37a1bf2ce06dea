description: The cases of nightly that the second host ran
models:
  - {name: transformers/gpt_oss, size: wide, tests: [train]}
  - {name: transformers/granitemoehybrid, size: wide, tests: [train]}
  - {name: transformers/qwen3_next, size: wide, tests: [eval]}
  - {name: transformers/lfm2, size: wide, tests: [eval, train]}
  - {name: transformers/llava, size: wide, tests: [eval, train]}
  - {name: transformers/qwen2_5_vl, size: wide, tests: [eval]}
