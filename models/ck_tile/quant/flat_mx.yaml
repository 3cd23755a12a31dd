doc: The flat pipelines that use gfx950's scaled instruction. A goes straight into LDS, in rows of 128 bytes.

needs:
  scaled: {type: bool, default: true, doc: Whether the kernel has such a pipeline.}

derived:
  a_row_pieces: {value: tile_k / (128 * dtype.pack), doc: pieces of 128 bytes in a row of A}
  loads_in_flight:
    value: n_repeat * k_repeat * 2 / b_dtype.pack + (m_repeat + n_repeat) * k_repeat / 4
    doc: loads of B and of scales that a lane has under way
    source: "include/ck_tile/ops/flatmm/pipeline/mx_flatmm_pipeline_agmem_bgmem_creg_v1.hpp: Bload_num"

rules:
  - id: mx-needs-gfx950
    effect: compile-error
    after: target-too-new
    when: scaled
    require: arch.isa == gfx950
    message: The MX pipelines stop at a static_assert on any target but gfx950.
    help: "{name(dtype)}=bf16 with fp4 weights needs no scaled instruction."
    source: "include/ck_tile/ops/flatmm/pipeline/mx_flatmm_pipeline_agmem_bgmem_creg_v1.hpp: __gfx950__"
    evidence: compiled
    fails: mx_flatmm arch=gfx942
    passes: mx_flatmm arch=gfx950

  - id: mx-warp-tile
    effect: compile-error
    after: warp-tile-absent
    when: scaled
    require: warp_tile_m == 16 and warp_tile_n == 16 and warp_tile_k == 128
    message: The MX pipelines are written for the 16x16x128 instruction, not {warp_tile_m}x{warp_tile_n}x{warp_tile_k}.
    help: Use a 16x16x128 warp tile.
    source: "include/ck_tile/ops/flatmm/pipeline/mx_flatmm_pipeline_agmem_bgmem_creg_v1_policy.hpp: MPerXdl"
    evidence: compiled
    fails: mx_flatmm warp_tile_m=32 warp_tile_n=32 warp_tile_k=64
    passes: mx_flatmm warp_tile_k=128

  - id: mx-a-rows-misfit
    effect: compile-error
    when: scaled
    require: tile_m % (8 * waves) == 0 and tile_k % (128 * dtype.pack) == 0
    message: The workgroup loads {8 * waves} rows of {128 * dtype.pack} values of A at once, which does not divide its tile of {tile_m} by {tile_k}.
    help: Use tile_k=256, and a tile_m that is a multiple of 8 * warp_n.
    source: "include/ck_tile/ops/flatmm/pipeline/mx_flatmm_pipeline_agmem_bgmem_creg_v1_policy.hpp: MakeMX_ABytesDramTileDistribution"
    evidence: compiled
    fails: mx_flatmm tile_m=32 warp_n=8
    passes: mx_flatmm tile_m=32 warp_n=4

  - id: mx-odd-repeat
    effect: wrong-result
    after: [mx-warp-tile, mx-a-rows-misfit, tile-m-misfit, tile-n-misfit]
    when: scaled
    require: m_repeat % 2 == 0 and n_repeat % 2 == 0 and k_repeat % 2 == 0
    message: >
      One register holds the scales of 2 by 2 warp tiles, so a wave multiplies them in pairs along each axis. It has
      {m_repeat}x{n_repeat}x{k_repeat}, and nothing checks for an odd one, which is left out.
    help: Use tile_k=256, a tile_m that is a multiple of 32, and a tile_n that is one of 32 * warp_n.
    source: "include/ck_tile/ops/flatmm/pipeline/mx_flatmm_pipeline_agmem_bgmem_creg_v1.hpp: MPackIterPerWarp"
    evidence: read
    fails: mx_flatmm tile_n=192
    passes: mx_flatmm tile_n=128

  - id: mx-long-tile-k
    effect: wrong-result
    after: [mx-warp-tile, mx-odd-repeat]
    when: scaled
    require: k_repeat <= 2
    message: The pipeline works out where A lies in LDS for two warp GEMMs along K. It has {k_repeat}, and the later ones read the wrong values.
    help: Use tile_k=256.
    source: "include/ck_tile/ops/flatmm/pipeline/mx_flatmm_pipeline_agmem_bgmem_creg_v1.hpp: AkIter"
    evidence: read
    fails: mx_flatmm tile_k=512
    passes: mx_flatmm tile_k=256

  - id: mx-too-many-loads
    effect: compile-error
    after: mx-warp-tile
    when: scaled
    require: loads_in_flight <= 63
    message: A lane waits with {loads_in_flight} loads under way, and the counter holds at most 63.
    help: Use a smaller tile_n, or more waves.
    source: "include/ck_tile/core/arch/arch.hpp: vmcnt out of range"
    evidence: compiled
    fails: mx_flatmm tile_n=256 warp_n=1
    passes: mx_flatmm tile_n=256 warp_n=2
