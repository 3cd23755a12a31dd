format: 2
model: xdl_gemm
doc: A classic GEMM, by default DeviceGemm_Xdl_CShuffleV3. The other variants are the templates that share its core.
include: [classic/parts/core, classic/parts/k_tile, classic/parts/gemm_layout, classic/gemm/problem]

tables:
  variants:
    doc: "`check` is the run-time check, where that is modelled. `atomic` templates also build a kernel for split-K."
    key: name
    columns: [grid, check, atomic]
    defaults: {check: unread, atomic: false}
    rows:
      - {name: v3, grid: v3, check: v3, atomic: true}
      - {name: v3_reduce, grid: v3}
      - {name: multi_abd, grid: v3, atomic: true}
      - {name: stream_k_v3, grid: v3_stream_k, atomic: true}
      - {name: multi_d_v3, grid: multi_d_v3, check: v3, atomic: true}
      - {name: batched_multi_d_v3, grid: multi_d_v3, atomic: true}
      - {name: tile_loop, grid: multi_d_v3}
      - {name: preshuffle_v3, grid: v3_preshuffle, atomic: true}
      - {name: multi_d_preshuffle, grid: multi_d_preshuffle, atomic: true}
      - {name: cshuffle, grid: cshuffle, check: cshuffle}
      - {name: multiple_d, grid: cshuffle}
      - {name: contraction, grid: cshuffle}
      - {name: reduce, grid: cshuffle}
      - {name: fixed_nk, grid: cshuffle_split_k, atomic: true}
      - {name: split_k, grid: split_k, atomic: true}
      - {name: plain, grid: plain}
      - {name: wmma_v3, grid: wmma_v3, atomic: true}

parameters:
  variant: {table: variants, role: fixed, default: v3, doc: The template.}

derived:
  retiles: variant == contraction
  atomic_bytes: {value: c_dtype.bytes if variant.atomic else 0, doc: the size of an element that is added atomically; 0 if none is}

example: >
  layout=rcr k_per_block=64 ak1=8 bk1=8
  a_cluster=8x32x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=8 a_dst_vector=8 a_lds_extra=0
  b_cluster=8x32x1 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=8 b_dst_vector=8 b_lds_extra=0
  m=1024 n=1024 k=1024

rules:
  - id: preshuffle-repeat-too-small
    effect: compile-error
    when: grid.preshuffles and m_repeat < 4
    require: version != v3
    message: The preshuffled v3 pipeline needs 4 or more instructions along M in a wave, not {m_repeat}.
    help: Use v1 or v2, or a larger m_xdl_per_wave.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_b_preshuffle_selector.hpp: MRepeat"
    evidence: compiled
    fails: xdl_gemm variant=preshuffle_v3 version=v3
    passes: xdl_gemm variant=preshuffle_v3 version=v3 m_xdl_per_wave=4 n_xdl_per_wave=1

  - id: preshuffle-loads-miss-writes
    effect: compile-error
    after: [preshuffle-repeat-too-small, a-src-vector-misfit]
    when: >
      built and version == v3 and (grid == v3_preshuffle and dtype == b_dtype
      or grid == multi_d_preshuffle and compute_dtype == b_compute_dtype)
    require: m_per_block * k_per_block / (block_size * a_src_vector) == m_per_block * k_per_block / (block_size * ak1)
    message: The preshuffled v3 schedule pairs each load of A with a write to LDS, and a_src_vector={a_src_vector} is not ak1={ak1}.
    help: Make them equal, or use v1 or v2.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_b_preshuffle_v3.hpp: num_ds_write_inst_a"
    evidence: compiled
    fails: xdl_gemm variant=preshuffle_v3 version=v3 m_xdl_per_wave=4 n_xdl_per_wave=1 a_src_vector=4
    passes: xdl_gemm variant=preshuffle_v3 version=v3 m_xdl_per_wave=4 n_xdl_per_wave=1 a_src_vector=8
