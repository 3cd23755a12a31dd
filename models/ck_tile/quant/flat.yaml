doc: >
  What the kernels of include/ck_tile/ops/flatmm have in common. The host rearranges B into warp tiles, which go straight to
  registers, and A goes through two buffers in LDS.

needs:
  b_dtype: {table: types, doc: The element type of B.}
  a_lds_bytes: {type: int, doc: One buffer of A.}
  blocked_n: {type: int, doc: Warp tiles along N in a step of the epilogue.}
  types_modelled: {type: bool, doc: Whether the kernel has a modelled pipeline for these types.}

include:
  - ck_tile/parts/targets
  - hardware/types
  - file: ck_tile/quant/block_tile
    bind: {compute: "'fp8' if dtype == fp4 else dtype", pipeline: flatmm, epilogue: cshuffle, c_row_major: true,
           pipeline_lds_bytes: a_lds_bytes, unshared_lds_bytes: a_lds_bytes}

tables:
  pipelines:
    rows:
      - {name: flatmm, policy: flat, buffers: 2}

parameters:
  pad_m: {type: bool, default: false, doc: "Whether M may end within a tile. With a row-major A and C it may in any case."}
  pad_n: {type: bool, default: false, doc: Whether N may end within a tile.}
  pad_k: {type: bool, default: false, doc: Whether K may end within a tile.}

derived:
  c_bytes: {value: 2, doc: C is fp16 or bf16}

order: [arch, dtype, b_dtype, warp_tile_m, warp_tile_n, warp_tile_k, warp_m, warp_n, warp_k, tile_k, tile_m, tile_n]

columns: [arch, dtype, b_dtype, tile_m, tile_n, tile_k, warp_m, warp_n, warp_k, warp_tile_m, warp_tile_n, warp_tile_k]

headline: [block_size, m_repeat, n_repeat, k_repeat, vector_size_c, lds_bytes]

rules:
  - id: flat-types-not-modelled
    effect: unknown
    require: types_modelled
    message: This kernel is not modelled for an A of {dtype} and a B of {b_dtype}.
    help: flatmm takes equal 8- or 16-bit floats, or fp4 weights with a 16-bit A. mx_flatmm takes fp8 and fp4.
    source: example/ck_tile/18_flatmm
    evidence: read
    fails: flatmm dtype=int8
    passes: flatmm dtype=bf8

  - id: flat-gfx1250-not-modelled
    effect: unknown
    since: gfx1250_added
    require: arch.isa != gfx125
    message: The flat kernels for {arch} are newer than the reference tree, and are not modelled.
    help: They are modelled for gfx9.
    source: https://github.com/ROCm/rocm-libraries/pull/7359
    evidence: read
    fails: flatmm arch=gfx1250
    passes: flatmm arch=gfx950

  - id: flat-needs-64-lanes
    effect: compile-error
    after: [target-too-new, warp-tile-absent]
    require: arch.wave_size == 64
    message: The shuffled B is laid out for 64 lanes, and {arch} has {arch.wave_size}.
    help: On RDNA use gemm with the preshufflev2 pipeline.
    source: "include/ck_tile/ops/flatmm/pipeline/flatmm_pipeline_agmem_bgmem_creg_v1_policy.hpp: MakeBFlatDramTileDistribution"
    evidence: compiled
    fails: flatmm arch=gfx1201
    passes: flatmm arch=gfx950

  - id: flat-warp-tile-n
    effect: compile-error
    after: warp-tile-absent
    require: warp_tile_n in [16, 32]
    message: The shuffled B is laid out for warp tiles that are 16 or 32 wide, not {warp_tile_n}.
    help: Take a 16x16 or 32x32 warp tile.
    source: "include/ck_tile/ops/flatmm/pipeline/flatmm_pipeline_agmem_bgmem_creg_v1_policy.hpp: GetKBPerLoad"
    evidence: read
    fails: flatmm dtype=fp16 tile_n=256 warp_tile_m=4 warp_tile_n=64 warp_tile_k=16
    passes: flatmm dtype=fp16 warp_tile_k=32

  - id: flat-waves-along-n-only
    effect: compile-error
    require: warp_m == 1 and warp_k == 1
    message: The flat kernels put all their waves along N, and these are {warp_m}x{warp_n}x{warp_k}.
    help: Set warp_m=1 and warp_k=1.
    source: "include/ck_tile/ops/flatmm/pipeline/flatmm_pipeline_agmem_bgmem_creg_v1_policy.hpp: MakeALDS_WarpTileDistribution"
    evidence: compiled
    fails: flatmm warp_m=2 warp_n=2
    passes: flatmm warp_m=1 warp_n=2
