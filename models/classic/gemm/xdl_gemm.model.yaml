format: 2
model: xdl_gemm
read: 2026-01-10..2026-08-11
doc: A classic GEMM, by default DeviceGemm_Xdl_CShuffleV3. The other variants are the templates that share its core.
include:
  - classic/parts/core
  - classic/parts/k_tile
  - classic/parts/gemm_layout
  - classic/parts/wave_loads
  - classic/parts/gemm_options
  - classic/gemm/variants
  - classic/gemm/problem
  - classic/gemm/rowwise
  - classic/estimates/gemm
kind: [form, elementwise]

parameters:
  variant: {table: variants, role: fixed, default: v3, doc: The template.}
  form: {table: forms, role: fixed, default: = variant.form, doc: The template's interface.}
  elementwise: {type: bool, role: fixed, default: false, doc: Whether an operation other than PassThrough is applied to the result.}
  d_column_major: {range: 0..64, role: fixed, default: 0, doc: How many of the Ds are column-major.}
  minimum_occupancy: {range: 0..32, role: fixed, default: 0, doc: "V3's MinimumOccupancy; 0 leaves it to CK."}

derived:
  bare_operation: {value: form == single and not elementwise, doc: whether it computes the operation and nothing more}
  retiles:
    value: variant.retiles == always or variant.retiles == later and xdl_retiled
    doc: whether a wave of 32 runs a 32x32 instance with 16x16 instructions
    source: "include/ck/tensor_operation/gpu/device/device_base.hpp: GetWarpTileConfig"
  has_body: {value: not (variant.lacks == gfx11 and arch.isa == gfx11), doc: whether the kernel's preprocessor condition names this target}
  atomic_bytes: {value: c_dtype.bytes if variant.atomic else 0, doc: the size of an element that is added atomically; 0 if none is}
  batches_wmma: {value: variant == wmma_batched, doc: whether the template is a batched one with WMMA instructions}
  reads_d_layouts: {value: variant != multi_abd, doc: whether the template looks up each D's layout; multi-ABD takes that of the result}
  reads_d_types: {value: "form in [batched, grouped]", doc: whether the interface wants as many types as layouts}
  loads_unchecked: {value: not variant.axes and not strided, doc: whether nothing at run time compares the loads' axes with the layouts}

example: >
  layout=rcr k_per_block=64 ak1=8 bk1=8
  a_cluster=8x32x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=8 a_dst_vector=8 a_lds_extra=0
  b_cluster=8x32x1 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=8 b_dst_vector=8 b_lds_extra=0
  m=1024 n=1024 k=1024

rules:
  - id: preshuffle-repeat-too-small
    effect: compile-error
    when: grid.preshuffles and m_repeat < 4
    require: version != v3
    message: The preshuffled v3 pipeline needs 4 or more instructions along M in a wave, not {m_repeat}.
    help: Use v1 or v2, or a larger m_xdl_per_wave.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_b_preshuffle_selector.hpp: MRepeat"
    evidence: compiled
    fails: xdl_gemm variant=preshuffle_v3 version=v3
    passes: xdl_gemm variant=preshuffle_v3 version=v3 m_xdl_per_wave=4 n_xdl_per_wave=1

  - id: preshuffle-loads-miss-writes
    effect: compile-error
    after: [preshuffle-repeat-too-small, a-src-vector-misfit]
    when: >
      built and version == v3 and (grid == v3_preshuffle and dtype == b_dtype
      or grid == multi_d_preshuffle and compute_dtype == b_compute_dtype)
    require: m_per_block * k_per_block / (block_size * a_src_vector) == m_per_block * k_per_block / (block_size * ak1)
    message: The preshuffled v3 schedule pairs each load of A with a write to LDS, and a_src_vector={a_src_vector} is not ak1={ak1}.
    help: Make them equal, or use v1 or v2.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_b_preshuffle_v3.hpp: num_ds_write_inst_a"
    evidence: compiled
    fails: xdl_gemm variant=preshuffle_v3 version=v3 m_xdl_per_wave=4 n_xdl_per_wave=1 a_src_vector=4
    passes: xdl_gemm variant=preshuffle_v3 version=v3 m_xdl_per_wave=4 n_xdl_per_wave=1 a_src_vector=8

  - id: preshuffled-b-converted
    effect: compile-error
    when: built and grid == multi_d_preshuffle
    require: b_lds_dtype == b_dtype
    message: A preshuffled B goes straight to registers as {b_dtype}, and the pipeline holds it as {b_lds_dtype}.
    help: Give B, its compute type and LDSTypeB the same type.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d_b_preshuffle.hpp: b_blockwise_copy"
    evidence: compiled
    fails: xdl_gemm variant=multi_d_preshuffle dtype=fp8 b_lds_dtype=fp16
    passes: xdl_gemm variant=multi_d_preshuffle dtype=fp8 b_lds_dtype=fp8

  - id: target-refused
    effect: unsupported
    per_target: true
    after: [compiled-out, type-unavailable]
    require: >
      not (variant.refuses == wave32 and wave32 or arch.isa == gfx11 and (variant.refuses == gfx11 or variant == v3 and dtype in [fp8, bf8]))
    message: The run-time check of the {variant} template refuses {dtype} on {arch}, whatever the problem.
    help: That is intended if another target uses the instance.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl.hpp, and its siblings: IsSupportedArgument"
    evidence: executed
    fails: xdl_gemm variant=plain c_vector=1 m_per_xdl=16 n_per_xdl=16 arch=gfx1201
    passes: xdl_gemm variant=plain c_vector=1 m_per_xdl=16 n_per_xdl=16 arch=gfx942

  - id: empty-kernel-accepted
    effect: advice
    when: >
      variant == grouped_multi_abd or variant == fixed_nk and fitted_repeat > 0
      or arch.isa == gfx11 and fits and repeat_allowed and not wmma and variant.refuses == none
      and compute_dtype.bytes <= 2 and variant not in [split_k, stream_k_v3] and not (variant == v3 and dtype in [fp8, bf8])
    require: built and instructions[arch.isa, compute_dtype].runs
    message: This kernel computes nothing on {arch}, and its run-time check does not notice. It accepts a problem.
    help: Keep this instance out of the list on this target.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle_v3_b_preshuffle.hpp: IsSupportedArgument"
    evidence: read
    fails: xdl_gemm variant=preshuffle_v3 m_per_xdl=16 n_per_xdl=16 arch=gfx1100
    passes: xdl_gemm variant=preshuffle_v3 m_per_xdl=16 n_per_xdl=16 c_vector=4 arch=gfx1201

  - id: vector-axis-refused
    effect: unsupported
    when: variant.axes
    require: a_dim == (2 if a_k_major else 1) and b_dim == (2 if b_k_major else 1) and layout.c == 'r'
    message: >
      For {layout=} the run-time check wants loads along dimensions {2 if a_k_major else 1} and {2 if b_k_major else 1}, and a
      row-major result. With {a_vector_dim=} and {b_vector_dim=} it refuses every problem.
    help: Take the transfers' arguments from an instance of the same layout.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_multiple_d_xdl_cshuffle.hpp: IsSupported"
    evidence: executed
    fails: xdl_gemm variant=multiple_d b_vector_dim=1 b_src_vector=4
    passes: xdl_gemm variant=multiple_d layout=rrr b_vector_dim=1 b_src_vector=4

  - id: d-layout-refused
    effect: unsupported
    when: variant.axes
    require: d_column_major == 0
    message: The run-time check of the {variant} template wants every D to be row-major, so it refuses every problem.
    help: DeviceGemmMultiD_Xdl_CShuffle_V3 takes a column-major D, such as a scale for each row.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_multiple_d_xdl_cshuffle.hpp: IsSupported"
    evidence: executed
    fails: xdl_gemm variant=multiple_d d_tensors=1 d_column_major=1
    passes: xdl_gemm variant=multiple_d d_tensors=1 d_column_major=0

  - id: c-vector-strided
    effect: wrong-result
    after: [c-store-misfit, vector-axis-refused, compiled-out]
    when: layout.c == 'c' and grid.shuffles
    require: c_vector == 1
    message: The shuffle stores along N, and a column-major result is contiguous along M, so a store of {c_vector=} writes the wrong elements.
    help: Use c_vector=1, or swap A and B and compute the transposed product.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: CShuffleBlockTransferScalarPerVector_NPerBlock"
    evidence: read
    fails: xdl_gemm layout=rcc
    passes: xdl_gemm layout=rcc c_vector=1
