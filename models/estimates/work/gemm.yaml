doc: The work in a GEMM problem.

estimates:
  work_m: {value: "m", doc: M of the GEMM that the problem comes to}
  work_n: {value: "n", doc: its N}
  work_k: {value: "k", doc: its K}
  work_batches: {value: "1", doc: how many such GEMMs there are}
  work_splits: {value: k_batch, doc: workgroups that share K}
  work_a_elements: {value: m * k, doc: elements of the tensor behind A}
  work_b_elements: {value: n * k, doc: the same for B}
  work_c_elements: {value: m * n, doc: the same for C}

suggest:
  search: {k_batch: [1, 2, 4, 8]}
  typical: m=8192 n=8192 k=8192
