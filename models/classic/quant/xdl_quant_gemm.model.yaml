format: 2
model: xdl_quant_gemm
doc: >
  A classic GEMM with scales, by default DeviceGemmMultiD_ABScale_Xdl_CShuffle_V3. The XDL kernels with a scale for each row, and
  unscaled int4, are variants of xdl_gemm.
read: 2026-01-10
include:
  - classic/quant/scaled
  - classic/parts/gemm_options
  - problems/gemm
  - classic/estimates/quant
kind: [variant, dtype, b_dtype, layout]

tables:
  ports:
    doc: The template that a kernel moves to on a target with WMMA instructions.
    key: [variant, isa]
    columns: to
    rows:
      - {variant: ab_scale, isa: [gfx11, gfx120], to: wmma_ab_scale}
      - {variant: blockscale_preshuffle, isa: [gfx11, gfx120], to: wmma_blockscale_preshuffle}
      - {variant: b_scale, isa: [gfx11, gfx120], to: wmma_b_scale}
      - {variant: batched_b_scale, isa: [gfx11, gfx120], to: wmma_batched_b_scale}

  variants:
    key: name
    columns: [grid]
    rows:
      - {name: ab_scale, grid: ab_scale}
      - {name: blockscale_preshuffle, grid: blockscale_preshuffle}
      - {name: [b_scale, batched_b_scale], grid: b_scale}
      - {name: mx, grid: mx}
      - {name: wmma_ab_scale, grid: wmma_ab_scale}
      - {name: wmma_blockscale_preshuffle, grid: wmma_blockscale_preshuffle}
      - {name: wmma_rowwise_preshuffle, grid: wmma_rowwise_preshuffle}
      - {name: [wmma_b_scale, wmma_batched_b_scale], grid: wmma_b_scale}

  layouts:
    rows:
      - {name: rfr, like: rcr}

parameters:
  variant: {table: variants, role: fixed, default: ab_scale, doc: The template.}

derived:
  batches_wmma: {value: variant == wmma_batched_b_scale, doc: whether the template is a batched one with WMMA instructions}
  bare_operation: {value: "false", doc: whether it computes the operation and nothing more}
  own_grid: {value: "'mx_preshuffle' if variant == mx and layout == rfr else variant.grid", doc: "rfr is MX's shuffled B, CK's layout MFMA"}
  has_body: {value: not grid.microscaled or arch.isa == gfx950, doc: the MX kernel is for gfx950 alone}
  atomic_bytes:
    value: 0 if grid in [blockscale_preshuffle, mx_preshuffle] else c_dtype.bytes
    doc: the size of an element that is added with the instance's own vector; 0 if none is
  gemm_n: {value: n, doc: N}
  gemm_k: {value: k, doc: K}
  n_name: {value: "'n'", doc: what messages call N}
  k_name: {value: "'k'", doc: what messages call K}
  splits_k:
    doc: whether the kernel can take a KBatch over 1
    cases:
      its argument has no KBatch: false if grid == blockscale_preshuffle
      its check asks for no atomic add: arch.isa != gfx11 if grid == ab_scale
      gfx11 adds no 16-bit floats: arch.isa != gfx11 or c_dtype.bytes > 2 if wmma
      the target must add the result's type: arch.isa != gfx11 and (c_dtype != bf16 or arch.isa in [gfx942, gfx950, gfx120])
  k_share: {value: "ceil_div(stored_k, k_batch * k1_lcm) * k1_lcm", doc: a workgroup's share of K}
  k_loops: {value: "ceil_div(stored_k, k_batch * k_per_block)", doc: passes of the main loop}

example: m=1024 n=1024 k=1024

rules:
  - id: shuffled-layout-misplaced
    effect: compile-error
    when: layout == rfr
    require: variant == mx
    message: Only the MX template has a branch for the layout MFMA.
    help: Use rcr. The other preshuffled templates call their shuffled B column-major.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle_v3_mx.hpp: GridwiseGemm64"
    evidence: compiled
    fails: xdl_quant_gemm layout=rfr
    passes: xdl_quant_gemm layout=rcr

  - id: mx-atomic-cluster-empty
    effect: compile-error
    when: built and grid == mx_preshuffle
    require: c_cluster[1] >= c_vector
    message: >
      The split-K kernel is compiled even if it is never used. It divides the {c_cluster[1]} threads along M by {c_vector=}, which
      leaves none.
    help: Use more threads along M, or a shorter vector.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_mx_bpreshuffle.hpp: atomic_vector_size"
    evidence: compiled
    fails: xdl_quant_gemm variant=mx layout=rfr version=v3 arch=gfx950 a_lds_extra=1 dtype=fp4 c_cluster=1x4x1x16
    passes: xdl_quant_gemm variant=mx layout=rfr version=v3 arch=gfx950 a_lds_extra=1 dtype=fp4 c_cluster=1x8x1x16

  - id: scaled-length-misaligned
    effect: unsupported
    after: [width-misses-tile, depth-misses-tile]
    require: >
      (stored_k % a_src_vector == 0 if a_k_major else m % a_src_vector == 0 and (gemm_spec.m or m % m_per_block == 0))
      and (stored_k % b_src_vector == 0 if b_k_major else n % b_src_vector == 0 and (gemm_spec.n or n % n_per_block == 0))
      and (n if layout.c == 'r' else m) % c_vector == 0
    message: >
      A, B and C are contiguous along {stored_k if a_k_major else m}, {stored_k if b_k_major else n} and {n if layout.c == 'r' else m}
      elements, and move in vectors of {a_src_vector}, {b_src_vector} and {c_vector}.
    help: Each vector must divide its length. An operand that is contiguous along M or N also needs whole tiles there, or padding.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d_ab_scale.hpp: CheckValidity"
    evidence: executed
    fails: xdl_quant_gemm n=1004
    passes: xdl_quant_gemm n=1000

  - id: scaled-share-empty
    effect: unsupported
    after: scaled-split-unavailable
    when: gemm_spec.k
    require: k_share * (k_batch - 1) < stored_k
    message: With shares of {k_share}, the last of {k_batch=} has nothing of {k=}.
    help: Use a smaller k_batch.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d_ab_scale.hpp: KReadPadSplited"
    evidence: executed
    fails: xdl_quant_gemm gemm_spec=k_padding k=1152 k_batch=10
    passes: xdl_quant_gemm gemm_spec=k_padding k=1008 k_batch=8

  - id: scaled-too-few-k-loops
    effect: unsupported
    after: [depth-misses-tile, scaled-split-unavailable]
    when: version != v1 and grid != mx
    require: k_loops > prefetch_stages
    message: The {version} pipeline loads {prefetch_stages} tiles ahead and needs one more, and {k=} gives a workgroup {k_loops}.
    help: Use v1, a shorter tile or a smaller k_batch.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d_ab_scale.hpp: num_k_loop"
    evidence: executed
    fails: xdl_quant_gemm version=v3 k=256
    passes: xdl_quant_gemm version=v3 k=384

  - id: split-cuts-scale-block
    effect: unsupported
    after: [depth-misses-tile, scaled-split-unavailable]
    when: k_batch > 1 and grid.scales == block
    require: k_share % scale_block_k == 0
    message: "{k_batch=} gives each workgroup {k_share} values of K, which is not whole scale blocks of {scale_block_k}."
    help: Use a smaller k_batch.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_multiple_d_xdl_cshuffle_v3_ab_scale.hpp: IsSupportedArgument"
    evidence: executed
    fails: xdl_quant_gemm gemm_spec=k_padding k=1152 k_batch=2
    passes: xdl_quant_gemm gemm_spec=k_padding k=1152 k_batch=3

  - id: split-misplaces-b-scales
    effect: wrong-result
    after: [depth-misses-tile, scaled-split-unavailable]
    when: k_batch > 1 and grid.scales == b_block
    require: k_share % scale_block_k == 0
    message: >
      {k_batch=} gives each workgroup {k_share} values of K. Its first scale is found by dividing that by {scale_block_k}, and
      nothing checks the remainder.
    help: Use a smaller k_batch.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_b_scale.hpp: scale_k_split_offset"
    evidence: read
    fails: xdl_quant_gemm variant=b_scale dtype=fp16 b_dtype=int4 a_src_vector=8 version=v3 scale_block_k=256 k=768 k_batch=2
    passes: xdl_quant_gemm variant=b_scale dtype=fp16 b_dtype=int4 a_src_vector=8 version=v3 scale_block_k=256 k=1024 k_batch=2

  - id: scaled-tensor-too-large
    effect: wrong-result
    require: max(m * stored_k * dtype.bytes, n * stored_k * b_dtype.bytes / (2 if b_dtype == int4 else 1), m * n * c_dtype.bytes) < 4294967296
    message: The largest tensor has {max(m * stored_k, n * stored_k, m * n)} elements. A buffer's size and offsets in bytes have 32 bits.
    help: Split the problem.
    source: "include/ck/utility/amd_buffer_addressing.hpp: make_wave_buffer_resource"
    evidence: read
    fails: xdl_quant_gemm m=65536 k=65536
    passes: xdl_quant_gemm m=16384 k=16384
