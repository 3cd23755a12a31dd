format: 2
model: xdl_moe
doc: One stage of a classic MoE layer, by default DeviceMoeGemm. Tokens are sorted by expert, and a tile gathers and scatters its rows.
read: 2026-01-10
include:
  - classic/quant/scaled
  - problems/moe
  - classic/estimates/moe
kind: [stage, variant, dtype, b_dtype]

tables:
  variants:
    key: name
    columns: [grid, scaling]
    rows:
      - {name: moe, grid: moe, scaling: row}
      - {name: moe_blockscale, grid: moe_blockscale, scaling: block}
      - {name: moe_mx, grid: moe_mx, scaling: mx}
      - {name: moe_mx_bns, grid: moe_mx_bns, scaling: mx}
      - {name: moe_mx_preshuffle, grid: moe_mx_preshuffle, scaling: mx}

parameters:
  variant: {table: variants, role: fixed, default: moe, doc: The template.}
  scaling: {table: scalings, role: fixed, default: = variant.scaling, doc: The scales that a problem has.}
  split_k: {type: bool, role: fixed, default: false, doc: "IsSplitK: the block-scale stage 1 adds up gate and up apart, with no activation."}
  n_swizzle: {type: bool, role: fixed, default: false, doc: Whether workgroups take the tiles along N eight at a time.}
  long_offsets: {type: bool, role: fixed, default: false, doc: Whether IndexType has 64 bits.}

derived:
  gate_up: {value: stage == 1 and not (split_k and grid == moe_blockscale), doc: whether gate and up are multiplied together}
  has_body: {value: not grid.microscaled or arch.wave_size == 64, doc: the MX kernels are for gfx9}
  atomic_bytes: {value: 0 if gate_up else c_dtype.bytes, doc: the size of an element that is added atomically; 0 if none is}
  a_lds_tiles: {value: 2 if gate_up and grid == moe_mx_bns else 1, doc: tiles of A that LDS has room for}
  b_lds_tiles: {value: weights, doc: gate and up each have a tile}
  least_n_repeat: {value: shuffle_n if grid == moe_mx_preshuffle else 1, doc: this template raises the repeat to the shuffle's step}
  splits_k: {value: grid == moe_blockscale and c_dtype == fp32, doc: whether the kernel can take a KBatch over 1}
  a_rows: {value: tokens if stage == 1 else tokens * topk, doc: rows of the input}
  c_rows: {value: tokens * topk if stage == 1 else tokens, doc: rows of the output}

example: stage=1 tokens=128 model_dim=4096 inter_dim=512 experts=8 topk=2

rules:
  - id: moe-other-scaling
    effect: unsupported
    require: scaling == variant.scaling
    message: The kernel takes {variant.scaling} scales, not {scaling} ones.
    help: Use the template for those scales.
    source: "include/ck/tensor_operation/gpu/device/impl/device_moe_gemm.hpp: MakeArgument"
    evidence: read
    fails: xdl_moe scaling=block
    passes: xdl_moe scaling=row

  - id: moe-layout-fixed
    effect: wrong-result
    when: built
    require: layout == rcr
    message: Rows are gathered and scattered by token, and the weights are indexed along K, which {layout=} does not allow.
    help: Use rcr.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp: gather_offsets"
    evidence: read
    fails: xdl_moe layout=rcc
    passes: xdl_moe layout=rcr

  - id: moe-gather-misplaced
    effect: wrong-result
    after: [a-cluster-misfit, a-cluster-too-large, a-sequences-malformed]
    when: built and not grid.direct
    require: product(a_cluster) == block_size and a_arrange[0] == 1
    message: >
      A thread works out its tokens from its number, as if all {block_size} threads filled the cluster row by row. With {a_cluster=} and
      {a_arrange=} it gathers another's, or, past the last token, leaves the kernel before its wave has multiplied.
    help: Use every thread, in the order 1x0x2.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp: token_pos"
    evidence: read
    fails: xdl_moe a_cluster=8x16x1
    passes: xdl_moe a_cluster=4x64x1

  - id: moe-split-overwrites
    effect: wrong-result
    after: scaled-split-unavailable
    when: k_batch > 1
    require: not gate_up
    message: Without IsSplitK, each part of {k_batch=} applies the activation to its own sum, and overwrites the others' results.
    help: Set split_k, and apply the activation afterwards.
    source: "include/ck/tensor_operation/gpu/device/impl/device_moe_gemm_blockscale.hpp: MemoryDataOp"
    evidence: read
    fails: xdl_moe variant=moe_blockscale c_dtype=fp32 c_vector=2 k_batch=4
    passes: xdl_moe variant=moe_blockscale c_dtype=fp32 c_vector=2 k_batch=4 split_k=true

  - id: moe-too-few-k-loops
    effect: unsupported
    after: depth-misses-tile
    until: moe_short_k
    when: grid == moe
    require: gemm_k / k_per_block > 2
    message: "{k_name}={gemm_k} is {gemm_k / k_per_block} tile(s) of {k_per_block}. This version of CK loads 2 ahead, and needs one more."
    help: Use a later CK. Lowering PrefetchStages instead gives wrong results.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp: num_k_loop"
      - https://github.com/ROCm/aiter/issues/614
    evidence: [reported, read]
    fails: xdl_moe ck=2025-03-31 stage=2 b_dtype=int4 bk1=32 b_src_vector=32 inter_dim=256
    passes: xdl_moe ck=2025-03-31 stage=2 b_dtype=int4 bk1=32 b_src_vector=32 inter_dim=4096

  - id: moe-up-scales-misplaced
    effect: wrong-result
    after: width-misses-tile
    when: grid == moe_blockscale and stage == 1
    require: inter_dim % scale_block_n == 0
    message: >
      Gate and up are one matrix, with scales for blocks of {scale_block_n} rows. With {inter_dim=}, up starts within a block, and
      the kernel looks for its scales at the start of one.
    help: Pad inter_dim to whole blocks.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm_blockscale.hpp: expert_scale_stride"
      - https://github.com/ROCm/rocm-libraries/pull/7920
    evidence: [reported, read]
    fails: xdl_moe variant=moe_blockscale n_per_block=64 n_xdl_per_wave=1 inter_dim=192
    passes: xdl_moe variant=moe_blockscale n_per_block=64 n_xdl_per_wave=1 inter_dim=256

  - id: moe-swizzle-skips-tiles
    effect: wrong-result
    after: width-misses-tile
    when: n_swizzle
    require: gemm_n / n_per_block % 8 == 0
    message: NSwizzle deals out tiles along N eight at a time, and {n_name}={gemm_n} is {gemm_n / n_per_block}. Some are never computed.
    help: Turn n_swizzle off.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp: expert_swizzle"
    evidence: read
    fails: xdl_moe n_swizzle=true inter_dim=512
    passes: xdl_moe n_swizzle=true inter_dim=1024

  - id: moe-index-overflow
    effect: wrong-result
    require: >
      tokens < 16777216 and topk <= 128 and gemm_n * stored_k * weights < 2147483648
      and (long_offsets or max(a_rows * stored_k * dtype.bytes, c_rows * gemm_n * c_dtype.bytes) < 4294967296)
    message: >
      A sorted id has 24 bits for the token and 7 for its expert's slot, and offsets have 32. {tokens=} with {topk=} makes an input of
      {a_rows * stored_k} elements and an output of {c_rows * gemm_n}.
    help: Split the batch.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp: scatter_offsets"
    evidence: read
    fails: xdl_moe tokens=1048576
    passes: xdl_moe tokens=131072

  - id: moe-expert-offset-overflow
    effect: wrong-result
    until: moe_long_expert_offsets
    when: grid != moe_blockscale and not (long_offsets and grid == moe)
    require: (experts - 1) * gemm_n * stored_k * weights < 2147483648
    message: >
      The last of {experts=} starts {(experts - 1) * gemm_n * stored_k * weights} elements into the weights, and this version of CK
      works that out in 32 bits.
    help: Use a later CK, or spread the experts over more GPUs.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp: expert_offset"
    evidence: read
    fails: xdl_moe ck=2026-01-10 model_dim=7168 inter_dim=2048 experts=256
    passes: xdl_moe ck=2026-01-10 model_dim=7168 inter_dim=256 experts=256
