"""Configurations as the `name|tile|traits` lines that Tile Engine's CMake reads."""

from collections.abc import Iterable, Iterator, Mapping

from ..errors import InputError
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Config

_FLAGS = ("pad_m", "pad_n", "pad_k", "persistent")


def kernel_list_lines(
    model: Model, domains: Mapping[str, Domain], configs: Iterable[Config]
) -> Iterator[str]:
    """Each kernel once, even if the search varies something that its line cannot say."""
    if model.name != "gemm":
        raise InputError(f"kernel-list is Tile Engine's format for gemm, not for {model.name}")
    seen: set[str] = set()
    unsaid = [
        "permute_n",
        "reduction_strategy",
        *model.problem,
        *(["persistent"] if "batched" in domains.get("variant", ()) else []),
    ]
    may_repeat = any(len(domains.get(name, ())) > 1 for name in unsaid)
    for config in configs:
        line = _line(model, model.with_defaults(config))
        if line not in seen:
            yield line
        if may_repeat:
            seen.add(line)


def _line(model: Model, config: Mapping[str, object]) -> str:
    variant, layout = str(config["variant"]), str(config["layout"])
    layout = layout[:3] + (str(model.tables["layouts"].rows[layout,]["d"]) if variant == "multi_d" else "")
    tile = "_".join(
        "x".join(str(config[f"{part}_{axis}"]) for axis in "mnk") for part in ("tile", "warp", "warp_tile")
    )
    head = f"{config['pipeline']}_{config['epilogue']}_{config['scheduler']}"
    flags = "_".join(str(config[name]) for name in _FLAGS[: 3 if variant == "batched" else 4])
    named = traits = f"{head}_{flags}"
    if variant == "streamk":
        strategy = str(config["reduction_strategy"])
        named, traits = f"{head}_{strategy.capitalize()}_{flags}", f"{head}_{strategy}_{flags}"
    prefix = model.tables["variants"].rows[variant,]["prefix"]
    return f"{prefix}_{config['dtype']}_{layout}_{named}_{tile}|{tile}|{traits}"
