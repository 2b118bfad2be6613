"""Real builds of tiny projects that merging could spoil, merged and not."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from support.packages import write_files

from cudaenv.base.errors import BuildError

pytestmark = pytest.mark.real

PROJECTS = Path(__file__).with_name("projects")
# The folder's own files that share a unit, and those that were tried together and then compiled one by one.
TOGETHER = {"source_macro": ["a.cpp", "b.cpp"], "unguarded_header": ["a.cu", "b.cu"], "kernels": ["a.cu", "b.cu"]}
GIVEN_UP = {"library_macro": "read differently", "unforeseen": "don't compile"}
SETUP = "from setuptools import Extension, setup\nsetup(name='tiny', ext_modules=[Extension('tiny', {})])\n"


def copy(name, folder):
    return shutil.copytree(PROJECTS / name, folder / name)


def units(log, folder=""):
    merged = [line.split() for line in re.findall(r"^cudaenv: merged (.*)", log, re.MULTILINE)]
    own = [[name.removeprefix(folder) for name in unit if name.startswith(folder)] for unit in merged]
    return [unit for unit in own if len(unit) > 1]


def machine_code(library, toolchain):
    listing = subprocess.check_output([toolchain.toolkit.program("cuobjdump"), "-elf", library], text=True)
    return sorted(re.findall(r"^\.text\.(\w+)\n.*\n((?:0x.*\n)+)", listing, re.MULTILINE))


def test_each_hazard_gives_the_same_answer_merged(build, toolchain, tmp_path):
    plain, _ = build(copy("hazards", tmp_path / "plain"))
    merged, reads = build(tree := copy("hazards", tmp_path / "merged"), own=True, merge=True)
    names = [folder.name for folder in (PROJECTS / "hazards").iterdir() if folder.is_dir()]
    for outcome in (plain, merged):
        assert {name: outcome.answer(name) for name in names} == dict.fromkeys(names, 102)
    assert not units(plain.log)
    assert {name: found[0] for name in names if (found := units(merged.log, f"{name}/"))} == TOGETHER
    given_up = re.findall(r"^cudaenv: these (.*) together, and go one by one: (\w+)/", merged.log, re.MULTILINE)
    assert {name: reason for reason, name in given_up} == GIVEN_UP
    assert "error" not in merged.log.partition("running build_ext")[2].lower()

    kernels = machine_code(plain.libraries["kernels"], toolchain)
    assert len(kernels) == 2 * len(toolchain.lock.plan.archs)
    assert machine_code(merged.libraries["kernels"], toolchain) == kernels
    sources = {str(file.relative_to(tree)) for pattern in ("*/*.c*", "*/*.h") for file in tree.glob(pattern)}
    assert sources <= reads.times.keys()
    assert not [name for name in reads.times if "unit-" in name]


def test_lean_headers_change_no_answer_and_give_way_when_they_lack_something(build, toolchain, tmp_path):
    outcome, _ = build(copy("lean", tmp_path), merge=True)
    assert sorted(re.findall(r"^cudaenv: lean headers for (.*)", outcome.log, re.MULTILINE)) == [
        "absolute.cpp",
        "bound.cpp",
    ]
    assert "compiled again with all of torch's headers: pasted.cpp" in outcome.log
    assert "error" not in outcome.log.partition("running build_ext")[2].lower()
    script = """import ctypes, sys, torch, bound
print(bound.answer(torch.ones(102)), *(ctypes.CDLL(each).answer() for each in sys.argv[1:]))"""
    command = [toolchain.prefix.python, "-c", script, outcome.libraries["absolute"], outcome.libraries["pasted"]]
    assert subprocess.check_output(command, cwd=outcome.libraries["bound"].parent, text=True).split() == ["102"] * 3


def test_each_file_keeps_its_own_flags(build, tmp_path):
    outcome, _ = build(copy("per_file_flags", tmp_path), merge=True)
    assert outcome.answer("levels") == 102


def test_errors_are_against_the_user_s_own_files(build, tmp_path):
    files = {"a.cpp": "int a() { return 1; }\n", "b.cpp": "\nint b() { return typo; }\n"}
    with pytest.raises(BuildError, match=r"b\.cpp:2:\d+: error") as failed:
        build(write_files(tmp_path / "mistyped", files | {"setup.py": SETUP.format([*files])}), merge=True)
    log = Path(failed.value.details["log"]).read_text()
    assert "go one by one: a.cpp b.cpp" in log
    assert "unit-" not in log


def test_the_database_can_keep_a_file_apart(build, tmp_path):
    files = {f"{name}.cpp": f"int {name}() {{ return 1; }}\n" for name in "abc"}
    tree = write_files(tmp_path / "apart", files | {"setup.py": SETUP.format([*files])})
    assert units(build(tree, merge=True, apart=("b.*",))[0].log) == [["a.cpp", "c.cpp"]]
