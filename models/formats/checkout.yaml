doc: How a CK checkout is recognised. The markers in changes.yaml say which version it is.
include: [changes]

tables:
  signs:
    doc: A folder that has one of these is the root of CK. Only the root has them, and a sparse checkout may have only one.
    key: path
    rows:
      - path:
          - include/ck/ck.hpp
          - include/ck/tensor_operation/gpu/device/impl
          - include/ck_tile/core
          - include/ck_tile/ops/gemm
          - tile_engine/ops/gemm/gemm_instance_builder.py

  homes:
    doc: Where other repositories keep CK, so that `--ck` can name their root.
    key: path
    rows:
      - path: [projects/composablekernel, 3rdparty/composable_kernel, third_party/composable_kernel, external/composable_kernel]
