doc: A vector of classic CK's. Its `vector_type` was written out for some lengths only.

inputs:
  what: {type: word, doc: What messages call the length.}
  used: {type: bool, doc: Whether such a vector is compiled.}
  length: {type: int, doc: Its elements.}
  element: {table: types, doc: Their type.}

derived:
  usual:
    value: is_pow2(length) and length <= 256 or length < 8 or length == 13 if element.native else is_pow2(length) and length <= 64 * element.pack
    doc: whether every version of CK has a vector of that length
    source: "include/ck/utility/dtype_vector.hpp: vector_type"

rules:
  - id: absent
    effect: compile-error
    until: any_vector_length
    after: [a-src-vector-misfit, b-src-vector-misfit, a-src-vector-too-long, b-src-vector-too-long, k-pack-misfit, dpp-k1-misfit]
    when: used
    require: usual
    message: "{what} takes {length} values, and there is no vector of that many {element} values."
    help: Use a power of two. KPack is a multiple of both K1 values.
    source: "include/ck/utility/dtype_vector.hpp: vector_type"
    evidence: compiled
    fails: xdl_gemm ck=2026-01-10 k_per_block=96 ak1=12 a_src_vector=12 a_dst_vector=12 bk1=12 b_src_vector=12 b_dst_vector=12 a_lds_extra=1 b_lds_extra=1
    passes: xdl_gemm ck=2026-01-10 a_lds_extra=1

  - id: not-modelled
    effect: unknown
    partial: true
    since: any_vector_length
    when: used
    require: usual
    message: "{what} takes {length} values. A vector of that many {element} values is padded in registers, and what follows is not modelled."
    help: Use a power of two. KPack is a multiple of both K1 values.
    source: "include/ck/utility/dtype_vector.hpp: vector_type_storage"
    evidence: read
    fails: xdl_gemm k_per_block=96 ak1=12 a_src_vector=12 a_dst_vector=12 bk1=12 b_src_vector=12 b_dst_vector=12 a_lds_extra=1 b_lds_extra=1
    passes: xdl_gemm a_lds_extra=1
