doc: The first WMMA templates, whose block GEMM is BlockwiseGemmWMMA.
include: [classic/parts/core]

tables:
  grids:
    rows:
      - {name: wmma_v1, one_k1: true, fit: none, holds: data}

derived:
  wmma_k_pack:
    value: ceil_div(ak1, 32 if ak1 == 16 else 16) * (32 if ak1 == 16 else 16)
    doc: values of K that the first WMMA templates read together
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_wmma.hpp: KPack"

rules:
  - id: wmma-k1-misfit
    effect: compile-error
    when: built and grid == wmma_v1
    require: wmma_k_pack % (ak1 * wmma_k_rows) == 0
    message: "A wave reads {wmma_k_pack} values of K together, which is no whole number of {ak1=} for each of its halves."
    help: Use a K1 of 4, 8 or 16.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_wmma.hpp: A_KRow"
    evidence: compiled
    fails: wmma_gemm ak1=6 k_per_block=96 a_src_vector=2 a_dst_vector=2 b_src_vector=2 b_dst_vector=2 bk1=6
    passes: wmma_gemm ak1=4 a_src_vector=4 a_dst_vector=4 b_src_vector=4 b_dst_vector=4 bk1=4

  - id: wmma-k-tile-misfit
    effect: wrong-result
    after: wmma-k1-misfit
    when: built and grid == wmma_v1
    require: k_per_block % wmma_k_pack == 0
    message: "A wave multiplies {wmma_k_pack} values of K at a time, so the rest of {k_per_block=} is never multiplied."
    help: Use a longer k_per_block.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_wmma.hpp: Run"
    evidence: read
    fails: wmma_gemm k_per_block=24 a_cluster=1x32x1 b_cluster=1x32x1
    passes: wmma_gemm k_per_block=16 a_cluster=1x32x1 b_cluster=1x32x1
