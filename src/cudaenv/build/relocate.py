"""Takes the build prefix out of a wheel's binaries, so that the wheel works in any other."""

import os
import shutil
import sys
import zipfile
from pathlib import Path, PurePosixPath

from cudaenv.base import processes, storage
from cudaenv.base.errors import BuildError
from cudaenv.environment.toolchain import Toolchain


def make_relocatable(wheel: Path, toolchain: Toolchain) -> None:
    with zipfile.ZipFile(wheel) as archive:
        binaries = [
            name for name in archive.namelist() if ".data/" not in name and archive.open(name).read(4) == b"\x7fELF"
        ]
    if not binaries:
        return
    with storage.scratch() as scratch:
        _wheel_tool("unpack", wheel, scratch)
        (tree,) = scratch.iterdir()
        for name in binaries:
            _set_relative_rpath(tree / name, name, toolchain)
        _wheel_tool("pack", tree, scratch)
        shutil.move(next(scratch.glob("*.whl")), wheel)


def _wheel_tool(action: str, path: Path, target: Path) -> None:
    status, output = processes.run([sys.executable, "-P", "-m", "wheel", action, "-d", target, path])
    if status:
        raise BuildError(f"Can't {action} {path.name}: {output.strip().splitlines()[-1]}", storage.DISK_HINT)


def _set_relative_rpath(binary: Path, name: str, toolchain: Toolchain) -> None:
    prefix = toolchain.prefix
    patchelf = prefix.home / "bin/patchelf"
    installed_in = (prefix.site_packages / PurePosixPath(name).parent).resolve()
    status, current = processes.run([patchelf, "--print-rpath", binary])
    if status:
        return  # A cubin, an object file or a static program.
    # CMake strips the paths as it installs, so those that a binary may need are always added.
    needed = [prefix.home / "lib", *toolchain.toolkit.libraries, prefix.generated / "torch-cuda/lib"]
    needed += [prefix.site_packages / "torch/lib"] if toolchain.lock.plan.torch else []
    entries = []
    for entry in filter(None, [*current.strip().split(":"), *map(str, needed)]):
        if entry.startswith("$"):
            entries.append(entry)
        elif (folder := Path(entry).resolve()).is_relative_to(prefix.path):
            entries += [] if folder.name == "stubs" else [f"$ORIGIN/{os.path.relpath(folder, installed_in)}"]
        elif not folder.is_relative_to(storage.section("tmp")) and folder.name != "stubs":
            entries.append(entry)
    status, output = processes.run([patchelf, "--force-rpath", "--set-rpath", ":".join(dict.fromkeys(entries)), binary])
    if status:
        raise BuildError(f"patchelf can't set the library path of {name}: {output.strip()}", storage.DISK_HINT)
