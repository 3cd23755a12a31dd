format: 2
model: quant_gemm
read: 2026-01-10..2026-08-11
doc: >
  A CK Tile quantized GEMM (QuantGemmKernel, or its grouped form), put together as example/ck_tile/38_block_scale_gemm
  does it.
include:
  - ck_tile/parts/targets
  - hardware/types
  - ck_tile/parts/layouts
  - file: ck_tile/quant/block_tile
    bind: {compute: dtype.compute, transposed_c: transpose_c, interleaves_n: pipeline != eightwaves}
    names: {lds_bytes: declared_lds_bytes}
  - ck_tile/quant/operands
  - ck_tile/quant/pipelines
  - ck_tile/quant/scales
  - ck_tile/quant/scales_in_lds
  - ck_tile/quant/eight_waves
  - ck_tile/quant/problem
  - ck_tile/quant/tile_engine
  - ck_tile/estimates/quant

kind: [layout, quant, group_n, group_k, preshuffle_b]

parameters:
  layout: {table: layouts, role: fixed, default: rcr, doc: "The layouts of A, B and C."}
  quant:
    table: quant_kinds
    role: fixed
    doc: "What has scales: groups of A, of B or of both, each row of A and column of B, or each whole tensor."
  variant: {values: [single, grouped], role: fixed, default: single, doc: "One GEMM, or several in one launch."}
  epilogue: {values: [cshuffle, default], default: cshuffle, doc: How C is written.}
  pad_m: {type: bool, default: false, doc: Whether M may end within a tile.}
  pad_n: {type: bool, default: false, doc: Whether N may end within a tile.}
  pad_k: {type: bool, default: true, doc: Whether K may end within a tile.}
  persistent: {type: bool, default: false, doc: Whether a workgroup of the grouped kernel loops over tiles.}

tables:
  quant_kinds:
    doc: CK's QuantType. `a` and `b` say whether that operand has a scale for each group.
    key: name
    columns: [a, b]
    rows:
      - {name: aquant, a: true, b: false, aliases: [AQuantGrouped]}
      - {name: bquant, a: false, b: true, aliases: [BQuantGrouped]}
      - {name: abquant, a: true, b: true, aliases: [ABQuantGrouped]}
      - {name: rowcol, a: false, b: false, aliases: [RowColQuant]}
      - {name: tensor, a: false, b: false, aliases: [TensorQuant, tensor_quant]}

derived:
  has_groups: {value: quant.a or quant.b, doc: whether the main loop applies the scales}
  permutes_anyway:
    value: group_n == 1 and epilogue == cshuffle
    doc: whether the epilogue is told of permute_n though B is not preshuffled
    source: "example/ck_tile/38_block_scale_gemm/run_gemm_quant_example.inc: TiledPermuteN"
  c_row_major: {value: layout.c == 'r', doc: whether N is contiguous in C}
  c_bytes: {value: dtype.c_bytes, doc: the size of an element of C}

order: [arch, dtype, layout, quant, group_m, group_n, group_k, preshuffle_b, preshuffle_quant,
        warp_tile_m, warp_tile_n, warp_tile_k, warp_m, warp_n, warp_k, tile_k, tile_m, tile_n]

columns: [arch, dtype, layout, quant, group_m, group_n, group_k,
          tile_m, tile_n, tile_k, warp_m, warp_n, warp_k, warp_tile_m, warp_tile_n, warp_tile_k]

headline: [block_size, m_repeat, n_repeat, k_repeat, vector_size_a, vector_size_b, vector_size_c, lds_bytes]

example: >
  arch=gfx942 dtype=fp8 layout=rcr quant=bquant group_m=1 group_n=1 group_k=128
  tile_m=16 tile_n=64 tile_k=256 warp_m=1 warp_n=4 warp_k=1 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
  m=1024 n=1024 k=1024
