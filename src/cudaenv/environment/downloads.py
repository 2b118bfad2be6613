"""Fetches all that a lock names, both kinds at once, after a look at the free space."""

import shutil
import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path

from cudaenv.base import processes, progress, storage
from cudaenv.base.errors import ExternalError
from cudaenv.base.threads import in_background
from cudaenv.environment.conda_packages import install_conda, missing_conda
from cudaenv.environment.prefix import Prefix
from cudaenv.environment.wheels import fetch_wheels, install_files, install_wheels, missing_wheels
from cudaenv.fetch import Network
from cudaenv.lock.model import CondaPackage, Lock, Wheel

__all__ = [
    "check_space",
    "fetch_wheels",
    "install_conda",
    "install_conda_while_fetching",
    "install_files",
    "install_wheels",
    "missing_conda",
    "missing_wheels",
]

# Unpacked sizes, measured and rounded up. An index doesn't always give a wheel's size, so the lock has none.
CONDA_EXPANSION = 4
_WHEEL_BYTES = {"torch": 1_600_000_000, "triton": 700_000_000, "nvidia": 250_000_000}
_CONDA, _WHEELS = "conda packages", "wheels, unpacked"


def check_space(lock: Lock, prefix: Prefix | None) -> None:
    def size(conda: Sequence[CondaPackage], wheels: Sequence[Wheel]) -> int:
        kinds = ["nvidia" if wheel.name.startswith("nvidia-") else wheel.name for wheel in wheels]
        return CONDA_EXPANSION * sum(package.size for package in conda) + sum(_WHEEL_BYTES.get(k, 0) for k in kinds)

    cache = storage.section("conda").parent
    needs = [(cache, size(missing_conda(lock), missing_wheels(lock)), storage.DISK_HINT)]
    if prefix and prefix.path.stat().st_dev != cache.stat().st_dev:
        hint = "Use --prefix on a larger disk, or put CUDAENV_CACHE_DIR on this one so that files are shared."
        needs.append((prefix.path, size(lock.conda, lock.wheels), hint))
    for folder, needed, hint in needs:
        if (free := shutil.disk_usage(folder).free) < needed:
            raise ExternalError(
                f"This needs about {needed / 1e9:.1f} GB in {folder}, which has {free / 1e9:.1f} GB free.",
                hint,
            )


def install_conda_while_fetching(lock: Lock, network: Network, prefix: Prefix) -> None:
    """The wheels are only fetched: installing them needs the prefix's Python."""
    conda, wheels = missing_conda(lock), missing_wheels(lock)
    counts = f"{len(lock.conda)} conda packages and {len(lock.wheels)} wheels"
    progress.step(f"Installing {counts}, {len(conda) + len(wheels) or 'none'} of them to download")
    ended = threading.Event()
    fetched = in_background(partial(fetch_wheels, lock, network))
    counting = in_background(partial(_count, lock, conda, fetched if wheels else None, ended))
    try:
        install_conda(lock, network, prefix.path, prefix.home)
        fetched.result()
    finally:
        ended.set()
        wait([counting])


def _count(lock: Lock, conda: Sequence[CondaPackage], wheels: Future[None] | None, ended: threading.Event) -> None:
    """Neither installer tells how far it is, so this looks at the cache."""
    total, earlier = sum(package.size for package in conda), _wheel_folders() if wheels else set()
    unpacked = 0
    try:
        while not ended.wait(processes.POLL_SECONDS):
            if left := sum(package.size for package in missing_conda(lock)):
                progress.count(_CONDA, total - left, total, "bytes")
            else:
                progress.counted(_CONDA)
            if wheels and not wheels.done():
                # A folder that moves while it is read goes uncounted, and a count that falls restarts its clock.
                unpacked = max(unpacked, sum(map(_bytes_in, _wheel_folders() - earlier)))
                progress.count(_WHEELS, unpacked, None, "bytes")
            else:
                progress.counted(_WHEELS)
    finally:
        progress.counted(_CONDA)
        progress.counted(_WHEELS)


def _wheel_folders() -> set[Path]:
    """uv unpacks a wheel into a temporary folder as it arrives, and then moves that to its archive."""
    return {folder for pattern in (".tmp*", "archive-v*/*") for folder in storage.section("uv").glob(pattern)}


def _bytes_in(folder: Path) -> int:
    with suppress(OSError):
        return sum(file.lstat().st_size for file in folder.rglob("*"))
    return 0
