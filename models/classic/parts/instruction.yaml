doc: The matrix instruction that a template selects, and how a lane's values of K are fed to it.

needs:
  checks_tf32: {type: bool, default: false, doc: Whether the run-time check wants a target with tf32 instructions of its own.}
  shares_k1: {type: bool, default: false, doc: Whether the template gives one K1 to a gridwise kernel that could take two.}

tables:
  instructions:
    doc: >
      MfmaSelector in include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp: the values of K that a lane gives one
      instruction, at the single and at the double rate. `runs` is false where the wrapper is empty.
    key: [isa, type]
    columns: [single, double, runs]
    defaults: {runs: true}
    rows:
      - {isa: [gfx908, gfx90a, gfx942, gfx950], type: fp32, single: 1, double: 1}
      - {isa: [gfx90a, gfx942, gfx950], type: fp64, single: 1, double: 1}
      - {isa: gfx908, type: fp64, single: 1, double: 1, runs: false}
      - {isa: [gfx908, gfx90a], type: tf32, single: 1, double: 1} # the fp32 instruction stands in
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

derived:
  isa:
    doc: the instructions that the selector chooses from
    source: "include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp: MfmaSelector"
    cases:
      only gfx950 has instructions with MX scales: "'gfx950' if grid.microscaled"
      a wave of 32 has no 32x32 instruction, and gfx90a's is named: "'gfx90a' if wave32 and xdl_m == 32"
      the target's own: arch.isa
  k1_lcm: {value: "ak1 * bk1 / gcd(ak1, bk1)", doc: the least common multiple of the two K1, source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: lcm_AK1_BK1"}
  eight_bit_float: {value: "compute_dtype in [fp8, bf8]", doc: whether the instruction multiplies 8-bit floats}
  single_rate:
    doc: whether the shorter of gfx950's two instructions is taken
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: is_single_rate_mfma"
    cases:
      the kernel knows no other: true if grid.rate == single
      the kernel always takes the longer: false if grid.doubles_rate or eight_bit_float and grid.doubles_fp8
      16-bit types go by K1: k1_lcm <= 4 if compute_dtype.bytes == 2
      preshuffled 8-bit types go by the K tile: k_per_block < 128 if grid.rate == preshuffle
      so do V3's 8-bit floats: k_per_block < 128 and m_per_xdl == 16 if eight_bit_float and grid.rate == tile
      other 8-bit floats go by K1: k1_lcm < 32 if eight_bit_float
      so does int8: k1_lcm <= 8
  k_per_lane:
    value: instructions[isa, compute_dtype].single if single_rate else instructions[isa, compute_dtype].double
    doc: values of K that a lane gives one instruction
    source: "include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp: k_per_blk"
  k_pack:
    value: ak1 if grid.rate == 'k1' else max(k1_lcm, k_per_lane)
    doc: values of K that a lane reads together
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: KPack"
  longest_single_pack:
    doc: the longest KPack for which the block GEMM takes the shorter instruction
    source: "include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp: is_single_rate_mfma"
    cases:
      16-bit types: 4 if compute_dtype.bytes == 2
      8-bit floats: 31 if eight_bit_float
      other types: 8
  k_per_instruction:
    value: instructions[isa, compute_dtype].single if k_pack <= longest_single_pack else instructions[isa, compute_dtype].double
    doc: values of K that a lane gives the instruction that the block GEMM selects from KPack
  wmma_k_step:
    value: 16 * ceil_div(bk1 if grid.preshuffles else min(ak1, bk1), 8)
    doc: values of K that a WMMA template multiplies in one step
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_wmma_cshuffle_v3_common.hpp: KInner"
  wmma_k_rows: {value: 2 if arch.isa == gfx120 else 1, doc: halves of a wave that share such a step}
  k_lanes:
    doc: lanes along K
    source: "include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp: K0PerXdlops"
    cases:
      both halves of a gfx11 wave hold all of K: 1 if isa == gfx11
      the halves of a gfx12 wave share it: 2 if isa == gfx120
      a wave of 64 is rows of M lanes: 64 / xdl_m
  k_per_thread: {value: k_per_block / k_lanes, doc: values of K that a lane multiplies in one pass, source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_base.hpp: KPerThread"}

rules:
  - id: no-such-instruction
    effect: compile-error
    require: m_per_xdl == n_per_xdl and (m_per_xdl == 16 or m_per_xdl == 32 and compute_dtype != fp64 and not wmma)
    message: There is no {m_per_xdl}x{n_per_xdl} instruction for {compute_dtype} in this template.
    help: Use 16x16 or 32x32; WMMA and fp64 have 16x16 only.
    source: "include/ck/tensor_operation/gpu/warp/xdlops_gemm.hpp: MfmaSelector::GetMfma"
    evidence: compiled
    fails: xdl_gemm n_per_xdl=16
    passes: xdl_gemm m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=4 n_xdl_per_wave=4 shuffle_n=2

  - id: short-sums-not-modelled
    effect: unknown
    when: wmma and compute_dtype.bytes == 2
    require: acc_dtype != compute_dtype
    message: The WMMA instructions that add in {acc_dtype} are not modelled.
    help: No rule was applied.
    source: "include/ck/tensor_operation/gpu/warp/wmma_gemm.hpp: wmma_f16_16x16x16_f16"
    evidence: read
    fails: xdl_gemm variant=wmma_v3 arch=gfx1100 m_per_xdl=16 n_per_xdl=16 n_xdl_per_wave=4 c_vector=4 acc_dtype=fp16
    passes: xdl_gemm variant=wmma_v3 arch=gfx1100 m_per_xdl=16 n_per_xdl=16 n_xdl_per_wave=4 c_vector=4 acc_dtype=fp32

  - id: accumulator-type-misfit
    effect: compile-error
    when: built and instructions[arch.isa, compute_dtype].runs
    require: acc_dtype == compute_dtype.sums
    message: The instruction for {compute_dtype} adds in {compute_dtype.sums}, and the accumulator is {acc_dtype}.
    help: Change AccDataType.
    source: "include/ck/utility/amd_xdlops.hpp: reg_c"
    evidence: compiled
    fails: xdl_gemm acc_dtype=fp16
    passes: xdl_gemm acc_dtype=fp32

  - id: one-k1-only
    effect: compile-error
    when: grid.one_k1 or shares_k1
    require: ak1 == bk1
    message: This template has one K1 for A and B, not {ak1} and {bk1}.
    help: Make them equal.
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_gemm_xdl_splitk_cshuffle.hpp: AK1 == BK1"
    evidence: compiled
    fails: xdl_gemm variant=plain bk1=4
    passes: xdl_gemm variant=plain bk1=8 c_vector=1

  - id: k1-splits-k-tile
    effect: compile-error
    when: grid.asserts_k1
    require: k_per_block % k1_lcm == 0
    message: "{ak1=} and {bk1=} must both divide {k_per_block=}."
    help: Make k_per_block a multiple of both.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_multiple_d_xdl_cshuffle.hpp: CheckValidity"
    evidence: compiled
    fails: xdl_gemm variant=multiple_d ak1=24 a_cluster=2x64x1
    passes: xdl_gemm variant=multiple_d ak1=16 a_cluster=2x64x1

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

  - id: k-tile-splits-lanes
    effect: wrong-result
    after: [k-pack-misfit, a-k1-misfit, b-k1-misfit]
    when: built and not wmma
    require: k_per_block % k_lanes == 0
    message: "{k_lanes} lanes share {k_per_block=}, {k_per_thread} values each, so the end of each K tile is never multiplied."
    help: Use an even K1, or a k_per_block that is a multiple of 4.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_xdlops_base.hpp: KPerThread"
    evidence: read
    fails: xdl_gemm k_per_block=33 ak1=1 bk1=1 a_cluster=1x64x1 b_cluster=1x64x1 a_src_vector=1 b_src_vector=1 a_dst_vector=1 b_dst_vector=1 a_lds_extra=1 b_lds_extra=1
    passes: xdl_gemm k_per_block=32 ak1=1 bk1=1 a_cluster=1x64x1 b_cluster=1x64x1 a_src_vector=1 b_src_vector=1 a_dst_vector=1 b_dst_vector=1 a_lds_extra=1 b_lds_extra=1

  - id: wmma-k1-splits-step
    effect: compile-error
    when: wmma and pipelined and built
    require: wmma_k_step / wmma_k_rows % min(ak1, wmma_k_step / 2) == 0 and wmma_k_step / wmma_k_rows % min(bk1, wmma_k_step / 2) == 0
    message: A lane reads {wmma_k_step / wmma_k_rows} values of K in a step, which is no whole number of {ak1=} or {bk1=}.
    help: Use powers of two for K1.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_wmmaops_base.hpp: A_KRow"
    evidence: compiled
    fails: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_xdl_per_wave=4 k_per_block=96 ak1=6 a_src_vector=2 a_dst_vector=2 a_cluster=4x64x1 b_cluster=4x64x1 a_lds_extra=1 b_lds_extra=1 c_vector=4
    passes: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_xdl_per_wave=4 k_per_block=96 ak1=4 a_src_vector=2 a_dst_vector=2 a_cluster=4x64x1 b_cluster=4x64x1 a_lds_extra=1 b_lds_extra=1 c_vector=4

  - id: wmma-k-tile-short
    effect: compile-error
    when: wmma and built and not grid.preshuffles
    require: k_per_block >= wmma_k_step
    message: With {ak1=} and {bk1=} a step takes {wmma_k_step} values of K, more than {k_per_block=}, so the loop has no step.
    help: Use a longer k_per_block, or smaller K1 values.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_wmmaops_base.hpp: KRepeat"
    evidence: compiled
    fails: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_xdl_per_wave=4 a_cluster=1x64x1 b_cluster=1x64x1 c_cluster=1x32x1x8 c_vector=4 k_per_block=16 ak1=16 bk1=16
    passes: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_xdl_per_wave=4 a_cluster=1x64x1 b_cluster=1x64x1 c_cluster=1x32x1x8 c_vector=4 k_per_block=32 ak1=16 bk1=16

  - id: wmma-k-step-dropped
    effect: wrong-result
    after: [wmma-k-tile-short, a-k1-misfit, b-k1-misfit]
    when: wmma and built and not grid.preshuffles
    require: k_per_block % wmma_k_step == 0
    message: A step takes {wmma_k_step} values of K, which does not divide {k_per_block=}, so the end of each K tile is never multiplied.
    help: Make k_per_block a multiple of the step.
    source: "include/ck/tensor_operation/gpu/block/blockwise_gemm_pipeline_wmmaops_base.hpp: KRepeat"
    evidence: read
    fails: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_xdl_per_wave=4 a_cluster=1x64x1 b_cluster=1x64x1 c_cluster=1x32x1x8 c_vector=4 k_per_block=24
    passes: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_xdl_per_wave=4 a_cluster=1x64x1 b_cluster=1x64x1 c_cluster=1x32x1x8 c_vector=4 k_per_block=32

  - id: tf32-not-stored
    effect: compile-error
    when: grid in [cshuffle, cshuffle_split_k, split_k]
    require: compute_dtype != tf32
    message: The {variant} template keeps A and B in LDS in the compute type, and no vector of tf32 exists.
    help: Use a V3 or multiple-D template, which stores fp32.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v1.hpp: ComputeTypeA"
    evidence: compiled
    fails: xdl_gemm variant=cshuffle dtype=fp32 compute_dtype=tf32 c_vector=4
    passes: xdl_gemm variant=multiple_d dtype=fp32 compute_dtype=tf32 c_vector=4

  - id: type-unavailable
    effect: unsupported
    per_target: true
    after: compiled-out
    require: instructions[arch.isa, compute_dtype].runs and not (checks_tf32 and compute_dtype == tf32 and arch.isa in [gfx908, gfx90a])
    message: "{arch} has no instruction for {compute_dtype}, so the run-time check refuses the instance."
    help: That is intended if another target uses the instance.
    source: "include/ck/host_utility/device_prop.hpp: is_xdl_wmma_supported, is_tf32_supported"
    evidence: executed
    fails: xdl_conv_fwd arch=gfx90a dtype=fp32 compute_dtype=tf32 a_src_vector=4 b_src_vector=4 c_vector=4
    passes: xdl_conv_fwd arch=gfx942 dtype=fp32 compute_dtype=tf32 a_src_vector=4 b_src_vector=4 c_vector=4
