doc: The estimates of a CK Tile MX GEMM.
include: [ck_tile/estimates/kernel, estimates/work/gemm, ck_tile/estimates/padding]

estimates:
  load_flaws: {value: 0, doc: its loads are always 16 bytes}
