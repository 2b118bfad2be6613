"""Replaces an environment so that a failure, or a kill at any point, can be undone.

A conda prefix can't be made elsewhere and renamed. So the old one's entries move aside inside the prefix,
and move back unless the new one becomes ready. Which of these exist in cudaenv-meta tells the phase:

    ready.json    a whole environment is in place
    foreign.json  a replacement has begun; it lists the top-level names that cudaenv didn't make
    leaving/      the old entries are moving out, or back
    previous/     the old entries are all in there; what is in the prefix is new and unfinished
    discarded-*   being deleted

Undoing only renames and deletes, so it works on a full disk.
"""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cudaenv.base import storage, yamlfile
from cudaenv.environment import ownership
from cudaenv.environment.ownership import FOREIGN, MADE, note_made_entries, refuse_foreign
from cudaenv.environment.prefix import Prefix

__all__ = ["claimed", "note_made_entries", "refuse_foreign", "remove", "replacing"]


@contextmanager
def claimed(prefix: Prefix) -> Iterator[None]:
    """Sole use of the prefix, with any interrupted replacement undone."""
    refuse_foreign(prefix)
    prefix.meta.mkdir(parents=True, exist_ok=True)
    with storage.exclusive(prefix.meta / "lock", str(prefix.path)):
        _recover(prefix)
        yield


@contextmanager
def replacing(prefix: Prefix) -> Iterator[None]:
    """The body fills an empty prefix, and ends by marking it ready."""
    ownership.refuse_collisions(prefix)
    location = os.fsencode(prefix.path)
    yamlfile.write_atomically(storage.section("environments") / storage.digest(location), location)
    if not prefix.ready_file.exists():
        _discard(prefix, [*ownership.made_entries(prefix), prefix.meta / MADE])
    ownership.note_foreign_entries(prefix)
    try:
        if prefix.ready_file.exists():
            leaving = prefix.meta / "leaving"
            leaving.mkdir()
            for entry in [prefix.ready_file, *ownership.made_entries(prefix), *prefix.meta.glob(MADE)]:
                entry.rename(leaving / entry.name)
            leaving.rename(prefix.meta / "previous")
        yield
    finally:
        _recover(prefix)


def remove(prefix: Prefix) -> list[str]:
    """Returns the names that stay because cudaenv didn't make them."""
    with claimed(prefix):
        foreign = ownership.foreign_names(prefix)
        _discard(prefix, [prefix.ready_file, *ownership.made_entries(prefix)])
        if prefix.home.is_symlink():
            prefix.home.unlink()
        shutil.rmtree(prefix.meta, ignore_errors=True)
    shutil.rmtree(prefix.meta, ignore_errors=True)  # Windows can't delete the lock's file while it is held.
    with suppress(OSError):
        prefix.path.rmdir()
    return foreign


def _discard(prefix: Prefix, entries: list[Path]) -> None:
    for entry in entries:
        with suppress(FileNotFoundError):
            entry.rename(prefix.meta / f"discarded-{uuid.uuid4().hex[:8]}")
    for entry in prefix.meta.glob("discarded*"):
        if entry.is_symlink() or not entry.is_dir():
            with suppress(PermissionError):  # On Windows, a DLL that another environment has loaded.
                entry.unlink()
        else:
            shutil.rmtree(entry, ignore_errors=True)  # On NFS, a file that is in use stays until the next time.


def _recover(prefix: Prefix) -> None:
    leaving, previous, under_way = (prefix.meta / name for name in ("leaving", "previous", FOREIGN))
    if under_way.exists() and not prefix.ready_file.exists() and not leaving.exists():
        # lib goes last, since the wheels' records in it tell which of the others are ours.
        unfinished = sorted(ownership.new_entries(prefix), key=lambda entry: entry.name.lower() == "lib")
        _discard(prefix, [*unfinished, prefix.meta / MADE])
        if previous.exists():
            previous.rename(leaving)
    if leaving.exists():
        for entry in sorted(leaving.iterdir(), key=lambda entry: entry.name == prefix.ready_file.name):
            entry.rename((prefix.meta if entry.name in (MADE, prefix.ready_file.name) else prefix.path) / entry.name)
        leaving.rmdir()
    _discard(prefix, [previous, under_way])
