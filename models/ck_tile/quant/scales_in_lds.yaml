doc: >
  LDS that CK never asks for. The compv3 pipelines keep two tiles of scales in an array that they index as they run, and
  LLVM's AMDGPUPromoteAlloca moves such an array from scratch to LDS if that costs no occupancy. So it changes no verdict.
  A tile of exactly two floats is left: the optimizer addresses it without `inbounds`, and the pass declines such an array.

derived:
  scale_bytes: {value: 1 if dtype.with_int4 else 4, doc: "the size of a scale, which is an 8-bit float with int4"}
  aq_per_lane: {value: m_repeat if shuffles_aq else m_repeat * k_groups, doc: scales of A that a lane holds for one pass}
  bq_per_lane:
    doc: scales of B that a lane holds for one pass
    source: "include/ck_tile/ops/gemm_quant/pipeline/gemm_group_quant_utils.hpp: tile_distribution_encoding_pattern_bq"
    cases:
      preshuffled for the widest groups: tile_n / warp_tile_n if shuffles_bq and group_n > warp_tile_n and group_n >= n_span
      preshuffled: n_repeat * max(1, group_n / warp_tile_n) if shuffles_bq
      one for each warp tile of the wave: n_repeat * k_groups if group_n <= warp_tile_n
      one for each group of the wave: max(1, tile_n / group_n / (warp_n / (group_n / warp_tile_n))) * k_groups if group_n <= n_span
      all of the tile's: max(1, tile_n / group_n) * k_groups
  aq_array_bytes:
    value: 2 * aq_per_lane * scale_bytes * block_size if quant.a and pipeline == compv3 and aq_per_lane * scale_bytes != 8 else 0
    doc: the movable arrays of A's scales in all threads
  bq_array_bytes:
    value: 2 * bq_per_lane * scale_bytes * block_size if quant.b and pipeline == compv3 and bq_per_lane * scale_bytes != 8 else 0
    doc: the movable arrays of B's scales in all threads
  unit_lds_bytes:
    value: 2 * arch.lds_capacity if arch.dispatch in [gfx11, gfx120] else arch.lds_capacity
    doc: the LDS that workgroups share, which on RDNA is that of two compute units
  lds_occupancy:
    value: min(16 if arch.wave_size == 32 else 8, ceil_div(max(1, unit_lds_bytes / declared_lds_bytes) * waves, 4))
    doc: waves on each of 4 SIMDs that the declared LDS allows
  spare_lds_bytes:
    value: min(arch.lds_capacity, unit_lds_bytes / max(1, lds_occupancy * 4 / waves)) - declared_lds_bytes
    doc: what a workgroup can add at that occupancy
  lds_bytes:
    doc: the kernel's LDS, as its assembly states it
    cases:
      the compiler has nothing to move: declared_lds_bytes if aq_array_bytes + bq_array_bytes == 0
      it moves all the scales: declared_lds_bytes + aq_array_bytes + bq_array_bytes if aq_array_bytes + bq_array_bytes <= spare_lds_bytes
      it moves those of A: declared_lds_bytes + aq_array_bytes if 0 < aq_array_bytes <= spare_lds_bytes
      it moves those of B: declared_lds_bytes + bq_array_bytes if bq_array_bytes <= spare_lds_bytes
      the scales stay in scratch: declared_lds_bytes
