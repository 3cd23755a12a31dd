doc: The kernels of include/ck_tile/ops/gemm/kernel that wrap a pipeline and an epilogue.

tables:
  variants:
    doc: "`prefix` starts Tile Engine's kernel names, and `folder` holds its configs."
    key: name
    columns: [prefix, folder]
    rows:
      - {name: universal, prefix: gemm_universal, folder: gemm_universal, aliases: [standard]}
      - {name: batched, prefix: batched_gemm, folder: batched_gemm}
      - {name: grouped, prefix: grouped_gemm, folder: grouped_gemm}
      - {name: multi_d, prefix: gemm_multi_d, folder: gemm_multi_d}
      - {name: streamk, prefix: gemm, folder: gemm_streamk, aliases: [stream_k, stream-k]}
      - {name: preshuffle, prefix: gemm_preshuffle, folder: gemm_preshuffle}

  other_operations:
    doc: Tile Engine's operations that are not modelled. Their kernels are reported as unknown.
    key: prefix
    rows:
      - prefix: [mx_gemm, gemm_aquant, gemm_bquant, gemm_abquant, gemm_rowcolquant, gemm_multi_abd,
                 grouped_gemm_rowcolquant, grouped_gemm_tensorquant, reduce]

parameters:
  variant:
    table: variants
    role: fixed
    default: = 'preshuffle' if pipeline == preshufflev2 else 'universal'
    doc: The kernel.
  reduction_strategy:
    values: [atomic, reduction, linear, tree]
    default: atomic
    doc: How Stream-K adds partial tiles; `linear` is the later name of `reduction`.

rules:
  - id: preshuffle-pairing-not-modelled
    effect: unknown
    require: (variant == preshuffle) == (pipeline == preshufflev2)
    message: The {variant} kernel is not modelled with the {pipeline} pipeline.
    help: The preshuffle kernel goes with preshufflev2, and the others with the rest.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: GemmPipeline::Preshuffle"
    evidence: read
    fails: gemm variant=grouped pipeline=preshufflev2
    passes: gemm variant=preshuffle pipeline=preshufflev2

  - id: convolution-pipeline-not-modelled
    effect: unknown
    require: pipeline not in [basic_async_v1, wavelet]
    message: The {pipeline} pipeline is modelled for convolutions only.
    help: Use comp_async or compv3.
    source: include/ck_tile/ops/gemm/pipeline/gemm_pipeline_ag_bg_cr_wavelet.hpp
    evidence: read
    fails: gemm pipeline=wavelet
    passes: gemm pipeline=mem

  - id: batched-double-buffer
    effect: compile-error
    until: batched_double_buffer
    when: variant == batched
    require: lds_buffers == 1
    message: "{pipeline} has two LDS buffers, for which the batched kernel calls a RunGemm2LDS that no longer exists."
    help: Use mem or compv3.
    source: "include/ck_tile/ops/gemm/kernel/batched_gemm_kernel.hpp: operator()"
    evidence: compiled
    fails: gemm ck=2026-01-10 variant=batched pipeline=compv4
    passes: gemm variant=batched pipeline=compv4

  - id: grouped-pipeline-unfit
    effect: compile-error
    when: variant == grouped
    require: pipeline not in [compv5, compv6] and (pipeline != comp_async or comp_async_grouped)
    message: The grouped kernel reads UsePersistentKernel from its pipeline, and {pipeline} has no such member.
    help: Use mem, compv3 or compv4.
    source: "include/ck_tile/ops/gemm/kernel/grouped_gemm_kernel.hpp: UsePersistentKernel"
    evidence: compiled
    fails: gemm variant=grouped pipeline=compv6
    passes: gemm variant=grouped pipeline=compv4

  - id: streamk-pipeline-unfit
    effect: compile-error
    when: variant == streamk and pipeline.policy != tdm
    require: pipeline in [mem, compv3, compv4]
    message: Stream-K passes the loop's tail to its pipeline, and {pipeline} cannot be called that way.
    help: Use mem, compv3 or compv4.
    source: "include/ck_tile/ops/gemm/kernel/streamk_gemm/streamk_gemm_kernel.hpp: RunGemm"
    evidence: compiled
    fails: gemm variant=streamk pipeline=compv6
    passes: gemm variant=streamk pipeline=mem

  - id: streamk-atomic-overwritten
    effect: wrong-result
    when: variant == streamk and reduction_strategy == atomic
    require: epilogue != default
    message: Stream-K adds partial tiles atomically, but the default epilogue always overwrites, so only one part remains.
    help: Use cshuffle. Tile Engine's Stream-K builder does so whatever the name says.
    source: "include/ck_tile/ops/epilogue/default_2d_epilogue.hpp: storeOrUpdateTile"
    evidence: read
    fails: gemm variant=streamk epilogue=default
    passes: gemm variant=streamk epilogue=default reduction_strategy=reduction

  - id: d-layout-differs
    effect: unsupported
    when: variant == multi_d
    require: layout.d == layout.c
    message: The run-time check refuses D tensors whose layout is not C's.
    help: Give D the layout of C.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: DTensorIsValid"
    evidence: executed
    fails: gemm variant=multi_d layout=rcrc
    passes: gemm variant=multi_d layout=rcrr

  - id: d-read-transposed
    effect: wrong-result
    after: [d-layout-differs, shuffle-needs-row-major-c]
    when: variant == multi_d
    require: layout.d == 'r'
    message: The window on a column-major D is N by M, and the epilogue reads it as M by N.
    help: Use a row-major C and D.
    source: "include/ck_tile/ops/gemm/kernel/universal_gemm_kernel.hpp: MakeDBlockWindows"
    evidence: executed
    fails: gemm variant=multi_d layout=rccc epilogue=default
    passes: gemm variant=multi_d layout=rcrr epilogue=default
