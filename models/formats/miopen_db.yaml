doc: MIOpen's performance databases as text, from Serialize and Visit of its conv/problem_description.

tables:
  keys:
    doc: >
      The forms of a key. `c` and `k` count the channels of all groups. The last form gives only one image's size, so for a
      backward problem the smallest input with that output is taken.
    key: form
    rows:
      - form: >
          {c}-{hi}-{wi}-{y}x{x}-{k}-{out_h}-{out_w}-{n}-{pad_h}x{pad_w}-{stride_h}x{stride_w}-{dilation_h}x{dilation_w}-{bias}
          -{layout}-{dtype}-{direction}
      - form: >
          {c}-{di}-{hi}-{wi}-{z}x{y}x{x}-{k}-{out_d}-{out_h}-{out_w}-{n}-{pad_d}x{pad_h}x{pad_w}-{stride_d}x{stride_h}x{stride_w}
          -{dilation_d}x{dilation_h}x{dilation_w}-{bias}-{layout}-{dtype}-{direction}
      - form: >
          {ndim_spatial}x{c}x{hi}x{wi}x{di}x{y}x{x}x{z}x{k}x{n}x{pad_h}x{pad_w}x{pad_d}x{stride_h}x{stride_w}x{stride_d}
          x{dilation_h}x{dilation_w}x{dilation_d}x{bias}x{g}x{layout}x{dtype}x{direction}

  directions:
    doc: If `swapped`, what the key calls its input is the forward convolution's output.
    key: letter
    columns: [operation, swapped]
    rows:
      - {letter: F, operation: conv_fwd, swapped: false}
      - {letter: B, operation: conv_bwd_data, swapped: true}
      - {letter: W, operation: conv_bwd_weight, swapped: true}

  data_types:
    key: name
    columns: dtype
    rows:
      - {name: FP32, dtype: fp32}
      - {name: FP16, dtype: fp16}
      - {name: BF16, dtype: bf16}
      - {name: [INT8, INT8INT8INT8], dtype: int8}

  layouts:
    doc: MIOpen may transpose any other layout before it calls CK, so there the key does not say the kernel's.
    key: name
    columns: layout
    rows:
      - {name: NHWC, layout: nhwgc}
      - {name: NDHWC, layout: ndhwgc}
