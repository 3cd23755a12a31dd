doc: The main loops of include/ck_tile/ops/gemm/pipeline, for the parts that ask how one moves its tiles.

tables:
  pipelines:
    doc: >
      `policy` is how A and B reach LDS: `universal` through registers, `direct` without, `flat` for A alone.
      `covers` says that the block GEMM asserts that the waves cover the tile. `load_waves` are extra
      waves that do all the loading.
    key: name
    columns: [policy, covers, buffers, wave_groups, load_waves]
    defaults: {policy: universal, covers: false, buffers: 1, wave_groups: 1, load_waves: 0}
    rows:
      - {name: mem, covers: true, aliases: [memory]}
      - {name: compv1, covers: true, aliases: [basic_v1]}
      - {name: compv2, policy: padded, covers: true, aliases: [basic_v2]}
      - {name: compv3, covers: true, aliases: [compute_v3]}
      - {name: compv4, buffers: 2, aliases: [compute_v4]}
      - {name: compv5, wave_groups: 2, aliases: [compute_v5]}
      - {name: compv6, aliases: [compute_v6]}
      - {name: comp_async, policy: direct, buffers: 2, aliases: [compute_async]}
      - {name: preshufflev2, policy: flat, buffers: 2, aliases: [preshuffle_v2]}
      - {name: comp_tdm, policy: tdm, buffers: 2, aliases: [comp_tdm_v1, compute_tdm_v1]}
      - {name: comp_tdm_v2, like: comp_tdm, aliases: [compute_tdm_v2]}
      - {name: basic_async_v1, policy: direct}
      - {name: wavelet, covers: true, load_waves: 4}
      - name: [comp_async_eight_waves, weight_preshuffle, preshuffle_tdm, comp_tdm_pc, comp_tdm_v3, comp_tdm_v4, comp_tdm_ra,
               comp_tdm_scheduled]
        policy: unread
