doc: The targets that a CK Tile kernel with a warp GEMM can be built for.
include: [hardware/matrix_unit]

rules:
  - id: target-not-listed
    effect: compile-error
    alone: true
    require: arch.in_ck_tile
    message: CK Tile's list of targets lacks {arch}, so its first header stops at a static_assert.
    help: Build for the GPU's own target, such as gfx942 or gfx950.
    source: "include/ck_tile/core/config.hpp: CK_TILE_COMPILER_TARGETS_LIST"
    evidence: compiled
    fails: gemm arch=gfx9-4-generic
    passes: gemm arch=gfx942
