"""drift, on small checkouts of our own in CK's layout."""

import pytest

ARCH = "constexpr index_t get_smem_capacity()\n{\n#if defined(__gfx950__)\n    return 163840;\n#else\n    return %d;\n#endif\n}\n"
DISPATCHER = "template<> struct Dispatcher<half_t, half_t, float, %s, false> { using Type = Some; };\n"


@pytest.fixture
def drift(cli, write):
    def run(path, text):
        root = write("ck/include/ck/ck.hpp", "").parents[2]
        write(f"ck/include/{path}", text)
        found = cli("drift", root, "--ck", "2026-01-10")
        assert found.status == 1  # most of CK is missing
        return " ".join(found.out.split())

    return run


def test_a_changed_lds_size(drift):
    assert "32768" not in drift("ck_tile/core/arch/arch.hpp", ARCH % 65536)
    assert "32768" in drift("ck_tile/core/arch/arch.hpp", ARCH % 32768).replace(",", "")


def test_warp_tiles_on_one_side_only(drift):
    out = drift(
        "ck_tile/ops/gemm/warp/warp_gemm_dispatcher.hpp", DISPATCHER % "32, 32, 8" + DISPATCHER % "8, 8, 2"
    )
    assert (
        "fp16 8x8x2" in out and "CK lacks the warp tile fp16 16x16x16" in out and "fp16 32x32x8 " not in out
    )


def test_a_new_pipeline(drift):
    assert "COMPUTE_V9" in drift(
        "ck_tile/ops/gemm/pipeline/gemm_pipelines.hpp", "enum struct GemmPipeline { MEMORY, COMPUTE_V9 };"
    )


def test_a_template_with_other_parameters(drift):
    out = drift(
        "ck/tensor_operation/gpu/device/impl/a.hpp",
        "template <typename ALayout, index_t Surprise>\nstruct DeviceGemm_Xdl_CShuffleV3 {};\n",
    )
    assert "Surprise" in out


def test_a_folder_that_is_no_checkout(cli, tmp_path):
    run = cli("drift", tmp_path)
    assert run.status == 2 and "no checkout" in run.err
