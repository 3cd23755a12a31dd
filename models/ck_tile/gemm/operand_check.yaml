doc: The universal kernel's run-time check on one operand.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  dtype: {table: types, doc: The operand's element type.}
  mn: {type: int, doc: "The operand's length across K: M for A, N for B."}
  k: {type: int, doc: Its length along K.}
  k_batch: {type: int, doc: Workgroups that share K.}
  tile_mn: {type: int, doc: "The tile's length across K: M for A, N for B."}
  tile_k: {type: int, doc: The tile's length along K.}
  pad_mn: {type: bool, doc: Whether the length across K may end within a tile.}
  pad_k: {type: bool, doc: Whether K may end within a tile.}
  k_whole: {type: bool, doc: Whether each share of K is whole tiles.}
  k_major: {type: bool, doc: Whether K is contiguous in memory.}
  vector_size: {type: int, doc: Elements in the widest load.}
  checked: {type: bool, doc: Whether the check looks at this operand at all.}
  checks_k: {type: bool, doc: Whether the length that it ends with is K.}

derived:
  length:
    value: k if checks_k else mn
    doc: the length that the check on {label} ends with
  left_bytes:
    value: length % vector_size * dtype.bytes / dtype.pack
    doc: what is left over of a vector
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: remainder_in_bytes"
  whole_vectors:
    value: length % vector_size == 0
    doc: whether that length is whole vectors

rules:
  - id: misaligned
    effect: unsupported
    when: checked
    require: whole_vectors if gemm_checks_restored else left_bytes % 4 == 0
    message: "{label} is loaded {vector_size} elements at a time, and a length of {length} leaves {length % vector_size} over."
    help: Padding does not help; the length itself must be aligned.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: {label}sTensorIsValid"
    evidence: executed
    fails:
      a: gemm layout=rcr pad_k=true k=1001
      b: gemm layout=ccr pad_k=true k=1001
    passes:
      a: gemm layout=rcr pad_k=true k=1000
      b: gemm layout=ccr pad_k=true k=1000

  - id: k-ragged
    effect: unsupported
    when: checked and checks_k and whole_vectors
    require: k_whole or pad_k
    message: "{k=} is no multiple of tile_k * k_batch = {tile_k * k_batch}, and is not padded."
    help: Turn on pad_k.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: {label}sTensorIsValid"
    evidence: executed
    fails:
      a: gemm layout=rcr k=1000
      b: gemm layout=ccr k=1000
    passes:
      a: gemm layout=rcr k=1000 pad_k=true
      b: gemm layout=ccr k=1000 pad_k=true

  - id: mn-ragged
    effect: unsupported
    when: checked and not k_major and mn % vector_size == 0 and whole_vectors
    require: mn % tile_mn == 0 or pad_mn
    message: "{mn=} is no multiple of {tile_mn=}, and is not padded."
    help: Turn on {name(pad_mn)}.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: {label}sTensorIsValid"
    evidence: executed
    fails:
      a: gemm layout=crr m=1000
      b: gemm layout=rrr n=1000
    passes:
      a: gemm layout=crr m=1000 pad_m=true
      b: gemm layout=rrr n=1000 pad_n=true
