"""A disk that is too small or fills up, and files that cudaenv didn't make."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from support.command import Cudaenv
from support.environments import NO_TORCH, contents, version_in
from support.mirror import Mirror
from support.packages import conda_package, sdist, wheel, write_files

from cudaenv.base.errors import InputError
from cudaenv.environment import replacement
from cudaenv.environment.prefix import Prefix

DISK_BYTES = 4 * 2**20


@pytest.fixture
def small_disk(tmp_path: Path) -> Iterator[Path]:
    folder = tmp_path / "small"
    folder.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", f"size={DISK_BYTES}", "tmpfs", folder]
    if os.geteuid() or subprocess.run(command, capture_output=True, check=False).returncode:
        pytest.skip("needs the right to mount a tmpfs")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def test_the_space_is_checked_before_torch_is_fetched(cudaenv: Cudaenv, mirror: Mirror, small_disk: Path) -> None:
    cudaenv.ok("lock", "--gpu", "a100")
    assert (
        "move the cache with CUDAENV_CACHE_DIR"
        in cudaenv.fails(5, "sync", env={"CUDAENV_CACHE_DIR": small_disk / "cache"}).stderr
    )
    assert "--prefix on a larger disk" in cudaenv.fails(5, "sync", "--prefix", small_disk / "env").stderr
    assert not mirror.downloads()


@pytest.mark.parametrize("full", ["cache", "prefix"])
def test_a_disk_that_fills_during_an_update(
    cudaenv: Cudaenv, mirror: Mirror, locked: Path, small_disk: Path, monkeypatch: pytest.MonkeyPatch, full: str
) -> None:
    big = {"lib/big": b"x" * (DISK_BYTES // 2)}
    mirror.add(wheel("big", "1.0", files=big), conda_package("big", "1.0", files=big))
    mirror.add(sdist("grows", "1.0", build=f"open('grows/big.py', 'w').write('#' * {DISK_BYTES // 2})"))
    prefix = small_disk / "env" if full == "prefix" else locked / ".cudaenv"
    monkeypatch.setenv("CUDAENV_PREFIX", str(prefix))
    if full == "cache":
        monkeypatch.setenv("CUDAENV_CACHE_DIR", str(small_disk / "cache"))
    cudaenv.ok("sync")
    before, ballast = contents(locked) | contents(prefix), small_disk / "ballast"
    for args, left in (
        ("--pkg big", DISK_BYTES // 4),
        ("--conda big", DISK_BYTES // 4),
        ("--pkg grows", DISK_BYTES // 4),
        ("--pkg big", 0),
    ):
        ballast.unlink(missing_ok=True)
        ballast.write_bytes(b"x" * (shutil.disk_usage(small_disk).free - left))
        result = cudaenv.fails(5, "create", *args.split(), "--json")
        assert "disk" in result.json["hint"], result.stderr
        assert contents(locked) | contents(prefix) == before
    ballast.unlink()
    cudaenv.ok("add", "numpy")
    assert version_in(prefix, "tiny_source") == "1.0"


@pytest.mark.parametrize("name", ["folder", "folder/notes.txt", "conda", "venv", "link", "."])
def test_a_foreign_prefix_is_refused(cudaenv: Cudaenv, name: str) -> None:
    write_files(cudaenv.folder, {"folder/notes.txt": "1", "conda/conda-meta/history": "2", "venv/pyvenv.cfg": "3"})
    (cudaenv.folder / "link").symlink_to("conda")
    before = sorted(cudaenv.folder.rglob("*")), contents(cudaenv.folder)
    assert "didn't make it" in cudaenv.fails(2, "create", *NO_TORCH, "--prefix", name).stderr
    with pytest.raises(InputError):
        replacement.remove(Prefix(cudaenv.folder / name))
    assert (sorted(cudaenv.folder.rglob("*")), contents(cudaenv.folder)) == before


def test_files_saved_in_the_prefix_outlast_it(cudaenv: Cudaenv, mirror: Mirror) -> None:
    prefix = cudaenv.folder / ".cudaenv"
    mirror.add(sdist("slow", "1.0", build=f"open({str(prefix / 'during.txt')!r}, 'w').write('1')"))
    cudaenv.ok("create", *NO_TORCH, "--pkg", "slow")
    write_files(prefix, {"results/after.txt": "2"})
    cudaenv.ok("add", "tiny-wheel")
    assert "during.txt, results" in cudaenv.ok("remove").stderr
    assert contents(prefix) == {"during.txt": b"1", "results/after.txt": b"2"}


def test_a_foreign_folder_with_a_needed_name_is_not_filled(cudaenv: Cudaenv, locked: Path) -> None:
    prefix = write_files(locked / ".cudaenv", {"cudaenv-meta/lock": "", "bin/python": "theirs"})
    assert "needs that name" in cudaenv.fails(2, "sync").stderr
    assert (prefix / "bin/python").read_text() == "theirs"


def test_a_project_that_was_moved_gets_its_environment_again(cudaenv: Cudaenv, locked: Path, tmp_path: Path) -> None:
    cudaenv.ok("sync")
    moved = locked.rename(tmp_path / "it's $moved")
    assert not Prefix(moved / ".cudaenv").ready()
    cudaenv.ok("sync", cwd=moved)
    assert version_in(moved / ".cudaenv", "tiny_source") == "1.0"
