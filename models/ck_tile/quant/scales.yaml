doc: >
  Groups of values that share a scale, and how the lanes come by the scale of each value of C (gemm_group_quant_utils.hpp
  and the block GEMMs of include/ck_tile/ops/gemm_quant/block). Under abquant a group of A is 1 by a_group_k.

parameters:
  group_m: {range: 1..4096, role: fixed, default: 1, doc: Rows that share a scale.}
  group_n: {range: 1..4096, role: fixed, default: 1, doc: Columns of B that share a scale.}
  group_k: {range: 1..4096, role: fixed, default: 128, doc: Values along K that share a scale. rowcol and tensor ignore the groups.}
  a_group_k: {range: 1..4096, role: fixed, default: = group_k, doc: "Under abquant, values of A along K that share a scale."}
  preshuffle_quant:
    type: bool
    role: fixed
    default: false
    doc: Whether the host rearranges the scales into warp tiles. Under abquant those are B's.
  aq_layout:
    values: [r, c]
    default: = 'c' if quant == aquant and layout.a == 'c' and layout.b == 'c' else 'r'
    doc: Whether A's scales are row- or column-major.
  bq_layout: {values: [r, c], default: c, doc: Whether B's scales are row- or column-major.}

derived:
  k_groups: {value: tile_k / group_k, doc: groups along K in one pass}
  shuffles_aq: {value: preshuffle_quant and quant == aquant, doc: whether A's scales are preshuffled}
  shuffles_bq: {value: preshuffle_quant and quant.b, doc: whether B's scales are preshuffled}
  spreads_bq:
    value: quant.b and pipeline != eightwaves
    doc: whether tile_distribution_encoding_pattern_bq hands out the scales of B
  bq_lanes:
    doc: lanes over which one K group of preshuffled B scales is laid out
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_group_quant_utils.hpp: NR1"
    cases:
      a lane for each column of a warp tile: warp_tile_n / group_n * group_n if group_n <= warp_tile_n
      a lane for each column of a group: group_n if group_n < n_span
      a fixed number for the widest groups: 32

rules:
  - id: group-shape-absent
    effect: compile-error
    when: has_groups
    require: group_m == 1 and (quant.b or group_n == 1)
    message: "{quant} has no groups of {group_m}x{group_n}x{group_k}. A group is one row high, and only B's may be wider than 1."
    help: Use groups of 1x1xK for aquant, and 1xNxK otherwise.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_aquant_pipeline_ag_bg_cr_mem.hpp: QuantGroupSize, and its siblings"
    evidence: compiled
    fails: quant_gemm quant=aquant group_n=8
    passes: quant_gemm quant=bquant group_n=8

  - id: group-lengths-differ
    effect: compile-error
    when: quant == abquant
    require: a_group_k == group_k
    message: The main loop applies both scales at once, so it asserts that {a_group_k=} equals {group_k=}.
    help: Quantize A and B in groups of one length.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_abquant_pipeline_ag_bg_cr_v3.hpp: AQuantGroupSize::kK"
    evidence: compiled
    fails: quant_gemm quant=abquant a_group_k=64
    passes: quant_gemm quant=abquant a_group_k=64 group_k=64

  - id: tile-k-not-whole-groups
    effect: compile-error
    when: has_groups
    require: tile_k % group_k == 0
    message: "{tile_k=} is no multiple of {group_k=}."
    help: Make tile_k a multiple of group_k.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_quant_pipeline_problem.hpp: GemmQuantPipelineProblemBase"
    evidence: compiled
    fails: quant_gemm tile_k=64
    passes: quant_gemm tile_k=128

  - id: tile-n-not-whole-groups
    effect: compile-error
    until: wide_b_groups
    when: quant.b
    require: tile_n % group_n == 0
    message: "{tile_n=} is no multiple of {group_n=}."
    help: Make tile_n a multiple of group_n.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_quant_pipeline_problem.hpp: GemmQuantPipelineProblemBase"
    evidence: compiled
    fails: quant_gemm ck=2026-01-10 group_n=128
    passes: quant_gemm ck=2026-01-10 group_n=64

  - id: tile-straddles-groups
    effect: wrong-result
    since: wide_b_groups
    when: spreads_bq
    require: tile_n % group_n == 0 or group_n % tile_n == 0
    message: A tile takes its first column to start a group, or to lie in its only one. With {tile_n=} and {group_n=} neither holds.
    help: Make one of them a multiple of the other.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: MakeBQBlockWindow"
    evidence: read
    fails: quant_gemm group_n=128 tile_n=192
    passes: quant_gemm group_n=128 tile_n=64

  - id: group-k-not-whole-warp-tiles
    effect: compile-error
    when: has_groups and not (quant == bquant and preshuffles)
    require: group_k % warp_tile_k == 0
    message: One warp GEMM sums {warp_tile_k} values of K under one scale, which does not divide {group_k=}.
    help: Use a warp tile with a shorter K.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_bquant_pipeline_ag_bg_cr_policy.hpp: GetBlockGemm"
    evidence: compiled
    fails: quant_gemm group_k=32 warp_tile_k=64
    passes: quant_gemm group_k=32 warp_tile_k=32

  - id: group-k-unchecked
    effect: wrong-result
    after: tile-k-not-whole-groups
    when: quant == bquant and preshuffles
    require: group_k % warp_tile_k == 0
    message: >
      A group of {group_k} is {group_k / warp_tile_k} whole warp GEMM(s) of {warp_tile_k}, and the rest of K is never
      multiplied. With a preshuffled B nothing checks that.
    help: Use a warp tile with a shorter K.
    source: "include/ck_tile/ops/gemm_quant/block/block_universal_gemm_ar_flatbr_bquant_cr.hpp: KIterPerQScale"
    evidence: read
    fails: quant_gemm preshuffle_b=true group_k=32 warp_tile_k=64
    passes: quant_gemm preshuffle_b=true group_k=64 warp_tile_k=64

  - id: scales-need-one-k-wave
    effect: compile-error
    when: has_groups and pipeline != eightwaves
    require: warp_k == 1
    message: The scales are handed out for one wave along K, and there are {warp_k}.
    help: Set warp_k=1.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_group_quant_utils.hpp: KWarps"
    evidence: compiled
    fails: quant_gemm warp_n=2 warp_k=2
    passes: quant_gemm warp_n=2

  - id: group-n-splits-warp-tile
    effect: compile-error
    after: [tile-n-not-whole-groups, tile-n-misfit]
    when: spreads_bq and not shuffles_bq and group_n < warp_tile_n
    require: warp_tile_n % group_n == 0
    message: Groups of {group_n} columns do not divide a warp tile of {warp_tile_n}.
    help: Use a power of two for group_n.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_group_quant_utils.hpp: N0 * N1 * N2 == NPerTile"
    evidence: compiled
    fails: quant_gemm group_n=12 tile_n=192
    passes: quant_gemm group_n=8 tile_n=192

  - id: group-n-off-wave-steps
    effect: wrong-result
    after: [group-n-splits-warp-tile, tile-n-not-whole-groups, tile-straddles-groups]
    when: spreads_bq and (n_repeat > 1 or group_n < n_span)
    require: >
      group_n % n_span == 0 or warp_tile_n % group_n == 0 or group_n % warp_tile_n == 0 and n_span % group_n == 0
    message: >
      The waves step along N by {n_span} columns, in warp tiles of {warp_tile_n}, and groups of {group_n} do not line up with
      those. Some columns get their neighbour's scale.
    help: Use a power of two for group_n, or waves whose warp tiles divide it.
    source: "include/ck_tile/ops/gemm_quant/block/block_universal_gemm_as_bs_bquant_cr.hpp: reg_offset"
    evidence: read
    fails: quant_gemm group_n=96 tile_n=192
    passes: quant_gemm group_n=96 tile_n=192 warp_n=2

  - id: transposed-c-takes-row-for-column
    effect: wrong-result
    when: quant == abquant and spreads_bq and transpose_c
    require: group_n >= warp_tile_n
    message: >
      A lane takes the B scale of the column that has its number. With a transposed C that number is its row, which matters
      when a warp tile of {warp_tile_n} holds several groups of {group_n}.
    help: Turn transpose_c off.
    source: "include/ck_tile/ops/gemm_quant/block/block_universal_gemm_as_aquant_bs_bquant_cr.hpp: b_scale_reg_f"
    evidence: read
    fails: quant_gemm quant=abquant transpose_c=true
    passes: quant_gemm quant=abquant transpose_c=true group_n=16

  - id: a-scales-must-be-row-major
    effect: compile-error
    when: quant.a and pipeline != eightwaves and (transpose_c or shuffles_aq or quant == abquant and not eight_wave_schedule)
    require: aq_layout == 'r'
    message: This kernel asserts that the scales of A are row-major.
    help: Use aq_layout=r.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: MakeAQBlockWindow"
    evidence: compiled
    fails: quant_gemm quant=aquant aq_layout=c transpose_c=true
    passes: quant_gemm quant=aquant aq_layout=c

  - id: b-scales-must-be-column-major
    effect: compile-error
    when: shuffles_bq or quant == abquant
    require: bq_layout == 'c'
    message: This kernel asserts that the scales of B are column-major.
    help: Use bq_layout=c.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: MakeBQBlockWindow"
    evidence: compiled
    fails: quant_gemm quant=abquant bq_layout=r
    passes: quant_gemm quant=bquant bq_layout=r

  - id: preshuffled-scales-absent
    effect: compile-error
    when: preshuffle_quant and has_groups
    require: pipeline != mem and (quant != abquant or abquant_preshuffled_scales)
    message: In this version of CK the {pipeline} pipeline of {quant} takes no preshuffled scales.
    help: Turn preshuffle_quant off. aquant takes them with compv3.
    source:
      - "include/ck_tile/ops/gemm_quant/pipeline/gemm_aquant_pipeline_ag_bg_cr_mem.hpp: PreshuffleQuant"
      - "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: MakeAQBlockWindow"
    evidence: compiled
    fails: quant_gemm quant=aquant preshuffle_quant=true pipeline=mem
    passes: quant_gemm quant=aquant preshuffle_quant=true

  - id: a-scales-exceed-wave
    effect: wrong-result
    when: shuffles_aq
    require: warp_tile_m * k_groups <= arch.wave_size
    message: >
      A warp tile has {warp_tile_m * k_groups} preshuffled scales in a pass. Each is fetched from the first register of the
      lane with its number, and a wave has {arch.wave_size} lanes.
    help: Use a shorter tile_k.
    source: "include/ck_tile/ops/gemm_quant/block/block_gemm_quant_common.hpp: pull_from_lane"
    evidence: read
    fails: quant_gemm quant=aquant preshuffle_quant=true group_k=32
    passes: quant_gemm quant=aquant preshuffle_quant=true group_k=64

  - id: b-scales-exceed-wave
    effect: compile-error
    after: tile-k-not-whole-groups
    when: shuffles_bq and spreads_bq
    require: bq_lanes * k_groups <= arch.wave_size
    message: The preshuffled scales of {k_groups} group(s) along K are laid out over {bq_lanes * k_groups} lanes, and a wave has {arch.wave_size}.
    help: Use a shorter tile_k.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_group_quant_utils.hpp: NR0"
    evidence: compiled
    fails: quant_gemm preshuffle_quant=true group_k=32
    passes: quant_gemm preshuffle_quant=true group_k=64

  - id: preshuffled-a-scales-one-warp-tile
    effect: wrong-result
    until: aquant_preshuffle_fixed
    when: shuffles_aq
    require: tile_m == 16 and warp_tile_m == 16
    message: In this version preshuffled scales of A work only for a tile and a warp tile of 16 rows.
    help: Use a later CK.
    source: https://github.com/ROCm/composable_kernel/pull/2700
    evidence: reported
    fails: quant_gemm ck=2025-08-01 quant=aquant preshuffle_quant=true tile_m=32
    passes: quant_gemm quant=aquant preshuffle_quant=true tile_m=32
