doc: >
  The interfaces that the library's lists are vectors of, in include/ck/tensor_operation/gpu/device. A kernel derives from its interface
  with its own arguments of these names, and add_device_operation_instances asserts that.
include: [formats/templates/common]

tables:
  groups:
    rows:
      - {name: interface_operations, arguments: AElementwiseOperation BElementwiseOperation CElementwiseOperation}
      - {name: interface_conv_operations, arguments: InElementwiseOperation WeiElementwiseOperation OutElementwiseOperation}
      - {name: interface_plain, arguments: ALayout BLayout CLayout ADataType BDataType CDataType}
      - {name: interface_multiple_d, arguments: ALayout BLayout DsLayout CLayout ADataType BDataType DsDataType CDataType}

  synonyms:
    doc: What an interface calls a template's parameter.
    key: name
    columns: means
    rows:
      - {name: ELayout, means: CLayout}
      - {name: EDataType, means: CDataType}
      - {name: AElementwiseOp, means: AElementwiseOperation}
      - {name: BElementwiseOp, means: BElementwiseOperation}
      - {name: [CDEElementwiseOperation, CDEElementwiseOp], means: CElementwiseOperation}

  interfaces:
    doc: "`model` is one whose kernels compute the same. `_` is an argument that the kernels work out."
    key: name
    columns: [model, arguments]
    rows:
      - name: DeviceBatchNormFwd
        model: batch_norm
        arguments: >
          XDataType YDataType AccDataType ScaleDataType BiasDataType MeanVarDataType YElementwiseOp Rank NumBatchNormReduceDim
      - name: DeviceBatchNormBwd
        model: batch_norm
        arguments: >
          XDataType DxDataType DyDataType AccDataType ScaleDataType DscaleDbiasDataType MeanVarDataType DyElementwiseOp Rank
          NumBatchNormReduceDim
      - {name: DeviceElementwise, model: elementwise, arguments: "InDataTypeTuple OutDataTypeTuple ElementwiseOperation NumDim"}
      - name: DeviceBatchedGemmGemm
        model: gemm_gemm
        arguments: >
          ALayout BLayout B1Layout CLayout ADataType BDataType B1DataType CDataType AElementwiseOperation BElementwiseOperation
          AccElementwiseOperation B1ElementwiseOperation CElementwiseOperation
      - name: DeviceBatchedGemmMultipleDGemmMultipleD
        model: gemm_gemm
        arguments: >
          A0Layout B0Layout D0sLayout B1Layout D1sLayout E1Layout A0DataType B0DataType D0sDataType B1DataType D1sDataType E1DataType
          A0ElementwiseOperation B0ElementwiseOperation CDE0ElementwiseOperation B1ElementwiseOperation CDE1ElementwiseOperation
      - name: DeviceBatchedGemmSoftmaxGemm
        model: gemm_gemm
        arguments: >
          ALayout BLayout B1Layout CLayout ADataType BDataType B1DataType CDataType AElementwiseOperation BElementwiseOperation
          AccElementwiseOperation B1ElementwiseOperation CElementwiseOperation MaskOutUpperTriangle
      - name: DeviceBatchedGemmSoftmaxGemmPermute
        model: gemm_gemm
        arguments: >
          NumDimG NumDimM NumDimN NumDimK NumDimO ADataType BDataType B1DataType CDataType D0sDataType D1sDataType AElementwiseOperation
          BElementwiseOperation C0DEElementwiseOperation B1ElementwiseOperation C1DEElementwiseOperation MaskingSpec
      - name: DeviceGemmMultipleDLayernorm
        model: gemm_layernorm
        arguments: >
          ALayout BLayout DsLayout HLayout ADataType BDataType DsDataType GammaDataType BetaDataType HDataType @interface_operations
          HElementwiseOperation
      - {name: DeviceConvTensorRearrange, model: image_column, arguments: "NDimSpatial ImageLayout InputDataType OutputDataType"}
      - name: DeviceNormalizationFwd
        model: normalization
        arguments: >
          XDataType GammaDataType BetaDataType YDataType SaveMeanInvStdDataType YElementwiseOperation Rank NumReduceDim
      - name: DeviceElementwiseNormalization
        model: normalization
        arguments: >
          InDataTypeTuple GammaDataType BetaDataType AccDataType YDataType XElementwiseOperation YElementwiseOperation Rank NumReduceDim
      - name: DeviceSoftmax
        model: normalization
        arguments: >
          InDataType AccDataType OutDataType InElementwiseOp AccElementwiseOp Rank NumReduceDim
      - name: DeviceNormalizationBwdData
        model: normalization
        arguments: >
          DYDataType XDataType GammaDataType MeanInvStdDataType DXDataType Rank NumReduceDim
      - name: DeviceNormalizationBwdGammaBeta
        model: normalization
        arguments: >
          DYDataType XDataType MeanInvStdDataType DGammaDataType DBetaDataType Rank NumReduceDim
      - {name: DevicePoolFwd, model: pooling, arguments: "_ _ InDataType OutDataType IndexDataType _ _ ReduceOpId OutputIndex"}
      - {name: DeviceAvgPoolBwd, model: pooling, arguments: "_ DOutDataType DInDataType"}
      - {name: DeviceMaxPoolBwd, model: pooling, arguments: "DOutDataType IndexDataType DInDataType"}
      - name: DeviceReduce
        model: reduce
        arguments: >
          InDataType AccDataType OutDataType Rank NumReduceDim ReduceOperation InElementwiseOperation AccElementwiseOperation PropagateNan
          OutputIndex
      - name: DeviceGroupedConvBwdDataMultipleD
        model: xdl_conv_bwd_data
        arguments: >
          NDimSpatial @interface_multiple_d @interface_operations AComputeType BComputeType
      - name: DeviceConvBwdData
        model: xdl_conv_bwd_data
        arguments: >
          NDimSpatial _ _ _ InDataType WeiDataType OutDataType @interface_conv_operations
      - name: DeviceGroupedConvBwdWeight
        model: xdl_conv_bwd_weight
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout InDataType WeiDataType OutDataType @interface_conv_operations ComputeTypeA ComputeTypeB
      - name: DeviceGroupedConvBwdWeightMultipleD
        model: xdl_conv_bwd_weight
        arguments: >
          NDimSpatial InLayout WeiLayout OutLayout DsLayout InDataType WeiDataType OutDataType DsDataType @interface_conv_operations
          ComputeTypeA ComputeTypeB
      - name: DeviceGroupedConvFwdMultipleABD
        model: xdl_conv_fwd
        arguments: >
          NDimSpatial @interface_multiple_d @interface_operations AComputeDataType BComputeDataType
      - {name: DeviceConvFwd, model: xdl_conv_fwd, arguments: "_ _ _ _ InDataType WeiDataType OutDataType @interface_conv_operations"}
      - {name: [DeviceConvFwdBiasActivation, DeviceConvFwdBiasActivationAdd], model: xdl_conv_fwd, arguments: "@interface_conv_operations"}
      - name: [DeviceGemmV2, DeviceGemm_Streamk_V2, DeviceGemmV2BPreshuffle, DeviceGemm, DeviceBatchedGemm, DeviceGemmStreamK]
        model: xdl_gemm
        arguments: >
          @interface_plain @interface_operations
      - name: [DeviceGemmV2R1, DeviceGemmMultipleDSplitK, DeviceBatchedGemmV2MultiD, DeviceGemmMultipleDSplitKBPreShuffle, DeviceGemmMultipleD,
               DeviceGroupedGemmFixedNK, DeviceGroupedGemmSplitK, DeviceGroupedGemmTileLoop, DeviceBatchedGemmMultiD]
        model: xdl_gemm
        arguments: >
          @interface_multiple_d @interface_operations
      - name: [DeviceGemmMultipleABD, DeviceGroupedGemmMultiABDFixedNK, DeviceGemmMultipleABDSplitK]
        model: xdl_gemm
        arguments: >
          AsLayout BsLayout DsLayout CLayout AsDataType BsDataType DsDataType CDataType @interface_operations
      - {name: DeviceGroupedGemm, model: xdl_gemm, arguments: "@interface_multiple_d @interface_operations ComputeDataType"}
      - name: DeviceBatchedContractionMultipleD
        model: xdl_gemm
        arguments: >
          NumDimG NumDimM NumDimN NumDimK ADataType BDataType DsDataType CDataType @interface_operations
      - name: DeviceContractionMultipleD
        model: xdl_gemm
        arguments: >
          NumDimM NumDimN NumDimK ADataType BDataType DsDataType CDataType @interface_operations ComputeDataType
      - {name: DeviceGemmSplitK, model: xdl_gemm, arguments: "@interface_plain @interface_operations ComputeType"}
      - name: DeviceMoEGemmMXBPreShuffle
        model: xdl_moe
        arguments: >
          ALayout BLayout DsLayout CLayout ADataType AScaleDataType BDataType BScaleDataType DsDataType CDataType ScaleBlockSize
          @interface_operations
      - name: [DeviceGemmMultipleD_ABScale, DeviceGemmMultipleD_BlockScale_BPreshuffle, DeviceGemmMultipleD_ABScaleSplitK,
               DeviceGemmMultipleD_BlockScale_BPreshuffleSplitK]
        model: xdl_quant_gemm
        arguments: >
          ALayout BLayout DsLayout CLayout ADataType AScaleDataType BDataType BScaleDataType DsDataType CDataType ScaleBlockM ScaleBlockN
          ScaleBlockK @interface_operations
      - name: [DeviceBatchedGemmV2BScale, DeviceGemmV2BScale]
        model: xdl_quant_gemm
        arguments: >
          ALayout BLayout CLayout ADataType BDataType BScaleDataType CDataType ScaleBlockN ScaleBlockK @interface_operations
      - name: DeviceGemmMX
        model: xdl_quant_gemm
        arguments: >
          ALayout BLayout CLayout ADataType AScaleDataType BDataType BScaleDataType CDataType ScaleBlockSize @interface_operations
