doc: >
  The way of an operand from memory to LDS. A row is a run of elements that are contiguous in memory. The threads of a
  wave share out whole rows, a vector each.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  arch: {table: targets, doc: The GPU target.}
  dtype: {table: types, doc: The operand's element type.}
  pipeline: {table: pipelines, doc: The main loop.}
  tile_mn: {type: int, doc: "The tile's length across K: M for A, N for B."}
  tile_k: {type: int, doc: The tile's length along K.}
  k_major: {type: bool, doc: Whether K is contiguous in memory.}
  vector_size: {type: int, doc: Elements in the widest load.}
  load_waves: {type: int, doc: Waves that load the operand.}
  num_wave_groups: {type: int, default: 1, doc: Groups of waves that take turns.}
  folded: {type: bool, doc: Whether a wave transposes it in registers on the way to LDS.}
  transposed: {type: bool, doc: Whether it is transposed as it is read from LDS.}
  direct_loads_built: {type: bool, default: true, doc: Whether the kernel compiles a pipeline's loads straight into LDS.}

derived:
  staged:
    value: pipeline.policy in [universal, direct]
    doc: whether the universal policy's thread distribution loads {label}
  row:
    value: tile_k if k_major else tile_mn
    doc: contiguous elements of the {label} tile
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: XPerTile"
  rows:
    value: tile_mn if k_major else tile_k
    doc: rows of the {label} tile
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: YPerTile"
  per_thread:
    value: tile_mn * tile_k / (load_waves * arch.wave_size)
    doc: elements of {label} that a thread loads
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: LargestVec"
  load:
    value: min(vector_size, per_thread)
    doc: elements in one load
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: X1"
  row_lanes:
    value: min(row / load, arch.wave_size)
    doc: lanes that share a row
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: X0"
  rows_at_once:
    value: arch.wave_size / row_lanes * (load_waves if folded else load_waves / num_wave_groups)
    doc: rows that the workgroup loads at once
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: Y0"

rules:
  - id: tile-too-small
    effect: compile-error
    when: staged
    require: per_thread >= 1
    message: The {label} tile has {tile_mn * tile_k} elements, fewer than the {load_waves * arch.wave_size} threads that load it.
    help: Use a larger tile or fewer waves.
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: LargestVec"
    evidence: compiled
    fails:
      a: gemm dtype=fp32 tile_m=16 tile_k=4 warp_m=1 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4
      b: gemm dtype=fp32 tile_n=16 tile_k=4 warp_n=1 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4
    passes:
      a: gemm dtype=fp32 tile_m=16 tile_k=8 warp_m=1 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4
      b: gemm dtype=fp32 tile_n=16 tile_k=8 warp_n=1 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4

  - id: row-lanes-misfit
    effect: compile-error
    when: staged
    require: arch.wave_size % row_lanes == 0 and row % (row_lanes * load) == 0
    message: >
      A row of the {label} tile is {row} elements, or {row / load} loads of {load}, and those do not
      share out evenly among a wave's {arch.wave_size} lanes.
    help: The length along which {label} is contiguous must be a power of two.
    show: [row, load, row_lanes]
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: X0 * Y1 == warp_size"
    evidence: compiled
    fails:
      a: gemm layout=crr tile_m=192 epilogue=default
      b: gemm layout=rrr tile_n=192 epilogue=default
    passes:
      a: gemm layout=rcr tile_m=192 epilogue=default
      b: gemm layout=rcr tile_n=192 epilogue=default

  - id: row-too-wide
    effect: compile-error
    until: wide_rows
    after: row-lanes-misfit
    when: staged and not row_check_dropped
    require: row / load <= arch.wave_size
    message: A row of the {label} tile takes {row / load} loads of {load}, and a wave has only {arch.wave_size} lanes.
    help: Use a wider vector or a shorter row.
    show: [row, load]
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: X0 * Y1 == warp_size"
    evidence: compiled
    fails:
      a: gemm ck=2026-01-10 arch=gfx1201 layout=crr tile_m=512 warp_tile_m=16 warp_tile_n=16
      b: gemm ck=2026-01-10 arch=gfx1201 layout=rrr tile_n=512 warp_tile_m=16 warp_tile_n=16
    passes:
      a: gemm ck=2026-01-10 arch=gfx1201 layout=crr tile_m=256 warp_tile_m=16 warp_tile_n=16
      b: gemm ck=2026-01-10 arch=gfx1201 layout=rrr tile_n=256 warp_tile_m=16 warp_tile_n=16

  - id: row-partly-loaded
    effect: wrong-result
    since: row_check_dropped
    until: wide_rows
    after: row-lanes-misfit
    when: staged
    require: row / load <= arch.wave_size
    message: A row of the {label} tile takes {row / load} loads of {load}, and a wave's {arch.wave_size} lanes load only part of it.
    help: Use a wider vector or a shorter row. A tree that still has the static_assert stops at it instead.
    show: [row, load]
    source: https://github.com/ROCm/rocm-libraries/pull/7528
    evidence: reported
    fails:
      a: gemm ck=2026-05-01 arch=gfx1201 layout=crr tile_m=512 warp_tile_m=16 warp_tile_n=16
      b: gemm ck=2026-05-01 arch=gfx1201 layout=rrr tile_n=512 warp_tile_m=16 warp_tile_n=16
    passes:
      a: gemm ck=2026-05-01 arch=gfx1201 layout=crr tile_m=256 warp_tile_m=16 warp_tile_n=16
      b: gemm ck=2026-05-01 arch=gfx1201 layout=rrr tile_n=256 warp_tile_m=16 warp_tile_n=16

  - id: rows-misfit
    effect: compile-error
    after: [row-lanes-misfit, row-too-wide]
    when: staged
    require: rows_at_once >= 1 and rows % rows_at_once == 0
    message: The workgroup loads {rows_at_once} rows of {label} at once, which does not divide the tile's {rows}.
    help: Change the tile or the number of waves.
    show: [rows, rows_at_once, row_lanes, load]
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: Y0 * Y1 * Y2 == YPerTile"
    evidence: compiled
    fails:
      a: gemm tile_n=96 warp_n=3 warp_m=1 epilogue=default
      b: gemm tile_m=96 warp_m=3 warp_n=1 epilogue=default
    passes:
      a: gemm tile_n=96 warp_n=3 warp_m=1 epilogue=default tile_m=96
      b: gemm tile_m=96 warp_m=3 warp_n=1 epilogue=default tile_n=96

  - id: direct-load-width
    effect: compile-error
    after: direct-load-needs-gfx9
    when: pipeline.policy == direct and arch.dispatch == gfx9 and direct_loads_built
    require: load * dtype.bytes == 4 or (arch.isa == gfx950 and load * dtype.bytes in [12, 16])
    message: "{pipeline} would load {load * dtype.bytes} bytes of {label} a lane straight into LDS, and {arch} has no such load."
    help: The direct load moves 4 bytes; on gfx950 also 12 or 16.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: amd_async_buffer_load_impl"
    evidence: compiled
    fails: gemm pipeline=comp_async
    passes: gemm pipeline=comp_async arch=gfx950

  - id: direct-load-untransposed
    effect: wrong-result
    when: pipeline.policy == direct and arch.dispatch == gfx9 and direct_loads_built
    require: k_major or transposed
    message: "{pipeline} copies {label} into LDS as it lies in memory, and then reads it as if K were contiguous."
    help: This layout needs the transposed loads of gfx950.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_async_default_policy.hpp: Make{label}LdsBlockDescriptor"
    evidence: read
    fails:
      a: gemm pipeline=comp_async layout=crr
      b: gemm pipeline=comp_async layout=rrr
    passes:
      a: gemm pipeline=comp_async layout=crr arch=gfx950
      b: gemm pipeline=comp_async layout=rrr arch=gfx950
