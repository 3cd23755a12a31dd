doc: >
  The type strings that ckProfiler and MIOpen print (GetTypeString of each template). They omit the types and the thread
  clusters, so an instance read from one is partial.

tables:
  strings:
    doc: >
      `fields` are the values between the angle brackets; one that ends in ? may be left out, and `_` is not used. Labelled values
      may follow them. A field is a parameter of the model or of formats/kernel_names. `fixed` is what the name implies.
    key: name
    columns: [model, variant, fields, fixed]
    defaults: {variant: "", fixed: ""}
    rows:
      - {name: DeviceGemmXdlUniversal, model: xdl_gemm, variant: v3, fields: gemm_spec layout}
      - {name: DeviceGemmMultiD_Xdl_CShuffle_V3, model: xdl_gemm, variant: multi_d_v3, fields: gemm_spec layout}
      - {name: DeviceBatchedGemmXdlUniversal, model: xdl_gemm, variant: batched_multi_d_v3, fields: gemm_spec layout}
      - name: DeviceGemm_Xdl_CShuffle
        model: xdl_gemm
        variant: cshuffle
        fields: >
          gemm_spec block_size m_per_block n_per_block k_per_block ak1 bk1 m_per_xdl n_per_xdl m_xdl_per_wave n_xdl_per_wave
          a_src_vector b_src_vector shuffle_m shuffle_n
      - name: DeviceGemmMultipleD_Xdl_CShuffle
        model: xdl_gemm
        variant: multiple_d
        fields: >
          block_size m_per_block n_per_block k_per_block ak1 bk1 m_per_xdl n_per_xdl m_xdl_per_wave n_xdl_per_wave
          a_src_vector b_src_vector shuffle_m shuffle_n gemm_spec
      - name: [DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle, DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_WmmaPorted]
        model: xdl_conv_fwd
        variant: v1
        fields: >
          block_size m_per_block n_per_block k_per_block specialization m_per_xdl n_per_xdl m_xdl_per_wave n_xdl_per_wave
          a_src_vector b_src_vector c_vector shuffle_m shuffle_n num_groups_to_merge?
      - name: [DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3, DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3_WmmaPorted]
        like: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle
        variant: v3
      - name: DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1
        model: xdl_conv_bwd_data
        variant: v1
        fields: >
          block_size m_per_block n_per_block k_per_block ak1 bk1 specialization m_per_xdl n_per_xdl m_xdl_per_wave n_xdl_per_wave
          a_src_vector b_src_vector shuffle_m shuffle_n
      - name: DeviceGroupedConvBwdWeight_Xdl_CShuffle
        model: xdl_conv_bwd_weight
        variant: v1
        fields: >
          block_size m_per_block n_per_block k0_per_block specialization k1 m_xdl_per_wave n_xdl_per_wave a_src_vector a_dst_vector
          b_src_vector b_dst_vector shuffle_m shuffle_n c_vector
      - {name: DeviceGroupedConvBwdWeight_Xdl_CShuffleV3, like: DeviceGroupedConvBwdWeight_Xdl_CShuffle, variant: v3}
      - {name: DeviceGroupedConvBwdWeightMultipleD_Xdl_CShuffle, like: DeviceGroupedConvBwdWeight_Xdl_CShuffle, variant: multiple_d}
      - name: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3_DirectLoad
        like: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3
        fixed: direct_load=true
      - name: [DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor, DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor_WmmaPorted]
        like: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle
        variant: large_tensor
      - {name: DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3, like: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle, variant: wmma_v3}
      - name: DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffleV3
        like: DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1
        variant: wmma_v3
      - {name: DeviceGemmXdlUniversalReduce, like: DeviceGemmXdlUniversal, variant: v3_reduce}
      - name: [DeviceGemm_Wmma_CShuffleV3, DeviceBatchedGemm_Wmma_CShuffleV3, DeviceBatchedGemmMultipleD_Wmma_CShuffleV3]
        like: DeviceGemmXdlUniversal
        variant: wmma_v3
      - {name: DeviceGroupedGemm_Xdl, like: DeviceGemmMultipleD_Xdl_CShuffle}
      - name: DeviceGemmXdl
        model: xdl_gemm
        variant: plain
        fields: >
          block_size m_per_block n_per_block k0 k1 m_per_xdl n_per_xdl m_xdl_per_wave n_xdl_per_wave a_src_vector a_dst_vector
          b_src_vector b_dst_vector
      - name: DeviceBatchedGemmXdl
        like: DeviceGemmXdl
        fields: block_size m_per_block n_per_block k0 k1 m_per_xdl n_per_xdl m_xdl_per_wave n_xdl_per_wave _?

  instance_strings:
    doc: >
      GetInstanceString prints every argument of the template, and formats/templates has their order. These print another name
      and order.
    key: name
    columns: [template, arguments]
    rows:
      - name: DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle
        template: DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1
        arguments: >
          NDimSpatial ALayout BLayout DsLayout ELayout ADataType BDataType AccDataType DsDataType EDataType AElementwiseOp
          BElementwiseOp CDEElementwiseOp ConvBackwardDataSpecialization DoPadGemmM DoPadGemmN NumGemmKPrefetchStage @tile @xdl
          @transfers @step @e_store NumGemmKPrefetchStage LoopSched AComputeType BComputeType
          MaxTransposeTransferInScalarPerVector MaxTransposeTransferOutScalarPerVector

  instance_words:
    doc: Words that only GetInstanceString uses.
    key: word
    columns: meaning
    rows:
      - {word: s8, meaning: int8}
      - {word: s32, meaning: int32}

  labels:
    doc: The parameters of a labelled value, which is split at x. A label that is not here says nothing new.
    key: label
    columns: fields
    rows:
      - {label: blksize, fields: block_size}
      - {label: blktile, fields: m_per_block n_per_block k_per_block}
      - {label: wavetile, fields: m_per_xdl n_per_xdl}
      - {label: wavemap, fields: m_xdl_per_wave n_xdl_per_wave}
      - {label: vmemreadvec, fields: a_src_vector b_src_vector}
      - {label: k1, fields: ak1 bk1}
      - {label: ak1, fields: ak1}
      - {label: bk1, fields: bk1}
      - {label: [blkgemmpipelinescheduler, loopscheduler], fields: scheduler}
      - {label: [blkgemmpipelineversion, pipelineversion], fields: version}
