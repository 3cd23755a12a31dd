format: 2
model: xdl_conv_bwd_weight
read: 2026-01-10..2026-08-11
doc: >
  A classic backward-weight convolution, by default DeviceGroupedConvBwdWeight_Xdl_CShuffle. v1 counts K0PerBlock in steps of
  K1. v3 has a parameter of that name, which is the whole K tile. Two-stage has KPerBlock.
include:
  - classic/conv/conv
  - problems/weight_gradient
  - classic/conv/split_k_offset
  - classic/estimates/conv_bwd_weight

tables:
  ports:
    doc: The template that a kernel moves to on a target with WMMA instructions.
    key: [variant, isa]
    columns: to
    rows:
      - {variant: two_stage, isa: [gfx11, gfx120], to: wmma_two_stage}

  variants:
    doc: "`stages` is 2 where the sums go to an fp32 workspace and groups can be merged. `transposes` is whether channels first is taken."
    key: name
    columns: [grid, checked, stages, transposes]
    defaults: {checked: true, stages: 1, transposes: false}
    rows:
      - {name: v1, grid: bwd_weight, transposes: true}
      - {name: v3, grid: v3_conv}
      - {name: two_stage, grid: v3_conv, stages: 2, transposes: true}
      - {name: multiple_d, grid: bwd_weight}
      - {name: wmma_v3, grid: wmma_v3, transposes: true}
      - {name: wmma_two_stage, grid: wmma_v3, stages: 2, transposes: true}
      - {name: wmma_multiple_d, grid: wmma_v3}

parameters:
  variant: {table: variants, role: fixed, default: v1, doc: The template.}
  k0_per_block: {range: 1..4096, search: [4, 8, 16, 32, 64], default: "= 1 if variant == two_stage or variant.grid == wmma_v3 else missing", doc: K0PerBlock.}
  k1: {range: 1..128, search: [2, 4, 8], doc: Values of K that lie together in LDS.}
  k_per_block:
    range: 1..65536
    default: = k0_per_block * k1 if variant.grid == bwd_weight else k0_per_block if variant == v3 else missing
    doc: The length of K in one pass of the main loop.
  ak1: {range: 1..128, role: fixed, default: = k1, doc: K1 for A.}
  bk1: {range: 1..128, role: fixed, default: = k1, doc: K1 for B.}
  elementwise: {type: bool, role: fixed, default: "= variant in [multiple_d, wmma_multiple_d]", doc: Whether an operation is applied to the result.}
  transpose_src_vector: {range: 1..128, role: fixed, default: 1, doc: The longest vector with which channels-first pixels are read.}
  transpose_dst_vector: {range: 1..128, role: fixed, default: 1, doc: The longest with which the channels are then written.}

kind: [elementwise]

derived:
  bare_operation: {value: not elementwise, doc: whether it computes the operation and nothing more}
  a_k_major: {value: grid == v3_conv, doc: "v3 and two-stage lay out LDS as for a row-major A and a column-major B"}
  b_k_major: {value: a_k_major, doc: the same for B}
  retiles: {value: variant == v3 and xdl_retiled, doc: whether a wave of 32 runs a 32x32 instance with 16x16 instructions}
  checks_wave32_k1: {value: variant == v3, doc: whether later trees' check wants a K1 that fills a WMMA instruction}
  two_stages: {value: variant.stages == 2, doc: whether the sums go to an fp32 workspace first}
  shuffles_sums:
    value: two_stages or variant in [multiple_d, wmma_multiple_d]
    doc: whether the GEMM's result is a workspace in the accumulator's type
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_two_stage_xdl_cshuffle.hpp: GridwiseGemmBase"
  atomic_bytes:
    doc: the size of an element that is added atomically
    cases:
      multiple-D shortens its vector to fit: 0 if variant in [multiple_d, wmma_multiple_d]
      two-stage adds into an fp32 workspace: 4 if two_stages
      the result is added in place: c_dtype.bytes

  specialized: {value: specialization != filter1x1_pad0, doc: filter1x1_pad0 is only another name for the default here}
  refuses_mixed: {value: "true", doc: the check lists whole triples of layouts}
  planar_checked: {value: "true", doc: the check is modelled for every layout}
  layout_accepted:
    doc: whether the run-time check knows the layout
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_xdl_cshuffle.hpp, and its siblings: IsSupportedArgument"
    cases:
      each number of dimensions lists its own layouts: false if not dimensions_match
      only GNWC in 1D: layout.order == groups_first and not two_stages if ndim_spatial == 1
      channels first must be transposed: variant.transposes if planar
      merged groups must be neighbours: not two_stages or layout.order == channels_last
  vector_dims_fit: {value: a_dim == 1 and b_dim == 1, doc: whether the loads run along the channels}
  over_groups:
    value: two_stages and num_groups_to_merge > 1 and c == 1 and k == 1
    doc: whether the loads run along merged groups
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_two_stage_xdl_cshuffle.hpp: IsSupportedArgument"
  a_channels: {value: a_src_vector if over_groups else k, doc: the length that A's loads must divide}
  b_channels:
    doc: the length that B's loads must divide
    cases:
      any vector may run along merged groups: b_src_vector if over_groups
      with one group and no padding a row of the filter is contiguous: c * x if two_stages and g == 1 and pad_w == 0 and c % b_src_vector != 0
      the channels: c
  c_channels: {value: c, doc: the length that the stores must divide}
  transposes: {value: planar and variant.transposes, doc: whether other kernels turn the tensors into channels-last ones}
  transpose_channels:
    value: transpose_dst_vector if two_stages else max(1, min(m_per_block / c_cluster[1], transpose_dst_vector))
    doc: those kernels' vector along the channels
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_xdl_cshuffle.hpp: TransposeTransferDstScalarPerVectorAligned"
  transpose_input:
    value: transpose_src_vector if two_stages else min(n_per_block / c_cluster[3], transpose_src_vector)
    doc: their vector along the input's pixels
  transpose_output: {value: transpose_input, doc: their vector along the output's pixels}
  merges_channels: {value: variant == v3 and xdl_bwd_weight_v3_merges, doc: whether groups of several channels can be merged}
  takes_merging: {value: two_stages or merges_channels, doc: whether the template has NumGroupsToMerge}
  merge_fits:
    value: k == 1 and gemm_m <= m_per_block and gemm_n <= n_per_block
    doc: whether the problem is of the kind whose groups can be merged
  splits_k:
    doc: whether the check takes a k_batch above 1
    cases:
      these always add atomically, and do not look: true if grid == bwd_weight
      gfx11 has no such atomic add: false if arch.isa == gfx11
      XDL two-stage wants a wave of 64: not wave32 if variant == two_stage
      the target must add the type atomically: c_dtype != bf16 or arch.isa in [gfx942, gfx950, gfx120]
  k_loops_known: {value: "true", doc: the problem is one GEMM}
  k_loops: {value: "ceil_div(gemm_k, k_per_block * k_batch)", doc: passes of the main loop}
  partial_sums_in_bf16: {value: "c_dtype == bf16 and variant in [v1, v3, wmma_v3]", doc: whether the shares of K are added up in bf16}
  k_block_size: {value: k_per_block, doc: "K0PerBlock * K1 for v1, K0PerBlock for v3, KPerBlock for two-stage"}
  k_tile: {value: k_per_block / k1 * k1, doc: what the descriptors pad each share of K to}
  reads_d_layouts: {value: "false", doc: the template counts its Ds by their layouts}
  packs_groups: {value: variant == v1 and ndim_spatial == 1, doc: v1's 1D descriptors ignore the strides}
  operand_bytes: {value: "max(a_space * dtype.bytes, b_space * b_dtype.bytes)", doc: what the larger of A and B spans}
  limited_bytes:
    doc: the largest of the sizes that the check holds to 2 GiB
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdlops_bwd_weight.hpp: TwoGB"
    cases:
      the transposing kernels take whole tensors: max(in_elements * b_dtype.bytes, out_elements * dtype.bytes) if transposes
      it holds none: 0 if large_tensor or wmma or two_stages
      with the split-K offset V3 addresses one share: operand_bytes / k_batch if variant == v3 and offsets_pointers
      whole operands: max(operand_bytes, k * taps * c * c_dtype.bytes)

example: >
  k0_per_block=4 k1=8
  a_cluster=1x4x16x4 a_arrange=0x3x1x2 a_access=0x2x1x3 a_vector_dim=2 a_src_vector=8 a_dst_vector=2 a_lds_extra=1
  b_cluster=1x4x16x4 b_arrange=0x3x1x2 b_access=0x2x1x3 b_vector_dim=2 b_src_vector=8 b_dst_vector=2 b_lds_extra=1

rules:
  - id: k-tile-given-twice
    effect: unknown
    partial: true
    require: >
      ak1 == k1 and bk1 == k1 and (k_per_block == k0_per_block * k1 if grid == bwd_weight else variant != v3 or k_per_block == k0_per_block)
    message: The {variant} template takes {k0_per_block=} and {k1=}, and cannot have {k_per_block=}, {ak1=} and {bk1=} beside them.
    help: Leave out k_per_block, ak1 and bk1, which follow from those two.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_xdl_cshuffle.hpp: K0PerBlock"
    evidence: read
    fails: xdl_conv_bwd_weight k_per_block=64
    passes: xdl_conv_bwd_weight k_per_block=32

  - id: bwd-weight-form-absent
    effect: compile-error
    require: specialization != filter3x3
    message: Classic backward weight has no filter3x3 specialization.
    help: Use the default.
    source: include/ck/tensor_operation/gpu/device/convolution_backward_weight_specialization.hpp
    evidence: compiled
    fails: xdl_conv_bwd_weight specialization=filter3x3
    passes: xdl_conv_bwd_weight specialization=default

  - id: bf16-atomics-absent
    effect: unsupported
    per_target: true
    when: variant == v1 and c_dtype == bf16
    require: arch.isa in [gfx942, gfx950, gfx120]
    message: This template always adds its result atomically, and {arch} cannot do that in bf16.
    help: Use an fp32 result, or the v3 or two-stage template.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_xdl_cshuffle.hpp: is_bf16_atomic_supported"
    evidence: executed
    fails: xdl_conv_bwd_weight arch=gfx90a dtype=bf16
    passes: xdl_conv_bwd_weight arch=gfx90a dtype=bf16 c_dtype=fp32 c_vector=4
