doc: The types of a quantized GEMM's operands. LDS has a byte for each value of an int4 operand.
include: [ck_tile/quant/staging]

tables:
  types:
    doc: "`compute` is what the warp GEMM multiplies. In fp8i4 and bf8i4 the operand that has the scales is int4."
    columns: [compute, with_int4]
    defaults: {compute: fp32, with_int4: false}
    rows:
      - {name: fp16, compute: fp16}
      - {name: bf16, compute: bf16}
      - {name: fp8, compute: fp8}
      - {name: bf8, compute: bf8}
      - {name: int8, compute: int8}
      - {name: fp8i4, like: fp8, compute: fp8, with_int4: true}
      - {name: bf8i4, like: bf8, compute: bf8, with_int4: true}
      - {name: [bf16fp4, mx_bf16bf16, mx_bf16bf8, mx_bf16fp4], like: bf16, compute: bf16, modelled: false}

derived:
  a_type: {value: "'int4' if dtype.with_int4 and quant == aquant else dtype.compute", doc: the type of A in memory}
  b_type: {value: "'int4' if dtype.with_int4 and quant == bquant else dtype.compute", doc: the type of B in memory}
  pipeline_lds_bytes:
    value: pipeline.buffers * (a_lds_bytes + b_lds_bytes + eight_wave_padding)
    doc: LDS that the main loop needs

rules:
  - id: quant-type-not-modelled
    effect: unknown
    require: >
      dtype.modelled and (has_groups or dtype != int8)
      and (not dtype.with_int4 or quant.a != quant.b and a_k_major and b_k_major)
    message: "{quant} on {dtype} with the {layout} layout is not modelled."
    help: The modelled types are the 8-bit floats, int4 with aquant or bquant in rcr, and wider floats with rowcol or tensor.
    source: include/ck_tile/ops/gemm_quant/pipeline/gemm_mxfp4_pipeline_ag_bg_cr_v3.hpp
    evidence: read
    fails: quant_gemm dtype=bf16fp4
    passes: quant_gemm dtype=fp8i4

  - id: group-scales-need-8-bit-floats
    effect: compile-error
    when: has_groups
    require: dtype.compute in [fp8, bf8]
    message: The block GEMM of {quant} multiplies only fp8 or bf8, not {dtype}.
    help: rowcol and tensor take any type.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_bquant_pipeline_ag_bg_cr_policy.hpp: GetBlockGemm"
    evidence: compiled
    fails: quant_gemm dtype=fp16
    passes: quant_gemm dtype=fp16 quant=rowcol

  - id: int4-share-not-eights
    effect: compile-error
    after: [a-row-lanes-misfit, a-rows-misfit]
    when: a_type == 'int4'
    require: a_per_thread % 8 == 0
    message: An int4 A is converted 8 values at a time as it is loaded, and a thread loads {a_per_thread}.
    help: Use a larger tile_m or tile_k, or fewer waves.
    source: "include/ck_tile/ops/common/load_interleaved_pk_type.hpp: UnaryOpSize"
    evidence: compiled
    fails: quant_gemm quant=aquant dtype=fp8i4 group_k=64 tile_k=64
    passes: quant_gemm quant=aquant dtype=fp8i4 group_k=64 tile_k=128
