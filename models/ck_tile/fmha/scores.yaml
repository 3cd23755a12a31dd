doc: >
  How P gets from GEMM 0 to GEMM 1. Each lane copies its registers as they are. The compiler compares only their
  number, so the two GEMMs must agree by themselves on which query and key each register holds.

derived:
  score_lanes:
    value: "2 if wm0 == 32 or qk.instruction in [wmma_gfx11, wmma_gfx120] else 4"
    doc: lanes that share the scores of one query
    source: "include/ck_tile/ops/gemm/warp/warp_gemm_attribute_mfma_impl.hpp: kCMLane"
  score_run:
    doc: neighbouring keys whose scores a lane holds
    source: "include/ck_tile/ops/gemm/warp/warp_gemm_attribute_mfma.hpp: CWarpDstrEncoding"
    cases:
      on gfx11 two lanes take turns: 1 if qk.instruction == wmma_gfx11
      on gfx12 a lane has half of a row: 8 if qk.instruction == wmma_gfx120
      fp8 swizzles four runs into one: 16 if fixed_fp8
      a 32x32 warp tile swizzles two runs into one: 8 if wm0 == 32 and staged
      an MFMA gives runs of four: 4
  scores_permuted:
    value: fmha_gfx11 and qk.instruction == wmma_gfx11 and pv.instruction == wmma_gfx11
    doc: whether lanes swap their scores, to suit gfx11's operands
  score_keys: {value: bn0 if direct else bk1, doc: keys whose scores are copied at once}
  scores_held: {value: qk.m_repeat * (qk.n_repeat * qk.n_span if direct else bk1) / (score_lanes * rn0), doc: registers that GEMM 0 hands over}
  scores_wanted: {value: pv.m_repeat * (score_keys / wk1) * pv.k_per_lane, doc: registers that GEMM 1 takes}
  scores_copied: {value: not shuffled and not (direct and rn0 > 1), doc: whether P goes from register to register}

rules:
  - id: fmha-key-step-misfit
    effect: compile-error
    when: built
    require: k1_loops >= 1 and (bn0 % bk1 == 0 or shuffled)
    message: "{bk1=} does not divide the {bn0=} keys of a tile."
    help: Make bk1 a divisor of bn0.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs.hpp: k1_loops"
    evidence: compiled
    fails: fmha_fwd bk1=128
    passes: fmha_fwd bk1=64

  - id: fmha-scores-slice-misfit
    effect: compile-error
    after: [fmha-key-step-misfit, qk-warp-tile-absent, qk-tile-n-misfit, pv-tile-k-below-warp-tile]
    when: built
    require: direct or shuffled or bk1 % (score_lanes * rn0) == 0 and qk.n_repeat * qk.n_span % bk1 == 0
    message: The scores of {qk.n_repeat * qk.n_span} keys cannot be cut into slices of {bk1=} that every lane has a part of.
    help: Make bk1 a multiple of wk1, and bn0 a multiple of rn0 * wn0.
    source: "include/ck_tile/core/tensor/tile_distribution.hpp: slice_distribution_from_x"
    evidence: compiled
    fails: fmha_fwd bn0=80 bk1=40 bn1=128
    passes: fmha_fwd bk1=16

  - id: fmha-scores-count-misfit
    effect: compile-error
    after: [fmha-scores-slice-misfit, fmha-key-step-misfit, fmha-waves-misfit, qk-tile-m-misfit, qk-tile-n-misfit, pv-tile-m-misfit,
            qk-warp-tile-absent, pv-warp-tile-absent, qk-transposed-warp-tile-absent, pv-transposed-warp-tile-absent,
            qk-fp8-warp-tile-fixed, pv-fp8-warp-tile-fixed, pv-tile-k-below-warp-tile]
    when: built and scores_copied and not scores_permuted
    require: scores_held == scores_wanted
    message: A lane holds {scores_held} scores from GEMM 0, and GEMM 1 takes {scores_wanted} from it.
    help: Give both GEMMs the same waves, all along the queries. On gfx11, take a CK that swaps scores between lanes.
    source: "include/ck_tile/ops/gemm/block/block_gemm_areg_bsmem_creg_v2.hpp: a_block_tensor"
    evidence: compiled
    fails: fmha_fwd rm0=2
    passes: fmha_fwd rm0=2 rm1=2

  - id: fmha-scores-in-other-wave
    effect: wrong-result
    after: [fmha-scores-count-misfit, fmha-waves-misfit]
    when: built
    require: >
      rk0 == 1 and rk1 == 1 and rm0 * rn0 == rm1 * rn1
      and (not scores_copied or rn0 == 1 and rn1 == 1)
    message: >
      With waves of {rm0}x{rn0}x{rk0} and {rm1}x{rn1}x{rk1}, a wave does not own the same whole rows in both GEMMs.
      Neither P nor the softmax crosses waves, and a wave that a GEMM has no place for takes the next tile's rows.
    help: Give both GEMMs the same waves, all along the queries.
    source: "include/ck_tile/ops/gemm/block/block_gemm_areg_bsmem_creg_v2.hpp: MakeABlockTileDistribution"
    evidence: read
    fails: fmha_fwd rm0=2 rm1=2 rn1=2
    passes: fmha_fwd rm0=2 rm1=2

  - id: fmha-scores-mispaired
    effect: wrong-result
    after: [fmha-scores-count-misfit, fmha-scores-slice-misfit, qk-instruction-absent, pv-instruction-absent,
            qk-warp-tile-absent, pv-warp-tile-absent, qk-transposed-warp-tile-absent, pv-transposed-warp-tile-absent,
            qk-fp8-warp-tile-fixed, pv-fp8-warp-tile-fixed]
    when: built and scores_copied and not scores_permuted
    require: wm0 == wm1 and score_run == pv.k_run and (bk1 % wn0 == 0 or wn0 % bk1 == 0)
    message: >
      GEMM 0's {wm0}x{wn0}x{wk0} leaves a lane runs of {score_run} keys, and GEMM 1's {wm1}x{wn1}x{wk1} reads them as runs of
      {pv.k_run}, in steps of {bk1=}. Scores meet the rows of V of other keys.
    help: Pair 16x16 with 16x16x16, and 32x32 with 32x32x16 (32x32x32 for fp8).
    source:
      - "include/ck_tile/ops/gemm/block/block_gemm_areg_bsmem_creg_v2.hpp: a_block_tensor"
      - https://github.com/ROCm/rocm-libraries/pull/12011
    evidence: [read, reported]
    fails: fmha_fwd wm0=16 wn0=16 wk0=32 wm1=16 wn1=16 wk1=32
    passes: fmha_fwd wm0=16 wn0=16 wk0=32 wm1=16 wn1=16 wk1=16
