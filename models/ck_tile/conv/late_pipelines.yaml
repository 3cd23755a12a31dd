doc: The pipelines that each direction gained with a change of its own.

inputs:
  pipeline: {table: pipelines, doc: The main loop.}
  change: {type: bool, doc: The change that brought them.}

derived:
  late_pipelines: {value: change, doc: whether this direction has the later pipelines}

rules:
  - id: pipeline-unfit
    effect: compile-error
    until: change
    require: pipeline not in [compv6, basic_async_v1, comp_async]
    message: This version's convolution kernel calls its pipeline in a form that {pipeline} lacks, or has no such pipeline.
    help: mem, compv3 and compv4 work in every version.
    source: "include/ck_tile/ops/grouped_convolution/kernel: RunGemm"
    evidence: [compiled, read]
    fails: conv_fwd ck=2026-01-10 pipeline=compv6
    passes: conv_fwd ck=2026-01-10 pipeline=compv3
