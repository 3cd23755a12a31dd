model: image_column
read: 2026-01-10
doc: >
  DeviceImageToColumnImpl and DeviceColumnToImageImpl. The first axis is the pixels, and the second a window's values. The run-time
  checks are not modelled.
include:
  - classic/elementwise/tile
  - hardware/types
  - {file: classic/parts/buffer_vector, as: x, bind: {size: x_vector, slice: n_per_block / n_threads, bytes: dtype.bytes}}
kind: [variant]

parameters:
  variant: {values: [to_column, to_image], role: fixed, default: to_column, doc: The template.}
  cluster: {shapes: [4|8|16|32x4|8|16|32], doc: Threads along the two axes.}
  x_vector: {range: 1..128, search: [1, 2, 4, 8, 16], doc: Elements in one load or store.}

derived:
  m_threads: {value: "cluster[0]", doc: threads along the pixels}
  n_threads: {value: "cluster[-1]", doc: threads along a window}

example: arch=gfx942 dtype=fp16 block_size=64 m_per_block=32 n_per_block=32 cluster=8x8 x_vector=4

rules:
  - id: cluster-not-flat
    effect: compile-error
    require: len(cluster) == 2
    message: "The tile has two dimensions, and {cluster=} has {len(cluster)}."
    help: Give the threads along the pixels and along a window.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v7.hpp: nDim"
    evidence: compiled
    fails: image_column cluster=8x1x8
    passes: image_column cluster=4x8
