format: 2
model: conv_fwd
read: 2026-01-10..2026-09-21
doc: CK Tile's forward grouped convolution. A is the input, B the filter, and the result the output.
include:
  - ck_tile/conv/conv
  - {file: ck_tile/conv/late_pipelines, bind: {change: conv_fwd_pipelines}}
  - ck_tile/conv/batches
  - file: ck_tile/conv/pieces
    as: d
    bind: {axis: depth, out: do}
    names: {count: num_d_pieces, length: piece_d, last_length: last_piece_d}
    ids: {pieces-miss: pieces-miss-depth}
  - file: ck_tile/conv/pieces
    as: h
    bind: {axis: height, out: ho}
    names: {count: num_h_pieces, length: piece_h, last_length: last_piece_h}
    ids: {pieces-miss: pieces-miss-height}
  - file: ck_tile/conv/pieces
    as: w
    bind: {axis: width, out: wo}
    names: {count: num_w_pieces, length: piece_w, last_length: last_piece_w}
    ids: {pieces-miss: pieces-miss-width}
  - ck_tile/estimates/conv
  - estimates/work/conv_fwd

derived:
  picks_by_dimensions: {value: true, doc: each descriptor is written for one number of dimensions}
  a_k_major: {value: true, doc: whether K is contiguous in A}
  b_k_major: {value: true, doc: whether K is contiguous in B}
  c_bytes: {value: dtype.c_bytes, doc: the size of an element of the result}
  merges: {value: true, doc: the kernel can merge groups}
  c_guaranteed: {value: num_groups_to_merge == 1, doc: "with merged groups, adjacent columns are not adjacent in memory"}
  atomics_built: {value: explicit_gemm or not conv_fwd_pipelines, doc: later versions leave out the unusable split-K path}
  loops_checked: {value: false, doc: whether the run-time check refuses a short compv6}
  gemm_m: {value: n * out_pixels * num_groups_to_merge, doc: "output pixels, for each merged group"}
  gemm_n: {value: k * num_groups_to_merge, doc: output channels of the merged groups}
  gemm_k: {value: taps * c, doc: elements of one filter}
  k_loops: {value: "ceil_div(gemm_k, tile_k)", doc: passes of the main loop}
  a_channels: {value: c, doc: the channels along which A's vector runs}
  b_channels: {value: c, doc: the channels along which B's vector runs}
  c_channels:
    value: g if depthwise and k % vector_size_c != 0 else k
    doc: the channels along which the result's vector runs
  depthwise: {value: conv_fwd_depthwise and num_groups_to_merge > 1, doc: whether vectors run along the merged groups}
  a_aligned: {value: not depthwise, doc: whether the run-time check holds the vector of A to the channels}
  pieces: {value: d_pieces * h_pieces * w_pieces, doc: pieces of the output}

rules:
  - id: option-of-another-direction
    effect: unknown
    require: not two_stage and not streamk_enabled
    message: Two-stage and Stream-K are modelled for backward weight only.
    help: CK has them for no other direction.
    source: include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_forward_kernel.hpp
    evidence: read
    fails: conv_fwd two_stage=true
    passes: conv_fwd two_stage=false

  - id: split-k-unavailable
    effect: unsupported
    require: k_batch == 1
    message: Forward convolution has no split-K, and k_batch={k_batch}.
    help: Use k_batch=1.
    source: "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_forward_kernel.hpp: IsSplitKSupported"
    evidence: executed
    fails: conv_fwd k_batch=2
    passes: conv_fwd k_batch=1

  - id: merge-needs-one-channel
    effect: unsupported
    since: conv_fwd_depthwise
    when: depthwise
    require: c == 1
    message: Merged groups are read as one run of channels, which needs c=1, and a group has {c}.
    help: Use num_groups_to_merge=1.
    source:
      - "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_forward_kernel.hpp: IsSupportedArgument"
      - https://github.com/ROCm/rocm-libraries/pull/4873
    evidence: read
    fails: conv_fwd num_groups_to_merge=8 g=8 vector_size_b=1
    passes: conv_fwd num_groups_to_merge=8 g=8 vector_size_b=1 c=1 k=1

  - id: split-image-unset
    effect: wrong-result
    until: conv_checks_fixed
    when: split_image and not explicit_gemm
    require: num_d_pieces + num_h_pieces + num_w_pieces > 0
    message: The instance turns split-image on, and this version of CK leaves the pieces' values unset, so it fails at random.
    help: Turn split_image off. If your own host code sets the pieces, say so with num_h_pieces.
    source:
      - "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_forward_kernel.hpp: SplitImageInfo"
      - https://github.com/ROCm/rocm-libraries/pull/7936
    evidence: [reported, read]
    fails: conv_fwd ck=2026-05-01 split_image=true
    passes: conv_fwd ck=2026-05-01 split_image=true num_h_pieces=1

  - id: too-many-pieces
    effect: wrong-result
    when: split_image
    require: pieces <= 64
    message: The kernel's arguments have room for 64 pieces, not {pieces}.
    help: Use fewer pieces.
    source: "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_forward_kernel.hpp: MaxPieces"
    evidence: read
    fails: conv_fwd split_image=true num_h_pieces=13 num_w_pieces=13
    passes: conv_fwd split_image=true num_h_pieces=8 num_w_pieces=8

  - id: tiles-cross-pieces
    effect: advice
    when: split_image and pieces > 1
    require: >
      w_piece % tile_m == 0 and wo % tile_m == 0 or n * do * ho == 1 if w_pieces > 1
      else h_piece * wo % tile_m == 0 and ho * wo % tile_m == 0 or n * do == 1 if h_pieces > 1
      else d_piece * ho * wo % tile_m == 0 and out_pixels % tile_m == 0 or n == 1
    message: >
      A tile starts in its piece and then runs on through the whole image. These pieces are not whole tiles of {tile_m}
      pixels, so tiles leave them; check the output for gaps.
    help: Split only the outermost dimension, with n=1.
    source: "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_forward_kernel.hpp: global_m"
    evidence: read
    fails: conv_fwd split_image=true num_h_pieces=2 n=4
    passes: conv_fwd split_image=true num_h_pieces=2 n=1
