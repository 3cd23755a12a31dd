doc: Faults in files that CK ships. docs/evidence.md has the proof of each.

tables:
  faults:
    doc: >
      In a checkout's file of this path, a kernel with these values is invalid by this rule and fails no run, so that the untouched
      tree passes. Any other kernel in the file that breaks the rule does fail.
    key: [file, rule, kernel]
    rows:
      - file: [example/20_grouped_conv_bwd_weight/grouped_conv_bwd_weight_v3_xdl_fp16.cpp,
               example/20_grouped_conv_bwd_weight/grouped_conv_bwd_weight_v3_xdl_bf16.cpp]
        rule: [vector-axis-refused, compiled-out]
        kernel: m_per_block=128 n_per_block=128 a_vector_dim=2 b_vector_dim=2
      - file: example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py
        rule: fmha-async-buffer-race
        kernel: [bm0=128 bn0=128 bk0=32 bk1=32 bk0max=96, bm0=128 bn0=128 bk0=32 bk1=32 bk0max=192]
      - file: example/ck_tile/03_gemm/gemm_basic_invoker.hpp
        rule: [compv1-steps-along-wrong-axis, int8-summed-as-float]
        kernel: tile_m=256 tile_n=256 tile_k=64 pipeline=compv1
      - file: example/ck_tile/03_gemm/gemm_utils.hpp
        rule: instruction-absent
        kernel: [arch=gfx90a warp_tile_m=16 warp_tile_n=16 warp_tile_k=32, arch=gfx90a warp_tile_m=16 warp_tile_n=16 warp_tile_k=64]
      - file: [example/ck_tile/18_flatmm/flatmm_basic.hpp, example/ck_tile/18_flatmm/moe_flatmm.hpp]
        rule: instruction-absent
        kernel: [arch=gfx908 warp_tile_m=16 warp_tile_n=16 warp_tile_k=64, arch=gfx90a warp_tile_m=16 warp_tile_n=16 warp_tile_k=64]
      - file: [example/ck_tile/03_gemm/gemm_utils.hpp, example/ck_tile/20_grouped_convolution/conv_configs.hpp]
        rule: lds-overflow
        kernel: tile_m=256 tile_n=256 tile_k=64 pipeline=compv4
      - file: [example/ck_tile/03_gemm/gemm_utils.hpp, example/ck_tile/20_grouped_convolution/conv_configs.hpp]
        rule: [shuffle-rows-misfit, compv5-epilogue-on-both-waves]
        kernel: tile_m=128 tile_n=128 tile_k=32 pipeline=compv5
      - file: example/ck_tile/20_grouped_convolution/conv_configs.hpp
        rule: atomic-add-width
        kernel: tile_m=16 tile_n=32 tile_k=32 num_groups_to_merge=2
      - file: example/ck_tile/20_grouped_convolution/conv_configs.hpp
        rule: one-dimension-transposed
        kernel: ndim_spatial=1
