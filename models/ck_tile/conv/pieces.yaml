doc: Split-image along one axis. A value of 0 is not set.

inputs:
  axis: {type: word, doc: "What messages call the axis, such as height."}
  out: {type: int, doc: The output's length.}
  split_image: {type: bool, doc: Whether the kernel works on pieces of the image.}

parameters:
  count: {range: 0..2147483647, role: fixed, default: 0, doc: "Pieces of the output in {axis}."}
  length: {range: 0..2147483647, role: fixed, default: 0, doc: "A piece's {axis}; if not set, CK's own equal share."}
  last_length: {range: 0..2147483647, role: fixed, default: 0, doc: "The last piece's {axis}, if it differs."}

derived:
  pieces: {value: "max(1, count)", doc: "pieces in {axis}"}
  piece: {value: length if length > 0 else out / pieces, doc: "a piece's {axis}"}
  covered:
    value: >
      out if length == 0 and last_length == 0
      else (pieces - 1) * piece + (last_length if last_length > 0 else piece)
    doc: what the pieces cover of the output's {axis}

rules:
  - id: pieces-miss
    effect: wrong-result
    when: split_image
    require: covered == out and piece >= 1
    message: "{pieces} piece(s) of {piece} cover {covered} of the output's {axis}, which is {out}. They must cover it exactly, with none empty."
    help: Leave the lengths out, and CK shares the output equally.
    source: "include/ck_tile/ops/grouped_convolution/utils/grouped_convolution_utils.hpp: calculate_spatial_piece"
    evidence: read
    fails:
      d: conv_fwd split_image=true ndim_spatial=3 di=28 z=3 num_d_pieces=2 piece_d=12
      h: conv_fwd split_image=true ndim_spatial=3 di=28 z=3 num_h_pieces=2 piece_h=12
      w: conv_fwd split_image=true ndim_spatial=3 di=28 z=3 num_w_pieces=2 piece_w=12
    passes:
      d: conv_fwd split_image=true ndim_spatial=3 di=28 z=3 num_d_pieces=2 piece_d=13
      h: conv_fwd split_image=true ndim_spatial=3 di=28 z=3 num_h_pieces=2 piece_h=13
      w: conv_fwd split_image=true ndim_spatial=3 di=28 z=3 num_w_pieces=2 piece_w=13
