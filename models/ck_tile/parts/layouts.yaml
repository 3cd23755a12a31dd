doc: How the tensors of a GEMM lie in memory.

tables:
  layouts:
    doc: Row- or column-major A, B and C. A fourth letter is the layout of multi_d's D tensors, which is C's if left out.
    key: name
    columns: [a, b, c, d]
    rows:
      - {name: [rcr, rcrr], a: r, b: c, c: r, d: r}
      - {name: [rrr, rrrr], a: r, b: r, c: r, d: r}
      - {name: [crr, crrr], a: c, b: r, c: r, d: r}
      - {name: [ccr, ccrr], a: c, b: c, c: r, d: r}
      - {name: [rcc, rccc], a: r, b: c, c: c, d: c}
      - {name: [rrc, rrcc], a: r, b: r, c: c, d: c}
      - {name: [crc, crcc], a: c, b: r, c: c, d: c}
      - {name: [ccc, cccc], a: c, b: c, c: c, d: c}
      - {name: rcrc, like: rcr, d: c}
      - {name: rrrc, like: rrr, d: c}
      - {name: crrc, like: crr, d: c}
      - {name: ccrc, like: ccr, d: c}
      - {name: rccr, like: rcc, d: r}
      - {name: rrcr, like: rrc, d: r}
      - {name: crcr, like: crc, d: r}
      - {name: cccr, like: ccc, d: r}
