doc: The estimates of a CK Tile kernel on preshuffled weights. The includer adds the work of its operation.
include: [ck_tile/estimates/kernel, ck_tile/estimates/padding]

estimates:
  b_element: {value: b_dtype, doc: the type of B}
  b_through_lds: {value: false, doc: each wave loads its B straight into registers}
  load_flaws: {value: 20 if pad_k and pad_n else 0, doc: padding both K and N makes the loads one element wide}
  pipeline: {value: "pipelines['flatmm'].name", doc: the main loop}
  reads_in_parts: {value: false, doc: a wave reads all of a pass's K at once}
  order_checked:
    value: unit in [gfx942, gfx950] and dtype == fp8
    doc: whether the order of such kernels was scored against measured winners
  state_vgprs: {value: 20, doc: "registers for loop state; a shuffled B needs one address"}
