doc: Forward convolution as a GEMM for each group.
include: estimates/work/conv

estimates:
  work_m: {value: "n * out_pixels * num_groups_to_merge", doc: M of the GEMM that the problem comes to}
  work_n: {value: "k * num_groups_to_merge", doc: its N}
  work_k: {value: "taps * c", doc: its K}
  work_batches: {value: "ceil_div(g, num_groups_to_merge)", doc: how many such GEMMs there are}
  work_splits: {value: k_batch, doc: workgroups that share K}
  work_a_elements: {value: in_elements, doc: elements of the tensor behind A}
  work_b_elements: {value: filter_elements, doc: the same for B}
  work_c_elements: {value: out_elements, doc: the same for C}

suggest:
  search: {k_batch: [1]}
  typical: n=32 c=256 k=256 di=1 hi=56 wi=56 z=1 y=3 x=3
