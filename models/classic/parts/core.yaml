doc: >
  What the classic templates share. A template is checked as a class on every target; its kernel's body is compiled only where
  its guard lets it through.

needs:
  variant: {type: word, doc: "The template: a row of a table with a `grid` column."}
  k_per_block: {type: int, doc: The tile's length along K.}
  ak1: {type: int, doc: Values of K that lie together in LDS for A.}
  bk1: {type: int, doc: The same for B.}
  a_k_major: {type: bool, doc: Whether K is contiguous in A.}
  b_k_major: {type: bool, doc: Whether K is contiguous in B.}
  retiles: {type: bool, doc: "Whether the template takes 16x16 instructions on a target with 32 lanes, whatever it was given."}
  atomic_bytes: {type: int, doc: The size of an element that split-K adds atomically; 0 if there is no such path.}
  own_grid: {type: word, default: variant.grid, doc: "The gridwise kernel, where more than the template chooses it."}
  least_n_repeat: {type: int, default: 1, doc: What the template raises a smaller repeat along N to.}
  has_body: {type: bool, default: true, doc: Whether the kernel's own preprocessor condition names this target.}
  a_lds_tiles: {type: int, default: 1, doc: Tiles of A that one buffer has room for.}
  b_lds_tiles: {type: int, default: 1, doc: The same for B.}
  later_lds_bytes: {type: int, default: 0, doc: What a later phase of the kernel takes of the same LDS.}
  epilogue_lds_bytes: {type: int, default: 0, doc: LDS that a fused epilogue declares for itself.}
  loads_unchecked: {type: bool, default: true, doc: Whether nothing at run time compares the loads' axes with the layouts.}
  shuffles_sums: {type: bool, default: grid.shuffles_sums, doc: Whether C goes through LDS in the accumulator's type.}
  counts_padding: {type: bool, default: false, doc: Whether the template takes the padding of LDS as a number and not as a flag.}
  a_by_waves: {type: bool, default: false, doc: "Whether whole waves load A, in place of the cluster of threads."}
  b_by_waves: {type: bool, default: false, doc: The same for B.}

include:
  - hardware/targets
  - hardware/matrix_unit
  - hardware/types
  - classic/parts/grids
  - classic/parts/instruction
  - classic/parts/waves
  - classic/parts/pipeline
  - classic/parts/guard
  - file: classic/parts/transfer
    as: a
    bind: {label: A, axis: M, dtype: dtype, compute_dtype: a_lds_dtype, mn_per_block: m_per_block, given_k1: ak1, xdl_mn: xdl_m,
           k_major: a_k_major, preshuffled: false, by_waves: a_by_waves}
    names: {slice_mn: a_slice_m}
  - file: classic/parts/transfer
    as: b
    bind: {label: B, axis: N, dtype: b_dtype, compute_dtype: b_lds_dtype, mn_per_block: n_per_block, given_k1: bk1,
           xdl_mn: xdl_n, k_major: b_k_major, preshuffled: true, by_waves: b_by_waves}
    names: {slice_mn: b_slice_n}
  - {file: classic/parts/vector, as: pack_vector, bind: {what: KPack, used: built and not wmma, length: k_pack, element: compute_dtype}}
  - classic/parts/shuffle
  - classic/parts/d_tensors

parameters:
  b_dtype: {table: types, role: fixed, default: = dtype, doc: The type of B.}
  c_dtype: {table: types, role: fixed, default: "= 'fp16' if dtype in [fp8, bf8] or dtype.pack > 1 else dtype", doc: The type of the result.}
  shuffle_dtype: {table: types, role: fixed, default: = c_dtype, doc: "The type of the result while it is in LDS, if the template takes one."}
  compute_dtype: {table: types, role: fixed, default: = dtype, doc: The type that the instruction multiplies.}
  b_compute_dtype: {table: types, role: fixed, default: = compute_dtype, doc: The same for B.}
  a_lds_dtype: {table: types, role: fixed, default: = compute_dtype, doc: "The type of A in LDS, where that is not A's own."}
  b_lds_dtype: {table: types, role: fixed, default: = b_compute_dtype, doc: The same for B.}
  c_vector_dim: {range: 0..15, role: fixed, default: 7, doc: The dimension along which a template with no shuffle stores; 7 is N.}
  acc_dtype: {table: types, role: fixed, default: = compute_dtype.sums, doc: The type of the sums.}
  block_size: {range: 1..4096, search: [64, 128, 256], doc: Threads in a workgroup.}
  m_per_block: {range: 1..4096, search: [16, 32, 48, 64, 96, 128, 160, 192, 224, 256], doc: Rows of C for a workgroup.}
  n_per_block: {range: 1..4096, search: [16, 32, 48, 64, 96, 128, 160, 192, 224, 256], doc: Columns of C for a workgroup.}
  m_per_xdl: {range: 1..128, search: [16, 32], doc: M of one instruction.}
  n_per_xdl: {range: 1..128, search: [16, 32], doc: N of one instruction.}
  m_xdl_per_wave: {range: 1..32, search: 1..8, doc: Instructions along M that a wave holds.}
  n_xdl_per_wave: {range: 1..32, search: 1..8, doc: Instructions along N that a wave holds.}
  direct_load: {type: bool, role: fixed, default: false, doc: Whether A and B go straight from memory to LDS.}

kind: [b_dtype, c_dtype, compute_dtype]

order: [arch, dtype, variant, version, scheduler, block_size, m_per_xdl, n_per_xdl, m_per_block, m_xdl_per_wave, n_per_block,
        n_xdl_per_wave, k_per_block, ak1, bk1, shuffle_m, shuffle_n, [c_cluster, c_vector],
        [a_cluster, a_lds_extra, a_dst_vector, a_vector_dim, a_src_vector, a_arrange, a_access],
        [b_cluster, b_lds_extra, b_dst_vector, b_vector_dim, b_src_vector, b_arrange, b_access]]

columns: [arch, dtype, layout, block_size, m_per_block, n_per_block, k_per_block, ak1, bk1, m_per_xdl, n_per_xdl,
          m_xdl_per_wave, n_xdl_per_wave, a_cluster, a_arrange, a_access, a_vector_dim, a_src_vector, a_dst_vector, a_lds_extra,
          b_cluster, b_arrange, b_access, b_vector_dim, b_src_vector, b_dst_vector, b_lds_extra,
          shuffle_m, shuffle_n, c_cluster, c_vector, scheduler, version]

derived:
  grid: {value: "grids[own_grid].name", doc: the gridwise kernel behind the template}

headline: [m_waves, n_waves, m_repeat, n_repeat, k_pack, lds_bytes]

example: >
  arch=gfx942 dtype=fp16 block_size=256 m_per_block=128 n_per_block=128 m_per_xdl=32 n_per_xdl=32 m_xdl_per_wave=2
  n_xdl_per_wave=2 shuffle_m=1 shuffle_n=1 c_cluster=1x32x1x8 c_vector=8

rules:
  - id: classic-not-modelled
    effect: unknown
    when: arch.matrix_unit
    require: >
      (arch.isa, compute_dtype) in instructions and (grid.direct or not direct_load)
      and (grid.microscaled or dtype != fp4 and b_dtype != fp4)
      and not (m_per_xdl in [4, 8, 16, 32, 64] and n_per_xdl == 64)
    message: Classic CK is not modelled for gfx1250, direct loads, 4-bit floats, instructions that are 64 wide, or this compute type.
    help: No rule was applied.
    source: include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp
    evidence: read
    fails: xdl_gemm arch=gfx1250
    passes: xdl_gemm arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4 n_xdl_per_wave=4 shuffle_n=2

  - id: store-axis-not-modelled
    effect: unknown
    partial: true
    when: not grid.shuffles
    require: c_vector_dim == 7
    message: A store from registers is modelled along N, which is dimension 7, and not along {c_vector_dim=}.
    help: Use 7.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdlops_v2r3.hpp: CThreadTransferSrcDstVectorDim"
    evidence: read
    fails: xdl_gemm variant=plain c_vector=1 c_vector_dim=6
    passes: xdl_gemm variant=plain c_vector=1 c_vector_dim=7
