format: 2
model: xdl_conv_bwd_data
read: 2026-01-10..2026-09-15
operation: conv_bwd_data
doc: A classic backward-data convolution, by default DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1.
include:
  - classic/conv/conv
  - classic/parts/k_tile
  - classic/conv/limits
  - classic/older/wmma
  - {file: classic/conv/phases, as: depth, bind: {input: di, output: do, filter: z, stride: stride_d, dilation: dilation_d, pad: pad_d}}
  - {file: classic/conv/phases, as: height, bind: {input: hi, output: ho, filter: y, stride: stride_h, dilation: dilation_h, pad: pad_h}}
  - {file: classic/conv/phases, as: width, bind: {input: wi, output: wo, filter: x, stride: stride_w, dilation: dilation_w, pad: pad_w}}
  - classic/estimates/conv_bwd_data

tables:
  ports:
    doc: The template that a kernel moves to on a target with WMMA instructions.
    key: [variant, isa]
    columns: to
    rows:
      - {variant: v1, isa: [gfx11, gfx120], to: wmma_v3}

  variants:
    doc: "`counts_padding` templates take the padding of LDS as a number."
    key: name
    columns: [grid, checked, counts_padding]
    defaults: {counts_padding: false}
    rows:
      - {name: v1, grid: multiple_d, checked: true, counts_padding: true}
      - {name: plain, grid: plain, checked: true}
      - {name: wmma_v3, grid: wmma_v3, checked: true, counts_padding: true}
      - {name: wmma_v1, grid: wmma_v1, checked: false}
      - {name: v3, grid: v3_conv_bwd_data, checked: false, counts_padding: true}

parameters:
  variant: {table: variants, role: fixed, default: v1, doc: The template.}
  pad_m: {type: bool, role: fixed, default: true, doc: Whether M of the GEMMs is padded.}
  pad_n: {type: bool, role: fixed, default: true, doc: Whether N of the GEMMs is padded.}
  lds_transpose: {type: bool, role: fixed, default: false, doc: WMMA's UseLdsTranspose.}
  transpose_c: {type: bool, role: fixed, default: false, doc: WMMA's TransposeC.}
  transpose_src_vector: {range: 1..128, role: fixed, default: 1, doc: The longest vector with which channels-first pixels are read.}
  transpose_dst_vector: {range: 1..128, role: fixed, default: 1, doc: The longest with which they are written.}

derived:
  a_k_major: {value: variant != wmma_v3, doc: "WMMA hands its kernel the convolution's layouts, which count as not K-major"}
  b_k_major: {value: a_k_major and variant != v3, doc: the same for B; V3 lays LDS out for a row-major B}
  counts_padding: {value: variant.counts_padding, doc: whether the template takes the padding of LDS as a number}
  in_bytes: {value: c_dtype.bytes, doc: the size of an element of the input}
  out_bytes: {value: dtype.bytes, doc: the size of an element of the output}
  retiles:
    value: variant == v1 and xdl_retiled or variant == v3 and dtype.bytes == 2 and b_dtype.bytes == 2
    doc: whether a wave of 32 runs a 32x32 instance with 16x16 instructions
  checks_wave32_k1: {value: variant == v1, doc: whether later trees' check wants a K1 that fills a WMMA instruction}
  stores_directly:
    value: variant == v1 and xdl_bwd_data_flat and c_vector == 1 and not elementwise and not c_transposed
    doc: whether the result goes straight from registers to memory
    source: https://github.com/ROCm/rocm-libraries/pull/6208
  atomic_bytes: {value: 0 if elementwise or variant == v3 else c_dtype.bytes, doc: the size of an element that split-K adds atomically}

  trusts_dimensions:
    value: variant != plain and not c_transposed
    doc: the plain templates take no layouts, and a tensor that is read in place has its pixels as one axis
  planar_checked: {value: layout != ngcw, doc: no template transposes in 1D}
  reads_planar: {value: "variant in [v1, wmma_v3]", doc: whether the template can read a channels-first tensor in place}
  layout_accepted:
    value: layout.order == channels_last if variant == plain else input_layout.naming == grouped
    doc: whether the run-time check knows the layout
  names_known:
    value: >
      variant == plain or (input_layout.naming == grouped or input_layout == g_nhw_c)
      and (planar or filter_layout.naming == grouped and output_layout.naming == grouped)
    doc: of the other layouts only G_NHW_C has a descriptor, which is there for the Ds
  vector_dims_fit: {value: (a_vector_dim == 2 or c_transposed) and b_vector_dim == 1, doc: whether the loads run along the channels}
  a_channels: {value: out_pixels if c_transposed else k, doc: the length that A's loads must divide}
  b_channels: {value: c, doc: the length that B's loads must divide}
  c_channels: {value: in_pixels if c_transposed else c, doc: the length that the stores must divide}
  transpose_channels: {value: c_vector, doc: the transposing kernels' vector along the channels}
  transpose_input:
    value: max(1, min(m_per_block / c_cluster[1], transpose_dst_vector))
    doc: their vector along the input's pixels
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_data_multiple_d_xdl_cshuffle_v1.hpp: TransposeTransferOutScalarPerVectorAligned"
  transpose_output: {value: "max(1, min(m_per_block / c_cluster[1], transpose_src_vector))", doc: their vector along the output's pixels}
  takes_merging: {value: "false", doc: no backward-data template has NumGroupsToMerge}
  merge_fits: {value: "false", doc: no backward-data template merges groups}
  specialized: {value: "true", doc: the check knows each specialization}
  splits_k:
    value: >
      variant != plain and (arch.isa == gfx120 if wmma else not wave32) and not elementwise and c_dtype.bytes > 1
      and (c_vector % 2 == 0 or c_dtype.bytes > 2) and (c_dtype != bf16 or arch.isa in [gfx942, gfx950, gfx120])
    doc: whether the check takes a k_batch above 1
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_data_multiple_d_xdl_cshuffle_v1.hpp: IsSplitKSupported"
  k_loops_known: {value: unstrided, doc: "a strided problem is several GEMMs, each with its own K"}
  k_loops:
    value: ceil_div(k * depth.fewest_taps * height.fewest_taps * width.fewest_taps, k_per_block * k_batch)
    doc: passes of the main loop in the shortest GEMM
  gemm_m: {value: n * depth.positions * height.positions * width.positions, doc: M of each GEMM}
  limited_bytes: {value: "max(image_bytes, filter_bytes) if variant == v1 else 0", doc: the largest of the sizes that the check holds to 2 GiB}
  size_modelled:
    value: variant == v1 or large_tensor or (image_bytes if wmma else batch_bytes) <= 2147483648
    doc: whether it is known what the template does with a problem of this size
  flat:
    value: >
      variant == v1 and xdl_bwd_data_flat and ndim_spatial == 2 and not c_transposed and not elementwise and g == 1 and k_batch == 1
      and k >= ak1 and (height.single and width.single or not xdl_bwd_data_flat_one_gemm)
      and not (xdl_bwd_data_flat_guarded and (k % k1_lcm != 0 or splits_batch))
    doc: whether the problem is handed to a plain GEMM with packed descriptors
    source: https://github.com/ROCm/rocm-libraries/pull/6208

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
    fails: xdl_conv_bwd_data ck=2026-01-10 arch=gfx1201 m_per_block=64 n_per_block=16 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=1 n_xdl_per_wave=1
    passes: xdl_conv_bwd_data arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4 n_xdl_per_wave=4 shuffle_n=2

  - id: bwd-data-form-absent
    effect: compile-error
    require: >
      specialization in [default, filter1x1_stride1_pad0] and (min(ndim_spatial, layout.ndim) > 1 or variant == plain)
      and (variant != v3 or layout.order == channels_last) and (variant != wmma_v1 or not planar or specialization != default)
    message: This template has no {ndim_spatial}D form for {layout} with the {specialization} specialization.
    help: It has default and filter1x1_stride1_pad0. The grouped templates are 2D or 3D, and V3 is channels last.
    source:
      - include/ck/tensor_operation/gpu/device/convolution_backward_data_specialization.hpp
      - "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_data_multiple_d_xdl_cshuffle_v1.hpp: NDimSpatial"
    evidence: [compiled, read]
    fails: xdl_conv_bwd_data layout=nwgc
    passes: xdl_conv_bwd_data layout=ndhwgc

  - id: tile-unpadded
    effect: unsupported
    when: checked and not wmma
    require: >
      g == 1 and gemm_m % m_per_block == 0 and c % n_per_block == 0
      and k / ak1 * depth.common_taps * height.common_taps * width.common_taps % (k_per_block / ak1) == 0 if variant == plain
      else (pad_m or gemm_m % m_per_block == 0) and (pad_n or c % n_per_block == 0)
    message: >
      The GEMMs are {gemm_m}x{c}, over k={k} for each tap, in {g} group(s), and the tile is
      {m_per_block}x{n_per_block}x{k_per_block}. This instance does not pad what is left over.
    help: Use an instance of a grouped template that pads. The plain template pads nothing, and takes one group.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdlops_v2r3.hpp: CheckValidity"
    evidence: executed
    fails: xdl_conv_bwd_data pad_n=false c=64
    passes: xdl_conv_bwd_data pad_n=false c=128

  - id: k-tail-dropped
    effect: wrong-result
    after: [channels-misaligned, tile-unpadded]
    when: flat or variant == plain
    require: k % k1_lcm == 0
    message: This problem goes to a GEMM that takes k={k} in whole steps of K1, so the last {k % k1_lcm} output channels are left out.
    help: Use an instance whose K1 divides k, or one whose loads of A are as long as K1, which refuses the problem.
    source:
      - https://github.com/ROCm/rocm-libraries/pull/6208
      - https://github.com/ROCm/rocm-libraries/pull/12089
    evidence: [reported, read]
    fails: xdl_conv_bwd_data a_src_vector=1 k=12
    passes: xdl_conv_bwd_data a_src_vector=1 k=16

  - id: flat-path-partial
    effect: wrong-result
    after: classic-tensor-refused
    since: xdl_bwd_data_flat
    when: flat
    require: not splits_batch and height.single and width.single
    message: >
      One group goes to a plain GEMM that is launched once, so only the first {'part of the batch' if splits_batch else 'phase of the stride'}
      is computed.
    help: Keep each tensor within 2 GiB by splitting the batch yourself. Strided problems need a later CK.
    source:
      - https://github.com/ROCm/rocm-libraries/issues/10627
      - https://github.com/ROCm/rocm-libraries/pull/7732
      - https://github.com/ROCm/rocm-libraries/pull/12089
    evidence: [reported, read]
    fails: xdl_conv_bwd_data n=64 hi=1024 wi=1024
    passes: xdl_conv_bwd_data n=8 hi=1024 wi=1024

  - id: lds-transpose-not-modelled
    effect: unknown
    require: not lds_transpose and not transpose_c
    message: The WMMA kernel that transposes B in LDS, or its result in registers, is not modelled.
    help: No rule was applied.
    source: https://github.com/ROCm/rocm-libraries/blob/028712d4fe8626901ed64da523385411fcbe47d4/projects/composablekernel/include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_data_multiple_d_wmma_cshuffle_v3.hpp
    evidence: read
    fails: xdl_conv_bwd_data lds_transpose=true
    passes: xdl_conv_bwd_data lds_transpose=false
