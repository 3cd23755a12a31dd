doc: When the WMMA V3 GEMMs load an operand by whole waves, and not by its cluster of threads.
include:
  - classic/parts/core
  - {file: classic/parts/wave_tiles, as: a, bind: {label: A, used: built and a_by_waves, mn_per_block: m_per_block, k_major: a_k_major}}
  - file: classic/parts/wave_tiles
    as: b
    bind: {label: B, used: built and b_by_waves and not b_interleaved, mn_per_block: n_per_block, k_major: b_k_major}

derived:
  wave_loads:
    value: wmma and arch.isa == gfx120 and version == v1 and (wmma_wave_tiles_padded or gemm_spec == default)
    doc: whether an operand with a K1 of 8 may be loaded by whole waves
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_wmma_cshuffle_v3_common.hpp: IsAWaveTransferApplicable"
  a_by_waves:
    value: wave_loads and ak1 == 8 and dtype.pack == 1 and (not wmma_wave_tiles_padded or a_src_vector == 8 and a_dst_vector == 8)
    doc: whether whole waves load A
  b_by_waves:
    value: wave_loads and bk1 == 8 and b_dtype.pack == 1 and (not wmma_wave_tiles_padded or b_src_vector == 8 and b_dst_vector == 8)
    doc: whether whole waves load B
  b_interleaved:
    value: wmma_wave_tiles_padded and b_k_major and n_repeat in [4, 8]
    doc: whether the waves may spread over B in another way, which CK takes only where it fits
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_wmma_cshuffle_v3_common.hpp: UseDirectStore"
