doc: What the wrappers of the CK Tile kernels share.

tables:
  fields:
    doc: The parameter behind each field of the Python class, in lower case. One that is `none` changes no verdict.
    key: name
    columns: parameter
    rows:
      - {name: [m_tile, mtile], parameter: tile_m}
      - {name: [n_tile, ntile, nperblock], parameter: tile_n}
      - {name: [k_tile, ktile, kperblock], parameter: tile_k}
      - {name: [m_warp, mwarp, wave_map_m], parameter: warp_m}
      - {name: [n_warp, nwarp, wave_map_n], parameter: warp_n}
      - {name: [k_warp, kwarp], parameter: warp_k}
      - {name: [m_warp_tile, mwtile, wave_tile_m], parameter: warp_tile_m}
      - {name: [n_warp_tile, nwtile, wave_tile_n], parameter: warp_tile_n}
      - {name: [k_warp_tile, kwtile, wave_tile_k], parameter: warp_tile_k}
      - {name: [blockpercu, block_per_cu], parameter: block_per_cu}
      - {name: block_size, parameter: none}

parameters:
  block_per_cu: {range: 1..64, default: 1, doc: A hint to the register allocator.}
