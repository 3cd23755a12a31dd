doc: The classic templates that multiply with dot-product instructions.
include: [formats/templates/classic_gemm]

tables:
  groups:
    rows:
      - name: dl
        arguments: >
          BlockSize MPerBlock NPerBlock K0PerBlock K1 M1PerThread N1PerThread KPerThread M1N1ThreadClusterM1Xs M1N1ThreadClusterN1Xs
          ABlockTransferThreadSliceLengths_K0_M0_M1_K1 ABlockTransferThreadClusterLengths_K0_M0_M1_K1
          ABlockTransferThreadClusterArrangeOrder ABlockTransferSrcAccessOrder ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1
          ABlockTransferSrcVectorTensorContiguousDimOrder ABlockTransferDstVectorTensorLengths_K0_M0_M1_K1
          BBlockTransferThreadSliceLengths_K0_N0_N1_K1 BBlockTransferThreadClusterLengths_K0_N0_N1_K1
          BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder BBlockTransferSrcVectorTensorLengths_K0_N0_N1_K1
          BBlockTransferSrcVectorTensorContiguousDimOrder BBlockTransferDstVectorTensorLengths_K0_N0_N1_K1
          CThreadTransferSrcDstAccessOrder CThreadTransferSrcDstVectorDim CThreadTransferDstScalarPerVector

  arguments:
    rows:
      - {argument: [GemmSpec], model: [dl_gemm, dpp_gemm], parameter: gemm_spec}
      - {argument: [ALayout], model: [dl_gemm, dpp_gemm], parameter: layout_a}
      - {argument: [BLayout], model: [dl_gemm, dpp_gemm], parameter: layout_b}
      - {argument: [CLayout, ELayout], model: [dl_gemm, dpp_gemm], parameter: layout_c}
      - {argument: [CElementwiseOperation, CDEElementwiseOperation], model: dl_gemm, parameter: elementwise}
      - {argument: [K0PerBlock], model: [dl_gemm, dl_conv], parameter: k0_per_block}
      - {argument: [K1], model: [dl_gemm, dl_conv], parameter: k1}
      - {argument: [CThreadTransferSrcDstAccessOrder], model: [dl_gemm, dl_conv], parameter: c_access}
      - {argument: [OutDataType], model: DeviceGroupedConvBwdWeight_Dl, parameter: b_dtype}
      - {argument: [WeiDataType], model: DeviceGroupedConvBwdWeight_Dl, parameter: c_dtype}
      - {argument: [ABlockTransferThreadSliceLengths_K0_M0_M1_K1], model: any, parameter: a_slice}
      - {argument: [ABlockTransferThreadClusterLengths_K0_M0_M1_K1], model: any, parameter: a_cluster}
      - {argument: [ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1], model: any, parameter: a_src_vector}
      - {argument: [ABlockTransferSrcVectorTensorContiguousDimOrder], model: any, parameter: a_src_order}
      - {argument: [ABlockTransferDstVectorTensorLengths_K0_M0_M1_K1], model: any, parameter: a_dst_vector}
      - {argument: [BBlockTransferThreadSliceLengths_K0_N0_N1_K1], model: any, parameter: b_slice}
      - {argument: [BBlockTransferThreadClusterLengths_K0_N0_N1_K1], model: any, parameter: b_cluster}
      - {argument: [BBlockTransferSrcVectorTensorLengths_K0_N0_N1_K1], model: any, parameter: b_src_vector}
      - {argument: [BBlockTransferSrcVectorTensorContiguousDimOrder], model: any, parameter: b_src_order}
      - {argument: [BBlockTransferDstVectorTensorLengths_K0_N0_N1_K1], model: any, parameter: b_dst_vector}
      - {argument: [M1PerThread], model: any, parameter: m_per_thread}
      - {argument: [N1PerThread], model: any, parameter: n_per_thread}
      - {argument: [KPerThread], model: any, parameter: k_per_thread}
      - {argument: [M1N1ThreadClusterM1Xs], model: any, parameter: m_threads}
      - {argument: [M1N1ThreadClusterN1Xs], model: any, parameter: n_threads}
      - {argument: [MPerDpp], model: any, parameter: m_per_dpp}
      - {argument: [NPerDpp], model: any, parameter: n_per_dpp}
      - {argument: [MDppPerWave], model: any, parameter: m_dpp_per_wave}
      - {argument: [NDppPerWave], model: any, parameter: n_dpp_per_wave}

  templates:
    rows:
      - name: DeviceGemmDl
        model: dl_gemm
        variant: plain
        arguments: ADataType BDataType CDataType AccDataType ALayout BLayout CLayout @operations GemmSpec @dl
      - name: DeviceGemmMultipleD_Dl
        model: dl_gemm
        variant: multiple_d
        arguments: ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType DsDataType EDataType @e_operations GemmSpec @dl
      - {name: DeviceBatchedGemmMultipleD_Dl, like: DeviceGemmMultipleD_Dl, variant: batched}
      - name: DeviceGemmDpp
        model: dpp_gemm
        arguments: >
          ADataType BDataType CDataType AccDataType ALayout BLayout CLayout @operations GemmSpec @tile MPerDpp NPerDpp MDppPerWave
          NDppPerWave @k0_transfers CThreadTransferSrcDstVectorDim CThreadTransferDstScalarPerVector NumPrefetch=1 PipelineVer=v1
      - name: DeviceGroupedConvFwdDlMultipleD_NHWC_KYXC_NHWK
        model: dl_conv
        variant: forward
        arguments: >
          NDimSpatial ADataType BDataType DsDataType EDataType AccDataType ALayout BLayout DsLayout ELayout @e_operations
          ConvForwardSpecialization GemmSpec @k0_tile M1PerThread N1PerThread KPerThread M1N1ThreadClusterM1Xs M1N1ThreadClusterN1Xs
          ABlockTransferThreadSliceLengths_K0_M0_M1_K1 ABlockTransferThreadClusterLengths_K0_M0_M1_K1
          ABlockTransferThreadClusterArrangeOrder ABlockTransferSrcAccessOrder ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1
          ABlockTransferSrcVectorTensorContiguousDimOrder ABlockTransferDstVectorTensorLengths_K0_M0_M1_K1
          BBlockTransferThreadSliceLengths_K0_N0_N1_K1 BBlockTransferThreadClusterLengths_K0_N0_N1_K1
          BBlockTransferThreadClusterArrangeOrder BBlockTransferSrcAccessOrder BBlockTransferSrcVectorTensorLengths_K0_N0_N1_K1
          BBlockTransferSrcVectorTensorContiguousDimOrder BBlockTransferDstVectorTensorLengths_K0_N0_N1_K1
          CThreadTransferSrcDstAccessOrder CThreadTransferSrcDstVectorDim CThreadTransferDstScalarPerVector
      - name: DeviceConvNdBwdDataNwcKxcNwk_Dl
        model: dl_conv
        variant: bwd_data
        arguments: >
          NDimSpatial InDataType WeiDataType OutDataType AccDataType @conv_operations ConvBackwardDataSpecialization @dl
      - name: DeviceGroupedConvBwdWeight_Dl
        model: dl_conv
        variant: bwd_weight
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout InDataType WeiDataType OutDataType AccDataType @conv_operations
          ConvBackwardWeightSpecialization @dl
