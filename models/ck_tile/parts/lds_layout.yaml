doc: >
  How an operand's tile lies in LDS (MakeALdsBlockDescriptor and MakeBLdsBlockDescriptor in
  gemm_universal_pipeline_ag_bg_cr_policy.hpp). It is kept as in memory for transposed loads; folded, when a 64-lane wave
  transposes it in registers; padded on gfx1250; and otherwise swizzled with an XOR. CK asserts none of what these layouts
  assume.

inputs:
  label: {type: word, doc: "What messages call the operand, such as A."}
  arch: {table: targets, doc: The GPU target.}
  dtype: {table: types, doc: The operand's element type.}
  pipeline: {table: pipelines, doc: The main loop.}
  tile_mn: {type: int, doc: "The tile's length across K: M for A, N for B."}
  tile_k: {type: int, doc: The tile's length along K.}
  warp_tile_mn: {type: int, doc: The warp tile's length across K.}
  waves: {type: int, doc: Waves in a workgroup.}
  k_major: {type: bool, doc: Whether K is contiguous in memory.}
  row_lanes: {type: int, doc: Lanes that share a row as it is loaded.}
  lds_pack: {type: int, doc: Values of K that lie together in LDS.}
  transposes_on_read: {type: bool, doc: Whether the target and warp tile transpose an operand as they read it from LDS.}
  lds_may_fold: {type: bool, default: true, doc: Whether the kernel's policy has the folded layout.}
  flat_stages: {type: bool, doc: "Whether the flat policy puts this operand in LDS, as it does A."}

derived:
  transposed:
    value: not k_major and transposes_on_read
    doc: whether {label} lies in LDS as in memory, and is transposed as it is read
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: is_a_load_tr"
  folded:
    value: lds_may_fold and pipeline.policy == universal and not k_major and not transposed and arch.wave_size == 64
    doc: whether a wave transposes {label} in registers, into the folded layout
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: Wave64"
  lds_staged:
    value: pipeline.policy == universal or pipeline.policy == flat and flat_stages
    doc: whether one of these layouts holds {label}
  swizzled:
    value: lds_staged and arch.isa != gfx125 and (pipeline.policy == flat or not transposed and not folded)
    doc: whether an XOR spreads the rows of {label} over the banks
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: make_xor_transform"

  lds_row:
    value: tile_mn if transposed else tile_k
    doc: contiguous elements in LDS
  lds_rows:
    value: tile_k if transposed else tile_mn
    doc: rows in LDS
  lds_layers:
    value: max(1, (128 if pipeline.policy == flat and not gfx1250_added else arch.lds_banks * 4) / lds_row / dtype.bytes)
    doc: rows that share one line of LDS banks
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: MLdsLayer"
  lds_lines:
    value: lds_rows / lds_layers
    doc: lines of banks that the tile takes
  line_packs:
    value: tile_k / lds_pack * lds_layers
    doc: what the XOR permutes

  k_threads:
    value: arch.wave_size / row_lanes * waves
    doc: threads along K that write {label}
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: KThreadWrite"
  k_run:
    value: tile_k / k_threads
    doc: values of K that one thread writes together
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: AK1"
  k_readers:
    value: arch.wave_size / warp_tile_mn
    doc: lanes along K that read {label}
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: KThreadRead"
  runs_read:
    value: k_threads / k_readers
    doc: runs of K that one lane reads
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: K0PerThreadRead"
  fold:
    value: max(1, arch.lds_banks * 4 / (k_run * row_lanes * dtype.bytes))
    doc: runs of K folded into one line of banks
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: kfold"
  interleave:
    value: k_readers / max(1, fold / runs_read)
    doc: readers whose runs are interleaved
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: KThreadReadPerm"
  pair:
    value: max(1, min(row_lanes, arch.lds_banks * 4 / (k_run * warp_tile_mn * dtype.bytes)))
    doc: lanes whose runs the XOR keeps together
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: mpair"
  fold_width:
    value: fold * row_lanes / pair
    doc: what the XOR of the folded layout permutes
  k_kept:
    value: k_threads / fold / interleave * interleave
    doc: lines of the folded layout
  folds_evenly:
    value: k_kept * fold == k_threads and row_lanes % pair == 0
    doc: whether the folded layout has room for every element

  # An even layout holds exactly the tile. Saying so spares Z3 a proof about products of quotients.
  lds_elements:
    cases:
      an uneven fold rounds down: >
        k_kept * (tile_mn / row_lanes) * fold_width * pair * k_run if folded and not folds_evenly
      rows beyond the last whole line get no room: >
        lds_lines * lds_layers * tile_k if swizzled and lds_rows % lds_layers != 0
      it goes straight to registers: 0 if pipeline.policy == flat and not flat_stages
      the whole tile: tile_mn * tile_k
    doc: elements of {label} that LDS has room for
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: get_element_space_size"
  lds_padding:
    cases:
      only gfx1250 pads: 0 if arch.isa != gfx125 or not lds_staged and pipeline.policy != direct
      16 bytes between lines: max(lds_lines - 1, 0) * 16 if not transposed
      16 elements between transposed lines: max(lds_lines - 1, 0) * 16 * dtype.bytes if tile_mn * dtype.bytes > 32
      a narrow transposed tile needs none: 0
    doc: bytes that keep the lines of {label} on different banks
  lds_bytes:
    value: ceil_div(lds_elements * dtype.bytes / (dtype.pack if packed_types_sized else 1) + lds_padding, 16) * 16
    doc: one buffer of {label}
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: GetSmemSize{label}"

rules:
  - id: lds-rows-unread
    effect: compile-error
    after: [row-lanes-misfit, row-too-wide, rows-misfit, warp-tile-absent]
    when: folded
    require: runs_read >= 1 and interleave >= 1
    message: >
      The LDS layout of {label} divides by zero: {k_threads} threads write along K, {k_readers} lanes read along it,
      and {fold} run(s) fold into a line of banks.
    help: The {label} tile is too flat or too small for this layout. Change {name(tile_mn)}, tile_k or the number of waves.
    show: [k_threads, k_readers, runs_read, fold, interleave]
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: KThreadReadPerm"
    evidence: compiled
    fails:
      a: gemm layout=crr tile_m=256 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16
      b: gemm layout=rrr tile_n=256 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16
    passes:
      a: gemm layout=crr tile_m=128 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16
      b: gemm layout=rrr tile_n=128 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16

  - id: lds-fold-misfit
    effect: wrong-result
    after: [row-lanes-misfit, row-too-wide, rows-misfit, warp-tile-absent, lds-empty]
    when: folded
    require: >
      folds_evenly
      and (is_pow2(fold_width) or fold_width % (interleave * tile_mn / row_lanes) == 0)
    message: >
      The LDS layout of {label} folds {k_threads} runs of K by {fold} and interleaves them by {interleave}.
      That does not come out even, so elements overwrite one another.
    help: Use a power of two for tile_k.
    show: [k_threads, k_run, fold, interleave, pair]
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: kfold"
    evidence: read
    fails: gemm layout=crr tile_m=32 tile_n=32 tile_k=48 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16
    passes: gemm layout=crr tile_m=32 tile_n=32 tile_k=64 warp_m=1 warp_n=1 warp_tile_m=16 warp_tile_n=16

  - id: lds-store-of-three
    effect: wrong-result
    after: [row-lanes-misfit, rows-misfit, lds-fold-misfit, lds-empty]
    when: folded and dtype.bytes < 4
    require: k_run != 3
    message: A thread stores 3 values of {label} to LDS as one vector. Clang widens it to 4, which overwrites the next value.
    help: Use a power of two for tile_k.
    source: "include/ck_tile/core/tensor/buffer_view.hpp: set, through ext_vector_t"
    evidence: executed
    fails: gemm layout=crr tile_m=64 tile_n=64 tile_k=96
    passes: gemm layout=crr tile_m=128 tile_n=128 tile_k=96

  - id: lds-layers-misfit
    effect: wrong-result
    after: [row-lanes-misfit, rows-misfit, tile-too-small, tile-misfit, lds-empty]
    when: swizzled or arch.isa == gfx125 and lds_staged
    require: lds_rows % lds_layers == 0
    message: >
      LDS holds {label} in lines of {lds_layers} rows, and the tile has {lds_rows}. The rows that are left over get no
      room, and land on other data.
    help: Use a longer {name(tile_mn)} or tile_k.
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: MLdsLayer and NLdsLayer"
    evidence: read
    fails:
      a: gemm arch=gfx950 tile_m=12 tile_k=16 warp_m=1 warp_n=1 warp_tile_m=4 warp_tile_n=64
      b: gemm arch=gfx950 tile_n=12 tile_k=16 warp_m=1 warp_n=1 warp_tile_n=4 warp_tile_m=64
    passes:
      a: gemm arch=gfx942 tile_m=12 tile_k=16 warp_m=1 warp_n=1 warp_tile_m=4 warp_tile_n=64
      b: gemm arch=gfx942 tile_n=12 tile_k=16 warp_m=1 warp_n=1 warp_tile_n=4 warp_tile_m=64

  - id: lds-swizzle-overrun
    effect: wrong-result
    after: [row-lanes-misfit, rows-misfit, tile-k-below-warp-tile]
    when: swizzled
    require: is_pow2(line_packs) or (is_pow2(lds_lines) and line_packs % lds_lines == 0)
    message: >
      LDS swizzles the {line_packs} packs of a line of {label} with an XOR. That is no power of two, so packs land
      in the next line.
    help: Use a power of two for tile_k.
    show: [line_packs, lds_pack, lds_layers]
    source: "include/ck_tile/ops/gemm/pipeline/gemm_universal_pipeline_ag_bg_cr_policy.hpp: make_xor_transform"
    evidence: read
    fails: gemm arch=gfx1201 layout=crr tile_k=48 warp_tile_m=16 warp_tile_n=16
    passes: gemm arch=gfx1201 layout=crr tile_k=64 warp_tile_m=16 warp_tile_n=16
