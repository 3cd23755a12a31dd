doc: The classic GEMMs with scales, and the MoE kernels.
include: [formats/templates/classic_gemm]

tables:
  groups:
    rows:
      - name: block_scaled
        arguments: >
          ALayout BLayout DsLayout CLayout ADataType AScaleDataType BDataType BScaleDataType DsDataType CDataType GemmAccDataType
          CShuffleDataType AElementwiseOperation BElementwiseOperation CElementwiseOperation GemmSpec
      - name: b_scaled
        arguments: >
          ALayout BLayout CLayout ADataType BDataType BScaleDataType CDataType GemmAccDataType CShuffleDataType AElementwiseOperation
          BElementwiseOperation CElementwiseOperation GemmSpec BlockSize ScaleBlockN ScaleBlockK MPerBlock NPerBlock KPerBlock AK1 BK1
      - name: wmma_block_scaled
        arguments: >
          ALayout BLayout DsLayout CLayout ADataType AScaleDataType BDataType BScaleDataType DsDataType CDataType AccDataType
          CShuffleDataType AElementwiseOperation BElementwiseOperation CElementwiseOperation GemmSpec
      - name: wmma_b_scaled
        arguments: >
          ALayout BLayout CLayout ADataType BDataType BScaleDataType CDataType AccDataType CShuffleDataType AElementwiseOperation
          BElementwiseOperation CElementwiseOperation GemmSpec BlockSize ScaleBlockN ScaleBlockK MPerBlock NPerBlock KPerBlock AK1 BK1
      - {name: scaled_tile, arguments: BlockSize ScaleBlockM ScaleBlockN ScaleBlockK MPerBlock NPerBlock KPerBlock AK1 BK1}
      - {name: ds_store, arguments: CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CDEShuffleBlockTransferScalarPerVectors}
      - {name: lds_types, arguments: ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA LDSTypeA=ComputeTypeA LDSTypeB=ComputeTypeB}
      - {name: permutable, arguments: ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA PermuteA=false PermuteB=false}

  templates:
    rows:
      - name: DeviceGemmMultiD_ABScale_Xdl_CShuffle_V3
        model: xdl_quant_gemm
        variant: ab_scale
        arguments: "@block_scaled @scaled_tile @xdl @transfers @step @ds_store @pipeline @lds_types"
      - {name: DeviceGemmMultiD_BlockScale_Xdl_CShuffle_V3_BPreshuffle, like: DeviceGemmMultiD_ABScale_Xdl_CShuffle_V3, variant: blockscale_preshuffle}
      - name: DeviceGemmMultiD_ABScale_Wmma_CShuffle_V3
        model: xdl_quant_gemm
        variant: wmma_ab_scale
        arguments: >
          @wmma_block_scaled @scaled_tile @wmma @transfers @wmma_step CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CShuffleBlockTransferScalarPerVectors @pipeline @permutable
      - {name: DeviceGemmMultiD_BlockScale_Wmma_CShuffle_V3_BPreshuffle, like: DeviceGemmMultiD_ABScale_Wmma_CShuffle_V3,
         variant: wmma_blockscale_preshuffle}
      - name: DeviceGemmMultiD_Wmma_CShuffle_V3_BPreshuffle
        model: xdl_quant_gemm
        variant: wmma_rowwise_preshuffle
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType DsDataType EDataType AccDataType CShuffleDataType @e_operations GemmSpec
          @tile @wmma @transfers @wmma_step CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CDEShuffleBlockTransferScalarPerVectors @pipeline ComputeTypeA=EDataType ComputeTypeB=ComputeTypeA
      - name: DeviceBatchedGemm_Xdl_CShuffleV3_BScale
        model: xdl_quant_gemm
        variant: batched_b_scale
        arguments: "@b_scaled @xdl @transfers @step @c_store @pipeline @permutable"
      - {name: DeviceGemm_Xdl_CShuffleV3/b_scale, like: DeviceBatchedGemm_Xdl_CShuffleV3_BScale, variant: b_scale}
      - name: DeviceGemm_BScale_Wmma_CShuffleV3
        model: xdl_quant_gemm
        variant: wmma_b_scale
        arguments: "@wmma_b_scaled @wmma @transfers @wmma_step @c_store @pipeline @permutable"
      - {name: DeviceBatchedGemm_Wmma_CShuffleV3_BScale, like: DeviceGemm_BScale_Wmma_CShuffleV3, variant: wmma_batched_b_scale}
      - name: DeviceGemmMX_Xdl_CShuffleV3
        model: xdl_quant_gemm
        variant: mx
        arguments: >
          ALayout BLayout CLayout ADataType AScaleDataType BDataType BScaleDataType CDataType GemmAccDataType CShuffleDataType @operations
          GemmSpec ScaleBlockSize @tile @xdl @transfers @step @c_store @pipeline ComputeTypeA=ADataType ComputeTypeB=BDataType
      - name: DeviceMoeGemm
        model: xdl_moe
        variant: moe
        fixed: scaling=row
        arguments: >
          ALayout BLayout DsLayout CLayout ADataType BDataType DsDataType CDataType GemmAccDataType CShuffleDataType @operations GemmSpec
          @tile @xdl @transfers @step @ds_store @pipeline ActivationOP=0 NSwizzle=false IsInputGemm=true MulRoutedWeight=true
          PerTokenQuant=true IndexType=index_t @lds_types
      - name: DeviceMoeGemmBlockScale
        model: xdl_moe
        variant: moe_blockscale
        fixed: scaling=block
        arguments: >
          @block_scaled @scaled_tile @xdl @transfers @step @ds_store @pipeline ActivationOP=0 NSwizzle=false IsInputGemm=true
          IsSplitK=false MulRoutedWeight=false IndexType=index_t @lds_types
      - name: DeviceMoeGemmMX
        model: xdl_moe
        variant: moe_mx
        fixed: scaling=mx
        arguments: >
          @block_scaled ScaleBlockSize @tile @xdl @transfers @step @ds_store @pipeline ActivationOP=0 NSwizzle=false IsInputGemm=true
          MulRoutedWeight=true IndexType=index_t ComputeTypeA=ADataType ComputeTypeB=BDataType
      - {name: DeviceMoeGemmMXBNS, like: DeviceMoeGemmMX, variant: moe_mx_bns}
      - {name: DeviceMoeGemmMXBPreShuffle, like: DeviceMoeGemmMX, variant: moe_mx_preshuffle}

  signatures:
    rows:
      - name: DeviceMoeGemmBlockScale
        date: "2026-01-11"
        arguments: >
          @block_scaled @scaled_tile @xdl @transfers @step @ds_store @pipeline ActivationOP=0 NSwizzle=false IsInputGemm=true
          IsSplitK=false MulRoutedWeight=false IndexType=index_t @lds_types NonTemporalLoadB=false

  arguments:
    rows:
      - {argument: GemmSpec, model: [xdl_quant_gemm, xdl_moe], parameter: gemm_spec}
      - {argument: ALayout, model: [xdl_quant_gemm, xdl_moe], parameter: layout_a}
      - {argument: BLayout, model: [xdl_quant_gemm, xdl_moe], parameter: layout_b}
      - {argument: BLayout, model: DeviceGemmMX_Xdl_CShuffleV3, parameter: mx_layout_b}
      - {argument: [CLayout, ELayout], model: [xdl_quant_gemm, xdl_moe], parameter: layout_c}
      - {argument: ScaleBlockM, model: any, parameter: scale_block_m}
      - {argument: ScaleBlockN, model: any, parameter: scale_block_n}
      - {argument: [ScaleBlockK, ScaleBlockSize], model: any, parameter: scale_block_k}
      - {argument: CShuffleBlockTransferScalarPerVectors, model: xdl_quant_gemm, parameter: c_vector, sequence: true}
      - {argument: AScaleDataType, model: any, parameter: a_scale_type}
      - {argument: BScaleDataType, model: any, parameter: b_scale_type}
      - {argument: DsLayout, model: xdl_moe, parameter: none, filler: DsLayout}
      - {argument: DsDataType, model: xdl_moe, parameter: none, filler: DsDataType}
      - {argument: CElementwiseOperation, model: xdl_moe, parameter: none, filler: CDEElementOp}
      - {argument: IsInputGemm, model: xdl_moe, parameter: stage}
      - {argument: IsSplitK, model: xdl_moe, parameter: split_k}
      - {argument: NSwizzle, model: xdl_moe, parameter: n_swizzle}
      - {argument: IndexType, model: xdl_moe, parameter: long_offsets}

  parts:
    rows:
      - {name: mx_layout_b, like: layout_b}
      - {name: a_scale_type, parameters: a_scale_dtype, how: if_known}
      - {name: b_scale_type, parameters: b_scale_dtype, how: if_known}

  spellings:
    rows:
      - {parameter: mx_layout_b, value: r, text: Row}
      - {parameter: mx_layout_b, value: c, text: Col}
      - {parameter: mx_layout_b, value: f, text: MFMA}
      - {parameter: [AScaleDataType, BScaleDataType], value: int32, text: int32_t}
      - {parameter: type, value: e8m0, text: e8m0_bexp_t}
      - {parameter: stage, value: "1", text: "true"}
      - {parameter: stage, value: "2", text: "false"}
      - {parameter: long_offsets, value: "false", text: index_t}
      - {parameter: long_offsets, value: "true", text: long_index_t}
      - {parameter: type, value: fp4, text: f4x2_pk_t}
      - {parameter: type, value: fp6x16, text: f6x16_pk_t}
      - {parameter: type, value: bf6x16, text: bf6x16_pk_t}
      - {parameter: type, value: fp6x32, text: f6x32_pk_t}
      - {parameter: type, value: bf6x32, text: bf6x32_pk_t}

  readings:
    rows:
      - {parameter: mx_layout_b, text: [row, rowmajor], value: r}
      - {parameter: mx_layout_b, text: [col, columnmajor], value: c}
      - {parameter: mx_layout_b, text: mfma, value: f}
      - {parameter: stage, text: ["true", "1"], value: "1"}
      - {parameter: stage, text: ["false", "0"], value: "2"}
      - {parameter: long_offsets, text: [index_t, int32_t, int32, int], value: "false"}
      - {parameter: long_offsets, text: [long_index_t, int64_t, int64, long], value: "true"}
