doc: Backward data as a GEMM for each group. A stride leaves each pixel its share of the filter.
include: estimates/work/conv

estimates:
  work_m: {value: "n * in_pixels", doc: M of the GEMM that the problem comes to}
  work_n: {value: "c", doc: its N}
  work_k: {value: "ceil_div(taps, stride_d * stride_h * stride_w) * k", doc: its K}
  work_batches: {value: "g", doc: how many such GEMMs there are}
  work_splits: {value: k_batch, doc: workgroups that share K}
  work_a_elements: {value: out_elements, doc: elements of the tensor behind A}
  work_b_elements: {value: filter_elements, doc: the same for B}
  work_c_elements: {value: in_elements, doc: the same for C}

suggest:
  search: {k_batch: [1, 2, 4]}
  typical: n=32 c=256 k=256 di=1 hi=56 wi=56 z=1 y=3 x=3
