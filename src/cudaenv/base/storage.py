"""The cache's folders, and the locks that let several commands share them."""

import hashlib
import os
import re
import shutil
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Literal

from filelock import BaseFileLock, FileLock, Timeout

from cudaenv.base import paths, progress, windows

Section = Literal[
    "conda",
    "repodata",
    "uv",
    "fetched",
    "sources",
    "git",
    "wheels",
    "ccache",
    "logs",
    "tmp",
    "locks",
    "environments",
    "containers",
]

DISK_HINT = "Free some space (`cudaenv cache prune`), or move the cache with CUDAENV_CACHE_DIR=/a/larger/disk."
WAIT_SECONDS = 0.2
TAG = Path("locks/cudaenv.tag")


def root() -> Path:
    """The cache. In a folder that already held other things, it is the subfolder `cudaenv`."""
    chosen = paths.cache_dir()
    names = {entry.name for entry in chosen.iterdir()} if chosen.exists() else set()
    return chosen if names <= {TAG.parent.name} or (chosen / TAG).exists() else chosen / "cudaenv"


def section(name: Section) -> Path:
    """From the first call on, this process counts as a user of the cache, and pruning waits for it."""
    folder = _joined(paths.cache_dir())[0] / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@cache
def _joined(_chosen: Path) -> tuple[Path, BaseFileLock]:
    folder = root()
    locks = folder / TAG.parent
    locks.mkdir(parents=True, exist_ok=True)
    (folder / TAG).touch()
    with exclusive(locks / "gate", "the cache"):
        _other_users(locks)
        membership = FileLock(locks / f"{uuid.uuid4().hex}.user", thread_local=False)
        membership.acquire()
    return folder, membership


def _other_users(locks: Path) -> bool:
    """Forgets those that have ended. The caller holds the gate."""
    found = False
    for file in locks.glob("*.user"):
        try:
            with FileLock(file, timeout=0):
                pass
            file.unlink(missing_ok=True)
        except OSError:
            found = True
    return found


@contextmanager
def alone() -> Iterator[None]:
    """Waits until no other process uses the cache, and keeps new ones waiting meanwhile."""
    folder, membership = _joined(paths.cache_dir())
    membership.release()  # Or two that both want to be alone would wait for each other.
    locks, told = folder / TAG.parent, False
    while True:
        # The gate opens between looks, since a user may be waiting for a child that has yet to join.
        with FileLock(locks / "gate"):
            if not _other_users(locks):
                membership.acquire()
                yield
                return
        if not told:
            progress.note("Waiting for another cudaenv that is using the cache.")
            told = True
        time.sleep(WAIT_SECONDS)


def is_plain(path: Path) -> bool:
    """Whether compilers' command lines, ninja files and shebangs can hold this path unquoted."""
    return bool(re.fullmatch(r"[\w./+-]{1,120}", str(path), re.ASCII))


def digest(text: str | bytes) -> str:
    return hashlib.sha256(text.encode() if isinstance(text, str) else text).hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def exclusive(lock_file: Path, what: str) -> Iterator[None]:
    """The operating system releases it if the process dies."""
    lock = FileLock(lock_file)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        progress.note(f"Waiting for another cudaenv that is working on {what}.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def cache_entry(name: str, what: str) -> Iterator[None]:
    with exclusive(_entry_lock(name), what):
        yield


def is_held(name: str) -> bool:
    """Whether another command is inside that `cache_entry`."""
    try:
        with FileLock(_entry_lock(name), timeout=0):
            return False
    except Timeout:
        return True


def _entry_lock(name: str) -> Path:
    return section("locks") / digest(name)[:32]


@contextmanager
def scratch(*, plain: bool = False) -> Iterator[Path]:
    """A temporary folder, on the cache's file system so that files can be linked into it."""
    parent = section("tmp")
    _sweep(parent)
    place: Path | None = parent
    if plain and not is_plain(parent):
        # Windows' own temporary folder holds the user's name, which may be no plainer.
        place = windows.for_tools(parent) if os.name == "nt" else None
    with tempfile.TemporaryDirectory(prefix="cudaenv-", dir=place, ignore_cleanup_errors=True) as name:
        folder = Path(name)
        with FileLock(folder / "owner"):
            (folder / "work").mkdir()
            yield folder / "work"


def _sweep(parent: Path) -> None:
    """Delete the temporary folders of processes that were killed."""
    for work in parent.glob("cudaenv-*/work"):
        try:
            with FileLock(work.parent / "owner", timeout=0):
                shutil.rmtree(work.parent, ignore_errors=True)
        except OSError:
            continue
