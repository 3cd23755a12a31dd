doc: "gemm_moe_ck2stages_common_blockscale.cuh: scales for 1x128 of A and 128x128 of B."
include: [formats/aiter/moe]

tables:
  constants:
    rows:
      - {pairs: scale_block_m=1 scale_block_n=128 scale_block_k=128 c_vector=2}

parameters:
  k_batch:
    range: 1..2147483647
    role: problem
    default: = max(1, model_dim / (ksplit * given_k_per_block)) if stage == 1 and ksplit > 1 else 1
    doc: This kernel's KBatch counts the tiles in a part of K, not the parts.

derived:
  k_per_block: {value: given_k_per_block, doc: as given}
  n_swizzle: {value: swizzles and stage == 1, doc: stage 2 never swizzles}
  ak1: {value: 16 / dtype.bytes, doc: K1 of A}
  bk1: {value: 16 / b_dtype.bytes, doc: K1 of B}
  shuffle_m: {value: m_xdl_per_wave, doc: one step}
  shuffle_n: {value: n_xdl_per_wave, doc: one step}
  c_cluster_3: {value: 16 if stage == 1 else 64, doc: threads along N}
  c_cluster_1: {value: block_size / c_cluster_3, doc: threads along M}

rules:
  - id: ksplit-misses-tiles
    effect: unsupported
    when: stage == 1 and ksplit > 1 and k_batch > 1
    require: model_dim % (ksplit * k_per_block) == 0
    message: aiter refuses {ksplit=}, since {model_dim=} is not that many equal runs of tiles of {k_per_block}.
    help: Use a ksplit that divides the number of tiles.
    source: "https://github.com/ROCm/aiter/blob/e4048607/csrc/ck_gemm_moe_2stages_codegen/gemm_moe_ck2stages_common_blockscale.cuh"
    evidence: read
