doc: The fixed vector size of an operand.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  dtype: {table: types, doc: The operand's element type.}
  pipeline: {table: pipelines, doc: The main loop.}
  row: {type: int, doc: Contiguous elements of the tile.}
  per_thread: {type: int, doc: Elements that a thread loads.}
  load: {type: int, doc: "Elements in one load, as the policy makes it."}
  channels: {type: int, doc: "Channels of a group, along which the vector runs."}
  aligned: {type: bool, default: true, doc: Whether the run-time check holds the vector to those channels.}

include: [ck_tile/parts/vector_size]

parameters:
  vector_size: {range: 1..64, search: [1, 2, 4, 8, 16], doc: "Elements of {label} in one load."}

derived:
  loads: {value: per_thread / vector_size, doc: "whole vectors of {label} that a thread loads"}

rules:
  - id: vector-misfit
    effect: compile-error
    require: row % vector_size == 0
    message: "{vector_size=} does not divide the {row} contiguous elements of the {label} tile."
    help: Use a shorter vector.
    source: "include/ck_tile/core/algorithm/static_encoding_pattern.hpp: XPerTile % VecSize"
    evidence: compiled
    fails:
      a: conv_fwd vector_size_a=64
      b: conv_fwd vector_size_b=64
    passes:
      a: conv_fwd vector_size_a=4
      b: conv_fwd vector_size_b=4

  - id: vector-width
    effect: compile-error
    after: [vector-misfit, row-lanes-misfit, tile-too-small]
    require: is_pow2(vector_size) and min(vector_size, load) * dtype.bytes <= 64
    message: There is no load of {vector_size} {dtype} elements.
    help: Use a power of two, up to 64 bytes. Upstream's generators skip a line with an odd vector.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: amd_buffer_load_impl"
    evidence: compiled
    fails:
      a: conv_bwd_weight vector_size_a=3 tile_m=48 warp_m=1 warp_tile_m=16 warp_tile_n=16
      b: conv_bwd_weight vector_size_b=3 tile_n=48 warp_n=1 warp_tile_m=16 warp_tile_n=16
    passes:
      a: conv_bwd_weight vector_size_a=4
      b: conv_bwd_weight vector_size_b=4

  - id: vector-exceeds-share
    effect: compile-error
    after: [vector-misfit, tile-too-small]
    when: pipeline in [compv3, compv6]
    require: loads >= 1
    message: >
      A thread loads {per_thread} elements of {label}, less than a vector of {vector_size}. {pipeline}'s schedule
      counts that as no load, and divides by the count.
    help: Use a shorter vector, or the mem pipeline.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_v3.hpp: num_dswrite_per_issue_a and _b"
    evidence: compiled
    fails:
      a: conv_fwd vector_size_a=16
      b: conv_fwd vector_size_b=16
    passes:
      a: conv_fwd vector_size_a=16 pipeline=mem
      b: conv_fwd vector_size_b=16 pipeline=mem

  - id: fixed-vector-ignored
    effect: wrong-result
    until: fixed_vectors_obeyed
    require: vector_size == automatic_vector
    message: >
      The kernel is checked for {vector_size=}, but the GEMM policy still picks {automatic_vector} for
      itself. The two disagree, which gives a compile error or undefined behaviour.
    help: Use the size that the policy picks.
    source: https://github.com/ROCm/composable_kernel/pull/3344
    evidence: reported
    fails:
      a: conv_fwd ck=2025-11-30 vector_size_a=4
      b: conv_fwd ck=2025-11-30 vector_size_b=4
    passes:
      a: conv_fwd ck=2025-11-30 vector_size_a=8
      b: conv_fwd ck=2025-11-30 vector_size_b=8

  - id: channels-misaligned
    effect: unsupported
    when: aligned
    require: channels % vector_size == 0
    message: "{label} is loaded {vector_size} channels at a time, and a group has {channels}."
    help: Use a shorter vector.
    source: "include/ck_tile/ops/grouped_convolution/kernel: IsSupportedArgument"
    evidence: executed
    fails: conv_fwd c=12
    passes: conv_fwd c=12 vector_size_a=4 vector_size_b=4
