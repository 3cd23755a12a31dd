doc: The sizes of a GEMM, C = A B, with packed tensors.
operation: gemm

parameters:
  m: {range: 1..2147483647, role: problem, doc: Rows of A and C.}
  n: {range: 1..2147483647, role: problem, doc: Columns of B and C.}
  k: {range: 1..2147483647, role: problem, doc: "Columns of A, and rows of B."}
  k_batch: {range: 1..2147483647, role: problem, default: 1, search: 1..128, doc: Workgroups that share K (split-K).}
