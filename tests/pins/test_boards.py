"""Boards, drivers and builds, as the vendors' own lists have them."""

import pytest

from cudaenv.base.errors import ConflictError, InputError
from cudaenv.catalog import Catalog
from cudaenv.request import Request
from cudaenv.resolve import Problem, resolve
from cudaenv.workflow.platforms import with_platform_of_boards

CATALOG = Catalog()


def resolution(gpu, **keys):
    return resolve(Problem(with_platform_of_boards(Request(gpu=(gpu,), **keys), CATALOG), CATALOG))


@pytest.mark.parametrize("gpu", ["gh200", "gb200", "gb10", "dgx spark", "jetson agx thor"])
def test_a_board_that_exists_only_on_arm_plans_for_arm(gpu):
    assert resolution(gpu).plan.platform == "linux-aarch64"


def test_the_mark_is_the_boards_and_not_its_architectures():
    assert resolution("h100").plan.platform == resolution("sm_90").plan.platform == "linux-64"
    with pytest.raises(ConflictError, match="needs linux-aarch64"):
        resolution("gh200", platform="linux-64")


def test_a_jetson_follows_its_jetpack():
    orin, thor = resolution("jetson agx orin"), resolution("jetson agx thor", cuda="13.0")
    assert (orin.plan.cuda, orin.plan.torch.cuda, orin.plan.archs) == ("13.2", "13.2", ("8.7",))
    assert any("JetPack 7.2" in note for note in orin.notes)
    assert thor.plan.torch.cuda == "13.0"
    assert resolution("jetson agx orin", cuda="12.6", torch="none", toolkit="/opt/cuda").plan.archs == ("8.7",)


@pytest.mark.parametrize(("gpu", "cuda"), [("jetson agx orin", "12.6"), ("jetson agx xavier", None)])
def test_an_earlier_jetpack_is_told_what_to_do(gpu, cuda):
    with pytest.raises(ConflictError, match="--toolkit /usr/local/cuda --torch none"):
        resolution(gpu, cuda=cuda)


@pytest.mark.parametrize(
    ("gpu", "floor"),
    [
        ("rtx pro 6000", "570.133.07"),
        ("NVIDIA RTX PRO 6000 Blackwell Server Edition", "575.57.08"),
        ("b200", "570.86.15"),
        ("gb200", "570.124.04"),
    ],
)
def test_a_board_runs_from_its_first_driver_and_is_blamed_before_it(gpu, floor):
    assert resolution(gpu, torch="none", driver=floor).plan.min_driver == floor
    with pytest.raises(ConflictError, match=f"needs driver {floor} or later"):
        resolution(gpu, torch="none", driver="570.80")


@pytest.mark.parametrize(("cuda", "has_flag"), [("13.0", False), ("13.2", True)])
def test_cccl_gets_msvcs_conforming_preprocessor(cuda, has_flag):
    flags = resolution("a100", platform="win-64", torch="none", cuda=cuda).plan.settings.nvcc_flags
    assert ("-Xcompiler=/Zc:preprocessor" in flags) == has_flag


@pytest.mark.parametrize("torch", ["2.9.1+cu129", "2.10.0+cu129"])
def test_the_builds_for_cuda_12_9_are_known(torch):
    assert resolution("a100", torch=torch).plan.cuda == "12.9"


@pytest.mark.parametrize("torch", ["2.11", "2.12"])
def test_torchaudio_is_the_release_whose_symbols_this_torch_has(torch):
    assert resolution("a100", torch=torch, pkg=("torchaudio",)).plan.package("torchaudio").version == "2.11.0"


@pytest.mark.parametrize("glibc", ["2.12", "new", "3"])
def test_a_glibc_that_is_none_is_refused(glibc):
    with pytest.raises(InputError, match="can't plan for glibc"):
        resolution("a100", glibc=glibc)
