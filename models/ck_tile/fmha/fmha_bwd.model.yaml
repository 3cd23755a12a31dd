format: 2
model: fmha_bwd
read: 2026-01-10
doc: >
  The main backward kernel, which gives dQ, dK and dV. Its five GEMMs are S = Q K^T (s), dV = P^T dO (dv),
  dP = dO V^T (dp), dK = dS^T Q (dk) and dQ = dS K (dq).
include:
  - ck_tile/fmha/backward_kernel
  - ck_tile/fmha/options
  - file: ck_tile/parts/block_gemm
    as: s
    bind: {a: dtype, b: dtype, m: bm0, n: bn0, k: bk0, waves_m: rm0, waves_n: rn0, warp_tile_m: wm0, warp_tile_n: wn0, warp_tile_k: wk0}
  - file: ck_tile/fmha/transposed_gemm
    as: dv
    bind: {a: dtype, m: bn0, n: bhdv, k: bk1, waves_m: rm1, waves_n: rn1, warp_tile_m: wm1, warp_tile_n: wn1, warp_tile_k: wk1,
           cover_asserted: true, two_loads: wk1 == 32}
  - file: ck_tile/parts/block_gemm
    as: dp
    bind: {a: dtype, b: dtype, m: bm0, n: bn0, k: bk2, waves_m: rm0, waves_n: rn0, warp_tile_m: wm0, warp_tile_n: wn0, warp_tile_k: wk0}
  - file: ck_tile/fmha/transposed_gemm
    as: dk
    bind: {a: dtype, m: bn0, n: bhdq, k: bk3, waves_m: rm1, waves_n: rn1, warp_tile_m: wm1, warp_tile_n: wn1, warp_tile_k: wk1,
           cover_asserted: true, two_loads: wk1 == 32}
  - file: ck_tile/parts/block_gemm
    as: dq
    bind: {a: dtype, b: dtype, m: bm0, n: bhdq, k: bk4, waves_m: rm2, waves_n: rn2, warp_tile_m: wm0, warp_tile_n: wn0, warp_tile_k: wk4}
  - {file: ck_tile/fmha/backward_transposed_tile, as: q, bind: {operand: Q, rows: bm0, columns: bhdq, used: not trload}}
  - {file: ck_tile/fmha/backward_transposed_tile, as: k, bind: {operand: K, rows: bn0, columns: bhdq, used: not trload}}
  - {file: ck_tile/fmha/backward_tile, as: v, bind: {operand: V, rows: bn0, columns: bhdv, used: not trload}}
  - {file: ck_tile/fmha/backward_transposed_tile, as: do, bind: {operand: dO, rows: bm0, columns: bhdv, used: not trload}}
  - {file: ck_tile/fmha/backward_transposed_tile, as: scores, bind: {operand: dS, rows: bm0, columns: bn0, used: built, is_head: false}}
  - {file: ck_tile/fmha/backward_direct_tile, as: q, bind: {operand: Q, rows: bm0, columns: bhdq, used: direct}}
  - {file: ck_tile/fmha/backward_direct_tile, as: k, bind: {operand: K, rows: bn0, columns: bhdq, used: direct}}
  - ck_tile/fmha/backward_rules

parameters:
  bm0: {range: 1..4096, search: [16, 32, 64], doc: Queries in one pass of the main loop.}
  bn0: {range: 1..4096, search: [16, 32, 64, 128, 192, 256], doc: Keys for a workgroup.}
  bk0: {range: 1..4096, search: [32, 64, 96, 128, 160, 192, 256], doc: The part of the head that S sums over.}
  bk1: {range: 1..4096, search: [16, 32, 64], doc: Queries that dV takes at once.}
  bk2: {range: 1..4096, search: [32, 64, 96, 128, 160, 192, 256], doc: The part of the head that dP sums over.}
  bk3: {range: 1..4096, search: [16, 32, 64], doc: Queries that dK takes at once.}
  bk4: {range: 1..4096, search: [16, 32, 64], doc: Keys that dQ takes at once.}
  bhdq: {range: 1..4096, role: fixed, search: [32, 64, 96, 128, 160, 192, 256], doc: The head size of Q and K.}
  bhdv: {range: 1..4096, role: fixed, search: [32, 64, 96, 128, 160, 192, 256], doc: The head size of V.}
  rm0: {range: 1..64, search: [1, 2], doc: Waves of S and dP along the queries.}
  rn0: {range: 1..64, search: [1, 2, 4, 8], doc: Waves of S and dP along the keys.}
  rk0: {range: 1..64, search: [1], doc: Waves of S and dP along the head.}
  rm1: {range: 1..64, search: [1, 2, 4, 8], doc: Waves of dV and dK along the keys.}
  rn1: {range: 1..64, search: [1, 2], doc: Waves of dV and dK along the head.}
  rk1: {range: 1..64, search: [1], doc: Waves of dV and dK along the queries.}
  rm2: {range: 1..64, search: [1, 2, 4], doc: Waves of dQ along the queries.}
  rn2: {range: 1..64, search: [1, 2, 4, 8], doc: Waves of dQ along the head.}
  rk2: {range: 1..64, search: [1], doc: Waves of dQ along the keys.}
  wm0: {range: 1..1024, search: [16, 32], doc: "M of the warp tile of S, dP and dQ."}
  wn0: {range: 1..1024, search: [16, 32], doc: "N of the warp tile of S, dP and dQ."}
  wk0: {range: 1..1024, search: [8, 16, 32], doc: "K of the warp tile of S, dP and dQ."}
  wm1: {range: 1..1024, search: [16, 32], doc: M of the warp tile of dV and dK.}
  wn1: {range: 1..1024, search: [16, 32], doc: N of the warp tile of dV and dK.}
  wk1: {range: 1..1024, search: [8, 16, 32], doc: K of the warp tile of dV and dK.}
  max_seq_q: {range: 0..4096, default: 0, doc: "The most queries, in a kernel that holds them all. 0 is no limit."}
  trload: {type: bool, default: false, doc: Whether the kernel uses gfx950's transposed LDS reads.}
  dpad: {values: [0, 8, 1], default: 0, doc: What a head of Q and K that is shorter than the tile must be a multiple of. 0 allows none.}
  dvpad: {values: [0, 8, 1], default: 0, doc: "The same, for V."}
  dbias: {type: bool, role: fixed, default: false, doc: Whether the gradient of the bias is stored.}
  dropout:
    values: ["no", dropout_wg16, dropout_wg16_storerandval, dropout_wg32, dropout_wg32_storerandval]
    role: fixed
    default: "no"
    doc: Whether scores were dropped, and whether the random bytes are stored.
  deterministic: {type: bool, role: fixed, default: false, doc: "Whether dQ is summed later, in a fixed order."}

kind: [mask, bias, dbias, dropout, deterministic]

order: [arch, dtype, trload, max_seq_q, wm0, wn0, wk0, wm1, wn1, wk1, rk0, rk1, rk2, rm0, rn0, rm1, rn1, bm0, bk1, bk3, bn0,
        bhdv, bk2, bhdq, bk0, rm2, rn2, bk4]

columns: [arch, dtype, bm0, bn0, bk0, bk1, bk2, bk3, bk4, bhdq, bhdv, rm0, rn0, rk0, rm1, rn1, rk1, rm2, rn2, rk2,
          wm0, wn0, wk0, wm1, wn1, wk1]

headline: [block_size, lds_bytes]

derived:
  waves: {value: rm0 * rn0 * rk0, doc: waves in a workgroup}
  block_size: {value: waves * arch.wave_size, doc: threads in a workgroup}
  built:
    value: not trload or arch.isa == gfx950
    doc: whether the kernel has a body on this target
    source: "include/ck_tile/ops/fmha/kernel/fmha_bwd_kernel.hpp: kIsAvailable"
  direct: {value: trload and built, doc: whether tiles go straight into LDS}
  wk4: {value: "min(wk0, bk4)", doc: K of dQ's warp tile}
  loop_lds_bytes:
    doc: LDS of the main loop, which holds Q and dO twice, their rows' sums, and dS or the bias
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_bwd_pipeline_default_policy.hpp: GetSmemSize"
    cases:
      each of four rows of sums takes a wave's load: (4 * bhdq + bn0) * bm0 * dtype.bytes + 16 * arch.wave_size if trload
      two rows of sums: (2 * bhdq + 2 * bhdv + bn0) * bm0 * dtype.bytes + 8 * bm0
  lds_bytes:
    doc: LDS of a workgroup. K and V pass through it before the main loop
    cases:
      an empty kernel: 0 if not built
      K and V at once: max(bn0 * (bhdq + bhdv) * dtype.bytes, loop_lds_bytes) if trload
      K with its transpose, and then V: max(bn0 * max(2 * bhdq, bhdv) * dtype.bytes, loop_lds_bytes)
  head_q: {value: bhdq, doc: the largest head size of Q and K}
  head_v: {value: bhdq, doc: "the largest head size of V, for which the dispatcher also goes by bhdq"}
  head_q_step: {value: bhdq if dpad == 0 else dpad, doc: what the head size of Q and K must be a multiple of}
  head_v_step: {value: bhdv if dvpad == 0 else dvpad, doc: what the head size of V must be a multiple of}
  query_step: {value: 1, doc: the queries are always padded}

example: >
  arch=gfx942 dtype=fp16 bm0=32 bn0=128 bk0=64 bk1=32 bk2=64 bk3=32 bk4=32 bhdq=64 bhdv=64
  rm0=1 rn0=4 rk0=1 rm1=4 rn1=1 rk1=1 rm2=1 rn2=4 rk2=1 wm0=16 wn0=16 wk0=32 wm1=16 wn1=16 wk1=16 hdim_q=64
