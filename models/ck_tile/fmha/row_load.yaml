doc: A tile that is loaded row by row. Neighbouring lanes take the vectors of one row, and a wave takes whole rows.

inputs:
  arch: {table: targets, doc: The GPU target.}
  dtype: {table: types, doc: The element type.}
  block_size: {type: int, doc: Threads in a workgroup.}
  operand: {type: word, doc: "What messages call the tile, such as K."}
  rows: {type: int, doc: Rows of the tile.}
  columns: {type: int, doc: Values in a row.}
  vector: {type: int, doc: Values that a lane loads at once.}
  used: {type: bool, default: true, doc: Whether the kernel loads this tile in this way.}

derived:
  row_lanes: {value: columns / vector, doc: "lanes that share a row of {operand}"}
  pass_rows:
    value: arch.wave_size / row_lanes * (block_size / arch.wave_size)
    doc: "rows of {operand} that the workgroup loads at once"

rules:
  - id: load-empty
    effect: compile-error
    when: used
    require: 1 <= vector and vector <= columns and row_lanes <= arch.wave_size and pass_rows <= rows
    message: >
      The {rows}x{columns} tile of {operand} cannot be shared among {block_size} threads that load {vector} value(s)
      each: a row must fit a wave, and every wave needs a row.
    help: Change the tile, or the number of waves.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: MakeKDramTileDistribution"
    evidence: compiled
    fails:
      k: fmha_fwd arch=gfx950 pipeline=qr_async bn0=32
      q: fmha_fwd_appendkv rope=inter bs=8
      v_rows: fmha_fwd_appendkv bsk=8
    passes:
      k: fmha_fwd arch=gfx950 pipeline=qr_async bn0=64
      q: fmha_fwd_appendkv rope=inter bs=16
      v_rows: fmha_fwd_appendkv bsk=16

  - id: load-not-covered
    effect: wrong-result
    after: load-empty
    when: used
    require: columns % vector == 0 and rows % pass_rows == 0
    message: >
      The threads load {rows / pass_rows * pass_rows}x{row_lanes * vector} of the {rows}x{columns} tile of {operand}.
      Nothing checks that, and the rest is never loaded.
    help: Take lengths that are powers of two.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: MakeKDramTileDistribution"
    evidence: read
    fails:
      k: fmha_fwd bn0=96
      q: fmha_fwd_appendkv rope=inter bs=24
      v_rows: fmha_fwd_appendkv bsk=48 vlayout=col
    passes:
      k: fmha_fwd bn0=128
      q: fmha_fwd_appendkv rope=inter bs=32
      v_rows: fmha_fwd_appendkv bsk=48
