doc: What forward and backward data do that is not modelled.

rules:
  - id: transposed-kernel-not-modelled
    effect: unknown
    require: >
      not (layout.order == channels_first and specialization == filter1x1_stride1_pad0 and a_vector_dim == 1
      and num_groups_to_merge == 1 and variant == v1)
    message: For a 1x1 filter on {layout} that is read along M, CK swaps M and N throughout the kernel. That is not modelled.
    help: No rule was applied.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle.hpp: CTranspose"
    evidence: read
    fails: xdl_conv_fwd layout=ngchw specialization=filter1x1_stride1_pad0 a_vector_dim=1
    passes: xdl_conv_fwd layout=ngchw specialization=filter1x1_stride1_pad0

  - id: large-tensor-not-modelled
    effect: unknown
    partial: true
    require: max(in_elements, out_elements, filter_elements) * max(dtype.bytes, c_dtype.bytes) <= 2147483648
    message: A tensor is larger than 2 GiB. CK then splits the batch or refuses the problem, which is not modelled.
    help: Ask about one part of the batch.
    source: "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: GetSplitedNSize"
    evidence: read
    fails: xdl_conv_fwd n=64 hi=1024 wi=1024
    passes: xdl_conv_fwd n=8 hi=1024 wi=1024
