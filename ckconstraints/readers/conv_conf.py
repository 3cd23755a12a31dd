"""The `.conf` lists of convolution instances. models/formats/conv_conf.yaml holds their grammars."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..engines.compiled import checker
from ..entries import Entry, InstanceEntry, NotAList, Spans, Text, UnmodelledEntry
from ..errors import InputError, quoted, unknown_name
from ..expr.nodes import Value
from ..model.catalog import Catalog
from ..model.model import Model, parse_pairs
from ..model.parameter import parse_range
from ..terms import Effect
from .fields import Fields

FORMAT = "formats/conv_conf"
_LINE = re.compile(r"""["']?(\w+)\s*<(.*)>["']?[\s,]*""", re.ASCII)


def read_pasted(text: str, catalog: Catalog) -> InstanceEntry | UnmodelledEntry:
    """Outside a .conf file, only a CK Tile kernel's own text is that kernel."""
    match = _LINE.search(text.strip())
    grammar = _grammars(catalog.fragment(FORMAT)).get(match[1].lower()) if match else None
    if not match or not grammar or grammar["grammar"] not in ("native", "depthwise"):
        raise NotAList("this is no CK Tile convolution")
    return read_conf_line(match[0], catalog)


def read_conf(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    """As upstream, the type comes from the file's name, and a line with # or ; anywhere is skipped."""
    if not re.search(r"^[^#\n]*GroupedConv", text, re.IGNORECASE | re.MULTILINE):
        raise NotAList("this .conf file names no convolution instance", path, 1)
    types = catalog.fragment(FORMAT).parameters["dtype"].spellings
    named = [types[word] for word in re.split(r"[\W_]+", Path(path).stem.lower()) if word in types]
    in_title, lines = True, Text(text)
    for line, row in enumerate(text.split("\n"), 1):
        in_title = in_title and "<" not in row and "groupedconv" not in row.lower()
        if in_title or row.lstrip().startswith("#") or not row.strip(" \t,;\xa0"):
            continue
        try:
            if ";" in row or "#" in row:
                entry: InstanceEntry | UnmodelledEntry = UnmodelledEntry(
                    "Upstream skips a line that holds a semicolon or a #."
                )
            else:
                entry = read_conf_line(row, catalog, named[0] if named else None)
            entry.path, entry.line = path, line
            if isinstance(entry, InstanceEntry):
                numbers = [name for name, value in entry.config.items() if type(value) is int]
                free = catalog.fragment(FORMAT).tables["free_fields"].rows
                only = [name for name in numbers if not entry.generated or (name,) in free]
                entry.written = Fields(text, partial(_spans, lines, line, catalog.fragment(FORMAT)), only)
            yield entry
        except InputError as error:
            yield error.at(path, line)


def _spans(text: Text, line: int, form: Model) -> Spans:
    row = re.sub(r"\([^()]*\)", lambda match: "_" * len(match[0]), text.line(line))
    match = _LINE.search(row)
    if not match or (grammar := _grammars(form)[match[1].lower()])["grammar"] == "labelled":
        return {}
    cells = [each.span(1) for each in re.compile(r"\s*([^,]*?)\s*(?:,|$)").finditer(row, *match.span(2))]
    places = parse_pairs(str(grammar["fields"]).split())
    return {
        name: [(text.start(line) + start, text.start(line) + end) for start, end in cells[int(place) :][:1]]
        for name, place in places.items()
    }


def _grammars(form: Model) -> dict[str, dict[str, Value]]:
    return {str(key[0]).lower(): row | {"name": key[0]} for key, row in form.tables["lines"].rows.items()}


def read_conf_line(
    text: str, catalog: Catalog, dtype: Value | None = None
) -> InstanceEntry | UnmodelledEntry:
    form = catalog.fragment(FORMAT)
    if not (match := _LINE.fullmatch(text.strip())):
        raise InputError(f"expected Name<arguments>, not {quoted(text.strip())}; is the line cut off?")
    grammars = _grammars(form)
    if not (grammar := grammars.get(match[1].lower())):
        raise unknown_name("instance", match[1], grammars)
    arguments = _labelled(match[2]) if grammar["grammar"] == "labelled" else _positional(match[2])
    if len(arguments) not in (lengths := parse_range(str(grammar["lengths"])) or ()):
        raise InputError(
            f"{grammar['name']} takes {' or '.join(map(str, lengths))} arguments here, not {len(arguments)}"
        )
    if grammar["grammar"] == "depthwise":
        return not_modelled(str(grammar["grammar"]), form)
    places = {name: int(place) for name, place in parse_pairs(str(grammar["fields"]).split()).items()}
    fields: dict[str, object] = {
        name: arguments[place] for name, place in places.items() if place < len(arguments)
    }
    fields |= parse_pairs(str(grammar["fixed"]).split())
    if renamed := form.tables["renamed"].rows.get((str(fields["specialization"]).lower(),)):
        fields["specialization"] = renamed["new"]
    types = form.parameters["dtype"].spellings
    fields["dtype"] = dtype or next((each for each in arguments if each.lower() in types), None)
    model = catalog.model(str(grammar["model"]))
    if grammar["grammar"] == "native":
        return InstanceEntry(model, _with_two_stage(model.read(fields), form))
    own = model.read({name: value for name, value in fields.items() if name in model.parameters})
    classic = form.read({name: value for name, value in fields.items() if name in form.parameters})
    return InstanceEntry(
        model,
        own,
        completed=partial(_generated, form, classic, model),
        identity=(grammar["name"], match[2]),
        generated=True,
    )


def not_modelled(kernel: str, form: Model) -> UnmodelledEntry:
    return UnmodelledEntry(str(form.tables["not_modelled"].rows[kernel,]["reason"]))


def _positional(text: str) -> list[str]:
    return [each.strip() for each in re.sub(r"\([^()]*\)", "()", text).split(",")]


def _labelled(text: str) -> list[str]:
    values = re.findall(r":\s*(\w+)(?:\(\s*(\d+)[^()]*\))?", text)
    return [
        part for word, first in values for part in re.split(r"(?<=\d)x", re.sub("seq$", first, word.lower()))
    ]


def _with_two_stage(config: dict[str, Value], form: Model) -> dict[str, Value]:
    """A native backward-weight line does not say that it is two-stage; the generator infers it as for explicit GEMM."""
    if config.get("streamk_enabled") is not False or "dtype" not in config:
        return config
    known = checker.run(
        form, {"dtype": config["dtype"], "explicit_vector_c": config["vector_size_c"]}
    ).known()
    return config | {"two_stage": known["two_stage"]}


def _generated(
    form: Model, classic: dict[str, Value], model: Model, config: dict[str, Value]
) -> dict[str, Value]:
    """The number of waves depends on the target, so this waits until that is known."""
    outcome = checker.run(
        form, classic | {name: config[name] for name in ("arch", "dtype") if name in config}
    )
    known = outcome.known()
    for rule in outcome.broken:
        if rule.effect == Effect.BAD_INPUT:
            raise InputError(rule.message.render(known))
    return model.read({name: known.get(name) for name in form.derived if name in model.parameters}) | config
