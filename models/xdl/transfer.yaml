doc: >
  How a workgroup moves the $(X) tile to LDS. The tile is K0 by $(MN) by K1, a cluster of threads is laid over it, and
  each thread takes a slice. Templates with split-K put a batch dimension of 1 in front.

parameters:
  $(x)_cluster:
    shapes: [1|2|4|8|16|32x4|8|16|32|64|128x1, 1x4|8x4|8|16|32|64x1|2|4]
    doc: Threads along K0, $(MN) and K1.
  $(x)_arrange: {shapes: [1x0x2, 0x2x1, 2x0x1, 0x2x1x3, 0x3x1x2], doc: The order in which threads fill the cluster.}
  $(x)_access: {shapes: [1x0x2, 0x2x1, 0x2x1x3], doc: The order in which a thread reads its slice.}
  $(x)_vector_dim: {range: 0..7, search: [1, 2, 3], doc: The dimension along which a load runs.}
  $(x)_src_vector: {range: 1..128, search: [1, 2, 4, 8, 16], doc: Elements in one load.}
  $(x)_dst_vector: {range: 1..128, search: [1, 2, 4, 8, 16], doc: Elements in one store to LDS.}
  $(x)_lds_extra: {range: 0..32, search: [0, 1], doc: Padding in LDS.}

derived:
  $(x)_staged: not (grid.preshuffles and $(second))
  $(x)_moved: built and $(x)_staged
  $(x)_k1: {value: "max($(x)k1, k_per_lane) if grid == plain else $(x)k1", doc: K1 as the kernel uses it}
  $(x)_k0: {value: k_per_block / $(x)k1, doc: K0 of the $(X) tile}
  $(x)_slice_k0: $(x)_k0 / $(x)_cluster[-3]
  $(x)_slice_$(mn): $(mn)_per_block / $(x)_cluster[-2]
  $(x)_slice_k1: $(x)_k1 / $(x)_cluster[-1]
  $(x)_dim: $(x)_vector_dim - (grid.dims - 3)
  $(x)_slice:
    value: $(x)_slice_k0 if $(x)_dim == 0 else $(x)_slice_$(mn) if $(x)_dim == 1 else $(x)_slice_k1 if $(x)_dim == 2 else 1
    doc: a thread's elements along the dimension of its loads

  $(x)_lds_type_bytes: >
    $(type).bytes if grid.holds == data else b_compute_dtype.bytes if $(second) else compute_dtype.bytes
  $(x)_lds_pack: $(type).pack if grid.holds == data else 1
  $(x)_extra: 1 if grid.lds == always and arch.isa == gfx950 else $(x)_lds_extra
  $(x)_padded: >
    $(x)_extra > 0 or grid.lds in [rows, banks] or version == v4 and grid.lds != xor_k and grid != v3_conv
  $(x)_folded: not $(x)_padded and not $(x)_k_major and $(x)_staged
  $(x)_layers: {value: "max(1, 128 / k_per_block / $(x)_lds_type_bytes / $(x)_lds_pack)", doc: rows that share a line of banks}
  $(x)_readers: {value: lanes / xdl_$(mn), doc: lanes along K that read $(X)}
  $(x)_k0_read: $(x)_k0 / $(x)_readers
  $(x)_fold: max(1, 128 / ($(x)k1 * $(x)_cluster[-2] * $(x)_lds_type_bytes))
  $(x)_interleave: $(x)_readers / max(1, $(x)_fold * $(x)_slice_k0 / $(x)_k0_read)
  $(x)_pair: max(1, min($(x)_cluster[-2], 128 / ($(x)k1 * xdl_$(mn) * $(x)_lds_type_bytes)))
  $(x)_lines: $(x)_cluster[-3] / $(x)_fold / $(x)_interleave
  $(x)_folds_evenly: $(x)_lines * $(x)_fold * $(x)_interleave == $(x)_cluster[-3] and $(x)_cluster[-2] % $(x)_pair == 0
  $(x)_lds_elements: >
    0 if not $(x)_staged
    else $(x)_lines * $(x)_slice_k0 * $(x)_interleave * $(x)_slice_$(mn) * ($(x)_fold * $(x)_cluster[-2] / $(x)_pair) * $(x)_pair * $(x)k1
    if $(x)_folded and not $(x)_folds_evenly
    else $(x)_k0 * $(mn)_per_block * $(x)k1 if $(x)_folded
    else $(x)_k0 * $(mn)_per_block * $(x)k1 if not $(x)_padded and $(mn)_per_block % $(x)_layers == 0
    else $(x)_k0 * ($(mn)_per_block / $(x)_layers) * $(x)_layers * $(x)k1 if not $(x)_padded
    else $(mn)_per_block * (k_per_block + $(x)_extra) - $(x)_extra if grid.lds == xor_k
    else $(x)_k0 * ($(mn)_per_block * $(x)k1 + $(mn)_per_block / (128 / $(type).bytes / $(x)k1) * 4) - 4
    if grid.lds == banks and $(x)_extra > 0
    else ($(x)_k0 * ($(mn)_per_block + $(x)_extra) - $(x)_extra) * $(x)_k1
  $(x)_lds_bytes:
    value: ceil_div($(x)_lds_elements, k1_lcm) * k1_lcm * $(x)_lds_type_bytes / $(x)_lds_pack
    doc: one buffer of $(X)

rules:
  - id: $(x)-sequences-malformed
    effect: compile-error
    when: $(x)_moved
    require: >
      len($(x)_cluster) == grid.dims and len($(x)_arrange) == grid.dims and len($(x)_access) == grid.dims
      and is_order($(x)_arrange) and is_order($(x)_access) and $(x)_vector_dim < grid.dims
    message: >
      This template's transfers have {grid.dims} dimensions. $(x)_cluster={$(x)_cluster} must have as many,
      $(x)_arrange={$(x)_arrange} and $(x)_access={$(x)_access} must be orders of them, and $(x)_vector_dim={$(x)_vector_dim} one of them.
    help: An order names each dimension once, from 0.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v4r1.hpp: nDim"
    evidence: compiled
    fails: xdl_gemm $(x)_arrange=1x1x2
    passes: xdl_gemm $(x)_arrange=0x2x1

  - id: $(x)-cluster-misfit
    effect: compile-error
    after: $(x)-sequences-malformed
    when: $(x)_moved
    require: >
      product($(x)_cluster) >= 1 and product($(x)_cluster) == $(x)_cluster[-3] * $(x)_cluster[-2] * $(x)_cluster[-1]
      and $(x)_k0 % $(x)_cluster[-3] == 0 and $(mn)_per_block % $(x)_cluster[-2] == 0 and $(x)_k1 % $(x)_cluster[-1] == 0 and $(x)_k0 >= 1
    message: $(x)_cluster={$(x)_cluster} does not divide the $(X) tile, which is {$(x)_k0}x{$(mn)_per_block}x{$(x)_k1} as K0 by $(MN) by K1.
    help: Each cluster length must divide the tile's.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v4r1.hpp: thread_slice_lengths"
    evidence: compiled
    fails: xdl_gemm $(x)_cluster=16x16x1
    passes: xdl_gemm $(x)_cluster=4x64x1

  - id: $(x)-cluster-too-large
    effect: compile-error
    when: $(x)_moved
    require: product($(x)_cluster) <= block_size
    message: $(x)_cluster={$(x)_cluster} is {product($(x)_cluster)} threads, and block_size={block_size}.
    help: Use a smaller cluster.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v4r1.hpp: GetNumOfThread"
    evidence: compiled
    fails: xdl_gemm $(x)_cluster=8x64x1
    passes: xdl_gemm $(x)_cluster=8x16x1

  - id: $(x)-src-vector-misfit
    effect: compile-error
    after: [$(x)-sequences-malformed, $(x)-cluster-misfit]
    when: $(x)_moved
    require: $(x)_slice % $(x)_src_vector == 0 and $(x)_src_vector % $(type).pack == 0
    message: A thread holds {$(x)_slice} elements of $(X) along dimension {$(x)_vector_dim}, which $(x)_src_vector={$(x)_src_vector} does not divide.
    help: Use a shorter vector, or fewer threads along that dimension.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v3r1.hpp: RunRead"
    evidence: compiled
    fails: xdl_gemm $(x)_src_vector=16
    passes: xdl_gemm $(x)_src_vector=4

  - id: $(x)-src-vector-too-long
    effect: compile-error
    after: $(x)-src-vector-misfit
    when: $(x)_moved
    require: $(x)_src_vector <= 16 * $(type).pack
    message: The transfer knows how to load up to {16 * $(type).pack} elements at once, not $(x)_src_vector={$(x)_src_vector}.
    help: Use a shorter vector.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v3r1.hpp: VectorSizeLookupTable"
    evidence: compiled
    fails: xdl_gemm $(x)_vector_dim=1 $(x)_cluster=8x4x1 $(x)_src_vector=32
    passes: xdl_gemm $(x)_vector_dim=1 $(x)_cluster=8x4x1 $(x)_src_vector=16

  - id: $(x)-schedule-counts-no-load
    effect: compile-error
    after: [$(x)-cluster-misfit, $(x)-src-vector-misfit, pipeline-unavailable]
    when: $(x)_moved and pipelined and not wmma and not grid.preshuffles and version in [v3, v4, v5]
    require: $(mn)_per_block * k_per_block >= block_size * $(x)_src_vector
    message: >
      The $(X) tile has fewer vectors than the workgroup has threads. {version}'s schedule counts that as no load, and
      divides by the count.
    help: Use a shorter vector, or v1 or v2.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v3.hpp: num_dswrite_per_issue_$(x)"
    evidence: compiled
    fails: xdl_gemm version=v3 k_per_block=16 a_cluster=2x64x1 b_cluster=2x64x1 $(mn)_per_block=64 $(mn)_xdl_per_wave=1
    passes: xdl_gemm version=v1 k_per_block=16 a_cluster=2x64x1 b_cluster=2x64x1 $(mn)_per_block=64 $(mn)_xdl_per_wave=1

  - id: $(x)-lds-fold-undefined
    effect: compile-error
    after: [wave-exceeds-tile, no-such-instruction]
    when: $(x)_folded and (built or not wave32 and not wmma)
    require: $(x)_readers >= 1 and $(x)_k0_read >= 1 and $(x)_interleave >= 1
    message: >
      The LDS layout of $(X) divides by zero: {$(x)_readers} lane(s) read the {$(x)_k0} steps of K0, and {$(x)_cluster[-3]} thread(s) write them.
    help: Check that block_size fits the waves, use a longer k_per_block, or set $(x)_lds_extra.
    show: [lanes, $(x)_readers, $(x)_k0_read, $(x)_fold]
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: KThreadReadPerm"
    evidence: compiled
    fails: xdl_gemm layout=crr block_size=64
    passes: xdl_gemm layout=crr block_size=256

  - id: $(x)-dst-vector-misfit
    effect: wrong-result
    after: [$(x)-sequences-malformed, $(x)-cluster-misfit]
    when: $(x)_moved
    require: $(x)_slice_k1 % $(x)_dst_vector == 0
    message: >
      A thread holds {$(x)_slice_k1} elements of $(X) along K1. Nothing checks that $(x)_dst_vector={$(x)_dst_vector} divides that, and
      what is left over never reaches LDS.
    help: Use a vector that divides K1.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v3r1.hpp: dst_access_lengths"
    evidence: read
    fails: xdl_gemm $(x)_dst_vector=16
    passes: xdl_gemm $(x)_dst_vector=4

  - id: $(x)-k1-misfit
    effect: wrong-result
    after: [k-pack-misfit, $(x)-cluster-misfit]
    when: $(x)_moved
    require: k_per_block % $(x)k1 == 0
    message: $(x)k1={$(x)k1} does not divide k_per_block={k_per_block}, so the end of each K tile is never loaded.
    help: Make k_per_block a multiple of K1.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: $(X)K0Number"
    evidence: read
    fails: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_xdl_per_wave=4 $(x)k1=24 $(x)_cluster=2x64x1
    passes: xdl_gemm $(x)k1=8

  - id: $(x)-lds-misfit
    effect: wrong-result
    after: [$(x)-cluster-misfit, $(x)-sequences-malformed, $(x)-lds-fold-undefined]
    when: $(x)_moved and not $(x)_padded
    require: >
      $(x)_folds_evenly if $(x)_folded
      else $(mn)_per_block % $(x)_layers == 0 and is_pow2($(x)_k0 * $(x)_layers)
    message: The swizzled LDS layout of $(X) does not come out even for this tile and cluster, so elements overwrite one another.
    help: Set $(x)_lds_extra, which takes a plain layout, or use powers of two.
    show: [$(x)_k0, $(x)_layers, $(x)_fold, $(x)_interleave]
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: Get$(X)BlockDescriptor"
    evidence: read
    fails: xdl_gemm k_per_block=96 a_cluster=4x64x1 b_cluster=4x64x1
    passes: xdl_gemm k_per_block=96 a_cluster=4x64x1 b_cluster=4x64x1 $(x)_lds_extra=1
