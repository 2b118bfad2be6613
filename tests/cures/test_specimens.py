"""Each cure that changes a compile, with a real torch and toolkit. Kernels run where there is a GPU."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from support.command import Cudaenv
from support.packages import write_files

from cudaenv.base import machine
from cudaenv.base.errors import BuildError
from cudaenv.build.builder import Job, build_wheel
from cudaenv.catalog import Catalog
from cudaenv.catalog.cures import all_cures
from cudaenv.environment.prefix import Prefix
from cudaenv.environment.toolchain import Toolchain
from cudaenv.lock.cures import cured_recipe
from cudaenv.lock.file import read_lock
from cudaenv.lock.model import Source

pytestmark = pytest.mark.real

SPECIMENS = Path(__file__).with_name("specimens")
SOURCES = {file.stem: file.name for file in sorted(SPECIMENS.glob("*.c*"))}
HAS_GPU = bool(machine.local_gpus())


@pytest.fixture(scope="module")
def toolchain(tmp_path_factory):
    cudaenv = Cudaenv(tmp_path_factory.mktemp("specimens"))
    cudaenv.ok("create", *([] if HAS_GPU else ["--gpu", "rtx5090"]), "--torch", "2.11", "--cuda", "13.0")
    prefix = Prefix(cudaenv.folder / ".cudaenv")
    yield Toolchain(read_lock(prefix.lock_file), prefix, prefix.state().activation)
    cudaenv.ok("remove")


@pytest.fixture
def build(toolchain, tmp_path):
    def build(sources, cures, program="", files=None):
        tree = shutil.copytree(SPECIMENS, tmp_path / "tree")
        write_files(tree, {"build.json": json.dumps({"sources": sources, "program": str(program)}), **(files or {})})
        recipe = cured_recipe(Source("specimen", "1", path="."), toolchain.lock.plan, Catalog(), cures, None)
        assert set(recipe.cures) == set(cures)
        build_wheel(Job("specimen", tree, recipe), toolchain, tmp_path)

    return build


def test_every_cure_that_changes_a_compile_has_a_specimen():
    cures = all_cures(Catalog()).values()
    assert set(SOURCES) == {cure.id for cure in cures if not (cure.settings.conda or cure.settings.requirements)}


def test_without_its_cure_each_specimen_fails_with_that_cures_symptom(build):
    with pytest.raises(BuildError) as failed:
        build(list(SOURCES.values()), [])
    assert f"failed: {' '.join(SOURCES.values())}" in Path(failed.value.details["log"]).read_text()
    assert set(failed.value.details["breakages"]) == set(SOURCES)


@pytest.mark.parametrize("cure", SOURCES)
def test_with_its_cure_alone_a_specimen_builds_and_is_right(build, cure, tmp_path):
    build([SOURCES[cure]], [cure], tmp_path / "program")
    if HAS_GPU or SOURCES[cure].endswith(".cpp"):
        subprocess.run([tmp_path / "program"], check=True)


def test_specimens_that_have_mended_themselves_build_with_every_cure(build):
    """As one file, so that the large headers are read once."""
    parts = [f'#define main main{n}\n#include "{source}"\n#undef main\n' for n, source in enumerate(SOURCES.values())]
    build(["mended.cu"], list(SOURCES), files={"mended.cu": "".join(["#define MENDED\n", *parts])})
