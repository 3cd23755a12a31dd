doc: The convolutions that a kernel is compiled for, apart from their sizes.

tables:
  conv_layouts:
    doc: Named after the input. `order` is the same for any number of dimensions.
    key: name
    columns: [order, ndim]
    rows:
      - {name: nwgc, order: channels_last, ndim: 1, aliases: [nwc, g_nw_c]}
      - {name: nhwgc, order: channels_last, ndim: 2, aliases: [nhwc, g_nhw_c]}
      - {name: ndhwgc, order: channels_last, ndim: 3, aliases: [ndhwc, g_ndhw_c]}
      - {name: gnwc, order: groups_first, ndim: 1}
      - {name: gnhwc, order: groups_first, ndim: 2}
      - {name: gndhwc, order: groups_first, ndim: 3}
      - {name: ngcw, order: channels_first, ndim: 1}
      - {name: ngchw, order: channels_first, ndim: 2, aliases: [nchw]}
      - {name: ngcdhw, order: channels_first, ndim: 3, aliases: [ncdhw]}

  specializations:
    key: name
    rows:
      - {name: default}
      - {name: filter1x1_pad0, aliases: [Filter1x1Pad0]}
      - {name: filter1x1_stride1_pad0, aliases: [Filter1x1Stride1Pad0]}
      - {name: filter3x3}
      - {name: odd_c, aliases: [OddC]}

kind: [layout, ndim_spatial]

parameters:
  layout: {table: conv_layouts, role: fixed, default: nhwgc, doc: The order of the tensors' dimensions.}
  ndim_spatial: {range: 1..3, role: fixed, default: = layout.ndim, doc: Spatial dimensions.}
  specialization: {table: specializations, default: default, doc: The filters that the kernel is compiled for.}
