doc: >
  Warp tiles. The dispatcher has nearly the same entries on every target, and an entry whose instruction the
  target lacks compiles to nothing, so the two are separate tables.

inputs:
  arch: {table: targets, doc: The GPU target.}
  a: {table: types, doc: The element type of A.}
  b: {table: types, doc: The element type of B.}
  warp_tile_m: {type: int, doc: M of one warp GEMM.}
  warp_tile_n: {type: int, doc: N of one warp GEMM.}
  warp_tile_k: {type: int, doc: K of one warp GEMM.}

tables:
  warp_gemms:
    doc: The entries of warp_gemm_dispatcher.hpp for equal A and B types and an untransposed C.
    key: [dispatch, dtype, m, n, k]
    columns: [k_per_lane, instruction]
    defaults: {instruction: mfma}
    rows:
      - {dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: [fp16, bf16], m: 32, n: 32, k: 8, k_per_lane: 4}
      - {dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: [fp16, bf16], m: 32, n: 32, k: 16, k_per_lane: 8}
      - {dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: [fp16, bf16], m: 4, n: 64, k: 16, k_per_lane: 16}
      - {dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: [fp16, bf16], m: 64, n: 4, k: 16, k_per_lane: 16}
      - {dispatch: [gfx9, gfx125], dtype: [fp16, bf16], m: 16, n: 16, k: 16, k_per_lane: 4}
      - {dispatch: [gfx9, gfx11, gfx120], dtype: [fp16, bf16], m: 16, n: 16, k: 32, k_per_lane: 8}
      - {dispatch: [gfx9, gfx11, gfx120], dtype: fp32, m: 16, n: 16, k: 4, k_per_lane: 1}
      - {dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: fp32, m: 16, n: 16, k: 16, k_per_lane: 4}
      - {dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: [fp8, bf8, int8], m: 32, n: 32, k: 16, k_per_lane: 8}
      - {dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: [fp8, bf8], m: 32, n: 32, k: 32, k_per_lane: 16}
      - {dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: [fp8, bf8, int8], m: 16, n: 16, k: 32, k_per_lane: 8, instruction: mfma_8bit}
      - {dispatch: [gfx9, gfx11, gfx120], dtype: [fp8, bf8], m: 16, n: 16, k: 64, k_per_lane: 16, instruction: mfma_8bit}
      - {dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: [fp8, bf8], m: 32, n: 32, k: 64, k_per_lane: 32, instruction: mfma_scaled}
      # This entry is a template over A and B, so it matches every type with a float accumulator.
      - {dispatch: [gfx9, gfx11, gfx120], dtype: [fp8, bf8, fp16, bf16, fp32], m: 16, n: 16, k: 128, k_per_lane: 32, instruction: mfma_scaled}
      - {dispatch: gfx11, dtype: [fp16, bf16, int8], m: 16, n: 16, k: 16, k_per_lane: 16, instruction: wmma_gfx11}
      - {dispatch: gfx120, dtype: [fp16, bf16, int8], m: 16, n: 16, k: 16, k_per_lane: 8, instruction: wmma_gfx120}
      - {dispatch: [gfx9, gfx125], dtype: int8, m: 16, n: 16, k: 16, k_per_lane: 8, instruction: wmma_gfx120}
      - {dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: [fp8, bf8], m: 16, n: 16, k: 16, k_per_lane: 8, instruction: wmma_gfx120}
      # Read from ROCm/composable_kernel at 717f2efe.
      - {since: gfx1250_added, dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: fp32, m: 16, n: 16, k: 8, k_per_lane: 2}
      - {since: gfx1250_added, dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: fp32, m: 32, n: 32, k: 4, k_per_lane: 2}
      - {since: gfx1250_added, dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: fp32, m: 32, n: 32, k: 8, k_per_lane: 4}
      - {since: gfx1250_added, dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: bf16, m: 16, n: 16, k: 64, k_per_lane: 16}
      - {since: gfx1250_added, dispatch: [gfx9, gfx11, gfx120, gfx125], dtype: int8, m: 16, n: 16, k: 64, k_per_lane: 32, instruction: wmma_gfx125}
      - {since: gfx1250_added, dispatch: gfx125, dtype: [fp16, bf16], m: 16, n: 16, k: 32, k_per_lane: 16, instruction: wmma_gfx125}
      - {since: gfx1250_added, dispatch: gfx125, dtype: [fp8, bf8], m: 16, n: 16, k: 64, k_per_lane: 32, instruction: wmma_gfx125}
      - {since: gfx1250_added, dispatch: gfx125, dtype: [fp8, bf8], m: 16, n: 16, k: 128, k_per_lane: 64, instruction: wmma_gfx125}
      - {since: gfx1250_added, dispatch: gfx125, dtype: fp32, m: 16, n: 16, k: 4, k_per_lane: 2, instruction: wmma_gfx125}
      - {since: gfx1250_added, dispatch: gfx125, dtype: [fp8, bf8], m: 32, n: 32, k: 128, k_per_lane: 64, instruction: wmma_gfx125}

  mixed_warp_gemms:
    doc: >
      The entries for an A and a B of different types. Each has the lanes and the instruction of A's entry in `warp_gemms`,
      on gfx1250 alone if it is `wmma`.
    key: [a, b, m, n, k]
    columns: [wmma]
    defaults: {wmma: false}
    rows:
      - {a: fp8, b: bf8, m: 32, n: 32, k: [16, 32, 64]}
      - {a: fp8, b: bf8, m: 16, n: 16, k: [16, 32, 128]}
      - {a: bf8, b: fp8, m: 32, n: 32, k: [16, 64]}
      - {a: bf8, b: fp8, m: 16, n: 16, k: [16, 128]}
      - {since: gfx1250_added, a: bf8, b: fp8, m: 16, n: 16, k: 32}
      - {since: gfx1250_added, a: [fp8, bf8], b: [fp8, bf8], m: 16, n: 16, k: 64, wmma: true}
      - {since: gfx1250_added, a: [fp8, bf8], b: [fp8, bf8], m: 32, n: 32, k: 128, wmma: true}

  instructions:
    doc: >
      The targets on which each family of wrappers has a body. On gfx908 and gfx90a the 8-bit 32x32 wrappers
      convert to fp32, so they count as plain `mfma`.
    key: [isa, instruction]
    rows:
      - {isa: [gfx908, gfx90a, gfx942, gfx950], instruction: mfma}
      - {isa: [gfx942, gfx950], instruction: mfma_8bit}
      - {isa: gfx950, instruction: mfma_scaled}
      - {isa: gfx11, instruction: wmma_gfx11}
      - {isa: gfx120, instruction: wmma_gfx120}
      - {isa: gfx125, instruction: wmma_gfx125}

derived:
  k_per_lane:
    value: warp_gemms[arch.dispatch, a, warp_tile_m, warp_tile_n, warp_tile_k].k_per_lane
    doc: values of K that a lane holds for one warp GEMM
    source: "include/ck_tile/ops/gemm/warp/warp_gemm_impl.hpp: kKPerThread"
  instruction:
    value: warp_gemms[arch.dispatch, a, warp_tile_m, warp_tile_n, warp_tile_k].instruction
    doc: the family of instructions that the warp GEMM wraps
    source: "include/ck_tile/ops/gemm/warp/warp_gemm_dispatcher.hpp: Dispatcher"

rules:
  - id: warp-tile-absent
    effect: compile-error
    after: target-too-new
    require: >
      (arch.dispatch, a, warp_tile_m, warp_tile_n, warp_tile_k) in warp_gemms
      and (a == b or (a, b, warp_tile_m, warp_tile_n, warp_tile_k) in mixed_warp_gemms)
    message: The warp GEMM dispatcher has no {a}{'' if a == b else ' by '}{'' if a == b else b} {warp_tile_m}x{warp_tile_n}x{warp_tile_k} for {arch}.
    help: A warp tile names a matrix instruction; it cannot be chosen freely.
    source:
      - "include/ck_tile/ops/gemm/warp/warp_gemm_dispatcher.hpp: Dispatcher"
      - https://github.com/ROCm/rocm-libraries/pull/5213
    evidence: compiled
    fails: gemm warp_tile_m=16 warp_tile_n=16 warp_tile_k=8
    passes: gemm warp_tile_m=16 warp_tile_n=16 warp_tile_k=16

  - id: wmma-traits-absent
    effect: compile-error
    after: target-too-new
    when: a == int8 and instruction == wmma_gfx120
    require: arch.isa == gfx120
    message: The dispatcher's int8 16x16x16 entry is a WMMA instruction that takes its traits from the target, and {arch} has none for it.
    help: Take a warp tile that the target has.
    source: "include/ck_tile/ops/gemm/warp/warp_gemm_attribute_wmma_impl.hpp: DeviceIp"
    evidence: compiled
    fails: gemm dtype=int8 warp_tile_m=16 warp_tile_n=16 warp_tile_k=16
    passes: gemm dtype=int8 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32

  - id: instruction-absent
    effect: wrong-result
    after: [target-too-new, wmma-traits-absent]
    require: >
      (arch.isa, instruction) in instructions
      and (a == b or arch.isa == gfx125 or not mixed_warp_gemms[a, b, warp_tile_m, warp_tile_n, warp_tile_k].wmma)
    message: >
      The dispatcher knows {a} {warp_tile_m}x{warp_tile_n}x{warp_tile_k}, but {arch} lacks the instruction.
      Its wrapper is empty there, so the output is zero.
    help: Take a warp tile that the target has.
    source:
      - "include/ck_tile/ops/gemm/warp/warp_gemm_attribute_mfma_impl.hpp: the #if in each operator()"
      - https://github.com/ROCm/rocm-libraries/pull/9978
    evidence: [compiled, reported]
    fails: gemm dtype=fp8 tile_k=128 warp_tile_m=16 warp_tile_n=16 warp_tile_k=128
    passes: gemm dtype=fp8 tile_k=128 warp_tile_m=16 warp_tile_n=16 warp_tile_k=128 arch=gfx950

  - id: scaled-mfma-type
    effect: compile-error
    when: arch.isa == gfx950 and instruction == mfma_scaled
    require: a.bytes == 1
    message: The {warp_tile_m}x{warp_tile_n}x{warp_tile_k} instruction takes 8-bit floats or smaller, not {a}.
    help: Take a warp tile with a shorter K.
    source: "include/ck_tile/ops/gemm/warp/warp_gemm_attribute_mfma_impl.hpp: WarpGemmAttributeMfmaImpl_f32_16x16x128_f8f6f4"
    evidence: compiled
    fails: gemm arch=gfx950 tile_k=128 warp_tile_m=16 warp_tile_n=16 warp_tile_k=128
    passes: gemm arch=gfx950 tile_k=128 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32

  - id: int8-summed-as-float
    effect: wrong-result
    when: a == int8 and instruction == mfma
    require: arch.isa not in [gfx908, gfx90a]
    message: On {arch} the int8 32x32x16 wrapper adds in fp32 and leaves the floats' bits in the int32 accumulator.
    help: CK Tile has no working int8 warp tile before gfx942.
    source: "include/ck_tile/ops/gemm/warp/warp_gemm_attribute_mfma_impl.hpp: WarpGemmAttributeMfmaImpl_i32_32x32x16_i8"
    evidence: read
    fails: gemm dtype=int8 arch=gfx90a
    passes: gemm dtype=int8 arch=gfx942
