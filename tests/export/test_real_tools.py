"""The real conda-lock and micromamba install the exports, and nvcc compiles after what is left to do."""

import os
import shutil
import subprocess
import sys

import pytest
from support.command import Cudaenv

from cudaenv.base import paths

pytestmark = pytest.mark.real


@pytest.fixture(scope="module")
def micromamba():
    if not (found := shutil.which("micromamba")):
        pytest.fail("needs micromamba") if os.environ.get("CI") == "true" else pytest.skip("needs micromamba")
    return found


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    cudaenv = Cudaenv(tmp_path_factory.mktemp("exported"))
    cudaenv.ok("lock", "--gpu", "h100", "--torch", "none", "--cuda", "13.0", "--pkg", "six", "--no-binary", "six")
    yield cudaenv
    shutil.rmtree(cudaenv.folder)


@pytest.mark.parametrize(
    ("tool", "kind"), [("micromamba", "conda-lock"), ("conda-lock", "conda-lock"), ("micromamba", "environment")]
)
def test_an_export_installs_and_compiles(micromamba, project, tool, kind):
    file, prefix = f"{kind}.yml", project.folder / f"{tool}-{kind}"
    left_to_do = project.ok("export", kind, "-o", file, "--json").json["left_to_do"]
    install = {
        "micromamba": [micromamba, "create", "--yes", "--quiet", "--prefix", prefix, "--file", file],
        "conda-lock": [sys.executable, "-m", "conda_lock", "install", "--conda", micromamba, "--prefix", prefix, file],
    }
    where = {"cwd": project.folder, "env": os.environ | {"MAMBA_ROOT_PREFIX": str(project.folder / "mamba")}}
    subprocess.run(install[tool], check=True, **where)

    checks = ["python -c 'import six'", 'nvcc -arch=sm_90 "$1" -o trial', "cuobjdump --list-elf trial"]
    (project.folder / "finish.sh").write_text("\n".join([*left_to_do, *checks]))
    finish = [micromamba, "run", "--prefix", prefix, "sh", "-e", "finish.sh", paths.PAYLOAD / "trial.cu"]
    assert "sm_90" in subprocess.check_output(finish, text=True, **where)
