doc: >
  abquant's pipeline for 8 waves, in which two groups of 4 take turns to load straight into LDS and to multiply. It is newer
  than the reference tree, so it was read and never compiled.

derived:
  eight_wave_padding:
    doc: bytes between the rows of one LDS buffer
    source: "include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_comp_async_eight_waves_policy.hpp: PadSize"
    cases:
      only eightwaves pads: 0 if pipeline != eightwaves
      64 in every 16 rows of A: tile_m / 16 * 64 if preshuffle_b
      64 in every 16 rows of A and B: (tile_m + tile_n) / 16 * 64

rules:
  - id: eight-waves-not-modelled
    effect: unknown
    partial: true
    when: pipeline == eightwaves
    require: arch.isa != gfx125 and warp_m == 4 and warp_k == 1 and warp_tile_k == 128
    message: eightwaves is modelled on gfx950, for 4 waves along M and a warp tile whose K is 128.
    help: CK's example picks it for no other kernel.
    source: "example/ck_tile/38_block_scale_gemm/run_gemm_quant_example.inc: eight_waves"
    evidence: read
    fails: quant_gemm arch=gfx950 quant=abquant group_n=128 tile_m=192 tile_n=256 tile_k=128 warp_m=2 warp_n=2 warp_tile_k=128 pipeline=eightwaves
    passes: quant_gemm arch=gfx950 quant=abquant group_n=128 tile_m=192 tile_n=256 tile_k=128 warp_m=4 warp_n=2 warp_tile_k=128

  - id: eight-waves-shape
    effect: compile-error
    after: quant-pipeline-absent
    when: pipeline == eightwaves and arch.isa != gfx125
    require: warp_n == 2 and tile_k == warp_tile_k * warp_k and group_k == warp_tile_k and transpose_c
    message: >
      eightwaves asserts 2 waves along N, a transposed C, and one warp GEMM and one group in a pass. Here {warp_n=},
      {transpose_c=}, {tile_k=}, {warp_tile_k=} and {group_k=}.
    help: Use 4x2x1 waves and tile_k=128, or pipeline=compv3.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_abquant_pipeline_ag_bg_cr_eight_waves_policy.hpp: NWarps"
    evidence: read
    fails: quant_gemm arch=gfx950 quant=abquant group_n=128 tile_m=192 tile_n=256 tile_k=128 warp_m=2 warp_n=4 warp_tile_k=128
    passes: quant_gemm arch=gfx950 quant=abquant group_n=128 tile_m=192 tile_n=256 tile_k=128 warp_m=2 warp_n=4 warp_tile_k=128 pipeline=compv3

  - id: eight-waves-group-too-wide
    effect: compile-error
    after: [quant-pipeline-absent, eight-waves-shape]
    when: pipeline == eightwaves
    require: tile_n / warp_n >= group_n
    message: A wave has {tile_n / warp_n} columns, less than a group of {group_n}, which leaves its tile of B scales empty.
    help: Make tile_n twice group_n.
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_abquant_pipeline_ag_bg_cr_eight_waves_policy.hpp: NPerWarpBQ"
    evidence: read
    fails: quant_gemm arch=gfx950 quant=abquant group_n=128 tile_m=192 tile_n=128 tile_k=128 warp_m=4 warp_n=2 warp_tile_k=128
    passes: quant_gemm arch=gfx950 quant=abquant group_n=64 tile_m=192 tile_n=128 tile_k=128 warp_m=4 warp_n=2 warp_tile_k=128

  - id: eight-waves-one-b-scale
    effect: wrong-result
    since: eight_wave_schedule
    after: [eight-waves-shape, eight-waves-group-too-wide]
    when: pipeline == eightwaves
    require: tile_n == warp_n * group_n and not preshuffle_quant
    message: >
      eightwaves gives each wave one scale of B, loaded unshuffled, and nothing checks that this is enough. A wave has
      {tile_n / warp_n} columns, in groups of {group_n}.
    help: Use 4 waves or pipeline=compv3, or make tile_n twice group_n.
    source:
      - "include/ck_tile/ops/gemm_quant/block/block_universal_gemm_as_aquant_bs_bquant_cr_eight_waves.hpp: reg_offset"
      - https://github.com/ROCm/rocm-libraries/pull/11725
      - https://github.com/ROCm/rocm-libraries/issues/11723
    evidence: [reported, read]
    fails: quant_gemm arch=gfx950 quant=abquant group_n=1 tile_m=192 tile_n=256 tile_k=128 warp_m=4 warp_n=2 warp_tile_k=128
    passes: quant_gemm arch=gfx950 quant=abquant group_n=128 tile_m=192 tile_n=256 tile_k=128 warp_m=4 warp_n=2 warp_tile_k=128
