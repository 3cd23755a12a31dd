doc: >
  A mixture-of-experts layer. Stage 1 multiplies each token by the gate and up weights of its experts, from model_dim to
  inter_dim. Stage 2 multiplies that by their down weights, back to model_dim, and sums.
operation: moe

tables:
  in_series:
    doc: A problem runs only if there is a kernel for each value of these parameters.
    key: parameter
    rows:
      - {parameter: stage}

  scalings:
    doc: >
      The values of a model's parameter `scaling`: no scales, or one for each tensor or row; one for each block, such as 1x128; or MX,
      one for 32 values.
    key: name
    rows:
      - {name: [row, block, mx]}

parameters:
  stage: {range: 1..2, role: fixed, doc: Which of the two GEMMs the kernel is.}
  tokens: {range: 1..2147483647, role: problem, default: 1, doc: Tokens in the batch.}
  model_dim: {range: 1..2147483647, role: problem, default: 4096, doc: The model's width.}
  inter_dim: {range: 1..2147483647, role: problem, doc: "An expert's width on this GPU, after tensor parallelism."}
  topk: {range: 1..2147483647, role: problem, default: 1, doc: Experts for each token.}
  experts: {range: 1..2147483647, role: problem, default: = topk, doc: Experts on this GPU.}
  k_batch: {range: 1..2147483647, role: problem, default: 1, search: 1..128, doc: The kernel's KBatch; 1 is no split.}

derived:
  gemm_n: {value: inter_dim if stage == 1 else model_dim, doc: N of this stage's GEMM}
  gemm_k: {value: model_dim if stage == 1 else inter_dim, doc: K of this stage's GEMM}
  n_name: {value: "'inter_dim' if stage == 1 else 'model_dim'", doc: the width that is N}
  k_name: {value: "'model_dim' if stage == 1 else 'inter_dim'", doc: the width that is K}
