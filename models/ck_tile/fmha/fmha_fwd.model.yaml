format: 2
model: fmha_fwd
read: 2026-01-10
doc: CK Tile's forward attention kernel, put together as the generator in example/ck_tile/01_fmha does it.
include:
  - ck_tile/fmha/forward
  - ck_tile/fmha/mode
  - ck_tile/fmha/q_through_lds
  - ck_tile/fmha/direct
  - ck_tile/fmha/dropout
  - ck_tile/estimates/attention

tables:
  attention_pipelines:
    doc: The forward pipelines, by the generator's names. `qr_hpad` is `qr` with less work on a padded head.
    key: name
    columns: [modelled]
    defaults: {modelled: true}
    rows:
      - {name: [qr, qr_async, qs, qr_async_trload, qr_hpad]}
      - {name: qr_async_trload_v3, aliases: [v3]}
      - {name: [qr_whole_k_prefetch, qr_fp8, qr_tdm, qr_tdm_sched, qr_tdm_fp8_sched], modelled: false}

parameters:
  pipeline: {table: attention_pipelines, search: [qr, qr_async, qs, qr_async_trload, qr_async_trload_v3], doc: "Where Q, K and V are held, and how they get there."}
  skip: {type: bool, role: fixed, default: false, doc: Whether short sequences of a group are left to another kernel.}

kind: [skip]

derived:
  is_async: {value: pipeline == qr_async, doc: "whether K goes straight into LDS, where three buffers take turns"}
  direct: {value: "pipeline in [qr_async_trload, qr_async_trload_v3]", doc: "whether Q, K and V go straight into LDS, and V is transposed as it is read"}
  loads_padded_vectors:
    value: is_async and not fmha_async_unpadded or pipeline == qr_hpad
    doc: whether a padded head is still loaded in vectors
  q_in_registers: {value: pipeline != qs, doc: whether all of Q stays in registers}
  q_through_lds: {value: "pipeline in [qs, qr_async_trload]", doc: whether Q passes through LDS}
  built:
    value: pipeline != qr_async_trload or arch.isa == gfx950
    doc: whether the kernel has a body on this target
    source: "include/ck_tile/ops/fmha/kernel/fmha_fwd_kernel.hpp: kIsAvailable"
  lds_bytes:
    doc: LDS of a workgroup
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: GetSmemSize"
    cases:
      an empty kernel: 0 if not built
      a direct pipeline: direct_lds_bytes if direct
      V takes the room of Q and K: max(q_lds_bytes + k_lds_bytes, v_exact_bytes) if pipeline == qs
      dropout has room of its own: kv_lds_bytes + dropout_bytes if is_async
      dropout borrows the buffer of K and V: max(kv_lds_bytes, dropout_bytes)
  instruction_k:
    doc: K of one matrix instruction of GEMM 0
    source: "include/ck_tile/ops/gemm/warp/warp_gemm.hpp: WarpGemmAttributeMfmaIterateKAndTransposedCDistribution"
    cases:
      fp32 has 16x16x4: 4 if dtype.bytes == 4
      8-bit types have 32x32x16 and 16x16x32: 512 / wm0 if dtype.bytes == 1
      gfx950 has every 16-bit warp tile as one instruction: wk0 if arch.isa == gfx950
      others have 32x32x8 and 16x16x16: 256 / wm0
  qk_instructions:
    value: bm0 / wm0 * (bn0 / wn0) * (bk0 / instruction_k) / (rm0 * rn0)
    doc: matrix instructions of a wave in one step of GEMM 0
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs.hpp: NumMfmaInsts"

rules:
  - id: fmha-pipeline-not-modelled
    effect: unknown
    require: pipeline.modelled
    message: The pipeline {pipeline} is not modelled.
    source: include/ck_tile/ops/fmha/pipeline
    evidence: read
    fails: fmha_fwd pipeline=qr_tdm
    passes: fmha_fwd pipeline=qs

  - id: fmha-hpad-too-new
    effect: compile-error
    until: fmha_hpad
    require: pipeline != qr_hpad
    message: This version of CK has no qr_hpad.
    help: Take qr, or a later CK.
    source: https://github.com/ROCm/rocm-libraries/pull/6156
    evidence: read
    fails: fmha_fwd ck=2026-01-10 pipeline=qr_hpad
    passes: fmha_fwd pipeline=qr_hpad

  - id: fmha-schedule-misfit
    effect: compile-error
    until: fmha_trload_256
    after: [qk-warp-tile-absent, qk-transposed-warp-tile-absent, qk-tile-m-misfit]
    when: pipeline in [qr, qr_hpad] and bk0max == 256 and arch.wave_size == 64
    require: qk_instructions % 8 == 0
    message: At a head of 256, {pipeline} schedules matrix instructions in eights, and a step of GEMM 0 has {qk_instructions}.
    help: Raise bn0 or bk0.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs.hpp: NumMfmaInsts"
    evidence: compiled
    fails: fmha_fwd ck=2026-01-10 bk0max=256 bn0=32
    passes: fmha_fwd ck=2026-01-10 bk0max=256 bn0=64

  - id: fmha-option-ignored
    effect: wrong-result
    when: built
    require: >
      not (dropout or sink) if pipeline == qs
      else pipeline != qr_async_trload or bias == 'no' and not (dropout or logits) and qscale == 'no'
    message: >
      {pipeline} compiles with these options and ignores them: qs has no dropout or sink, and qr_async_trload no bias,
      soft cap, dropout or scale.
    help: Take qr or qr_async.
    source:
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qs_ks_vs.hpp: DropoutType"
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async_trload.hpp: position_encoding"
    evidence: read
    fails: fmha_fwd pipeline=qs dropout=true
    passes: fmha_fwd pipeline=qs

  - id: fmha-async-one-key-tile
    effect: advice
    when: is_async
    require: bn0 != bk1
    message: With bk1 equal to bn0, qr_async never moves on in V, so it is right only for up to {bn0} keys.
    help: Halve bk1, or double bn0.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async.hpp: v_dram_window"
    evidence: read
    fails: fmha_fwd pipeline=qr_async bn0=32
    passes: fmha_fwd pipeline=qr_async bn0=64

  - id: fmha-async-v-not-advanced
    effect: wrong-result
    when: is_async and bn0 == bk1
    require: seqlen_k <= bn0
    message: With bk1 equal to bn0, qr_async never moves on in V. All {seqlen_k} keys get the values of the first {bn0}.
    help: Halve bk1, or double bn0.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async.hpp: v_dram_window"
    evidence: read
    fails: fmha_fwd pipeline=qr_async bn0=32 seqlen_k=33
    passes: fmha_fwd pipeline=qr_async bn0=32 seqlen_k=32

example: >
  arch=gfx942 dtype=fp16 pipeline=qr bm0=128 bn0=64 bk0=32 bn1=64 bk1=32 bk0max=64
  rm0=4 rn0=1 rk0=1 rm1=4 rn1=1 rk1=1 wm0=32 wn0=32 wk0=16 wm1=32 wn1=32 wk1=16 hdim_q=64
