doc: >
  The C shuffle. A few instructions' results go to a window in LDS, and a cluster of threads stores that. Some
  templates also reduce the window with a second cluster; the oldest store straight from registers.

needs:
  c_transposed: {type: bool, default: false, doc: "Whether the kernel swaps A and B, so that the window's rows run along N."}
  stores_directly: {type: bool, default: false, doc: Whether this instance skips the shuffle that its template has.}

parameters:
  shuffle_m: {range: 1..32, search: [1, 2, 4], doc: Instructions along M in one step.}
  shuffle_n: {range: 1..32, search: [1, 2, 4], doc: Instructions along N in one step.}
  c_cluster:
    shapes: [1x4|8|16|32|64x1x2|4|8|16|32, 4|8|16|32|64x2|4|8|16|32]
    search: [1x4x1x16, 1x8x1x8, 1x8x1x16, 1x8x1x32, 1x16x1x2, 1x16x1x4, 1x16x1x8, 1x16x1x16, 1x32x1x2, 1x32x1x4, 1x32x1x8, 1x64x1x2, 1x64x1x4]
    doc: Threads along 1, M, 1 and N of the window.
  c_vector: {range: 1..128, search: [1, 2, 4, 8], doc: Elements in one store.}
  reduce_cluster: {shapes: [0x0, 16|32|64x2|4|8], role: fixed, default: 0x0, doc: Threads along M and N that reduce the window.}
  reduce_n_vector: {range: 1..128, role: fixed, default: 1, doc: Elements in one read of the window by such a thread.}
  reduce_m_vector: {range: 1..128, role: fixed, default: 1, doc: Elements in one store of its results.}

derived:
  shuffled: {value: built and grid.shuffles and not stores_directly, doc: whether the shuffle is compiled}
  shuffle_m_used:
    value: shuffle_m * m_per_xdl / xdl_m if grid.fit == along_n else shuffle_m
    doc: the step along M, in the instructions that are really used
    source: "include/ck/tensor_operation/gpu/device/device_base.hpp: GetWarpTileConfig"
  shuffle_n_scaled: {value: shuffle_n * n_per_xdl / xdl_n, doc: the written step along N in those instructions}
  shuffle_n_used:
    doc: the step along N that is really used
    source: "include/ck/tensor_operation/gpu/device/device_base.hpp: GetWarpTileConfig"
    cases:
      the kernel cuts it to the repeat: min(shuffle_n, n_repeat) if grid.clamps_shuffle
      the written step, scaled: shuffle_n_scaled if not (wave32 and retiles and grid.fit == along_n) or n_repeat % shuffle_n_scaled == 0
      one that does not divide the repeat gives way to it: n_repeat if xdl_step_fitted
      one that exceeds the repeat is not scaled: shuffle_n if n_repeat < shuffle_n_scaled else shuffle_n_scaled
  row_step:
    value: shuffle_n_used if c_transposed and retiles else shuffle_m_used
    doc: instructions down the window in one step
  column_step:
    value: shuffle_m_used if c_transposed and retiles else shuffle_n_used
    doc: instructions across it
  row_repeat: {value: n_repeat if c_transposed else m_repeat, doc: instructions down the window that a wave holds}
  column_repeat: {value: m_repeat if c_transposed else n_repeat, doc: instructions across it that a wave holds}
  window_m:
    value: row_step * (n_waves if c_transposed else m_waves) * xdl_m
    doc: rows of the shuffle's window
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: GetCShuffleBlockDescriptor_MBlock_MPerBlock_NBlock_NPerBlock"
  window_n: {value: column_step * (m_waves if c_transposed else n_waves) * xdl_n, doc: columns of the shuffle's window}
  c_slice: {value: "window_n / c_cluster[-1]", doc: a thread's columns}
  longest_store:
    value: min(16, 64 / c_dtype.bytes)
    doc: elements in the longest store that exists
    source: "include/ck/utility/amd_buffer_addressing_builtins.hpp: amd_buffer_store_impl"
  shuffle_lds_bytes:
    value: window_m * window_n * (acc_dtype.bytes if shuffles_sums else shuffle_dtype.bytes) if grid.shuffles else 0
    doc: the window's size

rules:
  - id: shuffle-misses-repeat
    effect: compile-error
    when: shuffled
    require: row_repeat % row_step == 0 and column_repeat % column_step == 0
    message: A step of {row_step}x{column_step} instructions does not divide the {row_repeat}x{column_repeat} that a wave holds.
    help: Use a smaller step.
    show: [m_repeat, n_repeat, fitted_repeat]
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: CShuffleMXdlPerWavePerShuffle"
    evidence: compiled
    fails: xdl_gemm shuffle_m=4
    passes: xdl_gemm shuffle_m=2

  - id: c-cluster-misfit
    effect: compile-error
    after: [shuffle-misses-repeat, waves-miss-tile]
    when: shuffled
    require: >
      len(c_cluster) == 4 and c_cluster[0] == 1 and c_cluster[2] == 1 and product(c_cluster) >= 1
      and window_m % c_cluster[1] == 0 and window_n % c_cluster[3] == 0
    message: c_cluster={c_cluster} does not divide the shuffle's window, which is 1x{window_m}x1x{window_n}.
    help: Each cluster length must divide the window's.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v6r1.hpp: thread_slice_lengths"
    evidence: compiled
    fails: xdl_gemm c_cluster=1x128x1x2
    passes: xdl_gemm c_cluster=1x64x1x4

  - id: c-cluster-too-large
    effect: compile-error
    when: shuffled
    require: product(c_cluster) <= block_size
    message: c_cluster={c_cluster} is {product(c_cluster)} threads, and block_size={block_size}.
    help: Use a smaller cluster.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v6r1.hpp: GetNumOfThread"
    evidence: compiled
    fails: xdl_gemm c_cluster=1x64x1x8
    passes: xdl_gemm c_cluster=1x16x1x8

  - id: c-store-misfit
    effect: compile-error
    after: [c-cluster-misfit, shuffle-misses-repeat]
    when: shuffled
    require: c_slice % c_vector == 0 and is_pow2(c_vector) and c_vector <= longest_store
    message: A thread stores {c_slice} columns of the window. c_vector={c_vector} must divide that, and be a power of two up to {longest_store}.
    help: Use a shorter vector, or fewer threads along N.
    source:
      - "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v6r1.hpp: ScalarPerVector"
      - "include/ck/utility/amd_buffer_addressing_builtins.hpp: amd_buffer_store_impl"
    evidence: compiled
    fails: xdl_gemm c_vector=16
    passes: xdl_gemm c_vector=4

  - id: c-atomic-too-wide
    effect: compile-error
    after: c-store-misfit
    when: shuffled and arch.isa != gfx11
    require: c_vector * atomic_bytes <= 16
    message: >
      The split-K kernel is compiled even if it is never used, and would add {c_vector * atomic_bytes} bytes at once.
      An atomic add takes 16 at most.
    help: Use a shorter c_vector.
    source: "include/ck/utility/amd_buffer_addressing_builtins.hpp: amd_buffer_atomic_add_impl"
    evidence: compiled
    fails: xdl_gemm c_dtype=fp32 c_vector=8
    passes: xdl_gemm c_dtype=fp32 c_vector=4

  - id: c-register-store-misfit
    effect: compile-error
    when: built and not grid.shuffles
    require: c_vector == 1
    message: This template stores straight from registers, where a lane holds one column, so c_vector={c_vector} is too long.
    help: Use c_vector=1, or a template with a shuffle.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer.hpp: DstScalarPerVector"
    evidence: compiled
    fails: xdl_gemm variant=plain c_vector=2
    passes: xdl_gemm variant=plain c_vector=1

  - id: reduce-cluster-misfit
    effect: compile-error
    after: shuffle-misses-repeat
    when: shuffled and product(reduce_cluster) > 0
    require: product(reduce_cluster) == block_size and window_m % reduce_cluster[0] == 0 and window_n % reduce_cluster[-1] == 0
    message: reduce_cluster={reduce_cluster} must be all {block_size} threads, and divide the {window_m}x{window_n} window.
    help: Change the cluster with the block size.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_reduce_xdl_cshuffle_v1.hpp: CReduceThreadClusterLengths"
    evidence: compiled
    fails: xdl_gemm variant=reduce reduce_cluster=32x4
    passes: xdl_gemm variant=reduce reduce_cluster=64x4

  - id: reduce-vector-misfit
    effect: compile-error
    after: reduce-cluster-misfit
    when: shuffled and product(reduce_cluster) > 0
    require: window_m / reduce_cluster[0] % reduce_m_vector == 0 and window_n / reduce_cluster[-1] % reduce_n_vector == 0
    message: >
      A thread reduces {window_m / reduce_cluster[0]}x{window_n / reduce_cluster[-1]} of the window, which {reduce_m_vector=} and
      {reduce_n_vector=} must divide.
    help: Use shorter vectors, or fewer threads along that axis.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_reduce_xdl_cshuffle_v1.hpp: nreduce_per_thread"
    evidence: compiled
    fails: xdl_gemm variant=reduce reduce_cluster=64x4 reduce_m_vector=2
    passes: xdl_gemm variant=reduce reduce_cluster=64x4 reduce_n_vector=4
