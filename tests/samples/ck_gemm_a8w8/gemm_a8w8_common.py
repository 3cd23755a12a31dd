class kernelInstance:
    BLOCK_SIZE: int
    MPerBLOCK: int
    NPerBLOCK: int
    KPerBLOCK: int
    WAVE_TILE_M: int
    WAVE_TILE_N: int
    WAVE_MAP_M: int
    WAVE_MAP_N: int
    CBLOCK_TRANSFER: list[int]
    ABLOCK_TRANSFER: list[int]
    BBLOCK_TRANSFER: list[int]
    CBLOCK_SPV: list[int]
    CSHUFFLE_MX_PER_WAVE_PERSHUFFLE: int
    CSHUFFLE_NX_PER_WAVE_PERSHUFFLE: int
    LOOP_SCHED: str
    PIPELINE_VERSION: int


kernels = {
    0: kernelInstance(256, 128, 64, 128, 32, 32, 2, 1, [1, 32, 1, 8], [8, 32, 1], [8, 32, 1], [8, 8, 1], 1, 1, "Intrawave", 3),
    1: kernelInstance(256, 128, 64, 128, 32, 32, 2, 1, [1, 32, 1, 8], [8, 32, 1], [8, 32, 1], [4, 4, 1], 1, 1, "Interwave", 3),
}
