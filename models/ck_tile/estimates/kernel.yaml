doc: The estimates of a CK Tile kernel on the universal GEMM's pipelines. The includer adds the work of its operation.

needs:
  problem_flaws: {type: int, doc: What is lost to padding and to generality that the problem does not need.}
  a_element: {table: types, default: dtype, doc: The type of A.}
  b_element: {table: types, default: dtype, doc: The type of B.}
  b_through_lds: {type: bool, default: pipeline.policy != flat, doc: False if each wave loads its B straight into registers.}
  multiplied_type: {table: types, default: dtype, doc: The type that the warp GEMM multiplies.}
  load_flaws: {type: int, doc: What is lost to narrow loads.}
  loads_directly: {type: bool, default: "pipeline.policy in [direct, tdm]", doc: Whether A and B reach LDS without passing through registers.}
  holds_two_passes: {type: bool, default: pipeline.buffers == 2 and b_through_lds, doc: Whether a wave reads the next pass from LDS while it multiplies.}
  reads_in_parts: {type: bool, default: scheduler == interwave, doc: Whether a wave reads K from LDS a part at a time.}
  state_vgprs: {type: int, default: 45, doc: Registers for addresses and loop state.}
  scales_in_scratch: {type: bool, default: false, doc: Whether an array of scales stays in scratch memory.}
  waves_take_turns: {type: bool, default: false, doc: "Whether two waves share a SIMD, and one scales while the other multiplies."}
  scale_span: {type: int, default: 0, doc: Values of K after which the sums are scaled; 0 if that is left to the end.}

include:
  - hardware/devices
  - file: estimates/gemm
    bind:
      a: a_element
      b: b_element
      compute_type: multiplied_type
      waves_m: warp_m
      waves_n: warp_n
      instruction_m: warp_tile_m
      instruction_n: warp_tile_n
      b_in_lds: b_through_lds
      lds_buffers: pipeline.buffers
      stages: stages_ahead
      held_stages: 0 if loads_directly else stages_ahead if pipeline in [mem, compv6] else 1
      held_k: 2 * tile_k if holds_two_passes else min(tile_k, 64) if reads_in_parts else tile_k
      overlaps: pipeline not in [mem, compv1, compv2, basic_async_v1]
      fixed_vgprs: state_vgprs
      keeps_array: scales_in_scratch
      scale_k: scale_span
      takes_turns: waves_take_turns
      tiles_a_step: min(2, m_repeat)
      least_waves: 1

estimates:
  stages_ahead:
    doc: passes that the pipeline loads ahead
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_mem.hpp: PrefetchStages"
    cases:
      mem keeps 32 KiB in flight for each compute unit: >
        max(2, min(8, ceil_div(32768 / max(1, 256 / block_size), staged_bytes))) if pipeline == mem
      the basic pipelines have one: 1 if pipeline in [compv1, compv2, basic_async_v1]
      the others have two: 2
  lds_read_flaw:
    value: max(0, 16 / max(1, k_per_lane * multiplied_type.bytes) - 1)
    doc: the warp tile has a lane read under 16 bytes of LDS at a time
  c_store_flaw: {value: "2 * max(0, 16 / (vector_size_c * c_bytes) - 1)", doc: stores of C are under 16 bytes}
  flaws:
    value: problem_flaws + lds_read_flaw + c_store_flaw + load_flaws
    doc: by how many percent the details make the kernel slower

suggest:
  prefer:
    the warp tile is square: warp_tile_m == warp_tile_n
    the waves cover the tile: tile_m % m_span == 0 and tile_n % n_span == 0
    there are at most 256 threads: warp_m * warp_n * arch.wave_size <= 256
  tile: [tile_m, tile_n, tile_k]
