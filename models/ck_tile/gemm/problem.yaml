doc: >
  A GEMM problem on packed tensors, and the universal kernel's run-time check (IsSupportedArgument in
  include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp) as it really behaves. A length that is no multiple
  of the vector overwrites every earlier result for its tensor, and the checks meant for a column-major B
  are nested so that only a row-major B gets them.
include:
  - problems/gemm
  - ck_tile/parts/loops
  - file: ck_tile/gemm/operand_check
    as: a
    bind: {label: A, mn: m, tile_mn: tile_m, pad_mn: pad_m, k_major: a_k_major, vector_size: vector_size_a, checked: a_checked,
           checks_k: a_checks_k}
    ids: {mn-ragged: a-m-ragged}
  - file: ck_tile/gemm/operand_check
    as: b
    bind: {label: B, mn: n, tile_mn: tile_n, pad_mn: pad_n, k_major: b_k_major, vector_size: vector_size_b, checked: b_checked,
           checks_k: b_checks_k}
    ids: {mn-ragged: b-n-ragged}

derived:
  k_whole: k % (tile_k * k_batch) == 0
  a_checked: true
  a_checks_k: a_k_major
  b_checked: not b_k_major
  b_checks_k: n % vector_size_b == 0
  c_length: n if c_row_major else m
  c_tile: tile_n if c_row_major else tile_m

  slice_k: {value: "ceil_div(k / warp_tile_k, k_batch) * warp_tile_k", doc: the longest whole share of K}
  last_slice_k: {value: "k / warp_tile_k / k_batch * warp_tile_k + k % warp_tile_k", doc: the last workgroup's share of K}
  k_loops: {value: "ceil_div(k if k_batch == 1 else slice_k, tile_k)", doc: passes of the main loop}
  last_k_loops: {value: "ceil_div(last_slice_k, tile_k)", doc: passes of the main loop for the last share of K}
  k_tail_is_zero: pad_k or not (a_k_major and b_k_major)
  loops_checked: false

rules:
  - id: split-k-odd-vector
    effect: unsupported
    when: k_batch > 1 and c_bytes == 2
    require: vector_size_c % 2 == 0
    message: Split-K adds 16-bit results atomically in pairs, and this epilogue stores {vector_size_c} at a time.
    help: Use k_batch=1, or the cshuffle epilogue.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: gemm epilogue=default k_batch=2
    passes: gemm epilogue=default k_batch=1

  - id: split-k-too-fine
    effect: unsupported
    require: k >= warp_tile_k * k_batch
    message: k={k} is less than one warp tile of {warp_tile_k} for each of k_batch={k_batch} shares.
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
    evidence: read
    fails: gemm variant=multi_d k_batch=2
    passes: gemm variant=multi_d k_batch=1

  - id: c-ragged
    effect: unsupported
    require: c_length % c_tile == 0 or (pad_n if c_row_major else pad_m)
    message: C's contiguous length, {c_length}, is no multiple of its tile's {c_tile}, and is not padded.
    help: Turn on pad_n, or pad_m for a column-major C.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: gemm n=1000
    passes: gemm n=1000 pad_n=true

  - id: c-misaligned
    effect: unsupported
    require: c_length % vector_size_c == 0
    message: C's contiguous length, {c_length}, is no multiple of the {vector_size_c} elements in a store.
    help: The default epilogue stores a row-major C one element at a time.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: gemm n=1004 pad_n=true
    passes: gemm n=1000 pad_n=true

  - id: k-tail-unmasked
    effect: wrong-result
    after: [a-k-ragged, a-misaligned, split-k-too-fine]
    when: a_k_major and b_k_major and not preshuffles
    require: k_whole or pad_k and (k % vector_size_a == 0 or k % vector_size_b == 0)
    message: >
      The run-time check lets k={k} through because what is left over of a vector is whole dwords. But the loads
      that pass the end of a row of A and of B read the next row, and those products are added in.
    help: K must be a multiple of the shorter of the two vector sizes, even with pad_k.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: remainder_in_bytes"
    evidence: read
    fails: gemm k=130
    passes: gemm k=136 pad_k=true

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

  - id: ragged-problem-not-modelled
    effect: unknown
    partial: true
    when: preshuffles or variant == streamk
    require: k_whole and (variant == streamk or n % tile_n == 0)
    message: The {variant} kernel is modelled only for a K, and a preshuffled N, that are whole tiles.
    help: Its run-time check has no objection, but it addresses memory in whole tiles.
    source: "include/ck_tile/ops/gemm/kernel/streamk_gemm/streamk_gemm_kernel.hpp: k_size"
    evidence: read
    fails: gemm variant=streamk pad_k=true k=1000
    passes: gemm variant=streamk pad_k=true k=1024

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
