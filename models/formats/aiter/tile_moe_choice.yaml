doc: >
  A tuned MoE row may say only that a stage is CK Tile's. aiter/fused_moe.py and the heuristics in moe_cktile2stages_common.py
  then choose the kernel by block_m, which with 16-bit activations follows from the tokens.
include: [formats/aiter/tile, formats/aiter/moe_row]

tables:
  constants:
    key: pairs
    rows:
      - {pairs: checked=false b_dtype=fp4 tile_k=256 warp_m=1 warp_n=4 warp_tile_m=16 warp_tile_n=16}

parameters:
  dtype: {values: [bf16, fp8], doc: The type of the activations.}

derived:
  tile_m:
    doc: rows of the tile
    cases:
      the row's choice: block_m if dtype == fp8
      few tokens: 16 if tokens < 2048
      many tokens: 32 if tokens < 16384 else 64
  tile_n: {value: 128 if tile_m == 16 else 256, doc: columns of the tile}
  warp_tile_k: {value: 128 if dtype == fp8 else 32, doc: K of one warp GEMM}
  gate: {value: "'gate_up' if dtype == fp8 else 'split_k'", doc: the kind of stage 1}
  k_batch: {value: "max(2, ksplit) if dtype == bf16 and stage == 1 else 1", doc: the split that the kernel receives}

rules:
  - id: block-m-without-kernel
    effect: unsupported
    when: dtype == fp8
    require: block_m in [32, 64]
    message: aiter has CK Tile kernels for fp8 activations with block_m 32 and 64, and stops at {block_m=}.
    help: Write 32 or 64.
    source: "https://github.com/ROCm/aiter/blob/e4048607/csrc/ck_tile_gemm_moe_2stages/moe_cktile2stages_common.py"
    evidence: read
