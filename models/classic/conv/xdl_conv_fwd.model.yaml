format: 2
model: xdl_conv_fwd
operation: conv_fwd
doc: A classic forward convolution, by default DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle.
include: [classic/conv/conv, classic/parts/k_tile, classic/conv/limits]

tables:
  variants:
    key: name
    columns: [grid, checked]
    rows:
      - {name: v1, grid: cshuffle_conv_fwd, checked: true}
      - {name: v3, grid: multi_d_v3_conv_fwd, checked: true}
      - {name: large_tensor, grid: cshuffle_conv_fwd, checked: false}
      - {name: plain, grid: plain, checked: false}
      - {name: wmma_v3, grid: wmma_v3, checked: false}

parameters:
  variant: {table: variants, role: fixed, default: v1, doc: The template.}
  elementwise: {type: bool, role: fixed, default: false, doc: Whether an operation other than PassThrough is applied to the result.}

derived:
  a_k_major: true
  b_k_major: true
  retiles:
    value: >
      grid.fit == along_m and layout.order == channels_last and compute_dtype.bytes == 2 and not elementwise
      and specialization in [default, filter1x1_stride1_pad0]
    doc: whether a wave of 32 runs a 32x32 instance with 16x16 instructions
  over_groups: a_vector_dim == 1 and variant == v1 and layout.order == channels_last and (c == 1 or num_groups_to_merge == 1)
  vector_dims_fit: (a_vector_dim == 2 or over_groups) and b_vector_dim == 2
  a_channels: g if over_groups else c
  b_channels: c
  c_channels: k
  merge_fits: layout.order == channels_last
  splits_k: false
  atomic_bytes: 0
  specialized: {value: variant != v3 or specialization != filter3x3, doc: v3's check does not know filter3x3}
  k_loops_known: true
  k_loops: {value: "ceil_div(c * taps, k_per_block)", doc: passes of the main loop}

example: >
  k_per_block=32 ak1=8 bk1=8
  a_cluster=4x64x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=8 a_dst_vector=8 a_lds_extra=1
  b_cluster=4x64x1 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=8 b_dst_vector=8 b_lds_extra=1

rules:
  - id: filter3x3-unchecked
    effect: wrong-result
    when: not specialized
    require: c == 1 and x == 3 and (y == 3 or ndim_spatial < 2) and (z == 3 or ndim_spatial < 3)
    message: >
      The kernel reads the input as one channel under a 3x3 filter. The v3 template's check does not know filter3x3, and
      accepts filter {y}x{x} with c={c}.
    help: Use the default specialization.
    source:
      - "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle_v3.hpp: IsSupportedArgument"
      - "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: MakeADescriptor_M_K"
    evidence: read
    fails: xdl_conv_fwd variant=v3 specialization=filter3x3 a_src_vector=1 b_src_vector=1 c=64
    passes: xdl_conv_fwd variant=v3 specialization=filter3x3 a_src_vector=1 b_src_vector=1 c=1
