"""An instance's kind: the types, layouts and so on that say which problems it is for. Its model names them."""

from collections.abc import Iterable, Mapping

from ..expr.nodes import Value
from ..model.model import Model
from ..results import Config


def followers(model: Model) -> dict[str, str]:
    """The parameters of the kind whose default is another one, such as B's type, each with the one that it follows."""
    return {
        name: str(default.data)
        for name, default in model.defaults.items()
        if name in model.kind and default.op == "name" and default.data in model.parameters
    }


def followed(model: Model, config: Mapping[str, Value]) -> Config:
    """`config` with the followers that it leaves unsaid: to ask for fp16 is to ask for fp16 times fp16."""
    whole = dict(config)
    for name, leader in followers(model).items():
        if leader in whole:
            whole.setdefault(name, whole[leader])
    return whole


def kind_of(model: Model, config: Mapping[str, Value], always: Iterable[str] = ()) -> Config:
    """The kind in few words. Beyond the parameters in `always`, it names only those that differ from their defaults.

    So a model can add a parameter with a default to its kind, and the names that baselines hold stay the same.
    """
    named = model.without_defaults(config).keys() | set(always)
    return {name: config[name] for name in model.kind if name in config and name in named}
