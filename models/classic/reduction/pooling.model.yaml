model: pooling
read: 2026-01-10
doc: >
  Pooling in two and three dimensions, and the gradient of average pooling. M is the outputs, K is the window, and each thread reduces
  its own rows. Vectors run along the channels.
include:
  - classic/reduction/cluster
  - {file: classic/parts/buffer_vector, as: x, bind: {size: x_vector, slice: m_slice, bytes: dtype.bytes}}
kind: [variant]

parameters:
  variant: {values: [forward_2d, forward_3d, backward_2d, backward_3d], role: fixed, default: forward_2d, doc: The template.}
  x_vector: {range: 1..128, search: [1, 2, 4, 8], doc: Elements in one load or store.}

derived:
  cooperates: {value: false, doc: whether threads share a row}

example: arch=gfx942 dtype=fp16 block_size=256 m_cluster=256 k_cluster=1 m_slice=2 k_slice=1 x_vector=2

rules:
  - id: rows-unpooled
    effect: wrong-result
    require: block_size >= m_cluster
    message: "A workgroup is launched for each {m_cluster=} slices and takes {block_size=} of them, so the last outputs are never written."
    help: Make m_cluster equal to block_size.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_2d_reduction_threadwise.hpp: thread_global_1d_id"
    evidence: read
    fails: pooling block_size=128
    passes: pooling block_size=128 m_cluster=128
