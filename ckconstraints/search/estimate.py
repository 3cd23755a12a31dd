"""What a model expects of a kernel: registers, occupancy and time. None of it changes a verdict."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import lru_cache

from ..engines.compiled import checker
from ..engines.compiled.codegen import Source, variable
from ..engines.system import definitions, needed
from ..expr.fold import evaluate
from ..expr.nodes import Node, Value
from ..model.model import Model
from ..results import Config, Estimates, Step
from .check import step

DEVICE = "device"
BASE = "base_ns"
"""The time of the kernel's shape, if all else is chosen well."""
FLAWS = "flaws"
"""A sum of terms: by how many percent the other choices make it slower."""
TIME = "time_ns"


def on_device(model: Model, target: Value | None, words: Collection[str]) -> Model:
    """The model whose estimates are for the target's device among `words`. With none, they are for its largest."""
    if DEVICE in model.estimates and model.target:
        for word in words:
            if word in model.derived[DEVICE].expr.type.words and model.target.spellings.get(word) == target:
                return _on_device(model, word)
    return model


@lru_cache(maxsize=64)
def _on_device(model: Model, name: str) -> Model:
    given = model.derived[DEVICE]
    fixed = replace(given, expr=Node("const", given.expr.type, data=name))
    return replace(model, derived=model.derived | {DEVICE: fixed})


def with_estimates(model: Model, config: Mapping[str, Value]) -> Config:
    """The parameters, derived values and estimates that are defined."""
    known = checker.run(model, config).known()
    for name, each in model.derived.items():
        if name in model.estimates and (value := evaluate(each.expr, known)) is not None:
            known[name] = value
    return known


def estimates(known: Mapping[str, Value]) -> Estimates | None:
    """The headline figures among the values of `with_estimates`."""
    if not {"vgprs", "spills", "waves_per_simd"} <= known.keys():
        return None
    time = int(known[TIME]) / 1000 if TIME in known else None
    return Estimates(int(known["vgprs"]), bool(known["spills"]), int(known["waves_per_simd"]), time)


def estimate_steps(model: Model, known: Mapping[str, Value]) -> tuple[Step, ...]:
    names = [*terms(model, "wanted_vgprs"), "waves_per_simd", *(terms(model, BASE) if TIME in known else ())]
    names += [name for name in terms(model, FLAWS) if known.get(name)]
    return tuple(step(model, name, known) for name in names if known.get(name))


def terms(model: Model, name: str) -> list[str]:
    """The named values that add up to `name`."""

    def summed(node: Node) -> list[str] | None:
        if node.op == "name" and node.data in model.derived:
            return terms(model, node.data)
        if node.op != "+":
            return None
        left, right = map(summed, node.args)
        return left + right if left and right else None

    return (summed(model.derived[name].expr) or [name]) if name in model.derived else []


@lru_cache(maxsize=256)
def meter(model: Model, name: str) -> Callable[[Mapping[str, Value]], int | None]:
    """A generated function for one estimate, which computes nothing else."""
    if name not in model.derived:
        return lambda config: None
    source, used = Source(), {name}
    wanted = needed(definitions(model, ()), used)
    source.add(0, "def meter(config):")
    source.add(
        1, *[f"{variable(each)} = config.get({each!r}, U)" for each in model.parameters if each in used]
    )
    for each, node in wanted.items():
        if each in model.parameters:
            source.add(1, f"if {variable(each)} is U:")
        source.assign(2 if each in model.parameters else 1, variable(each), node)
    source.add(1, f"return None if {variable(name)} is U else {variable(name)}")
    return source.run()["meter"]  # type: ignore[no-any-return]
