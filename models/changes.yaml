doc: >
  Upstream changes that start or end a fact. Merge dates could not be read, so each date is that of a post
  on the pull request, or a day by which the change is known to have been in the tree.

changes:
  xdl_k1_checked:
    date: 2022-11-30
    title: classic GEMM refuses an unpadded K that is no multiple of K1
    source: https://github.com/ROCm/composable_kernel/issues/512
  xdl_bwd_data_k1_fixed:
    date: 2025-09-29
    title: classic backward data pads K for both AK1 and BK1
    source: https://github.com/ROCm/composable_kernel/pull/2943
  compv4_three_loops_fixed:
    date: 2025-11-26
    title: compv4 needs four K loops before it enters its hot loop
    source: https://github.com/ROCm/composable_kernel/pull/3307
  fixed_vectors_obeyed:
    date: 2025-12-03
    title: the GEMM policy takes a fixed vector size everywhere
    source: https://github.com/ROCm/composable_kernel/pull/3344
  row_check_dropped:
    date: 2026-01-11
    title: the check that a wave covers a tile row goes, on an unknown day after the reference tree
    source: https://github.com/ROCm/rocm-libraries/pull/7528
  fmha_small_pages:
    date: 2026-01-14
    title: batch prefill reads a tile of V from several pages
    source: https://github.com/ROCm/composable_kernel/pull/3568
  basic_pipelines_fixed:
    date: 2026-01-20
    title: the basic pipelines read their operands from LDS
    source: https://github.com/ROCm/composable_kernel/pull/3611
  eight_wave_schedule:
    date: 2026-02-03
    title: compv3 gets a loop schedule of its own for eight waves
    source: https://github.com/ROCm/rocm-libraries/pull/4280
  conv_fwd_pipelines:
    date: 2026-02-06
    title: forward convolution can use compv6 and the async pipelines
    source: https://github.com/ROCm/rocm-libraries/pull/4357
  fmha_gfx11:
    date: 2026-02-16
    title: attention swaps scores between lanes on gfx11
    source: https://github.com/ROCm/rocm-libraries/pull/4584
  double_access_fp8:
    date: 2026-02-18
    title: 8-bit warp GEMMs can be read in two transposed loads
    source: https://github.com/ROCm/rocm-libraries/pull/4592
  fmha_async_barrier:
    date: 2026-02-20
    title: qr_async waits before V takes the LDS buffer of K
    source: https://github.com/ROCm/rocm-libraries/pull/4742
  conv_bwd_weight_pipelines:
    date: 2026-02-23
    title: backward weight is built with every pipeline of the classic lists
    source: https://github.com/ROCm/rocm-libraries/pull/4797
  batched_double_buffer:
    date: 2026-02-27
    title: batched GEMM works with two LDS buffers
    source: https://github.com/ROCm/rocm-libraries/pull/4963
  conv_policy:
    date: 2026-03-12
    title: convolutions have an LDS layout of their own, which is never folded
    source: https://github.com/ROCm/rocm-libraries/pull/5168
  conv_bwd_data_pipelines:
    date: 2026-03-17
    title: backward data can use the basic pipelines
    source: https://github.com/ROCm/rocm-libraries/pull/5516
  shuffle_padded:
    date: 2026-03-23
    title: the CShuffle window is padded on gfx950
    source: https://github.com/ROCm/composable_kernel/pull/3671
  conv_stream_k:
    date: 2026-04-03
    title: backward weight has Stream-K
    source: https://github.com/ROCm/rocm-libraries/pull/5904
  fmha_hpad:
    date: 2026-04-03
    title: attention has the qr_hpad pipeline
    source: https://github.com/ROCm/rocm-libraries/pull/6156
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
  fmha_async_unpadded:
    date: 2026-05-20
    title: qr_async no longer needs padded queries and heads
    source: https://github.com/ROCm/rocm-libraries/pull/6526
  conv_checks_fixed:
    date: 2026-06-01
    title: backward weight refuses compv6 with few K loops, and split-image values are set
    source: https://github.com/ROCm/rocm-libraries/pull/7936
  long_transposed_loads:
    date: 2026-06-03
    title: gfx950 uses transposed loads whatever the warp tile's K
    source: https://github.com/ROCm/rocm-libraries/pull/6565
  tile_engine_stream_k_targets:
    date: 2026-06-04
    title: the Stream-K generator takes its target from the build, not from rocminfo
    source: https://github.com/ROCm/rocm-libraries/pull/8086
  conv_wavelet:
    date: 2026-06-09
    title: every convolution can use the wavelet pipeline
    source: https://github.com/ROCm/rocm-libraries/pull/8220
  double_access_bf8:
    date: 2026-07-01
    title: bf8 16x16x64 can be read in two transposed loads
    source: https://github.com/ROCm/rocm-libraries/pull/8799
  large_tensors:
    date: 2026-07-28
    title: backward weight has instances with 64-bit offsets
    source: https://github.com/ROCm/rocm-libraries/pull/10043
  eight_wave_gfx12_fixed:
    date: 2026-08-25
    title: gfx12 leaves the eight-wave schedule
    source: https://github.com/ROCm/rocm-libraries/pull/11175
  tile_engine_own_pipeline:
    date: 2026-09-21
    title: Tile Engine judges each tile by its own pipeline
    source: https://github.com/ROCm/rocm-libraries/blob/ad78c9cdf3f0e9fce95b7b81f0cb8173528bfc44/projects/composablekernel/tile_engine/ops/gemm/gemm_instance_builder.py
