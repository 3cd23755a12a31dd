import pytest
from support import csv_text, words

import ckconstraints as ck

SIZES = ["n=2", "c=12", "k=16", "hi=14", "wi=14", "y=3", "x=3"]
DRIVER = "./bin/MIOpenDriver convfp16 -n 2 -c 24 -H 14 -W 14 -k 32 -y 3 -x 3 -g 2 -F 1 -m conv -t 1"


@pytest.fixture
def instances(write):
    narrow = "vector_size_a=4 vector_size_b=4"
    rows = ["", narrow, f"{narrow} specialization=filter1x1_pad0", f"{narrow} dtype=bf16"]
    return write("list.csv", csv_text(*rows, model="conv_fwd"))


def verdicts(run):
    return [each["verdict"] for each in run.json["instances"]]


def test_sizes_as_pairs(cli, instances):
    run = cli("applicable", instances, *SIZES, "--format", "json")
    assert (run.status, verdicts(run)) == (0, ["invalid", "valid", "invalid", "valid"])


def test_refusals_are_grouped_by_cause(cli, instances):
    out = cli("applicable", instances, *SIZES, "pad_h=1").out
    assert "2 of 4 instances can run it" in out and out.count("[specialization-misfit]") == 1


def test_a_driver_line_gives_type_direction_and_channels_per_group(cli, instances):
    run = cli("applicable", instances, "--problem", DRIVER, "--format", "json")
    assert verdicts(run) == ["invalid", "valid", "invalid", "invalid"]
    assert {"g": 2, "c": 12, "k": 16}.items() <= run.json["instances"][1]["config"].items()
    assert (
        run.json["instances"][3]["findings"][0]["message"]
        == "The instance has dtype=bf16, and the problem fp16."
    )
    assert cli("applicable", instances, "--problem", DRIVER.replace("-F 1", "-F 6")).status == 1


def test_nothing_fits_so_the_nearest_is_repaired(instances):
    (found,) = ck.applicable(instances, dict(each.split("=") for each in SIZES) | {"k": 12}).problems
    assert not found.runnable and found.nearest.instance.line == 3
    assert found.nearest.repairs[0] == {"vector_size_c": 4}


@pytest.mark.parametrize(
    "text",
    [
        "n,c,k,hi,wi,y,x\n2,12,16,14,14,3,3\n2,3,16,14,14,3,3\n",
        "\ufeffLayers\r\n\r\nN; C; K; HI; WI; Y; X;_name\r\n2;12;16;14;14;3;3;a\r\n;;;\r\n2;3;16;14;14;3;3;b\r\n",
        f"starting\nMIOpen(HIP): Command [LogCmdConvolution] {DRIVER}\n{DRIVER.replace('-c 24', '-c 6')}\n",
    ],
    ids=["csv", "spreadsheet", "log"],
)
def test_a_file_of_problems(cli, instances, write, text):
    run = cli("applicable", instances, "--problems", write("p.txt", text), "--format", "json")
    assert run.status == 1 and [each["nearest"] is None for each in run.json["problems"]] == [True, False]


def test_a_bad_problem_hides_no_other(cli, instances, write):
    run = cli(
        "applicable",
        instances,
        "--problems",
        write("p.csv", "n,c,k,hi,wi,y,x\n0,8,8,4,4,3,3\n1,8,8,4,4,3,3\n"),
    )
    assert run.status == 2 and "p.csv:2: n=0" in run.err and "3 of 4" in run.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([*SIZES[1:], "n=0"], "n=0 is outside"),
        ([*SIZES[:-1], "x=15"], "x=15 with dilation_w=1 spans 15"),
        (SIZES[:-1], "lacks x"),
        ([*SIZES, "strid_h=2"], "did you mean 'stride_h'"),
        ([], "no problem given"),
        (["--problem", DRIVER.replace("-g 2", "-g 5")], "do not divide into g=5"),
        (["--problem", DRIVER + " --pad_hh 1"], "did you mean '--pad_h'"),
        (["--problem", "MIOpenDriver pool -n 1"], "unknown MIOpenDriver convolution"),
    ],
)
def test_a_problem_that_makes_no_sense(cli, instances, arguments, message):
    run = cli("applicable", instances, *arguments)
    assert run.status == 2 and message in run.err


@pytest.mark.parametrize("command", ["explain", "enumerate"])
def test_other_commands_refuse_it_too(cli, command):
    run = cli(command, "conv_fwd", *words("y=31", "conv_fwd"))
    assert run.status == 2 and "y=31" in run.err


def test_gemm_problem(cli, write):
    run = cli(
        "applicable", write("g.csv", csv_text("", "pad_n=true")), "m=100", "n=200", "k=64", "--format", "json"
    )
    assert verdicts(run) == ["invalid", "valid"]


@pytest.mark.parametrize("engine", ["compiled", "z3"])
def test_enumerate_solves_for_k_batch(cli, engine):
    run = cli("enumerate", "gemm", *words("k=384"), "--format", "json", "--engine", engine)
    assert [each["k_batch"] for each in run.json["configurations"]] == [1, 2, 3, 4, 6, 12]


def test_enumerate_solves_for_an_open_length(cli):
    run = cli("enumerate", "gemm", *words(), "m=128", "k=64", "k_batch=1", "--limit", "3", "--format", "json")
    assert [each["n"] for each in run.json["configurations"]] == [128, 256, 384]


def test_dimensions_decide_which_sizes_are_needed(cli):
    kernel = words("", "conv_fwd")
    line = ["n=1", "c=8", "k=8", "wi=9", "x=3"]
    assert cli("explain", "conv_fwd", *kernel, *line, "ndim_spatial=1").out.startswith("valid")
    assert "Not given: hi, y." in cli("explain", "conv_fwd", *kernel, *line).out
