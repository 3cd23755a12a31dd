doc: The run-time check of a GEMM that wants whole tiles where it does not pad, and vectors along the contiguous axes.
include: [classic/parts/core, classic/parts/k_tile, classic/parts/gemm_layout, classic/parts/padding, problems/gemm]
kind: [form, elementwise]

needs:
  k_parts: {type: int, default: 1, doc: The shares into which the kernel can split K.}
  axes_checked: {type: bool, default: true, doc: Whether the check compares the vectors' dimensions with the layouts.}

parameters:
  form: {values: [single], role: fixed, default: single, doc: The interface.}
  elementwise: {type: bool, role: fixed, default: false, doc: Whether an operation other than PassThrough is applied to C.}

derived:
  bare_operation: {value: not elementwise, doc: whether it computes the operation and nothing more}
  retiles: {value: "false", doc: whether a wave of 32 runs a 32x32 instance with 16x16 instructions}
  loads_unchecked: {value: not axes_checked, doc: whether nothing compares the loads' axes with the layouts}

example: layout=rcr m=1024 n=1024 k=1024

rules:
  - id: load-axes-refused
    effect: unsupported
    when: built and axes_checked
    require: a_dim == (2 if a_k_major else 1) and b_dim == (2 if b_k_major else 1)
    message: "For {layout=} the loads must run along the contiguous axes. With {a_vector_dim=} and {b_vector_dim=} every problem is refused."
    help: Dimension 2 is K, and 1 is M or N.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_wmma.hpp: IsSupportedArgument"
    evidence: executed
    fails: wmma_gemm layout=rrr
    passes: wmma_gemm layout=rrr b_vector_dim=1 b_src_vector=1

  - id: tiles-not-whole
    effect: unsupported
    require: >
      k_batch == k_parts and (gemm_spec.m or m % m_per_block == 0) and (gemm_spec.n or n % n_per_block == 0)
      and (gemm_spec.k or k % (k_parts * k_per_block) == 0)
      and (prefetch == 1 and version == v1 or ceil_div(k, k_parts * k_per_block) % 2 == 0)
    message: >
      {m}x{n}x{k} must be whole tiles of {m_per_block}x{n_per_block}x{k_per_block} where {gemm_spec=} does not pad. A deeper pipeline
      takes its K tiles in pairs, and only a split-K template takes {k_batch=} above 1.
    help: Use an instance that pads.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_wmma.hpp: CheckValidity"
    evidence: executed
    fails: wmma_gemm m=1000
    passes: wmma_gemm m=1000 gemm_spec=m_padding

  - id: vectors-not-whole
    effect: unsupported
    require: >
      (k if a_k_major else m) % a_src_vector == 0 and (k if b_k_major else n) % b_src_vector == 0
      and (n if layout.c == 'r' else m) % c_vector == 0
    message: "{a_src_vector=}, {b_src_vector=} and {c_vector=} must divide the contiguous lengths of {m}x{n}x{k}."
    help: Use an instance with shorter vectors.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_wmma.hpp: IsSupportedArgument"
    evidence: executed
    fails: wmma_gemm k=1020 gemm_spec=k_padding
    passes: wmma_gemm k=1016 gemm_spec=k_padding

  - id: large-tensor-not-modelled
    effect: unknown
    partial: true
    require: max(m, n) * k * dtype.bytes <= 2147483648 and m * n * c_dtype.bytes <= 2147483648
    message: What this template does with a tensor of more than 2 GiB is not modelled.
    help: Split the problem.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_wmma.hpp: CheckValidity"
    evidence: read
    fails: wmma_gemm m=2097152
    passes: wmma_gemm m=1048576
