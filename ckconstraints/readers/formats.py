"""The table of readers. It chooses the reader for a file or a pasted text, and it is the table in docs/formats.md.

A row's tests are quick and may be generous: a reader that finds nothing of its own raises `NotAList`, and the next is
tried. Readers are named as `module:function`, and a module is imported only when a test has passed.
"""

from collections.abc import Callable, Iterator
from enum import IntEnum
from importlib import import_module
from typing import Any, NamedTuple

from ..entries import Entry, InstanceEntry, NotAList, Note, UnmodelledEntry
from ..model.catalog import Catalog
from .source import Source


class Fit(IntEnum):
    """How much a test says. Readers are tried from the best fit down, so the order of the rows does not matter."""

    GUESS = 1
    """Any text of this sort might be one."""
    MENTION = 2
    """Something in the text looks like an entry."""
    STRUCTURE = 3
    """It has the format's header, keys or suffix."""
    DIALECT = 4
    """It has another format's structure, and a key or a folder that only this one has."""


class Way(NamedTuple):
    """`reader` takes (text, path, catalog) and yields entries. Of pasted text: (text, catalog) to one or a list."""

    fit: Fit
    test: Callable[[Source], object]
    reader: str


class Format(NamedTuple):
    """A folder walk opens the files that end in one of `suffixes`."""

    name: str
    notes: str
    suffixes: tuple[str, ...] = ()
    files: tuple[Way, ...] = ()
    pasted: tuple[Way, ...] = ()


CPP_SUFFIXES = (
    *(".hpp", ".h", ".hh", ".hxx", ".h++", ".cuh", ".inc", ".inl", ".ipp", ".tpp", ".tcc", ".def"),
    *(".cpp", ".cc", ".cxx", ".c++", ".hip", ".cu", ".in"),
)
"""C++ files instantiate one another's lists, so `cpp_sources` reads them together."""
CPP_SEQUENCE = r"\b(?:S|[Ss]equence|TileGemmShape)\s*<|\bconstexpr\b"
_TYPE_STRING = r"\bDevice\w{4,200}\s*<"
_AITER_NAME = r"\A\s*(?!gemm_)\w+_\d+x\d\w+\s*\Z"
_CONF_LINE = r"GroupedConv\w*\s*<"
_INDUCTOR_CLASS = r"\bCK\w+Op(eration)?\b"
_INDUCTOR_OP = r"\bCK\w+Op(eration)?\(|ck_device\w+?_v3_K|ck_tile_gemm_universal_[RC]{3}_"
_FMHA_NAME = r"[ \t\"']{0,40}(\S{0,400}[/\\])?fmha_(fwd|bwd|batch)\w{0,40}?_[dh]\d"
_MIOPEN_RECORD = r"\d[-x][-\w]{1,40}[-x][FBW]\w*\s*=\s*\w+:"


def _is_text(file: Source) -> bool:
    structured = file.suffix in (".py", ".conf") or file.has_keys()
    return not structured and file.name != "cmakelists.txt"


def _is_quantized_config(file: Source) -> bool:
    in_folder = any("quant" in each or "mx_" in each for each in file.folders[:2])
    return file.has_keys("tile_configs?") and (in_folder or file.has_keys(r"\w*(quant|_aq)\w*|group_size_n"))


FORMATS = (
    Format(
        "Our CSV",
        'A `model` column, and one column per parameter. An empty cell is "not given". '
        "A column whose name starts with `_` is a note. A `cpp` column, with a whole C++ type, may stand for `model`.",
        (".csv", ".tsv"),
        files=(
            Way(Fit.DIALECT, lambda file: file.has_columns("model"), "own_list:read_csv"),
            Way(Fit.DIALECT, lambda file: file.has_columns("cpp"), "cpp_column:read_cpp_column"),
            Way(Fit.GUESS, lambda file: file.suffix in (".csv", ".tsv"), "own_list:read_csv"),
        ),
    ),
    Format(
        "Our JSON lines",
        "One object a line, with the same keys.",
        (".jsonl",),
        files=(
            Way(
                Fit.DIALECT,
                lambda file: file.first[:1] + file.first[-1:] == "{}" and '"model"' in file.first.lower(),
                "own_list:read_jsonl",
            ),
        ),
    ),
    Format(
        "Tile Engine and dispatcher GEMM configs",
        "Search spaces. They need `--dtype` and `--layout` unless they say. The variant comes from the folder, as in "
        "`gemm_multi_d/configs/`. `exclude` is ignored, as Tile Engine ignores it. "
        "[Other kernels' configs](#tile-engines-configs) are never taken for a GEMM's.",
        (".json",),
        files=(
            Way(
                Fit.STRUCTURE,
                lambda file: file.has_keys("tile_configs?|trait_config"),
                "gemm_config:read_gemm_config",
            ),
            Way(Fit.GUESS, lambda file: file.has_keys(), "gemm_config:decline"),
        ),
    ),
    Format(
        "Tile Engine and dispatcher quantized configs",
        "The kind of scale comes from the folder, as in `gemm_bquant/configs/`, or from the keys. "
        "A space is for fp8 and bf8 unless it is told otherwise.",
        (".json",),
        files=(Way(Fit.DIALECT, _is_quantized_config, "quant_config:read_quant_config"),),
    ),
    Format(
        "Kernel lists",
        "`name\\|tile\\|traits` lines as Tile Engine writes them, or names alone. You can [add a grammar](#add-a-grammar).",
        (".txt",),
        files=(
            Way(
                Fit.MENTION,
                lambda file: (
                    _is_text(file)
                    and file.suffix not in (".log", ".csv", ".tsv")
                    and not file.holds(_TYPE_STRING)
                ),
                "kernel_list:read_kernel_list",
            ),
        ),
        pasted=(Way(Fit.GUESS, lambda text: text.holds(r"\A[^=]*[_0-9][^=]*\Z"), "kernel_list:read_pasted"),),
    ),
    Format(
        "Dispatcher convolution JSON",
        "`variant` and `instances`.",
        (".json",),
        files=(
            Way(
                Fit.STRUCTURE, lambda file: file.has_keys("variant", "instances"), "conv_json:read_conv_json"
            ),
        ),
    ),
    Format(
        "`.conf` lists",
        "A classic line is judged as the CK Tile kernel that upstream generates from it. Depthwise lines are `unknown`.",
        (".conf",),
        files=(Way(Fit.STRUCTURE, lambda file: file.suffix == ".conf", "conv_conf:read_conf"),),
        pasted=(Way(Fit.STRUCTURE, lambda text: text.holds(_CONF_LINE), "conv_conf:read_pasted"),),
    ),
    Format(
        "C++",
        "Classic lists and wrappers, and CK Tile's structs, test tuples and kernel types. See [C++](cpp.md).",
        CPP_SUFFIXES,
        pasted=(Way(Fit.STRUCTURE, lambda text: text.holds(CPP_SEQUENCE), "pasted_cpp:read_pasted"),),
    ),
    Format(
        "Type strings",
        "As ckProfiler and MIOpen print them. They omit parameters, so they are `invalid` or "
        "`unknown`, with what is missing.",
        pasted=(Way(Fit.MENTION, lambda text: text.holds(_TYPE_STRING), "type_string:read_type_string"),),
    ),
    Format(
        "Instance strings",
        "The text of `GetInstanceString()`, which has every argument. Outside a `.conf` file it is the classic kernel.",
        pasted=(
            Way(Fit.STRUCTURE, lambda text: text.holds(r"\bSeq\("), "instance_string:read_instance_string"),
        ),
    ),
    Format(
        "Logs",
        "Every kernel name, type string and instance string in a text, wherever it stands in its line.",
        (".txt", ".log"),
        files=(
            Way(Fit.MENTION, lambda file: _is_text(file) and file.holds(_TYPE_STRING), "log:read_log"),
            Way(
                Fit.GUESS, lambda file: _is_text(file) and file.suffix not in (".csv", ".tsv"), "log:read_log"
            ),
        ),
    ),
    Format(
        "Inductor operations",
        "The lists of PyTorch Inductor and `ck4inductor`, which are parsed and never imported, and an operation's name or "
        "printed form, alone or in a log. One whose values only running the code would tell is `unknown`.",
        (".py", ".txt", ".log"),
        files=(
            Way(
                Fit.DIALECT,
                lambda file: file.suffix == ".py" and file.holds(_INDUCTOR_CLASS),
                "inductor.operations:read_python",
            ),
            Way(
                Fit.STRUCTURE,
                lambda file: file.suffix not in (".py", ".csv") and file.holds(_INDUCTOR_OP),
                "inductor.operations:read_log",
            ),
        ),
        pasted=(Way(Fit.DIALECT, lambda text: text.holds(_INDUCTOR_OP), "inductor.operations:read_pasted"),),
    ),
    Format(
        "MIOpen performance databases",
        "As text. Each type string is judged with the problem in its key, for the target in the file's name.",
        (".txt",),
        files=(
            Way(
                Fit.STRUCTURE,
                lambda file: file.suffix != ".csv" and file.holds(rf"^\S{{20,200}}?{_MIOPEN_RECORD}"),
                "miopen_db:read_database",
            ),
        ),
        pasted=(Way(Fit.STRUCTURE, lambda text: text.holds(_MIOPEN_RECORD), "miopen_db:read_record"),),
    ),
    Format(
        "Attention kernel names",
        "As the FMHA generator names kernels and their files, alone or in a list. See [Attention](attention.md#inputs).",
        (".txt",),
        files=(
            Way(
                Fit.STRUCTURE,
                lambda file: file.suffix not in (".py", ".json", ".jsonl") and file.holds(rf"^{_FMHA_NAME}"),
                "attention.names:read_list",
            ),
        ),
        pasted=(
            Way(Fit.DIALECT, lambda text: text.holds(rf"\A{_FMHA_NAME}"), "attention.names:read_pasted"),
        ),
    ),
    Format(
        "Attention tile tables",
        "The rows in `codegen/ops/fmha_*.py`, which are parsed and never run.",
        (".py",),
        files=(
            Way(
                Fit.DIALECT,
                lambda file: file.suffix == ".py" and file.holds(r"\bFmha\w+TileSize\s*\("),
                "attention.tables:read_tables",
            ),
        ),
    ),
    Format(
        "Attention configs",
        "Tile Engine's `variant` and `trait_config`, and the dispatcher's `signature` and `algorithm`, alone or in an array.",
        (".json",),
        files=(
            Way(
                Fit.DIALECT,
                lambda file: (
                    file.has_keys("signature|algorithm", "family|hdim_q|wave|tile")
                    or (
                        file.has_keys("trait_config", "variant|data_type")
                        and not file.has_keys("tile_configs?")
                    )
                ),
                "attention.configs:read_configs",
            ),
        ),
    ),
    Format(
        "aiter",
        "Candidate tables, which are parsed and never imported; kernel names; and tuned CSVs, GEMM and MoE, whose CK "
        "kernels are judged on their rows' problems.",
        (".py", ".csv"),
        files=(
            Way(Fit.STRUCTURE, lambda file: file.suffix == ".py", "aiter.candidates:read_tables"),
            Way(
                Fit.STRUCTURE,
                lambda file: file.has_columns("kernelname"),
                "aiter.tuned:read_tuned",
            ),
            Way(
                Fit.STRUCTURE,
                lambda file: file.has_columns("kernelname1") or file.has_columns("kernelid", "us"),
                "aiter.tuned:read_tuned",
            ),
        ),
        pasted=(Way(Fit.STRUCTURE, lambda text: text.holds(_AITER_NAME), "aiter.names:read_name"),),
    ),
)

SUFFIXES = tuple(dict.fromkeys(suffix for each in FORMATS for suffix in each.suffixes))
"""The files that a folder walk opens. A file that is named is read whatever its suffix."""


def _readers(source: Source, ways: list[Way]) -> Iterator[Callable[..., Any]]:
    tried = set()
    for way in sorted(ways, key=lambda way: -way.fit):
        if way.reader not in tried and way.test(source):
            tried.add(way.reader)
            module, function = way.reader.split(":")
            yield getattr(import_module(f"{__package__}.{module}"), function)


def file_entries(source: Source) -> Iterator[Entry | Note]:
    """If every reader declines the file, the reason is that of the one that fitted best."""
    refusals = []
    for reader in _readers(source, [way for each in FORMATS for way in each.files]):
        try:
            entries = iter(reader(source.text, source.path, source.catalog))
            first = next(entries, None)
        except NotAList as refusal:
            refusals.append(refusal)
            continue
        if first is not None:
            yield first
            yield from entries
        return
    raise (
        refusals[0] if refusals else NotAList("this file is in no format of docs/formats.md", source.path, 1)
    )


def pasted_entries(text: str, catalog: Catalog) -> list[InstanceEntry | UnmodelledEntry]:
    """Empty if no reader knows the text."""
    for reader in _readers(Source(text, "", catalog), [way for each in FORMATS for way in each.pasted]):
        try:
            found = reader(text, catalog)
        except NotAList:
            continue
        return found if isinstance(found, list) else [found]
    return []


def markdown() -> str:
    """The table in docs/formats.md."""
    return "| Format | Notes |\n|---|---|\n" + "".join(
        f"| {each.name} | {each.notes} |\n" for each in FORMATS
    )
