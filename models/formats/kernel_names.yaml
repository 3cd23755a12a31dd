doc: >
  The grammars of kernel names. In a pattern, `{x}` is a value of the parameter x, `{x.column}` is that column of x's row,
  `[...]` may be left out, `@name` is one of `pieces`, and a space is any run of spaces and commas. Letter case does not matter.
  A field may also be a parameter of this file; each derived value here that the model has as a parameter is passed on.
include: [formats/tile_engine]

tables:
  pieces:
    key: name
    columns: pattern
    rows:
      - name: tile
        pattern: "{tile_m}x{tile_n}x{tile_k}_{warp_m}x{warp_n}x{warp_k}_{warp_tile_m}x{warp_tile_n}x{warp_tile_k}"
      - {name: head, pattern: "[single_]{dtype}_{layout}"}
      - {name: stages, pattern: "{pipeline}_{epilogue}_{scheduler}"}
      - {name: flags, pattern: "{pad_m}_{pad_n}_{pad_k}[_{persistent}]"}
      - {name: pads, pattern: "{pad_m}_{pad_n}_{pad_k}"}
      - {name: groups, pattern: "{group_m}x{group_n}x{group_k}"}
      - {name: marks, pattern: "[_{b_mark}][_{scale_mark}][_eightwaves]"}
      - {name: quant_traits, pattern: "@stages_@pads_{preshuffle_quant}"}
      - {name: abquant_traits, pattern: "@stages_@pads_false_{preshuffle_quant}_gsn{group_n}"}
      - {name: plain_name, pattern: "@head_@stages[_@pads][_{persistent}]_@tile[.hpp]"}
      - {name: traits, pattern: "@stages_[{reduction_strategy}_]@flags[_{reduction_strategy}]"}

  names:
    doc: >
      The first pattern that fits is used. `fixed` is what it implies. In a list, the name may be followed by the cells in `cells`,
      which must agree with it. `whole` is false for a name that leaves parameters out; it is never rewritten, nor a duplicate.
    key: pattern
    columns: [model, fixed, cells, whole]
    defaults: {fixed: "", cells: "", whole: true}
    rows:
      # Before there were several operations, every kernel had the prefix that Stream-K still has.
      - {pattern: "[benchmark_]gemm_@head_@stages_@flags_@tile[.hpp]", model: gemm, fixed: variant=universal, cells: "@tile|@traits"}
      - {pattern: "[benchmark_]{variant.prefix}_@head_@traits_@tile[.hpp]", model: gemm, cells: "@tile|@traits"}
      # Tile Engine's quantized kernels. Their names lack group_k, which is 128 in its configs.
      - {pattern: "[benchmark_]gemm_aquant_@head_@quant_traits_@tile[.hpp]", model: quant_gemm, fixed: quant=aquant aq_layout=r,
         cells: "@tile|@quant_traits"}
      - {pattern: "[benchmark_]gemm_bquant_@head_@quant_traits_@tile[.hpp]", model: quant_gemm, fixed: quant=bquant,
         cells: "@tile|@quant_traits"}
      - {pattern: "[benchmark_]gemm_abquant_@head_@abquant_traits_@tile[.hpp]", model: quant_gemm, fixed: quant=abquant,
         cells: "@tile|@abquant_traits"}
      # The dispatcher's lack the padding. There, grouped refers to the scales.
      - {pattern: "[grouped_]gemm_aquant_@head_@stages_@tile_[a]qg@groups@marks[.hpp]", model: quant_gemm,
         fixed: quant=aquant aq_layout=r for_tile_engine=false, whole: false}
      - {pattern: "[grouped_]gemm_bquant_@head_@stages_@tile_qg@groups@marks[.hpp]", model: quant_gemm,
         fixed: quant=bquant for_tile_engine=false, whole: false}
      - {pattern: "[grouped_]gemm_abquant_@head_@stages_@tile_aqg1x1x{a_group_k}_bqg@groups@marks[.hpp]", model: quant_gemm,
         fixed: quant=abquant for_tile_engine=false, whole: false}
      - {pattern: "[benchmark_]gemm_rowcolquant_@plain_name", model: quant_gemm, fixed: quant=rowcol, cells: "@tile|@stages_@flags"}
      - {pattern: "[benchmark_]gemm_tensor[_]quant_@plain_name", model: quant_gemm, fixed: quant=tensor, cells: "@tile|@stages_@flags"}
      - {pattern: "[benchmark_]grouped_gemm_rowcolquant_@plain_name", model: quant_gemm, fixed: quant=rowcol variant=grouped,
         cells: "@tile|@stages_@flags"}
      - {pattern: "[benchmark_]grouped_gemm_tensorquant_@plain_name", model: quant_gemm, fixed: quant=tensor variant=grouped,
         cells: "@tile|@stages_@flags"}
      - {pattern: "[benchmark_]mx_gemm_@plain_name", model: mx_gemm, cells: "@tile|@stages_@flags"}
      - pattern: >-
          GemmXdlSplitKCShuffle_{gemm_spec}_{layout}_B{block_size}_Vec{a_src_vector}x{b_src_vector}x{c_vector}_{m_per_block}x{n_per_block}x{k0}x{k1}[
          LoopScheduler: {scheduler}][ PipelineVersion: {version}][ KBatch {split}]
        model: xdl_gemm
        fixed: variant=split_k
        whole: false

  list_lines:
    doc: >
      How `enumerate --format kernel-list` writes a line: `name|tile|traits`. A field that starts with a capital is written
      with one. `default` stands for the variants that have no row.
    key: [model, variant]
    columns: [name, tile, traits]
    rows:
      - model: gemm
        variant: default
        name: "{variant.prefix}_{dtype}_{layout.a}{layout.b}{layout.c}_@traits_@tile"
        tile: "{tile_m}x{tile_n}x{tile_k}_{warp_m}x{warp_n}x{warp_k}_{warp_tile_m}x{warp_tile_n}x{warp_tile_k}"
        traits: "{pipeline}_{epilogue}_{scheduler}_{Pad_m}_{Pad_n}_{Pad_k}_{Persistent}"
      - {model: gemm, variant: batched, like: [gemm, default], traits: "{pipeline}_{epilogue}_{scheduler}_{Pad_m}_{Pad_n}_{Pad_k}"}
      - model: gemm
        variant: multi_d
        like: [gemm, default]
        name: "{variant.prefix}_{dtype}_{layout.a}{layout.b}{layout.c}{layout.d}_@traits_@tile"
      - model: gemm
        variant: streamk
        like: [gemm, default]
        name: >-
          {variant.prefix}_{dtype}_{layout.a}{layout.b}{layout.c}_{pipeline}_{epilogue}_{scheduler}_{Reduction_strategy}_{Pad_m}_{Pad_n}_{Pad_k}_{Persistent}_@tile
        traits: "{pipeline}_{epilogue}_{scheduler}_{reduction_strategy}_{Pad_m}_{Pad_n}_{Pad_k}_{Persistent}"

parameters:
  k0: {range: 1..4096, doc: Steps of K1 in a block.}
  k1: {range: 1..1024, doc: K1 of both A and B.}
  split: {range: 1..2147483647, doc: "The split-K that the profiler ran, which is no part of the kernel."}
  b_mark: {values: [preshuffleb], doc: The word for a preshuffled B.}
  scale_mark: {values: [preshuffleaq, preshufflebq, preshufflequant], doc: The word for preshuffled scales.}

derived:
  preshuffle_b: {value: b_mark == preshuffleb, doc: whether B is preshuffled}
  preshuffle_quant: {value: "scale_mark in [preshuffleaq, preshufflebq, preshufflequant]", doc: whether the scales are preshuffled}
  k_per_block: {value: k0 * k1, doc: the block's length along K}
  ak1: {value: k1, doc: A's K1}
  bk1: {value: k1, doc: B's K1}
