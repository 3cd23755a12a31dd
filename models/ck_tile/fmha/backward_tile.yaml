doc: >
  A tile that the backward kernel loads through registers into LDS, as it is and perhaps transposed too.
  Each layout asserts that it holds the whole tile.

inputs:
  arch: {table: targets, doc: The GPU target.}
  dtype: {table: types, doc: The element type.}
  waves: {type: int, doc: Waves in a workgroup.}
  operand: {type: word, doc: "What messages call the tile, such as K."}
  rows: {type: int, doc: Rows of the tile.}
  columns: {type: int, doc: Values in a row.}
  used: {type: bool, doc: Whether the kernel loads this tile in this way.}
  transposed: {type: bool, default: false, doc: Whether LDS holds the tile transposed.}
  is_head: {type: bool, default: true, doc: "Whether a row is a head, which LDS also holds as it is."}

derived:
  share: {value: rows * columns / (waves * arch.wave_size), doc: "values of {operand} for each thread"}
  in_pairs: {value: is_head and not is_pow2(columns), doc: "whether a head that is no power of two is loaded in pairs, 32 columns at a time"}
  widest:
    doc: "values of {operand} that a lane could load at once"
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: GetAlignmentK"
    cases:
      a thread's share, up to 16 bytes: min(share, 16 / dtype.bytes) if not transposed
      16 bytes, if a thread still has 4 bytes of rows: 16 / dtype.bytes if share / (16 / dtype.bytes) >= 4 / dtype.bytes
      what is left beside 4 bytes of rows: share / (4 / dtype.bytes)
  vector: {value: 2 if in_pairs else widest, doc: "values of {operand} that a lane loads at once"}
  width: {value: 32 if in_pairs else columns, doc: "columns of {operand} that are laid out together"}
  row_lanes: {value: width / vector, doc: "lanes that share a row of {operand}"}
  pass_rows: {value: arch.wave_size / row_lanes * waves, doc: "rows of {operand} that the workgroup loads at once"}

rules:
  - id: load-misfit
    effect: compile-error
    when: used
    require: >
      widest >= 1 and columns / widest <= arch.wave_size and pass_rows <= rows and columns % width == 0 and width % vector == 0
      and (rows % pass_rows == 0 or is_head and not in_pairs)
      and (not is_head or rows % max(1, 64 / width) == 0)
    message: The {rows}x{columns} tile of {operand} cannot be shared among {waves} wave(s), with {share} value(s) for each thread.
    help: Take a head that is a multiple of 32, and change the tile or the number of waves.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: MakeKDramTileDistribution"
    evidence: compiled
    fails:
      q: fmha_bwd bhdq=80 bk0=80
      v: fmha_bwd bhdv=80 bk2=80
      do: fmha_bwd bhdv=80 bk2=80
      scores: fmha_bwd bn0=1024
    passes: fmha_bwd
