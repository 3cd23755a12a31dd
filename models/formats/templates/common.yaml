doc: >
  The tables that describe C++ kernel templates, with the rows that families share. Each family's file in this folder adds its own
  rows. Argument orders and defaults are those of the declarations in include/ck/tensor_operation/gpu/device/impl.

tables:
  groups:
    doc: Runs of arguments that many templates share. `@name` in a signature stands for one.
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

  arguments:
    doc: >
      The model parameter, or the row of `parts`, behind each argument. `model` is a template's name, a model's, or `any`, and
      they are tried in that order. An argument is not used if it has no row, or if the model lacks its parameter; `filler` is
      written for it. `sequence` marks a sequence whose first number is the parameter, and `tuple` a tuple of one.
    key: [argument, model]
    columns: [parameter, filler, sequence, tuple]
    defaults: {filler: "", sequence: false, tuple: false}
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
      - {argument: [CReduceThreadLds2VGprCopySrcDstScalarPerVector_NPerBlock], model: any, parameter: reduce_n_vector}
      - {argument: [CReduceThreadVgpr2GlobalCopySrcDstScalarPerVector_MPerBlock], model: any, parameter: reduce_m_vector}
      - {argument: [CBlockTransferScalarPerVector_NWaveNPerXDL, CBlockTransferScalarPerVector_NWaveNPerXdl,
         CDEBlockTransferScalarPerVector_NPerBlock, CDEShuffleBlockTransferScalarPerVector,
         CDEShuffleBlockTransferScalarPerVector_NPerBlock,
         CShuffleBlockTransferScalarPerVector, CShuffleBlockTransferScalarPerVector_NPerBlock, CThreadTransferDstScalarPerVector],
         model: any, parameter: c_vector}
      - {argument: [CDEShuffleBlockTransferScalarPerVectors], model: any, parameter: c_vector, sequence: true}
      - {argument: [BlkGemmPipeSched, LoopSched], model: any, parameter: scheduler}
      - {argument: [BlkGemmPipelineVer, PipelineVer], model: any, parameter: version}
      - {argument: [NumGemmKPrefetchStage, NumPrefetch], model: any, parameter: prefetch}
      - {argument: [DirectLoad], model: any, parameter: direct_load}
      - {argument: [ADataType, InDataType], model: any, parameter: dtype}
      - {argument: [AsDataType], model: any, parameter: dtype, tuple: true}
      - {argument: [BDataType, WeiDataType], model: any, parameter: b_dtype}
      - {argument: [BsDataType], model: any, parameter: b_dtype, tuple: true}
      - {argument: [CDataType, EDataType, OutDataType], model: any, parameter: c_dtype}
      - {argument: [CShuffleDataType], model: any, parameter: shuffle_dtype}
      - {argument: [AComputeDataType, AComputeType, ComputeDataType, ComputeType, ComputeTypeA], model: any, parameter:
         compute_dtype}
      - {argument: [BComputeDataType, BComputeType, ComputeTypeB], model: any, parameter: b_compute_dtype}
      - {argument: [K0PerBlock], model: any, parameter: k0}
      - {argument: [ABK1, K1], model: any, parameter: both_k1}
      - {argument: [AccDataType, GemmAccDataType], model: any, parameter: accumulator}
      - {argument: [AElementwiseOp, AElementwiseOperation, BElementwiseOp, BElementwiseOperation, CDEElementwiseOp,
         CDEElementwiseOperation, CElementwiseOperation, D0ElementwiseOperation, InElementwiseOperation, OutElementwiseOperation,
         ReduceAccElementwiseOperations, ReduceInElementwiseOperations, WeiElementwiseOperation], model: any, parameter: none,
         filler: "PassThrough"}
      - {argument: [DsDataType, DsLayout], model: any, parameter: none, filler: "ck::Tuple<>"}
      - {argument: [GemmSpec], model: any, parameter: none, filler: "GemmSpecialization::MNKPadding"}
      - {argument: [CThreadTransferSrcDstVectorDim], model: any, parameter: c_vector_dim}
      - {argument: [LDSTypeA, ALDSType], model: any, parameter: a_lds_dtype}
      - {argument: [LDSTypeB, BLDSType], model: any, parameter: b_lds_dtype}

  counts:
    doc: >
      Parameters that are the length of an argument's tuple or sequence, or the number of its items that are among `only`. One keeps
      its default where the files that were read do not show the items.
    key: [argument, parameter]
    columns: only
    defaults: {only: ""}
    rows:
      - {argument: DsDataType, parameter: d_tensors}
      - {argument: DsLayout, parameter: d_layouts}
      - {argument: DsLayout, parameter: d_column_major, only: Col ColumnMajor}
      - {argument: CDEShuffleBlockTransferScalarPerVectors, parameter: shuffle_vectors}

  parts:
    doc: >
      Arguments that are not one parameter each. `how` is `same` (each of `parameters` takes the value), `letter` (the letter of
      the parameter at the index `by`), `steps` (the parameter, divided by the parameter `by`), `count` (the length of a tuple),
      `if_known` (the parameter, which keeps its default where it is an open parameter of a list), or `written` (never read, and
      spelled after the parameter).
    key: name
    columns: [parameters, how, by]
    defaults: {by: ""}
    rows:
      - {name: layout_a, parameters: layout, how: letter, by: "0"}
      - {name: layout_b, parameters: layout, how: letter, by: "1"}
      - {name: layout_c, parameters: layout, how: letter, by: "2"}
      - {name: both_k1, parameters: ak1 bk1, how: same}
      - {name: k0, parameters: k_per_block, how: steps, by: ak1}
      - {name: accumulator, parameters: acc_dtype, how: if_known}

  readings:
    doc: >
      What a C++ name means to a parameter or part that does not know it as a value or an alias. `text` is in lower case and has no
      namespace; `any` stands for every other name.
    key: [parameter, text]
    columns: value
    rows:
      - {parameter: [layout_a, layout_b, layout_c], text: [row, rowmajor], value: r}
      - {parameter: [layout_a, layout_b, layout_c], text: [col, columnmajor], value: c}
      - {parameter: elementwise, text: passthrough, value: "false"}
      - {parameter: elementwise, text: any, value: "true"}

  spellings:
    doc: >
      How a written line spells a value, as CK's lists do. `parameter` is an argument's name, a parameter, a part, or `type` for every
      element type. In `text`, `*` stands for the value in CamelCase, `^` for it in capitals, and `^K` for that with K for each C;
      `~` is the value as it is. A row `TEMPLATE.parameter` is for one template.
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
      - {parameter: [layout_a, layout_b, layout_c], value: r, text: Row}
      - {parameter: [layout_a, layout_b, layout_c], value: c, text: Col}
      - {parameter: layout_b, value: f, text: MFMA}
      - {parameter: BlkGemmPipeSched, value: any, text: "BlockGemmPipelineScheduler::*"}
      - {parameter: LoopSched, value: intrawave, text: "LoopScheduler::Default"}
      - {parameter: LoopSched, value: interwave, text: "LoopScheduler::Interwave"}
      - {parameter: BlkGemmPipelineVer, value: any, text: "BlockGemmPipelineVersion::*"}
      - {parameter: PipelineVer, value: any, text: "PipelineVersion::*"}
      - {parameter: gemm_spec, value: any, text: "GemmSpecialization::*"}
      - {parameter: elementwise, value: "false", text: PassThrough}
      - {parameter: elementwise, value: "true", text: Scale}
