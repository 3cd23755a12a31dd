"""What does a CK checkout have otherwise than the models?"""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any, Protocol

from ..answers import Drift, Moved
from ..engines.compiled import checker
from ..entries import Declared
from ..expr.nodes import Value
from ..model.catalog import Catalog
from ..model.checkout import Checkout
from ..model.model import Model
from ..terms import Effect

Key = tuple[Value, ...]


class Tree(Protocol):
    form: Model

    def place(self, topic: str, column: str) -> str: ...
    def path(self, topic: str) -> str: ...
    def has(self, path: str) -> bool: ...
    def warp_gemms(self) -> list[Declared] | None: ...
    def templates(self) -> dict[str, list[Declared]] | None: ...
    def lds_sizes(self) -> list[Declared] | None: ...
    def targets(self) -> list[str] | None: ...
    def enum(self, name: str, path: str) -> Declared | None: ...
    def python_tables(self) -> dict[str, Any] | None: ...


def drift(tree: Tree, checkout: Checkout, catalog: Catalog, signatures: Mapping[str, list[str]]) -> Drift:
    """`signatures` has each modelled template's parameters, as `Name` or `Name=default`."""
    work = _Comparison(tree, catalog)
    work.result.checkout = checkout
    work.result.moved += work.changes(checkout)
    for topic, found, compare in (
        ("warp GEMMs", tree.warp_gemms(), work.warp_gemms),
        ("LDS sizes", tree.lds_sizes(), work.lds_sizes),
        ("targets", tree.targets(), work.targets),
        ("Tile Engine", tree.python_tables(), work.tile_engine),
        ("templates", tree.templates(), lambda found: work.templates(found, signatures)),
    ):
        if found:
            work.result.moved += compare(found)  # type: ignore[arg-type]
        else:
            work.result.moved.append(
                Moved(topic, "The table is not where the models have it from.", tree.path(topic))
            )
    work.result.moved += [*work.enums(), *work.sources()]
    return work.result


class _Comparison:
    def __init__(self, tree: Tree, catalog: Catalog) -> None:
        self.tree = tree
        self.catalog = catalog
        self.gemm = catalog.shipped("gemm")
        self.result = Drift(str(self.gemm.ck))
        rows = self.gemm.tables["targets"].rows
        # A target that a rule rejects outright does not exist in this version.
        self.known = {
            str(name): row
            for (name,), row in rows.items()
            if all(rule.effect == Effect.ADVICE for rule in checker.run(self.gemm, {"arch": name}).broken)
        }

    def changes(self, checkout: Checkout) -> Iterator[Moved]:
        """The markers that contradict the version of the models, and those that should be there and are not."""
        for name, change in self.gemm.changes.items():
            if not change.marker:
                continue
            self.result.compared["changes"] = self.result.compared.get("changes", 0) + 1
            told, expected = change.marker.tell(checkout.root), self.gemm.happened(change)
            if told is None and expected:
                yield Moved(
                    "changes", f"CK has no such file. It is the marker of {name}.", change.marker.files[0]
                )
            elif told is not None and told != expected:
                message = f"CK {'has' if told else 'lacks'} the change {name}: {change.title}."
                yield Moved("changes", message, change.marker.files[0])

    def _sets(
        self, topic: str, what: str, ours: Iterable[Key], theirs: Mapping[Key, int | None]
    ) -> Iterator[Moved]:
        """Keys are a place, a type and a shape. Those that differ only in their place make one message."""
        ours = set(ours)
        self.result.compared[topic] = self.result.compared.get(topic, 0) + len(ours | theirs.keys())
        for lead, keys in (("CK has", theirs.keys() - ours), ("CK lacks", ours - theirs.keys())):
            groups: dict[Key, list[Key]] = {}
            for key in sorted(keys, key=str):
                groups.setdefault(key[1:], []).append(key)
            for (kind, *shape), same in groups.items():
                places = ", ".join(str(key[0]) for key in same)
                entry = " ".join(filter(None, [what, str(kind), "x".join(map(str, shape))]))
                tail = "the models lack it" if lead == "CK has" else "the models have it"
                yield Moved(
                    topic,
                    f"{lead} the {entry} for {places}; {tail}.",
                    self.tree.path(topic),
                    theirs.get(same[0]),
                )

    def warp_gemms(self, entries: list[Declared]) -> Iterator[Moved]:
        """Only the entries that the models use: equal types, and no transposed C, swizzle or sparsity."""
        table, types = self.gemm.tables["warp_gemms"], self.gemm.parameters["dtype"].spellings
        accesses = {key[0]: row["loads"] for key, row in self.tree.form.tables["accesses"].rows.items()}
        served = sorted(table.keys["dtype"].words - self.tree.form.tables["closed_types"].keys["name"].words)
        names = self.tree.place("warp GEMMs", "form").split()
        open_ = set()
        plain: dict[Key, int | None] = {}
        split: dict[Key, int | None] = {}
        for entry in entries:
            given = dict.fromkeys(names, "") | dict(zip(names, entry.words, strict=False))
            a, shape = given["a"], [given[axis] for axis in "mnk"]
            if given["access"] == "*":
                open_.add((types.get(a.lower()), *shape))
            if a != given["b"] or "true" in entry.words or not all(each.isdecimal() for each in shape):
                continue
            loads = next((accesses[each] for each in entry.words if each in accesses), None)
            for dtype in served if a == "*" else [types.get(a.lower(), a)]:
                if loads:
                    split[f"reading in {loads} loads", dtype, *map(int, shape)] = entry.line
                for name in entry.targets & self.known.keys() if not loads else ():
                    plain[self.known[name]["dispatch"], dtype, *map(int, shape)] = entry.line
        branches = {row["dispatch"] for row in self.known.values()}
        yield from self._sets(
            "warp GEMMs", "warp tile", (key for key in table.rows if key[0] in branches), plain
        )
        ours = [
            (f"reading in {key[-1]} loads", *key[:-1]) for key in self.gemm.tables["split_warp_gemms"].rows
        ]
        # An entry that takes any number of loads has those that the models name.
        split |= {
            key: None
            for key in ours
            if not open_.isdisjoint((each, *map(str, key[2:])) for each in (key[1], None))
        }
        yield from self._sets("warp GEMMs", "warp tile", ours, split)

    def lds_sizes(self, sizes: list[Declared]) -> Iterator[Moved]:
        ours = [(name, "", row["shuffle_budget"]) for name, row in self.known.items()]
        theirs: dict[Key, int | None] = {
            (name, "", int(each.words[0])): each.line
            for each in sizes
            for name in each.targets & self.known.keys()
        }
        return self._sets("LDS sizes", f"{self.tree.place('LDS sizes', 'pattern')} of", ours, theirs)

    def targets(self, names: list[str]) -> Iterator[Moved]:
        rows = self.tree.form.tables["other_targets"].rows.items()
        others, optional = (
            "|".join(str(key[0]) for key, row in rows if row["side"] == side) for side in ("ck", "models")
        )
        theirs: dict[Key, int | None] = {(name, ""): None for name in names if not re.fullmatch(others, name)}
        ours = [(name, "") for name in self.known if (name, "") in theirs or not re.fullmatch(optional, name)]
        return self._sets("targets", "definitions", ours, theirs)

    def tile_engine(self, constants: dict[str, Any]) -> Iterator[Moved]:
        wave_table, tile_table = self.tree.place("Tile Engine", "form").split()
        try:
            waves: dict[Key, int | None] = {
                (arch, "", *each): None for arch, listed in constants[wave_table].items() for each in listed
            }
            tiles: dict[Key, int | None] = {
                (arch, types.split("_")[0], *each): None
                for arch, by_type in constants[tile_table].items()
                for types, listed in by_type.items()
                for each in listed
            }
        except (KeyError, TypeError, AttributeError):
            yield Moved(
                "Tile Engine",
                "Its tables of waves and warp tiles have another form.",
                self.tree.path("Tile Engine"),
            )
            return
        tables = self.gemm.tables
        ours = [
            (arch, "", *rest)
            for arch, *rest in tables["tile_engine_waves"].rows
            if (arch,) in tables["tile_engine_targets"].rows
        ]
        yield from self._sets("Tile Engine", "waves", ours, waves)
        tiles = {
            key: line
            for key, line in tiles.items()
            if key[1] in tables["tile_engine_types"].keys["dtype"].words
        }
        yield from self._sets("Tile Engine", "warp tile", tables["tile_engine_warp_tiles"].rows, tiles)

    def templates(
        self, declared: dict[str, list[Declared]], signatures: Mapping[str, list[str]]
    ) -> Iterator[Moved]:
        self.result.compared["templates"] = len(signatures)
        for name, ours in signatures.items():
            if name not in declared:
                if not self._later(name):
                    yield Moved("templates", f"CK has no template {name}.", self.tree.path("templates"))
                continue
            nearest = max(declared[name], key=lambda each: SequenceMatcher(None, ours, each.words).ratio())
            steps = []
            mine, theirs = ([self._meaning(each) for each in side] for side in (ours, nearest.words))
            for kind, start, end, first, last in SequenceMatcher(None, mine, theirs).get_opcodes():
                if kind == "delete" and end == len(ours) and all("=" in each for each in ours[start:]):
                    continue  # an older template, without the last optional parameters
                old, new = " ".join(ours[start:end]), " ".join(nearest.words[first:last])
                wording = {
                    "replace": f"has {new} for {old}",
                    "delete": f"lacks {old}",
                    "insert": f"adds {new}",
                }
                steps += [f"at argument {first + 1} it {wording[kind]}"] if kind != "equal" else []
            if steps:
                yield Moved("templates", f"{name}: {'; '.join(steps)}.", nearest.path, nearest.line)

    def _meaning(self, parameter: str) -> str:
        """Another name that the reader knows for the same thing is no difference."""
        name, equals, default = parameter.partition("=")
        meaning = self.tree.form.tables["arguments"].rows.get((name, "any"), {}).get("parameter", "none")
        return parameter if meaning == "none" else f"{meaning}{equals}{default}"

    def _later(self, name: str) -> bool:
        return any(re.fullmatch(str(key[0]), name) for key in self.tree.form.tables["later_additions"].rows)

    def enums(self) -> Iterator[Moved]:
        for (name,), row in self.tree.form.tables["enums"].rows.items():
            if not (found := self.tree.enum(str(name), str(row["path"]))):
                yield Moved("enums", f"CK has no enum {name} there.", str(row["path"]))
                continue
            self.result.compared["enums"] = self.result.compared.get("enums", 0) + 1
            spellings = self.catalog.model(str(row["model"])).parameters[str(row["parameter"])].spellings
            if new := [each for each in found.words if each.lower() not in spellings]:
                yield Moved(
                    "enums", f"{name} has {', '.join(new)}; the models lack that.", found.path, found.line
                )

    def sources(self) -> Iterator[Moved]:
        """The files that the rules in force were read from. One that may cite a later version is left out."""
        citing: dict[str, dict[str, None]] = {}
        for rule in [rule for name in self.catalog.names() for rule in self.catalog.model(name).rules]:
            if (
                rule.effect != Effect.UNKNOWN
                and not rule.until
                and not any(each.startswith("http") for each in rule.source)
            ):
                for path in [re.split("[:, ]", each)[0] for each in rule.source if re.match(r"\w+/", each)]:
                    citing.setdefault(path, {})[rule.id] = None
        self.result.compared["sources"] = len(citing)
        for path, rules in citing.items():
            if not self.tree.has(path) and not self._later(path):
                yield Moved("sources", f"CK has no such file. It is the source of {', '.join(rules)}.", path)
