doc: >
  What the reductions share. The tensor is seen as M by K, and K is reduced. A cluster of threads is laid over a tile of it, and each
  thread takes a slice.
include: [classic/parts/workgroup, hardware/types]

needs:
  cooperates: {type: bool, default: true, doc: Whether the threads of a row add up their results through LDS.}
  partitioned: {type: bool, default: false, doc: "Whether they do so with PartitionedBlockwiseReduction, and not Welford's method alone."}

parameters:
  m_cluster: {range: 1..4096, search: [1, 2, 4, 8, 16, 32, 64, 128, 256], doc: Threads along M.}
  k_cluster: {range: 1..4096, search: [1, 2, 4, 8, 16, 32, 64, 128, 256], doc: Threads along K.}
  m_slice: {range: 1..1024, search: [1, 2, 4, 8], doc: A thread's rows.}
  k_slice: {range: 1..1024, search: [1, 2, 4, 8, 16, 32], doc: A thread's elements of a row.}

rules:
  - id: cluster-misses-block
    effect: compile-error
    when: cooperates
    require: block_size == m_cluster * k_cluster
    message: "{m_cluster=} by {k_cluster=} is {m_cluster * k_cluster} threads, and {block_size=}."
    help: The cluster must be the whole workgroup.
    source: "include/ck/tensor_operation/gpu/block/blockwise_welford.hpp: BlockwiseWelford"
    evidence: compiled
    fails: batch_norm k_cluster=4
    passes: batch_norm k_cluster=4 m_cluster=64

  - id: lone-reducer
    effect: compile-error
    when: partitioned
    require: k_cluster > 1
    message: The workgroup's reduction needs two threads or more along K.
    help: Use a larger k_cluster.
    source: "include/ck/tensor_operation/gpu/block/reduction_functions_blockwise.hpp: BufferLength_K"
    evidence: compiled
    fails: batch_norm variant=backward m_cluster=256 k_cluster=1
    passes: batch_norm variant=forward m_cluster=256 k_cluster=1

  - id: reduction-drops-threads
    effect: wrong-result
    after: cluster-misses-block
    when: cooperates
    require: is_pow2(k_cluster)
    message: "The reduction halves a power of two at each step, so with {k_cluster=} the last threads' results are never added."
    help: Make k_cluster a power of two.
    source: "include/ck/tensor_operation/gpu/block/blockwise_welford.hpp: cluster_len_shift"
    evidence: read
    fails: batch_norm block_size=192 m_cluster=32 k_cluster=6
    passes: batch_norm block_size=192 m_cluster=48 k_cluster=4
