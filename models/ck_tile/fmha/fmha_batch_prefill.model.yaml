format: 2
model: fmha_batch_prefill
read: 2026-01-10
doc: Forward attention that gathers K and V from pages whose size is compiled in.
include:
  - ck_tile/fmha/forward
  - {file: ck_tile/fmha/mode, bind: {usual: group}}
  - ck_tile/fmha/dropout
  - ck_tile/estimates/attention

parameters:
  pipeline: {values: [qr_async], default: qr_async, doc: "The only one: qr_async, with a table of pages."}
  page_block_size: {range: 1..1048576, role: fixed, default: 128, doc: "Keys in a page, the ps of the kernel's name."}
  kv_layout: {values: [vectorized, linear], role: fixed, default: vectorized, doc: Whether a page holds keys in vectors of 16 bytes or one by one.}
  kv_lookup: {values: [sglang, vllm], role: fixed, default: sglang, doc: Whether the table of pages has one dimension or two.}

kind: [kv_layout, kv_lookup]

derived:
  is_async: {value: true, doc: "K goes straight into LDS, where three buffers take turns"}
  lds_bytes: {value: kv_lds_bytes + dropout_bytes, doc: LDS of a workgroup}

rules:
  - id: fmha-prefill-batch-mode
    effect: compile-error
    require: mode == group
    message: Batch prefill asserts group mode, though its generator also lists a file for batch mode.
    help: Build with a receipt or filter that takes group mode alone, as aiter does.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_problem.hpp: BlockFmhaBatchPrefillPipelineProblem"
    evidence: compiled
    fails: fmha_batch_prefill mode=batch
    passes: fmha_batch_prefill mode=group

  - id: fmha-prefill-page-misfit
    effect: compile-error
    require: is_pow2(page_block_size) and (kv_layout == linear or page_block_size % pack == 0)
    message: A page of {page_block_size} keys must be a power of two, and in the vectorized layout at least {pack}.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_pipeline_problem.hpp: kPageBlockSize"
    evidence: compiled
    fails: fmha_batch_prefill page_block_size=384
    passes: fmha_batch_prefill page_block_size=256

  - id: fmha-prefill-page-too-small
    effect: compile-error
    until: fmha_small_pages
    after: fmha-prefill-page-misfit
    require: page_block_size % bn0 == 0
    message: This version of CK reads a tile of V from one page, and a page of {page_block_size} is no multiple of {bn0=}.
    help: Take a later CK, or larger pages.
    source:
      - "include/ck_tile/ops/fmha/pipeline/block_fmha_batch_prefill_pipeline_qr_ks_vs_async.hpp: kPageBlockSize"
      - https://github.com/ROCm/composable_kernel/pull/3568
    evidence: compiled
    fails: fmha_batch_prefill ck=2026-01-10 page_block_size=16
    passes: fmha_batch_prefill page_block_size=16

  - id: fmha-prefill-v-not-gathered
    effect: compile-error
    after: [fmha-v-tile-too-small, fmha-v-lds-misfit, fmha-v-load-misfit]
    require: vlayout == row and v_regular
    message: The gather of V needs a row-major tile with the regular distribution, and {bn1}x{bk1} on {waves} wave(s) is not one.
    help: Change bk1 or the number of waves, or make bn1 a power of two.
    source: "include/ck_tile/ops/fmha/pipeline/block_fmha_batch_prefill_pipeline_qr_ks_vs_async.hpp: V_KRepeat"
    evidence: compiled
    fails: fmha_batch_prefill bn1=192
    passes: fmha_batch_prefill bn1=256

  - id: fmha-prefill-other-page
    effect: unsupported
    require: page_size == 0 or page_size == page_block_size
    message: The kernel is compiled for pages of {page_block_size} keys, not {page_size}.
    source: "example/ck_tile/01_fmha/codegen/ops/fmha_batch_prefill.py: FMHA_FWD_API_INNER_DISPATCH"
    evidence: executed
    fails: fmha_batch_prefill page_size=256
    passes: fmha_batch_prefill page_size=128

example: >
  arch=gfx942 dtype=fp16 bm0=128 bn0=128 bk0=32 bn1=128 bk1=32 bk0max=128
  rm0=4 rn0=1 rk0=1 rm1=4 rn1=1 rk1=1 wm0=32 wn0=32 wk0=16 wm1=32 wn1=32 wk1=16 hdim_q=128
