"""The two engines: generated Python for bulk work, Z3 for symbolic questions."""
