model: dl_conv
read: 2026-01-10
doc: >
  The convolutions with dot-product instructions, by default DeviceGroupedConvFwdDlMultipleD_NHWC_KYXC_NHWK. Their run-time checks are
  not modelled, so they take no problem.
include: [classic/dot/dl]
kind: [variant]

parameters:
  variant: {values: [forward, bwd_data, bwd_weight], role: fixed, default: forward, doc: The template.}

derived:
  a_k_major: {value: variant != bwd_weight, doc: whether K is contiguous in A}
  b_k_major: {value: variant == forward, doc: whether K is contiguous in B}
  reads_d_types: {value: "true", doc: the interface wants a type for each layout of a D}
  dims: {value: 5 if variant == bwd_weight else 4, doc: the length of the transfers' sequences}
  known_target: {value: arch.isa != gfx906 or arch == gfx906, doc: whether the kernels have a body on this target}
  accepted:
    value: >
      variant == bwd_weight or arch == gfx906 or arch.isa == gfx103 or arch.matrix_unit and (variant == forward or arch.wave_size == 32)
    doc: whether IsSupportedArgument lets this target through
