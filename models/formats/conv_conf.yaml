doc: >
  The lines of the .conf lists, and the CK Tile kernel that upstream's generate_instances.py makes of a classic one.
  The parameters are a classic line's fields; each derived value that a convolution model has as a parameter is passed on.
include: [hardware/targets, hardware/types]

tables:
  lines:
    doc: >
      `fields` gives the position of each argument that is used, from 0, and `fixed` what the name implies. A `native`
      line holds the tile kernel's own parameters. `lengths` are the numbers of arguments that a line may have.
    key: name
    columns: [model, grammar, lengths, fields, fixed]
    defaults: {grammar: classic, fixed: ""}
    rows:
      - name: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle
        model: conv_fwd
        lengths: 49..49
        fields: >
          ndim_spatial=0 layout=1 specialization=14 block_size=17 tile_m=18 tile_n=19 k_per_block=20 k1=21 warp_tile_m=23
          warp_tile_n=24 m_per_wave=25 n_per_wave=26 vector_size_a=31 vector_size_b=38 vector_size_c=44 num_groups_to_merge=48
      - name: DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor
        model: conv_fwd
        lengths: 48..48
        fields: >
          ndim_spatial=0 layout=1 specialization=14 block_size=17 tile_m=18 tile_n=19 k_per_block=20 k1=21 warp_tile_m=23
          warp_tile_n=24 m_per_wave=25 n_per_wave=26 vector_size_a=31 vector_size_b=38 vector_size_c=44
        fixed: split_image=true
      - name: DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3
        model: conv_fwd
        lengths: 50..50
        fields: >
          ndim_spatial=0 layout=1 specialization=14 block_size=16 tile_m=17 tile_n=18 k_per_block=19 k1=20 warp_tile_m=22
          warp_tile_n=23 m_per_wave=24 n_per_wave=25 vector_size_a=30 vector_size_b=37 vector_size_c=43 schedule=44 version=45
          direct_load=48 num_groups_to_merge=49
      - name: DeviceGroupedConvBwdWeight_Xdl_CShuffle
        model: conv_bwd_weight
        lengths: 43..43
        fields: >
          ndim_spatial=0 layout=1 specialization=11 block_size=12 tile_m=13 tile_n=14 k_per_block=15 k1=16 warp_tile_m=17
          warp_tile_n=18 m_per_wave=19 n_per_wave=20 vector_size_a=25 vector_size_b=32 vector_size_c=38
        fixed: counts_k0=true
      - name: DeviceGroupedConvBwdWeight_Xdl_CShuffleV3
        model: conv_bwd_weight
        lengths: 45..45
        fields: >
          ndim_spatial=0 layout=1 specialization=11 block_size=12 tile_m=13 tile_n=14 k_per_block=15 k1=16 warp_tile_m=17
          warp_tile_n=18 m_per_wave=19 n_per_wave=20 vector_size_a=25 vector_size_b=32 vector_size_c=38 schedule=39 version=40
          direct_load=43 num_groups_to_merge=44
      - name: DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle
        model: conv_bwd_weight
        lengths: 46..46
        fields: >
          ndim_spatial=0 layout=1 specialization=11 block_size=12 tile_m=13 tile_n=14 k_per_block=15 k1=16 warp_tile_m=17
          warp_tile_n=18 m_per_wave=19 n_per_wave=20 vector_size_a=25 vector_size_b=32 vector_size_c=38 schedule=39 version=40
          num_groups_to_merge=41
        fixed: two_stage=true
      - name: DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle
        model: conv_bwd_data
        lengths: 51..51
        fields: >
          ndim_spatial=0 layout=4 specialization=13 block_size=17 tile_m=18 tile_n=19 k_per_block=20 k1=21 other_k1=22
          warp_tile_m=23 warp_tile_n=24 m_per_wave=25 n_per_wave=26 vector_size_a=31 vector_size_b=38 vector_size_c=44 schedule=46
      # Its arguments are the values after each label, with AxB counted as two.
      - name: DeviceGroupedConvBwdWeight_Explicit_Xdl
        model: conv_bwd_weight
        grammar: labelled
        lengths: 15..16
        fields: >
          block_size=0 tile_m=1 tile_n=2 k_per_block=3 warp_tile_m=4 warp_tile_n=5 k1=6 other_k1=7 m_per_wave=8 n_per_wave=9
          vector_size_a=10 vector_size_b=11 explicit_vector_c=12 schedule=13 version=14
        fixed: specialization=filter1x1_stride1_pad0 explicit_gemm=true
      - name: GroupedConvolutionForwardKernel
        model: conv_fwd
        grammar: native
        lengths: 31..31
        fields: >
          ndim_spatial=0 specialization=1 layout=2 vector_size_a=6 vector_size_b=7 vector_size_c=8 num_groups_to_merge=9
          split_image=10 explicit_gemm=11 tile_m=12 tile_n=13 tile_k=14 warp_m=15 warp_n=16 warp_k=17 warp_tile_m=18 warp_tile_n=19
          warp_tile_k=20 pipeline=23 scheduler=24 double_smem_buffer=25 num_wave_groups=26
      - {name: GroupedConvolutionBackwardDataKernel, like: GroupedConvolutionForwardKernel, model: conv_bwd_data}
      - name: GroupedConvolutionBackwardWeightKernel
        model: conv_bwd_weight
        grammar: native
        lengths: 32..34:2
        fields: >
          ndim_spatial=0 specialization=1 layout=2 vector_size_a=6 vector_size_b=7 vector_size_c=8 num_groups_to_merge=9
          split_image=10 explicit_gemm=11 tile_m=12 tile_n=13 tile_k=14 warp_m=15 warp_n=16 warp_k=17 warp_tile_m=18 warp_tile_n=19
          warp_tile_k=20 pipeline=23 scheduler=24 double_smem_buffer=25 num_wave_groups=26 streamk_enabled=31
          streamk_reduction_strategy=32 streamk_persistent=33
      - {name: GroupedConvolutionForwardDepthwise, model: conv_fwd, grammar: depthwise, lengths: 12..12, fields: ""}

  variants:
    doc: The `variant` of the dispatcher's JSON.
    key: name
    columns: model
    rows:
      - {name: [forward, fwd], model: conv_fwd}
      - {name: [bwd_data, backward_data], model: conv_bwd_data}
      - {name: [bwd_weight, backward_weight], model: conv_bwd_weight}
      - {name: forward_depthwise, model: depthwise}

  header:
    doc: The keys at the top of the dispatcher's JSON that hold for all of its instances.
    key: name
    columns: parameter
    rows:
      - {name: datatype, parameter: dtype}
      - {name: layout, parameter: layout}
      - {name: ndim_spatial, parameter: ndim_spatial}

  not_modelled:
    doc: Grammars, and models of `variants`, whose kernels are unknown.
    key: name
    columns: reason
    rows:
      - {name: depthwise, reason: "Depthwise convolutions have a kernel of their own, which is not modelled."}

  free_fields:
    doc: What a fix may change in a classic line. Its tile also decides its waves, so that cannot change alone.
    key: name
    rows:
      - name: [vector_size_a, vector_size_b, vector_size_c]

  renamed:
    doc: Values that the generator replaces.
    key: old
    columns: new
    rows:
      - {old: oddc, new: default}

parameters:
  block_size: {range: 1..4096}
  tile_m: {range: 1..4096}
  tile_n: {range: 1..4096}
  k_per_block: {range: 1..4096}
  counts_k0: {type: bool, default: false}
  k1: {range: 1..1024}
  other_k1: {range: 1..1024, default: = k1}
  warp_tile_m: {range: 1..1024}
  warp_tile_n: {range: 1..1024}
  m_per_wave: {range: 1..1024}
  n_per_wave: {range: 1..1024}
  schedule: {values: [default, intrawave, interwave], default: intrawave}
  version: {values: [v1, v2, v3, v4, v5], default: v1}
  direct_load: {type: bool, default: false}
  explicit_vector_c: {range: 1..64, default: = missing}

derived:
  tile_k: k_per_block * k1 if counts_k0 else k_per_block
  warp_m: tile_m / (warp_tile_m * m_per_wave)
  warp_n: tile_n / (warp_tile_n * n_per_wave)
  warp_k: max(1, block_size / (arch.wave_size * warp_m * warp_n))
  shortest_k: (2 if warp_tile_m == 32 else 4) if dtype == fp32 else 16 if warp_tile_m == 32 else 32
  warp_tile_k: min(max(min(k1, other_k1), shortest_k), tile_k)
  scheduler: "'interwave' if schedule == interwave else 'intrawave'"
  pipeline: >
    ('basic_async_v1' if version == v1 else 'comp_async') if direct_load
    else 'compv1' if version == v1 else 'mem' if version == v2 else 'compv3' if version == v3
    else 'compv4' if version == v4 else 'compv6'
  vector_size_c: explicit_vector_c
  two_stage: dtype != fp32 and explicit_vector_c % 2 == 1

rules:
  - id: no-whole-wave
    effect: bad-input
    require: warp_m >= 1 and warp_n >= 1
    message: a wave's {m_per_wave}x{n_per_wave} instructions of {warp_tile_m}x{warp_tile_n} exceed the {tile_m}x{tile_n} tile, so the generator divides by zero

  - id: direct-load-version
    effect: bad-input
    require: not direct_load or version in [v1, v4]
    message: the generator takes direct load with v1 and v4 only, not {version}
