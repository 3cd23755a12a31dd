doc: The main loops of include/ck_tile/ops/gemm/pipeline, their schedulers, and the epilogues.
include: [ck_tile/parts/pipeline_table]

needs:
  tdm_epilogue: {type: bool, default: epilogue == tdm, doc: Whether the tensor data mover stores C.}

tables:
  pipeline_schedulers:
    doc: The schedulers that each pipeline has an implementation for.
    key: [pipeline, scheduler]
    rows:
      - {pipeline: [mem, compv1], scheduler: [intrawave, interwave]}
      - {pipeline: compv1, scheduler: default, until: basic_pipelines_fixed}
      - {pipeline: [compv3, compv4, compv5, compv6, comp_async, basic_async_v1, comp_tdm, comp_tdm_v2], scheduler: intrawave}
      - {pipeline: [compv2, preshufflev2, wavelet], scheduler: [intrawave, interwave, default]}

parameters:
  pipeline: {table: pipelines, search: [mem, compv3, compv4], doc: The main loop.}
  scheduler: {values: [intrawave, interwave, default], search: [intrawave, interwave], doc: The instruction schedule.}
  num_wave_groups:
    range: 1..4
    default: = pipeline.wave_groups
    doc: Groups of waves that take turns; 2 for compv5.

rules:
  - id: pipeline-not-modelled
    effect: unknown
    require: pipeline.policy != unread and not (pipeline == compv2 and basic_pipelines_fixed)
    message: The {pipeline} pipeline is not modelled in this version of CK.
    help: Its source is newer than the reference tree and was not read.
    source: include/ck_tile/ops/gemm/pipeline
    evidence: read
    fails: gemm pipeline=weight_preshuffle
    passes: gemm pipeline=mem

  - id: wave-groups-not-modelled
    effect: unknown
    require: num_wave_groups == pipeline.wave_groups
    message: "{pipeline} is modelled with {pipeline.wave_groups} wave group(s), not {num_wave_groups}."
    help: Leave num_wave_groups out.
    source: "include/ck_tile/ops/gemm/pipeline/tile_gemm_traits.hpp: NumWaveGroups"
    evidence: read
    fails: gemm num_wave_groups=2
    passes: gemm num_wave_groups=1

  - id: scheduler-unavailable
    effect: compile-error
    require: (pipeline, scheduler) in pipeline_schedulers
    message: The {pipeline} pipeline has no implementation for the {scheduler} scheduler.
    help: Only mem and compv1 have interwave.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v3.hpp: PipelineImpl, and its siblings"
    evidence: compiled
    fails: gemm pipeline=compv3 scheduler=interwave
    passes: gemm pipeline=mem scheduler=interwave

  - id: compv1-skips-lds-read
    effect: wrong-result
    until: basic_pipelines_fixed
    require: not (pipeline == compv1 and scheduler == intrawave)
    message: compv1 never calls the LocalPrefetch that the intrawave block GEMM relies on, so it multiplies unset registers.
    help: The default and interwave block GEMMs read LDS themselves.
    source: "include/ck_tile/ops/gemm/block/block_universal_gemm_as_bs_cr.hpp: BlockGemmImpl<Intrawave>"
    evidence: executed
    fails: gemm ck=2026-01-10 pipeline=compv1
    passes: gemm ck=2026-01-10 pipeline=compv1 scheduler=interwave

  - id: compv1-steps-along-wrong-axis
    effect: wrong-result
    until: basic_pipelines_fixed
    when: pipeline == compv1
    require: a_k_major and b_k_major
    message: compv1 moves its windows along their second axis, which is K only for a row-major A and a column-major B.
    help: Use mem or compv3.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_agmem_bgmem_creg_v1.hpp: move_tile_window"
    evidence: executed
    fails: gemm ck=2026-01-10 layout=rrr pipeline=compv1 scheduler=interwave
    passes: gemm ck=2026-01-10 layout=rcr pipeline=compv1 scheduler=interwave

  - id: compv2-does-not-build
    effect: compile-error
    until: basic_pipelines_fixed
    require: pipeline != compv2
    message: compv2 calls its block GEMM in a form that the block GEMM does not offer.
    help: Use mem or compv3.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_agmem_bgmem_creg_v2.hpp: operator()"
    evidence: compiled
    fails: gemm ck=2026-01-10 pipeline=compv2
    passes: gemm ck=2026-01-10 pipeline=compv3

  - id: compv5-needs-two-waves
    effect: wrong-result
    when: pipeline == compv5
    require: warp_m == 1 and warp_n == 1 and warp_k == 2
    message: compv5 alternates between wave 0 and wave 1, so it needs 1x1x2 waves, not {warp_m}x{warp_n}x{warp_k}.
    help: Use compv3 or compv4 for other wave layouts.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v5.hpp: operation_id"
    evidence: read
    fails: gemm pipeline=compv5
    passes: gemm pipeline=compv4

  - id: compv5-epilogue-on-both-waves
    effect: wrong-result
    after: compv5-needs-two-waves
    require: pipeline != compv5
    message: Only wave 0 holds compv5's result, but the kernel runs the epilogue on both waves, and wave 1 stores unset values.
    help: Use compv3 or compv4.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: RunGemm ignores UseDefaultScheduler"
    evidence: read
    fails: gemm pipeline=compv5 epilogue=default warp_m=1 warp_n=1 warp_k=2
    passes: gemm pipeline=compv4 epilogue=default

  - id: compv6-long-warp-k
    effect: compile-error
    when: pipeline == compv6
    require: k_per_lane <= lds_pack
    message: A lane holds {k_per_lane} values of K and reads {lds_pack} at a time. compv6's tail compiles only for a single read.
    help: Use a warp tile with a shorter K.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v6.hpp: KRepeat"
    evidence: compiled
    fails: gemm pipeline=compv6 arch=gfx950 dtype=fp8 tile_k=64 warp_tile_k=64
    passes: gemm pipeline=compv6 arch=gfx950 dtype=fp8 tile_k=64 warp_tile_k=32

  - id: compv6-needs-64-threads
    effect: compile-error
    when: pipeline == compv6
    require: block_size >= 64
    message: compv6's schedule counts waves of 64 threads and divides by the count; this workgroup has {block_size} threads.
    help: Use two waves or more.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v6.hpp: HotLoopScheduler"
    evidence: compiled
    fails: gemm pipeline=compv6 arch=gfx1201 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16
    passes: gemm pipeline=compv6 arch=gfx1201 warp_m=2 warp_n=1 warp_tile_m=16 warp_tile_n=16

  - id: compv3-eight-waves
    effect: wrong-result
    since: eight_wave_schedule
    when: pipeline == compv3 and arch.dispatch in [gfx9, gfx11]
    after: scheduler-unavailable
    require: waves != 8
    message: With 8 waves compv3 picks its loop tail for another kernel's schedule, and drops or repeats a K tile.
    help: The fix for gfx9 was closed as stale. Use 4 waves, mem or compv4.
    source:
      - "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v3.hpp: GetBlockLoopTailNum"
      - https://github.com/ROCm/rocm-libraries/pull/7669
    evidence: [reported, read]
    fails: gemm warp_m=4 warp_n=2
    passes: gemm ck=2026-01-10 warp_m=4 warp_n=2

  - id: compv3-eight-waves-gfx12
    effect: wrong-result
    since: eight_wave_schedule
    until: eight_wave_gfx12_fixed
    when: pipeline == compv3 and arch.dispatch in [gfx120, gfx125]
    after: scheduler-unavailable
    require: waves != 8
    message: With 8 waves compv3 picks its loop tail for another kernel's schedule, and drops or repeats a K tile.
    help: Use 4 waves, mem or compv4.
    source:
      - "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v3.hpp: GetBlockLoopTailNum"
      - https://github.com/ROCm/rocm-libraries/issues/11161
    evidence: [reported, read]
    fails: gemm ck=2026-08-01 arch=gfx1201 warp_m=4 warp_n=2 warp_tile_m=16 warp_tile_n=16
    passes: gemm arch=gfx1201 warp_m=4 warp_n=2 warp_tile_m=16 warp_tile_n=16

  - id: direct-load-needs-gfx9
    effect: compile-error
    when: pipeline.policy == direct and direct_loads_built
    after: target-too-new
    require: arch.dispatch in [gfx9, gfx125]
    message: "{pipeline} loads from memory straight into LDS, and {arch} has no instruction for that."
    help: Use compv4.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: amd_async_buffer_load"
    evidence: compiled
    fails: gemm pipeline=comp_async arch=gfx1201 warp_tile_m=16 warp_tile_n=16
    passes: gemm pipeline=comp_async arch=gfx950

  - id: gfx1250-loads-not-modelled
    effect: unknown
    partial: true
    when: arch.isa == gfx125
    require: pipeline.policy in [universal, flat]
    message: How {pipeline} moves its tiles on {arch} is not modelled.
    help: No modelled rule is the obstacle, but that does not show the kernel to be right.
    source: include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_tdm_v1.hpp
    evidence: read
    fails: gemm arch=gfx1250 pipeline=comp_async warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
    passes: gemm arch=gfx1250 pipeline=compv4 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32

  - id: tdm-absent
    effect: compile-error
    until: gfx1250_added
    require: pipeline.policy != tdm and not tdm_epilogue
    message: This version of CK has no TDM pipeline or epilogue.
    help: They came with gfx1250.
    source: include/ck_tile/ops/gemm/pipeline/gemm_pipelines.hpp
    evidence: compiled
    fails: gemm ck=2026-01-10 pipeline=comp_tdm
    passes: gemm ck=2026-01-10 pipeline=compv4

  - id: tdm-needs-gfx1250
    effect: wrong-result
    since: gfx1250_added
    when: pipeline.policy == tdm or tdm_epilogue
    require: arch.isa == gfx125
    message: "{arch} has no tensor data mover, so TDM loads and stores do nothing and the output is zero."
    help: Use compv4 and cshuffle.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: the TDM checks"
    evidence: read
    fails: gemm pipeline=comp_tdm epilogue=tdm
    passes: gemm pipeline=comp_tdm epilogue=tdm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32

  - id: tdm-v2-needs-four-waves
    effect: compile-error
    since: gfx1250_added
    when: pipeline == comp_tdm_v2
    require: waves == 4
    message: comp_tdm_v2 asserts that there are 4 waves, and there are {waves}.
    help: Use comp_tdm.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_tdm_v2.hpp: BlockSize"
    evidence: read
    fails: gemm arch=gfx1250 pipeline=comp_tdm_v2 warp_m=1
    passes: gemm arch=gfx1250 pipeline=comp_tdm_v2 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32

  - id: tdm-epilogue-not-modelled
    effect: unknown
    partial: true
    when: arch.isa == gfx125
    require: not tdm_epilogue
    message: The {epilogue} epilogue is not modelled.
    help: No modelled rule is the obstacle, but that does not show the kernel to be right.
    source: include/ck_tile/ops/epilogue/tdm_epilogue.hpp
    evidence: read
    fails: gemm arch=gfx1250 epilogue=tdm warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
    passes: gemm arch=gfx1250 epilogue=default warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
