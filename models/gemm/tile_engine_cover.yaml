doc: >
  Tile Engine's check that a wave covers whole rows of $(X). It computes in floating point, and for an operand that
  is not K-major it checks tile_k as well as the real row.

derived:
  te_$(x)_load_bytes: tile_$(mn) * tile_k * dtype.bytes
  te_vector_$(x): >
    16 / dtype.bytes if $(x)_row * dtype.bytes % 16 == 0 and te_$(x)_load_bytes % (16 * waves * te_wave_size) == 0
    else 8 / dtype.bytes if $(x)_row * dtype.bytes % 8 == 0 and te_$(x)_load_bytes % (8 * waves * te_wave_size) == 0
    else 1

rules:
  - id: tile-engine-$(x)-cover
    effect: advice
    filter: tile-engine
    after: [$(x)-row-lanes-misfit, $(x)-row-too-wide, $(x)-tile-too-small]
    when: not te_blind and not preshuffles
    require: >
      tile_$(mn) % waves == 0 and $(x)_rows % waves == 0 if tile_$(mn) * tile_k < waves * te_wave_size
      else tile_k % te_vector_$(x) == 0 and te_wave_size % (tile_k / te_vector_$(x)) == 0
      and te_wave_size % ($(x)_row / te_vector_$(x)) == 0
    message: Tile Engine finds that a wave of {te_wave_size} lanes does not cover whole rows of $(X).
    source: "tile_engine/ops/gemm/gemm_validation_utils.py: validate_whole_wg_cover_configuration"
    evidence: read
    fails: gemm layout=crr tile_k=96
    passes: gemm layout=crr tile_k=64
