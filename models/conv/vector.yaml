doc: The fixed vector size of $(X).
include:
  - {file: tile/vector_size, with: {name: $(x)_automatic_vector, x: $(x), X: $(X)}}

parameters:
  vector_size_$(x): {range: 1..64, search: [1, 2, 4, 8, 16], doc: Elements of $(X) in one load.}

derived:
  $(x)_loads: {value: $(x)_per_thread / vector_size_$(x), doc: whole vectors of $(X) that a thread loads}

rules:
  - id: $(x)-vector-misfit
    effect: compile-error
    require: $(x)_row % vector_size_$(x) == 0
    message: vector_size_$(x)={vector_size_$(x)} does not divide the {$(x)_row} contiguous elements of the $(X) tile.
    help: Use a shorter vector.
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: XPerTile % VecSize"
    evidence: compiled
    fails: conv_fwd vector_size_$(x)=64
    passes: conv_fwd vector_size_$(x)=4

  - id: $(x)-vector-width
    effect: compile-error
    after: [$(x)-vector-misfit, $(x)-row-lanes-misfit, $(x)-tile-too-small]
    require: is_pow2(vector_size_$(x)) and min(vector_size_$(x), $(x)_load) * dtype.bytes <= 64
    message: There is no load of {vector_size_$(x)} {dtype} elements.
    help: Use a power of two, up to 64 bytes. Upstream's generators skip a line with an odd vector.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: amd_buffer_load_impl"
    evidence: compiled
    fails: conv_bwd_weight vector_size_$(x)=3 tile_$(mn)=48 warp_$(mn)=1 warp_tile_m=16 warp_tile_n=16
    passes: conv_bwd_weight vector_size_$(x)=4

  - id: $(x)-vector-exceeds-share
    effect: compile-error
    after: [$(x)-vector-misfit, $(x)-tile-too-small]
    when: pipeline in [compv3, compv6]
    require: $(x)_loads >= 1
    message: >
      A thread loads {$(x)_per_thread} elements of $(X), less than a vector of {vector_size_$(x)}. {pipeline}'s schedule
      counts that as no load, and divides by the count.
    help: Use a shorter vector, or the mem pipeline.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v3.hpp: num_dswrite_per_issue_$(x)"
    evidence: compiled
    fails: conv_fwd vector_size_$(x)=16
    passes: conv_fwd vector_size_$(x)=16 pipeline=mem

  - id: $(x)-fixed-vector-ignored
    effect: wrong-result
    until: fixed_vectors_obeyed
    require: vector_size_$(x) == $(x)_automatic_vector
    message: >
      The kernel is checked for vector_size_$(x)={vector_size_$(x)}, but the GEMM policy still picks {$(x)_automatic_vector} for
      itself. The two disagree, which gives a compile error or undefined behaviour.
    help: Use the size that the policy picks.
    source: https://github.com/ROCm/composable_kernel/pull/3344
    evidence: reported
    fails: conv_fwd ck=2025-11-30 vector_size_$(x)=4
    passes: conv_fwd ck=2025-11-30 vector_size_$(x)=8

  - id: $(x)-channels-misaligned
    effect: unsupported
    require: $(x)_channels % vector_size_$(x) == 0
    message: $(X) is loaded {vector_size_$(x)} channels at a time, and a group has {$(x)_channels}.
    help: Use a shorter vector.
    source: "include/ck_tile/ops/grouped_convolution/kernel: IsSupportedArgument"
    evidence: executed
    fails: conv_fwd c=12
    passes: conv_fwd c=12 vector_size_a=4 vector_size_b=4
