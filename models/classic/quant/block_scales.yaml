doc: Scales for blocks of A and B, or of B alone. CK's own check of the tile against the block is commented out.

derived:
  ab_scaled: {value: built and grid.scales == block, doc: whether both operands have block scales}
  b_scaled: {value: built and grid.scales == b_block, doc: whether B alone has them}
  scales_n: {value: "ceil_div(n_per_block, scale_block_n)", doc: scale blocks along N in a tile}
  scales_k: {value: "ceil_div(k_per_block, scale_block_k)", doc: scale blocks along K in a tile}
  scales_follow_k:
    doc: whether the pipeline's steps through the scales match its steps through K
    cases:
      these count the tiles in a block: >
        k_per_block % scale_block_k == 0 or scale_block_k % k_per_block == 0 if wmma or b_scaled and version in [v3, v4]
      these apply one scale to a whole tile: k_per_block == scale_block_k if b_scaled
      the others move on with every tile: k_per_block % scale_block_k == 0

rules:
  - id: v3-takes-one-scale
    effect: compile-error
    when: ab_scaled and not wmma and version == v3
    require: scales_n == 1 and scales_k == 1
    message: >
      The v3 pipeline takes one scale of B for a tile, and {n_per_block}x{k_per_block} spans {scales_n}x{scales_k} blocks of
      {scale_block_n}x{scale_block_k}.
    help: Use v1, or a tile within one block.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v3_ab_scale.hpp: CScaleThreadDesc"
    evidence: compiled
    fails: xdl_quant_gemm version=v3 k_per_block=256
    passes: xdl_quant_gemm version=v1 k_per_block=256

  - id: scale-load-misfit
    effect: compile-error
    after: v3-takes-one-scale
    when: ab_scaled or b_scaled and wmma
    require: is_pow2(scales_k) and scales_k <= 16 and (not wmma or scale_block_k >= 16)
    message: >
      A lane loads a tile's {scales_k} scales along K as one vector, which must be a power of two up to 16. A block must also hold a
      whole WMMA instruction.
    help: Make k_per_block the scale block times a power of two.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d_ab_scale.hpp: b_scale_thread_copy"
    evidence: compiled
    fails: xdl_quant_gemm k_per_block=384 a_lds_extra=1 b_lds_extra=1 n_per_block=64 n_xdl_per_wave=1
    passes: xdl_quant_gemm k_per_block=256

  - id: scale-k-outruns-tile
    effect: wrong-result
    after: v3-takes-one-scale
    when: ab_scaled or b_scaled
    require: scales_follow_k
    message: >
      The pipeline moves to B's next scale along K with each tile, or each whole number of tiles, and {k_per_block=} does not keep
      step with blocks of {scale_block_k}.
    help: Make k_per_block equal to the scale block.
    source:
      - "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v1_ab_scale.hpp: NumKBlockPerScale"
      - https://github.com/ROCm/rocm-libraries/pull/7920
    evidence: [reported, read]
    fails: xdl_moe variant=moe_blockscale k_per_block=64 a_cluster=4x64x1
    passes: xdl_moe variant=moe_blockscale k_per_block=128

  - id: scale-splits-instruction
    effect: wrong-result
    after: [v3-takes-one-scale, k-pack-misfit, scale-k-outruns-tile]
    when: ab_scaled and not wmma
    require: k_repeat % scales_k == 0
    message: A tile's {k_repeat} step(s) along K are shared among {scales_k} scales, and what is left over is never multiplied.
    help: Use a longer scale block, or smaller K1 values.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v1_ab_scale.hpp: num_scale_k_block"
    evidence: read
    fails: xdl_quant_gemm scale_block_k=32
    passes: xdl_quant_gemm scale_block_k=64

  - id: scale-n-straddles-tile
    effect: wrong-result
    after: v3-takes-one-scale
    when: ab_scaled and (not wmma or scale_block_n >= 16)
    require: scale_block_n % n_per_block == 0 or n_per_block % scale_block_n == 0 and (wmma or n_repeat % scales_n == 0)
    message: >
      Each repeat along N takes one scale of B. With {n_repeat} repeat(s) in a tile of {n_per_block}, some span two blocks of
      {scale_block_n}.
    help: Use a tile that divides the block, or is whole blocks with a repeat in each.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v1_ab_scale.hpp: cscale_offset"
    evidence: read
    fails: xdl_quant_gemm n_per_block=192 n_xdl_per_wave=3 shuffle_n=1
    passes: xdl_quant_gemm n_per_block=256 n_xdl_per_wave=4

  - id: scale-for-each-row
    effect: wrong-result
    when: (ab_scaled or b_scaled) and not wmma
    require: (scale_block_m if ab_scaled else scale_block_n) == 1
    message: >
      A lane adds its own {'row' if ab_scaled else 'column'} to the index of its scale without dividing, so a scale cannot serve
      {scale_block_m if ab_scaled else scale_block_n} of them.
    help: Give each its own scale.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d_ab_scale.hpp: a_thread_offset"
    evidence: read
    fails: xdl_quant_gemm scale_block_m=128
    passes: xdl_quant_gemm scale_block_m=1

  - id: scale-vector-strided
    effect: wrong-result
    after: [v3-takes-one-scale, scale-load-misfit]
    when: built and grid == ab_scale and scales_k > 1
    require: a_k_major and b_k_major
    message: A lane loads a tile's {scales_k} scales along K as one vector, and with {layout=} they do not lie together.
    help: Make k_per_block equal to the scale block.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d_ab_scale.hpp: MakeBScaleGridDesciptor_N_K"
    evidence: read
    fails: xdl_quant_gemm layout=rrr k_per_block=256 b_vector_dim=1 b_src_vector=4
    passes: xdl_quant_gemm layout=rrr b_vector_dim=1 b_src_vector=4
