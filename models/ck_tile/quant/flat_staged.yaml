doc: The flat pipelines whose A goes to LDS through registers, with a B of the same type or of fp4.

needs:
  staged: {type: bool, default: true, doc: Whether the kernel has such a pipeline.}

derived:
  dequantizes: {value: staged and b_dtype == fp4, doc: whether B is converted to the type of A as it is used}
  a_row_loads: {value: tile_k * dtype.bytes / 16, doc: loads of 16 bytes in a row of A}
  a_rows_at_once:
    doc: rows of A that the workgroup loads at once
    source: "include/ck_tile/ops/flatmm/pipeline/flatmm_pipeline_agmem_bgmem_creg_v1_policy.hpp: MakeADramTileDistribution"
    cases:
      a wave loads whole rows: 64 / a_row_loads * waves if a_row_loads <= 64
      waves share a row: waves / (a_row_loads / 64)
  staged_lds_bytes:
    doc: one buffer of A
    source: "include/ck_tile/ops/flatmm/pipeline/flatmm_pipeline_agmem_bgmem_creg_v1_policy.hpp: MakeALdsBlockDescriptor"
    cases:
      swizzled for 16x16 warp tiles: tile_m * tile_k * dtype.bytes if warp_tile_m == 16
      padded by 16 bytes after each 16 of K: (tile_m * a_row_loads + a_row_loads - 1) * 16

rules:
  - id: flat-lane-reads-part-vector
    effect: compile-error
    after: [warp-tile-absent, flat-needs-64-lanes]
    when: staged
    require: warp_tile_m * warp_tile_k * dtype.bytes / 64 % 16 == 0
    message: A lane reads {warp_tile_m * warp_tile_k * dtype.bytes / 64} bytes of A for a warp GEMM, and the pipeline asserts a multiple of 16.
    help: Use a longer warp_tile_k.
    source: "include/ck_tile/ops/flatmm/pipeline/flatmm_pipeline_agmem_bgmem_creg_v1.hpp: dsread_per_wg"
    evidence: compiled
    fails: flatmm warp_tile_k=32
    passes: flatmm warp_tile_k=32 dtype=fp16

  - id: flat-a-rows-misfit
    effect: compile-error
    after: [flat-needs-64-lanes, tile-k-below-warp-tile]
    when: staged
    require: >
      a_rows_at_once >= 1 if a_row_loads > 64
      else a_row_loads >= 1 and 64 % a_row_loads == 0 and tile_m % a_rows_at_once == 0
    message: >
      A row of A takes {a_row_loads} loads of 16 bytes. They must divide a wave's 64 lanes, and the rows that the {waves}
      wave(s) load at once must divide {tile_m=}.
    help: Use a power of two for tile_k, and a larger tile_m or tile_k.
    source: "include/ck_tile/ops/flatmm/pipeline/flatmm_pipeline_agmem_bgmem_creg_v1_policy.hpp: MakeADramTileDistribution"
    evidence: compiled
    fails: flatmm tile_m=48 tile_k=128
    passes: flatmm tile_m=48 tile_k=256

  - id: flat-a-row-partly-loaded
    effect: wrong-result
    after: flat-a-rows-misfit
    when: staged and a_row_loads > 64
    require: a_row_loads % 64 == 0 and waves % (a_row_loads / 64) == 0 and tile_m % a_rows_at_once == 0
    message: A row of A takes {a_row_loads} loads. Nothing checks that whole waves share it evenly, and part of the tile is never loaded.
    help: Use a power of two for tile_k.
    source: "include/ck_tile/ops/flatmm/pipeline/flatmm_pipeline_agmem_bgmem_creg_v1_policy.hpp: KWave"
    evidence: read
    fails: flatmm tile_m=16 tile_k=1536
    passes: flatmm tile_m=16 tile_k=2048

  - id: fp4-weights-tile-misfit
    effect: compile-error
    after: [warp-tile-absent, tile-n-misfit]
    when: dequantizes
    require: warp_tile_m == 16 and warp_tile_n == 16 and k_repeat % 8 == 0 and n_repeat % 2 == 0
    message: >
      One load of scales serves 8 warp GEMMs of 16x16 along K and 2 along N. A wave has {k_repeat} and {n_repeat}, of
      {warp_tile_m}x{warp_tile_n}.
    help: Use a 16x16x32 warp tile, a tile_k of 256 or 512, and a tile_n that is a multiple of 32 * warp_n.
    source: "include/ck_tile/ops/flatmm/pipeline/mixed_prec_flatmm_pipeline_agmem_bgmem_creg_v1.hpp: XDL_PerScaleK"
    evidence: compiled
    fails: flatmm arch=gfx950 dtype=bf16 b_dtype=fp4 warp_tile_k=32 tile_k=128
    passes: flatmm arch=gfx950 dtype=bf16 b_dtype=fp4 warp_tile_k=32 tile_k=256
