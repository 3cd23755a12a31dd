doc: >
  The weight-preshuffle pipeline (wp_pipeline_agmem_bgmem_creg_v2.hpp and its policy). The host rearranges B, which
  then goes straight to registers; A goes through LDS in loads of 16 bytes.

needs:
  permutes_anyway: {type: bool, default: false, doc: Whether the epilogue is told of permute_n though B is not preshuffled.}

parameters:
  permute_n:
    type: bool
    default: false
    doc: Whether the preshuffled B gives each lane adjacent columns of C. The other unquantized kernels ignore it.

derived:
  preshuffles:
    value: pipeline.policy == flat
    doc: whether the host rearranges B
  permuted_c:
    value: permute_n and (preshuffles or permutes_anyway)
    doc: whether the epilogue permutes C in registers and needs no LDS
    source: "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: TiledMMAPermuteN"
  flat_row_lanes:
    value: tile_k / lds_pack
    doc: lanes that share a row of A
    source: "include/ck_tile/ops/gemm/pipeline/wp_pipeline_agmem_bgmem_creg_base_policy.hpp: MakeADramTileDistribution"
  flat_rows_at_once:
    value: arch.wave_size / flat_row_lanes * waves
    doc: rows of A that the workgroup loads at once
    source: "include/ck_tile/ops/gemm/pipeline/wp_pipeline_agmem_bgmem_creg_base_policy.hpp: MakeADramTileDistribution"
  flat_lane_bytes:
    value: warp_tile_m * warp_tile_k * dtype.bytes * m_repeat / arch.wave_size
    doc: bytes of A that a lane reads from LDS for one step along K
    source: "include/ck_tile/ops/gemm/pipeline/wp_pipeline_agmem_bgmem_creg_v2.hpp: dsread_num_perK"

rules:
  - id: preshuffle-a-window
    effect: compile-error
    when: preshuffles and not a_k_major
    require: tile_m == tile_k and not a_transposed
    message: The preshuffle pipeline asserts an M by K window on A and has no transposed loads; a column-major A gives K by M.
    help: Use the rcr layout.
    source: "include/ck_tile/ops/gemm/pipeline/wp_pipeline_agmem_bgmem_creg_v2.hpp: PipelineImpl"
    evidence: compiled
    fails: gemm pipeline=preshufflev2 layout=ccr
    passes: gemm pipeline=preshufflev2 layout=rcr

  - id: preshuffle-layout
    effect: wrong-result
    after: preshuffle-a-window
    when: preshuffles
    require: a_k_major and b_k_major
    message: The preshuffle pipeline reads A as row-major, and only a column-major B gets the flat view that it needs.
    help: Use the rcr layout.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: MakeBBlockWindows"
    evidence: executed
    fails: gemm pipeline=preshufflev2 layout=rrr
    passes: gemm pipeline=preshufflev2 layout=rcr

  - id: preshuffle-warp-tile-n
    effect: compile-error
    after: warp-tile-absent
    when: preshuffles
    require: warp_tile_n in [16, 32]
    message: The preshuffled B is laid out for warp tiles that are 16 or 32 wide, not {warp_tile_n}.
    help: Take a 16x16 or 32x32 warp tile.
    source: "include/ck_tile/ops/gemm/pipeline/wp_pipeline_agmem_bgmem_creg_base_policy.hpp: GetKBPerLoad"
    evidence: compiled
    fails: gemm pipeline=preshufflev2 warp_tile_m=64 warp_tile_n=4
    passes: gemm pipeline=preshufflev2

  - id: preshuffle-lds-read-misfit
    effect: compile-error
    after: [warp-tile-absent, preshuffle-warp-tile-n, tile-m-misfit]
    when: preshuffles
    require: flat_lane_bytes % 16 == 0
    message: A lane reads {flat_lane_bytes} bytes of A for each step along K, and the pipeline asserts a multiple of 16.
    help: Use a longer warp_tile_k or a larger M repeat.
    source: "include/ck_tile/ops/gemm/pipeline/wp_pipeline_agmem_bgmem_creg_v2.hpp: dsread_num_perK"
    evidence: compiled
    fails: gemm pipeline=preshufflev2 tile_m=64 warp_tile_k=8
    passes: gemm pipeline=preshufflev2 tile_m=128 warp_tile_k=8

  - id: preshuffle-a-rows-misfit
    effect: compile-error
    when: preshuffles and a_k_major
    require: 1 <= flat_row_lanes <= arch.wave_size and tile_m % flat_rows_at_once == 0
    message: >
      A row of A takes {flat_row_lanes} loads of 16 bytes. A wave must hold a whole row, and the rows that the
      workgroup loads at once must divide tile_m={tile_m}.
    help: Change tile_m, tile_k or the number of waves.
    source: "include/ck_tile/ops/gemm/pipeline/wp_pipeline_agmem_bgmem_creg_base_policy.hpp: MakeADramTileDistribution"
    evidence: compiled
    fails: gemm pipeline=preshufflev2 tile_m=32 warp_m=1 warp_n=4
    passes: gemm pipeline=preshufflev2 tile_m=64 warp_m=1 warp_n=4

  - id: preshuffle-spare-lanes
    effect: wrong-result
    after: [preshuffle-a-rows-misfit, a-lds-swizzle-overrun]
    when: preshuffles and a_k_major
    require: arch.wave_size % flat_row_lanes == 0
    message: A row of A takes {flat_row_lanes} lanes. The lanes of a wave that are left over write a further row, past the LDS buffer.
    help: Use a power of two for tile_k.
    source: "include/ck_tile/ops/gemm/pipeline/wp_pipeline_agmem_bgmem_creg_base_policy.hpp: MakeADramTileDistribution"
    evidence: read
    fails: gemm pipeline=preshufflev2 tile_m=16 tile_k=384 warp_m=1 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
    passes: gemm pipeline=preshufflev2 tile_m=16 tile_k=256 warp_m=1 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32

  - id: permute-n-not-undone
    effect: wrong-result
    when: permuted_c and n_repeat > 1
    require: epilogue != default
    message: permute_n makes the host reorder the columns of B, and only the CShuffle epilogue puts them back.
    help: Use cshuffle, or turn permute_n off.
    source: "tile_engine/ops/gemm/gemm_preshuffle/gemm_preshuffle_profiler.hpp: shuffle_b_permuteN"
    evidence: read
    fails: gemm pipeline=preshufflev2 permute_n=true epilogue=default
    passes: gemm pipeline=preshufflev2 permute_n=false epilogue=default

  - id: permute-n-odd-repeat
    effect: compile-error
    after: tile-n-misfit
    when: permuted_c and epilogue == cshuffle and c_bytes == 2
    require: n_repeat % 2 == 0 and c_row_major
    message: >
      With permute_n a lane stores its {n_repeat} column(s) of C singly, and the split-K path, which is always
      compiled, has no atomic add of one 16-bit value.
    help: Use an even N repeat and a row-major C.
    source: "include/ck_tile/core/arch/generic_memory_space_atomic.hpp: atomic_add_g"
    evidence: compiled
    fails: gemm pipeline=preshufflev2 permute_n=true tile_n=96 warp_tile_m=16 warp_tile_n=16
    passes: gemm pipeline=preshufflev2 permute_n=true tile_n=128 warp_tile_m=16 warp_tile_n=16

  - id: permute-n-rows-scattered
    effect: wrong-result
    after: [warp-tile-absent, instruction-absent]
    when: permuted_c and epilogue == cshuffle
    require: warp_tile_m != 32 and instruction != wmma_gfx11
    message: >
      With permute_n the epilogue takes a lane's rows of C to be adjacent. In the {warp_tile_m}x{warp_tile_n} warp tile
      of {arch} they alternate with another lane's, so rows come out in the wrong order.
    help: Use a 16x16 warp tile on gfx9 or gfx12, or turn permute_n off.
    source: "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: IntrThreadShuffleEncode"
    evidence: read
    fails: gemm pipeline=preshufflev2 permute_n=true
    passes: gemm pipeline=preshufflev2 permute_n=true warp_tile_m=16 warp_tile_n=16
