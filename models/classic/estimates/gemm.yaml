doc: The estimates of a classic GEMM.
include: [classic/estimates/kernel, estimates/work/gemm]

estimates:
  problem_flaws:
    value: (1 if gemm_spec.m else 0) + (1 if gemm_spec.n else 0) + (1 if gemm_spec.k else 0)
    doc: each padded length adds bounds checks
  order_checked:
    value: unit in [gfx942, gfx950] and pipelined and dtype.bytes == 1
    doc: whether the order of such kernels was scored against measured winners

suggest:
  search: {gemm_spec: [default, k_padding, m_padding, n_padding, mk_padding, nk_padding, mn_padding, mnk_padding]}
