doc: The padding flags of a CK Tile GEMM.

estimates:
  m_padding_flaw: {value: 1 if pad_m else 0, doc: padding M adds bounds checks}
  n_padding_flaw: {value: 1 if pad_n else 0, doc: padding N adds bounds checks}
  k_padding_flaw: {value: 1 if pad_k else 0, doc: padding K adds bounds checks}
  problem_flaws: {value: m_padding_flaw + n_padding_flaw + k_padding_flaw, doc: what padding costs}

suggest:
  search: {pad_m: [false, true], pad_n: [false, true], pad_k: [false, true]}
