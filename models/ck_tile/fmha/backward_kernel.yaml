doc: What the three backward kernels have.
include: [ck_tile/fmha/kernel, ck_tile/fmha/mode]

rules:
  - id: fmha-bwd-type-absent
    effect: compile-error
    require: dtype in [fp16, bf16, fp32]
    message: The backward kernels have no {dtype}.
    help: Take fp16, bf16 or fp32.
    source: "example/ck_tile/01_fmha/fmha_bwd.hpp: FmhaBwdTypeConfig"
    evidence: read
    fails: fmha_bwd_dot_do_o dtype=fp8
    passes: fmha_bwd_dot_do_o dtype=fp32
