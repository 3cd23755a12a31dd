doc: How the five GEMMs of the backward kernel fit together.

derived:
  score_run:
    doc: neighbouring queries whose scores a lane holds
    source: "include/ck_tile/ops/gemm/warp/warp_gemm_attribute_mfma.hpp: CWarpDstrEncoding"
    cases:
      on gfx11 two lanes take turns: 1 if s.instruction == wmma_gfx11
      gfx12, and a swizzled 32x32 warp tile, give runs of eight: 8 if s.instruction == wmma_gfx120 or wm0 == 32
      an MFMA gives runs of four: 4
  scores_permuted:
    value: fmha_gfx11 and s.instruction == wmma_gfx11 and dv.instruction == wmma_gfx11
    doc: whether lanes swap their scores, to suit gfx11's operands

rules:
  - id: fmha-bwd-direct-not-modelled
    effect: unknown
    when: direct
    require: dtype.bytes == 2 and bhdq == bhdv
    message: The backward kernel with transposed loads is modelled for 16-bit types and equal head sizes.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_trload_default_policy.hpp: MakeOGradLdsWriteBlockDescriptor"
    evidence: read
    fails: fmha_bwd arch=gfx950 trload=true bhdq=128 bk0=128
    passes: fmha_bwd arch=gfx950 trload=true

  - id: fmha-bwd-compiled-out
    effect: unsupported
    per_target: true
    require: built
    message: A kernel with transposed loads is empty on {arch}; only gfx950 has them.
    help: Set trload=false.
    source: "include/ck_tile/ops/fmha/kernel/fmha_bwd_kernel.hpp: kIsAvailable"
    evidence: compiled
    fails: fmha_bwd trload=true
    passes: fmha_bwd trload=true arch=gfx950

  - id: fmha-bwd-waves-differ
    effect: compile-error
    require: rm1 * rn1 * rk1 == waves
    message: S has {waves} wave(s) and dV has {rm1 * rn1 * rk1}. All five GEMMs must have equally many.
    help: Make rm1 equal to rn0.
    source: "include/ck_tile/ops/fmha/pipeline/tile_fmha_shape.hpp: TileFmhaBwdShape"
    evidence: compiled
    fails: fmha_bwd rm1=2
    passes: fmha_bwd rn0=2 rm1=2 rn2=2

  - id: fmha-bwd-dq-waves-differ
    effect: compile-error
    require: rm2 * rn2 * rk2 == waves
    message: S has {waves} wave(s) and dQ has {rm2 * rn2 * rk2}. All five GEMMs must have equally many.
    help: Change rm2 or rn2.
    source: "include/ck_tile/ops/fmha/pipeline/tile_fmha_shape.hpp: TileFmhaBwdShape"
    evidence: compiled
    fails: fmha_bwd rn2=2
    passes: fmha_bwd rm2=2 rn2=2

  - id: fmha-bwd-query-step-misfit
    effect: compile-error
    when: built
    require: bk1 == bm0 and bk3 == bm0
    message: dV and dK take all {bm0=} queries at once, so {bk1=} and {bk3=} must equal it.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_dq_dk_dv_pipeline_kr_ktr_vr_iglp.hpp: kK1"
    evidence: compiled
    fails: fmha_bwd bk1=16
    passes: fmha_bwd bm0=16 bk1=16 bk3=16

  - id: fmha-bwd-head-step-too-long
    effect: compile-error
    when: built
    require: bk0 <= bhdq and bk2 <= bhdv
    message: "{bk0=} and {bk2=} may not pass the head sizes, {bhdq=} and {bhdv=}."
    help: Make bk0 equal to bhdq, and bk2 to bhdv.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_dq_dk_dv_pipeline_kr_ktr_vr_iglp.hpp: kK0"
    evidence: compiled
    fails: fmha_bwd bk0=128
    passes: fmha_bwd bk0=128 bhdq=128

  - id: fmha-bwd-key-step-misfit
    effect: compile-error
    when: built
    require: bn0 % bk4 == 0
    message: "{bk4=} does not divide the {bn0=} keys of a workgroup."
    help: Make bk4 a divisor of bn0.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_dq_dk_dv_pipeline_kr_ktr_vr_iglp.hpp: k4_loops"
    evidence: compiled
    fails: fmha_bwd bk4=96
    passes: fmha_bwd bk4=64

  - id: fmha-bwd-warp-k-misfit
    effect: compile-error
    after: [s-tile-k-below-warp-tile, dp-tile-k-below-warp-tile, dv-tile-k-below-warp-tile, dk-tile-k-below-warp-tile]
    when: not trload
    require: bk0 % wk0 == 0 and bk2 % wk0 == 0 and bm0 % wk1 == 0 and bk4 % wk4 == 0
    message: Each operand asserts that it is whole warp tiles, so {wk0=} must divide {bk0=}, {bk2=} and a longer {bk4=}, and {wk1=} {bm0=}.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: MakeKRegBlockDescriptor"
    evidence: compiled
    fails: fmha_bwd bk0=48
    passes: fmha_bwd bk0=64

  - id: fmha-bwd-warp-tile-unswizzled
    effect: compile-error
    after: s-warp-tile-absent
    when: built
    require: wm0 == 16 or wm0 == 32 and not trload
    message: S and dP need a warp tile of 16x16, or without transposed loads 32x32, and not {wm0}x{wn0}.
    source:
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: GetQKBlockGemm"
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_trload_default_policy.hpp: MakeSGradLdsBlockDescriptor"
    evidence: compiled
    fails: fmha_bwd arch=gfx950 trload=true wm0=32 wn0=32 wk0=16
    passes: fmha_bwd arch=gfx950 trload=true wk0=16

  - id: fmha-bwd-query-limit-misfit
    effect: compile-error
    when: max_seq_q != 0
    require: max_seq_q == bm0 and trload
    message: Only the pipeline with transposed loads can hold all queries, and then {max_seq_q=} must equal {bm0=}.
    source: "include/ck_tile/ops/fmha/kernel/fmha_bwd_kernel.hpp: kUseQrQtrDorPipeline"
    evidence: compiled
    fails: fmha_bwd max_seq_q=32
    passes: fmha_bwd max_seq_q=32 arch=gfx950 trload=true

  - id: fmha-bwd-sums-misfit
    effect: compile-error
    when: built
    require: arch.wave_size % bm0 == 0 if trload else bm0 * 2 <= arch.wave_size or bm0 >= arch.wave_size
    message: A wave loads the sums of the {bm0=} queries, and its {arch.wave_size} lanes cannot share them out.
    help: Take a bm0 of 16, 32 or 64.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: MakeLSEDDramTileDistribution"
    evidence: compiled
    fails: fmha_bwd bm0=48 bk1=48 bk3=48
    passes: fmha_bwd bm0=64 bk1=64 bk3=64

  - id: fmha-bwd-direct-padding
    effect: compile-error
    when: direct
    require: dpad != 1 and dvpad != 1
    message: A head of any length is loaded value by value, and a load into LDS is at least 4 bytes.
    help: Pad to multiples of 8, or set trload=false.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: amd_async_buffer_load"
    evidence: compiled
    fails: fmha_bwd arch=gfx950 trload=true dpad=1 dvpad=1
    passes: fmha_bwd arch=gfx950 trload=true dpad=8 dvpad=8

  - id: fmha-bwd-scores-count-misfit
    effect: compile-error
    after: [fmha-bwd-waves-differ, fmha-bwd-query-step-misfit, s-tile-m-misfit, s-tile-n-misfit, dv-tile-m-misfit, dv-warp-tile-absent]
    when: built and (trload or wm1 == 32)
    require: rm0 * rn0 == rm1
    message: P is copied from S to dV register by register, and with these waves the two have different numbers of them.
    help: Put all waves along the keys, in rn0 and rm1.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: PTFromGemm0CToGemm1A"
    evidence: compiled
    fails: fmha_bwd wm0=32 wn0=32 wk0=16 wm1=32 wn1=32 rm1=2 rn1=2 bhdq=128 bk0=128
    passes: fmha_bwd wm0=32 wn0=32 wk0=16 wm1=32 wn1=32 bhdq=128 bk0=128 bhdv=128 bk2=128

  - id: fmha-bwd-scores-in-other-wave
    effect: wrong-result
    after: [fmha-bwd-scores-count-misfit, fmha-bwd-waves-differ]
    when: built
    require: rn0 == waves and rm1 == waves and rk2 == 1
    message: >
      P and dS go to dV and dK in the registers that S left them in. With waves of {rm0}x{rn0}x{rk0} and {rm1}x{rn1}x{rk1},
      a wave does not own the same keys in both, or dQ's {rk2=} leaves waves without a place.
    help: Put all waves along the keys, in rn0 and rm1.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: PTFromGemm0CToGemm1A"
    evidence: read
    fails: fmha_bwd rm0=2 rn0=2
    passes: fmha_bwd rn0=2 rm1=2 rn2=2

  - id: fmha-bwd-scores-mispaired
    effect: wrong-result
    after: [fmha-bwd-scores-count-misfit, s-warp-tile-absent, dv-warp-tile-absent, s-instruction-absent,
            dv-instruction-absent, dv-transposed-warp-tile-absent]
    when: built
    require: >
      wm0 == wm1 and (scores_permuted or score_run == (dv.k_run if trload else dv.k_per_lane))
      and (trload or wm1 == 16 or s.m_repeat == 1 or s.n_repeat == 1)
    message: >
      P and dS go to dV and dK in the registers that S left them in. With warp tiles of {wm0}x{wn0}x{wk0} and
      {wm1}x{wn1}x{wk1}, those hold other queries or keys than is expected.
    help: Pair a 16x16 warp tile with 16x16x16.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: PTFromGemm0CToGemm1A"
    evidence: read
    fails: fmha_bwd wk1=32
    passes: fmha_bwd wk1=32 arch=gfx950 trload=true

  - id: fmha-bwd-head-cut-short
    effect: wrong-result
    after: fmha-bwd-head-step-too-long
    when: built
    require: bk0 == bhdq and bk2 == bhdv
    message: The dispatcher sends heads of up to {bhdq} and {bhdv} to this kernel, and S and dP sum only the first {bk0} and {bk2} values.
    help: Make bk0 equal to bhdq, and bk2 to bhdv.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_dq_dk_dv_pipeline_kr_ktr_vr_iglp.hpp: k_lds_read_window"
    evidence: read
    fails: fmha_bwd bk0=32
    passes: fmha_bwd bk0=64

  - id: fmha-bwd-scores-lds-overlap
    effect: wrong-result
    when: not trload
    require: is_pow2(bn0) and is_pow2(bm0)
    message: >
      The XOR that spreads dS and the transposed tiles over LDS banks stays within a row only if {bm0=} and {bn0=}
      are powers of two.
    help: Take powers of two.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: MakeXLdsBlockDescriptor"
    evidence: read
    fails: fmha_bwd bn0=192
    passes: fmha_bwd bn0=256

  - id: fmha-bwd-too-many-queries
    effect: unsupported
    when: max_seq_q != 0
    require: seqlen_q <= max_seq_q
    message: The kernel holds all queries at once, and has room for {max_seq_q}, not {seqlen_q}.
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_bwd.py: max_seq_q_cond"
    evidence: executed
    fails: fmha_bwd arch=gfx950 trload=true max_seq_q=32 seqlen_q=33
    passes: fmha_bwd arch=gfx950 trload=true max_seq_q=32 seqlen_q=32
