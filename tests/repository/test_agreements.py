"""Packages that must agree, though their metadata doesn't say so."""

import pytest
from support.packages import sdist, wheel

from cudaenv.base.errors import ConflictError
from cudaenv.catalog import Catalog
from cudaenv.catalog.agreements import Agreements
from cudaenv.lock.agreement import broken


@pytest.mark.parametrize(
    ("versions", "bounded"),
    [
        ({"mmdet": "3.3.0", "mmcv": "2.2.0"}, ["mmcv"]),
        ({"mmdet": "3.3.0", "mmcv": "2.1.0"}, []),
        ({"mmdet": "2.28.2", "mmcv-full": "1.7.2"}, []),
        ({"mmdet3d": "1.3.0", "mmdet": "3.3.0", "mmcv": "2.1.0"}, ["mmdet"]),
        ({"mmdet": "0", "mmcv": "2.2.0"}, []),
        ({"mamba-ssm": "2.2.4", "causal-conv1d": "1.5.2"}, ["causal-conv1d"]),
        ({"mamba-ssm": "2.2.4", "causal-conv1d": "1.5.0.post8"}, []),
        ({"mamba-ssm": "2.2.5"}, []),
        ({"torch": "2.8.0+cu128", "torchcodec": "0.8.0"}, ["torchcodec"]),
        ({"open3d": "0.18.0", "numpy": "2.2.0"}, ["numpy"]),
        ({"open3d": "0.19.0", "numpy": "2.2.0"}, []),
    ],
)
def test_what_an_answer_breaks(versions, bounded):
    assert [bound.name for bound in broken(versions, (), Catalog())] == bounded


@pytest.mark.parametrize(
    ("specifier", "torch"), [("==0.1", "==2.5.*"), (">=0.3,<0.8", ">=2.7,<2.9"), (">=0.11", ">=2.11"), ("", None)]
)
def test_the_torch_that_a_torchcodec_needs(specifier, torch):
    bound = Agreements(Catalog()).torch_bounds("torchcodec", specifier)
    assert (bound and bound.specifier) == torch


def test_a_pinned_torchcodec_chooses_the_torch_and_torch_an_unpinned_one(here, mirror):
    mirror.add(*(wheel("torchcodec", version) for version in ("0.1.0", "0.7.0", "0.16.0")))
    assert here.lock(pkg=["torchcodec==0.1"]).plan.torch.version == "2.5.1"
    assert here.lock(pkg=["torchcodec"], torch="2.8").versions()["torchcodec"] == "0.7.0"


def test_a_wheel_for_numpy_1_holds_numpy_back(here, mirror):
    mirror.add(wheel("open3d", "0.18.0", requires=["numpy"]))
    assert here.lock(pkg=["open3d"]).versions()["numpy"] == "1.26.4"


def test_mmdet_holds_mmcv_back(here, mirror):
    mirror.add(wheel("mmdet", "3.3.0"), *(sdist("mmcv", version) for version in ("2.1.0", "2.2.0")))
    assert here.lock(pkg=["mmcv", "mmdet"]).versions()["mmcv"] == "2.1.0"


def test_an_older_mamba_ssm_gets_the_causal_conv1d_that_it_can_call(here, mirror):
    mirror.add(wheel("packaging", "25.0"), wheel("transformers", "4.50.0"), sdist("mamba-ssm", "2.2.4"))
    mirror.add(*(sdist("causal-conv1d", version) for version in ("1.5.0.post8", "1.7.0")))
    assert here.lock(pkg=["mamba-ssm==2.2.4", "causal-conv1d"]).versions()["causal-conv1d"] == "1.5.0.post8"


@pytest.mark.parametrize(("asked", "other"), [("cupy-cuda12x", "cupy-cuda13x"), ("jax[cuda12]", "jax[cuda13]")])
def test_the_cuda_in_a_name_is_the_plan_s(here, mirror, asked, other):
    mirror.add(wheel("cupy-cuda12x", "13.6.0"), wheel("jax", "0.8.0"))
    plan = here.lock(pkg=[asked]).plan
    assert (plan.cuda[:2], plan.torch.cuda[:2]) == ("12", "12")
    with pytest.raises(ConflictError) as caught:
        here.lock(cuda="13")
    assert other in caught.value.message + caught.value.hint


@pytest.mark.parametrize(("gpu", "is_warned"), [("rtx5090", True), ("h100", False)])
def test_a_wheel_from_a_cuda_older_than_the_gpu_is_warned_of(here, mirror, gpu, is_warned):
    mirror.add(wheel("spconv-cu124", "2.3.8"))
    here.lock(pkg=["spconv-cu124"], gpu=gpu)
    assert ("compiled with CUDA 12.4, which can't make code for sm_120" in here.said) == is_warned


def test_one_library_for_two_cudas_is_warned_of(here, mirror):
    both = ["nvidia-nccl-cu12", "nvidia-nccl-cu13"]
    mirror.add(wheel("trainer", "1.0", requires=both), *(wheel(name, "2.0") for name in both))
    here.lock(pkg=["trainer"])
    assert "may overwrite each other's files: nvidia-nccl-cu12 and nvidia-nccl-cu13" in here.said


@pytest.mark.parametrize("torch", ["2.11", "2.12"])
def test_torchaudio_2_11_1_needs_a_later_torch_than_its_metadata_says(here, mirror, torch):
    tag = "py3-none-manylinux_2_28_x86_64"
    mirror.add(wheel("torchaudio", "2.11.0", tag=tag), wheel("torchaudio", "2.11.1", requires=["torch>=2.11"], tag=tag))
    assert here.lock(pkg=["torchaudio"], torch=torch, index="none").versions()["torchaudio"] == "2.11.0"
