doc: The V3 forward convolution with DirectLoad, whose A and B go straight from memory to LDS on gfx950.

include:
  - file: classic/parts/direct_load
    as: a
    bind: {label: A, used: built and grid.direct, element_bytes: dtype.bytes, rows: m_per_block, k0: a_k0, k1: ak1, cluster: a_cluster,
           arrange: a_arrange, vector_dim: a_vector_dim, vector: a_direct_vector}
  - file: classic/parts/direct_load
    as: b
    bind: {label: B, used: built and grid.direct, element_bytes: b_dtype.bytes, rows: n_per_block, k0: b_k0, k1: bk1, cluster: b_cluster,
           arrange: b_arrange, vector_dim: b_vector_dim, vector: b_direct_vector}

derived:
  own_grid:
    value: "'direct_conv_fwd' if direct_load and variant == v3 else variant.grid"
    doc: the gridwise kernel behind the template
  has_body: {value: not grid.direct or arch.isa == gfx950, doc: whether the kernel's preprocessor condition names this target}
  a_direct_vector:
    value: a_src_vector / 2 if a_src_vector * dtype.bytes == 8 else a_src_vector
    doc: elements in a direct load of A; there is none of 8 bytes, so CK takes 4
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle_v3.hpp: ABlockTransferSrcScalarPerVectorAligned"
  b_direct_vector: {value: b_src_vector / 2 if b_src_vector * b_dtype.bytes == 8 else b_src_vector, doc: the same for B}

rules:
  - id: direct-pipeline-absent
    effect: compile-error
    when: built and grid.direct
    require: version in [v1, v4]
    message: Direct loads have no {version} pipeline.
    help: Use v1 or v4.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_selector.hpp: DirectLoad"
    evidence: compiled
    fails: xdl_conv_fwd variant=v3 direct_load=true arch=gfx950 version=v3
    passes: xdl_conv_fwd variant=v3 direct_load=true arch=gfx950 version=v4

  - id: direct-scheduler-absent
    effect: compile-error
    when: built and grid.direct
    require: scheduler == intrawave
    message: The pipelines for direct loads have no {scheduler} scheduler.
    help: Use intrawave.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v1.hpp: BlockwiseGemmXdlopsDirectLoad_pipeline_v1"
    evidence: compiled
    fails: xdl_conv_fwd variant=v3 direct_load=true arch=gfx950 scheduler=interwave
    passes: xdl_conv_fwd variant=v3 direct_load=true arch=gfx950
