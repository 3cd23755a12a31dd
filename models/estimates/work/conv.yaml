doc: What the convolutions of both dialects share.

estimates:
  specialization_flaw:
    doc: the kernel is compiled for more filters than the problem's
    cases:
      it is specialized: 0 if specialization == filter1x1_stride1_pad0 or not pointwise
      for a strided 1x1 filter: (0 if specialization == filter1x1_pad0 else 2) if not unstrided
      it need not handle strides or a filter: 3

suggest:
  search: {specialization: [default, filter1x1_stride1_pad0, filter1x1_pad0]}
