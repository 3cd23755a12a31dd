format: 2
model: fmha_bwd_dot_do_o
read: 2026-01-10
doc: The first backward kernel. Each thread sums dO times O for one query.
include: [ck_tile/fmha/backward_kernel]

parameters:
  hdim: {range: 1..4096, role: fixed, search: [32, 64, 96, 128, 256], doc: The head size of V.}
  bm0: {range: 1..4096, search: [64, 128, 256], doc: Queries for a workgroup.}
  spad: {type: bool, default: true, doc: Whether the queries may end within a tile.}
  dvpad: {type: bool, default: true, doc: Whether the head may be shorter than the tile.}

columns: [arch, dtype, hdim, bm0]
headline: [block_size]

derived:
  block_size: {value: bm0, doc: threads in a workgroup}
  lds_bytes: {value: 0, doc: the kernel has no LDS}
  head_q: {value: hdim, doc: the largest head size of Q and K}
  head_v: {value: hdim, doc: the largest head size of V}
  head_q_step: {value: 1, doc: the kernel does not read Q or K}
  head_v_step: {value: 1 if dvpad else hdim, doc: what the head size of V must be a multiple of}
  query_step: {value: 1 if spad else bm0, doc: what the number of queries must be a multiple of}

rules:
  - id: fmha-dot-tile-misfit
    effect: compile-error
    require: bm0 % arch.wave_size == 0 and hdim % pack == 0
    message: "{bm0=} must be whole waves of {arch.wave_size}, and {hdim=} whole vectors of {pack}."
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: MakePreXDramTileDistribution"
    evidence: compiled
    fails: fmha_bwd_dot_do_o hdim=36
    passes: fmha_bwd_dot_do_o hdim=40

example: arch=gfx942 dtype=fp16 hdim=128 bm0=64 hdim_q=128
