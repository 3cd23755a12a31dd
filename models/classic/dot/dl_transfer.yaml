doc: >
  How a DL kernel moves an operand's tile to LDS. The tile is K0 by 1 by M (or N) by K1. Each thread takes a slice, and moves it in
  vectors that are small tensors themselves. Backward weight puts a batch dimension of 1 in front.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  dims: {type: int, doc: The length of the sequences.}
  dtype: {table: types, doc: The operand's element type.}
  mn_per_block: {type: int, doc: "The tile's length across K: M for A, N for B."}
  k0_per_block: {type: int, doc: The tile's K0.}
  k1: {type: int, doc: Values of K that lie together in LDS.}
  block_size: {type: int, doc: Threads in a workgroup.}
  k_major: {type: bool, doc: Whether K is contiguous in memory.}

parameters:
  slice: {shapes: [1|2|4|8x1x1|2|4|8x1|2|4, 1x8x1x1x1], doc: A thread's part of the tile.}
  cluster: {shapes: [1|2|4|8|16x1x8|16|32|64|128x1, 1x2x1x128x1], doc: Threads along each dimension.}
  arrange: {shapes: [1x2x0x3, 0x3x1x2, 0x2x3x1x4], doc: The order in which threads fill the cluster.}
  access: {shapes: [1x2x0x3, 0x3x1x2, 0x2x3x1x4], doc: The order in which a thread reads its slice.}
  src_vector: {shapes: [1|2|4x1x1|2|4x1|2|4, 1x1x1x1x1], doc: The lengths of one load.}
  src_order: {shapes: [1x2x0x3, 0x3x1x2, 0x2x3x1x4], doc: The order of a load's dimensions in memory.}
  dst_vector: {shapes: [1x1x1|2|4x1|2|4, 1x1x1x1x1], doc: The lengths of one store to LDS.}

derived:
  well_formed:
    value: >
      len(slice) == dims and len(cluster) == dims and len(src_vector) == dims and len(dst_vector) == dims and len(arrange) == dims
      and len(access) == dims and len(src_order) == dims and is_order(arrange) and is_order(access) and is_order(src_order)
      and min(product(slice), product(cluster), product(src_vector), product(dst_vector)) >= 1
    doc: whether each sequence has the tile's dimensions
  load: {value: product(src_vector), doc: elements in one load}

rules:
  - id: lengths-malformed
    effect: compile-error
    require: well_formed
    message: Each sequence of {label}'s transfer needs {dims} numbers. Lengths are positive, and an order names each dimension once.
    help: An order counts from 0.
    source: "include/ck/tensor_operation/gpu/block/blockwise_tensor_slice_transfer_v5r1.hpp: nDim"
    evidence: compiled
    fails: {a: dl_gemm a_arrange=1x1x0x3, b: dl_gemm b_arrange=1x1x0x3}
    passes: {a: dl_gemm a_arrange=0x3x1x2, b: dl_gemm b_arrange=0x3x1x2}

  - id: slices-miss-tile
    effect: compile-error
    when: well_formed
    require: >
      slice[-4] * cluster[-4] == k0_per_block and slice[-2] * cluster[-2] == mn_per_block and slice[-1] * cluster[-1] == k1
      and product(slice) * product(cluster) == k0_per_block * mn_per_block * k1
    message: "{slice=} times {cluster=} is not the {label} tile, which is {k0_per_block}x1x{mn_per_block}x{k1}."
    help: The slices must cover the tile exactly.
    source: "include/ck/tensor_operation/gpu/block/blockwise_tensor_slice_transfer_v5r1.hpp: BlockSliceLengths"
    evidence: compiled
    fails: {a: dl_gemm a_slice=4x1x1x2, b: dl_gemm b_slice=4x1x1x2}
    passes: {a: dl_gemm a_slice=4x1x2x2 a_cluster=4x1x64x1, b: dl_gemm b_slice=4x1x2x2 b_cluster=4x1x64x1}

  - id: threads-exceed-block
    effect: compile-error
    when: well_formed
    require: product(cluster) <= block_size
    message: "{cluster=} is {product(cluster)} threads, and {block_size=}."
    help: Use a smaller cluster, and longer slices.
    source: "include/ck/tensor_operation/gpu/block/blockwise_tensor_slice_transfer_v5r1.hpp: thread_cluster_desc_"
    evidence: compiled
    fails: {a: dl_gemm a_slice=4x1x1x2 a_cluster=4x1x128x1, b: dl_gemm b_slice=4x1x1x2 b_cluster=4x1x128x1}
    passes: {a: dl_gemm a_slice=8x1x2x2 a_cluster=2x1x64x1, b: dl_gemm b_slice=8x1x2x2 b_cluster=2x1x64x1}

  - id: vectors-split-slice
    effect: compile-error
    when: well_formed
    require: >
      slice[-4] % src_vector[-4] == 0 and slice[-2] % src_vector[-2] == 0 and slice[-1] % src_vector[-1] == 0
      and slice[-4] % dst_vector[-4] == 0 and slice[-2] % dst_vector[-2] == 0 and slice[-1] % dst_vector[-1] == 0
      and product(slice) % load == 0 and src_vector[-3] == 1 and dst_vector[-3] == 1
    message: "{src_vector=} and {dst_vector=} must each divide {slice=} in every dimension."
    help: Use shorter vectors.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v5r1.hpp: SrcVectorTensorLengths"
    evidence: compiled
    fails: {a: dl_gemm a_dst_vector=1x1x2x2, b: dl_gemm b_dst_vector=1x1x2x2}
    passes: {a: dl_gemm a_dst_vector=1x1x1x1, b: dl_gemm b_dst_vector=1x1x1x1}

  - id: load-absent
    effect: compile-error
    after: vectors-split-slice
    when: well_formed
    require: is_pow2(load) and load <= 16
    message: "{src_vector=} is {load} elements, and a buffer instruction moves a power of two up to 16."
    help: Use a shorter vector.
    source: "include/ck/utility/amd_buffer_addressing.hpp: amd_buffer_load_impl"
    evidence: compiled
    fails:
      a: dl_gemm a_slice=16x1x1x2 a_cluster=1x1x128x1 a_src_vector=16x1x1x2
      b: dl_gemm b_slice=16x1x1x2 b_cluster=1x1x128x1 b_src_vector=16x1x1x2
    passes: {a: dl_gemm a_src_vector=8x1x1x2, b: dl_gemm b_src_vector=8x1x1x2}

  - id: load-strided
    effect: wrong-result
    after: vectors-split-slice
    when: well_formed
    require: >
      src_vector[-2] == 1 and (src_vector[-4] == 1 or src_vector[-1] == k1) if k_major
      else src_vector[-4] == 1 and src_vector[-1] == 1
    message: >
      {src_vector=} is read as {load} elements in a row, and in this layout of {label} those are not the vector's. K is
      {'contiguous' if k_major else 'strided'}.
    help: Where K is contiguous, a load runs along K1 and then K0. Elsewhere it runs across K.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v5r1.hpp: RunRead"
    evidence: read
    fails: {a: dl_gemm layout=ccr, b: dl_gemm layout=rrr}
    passes: {a: dl_gemm layout=ccr a_src_vector=1x1x1x1, b: dl_gemm layout=rrr b_src_vector=1x1x1x1}

  - id: store-strided
    effect: wrong-result
    after: vectors-split-slice
    when: well_formed
    require: (dst_vector[-2] == 1 or dst_vector[-1] == k1) and (dst_vector[-4] == 1 or dst_vector[-2] * dst_vector[-1] == mn_per_block * k1)
    message: "{dst_vector=} is written as elements in a row, and LDS holds all {k1=} before the next row of {label}."
    help: A store runs along K1, and across K only once it has all of K1.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v5r1.hpp: RunWrite"
    evidence: read
    fails: {a: dl_gemm a_dst_vector=2x1x1x2, b: dl_gemm b_dst_vector=2x1x1x2}
    passes: {a: dl_gemm a_dst_vector=1x1x1x1, b: dl_gemm b_dst_vector=1x1x1x1}
