"""Find where each declaration starts and ends, and what it declares. Its expressions are parsed when they are needed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from .blocks import Block, Malformed

Range = tuple[int, int]
Path = tuple[str, ...]
NOTHING = (0, 0)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SPECIFIERS = _words("static constexpr consteval constinit const inline extern mutable thread_local typename")
_NOT_CALLS = _words("decltype __attribute__ alignas __launch_bounds__ noexcept requires __declspec")
_NOT_TYPES = _words("return throw else new delete goto case do co_return sizeof")
_NOT_IN_A_TYPE = _words(". -> << + - / % ! ? == != += -= *= /= |= &= || ++ -- , :")
_KEYWORDS = _words("typename class int bool auto unsigned long const")


@dataclass(repr=False, eq=False)
class Parameter:
    """Of a template, whose `kind` is `type`, `value` or `template`; or of a function."""

    name: str
    kind: str
    type: Range
    pack: bool
    default: Range | None


@dataclass(repr=False, eq=False)
class Declaration:
    """`kind` is alias, variable, function, class, enum, enumerator, namespace, using, directive or statement.

    `value` is an initializer, or what is in a body's braces. `head` is a function's parameters or a class's bases.
    `pattern` is a specialization's `<...>`, with the name before it.
    """

    kind: str
    name: str
    block: Block
    start: int
    end: int
    value: Range = NOTHING
    type: Range = NOTHING
    head: Range = NOTHING
    pattern: Range | None = None
    parameters: list[Parameter] | None = None
    path: Path = ()
    constant: bool = False
    qualified: bool = False
    owner: "Declaration | None" = None
    """An enumerator's enum."""

    @cached_property
    def names(self) -> frozenset[str]:
        """Those that it uses. A function's parameters do not count."""
        return frozenset(
            self.block.words[slice(*self.value) if self.kind == "function" else slice(self.start, self.end)]
        )

    @cached_property
    def identifiers(self) -> list[str]:
        """Those in its value."""
        return list(filter(str.isidentifier, dict.fromkeys(self.block.words[slice(*self.value)])))

    @cached_property
    def takes_template(self) -> bool:
        return any(each.kind == "template" for each in self.parameters or ())

    @cached_property
    def position(self) -> int:
        return self.block.positions[self.start]

    @cached_property
    def members(self) -> "Outline":
        if self.kind == "class":
            return Outline(self.block, *self.value)
        outline = Outline(self.block, 0, 0)
        for start, end in self.block.split(*self.value):
            value = (start + 2, end) if self.block.words[start + 1] == "=" else NOTHING
            outline.add(
                Declaration(
                    "enumerator",
                    self.block.words[start],
                    self.block,
                    start,
                    end,
                    value,
                    path=self.path,
                    owner=self,
                )
            )
        return outline

    @cached_property
    def arguments(self) -> list[Parameter]:
        """A function's parameters."""
        parts = self.block.split(*self.head)
        return [_parameter(self.block, *each) for each in parts if self.block.words[slice(*each)] != ["void"]]

    def unscoped(self) -> "list[Declaration]":
        """The enumerators that it puts into the scope around it."""
        return self.members.all if self.kind == "enum" and not self.qualified else []


@dataclass(repr=False, eq=False)
class Outline:
    """The declarations of a file's block, or of a class. `broken` is the first that has no end."""

    block: Block
    start: int
    end: int
    all: list[Declaration] = field(default_factory=list)
    by_name: dict[str, list[Declaration]] = field(default_factory=lambda: defaultdict(list))
    broken: int | None = None

    def __post_init__(self) -> None:
        self._read(self.start, self.end, ())

    def add(self, declaration: Declaration) -> None:
        self.all.append(declaration)
        self.by_name[declaration.name].append(declaration)

    def _read(self, at: int, end: int, path: Path) -> None:
        block, words = self.block, self.block.words
        while at < end:
            word = words[at]
            if word in (";", "}") or (word == "inline" and words[at + 1] == "namespace"):
                at += 1
            elif word in ("public", "private", "protected") and words[at + 1] == ":":
                at += 2
            elif word == "extern" and words[at + 1][:1] == '"' and words[at + 2] == "{":
                at += 3
            elif word == "namespace" and words[(body := block.find(("{", ";"), at, end))] == "{":
                inner = path
                for name in [each for each in words[at + 1 : body] if each not in ("::", "inline")]:
                    self.add(Declaration("namespace", name, block, at, at, path=inner))
                    inner += (name,)
                if words[at - 1] == "inline" or inner == path:
                    inner += (f"{at}",) * (inner == path)
                    self.add(
                        Declaration(
                            "directive",
                            "",
                            block,
                            at,
                            at,
                            path=path,
                            pattern=None,
                            owner=Declaration("namespace", inner[-1], block, at, at, path=path),
                        )
                    )
                self._read(body + 1, block.closing[body], inner)
                at = block.closing[body] + 1
            else:
                try:
                    found, at = declared(block, at, end)
                except Malformed:
                    self.broken = at if self.broken is None else self.broken
                    return
                for each in found:
                    each.path = path
                    for one in (each, *each.unscoped()):
                        self.add(one)


def outline(block: Block) -> Outline:
    if "outline" not in block.parsed:
        block.parsed["outline"] = Outline(block, 0, block.size)
    found: Outline = block.parsed["outline"]
    return found


def declared(block: Block, start: int, end: int, local: bool = False) -> tuple[list[Declaration], int]:
    """What the declaration or statement at `start` declares, and where the next one starts."""
    words, at, parameters = block.words, start, None
    while words[at] == "template" and words[at + 1] == "<":
        parameters, at = template_parameters(block, at + 1, end)
    while words[at] == "[" and words[at + 1] == "[":
        at = block.closing[at] + 1
    found, after = _declared(block, at, end, local)
    for each in found:
        each.start, each.end = start, after
        each.parameters = parameters if parameters or each.pattern else None
    return found, after


def template_parameters(block: Block, start: int, end: int) -> tuple[list[Parameter], int]:
    """The list whose `<` is at `start`, and what follows it."""
    words, found, first, at = block.words, [], start + 1, start + 1
    values: set[str] = set()
    while at < end and words[at] != ";":
        if words[at] in (",", ">"):
            if at > first:
                found.append(_parameter(block, first, at))
                values |= {found[-1].name} if found[-1].kind == "value" else set()
            if words[at] == ">":
                return found, at + 1
            first = at + 1
        elif words[at] == "<" and words[at - 1].isidentifier() and words[at - 1] not in values:
            at = block.past_angles(at, end, values) - 1
        at = block.closing.get(at, at) + 1
    raise Malformed(start)


def _parameter(block: Block, start: int, end: int) -> Parameter:
    words = block.words
    while words[start] == "[":
        start = block.closing[start] + 1
    inner = block.past_angles(start + 1, end) if words[start] == "template" else start
    equals = block.find(("=",), inner, end)
    last = words[equals - 1]
    has_name = (
        any(each != "const" for each in words[start : equals - 1])
        and last.isidentifier()
        and last not in _KEYWORDS
        and words[equals - 2] != "::"
    )
    stop = equals - has_name
    pack = words[stop - 1] == "..."
    is_type = words[start] in ("typename", "class") and stop - pack == start + 1
    kind = "template" if inner > start else "type" if is_type else "value"
    return Parameter(
        last if has_name else "",
        kind,
        (start, stop - pack),
        pack,
        (equals + 1, end) if equals < end else None,
    )


def _semicolon(block: Block, at: int, end: int) -> int:
    try:
        first = block.words.index(";", at, end)
    except ValueError:
        raise Malformed(at) from None
    found = block.find((";",), at, end) if "{" in block.words[at:first] else first
    if found == end:
        raise Malformed(at)
    return found


def _declared(block: Block, at: int, end: int, local: bool) -> tuple[list[Declaration], int]:
    words, word = block.words, block.words[at]
    if word in ("using", "namespace", "typedef", "static_assert"):
        stop = _semicolon(block, at, end)
        if word == "static_assert":
            return [], stop + 1
        if word == "typedef":
            kind, called, value = "alias", words[stop - 1], (at + 1, stop - 1)
        elif words[at + 1] == "namespace":
            kind, called, value = "directive", "", (at + 2, stop)
        elif (equals := block.closing.get(at + 2, at + 1) + 1) < stop and words[equals] == "=":
            kind, called, value = "alias", words[at + 1], (equals + 1, stop)
        else:
            kind, called, value = "using", words[stop - 1], (at + 1, stop)
        return [Declaration(kind, called, block, at, stop, value)], stop + 1
    if word in ("struct", "class", "union", "enum") and (found := _class(block, at, end)):
        return [found], found.end
    if (
        not local
        and words[at + 1] == "("
        and word.isupper()
        and words[(after := block.closing[at + 1] + 1)] not in ("{", ";", ":", "const")
    ):
        return [
            Declaration("statement", "", block, at, after, (at, after))
        ], after  # a macro that was not read
    stop = _declarator_end(block, at, end)
    name, pattern = _declared_name(block, at, stop)
    if words[stop] == "(" and not local and (function := _function(block, at, name, stop, end)):
        function.pattern = pattern
        return [function], function.end
    last = _semicolon(block, stop, end)
    before = words[at:name]
    if words[stop] == "(" and not local and "constexpr" not in before and before and word != "template":
        return [], last + 1  # a function without its body
    is_type = before and (before[-1] in (">", "&", "*", "&&", ")") or before[-1].isidentifier())
    if (
        not is_type
        or not words[name].isidentifier()
        or word in _NOT_TYPES
        or word == "template"
        or _is_expression(block, at, name)
    ):
        return [Declaration("statement", "", block, at, last, (at, last))], last + 1
    return list(_variables(block, at, name, stop, last, pattern)), last + 1


def _is_expression(block: Block, at: int, end: int) -> bool:
    while at < end:
        if block.words[at] in _NOT_IN_A_TYPE:
            return block.words[at] != ","
        if block.words[at] == "<":
            try:
                at = block.past_angles(at, end) - 1
            except Malformed:
                return True
        at = block.closing.get(at, at) + 1
    return False


def _declarator_end(block: Block, at: int, end: int) -> int:
    """The first `(`, `=`, `{` or `;` that is not a part of a type."""
    words = block.words
    while at < end:
        word = words[at]
        if word in ("=", "{", ";") or (word == "(" and words[at - 1] not in _NOT_CALLS):
            return at
        if word == "operator":
            return block.find(("(", ";"), at + 3 if words[at + 1] == "(" else at, end)
        if word == "<" and words[at - 1].isidentifier():
            try:
                at = block.past_angles(at, end) - 1
            except Malformed:
                return block.find((";",), at, end)
        at = block.closing.get(at, at) + 1
    return end


def _declared_name(block: Block, start: int, stop: int) -> tuple[int, Range | None]:
    """The index of the name that ends at `stop`, and its template arguments if it has any."""
    words, at = block.words, stop - 1
    if "operator" in words[max(start, stop - 4) : stop]:
        return words.index("operator", max(start, stop - 4)), None
    if words[at] == "]":
        return max(start, block.find(("[",), start, stop) - 1), None
    depth = 0
    while at > start and (depth or words[at] == ">"):
        depth += (words[at] == ">") - (words[at] == "<")
        at -= 1
    return max(start, at), (at, stop) if at < stop - 1 else None


def _class(block: Block, at: int, end: int) -> Declaration | None:
    words, first = block.words, at + 1
    scoped = words[at] == "enum" and words[first] in ("class", "struct")
    first += scoped
    while words[first] == "[" or words[first] in _NOT_CALLS:
        first = block.closing.get(first + (words[first] != "["), first) + 1
    while words[first + 1] == "::":
        first += 2
    name = words[first] if words[first].isidentifier() else ""
    after = first + bool(name)
    pattern = (first, after := block.past_angles(after, end)) if words[after] == "<" else None
    after += words[after] == "final"
    if words[after] not in (":", "{", ";"):
        return None
    body = after
    while body < end and words[body] not in ("{", ";"):
        body = block.past_angles(body, end) if words[body] == "<" else block.closing.get(body, body) + 1
    kind = "enum" if words[at] == "enum" else "class"
    value = (body + 1, block.closing[body]) if words[body] == "{" else NOTHING
    stop = _semicolon(block, max(body, value[1]), end) + 1
    return Declaration(
        kind, name, block, at, stop, value, head=(after + 1, body), pattern=pattern, qualified=scoped
    )


def _function(block: Block, start: int, name: int, opening: int, end: int) -> Declaration | None:
    words, close = block.words, block.closing[opening]
    body = block.find(("{", ";"), close + 1, end)
    if block.find((":",), close + 1, body) < body:  # a constructor's initializers
        while words[body] == "{" and words[body - 1] not in (")", "}", "..."):
            body = block.find(("{", ";"), block.closing[body] + 1, end)
    if words[body] != "{":
        return None
    arrow = block.find(("->",), close + 1, body)
    return Declaration(
        "function",
        "operator()" if words[name : name + 2] == ["operator", "("] else words[name],
        block,
        start,
        block.closing[body] + 1,
        (body + 1, block.closing[body]),
        (arrow + 1, body) if arrow < body else _without_specifiers(block, start, name),
        (opening + 1, close),
        constant=not {"constexpr", "consteval"}.isdisjoint(words[start:name]),
        qualified=words[name - 1] == "::",
    )


def _without_specifiers(block: Block, start: int, end: int) -> Range:
    """Macros such as `__host__` stand before a type, as names that another name follows."""
    words = block.words
    while start < end - 1 and (
        words[start] in _SPECIFIERS
        or (words[start].startswith(("__", "CK_")) and words[start + 1].isidentifier())
    ):
        start += 1
    while end > start + 1 and (words[end - 1] in _SPECIFIERS or words[end - 1] in ("&", "&&")):
        end -= 1
    return start, end


def _variables(
    block: Block, start: int, name: int, stop: int, last: int, pattern: Range | None
) -> Iterator[Declaration]:
    words, kind = block.words, _without_specifiers(block, start, name)
    constant = not {"constexpr", "const"}.isdisjoint(words[start:name])
    while True:
        comma = block.find((",",), stop, last)
        while (
            comma < last
            and not (words[comma + 1].isidentifier() and words[comma + 2] == "=")
            and not (words[stop] != "=" and words[comma + 1].isidentifier())
        ):
            comma = block.find((",",), comma + 1, last)
        value = (
            (stop + 1, comma) if words[stop] == "=" else (stop + 1, comma - 1) if stop < comma else NOTHING
        )
        yield Declaration(
            "variable",
            words[name],
            block,
            start,
            last,
            value,
            kind,
            pattern=pattern,
            constant=constant,
            qualified=words[name - 1] == "::",
        )
        if comma == last:
            return
        name, stop = comma + 1, comma + 2
