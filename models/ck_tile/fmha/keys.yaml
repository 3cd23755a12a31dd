doc: How a tile of K reaches LDS.
include:
  - file: ck_tile/fmha/row_load
    as: k
    bind: {operand: K, rows: bn0, columns: k_columns, vector: k_vector, used: built}
    ids: {load-empty: fmha-k-load-empty, load-not-covered: fmha-k-load-not-covered}

derived:
  double_buffered:
    value: direct and bm0 > 64 and not (fmha_trload_256 and bk0max >= 256)
    doc: whether a direct pipeline has two buffers each for K and V
    source: "include/ck_tile/ops/fmha/kernel/fmha_fwd_kernel.hpp: PrefillCase"
  k_columns:
    doc: values of a key that are loaded at once
    cases:
      the async policy lays K out by bk1, not bk0: bk1 if is_async
      with two buffers a direct pipeline loads whole keys: q_columns if double_buffered
      one step of GEMM 0: bk0
  k_vector:
    doc: values of K that a lane loads at once
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: GetAlignmentK"
    cases:
      gfx950 loads 16 bytes into LDS: pack if is_async and arch.isa == gfx950
      other targets load 4 bytes into LDS: pack / 4 if is_async
      a thread's share, up to 16 bytes: min(pack, bn0 * k_columns / block_size)
  k_issues: {value: bn0 / k.pass_rows, doc: loads of K that a lane issues for a tile}
  k_lds_values:
    doc: LDS for a tile of K, in values
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: GetSingleSmemElementSpaceSize"
    cases:
      16 bytes of padding follow each load of a wave: k_issues * waves * (arch.wave_size * k_vector + pack) if is_async
      16 bytes of padding lie between columns of 16 bytes: bk0 / pack * (bn0 + 1) * pack - pack
  buffers_clash:
    value: (k0_loops + k1_loops) % 3 == 1 and not (k0_loops == 2 and k1_loops == 2)
    doc: whether the last tile of K and the first of V take the same of the three buffers
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: LdsBufferSequence"

rules:
  - id: fmha-k-vector-absent
    effect: compile-error
    after: fmha-k-load-empty
    when: staged and not dpad
    require: is_pow2(k_vector) or k_vector == 6 and dtype.bytes == 2
    message: Without dpad a lane loads its {k_vector} values of K at once, and there is no such load for {element}.
    help: Set dpad, or take lengths that are powers of two.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: amd_buffer_load_impl"
    evidence: compiled
    fails: fmha_fwd dpad=false bn0=48 bk0=16 bk1=16 wm0=16 wn0=16 wm1=16 wn1=16
    passes: fmha_fwd dpad=false bn0=64 bk0=16 bk1=16 wm0=16 wn0=16 wm1=16 wn1=16

  - id: fmha-async-unpadded
    effect: compile-error
    until: fmha_async_unpadded
    when: is_async
    require: spad and dpad and dvpad
    message: "{pipeline} asserts that the queries and both head sizes are padded."
    help: Set spad, dpad and dvpad.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async.hpp: kPadSeqLenQ"
    evidence: compiled
    fails: fmha_fwd ck=2026-01-10 pipeline=qr_async dpad=false
    passes: fmha_fwd ck=2026-01-10 pipeline=qr_async skpad=false

  - id: fmha-async-row-misfit
    effect: compile-error
    when: is_async
    require: arch.wave_size * k_vector % bk1 == 0
    message: A wave loads {arch.wave_size * k_vector} values of K into LDS at once, which are not whole rows of {bk1=}.
    help: Make bk1 a smaller power of two.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: MakeKLdsStoreBlockDescriptor"
    evidence: compiled
    fails: fmha_fwd pipeline=qr_async bn0=96 bk1=48
    passes: fmha_fwd pipeline=qr_async bn0=96 bk1=32

  - id: fmha-async-not-for-target
    effect: unsupported
    per_target: true
    when: is_async
    require: arch.wave_size == 64
    message: >
      {pipeline} loads K straight into LDS with inline assembly that {arch} lacks. It compiles as far as assembly text,
      and the assembler then refuses it.
    help: Take a pipeline that is not async.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: async_buffer_load_dwordxn_v"
    evidence: read
    fails: fmha_fwd arch=gfx1201 pipeline=qr_async wm0=16 wn0=16 wm1=16 wn1=16
    passes: fmha_fwd arch=gfx1201 pipeline=qr wm0=16 wn0=16 wm1=16 wn1=16

  - id: fmha-async-too-many-loads
    effect: unsupported
    after: [fmha-async-not-for-target, fmha-async-row-misfit, fmha-k-load-empty]
    when: is_async
    require: k_issues <= 63
    message: >
      A lane issues {k_issues} loads for a tile of K, and the wait for them can count to 63. It compiles as far as
      assembly text, and the assembler then refuses it.
    help: Shrink bn0 or bk1, or use more waves.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: buffer_load_fence"
    evidence: read
    fails: fmha_fwd pipeline=qr_async bm0=32 rm0=1 rm1=1 bn0=256
    passes: fmha_fwd pipeline=qr_async bm0=32 rm0=1 rm1=1 bn0=128

  - id: fmha-async-step-too-long
    effect: wrong-result
    when: is_async
    require: bk0 <= bk1
    message: "{pipeline} loads {bk1=} values of each key into LDS, and GEMM 0 then reads {bk0=} of them."
    help: Make bk0 equal to bk1. A smaller bk0 is right too, though it loads values twice.
    source:
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: MakeKLdsLoadBlockDescriptor"
      - https://github.com/ROCm/rocm-libraries/pull/8424
    evidence: [read, reported]
    fails: fmha_fwd pipeline=qr_async bk0=64
    passes: fmha_fwd pipeline=qr_async bk0=16

  - id: fmha-async-buffer-race
    effect: wrong-result
    until: fmha_async_barrier
    after: [fmha-key-step-misfit, fmha-head-step-misfit]
    when: is_async and waves > 1
    require: not buffers_clash
    message: >
      With {k0_loops} step(s) along the head and {k1_loops} along the keys, the first tile of V goes into the LDS buffer of
      the last tile of K. No barrier lies between, so a fast wave sometimes overwrites what a slow one still reads.
    help: Take a later CK, or change bk0, bn0 or bk1.
    source:
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: LdsBufferSequence"
      - https://github.com/ROCm/rocm-libraries/pull/4742
    evidence: [read, reported]
    fails: fmha_fwd ck=2026-01-10 pipeline=qr_async bn0=128 bk0max=96
    passes: fmha_fwd ck=2026-01-10 pipeline=qr_async bn0=128 bk0max=128
