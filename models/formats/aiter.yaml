doc: >
  aiter's kernelInstance tables, and what its C++ wrappers add to them (csrc/*/include/*_common.cuh at e4048607).
  The parameters are a table's fields; each derived value that xdl_gemm has as a parameter is passed on.

tables:
  folders:
    doc: >
      A table's folder says what it is. Every other folder wraps a kernel with scales, 4-bit floats, experts or a flat B,
      none of which is modelled. `dtypes` are each instantiated.
    key: name
    columns: [dtypes, fixed]
    rows:
      - {name: ck_gemm_a8w8, dtypes: int8 fp8, fixed: variant=multi_d_v3 given_bk1=16}
      - {name: ck_batched_gemm_a8w8, dtypes: int8, fixed: variant=batched_multi_d_v3 given_bk1=16}
      - {name: ck_batched_gemm_bf16, dtypes: bf16, fixed: variant=batched_multi_d_v3}
      - {name: ck_gemm_a8w8_bpreshuffle, dtypes: fp8, fixed: variant=multi_d_preshuffle}

  fields:
    key: name
    columns: parameter
    rows:
      - {name: block_size, parameter: block_size}
      - {name: mperblock, parameter: m_per_block}
      - {name: nperblock, parameter: n_per_block}
      - {name: kperblock, parameter: k_per_block}
      - {name: ak1, parameter: given_ak1}
      - {name: bk1, parameter: given_bk1}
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
      - {name: pipeline_version, parameter: version_number}

  names:
    doc: The kernel names of the tuned CSVs that hold a whole instance. A group is split at x if it has several fields.
    key: prefix
    columns: [folder, groups]
    rows:
      - prefix: a8w8_rowwise
        folder: ck_gemm_a8w8
        groups: >
          block_size,m_per_block,n_per_block,k_per_block m_per_xdl,n_per_xdl m_xdl_per_wave,n_xdl_per_wave a_cluster b_cluster
          c_cluster c_vectors shuffle_m,shuffle_n scheduler version
      - {prefix: a8w8_batched_rowwise, like: a8w8_rowwise, folder: ck_batched_gemm_a8w8}
      - {prefix: bf16_batched, like: a8w8_rowwise, folder: ck_batched_gemm_bf16}

  torch_types:
    key: name
    columns: dtype
    rows:
      - {name: torch.int8, dtype: int8}
      - {name: [torch.float8_e4m3fn, torch.float8_e4m3fnuz], dtype: fp8}

parameters:
  m_per_block: {range: 1..4096}
  n_per_block: {range: 1..4096}
  k_per_block: {range: 1..4096}
  given_ak1: {range: 0..128, default: 0}
  given_bk1: {range: 0..128, default: 0}
  a_cluster: {shapes: 4x64x1}
  b_cluster: {shapes: 4x64x1}
  c_vectors: {shapes: 8x8x1}
  version_number: {range: 1..5, default: = missing}
  m: {range: 1..2147483647, default: = missing}
  n: {range: 1..2147483647, default: = missing}
  k: {range: 1..2147483647, default: = missing}
  k_batch: {range: 1..2147483647, default: = missing}

derived:
  layout: "'rcr'"
  c_dtype: "'bf16'"
  shuffle_dtype: "'fp32'"
  ak1: given_ak1 if given_ak1 > 0 else k_per_block / a_cluster[0]
  bk1: given_bk1 if given_bk1 > 0 else k_per_block / b_cluster[0]
  c_vector: c_vectors[0]
  version: >
    'v1' if version_number == 1 else 'v2' if version_number == 2 else 'v3' if version_number == 3
    else 'v4' if version_number == 4 else 'v5'
  gemm_spec: "'default' if m % m_per_block == 0 and n % n_per_block == 0 and k % (k_per_block * k_batch) == 0 else 'mnk_padding'"
  a_arrange: "'1x0x2'"
  a_access: "'1x0x2'"
  a_vector_dim: 2
  a_src_vector: ak1
  a_dst_vector: ak1
  a_lds_extra: 0
  b_arrange: "'1x0x2'"
  b_access: "'1x0x2'"
  b_vector_dim: 2
  b_src_vector: bk1
  b_dst_vector: bk1
  b_lds_extra: 0
