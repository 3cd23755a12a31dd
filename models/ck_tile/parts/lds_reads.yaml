doc: How the warp GEMM's operands are read from LDS.

needs:
  operands_alike: {type: bool, default: true, doc: Whether the warp GEMM takes A and B of one type.}
  transposes_barred: {type: bool, default: false, doc: Whether the types rule out transposed loads.}

tables:
  split_warp_gemms:
    doc: The dispatcher's entries whose operands can be read in several transposed loads.
    key: [dtype, m, n, k, loads]
    rows:
      - {dtype: [fp16, bf16], m: 32, n: 32, k: 16, loads: 2}
      - {dtype: [fp16, bf16], m: 16, n: 16, k: 32, loads: 2}
      - {dtype: [fp8, bf8], m: 32, n: 32, k: 64, loads: 4}
      - {dtype: [fp8, bf8], m: 16, n: 16, k: 128, loads: 4}
      - {since: double_access_fp8, dtype: [fp8, bf8], m: 32, n: 32, k: 32, loads: 2}
      - {since: double_access_fp8, dtype: fp8, m: 16, n: 16, k: 64, loads: 2}
      - {since: double_access_bf8, dtype: bf8, m: 16, n: 16, k: 64, loads: 2}
      - {since: gfx1250_added, dtype: bf16, m: 16, n: 16, k: 64, loads: 4}

derived:
  lds_pack:
    value: 16 / dtype.bytes if pipeline.policy == flat else min(k_per_lane, 16 / dtype.bytes)
    doc: values of K that lie together in LDS
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: GetSmemPackA"
  transposes_on_read:
    cases:
      only gfx950 and gfx1250 have such loads: false if arch.isa not in [gfx950, gfx125]
      not for these types: false if transposes_barred or dtype == fp32 and (gfx1250_added or arch.isa == gfx125)
      for any warp tile: true if arch.isa == gfx125 or long_transposed_loads
      for a short warp tile: warp_tile_k <= (64 if dtype.bytes == 1 else 32)
    doc: whether an operand that is not K-major stays so in LDS, and is transposed as it is read
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: is_a_load_tr"
  lane_bytes:
    value: warp_tile_n * warp_tile_k / arch.wave_size * dtype.bytes
    doc: bytes of an operand that a lane needs for one warp GEMM
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: thread_elements"

rules:
  - id: transposed-load-misfit
    effect: compile-error
    after: [warp-tile-absent, scaled-mfma-type]
    when: arch.isa == gfx950 and (a_transposed or b_transposed) and pipeline.policy != flat and pipeline != compv5
    require: >
      lane_bytes == 8 and dtype.bytes <= 2
      or lane_bytes % 8 == 0 and (dtype, warp_tile_m, warp_tile_n, warp_tile_k, lane_bytes / 8) in split_warp_gemms
      and (operands_alike or lane_bytes == 32)
    message: >
      {arch} reads this layout from LDS with transposed loads of 8 bytes. A lane needs {lane_bytes}, and the
      dispatcher has no {dtype} {warp_tile_m}x{warp_tile_n}x{warp_tile_k} that is read that way.
    help: Take another warp tile, or a row-major A with a column-major B.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: wg_attr_num_access"
    evidence: compiled
    fails: gemm ck=2026-01-10 arch=gfx950 layout=rrr dtype=fp8 warp_tile_k=32
    passes: gemm ck=2026-01-10 arch=gfx950 layout=rrr dtype=fp8 warp_tile_k=16
