format: 2
model: flatmm
read: 2026-01-10
doc: >
  A CK Tile GEMM on preshuffled weights (FlatmmKernel, or its grouped form), with a scale for each row and column or none.
  With b_dtype=fp4 it is F16xMXF4FlatmmKernel. It is put together as example/ck_tile/18_flatmm does it.
include:
  - ck_tile/quant/flat_gemm
  - ck_tile/quant/flat_staged
  - ck_tile/estimates/flat
  - estimates/work/gemm

derived:
  types_modelled:
    value: dtype in [fp8, bf8, fp16, bf16] and (b_dtype == dtype or b_dtype == fp4 and dtype.bytes == 2)
    doc: whether there is a modelled pipeline for these types
  a_lds_bytes: {value: staged_lds_bytes, doc: one buffer of A}
  blocked_n: {value: 2 if dequantizes else 1, doc: warp tiles along N in a step of the epilogue}
  block_scales: {value: dequantizes, doc: whether there is a scale for each 32 values of K}
  k_vector:
    doc: the longest vector that runs along K
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_problem.hpp: FlatmmPipelineProblem"
    cases:
      32 values of fp4: 32 if dequantizes
      pad_k shortens the vector of A and pad_n that of B: 1 if pad_k and pad_n
      16 bytes: 16 / dtype.bytes

example: >
  arch=gfx942 dtype=fp8 tile_m=32 tile_n=128 tile_k=256 warp_m=1 warp_n=4 warp_k=1
  warp_tile_m=16 warp_tile_n=16 warp_tile_k=64 m=1024 n=1024 k=1024
