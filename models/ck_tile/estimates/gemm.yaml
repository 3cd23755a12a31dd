doc: The estimates of a CK Tile GEMM.
include: [ck_tile/estimates/kernel, ck_tile/estimates/loads, estimates/work/gemm, ck_tile/estimates/padding]

estimates:
  b_element: {value: b_dtype, doc: the type of B}
