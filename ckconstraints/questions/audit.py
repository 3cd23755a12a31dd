"""Are the models sound? Each check is settled by a rule's own example where that can be, and otherwise by Z3."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta

from ..answers import Audit, Remark
from ..engines.compiled import checker
from ..engines.compiled.diagram import Progress
from ..engines.joint import not_all
from ..engines.smt.decide import decide
from ..engines.smt.solver import Solver
from ..engines.system import Constraint, constraints, validity
from ..engines.totality import Totality
from ..errors import InputError, Undecided
from ..expr.nodes import negate, spell
from ..model.catalog import Catalog
from ..model.model import Model, Rule
from ..model.parameter import Domain
from ..results import Config
from ..search.isolate import isolate
from ..search.quick import Attempt
from ..search.replay import replay
from ..search.space import Search
from ..terms import FAULTS, Effect
from .examples import example_faults, read_example

_BRIEF_SHARE = 1 / 60
"""The part of the time limit for a question that the audit can do without."""
_SEARCH_SHARE = 1 / 4
_FEW_RULES = 16
_QUICK_STEPS, _LONG_STEPS = 100_000, 1_000_000
_MANY_VALUES = 1024


def audit(catalog: Catalog, names: Sequence[str], timeout: float, progress: Progress) -> Audit:
    """`timeout` is for each question to Z3. A rule that several models share needs to fire in one of them."""
    result, auditor = Audit(list(names)), _Auditor(catalog, timeout)
    holders: dict[tuple[str, int, str], list[Model]] = {}
    for index, model in enumerate(map(catalog.model, names)):
        progress("auditing models", index / len(names))
        result.remarks += [*auditor.empty_targets(model), *auditor.undefined(model)]
        for rule in model.all_rules.values():
            holders.setdefault((*rule.place, rule.id), []).append(model)
    result.rules = len(holders)
    for index, ((_, _, rule_id), models) in enumerate(holders.items()):
        progress("auditing rules", index / len(holders))
        result.remarks += auditor.rule(rule_id, models)
    return result


class _Auditor:
    def __init__(self, catalog: Catalog, timeout: float) -> None:
        self.catalog = catalog
        self.timeout = timeout
        self.reported: set[str] = set()
        self.compared: set[tuple[str, str]] = set()
        self.brief = timeout * _BRIEF_SHARE

    def empty_targets(self, model: Model) -> Iterator[Remark]:
        """A model claims each target that no rule rejects, or calls unknown, whatever the other parameters are."""
        target, found = model.target, [model.example]
        for value in target.legal if target else [None]:
            fixed: Config = {target.name: value} if target and value is not None else {}
            if (
                any(
                    rule.effect != Effect.ADVICE and model.inputs(rule.holds) == fixed.keys()
                    for rule in checker.run(model, fixed).broken
                )
                and fixed
            ):
                continue
            if any(not model.lacking(each | fixed) and not _unmet(model, each | fixed) for each in found):
                continue
            where = f" on {spell(value)}" if fixed else ""
            domains = _legal(model, model.kernel_rules) | {name: (each,) for name, each in fixed.items()}
            try:
                if isinstance(
                    answer := _ask(model, domains, validity(model.kernel_rules), self.timeout), dict
                ):
                    found.append(answer)
                    continue
                unknown = [each for each in model.kernel_rules if each.effect == Effect.UNKNOWN]
                if fixed and not isinstance(_ask(model, domains, validity(unknown), self.timeout), dict):
                    continue
                yield Remark(
                    "empty-model",
                    "fault",
                    model.name,
                    None,
                    f"Nothing is valid{where}, by {', '.join(answer)}.",
                )
            except Undecided as error:
                yield Remark(
                    "empty-model",
                    "undecided",
                    model.name,
                    None,
                    f"Whether anything is valid{where}: {error}.",
                )

    def undefined(self, model: Model) -> Iterator[Remark]:
        """An undefined rule is noticed if another rule is broken there, and gives the cause.

        This settles the search values. A user's own rules are also tried on every legal value.
        """
        totality, kernel = Totality(model), set(model.kernel_rules)
        for sized in (False, True):
            pool = [
                each
                for each in (model.rules if sized else model.kernel_rules)
                if each.effect != Effect.ADVICE
            ]
            partial = {
                each.id: each
                for each in pool
                if (each not in kernel) == sized and not totality.is_total(each.holds)
            }
            search = Search(model, _searched(model, pool, {}))
            system = search.system(constraints(pool, lenient=True))
            solver = Solver(system, 0)
            for each in [each for each in system.constraints if each.label in partial]:
                rule, solver.deadline = partial[each.label], time.monotonic() + self.timeout
                try:
                    if (point := solver.undefined_in(each)) is not None:
                        config = search.config(point, point.values())
                        replay(
                            search,
                            config,
                            [not_all(rule.id, constraints([rule])), *constraints(pool, lenient=True)],
                        )
                        self.reported.add(rule.id)
                        yield _undefined(model, rule, config)
                except Undecided as error:
                    yield _remark(
                        "undefined",
                        "undecided",
                        model,
                        rule,
                        f"Whether {rule.id} is always defined: {error}.",
                    )

    def _undefined_somewhere(self, model: Model, rule: Rule) -> Iterator[Remark]:
        if (
            rule.shipped
            or rule.effect == Effect.ADVICE
            or rule.id in self.reported
            or Totality(model).is_total(rule.holds)
        ):
            return
        pool = [each for each in model.rules_for(model.inputs(rule.holds)) if each.effect != Effect.ADVICE]
        required = [not_all(rule.id, constraints([rule])), *constraints(pool, lenient=True)]
        try:
            if isinstance(
                answer := _ask(model, _legal(model, pool), required, self.brief * 5, [rule.id]), dict
            ):
                yield _undefined(model, rule, answer)
        except Undecided:
            yield _remark(
                "undefined",
                "open",
                model,
                rule,
                f"{rule.id} is shown to be defined for the search values only.",
            )

    def rule(self, rule_id: str, models: list[Model]) -> Iterator[Remark]:
        rule = models[0].all_rules[rule_id]
        try:
            faults = example_faults(rule, self.catalog, models[0].name)
        except InputError as error:
            faults = [f"its example cannot be read: {error.message}"]
        yield from (
            _remark("example", "fault", models[0], rule, f"The rule {rule_id}: {each}.") for each in faults
        )
        try:
            fired = (
                read_example(rule.fails, self.catalog, models[0].name)
                if rule.fails and not faults
                else self._firing(rule, models)
            )
        except Undecided as error:
            yield _remark("dead-rule", "undecided", models[0], rule, f"Whether {rule_id} can fire: {error}.")
            return
        if not fired:
            message = f"No legal configuration breaks {rule_id} without breaking a rule that hides it."
            yield _remark("dead-rule", "fault", models[0], rule, message)
            return
        model, config = fired
        # A part's example may be of a model that includes the part under another name.
        own = model.all_rules.get(rule_id) or next(
            r for r in model.all_rules.values() if r.place == rule.place
        )
        yield from self._undefined_somewhere(model, own)
        if (rule.effect in FAULTS or rule.property_name) and (model.name, own.id) not in self.compared:
            self.compared.add((model.name, own.id))
            yield from self._implied(model, own, config)

    def _firing(self, rule: Rule, models: list[Model]) -> tuple[Model, Config] | None:
        for model in models:
            if not model.in_force(rule.since, rule.until):
                day = (
                    rule.until.date - timedelta(1) if rule.until else rule.since.date if rule.since else None
                )
                model = self.catalog.at(day).model(model.name)
            own = model.all_rules[rule.id]
            hiding = [
                each for each in model.rules if each.id in own.after or (each.blocks and not own.blocks)
            ]
            required = [Constraint(own.id, negate(own.holds)), *constraints(hiding, lenient=True)]
            if isinstance(
                answer := _ask(model, _legal(model, [own], own), required, self.timeout, [own.id]), dict
            ):
                return model, answer
        return None

    def _implied(self, model: Model, rule: Rule, example: Config) -> Iterator[Remark]:
        """A fault follows from others if they leave nothing for it. Likewise a property's condition, among its own."""
        if rule.property_name:
            pool = model.properties[rule.property_name] + [
                each for each in model.rules if each.effect == Effect.BAD_INPUT
            ]
        else:
            pool = [
                each
                for each in model.rules_for(model.inputs(rule.holds))
                if each.effect in (*FAULTS, Effect.BAD_INPUT)
            ]
        others = [each for each in pool if each is not rule]
        if isolate(model, rule, others, example):
            return
        required = [Constraint(rule.id, negate(rule.holds)), *constraints(others, lenient=True)]

        def without(labels: Sequence[str], domains: Mapping[str, Domain], limit: float) -> Config | list[str]:
            kept = [each for each in required if each.label in labels]
            return _ask(model, domains, kept, limit, labels if len(labels) <= _FEW_RULES else [rule.id])

        # The search values give a short list of suspects, and those are then tried on every legal value.
        domains = _searched(model, pool, example)
        if isinstance(Attempt(model, {}, domains, required).run(_QUICK_STEPS), dict):
            return
        try:
            core = without([each.label for each in required], domains, self.timeout * _SEARCH_SHARE)
        except Undecided:
            if (found := Attempt(model, domains, (), required).run(_LONG_STEPS)) is None:
                message = f"Whether {rule.id} follows from other rules is undecided."
                yield _remark("implied", "open", model, rule, message)
                return
            core = (
                found
                if isinstance(found, dict)
                else [each.label for each in required if each.label in found.labels]
            )
        if isinstance(core, dict):
            return
        domains, answer = _legal(model, pool, rule), None
        with suppress(Undecided):
            answer = without(core, domains, self.brief)
        if not isinstance(answer, list):
            yield _remark(
                "implied", "note", model, rule, f"Among the search values, {rule.id} is never the only fault."
            )
            return
        core = answer
        for label in [each for each in reversed(core) if each != rule.id]:
            with suppress(Undecided):
                rest = [each for each in core if each != label]
                if label in core and isinstance(answer := without(rest, domains, self.brief), list):
                    core = answer
        causes = ", ".join(each for each in core if each != rule.id) or "the legal ranges"
        yield _remark("implied", "note", model, rule, f"{rule.id} follows from {causes}.")


def _ask(
    model: Model,
    domains: Mapping[str, Domain],
    required: list[Constraint],
    limit: float,
    about: Sequence[str] = (),
) -> Config | list[str]:
    search = Search(model, dict(domains))
    answer = decide(search.system(required), time.monotonic() + limit, search.hints(), about)
    if isinstance(answer, dict):
        replay(search, answer := search.config(answer, answer.values()), required)
    return answer


def _legal(model: Model, rules: Sequence[Rule], about: Rule | None = None) -> dict[str, Domain]:
    """Every legal value. A parameter that is computed from others by default stays so, unless `about` names it."""
    sized = any(model.inputs(each.holds) & model.problem for each in rules)
    totality, named = Totality(model), about.holds.names if about else frozenset()
    computed = {
        name
        for name, default in model.defaults.items()
        if default.names and totality.is_total(default) and name != "variant"
    }
    return {
        name: each.legal
        for name, each in model.parameters.items()
        if (sized or name not in model.problem) and (name not in computed or name in named)
    }


def _searched(model: Model, rules: Sequence[Rule], example: Config) -> dict[str, Domain]:
    """Every word and every size, and of a kernel's numbers and shapes the search values, default and example."""
    domains, usual = _legal(model, rules), model.with_defaults(model.example | example)
    for name, each in model.parameters.items():
        if (
            name in domains
            and name not in model.problem
            and (each.type.shape or isinstance(each.legal, range))
            and len(each.search) <= _MANY_VALUES
        ):
            domains[name] = (
                tuple(dict.fromkeys([*each.search, *([usual[name]] if name in usual else [])])) or each.legal
            )
    return domains | {name: (example[name],) for name in example.keys() - domains.keys() - model.problem}


def _unmet(model: Model, config: Config) -> bool:
    outcome = checker.run(model, config)
    return any(rule.effect != Effect.ADVICE for rule in outcome.broken + outcome.undefined)


def _undefined(model: Model, rule: Rule, config: Config) -> Remark:
    message = f"{rule.id} divides by zero or misses a table row here, and no rule says why."
    return _remark("undefined", "fault", model, rule, message, model.without_defaults(config))


def _remark(
    check: str, level: str, model: Model, rule: Rule, message: str, witness: Config | None = None
) -> Remark:
    return Remark(check, level, model.name, rule.id, message, witness, *rule.place)
