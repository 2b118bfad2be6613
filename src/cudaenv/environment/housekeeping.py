"""Measures, prunes and clears the cache. An environment has its own link to each file, so none of this harms one."""

import os
import re
import shutil
import time
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from uv import find_uv_bin

from cudaenv.base import processes, storage
from cudaenv.base.errors import CudaenvError, ExternalError
from cudaenv.environment.conda_packages import cache_name
from cudaenv.environment.prefix import Prefix
from cudaenv.lock.file import read_lock
from cudaenv.lock.model import Lock

LOG_DAYS = 30
_HASH = r"[0-9a-f]{40,64}"


class Part(NamedTuple):
    """An entry whose name doesn't match `entries` is someone else's."""

    section: storage.Section
    about: str
    entries: str


PARTS = (
    Part("conda", "toolchains", r"[\w.+-]+-\d[\w.+!]*-[\w.+]+|\.[\w.+!-]+"),
    Part("uv", "torch and other wheels", r"[a-z-]+-v\d+|\.tmp\w+"),
    Part("wheels", "wheels built here", _HASH),
    Part("ccache", "compiled files of your projects", r"[0-9a-f]|tmp|lock"),
    Part("sources", "source archives", _HASH),
    Part("git", "git checkouts", _HASH),
    Part("repodata", "channel listings", r"[0-9a-f]{8,}\..*|shards-v\d+|\.tmp\w+"),
    Part("logs", "build logs", r"\d{8}-\d{6}-.*\.log"),
    Part("containers", "home folders of containers", r".+"),
    Part("tmp", "work in progress", r"(cudaenv|matrix)-.*"),
)


class Usage(NamedTuple):
    """`shared` is the part of `size` that environments link to, which deleting wouldn't free."""

    size: int
    shared: int


def usage() -> dict[Part, Usage]:
    """Needs no lock, and writes nothing."""
    return {part: _measure(storage.root() / part.section) for part in PARTS}


def _measure(folder: Path) -> Usage:
    size = shared = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            try:
                status = Path(parent, name).lstat()
            except FileNotFoundError:
                continue
            size += status.st_size
            shared += status.st_size if status.st_nlink > 1 else 0
    return Usage(size, shared)


def prune() -> int:
    """Deletes the downloads that no environment uses, and old logs. Returns the bytes freed."""
    return _freed_by(_prune)


def clear() -> int:
    return _freed_by(_clear)


def _freed_by(action: Callable[[], None]) -> int:
    def unshared() -> int:
        return sum(used.size - used.shared for used in usage().values())

    with storage.alone():
        before = unshared()
        _delete(list(_entries("tmp")))
        action()
        return max(0, before - unshared())


def _clear() -> None:
    _forget_wheels(keep=set())
    for part in PARTS:
        _delete(list(_entries(part.section)))


def _prune() -> None:
    locks = list(_locks_in_use())
    wheels = [wheel for lock in locks for wheel in lock.wheels]
    sources = {source.commit or source.sha256 for lock in locks for source in lock.sources}
    sources |= {wheel.sha256 for lock in locks for wheel in lock.published.values()}
    packages = {cache_name(package) for lock in locks for package in lock.conda}
    _forget_wheels(keep={wheel.sha256 for wheel in wheels})
    _prune_uv({(wheel.name, wheel.version) for wheel in wheels})
    _delete([entry for entry in _entries("conda") if entry.name.removesuffix(".lock") not in packages])
    _delete([entry for section in ("sources", "git") for entry in _entries(section) if entry.name not in sources])
    _delete(list(_entries("containers")))
    _delete([log for log in _entries("logs") if log.stat().st_mtime < time.time() - LOG_DAYS * 86400])


def forget(names: Collection[str], lock: Lock) -> None:
    """Drops these packages' unpacked files from the cache, so that the next install starts from the locked bytes."""
    with storage.cache_entry("wheel downloads", "downloads"):
        _delete([storage.section("conda") / cache_name(package) for package in lock.conda if package.name in names])
        for wheel in lock.wheels:
            if wheel.name in names:
                (storage.section("fetched") / wheel.sha256).unlink(missing_ok=True)
        processes.run([find_uv_bin(), "cache", "clean", "--no-config", "--cache-dir", storage.section("uv"), *names])


def _locks_in_use() -> Iterator[Lock]:
    for note in storage.section("environments").glob("[0-9a-f]" * 64):
        prefix = Prefix(Path(os.fsdecode(note.read_bytes())))
        if not prefix.meta.is_dir():
            note.unlink()
        # After a killed update, the environment that will come back is in one of cudaenv-meta's folders.
        for file in [prefix.lock_file, *prefix.meta.glob(f"*/{prefix.lock_file.relative_to(prefix.path)}")]:
            try:
                yield read_lock(file)
            except CudaenvError:
                continue


def _forget_wheels(keep: set[str]) -> None:
    """Marks go before the wheels do, so that a kill leaves none that is false."""
    for mark in storage.section("fetched").iterdir():
        if re.fullmatch(_HASH, mark.name) and mark.name not in keep:
            mark.unlink()


def _prune_uv(used: set[tuple[str, str]]) -> None:
    """uv cleans every version of a name or none. But it prunes an unpacked wheel that nothing points to."""
    cache = storage.section("uv")
    for pattern in ("pypi/*/*", "index/*/*/*", "url/*/*/*"):
        for pointer in cache.glob(f"wheels-v*/{pattern}"):
            if (pointer.parent.name, pointer.name.partition("-")[0]) not in used:
                pointer.unlink()
    status, output = processes.run([find_uv_bin(), "cache", "prune", "--no-config", "--cache-dir", cache])
    if status:
        raise ExternalError(f"Can't prune {cache}: {' '.join(output.split())}", "Try `cudaenv cache clear`.")


def _entries(section: storage.Section) -> Iterator[Path]:
    pattern = next(part.entries for part in PARTS if part.section == section)
    return (entry for entry in storage.section(section).iterdir() if re.fullmatch(pattern, entry.name))


def _delete(entries: list[Path]) -> None:
    """A folder first loses its name, so that a kill leaves nothing half deleted that would be taken as whole."""
    trash = storage.section("tmp") / "cudaenv-trash"
    shutil.rmtree(trash, ignore_errors=True)
    for entry in entries:
        if entry.is_symlink() or entry.is_file():
            entry.unlink()
        elif entry.exists():
            shutil.rmtree(entry.rename(trash))
