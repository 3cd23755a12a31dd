doc: The conditions under which a kernel's body is compiled, and launched.

needs:
  checks_wave32_k1: {type: bool, default: false, doc: Whether the run-time check wants a K1 that fills a WMMA instruction.}
  minimum_occupancy: {type: int, default: 0, doc: The workgroups that must share a compute unit's registers; 0 if not given.}

derived:
  k1_allowed:
    value: >
      arch.isa == gfx950 or not grid.limits_k1 or ak1 < 32 and bk1 < 32
      or grid == v3 and (ak1 >= 32 and dtype.pack == 2 or bk1 >= 32 and b_dtype.pack == 2)
    doc: whether the guard lets K1 through; 32 and more is for gfx950, or for packed types
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: IsValidCompilationParameter"
  repeat_allowed:
    value: >
      not grid.checks_repeat or n_repeat % shuffle_n_used == 0
      and (grid != multi_d_preshuffle and not guards_registers or k_per_thread % k_pack == 0)
    doc: whether the guard lets the shuffle's step and KPack through
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d.hpp: IsValidCompilationParameter"
  guards_registers: {value: grid.guard == resources and xdl_resource_guards, doc: whether the guard estimates the registers}
  guards_lds:
    value: guards_registers or grid.guard == lds and wmma_conv_lds_guard
    doc: whether the guard leaves out a kernel that needs too much LDS
  operand_vgprs:
    value: >
      m_per_block * k_per_block / m_waves / lanes * (compute_dtype.bytes if pipelined else dtype.bytes) / 4
      + n_per_block * k_per_block / n_waves / lanes * (b_compute_dtype.bytes if pipelined else b_dtype.bytes) / 4
    doc: registers that the guard counts for a wave's part of one K tile
  operand_copies:
    doc: how often it counts them; gfx11 holds each operand twice
    cases:
      the older pipelines add a tile for each further stage: (2 if arch.isa == gfx11 else 1) + (1 if version == v2 else prefetch - 1) if not pipelined
      v1 holds one tile: (2 if arch.isa == gfx11 else 1) if version == v1
      v4 holds three: (6 if arch.isa == gfx11 else 3) if version == v4
      the others hold two: 4 if arch.isa == gfx11 else 2
  guard_vgprs:
    value: operand_copies * operand_vgprs + m_per_block * n_per_block / block_size * (2 if compute_dtype == fp64 else 1)
    doc: the guard's own estimate of a lane's registers
  lane_vgprs:
    value: (256 if wave32 else 512) / (1 if minimum_occupancy == 0 else minimum_occupancy * ceil_div(waves, 4))
    doc: the registers that the guard takes a lane to have
  registers_allowed:
    value: not guards_registers or guard_vgprs <= lane_vgprs + lane_vgprs / 4
    doc: whether the estimate is at most a quarter too high
  wave32_k_allowed:
    value: not (wave32 and guards_registers and not pipelined and (compute_dtype == fp32 or k_per_block < 16))
    doc: whether the guard lets the type and the K tile through for a wave of 32
  built:
    value: has_body and (wave32 or not wmma) and fits and k1_allowed and repeat_allowed and registers_allowed and wave32_k_allowed
    doc: whether the kernel has a body on this target
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: IsValidCompilationParameter"
  most_threads: {value: arch.max_block_size if xdl_launch_bounds else 256, doc: the largest workgroup that can be launched}

rules:
  - id: compiled-out
    effect: unsupported
    per_target: true
    after: [no-such-instruction, wave-exceeds-tile, waves-miss-tile, threads-miss-waves, k-pack-misfit,
            a-lds-fold-undefined, b-lds-fold-undefined]
    require: built
    message: >
      The kernel is empty on {arch}, so it can run no problem:
      {'it is written for other targets' if not has_body else 'WMMA needs a wave of 32' if wmma and not wave32
      else 'a wave of 32 has only 16x16 instructions' if wave32 and xdl_m != 16
      else 'no repeat makes the waves fill the workgroup' if not fits else 'a K1 of 32 needs gfx950' if not k1_allowed
      else 'the repeat or KPack does not divide evenly' if not repeat_allowed
      else 'CK estimates that it needs too many registers' if not registers_allowed
      else 'a wave of 32 has no instruction for this type and K tile'}.
    help: That is intended if another target uses the instance.
    show: [waves, given_waves, fitted_repeat, lanes]
    source: "include/ck/tensor_operation/gpu/device/device_base.hpp: IsValidGemmCompilationParameter"
    evidence: [executed, compiled]
    fails: xdl_gemm ck=2026-01-10 arch=gfx1201
    passes: xdl_gemm arch=gfx950

  - id: lds-guard
    effect: unsupported
    per_target: true
    when: built and guards_lds
    require: lds_bytes <= arch.lds_capacity
    message: The kernel needs {lds_bytes} bytes of LDS, and {arch} has {arch.lds_capacity}, so CK leaves its body out.
    help: That is intended if another target uses the instance. If not, shrink the tile or turn the LDS padding off.
    show: [lds_bytes, a_lds_bytes, b_lds_bytes, shuffle_lds_bytes]
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: IsValidCompilationParameter"
    evidence: read
    fails: xdl_gemm version=v4 a_lds_extra=1
    passes: xdl_gemm version=v4

  - id: wave32-k-refused
    effect: unsupported
    per_target: true
    since: xdl_resource_guards
    when: built and wave32 and (guards_registers or checks_wave32_k1)
    require: k_per_block % 16 == 0 and (not checks_wave32_k1 or gcd(ak1, bk1) % (16 if arch.isa == gfx11 else 8) == 0)
    message: The run-time check wants whole WMMA instructions of {k_per_block=}, {ak1=} and {bk1=} on {arch}.
    help: That is intended if another target uses the instance.
    source: "include/ck/host_utility/device_prop.hpp: is_gfx11_supported"
    evidence: read
    fails: xdl_conv_bwd_data arch=gfx1100
    passes: xdl_conv_bwd_data arch=gfx1201

  - id: launch-bound
    effect: unsupported
    when: built
    require: block_size <= most_threads
    message: block_size={block_size} builds, but the kernel is declared for at most {most_threads} threads, so its launch fails.
    help: Use fewer threads.
    source: "include/ck/ck.hpp: CK_MAX_THREAD_PER_BLOCK"
    evidence: read
    fails: xdl_gemm ck=2026-01-10 block_size=512
    passes: xdl_gemm block_size=512 n_xdl_per_wave=1
