doc: The estimates of a classic MoE stage.
include: [classic/estimates/scaled, estimates/work/moe]

estimates:
  work_weights: {value: weights, doc: weight matrices in a pass}
  problem_flaws: {value: 0, doc: these kernels have no padding to choose}
  order_checked: {value: "unit in [gfx942, gfx950]", doc: whether the order of such kernels was scored against measured winners}
