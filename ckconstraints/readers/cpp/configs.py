"""Config structs of CK Tile that no kernel was seen to use."""

from collections.abc import Callable, Iterator

from ...model.catalog import Catalog
from .binder import Reading
from .compile import Compiler
from .declarations import NOTHING, Declaration, outline
from .dialect import Dialect
from .evaluate import Use
from .tile import read_struct


def unused_configs(
    compiler: Compiler,
    dialect: Dialect,
    catalog: Catalog,
    wanted: Callable[[Declaration, frozenset[str]], bool],
) -> Iterator[tuple[Declaration, frozenset[str], Reading, Use]]:
    """Each with its targets. Where a file has structs that are named for some targets, the others are for the rest."""
    evaluator = compiler.evaluator
    for block in [each for each in evaluator.globals.order if not each.names.isdisjoint(dialect.marks)]:
        structs = [
            each
            for each in outline(block).all
            if each.kind == "class" and not each.pattern and each.name and each.value != NOTHING
        ]
        rest = dialect.targets.difference(
            *(dialect.by_struct_name(each.name, True) or () for each in structs)
        )
        for each in structs:
            if not evaluator.leads_on(each) and wanted(each, compiler.unit.targets):
                with compiler.guard(each):
                    for reading, use in read_struct(evaluator, each, catalog):
                        yield (
                            each,
                            compiler.unit.targets & (dialect.by_struct_name(each.name) or rest),
                            reading,
                            use,
                        )
