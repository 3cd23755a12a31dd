format: 2
model: fmha_fwd_appendkv
read: 2026-01-10
doc: Appends new keys and values to a KV cache, and rotates Q and K.
include:
  - ck_tile/fmha/kernel
  - file: ck_tile/fmha/row_load
    as: q
    bind: {operand: Q, rows: bs, columns: bd, vector: pack, used: rope != 'no'}
    ids: {load-empty: fmha-q-load-empty, load-not-covered: fmha-q-load-not-covered}
  - file: ck_tile/fmha/row_load
    as: k
    bind: {operand: K, rows: bsk, columns: bd, vector: pack}
    ids: {load-empty: fmha-k-load-empty, load-not-covered: fmha-k-load-not-covered}
  - file: ck_tile/fmha/row_load
    as: v_rows
    bind: {operand: V, rows: bsk if vlayout == row else bdv, columns: bdv if vlayout == row else bsk, vector: pack}
    ids: {load-empty: fmha-v-rows-empty, load-not-covered: fmha-v-rows-not-covered}
  - ck_tile/fmha/pages

tables:
  rotations:
    doc: Which values of a head are rotated together.
    key: name
    rows:
      - {name: "no", aliases: [none]}
      - {name: inter, aliases: [interleaved]}
      - {name: half, aliases: [half_rotated]}

parameters:
  bs: {range: 1..4096, search: [16, 32, 64, 128], doc: Queries for a workgroup.}
  bsk: {range: 1..4096, search: [16, 32, 64, 128], doc: New keys for a workgroup.}
  bd: {range: 1..4096, search: [32, 64, 96, 128, 192, 256], doc: The head size of Q and K.}
  bdv: {range: 1..4096, search: [32, 64, 96, 128, 192, 256], doc: The head size of V.}
  hdim: {range: 1..4096, role: fixed, default: = bd, doc: "The head size that the kernel is filed under, the d of its name."}
  vlayout: {table: v_layouts, role: fixed, default: row, doc: Whether V's rows are keys (row) or values of the head (col).}
  spad: {type: bool, default: true, doc: Whether the queries may end within a tile.}
  skpad: {type: bool, default: true, doc: Whether the new keys may end within a tile.}
  dpad: {type: bool, default: true, doc: Whether the head of Q and K may be shorter than the tile.}
  dvpad: {type: bool, default: true, doc: Whether the head of V may be shorter than the tile.}
  rope: {table: rotations, role: fixed, default: "no", doc: The rotary embedding.}
  pagedkv: {type: bool, role: fixed, default: false, doc: Whether K and V lie in pages.}

kind: [vlayout, rope, pagedkv]
columns: [arch, dtype, bs, bsk, bd, bdv]
headline: [block_size]

derived:
  block_size: {value: 256, doc: threads in a workgroup}
  lds_bytes: {value: 0, doc: the kernel has no LDS}
  page_tile: {value: 1, doc: a tile may be written across pages}
  head_q: {value: hdim, doc: the largest head size of Q and K}
  head_v: {value: hdim, doc: the largest head size of V}
  head_q_step: {value: 1 if dpad else bd, doc: what the head size of Q and K must be a multiple of}
  head_v_step: {value: 1 if dvpad else bdv, doc: what the head size of V must be a multiple of}
  query_step: {value: 1 if spad else bs, doc: what the number of queries must be a multiple of}

rules:
  - id: fmha-append-head-cut-short
    effect: wrong-result
    require: hdim <= bd and hdim <= bdv
    message: The dispatcher sends heads of up to {hdim} to this kernel, which copies {bd} values of a key and {bdv} of a value.
    help: Make bd and bdv at least the head size that the kernel is filed under.
    source: "include/ck_tile/ops/fmha/kernel/fmha_fwd_appendkv_kernel.hpp: GridSize"
    evidence: read
    fails: fmha_fwd_appendkv bdv=64
    passes: fmha_fwd_appendkv bdv=64 hdim=64

example: arch=gfx942 dtype=fp16 bs=64 bsk=64 bd=128 bdv=128 hdim_q=64
