"""What can be known of images with no engine."""

import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.packages import conda_package, wheel, write_files

from cudaenv.backends.container.editables import link_tree
from cudaenv.backends.container.kit import kit_files
from cudaenv.backends.container.layers import download_layers
from cudaenv.backends.container.layout import KIT
from cudaenv.backends.container.state import State
from cudaenv.backends.container.system import wanted_libraries
from cudaenv.base.errors import InputError
from cudaenv.fetch.tree import quick_fingerprint
from cudaenv.lock.file import dump_lock, read_lock


@pytest.fixture(autouse=True)
def _no_engine(tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none")


@pytest.mark.parametrize(
    ("backend", "step"),
    [("docker", "systemctl start docker"), ("podman", "apt install podman"), ("apptainer", "module load apptainer")],
)
def test_create_says_how_to_get_the_engine_and_writes_nothing(cudaenv, tmp_path, backend, step):
    nothing = {"PATH": tmp_path, "CONTAINER_HOST": None}
    result = cudaenv.fails(5, "create", "--gpu", "a100", "--pkg", "six", "--backend", backend, "--json", env=nothing)
    assert step in result.json["hint"]
    assert not list(cudaenv.folder.iterdir())


def test_a_podman_that_cannot_start_or_be_reached_is_explained(cudaenv, tmp_path):
    write_files(tmp_path, {"podman": "#!/bin/sh\necho no subuid ranges >&2; exit 125"})
    (tmp_path / "podman").chmod(0o755)
    for address, said in [(None, "no subuid ranges"), (f"unix://{tmp_path}/none", "Can't reach Podman")]:
        env = {"PATH": tmp_path, "CONTAINER_HOST": address}
        assert said in cudaenv.fails(5, "verify", "--backend", "podman", env=env).stderr


@pytest.mark.parametrize("command", [["run", "true"], ["shell"], ["verify"], ["build"], ["remove"]])
def test_every_command_needs_the_engine(cudaenv, command):
    assert "Docker engine" in cudaenv.fails(5, *command, env={"CUDAENV_BACKEND": "docker"}).stderr


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["--tag", "mine"], "--backend docker"),
        (["--backend", "docker", "--tag", "Two Words"], "not an image's name"),
        (["--backend", "docker", "--base-image", "debian\nRUN true"], "not an image's name"),
        (["--backend", "docker", "--platform", "win-64"], "linux-64"),
        (["--backend", "apptainer", "--base-image", "./none.sif"], "doesn't exist"),
        (["--backend", "apptainer", "--network", "bridge"], "Leave out --network"),
    ],
)
def test_bad_options(cudaenv, args, said):
    assert said in cudaenv.fails(2, "create", "--gpu", "a100", *args).stderr


def test_a_change_of_package_or_gpu_leaves_the_early_layers_alone(cudaenv, mirror):
    mirror.add(wheel("nvidia-ml-py", "1.0"), conda_package("libtiny", "1.0"))
    mirror.add(conda_package("tiny-tool", "1.0", depends=["libtiny", "python >=3"]))

    def layers(*args):
        cudaenv.ok("lock", "--torch", "2.11", "--cuda", "13.0", *args)
        return download_layers(read_lock(cudaenv.folder / "cudaenv.lock"))

    before = layers("--gpu", "a100")
    after = layers("--gpu", "h100", "--pkg", "tiny-source", "--pkg", "nvidia-ml-py", "--conda", "tiny-tool")
    assert [dump_lock(before[name]) == dump_lock(after[name]) for name in after] == [True, True, False]
    assert {found.name for found in after["torch"].wheels} == {"torch", "nvidia-cusparse"}
    late = {package.name for package in set(after["wheels"].conda) - set(after["toolchain"].conda)}
    assert late == {"tiny-tool", "libtiny"}


def test_an_image_of_state_version_1_is_current_until_any_file_is_newer(tmp_path):
    folder = write_files(tmp_path / "ext", {"setup.py": "", "a.cu": "", "a.ipp": ""})
    label = {"lock_sha256": "", "request": {}, "base_image": "", "editables": {}}
    label["local_sources"] = {"./ext": [True, quick_fingerprint(folder, True)]}
    made = max(file.stat().st_mtime_ns for file in folder.iterdir())
    state = State.read(json.dumps(label), made)
    assert state.matches_sources(tmp_path)
    os.utime(folder / "a.ipp", ns=(made + 10**9,) * 2)
    assert not state.matches_sources(tmp_path)
    with pytest.raises(InputError, match="newer cudaenv"):
        State.read('{"version": 99}')


def test_system_libraries_are_those_that_a_wheel_names_and_does_not_bring(tmp_path):
    contents = {
        "cv": {"cv/Qt.so.5.15": b"\0libGL.so.1\0libxcb-1a2b.so.1\0libSM.so.60\0", "cv/empty.so": b""},
        "whole": {"whole/a.so": b"\0libusb-1.0.so.0\0", "whole/libusb-1.0.so.0": b"-", "whole/a.py": "libX11.so.6\0"},
        "nvidia-cublas": {"nvidia/a.so": b"\0libICE.so.6\0"},
    }
    for name, files in contents.items():
        zipfile.ZipFile(io.BytesIO(wheel(name, "1", files=files).content)).extractall(tmp_path)
    assert wanted_libraries(SimpleNamespace(versions=lambda: contents), tmp_path) == {"libGL.so.1"}
    assert "libEGL.so.1" in wanted_libraries(SimpleNamespace(versions=lambda: ["pyopengl"]), tmp_path)


def test_the_kit_is_a_whole_cudaenv(tmp_path):
    files = kit_files()
    zipfile.ZipFile(io.BytesIO(files[f"{KIT}/cudaenv.zip"])).extractall(tmp_path)
    code = "import cudaenv.cli.main as cli; print(cli.__file__); cli.main()"
    plan = subprocess.check_output([sys.executable, "-c", code, "plan", "--gpu", "t4"], cwd=tmp_path, text=True)
    assert plan.startswith(str(tmp_path)) and "sm_75" in plan
    pinned = [line.partition("==")[0] for line in files[f"{KIT}/requirements.txt"].decode().splitlines()]
    assert "py-rattler" in pinned and not {"cudaenv", "docker", "pytest"} & set(pinned)


def test_an_editable_takes_sources_from_the_mount_and_binaries_from_the_image(tmp_path):
    sources = {"setup.py": "", "pkg/a.py": "old", "pkg/gone.py": "old"}
    copy = write_files(tmp_path / "copy", sources | {"pkg/_C.so": "image"})
    live = tmp_path / "live"
    link_tree(copy, live, list(map(Path, sources)))
    assert (copy / "pkg/a.py").read_text() == "old"

    write_files(live, {"setup.py": "", "pkg/a.py": "new", "pkg/sub/b.py": "added", "pkg/_C.so": "host"})
    link_tree(copy, live, list(map(Path, sources)))
    assert [(copy / "pkg" / name).read_text() for name in ("a.py", "sub/b.py", "_C.so")] == ["new", "added", "image"]
    assert not (copy / "pkg/gone.py").exists()
