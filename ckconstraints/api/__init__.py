"""The Python API. The command line is a thin layer over it.

Wherever values are taken, they may be written as on the command line: "MI300X", "64,128", "16..512:16".
"""
