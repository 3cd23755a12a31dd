format: 1
model: my_conv_fwd
doc: CK Tile's forward grouped convolution. A is the input, B the filter, and the result the output.
include:
  - conv/conv
  - {file: conv/late_pipelines, with: {change: conv_fwd_pipelines}}
  - conv/batches
  - {file: conv/pieces, with: {a: d, what: depth}}
  - {file: conv/pieces, with: {a: h, what: height}}
  - {file: conv/pieces, with: {a: w, what: width}}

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
