doc: The run-time checks that the scaled kernels share, and the sizes that those let through wrongly.

needs:
  gemm_n: {type: int, doc: N of the problem.}
  gemm_k: {type: int, doc: "K of the problem, in values."}
  n_name: {type: word, doc: What the user calls N.}
  k_name: {type: word, doc: What the user calls K.}
  k_batch: {type: int, doc: The kernel's KBatch.}
  splits_k: {type: bool, doc: Whether the kernel can take a KBatch over 1 on this target.}

derived:
  k_values: {value: dtype.pack if grid.microscaled else 1, doc: values that k_per_block counts as one}
  stored_k: {value: gemm_k / k_values, doc: K as the kernel counts it}
  whole_tiles: {value: "grid.preshuffles and grid != mx_preshuffle or grid in [moe_mx, moe_mx_bns]", doc: whether padding never helps}
  k_tile_values: {value: k_per_block * k_values, doc: values of K in a tile}

rules:
  - id: width-misses-tile
    effect: unsupported
    when: whole_tiles
    require: gemm_n % n_per_block == 0
    message: "{n_name}={gemm_n} is no multiple of the tile's {n_per_block} columns. This template takes whole tiles only, whatever its padding."
    help: Use a narrower tile, or pad the weights.
    source:
      - "include/ck/tensor_operation/gpu/device/impl/device_moe_gemm.hpp: IsSupportedArgument"
      - https://github.com/ROCm/aiter/pull/3973
    evidence: [executed, reported]
    fails: xdl_moe inter_dim=704
    passes: xdl_moe inter_dim=384

  - id: depth-misses-tile
    effect: unsupported
    after: scaled-split-unavailable
    when: whole_tiles or not gemm_spec.k
    require: gemm_k % (k_tile_values * (1 if gemm_spec.k and grid != moe_blockscale else k_batch)) == 0
    message: >
      {k_name}={gemm_k} is no multiple of the tile's {k_tile_values} values along K{' times k_batch' if k_batch > 1 else ''}.
    help: Use a shorter tile, or pad the weights. Only the templates that keep B in LDS and have no experts can pad K.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp: CheckValidity"
      - https://github.com/ROCm/aiter/issues/2191
      - https://github.com/ROCm/aiter/issues/4176
    evidence: [executed, reported]
    fails: xdl_moe stage=2 inter_dim=192
    passes: xdl_moe stage=2 inter_dim=384

  - id: scaled-split-unavailable
    effect: unsupported
    when: k_batch > 1
    require: splits_k
    message: The {variant} template has no split-K for a {c_dtype} result on {arch}.
    help: Use k_batch=1. Of the MoE templates only the block-scale one splits, with an fp32 result.
    source: "include/ck/tensor_operation/gpu/device/impl/device_moe_gemm_blockscale.hpp: IsSupportedArgument"
    evidence: executed
    fails: xdl_moe k_batch=2
    passes: xdl_moe k_batch=2 variant=moe_blockscale stage=2 c_dtype=fp32 c_vector=2

  - id: mx-scales-cut-short
    effect: wrong-result
    after: [width-misses-tile, depth-misses-tile]
    when: grid.microscaled
    require: gemm_n % (2 * n_per_xdl) == 0 and gemm_k % (4096 / n_per_xdl) == 0
    message: >
      The shuffled scales come in groups of {2 * n_per_xdl} columns by {4096 / n_per_xdl} values of K, and their count rounds down.
      With {n_name}={gemm_n} and {k_name}={gemm_k}, the last scales are read as zero.
    help: Pad the weights to whole groups.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_mx.hpp: b_scale_grid_desc_bn_ak"
      - https://github.com/ROCm/aiter/issues/4176
    evidence: read
    fails: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 n=1008
    passes: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 n=992
