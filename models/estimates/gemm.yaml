doc: The registers and the time of a kernel that is one block GEMM in a loop over K, in either dialect.

inputs:
  arch: {table: targets, doc: The GPU target.}
  unit: {table: compute_units, doc: Its compute unit.}
  device: {table: devices, doc: The device.}
  work_m: {type: int, doc: M of the GEMM that the problem comes to.}
  work_n: {type: int, doc: Its N.}
  work_k: {type: int, doc: Its K.}
  work_batches: {type: int, doc: How many such GEMMs there are.}
  work_splits: {type: int, doc: Workgroups that share K.}
  work_a_elements: {type: int, doc: "Elements of the tensor that A is, or is a view of."}
  work_b_elements: {type: int, doc: The same for B.}
  work_c_elements: {type: int, doc: The same for C.}
  a: {table: types, doc: The type of A in memory.}
  b: {table: types, doc: The type of B in memory.}
  compute_type: {table: types, doc: The type that the instruction multiplies.}
  c_bytes: {type: int, doc: The size of an element of C.}
  tile_m: {type: int, doc: Rows of C for a workgroup.}
  tile_n: {type: int, doc: Columns of C for a workgroup.}
  tile_k: {type: int, doc: Values of K in a pass.}
  waves_m: {type: int, doc: Waves along M.}
  waves_n: {type: int, doc: Waves along N.}
  instruction_m: {type: int, doc: M of the matrix instruction.}
  instruction_n: {type: int, doc: Its N.}
  b_in_lds: {type: bool, doc: False if each wave loads its B straight into registers.}
  lds_buffers: {type: int, doc: Copies of the tiles in LDS.}
  stages: {type: int, doc: Passes that the pipeline loads ahead.}
  held_stages: {type: int, doc: Those of them that wait in registers.}
  held_k: {type: int, doc: Values of K that a wave reads from LDS before it multiplies them.}
  by_instruction: {type: bool, default: false, doc: "Whether it reads them for one instruction's rows and columns at a time, not for all."}
  fixed_vgprs: {type: int, doc: Registers for addresses and loop state.}
  keeps_array: {type: bool, default: false, doc: Whether an array that is indexed at run time stays in scratch memory.}
  overlaps: {type: bool, doc: Whether a wave's loads and LDS reads are interleaved with its matrix instructions.}
  scale_k: {type: int, default: 0, doc: Values of K after which the sums are scaled; 0 if that is left to the end.}
  takes_turns: {type: bool, default: false, doc: "Whether two waves share a SIMD, and one scales while the other multiplies."}
  holds_sums: {type: bool, default: false, doc: Whether a wave's sums over a block of K wait in registers for their scales.}
  tiles_a_step: {type: int, default: 1, doc: Instructions' results that a wave stores in one step.}
  least_waves: {type: int, doc: The waves for each SIMD that the launch bounds ask for.}
  lds_bytes: {type: int, doc: The kernel's LDS.}
  built: {type: bool, default: true, doc: Whether the kernel has a body on this target.}
  flaws: {type: int, doc: By how many percent the kernel's details make it slower.}

include:
  - {file: estimates/occupancy, bind: {waves: waves_m * waves_n, yielding_vgprs: 0 if overlaps or holds_sums else operand_fragment_vgprs / 2}}
  - file: estimates/time
    bind:
      waves: waves_m * waves_n
      small_instruction: instruction_m < 32
      atomic: work_splits > 1

estimates:
  threads: {value: waves_m * waves_n * arch.wave_size, doc: threads that multiply}
  a_pass_bytes: {value: tile_k * a.bytes / a.pack, doc: bytes of a row of A in a pass}
  b_pass_bytes: {value: tile_k * b.bytes / b.pack, doc: the same for B}
  staged_bytes: {value: tile_m * a_pass_bytes + (tile_n * b_pass_bytes if b_in_lds else 0), doc: what a pass puts in LDS}
  tile_lds_bytes: {value: lds_buffers * staged_bytes, doc: "the tiles in LDS, with no padding"}

  accumulator_vgprs:
    value: tile_m * tile_n / threads * (2 if compute_type.bytes == 8 else 1)
    doc: registers for a lane's part of C
  # On gfx11 each half of a wave holds a copy.
  operand_fragment_vgprs:
    value: >
      ((instruction_m if by_instruction else tile_m / waves_m if b_in_lds else min(tile_m / waves_m, 32)) * a_pass_bytes
      + (instruction_n if by_instruction else tile_n / waves_n) * b_pass_bytes * (1 if b_in_lds else 2))
      * held_k / tile_k / (64 if unit == gfx11 else 4 * arch.wave_size)
    doc: registers for the A and B that a wave is about to multiply
  prefetch_vgprs: {value: held_stages * staged_bytes / (4 * threads), doc: registers for loads on their way to LDS}
  scale_vgprs:
    value: accumulator_vgprs if holds_sums else 0
    doc: registers for the sums of one block of K, until they are scaled
  address_vgprs: {value: fixed_vgprs, doc: registers for addresses and loop state}
  wanted_vgprs:
    value: accumulator_vgprs + operand_fragment_vgprs + prefetch_vgprs + scale_vgprs + address_vgprs
    doc: the registers that a lane's live values take

  a_pass_rows: {value: "min(tile_m, work_m)", doc: rows of A that a workgroup really loads}
  b_pass_rows: {value: "min(tile_n, work_n) * (1 if b_in_lds else waves_m)", doc: the same for B}
  workgroups:
    value: ceil_div(work_m, tile_m) * ceil_div(work_n, tile_n) * work_batches * work_splits
    doc: workgroups in the launch
  passes: {value: "ceil_div(work_k, tile_k * work_splits)", doc: passes of the main loop}
  pass_macs:
    value: tile_m * tile_n * tile_k
    doc: products that a workgroup adds up in a pass
  pass_vector_ops:
    value: tile_m * tile_n * tile_k / scale_k if scale_k > 0 and not takes_turns else 0
    doc: sums that it scales in a pass while the matrix cores wait
  pass_lds_bytes:
    value: tile_m * a_pass_bytes * (1 + waves_n) + (tile_n * b_pass_bytes * (1 + waves_m) if b_in_lds else 0)
    doc: each tile is written once, and read by every wave along the other axis
  pass_rows:
    value: a_pass_rows + b_pass_rows
    doc: rows that it loads in a pass
  pass_load_bytes:
    value: a_pass_rows * a_pass_bytes + b_pass_rows * b_pass_bytes
    doc: their bytes
  store_bytes:
    value: a_pass_rows * tile_n * c_bytes
    doc: its part of C
  store_steps:
    value: tile_m * tile_n / (instruction_m * instruction_n * waves_m * waves_n * tiles_a_step)
    doc: the steps in which a wave stores that
  traffic_bytes:
    value: work_a_elements * a.bytes / a.pack + work_b_elements * b.bytes / b.pack + work_c_elements * c_bytes
    doc: the three tensors

suggest:
  prefer:
    a row of a pass is 64 bytes or more: a_pass_bytes >= 64
    every thread has a load of 4 bytes or more: min(tile_m * a_pass_bytes, tile_n * b_pass_bytes) >= 4 * threads
