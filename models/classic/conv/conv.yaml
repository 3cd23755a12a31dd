doc: What the classic convolutions' run-time checks share. The includer's variants have a `checked` column.

needs:
  layout_accepted: {type: bool, default: true, doc: Whether the run-time check knows the layout.}
  judges_filter: {type: bool, default: false, doc: Whether a rule says what a channels-first filter does with another input.}
  refuses_mixed: {type: bool, default: false, doc: Whether the run-time check wants the three layouts to go together.}
  vector_dims_fit: {type: bool, doc: Whether the loads run along the dimensions that the check wants.}
  a_channels: {type: int, doc: The length that A's loads must divide.}
  b_channels: {type: int, doc: The length that B's loads must divide.}
  c_channels: {type: int, doc: The length that the stores must divide.}
  transposes: {type: bool, default: false, doc: Whether other kernels first turn channels-first tensors into channels-last ones.}
  transpose_channels: {type: int, default: 1, doc: The vector that those kernels run along all groups' channels.}
  transpose_input: {type: int, default: 1, doc: The vector that they run along the input's pixels.}
  transpose_output: {type: int, default: 1, doc: The vector that they run along the output's pixels.}
  planar_checked: {type: bool, default: false, doc: Whether the check is modelled for this layout if it is channels first.}
  takes_merging: {type: bool, default: true, doc: Whether the template has NumGroupsToMerge.}
  merges_channels: {type: bool, default: false, doc: Whether groups of several channels can be merged.}
  merge_fits: {type: bool, doc: Whether the problem is of the kind whose groups can be merged.}
  splits_k: {type: bool, doc: Whether the check takes a k_batch above 1.}
  k_loops: {type: int, doc: "Passes of the main loop; the fewest, if the problem is several GEMMs."}
  k_loops_known: {type: bool, doc: Whether every GEMM of the problem has that many.}
  counts_k_loops: {type: bool, default: true, doc: Whether the check compares them with the pipeline's stages.}
  limited_bytes: {type: int, default: 0, doc: The largest of the sizes that the check holds to 2 GiB; 0 if it holds none.}

include: [classic/parts/core, problems/conv, problems/conv_layouts]

parameters:
  filter_layout:
    table: filter_layouts
    role: fixed
    default: = partners[input_layout].planar_filter if variant == v3 else partners[input_layout].filter
    doc: The order of the filter's dimensions.

derived:
  layouts_match:
    value: partnered and (planar or not filter_layout.planar or judges_filter) and (all_grouped or not (planar or refuses_mixed))
    doc: whether the output and the filter go with the input
  mixture_modelled: {value: refuses_mixed or layouts_match, doc: whether the layouts go together or the check refuses them}
  checked: {value: variant.checked and (planar_checked or not planar), doc: whether the run-time check is modelled}
  reads_d_types: {value: "true", doc: the interfaces want a type for each layout of a D}
  checks_tf32: {value: "true", doc: the run-time check asks for tf32 instructions}
  loads_unchecked: {value: "false", doc: the run-time check looks at the loads' dimensions}
  planar: {value: layout.order == channels_first, doc: whether the pixels of a channel are contiguous}

rules:
  - id: run-time-check-not-modelled
    effect: unknown
    partial: true
    require: checked or n < 1
    message: The run-time check of the {variant} template is not modelled for {layout}.
    help: No rule on problems was applied.
    source: include/ck/tensor_operation/gpu/device/impl
    evidence: read
    fails: xdl_conv_fwd layout=ngcw n=4
    passes: xdl_conv_fwd layout=gnhwc n=4

  - id: layout-refused
    effect: unsupported
    after: layout-has-no-descriptor
    when: checked or input_layout.naming != grouped
    require: layout_accepted
    message: The run-time check of the {variant} template refuses {input_layout} in {ndim_spatial}D, whatever the problem.
    help: Every template takes nhwgc in 2D and ndhwgc in 3D. Backward weight in 1D takes gnwc, but not in two stages.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_xdl_cshuffle.hpp, and its siblings: IsSupportedArgument"
    evidence: executed
    fails: xdl_conv_bwd_weight layout=nwgc
    passes: xdl_conv_bwd_weight layout=gnwc

  - id: mixed-layouts-refused
    effect: unsupported
    after: layout-refused
    when: refuses_mixed
    require: layouts_match
    message: The run-time check refuses a {input_layout} input with a {filter_layout} filter and a {output_layout} output, whatever the problem.
    help: Give the three tensors the same order, as NHWGC, GKYXC and NHWGK.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_utils.hpp: is_NHWGC_GKYXC_NHWGK"
    evidence: executed
    fails: xdl_conv_bwd_weight output_layout=gnhwk
    passes: xdl_conv_bwd_weight output_layout=gnhwk layout=gnhwc

  - id: vector-axis-refused
    effect: unsupported
    after: [a-sequences-malformed, b-sequences-malformed]
    when: checked
    require: vector_dims_fit
    message: With {a_vector_dim=} and {b_vector_dim=} the loads do not run along the channels, so the run-time check refuses every problem.
    help: Take the transfers' arguments from an instance of the same template.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle.hpp, and its siblings: IsSupportedArgument"
    evidence: executed
    fails: xdl_conv_fwd b_vector_dim=1 b_src_vector=2
    passes: xdl_conv_fwd b_src_vector=2

  - id: channels-misaligned
    effect: unsupported
    when: checked
    after: vector-axis-refused
    require: a_channels % a_src_vector == 0 and b_channels % b_src_vector == 0 and c_channels % c_vector == 0
    message: >
      A, B and the result are contiguous along {a_channels}, {b_channels} and {c_channels} channels, and move in vectors
      of {a_src_vector}, {b_src_vector} and {c_vector}.
    help: Each vector must divide its channels.
    source: "include/ck/tensor_operation/gpu/device/impl: IsSupportedArgument"
    evidence: executed
    fails: xdl_conv_fwd c=12
    passes: xdl_conv_fwd c=24

  - id: classic-merge-not-power-of-two
    effect: compile-error
    when: takes_merging
    require: is_pow2(num_groups_to_merge) and num_groups_to_merge <= 64
    message: Merged groups are told apart with an XOR, which needs a power of two up to 64, not {num_groups_to_merge}.
    help: Merge 2, 4, 8, 16, 32 or 64 groups.
    source: "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: MakeCDescriptor_M_N"
    evidence: compiled
    fails: xdl_conv_fwd num_groups_to_merge=3
    passes: xdl_conv_fwd num_groups_to_merge=4

  - id: classic-merge-misfit
    effect: unsupported
    when: checked and num_groups_to_merge > 1
    require: g % num_groups_to_merge == 0 and (merges_channels or c == 1 and merge_fits)
    message: Merging {num_groups_to_merge} groups needs a depthwise problem whose groups divide evenly; this has c={c}, k={k} and g={g}.
    help: Use an instance without merged groups.
    source: "include/ck/tensor_operation/gpu/device/impl: NumGroupsToMerge"
    evidence: executed
    fails: xdl_conv_fwd num_groups_to_merge=8 g=8
    passes: xdl_conv_fwd num_groups_to_merge=8 g=8 c=1 a_vector_dim=1 a_src_vector=1 b_src_vector=1

  - id: too-few-k-loops
    effect: unsupported
    when: checked and counts_k_loops and pipelined and version != v1
    require: k_loops > prefetch_stages
    message: The {version} pipeline prefetches {prefetch_stages} K tiles, and needs more loops than that, not {k_loops}.
    help: Use v1, or a shorter k_per_block.
    source: "include/ck/tensor_operation/gpu/device/impl: num_k_loop"
    evidence: executed
    fails: xdl_conv_fwd variant=v3 version=v3 y=1 x=1
    passes: xdl_conv_fwd variant=v3 version=v3 y=3 x=3

  - id: odd-k-loops
    effect: unsupported
    when: checked and grid in [cshuffle, multiple_d, cshuffle_conv_fwd] and prefetch == 2 and k_loops_known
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

  - id: transpose-misaligned
    effect: unsupported
    when: checked and transposes
    require: >
      g * c % transpose_channels == 0 and g * k % transpose_channels == 0
      and in_pixels % transpose_input == 0 and out_pixels % transpose_output == 0
    message: >
      {layout} is transposed in vectors of {transpose_channels} along {g * c} and {g * k} channels, of {transpose_input} along
      {in_pixels} input pixels, and of {transpose_output} along {out_pixels} output pixels.
    help: Each vector must divide its length.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle.hpp, and its siblings: IsSupportedArgument"
    evidence: executed
    fails: xdl_conv_fwd layout=ngchw hi=28 wi=28
    passes: xdl_conv_fwd layout=ngchw pad_h=1 pad_w=1

  - id: classic-tensor-refused
    effect: unsupported
    when: checked
    require: limited_bytes <= 2147483648
    message: One launch would address {limited_bytes} bytes of a tensor, and this template refuses more than 2 GiB.
    help: Use a large-tensor instance, or a smaller batch or image. From 2^32 elements CK's check may overflow and let the problem through.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_multiple_d_xdl_cshuffle.hpp: TwoGB"
    evidence: executed
    fails: xdl_conv_fwd n=1 hi=8192 wi=4096
    passes: xdl_conv_fwd n=64 hi=1024 wi=1024
