doc: What Tile Engine's filter adds for the quantized GEMMs, as advice. It says which kernels it generates, not which ones work.
include: [ck_tile/gemm/tile_engine_tiles]

parameters:
  for_tile_engine: {type: bool, role: fixed, default: true, doc: Whether to advise on Tile Engine's filter. aiter's lists turn it off.}

rules:
  - id: tile-engine-quant-traits
    effect: advice
    filter: tile-engine
    after: [quant-pipeline-absent, preshuffled-scales-absent, epilogue-takes-no-scales]
    when: for_tile_engine
    require: >
      scheduler == intrawave and (pipeline == compv3 or quant == aquant and pipeline == mem and not preshuffle_quant)
      and (has_groups or epilogue == cshuffle) and (b_k_major or not shuffles_bq)
    message: Tile Engine builds {quant} with intrawave and compv3, or mem for aquant, and preshuffles B's scales only for a column-major B.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: is_trait_combination_valid"
    evidence: read
    fails: quant_gemm quant=aquant scheduler=interwave
    passes: quant_gemm quant=aquant

  - id: tile-engine-quant-warp-tile
    effect: advice
    filter: tile-engine
    after: [warp-tile-absent, instruction-absent, tile-engine-warp-tile, tile-k-not-whole-groups, group-k-not-whole-warp-tiles]
    when: for_tile_engine and (quant != tensor or variant == grouped)
    require: >
      warp_tile_m == warp_tile_n and (not has_groups or tile_k % group_k == 0 and group_k % warp_tile_k == 0)
      and (dtype not in [fp8, bf8] or (warp_tile_m == 16 and warp_tile_k in [64, 128] if arch.isa == gfx125
      else warp_tile_k == (128 if arch.isa == gfx950 else 64) / (2 if warp_tile_m == 32 else 1)))
    message: Tile Engine builds {quant} only with the longest square warp tile of {arch}, in whole groups along K.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: _validate_fp8_mfma_warp_tile_k"
    evidence: read
    fails: quant_gemm warp_tile_k=32
    passes: quant_gemm warp_tile_k=64

  - id: tile-engine-grouped-waves
    effect: advice
    filter: tile-engine
    since: gfx1250_added
    after: grouped-eight-waves-gfx1250
    when: for_tile_engine and variant == grouped and arch.isa == gfx125
    require: waves <= 4 and warp_k == 1
    message: On {arch} Tile Engine builds the grouped kernel with at most 4 waves, none of them along K.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: is_tile_config_valid"
    evidence: read
    fails: quant_gemm arch=gfx1250 variant=grouped quant=rowcol tile_m=64 warp_m=4 warp_tile_k=128
    passes: quant_gemm arch=gfx1250 variant=grouped quant=rowcol warp_tile_k=128
