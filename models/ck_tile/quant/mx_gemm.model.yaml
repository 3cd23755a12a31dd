format: 2
model: mx_gemm
read: 2026-02-06..2026-08-11
doc: >
  A CK Tile GEMM with a scale for each 32 values of A and of B (MxGemmKernel with comp_async), put together as
  example/ck_tile/42_mx_gemm does it. It is newer than the reference tree, so nothing of it was compiled.
include:
  - ck_tile/parts/targets
  - hardware/types
  - ck_tile/parts/layouts
  - file: ck_tile/quant/block_tile
    bind: {compute: "'fp8' if dtype == fp4 else dtype", c_row_major: true, pipeline_lds_bytes: 2 * (a_lds_bytes + b_lds_bytes)}
  - file: ck_tile/parts/operand
    as: a
    bind: {label: A, dtype: fp8, tile_mn: tile_m, tile_k: row_bytes, k_major: true, vector_size: 16, folded: false, transposed: false}
  - file: ck_tile/parts/operand
    as: b
    bind: {label: B, dtype: fp8, tile_mn: tile_n, tile_k: row_bytes, k_major: true, vector_size: 16, folded: false, transposed: false}
  - problems/gemm
  - file: ck_tile/quant/whole_tiles
    bind: {k_grain: tile_k * k_batch, k_vector: 32}
  - ck_tile/parts/loops
  - ck_tile/gemm/tile_engine_tiles
  - ck_tile/estimates/mx

kind: [layout]

parameters:
  layout: {table: layouts, role: fixed, default: rcr, doc: "The layouts of A, B and C."}
  pipeline: {table: pipelines, default: comp_async, doc: The main loop.}
  scheduler: {values: [intrawave, interwave, default], default: intrawave, doc: The instruction schedule.}
  epilogue: {values: [cshuffle, default], default: cshuffle, doc: How C is written.}
  pad_m: {type: bool, default: false, doc: Whether M may end within a tile.}
  pad_n: {type: bool, default: false, doc: Whether N may end within a tile.}
  pad_k: {type: bool, default: false, doc: Whether K may end within a tile.}
  persistent: {type: bool, default: false, doc: Whether a workgroup loops over tiles.}

derived:
  c_bytes: {value: 2, doc: C is fp16 or bf16}
  row_bytes: {value: tile_k / dtype.pack, doc: "a row of A or B in one pass, whose bytes are what the loads count as elements"}
  a_lds_bytes: {value: tile_m * (row_bytes if packed_types_sized else tile_k), doc: one buffer of A}
  b_lds_bytes: {value: tile_n * (row_bytes if packed_types_sized else tile_k), doc: one buffer of B}
  te_buffers: {value: 2 if tile_engine_own_pipeline else 1, doc: LDS buffers that Tile Engine counts}
  k_loops: {value: "ceil_div(k, tile_k * k_batch)", doc: passes of the main loop}
  last_k_loops: {value: k_loops, doc: every share of K has as many}
  k_tail_is_zero: {value: false, doc: "a load beyond K reads the next row, and so do the scales"}
  loops_checked: {value: false, doc: the kernel takes any number of passes}
  direct_loads_built: {value: true, doc: A and B go straight into LDS}

rules:
  - id: mx-gemm-absent
    effect: compile-error
    until: mx_gemm_added
    alone: true
    require: false
    message: This version of CK has no MX GEMM without preshuffled weights.
    help: Use mx_flatmm, or a later CK.
    source: https://github.com/ROCm/composable_kernel/pull/3709
    evidence: read
    fails: mx_gemm ck=2026-01-10
    passes: mx_gemm ck=2026-03-01

  - id: mx-gemm-not-modelled
    effect: unknown
    require: >
      dtype in [fp8, bf8, fp4] and layout.a == 'r' and layout.b == 'c' and layout.c == 'r' and pipeline == comp_async
      and epilogue == cshuffle and (warp_tile_m != 32 or warp_tile_n != 32 or warp_tile_k != 64)
    message: The MX GEMM is modelled for gfx950's 16x16x128 instruction on 8- and 4-bit floats, in rcr, with comp_async and cshuffle.
    help: That is what CK's example and Tile Engine build for gfx950.
    source: include/ck_tile/ops/gemm/kernel/mx_gemm_kernel.hpp
    evidence: read
    fails: mx_gemm layout=rrr
    passes: mx_gemm layout=rcr

  - id: mx-gemm-gfx1250-not-modelled
    effect: unknown
    since: gfx1250_added
    require: arch.isa != gfx125
    message: On {arch} the MX GEMM has other instructions and pipelines, which are not modelled.
    help: It is modelled for gfx950.
    source: tile_engine/ops/gemm/mx_gemm/configs/default_config_gfx1250.json
    evidence: read
    fails: mx_gemm arch=gfx1250
    passes: mx_gemm arch=gfx950

  - id: mx-gemm-needs-gfx950
    effect: compile-error
    after: target-too-new
    require: arch.isa in [gfx950, gfx125]
    message: The MX GEMM loads 16 bytes a lane straight into LDS and multiplies with the scaled instruction, and {arch} has neither.
    help: On other targets use quant_gemm, or flatmm with fp4 weights.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: amd_async_buffer_load"
    evidence: read
    fails: mx_gemm arch=gfx942
    passes: mx_gemm arch=gfx950

  - id: mx-gemm-warp-tile
    effect: compile-error
    after: warp-tile-absent
    require: warp_tile_m == 16 and warp_tile_n == 16 and warp_tile_k == 128
    message: A lane needs a scale of its own in each warp GEMM. That takes 16x16x128, not {warp_tile_m}x{warp_tile_n}x{warp_tile_k}.
    help: Use a 16x16x128 warp tile.
    source: "include/ck_tile/ops/gemm_mx/pipeline/gemm_pipeline_ag_bg_cr_comp_async_default_policy.hpp: KPerLane"
    evidence: read
    fails: mx_gemm warp_tile_k=64
    passes: mx_gemm warp_tile_k=128

  - id: mx-gemm-scheduler
    effect: compile-error
    require: scheduler == intrawave
    message: comp_async is written for the intrawave scheduler only.
    help: Use intrawave.
    source: "include/ck_tile/ops/gemm_mx/pipeline/gemm_pipeline_ag_bg_cr_comp_async.hpp: PipelineImpl"
    evidence: read
    fails: mx_gemm scheduler=interwave
    passes: mx_gemm scheduler=intrawave

  - id: mx-gemm-padded-k
    effect: compile-error
    since: comp_async_three_loops_fixed
    require: not pad_k
    message: A load into LDS cannot mask the end of K, so the kernel asserts that K is not padded.
    help: Turn pad_k off, and use a tile_k that divides K.
    source: "include/ck_tile/ops/gemm/kernel/mx_gemm_kernel.hpp: kPadK"
    evidence: read
    fails: mx_gemm pad_k=true
    passes: mx_gemm ck=2026-03-01 pad_k=true

  - id: mx-gemm-ragged-k
    effect: wrong-result
    until: comp_async_three_loops_fixed
    when: pad_k
    require: k % tile_k == 0
    message: "{k=} ends within a tile of {tile_k}, and the loads of the last pass run on into the next row."
    help: Use a tile_k that divides K.
    source: "include/ck_tile/ops/gemm/kernel/mx_gemm_kernel.hpp: kPadK"
    evidence: read
    fails: mx_gemm ck=2026-03-01 pad_k=true k=1152
    passes: mx_gemm ck=2026-03-01 pad_k=true k=1280

  - id: mx-gemm-split-k
    effect: wrong-result
    until: comp_async_three_loops_fixed
    require: k_batch == 1
    message: In this version the kernel launches one share of K of {k_batch}, and stores that as the result.
    help: Use k_batch=1, or a later CK.
    source:
      - "include/ck_tile/ops/gemm_mx/kernel/gemm_mx_kernel.hpp: GridSize"
      - https://github.com/ROCm/rocm-libraries/pull/6663
    evidence: [reported, read]
    fails: mx_gemm ck=2026-03-01 k_batch=2
    passes: mx_gemm k_batch=2

  - id: mx-gemm-few-rows
    effect: wrong-result
    when: m_repeat % 2 == 0
    require: m >= 32
    message: The scales of A are packed 32 rows at a time. With {m=} the kernel is reported to crash or to compute wrong results.
    help: Pad A and its scales to 32 rows.
    source: https://github.com/ROCm/rocm-libraries/issues/11774
    evidence: reported
    fails: mx_gemm dtype=fp4 m=16
    passes: mx_gemm dtype=fp4 m=32

order: [arch, dtype, warp_tile_m, warp_tile_n, warp_tile_k, warp_m, warp_n, warp_k, tile_k, tile_m, tile_n]

columns: [arch, dtype, tile_m, tile_n, tile_k, warp_m, warp_n, warp_k, warp_tile_m, warp_tile_n, warp_tile_k]

headline: [block_size, m_repeat, n_repeat, k_repeat, vector_size_c, lds_bytes]

example: >
  arch=gfx950 dtype=fp8 tile_m=64 tile_n=64 tile_k=256 warp_m=1 warp_n=4 warp_k=1
  warp_tile_m=16 warp_tile_n=16 warp_tile_k=128 m=1024 n=1024 k=1024
