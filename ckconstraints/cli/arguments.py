"""The command line's grammar."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from ..api import TIMEOUT
from ..errors import InputError, quoted, unknown_name
from ..queries.enumeration import ENGINES

_SUMMARIES = {
    "explain": "say why a configuration is invalid, and find the smallest fix",
    "enumerate": "list or count the valid configurations",
    "lint": "judge instance lists and search spaces",
    "applicable": "say which instances can run a problem, and why not the others",
    "reference": "print every model's parameters and rules as Markdown",
}
_STATUS = "Exit status: 0 valid or clean; 1 invalid or empty; 2 bad usage or unreadable input; 3 undecided."


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see {self.prog} --help")


def _count(text: str) -> int:
    if not text.isascii() or not text.isdigit() or len(text) > 18:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a count")
    return int(text)


def _seconds(text: str) -> float:
    try:
        if float(text) >= 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds")


def _command(name: str) -> argparse.ArgumentParser:
    parser = _Parser(
        prog=f"ckconstraints {name}", description=_SUMMARIES[name], epilog=_STATUS, allow_abbrev=False
    )
    add = parser.add_argument
    formats = ["text", "json"]
    if name == "explain":
        add("subject", metavar="TARGET", help="a model such as gemm, a kernel name, or FILE:LINE")
        add("values", nargs="*", metavar="name=value")
        add(
            "--keep",
            action="append",
            default=[],
            metavar="NAME",
            help="a parameter that no repair may change",
        )
    elif name == "enumerate":
        formats = ["table", "csv", "jsonl", "json", "kernel-list", "cpp"]
        add("model", metavar="MODEL", help="such as gemm")
        add("values", nargs="*", metavar="name=VALUES", help="64, or 64,128, or 1..4096, or 16..512:16")
        add("--space", metavar="FILE", help="take the values from a Tile Engine or dispatcher config")
        add("--where", action="append", default=[], metavar="EXPR", help="such as 'lds_bytes <= 32768'")
        add("--count", action="store_true", help="print only how many there are")
        add("--limit", type=_count, metavar="N", help="stop after N")
        add("--engine", choices=ENGINES, default="auto")
        add("--map", metavar="NAME,NAME", help="draw which pairs of values are valid")
    elif name == "lint":
        add("paths", nargs="+", metavar="PATH", help="a file, or a folder to walk")
        add("--strict", action="store_true", help="fail on unknown verdicts too")
    elif name == "applicable":
        add("paths", nargs="+", metavar="PATH|name=value", help="instance lists, and the problem's sizes")
        add("--problem", action="append", default=[], metavar="COMMAND", help="a MIOpenDriver command line")
        add("--problems", metavar="FILE", help="a CSV of problems, or a file of MIOpenDriver command lines")
    if name != "reference":
        add(
            "--arch",
            action="append",
            default=[],
            help="a target such as gfx942 or MI300X; repeat it, or split by , or ;",
        )
        add("--dtype", action="append", default=[], help="such as fp16, where the input does not say")
        add("--layout", action="append", default=[], help="such as rcr, where the input does not say")
        add("--format", choices=formats, default=formats[0], type=str.lower)
        add(
            "--timeout",
            type=_seconds,
            default=TIMEOUT,
            metavar="SECONDS",
            help="Z3's time for one question (default: %(default)g)",
        )
    add(
        "--ck",
        metavar="YYYY-MM-DD",
        help="the date of your CK tree (default: the newest that the models know)",
    )
    add("--models", action="append", default=[], metavar="DIR", help="your own models and rules")
    return parser


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    """Options and name=value pairs may come in any order after the command."""
    if not argv or argv[0] not in _SUMMARIES:
        _without_command(argv)
    parser = _command(argv[0])
    arguments, extra = parser.parse_known_intermixed_args(argv[1:])
    if extra:
        raise unknown_name("option", extra[0].partition("=")[0], parser._option_string_actions)
    arguments.command = argv[0]
    return arguments


def _without_command(argv: Sequence[str]) -> NoReturn:
    if argv and not argv[0].startswith("-"):
        raise unknown_name("command", argv[0], _SUMMARIES)
    from importlib.metadata import PackageNotFoundError, version

    try:
        number = version("ckconstraints")
    except PackageNotFoundError:
        number = "(not installed)"
    parser = _Parser(
        prog="ckconstraints",
        description="Judge Composable Kernel configurations with no GPU and no compiler.",
        epilog=_STATUS,
    )
    parser.add_argument("--version", action="version", version=f"ckconstraints {number}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in _SUMMARIES.items():
        commands.add_parser(name, help=summary)
    parser.parse_known_args(argv[:1])
    parser.error(f"start with a command: {', '.join(_SUMMARIES)}")
