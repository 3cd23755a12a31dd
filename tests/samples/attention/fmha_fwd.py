# fmt: off
# ruff: noqa
class KernelComponentFactoryGfx9:
    _DT_FP16_BF16 = ("fp16", "bf16")

    @classmethod
    def get_hdim_tile_size_dict(cls, dtype):
        if dtype in cls._DT_FP16_BF16:
            return {
                ( 64,  64): [FmhaFwdTileSize(128, 128, 32,  64, 32,  64, 4, 1, 1, 4, 1, 1, 32, 32, 16, 32, 32, 16, -1)],
                (128, 128): [FmhaFwdTileSize( 64, 128, 32, 128, 32, 128, 2, 1, 1, 2, 1, 1, 32, 32, 16, 32, 32, 16, -1)],
                (192, 128): [FmhaFwdTileSize(128, 128, 64, 128, 32, 192, 4, 1, 1, 4, 1, 1, 32, 32, 16, 32, 32, 16, -1)],
            }


class KernelComponentFactoryGfx12:
    @classmethod
    def get_hdim_tile_size_dict(cls, dtype):
        if dtype in ["fp16", "bf16"]:
            return {
                ( 64,  64): [FmhaFwdTileSize(128,  64, 32,  64, 32,  64, 8, 1, 1, 8, 1, 1, 16, 16, 16, 16, 16, 16, -1)],
            }
