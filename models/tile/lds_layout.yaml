doc: >
  How the $(X) tile lies in LDS (Make$(X)LdsBlockDescriptor in gemm_universal_pipeline_ag_bg_cr_policy.hpp).
  It is kept as in memory for transposed loads; folded, when a 64-lane wave transposes it in registers;
  padded on gfx1250; and otherwise swizzled with an XOR. CK asserts none of what these layouts assume.

derived:
  $(x)_transposed: not $(x)_k_major and transposes_on_read
  $(x)_folded: >
    lds_may_fold and pipeline.policy == universal and not $(x)_k_major and not $(x)_transposed and arch.wave_size == 64
  $(x)_swizzled: >
    arch.isa != gfx125 and (pipeline.policy == universal and not $(x)_transposed and not $(x)_folded
    or pipeline.policy == flat and $(flat))

  $(x)_lds_row: tile_$(mn) if $(x)_transposed else tile_k
  $(x)_lds_rows: tile_k if $(x)_transposed else tile_$(mn)
  $(x)_lds_layers:
    value: max(1, (128 if pipeline.policy == flat else arch.lds_banks * 4) / $(x)_lds_row / dtype.bytes)
    doc: rows that share one line of LDS banks
  $(x)_lds_lines: $(x)_lds_rows / $(x)_lds_layers
  $(x)_line_packs: {value: tile_k / lds_pack * $(x)_lds_layers, doc: what the XOR permutes}

  $(x)_k_threads: {value: arch.wave_size / $(x)_row_lanes * waves, doc: threads along K that write $(X)}
  $(x)_k_run: {value: tile_k / $(x)_k_threads, doc: values of K that one thread writes together}
  $(x)_k_readers: {value: arch.wave_size / warp_tile_$(mn), doc: lanes along K that read $(X)}
  $(x)_runs_read: $(x)_k_threads / $(x)_k_readers
  $(x)_fold:
    value: max(1, arch.lds_banks * 4 / ($(x)_k_run * $(x)_row_lanes * dtype.bytes))
    doc: runs of K folded into one line of banks
  $(x)_interleave: $(x)_k_readers / max(1, $(x)_fold / $(x)_runs_read)
  $(x)_pair: max(1, min($(x)_row_lanes, arch.lds_banks * 4 / ($(x)_k_run * warp_tile_$(mn) * dtype.bytes)))
  $(x)_fold_width: $(x)_fold * $(x)_row_lanes / $(x)_pair
  $(x)_k_kept:
    value: $(x)_k_threads / $(x)_fold / $(x)_interleave * $(x)_interleave
    doc: lines of the folded layout

  $(x)_folds_evenly: $(x)_k_kept * $(x)_fold == $(x)_k_threads and $(x)_row_lanes % $(x)_pair == 0

  # An even layout holds exactly the tile. Saying so spares Z3 a proof about products of quotients.
  $(x)_lds_elements: >
    $(x)_k_kept * (tile_$(mn) / $(x)_row_lanes) * $(x)_fold_width * $(x)_pair * $(x)_k_run
    if $(x)_folded and not $(x)_folds_evenly
    else $(x)_lds_lines * $(x)_lds_layers * tile_k if $(x)_swizzled and $(x)_lds_rows % $(x)_lds_layers != 0
    else tile_$(mn) * tile_k if $(x)_swizzled
    else 0 if pipeline.policy == flat
    else tile_$(mn) * tile_k
  $(x)_lds_padding: >
    0 if arch.isa != gfx125 or pipeline.policy != universal
    else max($(x)_lds_lines - 1, 0) * 16 if not $(x)_transposed
    else max($(x)_lds_lines - 1, 0) * 16 * dtype.bytes if tile_$(mn) * dtype.bytes > 32
    else 0
  $(x)_lds_bytes:
    value: ceil_div($(x)_lds_elements * dtype.bytes + $(x)_lds_padding, 16) * 16
    doc: one buffer of $(X)

rules:
  - id: $(x)-lds-rows-unread
    effect: compile-error
    after: [$(x)-row-lanes-misfit, $(x)-row-too-wide, $(x)-rows-misfit, warp-tile-absent]
    when: $(x)_folded
    require: $(x)_runs_read >= 1 and $(x)_interleave >= 1
    message: >
      The LDS layout of $(X) divides by zero: {$(x)_k_threads} threads write along K, {$(x)_k_readers} lanes read along it,
      and {$(x)_fold} run(s) fold into a line of banks.
    help: The $(X) tile is too flat or too small for this layout. Change tile_$(mn), tile_k or the number of waves.
    show: [$(x)_k_threads, $(x)_k_readers, $(x)_runs_read, $(x)_fold, $(x)_interleave]
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: KThreadReadPerm"
    evidence: compiled
    fails: gemm layout=$(across) tile_$(mn)=256 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16
    passes: gemm layout=$(across) tile_$(mn)=128 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16

  - id: $(x)-lds-fold-misfit
    effect: wrong-result
    after: [$(x)-row-lanes-misfit, $(x)-row-too-wide, $(x)-rows-misfit, warp-tile-absent, lds-empty]
    when: $(x)_folded
    require: >
      $(x)_folds_evenly
      and (is_pow2($(x)_fold_width) or $(x)_fold_width % ($(x)_interleave * tile_$(mn) / $(x)_row_lanes) == 0)
    message: >
      The LDS layout of $(X) folds {$(x)_k_threads} runs of K by {$(x)_fold} and interleaves them by {$(x)_interleave}.
      That does not come out even, so elements overwrite one another.
    help: Use a power of two for tile_k.
    show: [$(x)_k_threads, $(x)_k_run, $(x)_fold, $(x)_interleave, $(x)_pair]
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: kfold"
    evidence: read
    fails: gemm layout=crr tile_m=32 tile_n=32 tile_k=48 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16
    passes: gemm layout=crr tile_m=32 tile_n=32 tile_k=64 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16

  - id: $(x)-lds-store-of-three
    effect: wrong-result
    after: [$(x)-row-lanes-misfit, $(x)-rows-misfit, $(x)-lds-fold-misfit, lds-empty]
    when: $(x)_folded and dtype.bytes < 4
    require: $(x)_k_run != 3
    message: A thread stores 3 values of $(X) to LDS as one vector. Clang widens it to 4, which overwrites the next value.
    help: Use a power of two for tile_k.
    source: "include/ck_tile/core/tensor/buffer_view.hpp: set, through ext_vector_t"
    evidence: executed
    fails: gemm layout=crr tile_m=64 tile_n=64 tile_k=96
    passes: gemm layout=crr tile_m=128 tile_n=128 tile_k=96

  - id: $(x)-lds-layers-misfit
    effect: wrong-result
    after: [$(x)-row-lanes-misfit, $(x)-rows-misfit, $(x)-tile-too-small, tile-$(mn)-misfit, lds-empty]
    when: $(x)_swizzled or arch.isa == gfx125 and pipeline.policy == universal
    require: $(x)_lds_rows % $(x)_lds_layers == 0
    message: >
      LDS holds $(X) in lines of {$(x)_lds_layers} rows, and the tile has {$(x)_lds_rows}. The rows that are left over get no
      room, and land on other data.
    help: Use a longer tile_$(mn) or tile_k.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: $(MN)LdsLayer"
    evidence: read
    fails: gemm arch=gfx950 tile_$(mn)=12 tile_k=16 warp_m=1 warp_n=1 warp_tile_$(mn)=4 warp_tile_$(other)=64
    passes: gemm arch=gfx942 tile_$(mn)=12 tile_k=16 warp_m=1 warp_n=1 warp_tile_$(mn)=4 warp_tile_$(other)=64

  - id: $(x)-lds-swizzle-overrun
    effect: wrong-result
    after: [$(x)-row-lanes-misfit, $(x)-rows-misfit, tile-k-below-warp-tile]
    when: $(x)_swizzled
    require: is_pow2($(x)_line_packs) or (is_pow2($(x)_lds_lines) and $(x)_line_packs % $(x)_lds_lines == 0)
    message: >
      LDS swizzles the {$(x)_line_packs} packs of a line of $(X) with an XOR. That is no power of two, so packs land
      in the next line.
    help: Use a power of two for tile_k.
    show: [$(x)_line_packs, lds_pack, $(x)_lds_layers]
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: make_xor_transform"
    evidence: read
    fails: gemm arch=gfx1201 layout=crr tile_k=48 warp_tile_m=16 warp_tile_n=16
    passes: gemm arch=gfx1201 layout=crr tile_k=64 warp_tile_m=16 warp_tile_n=16
