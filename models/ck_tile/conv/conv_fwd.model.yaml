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

derived:
  a_k_major: true
  b_k_major: true
  c_bytes: dtype.c_bytes
  merges: true
  c_guaranteed: {value: num_groups_to_merge == 1, doc: "with merged groups, adjacent columns are not adjacent in memory"}
  atomics_built: {value: explicit_gemm or not conv_fwd_pipelines, doc: later versions leave out the unusable split-K path}
  loops_checked: false
  gemm_m: n * out_pixels * num_groups_to_merge
  gemm_n: k * num_groups_to_merge
  gemm_k: taps * c
  k_loops: {value: "ceil_div(gemm_k, tile_k)", doc: passes of the main loop}
  a_channels: c
  b_channels: c
  c_channels: k
  pieces: d_pieces * h_pieces * w_pieces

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
