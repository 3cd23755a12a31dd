doc: The layouts of a classic GEMM.

tables:
  layouts:
    key: name
    columns: [a, b, c]
    rows:
      - {name: rcr, a: r, b: c, c: r}
      - {name: rrr, a: r, b: r, c: r}
      - {name: crr, a: c, b: r, c: r}
      - {name: ccr, a: c, b: c, c: r}
      - {name: rcc, like: rcr, c: c}
      - {name: rrc, like: rrr, c: c}
      - {name: crc, like: crr, c: c}
      - {name: ccc, like: ccr, c: c}

kind: [layout]

parameters:
  layout: {table: layouts, role: fixed, search: [rcr, rrr, crr, ccr], doc: "The layouts of A, B and C."}

derived:
  a_k_major: {value: layout.a == 'r', doc: whether K is contiguous in A}
  b_k_major: {value: layout.b == 'c', doc: whether K is contiguous in B}
