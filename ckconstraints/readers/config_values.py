"""The values that a Tile Engine config gives a parameter, in its text or in its name."""

import re
from pathlib import Path

from ..entries import Entry, UnmodelledEntry
from ..errors import InputError, quoted
from ..model.document import Item
from ..model.model import Model
from ..model.parameter import Domain, inclusive
from .name_grammar import is_newer


def named_for(path: Path, model: Model) -> dict[str, Domain]:
    """Newer configs are named for a target or a type, as in default_config_gfx1250_fp8.json."""
    words = re.split(r"[_.]", path.stem.lower())
    found = {}
    for name in ("arch", "dtype"):
        patterns = [
            each.replace("x", ".") if each.startswith("gfx") else each for each in words if each.isalnum()
        ]
        legal = model.parameters[name].legal
        if values := tuple(each for each in legal if any(re.fullmatch(word, str(each)) for word in patterns)):
            found[name] = values
    return dict(found)


class ValueReader:
    """`newer` are the values that upstream has added since, and `excludes` is whether the builder applies `exclude`."""

    def __init__(self, model: Model, form: Model) -> None:
        self.model, self.form, self.excludes = model, form, False
        self.newer: list[Entry] = []
        self.partly_read: set[str] = set()
        self.notes: list[str] = []

    def values(self, name: str, field: Item) -> Domain:
        """A bare array, `{"values": [...]}` or `{"min", "max", "step"}`."""
        parameter = self.model.parameters[name]
        spec = {"values": field}
        if isinstance(field.content, dict):
            spec = field.fields([], ["values", "min", "max", "step", "exclude"])
        with field.blame():
            if "values" in spec and spec["values"].content != "":
                listed = []
                for item in spec["values"].items():
                    with item.blame():
                        if is_newer(self.form, parameter, text := item.text()):
                            reason = f"The points with the {name} {text} are not modelled."
                            self.newer.append(UnmodelledEntry(reason, item.path, item.line, f"{name} {text}"))
                            self.partly_read.add(name)
                        else:
                            listed.append(parameter.read(text))
                if name in self.partly_read and not listed:
                    return ()
                values = parameter.read_many(listed)
            else:
                field.fields(["min", "max"], ["values", "step", "exclude"])
                bounds = [self.number(spec[key]) if key in spec else 1 for key in ("min", "max", "step")]
                try:
                    values = parameter.read_many(inclusive(*bounds))
                except InputError as error:
                    raise InputError(
                        error.message if name in error.message else f"{name}: {error.message}"
                    ) from None
            if "exclude" not in spec or not spec["exclude"].content:
                return values
            if not self.excludes:
                self.notes.append(
                    f"'exclude' under {name} is not applied: Tile Engine's builder no longer reads it."
                )
                return values
            excluded = [item.value() for item in spec["exclude"].items()]
            return parameter.read_many([value for value in values if value not in excluded])

    @staticmethod
    def number(item: Item) -> int:
        if type(value := item.value()) is not int:
            raise item.error(f"expected a whole number, not {quoted(item.text())}")
        return value
