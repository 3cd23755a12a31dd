doc: >
  The argument order and defaults of the classic templates, from their declarations in
  include/ck/tensor_operation/gpu/device/impl. formats/template_arguments says what each argument means.

tables:
  groups:
    doc: Runs of arguments that many templates share. `@name` below stands for one.
    key: name
    columns: arguments
    rows:
      - name: transfers
        arguments: >
          ABlockTransferThreadClusterLengths_AK0_M_AK1 ABlockTransferThreadClusterArrangeOrder ABlockTransferSrcAccessOrder
          ABlockTransferSrcVectorDim ABlockTransferSrcScalarPerVector ABlockTransferDstScalarPerVector_AK1 ABlockLdsExtraM
          BBlockTransferThreadClusterLengths_BK0_N_BK1 BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder
          BBlockTransferSrcVectorDim BBlockTransferSrcScalarPerVector BBlockTransferDstScalarPerVector_BK1 BBlockLdsExtraN
      - name: k0_transfers
        arguments: >
          ABlockTransferThreadClusterLengths_K0_M_K1 ABlockTransferThreadClusterArrangeOrder ABlockTransferSrcAccessOrder
          ABlockTransferSrcVectorDim ABlockTransferSrcScalarPerVector ABlockTransferDstScalarPerVector_K1 ABlockLdsAddExtraM
          BBlockTransferThreadClusterLengths_K0_N_K1 BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder
          BBlockTransferSrcVectorDim BBlockTransferSrcScalarPerVector BBlockTransferDstScalarPerVector_K1 BBlockLdsAddExtraN
      - name: tile
        arguments: >
          BlockSize MPerBlock NPerBlock KPerBlock AK1 BK1
      - name: k0_tile
        arguments: >
          BlockSize MPerBlock NPerBlock K0PerBlock K1
      - name: xdl
        arguments: >
          MPerXDL NPerXDL MXdlPerWave NXdlPerWave
      - name: wmma
        arguments: >
          MPerWmma NPerWmma MRepeat NRepeat
      - name: step
        arguments: >
          CShuffleMXdlPerWavePerShuffle CShuffleNXdlPerWavePerShuffle
      - name: wmma_step
        arguments: >
          CShuffleMRepeatPerShuffle CShuffleNRepeatPerShuffle
      - name: c_store
        arguments: >
          CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CShuffleBlockTransferScalarPerVector_NPerBlock
      - name: e_store
        arguments: >
          CDEBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CDEBlockTransferScalarPerVector_NPerBlock
      - name: pipeline
        arguments: >
          BlkGemmPipeSched=Intrawave BlkGemmPipelineVer=v1
      - name: operations
        arguments: >
          AElementwiseOperation BElementwiseOperation CElementwiseOperation
      - name: e_operations
        arguments: >
          AElementwiseOperation BElementwiseOperation CDEElementwiseOperation
      - name: conv_operations
        arguments: >
          InElementwiseOperation WeiElementwiseOperation OutElementwiseOperation

  templates:
    doc: >
      `fixed` holds parameters that the template implies. The first template of a model and variant is the one that
      `enumerate --format cpp` writes. `sequence` names an argument that is a sequence here, and a number elsewhere.
    key: name
    columns: [model, variant, fixed, sequence, arguments]
    defaults: {fixed: "", sequence: ""}
    rows:
      - name: DeviceGemm_Xdl_CShuffleV3
        model: xdl_gemm
        variant: v3
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType GemmAccDataType CShuffleDataType @operations GemmSpec @tile @xdl
          @transfers @step @c_store @pipeline ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA PermuteA=false PermuteB=false
      - name: DeviceGemm_Xdl_CShuffleV3R1
        model: xdl_gemm
        variant: v3_reduce
        arguments: >
          ALayout BLayout DsLayout CLayout ADataType BDataType DsDataType CDataType GemmAccDataType CShuffleDataType @operations
          GemmSpec @tile @xdl @transfers @step @c_store @pipeline ReduceDataType=CDataType ComputeTypeA=CDataType
          ComputeTypeB=ComputeTypeA
      - name: DeviceGemmMultipleABD_Xdl_CShuffle
        model: xdl_gemm
        variant: multi_abd
        arguments: >
          AsLayout BsLayout DsLayout CLayout AsDataType BsDataType GemmAccDataType CShuffleDataType DsDataType CDataType
          @operations GemmSpec NumGemmKPrefetchStage @tile @xdl @transfers @step @c_store @pipeline ComputeTypeA=CDataType
          ComputeTypeB=ComputeTypeA
      - name: DeviceGemm_Xdl_CShuffle_Streamk_V3
        model: xdl_gemm
        variant: stream_k_v3
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType GemmAccDataType CShuffleDataType @operations GemmSpec @tile @xdl
          @transfers @step @c_store @pipeline ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA
      - name: DeviceGemmMultiD_Xdl_CShuffle_V3
        model: xdl_gemm
        variant: multi_d_v3
        arguments: >
          ALayout BLayout DsLayout CLayout ADataType BDataType DsDataType CDataType GemmAccDataType CShuffleDataType @operations
          GemmSpec @tile @xdl @transfers @step CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CDEShuffleBlockTransferScalarPerVectors @pipeline ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA LDSTypeA=ComputeTypeA
          LDSTypeB=ComputeTypeB
      - name: DeviceBatchedGemmMultiD_Xdl_CShuffle_V3
        model: xdl_gemm
        variant: batched_multi_d_v3
        arguments: >
          ALayout BLayout DsLayout CLayout ADataType BDataType DsDataType CDataType GemmAccDataType CShuffleDataType @operations
          GemmSpec @tile @xdl @transfers @step CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CDEShuffleBlockTransferScalarPerVectors @pipeline ComputeTypeA=ADataType ComputeTypeB=BDataType LDSTypeA=ComputeTypeA
          LDSTypeB=ComputeTypeB
      - name: DeviceGemm_Xdl_CShuffleV3_BPreshuffle
        model: xdl_gemm
        variant: preshuffle_v3
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType GemmAccDataType CShuffleDataType @operations GemmSpec @tile @xdl
          @transfers @step @c_store @pipeline ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA PermuteA=false PermuteB=false
      - name: DeviceGemmMultiD_Xdl_CShuffle_V3_BPreshuffle
        model: xdl_gemm
        variant: multi_d_preshuffle
        arguments: >
          ALayout BLayout DsLayout CLayout ADataType BDataType DsDataType CDataType GemmAccDataType CShuffleDataType @operations
          GemmSpec @tile @xdl @transfers @step CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CDEShuffleBlockTransferScalarPerVectors @pipeline ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA LDSTypeA=ComputeTypeA
          LDSTypeB=ComputeTypeB
      - name: DeviceGemm_Xdl_CShuffle
        model: xdl_gemm
        variant: cshuffle
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType GemmAccDataType CShuffleDataType @operations GemmSpec
          NumGemmKPrefetchStage @tile @xdl @transfers @step @c_store LoopSched=Default PipelineVer=v1 ComputeTypeA=CDataType
          ComputeTypeB=ComputeTypeA
      - name: DeviceGemmMultipleD_Xdl_CShuffle
        model: xdl_gemm
        variant: multiple_d
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec NumGemmKPrefetchStage @tile @xdl @transfers @step @e_store LoopSched=Default PipelineVer=v1
          ComputeDataType=EDataType
      - name: DeviceGroupedGemm_Xdl
        model: xdl_gemm
        variant: multiple_d
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec NumPrefetch @tile @xdl ABlockTransferThreadClusterLengths_K0_M_K1 ABlockTransferThreadClusterArrangeOrder
          ABlockTransferSrcAccessOrder ABlockTransferSrcVectorDim ABlockTransferSrcScalarPerVector
          ABlockTransferDstScalarPerVector_K1 ABlockLdsExtraM BBlockTransferThreadClusterLengths_K0_N_K1
          BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder BBlockTransferSrcVectorDim
          BBlockTransferSrcScalarPerVector BBlockTransferDstScalarPerVector_K1 BBlockLdsExtraN @step @e_store LoopSched=Default
          ComputeDataType=ADataType
      - name: DeviceGroupedGemm_Xdl_Multi_ABD_Fixed_NK
        model: xdl_gemm
        variant: multiple_d
        arguments: >
          AsLayout BsLayout DsLayout ELayout AsDataType BsDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec NumPrefetch @tile @xdl @transfers @step @e_store ComputeType=EDataType LoopSched=Default
      - name: DeviceBatchedContractionMultipleD_Xdl_CShuffle
        model: xdl_gemm
        variant: multiple_d
        fixed: layout=rcr
        arguments: >
          NumDimG NumDimM NumDimN NumDimK ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec ASpec BSpec DESpec NumGemmKPrefetchStage @tile @xdl @transfers @step @e_store LoopSched=Default
      - name: DeviceContractionMultipleD_Xdl_CShuffle
        model: xdl_gemm
        variant: contraction
        fixed: layout=rcr
        arguments: >
          NumDimM NumDimN NumDimK ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations GemmSpec
          NumGemmKPrefetchStage @tile @xdl @transfers @step @e_store ComputeDataType=ADataType LoopSched=Default
      - name: DeviceGemmReduce_Xdl_CShuffle
        model: xdl_gemm
        variant: reduce
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType GemmAccDataType CShuffleDataType ReduceAccDataType
          ReducePtrsGlobal @operations ReduceOperations ReduceInElementwiseOperations ReduceAccElementwiseOperations
          ReduceGlobalMemoryDataOperation GemmSpec NumGemmKPrefetchStage @tile @xdl @transfers @step @c_store
          CReduceThreadClusterLengths_MPerBlock_NPerBlock CReduceThreadLds2VGprCopySrcDstScalarPerVector_NPerBlock
          CReduceThreadVgpr2GlobalCopySrcDstScalarPerVector_MPerBlock LoopSched=Default
      - name: DeviceGemmBiasAddReduce_Xdl_CShuffle
        model: xdl_gemm
        variant: reduce
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType BiasDataType D0DataType GemmAccDataType CShuffleDataType
          ReduceAccDataType ReducePtrsGlobal @operations D0ElementwiseOperation ReduceOperations ReduceInElementwiseOperations
          ReduceAccElementwiseOperations ReduceGlobalMemoryDataOperation GemmSpec NumGemmKPrefetchStage @tile @xdl @transfers
          @step @c_store CReduceThreadClusterLengths_MPerBlock_NPerBlock CReduceThreadLds2VGprCopySrcDstScalarPerVector_NPerBlock
          CReduceThreadVgpr2GlobalCopySrcDstScalarPerVector_MPerBlock LoopSched=Default
      - name: DeviceBatchedGemmReduce_Xdl_CShuffle
        model: xdl_gemm
        variant: reduce
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType GemmAccDataType CShuffleDataType ReduceAccDataType
          ReducePtrsGlobal @operations ReduceOperations ReduceInElementwiseOperations ReduceAccElementwiseOperations
          ReduceGlobalMemoryDataOperation GemmSpec NumGemmKPrefetchStage @tile @xdl @transfers @step @c_store
          CReduceThreadClusterLengths_MPerBlock_NPerBlock CReduceThreadLds2VGprCopySrcDstScalarPerVector_NPerBlock
          CReduceThreadVgpr2GlobalCopySrcDstScalarPerVector_MPerBlock LoopSched=Default
      - name: DeviceGroupedGemm_Xdl_Fixed_NK
        model: xdl_gemm
        variant: fixed_nk
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec NumPrefetch @tile @xdl ABlockTransferThreadClusterLengths_K0_M_K1 ABlockTransferThreadClusterArrangeOrder
          ABlockTransferSrcAccessOrder ABlockTransferSrcVectorDim ABlockTransferSrcScalarPerVector
          ABlockTransferDstScalarPerVector_K1 ABlockLdsExtraM BBlockTransferThreadClusterLengths_K0_N_K1
          BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder BBlockTransferSrcVectorDim
          BBlockTransferSrcScalarPerVector BBlockTransferDstScalarPerVector_K1 BBlockLdsExtraN @step @e_store PipelineVer=v1
          LoopSched=Default ComputeType=ADataType ALDSType=ComputeType BLDSType=ComputeType
      - name: DeviceGemmXdlSplitKCShuffle
        model: xdl_gemm
        variant: split_k
        arguments: >
          ADataType BDataType CDataType AccDataType ALayout BLayout CLayout @operations GemmSpec @k0_tile @xdl @k0_transfers
          @wmma_step CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CBlockTransferScalarPerVector_NWaveNPerXDL
          ComputeType=CDataType PipelineVer=v1 LoopSched=Default LDSTypeA=ComputeType LDSTypeB=ComputeType
      - name: DeviceGroupedGemmXdlSplitKCShuffle
        model: xdl_gemm
        variant: split_k
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec NumGemmKPrefetchStage @tile @xdl ABlockTransferThreadClusterLengths_K0_M_K1
          ABlockTransferThreadClusterArrangeOrder ABlockTransferSrcAccessOrder ABlockTransferSrcVectorDim
          ABlockTransferSrcScalarPerVector ABlockTransferDstScalarPerVector_K1 ABlockLdsExtraM
          BBlockTransferThreadClusterLengths_K0_N_K1 BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder
          BBlockTransferSrcVectorDim BBlockTransferSrcScalarPerVector BBlockTransferDstScalarPerVector_K1 BBlockLdsExtraN @step
          @e_store PipelineVer=v1 LoopSched=Default
      - name: DeviceGroupedGemmMultipleDSplitKXdlCShuffleTwoStage
        model: xdl_gemm
        variant: split_k
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec NumGemmKPrefetchStage @tile @xdl ABlockTransferThreadClusterLengths_KBatch_AK0_M_AK1
          ABlockTransferThreadClusterArrangeOrder ABlockTransferSrcAccessOrder ABlockTransferSrcVectorDim
          ABlockTransferSrcScalarPerVector ABlockTransferDstScalarPerVector_AK1 ABlockLdsExtraM
          BBlockTransferThreadClusterLengths_KBatch_BK0_N_BK1 BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder
          BBlockTransferSrcVectorDim BBlockTransferSrcScalarPerVector BBlockTransferDstScalarPerVector_BK1 BBlockLdsExtraN @step
          CDEBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CDEShuffleBlockTransferScalarPerVector_NPerBlock
          PipelineVer=v1 LoopSched=Default ComputeDataType=EDataType
      - name: DeviceGemmXdl
        model: xdl_gemm
        variant: plain
        fixed: shuffle_m=1 shuffle_n=1 c_cluster=1x1x1x1
        arguments: >
          ADataType BDataType CDataType AccDataType ALayout BLayout CLayout @operations GemmSpec @k0_tile @xdl @k0_transfers
          CThreadTransferSrcDstVectorDim CThreadTransferDstScalarPerVector NumPrefetch=1 LoopSched=Default PipelineVer=v1
      - name: DeviceBatchedGemmXdl
        model: xdl_gemm
        variant: plain
        fixed: shuffle_m=1 shuffle_n=1 c_cluster=1x1x1x1
        arguments: >
          ADataType BDataType CDataType AccDataType ALayout BLayout CLayout @operations @k0_tile @xdl @k0_transfers
          CThreadTransferSrcDstVectorDim CThreadTransferDstScalarPerVector NumGemmKPrefetchStage=1 LoopSched=Default
          PipelineVer=v1
      - name: DeviceGroupedGemmMultipleDXdlCShuffleTileLoop
        model: xdl_gemm
        variant: tile_loop
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec NumGemmKPrefetchStage @tile @xdl @transfers @step
          CDEBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CDEShuffleBlockTransferScalarPerVectors @pipeline
          ComputeTypeA=EDataType ComputeTypeB=ComputeTypeA
      - name: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle
        model: xdl_conv_fwd
        variant: v1
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          @e_operations ConvForwardSpecialization GemmSpec NumGemmKPrefetchStage @tile @xdl @transfers @step @e_store
          AComputeDataType=ADataType BComputeDataType=AComputeDataType LoopSched=Default NumGroupsToMerge=1
      - name: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3
        model: xdl_conv_fwd
        variant: v3
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          @e_operations ConvForwardSpecialization GemmSpec @tile @xdl @transfers @step @e_store @pipeline
          AComputeDataType=ADataType BComputeDataType=AComputeDataType DirectLoad=false
      - name: DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor
        model: xdl_conv_fwd
        variant: large_tensor
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          @e_operations ConvForwardSpecialization GemmSpec NumGemmKPrefetchStage @tile @xdl @transfers @step @e_store
          AComputeDataType=ADataType BComputeDataType=AComputeDataType LoopSched=Default
      - name: DeviceConv2dFwdXdl_Input_N_Hi_Wi_C_Weight_K_Y_X_C_Output_N_Ho_Wo_K
        model: xdl_conv_fwd
        variant: plain
        fixed: shuffle_m=1 shuffle_n=1 c_cluster=1x1x1x1
        arguments: >
          InDataType WeiDataType OutDataType AccDataType @conv_operations ConvForwardSpecialization @k0_tile @xdl @k0_transfers
          CThreadTransferSrcDstVectorDim CThreadTransferDstScalarPerVector
      - name: DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1
        model: xdl_conv_bwd_data
        variant: v1
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          AElementwiseOp BElementwiseOp CDEElementwiseOp ConvBackwardDataSpecialization DoPadGemmM DoPadGemmN
          NumGemmKPrefetchStage @tile @xdl @transfers @step @e_store LoopSched=Default AComputeType=ADataType
          BComputeType=AComputeType MaxTransposeTransferInScalarPerVector=1 MaxTransposeTransferOutScalarPerVector=1
      - name: DeviceConvNdBwdDataNwcKxcNwk_Xdl
        model: xdl_conv_bwd_data
        variant: plain
        fixed: shuffle_m=1 shuffle_n=1 c_cluster=1x1x1x1
        arguments: >
          NDimSpatial InDataType WeiDataType OutDataType AccDataType @conv_operations ConvBackwardDataSpecialization @k0_tile @xdl
          @k0_transfers CThreadTransferSrcDstVectorDim CThreadTransferDstScalarPerVector
      - name: DeviceConv2dBwdDataXdl_Input_N_Hi_Wi_C_Weight_K_Y_X_C_Output_N_Ho_Wo_K
        model: xdl_conv_bwd_data
        variant: plain
        fixed: shuffle_m=1 shuffle_n=1 c_cluster=1x1x1x1
        arguments: >
          InDataType WeiDataType OutDataType AccDataType @conv_operations ConvBackwardDataSpecialization @k0_tile @xdl
          @k0_transfers CThreadTransferSrcDstVectorDim CThreadTransferDstScalarPerVector
      - name: DeviceGroupedConvBwdWeight_Xdl_CShuffle
        model: xdl_conv_bwd_weight
        variant: v1
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout InDataType WeiDataType OutDataType AccDataType @conv_operations
          ConvBackwardWeightSpecialization @k0_tile @xdl @k0_transfers @step
          CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CBlockTransferScalarPerVector_NWaveNPerXdl
          ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA MaxTransposeTransferSrcScalarPerVector=1
          MaxTransposeTransferDstScalarPerVector=1
      - name: DeviceGroupedConvBwdWeight_Xdl_CShuffleV3
        model: xdl_conv_bwd_weight
        variant: v3
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout InDataType WeiDataType OutDataType AccDataType @conv_operations
          ConvBackwardWeightSpecialization @k0_tile @xdl @k0_transfers @step
          CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CBlockTransferScalarPerVector_NWaveNPerXdl @pipeline
          ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA
      - name: DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle
        model: xdl_conv_bwd_weight
        variant: two_stage
        fixed: shuffle_dtype=fp32
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout InDataType WeiDataType OutDataType AccDataType @conv_operations
          ConvBackwardWeightSpecialization BlockSize MPerBlock NPerBlock KPerBlock K1 @xdl @k0_transfers @step
          CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CBlockTransferScalarPerVector_NWaveNPerXdl @pipeline
          NumGroupsToMerge=1 ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA TransposeTransferSrcScalarPerVector=1
          TransposeTransferDstScalarPerVector=1
      - name: DeviceGroupedConvBwdWeightMultipleD_Xdl_CShuffle
        model: xdl_conv_bwd_weight
        variant: multiple_d
        fixed: shuffle_dtype=fp32
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout DsLayout InDataType WeiDataType OutDataType AccDataType DsDataType
          @conv_operations ConvBackwardWeightSpecialization @k0_tile @xdl @k0_transfers @step
          CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CBlockTransferScalarPerVector_NWaveNPerXdl
          ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA
      - name: DeviceGemm_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_v3
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType AccDataType CShuffleDataType @operations GemmSpec @tile @wmma
          @transfers @wmma_step @c_store @pipeline ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA PermuteA=false PermuteB=false
      - name: DeviceGemm_Wmma_CShuffleV3R1
        model: xdl_gemm
        variant: wmma_v3
        arguments: >
          ALayout BLayout DsLayout CLayout ADataType BDataType DsDataType CDataType GemmAccDataType CShuffleDataType @operations
          GemmSpec @tile @wmma @transfers @wmma_step @c_store @pipeline ReduceDataType=CDataType ComputeTypeA=CDataType
          ComputeTypeB=ComputeTypeA
      - name: DeviceGemmMultipleD_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_v3
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType DsDataType EDataType AccDataType CShuffleDataType @e_operations
          GemmSpec @tile @wmma @transfers @wmma_step CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CDEShuffleBlockTransferScalarPerVectors @pipeline ComputeTypeA=EDataType ComputeTypeB=ComputeTypeA PermuteA=false
          PermuteB=false
      - name: DeviceGemmMultipleABD_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_v3
        arguments: >
          AsLayout BsLayout DsLayout ELayout AsDataType BsDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec @tile @wmma @transfers @wmma_step CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CDEShuffleBlockTransferScalarPerVectors @pipeline ComputeTypeA=EDataType ComputeTypeB=ComputeTypeA PermuteA=false
          PermuteB=false
      - name: DeviceBatchedGemm_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_v3
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType AccDataType CShuffleDataType @operations GemmSpec @tile @wmma
          @transfers @wmma_step @c_store @pipeline ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA PermuteA=false PermuteB=false
      - name: DeviceBatchedGemmMultiD_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_v3
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType DsDataType EDataType AccDataType CShuffleDataType @e_operations
          GemmSpec @tile @wmma @transfers @wmma_step CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CDEShuffleBlockTransferScalarPerVectors @pipeline ComputeTypeA=ADataType ComputeTypeB=BDataType
      - name: DeviceGroupedGemm_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_v3
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec NumGemmKPrefetchStage @tile @wmma @transfers @wmma_step @e_store @pipeline ComputeTypeA=EDataType
          ComputeTypeB=ComputeTypeA PermuteA=false PermuteB=false
      - name: DeviceGemmReduce_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_v3
        arguments: >
          ALayout BLayout ELayout ADataType BDataType EDataType AccDataType CShuffleDataType ReduceAccDataType ReducePtrsGlobal
          @operations ReduceOperations ReduceInElementwiseOperations ReduceAccElementwiseOperations
          ReduceGlobalMemoryDataOperation GemmSpec @tile @wmma @transfers @wmma_step
          CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CDEShuffleBlockTransferScalarPerVector
          CReduceThreadClusterLengths_MPerBlock_NPerBlock CReduceThreadLds2VGprCopySrcDstScalarPerVector_NPerBlock
          CReduceThreadVgpr2GlobalCopySrcDstScalarPerVector_MPerBlock @pipeline ComputeTypeA=EDataType ComputeTypeB=ComputeTypeA
          PermuteA=false PermuteB=false
      - name: DeviceGemmBiasAddReduce_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_v3
        arguments: >
          ALayout BLayout ELayout ADataType BDataType EDataType BiasDataType D0DataType AccDataType CShuffleDataType
          ReduceAccDataType ReducePtrsGlobal @operations D0ElementwiseOperation ReduceOperations ReduceInElementwiseOperations
          ReduceAccElementwiseOperations ReduceGlobalMemoryDataOperation GemmSpec @tile @wmma @transfers @wmma_step
          CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CShuffleBlockTransferScalarPerVector
          CReduceThreadClusterLengths_MPerBlock_NPerBlock CReduceThreadLds2VGprCopySrcDstScalarPerVector_NPerBlock
          CReduceThreadVgpr2GlobalCopySrcDstScalarPerVector_MPerBlock @pipeline ComputeTypeA=EDataType ComputeTypeB=ComputeTypeA
          PermuteA=false PermuteB=false
      - name: DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3
        model: xdl_conv_fwd
        variant: wmma_v3
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          @e_operations ConvForwardSpecialization GemmSpec @tile @wmma @transfers @wmma_step @e_store @pipeline
          AComputeDataType=ADataType BComputeDataType=AComputeDataType NumGroupsToMerge=1
      - name: DeviceGroupedConvFwdMultipleD_Wmma_CShuffle_V3_Large_Tensor
        model: xdl_conv_fwd
        variant: wmma_v3
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          @e_operations ConvForwardSpecialization GemmSpec BlockSize MPerBlock NPerBlock KPerBlock K1 @wmma @transfers @wmma_step
          CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CDEShuffleBlockTransferScalarPerVector_NPerBlock
          @pipeline AComputeDataType=ADataType BComputeDataType=AComputeDataType
      - name: DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffleV3
        model: xdl_conv_bwd_data
        sequence: CShuffleBlockTransferScalarPerVector
        variant: wmma_v3
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          AElementwiseOp BElementwiseOp CDEElementwiseOp ConvBackwardDataSpecialization DoPadGemmM DoPadGemmN @tile @wmma
          @transfers @wmma_step CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CShuffleBlockTransferScalarPerVector @pipeline AComputeType=ADataType BComputeType=AComputeType
          MaxTransposeTransferInScalarPerVector=1 MaxTransposeTransferOutScalarPerVector=1
      - name: DeviceGroupedConvBwdWeight_Wmma_CShuffleV3
        model: xdl_conv_bwd_weight
        variant: wmma_v3
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout InDataType WeiDataType OutDataType AccDataType @conv_operations
          ConvBackwardWeightSpecialization BlockSize MPerBlock NPerBlock KPerBlock ABK1 @wmma
          ABlockTransferThreadClusterLengths_AK0_M_AK1 ABlockTransferThreadClusterArrangeOrder ABlockTransferSrcAccessOrder
          ABlockTransferSrcVectorDim ABlockTransferSrcScalarPerVector ABlockTransferDstScalarPerVector_AK1 ABlockLdsAddExtraM
          BBlockTransferThreadClusterLengths_BK0_N_BK1 BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder
          BBlockTransferSrcVectorDim BBlockTransferSrcScalarPerVector BBlockTransferDstScalarPerVector_BK1 BBlockLdsAddExtraN
          @wmma_step @c_store @pipeline ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA MaxTransposeTransferSrcScalarPerVector=1
          MaxTransposeTransferDstScalarPerVector=1
      - name: DeviceGroupedConvBwdWeightMultipleD_Wmma_CShuffleV3
        model: xdl_conv_bwd_weight
        variant: wmma_v3
        fixed: shuffle_dtype=fp32
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout DsLayout InDataType WeiDataType OutDataType AccDataType DsDataType
          @conv_operations ConvBackwardWeightSpecialization BlockSize MPerBlock NPerBlock KPerBlock ABK1 @wmma
          ABlockTransferThreadClusterLengths_AK0_M_AK1 ABlockTransferThreadClusterArrangeOrder ABlockTransferSrcAccessOrder
          ABlockTransferSrcVectorDim ABlockTransferSrcScalarPerVector ABlockTransferDstScalarPerVector_AK1 ABlockLdsAddExtraM
          BBlockTransferThreadClusterLengths_BK0_N_BK1 BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder
          BBlockTransferSrcVectorDim BBlockTransferSrcScalarPerVector BBlockTransferDstScalarPerVector_BK1 BBlockLdsAddExtraN
          @wmma_step @c_store @pipeline ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA
      - name: DeviceGroupedConvBwdWeightTwoStage_Wmma_CShuffleV3
        model: xdl_conv_bwd_weight
        variant: wmma_v3
        fixed: shuffle_dtype=fp32
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout InDataType WeiDataType OutDataType AccDataType @conv_operations
          ConvBackwardWeightSpecialization BlockSize MPerBlock NPerBlock KPerBlock ABK1 @wmma
          ABlockTransferThreadClusterLengths_AK0_M_AK1 ABlockTransferThreadClusterArrangeOrder ABlockTransferSrcAccessOrder
          ABlockTransferSrcVectorDim ABlockTransferSrcScalarPerVector ABlockTransferDstScalarPerVector_AK1 ABlockLdsAddExtraM
          BBlockTransferThreadClusterLengths_BK0_N_BK1 BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder
          BBlockTransferSrcVectorDim BBlockTransferSrcScalarPerVector BBlockTransferDstScalarPerVector_BK1 BBlockLdsAddExtraN
          @wmma_step @c_store @pipeline NumGroupsToMerge=1 ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA
          TransposeTransferSrcScalarPerVector=1 TransposeTransferDstScalarPerVector=1
