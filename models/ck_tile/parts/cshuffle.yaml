doc: >
  The CShuffle epilogue (include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp). It moves C through a window in
  LDS, a few warp tiles a step, so that the stores to memory are contiguous.

needs:
  blocked_n: {type: int, default: 1, doc: Warp tiles along N that the epilogue moves in one step (BlockedXDLN_PerWarp).}
  stored_columns: {type: int, default: n_span * blocked_n, doc: Columns of C that a step stores.}
  store_vector: {type: int, default: vector_size_c, doc: Elements in the widest store of a step.}
  interleaves_n: {type: bool, default: true, doc: Whether the block GEMM deals out the warp tiles along N to the waves in turn.}

derived:
  shuffles:
    value: epilogue == cshuffle and not permuted_c
    doc: whether C goes through LDS
  c_per_lane:
    value: warp_tile_m * warp_tile_n / arch.wave_size
    doc: values of one warp tile in a lane
    source: "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: elem_per_thread"
  shuffle_wanted:
    value: max(1, min(c_per_lane / vector_size_c, m_repeat))
    doc: warp tiles along M that the epilogue would move in one step
    source: "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: shuffle_tile_tuple"
  shuffle_step:
    value: >
      1 if epilogue_double_buffer or m_span * shuffle_wanted * n_span * c_bytes > arch.shuffle_budget
      else max(1, min(c_per_lane / vector_size_c, m_repeat))
    doc: warp tiles along M that the epilogue moves in one step
    source: "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: NumMXdlPerWavePerShuffle"
  shuffle_rows:
    value: m_span * shuffle_step if m_repeat % shuffle_step == 0 else m_span
    doc: rows of the epilogue's window
    source: "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: MPerIterationShuffle"
  c_store:
    value: min(store_vector, shuffle_rows * stored_columns / (warp_m * warp_n * arch.wave_size))
    doc: elements in one store
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: X1"
  c_row_lanes:
    value: min(stored_columns / c_store, arch.wave_size)
    doc: lanes that share a row of the window
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: X0"
  c_rows_at_once:
    value: arch.wave_size / c_row_lanes * (warp_m * warp_n / epilogue_wave_groups)
    doc: rows that the workgroup stores at once
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: Y0"
  shuffle_lines:
    value: max(1, shuffle_rows / max(1, 256 / (n_span * blocked_n) / c_bytes))
    doc: lines of banks that the window takes
  shuffle_padding:
    cases:
      a vector between lines: (shuffle_lines - 1) * vector_size_c * c_bytes if arch.isa == gfx125
      a dword between lines: (shuffle_lines - 1) * 4 if arch.isa == gfx950 and shuffle_padded
      no padding: 0
    doc: bytes that keep the lines of the window on different banks
  shuffle_lds_bytes:
    value: shuffle_rows * n_span * blocked_n * c_bytes + shuffle_padding
    doc: the epilogue's window
    source: "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: GetSmemSize"

rules:
  - id: shuffle-needs-row-major-c
    effect: compile-error
    when: shuffles
    require: c_row_major
    message: The CShuffle epilogue writes only a row-major C.
    help: Use the default epilogue.
    source: "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: operator()"
    evidence: compiled
    fails: gemm layout=rcc
    passes: gemm layout=rcc epilogue=default

  - id: shuffle-row-lanes-misfit
    effect: compile-error
    after: [shuffle-needs-row-major-c, warp-tile-absent]
    when: shuffles
    require: >
      stored_columns % store_vector == 0 and arch.wave_size % c_row_lanes == 0 and stored_columns % (c_row_lanes * c_store) == 0
    message: >
      A row of the epilogue's window is {stored_columns} elements. In stores of {c_store} it does not share out evenly
      among a wave's {arch.wave_size} lanes.
    help: warp_n must be a power of two, and the C vector no longer than warp_n * warp_tile_n.
    show: [stored_columns, c_store, c_row_lanes]
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: X0 * Y1 == warp_size"
    evidence: compiled
    fails: gemm tile_m=96 tile_n=96 warp_m=1 warp_n=3
    passes: gemm tile_m=96 tile_n=96 warp_m=1 warp_n=3 epilogue=default

  - id: shuffle-row-too-wide
    effect: compile-error
    until: wide_rows
    after: [shuffle-needs-row-major-c, shuffle-row-lanes-misfit, warp-tile-absent]
    when: shuffles
    require: stored_columns / c_store <= arch.wave_size
    message: A row of the epilogue's window takes {stored_columns / c_store} stores of {c_store}, and a wave has only {arch.wave_size} lanes.
    help: Use fewer waves along N, or a wider C vector.
    show: [stored_columns, c_store]
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: X0 * Y1 == warp_size"
    evidence: compiled
    fails: gemm ck=2026-01-10 tile_n=512 warp_m=1 warp_n=8 warp_tile_m=4 warp_tile_n=64
    passes: gemm ck=2026-01-10 tile_n=256 warp_m=1 warp_n=4 warp_tile_m=4 warp_tile_n=64

  - id: shuffle-rows-misfit
    effect: compile-error
    after: [shuffle-needs-row-major-c, shuffle-row-lanes-misfit, shuffle-row-too-wide, warp-tile-absent]
    when: shuffles
    require: c_rows_at_once >= 1 and shuffle_rows % c_rows_at_once == 0
    message: The epilogue stores {c_rows_at_once} rows at once, which does not divide the {shuffle_rows} of its window.
    help: Change the waves, or use the default epilogue.
    show: [shuffle_rows, c_rows_at_once, c_row_lanes]
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: Y0 * Y1 * Y2 == YPerTile"
    evidence: compiled
    fails: gemm pipeline=compv5 warp_m=1 warp_n=1 warp_k=2
    passes: gemm warp_m=1 warp_n=1

  - id: shuffle-step-misfit
    effect: wrong-result
    after: [shuffle-needs-row-major-c, tile-m-misfit, warp-tile-absent]
    when: shuffles
    require: m_repeat % shuffle_step == 0
    message: >
      The epilogue moves {shuffle_step} warp tiles a step along M, and a wave holds {m_repeat}. Its LDS window
      shrinks to one warp tile and its step does not, so rows of C are overwritten.
    help: Make the M repeat a multiple of the step, or use the default epilogue.
    show: [m_repeat, shuffle_step, c_per_lane]
    source:
      - "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: MNPerIterationShuffle"
      - https://github.com/ROCm/rocm-libraries/issues/9684
    evidence: [executed, reported]
    fails: gemm tile_m=192
    passes: gemm tile_m=192 warp_tile_m=16 warp_tile_n=16

  - id: odd-repeat-guard
    effect: advice
    after: [shuffle-step-misfit, tile-m-misfit, tile-n-misfit, warp-tile-absent]
    when: shuffles
    require: >
      not (warp_tile_m == 32 and m_repeat > 1 and m_repeat % 2 == 1)
      and not (warp_tile_n == 32 and n_repeat > 1 and n_repeat % 2 == 1)
    message: >
      Upstream's guard drops an odd repeat with a 32-wide warp tile, and the repeats are {m_repeat}x{n_repeat}.
      The fault that it guards against, shuffle-step-misfit, is not present here.
    help: The dispatcher's generator will leave this kernel out.
    source:
      - "dispatcher/codegen/unified_gemm_codegen.py: _cshuffle_repeat_ok"
      - https://github.com/ROCm/rocm-libraries/pull/9686
    evidence: read
    fails: gemm tile_n=192
    passes: gemm tile_n=256

  - id: shuffle-eight-waves
    effect: advice
    since: eight_wave_schedule
    after: compv3-eight-waves
    when: shuffles and arch.dispatch == gfx9 and interleaves_n
    require: warp_m * warp_n != 8 or n_repeat <= 1
    message: >
      With 8 waves on gfx9, this version's CShuffle expects each wave's {n_repeat} warp tiles along N to be
      adjacent, and {pipeline} interleaves them. That is reported wrong for compv3 only; test this kernel.
    help: 4 waves, or the default epilogue, avoid the doubt.
    source:
      - "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: EightWave"
      - https://github.com/ROCm/rocm-libraries/pull/7669
    evidence: read
    fails: gemm pipeline=mem warp_m=4 warp_n=2
    passes: gemm pipeline=mem warp_m=2 warp_n=4
