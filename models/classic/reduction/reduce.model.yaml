model: reduce
read: 2026-01-10
doc: >
  A reduction of some dimensions of a tensor, by default DeviceReduceMultiBlock. The run-time checks, which turn on strides, are not
  modelled.
include:
  - classic/reduction/cluster
  - {file: classic/parts/buffer_vector, as: x, bind: {size: x_vector, slice: m_slice if x_dim == 0 else k_slice, bytes: dtype.bytes}}
  - {file: classic/parts/buffer_vector, as: y, bind: {size: y_vector, slice: m_slice}}

parameters:
  variant: {values: [blocks, threads], role: fixed, default: blocks, doc: "Whether workgroups reduce a row, or one thread does."}
  rank: {range: 1..64, role: fixed, default: 4, doc: The tensor's dimensions.}
  x_dim: {range: 0..1, doc: "The axis of the loads: 0 for M, 1 for K."}
  x_vector: {range: 1..128, search: [1, 2, 4, 8], doc: Elements in one load.}
  y_vector: {range: 1..128, search: [1, 2, 4], doc: Elements in one store.}

derived:
  cooperates: {value: variant == blocks, doc: whether threads share a row}
  partitioned: {value: cooperates, doc: whether the workgroup adds up plain sums}

example: arch=gfx942 dtype=fp16 block_size=256 m_cluster=8 k_cluster=32 m_slice=2 k_slice=2 x_dim=1 x_vector=2 y_vector=2

rules:
  - id: reduce-rank-too-high
    effect: compile-error
    require: rank <= 12
    message: "A reduction takes up to 12 dimensions, not {rank=}."
    help: Merge dimensions.
    source: "include/ck/tensor_operation/gpu/device/impl/device_reduce_multiblock.hpp: Rank"
    evidence: compiled
    fails: reduce rank=13
    passes: reduce rank=12
