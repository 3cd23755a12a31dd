doc: The three layouts that a convolution template is given, and how they must go with each other and with its dimensions.

needs:
  filter_layout: {table: filter_layouts, doc: The order of the filter's dimensions.}
  picks_by_dimensions: {type: bool, default: false, doc: Whether a descriptor exists only for a layout of the template's dimensions.}
  names_known: {type: bool, default: true, doc: Whether a descriptor exists for each of the three names.}
  mixture_modelled: {type: bool, default: true, doc: Whether it is known what the template does with these three layouts together.}
  trusts_dimensions: {type: bool, default: false, doc: Whether nothing compares the layout with the template's dimensions.}

include: [problems/conv_kind]

tables:
  input_layouts:
    doc: >
      As C++ names them. A `grouped` name places the groups, a `strided` one leaves them to the strides or has them among a filter's
      taps, and an `ungrouped` one has none.
    key: name
    columns: [order, ndim, naming]
    defaults: {order: channels_last, naming: grouped}
    rows:
      - {name: nwgc, ndim: 1}
      - {name: nhwgc, ndim: 2}
      - {name: ndhwgc, ndim: 3}
      - {name: gnwc, order: groups_first, ndim: 1}
      - {name: gnhwc, order: groups_first, ndim: 2}
      - {name: gndhwc, order: groups_first, ndim: 3}
      - {name: ngcw, order: channels_first, ndim: 1}
      - {name: ngchw, order: channels_first, ndim: 2}
      - {name: ngcdhw, order: channels_first, ndim: 3}
      - {name: g_nw_c, ndim: 1, naming: strided}
      - {name: g_nhw_c, ndim: 2, naming: strided}
      - {name: g_ndhw_c, ndim: 3, naming: strided}
      - {name: nwc, ndim: 1, naming: ungrouped}
      - {name: nhwc, ndim: 2, naming: ungrouped}
      - {name: ndhwc, ndim: 3, naming: ungrouped}
      - {name: nchw, like: ngchw, naming: ungrouped}
      - {name: ncdhw, like: ngcdhw, naming: ungrouped}

  filter_layouts:
    doc: A `planar` filter has the taps of one channel side by side.
    key: name
    columns: [planar, ndim, naming]
    defaults: {planar: false, naming: grouped}
    rows:
      - {name: gkxc, ndim: 1}
      - {name: gkyxc, ndim: 2}
      - {name: gkzyxc, ndim: 3}
      - {name: gkcx, planar: true, ndim: 1}
      - {name: gkcyx, planar: true, ndim: 2}
      - {name: gkczyx, planar: true, ndim: 3}
      - {name: [g_k_x_c, kxgc], ndim: 1, naming: strided}
      - {name: [g_k_yx_c, kyxgc], ndim: 2, naming: strided}
      - {name: [g_k_zyx_c, kzyxgc], ndim: 3, naming: strided}
      - {name: kxc, ndim: 1, naming: ungrouped}
      - {name: kyxc, ndim: 2, naming: ungrouped}
      - {name: kzyxc, ndim: 3, naming: ungrouped}

  output_layouts:
    key: name
    columns: [order, ndim, naming]
    defaults: {order: channels_last, naming: grouped}
    rows:
      - {name: nwgk, ndim: 1}
      - {name: nhwgk, ndim: 2}
      - {name: ndhwgk, ndim: 3}
      - {name: gnwk, order: groups_first, ndim: 1}
      - {name: gnhwk, order: groups_first, ndim: 2}
      - {name: gndhwk, order: groups_first, ndim: 3}
      - {name: ngkw, order: channels_first, ndim: 1}
      - {name: ngkhw, order: channels_first, ndim: 2}
      - {name: ngkdhw, order: channels_first, ndim: 3}
      - {name: g_nw_k, ndim: 1, naming: strided}
      - {name: g_nhw_k, ndim: 2, naming: strided}
      - {name: g_ndhw_k, ndim: 3, naming: strided}
      - {name: nwk, ndim: 1, naming: ungrouped}
      - {name: nhwk, ndim: 2, naming: ungrouped}
      - {name: ndhwk, ndim: 3, naming: ungrouped}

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
      - {layout: [g_nw_c, nwc], like: nwgc}
      - {layout: [g_nhw_c, nhwc], like: nhwgc}
      - {layout: [g_ndhw_c, ndhwc], like: ndhwgc}
      - {layout: nchw, like: ngchw}
      - {layout: ncdhw, like: ngcdhw}

parameters:
  input_layout:
    table: input_layouts
    role: fixed
    default: = usual_layouts[ndim_spatial].layout if layout == nhwgc else input_layouts[layout].name
    doc: The input's layout as C++ names it. As `layout`, nhwgc stands for channels last in any number of dimensions.
  output_layout: {table: output_layouts, role: fixed, default: "= partners[input_layout].output", doc: The order of the output's dimensions.}

derived:
  dimensions_match: {value: input_layout.ndim == ndim_spatial, doc: whether the input's layout has the template's dimensions}
  partnered:
    value: output_layout.order == input_layout.order and output_layout.ndim == input_layout.ndim and filter_layout.ndim == input_layout.ndim
    doc: "whether the output has the input's order, and both it and the filter its dimensions"
  all_grouped:
    value: input_layout.naming == grouped and filter_layout.naming == grouped and output_layout.naming == grouped
    doc: whether each layout places the groups
  any_ungrouped:
    value: input_layout.naming == ungrouped or filter_layout.naming == ungrouped or output_layout.naming == ungrouped
    doc: whether one of the layouts has no groups
  usual_triple:
    value: input_layout.order == channels_last and all_grouped
    doc: whether the layouts are NHWGC, GKYXC and NHWGK, or those of another number of dimensions
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_conv_utils.hpp: is_NSpatialGC_GKSpatial_NSpatialGK"

rules:
  - id: input-layout-not-modelled
    effect: unknown
    require: input_layout.order == layout.order and (input_layout.ndim == layout.ndim or layout == nhwgc)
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

  - id: layout-has-no-descriptor
    effect: compile-error
    require: names_known
    message: The template has no descriptor for one of {input_layout}, {filter_layout} and {output_layout}.
    help: Give layouts that place the groups, as NHWGC, GKYXC and NHWGK. They serve one group too.
    source:
      - "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: MakeADescriptor_M_K"
      - "include/ck/tensor_operation/operator_transform/transform_conv_bwd_data_to_gemm_v1.hpp: MakeADescriptor_AK0_M_AK1"
    evidence: compiled
    fails: xdl_conv_fwd input_layout=nhwc
    passes: xdl_conv_fwd input_layout=g_nhw_c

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

  - id: mixed-layouts-not-modelled
    effect: unknown
    partial: true
    after: layout-has-no-descriptor
    require: mixture_modelled
    message: A {input_layout} input with a {filter_layout} filter and a {output_layout} output is not modelled.
    help: Give the three tensors the same order, as NHWGC, GKYXC and NHWGK.
    source: "include/ck/tensor_operation/operator_transform/transform_conv_fwd_to_gemm.hpp: MakeCDescriptor_M_N"
    evidence: read
    fails: xdl_conv_fwd output_layout=ngkhw
    passes: xdl_conv_fwd output_layout=ngkhw layout=ngchw
