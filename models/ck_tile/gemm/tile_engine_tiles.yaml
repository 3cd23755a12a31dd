doc: >
  The checks that Tile Engine makes of every GEMM's tile, quantized or not (tile_engine/ops/gemm/gemm_validation_utils.py). Its
  tables accept everything for a target or type that they do not list.

needs:
  for_tile_engine: {type: bool, default: true, doc: Whether the filter matters to this kernel.}
  te_blind: {type: bool, default: false, doc: Whether Tile Engine does not know the target.}
  te_buffers: {type: int, default: pipeline.buffers, doc: LDS buffers that Tile Engine counts.}
  permute_n: {type: bool, default: false, doc: Whether a lane holds adjacent columns of C.}
  preshuffles: {type: bool, default: false, doc: Whether B is preshuffled.}

include:
  - file: ck_tile/gemm/tile_engine_cover
    as: a
    bind: {label: A, tile_mn: tile_m, row: a_row, rows: a_rows}
    names: {load_bytes: te_a_load_bytes, vector: te_vector_a}
    ids: {cover: tile-engine-a-cover}
  - file: ck_tile/gemm/tile_engine_cover
    as: b
    bind: {label: B, tile_mn: tile_n, row: b_row, rows: b_rows}
    names: {load_bytes: te_b_load_bytes, vector: te_vector_b}
    ids: {cover: tile-engine-b-cover}

tables:
  tile_engine_targets:
    key: arch
    rows:
      - {arch: [gfx90a, gfx942, gfx950, gfx1201]}
      - {arch: gfx1250, since: tile_engine_own_pipeline}

  tile_engine_waves:
    key: [arch, m, n, k]
    rows:
      - {arch: [gfx90a, gfx942, gfx950, gfx1250], m: 1, n: 4, k: 1}
      - {arch: [gfx90a, gfx942, gfx950, gfx1250], m: 2, n: 2, k: 1}
      - {arch: [gfx90a, gfx942, gfx950, gfx1250], m: 4, n: 1, k: 1}
      - {arch: [gfx1201, gfx1250], m: 1, n: 8, k: 1}
      - {arch: [gfx1201, gfx1250], m: 2, n: 4, k: 1}
      - {arch: [gfx1201, gfx1250], m: 4, n: 2, k: 1}
      - {arch: [gfx1201, gfx1250], m: 8, n: 1, k: 1}
      - {arch: gfx1250, m: 2, n: 1, k: 1}
      - {arch: gfx1250, m: 1, n: 2, k: 2}

  tile_engine_types:
    doc: Its int8 row is keyed on an int32 output that the builder never asks for, so int8 is not listed.
    key: [arch, dtype]
    rows:
      - {arch: [gfx90a, gfx942, gfx950], dtype: [fp16, bf16, fp8, bf8]}
      - {arch: gfx1201, dtype: fp16}

  tile_engine_warp_tiles:
    key: [arch, dtype, m, n, k]
    rows:
      - {arch: [gfx90a, gfx942, gfx950], dtype: [fp16, bf16], m: 32, n: 32, k: [8, 16]}
      - {arch: [gfx90a, gfx942, gfx950], dtype: [fp16, bf16], m: 16, n: 16, k: [16, 32]}
      - {arch: [gfx90a, gfx942, gfx950], dtype: [fp16, bf16], m: 64, n: 4, k: 16}
      - {arch: [gfx90a, gfx942, gfx950], dtype: [fp16, bf16], m: 4, n: 64, k: 16, until: tile_engine_target_lds}
      - {arch: [gfx90a, gfx942, gfx950], dtype: [fp8, bf8], m: 32, n: 32, k: [16, 32]}
      - {arch: [gfx942, gfx950], dtype: [fp8, bf8], m: 16, n: 16, k: [32, 64]}
      - {arch: gfx950, dtype: [fp8, bf8], m: 16, n: 16, k: 128}
      - {arch: gfx950, dtype: [fp8, bf8], m: 32, n: 32, k: 64}
      - {arch: gfx1201, dtype: fp16, m: 16, n: 16, k: 16}

derived:
  te_wave_size:
    value: arch.wave_size if tile_engine_target_lds else 64
    doc: the wave size that Tile Engine assumes
  te_lds_bytes:
    cases:
      with its padding: a_lds_bytes + b_lds_bytes if arch == gfx1250 and pipeline.policy == direct and tile_engine_own_pipeline
      the bare tiles: (tile_m + tile_n) * tile_k * dtype.bytes
    doc: one buffer of A and B, as Tile Engine counts it
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: validate_lds_capacity"
  te_lds_limit:
    value: arch.lds_capacity if tile_engine_target_lds and (arch != gfx1250 or tile_engine_own_pipeline) else 65536
    doc: the LDS that Tile Engine allows
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: validate_lds_capacity"
  te_shuffle_lanes:
    value: min(te_wave_size, tile_n / min(16 / c_bytes, max(1, tile_n * (tile_m / warp_m) / (waves * te_wave_size))))
    doc: lanes that share a row of C, as Tile Engine counts them

rules:
  - id: tile-engine-waves
    effect: advice
    filter: tile-engine
    when: for_tile_engine and (te_blind or arch in tile_engine_targets)
    require: (('gfx942' if te_blind else arch), warp_m, warp_n, warp_k) in tile_engine_waves
    message: Tile Engine does not list {warp_m}x{warp_n}x{warp_k} waves for {arch}.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: WARP_SUPPORTED_COMBINATIONS"
    evidence: read
    fails: gemm warp_m=1
    passes: gemm warp_m=1 warp_n=4

  - id: tile-engine-warp-tile
    effect: advice
    filter: tile-engine
    after: [warp-tile-absent, instruction-absent]
    when: for_tile_engine and not te_blind and (arch, dtype) in tile_engine_types and not (preshuffles and arch == gfx1201)
    require: >
      (arch, dtype, warp_tile_m, warp_tile_n, warp_tile_k) in tile_engine_warp_tiles and not (preshuffles and warp_tile_m == 4)
    message: Tile Engine does not list the {dtype} warp tile {warp_tile_m}x{warp_tile_n}x{warp_tile_k} for {arch}.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: GEMM_WARP_TILE_SUPPORTED_COMBINATIONS"
    evidence: read
    fails: gemm warp_tile_m=4 warp_tile_n=64
    passes: gemm ck=2026-01-10 warp_tile_m=4 warp_tile_n=64

  - id: tile-engine-alignment
    effect: advice
    filter: tile-engine
    after: [tile-m-misfit, tile-n-misfit, tile-m-not-covered, tile-n-not-covered, tile-k-below-warp-tile, tile-k-not-covered, k-waves-overrun]
    when: for_tile_engine
    require: >
      tile_m % m_span == 0 and tile_n % n_span == 0 and tile_k % (warp_k * warp_tile_k) == 0
      and (not permute_n or n_repeat % 2 == 0)
    message: Tile Engine wants the waves to cover the tile evenly, with an even N repeat if permute_n is on.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: validate_dimension_alignment"
    evidence: read
    fails: gemm permute_n=true tile_n=64
    passes: gemm permute_n=true

  - id: tile-engine-lds
    effect: advice
    filter: tile-engine
    after: lds-overflow
    when: for_tile_engine
    require: te_lds_bytes * te_buffers <= te_lds_limit
    message: Tile Engine allows {te_lds_limit} bytes of LDS, and counts {te_lds_bytes} for each buffer.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: validate_lds_capacity"
    evidence: read
    fails: gemm ck=2026-01-10 arch=gfx950 tile_k=256
    passes: gemm arch=gfx950 tile_k=256

  - id: tile-engine-shuffle-lanes
    effect: advice
    filter: tile-engine
    since: tile_engine_stream_k_targets
    after: [tile-m-misfit, tile-n-misfit]
    when: for_tile_engine and not preshuffles
    require: te_wave_size % te_shuffle_lanes == 0
    message: Tile Engine spreads all of tile_n={tile_n} over {te_shuffle_lanes} lanes and wants that to divide a wave, whatever the epilogue.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: validate_cshuffle_epilogue_distribution"
    evidence: read
    fails: gemm tile_n=192
    passes: gemm tile_n=256
