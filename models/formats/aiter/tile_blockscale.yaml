doc: >
  csrc/ck_gemm_a8w8_blockscale/include/gemm_a8w8_blockscale_cktile_common.cuh. It transposes C whatever the candidate says,
  and pads a size only if that is not whole groups.
include: [formats/aiter/tile, formats/aiter/gemm_row]

tables:
  fields:
    rows:
      - {name: scheduler, parameter: scheduler}
      - {name: tiledmmapermuten, parameter: asks_permute_n}
      - {name: [transposec, usepersistentkernel], parameter: none}
      - {name: aqrowmajor, parameter: aq_row_major}

  constants:
    key: pairs
    rows:
      - {pairs: dtype=fp8 layout=rcr quant=abquant group_m=1 group_n=128 group_k=128 transpose_c=true pad_m=true}
      - {pairs: for_tile_engine=false}

parameters:
  warp_m: {range: 1..64, doc: Waves along M.}
  warp_n: {range: 1..64, doc: Waves along N.}
  warp_k: {range: 1..64, doc: Waves along K.}
  warp_tile_k: {range: 1..1024, doc: K of one warp GEMM.}
  preshuffle_b: {type: bool, default: false, doc: Whether the weights are preshuffled. One name stands for both kernels.}
  asks_permute_n: {type: bool, default: false, doc: TiledMMAPermuteN.}
  aq_row_major: {type: bool, default: false, doc: Whether 8 waves take the scales of A as they are.}

derived:
  eight_waves: {value: warp_m * warp_n * warp_k == 8 and warp_tile_k == 128, doc: whether the wrapper picks that pipeline}
  pipeline: {value: "'eightwaves' if eight_waves else 'preshuffleb' if preshuffle_b else 'compv3'", doc: the main loop}
  aq_layout: {value: "'c' if eight_waves and not aq_row_major else 'r'", doc: the layout of A's scales}
  pad_n: {value: n % 128 != 0, doc: whether N ends within a group}
  pad_k: {value: k % 128 != 0, doc: whether K ends within a group}

rules:
  - id: wrapper-refuses-permute-n
    effect: unknown
    require: not asks_permute_n
    message: TiledMMAPermuteN is not modelled for this wrapper, whose newest version stops at a static_assert on it.
