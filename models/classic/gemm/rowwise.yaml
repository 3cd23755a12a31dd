doc: What has gone wrong with the kernels that FBGEMM and aiter use for 8-bit types with a scale for each row.

rules:
  - id: preshuffle-tile-under-instruction
    effect: compile-error
    since: fp8_double_rate
    until: preshuffle_single_rate
    when: grid == multi_d_preshuffle and arch.isa == gfx950 and compute_dtype == fp8
    require: k_per_block * m_per_xdl >= 2048
    message: This version of CK always takes gfx950's instruction with a K of {2048 / m_per_xdl}, which is longer than {k_per_block=}.
    help: Use a later CK, or a longer tile.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d_b_preshuffle.hpp: is_single_rate_mfma"
      - https://github.com/ROCm/composable_kernel/pull/2437
    evidence: [reported, read]
    fails: xdl_gemm variant=multi_d_preshuffle arch=gfx950 dtype=fp8 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4 n_xdl_per_wave=4 ak1=16 bk1=16 a_cluster=4x64x1 b_cluster=4x64x1 c_vector=4 ck=2025-07-01
    passes: xdl_gemm variant=multi_d_preshuffle arch=gfx950 dtype=fp8 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4 n_xdl_per_wave=4 ak1=16 bk1=16 a_cluster=4x64x1 b_cluster=4x64x1 c_vector=4 ck=2025-07-01 k_per_block=128

  - id: device-sizes-miss-vector
    effect: wrong-result
    when: variant == tile_loop
    require: c_length % c_vector == 0
    message: >
      C is {c_length} elements wide, and is stored in vectors of {c_vector}. Where the groups' sizes are only on the device, the host
      cannot refuse that, and each row's last vector overwrites the next row.
    help: Use a vector that divides the width.
    source:
      - "include/ck/tensor_operation/gpu/device/impl/device_grouped_gemm_multiple_d_xdl_cshuffle_tile_loop.hpp: IsSupportedArgument"
      - https://github.com/pytorch/FBGEMM/pull/4812
    evidence: [reported, read]
    fails: xdl_gemm variant=tile_loop gemm_spec=mnk_padding n=9
    passes: xdl_gemm variant=tile_loop gemm_spec=mnk_padding n=9 c_vector=1

  - id: device-sizes-miss-k-tile
    effect: wrong-result
    when: variant == tile_loop and not gemm_spec.k
    require: k % k_per_block == 0
    message: >
      {k=} is not whole tiles of {k_per_block}. Where the groups' sizes are only on the device, the host cannot refuse that, and the
      last tile reads on into the next row.
    help: Use an instance that pads K.
    source:
      - "include/ck/tensor_operation/gpu/device/impl/device_grouped_gemm_multiple_d_xdl_cshuffle_tile_loop.hpp: IsSupportedArgument"
      - https://github.com/pytorch/FBGEMM/pull/4537
    evidence: [reported, read]
    fails: xdl_gemm variant=tile_loop k=1000
    passes: xdl_gemm variant=tile_loop k=1000 gemm_spec=k_padding
