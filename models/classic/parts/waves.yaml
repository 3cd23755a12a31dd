doc: >
  How waves cover the tile. An XDL template takes one repeat as written and works the other out from the block size, once for
  waves of 64 and once for waves of 32.

needs:
  names_class_of_64: {type: bool, default: true, doc: Whether the template names its class for waves of 64 even if no repeat fits that.}

derived:
  wave32: {value: arch.wave_size == 32, doc: whether the target's waves have 32 lanes}
  wmma: {value: grid.fit == none, doc: "whether it is a WMMA template, which takes both repeats as written"}
  xdl_m: {value: 16 if wave32 and retiles else m_per_xdl, doc: M of the instruction that is really used, source: "include/ck/tensor_operation/gpu/device/device_base.hpp: GetWarpTileConfig"}
  xdl_n: {value: 16 if wave32 and retiles else n_per_xdl, doc: N of that instruction}
  waves: {value: block_size / arch.wave_size, doc: waves in a workgroup}
  given_waves:
    value: n_per_block / (n_xdl_per_wave * n_per_xdl) if grid.fit == along_m else m_per_block / (m_xdl_per_wave * m_per_xdl)
    doc: waves along the axis whose repeat is taken as given
    source: "include/ck/tensor_operation/gpu/device/device_base.hpp: GetXdlPerWave2"
  fitted_length: {value: m_per_block if grid.fit == along_m else n_per_block, doc: the tile's length along the other axis}
  fitted_span:
    value: (xdl_m if grid.fit == along_m else xdl_n) * (waves / given_waves)
    doc: what the remaining waves cover of it with one instruction each
  fitted_repeat:
    value: fitted_length / fitted_span if fitted_span > 0 and fitted_length % fitted_span == 0 else 0
    doc: the other repeat, which CK works out from the block size; 0 if nothing fits
    source: "include/ck/tensor_operation/gpu/device/device_base.hpp: GetXdlPerWave2"
  m_repeat:
    value: max(1, fitted_repeat) if grid.fit == along_m else m_xdl_per_wave * m_per_xdl / xdl_m
    doc: instructions along M in a wave
  n_repeat:
    value: max(least_n_repeat, fitted_repeat) if grid.fit == along_n else n_xdl_per_wave * n_per_xdl / xdl_n
    doc: instructions along N in a wave
  m_waves: {value: m_per_block / (m_repeat * xdl_m), doc: waves along M, source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_base.hpp: MWaves"}
  n_waves: {value: n_per_block / (n_repeat * xdl_n), doc: waves along N, source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_base.hpp: NWaves"}
  lanes: {value: block_size / (m_waves * n_waves), doc: the wave size that the template assumes, source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_base.hpp: WaveSize"}
  span_of_64: {value: n_per_xdl * (block_size / 64 / given_waves), doc: "`fitted_span` in the class for waves of 64"}
  wave_of_64:
    value: n_per_xdl * max(least_n_repeat, fitted_length / span_of_64 if span_of_64 > 0 and fitted_length % span_of_64 == 0 else 0)
    doc: what one wave of that class covers of N
  fits:
    value: (wmma or fitted_repeat > 0) and lanes == arch.wave_size and (not wave32 or xdl_m == 16)
    doc: whether the waves fill the workgroup, with an instruction that the target has
    source: "include/ck/tensor_operation/gpu/device/device_base.hpp: IsValidGemmCompilationParameter"

rules:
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

  - id: wave64-class-misfit
    effect: compile-error
    until: xdl_retiled
    after: [no-such-instruction, wave-exceeds-tile, waves-miss-tile, threads-miss-waves]
    when: wave32 and built and pipelined and grid.fit == along_n and names_class_of_64
    require: fitted_length % wave_of_64 == 0 and block_size % (given_waves * (fitted_length / wave_of_64)) == 0
    message: >
      The template's class for waves of 64 is compiled on {arch} too. No repeat fits it, and its
      {given_waves * (fitted_length / wave_of_64)} waves of one instruction do not divide {block_size=}.
    help: Use numbers that also suit waves of 64, or a WMMA template.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle_v3.hpp: GridwiseGemm64"
    evidence: compiled
    fails: xdl_gemm ck=2026-01-10 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=1 n_per_block=96 shuffle_n=2 c_vector=4 c_cluster=1x32x1x8
    passes: xdl_gemm ck=2026-01-10 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=1 n_per_block=128 shuffle_n=2 c_vector=4 c_cluster=1x32x1x8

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
