# What the `variations` test knows of operators, and the sizes that it tries.

# Each dimension of each call is tried at these sizes, as far as the budget goes.
tried:
  - why: A batch of one and a single decoding step have kernels of their own.
    sizes: [1, 2]
  - why: The edges of vectors, warps and tiles.
    sizes: [7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513,
            1023, 1024, 1025, 2047, 2048, 2049, 4097]
  - why: Published head sizes, widths and feed-forward widths.
    sizes: [80, 96, 192, 768, 1280, 3072, 3584, 4096, 5120, 8192, 11008, 14336]
  - why: The vocabularies of Llama 2, GPT-2, Llama 3 and Qwen 2.
    sizes: [32000, 50257, 128256, 151936]
  - why: Signed and unsigned 16-bit indices, and the 65,535 blocks of a launch grid's second and third axes.
    sizes: [32767, 32768, 32769, 65535, 65536, 65537]
  - why: The same limits, for a kernel that gives each block a few rows.
    sizes: [262145, 1048577]

# These come first. The last is past every 16-bit limit at once, and a failure is then narrowed to its threshold.
essential: [1, 17, 64, 257, 4096, 65537]

# Arguments that give a size as a number.
sizes: [size, shape, normalized_shape, output_size, groups, k, end, num_classes]

# Arguments whose values count along a dimension of the first.
indices: [index, indices, target]

# Arguments that say where each group of the first argument's rows ends.
group_ends: [offs]

# These get no other sizes or values, and no layout that overlaps.
only_layouts:
  - why: Where an index repeats, any of the writes may win.
    operators: [scatter, index_put, _index_put_impl, _unsafe_index_put, index_copy, put, max_unpool2d, max_unpool3d]
  - why: Each box holds the number of its image, which the kernel trusts.
    operators: [roi_align, roi_pool, ps_roi_align, ps_roi_pool]

# A device may take these apart into calls for each step of the sequence, so a long one costs far more than its size.
recurrent: [lstm, gru, rnn_tanh, rnn_relu]
