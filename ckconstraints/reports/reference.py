"""The models as Markdown: an index, a page for each model, and a page for each file that has rules or values."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..errors import InputError
from ..expr.nodes import spell
from ..expr.show import show
from ..model.files import SHIPPED
from ..model.model import Change, Derived, Model, Rule
from ..model.parameter import Parameter, spell_domain
from ..storage import write_atomically

INDEX = "reference.md"
FOLDER = "reference"
MARK = "<!-- Generated from models/ by `ckconstraints reference`. -->"
_CHANGES = f"{FOLDER}/changes.md"


class _File:
    """What one model file says. Each entry is by its line, with every name that it has in some model."""

    def __init__(self) -> None:
        self.rules: dict[int, dict[str, Rule]] = defaultdict(dict)
        self.values: dict[int, dict[str, Derived]] = defaultdict(dict)
        self.models: dict[str, None] = {}


def reference_pages(models: Iterable[Model]) -> dict[str, list[str]]:
    """The lines of each page, by its path. The index comes first."""
    models = list(models)
    files: dict[str, _File] = defaultdict(_File)
    for model in models:
        for rule in model.all_rules.values():
            file = files[_page(rule.place[0])]
            file.rules[rule.place[1]].setdefault(rule.id, rule)
            file.models[model.name] = None
        for name, value in model.derived.items():
            if value.place[0]:
                file = files[_page(value.place[0])]
                file.values[value.place[1]].setdefault(name, value)
                file.models[model.name] = None
    files = dict(sorted(files.items()))
    pages = {INDEX: _index(models, files), _CHANGES: _changes(models)}
    pages |= {_model_page(model.name): _model(model, files) for model in models}
    pages |= {page: _file(page, file) for page, file in files.items()}
    return {page: [MARK, *lines] for page, lines in pages.items()}


def write_pages(pages: dict[str, list[str]], folder: Path) -> None:
    """Pages that were generated earlier, and are no longer, go."""
    try:
        for page, lines in pages.items():
            (folder / page).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / page, "\n".join([*lines, ""]).encode())
        for path in (folder / FOLDER).rglob("*.md"):
            if path.relative_to(folder).as_posix() not in pages and path.read_bytes().startswith(
                MARK.encode()
            ):
                path.unlink()
    except OSError as error:
        raise InputError(f"cannot write the reference: {error.strerror}", str(error.filename)) from None


def _page(path: str) -> str:
    file = Path(path)
    inside = file.relative_to(SHIPPED) if file.is_relative_to(SHIPPED) else Path("own", *file.parts[-2:])
    return f"{FOLDER}/{inside.with_suffix('.md').as_posix()}"


def _model_page(name: str) -> str:
    return f"{FOLDER}/{name}.md"


def _title(page: str) -> str:
    return page.removeprefix(f"{FOLDER}/").removesuffix(".md")


def _link(page: str, origin: str) -> str:
    return f"[{_title(page)}]({posixpath.relpath(page, posixpath.dirname(origin) or '.')})"


def _index(models: list[Model], files: dict[str, _File]) -> Iterator[str]:
    yield from ("# Reference", "")
    yield "[Writing models](models.md) explains the fields. An example lists what it changes in its model's example, and a"
    yield f"formula is that of the newest CK. Upstream's dated {_link(_CHANGES, INDEX)} have a page of their own."
    yield "`ckconstraints rules ID` shows one rule, with its file and line."
    yield ""
    rows = ([_link(_model_page(each.name), INDEX), each.doc, str(len(each.all_rules))] for each in models)
    yield from _table(["Model", "Kernel", "Rules"], rows)
    yield from ("", "Each rule and derived value is on the page of the file that states it.", "")
    rows = ([_link(page, INDEX), str(len(file.rules)), str(len(file.values))] for page, file in files.items())
    yield from _table(["File", "Rules", "Derived values"], rows)


def _changes(models: list[Model]) -> Iterator[str]:
    changes = {
        (each.day, each.title, each.source): name for model in models for name, each in model.changes.items()
    }
    yield from ("# Upstream changes", "")
    rows = (
        [str(day), f"`{name}`", f"[{title}]({source})"]
        for (day, title, source), name in sorted(changes.items())
    )
    yield from _table(["Date", "Name", "Change"], rows)


def _model(model: Model, files: dict[str, _File]) -> Iterator[str]:
    yield from (f"# Model `{model.name}`", "", model.doc, "")
    if model.example:
        words = " ".join(f"{name}={spell(value)}" for name, value in model.example.items())
        yield from (f"Example: `{words}`", "")
    yield from _table(
        ["Parameter", "Legal", "Searched", "Default", "Meaning"], map(_parameter, model.parameters.values())
    )
    yield from ("", "Its rules and derived values are in:", "")
    here = _model_page(model.name)
    yield from (f"- {_link(page, here)}" for page, file in files.items() if model.name in file.models)


def _file(page: str, file: _File) -> Iterator[str]:
    yield from (f"# {_title(page)}", "")
    yield "Models: " + ", ".join(_link(_model_page(name), page) for name in file.models)
    if file.values:
        yield ""
        rows = (_value(named) for _, named in sorted(file.values.items()))
        yield from _table(["Derived value", "Formula", "Meaning"], rows)
    for _, rules in sorted(file.rules.items()):
        yield from _rule(rules)


def _value(named: dict[str, Derived]) -> list[str]:
    first = next(iter(named.values()))
    node, cases = first.expr, []
    for reason in first.cases[:-1]:
        cases.append(f"`{show(node.args[1])} if {show(node.args[0])}`: {reason}")
        node = node.args[2]
    cases.append(f"`{show(node)}`" + "".join(f": {reason}" for reason in first.cases[-1:]))
    source = f" ({_sources(first.source)})" if first.source else ""
    return [", ".join(f"`{name}`" for name in named), "<br>".join(cases), first.doc + source]


def _sources(sources: Iterable[str]) -> str:
    return "; ".join(f"<{each}>" if each.startswith("http") else f"`{each}`" for each in sources)


def _table(header: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    for row in (header, ["---"] * len(header), *rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"


def _parameter(each: Parameter) -> list[str]:
    legal, search = (spell_domain(values).replace(",", ", ") for values in (each.legal, each.search))
    role = "" if each.role == "tunable" else f" ({each.role})"
    return [
        f"`{each.name}`{role}",
        legal,
        search,
        f"`{show(each.default)}`" if each.default else "",
        each.doc,
    ]


def _change(change: Change | None) -> str:
    if not change:
        return ""
    return f"{change.day}, [{change.title}]({change.source})" if change.source else change.day


def _rule(named: dict[str, Rule]) -> Iterator[str]:
    """A part's rule is given as its first use has it."""
    rule, *others = named.values()
    message = "".join(part if isinstance(part, str) else f"`{show(part)}`" for part in rule.message.parts)
    yield from ("", f"## {rule.id}", "", f"**{rule.effect}**. {message} {rule.help}".rstrip(), "")
    facts = {
        "Likewise": ", ".join(f"`{each.id}`" for each in others),
        "When": f"`{rule.written[0]}`" if rule.when else "",
        "Requires": f"`{rule.written[1]}`",
        "Since": _change(rule.since),
        "Until": _change(rule.until),
        "Source": _sources(rule.source),
        "Evidence": ", ".join(rule.evidence),
        "Fails": rule.fails and f"`{rule.fails}`",
        "Passes": rule.passes and f"`{rule.passes}`",
    }
    yield from (f"- {label}: {text}" for label, text in facts.items() if text)
