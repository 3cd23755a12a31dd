doc: >
  MIOpenDriver's convolution commands. The parameters have the driver's defaults, and c and k count all groups.
  Layouts are ignored, since MIOpen transposes a tensor to suit the instance.

tables:
  commands:
    key: name
    columns: dtype
    rows:
      - {name: conv, dtype: fp32}
      - {name: convfp16, dtype: fp16}
      - {name: convbfp16, dtype: bf16}
      - {name: convint8, dtype: int8}
      - {name: convfp8, dtype: fp8}
      - {name: convbfp8, dtype: bf8}

  directions:
    doc: The bits of -F; 0 is all of them.
    key: bit
    columns: operation
    rows:
      - {bit: 1, operation: conv_fwd}
      - {bit: 2, operation: conv_bwd_data}
      - {bit: 4, operation: conv_bwd_weight}

  flags:
    key: flag
    columns: field
    rows:
      - {flag: [-n, --batchsize], field: n}
      - {flag: [-c, --in_channels], field: c}
      - {flag: [-k, --out_channels], field: k}
      - {flag: [-g, --group_count], field: g}
      - {flag: ["-!", --in_d], field: di}
      - {flag: [-H, --in_h], field: hi}
      - {flag: [-W, --in_w], field: wi}
      - {flag: ["-@", --fil_d], field: z}
      - {flag: [-y, --fil_h], field: y}
      - {flag: [-x, --fil_w], field: x}
      - {flag: ["-$", --pad_d], field: pad_d}
      - {flag: [-p, --pad_h], field: pad_h}
      - {flag: [-q, --pad_w], field: pad_w}
      - {flag: ["-#", --conv_stride_d], field: stride_d}
      - {flag: [-u, --conv_stride_h], field: stride_h}
      - {flag: [-v, --conv_stride_w], field: stride_w}
      - {flag: ["-^", --dilation_d], field: dilation_d}
      - {flag: [-l, --dilation_h], field: dilation_h}
      - {flag: [-j, --dilation_w], field: dilation_w}
      - {flag: [-_, --spatial_dim], field: ndim_spatial}
      - {flag: [-F, --forw], field: direction}
      - {flag: [-m, --mode], field: mode}
      - flag: [-t, --time, -V, --verify, -i, --iter, -w, --wall, -s, --search, -S, --solution, -C, --verification_cache,
               -b, --bias, -P, --printconv, -o, --dump_output, -I, --in_layout, -O, --out_layout, -f, --fil_layout,
               -d, --in_data, -e, --weights, -a, --in_bias, -D, --dout_data, -z, --pad_mode, -r, --pad_val,
               -Z, --tensor_vect, -L, --vector_length, -G, --gpualloc, -U, --in_cast_type, -T, --out_cast_type,
               -R, --wei_cast_type, -Y, --trans_output_pad_h, -X, --trans_output_pad_w, "-%", --trans_output_pad_d,
               -M, --math_type, --init_output_nan, --gpubuffer_check, --tuning_policy, --use_hip_graph]
        field: ignored

parameters:
  ndim_spatial: {range: 2..3, default: 2}
  g: {range: 1..2147483647, default: 1}
  n: {range: 1..2147483647, default: 100}
  c: {range: 1..2147483647, default: 3}
  k: {range: 1..2147483647, default: 32}
  di: {range: 1..2147483647, default: 32}
  hi: {range: 1..2147483647, default: 32}
  wi: {range: 1..2147483647, default: 32}
  z: {range: 1..2147483647, default: 3}
  y: {range: 1..2147483647, default: 3}
  x: {range: 1..2147483647, default: 3}
  stride_d: {range: 1..2147483647, default: 1}
  stride_h: {range: 1..2147483647, default: 1}
  stride_w: {range: 1..2147483647, default: 1}
  dilation_d: {range: 1..2147483647, default: 1}
  dilation_h: {range: 1..2147483647, default: 1}
  dilation_w: {range: 1..2147483647, default: 1}
  pad_d: {range: 0..2147483647, default: 0}
  pad_h: {range: 0..2147483647, default: 0}
  pad_w: {range: 0..2147483647, default: 0}
  direction: {range: 0..7, default: 0}
  mode: {values: [conv, trans], default: conv}
