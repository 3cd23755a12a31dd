doc: A vector that a thread loads from memory or stores there, out of its slice of a tile.

inputs:
  size: {type: int, doc: Elements in the vector.}
  slice: {type: int, doc: The thread's elements along the vector's axis.}
  bytes: {type: int, default: 1, doc: The size of an element.}
  used: {type: bool, default: true, doc: Whether the kernel has this vector.}

rules:
  - id: vector-splits-slice
    effect: compile-error
    when: used
    require: slice % size == 0
    message: "A thread holds {slice} along the vector's axis, which {size=} does not divide."
    help: Use a shorter vector, or a longer slice.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer.hpp: SliceLengths"
    evidence: compiled
    fails:
      x: batch_norm x_vector=4
      y: batch_norm y_vector=4
      dx: batch_norm variant=backward dx_vector=4
      scale: batch_norm scale_vector=4
      bias: batch_norm bias_vector=4
      mean: batch_norm mean_vector=4
      gamma: normalization variant=bwd_gamma_beta m_slice=2 gamma_vector=4 beta_vector=2
      beta: normalization variant=bwd_gamma_beta m_slice=2 gamma_vector=2 beta_vector=4
    passes:
      x: batch_norm x_vector=1
      y: batch_norm y_vector=1
      dx: batch_norm variant=backward dx_vector=1
      scale: batch_norm scale_vector=1
      bias: batch_norm bias_vector=1
      mean: batch_norm mean_vector=1
      gamma: normalization variant=bwd_gamma_beta m_slice=1 gamma_vector=1 beta_vector=1
      beta: normalization variant=bwd_gamma_beta m_slice=1 gamma_vector=1 beta_vector=1

  - id: vector-absent
    effect: compile-error
    after: vector-splits-slice
    when: used
    require: is_pow2(size) and size <= 16 and size * bytes <= 64
    message: "A buffer instruction moves a power of two up to {min(16, 64 / bytes)} elements, not {size=}."
    help: Use a shorter vector.
    source: "include/ck/utility/amd_buffer_addressing.hpp: amd_buffer_load_impl"
    evidence: compiled
    fails:
      x: batch_norm x_vector=3 m_slice=6
      y: batch_norm y_vector=3 m_slice=6
      dx: batch_norm variant=backward dx_vector=3 m_slice=6
      scale: batch_norm scale_vector=3 m_slice=6
      bias: batch_norm bias_vector=3 m_slice=6
      mean: batch_norm mean_vector=3 m_slice=6
      gamma: normalization variant=bwd_gamma_beta m_slice=6 gamma_vector=3 beta_vector=2
      beta: normalization variant=bwd_gamma_beta m_slice=6 gamma_vector=2 beta_vector=3
    passes:
      x: batch_norm x_vector=1
      y: batch_norm y_vector=1
      dx: batch_norm variant=backward dx_vector=1
      scale: batch_norm scale_vector=1
      bias: batch_norm bias_vector=1
      mean: batch_norm mean_vector=1
      gamma: normalization variant=bwd_gamma_beta m_slice=1 gamma_vector=1 beta_vector=1
      beta: normalization variant=bwd_gamma_beta m_slice=1 gamma_vector=1 beta_vector=1
