doc: "gemm_moe_ck2stages_common.cuh: no scales, or one for each tensor or token."
include: [formats/aiter/moe]

tables:
  constants:
    rows:
      - {pairs: takes_split=false}

derived:
  k_per_block: {value: given_k_per_block, doc: as given}
  n_swizzle: {value: swizzles, doc: as given}
  k1_bytes:
    doc: bytes in a K1
    cases:
      16-bit types: 16 if dtype.bytes > 1
      stage 1 halves it for a narrow v3: (8 if version_number == 3 and n_per_block == 64 else 16) if stage == 1
      stage 2 halves it for a short tile: 8 if block_size == 256 and k_per_block == 64 else 16
  ak1: {value: k1_bytes / dtype.bytes, doc: K1 of A}
  bk1: {value: 32 if b_dtype == int4 else k1_bytes / b_dtype.bytes, doc: K1 of B}
  shuffle_m: {value: "min(2, m_xdl_per_wave)", doc: the step along M}
  shuffle_n: {value: stage if b_dtype == int4 else n_xdl_per_wave, doc: "the step along N, which for int4 is 1 and 2 in the two stages"}
  c_lanes:
    doc: the threads that the wrapper sets, along M in stage 1 and along N in stage 2
    cases:
      the shortest tile of stage 1: 16 if stage == 1 and m_per_block == 16
      int4 in stage 2: 32 if stage == 2 and b_dtype == int4
      half of the columns that the waves span: n_per_block / 2 / n_xdl_per_wave
  c_cluster_1: {value: c_lanes if stage == 1 else block_size / c_lanes, doc: threads along M}
  c_cluster_3: {value: block_size / c_lanes if stage == 1 else c_lanes, doc: threads along N}
  c_vector: {value: 2 if stage == 2 else 4 if m_per_block == 16 else 8, doc: elements in a store}
