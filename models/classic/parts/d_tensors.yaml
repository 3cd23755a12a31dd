doc: The further tensors that a classic kernel's last operation reads, which CK calls Ds.

needs:
  built: {type: bool, default: true, doc: Whether the kernel's body is compiled on this target.}
  reads_d_layouts: {type: bool, default: true, doc: Whether the template looks up a layout for each type.}
  reads_d_types: {type: bool, default: false, doc: "Whether it, or its interface, wants a type for each layout."}

parameters:
  d_tensors: {range: 0..64, role: fixed, default: 0, doc: The types in DsDataType.}
  d_layouts: {range: 0..64, role: fixed, default: = d_tensors, doc: The layouts in DsLayout.}

rules:
  - id: d-tuples-differ
    effect: compile-error
    when: built and d_tensors > 0
    require: (d_layouts >= d_tensors or not reads_d_layouts) and (d_layouts <= d_tensors or not reads_d_types)
    message: DsDataType has {d_tensors} items, and DsLayout has {d_layouts}.
    help: Give each D a type and a layout.
    source:
      - "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3_multi_d.hpp, and its siblings: MakeDsGridDescriptor_M_N"
      - "include/ck/tensor_operation/gpu/device/device_grouped_gemm.hpp, and its siblings: NumDTensor"
    evidence: compiled
    fails: xdl_gemm variant=multi_d_v3 d_tensors=2 d_layouts=1
    passes: xdl_gemm variant=multi_d_v3 d_tensors=2 d_layouts=2
