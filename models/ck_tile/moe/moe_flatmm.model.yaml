format: 2
model: moe_flatmm
read: 2026-01-10
doc: >
  One stage of a mixture-of-experts layer in CK Tile (MoeFlatmmKernel), on preshuffled weights. A and B have one type and a
  scale for each row, or B is MX fp4 and A is bf16, fp16 or MX fp8.
include:
  - problems/moe
  - ck_tile/quant/flat
  - ck_tile/quant/flat_staged
  - ck_tile/quant/flat_mx
  - ck_tile/moe/problem
  - ck_tile/estimates/moe

kind: [b_dtype, stage]

parameters:
  b_dtype: {table: types, role: fixed, default: = dtype, doc: The type of the weights.}
  scaling: {table: scalings, role: fixed, default: = 'mx' if b_dtype == fp4 else 'row', doc: The scales that a problem has.}
  gate:
    values: [gate_up, gate_only, split_k]
    role: fixed
    default: gate_up
    doc: >
      The MoeFlatmmKind of stage 1: it multiplies the activated gate by the up projection, has a gate alone, or leaves both to
      be summed and activated later. Stage 2 ignores it.
  checked:
    type: bool
    role: fixed
    default: true
    doc: Whether the host calls IsSupportedArgument. CK's examples do, and aiter does not.

derived:
  own_scaling: {value: "'mx' if b_dtype == fp4 else 'row'", doc: the scales that the kernel takes}
  types_modelled:
    value: dtype in [fp8, bf8, fp16, bf16] and (b_dtype == dtype or b_dtype == fp4 and dtype != bf8)
    doc: whether there is a modelled pipeline for these types
  scaled: {value: b_dtype == fp4 and dtype.bytes == 1, doc: whether the scaled instruction multiplies A and B}
  staged: {value: not scaled, doc: whether A goes to LDS through registers}
  fuses_up: {value: stage == 1 and gate == gate_up, doc: whether a wave holds gate and up side by side and stores their product}
  blocked_n: {value: 2 if b_dtype == fp4 or fuses_up else 1, doc: warp tiles along N in a step of the epilogue}
  stored_columns: {value: n_span if fuses_up else n_span * blocked_n, doc: columns of C that a step stores}
  store_vector: {value: 2 if stage == 2 else vector_size_c, doc: "elements in a store; stage 2 adds pairs atomically"}
  a_lds_bytes:
    doc: one buffer of A
    source: "include/ck_tile/ops/flatmm/pipeline/mixed_prec_flatmm_pipeline_agmem_bgmem_creg_v1_policy.hpp: MakeMXFP4_ALdsBlockDescriptor"
    cases:
      through registers: staged_lds_bytes if staged
      64 bytes of padding between the pieces of 8 rows: tile_m / 8 * (a_row_pieces * (8 * 128 + 64) - 64)

rules:
  - id: moe-flat-not-modelled
    effect: unknown
    partial: true
    require: (a_row_loads <= 64 if staged else tile_m != 16) and not (pad_n or pad_k)
    message: The MoE kernel is not modelled with padding, with rows of A that several waves share, or for 16 rows of MX fp8.
    help: Leave the padding off, and keep a row of A within 1024 bytes.
    source: "include/ck_tile/ops/flatmm/kernel/moe_flatmm_kernel.hpp: DramMRepeat"
    evidence: read
    fails: moe_flatmm pad_k=true
    passes: moe_flatmm pad_k=false

  - id: moe-flat-other-scaling
    effect: unsupported
    require: scaling == own_scaling
    message: With {b_dtype} weights the kernel takes {own_scaling} scales, not {scaling} ones.
    help: Block scales need the classic moe_blockscale.
    source: "include/ck_tile/ops/flatmm/kernel/moe_flatmm_kernel.hpp: MoeFlatmmHostArgs"
    evidence: read
    fails: moe_flatmm scaling=block
    passes: moe_flatmm scaling=row

  - id: gate-up-odd-repeat
    effect: compile-error
    after: [tile-n-misfit, fp4-weights-tile-misfit]
    when: fuses_up and staged
    require: n_repeat % 2 == 0
    message: A wave holds a warp tile of the gate beside one of the up projection, so it needs an even number along N. It has {n_repeat}.
    help: Make tile_n a multiple of 2 * warp_n * warp_tile_n.
    source: "include/ck_tile/ops/flatmm/pipeline/moe_flatmm_pipeline_agmem_bgmem_creg.hpp: NIterPerWarp"
    evidence: compiled
    fails: moe_flatmm tile_n=64
    passes: moe_flatmm tile_n=64 stage=2

  - id: mx-moe-needs-four-waves
    effect: compile-error
    when: scaled
    require: warp_n == 4
    message: The pipeline for MX fp8 with fp4 weights asserts 4 waves along N, and there are {warp_n}.
    help: Set warp_n=4.
    source: "include/ck_tile/ops/flatmm/pipeline/mixed_prec_flatmm_pipeline_agmem_bgmem_creg_v1.hpp: NWarp == 4"
    evidence: compiled
    fails: moe_flatmm arch=gfx950 b_dtype=fp4 warp_tile_k=128 warp_n=2
    passes: moe_flatmm arch=gfx950 b_dtype=fp4 warp_tile_k=128

example: >
  arch=gfx942 dtype=fp8 stage=1 tile_m=32 tile_n=128 tile_k=256 warp_m=1 warp_n=4 warp_k=1
  warp_tile_m=16 warp_tile_n=16 warp_tile_k=64 tokens=32 model_dim=6144 inter_dim=512 experts=256 topk=8
