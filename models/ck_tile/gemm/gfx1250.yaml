doc: >
  Faults on gfx1250 that upstream found on the device and keeps out of Tile Engine. Their causes were not read, so each rule
  goes only as far as the report.

derived:
  async_8bit: {value: arch.isa == gfx125 and pipeline == comp_async and dtype.bytes == 1, doc: whether gfx1250 loads 8-bit tiles straight into LDS}
  accumulators: {value: tile_m * tile_n / block_size, doc: values of C in a lane}

rules:
  - id: async-8bit-short-k
    effect: wrong-result
    since: gfx1250_added
    after: [warp-tile-absent, instruction-absent]
    when: async_8bit and dtype != int8
    require: warp_tile_k >= 128
    message: On {arch} comp_async swizzles its loads of {dtype} for a warp tile with a K of 128, not {warp_tile_k}.
    help: Use the 16x16x128 warp tile.
    source: https://github.com/ROCm/rocm-libraries/blob/72f348cf9d135b733f86c1dbaa8361cda1c2f227/projects/composablekernel/tile_engine/ops/gemm/gemm_validation_utils.py
    evidence: reported
    fails: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 dtype=fp8 pipeline=comp_async tile_k=128 warp_tile_k=64
    passes: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 dtype=fp8 pipeline=comp_async tile_k=128 warp_tile_k=128

  - id: async-8bit-wide-warp-tile
    effect: compile-error
    since: gfx1250_added
    after: [warp-tile-absent, instruction-absent]
    when: async_8bit and dtype != int8
    require: warp_tile_m <= 16 and warp_tile_n <= 16
    message: On {arch} comp_async leaves its register tiles of {dtype} empty with a {warp_tile_m}x{warp_tile_n} warp tile.
    help: Use the 16x16x128 warp tile.
    source: https://github.com/ROCm/rocm-libraries/blob/72f348cf9d135b733f86c1dbaa8361cda1c2f227/projects/composablekernel/tile_engine/ops/gemm/gemm_validation_utils.py
    evidence: reported
    fails: gemm arch=gfx1250 dtype=fp8 pipeline=comp_async tile_k=128 warp_tile_k=128
    passes: gemm arch=gfx1250 dtype=fp8 pipeline=compv4 tile_k=128 warp_tile_k=128

  - id: tdm-fp32-layout
    effect: wrong-result
    since: gfx1250_added
    after: [tdm-needs-gfx1250, warp-tile-absent, instruction-absent]
    when: pipeline.policy == tdm and dtype == fp32
    require: a_k_major and b_k_major and c_row_major
    message: "{pipeline} computes fp32 rightly for the rcr layout only."
    help: Use rcr, or another pipeline.
    source: https://github.com/ROCm/rocm-libraries/blob/72f348cf9d135b733f86c1dbaa8361cda1c2f227/projects/composablekernel/tile_engine/ops/gemm/gemm_validation_utils.py
    evidence: reported
    fails: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4 dtype=fp32 pipeline=comp_tdm layout=rrr
    passes: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4 dtype=fp32 pipeline=comp_tdm

  - id: fp32-accumulators-spill
    effect: wrong-result
    since: gfx1250_added
    after: [warp-tile-absent, instruction-absent]
    when: arch.isa == gfx125 and dtype == fp32
    require: accumulators < 512
    message: A lane holds {accumulators} values of C. From 512 on, an fp32 kernel spills on {arch} and its results are wrong.
    help: Use a smaller tile or more waves.
    source: https://github.com/ROCm/rocm-libraries/blob/72f348cf9d135b733f86c1dbaa8361cda1c2f227/projects/composablekernel/tile_engine/ops/gemm/gemm_validation_utils.py
    evidence: reported
    fails: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4 dtype=fp32 tile_m=256 tile_n=256
    passes: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=4 dtype=fp32 tile_m=256 tile_n=128

  - id: tdm-staged-needs-row-major-c
    effect: compile-error
    since: gfx1250_added
    when: epilogue == tdmstaged
    require: c_row_major
    message: The staged TDM epilogue asserts a row-major C.
    help: Use the tdm epilogue.
    source: https://github.com/ROCm/rocm-libraries/blob/72f348cf9d135b733f86c1dbaa8361cda1c2f227/projects/composablekernel/tile_engine/ops/gemm/gemm_validation_utils.py
    evidence: reported
    fails: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32 pipeline=comp_tdm epilogue=tdmstaged layout=rcc
    passes: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32 pipeline=comp_tdm epilogue=tdm layout=rcc

  - id: tdm-store-overwrites
    effect: wrong-result
    since: gfx1250_added
    after: tdm-needs-gfx1250
    when: tdm_epilogue
    require: k_batch == 1
    message: Split-K adds its {k_batch} shares atomically, but the {epilogue} epilogue always overwrites, so only one remains.
    help: Use cshuffle, or k_batch=1.
    source: https://github.com/ROCm/rocm-libraries/blob/72f348cf9d135b733f86c1dbaa8361cda1c2f227/projects/composablekernel/tile_engine/ops/gemm/gemm_validation_utils.py
    evidence: reported
    fails: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32 pipeline=comp_tdm epilogue=tdm k_batch=2
    passes: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32 pipeline=comp_tdm epilogue=tdm k_batch=1
