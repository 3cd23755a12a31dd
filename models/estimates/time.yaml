doc: >
  The time of a kernel whose workgroups each make some passes of a main loop and then store. A pass keeps three units busy: the
  matrix cores, LDS and the path from memory. A compute unit takes as long as its busiest unit needs for all of its workgroups,
  or as their rounds take when each waits for its own latencies, whichever is more. docs/estimates.md has the method and the scores.

inputs:
  unit: {table: compute_units, doc: The compute unit.}
  device: {table: devices, doc: The device.}
  compute_type: {table: types, doc: The type that the matrix instruction multiplies.}
  small_instruction: {type: bool, doc: "Whether that is 16x16, which issues twice as often as 32x32 for the same work."}
  workgroups: {type: int, doc: Workgroups in the launch.}
  waves: {type: int, doc: Waves in a workgroup.}
  resident: {type: int, doc: Workgroups on a compute unit at once.}
  wanted_vgprs: {type: int, doc: The registers that a lane's live values take.}
  vgpr_limit: {type: int, doc: The registers that it may take.}
  passes: {type: int, doc: Passes of the main loop.}
  pass_macs: {type: int, doc: Products that a workgroup adds up in a pass.}
  pass_vector_ops: {type: int, doc: "Values that it works on outside the matrix cores in a pass, such as to scale them."}
  pass_lds_bytes: {type: int, doc: Bytes that it writes to LDS and reads from it in a pass.}
  pass_rows: {type: int, doc: Rows that it loads from memory in a pass.}
  pass_load_bytes: {type: int, doc: Their bytes.}
  overlaps: {type: bool, doc: Whether a wave's loads and LDS reads are interleaved with its matrix instructions.}
  stages: {type: int, doc: Passes that the pipeline loads ahead.}
  store_bytes: {type: int, doc: Bytes that a workgroup stores.}
  store_steps: {type: int, doc: The steps in which a wave does so.}
  atomic: {type: bool, doc: "Whether it adds to a result that is cleared first, as under split-K."}
  traffic_bytes: {type: int, doc: Bytes of the problem's tensors.}
  flaws: {type: int, doc: By how many percent the kernel's details make it slower.}

tables:
  costs:
    doc: >
      Fitted to the winners in aiter's tuned tables; only `load_rate` differs between devices. `launch` is in nanoseconds; `latency`,
      `barrier` and `store_step` in clocks; `load_rate` and `store_rate` in bytes a clock for each compute unit; and `row` is what
      starting a row costs, in bytes. The rest are percentages: the time of a `small` instruction, of a `vector` operation and of `lds`
      against their peaks; how much shows of the less busy `units`, and how much more in a pipeline that is `serial`; what loads lose for
      each SIMD too `few`; how much shows of `waiting` behind work, and of `memory` behind the compute units; and what a `spill` of all
      the registers would add.
    key: name
    columns: [launch, latency, barrier, store_step, load_rate, store_rate, row, small, vector, lds, units, serial, few, waiting, memory, spill]
    rows:
      - {name: usual, launch: 2490, latency: 810, barrier: 41, store_step: 212, load_rate: 70, store_rate: 10, row: 77,
         small: 110, vector: 300, lds: 125, units: 18, serial: 54, few: 14, waiting: 43, memory: 57, spill: 850}
      - {name: gfx950, like: usual, load_rate: 50}

estimates:
  cost: {value: "costs['gfx950' if unit == gfx950 else 'usual'].name", doc: the row of constants}
  busy_simds: {value: "min(waves, unit.simds)", doc: SIMDs that one workgroup uses}
  mac_rate:
    doc: products that a SIMD adds up in a clock
    cases:
      the 4-bit and 6-bit floats go twice as fast as the 8-bit types: 2 * unit.macs_8bit if compute_type.pack > 1 and unit == gfx950
      8 bits: unit.macs_8bit if compute_type.bytes == 1
      16 bits: unit.macs if compute_type.bytes == 2
      tf32: unit.macs / 2 if compute_type == tf32
      wider types: 32
  matrix_clocks:
    value: >
      pass_macs * (cost.small if small_instruction else 100) / (100 * mac_rate * busy_simds)
      + pass_vector_ops * cost.vector / (1600 * busy_simds)
    doc: a pass on the matrix and vector units
  lds_clocks: {value: pass_lds_bytes * cost.lds / (100 * unit.lds_rate), doc: a pass in LDS}
  load_clocks: {value: (pass_load_bytes + pass_rows * cost.row) / cost.load_rate, doc: a pass on the path from memory}
  top_clocks: {value: "max(matrix_clocks, lds_clocks, load_clocks)", doc: the busiest of the three}
  other_clocks: {value: matrix_clocks + lds_clocks + load_clocks - top_clocks, doc: the other two}
  spill_percent:
    value: cost.spill * max(0, wanted_vgprs - vgpr_limit - vgpr_limit / 20) / vgpr_limit
    doc: what scratch memory adds to a pass; a few spilled registers stay out of the main loop
  busy_clocks:
    value: (top_clocks + other_clocks * cost.units / 100) * (100 + spill_percent) / 100
    doc: what a pass takes of its compute unit
  exposed_clocks:
    value: ((0 if overlaps else other_clocks * cost.serial) + load_clocks * cost.few * (unit.simds - busy_simds) / busy_simds) / 100
    doc: what only other workgroups can hide
  pass_clocks:
    value: max(busy_clocks + exposed_clocks, cost.latency / min(stages, 2)) + cost.barrier
    doc: a pass of a workgroup that has the compute unit to itself
  store_clocks: {value: store_bytes * (2 if atomic else 1) / cost.store_rate, doc: a workgroup's stores}
  unit_workgroups: {value: "ceil_div(workgroups, device.units)", doc: workgroups of the busiest compute unit}
  rounds: {value: "ceil_div(unit_workgroups, resident)", doc: the rounds that it runs them in}
  work_clocks: {value: unit_workgroups * (passes * busy_clocks + store_clocks), doc: its time if none ever waits}
  wait_clocks:
    value: rounds * (passes * pass_clocks + store_clocks + store_steps * cost.store_step)
    doc: its time if none is in another's way
  unit_ns:
    value: (100 * max(work_clocks, wait_clocks) + cost.waiting * min(work_clocks, wait_clocks)) * 10 / device.mhz
    doc: the time of the compute units
  memory_ns: {value: traffic_bytes / device.gbps, doc: the time to move the tensors once}
  launch_ns: {value: cost.launch, doc: the launch}
  split_ns:
    value: (2 * launch_ns + run_ns) * 7 / 5 - launch_ns - run_ns if atomic else 0
    doc: "under split-K, another launch clears the result and atomic adds contend; this is judgement, as few tuned rows tried a split"
  run_ns:
    doc: the time on the device
    cases:
      memory bandwidth sets it: memory_ns + unit_ns * cost.memory / 100 if memory_ns > unit_ns
      the compute units set it: unit_ns + memory_ns * cost.memory / 100
  base_ns: {value: launch_ns + run_ns + split_ns, doc: "the time of this shape, if its details are chosen well"}
  time_ns: {value: base_ns * (100 + flaws) / 100, doc: the estimated time}
  bound:
    doc: what takes most of the time
    cases:
      the launch: "'launching' if launch_ns > run_ns"
      the tensors: "'memory bandwidth' if memory_ns > unit_ns"
      scratch: "'spills' if spill_percent > 100"
      a short K: "'stores' if store_clocks + store_steps * cost.store_step / resident > passes * busy_clocks"
      too few workgroups: "'latency' if 2 * wait_clocks > 3 * work_clocks"
      multiplying: "'the matrix cores' if top_clocks == matrix_clocks"
      LDS: "'LDS' if top_clocks == lds_clocks"
      loading: "'loads'"

suggest:
  prefer:
    K is split only to fill the device: not atomic or workgroups <= 2 * device.units * resident
  reason: >
    {workgroups} workgroups, {min(resident, unit_workgroups)} at a time on each of {min(workgroups, device.units)} compute units, make
    {passes} passes each; bound by {bound}
