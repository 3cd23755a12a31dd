doc: How the waves cover one axis of C, $(MN).

derived:
  $(mn)_span: {value: warp_$(mn) * warp_tile_$(mn), doc: what all waves cover of $(MN) at once}
  $(mn)_repeat: {value: tile_$(mn) / (warp_$(mn) * warp_tile_$(mn)), doc: warp tiles along $(MN) that a wave holds}

rules:
  - id: tile-$(mn)-misfit
    effect: compile-error
    when: cover_asserted or $(mn)_repeat == 0
    require: tile_$(mn) % $(mn)_span == 0
    message: tile_$(mn)={tile_$(mn)} is no multiple of the {$(mn)_span} that {warp_$(mn)} wave(s) of {warp_tile_$(mn)} cover.
    help: Make tile_$(mn) a multiple of warp_$(mn) * warp_tile_$(mn).
    source:
      - "include/ck_tile/ops/gemm/block/block_universal_gemm_as_bs_cr.hpp: $(MN)IterPerWarp"
      - "include/ck_tile/ops/epilogue/cshuffle_epilogue.hpp: SFC"
    evidence: compiled
    fails: gemm tile_$(mn)=96 tile_k=64
    passes: gemm tile_$(mn)=64 tile_k=64

  - id: tile-$(mn)-not-covered
    effect: wrong-result
    after: tile-$(mn)-misfit
    require: tile_$(mn) % $(mn)_span == 0
    message: >
      The waves cover {$(mn)_repeat * $(mn)_span} of tile_$(mn)={tile_$(mn)}. Neither {pipeline} nor this epilogue
      checks that, and the rest of C is never written.
    help: Make tile_$(mn) a multiple of warp_$(mn) * warp_tile_$(mn).
    source: "include/ck_tile/ops/gemm/block/block_gemm_areg_breg_creg_v1.hpp: $(MN)IterPerWarp"
    evidence: executed
    fails: gemm pipeline=compv4 epilogue=default tile_$(mn)=96 tile_k=64
    passes: gemm pipeline=compv4 epilogue=default tile_$(mn)=64 tile_k=64
