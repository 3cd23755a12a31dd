doc: The templates that make up the type of a CK Tile GEMM or convolution kernel.

tables:
  templates:
    doc: >
      `arguments` says what each argument is, with its default after `=`: a field, several fields for a sequence (a,b,c), a letter of a field (a.0), `*` for
      another of these templates, or `_` for nothing. `fixed` are fields that the name implies, unless an outer template has set them.
      A field is a parameter of the model, or else has a row in `assumed`. Of a name's signatures, the first that can be read counts.
    key: [name, signature]
    columns: [arguments, fixed]
    defaults: {fixed: ""}
    rows:
      - {name: [GemmKernel, UniversalGemmKernel], signature: 1, arguments: _ * *, fixed: model=gemm}
      - {name: BatchedGemmKernel, signature: 1, arguments: _ * *, fixed: model=gemm variant=batched}
      - {name: GroupedGemmKernel, signature: 1, arguments: _ * *, fixed: model=gemm variant=grouped}
      - {name: GemmKernelMultiD, signature: 1, arguments: _ * *, fixed: model=gemm variant=multi_d}
      - {name: StreamKKernel, signature: 1, arguments: "* * *", fixed: model=gemm variant=streamk}
      - {name: GroupedConvolutionForwardKernel, signature: 1, arguments: "* _ * *", fixed: model=conv_fwd}
      - {name: GroupedConvolutionBackwardDataKernel, signature: 1, arguments: "* _ * *", fixed: model=conv_bwd_data}
      - {name: GroupedConvolutionBackwardWeightKernel, signature: 1, arguments: "* _ * *", fixed: model=conv_bwd_weight}
      - {name: StreamKTilePartitioner, signature: 1, arguments: "* reduction_strategy _"}
      - {name: QuantGemmKernel, signature: 1, arguments: _ * * quant, fixed: model=quant_gemm}
      - {name: QuantGroupedGemmKernel, signature: 1, arguments: _ * * quant, fixed: model=quant_gemm variant=grouped}
      - {name: [FlatmmKernel, F16xMXF4FlatmmKernel], signature: 1, arguments: _ * *, fixed: model=flatmm}
      - {name: MXFlatmmKernel, signature: 1, arguments: _ * *, fixed: model=mx_flatmm}
      - {name: MoeFlatmmKernel, signature: 1, arguments: _ * * moe_kind _=, fixed: model=moe_flatmm}
      - name: GroupedConvTraits
        signature: 1
        arguments: >
          ndim_spatial specialization layout filter_layout _ output_layout vector_size_a=1 vector_size_b=1 vector_size_c=1
          num_groups_to_merge=1 split_image=false explicit_gemm=false

      - {name: GemmPipelineAgBgCrMem, signature: 1, arguments: "* policy=", fixed: model=gemm pipeline=mem}
      - {name: GemmPipelineAGmemBGmemCRegV1, signature: 1, arguments: "* policy=", fixed: model=gemm pipeline=compv1}
      - {name: GemmPipelineAGmemBGmemCRegV2, signature: 1, arguments: "* policy=", fixed: model=gemm pipeline=compv2}
      - {name: GemmPipelineAgBgCrCompV3, signature: 1, arguments: "* policy=", fixed: model=gemm pipeline=compv3}
      - {name: GemmPipelineAgBgCrCompV4, signature: 1, arguments: "* policy=", fixed: model=gemm pipeline=compv4}
      - {name: GemmPipelineAgBgCrCompV5, signature: 1, arguments: "* policy=", fixed: model=gemm pipeline=compv5}
      - {name: GemmPipelineAgBgCrCompV6, signature: 1, arguments: "* policy=", fixed: model=gemm pipeline=compv6}
      - {name: GemmPipelineAgBgCrCompAsync, signature: 1, arguments: "* policy=", fixed: model=gemm pipeline=comp_async}
      - {name: WeightPreshufflePipelineAGmemBGmemCRegV2, signature: 1, arguments: "* policy=", fixed: model=gemm pipeline=preshufflev2}
      - {name: [AQuantGemmPipelineAgBgCrCompV3, BQuantGemmPipelineAgBgCrCompV3, ABQuantGemmPipelineAgBgCrCompV3], signature: 1,
         arguments: "* policy=", fixed: pipeline=compv3}
      - {name: AQuantGemmPipelineAgBgCrMem, signature: 1, arguments: "* policy=", fixed: pipeline=mem}
      - {name: [WPQuantBPipelineAgBgCrV2, WPABQuantBPipelineAgBgCrV2], signature: 1, arguments: "* policy=", fixed: pipeline=preshuffleb}
      - name: [FlatmmPipelineAGmemBGmemCRegV1, MoeFlatmmPipelineAGmemBGmemCRegV1, F16xMXF4FlatmmPipelineAGmemBGmemCRegV1,
               F8xMXF4FlatmmPipelineAGmemBGmemCRegV1, MXFlatmmPipelineAGmemBGmemCRegV1]
        signature: 1
        arguments: "* policy="

      - {name: GemmAQuantPipelineProblem, signature: 1, arguments: dtype.0 _ dtype.1 _ * * * transpose_c _= scheduler=intrawave _= _=}
      - {name: GemmBQuantPipelineProblem, signature: 1, arguments: dtype.0 dtype.1 _ _ * * * _= scheduler=intrawave _= _=,
         fixed: transpose_c=false}
      - name: GemmABQuantPipelineProblem
        signature: 1
        arguments: dtype.0 _ dtype.1 _ _ * * a_group_k * transpose_c _= scheduler=intrawave _= _=
      - name: GemmRowColTensorQuantPipelineProblem
        signature: 1
        arguments: dtype.0 dtype.1 _ _ * * transpose_c=false _= scheduler=intrawave _= _=
      - {name: QuantGroupShape, signature: 1, arguments: "group_m,group_n,group_k"}
      - name: TileGemmQuantTraits
        signature: 1
        arguments: >
          pad_m pad_n pad_k preshuffle_quant preshuffle_b layout.0 layout.1 layout.2 quant aq_layout= bq_layout= _= _= persistent=false
          vector_bytes=16
      - name: [FlatmmPipelineProblem, F16xMXF4FlatmmPipelineProblem, F8xMXF4FlatmmPipelineProblem, MXFlatmmPipelineProblem]
        signature: 1
        arguments: dtype b_dtype acc_dtype * * _= _= _= _= _= compute_dtype=
      - name: UniversalGemmPipelineProblem
        signature: 1
        arguments: dtype b_dtype acc_dtype * * scheduler=intrawave _= _= compute_dtype= fixed_vectors=false _= _=
      - name: GemmPipelineProblemBase
        signature: 1
        arguments: dtype b_dtype acc_dtype * * compute_dtype= _= _= fixed_vectors=false _= _=
        fixed: scheduler=default
      - name: GemmPipelineProblem
        signature: 1
        arguments: dtype b_dtype acc_dtype * * _= _= compute_dtype= fixed_vectors=false _= _=
        fixed: scheduler=default
      - name: TileGemmShape
        signature: 1
        arguments: tile_m,tile_n,tile_k warp_m,warp_n,warp_k warp_tile_m,warp_tile_n,warp_tile_k permute_a=false permute_b=false
      - {name: TileGemmTraits, signature: 1, arguments: pad_m pad_n pad_k layout.0 layout.1 layout.2 num_wave_groups=1, fixed: transpose_c=false}
      - name: TileGemmUniversalTraits
        signature: 1
        arguments: >
          pad_m pad_n pad_k double_smem_buffer layout.0 layout.1 layout.2 transpose_c=false sparse=false persistent=false
          num_wave_groups=1 preshuffled=false vector_bytes=16

      - {name: CShuffleEpilogue, signature: 1, arguments: "* _=", fixed: epilogue=cshuffle}
      - {name: DefaultGemm2DEpilogue, signature: 1, arguments: "* _=", fixed: epilogue=default}
      - name: CShuffleEpilogueProblem
        signature: 1
        arguments: >
          _ _ _ _ c_dtype _ _ _ tile_m tile_n warp_m warp_n warp_tile_m warp_tile_n warp_tile_k transpose_c _= fixed_vectors=false
          _= permute_n=false blocked_n=1 epilogue_double_buffer=false
      - name: DefaultGemm2DEpilogueProblem
        signature: 1
        arguments: _ _ _ _ c_dtype _ _ _ tile_m tile_n _ _ warp_tile_m warp_tile_n warp_tile_k transpose_c _=

  words:
    doc: C++ names, in lower case and without their namespace, that a field spells otherwise.
    key: word
    columns: value
    rows:
      - {word: rowmajor, value: r}
      - {word: columnmajor, value: c}
      - {word: aquantgrouped, value: aquant}
      - {word: bquantgrouped, value: bquant}
      - {word: abquantgrouped, value: abquant}
      - {word: rowcolquant, value: rowcol}
      - {word: tensorquant, value: tensor}
      - {word: fp8fp8, value: fp8}
      - {word: bf8bf8, value: bf8}
      - {word: [fp8int4, int4fp8], value: fp8i4}
      - {word: [bf8int4, int4bf8], value: bf8i4}
      - {word: treereduction, value: tree}
      - {word: pk_int4_t, value: int4}
      - word: [universalgemmpipelineagbgcrpolicy, gemmpipelineagbgcrcompv4defaultpolicy, gemmpipelineagbgcrcompv5defaultpolicy,
               gemmpipelineagbgcrcompv6defaultpolicy, gemmpipelineagbgcrcompasyncdefaultpolicy,
               gemmpipelineagmembgmemcregv2defaultpolicy, universalweightpreshufflepipelineagbgcrpolicy]
        value: usual

  meanings:
    doc: Words of a field that stand for other fields.
    key: [field, word]
    columns: fields
    rows:
      - {field: layout, word: nhwgc, fields: layout=nhwgc input_layout=nhwgc}
      - {field: layout, word: nwc, fields: layout=nwc input_layout=nwc}
      - {field: layout, word: nhwc, fields: layout=nhwc input_layout=nhwc}
      - {field: layout, word: ndhwc, fields: layout=ndhwc input_layout=ndhwc}
      - {field: layout, word: g_nw_c, fields: layout=g_nw_c input_layout=g_nw_c}
      - {field: layout, word: g_nhw_c, fields: layout=g_nhw_c input_layout=g_nhw_c}
      - {field: layout, word: g_ndhw_c, fields: layout=g_ndhw_c input_layout=g_ndhw_c}
      - {field: moe_kind, word: kffn_gemm1_gate_up, fields: stage=1 gate=gate_up}
      - {field: moe_kind, word: kffn_gemm1_gate_only, fields: stage=1 gate=gate_only}
      - {field: moe_kind, word: kffn_gemm1_split_k, fields: stage=1 gate=split_k}
      - {field: moe_kind, word: kffn_gemm2, fields: stage=2}
      - {field: split_image, word: "1", fields: split_image=1 num_h_pieces=1 pieces_from_host_code=1}

  assumed:
    doc: >
      What a model takes for granted about a field that is not its parameter. `holds` is an expression of the model, in which `$`
      is the field's value. If it is false, the kernel is not quite the model's.
    key: [field, model]
    columns: holds
    rows:
      - {field: [permute_a, permute_b, transpose_c, sparse, permute_n, split_image, epilogue_double_buffer], model: any, holds: not $}
      - {field: epilogue_double_buffer, model: gemm, holds: not $ or pipeline.buffers == 2}
      - {field: epilogue_double_buffer, model: [conv_fwd, conv_bwd_data, conv_bwd_weight], holds: not $ or double_smem_buffer}
      - {field: [b_dtype, compute_dtype], model: any, holds: dtype == $}
      - {field: acc_dtype, model: any, holds: "types[$].name == ('int32' if dtype == int8 else 'fp32')"}
      - {field: c_dtype, model: any, holds: "types[$].bytes == dtype.c_bytes"}
      - {field: [preshuffled, double_smem_buffer, epilogue, persistent], model: [flatmm, mx_flatmm, moe_flatmm], holds: "true"}
      - {field: num_wave_groups, model: [flatmm, mx_flatmm, moe_flatmm], holds: $ == 1}
      - {field: blocked_n, model: [flatmm, mx_flatmm, moe_flatmm], holds: $ == blocked_n}
      - {field: layout, model: moe_flatmm, holds: "$ == 'rcr'"}
      - {field: c_dtype, model: [mx_flatmm, moe_flatmm], holds: "types[$].bytes == 2"}
      - {field: policy, model: any, holds: "$ == 'usual'"}
      - {field: blocked_n, model: any, holds: $ == 1}
      - {field: vector_bytes, model: any, holds: $ == 16}
      - {field: preshuffled, model: any, holds: $ == (pipeline == preshufflev2)}
      - {field: double_smem_buffer, model: gemm, holds: $ or pipeline.buffers == 1}
      - {field: fixed_vectors, model: [gemm, quant_gemm, flatmm, mx_flatmm, moe_flatmm], holds: not $}
      - {field: [fixed_vectors, pad_m, pad_n, pad_k], model: any, holds: $}
      - {field: persistent, model: any, holds: not $}
