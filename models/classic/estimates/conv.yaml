doc: The estimates of a classic convolution. The includer adds the work of its direction.
include: classic/estimates/kernel

estimates:
  problem_flaws: {value: specialization_flaw, doc: what is lost to generality that the problem does not need}
