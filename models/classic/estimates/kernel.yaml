doc: The estimates of a classic kernel. The includer adds the work of its operation, from estimates/work.

needs:
  problem_flaws: {type: int, doc: What is lost to padding and to generality that the problem does not need.}
  a_along_k: {type: bool, default: a_k_major, doc: Whether K is the contiguous axis of A in memory.}
  b_along_k: {type: bool, default: b_k_major, doc: The same for B.}
  launch_waves: {type: int, default: 0, doc: "The waves a SIMD in the launch bounds, if the template does not choose them as the V3 GEMM does."}
  scale_span: {type: int, default: 0, doc: Values of K after which the sums are scaled; 0 if that is left to the end.}
  coordinate_vgprs: {type: int, default: 0, doc: Registers for the coordinates and scales that the operation adds.}
  pass_k: {type: int, default: k_per_block, doc: Values of K in a pass.}
  pass_n: {type: int, default: n_per_block, doc: Rows of B that a workgroup multiplies.}

include:
  - hardware/devices
  - file: estimates/gemm
    bind:
      a: dtype
      b: b_dtype
      compute_type: compute_dtype
      c_bytes: c_dtype.bytes
      tile_m: m_per_block
      tile_n: pass_n
      tile_k: pass_k
      waves_m: m_waves
      waves_n: n_waves
      instruction_m: xdl_m
      instruction_n: xdl_n
      b_in_lds: not grid.preshuffles
      lds_buffers: 2 if two_buffers else 1
      stages: stages_ahead
      held_stages: stages_ahead if version in [v2, v5] and not grid.preshuffles else 1
      held_k: 2 * pass_k if version == v4 else min(pass_k, 64) if scheduler == interwave or not pipelined else pass_k
      by_instruction: not pipelined and scheduler == intrawave
      fixed_vgprs: (45 if pipelined else 24) + coordinate_vgprs
      overlaps: pipelined and version not in [v1, v2] or grid.preshuffles
      scale_k: scale_span
      holds_sums: scale_span > 0
      tiles_a_step: min(2, m_repeat * n_repeat) if xdl_m < 32 else 1
  - file: classic/estimates/transfer
    as: a
    bind: {label: A, k_major: a_along_k, k0: a_k0, k1: ak1, cluster: a_cluster, arrange: a_arrange, access: a_access, dim: a_dim,
           src_vector: a_src_vector, dst_vector: a_dst_vector, lds_extra: a_lds_extra}
  - file: classic/estimates/transfer
    as: b
    bind: {label: B, dtype: b_dtype, k_major: b_along_k, k0: b_k0, k1: bk1, cluster: b_cluster, arrange: b_arrange, access: b_access,
           dim: b_dim, src_vector: b_src_vector, dst_vector: b_dst_vector, lds_extra: b_lds_extra}

estimates:
  stages_ahead:
    doc: passes that the pipeline loads ahead, as far as the shape decides it
    cases:
      the older templates say: (2 if version == v2 else prefetch) if not pipelined
      block scales take two: 2 if scale_span > 0
      the V3 family's own count: prefetch_stages
  least_waves:
    doc: the waves a SIMD that the launch bounds ask for
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle_v3.hpp: minimum_occupancy"
    cases:
      the template's own: launch_waves if launch_waves > 0
      CK_MIN_BLOCK_PER_CU: 2 if not pipelined
      a preshuffling kernel counts its registers: >
        (1 if m_per_block * a_pass_bytes * (1 + n_waves) + pass_n * (2 * b_pass_bytes + 4 * m_per_block) >= 1024 * block_size else 2)
        if grid.preshuffles
      interwave needs two: 2 if scheduler == interwave
      v3 takes two if C leaves room: 2 if version == v3 and m_per_block * n_per_block / block_size <= 128
      the others take one: 1
  repeat_flaw:
    value: 0 if m_repeat == m_xdl_per_wave and n_repeat == n_xdl_per_wave or xdl_m != m_per_xdl else 1
    doc: the repeats that are written are not those that are built
  c_idle_flaw:
    value: 3 * max(0, block_size - product(c_cluster)) / block_size + (1 if product(c_cluster) < block_size else 0) if grid.shuffles else 0
    doc: some threads store no C
  c_store_flaw:
    value: max(0, 16 / (c_vector * c_dtype.bytes) - 1) if grid.shuffles else 0
    doc: stores of C are under 16 bytes
  c_row_flaw:
    value: 1 if grid.shuffles and c_slice > c_vector else 0
    doc: adjacent threads do not store adjacent C
  window_flaw:
    value: 1 if shuffle_m * shuffle_n > (2 if xdl_m < 32 else 1) else 0
    doc: the shuffle's window is larger than its stores need
  flaws:
    value: problem_flaws + repeat_flaw + c_idle_flaw + c_store_flaw + c_row_flaw + window_flaw + a.flaws + b.flaws
    doc: by how many percent the details make the kernel slower

suggest:
  search: {version: [v1, v2, v3, v4], scheduler: [intrawave, interwave]}
  prefer:
    the instruction is square: m_per_xdl == n_per_xdl
    the waves fill the workgroup: fits and m_waves * n_waves == waves
    the waves cover the tile: m_waves * m_repeat * xdl_m == m_per_block and n_waves * n_repeat * xdl_n == n_per_block
    the repeats are those that are built: repeat_flaw == 0
    the pipeline has that scheduler: scheduler == intrawave or version == v1 or version == v2 and pipelined
    the template has that pipeline: pipelined or version in [v1, v2]
  tile: [m_per_block, n_per_block, k_per_block]
