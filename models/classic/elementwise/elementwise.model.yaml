model: elementwise
read: 2026-01-10
doc: >
  DeviceElementwiseImpl, which also permutes, transposes and infers batch normalization. The run-time checks, which turn on strides, are
  not modelled.
include:
  - classic/elementwise/tile
  - {file: classic/elementwise/vectors, as: input, bind: {sizes: in_vectors, m_slice: m_per_thread, n_slice: n_per_thread}}
  - {file: classic/elementwise/vectors, as: output, bind: {sizes: out_vectors, m_slice: m_per_thread, n_slice: n_per_thread}}

parameters:
  m_per_thread: {range: 1..1024, search: [1, 2, 4, 8, 16], doc: A thread's elements along the first axis.}
  n_per_thread: {range: 1..1024, search: [1, 2, 4, 8, 16], doc: The same along the second.}
  arrange: {shapes: [1x0, 0x1], default: 1x0, doc: The order in which threads fill the cluster.}
  in_vectors: {shapes: [1|2|4|8|16, 1|2|4|8x1|2|4|8], doc: The vector of each input.}
  out_vectors: {shapes: [1|2|4|8|16], doc: The vector of each output.}
  inputs: {range: 0..64, role: fixed, default: = len(in_vectors), doc: The types in InDataTypeTuple.}
  outputs: {range: 0..64, role: fixed, default: = len(out_vectors), doc: The types in OutDataTypeTuple.}

derived:
  m_threads: {value: m_per_block / m_per_thread, doc: threads along the first axis}
  n_threads: {value: n_per_block / n_per_thread, doc: threads along the second}

example: arch=gfx942 block_size=256 m_per_block=64 n_per_block=64 m_per_thread=4 n_per_thread=4 in_vectors=4 out_vectors=4

rules:
  - id: vectors-miss-tensors
    effect: compile-error
    require: len(in_vectors) == inputs and len(out_vectors) == outputs
    message: "There are {inputs} input types and {outputs} output types, with {in_vectors=} and {out_vectors=}."
    help: Give each tensor one vector.
    source: "include/ck/tensor_operation/gpu/device/impl/device_elementwise_dynamic_vector_dims_impl.hpp: NumInput"
    evidence: compiled
    fails: elementwise inputs=2
    passes: elementwise inputs=1

  - id: arrange-malformed
    effect: compile-error
    require: len(arrange) == 2 and is_order(arrange)
    message: "{arrange=} is no order of two dimensions."
    help: Use 1x0 or 0x1.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v4r2.hpp: nDim"
    evidence: compiled
    fails: elementwise arrange=1x1
    passes: elementwise arrange=0x1
