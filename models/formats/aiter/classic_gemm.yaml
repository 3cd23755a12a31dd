doc: >
  The wrappers of the classic GEMMs, csrc/*/include/*_common.cuh. Some names leave out the repeats. Those come from the
  checkout's own table, or else from the fewest waves along M with which the name's shuffle builds.
include: [formats/aiter/classic, formats/aiter/gemm_row]

tables:
  fields:
    rows:
      - {name: kperblock, parameter: k_per_block}
      - {name: ak1, parameter: given_ak1}
      - {name: bk1, parameter: given_bk1}
      - {name: scaleblockm, parameter: scale_block_m}
      - {name: scaleblockn, parameter: scale_block_n}
      - {name: scaleblockk, parameter: scale_block_k}
      - {name: [wave_tile_m, mperxdl], parameter: m_per_xdl}
      - {name: [wave_tile_n, nperxdl], parameter: n_per_xdl}
      - {name: wave_map_m, parameter: m_xdl_per_wave}
      - {name: wave_map_n, parameter: n_xdl_per_wave}
      - {name: ablock_transfer, parameter: a_cluster}
      - {name: bblock_transfer, parameter: b_cluster}
      - {name: cblock_transfer, parameter: c_cluster}
      - {name: cblock_spv, parameter: c_vectors}
      - {name: cshuffle_mx_per_wave_pershuffle, parameter: shuffle_m}
      - {name: cshuffle_nx_per_wave_pershuffle, parameter: shuffle_n}
      - {name: [loop_sched, pipeline_sched], parameter: scheduler}

  constants:
    rows:
      - {pairs: c_dtype=bf16 shuffle_dtype=fp32 a_lds_extra=0 b_lds_extra=0}

parameters:
  m_per_block: {range: 1..4096, doc: Rows of the tile.}
  k_per_block: {range: 1..4096, doc: The length of K in a pass.}
  given_ak1: {range: 0..128, default: 0, doc: "A's K1, or 0 where the cluster sets it."}
  given_bk1: {range: 0..128, default: 0, doc: The same for B.}
  m_per_xdl: {range: 1..128, doc: M of one instruction.}
  n_per_xdl: {range: 1..128, doc: N of one instruction.}
  a_cluster: {shapes: 4x64x1, doc: The threads that move A.}
  b_cluster: {shapes: 4x64x1, doc: The threads that move B.}
  c_cluster: {shapes: 1x32x1x8, doc: The threads that store C.}
  c_vectors: {shapes: 8x8x1, doc: "The vectors of C, then of each D."}
  shuffle_m: {range: 1..32, doc: Instructions along M in a step of the shuffle.}
  shuffle_n: {range: 1..32, doc: The same along N.}
  m_waves:
    range: 1..64
    default: >
      = 1 if n_per_block % (shuffle_n * n_per_xdl * max(1, block_size / 64)) == 0
      and shuffle_m * m_per_xdl % c_cluster[1] == 0
      and shuffle_n * n_per_xdl * max(1, block_size / 64) % (c_cluster[-1] * c_vectors[0]) == 0
      else 2 if n_per_block % (shuffle_n * n_per_xdl * max(1, block_size / 128)) == 0 and 2 * shuffle_m * m_per_xdl % c_cluster[1] == 0
      else max(1, block_size / 64)
    doc: Waves along M, for a name without repeats.
  m_xdl_per_wave: {range: 1..32, default: "= max(1, m_per_block / (m_per_xdl * m_waves))", doc: Instructions along M in a wave.}
  n_xdl_per_wave:
    range: 1..32
    default: = max(1, n_per_block / (n_per_xdl * max(1, block_size / 64 / m_waves)))
    doc: Instructions along N in a wave.

derived:
  ak1: {value: "given_ak1 if given_ak1 > 0 else k_per_block / a_cluster[0]", doc: a thread takes one K1 of A}
  bk1: {value: "given_bk1 if given_bk1 > 0 else k_per_block / b_cluster[0]", doc: a thread takes one K1 of B}
  c_vector: {value: "c_vectors[0]", doc: the first vector is the result's}
