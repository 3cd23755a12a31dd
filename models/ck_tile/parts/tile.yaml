doc: The block tile of a CK Tile kernel, and all that follows from it.

needs:
  b_stored: {table: types, default: dtype, doc: The type of B in memory and in LDS.}
  a_k_major: {type: bool, doc: Whether K is contiguous in A.}
  b_k_major: {type: bool, doc: Whether K is contiguous in B.}
  c_row_major: {type: bool, doc: Whether N is contiguous in C.}
  vector_size_a: {type: int, doc: Elements of A in the widest load.}
  vector_size_b: {type: int, doc: Elements of B in the widest load.}
  vector_size_c: {type: int, doc: Elements of C in the widest store.}
  c_bytes: {type: int, doc: The size of an element of C.}
  permuted_c: {type: bool, doc: Whether the epilogue permutes C in registers and needs no LDS.}
  lds_buffers: {type: int, doc: Copies of A and B in LDS.}
  lds_may_fold: {type: bool, doc: Whether the kernel's policy has the folded LDS layout.}
  direct_loads_built: {type: bool, doc: Whether the kernel compiles a pipeline's loads straight into LDS.}
  epilogue_wave_groups: {type: int, doc: Groups of waves that the epilogue is told of.}
  epilogue_double_buffer: {type: bool, doc: Whether the epilogue is told of a second LDS buffer.}

include:
  - ck_tile/parts/targets
  - hardware/types
  - ck_tile/parts/pipelines
  - ck_tile/parts/shape
  - ck_tile/parts/lds_reads
  - file: ck_tile/parts/lds_layout
    as: a
    bind: {label: A, tile_mn: tile_m, warp_tile_mn: warp_tile_m, k_major: a_k_major, row_lanes: a_row_lanes, flat_stages: true}
    ids: {tile-misfit: tile-m-misfit}
  - file: ck_tile/parts/operand
    as: a
    bind: {label: A, tile_mn: tile_m, k_major: a_k_major, vector_size: vector_size_a, folded: a_folded, transposed: a_transposed}
  - file: ck_tile/parts/lds_layout
    as: b
    bind: {label: B, tile_mn: tile_n, warp_tile_mn: warp_tile_n, k_major: b_k_major, row_lanes: b_row_lanes, flat_stages: false,
           dtype: b_stored, lds_pack: b_lds_pack}
    ids: {tile-misfit: tile-n-misfit}
  - file: ck_tile/parts/operand
    as: b
    bind: {label: B, tile_mn: tile_n, k_major: b_k_major, vector_size: vector_size_b, folded: b_folded, transposed: b_transposed,
           dtype: b_stored}
  - ck_tile/parts/cshuffle

derived:
  b_lds_pack:
    value: lds_pack if b_stored.pack == 1 else min(k_per_lane, 32 if packed_types_sized else 16)
    doc: values of K that lie together in the LDS tile of B
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: GetSmemPackB"
  pipeline_lds_bytes:
    cases:
      compv5 adds its waves' results through LDS: >
        max(a_lds_bytes + b_lds_bytes, tile_m * tile_n * 4) if pipeline == compv5
      A and B, for each buffer: lds_buffers * (a_lds_bytes + b_lds_bytes)
    doc: LDS that the main loop needs
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: GetSmemSize"
  lds_bytes:
    value: max(pipeline_lds_bytes, shuffle_lds_bytes) if epilogue == cshuffle else pipeline_lds_bytes
    doc: the main loop and the epilogue share one allocation
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: GetSmemSize"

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
    evidence: compiled
    fails: gemm layout=crr epilogue=default tile_m=32 tile_n=32 tile_k=48 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16
    passes: gemm layout=crr epilogue=default tile_m=32 tile_n=32 tile_k=64 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16
