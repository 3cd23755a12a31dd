doc: A convolution whose kernel is modelled, and whose run-time check is not.
include: [problems/conv]
kind: [elementwise]

derived:
  bare_operation: {value: not elementwise, doc: whether it computes the operation and nothing more}
  specialized: {value: "true", doc: whether the run-time check knows the specialization}

parameters:
  elementwise: {type: bool, role: fixed, default: false, doc: Whether an operation other than PassThrough is applied to the result.}

rules:
  - id: conv-check-not-modelled
    effect: unknown
    partial: true
    require: n < 1
    message: This template's run-time check is not modelled.
    help: Only the kernel was judged.
    source: include/ck/tensor_operation/gpu/device/impl/device_conv2d_fwd_xdl_c_shuffle_nhwc_kyxc_nhwk.hpp
    evidence: read
    fails: shuffle_conv2d n=1
    passes: shuffle_conv2d
