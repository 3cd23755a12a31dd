doc: Element types of A and B.

tables:
  types:
    doc: >
      `bytes` is sizeof, which holds `pack` elements. `c_bytes` is sizeof the output that CK's generators and
      examples pair with it: fp16 for the 8-bit floats, int32 for int8. `modelled` is for CK Tile. `sums` is the type in which
      matrix instructions add its products. A `native` type is one of the compiler's own to classic CK, and no struct.
    key: name
    columns: [bytes, pack, c_bytes, modelled, sums, native]
    defaults: {pack: 1, modelled: true, sums: fp32, native: true}
    rows:
      - {name: fp16, bytes: 2, c_bytes: 2, aliases: [f16, half, half_t, fp16_t, float16, _Float16]}
      - {name: bf16, bytes: 2, c_bytes: 2, aliases: [b16, bfp16, bhalf_t, bf16_t, bfloat16, bfloat16_t, ushort]}
      - {name: fp8, bytes: 1, c_bytes: 2, native: false, aliases: [f8, fp8_t, f8_t]}
      - {name: bf8, bytes: 1, c_bytes: 2, native: false, aliases: [bf8_t]}
      - {name: fp32, bytes: 4, c_bytes: 4, aliases: [f32, float, float32]}
      - {name: int8, bytes: 1, c_bytes: 4, sums: int32, aliases: [i8, int8_t]}
      - {name: fp64, bytes: 8, c_bytes: 8, modelled: false, sums: fp64, aliases: [f64, double]}
      - {name: int32, bytes: 4, c_bytes: 4, modelled: false, aliases: [i32, int32_t, int]}
      - {name: tf32, bytes: 4, c_bytes: 4, modelled: false, aliases: [tf32_t]}
      - {name: int4, bytes: 1, pack: 2, c_bytes: 2, modelled: false, sums: int32, native: false, aliases: [pk_int4, pk_int4_t, i4, pk_i4_t]}
      - {name: fp4, bytes: 1, pack: 2, c_bytes: 2, modelled: false, native: false, aliases: [pk_fp4, pk_fp4_t, f4, f4x2_pk_t]}

kind: [dtype]

parameters:
  dtype: {table: types, role: fixed, search: [fp16, bf16, fp8, bf8, fp32, int8], doc: The type of A and B.}
