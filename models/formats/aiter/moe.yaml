doc: >
  What the MoE wrappers in csrc/ck_gemm_moe_2stages_codegen share. A candidate gives only its threads, tile, waves and version.
  Each wrapper adds ak1, bk1, the shuffle's step, c_vector, and the threads c_cluster_1 and c_cluster_3.
include: [formats/aiter/classic, formats/aiter/moe_row, hardware/types]

tables:
  fields:
    rows:
      - {name: kperblock, parameter: given_k_per_block}
      - {name: mwaves, parameter: m_waves}
      - {name: nwaves, parameter: n_waves}
      - {name: nswizzle, parameter: swizzles}
      - {name: stage, parameter: stage}
      - {name: [mulroutedweight, actop, cdeelementop, quanttype, adtype, bdtype, cdtype], parameter: none}

  constants:
    rows:
      - {pairs: c_dtype=bf16 shuffle_dtype=fp32 m_per_xdl=16 n_per_xdl=16 a_lds_extra=0 b_lds_extra=0}

parameters:
  b_dtype: {table: types, default: = dtype, doc: The type of the weights.}
  given_k_per_block: {range: 1..4096, doc: The candidate's KPerBlock.}
  m_waves: {range: 1..64, doc: Waves along M.}
  n_waves: {range: 1..64, doc: Waves along N.}
  swizzles: {type: bool, default: false, doc: The candidate's Nswizzle.}

derived:
  m_xdl_per_wave: {value: m_per_block / (16 * m_waves), doc: instructions along M in a wave}
  n_xdl_per_wave: {value: n_per_block / (16 * n_waves), doc: instructions along N in a wave}
  a_cluster_0: {value: given_k_per_block / ak1, doc: a thread for each K1}
  a_cluster_1: {value: block_size / a_cluster_0, doc: the other threads lie along M}
  a_cluster_2: {value: 1, doc: K1 is not shared}
  b_cluster_0: {value: given_k_per_block / bk1, doc: a thread for each K1}
  b_cluster_1: {value: block_size / b_cluster_0, doc: the other threads lie along N}
  b_cluster_2: {value: 1, doc: K1 is not shared}
  c_cluster_0: {value: 1, doc: one tile along M}
  c_cluster_2: {value: 1, doc: one tile along N}
