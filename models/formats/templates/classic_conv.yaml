doc: The classic convolution templates.
include: [formats/templates/classic_gemm]

tables:
  arguments:
    rows:
      # The first convolutions take these arguments, and use values of their own.
      - {argument: [ABlockTransferThreadClusterArrangeOrder, ABlockTransferSrcAccessOrder, BBlockTransferThreadClusterArrangeOrder,
         BBlockTransferSrcAccessOrder], model: DeviceConv2dFwdXdl_Input_N_Hi_Wi_C_Weight_K_Y_X_C_Output_N_Ho_Wo_K, parameter: none, filler: "S<1, 0, 2>"}
      - {argument: [ABlockTransferSrcVectorDim, BBlockTransferSrcVectorDim],
         model: DeviceConv2dFwdXdl_Input_N_Hi_Wi_C_Weight_K_Y_X_C_Output_N_Ho_Wo_K, parameter: none, filler: "2"}
      - {argument: [CThreadTransferSrcDstVectorDim], model: [xdl_conv_fwd, xdl_conv_bwd_data], parameter: none, filler: "7"}
      - {argument: [NumGroupsToMerge], model: any, parameter: num_groups_to_merge}
      - {argument: [NDimSpatial], model: any, parameter: ndim_spatial}
      - {argument: [ConvBackwardDataSpecialization, ConvBackwardWeightSpecialization, ConvForwardSpecialization], model: any,
         parameter: specialization}
      - {argument: [K0PerBlock], model: xdl_conv_bwd_weight, parameter: k0_per_block}
      - {argument: [K1, ABK1], model: xdl_conv_bwd_weight, parameter: k1}
      - {argument: [OutDataType], model: [xdl_conv_bwd_weight, xdl_conv_bwd_data], parameter: dtype}
      - {argument: [InDataType], model: xdl_conv_bwd_weight, parameter: b_dtype}
      - {argument: [WeiDataType], model: xdl_conv_bwd_weight, parameter: c_dtype}
      - {argument: [InDataType], model: xdl_conv_bwd_data, parameter: c_dtype}
      - {argument: [ALayout], model: [xdl_conv_fwd, dl_conv], parameter: conv_input}
      - {argument: [ELayout], model: xdl_conv_bwd_data, parameter: conv_input}
      - {argument: [InLayout], model: [xdl_conv_bwd_weight, dl_conv], parameter: conv_input}
      - {argument: [CDEElementwiseOperation], model: xdl_conv_fwd, parameter: elementwise}
      - {argument: [CDEElementwiseOp], model: xdl_conv_bwd_data, parameter: elementwise}
      - {argument: [ALayout], model: xdl_conv_bwd_data, parameter: conv_output}
      - {argument: [ELayout], model: [xdl_conv_fwd, dl_conv], parameter: conv_output}
      - {argument: [OutLayout], model: [xdl_conv_bwd_weight, dl_conv], parameter: conv_output}
      - {argument: [BLayout], model: [xdl_conv_fwd, xdl_conv_bwd_data, dl_conv], parameter: conv_filter}
      - {argument: [WeiLayout], model: [xdl_conv_bwd_weight, dl_conv], parameter: conv_filter}
      - {argument: [OutLayout], model: any, parameter: output_layout}
      - {argument: [WeiLayout], model: any, parameter: filter_layout}
      - {argument: [DoPadGemmM], model: any, parameter: pad_m}
      - {argument: [DoPadGemmN], model: any, parameter: pad_n}
      - {argument: [GemmSpec], model: xdl_conv_fwd, parameter: gemm_spec}
      - {argument: [UseThreadTileTransfer], model: xdl_conv_fwd, parameter: thread_tiles}
      - {argument: [LargeTensors], model: [xdl_conv_fwd, xdl_conv_bwd_data, xdl_conv_bwd_weight], parameter: large_tensor}
      - {argument: [MaxTransposeTransferInScalarPerVector, MaxTransposeTransferSrcScalarPerVector, TransposeTransferSrcScalarPerVector],
         model: any, parameter: transpose_src_vector}
      - {argument: [MaxTransposeTransferOutScalarPerVector, MaxTransposeTransferDstScalarPerVector, TransposeTransferDstScalarPerVector],
         model: any, parameter: transpose_dst_vector}
      - {argument: [UseLdsTranspose], model: xdl_conv_bwd_data, parameter: lds_transpose}
      - {argument: [TransposeC], model: xdl_conv_bwd_data, parameter: transpose_c}
      - {argument: [MPerXdl], model: xdl_conv_bwd_data, parameter: m_per_xdl}
      - {argument: [NPerXdl], model: xdl_conv_bwd_data, parameter: n_per_xdl}

  parts:
    rows:
      - {name: output_layout, parameters: layout, how: written}
      - {name: filter_layout, parameters: ndim_spatial, how: written}
      - {name: conv_input, parameters: input_layout layout, how: same}
      - {name: conv_output, parameters: output_layout, how: if_known}
      - {name: conv_filter, parameters: filter_layout, how: if_known}

  spellings:
    rows:
      - {parameter: ConvForwardSpecialization, value: any, text: "ConvolutionForwardSpecialization::*"}
      - {parameter: ConvBackwardDataSpecialization, value: any, text: "ConvolutionBackwardDataSpecialization::*"}
      - {parameter: ConvBackwardWeightSpecialization, value: any, text: "ConvolutionBackwardWeightSpecialization::*"}
      - {parameter: layout, value: any, text: "^"}
      - {parameter: output_layout, value: any, text: "^K"}
      - {parameter: [conv_input, conv_output, conv_filter], value: any, text: "^"}
      - {parameter: filter_layout, value: "1", text: GKXC}
      - {parameter: filter_layout, value: "2", text: GKYXC}
      - {parameter: filter_layout, value: "3", text: GKZYXC}

  templates:
    rows:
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
        fixed: >
          shuffle_m=1 shuffle_n=1 c_cluster=1x1x1x1
          a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2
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
      - name: DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffleV3
        model: xdl_conv_bwd_data
        variant: v3
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          AElementwiseOp BElementwiseOp CDEElementwiseOp ConvBackwardDataSpecialization DoPadGemmM DoPadGemmN @tile MPerXdl NPerXdl
          MRepeat NRepeat @transfers @wmma_step CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CShuffleBlockTransferScalarPerVector @pipeline AComputeType=ADataType BComputeType=AComputeType DirectLoad=false
          LargeTensors=false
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
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout InDataType WeiDataType OutDataType AccDataType @conv_operations
          ConvBackwardWeightSpecialization BlockSize MPerBlock NPerBlock KPerBlock K1 @xdl @k0_transfers @step
          CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CBlockTransferScalarPerVector_NWaveNPerXdl @pipeline
          NumGroupsToMerge=1 ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA TransposeTransferSrcScalarPerVector=1
          TransposeTransferDstScalarPerVector=1
      - name: DeviceGroupedConvBwdWeightMultipleD_Xdl_CShuffle
        model: xdl_conv_bwd_weight
        variant: multiple_d
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout DsLayout InDataType WeiDataType OutDataType AccDataType DsDataType
          @conv_operations ConvBackwardWeightSpecialization @k0_tile @xdl @k0_transfers @step
          CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CBlockTransferScalarPerVector_NWaveNPerXdl
          ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA
      - name: DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3
        model: xdl_conv_fwd
        variant: wmma_v3
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          @e_operations ConvForwardSpecialization GemmSpec @tile @wmma @transfers @wmma_step @e_store @pipeline
          AComputeDataType=ADataType BComputeDataType=AComputeDataType NumGroupsToMerge=1
      - name: DeviceGroupedConvFwdMultipleD_Wmma_CShuffle_V3_Large_Tensor
        model: xdl_conv_fwd
        variant: wmma_large_tensor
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
        variant: wmma_multiple_d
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
        variant: wmma_two_stage
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout InDataType WeiDataType OutDataType AccDataType @conv_operations
          ConvBackwardWeightSpecialization BlockSize MPerBlock NPerBlock KPerBlock ABK1 @wmma
          ABlockTransferThreadClusterLengths_AK0_M_AK1 ABlockTransferThreadClusterArrangeOrder ABlockTransferSrcAccessOrder
          ABlockTransferSrcVectorDim ABlockTransferSrcScalarPerVector ABlockTransferDstScalarPerVector_AK1 ABlockLdsAddExtraM
          BBlockTransferThreadClusterLengths_BK0_N_BK1 BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder
          BBlockTransferSrcVectorDim BBlockTransferSrcScalarPerVector BBlockTransferDstScalarPerVector_BK1 BBlockLdsAddExtraN
          @wmma_step @c_store @pipeline NumGroupsToMerge=1 ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA
          TransposeTransferSrcScalarPerVector=1 TransposeTransferDstScalarPerVector=1

  signatures:
    rows:
      - name: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3
        date: "2026-01-11"
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          @e_operations ConvForwardSpecialization GemmSpec @tile @xdl @transfers @step @e_store @pipeline
          AComputeDataType=ADataType BComputeDataType=AComputeDataType DirectLoad=false NumGroupsToMerge=1
      - name: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3
        date: "2026-05-20"
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          @e_operations ConvForwardSpecialization GemmSpec @tile @xdl @transfers @step @e_store @pipeline
          AComputeDataType=ADataType BComputeDataType=AComputeDataType DirectLoad=false NumGroupsToMerge=1 LargeTensors=false
      - name: DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3
        date: "2026-01-11"
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          @e_operations ConvForwardSpecialization GemmSpec @tile @wmma @transfers @wmma_step @e_store @pipeline
          UseThreadTileTransfer=true AComputeDataType=ADataType BComputeDataType=AComputeDataType NumGroupsToMerge=1
      - name: DeviceGroupedConvBwdWeight_Xdl_CShuffleV3
        date: "2026-01-26"
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout InDataType WeiDataType OutDataType AccDataType @conv_operations
          ConvBackwardWeightSpecialization @k0_tile @xdl @k0_transfers @step
          CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CBlockTransferScalarPerVector_NWaveNPerXdl @pipeline
          ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA DirectLoad=false NumGroupsToMerge=1
      - name: DeviceGroupedConvBwdWeight_Xdl_CShuffleV3
        date: "2026-05-20"
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout InDataType WeiDataType OutDataType AccDataType @conv_operations
          ConvBackwardWeightSpecialization @k0_tile @xdl @k0_transfers @step
          CBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CBlockTransferScalarPerVector_NWaveNPerXdl @pipeline
          ComputeTypeA=InDataType ComputeTypeB=ComputeTypeA DirectLoad=false NumGroupsToMerge=1 LargeTensors=false
      - name: DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffleV3
        date: "2026-09-15"
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType
          AElementwiseOp BElementwiseOp CDEElementwiseOp ConvBackwardDataSpecialization DoPadGemmM DoPadGemmN @tile @wmma
          @transfers @wmma_step CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CShuffleBlockTransferScalarPerVector @pipeline AComputeType=ADataType BComputeType=AComputeType
          MaxTransposeTransferInScalarPerVector=1 MaxTransposeTransferOutScalarPerVector=1
          UseLdsTranspose=false TransposeC=false
