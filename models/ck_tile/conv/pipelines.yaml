doc: The pipelines that a convolution can use.

needs:
  passes_tail: {type: bool, default: false, doc: Whether the kernel tells its pipeline the loop's tail.}

rules:
  - id: wavelet-unfit
    effect: compile-error
    until: conv_wavelet
    require: pipeline != wavelet
    message: This version's convolution kernel cannot use the wavelet pipeline.
    help: mem, compv3 and compv4 work in every version.
    source: "include/ck_tile/ops/grouped_convolution/kernel: RunGemm"
    evidence: compiled
    fails: conv_fwd ck=2026-05-01 pipeline=wavelet
    passes: conv_fwd ck=2026-05-01 pipeline=compv3

  - id: compv5-unfit
    effect: compile-error
    when: passes_tail
    require: pipeline != compv5
    message: This kernel passes the loop's tail to its pipeline, and compv5 cannot be called that way.
    help: mem, compv3 and compv4 work in every version.
    source: "include/ck_tile/ops/grouped_convolution/kernel: RunGemm"
    evidence: compiled
    fails: conv_bwd_data ck=2026-01-10 pipeline=compv5
    passes: conv_bwd_data ck=2026-01-10 pipeline=compv3

  - id: second-buffer-missing
    effect: compile-error
    when: pipeline.buffers == 2
    require: double_smem_buffer
    message: "{pipeline} asserts that it has two LDS buffers."
    help: Set double_smem_buffer.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v4.hpp: DoubleSmemBuffer"
    evidence: compiled
    fails: conv_fwd pipeline=compv4 double_smem_buffer=false
    passes: conv_fwd pipeline=compv4

  - id: explicit-gemm-double-buffer
    effect: compile-error
    until: batched_double_buffer
    when: explicit_gemm
    require: not double_smem_buffer
    message: Explicit GEMM runs the batched kernel, which for two LDS buffers calls a RunGemm2LDS that no longer exists.
    help: Use mem or compv3.
    source: "include/ck_tile/ops/gemm/kernel/batched_gemm_kernel.hpp: operator()"
    evidence: compiled
    fails: conv_fwd ck=2026-01-10 explicit_gemm=true specialization=filter1x1_stride1_pad0 pipeline=compv4
    passes: conv_fwd ck=2026-01-10 explicit_gemm=true specialization=filter1x1_stride1_pad0

  - id: no-whole-load
    effect: compile-error
    after: [a-vector-misfit, b-vector-misfit, a-tile-too-small, b-tile-too-small]
    when: pipeline in [compv4, comp_async]
    require: a_loads + b_loads >= 1
    message: A thread loads less than one vector of A and of B. {pipeline}'s schedule counts that as no load, and divides by the count.
    help: Use shorter vectors, or the mem pipeline.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v4.hpp: num_issue"
    evidence: compiled
    fails: conv_fwd pipeline=compv4 vector_size_a=16 vector_size_b=16
    passes: conv_fwd pipeline=compv4 vector_size_a=16

  - id: async-needs-gfx950
    effect: unsupported
    per_target: true
    when: pipeline.policy == direct
    require: direct_loads_built
    message: A convolution with {pipeline} is compiled out, and refused at run time, everywhere but on gfx950.
    help: Use compv1 or compv4.
    source: "include/ck_tile/ops/grouped_convolution/kernel: GemmPipeline_::Async"
    evidence: read
    fails: conv_bwd_weight pipeline=basic_async_v1
    passes: conv_bwd_weight pipeline=basic_async_v1 arch=gfx950
