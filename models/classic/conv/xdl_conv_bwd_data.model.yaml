format: 2
model: xdl_conv_bwd_data
operation: conv_bwd_data
doc: A classic backward-data convolution, by default DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1.
include: [classic/conv/conv, classic/parts/k_tile, classic/conv/limits]

tables:
  variants:
    key: name
    columns: [grid, checked]
    rows:
      - {name: v1, grid: cshuffle, checked: true}
      - {name: plain, grid: plain, checked: false}
      - {name: wmma_v3, grid: wmma_v3, checked: false}

parameters:
  variant: {table: variants, role: fixed, default: v1, doc: The template.}
  elementwise: {type: bool, role: fixed, default: false, doc: Whether an operation other than PassThrough is applied to the result.}

derived:
  a_k_major: {value: variant != wmma_v3, doc: "WMMA hands its kernel the convolution's layouts, which count as not K-major"}
  b_k_major: a_k_major
  retiles: false
  vector_dims_fit: a_vector_dim == 2 and b_vector_dim == 1
  a_channels: k
  b_channels: c
  c_channels: c
  merge_fits: false
  atomic_bytes: 0 if elementwise else c_dtype.bytes
  specialized: true
  k_loops_known: {value: unstrided, doc: "a strided problem is several GEMMs, each with its own K"}
  splits_k: >
    not wave32 and not elementwise and c_dtype.bytes > 1 and (c_vector % 2 == 0 or c_dtype.bytes > 2)
    and (c_dtype != bf16 or arch.isa in [gfx942, gfx950])
  k_loops: ceil_div(k * taps, k_per_block * k_batch)

example: >
  k_per_block=32 ak1=8 bk1=8
  a_cluster=4x64x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=8 a_dst_vector=8 a_lds_extra=1
  b_cluster=4x16x1 b_arrange=0x2x1 b_access=0x2x1 b_vector_dim=1 b_src_vector=8 b_dst_vector=8 b_lds_extra=1

rules:
  - id: split-k-unequal-k1
    effect: wrong-result
    until: xdl_bwd_data_k1_fixed
    after: classic-split-k-unavailable
    when: k_batch > 1
    require: ak1 == bk1
    message: A and B are each padded for split-K by their own K1, {ak1} and {bk1}, so their shares of K do not line up.
    help: Use k_batch=1, or equal K1 values.
    source: https://github.com/ROCm/composable_kernel/pull/2943
    evidence: reported
    fails: xdl_conv_bwd_data ck=2025-09-01 bk1=4 b_dst_vector=4 k_batch=2
    passes: xdl_conv_bwd_data ck=2025-09-01 bk1=4 b_dst_vector=4 k_batch=1

  - id: empty-kernel-accepted
    effect: advice
    when: variant == v1 and fitted_repeat == 0 and (not wave32 or xdl_m == 16 and compute_dtype.bytes <= 2)
    require: built
    message: >
      No repeat fits on {arch}, and this template's run-time check does not notice. It accepts a problem, and Run then
      returns without writing the result.
    help: Keep this instance out of the list for this target.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_data_multiple_d_xdl_cshuffle_v1.hpp: IsSupportedArgument"
    evidence: [executed, read]
    fails: xdl_conv_bwd_data arch=gfx1201 m_per_block=64 n_per_block=16 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=1 n_xdl_per_wave=1
    passes: xdl_conv_bwd_data arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4 n_xdl_per_wave=4 shuffle_n=2

  - id: bwd-data-form-absent
    effect: compile-error
    require: specialization in [default, filter1x1_stride1_pad0] and (ndim_spatial > 1 or variant != v1)
    message: This template has no {ndim_spatial}D form with the {specialization} specialization.
    help: It has default and filter1x1_stride1_pad0, and the grouped template is 2D or 3D.
    source:
      - include/ck/tensor_operation/gpu/device/convolution_backward_data_specialization.hpp
      - "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_data_multiple_d_xdl_cshuffle_v1.hpp: NDimSpatial"
    evidence: [compiled, read]
    fails: xdl_conv_bwd_data layout=nwgc
    passes: xdl_conv_bwd_data layout=ndhwgc
