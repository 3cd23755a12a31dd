"""Tile Engine's kernel names, and its lists of `name|tile|traits` lines."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

from ..entries import Entry, InstanceEntry, NotAList, Spans, Text, UnmodelledEntry
from ..errors import InputError, quoted, unknown_name
from ..expr.nodes import Value, spell
from ..model.catalog import Catalog
from ..model.model import Model
from .fields import Fields

_SHAPE = r"(\d+)x(\d+)x(\d+)_(\d+)x(\d+)x(\d+)_(\d+)x(\d+)x(\d+)"
_NAME = re.compile(rf"(?:benchmark_)?(\w+?)_({_SHAPE})(?:\.hpp)?", re.ASCII)
_TILE = [f"{part}_{axis}" for part in ("tile", "warp", "warp_tile") for axis in "mnk"]
_TRAITS = ("pipeline", "epilogue", "scheduler")
_FLAGS = ("pad_m", "pad_n", "pad_k", "persistent")


def looks_like_kernel(text: str) -> bool:
    """Whether a line starts as a kernel name does, even if it is cut short or mistyped further on."""
    return re.match(r"""[\s"']*(?=\w*gemm)[a-z0-9]+(_[a-z0-9]+){4}""", text[:400], re.IGNORECASE) is not None


def has_kernels(text: str) -> bool:
    return any(
        looks_like_kernel(line) and re.search(_SHAPE, line[:400].lower())
        for line in text.split("\n", 200)[:200]
    )


def read_kernel_list(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    if not has_kernels(text) and not path.lower().endswith("kernel_list.txt"):
        raise NotAList("no kernel names, no 'model' column and no JSON found; see docs/formats.md", path, 1)
    in_title, lines = True, Text(text)
    for line, row in enumerate(text.split("\n"), 1):
        in_title = in_title and not re.search(r"\dx\d", row.lower()) and not looks_like_kernel(row)
        if row.strip(" \t|,;\xa0") and not row.lstrip().startswith("#") and not in_title:
            try:
                entry = read_kernel(row, catalog)
                entry.path, entry.line = path, line
                if isinstance(entry, InstanceEntry):
                    entry.written = Fields(text, partial(_spans, lines, line, entry.model))
                yield entry
            except InputError as error:
                yield error.at(path, line)


def _spans(text: Text, line: int, model: Model) -> Spans:
    """Each value stands in the name, and again in a column if the line has them."""

    def group(name: str) -> str:
        return (
            f"(?P<{name}>{'|'.join(map(re.escape, sorted(model.parameters[name].spellings, key=len)[::-1]))})"
        )

    strategy = group("reduction_strategy")
    traits = "_".join(map(group, _TRAITS)) + f"(?:_{strategy})?_" + "_".join(map(group, _FLAGS[:3]))
    traits += f"(?:_{group(_FLAGS[3])}(?![0-9x]))?"
    found, row, start = defaultdict(list), text.line(line), text.start(line)
    for pattern, names in ((_SHAPE, _TILE), (traits, [*_TRAITS, "reduction_strategy", *_FLAGS])):
        for match in re.finditer(pattern, row, re.IGNORECASE):
            for index, name in enumerate(names, 1):
                if match[index]:
                    found[name].append((start + match.start(index), start + match.end(index)))
    return found


def read_pasted(text: str, catalog: Catalog) -> InstanceEntry | UnmodelledEntry:
    if not looks_like_kernel(text) or text.lower().endswith((".txt", ".csv", ".json")):
        raise NotAList("this is no kernel name")
    return read_kernel(text, catalog)


def read_kernel(text: str, catalog: Catalog) -> InstanceEntry | UnmodelledEntry:
    """One name, or one line of a list. The build reads the columns, so they must agree with the name."""
    model = catalog.shipped("gemm")
    name, *columns = [part for part in re.split(r"""[\s|,;"']+""", text.lower()) if part] or [""]
    if len(name) > 400 or not (match := _NAME.fullmatch(name)):
        raise InputError(
            f"{quoted(text.strip())} is no kernel name: one ends in a tile such as 128x128x32_2x2x1_32x32x16"
        )
    prefixes = {str(row["prefix"]): key[0] for key, row in model.tables["variants"].rows.items()}
    others = [str(key[0]) for key in model.tables["other_operations"].rows]
    prefix, rest = _take(match[1], [*prefixes, *others], "operation")
    if prefix in others:
        return UnmodelledEntry(f"Tile Engine's {prefix} kernels are not modelled.")
    config: dict[str, Value] = {"variant": prefixes[prefix]}
    rest = rest.removeprefix("single_")
    for key in ("dtype", "layout"):
        config[key], rest = _take_value(rest, model, key)
    config |= _traits(rest, model) | _tile(match[2], model)
    if "reduction_strategy" not in config and prefix == "gemm":
        config["variant"] = (
            "universal"  # the prefix that every kernel had before there were several operations
        )
    if columns:
        if len(columns) != 2:
            raise InputError(f"expected name|tile|traits, but the line has {len(columns) + 1} columns")
        listed = _tile(columns[0], model) | _traits(columns[1], model)
        if config["variant"] != "batched" and "persistent" in config.keys() - listed.keys():
            raise InputError("the traits column lacks its last flag; is the line cut off?")
        for key, value in listed.items():
            if config.setdefault(key, value) != value:
                raise InputError(
                    f"the name has {key}={spell(config[key])}, but its columns have {spell(value)}"
                )
    return InstanceEntry(model, config)


def _take(text: str, words: Iterable[str], kind: str) -> tuple[str, str]:
    """The longest of `words` that starts `text`, and the rest. Words may hold underscores."""
    words = list(words)
    if fitting := [word for word in words if (text + "_").startswith(word + "_")]:
        word = max(fitting, key=len)
        return word, text[len(word) + 1 :]
    raise unknown_name(kind, "_".join(text.split("_")[: 2 if kind == "operation" else 1]), words)


def _take_value(text: str, model: Model, name: str) -> tuple[Value, str]:
    spellings = model.parameters[name].spellings
    word, rest = _take(text, spellings, name)
    return spellings[word], rest


def _tile(text: str, model: Model) -> dict[str, Value]:
    if not (match := re.fullmatch(_SHAPE, text, re.ASCII)):
        raise InputError(f"{quoted(text)} is no tile such as 128x128x32_2x2x1_32x32x16")
    return model.read(dict(zip(_TILE, match.groups(), strict=True)))


def _traits(text: str, model: Model) -> dict[str, Value]:
    """Stream-K's strategy stands before the flags or after them; batched kernels have no `persistent`."""
    config = {}
    for name in _TRAITS:
        config[name], text = _take_value(text, model, name)
    words = text.split("_")
    for place in (0, -1):
        if words and words[place] in model.parameters["reduction_strategy"].spellings:
            config["reduction_strategy"] = model.parameters["reduction_strategy"].read(words.pop(place))
    if len(words) not in (3, 4):
        raise InputError(f"expected the flags {', '.join(_FLAGS)} after the scheduler, not {quoted(text)}")
    return config | model.read(dict(zip(_FLAGS, words, strict=False)))
