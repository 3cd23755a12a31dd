doc: The K tile as most templates give it.

parameters:
  k_per_block: {range: 1..4096, search: [16, 32, 64, 128, 256], doc: The length of K in one pass of the main loop.}
  ak1: {range: 1..128, search: [2, 4, 8, 16], doc: Values of K that lie together in LDS for A.}
  bk1: {range: 1..128, search: [2, 4, 8, 16], doc: The same for B.}
