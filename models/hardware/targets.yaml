doc: GPU targets, from include/ck_tile/core/arch/arch.hpp and core/config.hpp.
include: [changes]

tables:
  targets:
    doc: >
      `isa` is the group that CK's preprocessor tests for. `dispatch` is the branch of the warp GEMM
      dispatcher. `shuffle_budget` is the LDS size that the CShuffle epilogue plans with. `matrix_unit` says that the
      target has MFMA or WMMA instructions, and `in_ck_tile` that CK Tile's list of targets has it.
    key: name
    columns: [isa, dispatch, wave_size, lds_capacity, lds_banks, shuffle_budget, max_block_size, matrix_unit, in_ck_tile]
    defaults: {lds_capacity: 65536, lds_banks: 32, shuffle_budget: 65536, max_block_size: 1024, matrix_unit: true, in_ck_tile: true}
    rows:
      - {name: gfx908, isa: gfx908, dispatch: gfx9, wave_size: 64, aliases: [MI100]}
      - {name: gfx90a, like: gfx908, isa: gfx90a, aliases: [MI200, MI210, MI250, MI250X]}
      - {name: gfx942, like: gfx908, isa: gfx942, aliases: [MI300, MI300A, MI300X, MI308X, MI325, MI325X]}
      - {name: gfx9-4-generic, like: gfx942, in_ck_tile: false}
      - name: gfx950
        like: gfx908
        isa: gfx950
        lds_capacity: 163840
        lds_banks: 64
        shuffle_budget: 163840
        aliases: [MI350, MI350X, MI355, MI355X]
      - name: [gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153, gfx11-generic]
        isa: gfx11
        dispatch: gfx11
        wave_size: 32
        aliases: [Navi31, RX7900XT, RX7900XTX, W7900]
      - {name: gfx1200, isa: gfx120, dispatch: gfx120, wave_size: 32, aliases: [Navi44, RX9060XT]}
      - {name: gfx1201, like: gfx1200, aliases: [Navi48, RX9070, RX9070XT, R9700]}
      - {name: gfx12-generic, like: gfx1200}
      - {name: gfx1250, isa: gfx125, dispatch: gfx125, wave_size: 32, lds_capacity: 327680, lds_banks: 64}
      - {name: gfx1251, like: gfx1250}
      - {name: gfx906, isa: gfx906, dispatch: gfx9, wave_size: 64, matrix_unit: false, in_ck_tile: false, aliases: [MI50, MI60]}
      - {name: [gfx803, gfx900, gfx902, gfx904, gfx909, gfx90c, gfx9-generic], like: gfx906}
      - {name: [gfx1010, gfx1011, gfx1012, gfx1013, gfx10-1-generic], isa: gfx101, dispatch: gfx9, wave_size: 32, matrix_unit: false}
      - {name: gfx1030, like: gfx1010, isa: gfx103, aliases: [Navi21, RX6800, RX6900XT, W6800, V620]}
      - {name: [gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036, gfx10-3-generic], like: gfx1030}

parameters:
  arch: {table: targets, role: target, doc: The GPU target.}

rules:
  - id: target-too-new
    effect: compile-error
    until: gfx1250_added
    require: arch.isa != gfx125
    message: This version of CK does not know {arch}, and stops at a static_assert in its first header.
    help: Use a later CK.
    source: "include/ck_tile/core/config.hpp: CK_TILE_COMPILER_TARGETS_LIST"
    evidence: compiled
    fails: gemm ck=2026-01-10 arch=gfx1250
    passes: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
