"""The list of the library that a kernel is added to: whether the kernel fits it, and what it is for."""

from functools import cache

from ...entries import Remark, Service
from ...model.catalog import Catalog
from ...terms import Effect
from .binder import Binder
from .evaluate import Use
from .templates import FORMAT, Template, ad_hoc
from .values import Named, same, spelled

RULE = "list-mismatch"
_SOURCE = "library/include/ck/library/tensor_operation_instance/add_device_operation_instance.hpp"


class Registry:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._tables = catalog.fragment(FORMAT).tables
        self._template = cache(self._interface_template)
        self._shared = cache(self._shared_arguments)
        self._interface = cache(self._interface_of)

    def _interface_of(self, container: object) -> Named | None:
        """What a vector of pointers points to."""
        while isinstance(container, Named) and container.arguments:
            if (container.name,) in self._tables["interfaces"].rows:
                return container
            container = container.arguments[0]
        return None

    def _interface_template(self, name: str) -> Template:
        row = self._tables["interfaces"].rows[name,]
        return ad_hoc(name, str(row["model"]), str(row["arguments"]), self.catalog)

    def _shared_arguments(
        self, interface: str, template: Template, theirs: int, ours: int
    ) -> list[tuple[int, int]]:
        """Each argument's place in the interface, and in the template, if they have so many arguments."""
        synonyms = self._tables["synonyms"].rows
        own = {
            synonyms.get((slot.name,), {}).get("means", slot.name): index
            for index, slot in enumerate(template.slots)
        }
        slots = self._template(interface).slots
        return [
            (index, own[slot.name])
            for index, slot in enumerate(slots[:theirs])
            if own.get(slot.name, ours) < ours
        ]

    def mismatch(self, use: Use, template: Template, container: object) -> Remark | None:
        if not (interface := self._interface(container)):
            return None
        theirs, ours = interface.arguments or (), use.arguments or ()
        for at, index in self._shared(interface.name, template, len(theirs), len(ours)):
            if theirs[at] is not ours[index] and same(theirs[at], ours[index]) is False:
                return Remark(
                    RULE,
                    Effect.COMPILE_ERROR,
                    f"{template.slots[index].name} is {spelled(ours[index])}, and the kernel is added to a list of "
                    f"{interface.name} with {spelled(theirs[at])}.",
                    "Give the kernel the list's types, layouts and operations, or move it to its own list.",
                    (f"{_SOURCE}: add_device_operation_instances",),
                    ("read",),
                )
        return None

    def service(self, use: Use, container: object) -> Service | None:
        """What a kernel that cannot be read is for, by its list."""
        if not (interface := self._interface(container)):
            return None
        template = self._template(interface.name)
        given = (interface.arguments or ())[: len(template.slots)]
        reading = None
        if template.model.problem and len(given) == len(template.slots):
            reading = Binder(template).read(Use(interface.name, use.site._replace(arguments=given)))
        config = reading.configs[0] if reading and len(reading.configs) == 1 else {}
        return Service(template.model, {name: config[name] for name in template.model.kind if name in config})
