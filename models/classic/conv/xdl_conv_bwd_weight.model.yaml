format: 2
model: xdl_conv_bwd_weight
doc: >
  A classic backward-weight convolution, by default DeviceGroupedConvBwdWeight_Xdl_CShuffle. v1 counts K0PerBlock in steps of
  K1. v3 has a parameter of that name, which is the whole K tile. Two-stage has KPerBlock.
include: [classic/conv/conv, problems/weight_gradient, classic/conv/split_k_offset]

tables:
  variants:
    key: name
    columns: [grid, checked]
    rows:
      - {name: v1, grid: bwd_weight, checked: true}
      - {name: v3, grid: v3_conv, checked: true}
      - {name: two_stage, grid: v3_conv, checked: true}
      - {name: multiple_d, grid: bwd_weight, checked: false}
      - {name: wmma_v3, grid: wmma_v3, checked: false}

parameters:
  variant: {table: variants, role: fixed, default: v1, doc: The template.}
  k0_per_block: {range: 1..4096, search: [4, 8, 16, 32, 64], default: "= 1 if variant in [two_stage, wmma_v3] else missing", doc: K0PerBlock.}
  k1: {range: 1..128, search: [2, 4, 8], doc: Values of K that lie together in LDS.}
  k_per_block:
    range: 1..65536
    default: = k0_per_block * k1 if variant.grid == bwd_weight else k0_per_block if variant == v3 else missing
    doc: The length of K in one pass of the main loop.
  ak1: {range: 1..128, role: fixed, default: = k1, doc: K1 for A.}
  bk1: {range: 1..128, role: fixed, default: = k1, doc: K1 for B.}

derived:
  a_k_major: {value: grid == v3_conv, doc: "v3 and two-stage lay out LDS as for a row-major A and a column-major B"}
  b_k_major: a_k_major
  retiles: false
  atomic_bytes:
    value: 0 if variant == multiple_d else 4 if variant == two_stage else c_dtype.bytes
    doc: two-stage adds into an fp32 workspace, and multiple-D shortens its vector to fit
  specialized: {value: specialization != filter1x1_pad0, doc: filter1x1_pad0 is only another name for the default here}
  k_loops_known: true
  vector_dims_fit: a_dim == 1 and b_dim == 1
  over_groups: variant == two_stage and num_groups_to_merge > 1 and c == 1 and k == 1
  a_channels: a_src_vector if over_groups else k
  b_channels: >
    b_src_vector if over_groups
    else c * x if variant == two_stage and g == 1 and pad_w == 0 and c % b_src_vector != 0 else c
  c_channels: c
  merge_fits: k == 1 and gemm_m <= m_per_block and gemm_n <= n_per_block
  splits_k: >
    not wave32 if variant == two_stage
    else arch.isa != gfx11 and (c_dtype != bf16 or arch.isa in [gfx942, gfx950, gfx120])
  k_loops: {value: "ceil_div(gemm_k, k_per_block * k_batch)", doc: passes of the main loop}
  partial_sums_in_bf16: c_dtype == bf16 and variant != two_stage
  k_block_size: {value: k_per_block, doc: "K0PerBlock * K1 for v1, K0PerBlock for v3, KPerBlock for two-stage"}
  k_tile: k_per_block / k1 * k1
  packs_groups: {value: variant == v1 and ndim_spatial == 1, doc: v1's 1D descriptors ignore the strides}

example: >
  k0_per_block=4 k1=8
  a_cluster=1x4x16x4 a_arrange=0x3x1x2 a_access=0x2x1x3 a_vector_dim=2 a_src_vector=8 a_dst_vector=2 a_lds_extra=1
  b_cluster=1x4x16x4 b_arrange=0x3x1x2 b_access=0x2x1x3 b_vector_dim=2 b_src_vector=8 b_dst_vector=2 b_lds_extra=1

rules:
  - id: bwd-weight-form-absent
    effect: compile-error
    require: specialization != filter3x3
    message: Classic backward weight has no filter3x3 specialization.
    help: Use the default.
    source: include/ck/tensor_operation/gpu/device/convolution_backward_weight_specialization.hpp
    evidence: read
    fails: xdl_conv_bwd_weight specialization=filter3x3
    passes: xdl_conv_bwd_weight specialization=default

  - id: layout-refused
    effect: unsupported
    when: checked
    require: >
      ndim_spatial > 1 and layout.order == channels_last if variant == two_stage
      else ndim_spatial > 1 or layout.order == groups_first
    message: The run-time check of the {variant} template refuses {layout} in {ndim_spatial}D, whatever the problem.
    help: In 1D use gnwc with v1. Two-stage takes nhwgc and ndhwgc.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_xdl_cshuffle.hpp, and its siblings: IsSupportedArgument"
    evidence: executed
    fails: xdl_conv_bwd_weight layout=nwgc
    passes: xdl_conv_bwd_weight layout=gnwc

  - id: bf16-atomics-absent
    effect: unsupported
    per_target: true
    after: classic-split-k-unavailable
    when: variant == v1 and c_dtype == bf16
    require: arch.isa in [gfx942, gfx950, gfx120]
    message: This template always adds its result atomically, and {arch} cannot do that in bf16.
    help: Use an fp32 result, or the v3 or two-stage template.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_xdl_cshuffle.hpp: is_bf16_atomic_supported"
    evidence: executed
    fails: xdl_conv_bwd_weight arch=gfx90a dtype=bf16
    passes: xdl_conv_bwd_weight arch=gfx90a dtype=bf16 c_dtype=fp32 c_vector=4
