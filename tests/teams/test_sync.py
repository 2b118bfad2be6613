"""`sync` on a colleague's machine: hashes, stale locks and no network."""

import json
import re
import shutil
from pathlib import Path

import pytest
from support.command import Cudaenv
from support.environments import NO_TORCH, cache_folder, files_holding, version_in
from support.mirror import Mirror
from support.packages import builds, wheel, write_files

from cudaenv.base.errors import InputError
from cudaenv.environment.prefix import Prefix
from cudaenv.lock.file import dump_lock, read_lock

FORMATS = Path(__file__).parents[1] / "promises/samples"
KINDS = ["cmake-1.0-0.tar.bz2", "tiny_wheel-1.0-py3-none-any.whl", "tiny_source-1.0.tar.gz"]


def test_sync_solves_nothing_and_fetches_each_file_once(
    cudaenv: Cudaenv, mirror: Mirror, locked: Path, tmp_path: Path
) -> None:
    mirror.add(wheel("tiny-wheel", "2.0"))
    second = shutil.copytree(locked, tmp_path / "second")
    cudaenv.ok("sync", "--locked")
    assert version_in(locked / ".cudaenv", "tiny_wheel") == "1.0"
    assert not [path for path in mirror.requests if "repodata" in path]
    assert set(mirror.downloads().values()) == {1}

    # Behind another mirror, the same cache still has everything.
    other = Mirror()
    cudaenv.ok("sync", cwd=second, env=other.variables())
    other.close()
    assert not other.requests
    assert builds() == ["tiny-source"]
    for pattern in (".cudaenv/bin/cmake", ".cudaenv/lib/*/site-packages/tiny_wheel/__init__.py"):
        assert next(locked.glob(pattern)).read_bytes() == next(second.glob(pattern)).read_bytes()


@pytest.mark.parametrize("file", KINDS)
def test_one_changed_byte_fails_and_names_the_file(cudaenv: Cudaenv, mirror: Mirror, locked: Path, file: str) -> None:
    mirror.fail(f"/{file}$", "corrupt")
    assert f"{file} doesn't have the sha256" in cudaenv.fails(5, "sync").stderr
    assert not Prefix(locked / ".cudaenv").ready()


def test_a_warm_cache_does_not_excuse_a_wrong_hash(cudaenv: Cudaenv, mirror: Mirror, locked: Path) -> None:
    cudaenv.ok("sync", "--download-only")
    text = (locked / "cudaenv.lock").read_text()
    for file in KINDS:
        (locked / "cudaenv.lock").write_text(re.sub(rf"({file}\n +sha256: )\S+", rf"\g<1>{'a' * 64}", text))
        assert f"{file} doesn't have the sha256" in cudaenv.fails(5, "sync", "--download-only").stderr


def test_a_channel_in_a_folder_is_checked_too(cudaenv: Cudaenv, mirror: Mirror, locked: Path, tmp_path: Path) -> None:
    files = {path[1:]: content for path, content in mirror.files.items() if "/linux-64/" in path}
    files[f"conda/conda-forge/linux-64/{KINDS[0]}"] = files["conda/conda-forge/linux-64/make-1.0-0.tar.bz2"]
    env = {"CONDA_CHANNEL_ALIAS": (write_files(tmp_path / "copy", files) / "conda").as_uri()}
    assert f"{KINDS[0]} doesn't have the sha256" in cudaenv.fails(5, "sync", env=env).stderr


def test_locked_refuses_a_stale_lock(cudaenv: Cudaenv, locked: Path) -> None:
    (locked / "cudaenv.yaml").write_text("gpu: t4\ntorch: none\npkg: tiny-source\n")
    assert "stale: gpu" in cudaenv.fails(2, "sync", "--locked").stderr
    assert not (locked / ".cudaenv").exists()


def test_offline_after_download_only(cudaenv: Cudaenv, mirror: Mirror) -> None:
    cudaenv.ok("lock", "--gpu", "a100", "--torch", "2.8+cu126", "--pkg", "tiny-source")
    mirror.requests.clear()
    assert "--download-only" in cudaenv.fails(5, "sync", "--offline").stderr
    assert not mirror.requests
    cudaenv.ok("sync", "--download-only")
    assert not builds()

    mirror.requests.clear()
    cudaenv.ok("sync", "--offline", env={"CUDAENV_TORCH_INDEX": f"{mirror.url}/elsewhere"})
    assert not mirror.requests
    assert version_in(cudaenv.folder / ".cudaenv", "tiny_source") == "1.0"


def test_a_wheel_that_replaces_a_conda_file_leaves_the_cache_alone(cudaenv: Cudaenv, mirror: Mirror) -> None:
    files = {
        "ninja/__init__.py": "",
        "ninja-9.0.data/scripts/ninja": "#!/bin/sh\necho from the wheel\n",
        "ninja-9.0.data/data/bin/make": "#!/bin/sh\necho from the wheel\n",
        "ninja-9.0.data/data/NOTICE": "",
        "ninja-9.0.dist-info/entry_points.txt": "[console_scripts]\ncmake = ninja:from_the_wheel\n",
    }
    mirror.add(wheel("ninja", "9.0", files=files))
    cudaenv.ok("create", *NO_TORCH, "--pkg", "ninja", env={"UV_LINK_MODE": "copy"})
    for text, names in (("from the wheel", ["make", "ninja"]), ("from_the_wheel", ["cmake"])):
        assert sorted(files_holding(text, cudaenv.folder / ".cudaenv/bin")) == names
        assert not files_holding(text, cache_folder() / "conda")
    cudaenv.ok("remove")
    assert not (cudaenv.folder / ".cudaenv").exists()


@pytest.mark.real
def test_offline_with_the_real_toolchain(cudaenv: Cudaenv) -> None:
    cudaenv.ok("lock", *NO_TORCH, "--cuda", "13.0", "--pkg", "ninja")
    cudaenv.ok("sync", "--download-only")
    gone = (cudaenv.folder / "gone").as_uri()
    cudaenv.ok("sync", "--offline", env={"CONDA_CHANNEL_ALIAS": gone, "UV_DEFAULT_INDEX": gone})
    assert "release 13.0" in cudaenv.ok("run", "--", "nvcc", "--version").stdout


def test_the_first_formats_still_open(tmp_path: Path) -> None:
    lock = read_lock(FORMATS / "format-1.yaml")
    assert dump_lock(lock) == (FORMATS / "format-1.yaml").read_text()
    assert {source.name for source in lock.sources} == {"tiny-source", "from-git", "mine"}
    prefix = Prefix(tmp_path)
    state = json.loads((FORMATS / "ready-1.json").read_text()) | dict.fromkeys(("location", "home"), str(prefix.path))
    write_files(prefix.meta, {"ready.json": json.dumps(state)})
    assert (ready := prefix.ready()) and ready.request == lock.request
    write_files(prefix.meta, {"ready.json": json.dumps({"version": 99})})
    with pytest.raises(InputError, match="newer cudaenv"):
        prefix.ready()


@pytest.mark.parametrize(
    ("pattern", "replacement", "said"),
    [
        ("^plan:", "<<<<<<< HEAD\nplan:", "merge conflict"),
        ("^version: 1", "version: 99\nnovel: key", "newer"),
        ("(?s)^wheels:.*", "", "damaged"),
        ("file: cmake", "file: ../../cmake", "damaged"),
        ("file: tiny_source", "file: /tmp/tiny_source", "damaged"),
        ("- name: cmake", "- name: ../cmake", "damaged"),
        ("- name: tiny-wheel", "- name: --index-url", "damaged"),
        ("subdir: linux-64", "subdir: ..", "damaged"),
        ("subdirectory: inner", "subdirectory: inner/../..", "damaged"),
        (r"commit: \S+", "commit: ../../elsewhere", "damaged"),
        (r"sha256: \S+", "sha256: ..", "damaged"),
        ("  - tiny-backend", "  - not a requirement", "damaged"),
    ],
)
def test_a_bad_lockfile_is_refused(tmp_path: Path, pattern: str, replacement: str, said: str) -> None:
    text, count = re.subn(pattern, replacement, (FORMATS / "format-1.yaml").read_text(), count=1, flags=re.MULTILINE)
    assert count
    (tmp_path / "cudaenv.lock").write_text(text)
    with pytest.raises(InputError, match=said):
        read_lock(tmp_path / "cudaenv.lock")
