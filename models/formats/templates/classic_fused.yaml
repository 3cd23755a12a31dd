doc: The classic GEMMs that are fused with a second GEMM, a softmax or a layer normalization.
include: [formats/templates/classic_gemm]

tables:
  arguments:
    rows:
      - {argument: [ALayout, A0Layout], model: gemm_gemm, parameter: layout_a}
      - {argument: [BLayout, B0Layout], model: gemm_gemm, parameter: layout_b}
      - {argument: [CLayout, E1Layout], model: gemm_gemm, parameter: layout_c}
      - {argument: [A0BlockTransferThreadClusterLengths_AK0_M_AK1], model: gemm_gemm, parameter: a_cluster}
      - {argument: [A0BlockTransferThreadClusterArrangeOrder], model: gemm_gemm, parameter: a_arrange}
      - {argument: [A0BlockTransferSrcAccessOrder], model: gemm_gemm, parameter: a_access}
      - {argument: [A0BlockTransferSrcVectorDim], model: gemm_gemm, parameter: a_vector_dim}
      - {argument: [A0BlockTransferSrcScalarPerVector], model: gemm_gemm, parameter: a_src_vector}
      - {argument: [A0BlockTransferDstScalarPerVector_AK1], model: gemm_gemm, parameter: a_dst_vector}
      - {argument: [A0BlockLdsExtraM], model: gemm_gemm, parameter: a_lds_extra}
      - {argument: [B0BlockTransferThreadClusterLengths_BK0_N_BK1], model: gemm_gemm, parameter: b_cluster}
      - {argument: [B0BlockTransferThreadClusterArrangeOrder], model: gemm_gemm, parameter: b_arrange}
      - {argument: [B0BlockTransferSrcAccessOrder], model: gemm_gemm, parameter: b_access}
      - {argument: [B0BlockTransferSrcVectorDim], model: gemm_gemm, parameter: b_vector_dim}
      - {argument: [B0BlockTransferSrcScalarPerVector], model: gemm_gemm, parameter: b_src_vector}
      - {argument: [B0BlockTransferDstScalarPerVector_BK1], model: gemm_gemm, parameter: b_dst_vector}
      - {argument: [B0BlockLdsExtraN], model: gemm_gemm, parameter: b_lds_extra}
      - {argument: [B1BlockTransferThreadClusterLengths_BK0_N_BK1], model: gemm_gemm, parameter: b1_cluster}
      - {argument: [B1BlockTransferThreadClusterArrangeOrder], model: gemm_gemm, parameter: b1_arrange}
      - {argument: [B1BlockTransferSrcAccessOrder], model: gemm_gemm, parameter: b1_access}
      - {argument: [B1BlockTransferSrcVectorDim], model: gemm_gemm, parameter: b1_vector_dim}
      - {argument: [B1BlockTransferSrcScalarPerVector], model: gemm_gemm, parameter: b1_src_vector}
      - {argument: [B1BlockTransferDstScalarPerVector_BK1], model: gemm_gemm, parameter: b1_dst_vector}
      - {argument: [B1BlockLdsExtraN], model: gemm_gemm, parameter: b1_lds_extra}
      - {argument: [Gemm1NPerBlock], model: gemm_gemm, parameter: o_per_block}
      - {argument: [Gemm1KPerBlock], model: gemm_gemm, parameter: second_k_per_block}
      - {argument: [B1K1], model: gemm_gemm, parameter: b1k1}
      - {argument: [Gemm1NXdlPerWave], model: gemm_gemm, parameter: o_xdl_per_wave}
      - {argument: [A0DataType], model: gemm_gemm, parameter: dtype}
      - {argument: [B0DataType], model: gemm_gemm, parameter: b_dtype}
      - {argument: [E1DataType], model: gemm_gemm, parameter: c_dtype}
      - {argument: [C1ShuffleDataType], model: gemm_gemm, parameter: shuffle_dtype}
      - {argument: [NumGemm0KPrefetchStage], model: gemm_gemm, parameter: prefetch}
      - {argument: [Gemm0MPerBlock], model: gemm_gemm, parameter: m_per_block}
      - {argument: [Gemm0NPerBlock], model: gemm_gemm, parameter: n_per_block}
      - {argument: [Gemm0KPerBlock], model: gemm_gemm, parameter: k_per_block}
      - {argument: [A0K1], model: gemm_gemm, parameter: ak1}
      - {argument: [B0K1], model: gemm_gemm, parameter: bk1}
      - {argument: [Gemm0MPerXdl], model: gemm_gemm, parameter: m_per_xdl}
      - {argument: [Gemm0NPerXdl], model: gemm_gemm, parameter: n_per_xdl}
      - {argument: [Gemm0MXdlPerWave], model: gemm_gemm, parameter: m_xdl_per_wave}
      - {argument: [Gemm0NXdlPerWave], model: gemm_gemm, parameter: n_xdl_per_wave}
      - {argument: [C1ShuffleMXdlPerWavePerShuffle], model: gemm_gemm, parameter: shuffle_m}
      - {argument: [C1ShuffleGemm0NXdlPerWavePerShuffle], model: gemm_gemm, parameter: shuffle_n}
      - {argument: [CDE1ShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock], model: gemm_gemm, parameter: c_cluster}
      - {argument: [CDE1ShuffleBlockTransferScalarPerVector_NPerBlock], model: gemm_gemm, parameter: c_vector}
      - {argument: [GemmSpec], model: gemm_layernorm, parameter: gemm_spec}
      - {argument: [ALayout], model: gemm_layernorm, parameter: layout_a}
      - {argument: [BLayout], model: gemm_layernorm, parameter: layout_b}
      - {argument: [HLayout], model: gemm_layernorm, parameter: layout_c}
      - {argument: [HDataType], model: gemm_layernorm, parameter: c_dtype}
      - {argument: [PostShuffleThreadClusterSize_M_N], model: gemm_layernorm, parameter: c_cluster}
      - {argument: [PostShuffleScalarPerVector], model: gemm_layernorm, parameter: c_vector}
      - {argument: [LayernormThreadClusterSize_M_N], model: gemm_layernorm, parameter: norm_cluster}

  templates:
    rows:
      - name: DeviceBatchedGemmGemm_Xdl_CShuffle
        model: gemm_gemm
        variant: plain
        arguments: >
          ALayout BLayout B1Layout CLayout ADataType BDataType B1DataType CDataType GemmAccDataType CShuffleDataType
          AElementwiseOperation BElementwiseOperation AccElementwiseOperation B1ElementwiseOperation CElementwiseOperation GemmSpec
          NumGemmKPrefetchStage BlockSize MPerBlock NPerBlock KPerBlock Gemm1NPerBlock Gemm1KPerBlock AK1 BK1 B1K1 @xdl
          Gemm1NXdlPerWave @transfers B1BlockTransferThreadClusterLengths_BK0_N_BK1 B1BlockTransferThreadClusterArrangeOrder
          B1BlockTransferSrcAccessOrder B1BlockTransferSrcVectorDim B1BlockTransferSrcScalarPerVector
          B1BlockTransferDstScalarPerVector_BK1 B1BlockLdsExtraN @step @c_store LoopSched=Default
      - name: DeviceBatchedGemmMultipleDGemmMultipleD_Xdl_CShuffle
        model: gemm_gemm
        variant: multiple_d
        arguments: >
          A0Layout B0Layout D0sLayout B1Layout D1sLayout E1Layout A0DataType B0DataType Acc0DataType D0sDataType B1DataType
          Acc1DataType C1ShuffleDataType D1sDataType E1DataType A0ElementwiseOperation B0ElementwiseOperation CDE0ElementwiseOperation
          B1ElementwiseOperation CDE1ElementwiseOperation PadGemm0M PadGemm0N PadGemm0K PadGemm1N PadGemm1K NumGemm0KPrefetchStage
          BlockSize Gemm0MPerBlock Gemm0NPerBlock Gemm0KPerBlock Gemm1NPerBlock Gemm1KPerBlock A0K1 B0K1 B1K1 Gemm0MPerXdl Gemm0NPerXdl
          Gemm0MXdlPerWave Gemm0NXdlPerWave Gemm1NXdlPerWave A0BlockTransferThreadClusterLengths_AK0_M_AK1
          A0BlockTransferThreadClusterArrangeOrder A0BlockTransferSrcAccessOrder A0BlockTransferSrcVectorDim
          A0BlockTransferSrcScalarPerVector A0BlockTransferDstScalarPerVector_AK1 A0BlockLdsExtraM
          B0BlockTransferThreadClusterLengths_BK0_N_BK1 B0BlockTransferThreadClusterArrangeOrder B0BlockTransferSrcAccessOrder
          B0BlockTransferSrcVectorDim B0BlockTransferSrcScalarPerVector B0BlockTransferDstScalarPerVector_BK1 B0BlockLdsExtraN
          CDE0BlockTransferSrcVectorDim CDE0BlockTransferSrcScalaerPerVector B1BlockTransferThreadClusterLengths_BK0_N_BK1
          B1BlockTransferThreadClusterArrangeOrder B1BlockTransferSrcAccessOrder B1BlockTransferSrcVectorDim
          B1BlockTransferSrcScalarPerVector B1BlockTransferDstScalarPerVector_BK1 B1BlockLdsExtraN C1ShuffleMXdlPerWavePerShuffle
          C1ShuffleGemm0NXdlPerWavePerShuffle CDE1ShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CDE1ShuffleBlockTransferScalarPerVector_NPerBlock LoopSched=Default
      - name: DeviceBatchedGemmSoftmaxGemm_Xdl_CShuffle
        model: gemm_gemm
        variant: softmax
        arguments: >
          ALayout BLayout B1Layout CLayout ADataType BDataType B1DataType CDataType GemmAccDataType CShuffleDataType
          AElementwiseOperation BElementwiseOperation AccElementwiseOperation B1ElementwiseOperation CElementwiseOperation GemmSpec
          NumGemmKPrefetchStage BlockSize MPerBlock NPerBlock KPerBlock Gemm1NPerBlock Gemm1KPerBlock AK1 BK1 B1K1 @xdl
          Gemm1NXdlPerWave @transfers B1BlockTransferThreadClusterLengths_BK0_N_BK1 B1BlockTransferThreadClusterArrangeOrder
          B1BlockTransferSrcAccessOrder B1BlockTransferSrcVectorDim B1BlockTransferSrcScalarPerVector
          B1BlockTransferDstScalarPerVector_BK1 B1BlockLdsExtraN @step @c_store MaskOutUpperTriangle LoopSched=Default
      - name: DeviceBatchedGemmSoftmaxGemmPermute_Xdl_CShuffle
        model: gemm_gemm
        variant: softmax_permute
        fixed: layout=rcr
        arguments: >
          NumDimG NumDimM NumDimN NumDimK NumDimO ADataType BDataType B1DataType CDataType D0sDataType D1sDataType GemmAccDataType
          CShuffleDataType AElementwiseOperation BElementwiseOperation C0DEElementwiseOperation B1ElementwiseOperation
          C1DEElementwiseOperation GemmSpec ASpec BSpec B1Spec CSpec NumGemmKPrefetchStage BlockSize MPerBlock NPerBlock KPerBlock
          Gemm1NPerBlock Gemm1KPerBlock AK1 BK1 B1K1 @xdl Gemm1NXdlPerWave @transfers B1BlockTransferThreadClusterLengths_BK0_N_BK1
          B1BlockTransferThreadClusterArrangeOrder B1BlockTransferSrcAccessOrder B1BlockTransferSrcVectorDim
          B1BlockTransferSrcScalarPerVector B1BlockTransferDstScalarPerVector_BK1 B1BlockLdsExtraN @step @c_store MaskingSpec
          D0sTransferSrcScalarPerVector=4 LoopSched=Default
      - name: DeviceGemmMultipleDLayernorm_Xdl_CShuffle
        model: gemm_layernorm
        variant: xdl
        arguments: >
          ALayout BLayout DsLayout HLayout ADataType BDataType AccDataType CShuffleDataType DsDataType EMeanVarDataType GammaDataType
          BetaDataType HDataType @e_operations HElementwiseOperation GemmSpec NumGemmKPrefetchStage @tile @xdl @transfers @step
          PostShuffleThreadClusterSize_M_N PostShuffleScalarPerVector LayernormThreadClusterSize_M_N LayernormThreadSliceSize_M
          LoopSched=Default PipelineVer=v1
      - name: DeviceGemmMultipleDLayernorm_Wmma_CShuffleV3
        model: gemm_layernorm
        variant: wmma_v3
        arguments: >
          ALayout BLayout DsLayout HLayout ADataType BDataType DsDataType HDataType AccDataType CShuffleDataType EMeanVarDataType
          GammaDataType BetaDataType @e_operations HElementwiseOperation GemmSpec @tile @wmma @transfers @wmma_step
          CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CDEShuffleBlockTransferScalarPerVector
          LayernormThreadClusterSize_M_N LayernormThreadSliceSize_M @pipeline ComputeTypeA=HDataType ComputeTypeB=ComputeTypeA
          PermuteA=false PermuteB=false
