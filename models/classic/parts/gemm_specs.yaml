doc: The values of GemmSpecialization.

tables:
  gemm_specs:
    key: name
    columns: [m, n, k]
    defaults: {m: false, n: false, k: false}
    rows:
      - {name: default}
      - {name: m_padding, m: true, aliases: [MPadding]}
      - {name: n_padding, n: true, aliases: [NPadding]}
      - {name: k_padding, k: true, aliases: [KPadding]}
      - {name: mn_padding, m: true, n: true, aliases: [MNPadding]}
      - {name: mk_padding, m: true, k: true, aliases: [MKPadding]}
      - {name: nk_padding, n: true, k: true, aliases: [NKPadding]}
      - {name: mnk_padding, m: true, n: true, k: true, aliases: [MNKPadding]}
