doc: A tile of two axes that a cluster of threads copies, with no LDS.
include: [classic/parts/workgroup]

needs:
  m_threads: {type: int, doc: Threads along the first axis.}
  n_threads: {type: int, doc: Threads along the second.}

parameters:
  m_per_block: {range: 1..4096, search: [16, 32, 64, 128, 256], doc: The tile's length along the first axis.}
  n_per_block: {range: 1..4096, search: [16, 32, 64, 128, 256], doc: Its length along the second.}

derived:
  declared_threads: {value: 256, doc: the launch bound, source: "include/ck/ck.hpp: CK_MAX_THREAD_PER_BLOCK"}

headline: [m_threads, n_threads]

rules:
  - id: threads-split-tile
    effect: compile-error
    require: m_threads >= 1 and n_threads >= 1 and m_per_block % m_threads == 0 and n_per_block % n_threads == 0
    message: "{m_threads} by {n_threads} threads do not divide a tile of {m_per_block=} by {n_per_block=}."
    help: Each length of the cluster must divide the tile's.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v4r2.hpp: thread_slice_lengths"
    evidence: compiled
    fails: elementwise m_per_block=30
    passes: elementwise m_per_block=28

  - id: threads-exceed-block
    effect: compile-error
    require: m_threads * n_threads <= block_size
    message: "The tile takes {m_threads} by {n_threads} threads, and {block_size=}."
    help: Use a smaller tile, or give each thread more of it.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v4r2.hpp: GetNumOfThread"
    evidence: compiled
    fails: elementwise m_per_block=128
    passes: elementwise m_per_block=128 m_per_thread=8
