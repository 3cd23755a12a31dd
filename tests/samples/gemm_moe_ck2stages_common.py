from dataclasses import dataclass


@dataclass
class kernelInstanceGEMM1:
    BLOCK_SIZE: int
    MPerBlock: int
    NPerBlock: int
    KPerBlock: int
    MWaves: int
    NWaves: int
    GemmPipelineVersion: int
    Nswizzle: bool = False
    stage: int = 1


@dataclass
class kernelInstanceGEMM2(kernelInstanceGEMM1):
    stage: int = 2


a8w8_gemm1_blockscale_kernels_list = {0: kernelInstanceGEMM1(256, 32, 128, 256, 1, 4, 1)}
a8w8_gemm2_blockscale_kernels_list = {0: kernelInstanceGEMM2(128, 32, 128, 128, 1, 2, 1)}
a4w4_gemm1_kernels_list = {0: kernelInstanceGEMM1(256, 64, 128, 128, 1, 4, 3)}
a4w4_gemm2_kernels_list = {0: kernelInstanceGEMM2(256, 64, 128, 128, 1, 4, 3)}
