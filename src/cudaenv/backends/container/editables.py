"""Keeps an editable project live in a container.

It is built in the image's copy, so its binaries are the image's own and never land in the user's folder.
As a container starts, the source files of that copy become links to the mounted ones.
"""

import os
import uuid
from collections.abc import Iterable
from pathlib import Path

import msgspec

from cudaenv.backends.container import layout
from cudaenv.fetch.tree import source_files
from cudaenv.lock.model import Source

_RECORD = Path(layout.ROOT, "editables.json")


class _Editable(msgspec.Struct):
    copy: str
    live: str
    files: list[str]


def record(sources: Iterable[Source]) -> None:
    """Before the build, which mixes its products with the sources."""
    found = [
        _Editable(copy, layout.live_folder(source), [str(file) for file in source_files(Path(copy))])
        for source in sources
        if source.editable and (copy := layout.copy_of(source))
    ]
    if found:
        _RECORD.write_bytes(msgspec.json.encode(found))


def _recorded() -> list[_Editable]:
    return msgspec.json.decode(_RECORD.read_bytes(), type=list[_Editable]) if _RECORD.exists() else []


def open_to_all() -> None:
    """A container's user is not the one who built the image, and has to make the links."""
    for editable in _recorded():
        for folder, _, files in os.walk(editable.copy):
            Path(folder).chmod(0o777)
            for file in (Path(folder, name) for name in files):
                if not file.is_symlink():
                    file.chmod(file.stat().st_mode | 0o444)


def link() -> None:
    for editable in _recorded():
        if os.access(editable.copy, os.W_OK):  # In a read-only image, the copy serves.
            link_tree(Path(editable.copy), Path(editable.live), list(map(Path, editable.files)))


def link_tree(copy: Path, live: Path, files: list[Path]) -> None:
    if not any((live / name).is_file() for name in ("pyproject.toml", "setup.py")):
        return  # Nothing is mounted, so the copy serves.
    folders = {folder for file in files for folder in file.parents if (live / folder).is_dir()}
    added = [
        folder / entry.name
        for folder in folders
        for entry in (live / folder).iterdir()
        if entry.suffix != ".so" and not (copy / folder / entry.name).exists()
    ]
    for file in (*files, *added):
        if not (copy / file).is_symlink():
            # Made aside and moved, since several shells of one container may start at once.
            partial = (copy / file).with_name(uuid.uuid4().hex)
            partial.symlink_to(live / file)
            partial.replace(copy / file)
