doc: Where a CK checkout states what the models have as tables. `drift` compares the two.
include: [changes, formats/template_arguments]

tables:
  places:
    doc: >
      Paths from the root of the checkout. `pattern` finds the topic there: the struct's name, the function, each target's macro,
      or the files. `form` names a dispatcher entry's arguments, or Tile Engine's tables of waves and of warp tiles.
    key: topic
    columns: [path, pattern, form]
    defaults: {pattern: "", form: ""}
    rows:
      - topic: warp GEMMs
        path: include/ck_tile/ops/gemm/warp/warp_gemm_dispatcher.hpp
        pattern: '\w*Dispatcher'
        form: a b accumulator m n k transposed_c swizzled sparse access
      - {topic: LDS sizes, path: include/ck_tile/core/arch/arch.hpp, pattern: get_smem_capacity}
      - {topic: targets, path: include/ck_tile/core/config.hpp, pattern: 'CK_TILE_ARCH_(GFX\w+)'}
      - {topic: templates, path: include/ck/tensor_operation/gpu/device/impl, pattern: "*.hpp"}
      - topic: Tile Engine
        path: tile_engine/ops/gemm/gemm_validation_utils.py
        form: WARP_SUPPORTED_COMBINATIONS GEMM_WARP_TILE_SUPPORTED_COMBINATIONS

  closed_types:
    doc: The types that a dispatcher entry with open types does not serve.
    key: name
    rows:
      - {name: int8}

  enums:
    doc: Each member must be a value of the model's parameter.
    key: name
    columns: [path, model, parameter]
    rows:
      - {name: GemmPipeline, path: include/ck_tile/ops/gemm/pipeline/gemm_pipelines.hpp, model: gemm, parameter: pipeline}
      - name: GemmPipelineScheduler
        path: include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_scheduler.hpp
        model: gemm
        parameter: scheduler
      - name: ConvolutionSpecialization
        path: include/ck_tile/ops/grouped_convolution/utils/convolution_specialization.hpp
        model: conv_fwd
        parameter: specialization
      - name: ConvolutionForwardSpecialization
        path: include/ck/tensor_operation/gpu/device/convolution_forward_specialization.hpp
        model: xdl_conv_fwd
        parameter: specialization

  accesses:
    doc: The last argument of a dispatcher entry, and the loads that it stands for.
    key: name
    columns: loads
    rows:
      - {name: [EDouble, Double], loads: 2}
      - {name: [EQuad, Quad], loads: 4}

  computed_defaults:
    doc: Defaults that C++ computes, and what they come to in CK's default build.
    key: name
    columns: value
    rows:
      - {name: make_default_loop_scheduler, value: Default}
      - {name: UnpackDataType, value: ADataType}

  other_targets:
    doc: >
      Patterns for the targets that only one side need have. CK's have no matrix instructions. It counts a generic one as one of
      its members.
    key: pattern
    columns: side
    defaults: {side: ck}
    rows:
      - {pattern: ".*generic", side: models}
      - {pattern: "gfx10.*"}
      - {pattern: "gfx90[0-7]"}

  later_additions:
    doc: Patterns for the templates and files that the models know from later trees, so that a checkout need not have them.
    key: pattern
    rows:
      - {pattern: DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffleV3}
      - {pattern: "include/ck_tile/ops/gemm_mx/.*"}
      - {pattern: ".*_eight_waves_policy.hpp", until: eight_wave_schedule}
