doc: How waves and warp tiles cover the block tile.

needs:
  b_multiplied: {table: types, default: dtype, doc: The type in which B reaches the warp GEMM.}

include:
  - file: ck_tile/parts/block_gemm
    bind: {m: tile_m, n: tile_n, k: tile_k, waves_m: warp_m, waves_n: warp_n, a: dtype, b: b_multiplied,
           reads_whole_k: scheduler != interwave or not pipeline.covers}
  - ck_tile/parts/workgroup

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
