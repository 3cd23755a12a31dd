doc: The workgroup of a classic kernel that has no matrix instructions.
include: [hardware/targets]

needs:
  declared_threads: {type: int, default: 1024, doc: The most threads that the kernel is declared for.}

parameters:
  block_size: {range: 1..4096, search: [64, 128, 256], doc: Threads in a workgroup.}

rules:
  - id: workgroup-unlaunchable
    effect: unsupported
    require: block_size <= min(declared_threads, arch.max_block_size)
    message: "The kernel is declared for {min(declared_threads, arch.max_block_size)} threads at most, so its launch fails with {block_size=}."
    help: Use a smaller workgroup.
    source: "include/ck/ck.hpp: CK_MAX_THREAD_PER_BLOCK"
    evidence: read
    fails: elementwise block_size=512
    passes: elementwise block_size=256
