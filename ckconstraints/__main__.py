from .cli.process import program

program()
