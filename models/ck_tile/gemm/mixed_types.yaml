doc: A B whose type is not A's. The 8-bit floats mix in the instruction, and int4 is widened to A's type as it is read from LDS.

kind: [b_dtype]

parameters:
  b_dtype: {table: types, role: fixed, default: = dtype, doc: "The type of B, if it is not A's."}

derived:
  b_stored: {value: b_dtype, doc: the type of B in memory and in LDS}
  b_widened: {value: b_dtype == int4, doc: whether B is converted to the type of A}
  b_multiplied:
    value: dtype if b_widened else b_dtype
    doc: the type in which B reaches the warp GEMM
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: BTypeToUse"
  operands_alike: {value: b_multiplied == dtype, doc: whether the warp GEMM takes A and B of one type}
  transposes_barred:
    value: b_widened
    doc: an int4 B turns transposed loads off, for A too
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: is_a_load_tr"

rules:
  - id: type-mix-not-modelled
    effect: unknown
    when: b_dtype != dtype
    require: >
      dtype in [fp8, bf8] and b_dtype in [fp8, bf8]
      or b_widened and dtype in [fp16, bf16, fp8, bf8] and b_k_major and pipeline not in [compv1, compv2, compv5]
      and variant in [universal, preshuffle]
    message: An A of {dtype} with a B of {b_dtype} is not modelled for this kernel.
    help: The modelled mixes are fp8 with bf8, and a 16- or 8-bit float with a column-major int4 in the universal and preshuffle kernels.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: BTypeToUse"
    evidence: read
    fails: gemm b_dtype=fp8
    passes: gemm dtype=fp8 b_dtype=bf8

  - id: int4-pipeline-unfit
    effect: compile-error
    when: b_widened
    require: pipeline in [compv3, preshufflev2]
    message: "{pipeline} asserts that B is not int4."
    help: Use compv3.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_mem.hpp: pk_int4_t"
    evidence: compiled
    fails: gemm b_dtype=int4 pipeline=mem
    passes: gemm b_dtype=int4

  - id: int4-short-lane-not-modelled
    effect: unknown
    partial: true
    after: [warp-tile-absent, instruction-absent]
    when: b_widened
    require: k_per_lane % 8 == 0
    message: int4 is widened 8 values at a time, in an order of its own, and a lane holds {k_per_lane} of one warp GEMM.
    help: Take a warp tile with a longer K.
    source: "include/ck_tile/ops/common/load_interleaved_pk_type.hpp: UnaryOpSize"
    evidence: read
    fails: gemm b_dtype=int4 warp_tile_k=8
    passes: gemm b_dtype=int4 warp_tile_k=16

  - id: int4-split-k
    effect: wrong-result
    until: packed_types_sized
    when: b_widened
    require: k_batch == 1
    message: Each share of K starts in B at its count of elements taken as bytes, and a byte holds two.
    help: Use k_batch=1.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: bs_k_split_offset"
    evidence: read
    fails: gemm ck=2026-01-10 b_dtype=int4 k_batch=2
    passes: gemm b_dtype=int4 k_batch=2
