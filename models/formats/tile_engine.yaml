doc: >
  Tile Engine's configs, and those of the dispatcher's GEMM generator. Other operations use the same sections, so a config is a
  GEMM's only if its folder and its keys say nothing else.

tables:
  keys:
    doc: The keys of each section. Each is the parameter of the same name.
    key: [section, name]
    columns: required
    rows:
      - section: tile_config
        name: [tile_m, tile_n, tile_k, warp_m, warp_n, warp_k, warp_tile_m, warp_tile_n, warp_tile_k]
        required: true
      - {section: trait_config, name: [pipeline, scheduler, epilogue], required: true}
      - {section: trait_config, name: [pad_m, pad_n, pad_k, persistent, reduction_strategy], required: false}
      - {section: streamk_config, name: reduction_strategy, required: false}
      - {section: top, name: permute_n, required: false}

  top_keys:
    doc: What else may stand at the top of a GEMM's config, beside text and keys that start with _.
    key: name
    rows:
      - name: [tile_configs, problem, k_block_per_cu, test_params, multi_d_config, version, metadata]

  variant_keys:
    doc: A key that makes the kernel this variant, unless the folder has named another.
    key: name
    columns: variant
    rows:
      - {name: [reduction_strategy, streamk_config], variant: streamk}

  operations:
    doc: >
      Folders, and starts of kernel names, of the operations that are no plain GEMM. They are unknown unless another reader takes
      them, and so is every folder under tile_engine/ops that is not a GEMM variant's.
    key: name
    rows:
      - name: [batched_contraction, contraction_multi_abd, gemm_multi_abd, gemm_tensor_quant, gemm_tensorquant, gemm_aquant,
               gemm_bquant, gemm_abquant, gemm_rowcolquant, grouped_gemm_rowcolquant, grouped_gemm_tensorquant, mx_gemm,
               grouped_gemm_aquant, grouped_gemm_bquant, grouped_gemm_abquant, mx_flatmm, flatmm, fmha, grouped_conv, pooling, reduce]

  newer_values:
    doc: Families of values to which upstream keeps adding. One that the model lacks is unknown, and no mistake.
    key: parameter
    columns: pattern
    rows:
      - {parameter: pipeline, pattern: "(?:comp_tdm|comp_async|preshuffle|weight_preshuffle)_[a-z0-9_]+?"}
      - {parameter: epilogue, pattern: "tdm_?[a-z]{3,}"}
