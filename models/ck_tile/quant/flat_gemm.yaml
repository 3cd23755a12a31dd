doc: A flat kernel as one GEMM, with its problem.
include:
  - ck_tile/quant/flat
  - ck_tile/parts/layouts
  - problems/gemm
  - file: ck_tile/quant/whole_tiles
    bind: {k_grain: tile_k}
  - ck_tile/quant/flat_problem

kind: [layout, b_dtype]

parameters:
  b_dtype: {table: types, role: fixed, default: = dtype, doc: The type of B.}
  layout: {table: layouts, role: fixed, default: rcr, doc: "The layouts of A, of B before its shuffle, and of C."}

rules:
  - id: flat-layout-not-modelled
    effect: unknown
    require: layout.a == 'r' and layout.b == 'c' and layout.c == 'r'
    message: The flat kernels are modelled for the rcr layout, not {layout}.
    help: CK builds them with no other.
    source: example/ck_tile/18_flatmm
    evidence: read
    fails: flatmm layout=rrr
    passes: flatmm layout=rcr
