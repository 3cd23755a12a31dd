doc: >
  When classic backward weight takes its split-K fast path, which offsets the pointers instead of indexing K
  (include/ck/tensor_operation/gpu/device/impl/split_k_offset_utils.hpp). The includer defines k_block_size, which the
  check is given, and k_tile, to which the descriptors pad K. A is the output's gradient and B the input.

derived:
  k_padded: {value: "ceil_div(gemm_k, k_tile * k_batch) * k_tile * k_batch", doc: K as the descriptors pad it}
  group_stride: {value: 1 if layout.order == groups_first or packs_groups else g, doc: groups between one pixel and the next}
  a_space: {value: ((gemm_k - 1) * group_stride + num_groups_to_merge) * k, doc: elements that A's descriptor spans}
  b_space: {value: ((n * in_pixels - 1) * group_stride + num_groups_to_merge) * c, doc: elements that B's descriptor spans}
  a_product: {value: "k_padded * ceil_div(gemm_m, m_per_block) * m_per_block", doc: the product of A's padded lengths}
  b_product: {value: "k_padded * ceil_div(gemm_n, n_per_block) * n_per_block", doc: the product of B's padded lengths}
  offsets_pointers:
    value: >
      k_batch > 1 and gemm_k % (k_block_size * k_batch) == 0 and n % k_batch == 0 and layout.order == channels_last
      and a_space == a_product and b_space == b_product
    doc: whether the fast path is taken; the conditions below that are not named here follow from these

rules:
  - id: offset-no-split
    effect: advice
    property: split_k_offset
    require: k_batch > 1
    message: "No split-K offset: k_batch is 1."
    source: "include/ck/tensor_operation/gpu/device/impl/split_k_offset_utils.hpp: SplitKHackEligibility"
    evidence: executed
    fails: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=1
    passes: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=2

  - id: offset-k-padded
    effect: advice
    property: split_k_offset
    require: gemm_k % (k_block_size * k_batch) == 0
    message: "No split-K offset: n * ho * wo = {gemm_k} is no multiple of k_block_size * k_batch = {k_block_size} * {k_batch}."
    source: "include/ck/tensor_operation/gpu/device/impl/split_k_offset_utils.hpp: SplitKHackEligibility"
    evidence: executed
    fails: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=4
    passes: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=2

  - id: offset-k-uneven
    effect: advice
    property: split_k_offset
    require: gemm_k % k_batch == 0
    message: "No split-K offset: n * ho * wo = {gemm_k} is no multiple of k_batch={k_batch}."
    source: "include/ck/tensor_operation/gpu/device/impl/split_k_offset_utils.hpp: SplitKHackEligibility"
    evidence: executed
    fails: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=3
    passes: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=2

  - id: offset-n-uneven
    effect: advice
    property: split_k_offset
    require: n % k_batch == 0
    message: "No split-K offset: n={n} is no multiple of k_batch={k_batch}."
    source: "include/ck/tensor_operation/gpu/device/impl/split_k_offset_utils.hpp: SplitKHackEligibility"
    evidence: executed
    fails: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=7
    passes: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=2

  - id: offset-layout
    effect: advice
    property: split_k_offset
    require: layout.order == channels_last
    message: "No split-K offset: {layout} is not channels last."
    source: "include/ck/tensor_operation/gpu/device/impl/split_k_offset_utils.hpp: SplitKHackEligibility"
    evidence: read
    fails: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=2 layout=gnhwc
    passes: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=2

  - id: offset-a-uneven
    effect: advice
    property: split_k_offset
    require: a_space % k_batch == 0
    message: "No split-K offset: A spans {a_space} elements, no multiple of k_batch={k_batch}."
    source: "include/ck/tensor_operation/gpu/device/impl/split_k_offset_utils.hpp: SplitKHackEligibility"
    evidence: executed
    fails: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=3
    passes: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=2

  - id: offset-b-uneven
    effect: advice
    property: split_k_offset
    require: b_space % k_batch == 0
    message: "No split-K offset: B spans {b_space} elements, no multiple of k_batch={k_batch}."
    source: "include/ck/tensor_operation/gpu/device/impl/split_k_offset_utils.hpp: SplitKHackEligibility"
    evidence: executed
    fails: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=3
    passes: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=2

  - id: offset-a-not-compact
    effect: advice
    property: split_k_offset
    require: a_space == a_product
    message: "No split-K offset: A spans {a_space} elements, and its padded lengths multiply to {a_product}."
    source: "include/ck/tensor_operation/gpu/device/impl/split_k_offset_utils.hpp: SplitKHackEligibility"
    evidence: executed
    fails: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 n=4 hi=16 wi=8 c=256 k=192 k_batch=2
    passes: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=2

  - id: offset-b-not-compact
    effect: advice
    property: split_k_offset
    require: b_space == b_product
    message: "No split-K offset: B spans {b_space} elements, and its padded lengths multiply to {b_product}."
    source: "include/ck/tensor_operation/gpu/device/impl/split_k_offset_utils.hpp: SplitKHackEligibility"
    evidence: executed
    fails: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=2 g=2
    passes: xdl_conv_bwd_weight specialization=filter1x1_stride1_pad0 y=1 x=1 c=128 k=128 k_batch=2
