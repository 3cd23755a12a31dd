doc: The estimates of a classic quantized GEMM.
include: [classic/estimates/scaled, classic/estimates/gemm]
