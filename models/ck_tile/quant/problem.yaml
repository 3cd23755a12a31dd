doc: >
  A quantized GEMM's problem, and what QuantGemmKernel checks of it. The grouped kernel checks each of its GEMMs in the
  same way.
include:
  - problems/gemm
  - file: ck_tile/quant/whole_tiles
    bind: {k_grain: tile_k * k_batch if a_k_major or b_k_major else 1}

derived:
  k_vector:
    value: max(vector_size_a if a_k_major else 1, vector_size_b if b_k_major else 1)
    doc: the longest vector that runs along K
  splits_k:
    doc: whether this kind has split-K
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: IsSupportedArgument"
    cases:
      bquant with plain scales: bquant_split_k and not preshuffle_quant if quant == bquant
      abquant: abquant_split_k if quant == abquant
      no other kind: false
  slice_k: {value: "ceil_div(k, k_batch * warp_tile_k) * warp_tile_k", doc: a workgroup's share of K}
  last_slice_k: {value: k - slice_k * (k_batch - 1), doc: the last workgroup's share of K}
  k_loops: {value: "ceil_div(slice_k, tile_k)", doc: passes of the main loop}
  last_k_loops: {value: "ceil_div(last_slice_k, tile_k)", doc: passes of the main loop for the last share of K}

rules:
  - id: column-major-a-ragged
    effect: unsupported
    when: not a_k_major
    require: (pad_m or m % tile_m == 0) and m % vector_size_a == 0
    message: M is contiguous in A, so {m=} must be whole loads of {vector_size_a}, and whole tiles of {tile_m} unless it is padded.
    help: Turn on pad_m, or use a row-major A.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: quant_gemm layout=ccr m=1000 pad_m=true
    passes: quant_gemm layout=ccr m=1008

  - id: row-major-b-misaligned
    effect: unsupported
    after: n-not-whole-tiles
    when: not b_k_major
    require: n % vector_size_b == 0
    message: N is contiguous in B, and {n=} is no multiple of the {vector_size_b} values in a load.
    help: Padding does not help; N itself must be aligned.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: quant_gemm layout=rrr n=1000 pad_n=true
    passes: quant_gemm layout=rrr n=1008 pad_n=true

  - id: m-not-whole-tiles
    effect: unsupported
    since: quant_rows_checked
    after: column-major-a-ragged
    when: waves != 8
    require: pad_m or m % tile_m == 0
    message: "{m=} is no multiple of {tile_m=}, and M is not padded."
    help: Turn on pad_m, which costs a row-major A and C nothing.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: IsSupportedArgument"
    evidence: read
    fails: quant_gemm m=1
    passes: quant_gemm m=1 pad_m=true

  - id: quant-split-k-absent
    effect: unsupported
    require: k_batch == 1 or splits_k
    message: In this version of CK this {quant} kernel has no split-K, and {k_batch=}.
    help: Use k_batch=1.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: quant_gemm quant=aquant k_batch=2
    passes: quant_gemm quant=bquant k_batch=2

  - id: split-k-cuts-group
    effect: unsupported
    when: k_batch > 1 and splits_k
    require: slice_k % group_k == 0
    message: "{k_batch=} gives each workgroup {slice_k} values of K, which is not whole groups of {group_k}."
    help: Use a k_batch that divides K into whole groups.
    source: https://github.com/ROCm/rocm-libraries/pull/4816
    evidence: read
    fails: quant_gemm k_batch=3
    passes: quant_gemm k_batch=2

  - id: split-k-shares-uneven
    effect: unsupported
    since: abquant_split_k
    after: [split-k-cuts-group, k-not-whole-tiles]
    when: k_batch > 1 and splits_k
    require: >
      k_loops >= 2 and (not quant_split_k_tails or last_slice_k > 0
      and k_loops % 2 == last_k_loops % 2 and (k_loops > 2) == (last_k_loops > 2))
    message: >
      Each share of K needs 2 passes or more, and the last the same loop tail as the others. They have {k_loops}, and the last
      has {last_k_loops}.
    help: Use a smaller k_batch, or one that divides K into whole tiles.
    source:
      - https://github.com/ROCm/rocm-libraries/pull/4816
      - https://github.com/ROCm/rocm-libraries/pull/7199
    evidence: read
    fails: quant_gemm k_batch=4
    passes: quant_gemm k_batch=4 tile_k=128

  - id: quant-split-k-not-modelled
    effect: unknown
    partial: true
    when: k_batch > 1 and splits_k
    require: not (preshuffles or preshuffle_b or preshuffle_quant) and epilogue == cshuffle
    message: Split-K is not modelled with a preshuffled tensor or the default epilogue.
    help: The run-time check has no objection.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: SplitKBatchOffset"
    evidence: read
    fails: quant_gemm preshuffle_b=true warp_tile_k=64 k_batch=2
    passes: quant_gemm preshuffle_b=true warp_tile_k=64 k_batch=1

  - id: preshuffled-b-ragged
    effect: wrong-result
    after: [k-not-whole-tiles, k-not-whole-vectors, n-not-whole-tiles, n-not-whole-stores]
    when: preshuffles or preshuffle_b
    require: n % warp_tile_n == 0 and k % warp_tile_k == 0
    message: >
      A preshuffled B is addressed in whole warp tiles of {warp_tile_n} by {warp_tile_k}, and it is {n} by {k}. The check
      lets that through.
    help: Pad the weights themselves.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: kFlatK"
    evidence: read
    fails: quant_gemm preshuffle_b=true warp_tile_k=64 k=1040
    passes: quant_gemm preshuffle_b=true warp_tile_k=64 k=1088

  - id: preshuffled-scales-lose-last-pass
    effect: wrong-result
    after: [k-not-whole-tiles, k-not-whole-vectors]
    when: preshuffle_quant and has_groups
    require: ceil_div(k, group_k) % k_groups == 0
    message: >
      Preshuffled scales are addressed in whole passes of {k_groups} group(s), and K has {ceil_div(k, group_k)}. Those that are
      left over get no scale.
    help: Use a tile_k that divides K.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: MakePreshuffledQuantTensorView"
    evidence: read
    fails: quant_gemm preshuffle_quant=true k=384
    passes: quant_gemm preshuffle_quant=true k=384 tile_k=128
