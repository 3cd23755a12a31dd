model: dpp_gemm
read: 2026-01-10
doc: DeviceGemmDpp, which shares A among eight lanes with DPP, and multiplies with dot-product instructions.
include:
  - classic/parts/workgroup
  - hardware/types
  - classic/dot/types
  - classic/parts/grids
  - classic/parts/k_tile
  - classic/parts/gemm_layout
  - classic/parts/padding
  - problems/gemm
  - file: classic/parts/transfer
    as: a
    bind: {label: A, axis: M, compute_dtype: dtype, mn_per_block: m_per_block, given_k1: ak1, xdl_mn: m_per_dpp, k_major: a_k_major,
           k_per_lane: 2, lanes: 32, preshuffled: false, pipelined: false, wmma: false, wave32: true, loads_unchecked: true, by_waves: false}
  - file: classic/parts/transfer
    as: b
    bind: {label: B, axis: N, compute_dtype: dtype, mn_per_block: n_per_block, given_k1: bk1, xdl_mn: n_per_dpp, k_major: b_k_major,
           k_per_lane: 2, lanes: 32, preshuffled: false, pipelined: false, wmma: false, wave32: true, loads_unchecked: true, by_waves: false}
  - {file: classic/parts/vector, as: pack_vector, bind: {what: KPack, used: built, length: k_pack, element: dtype}}

tables:
  grids:
    rows:
      - {name: dpp, shuffles: false, holds: data}
  dpp_tiles:
    doc: What a wave multiplies at once, and the rows of it that a lane holds.
    key: [dtype, m, n]
    columns: rows
    rows:
      - {dtype: fp16, m: 32, n: 8, rows: 8}
      - {dtype: fp16, m: 16, n: 16, rows: 8}
      - {dtype: fp16, m: 8, n: 32, rows: 8}
      - {dtype: fp16, m: 8, n: 16, rows: 4}
      - {dtype: fp16, m: 4, n: 32, rows: 4}
      - {dtype: fp16, m: 4, n: 16, rows: 2}
      - {dtype: fp16, m: 2, n: 32, rows: 2}
      - {dtype: fp16, m: 2, n: 16, rows: 1}
      - {dtype: fp16, m: 1, n: 32, rows: 1}

parameters:
  m_per_block: {range: 1..4096, search: [16, 32, 64, 128], doc: Rows of C for a workgroup.}
  n_per_block: {range: 1..4096, search: [16, 32, 64, 128], doc: Columns of C for a workgroup.}
  m_per_dpp: {range: 1..128, search: [1, 2, 4, 8, 16, 32], doc: Rows that a wave multiplies at once.}
  n_per_dpp: {range: 1..128, search: [8, 16, 32], doc: Columns that a wave multiplies at once.}
  m_dpp_per_wave: {range: 1..32, search: [1, 2, 4], doc: Such tiles along M that a wave holds.}
  n_dpp_per_wave: {range: 1..32, search: [1, 2, 4], doc: The same along N.}
  c_vector_dim: {range: 0..15, search: [5], default: 5, doc: "The dimension along which a store runs: 4 for M, 5 for N."}
  c_vector: {range: 1..128, search: [1, 2, 4], default: 1, doc: Elements in one store.}
  prefetch: {range: 1..2, default: 1, doc: K tiles that are loaded ahead.}
  version: {values: [v1, v2], default: v1, doc: The pipeline.}

order: [arch, dtype, block_size, m_per_dpp, n_per_dpp, m_per_block, m_dpp_per_wave, n_per_block, n_dpp_per_wave, k_per_block, ak1, bk1,
        [a_cluster, a_vector_dim, a_src_vector, a_dst_vector, a_arrange, a_access, a_lds_extra],
        [b_cluster, b_vector_dim, b_src_vector, b_dst_vector, b_arrange, b_access, b_lds_extra]]

derived:
  grid: {value: "grids[dpp].name", doc: the gridwise kernel}
  declared_threads: {value: 256, doc: the launch bound, source: "include/ck/ck.hpp: CK_MAX_THREAD_PER_BLOCK"}
  built: {value: "arch.isa in [gfx103, gfx11]", doc: whether the kernel has a body on this target}
  k1_lcm: {value: "ak1 * bk1 / gcd(ak1, bk1)", doc: the least common multiple of both K1}
  k_pack: {value: "max(k1_lcm, 2)", doc: values of K that a lane reads together, source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dpp.hpp: KPack"}
  m_waves: {value: m_per_block / (m_per_dpp * m_dpp_per_wave), doc: waves along M}
  n_waves: {value: n_per_block / (n_per_dpp * n_dpp_per_wave), doc: waves along N}
  lds_bytes: {value: a_lds_bytes + b_lds_bytes, doc: LDS for A and B}
  c_slice:
    doc: a thread's elements of C along its stores
    cases:
      a lane's rows: dpp_tiles[dtype, m_per_dpp, n_per_dpp].rows if c_vector_dim == 4
      the repeats along M: m_dpp_per_wave if c_vector_dim == 0
      the repeats along N: n_dpp_per_wave if c_vector_dim == 1
      a lane has one column: 1

headline: [m_waves, n_waves, lds_bytes]

example: >
  arch=gfx1100 dtype=fp16 layout=rcr block_size=256 m_per_block=64 n_per_block=64 k_per_block=64 ak1=8 bk1=8 m_per_dpp=16 n_per_dpp=16
  m_dpp_per_wave=1 n_dpp_per_wave=2
  a_cluster=4x64x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=8 a_dst_vector=8 a_lds_extra=1
  b_cluster=4x64x1 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=8 b_dst_vector=8 b_lds_extra=1
  m=1024 n=1024 k=1024

rules:
  - id: dpp-target-refused
    effect: unsupported
    per_target: true
    require: built
    message: The DPP kernel is empty on {arch}, and refuses every problem.
    help: It runs on gfx103x and gfx11.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dpp.hpp: kernel_gemm_dpp"
    evidence: executed
    fails: dpp_gemm arch=gfx942
    passes: dpp_gemm arch=gfx1030

  - id: no-such-dpp-tile
    effect: compile-error
    when: built
    require: (dtype, m_per_dpp, n_per_dpp) in dpp_tiles
    message: CK has no DPP tile of {m_per_dpp}x{n_per_dpp} for {dtype}.
    help: All are fp16, such as 32x8, 16x16 and 8x32.
    source: "include/ck/tensor_operation/gpu/warp/dpp_gemm.hpp: GetDpp"
    evidence: compiled
    fails: dpp_gemm n_per_dpp=32 n_dpp_per_wave=1
    passes: dpp_gemm m_per_dpp=8 m_dpp_per_wave=2

  - id: dpp-waves-miss-tile
    effect: compile-error
    require: >
      m_per_block % (m_per_dpp * m_dpp_per_wave) == 0 and n_per_block % (n_per_dpp * n_dpp_per_wave) == 0
      and (not built or block_size % (m_waves * n_waves) == 0)
    message: >
      Waves of {m_per_dpp * m_dpp_per_wave}x{n_per_dpp * n_dpp_per_wave} must divide the tile of {m_per_block}x{n_per_block}, and
      their number {block_size=}.
    help: Change the repeats.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dpp.hpp: CheckValidity"
    evidence: compiled
    fails: dpp_gemm n_dpp_per_wave=3
    passes: dpp_gemm m_dpp_per_wave=2 n_dpp_per_wave=1

  - id: dpp-waves-miss-block
    effect: wrong-result
    after: [dpp-waves-miss-tile, no-such-dpp-tile]
    when: built
    require: block_size == 32 * m_waves * n_waves
    message: "The tile takes {m_waves * n_waves} waves of 32, and {block_size=}. The kernel takes the quotient for the wave size."
    help: Change the repeats or the block size.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_dpp.hpp: WaveSize"
    evidence: read
    fails: dpp_gemm n_dpp_per_wave=1
    passes: dpp_gemm m_dpp_per_wave=2 n_dpp_per_wave=1

  - id: dpp-k1-misfit
    effect: compile-error
    require: >
      k_per_block % ak1 == 0 and k_per_block % bk1 == 0 and ak1 % a_dst_vector == 0 and bk1 % b_dst_vector == 0
      and (not built or k_pack % 2 == 0 and k_per_block % k_pack == 0)
    message: "{ak1=} and {bk1=} must divide {k_per_block=} in pairs of values, and {a_dst_vector=} and {b_dst_vector=} must divide them."
    help: Use powers of two.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dpp.hpp: CheckValidity"
    evidence: compiled
    fails: dpp_gemm a_dst_vector=16
    passes: dpp_gemm a_dst_vector=4

  - id: dpp-store-misfit
    effect: compile-error
    after: no-such-dpp-tile
    when: built
    require: c_vector_dim < 6 and c_slice % c_vector == 0
    message: "A thread holds {c_slice} of C along {c_vector_dim=}, which {c_vector=} does not divide."
    help: A lane has one column, so a row-major C takes c_vector=1.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dpp.hpp: c_thread_copy"
    evidence: compiled
    fails: dpp_gemm c_vector=2
    passes: dpp_gemm layout=rcc c_vector_dim=4 c_vector=2

  - id: dpp-store-strided
    effect: wrong-result
    after: dpp-store-misfit
    when: built and c_vector > 1
    require: c_vector_dim == 4 and layout.c == 'c'
    message: "{c_vector=} is stored as elements in a row, and {c_vector_dim=} is not the contiguous axis of C."
    help: Use c_vector=1.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dpp.hpp: c_thread_copy"
    evidence: read
    fails: dpp_gemm c_vector_dim=4 c_vector=2
    passes: dpp_gemm c_vector_dim=4

  - id: dpp-lds-overflow
    effect: compile-error
    when: built
    require: lds_bytes <= arch.lds_capacity
    message: The kernel needs {lds_bytes} bytes of LDS, and {arch} has {arch.lds_capacity}.
    help: Use a smaller k_per_block.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dpp.hpp: GetSharedMemoryNumberOfByte"
    evidence: compiled
    fails: dpp_gemm k_per_block=256
    passes: dpp_gemm k_per_block=128

  - id: dpp-problem-refused
    effect: unsupported
    require: >
      (gemm_spec.m or m % m_per_block == 0) and (gemm_spec.n or n % n_per_block == 0) and k % k_per_block == 0
      and (k if a_k_major else m) % a_src_vector == 0 and (k if b_k_major else n) % b_src_vector == 0
      and (version == v1 and prefetch == 1 or k / k_per_block % 2 == 0) and k_batch == 1
    message: >
      {m}x{n}x{k} must be whole tiles of {m_per_block}x{n_per_block}x{k_per_block} where {gemm_spec=} does not pad, and whole vectors.
      K is never padded or split, and a deeper pipeline takes its tiles in pairs.
    help: Use an instance that pads, or has a shorter k_per_block.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dpp.hpp: CheckValidity"
    evidence: executed
    fails: dpp_gemm m=1000
    passes: dpp_gemm m=1000 gemm_spec=mn_padding
