doc: The loads of a CK Tile kernel whose policy picks a vector size for each operand.

estimates:
  a_load_flaw: {value: "2 * max(0, 16 * a_element.pack / (vector_size_a * a_element.bytes) - 1)", doc: loads of A are under 16 bytes}
  b_load_flaw: {value: "2 * max(0, 16 * b_element.pack / (vector_size_b * b_element.bytes) - 1)", doc: loads of B are under 16 bytes}
  load_flaws: {value: a_load_flaw + b_load_flaw, doc: what is lost to narrow loads}
