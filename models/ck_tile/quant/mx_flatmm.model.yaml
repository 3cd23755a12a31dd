format: 2
model: mx_flatmm
read: 2026-01-10
doc: >
  A CK Tile GEMM on preshuffled weights with a scale for each 32 values of A and of B (MXFlatmmKernel), put together as
  example/ck_tile/18_flatmm/mxgemm does it.
include:
  - ck_tile/quant/flat_gemm
  - ck_tile/quant/flat_mx
  - ck_tile/estimates/flat
  - estimates/work/gemm

derived:
  types_modelled: {value: "dtype in [fp8, bf8, fp4] and (b_dtype == dtype or dtype != bf8 and b_dtype in [fp8, fp4])", doc: whether there is a modelled pipeline for these types}
  a_lds_bytes:
    value: tile_m / 16 * a_row_pieces * (16 * 128 + 64)
    doc: one buffer of A, with 64 bytes of padding in each 16 rows of a piece
    source: "include/ck_tile/ops/flatmm/pipeline/mx_flatmm_pipeline_agmem_bgmem_creg_v1_policy.hpp: MakeMX_ALdsBytesBlockDescriptor"
  blocked_n: {value: 2, doc: warp tiles along N in a step of the epilogue}
  block_scales: {value: true, doc: there is a scale for each 32 values of K}
  k_vector: {value: 32, doc: the longest vector that runs along K}

example: >
  arch=gfx950 dtype=fp8 tile_m=128 tile_n=256 tile_k=256 warp_m=1 warp_n=4 warp_k=1
  warp_tile_m=16 warp_tile_n=16 warp_tile_k=128 m=1024 n=1024 k=1024
