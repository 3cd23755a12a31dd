format: 2
model: fmha_fwd_pagedkv
read: 2026-01-10
doc: Forward attention over a paged KV cache, for prefill.
include:
  - ck_tile/fmha/forward
  - ck_tile/fmha/mode
  - ck_tile/fmha/pages
  - ck_tile/estimates/attention

parameters:
  pipeline: {values: [qr_pagedkv], default: qr_pagedkv, doc: "The only one: qr, with a table of pages."}
  pagedkv: {type: bool, role: fixed, default: true, doc: Whether K and V lie in pages.}
  squant: {type: bool, role: fixed, default: false, doc: Whether fp8 inputs have fixed scales.}
  skip: {type: bool, role: fixed, default: false, doc: Whether short sequences of a group are left to another kernel.}

kind: [pagedkv, squant, skip]

derived:
  page_tile: {value: bn0, doc: keys that are read from a page at once}
  lds_bytes: {value: kv_lds_bytes, doc: LDS of a workgroup}

example: >
  arch=gfx942 dtype=fp16 bm0=128 bn0=128 bk0=32 bn1=128 bk1=32 bk0max=128
  rm0=4 rn0=1 rk0=1 rm1=4 rn1=1 rk1=1 wm0=32 wn0=32 wk0=16 wm1=32 wn1=32 wk1=16 hdim_q=128
