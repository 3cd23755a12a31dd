doc: The three layouts that a convolution template is given, and how they must go with each other and with its dimensions.

needs:
  filter_layout: {table: filter_layouts, doc: The order of the filter's dimensions.}
  picks_by_dimensions: {type: bool, default: false, doc: Whether a descriptor exists only for a layout of the template's dimensions.}
  trusts_dimensions: {type: bool, default: false, doc: Whether nothing compares the layout with the template's dimensions.}

include: [problems/conv]

tables:
  filter_layouts:
    doc: A `planar` filter has the taps of one channel side by side. The aliases differ from their row only in strides.
    key: name
    columns: [planar, ndim]
    rows:
      - {name: gkxc, planar: false, ndim: 1, aliases: [kxc, kxgc, g_k_x_c]}
      - {name: gkyxc, planar: false, ndim: 2, aliases: [kyxc, kyxgc, g_k_yx_c]}
      - {name: gkzyxc, planar: false, ndim: 3, aliases: [kzyxc, kzyxgc, g_k_zyx_c]}
      - {name: gkcx, planar: true, ndim: 1}
      - {name: gkcyx, planar: true, ndim: 2}
      - {name: gkczyx, planar: true, ndim: 3}

  output_layouts:
    key: name
    rows:
      - {name: nwgk, aliases: [nwk, g_nw_k]}
      - {name: nhwgk, aliases: [nhwk, g_nhw_k]}
      - {name: ndhwgk, aliases: [ndhwk, g_ndhw_k]}
      - {name: [gnwk, gnhwk, gndhwk, ngkw, ngkhw, ngkdhw]}

  usual_layouts:
    doc: Channels last, in each number of dimensions.
    key: ndim
    columns: layout
    rows:
      - {ndim: 1, layout: nwgc}
      - {ndim: 2, layout: nhwgc}
      - {ndim: 3, layout: ndhwgc}

  partners:
    doc: The output that has an input's order, and the filter with its channels last and first.
    key: layout
    columns: [output, filter, planar_filter]
    rows:
      - {layout: nwgc, output: nwgk, filter: gkxc, planar_filter: gkxc}
      - {layout: nhwgc, output: nhwgk, filter: gkyxc, planar_filter: gkyxc}
      - {layout: ndhwgc, output: ndhwgk, filter: gkzyxc, planar_filter: gkzyxc}
      - {layout: gnwc, like: nwgc, output: gnwk}
      - {layout: gnhwc, like: nhwgc, output: gnhwk}
      - {layout: gndhwc, like: ndhwgc, output: gndhwk}
      - {layout: ngcw, like: nwgc, output: ngkw}
      - {layout: ngchw, like: nhwgc, output: ngkhw, planar_filter: gkcyx}
      - {layout: ngcdhw, like: ndhwgc, output: ngkdhw, planar_filter: gkczyx}

parameters:
  input_layout:
    table: conv_layouts
    role: fixed
    default: = usual_layouts[ndim_spatial].layout if layout == nhwgc else layout
    doc: The input's layout as C++ names it. As `layout`, nhwgc stands for channels last in any number of dimensions.
  output_layout: {table: output_layouts, role: fixed, default: "= partners[input_layout].output", doc: The order of the output's dimensions.}

derived:
  dimensions_match: {value: input_layout.ndim == ndim_spatial, doc: whether the input's layout has the template's dimensions}
  partnered:
    value: output_layout == partners[input_layout].output and filter_layout.ndim == input_layout.ndim
    doc: "whether the output has the input's order, and the filter its dimensions"

rules:
  - id: input-layout-not-modelled
    effect: unknown
    require: input_layout == layout or layout == nhwgc and input_layout.order == channels_last
    message: "{layout=} and {input_layout=} name different layouts of one tensor."
    help: Give `layout` alone, or the same to both.
    source: include/ck/tensor_operation/gpu/device/tensor_layout.hpp
    evidence: read
    fails: xdl_conv_fwd input_layout=gnhwc
    passes: xdl_conv_fwd input_layout=gnhwc layout=gnhwc

  - id: layout-misses-dimensions
    effect: compile-error
    when: picks_by_dimensions
    require: dimensions_match
    message: The input's layout {input_layout} is {input_layout.ndim}D, and {ndim_spatial=}.
    help: Give the layouts of that many dimensions.
    source:
      - "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: MakeADescriptor_M_K"
      - "include/ck_tile/ops/grouped_convolution/utils/transform_conv_fwd_to_gemm.hpp: MakeADescriptor_M_K"
    evidence: compiled
    fails: xdl_conv_fwd layout=ndhwgc ndim_spatial=2
    passes: xdl_conv_fwd layout=ndhwgc ndim_spatial=3

  - id: layout-misread
    effect: wrong-result
    when: trusts_dimensions
    require: dimensions_match
    message: >
      The input's layout {input_layout} is {input_layout.ndim}D, and {ndim_spatial=}. The tensors are described by the one and
      indexed by the other, so lengths and strides go to the wrong axes.
    help: Give the layouts of that many dimensions.
    source:
      - "include/ck/tensor_operation/operator_transform/transform_conv_bwd_data_to_gemm_v1.hpp: MakeInGridDesc"
      - "include/ck_tile/ops/grouped_convolution/kernel: the enable_if on each KernelArgs constructor"
    evidence: read
    fails: xdl_conv_bwd_data layout=ndhwgc ndim_spatial=2
    passes: xdl_conv_bwd_data layout=ndhwgc ndim_spatial=3
