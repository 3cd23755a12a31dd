doc: >
  A load straight from memory into LDS. A wave gives one address in LDS, and the hardware puts its lanes' vectors one after
  another from there, so the cluster must lie over the tile just as the tile lies in LDS.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  arch: {table: targets, doc: The GPU target.}
  used: {type: bool, doc: Whether the operand is loaded this way.}
  element_bytes: {type: int, doc: sizeof an element.}
  rows: {type: int, doc: The tile's length across K.}
  k0: {type: int, doc: K0 of the tile.}
  k1: {type: int, doc: K1 of the tile.}
  block_size: {type: int, doc: Threads in a workgroup.}
  cluster: {type: shape, doc: "Threads along K0, the rows and K1."}
  arrange: {type: shape, doc: The order in which threads fill the cluster.}
  vector_dim: {type: int, doc: The dimension along which a load runs.}
  vector: {type: int, doc: Elements in one load.}

derived:
  direct_bytes: {value: vector * element_bytes, doc: "bytes of {label} in a lane's load"}

rules:
  - id: direct-load-misfit
    effect: compile-error
    when: used
    require: >
      (direct_bytes == 4 or arch.isa == gfx950 and direct_bytes in [12, 16]) and (vector_dim == 2 or vector == 1)
      and len(cluster) == 3 and len(arrange) == 3 and is_order(arrange) and product(cluster) <= block_size
    message: >
      {label} goes straight to LDS. That takes 4 bytes a lane, or on gfx950 also 12 or 16, along dimension 2, by a cluster of three
      lengths within the {block_size} threads. This is {direct_bytes} bytes along dimension {vector_dim}, by {cluster=}.
    help: Load one K1 of 16 bytes with each thread.
    source:
      - "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_direct_load.hpp: SrcVectorDim"
      - "include/ck/utility/amd_buffer_addressing_builtins.hpp: amd_direct_load_global_to_lds"
    evidence: compiled
    fails:
      a: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 a_src_vector=8
      b: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 b_src_vector=8
    passes: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1

  - id: direct-load-scattered
    effect: wrong-result
    after: direct-load-misfit
    when: used
    require: >
      product(cluster) == block_size and cluster[0] == k0 and cluster[-1] * vector == k1 and rows % cluster[-2] == 0
      and arrange[0] == 1 and arrange[-1] == 2
    message: >
      A wave's loads of {label} land one after another in LDS. So all {block_size} threads must cover whole rows of the
      {k0}x{rows}x{k1} tile, in the order 1x0x2, and {cluster=} with {vector=} and {arrange=} does not. Nothing checks it.
    help: Use K0 threads along K0, and the rest across K.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_direct_load.hpp: AreThreadClusterLengthsValid"
    evidence: read
    fails:
      a: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 a_cluster=4x64x1
      b: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1 b_cluster=4x64x1
    passes: xdl_quant_gemm variant=mx arch=gfx950 dtype=fp4 a_lds_extra=1 b_lds_extra=1
