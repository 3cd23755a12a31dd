"""The quick form of the single check, which computes only what the rules and their messages need.

Once many configurations have come with the same names, target, types and layout, another function is compiled with those
folded in, and once many share every word, such as the pipeline, a third.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...expr.fold import fold
from ...expr.nodes import Node, Value
from ...model.model import Model, Rule
from ...model.parameter import Domain
from ..system import System, constraints, definitions, needed
from .codegen import ON_UNDEFINED, UNDEFINED, Source, tupled, variable
from .words import AfterWords, Worded

WARM_UP = (2500, 2500)
"""For the second function and the third, the number of checks in which it would have saved the time that compiling it takes."""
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


class _Kind:
    """Configurations that share the words `settled`. They use the function of a `wider` kind until they have earned their own."""

    __slots__ = ("left", "own", "settled", "wider")

    def __init__(self, settled: list[str], left: int, wider: "_Kind | Screen") -> None:
        self.settled, self.left, self.wider = settled, left, wider
        self.own: Screen | None = None

    def count(self, model: Model, config: Mapping[str, Value]) -> Screen:
        self.left -= 1
        if self.left <= 0:
            self.own = _specialized(model, config, self.settled)
        wider = self.wider
        return self.own or (wider.own or wider.count(model, config) if isinstance(wider, _Kind) else wider)


@lru_cache(maxsize=64)
def screener(model: Model) -> Screen:
    words = [
        name for name, each in model.parameters.items() if each.type.kind == "word" and not each.type.shape
    ]
    fixed = [name for name in words if model.parameters[name].role in ("target", "fixed")]
    numbers: dict[tuple[str, ...], int] = {}
    """For each set of given names. A number is quicker to hash."""
    kinds: dict[tuple[object, ...], _Kind] = {}
    wide: dict[tuple[object, ...], _Kind] = {}

    def screen(config: Mapping[str, Value]) -> Screening:
        names = numbers.setdefault(tuple(config), len(numbers))
        if not (kind := kinds.get(key := (names, *map(config.get, words)))):
            if len(kinds) > _MOST_KINDS:
                kinds.clear()
            if not (wider := wide.get(few := (names, *map(config.get, fixed)))):
                wider = wide[few] = _Kind(
                    fixed, WARM_UP[0], general(model, not model.problem.isdisjoint(config)).screen
                )
            kind = kinds[key] = _Kind(words, WARM_UP[1], wider)
        return (kind.own or kind.count(model, config))(config)

    return screen


class General(NamedTuple):
    """The check of any configuration. `first_stage` takes the value of each of `words`, or None."""

    screen: Screen
    words: tuple[str, ...]
    first_stage: Callable[..., Worded]


@lru_cache(maxsize=128)
def general(model: Model, with_problem: bool) -> General:
    rules = model.rules if with_problem else model.kernel_rules
    parameters = [name for name in model.parameters if with_problem or name not in model.problem]
    derived, tests = _without_constants(model, rules)
    source = AfterWords(model, derived)
    numbers = [name for name in parameters if name not in source.settled]
    source.add(1, f"{tupled(map(variable, numbers))} = map(whole.get, numbers)")
    for name in (defaulted := [name for name in model.defaults if name in numbers]):
        source.add(1, f"if {variable(name)} is U:")
        source.assign(2, f"{variable(name)} = whole[{name!r}]", model.defaults[name])
    gaps = "".join(f" or {variable(name)} is U" for name in defaulted)
    source.add(1, f"if len(words) < len(word_names) or not config.keys() >= required{gaps}:")
    source.add(2, "whole = {name: value for name, value in whole.items() if value is not U}")
    for name in [name for name in numbers if model.parameters[name].type.shape]:
        source.unpack(1, name)
    _test(source, tests, derived, variable)
    shown = sorted(source.settled.intersection(name for rule, _ in tests for name in shown_names(rule)))
    first_stage = source.first_stage(shown)
    source.lines[:0] = [
        "def screen(config):",
        f" {source.targets(shown)} = first_stage(*map(config.get, word_names))",
        " whole = {**blank, **config, **words}",
    ]
    source.scope |= {"first_stage": first_stage, "word_names": source.words, "numbers": numbers}
    source.scope |= {"blank": dict.fromkeys(parameters, UNDEFINED), "required": {*numbers} - {*defaulted}}
    return General(source.run()["screen"], source.words, first_stage)


def _without_constants(model: Model, rules: list[Rule]) -> tuple[dict[str, Node], list[tuple[Rule, Node]]]:
    """The derived values and the rules, less the branches of the shared parts that this model never takes."""
    known: dict[str, Value | None] = {}

    def folded(node: Node) -> Node:
        return node if node.names and known.keys().isdisjoint(node.names) else fold(node, known, {})

    derived = {}
    for name, each in model.derived.items():
        derived[name] = node = folded(each.expr)
        if node.op in ("const", "undefined"):
            known[name] = node.data
    tests = [(rule, folded(rule.holds)) for rule in rules]
    return derived, [(rule, node) for rule, node in tests if not (node.op == "const" and node.data)]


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

    present = [name for name in parameters if name in config or name in defined]
    source.scope["base"] = {name: system.constants.get(name) for name in present}
    source.add(0, "def screen(config):", " whole = base | config")
    for name in [name for name in parameters if name not in defined and name not in system.constants]:
        source.add(1, f"{variable(name)} = " + (f"config[{name!r}]" if name in config else "U"))
    for name in [name for name in system.definitions if name in model.parameters]:
        source.assign(1, variable(name), system.definitions[name])
    for name in [name for name in present if name not in config and system.constants.get(name) is None]:
        source.add(1, f"if {value(name)} is U: del whole[{name!r}]", f"else: whole[{name!r}] = {value(name)}")
    derived = {name: node for name, node in system.definitions.items() if name in model.derived}
    _test(source, [(model.all_rules[each.label], each.expr) for each in system.constraints], derived, value)
    return source.run()["screen"]  # type: ignore[no-any-return]


def _test(
    source: Source, rules: Sequence[tuple[Rule, Node]], derived: dict[str, Node], value: Callable[[str], str]
) -> None:
    """Finish a function that has the parameters in its variables, and in `whole`."""
    shown = {name for rule, _ in rules for name in shown_names(rule)}
    tests = [expr for _, expr in rules]
    source.define(1, needed(derived, shown.union(*[each.names for each in tests])), tests, shown)
    source.add(1, "broken, undefined = {}, ()")
    for index, (rule, expr) in enumerate(rules):
        source.scope[f"r{index}"], values = rule, "".join(value(name) + "," for name in shown_names(rule))
        source.add(1, "try:", f" if not {source.expr(expr)}: broken[r{index}] = ({values})")
        source.add(1, f"{ON_UNDEFINED} undefined += (r{index},)")
    source.scope |= {"new": tuple.__new__, "Screening": Screening}
    source.add(1, "return new(Screening, (broken, undefined, whole))")
