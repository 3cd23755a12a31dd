doc: The gridwise kernels that take scales or experts, their pipelines, and the types that only they know.
include: [classic/parts/core]

tables:
  grids:
    columns: [scales]
    defaults: {scales: row}
    rows:
      - {name: ab_scale, scales: block, pipelined: true, doubles_fp8: true, lds: xor_k, layered: false, clamps_shuffle: true}
      - {name: blockscale_preshuffle, like: ab_scale, doubles_rate: true, preshuffles: true}
      - {name: b_scale, scales: b_block, pipelined: true, lds: xor_k, holds: data}
      - {name: mx, scales: mx, pipelined: true, microscaled: true, doubles_rate: true, lds: xor_k, layered: false, direct: true,
         doubles_v3: true}
      - {name: mx_preshuffle, like: mx, preshuffles: true}
      - {name: moe, like: blockscale_preshuffle, scales: row}
      - {name: moe_blockscale, like: blockscale_preshuffle}
      - {name: moe_mx, like: mx}
      - {name: moe_mx_bns, like: mx, direct: false, doubles_v3: false}
      - {name: moe_mx_preshuffle, like: mx_preshuffle}
      - {name: wmma_ab_scale, like: wmma_v3, scales: block}
      - {name: wmma_b_scale, like: wmma_v3, scales: b_block}
      - {name: wmma_blockscale_preshuffle, like: wmma_ab_scale, preshuffles: true}
      - {name: wmma_rowwise_preshuffle, like: wmma_v3, preshuffles: true}

  scaled_pipelines:
    doc: >
      What the selectors in include/ck/tensor_operation/gpu/block offer. `gate_up` pipelines also have a form that multiplies by two
      weights at once, which MoE's first stage needs. `schedule` is how the main loop's loads are spread over its instructions;
      the block-scale preshuffled v3 defines one and never calls it. The intrawave v2 of b_scale takes no scales, so it does not compile.
    key: [grid, version]
    columns: [intrawave, interwave, gate_up, schedule]
    defaults: {intrawave: true, interwave: false, gate_up: true, schedule: free}
    rows:
      - {grid: ab_scale, version: v1, schedule: by_load}
      - {grid: [ab_scale, blockscale_preshuffle, b_scale, mx, moe_mx, moe_mx_bns, wmma_ab_scale, wmma_b_scale], version: v3}
      - {grid: [blockscale_preshuffle, b_scale, mx, moe, moe_blockscale, wmma_blockscale_preshuffle, wmma_rowwise_preshuffle], version: v1}
      - {grid: [moe, moe_blockscale], version: v3, schedule: by_repeat}
      - {grid: [mx_preshuffle, moe_mx_preshuffle], version: v3, schedule: mx_by_repeat}
      - {grid: b_scale, version: v2, intrawave: false, interwave: true}
      - {grid: b_scale, version: v4}
      - {grid: moe, version: v2, gate_up: false}
      - {grid: [moe_mx_bns, moe_mx_preshuffle], version: v1, gate_up: false}
      - {grid: [wmma_ab_scale, wmma_b_scale], version: v1, interwave: true}

  types:
    rows:
      - {name: fp6x16, like: fp4, bytes: 16, pack: 16, aliases: [f6x16_pk_t]}
      - {name: bf6x16, like: fp6x16, aliases: [bf6x16_pk_t]}
      - {name: fp6x32, like: fp4, bytes: 32, pack: 32, aliases: [f6x32_pk_t]}
      - {name: bf6x32, like: fp6x32, aliases: [bf6x32_pk_t]}

  instructions:
    rows:
      - {isa: [gfx908, gfx90a, gfx942, gfx950, gfx11, gfx120], type: fp4, single: 16, double: 16}
      - {isa: [gfx908, gfx90a, gfx942, gfx950, gfx11, gfx120], type: [fp6x16, bf6x16], single: 2, double: 2}
      - {isa: [gfx908, gfx90a, gfx942, gfx950, gfx11, gfx120], type: [fp6x32, bf6x32], single: 1, double: 1}
