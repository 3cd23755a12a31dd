doc: The wrappers that build each kernel twice, unpadded and padded in all three lengths.
include: [formats/aiter/classic_gemm]

derived:
  gemm_spec:
    value: "'default' if m % m_per_block == 0 and n % n_per_block == 0 and k % (k_per_block * k_batch) == 0 else 'mnk_padding'"
    doc: the padding that gen_instances.py picks for a problem
