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

derived:
  k_per_block: {value: k0 * k1, doc: the block's length along K}
  ak1: {value: k1, doc: A's K1}
  bk1: {value: k1, doc: B's K1}
