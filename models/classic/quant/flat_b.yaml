doc: A preshuffled B, which each lane loads straight into registers. Its cluster, orders and LDS padding are not used.

derived:
  flat_b: {value: built and grid.preshuffles, doc: whether B bypasses LDS}
  k_groups:
    value: 2 if b_dtype == fp8 and k_per_lane == 32 and not grid.microscaled else 1
    doc: pieces in which a lane reads its KPack
    source: "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp: KGroup"
  flat_k1: {value: k_pack / k_groups, doc: values of K that lie together in the shuffled B}

rules:
  - id: flat-b-vector-misfit
    effect: compile-error
    when: flat_b
    require: bk1 % b_src_vector == 0 and (b_dtype != int4 or b_src_vector % 2 == 0)
    message: A lane loads {bk1=} values of B, which {b_src_vector=} does not divide into whole elements.
    help: Make the vector equal to bk1.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer.hpp: ThreadwiseTensorSliceTransfer_v2"
    evidence: compiled
    fails: xdl_moe b_src_vector=32
    passes: xdl_moe b_src_vector=8

  - id: flat-b-padded
    effect: compile-error
    when: flat_b and wmma
    require: not (gemm_spec.n or gemm_spec.k)
    message: A preshuffled B cannot be padded, and {gemm_spec=} pads it.
    help: Use default or m_padding.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_ab_transfer_thread_tiles_preshuffle.hpp: MakeGridDescriptor"
    evidence: compiled
    fails: xdl_quant_gemm variant=wmma_rowwise_preshuffle arch=gfx1201 m_xdl_per_wave=2 gemm_spec=n_padding
    passes: xdl_quant_gemm variant=wmma_rowwise_preshuffle arch=gfx1201 m_xdl_per_wave=2 gemm_spec=m_padding

  - id: flat-b-k1-too-short
    effect: wrong-result
    after: k-pack-misfit
    when: flat_b and not wmma
    require: bk1 >= flat_k1
    message: A lane loads {bk1=} values of B a step, and the pipeline multiplies {flat_k1}, so some are never set.
    help: Make bk1 equal to that.
    show: [k_pack, k_per_lane, k_groups]
    source: "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp: GetBBlockDescriptor_BK0PerBlock_NPerBlock_BK1"
    evidence: read
    fails: xdl_moe bk1=8 b_src_vector=8
    passes: xdl_moe bk1=16 b_src_vector=8

  - id: flat-b-k1-too-long
    effect: compile-error
    when: flat_b and not wmma
    require: bk1 <= flat_k1
    message: A lane's registers for B hold {flat_k1} values a step, and it loads {bk1=} into them.
    help: Use bk1=16 with the double-rate fp8 instruction.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_moe_gemm.hpp: b_blockwise_copy"
    evidence: compiled
    fails: xdl_moe arch=gfx950 bk1=32
    passes: xdl_moe arch=gfx950 bk1=16

  - id: flat-a-halves-overlap
    effect: wrong-result
    after: [k-pack-misfit, flat-b-k1-too-long]
    when: flat_b and k_groups == 2 and (grid == moe or grid == moe_blockscale and version == v3)
    require: ak1 == flat_k1
    message: A lane reads its {k_pack} values of A in two halves, and puts the second {ak1=} after the first, not {flat_k1}.
    help: Use ak1=16 with the double-rate fp8 instruction.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_b_preshuffle_gufusion_v1.hpp: a_thread_copy_"
    evidence: read
    fails: xdl_moe arch=gfx950 ak1=8 a_cluster=16x16x1 a_src_vector=8 a_dst_vector=8
    passes: xdl_moe arch=gfx942 ak1=8 a_cluster=16x16x1 a_src_vector=8 a_dst_vector=8
