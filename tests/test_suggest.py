"""Estimates, and the kernels that they put first."""

import json
from itertools import combinations
from random import Random

import pytest
from generate import Generated
from support import NEWEST, REFERENCE, SAMPLES, config, csv_text, words

import ckconstraints as ck
from ckconstraints.engines.compiled.cheapest import Cheapest
from ckconstraints.engines.system import System, validity
from ckconstraints.expr.nodes import parts
from ckconstraints.search.cover import smallest_cover

KIND = {"arch": "gfx942", "dtype": "fp16", "layout": "rcr"}
LARGE = {"m": 4096, "n": 4096, "k": 4096}
ARGUMENTS = [f"{name}={value}" for name, value in (KIND | LARGE).items()]
ESTIMATED = [name for name in NEWEST.names() if "time_ns" in NEWEST.model(name).estimates]


def best(source, values, **options):
    (ranking,) = ck.suggest(source, values, catalog=NEWEST, **options).problems
    return ranking.instances


def estimates(changes, model="gemm"):
    return ck.explain(model, config(changes, model), catalog=NEWEST)[0].estimates


@pytest.mark.parametrize("name", ESTIMATED)
def test_suggestions_are_valid_distinct_and_in_order(name):
    model = NEWEST.model(name)
    kind = {key: value for key, value in model.example.items() if model.parameters[key].role != "tunable"}
    found = best(name, kind | model.example_problem, top=6)
    kernels = {
        tuple(value for key, value in each.config.items() if key not in model.problem) for each in found
    }
    times = [each.estimates.time_us for each in found]
    assert len(kernels) == 6 and times == sorted(times) and all(each.reason for each in found)
    checked = [ck.check(name, each.config, catalog=NEWEST) for each in found]
    assert all(each.verdict == "valid" for each in checked)
    assert "likely-spill" not in {finding.rule for each in checked for finding in each.findings}
    assert len({tuple(each.config[key] for key in model.tuning.tile) for each in found}) >= 2


def test_the_best_of_a_small_space_is_that_of_its_listing():
    space = (
        KIND
        | LARGE
        | {
            "tile_m": "64,128,256",
            "tile_n": "128,256",
            "tile_k": "32,64",
            "warp_m": "1,2",
            "warp_n": 2,
            "k_batch": 1,
        }
    )
    listed = ck.configurations("gemm", space, catalog=NEWEST)
    sample = [
        each
        for each in listed
        if each["epilogue"] == "cshuffle" and each["warp_tile_m"] == each["warp_tile_n"]
    ]
    least = min(ck.explain("gemm", each, catalog=NEWEST)[0].estimates.time_us for each in sample)
    assert best("gemm", space, top=1)[0].estimates.time_us == least


@pytest.mark.parametrize("seed", range(12))
def test_cheapest_is_brute_force(seed, write):
    generated = Generated(Random(500 + seed), 0)
    numbers = [name for name, values in generated.domains.items() if type(values[0]) is int]
    costs = {f"cost_{name}": lambda point, name=name: (point[name] * 7 + 700) % 5 for name in numbers}
    write("m/generated.yaml", generated.text)
    text = "extends: generated\nestimates:\n" + "".join(f"  cost_{x}: ({x} * 7 + 700) % 5\n" for x in numbers)
    model = ck.Catalog(models=write("m/costs.yaml", text).parent).model("generated")
    search = Cheapest(System.of(model, generated.domains, validity(model.rules), costs), list(costs))
    valid = [point for point in generated.points() if generated.verdict(point) == "valid"]
    expected = sorted(sum(cost(point) for cost in costs.values()) for point in valid)
    assert [cost for cost, _ in search.every()] == expected
    found = search.best({}, 10**6)
    assert (found[0] if found else None) == min(expected, default=None)


def test_the_problem_decides():
    thin, large = (best("xdl_gemm", KIND | LARGE | {"m": m}, top=1)[0].config for m in (16, 4096))
    assert thin["m_per_block"] == 16 and large["m_per_block"] * large["n_per_block"] >= 128 * 128
    assert large["k_batch"] == 1
    assert best("xdl_gemm", KIND | {"m": 16, "n": 256, "k": 65536}, top=1)[0].config["k_batch"] > 1
    assert (
        best("xdl_gemm", KIND | {"m": 16, "n": 256, "k": 65536, "k_batch": 1}, top=1)[0].config["k_batch"]
        == 1
    )


def test_padding_comes_only_where_it_is_needed():
    tile = KIND | {"tile_m": 128, "tile_n": 128, "tile_k": 64}
    even, ragged = (best("gemm", tile | LARGE | {"n": n}, top=1)[0].config for n in (4096, 4104))
    assert [each[f"pad_{x}"] for each in (even, ragged) for x in "mnk"] == [False] * 4 + [True, False]


def test_a_device_is_not_its_target():
    times = [
        best("gemm", KIND | LARGE | {"arch": arch}, top=1)[0].estimates.time_us
        for arch in ("gfx942", "MI300X", "MI308X")
    ]
    assert times[0] == times[1] < times[2] / 3
    assert estimates("arch=MI308X m=4096 n=4096").time_us > 3 * estimates("m=4096 n=4096").time_us


def test_every_device_is_an_alias_or_a_largest_one():
    model = NEWEST.model("gemm")
    largest = {
        row["largest"]
        for table in ("compute_units", "smaller_devices")
        for row in model.tables[table].rows.values()
    }
    assert {name for (name,) in model.tables["devices"].rows} - largest <= model.target.spellings.keys()


def test_a_spill_is_advice_and_changes_no_verdict():
    found = ck.check("gemm", config("pipeline=mem tile_m=512 tile_n=512 warp_m=1 warp_n=1 epilogue=default"))
    assert found.verdict == "valid" and "likely-spill" in [each.rule for each in found.findings]
    assert not estimates("").spills and estimates("").time_us is None
    assert estimates("tile_m=96") is None


def test_no_verdict_may_read_an_estimate(write):
    text = "extends: gemm\nrules:\n  - {id: lean, effect: unsupported, require: vgprs < 200, message: No.}"
    with pytest.raises(ck.InputError, match=r"r\.yaml:3: vgprs is an estimate"):
        ck.Catalog(models=write("m/r.yaml", text).parent)


def test_where_reads_estimates():
    assert {
        each.estimates.waves_per_simd >= 3 for each in best("gemm", KIND | LARGE, where="waves_per_simd >= 3")
    } == {True}


@pytest.mark.parametrize(("layout", "dims"), [("rcr", [2, 2]), ("rrr", [2, 1]), ("crr", [1, 1])])
def test_a_completion_is_an_experts(layout, dims):
    tile = KIND | {
        "layout": layout,
        "block_size": 256,
        "m_per_block": 128,
        "n_per_block": 128,
        "k_per_block": 64,
    }
    whole = tile | ck.explain("xdl_gemm", tile, catalog=NEWEST)[0].completion
    assert [whole[f"{x}_vector_dim"] for x in "ab"] == dims
    assert [whole[name] for name in ("a_src_vector", "b_src_vector", "c_vector")] == [8, 8, 8]
    for lengths in (parts(whole[f"{x}_cluster"]) for x in "abc"):
        assert lengths[-3] * lengths[-2] * lengths[-1] == 256
    assert ck.check("xdl_gemm", whole, catalog=NEWEST).findings == []


def test_repairs_keep_the_tile_where_they_can():
    repairs = ck.explain("gemm", config("tile_m=192"), catalog=NEWEST)[0].repairs
    touching = [any(name.startswith("tile_") for name in each) for each in repairs]
    assert touching == sorted(touching) and not touching[0] and touching[-1]


def test_a_list_is_ranked_with_its_places(cli, write):
    path = write("k.csv", csv_text("tile_m=64 tile_n=64", "tile_m=96", "tile_m=256 tile_k=64", "dtype=fp4"))
    (found,) = cli("suggest", path, "m=8192", "n=8192", "k=4096", "--format", "json").json["problems"]
    assert [(each["path"], each["line"]) for each in found["instances"]] == [(str(path), 4), (str(path), 2)]
    assert found["unknown"] == 1 and found["problem"] == {"m": 8192, "n": 8192, "k": 4096}
    assert set(found["instances"][0]["estimates"]) == {"vgprs", "spills", "waves_per_simd", "time_us"}


def test_no_problem_is_one_empty_one(cli):
    (found,) = cli("suggest", SAMPLES / "instances.hpp", "--arch", "gfx942", "--format", "json").json[
        "problems"
    ]
    assert found["problem"] == {} and "DeviceGemm_Xdl_CShuffleV3<" in found["instances"][0]["cpp"]


@pytest.mark.parametrize(
    ("model", "form", "name"),
    [("xdl_gemm", "cpp", "k.hpp"), ("gemm", "kernel-list", "k.txt"), ("gemm", "csv", "k.csv")],
)
def test_what_is_written_reads_back_as_valid(cli, write, model, form, name):
    text = cli("suggest", model, *ARGUMENTS, "--top", "5", "--format", form).out
    text = f"using list = std::tuple<\n{text.rstrip().removesuffix(',')}>;\n" if form == "cpp" else text
    assert ck.lint(write(name, text), arch="gfx942").summary == {"valid": 5, "invalid": 0, "unknown": 0}


def test_a_tile_engine_config_holds_the_suggestions(cli, write):
    text = cli("suggest", "gemm", *ARGUMENTS, "--top", "3", "--format", "tile-engine").out
    space = ck.configurations("gemm", KIND, space=write("c.json", text), catalog=NEWEST)
    tiles = {tuple(each[f"tile_{x}"] for x in "mnk") for each in space}
    assert {
        tuple(each.config[f"tile_{x}"] for x in "mnk") for each in best("gemm", KIND | LARGE, top=3)
    } <= tiles
    assert set(json.loads(text)) == {"tile_config", "trait_config"}


def test_a_shortlist_serves_each_problem_within_its_margin(write):
    problems = write("p.csv", "m,n,k\n" + "".join(f"{m},4096,4096\n" for m in (16, 32, 64, 512, 4096, 8192)))
    sizes = []
    for percent in (0, 25, 10**6):
        found = ck.suggest("gemm", KIND, problems=problems, within=percent, catalog=NEWEST)
        assert sorted(index for each in found.shortlist.serves for index in each) == list(range(6))
        for kernel, serves in zip(found.shortlist.instances, found.shortlist.serves, strict=True):
            for ranking in (found.problems[index] for index in serves):
                fixed = {name: value for name, value in kernel.config.items() if name != "k_batch"}
                time = best("gemm", fixed | ranking.problem, top=1)[0].estimates.time_us
                assert time <= ranking.instances[0].estimates.time_us * (1 + percent / 100) + 1e-9
        sizes.append(len(found.shortlist.instances))
    assert sizes[0] > sizes[1] >= sizes[2] == 1


@pytest.mark.parametrize("seed", range(20))
def test_the_cover_is_smallest(seed):
    random = Random(seed)
    needs = [frozenset(random.sample(range(9), random.randint(1, 3))) for _ in range(12)]
    chosen, minimal = smallest_cover(needs)
    covers = (each for size in range(10) for each in combinations(range(9), size))
    least = len(next(each for each in covers if all(need & set(each) for need in needs)))
    assert minimal and len(chosen) == least and all(need & set(chosen) for need in needs)


@pytest.mark.parametrize(
    ("arguments", "status", "text"),
    [
        (["gem", *ARGUMENTS], 2, "did you mean 'gemm'"),
        (["gemm", *ARGUMENTS[:-1]], 2, "the problem lacks k"),
        (["gemm", *ARGUMENTS[:-1], "k=64,128"], 2, "one value of k"),
        (["gemm", *ARGUMENTS[1:]], 2, "no target given"),
        (["gemm", *ARGUMENTS, "--within", "near"], 2, "not a percentage"),
        (["gemm", *ARGUMENTS, "--timeout", "0"], 3, "undecided"),
        (["gemm", *ARGUMENTS, "tile_m=7"], 1, "no kernel is known to be valid"),
        (["conv_fwd", *words("n=4", "conv_fwd")], 0, "the order is unchecked"),
    ],
)
def test_statuses(cli, arguments, status, text):
    run = cli("suggest", *arguments)
    assert run.status == status and text in run.out + run.err


def test_a_line_is_ported_to_the_wmma_template(write):
    line = ck.cpp_line("xdl_gemm", config("", "xdl_gemm")).replace("F16", "ck::half_t")
    (found,) = ck.explain(line, {"arch": "gfx1201"}, catalog=REFERENCE)
    assert found.repairs[0]["variant"] == "wmma_v3" and "variant" not in found.repairs[1]
    assert found.repair_lines[0].startswith("DeviceGemm_Wmma_CShuffleV3<Row, Col, Row, ck::half_t, ")
    (ported,) = ck.explain(found.repair_lines[0], {"arch": "gfx1201"}, catalog=REFERENCE)
    assert ported.verdict == "valid" and ported.config["m_per_block"] == found.config["m_per_block"]


@pytest.mark.parametrize(
    ("more", "variant"), [({}, "wmma_v3"), ({"variant": "v3"}, "v3"), ({"arch": "gfx942"}, "v3")]
)
def test_a_wmma_target_is_suggested_its_own_template(more, variant):
    (best,) = ck.suggest("xdl_gemm", {"arch": "gfx1201"} | more, top=1).problems[0].instances
    assert best.config["variant"] == variant
