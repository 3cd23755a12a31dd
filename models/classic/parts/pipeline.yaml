doc: The main loop's pipeline, and the LDS that it needs.

tables:
  schedulers:
    doc: The older templates call intrawave `Default`.
    key: name
    rows:
      - {name: intrawave, aliases: [default, make_default_loop_scheduler]}
      - {name: interwave}

parameters:
  scheduler: {table: schedulers, default: intrawave, doc: The instruction schedule.}
  version: {values: [v1, v2, v3, v4, v5], default: v1, doc: The pipeline.}
  prefetch: {range: 1..8, role: fixed, default: 1, doc: The older templates' NumGemmKPrefetchStage.}

derived:
  pipelined: {value: grid.pipelined, doc: whether the template is of the V3 family}
  prefetch_stages:
    doc: K tiles that the pipeline loads ahead
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v2.hpp, and its siblings: PrefetchStages"
    cases:
      the preshuffled pipelines load B ahead too: (3 if version == v2 else 2) if grid.preshuffles
      v1 has one: 1 if version == v1
      v3 has two: 2 if version == v3
      v4 and v5 have three: 3 if version != v2
      v2 keeps 32 KiB in flight for each compute unit: >
        max(2, min(8, ceil_div(32768 / max(1, 4 * lanes / block_size),
        (m_per_block * a_lds_type_bytes + n_per_block * b_lds_type_bytes) * k_per_block)))
  two_buffers:
    value: version in [v2, v3] if grid.preshuffles else pipelined and (version == v4 or version == v3 and grid.doubles_v3)
    doc: whether the kernel has two LDS buffers
  lds_bytes:
    value: >
      (2 if two_buffers else 1) * max(a_lds_tiles * a_lds_bytes + b_lds_tiles * b_lds_bytes, shuffle_lds_bytes, later_lds_bytes)
      + epilogue_lds_bytes
    doc: the main loop and the shuffle share one allocation; v4 has two, as do the preshuffled v2 and v3
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: GetSharedMemoryNumberOfByte"

rules:
  - id: version-unavailable
    effect: compile-error
    when: built
    require: >
      version in [v1, v3] if wmma and pipelined else version in [v1, v2, v3] if grid.preshuffles else pipelined or version in [v1, v2]
    message: This template has no {version} pipeline.
    help: v1 exists in every template.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_wmma_selector.hpp, and its siblings"
    evidence: [compiled, read]
    fails: xdl_gemm variant=cshuffle version=v3
    passes: xdl_gemm variant=cshuffle version=v2

  - id: pipeline-unavailable
    effect: compile-error
    after: version-unavailable
    when: built
    require: scheduler == intrawave or version == v1 or version == v2 and pipelined and not grid.preshuffles
    message: This template's {version} pipeline has no {scheduler} scheduler.
    help: v1 has both schedulers in every template.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_selector.hpp, and its siblings"
    evidence: compiled
    fails: xdl_gemm scheduler=interwave version=v3
    passes: xdl_gemm scheduler=interwave version=v2

  - id: classic-lds-overflow
    effect: compile-error
    after: second-lds-overflow
    when: built and not guards_lds
    require: lds_bytes <= arch.lds_capacity
    message: The kernel needs {lds_bytes} bytes of LDS, and {arch} has {arch.lds_capacity}.
    help: Shrink the tile, turn the LDS padding off, or take a pipeline with one buffer, such as v1.
    show: [lds_bytes, a_lds_bytes, b_lds_bytes, shuffle_lds_bytes]
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: GetSharedMemoryNumberOfByte"
    evidence: compiled
    fails: xdl_gemm ck=2026-01-10 version=v4 a_lds_extra=1
    passes: xdl_gemm ck=2026-01-10 version=v4
