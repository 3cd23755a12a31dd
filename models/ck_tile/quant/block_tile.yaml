doc: The block tile of a quantized or flat kernel, its waves and its epilogue.

inputs:
  arch: {table: targets, doc: The GPU target.}
  compute: {table: types, doc: The type that the warp GEMM multiplies.}
  pipeline: {table: pipelines, doc: The main loop.}
  epilogue: {values: [cshuffle, default], doc: How C is written.}
  permuted_c: {type: bool, default: false, doc: Whether the epilogue permutes C in registers.}
  transposed_c: {type: bool, default: false, doc: Whether a lane holds adjacent columns of C.}
  c_row_major: {type: bool, doc: Whether N is contiguous in C.}
  c_bytes: {type: int, doc: The size of an element of C.}
  blocked_n: {type: int, default: 1, doc: Warp tiles along N in a step of the epilogue.}
  stored_columns: {type: int, default: n_span * blocked_n, doc: Columns of C that a step stores.}
  store_vector: {type: int, default: vector_size_c, doc: Elements in the widest store of a step.}
  interleaves_n: {type: bool, default: true, doc: Whether the waves take the warp tiles along N in turn.}
  pipeline_lds_bytes: {type: int, doc: LDS that the main loop shares with the epilogue.}
  unshared_lds_bytes: {type: int, default: 0, doc: LDS that the main loop has to itself.}
  epilogue_wave_groups: {type: int, default: 1, doc: Groups of waves that the epilogue is told of.}
  epilogue_double_buffer: {type: bool, default: false, doc: Whether the epilogue is told of a second LDS buffer.}

include:
  - ck_tile/parts/pipeline_table
  - file: ck_tile/parts/block_gemm
    bind: {m: tile_m, n: tile_n, k: tile_k, waves_m: warp_m, waves_n: warp_n, a: compute, b: compute}
  - ck_tile/parts/workgroup
  - ck_tile/parts/cshuffle

parameters:
  tile_m: {range: 1..4096, search: [16, 32, 48, 64, 96, 128, 160, 192, 224, 256], doc: Rows of C for a workgroup.}
  tile_n: {range: 1..4096, search: [16, 32, 64, 96, 128, 192, 256, 384, 512], doc: Columns of C for a workgroup.}
  tile_k: {range: 1..4096, search: [32, 64, 128, 256, 512], doc: The length of K in one pass of the main loop.}
  warp_m: {range: 1..64, search: [1, 2, 4, 8], doc: Waves along M.}
  warp_n: {range: 1..64, search: [1, 2, 4, 8], doc: Waves along N.}
  warp_k: {range: 1..64, default: 1, search: [1], doc: Waves along K.}
  warp_tile_m: {range: 1..1024, search: [16, 32], doc: M of one warp GEMM.}
  warp_tile_n: {range: 1..1024, search: [16, 32], doc: N of one warp GEMM.}
  warp_tile_k: {range: 1..1024, search: [16, 32, 64, 128], doc: K of one warp GEMM.}

derived:
  vector_size_c:
    doc: elements of C in the widest store
    source: "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: GetVectorSizeC"
    cases:
      CShuffle stores up to 16 bytes: min(n_span if c_row_major else m_span, 16 / c_bytes) if epilogue == cshuffle
      a lane's values are not adjacent in C: 1 if c_row_major != transposed_c or instruction == wmma_gfx11
      a lane's adjacent values: 256 / arch.wave_size
  lds_bytes:
    doc: LDS of the whole kernel
    cases:
      the main loop and the epilogue share an allocation: >
        max(pipeline_lds_bytes, shuffle_lds_bytes) + unshared_lds_bytes if epilogue == cshuffle
      the default epilogue needs none: pipeline_lds_bytes + unshared_lds_bytes

rules:
  - id: lds-overflow
    effect: compile-error
    require: lds_bytes <= arch.lds_capacity
    message: The kernel needs {lds_bytes} bytes of LDS, and {arch} has {arch.lds_capacity}.
    help: Shrink the tile.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: GetSmemSize"
    evidence: compiled
    fails: quant_gemm tile_m=128 tile_n=256 tile_k=256
    passes: quant_gemm tile_m=128 tile_n=128 tile_k=256
