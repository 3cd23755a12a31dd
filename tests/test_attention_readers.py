"""The names, tile tables and configs of the attention generator."""

import json

import pytest
from support import NEWEST, SAMPLES, values

import ckconstraints as ck
from ckconstraints.readers.subject import read_subject

TILE = "b128x64x32x64x32x64_r4x1x1_r4x1x1_w32x32x16_w32x32x16"
OPTIONS = "nlogits_nbias_nmask_nlse_ndropout_nskip_nqscale_ntrload_nsink"
NAME = f"fmha_fwd_d64_fp16_batch_{TILE}_qr_vr_psskddv_{OPTIONS}"
BACKWARD = "b32x128x64x32x64x32x32x64x64_r1x4x1_r4x1x1_r1x4x1_w16x16x32_w16x16x16"
ROW = "128, 64, 32, 64, 32, 64, 4, 1, 1, 4, 1, 1, 32, 32, 16, 32, 32, 16, -1"


def verdicts(report):
    return [(each.line, each.arch, str(each.verdict)) for each in report.instances]


def rules(instance):
    return [each.rule for each in instance.findings]


@pytest.mark.parametrize(
    ("name", "model", "expected"),
    [
        (NAME, "fmha_fwd", "hdim=64 bn0=64 wk1=16 pipeline=qr spad=true dvpad=true bias=no sink=false"),
        (
            f"build/fmha_fwd_d48_bf16_group_{TILE}_o2_qr_async_vc_psddv_logits_nbias_mc_lse_dropout_skip_nsquant.cpp",
            "fmha_fwd",
            "hdim=48 mode=group occupancy=2 pipeline=qr_async vlayout=col skpad=false mask=causal dropout=true",
        ),
        (
            f"fmha_fwd_splitkv_d64_fp16_batch_{TILE}_qr_vr_psk_nlogits_alibi_mask_lse_nsquant_pagedkv_sink_gfx9",
            "fmha_fwd_splitkv",
            "spad=false skpad=true bias=alibi mask=mask pagedkv=true",
        ),
        (
            f"fmha_fwd_pagedkv_d64_fp16_batch_{TILE}_qr_pagedkv_vr_npad_nlogits_bias_nmask_nlse_nskip_nsquant_npagedkv",
            "fmha_fwd_pagedkv",
            "pipeline=qr_pagedkv pagedkv=false dpad=false bias=bias",
        ),
        (
            f"fmha_batch_prefill_d64_bf16_group_ps256_{TILE}_qr_async_vr_psskddv_logits_nbias_mask_nlse_ndropout_nqscale_linear_vllm",
            "fmha_batch_prefill",
            "page_block_size=256 kv_layout=linear kv_lookup=vllm",
        ),
        (
            "fmha_fwd_splitkv_combine_d96_bf16_group_b32_unused_psdv_lse_nsquant",
            "fmha_fwd_splitkv_combine",
            "hdim=96 bn1=32",
        ),
        (
            "fmha_fwd_appendkv_d64_fp16_b64x32x64x64_vr_half_pagedkv",
            "fmha_fwd_appendkv",
            "dtype=fp16 bsk=32 rope=half dpad=false",
        ),
        (
            f"fmha_bwd_d64_bf16_batch_{BACKWARD}_o-1_maxq0_pd8dv1_bias_dbias_mask_dropout_w16_srv_deterministic_ntl",
            "fmha_bwd",
            "bk4=32 rn2=4 dpad=8 dvpad=1 dbias=true dropout=dropout_wg16_storerandval trload=false",
        ),
        ("fmha_bwd_dot_do_o_d64_fp16_b128_group_o2_ps", "fmha_bwd_dot_do_o", "bm0=128 dvpad=false"),
        (
            "fmha_bwd_convert_dq_d64_fp16_b64x128_batch_o2_pd_deterministic",
            "fmha_bwd_convert_dq",
            "bn0=128 spad=false",
        ),
    ],
)
def test_names(name, model, expected):
    (entry,) = read_subject(name, NEWEST)
    assert entry.model.name == model
    assert entry.model.read(values(expected)).items() <= entry.config.items()
    assert ck.explain(name, arch="gfx942")[0].verdict == "valid"


def test_a_name_is_judged_for_the_targets_that_build_it(write):
    split = "fmha_fwd_appendkv_d64_fp16_b64x64x64x64_vr_psskddv_gfx9.cpp"
    path = write("blobs.txt", f"/b/fmha_fwd_api.cpp\n/b/{NAME}_gfx9.cpp\n/b/{NAME}_gfx12.cpp\n/b/{split}\n")
    assert verdicts(ck.lint(path, arch="gfx942,gfx950,gfx1201")) == [
        (2, "gfx942", "valid"),
        (3, "gfx1201", "invalid"),
        (4, "gfx942", "valid"),
        (4, "gfx950", "valid"),
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (NAME.replace("x32x64_r", "x32_r"), "must have a number for each of bm0"),
        (NAME[: NAME.index("_nmask")], "does not say its mask"),
        (NAME[: NAME.index("_w32")], "does not give wm0"),
        (NAME.replace("fp16", "fp17"), "fp17"),
        (NAME.replace("ntrload", "trload"), "contradicts the name's pipeline"),
        ("hello", "is no attention kernel's name"),
    ],
)
def test_a_bad_name_is_reported_with_its_line(write, line, message):
    report = ck.lint(write("names.txt", f"{NAME}\n{line}\n"), arch="gfx942")
    assert verdicts(report) == [(1, "gfx942", "valid")]
    assert [each.line for each in report.errors] == [2] and message in report.errors[0].message


@pytest.mark.parametrize(
    "name", [NAME + "_turbo", NAME.replace("fwd", "fwd_next"), "fmha_fwd_fp16_batch_h64x64_qr_0123456789ab"]
)
def test_a_name_that_no_model_has_is_unknown(name):
    assert ck.explain(name, arch="gfx942")[0].verdict == "unknown"


@pytest.mark.parametrize(
    ("old", "new", "keep"),
    [("_qr_vr_psskddv", "_qr_async_vr_psk", ["pipeline"]), ("_qr_vr", "_qr_async_trload_vr", [])],
)
def test_a_repaired_name_reads_as_a_valid_kernel(old, new, keep):
    name = NAME.replace(old, new).replace("ntrload", "trload" if "trload" in new else "ntrload")
    catalog = NEWEST.at("2026-01-10")
    (found,) = ck.explain(name, arch="gfx942", keep=keep, catalog=catalog)
    assert found.verdict == "invalid" and found.repair_lines
    for line in found.repair_lines:
        assert ck.explain(line, arch="gfx942", catalog=catalog)[0].verdict == "valid"


def table(body, factory="KernelComponentFactoryGfx9"):
    head = f'class {factory}:\n    _DT_8 = ("fp8",)\n    _DT_16 = ("fp16", "bf16")\n    def tiles(cls, dtype, tr_load):\n'
    return head + "".join(f"        {line}\n" for line in body.split("\n"))


def test_a_row_has_its_factorys_targets_and_every_pipeline():
    report = ck.lint(SAMPLES / "attention" / "fmha_fwd.py", arch="gfx950,gfx1201")
    assert verdicts(report) == [
        (10, "gfx950", "valid"),
        (11, "gfx950", "valid"),
        (12, "gfx950", "invalid"),
        (21, "gfx1201", "valid"),
    ]
    assert rules(report.instances[2]) == ["fmha-async-step-too-long"]


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("if dtype in cls._DT_16:\n    return ROWS", "valid"),
        ("if dtype in cls._DT_16 + cls._DT_8:\n    return ROWS", "invalid"),
        ("if dtype == 'fp32' or dtype == 'bf16':\n    return ROWS", "invalid"),
        ("if dtype not in ['fp16']:\n    return {}\nreturn ROWS", "valid"),
        ("if dtype in cls._DT_16:\n    pass\nelif dtype in ['fp16', 'fp32']:\n    return ROWS", "invalid"),
        ("if dtype == 'fp7':\n    return ROWS", "unknown"),
    ],
)
def test_a_row_has_its_branchs_types(write, body, verdict):
    path = write("fmha_fwd.py", table(body.replace("ROWS", f"{{(64, 64): [FmhaFwdTileSize({ROW})]}}")))
    assert [each.verdict for each in ck.lint(path, arch="gfx942").instances] == [verdict]


@pytest.mark.parametrize(
    "line", ["r[96].append(ROW)", "r['96'] = ROW", "r[(96, 64)] += [ROW]", "return {96: ROW}"]
)
def test_a_row_is_filed_under_its_key(write, line):
    path = write("fmha_fwd.py", table(line.replace("ROW", f"FmhaFwdTileSize({ROW})")))
    assert rules(ck.lint(path, arch="gfx942", dtype="fp16").instances[0]) == ["fmha-head-cut-short"]


def test_a_row_for_transposed_loads_is_not_built_on_gfx942(write):
    row = "16, 32, 64, 64, 32, 64, 1, 1, 1, 1, 1, 1, 16, 16, 32, 16, 16, 32, -1"
    path = write("fmha_fwd.py", table(f"return {{(64, 64): [FmhaFwdTileSize({row})]}}"))
    assert verdicts(ck.lint(path, arch="gfx942,gfx950", dtype="fp16")) == [(5, "gfx950", "valid")]


def test_rows_of_later_trees(write):
    wide = "128, 64, 32, 256, 32, 256, 4, 1, 1, 4, 1, 1, 32, 32, 16, 32, 32, 16, -1"
    fp8 = "256, 64, 128, 128, 64, 128, 8, 1, 1, 8, 1, 1, 32, 32, 32, 32, 32, 32, -1"
    body = f"if dtype in cls._DT_16:\n    r[256] = FmhaFwdTileSize({wide})\nif dtype in cls._DT_8:\n    r[128] = FmhaFwdTileSize({fp8})"
    path = write("fmha_fwd.py", table(body, "FactoryGfx950"))
    assert verdicts(ck.lint(path, arch="gfx950")) == [(6, "gfx950", "valid"), (8, "gfx950", "unknown")]
    before = ck.lint(path, arch="gfx950", catalog=NEWEST.at("2026-01-10"))
    assert rules(before.instances[0]) == ["fmha-schedule-misfit"]


def test_a_row_that_names_its_own_target(write):
    row = (
        "128, 32, 16, 256, 16, 256, 4, 1, 1, 4, 1, 1, 32, 32, 16, 32, 32, 16, 2, Constraint('x'), GFX942_ARCH"
    )
    path = write("fmha_batch_prefill.py", table(f"return {{256: [FmhaFwdTileSize({row})]}}", "Factory"))
    assert verdicts(ck.lint(path, arch="gfx942,gfx950", dtype="bf16")) == [(5, "gfx942", "valid")]


def test_a_row_that_the_filter_drops_gets_advice(write):
    row = "64, 64, 32, 128, 32, 96, 2, 1, 1, 2, 1, 1, 32, 32, 16, 32, 32, 16, -1"
    path = write("fmha_fwd.py", table(f"return {{(96, 128): [FmhaFwdTileSize({row})]}}"))
    (found,) = ck.lint(path, arch="gfx942", dtype="fp16").instances
    assert found.verdict == "valid" and rules(found) == ["fmha-row-filtered-out"]


def test_a_backward_row_has_its_branchs_loads(write):
    row = "FmhaBwdDQDKDVTileSize(32, 128, 64, 32, 64, 32, 32, 64, 64, 1, 4, 1, 4, 1, 1, 1, 4, 1, 16, 16, 32, 16, 16, 32, 1)"
    path = write(
        "fmha_bwd.py", table(f"if tr_load == 't':\n    return [{row}]\nreturn [{row}]", "FactoryGfx950")
    )
    report = ck.lint(path, arch="gfx950", dtype="bf16")
    assert [rules(each) for each in report.instances] == [[], ["fmha-bwd-scores-mispaired"]]


def test_the_file_says_which_kernel_a_row_is_for(write):
    path = write("fmha_fwd_splitkv.py", table(f"return {{'64': FmhaFwdTileSize({ROW})}}"))
    assert ck.lint(path, arch="gfx942", dtype="fp16").instances[0].model == "fmha_fwd_splitkv"


def test_rows_that_cannot_be_read(write):
    rows = [ROW[5:], ROW + ", 1", "*tile", ROW.replace("128", "size()")]
    path = write("rows.py", "".join(f"FmhaFwdTileSize({row}),\n" for row in rows).replace(", -1),", "),", 1))
    report = ck.lint(path, arch="gfx942", dtype="fp16")
    assert [each.line for each in report.errors] == [1, 2]
    assert verdicts(report) == [(3, "gfx942", "unknown"), (4, "gfx942", "unknown")]


def test_fix_mends_a_row(cli, write):
    path = write("fmha_fwd.py", (SAMPLES / "attention" / "fmha_fwd.py").read_text())
    cli("lint", path, "--arch", "gfx942", "--fix")
    assert "FmhaFwdTileSize(128, 128, 32, 128, 32, 192," in path.read_text()


@pytest.mark.parametrize(
    "search", ["fmha_bwd bhdq=64 bhdv=64 bn0=64 wm0=16", "fmha_fwd_appendkv bd=64 bdv=64 rope=inter"]
)
def test_listed_rows_read_back_as_valid(cli, write, search):
    run = cli("enumerate", *search.split(), "--arch", "gfx942", "dtype=fp16", "--format", "tile-table")
    rows = run.out.splitlines()
    report = ck.lint(write("rows.py", run.out), arch="gfx942", dtype="fp16")
    assert len(set(rows)) == len(rows) > 1
    assert [each.verdict for each in report.instances] == ["valid"] * len(rows)


def test_other_models_have_no_tile_table(cli):
    run = cli("enumerate", "gemm", "--arch", "gfx942", "--format", "tile-table")
    assert run.status == 2 and "not for gemm" in run.err


def dispatcher(write, signature, algorithm):
    config = {"arch": "gfx942", "signature": signature, "algorithm": algorithm}
    return ck.lint(write("kernel.json", json.dumps(config, indent=1)))


def test_the_dispatchers_default_waves_do_not_build(write):
    assert rules(dispatcher(write, {"family": "fwd"}, {}).instances[0]) == ["fmha-scores-count-misfit"]


def test_a_backward_config(write):
    algorithm = {
        "tile": [32, 128, 64, 32, 64, 32],
        "wave": [1, 4, 1, 4, 1, 1, 1, 4, 1],
        "warp": [16, 16, 32, 16, 16, 16],
    }
    signature = {"family": "bwd_dq_dk_dv", "hdim_q": 64, "dropout": False, "lse": True}
    (found,) = dispatcher(write, signature, algorithm).instances
    assert found.verdict == "valid"
    assert {"bk3": 32, "bhdv": 64, "dpad": 1, "occupancy": 1}.items() <= found.config.items()


@pytest.mark.parametrize(
    ("signature", "algorithm", "message"),
    [
        ({"family": "fwdd"}, {}, "fwdd"),
        ({"hdim_q": 64, "masc": "no"}, {}, "masc"),
        ({}, {"tile": [1]}, "tile needs 6 values"),
    ],
)
def test_a_bad_config(write, signature, algorithm, message):
    (error,) = dispatcher(write, signature, algorithm).errors
    assert message in error.message and error.line > 2


def test_tile_engine_options_without_a_tile(write):
    (space,) = ck.lint(SAMPLES / "attention" / "tile_engine.json", arch="gfx1201").spaces
    assert space.verdict == "valid" and space.unused == {"pipeline": ["qr_async"]}
    config = {"variant": "bwd", "trait_config": {"data_type": {"values": ["fp8bf16"]}}}
    assert ck.lint(write("bwd.json", json.dumps(config)), arch="gfx942").spaces[0].verdict == "invalid"


def test_a_type_that_the_generator_has_no_pipeline_for_is_asked_for_no_padding(write):
    row = "128, 64, 32, 64, 32, 64, 2, 1, 1, 2, 1, 1, 32, 32, 32, 32, 32, 32, -1"
    path = write("fmha_fwd.py", table(f"if dtype in cls._DT_8:\n    r[64] = FmhaFwdTileSize({row})"))
    assert verdicts(ck.lint(path, arch="gfx942")) == [(6, "gfx942", "valid")]
