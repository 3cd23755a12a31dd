doc: >
  The estimates of a forward attention kernel. A pass is one tile of keys: GEMM 0, the softmax and GEMM 1. A problem names no batch,
  so times are for `heads` heads in all, and a length that is left open is 4096.

include:
  - hardware/devices
  - {file: estimates/occupancy, bind: {waves: rm0 * rn0}}
  - file: estimates/time
    bind:
      compute_type: types[element].name
      small_instruction: wm0 < 32
      waves: rm0 * rn0
      pass_macs: bm0 * bn0 * (bk0max + bn1)
      pass_vector_ops: 2 * bm0 * bn0 + bm0 * bn1 / 2
      pass_lds_bytes: bn0 * (bk0max + bn1) * dtype.bytes * ((1 if loads_to_lds else 2) + rm0) + (0 if holds_q else 2 * q_bytes)
      pass_rows: bn0 * (ceil_div(bk0max, bk0) + 1)
      pass_load_bytes: bn0 * (bk0max + bn1) * dtype.bytes + (0 if holds_q else q_bytes)
      overlaps: loads_to_lds
      stages: 2 if loads_to_lds else 1
      store_bytes: bm0 * bn1 * 2
      store_steps: 1
      atomic: false
      traffic_bytes: heads * (queries + keys) * (hdim_q + hdim_v) * dtype.bytes

estimates:
  heads: {value: 64, doc: the heads of all sequences together}
  queries: {value: seqlen_q if seqlen_q > 0 else 4096, doc: queries in a sequence}
  keys: {value: seqlen_k if seqlen_k > 0 else 4096, doc: keys in a sequence}
  workgroups: {value: "heads * ceil_div(queries, bm0) * ceil_div(hdim_v, bn1)", doc: workgroups in the launch}
  passes: {value: "ceil_div(keys, bn0)", doc: tiles of keys}
  loads_to_lds: {value: is_async or direct, doc: whether K goes from memory straight into LDS}
  holds_q: {value: q_in_registers, doc: whether Q stays in registers}
  q_bytes: {value: bm0 * bk0max * dtype.bytes, doc: the tile of Q}
  threads: {value: rm0 * rn0 * arch.wave_size, doc: threads in a workgroup}
  tile_lds_bytes:
    value: max(bn0 * bk0, bn1 * bk1) * dtype.bytes * (3 if loads_to_lds else 1)
    doc: "the slices of K and V in LDS, with no padding"

  accumulator_vgprs: {value: bm0 * (bn0 + bn1) / threads, doc: registers for a lane's scores and its part of O}
  query_vgprs:
    value: bm0 / rm0 * (bk0max if holds_q else bk0) * dtype.bytes / (4 * arch.wave_size)
    doc: registers for a wave's part of Q
  probability_vgprs: {value: bm0 * bn0 * dtype.bytes / (4 * threads), doc: registers for the scores in the type of V}
  prefetch_vgprs:
    value: ((0 if loads_to_lds else bn0 * bk0) + bn1 * bk1) * dtype.bytes / (4 * threads)
    doc: registers for K and V on their way to LDS
  address_vgprs: {value: 36, doc: "registers for addresses, the softmax's state and the fragment being multiplied"}
  wanted_vgprs:
    value: accumulator_vgprs + query_vgprs + probability_vgprs + prefetch_vgprs + address_vgprs
    doc: the registers that a lane's live values take
  least_waves:
    doc: the waves a SIMD that the launch bounds ask for
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_qr_ks_vs.hpp, and its siblings: kBlockPerCu"
    cases:
      it is given: occupancy if occupancy > 0
      head sizes from 33 to 64 take three: 3 if 32 < bk0max <= 64
      the smaller ones take two: 2 if bk0max <= (192 if is_async else 128)
      the larger ones take one: 1

  step_flaw:
    value: ceil_div(bk0max, bk0) + ceil_div(bn0, bk1)
    doc: each slice of K or V costs a barrier
  instruction_flaw:
    value: (1 if wk0 * wm0 * dtype.bytes < 1024 else 0) + (0 if wm1 == wm0 and wk1 == wk0 else 1)
    doc: "a warp tile reads under 16 bytes a lane, or the two GEMMs' differ"
  waves_flaw: {value: 0 if rm1 == rm0 and rn1 == rn0 else 10, doc: the scores change hands between the two GEMMs}
  flaws: {value: step_flaw + instruction_flaw + waves_flaw, doc: by how many percent the details make the kernel slower}

suggest:
  prefer:
    a row of scores stays in one wave: rn0 == 1
    the warp tile is square: wm0 == wn0
    the tile holds the heads: bk0max >= hdim_q and bn1 >= hdim_v
    a slice's rows are 64 bytes or more: min(bk0, bk1) * dtype.bytes >= 64 or bk0max % 32 != 0 or bk0max < 64
  tile: [bm0, bn0, bn1, bk0max]
  typical: hdim_q=128
