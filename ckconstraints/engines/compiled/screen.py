"""The quick form of the single check, for bulk work.

Once many configurations have come with the same names, a function is compiled that computes only what the rules and their
messages need. Once many also share their target, types and layout, another is compiled with those folded in, and once many
share every word, such as the pipeline, a third.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ...expr.nodes import Node, Value
from ...model.model import Model, Rule
from ...model.parameter import Domain
from ..system import System, constraints, definitions, needed
from . import checker
from .codegen import ON_UNDEFINED, UNDEFINED, Source, variable

WARM_UP = (700, 1500, 800)
"""For each of the three functions, the number of checks in which it would have saved the time that compiling it takes."""
_MOST_KINDS = 4096
_ANY_SHAPE = range(1 << 16)
"""A shape need not be one of the usual ones. A long domain keeps it from being folded."""


class Screening(NamedTuple):
    """`broken` has, for each broken rule, the values of `shown_names`. `config` includes the defaults."""

    broken: dict[Rule, tuple[object, ...]]
    undefined: tuple[Rule, ...]
    config: dict[str, Value]


Screen = Callable[[Mapping[str, Value]], Screening]


@lru_cache(maxsize=4096)
def shown_names(rule: Rule) -> tuple[str, ...]:
    """The names in a rule's message."""
    return tuple(
        sorted({name for part in rule.message.parts if isinstance(part, Node) for name in part.names})
    )


@lru_cache(maxsize=64)
def screener(model: Model) -> Screen:
    words = [
        name for name, each in model.parameters.items() if each.type.kind == "word" and not each.type.shape
    ]
    stages = [[], [name for name in words if model.parameters[name].role in ("target", "fixed")], words]
    numbers: dict[tuple[str, ...], int] = {}
    """For each set of given names. A number is quicker to hash."""
    calls: Counter[tuple[object, ...]] = Counter()
    ready: dict[tuple[object, ...], Screen] = {}

    def screen(config: Mapping[str, Value]) -> Screening:
        names = numbers.setdefault(tuple(config), len(numbers))
        if quick := ready.get(key := (names, *map(config.get, words))):
            return quick(config)
        if len(calls) > _MOST_KINDS:
            calls.clear()
        for folded, enough in zip(reversed(stages), reversed(WARM_UP), strict=True):
            if (key := key if folded is words else (names, *map(config.get, folded))) not in ready:
                calls[key] += 1
                if calls[key] < enough:
                    continue
                ready[key] = _specialized(model, config, folded)
            return ready[key](config)
        outcome = checker.run(model, config)
        known = dict(zip(outcome.names, outcome.values, strict=True)) if outcome.broken else {}
        broken = {
            rule: tuple(known.get(name, UNDEFINED) for name in shown_names(rule)) for rule in outcome.broken
        }
        return Screening(broken, tuple(outcome.undefined), outcome.config())

    return screen


def _specialized(model: Model, config: Mapping[str, Value], settled: list[str]) -> Screen:
    rules = model.rules_for(config)
    parameters = [name for name in model.parameters if name not in model.problem or rules is model.rules]
    wanted = {*parameters, *(name for rule in rules for name in shown_names(rule))}
    domains: dict[str, Domain] = {}
    for name, given in config.items():
        parameter = model.parameters[name]
        domains[name] = (
            (given,) if name in settled else _ANY_SHAPE if parameter.type.shape else parameter.legal
        )
    system, source = System.of(model, domains, constraints(rules), wanted), Source()
    defined = definitions(model, config)

    def value(name: str) -> str:
        if name in system.constants:
            return "U" if system.constants[name] is None else repr(system.constants[name])
        return variable(name)

    source.add(0, "def screen(config):", " broken, undefined = {}, ()")
    for name in [name for name in model.parameters if name not in defined and name not in system.constants]:
        source.add(1, f"{variable(name)} = " + (f"config[{name!r}]" if name in config else "U"))
    left = [(model.all_rules[each.label], each.expr) for each in system.constraints]
    used = set(parameters).union(*[expr.names.union(shown_names(rule)) for rule, expr in left])
    for name, node in needed(system.definitions, used).items():
        source.assign(1, variable(name), node)
    for index, (rule, expr) in enumerate(left):
        source.scope[f"r{index}"], shown = rule, "".join(value(name) + "," for name in shown_names(rule))
        source.add(1, "try:", f" if not {source.expr(expr)}: broken[r{index}] = ({shown})")
        source.add(1, f"{ON_UNDEFINED} undefined += (r{index},)")
    present = [name for name in parameters if name in config or name in defined]
    source.scope |= {
        "base": {name: system.constants.get(name) for name in present},
        "new": tuple.__new__,
        "Screening": Screening,
    }
    source.add(1, "whole = base | config")
    for name in [name for name in present if name not in config and system.constants.get(name) is None]:
        source.add(1, f"if {value(name)} is U: del whole[{name!r}]", f"else: whole[{name!r}] = {value(name)}")
    source.add(1, "return new(Screening, (broken, undefined, whole))")
    return source.run()["screen"]  # type: ignore[no-any-return]
