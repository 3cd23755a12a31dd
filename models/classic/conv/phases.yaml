doc: >
  One spatial axis of backward data. The filter's taps fall into phases, each of which writes its own input positions, and the
  problem is one GEMM for each combination of the axes' phases.

inputs:
  input: {type: int, doc: The input's length.}
  output: {type: int, doc: The output's length.}
  filter: {type: int, doc: The filter's length.}
  stride: {type: int, doc: The stride.}
  dilation: {type: int, doc: The dilation.}
  pad: {type: int, doc: The padding on each side.}

derived:
  phases: {value: "stride if dilation == 1 else max(1, stride / gcd(stride, dilation))", doc: phases along this axis, source: "include/ck/tensor_operation/operator_transform/transform_conv_bwd_data_to_gemm_v1.hpp: YTilde"}
  single: {value: phases == 1 or filter == 1, doc: whether only one phase has a tap}
  fewest_taps: {value: "max(1, filter / phases)", doc: taps of the shortest phase that has any, source: "include/ck/tensor_operation/operator_transform/transform_conv_bwd_data_to_gemm_v1.hpp: YDotSlice"}
  common_taps: {value: filter / phases if filter % phases == 0 else 1, doc: the greatest common divisor of the phases' taps}
  positions:
    value: >
      min(output + ceil_div(dilation * (filter - 1), stride), ceil_div(pad + input - 1, stride) + 1)
      - max(0, pad - dilation * (phases - 1)) / stride
    doc: positions that a phase's GEMM covers
    source: "include/ck/tensor_operation/operator_transform/transform_conv_bwd_data_to_gemm_v1.hpp: HTildeSlice"
