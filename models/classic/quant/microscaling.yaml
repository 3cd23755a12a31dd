doc: >
  MX: one exponent for every 32 values, applied by gfx950's instruction. k_per_block and K1 count stored elements, so a pair of
  fp4 or sixteen fp6 count as one. A lane's 32 bits of scales serve two instructions along M or N, and two along K.
include:
  - file: classic/parts/direct_load
    as: a
    bind: {label: A, used: built and grid.direct, element_bytes: dtype.bytes, rows: m_per_block, k0: a_k0, k1: ak1, cluster: a_cluster,
           arrange: a_arrange, vector_dim: a_vector_dim, vector: a_src_vector}
  - file: classic/parts/direct_load
    as: b
    bind: {label: B, used: built and grid.direct and b_staged, element_bytes: b_dtype.bytes, rows: n_per_block, k0: b_k0, k1: bk1,
           cluster: b_cluster, arrange: b_arrange, vector_dim: b_vector_dim, vector: b_src_vector}

derived:
  mx_built: {value: built and grid.microscaled, doc: whether this is an MX kernel with a body}
  mx_pads:
    doc: whether the template's static_asserts let this type have this padding
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_mx.hpp: MakeBGridDescriptor_BK0_N_BK1"
    cases:
      8-bit floats take any: true if dtype.pack == 1 or gemm_spec == default
      fp4 pads M in two templates: gemm_spec == m_padding and grid in [mx, moe_mx] if dtype == fp4
      fp6 is checked in one: grid != mx

rules:
  - id: mx-operands-misfit
    effect: compile-error
    when: grid.microscaled
    require: >
      dtype in [fp8, bf8, fp4, fp6x16, bf6x16, fp6x32, bf6x32] and compute_dtype == dtype and scale_block_k == 32
      and (dtype == b_dtype and (dtype != bf8 or m_per_xdl == 16) or dtype == bf8 and b_dtype == fp8 or dtype == fp8 and b_dtype == bf8 and m_per_xdl == 16)
    message: >
      There is no scaled {m_per_xdl}x{n_per_xdl} instruction for {dtype} by {b_dtype}, computed as {compute_dtype}, with a scale for
      {scale_block_k} values.
    help: Use one 8-, 6- or 4-bit float for both, and a block of 32.
    source:
      - "include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle_v3_mx.hpp: IsValidCompilationParameter"
      - "include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp: MfmaSelector::GetMfma"
    evidence: compiled
    fails: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 scale_block_k=64
    passes: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1

  - id: mx-shuffle-unpaired
    effect: compile-error
    after: shuffle-misses-repeat
    when: mx_built
    require: shuffle_m % 2 == 0 and shuffle_n % 2 == 0
    message: MX keeps its results in pairs of instructions along M and N, so the step of {shuffle_m}x{shuffle_n} must be even in both.
    help: Use a step of 2x2, with even repeats.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_mx.hpp: MXdlPack"
    evidence: compiled
    fails: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 shuffle_n=1
    passes: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1

  - id: mx-k-tile-unpaired
    effect: compile-error
    after: k-pack-misfit
    when: mx_built and grid.preshuffles
    require: k_repeat % 2 == 0
    message: The tile has {k_repeat} instruction(s) along K. Scales are kept for pairs, and the last instruction's lie outside their buffer.
    help: Make the tile 256 values long along K, or a multiple.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v3_mx_bpreshuffle.hpp: ik_major"
    evidence: compiled
    fails: xdl_quant_gemm variant=mx layout=rfr version=v3 arch=gfx950 a_lds_extra=1
    passes: xdl_quant_gemm variant=mx layout=rfr version=v3 arch=gfx950 a_lds_extra=1 dtype=fp4

  - id: mx-k-step-dropped
    effect: wrong-result
    after: k-pack-misfit
    when: mx_built and not grid.preshuffles
    require: k_repeat % 2 == 0
    message: The tile has {k_repeat} instruction(s) along K. The pipeline issues them in pairs, and leaves the last one out.
    help: Make the tile 256 values long along K, or a multiple.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v1_mx.hpp: KXdlPack"
    evidence: compiled
    fails: xdl_quant_gemm variant=mx arch=gfx950 a_lds_extra=1 b_lds_extra=1
    passes: xdl_quant_gemm variant=mx arch=gfx950 a_lds_extra=1 b_lds_extra=1 dtype=fp4

  - id: mx-type-unpadded
    effect: compile-error
    when: grid.microscaled and (built and not grid.preshuffles or grid != mx)
    require: mx_pads
    message: The {variant} template cannot take {gemm_spec=} with {dtype}.
    help: Use no padding. Rows beyond M are never stored, even without it.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_mx.hpp: MakeBGridDescriptor_BK0_N_BK1"
    evidence: compiled
    fails: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 gemm_spec=mnk_padding
    passes: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 gemm_spec=m_padding

  - id: mx-swizzle-unmatched
    effect: wrong-result
    after: mx-type-unpadded
    when: mx_built and grid.direct
    require: >
      a_lds_extra > 0 and (b_lds_extra > 0 or grid.preshuffles) and (gemm_spec == default or gemm_spec == m_padding and not grid.preshuffles)
    message: >
      A direct load swizzles its source, and the read from LDS undoes that. Without LdsExtra a second swizzle is added, and with
      most paddings the first is left out. This has {a_lds_extra=}, {b_lds_extra=} and {gemm_spec=}.
    help: Set both LdsExtra, which pads nothing here, and use no padding.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_mx.hpp: MakeGemmMmaTileDescriptor"
    evidence: read
    fails: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4
    passes: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1

  - id: mx-needs-gfx950
    effect: wrong-result
    after: [a-direct-load-misfit, b-direct-load-misfit]
    when: mx_built
    require: arch.isa == gfx950
    message: The scaled instruction is an empty function on {arch}, and this template's run-time check does not ask for gfx950.
    help: Build it for gfx950 only.
    source: "include/ck/utility/amd_xdlops.hpp: intrin_mfma_scale_f32_16x16x128f8f6f4"
    evidence: compiled
    fails: xdl_moe variant=moe_mx_bns dtype=fp4 version=v3 stage=2
    passes: xdl_moe variant=moe_mx_bns dtype=fp4 version=v3 stage=2 arch=gfx950
