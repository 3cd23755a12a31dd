doc: The sizes of a layer against the tile of MoeFlatmmKernel, whether or not the host checks them.
include:
  - file: ck_tile/quant/flat_problem
    bind: {n: weight_columns, k: gemm_k, block_scales: b_dtype == fp4, scales_follow_split: staged}

derived:
  weight_columns:
    value: 2 * gemm_n if stage == 1 and gate != gate_only else gemm_n
    doc: columns of an expert's weights, which in stage 1 hold gate and up
  output_columns: {value: gemm_n if fuses_up else weight_columns, doc: columns that the kernel stores}
  input_rows: {value: tokens if stage == 1 else tokens * topk, doc: rows of A}
  output_rows: {value: tokens * topk if stage == 1 else tokens, doc: rows of C}

rules:
  - id: moe-k-not-whole-tiles
    effect: unsupported
    when: checked
    require: pad_k or gemm_k % tile_k == 0
    message: "{k_name}={gemm_k} is K in stage {stage}, and is no multiple of {tile_k=}."
    help: Use a tile_k that divides it, or pad the weights.
    source: "include/ck_tile/ops/flatmm/kernel/moe_flatmm_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: moe_flatmm stage=2 inter_dim=384
    passes: moe_flatmm stage=2 inter_dim=384 tile_k=128

  - id: moe-n-not-whole-tiles
    effect: unsupported
    when: checked
    require: pad_n or output_columns % tile_n == 0
    message: With {n_name}={gemm_n} stage {stage} stores {output_columns} columns, which is no multiple of {tile_n=}.
    help: Use a tile_n that divides them, or pad the weights.
    source: "include/ck_tile/ops/flatmm/kernel/moe_flatmm_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: moe_flatmm inter_dim=192
    passes: moe_flatmm inter_dim=384

  - id: moe-k-unchecked
    effect: wrong-result
    when: not checked
    require: pad_k or gemm_k % tile_k == 0
    message: >
      {k_name}={gemm_k} is K in stage {stage}, and is no multiple of {tile_k=}. Nothing refuses it, and the last pass runs on
      into the next row of A, of the weights and of their scales.
    help: Pad the weights to a multiple of tile_k.
    source:
      - "include/ck_tile/ops/flatmm/kernel/moe_flatmm_kernel.hpp: FlatScaleK"
      - https://github.com/ROCm/aiter/issues/5233
    evidence: [reported, read]
    fails: moe_flatmm arch=gfx950 checked=false stage=2 dtype=bf16 b_dtype=fp4 tile_n=256 warp_tile_k=32 inter_dim=384
    passes: moe_flatmm arch=gfx950 checked=false stage=2 dtype=bf16 b_dtype=fp4 tile_n=256 warp_tile_k=32 inter_dim=768

  - id: moe-n-unchecked
    effect: wrong-result
    when: not checked
    require: pad_n or weight_columns % tile_n == 0
    message: >
      With {n_name}={gemm_n} an expert has {weight_columns} columns, which is no multiple of {tile_n=}. Nothing refuses it, and
      the last tile stores into the next row.
    help: Use a tile_n that divides them, or pad the weights.
    source: "include/ck_tile/ops/flatmm/kernel/moe_flatmm_kernel.hpp: MakeGemmPadViews"
    evidence: read
    fails: moe_flatmm checked=false inter_dim=160
    passes: moe_flatmm checked=false inter_dim=192

  - id: moe-split-k-activated
    effect: wrong-result
    when: stage == 1 and gate != split_k
    require: k_batch == 1
    message: "{gate} activates its own sum and overwrites the output, so of {k_batch} shares of K only one remains."
    help: Use gate=split_k, or k_batch=1.
    source: "include/ck_tile/ops/flatmm/kernel/moe_flatmm_kernel.hpp: MakeGemmTensorViews"
    evidence: read
    fails: moe_flatmm k_batch=2
    passes: moe_flatmm k_batch=2 gate=split_k

  - id: moe-offsets-overflow
    effect: wrong-result
    require: >
      tokens < 16777216 and topk < 128
      and max(input_rows * gemm_k, output_rows * output_columns, weight_columns * gemm_k) <= 2147483647
    message: >
      A sorted id has 24 bits for the token and 7 for its expert's rank, and offsets are int32. Here {tokens=}, {topk=}, and the
      largest tensor has {max(input_rows * gemm_k, output_rows * output_columns, weight_columns * gemm_k)} elements.
    help: Split the batch.
    source: "include/ck_tile/ops/flatmm/kernel/moe_flatmm_kernel.hpp: token_id_offset"
    evidence: read
    fails: moe_flatmm tokens=400000
    passes: moe_flatmm tokens=300000
