doc: "The classic templates that later ones replace: the first WMMA, direct-load and Stream-K GEMMs, and the first convolutions."
include: [formats/templates/classic_gemm, formats/templates/classic_conv]

tables:
  arguments:
    rows:
      - {argument: [GemmSpec], model: [wmma_gemm, direct_gemm], parameter: gemm_spec}
      - {argument: [ALayout], model: [wmma_gemm, direct_gemm], parameter: layout_a}
      - {argument: [BLayout], model: [wmma_gemm, direct_gemm], parameter: layout_b}
      - {argument: [CLayout, ELayout], model: [wmma_gemm, direct_gemm], parameter: layout_c}
      - {argument: [CElementwiseOperation, CDEElementwiseOperation], model: [wmma_gemm, direct_gemm], parameter: elementwise}
      - {argument: [OutElementwiseOperation], model: shuffle_conv2d, parameter: elementwise}
      - {argument: [MPerWMMA], model: DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffle, parameter: m_per_xdl}
      - {argument: [NPerWMMA], model: DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffle, parameter: n_per_xdl}
      - {argument: [PipelineVer], model: direct_gemm, parameter: direct_version}
      - {argument: [ABlockTransferScalarPerVector], model: direct_gemm, parameter: a_src_vector}
      - {argument: [BBlockTransferScalarPerVector], model: direct_gemm, parameter: b_src_vector}
      - {argument: [CBlockTransferClusterLengths_MBlock_MXdlPerWave_MWaveMPerXdl_NBlock_NXdlPerWave_NWaveNPerXdl],
         model: shuffle_conv2d, parameter: store_cluster}
      # These templates take the arguments, and use values of their own.
      - {argument: [ABlockTransferThreadClusterArrangeOrder, ABlockTransferSrcAccessOrder, BBlockTransferThreadClusterArrangeOrder,
         BBlockTransferSrcAccessOrder], model: shuffle_conv2d, parameter: none, filler: "S<1, 0, 2>"}
      - {argument: [ABlockTransferSrcVectorDim, BBlockTransferSrcVectorDim],
         model: shuffle_conv2d, parameter: none, filler: "2"}

  templates:
    rows:
      - name: DeviceGemmWmma_CShuffle
        model: wmma_gemm
        variant: plain
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType AccDataType CShuffleDataType @operations GemmSpec NumPrefetch BlockSize
          MPerBlock NPerBlock KPerBlock K1 @wmma @k0_transfers @wmma_step @c_store LoopSched=Default PipelineVer=v1
      - name: DeviceGemmMultipleD_Wmma_CShuffle
        model: wmma_gemm
        variant: multiple_d
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations GemmSpec
          NumPrefetch BlockSize MPerBlock NPerBlock KPerBlock K1 @wmma @k0_transfers @wmma_step
          CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CDEShuffleBlockTransferScalarPerVector_NPerBlock
          LoopSched=Default PipelineVer=v1
      - name: DeviceGroupedConvFwdMultipleD_Wmma_CShuffle
        model: xdl_conv_fwd
        variant: wmma_v1
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          @e_operations ConvForwardSpecialization GemmSpec NumGemmKPrefetchStage BlockSize MPerBlock NPerBlock KPerBlock K1 @wmma
          @transfers @wmma_step CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CDEShuffleBlockTransferScalarPerVector_NPerBlock LoopSched=Default PipelineVer=v1
      - name: DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffle
        model: xdl_conv_bwd_data
        variant: wmma_v1
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          AElementwiseOp BElementwiseOp CDEElementwiseOp ConvBackwardDataSpecialization @k0_tile MPerWMMA NPerWMMA MRepeat NRepeat
          @transfers @wmma_step CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CDEShuffleBlockTransferScalarPerVector_NPerBlock NumGemmKPrefetchStage=1 LoopSched=Default PipelineVer=v1
      - name: DeviceGemm_Xdl_CShuffle_LdsDirectLoad
        model: direct_gemm
        variant: plain
        fixed: a_arrange=1x0x2 a_dst_vector=1 b_arrange=1x0x2 b_dst_vector=1
        arguments: >
          ALayout BLayout ELayout ADataType BDataType EDataType AccDataType CShuffleDataType @e_operations GemmSpec
          NumGemmKPrefetchStage @tile @xdl ABlockTransferThreadClusterLengths_AK0_M_AK1 ABlockTransferSrcAccessOrder
          ABlockTransferSrcVectorDim ABlockTransferScalarPerVector ABlockLdsExtraM BBlockTransferThreadClusterLengths_BK0_N_BK1
          BBlockTransferSrcAccessOrder BBlockTransferSrcVectorDim BBlockTransferScalarPerVector BBlockLdsExtraN @step @e_store
          LoopSched=Default PipelineVer=v4 ComputeDataType=EDataType
      - name: DeviceGemmXdlSplitKCShuffle_LdsDirectLoad
        model: direct_gemm
        variant: split_k
        fixed: a_arrange=1x0x2 a_dst_vector=1 b_arrange=1x0x2 b_dst_vector=1
        arguments: >
          ADataType BDataType CDataType AccDataType ALayout BLayout CLayout @operations GemmSpec NumGemmKPrefetchStage @k0_tile @xdl
          ABlockTransferThreadClusterLengths_K0_M_K1 ABlockTransferSrcAccessOrder ABlockTransferSrcVectorDim
          ABlockTransferScalarPerVector ABlockLdsAddExtraM BBlockTransferThreadClusterLengths_K0_N_K1 BBlockTransferSrcAccessOrder
          BBlockTransferSrcVectorDim BBlockTransferScalarPerVector BBlockLdsAddExtraN @wmma_step
          CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CBlockTransferScalarPerVector_NWaveNPerXDL
          ComputeType=CDataType PipelineVer=v4 LoopSched=Default
      - name: DeviceGemmXdlStreamK
        model: xdl_gemm
        variant: stream_k
        arguments: >
          ADataType BDataType CDataType AccDataType ALayout BLayout CLayout @operations @k0_tile @xdl @k0_transfers @wmma_step
          CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CBlockTransferScalarPerVector_NWaveNPerXDL
      - name: DeviceConv2dFwdXdl_C_Shuffle_Input_N_Hi_Wi_C_Weight_K_Y_X_C_Output_N_Ho_Wo_K
        model: shuffle_conv2d
        variant: plain
        fixed: >
          c_cluster=1x1x1x1 layout=nhwgc
          a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2
        arguments: >
          InDataType WeiDataType OutDataType AccDataType @conv_operations ConvForwardSpecialization @k0_tile @xdl @k0_transfers @step
          CBlockTransferClusterLengths_MBlock_MXdlPerWave_MWaveMPerXdl_NBlock_NXdlPerWave_NWaveNPerXdl
          CBlockTransferScalarPerVector_NWaveNPerXdl
      - name: DeviceConv2dFwdXdl_C_Shuffle_Bias_Activation_Input_N_Hi_Wi_C_Weight_K_Y_X_C_Output_N_Ho_Wo_K
        model: shuffle_conv2d
        variant: bias
        fixed: >
          c_cluster=1x1x1x1 layout=nhwgc
          a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2
        arguments: >
          InDataType WeiDataType OutDataType AccDataType @conv_operations OutGlobalMemoryDataOperation ConvForwardSpecialization
          @k0_tile @xdl @k0_transfers @step
          CBlockTransferClusterLengths_MBlock_MXdlPerWave_MWaveMPerXdl_NBlock_NXdlPerWave_NWaveNPerXdl
          CBlockTransferScalarPerVector_NWaveNPerXdl
      - name: DeviceConv2dFwdXdl_C_Shuffle_Bias_Activation_Add_Input_N_Hi_Wi_C_Weight_K_Y_X_C_Output_N_Ho_Wo_K
        model: shuffle_conv2d
        variant: bias_add
        fixed: >
          c_cluster=1x1x1x1 layout=nhwgc
          a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2
        arguments: >
          InDataType WeiDataType OutDataType AccDataType @conv_operations ConvForwardSpecialization @k0_tile @xdl @k0_transfers @step
          CBlockTransferClusterLengths_MBlock_MXdlPerWave_MWaveMPerXdl_NBlock_NXdlPerWave_NWaveNPerXdl
          CBlockTransferScalarPerVector_NWaveNPerXdl
