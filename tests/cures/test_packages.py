"""The cures that add a package, with the real packages: their headers, libraries and modules must all be found."""

import pytest
from support.environments import lock_of
from support.packages import write_files

from cudaenv.catalog import Catalog
from cudaenv.catalog.cures import all_cures

pytestmark = pytest.mark.real

# For each cure: a header, a library, and something that holds if both are the real ones.
LIBRARIES = {
    "needs-glm": ("glm/vec3.hpp", "m", "(glm::vec3(1) + glm::vec3(2)).y == 3"),
    "needs-eigen": ("Eigen/Core", "m", "Eigen::Vector2d(3, 4).norm() == 5"),
    "needs-sparsehash": ("google/sparse_hash_set", "m", "google::sparse_hash_set<int>().empty()"),
    "needs-openblas": ("cblas.h", "openblas", "cblas_dnrm2(2, sides, 1) == 5"),
    "needs-boost": ("boost/integer/common_factor_rt.hpp", "m", "boost::integer::gcd(12, 18) == 6"),
    "needs-opengl": ("GL/gl.h", "GL", "!glGetString(GL_VENDOR)"),
    "needs-egl": ("EGL/egl.h", "EGL", "eglGetError() == EGL_SUCCESS"),
    "needs-zlib": ("zlib.h", "z", "zlibVersion()[0] == ZLIB_VERSION[0]"),
    "needs-png": ("png.h", "png", "png_access_version_number() == PNG_LIBPNG_VER"),
    "needs-jpeg": ("jpeglib.h", "jpeg", "jpeg_quality_scaling(50) == 100"),
    "needs-json": ("nlohmann/json.hpp", "m", "NLOHMANN_JSON_VERSION_MAJOR >= 3"),
}
MODULES = {
    "pkg-resources": "import pkg_resources",
    "needs-numpy": "import numpy",
    "needs-cython": "import Cython",
    "needs-pybind11": "import pybind11",
}
INTERNALS = {"setuptools-internals": "import setuptools, distutils.msvccompiler"}
# It goes on after an error, as ninja does under cudaenv.
SETUP = """
import subprocess, sys
from setuptools import setup
if any([subprocess.call(command.replace("PYTHON", sys.executable), shell=True) for command in {commands!r}]):
    sys.exit(1)
setup(name={name!r}, version="1", py_modules=[{name!r}])
"""


def project(name, commands, files):
    return {"setup.py": SETUP.format(name=name, commands=commands), f"{name}.py": "", **files}


def test_every_cure_that_adds_a_package_is_tried_here():
    adding = {cure.id for cure in all_cures(Catalog()).values() if cure.settings.conda or cure.settings.requirements}
    assert adding == {*LIBRARIES, *MODULES, *INTERNALS}


def test_missing_packages_are_added_and_a_projects_own_copy_comes_first(cudaenv, tmp_path):
    files, commands = {}, [f'PYTHON -c "{statement}"' for statement in MODULES.values()]
    for cure, (header, library, holds) in LIBRARIES.items():
        start = f"#include <stdio.h>\n#include <{header}>\nconst double sides[] = {{3, 4}};\n"
        files[f"{cure}.cpp"] = f"{start}int main() {{ return !({holds}); }}\n"
        files[f"own/{header}"] = "#define OWN 0\n"
        files[f"own-{cure}.cpp"] = f"{start}int main() {{ return OWN; }}\n"
        made = tmp_path / cure
        commands += [f"$CXX -c {cure}.cpp -o {made}.o && $CXX {made}.o -l{library} -o {made} && {made}"]
        commands += [f"$CXX -Iown -c own-{cure}.cpp -o {made}.o"]
    write_files(cudaenv.folder / "needy", project("needy", commands, files))
    cudaenv.ok("create", "--gpu", "a100", "--torch", "none", "--cuda", "13.0", "--pkg", "./needy")
    assert set(lock_of(cudaenv.folder).recipe("needy").cures) == {*LIBRARIES, *MODULES}
    cudaenv.ok("remove")


def test_a_setup_file_gets_the_setuptools_that_it_was_written_for(cudaenv):
    commands = [f'PYTHON -c "{statement}"' for statement in INTERNALS.values()]
    write_files(cudaenv.folder / "old", project("old", commands, {}))
    write_files(cudaenv.folder / "mended", project("mended", [], {}))
    cudaenv.ok("create", "--gpu", "a100", "--torch", "none", "--cuda", "13.0", "--pkg", "./old", "--pkg", "./mended")
    lock = lock_of(cudaenv.folder)
    assert (lock.recipe("old").cures, lock.recipe("mended").cures) == (tuple(INTERNALS), ())
    cudaenv.ok("remove")
