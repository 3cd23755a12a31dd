"""A configuration that breaks one rule and no other, by a seeded walk. Finding none proves nothing."""

from collections.abc import Collection
from random import Random

from ..engines.compiled import checker
from ..expr.nodes import Value, parts
from ..model.model import Model, Rule
from ..results import Config

_TRIES = 20_000
_RESTART = 2_500
_NOISE = 0.02
"""The chance of taking a step that breaks one more rule."""


def isolate(model: Model, rule: Rule, rivals: Collection[Rule], start: Config) -> Config | None:
    """From `start`, which breaks the rule. Each step changes what a broken rival reads."""
    random, others = Random(0), set(rivals)
    first = [each for each in checker.run(model, start).broken if each in others]
    config, broken = start, first
    for step in range(1, _TRIES):
        if not broken:
            return config
        if not step % _RESTART:
            config, broken = start, first
        known = model.with_defaults(config)
        names = sorted(model.inputs(random.choice(broken).holds) & known.keys())
        change = (
            {
                name: _near(model, name, known[name], random)
                for name in random.choices(names, k=random.randint(1, 3))
            }
            if names
            else {}
        )
        now = checker.run(model, config | change).broken
        left = [each for each in now if each in others]
        if rule in now and len(left) <= len(broken) + (random.random() < _NOISE):
            config, broken = config | change, left
    return None


def _near(model: Model, name: str, value: Value, random: Random) -> Value:
    """A usual value, or a legal one that is a simple multiple or fraction of this one."""
    parameter = model.parameters[name]

    def moved(number: int) -> int:
        return max(
            1,
            random.choice(
                [number * 2, number // 2, number * 3, number * 3 // 2, number * 3 // 4, number + 1, 1]
            ),
        )

    if random.random() < 0.5:
        if parameter.type.shape:
            lengths = list(parts(str(value)))
            index = random.randrange(len(lengths))
            lengths[index] = moved(lengths[index])
            value = "x".join(map(str, lengths))
        elif parameter.type.kind == "int":
            value = moved(int(value))
        else:
            value = random.choice(parameter.legal)
        if value in parameter.legal:
            return value
    return random.choice(parameter.alternatives[:128])
