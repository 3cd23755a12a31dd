model: dl_gemm
read: 2026-01-10
doc: A GEMM with dot-product instructions, by default DeviceGemmDl.
include: [classic/dot/dl, classic/parts/gemm_layout, classic/parts/padding, problems/gemm]
kind: [form, elementwise]

parameters:
  variant: {values: [plain, multiple_d, batched], role: fixed, default: plain, doc: The template.}
  form: {values: [single, batched], role: fixed, default: "= 'batched' if variant == batched else 'single'", doc: The interface.}
  elementwise: {type: bool, role: fixed, default: false, doc: Whether an operation other than PassThrough is applied to C.}

derived:
  bare_operation: {value: form == single and not elementwise, doc: whether it computes the operation and nothing more}
  reads_d_types: {value: variant == batched, doc: whether the interface wants as many types as layouts}
  c_row_major: {value: layout.c == 'r', doc: whether N is contiguous in C}
  known_target: {value: arch == gfx906 or arch.isa == gfx103 or arch.matrix_unit, doc: whether any IsSupportedArgument names this target}
  accepted: {value: variant != plain or arch.wave_size == 32 or arch == gfx906, doc: whether this template's does}
  padded: {value: gemm_spec == mn_padding, doc: whether M and N are padded; the other specializations pad nothing}
  a_length: {value: k if a_k_major else m, doc: the contiguous length of A}
  b_length: {value: k if b_k_major else n, doc: the contiguous length of B}
  a_run: {value: "a_src_vector[0] * a_src_vector[3] if a_k_major else a_src_vector[1] * a_src_vector[2]", doc: elements of a load along it}
  b_run: {value: "b_src_vector[0] * b_src_vector[3] if b_k_major else b_src_vector[1] * b_src_vector[2]", doc: the same for B}
  aligned: {value: a_length % a_run == 0 and b_length % b_run == 0, doc: whether no load crosses the end of a row}

example: layout=rcr m=1024 n=1024 k=1024

rules:
  - id: dl-tiles-ragged
    effect: unsupported
    require: k / k1 % k0_per_block == 0 and (padded or m % m_per_block == 0 and n % n_per_block == 0)
    message: "{m}x{n}x{k} is not whole tiles of {m_per_block}x{n_per_block}x{k_per_block}, and {gemm_spec=}."
    help: mn_padding pads M and N. Nothing pads K.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dl_v1r3.hpp: CheckValidity"
    evidence: executed
    fails: dl_gemm m=1000
    passes: dl_gemm m=1000 gemm_spec=mn_padding

  - id: dl-loads-refused
    effect: unsupported
    require: aligned if variant == plain else variant != batched or k % k1 == 0
    message: "The loads of {a_run} and {b_run} elements, in steps of {k1=}, do not divide the rows of {m}x{n}x{k}."
    help: Use an instance with shorter vectors.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_dl.hpp: IsSupportedArgument"
    evidence: executed
    fails: dl_gemm k=1025
    passes: dl_gemm k=1056

  - id: dl-tail-unchecked
    effect: wrong-result
    after: [dl-tiles-ragged, dl-loads-refused]
    require: k % k1 == 0 and (n if c_row_major else m) % c_vector == 0
    message: "Nothing checks that {k1=} divides {k=} and that {c_vector=} divides a row of C, so the end of a row is lost."
    help: Use an instance with a shorter K1 or vector.
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_multiple_d_dl.hpp: IsSupportedArgument"
    evidence: read
    fails: dl_gemm variant=multiple_d k=1025
    passes: dl_gemm variant=multiple_d k=1056

  - id: dl-tensor-too-large
    effect: unsupported
    when: variant != plain
    require: max(m, n) * k * dtype.bytes <= 2147483648 and m * n * c_dtype.bytes <= 2147483648
    message: A tensor of {m}x{n}x{k} takes more than 2 GiB.
    help: Split the problem.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_dl_multiple_d.hpp: CheckValidity"
    evidence: executed
    fails: dl_gemm variant=multiple_d m=2097152
    passes: dl_gemm variant=multiple_d m=1048576

  - id: dl-split-k-absent
    effect: unsupported
    require: k_batch == 1
    message: The DL templates have no split-K.
    help: Use k_batch=1.
    source: include/ck/tensor_operation/gpu/device/impl/device_gemm_dl.hpp
    evidence: read
    fails: dl_gemm k_batch=2
    passes: dl_gemm k_batch=1
