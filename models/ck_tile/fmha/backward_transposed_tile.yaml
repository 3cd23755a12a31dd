doc: A tile that the backward kernel also writes to LDS transposed.

inputs:
  arch: {table: targets, doc: The GPU target.}
  dtype: {table: types, doc: The element type.}
  waves: {type: int, doc: Waves in a workgroup.}
  wm0: {type: int, doc: M of GEMM 0's warp tile.}
  operand: {type: word, doc: "What messages call the tile, such as K."}
  rows: {type: int, doc: Rows of the tile.}
  columns: {type: int, doc: Values in a row.}
  used: {type: bool, doc: Whether the kernel loads this tile in this way.}
  is_head: {type: bool, default: true, doc: "Whether a row is a head, which LDS also holds as it is."}

include:
  - {file: ck_tile/fmha/backward_tile, bind: {transposed: true}}

derived:
  row_pack: {value: rows / pass_rows if in_pairs else share / vector, doc: "rows of {operand} that lie together when transposed"}
  writers: {value: waves * arch.wave_size / row_lanes, doc: threads that write one transposed row}
  packs_written: {value: rows / row_pack / writers, doc: packs that each of them writes}
  packs_read: {value: rows / row_pack / (arch.wave_size / wm0), doc: packs of a transposed row that a lane reads}
  fold: {value: "max(1, 64 / (row_pack * row_lanes))", doc: packs that are folded into 128 bytes}
  turn: {value: "arch.wave_size / wm0 / max(1, fold * packs_written / packs_read)", doc: readers whose packs are permuted}
  pair: {value: "max(1, min(row_lanes, 64 / (row_pack * wm0)))", doc: transposed rows that share 128 bytes}

rules:
  - id: transpose-misfit
    effect: compile-error
    after: load-misfit
    when: used
    require: >
      packs_read >= 1 and turn >= 1 and row_lanes % pair == 0
      and writers / fold / turn * turn * fold * packs_written * row_pack == rows
    message: >
      The transposed {rows}x{columns} tile of {operand} lies in LDS in packs of {row_pack}, and these cannot be shared out
      among the lanes that write and read them.
    help: Take lengths that are powers of two, and change the tile or the number of waves.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: MakeXTLdsBlockDescriptor"
    evidence: compiled
    fails:
      q: fmha_bwd bm0=16 bk1=16 bk3=16 bn0=64 bhdq=256 bk0=256 rn0=1 rm1=1 rn2=1
      do: fmha_bwd bhdv=256 bk2=256 rn0=1 rm1=1 rn2=1
      scores: fmha_bwd bn0=256 rn0=1 rm1=1 rn2=1
    passes: fmha_bwd
