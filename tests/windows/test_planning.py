"""Planning and locking for Windows, and choosing its compiler."""

import shutil
import subprocess

import pytest
from support.packages import write_files

from cudaenv.base.errors import ConflictError, InputError
from cudaenv.catalog import Catalog
from cudaenv.environment import msvc, windows
from cudaenv.environment.prefix import Activation, Prefix
from cudaenv.lock.file import read_lock
from cudaenv.request import Request
from cudaenv.resolve import Problem, resolve


def plan(**pins):
    return resolve(Problem(Request(gpu=("rtx4090",), **{"platform": "win-64", **pins}), Catalog())).plan


@pytest.mark.parametrize(
    ("pins", "cure"),
    [
        ({"pkg": ("pytorch3d==0.7.8",), "cuda": "12.8"}, "0.7.9"),
        ({"pkg": ("nanobind==2.1.0",), "torch": "none"}, "2.2.0"),
    ],
)
def test_conflicts_on_windows_alone(pins, cure):
    with pytest.raises(ConflictError) as raised:
        plan(**pins)
    assert cure in f"{raised.value.message} {raised.value.fixes}"
    assert plan(**pins, platform="linux-64").platform == "linux-64"


def test_the_compiler_must_suit_the_toolkit():
    assert plan(cuda="12.1").compiler.version == "19.39"
    with pytest.raises(ConflictError, match="accepts msvc"):
        plan(cuda="12.1", msvc="19.40")


def test_a_lock_for_windows_is_written_on_linux_and_not_installed_there(mirror, cudaenv):
    cudaenv.ok("lock", "--gpu", "rtx4090", "--platform", "win-64", "--torch", "2.8", "--msvc", "2022")
    lock = read_lock(cudaenv.folder / "cudaenv.lock")
    assert {package.subdir for package in lock.conda} == {"win-64"}
    assert "gcc" not in {package.name for package in lock.conda}
    assert (lock.plan.torch.index, lock.plan.compiler.name) == ("pytorch", "msvc")
    assert "win-64" in cudaenv.fails(2, "sync").stderr


@pytest.fixture
def studio(tmp_path, monkeypatch):
    toolsets = ("14.16.27023", "14.29.30133", "14.39.33519", "14.44.35207")
    write_files(tmp_path / "VC/Tools/MSVC", {f"{toolset}/{msvc.COMPILER}": "" for toolset in toolsets})
    write_files(tmp_path / "VC/Tools/MSVC", {"14.40.33807/include/left-by-an-update.h": ""})
    monkeypatch.setattr(msvc, "installations", lambda: [tmp_path])
    return tmp_path


def test_the_newest_whole_toolset_that_the_plan_allows(studio):
    assert msvc.choose_toolset([studio], "19.40", "19.10") == (studio, "14.39.33519")


def test_a_toolset_that_is_too_old_for_the_toolkit_is_not_taken(studio):
    for toolset in studio.glob("VC/Tools/MSVC/14.[234]*"):
        shutil.rmtree(toolset)
    with pytest.raises(InputError, match=r"from 19\.2\d to 19\.44; installed: 19\.16"):
        msvc.visual_studio_variables(plan(cuda="13.0"))


def test_with_only_a_newer_toolset_the_flag_that_plans_for_it_is_named(tmp_path):
    write_files(tmp_path, {f"VC/Tools/MSVC/14.50.35717/{msvc.COMPILER}": ""})
    with pytest.raises(InputError) as raised:
        msvc.choose_toolset([tmp_path], "19.44", "19.20")
    assert "--msvc 19.50" in raised.value.hint


def test_an_environment_whose_toolset_was_replaced_is_out_of_date(studio):
    toolset = studio / "VC/Tools/MSVC/14.44.35207"
    activation = Activation({"VCTOOLSINSTALLDIR": str(toolset)}, (), ())
    assert windows.is_current(activation)
    (toolset / msvc.COMPILER).unlink()
    assert not windows.is_current(activation)


def test_a_visual_studio_without_its_sdk_is_refused(studio, monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda command, **_: subprocess.CompletedProcess(command, 0, "PATH=C:"))
    with pytest.raises(InputError, match="doesn't set up"):
        msvc.visual_studio_variables(plan())


def test_a_long_folder_with_no_short_name_is_refused_for_torch(tmp_path, monkeypatch):
    monkeypatch.setattr(msvc, "visual_studio_variables", lambda plan: {})
    prefix = Prefix(tmp_path / ("long" * 30))
    with pytest.raises(InputError, match="over 110 characters"):
        windows.check_machine(plan(), prefix)
    windows.check_machine(plan(torch="none"), prefix)
    assert not prefix.path.exists()
