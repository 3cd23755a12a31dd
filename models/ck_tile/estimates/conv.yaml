doc: The estimates of a CK Tile convolution. The includer adds the work of its direction.
include: [ck_tile/estimates/kernel, ck_tile/estimates/loads]

estimates:
  wide_vector_flaw:
    value: (1 if vector_size_a * dtype.bytes > 16 else 0) + (1 if vector_size_b * dtype.bytes > 16 else 0)
    doc: a vector is longer than one load
  problem_flaws: {value: specialization_flaw + wide_vector_flaw, doc: what is lost to generality that the problem does not need}
  state_vgprs: {value: 45 + prefetch_vgprs / 2, doc: "registers for loop state, and for the coordinates of each load"}
