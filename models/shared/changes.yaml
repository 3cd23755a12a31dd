doc: >
  Upstream changes that start or end a fact. Merge dates could not be read, so each date is that of a post
  on the pull request, or a day by which the change is known to have been in the tree.

changes:
  reference_tree:
    date: 2026-01-10
    title: the tree that was compiled and executed
    source: https://github.com/ROCm/TheRock/pull/4947
  basic_pipelines_fixed:
    date: 2026-01-20
    title: the basic pipelines read their operands from LDS
    source: https://github.com/ROCm/composable_kernel/pull/3611
  eight_wave_schedule:
    date: 2026-02-03
    title: compv3 gets a loop schedule of its own for eight waves
    source: https://github.com/ROCm/rocm-libraries/pull/4280
  double_access_fp8:
    date: 2026-02-18
    title: 8-bit warp GEMMs can be read in two transposed loads
    source: https://github.com/ROCm/rocm-libraries/pull/4592
  batched_double_buffer:
    date: 2026-02-27
    title: batched GEMM works with two LDS buffers
    source: https://github.com/ROCm/rocm-libraries/pull/4963
  shuffle_padded:
    date: 2026-03-23
    title: the CShuffle window is padded on gfx950
    source: https://github.com/ROCm/composable_kernel/pull/3671
  tile_engine_target_lds:
    date: 2026-04-08
    title: Tile Engine knows each target's LDS and wave size
    source: https://github.com/ROCm/rocm-libraries/pull/5438
  wide_rows:
    date: 2026-05-17
    title: a thread can load several vectors of one tile row
    source: https://github.com/ROCm/rocm-libraries/pull/7528
  gfx1250_added:
    date: 2026-05-18
    title: CK gains gfx1250, in a tree that also has more fp32 and bf16 warp tiles
    source: https://github.com/ROCm/rocm-libraries/pull/6978
  long_transposed_loads:
    date: 2026-06-03
    title: gfx950 uses transposed loads whatever the warp tile's K
    source: https://github.com/ROCm/rocm-libraries/pull/6565
  tile_engine_stream_k_targets:
    date: 2026-06-04
    title: the Stream-K generator takes its target from the build, not from rocminfo
    source: https://github.com/ROCm/rocm-libraries/pull/8086
  double_access_bf8:
    date: 2026-07-01
    title: bf8 16x16x64 can be read in two transposed loads
    source: https://github.com/ROCm/rocm-libraries/pull/8799
  eight_wave_gfx12_fixed:
    date: 2026-08-25
    title: gfx12 leaves the eight-wave schedule
    source: https://github.com/ROCm/rocm-libraries/pull/11175
  tile_engine_own_pipeline:
    date: 2026-09-21
    title: Tile Engine judges each tile by its own pipeline
    source: https://github.com/ROCm/rocm-libraries/blob/ad78c9cdf3f0e9fce95b7b81f0cb8173528bfc44/projects/composablekernel/tile_engine/ops/gemm/gemm_instance_builder.py
