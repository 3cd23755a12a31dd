doc: >
  The way of operand $(X) from memory to LDS. A row is a run of elements that are contiguous in memory.
  The threads of a wave share out whole rows, a vector each.
include:
  - {file: tile/lds_layout, with: {x: $(x), X: $(X), mn: $(mn), MN: $(MN), across: $(across), other: $(other), flat: $(flat)}}

derived:
  $(x)_staged:
    value: pipeline.policy in [universal, direct]
    doc: whether the universal policy's thread distribution loads $(X)
  $(x)_row: {value: tile_k if $(x)_k_major else tile_$(mn), doc: contiguous elements of the $(X) tile}
  $(x)_rows: tile_$(mn) if $(x)_k_major else tile_k
  $(x)_per_thread: {value: tile_$(mn) * tile_k / (load_waves * arch.wave_size), doc: elements of $(X) that a thread loads}
  $(x)_load: {value: "min(vector_size_$(x), $(x)_per_thread)", doc: elements in one load}
  $(x)_row_lanes: {value: "min($(x)_row / $(x)_load, arch.wave_size)", doc: lanes that share a row}
  $(x)_rows_at_once:
    value: arch.wave_size / $(x)_row_lanes * (load_waves if $(x)_folded else load_waves / num_wave_groups)
    doc: rows that the workgroup loads at once

rules:
  - id: $(x)-tile-too-small
    effect: compile-error
    when: $(x)_staged
    require: $(x)_per_thread >= 1
    message: The $(X) tile has {tile_$(mn) * tile_k} elements, fewer than the {load_waves * arch.wave_size} threads that load it.
    help: Use a larger tile or fewer waves.
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: LargestVec"
    evidence: compiled
    fails: gemm dtype=fp32 tile_$(mn)=16 tile_k=4 warp_$(mn)=1 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4
    passes: gemm dtype=fp32 tile_$(mn)=16 tile_k=8 warp_$(mn)=1 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4

  - id: $(x)-row-lanes-misfit
    effect: compile-error
    when: $(x)_staged
    require: arch.wave_size % $(x)_row_lanes == 0 and $(x)_row % ($(x)_row_lanes * $(x)_load) == 0
    message: >
      A row of the $(X) tile is {$(x)_row} elements, or {$(x)_row / $(x)_load} loads of {$(x)_load}, and those do not
      share out evenly among a wave's {arch.wave_size} lanes.
    help: The length along which $(X) is contiguous must be a power of two.
    show: [$(x)_row, $(x)_load, $(x)_row_lanes]
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: X0 * Y1 == warp_size"
    evidence: compiled
    fails: gemm layout=$(across) tile_$(mn)=192 epilogue=default
    passes: gemm layout=rcr tile_$(mn)=192 epilogue=default

  - id: $(x)-row-too-wide
    effect: compile-error
    until: wide_rows
    after: $(x)-row-lanes-misfit
    when: $(x)_staged and not row_check_dropped
    require: $(x)_row / $(x)_load <= arch.wave_size
    message: A row of the $(X) tile takes {$(x)_row / $(x)_load} loads of {$(x)_load}, and a wave has only {arch.wave_size} lanes.
    help: Use a wider vector or a shorter row.
    show: [$(x)_row, $(x)_load]
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: X0 * Y1 == warp_size"
    evidence: compiled
    fails: gemm ck=2026-01-10 arch=gfx1201 layout=$(across) tile_$(mn)=512 warp_tile_m=16 warp_tile_n=16
    passes: gemm ck=2026-01-10 arch=gfx1201 layout=$(across) tile_$(mn)=256 warp_tile_m=16 warp_tile_n=16

  - id: $(x)-row-partly-loaded
    effect: wrong-result
    since: row_check_dropped
    until: wide_rows
    after: $(x)-row-lanes-misfit
    when: $(x)_staged
    require: $(x)_row / $(x)_load <= arch.wave_size
    message: A row of the $(X) tile takes {$(x)_row / $(x)_load} loads of {$(x)_load}, and a wave's {arch.wave_size} lanes load only part of it.
    help: Use a wider vector or a shorter row. A tree that still has the static_assert stops at it instead.
    show: [$(x)_row, $(x)_load]
    source: https://github.com/ROCm/rocm-libraries/pull/7528
    evidence: reported
    fails: gemm ck=2026-05-01 arch=gfx1201 layout=$(across) tile_$(mn)=512 warp_tile_m=16 warp_tile_n=16
    passes: gemm ck=2026-05-01 arch=gfx1201 layout=$(across) tile_$(mn)=256 warp_tile_m=16 warp_tile_n=16

  - id: $(x)-rows-misfit
    effect: compile-error
    after: [$(x)-row-lanes-misfit, $(x)-row-too-wide]
    when: $(x)_staged
    require: $(x)_rows_at_once >= 1 and $(x)_rows % $(x)_rows_at_once == 0
    message: The workgroup loads {$(x)_rows_at_once} rows of $(X) at once, which does not divide the tile's {$(x)_rows}.
    help: Change the tile or the number of waves.
    show: [$(x)_rows, $(x)_rows_at_once, $(x)_row_lanes, $(x)_load]
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: Y0 * Y1 * Y2 == YPerTile"
    evidence: compiled
    fails: gemm tile_$(other)=96 warp_$(other)=3 warp_$(mn)=1 epilogue=default
    passes: gemm tile_$(other)=96 warp_$(other)=3 warp_$(mn)=1 epilogue=default tile_$(mn)=96

  - id: $(x)-direct-load-width
    effect: compile-error
    after: direct-load-needs-gfx9
    when: pipeline.policy == direct and arch.dispatch == gfx9 and direct_loads_built
    require: $(x)_load * dtype.bytes == 4 or (arch.isa == gfx950 and $(x)_load * dtype.bytes in [12, 16])
    message: "{pipeline} would load {$(x)_load * dtype.bytes} bytes of $(X) a lane straight into LDS, and {arch} has no such load."
    help: The direct load moves 4 bytes; on gfx950 also 12 or 16.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: amd_async_buffer_load_impl"
    evidence: compiled
    fails: gemm pipeline=comp_async
    passes: gemm pipeline=comp_async arch=gfx950

  - id: $(x)-direct-load-untransposed
    effect: wrong-result
    when: pipeline.policy == direct and arch.dispatch == gfx9 and direct_loads_built
    require: $(x)_k_major or $(x)_transposed
    message: "{pipeline} copies $(X) into LDS as it lies in memory, and then reads it as if K were contiguous."
    help: This layout needs the transposed loads of gfx950.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_async_default_policy.hpp: Make$(X)LdsBlockDescriptor"
    evidence: read
    fails: gemm pipeline=comp_async layout=$(across)
    passes: gemm pipeline=comp_async layout=$(across) arch=gfx950
