doc: An operand of the first direct-load GEMMs, which may be column-major, and with split-K has a batch dimension in front.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  arch: {table: targets, doc: The GPU target.}
  grid: {table: grids, doc: The gridwise kernel.}
  built: {type: bool, doc: Whether the kernel has a body on this target.}
  dtype: {table: types, doc: The operand's element type.}
  compute_dtype: {table: types, doc: The type that LDS holds.}
  rows: {type: int, doc: The tile's length across K.}
  k0: {type: int, doc: The tile's K0.}
  k1: {type: int, doc: Values of K that lie together in LDS.}
  block_size: {type: int, doc: Threads in a workgroup.}
  cluster: {type: shape, doc: Threads along each dimension.}
  access: {type: shape, doc: The order in which threads fill the cluster.}
  vector_dim: {type: int, doc: The dimension along which a load runs.}
  vector: {type: int, doc: Elements in one load.}

rules:
  - id: direct-vector-misfit
    effect: compile-error
    when: built
    require: >
      (vector * dtype.bytes == 4 or arch.isa == gfx950 and vector * dtype.bytes in [12, 16]) and (dtype == compute_dtype or dtype == fp32 and compute_dtype == tf32)
      and (vector == 1 or vector_dim == grid.dims - 1)
    message: >
      {label} goes straight to LDS, unconverted. That takes 4 bytes a lane, or on gfx950 also 12 or 16, along the last dimension. This
      is {vector=} of {dtype} along {vector_dim=}.
    help: Use a vector of 4 bytes.
    source: "include/ck/utility/amd_buffer_addressing.hpp: amd_direct_load_global_to_lds"
    evidence: compiled
    fails: {a: direct_gemm a_src_vector=4, b: direct_gemm b_src_vector=4}
    passes: {a: direct_gemm a_src_vector=2, b: direct_gemm b_src_vector=2}

  - id: direct-cluster-malformed
    effect: compile-error
    when: built
    require: len(cluster) == grid.dims and len(access) == grid.dims and is_order(access) and 1 <= product(cluster) and product(cluster) <= block_size
    message: "{cluster=} needs {grid.dims} lengths within {block_size=}, and {access=} must be an order of them."
    help: Use a smaller cluster.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_direct_load.hpp: thread_cluster_desc_"
    evidence: compiled
    fails: {a: direct_gemm a_cluster=4x32x4, b: direct_gemm b_cluster=4x32x4}
    passes: {a: direct_gemm a_cluster=4x16x4, b: direct_gemm b_cluster=4x16x4}

  - id: direct-steps-misfit
    effect: wrong-result
    after: [direct-vector-misfit, direct-cluster-malformed]
    when: built
    require: k0 % cluster[-3] == 0 and rows % cluster[-2] == 0 and k1 % (cluster[-1] * vector) == 0
    message: "Steps of {cluster=} with {vector=} do not divide the {label} tile of {k0}x{rows}x{k1}. Nothing checks it, and the rest is not loaded."
    help: Each cluster length must divide the tile's.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_direct_load.hpp: thread_slice_lengths"
    evidence: read
    fails: {a: direct_gemm a_cluster=3x16x4, b: direct_gemm b_cluster=3x16x4}
    passes: {a: direct_gemm a_cluster=4x16x4, b: direct_gemm b_cluster=4x16x4}
