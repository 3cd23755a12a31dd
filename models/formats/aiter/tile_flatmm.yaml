doc: csrc/cktile_gemm_a8w8_bpreshuffle. Its generator pads each size that is not whole tiles.
include: [formats/aiter/tile, formats/aiter/gemm_row]

tables:
  fields:
    rows:
      - {name: stransposec, parameter: transposes}
      - {name: susestructuredsparsity, parameter: sparse}
      - {name: snumwavegroups, parameter: wave_groups}
      - {name: padm, parameter: always_pad_m}
      - {name: padn, parameter: always_pad_n}
      - {name: padk, parameter: always_pad_k}
      - {name: stileparitionergroupnum, parameter: partition_groups}
      - {name: stileparitionerm01, parameter: partition_rows}
      - {name: [sdoublesmembuffer, sscheduler], parameter: none}

parameters:
  tile_m: {range: 1..4096, doc: Rows of the tile.}
  tile_n: {range: 1..4096, doc: Columns of the tile.}
  tile_k: {range: 1..4096, doc: The length of K in a pass.}
  transposes: {type: bool, default: false, doc: Whether the warp GEMM transposes C.}
  sparse: {type: bool, default: false, doc: Whether A has structured sparsity.}
  wave_groups: {range: 1..4, default: 1, doc: Groups of waves that take turns.}
  always_pad_m: {type: bool, default: false, doc: Whether M is padded for every problem.}
  always_pad_n: {type: bool, default: false, doc: The same for N.}
  always_pad_k: {type: bool, default: false, doc: The same for K.}

derived:
  pad_m: {value: always_pad_m or m % tile_m != 0, doc: whether M is padded}
  pad_n: {value: always_pad_n or n % tile_n != 0, doc: whether N is padded}
  pad_k: {value: always_pad_k or k % tile_k != 0, doc: whether K is padded}

rules:
  - id: flatmm-traits-not-modelled
    effect: unknown
    require: not transposes and not sparse and wave_groups == 1
    message: flatmm is not modelled with a transposed C, structured sparsity or several wave groups.
