doc: Which pipelines the scaled kernels have, and the tiles for which their schedules divide by zero.

needs:
  gate_up: {type: bool, default: false, doc: "Whether the kernel multiplies by two weights at once, as MoE's first stage does."}

derived:
  pipeline_exists:
    value: >
      (grid, version) in scaled_pipelines
      and (scaled_pipelines[grid, version].intrawave if scheduler == intrawave else scaled_pipelines[grid, version].interwave)
    doc: whether the selector has this version and scheduler
  never_launched:
    value: grid == ab_scale and version == v2 and scheduler == intrawave
    doc: whether the selector has the pipeline, and the invoker no branch for it
  schedule: {value: "scaled_pipelines[grid, version].schedule if built and pipeline_exists else 'free'", doc: how loads are spread}
  widens_b: {value: grid == moe and dtype != b_dtype, doc: whether the pipeline converts B in registers}
  weights: {value: 2 if gate_up else 1, doc: weight matrices in a pass}
  a_loads: {value: m_per_block * k_per_block / (block_size * a_src_vector), doc: a thread's loads of A in a pass}
  b_loads: {value: n_per_block * k_per_block / (block_size * b_src_vector) * weights, doc: a thread's loads of B in a pass}
  staged_loads:
    doc: the loads that the schedule spreads over its stages
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_moe_blockscale_b_preshuffle_v3.hpp: HotLoopScheduler"
    cases:
      B and the scales: b_loads + (m_repeat / 2 + n_repeat / 2 * weights) * k_repeat / 2 if grid.microscaled
      A and B: a_loads + b_loads
  load_stages: {value: m_repeat - 2, doc: the repeats along M during which loads are issued}
  stage_instructions:
    value: n_repeat * weights * k_per_thread / k_per_instruction
    doc: matrix instructions in one repeat along M

rules:
  - id: scaled-pipeline-absent
    effect: compile-error
    after: [version-unavailable, pipeline-unavailable]
    when: built and not never_launched
    require: pipeline_exists
    message: The {variant} template has no {scheduler} {version} pipeline that compiles.
    help: Use intrawave, with v1 or v3. The MX templates all have v3.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_ab_scale_selector.hpp, and its siblings"
    evidence: compiled
    fails: xdl_quant_gemm version=v4
    passes: xdl_quant_gemm version=v3

  - id: scaled-pipeline-not-launched
    effect: wrong-result
    when: built
    require: not never_launched
    message: The {variant} template launches a kernel only for v1 and v3. With {version} it returns at once, and C is not written.
    help: Use v1 or v3.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_multiple_d_xdl_cshuffle_v3_ab_scale.hpp: RunImp"
    evidence: compiled
    fails: xdl_quant_gemm version=v2
    passes: xdl_quant_gemm version=v3

  - id: b-scales-not-applied
    effect: wrong-result
    when: built and pipeline_exists and grid == b_scale
    require: version != v2
    message: The interwave v2 pipeline loads B's scales and never multiplies by them, since those lines are commented out.
    help: Use intrawave, with v1, v3 or v4.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v2_b_scale.hpp: b_scale_thread_buf"
    evidence: read
    fails: xdl_quant_gemm variant=b_scale dtype=fp16 b_dtype=int4 a_src_vector=8 version=v2 scheduler=interwave
    passes: xdl_quant_gemm variant=b_scale dtype=fp16 b_dtype=int4 a_src_vector=8 version=v3 scheduler=intrawave

  - id: gate-up-pipeline-absent
    effect: compile-error
    when: built and pipeline_exists and gate_up
    require: scaled_pipelines[grid, version].gate_up and not (widens_b and version == v3)
    message: Stage 1 multiplies by the gate and the up weights at once, and this template's {version} pipeline for {b_dtype} cannot.
    help: Use v3 with the MX templates, and v1 with int4.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_mx_moe_nbs_selector.hpp: GUFusion"
    evidence: compiled
    fails: xdl_moe version=v2
    passes: xdl_moe version=v2 stage=2

  - id: scaled-repeat-too-small
    effect: compile-error
    when: grid in [blockscale_preshuffle, moe, moe_blockscale] and version == v3
    require: m_repeat >= 4
    message: The preshuffled v3 pipeline needs 4 or more instructions along M in a wave, not {m_repeat}.
    help: Use v1, or a larger m_xdl_per_wave.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_blockscale_b_preshuffle_selector.hpp: MRepeat"
    evidence: compiled
    fails: xdl_moe version=v3 m_per_block=32 m_xdl_per_wave=2
    passes: xdl_moe version=v1 m_per_block=32 m_xdl_per_wave=2

  - id: schedule-counts-no-load
    effect: compile-error
    after: [a-cluster-misfit, b-cluster-misfit, a-src-vector-misfit, b-src-vector-misfit, scaled-repeat-too-small, gate-up-pipeline-absent]
    when: schedule == by_load or schedule == by_repeat and grid == moe and not gate_up
    require: a_loads >= 1 and (b_loads >= 1 or schedule == by_repeat and not widens_b)
    message: A thread's share is {a_loads} load(s) of A and {b_loads} of B, and the {version} schedule cannot place a share of none.
    help: Use shorter vectors, a larger tile or fewer threads.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v1_ab_scale.hpp: num_dswrite_per_issue_a"
    evidence: compiled
    fails: xdl_quant_gemm m_per_block=16 m_xdl_per_wave=1 shuffle_m=1 a_cluster=8x16x1 c_cluster=1x16x1x16
    passes: xdl_quant_gemm m_per_block=16 m_xdl_per_wave=1 shuffle_m=1 a_cluster=8x16x1 c_cluster=1x16x1x16 a_src_vector=8

  - id: schedule-loads-miss-writes
    effect: compile-error
    after: [scaled-repeat-too-small, a-src-vector-misfit]
    when: schedule == by_repeat and not widens_b
    require: a_loads == m_per_block * k_per_block / (block_size * ak1)
    message: The v3 schedule pairs each load of A with a write to LDS, and {a_src_vector=} is not {ak1=}.
    help: Make them equal, or use v1.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_moe_blockscale_b_preshuffle_v3.hpp: num_ds_write_inst_a"
    evidence: compiled
    fails: xdl_moe version=v3 a_src_vector=8
    passes: xdl_moe version=v1 a_src_vector=8

  - id: schedule-stage-idle
    effect: compile-error
    after: [scaled-repeat-too-small, k-pack-misfit, mx-k-tile-unpaired, mx-shuffle-unpaired]
    when: >
      schedule == by_repeat and not widens_b and (grid != moe or gate_up) and load_stages > 0
      or schedule == mx_by_repeat and (m_per_block >= 64 if gate_up else m_repeat > 2)
    require: load_stages > 0 and staged_loads >= load_stages and (schedule == by_repeat or a_loads >= 2)
    message: >
      The v3 schedule spreads {staged_loads} load(s) over {load_stages} of the {m_repeat} repeats along M{', and the loads of A over two'
      if schedule == mx_by_repeat else ''}. It divides by each one's share, and one gets none.
    help: Use fewer repeats along M, a longer k_per_block or a wider tile.
    show: [staged_loads, load_stages, a_loads, b_loads]
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_moe_blockscale_b_preshuffle_v3.hpp: buffer_load_perstage_less"
    evidence: compiled
    fails: xdl_moe variant=moe_blockscale stage=2 version=v3 m_per_block=256 m_xdl_per_wave=16
    passes: xdl_moe variant=moe_blockscale stage=2 version=v3 m_per_block=128 m_xdl_per_wave=8

  - id: schedule-stage-crowded
    effect: compile-error
    after: [scaled-repeat-too-small, schedule-stage-idle, k-pack-misfit, mx-k-tile-unpaired, mx-shuffle-unpaired]
    when: >
      load_stages > 0 and (schedule == by_repeat and grid == moe and gate_up and not widens_b
      or schedule == mx_by_repeat and (m_per_block >= 64 or not gate_up))
    require: stage_instructions >= max(ceil_div(staged_loads, load_stages), a_loads / 2 if schedule == mx_by_repeat else 0)
    message: >
      The v3 schedule puts a load after every so many instructions, and a repeat along M has only {stage_instructions} instruction(s)
      for its share of {staged_loads} loads.
    help: Use more repeats along M or N.
    show: [stage_instructions, staged_loads, load_stages, a_loads]
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_b_preshuffle_gufusion_v3.hpp: buffer_load_issue_point_interval_more"
    evidence: compiled
    fails: xdl_moe arch=gfx950 version=v3 n_per_block=64 n_xdl_per_wave=1
    passes: xdl_moe arch=gfx942 version=v3 n_per_block=64 n_xdl_per_wave=1
