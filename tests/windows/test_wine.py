"""cudaenv as a real Windows process. The compilers are stand-ins, so nothing here shows that MSVC accepts a build."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace
from support.command import Cudaenv
from support.environments import version_in
from support.packages import write_files
from support.wine import dos

from cudaenv.fetch.tree import content_digest
from cudaenv.lock.file import dump_lock, read_lock

pytestmark = pytest.mark.system

SET = ("--gpu", "a100", "--cuda", "13.0", "--python", "3.11")
# Wine's cmd ignores chcp, so letters outside ASCII can't be tried in a batch file.
AWKWARD = '5% & "x | y"'
HEADERS = {
    "first/ATen/ATen.h": "#include_next <ATen/ATen.h>\n#define IN_WRAPPER 10\n",
    "last/Gone.h": "#define IN_GONE 100\n",
    "last/forced.h": "#define FORCED 1000\n",
}
ANSWER = ("-c", "import tiny_kernels; print(*tiny_kernels.answer())")


@pytest.fixture(scope="module")
def project(machine):
    """In a long path with other letters. It compiles only if every part of its recipe reaches both compilers."""
    folder = machine.folder / "Zoë's 项目 & more" / ("a rather long name " * 5).strip()
    cudaenv = machine.cudaenv(folder)
    shutil.copytree(Path(__file__).with_name("projects") / "kernels", folder / "kernels")
    write_files(folder, {"Shared Value.h": "#define SHARED 0\n"})
    headers = write_files(machine.folder / "data/headers/old-torch", HEADERS)
    machine.variables["CUDAENV_DATA"] = dos(machine.folder / "data")
    cudaenv.ok("lock", *SET, "--torch", "2.11", "-e", "./kernels", "--env", f"GREETING={AWKWARD}")
    lock = read_lock(folder / "cudaenv.lock")
    recipe = replace(
        lock.recipe("tiny-kernels"),
        nvcc_flags=("-DFROM_FLAG=20000",),
        cxx_flags=("-DFROM_FLAG=10000", "-Wno-error"),
        include=("forced.h",),
        headers={"old-torch": content_digest(headers)},
    )
    (folder / "cudaenv.lock").write_text(dump_lock(replace(lock, recipes={"tiny-kernels": recipe})))
    cudaenv.ok("sync")
    cudaenv.calls = machine.calls()
    cudaenv.python = cudaenv.folder / ".cudaenv/python.exe"
    return cudaenv


def call_for(calls, source):
    (call,) = [call for call in calls if any(arg.endswith(source) for arg in call["args"])]
    return call


def test_the_recipe_reaches_both_compilers(project):
    assert project.ok("run", "--", "python", *ANSWER).stdout.split() == ["11111", "34111"]
    assert "/std:c++17" in call_for(project.calls, "helper.cpp")["args"]
    assert "/std:c++17" in call_for(project.calls, "module.cpp")["args"]
    nvcc = call_for(project.calls, "kernel.cu")["args"]
    assert "c++17" in nvcc
    assert [arg for arg in nvcc if "code=" in arg] == ["-gencode=arch=compute_80,code=sm_80"]


def test_the_planned_toolset_compiles_and_is_the_one_that_nvcc_finds(project):
    assert "14.44.35207" in call_for(project.calls, "module.cpp")["program"]
    nvcc = call_for(project.calls, "kernel.cu")
    assert "14.44.35207" in nvcc["cl"]
    assert "--use-local-env" in nvcc["args"]


def test_what_nvcc_itself_asks_of_cl_is_not_rewritten(project):
    """The trial starts nvcc directly, so that one finds the launcher."""
    assert "cudaenv" in call_for(project.calls, "trial.cu")["cl"]
    assert [call["args"] for call in project.calls if "/DFROM_NVCC" in call["args"]] == [
        ["/nologo", "/c", "/DFROM_NVCC"]
    ] * 2


def test_verify_reads_the_module_s_gpu_code(project):
    check = project.ok("verify", "--json").json["checks"][-1]
    assert (check["name"], check["status"], check["archs"]) == ("tiny-kernels", "ok", ["8.0"])


def test_a_second_sync_does_nothing(project, machine):
    machine.mirror.requests.clear()
    machine.calls()
    assert "up to date" in project.ok("sync").output
    assert (machine.calls(), machine.mirror.requests) == ([], {})


def test_a_bare_python_finds_the_toolkit_s_dlls(project, machine):
    assert machine.start(project.python, *ANSWER).finish().stdout.split() == ["11111", "34111"]


def test_run_passes_on_any_exit_status(project, machine):
    crash = "import ctypes; ctypes.windll.kernel32.ExitProcess(0xC0000005)"
    code = "import subprocess, sys; print(hex(subprocess.call([sys.executable, '-m', 'cudaenv', *sys.argv[1:]])))"
    run = machine.start(machine.python, "-c", code, "run", "--", "python", "-c", crash, cwd=project.folder)
    assert run.finish().stdout.strip() == "0xc0000005"


def test_cmd_activates_as_run_does_and_deactivates(project, machine):
    show = (dos(machine.python), "-c", "import json, os; print(json.dumps(dict(os.environ)))")
    stray = {"CUB_HOME": r"C:\stray", "CUDA_HOME": r"C:\another toolkit", "CL": "/DSTRAY"}
    line = '@"{}" {} "{}"'.format(*show)
    steps = [rf'@call ".cudaenv\etc\conda\{step}.d\zz-cudaenv.bat"' for step in ("activate", "deactivate")]
    write_files(project.folder, {"try.bat": "\r\n".join([line, steps[0], line, steps[1], line, ""])})
    output = machine.start("cmd", "/c", "try.bat", cwd=project.folder, env=stray).finish().stdout
    before, active, after = map(json.loads, output.splitlines())
    run = project.ok("run", "--", *show, env=stray).json
    names = {*json.loads((project.python.parent / "Lib/site-packages/_cudaenv_startup.json").read_bytes())["variables"]}
    assert {name: active.get(name) for name in (*names, *stray, "PATH")} == {
        name: run.get(name) for name in (*names, *stray, "PATH")
    }
    assert (active["GREETING"], "CL" in active, after) == (AWKWARD, False, before)


def test_doctor_finds_no_fault_in_it(project):
    seen = dict(project.ok("doctor", "--python", ".cudaenv", "--gpu", "a100", "--driver", "580", "--json").json["seen"])
    assert seen["compiler"].startswith("msvc 19.44")
    assert "trial" in seen


def test_without_msvc_nothing_is_lost(project, machine):
    before = [(project.folder / name).read_bytes() for name in ("cudaenv.lock", ".cudaenv/cudaenv-meta/ready.json")]
    machine.mirror.requests.clear()
    refusal = project.fails(2, "add", "tiny-wheel", env={"STUDIOS": ""})
    assert "Desktop development with C++" in refusal.stderr
    assert not [file for file in machine.mirror.downloads() if not file.endswith(".whl")]
    assert [
        (project.folder / name).read_bytes() for name in ("cudaenv.lock", ".cudaenv/cudaenv-meta/ready.json")
    ] == before


def test_an_environment_in_use_is_left_alone(project, machine):
    kernel = machine.start(project.python, "-c", "import tiny_kernels; print('loaded', flush=True); input()")
    assert kernel.stdout.readline().strip() == "loaded"
    for command in (("sync", "--rebuild", "tiny-kernels"), ("remove",)):
        assert "in use by python.exe" in project.fails(2, *command).stderr
    assert kernel.finish("\n").status == 0
    assert (project.folder / ".cudaenv/cudaenv-meta/ready.json").exists()


def test_what_the_compilers_read_is_watched_by_its_real_name(project):
    watched = json.loads((project.folder / ".cudaenv/cudaenv-meta/ready.json").read_bytes())["watched"]["./kernels"]
    assert {r"..\Shared Value.h", r"src\helper.cpp", r"src\kernel.cu"} <= watched["files"].keys()
    assert not watched["untraced"]


def test_nvcc_is_given_short_names_in_ascii(project):
    args = call_for(project.calls, "kernel.cu")["args"]
    assert [arg for arg in args if not arg.isascii() or "a rather long name" in arg] == []


def test_one_lock_syncs_on_linux_and_on_windows(machine, tmp_path):
    on_linux, on_windows = Cudaenv(tmp_path / "linux"), machine.cudaenv(tmp_path / "my project")
    variables = machine.mirror.variables() | {"CUDAENV_CACHE_DIR": tmp_path / "cache", "HOME": tmp_path}
    platforms = ("--platform", "linux-64", "--platform", "win-64")
    on_windows.ok("create", *SET, "--torch", "none", "--pkg", "tiny-source", *platforms)
    for name in ("cudaenv.yaml", "cudaenv.lock"):
        shutil.copy(on_windows.folder / name, on_linux.folder)
    on_linux.ok("sync", "--locked", env=variables)
    show = "import tiny_source; print(tiny_source.__version__)"
    assert on_windows.ok("run", "--", "python", "-c", show).stdout.strip() == "1.0"
    assert version_in(on_linux.folder / ".cudaenv", "tiny_source") == "1.0"
    assert "release 13.0" in on_windows.ok("run", "--", "nvcc", "--version").stdout
    on_windows.ok("remove")
    assert not (on_windows.folder / ".cudaenv").exists()
