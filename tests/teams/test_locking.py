"""What `lock` chooses, and that it chooses the same for everyone."""

from itertools import chain
from pathlib import Path

import pytest
from support.command import Cudaenv
from support.environments import NO_TORCH, lock_of, version_in
from support.mirror import Mirror
from support.packages import conda_package, project_files, sdist, wheel, write_files
from support.stock import python_package

LINUX = "manylinux_2_28_x86_64"
FUSSY = '[project]\nname = "fussy"\nversion = "1.0"\n[build-system]\nrequires = ["setuptools<75"]\n'


def conda_versions(project: Path) -> dict[str, str]:
    return {package.name: package.version for package in lock_of(project).conda}


def test_same_bytes_through_another_mirror_and_in_another_order(
    cudaenv: Cudaenv, mirror: Mirror, tmp_path: Path
) -> None:
    pairs = [
        ("--gpu", "a100"),
        ("--gpu", "t4"),
        ("--torch", "2.8+cu126"),
        ("--pkg", "tiny-source"),
        ("--pkg", "torchvision"),
    ]
    cudaenv.ok("lock", *chain(*pairs))
    other, colleague = Mirror(), Cudaenv(tmp_path / "colleague")
    env = other.variables() | {"CUDAENV_CACHE_DIR": str(tmp_path / "cache"), "CONDA_OVERRIDE_GLIBC": "2.17"}
    colleague.ok("lock", *chain(*reversed(pairs)), env=env)
    other.close()
    text = (cudaenv.folder / "cudaenv.lock").read_bytes()
    assert text == (colleague.folder / "cudaenv.lock").read_bytes()
    assert b"://" not in text
    assert not [file for file in mirror.downloads() if file.startswith("torch")]


def test_pins_stay_until_upgrade(cudaenv: Cudaenv, mirror: Mirror, locked: Path) -> None:
    before = (locked / "cudaenv.lock").read_text().splitlines()
    mirror.add(wheel("tiny-wheel", "2.0"), sdist("tiny-source", "2.0", requires=["tiny-wheel"]), wheel("other", "1.0"))
    mirror.add(conda_package("cmake", "2.0"), python_package("3.12.9"))

    cudaenv.ok("lock", "--pkg", "other")
    assert set(before) <= set((locked / "cudaenv.lock").read_text().splitlines())
    assert lock_of(locked).versions()["other"] == "1.0"

    cudaenv.ok("lock", "--upgrade")
    assert lock_of(locked).versions().items() >= {"tiny-wheel": "2.0", "tiny-source": "2.0"}.items()
    assert conda_versions(locked).items() >= {"cmake": "2.0", "python": "3.12.9"}.items()


@pytest.mark.parametrize(("platform", "suffix"), [("linux-aarch64", "aarch64.whl"), ("win-64", "win_amd64.whl")])
def test_locks_for_another_platform(cudaenv: Cudaenv, mirror: Mirror, platform: str, suffix: str) -> None:
    mirror.add(wheel("needy", "1.0", requires=["absent; platform_machine == 'x86_64'"]))
    cudaenv.ok("lock", "--gpu", "h100", "--platform", platform, "--pkg", "needy")
    lock = lock_of(cudaenv.folder)
    assert {package.subdir for package in lock.conda} == {platform}
    assert next(wheel.file for wheel in lock.wheels if wheel.name == "torch").endswith(suffix)


def test_sync_takes_the_locked_wheel_where_this_machine_could_take_a_newer_kind(
    cudaenv: Cudaenv, mirror: Mirror
) -> None:
    newer = wheel("native", "1.0", tag="py3-none-manylinux_2_31_x86_64")
    mirror.add(wheel("native", "1.0", tag=f"py3-none-{LINUX}"), newer)
    cudaenv.ok("create", *NO_TORCH, "--pkg", "native")
    assert newer.file not in mirror.downloads()


def test_free_threaded_python_is_passed_over(cudaenv: Cudaenv, mirror: Mirror) -> None:
    mirror.add(python_package("3.13.5", abi="cp313"), python_package("3.13.6", abi="cp313t", build_number=200))
    cudaenv.ok("lock", *NO_TORCH, "--python", "3.13")
    assert conda_versions(cudaenv.folder)["python"] == "3.13.5"


def test_a_companion_that_is_only_required_comes_from_pytorchs_index(cudaenv: Cudaenv, mirror: Mirror) -> None:
    mirror.add(wheel("models", "1.0", requires=["torchvision"]))
    cudaenv.ok("create", "--gpu", "a100", "--torch", "2.8+cu126", "--pkg", "models")
    wheels = {wheel.name: (wheel.index, wheel.version) for wheel in lock_of(cudaenv.folder).wheels}
    assert wheels["torch"] == ("pytorch", "2.8.0+cu126")
    assert wheels["torchvision"] == ("pytorch", "0.23.0+cu126")
    assert wheels["numpy"][0] == "pypi"
    assert version_in(cudaenv.folder / ".cudaenv", "torchvision") == "0.23.0+cu126"


def test_an_extra_index_with_other_torch_builds_is_not_used_for_them(cudaenv: Cudaenv, mirror: Mirror) -> None:
    env = {"PIP_EXTRA_INDEX_URL": f"{mirror.url}/whl/cu126"}
    cudaenv.ok("lock", "--gpu", "a100", "--torch", "2.8+cu128", "--pkg", "torchvision", env=env)
    assert lock_of(cudaenv.folder).versions().items() >= {"torch": "2.8.0", "torchvision": "0.23.0"}.items()


def test_bounds_steer_torch_and_python(cudaenv: Cudaenv, mirror: Mirror) -> None:
    mirror.add(wheel("pinned", "1.0", requires=["torch==2.4.1"]), wheel("dated", "1.0", tag=f"cp311-cp311-{LINUX}"))
    result = cudaenv.ok("lock", "--gpu", "a100", "--pkg", "pinned", "--pkg", "dated", "--json")
    assert (result.json["torch"]["version"], result.json["python"]) == ("2.4.1", "3.11")
    assert "the packages ask for torch 2.4.1" in result.stderr


def test_a_projects_python_ceiling_is_heeded(cudaenv: Cudaenv, mirror: Mirror) -> None:
    files = project_files("mine", "1.0")
    files["pyproject.toml"] += 'requires-python = "<3.12"\n'
    write_files(cudaenv.folder / "mine", files)
    assert cudaenv.ok("lock", *NO_TORCH, "--pkg", "./mine", "--json").json["python"] == "3.11"


def test_an_sdist_is_built_when_its_wheels_are_for_no_usable_python(cudaenv: Cudaenv, mirror: Mirror) -> None:
    mirror.add(sdist("stale", "1.0"), wheel("stale", "1.0", tag=f"cp38-cp38-{LINUX}"))
    assert cudaenv.ok("lock", "--gpu", "rtx5090", "--pkg", "stale", "--json").json["python"] == "3.12"
    assert [source.file for source in lock_of(cudaenv.folder).sources] == ["stale-1.0.tar.gz"]


def test_an_old_sdist_is_read_without_being_run(cudaenv: Cudaenv, mirror: Mirror) -> None:
    files = {
        "setup.py": "import torch\n",
        "PKG-INFO": "Metadata-Version: 1.1\nName: old\nVersion: 1.0\n",
        "old.egg-info/requires.txt": "tiny-source\n\n[test]\nabsent\n",
    }
    mirror.add(sdist("old", "1.0", files=files))
    cudaenv.ok("lock", *NO_TORCH, "--pkg", "old")
    lock = lock_of(cudaenv.folder)
    assert [source.name for source in lock.sources] == ["tiny-source", "old"]
    assert {"tiny-backend", "tiny-wheel"} <= {wheel.name for wheel in lock.wheels}


def test_moves_on_when_the_channel_lacks_the_best_set(cudaenv: Cudaenv, mirror: Mirror) -> None:
    mirror.remove("/gxx-13")
    result = cudaenv.ok("lock", *NO_TORCH, "--json")
    assert result.json["compiler"]["version"] == "12"
    assert "can't supply gcc 13" in result.stderr


@pytest.mark.parametrize(
    ("args", "status", "said"),
    [
        ("--pkg absent", 2, "no package absent"),
        ("--pkg tiny-wheel==7", 2, "no release tiny-wheel==7"),
        ("--python 3.12 --pkg fussy --pkg setuptools>=80", 3, "fussy needs setuptools<75 to build"),
        ("--conda absent", 2, "absent"),
        ("--python 3.12 --pkg wants-two --pkg tiny-wheel==1.0", 3, "tiny-wheel"),
    ],
)
def test_a_refusal_writes_nothing(cudaenv: Cudaenv, mirror: Mirror, args: str, status: int, said: str) -> None:
    mirror.add(sdist("fussy", "1.0", files={"pyproject.toml": FUSSY}))
    mirror.add(wheel("wants-two", "1.0", requires=["tiny-wheel>=2"]), wheel("tiny-wheel", "2.0"))
    assert said in cudaenv.fails(status, "create", *NO_TORCH, *args.split(), "--json").json["message"]
    assert not list(cudaenv.folder.iterdir())


def test_a_crash_in_teardown_keeps_the_status_of_a_solve(cudaenv: Cudaenv, mirror: Mirror, tmp_path: Path) -> None:
    crash = "import os, sys\nclass Crash:\n    def __del__(self, stop=os._exit): stop(99)\nsys.crash = Crash()\n"
    write_files(tmp_path / "site", {"sitecustomize.py": crash})
    env = {"PYTHONPATH": tmp_path / "site"}
    assert cudaenv("--version", env=env).status == 99
    assert cudaenv.fails(2, "lock", *NO_TORCH, "--conda", "absent", "--json", env=env).json["error"] == "input"
