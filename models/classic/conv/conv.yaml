doc: >
  What the classic convolutions share. The includer defines variants with a `checked` column, k_loops and
  k_loops_known, and the channel counts and dimensions that its vectors must run along: a_channels, b_channels,
  c_channels and vector_dims_fit.
include: [classic/parts/core, problems/conv]

derived:
  checked: variant.checked and layout.order != channels_first

rules:
  - id: run-time-check-not-modelled
    effect: unknown
    partial: true
    require: checked or n < 1
    message: The run-time check of the {variant} template is not modelled for {layout}.
    help: It is for the grouped XDL templates with channels last or groups first.
    source: include/ck/tensor_operation/gpu/device/impl
    evidence: read
    fails: xdl_conv_fwd layout=ngchw n=4
    passes: xdl_conv_fwd layout=gnhwc n=4

  - id: channels-misaligned
    effect: unsupported
    when: checked
    require: vector_dims_fit and a_channels % a_src_vector == 0 and b_channels % b_src_vector == 0 and c_channels % c_vector == 0
    message: >
      A, B and the result are contiguous along {a_channels}, {b_channels} and {c_channels} channels, and move in vectors
      of {a_src_vector}, {b_src_vector} and {c_vector} along dimensions {a_vector_dim} and {b_vector_dim}.
    help: Each vector must divide its channels, and run along them.
    source: "include/ck/tensor_operation/gpu/device/impl: IsSupportedArgument"
    evidence: executed
    fails: xdl_conv_fwd c=12
    passes: xdl_conv_fwd c=24

  - id: classic-merge-misfit
    effect: unsupported
    when: checked and num_groups_to_merge > 1
    require: c == 1 and g % num_groups_to_merge == 0 and merge_fits
    message: Merging {num_groups_to_merge} groups needs a depthwise problem whose groups divide evenly; this has c={c}, k={k} and g={g}.
    help: Use an instance without merged groups.
    source: "include/ck/tensor_operation/gpu/device/impl: NumGroupsToMerge"
    evidence: executed
    fails: xdl_conv_fwd num_groups_to_merge=8 g=8
    passes: xdl_conv_fwd num_groups_to_merge=8 g=8 c=1 a_vector_dim=1 a_src_vector=1 b_src_vector=1

  - id: too-few-k-loops
    effect: unsupported
    when: checked and pipelined and version != v1
    require: k_loops > prefetch_stages
    message: The {version} pipeline prefetches {prefetch_stages} K tiles, and needs more loops than that, not {k_loops}.
    help: Use v1, or a shorter k_per_block.
    source: "include/ck/tensor_operation/gpu/device/impl: num_k_loop"
    evidence: executed
    fails: xdl_conv_fwd variant=v3 version=v3 y=1 x=1
    passes: xdl_conv_fwd variant=v3 version=v3 y=3 x=3

  - id: odd-k-loops
    effect: unsupported
    when: checked and grid in [cshuffle, cshuffle_conv_fwd] and prefetch == 2 and k_loops_known
    require: k_loops % 2 == 0
    message: With two prefetch stages the main loop takes K tiles in pairs, and there are {k_loops}.
    help: Use prefetch=1.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_pipeline_v1.hpp: IsSupported"
    evidence: executed
    fails: xdl_conv_fwd prefetch=2 c=32
    passes: xdl_conv_fwd prefetch=2 c=64

  - id: k-loops-not-modelled
    effect: unknown
    partial: true
    when: checked and prefetch == 2
    require: k_loops_known or n < 1
    message: Two prefetch stages need an even number of K loops in every GEMM of a strided problem, and those are not counted.
    help: Use prefetch=1.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_pipeline_v1.hpp: IsSupported"
    evidence: read
    fails: xdl_conv_bwd_data prefetch=2 stride_h=2
    passes: xdl_conv_bwd_data prefetch=2 stride_h=1

  - id: classic-split-k-unavailable
    effect: unsupported
    when: checked and k_batch > 1
    require: splits_k
    message: This instance has no split-K for {c_dtype} on {arch}.
    help: Use k_batch=1.
    source: "include/ck/tensor_operation/gpu/device/impl: IsSupportedArgument"
    evidence: executed
    fails: xdl_conv_fwd k_batch=2
    passes: xdl_conv_bwd_data k_batch=2
