model: gemm_layernorm
read: 2026-01-10
doc: >
  A GEMM and a layer normalization of its rows, in two kernels, by default DeviceGemmMultipleDLayernorm_Xdl_CShuffle. The run-time
  checks are not modelled, so it takes no problem.
include:
  - classic/parts/core
  - classic/parts/k_tile
  - classic/parts/gemm_layout
  - classic/parts/padding
  - classic/parts/wave_loads
  - file: classic/parts/window_store
    as: store
    bind: {used: built and stores_directly, repeat_m: m_repeat, repeat_n: n_repeat, rows: window_m, columns: window_n, threads: c_cluster,
           row_threads: "c_cluster[0]", column_threads: "c_cluster[-1]"}

tables:
  variants:
    key: name
    columns: grid
    rows:
      - {name: xdl, grid: cshuffle}
      - {name: wmma_v3, grid: wmma_v3}

parameters:
  variant: {table: variants, role: fixed, default: xdl, doc: The template.}
  norm_cluster: {shapes: [8|16|32|64x4|8|16], doc: Threads of the second kernel along M and N.}

derived:
  retiles: {value: "false", doc: whether a wave of 32 runs a 32x32 instance with 16x16 instructions}
  atomic_bytes: {value: 0, doc: there is no split-K}
  epilogue_lds_bytes:
    value: 3 * 4 * block_size
    doc: a mean, a variance and a count for each thread
    source: "include/ck/tensor_operation/gpu/block/blockwise_welford.hpp: mean_block_buf"
  stores_directly: {value: not wmma, doc: whether c_cluster has two dimensions and rules of its own}

example: >
  layout=rcr k_per_block=32 ak1=8 bk1=8 c_cluster=32x8 norm_cluster=32x8
  a_cluster=4x64x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=8 a_dst_vector=8 a_lds_extra=1
  b_cluster=4x64x1 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=8 b_dst_vector=8 b_lds_extra=1

rules:
  - id: welford-misses-block
    effect: compile-error
    after: [c-cluster-too-large, store-cluster-misfit]
    require: >
      len(norm_cluster) == 2 and product(norm_cluster) == block_size
      and (not built or product(c_cluster) == block_size and (wmma or len(c_cluster) == 2))
    message: "{c_cluster=} and {norm_cluster=} each take the variance of rows, and each must lay all of {block_size=} over M and N."
    help: Change the clusters.
    source: "include/ck/tensor_operation/gpu/block/blockwise_welford.hpp: BlockwiseWelford"
    evidence: compiled
    fails: gemm_layernorm norm_cluster=16x8
    passes: gemm_layernorm norm_cluster=16x16

  - id: welford-drops-threads
    effect: wrong-result
    after: welford-misses-block
    when: built
    require: is_pow2(norm_cluster[-1]) and is_pow2(c_cluster[-1])
    message: "The variance halves a power of two of threads along N at each step, and there are {c_cluster=} and {norm_cluster=}."
    help: Use powers of two along N.
    source: "include/ck/tensor_operation/gpu/block/blockwise_welford.hpp: cluster_len_shift"
    evidence: read
    fails: gemm_layernorm block_size=192 m_per_block=192 n_per_block=64 a_cluster=4x32x1 b_cluster=4x32x1 c_cluster=48x4 norm_cluster=32x6
    passes: gemm_layernorm block_size=192 m_per_block=192 n_per_block=64 a_cluster=4x32x1 b_cluster=4x32x1 c_cluster=48x4 norm_cluster=48x4
