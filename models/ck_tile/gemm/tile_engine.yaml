doc: >
  Tile Engine's own filter (tile_engine/ops/gemm/gemm_validation_utils.py, and its twin for Stream-K), as advice.
  It says which kernels Tile Engine would generate, not which ones work. Before it took its target from the build, the
  Stream-K generator asked rocminfo, so on a machine with no GPU it checked no warp tile.
include:
  - ck_tile/gemm/tile_engine_tiles

derived:
  te_blind:
    value: variant == streamk and not tile_engine_stream_k_targets
    doc: whether Tile Engine does not know the target
  te_buffers:
    value: 1 if te_blind else pipeline.buffers
    doc: LDS buffers that Tile Engine counts

rules:
  - id: tile-engine-lds-as-compv4
    effect: advice
    filter: tile-engine
    until: tile_engine_own_pipeline
    after: [lds-overflow, tile-engine-lds]
    when: variant != streamk
    require: te_lds_bytes * 2 <= te_lds_limit
    message: Tile Engine judges every tile as compv4, with two LDS buffers, and so withholds this {pipeline} kernel.
    source:
      - "tile_engine/ops/gemm/gemm_instance_builder.py: default_pipeline"
      - https://github.com/ROCm/rocm-libraries/pull/8123
    evidence: read
    fails: gemm ck=2026-01-10 tile_k=128
    passes: gemm ck=2026-01-10 tile_k=64

  - id: tile-engine-traits
    effect: advice
    filter: tile-engine
    after: [scheduler-unavailable, tdm-needs-gfx1250, tdm-absent]
    require: >
      not (scheduler == interwave and (pipeline == compv3 or pipeline == compv4 and variant != streamk))
      and (not gfx1250_added or (pipeline.policy == tdm) == tdm_epilogue)
    message: Tile Engine does not pair {pipeline} with the {scheduler} scheduler and the {epilogue} epilogue.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: is_trait_combination_valid"
    evidence: read
    fails: gemm arch=gfx1250 epilogue=tdm warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
    passes: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32

  - id: tile-engine-gfx1250-pipelines
    effect: advice
    filter: tile-engine
    since: gfx1250_added
    after: [scheduler-unavailable, tdm-needs-gfx1250, tdm-v2-needs-four-waves]
    when: pipeline.policy in [direct, tdm]
    require: >
      arch == gfx1250 and scheduler == intrawave and (
      not (pad_m or pad_n or pad_k or persistent) and (pipeline != comp_tdm_v2 or waves == 4) if pipeline.policy == tdm
      else epilogue == cshuffle and a_k_major and b_k_major and pad_m and pad_n and pad_k)
    message: >
      Tile Engine builds {pipeline} for gfx1250 only: TDM unpadded and not persistent, comp_async with all padding,
      cshuffle and an rc layout.
    source: tile_engine/ops/gemm/gemm_validation_utils.py
    evidence: read
    fails: gemm arch=gfx950 pipeline=comp_async
    passes: gemm arch=gfx950 pipeline=compv4

  - id: tile-engine-preshuffle
    effect: advice
    filter: tile-engine
    after: [preshuffle-lds-read-misfit, preshuffle-a-rows-misfit, preshuffle-spare-lanes, a-lds-swizzle-overrun]
    when: preshuffles
    require: >
      warp_tile_m * warp_tile_k * dtype.bytes * m_repeat % (16 * te_wave_size) == 0
      and tile_k % lds_pack == 0 and te_wave_size % flat_row_lanes == 0
      and tile_m % (te_wave_size / flat_row_lanes * waves) == 0
    message: Tile Engine's checks on the preshuffle pipeline's loads of A fail, for a wave of {te_wave_size} lanes.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: validate_gemm_preshuffle"
    evidence: read
    fails: gemm ck=2026-01-10 arch=gfx1201 pipeline=preshufflev2 tile_m=32 warp_tile_m=16 warp_tile_n=16
    passes: gemm ck=2026-01-10 arch=gfx1201 pipeline=preshufflev2 tile_m=64 warp_tile_m=16 warp_tile_n=16
