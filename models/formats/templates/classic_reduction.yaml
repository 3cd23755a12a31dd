doc: The classic reductions and elementwise kernels.
include: [formats/templates/classic_gemm]

tables:
  groups:
    rows:
      - {name: reduction, arguments: BlockSize MThreadClusterSize KThreadClusterSize MThreadSliceSize KThreadSliceSize}
      - {name: affine, arguments: XSrcVectorSize GammaSrcVectorDim GammaSrcVectorSize BetaSrcVectorDim BetaSrcVectorSize YDstVectorSize}

  arguments:
    rows:
      - {argument: [MThreadClusterSize], model: any, parameter: m_cluster}
      - {argument: [KThreadClusterSize], model: any, parameter: k_cluster}
      - {argument: [MThreadSliceSize], model: any, parameter: m_slice}
      - {argument: [KThreadSliceSize], model: any, parameter: k_slice}
      - {argument: [XDataType], model: [batch_norm, normalization], parameter: dtype}
      - {argument: [YDataType], model: DeviceElementwiseNormalizationImpl, parameter: dtype}
      - {argument: [DOutDataType, InputDataType], model: [pooling, image_column], parameter: dtype}
      - {argument: [Rank], model: [batch_norm, reduce], parameter: rank}
      - {argument: [Rank], model: normalization, parameter: tensor_rank}
      - {argument: [NumReduceDim], model: normalization, parameter: reduced_rank}
      - {argument: [XSrcYDstVectorDim, XDyDxVectorDim], model: batch_norm, parameter: vector_dim}
      - {argument: [XSrcVectorSize, InSrcVectorSize, InSrcOutDstVectorSize], model: any, parameter: x_vector}
      - {argument: [YDstVectorSize, DySrcVectorSize, DYSrcVectorSize, OutDstVectorSize], model: any, parameter: y_vector}
      - {argument: [DxDstVectorSize, DXDstVectorSize], model: any, parameter: dx_vector}
      - {argument: [ScaleSrcVectorSize], model: batch_norm, parameter: scale_vector}
      - {argument: [BiasSrcVectorSize, DscaleDbiasDstVectorSize], model: batch_norm, parameter: bias_vector}
      - {argument: [MeanVarSrcDstVectorSize, MeanVarSrcVectorSize], model: batch_norm, parameter: mean_vector}
      - {argument: [XYSrcVectorDim, XYVectorDim, InSrcVectorDim, IsXFastestDimReduced], model: normalization, parameter: x_dim}
      - {argument: [InSrcVectorDim], model: reduce, parameter: x_dim}
      - {argument: [IsDYFastestDimReduced], model: normalization, parameter: y_dim}
      - {argument: [IsDxFastestDimReduced], model: normalization, parameter: dx_dim}
      - {argument: [GammaSrcVectorDim, IsGammaFastestDimReduced], model: normalization, parameter: gamma_dim}
      - {argument: [GammaSrcVectorSize, DGammaDstVectorSize], model: normalization, parameter: gamma_vector}
      - {argument: [BetaSrcVectorDim], model: normalization, parameter: beta_dim}
      - {argument: [BetaSrcVectorSize, DBetaDstVectorSize], model: normalization, parameter: beta_vector}
      - {argument: [IsMeanInvStdFastestDimReduced], model: normalization, parameter: mean_dim}
      - {argument: [SaveMeanInvStdDstVectorSize, MeanInvStdSrcVectorSize], model: normalization, parameter: mean_vector}
      - {argument: [UseWelford], model: normalization, parameter: welford}
      - {argument: [M0PerBlock], model: elementwise, parameter: m_per_block}
      - {argument: [M1PerBlock], model: elementwise, parameter: n_per_block}
      - {argument: [M0PerThread], model: elementwise, parameter: m_per_thread}
      - {argument: [M1PerThread], model: elementwise, parameter: n_per_thread}
      - {argument: [ThreadClusterArrangeOrder], model: elementwise, parameter: arrange}
      - {argument: [InScalarPerVectorSeq], model: elementwise, parameter: in_vectors}
      - {argument: [OutScalarPerVectorSeq], model: elementwise, parameter: out_vectors}
      - {argument: [KPerBlock], model: image_column, parameter: n_per_block}
      - {argument: [ThreadClusterLengths], model: image_column, parameter: cluster}
      - {argument: [ScalarPerVector], model: image_column, parameter: x_vector}

  parts:
    rows:
      - {name: tensor_rank, parameters: rank, how: if_known}
      - {name: reduced_rank, parameters: reduced_dims, how: if_known}

  counts:
    rows:
      - {argument: InDataTypeTuple, parameter: inputs}
      - {argument: OutDataTypeTuple, parameter: outputs}

  templates:
    rows:
      - name: DeviceBatchNormFwdImpl
        model: batch_norm
        variant: forward
        arguments: >
          XDataType YDataType AccDataType ScaleDataType BiasDataType MeanVarDataType YElementwiseOp Rank NumBatchNormReduceDim
          UseMultiblockInK @reduction XSrcYDstVectorDim XSrcVectorSize YDstVectorSize ScaleSrcVectorSize BiasSrcVectorSize
          MeanVarSrcDstVectorSize
      - name: DeviceBatchNormBwdImpl
        model: batch_norm
        variant: backward
        arguments: >
          XDataType DxDataType DyDataType AccDataType ScaleDataType DscaleDbiasDataType MeanVarDataType DyElementwiseOp Rank
          NumBatchNormReduceDim UseMultiblockInK @reduction XDyDxVectorDim XSrcVectorSize DySrcVectorSize DxDstVectorSize
          ScaleSrcVectorSize DscaleDbiasDstVectorSize MeanVarSrcVectorSize
      - name: DeviceNormalizationFwdImpl
        model: normalization
        variant: forward
        arguments: >
          XDataType GammaDataType BetaDataType ComputeDataType YDataType SaveMeanInvStdDataType YElementwiseOperation Rank NumReduceDim
          @reduction XYSrcVectorDim @affine SaveMeanInvStdDstVectorSize UseWelford=true
      - name: DeviceNormalizationFwdSplitKImpl
        model: normalization
        variant: split_k
        arguments: >
          XDataType GammaDataType BetaDataType ComputeDataType YDataType SaveMeanInvStdDataType YElementwiseOperation Rank NumReduceDim
          @reduction XYVectorDim @affine SaveMeanInvStdDstVectorSize
      - name: DeviceElementwiseNormalizationImpl
        model: normalization
        variant: elementwise
        arguments: >
          InDataTypeTuple GammaDataType BetaDataType AccDataType YDataType XElementwiseOperation YElementwiseOperation Rank NumReduceDim
          @reduction XYSrcVectorDim @affine
      - name: DeviceSoftmaxImpl
        model: normalization
        variant: softmax
        arguments: >
          InDataType AccDataType OutDataType InElementwiseOp AccElementwiseOp Rank NumReduceDim @reduction InSrcVectorDim InSrcVectorSize
          OutDstVectorSize
      - name: DeviceNormalizationBwdDataImpl
        model: normalization
        variant: bwd_data
        arguments: >
          DYDataType XDataType GammaDataType MeanInvStdDataType ComputeDataType DXDataType Rank NumReduceDim @reduction
          IsDYFastestDimReduced DYSrcVectorSize IsXFastestDimReduced XSrcVectorSize IsGammaFastestDimReduced GammaSrcVectorSize
          IsMeanInvStdFastestDimReduced MeanInvStdSrcVectorSize IsDxFastestDimReduced DXDstVectorSize
      - name: DeviceNormalizationBwdGammaBetaImpl
        model: normalization
        variant: bwd_gamma_beta
        arguments: >
          DYDataType XDataType MeanInvStdDataType ComputeDataType DGammaDataType DBetaDataType Rank NumReduceDim @reduction
          IsDYFastestDimReduced DYSrcVectorSize IsXFastestDimReduced XSrcVectorSize IsMeanInvStdFastestDimReduced MeanInvStdSrcVectorSize
          DGammaDstVectorSize DBetaDstVectorSize
      - name: DeviceReduceMultiBlock
        model: reduce
        variant: blocks
        arguments: >
          InDataType AccDataType OutDataType Rank NumReduceDim ReduceOperation InElementwiseOperation AccElementwiseOperation
          OutMemoryDataOperation PropagateNan OutputIndex HaveIndexInputIfOutputIndex @reduction InSrcVectorDim InSrcVectorSize
          OutDstVectorSize
      - name: DeviceReduceThreadWise
        model: reduce
        variant: threads
        fixed: m_cluster=1 k_cluster=1
        arguments: >
          InDataType AccDataType OutDataType Rank NumReduceDim ReduceOperation InElementwiseOperation AccElementwiseOperation PropagateNan
          OutputIndex TransformIndexKtoGlobal HaveIndexInputIfOutputIndex BlockSize MThreadSliceSize KThreadSliceSize InSrcVectorDim
          InSrcVectorSize OutDstVectorSize
      - name: DevicePool2dFwd_NHWC_NHWC
        model: pooling
        variant: forward_2d
        arguments: InDataType OutDataType IndexDataType ComputeDataType ReduceOpId OutputIndex @reduction InSrcOutDstVectorSize
      - {name: DevicePool3dFwd_NDHWC_NDHWC, like: DevicePool2dFwd_NHWC_NHWC, variant: forward_3d}
      - name: DeviceAvgPool2dBwd_NHWC_NHWC
        model: pooling
        variant: backward_2d
        arguments: DOutDataType DInDataType ComputeDataType @reduction InSrcOutDstVectorSize
      - {name: DeviceAvgPool3dBwd_NDHWC_NDHWC, like: DeviceAvgPool2dBwd_NHWC_NHWC, variant: backward_3d}
      - name: DeviceElementwiseImpl
        model: elementwise
        arguments: >
          InDataTypeTuple OutDataTypeTuple ElementwiseOperation NumDim BlockSize M0PerBlock M1PerBlock M0PerThread M1PerThread
          ThreadClusterArrangeOrder InScalarPerVectorSeq OutScalarPerVectorSeq
      - name: DeviceImageToColumnImpl
        model: image_column
        variant: to_column
        arguments: NDimSpatial ImageLayout InputDataType OutputDataType BlockSize MPerBlock KPerBlock ThreadClusterLengths ScalarPerVector
      - {name: DeviceColumnToImageImpl, like: DeviceImageToColumnImpl, variant: to_image}
