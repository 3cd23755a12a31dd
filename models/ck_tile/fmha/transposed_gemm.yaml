doc: A block GEMM whose C is transposed, so that a lane holds runs of one row, and can hand them to the next GEMM.

inputs:
  arch: {table: targets, doc: The GPU target.}
  a: {table: types, doc: The element type of both operands.}
  m: {type: int, doc: Rows of the block tile.}
  n: {type: int, doc: Columns of the block tile.}
  k: {type: int, doc: The length of K in one call.}
  waves_m: {type: int, doc: Waves along M.}
  waves_n: {type: int, doc: Waves along N.}
  warp_tile_m: {type: int, doc: M of one warp GEMM.}
  warp_tile_n: {type: int, doc: N of one warp GEMM.}
  warp_tile_k: {type: int, doc: K of one warp GEMM.}
  cover_asserted: {type: bool, doc: Whether a static_assert says that the waves cover the tile.}
  swizzled: {type: bool, default: false, doc: Whether the policy asks for longer runs.}
  two_loads: {type: bool, default: false, doc: Whether the policy asks for operands that are read in two halves.}
  fixed_fp8: {type: bool, default: false, doc: Whether the policy passes over the dispatcher and names an fp8 warp GEMM.}

include:
  - {file: ck_tile/parts/block_gemm, bind: {b: a}}

tables:
  transposed_warp_gemms:
    doc: The entries of warp_gemm_dispatcher.hpp with a transposed C, and the further forms that each has.
    key: [dtype, m, n, k]
    columns: [swizzled, two_loads]
    defaults: {swizzled: false, two_loads: false}
    rows:
      - {dtype: [fp16, bf16], m: 32, n: 32, k: 8, swizzled: true}
      - {dtype: [fp16, bf16], m: 32, n: 32, k: 16, swizzled: true, two_loads: true}
      - {dtype: [fp16, bf16], m: 16, n: 16, k: 32, two_loads: true}
      - {dtype: [fp16, bf16, fp32], m: 16, n: 16, k: 16}
      - {dtype: [fp8, bf8], m: 32, n: 32, k: 16}
      - {dtype: [fp8, bf8], m: 16, n: 16, k: [16, 32, 64, 128]}

derived:
  k_run:
    value: k_per_lane / 2 if two_loads else k_per_lane
    doc: neighbouring values of K that a lane expects
    source: "include/ck_tile/ops/gemm/warp/warp_gemm_attribute_mfma.hpp: AWarpDstrEncoding"

rules:
  - id: transposed-warp-tile-absent
    effect: compile-error
    after: warp-tile-absent
    when: not fixed_fp8
    require: >
      (a, warp_tile_m, warp_tile_n, warp_tile_k) in transposed_warp_gemms
      and implies(swizzled, transposed_warp_gemms[a, warp_tile_m, warp_tile_n, warp_tile_k].swizzled)
      and implies(two_loads, transposed_warp_gemms[a, warp_tile_m, warp_tile_n, warp_tile_k].two_loads)
    message: The dispatcher has no {a} {warp_tile_m}x{warp_tile_n}x{warp_tile_k} with the transposed C that attention needs.
    help: Take 16x16x16, or for a 16-bit type on gfx9 32x32x16.
    source: "include/ck_tile/ops/gemm/warp/warp_gemm_dispatcher.hpp: Dispatcher"
    evidence: compiled
    fails:
      qk: fmha_fwd dtype=fp32 wm0=16 wn0=16 wk0=4 wm1=16 wn1=16
      pv: fmha_fwd dtype=fp32 wm0=16 wn0=16 wm1=16 wn1=16 wk1=4
    passes: fmha_fwd dtype=fp32 wm0=16 wn0=16 wk0=16 wm1=16 wn1=16

  - id: fp8-warp-tile-fixed
    effect: compile-error
    after: warp-tile-absent
    when: fixed_fp8
    require: warp_tile_m == 32 and warp_tile_n == 32 and warp_tile_k == 32
    message: On {arch} attention has one fp8 warp tile, 32x32x32, and not {warp_tile_m}x{warp_tile_n}x{warp_tile_k}.
    help: Take 32x32x32.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: GetQKBlockGemm"
    evidence: compiled
    fails:
      qk: fmha_fwd dtype=fp8bf16 wk0=16 wk1=32
      pv: fmha_fwd dtype=fp8bf16 wk0=32 wk1=16
    passes: fmha_fwd dtype=fp8bf16 wk0=32 wk1=32
