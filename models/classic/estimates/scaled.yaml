doc: What the estimates of the classic quantized GEMMs and of MoE share.
include: classic/estimates/kernel

estimates:
  pass_k: {value: k_tile_values, doc: values of K in a pass}
  pass_n: {value: n_per_block * weights, doc: rows of B that a workgroup multiplies}
  scale_span: {value: scale_block_k if ab_scaled or b_scaled else 0, doc: values of K after which the sums are scaled}
  coordinate_vgprs:
    value: 32 if ab_scaled and version == v1 and grid != blockscale_preshuffle else 0
    doc: registers for the scales of a lane's rows, of which v1 holds two sets
  launch_waves:
    doc: the waves a SIMD in the launch bounds; 0 where they are chosen as for the unscaled kernels
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_multiple_d_xdl_cshuffle_v3_ab_scale.hpp, and its siblings: minimum_occupancy"
    cases:
      the block-scale preshuffled GEMM always takes two: 2 if grid == blockscale_preshuffle
      A/B-scale takes one for a large C: (1 if scheduler == intrawave and m_per_block * n_per_block / block_size > 64 else 2) if grid == ab_scale
      MX takes two for a small v3 tile: (2 if version == v3 and m_per_block * n_per_block * k_per_block <= 2097152 else 1) if grid == mx
      the others: 0
