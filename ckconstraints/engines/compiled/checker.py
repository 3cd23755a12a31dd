"""One generated Python function that tests a configuration against every rule."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ...expr.nodes import Value
from ...model.model import Model, Rule
from ..system import definitions, needed
from .codegen import ON_UNDEFINED, UNDEFINED, Source, variable


class Outcome(NamedTuple):
    broken: list[Rule]
    undefined: list[Rule]
    """Rules that lack an input, divide by zero or miss a table row."""
    names: tuple[str, ...]
    values: tuple[object, ...]
    parameters: int
    """How many of `names` are parameters. They come first."""

    def config(self) -> dict[str, Value]:
        """The parameters that are given, or have a default."""
        pairs = zip(self.names, self.values[: self.parameters], strict=False)
        return {name: value for name, value in pairs if value is not UNDEFINED}  # type: ignore[misc]

    def known(self) -> dict[str, Value]:
        """The parameters and derived values that are defined."""
        pairs = zip(self.names, self.values, strict=True)
        return {name: value for name, value in pairs if value is not UNDEFINED}  # type: ignore[misc]


def run(model: Model, config: Mapping[str, Value]) -> Outcome:
    return _checker(model, not model.problem.isdisjoint(config))(config)


@lru_cache(maxsize=64)
def _checker(model: Model, with_problem: bool) -> Callable[[Mapping[str, Value]], Outcome]:
    rules = model.rules if with_problem else model.kernel_rules
    parameters = [name for name in model.parameters if with_problem or name not in model.problem]
    names = list(parameters)
    source = Source()
    advised = needed(definitions(model, ()), {name for rule in rules for name in rule.holds.names})
    source.add(0, "def check(config):", " broken, undefined = [], []")
    source.add(1, *[f"{variable(name)} = config.get({name!r}, U)" for name in parameters])
    for name, expr in definitions(model, ()).items():
        if name in parameters:
            source.add(1, f"if {variable(name)} is U:")
            source.assign(2, variable(name), expr)
        elif name in model.estimates and name not in advised:
            continue
        elif name in model.derived and (with_problem or not model.inputs(expr) & model.problem):
            source.assign(1, variable(name), expr)
            names.append(name)
    for index, rule in enumerate(rules):
        source.add(1, "try:", f" if not {source.expr(rule.holds)}: broken.append(rules[{index}])")
        source.add(1, f"{ON_UNDEFINED} undefined.append(rules[{index}])")
    values = "".join(variable(name) + "," for name in names)
    source.add(1, f"return Outcome(broken, undefined, names, ({values}), {len(parameters)})")
    source.scope |= {"rules": rules, "Outcome": Outcome, "names": tuple(names)}
    return source.run()["check"]  # type: ignore[no-any-return]
