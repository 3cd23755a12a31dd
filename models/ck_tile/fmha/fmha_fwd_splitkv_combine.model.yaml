format: 2
model: fmha_fwd_splitkv_combine
read: 2026-01-10
doc: >
  Joins the parts of split-KV attention. A generated file holds one kernel for each number of splits from 8 up;
  lds_bytes is that of the largest.
include: [ck_tile/fmha/kernel, ck_tile/fmha/mode]

parameters:
  hdim: {range: 1..4096, role: fixed, search: [32, 64, 96, 128, 256], doc: The head size of V.}
  bn1: {range: 1..4096, search: [4, 8, 16, 32, 64], doc: Values of the head for a workgroup.}
  max_splits: {values: [1, 2, 4, 8, 16, 32, 64, 128], role: fixed, default: 128, doc: The most parts that the kernel joins.}
  spad: {type: bool, default: true, doc: Whether the queries may end within a tile.}
  dvpad: {type: bool, default: true, doc: Whether the head may end within a tile.}
  lse: {type: bool, role: fixed, default: false, doc: Whether the log of each row's sum is stored.}
  squant: {type: bool, role: fixed, default: false, doc: Whether fp8 inputs have fixed scales.}

kind: [lse, squant]
columns: [arch, dtype, hdim, bn1]
headline: [queries, lds_bytes]

derived:
  block_size: {value: 4 * arch.wave_size, doc: threads in a workgroup}
  queries:
    value: arch.wave_size / (bn1 / 4)
    doc: queries for a workgroup, as many as a wave loads in vectors of four floats
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_problem.hpp: BlockFmhaSplitKVCombinePipelineTileSizes"
  lse_pack: {value: "max(1, min(4, max_splits * queries / block_size))", doc: sums that lie together in LDS}
  lds_bytes:
    value: (queries / lse_pack * (max_splits + 1) - 1) * lse_pack * 4 + (bn1 / 4 * (4 * queries + 1) - 1) * 16
    doc: LDS for the sums of all splits, and for each wave's output
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_splitkv_combine_pipeline_default_policy.hpp: GetSmemSize"
  head_q: {value: hdim, doc: the largest head size of Q and K}
  head_v: {value: hdim, doc: the largest head size of V}
  head_q_step: {value: 1, doc: the kernel does not read Q or K}
  head_v_step: {value: 1 if dvpad else bn1, doc: what the head size of V must be a multiple of}
  query_step: {value: 1 if spad else queries, doc: what the number of queries must be a multiple of}

rules:
  - id: fmha-combine-head-misfit
    effect: compile-error
    require: hdim % bn1 == 0 and (hdim <= 256 or occupancy != -1)
    message: "{bn1=} must divide the head size, {hdim}; and above 256 the pipeline has no occupancy of its own."
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_problem.hpp: BlockFmhaSplitKVCombinePipelineProblem"
    evidence: compiled
    fails: fmha_fwd_splitkv_combine hdim=80
    passes: fmha_fwd_splitkv_combine hdim=80 bn1=16

  - id: fmha-combine-few-splits
    effect: compile-error
    require: max_splits >= 8
    message: The kernel asserts room for at least 8 splits, and {max_splits=}.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_problem.hpp: kMaxSplits"
    evidence: compiled
    fails: fmha_fwd_splitkv_combine max_splits=4
    passes: fmha_fwd_splitkv_combine max_splits=8

  - id: fmha-combine-tile-misfit
    effect: compile-error
    require: bn1 >= 4 and queries >= 1 and queries * 8 % arch.wave_size == 0 and queries * 8 <= block_size
    message: With {bn1=}, the sums of 8 splits for the workgroup's queries are not one to four whole waves.
    help: Take a bn1 of 8, 16 or 32.
    source:
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_problem.hpp: BlockFmhaSplitKVCombinePipelineProblem"
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_splitkv_combine_pipeline_default_policy.hpp: Replicate"
    evidence: compiled
    fails: fmha_fwd_splitkv_combine bn1=64
    passes: fmha_fwd_splitkv_combine bn1=32

  - id: fmha-combine-not-covered
    effect: wrong-result
    after: fmha-combine-tile-misfit
    require: bn1 % 4 == 0
    message: With {bn1=}, vectors of four floats do not cover the outputs.
    help: Take a bn1 of 8, 16 or 32.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_splitkv_combine_pipeline_default_policy.hpp: MakeOaccDramTileDistribution"
    evidence: read
    fails: fmha_fwd_splitkv_combine hdim=80 bn1=10
    passes: fmha_fwd_splitkv_combine hdim=80 bn1=8

example: arch=gfx942 dtype=fp16 hdim=128 bn1=32 hdim_q=128
