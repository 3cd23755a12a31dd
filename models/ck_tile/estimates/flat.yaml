doc: The estimates of a CK Tile GEMM on preshuffled weights.
include: [ck_tile/estimates/kernel, estimates/work/gemm, ck_tile/estimates/padding]

estimates:
  b_element: {value: b_dtype, doc: the type of B}
  b_through_lds: {value: false, doc: each wave loads its B straight into registers}
  load_flaws: {value: 20 if k_vector == 1 else 0, doc: padding makes the loads one element wide}
  pipeline: {value: "pipelines['flatmm'].name", doc: the main loop}
  reads_in_parts: {value: false, doc: a wave reads all of a pass's K at once}
