# Other published sizes of a transformers type. The name is the type, a dot and the variant.

- {models: [transformers/albert.base], why: albert-base-v2.,
   config: {hidden_size: 768, num_attention_heads: 12, intermediate_size: 3072}}
- {models: [transformers/bart.base], why: facebook/bart-base.,
   config: {d_model: 768, encoder_layers: 6, decoder_layers: 6, encoder_attention_heads: 12,
            decoder_attention_heads: 12, encoder_ffn_dim: 3072, decoder_ffn_dim: 3072}}
- {models: [transformers/bert.large], why: BERT-large's depth and width as TorchBench has them.,
   config: {hidden_size: 1024, num_hidden_layers: 24, num_attention_heads: 16}}
- {models: [transformers/gpt2.large], why: gpt2-large., checkpoint: openai-community/gpt2-large,
   config: {n_embd: 1280, n_layer: 36, n_head: 20}}
- {models: [transformers/llama.16_layers], why: Half of the 7B model., config: {num_hidden_layers: 16}}
- {models: [transformers/llava.13b], why: LLaVA 1.5 13B.,
   config: {text_config: {model_type: llama, hidden_size: 5120, intermediate_size: 13824, num_hidden_layers: 40,
                          num_attention_heads: 40, vocab_size: 32064}}}
- {models: [transformers/t5.base], why: t5-base., checkpoint: google-t5/t5-base,
   config: {d_model: 768, d_ff: 3072, num_layers: 12, num_heads: 12}}
- {models: [transformers/t5.large], why: t5-large., checkpoint: google-t5/t5-large,
   config: {d_model: 1024, d_ff: 4096, num_layers: 24, num_heads: 16}}
- {models: [transformers/t5.generate], why: Decoding is most of its work., decoding_steps: 8}
- {models: [transformers/whisper.distil_medium], why: distil-medium.en., checkpoint: distil-whisper/distil-medium.en,
   config: {d_model: 1024, encoder_layers: 24, decoder_layers: 2, encoder_attention_heads: 16,
            decoder_attention_heads: 16, encoder_ffn_dim: 4096, decoder_ffn_dim: 4096}}
- {models: [transformers/xlm-roberta.base], why: xlm-roberta-base., checkpoint: FacebookAI/xlm-roberta-base,
   config: {vocab_size: 250002, max_position_embeddings: 514, type_vocab_size: 1}}
- {models: [transformers/albert.base], why: Its usual weights., checkpoint: albert/albert-base-v2}
- {models: [transformers/bart.base], why: Its usual weights., checkpoint: facebook/bart-base}
- {models: [transformers/bert.large], why: Its usual weights., checkpoint: google-bert/bert-large-cased}
- {models: [transformers/llama.16_layers], why: None has this depth., checkpoint: null}
