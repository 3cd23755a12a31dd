"""The lists of CK Tile's quantized kernels: Tile Engine's, the dispatcher's and aiter's."""

import json

import pytest
from support import SAMPLES

import ckconstraints as ck

TILE = {"tile_m": 16, "tile_n": 64, "tile_k": 256, "warp_m": 1, "warp_n": 4, "warp_k": 1}
TILE |= {"warp_tile_m": 16, "warp_tile_n": 16, "warp_tile_k": 64}
TRAITS = {"pipeline": "compv3", "scheduler": "intrawave", "epilogue": "cshuffle"}
STAGES, SHAPE = "fp8_rcr_compv3_cshuffle_intrawave", "16x64x256_1x4x1_16x16x64"
BLOCKSCALE = "a8w8_blockscale_cktile_192x256x128_4x2x1_16x16x128_intrawave_0x1x0_2"
FLAT = "a8w8_bpreshuffle_cktile_0x0x8x4x1x0x0x0x0x1_32x64x512_1x4x1_16x16x128_default"
MOE_HEADER = "gfx,token,model_dim,inter_dim,expert,topk,block_m,ksplit,kernelName1,kernelName2\n"


def space(tile=None, traits=None, **top):
    def listed(fields):
        return {name: {"values": each if isinstance(each, list) else [each]} for name, each in fields.items()}

    sections = {"tile_config": listed(TILE | (tile or {})), "trait_config": listed(TRAITS | (traits or {}))}
    return json.dumps(sections | top, indent=1)


def tiles(**top):
    return json.dumps({"tile_configs": [TILE]} | top, indent=1)


def rules(judged):
    return [each.rule for each in judged.findings]


def has(judged, pairs):
    wanted = dict(pair.split("=") for pair in pairs.split())
    return {name: str(judged.config.get(name)).lower() for name in wanted} == wanted


@pytest.mark.parametrize(
    ("path", "traits", "pairs"),
    [
        ("gemm_aquant/configs/c.json", {}, "quant=aquant"),
        ("gemm_tensor_quant/configs/c.json", {}, "quant=tensor"),
        (
            "grouped_gemm_rowcolquant/configs/c.json",
            {"persistent": True},
            "quant=rowcol variant=grouped persistent=true",
        ),
        ("c.json", {"b_preshuffle_quant": True}, "quant=bquant preshuffle_quant=true"),
        ("c.json", {"a_preshuffle_quant": False, "b_preshuffle_quant": False}, "quant=abquant"),
    ],
)
def test_a_space_is_of_the_kind_that_its_folder_or_keys_say(write, path, traits, pairs):
    spaces = ck.lint(write(path, space(traits=traits)), arch="gfx942").spaces
    assert [(each.config["dtype"], each.verdict) for each in spaces] == [("fp8", "valid"), ("bf8", "valid")]
    assert has(spaces[0], pairs)


def test_a_space_fails_only_by_what_tile_engine_keeps(write):
    def judged(**top):
        path = write(
            "gemm_abquant/configs/c.json", space({"tile_k": [64, 128, 256], "warp_tile_k": [16, 64]}, **top)
        )
        return ck.lint(path, arch="gfx942", dtype="fp8").spaces[0]

    found = judged(group_size_k=128, group_size_n={"values": [1, 64]})
    assert (found.verdict, found.points, found.kept, found.kept_invalid) == ("valid", 12, 4, 0)
    assert rules(judged(group_size_n={"values": [1, 48]}))[0] == "tile-straddles-groups"


def test_a_walk_does_not_give_a_quantized_space_the_type_of_the_plain_ones(write):
    path = write("ops/gemm_bquant/configs/c.json", space())
    assert {each.verdict for each in ck.lint(path.parents[2], arch="gfx942", dtype="fp16").spaces} == {
        "valid"
    }
    assert {each.verdict for each in ck.lint(path, arch="gfx942", dtype="fp16").spaces} == {"invalid"}


def test_an_mx_space(write):
    text = space({"tile_m": 32, "warp_tile_k": 128}, {"pipeline": "comp_async"})
    spaces = ck.lint(write("mx_gemm/configs/c.json", text), arch="gfx950").spaces
    assert [(each.model, each.config["dtype"], each.verdict) for each in spaces] == [
        ("mx_gemm", "fp8", "valid"),
        ("mx_gemm", "fp4", "valid"),
    ]


def test_points_that_are_not_modelled_are_counted(write):
    text = space(traits={"a_preshuffle_quant": [False, True], "b_preshuffle_quant": False})
    report = ck.lint(write("c.json", text), arch="gfx942", dtype="fp8")
    assert [each.verdict for each in [*report.instances, *report.spaces]] == ["unknown", "valid"]


def test_the_dispatcher_has_an_instance_for_each_tile_type_and_group(write):
    groups = [{"bquant_group_n": 64, "bquant_group_k": length} for length in (128, 64)]
    text = tiles(variant_keys=["fp8", "bf8"], aquant_group_k=128, bquant_groups=groups)
    found = ck.lint(write("c.json", text), arch="gfx942").instances
    assert [(each.config["dtype"], rules(each)) for each in found] == [
        ("fp8", []),
        ("bf8", []),
        ("fp8", ["group-lengths-differ"]),
        ("bf8", ["group-lengths-differ"]),
    ]


def test_the_sample():
    found = ck.lint(SAMPLES / "quantized_tiles.json", arch="gfx942").instances
    assert [(each.line, rules(each)) for each in found] == [(7, []), (8, ["tile-k-not-whole-groups"])]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tiles(preshufle_b=True), "did you mean 'preshuffle_b'"),
        (tiles(variant_keys=["fp9"]), "fp9"),
        (tiles(quant_groups=[{"quant_group_k": 128}, 64]), "expected a mapping"),
        (tiles(tile_configs=[]), "tile_configs is empty"),
        (tiles(tile_configs=[{"tile_m": 16}]), "missing 'tile_n'"),
        (space(group_size_k="many"), "many"),
    ],
)
def test_a_bad_config_names_its_cause(write, text, cause):
    report = ck.lint(write("gemm_bquant/c.json", text), arch="gfx942")
    assert cause in report.errors[0].message and report.errors[0].line
    assert not report.instances and not report.spaces


@pytest.mark.parametrize(
    "text", [tiles(preshuffle_bquant=False, swizzle=3), tiles(quant_groups=[{"quant_group_k": 128}])]
)
def test_a_strange_key_or_an_untold_kind_is_unknown(write, text):
    assert ck.lint(write("c.json", text), arch="gfx942").summary == {"valid": 0, "invalid": 0, "unknown": 1}


@pytest.mark.parametrize(
    ("line", "pairs"),
    [
        (
            f"gemm_aquant_{STAGES}_False_False_True_True_{SHAPE}",
            "quant=aquant pad_k=true preshuffle_quant=true",
        ),
        (
            f"gemm_abquant_{STAGES}_True_False_False_False_False_gsn64_{SHAPE}|{SHAPE}|"
            "compv3_cshuffle_intrawave_True_False_False_False_False_gsn64",
            "quant=abquant pad_m=true group_n=64",
        ),
        (f"gemm_abquant_{STAGES}_{SHAPE}_aqg1x1x64_bqg1x16x64", "a_group_k=64 group_n=16 group_k=64"),
        (
            f"grouped_gemm_bquant_{STAGES.replace('compv3', 'preshuffleb')}_{SHAPE}_qg1x1x128_preshuffleb_preshufflebq",
            "preshuffle_b=true preshuffle_quant=true",
        ),
        (f"gemm_tensor_quant_{STAGES}_{SHAPE}", "quant=tensor"),
        (
            f"grouped_gemm_rowcolquant_{STAGES}_False_False_False_True_{SHAPE}",
            "variant=grouped persistent=true",
        ),
    ],
)
def test_a_kernel_name(write, line, pairs):
    (found,) = ck.lint(write("gemm_kernel_list.txt", line + "\n"), arch="gfx942").instances
    assert found.verdict == "valid" and has(found, pairs)


def tuned(write, file, name, k=1024, split=0):
    path = write(file, f"gfx,M,N,K,splitK,kernelName\ngfx950,100,1024,{k},{split},{name}\n")
    return ck.lint(path).instances[0]


def test_the_name_of_a_tuned_list_says_whether_its_weights_are_preshuffled(write):
    plain = tuned(write, "a8w8_blockscale_tuned_gemm.csv", BLOCKSCALE + "_aqrm", split=1)
    shuffled = tuned(write, "a8w8_blockscale_bpreshuffle_tuned_gemm.csv", BLOCKSCALE, split=1)
    assert has(plain, "pipeline=eightwaves preshuffle_b=false aq_layout=r k_batch=2") and rules(plain) == []
    assert has(shuffled, "preshuffle_b=true aq_layout=c k_batch=1") and rules(shuffled) == [
        "split-never-received"
    ]


@pytest.mark.parametrize(
    ("k", "padded", "found"), [(1024, "false", []), (640, "true", []), (592, "true", ["flat-b-ragged"])]
)
def test_a_flat_row_is_padded_as_aiter_pads_it(write, k, padded, found):
    row = tuned(write, "tuned.csv", FLAT, k)
    assert has(row, f"pad_m=true pad_n=false pad_k={padded}") and rules(row) == found


@pytest.mark.parametrize(
    ("cells", "name", "pairs", "found"),
    [
        ("8,3072,512,128,4,64,0", "cktile_a8w4_bm64", "dtype=fp8 tile_m=64 tile_n=256", [[], []]),
        ("8,3072,384,128,4,32,0", "cktile_a8w4_bm32", "tile_m=32", [[], ["moe-k-unchecked"]]),
        ("8,3072,512,128,4,128,0", "cktile_a8w4_bm128", "stage=1", [["block-m-without-kernel"]] * 2),
        (
            "8,3072,512,128,4,16,0",
            "swiglu_mxfp4_bf16_cktile",
            "tile_m=16 tile_n=128 gate=split_k k_batch=2",
            [[], []],
        ),
        ("4096,3072,512,128,4,16,3", "swiglu_mxfp4_bf16_cktile", "tile_m=32 tile_n=256 k_batch=3", [[], []]),
    ],
)
def test_a_moe_row_that_leaves_the_kernel_to_aiter(write, cells, name, pairs, found):
    stages = ck.lint(write("tuned.csv", f"{MOE_HEADER}gfx950,{cells},{name},{name}\n")).instances
    assert has(stages[0], pairs) and [rules(each) for each in stages] == found


def test_a_moe_name(write):
    up = "moe_cktile2stages_gemm1_256x32x256x256_1x4_16x16x32_2perCU_1x32_HasBias_swiglu_SplitK"
    down = "moe_cktile2stages_gemm2_256x64x128x128_1x4_16x16x128_1perCU_per_tensor_MulRoutedWeight"
    stages = ck.lint(write("tuned.csv", f"{MOE_HEADER}gfx950,8,3072,512,128,4,32,2,{up},{down}\n")).instances
    assert has(stages[0], "dtype=bf16 b_dtype=fp4 gate=split_k k_batch=2") and rules(stages[0]) == []
    assert has(stages[1], "dtype=fp8 tile_m=64") and rules(stages[1]) == ["block-m-mismatch"]


def test_a_moe_candidate_has_the_types_and_target_of_its_table(write):
    fields = "stage BLOCK_SIZE MPerBlock NPerBlock KPerBlock WAVE_TILE_M WAVE_TILE_N WAVE_TILE_K WAVE_MAP_M WAVE_MAP_N"
    text = "class kernelInstance:\n" + "".join(f"    {name}: int\n" for name in fields.split())
    text += "a16w4_gemm2_kernels_list = {0: kernelInstance(2, 256, 32, 128, 256, 16, 16, 32, 1, 4)}\n"
    text += "a8w8_gemm1_kernels_list_gfx950 = {0: kernelInstance(1, 256, 32, 64, 256, 16, 16, 64, 1, 4)}\n"
    found = ck.lint(write("moe_cktile2stages_common.py", text), arch=["gfx942", "gfx950"]).instances
    assert [(each.arch, each.config["dtype"], rules(each)) for each in found] == [
        ("gfx942", "bf16", []),
        ("gfx950", "fp8", ["gate-up-odd-repeat"]),
    ]


@pytest.mark.parametrize(("types", "fixed"), [(["fp8"], True), (["fp8", "bf8"], False)])
def test_a_tile_is_fixed_unless_instances_share_it(cli, write, types, fixed):
    path = write("gemm_bquant/c.json", tiles(variant_keys=types, tile_configs=[TILE | {"tile_k": 64}]))
    cli("lint", str(path), "--arch", "gfx942", "--fix")
    assert json.loads(path.read_text())["tile_configs"][0]["tile_k"] == (128 if fixed else 64)
