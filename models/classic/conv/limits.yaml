doc: >
  What forward and backward data share: they run a batch of more than 2 GiB in equal parts, and can read a channels-first 1x1
  problem in place.

needs:
  in_bytes: {type: int, default: dtype.bytes, doc: The size of an element of the input.}
  out_bytes: {type: int, default: c_dtype.bytes, doc: The size of an element of the output.}
  reads_planar: {type: bool, default: variant == v1, doc: Whether the template can read a channels-first tensor in place.}
  size_modelled: {type: bool, default: batch_bytes <= 2147483648, doc: Whether it is known what the template does with a problem of this size.}

parameters:
  elementwise: {type: bool, role: fixed, default: false, doc: Whether an operation other than PassThrough is applied to the result.}
  large_tensor: {type: bool, role: fixed, default: false, doc: Whether a V3 instance uses 64-bit offsets.}

kind: [elementwise]

derived:
  bare_operation: {value: not elementwise, doc: whether it computes the operation and nothing more}
  c_transposed:
    value: planar and specialization == filter1x1_stride1_pad0 and a_vector_dim == 1 and num_groups_to_merge == 1 and reads_planar
    doc: "whether A is read along its pixels, with no transposing kernel; M and N then change places"
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle.hpp: CTranspose"
  transposes: {value: planar and not c_transposed, doc: whether other kernels turn the tensors into channels-last ones}
  pixel_groups: {value: 1 if layout.order == groups_first or c_transposed else g, doc: groups between one pixel and the next}
  image_bytes:
    value: >
      max(((in_pixels - 1) * pixel_groups + 1) * c * in_bytes, ((out_pixels - 1) * pixel_groups + 1) * k * out_bytes)
    doc: what one group of one image spans, of the input or the output
  batch_bytes:
    value: >
      max(((n * in_pixels - 1) * pixel_groups + 1) * c * in_bytes, ((n * out_pixels - 1) * pixel_groups + 1) * k * out_bytes)
    doc: what one group of the whole batch spans
    source: "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: GetSplitedNSize"
  splits_batch: {value: batch_bytes > 2147483648 and n > 1, doc: whether the batch is run in parts}
  filter_bytes: {value: k * taps * c * b_dtype.bytes, doc: the size of one group's filter}
  in_reach:
    value: layout.order != groups_first or g == 1 or max(n * in_pixels * c, n * out_pixels * k) <= 2147483647
    doc: whether the stride between groups fits int32

rules:
  - id: transposed-kernel-not-modelled
    effect: unknown
    require: not (c_transposed and wmma)
    message: For a 1x1 filter on {layout} that is read along M, CK swaps M and N throughout the WMMA kernel. That is not modelled.
    help: No rule was applied.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle.hpp: CTranspose"
    evidence: read
    fails: xdl_conv_fwd variant=wmma_v3 layout=ngchw specialization=filter1x1_stride1_pad0 a_vector_dim=1
    passes: xdl_conv_fwd layout=ngchw specialization=filter1x1_stride1_pad0 a_vector_dim=1 a_src_vector=2 y=1 x=1

  - id: large-tensor-not-modelled
    effect: unknown
    partial: true
    require: size_modelled and in_reach
    message: A tensor is far larger than 2 GiB. How the {variant} template divides this problem is not modelled.
    help: Ask about one part of the batch.
    source: "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: GetSplitedNSize"
    evidence: read
    fails: xdl_conv_fwd variant=large_tensor n=1 hi=32768 wi=32768
    passes: xdl_conv_fwd variant=large_tensor n=1 hi=8192 wi=4096
