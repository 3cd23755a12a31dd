# What a model file of format 1 may rely on. Those files name shipped ones by the paths below.

models: [gemm, conv_fwd, conv_bwd_data, conv_bwd_weight, xdl_gemm, xdl_conv_fwd, xdl_conv_bwd_data, xdl_conv_bwd_weight]

# The kind of a model of format 1 is whichever of these parameters it has.
kind: [dtype, layout, ndim_spatial]

# `to` is the file now. `include` is what an include of the old path stands for, if not just that file; `<x>` is the word
# that its `with` gives for x. A file that extends the old path is read once with each set of `words`.
files:
  conv/batches: ck_tile/conv/batches
  conv/conv: ck_tile/conv/conv
  conv/late_pipelines:
    to: ck_tile/conv/late_pipelines
    include:
      - {file: ck_tile/conv/late_pipelines, bind: {change: <change>}}
  conv/output: ck_tile/conv/output
  conv/pieces:
    to: ck_tile/conv/pieces
    include:
      - file: ck_tile/conv/pieces
        as: <a>
        bind: {axis: <what>, out: <a>o}
        names: {count: num_<a>_pieces, length: piece_<a>, last_length: last_piece_<a>}
        ids: {pieces-miss: pieces-miss-<what>}
    words:
      - {a: d, what: depth}
      - {a: h, what: height}
      - {a: w, what: width}
  conv/pipelines: ck_tile/conv/pipelines
  conv/vector:
    to: ck_tile/conv/vector
    include:
      - file: ck_tile/conv/vector
        as: <x>
        bind: {label: <X>, row: <x>_row, per_thread: <x>_per_thread, load: <x>_load, channels: <x>_channels}
        names: {vector_size: vector_size_<x>}
    words:
      - {x: a, X: A, mn: m}
      - {x: b, X: B, mn: n}
  conv_bwd_data: ck_tile/conv/conv_bwd_data.model
  conv_bwd_weight: ck_tile/conv/conv_bwd_weight.model
  conv_fwd: ck_tile/conv/conv_fwd.model
  gemm: ck_tile/gemm/gemm.model
  gemm/operand_check:
    to: ck_tile/gemm/operand_check
    include:
      - file: ck_tile/gemm/operand_check
        as: <x>
        bind: {label: <X>, mn: <other>, tile_mn: tile_<other>, pad_mn: pad_<other>, k_major: <x>_k_major,
               vector_size: vector_size_<x>, checked: <x>_checked, checks_k: <x>_checks_k}
        ids: {mn-ragged: <x>-<other>-ragged}
    words:
      - {x: a, X: A, other: m, layout: rcr, across: crr}
      - {x: b, X: B, other: n, layout: rrr, across: rrr}
  gemm/preshuffle: ck_tile/gemm/preshuffle
  gemm/problem: ck_tile/gemm/problem
  gemm/tile_engine: ck_tile/gemm/tile_engine
  gemm/tile_engine_cover:
    to: ck_tile/gemm/tile_engine_cover
    include:
      - file: ck_tile/gemm/tile_engine_cover
        as: <x>
        bind: {label: <X>, tile_mn: tile_<mn>, row: <x>_row, rows: <x>_rows}
        names: {load_bytes: te_<x>_load_bytes, vector: te_vector_<x>}
        ids: {cover: tile-engine-<x>-cover}
    words:
      - {x: a, X: A, mn: m, across: crr}
      - {x: b, X: B, mn: n, across: rrr}
  gemm/variants: ck_tile/gemm/variants
  shared/changes: changes
  shared/conv_axis:
    to: problems/conv_axis
    include:
      - file: problems/conv_axis
        as: <a>
        bind: {axis: <what>, least_ndim: <ndim>}
        names: {input: <a>i, output: <a>o, filter: <f>, reach: <f>_reach, stride: stride_<a>, dilation: dilation_<a>, pad: pad_<a>}
        ids: {filter-exceeds: filter-exceeds-<what>}
    words:
      - {a: d, f: z, ndim: 3, what: depth}
      - {a: h, f: y, ndim: 2, what: height}
      - {a: w, f: x, ndim: 1, what: width}
  shared/conv_problem: problems/conv
  shared/gemm_problem: problems/gemm
  shared/targets: hardware/targets
  shared/types: hardware/types
  shared/weight_gradient: problems/weight_gradient
  tile/axis:
    to: ck_tile/parts/axis
    include:
      - file: ck_tile/parts/axis
        as: <mn>
        bind: {axis: <MN>, tile: tile_<mn>, waves: warp_<mn>, warp_tile: warp_tile_<mn>}
        ids: {misfit: tile-<mn>-misfit, not-covered: tile-<mn>-not-covered}
    words:
      - {mn: m, MN: M}
      - {mn: n, MN: N}
  tile/cshuffle: ck_tile/parts/cshuffle
  tile/lds_layout:
    to: ck_tile/parts/lds_layout
    include:
      - file: ck_tile/parts/lds_layout
        as: <x>
        bind: {label: <X>, tile_mn: tile_<mn>, warp_tile_mn: warp_tile_<mn>, k_major: <x>_k_major, row_lanes: <x>_row_lanes,
               flat_stages: <flat>}
        ids: {tile-misfit: tile-<mn>-misfit}
    words:
      - {x: a, X: A, mn: m, MN: M, across: crr, other: n, flat: true}
      - {x: b, X: B, mn: n, MN: N, across: rrr, other: m, flat: false}
  tile/loops: ck_tile/parts/loops
  tile/operand:
    to: ck_tile/parts/operand
    include:
      - file: ck_tile/parts/lds_layout
        as: <x>
        bind: {label: <X>, tile_mn: tile_<mn>, warp_tile_mn: warp_tile_<mn>, k_major: <x>_k_major, row_lanes: <x>_row_lanes,
               flat_stages: <flat>}
        ids: {tile-misfit: tile-<mn>-misfit}
      - file: ck_tile/parts/operand
        as: <x>
        bind: {label: <X>, tile_mn: tile_<mn>, k_major: <x>_k_major, vector_size: vector_size_<x>, folded: <x>_folded,
               transposed: <x>_transposed}
    words:
      - {x: a, X: A, mn: m, MN: M, across: crr, other: n, flat: true}
      - {x: b, X: B, mn: n, MN: N, across: rrr, other: m, flat: false}
  tile/pipelines: ck_tile/parts/pipelines
  tile/shape: ck_tile/parts/shape
  tile/tile: ck_tile/parts/tile
  tile/vector_size:
    to: ck_tile/parts/vector_size
    include:
      - file: ck_tile/parts/vector_size
        as: <x>
        bind: {label: <X>, row: <x>_row, per_thread: <x>_per_thread}
        names: {automatic_vector: <name>}
    words:
      - {name: vector_size_a, x: a, X: A}
      - {name: vector_size_b, x: b, X: B}
  tile/warp_gemm:
    to: ck_tile/parts/warp_gemm
    include:
      - {file: ck_tile/parts/warp_gemm, bind: {a: dtype, b: dtype}}
      - ck_tile/parts/lds_reads
  xdl/conv: classic/conv/conv
  xdl/conv_limits: classic/conv/limits
  xdl/core: classic/parts/core
  xdl/gemm_problem: classic/gemm/problem
  xdl/grids: classic/parts/grids
  xdl/k_tile: classic/parts/k_tile
  xdl/shuffle: classic/parts/shuffle
  xdl/split_k_offset: classic/conv/split_k_offset
  xdl/transfer:
    to: classic/parts/transfer
    include:
      - file: classic/parts/transfer
        as: <x>
        bind: {label: <X>, axis: <MN>, dtype: <type>, compute_dtype: b_compute_dtype if <second> else compute_dtype,
               mn_per_block: <mn>_per_block, given_k1: <x>k1, xdl_mn: xdl_<mn>, k_major: <x>_k_major, preshuffled: <second>}
        names: {slice_mn: <x>_slice_<mn>}
    words:
      - {x: a, X: A, mn: m, MN: M, type: dtype, second: false}
      - {x: b, X: B, mn: n, MN: N, type: b_dtype, second: true}
  xdl_conv_bwd_data: classic/conv/xdl_conv_bwd_data.model
  xdl_conv_bwd_weight: classic/conv/xdl_conv_bwd_weight.model
  xdl_conv_fwd: classic/conv/xdl_conv_fwd.model
  xdl_gemm: classic/gemm/xdl_gemm.model
