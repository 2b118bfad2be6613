"""Every way into an environment gives the same toolchain."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from support.command import Cudaenv
from support.packages import write_files

from cudaenv.environment.furnish import furnish
from cudaenv.environment.prefix import Prefix
from cudaenv.lock.file import read_lock

AWKWARD = 'it\'s "$HOME" `é`'
STRAY = {"CUB_HOME": "/stray", "CUDA_HOME": "/another toolkit", "CFLAGS": ""}
SHOW = "import json, os; print(json.dumps(dict(os.environ)))"


def variables(output):
    """Without those that a shell or conda keeps for itself."""
    own = ("_", "CONDA_", "MAMBA_", "PS1", "SHLVL", "PWD", "OLDPWD")
    return [{k: v for k, v in json.loads(line).items() if not k.startswith(own)} for line in output.splitlines()]


def in_shell(shell, enter, leave, *args):
    """The variables before, between and after two commands."""
    show = f'"$0" -c "{SHOW}"'
    script = "; ".join([show, enter, show, leave, show])
    done = subprocess.run([shell, "-c", script, sys.executable, *args], env=os.environ | STRAY, capture_output=True)
    return variables(done.stdout)


def test_scripts_and_a_bare_python_match_run_in_an_awkward_folder(mirror, tmp_path):
    cudaenv = Cudaenv(tmp_path / AWKWARD)
    cudaenv.ok("create", "--gpu", "a100", "--torch", "none", "--env", f"GREETING={AWKWARD}")
    prefix = Prefix(cudaenv.folder / ".cudaenv")
    (run,) = variables(cudaenv.ok("run", "--", sys.executable, "-c", SHOW, env=STRAY).stdout)
    assert (run["GREETING"], "CUB_HOME" in run, " " in run["CUDA_HOME"]) == (AWKWARD, False, False)

    scripts = (f'. "$1"/etc/conda/{step}.d/zz-cudaenv.sh' for step in ("activate", "deactivate"))
    before, active, after = in_shell("sh", *scripts, prefix.path)
    assert (active, after) == (run, before)

    bare = subprocess.run([prefix.path / "bin/python", "-c", SHOW], env=os.environ | STRAY, capture_output=True)
    assert variables(bare.stdout) == [run]


def test_an_old_torch_finds_the_launcher_in_cuda_home(mirror, cudaenv):
    cudaenv.ok("create", "--gpu", "a100", "--torch", "none")
    prefix = Prefix(cudaenv.folder / ".cudaenv")
    write_files(prefix.site_packages, {"torch/utils/cpp_extension.py": "nvcc = _join_cuda_home('bin', 'nvcc')"})
    found = furnish(read_lock(prefix.lock_file), prefix, None).variables
    assert os.path.samefile(f"{found['CUDA_HOME']}/bin/nvcc", found["PYTORCH_NVCC"])  # noqa: PTH121
    assert os.access(f"{found['CUDA_HOME']}/include/cuda_runtime.h", os.R_OK)


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    cudaenv = Cudaenv(tmp_path_factory.mktemp("real") / "my project")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(cudaenv.folder.parent))
        cudaenv.ok("create", "--gpu", "h100", "--torch", "none", "--cuda", "13.0")
        yield cudaenv
    shutil.rmtree(cudaenv.folder)


@pytest.mark.real
@pytest.mark.skipif(not shutil.which("micromamba"), reason="needs micromamba")
def test_micromamba_activates_and_deactivates(real, tmp_path, monkeypatch):
    monkeypatch.setenv("MAMBA_ROOT_PREFIX", str(tmp_path))
    enter = 'eval "$(micromamba shell hook -s bash)"; micromamba activate "$1"'
    before, active, after = in_shell("bash", enter, "micromamba deactivate", real.folder / ".cudaenv")
    (run,) = variables(real.ok("run", "--", sys.executable, "-c", SHOW, env=STRAY).stdout)
    assert shutil.which("nvcc", path=active.pop("PATH")) == shutil.which("nvcc", path=run.pop("PATH"))
    assert active == run
    assert set(after.pop("PATH").split(":")) - set(before.pop("PATH").split(":")) <= {str(tmp_path / "condabin")}
    assert after == before


@pytest.mark.real
def test_doctor_finds_no_fault_in_what_cudaenv_made_and_changes_nothing(real):
    prefix = real.folder / ".cudaenv"
    before = set(prefix.rglob("*"))
    report = real.ok("doctor", "--python", prefix, "--gpu", "h100", "--driver", "580", "--json", env=STRAY).json
    seen = dict(report["seen"])
    assert "trial" in seen
    assert str(prefix) in seen["libstdc++"]
    assert not set(prefix.rglob("*")) ^ before
