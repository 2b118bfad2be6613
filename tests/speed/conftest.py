import ctypes
import zipfile
from typing import NamedTuple

import pytest
from msgspec.structs import replace
from support.command import Cudaenv
from support.environments import lock_of

from cudaenv.base import storage
from cudaenv.build.builder import Job, build_wheel
from cudaenv.environment.prefix import Prefix
from cudaenv.environment.toolchain import Toolchain


class Outcome(NamedTuple):
    libraries: dict
    log: str

    def answer(self, name):
        return ctypes.CDLL(str(self.libraries[name])).answer()


@pytest.fixture(scope="session")
def toolchain(tmp_path_factory):
    cudaenv = Cudaenv(tmp_path_factory.mktemp("speed"))
    cudaenv.ok("create", "--gpu", "t4", "--gpu", "h100", "--torch", "2.11", "--cuda", "13.0")
    prefix = Prefix(cudaenv.folder / ".cudaenv")
    yield Toolchain(lock_of(cudaenv.folder), prefix, prefix.ready().activation)
    cudaenv.ok("remove")


@pytest.fixture(scope="session")
def build(toolchain, tmp_path_factory):
    """Builds a folder as an sdist is built, with those changes to its recipe."""

    def built(tree, *, own=False, **changes):
        output = tmp_path_factory.mktemp("wheel")
        name = tree.name
        recipe = replace(toolchain.lock.recipe(name), **changes)
        wheel, reads = build_wheel(Job(name, tree, recipe, own=own), toolchain, output)
        zipfile.ZipFile(wheel).extractall(output)
        log = max(storage.section("logs").glob(f"*-{name}-*.log"), key=lambda file: file.stat().st_mtime_ns)
        return Outcome({file.name.partition(".")[0]: file for file in output.glob("*.so")}, log.read_text()), reads

    return built
