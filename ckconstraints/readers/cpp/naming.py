"""A function or a file that is named for its kernel's numbers, and has others."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable

from ...entries import Remark
from ...expr.nodes import spell
from ...model.model import Model
from ...terms import Effect
from .lines import Kernel, Line

RULE = "misnamed-kernel"


def note_misnamed(lines: Iterable[Line], path: str, form: Model) -> None:
    """One kernel of that name is enough, since a function may choose among several."""
    patterns = [str(pattern) for (pattern,) in form.tables["wrapper_names"].rows]
    stem = os.path.basename(path).partition(".")[0]
    named: dict[str, list[Kernel]] = defaultdict(list)
    for line in lines:
        for name in {line.function, stem}:
            named[name] += line.kernels.values()
    for name, kernels in named.items():
        if match := next(filter(None, (re.search(each, name) for each in patterns)), None):
            differences = [_differences(match.groupdict(), each) for each in kernels]
            for kernel, words in zip(kernels, differences, strict=True) if all(differences) else ():
                remark = Remark(
                    RULE,
                    Effect.ADVICE,
                    f"The name says {'; '.join(words)}.",
                    "Rename it, or mend the arguments.",
                )
                kernel.remarks += (remark,) if remark not in kernel.remarks else ()


def _differences(stated: dict[str, str], kernel: Kernel) -> list[str]:
    config = kernel.reading.configs[0]
    return [
        f"{name}={word}, and the kernel has {spell(config[name])}"
        for name, word in stated.items()
        if word and name in config and spell(config[name]) != word
    ]
