"""The generator of CK Tile's attention kernels: its names, its tile tables and the configs that drive it."""
