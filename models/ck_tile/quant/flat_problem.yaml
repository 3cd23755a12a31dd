doc: What goes wrong in a flat kernel for sizes that its run-time check lets through.

inputs:
  n: {type: int, doc: Columns of B.}
  k: {type: int, doc: The length of K.}
  k_batch: {type: int, doc: Workgroups that share K.}
  tile_k: {type: int, doc: The length of K in a pass.}
  warp_tile_n: {type: int, doc: N of one warp GEMM.}
  warp_tile_k: {type: int, doc: K of one warp GEMM.}
  blocked_n: {type: int, doc: Warp tiles along N that the shuffle of B interleaves.}
  pad_k: {type: bool, doc: Whether K may end within a tile.}
  block_scales: {type: bool, doc: Whether there is a scale for each 32 values of K.}
  scales_follow_split: {type: bool, default: false, doc: Whether a share of K starts at its own block scales.}

derived:
  slice_k: {value: "ceil_div(k, k_batch * warp_tile_k) * warp_tile_k", doc: a workgroup's share of K}
  last_slice_k: {value: k - slice_k * (k_batch - 1), doc: the last workgroup's share of K}

rules:
  - id: flat-b-ragged
    effect: wrong-result
    after: [k-not-whole-tiles, k-not-whole-vectors, n-not-whole-tiles, n-not-whole-stores, moe-k-not-whole-tiles,
            moe-n-not-whole-tiles, moe-k-unchecked, moe-n-unchecked]
    require: n % (warp_tile_n * blocked_n) == 0 and k % (256 if block_scales else warp_tile_k) == 0
    message: >
      The shuffled B and its scales are addressed in whole blocks of {warp_tile_n * blocked_n} by
      {256 if block_scales else warp_tile_k}, and B is {n} by {k}. Padding the tile does not change that.
    help: Pad the weights themselves.
    source: "include/ck_tile/ops/flatmm/kernel/flatmm_kernel.hpp: kFlatK"
    evidence: read
    fails: flatmm k=1040 pad_k=true
    passes: flatmm k=1088 pad_k=true

  - id: flat-split-k-uneven
    effect: wrong-result
    after: [k-not-whole-tiles, flat-b-ragged, moe-k-not-whole-tiles, moe-k-unchecked]
    when: k_batch > 1
    require: >
      k % (tile_k * k_batch) == 0
      or pad_k and last_slice_k > 0 and (ceil_div(slice_k, tile_k) % 2 == 0 or ceil_div(last_slice_k, tile_k) % 2 == 1)
    message: >
      {k_batch=} gives shares of {slice_k}, and a last one of {last_slice_k}, which are not whole passes of {tile_k}. The check
      looks only at all of K, and part of it is summed twice or not at all.
    help: Use a k_batch that divides K into whole tiles.
    source: "include/ck_tile/ops/flatmm/kernel/flatmm_kernel.hpp: SplitKBatchOffset"
    evidence: read
    fails: flatmm k=768 k_batch=2
    passes: flatmm k=768 k_batch=3

  - id: split-k-takes-first-scales
    effect: wrong-result
    when: block_scales and not scales_follow_split
    require: k_batch == 1
    message: Each of the {k_batch} shares of K reads the block scales of the first.
    help: Use k_batch=1.
    source: "include/ck_tile/ops/flatmm/kernel/mx_flatmm_kernel.hpp: MakeScaleABlockWindow"
    evidence: read
    fails: mx_flatmm k_batch=2
    passes: mx_flatmm k_batch=1
