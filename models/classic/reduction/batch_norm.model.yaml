model: batch_norm
read: 2026-01-10
doc: >
  Batch normalization, DeviceBatchNormFwdImpl and DeviceBatchNormBwdImpl. M is the channels. The run-time checks, which turn on strides,
  are not modelled.
include:
  - classic/reduction/cluster
  - {file: classic/parts/buffer_vector, as: x, bind: {size: x_vector, slice: tensor_slice, bytes: dtype.bytes}}
  - {file: classic/parts/buffer_vector, as: y, bind: {size: y_vector, slice: tensor_slice}}
  - {file: classic/parts/buffer_vector, as: dx, bind: {size: dx_vector, slice: tensor_slice, used: partitioned}}
  - {file: classic/parts/buffer_vector, as: scale, bind: {size: scale_vector, slice: m_slice}}
  - {file: classic/parts/buffer_vector, as: bias, bind: {size: bias_vector, slice: m_slice}}
  - {file: classic/parts/buffer_vector, as: mean, bind: {size: mean_vector, slice: m_slice}}
kind: [variant]

parameters:
  variant: {values: [forward, backward], role: fixed, default: forward, doc: The template.}
  rank: {range: 1..16, role: fixed, default: 4, doc: The tensors' dimensions.}
  vector_dim: {range: 0..1, doc: "The axis of the tensors' vectors: 0 for M, 1 for K."}
  x_vector: {range: 1..128, search: [1, 2, 4], doc: Elements in one load of X.}
  y_vector: {range: 1..128, search: [1, 2, 4], doc: "The same for Y, or for its gradient."}
  dx_vector: {range: 1..128, search: [1, 2, 4], default: 1, doc: The same for the gradient of X.}
  scale_vector: {range: 1..128, search: [1, 2, 4], doc: The same for the scales.}
  bias_vector: {range: 1..128, search: [1, 2, 4], doc: "The same for the biases, or for the gradients of scales and biases."}
  mean_vector: {range: 1..128, search: [1, 2, 4], doc: The same for the means and variances.}

derived:
  partitioned: {value: variant == backward, doc: whether the workgroup also adds up gradients}
  tensor_slice: {value: m_slice if vector_dim == 0 else k_slice, doc: a thread's elements along the tensors' vectors}

example: >
  arch=gfx942 dtype=fp16 block_size=256 m_cluster=128 k_cluster=2 m_slice=2 k_slice=2 vector_dim=0 x_vector=2 y_vector=2
  scale_vector=2 bias_vector=2 mean_vector=2

rules:
  - id: rank-too-high
    effect: compile-error
    require: rank <= 6
    message: "Batch normalization takes up to 6 dimensions, not {rank=}."
    help: Merge dimensions.
    source: "include/ck/tensor_operation/gpu/device/impl/device_batchnorm_forward_impl.hpp: Rank"
    evidence: compiled
    fails: batch_norm rank=7
    passes: batch_norm rank=6
