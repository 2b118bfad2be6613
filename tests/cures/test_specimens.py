"""Each cure that changes a compile, alone, with a real torch and toolkit. Kernels run where there is a GPU."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from support.command import Cudaenv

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
COMPILED = [
    cure.id for cure in all_cures(Catalog()).values() if not (cure.settings.conda or cure.settings.requirements)
]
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
    def build(cure, *, cured, mended=False):
        (source,) = SPECIMENS.glob(f"{cure}.c*")
        tree, program = shutil.copytree(SPECIMENS, tmp_path / f"{cured}-{mended}"), tmp_path / "program"
        (tree / "build.json").write_text(json.dumps({"source": source.name, "program": str(program), "mended": mended}))
        recipe = cured_recipe(Source("specimen", "1", path="."), toolchain.lock.plan, Catalog(), [cure] * cured, None)
        build_wheel(Job("specimen", tree, recipe), toolchain, tmp_path)
        if HAS_GPU or source.suffix == ".cpp":
            subprocess.run([program], check=True)

    return build


@pytest.mark.parametrize("cure", COMPILED)
def test_old_source_fails_without_its_cure_and_builds_with_it(build, cure):
    with pytest.raises(BuildError) as failed:
        build(cure, cured=False)
    assert cure in failed.value.details["breakages"], failed.value.message
    build(cure, cured=True)


@pytest.mark.parametrize("cure", COMPILED)
def test_source_that_has_mended_itself_still_builds(build, cure):
    build(cure, cured=True, mended=True)
