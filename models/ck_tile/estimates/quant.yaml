doc: The estimates of a CK Tile quantized GEMM.
include: [ck_tile/estimates/kernel, ck_tile/estimates/loads, estimates/work/gemm, ck_tile/estimates/padding]

estimates:
  multiplied_type: {value: "types[dtype.compute].name", doc: the type that the warp GEMM multiplies}
  b_through_lds: {value: not preshuffle_b or loads_directly, doc: whether B goes through LDS}
  loads_directly: {value: pipeline == eightwaves, doc: whether A and B reach LDS without passing through registers}
  waves_take_turns: {value: pipeline == eightwaves, doc: whether one group of waves scales while the other multiplies}
  holds_two_passes: {value: false, doc: the eight-wave pipeline's two buffers serve two groups of waves}
  order_checked: {value: unit == gfx950 and quant == abquant, doc: whether the order of such kernels was scored against measured winners}
  scale_span: {value: group_k if has_groups else 0, doc: values of K after which the sums are scaled}
  a_element: {value: "types[a_type].name", doc: the type of A}
  b_element: {value: "types[b_type].name", doc: the type of B}
  state_vgprs:
    value: 45 + (24 if quant.a else 0) + (prefetch_vgprs if has_groups and arch.wave_size == 32 else 0)
    doc: "registers for loop state, for the scales of a lane's rows, and on RDNA for the address of each scaled load"
  scales_in_scratch:
    value: >
      pipeline == compv3 and has_groups
      and (quant.a and aq_array_bytes == 0 or quant.b and bq_array_bytes == 0 or lds_bytes - declared_lds_bytes < aq_array_bytes + bq_array_bytes)
    doc: whether the compiler leaves one of the two tiles of scales in scratch memory, and does not move it to LDS
