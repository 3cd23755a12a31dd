doc: The estimates of a CK Tile MoE stage.
include: [ck_tile/estimates/flat, estimates/work/moe]

estimates:
  work_weights: {value: weight_columns / gemm_n, doc: weight matrices that the stage multiplies by}
