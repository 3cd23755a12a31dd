doc: The block-scale wrapper, which builds each kernel with all eight paddings.
include: [formats/aiter/classic_gemm]

derived:
  gemm_spec:
    doc: the padding that gen_instances.py picks, as far as a verdict can tell them apart
    cases:
      whole tiles: "'default' if m % m_per_block == 0 and n % n_per_block == 0 and k % k_per_block == 0"
      a split does not count towards padding K: "'mn_padding' if k % k_per_block == 0"
      otherwise: "'mnk_padding'"
