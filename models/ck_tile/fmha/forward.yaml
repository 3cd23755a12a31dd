doc: The tile of the forward kernels. GEMM 0 (qk) gives the scores Q K^T, and GEMM 1 (pv) weighs V with their softmax, P.
include:
  - ck_tile/fmha/kernel
  - ck_tile/fmha/options
  - file: ck_tile/fmha/transposed_gemm
    as: qk
    bind: {a: element, m: bm0, n: bn0, k: bk0, waves_m: rm0, waves_n: rn0, warp_tile_m: wm0, warp_tile_n: wn0, warp_tile_k: wk0,
           cover_asserted: qk_rows_sliced_short, swizzled: wm0 == 32 and not direct}
  - file: ck_tile/fmha/transposed_gemm
    as: pv
    bind: {a: element, m: bm0, n: bn1, k: bk1, waves_m: rm1, waves_n: rn1, warp_tile_m: wm1, warp_tile_n: wn1, warp_tile_k: wk1,
           cover_asserted: pv_rows_sliced_short, two_loads: direct and wn1 * wk1 == 512}
  - ck_tile/fmha/scores
  - ck_tile/fmha/keys
  - ck_tile/fmha/values

needs:
  direct: {type: bool, default: false, doc: "whether Q, K and V go straight into LDS, and V is transposed as it is read"}
  shuffled: {type: bool, default: false, doc: whether the scores pass through LDS on their way to GEMM 1}
  is_async: {type: bool, default: false, doc: "whether K goes straight into LDS, where three buffers take turns"}
  q_in_registers: {type: bool, default: true, doc: whether all of Q stays in registers}
  loads_padded_vectors: {type: bool, default: is_async, doc: whether a padded head is still loaded in vectors}
  stores_raw: {type: bool, default: true, doc: whether a padded O is stored with inline assembly}
  filed_by_one_head: {type: bool, default: false, doc: whether the dispatcher compares both head sizes with hdim}
  built: {type: bool, default: true, doc: whether the kernel has a body on this target}

parameters:
  bm0: {range: 1..4096, search: [16, 32, 64, 128, 256], doc: Queries for a workgroup.}
  bn0: {range: 1..4096, search: [16, 32, 64, 128, 256], doc: Keys in one pass of the main loop.}
  bk0: {range: 1..4096, search: [16, 32, 64, 128], doc: The part of the head that GEMM 0 takes at once.}
  bn1: {range: 1..4096, search: [32, 48, 64, 96, 128, 160, 192, 256], doc: The head size of V.}
  bk1: {range: 1..4096, search: [16, 32, 64, 128], doc: Keys that GEMM 1 takes at once.}
  bk0max: {range: 1..4096, search: [32, 48, 64, 80, 96, 128, 160, 192, 256], doc: The head size of Q and K.}
  rm0: {range: 1..64, search: [1, 2, 4, 8], doc: Waves of GEMM 0 along the queries.}
  rn0: {range: 1..64, search: [1, 2, 4], doc: Waves of GEMM 0 along the keys.}
  rk0: {range: 1..64, search: [1], doc: Waves of GEMM 0 along the head.}
  rm1: {range: 1..64, search: [1, 2, 4, 8], doc: Waves of GEMM 1 along the queries.}
  rn1: {range: 1..64, search: [1, 2, 4], doc: Waves of GEMM 1 along the head.}
  rk1: {range: 1..64, search: [1], doc: Waves of GEMM 1 along the keys.}
  wm0: {range: 1..1024, search: [16, 32], doc: M of GEMM 0's warp tile.}
  wn0: {range: 1..1024, search: [16, 32], doc: N of GEMM 0's warp tile.}
  wk0: {range: 1..1024, search: [8, 16, 32], doc: K of GEMM 0's warp tile.}
  wm1: {range: 1..1024, search: [16, 32], doc: M of GEMM 1's warp tile.}
  wn1: {range: 1..1024, search: [16, 32], doc: N of GEMM 1's warp tile.}
  wk1: {range: 1..1024, search: [8, 16, 32], doc: K of GEMM 1's warp tile.}
  hdim: {range: 1..4096, role: fixed, default: = bk0max, doc: "The head size that the kernel is filed under, the d of its name."}
  vlayout: {table: v_layouts, role: fixed, default: row, doc: Whether V's rows are keys (row) or values of the head (col).}
  spad: {type: bool, default: true, doc: Whether the queries may end within a tile.}
  skpad: {type: bool, default: true, doc: Whether the keys may end within a tile.}
  dpad: {type: bool, default: true, doc: Whether the head of Q and K may be shorter than the tile.}
  dvpad: {type: bool, default: true, doc: Whether the head of V may be shorter than the tile.}
  logits: {type: bool, role: fixed, default: false, doc: Whether the scores have a soft cap.}
  lse: {type: bool, role: fixed, default: false, doc: Whether the log of each row's sum is stored.}
  sink: {type: bool, role: fixed, default: false, doc: Whether the first keys stay in every window.}

kind: [vlayout, logits, bias, mask, lse, sink]

order: [arch, dtype, pipeline, wm0, wn0, wk0, wm1, wn1, wk1, rk0, rk1, rn0, rn1, rm0, rm1, bm0, bk1, bn0, bn1, bk0, bk0max]

columns: [arch, dtype, pipeline, bm0, bn0, bk0, bn1, bk1, bk0max, rm0, rn0, rk0, rm1, rn1, rk1, wm0, wn0, wk0, wm1, wn1, wk1]

headline: [block_size, k0_loops, k1_loops, lds_bytes]

derived:
  waves: {value: "max(rm0 * rn0 * rk0, rm1 * rn1 * rk1)", doc: waves in a workgroup}
  block_size: {value: waves * arch.wave_size, doc: threads in a workgroup}
  staged: {value: not direct, doc: whether K and V take turns in the same LDS}
  fixed_fp8: {value: staged and element == fp8 and arch.wave_size == 64, doc: whether the policy names the warp GEMMs itself}
  q_columns:
    doc: the head size as Q is laid out
    source: "include/ck_tile/ops/fmha/pipeline/tile_fmha_shape.hpp: ceil_to_qualified_tile_length"
    cases:
      80 is laid out as 96: 96 if bk0max == 80
      96 is laid out as 128: 128 if bk0max == 96
      160 is laid out as 256: 256 if bk0max == 160
      any other is laid out as it is: bk0max
  k0_loops: {value: bk0max / bk0, doc: calls of GEMM 0 for a tile of keys}
  k1_loops: {value: bn0 / bk1, doc: calls of GEMM 1 for a tile of keys}
  qk_rows_sliced_short: {value: bm0 % (rm0 * wm0) != 0, doc: whether get_slice_tile refuses the rows of Q or of the scores}
  pv_rows_sliced_short:
    value: (direct or shuffled) and bm0 % (rm1 * wm1) != 0
    doc: whether get_slice_tile refuses the rows of a P that is laid out for GEMM 1
  head_q: {value: hdim, doc: the largest head size of Q and K}
  head_v: {value: hdim if filed_by_one_head else bn1, doc: the largest head size of V}
  padded_head_step:
    doc: what a padded head must be a multiple of
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: dcheck"
    cases:
      the pipeline loads 16 bytes of a padded head at once: pack if loads_padded_vectors
      it loads value by value: 1
  head_q_step: {value: padded_head_step if dpad else q_columns, doc: what the head size of Q and K must be a multiple of}
  head_v_step: {value: padded_head_step if dvpad else q_columns, doc: what the head size of V must be a multiple of}
  query_step: {value: 1 if spad or direct else bm0, doc: what the number of queries must be a multiple of}

rules:
  - id: fmha-head-size-absent
    effect: compile-error
    require: bk0max in [48, 80, 96, 160, 192] or is_pow2(bk0max)
    message: CK has no layout for a head of {bk0max}; it knows 48, 80, 96, 160, 192 and the powers of two.
    help: Take the next larger head size, with dpad.
    source: "include/ck_tile/ops/fmha/pipeline/tile_fmha_shape.hpp: ceil_to_qualified_tile_length"
    evidence: compiled
    fails: fmha_fwd bk0=16 bk0max=112
    passes: fmha_fwd bk0=16 bk0max=128

  - id: fmha-head-over-256
    effect: compile-error
    require: bk0max <= 256
    message: "{bk0max=} is more than the 256 that the pipelines assert."
    source:
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs.hpp: kSubQKHeaddim"
      - https://github.com/ROCm/rocm-libraries/issues/11999
    evidence: compiled
    fails: fmha_fwd bk0max=512
    passes: fmha_fwd bk0max=256

  - id: fmha-head-step-misfit
    effect: compile-error
    require: bk0max % bk0 == 0
    message: "{bk0=} does not divide the head size, {bk0max=}."
    help: Make bk0 a divisor of bk0max.
    source: "include/ck_tile/ops/fmha/pipeline/tile_fmha_shape.hpp: TileFmhaShape"
    evidence: compiled
    fails: fmha_fwd bk0max=80
    passes: fmha_fwd bk0max=80 bk0=16

  - id: fmha-head-cut-short
    effect: wrong-result
    require: hdim <= bk0max
    message: The dispatcher sends heads of up to {hdim} to this kernel, and GEMM 0 reads only the first {bk0max} values.
    help: Make bk0max at least the head size that the kernel is filed under.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs.hpp: k0_loops"
    evidence: read
    fails: fmha_fwd hdim=80
    passes: fmha_fwd hdim=48

  - id: fmha-waves-misfit
    effect: compile-error
    require: rm1 * rn1 * rk1 % (rm0 * rn0 * rk0) == 0
    message: GEMM 1's {rm1 * rn1 * rk1} wave(s) are no multiple of GEMM 0's {rm0 * rn0 * rk0}.
    help: Give both GEMMs the same waves.
    source: "include/ck_tile/ops/fmha/pipeline/tile_fmha_shape.hpp: NumGemm1Warps"
    evidence: compiled
    fails: fmha_fwd rm1=2
    passes: fmha_fwd rm0=2 rm1=2

  - id: fmha-one-head-step
    effect: compile-error
    after: fmha-head-step-misfit
    when: staged and not is_async
    require: k0_loops >= 2
    message: "{pipeline} loads one tile of K ahead, so it needs two steps along the head; {bk0=} makes one of {bk0max=}."
    help: Halve bk0.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs.hpp: k0_loops"
    evidence: compiled
    fails: fmha_fwd bk0=64
    passes: fmha_fwd bk0=64 bk0max=128

  - id: fmha-q-slice-misfit
    effect: compile-error
    after: [qk-warp-tile-absent, qk-tile-k-below-warp-tile, fmha-head-step-misfit, fmha-head-size-absent]
    when: built and q_in_registers
    require: bk0 % wk0 == 0 and (q_columns - q_columns % wk0) % bk0 == 0
    message: Q lies in registers as {q_columns} columns in warp tiles of {wk0}, and cannot be cut into slices of {bk0=}.
    help: Make bk0 a multiple of wk0 that divides the head size as Q is laid out.
    source: "include/ck_tile/core/container/sequence.hpp: reverse_slice_sequence"
    evidence: compiled
    fails: fmha_fwd bk0max=96 bk0=48
    passes: fmha_fwd bk0max=96 bk0=32

  - id: fmha-cap-with-bias
    effect: compile-error
    require: not logits or bias == 'no'
    message: The scores can have a soft cap or a bias, and not both.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs.hpp: kHasLogitsSoftCap"
    evidence: compiled
    fails: fmha_fwd logits=true bias=alibi
    passes: fmha_fwd logits=true

  - id: fmha-group-unpadded
    effect: advice
    when: mode == group and not direct
    require: spad and skpad
    message: >
      In group mode the host cannot see the lengths, so nothing keeps a ragged one from this unpadded kernel.
      The generator withholds it.
    help: Set spad and skpad, unless every sequence is whole tiles.
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: check_mode"
    evidence: read
    fails: fmha_fwd mode=group skpad=false
    passes: fmha_fwd mode=group

  - id: fmha-byte-store-absent
    effect: compile-error
    when: built and stores_raw and dtype in [fp8, bf8] and arch.wave_size == 64
    require: not dvpad or loads_padded_vectors or is_async
    message: With dvpad a lane stores its {dtype} results one at a time, and on {arch} the raw store of one byte does not compile.
    help: Turn dvpad off, or use qr_async or a wider output.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: buffer_store_if"
    evidence: compiled
    fails: fmha_fwd dtype=fp8 wk0=32 wk1=32
    passes: fmha_fwd dtype=fp8 wk0=32 wk1=32 dvpad=false

  - id: fmha-keys-not-whole
    effect: unsupported
    when: not skpad and not direct
    require: seqlen_k % bn0 == 0
    message: The kernel does not pad the keys, and {seqlen_k=} is no multiple of {bn0=}.
    help: Take a kernel with skpad.
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: skcheck"
    evidence: executed
    fails: fmha_fwd skpad=false seqlen_k=100
    passes: fmha_fwd skpad=false seqlen_k=128

  - id: fmha-async-padded-passed-over
    effect: advice
    when: is_async and skpad and mode == batch and seqlen_k > 0
    require: seqlen_k % bn0 != 0
    message: The kernel can run {seqlen_k=}, but the generated caller leaves whole tiles of {bn0} keys to its twin without skpad.
    help: Build that kernel too.
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: skcheck"
    evidence: read
    fails: fmha_fwd pipeline=qr_async seqlen_k=128
    passes: fmha_fwd pipeline=qr_async seqlen_k=100
