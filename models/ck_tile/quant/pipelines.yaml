doc: The main loops of include/ck_tile/ops/gemm_quant/pipeline. rowcol and tensor take the universal GEMM's.
include: [ck_tile/gemm/preshuffle]

tables:
  pipelines:
    rows:
      - {name: preshuffleb, policy: flat, buffers: 2}
      - {name: eightwaves, policy: eight_waves, buffers: 2, covers: true, aliases: [eight_waves]}
      - {name: microscale, policy: unread}

  quant_pipelines:
    doc: The pipelines that each kind of group scale has, with their schedulers.
    key: [quant, pipeline, scheduler]
    rows:
      - {quant: aquant, pipeline: [mem, compv3], scheduler: intrawave}
      - {quant: aquant, pipeline: mem, scheduler: interwave, since: aquant_interwave}
      - {quant: [bquant, abquant, rowcol, tensor], pipeline: compv3, scheduler: intrawave}
      - {quant: [bquant, abquant], pipeline: [preshuffleb, preshufflev2], scheduler: [intrawave, interwave, default]}
      - {quant: abquant, pipeline: eightwaves, scheduler: intrawave, since: eight_wave_schedule}

  transposed_warp_gemms:
    doc: The dispatcher's 8-bit entries with a transposed C.
    key: [m, k]
    rows:
      - {m: 16, k: [16, 32, 64, 128]}
      - {m: 32, k: 16}

parameters:
  preshuffle_b: {type: bool, role: fixed, default: false, doc: Whether the host rearranges B into warp tiles.}
  pipeline:
    table: pipelines
    default: >
      = 'eightwaves' if eight_wave_schedule and quant == abquant and warp_m * warp_n * warp_k == 8 and warp_tile_k == 128
      and arch.isa == gfx950
      else 'preshuffleb' if preshuffle_b
      else 'mem' if quant == aquant and not preshuffle_quant
      else 'compv3'
    doc: "The main loop: mem, compv3, preshuffleb or eightwaves. The default is the example's choice."
  scheduler: {values: [intrawave, interwave, default], default: intrawave, doc: The instruction schedule.}
  transpose_c:
    type: bool
    default: = pipeline == eightwaves
    doc: Whether the warp GEMM swaps its operands, so that a lane holds adjacent columns of C.

rules:
  - id: quant-pipeline-not-modelled
    effect: unknown
    require: pipeline.policy != unread and (has_groups or pipeline == compv3)
    message: "{quant} with the {pipeline} pipeline is not modelled."
    help: CK builds rowcol and tensor with compv3.
    source: example/ck_tile/38_block_scale_gemm/run_gemm_quant_example.inc
    evidence: read
    fails: quant_gemm quant=rowcol pipeline=mem
    passes: quant_gemm quant=rowcol pipeline=compv3

  - id: quant-pipeline-absent
    effect: compile-error
    require: (quant, pipeline, scheduler) in quant_pipelines
    message: This version of CK has no {pipeline} pipeline with the {scheduler} scheduler for {quant}.
    help: Every kind has compv3 with intrawave. Only bquant and abquant take a preshuffled B.
    source: "include/ck_tile/ops/gemm_quant/block/block_universal_gemm_as_bs_bquant_cr.hpp: BlockGemmImpl, and its siblings"
    evidence: compiled
    fails: quant_gemm scheduler=interwave
    passes: quant_gemm quant=aquant scheduler=interwave

  - id: preshuffled-b-read-plain
    effect: wrong-result
    when: preshuffle_b
    require: preshuffles or pipeline == eightwaves
    message: The kernel asks its pipeline whether B is preshuffled, and {pipeline} never says so. B is read as if it were not.
    help: Leave the pipeline out, or use preshuffleb.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: is_preshuffleB_enabled"
    evidence: read
    fails: quant_gemm preshuffle_b=true pipeline=compv3 warp_tile_k=64
    passes: quant_gemm preshuffle_b=true warp_tile_k=64

  - id: preshuffled-b-layouts
    effect: compile-error
    when: preshuffles or pipeline == eightwaves
    require: a_k_major and b_k_major and bq_layout == 'c'
    message: The {pipeline} pipeline asserts that K is contiguous in A, in B and in the scales of B.
    help: Use the rcr layout and bq_layout=c.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_wp_bquant_pipeline_ag_bg_cr_v2.hpp: operator()"
    evidence: compiled
    fails: quant_gemm preshuffle_b=true warp_tile_k=64 layout=rrr
    passes: quant_gemm preshuffle_b=true warp_tile_k=64

  - id: transposed-warp-tile-absent
    effect: compile-error
    after: warp-tile-absent
    when: transpose_c and dtype.bytes == 1
    require: (warp_tile_m, warp_tile_k) in transposed_warp_gemms
    message: The warp GEMM dispatcher has no {warp_tile_m}x{warp_tile_n}x{warp_tile_k} with a transposed C.
    help: Use a 16x16 warp tile, or 32x32x16.
    source: "include/ck_tile/ops/gemm/warp/warp_gemm_dispatcher.hpp: Dispatcher"
    evidence: compiled
    fails: quant_gemm quant=aquant transpose_c=true tile_m=32 tile_n=128 warp_tile_m=32 warp_tile_n=32
    passes: quant_gemm quant=aquant transpose_c=true tile_m=32 tile_n=128 warp_tile_m=32 warp_tile_n=32 warp_tile_k=16

  - id: bquant-never-transposes
    effect: wrong-result
    when: quant == bquant
    require: not transpose_c
    message: The problem type of bquant fixes an untransposed C, so an epilogue that is told otherwise swaps rows and columns.
    help: Turn transpose_c off.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_quant_pipeline_problem.hpp: GemmBQuantPipelineProblem"
    evidence: read
    fails: quant_gemm transpose_c=true
    passes: quant_gemm quant=aquant transpose_c=true

  - id: epilogue-takes-no-scales
    effect: compile-error
    when: not has_groups
    require: epilogue == cshuffle
    message: "{quant} hands its scales to the epilogue, and only CShuffle takes them."
    help: Use cshuffle.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: RunGemm"
    evidence: compiled
    fails: quant_gemm quant=rowcol epilogue=default
    passes: quant_gemm epilogue=default

  - id: quant-c-not-modelled
    effect: unknown
    partial: true
    require: c_row_major and not (permuted_c and (group_n > 1 or transpose_c))
    message: A column-major C, and permute_n with a transposed C or wider groups than one column, are not modelled.
    help: CK's example refuses the first, and turns permute_n off for wider groups.
    source: "example/ck_tile/38_block_scale_gemm/run_gemm_quant_example.inc: TiledPermuteN"
    evidence: read
    fails: quant_gemm layout=rcc epilogue=default
    passes: quant_gemm epilogue=default

  - id: permute-n-without-preshuffle
    effect: wrong-result
    after: permute-n-odd-repeat
    when: permuted_c and n_repeat > 1
    require: preshuffles
    message: With permute_n the epilogue puts back columns that the host has reordered, and the host reorders only a preshuffled B.
    help: Turn permute_n off, or preshuffle B.
    source: "example/ck_tile/38_block_scale_gemm/run_gemm_quant_example.inc: shuffle_b_permuteN"
    evidence: read
    fails: quant_gemm permute_n=true tile_n=128
    passes: quant_gemm permute_n=false tile_n=128

  - id: scaled-compv3-eight-waves
    effect: wrong-result
    since: eight_wave_schedule
    when: not has_groups and not (eight_wave_gfx12_fixed and arch.dispatch in [gfx120, gfx125])
    require: waves != 8
    message: "{quant} runs the universal compv3. With 8 waves that picks its loop tail for another kernel's schedule, and drops or repeats a K tile."
    help: Use 4 waves.
    source:
      - "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v3.hpp: GetBlockLoopTailNum"
      - https://github.com/ROCm/rocm-libraries/pull/7669
    evidence: read
    fails: quant_gemm quant=rowcol tile_m=32 warp_m=2
    passes: quant_gemm ck=2026-01-10 quant=rowcol tile_m=32 warp_m=2

  - id: grouped-eight-waves-gfx1250
    effect: unsupported
    since: gfx1250_added
    per_target: true
    when: variant == grouped and not has_groups and arch.isa == gfx125
    require: waves != 8
    message: On {arch} the grouped {quant} kernel builds with 8 waves, and its launch aborts for want of the device symbol.
    help: Use 4 waves.
    source: https://github.com/ROCm/rocm-libraries/pull/11693
    evidence: reported
    fails: quant_gemm arch=gfx1250 variant=grouped quant=rowcol tile_m=32 warp_m=2 warp_tile_k=128
    passes: quant_gemm arch=gfx1250 variant=grouped quant=rowcol tile_m=32 warp_tile_k=128

  - id: persistent-mem-absent
    effect: compile-error
    when: variant == grouped and persistent
    require: pipeline != mem
    message: The persistent grouped kernel picks the loop's tail as it runs, and aquant's mem pipeline has no such call.
    help: Use compv3.
    source: "include/ck_tile/ops/gemm_quant/kernel/grouped_gemm_quant_kernel.hpp: RunGemmWithPipelineSelection"
    evidence: compiled
    fails: quant_gemm variant=grouped persistent=true quant=aquant
    passes: quant_gemm variant=grouped persistent=true quant=aquant pipeline=compv3
