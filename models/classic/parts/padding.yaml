doc: GemmSpecialization.
include: [classic/parts/gemm_specs]

parameters:
  gemm_spec: {table: gemm_specs, default: default, doc: The lengths that are padded.}
