doc: >
  What the classic templates share: waves, the instruction, KPack and the pipeline. A template is checked as a class on
  every target; its kernel's body is compiled only where the waves fit.

needs:
  variant: {type: word, doc: "The template: a row of a table with a `grid` column."}
  k_per_block: {type: int, doc: The tile's length along K.}
  ak1: {type: int, doc: Values of K that lie together in LDS for A.}
  bk1: {type: int, doc: The same for B.}
  a_k_major: {type: bool, doc: Whether K is contiguous in A.}
  b_k_major: {type: bool, doc: Whether K is contiguous in B.}
  retiles: {type: bool, doc: "Whether the template takes 16x16 instructions on a target with 32 lanes, whatever it was given."}
  atomic_bytes: {type: int, doc: The size of an element that split-K adds atomically; 0 if there is no such path.}
  has_body: {type: bool, default: true, doc: Whether the kernel's own preprocessor condition names this target.}
  a_lds_tiles: {type: int, default: 1, doc: Tiles of A that one buffer has room for.}
  b_lds_tiles: {type: int, default: 1, doc: The same for B.}

include:
  - hardware/targets
  - hardware/matrix_unit
  - hardware/types
  - classic/parts/grids
  - file: classic/parts/transfer
    as: a
    bind: {label: A, axis: M, dtype: dtype, compute_dtype: compute_dtype, mn_per_block: m_per_block, given_k1: ak1, xdl_mn: xdl_m,
           k_major: a_k_major, preshuffled: false}
    names: {slice_mn: a_slice_m}
  - file: classic/parts/transfer
    as: b
    bind: {label: B, axis: N, dtype: b_dtype, compute_dtype: b_compute_dtype, mn_per_block: n_per_block, given_k1: bk1,
           xdl_mn: xdl_n, k_major: b_k_major, preshuffled: true}
    names: {slice_mn: b_slice_n}
  - classic/parts/shuffle

tables:
  instructions:
    doc: >
      MfmaSelector in include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp: the values of K that a lane gives one
      instruction, at the single and at the double rate. `runs` is false where the wrapper is empty.
    key: [isa, type]
    columns: [single, double, runs]
    defaults: {runs: true}
    rows:
      - {isa: [gfx908, gfx90a, gfx942, gfx950], type: [fp32, fp64], single: 1, double: 1}
      - {isa: [gfx908, gfx90a], type: tf32, single: 1, double: 1, runs: false}
      - {isa: gfx942, type: tf32, single: 2, double: 2}
      - {isa: gfx950, type: tf32, single: 8, double: 8}
      - {isa: [gfx908, gfx90a, gfx942], type: fp16, single: 4, double: 4}
      - {isa: gfx908, type: bf16, single: 2, double: 2}
      - {isa: [gfx90a, gfx942], type: bf16, single: 4, double: 4}
      - {isa: gfx950, type: [fp16, bf16], single: 4, double: 8}
      - {isa: [gfx908, gfx90a], type: int8, single: 4, double: 4}
      - {isa: gfx942, type: int8, single: 8, double: 8}
      - {isa: gfx950, type: int8, single: 8, double: 16}
      - {isa: [gfx908, gfx90a, gfx942], type: [fp8, bf8], single: 8, double: 8}
      - {isa: gfx950, type: [fp8, bf8], single: 8, double: 32}
      - {isa: gfx11, type: [fp16, bf16, int8], single: 16, double: 16}
      - {isa: gfx120, type: [fp16, bf16, int8, fp8, bf8], single: 8, double: 8}
      - {isa: gfx11, type: [fp8, bf8], single: 2, double: 2, runs: false}
      - {isa: [gfx11, gfx120], type: [fp32, tf32, fp64], single: 2, double: 2, runs: false}

  schedulers:
    doc: The older templates call intrawave `Default`.
    key: name
    rows:
      - {name: intrawave, aliases: [default, make_default_loop_scheduler]}
      - {name: interwave}

parameters:
  b_dtype: {table: types, role: fixed, default: = dtype, doc: The type of B.}
  c_dtype: {table: types, role: fixed, default: "= 'fp16' if dtype in [fp8, bf8] else dtype", doc: The type of the result.}
  shuffle_dtype: {table: types, role: fixed, default: = c_dtype, doc: The type of the result while it is in LDS.}
  compute_dtype: {table: types, role: fixed, default: = dtype, doc: The type that the instruction multiplies.}
  b_compute_dtype: {table: types, role: fixed, default: = compute_dtype, doc: The same for B.}
  block_size: {range: 1..4096, search: [64, 128, 256], doc: Threads in a workgroup.}
  m_per_block: {range: 1..4096, search: [16, 32, 48, 64, 96, 128, 160, 192, 224, 256], doc: Rows of C for a workgroup.}
  n_per_block: {range: 1..4096, search: [16, 32, 48, 64, 96, 128, 160, 192, 224, 256], doc: Columns of C for a workgroup.}
  m_per_xdl: {range: 1..128, search: [16, 32], doc: M of one instruction.}
  n_per_xdl: {range: 1..128, search: [16, 32], doc: N of one instruction.}
  m_xdl_per_wave: {range: 1..32, search: 1..8, doc: Instructions along M that a wave holds.}
  n_xdl_per_wave: {range: 1..32, search: 1..8, doc: Instructions along N that a wave holds.}
  scheduler: {table: schedulers, default: intrawave, doc: The instruction schedule.}
  version: {values: [v1, v2, v3, v4, v5], default: v1, doc: The pipeline.}
  prefetch: {range: 1..8, role: fixed, default: 1, doc: The older templates' NumGemmKPrefetchStage.}
  direct_load: {type: bool, role: fixed, default: false, doc: Whether A and B go straight from memory to LDS.}

order: [arch, dtype, variant, version, scheduler, block_size, m_per_xdl, n_per_xdl, m_per_block, m_xdl_per_wave, n_per_block,
        n_xdl_per_wave, k_per_block, ak1, bk1, shuffle_m, shuffle_n, [c_cluster, c_vector],
        [a_cluster, a_vector_dim, a_src_vector, a_dst_vector, a_arrange, a_access, a_lds_extra],
        [b_cluster, b_vector_dim, b_src_vector, b_dst_vector, b_arrange, b_access, b_lds_extra]]

columns: [arch, dtype, layout, block_size, m_per_block, n_per_block, k_per_block, ak1, bk1, m_per_xdl, n_per_xdl,
          m_xdl_per_wave, n_xdl_per_wave, a_cluster, a_arrange, a_access, a_vector_dim, a_src_vector, a_dst_vector, a_lds_extra,
          b_cluster, b_arrange, b_access, b_vector_dim, b_src_vector, b_dst_vector, b_lds_extra,
          shuffle_m, shuffle_n, c_cluster, c_vector, scheduler, version]

derived:
  grid: grids[variant.grid].name
  wave32: arch.wave_size == 32
  wmma: grid.fit == none
  xdl_m: {value: 16 if wave32 and retiles else m_per_xdl, doc: M of the instruction that is really used}
  xdl_n: 16 if wave32 and retiles else n_per_xdl
  waves: {value: block_size / arch.wave_size, doc: waves in a workgroup}
  given_waves:
    value: n_per_block / (n_xdl_per_wave * n_per_xdl) if grid.fit == along_m else m_per_block / (m_xdl_per_wave * m_per_xdl)
    doc: waves along the axis whose repeat is taken as given
  fitted_length: m_per_block if grid.fit == along_m else n_per_block
  fitted_span: (xdl_m if grid.fit == along_m else xdl_n) * (waves / given_waves)
  fitted_repeat:
    value: fitted_length / fitted_span if fitted_span > 0 and fitted_length % fitted_span == 0 else 0
    doc: the other repeat, which CK works out from the block size; 0 if nothing fits
  m_repeat: {value: "max(1, fitted_repeat) if grid.fit == along_m else m_xdl_per_wave", doc: instructions along M in a wave}
  n_repeat:
    value: max(1, fitted_repeat) if grid.fit == along_n else n_xdl_per_wave * (n_per_xdl / xdl_n)
    doc: instructions along N in a wave
  m_waves: m_per_block / (m_repeat * xdl_m)
  n_waves: n_per_block / (n_repeat * xdl_n)
  lanes: {value: block_size / (m_waves * n_waves), doc: the wave size that the template assumes}

  k1_lcm: ak1 * bk1 / gcd(ak1, bk1)
  eight_bit_float: compute_dtype in [fp8, bf8]
  single_rate: >
    true if grid.rate == single
    else false if grid.doubles_rate or eight_bit_float and grid.doubles_fp8
    else k1_lcm <= 4 if compute_dtype.bytes == 2
    else k_per_block < 128 if grid.rate == preshuffle
    else k_per_block < 128 and m_per_xdl == 16 if eight_bit_float and grid.rate == tile
    else k1_lcm < 32 if eight_bit_float
    else k1_lcm <= 8
  isa: "'gfx950' if grid.microscaled else 'gfx90a' if wave32 and xdl_m == 32 else arch.isa"
  k_per_lane:
    value: instructions[isa, compute_dtype].single if single_rate else instructions[isa, compute_dtype].double
    doc: values of K that a lane gives one instruction
  k_pack:
    value: ak1 if grid.rate == 'k1' else max(k1_lcm, k_per_lane)
    doc: values of K that a lane reads together
  k_per_instruction: >
    instructions[isa, compute_dtype].single
    if k_pack <= (4 if compute_dtype.bytes == 2 else 31 if eight_bit_float else 8)
    else instructions[isa, compute_dtype].double
  k_lanes: {value: 1 if isa == gfx11 else 2 if isa == gfx120 else 64 / xdl_m, doc: lanes along K}
  k_per_thread: {value: k_per_block / k_lanes, doc: values of K that a lane multiplies in one pass}

  pipelined: grid.pipelined
  fits: >
    (wmma or fitted_repeat > 0) and lanes == arch.wave_size and (not wave32 or xdl_m == 16)
  k1_allowed: >
    arch.isa == gfx950 or not grid.limits_k1 or ak1 < 32 and bk1 < 32
    or grid == v3 and (ak1 >= 32 and dtype.pack == 2 or bk1 >= 32 and b_dtype.pack == 2)
  repeat_allowed: >
    not grid.checks_repeat or n_repeat % shuffle_n_used == 0 and (grid != multi_d_preshuffle or k_per_thread % k_pack == 0)
  built: {value: has_body and fits and k1_allowed and repeat_allowed and (wave32 or not wmma), doc: whether the kernel has a body on this target}
  prefetch_stages:
    value: >
      1 if version == v1 else 2 if version == v3 else 3 if version != v2
      else max(2, min(8, ceil_div(32768 / max(1, 4 * lanes / block_size),
      (m_per_block * dtype.bytes + n_per_block * b_dtype.bytes) * k_per_block)))
    doc: K tiles that the pipeline loads ahead
  two_buffers: version in [v2, v3] if grid.preshuffles else pipelined and (version == v4 or version == v3 and grid.doubles_v3)
  lds_bytes:
    value: (2 if two_buffers else 1) * max(a_lds_tiles * a_lds_bytes + b_lds_tiles * b_lds_bytes, shuffle_lds_bytes)
    doc: the main loop and the shuffle share one allocation; v4 has two, as do the preshuffled v2 and v3

headline: [m_waves, n_waves, m_repeat, n_repeat, k_pack, lds_bytes]

example: >
  arch=gfx942 dtype=fp16 block_size=256 m_per_block=128 n_per_block=128 m_per_xdl=32 n_per_xdl=32 m_xdl_per_wave=2
  n_xdl_per_wave=2 shuffle_m=1 shuffle_n=1 c_cluster=1x32x1x8 c_vector=8

rules:
  - id: classic-not-modelled
    effect: unknown
    require: >
      (arch.isa, compute_dtype) in instructions and not direct_load and (grid.microscaled or dtype != fp4 and b_dtype != fp4)
      and not (m_per_xdl in [4, 8, 16, 32, 64] and n_per_xdl == 64)
    message: Classic CK is not modelled for gfx1250, direct loads, 4-bit floats, instructions that are 64 wide, or this compute type.
    help: No rule was applied.
    source: include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp
    evidence: read
    fails: xdl_gemm arch=gfx1250
    passes: xdl_gemm arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4 n_xdl_per_wave=4 shuffle_n=2

  - id: no-such-instruction
    effect: compile-error
    require: m_per_xdl == n_per_xdl and (m_per_xdl == 16 or m_per_xdl == 32 and compute_dtype != fp64 and not wmma)
    message: There is no {m_per_xdl}x{n_per_xdl} instruction for {compute_dtype} in this template.
    help: Use 16x16 or 32x32; WMMA and fp64 have 16x16 only.
    source: "include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp: MfmaSelector::GetMfma"
    evidence: compiled
    fails: xdl_gemm n_per_xdl=16
    passes: xdl_gemm m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4 n_xdl_per_wave=4 shuffle_n=2

  - id: one-k1-only
    effect: compile-error
    when: grid in [plain, split_k, bwd_weight]
    require: ak1 == bk1
    message: This template has one K1 for A and B, not {ak1} and {bk1}.
    help: Make them equal.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_gemm_xdl_splitk_cshuffle.hpp: AK1 == BK1"
    evidence: read
    fails: xdl_gemm variant=plain bk1=4
    passes: xdl_gemm variant=plain bk1=8 c_vector=1

  - id: wave-exceeds-tile
    effect: compile-error
    after: no-such-instruction
    require: given_waves >= 1 and m_waves >= 1 and n_waves >= 1
    message: >
      A wave's {m_xdl_per_wave}x{n_xdl_per_wave} instructions of {m_per_xdl}x{n_per_xdl} do not fit into the
      {m_per_block}x{n_per_block} tile, so there are no waves.
    help: Use a larger tile or a smaller repeat.
    source: "include/ck/tensor_operation/gpu/device/device_base.hpp: GetXdlPerWave2"
    evidence: compiled
    fails: xdl_gemm m_xdl_per_wave=8
    passes: xdl_gemm m_xdl_per_wave=4

  - id: waves-miss-tile
    effect: compile-error
    after: [no-such-instruction, wave-exceeds-tile]
    when: built or pipelined and not wave32
    require: m_per_block % (m_repeat * xdl_m) == 0 and n_per_block % (n_repeat * xdl_n) == 0
    message: >
      Waves of {m_repeat * xdl_m}x{n_repeat * xdl_n} do not cover the {m_per_block}x{n_per_block} tile evenly.
    help: Make each tile length a multiple of the instruction's length times its repeat.
    show: [m_repeat, n_repeat]
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_base.hpp: the constructor"
    evidence: compiled
    fails: xdl_gemm m_per_block=160
    passes: xdl_gemm m_per_block=64

  - id: threads-miss-waves
    effect: compile-error
    after: [no-such-instruction, wave-exceeds-tile, waves-miss-tile]
    when: wmma and wave32 or built or pipelined and not wave32 and not wmma
    require: block_size == m_waves * n_waves * (arch.wave_size if wmma and wave32 else lanes)
    message: block_size={block_size} is not {m_waves}x{n_waves} whole waves.
    help: Change block_size, or the tile and its repeats.
    show: [m_waves, n_waves, fitted_repeat]
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_base.hpp: GetNumOfThread"
    evidence: compiled
    fails: xdl_gemm n_per_block=96
    passes: xdl_gemm n_per_block=64

  - id: k-pack-misfit
    effect: compile-error
    after: no-such-instruction
    when: not wmma and (built or pipelined and grid != multi_d_preshuffle and not wave32)
    require: k_per_thread % k_pack == 0 and k_pack % k_per_instruction == 0
    message: >
      A lane multiplies {k_per_thread} values of K in a pass, reads them {k_pack} at a time, and gives {k_per_instruction} to an
      instruction. Each must be a multiple of the next.
    help: Use a longer k_per_block, or smaller K1 values.
    show: [k_per_thread, k_pack, k_per_lane, k_lanes]
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_base.hpp: KPerThread % KPack"
    evidence: compiled
    fails: xdl_gemm k_per_block=8 a_cluster=1x64x1 b_cluster=1x64x1
    passes: xdl_gemm k_per_block=32 a_cluster=4x64x1 b_cluster=4x64x1

  - id: compiled-out
    effect: unsupported
    per_target: true
    after: [no-such-instruction, wave-exceeds-tile, waves-miss-tile, threads-miss-waves, k-pack-misfit,
            a-lds-fold-undefined, b-lds-fold-undefined]
    require: built
    message: >
      The kernel is empty on {arch}, so it can run no problem:
      {'it is written for other targets' if not has_body else 'WMMA needs a wave of 32' if wmma else 'a wave of 32 has only 16x16 instructions' if wave32 and xdl_m != 16
      else 'no repeat makes the waves fill the workgroup' if not fits else 'a K1 of 32 needs gfx950' if not k1_allowed
      else 'the repeat or KPack does not divide evenly'}.
    help: That is intended if another target uses the instance.
    show: [waves, given_waves, fitted_repeat, lanes]
    source: "include/ck/tensor_operation/gpu/device/device_base.hpp: IsValidGemmCompilationParameter"
    evidence: [executed, compiled]
    fails: xdl_gemm arch=gfx1201
    passes: xdl_gemm arch=gfx950

  - id: type-unavailable
    effect: unsupported
    per_target: true
    after: compiled-out
    require: instructions[arch.isa, compute_dtype].runs
    message: "{arch} has no instruction for {compute_dtype}, so the run-time check refuses the instance."
    help: That is intended if another target uses the instance.
    source: "include/ck/host_utility/device_prop.hpp: is_xdl_wmma_supported, is_tf32_supported"
    evidence: read
    fails: xdl_gemm arch=gfx90a dtype=fp32 compute_dtype=tf32
    passes: xdl_gemm arch=gfx942 dtype=fp32 compute_dtype=tf32 c_vector=4

  - id: launch-bound
    effect: unsupported
    when: built
    require: block_size <= 256
    message: block_size={block_size} builds, but the kernel is declared for at most 256 threads, so its launch fails.
    help: Use 256 threads or fewer.
    source: "include/ck/ck.hpp: CK_MAX_THREAD_PER_BLOCK"
    evidence: read
    fails: xdl_gemm block_size=512
    passes: xdl_gemm block_size=256

  - id: version-unavailable
    effect: compile-error
    when: built
    require: >
      version in [v1, v3] if wmma else version in [v1, v2, v3] if grid.preshuffles else pipelined or version in [v1, v2]
    message: This template has no {version} pipeline.
    help: v1 exists in every template.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_wmma_selector.hpp, and its siblings"
    evidence: [compiled, read]
    fails: xdl_gemm variant=cshuffle version=v3
    passes: xdl_gemm variant=cshuffle version=v2

  - id: pipeline-unavailable
    effect: compile-error
    after: version-unavailable
    when: built
    require: scheduler == intrawave or version == v1 or version == v2 and pipelined and not grid.preshuffles
    message: This template's {version} pipeline has no {scheduler} scheduler.
    help: v1 has both schedulers in every template.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_selector.hpp, and its siblings"
    evidence: compiled
    fails: xdl_gemm scheduler=interwave version=v3
    passes: xdl_gemm scheduler=interwave version=v2

  - id: classic-lds-overflow
    effect: compile-error
    when: built
    require: lds_bytes <= arch.lds_capacity
    message: The kernel needs {lds_bytes} bytes of LDS, and {arch} has {arch.lds_capacity}.
    help: Shrink the tile, turn the LDS padding off, or take a pipeline with one buffer, such as v1.
    show: [lds_bytes, a_lds_bytes, b_lds_bytes, shuffle_lds_bytes]
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: GetSharedMemoryNumberOfByte"
    evidence: compiled
    fails: xdl_gemm version=v4 a_lds_extra=1
    passes: xdl_gemm version=v4

  - id: repeat-ignored
    effect: advice
    when: built and not wave32 and not wmma
    require: m_repeat == m_xdl_per_wave and n_repeat == n_xdl_per_wave
    message: CK works one repeat out from the block size. It builds {m_repeat}x{n_repeat}, not the {m_xdl_per_wave}x{n_xdl_per_wave} that is written.
    help: Write what is built, so that the instance's name tells the truth.
    source: "include/ck/tensor_operation/gpu/device/device_base.hpp: GetXdlPerWave2"
    evidence: read
    fails: xdl_gemm n_xdl_per_wave=1
    passes: xdl_gemm n_xdl_per_wave=2
