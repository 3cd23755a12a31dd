doc: The C++ kernel templates, and the targets that a file is built for.
include: [formats/templates, hardware/targets, hardware/types]

tables:
  names:
    doc: >
      Names with a role in CK's C++, as patterns; the first that fits counts. A `kernel` with no row in `templates` is counted as
      unknown, and so is a `maybe` that is given several numbers. A `registration` adds a list to the library, and the `device query`
      names the GPU at run time. An `unread header` is CK's own: the tables stand in for it.
    key: pattern
    columns: role
    rows:
      - pattern: >-
          DeviceMem|DeviceOperationInstanceFactory|Device\w+Ptr_?|Device(Batched)?ContractionMultipleD|DeviceBatchedGemmSoftmaxGemmPermute
        role: interface
      - pattern: >-
          Device\w*(Xdl|Wmma|Dl|Dpp|Impl|Naive|_ND?HWC)\w*|DeviceMoeGemm\w*|Device\w*Reduce(MultiBlock|Thread[Ww]ise)\w*
        role: kernel
      - {pattern: 'Device\w+', role: maybe}
      - pattern: (Universal|Batched|Grouped|Quant|QuantGrouped)?GemmKernel(Multi\w+)?|(StreamK|\w*Flatmm|GroupedConvolution\w+|BatchedContraction)Kernel
        role: tile kernel
      - {pattern: add_device_operation_instances, role: registration}
      - {pattern: get_device_name, role: device query}
      - {pattern: "ck/(?!library/tensor_operation_instance/)|ck_tile/", role: unread header}

  wrapper_names:
    doc: Names of functions and files that state their kernel's parameters, as FBGEMM's do.
    key: pattern
    rows:
      - pattern: "_(?P<block_size>\\d+)x(?P<m_per_block>\\d+)x(?P<n_per_block>\\d+)x(?P<k_per_block>\\d+)\
          _(?P<m_per_xdl>\\d+)x(?P<n_per_xdl>\\d+)_(?P<m_xdl_per_wave>\\d+)x(?P<n_xdl_per_wave>\\d+)\
          _(?P<a_cluster>[\\dx]+)_(?P<b_cluster>[\\dx]+)_(?P<c_cluster>[\\dx]+)_(?P<c_vector>\\d+)[\\dx]*\
          _(?P<shuffle_m>\\d+)x(?P<shuffle_n>\\d+)_(?P<scheduler>int(?:er|ra)wave)_(?P<version>v\\d)"

  declarations:
    rows:
      - {name: Number, text: "template <int N> using Number = std::integral_constant<int, N>;"}
      - {name: number, text: "template <int N> using number = std::integral_constant<int, N>;"}
      - {name: constant, text: "template <auto V> using constant = std::integral_constant<auto, V>;"}
      - {name: make_default_loop_scheduler, text: "constexpr auto make_default_loop_scheduler() { return LoopScheduler::Default; }"}
      - {name: CHAR_BIT, text: "constexpr int CHAR_BIT = 8;"}
      - {name: integer_divide_ceil, text: "constexpr int integer_divide_ceil(int a, int b) { return (a + b - 1) / b; }"}
      - name: packed_size_v
        text: >
          template <class T> constexpr int packed_size_v = is_same_v<T, pk_i4_t> || is_same_v<T, f4x2_pk_t> ? 2
          : is_same_v<T, f6x16_pk_t> || is_same_v<T, bf6x16_pk_t> ? 16 : is_same_v<T, f6x32_pk_t> || is_same_v<T, bf6x32_pk_t> ? 32 : 1;

  macros:
    doc: >
      Macros of CK's default build, and the `isa` groups on which each is 1. Elsewhere it is not defined, or 0 if it is
      `always_defined`. Any other macro is tried both ways.
    key: name
    columns: [targets, always_defined]
    defaults: {always_defined: false}
    rows:
      - name: [CK_ENABLE_FP16, CK_ENABLE_BF16, CK_ENABLE_FP32, CK_ENABLE_FP64, CK_ENABLE_INT8, CK_ENABLE_FP8, CK_ENABLE_BF8, CK_USE_XDL,
               CK_EXPERIMENTAL_INTER_WAVE_INSTANCES, CK_EXPERIMENTAL_PIPELINE_V2_INSTANCES, CK_WORKAROUND_SWDEV_388832,
               CK_BUILD_DEPRECATED, CK_USE_PK4_LAYOUT_SHUFFLE, __HIPCC__, __clang__]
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
      - {name: CK_TILE_USE_WMMA, targets: gfx1.*, always_defined: true}
      - {name: CK_TILE_USE_OCP_FP8, targets: gfx12.*|gfx950, always_defined: true}
      - {name: CK_USE_FNUZ_FP8, targets: gfx90a|gfx942}

  home_targets:
    doc: >
      CK builds its library for whichever targets are configured, and a kernel is empty on those that it is not written for. In a
      checkout's library, such a kernel fails no run if this target can use it. The first pattern that fits its model counts.
    key: pattern
    columns: target
    rows:
      - {pattern: "dl_.*|dpp_gemm", target: gfx1030}
      - {pattern: ".*", target: gfx942}

  file_names:
    doc: >
      A CMake function of CK's builds a source file whose name matches a pattern only for these `isa` groups. The functions are in
      the CMakeLists.txt of library/src/tensor_operation_instance/gpu, of example and of test.
    key: [command, pattern]
    columns: targets
    rows:
      - {command: add_instance_library, pattern: "^(?!.*_xdl).*_wmma", targets: "gfx1[12].*"}
      - {command: add_instance_library|add_example_executable.*|add_g?test_executable, pattern: _xdl, targets: "gfx9(?!0[06]).*|gfx1[12].*"}
      - {command: add_instance_library|add_example_executable|add_gtest_executable, pattern: _mx, targets: gfx950}
      - {command: add_instance_library, pattern: _tf32_, targets: gfx942|gfx950}
      - command: add_instance_library
        pattern: "(gemm_xdl_universal|gemm_multiply_multiply|gemm_universal_preshuffle|gemm_blockscale|gemm_ab_scale).*_f8_"
        targets: gfx942|gfx950|gfx12.*
      - {command: add_instance_library, pattern: "gemm_wmma_universal.*f8|grouped_conv3d_fwd_wmma.*_(fp8|bf8)_", targets: gfx12.*}
      - {command: add_example_executable.*|add_g?test_executable, pattern: _wmma, targets: "gfx1[12].*"}
      - {command: add_example_executable, pattern: "^(?!.*_wmma).*_pk_i4", targets: "gfx942|gfx950|gfx1[12].*"}
      - {command: add_example_executable, pattern: "^(?=.*fp8).*(gemm_multiply_multiply|moe)", targets: gfx942|gfx950|gfx12.*}
