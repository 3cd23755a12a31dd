doc: A C shuffle whose window or cluster is not the usual one. The includer sets `stores_directly`, which turns the usual rules off.

inputs:
  used: {type: bool, doc: Whether the store is compiled.}
  repeat_m: {type: int, doc: Instructions along M in a wave.}
  repeat_n: {type: int, doc: The same along N.}
  shuffle_m: {type: int, doc: Those of one step along M.}
  shuffle_n: {type: int, doc: The same along N.}
  rows: {type: int, doc: The window's rows.}
  columns: {type: int, doc: Its columns.}
  threads: {type: shape, doc: The cluster that stores it.}
  row_threads: {type: int, doc: The cluster's threads along the rows.}
  column_threads: {type: int, doc: The same along the columns.}
  c_vector: {type: int, doc: Elements in one store.}
  longest_store: {type: int, doc: Elements in the longest store that exists.}
  block_size: {type: int, doc: Threads in a workgroup.}

rules:
  - id: step-misses-repeat
    effect: compile-error
    when: used
    require: repeat_m % shuffle_m == 0 and repeat_n % shuffle_n == 0
    message: "A step of {shuffle_m=} by {shuffle_n=} does not divide a wave's {repeat_m}x{repeat_n} instructions."
    help: Use a smaller step.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdlops_v3r1.hpp: CShuffleMXdlPerWavePerShuffle"
    evidence: compiled
    fails: gemm_gemm shuffle_n=3
    passes: gemm_gemm shuffle_n=4

  - id: cluster-misfit
    effect: compile-error
    after: step-misses-repeat
    when: used
    require: product(threads) >= 1 and product(threads) <= block_size and rows % row_threads == 0 and columns % column_threads == 0
    message: "{threads=} must divide the window of {rows}x{columns}, and have no more threads than {block_size=}."
    help: Use a smaller cluster.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v6r1.hpp: thread_slice_lengths"
    evidence: compiled
    fails: gemm_gemm c_cluster=1x64x1x8
    passes: gemm_gemm c_cluster=1x16x1x8

  - id: vector-misfit
    effect: compile-error
    after: [step-misses-repeat, cluster-misfit]
    when: used
    require: columns / column_threads % c_vector == 0 and is_pow2(c_vector) and c_vector <= longest_store
    message: "{c_vector=} must be a power of two up to {longest_store} that divides a thread's {columns / column_threads} columns."
    help: Use a shorter vector, or fewer threads along N.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v6r1.hpp: ScalarPerVector"
    evidence: compiled
    fails: gemm_gemm c_vector=16
    passes: gemm_gemm c_vector=4
