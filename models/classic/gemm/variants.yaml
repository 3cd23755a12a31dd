doc: The classic GEMM templates, as far as their rules differ. formats/templates/classic_gemm names the templates of each variant.

tables:
  ports:
    doc: The template that a kernel moves to on a target with WMMA instructions.
    key: [variant, isa]
    columns: to
    rows:
      - {variant: [v3, cshuffle], isa: [gfx11, gfx120], to: wmma_v3}
      - {variant: v3_reduce, isa: [gfx11, gfx120], to: wmma_v3_reduce}
      - {variant: grouped, isa: [gfx11, gfx120], to: wmma_grouped}

  forms:
    doc: The interfaces. A library offers a caller only the instances of the one that it asks for.
    key: name
    rows:
      - {name: [single, batched, grouped, contraction, reduction, preshuffled]}

  variants:
    doc: >
      `atomic` templates also build a kernel for split-K. `retiles` says since when a wave of 32 runs a 32x32 instance with 16x16
      instructions. `lacks` names the targets for which there is no kernel, and `refuses` those that the run-time check refuses.
      The other columns are the run-time check, which is `unread` in a variant that does not give `check`. `check` is how it treats
      lengths that are not padded: `v3` lets M or N be ragged where K is contiguous, `tiles` wants whole tiles, `cshuffle` wants only
      whole K1 of K, and `none` does not look. `vectors` says which vectors it compares with the problem: `all`, `loads`, the loads
      if there is `padding`, or `none`. `axes` is whether it compares their dimensions with the layouts. `splits` is what it asks of
      split-K: there is `none`, it needs `atomics` for the result's type, it works with `any` type, or `not_bf16`. `limited` is
      whether it refuses a tensor of more than 2 GiB. `counts_padding` templates take the padding of LDS as a number and not as a
      flag. `class_of_64` is whether the template names its class for waves of 64 even if no repeat fits that.
    key: name
    columns: [grid, form, atomic, retiles, lacks, refuses, check, vectors, axes, splits, limited, counts_padding, class_of_64]
    defaults: {form: single, atomic: false, retiles: never, lacks: none, refuses: none, check: unread, vectors: all, axes: false,
               splits: none, limited: false, counts_padding: false, class_of_64: true}
    rows:
      - {name: v3, grid: v3, atomic: true, retiles: later, check: v3, splits: atomics}
      - {name: v3_reduce, grid: v3, check: v3, splits: any}
      - {name: multi_abd, grid: v3_multi_abd, atomic: true, retiles: later, check: tiles}
      - {name: stream_k_v3, grid: v3_stream_k, atomic: true, lacks: gfx11, check: v3}
      - {name: multi_d_v3, grid: multi_d_v3, atomic: true, retiles: later, check: v3, splits: atomics, limited: true}
      - {name: batched_multi_d_v3, like: multi_d_v3, form: batched, retiles: never}
      - {name: tile_loop, grid: multi_d_v3, form: grouped, check: v3, limited: true, counts_padding: true, class_of_64: false}
      - {name: preshuffle_v3, grid: v3_preshuffle, form: preshuffled, atomic: true, lacks: gfx11, check: v3, splits: atomics}
      - {name: multi_d_preshuffle, like: preshuffle_v3, grid: multi_d_preshuffle, lacks: none}
      - {name: cshuffle, grid: cshuffle, check: cshuffle}
      - {name: multiple_d, grid: multiple_d, retiles: later, check: tiles, axes: true, limited: true, counts_padding: true}
      - {name: grouped, grid: multiple_d, form: grouped, check: tiles, vectors: padding, limited: true}
      - {name: grouped_multi_abd, like: grouped, grid: multiple_abd, retiles: later, check: none, splits: any, limited: false}
      - {name: contraction, grid: multiple_d, form: contraction, retiles: always, check: tiles, limited: true}
      - {name: batched_contraction, like: contraction, retiles: never, vectors: none}
      - {name: reduce, grid: cshuffle, form: reduction, check: tiles, vectors: none}
      - {name: fixed_nk, like: grouped, grid: cshuffle_split_k, atomic: true, check: none, splits: not_bf16}
      - {name: split_k, grid: split_k, atomic: true, lacks: gfx11, check: tiles, splits: any}
      - {name: grouped_split_k, like: split_k, form: grouped, lacks: none, splits: atomics}
      - {name: grouped_two_stage, like: split_k, form: grouped, lacks: none, counts_padding: true}
      - {name: stream_k, grid: stream_k, atomic: true, lacks: gfx11, counts_padding: true}
      - {name: plain, grid: plain, refuses: wave32, check: tiles, vectors: loads}
      - {name: batched_plain, like: plain, form: batched, refuses: gfx11}
      - {name: wmma_v3, grid: wmma_v3, atomic: true, check: v3, splits: atomics}
      - {name: wmma_v3_reduce, like: wmma_v3, splits: any}
      - {name: wmma_batched, like: wmma_v3, form: batched}
      - {name: wmma_grouped, like: wmma_v3, form: grouped}
      - {name: wmma_reduce, like: wmma_v3, form: reduction, splits: none, counts_padding: true}

derived:
  names_class_of_64: {value: variant.class_of_64, doc: whether the template names its class for waves of 64 even if no repeat fits}
  counts_padding: {value: variant.counts_padding, doc: whether the template takes the padding of LDS as a number}
  checked: {value: "variant.check in [v3, tiles, cshuffle, none]", doc: whether the run-time check is modelled}
  k_grain:
    doc: what the run-time check wants K to be a multiple of
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_xdl_cshuffle_v3.hpp: CheckValidity"
    cases:
      a preshuffled B is whole tiles: k_per_block if gemm_spec.k and grid.preshuffles
      the plain template wants whole K1 even with padding: ak1 if gemm_spec.k and variant == plain
      padding takes any K: 1 if gemm_spec.k or variant.check == none
      the first shuffling template looks only at K1: (k1_lcm if xdl_k1_checked else 1) if variant.check == cshuffle
      each share is whole tiles: k_batch * k_per_block
  loads_accepted:
    doc: whether the run-time check takes the loads to do so
    source: "include/ck/tensor_operation/gpu/device/impl/device_grouped_gemm_xdl.hpp: a_raw_vector_dim"
    cases:
      it goes by the layouts: loads_aligned if variant.vectors in [all, loads]
      it does not look: true if variant.vectors == none or gemm_spec == default
      it takes any dimension but 1 for K: >
        (m if a_vector_dim == 1 else k) % a_src_vector == 0 and (n if b_vector_dim == 1 else k) % b_src_vector == 0
  bf16_atomics:
    value: arch.isa in [gfx942, gfx950, gfx120]
    doc: whether the target adds bf16 atomically
    source: "include/ck/host_utility/device_prop.hpp: is_bf16_atomic_supported"
  splits_k:
    doc: whether the run-time check takes a k_batch above 1
    source: "include/ck/tensor_operation/gpu/device/impl/device_gemm_xdl_cshuffle_v3.hpp, and its siblings: IsSupportedArgument"
    cases:
      the template has no split-K: false if variant.splits == none
      it refuses a bf16 A: dtype != bf16 if variant.splits == not_bf16
      it does not look at the type: not (wmma and c_dtype == int8) if variant.splits == any
      grouped WMMA would apply the operation to each share: false if variant == wmma_grouped and elementwise
      gfx11 has no 16-bit atomic add, and only WMMA uses its wider ones: wmma and c_dtype.bytes == 4 if arch.isa == gfx11
      multi-D V3 wants a vector on a wave of 32: false if variant == multi_d_v3 and wave32 and c_vector == 1
      the target must add the type atomically: c_dtype.bytes > 1 and (c_dtype != bf16 or bf16_atomics)
  partitioned:
    value: variant == multi_d_v3 and xdl_gemm_partitioned and a_k_major and layout.c == 'r'
    doc: whether a large problem is run as several, each with a part of M
  most_bytes:
    value: 2147483647 if variant == multi_d_v3 and xdl_gemm_partitioned else 2147483648
    doc: the size that a template with a limit still takes
    source: "include/ck/tensor_operation/gpu/grid/gridwise_gemm_multiple_d_xdl_cshuffle.hpp: TwoGB"
  strided: {value: variant.form == contraction, doc: "whether the caller gives strides in place of layouts, to suit the instance"}
  selects_work:
    value: variant == stream_k_v3 and c_dtype == bf16 and not bf16_atomics
    doc: whether the check's answer depends on Streamk_sel, which is no part of a problem
  checks_tiles: {value: variant.check != none, doc: whether the check compares the lengths with the tile}
  allows_ragged: {value: variant.check == v3, doc: whether it lets M or N be ragged where K is contiguous}
  checks_vectors: {value: variant.vectors == all, doc: "whether it looks at every vector, the store's too"}
  limited: {value: variant.limited, doc: whether it refuses large tensors}
