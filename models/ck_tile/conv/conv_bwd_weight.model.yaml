format: 2
model: conv_bwd_weight
read: 2026-01-10..2026-09-21
doc: CK Tile's backward-weight grouped convolution. A is the output's gradient, B the input, and the result the filter's gradient.
include:
  - ck_tile/conv/conv
  - problems/weight_gradient
  - {file: ck_tile/conv/late_pipelines, bind: {change: conv_bwd_weight_pipelines}}
  - ck_tile/estimates/conv
  - estimates/work/conv_bwd_weight

derived:
  a_k_major: {value: false, doc: whether K is contiguous in A}
  b_k_major: {value: false, doc: whether K is contiguous in B}
  c_bytes: {value: 4 if two_stage else dtype.c_bytes, doc: the size of an element of the result}
  merges: {value: true, doc: the kernel can merge groups}
  large_tensors_early: {value: tile_large_tensors, doc: CK Tile had large-tensor kernels before classic CK}
  c_guaranteed: {value: true, doc: a whole vector can be stored}
  atomics_built: {value: true, doc: the split-K path is always compiled}
  loops_checked: {value: conv_checks_fixed, doc: whether the run-time check refuses a short compv6}
  partial_sums_in_bf16: {value: dtype == bf16 and not two_stage, doc: whether split-K adds in bf16}
  k_loops: {value: "ceil_div(gemm_k, k_batch * tile_k)", doc: passes of the main loop}
  a_channels: {value: k, doc: the channels along which A's vector runs}
  b_channels: {value: c, doc: the channels along which B's vector runs}
  c_channels: {value: c, doc: the channels along which the result's vector runs}

rules:
  - id: option-of-another-direction
    effect: unknown
    require: not split_image
    message: Backward weight is not modelled with split-image.
    help: CK has it for forward convolution only.
    source: include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_weight_kernel.hpp
    evidence: read
    fails: conv_bwd_weight split_image=true
    passes: conv_bwd_weight split_image=false

  - id: one-dimension-transposed
    effect: wrong-result
    require: ndim_spatial > 1
    message: >
      In 1D the output's gradient is described as channels by pixels, and the kernel reads it as pixels by channels.
      The GEMM's M and K change places, whatever the specialization.
    help: Use the 2D kernel, with hi=1 and y=1.
    source: "include/ck_tile/ops/grouped_convolution/utils/transform_conv_bwd_weight_to_gemm.hpp: make_out_grid_desc"
    evidence: executed
    fails: conv_bwd_weight ndim_spatial=1 hi=1 y=1
    passes: conv_bwd_weight ndim_spatial=2 hi=1 y=1

  - id: stream-k-absent
    effect: compile-error
    until: conv_stream_k
    require: not streamk_enabled
    message: This version of CK has no Stream-K convolution.
    help: Use split-K.
    source: https://github.com/ROCm/rocm-libraries/pull/5904
    evidence: read
    fails: conv_bwd_weight ck=2026-01-10 streamk_enabled=true
    passes: conv_bwd_weight ck=2026-01-10 streamk_enabled=false

  - id: stream-k-target
    effect: compile-error
    after: stream-k-absent
    when: streamk_enabled
    require: arch.dispatch == gfx9 or streamk_rdna and arch.dispatch in [gfx11, gfx120]
    message: Stream-K needs buffers that are coherent across compute units, and asserts that {arch} has none.
    help: Use split-K.
    source: "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_weight_kernel.hpp: IsStreamK"
    evidence: read
    fails: conv_bwd_weight ck=2026-05-01 streamk_enabled=true arch=gfx1201 warp_tile_m=16 warp_tile_n=16
    passes: conv_bwd_weight streamk_enabled=true

  - id: stream-k-target-refused
    effect: unsupported
    per_target: true
    after: [stream-k-absent, stream-k-target]
    when: streamk_enabled
    require: arch.isa in [gfx90a, gfx942, gfx950]
    message: The run-time check takes Stream-K on gfx90a, gfx942 and gfx950 only.
    help: Use split-K.
    source: "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_weight_kernel.hpp: IsSupportedArgument"
    evidence: read
    fails: conv_bwd_weight streamk_enabled=true arch=gfx908
    passes: conv_bwd_weight streamk_enabled=true

  - id: stream-k-with-split-k
    effect: unsupported
    when: streamk_enabled
    require: k_batch == 1
    message: Stream-K shares out K itself, and refuses k_batch={k_batch}.
    help: Use k_batch=1.
    source: "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_weight_kernel.hpp: IsSupportedArgument"
    evidence: read
    fails: conv_bwd_weight streamk_enabled=true k_batch=2
    passes: conv_bwd_weight streamk_enabled=true k_batch=1

  - id: split-k-too-many
    effect: unsupported
    when: c_bytes < 4
    require: k_batch <= 128
    message: To limit rounding, at most 128 shares may be added in {dtype}, and k_batch={k_batch}.
    help: Use a smaller k_batch, or two_stage.
    source: "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_weight_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: conv_bwd_weight k_batch=129
    passes: conv_bwd_weight k_batch=128

  - id: split-k-too-fine
    effect: unsupported
    when: not streamk_enabled
    require: (ceil_div(gemm_k, warp_tile_k) if split_k_tail_allowed else gemm_k / warp_tile_k) >= k_batch
    message: GEMM K is {gemm_k}, too little for one warp tile of {warp_tile_k} in each of k_batch={k_batch} shares.
    help: Use a smaller k_batch.
    source: "include/ck_tile/ops/grouped_convolution/kernel/grouped_convolution_backward_weight_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: conv_bwd_weight n=1 k_batch=64
    passes: conv_bwd_weight n=1 k_batch=32

  - id: compv6-few-loops
    effect: unsupported
    since: conv_checks_fixed
    when: pipeline == compv6
    require: k_loops >= 4
    message: compv6 prefetches three K tiles, and the run-time check wants 4 loops or more. A workgroup has {k_loops}.
    help: Use a smaller k_batch or tile_k.
    source: https://github.com/ROCm/rocm-libraries/pull/7936
    evidence: read
    fails: conv_bwd_weight pipeline=compv6 k_batch=32
    passes: conv_bwd_weight pipeline=compv6 k_batch=16
