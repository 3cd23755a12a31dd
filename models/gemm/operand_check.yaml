doc: The run-time check on $(X). The includer defines $(x)_checked, and $(x)_checks_k if that check is on K.

derived:
  $(x)_length: {value: k if $(x)_checks_k else $(other), doc: the length that the check on $(X) ends with}
  $(x)_left_bytes: {value: $(x)_length % vector_size_$(x) * dtype.bytes, doc: what is left over of a vector}

rules:
  - id: $(x)-misaligned
    effect: unsupported
    when: $(x)_checked
    require: $(x)_left_bytes % 4 == 0
    message: >
      $(X) is loaded {vector_size_$(x)} elements at a time. A length of {$(x)_length} leaves {$(x)_left_bytes} byte(s) over,
      which is not whole dwords.
    help: Padding does not help; the length itself must be aligned.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: $(X)sTensorIsValid"
    evidence: executed
    fails: gemm layout=$(layout) pad_k=true k=1001
    passes: gemm layout=$(layout) pad_k=true k=1000

  - id: $(x)-k-ragged
    effect: unsupported
    when: $(x)_checked and $(x)_checks_k and $(x)_left_bytes == 0
    require: k_whole or pad_k
    message: k={k} is no multiple of tile_k * k_batch = {tile_k * k_batch}, and is not padded.
    help: Turn on pad_k.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: $(X)sTensorIsValid"
    evidence: executed
    fails: gemm layout=$(layout) k=1000
    passes: gemm layout=$(layout) k=1000 pad_k=true

  - id: $(x)-$(other)-ragged
    effect: unsupported
    when: not $(x)_k_major and $(other) % vector_size_$(x) == 0 and $(x)_left_bytes == 0
    require: $(other) % tile_$(other) == 0 or pad_$(other)
    message: $(other)={$(other)} is no multiple of tile_$(other)={tile_$(other)}, and is not padded.
    help: Turn on pad_$(other).
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: $(X)sTensorIsValid"
    evidence: executed
    fails: gemm layout=$(across) $(other)=1000
    passes: gemm layout=$(across) $(other)=1000 pad_$(other)=true
