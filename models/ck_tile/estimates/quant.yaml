doc: The estimates of a CK Tile quantized GEMM.
include: [ck_tile/estimates/kernel, ck_tile/estimates/loads, estimates/work/gemm, ck_tile/estimates/padding]

estimates:
  multiplied_type: {value: "types[dtype.compute].name", doc: the type that the warp GEMM multiplies}
  b_through_lds: {value: not preshuffle_b, doc: whether B goes through LDS}
  scale_span: {value: group_k if has_groups else 0, doc: values of K after which the sums are scaled}
  a_element: {value: "types[a_type].name", doc: the type of A}
  b_element: {value: "types[b_type].name", doc: the type of B}
