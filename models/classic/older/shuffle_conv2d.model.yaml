model: shuffle_conv2d
read: 2026-01-10
operation: conv_fwd
doc: The first forward convolutions with a C shuffle, the DeviceConv2dFwdXdl_C_Shuffle templates. They are NHWC, with one group.
include:
  - classic/parts/core
  - classic/parts/k_tile
  - classic/older/unchecked_conv
  - file: classic/parts/window_store
    as: store
    bind: {used: built and len(store_cluster) == 6, repeat_m: m_repeat, repeat_n: n_repeat, rows: m_waves * xdl_m, columns: n_waves * xdl_n,
           threads: store_cluster, row_threads: "store_cluster[2]", column_threads: "store_cluster[5]"}

tables:
  grids:
    rows:
      - {name: xdlops_v3r1, one_k1: true, holds: data}
      - {name: xdlops_v3r2, one_k1: true, holds: data, rate: k1}
  variants:
    key: name
    columns: grid
    rows:
      - {name: plain, grid: xdlops_v3r1}
      - {name: [bias, bias_add], grid: xdlops_v3r2}

parameters:
  variant: {table: variants, role: fixed, default: plain, doc: The template.}
  store_cluster: {shapes: [1x1x16|32x1x1x4|8], doc: "Threads along 1, the step, M, 1, the step and N of the window."}

derived:
  a_k_major: {value: "true", doc: whether K is contiguous in A}
  b_k_major: {value: "true", doc: whether K is contiguous in B}
  retiles: {value: "false", doc: whether a wave of 32 runs a 32x32 instance with 16x16 instructions}
  atomic_bytes: {value: 0, doc: there is no split-K}
  stores_directly: {value: "true", doc: the window has six dimensions and rules of its own}

example: >
  k_per_block=32 ak1=8 bk1=8 store_cluster=1x1x32x1x1x8
  a_cluster=4x64x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=8 a_dst_vector=8 a_lds_extra=1
  b_cluster=4x64x1 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=8 b_dst_vector=8 b_lds_extra=1

rules:
  - id: store-cluster-malformed
    effect: compile-error
    when: built
    require: >
      len(store_cluster) == 6 and product(store_cluster) >= 1 and store_cluster[0] == 1 and store_cluster[3] == 1
      and shuffle_m % store_cluster[1] == 0 and shuffle_n % store_cluster[4] == 0
    message: "{store_cluster=} needs six lengths that divide 1, {shuffle_m=}, the rows, 1, {shuffle_n=} and the columns."
    help: Use a cluster such as 1x1x32x1x1x8.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdlops_v3r1.hpp: c_block_copy_lds_to_global"
    evidence: compiled
    fails: shuffle_conv2d store_cluster=1x2x16x1x1x8
    passes: shuffle_conv2d store_cluster=1x2x16x1x1x8 shuffle_m=2
