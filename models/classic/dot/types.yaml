doc: The types that the dot-product instructions take.

needs:
  built: {type: bool, default: true, doc: Whether the kernel's body is compiled on this target.}

parameters:
  b_dtype: {table: types, role: fixed, default: = dtype, doc: The type of the second operand.}
  acc_dtype: {table: types, role: fixed, default: = dtype.sums, doc: The type of the sums.}

rules:
  - id: dot-types-differ
    effect: compile-error
    require: b_dtype == dtype
    message: The kernel has one type for A and B, and is handed a pointer to {b_dtype} where it wants {dtype}.
    help: Give B the type of A.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dl_v1r3.hpp, and its siblings: FloatAB"
    evidence: compiled
    fails: dl_gemm b_dtype=fp32
    passes: dl_gemm b_dtype=fp16

  - id: dot-sums-misfit
    effect: compile-error
    when: built
    require: acc_dtype == dtype.sums
    message: CK's dot products of {dtype} add to {dtype.sums}, so with {acc_dtype=} the kernel does not link.
    help: Use that accumulator.
    source: "include/ck/utility/inner_product.hpp: inner_product"
    evidence: compiled
    fails: dl_gemm acc_dtype=fp16
    passes: dl_gemm acc_dtype=fp32
