doc: How many registers a lane gets, and how many waves share a SIMD.

inputs:
  arch: {table: targets, doc: The GPU target.}
  unit: {table: compute_units, doc: Its compute unit.}
  wanted_vgprs: {type: int, doc: The registers that a lane's live values take.}
  yielding_vgprs: {type: int, default: 0, doc: Those of them that the compiler can do without by reordering the loop.}
  keeps_array: {type: bool, default: false, doc: Whether an array that is indexed at run time stays in scratch memory.}
  waves: {type: int, doc: Waves in a workgroup.}
  least_waves: {type: int, doc: The waves for each SIMD that the kernel's launch bounds ask for.}
  lds_bytes: {type: int, doc: The kernel's LDS.}
  tile_lds_bytes: {type: int, doc: "The same as far as the kernel's shape decides it, with no padding."}
  built: {type: bool, default: true, doc: Whether the kernel has a body on this target.}

estimates:
  bounded_waves:
    value: max(ceil_div(waves, unit.simds), min(least_waves, arch.lds_capacity / max(1, tile_lds_bytes) * waves / unit.simds))
    doc: the waves a SIMD that the compiler plans for; it drops a launch bound that LDS rules out
  vgpr_limit: {value: "min(unit.wave_vgprs, unit.vgprs / bounded_waves / 8 * 8)", doc: the registers that a lane may take}
  vgprs: {value: "min(wanted_vgprs, vgpr_limit)", doc: "a lane's vector registers, accumulators included"}
  overflows:
    value: wanted_vgprs - yielding_vgprs > vgpr_limit + vgpr_limit / 32
    doc: whether the registers run out, though the compiler saves a few first
  spills: {value: overflows or keeps_array, doc: whether the kernel uses scratch memory}
  register_waves: {value: "unit.vgprs / (ceil_div(vgprs, 8) * 8)", doc: the waves that a SIMD has registers for}
  lds_waves:
    value: ceil_div(arch.lds_capacity / max(1, lds_bytes) * waves, unit.simds)
    doc: the waves a SIMD whose workgroups LDS has room for
  waves_per_simd:
    doc: occupancy
    cases:
      LDS limits it: max(1, lds_waves) if lds_waves < min(register_waves, unit.waves)
      registers limit it: register_waves if register_waves < unit.waves
      the SIMD holds no more: unit.waves
  resident:
    value: max(1, min(arch.lds_capacity / max(1, tile_lds_bytes), min(register_waves, unit.waves) * unit.simds / waves))
    doc: workgroups on a compute unit at once

rules:
  - id: likely-spill
    effect: advice
    when: built
    require: not overflows
    message: A lane is estimated to need {wanted_vgprs} registers, and gets {vgpr_limit}, so the kernel probably spills to scratch memory.
    help: Use a smaller tile or more waves. This is an estimate; the assembly's ScratchSize is the truth.
    source: "LLVM's AMDGPU back end: the register budget that amdgpu-waves-per-eu leaves"
    evidence: read
    fails: gemm pipeline=mem tile_m=512 tile_n=512 warp_m=1 warp_n=1 epilogue=default
    passes: gemm pipeline=mem tile_m=128 tile_n=64 warp_m=1 warp_n=1 epilogue=default

suggest:
  prefer:
    its registers do not run out: not overflows
    its tiles fit LDS: tile_lds_bytes <= arch.lds_capacity
