"""The statements of a function's body."""

from dataclasses import dataclass, field
from functools import cached_property

from .blocks import Block, Malformed
from .declarations import NOTHING, Declaration, Range, declared


@dataclass(repr=False, eq=False)
class Statement:
    """`kind` is block, declaration, return, if, constexpr (an `if constexpr`), loop, switch, case, break, continue or other.

    `value` is a condition, or what is returned. A loop's children are its body and its step; an if's are its branches.
    """

    kind: str
    block: Block
    start: int
    end: int
    value: Range = NOTHING
    children: "list[Statement]" = field(default_factory=list)
    declarations: list[Declaration] = field(default_factory=list)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(self.block.words[self.start : self.end])


def body(block: Block, start: int, end: int) -> Statement:
    if (key := ("body", start)) not in block.parsed:
        block.parsed[key] = _block(block, start, end)
    found: Statement = block.parsed[key]
    return found


def _block(block: Block, start: int, end: int) -> Statement:
    children, at = [], start
    while at < end:
        try:
            children.append(_statement(block, at, end))
        except (Malformed, KeyError):
            children.append(Statement("other", block, at, end, (at, end)))
        at = max(at + 1, children[-1].end)
    return Statement("block", block, start, end + 1, children=children)


def _statement(block: Block, at: int, end: int) -> Statement:
    word = block.words[at]
    if word == "{":
        return _block(block, at + 1, block.closing[at])
    if word in (";", "try", "catch"):
        return Statement("block", block, at, block.closing[at + 1] + 1 if word == "catch" else at + 1)
    if word in ("if", "for", "while", "switch"):
        return _control(block, at, end)
    if word in ("case", "default"):
        colon = block.find((":",), at, end)
        return Statement("case", block, at, colon + 1, (at + 1, colon) if word == "case" else NOTHING)
    if word == "do":
        inner = _statement(block, at + 1, end)
        return Statement("do", block, at, block.find((";",), inner.end, end) + 1, children=[inner])
    if word in ("return", "break", "continue"):
        stop = block.find((";",), at, end)
        return Statement(word, block, at, stop + 1, (at + 1, stop))
    found, after = declared(block, at, end, local=True)
    if found and found[0].kind == "statement":
        return Statement("other", block, at, after, found[0].value)
    return Statement("declaration", block, at, after, declarations=found)


def _control(block: Block, at: int, end: int) -> Statement:
    """What it declares in its parentheses goes into a block around it."""
    words = block.words
    kind = (
        "constexpr"
        if words[at + 1] == "constexpr"
        else "loop"
        if words[at] in ("for", "while")
        else words[at]
    )
    first = at + 2 + (kind == "constexpr")
    close = block.closing[first - 1]
    children, before = [_statement(block, close + 1, end)], []
    if words[at] == "if" and words[children[0].end] == "else":
        children.append(_statement(block, children[0].end + 1, end))
    after = children[-1].end
    if (stop := block.find((";",), first, close)) < close:
        before, first = [_statement(block, first, stop + 1)], stop + 1
    if (stop := block.find((";",), first, close)) + 1 < close:
        children.append(Statement("other", block, stop + 1, close, (stop + 1, close)))
    statement = Statement(kind, block, at, after, (first, stop), children)
    return Statement("block", block, at, after, children=[*before, statement]) if before else statement
