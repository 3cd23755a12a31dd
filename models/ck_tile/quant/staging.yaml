doc: How A and B reach LDS, for the kernels that use the universal GEMM's policies.

needs:
  a_type: {table: types, doc: The element type of A in memory.}
  b_type: {table: types, doc: The element type of B in memory.}

include:
  - ck_tile/parts/lds_reads
  - file: ck_tile/parts/lds_layout
    as: a
    bind: {label: A, dtype: a_type, tile_mn: tile_m, warp_tile_mn: warp_tile_m, k_major: a_k_major, row_lanes: a_row_lanes,
           flat_stages: true}
    ids: {tile-misfit: tile-m-misfit}
  - file: ck_tile/parts/operand
    as: a
    bind: {label: A, dtype: a_type, tile_mn: tile_m, k_major: a_k_major, vector_size: vector_size_a, folded: a_folded,
           transposed: a_transposed}
  - file: ck_tile/parts/vector_size
    as: a
    bind: {label: A, dtype: a_type, row: a_row, per_thread: a_per_thread}
    names: {automatic_vector: vector_size_a}
  - file: ck_tile/parts/lds_layout
    as: b
    bind: {label: B, dtype: b_type, tile_mn: tile_n, warp_tile_mn: warp_tile_n, k_major: b_k_major, row_lanes: b_row_lanes,
           flat_stages: false}
    ids: {tile-misfit: tile-n-misfit}
  - file: ck_tile/parts/operand
    as: b
    bind: {label: B, dtype: b_type, tile_mn: tile_n, k_major: b_k_major, vector_size: vector_size_b, folded: b_folded,
           transposed: b_transposed}
  - file: ck_tile/parts/vector_size
    as: b
    bind: {label: B, dtype: b_type, row: b_row, per_thread: b_per_thread}
    names: {automatic_vector: vector_size_b}

derived:
  a_k_major: {value: layout.a == 'r', doc: whether K is contiguous in A}
  b_k_major: {value: layout.b == 'c', doc: whether K is contiguous in B}
