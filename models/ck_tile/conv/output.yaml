doc: The fixed vector size of the result, and the atomic adds of split-K.

parameters:
  vector_size_c: {range: 1..64, search: [1, 2, 4, 8], doc: Elements of the result in one store.}

derived:
  pairs_odd: {value: vector_size_c % 2 == 1 and c_bytes == 2, doc: whether a store is no whole number of 16-bit pairs}
  c_access: {value: c_store if c_guaranteed else 1, doc: elements that one store really moves}

rules:
  - id: c-vector-misfit
    effect: compile-error
    after: [warp-tile-absent, shuffle-row-lanes-misfit]
    require: is_pow2(vector_size_c) and c_access <= 16
    message: The epilogue cannot store a lane's {c_per_lane} values in vectors of {vector_size_c}.
    help: Use a power of two, up to 16.
    source: "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: shuffle_tile_tuple"
    evidence: compiled
    fails: conv_fwd tile_m=96 tile_n=96 warp_m=1 warp_n=3 vector_size_c=3
    passes: conv_fwd vector_size_c=2

  - id: atomic-add-width
    effect: compile-error
    after: [warp-tile-absent, shuffle-row-lanes-misfit, c-vector-misfit]
    when: atomics_built and not pairs_odd
    require: 4 <= c_access * c_bytes <= 16
    message: >
      The split-K path is compiled even if it is never used, and would add {c_access * c_bytes} bytes at once.
      An atomic add takes 4 to 16.
    help: Use a vector_size_c of at most 16 bytes. Forward convolution with merged groups needs vector_size_c=1.
    show: [c_access, c_store]
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: amd_buffer_atomic_add_impl"
    evidence: compiled
    fails: conv_bwd_weight vector_size_c=16
    passes: conv_bwd_weight vector_size_c=8

  - id: c-channels-misaligned
    effect: unsupported
    require: c_channels % vector_size_c == 0
    message: The result is stored {vector_size_c} channels at a time, and {c_channels} lie together.
    help: Use a shorter vector.
    source: "include/ck_tile/ops/grouped_convolution/kernel: IsSupportedArgument"
    evidence: executed
    fails: conv_fwd k=12
    passes: conv_fwd k=12 vector_size_c=4

  - id: split-k-odd-vector
    effect: unsupported
    when: k_batch > 1
    require: not pairs_odd
    message: Split-K adds 16-bit results atomically in pairs, and vector_size_c={vector_size_c}.
    help: Use k_batch=1, an even vector, or two_stage.
    source: "include/ck_tile/ops/grouped_convolution/kernel: IsSupportedArgument"
    evidence: executed
    fails: conv_bwd_weight vector_size_c=1 k_batch=2
    passes: conv_bwd_weight vector_size_c=1 k_batch=2 two_stage=true
