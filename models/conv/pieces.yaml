doc: Split-image along one axis. A value of 0 is not set.

parameters:
  num_$(a)_pieces: {range: 0..2147483647, role: fixed, default: 0, doc: Pieces of the output in $(what).}
  piece_$(a): {range: 0..2147483647, role: fixed, default: 0, doc: "A piece's $(what); if not set, CK's own equal share."}
  last_piece_$(a): {range: 0..2147483647, role: fixed, default: 0, doc: "The last piece's $(what), if it differs."}

derived:
  $(a)_pieces: max(1, num_$(a)_pieces)
  $(a)_piece: piece_$(a) if piece_$(a) > 0 else $(a)o / $(a)_pieces
  $(a)_covered:
    value: >
      $(a)o if piece_$(a) == 0 and last_piece_$(a) == 0
      else ($(a)_pieces - 1) * $(a)_piece + (last_piece_$(a) if last_piece_$(a) > 0 else $(a)_piece)
    doc: what the pieces cover of the output's $(what)

rules:
  - id: pieces-miss-$(what)
    effect: wrong-result
    when: split_image
    require: $(a)_covered == $(a)o and $(a)_piece >= 1
    message: "{$(a)_pieces} piece(s) of {$(a)_piece} cover {$(a)_covered} of the output's $(what), which is {$(a)o}. They must cover it exactly, with none empty."
    help: Leave the lengths out, and CK shares the output equally.
    source: "include/ck_tile/ops/grouped_convolution/utils/grouped_convolution_utils.hpp: calculate_spatial_piece"
    evidence: read
    fails: conv_fwd split_image=true ndim_spatial=3 di=28 z=3 num_$(a)_pieces=2 piece_$(a)=12
    passes: conv_fwd split_image=true ndim_spatial=3 di=28 z=3 num_$(a)_pieces=2 piece_$(a)=13
