doc: csrc/ck_tile_gemm_moe_2stages. It never calls CK's run-time check.
include: [formats/aiter/tile, formats/aiter/moe_row]

tables:
  fields:
    rows:
      - {name: stage, parameter: stage}
      - {name: mperblock, parameter: m_per_block}
      - {name: splitk, parameter: splits}
      - {name: [mulroutedweight, hasbias, actop, quanttype], parameter: none}

  constants:
    key: pairs
    rows:
      - {pairs: checked=false}

parameters:
  splits: {type: bool, default: false, doc: Whether stage 1 is built for split-K.}

derived:
  tile_m: {value: m_per_block, doc: rows of the tile}
  gate: {value: "'split_k' if splits else 'gate_up'", doc: the kind of stage 1}
  k_batch: {value: "max(1, ksplit) if splits and stage == 1 else 1", doc: the split that the kernel receives}
