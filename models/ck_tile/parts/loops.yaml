doc: Pipelines that go wrong with few passes of the main loop.

needs:
  k_loops: {type: int, doc: The most passes that a workgroup makes.}
  last_k_loops: {type: int, doc: The fewest.}
  k_tail_is_zero: {type: bool, doc: Whether loads beyond a workgroup's share of K give zeros.}
  loops_checked: {type: bool, doc: Whether the kernel refuses a short compv6.}

rules:
  - id: compv6-one-loop
    effect: wrong-result
    when: pipeline == compv6 and not loops_checked
    require: min(k_loops, last_k_loops) > 1 or k_tail_is_zero
    message: compv6 prefetches three K tiles and its tail multiplies all three, but a workgroup has only one. The others are not its own.
    help: Use a smaller k_batch or tile_k, or another pipeline.
    show: [k_loops, last_k_loops]
    source:
      - "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v6.hpp: TailNumber::Odd"
      - https://github.com/ROCm/rocm-libraries/pull/7936
    evidence: [reported, read]
    fails: gemm pipeline=compv6 k=32
    passes: gemm pipeline=compv6 k=128

  - id: compv4-three-loops
    effect: wrong-result
    until: compv4_three_loops_fixed
    when: pipeline == compv4 and k_batch > 1
    require: k_loops != 3 and last_k_loops != 3
    message: With exactly 3 K loops compv4 enters its hot loop and multiplies 5 tiles. Under split-K the extra ones are the next share's.
    help: Use k_batch=1, or a k_batch that gives another loop count.
    show: [k_loops, last_k_loops]
    source: https://github.com/ROCm/composable_kernel/pull/3307
    evidence: reported
    fails: gemm ck=2025-11-01 pipeline=compv4 k=192 k_batch=2
    passes: gemm ck=2025-11-01 pipeline=compv4 k=192 k_batch=1

  - id: comp-async-three-loops
    effect: wrong-result
    until: comp_async_three_loops_fixed
    when: pipeline == comp_async and direct_loads_built
    require: k_loops != 3 and last_k_loops != 3 or k_tail_is_zero
    message: With exactly 3 K loops comp_async enters its hot loop and multiplies 5 tiles. The extra ones are not its own.
    help: Use another tile_k or k_batch.
    show: [k_loops, last_k_loops]
    source:
      - "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_async.hpp: BlockHasHotloop"
      - https://github.com/ROCm/rocm-libraries/pull/6663
    evidence: [reported, read]
    fails: gemm ck=2026-01-10 arch=gfx950 pipeline=comp_async k=96
    passes: gemm ck=2026-01-10 arch=gfx950 pipeline=comp_async k=128
