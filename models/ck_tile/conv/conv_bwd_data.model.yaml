format: 2
model: conv_bwd_data
read: 2026-01-10..2026-09-21
doc: >
  CK Tile's backward-data grouped convolution. A is the output's gradient, B the filter, and the result the input's
  gradient. A strided problem becomes several GEMMs, one for each phase of the filter.
include:
  - ck_tile/conv/conv
  - ck_tile/conv/batches
  - {file: ck_tile/conv/late_pipelines, bind: {change: conv_bwd_data_pipelines}}
  - ck_tile/estimates/conv
  - estimates/work/conv_bwd_data

derived:
  a_k_major: {value: true, doc: whether K is contiguous in A}
  b_k_major: {value: false, doc: whether K is contiguous in B}
  c_bytes: {value: dtype.c_bytes, doc: the size of an element of the result}
  passes_tail: {value: not conv_bwd_data_pipelines, doc: whether the kernel tells its pipeline the tail of the loop}
  merges: {value: false, doc: the kernel ignores num_groups_to_merge}
  c_guaranteed: {value: true, doc: a whole vector can be stored}
  atomics_built: {value: true, doc: the split-K path is always compiled}
  loops_checked: {value: false, doc: whether the run-time check refuses a short compv6}
  z_phases: {value: "stride_d / gcd(stride_d, dilation_d)", doc: phases of the filter in depth}
  y_phases: {value: "stride_h / gcd(stride_h, dilation_h)", doc: phases of the filter in height}
  x_phases: {value: "stride_w / gcd(stride_w, dilation_w)", doc: phases of the filter in width}
  gemms: {value: "min(z, z_phases) * min(y, y_phases) * min(x, x_phases)", doc: GEMMs in one launch}
  gemm_m: {value: "n * ceil_div(di, stride_d) * ceil_div(hi, stride_h) * ceil_div(wi, stride_w)", doc: input pixels of one phase}
  gemm_n: {value: c, doc: input channels}
  gemm_k: {value: "k * max(1, z / z_phases) * max(1, y / y_phases) * max(1, x / x_phases)", doc: of the shortest GEMM}
  k_loops: {value: "ceil_div(gemm_k, k_batch * tile_k)", doc: passes of the main loop}
  a_channels: {value: k, doc: the channels along which A's vector runs}
  b_channels: {value: c, doc: the channels along which B's vector runs}
  c_channels: {value: c, doc: the channels along which the result's vector runs}

rules:
  - id: option-of-another-direction
    effect: unknown
    require: not two_stage and not streamk_enabled and not split_image
    message: Backward data is not modelled with two-stage, Stream-K or split-image.
    help: CK has them for other directions only.
    source: include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_data_kernel.hpp
    evidence: read
    fails: conv_bwd_data split_image=true
    passes: conv_bwd_data split_image=false

  - id: tail-argument-unfit
    effect: compile-error
    until: conv_bwd_data_pipelines
    after: [pipeline-unfit, wavelet-unfit, compv5-unfit]
    require: pipeline in [mem, compv3, compv4]
    message: Backward data passes the loop's tail to its pipeline, and {pipeline} cannot be called that way.
    help: Use mem, compv3 or compv4.
    source: "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_data_kernel.hpp: RunGemm"
    evidence: compiled
    fails: conv_bwd_data ck=2026-01-10 pipeline=compv1 scheduler=interwave
    passes: conv_bwd_data ck=2026-01-10 pipeline=mem scheduler=interwave

  - id: too-many-gemms
    effect: unsupported
    require: gemms <= 128
    message: These strides split the problem into {gemms} GEMMs, and the kernel's arguments hold 128.
    help: No instance can run this problem.
    source: "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_data_kernel.hpp: MaxGroupedGemmGroupsNum"
    evidence: executed
    fails: conv_bwd_data y=14 x=14 stride_h=14 stride_w=14
    passes: conv_bwd_data y=8 x=8 stride_h=8 stride_w=8
