"""Gives an image the system libraries that wheels expect of any desktop, such as OpenCV's libGL."""

import ctypes
import mmap
import re
import shutil
from collections.abc import Sequence
from importlib.metadata import distributions
from pathlib import Path

from packaging.utils import canonicalize_name

from cudaenv.backends.container import layout
from cudaenv.base import processes, progress
from cudaenv.base.errors import ExternalError
from cudaenv.catalog.torch_parts import comes_with_torch
from cudaenv.environment.prefix import Prefix
from cudaenv.fetch import Network
from cudaenv.lock.model import Lock


def wanted_libraries(lock: Lock, site_packages: Path) -> set[str]:
    """Those that a wheel's binary names, to link or to load, and those that a package is known to load from Python."""
    known = layout.defaults()
    found = {library for name in lock.versions() for library in known.loaded_by_name.get(name, ())}
    endings = b"|".join(re.escape(name.removeprefix("lib").encode()) for name in known.system_libraries)
    pattern = re.compile(rb"lib(?:%b)(?=\0)" % endings)
    for distribution in distributions(path=[str(site_packages)]):
        if comes_with_torch(canonicalize_name(distribution.name)):
            continue
        binaries = [site_packages / file for file in distribution.files or () if ".so" in file.suffixes]
        named: set[str] = set()
        for binary in (binary for binary in binaries if binary.is_file() and binary.stat().st_size):
            with binary.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                named.update(name.decode() for name in pattern.findall(content))
        found |= named - {binary.name for binary in binaries}
    return found


def install_libraries(lock: Lock, prefix: Prefix, network: Network) -> None:
    if not (lacking := sorted(name for name in wanted_libraries(lock, prefix.site_packages) if not _loads(name))):
        return
    if shutil.which("apt-get"):
        install(sorted({layout.defaults().system_libraries[name] for name in lacking}), network)
    else:
        progress.note(f"The base image lacks {', '.join(lacking)}, and has no apt-get. Choose one that has them.")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install(packages: Sequence[str], network: Network) -> None:
    names, hint = ", ".join(packages), "Use a base image that has them, or whose apt-get can reach its mirror."
    if network.offline:
        raise ExternalError(f"The image needs the system's {names}.", "Run the command without --offline.")
    progress.step(f"Installing the system's {names}")
    if (result := processes.run(["sh", f"{layout.KIT}/apt.sh", *packages])).status:
        raise ExternalError(f"Can't install {names}: {result.output.strip()[-500:]}", hint)
