doc: One GEMM of a workgroup, C = A B. Its waves cover the block tile with warp tiles.

inputs:
  arch: {table: targets, doc: The GPU target.}
  a: {table: types, doc: The element type of A.}
  b: {table: types, doc: The element type of B.}
  m: {type: int, doc: Rows of the block tile.}
  n: {type: int, doc: Columns of the block tile.}
  k: {type: int, doc: The length of K in one call.}
  waves_m: {type: int, doc: Waves along M.}
  waves_n: {type: int, doc: Waves along N.}
  warp_tile_m: {type: int, doc: M of one warp GEMM.}
  warp_tile_n: {type: int, doc: N of one warp GEMM.}
  warp_tile_k: {type: int, doc: K of one warp GEMM.}
  cover_asserted: {type: bool, default: true, doc: Whether a static_assert says that the waves cover the tile.}
  reads_whole_k: {type: bool, default: true, doc: Whether a wave reads all of its K into registers at once.}

include:
  - ck_tile/parts/warp_gemm
  - file: ck_tile/parts/axis
    as: m
    bind: {axis: M, tile: m, waves: waves_m, warp_tile: warp_tile_m}
    ids: {misfit: tile-m-misfit, not-covered: tile-m-not-covered}
  - file: ck_tile/parts/axis
    as: n
    bind: {axis: N, tile: n, waves: waves_n, warp_tile: warp_tile_n}
    ids: {misfit: tile-n-misfit, not-covered: tile-n-not-covered}

derived:
  k_repeat:
    value: k / warp_tile_k
    doc: warp GEMMs along K in one pass
    source: "include/ck_tile/ops/gemm/block/block_universal_gemm_as_bs_cr.hpp: KIterPerWarp"
  a_tile_bytes: {value: m * k * a.bytes / a.pack, doc: "the tile of A, with no padding"}
  b_tile_bytes: {value: n * k * b.bytes / b.pack, doc: "the tile of B, with no padding"}

rules:
  - id: tile-k-below-warp-tile
    effect: compile-error
    after: warp-tile-absent
    when: reads_whole_k
    require: k_repeat >= 1
    message: "{k=} is less than {warp_tile_k=}, which leaves the operands' register tiles empty."
    help: Make {name(k)} a multiple of {name(warp_tile_k)}.
    source: "include/ck_tile/core/tensor/static_distributed_tensor.hpp: kThreadElementSpaceSize"
    evidence: compiled
    fails: gemm tile_k=16 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
    passes: gemm tile_k=32 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32

  - id: tile-k-not-covered
    effect: wrong-result
    after: [warp-tile-absent, tile-k-below-warp-tile]
    require: k % warp_tile_k == 0
    message: Nothing checks that {warp_tile_k=} divides {k=}; the last {k % warp_tile_k} values of each K tile are left out.
    help: Make {name(k)} a multiple of {name(warp_tile_k)}.
    show: k_repeat
    source: "include/ck_tile/ops/gemm/block/block_universal_gemm_as_bs_cr.hpp: KIterPerWarp"
    evidence: compiled
    fails: gemm arch=gfx950 layout=crr tile_k=48 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
    passes: gemm arch=gfx950 layout=crr tile_k=48 warp_tile_m=16 warp_tile_n=16 warp_tile_k=16
