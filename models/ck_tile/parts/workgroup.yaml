doc: The waves of a workgroup.

derived:
  waves:
    value: warp_m * warp_n * warp_k
    doc: waves that multiply
    source: "include/ck_tile/ops/gemm/pipeline/tile_gemm_shape.hpp: NumWarps"
  block_size:
    value: waves * arch.wave_size
    doc: threads in a workgroup
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_problem.hpp: kBlockSize"
  load_waves:
    value: pipeline.load_waves if pipeline.load_waves > 0 else waves
    doc: waves that load A and B
  launched:
    value: block_size + pipeline.load_waves * arch.wave_size
    doc: threads that are launched, those that only load included
  cover_asserted:
    value: pipeline.covers or (epilogue == cshuffle and not permuted_c)
    doc: whether a static_assert says that the waves cover the tile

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
    when: pipeline.wave_groups == 1 and pipeline.policy != tdm
    require: warp_k == 1
    message: >
      {pipeline} does not split K between waves. With warp_k={warp_k} the extra waves take positions beyond
      warp_m, and store over the rows of the next tile.
    help: Set warp_k=1.
    source: "include/ck_tile/ops/gemm/block/block_universal_gemm_as_bs_cr.hpp: MakeCBlockTile knows only MWarp and NWarp"
    evidence: read
    fails: gemm warp_m=1 warp_k=2
    passes: gemm warp_m=1 warp_k=1
