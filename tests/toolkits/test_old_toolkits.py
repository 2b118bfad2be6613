"""CUDA 11, from a stand-in for NVIDIA's channel and from an installed toolkit."""

import pytest
from support.packages import conda_package, wheel, write_files

from cudaenv.base.errors import InputError
from cudaenv.base.versions import series
from cudaenv.catalog import Catalog
from cudaenv.environment.toolkit import installed_version
from cudaenv.fetch import Network
from cudaenv.lock.file import read_lock
from cudaenv.lock.locker import make_lock
from cudaenv.request import Request

REQUEST = ("--gpu", "a100", "--torch", "none")


def parts(version):
    return {
        "cuda-nvcc": {"bin/nvcc": f"#!/bin/sh\necho 'Cuda compilation tools, release {version}, V{version}.89'\n"},
        "cuda-cuobjdump": {"bin/cuobjdump": "#!/bin/sh\n"},
        "cuda-cudart": {"lib/libcudart.so": ""},
        "cuda-cudart-dev": {"include/cuda_runtime.h": ""},
        "cuda-cccl": {"include/cub/cub.cuh": ""},
    }


def installed(folder, version="11.8"):
    write_files(folder, {path: text for files in parts(version).values() for path, text in files.items()})
    for program in (folder / "bin").iterdir():
        program.chmod(0o755)
    return folder


def test_cuda_11_comes_from_nvidias_channel_with_no_newer_part(mirror, cudaenv):
    for version in ("11.8", "12.4"):
        packages = (conda_package(name, f"{version}.89", files=files) for name, files in parts(version).items())
        mirror.add(*packages, channel="nvidia")
    env = {"MAMBARC": None, "CONDARC": None}
    cudaenv.ok("lock", *REQUEST, "--cuda", "11.8", env=env)
    locked = read_lock(cudaenv.folder / "cudaenv.lock").conda
    assert {(each.channel, each.version) for each in locked if "cuda" in each.name} == {("nvidia", "11.8.89")}
    cudaenv.ok("sync", "--locked", env=env)
    assert "release 11.8" in cudaenv.ok("run", "--", "nvcc", "--version").stdout


def test_cuda_11_takes_its_own_libraries_though_their_list_gives_only_floors(mirror, tmp_path, monkeypatch):
    releases = {"11.7": "11.10.3.66", "11.8": "11.11.3.6", "13.2": "13.4.0.1"}
    for cuda, cublas in releases.items():
        own = {"libcublas": cublas, "cuda-nvrtc": f"{cuda}.99"}
        tied = [f"cuda-version {cuda}.*"] if cuda == "13.2" else []
        packages = [conda_package(name, f"{cuda}.99") for name in parts(cuda)]
        for name, version in own.items():
            packages += [
                conda_package(name, version, depends=tied),
                conda_package(f"{name}-dev", version, depends=[f"{name} >={version}"]),
            ]
        floors = [f"{name}-dev >={version}" for name, version in own.items()]
        mirror.add(*packages, conda_package("cuda-libraries-dev", f"{cuda}.1", depends=floors), channel="nvidia")
    mirror.remove("/simple/torch/torch-1.13.1")
    mirror.add(wheel("torch", "1.13.1"))
    monkeypatch.delenv("MAMBARC")
    lock, _ = make_lock(Request(gpu=("a100",), torch="1.13.1"), tmp_path, Network(), Catalog())
    versions = {each.name: each.version for each in lock.conda}
    assert (versions["libcublas"], versions["libcublas-dev"]) == ("11.10.3.66", "11.10.3.66")
    assert {series(version) for name, version in versions.items() if name.startswith("cuda-")} == {"11.7"}


def test_an_installed_toolkit_takes_the_channels_place(mirror, cudaenv, tmp_path):
    cudaenv.ok("create", *REQUEST, "--toolkit", installed(tmp_path / "my cuda"))
    lock = read_lock(cudaenv.folder / "cudaenv.lock")
    assert (lock.plan.cuda, [each.name for each in lock.conda if "cuda" in each.name]) == ("11.8", [])
    assert "release 11.8" in cudaenv.ok("run", "--", "sh", "-c", "$CUDA_HOME/bin/nvcc").stdout
    assert "11.7" in cudaenv.fails(2, "sync", "--toolkit", installed(tmp_path / "other", "11.7")).stderr


def test_a_toolkit_must_be_whole_and_apart_from_the_system(tmp_path):
    assert installed_version(installed(tmp_path)) == "11.8"
    (tmp_path / "include/stdio.h").touch()
    with pytest.raises(InputError, match="shares its headers"):
        installed_version(tmp_path)
    (tmp_path / "bin/cuobjdump").unlink()
    with pytest.raises(InputError, match="no bin/cuobjdump"):
        installed_version(tmp_path)
