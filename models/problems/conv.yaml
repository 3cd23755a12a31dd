doc: A grouped convolution problem with packed tensors, and the checks that every convolution kernel makes on it.

needs:
  specialized: {type: bool, doc: False where the run-time check ignores the specialization.}

include:
  - file: problems/conv_axis
    as: d
    bind: {axis: depth, least_ndim: 3}
    names: {input: di, output: do, filter: z, reach: z_reach, stride: stride_d, dilation: dilation_d, pad: pad_d}
    ids: {filter-exceeds: filter-exceeds-depth}
  - file: problems/conv_axis
    as: h
    bind: {axis: height, least_ndim: 2}
    names: {input: hi, output: ho, filter: y, reach: y_reach, stride: stride_h, dilation: dilation_h, pad: pad_h}
    ids: {filter-exceeds: filter-exceeds-height}
  - file: problems/conv_axis
    as: w
    bind: {axis: width, least_ndim: 1}
    names: {input: wi, output: wo, filter: x, reach: x_reach, stride: stride_w, dilation: dilation_w, pad: pad_w}
    ids: {filter-exceeds: filter-exceeds-width}
  - problems/conv_kind

parameters:
  num_groups_to_merge: {range: 1..1024, default: 1, doc: Groups that one GEMM computes together.}
  g: {range: 1..2147483647, role: problem, default: 1, doc: Groups.}
  n: {range: 1..2147483647, role: problem, doc: Images.}
  c: {range: 1..2147483647, role: problem, doc: Input channels in a group.}
  k: {range: 1..2147483647, role: problem, doc: Output channels in a group.}
  k_batch: {range: 1..2147483647, role: problem, default: 1, search: 1..128, doc: Workgroups that share K (split-K).}

derived:
  taps: {value: z * y * x, doc: positions in the filter}
  in_pixels: {value: di * hi * wi, doc: pixels of an input image}
  out_pixels: {value: do * ho * wo, doc: pixels of an output image}
  in_elements: {value: n * in_pixels * g * c, doc: elements of the input}
  out_elements: {value: n * out_pixels * g * k, doc: elements of the output}
  filter_elements: {value: g * k * taps * c, doc: elements of the filter}
  pointwise:
    value: z == 1 and y == 1 and x == 1 and pad_d == 0 and pad_h == 0 and pad_w == 0
    doc: whether the filter is one unpadded position
  unstrided: {value: stride_d == 1 and stride_h == 1 and stride_w == 1, doc: whether every stride is 1}

example: n=4 c=64 k=64 hi=28 wi=28 y=3 x=3

rules:
  - id: too-few-dimensions
    effect: unsupported
    require: >
      (ndim_spatial >= 3 or di == 1 and z == 1 and pad_d == 0) and (ndim_spatial >= 2 or hi == 1 and y == 1 and pad_h == 0)
    message: The kernel is {ndim_spatial}D, and the problem has more dimensions.
    help: Give ndim_spatial.
    source: "include/ck_tile/ops/grouped_convolution/utils/grouped_convolution_utils.hpp: NDimSpatial"
    evidence: read
    fails: conv_fwd di=8 z=3
    passes: conv_fwd di=8 z=3 ndim_spatial=3

  - id: specialization-misfit
    effect: unsupported
    when: specialized
    require: >
      pointwise and unstrided if specialization == filter1x1_stride1_pad0
      else pointwise if specialization == filter1x1_pad0
      else c == 1 and x == 3 and (y == 3 or ndim_spatial < 2) and (z == 3 or ndim_spatial < 3) if specialization == filter3x3
      else true
    message: >
      The kernel is compiled for {specialization}, and the problem has filter {y}x{x}, stride {stride_h}x{stride_w},
      padding {pad_h}x{pad_w} and c={c}.
    help: The default specialization takes any filter. filter3x3 also needs c=1.
    source: "include/ck_tile/ops/grouped_convolution/kernel: IsSupportedArgument"
    evidence: executed
    fails: conv_fwd specialization=filter1x1_pad0 y=3
    passes: conv_fwd specialization=filter1x1_pad0 y=1 x=1 stride_h=2
