doc: The vectors of an elementwise kernel's inputs, or of its outputs. Each may run along either axis of a thread's slice.

inputs:
  sizes: {type: shape, doc: The vector of each tensor.}
  m_slice: {type: int, doc: A thread's elements along one axis.}
  n_slice: {type: int, doc: The same along the other.}

derived:
  last: {value: len(sizes) - 1, doc: the index of the last tensor}
  first_three: {value: "max(sizes[0], sizes[1] if last >= 1 else 1, sizes[2] if last >= 2 else 1)", doc: the longest of the first vectors}
  longest:
    value: max(first_three, sizes[3] if last >= 3 else 1, sizes[4] if last >= 4 else 1, sizes[-1])
    doc: the longest vector

rules:
  - id: tensors-not-modelled
    effect: unknown
    partial: true
    require: len(sizes) <= 6
    message: "Up to 6 tensors are modelled, and {sizes=} has {len(sizes)}."
    help: The other vectors were not checked.
    source: include/ck/tensor_operation/gpu/device/impl/device_elementwise_dynamic_vector_dims_impl.hpp
    evidence: read
    fails: {input: elementwise in_vectors=1x1x1x1x1x1x1, output: elementwise out_vectors=1x1x1x1x1x1x1}
    passes: {input: elementwise in_vectors=1x1x1x1x1x1, output: elementwise out_vectors=1x1x1x1x1x1}

  - id: vectors-misfit
    effect: compile-error
    require: is_pow2(product(sizes)) and longest <= 16 and m_slice % longest == 0 and n_slice % longest == 0
    message: "Each of {sizes=} must be a power of two up to 16, and divide both {m_slice=} and {n_slice=}."
    help: The strides choose the vectors' axis at run time, so both are built.
    source: "include/ck/tensor_operation/gpu/device/impl/device_elementwise_dynamic_vector_dims_impl.hpp: IsSupportedArgument"
    evidence: compiled
    fails: {input: elementwise in_vectors=4x8, output: elementwise out_vectors=8}
    passes: {input: elementwise in_vectors=4x2, output: elementwise out_vectors=2}
