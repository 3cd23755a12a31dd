"""Questions about all configurations and all problems at once, and about the models themselves."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from pathlib import Path

from ..answers import Audit, Difference, Drift, Gaps, Proof, Pruning
from ..basis import bases, bases_of
from ..engines.compiled.diagram import Progress, silent
from ..errors import InputError, unknown_name
from ..linting.instances import Defaults
from ..model.catalog import Catalog, PathLike
from ..model.model import Rule
from ..questions.applicable import listed
from ..readers.files import Seen, Selection, read_paths
from ..search.space import Search, condition
from .common import TIMEOUT, Paths, Words, path_list, shipped, word_list


def prove(
    model: str,
    claim: str,
    values: Mapping[str, object] | None = None,
    *,
    assume: Words = (),
    ignore: Words = (),
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
) -> Proof:
    """Does `claim` hold for every valid configuration and problem that meets `assume`?

    What `values` leave open ranges as in `configurations`. The rules in `ignore` do not count towards being valid.
    """
    from ..questions.prove import prove

    loaded = (catalog or shipped()).model(model)
    claimed = condition(claim, loaded, "claim")
    for rule in word_list(ignore):
        loaded.holds(rule)
    assumed = [condition(each, loaded, "assume") for each in word_list(assume)]
    search = Search.open(loaded, loaded.read_many(values or {}), assumed, loaded.inputs(claimed.expr))
    return replace(prove(search, claimed, word_list(ignore), timeout), ck=bases([loaded]))


def gaps(
    paths: Paths,
    values: Mapping[str, object] | None = None,
    *,
    arch: Words | None = None,
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    progress: Progress = silent,
) -> Gaps:
    """Is there a problem that no instance can run? A size not in `values` has its default, or else any value."""
    from ..questions.gaps import gaps

    catalog, errors = catalog or shipped(), list[InputError]()
    seen = Seen()
    entries = listed(read_paths(Selection(path_list(paths)), catalog, seen, progress), errors)
    given = {name: each for name, each in (values or {}).items() if name != "arch"}
    unsaid = {
        "arch": (values or {}).get("arch", arch),
        "dtype": given.get("dtype"),
        "layout": given.get("layout"),
    }
    result = gaps(entries, given, Defaults(unsaid, catalog), timeout)
    result.errors, result.notes, result.ck = errors, seen.notes + result.notes, bases_of(entries)
    return result


def prune(
    paths: Paths,
    *,
    arch: Words | None = None,
    dtype: Words | None = None,
    layout: Words | None = None,
    catalog: Catalog | None = None,
    progress: Progress = silent,
) -> Pruning:
    """What is built for nothing: lists that nothing uses, lines that repeat a kernel, and kernels that a target cannot use."""
    from ..questions.prune import prune

    catalog, errors, seen = catalog or shipped(), list[InputError](), Seen()
    entries = listed(read_paths(Selection(path_list(paths)), catalog, seen, progress), errors)
    result = prune(entries, Defaults({"arch": arch, "dtype": dtype, "layout": layout}, catalog))
    result.errors, result.notes, result.ck = errors, seen.notes, bases_of(entries)
    return result


def diff(
    model: str,
    values: Mapping[str, object] | None = None,
    *,
    ck: Iterable[date | PathLike] = (),
    where: Words = (),
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    progress: Progress = silent,
) -> Difference:
    """Compare two targets in `values`, or one target in the two versions `ck`."""
    from ..questions.diff import diff

    catalog = catalog or shipped()
    versions = list(dict.fromkeys(catalog.at(each).model(model) for each in ck)) or [catalog.model(model)]
    given, target = versions[0].read_many(values or {}), versions[0].target
    versions[0].require_target(given)
    targets = given[target.name] if target else [None]
    if sorted([len(versions), len(targets)]) != [1, 2]:
        raise InputError(
            "diff compares two different targets in one version of CK, or one target in two; give --arch or --ck twice"
        )
    sides = {
        str(
            each if not versions[1:] else version.checkout.root if version.checkout else version.ck
        ): Search.open(
            version,
            {**given, target.name: (each,)} if target and each else given,
            [condition(text, version) for text in word_list(where)],
        )
        for version in versions
        for each in targets
    }
    return replace(diff(sides, timeout, progress), ck=bases(versions))


def audit(
    models: Words = (),
    *,
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    progress: Progress = silent,
) -> Audit:
    """Check the named models, or all. `timeout` is for each question to Z3."""
    from ..questions.audit import audit

    catalog = catalog or shipped()
    return audit(
        catalog,
        [catalog.model(each).name for each in word_list(models)] or catalog.names(),
        timeout,
        progress,
    )


def rules(name: str | None = None, *, catalog: Catalog | None = None) -> list[tuple[Rule, list[str]]]:
    """Each rule with the models that have it: all, those of one model, or those with one id.

    With a version of CK in `catalog`, a list leaves out the rules that are not in force then.
    """
    catalog, wanted = catalog or shipped(), name and name.strip().lower()
    found: dict[tuple[str, tuple[str, int]], tuple[Rule, list[str]]] = {}
    for model in map(catalog.model, catalog.names()):
        for rule in model.all_rules.values():
            listed = wanted in (None, model.name) and (
                not model.asked or model.in_force(rule.since, rule.until)
            )
            if listed or rule.id == wanted:
                found.setdefault((rule.id, rule.place), (rule, []))[1].append(model.name)
    if not found and wanted not in (None, *catalog.names()):
        raise unknown_name(
            "rule", name, [*catalog.names(), *(rule.id for rule, _ in rules(catalog=catalog.at(None)))]
        )
    return [found[key] for key in sorted(found)]


def drift(root: PathLike, *, catalog: Catalog | None = None) -> Drift:
    """Compare the models' tables and template signatures with the CK checkout at `root`.

    The models are those for the changes that it has, unless `catalog` is for a version.
    """
    from ..questions.drift import drift
    from ..readers.ck_tree import Tree
    from ..readers.cpp.templates import template

    catalog = catalog or shipped()
    own = catalog.at(Path(root))
    assert own.checkout
    catalog = catalog if catalog.ck or catalog.checkout else own
    tree = Tree(own.checkout.root, catalog)
    signatures = {
        found.name: [f"{each.name}={each.default}" if each.default else each.name for each in found.slots]
        for (name,) in tree.form.tables["templates"].rows
        if (found := template(str(name), catalog))
    }
    return drift(tree, own.checkout, catalog, signatures)
