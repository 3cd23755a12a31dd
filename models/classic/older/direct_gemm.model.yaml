model: direct_gemm
read: 2026-01-10
doc: >
  The first GEMMs that load straight into LDS, by default DeviceGemm_Xdl_CShuffle_LdsDirectLoad. Whether a wave's loads land in the
  right order is not modelled.
include:
  - classic/older/whole_tiles
  - file: classic/older/direct_tile
    as: a
    bind: {label: A, rows: m_per_block, k0: a_k0, k1: ak1, cluster: a_cluster, access: a_access, vector_dim: a_vector_dim, vector: a_src_vector}
  - file: classic/older/direct_tile
    as: b
    bind: {label: B, dtype: b_dtype, rows: n_per_block, k0: b_k0, k1: bk1, cluster: b_cluster, access: b_access, vector_dim: b_vector_dim,
           vector: b_src_vector}

tables:
  grids:
    rows:
      - {name: lds_direct, direct: true, asserts_k1: true}
      - {name: lds_direct_split_k, one_k1: true, direct: true, dims: 4, rate: k1}
  variants:
    key: name
    columns: grid
    rows:
      - {name: plain, grid: lds_direct}
      - {name: split_k, grid: lds_direct_split_k}

parameters:
  variant: {table: variants, role: fixed, default: plain, doc: The template.}
  direct_version: {values: [v1, v2, v4], default: v4, doc: The pipeline.}

derived:
  checks_tf32: {value: variant == plain, doc: whether the run-time check asks for tf32 instructions}
  has_body:
    value: arch.isa in [gfx90a, gfx942, gfx950]
    doc: whether the target can load straight into LDS
    source: "include/ck/host_utility/device_prop.hpp: is_lds_direct_load_supported"
  atomic_bytes: {value: c_dtype.bytes if variant == split_k else 0, doc: the size of an element that is added atomically; 0 if none is}
  k_parts: {value: k_batch if variant == split_k else 1, doc: the shares of K}
  axes_checked: {value: variant == plain, doc: whether the check compares the vectors' dimensions with the layouts}
  a_lds_tiles: {value: prefetch, doc: tiles of A in LDS}
  b_lds_tiles: {value: prefetch, doc: tiles of B in LDS}

example: >
  k_per_block=32 ak1=8 bk1=8
  a_cluster=4x16x4 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=2 a_dst_vector=1 a_lds_extra=0
  b_cluster=4x16x4 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=2 b_dst_vector=1 b_lds_extra=0

rules:
  - id: direct-pipeline-absent
    effect: compile-error
    when: built
    require: direct_version == v4 and prefetch <= 2
    message: "Only pipeline v4 drives direct loads, with one or two stages. This has {direct_version=} and {prefetch=}."
    help: Use v4.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_pipeline_v4_direct_load.hpp: GridwiseGemmPipeline_v4"
    evidence: compiled
    fails: direct_gemm prefetch=3
    passes: direct_gemm prefetch=2

  - id: direct-target-absent
    effect: unsupported
    per_target: true
    alone: true
    after: no-matrix-unit
    require: has_body
    message: "{arch} cannot load straight into LDS, so every problem is refused."
    help: It runs on gfx90a, gfx942 and gfx950.
    source: "include/ck/host_utility/device_prop.hpp: is_lds_direct_load_supported"
    evidence: executed
    fails: direct_gemm arch=gfx908
    passes: direct_gemm arch=gfx90a
