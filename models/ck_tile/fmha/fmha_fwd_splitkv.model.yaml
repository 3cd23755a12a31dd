format: 2
model: fmha_fwd_splitkv
read: 2026-01-10
doc: Forward attention over a part of the keys. fmha_fwd_splitkv_combine joins the parts.
include:
  - ck_tile/fmha/forward
  - ck_tile/fmha/mode
  - ck_tile/fmha/q_through_lds
  - ck_tile/fmha/pages
  - ck_tile/estimates/attention

parameters:
  pipeline: {values: [qr, qr_nwarp_sshuffle], doc: "`qr_nwarp_sshuffle` lets waves share the keys, for few queries."}
  pagedkv: {type: bool, role: fixed, default: false, doc: Whether K and V lie in pages.}
  squant: {type: bool, role: fixed, default: false, doc: Whether fp8 inputs have fixed scales.}

kind: [pagedkv, squant]

derived:
  stores_raw: {value: false, doc: the epilogue is told of no padding}
  shuffled: {value: pipeline == qr_nwarp_sshuffle, doc: whether the scores pass through LDS on their way to GEMM 1}
  q_through_lds: {value: shuffled, doc: whether Q passes through LDS}
  filed_by_one_head: {value: true, doc: the dispatcher compares both head sizes with hdim}
  page_tile: {value: bn0, doc: keys that are read from a page at once}
  score_lds_bytes:
    value: (bn0 / 4 * (bm0 + 1) - 1) * 16
    doc: LDS for the scores
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_splitkv_pipeline_nwarp_sshuffle_qr_ks_vs_default_policy.hpp: MakeSLdsBlockDescriptor"
  lds_bytes:
    doc: LDS of a workgroup
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_splitkv_pipeline_nwarp_sshuffle_qr_ks_vs_default_policy.hpp: GetSmemSize"
    cases:
      K follows Q, and V the scores: max(q_lds_bytes, k_lds_bytes) + max(v_exact_bytes, score_lds_bytes) if shuffled
      K and V take turns: kv_lds_bytes

rules:
  - id: fmha-shuffle-waves
    effect: compile-error
    when: shuffled
    require: rm1 == 1
    message: "{pipeline} asserts that GEMM 1 has one wave along the queries, and {rm1=}."
    help: Put the waves in rn0 and rn1.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_splitkv_pipeline_nwarp_sshuffle_qr_ks_vs_default_policy.hpp: MakeSRegTileDistribution"
    evidence: compiled
    fails: fmha_fwd_splitkv pipeline=qr_nwarp_sshuffle
    passes: fmha_fwd_splitkv pipeline=qr_nwarp_sshuffle rm0=1 rn0=4 rm1=1 rn1=4

  - id: fmha-shuffle-keys-left-out
    effect: wrong-result
    after: fmha-key-step-misfit
    when: shuffled
    require: bn0 % bk1 == 0
    message: "{bk1=} does not divide {bn0=}, so the last {bn0 % bk1} keys of each tile are left out."
    help: Make bk1 a divisor of bn0.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_splitkv_pipeline_nwarp_sshuffle_qr_ks_vs.hpp: k1_loops"
    evidence: read
    fails: fmha_fwd_splitkv pipeline=qr_nwarp_sshuffle rm0=1 rm1=1 bm0=16 bn0=48
    passes: fmha_fwd_splitkv pipeline=qr_nwarp_sshuffle rm0=1 rm1=1 bm0=16 bn0=64

example: >
  arch=gfx942 dtype=fp16 pipeline=qr bm0=64 bn0=64 bk0=32 bn1=64 bk1=32 bk0max=64
  rm0=4 rn0=1 rk0=1 rm1=4 rn1=1 rk1=1 wm0=16 wn0=16 wk0=16 wm1=16 wn1=16 wk1=16 hdim_q=64
