doc: >
  Stream-K on each target and problem. In the linear and tree reductions a workgroup stores its partial tile, and then
  sets a flag for which another waits.

derived:
  streamk_signals: {value: variant == streamk and reduction_strategy != atomic, doc: whether workgroups pass partial tiles to one another}

rules:
  - id: streamk-flags-need-gfx9
    effect: compile-error
    until: streamk_rdna
    after: target-too-new
    when: streamk_signals
    require: arch.dispatch == gfx9
    message: The {reduction_strategy} reduction sets its flags with a scalar store, and {arch} has no such instruction.
    help: Use the atomic reduction.
    source:
      - "include/ck_tile/ops/gemm/kernel/streamk_gemm/streamk_gemm_kernel.hpp: SignalStorePartialDone"
      - https://github.com/ROCm/rocm-libraries/pull/6130
    evidence: compiled
    fails: gemm ck=2026-01-10 arch=gfx1201 variant=streamk reduction_strategy=linear warp_tile_m=16 warp_tile_n=16
    passes: gemm ck=2026-01-10 arch=gfx1201 variant=streamk warp_tile_m=16 warp_tile_n=16

  - id: streamk-flags-absent
    effect: compile-error
    since: streamk_rdna
    until: streamk_gfx12_fixed
    when: streamk_signals
    require: arch.isa != gfx125
    message: The {reduction_strategy} reduction has no way to set its flags on {arch}.
    help: Use the atomic reduction. The pull request that adds the others was still open in September 2026.
    source: https://github.com/ROCm/rocm-libraries/pull/12340
    evidence: reported
    fails: gemm arch=gfx1250 variant=streamk reduction_strategy=tree warp_tile_m=16 warp_tile_n=16 warp_tile_k=32
    passes: gemm arch=gfx1250 variant=streamk warp_tile_m=16 warp_tile_n=16 warp_tile_k=32

  - id: streamk-partials-race
    effect: wrong-result
    since: streamk_rdna
    until: streamk_gfx12_fixed
    when: streamk_signals
    require: arch.isa != gfx120
    message: >
      Before it sets its flag, the {reduction_strategy} reduction waits for loads only. {arch} counts stores apart, so
      another workgroup can add a partial tile that has not arrived.
    help: Use the atomic reduction. The fix was still open in September 2026.
    source: https://github.com/ROCm/rocm-libraries/issues/12341
    evidence: reported
    fails: gemm arch=gfx1201 variant=streamk reduction_strategy=linear warp_tile_m=16 warp_tile_n=16
    passes: gemm arch=gfx1100 variant=streamk reduction_strategy=linear warp_tile_m=16 warp_tile_n=16

  - id: streamk-k-overrun
    effect: wrong-result
    until: streamk_k_size_fixed
    after: [a-k-ragged, b-k-ragged, a-misaligned, b-misaligned, split-k-too-fine]
    when: variant == streamk
    require: k % tile_k == 0
    message: >
      A workgroup that shares a tile takes its K to be whole tiles of {tile_k}, and k={k} is not. The last one reads past
      the end of K, padded or not.
    help: Use a tile_k that divides k.
    source:
      - "include/ck_tile/ops/gemm/kernel/streamk_gemm/streamk_gemm_kernel.hpp: k_size"
      - https://github.com/ROCm/rocm-libraries/pull/7584
    evidence: [reported, read]
    fails: gemm ck=2026-01-10 variant=streamk pad_k=true k=1000
    passes: gemm variant=streamk pad_k=true k=1000
