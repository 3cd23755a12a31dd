doc: Dropout and scales in the forward kernels. Dropout's random bytes pass through LDS, a warp tile for each wave at a time.

tables:
  attention_scales:
    doc: How fp8 inputs are scaled. All but the first two came after the reference tree.
    key: name
    columns: [modelled]
    defaults: {modelled: false}
    rows:
      - {name: "no", modelled: true, aliases: [no_scale]}
      - {name: pertensor, modelled: true}
      - {name: [blockscale, kv_blockscale, per_token_head, mx]}

parameters:
  dropout: {type: bool, role: fixed, default: false, doc: Whether scores are dropped at random.}
  qscale: {table: attention_scales, role: fixed, default: "no", doc: How fp8 inputs are scaled.}

kind: [dropout, qscale]

derived:
  drops: {value: dropout and staged and q_in_registers, doc: whether the pipeline runs dropout}
  dropout_bytes:
    value: (rm0 * wm0 + 1) * wn0 if drops else 0
    doc: LDS that is set aside for dropout
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: GetSmemSizeDropout"

rules:
  - id: fmha-scale-not-modelled
    effect: unknown
    partial: true
    require: qscale.modelled
    message: What {qscale=} asks of the tile is not modelled.
    source: "include/ck_tile/ops/fmha/block/block_attention_quant_scale_enum.hpp: BlockAttentionQuantScaleEnum"
    evidence: read
    fails: fmha_fwd dtype=fp8bf16 wk0=32 wk1=32 qscale=blockscale
    passes: fmha_fwd dtype=fp8bf16 wk0=32 wk1=32 qscale=pertensor

  - id: fmha-dropout-fp8
    effect: compile-error
    when: drops
    require: not fixed_fp8
    message: Dropout lays its random bytes out by a swizzled warp GEMM, and the dispatcher has none for fp8.
    source: "include/ck_tile/ops/fmha/block/block_dropout.hpp: MakeRandValTileDistribution"
    evidence: compiled
    fails: fmha_fwd dtype=fp8bf16 wk0=32 wk1=32 dropout=true
    passes: fmha_fwd dropout=true

  - id: fmha-dropout-pairs-misfit
    effect: wrong-result
    after: qk-tile-m-misfit
    when: drops and wm0 == 16 and qk.m_repeat > 1
    require: qk.m_repeat % 2 == 0 and not is_async
    message: >
      Dropout takes a wave's {qk.m_repeat} warp tiles of 16 rows in pairs. An odd one is left out, and the LDS
      that an async pipeline sets aside holds only one of a pair.
    help: Make bm0 equal to rm0 * 16.
    source: "include/ck_tile/ops/fmha/block/block_dropout.hpp: MIterPerWarp"
    evidence: read
    fails: fmha_fwd pipeline=qr_async dropout=true wm0=16 wn0=16 wm1=16 wn1=16
    passes: fmha_fwd pipeline=qr_async dropout=true wm0=16 wn0=16 wm1=16 wn1=16 bm0=64
