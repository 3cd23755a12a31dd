doc: >
  The dataclasses in which PyTorch Inductor and ck4inductor hold a kernel: python/ck4inductor/*/op.py in CK, and
  torch/_inductor/codegen/rocm in PyTorch.

tables:
  classes:
    doc: >
      `fields` are in order; `@name` is a run, and `?` marks one that may be left out. The fields in `equal` must agree for the
      model to apply. A name starts with `prefix`, and if `keyed`, it goes on with every field and value.
    key: name
    columns: [model, fixed, fields, equal, prefix, keyed]
    defaults: {equal: "", keyed: true}
    rows:
      - name: CKGemmOperation
        model: xdl_gemm
        fixed: variant=multi_d_v3
        prefix: ck_devicegemm_multid_xdl_shuffle_v3_
        fields: >
          a_layout b_layout ds_layouts c_layout a_element_dtype b_element_dtype ds_element_dtypes c_element_dtype acc_dtype
          c_shuffle_dtype a_elementwise_op b_elementwise_op c_elementwise_op gemm_specialization block_size m_per_block n_per_block
          k_per_block a_k1 b_k1 @loads c_shuffle_block_transfer_cluster_lengths_m_block_m_per_block_n_block_n_per_block
          c_shuffle_block_transfer_scalar_per_vector_n_per_block @pipeline
      - name: CKBatchedGemmOperation
        like: CKGemmOperation
        fixed: variant=batched_multi_d_v3
        prefix: ck_device_batched_gemm_multi_d_xdl_c_shuffle_v3_
      - name: CKGroupedConvFwdOp
        model: xdl_conv_fwd
        fixed: variant=v3
        prefix: ck_device_grouped_convolution_fwd_multiple_abd_xdl_c_shuffle_v3_
        fields: >
          n_dim_spatial a_layout b_layout ds_layout e_layout a_element_dtype b_element_dtype acc_dtype c_shuffle_dtype
          ds_element_dtype e_element_dtype a_elementwise_op b_elementwise_op cde_elementwise_op conv_forward_specialization
          gemm_specialization block_size m_per_block n_per_block k_per_block ak1 bk1 @loads
          cde_block_transfer_cluster_lengths_m_block_m_per_block_n_block_n_per_block cde_block_transfer_scalar_per_vector_n_per_block
          @pipeline direct_load?
      - name: CKTileGemmOperation
        model: gemm
        fixed: persistent=false
        prefix: ck_tile_gemm_universal_
        keyed: false
        equal: datatype_a datatype_b datatype_c
        fields: >
          layout_a layout_b layout_c datatype_a datatype_b datatype_c tile_m tile_n tile_k warp_m warp_n warp_k warp_tile_m
          warp_tile_n warp_tile_k m_is_padded n_is_padded k_is_padded pipeline scheduler epilogue

  runs:
    key: name
    columns: fields
    rows:
      - name: loads
        fields: >
          m_per_xdl n_per_xdl m_xdl_per_wave n_xdl_per_wave a_block_transfer_thread_cluster_lengths_ak0_m_ak1
          a_block_transfer_thread_cluster_arrange_order a_block_transfer_src_access_order a_block_transfer_src_vector_dim
          a_block_transfer_src_scalar_per_vector a_block_transfer_dst_scalar_per_vector_ak1 a_block_lds_extra_m
          b_block_transfer_thread_cluster_lengths_bk0_n_bk1 b_block_transfer_thread_cluster_arrange_order
          b_block_transfer_src_access_order b_block_transfer_src_vector_dim b_block_transfer_src_scalar_per_vector
          b_block_transfer_dst_scalar_per_vector_bk1 b_block_lds_extra_n c_shuffle_m_xdl_per_wave_per_shuffle
          c_shuffle_n_xdl_per_wave_per_shuffle
      - {name: pipeline, fields: "block_gemm_pipeline_scheduler block_gemm_pipeline_version a_compute_dtype? b_compute_dtype?"}

  fields:
    doc: >
      The parameters behind a field that has not a parameter's name, in one model or `any`. `layout[]` takes the first letter of
      each of its fields in turn. A field is not used if the model lacks its parameter.
    key: [name, model]
    columns: parameter
    rows:
      - {name: [a_layout, b_layout, c_layout], model: xdl_gemm, parameter: "layout[]"}
      - {name: [layout_a, layout_b, layout_c], model: gemm, parameter: "layout[]"}
      - {name: a_layout, model: xdl_conv_fwd, parameter: layout input_layout}
      - {name: b_layout, model: xdl_conv_fwd, parameter: filter_layout}
      - {name: e_layout, model: xdl_conv_fwd, parameter: output_layout}
      - {name: [a_element_dtype, datatype_a], model: any, parameter: dtype}
      - {name: b_element_dtype, model: any, parameter: b_dtype}
      - {name: [c_element_dtype, e_element_dtype], model: any, parameter: c_dtype}
      - {name: c_shuffle_dtype, model: any, parameter: shuffle_dtype}
      - {name: a_compute_dtype, model: any, parameter: compute_dtype}
      - {name: b_compute_dtype, model: any, parameter: b_compute_dtype}
      - {name: gemm_specialization, model: any, parameter: gemm_spec}
      - {name: conv_forward_specialization, model: any, parameter: specialization}
      - {name: n_dim_spatial, model: any, parameter: ndim_spatial}
      - {name: a_k1, model: any, parameter: ak1}
      - {name: b_k1, model: any, parameter: bk1}
      - {name: a_block_transfer_thread_cluster_lengths_ak0_m_ak1, model: any, parameter: a_cluster}
      - {name: b_block_transfer_thread_cluster_lengths_bk0_n_bk1, model: any, parameter: b_cluster}
      - {name: a_block_transfer_thread_cluster_arrange_order, model: any, parameter: a_arrange}
      - {name: a_block_transfer_src_access_order, model: any, parameter: a_access}
      - {name: a_block_transfer_src_vector_dim, model: any, parameter: a_vector_dim}
      - {name: a_block_transfer_src_scalar_per_vector, model: any, parameter: a_src_vector}
      - {name: a_block_transfer_dst_scalar_per_vector_ak1, model: any, parameter: a_dst_vector}
      - {name: a_block_lds_extra_m, model: any, parameter: a_lds_extra}
      - {name: b_block_transfer_thread_cluster_arrange_order, model: any, parameter: b_arrange}
      - {name: b_block_transfer_src_access_order, model: any, parameter: b_access}
      - {name: b_block_transfer_src_vector_dim, model: any, parameter: b_vector_dim}
      - {name: b_block_transfer_src_scalar_per_vector, model: any, parameter: b_src_vector}
      - {name: b_block_transfer_dst_scalar_per_vector_bk1, model: any, parameter: b_dst_vector}
      - {name: b_block_lds_extra_n, model: any, parameter: b_lds_extra}
      - {name: c_shuffle_block_transfer_cluster_lengths_m_block_m_per_block_n_block_n_per_block, model: any, parameter: c_cluster}
      - {name: c_shuffle_block_transfer_scalar_per_vector_n_per_block, model: any, parameter: c_vector}
      - {name: cde_block_transfer_cluster_lengths_m_block_m_per_block_n_block_n_per_block, model: any, parameter: c_cluster}
      - {name: cde_block_transfer_scalar_per_vector_n_per_block, model: any, parameter: c_vector}
      - {name: c_shuffle_m_xdl_per_wave_per_shuffle, model: any, parameter: shuffle_m}
      - {name: c_shuffle_n_xdl_per_wave_per_shuffle, model: any, parameter: shuffle_n}
      - {name: block_gemm_pipeline_scheduler, model: any, parameter: scheduler}
      - {name: block_gemm_pipeline_version, model: any, parameter: version}
      - {name: m_is_padded, model: any, parameter: pad_m}
      - {name: n_is_padded, model: any, parameter: pad_n}
      - {name: k_is_padded, model: any, parameter: pad_k}

  enums:
    doc: The C++ types whose names stay before their values in a keyed name.
    key: name
    rows:
      - name: [GemmSpecialization, ConvolutionForwardSpecialization, BlockGemmPipelineScheduler, BlockGemmPipelineVersion]

  name_groups:
    doc: The parts of a name that is not keyed. Each runs its fields together, and `pattern` is what one field can be.
    key: fields
    columns: pattern
    rows:
      - {fields: layout_a layout_b layout_c, pattern: "[RC]"}
      - {fields: datatype_a datatype_b datatype_c, pattern: "(F|FP|BF|I|INT)(8|16|32)"}
      - {fields: tile_m tile_n tile_k, pattern: "16|32|48|64|80|96|112|128|144|160|176|192|208|224|240|256|320|384|448|512|1024"}
      - {fields: warp_m warp_n warp_k, pattern: "[1-8]"}
      - {fields: warp_tile_m warp_tile_n warp_tile_k, pattern: "4|8|16|32|64|128"}
      - {fields: pipeline, pattern: ".+"}
      - {fields: scheduler, pattern: ".+"}
      - {fields: epilogue, pattern: ".+"}
