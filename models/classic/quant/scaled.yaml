doc: What the quantized GEMMs and the MoE kernels add to the classic core.
include:
  - classic/parts/core
  - classic/parts/k_tile
  - classic/parts/gemm_layout
  - classic/parts/padding
  - classic/quant/grids
  - classic/quant/pipelines
  - classic/quant/flat_b
  - classic/quant/block_scales
  - classic/quant/microscaling
  - classic/quant/run_check

tables:
  scale_types:
    doc: Types of a scale. For MX, int32 holds four exponents.
    key: name
    rows:
      - {name: [fp32, fp16, bf16, int32]}
      - {name: e8m0, aliases: [e8m0_bexp_t]}

parameters:
  a_scale_dtype: {table: scale_types, role: fixed, default: = b_scale_dtype, doc: "The type of A's scales, if it has any."}
  b_scale_dtype:
    table: scale_types
    role: fixed
    default: "= 'int32' if grids[variant.grid].scales == mx else 'fp16' if grids[variant.grid].scales == b_block else 'fp32'"
    doc: The type of B's scales.
  scale_block_m: {range: 1..4096, role: fixed, default: 1, doc: Rows of A that share a scale.}
  scale_block_n: {range: 1..4096, role: fixed, default: "= 128 if grids[variant.grid].scales == block else 1", doc: Columns of B that share a scale.}
  scale_block_k:
    range: 1..65536
    role: fixed
    default: = 32 if grids[variant.grid].scales == mx else 128
    doc: Values along K that share a scale.

derived:
  retiles: {value: grid == moe and xdl_retiled, doc: whether a wave of 32 runs a 32x32 instance with 16x16 instructions}
  k_repeat: {value: k_per_thread / k_pack, doc: instructions along K in a pass of the main loop}
  usual_types:
    doc: whether the operands are of types for which the template's pipelines were read
    cases:
      every MX type is judged: true if grid.microscaled
      a 4-bit B is widened to A's type: dtype in [fp16, bf16, fp8] if b_dtype == int4 and grid in [b_scale, wmma_b_scale, moe]
      B's scales are applied while it is widened: false if grid.scales == b_block
      block scales need a floating accumulator: dtype == b_dtype and dtype in [fp16, bf16, fp8, bf8] if grid.scales == block
      both operands are alike: dtype == b_dtype and dtype in [fp16, bf16, fp8, bf8, int8]

example: >
  arch=gfx942 dtype=fp8 c_dtype=bf16 shuffle_dtype=fp32 layout=rcr m_per_block=64 n_per_block=128 k_per_block=128 ak1=16 bk1=16
  m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4 n_xdl_per_wave=2 shuffle_m=2 shuffle_n=2
  a_cluster=8x32x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=16 a_dst_vector=16 a_lds_extra=0
  b_cluster=8x32x1 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=16 b_dst_vector=16 b_lds_extra=0

rules:
  - id: scaled-not-modelled
    effect: unknown
    when: arch.matrix_unit
    require: arch.isa != gfx125 and usual_types
    message: The {variant} template is not modelled for {dtype} by {b_dtype} on {arch}.
    help: No rule was applied.
    source: include/ck/tensor_operation/gpu/block
    evidence: read
    fails: xdl_quant_gemm b_dtype=int8
    passes: xdl_quant_gemm b_dtype=fp8

  - id: lds-types-not-modelled
    effect: unknown
    partial: true
    when: grid.preshuffles
    require: a_lds_dtype == compute_dtype and b_lds_dtype == b_compute_dtype
    message: The preshuffled kernels with scales are modelled with their compute types in LDS, not {a_lds_dtype} and {b_lds_dtype}.
    help: Leave out LDSTypeA and LDSTypeB.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d_blockscale_b_preshuffle.hpp: LDSTypeA"
    evidence: read
    fails: xdl_moe a_lds_dtype=fp32
    passes: xdl_moe a_lds_dtype=fp8

  - id: mx-scale-type-not-modelled
    effect: unknown
    when: grid.microscaled
    require: a_scale_dtype in [e8m0, int32] and b_scale_dtype in [e8m0, int32]
    message: MX scales are exponents of 8 bits, alone or packed in an int32. {a_scale_dtype} and {b_scale_dtype} are not modelled.
    help: No rule was applied.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_mx.hpp: scale_pack_size_a"
    evidence: read
    fails: xdl_quant_gemm variant=mx version=v3 arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 b_scale_dtype=fp32
    passes: xdl_quant_gemm variant=mx version=v3 arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 b_scale_dtype=e8m0

  - id: scale-type-fixed
    effect: compile-error
    when: not wmma and grid.scales in [block, b_block]
    require: b_scale_dtype == fp16 if grid.scales == b_block else a_scale_dtype == fp32 and b_scale_dtype == fp32
    message: >
      The {variant} kernel takes its scales as {'fp16' if grid.scales == b_block else 'fp32'}, whatever the template is told, so
      its argument cannot be made from another type.
    help: Change the scales' type.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d_ab_scale.hpp: AScaleType"
      - "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_b_scale.hpp: BScaleType"
    evidence: compiled
    fails: xdl_quant_gemm a_scale_dtype=fp16
    passes: xdl_quant_gemm a_scale_dtype=fp32
