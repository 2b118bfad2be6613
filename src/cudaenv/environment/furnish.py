"""Writes the files that turn installed packages into a working toolchain."""

import shutil
from pathlib import Path

import msgspec

from cudaenv.base import paths
from cudaenv.environment import launchers
from cudaenv.environment.prefix import Activation, Prefix
from cudaenv.environment.system import system
from cudaenv.environment.toolkit import ToolkitLayout
from cudaenv.lock.file import dump_lock
from cudaenv.lock.model import Lock
from cudaenv.lock.recipe import recipe_for


def furnish(lock: Lock, prefix: Prefix, external_toolkit: Path | None) -> Activation:
    shutil.rmtree(prefix.generated, ignore_errors=True)
    _write(prefix.lock_file, dump_lock(lock))
    toolkit = system.toolkit_of(prefix, external_toolkit)
    activation = system.activation(lock.plan, prefix, toolkit)
    _write(prefix.generated / "toolchain.cmake", _cmake_toolchain(lock, prefix, toolkit))
    _write(prefix.path / ".gitignore", "*\n", keep_existing=True)
    (prefix.path / "conda-meta/history").touch()  # conda takes no folder without it for an environment.
    launchers.install(lock.plan, prefix, toolkit)
    _write(prefix.site_packages / "_cudaenv_startup.json", msgspec.json.encode(activation).decode())
    _write(prefix.site_packages / "000-cudaenv.pth", "import _cudaenv_startup\n")
    system.furnish(prefix, toolkit, activation)
    return activation


def _write(path: Path, text: str, *, keep_existing: bool = False) -> None:
    if not (keep_existing and path.exists()):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())


def _cmake_toolchain(lock: Lock, prefix: Prefix, toolkit: ToolkitLayout) -> str:
    def cached(name: str, value: Path) -> str:
        return f'set({name} [==[{value.as_posix()}]==] CACHE PATH "")'

    lines = [
        cached("CUDA_TOOLKIT_ROOT_DIR", toolkit.root),
        # torch's CMake files read the variable, and warn if they find only the environment's.
        'set(TORCH_CUDA_ARCH_LIST "$ENV{TORCH_CUDA_ARCH_LIST}" CACHE STRING "")',
        *system.cmake_settings(prefix),
    ]
    if any(lock.recipe(name).nvtx_stand_in for name in lock.recipes) or recipe_for(None, lock.plan).nvtx_stand_in:
        lines.append((paths.PAYLOAD / "nvtx.cmake").read_text())
    return "\n".join(lines) + "\n"
