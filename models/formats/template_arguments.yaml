doc: The C++ kernel templates, and the targets that a file is built for.
include: [formats/templates, hardware/targets, hardware/types]

tables:
  macros:
    doc: >
      Macros of CK's default build, and the `isa` groups on which each is true. A condition on any other macro may hold,
      so its entries are judged. DL_KERNELS and DPP_KERNELS guard only templates that are not modelled.
    key: name
    columns: targets
    rows:
      - name: [CK_ENABLE_FP16, CK_ENABLE_BF16, CK_ENABLE_FP32, CK_ENABLE_FP64, CK_ENABLE_INT8, CK_ENABLE_FP8, CK_ENABLE_BF8, CK_USE_XDL,
               CK_EXPERIMENTAL_INTER_WAVE_INSTANCES, CK_EXPERIMENTAL_PIPELINE_V2_INSTANCES, CK_WORKAROUND_SWDEV_388832]
        targets: gfx.*
      - {name: [CK_USE_FP8_ON_UNSUPPORTED_ARCH, CK_WORKAROUND_SWDEV_325164, ONE_INSTANCE_PER_LIST], targets: none}
      - {name: [CK_USE_GFX94, CK_ENABLE_TF32, __gfx94__], targets: gfx942|gfx950}
      - {name: [CK_GFX950_SUPPORT, CK_USE_NATIVE_MX_SUPPORT, __gfx950__], targets: gfx950}
      - {name: __gfx942__, targets: gfx942}
      - {name: __gfx90a__, targets: gfx90a}
      - {name: __gfx908__, targets: gfx908}
      - {name: __gfx9__, targets: gfx9.*}
      - {name: __gfx11__, targets: gfx11}
      - {name: [__gfx12__, CK_USE_WMMA_FP8], targets: gfx12.*}
      - {name: CK_USE_WMMA, targets: gfx1.*}
      - {name: CK_USE_OCP_FP8, targets: gfx12.*|gfx950}
      - {name: CK_USE_FNUZ_FP8, targets: gfx90a|gfx942}

  file_names:
    doc: >
      library/src/tensor_operation_instance/gpu/CMakeLists.txt builds a source file whose name matches a pattern only for
      these `isa` groups.
    key: pattern
    columns: targets
    rows:
      - {pattern: "^(?!.*_xdl).*_wmma", targets: gfx1.*}
      - {pattern: _mx, targets: gfx950}
      - {pattern: _tf32_, targets: gfx942|gfx950}
      - pattern: "(gemm_xdl_universal|gemm_multiply_multiply|gemm_universal_preshuffle|gemm_blockscale|gemm_ab_scale).*_f8_"
        targets: gfx942|gfx950|gfx12.*
      - {pattern: "gemm_wmma_universal.*f8|grouped_conv3d_fwd_wmma.*_(fp8|bf8)_", targets: gfx12.*}
