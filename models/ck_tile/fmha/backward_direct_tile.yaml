doc: A tile that the backward kernel loads straight into LDS. A wave takes 8 rows of 128 bytes at once.

inputs:
  waves: {type: int, doc: Waves in a workgroup.}
  operand: {type: word, doc: "What messages call the tile, such as K."}
  rows: {type: int, doc: Rows of the tile.}
  columns: {type: int, doc: 16-bit values in a row.}
  used: {type: bool, doc: Whether the kernel loads this tile in this way.}

derived:
  row_waves: {value: "min(waves, columns / 64)", doc: "waves that share a row of {operand}"}

rules:
  - id: direct-load-misfit
    effect: compile-error
    when: used
    require: columns % 64 == 0 and columns / 64 % row_waves == 0 and waves % row_waves == 0 and rows % (8 * waves / row_waves) == 0
    message: The {rows}x{columns} tile of {operand} cannot be shared among {waves} wave(s) that each load 8 rows of 64 values.
    help: Take a head that is a multiple of 64.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_trload_default_policy.hpp: MakeXDramTileDistribution"
    evidence: compiled
    fails: fmha_bwd arch=gfx950 trload=true bhdq=96 bk0=96 bhdv=96 bk2=96 rm2=2 rn2=2
    passes: fmha_bwd arch=gfx950 trload=true
