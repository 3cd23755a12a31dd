doc: >
  The vector size that the universal policy picks for an operand (GetGlobalVectorLoadSize): 16 or 8 bytes if both a row
  and a thread's share are multiples of it. Its tests for 4 and 2 bytes pass only where that is one element.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  dtype: {table: types, doc: The operand's element type.}
  row: {type: int, doc: Contiguous elements of the tile.}
  per_thread: {type: int, doc: Elements that a thread loads.}

derived:
  automatic_vector:
    cases:
      32 bytes of a packed type: 64 if dtype.pack == 2 and row % 64 == 0 and per_thread % 64 == 0
      16 bytes: >
        16 * dtype.pack / dtype.bytes
        if row * dtype.bytes % (16 * dtype.pack) == 0 and per_thread * dtype.bytes % (16 * dtype.pack) == 0
      8 bytes: >
        8 * dtype.pack / dtype.bytes
        if row * dtype.bytes % (8 * dtype.pack) == 0 and per_thread * dtype.bytes % (8 * dtype.pack) == 0
      one element: dtype.pack
    doc: elements of {label} in the widest load
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: GetGlobalVectorLoadSize"
