doc: >
  How whole waves move an operand to LDS on gfx12, in the WMMA V3 templates. The tile is cut into blocks of 16 by 16. The waves
  spread along the axis that is not contiguous in memory first, and along the other with what is left.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  used: {type: bool, doc: Whether this transfer is compiled.}
  mn_per_block: {type: int, doc: "The tile's length across K: M for A, N for B."}
  k_per_block: {type: int, doc: The tile's length along K.}
  k_major: {type: bool, doc: Whether K is contiguous in memory.}
  waves: {type: int, doc: Waves in a workgroup.}

derived:
  major_blocks: {value: (mn_per_block if k_major else k_per_block) / 16, doc: "blocks of {label} along the axis that is not contiguous"}
  minor_blocks: {value: (k_per_block if k_major else mn_per_block) / 16, doc: blocks along the other}
  major_waves:
    doc: waves along the first
    source: "include/ck/tensor_operation/gpu/grid/gridwise_ab_transfer_wave_tiles.hpp: MNMajorWaves_"
    cases:
      as many as there are blocks or waves: min(major_blocks, waves) if major_blocks % min(major_blocks, waves) == 0
      two for another even number: 2 if major_blocks % 2 == 0
      one for an odd number: 1
  minor_waves: {value: waves / major_waves, doc: waves along the other}

rules:
  - id: wave-tiles-too-few
    effect: compile-error
    after: [wmma-k-tile-short, waves-miss-tile]
    when: used
    require: minor_blocks >= minor_waves
    message: >
      Whole waves load {label}, {minor_waves} of them along its contiguous axis, where the tile has only {minor_blocks} block(s) of 16.
      That leaves a wave none.
    help: Use a longer tile or fewer waves. With v3, threads load it.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_ab_transfer_wave_tiles.hpp: KRepeat_"
    evidence: compiled
    fails:
      a: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_per_block=32 m_xdl_per_wave=2 n_xdl_per_wave=1 c_cluster=1x16x1x16 k_per_block=32
      b: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_per_block=32 m_xdl_per_wave=1 n_xdl_per_wave=2 c_cluster=1x64x1x4 c_vector=4 k_per_block=32
    passes:
      a: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_per_block=32 m_xdl_per_wave=2 n_xdl_per_wave=1 c_cluster=1x16x1x16 k_per_block=64
      b: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_per_block=32 m_xdl_per_wave=1 n_xdl_per_wave=2 c_cluster=1x64x1x4 c_vector=4 k_per_block=64

  - id: wave-tiles-misfit
    effect: wrong-result
    after: [wave-tiles-too-few, wmma-k-step-dropped]
    when: used
    require: minor_blocks % minor_waves == 0 and (waves % major_waves == 0 or major_blocks > major_waves)
    message: >
      Whole waves load {label}, {major_waves} by {minor_waves} of the {waves}, and its tile is {major_blocks} by {minor_blocks} blocks of 16.
      A block is left out, or a spare wave writes one beyond the tile.
    help: Use powers of two. With v3, threads load it.
    source: "include/ck/tensor_operation/gpu/grid/gridwise_ab_transfer_wave_tiles.hpp: GetBlockTransfer"
    evidence: read
    fails:
      a: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_per_block=32 m_xdl_per_wave=2 n_xdl_per_wave=1 c_cluster=1x16x1x16 k_per_block=96
      b: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_per_block=32 m_xdl_per_wave=1 n_xdl_per_wave=2 c_cluster=1x64x1x4 c_vector=4 k_per_block=96
    passes:
      a: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 m_per_block=32 m_xdl_per_wave=2 n_xdl_per_wave=1 c_cluster=1x16x1x16 k_per_block=128
      b: xdl_gemm variant=wmma_v3 arch=gfx1201 m_per_xdl=16 n_per_xdl=16 n_per_block=32 m_xdl_per_wave=1 n_xdl_per_wave=2 c_cluster=1x64x1x4 c_vector=4 k_per_block=128
