doc: The estimates of a classic backward-data convolution.
include: [classic/estimates/conv, estimates/work/conv_bwd_data]

estimates:
  a_along_k: {value: true, doc: the output's channels are K}
  b_along_k: {value: false, doc: "the filter's contiguous axis is c, which is N"}
  coordinate_vgprs: {value: 0 if pipelined else 36, doc: registers for the pixels and taps that each load stands at}
