"""As much of Windows as Linux can run. Nothing here shows that a build works there."""

import subprocess
from pathlib import Path

import pytest

from cudaenv.base.errors import ConflictError, InputError
from cudaenv.catalog import Catalog
from cudaenv.environment import msvc
from cudaenv.environment.activation import activation_for, batch_scripts
from cudaenv.environment.prefix import Activation, Prefix
from cudaenv.environment.toolkit import ToolkitLayout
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
    for toolset in ("14.29.30133", "14.39.33519", "14.44.35207"):
        (tmp_path / "VS/VC/Tools/MSVC" / toolset).mkdir(parents=True)
    monkeypatch.setattr(msvc, "installations", lambda: [tmp_path / "VS"])
    return tmp_path / "VS"


def answer_as_vcvarsall(monkeypatch, listing):
    calls = []

    def run(command, **options):
        calls.append((command, options["env"]))
        return subprocess.CompletedProcess(command, 0, listing.format(**options["env"]))

    monkeypatch.setattr(subprocess, "run", run)
    return calls


def test_the_newest_toolset_that_the_plan_allows(studio):
    assert msvc.choose_toolset([studio], "19.40") == (studio, "14.39.33519")
    with pytest.raises(InputError, match="installed: none"):
        msvc.choose_toolset([], "19.40")


def test_activation_takes_its_compiler_from_visual_studio(studio, tmp_path, monkeypatch):
    for folder in ("env/lib/python3.12/site-packages", "cuda/include", "cuda/lib"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.setenv("VSCMD_VER", "of another prompt")
    calls = answer_as_vcvarsall(monkeypatch, "INCLUDE=C:\\inc\r\nLIB=C:\\lib\r\nPath=C:\\cl;{PATH}\r\nTOKEN=secret\r\n")
    activation = activation_for(plan(cuda="12.1"), Prefix(tmp_path / "env"), ToolkitLayout.at(tmp_path / "cuda"))
    ((command, env),) = calls
    assert "-vcvars_ver=14.39.33519" in command
    assert "VSCMD_VER" not in env
    assert activation.path[-1] == "C:\\cl"
    assert activation.variables["LIB"] == f"{Path(tmp_path, 'cuda/lib')};C:\\lib"
    assert "TOKEN" not in activation.variables
    assert "CC" in activation.unset


def test_a_visual_studio_without_its_sdk_is_refused(studio, monkeypatch):
    answer_as_vcvarsall(monkeypatch, "")
    with pytest.raises(InputError, match="doesn't set up"):
        msvc.visual_studio_variables("19.44")


def test_batch_scripts_keep_text_as_text_and_undo_themselves():
    activate, deactivate = batch_scripts(Activation({"A": '5% & "x & y"'}, ("CUB_HOME",), ("C:\\e", "C:\\cl")))
    assert '@set "A=5%% & "x ^& y""' in activate.splitlines()
    assert '@set "CUB_HOME="' in activate.splitlines()
    assert '@set "CUB_HOME=%_CUDAENV_SAVED_CUB_HOME%"' in deactivate.splitlines()
    assert deactivate.splitlines()[-1] == '@set "PATH=%PATH:C:\\e;C:\\cl;=%"'
