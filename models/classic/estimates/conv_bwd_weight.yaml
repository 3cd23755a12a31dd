doc: The estimates of a classic backward-weight convolution.
include: [classic/estimates/conv, estimates/work/conv_bwd_weight]

estimates:
  a_along_k: {value: false, doc: "K is the pixels, and the channels are contiguous"}
  b_along_k: {value: false, doc: the same for B}
  coordinate_vgprs: {value: 0 if pipelined else 36, doc: registers for the pixels and taps that each load stands at}
