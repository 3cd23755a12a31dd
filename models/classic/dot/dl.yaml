doc: >
  What the DL templates share. They multiply with dot-product instructions, and each thread holds two by two patches of C.

needs:
  a_k_major: {type: bool, doc: Whether K is contiguous in A.}
  b_k_major: {type: bool, doc: Whether K is contiguous in B.}
  c_row_major: {type: bool, default: true, doc: Whether N is contiguous in C.}
  dims: {type: int, default: 4, doc: The length of the transfers' sequences.}
  known_target: {type: bool, doc: Whether any of the model's templates runs on this target.}
  accepted: {type: bool, doc: Whether this template does.}

include:
  - classic/parts/workgroup
  - hardware/types
  - classic/dot/types
  - classic/parts/d_tensors
  - {file: classic/dot/dl_transfer, as: a, bind: {label: A, mn_per_block: m_per_block, k_major: a_k_major}}
  - {file: classic/dot/dl_transfer, as: b, bind: {label: B, mn_per_block: n_per_block, k_major: b_k_major}}

tables:
  dot_products:
    doc: The specializations of inner_product.
    key: [dtype, k1]
    rows:
      - {dtype: fp32, k1: [1, 2, 4]}
      - {dtype: bf16, k1: 1}
      - {dtype: fp16, k1: [1, 2, 4, 8]}
      - {dtype: int8, k1: [1, 2, 4, 8, 16]}

parameters:
  c_dtype: {table: types, role: fixed, default: = dtype, doc: The type of the result.}
  m_per_block: {range: 1..4096, search: [8, 16, 32, 64, 128], doc: Rows of C for a workgroup.}
  n_per_block: {range: 1..4096, search: [8, 16, 32, 64, 128], doc: Columns of C for a workgroup.}
  k0_per_block: {range: 1..1024, search: [8, 16], doc: Steps of K1 in one pass of the main loop.}
  k1: {range: 1..128, search: [1, 2, 4], doc: Values of K in one dot product.}
  m_per_thread: {range: 1..128, search: [1, 2, 4], doc: Rows of a thread's patch.}
  n_per_thread: {range: 1..128, search: [1, 2, 4], doc: Columns of a thread's patch.}
  k_per_thread: {range: 1..128, search: [1, 2], default: 1, doc: Steps of K1 that a thread reads from LDS at once.}
  m_threads: {shapes: [1|2|4|8x1|2|4], doc: "Threads along M, in two levels."}
  n_threads: {shapes: [1|2|4|8x1|2|4], doc: "Threads along N, in two levels."}
  c_access: {shapes: [0x1x2x3x4x5], default: 0x1x2x3x4x5, doc: The order in which a thread stores its part of C.}
  c_vector_dim: {range: 0..15, search: [5], default: 5, doc: "The dimension along which a store runs: 2 for M, 5 for N."}
  c_vector: {range: 1..128, search: [1, 2, 4], doc: Elements in one store.}

kind: [c_dtype]

order: [arch, dtype, block_size, m_threads, n_threads, m_per_thread, n_per_thread, m_per_block, n_per_block, k0_per_block, k1,
        [a_slice, a_cluster, a_src_vector, a_dst_vector, a_arrange, a_access, a_src_order],
        [b_slice, b_cluster, b_src_vector, b_dst_vector, b_arrange, b_access, b_src_order]]

derived:
  declared_threads: {value: 256, doc: the launch bound, source: "include/ck/ck.hpp: CK_MAX_THREAD_PER_BLOCK"}
  k_per_block: {value: k0_per_block * k1, doc: the tile's length along K}
  lds_bytes:
    value: 2 * k_per_block * (m_per_block + n_per_block) * dtype.bytes
    doc: two buffers of A and B
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dl_v1r3.hpp: GetSharedMemoryNumberOfByte"
  c_slice:
    doc: a thread's elements of C along its stores
    cases:
      along N: n_per_thread if c_vector_dim == 5
      along M: m_per_thread if c_vector_dim == 2
      across its patches: 2 if c_vector_dim in [1, 4]
      across tiles: 1

headline: [k_per_block, lds_bytes]

example: >
  arch=gfx1030 dtype=fp16 block_size=256 m_per_block=128 n_per_block=128 k0_per_block=16 k1=2 m_per_thread=4 n_per_thread=4
  m_threads=8x2 n_threads=8x2 c_vector=4
  a_slice=8x1x1x2 a_cluster=2x1x128x1 a_arrange=1x2x0x3 a_access=1x2x0x3 a_src_vector=4x1x1x2 a_src_order=1x2x0x3 a_dst_vector=1x1x1x2
  b_slice=8x1x1x2 b_cluster=2x1x128x1 b_arrange=1x2x0x3 b_access=1x2x0x3 b_src_vector=4x1x1x2 b_src_order=1x2x0x3 b_dst_vector=1x1x1x2

rules:
  - id: dl-target-absent
    effect: unsupported
    per_target: true
    require: known_target
    message: These DL templates refuse every problem on {arch}.
    help: They run on gfx906, gfx103x and later targets.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_multiple_d_dl.hpp: IsSupportedArgument"
    evidence: executed
    fails: dl_gemm arch=gfx900
    passes: dl_gemm arch=gfx906

  - id: dl-target-refused
    effect: unsupported
    per_target: true
    after: dl-target-absent
    require: accepted
    message: This DL template refuses every problem on {arch}.
    help: Use an XDL or WMMA template there.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_dl.hpp: IsSupportedArgument"
    evidence: executed
    fails: dl_gemm arch=gfx942
    passes: dl_gemm arch=gfx942 variant=multiple_d

  - id: no-such-dot-product
    effect: compile-error
    require: (dtype, k1) in dot_products
    message: "CK has no dot product of {k1=} values of {dtype}, so the kernel does not link."
    help: Use a shorter K1. bf16 has only 1.
    source: "include/ck/utility/inner_product.hpp: inner_product"
    evidence: compiled
    fails: dl_gemm dtype=bf16
    passes: dl_gemm dtype=int8

  - id: patches-miss-block
    effect: compile-error
    require: len(m_threads) == 2 and len(n_threads) == 2 and product(m_threads) * product(n_threads) == block_size
    message: "{m_threads=} by {n_threads=} is {product(m_threads) * product(n_threads)} threads, and {block_size=}."
    help: Each has two levels, and together they must be the whole workgroup.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_dl_v2r3.hpp: BM101"
    evidence: compiled
    fails: dl_gemm m_threads=4x2 m_per_thread=8
    passes: dl_gemm m_threads=4x4

  - id: patches-miss-tile
    effect: compile-error
    after: patches-miss-block
    require: m_per_block == 2 * product(m_threads) * m_per_thread and n_per_block == 2 * product(n_threads) * n_per_thread
    message: >
      Two by two patches a thread cover {2 * product(m_threads) * m_per_thread}x{2 * product(n_threads) * n_per_thread} of C, and the
      tile is {m_per_block}x{n_per_block}.
    help: Each length of the tile is twice the threads times the patch.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_dl_v2r3.hpp: BM0"
    evidence: compiled
    fails: dl_gemm m_per_thread=2
    passes: dl_gemm m_per_thread=2 m_per_block=64 a_slice=4x1x1x2 a_cluster=4x1x64x1

  - id: k-steps-misfit
    effect: compile-error
    require: k0_per_block % k_per_thread == 0
    message: "{k_per_thread=} does not divide {k0_per_block=}."
    help: Use k_per_thread=1.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_dl_v2r3.hpp: BK0PerThread"
    evidence: compiled
    fails: dl_gemm k_per_thread=3
    passes: dl_gemm k_per_thread=2

  - id: patch-store-misfit
    effect: compile-error
    require: len(c_access) == 6 and is_order(c_access) and c_vector_dim < 6 and c_slice % c_vector == 0 and is_pow2(c_vector)
    message: "{c_vector=} must be a power of two that divides a thread's {c_slice} along {c_vector_dim=}, and {c_access=} an order of 6."
    help: Use a shorter vector.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer.hpp: ThreadwiseTensorSliceTransfer_v1r3"
    evidence: compiled
    fails: dl_gemm c_vector=8
    passes: dl_gemm c_vector=2

  - id: patch-store-strided
    effect: wrong-result
    after: patch-store-misfit
    when: c_vector > 1
    require: c_vector_dim == (5 if c_row_major else 2)
    message: "{c_vector=} is stored as elements in a row, and {c_vector_dim=} is not the contiguous axis of C."
    help: Store along N, which is 5, for a row-major C.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer.hpp: ThreadwiseTensorSliceTransfer_v1r3"
    evidence: read
    fails: dl_gemm c_vector_dim=2
    passes: dl_gemm c_vector_dim=2 c_vector=1

  - id: dl-lds-overflow
    effect: compile-error
    require: lds_bytes <= arch.lds_capacity
    message: The kernel needs {lds_bytes} bytes of LDS, and {arch} has {arch.lds_capacity}.
    help: Use a smaller k0_per_block.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dl_v1r3.hpp: GetSharedMemoryNumberOfByte"
    evidence: compiled
    fails: dl_gemm dtype=fp32 k0_per_block=32 a_slice=16x1x1x2 b_slice=16x1x1x2
    passes: dl_gemm k0_per_block=32 a_slice=16x1x1x2 b_slice=16x1x1x2
