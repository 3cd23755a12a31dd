doc: >
  How a workgroup moves an operand's tile to LDS. The tile is K0 by M (or N) by K1, a cluster of threads is laid over it,
  and each thread takes a slice. Templates with split-K put a batch dimension of 1 in front.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  axis: {type: word, doc: "What messages call the axis, such as M."}
  arch: {table: targets, doc: The GPU target.}
  grid: {table: grids, doc: The gridwise kernel.}
  dtype: {table: types, doc: The operand's element type.}
  compute_dtype: {table: types, doc: The type that the instruction multiplies.}
  mn_per_block: {type: int, doc: "The tile's length across K: M for A, N for B."}
  k_per_block: {type: int, doc: The tile's length along K.}
  given_k1: {type: int, doc: The template's K1 for this operand.}
  k1_lcm: {type: int, doc: "The least common multiple of both operands' K1, to which LDS is aligned."}
  k_per_lane: {type: int, doc: Values of K that a lane gives one instruction.}
  xdl_mn: {type: int, doc: The instruction's length across K.}
  block_size: {type: int, doc: Threads in a workgroup.}
  lanes: {type: int, doc: The wave size that the template assumes.}
  k_major: {type: bool, doc: Whether K is contiguous in memory.}
  preshuffled: {type: bool, doc: Whether this is the operand that a preshuffling kernel keeps out of LDS.}
  version: {values: [v1, v2, v3, v4, v5], doc: The pipeline.}
  built: {type: bool, doc: Whether the kernel has a body on this target.}
  pipelined: {type: bool, doc: "Whether the block GEMM is part of the class, as in the V3 family."}
  wmma: {type: bool, doc: Whether it is a WMMA template.}
  wave32: {type: bool, doc: Whether the target's waves have 32 lanes.}
  loads_unchecked: {type: bool, default: false, doc: Whether nothing at run time compares the load's axis with the layout.}
  by_waves: {type: bool, default: false, doc: "Whether whole waves load the tile, so that the cluster and its vectors are not used."}
  counts_padding: {type: bool, default: false, doc: Whether the template takes the padding as a number and not as a flag.}

include:
  - {file: classic/parts/vector, as: load_vector, bind: {what: "'A load'", used: moved, length: src_vector, element: lds_type}}
  - {file: classic/parts/vector, as: store_vector, bind: {what: "'A store to LDS'", used: moved, length: dst_vector, element: lds_type}}

parameters:
  cluster:
    shapes: [1|2|4|8|16|32x4|8|16|32|64|128x1, 1x4|8x4|8|16|32|64x1|2|4]
    doc: Threads along K0, {axis} and K1.
  arrange: {shapes: [1x0x2, 0x2x1, 2x0x1, 0x2x1x3, 0x3x1x2], doc: The order in which threads fill the cluster.}
  access: {shapes: [1x0x2, 0x2x1, 0x2x1x3], doc: The order in which a thread reads its slice.}
  vector_dim: {range: 0..7, search: [1, 2, 3], doc: The dimension along which a load runs.}
  src_vector: {range: 1..128, search: [1, 2, 4, 8, 16], doc: Elements in one load.}
  dst_vector: {range: 1..128, search: [1, 2, 4, 8, 16], doc: Elements in one store to LDS.}
  lds_extra: {range: 0..32, search: [0, 1], doc: Padding in LDS.}

derived:
  staged: {value: not (grid.preshuffles and preshuffled), doc: "whether {label} passes through LDS"}
  moved: {value: built and staged and not by_waves and not grid.direct, doc: whether the cluster's transfer is compiled}
  k1: {value: "max(given_k1, k_per_lane) if grid == plain else given_k1", doc: K1 as the kernel uses it}
  k0: {value: k_per_block / given_k1, doc: "K0 of the {label} tile"}
  slice_k0: {value: "k0 / cluster[-3]", doc: a thread's elements along K0, source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v4r1.hpp: thread_slice_lengths"}
  slice_mn: {value: "mn_per_block / cluster[-2]", doc: "a thread's elements along {axis}"}
  slice_k1: {value: "k1 / cluster[-1]", doc: a thread's elements along K1}
  dim: {value: vector_dim - (grid.dims - 3), doc: "the dimension of its loads: 0 for K0, 1 for {axis} and 2 for K1"}
  slice:
    doc: a thread's elements along the dimension of its loads
    cases:
      along K0: slice_k0 if dim == 0
      across K: slice_mn if dim == 1
      along K1: slice_k1 if dim == 2
      along the batch: 1

  lds_type: {value: dtype if grid.holds == data else compute_dtype, doc: the type that LDS holds}
  lds_type_bytes: {value: lds_type.bytes, doc: its size}
  lds_pack: {value: dtype.pack if grid.holds == data else 1, doc: elements in that type}
  extra:
    doc: the padding that is really used
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_wmma_cshuffle_v3_common.hpp: UseBlockPaddingA"
    cases:
      some kernels always pad on gfx950: 1 if grid.lds == always and arch.isa == gfx950
      WMMA V3 makes a flag of it: min(lds_extra, 1) if wmma and pipelined
      it is as given: lds_extra
  padded:
    value: grid.lds in [rows, banks] or version == v4 and grid.lds != xor_k and grid not in [v3_conv, v3_conv_bwd_data] or extra > 0
    doc: whether LDS has a plain layout, with no swizzle
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: GetABlockDescriptor_AK0PerBlock_MPerBlock_AK1"
  folded:
    value: staged and not by_waves and not padded and not k_major
    doc: whether LDS has the swizzle for an operand that is contiguous across K
  layers: {value: "max(1, 128 / k_per_block / lds_type_bytes / lds_pack) if grid.layered else 1", doc: rows that share a line of banks, source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: MLdsLayer"}
  readers: {value: lanes / xdl_mn, doc: "lanes along K that read {label}", source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: KThreadRead"}
  k0_read: {value: k0 / readers, doc: steps of K0 that one of them reads, source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: K0PerThreadRead"}
  fold:
    value: max(1, 128 / (given_k1 * cluster[-2] * lds_type_bytes))
    doc: writers along K that share a line of banks
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: kfold"
  interleave:
    value: readers / max(1, fold * slice_k0 / k0_read)
    doc: readers whose lines are interleaved
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: KThreadReadPerm"
  pair:
    value: max(1, min(cluster[-2], 128 / (given_k1 * xdl_mn * lds_type_bytes)))
    doc: writers across K that the swizzle keeps together
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: mpair"
  lines: {value: "cluster[-3] / fold / interleave", doc: groups of interleaved lines}
  folds_evenly:
    value: lines * fold * interleave == cluster[-3] and cluster[-2] % pair == 0
    doc: whether none of those divisions leaves a remainder
  misfolded: {value: folded and not folds_evenly, doc: whether the swizzle is taken though it does not come out even}
  lds_elements:
    doc: the elements that the LDS descriptor of {label} spans
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: GetABlockDescriptor_AK0PerBlock_MPerBlock_AK1"
    cases:
      it stays in registers: 0 if not staged
      waves store whole instructions' tiles: mn_per_block * k_per_block if by_waves
      an uneven fold loses its remainders: >
        lines * slice_k0 * interleave * slice_mn * (fold * cluster[-2] / pair) * pair * given_k1 if misfolded
      a swizzle is dense: k0 * mn_per_block * given_k1 if grid.direct or folded or not padded and mn_per_block % layers == 0
      uneven layers lose their remainder: k0 * (mn_per_block / layers) * layers * given_k1 if not padded
      each row is padded along K: max(0, mn_per_block * (k_per_block + extra) - extra) if grid.lds == xor_k
      each line of banks is padded: >
        max(0, k0 * (mn_per_block * given_k1 + mn_per_block / (128 / dtype.bytes / given_k1) * 4) - 4) if grid.lds == banks and extra > 0
      each step of K0 is padded: max(0, k0 * (mn_per_block + extra) - extra) * k1
  lds_bytes:
    value: ceil_div(lds_elements, k1_lcm) * k1_lcm * lds_type_bytes / lds_pack
    doc: one buffer of {label}
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: GetSharedMemoryNumberOfByte"

rules:
  - id: sequences-malformed
    effect: compile-error
    when: moved
    require: >
      len(cluster) == grid.dims and len(arrange) == grid.dims and len(access) == grid.dims
      and is_order(arrange) and is_order(access) and vector_dim < grid.dims
    message: >
      This template's transfers have {grid.dims} dimensions. {cluster=} must have as many,
      {arrange=} and {access=} must be orders of them, and {vector_dim=} one of them.
    help: An order names each dimension once, from 0.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v4r1.hpp: nDim"
    evidence: compiled
    fails:
      a: xdl_gemm a_arrange=1x1x2
      b: xdl_gemm b_arrange=1x1x2
    passes:
      a: xdl_gemm a_arrange=0x2x1
      b: xdl_gemm b_arrange=0x2x1

  - id: cluster-misfit
    effect: compile-error
    after: sequences-malformed
    when: moved
    require: >
      product(cluster) >= 1 and product(cluster) == cluster[-3] * cluster[-2] * cluster[-1]
      and k0 % cluster[-3] == 0 and mn_per_block % cluster[-2] == 0 and k1 % cluster[-1] == 0 and k0 >= 1
    message: "{cluster=} does not divide the {label} tile, which is {k0}x{mn_per_block}x{k1} as K0 by {axis} by K1."
    help: Each cluster length must divide the tile's.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v4r1.hpp: thread_slice_lengths"
    evidence: compiled
    fails:
      a: xdl_gemm a_cluster=16x16x1
      b: xdl_gemm b_cluster=16x16x1
    passes:
      a: xdl_gemm a_cluster=4x64x1
      b: xdl_gemm b_cluster=4x64x1

  - id: cluster-too-large
    effect: compile-error
    when: moved
    require: product(cluster) <= block_size
    message: "{cluster=} is {product(cluster)} threads, and {block_size=}."
    help: Use a smaller cluster.
    source: "include/ck/tensor_operation/gpu/block/thread_group_tensor_slice_transfer_v4r1.hpp: GetNumOfThread"
    evidence: compiled
    fails:
      a: xdl_gemm a_cluster=8x64x1
      b: xdl_gemm b_cluster=8x64x1
    passes:
      a: xdl_gemm a_cluster=8x16x1
      b: xdl_gemm b_cluster=8x16x1

  - id: src-vector-misfit
    effect: compile-error
    after: [sequences-malformed, cluster-misfit]
    when: moved
    require: slice % src_vector == 0 and src_vector % dtype.pack == 0
    message: A thread holds {slice} elements of {label} along dimension {vector_dim}, which {src_vector=} does not divide.
    help: Use a shorter vector, or fewer threads along that dimension.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v3r1.hpp: RunRead"
    evidence: compiled
    fails:
      a: xdl_gemm a_src_vector=16
      b: xdl_gemm b_src_vector=16
    passes:
      a: xdl_gemm a_src_vector=4
      b: xdl_gemm b_src_vector=4

  - id: packed-transfer-misfit
    effect: compile-error
    after: [sequences-malformed, cluster-misfit]
    when: moved and dtype == int4
    require: dst_vector % 2 == 0 and dim == 2
    message: "{label} holds two values in a byte, so its loads must run along K1, and {dst_vector=} must be even."
    help: Load and store whole bytes along K1.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v3r1.hpp: PackedSize"
    evidence: compiled
    fails:
      a: xdl_gemm dtype=int4 b_dtype=fp16 compute_dtype=fp16 a_dst_vector=1
      b: xdl_gemm b_dtype=int4 b_dst_vector=1
    passes:
      a: xdl_gemm a_dst_vector=1
      b: xdl_gemm b_dtype=int4 b_dst_vector=2

  - id: src-vector-too-long
    effect: compile-error
    after: src-vector-misfit
    when: moved
    require: src_vector <= 16 * dtype.pack
    message: The transfer knows how to load up to {16 * dtype.pack} elements at once, not {src_vector=}.
    help: Use a shorter vector.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v3r1.hpp: VectorSizeLookupTable"
    evidence: compiled
    fails:
      a: xdl_gemm layout=ccr a_vector_dim=1 a_cluster=8x4x1 a_src_vector=32
      b: xdl_gemm layout=rrr b_vector_dim=1 b_cluster=8x4x1 b_src_vector=32
    passes:
      a: xdl_gemm layout=ccr a_vector_dim=1 a_cluster=8x4x1 a_src_vector=16
      b: xdl_gemm layout=rrr b_vector_dim=1 b_cluster=8x4x1 b_src_vector=16

  - id: schedule-counts-no-load
    effect: compile-error
    after: [cluster-misfit, src-vector-misfit, pipeline-unavailable]
    when: pipelined and not wmma and not grid.preshuffles and version in [v3, v4, v5] and moved
    require: mn_per_block * k_per_block >= block_size * src_vector
    message: >
      The {label} tile has fewer vectors than the workgroup has threads. {version}'s schedule counts that as no load, and
      divides by the count.
    help: Use a shorter vector, or v1 or v2.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_v3.hpp: num_dswrite_per_issue_a and _b"
    evidence: compiled
    fails:
      a: xdl_gemm version=v3 k_per_block=16 a_cluster=2x64x1 b_cluster=2x64x1 m_per_block=64 m_xdl_per_wave=1
      b: xdl_gemm version=v3 k_per_block=16 a_cluster=2x64x1 b_cluster=2x64x1 n_per_block=64 n_xdl_per_wave=1
    passes:
      a: xdl_gemm version=v1 k_per_block=16 a_cluster=2x64x1 b_cluster=2x64x1 m_per_block=64 m_xdl_per_wave=1
      b: xdl_gemm version=v1 k_per_block=16 a_cluster=2x64x1 b_cluster=2x64x1 n_per_block=64 n_xdl_per_wave=1

  - id: lds-fold-undefined
    effect: compile-error
    after: [wave-exceeds-tile, no-such-instruction]
    when: folded and (built or not wave32 and not wmma)
    require: readers >= 1 and k0_read >= 1 and interleave >= 1
    message: >
      The LDS layout of {label} divides by zero: {readers} lane(s) read the {k0} steps of K0, and {cluster[-3]} thread(s) write them.
    help: Check that block_size fits the waves, use a longer k_per_block, or set {name(lds_extra)}.
    show: [lanes, readers, k0_read, fold]
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: KThreadReadPerm"
    evidence: compiled
    fails: xdl_gemm layout=crr block_size=64
    passes: xdl_gemm layout=crr block_size=256 a_src_vector=1 b_src_vector=1

  - id: src-vector-strided
    effect: wrong-result
    after: [sequences-malformed, src-vector-misfit]
    when: loads_unchecked and src_vector > 1 and staged and not by_waves and not grid.direct
    require: dim == (2 if k_major else 1) or dim == 0 and k_major and k1 == 1
    message: >
      {label} is contiguous along {'K' if k_major else axis}, and {vector_dim=} runs its loads another way. A load
      takes {src_vector} neighbours in memory whatever the dimension, so all but the first are the wrong elements.
    help: Take the transfer's arguments from an instance of the same layout, or load one element at a time.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v3r1.hpp: SrcVectorDim"
    evidence: read
    fails:
      a: xdl_gemm a_vector_dim=1 a_src_vector=4
      b: xdl_gemm layout=rrr
    passes:
      a: xdl_gemm a_vector_dim=1 a_src_vector=1
      b: xdl_gemm layout=rrr b_vector_dim=1 b_src_vector=4

  - id: dst-vector-misfit
    effect: wrong-result
    after: [sequences-malformed, cluster-misfit]
    when: moved
    require: slice_k1 % dst_vector == 0
    message: >
      A thread holds {slice_k1} elements of {label} along K1. Nothing checks that {dst_vector=} divides that, and
      what is left over never reaches LDS.
    help: Use a vector that divides K1.
    source: "include/ck/tensor_operation/gpu/thread/threadwise_tensor_slice_transfer_v3r1.hpp: dst_access_lengths"
    evidence: read
    fails:
      a: xdl_gemm a_dst_vector=16
      b: xdl_gemm b_dst_vector=16
    passes:
      a: xdl_gemm a_dst_vector=4
      b: xdl_gemm b_dst_vector=4

  - id: k1-misfit
    effect: wrong-result
    after: [k-pack-misfit, cluster-misfit]
    when: moved
    require: k_per_block % given_k1 == 0
    message: "{given_k1=} does not divide {k_per_block=}, so the end of each K tile is never loaded."
    help: Make k_per_block a multiple of K1.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: {label}K0Number"
    evidence: read
    fails:
      a: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_xdl_per_wave=4 ak1=24 a_cluster=2x64x1
      b: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_xdl_per_wave=4 bk1=24 b_cluster=2x64x1
    passes:
      a: xdl_gemm ak1=8
      b: xdl_gemm bk1=8

  - id: padding-is-a-flag
    effect: compile-error
    when: not counts_padding
    require: lds_extra <= 1
    message: This template takes its padding as a bool, and {lds_extra=} cannot be narrowed to one.
    help: Use 0 or 1.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle_v3.hpp, and most of its siblings: {label}BlockLdsExtra{axis}"
    evidence: compiled
    fails: {a: xdl_gemm a_lds_extra=4, b: xdl_gemm b_lds_extra=4}
    passes: {a: xdl_gemm variant=multiple_d a_lds_extra=4, b: xdl_gemm variant=multiple_d b_lds_extra=4}

  - id: bank-line-misfit
    effect: compile-error
    after: [cluster-misfit, padding-is-a-flag]
    when: moved and grid.lds == banks and extra > 0
    require: given_k1 * dtype.bytes <= 128 and mn_per_block % (128 / dtype.bytes / given_k1) == 0
    message: A line of 128 bytes holds {128 / dtype.bytes / given_k1} rows of {label}, and {mn_per_block=} is not whole lines, so LDS loses the rest.
    help: Use a larger K1, or turn {name(lds_extra)} off.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdlops_bwd_weight.hpp: M1 == MWave"
    evidence: compiled
    fails:
      a: xdl_conv_bwd_weight k1=1 k0_per_block=32 m_per_block=32 m_xdl_per_wave=1 n_xdl_per_wave=1 a_cluster=1x4x4x1 b_cluster=1x4x16x1 a_dst_vector=1 b_dst_vector=1
      b: xdl_conv_bwd_weight k1=1 k0_per_block=32 n_per_block=32 m_xdl_per_wave=1 n_xdl_per_wave=1 b_cluster=1x4x4x1 a_cluster=1x4x16x1 a_dst_vector=1 b_dst_vector=1 c_vector=4
    passes: xdl_conv_bwd_weight k1=1 k0_per_block=32 a_cluster=1x4x16x1 b_cluster=1x4x16x1 a_dst_vector=1 b_dst_vector=1

  - id: lds-misfit
    effect: wrong-result
    after: [cluster-misfit, sequences-malformed, lds-fold-undefined]
    when: moved
    require: not misfolded and (padded or folded or mn_per_block % layers == 0 and is_pow2(k0 * layers))
    message: The swizzled LDS layout of {label} does not come out even for this tile and cluster, so elements overwrite one another.
    help: Set {name(lds_extra)}, which takes a plain layout, or use powers of two.
    show: [k0, layers, fold, interleave]
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: Get{label}BlockDescriptor"
    evidence: read
    fails: xdl_gemm k_per_block=96 a_cluster=4x64x1 b_cluster=4x64x1
    passes: xdl_gemm k_per_block=96 a_cluster=4x64x1 b_cluster=4x64x1 a_lds_extra=1 b_lds_extra=1
