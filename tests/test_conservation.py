"""Each row, line or command is judged, counted as unknown, or refused. What is no list fails nothing."""

import json
import os

import pytest
from support import NEWEST, UNSAID, csv_text, tile_engine_config

import ckconstraints as ck
from ckconstraints.readers.miopen import read_command
from ckconstraints.readers.problems import read_problems

HEADER, GOOD, BAD = csv_text("", "tile_m=192 tile_n=64").splitlines()
TRAITS, TILE = "compv3_cshuffle_intrawave_False_False_False_False", "192x64x32_2x2x1_32x32x16"
NAME = f"gemm_universal_fp16_rcr_{TRAITS}_{TILE}"
SPLIT_K = (
    "GemmXdlSplitKCShuffle_Default_RCR_B256_Vec8x8x8_256x128x4x8 LoopScheduler: Default, PipelineVersion: v1"
)
TRANSFER = "Seq(4,64,1),Seq(1,0,2),Seq(1,0,2),2,8,8,true"
INSTANCE = (
    "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<2,NHWGC,GKYXC,Tuple(NHWGK,NHWGK),NHWGK,fp16,fp16,fp32,fp16,Tuple(fp16,fp16),fp16,"
    f"PassThrough,PassThrough,Scale,OddC,MNKPadding,1,256,128,128,32,8,8,32,32,2,2,{TRANSFER},{TRANSFER},1,1,Seq(1,32,1,8),8,"
    "fp16,fp16,Default,1>"
)
CONV = "MIOpenDriver convfp16 -n 2 -c 8 -k 16 -H 14 -W 15 -y 3 -x 5 -p 7 -q 7 -F 1"


def lint(path, **options):
    return ck.lint(path, **{"arch": "gfx942", "dtype": "fp16", "layout": "rcr"} | options)


def verdicts(report):
    return [(each.line, each.verdict) for each in report.instances]


@pytest.mark.parametrize(
    "lines",
    [
        [f"_id,{HEADER}", f"1,{GOOD}", f"#2,{BAD}"],
        [f"ticket,{HEADER}", f"1,{GOOD}", f"#2,{BAD}", "# a remark"],
        [f",{HEADER}", f"0,{GOOD}", f"1,{BAD}"],
        [f"{HEADER},time_ms,TFlops,lds_bytes", f"{GOOD},0.1,9,1", f"{BAD},0.2,8,1"],
        [HEADER, GOOD, BAD.replace("192", "1.92E+02"), f"#{BAD}"],
        ["My kernels,,,", GOOD, BAD, HEADER],
    ],
    ids=["note", "other column", "index", "timings", "exponent", "sorted"],
)
def test_every_row_is_judged(write, lines):
    report = lint(write("a.csv", "\n".join(lines) + "\n"))
    assert (verdicts(report), report.errors) == ([(2, "valid"), (3, "invalid")], [])


def test_a_header_that_sorting_put_last(write):
    assert lint(write("a.csv", f"{BAD}\n" * 70 + HEADER)).summary["invalid"] == 70


def test_other_columns_are_noted_once(cli, write):
    run = cli("lint", write("a.csv", f"{HEADER},time_ms\n{GOOD},1\n{GOOD},2\n"))
    assert run.status == 0 and run.err.count("time_ms") == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{HEADER}\n{GOOD}\n{BAD.replace('gemm', '#REF!')}", "#REF!"),
        (f"{HEADER.replace('model', 'Modell')}\n{BAD}", "'model' column"),
        (f"{GOOD}\n{BAD}", "'model' column"),
        (f"{HEADER.replace('tile_m', 'M_Tile', 1)}\n{GOOD}", "did you mean 'tile_m'"),
        (f"{HEADER},pda_m\n{GOOD},true", "did you mean 'pad_m'"),
        (f"{HEADER}\n{BAD}".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_damaged_list_fails_its_folder(write, tmp_path, text, message):
    write("good.csv", csv_text(""))
    write("k.csv", text)
    (error,) = lint(tmp_path).errors
    assert message in error.message


def test_unrelated_files_fail_nothing(write, tmp_path):
    unrelated = {
        "notes.txt": b"caf\xe9\n",
        "wide.txt": "hello".encode("utf-16"),
        "empty.csv": "",
        "empty.json": "",
        "off.conf": "# DeviceGroupedConvFwd<1>\n",
        "tsconfig.json": '{\n // why\n "a": 1}',
        "runs.jsonl": '{"model": "resnet", "loss": [1]}\n{"model": "vit"}\n',
        "nets.csv": "Model,batch,ms\nresnet50,1,2.0\n",
        "ops.csv": "op,dtype,ms\ngemm,fp16,2.0\n",
        "images.log": "wrote crop_224x224_rgb.png\n",
    }
    for name, text in unrelated.items():
        write(name, text)
    write("good.csv", csv_text(""))
    report = lint(tmp_path)
    assert (report.errors, len(report.skipped), len(report.instances)) == ([], len(unrelated), 1)


def test_a_fix_keeps_a_latin1_comment(cli, write):
    path = write("a.csv", b"# caf\xe9\n" + f"{HEADER}\n{BAD}\n".encode())
    assert cli("lint", path, "--fix").status == 0 and path.read_bytes().startswith(b"# caf\xe9\n")


def test_a_linked_folder_is_noted(write, tmp_path):
    write("lists/a.csv", csv_text(""))
    os.symlink(write("elsewhere/b.csv", csv_text("")).parent, tmp_path / "lists" / "more")
    (note,) = lint(tmp_path / "lists").notes
    assert "more" in note and lint(tmp_path).notes == []


def test_a_log_may_mix_every_kind_of_name(write):
    lines = [
        "DeviceGemmNew<1> or DeviceGemmOld<2>",
        f"{NAME}|{TILE}|{TRAITS}",
        f"Building {NAME}.cpp.o",
        f'"{INSTANCE}",',
    ]
    report = lint(write("a.log", "\n".join([*lines, f"Perf: 1 ms, {SPLIT_K}, KBatch 4", "done"])))
    assert [(each.line, each.model) for each in report.instances] == [
        (1, None), (1, None), (2, "gemm"), (3, "gemm"), (4, "xdl_conv_fwd"), (5, "xdl_gemm")
    ] and not report.errors  # fmt: skip


def test_an_instance_string_is_the_classic_kernel():
    (found,) = ck.explain(INSTANCE, arch="gfx942")
    assert (found.model, found.verdict, found.config["specialization"]) == ("xdl_conv_fwd", "valid", "odd_c")
    (found,) = ck.explain(INSTANCE.replace("Seq(1,32,1,8)", "Seq(1,64,1,8)"), arch="gfx942")
    assert found.findings[0].rule == "c-cluster-too-large"


def test_the_split_k_profilers_names():
    (found,) = ck.explain(SPLIT_K, {"dtype": "fp16"}, arch="gfx942")
    assert (
        found.config.items() >= {"variant": "split_k", "k_per_block": 32, "bk1": 8, "version": "v1"}.items()
    )


def test_a_grammar_of_ones_own_is_read_and_fixed(cli, write):
    fixed = "layout=rcr scheduler=intrawave epilogue=cshuffle warp_m=2 warp_n=2 warp_k=1 warp_tile_m=32 warp_tile_n=32"
    row = {
        "pattern": "acme-{dtype}-{pipeline}-{tile_m}x{tile_n}",
        "model": "gemm",
        "fixed": f"{fixed} warp_tile_k=16 tile_k=32",
    }
    own = write(
        "own/a.yaml", json.dumps({"extends": "formats/kernel_names", "tables": {"names": {"rows": [row]}}})
    )
    path = write("k.txt", "acme-fp16-mem-128x128\nacme-fp16-compv3-192x64\n")
    assert verdicts(lint(path, catalog=ck.Catalog(models=own.parent))) == [(1, "valid"), (2, "invalid")]
    assert cli("lint", path, *UNSAID, "--models", own.parent, "--fix").status == 0
    assert path.read_text().endswith("acme-fp16-compv3-256x64\n")


@pytest.mark.parametrize(
    ("folder", "more"),
    [
        ("x/contraction_multi_abd", {}),
        ("x/batched_contraction", {}),
        ("tile_engine/ops/gemm/gemm_of_tomorrow", {}),
        ("x/anything", {"contraction_config": {"num_dim_m": [2]}}),
        ("x/batched_gemm", {"streamk_config": {"reduction_strategy": ["atomic"]}}),
    ],
)
def test_another_kernels_config_is_no_plain_gemm(write, folder, more):
    report = lint(write(f"{folder}/configs/a.json", json.dumps(json.loads(tile_engine_config()) | more)))
    assert (report.errors, report.spaces, report.summary["unknown"]) == ([], [], 1)


def test_a_newer_pipeline_is_unknown_and_the_rest_is_judged(write):
    report = lint(
        write("a.json", tile_engine_config(pipeline=["compv3", "comp_tdm_zz_s9"], tile_m=[192], tile_n=[64]))
    )
    assert (report.errors, report.summary["unknown"], report.spaces[0].verdict) == ([], 1, "invalid")
    assert lint(write("k.txt", NAME.replace("compv3", "comp_tdm_zz"))).summary["unknown"] == 1


def test_stream_k_has_a_section_of_its_own(write):
    text = json.dumps(
        json.loads(tile_engine_config()) | {"streamk_config": {"reduction_strategy": ["atomic", "tree"]}}
    )
    (space,) = lint(write("a.json", text)).spaces
    assert (space.config["variant"], space.points) == ("streamk", 2)


def test_a_configs_name_says_what_it_is_for(write, tmp_path):
    path = write("c_gfx950_bf16.json", tile_engine_config(tile_m=[192], tile_n=[64]))
    report = lint(tmp_path)
    assert (report.spaces[0].config["dtype"], report.spaces[0].verdict, report.failed()) == (
        "bf16",
        "invalid",
        False,
    )
    assert lint(tmp_path, arch="gfx950").failed() and lint(path).failed()


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("-z same", {"pad_h": 1, "pad_w": 2}),
        ("-z same -u 2 -v 2", {"pad_h": 0, "pad_w": 2}),
        ("--pad_mode valid", {"pad_h": 0, "pad_w": 0}),
        ("-z same -l 2", {"pad_h": 7, "pad_w": 7}),
        ("-g 0 -N 1 -& 0", {"g": 1, "c": 8}),
        ("-m trans -u 2 -p 1 -q 0 -Y 1 -g 2", {"c": 8, "k": 4, "hi": 28, "wi": 19}),
        ("-_ 3 '-!' 9 -\\$ 1 -# 2", {"di": 9, "pad_d": 1, "stride_d": 2}),
    ],
)
def test_miopens_flags(flags, expected):
    problem = read_command(f"{CONV} {flags}", NEWEST)
    assert problem.values.items() >= expected.items()
    assert problem.operations == ["conv_bwd_data" if "trans" in flags else "conv_fwd"]


def test_a_script_of_driver_commands(write):
    lines = [
        "./bin/MIOpenDriver bnormfp16 -n 1",
        f"{CONV} \\\n  -n 3  # as in MIOpenDriver conv",
        f"{CONV} -n 4 > log && {CONV} -n 5 | tee log",
        "Built target MIOpenDriver",
        CONV.replace("convfp16", "cnvfp16"),
    ]
    notes = []
    *problems, error = read_problems(write("run.sh", "\n".join(lines)), NEWEST, notes)
    assert [(each.line, each.values["n"]) for each in problems] == [(2, 3), (4, 4), (4, 5)]
    assert error.line == 6 and "1 bnormfp16" in notes[0]


def test_problems_may_have_other_columns(write):
    notes = []
    (problem,) = read_problems(write("p.csv", ",M,N,K,layer,us\n0,1,2,3,qkv,9\n"), NEWEST, notes)
    assert problem.values == {"m": "1", "n": "2", "k": "3"} and "layer" in notes[0]
