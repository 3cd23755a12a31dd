doc: >
  Upstream changes that start or end a fact. Merge dates could not be read, so each date is that of a post
  on the pull request, or a day by which the change is known to have been in the tree.
  A marker is true of a tree that has the change, and decides for a checkout whatever the date.

changes:
  xdl_k1_checked:
    date: 2022-11-30
    title: classic GEMM refuses an unpadded K that is no multiple of K1
    source: https://github.com/ROCm/composable_kernel/issues/512
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle.hpp, has: 'K % AK1 != 0'}
  aquant_preshuffle_fixed:
    date: 2025-08-18
    title: preshuffled scales of A work for tiles of more than 16 rows
    source: https://github.com/ROCm/composable_kernel/pull/2700
    marker:
      file:
        - include/ck_tile/ops/gemm_quant/pipeline/tile_gemm_quant_traits.hpp
        - include/ck_tile/ops/gemm_group_quant/pipeline/tile_gemm_aquant_traits.hpp
      has: PreshuffleQuant
  fp8_double_rate:
    date: 2025-05-16
    title: classic CK takes gfx950's longer instruction for 8-bit floats
    source: https://github.com/ROCm/composable_kernel/pull/2202
    marker: {file: include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp, has: 'GetMfma<f8_t, 16, 16, f8_t, true'}
  preshuffle_single_rate:
    date: 2025-07-02
    title: the row-wise preshuffled GEMM takes the shorter instruction for a K tile under 128
    source: https://github.com/ROCm/composable_kernel/pull/2437
    marker: {file: include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d_b_preshuffle.hpp, has: KPerBlock < 128}
  moe_short_k:
    date: 2025-08-23
    title: classic MoE runs with no more K tiles than it loads ahead
    source: https://github.com/ROCm/aiter/commit/cee568b46e
    marker: {file: include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp, lacks: '#if 1 const auto num_k_loop'}
  xdl_bwd_data_k1_fixed:
    date: 2025-09-29
    title: classic backward data pads K for both AK1 and BK1
    source: https://github.com/ROCm/composable_kernel/pull/2943
    marker: {file: include/ck/tensor_operation/operator_transform/transform_conv_bwd_data_to_gemm_v1.hpp, has: 'AK1 * K0PerBlock * batch_k_'}
  compv4_three_loops_fixed:
    date: 2025-11-26
    title: compv4 needs four K loops before it enters its hot loop
    source: https://github.com/ROCm/composable_kernel/pull/3307
    marker: {file: include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v4.hpp, has: HotLoopGlobalReads}
  fixed_vectors_obeyed:
    date: 2025-12-03
    title: the GEMM policy takes a fixed vector size everywhere
    source: https://github.com/ROCm/composable_kernel/pull/3344
    marker: {file: include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp, has: 'if constexpr(Problem::FixedVectorSize)'}
  row_check_dropped:
    date: 2026-01-11
    title: the check that a wave covers a tile row goes, on an unknown day after the reference tree
    source: https://github.com/ROCm/rocm-libraries/pull/7528
    marker: {file: include/ck_tile/core/algorithm/static_encoding_pattern.hpp, has: 'min(warp_size, XPerTile'}
  wmma_conv_wave_tiles:
    date: 2026-01-11
    title: WMMA forward convolution can load by whole waves, from an unknown day after the reference tree
    source: https://github.com/ROCm/rocm-libraries/blob/117b833c4a68aff39190eeed6099bce59a184b34/projects/composablekernel/include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_wmma_cshuffle_v3.hpp
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_wmma_cshuffle_v3.hpp, has: "bool UseThreadTileTransfer"}
  wmma_wave_tiles_padded:
    date: 2026-01-11
    title: loads by whole waves can be padded and need vectors of 8, from an unknown day after the reference tree
    source: https://github.com/ROCm/rocm-libraries/blob/1254109eb687e85a0cfd51ba8a3c6ff5846402d9/projects/composablekernel/include/ck/tensor_operation/gpu/grid/gridwise_gemm_wmma_cshuffle_v3_common.hpp
    marker: {file: include/ck/tensor_operation/gpu/grid/gridwise_gemm_wmma_cshuffle_v3_common.hpp, has: "AWaveTransferApplicable()"}
  xdl_fwd_v3_merges:
    date: 2026-01-11
    title: XDL V3 forward merges groups and checks filter3x3, from an unknown day after the reference tree
    source: https://github.com/ROCm/rocm-libraries/blob/03548afc75b82027026e2863debcd920f8841753/projects/composablekernel/include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle_v3.hpp
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle_v3.hpp, has: "G % NumGroupsToMerge != 0"}
  wide_b_groups:
    date: 2026-01-11
    title: a group of B scales may be wider than the tile, from an unknown day after the reference tree
    source: https://github.com/ROCm/composable_kernel/pull/3462
    marker: {file: include/ck_tile/ops/gemm_quant/pipeline/gemm_quant_pipeline_problem.hpp, lacks: "QuantGroupSize::kN == 0"}
  aquant_interwave:
    date: 2026-01-11
    title: aquant gets the interwave scheduler, on an unknown day after the reference tree
    source: https://github.com/ROCm/composable_kernel/pull/3540
    marker:
      file: include/ck_tile/ops/gemm_quant/block/block_universal_gemm_as_aquant_bs_cr.hpp
      has: "BlockGemmImpl<GemmPipelineScheduler::Interwave"
  fmha_small_pages:
    date: 2026-01-14
    title: batch prefill reads a tile of V from several pages
    source: https://github.com/ROCm/composable_kernel/pull/3568
    marker:
      file: include/ck_tile/ops/fmha/pipeline/block_fmha_batch_prefill_pipeline_qr_ks_vs_async.hpp
      has: kPageBlockSize
      lacks: static_assert(kPageBlockSize % kN0 == 0
  basic_pipelines_fixed:
    date: 2026-01-20
    title: the basic pipelines read their operands from LDS
    source: https://github.com/ROCm/composable_kernel/pull/3611
    marker: {file: include/ck_tile/ops/gemm/pipeline/gemm_pipeline_agmem_bgmem_creg_v1.hpp, has: LocalPrefetch}
  abquant_preshuffled_scales:
    date: 2026-01-22
    title: abquant takes preshuffled scales of B
    source: https://github.com/ROCm/composable_kernel/pull/3629
    marker: {file: include/ck_tile/ops/gemm_quant/pipeline/tile_gemm_quant_traits.hpp, has: BPreshuffleQuant}
  xdl_bwd_weight_v3_merges:
    date: 2026-01-26
    title: XDL V3 backward weight merges groups and has direct loads
    source: https://github.com/ROCm/composable_kernel/pull/3648
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_xdl_cshuffle_v3.hpp, has: "bool DirectLoad"}
  bquant_split_k:
    date: 2026-01-26
    title: bquant has split-K
    source: https://github.com/ROCm/composable_kernel/pull/3653
    marker: {file: include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp, has: is_bquant_non_preshuffle}
  eight_wave_schedule:
    date: 2026-02-03
    title: compv3 gets a loop schedule of its own for eight waves
    source: https://github.com/ROCm/rocm-libraries/pull/4280
    marker: {file: include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v3.hpp, has: 'NumWarps == 8'}
  conv_fwd_pipelines:
    date: 2026-02-06
    title: forward convolution can use compv6 and the async pipelines
    source: https://github.com/ROCm/rocm-libraries/pull/4357
    marker: {file: include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_forward_kernel.hpp, has: '::Async'}
  mx_gemm_added:
    date: 2026-02-06
    title: CK Tile gets an MX GEMM without preshuffled weights
    source: https://github.com/ROCm/composable_kernel/pull/3709
    marker:
      file:
        - include/ck_tile/ops/gemm/kernel/mx_gemm_kernel.hpp
        - include/ck_tile/ops/gemm_mx/kernel/gemm_mx_kernel.hpp
      has: GemmKernel
  any_vector_length:
    date: 2026-02-10
    title: classic CK's vector_type is one template for every length
    source: https://github.com/ROCm/rocm-libraries/pull/4471
    marker: {file: include/ck/utility/dtype_vector.hpp, has: vector_type_storage}
  fmha_gfx11:
    date: 2026-02-16
    title: attention swaps scores between lanes on gfx11
    source: https://github.com/ROCm/rocm-libraries/pull/4584
    marker:
      file: include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs.hpp
      has: PermuteWarpGemmCToA
  double_access_fp8:
    date: 2026-02-18
    title: 8-bit warp GEMMs can be read in two transposed loads
    source: https://github.com/ROCm/rocm-libraries/pull/4592
    marker: {file: include/ck_tile/ops/gemm/warp/warp_gemm_dispatcher.hpp, has: 'WarpGemmMfma_f32_32x32x32_fp8_fp8<EDouble>'}
  fmha_async_barrier:
    date: 2026-02-20
    title: qr_async waits before V takes the LDS buffer of K
    source: https://github.com/ROCm/rocm-libraries/pull/4742
    marker:
      file: include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async.hpp
      has: "LdsSeq.at(number<k0_loops - 1>{}) == LdsSeq.at(number<k0_loops>{})"
  conv_bwd_weight_pipelines:
    date: 2026-02-23
    title: backward weight is built with every pipeline of the classic lists
    source: https://github.com/ROCm/rocm-libraries/pull/4797
    marker: {file: include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_weight_kernel.hpp, has: '::Async'}
  abquant_split_k:
    date: 2026-02-23
    title: abquant has split-K, and a share needs two passes
    source: https://github.com/ROCm/rocm-libraries/pull/4816
    marker: {file: include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp, has: is_abquant_non_preshuffle}
  conv_fwd_depthwise:
    date: 2026-02-25
    title: forward convolution merges groups only for c=1, and its vectors then run along the groups
    source: https://github.com/ROCm/rocm-libraries/pull/4873
    marker:
      file: include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_forward_kernel.hpp
      has: "ConvC must be equal to 1"
  batched_double_buffer:
    date: 2026-02-27
    title: batched GEMM works with two LDS buffers
    source: https://github.com/ROCm/rocm-libraries/pull/4963
    marker: {file: include/ck_tile/ops/gemm/kernel/batched_gemm_kernel.hpp, lacks: RunGemm2LDS}
  conv_policy:
    date: 2026-03-12
    title: convolutions have an LDS layout of their own, which is never folded
    source: https://github.com/ROCm/rocm-libraries/pull/5168
    marker:
      file: [include/ck_tile/ops/grouped_convolution/pipeline/grouped_conv_universal_pipeline_ag_bg_cr_policy.hpp, include/ck_tile/ops/grouped_convolution.hpp]
      has: [GroupedConvUniversalPipelineAgBgCrPolicy, grouped_conv_universal_pipeline_ag_bg_cr_policy]
  conv_bwd_data_pipelines:
    date: 2026-03-17
    title: backward data can use the basic pipelines
    source: https://github.com/ROCm/rocm-libraries/pull/5516
    marker: {file: include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_data_kernel.hpp, has: '::Async'}
  split_k_tail_allowed:
    date: 2026-03-18
    title: the last share of split-K may be less than a warp tile
    source: https://github.com/ROCm/rocm-libraries/pull/5555
    marker:
      file: include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp
      has: "integer_divide_ceil(kargs.K, GemmPipeline::BlockGemmShape::WarpTile"
  gemm_checks_restored:
    date: 2026-03-18
    title: the GEMM check wants whole vectors of A and B again; the day is unknown, and each later version read has it
    source: https://github.com/ROCm/rocm-libraries/blob/84259b3074793681227e100c5eeb5b2101d09d27/projects/composablekernel/include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp
    marker:
      file: include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp
      lacks: "remainder_in_bytes"
  shuffle_padded:
    date: 2026-03-23
    title: the CShuffle window is padded on gfx950
    source: https://github.com/ROCm/composable_kernel/pull/3671
    marker: {file: include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp, has: PaddingAmount}
  bf16_atomics_padded:
    date: 2026-03-26
    title: atomic adds to a bf16 C are masked along both axes
    source: https://github.com/ROCm/rocm-libraries/pull/5842
    marker:
      file: include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp
      has: "pad_not_contiguous_dim"
  conv_stream_k:
    date: 2026-04-03
    title: backward weight has Stream-K
    source: https://github.com/ROCm/rocm-libraries/pull/5904
    marker: {file: include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_weight_kernel.hpp, has: IsStreamK}
  fmha_hpad:
    date: 2026-04-03
    title: attention has the qr_hpad pipeline
    source: https://github.com/ROCm/rocm-libraries/pull/6156
    marker:
      file: include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs.hpp
      has: BlockFmhaPipelineQRKSVSHpad
  tile_engine_target_lds:
    date: 2026-04-08
    title: Tile Engine knows each target's LDS and wave size
    source: https://github.com/ROCm/rocm-libraries/pull/5438
    marker: {file: tile_engine/ops/gemm/gemm_validation_utils.py, has: LDS_SIZE_MAP}
  xdl_bwd_data_flat:
    date: 2026-04-10
    title: classic backward data takes a plain GEMM for one group, and stores single elements with no shuffle
    source: https://github.com/ROCm/rocm-libraries/pull/6208
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_data_multiple_d_xdl_cshuffle_v1.hpp, has: "MakeADescriptor_AK0_M_AK1_Packed"}
  xdl_gemm_partitioned:
    date: 2026-04-27
    title: multi-D V3 GEMM splits a row-major problem of more than 2 GiB along M
    source: https://github.com/ROCm/rocm-libraries/pull/6761
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_gemm_multiple_d_xdl_cshuffle_v3.hpp, has: "isPartitionable()"}
  fmha_trload_256:
    date: 2026-04-27
    title: gfx950 has transposed loads at a head of 256, and qr no longer asserts its schedule there
    source: https://github.com/ROCm/rocm-libraries/pull/6846
    marker:
      file: include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs.hpp
      has: if constexpr(NumMfmaInsts % 8 == 0)
  tile_large_tensors:
    date: 2026-04-28
    title: CK Tile has global loads and stores for large tensors
    source: https://github.com/ROCm/rocm-libraries/pull/6744
    marker:
      file: include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_weight_kernel.hpp
      has: "LargeTensors"
  quant_split_k_tails:
    date: 2026-05-08
    title: the quantized GEMM refuses shares of K whose loop tails differ
    source: https://github.com/ROCm/rocm-libraries/pull/7199
    marker: {file: include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp, has: get_splitk_last_batch_k}
  quant_rows_checked:
    date: 2026-05-08
    title: the quantized GEMM refuses an unpadded M that is not whole tiles, from an unknown day before this
    source: https://github.com/ROCm/rocm-libraries/pull/7199
    marker: {file: include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp, has: check M alignment here}
  wide_rows:
    date: 2026-05-17
    title: a thread can load several vectors of one tile row
    source: https://github.com/ROCm/rocm-libraries/pull/7528
    marker: {file: include/ck_tile/core/algorithm/static_encoding_pattern.hpp, has: 'X0 * X1 * X2 == XPerTile'}
  gfx1250_added:
    date: 2026-05-18
    title: CK gains gfx1250, in a tree that also has more fp32 and bf16 warp tiles
    source: https://github.com/ROCm/rocm-libraries/pull/6978
    marker: {file: include/ck_tile/core/config.hpp, has: CK_TILE_ARCH_GFX1250}
  xdl_retiled:
    date: 2026-05-18
    title: more XDL templates run a 32x32 instance with 16x16 instructions on a wave of 32
    source: https://github.com/ROCm/rocm-libraries/pull/6978
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle_v3.hpp, has: "GetWarpTileConfig<"}
  xdl_step_fitted:
    date: 2026-05-18
    title: a retiled shuffle step that does not divide the repeat becomes the repeat, from an unknown day
    source: https://github.com/ROCm/rocm-libraries/blob/529df603723dca0433bc871b6c62e31bab134c8a/projects/composablekernel/include/ck/tensor_operation/gpu/device/device_base.hpp
    marker: {file: include/ck/tensor_operation/gpu/device/device_base.hpp, has: "NXdlPerWave % (CShuffleNXdlPerWavePerShuffle_ * NPerXDL_ / 16) == 0"}
  xdl_resource_guards:
    date: 2026-05-18
    title: the V3 and multiple-D kernels are left out where they need too much LDS or too many registers
    source: https://github.com/ROCm/rocm-libraries/pull/6978
    marker: {file: include/ck/tensor_operation/gpu/grid/gridwise_gemm_multiple_d_xdl_cshuffle.hpp, has: "GetEstimateVgprCount"}
  streamk_k_size_fixed:
    date: 2026-05-19
    title: Stream-K ends its last K tile at the end of K
    source: https://github.com/ROCm/rocm-libraries/pull/7584
    marker:
      file: include/ck_tile/ops/gemm/kernel/streamk_gemm/streamk_gemm_tile_partitioner.hpp
      has: "get_k_size"
  fmha_async_unpadded:
    date: 2026-05-20
    title: qr_async no longer needs padded queries and heads
    source: https://github.com/ROCm/rocm-libraries/pull/6526
    marker:
      file: include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async.hpp
      lacks: static_assert(Problem::kPadSeqLenQ == true
  xdl_conv_long_offsets:
    date: 2026-05-20
    title: the XDL V3 convolutions have instances with 64-bit offsets
    source: https://github.com/ROCm/rocm-libraries/pull/7631
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle_v3.hpp, has: "bool LargeTensors"}
  xdl_bwd_data_flat_one_gemm:
    date: 2026-05-25
    title: backward data's plain GEMM is kept for problems that are one GEMM
    source: https://github.com/ROCm/rocm-libraries/pull/7732
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_data_multiple_d_xdl_cshuffle_v1.hpp, has: "arg.gemms_count_ == 1"}
  streamk_rdna:
    date: 2026-05-27
    title: the linear and tree reductions of Stream-K are built for gfx11 and gfx120x
    source: https://github.com/ROCm/rocm-libraries/pull/7836
    marker:
      file: include/ck_tile/ops/gemm/kernel/streamk_gemm/streamk_gemm_coherency.hpp
      has: "glc_dlc"
  conv_checks_fixed:
    date: 2026-06-01
    title: backward weight refuses compv6 with few K loops, and split-image values are set
    source: https://github.com/ROCm/rocm-libraries/pull/7936
    marker: {file: include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_weight_kernel.hpp, has: IsComputeV6Pipeline}
  long_transposed_loads:
    date: 2026-06-03
    title: gfx950 uses transposed loads whatever the warp tile's K
    source: https://github.com/ROCm/rocm-libraries/pull/6565
    marker: {file: include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_base.hpp, lacks: 'kKWarpTile > kMaxKWarpTile'}
  packed_types_sized:
    date: 2026-06-03
    title: LDS sizes and split-K offsets count two 4-bit values a byte, by this day
    source: https://github.com/ROCm/rocm-libraries/blob/develop/projects/composablekernel/include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp
    marker:
      file: include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp
      has: "bs_k_split_offset[i] / BPackedSize"
  tile_engine_stream_k_targets:
    date: 2026-06-04
    title: the Stream-K generator takes its target from the build, not from rocminfo
    source: https://github.com/ROCm/rocm-libraries/pull/8086
    marker: {file: tile_engine/ops/gemm_streamk/gemm_streamk_validation_utils.py, lacks: '["rocminfo"]'}
  comp_async_three_loops_fixed:
    date: 2026-06-08
    title: comp_async needs four K loops before it enters its hot loop
    source: https://github.com/ROCm/rocm-libraries/pull/6663
    marker:
      file: include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_async.hpp
      lacks: "return num_loop > PrefetchStages;"
  moe_long_expert_offsets:
    date: 2026-05-14
    title: classic MoE finds an expert's weights with 64-bit offsets
    source: https://github.com/ROCm/rocm-libraries/blob/develop/projects/composablekernel/include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp
    marker: {file: include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp, has: const long_index_t expert_stride}
  conv_wavelet:
    date: 2026-06-09
    title: every convolution can use the wavelet pipeline
    source: https://github.com/ROCm/rocm-libraries/pull/8220
    marker: {file: include/ck_tile/ops/grouped_convolution/utils/grouped_convolution_utils.hpp, has: is_wavelet_pipeline}
  double_access_bf8:
    date: 2026-07-01
    title: bf8 16x16x64 can be read in two transposed loads
    source: https://github.com/ROCm/rocm-libraries/pull/8799
    marker: {file: include/ck_tile/ops/gemm/warp/warp_gemm_dispatcher.hpp, has: 'WarpGemmMfma_f32_16x16x64_bf8_bf8<EDouble>'}
  large_tensors:
    date: 2026-07-28
    title: backward weight has instances with 64-bit offsets
    source: https://github.com/ROCm/rocm-libraries/pull/10043
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_xdl_cshuffle_v3.hpp, has: bool LargeTensors}
  xdl_launch_bounds:
    date: 2026-08-11
    title: classic kernels are declared for their own block size, not for 256 threads
    source: https://github.com/ROCm/rocm-libraries/pull/10620
    marker: {file: include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_common.hpp, has: "MaxBlockSize = BlockSize"}
  wmma_conv_lds_guard:
    date: 2026-08-11
    title: WMMA forward convolution is left out where it needs too much LDS, from a day near that of the launch bounds
    source: https://github.com/ROCm/rocm-libraries/blob/117b833c4a68aff39190eeed6099bce59a184b34/projects/composablekernel/include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_wmma_cshuffle_v3.hpp
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_wmma_cshuffle_v3.hpp, has: "LDS_size <= get_lds_size("}
  gfx1250_atomics_scoped:
    date: 2026-08-21
    title: CK Tile's buffer atomics have device scope on gfx1250, by this day
    source: https://github.com/ROCm/rocm-libraries/pull/10312
    marker:
      file: include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp
      lacks: "fp16x2(bit_cast<fp16x2_t>(src_thread_data), dst_wave_buffer_resource, dst_thread_addr_offset, dst_wave_addr_offset, 0);"
  eight_wave_gfx12_fixed:
    date: 2026-08-25
    title: gfx12 leaves the eight-wave schedule
    source: https://github.com/ROCm/rocm-libraries/pull/11175
    marker: {file: include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v3.hpp, has: Use8WarpSchedule}
  tile_engine_own_pipeline:
    date: 2026-09-21
    title: Tile Engine judges each tile by its own pipeline
    source: https://github.com/ROCm/rocm-libraries/blob/ad78c9cdf3f0e9fce95b7b81f0cb8173528bfc44/projects/composablekernel/tile_engine/ops/gemm/gemm_instance_builder.py
    marker: {file: tile_engine/ops/gemm/gemm_instance_builder.py, has: kernel_name_prefix, lacks: default_pipeline}
  comp_async_grouped:
    date: 2026-09-21
    title: comp_async says whether it is persistent, as the grouped kernel asks, by this day
    source: https://github.com/ROCm/rocm-libraries/blob/develop/projects/composablekernel/include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_async.hpp
    marker:
      file: include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_async.hpp
      has: "UsePersistentKernel"
  xdl_bwd_data_flat_guarded:
    title: backward data's plain GEMM is kept for whole steps of K1 and a batch in one part, in an open pull request
    source: https://github.com/ROCm/rocm-libraries/pull/12089
    marker: {file: include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_data_multiple_d_xdl_cshuffle_v1.hpp, has: "ConvK % AK1 == 0"}
  streamk_gfx12_fixed:
    title: Stream-K waits for its stores on gfx12, and has its reductions on gfx1250
    source: https://github.com/ROCm/rocm-libraries/pull/12340
    marker:
      file: include/ck_tile/ops/gemm/kernel/streamk_gemm/streamk_gemm_coherency.hpp
      has: GFX1250
