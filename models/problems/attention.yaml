doc: The sizes of an attention problem. A length of 0 is left open, so that a question can be about head sizes alone.

parameters:
  hdim_q: {range: 1..65536, role: problem, search: 8..512:8, doc: The head size of Q and K.}
  hdim_v: {range: 1..65536, role: problem, default: = hdim_q, doc: The head size of V.}
  seqlen_q: {range: 0..2147483647, role: problem, default: 0, doc: Queries in a sequence. 0 leaves it open.}
  seqlen_k: {range: 0..2147483647, role: problem, default: = seqlen_q, doc: Keys in a sequence. 0 leaves it open.}
  page_size: {range: 0..2147483647, role: problem, default: 0, doc: "Keys in a page of the KV cache, for the kernels that read one. 0 leaves it open."}
