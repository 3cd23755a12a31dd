doc: How waves and warp tiles cover the block tile.
include:
  - {file: tile/axis, with: {mn: m, MN: M}}
  - {file: tile/axis, with: {mn: n, MN: N}}

parameters:
  tile_m: {range: 1..4096, search: [16, 32, 48, 64, 96, 128, 160, 192, 224, 256, 384, 512], doc: Rows of C for a workgroup.}
  tile_n: {range: 1..4096, search: [16, 32, 48, 64, 96, 128, 160, 192, 224, 256, 384, 512], doc: Columns of C for a workgroup.}
  tile_k: {range: 1..4096, search: [16, 32, 64, 128, 256], doc: The length of K in one pass of the main loop.}
  warp_m: {range: 1..64, search: [1, 2, 4, 8], doc: Waves along M.}
  warp_n: {range: 1..64, search: [1, 2, 4, 8], doc: Waves along N.}
  warp_k: {range: 1..64, search: [1], doc: Waves along K.}
  warp_tile_m: {range: 1..1024, search: [4, 16, 32, 64], doc: M of one warp GEMM.}
  warp_tile_n: {range: 1..1024, search: [4, 16, 32, 64], doc: N of one warp GEMM.}
  warp_tile_k: {range: 1..1024, search: [4, 8, 16, 32, 64, 128], doc: K of one warp GEMM.}

derived:
  waves: warp_m * warp_n * warp_k
  block_size: {value: waves * arch.wave_size, doc: threads in a workgroup}
  load_waves: {value: pipeline.load_waves if pipeline.load_waves > 0 else waves, doc: waves that load A and B}
  launched: block_size + pipeline.load_waves * arch.wave_size
  k_repeat: {value: tile_k / warp_tile_k, doc: warp GEMMs along K in one pass}
  cover_asserted: pipeline.covers or (epilogue == cshuffle and not permuted_c)

rules:
  - id: workgroup-too-large
    effect: unsupported
    require: launched <= arch.max_block_size
    message: The workgroup has {launched} threads. It builds, but {arch} launches at most {arch.max_block_size}.
    help: Use fewer waves.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: BlockSize; HIP's maxThreadsPerBlock"
    evidence: read
    fails: gemm tile_m=256 tile_k=64 warp_m=8 warp_n=4
    passes: gemm tile_k=64 warp_m=4 warp_n=4

  - id: k-waves-overrun
    effect: wrong-result
    when: pipeline.wave_groups == 1
    require: warp_k == 1
    message: >
      {pipeline} does not split K between waves. With warp_k={warp_k} the extra waves take positions beyond
      warp_m, and store over the rows of the next tile.
    help: Set warp_k=1.
    source: "include/ck_tile/ops/gemm/block/block_universal_gemm_as_bs_cr.hpp: MakeCBlockTile knows only MWarp and NWarp"
    evidence: read
    fails: gemm warp_m=1 warp_k=2
    passes: gemm warp_m=1 warp_k=1

  - id: tile-k-below-warp-tile
    effect: compile-error
    after: warp-tile-absent
    when: scheduler != interwave or not pipeline.covers
    require: k_repeat >= 1
    message: tile_k={tile_k} is less than warp_tile_k={warp_tile_k}, which leaves the operands' register tiles empty.
    help: Make tile_k a multiple of warp_tile_k.
    source: "include/ck_tile/core/tensor/static_distributed_tensor.hpp: kThreadElementSpaceSize"
    evidence: compiled
    fails: gemm tile_k=16 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
    passes: gemm tile_k=32 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32

  - id: tile-k-not-covered
    effect: wrong-result
    after: [warp-tile-absent, tile-k-below-warp-tile]
    require: tile_k % warp_tile_k == 0
    message: Nothing checks that warp_tile_k={warp_tile_k} divides tile_k={tile_k}; the last {tile_k % warp_tile_k} values of each K tile are left out.
    help: Make tile_k a multiple of warp_tile_k.
    show: k_repeat
    source: "include/ck_tile/ops/gemm/block/block_universal_gemm_as_bs_cr.hpp: KIterPerWarp"
    evidence: compiled
    fails: gemm arch=gfx950 layout=crr tile_k=48 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
    passes: gemm arch=gfx950 layout=crr tile_k=48 warp_tile_m=16 warp_tile_n=16 warp_tile_k=16
