"""Nothing is called ok, ready or shareable unless it is."""

import shutil

import pytest
from support.environments import NO_TORCH, lock_of, version_in
from support.packages import builds, project_files, sdist, wheel, write_files

from cudaenv.backends.interface import refuse_old_glibc
from cudaenv.base.errors import InputError
from cudaenv.base.payload import probe
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import find_gpu, runs
from cudaenv.environment.prefix import Prefix

FAILS_UNTIL_MENDED = "import pathlib\nassert (pathlib.Path.home() / 'mended').exists(), 'it is broken'"


def with_module(name, text):
    return sdist(name, "1.0", files=project_files(name, "1.0") | {f"{name}/__init__.py": text})


def test_one_crash_hides_no_other_verdict_and_is_not_shared(cudaenv, mirror, tmp_path):
    mirror.add(with_module("aborts", "import os; os.abort()"), with_module("exits", "import os; os._exit(0)"))
    packages = [word for name in ("aborts", "exits", "tiny-source") for word in ("--pkg", name)]
    failure = cudaenv.fails(4, "create", *NO_TORCH, *packages, "--json", env={"CUDAENV_WHEEL_CACHE": tmp_path / "team"})
    verdicts = {check["name"]: check["status"] for check in failure.json["checks"]}
    assert verdicts == {"aborts": "failed", "exits": "failed", "tiny-source": "ok"}
    assert [file.name for file in tmp_path.glob("team/*/*.whl")] == ["tiny_source-1.0-py3-none-any.whl"]


def test_a_failure_keeps_the_rest_and_the_next_sync_builds_only_that_one(cudaenv, mirror, tmp_path):
    for name, build in (("first", ""), ("middle", FAILS_UNTIL_MENDED), ("last", "")):
        write_files(cudaenv.folder / name, project_files(name, "1.0", build=build))
    failure = cudaenv.fails(4, "create", *NO_TORCH, "-e", "./first", "-e", "./middle", "-e", "./last", "--json").json
    assert [(each["name"], "it is broken" in each["message"]) for each in failure["failed"]] == [("middle", True)]
    assert "not ready: it lacks middle" in cudaenv.ok("run", "--", "python", "-c", "import first, last").stderr
    assert "middle" in cudaenv.fails(4, "verify").stderr
    assert not Prefix(cudaenv.folder / ".cudaenv").ready()

    before = len(builds())
    cudaenv.fails(4, "sync")
    write_files(tmp_path.home(), {"mended": ""})
    assert "Built middle;" in cudaenv.ok("sync").stdout
    assert builds()[before:] == ["middle", "middle"]
    assert version_in(cudaenv.folder / ".cudaenv", "middle") == "1.0"


def test_a_damaged_environment_fails_and_is_repaired(cudaenv, locked):
    cudaenv.ok("sync")
    prefix = locked / ".cudaenv"
    module = next(prefix.glob("lib/*/site-packages/tiny_wheel/__init__.py"))
    module.write_text("")  # Through the hard link, this empties the cache's copy too.
    (prefix / "share/cuda-version.txt").unlink()
    message = cudaenv.fails(4, "verify").stderr
    assert "tiny-wheel: " in message
    assert "cuda-version: share/cuda-version.txt is missing" in message
    cudaenv.ok("sync")
    assert version_in(prefix, "tiny_wheel") == "1.0"

    module.unlink()
    assert "Repairing tiny-wheel" in cudaenv.ok("sync").stderr
    cudaenv.ok("verify")
    assert builds() == ["tiny-source"]


def test_run_never_takes_the_system_s_program_for_a_lost_one(cudaenv, locked):
    cudaenv.ok("sync")
    for program in ("make", "python"):
        (locked / ".cudaenv/bin" / program).unlink()
        assert f"bin/{program} is missing" in cudaenv.fails(4, "run", "--", program, "--version").stderr


def test_rebuild_passes_over_every_cache(cudaenv, locked, tmp_path):
    env = {"CUDAENV_WHEEL_CACHE": tmp_path / "team"}
    cudaenv.ok("sync", env=env)
    cudaenv.ok("sync", "--rebuild", "Tiny_Source", env=env)
    cudaenv.ok("create", "--rebuild", "tiny-source", env=env)
    assert builds() == ["tiny-source"] * 3
    assert "The lock builds tiny-source" in cudaenv.fails(2, "sync", "--rebuild", "tiny-wheel").stderr


def test_a_copy_of_a_project_gets_its_own_editable(cudaenv, mirror, tmp_path):
    env, where = {"CUDAENV_PREFIX": tmp_path / "env"}, ("run", "--", "python", "-c", "import mine; print(mine)")
    write_files(cudaenv.folder / "ext", project_files("mine", "1.0"))
    cudaenv.ok("create", *NO_TORCH, "-e", "./ext", env=env)
    copy = shutil.copytree(cudaenv.folder, tmp_path / "copy")
    assert f"is the one in {cudaenv.folder}" in cudaenv.ok(*where, cwd=copy, env=env).stderr
    cudaenv.ok("sync", cwd=copy, env=env)
    assert str(copy) in cudaenv.ok(*where, cwd=copy, env=env).stdout


def test_a_kill_just_after_the_environment_leaves_the_files_to_the_next_command(cudaenv, mirror, locked, tmp_path):
    cudaenv.ok("sync")
    mirror.add(wheel("added", "1.0"))
    killer = (
        "import os, sys\n"
        "sys.addaudithook(lambda event, args: event == 'os.rename' "
        "and str(args[1]).endswith('cudaenv.yaml') and os.kill(os.getpid(), 9))"
    )
    env = {"PYTHONPATH": write_files(tmp_path / "killer", {"sitecustomize.py": killer})}
    assert cudaenv("add", "added", env=env).status == -9
    assert "added" not in lock_of(locked).versions()
    assert not cudaenv.ok("sync", "--locked", "--json").json["changed"]
    assert "added" in lock_of(locked).versions()
    assert "added" in (locked / "cudaenv.yaml").read_text()


def test_a_backend_s_further_requirements_are_named(cudaenv, mirror):
    backend = "def get_requires_for_build_wheel(config_settings=None): return ['helper>=2']\n"
    backend += "def build_wheel(*args, **kwargs): import helper\n"
    pyproject = "[project]\nname = 'own'\nversion = '1'\n[build-system]\nbuild-backend = 'ours'\nbackend-path = ['.']"
    write_files(cudaenv.folder / "own", {"ours.py": backend, "pyproject.toml": pyproject})
    assert "cudaenv add 'helper>=2'" in cudaenv.fails(4, "create", *NO_TORCH, "--pkg", "./own").stderr


@pytest.mark.parametrize(
    ("gpu", "compiled", "ptx", "expected"),
    [
        ("sm_120", ["9.0a"], ["9.0a"], False),
        ("sm_120", ["9.0"], ["9.0"], True),
        ("sm_120", ["9.0"], [], False),
        ("sm_90", [], ["9.0a"], True),
        ("sm_90a", ["9.0"], ["9.0"], False),
        ("sm_90a", ["9.0a"], [], True),
        ("sm_86", ["8.0"], [], True),
        ("sm_80", ["8.6"], ["8.6"], False),
        ("sm_87", ["8.0"], [], False),
        ("sm_87", ["8.0"], ["8.0"], True),
    ],
)
def test_which_code_runs_on_which_gpu(gpu, compiled, ptx, expected):
    assert runs(find_gpu(gpu, Catalog().architectures), compiled, ptx) is expected


def test_a_wheel_named_for_a_cuda_that_lacks_the_gpu_fails(cudaenv, mirror):
    mirror.add(wheel("spconv-cu124", "2.3.8"))
    failure = cudaenv.fails(4, "create", "--gpu", "rtx5090", "--torch", "none", "--pkg", "spconv-cu124")
    assert "spconv-cu124 failed its check: it was made with a CUDA that has no code for sm_120" in failure.stderr


def test_a_lock_for_a_newer_glibc_is_refused(monkeypatch):
    monkeypatch.setattr("platform.libc_ver", lambda: ("glibc", "2.31"))
    refuse_old_glibc("2.31")
    with pytest.raises(InputError, match=r"needs glibc 2\.35, and this system has 2\.31"):
        refuse_old_glibc("2.35")


def test_only_a_stray_folder_may_fail_a_relative_import(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(write_files(tmp_path, {"stray_ops/__init__.py": "from .. import functions"}))
    probe.load({"modules": ["stray_ops"], "guessed": ["stray_ops"], "libraries": []})
    with pytest.raises(ImportError, match="relative import"):
        probe.load({"modules": ["stray_ops"], "libraries": []})
