doc: >
  The pipelines for gfx950's transposed LDS reads. Rows go straight into LDS, and to spread them over the banks the
  kernel reads each row's groups in an XOR order, which the pipeline undoes.
include:
  - file: ck_tile/fmha/row_load
    as: v_rows
    bind: {operand: V, rows: bn0, columns: bn1, vector: v_rows_vector, used: direct_known}
    ids: {load-empty: fmha-v-rows-empty, load-not-covered: fmha-v-rows-not-covered}

derived:
  is_v3: {value: pipeline == qr_async_trload_v3, doc: whether two groups of four waves take turns}
  direct_known:
    value: >
      direct and dtype.bytes == 2 and vlayout == row and arch.isa == gfx950
      and (not is_v3 or bn1 == 128 and wm0 == 32 and wn0 == 32 and wk0 == 16)
    doc: whether this is a direct pipeline whose loads are modelled
  v_rows_vector: {value: "min(pack, bn0 * bn1 / block_size)", doc: values of V that a lane loads into LDS at once}
  narrowest_load: {value: "min(k_vector, v_rows_vector, pack if is_v3 else q_vector)", doc: the fewest values that a lane loads into LDS}
  k_lds_reads:
    value: bn0 * bk0 / (arch.wave_size * min(pack, wn0 * wk0 / arch.wave_size))
    doc: a lane's reads of K from LDS in one step
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async_trload.hpp: k_lds_insts"
  v_lds_reads:
    value: bk1 * bn1 / (rn1 * arch.wave_size * 4)
    doc: its transposed reads of V, of four values each
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async_trload.hpp: v_lds_insts"
  k_direct_loads:
    value: bn0 * (q_columns if double_buffered else bk0) / (block_size * k_vector)
    doc: a lane's loads of K into LDS for one tile
  v_direct_loads: {value: bn0 * bn1 / (block_size * v_rows_vector), doc: the same for V}
  direct_lds_bytes:
    doc: LDS of a direct pipeline
    source:
      - "include/ck_tile/ops/fmha/kernel/fmha_fwd_kernel.hpp: PrefillCase"
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_v3_pipeline.hpp: GetSmemSize"
    cases:
      v3 has four padded buffers and room for P, or for O: max(bm0 * bn1, 4 * v_lds_values + bm0 * bn0) * dtype.bytes if is_v3
      K and V have two buffers each: 2 * bn0 * (q_columns + bn1) * dtype.bytes if double_buffered
      Q passes through the room of K: (max(bm0 * q_columns, bn0 * bk0) + bn0 * bn1) * dtype.bytes if fmha_trload_256
      Q passes through the room of K and V: max(bm0 * q_columns, bn0 * (bk0 + bn1)) * dtype.bytes

rules:
  - id: fmha-direct-type-not-modelled
    effect: unknown
    when: direct and arch.isa == gfx950
    require: dtype.bytes == 2
    message: "{pipeline} is modelled for 16-bit types, and not for {dtype}."
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_v3_pipeline_default_policy.hpp: GetQKBlockGemm"
    evidence: read
    fails: fmha_fwd arch=gfx950 pipeline=qr_async_trload dtype=fp8bf16 wk0=32 wk1=32
    passes: fmha_fwd arch=gfx950 pipeline=qr_async_trload dtype=bf16

  - id: fmha-direct-not-modelled
    effect: unknown
    partial: true
    when: direct and arch.isa == gfx950
    require: direct_known and rn0 == 1
    message: >
      {pipeline} is modelled for a row-major V, with no waves along the keys;
      v3 also only for bn1=128 and a first warp tile of 32x32x16.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async_trload_policy.hpp: MakeVRegTileDistribution"
    evidence: read
    fails: fmha_fwd arch=gfx950 pipeline=qr_async_trload vlayout=col
    passes: fmha_fwd arch=gfx950 pipeline=qr_async_trload

  - id: fmha-trload-compiled-out
    effect: unsupported
    per_target: true
    require: built
    message: A kernel with transposed loads is empty on {arch}; only gfx950 has them.
    help: Take qr or qr_async.
    source: "include/ck_tile/ops/fmha/kernel/fmha_fwd_kernel.hpp: kIsAvailable"
    evidence: compiled
    fails: fmha_fwd pipeline=qr_async_trload
    passes: fmha_fwd pipeline=qr_async_trload arch=gfx950

  - id: fmha-direct-load-absent
    effect: compile-error
    after: [fmha-k-load-empty, fmha-q-load-empty, fmha-v-rows-empty]
    when: direct_known
    require: "k_vector in [2, 6, 8] and v_rows_vector in [2, 6, 8] and (narrowest_load == pack if is_v3 else q_vector in [2, 6, 8])"
    message: >
      A lane would load {q_vector}, {k_vector} and {v_rows_vector} values of Q, K and V into LDS.
      Such a load is 4, 12 or 16 bytes, and in v3 always 16.
    help: Enlarge the tiles, or use fewer waves.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: amd_async_buffer_load"
    evidence: compiled
    fails: fmha_fwd arch=gfx950 pipeline=qr_async_trload bn0=16 bk1=16 wm0=16 wn0=16 wm1=16 wn1=16
    passes: fmha_fwd arch=gfx950 pipeline=qr_async_trload bn0=32

  - id: fmha-direct-too-many-reads
    effect: compile-error
    when: direct_known and not is_v3 and double_buffered and rn0 == 1
    require: max(k_lds_reads, v_lds_reads) <= 15
    message: A lane reads LDS {k_lds_reads} times for a step of K and {v_lds_reads} for V, and the wait for them can count to 15.
    help: Shrink bk0 or bk1, or take a bm0 of 64 or less.
    source:
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async_trload.hpp: block_sync_lds"
      - "include/ck_tile/core/arch/arch.hpp: from_lgkmcnt"
    evidence: compiled
    fails: fmha_fwd arch=gfx950 pipeline=qr_async_trload bn0=128 bk0=64
    passes: fmha_fwd arch=gfx950 pipeline=qr_async_trload bn0=128 bk0=32

  - id: fmha-direct-too-many-loads
    effect: compile-error
    after: [fmha-direct-load-absent, fmha-k-load-empty, fmha-v-rows-empty]
    when: direct_known and not is_v3 and k_vector > 0 and v_rows_vector > 0
    require: (k_direct_loads + v_direct_loads if double_buffered else max(k_direct_loads, v_direct_loads)) <= 63
    message: A lane issues {k_direct_loads} loads for a tile of K and {v_direct_loads} for V, and the wait for them can count to 63.
    help: Shrink bn0, or use more waves.
    source:
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async_trload.hpp: k_vmem_insts"
      - "include/ck_tile/core/arch/arch.hpp: from_vmcnt"
    evidence: compiled
    fails: fmha_fwd arch=gfx950 pipeline=qr_async_trload bm0=32 rm0=1 rm1=1 bn0=512
    passes: fmha_fwd arch=gfx950 pipeline=qr_async_trload bm0=32 rm0=1 rm1=1 bn0=256

  - id: fmha-direct-order-misfit
    effect: wrong-result
    after: [fmha-direct-load-absent, fmha-k-load-empty, fmha-q-load-empty, fmha-v-rows-empty]
    when: direct_known and not is_v3
    require: narrowest_load == pack and is_pow2(bk0max) and bn1 == bk0max
    message: >
      The kernel orders the groups of Q, K and V for rows of {bk0max=} in loads of {narrowest_load} values. The pipeline
      undoes that only for loads of 16 bytes, and rows that are a power of two and as long as {bn1=}.
    help: Make bk0max and bn1 the same power of two.
    source: "include/ck_tile/ops/fmha/kernel/fmha_fwd_kernel.hpp: make_v_dram"
    evidence: read
    fails: fmha_fwd arch=gfx950 pipeline=qr_async_trload bn1=128 bk1=16
    passes: fmha_fwd arch=gfx950 pipeline=qr_async_trload bn1=128 bk0max=128 bk1=16

  - id: fmha-direct-rows-mispaired
    effect: wrong-result
    when: direct_known and not is_v3 and rn0 == 1
    require: pv.m_repeat == 1 or bn0 == wk1
    message: >
      A wave has {pv.m_repeat} warp tiles of queries. GEMM 0 leaves their scores query by query, and GEMM 1 of {pipeline}
      reads them key by key.
    help: Make bm0 equal to rm1 * wm1.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async_trload_policy.hpp: MakePRegTileDistribution"
    evidence: read
    fails: fmha_fwd arch=gfx950 pipeline=qr_async_trload rm0=2 rm1=2
    passes: fmha_fwd arch=gfx950 pipeline=qr_async_trload rm0=2 rm1=2 bm0=64

  - id: fmha-direct-q-overrun
    effect: wrong-result
    when: direct_known and not is_v3
    require: bm0 * q_columns * dtype.bytes <= direct_lds_bytes
    message: Q passes through LDS with {bm0 * q_columns * dtype.bytes} bytes, and the buffers of K and V have {direct_lds_bytes} in all.
    help: Raise bn0.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs_async_trload.hpp: q_lds_write_view"
    evidence: read
    fails: fmha_fwd arch=gfx950 pipeline=qr_async_trload bm0=256 rm0=8 rm1=8 bn0=32 bn1=128 bk0max=128 bk1=16
    passes: fmha_fwd arch=gfx950 pipeline=qr_async_trload bm0=256 rm0=8 rm1=8 bn0=64 bn1=128 bk0max=128 bk1=16

  - id: fmha-v3-not-for-target
    effect: compile-error
    when: is_v3
    require: arch.isa == gfx950
    message: v3 lays its LDS buffers out for gfx950's loads and banks, and on {arch} asserts that the tiles do not fit them.
    help: Take qr or qr_async.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_v3_pipeline_default_policy.hpp: GetSmemSizeKV"
    evidence: compiled
    fails: fmha_fwd pipeline=qr_async_trload_v3 bm0=256 bn0=32 bk0=128 bn1=128 bk0max=128 rm0=8 rm1=8
    passes: fmha_fwd arch=gfx950 pipeline=qr_async_trload_v3 bm0=256 bn0=32 bk0=128 bn1=128 bk0max=128 rm0=8 rm1=8

  - id: fmha-v3-shape
    effect: compile-error
    when: is_v3
    require: bk0max == 128 and bk0 == 128 and bk1 == bn0 and is_pow2(bn0) and waves / 4 == 2 and qk.m_repeat == 1 and wn1 * wk1 == 512
    message: >
      v3 asserts a head of 128 in one step, keys in one step, two groups of four waves, and one warp tile of queries for
      each wave. Its GEMM 1 is 32x32x16 or 16x16x32.
    help: Take 256x32x128x128x32x128 with 8x1x1 waves.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_v3_pipeline.hpp: NumWarpGroups"
    evidence: compiled
    fails: fmha_fwd arch=gfx950 pipeline=qr_async_trload_v3 bm0=128 bn0=32 bk0=128 bn1=128 bk0max=128
    passes: fmha_fwd arch=gfx950 pipeline=qr_async_trload_v3 bm0=256 bn0=32 bk0=128 bn1=128 bk0max=128 rm0=8 rm1=8

  - id: fmha-v3-option
    effect: compile-error
    when: is_v3
    require: bias == 'no' and not (lse or dropout or skip) and qscale == 'no' and mask != 'mask'
    message: v3 asserts that it has no bias, LSE, dropout, scale or skipping, and it lacks the simplified mask.
    help: Take qr_async.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_fwd_v3_pipeline.hpp: is_generic_attention_mask_v"
    evidence: compiled
    fails: fmha_fwd arch=gfx950 pipeline=qr_async_trload_v3 bm0=256 bn0=32 bk0=128 bn1=128 bk0max=128 rm0=8 rm1=8 dropout=true
    passes: fmha_fwd arch=gfx950 pipeline=qr_async_trload_v3 bm0=256 bn0=32 bk0=128 bn1=128 bk0max=128 rm0=8 rm1=8 mask=causal
