doc: >
  Forward and backward data split a large batch so that each part of the input and output stays under 2 GiB. They
  measure one group only, although the groups are interleaved.

derived:
  image_bytes: {value: "max(in_pixels * c, out_pixels * k) * g * dtype.bytes", doc: the larger of one input and one output image}
  batch_splits: {value: "ceil_div(n * (image_bytes / g), 2147483648)", doc: the least number of parts that CK makes of the batch}
  part_bytes: {value: "max(1, n / batch_splits) * image_bytes", doc: the most that one part can span}

rules:
  - id: tensor-too-large
    effect: wrong-result
    require: (n if batch_splits == 1 else 1) * image_bytes <= 4294967295 and filter_elements * dtype.bytes / g <= 4294967295
    message: >
      One launch spans at least {max((n if batch_splits == 1 else 1) * image_bytes, filter_elements * dtype.bytes / g)} bytes of a tensor. Offsets are
      int32 and a buffer's size is 32 bits, and nothing checks either.
    help: Split the problem.
    source: "include/ck_tile/ops/grouped_convolution/utils/transform_conv_fwd_to_gemm.hpp: GetSplitedNSize"
    evidence: read
    fails: conv_fwd n=1 hi=8192 wi=8192
    passes: conv_fwd n=64 hi=1024 wi=1024

  - id: large-part-not-modelled
    effect: unknown
    partial: true
    after: tensor-too-large
    require: part_bytes <= 2147483648
    message: A launch may span {part_bytes} bytes. Beyond 2 GiB the result depends on where masked stores land, which is not modelled.
    help: Split the problem.
    source: "include/ck_tile/core/config.hpp: CK_TILE_EXPERIMENTAL_USE_BUFFER_STORE_OOB_CHECK_OFFSET_TRICK"
    evidence: read
    fails: conv_fwd n=1 hi=5000 wi=5000
    passes: conv_fwd n=1 hi=4000 wi=4000
