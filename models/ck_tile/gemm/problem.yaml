doc: >
  A GEMM problem on packed tensors, and the universal kernel's run-time check (IsSupportedArgument in
  include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp) as it really behaves. Until gemm_checks_restored, a length
  that is no multiple of the vector overwrites every earlier result for its tensor, and the checks meant for a column-major
  B are nested so that only a row-major B gets them. The grouped kernel makes this check on each group, and the batched
  kernel adds only that the batches do not overlap. The D tensors of multi_d have C's type, and so pass where C does.
include:
  - problems/gemm
  - ck_tile/parts/loops
  - {file: ck_tile/parts/atomics, bind: {adds: adds_atomically and dtype != bf16}}
  - file: ck_tile/gemm/operand_check
    as: a
    bind: {label: A, mn: m, tile_mn: tile_m, pad_mn: pad_m, k_major: a_k_major, vector_size: vector_size_a, checked: a_checked,
           checks_k: a_checks_k}
    ids: {mn-ragged: a-m-ragged}
  - file: ck_tile/gemm/operand_check
    as: b
    bind: {label: B, dtype: b_stored, mn: n, tile_mn: tile_n, pad_mn: pad_n, k_major: b_k_major, vector_size: vector_size_b, checked: b_checked,
           checks_k: b_checks_k}
    ids: {mn-ragged: b-n-ragged}

derived:
  k_whole:
    value: k % (tile_k * k_batch) == 0
    doc: whether each share of K is whole tiles
  sizes_checked:
    value: pipeline.policy != tdm
    doc: the tensor data mover takes any size, so its pipelines skip the check
  a_checked:
    value: sizes_checked
    doc: whether the check looks at A
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: AsTensorIsValid"
  a_checks_k:
    value: a_k_major
    doc: whether the check on A ends with K
  b_checked:
    value: sizes_checked and (gemm_checks_restored or not b_k_major)
    doc: whether the check looks at B
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: BsTensorIsValid"
  b_checks_k:
    value: b_k_major if gemm_checks_restored else n % vector_size_b == 0
    doc: whether the check on B ends with K
  c_length:
    value: n if c_row_major else m
    doc: C's contiguous length
  c_tile:
    value: tile_n if c_row_major else tile_m
    doc: the tile along it
  c_checked_vector:
    cases:
      the same on the host as on the device: vector_size_c if epilogue == cshuffle or c_row_major
      the host has only WMMA for this warp tile: >
        8 if dtype.bytes == 1 and warp_tile_m == 16 and (warp_tile_k == 16 or dtype == int8 and warp_tile_k == 64)
      the host sees MFMA, whatever the target: 4
    doc: the vector of C that the check takes; it is compiled for the host
    source: "include/ck_tile/ops/epilogue/default_2d_epilogue.hpp: GetVectorSizeC"
  adds_atomically:
    value: k_batch > 1 or variant == streamk and reduction_strategy == atomic
    doc: whether several workgroups add to one tile of C

  slice_k:
    value: ceil_div(k / warp_tile_k, k_batch) * warp_tile_k
    doc: the longest whole share of K
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: full_k_read"
  last_slice_k:
    value: k / warp_tile_k / k_batch * warp_tile_k + k % warp_tile_k
    doc: the last workgroup's share of K
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: splitted_k"
  k_loops:
    value: ceil_div(k if k_batch == 1 else slice_k, tile_k)
    doc: passes of the main loop
    source: "include/ck_tile/ops/gemm/kernel/gemm_tile_partitioner.hpp: GetLoopNum"
  last_k_loops:
    value: ceil_div(last_slice_k, tile_k)
    doc: passes of the main loop for the last share of K
  k_tail_is_zero:
    value: pad_k or not (a_k_major and b_k_major)
    doc: whether loads beyond a share of K give zeros
  loops_checked:
    value: false
    doc: the kernel takes any number of passes

rules:
  - id: split-k-odd-vector
    effect: unsupported
    when: sizes_checked and k_batch > 1 and c_bytes == 2
    require: c_checked_vector % 2 == 0
    message: Split-K adds 16-bit results atomically in pairs, and this epilogue stores {c_checked_vector} at a time.
    help: Use k_batch=1, or the cshuffle epilogue.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: gemm epilogue=default k_batch=2
    passes: gemm epilogue=default k_batch=1

  - id: split-k-too-fine
    effect: unsupported
    when: sizes_checked
    require: k > warp_tile_k * (k_batch - 1) if split_k_tail_allowed else k >= warp_tile_k * k_batch
    message: k={k} is too little for k_batch={k_batch} shares, which take it in warp tiles of {warp_tile_k}.
    help: Use a smaller k_batch or a shorter warp_tile_k.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: gemm pad_k=true k=32 k_batch=4
    passes: gemm pad_k=true k=64 k_batch=4

  - id: split-k-unavailable
    effect: unsupported
    when: variant in [multi_d, streamk]
    require: k_batch == 1
    message: The {variant} kernel has no split-K, and k_batch={k_batch}.
    help: Use k_batch=1.
    source: "include/ck_tile/ops/gemm/kernel/gemm_multi_d_kernel.hpp: IsSupportedArgument; StreamKHostArgs"
    evidence: executed
    fails: gemm variant=multi_d k_batch=2
    passes: gemm variant=multi_d k_batch=1

  - id: c-ragged
    effect: unsupported
    when: sizes_checked
    require: c_length % c_tile == 0 or (pad_n if c_row_major else pad_m)
    message: C's contiguous length, {c_length}, is no multiple of its tile's {c_tile}, and is not padded.
    help: Turn on pad_n, or pad_m for a column-major C.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: gemm n=1000
    passes: gemm n=1000 pad_n=true

  - id: c-misaligned
    effect: unsupported
    when: sizes_checked
    require: c_length % c_checked_vector == 0
    message: C's contiguous length, {c_length}, is no multiple of the {c_checked_vector} elements in a store.
    help: The default epilogue stores a row-major C one element at a time.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: gemm n=1004 pad_n=true
    passes: gemm n=1000 pad_n=true

  - id: k-tail-unmasked
    effect: wrong-result
    until: gemm_checks_restored
    after: [a-k-ragged, a-misaligned, split-k-too-fine]
    when: a_k_major and b_k_major
    require: k_whole or pad_k and (k % vector_size_a == 0 or k % vector_size_b == 0)
    message: >
      The run-time check lets k={k} through because what is left over of a vector is whole dwords. But the loads
      that pass the end of a row of A and of B read the next row, and those products are added in.
    help: K must be a multiple of the shorter of the two vector sizes, even with pad_k.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: remainder_in_bytes"
    evidence: read
    fails: gemm ck=2026-01-10 k=130
    passes: gemm ck=2026-01-10 k=136 pad_k=true

  - id: split-k-overwritten
    effect: wrong-result
    after: split-k-odd-vector
    when: k_batch > 1
    require: epilogue != default
    message: Split-K adds its {k_batch} shares atomically, but the default epilogue always overwrites, so only one remains.
    help: Use cshuffle, or k_batch=1.
    source: "include/ck_tile/ops/epilogue/default_2d_epilogue.hpp: storeOrUpdateTile"
    evidence: read
    fails: gemm dtype=int8 epilogue=default k_batch=2
    passes: gemm dtype=int8 epilogue=default k_batch=1

  - id: preshuffle-split-k
    effect: wrong-result
    after: [split-k-odd-vector, split-k-overwritten]
    when: preshuffles
    require: k_batch == 1
    message: >
      Each share of K finds its part of B, and the length of B's rows, as if B were a plain matrix of its own K. A
      preshuffled B is not, so the shares read the wrong values.
    help: Use k_batch=1.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: kFlatK"
    evidence: read
    fails: gemm pipeline=preshufflev2 k_batch=2
    passes: gemm pipeline=preshufflev2 k_batch=1

  - id: ragged-problem-not-modelled
    effect: unknown
    partial: true
    when: preshuffles
    require: k % (tile_k if arch.isa == gfx125 else warp_tile_k) == 0 and n % (tile_n if permuted_c or arch.isa == gfx125 else warp_tile_n) == 0
    message: The host reorders B in whole warp tiles (whole tiles on gfx1250, and along N with permute_n), and n={n} by k={k} is not that.
    help: The run-time check has no objection. Pad B itself.
    source: "include/ck_tile/host/tensor_shuffle_utils.hpp: shuffle_b"
    evidence: read
    fails: gemm pipeline=preshufflev2 pad_k=true k=1000
    passes: gemm pipeline=preshufflev2 pad_k=true k=1008

  - id: bf16-atomic-past-end
    effect: wrong-result
    until: bf16_atomics_padded
    after: [c-ragged, c-misaligned, split-k-unavailable]
    when: adds_atomically and dtype == bf16 and epilogue == cshuffle and arch.isa != gfx950
    require: m % tile_m == 0
    message: >
      On {arch} a bf16 atomic add has no bounds check, and pad_m does not mask the rows of C. With m={m} the last tile of
      {tile_m} rows adds to the memory after C.
    help: Use a tile_m that divides m, or k_batch=1.
    source:
      - "include/ck_tile/core/tensor/buffer_view.hpp: atomic_add_g"
      - https://github.com/ROCm/rocm-libraries/pull/5842
    evidence: [reported, read]
    fails: gemm ck=2026-01-10 dtype=bf16 m=1000 k_batch=2
    passes: gemm dtype=bf16 m=1000 k_batch=2

  - id: tensor-too-large
    effect: wrong-result
    require: max(m, n) * k <= min(2147483647, 4294967295 / dtype.bytes) and m * n <= 4294967295 / c_bytes
    message: The largest tensor has {max(m * k, n * k, m * n)} elements. Offsets are int32 and a buffer's size is 32 bits, and nothing checks either.
    help: Split the problem, so that each tensor has under 2^31 elements and 4 GiB.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: make_wave_buffer_resource"
    evidence: read
    fails: gemm m=65536 k=65536
    passes: gemm m=32768 k=32768

  - id: masked-store-lands
    effect: wrong-result
    after: [tensor-too-large, c-ragged]
    when: c_length % c_tile != 0
    require: m * n * c_bytes <= 2147483648
    message: A store into the padding is dropped by adding 2 GiB to its offset. C has {m * n * c_bytes} bytes, so such a store lands in it.
    help: Use a tile that divides C's contiguous length.
    source: "include/ck_tile/core/config.hpp: CK_TILE_EXPERIMENTAL_USE_BUFFER_STORE_OOB_CHECK_OFFSET_TRICK"
    evidence: read
    fails: gemm pad_n=true m=40000 n=40000
    passes: gemm pad_n=true m=30000 n=30000
