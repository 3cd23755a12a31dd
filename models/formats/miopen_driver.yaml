doc: >
  MIOpenDriver's convolution commands. The parameters are its flags, with its defaults. A transposed convolution becomes the plain
  one whose backward data it is. Layouts are ignored, since MIOpen transposes a tensor to suit the instance.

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
    doc: The bits of -F; 0 is all of them. A transposed convolution swaps the first two.
    key: [bit, mode]
    columns: operation
    rows:
      - {bit: 1, mode: conv, operation: conv_fwd}
      - {bit: 2, mode: conv, operation: conv_bwd_data}
      - {bit: 1, mode: trans, operation: conv_bwd_data}
      - {bit: 2, mode: trans, operation: conv_fwd}
      - {bit: 4, mode: [conv, trans], operation: conv_bwd_weight}

  sizes:
    doc: The parameters and derived values that make the problem.
    key: name
    rows:
      - name: [ndim_spatial, g, n, c, k, di, hi, wi, z, y, x, stride_d, stride_h, stride_w, dilation_d, dilation_h, dilation_w,
               pad_d, pad_h, pad_w]

  flags:
    key: flag
    columns: field
    rows:
      - {flag: [-n, --batchsize], field: n}
      - {flag: [-c, --in_channels], field: in_channels}
      - {flag: [-k, --out_channels], field: out_channels}
      - {flag: [-g, --group_count], field: group_count}
      - {flag: ["-!", --in_d], field: in_d}
      - {flag: [-H, --in_h], field: in_h}
      - {flag: [-W, --in_w], field: in_w}
      - {flag: ["-@", --fil_d], field: fil_d}
      - {flag: [-y, --fil_h], field: y}
      - {flag: [-x, --fil_w], field: x}
      - {flag: ["-$", --pad_d], field: given_pad_d}
      - {flag: [-p, --pad_h], field: given_pad_h}
      - {flag: [-q, --pad_w], field: given_pad_w}
      - {flag: ["-#", --conv_stride_d], field: conv_stride_d}
      - {flag: [-u, --conv_stride_h], field: stride_h}
      - {flag: [-v, --conv_stride_w], field: stride_w}
      - {flag: ["-^", --dilation_d], field: given_dilation_d}
      - {flag: [-l, --dilation_h], field: dilation_h}
      - {flag: [-j, --dilation_w], field: dilation_w}
      - {flag: [-_, --spatial_dim], field: ndim_spatial}
      - {flag: [-F, --forw], field: forw}
      - {flag: [-m, --mode], field: mode}
      - {flag: [-z, --pad_mode], field: pad_mode}
      - {flag: ["-%", --trans_output_pad_d], field: output_pad_d}
      - {flag: [-Y, --trans_output_pad_h], field: output_pad_h}
      - {flag: [-X, --trans_output_pad_w], field: output_pad_w}
      - flag: [-t, --time, -V, --verify, -i, --iter, -w, --wall, -s, --search, -S, --solution, -C, --verification_cache,
               -b, --bias, -P, --printconv, -o, --dump_output, -I, --in_layout, -O, --out_layout, -f, --fil_layout,
               -d, --in_data, -e, --weights, -a, --in_bias, -D, --dout_data, -r, --pad_val,
               -Z, --tensor_vect, -L, --vector_length, -G, --gpualloc, -U, --in_cast_type, -T, --out_cast_type,
               -R, --wei_cast_type,
               -M, --math_type, -N, --init_output_nan, --gpubuffer_check, "-&", --tuning_policy, --use_hip_graph]
        field: ignored

parameters:
  ndim_spatial: {range: 2..3, default: 2}
  group_count: {range: 0..2147483647, default: 1}
  n: {range: 1..2147483647, default: 100}
  in_channels: {range: 1..2147483647, default: 3}
  out_channels: {range: 1..2147483647, default: 32}
  in_d: {range: 1..2147483647, default: 32}
  in_h: {range: 1..2147483647, default: 32}
  in_w: {range: 1..2147483647, default: 32}
  fil_d: {range: 1..2147483647, default: 3}
  y: {range: 1..2147483647, default: 3}
  x: {range: 1..2147483647, default: 3}
  conv_stride_d: {range: 1..2147483647, default: 1}
  stride_h: {range: 1..2147483647, default: 1}
  stride_w: {range: 1..2147483647, default: 1}
  given_dilation_d: {range: 1..2147483647, default: 1}
  dilation_h: {range: 1..2147483647, default: 1}
  dilation_w: {range: 1..2147483647, default: 1}
  given_pad_d: {range: 0..2147483647, default: 0}
  given_pad_h: {range: 0..2147483647, default: 0}
  given_pad_w: {range: 0..2147483647, default: 0}
  output_pad_d: {range: 0..2147483647, default: 0}
  output_pad_h: {range: 0..2147483647, default: 0}
  output_pad_w: {range: 0..2147483647, default: 0}
  forw: {range: 0..7, default: 0}
  mode: {values: [conv, trans], default: conv}
  pad_mode: {values: [default, same, valid], default: default}

derived:
  g: {value: "max(group_count, 1)", doc: groups}
  c: {value: (out_channels if mode == trans else in_channels) / g, doc: input channels in a group}
  k: {value: (in_channels if mode == trans else out_channels) / g, doc: output channels in a group}
  z: {value: fil_d if ndim_spatial == 3 else 1, doc: the filter's depth}
  stride_d: {value: conv_stride_d if ndim_spatial == 3 else 1, doc: the stride in depth}
  dilation_d: {value: given_dilation_d if ndim_spatial == 3 else 1, doc: the dilation in depth}
  repadded:
    value: >
      mode == conv and pad_mode != default and (dilation_d * dilation_h * dilation_w == 1 or z * y * x == 1)
    doc: whether the padding mode replaces the pads that are given
    source: "MIOpen, driver/conv_driver.hpp: SetConvDescriptorFromCmdLineArgs"
  pad_d:
    doc: the padding in depth
    cases:
      the problem is 2D: 0 if ndim_spatial == 2
      as given: given_pad_d if not repadded
      valid: 0 if pad_mode == valid
      same: max(z - (in_d - 1) % stride_d - 1, 0) / 2
  di:
    doc: the input's depth, which is a transposed convolution's output
    cases:
      the problem is 2D: 1 if ndim_spatial == 2
      as given: in_d if mode == conv
      transposed: (in_d - 1) * stride_d - 2 * pad_d + dilation_d * (z - 1) + 1 + output_pad_d
  pad_h:
    doc: the padding in height
    cases:
      as given: given_pad_h if not repadded
      valid: 0 if pad_mode == valid
      same: max(y - (in_h - 1) % stride_h - 1, 0) / 2
  hi:
    doc: the input's height, which is a transposed convolution's output
    cases:
      as given: in_h if mode == conv
      transposed: (in_h - 1) * stride_h - 2 * pad_h + dilation_h * (y - 1) + 1 + output_pad_h
  pad_w:
    doc: the padding in width
    cases:
      as given: given_pad_w if not repadded
      valid: 0 if pad_mode == valid
      same: max(x - (in_w - 1) % stride_w - 1, 0) / 2
  wi:
    doc: the input's width, which is a transposed convolution's output
    cases:
      as given: in_w if mode == conv
      transposed: (in_w - 1) * stride_w - 2 * pad_w + dilation_w * (x - 1) + 1 + output_pad_w

rules:
  - id: input-groups
    effect: bad-input
    require: in_channels % g == 0
    message: c={in_channels} channels do not divide into g={g} groups

  - id: output-groups
    effect: bad-input
    require: out_channels % g == 0
    message: k={out_channels} channels do not divide into g={g} groups
