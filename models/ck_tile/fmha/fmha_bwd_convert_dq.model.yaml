format: 2
model: fmha_bwd_convert_dq
read: 2026-01-10
doc: The last backward kernel. It turns the fp32 sums of dQ into the output type.
include: [ck_tile/fmha/backward_kernel]

parameters:
  hdim: {range: 1..4096, role: fixed, search: [32, 64, 96, 128, 256], doc: The head size of Q.}
  bm0: {range: 1..4096, search: [32, 64, 128], doc: Queries for a workgroup.}
  bn0: {range: 0..4096, role: fixed, default: 0, doc: "In a deterministic kernel, the keys that each partial dQ sums over."}
  spad: {type: bool, default: true, doc: Whether the queries may end within a tile.}
  dpad: {type: bool, default: true, doc: Whether the head may be shorter than the tile.}
  deterministic: {type: bool, role: fixed, default: false, doc: "Whether dQ is summed here, in a fixed order."}

kind: [deterministic]
columns: [arch, dtype, hdim, bm0, bn0]
headline: [block_size]

derived:
  block_size: {value: 256, doc: threads in a workgroup}
  lds_bytes: {value: 0, doc: the kernel has no LDS}
  row_lanes: {value: "min(hdim / 4, arch.wave_size)", doc: "lanes that share a query, with four floats each"}
  pass_rows: {value: arch.wave_size / row_lanes * (block_size / arch.wave_size), doc: queries that the workgroup loads at once}
  head_q: {value: hdim, doc: the largest head size of Q and K}
  head_v: {value: hdim, doc: the largest head size of V}
  head_q_step: {value: 1 if dpad else hdim, doc: what the head size of Q and K must be a multiple of}
  head_v_step: {value: 1, doc: the kernel does not read V}
  query_step: {value: 1 if spad else bm0, doc: what the number of queries must be a multiple of}

rules:
  - id: fmha-convert-tile-misfit
    effect: compile-error
    require: hdim >= 4 and hdim % (4 * row_lanes) == 0 and bm0 % pass_rows == 0
    message: The {bm0}x{hdim} tile of dQ cannot be shared among {block_size} threads that load four floats each.
    help: Take lengths that are powers of two.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: MakePostQGradDramTileDistribution"
    evidence: compiled
    fails: fmha_bwd_convert_dq hdim=80
    passes: fmha_bwd_convert_dq hdim=96

  - id: fmha-convert-no-keys
    effect: wrong-result
    when: deterministic
    require: bn0 > 0
    message: A deterministic kernel counts the partial sums by dividing the keys by bn0, which is 0.
    help: Give the bn0 of the main backward kernel.
    source: "include/ck_tile/ops/fmha/kernel/fmha_bwd_kernel.hpp: nsplits"
    evidence: read
    fails: fmha_bwd_convert_dq deterministic=true
    passes: fmha_bwd_convert_dq deterministic=true bn0=128

example: arch=gfx942 dtype=fp16 hdim=128 bm0=64 hdim_q=128
