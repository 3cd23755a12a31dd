doc: What a row of a tuned MoE list says besides its kernels.

parameters:
  stage: {range: 1..2, doc: The kernel's stage.}
  column_stage: {range: 1..2, default: = stage, doc: The stage of the column that names it.}
  m_per_block: {range: 1..4096, doc: Rows of the kernel's tile.}
  tokens: {range: 1..2147483647, role: problem, doc: Tokens in the batch.}
  model_dim: {range: 1..2147483647, role: problem, doc: The model's width.}
  inter_dim: {range: 1..2147483647, role: problem, doc: An expert's width.}
  experts: {range: 1..2147483647, role: problem, doc: Experts on this GPU.}
  topk: {range: 1..2147483647, role: problem, doc: Experts for each token.}
  block_m: {range: 0..4096, role: problem, default: = m_per_block, doc: The rows to which each expert's tokens are padded.}
  ksplit: {range: 0..4096, role: problem, default: 0, doc: Parts into which stage 1 splits K; 0 and 1 are no split.}
  takes_split: {type: bool, default: true, doc: "Whether the split of stage 1 reaches a kernel, this one or another."}

rules:
  - id: stage-in-wrong-column
    effect: wrong-result
    when: tokens > 0
    require: stage == column_stage
    message: The row names a kernel of stage {stage} for stage {column_stage}. aiter looks names up in one table, and would call it.
    help: Swap kernelName1 and kernelName2.
    source: "https://github.com/ROCm/aiter/blob/e4048607/csrc/ck_gemm_moe_2stages_codegen/gemm_moe_ck2stages.cu"
    evidence: read

  - id: block-m-mismatch
    effect: wrong-result
    require: block_m == m_per_block
    message: >
      Tokens are sorted into blocks of {block_m=}, with one expert id a block, and the kernel reads one id for every {m_per_block} rows.
    help: Name a kernel whose tile has block_m rows.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp: p_sorted_expert_ids"
    evidence: read

  - id: ksplit-never-received
    effect: advice
    require: takes_split or stage == 2 or ksplit <= 1
    message: The row has {ksplit=}, which aiter never hands to this kernel. It was judged without a split.
    help: Write 0.
    source: "https://github.com/ROCm/aiter/blob/e4048607/aiter/fused_moe.py"
    evidence: read
