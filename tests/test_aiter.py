"""aiter's candidate tables, kernel names, tuned lists and untuned lists."""

import pytest

import ckconstraints as ck

FIELDS = """BLOCK_SIZE MPerBLOCK NPerBLOCK KPerBLOCK WAVE_TILE_M WAVE_TILE_N WAVE_MAP_M WAVE_MAP_N ABLOCK_TRANSFER BBLOCK_TRANSFER
CBLOCK_TRANSFER CBLOCK_SPV CSHUFFLE_MX_PER_WAVE_PERSHUFFLE CSHUFFLE_NX_PER_WAVE_PERSHUFFLE LOOP_SCHED PIPELINE_VERSION"""
CLASS = "class kernelInstance:\n" + "".join(f"    {name}: object\n" for name in FIELDS.split())
GOOD = 'kernelInstance(256, 128, 64, 128, 32, 32, 2, 1, [8, 32, 1], [8, 32, 1], [1, 32, 1, 8], [8, 8, 1], 1, 1, "Intrawave", 3)'
BAD = GOOD.replace("Intrawave", "Interwave")
TABLE = "csrc/ck_gemm_a8w8/gemm_a8w8_common.py"
NAME = "a8w8_rowwise_256x128x64x128_32x32_2x1_8x32x1_8x32x1_1x32x1x8_8x8x1_1x1_intrawave_v3"
OTHER = NAME.replace("v3", "v1")


def rules(instance):
    return [each.rule for each in instance.findings]


@pytest.mark.parametrize(
    ("code", "verdicts"),
    [
        (f"more = {{i: {BAD} for i in range(2)}}", ["invalid"]),
        (f"kernels[1] = {BAD}", ["invalid"]),
        (f"kernels.update({{1: {BAD}}})", ["invalid"]),
        (f"def late():\n    return [{BAD}]", ["invalid"]),
        (f"if get_gfx() == 'gfx942':\n    more = {{1: {BAD}}}", ["invalid"]),
        (f"if arch.startswith('gfx95'):\n    a = {BAD}\nelse:\n    b = {GOOD}", ["valid"]),
        (f"if tuning:\n    a = {BAD}", ["invalid"]),
        (f"K = kernelInstance\nmore = [{BAD.replace('kernelInstance', 'K')}]", ["invalid"]),
        ("S = 'Interwave'\nmore = " + GOOD.replace('"Intrawave"', "S"), ["invalid"]),
        ("S = 'Interwave'\nS = 'Intrawave'\nmore = " + GOOD.replace('"Intrawave"', "S"), ["unknown"]),
        (f"more = [{GOOD.replace('256', 'b')} for b in (64, 256)]", ["unknown"]),
        ("more = [kernelInstance(*row) for row in rows]", ["unknown"]),
        ("more = list(starmap(kernelInstance, rows))", ["unknown"]),
        ("more = replace(kernels[0], LOOP_SCHED='Interwave')", ["unknown"]),
        (f"more_950 = {{0: {BAD}}}\nmore_gfx942 = {{0: {GOOD}}}", ["valid"]),
    ],
)
def test_every_use_of_the_class_is_judged_or_counted(write, code, verdicts):
    report = ck.lint(write(TABLE, f"{CLASS}kernels = {{0: {GOOD}}}\n{code}\n"), arch="gfx942")
    assert [each.verdict for each in report.instances] == ["valid", *verdicts] and not report.errors


@pytest.mark.parametrize("end", [")", ", 3, 4)", ", 3, LOOP_SCHED='x')", ", 3, SPEED=1)"])
def test_a_call_that_python_refuses_is_an_error(write, end):
    report = ck.lint(write(TABLE, f"{CLASS}a = {GOOD.replace(', 3)', end)}\n"), arch="gfx942")
    assert [error.line for error in report.errors] == [18] and not report.instances


def test_a_candidate_pads_as_its_wrapper_would(write):
    table = write(TABLE, f"{CLASS}kernels = {{0: {GOOD}}}\n")
    for k, spec in [(1024, "default"), (1008, "mnk_padding")]:
        (found,) = ck.applicable(table, {"m": 128, "n": 128, "k": k, "dtype": "fp8"}, arch="gfx942").instances
        assert (found.verdict, found.config["gemm_spec"]) == ("valid", spec)
    assert ck.gaps(table, {"m": 1, "n": 128, "k": "512..1024:16"}, arch="gfx942").result == "covered"


def test_other_back_ends_are_counted_apart(write):
    names = [
        f"ck,{NAME}",
        "asm,_ZN5aiter3fooE",
        ",_ZN5aiter3barE",
        "hipblaslt,",
        "flydsl,flydsl_a",
        "ck,new_1x2",
        "ck,",
    ]
    text = "cu_num,M,N,K,libtype,kernelName\n" + "".join(f"304,128,128,1024,{each}\n" for each in names)
    report = ck.lint(write("tuned.csv", text), dtype="fp8")
    assert report.other_back_ends == {"asm": 2, "hipblaslt": 1, "flydsl": 1}
    assert report.summary == {"valid": 1, "invalid": 0, "unknown": 2} and report.instances[0].arch == "gfx942"


def test_an_id_is_compared_with_the_checkout_or_else_with_the_other_rows(write):
    rows = [(0, NAME), (0, OTHER), (1, OTHER)]
    text = "gfx,M,N,K,q_dtype_w,kernelId,kernelName\n" + "".join(
        f"gfx942,128,128,1024,torch.int8,{key},{name}\n" for key, name in rows
    )
    tuned = write("aiter/configs/tuned.csv", text)
    assert [rules(each) for each in ck.lint(tuned).instances] == [[], ["kernel-id-mismatch"], []]
    write(TABLE, f"{CLASS}kernels = {{7: {GOOD}, 0: {GOOD.replace(', 3)', ', 1)')}}}\n")
    report = ck.lint(tuned)
    assert [rules(each) for each in report.instances] == [["kernel-id-mismatch"], [], ["kernel-id-mismatch"]]
    assert "named kernel is 7" in report.instances[0].findings[0].message and not report.failed()


def test_a_split_that_the_kernel_never_receives(write):
    name = NAME.replace("a8w8_", "a8w8_batched_")
    tuned = write("tuned.csv", f"gfx,B,M,N,K,splitK,kernelName\ngfx942,2,128,128,1024,2,{name}\n")
    (found,) = ck.lint(tuned, ignore="split-never-received").instances
    assert found.config["k_batch"] == 1 and found.findings[-1].rule == "split-never-received"


def test_a_name_by_itself():
    (found,) = ck.explain(NAME.replace("intra", "inter"), {"dtype": "fp8"}, arch="gfx942")
    assert rules(found) == ["pipeline-unavailable"]
    with pytest.raises(ck.InputError, match="does not have the form"):
        ck.explain(NAME.removesuffix("_v3"), arch="gfx942")


def test_an_untuned_list_is_a_list_of_problems(write):
    problems = write(
        "untuned.csv", "M,N,K,q_dtype_w\n1,128,1024,torch.float8_e4m3fnuz\n1,128,256,torch.int8\n1,,2,\n"
    )
    report = ck.applicable(write(TABLE, f"{CLASS}a = {GOOD}\n"), problems=problems, arch="gfx942")
    assert [(each.config["dtype"], each.verdict) for each in report.instances] == [
        ("fp8", "valid"),
        ("int8", "invalid"),
    ]
    assert [error.line for error in report.errors] == [4]


def test_a_tuned_list_without_a_size_is_refused_even_in_a_folder(write):
    tuned = write("configs/tuned.csv", f"gfx,M,K,kernelName\ngfx942,1,1024,{NAME}\n")
    write("configs/profile.csv", "Index,KernelName,DurationNs\n0,main,12\n")
    assert [error.message for error in ck.lint(tuned.parent).errors] == ["this tuned list lacks the column n"]


def test_a_tuned_list_without_kernel_names_is_refused_with_the_cause(write):
    tuned = write("a8w8_tuned_gemm.csv", "cu_num,M,N,K,kernelId,splitK,us\n304,1,128,1024,3,0,5.5\n")
    (error,) = ck.lint(tuned).errors
    assert "kernelName" in error.message
