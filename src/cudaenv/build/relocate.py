"""Takes the build prefix out of a wheel's binaries, so that the wheel works in any other."""

import base64
import csv
import hashlib
import io
import os
import zipfile
from pathlib import Path, PurePosixPath

from cudaenv.base import processes, storage
from cudaenv.base.errors import BuildError
from cudaenv.environment.toolchain import Toolchain


def make_relocatable(wheel: Path, toolchain: Toolchain) -> None:
    with zipfile.ZipFile(wheel) as archive:
        members = {info.filename: (info, archive.read(info)) for info in archive.infolist()}
    binaries = [
        name for name, (_, content) in members.items() if content.startswith(b"\x7fELF") and ".data/" not in name
    ]
    if not binaries:
        return
    for name in binaries:
        members[name] = (members[name][0], _with_relative_rpath(name, members[name][1], toolchain))
    record = next(name for name in members if name.endswith(".dist-info/RECORD") and name.count("/") == 1)
    listing = io.StringIO()
    rows = [
        (name, _record_hash(content), len(content))
        for name, (info, content) in members.items()
        if name != record and not info.is_dir()
    ]
    csv.writer(listing, lineterminator="\n").writerows([*rows, (record, "", "")])
    members[record] = (members[record][0], listing.getvalue().encode())
    with zipfile.ZipFile(wheel, "w") as archive:
        for info, content in members.values():
            archive.writestr(info, content)


def _record_hash(content: bytes) -> str:
    return "sha256=" + base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")


def _with_relative_rpath(name: str, content: bytes, toolchain: Toolchain) -> bytes:
    prefix = toolchain.prefix
    patchelf = prefix.home / "bin/patchelf"
    installed_in = (prefix.site_packages / PurePosixPath(name).parent).resolve()
    with storage.scratch() as scratch:
        binary = scratch / "binary"
        binary.write_bytes(content)
        status, current = processes.run([patchelf, "--print-rpath", binary])
        if status:
            return content  # A cubin, an object file or a static program.
        # CMake strips the paths as it installs, so those that a binary may need are always added.
        needed = [prefix.home / "lib", *toolchain.toolkit.libraries, prefix.generated / "torch-cuda/lib"]
        needed += [prefix.site_packages / "torch/lib"] if toolchain.lock.plan.torch else []
        entries = []
        for entry in filter(None, [*current.strip().split(":"), *map(str, needed)]):
            if entry.startswith("$"):
                entries.append(entry)
            elif (folder := Path(entry).resolve()).is_relative_to(prefix.path):
                entries += [] if folder.name == "stubs" else [f"$ORIGIN/{os.path.relpath(folder, installed_in)}"]
            elif not folder.is_relative_to(scratch.parent.parent) and folder.name != "stubs":
                entries.append(entry)
        status, output = processes.run(
            [patchelf, "--force-rpath", "--set-rpath", ":".join(dict.fromkeys(entries)), binary]
        )
        if status:
            raise BuildError(f"patchelf can't set the library path of {name}: {output.strip()}", storage.DISK_HINT)
        return binary.read_bytes()
