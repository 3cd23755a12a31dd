doc: The run-time checks of the classic GEMMs (IsSupportedArgument, and CheckValidity of the gridwise kernel).
include: [problems/gemm, classic/parts/padding]

needs:
  checked: {type: bool, default: "variant.check in [v3, cshuffle]", doc: Whether the run-time check is modelled.}
  selects_work: {type: bool, default: false, doc: Whether its answer depends on an argument that is no part of a problem.}
  checks_tiles: {type: bool, default: true, doc: Whether it compares the lengths with the tile.}
  allows_ragged: {type: bool, default: pipelined, doc: Whether it lets M or N be ragged where K is contiguous.}
  k_grain: {type: int, default: "1 if gemm_spec.k else k_batch * k_per_block if pipelined else k1_lcm", doc: What it wants K to be a multiple of.}
  strided: {type: bool, default: false, doc: Whether the caller gives strides in place of layouts.}
  loads_accepted: {type: bool, default: loads_aligned, doc: Whether it takes the loads to divide their lengths.}
  checks_vectors: {type: bool, default: true, doc: "Whether it looks at every vector, the store's too."}
  splits_k:
    type: bool
    default: pipelined and arch.isa != gfx11 and c_dtype.bytes > 1 and (c_dtype != bf16 or arch.isa in [gfx942, gfx950, gfx120])
    doc: Whether it takes a k_batch above 1.
  limited: {type: bool, default: false, doc: Whether it refuses large tensors.}
  most_bytes: {type: int, default: 2147483648, doc: The largest that it then takes.}
  partitioned: {type: bool, default: false, doc: "Whether a large problem is run as several, each with a part of M."}

derived:
  k_share: {value: "ceil_div(k, k_batch * k1_lcm) * k1_lcm", doc: a workgroup's share of a padded K, source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: KReadPadSplited"}
  k_loops:
    doc: passes of the main loop, as the run-time check counts them
    cases:
      fixed-NK forgets padding and split-K: k / k_per_block if not checks_tiles
      a padded share: ceil_div(k, k_batch * k_per_block) if pipelined or gemm_spec.k
      whole tiles of a share: k / (k_batch * k_per_block)
  m_whole: {value: gemm_spec.m or m % m_per_block == 0, doc: whether M is padded or whole tiles}
  n_whole: {value: gemm_spec.n and not grid.preshuffles or n % n_per_block == 0, doc: the same for N; a preshuffled B is never padded}
  a_length: {value: k if (a_dim == 2 if strided else a_k_major) else m, doc: the length along which A is contiguous}
  b_length: {value: k if (b_dim == 2 if strided else b_k_major) else n, doc: the length along which B is contiguous}
  c_length: {value: n if layout.c == 'r' else m, doc: the length along which C is contiguous}
  loads_aligned: {value: a_length % a_src_vector == 0 and b_length % b_src_vector == 0, doc: whether the loads divide their lengths}
  rows_at_once: {value: "min(m, 256) if partitioned else m", doc: the fewest rows that one launch must address}
  largest_bytes:
    value: max(rows_at_once * k * dtype.bytes, n * k * b_dtype.bytes, rows_at_once * n * c_dtype.bytes)
    doc: the size of the largest tensor that one launch addresses

rules:
  - id: run-time-check-not-modelled
    effect: unknown
    partial: true
    require: k < 1 or checked and not selects_work
    message: The run-time check of the {variant} template is not modelled for a {c_dtype} result on {arch}.
    help: Stream-K takes a bf16 result without atomic adds only if its caller selects data-parallel work, which is no part of a problem.
    source: include/ck/tensor_operation/gpu/device/impl
    evidence: read
    fails: xdl_gemm variant=stream_k_v3 dtype=bf16 arch=gfx90a k=1024
    passes: xdl_gemm variant=stream_k_v3 dtype=bf16 k=1024

  - id: tile-unpadded
    effect: unsupported
    when: checked and checks_tiles
    require: (m_whole or allows_ragged and a_k_major) and (n_whole or allows_ragged and b_k_major and not grid.preshuffles)
    message: "{m}x{n} is not whole tiles of {m_per_block}x{n_per_block}, and gemm_spec={gemm_spec}."
    help: Use an instance that pads M and N. A preshuffled B needs whole tiles of N.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: CheckValidity"
    evidence: executed
    fails: xdl_gemm layout=crr a_vector_dim=1 a_src_vector=4 b_vector_dim=1 b_src_vector=4 m=1000
    passes: xdl_gemm layout=crr a_vector_dim=1 a_src_vector=4 b_vector_dim=1 b_src_vector=4 m=1000 gemm_spec=mn_padding

  - id: k-unpadded
    effect: unsupported
    when: checked
    require: k % k_grain == 0
    message: k={k} is no multiple of {k_grain}, and gemm_spec={gemm_spec}.
    help: Use an instance that pads K.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: CheckValidity"
      - https://github.com/ROCm/composable_kernel/issues/512
    evidence: executed
    fails: xdl_gemm k=1000
    passes: xdl_gemm k=1000 gemm_spec=k_padding

  - id: k-share-empty
    effect: unsupported
    when: checked and pipelined and gemm_spec.k
    require: k_share * (k_batch - 1) < k
    message: With shares of {k_share}, the last of k_batch={k_batch} has nothing of k={k}.
    help: Use a smaller k_batch.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: KReadPadSplited"
    evidence: executed
    fails: xdl_gemm gemm_spec=k_padding k=16 k_batch=4
    passes: xdl_gemm gemm_spec=k_padding k=32 k_batch=4

  - id: length-misaligned
    effect: unsupported
    when: checked
    require: loads_accepted and (c_length % c_vector == 0 or not checks_vectors)
    message: >
      A, B and C are contiguous along {a_length}, {b_length} and {c_length} elements, and move in vectors of {a_src_vector},
      {b_src_vector} and {c_vector}.
    help: Each vector must divide its length.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: CheckValidity"
    evidence: executed
    fails: xdl_gemm gemm_spec=mnk_padding n=1004
    passes: xdl_gemm gemm_spec=mnk_padding n=1000

  - id: too-few-k-loops
    effect: unsupported
    when: checked
    require: >
      version == v1 and not grid.preshuffles or k_loops > prefetch_stages
      if pipelined else k_loops % 2 == 0 or version != v2 and prefetch != 2
    message: The {version} pipeline cannot work with {k_loops} K loop(s).
    help: The V3 templates need more loops than they prefetch; the older v2, or two stages, an even number.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: num_k_loop"
    evidence: executed
    fails: xdl_gemm version=v3 k=128
    passes: xdl_gemm version=v3 k=192

  - id: classic-split-k-unavailable
    effect: unsupported
    when: checked and k_batch > 1
    require: splits_k
    message: This template has no split-K for {c_dtype} on {arch}.
    help: Use k_batch=1.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle_v3.hpp: IsSupportedArgument"
    evidence: executed
    fails: xdl_gemm arch=gfx90a dtype=bf16 k_batch=2
    passes: xdl_gemm arch=gfx942 dtype=bf16 k_batch=2

  - id: k-tail-dropped
    effect: wrong-result
    after: k-unpadded
    when: variant.check == cshuffle and not gemm_spec.k
    require: k % k_per_block == 0
    message: The check lets k={k} through without padding, and the loop count rounds down, so the last {k % k_per_block} values of K are left out.
    help: Use an instance that pads K.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v1.hpp: num_k_block_main_loop"
      - https://github.com/ROCm/composable_kernel/issues/512
    evidence: [reported, read]
    fails: xdl_gemm variant=cshuffle k=136
    passes: xdl_gemm variant=cshuffle k=136 gemm_spec=k_padding

  - id: tile-unchecked
    effect: wrong-result
    when: not checks_tiles
    require: n_whole and (gemm_spec.k or k % (k_batch * k_per_block) == 0)
    message: The check lets n={n} and k={k} through, which are not whole tiles, and gemm_spec={gemm_spec}. What is left over is not computed.
    help: Use an instance that pads N and K.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_multiple_d_xdl_splitk_cshuffle.hpp: CheckValidity"
    evidence: read
    fails: xdl_gemm variant=fixed_nk a_cluster=1x8x32x1 a_arrange=0x2x1x3 a_access=0x2x1x3 a_vector_dim=3 b_cluster=1x8x32x1 b_arrange=0x2x1x3 b_access=0x2x1x3 b_vector_dim=3 n=1000
    passes: xdl_gemm variant=grouped n=1000 gemm_spec=n_padding

  - id: length-unchecked
    effect: wrong-result
    after: [length-misaligned, tile-unpadded, k-unpadded, tile-unchecked]
    when: checked and not checks_vectors
    require: loads_aligned and c_length % c_vector == 0
    message: >
      A, B and C are contiguous along {a_length}, {b_length} and {c_length} elements, and move in vectors of {a_src_vector},
      {b_src_vector} and {c_vector}. This template's check lets that through, and a vector then runs on into the next row.
    help: Each vector must divide its length.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_gemm_xdl.hpp, and its siblings: IsSupportedArgument"
    evidence: read
    fails: xdl_gemm variant=grouped gemm_spec=mnk_padding n=1004
    passes: xdl_gemm variant=grouped gemm_spec=mnk_padding n=1000

  - id: classic-tensor-refused
    effect: unsupported
    when: limited
    require: largest_bytes <= most_bytes
    message: A tensor has {largest_bytes} bytes, and this template refuses more than {most_bytes}.
    help: Split the problem. Later versions of multi-D V3 do that along M, if A and the result are row-major.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_gemm_multiple_d_xdl_cshuffle.hpp: TwoGB"
      - https://github.com/ROCm/rocm-libraries/pull/6761
    evidence: [executed, reported]
    fails: xdl_gemm ck=2026-01-10 variant=multi_d_v3 m=699904 n=2048
    passes: xdl_gemm variant=multi_d_v3 m=699904 n=2048

  - id: classic-tensor-too-large
    effect: wrong-result
    when: checked and not limited
    require: max(m * k * dtype.bytes, n * k * b_dtype.bytes) < 4294967296 and m * n * c_dtype.bytes < 4294967296
    message: The largest tensor has {max(m * k, n * k, m * n)} elements. A buffer's size and offsets in bytes have 32 bits.
    help: Split the problem.
    source: "include/ck/utility/amd_buffer_addressing.hpp: make_wave_buffer_resource"
    evidence: read
    fails: xdl_gemm m=65536 k=65536
    passes: xdl_gemm m=16384 k=16384
