doc: >
  The block tile of a CK Tile kernel, and all that follows from it. The including model defines
  a_k_major, b_k_major, c_row_major, vector_size_a, vector_size_b, vector_size_c, c_bytes, permuted_c,
  lds_buffers, lds_may_fold, direct_loads_built, epilogue_wave_groups and epilogue_double_buffer.
include:
  - shared/targets
  - shared/types
  - tile/pipelines
  - tile/warp_gemm
  - tile/shape
  - {file: tile/operand, with: {x: a, X: A, mn: m, MN: M, across: crr, other: n, flat: true}}
  - {file: tile/operand, with: {x: b, X: B, mn: n, MN: N, across: rrr, other: m, flat: false}}
  - tile/cshuffle

derived:
  pipeline_lds_bytes:
    value: >
      max(a_lds_bytes + b_lds_bytes, tile_m * tile_n * 4) if pipeline == compv5
      else lds_buffers * (a_lds_bytes + b_lds_bytes)
    doc: LDS that the main loop needs
  lds_bytes:
    value: max(pipeline_lds_bytes, shuffle_lds_bytes) if epilogue == cshuffle else pipeline_lds_bytes
    doc: the main loop and the epilogue share one allocation

rules:
  - id: type-not-modelled
    effect: unknown
    require: dtype.modelled
    message: Kernels on {dtype} are not modelled.
    help: The modelled types are fp16, bf16, fp8, bf8, fp32 and int8.
    source: include/ck_tile/core/numeric
    evidence: read
    fails: gemm dtype=fp4
    passes: gemm dtype=bf16

  - id: lds-overflow
    effect: compile-error
    require: lds_bytes <= arch.lds_capacity
    message: The kernel needs {lds_bytes} bytes of LDS, and {arch} has {arch.lds_capacity}.
    help: Shrink the tile, or take a pipeline with one buffer (mem, compv3).
    show: [lds_bytes, pipeline_lds_bytes, lds_buffers, a_lds_bytes, b_lds_bytes]
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: GetSmemSize"
    evidence: compiled
    fails: gemm pipeline=compv4 tile_m=256 tile_n=256 tile_k=64
    passes: gemm pipeline=compv3 tile_m=256 tile_n=256 tile_k=64

  - id: lds-empty
    effect: compile-error
    after: [a-lds-rows-unread, b-lds-rows-unread, a-tile-too-small, b-tile-too-small]
    require: lds_bytes > 0
    message: The LDS layouts of A and B both round down to nothing, and a zero-length array does not compile.
    help: Use a power of two for tile_k.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: smem_ptr"
    evidence: read
    fails: gemm layout=crr epilogue=default tile_m=32 tile_n=32 tile_k=48 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16
    passes: gemm layout=crr epilogue=default tile_m=32 tile_n=32 tile_k=64 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16
