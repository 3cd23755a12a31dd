doc: >
  The configs of the quantized GEMMs. Tile Engine's are search spaces, and the dispatcher's list their tiles and groups. Both
  lie in the same folders, under tile_engine/ops/gemm.
include: [formats/tile_engine]

tables:
  generators:
    doc: >
      A config belongs to the first row that names its folder, or else to the first of which it has all the `marks` in one of the
      sets that | separates. A space is for `dtypes` unless it is told otherwise. `listed` are the dispatcher's defaults.
    key: folder
    columns: [model, kind, fixed, marks, dtypes, listed]
    defaults: {marks: "", dtypes: fp8 bf8, listed: for_tile_engine=false dtype=fp8 pipeline=compv3}
    rows:
      - {folder: gemm_abquant, model: quant_gemm, kind: abquant, fixed: quant=abquant,
         listed: for_tile_engine=false dtype=fp8 pipeline=compv3 pad_k=false transpose_c=false,
         marks: a_preshuffle_quant b_preshuffle_quant|bquant_groups|group_size_n}
      - {folder: gemm_aquant, model: quant_gemm, kind: aquant, fixed: quant=aquant aq_layout=r, listed: for_tile_engine=false dtype=fp8,
         marks: a_preshuffle_quant|preshuffle_aq|preshuffle_aquant}
      - {folder: gemm_bquant, model: quant_gemm, kind: bquant, fixed: quant=bquant, marks: b_preshuffle_quant|preshuffle_bquant}
      - {folder: gemm_rowcolquant, model: quant_gemm, kind: rowcol, fixed: quant=rowcol}
      - {folder: [gemm_tensor_quant, gemm_tensorquant], model: quant_gemm, kind: tensor, fixed: quant=tensor}
      - {folder: grouped_gemm_rowcolquant, model: quant_gemm, kind: rowcol, fixed: quant=rowcol variant=grouped}
      - {folder: grouped_gemm_tensorquant, model: quant_gemm, kind: tensor, fixed: quant=tensor variant=grouped}
      - {folder: mx_gemm, model: mx_gemm, kind: mx, fixed: "", dtypes: fp8 fp4, listed: dtype=fp8}

  quant_keys:
    doc: >
      The keys that are not a parameter of the same name, at whatever depth. One whose parameter is `none` changes no verdict, or is
      modelled `only` with that value. The kind `any` stands for those that have no row.
    key: [kind, name]
    columns: [parameter, only]
    defaults: {parameter: none, only: ""}
    rows:
      - {kind: any, name: [k_block_per_cu, block_size, double_smem_buffer, eight_waves, version, metadata]}
      - {kind: any, name: variant_keys, parameter: dtype}
      - {kind: any, name: layouts, parameter: layout}
      - {kind: any, name: [quant_group_m, bquant_group_m], parameter: group_m}
      - {kind: any, name: [group_size_n, quant_group_n, bquant_group_n], parameter: group_n}
      - {kind: any, name: [group_size_k, quant_group_k, bquant_group_k], parameter: group_k}
      - {kind: aquant, name: [a_preshuffle_quant, preshuffle_aq, preshuffle_aquant], parameter: preshuffle_quant}
      - {kind: [bquant, abquant], name: [b_preshuffle_quant, preshuffle_bq, preshuffle_bquant], parameter: preshuffle_quant}
      - {kind: abquant, name: [a_preshuffle_quant, preshuffle_aq, preshuffle_aquant], only: "false"}
      - {kind: abquant, name: [aquant_group_m, aquant_group_n], only: "1"}
      - {kind: abquant, name: aquant_group_k, parameter: a_group_k}
