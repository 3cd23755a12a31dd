doc: The estimates of a CK Tile quantized GEMM.
include: [ck_tile/estimates/kernel, ck_tile/estimates/loads, estimates/work/gemm, ck_tile/estimates/padding]

estimates:
  multiplied_type: {value: "types[dtype.compute].name", doc: the type that the warp GEMM multiplies}
  b_through_lds: {value: not preshuffle_b or loads_directly, doc: whether B goes through LDS}
  loads_directly: {value: pipeline == eightwaves, doc: whether A and B reach LDS without passing through registers}
  holds_two_passes: {value: false, doc: the eight-wave pipeline's two buffers serve two groups of waves}
  order_checked: {value: unit == gfx950 and quant == abquant, doc: whether the order of such kernels was scored against measured winners}
  scale_span: {value: group_k if has_groups else 0, doc: values of K after which the sums are scaled}
  a_element: {value: "types[a_type].name", doc: the type of A}
  b_element: {value: "types[b_type].name", doc: the type of B}
