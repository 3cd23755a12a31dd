doc: gemm_moe_ck2stages_common_mxfp4.cuh for shuffled weights, and _mxfp4_bns.cuh for plain ones.
include: [formats/aiter/moe]

tables:
  constants:
    rows:
      - {pairs: dtype=fp4 scaling=mx shuffle_m=2}

parameters:
  shuffled: {type: bool, doc: Whether the weights are shuffled.}

derived:
  k_per_block: {value: 128, doc: "the wrapper's own, whatever the candidate says"}
  n_swizzle: {value: swizzles, doc: as given}
  ak1: {value: 16, doc: K1 of A}
  bk1: {value: 16, doc: K1 of B}
  shuffle_n: {value: n_xdl_per_wave, doc: one step along N}
  c_lanes:
    doc: the threads that the wrapper sets, along M in stage 1 and along N in stage 2
    cases:
      plain weights have a fixed cluster in stage 1: 32 if stage == 1 and not shuffled
      one wave with shuffled weights: (n_per_block / n_xdl_per_wave if stage == 1 else n_per_block / 2) if shuffled and block_size == 64
      half of the columns that the waves span: n_per_block / 2 / n_xdl_per_wave
  c_cluster_1: {value: c_lanes if stage == 1 else block_size / c_lanes, doc: threads along M}
  c_cluster_3: {value: c_lanes if stage == 2 else block_size / c_lanes if shuffled else 8, doc: threads along N}
  c_vector: {value: 8 if stage == 1 else 2, doc: elements in a store}
