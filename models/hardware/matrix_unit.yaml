doc: For kernels that are built on matrix instructions.
include: [hardware/targets]

rules:
  - id: no-matrix-unit
    effect: unsupported
    per_target: true
    alone: true
    require: arch.matrix_unit
    message: "{arch} has no matrix instructions, and this kernel multiplies with nothing else."
    help: CK's build leaves such kernels out for this target. Only its DL and DPP kernels run there.
    source:
      - "include/ck/host_utility/device_prop.hpp: is_xdl_supported"
      - "include/ck_tile/ops/gemm/warp/warp_gemm_attribute_mfma_impl.hpp: the #if in each operator()"
      - https://github.com/ROCm/composable_kernel/issues/762
    evidence: [compiled, reported]
    fails: gemm arch=gfx1030
    passes: gemm arch=gfx908
