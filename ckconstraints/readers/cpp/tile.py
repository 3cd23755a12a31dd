"""CK Tile kernels in C++: a kernel's type, which nests its shape, traits and pipeline; and the structs that configure one."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product

from ...entries import InstanceEntry
from ...expr.nodes import Value, spell
from ...model.catalog import Catalog
from ...model.model import Model, parse_pairs
from ..tile_type import UNRESOLVED, Path, Type, read_tile_type, tile_paths
from .binder import Binder, Reading, unknown
from .declarations import Declaration
from .evaluate import Evaluator, Use
from .expressions import Node
from .origins import Hop, argument, member_hop, trail
from .scopes import Entity, Scope, Site, member
from .templates import FORMAT, Template, ad_hoc, camel_case
from .values import Named, named, spelled, unwrapped

ANCHOR = "tile_m"
"""A kernel stands where this parameter is written."""
_MODEL = "Model"


def _type(value: object) -> Type:
    value = unwrapped(value)
    if isinstance(value, Named):
        return Type(value.name, tuple(map(_type, value.arguments or ())))
    return Type(spelled(value) if isinstance(value, int) else UNRESOLVED)


def _follow(paths: list[Path], unit: Evaluator, use: Use) -> list[Hop | None]:
    def follow(path: Path) -> Hop | None:
        hop = Hop(place, use.site) if (place := use.site.place(path[0])) else None
        for index in path[1:]:
            hop = hop and argument(unit, hop.place, index)
        return hop

    return list(map(follow, paths))


class TileKernels:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._read: dict[Type, tuple[Reading, Path | None]] = {}
        self._templates: dict[tuple[str, str, str], Template] = {}

    def read(self, unit: Evaluator, use: Use) -> tuple[Reading, list[Hop]]:
        """The kernel, and the way to where its tile is written."""
        if (whole := _type(use)) not in self._read:
            self._read[whole] = self._reading(whole)
        reading, anchor = self._read[whole]
        first = _follow([anchor], unit, use)[0] if anchor else None
        return reading, trail(unit, first) if first else []

    def _reading(self, whole: Type) -> tuple[Reading, Path | None]:
        entry, paths = read_tile_type(whole, self.catalog), tile_paths(whole, self.catalog)
        anchor = next((path for field, path in paths if field == ANCHOR), None)
        if not isinstance(entry, InstanceEntry):
            if UNRESOLVED not in entry.reason:
                return unknown(entry.reason, entry.rule), anchor
            names = ", ".join(re.findall(rf"(\w+)={re.escape(UNRESOLVED)}", entry.reason)) or "its pipeline"
            message = f"No value is known for {names}; lint it together with a file that instantiates it."
            return unknown(message, "unresolved-argument"), anchor
        paths = [each for each in paths if each[0] in entry.model.parameters]
        if (
            key := (whole.name, entry.model.name, " ".join(field for field, _ in paths))
        ) not in self._templates:
            self._templates[key] = ad_hoc(*key, self.catalog)
        return Reading(
            self._templates[key], [entry.config], sources=partial(_follow, [path for _, path in paths])
        ), anchor


def _members(row: Mapping[str, Value], model: Model, catalog: Catalog) -> Template:
    """The row's members, and one in CamelCase for each other parameter."""
    listed = ad_hoc("struct", model.name, str(row["members"]), catalog)
    covered = {name for slot in listed.slots for name in slot.parameters}
    others = [
        name
        for name, each in model.parameters.items()
        if name not in covered and each.role in ("tunable", "fixed")
    ]
    return listed.declared_as(" ".join([str(row["members"]), *others]))


def _member_name(slot_name: str, model: Model) -> str:
    return camel_case(slot_name) if slot_name in model.parameters else slot_name


def read_struct(unit: Evaluator, declaration: Declaration, catalog: Catalog) -> Iterator[tuple[Reading, Use]]:
    """A config struct that no kernel was seen to use. What it does not say is guessed, and it fails only if every guess does."""
    form, scope, block = catalog.fragment(FORMAT), Scope(declaration), declaration.block
    node = Node("id", (None, declaration.name, ()), block, declaration.start, declaration.start + 1)

    def instance(dtype: str) -> object:
        found = unit.bound(unit.binding([declaration]))
        types = tuple(
            named(dtype) for each in declaration.parameters or () if each.kind == "type" and not each.default
        )
        return unit.applied(found, Site(node, scope, types)) if declaration.parameters else found

    probe = instance("fp16")
    rows = [
        row
        for (name, marks), row in form.tables["structs"].rows.items()
        if re.search(str(name), declaration.name) and all(member(probe, each) for each in str(marks).split())
    ]
    if not rows or not isinstance(probe, Entity):
        return
    use = Use(declaration.name, Site(node, scope, ()))
    stated = member(probe, _MODEL)
    name = (
        value
        if isinstance(value := stated and unit.bound(stated), str)
        else str(rows[0]["models"]).partition(" ")[0]
    )
    if name not in str(rows[0]["models"]).split():
        yield unknown(f"{declaration.name} configures a kernel that is not known."), use
        return
    template = _members(rows[0], catalog.model(name), catalog)
    said = {
        each
        for slot in template.slots
        if member(probe, _member_name(slot.name, template.model))
        for each in slot.parameters
    }
    guesses = {
        key: str(values).split(",")
        for key, values in parse_pairs(str(rows[0]["guesses"]).split()).items()
        if key not in said
    }
    for chosen in product(*guesses.values()):
        guess = dict(zip(guesses, chosen, strict=True))
        if isinstance(entity := instance(guess.get("dtype", "fp16")), Entity):
            yield _guessed(unit, entity, template, guess, use.site, catalog)


def _guessed(
    unit: Evaluator, entity: Entity, whole: Template, guess: dict[str, str], site: Site, catalog: Catalog
) -> tuple[Reading, Use]:
    model = whole.model
    present = [
        (slot, name, found)
        for slot in whole.slots
        if (found := member(entity, name := _member_name(slot.name, model)))
    ]
    words = " ".join(
        slot.name if slot.default is None else f"{slot.name}={slot.default}" for slot, _, _ in present
    )
    template = ad_hoc(
        entity.name, model.name, words, catalog, " ".join(f"{key}={value}" for key, value in guess.items())
    )
    use = Use(entity.name, site._replace(arguments=tuple(unit.bound(found) for _, _, found in present)))
    reading = Binder(
        template, [index for index, slot in enumerate(template.slots) if not slot.used and slot.default]
    ).read(use)
    if reading.problem or reading.remarks:
        return unknown(
            (reading.problem or reading.remarks[0]).message,
            "unresolved-argument" if reading.problem else "unmodelled-entry",
        ), use
    return reading._replace(
        guessed=frozenset(model.parameters if guess else ()),
        sources=lambda _unit, _use: [member_hop(entity, name) for _, name, _ in present],
    ), use


def struct_text(row: Mapping[str, Value], model: Model, config: Mapping[str, Value], catalog: Catalog) -> str:
    """A configuration as a struct like those of CK's examples, with a member for whatever else is not the default."""
    template, whole = _members(row, model, catalog), model.with_defaults(config)
    plain = {
        name: value for name, value in model.without_defaults(config).items() if name not in model.problem
    }
    stated = plain.keys() | parse_pairs(str(row["guesses"]).split()).keys()
    lines = (
        []
        if str(row["models"]).split()[0] == model.name
        else [f'static constexpr auto {_MODEL} = "{model.name}";']
    )
    for slot in template.slots:
        own = slot.name in model.parameters
        if not slot.used:
            lines += [f"static constexpr bool {slot.name} = {slot.default};"] if slot.default else []
        elif slot.spelled_after in whole and (not own or slot.name in stated):
            value, name = whole[slot.spelled_after], _member_name(slot.name, model)
            kind = {bool: "bool", int: "ck_tile::index_t"}.get(type(value), "auto")
            text = f'"{spell(value)}"' if own and kind == "auto" else template.text(slot, whole)
            is_type = not own and (template.is_type(slot) or slot.how == "letter")
            lines.append(
                f"using {name} = {text};" if is_type else f"static constexpr {kind} {name} = {text};"
            )
    from hashlib import sha256  # slow to import, and only a writer needs it

    digest = sha256(repr(sorted(each for each in plain.items() if each[0] != "arch")).encode()).hexdigest()[
        :6
    ]
    name = str(row["stem"]).format_map(whole)
    return "\n".join([f"struct {name}_{digest}", "{", *(f"    {each}" for each in lines), "};"])
