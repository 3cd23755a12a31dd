doc: The classic GEMM templates.
include: [formats/templates/common]

tables:
  arguments:
    rows:
      - {argument: [GemmSpec], model: xdl_gemm, parameter: gemm_spec}
      - {argument: [ALayout], model: xdl_gemm, parameter: layout_a}
      - {argument: [AsLayout], model: xdl_gemm, parameter: layout_a, tuple: true}
      - {argument: [BLayout], model: xdl_gemm, parameter: layout_b}
      - {argument: [BsLayout], model: xdl_gemm, parameter: layout_b, tuple: true}
      - {argument: [CLayout, ELayout], model: xdl_gemm, parameter: layout_c}
      - {argument: [CElementwiseOperation, CDEElementwiseOperation], model: xdl_gemm, parameter: elementwise}
      - {argument: [MinimumOccupancy], model: xdl_gemm, parameter: minimum_occupancy}
      - {argument: [PermuteA], model: [DeviceBatchedGemm_Wmma_CShuffleV3, DeviceBatchedGemm_Wmma_CShuffleV3_BScale], parameter: permute_a}
      - {argument: [PermuteB], model: [DeviceBatchedGemm_Wmma_CShuffleV3, DeviceBatchedGemm_Wmma_CShuffleV3_BScale], parameter: permute_b}

  templates:
    doc: >
      `arguments` is the signature in the reference tree, with `Name=default` for an optional one. `fixed` holds parameters that the
      template implies. The first template of a model and variant is the one that `enumerate --format cpp` writes. `sequence` names
      an argument that is a sequence here, and a number elsewhere.
    key: name
    columns: [model, variant, fixed, sequence, arguments]
    defaults: {variant: "", fixed: "", sequence: ""}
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
        variant: grouped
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
        variant: grouped_multi_abd
        arguments: >
          AsLayout BsLayout DsLayout ELayout AsDataType BsDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec NumPrefetch @tile @xdl @transfers @step @e_store ComputeType=EDataType LoopSched=Default
      - name: DeviceBatchedContractionMultipleD_Xdl_CShuffle
        model: xdl_gemm
        variant: batched_contraction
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
        variant: grouped_split_k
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
        variant: grouped_two_stage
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
        variant: batched_plain
        fixed: shuffle_m=1 shuffle_n=1 c_cluster=1x1x1x1 gemm_spec=mnk_padding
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
      - name: DeviceGemm_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_v3
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType AccDataType CShuffleDataType @operations GemmSpec @tile @wmma
          @transfers @wmma_step @c_store @pipeline ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA PermuteA=false PermuteB=false
      - name: DeviceGemm_Wmma_CShuffleV3R1
        model: xdl_gemm
        variant: wmma_v3_reduce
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
        variant: wmma_batched
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType AccDataType CShuffleDataType @operations GemmSpec @tile @wmma
          @transfers @wmma_step @c_store @pipeline ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA PermuteA=false PermuteB=false
      - name: DeviceBatchedGemmMultiD_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_batched
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType DsDataType EDataType AccDataType CShuffleDataType @e_operations
          GemmSpec @tile @wmma @transfers @wmma_step CDEShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock
          CDEShuffleBlockTransferScalarPerVectors @pipeline ComputeTypeA=ADataType ComputeTypeB=BDataType
      - name: DeviceGroupedGemm_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_grouped
        arguments: >
          ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType CShuffleDataType DsDataType EDataType @e_operations
          GemmSpec NumGemmKPrefetchStage @tile @wmma @transfers @wmma_step @e_store @pipeline ComputeTypeA=EDataType
          ComputeTypeB=ComputeTypeA PermuteA=false PermuteB=false
      - name: DeviceGemmReduce_Wmma_CShuffleV3
        model: xdl_gemm
        variant: wmma_reduce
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
        variant: wmma_reduce
        arguments: >
          ALayout BLayout ELayout ADataType BDataType EDataType BiasDataType D0DataType AccDataType CShuffleDataType
          ReduceAccDataType ReducePtrsGlobal @operations D0ElementwiseOperation ReduceOperations ReduceInElementwiseOperations
          ReduceAccElementwiseOperations ReduceGlobalMemoryDataOperation GemmSpec @tile @wmma @transfers @wmma_step
          CShuffleBlockTransferClusterLengths_MBlock_MPerBlock_NBlock_NPerBlock CShuffleBlockTransferScalarPerVector
          CReduceThreadClusterLengths_MPerBlock_NPerBlock CReduceThreadLds2VGprCopySrcDstScalarPerVector_NPerBlock
          CReduceThreadVgpr2GlobalCopySrcDstScalarPerVector_MPerBlock @pipeline ComputeTypeA=EDataType ComputeTypeB=ComputeTypeA
          PermuteA=false PermuteB=false

  signatures:
    doc: The arguments of a template from a date on, where it has gained some since the reference tree.
    key: [name, date]
    columns: arguments
    rows:
      - name: DeviceGemm_Xdl_CShuffleV3
        date: "2026-05-18"
        arguments: >
          ALayout BLayout CLayout ADataType BDataType CDataType GemmAccDataType CShuffleDataType @operations GemmSpec @tile @xdl
          @transfers @step @c_store @pipeline ComputeTypeA=CDataType ComputeTypeB=ComputeTypeA PermuteA=false PermuteB=false
          MinimumOccupancy=0 UseDataCachePrefetch=false
