doc: >
  The type strings that ckProfiler and MIOpen print (GetTypeString of each template). They omit the types and the thread
  clusters, so an instance read from one is partial.

tables:
  strings:
    doc: "`fields` are the values between the angle brackets. Labelled values may follow them."
    key: name
    columns: [model, variant, fields]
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
          a_src_vector b_src_vector c_vector shuffle_m shuffle_n num_groups_to_merge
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
