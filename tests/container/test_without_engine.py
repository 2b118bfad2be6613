"""What can be known of images with no engine."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support.packages import conda_package, wheel, write_files

from cudaenv.backends.container.editables import link_tree
from cudaenv.backends.container.kit import kit_files
from cudaenv.backends.container.layers import download_layers
from cudaenv.lock.file import dump_lock, read_lock


@pytest.fixture(autouse=True)
def _no_engine(tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none")


def test_create_says_what_to_start_and_writes_nothing(cudaenv):
    result = cudaenv.fails(5, "create", "--gpu", "a100", "--pkg", "torchsort", "--backend", "docker", "--json")
    assert "systemctl start docker" in result.json["hint"]
    assert not list(cudaenv.folder.iterdir())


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


def test_the_kit_is_a_whole_cudaenv(tmp_path):
    files = kit_files()
    zipfile.ZipFile(io.BytesIO(files["cudaenv.zip"])).extractall(tmp_path)
    code = "import cudaenv.cli.main as cli; print(cli.__file__); cli.main()"
    plan = subprocess.check_output([sys.executable, "-c", code, "plan", "--gpu", "t4"], cwd=tmp_path, text=True)
    assert plan.startswith(str(tmp_path)) and "sm_75" in plan
    pinned = [line.partition("==")[0] for line in files["requirements.txt"].decode().splitlines()]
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
