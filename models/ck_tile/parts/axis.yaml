doc: How the waves cover one axis of C.

inputs:
  axis: {type: word, doc: "What messages call the axis, such as M."}
  tile: {type: int, doc: The block tile's length.}
  waves: {type: int, doc: Waves along the axis.}
  warp_tile: {type: int, doc: The warp tile's length.}
  cover_asserted: {type: bool, doc: Whether a static_assert says that the waves cover the tile.}

derived:
  span: {value: waves * warp_tile, doc: "what all waves cover of {axis} at once"}
  repeat: {value: tile / (waves * warp_tile), doc: "warp tiles along {axis} that a wave holds"}

rules:
  - id: misfit
    effect: compile-error
    when: cover_asserted or repeat == 0
    require: tile % span == 0
    message: "{tile=} is no multiple of the {span} that {waves} wave(s) of {warp_tile} cover."
    help: Make {name(tile)} a multiple of {name(waves)} * {name(warp_tile)}.
    source: 
      - "include/ck_tile/ops/gemm/block/block_universal_gemm_as_bs_cr.hpp: {axis}IterPerWarp"
      - "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: SFC"
    evidence: compiled
    fails:
      m: gemm tile_m=96 tile_k=64
      n: gemm tile_n=96 tile_k=64
    passes:
      m: gemm tile_m=64 tile_k=64
      n: gemm tile_n=64 tile_k=64

  - id: not-covered
    effect: wrong-result
    after: misfit
    require: tile % span == 0
    message: >
      The waves cover {repeat * span} of {tile=}. Neither this block GEMM nor the epilogue
      checks that, and the rest of C is never written.
    help: Make {name(tile)} a multiple of {name(waves)} * {name(warp_tile)}.
    source: "include/ck_tile/ops/gemm/block/block_gemm_areg_breg_creg_v1.hpp: {axis}IterPerWarp"
    evidence: executed
    fails:
      m: gemm pipeline=compv4 epilogue=default tile_m=96 tile_k=64
      n: gemm pipeline=compv4 epilogue=default tile_n=96 tile_k=64
    passes:
      m: gemm pipeline=compv4 epilogue=default tile_m=64 tile_k=64
      n: gemm pipeline=compv4 epilogue=default tile_n=64 tile_k=64
