doc: What a row of a tuned GEMM list says besides its kernel.

parameters:
  m: {range: 1..2147483647, role: problem, doc: Rows of A and C.}
  n: {range: 1..2147483647, role: problem, doc: Columns of B and C.}
  k: {range: 1..2147483647, role: problem, doc: "Columns of A, and rows of B."}
  split_log2: {range: 0..9, role: problem, default: 0, doc: The column splitK.}
  takes_split: {type: bool, default: true, doc: Whether the wrapper hands a split to its kernel.}
  k_batch:
    range: 1..2147483647
    role: problem
    default: = powers[split_log2].value if takes_split else 1
    doc: The split that the kernel receives.

tables:
  powers:
    key: exponent
    columns: value
    rows:
      - {exponent: 0, value: 1}
      - {exponent: 1, value: 2}
      - {exponent: 2, value: 4}
      - {exponent: 3, value: 8}
      - {exponent: 4, value: 16}
      - {exponent: 5, value: 32}
      - {exponent: 6, value: 64}
      - {exponent: 7, value: 128}
      - {exponent: 8, value: 256}
      - {exponent: 9, value: 512}

rules:
  - id: split-never-received
    effect: advice
    require: takes_split or split_log2 == 0
    message: The row has splitK={split_log2}, which aiter never hands to this kernel. It ran, and was judged, without a split.
    help: Write 0. The row won by noise over the same kernel with splitK=0.
    source: https://github.com/ROCm/aiter/issues/4448
    evidence: [reported, read]
