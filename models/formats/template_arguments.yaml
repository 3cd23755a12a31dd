doc: What the classic templates' arguments mean, how C++ spells their values, and which targets a file is built for.
include: [formats/templates, shared/targets, shared/types]

tables:
  arguments:
    doc: >
      The model parameter behind each argument; a row for a model comes before one for `any`, and an argument with no row
      is not used. Some are parts of a parameter: layout_a, layout_b and layout_c; k0, which is k_per_block in steps of K1;
      and both_k1. accumulator, output_layout and filter_layout are only written. `filler` is written for an unused one.
    key: [argument, model]
    columns: [parameter, filler]
    defaults: {filler: ""}
    rows:
      - {argument: [ABlockTransferThreadClusterLengths_AK0_M_AK1, ABlockTransferThreadClusterLengths_K0_M_K1,
         ABlockTransferThreadClusterLengths_KBatch_AK0_M_AK1], model: any, parameter: a_cluster}
      - {argument: [ABlockTransferThreadClusterArrangeOrder], model: any, parameter: a_arrange}
      - {argument: [ABlockTransferSrcAccessOrder], model: any, parameter: a_access}
      - {argument: [ABlockTransferSrcVectorDim], model: any, parameter: a_vector_dim}
      - {argument: [ABlockTransferSrcScalarPerVector], model: any, parameter: a_src_vector}
      - {argument: [ABlockTransferDstScalarPerVector_AK1, ABlockTransferDstScalarPerVector_K1], model: any, parameter:
         a_dst_vector}
      - {argument: [ABlockLdsAddExtraM, ABlockLdsExtraM], model: any, parameter: a_lds_extra}
      - {argument: [BBlockTransferThreadClusterLengths_BK0_N_BK1, BBlockTransferThreadClusterLengths_K0_N_K1,
         BBlockTransferThreadClusterLengths_KBatch_BK0_N_BK1], model: any, parameter: b_cluster}
      - {argument: [BBlockTransferThreadClusterArrangeOrder], model: any, parameter: b_arrange}
      - {argument: [BBlockTransferSrcAccessOrder], model: any, parameter: b_access}
      - {argument: [BBlockTransferSrcVectorDim], model: any, parameter: b_vector_dim}
      - {argument: [BBlockTransferSrcScalarPerVector], model: any, parameter: b_src_vector}
      - {argument: [BBlockTransferDstScalarPerVector_BK1, BBlockTransferDstScalarPerVector_K1], model: any, parameter:
         b_dst_vector}
      - {argument: [BBlockLdsAddExtraN, BBlockLdsExtraN], model: any, parameter: b_lds_extra}
      - {argument: [BlockSize], model: any, parameter: block_size}
      - {argument: [MPerBlock], model: any, parameter: m_per_block}
      - {argument: [NPerBlock], model: any, parameter: n_per_block}
      - {argument: [KPerBlock], model: any, parameter: k_per_block}
      - {argument: [AK1], model: any, parameter: ak1}
      - {argument: [BK1], model: any, parameter: bk1}
      - {argument: [MPerWmma, MPerXDL], model: any, parameter: m_per_xdl}
      - {argument: [NPerWmma, NPerXDL], model: any, parameter: n_per_xdl}
      - {argument: [MRepeat, MXdlPerWave], model: any, parameter: m_xdl_per_wave}
      - {argument: [NRepeat, NXdlPerWave], model: any, parameter: n_xdl_per_wave}
      - {argument: [CShuffleMRepeatPerShuffle, CShuffleMXdlPerWavePerShuffle], model: any, parameter: shuffle_m}
      - {argument: [CShuffleNRepeatPerShuffle, CShuffleNXdlPerWavePerShuffle], model: any, parameter: shuffle_n}
      - {argument: [CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock,
         CDEBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock,
         CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock,
         CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock], model: any, parameter: c_cluster}
      - {argument: [CReduceThreadClusterLengths_MPerBlock_NPerBlock], model: any, parameter: reduce_cluster}
      - {argument: [CBlockTransferScalarPerVector_NWaveNPerXDL, CBlockTransferScalarPerVector_NWaveNPerXdl,
         CDEBlockTransferScalarPerVector_NPerBlock, CDEShuffleBlockTransferScalarPerVector,
         CDEShuffleBlockTransferScalarPerVector_NPerBlock, CDEShuffleBlockTransferScalarPerVectors,
         CShuffleBlockTransferScalarPerVector, CShuffleBlockTransferScalarPerVector_NPerBlock, CThreadTransferDstScalarPerVector],
         model: any, parameter: c_vector}
      - {argument: [BlkGemmPipeSched, LoopSched], model: any, parameter: scheduler}
      - {argument: [BlkGemmPipelineVer, PipelineVer], model: any, parameter: version}
      - {argument: [NumGemmKPrefetchStage, NumPrefetch], model: any, parameter: prefetch}
      - {argument: [DirectLoad], model: any, parameter: direct_load}
      - {argument: [NumGroupsToMerge], model: any, parameter: num_groups_to_merge}
      - {argument: [NDimSpatial], model: any, parameter: ndim_spatial}
      - {argument: [ConvBackwardDataSpecialization, ConvBackwardWeightSpecialization, ConvForwardSpecialization], model: any,
         parameter: specialization}
      - {argument: [ADataType, AsDataType, InDataType], model: any, parameter: dtype}
      - {argument: [BDataType, BsDataType, WeiDataType], model: any, parameter: b_dtype}
      - {argument: [CDataType, EDataType, OutDataType], model: any, parameter: c_dtype}
      - {argument: [CShuffleDataType], model: any, parameter: shuffle_dtype}
      - {argument: [AComputeDataType, AComputeType, ComputeDataType, ComputeType, ComputeTypeA], model: any, parameter:
         compute_dtype}
      - {argument: [BComputeDataType, BComputeType, ComputeTypeB], model: any, parameter: b_compute_dtype}
      - {argument: [K0PerBlock], model: any, parameter: k0}
      - {argument: [ABK1, K1], model: any, parameter: both_k1}
      - {argument: [K0PerBlock], model: xdl_conv_bwd_weight, parameter: k0_per_block}
      - {argument: [K1, ABK1], model: xdl_conv_bwd_weight, parameter: k1}
      - {argument: [OutDataType], model: [xdl_conv_bwd_weight, xdl_conv_bwd_data], parameter: dtype}
      - {argument: [InDataType], model: xdl_conv_bwd_weight, parameter: b_dtype}
      - {argument: [WeiDataType], model: xdl_conv_bwd_weight, parameter: c_dtype}
      - {argument: [InDataType], model: xdl_conv_bwd_data, parameter: c_dtype}
      - {argument: [GemmSpec], model: xdl_gemm, parameter: gemm_spec}
      - {argument: [ALayout, AsLayout], model: xdl_gemm, parameter: layout_a}
      - {argument: [BLayout, BsLayout], model: xdl_gemm, parameter: layout_b}
      - {argument: [CLayout, ELayout], model: xdl_gemm, parameter: layout_c}
      - {argument: [ALayout], model: xdl_conv_fwd, parameter: layout}
      - {argument: [ELayout], model: xdl_conv_bwd_data, parameter: layout}
      - {argument: [InLayout], model: xdl_conv_bwd_weight, parameter: layout}
      - {argument: [CDEElementwiseOperation], model: xdl_conv_fwd, parameter: elementwise}
      - {argument: [CDEElementwiseOp], model: xdl_conv_bwd_data, parameter: elementwise}
      - {argument: [ALayout], model: xdl_conv_bwd_data, parameter: output_layout}
      - {argument: [ELayout], model: xdl_conv_fwd, parameter: output_layout}
      - {argument: [OutLayout], model: any, parameter: output_layout}
      - {argument: [BLayout], model: [xdl_conv_fwd, xdl_conv_bwd_data], parameter: filter_layout}
      - {argument: [WeiLayout], model: any, parameter: filter_layout}
      - {argument: [AccDataType, GemmAccDataType], model: any, parameter: accumulator}
      - {argument: [AElementwiseOp, AElementwiseOperation, BElementwiseOp, BElementwiseOperation, CDEElementwiseOp,
         CDEElementwiseOperation, CElementwiseOperation, D0ElementwiseOperation, InElementwiseOperation, OutElementwiseOperation,
         ReduceAccElementwiseOperations, ReduceInElementwiseOperations, WeiElementwiseOperation], model: any, parameter: none,
         filler: "PassThrough"}
      - {argument: [DsDataType, DsLayout], model: any, parameter: none, filler: "ck::Tuple<>"}
      - {argument: [GemmSpec], model: any, parameter: none, filler: "GemmSpecialization::MNKPadding"}
      - {argument: [DoPadGemmM, DoPadGemmN], model: any, parameter: none, filler: "true"}
      - {argument: [CThreadTransferSrcDstVectorDim], model: any, parameter: none, filler: "7"}

  spellings:
    doc: How a written line spells a value, as CK's lists do. `*` stands for the value in CamelCase, or for a version as it is.
    key: [parameter, value]
    columns: text
    rows:
      - {parameter: type, value: fp16, text: F16}
      - {parameter: type, value: bf16, text: BF16}
      - {parameter: type, value: fp32, text: F32}
      - {parameter: type, value: fp64, text: F64}
      - {parameter: type, value: tf32, text: TF32}
      - {parameter: type, value: fp8, text: F8}
      - {parameter: type, value: bf8, text: BF8}
      - {parameter: type, value: int8, text: I8}
      - {parameter: type, value: int32, text: I32}
      - {parameter: type, value: int4, text: I4}
      - {parameter: accumulator, value: any, text: F32}
      - {parameter: accumulator, value: int8, text: I32}
      - {parameter: accumulator, value: fp64, text: F64}
      - {parameter: [layout_a, layout_b, layout_c], value: r, text: Row}
      - {parameter: [layout_a, layout_b, layout_c], value: c, text: Col}
      - {parameter: BlkGemmPipeSched, value: any, text: "BlockGemmPipelineScheduler::*"}
      - {parameter: LoopSched, value: intrawave, text: "LoopScheduler::Default"}
      - {parameter: LoopSched, value: interwave, text: "LoopScheduler::Interwave"}
      - {parameter: BlkGemmPipelineVer, value: any, text: "BlockGemmPipelineVersion::*"}
      - {parameter: PipelineVer, value: any, text: "PipelineVersion::*"}
      - {parameter: gemm_spec, value: any, text: "GemmSpecialization::*"}
      - {parameter: ConvForwardSpecialization, value: any, text: "ConvolutionForwardSpecialization::*"}
      - {parameter: ConvBackwardDataSpecialization, value: any, text: "ConvolutionBackwardDataSpecialization::*"}
      - {parameter: ConvBackwardWeightSpecialization, value: any, text: "ConvolutionBackwardWeightSpecialization::*"}
      - {parameter: filter_layout, value: "1D", text: GKXC}
      - {parameter: filter_layout, value: "2D", text: GKYXC}
      - {parameter: filter_layout, value: "3D", text: GKZYXC}

  major_orders:
    key: name
    columns: letter
    rows:
      - {name: [row, rowmajor], letter: r}
      - {name: [col, columnmajor], letter: c}

  macros:
    doc: >
      Macros of CK's default build, and the `isa` groups on which each is true. A condition on any other macro may hold,
      so its entries are judged. DL_KERNELS and DPP_KERNELS guard only templates that are not modelled.
    key: name
    columns: targets
    rows:
      - name: [CK_ENABLE_FP16, CK_ENABLE_BF16, CK_ENABLE_FP32, CK_ENABLE_FP64, CK_ENABLE_INT8, CK_ENABLE_FP8, CK_ENABLE_BF8, CK_USE_XDL,
               CK_EXPERIMENTAL_INTER_WAVE_INSTANCES, CK_EXPERIMENTAL_PIPELINE_V2_INSTANCES, CK_WORKAROUND_SWDEV_388832]
        targets: gfx.*
      - {name: [CK_USE_FP8_ON_UNSUPPORTED_ARCH, CK_WORKAROUND_SWDEV_325164, ONE_INSTANCE_PER_LIST], targets: none}
      - {name: [CK_USE_GFX94, CK_ENABLE_TF32, __gfx94__], targets: gfx942|gfx950}
      - {name: [CK_GFX950_SUPPORT, CK_USE_NATIVE_MX_SUPPORT, __gfx950__], targets: gfx950}
      - {name: __gfx942__, targets: gfx942}
      - {name: __gfx90a__, targets: gfx90a}
      - {name: __gfx908__, targets: gfx908}
      - {name: __gfx9__, targets: gfx9.*}
      - {name: __gfx11__, targets: gfx11}
      - {name: [__gfx12__, CK_USE_WMMA_FP8], targets: gfx12.*}
      - {name: CK_USE_WMMA, targets: gfx1.*}
      - {name: CK_USE_OCP_FP8, targets: gfx12.*|gfx950}
      - {name: CK_USE_FNUZ_FP8, targets: gfx90a|gfx942}

  file_names:
    doc: >
      library/src/tensor_operation_instance/gpu/CMakeLists.txt builds a source file whose name matches a pattern only for
      these `isa` groups.
    key: pattern
    columns: targets
    rows:
      - {pattern: "^(?!.*_xdl).*_wmma", targets: gfx1.*}
      - {pattern: _mx, targets: gfx950}
      - {pattern: _tf32_, targets: gfx942|gfx950}
      - pattern: "(gemm_xdl_universal|gemm_multiply_multiply|gemm_universal_preshuffle|gemm_blockscale|gemm_ab_scale).*_f8_"
        targets: gfx942|gfx950|gfx12.*
      - {pattern: "gemm_wmma_universal.*f8|grouped_conv3d_fwd_wmma.*_(fp8|bf8)_", targets: gfx12.*}
