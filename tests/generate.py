"""Random models, with a plain Python twin of each expression that shares no code with the product."""

import math
from itertools import product
from random import Random

import ckconstraints as ck
from ckconstraints.search.space import Search


def _quotient(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


ARITHMETIC = {
    "({} + {})": lambda a, b: a + b,
    "({} - {})": lambda a, b: a - b,
    "({} * {})": lambda a, b: a * b,
    "({} / {})": _quotient,
    "({} % {})": lambda a, b: a - b * _quotient(a, b),
    "min({}, {})": min,
    "max({}, {})": max,
    "ceil_div({}, {})": lambda a, b: _quotient(a + b - 1, b),
}
COMPARISONS = {"==": int.__eq__, "!=": int.__ne__, "<": int.__lt__, "<=": int.__le__, ">": int.__gt__}
SIZES = {("red", 1): 3, ("red", 2): 0, ("blue", 2): -4, ("green", 4): 7}


class Generated:
    """`x` has a long range, so that Z3 gets arithmetic as well as cases. `offset` makes that range wide."""

    def __init__(self, random, offset=0):
        self.random = random
        self.domains = {
            "colour": ("red", "blue", "green"),
            "flag": (False, True),
            "y": tuple(random.sample(range(-4, 9), 4)),
            "x": range(offset - 9, offset + 36 * (step := random.choice([1, 3])), step),
        }
        self.numbers = {name: lambda point, name=name: point[name] for name in "xy"}
        derived = []
        for name in ("p", "q"):
            text, self.numbers[name] = self.number(2)
            derived.append(f"  {name}: '{text}'")
        self.rules = [(self.truth(1), self.truth(2)) for _ in range(random.randint(1, 2))]
        rows = ", ".join(f"{{colour: {c}, y: {y}, size: {size}}}" for (c, y), size in SIZES.items())
        x = self.domains["x"]
        self.text = "\n".join(
            [
                "model: generated",
                f"tables: {{sizes: {{key: [colour, y], columns: size, rows: [{rows}]}}}}",
                "parameters:",
                "  colour: {values: [red, blue, green]}",
                "  flag: {type: bool}",
                f"  y: {{values: {list(self.domains['y'])}}}",
                f"  x: {{range: '{x[0]}..{x[-1]}:{x.step}'}}",
                "derived:",
                *derived,
                "rules:",
                *(
                    f"  - {{id: r{index}, effect: unsupported, when: '{when[0]}', require: '{require[0]}', message: m}}"
                    for index, (when, require) in enumerate(self.rules)
                ),
            ]
        )

    def number(self, depth):
        roll = self.random.random()
        if depth == 0 or roll < 0.1:
            if self.random.random() < 0.3:
                value = self.random.randint(-3, 8)
                return f"({value})", lambda point: value
            return self.random.choice(list(self.numbers.items()))
        if roll < 0.17:
            return "sizes[colour, y].size", lambda point: SIZES[point["colour"], point["y"]]
        if roll < 0.22:
            other = self.random.randint(0, 12)
            return f"gcd(y, {other})", lambda point: math.gcd(point["y"], other)
        (a, f), (b, g) = self.number(depth - 1), self.number(depth - 1)
        if roll < 0.32:
            test, h = self.truth(depth - 1)
            return f"({a} if {test} else {b})", lambda point: f(point) if h(point) else g(point)
        form, apply = self.random.choice(list(ARITHMETIC.items()))
        return form.format(a, b), lambda point: apply(f(point), g(point))

    def truth(self, depth):
        kind = self.random.choice(
            ["flag", "word", "row", "power", "list", *["compare"] * 5, *["logic"] * 3 * depth]
        )
        if kind == "flag":
            return "flag", lambda point: point["flag"]
        if kind == "word":
            return "colour != red", lambda point: point["colour"] != "red"
        if kind == "logic":
            (a, f), (b, g) = self.truth(depth - 1), self.truth(depth - 1)
            return self.random.choice(
                [
                    (f"({a} and {b})", lambda point: f(point) and g(point)),
                    (f"({a} or {b})", lambda point: f(point) or g(point)),
                    (f"(not {a})", lambda point: not f(point)),
                ]
            )
        (a, f), (b, g) = self.number(depth), self.number(depth)
        if kind == "row":
            return f"(colour, {a}) in sizes", lambda point: (point["colour"], f(point)) in SIZES
        if kind == "power":
            return f"is_pow2({a})", lambda point: f(point) > 0 and f(point).bit_count() == 1
        if kind == "list":
            return f"{a} in [0, 2, 5]", lambda point: f(point) in (0, 2, 5)
        op, compare = self.random.choice(list(COMPARISONS.items()))
        return f"({a} {op} {b})", lambda point: compare(f(point), g(point))

    def verdict(self, point):
        outcomes = set()
        for (_, when), (_, require) in self.rules:
            try:
                outcomes.add("valid" if not when(point) or require(point) else "invalid")
            except (ZeroDivisionError, KeyError):
                outcomes.add("unknown")
        return min(outcomes)

    def points(self):
        return [dict(zip(self.domains, each, strict=True)) for each in product(*self.domains.values())]


def limited(seed, write):
    """A generated model with rules of the forms that `Reliance` and `bounds` take apart."""
    random = Random(seed)
    made = Generated(random)
    wanted, other = made.truth(1)[0], made.truth(1)[0]
    terms = [random.choice([made.number(1)[0], "u", "u * 3", "(2 if flag else 1) * u"]) for _ in range(3)]
    derived = {"u": "gcd(x, 12)", "a": terms[0], "b": terms[1], "total": f"max(a + b, {terms[2]})"}
    derived |= {"wanted": wanted, "other": f"wanted and {other}"}
    rules = [random.choice(["wanted", "not wanted", "not other and u > 1"])]
    rules += [f"not wanted or total <= {random.randint(0, 14)}", "flag or not other or (colour, y) in sizes"]
    derived |= {
        "either": "2 * (a + b) if flag else max(a, 1) + b",
        "span": "u * b",
        "width": made.number(1)[0],
        "branched": f"(a * 2 + u * b if {other} else (u - 3) * min(a, 4) + b) * 3",
        "fits": f"flag or branched <= {random.randint(0, 40)}",
    }
    more = [
        f"not (either > {random.randint(0, 14)})",
        "wanted or 24 % span == 0",
        "width == 2 and 12 == u * width",
    ]
    rules += random.sample(more, seed % 3) + ["fits"] * (seed % 2)
    text = made.text.replace(
        "rules:", "".join(f"  {key}: '{each}'\n" for key, each in derived.items()) + "rules:"
    )
    text += "".join(
        f"\n  - {{id: s{at}, effect: unsupported, require: '{each}', message: m}}"
        for at, each in enumerate(rules)
    )
    model = ck.Catalog(models=write("m/generated.yaml", text).parent).model("generated")
    return Search(model, made.domains).system(), made


def solutions(system, domains):
    points = (dict(zip(domains, each, strict=True)) for each in product(*domains.values()))
    return [each for each in points if not system.unmet(each)]
