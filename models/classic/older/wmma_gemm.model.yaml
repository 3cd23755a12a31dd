model: wmma_gemm
read: 2026-01-10
doc: The first WMMA GEMMs, by default DeviceGemmWmma_CShuffle. The later ones are variants of `xdl_gemm`.
include: [classic/older/wmma, classic/older/whole_tiles]

tables:
  variants:
    key: name
    columns: grid
    rows:
      - {name: [plain, multiple_d], grid: wmma_v1}

parameters:
  variant: {table: variants, role: fixed, default: plain, doc: The template.}

derived:
  atomic_bytes: {value: 0, doc: there is no split-K}
  a_by_waves:
    value: prefetch == 1 and n_waves == 1 and a_k_major and (variant != plain or ak1 * dtype.bytes == 16 or m_repeat == 1)
    doc: whether each wave loads its own rows of A, past LDS
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_wmma.hpp: AEnableLds"
  b_by_waves:
    value: prefetch == 1 and m_waves == 1 and b_k_major and (variant != plain or bk1 * b_dtype.bytes == 16 or n_repeat == 1)
    doc: the same for B
  a_lds_tiles: {value: 0 if a_by_waves else 1, doc: tiles of A in LDS}
  b_lds_tiles: {value: 0 if b_by_waves else 1, doc: tiles of B in LDS}

example: >
  arch=gfx1100 block_size=128 m_per_block=128 n_per_block=64 k_per_block=64 ak1=8 bk1=8 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4
  n_xdl_per_wave=2 c_cluster=1x32x1x4
  a_cluster=4x32x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=8 a_dst_vector=8 a_lds_extra=1
  b_cluster=4x32x1 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=8 b_dst_vector=8 b_lds_extra=1

rules:
  - id: wmma-target-absent
    effect: unsupported
    per_target: true
    alone: true
    after: no-matrix-unit
    require: arch.wave_size == 32
    message: The kernel is empty on {arch}, which has no WMMA instructions.
    help: Use an XDL template there.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_wmma.hpp: kernel_gemm_wmma"
    evidence: executed
    fails: wmma_gemm arch=gfx942
    passes: wmma_gemm arch=gfx1201

  - id: wave-load-misfit
    effect: compile-error
    when: built
    require: (not a_by_waves or ak1 % a_src_vector == 0) and (not b_by_waves or bk1 % b_src_vector == 0)
    message: "An operand that stays out of LDS is loaded along K1, so {a_src_vector=} and {b_src_vector=} must divide {ak1=}."
    help: Use a shorter vector.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_wmma.hpp: ThreadwiseTensorSliceTransfer_v2"
    evidence: compiled
    fails: wmma_gemm m_xdl_per_wave=8 n_xdl_per_wave=1 c_cluster=1x16x1x4 b_src_vector=16
    passes: wmma_gemm m_xdl_per_wave=8 n_xdl_per_wave=1 c_cluster=1x16x1x4 b_src_vector=4
