"""What NVIDIA's wheels say about each CUDA toolkit. No wheel names a driver, so those stay as they are."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from msgspec.structs import replace

from cudaenv.base.versions import key, series
from cudaenv.catalog.model import Toolkit

from . import parse
from .index import UnreadableError, Wheel, open_wheel, releases
from .tables import measured_source

COMPONENT = re.compile(r"nvidia-cuda-(nvcc|crt|cccl)(-cu\d+)?")
READERS = 4


def refreshed(index: str, known: Sequence[Toolkit]) -> list[Toolkit]:
    """Each toolkit as of its newest update that is complete. NVIDIA's `cuda-toolkit` pins the components of each."""
    entries = {toolkit.version: toolkit for toolkit in known}
    updates = releases(index, "cuda-toolkit")

    def read(name: str) -> Toolkit:
        try:
            for update in reversed([update for update in updates if series(str(update)) == name]):
                if wheels := _components(index, open_wheel(updates[update])):
                    return measure(entries.get(name) or successor(known, name), str(update), wheels)
            raise UnreadableError("the index lacks the wheels of nvcc or CCCL")
        except UnreadableError as error:
            raise UnreadableError(f"CUDA {name}: {error}") from None

    names = {series(str(update)) for update in updates if key(str(update)) >= min(map(key, entries))}
    with ThreadPoolExecutor(READERS) as pool:
        measured = list(pool.map(read, names))
    entries |= {toolkit.version: toolkit for toolkit in measured}
    return sorted(entries.values(), key=lambda toolkit: key(toolkit.version))


def successor(known: Sequence[Toolkit], version: str) -> Toolkit:
    earlier = max((each for each in known if key(each.version) < key(version)), key=lambda each: key(each.version))
    source = f"the drivers and the oldest gcc are copied from {earlier.version}, and need checking"
    return replace(earlier, version=version, source=source, packaged_max_gcc=None)


def _components(index: str, toolkit: Wheel | None) -> dict[str, Wheel]:
    """Empty if the index lacks any."""
    wheels: dict[str, Wheel] = {}
    for requirement in toolkit.requirements() if toolkit else []:
        if (found := COMPONENT.fullmatch(requirement.name)) and found[1] not in wheels:
            versions = releases(index, requirement.name)
            fitting = list(requirement.specifier.filter(versions))
            if not (wheel := open_wheel(versions[fitting[-1]] if fitting else [])):
                return {}
            wheels[found[1]] = wheel
    return wheels


def measure(entry: Toolkit, update: str, wheels: dict[str, Wheel]) -> Toolkit:
    host_config = wheels.get("crt", wheels["nvcc"]).text("*/crt/host_config.h")
    return replace(
        entry,
        targets=parse.ptxas_targets(_help(wheels["nvcc"].read("*/bin/ptxas"))),
        compilers={
            "gcc": (entry.compilers["gcc"][0], parse.max_gcc(host_config)),
            "msvc": parse.msvc_bounds(host_config),
        },
        cccl=parse.cccl_version(wheels["cccl"].text("*/cub/version.cuh")),
        source=measured_source(f"NVIDIA's wheels of {update}", entry.source),
        confidence="measured",
    )


def _help(program: bytes) -> str:
    """ptxas is asked, because the wheels before CUDA 13 have no nvcc."""
    with tempfile.TemporaryDirectory() as folder:
        source, path = Path(folder, "download"), Path(folder, "ptxas")
        source.write_bytes(program)
        # Another thread's child may hold our own descriptor open, and a file open for writing can't be run.
        subprocess.run(["install", source, path], check=True)
        return subprocess.run([path, "--help"], capture_output=True, text=True, check=True).stdout
