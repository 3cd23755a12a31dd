"""Choose the signature by which a use of a kernel template is read."""

from functools import cache

from ...errors import quoted
from ...model.catalog import Catalog
from ...terms import Effect
from .binder import Binder, Reading, refused, unknown
from .evaluate import UNKNOWN_PACK, Use
from .expressions import Node
from .headers import Headers, Signature
from .templates import Template, signatures
from .values import Named, Unknown


class Arguments:
    """Binds a use's arguments by the checkout's own header if there is one, or else by the newest known signature that fits."""

    def __init__(self, catalog: Catalog, headers: Headers | None) -> None:
        self.catalog = catalog
        self.headers = headers
        self._binders = cache(self._signatures)
        self._needs_namesakes = cache(self._may_be_namesake)
        self._read: dict[tuple[str, tuple[object, ...] | None], Reading] = {}

    def read(self, use: Use, includes: frozenset[str]) -> Reading:
        """`includes` are the names of the files that the unit includes; they choose among templates of one name."""
        if (found := self._read.get(key := (use.name, use.arguments))) is None:
            found = self._reading(use, includes)
            if not found.problem:
                self._read[key] = found
        return found

    def _reading(self, use: Use, includes: frozenset[str]) -> Reading:
        namesakes = self._needs_namesakes(use.name, len(use.arguments or ()))
        found = self._bound(use, includes, namesakes)
        return self._bound(use, includes, True) if found.problem and not namesakes else found

    def _may_be_namesake(self, name: str, count: int) -> bool:
        """Another template of the same name has a model of its own, which need not be loaded for a line that is not for it."""
        usual = signatures(name, self.catalog, False)
        return bool(self.headers) or not any(each.required <= count <= len(each.slots) for each in usual)

    def _bound(self, use: Use, includes: frozenset[str], namesakes: bool) -> Reading:
        (binders, others), values = self._binders(use.name, namesakes), use.arguments or ()
        if not binders:
            return unknown(f"{use.name} is not modelled.")
        if Unknown in map(type, values) and (problem := _incomplete(use)):
            return problem
        if self.headers and (chosen := [each for each in binders if each.header in includes]):
            binders, others = chosen, [each for each in others if each[2] in includes]
        readings = []
        for binder in binders:
            if binder.fits(len(values)):
                readings.append(reading := binder.read(use))
                if not reading.problem:
                    return reading
        if any(least <= len(values) <= most for least, most, _ in others):
            return unknown(f"{use.name} with these {len(values)} arguments is not modelled.")
        if readings:
            return min(
                readings, key=lambda each: bool(each.problem and each.problem.effect != Effect.UNKNOWN)
            )
        if any(
            isinstance(each, Named) and each.bare and each.name.isupper() and len(each.name) > 7
            for each in values
        ):
            return unknown(
                f"{use.name} has {len(values)} arguments, and one may be a macro that stands for several",
                "unresolved-argument",
            )
        least, most = (
            min(each.template.required for each in binders),
            max(len(each.template.slots) for each in binders),
        )
        return refused(
            f"{use.name} takes {least if least == most else f'{least} to {most}'} template arguments, and this has {len(values)}."
        )

    def _signatures(self, name: str, namesakes: bool) -> tuple[list[Binder], list[tuple[int, int, str]]]:
        """The signatures that are modelled; and of the checkout's others, the fewest and most arguments, and the header."""
        known = signatures(name, self.catalog, namesakes)
        if not known or not (declared := self.headers.signatures(name) if self.headers else []):
            return [Binder(each) for each in known], []
        binders, rest = [], []
        nearest = [max(known, key=lambda each: _likeness(each, one)) for one in declared]
        for signature, like in zip(declared, nearest, strict=True):
            if any(
                other is like and _likeness(like, one) > _likeness(like, signature)
                for one, other in zip(declared, nearest, strict=True)
            ):
                parameters = signature.parameters
                rest.append(
                    (sum(default is None for _, default in parameters), len(parameters), signature.header)
                )
            else:
                binders.append(self._declared(signature, like, known))
        return binders, rest

    @staticmethod
    def _declared(signature: Signature, like: Template, known: list[Template]) -> Binder:
        """A name that the header has in place of a known one is taken to be that one, renamed."""
        ours = {slot.name: slot for each in [*known, like] for slot in each.slots}
        theirs, words, new = {name for name, _ in signature.parameters}, list[str](), []
        renamed: dict[str, str] = {}
        for index, (name, default) in enumerate(signature.parameters):
            before = (
                [slot.name for slot in like.slots].index(last) + 1
                if words and (last := words[-1].partition("=")[0]) in {slot.name for slot in like.slots}
                else 0
            )
            if name not in ours and not like.knows(name):
                if (
                    before < len(like.slots)
                    and like.slots[before].name not in theirs
                    and (like.slots[before].default is None) == (default is None)
                ):
                    renamed[name] = like.slots[before].name
                    name = renamed[name]
                else:
                    new.append(index)
            default = (
                (ours[name].default or "?" if name in ours else "?")
                if default == "?"
                else renamed.get(str(default), default)
            )
            words.append(name if default is None else f"{name}={default}")
        return Binder(like.declared_as(" ".join(words)), new, signature.header)


def _incomplete(use: Use) -> Reading | None:
    """Why its arguments cannot even be counted."""
    if any(isinstance(each, Unknown) and each.parameter == UNKNOWN_PACK for each in use.arguments or ()):
        return unknown(
            f"A pack among the arguments of {use.name} has no values; lint it together with a file that instantiates it",
            "unresolved-argument",
        )
    for node in use.site.node.parts[2]:
        if isinstance(node, Node) and node.kind in ("missing", "glued"):
            text = " ".join(node.block.words[node.start : node.end])
            return refused(
                f"A comma is missing in {quoted(text)}." if text else f"An argument of {use.name} is empty."
            )
    return None


def _likeness(template: Template, signature: Signature) -> int:
    return -len({slot.name for slot in template.slots} ^ {name for name, _ in signature.parameters})
