model: dl_conv
read: 2026-01-10
doc: >
  The convolutions with dot-product instructions, by default DeviceGroupedConvFwdDlMultipleD_NHWC_KYXC_NHWK. Their run-time checks are
  not modelled, so they take no problem.
include: [classic/dot/dl, problems/conv_layouts]
kind: [variant]

parameters:
  variant: {values: [forward, bwd_data, bwd_weight], role: fixed, default: forward, doc: The template.}
  filter_layout: {table: filter_layouts, role: fixed, default: "= partners[input_layout].filter", doc: The order of the filter's dimensions.}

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
  picks_by_dimensions: {value: variant == forward, doc: each descriptor of the forward template is written for one number of dimensions}
  names_known:
    value: variant != forward or not any_ungrouped
    doc: strided layouts have descriptors too
  channels_last:
    value: input_layout.order != channels_first and output_layout.order != channels_first and not filter_layout.planar
    doc: whether the channels of each tensor are contiguous
  mixture_modelled: {value: variant != forward or partnered or not channels_last, doc: whether the layouts go together or the check refuses them}

rules:
  - id: dl-channels-first-misfit
    effect: compile-error
    after: [layout-misses-dimensions, layout-has-no-descriptor]
    when: variant == forward and specialization != filter1x1_stride1_pad0
    require: input_layout.order != channels_first and (not filter_layout.planar or specialization == filter1x1_pad0)
    message: A {input_layout} input with a {filter_layout} filter has descriptors only for a 1x1 filter, not for {specialization}.
    help: Use NHWGC, GKYXC and NHWGK. This template does not transpose.
    source: "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: MakeADescriptor_M_K"
    evidence: compiled
    fails: dl_conv layout=ngchw
    passes: dl_conv layout=gnhwc

  - id: dl-layouts-refused
    effect: unsupported
    after: [layout-misses-dimensions, layout-has-no-descriptor, dl-channels-first-misfit]
    when: variant != bwd_data
    require: channels_last and (variant == forward or dimensions_match and partnered and all_grouped)
    message: The run-time check refuses {input_layout}, {filter_layout} and {output_layout} in {ndim_spatial}D, whatever the problem.
    help: Use NHWGC, GKYXC and NHWGK, or GNHWC, GKYXC and GNHWK, in the template's number of dimensions.
    source:
      - "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_dl_multiple_d_nhwc_kyxc_nhwk.hpp: IsSupportedArgument"
      - "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_bwd_weight_dl.hpp: IsSupportedArgument"
    evidence: read
    fails: dl_conv layout=ngchw specialization=filter1x1_stride1_pad0
    passes: dl_conv layout=gnhwc specialization=filter1x1_stride1_pad0
