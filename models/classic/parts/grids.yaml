doc: The gridwise kernels of include/ck/tensor_operation/gpu/grid, as far as their rules differ.

tables:
  grids:
    doc: >
      `pipelined` is the V3 family, whose block GEMM is part of the class. `fit` is the repeat that CK recomputes from the
      block size. `rate` is how the instruction's rate and KPack are chosen. `lds` is the layout: `xor` unless padded,
      `xor_k` if its padding runs along K, `always` padded on gfx950, `rows` with no XOR, `banks` padded once in 128 bytes.
      `holds` says whether LDS has the tensors' types or the compute types. `dims` is the length of a transfer's sequences.
      `guard` is what later trees' guards look at: `lds`, or `resources` for LDS and registers. `asserts_k1` is a static_assert
      that K1 divides the K tile. `shuffles_sums` puts C through LDS in the accumulator's type. `one_k1` kernels have one K1 for A and B.
      `layered` XOR layouts put short rows side by side. `direct` kernels load straight into LDS, which is never padded.
      `clamps_shuffle` cuts the step along N to the repeat, and `doubles_v3` gives v3 two buffers. `doubles_rate` always takes
      the double-rate instruction, `doubles_fp8` does so for the 8-bit floats, and `microscaled` takes the one with MX scales.
    key: name
    columns: [pipelined, fit, rate, lds, holds, dims, shuffles, limits_k1, checks_repeat, preshuffles, layered, direct,
              clamps_shuffle, doubles_v3, doubles_rate, doubles_fp8, microscaled, guard, asserts_k1, shuffles_sums, one_k1]
    defaults: {pipelined: false, fit: along_n, rate: lcm, lds: rows, holds: compute, dims: 3, shuffles: true, limits_k1: false,
               checks_repeat: false, preshuffles: false, layered: true, direct: false, clamps_shuffle: false, doubles_v3: false,
               doubles_rate: false, doubles_fp8: false, microscaled: false, guard: none, asserts_k1: false, shuffles_sums: false, one_k1: false}
    rows:
      - {name: cshuffle}
      - {name: multiple_d, guard: resources, asserts_k1: true}
      - {name: multiple_abd, asserts_k1: true}
      - {name: cshuffle_conv_fwd, like: multiple_d, fit: along_m}
      - {name: cshuffle_split_k, dims: 4}
      - {name: plain, one_k1: true, shuffles: false, holds: data}
      - {name: split_k, one_k1: true, dims: 4, rate: k1}
      - {name: stream_k, one_k1: true, rate: k1, holds: data, shuffles_sums: true}
      - {name: bwd_weight, one_k1: true, dims: 4, lds: banks}
      - {name: v3, pipelined: true, rate: tile, lds: xor, holds: data, limits_k1: true, guard: resources}
      - {name: v3_stream_k, pipelined: true, lds: xor_k, holds: data}
      - {name: v3_multi_abd, pipelined: true, lds: xor_k}
      - {name: v3_conv, pipelined: true, lds: always, holds: data}
      - {name: v3_conv_bwd_data, like: v3_conv, fit: along_m}
      - {name: multi_d_v3, pipelined: true, rate: tile, lds: always, limits_k1: true, checks_repeat: true, guard: resources}
      - {name: multi_d_v3_conv_fwd, like: multi_d_v3, fit: along_m}
      - {name: direct_conv_fwd, like: multi_d_v3_conv_fwd, direct: true}
      - {name: v3_preshuffle, pipelined: true, rate: single, lds: xor_k, holds: data, preshuffles: true}
      - {name: multi_d_preshuffle, pipelined: true, rate: preshuffle, lds: xor_k, checks_repeat: true, preshuffles: true}
      - {name: wmma_v3, pipelined: true, fit: none, lds: xor, holds: data}
      - {name: wmma_conv_fwd, like: wmma_v3, guard: lds}
