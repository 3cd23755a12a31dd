doc: What backward weight shares between CK Tile and classic CK.
operation: conv_bwd_weight

needs:
  partial_sums_in_bf16: {type: bool, doc: Whether split-K adds in bf16.}
  large_tensors_early: {type: bool, default: false, doc: Whether this kernel had large-tensor instances before the others.}

parameters:
  large_tensor: {type: bool, default: false, doc: Whether the instance uses 64-bit offsets.}

derived:
  gemm_m: {value: k * num_groups_to_merge, doc: output channels of the merged groups}
  gemm_n: {value: c * taps * num_groups_to_merge, doc: "elements of one filter, for each merged group"}
  gemm_k: {value: n * out_pixels, doc: output pixels of the batch}
  most_elements: {value: "max(in_elements, out_elements, filter_elements)", doc: elements of the largest tensor}

rules:
  - id: large-tensor-absent
    effect: compile-error
    until: large_tensors
    require: not large_tensor or large_tensors_early
    message: This version of CK has no backward-weight instance with 64-bit offsets.
    help: Use a later CK, or split the batch.
    source: https://github.com/ROCm/rocm-libraries/pull/10043
    evidence: read
    fails: conv_bwd_weight ck=2026-01-10 large_tensor=true
    passes: conv_bwd_weight ck=2026-01-10 large_tensor=false

  - id: element-space-overflow
    effect: wrong-result
    when: not large_tensor
    after: classic-tensor-refused
    require: most_elements <= min(2147483647, 4294967295 / dtype.bytes)
    message: Each length fits int32, but a tensor has {most_elements} elements. Offsets are int32 and a buffer's size is 32 bits.
    help: Use a large-tensor instance, or split the batch.
    show: [in_elements, out_elements]
    source: https://github.com/ROCm/rocm-libraries/pull/10043
    evidence: [reported, read]
    fails: conv_bwd_weight n=240 c=1024 k=1024 hi=162 wi=92
    passes: conv_bwd_weight n=240 c=1024 k=1024 hi=162 wi=92 large_tensor=true

  - id: split-k-in-bf16
    effect: advice
    when: partial_sums_in_bf16
    require: k_batch == 1
    message: Each of the {k_batch} partial sums is rounded to bf16 and added in bf16, so precision falls as k_batch grows.
    help: A two-stage instance adds them in fp32.
    source: https://github.com/ROCm/rocm-libraries/issues/8029
    evidence: reported
    fails: conv_bwd_weight dtype=bf16 k_batch=64
    passes: conv_bwd_weight dtype=bf16 k_batch=64 two_stage=true vector_size_c=1
