"""Real compiles: whatever a build read, an edit of it reaches the binary."""

import mmap
import os
import re

import pytest
from support.command import Cudaenv
from support.packages import commit, write_files

from cudaenv.backends.freshness import stale_paths
from cudaenv.base.fatbin import targets_in
from cudaenv.environment.prefix import Prefix

pytestmark = pytest.mark.real

# Each file holds one number of the module's answer.
PARTS = {
    "suffix": "{name}/part.ipp",
    "outside": "common/{name}.hxx",
    "tracked": "{name}/build/part.inc",
    "hidden": "{name}/.private/part.tpp",
    "linked": "elsewhere/{name}/part.h",
    "generated": "{name}/template.txt",
    "kernel": "{name}/kernel.def",
}
SETUP = """
import os, subprocess, tempfile
from setuptools import Extension, setup
kernel = tempfile.mkdtemp() + "/kernel.o"
subprocess.check_call([os.environ["PYTORCH_NVCC"], "-c", "kernel.cu", "-Xcompiler=-fPIC", "-o", kernel])
macros = [("GENERATED", open("template.txt").read())]
extension = Extension("{name}", ["m.c"], define_macros=macros, extra_objects=[kernel], libraries=["cudart", "stdc++"])
setup(name="{name}", version="1", packages=[], ext_modules=[extension])
"""
MODULE = """
#include <Python.h>
int from_kernel(void);
static struct PyModuleDef definition = {{PyModuleDef_HEAD_INIT, "{name}"}};
PyMODINIT_FUNC PyInit_{name}(void) {{
    PyObject *module = PyModule_Create(&definition);
    PyModule_AddObject(module, "parts", Py_BuildValue("iiiiiii",
#include "part.ipp"
    ,
#include "../common/{name}.hxx"
    ,
#include "build/part.inc"
    ,
#include ".private/part.tpp"
    ,
#include "link/part.h"
    , GENERATED, from_kernel()));
    return module;
}}
"""
KERNEL = '__global__ void nothing() {}\nextern "C" int from_kernel() { return\n#include "kernel.def"\n; }\n'


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    cudaenv = Cudaenv(tmp_path_factory.mktemp("edits"))
    for name in ("live", "fixed"):
        files = {"setup.py": SETUP.format(name=name), "m.c": MODULE.format(name=name), "kernel.cu": KERNEL}
        write_files(cudaenv.folder / name, files | {"notes.md": ""})
        write_files(cudaenv.folder, {path.format(name=name): "0" for path in PARTS.values()})
        (cudaenv.folder / name / "link").symlink_to(f"../elsewhere/{name}")
    commit(cudaenv.folder, {})
    cudaenv.ok("create", "--gpu", "sm_90a", "--torch", "none", "--cuda", "13.0", "-e", "./live", "--pkg", "./fixed")
    yield cudaenv
    cudaenv.ok("remove")


def parts(project, name):
    output = project.ok("run", "--", "python", "-I", "-c", f"import {name}; print(*{name}.parts)").stdout
    return dict(zip(PARTS, output.split(), strict=True))


@pytest.mark.parametrize("name", ["live", "fixed"])
@pytest.mark.parametrize("part", PARTS)
def test_each_file_that_was_read_is_watched(project, name, part):
    file, prefix = project.folder / PARTS[part].format(name=name), Prefix(project.folder / ".cudaenv")
    before = file.stat()
    file.touch()
    stale = stale_paths(prefix.ready(), project.folder, prefix)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert stale == [f"./{name}"]


def test_the_edits_reach_an_editable(project):
    write_files(project.folder, {path.format(name="live"): "1" for path in PARTS.values()})
    assert project.ok("sync", "--json").json["verification"]["built"] == ["live"]
    assert parts(project, "live") == dict.fromkeys(PARTS, "1")


def test_a_cached_wheel_does_not_outlive_a_header_outside_its_project(project):
    write_files(project.folder, {"common/fixed.hxx": "1"})
    project.ok("sync")
    assert parts(project, "fixed")["outside"] == "1"


def test_what_no_build_read_costs_no_build(project):
    write_files(project.folder, {"live/notes.md": "edited", "live/train.py": "", "common/other.hxx": ""})
    assert not project.ok("sync", "--json").json["changed"]


def test_our_reader_of_gpu_code_agrees_with_cuobjdump(project):
    targets = [
        "-gencode=arch=compute_80,code=[sm_80,compute_80]",
        "-gencode=arch=compute_90a,code=[sm_90a,compute_90a]",
    ]
    project.ok("run", "--", "nvcc", "-c", "live/kernel.cu", *targets, "-o", "both.o")
    listing = project.ok("run", "--", "cuobjdump", "--list-elf", "--list-ptx", "both.o").stdout
    kinds = {"cubin": "sm", "ptx": "compute"}
    listed = {f"{kinds[kind]}_{target}" for target, kind in re.findall(r"sm_(\w+)\.(cubin|ptx)", listing)}
    with (project.folder / "both.o").open("rb") as file:
        assert targets_in(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)) == listed
    assert len(listed) == 4


def test_an_editable_whose_binary_has_no_package_folder_imports(project):
    setup = "from setuptools import Extension, setup\nsetup(name='bare', ext_modules=[Extension('bare._C', ['m.c'])])\n"
    module = """#include <Python.h>
static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_C"};
PyMODINIT_FUNC PyInit__C(void) { return PyModule_Create(&definition); }
"""
    write_files(project.folder / "only-binary", {"setup.py": setup, "m.c": module})
    project.ok("add", "-e", "./only-binary")
    found = project.ok("run", "--", "python", "-I", "-c", "import bare._C; print(bare._C.__file__)").stdout
    assert found.startswith(str(project.folder / "only-binary/bare/_C."))
