doc: A KV cache in pages whose size is known only at run time.

needs:
  pagedkv: {type: bool, doc: Whether K and V lie in pages.}
  page_tile: {type: int, doc: Keys that the kernel reads from a page at once.}

rules:
  - id: fmha-page-refused
    effect: unsupported
    when: pagedkv
    require: page_size % 128 == 0
    message: CK's runner takes only pages that are a multiple of 128 keys, and not {page_size}.
    help: Take larger pages, or the batch prefill kernel.
    source:
      - "example/ck_tile/01_fmha/fmha_fwd_runner.hpp: page_block_size"
      - https://github.com/ROCm/rocm-libraries/issues/12342
    evidence: [executed, reported]
    fails: fmha_fwd_splitkv pagedkv=true page_size=16
    passes: fmha_fwd_splitkv pagedkv=true page_size=128

  - id: fmha-tile-crosses-page
    effect: wrong-result
    after: fmha-page-refused
    when: pagedkv
    require: page_size % page_tile == 0
    message: A tile of {page_tile} keys is read from one page, and pages of {page_size} end within it.
    help: Take a tile that divides the page.
    source: "include/ck_tile/ops/fmha/block/page_block_navigator.hpp: PageBlockNavigator"
    evidence: read
    fails: fmha_fwd_splitkv pagedkv=true bn0=256 page_size=128
    passes: fmha_fwd_splitkv pagedkv=true bn0=256 page_size=256
