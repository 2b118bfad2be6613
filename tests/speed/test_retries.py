"""Real builds that fail, and are tried again from another folder."""

import re
from pathlib import Path

import pytest
from support.packages import write_files

from cudaenv.base.errors import BuildError
from cudaenv.build import builder
from cudaenv.build.jobs.compiler import Compiler

pytestmark = pytest.mark.real

TORCH_SETUP = """
from setuptools import Extension, setup
from torch.utils.cpp_extension import BuildExtension
one = Extension("one", ["answer.cpp", "old_name.cpp", "kernel.cu"], libraries=["cudart_static", "dl", "rt", "pthread"])
modules = [one, Extension("two", ["gone.cpp"])]
setup(name="tiny", ext_modules=modules, cmdclass={{"build_ext": BuildExtension.with_options(use_ninja={ninja})}})
"""
FILES = {
    "answer.cpp": '#include "answer.h"\nint old_name();\nextern "C" int answer() { return BASE + old_name(); }\n',
    "answer.h": "#define BASE 40\n",
    "old_name.cpp": "int old_name() { return OLD_NAME; }\n",
    "kernel.cu": "__global__ void fill(int *out) { *out = 1; }\n",
    "gone.cpp": '#include <gone/gone.h>\nextern "C" int answer() { return GONE; }\n',
}
PLAIN_SETUP = "from setuptools import Extension, setup\nsetup(name='tiny', ext_modules={})\n"


@pytest.fixture
def compiled(monkeypatch):
    """The names of the files that a compiler was really run on."""
    names, run = [], Compiler.run

    def counting(self, args, *rest):
        names.extend(Path(arg).name for arg in args if arg.endswith((".cpp", ".cu", ".c")))
        return run(self, args, *rest)

    monkeypatch.setattr(Compiler, "run", counting)
    return names


@pytest.fixture
def headers(monkeypatch, tmp_path):
    """Gives the recipe a header set with those files."""
    return lambda files: monkeypatch.setattr(builder, "header_sets", lambda _: [write_files(tmp_path / "set", files)])


@pytest.mark.parametrize("ninja", [True, False])
def test_one_log_has_every_error_and_a_retry_compiles_what_its_cure_touches(build, tmp_path, compiled, headers, ninja):
    files, name = FILES | {"setup.py": TORCH_SETUP.format(ninja=ninja)}, f"ninja-{ninja}".lower()
    with pytest.raises(BuildError) as failed:
        build(write_files(tmp_path / "first" / name, files))
    log = Path(failed.value.details["log"]).read_text()
    assert sorted(re.findall(r"(\w+\.cpp):\d+:\d+: (?:fatal )?error", log)) == ["gone.cpp", "old_name.cpp"]
    assert len(compiled) == 4

    compiled.clear()
    headers({"last/gone/gone.h": "#define GONE 7\n", "last/old.h": "#pragma once\n#define OLD_NAME 2 // two\n"})
    outcome, _ = build(write_files(tmp_path / "second" / name, files), include=("old.h",))
    assert sorted(compiled) == ["gone.cpp", "old_name.cpp"]
    assert (outcome.answer("one"), outcome.answer("two")) == (42, 7)


@pytest.mark.parametrize(
    ("edits", "header_set", "recipe", "again", "answer"),
    [
        ({}, {}, {"nvcc_flags": ("-G",), "cxx_flags": ("-DUNUSED",)}, [], 111),
        ({"a.h": "#define A 2\n"}, {}, {}, ["a.cpp"], 112),
        ({}, {}, {"cxx_flags": ("-DTENS=20",)}, ["b.cpp"], 121),
        ({}, {}, {"cxx_flags": ("-O0",)}, ["a.cpp", "b.cpp", "c.cpp"], 111),
        ({}, {"first/limits.h": "#define CHAR_BIT 9\n"}, {}, ["b.cpp", "c.cpp"], 121),
        ({}, {"last/maybe.h": ""}, {}, ["c.cpp"], 211),
        ({}, {"last/code.h": "int unused();\n"}, {"include": ("code.h",)}, ["a.cpp", "b.cpp", "c.cpp"], 111),
    ],
)
def test_what_a_change_touches(build, tmp_path, compiled, headers, edits, header_set, recipe, again, answer):
    files = {
        "setup.py": PLAIN_SETUP.format('[Extension("tiny", ["a.cpp", "b.cpp", "c.cpp"])]'),
        "a.h": "#define A 1\n",
        "a.cpp": '#include "a.h"\nint b(), c();\nextern "C" int answer() { return A + b() + c(); }\n',
        "b.cpp": "#include <limits.h>\n#ifndef TENS\n#define TENS CHAR_BIT*10-70\n#endif\nint b() { return TENS; }\n",
        "c.cpp": "int c() { return\n#if __has_include(<maybe.h>)\n100 +\n#endif\n100; }\n",
    }
    build(write_files(tmp_path / "first/touched", files), own=True)
    compiled.clear()
    if header_set:
        headers(header_set)
    outcome, reads = build(write_files(tmp_path / "second/touched", files | edits), own=True, **recipe)
    # Any change of the recipe may change what c.cpp looks for.
    assert set(again) <= set(compiled) <= {*again, "c.cpp"}
    assert outcome.answer("tiny") == answer
    assert {"a.h", "a.cpp", "b.cpp", "c.cpp"} <= reads.times.keys()


def test_extensions_that_share_a_source_keep_their_own_flags(build, tmp_path):
    modules = '[Extension(name, ["a.cpp"], define_macros=[("N", n)]) for name, n in (("one", "1"), ("two", "2"))]'
    modules += ' + [Extension("extra", ["bad.cpp"], optional=True)]'
    files = {
        "setup.py": PLAIN_SETUP.format(modules),
        "a.cpp": 'extern "C" int answer() { return N; }',
        "bad.cpp": "?",
    }
    outcome, _ = build(write_files(tmp_path / "shared", files))
    assert {name: outcome.answer(name) for name in outcome.libraries} == {"one": 1, "two": 2}


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_cmake_keeps_going_and_asks_the_pool(build, tmp_path, compiled, generator):
    steps = f'[["cmake", "-B", "made", "-G", "{generator}"], ["cmake", "--build", "made", "-j1"]]'
    files = {
        "setup.py": f"import subprocess\nfor step in {steps}:\n    subprocess.check_call(step)\n",
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.20)\nproject(tiny CXX)\nadd_library(tiny a.cpp b.cpp)\n",
        "a.cpp": "int a = first_typo;",
        "b.cpp": "int b = second_typo;",
    }
    with pytest.raises(BuildError, match="first_typo") as failed:
        build(write_files(tmp_path / "made-by-cmake", files))
    assert re.search(r"b\.cpp:1:\d+: error", Path(failed.value.details["log"]).read_text())
    assert {"a.cpp", "b.cpp"} <= set(compiled)
