doc: What all attention kernels have, as example/ck_tile/01_fmha puts them together.
include: [ck_tile/parts/targets, hardware/types, problems/attention]

needs:
  lds_bytes: {type: int, doc: The kernel's LDS.}
  block_size: {type: int, doc: Threads in a workgroup.}
  head_q: {type: int, doc: The largest head size of Q and K that the dispatcher sends to the kernel.}
  head_v: {type: int, doc: "The same, of V."}
  head_q_step: {type: int, doc: What the dispatcher wants the head size of Q and K to be a multiple of.}
  head_v_step: {type: int, doc: "The same, of V."}
  query_step: {type: int, doc: What the number of queries must be a multiple of.}

tables:
  types:
    rows:
      # The generator's names for fp8 inputs with a wider output.
      - {name: [fp8bf16, fp8fp32], like: fp8}
      - {name: [fp8fp16, mxfp8, mxfp8bf16, mxfp4], like: fp8, modelled: false}
  v_layouts:
    doc: How V lies in memory.
    key: name
    rows:
      - {name: row, aliases: [r, row_major]}
      - {name: col, aliases: [c, col_major]}

parameters:
  occupancy: {range: -1..64, default: -1, role: fixed, doc: Workgroups a compute unit to plan for. -1 leaves it to the pipeline.}

derived:
  element: {value: "'fp8' if dtype in [fp8bf16, fp8fp32] else dtype", doc: "the type of Q, K and V"}
  pack: {value: 16 / dtype.bytes, doc: values in 16 bytes}

rules:
  - id: fmha-type-not-modelled
    effect: unknown
    require: dtype.modelled and dtype != int8
    message: Attention on {dtype} is not modelled.
    help: The modelled types are fp16, bf16, fp32, fp8, bf8, fp8bf16 and fp8fp32.
    source: "example/ck_tile/01_fmha/fmha_fwd.hpp: FmhaFwdTypeConfig"
    evidence: read
    fails: fmha_fwd dtype=mxfp8
    passes: fmha_fwd dtype=bf16

  - id: fmha-target-not-modelled
    effect: unknown
    since: gfx1250_added
    require: arch.isa != gfx125
    message: Attention on {arch} has warp GEMMs and pipelines of its own, which are not modelled.
    source: https://github.com/ROCm/rocm-libraries/pull/7755
    evidence: read
    fails: fmha_fwd arch=gfx1250
    passes: fmha_fwd arch=gfx950

  - id: fmha-occupancy-zero
    effect: compile-error
    require: occupancy != 0
    message: An occupancy of 0 asks for no workgroup on a compute unit.
    help: Give -1 to leave it to the pipeline.
    source: "include/ck_tile/ops/fmha/kernel/fmha_fwd_kernel.hpp: kBlockPerCu"
    evidence: compiled
    fails: fmha_fwd occupancy=0
    passes: fmha_fwd occupancy=1

  - id: fmha-lds-overflow
    effect: compile-error
    require: lds_bytes <= arch.lds_capacity
    message: The kernel needs {lds_bytes} bytes of LDS, and {arch} has {arch.lds_capacity}.
    help: Shrink the tiles of K and V.
    source: "include/ck_tile/ops/fmha/kernel/fmha_fwd_kernel.hpp: GetSmemSize"
    evidence: compiled
    fails: fmha_fwd pipeline=qr_async bn0=128 bk1=128 bn1=128
    passes: fmha_fwd pipeline=qr_async bn0=128 bk1=64 bn1=128

  - id: fmha-workgroup-too-large
    effect: unsupported
    require: block_size <= arch.max_block_size
    message: The workgroup has {block_size} threads, and {arch} launches at most {arch.max_block_size}.
    help: Use fewer waves.
    source: "include/ck_tile/ops/fmha/kernel/fmha_fwd_kernel.hpp: BlockSize; HIP's maxThreadsPerBlock"
    evidence: read
    fails: fmha_fwd bm0=1024 rm0=32 rm1=32 bn0=128 bn1=128
    passes: fmha_fwd bm0=512 rm0=16 rm1=16 bn0=128 bn1=128

  - id: fmha-head-too-large
    effect: unsupported
    require: hdim_q <= head_q and hdim_v <= head_v
    message: The kernel serves head sizes up to {head_q} for Q and K and {head_v} for V, not {hdim_q} and {hdim_v}.
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: FMHA_FWD_API_PER_HDIM_CASE"
    evidence: executed
    fails: fmha_fwd hdim_q=72
    passes: fmha_fwd hdim_q=64

  - id: fmha-head-not-whole
    effect: unsupported
    after: fmha-head-too-large
    require: hdim_q % head_q_step == 0 and hdim_v % head_v_step == 0
    message: >
      With this padding the head sizes must be multiples of {head_q_step} for Q and K and {head_v_step} for V,
      and they are {hdim_q} and {hdim_v}.
    help: Take a kernel that pads the head sizes.
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: dcheck"
    evidence: executed
    fails: fmha_fwd dpad=false hdim_q=48
    passes: fmha_fwd dpad=true hdim_q=48

  - id: fmha-queries-not-whole
    effect: unsupported
    require: seqlen_q % query_step == 0
    message: The kernel does not pad the queries, and {seqlen_q=} is no multiple of {query_step}.
    help: Take a kernel with spad.
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_fwd.py: scheck"
    evidence: executed
    fails: fmha_fwd spad=false seqlen_q=100
    passes: fmha_fwd spad=false seqlen_q=128
