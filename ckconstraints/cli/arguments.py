"""The command line's grammar."""

import argparse
import os
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, NoReturn

from ..api.common import TIMEOUT
from ..errors import InputError, quoted, unknown_name
from ..terms import ENGINES
from .options import names, version


class Command(NamedTuple):
    runs: str
    summary: str
    formats: tuple[str, ...] = ("text", "json")
    judges: bool = True
    """Whether it takes a target."""


COMMANDS = {
    "explain": Command("kernels.explain", "say why a configuration is invalid, and find the smallest fix"),
    "enumerate": Command(
        "kernels.enumerate_",
        "list or count the valid configurations",
        ("table", "csv", "jsonl", "json", "kernel-list", "cpp", "tile-table"),
    ),
    "lint": Command(
        "lists.lint", "judge instance lists and search spaces", ("text", "json", "sarif", "github")
    ),
    "applicable": Command(
        "applicable.applicable", "say which instances can run a problem, and why not the others"
    ),
    "suggest": Command(
        "suggest.suggest",
        "rank the valid kernels of a model or a list for a problem, best first",
        ("text", "json", "csv", "cpp", "kernel-list", "tile-engine", "aiter"),
    ),
    "gaps": Command("questions.gaps", "find a problem that no instance of a list can run"),
    "prune": Command("questions.prune", "find the lists and kernels that are built for nothing"),
    "prove": Command(
        "questions.prove", "prove a claim for every valid configuration and problem, or refute it"
    ),
    "diff": Command("questions.diff", "say what another target, or another version of CK, loses and gains"),
    "rules": Command("questions.rules", "list the rules, or show one", judges=False),
    "audit": Command("questions.audit", "check that the models are sound", judges=False),
    "drift": Command("questions.drift", "compare the models with a CK checkout", judges=False),
    "reference": Command(
        "questions.reference", "print every model's parameters and rules as Markdown", ("markdown",), False
    ),
}
_STATUS = "Exit status: 0 valid or proved; 1 invalid, refuted, a gap or empty; 2 bad usage or unreadable input; 3 undecided."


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


def _percent(text: str) -> float:
    try:
        return _seconds(text.removesuffix("%"))
    except argparse.ArgumentTypeError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a percentage") from None


def _own_arguments(name: str, parser: argparse.ArgumentParser) -> None:
    add, repeated = parser.add_argument, partial(parser.add_argument, action="append", default=[])
    if name in ("enumerate", "prove", "diff"):
        add("model", metavar="MODEL", help="such as gemm")
        add("values", nargs="*", metavar="name=VALUES", help="64, or 64,128, or 1..4096, or 16..512:16")
    if name in ("applicable", "suggest"):
        repeated("--problem", metavar="COMMAND", help="a MIOpenDriver command line")
        add("--problems", metavar="FILE", help="a CSV of problems, or a file of MIOpenDriver command lines")
    if name in ("enumerate", "diff", "suggest"):
        repeated("--where", metavar="EXPR", help="such as 'lds_bytes <= 32768'")
    match name:
        case "explain":
            add(
                "subject",
                metavar="TARGET",
                help="a model, a kernel's name or C++, FILE:LINE, a compiler's log, or - for standard input",
            )
            add("values", nargs="*", metavar="name=value")
            repeated("--keep", metavar="NAME", help="a parameter that no repair may change")
        case "enumerate":
            add("--space", metavar="FILE", help="take the values from a Tile Engine or dispatcher config")
            add("--count", action="store_true", help="print only how many there are")
            add("--limit", type=_count, metavar="N", help="stop after N")
            add("--engine", choices=ENGINES, default="auto")
            add("--map", metavar="NAME,NAME", help="draw which pairs of values are valid")
        case "lint":
            add(
                "paths",
                nargs="*",
                metavar="PATH",
                help="a file, or a folder to walk (default: 'paths' in the settings)",
            )
            add("--strict", action="store_true", help="fail on unknown verdicts too")
            add(
                "--changed",
                action="store_true",
                help="the paths are a commit's files: judge the lists among them that the settings cover",
            )
            repeated("--ignore", metavar="RULE", help="a rule whose findings fail no run")
            add(
                "--jobs",
                type=_count,
                metavar="N",
                help="processes for a large C++ tree (default: the cores, up to 4)",
            )
            add("--since", metavar="REV", help="fail only on what has changed since this git revision")
            add("--baseline", metavar="FILE", help="findings that were there already, and fail no run")
            add("--no-baseline", action="store_true", help="do not use the baseline of the settings")
            writing = parser.add_mutually_exclusive_group().add_argument
            writing("--write-baseline", metavar="FILE", help="record the findings that fail now")
            writing(
                "--fix", action="store_true", help="write the best repair of each invalid entry into its file"
            )
            writing("--diff", action="store_true", help="print what --fix would change")
            repeated("--keep", metavar="NAME", help="a parameter that --fix may not change")
        case "applicable":
            add("paths", nargs="*", metavar="PATH|name=value", help="instance lists, and the problem's sizes")
        case "suggest":
            add("paths", nargs="*", metavar="MODEL|PATH|name=VALUES", help="a model or lists, and values")
            add("--top", type=_count, default=10, metavar="N", help="how many for each problem (default: 10)")
            add(
                "--within",
                type=_percent,
                metavar="PERCENT",
                help="give the fewest kernels that come this near on all problems",
            )
        case "gaps":
            add(
                "paths",
                nargs="*",
                metavar="PATH|name=VALUES",
                help="instance lists, and ranges of sizes such as m=1..4096",
            )
        case "prune":
            add("paths", nargs="*", metavar="PATH", help="instance lists, with the files that use them")
        case "prove":
            add(
                "--claim", action="append", required=True, metavar="EXPR", help="such as 'lds_bytes <= 65536'"
            )
            repeated("--assume", metavar="EXPR", help="speak only of configurations that meet this")
            repeated("--ignore", metavar="RULE", help="also speak of configurations that break this rule")
        case "rules":
            add("name", nargs="?", metavar="ID", help="a rule to show, or a model whose rules to list")
        case "reference":
            add("--write", metavar="DIR", help="write an index and short pages there, and print nothing")
        case "audit":
            add("names", nargs="*", metavar="MODEL", help="default: all")
        case "drift":
            add("root", metavar="CK_ROOT", help="a checkout of Composable Kernel")


def _command(name: str) -> argparse.ArgumentParser:
    command = COMMANDS[name]
    parser = _Parser(
        prog=f"ckconstraints {name}", description=command.summary, epilog=_STATUS, allow_abbrev=False
    )
    _own_arguments(name, parser)
    add, repeated = parser.add_argument, partial(parser.add_argument, action="append", default=[])
    if command.judges:
        repeated("--arch", help="a target such as gfx942 or MI300X; repeat it, or split by , or ;")
        repeated("--dtype", help="such as fp16, where the input does not say")
        repeated("--layout", help="such as rcr, where the input does not say")
    if command.judges or name == "audit":
        add(
            "--timeout",
            type=_seconds,
            metavar="SECONDS",
            help=f"the time for one question (default: {TIMEOUT:g}, and no limit on a listing that has begun)",
        )
    add("--format", choices=command.formats, default=command.formats[0], type=str.lower)
    repeated(
        "--ck",
        metavar="YYYY-MM-DD|DIR",
        help="the date of your CK, or its checkout (default: the checkout that holds a file, or else the newest CK)",
    )
    repeated("--models", metavar="DIR", help="your own models and rules")
    add(
        "--config",
        metavar="FILE",
        help="the settings (default: the nearest ckconstraints.toml or pyproject.toml)",
    )
    add("--no-config", action="store_true", help="use no settings")
    return parser


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    """Options and name=value pairs may come in any order after the command."""
    if not argv or argv[0] not in COMMANDS:
        _without_command(argv)
    parser = _command(argv[0])
    arguments, extra = parser.parse_known_intermixed_args(argv[1:])
    if extra:
        raise unknown_name("option", extra[0].partition("=")[0], parser._option_string_actions)
    arguments.command = argv[0]
    arguments.ck = [
        word
        for each in arguments.ck
        for word in ([each] if os.path.isdir(each) else names([each.replace(";", ",")]))
    ]
    arguments.timed = getattr(arguments, "timeout", None) is not None
    if not arguments.timed:
        arguments.timeout = TIMEOUT
    return arguments


def _without_command(argv: Sequence[str]) -> NoReturn:
    if argv and not argv[0].startswith("-"):
        raise unknown_name("command", argv[0], COMMANDS)
    parser = _Parser(
        prog="ckconstraints",
        description="Judge Composable Kernel configurations with no GPU and no compiler.",
        epilog=_STATUS,
    )
    parser.add_argument("--version", action="version", version=f"ckconstraints {version()}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, command in COMMANDS.items():
        commands.add_parser(name, help=command.summary)
    parser.parse_known_args(argv[:1])
    parser.error(f"start with a command: {', '.join(COMMANDS)}")
