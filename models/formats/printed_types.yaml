doc: Kernels' types as a compiler or a demangler prints them, and source lines that are pasted without their file.

tables:
  kernels:
    doc: Patterns for the names of templates that are a whole kernel.
    key: pattern
    rows:
      - pattern: ['Device\w{4,}', '\w*(?:Gemm|Flatmm|Convolution\w+|StreamK)\w*Kernel\w*']

  parts:
    doc: Templates that say most of a kernel. A build often fails in one before the kernel's own type is made.
    key: pattern
    rows:
      - pattern: '(?!Base|\w*(?:Policy|Impl))\w*Pipeline(?:AgBgCr|AGmemBGmemCReg)\w+'

  words:
    doc: What is printed for a built-in type, and CK's name for it. The patterns are tried in order.
    key: pattern
    columns: name
    rows:
      - {pattern: '_Float16|__fp16', name: half_t}
      - {pattern: '__bf16|std::bfloat16_t|unsigned short|short unsigned int', name: bhalf_t}
      - {pattern: 'unsigned _BitInt\(8\)|bf8_(?:fnuz|ocp)_t', name: bf8_t}
      - {pattern: '_BitInt\(8\)|f8_(?:fnuz|ocp)_t', name: f8_t}
      - {pattern: '(?:unsigned )?_BitInt\(19\)', name: tf32_t}
      - {pattern: signed char, name: int8_t}

  enums:
    doc: The members of each enum in order, since a demangler prints `(Enum)2`.
    key: name
    columns: members
    rows:
      - {name: GemmSpecialization, members: Default MPadding NPadding KPadding MNPadding MKPadding NKPadding MNKPadding}
      - {name: BlockGemmPipelineScheduler, members: Intrawave Interwave}
      - {name: BlockGemmPipelineVersion, members: v1 v2 v3 v4 v5}
      - {name: LoopScheduler, members: Default Interwave}
      - {name: PipelineVersion, members: v1 v2 v4 weight_only}
      - {name: ConvolutionForwardSpecialization, members: Default Filter1x1Pad0 Filter1x1Stride1Pad0 OddC Filter3x3}
      - {name: ConvolutionBackwardDataSpecialization, members: Default Filter1x1Stride1Pad0}
      - {name: ConvolutionBackwardWeightSpecialization, members: Default Filter1x1Stride1Pad0 Filter1x1Pad0 OddC}
      - {name: GemmPipelineScheduler, members: Default Intrawave Interwave}
      - {name: StreamKReductionStrategy, members: Atomic Reduction TreeReduction}
      - {name: ConvolutionSpecialization, members: Default Filter1x1Pad0 Filter1x1Stride1Pad0 Filter3x3}

  inner_types:
    doc: >
      The code generator's errors, and a profiler's kernel names, hold only the gridwise type. `places` are those of its arguments
      that make the device template's, from 0. On other than `targets` it has been given other numbers than the device template's.
    key: name
    columns: [template, places, targets]
    defaults: {targets: gfx9.*}
    rows:
      - {name: GridwiseGemm_xdl_cshuffle_v3, template: DeviceGemm_Xdl_CShuffleV3, places: 0..4 7 5 6 8..27 29..35 37..47}
      - name: GridwiseGemmMultiD_xdl_cshuffle_v3
        template: DeviceGemmMultiD_Xdl_CShuffle_V3
        places: 0..5 8 9 6 7 10..29 31..37 39..49

  list_parameters:
    doc: Names that CK's lists leave open. In a pasted line, each value is tried.
    key: name
    columns: type
    rows:
      - {name: GemmSpec, type: GemmSpecialization}
      - {name: BlkGemmPipeSched, type: BlockGemmPipelineScheduler}
      - {name: [ConvSpec, Scheduler, PipelineVersion], type: auto}
      - {name: NDimSpatial, type: index_t}
      - {name: [ALayout, BLayout, DsLayout, ELayout, DsDataTypes, OutElementOp], type: typename}

  list_constants:
    doc: The constants that CK's lists declare above their lines, and what each stands for.
    key: pattern
    columns: name
    rows:
      - {pattern: '(?:Gemm)?([MNK]+Padding)|Gemm(Default)', name: 'GemmSpecialization::\1\2'}
      - {pattern: '(Intrawave|Interwave)', name: 'BlockGemmPipelineScheduler::\1'}
      - {pattern: 'V([1-5])', name: 'BlockGemmPipelineVersion::v\1'}
      - {pattern: 'ConvFwd(Default|OddC)', name: 'ConvolutionForwardSpecialization::\1'}
      - {pattern: ConvFwd1x1P0, name: 'ConvolutionForwardSpecialization::Filter1x1Pad0'}
      - {pattern: ConvFwd1x1S1P0, name: 'ConvolutionForwardSpecialization::Filter1x1Stride1Pad0'}
      - {pattern: 'ConvBwd(Data|Weight)(Default|Filter1x1Stride1Pad0)', name: 'ConvolutionBackward\1Specialization::\2'}

  own_headers:
    doc: Paths in a compiler's log that are CK's or the system's, and so hold no line to change.
    key: pattern
    rows:
      - pattern: ['/include/ck(?:_tile)?/(?!library/)', '^/usr/', '^/opt/rocm']
