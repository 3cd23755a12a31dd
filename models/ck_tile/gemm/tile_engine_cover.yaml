doc: >
  Tile Engine's check that a wave covers whole rows of an operand. It computes in floating point, and for an operand that
  is not K-major it checks tile_k as well as the real row.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  dtype: {table: types, doc: The operand's element type.}
  tile_mn: {type: int, doc: "The tile's length across K: M for A, N for B."}
  tile_k: {type: int, doc: The tile's length along K.}
  row: {type: int, doc: Contiguous elements of the tile.}
  rows: {type: int, doc: Rows of the tile.}
  waves: {type: int, doc: Waves in a workgroup.}
  te_wave_size: {type: int, doc: The wave size that Tile Engine assumes.}
  for_tile_engine: {type: bool, default: true, doc: Whether the filter matters to this kernel.}
  te_blind: {type: bool, doc: Whether Tile Engine leaves this kernel unchecked.}
  preshuffles: {type: bool, doc: Whether B is preshuffled.}

derived:
  load_bytes:
    value: tile_mn * tile_k * dtype.bytes
    doc: the size of the {label} tile
  vector:
    cases:
      16 bytes: 16 / dtype.bytes if row * dtype.bytes % 16 == 0 and load_bytes % (16 * waves * te_wave_size) == 0
      8 bytes: 8 / dtype.bytes if row * dtype.bytes % 8 == 0 and load_bytes % (8 * waves * te_wave_size) == 0
      one element: 1
    doc: elements of {label} in a load, as Tile Engine counts them
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: get_global_vector_load_size"

rules:
  - id: cover
    effect: advice
    filter: tile-engine
    after: [row-lanes-misfit, row-too-wide, tile-too-small]
    when: for_tile_engine and not te_blind and not preshuffles
    require: >
      tile_mn % waves == 0 and rows % waves == 0 if tile_mn * tile_k < waves * te_wave_size
      else tile_k % vector == 0 and te_wave_size % (tile_k / vector) == 0
      and te_wave_size % (row / vector) == 0
    message: Tile Engine finds that a wave of {te_wave_size} lanes does not cover whole rows of {label}.
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: validate_whole_wg_cover_configuration"
    evidence: read
    fails: gemm layout=crr tile_k=96
    passes: gemm layout=crr tile_k=64
