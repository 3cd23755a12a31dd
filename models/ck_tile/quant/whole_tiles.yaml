doc: >
  What the run-time checks of the quantized and flat kernels have in common (IsSupportedArgument in gemm_quant_kernel.hpp,
  flatmm_kernel.hpp and moe_flatmm_kernel.hpp), on packed tensors. Unlike the universal GEMM's, each test stands by itself.

inputs:
  m: {type: int, doc: Rows of A and C.}
  n: {type: int, doc: Columns of C.}
  k: {type: int, doc: The length of K.}
  tile_n: {type: int, doc: Columns of C for a workgroup.}
  k_grain: {type: int, doc: What an unpadded K must be a multiple of.}
  k_vector: {type: int, doc: The longest vector that runs along K.}
  vector_size_c: {type: int, doc: Elements of C in the widest store.}
  pad_n: {type: bool, doc: Whether N may end within a tile.}
  pad_k: {type: bool, doc: Whether K may end within a tile.}
  dtype: {table: types, doc: The element type of A.}
  c_bytes: {type: int, doc: The size of an element of C.}
  checked: {type: bool, default: true, doc: Whether the host calls the check.}

rules:
  - id: k-not-whole-tiles
    effect: unsupported
    when: checked
    require: pad_k or k % k_grain == 0
    message: K is {k}, which is no multiple of the {k_grain} of a pass of the main loop, and is not padded.
    help: Use a tile_k that divides K, or turn on pad_k.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: quant_gemm pad_k=false k=384
    passes: quant_gemm pad_k=true k=384

  - id: k-not-whole-vectors
    effect: unsupported
    after: k-not-whole-tiles
    when: checked
    require: k % k_vector == 0
    message: K is {k}, which is no multiple of the {k_vector} values in a load.
    help: Padding does not help; K itself must be aligned.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: quant_gemm k=1000
    passes: quant_gemm k=1008

  - id: n-not-whole-tiles
    effect: unsupported
    when: checked
    require: pad_n or n % tile_n == 0
    message: C has {n} columns, which is no multiple of {tile_n=}, and N is not padded.
    help: Use a tile_n that divides them, or turn on pad_n.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: quant_gemm n=1000
    passes: quant_gemm n=1000 pad_n=true

  - id: n-not-whole-stores
    effect: unsupported
    after: n-not-whole-tiles
    when: checked
    require: n % vector_size_c == 0
    message: C has {n} columns, which is no multiple of the {vector_size_c} in a store.
    help: Padding does not help; N itself must be aligned.
    source: "include/ck_tile/ops/gemm_quant/kernel/gemm_quant_kernel.hpp: IsSupportedArgument"
    evidence: executed
    fails: quant_gemm n=1004 pad_n=true
    passes: quant_gemm n=1000 pad_n=true

  - id: offsets-overflow
    effect: wrong-result
    require: max(m, n) * k <= 4294967295 / dtype.bytes and m * n <= 4294967295 / c_bytes
    message: The largest tensor has {max(m * k, n * k, m * n)} elements. A buffer's size and offsets are 32 bits, and nothing checks them.
    help: Split the problem, so that each tensor is under 4 GiB. Up to there an int32 offset wraps to the right byte.
    source: "include/ck_tile/core/arch/amd_buffer_addressing_builtins.hpp: make_wave_buffer_resource"
    evidence: read
    fails: quant_gemm m=65536 k=65536
    passes: quant_gemm m=32768 k=32768
