"""Take a listing across a long run of dead ends, which it would otherwise meet again under every earlier value."""

from collections.abc import Callable, Mapping

from ...expr.nodes import Value
from ...model.parameter import Domain
from ..reliance import Reliance
from ..system import System
from .finder import LONGEST, Finder, Refutation

_TURN = 20_000
"""The steps between two calls of `waiting`."""


class Skipper:
    def __init__(self, system: System) -> None:
        self._domains = system.domains
        self._finder = Finder(Reliance(system).system, certain=True)

    @staticmethod
    def suits(system: System) -> bool:
        return all(len(each) <= LONGEST for each in system.domains.values())

    def after(self, prefix: Mapping[str, Value], waiting: Callable[[], None]) -> dict[str, Value] | None:
        """The first solution that follows all points with these values of the first variables."""
        fixed: dict[str, Domain] = {name: (value,) for name, value in prefix.items()}
        for name in reversed(list(prefix)):
            del fixed[name]
            if rest := self._domains[name][self._domains[name].index(prefix[name]) + 1 :]:
                for found in self._finder.search(self._domains | fixed | {name: rest}, _TURN):
                    if found is None:
                        waiting()
                    elif not isinstance(found, Refutation):
                        return found
        return None
