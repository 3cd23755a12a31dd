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
    value: >
      16 / dtype.bytes if row * dtype.bytes % 16 == 0 and per_thread * dtype.bytes % 16 == 0
      else 8 / dtype.bytes if row * dtype.bytes % 8 == 0 and per_thread * dtype.bytes % 8 == 0
      else 1
    doc: elements of {label} in the widest load
