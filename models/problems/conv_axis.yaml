doc: One spatial axis of a convolution problem.

inputs:
  axis: {type: word, doc: "What messages call the axis, such as height."}
  least_ndim: {type: int, doc: "With fewer spatial dimensions than this, the axis may be left out."}
  ndim_spatial: {type: int, doc: Spatial dimensions of the problem.}

parameters:
  input: {range: 1..2147483647, role: problem, default: "= missing if ndim_spatial >= least_ndim else 1", doc: "Input {axis}."}
  filter: {range: 1..2147483647, role: problem, default: "= missing if ndim_spatial >= least_ndim else 1", doc: "Filter {axis}."}
  stride: {range: 1..2147483647, role: problem, default: 1, doc: "Stride in {axis}."}
  dilation: {range: 1..2147483647, role: problem, default: 1, doc: "Dilation in {axis}."}
  pad: {range: 0..2147483647, role: problem, default: 0, doc: "Padding in {axis} on each side."}

derived:
  reach: {value: (filter - 1) * dilation + 1, doc: "what the dilated filter spans in {axis}"}
  output: {value: (input + 2 * pad - reach) / stride + 1, doc: "output {axis}"}

rules:
  - id: filter-exceeds
    effect: bad-input
    require: reach <= input + 2 * pad
    message: >
      {filter=} with {dilation=} spans {reach}, more than the padded image:
      {input=} and {pad=} give {input + 2 * pad}
    source: "include/ck_tile/host/convolution_parameter.hpp: output_spatial_lengths_"
    evidence: read
    fails:
      d: conv_fwd di=2 z=5
      h: conv_fwd hi=2 y=5
      w: conv_fwd wi=2 x=5
    passes:
      d: conv_fwd di=5 z=5 ndim_spatial=3
      h: conv_fwd hi=5 y=5
      w: conv_fwd wi=5 x=5
