"""The real pip and pixi install their exports from the local mirror, and the builds that follow obey the recipes."""

import ensurepip
import json
import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
import rattler
import tomli_w
from msgspec.structs import replace
from support.packages import conda_package, sdist, write_files

from cudaenv.fetch.tree import content_digest
from cudaenv.lock.file import dump_lock, read_lock

PYTHON = "{}.{}".format(*sys.version_info)
# A build that only PyTorch's own index has.
REQUEST = ("--gpu", "a100", "--torch", "2.8+cu126", "--python", PYTHON)
LIST_VERSIONS = (
    "import importlib.metadata as m, json; print(json.dumps({d.name: d.version for d in m.distributions()}))"
)
# Neither the stand-in Python nor a bare venv has pip, and it runs from its wheel.
WITH_PIP = {
    "PYTHONPATH": str(next(Path(ensurepip.__file__).with_name("_bundled").glob("pip-*.whl"))),
    "PIP_CONFIG_FILE": os.devnull,
}
OLD_BUILD = """
import os, pathlib, subprocess
pathlib.Path("own").mkdir()
pathlib.Path("own/wrapped.h").write_text("#error the header set should have come first")
pathlib.Path("old.cpp").write_text('''
#include <wrapped.h>
#include <removed.h>
#include <library.h>
static_assert(__cplusplus >= 201703L && FLT_MAX > WRAPPED + REMOVED + FLAG, "");
''')
flags = ["-c", "-std=c++14", "-Iown", "-Itorch/include"]
subprocess.run([os.environ["CXX"], *flags, "old.cpp"], check=True)
subprocess.run([os.environ["PYTORCH_NVCC"], *flags, "-gencode", "arch=compute_61,code=sm_61", "old.cu"], check=True)
"""


def test_pip_installs_the_requirements_and_builds_by_the_recipe(cudaenv, mirror, tmp_path):
    mirror.add(sdist("old", "1.0", build=OLD_BUILD))
    cudaenv.ok("lock", *REQUEST, "--pkg", "old")
    headers = {"first/wrapped.h": "#define WRAPPED 1", "last/removed.h": "#define REMOVED 1"}
    digest = content_digest(write_files(tmp_path / "data/headers/team-1", headers))
    lock = read_lock(cudaenv.folder / "cudaenv.lock")
    recipe = replace(lock.recipe("old"), headers={"team-1": digest}, include=("cfloat",), cxx_flags=("-DFLAG=1",))
    recipe = replace(recipe, include_folders=("library3",))
    (cudaenv.folder / "cudaenv.lock").write_text(dump_lock(replace(lock, recipes={"old": recipe})))
    result = cudaenv.ok("export", "requirements", "-o", "r.txt", "--json", env={"CUDAENV_DATA": tmp_path / "data"}).json
    assert f"can't hold Python {PYTHON}, the CUDA 12.6 toolkit" in result["not_carried"][0]

    venv.create(tmp_path / "venv", symlinks=True)
    nvcc = write_files(tmp_path / "cuda", {"bin/nvcc": f'#!/bin/sh\necho "$@" >{tmp_path}/nvcc.log'}) / "bin/nvcc"
    nvcc.chmod(0o755)
    folder = cudaenv.folder.rename(tmp_path / "a colleague's clone")
    env = os.environ | {"PATH": f"{tmp_path}/venv/bin:{os.environ['PATH']}", "CUDA_HOME": str(tmp_path / "cuda")}
    env["CONDA_PREFIX"] = str(write_files(tmp_path / "conda", {"include/library3/library.h": ""}))
    script = ["python -m pip install --no-deps --require-hashes -r r.txt", *result["left_to_do"]]
    subprocess.run(
        ["sh", "-ec", "\n".join(script)], cwd=folder, env=env | WITH_PIP | {"TMPDIR": str(tmp_path)}, check=True
    )

    installed = json.loads(subprocess.check_output([tmp_path / "venv/bin/python", "-Ic", LIST_VERSIONS]))
    assert lock.versions().items() <= installed.items()
    words = (tmp_path / "nvcc.log").read_text().split()
    assert {"-std=c++17", "cfloat", "-gencode=arch=compute_80,code=sm_80"} <= set(words)
    assert not [word for word in words if "sm_61" in word]


@pytest.mark.system
def test_pixi_installs_one_platform_and_solves_the_other(cudaenv, mirror, tmp_path):
    if not (pixi := os.environ.get("CUDAENV_TEST_PIXI")):
        reason = 'needs eval "$(.ci/services/apptainer start)"'
        pytest.fail(reason) if os.environ.get("CI") == "true" else pytest.skip(reason)
    python = '#!/bin/sh\nexec "${0%/*}/python" "$@"\n'
    mirror.add(conda_package("pip", "2.0", files={f"bin/python{PYTHON}": python}))  # pixi wants that name too.
    own = {"CUDAENV_CACHE_DIR": tmp_path / "cache", "PIP_CONFIG_FILE": os.devnull}
    cudaenv.ok("lock", *REQUEST, "--pkg", "tiny-source", "--platform", "linux-64", "--platform", "win-64", env=own)
    result = cudaenv.ok("export", "pixi", "-o", "pixi.toml", "--json", env=own).json
    assert result["left_to_do"] == ["pixi run build-sources"] and "On Windows" in " ".join(result["not_carried"])
    assert mirror.url + "/conda" not in result["content"]

    # These are the settings of someone behind a mirror.
    manifest = tomllib.loads(result["content"]) | {"pypi-options": {"index-url": f"{mirror.url}/simple"}}
    mirrors = {"mirrors": {rattler.Channel("conda-forge").base_url: [f"{mirror.url}/conda/conda-forge"]}}
    write_files(cudaenv.folder, {"pixi.toml": tomli_w.dumps(manifest), ".pixi/config.toml": tomli_w.dumps(mirrors)})
    env = {"PATH": os.defpath, "HOME": str(tmp_path), "PIP_INDEX_URL": f"{mirror.url}/simple"}

    def run(*words, **more):
        return subprocess.check_output([pixi, "run", *words], cwd=cudaenv.folder, env=env | more, text=True)

    run("build-sources", **WITH_PIP)
    lock = read_lock(cudaenv.folder / "cudaenv.lock")
    assert json.loads(run("--executable", "python", "-c", LIST_VERSIONS)) == lock.versions()
    assert run("printenv", "TORCH_CUDA_ARCH_LIST") == "8.0\n"
    solved = (cudaenv.folder / "pixi.lock").read_text()
    assert all(package.sha256 in solved for package in lock.conda) and "win_amd64.whl" in solved
