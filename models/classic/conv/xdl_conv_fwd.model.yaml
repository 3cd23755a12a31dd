format: 2
model: xdl_conv_fwd
read: 2026-01-10..2026-08-11
operation: conv_fwd
doc: A classic forward convolution, by default DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle.
include:
  - classic/conv/conv
  - classic/parts/k_tile
  - classic/parts/gemm_specs
  - classic/conv/limits
  - classic/conv/direct
  - classic/estimates/conv
  - estimates/work/conv_fwd
  - classic/older/wmma

tables:
  ports:
    doc: The template that a kernel moves to on a target with WMMA instructions.
    key: [variant, isa]
    columns: to
    rows:
      - {variant: [v1, v3], isa: [gfx11, gfx120], to: wmma_v3}
      - {variant: large_tensor, isa: [gfx11, gfx120], to: wmma_large_tensor}

  variants:
    doc: "`large` templates cut an image of more than 2 GiB into pieces. `counts_padding` ones take the padding of LDS as a number."
    key: name
    columns: [grid, checked, large, counts_padding]
    defaults: {checked: true, large: false, counts_padding: false}
    rows:
      - {name: v1, grid: cshuffle_conv_fwd, counts_padding: true}
      - {name: v3, grid: multi_d_v3_conv_fwd, counts_padding: true}
      - {name: large_tensor, grid: cshuffle_conv_fwd, large: true, counts_padding: true}
      - {name: plain, grid: plain}
      - {name: wmma_v3, grid: wmma_conv_fwd, counts_padding: true}
      - {name: wmma_v1, grid: wmma_v1, checked: false}
      - {name: wmma_large_tensor, grid: wmma_v3, large: true}

parameters:
  variant: {table: variants, role: fixed, default: v1, doc: The template.}
  gemm_spec: {table: gemm_specs, default: mnk_padding, doc: The lengths of the GEMM that are padded.}
  thread_tiles: {type: bool, role: fixed, default: true, doc: "WMMA's UseThreadTileTransfer; if false, whole waves may load a tile."}

derived:
  a_k_major: {value: "true", doc: the input's channels are contiguous}
  b_k_major: {value: "true", doc: so are the filter's}
  retiles:
    value: >
      grid.fit == along_m and usual_triple and compute_dtype.bytes == 2 and not elementwise
      and specialization in [default, filter1x1_stride1_pad0]
    doc: whether a wave of 32 runs a 32x32 instance with 16x16 instructions
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle.hpp: Wave32Force16MNPerXDL"
  picks_by_dimensions: {value: "true", doc: each descriptor is written for one number of dimensions}
  names_known:
    value: input_layout.naming != ungrouped if planar else not any_ungrouped
    doc: strided layouts have descriptors too
  judges_filter: {value: "true", doc: a rule here says what a channels-first filter does}
  counts_padding: {value: variant.counts_padding, doc: whether the template takes the padding of LDS as a number}
  shares_k1: {value: variant == wmma_large_tensor, doc: whether the template has one K1 for A and B}
  wave_loads:
    value: wmma and wmma_conv_wave_tiles and not thread_tiles and arch.isa == gfx120 and version == v1
    doc: whether an operand with vectors of 8 may be loaded by whole waves
  a_by_waves: {value: wave_loads and ak1 == 8 and a_src_vector == 8 and a_dst_vector == 8, doc: whether whole waves load A}
  b_by_waves: {value: wave_loads and bk1 == 8 and b_src_vector == 8 and b_dst_vector == 8, doc: whether whole waves load B}
  atomic_bytes: {value: 0, doc: nothing is added atomically}

  planar_checked: {value: layout != ngcw, doc: no template transposes in 1D}
  reads_planar: {value: "variant in [v1, wmma_v3]", doc: whether the template can read a channels-first tensor in place}
  layout_accepted:
    doc: whether the run-time check knows the layout
    cases:
      the plain template is NHWC: layout == nhwgc if variant == plain
      the large-tensor templates do not transpose: not planar and (specialization != filter3x3 or wmma or usual_triple) if variant.large
      the others take any: true
  over_groups:
    value: a_vector_dim == 1 and variant in [v1, wmma_v3] and (usual_triple or planar) and not c_transposed
    doc: whether A's loads may run along merged groups
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle.hpp: IsSupportedArgument"
  vector_dims_fit:
    value: (a_vector_dim == 2 or over_groups or c_transposed or variant == wmma_v3 and a_vector_dim < 2) and b_vector_dim == 2
    doc: whether the loads run along the dimensions that the check wants
  a_channels:
    doc: the length that A's loads must divide
    cases:
      a transposed kernel reads along the pixels: in_pixels if c_transposed
      WMMA tries the channels first: c if wmma and c % a_src_vector == 0
      merged groups lie side by side: g if over_groups
      the channels: c
  b_channels: {value: c, doc: the length that B's loads must divide}
  c_channels: {value: out_pixels if c_transposed else k, doc: the length that the stores must divide}
  transpose_channels: {value: c_vector, doc: the transposing kernels' vector along the channels}
  transpose_input: {value: c_vector, doc: their vector along the input's pixels}
  transpose_output: {value: c_vector, doc: their vector along the output's pixels}
  merges_channels: {value: variant == v3 and xdl_fwd_v3_merges, doc: whether groups of several channels can be merged}
  merge_fits: {value: usual_triple or planar, doc: whether the groups are neighbours}
  splits_k: {value: "false", doc: no forward template has split-K}
  specialized:
    value: specialization != filter3x3 or variant != wmma_large_tensor and (variant != v3 or xdl_fwd_v3_merges)
    doc: whether the check knows the specialization
  k_loops_known: {value: "true", doc: the problem is one GEMM}
  k_loops: {value: "ceil_div(c * taps, k_per_block)", doc: passes of the main loop}
  counts_k_loops: {value: not wmma, doc: WMMA's v3 pipeline also runs with few loops}

  least_parts: {value: "ceil_div(batch_bytes, 2147483648)", doc: the fewest parts of the batch that are small enough}
  images:
    doc: images in one launch; 0 where CK's search for a divisor of the batch goes further than is modelled
    source: "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: GetSplitedNSize"
    cases:
      the batch is small enough: n if not splits_batch
      no divisor is tried: 1 if least_parts * least_parts > n
      the first divides it: n / least_parts if n % least_parts == 0
      no second is tried: 1 if (least_parts + 1) * (least_parts + 1) > n
      the second divides it: n / (least_parts + 1) if n % (least_parts + 1) == 0
      the search goes on: 0
  padded_m: {value: "ceil_div(images * out_pixels, m_per_block) * m_per_block", doc: M of one launch's GEMM}
  matrix_bytes:
    value: >
      max(padded_m * k_loops * k_per_block % 4294967296 * dtype.bytes,
      padded_m * ceil_div(k, n_per_block) * n_per_block % 4294967296 * c_dtype.bytes)
    doc: "what V3's check takes for the size of A or the result: the GEMM's padded lengths, multiplied in 32 bits"
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d.hpp: TwoGB"
  unsplit_bytes:
    value: max(in_elements * in_bytes, out_elements * out_bytes) if transposes else image_bytes
    doc: what cannot be split; the batch can be, down to single images, except by the transposing kernels
  limited_bytes:
    doc: the largest of the sizes that the check holds to 2 GiB
    cases:
      it holds none: 0 if variant.large or variant == plain or large_tensor
      V3 also measures the GEMM's matrices: max(unsplit_bytes, filter_bytes, matrix_bytes) if variant == v3
      the others measure the tensors: max(unsplit_bytes, 0 if wmma else filter_bytes)
  size_modelled:
    doc: whether it is known what the template does with a problem of this size
    cases:
      offsets have 64 bits: true if large_tensor
      three halvings of an image are always possible: image_bytes <= 2147483648 or image_bytes <= 17179869184 - image_bytes / 8 and ho >= 64 if variant.large
      the plain template neither splits nor refuses: batch_bytes <= 2147483648 if variant == plain
      V3's check depends on the part: variant != v3 or images > 0

example: >
  k_per_block=32 ak1=8 bk1=8
  a_cluster=4x64x1 a_arrange=1x0x2 a_access=1x0x2 a_vector_dim=2 a_src_vector=8 a_dst_vector=8 a_lds_extra=1
  b_cluster=4x64x1 b_arrange=1x0x2 b_access=1x0x2 b_vector_dim=2 b_src_vector=8 b_dst_vector=8 b_lds_extra=1

rules:
  - id: filter-layout-misfit
    effect: compile-error
    when: specialization != filter1x1_stride1_pad0 and layout != ngcw
    require: >
      filter_layout.planar or variant != v3 if planar
      else not filter_layout.planar or specialization == filter1x1_pad0
    message: >
      The {variant} template does not transpose a {layout} input with a {filter_layout} filter, and only a 1x1 filter can be read
      channels first in place.
    help: Give the input and the filter the same order, as NGCHW with GKCYX.
    source:
      - "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: MakeBDescriptor_N_K"
      - "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle_v3.hpp: is_NGCHW_GKCYX_NGKHW"
    evidence: compiled
    fails: xdl_conv_fwd variant=v3 layout=ngchw filter_layout=gkyxc
    passes: xdl_conv_fwd layout=ngchw filter_layout=gkyxc

  - id: input-not-transposed
    effect: unknown
    partial: true
    after: [filter-layout-misfit]
    when: variant == v3 and planar and layout != ngcw
    require: filter_layout.planar
    message: With a {filter_layout} filter V3 runs no transposing kernel. What it then reads of a {layout} input is not modelled.
    help: Give the input and the filter the same order, as NGCHW with GKCYX.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle_v3.hpp: is_NGCHW_GKCYX_NGKHW"
    evidence: read
    fails: xdl_conv_fwd variant=v3 layout=ngchw filter_layout=gkyxc specialization=filter1x1_stride1_pad0
    passes: xdl_conv_fwd variant=v3 layout=ngchw specialization=filter1x1_stride1_pad0

  - id: filter3x3-unchecked
    effect: wrong-result
    when: not specialized
    require: c == 1 and x == 3 and (y == 3 or ndim_spatial < 2) and (z == 3 or ndim_spatial < 3)
    message: >
      The kernel reads the input as one channel under a 3x3 filter. The {variant} template's check does not know filter3x3, and
      accepts filter {y}x{x} with c={c}.
    help: Use the default specialization.
    source:
      - "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_xdl_cshuffle_v3.hpp: IsSupportedArgument"
      - "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: MakeADescriptor_M_K"
    evidence: read
    fails: xdl_conv_fwd ck=2026-01-10 variant=v3 specialization=filter3x3 a_src_vector=1 b_src_vector=1 c=64
    passes: xdl_conv_fwd ck=2026-01-10 variant=v3 specialization=filter3x3 a_src_vector=1 b_src_vector=1 c=1

  - id: tile-unpadded
    effect: unsupported
    require: >
      g == 1 and k % n_per_block == 0 and c * taps / ak1 % (k_per_block / ak1) == 0 if variant == plain
      else (gemm_spec.k or c * taps % k_per_block == 0)
      and (pipelined or (gemm_spec.m or n * out_pixels * num_groups_to_merge % m_per_block == 0) and (gemm_spec.n or k * num_groups_to_merge % n_per_block == 0))
    message: >
      The GEMM is {n * out_pixels}x{k}x{c * taps} in {g} group(s), and the tile {m_per_block}x{n_per_block}x{k_per_block}. This instance
      does not pad what is left over.
    help: Use an instance of a grouped template that pads. The plain template pads only M, and takes one group.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_multiple_d_xdl_cshuffle.hpp: CheckValidity"
    evidence: executed
    fails: xdl_conv_fwd gemm_spec=mn_padding c=8
    passes: xdl_conv_fwd gemm_spec=mn_padding c=32

  - id: a-groups-unmerged
    effect: wrong-result
    after: [a-src-vector-misfit, vector-axis-refused]
    when: a_moved and a_vector_dim == 1 and not c_transposed
    require: num_groups_to_merge % a_src_vector == 0
    message: >
      A's loads run along M, where only {num_groups_to_merge} merged group(s) are neighbours in memory. The check lets
      {a_src_vector=} through, and the rest of each load is the wrong elements.
    help: Load along the channels, with a_vector_dim=2.
    source: "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: MakeADescriptor_M_K"
    evidence: read
    fails: xdl_conv_fwd a_vector_dim=1 a_src_vector=2
    passes: xdl_conv_fwd a_vector_dim=1 a_src_vector=1
