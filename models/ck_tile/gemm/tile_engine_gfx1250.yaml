doc: What Tile Engine's newest filter adds for gfx1250, as advice.

tables:
  tile_engine_gfx1250_warp_tiles:
    doc: >
      The shared filter has no such table, so each builder brings its own. Those of the universal, batched and preshuffle
      kernels were read, and the others are taken to be the batched one's.
    key: [dtype, mn, k]
    columns: [preshuffled]
    defaults: {preshuffled: false}
    rows:
      - {dtype: [fp16, bf16], mn: 16, k: 32, preshuffled: true}
      - {dtype: [fp8, bf8], mn: 16, k: 64, preshuffled: true}
      - {dtype: [fp8, bf8], mn: [16, 32], k: 128}
      - {dtype: fp32, mn: 16, k: 4}
      - {dtype: int8, mn: 16, k: 64}

rules:
  - id: tile-engine-gfx1250-warp-tile
    effect: advice
    filter: tile-engine
    since: tile_engine_own_pipeline
    after: [warp-tile-absent, instruction-absent]
    when: arch == gfx1250
    require: >
      warp_tile_m == warp_tile_n and (dtype, warp_tile_m, warp_tile_k) in tile_engine_gfx1250_warp_tiles
      and (not preshuffles or tile_engine_gfx1250_warp_tiles[dtype, warp_tile_m, warp_tile_k].preshuffled)
    message: Tile Engine does not list the {dtype} warp tile {warp_tile_m}x{warp_tile_n}x{warp_tile_k} for the {variant} kernel on {arch}.
    source: https://github.com/ROCm/rocm-libraries/blob/72f348cf9d135b733f86c1dbaa8361cda1c2f227/projects/composablekernel/tile_engine/ops/gemm/gemm_validation_utils.py
    evidence: read
    fails: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 dtype=fp8 pipeline=preshufflev2 tile_k=128 warp_tile_k=128
    passes: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 dtype=fp8 pipeline=preshufflev2 tile_k=128 warp_tile_k=64

  - id: tile-engine-gfx1250-faults
    effect: advice
    filter: tile-engine
    since: tile_engine_own_pipeline
    after: [warp-tile-absent, instruction-absent]
    when: arch == gfx1250
    require: >
      (not async_8bit or dtype == int8 or warp_tile_k >= 128 and warp_tile_m <= 16 and warp_tile_n <= 16)
      and (dtype != fp32 or accumulators < 512 and (pipeline.policy != tdm or a_k_major and b_k_major and c_row_major))
      and (epilogue != tdmstaged or c_row_major)
    message: Tile Engine knows that this kernel fails on {arch}, and leaves it out.
    source: https://github.com/ROCm/rocm-libraries/blob/72f348cf9d135b733f86c1dbaa8361cda1c2f227/projects/composablekernel/tile_engine/ops/gemm/gemm_validation_utils.py
    evidence: read
    fails: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4 dtype=fp32 tile_m=256 tile_n=256
    passes: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4 dtype=fp32 tile_m=256 tile_n=128
