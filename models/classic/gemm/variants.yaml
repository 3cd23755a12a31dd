doc: The classic GEMM templates, as far as their rules differ. formats/templates/classic_gemm names the templates of each variant.

tables:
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
      whether it refuses a tensor of more than 2 GiB.
    key: name
    columns: [grid, form, atomic, retiles, lacks, refuses, check, vectors, axes, splits, limited]
    defaults: {form: single, atomic: false, retiles: never, lacks: none, refuses: none, check: unread, vectors: all, axes: false,
               splits: none, limited: false}
    rows:
      - {name: v3, grid: v3, atomic: true, retiles: later, check: v3, splits: atomics}
      - {name: v3_reduce, grid: v3, check: v3, splits: any}
      - {name: multi_abd, grid: v3_multi_abd, atomic: true, retiles: later, check: tiles}
      - {name: stream_k_v3, grid: v3_stream_k, atomic: true, lacks: gfx11, check: v3}
      - {name: multi_d_v3, grid: multi_d_v3, atomic: true, retiles: later, check: v3, splits: atomics, limited: true}
      - {name: batched_multi_d_v3, like: multi_d_v3, form: batched, retiles: never}
      - {name: tile_loop, grid: multi_d_v3, form: grouped, check: v3, limited: true}
      - {name: preshuffle_v3, grid: v3_preshuffle, form: preshuffled, atomic: true, lacks: gfx11, check: v3, splits: atomics}
      - {name: multi_d_preshuffle, like: preshuffle_v3, grid: multi_d_preshuffle, lacks: none}
      - {name: cshuffle, grid: cshuffle, check: cshuffle}
      - {name: multiple_d, grid: multiple_d, retiles: later, check: tiles, axes: true, limited: true}
      - {name: grouped, grid: multiple_d, form: grouped, check: tiles, vectors: padding, limited: true}
      - {name: grouped_multi_abd, like: grouped, grid: multiple_abd, retiles: later, check: none, splits: any, limited: false}
      - {name: contraction, grid: multiple_d, form: contraction, retiles: always, check: tiles, limited: true}
      - {name: batched_contraction, like: contraction, retiles: never, vectors: none}
      - {name: reduce, grid: cshuffle, form: reduction, check: tiles, vectors: none}
      - {name: fixed_nk, like: grouped, grid: cshuffle_split_k, atomic: true, check: none, splits: not_bf16}
      - {name: split_k, grid: split_k, atomic: true, lacks: gfx11, check: tiles, splits: any}
      - {name: grouped_split_k, like: split_k, form: grouped, lacks: none, splits: atomics}
      - {name: grouped_two_stage, like: split_k, form: grouped, lacks: none}
      - {name: plain, grid: plain, refuses: wave32, check: tiles, vectors: loads}
      - {name: batched_plain, like: plain, form: batched, refuses: gfx11}
      - {name: wmma_v3, grid: wmma_v3, atomic: true, check: v3, splits: atomics}
      - {name: wmma_v3_reduce, like: wmma_v3, splits: any}
      - {name: wmma_batched, like: wmma_v3, form: batched}
      - {name: wmma_grouped, like: wmma_v3, form: grouped}
      - {name: wmma_reduce, like: wmma_v3, form: reduction, splits: none}
