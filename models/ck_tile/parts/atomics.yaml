doc: Atomic adds to C.

inputs:
  arch: {table: targets, doc: The GPU target.}
  adds: {type: bool, doc: Whether several workgroups add to one tile of C with buffer atomics. A bf16 C takes global ones.}

rules:
  - id: atomics-stay-in-unit
    effect: wrong-result
    since: gfx1250_added
    until: gfx1250_atomics_scoped
    after: [split-k-odd-vector, split-k-overwritten, split-k-unavailable, streamk-atomic-overwritten]
    when: adds
    require: arch.isa != gfx125
    message: This version's buffer atomics have the scope of one compute unit, so on {arch} the sums of other workgroups are lost.
    help: Use k_batch=1, or a later CK.
    source:
      - https://github.com/ROCm/rocm-libraries/pull/10312
      - https://github.com/ROCm/rocm-libraries/pull/10913
    evidence: reported
    fails: gemm ck=2026-08-01 arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32 k_batch=2
    passes: gemm arch=gfx1250 warp_tile_m=16 warp_tile_n=16 warp_tile_k=32 k_batch=2
