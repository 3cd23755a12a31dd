doc: The run-time checks of the classic GEMMs (IsSupportedArgument, and CheckValidity of the gridwise kernel).
include: [problems/gemm, classic/parts/padding]

derived:
  checked: variant.check != unread
  k_share: {value: "ceil_div(k, k_batch * k1_lcm) * k1_lcm", doc: a workgroup's share of a padded K}
  k_loops: {value: "ceil_div(k, k_batch * k_per_block) if pipelined or gemm_spec.k else k / k_per_block", doc: passes of the main loop}

rules:
  - id: run-time-check-not-modelled
    effect: unknown
    partial: true
    require: checked or k < 1
    message: The run-time check of the {variant} template is not modelled.
    help: It is for v3, multi_d_v3 and cshuffle.
    source: include/ck/tensor_operation/gpu/device/impl
    evidence: read
    fails: xdl_gemm variant=stream_k_v3 k=1024
    passes: xdl_gemm variant=multi_d_v3 k=1024

  - id: tile-unpadded
    effect: unsupported
    when: checked
    require: >
      (gemm_spec.m or m % m_per_block == 0 or pipelined and a_k_major) and (gemm_spec.n or n % n_per_block == 0 or pipelined and b_k_major)
    message: "{m}x{n} is not whole tiles of {m_per_block}x{n_per_block}, and gemm_spec={gemm_spec}."
    help: Use an instance that pads M and N.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: CheckValidity"
    evidence: executed
    fails: xdl_gemm layout=crr m=1000
    passes: xdl_gemm layout=crr m=1000 gemm_spec=mn_padding

  - id: k-unpadded
    effect: unsupported
    when: checked and not gemm_spec.k
    require: k % (k_batch * k_per_block) == 0 if pipelined else k % k1_lcm == 0 or not xdl_k1_checked
    message: k={k} is no multiple of {k_batch * k_per_block if pipelined else k1_lcm}, and gemm_spec={gemm_spec}.
    help: Use an instance that pads K.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: CheckValidity"
      - https://github.com/ROCm/composable_kernel/issues/512
    evidence: executed
    fails: xdl_gemm k=1000
    passes: xdl_gemm k=1000 gemm_spec=k_padding

  - id: k-share-empty
    effect: unsupported
    when: checked and pipelined and gemm_spec.k
    require: k_share * (k_batch - 1) < k
    message: With shares of {k_share}, the last of k_batch={k_batch} has nothing of k={k}.
    help: Use a smaller k_batch.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: KReadPadSplited"
    evidence: executed
    fails: xdl_gemm gemm_spec=k_padding k=16 k_batch=4
    passes: xdl_gemm gemm_spec=k_padding k=32 k_batch=4

  - id: length-misaligned
    effect: unsupported
    when: checked
    require: >
      (k if a_k_major else m) % a_src_vector == 0 and (k if b_k_major else n) % b_src_vector == 0
      and (n if layout.c == 'r' else m) % c_vector == 0
    message: >
      A, B and C are contiguous along {k if a_k_major else m}, {k if b_k_major else n} and {n if layout.c == 'r' else m}
      elements, and move in vectors of {a_src_vector}, {b_src_vector} and {c_vector}.
    help: Each vector must divide its length.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: CheckValidity"
    evidence: executed
    fails: xdl_gemm gemm_spec=mnk_padding n=1004
    passes: xdl_gemm gemm_spec=mnk_padding n=1000

  - id: too-few-k-loops
    effect: unsupported
    when: checked
    require: >
      version == v1 or k_loops > prefetch_stages if pipelined
      else k_loops % 2 == 0 if version == v2 or prefetch == 2 else true
    message: The {version} pipeline cannot work with {k_loops} K loop(s).
    help: The V3 templates need more loops than they prefetch; the older v2, or two stages, an even number.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: num_k_loop"
    evidence: executed
    fails: xdl_gemm version=v3 k=128
    passes: xdl_gemm version=v3 k=192

  - id: classic-split-k-unavailable
    effect: unsupported
    when: checked and k_batch > 1
    require: >
      pipelined and arch.isa != gfx11 and c_dtype.bytes > 1 and (c_dtype != bf16 or arch.isa in [gfx942, gfx950, gfx120])
    message: This template has no split-K for {c_dtype} on {arch}.
    help: Use k_batch=1.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle_v3.hpp: IsSupportedArgument"
    evidence: executed
    fails: xdl_gemm arch=gfx90a dtype=bf16 k_batch=2
    passes: xdl_gemm arch=gfx942 dtype=bf16 k_batch=2

  - id: k-tail-dropped
    effect: wrong-result
    after: k-unpadded
    when: variant.check == cshuffle and not gemm_spec.k
    require: k % k_per_block == 0
    message: The check lets k={k} through without padding, and the loop count rounds down, so the last {k % k_per_block} values of K are left out.
    help: Use an instance that pads K.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v1.hpp: num_k_block_main_loop"
      - https://github.com/ROCm/composable_kernel/issues/512
    evidence: [reported, read]
    fails: xdl_gemm variant=cshuffle k=136
    passes: xdl_gemm variant=cshuffle k=136 gemm_spec=k_padding

  - id: classic-tensor-too-large
    effect: wrong-result
    when: checked
    require: max(m * k * dtype.bytes, n * k * b_dtype.bytes) < 4294967296 and max(m, n) * k < 2147483648 and m * n * c_dtype.bytes < 4294967296
    message: The largest tensor has {max(m * k, n * k, m * n)} elements. Offsets are int32 and a buffer's size is 32 bits.
    help: Split the problem.
    source: "include/ck/utility/amd_buffer_addressing.hpp: make_wave_buffer_resource"
    evidence: read
    fails: xdl_gemm m=65536 k=65536
    passes: xdl_gemm m=16384 k=16384
