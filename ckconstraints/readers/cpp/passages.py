"""Which passage of a file stands for a kernel: the one that writes its tile."""

import re
from collections.abc import Sequence

from .declarations import Declaration
from .dialect import FEWEST_NUMBERS
from .evaluate import Use, name_index, numbers_in
from .expressions import Node
from .listing import Passage
from .origins import Hop
from .scopes import Entity, Site
from .templates import Template
from .tokens import Positions

_LARGE = 16


def wealth(node: Node) -> tuple[int, int]:
    """How much of a kernel these arguments spell out. Large numbers count first, since they are the tile."""
    if (key := ("wealth", node)) not in node.block.parsed:
        large = len(
            [each for each in (node.parts[2] if node.cuts else ()) if type(each) is int and each >= _LARGE]
        )
        node.block.parsed[key] = large, numbers_in(node)
    found: tuple[int, int] = node.block.parsed[key]
    return found


def caller_writes(caller: Node, own: Node, template: Template | None) -> bool:
    """The numbers that make the kernel are given to a wrapper, and not on the kernel's own line."""
    if wealth(caller) > wealth(own):
        return True
    if not template or numbers_in(caller) < FEWEST_NUMBERS:
        return False
    tile = [
        written
        for slot, written in zip(template.slots, own.parts[2] or (), strict=False)
        if slot.meaning in template.model.tuning.tile
    ]
    return 2 * sum(isinstance(each, int) for each in tile) < len(tile)


def of_node(node: Node, positions: Positions) -> Passage:
    """From the template's name to its `>`. What a macro wrote is the macro's call."""
    block, first = node.block, max(node.start, name_index(node))
    file = positions.file(position := block.positions[first])
    start, end = position - file.base, block.positions[node.end - 1] - file.base
    if not start < end < len(file.text) or not file.text.startswith(block.words[node.end - 1], end):
        call = re.compile(r"\w*(\s*\((?:[^()]|\([^()]*\))*\))?").match(file.text, start)
        return Passage(file, start, call.end() if call else start)
    return Passage(file, start, end + len(block.words[node.end - 1]))


def of_struct(declaration: Declaration, positions: Positions) -> Passage:
    block = declaration.block
    name = max(
        index
        for index in range(declaration.start, (declaration.pattern or declaration.head)[0] + 1)
        if block.words[index] == declaration.name
    )
    file = positions.file(block.positions[name - 1])
    return Passage(
        file, block.positions[name - 1] - file.base, block.positions[declaration.end - 1] - file.base + 1
    )


def of_tile(use: Use, hops: Sequence[Hop], positions: Positions) -> tuple[Passage, Entity | Site | None]:
    """The struct or the tuple that holds the tile, and that owner; or, if it is written out, from there to the kernel."""
    own = of_node(use.site.node, positions)
    hop = next((each for each in hops[::-1] if each.owner and positions.file(each.place.position).path), None)
    if hop and isinstance(hop.owner, Entity):
        return of_struct(hop.owner.declaration, positions), hop.owner
    if hop and isinstance(hop.owner, Site) and hop is not hops[0]:
        return of_node(hop.owner.node, positions), hop.owner
    starts = [
        each.place.position - own.file.base
        for each in hops
        if each.place.scope.declaration is use.site.scope.declaration or not each.place.scope.parent
    ]
    if (start := min((each for each in starts if 0 <= each < own.start), default=None)) is not None:
        return own._replace(start=own.file.text.rfind("\n", 0, start) + 1), None
    return of_node(hops[0].owner.node, positions) if hops and isinstance(hops[0].owner, Site) else own, None
