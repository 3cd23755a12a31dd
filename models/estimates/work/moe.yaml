doc: A stage of a mixture of experts as a GEMM for each expert that gets a token. Tokens are taken to be spread evenly.

needs:
  work_weights: {type: int, doc: "Weight matrices that the stage multiplies by: two if it takes gate and up."}

estimates:
  work_batches: {value: "min(experts, tokens * topk)", doc: experts that get a token}
  work_m: {value: "ceil_div(tokens * topk, work_batches)", doc: tokens of one expert}
  work_n: {value: gemm_n * work_weights, doc: columns of an expert's weights}
  work_k: {value: gemm_k, doc: their rows}
  work_splits: {value: k_batch, doc: workgroups that share K}
  work_a_elements: {value: tokens * (1 if stage == 1 else topk) * gemm_k, doc: elements of the input}
  work_b_elements: {value: work_batches * work_n * work_k, doc: elements of the weights that are used}
  work_c_elements: {value: tokens * topk * gemm_n, doc: elements that are stored or added}

suggest:
  search: {k_batch: [1]}
  typical: tokens=4096 model_dim=4096 inter_dim=1024 experts=32 topk=4
