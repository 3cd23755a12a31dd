"""Parse expressions and types. They share one grammar, since a template argument can be either."""

from collections.abc import Callable
from typing import Any

from ...errors import InputError
from .blocks import END, Block, Malformed, block_of
from .values import literal

MAX_NESTING = 64
_LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"]
_PRECEDENCE = {sign: level for level, signs in enumerate(_LEVELS, 1) for sign in signs.split()}
_ALTERNATIVE = {"and": "&&", "or": "||", "not": "!", "bitand": "&", "bitor": "|", "xor": "^", "not_eq": "!="}
_ASSIGNMENTS = frozenset(["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<="])
_IGNORED = frozenset(["typename", "const", "volatile", "struct", "class", "enum", "constexpr"])
_BASIC = frozenset(["unsigned", "signed", "long", "short", "int", "char"])
_CASTS = frozenset(["static_cast", "reinterpret_cast", "const_cast", "dynamic_cast"])
_AFTER_TYPE = frozenset([",", ">", ")", "const"])
_SEQUENCES = frozenset(["S", "Seq", "Sequence"])
_TRUTH = {"true": 1, "false": 0}
_SPECIAL = _IGNORED.union(_BASIC, _CASTS, _TRUTH, _ALTERNATIVE, ["sizeof", "template"])


class Node:
    """An operation on `parts`, and the tokens that it was read from.

    An `id` has a qualifier or None, a name, and template arguments or None. `cuts` then has the index of the `<`, of each
    comma and of the `>`. `root` is the one name that its value depends on, as in `A::b` and in a shared sequence.
    """

    __slots__ = ("_names", "block", "cuts", "end", "kind", "parts", "root", "start")

    def __init__(self, kind: str, parts: tuple[Any, ...], block: Block, start: int, end: int) -> None:
        self.kind = kind
        self.parts = parts
        self.block = block
        self.start = start
        self.end = end
        self.cuts: list[int] = []
        self.root = ""
        self._names: frozenset[str] | None = None

    @property
    def names(self) -> frozenset[str]:
        if self._names is None:
            self._names = frozenset(self.block.words[self.start : self.end])
        return self._names


Expression = Node | str | int
"""A name or a plain number stands for itself."""
GLOBAL = "::"

_simple: dict[str, Expression] = dict(_TRUTH)
_shared: dict[tuple[str, ...], Node] = {}


class Parser:
    """`is_value` says whether a name is known not to be a template, so that a `<` after it compares.

    With `share`, equal sequences of numbers are one node, and so are equal qualified names. A list has thousands, and each is
    then evaluated once.
    """

    def __init__(
        self, block: Block, start: int, is_value: Callable[[Expression], bool], share: bool = True
    ) -> None:
        self.block = block
        self.words = block.words
        self.at = start
        self.end = block.size
        self.is_value = is_value
        self.share = share
        self._depth = 0
        self._no_list: set[int] = set()

    def _node(self, kind: str, start: int, *parts: object) -> Node:
        return Node(kind, parts, self.block, start, self.at)

    def _take(self, word: str) -> bool:
        if self.words[self.at] != word:
            return False
        self.at += 1
        return True

    def _expect(self, word: str) -> None:
        if not self._take(word):
            raise Malformed(self.at)

    def whole(self, end: int) -> Expression:
        self.end = end
        found = self.expression()
        if self.at != end:
            raise Malformed(self.at)
        return found

    def expression(self, in_angles: bool = False) -> Expression:
        start, left = self.at, self._binary(1, in_angles)
        if self._take("?"):
            chosen = self.expression()
            self._expect(":")
            return self._node("choice", start, left, chosen, self.expression(in_angles))
        if (sign := self.words[self.at]) in _ASSIGNMENTS and not in_angles and self.at < self.end:
            self.at += 1
            return self._node("assign", start, sign[:-1], left, self.expression())
        return left

    def _binary(self, lowest: int, in_angles: bool) -> Expression:
        start, left, words = self.at, self._unary(), self.words
        while True:
            sign, width = _ALTERNATIVE.get(words[self.at], words[self.at]), 1
            if sign == ">" and in_angles:
                return left
            if sign == ">" and words[self.at + 1] == ">":
                sign, width = ">>", 2
            if (
                (level := _PRECEDENCE.get(sign, 0)) < lowest
                or self.at >= self.end
                or words[self.at + width] == "..."
            ):
                return left
            self.at += width
            left = self._node("binary", start, sign, left, self._binary(level + 1, in_angles))

    def _unary(self) -> Expression:
        start, words = self.at, self.words
        sign = _ALTERNATIVE.get(words[start], words[start])
        if sign in ("-", "+", "!", "~", "*", "&"):
            self.at += 1
            return self._node("unary", start, sign, self._unary())
        if sign in ("++", "--"):
            self.at += 1
            return self._node("assign", start, sign[0], self._unary(), 1)
        if sign == "sizeof":
            self.at += 1
            return self._node(
                "count" if self._take("...") else "sizeof",
                start,
                self._primary() if words[self.at] == "(" else self._unary(),
            )
        found = self.postfix()
        while (
            words[self.at] in ("*", "&", "&&", "const")
            and self.at < self.end
            and (words[self.at + 1] in _AFTER_TYPE or words[self.at] == "const" or self.at + 1 == self.end)
        ):
            self.at += 1
            found = self._node("pointer", start, found) if words[self.at - 1] == "*" else found
        return found

    def postfix(self) -> Expression:
        start, found, words = self.at, self._primary(), self.words
        while True:
            word = words[self.at] if self.at < self.end else END
            if word in ("(", "{"):
                found = self._node("call", start, found, self._list())
            elif word == "[":
                found = self._node("index", start, found, self._list())
            elif word in (".", "->") and words[self.at + 1].isidentifier():
                self.at += 1
                found = self._name(found, start)
            elif word in ("++", "--"):
                self.at += 1
                found = self._node("step", start, word[0], found)
            else:
                return found

    def _list(self) -> tuple[Expression, ...]:
        """What is in the brackets here."""
        end, found = self.block.closing[self.at], []
        self.at += 1
        while self.at < end:
            start, item = self.at, self.expression()
            found.append(self._node("expansion", start, item) if self._take("...") else item)
            if self.at < end:
                self._expect(",")
        self.at = end + 1
        return tuple(found)

    def _primary(self) -> Expression:
        words = self.words
        while words[self.at] in _IGNORED:
            self.at += 1
        start, word = self.at, words[self.at]
        if word in _TRUTH or word[:1].isdigit():
            self.at += 1
            value = _TRUTH.get(word, literal(word))
            if type(value) is int:
                return _simple.setdefault(word, value)
            return self._node("unknown" if value is None else "value", start, value)
        if word[:1] in ('"', "'") and len(word) > 1:
            while words[self.at][:1] == word[0]:
                self.at += 1
            return self._node(
                "value" if word[0] == '"' and self.at == start + 1 else "unknown", start, word[1:-1]
            )
        if word == "(":
            return self._parenthesis()
        if word == "{":
            return self._node("list", start, self._list())
        if word == "[":
            return self._lambda()
        if word in _BASIC:
            while words[self.at] in _BASIC:
                self.at += 1
            return _basic_type(words[start : self.at])
        if word in _CASTS:
            self.at += 1
            return self._node(
                "call",
                start,
                next(iter(self._arguments()[0]), "void"),
                self._list() if words[self.at] == "(" else (),
            )
        found: Expression
        if word == "decltype" and words[start + 1] == "(":
            self.at += 1
            found = self._node("decltype", start, self._parenthesis())
        else:
            found = self._name(GLOBAL if self._take("::") else None, start)
        while self.at < self.end and self._take("::"):
            found = self._name(found, start)
        return found

    def _parenthesis(self) -> Expression:
        start, words, end = self.at, self.words, self.block.closing[self.at]
        self._descend()
        try:
            self.at += 1
            leftwards = self._take("...")
            sign = words[self.at]
            self.at += leftwards
            inner = self.expression()
            if leftwards or words[self.at + 1] == "...":
                sign, self.at = (sign, self.at) if leftwards else (words[self.at], self.at + 2)
                first = self.expression() if self._take(sign) else None
                self._expect(")")
                return self._node("fold", start, sign, inner, first)
            self._expect(")")
        finally:
            self._depth -= 1
        following = words[end + 1]
        operand = following[:1].isalnum() or following[:1] in ("_", "(")
        if (
            operand
            and end + 1 < self.end
            and following not in _ALTERNATIVE
            and words[start - 1] not in ("if", "while", "constexpr", "switch", "decltype", "sizeof")
            and not isinstance(inner, int)
        ):
            return self._node("call", start, inner, (self._unary(),))  # a cast
        return inner

    def _lambda(self) -> Node:
        block, start = self.block, self.at
        head = block.closing[start] + 1
        body = block.find(("{", ";"), head, block.size)
        if self.words[body] != "{" or self.words[head] not in ("(", "{", "<"):
            raise Malformed(start)
        self.at = block.closing[body] + 1
        return self._node("lambda", start, head, body)

    def _name(self, qualifier: Expression | None, start: int) -> Expression:
        words = self.words
        announced = self._take("template")
        first, name = self.at, words[self.at]
        if not name.isidentifier():
            raise Malformed(first)
        self.at += 1
        plain: Expression = name
        if qualifier is not None:
            plain = self._node("id", start, qualifier, name, None)
            plain.root = qualifier if isinstance(qualifier, str) else getattr(qualifier, "root", "")
        if words[self.at] != "<" or first in self._no_list or (not announced and self.is_value(plain)):
            return plain
        try:
            arguments, cuts = self._arguments()
        except Malformed:
            self._no_list.add(first)
            self.at = first + 1
            return plain
        found = self._node("id", start, qualifier, name, arguments)
        found.cuts = cuts
        return found

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise InputError(f"brackets are nested more than {MAX_NESTING} deep")

    def _arguments(self) -> tuple[tuple[Expression, ...], list[int]]:
        words, at, found, cuts = self.words, self.at, list[Expression](), [self.at]
        if words[at] != "<":
            raise Malformed(at)
        if words[at + 1] == ">":
            self.at += 2
            return (), [at]
        self._descend()
        try:
            while words[at] != ">":
                word, after = words[at + 1], words[at + 2]
                if (after == "," or after == ">") and word in _simple:
                    found.append(_simple[word])
                    at += 2
                elif shared := (
                    self._qualified(at + 1)
                    if after == "::"
                    else after == "<" and word in _SEQUENCES and self._sequence(at + 1)
                ):
                    found.append(shared)
                    at = self.at
                else:
                    self.at = at + 1
                    found.append(self._argument())
                    at = self.at
                cuts.append(at)
        finally:
            self._depth -= 1
        self.at = at + 1
        return tuple(found), cuts

    def _sequence(self, start: int) -> Node | None:
        """A sequence of plain numbers that is a whole argument."""
        ahead = self.words[start : start + 16]
        if (
            not self.share
            or ">" not in ahead[:-1]
            or ahead[(close := ahead.index(">")) + 1] not in (",", ">")
        ):
            return None
        if (key := tuple(ahead[: close + 1])) not in _shared:
            numbers = tuple(map(literal, key[2::2]))
            if any(type(each) is not int for each in numbers) or set(key[3:-1:2]) - {","}:
                return None
            _shared[key] = Node(
                "id", (None, key[0], numbers), block_of(list(key), [0] * len(key)), 0, len(key)
            )
            _shared[key].root = key[0]
        self.at = start + len(key)
        return _shared[key]

    def _qualified(self, start: int) -> Node | None:
        """A name such as `A::b::c` that is a whole argument."""
        words, end = self.words, start + 3
        while words[end] == "::":
            end += 2
        if not self.share or words[end] not in (",", ">"):
            return None
        if (key := tuple(words[start:end])) not in _shared:
            if not all(map(str.isidentifier, key[::2])) or not _SPECIAL.isdisjoint(key):
                return None
            found = Parser(block_of(list(key), [0] * len(key)), 0, bool).whole(len(key))
            assert isinstance(found, Node)
            _shared[key] = found
        self.at = end
        return _shared[key]

    def _argument(self) -> Expression:
        """It stops at the comma or `>` after it."""
        start, words = self.at, self.words
        if words[start] in (",", ">"):
            return self._node("missing", start)
        try:
            found = self.expression(in_angles=True)
            found = self._node("expansion", start, found) if self._take("...") else found
        except Malformed:
            return self._skipped(start, "unparsed")
        if words[self.at] not in (",", ">"):
            last, following = words[self.at - 1], words[self.at]
            glued = ((last == ">" or last[0].isdigit()) and following[:1].isalnum()) or following[
                :1
            ].isdigit()
            return self._skipped(start, "glued" if glued else "unparsed")
        if self.at == start + 1 and found == words[start]:
            _simple[words[start]] = found
        return found

    def _skipped(self, start: int, kind: str) -> Node:
        """An argument that cannot be parsed. It is `glued` if it is two with no comma between."""
        at, words = start, self.words
        while words[at] not in (",", ">"):
            if words[at] in (";", ")", "}", "]", END):
                raise Malformed(at)
            opens = words[at] == "<" and words[at - 1].isidentifier()
            at = self.block.past_angles(at, self.block.size) if opens else self.block.closing.get(at, at) + 1
        self.at = at
        return self._node(kind, start)


def _basic_type(words: list[str]) -> str:
    signed, unsigned = next((pair for word, pair in _WIDTHS.items() if word in words), ("int", "unsigned"))
    return unsigned if "unsigned" in words else signed


_WIDTHS = {"char": ("int8_t", "uint8_t"), "short": ("short", "uint16_t"), "long": ("long", "size_t")}
