doc: >
  The vector size that the universal policy picks for $(X) (GetGlobalVectorLoadSize): 16 or 8 bytes if both a row
  and a thread's share are multiples of it. Its tests for 4 and 2 bytes pass only where that is one element.

derived:
  $(name):
    value: >
      16 / dtype.bytes if $(x)_row * dtype.bytes % 16 == 0 and $(x)_per_thread * dtype.bytes % 16 == 0
      else 8 / dtype.bytes if $(x)_row * dtype.bytes % 8 == 0 and $(x)_per_thread * dtype.bytes % 8 == 0
      else 1
    doc: elements of $(X) in the widest load
