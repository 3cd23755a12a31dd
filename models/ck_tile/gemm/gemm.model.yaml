format: 2
model: gemm
read: 2026-01-10..2026-09-21
doc: A CK Tile GEMM kernel, put together as Tile Engine's builders do it.
include:
  - ck_tile/parts/tile
  - ck_tile/parts/layouts
  - file: ck_tile/parts/vector_size
    as: a
    bind: {label: A, row: a_row, per_thread: a_per_thread}
    names: {automatic_vector: vector_size_a}
  - file: ck_tile/parts/vector_size
    as: b
    bind: {label: B, dtype: b_dtype, row: b_row, per_thread: b_per_thread}
    names: {automatic_vector: vector_size_b}
  - ck_tile/gemm/variants
  - ck_tile/gemm/stream_k
  - ck_tile/gemm/mixed_types
  - ck_tile/gemm/preshuffle
  - ck_tile/gemm/problem
  - ck_tile/gemm/gfx1250
  - ck_tile/gemm/tile_engine
  - ck_tile/gemm/tile_engine_gfx1250
  - ck_tile/estimates/gemm

kind: [layout]

parameters:
  layout: {table: layouts, role: fixed, search: [rcr, rrr, crr, ccr], doc: "The layouts of A, B and C."}
  epilogue: {values: [cshuffle, default, tdm, tdmstaged], search: [cshuffle, default], doc: How C is written.}
  pad_m: {type: bool, default: false, search: false, doc: Whether M may end within a tile.}
  pad_n: {type: bool, default: false, search: false, doc: Whether N may end within a tile.}
  pad_k: {type: bool, default: false, search: false, doc: Whether K may end within a tile.}
  persistent: {type: bool, default: false, search: false, doc: Whether a workgroup loops over tiles.}

order: [arch, dtype, b_dtype, layout, variant, pipeline, scheduler, epilogue, permute_n, num_wave_groups,
        warp_tile_m, warp_tile_n, warp_tile_k, warp_m, warp_n, warp_k, tile_k, tile_m, tile_n]

columns: [arch, dtype, layout, pipeline, scheduler, epilogue, pad_m, pad_n, pad_k, persistent,
          tile_m, tile_n, tile_k, warp_m, warp_n, warp_k, warp_tile_m, warp_tile_n, warp_tile_k]

derived:
  a_k_major: {value: layout.a == 'r', doc: whether K is contiguous in A}
  b_k_major: {value: layout.b == 'c', doc: whether K is contiguous in B}
  c_row_major: {value: layout.c == 'r', doc: whether N is contiguous in C}
  c_bytes: {value: dtype.c_bytes, doc: the size of an element of C}
  lds_buffers: {value: pipeline.buffers, doc: copies of A and B in LDS}
  lds_may_fold: {value: true, doc: the universal policy has the folded LDS layout}
  direct_loads_built: {value: true, doc: the kernel compiles every pipeline on every target}
  tdm_epilogue: {value: "epilogue in [tdm, tdmstaged]", doc: whether the tensor data mover stores C}
  epilogue_wave_groups: {value: num_wave_groups, doc: groups of waves that the epilogue is told of}
  epilogue_double_buffer: {value: false, doc: Tile Engine never tells the epilogue of a second buffer}
  vector_size_c:
    cases:
      CShuffle stores up to 16 bytes: min(n_span if c_row_major else m_span, 16 / c_bytes) if epilogue == cshuffle
      a lane's values are not adjacent: 1 if c_row_major or instruction == wmma_gfx11
      WMMA gives a lane 8 adjacent rows: 8 if instruction in [wmma_gfx120, wmma_gfx125]
      MFMA gives it 4: 4
    doc: elements of C in the widest store
    source: "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: GetVectorSizeC"

headline: [block_size, m_repeat, n_repeat, k_repeat, vector_size_a, vector_size_b, vector_size_c, lds_bytes]

example: >
  arch=gfx942 dtype=fp16 layout=rcr pipeline=compv3 scheduler=intrawave epilogue=cshuffle
  tile_m=128 tile_n=128 tile_k=32 warp_m=2 warp_n=2 warp_k=1 warp_tile_m=32 warp_tile_n=32 warp_tile_k=16
  m=1024 n=1024 k=1024
