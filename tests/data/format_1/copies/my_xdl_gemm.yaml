format: 1
model: my_xdl_gemm
doc: A classic GEMM, by default DeviceGemm_Xdl_CShuffleV3. The other variants are the templates that share its core.
include: [xdl/core, xdl/k_tile, xdl/gemm_problem]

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

  layouts:
    key: name
    columns: [a, b, c]
    rows:
      - {name: rcr, a: r, b: c, c: r}
      - {name: rrr, a: r, b: r, c: r}
      - {name: crr, a: c, b: r, c: r}
      - {name: ccr, a: c, b: c, c: r}
      - {name: rcc, like: rcr, c: c}
      - {name: rrc, like: rrr, c: c}
      - {name: crc, like: crr, c: c}
      - {name: ccc, like: ccr, c: c}

parameters:
  variant: {table: variants, role: fixed, default: v3, doc: The template.}
  layout: {table: layouts, role: fixed, search: [rcr, rrr, crr, ccr], doc: "The layouts of A, B and C."}

derived:
  a_k_major: layout.a == 'r'
  b_k_major: layout.b == 'c'
  retiles: variant == contraction
  atomic_bytes: {value: c_dtype.bytes if variant.atomic else 0, doc: the size of an element that is added atomically; 0 if none is}

example: >
  layout=rcr k_per_block=64 ak1=8 bk1=8
  a_cluster=8x32x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=8 a_dst_vector=8 a_lds_extra=0
  b_cluster=8x32x1 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=8 b_dst_vector=8 b_lds_extra=0
  m=1024 n=1024 k=1024
