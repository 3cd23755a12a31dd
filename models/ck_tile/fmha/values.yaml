doc: >
  How a staged pipeline brings a tile of V to LDS, where it lies with its keys together. The policy tries a regular
  distribution of the tile among the threads, and falls back to one in pairs.

derived:
  v_share: {value: bn1 * bk1 / block_size, doc: values of a tile of V for each thread}
  v_pack:
    value: min(v_share, pack)
    doc: keys of V that lie together in LDS
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: GetSmemKPackV"
  v_vector:
    doc: values of V that a lane loads at once
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: GetAlignmentV"
    cases:
      the longest vector, if a thread still has 4 bytes of keys: v_pack if vlayout == col or v_share / v_pack >= pack / 4
      what is left beside 4 bytes of keys: v_share / (pack / 4)
  v_keys: {value: v_share / v_vector, doc: keys of a row-major V for each thread}
  v_pack_lanes: {value: v_pack / v_keys * (bn1 / v_vector), doc: lanes that load one pack of keys of a row-major V}
  v_pack_waves: {value: v_pack_lanes / arch.wave_size, doc: "the same, in whole waves"}
  v_pass_rows: {value: arch.wave_size / (bk1 / v_vector) * waves, doc: rows of a column-major V that the workgroup loads at once}
  v_regular:
    value: >
      v_share % v_vector == 0 and v_pack % v_keys == 0 if vlayout == row
      else bk1 % v_vector == 0 and bn1 % v_pass_rows == 0
    doc: whether V has the regular distribution
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: MakeVDramTileDistribution"
  v_pair_rows:
    value: arch.wave_size / (16 if (bn1 if vlayout == row else bk1) % 32 == 0 else 8) * waves
    doc: rows of V that the workgroup loads at once in pairs
  v_keys_loaded:
    doc: keys of a row-major V that the threads load
    cases:
      in pairs: bk1 - bk1 % v_pair_rows if not v_regular
      a wave takes whole packs: waves * (arch.wave_size / v_pack_lanes) * v_pack if arch.wave_size % v_pack_lanes == 0
      a wave has lanes left over: 0 if v_pack_waves == 0
      waves share a pack: waves / v_pack_waves * v_pack_waves * (v_pack / v_keys / v_pack_waves) * v_keys
  lds_row: {value: arch.lds_banks * 4 / dtype.bytes, doc: values in one row of LDS banks}
  v_lds_values:
    value: bk1 / pack * (bn1 / (lds_row / pack)) * (lds_row + pack)
    doc: LDS for a tile of V, in values, with 16 bytes of padding after each row of banks
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: GetSingleSmemElementSpaceSize"
  v_exact_bytes:
    value: (bk1 / v_pack * (bn1 / (lds_row / v_pack)) * (lds_row + v_pack) - v_pack) * dtype.bytes
    doc: LDS for a tile of V that shares no buffer with K
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: MakeVLdsBlockDescriptor"
  kv_lds_bytes:
    value: max(k_lds_values, v_lds_values) * dtype.bytes * (3 if is_async else 1)
    doc: the buffers in which K and V take turns
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: GetSmemSizeKV"

rules:
  - id: fmha-v-tile-too-small
    effect: compile-error
    when: staged
    require: v_share >= 1 and v_vector >= 1
    message: The {bn1}x{bk1} tile of V gives each of {block_size} threads {v_share} value(s), which is too few to load.
    help: Raise bk1, or use fewer waves.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: GetAlignmentV"
    evidence: compiled
    fails: fmha_fwd bm0=256 rm0=8 rm1=8 bn1=32 bk1=16
    passes: fmha_fwd bm0=256 rm0=8 rm1=8 bn1=32 bk1=32

  - id: fmha-v-lds-misfit
    effect: compile-error
    after: fmha-v-tile-too-small
    when: staged
    require: lds_row % v_pack == 0 and bn1 % (lds_row / v_pack) == 0 and bk1 % pack == 0
    message: >
      V lies in LDS in packs of {v_pack} key(s), and a row of {arch}'s banks holds {lds_row} values.
      The {bn1}x{bk1} tile does not fill whole rows with whole packs.
    help: Change bk1 or the number of waves, so that a thread's share of V is 16 bytes or more.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: MakeVLdsBlockDescriptor"
    evidence: compiled
    fails: fmha_fwd bn1=96 bk1=16
    passes: fmha_fwd bn1=96 bk1=32

  - id: fmha-v-load-misfit
    effect: compile-error
    after: [fmha-v-tile-too-small, fmha-v-lds-misfit]
    when: staged
    require: >
      (v_keys_loaded == bk1 if v_regular else bn1 % 16 == 0 and v_keys_loaded > 0) if vlayout == row
      else bk1 / v_vector <= arch.wave_size and v_pass_rows <= bn1 and (v_regular or bk1 % 16 == 0 and bn1 % v_pair_rows == 0)
    message: The {bn1}x{bk1} tile of V cannot be shared among {waves} wave(s) whose lanes load {v_vector} value(s) at once.
    help: Change bk1 or the number of waves, or make bn1 a power of two.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: MakeVDramTileDistribution"
    evidence: compiled
    fails: fmha_fwd bm0=96 bn0=96 rm0=3 rm1=3
    passes: fmha_fwd bn1=96

  - id: fmha-v-load-not-covered
    effect: wrong-result
    after: [fmha-v-tile-too-small, fmha-v-lds-misfit, fmha-v-load-misfit]
    when: staged and vlayout == row
    require: >
      bn1 % v_vector == 0 and (v_pack_lanes % arch.wave_size == 0 or arch.wave_size % v_pack_lanes == 0) if v_regular
      else v_keys_loaded == bk1
    message: The threads do not cover the {bn1}x{bk1} tile of V. Nothing checks that, and the rest is never loaded.
    help: Change bk1 or the number of waves, or make bn1 a power of two.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qx_ks_vs_custom_policy.hpp: MakeVDramTileDistribution"
    evidence: read
    fails: fmha_fwd bm0=96 bn0=96 bk0=16 bn1=160 rm0=3 rm1=3
    passes: fmha_fwd bn1=96

  - id: fmha-v-vector-absent
    effect: compile-error
    after: [fmha-v-tile-too-small, fmha-v-lds-misfit, fmha-v-load-misfit]
    when: staged and v_regular and vlayout == row and (is_async or not dvpad)
    require: is_pow2(v_vector) or v_vector == 6 and dtype.bytes == 2
    message: A lane loads its {v_vector} values of V at once, and there is no such load for {element}.
    help: Change bk1 or the number of waves, or make bn1 a power of two.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: amd_buffer_load_impl"
    evidence: compiled
    fails: fmha_fwd pipeline=qr_async dtype=fp8bf16 wk0=32 wk1=32 bn1=192
    passes: fmha_fwd pipeline=qr_async dtype=fp8bf16 wk0=32 wk1=32 bn1=128
