doc: csrc/ck_deepgemm, a grouped flatmm that pads nothing. Its generator ignores the candidate's WAVE_TILE_K.
include: [formats/aiter/tile]

tables:
  fields:
    rows:
      - {name: mperblock, parameter: tile_m}

parameters:
  dtype: {values: [bf16, fp8], doc: The type of A and B. fp8 has scales.}

derived:
  warp_tile_k: {value: 64 if dtype == fp8 else 32, doc: K of one warp GEMM}
