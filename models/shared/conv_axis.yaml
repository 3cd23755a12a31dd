doc: One spatial axis of a convolution problem. With fewer than $(ndim) dimensions it may be left out.

parameters:
  $(a)i: {range: 1..2147483647, role: problem, default: "= missing if ndim_spatial >= $(ndim) else 1", doc: Input $(what).}
  $(f): {range: 1..2147483647, role: problem, default: "= missing if ndim_spatial >= $(ndim) else 1", doc: Filter $(what).}
  stride_$(a): {range: 1..2147483647, role: problem, default: 1, doc: Stride in $(what).}
  dilation_$(a): {range: 1..2147483647, role: problem, default: 1, doc: Dilation in $(what).}
  pad_$(a): {range: 0..2147483647, role: problem, default: 0, doc: Padding in $(what) on each side.}

derived:
  $(f)_reach: ($(f) - 1) * dilation_$(a) + 1
  $(a)o: {value: ($(a)i + 2 * pad_$(a) - $(f)_reach) / stride_$(a) + 1, doc: output $(what)}

rules:
  - id: filter-exceeds-$(what)
    effect: bad-input
    require: $(f)_reach <= $(a)i + 2 * pad_$(a)
    message: >
      $(f)={$(f)} with dilation_$(a)={dilation_$(a)} spans {$(f)_reach}, more than the padded image:
      $(a)i={$(a)i} and pad_$(a)={pad_$(a)} give {$(a)i + 2 * pad_$(a)}
    source: "include/ck_tile/host/convolution_parameter.hpp: output_spatial_lengths_"
    evidence: read
    fails: conv_fwd $(a)i=2 $(f)=5
    passes: conv_fwd $(a)i=5 $(f)=5
