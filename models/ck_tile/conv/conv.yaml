doc: >
  What the three CK Tile convolution kernels share, put together as CK's examples do it: all padding on, fixed vector
  sizes, the CShuffle epilogue.

needs:
  a_aligned: {type: bool, default: true, doc: Whether the run-time check holds A's vector to its channels.}
  gemm_m: {type: int, doc: M of the implicit GEMM.}
  gemm_n: {type: int, doc: Its N.}
  gemm_k: {type: int, doc: Its K.}
  a_channels: {type: int, doc: The channels along which A's vector runs.}
  b_channels: {type: int, doc: The same for B.}
  c_channels: {type: int, doc: The same for C.}
  c_guaranteed: {type: bool, doc: Whether C's descriptor lets a whole vector be stored.}
  atomics_built: {type: bool, doc: Whether the split-K path is compiled.}
  merges: {type: bool, doc: Whether this direction can merge groups.}
  late_pipelines: {type: bool, doc: See ck_tile/conv/late_pipelines.}

include:
  - ck_tile/parts/tile
  - problems/conv
  - problems/conv_layouts
  - ck_tile/parts/loops
  - file: ck_tile/conv/vector
    as: a
    bind: {label: A, row: a_row, per_thread: a_per_thread, load: a_load, channels: a_channels, aligned: a_aligned}
    names: {vector_size: vector_size_a}
  - file: ck_tile/conv/vector
    as: b
    bind: {label: B, row: b_row, per_thread: b_per_thread, load: b_load, channels: b_channels}
    names: {vector_size: vector_size_b}
  - {file: ck_tile/parts/atomics, bind: {adds: k_batch > 1 and (dtype != bf16 or c_bytes == 4)}}
  - ck_tile/conv/output
  - ck_tile/conv/pipelines

tables:
  stream_k_strategies:
    doc: The numbers are those of the C++ enum.
    key: name
    rows:
      - {name: atomic, aliases: ["0"]}
      - {name: linear, aliases: ["1", reduction]}
      - {name: tree, aliases: ["2"]}

parameters:
  filter_layout: {table: filter_layouts, role: fixed, default: "= partners[input_layout].filter", doc: The order of the filter's dimensions.}
  epilogue: {values: [cshuffle, default, tdm], role: fixed, default: cshuffle, doc: How the result is written.}
  double_smem_buffer: {type: bool, role: fixed, default: = pipeline.buffers == 2, doc: Whether the traits ask for two LDS buffers.}
  explicit_gemm: {type: bool, default: false, doc: Whether a 1x1 convolution runs as a batched GEMM.}
  two_stage: {type: bool, default: false, doc: Whether backward weight sums in an fp32 workspace.}
  split_image: {type: bool, default: false, doc: Whether forward convolution works on pieces of the image.}
  streamk_enabled: {type: bool, default: false, doc: Whether backward weight uses Stream-K.}
  streamk_reduction_strategy: {table: stream_k_strategies, default: tree, doc: How Stream-K adds partial tiles.}
  streamk_persistent: {type: bool, default: false, doc: Whether a Stream-K workgroup loops over tiles.}

order: [arch, dtype, layout, ndim_spatial, specialization, pipeline, scheduler, warp_tile_m, warp_tile_n, warp_tile_k,
        warp_m, warp_n, warp_k, tile_k, tile_m, vector_size_a, tile_n, vector_size_b, vector_size_c]

columns: [arch, dtype, pipeline, scheduler, specialization, tile_m, tile_n, tile_k, warp_m, warp_n, warp_k,
          warp_tile_m, warp_tile_n, warp_tile_k, vector_size_a, vector_size_b, vector_size_c]

derived:
  specialized: {value: true, doc: the run-time check holds the problem to the specialization}
  trusts_dimensions: {value: not picks_by_dimensions, doc: the layouts alone pick the constructor that copies the problem's lengths}
  c_row_major: {value: true, doc: channels are contiguous in the result}
  permuted_c: {value: false, doc: the result always goes through LDS}
  lds_buffers: {value: pipeline.buffers, doc: copies of A and B in LDS}
  lds_may_fold:
    value: not (conv_policy and pipeline in [compv1, compv3, mem, wavelet])
    doc: whether the pipeline's policy has the folded LDS layout
  direct_loads_built:
    value: arch.isa == gfx950 or not late_pipelines
    doc: whether a pipeline that loads straight into LDS is compiled
  epilogue_wave_groups: {value: num_wave_groups, doc: groups of waves that the epilogue is told of}
  epilogue_double_buffer: {value: false, doc: the epilogue is never told of a second buffer}
  last_k_loops: {value: k_loops, doc: every share of K makes as many passes}
  k_tail_is_zero: {value: k_batch == 1 or explicit_gemm, doc: whether loads beyond a share of K give zeros}

headline: [block_size, m_repeat, n_repeat, k_repeat, lds_bytes, gemm_m, gemm_n, gemm_k, k_loops]

example: >
  arch=gfx942 dtype=fp16 pipeline=compv3 scheduler=intrawave tile_m=64 tile_n=64 tile_k=32 warp_m=2 warp_n=2 warp_k=1
  warp_tile_m=32 warp_tile_n=32 warp_tile_k=16 vector_size_a=8 vector_size_b=8 vector_size_c=8

rules:
  - id: convolution-not-modelled
    effect: unknown
    require: epilogue == cshuffle and dtype in [fp16, bf16, fp32] and pipeline.policy not in [flat, tdm] and specialization != odd_c
    message: Convolutions are modelled for fp16, bf16 and fp32, the CShuffle epilogue, and neither preshuffle, TDM nor odd_c.
    help: CK's examples and instance lists have no others.
    source: example/ck_tile/20_grouped_convolution
    evidence: read
    fails: conv_fwd epilogue=default
    passes: conv_fwd dtype=bf16

  - id: layout-not-channels-last
    effect: compile-error
    require: layout.order == channels_last
    message: The kernel's arguments and descriptors exist only for channels-last tensors, not for {layout}.
    help: Use nhwgc.
    source: "include/ck_tile/ops/grouped_convolution/kernel: the enable_if on each KernelArgs constructor"
    evidence: compiled
    fails: conv_fwd layout=ngchw
    passes: conv_fwd layout=ndhwgc

  - id: layouts-mixed
    effect: compile-error
    after: layout-not-channels-last
    require: partnered and all_grouped and not filter_layout.planar
    message: The kernel's arguments have no constructor for a {input_layout} input with a {filter_layout} filter and a {output_layout} output.
    help: Give the three tensors the same order, as NHWGC, GKYXC and NHWGK.
    source: "include/ck_tile/ops/grouped_convolution/kernel: the enable_if on each KernelArgs constructor"
    evidence: compiled
    fails: conv_fwd filter_layout=gkcyx
    passes: conv_fwd filter_layout=gkzyxc ndim_spatial=3

  - id: filter3x3-never-applies
    effect: advice
    when: specialization == filter3x3
    require: vector_size_b == 1 and (not a_aligned or (vector_size_a if b_k_major else vector_size_c) == 1)
    message: filter3x3 takes only c=1, which no longer vector along c divides, so the run-time check refuses every problem.
    help: Use vectors of 1 along c.
    source: "include/ck_tile/ops/grouped_convolution/kernel: IsSupportedArgument"
    evidence: read
    fails: conv_fwd specialization=filter3x3
    passes: conv_fwd specialization=filter3x3 vector_size_a=1 vector_size_b=1

  - id: merge-not-power-of-two
    effect: compile-error
    when: merges
    require: is_pow2(num_groups_to_merge) and num_groups_to_merge <= 64
    message: Merged groups are told apart with an XOR, which needs a power of two up to 64, not {num_groups_to_merge}.
    help: Merge 2, 4, 8, 16, 32 or 64 groups.
    source: "include/ck_tile/ops/grouped_convolution/utils/transform_conv_fwd_to_gemm.hpp: MakeCDescriptor_M_N"
    evidence: compiled
    fails: conv_bwd_weight num_groups_to_merge=3
    passes: conv_bwd_weight num_groups_to_merge=4

  - id: groups-not-merged-evenly
    effect: unsupported
    when: merges
    require: g % num_groups_to_merge == 0
    message: The kernel merges {num_groups_to_merge} groups, which does not divide g={g}.
    help: Merge fewer groups.
    source: "include/ck_tile/ops/grouped_convolution/kernel: IsSupportedArgument"
    evidence: executed
    fails: conv_bwd_weight num_groups_to_merge=4 g=2
    passes: conv_bwd_weight num_groups_to_merge=4 g=8

  - id: explicit-gemm-unavailable
    effect: compile-error
    when: explicit_gemm
    require: merges and num_groups_to_merge == 1
    message: Explicit GEMM exists for forward and backward weight only, and without merged groups.
    help: Turn explicit_gemm off.
    source: "include/ck_tile/ops/grouped_convolution/kernel: the static_assert on ExplicitGemm"
    evidence: compiled
    fails: conv_bwd_data explicit_gemm=true specialization=filter1x1_stride1_pad0
    passes: conv_fwd explicit_gemm=true specialization=filter1x1_stride1_pad0

  - id: explicit-gemm-specialization
    effect: unsupported
    after: explicit-gemm-unavailable
    when: explicit_gemm
    require: specialization == filter1x1_stride1_pad0
    message: The run-time check refuses explicit GEMM with the {specialization} specialization, whatever the problem.
    help: Use filter1x1_stride1_pad0.
    source: "include/ck_tile/ops/grouped_convolution/kernel: IsSupportedArgument"
    evidence: executed
    fails: conv_fwd explicit_gemm=true
    passes: conv_fwd explicit_gemm=true specialization=filter1x1_stride1_pad0
