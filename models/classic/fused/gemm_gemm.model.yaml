model: gemm_gemm
read: 2026-01-10
doc: >
  Two GEMMs in one kernel, with or without a softmax between, by default DeviceBatchedGemmGemm_Xdl_CShuffle. The first's result stays in
  registers as the second's A. O is the second's N. The run-time checks of sizes are not modelled, so it takes no problem.
include:
  - classic/parts/core
  - classic/parts/k_tile
  - classic/parts/gemm_layout
  - file: classic/parts/transfer
    as: b1
    bind: {label: B1, axis: O, dtype: b_dtype, mn_per_block: o_per_block, k_per_block: second_k_per_block, given_k1: b1k1, xdl_mn: xdl_n,
           k_major: false, preshuffled: false, by_waves: false}
  - file: classic/parts/window_store
    as: store
    bind: {used: built and len(c_cluster) == 4, repeat_m: m_repeat, repeat_n: o_xdl_per_wave, rows: window_m, columns: window_n,
           threads: c_cluster, row_threads: "c_cluster[1]", column_threads: "c_cluster[3]"}
kind: [variant]

tables:
  grids:
    rows:
      - {name: gemm_gemm, fit: along_m, holds: data}
  variants:
    key: name
    columns: grid
    rows:
      - {name: [plain, multiple_d, softmax, softmax_permute], grid: gemm_gemm}

parameters:
  variant: {table: variants, role: fixed, default: plain, doc: The template.}
  o_per_block: {range: 1..4096, search: [32, 64, 128], doc: Columns of the result for a workgroup.}
  second_k_per_block: {range: 1..4096, search: [16, 32, 64], doc: The length of N in one pass of the second GEMM.}
  b1k1: {range: 1..128, search: [2, 4], doc: Values of N that lie together in LDS for B1.}
  o_xdl_per_wave: {range: 1..32, search: [1, 2, 4, 8], doc: Instructions along O that a wave holds.}

order: [[b1_cluster, b1_lds_extra, b1_dst_vector, b1_vector_dim, b1_src_vector, b1_arrange, b1_access]]

derived:
  loads_unchecked: {value: "false", doc: the run-time check compares the loads' axes with the strides}
  retiles: {value: "false", doc: whether a wave of 32 runs a 32x32 instance with 16x16 instructions}
  atomic_bytes: {value: 0, doc: there is no split-K}
  later_lds_bytes: {value: b1_lds_bytes, doc: B1 takes the room of A and B}
  stores_directly: {value: "true", doc: the window lies over the second GEMM and has rules of its own}

example: >
  layout=rcr n_xdl_per_wave=4 m_xdl_per_wave=1 k_per_block=32 ak1=8 bk1=8 o_per_block=128 second_k_per_block=32 b1k1=2 o_xdl_per_wave=4 shuffle_n=2
  a_cluster=4x64x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=8 a_dst_vector=8 a_lds_extra=1
  b_cluster=4x64x1 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=8 b_dst_vector=8 b_lds_extra=1
  b1_cluster=8x32x1 b1_arrange=0x2x1 b1_access=0x2x1 b1_vector_dim=1 b1_src_vector=4 b1_dst_vector=2 b1_lds_extra=0

rules:
  - id: second-waves-miss-tile
    effect: compile-error
    when: built
    require: o_per_block % (o_xdl_per_wave * xdl_n) == 0 and len(c_cluster) == 4 and scheduler == intrawave
    message: "{o_xdl_per_wave=} instructions of {xdl_n} must divide {o_per_block=}, {c_cluster=} needs four lengths, and the scheduler is fixed."
    help: Make o_per_block what one wave holds.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_xdlops.hpp: BlockwiseGemmXdlops_v2"
    evidence: compiled
    fails: gemm_gemm o_xdl_per_wave=6
    passes: gemm_gemm o_xdl_per_wave=2 o_per_block=64 b1_cluster=16x16x1

  - id: waves-share-a-row
    effect: wrong-result
    after: second-waves-miss-tile
    when: built
    require: n_waves == 1 and o_per_block == o_xdl_per_wave * xdl_n
    message: >
      A wave feeds the second GEMM from its own registers, so it must hold whole rows. Here {n_waves} wave(s) share N, and
      {o_per_block / (o_xdl_per_wave * xdl_n)} share O.
    help: Make n_per_block and o_per_block what one wave holds.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_batched_gemm_gemm_xdl_cshuffle_v1.hpp: a1_blockwise_copy"
    evidence: read
    fails: gemm_gemm o_xdl_per_wave=2
    passes: gemm_gemm o_xdl_per_wave=2 o_per_block=64 b1_cluster=16x16x1

  - id: second-k-refused
    effect: unsupported
    when: built
    require: n_per_block % second_k_per_block == 0
    message: "{second_k_per_block=} does not divide {n_per_block=}, so every problem is refused."
    help: Use a shorter second_k_per_block.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_batched_gemm_softmax_gemm_xdl_cshuffle_v1.hpp: CheckValidity"
    evidence: executed
    fails: gemm_gemm second_k_per_block=48
    passes: gemm_gemm second_k_per_block=64

  - id: second-lds-overflow
    effect: compile-error
    when: built
    require: b1_lds_bytes <= arch.lds_capacity
    message: B1 needs {b1_lds_bytes} bytes of LDS, and {arch} has {arch.lds_capacity}.
    help: Use a shorter second_k_per_block.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_batched_gemm_softmax_gemm_xdl_cshuffle_v1.hpp: SharedMemTrait"
    evidence: compiled
    fails: gemm_gemm second_k_per_block=128 o_per_block=512 o_xdl_per_wave=16
    passes: gemm_gemm second_k_per_block=128
