"""The exports of locks from the local mirror."""

import json
import subprocess

import pytest
import yaml
from conda_lock.lockfile import parse_conda_lock_file
from support.packages import project_files, sha256, write_files

from cudaenv.lock.file import read_lock

# A build that only PyTorch's own index has.
REQUEST = ("--gpu", "a100", "--torch", "2.8+cu126", "--pkg", "tiny-source")


@pytest.fixture
def locked(cudaenv, mirror):
    cudaenv.ok("lock", "--gpu", "a100", "--torch", "none")
    return cudaenv


def test_conda_lock_names_each_file_and_no_credential(cudaenv, mirror):
    mirror.login = "me:hush"
    cudaenv.ok("lock", *REQUEST, env=mirror.variables(mirror.login))
    result = cudaenv.ok("export", "conda-lock", "-o", "conda-lock.yml", env=mirror.variables(mirror.login))
    file, lock = cudaenv.folder / "conda-lock.yml", read_lock(cudaenv.folder / "cudaenv.lock")
    packages = parse_conda_lock_file(file).package
    assert {package.name for package in packages} == {found.name for found in (*lock.conda, *lock.wheels)}
    for package in packages:
        assert sha256(mirror.files[package.url.removeprefix(mirror.url).replace("%2B", "+")]) == package.hash.sha256
    for text in (file.read_text(), result.stderr):
        assert "hush" not in text and "does not install tiny-source" in text and "tiny-source==1.0" in text


def test_environment_pins_everything_and_links_only_to_torch(cudaenv, mirror):
    cudaenv.ok("lock", *REQUEST)
    content = yaml.safe_load(cudaenv.ok("export", "environment").stdout)
    *conda, pip = content["dependencies"]
    assert content["channels"] == ["conda-forge", "nodefaults"]
    assert "cuda-version=12.6=0" in conda and "tiny-wheel===1.0" in pip["pip"]
    (linked,) = [line for line in pip["pip"] if "://" in line]
    assert linked.startswith(f"torch @ {mirror.url}/whl/cu126/") and "#sha256=" in linked


def test_text_stays_text_in_what_is_left_to_do(cudaenv, mirror):
    odd = 'it\'s "$(odd)"'
    write_files(cudaenv.folder / odd, project_files("odd", "1.0"))
    cudaenv.ok("lock", "--gpu", "a100", "--torch", "none", "-e", f"./{odd}", "--env", f"WORD={odd}")
    commands = cudaenv.ok("export", "environment", "--json").json["left_to_do"]
    script = "\n".join(['python() { for last; do :; done; echo "$WORD|$last"; }', *commands])
    assert subprocess.check_output(["sh", "-ec", script], cwd=cudaenv.folder, text=True) == f"{odd}|./{odd}\n"


def test_windows_gets_its_own_commands_and_no_dockerfile(cudaenv, mirror):
    cudaenv.ok("lock", "--gpu", "a100", "--torch", "none", "--platform", "win-64")
    assert 'set "CUDAARCHS=80-real"' in cudaenv.ok("export", "environment").stdout
    cudaenv.fails(2, "export", "dockerfile")
    cudaenv.fails(2, "export", "apptainer")


def test_an_image_is_for_the_linux_among_the_platforms(cudaenv, mirror):
    cudaenv.ok("lock", "--gpu", "a100", "--torch", "none", "--platform", "win-64", "--platform", "linux-aarch64")
    result = cudaenv.ok("export", "dockerfile")
    assert "--platform=linux/arm64" in result.stdout and "This is for linux-aarch64" in result.stderr


@pytest.mark.parametrize("kind", ["conda-lock", "pixi", "requirements", "apptainer", "devcontainer"])
def test_an_export_replaces_its_own_file_and_no_other(locked, kind):
    locked.ok("export", kind, "-o", "out/file")
    locked.ok("export", kind, "-o", "out/file")
    before = (locked.folder / "cudaenv.lock").read_bytes()
    assert "didn't write it" in locked.fails(2, "export", kind, "-o", "cudaenv.lock").stderr
    assert (locked.folder / "cudaenv.lock").read_bytes() == before


def test_support_files_leave_the_users_own_alone(locked):
    write_files(locked.folder, {".dockerignore": "data\n"})
    result = locked.ok("export", "dockerfile")
    assert ".cudaenv-docker" in result.stderr and "Add .cudaenv to your .dockerignore" in result.stderr
    assert (locked.folder / ".dockerignore").read_text() == "data\n"

    write_files(locked.folder, {".dockerignore": ".*\n"})
    assert "hides .cudaenv-docker" in locked.fails(2, "export", "dockerfile").stderr

    write_files(locked.folder, {".dockerignore": "data\n", ".cudaenv-docker/ABOUT": "mine"})
    assert "didn't make it" in locked.fails(2, "export", "dockerfile").stderr


def test_secrets_reach_each_step_that_downloads(locked):
    runs = [line for line in locked.ok("export", "dockerfile", "--secrets").stdout.splitlines() if line[:4] == "RUN "]
    assert [line for line in runs if "--mount=type=secret,id=pip " not in line] == [
        "RUN cudaenv sync --image-step split"
    ]


@pytest.mark.parametrize("path", [".devcontainer/devcontainer.json", ".devcontainer.json"])
def test_a_dev_container_finds_its_dockerfile_and_context(locked, path):
    locked.ok("export", "devcontainer", "-o", path)
    file = locked.folder / path
    build = json.loads(file.read_text())["build"]
    assert (file.parent / build["context"]).resolve() == locked.folder
    assert (file.parent / build["dockerfile"]).read_text() == locked.ok("export", "dockerfile").stdout
