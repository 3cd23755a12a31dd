model: normalization
read: 2026-01-10
doc: >
  Layer and group normalization with their gradients, and softmax, by default DeviceNormalizationFwdImpl. The run-time checks, which
  turn on strides, are not modelled.
include:
  - classic/reduction/cluster
  - {file: classic/parts/buffer_vector, as: x, bind: {size: x_vector, slice: x_slice, bytes: dtype.bytes}}
  - {file: classic/parts/buffer_vector, as: y, bind: {size: y_vector, slice: y_slice}}
  - {file: classic/parts/buffer_vector, as: dx, bind: {size: dx_vector, slice: dx_slice, used: variant == bwd_data}}
  - {file: classic/parts/buffer_vector, as: gamma, bind: {size: gamma_vector, slice: gamma_slice, used: variant.gamma}}
  - {file: classic/parts/buffer_vector, as: beta, bind: {size: beta_vector, slice: beta_slice, used: variant.beta}}
  - {file: classic/parts/buffer_vector, as: mean, bind: {size: mean_vector, slice: mean_slice, used: variant.mean}}
kind: [variant]

tables:
  variants:
    doc: >
      `gamma`, `beta` and `mean` say which tensors it has beside X and Y. `in_step` ones walk all tensors in steps of X's vector, and
      `backward` ones have one vector a thread.
    key: name
    columns: [gamma, beta, mean, in_step, backward]
    defaults: {gamma: true, beta: true, mean: true, in_step: false, backward: false}
    rows:
      - {name: [forward, split_k], in_step: true}
      - {name: elementwise, mean: false}
      - {name: softmax, gamma: false, beta: false, mean: false}
      - {name: bwd_data, beta: false, backward: true}
      - {name: bwd_gamma_beta, backward: true}

parameters:
  variant: {table: variants, role: fixed, default: forward, doc: The template.}
  welford: {type: bool, role: fixed, default: true, doc: Whether the forward kernel takes the variance by Welford's method.}
  rank: {range: 1..64, role: fixed, default: = reduced_dims + 1, doc: The tensor's dimensions.}
  reduced_dims: {range: 1..63, role: fixed, default: 1, doc: How many of them are reduced.}
  x_dim: {range: 0..1, doc: "The axis of X's vectors: 0 for M, 1 for K."}
  x_vector: {range: 1..128, search: [1, 2, 4, 8], doc: Elements in one load of X.}
  y_dim: {range: 0..1, default: = x_dim, doc: "The same axis for Y, or for its gradient."}
  y_vector: {range: 1..128, search: [1, 2, 4, 8], doc: "The vector of Y, or of its gradient."}
  dx_dim: {range: 0..1, default: = x_dim, doc: The axis for the gradient of X.}
  dx_vector: {range: 1..128, default: = x_vector, doc: Its vector.}
  gamma_dim: {range: 0..1, default: "= 0 if variant == bwd_gamma_beta else x_dim", doc: "The axis for gamma, or for its gradient."}
  gamma_vector: {range: 1..128, default: = x_vector, doc: Its vector.}
  beta_dim: {range: 0..1, default: = gamma_dim, doc: "The axis for beta, or for its gradient."}
  beta_vector: {range: 1..128, default: = gamma_vector, doc: Its vector.}
  mean_dim: {range: 0..1, default: 0, doc: The axis for the mean and the inverse deviation.}
  mean_vector: {range: 1..128, search: [1, 2, 4, 8], default: 1, doc: Their vector.}

derived:
  partitioned: {value: variant.backward or variant == softmax or not welford, doc: whether the workgroup adds up plain sums}
  x_slice: {value: m_slice if x_dim == 0 else k_slice, doc: a thread's elements along X's vectors}
  y_slice: {value: m_slice if y_dim == 0 else k_slice, doc: the same for Y}
  dx_slice: {value: m_slice if dx_dim == 0 else k_slice, doc: the same for the gradient of X}
  gamma_slice: {value: m_slice if gamma_dim == 0 or variant == bwd_gamma_beta else k_slice, doc: "the same for gamma, whose gradient has only M"}
  beta_slice: {value: m_slice if beta_dim == 0 or variant == bwd_gamma_beta else k_slice, doc: the same for beta}
  mean_slice: {value: m_slice if mean_dim == 0 else k_slice, doc: the same for the mean}

example: arch=gfx942 dtype=fp16 block_size=256 m_cluster=1 k_cluster=256 m_slice=1 k_slice=8 x_dim=1 x_vector=8 y_vector=8

rules:
  - id: no-dimension-kept
    effect: compile-error
    when: variant.in_step or variant.backward
    require: reduced_dims < rank
    message: The template keeps one dimension at least, and would reduce {reduced_dims} of {rank=}.
    help: Give the tensor a first dimension of length 1.
    source: "include/ck/tensor_operation/gpu/device/impl/device_normalization_fwd_impl.hpp, and its siblings: reduceAllDim"
    evidence: compiled
    fails: normalization rank=2 reduced_dims=2
    passes: normalization rank=3 reduced_dims=2

  - id: vectors-differ
    effect: compile-error
    when: variant.in_step
    require: y_vector == x_vector and gamma_vector == x_vector and beta_vector == x_vector
    message: "All tensors are walked in steps of {x_vector=}, and there are {y_vector=}, {gamma_vector=} and {beta_vector=}."
    help: Make them equal.
    source: "include/ck/tensor_operation/gpu/grid/normalization/gridwise_normalization_welford_variance.hpp: XSrcVectorSize"
    evidence: compiled
    fails: normalization y_vector=4
    passes: normalization y_vector=4 x_vector=4

  - id: fused-vectors-not-modelled
    effect: unknown
    partial: true
    when: variant == elementwise
    require: y_vector == x_vector and gamma_vector == x_vector and beta_vector == x_vector
    message: The fused normalization is modelled with equal vectors. It sizes each buffer by its own, and fills them by X's.
    help: Make them equal.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_elementwise_layernorm_welford_variance.hpp: GammaThreadBufferNumber"
    evidence: read
    fails: normalization variant=elementwise y_vector=4
    passes: normalization variant=elementwise y_vector=4 x_vector=4

  - id: row-steps-misfit
    effect: wrong-result
    after: x-vector-splits-slice
    when: variant.in_step or variant == elementwise
    require: k_slice % x_vector == 0
    message: "A thread walks its {k_slice=} in whole steps of {x_vector=}, even where the vectors run along M, and misses the rest."
    help: Make k_slice a multiple of the vector.
    source: "include/ck/tensor_operation/gpu/grid/normalization/gridwise_normalization_welford_variance.hpp: ThreadBufferNumber"
    evidence: read
    fails: normalization x_dim=0 m_slice=8 k_slice=12
    passes: normalization x_dim=0 m_slice=8 k_slice=16

  - id: slice-is-no-vector
    effect: compile-error
    after: [x-vector-splits-slice, y-vector-splits-slice, dx-vector-splits-slice, gamma-vector-splits-slice, beta-vector-splits-slice]
    when: variant.backward
    require: >
      x_slice == x_vector and y_slice == y_vector and gamma_slice == gamma_vector
      and (dx_slice == dx_vector and mean_slice == mean_vector if variant == bwd_data else beta_slice == beta_vector)
    message: "A thread of a backward kernel moves each tensor in one vector, so each must equal {m_slice=} or {k_slice=}, by its axis."
    help: Make each vector as long as the slice along its axis.
    source: "include/ck/tensor_operation/gpu/grid/normalization/gridwise_normalization_bwd_data.hpp: DYSrcVectorSize"
    evidence: compiled
    fails: normalization variant=bwd_data y_vector=4
    passes: normalization variant=bwd_data

  - id: softmax-store-misfit
    effect: compile-error
    after: y-vector-splits-slice
    when: variant == softmax
    require: k_slice % y_vector == 0
    message: "Softmax wants {y_vector=} to divide {k_slice=}, even where the vectors run along M."
    help: Use a shorter vector.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_softmax.hpp: OutDstVectorSize"
    evidence: compiled
    fails: normalization variant=softmax x_dim=0 m_slice=8 k_slice=4
    passes: normalization variant=softmax x_dim=0 m_slice=8
