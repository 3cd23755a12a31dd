"""Inductor's operation lists and MIOpen's performance databases."""

import pytest
from support import NEWEST, REFERENCE

import ckconstraints as ck

TILE = """CKTileGemmOperation(
        "Row", b, "Row", *types, *tile, 2, 2, 1, 32, 32, 16, pad, "false", "false",
        pipeline="CompV3", scheduler="Intrawave", epilogue="CShuffle",
    )"""
LOOPS = 'for b in ("Row", "Col") for types in [("FP16",) * 3] for tile in TILES for pad in ["true", "false"]'
NAME = "ck_tile_gemm_universal_RCR_FP16FP16FP16_%s_221_323216_CompV3_Intrawave_CShuffle"
CLASSIC = (
    *(
        "Row",
        "Col",
        (),
        "Row",
        "F16",
        "F16",
        (),
        "F16",
        "F32",
        "F16",
        *["PassThrough"] * 3,
        "GemmSpecialization::MNKPadding",
    ),
    *(
        256,
        128,
        128,
        64,
        8,
        8,
        32,
        32,
        2,
        2,
        *((8, 32, 1), (1, 0, 2), (1, 0, 2), 2, 8, 8, 0) * 2,
        1,
        1,
        (1, 32, 1, 8),
        8,
    ),
    *("BlockGemmPipelineScheduler::Intrawave", "BlockGemmPipelineVersion::v3"),
)
FORWARD = "ConvHipImplicitGemmGroupFwdXdlops:DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<256, 128, 128, 32, %s, 32, 32, 2, 2, 8, 8, 8, 1, 1, 1>"
WEIGHT = "ConvHipImplicitGemmGroupWrwXdlops:DeviceGroupedConvBwdWeight_Xdl_CShuffle<256, 128, 128, 4, Default, 8, 2, 2, 8, 4, 8, 4, 1, 1, 8>+4"


@pytest.fixture
def lint(write):
    return lambda text, name="ops.py", arch="gfx942": ck.lint(write(name, text), arch=arch, catalog=REFERENCE)


def verdicts(report):
    assert not report.errors
    return [each.verdict for each in report.instances]


def classic_fields():
    from ckconstraints.readers.inductor.operations import _Form

    return dict(zip(_Form(NEWEST).order["CKGemmOperation"], CLASSIC, strict=False))


def test_a_comprehension_gives_each_operation(lint):
    report = lint(f"TILES = [(128, 128, 32), (192, 64, 32)]\ndef ops():\n    return [{TILE} {LOOPS}]\n")
    assert verdicts(report) == ["valid", "valid", "invalid", "invalid"] * 2
    assert [(each.config["layout"], each.config["pad_m"]) for each in report.instances[3:5]] == [
        ("rrr", False),
        ("rcr", True),
    ]
    assert {each.line for each in report.instances} == {3}


def test_a_filter_is_obeyed(lint):
    assert (
        verdicts(lint(f"TILES = [(128, 128, 32), (192, 64, 32)]\n[{TILE} {LOOPS} if tile != (192, 64, 32)]"))
        == ["valid"] * 4
    )


@pytest.mark.parametrize(
    "tiles",
    [
        "TILES = load()",
        "TILES = [(128, 128, 32)]\nTILES.append((192, 64, 32))",
        "TILES = [(128, 128, 32)]\nTILES += more",
        "TILES = [(128, 128, 32)]\nTILES[0] = other",
        "TILES = [(128, 128, 32)]\nif big():\n    TILES = [(192, 64, 32)]",
        "TILES = [each for each in [(128, 128, 32)] if wanted(each)]",
        "TILES = [(128, 128, 32)] * 10**12",
    ],
)
def test_what_only_running_would_tell_is_unknown(lint, tiles):
    assert set(verdicts(lint(f"{tiles}\n[{TILE} {LOOPS}]"))) == {"unknown"}


def test_the_file_is_never_run(lint, tmp_path):
    lint(f"open({str(tmp_path / 'ran')!r}, 'w')\nCKGemmOperation{CLASSIC}")
    assert not (tmp_path / "ran").exists()


def test_partial_and_replace(lint):
    fields = ", ".join(f"{name}={value!r}" for name, value in classic_fields().items())
    text = f"base = partial(CKGemmOperation, {fields})\ngood = base()\nbase(block_size=128)\nreplace(good, m_per_block=96)\n"
    report = lint(text)
    assert verdicts(report) == ["valid", "invalid", "invalid"] and [
        each.line for each in report.instances
    ] == [2, 3, 4]


def test_a_missing_field_is_refused(lint):
    (error,) = lint("\nCKGemmOperation('Row', 'Col')").errors
    assert error.line == 2 and "lacks c_layout" in error.message


def test_a_printed_operation_and_its_name_are_the_same_kernel(lint):
    key = "_".join(
        f"K{name.replace('_', '')}V"
        + ("x".join(map(str, value)) if isinstance(value, tuple) else str(value).replace(":", ""))
        for name, value in classic_fields().items()
    )
    log = f"tuning\n  op=CKGemmOperation{CLASSIC} 0.1 ms\nusing ck_devicegemm_multid_xdl_shuffle_v3_{key}_KacomputedtypeVNone\n"
    printed, named = lint(log, "run.log").instances
    assert (printed.line, printed.verdict, printed.config["gemm_spec"]) == (2, "valid", "mnk_padding")
    assert named.config == printed.config


def test_a_name_whose_digits_run_together(cli, lint):
    found = ck.explain(NAME % "25625632", arch="gfx942")[0]
    assert [found.config[f"tile_{each}"] for each in "mnk"] == [256, 256, 32] and found.verdict == "valid"
    assert set(verdicts(lint(NAME % "1926432", "names.txt"))) == {"invalid"}
    run = cli("explain", NAME % "2567", "--arch", "gfx942")
    assert run.status == 2 and "'2567' as tile_m, tile_n, tile_k" in run.err


@pytest.mark.parametrize(
    "key",
    [
        "128-28-30-3x3-256-14-15-32-1x1-2x2-1x1-0-NHWC-NHWC-NHWC-BF16-F_g2",
        "2x128x28x30x1x3x3x1x256x32x1x1x0x2x2x0x1x1x0x0x2xNHWCxBF16xF",
    ],
)
def test_a_record_is_judged_with_the_problem_in_its_key(lint, key):
    records = [f"{key}=ConvAsm1x1U:1,8,1;{FORWARD % each}\n" for each in ("Default", "Filter1x1Pad0")]
    fits, misfits = lint("".join(records), "gfx90a68.db.txt", None).instances
    wanted = {
        "arch": "gfx90a",
        "dtype": "bf16",
        "layout": "nhwgc",
        "g": 2,
        "n": 32,
        "c": 64,
        "k": 128,
        "hi": 28,
        "wi": 30,
        "stride_h": 2,
    }
    assert wanted.items() <= fits.config.items()
    assert (fits.verdict != "invalid", misfits.verdict, misfits.line) == (True, "invalid", 2)


@pytest.mark.parametrize(
    ("key", "height"),
    [
        ("256-14-14-3x3-128-28-28-32-1x1-2x2-1x1-0-NCHW-FP16-W", 28),
        ("2x256x14x14x1x3x3x1x128x32x1x1x0x2x2x0x1x1x0x0x1xNCHWxFP16xW", 27),
    ],
)
def test_a_backward_key_starts_with_the_output(key, height):
    config = ck.explain(f"{key}={WEIGHT}", arch="gfx942", timeout=0)[0].config
    assert [config[each] for each in ("c", "k", "hi", "k_batch")] == [128, 256, height, 4]


def test_records_that_make_no_sense(lint):
    key = "128-28-28-3x3-256-28-28-32-1x1-1x1-1x1-0-NCHW-FP16-"
    report = lint(f"{key}F={WEIGHT}\n{key}W_g3={WEIGHT}\n1-2-3-F={WEIGHT}\n", "user.udb.txt")
    assert [each.line for each in report.errors] == [1, 2, 3]
    for words, error in zip(["its kernel is for", "do not divide", "no key"], report.errors, strict=True):
        assert words in error.message
