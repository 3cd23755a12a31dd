doc: Forward and backward data split a large batch, in ways that are not modelled.

rules:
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
