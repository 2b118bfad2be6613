"""Knows each package's files, and so finds an environment that was damaged.

Looking at every file would slow an idle `sync`. But a deletion changes its folder's time, so the folders are looked
at first, and the files only if one is newer than the list of folders.
"""

import csv
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from cudaenv.base import yamlfile
from cudaenv.environment.prefix import SITE_PACKAGES, Prefix

# For each package, the size of each file by its path in the prefix.
_Sizes = dict[str, dict[str, int]]
_ANY_SIZE = -1
_SIZES, _FOLDERS = "files.json", "folders"


class Damage(NamedTuple):
    package: str
    missing: list[str]
    changed: list[str]

    def __str__(self) -> str:
        files, how = (self.missing, "missing") if self.missing else (self.changed, "changed")
        return f"{files[0]} is {how}" if len(files) == 1 else f"{files[0]} and {len(files) - 1} more files are {how}"


class _CondaRecord(msgspec.Struct):
    name: str
    files: list[str] = []


def take(prefix: Prefix) -> None:
    """Sizes are as found, since one package may write over another's file."""
    own = [*prefix.path.glob(f"{SITE_PACKAGES}/*cudaenv*.*"), *prefix.path.glob("etc/conda/*/zz-cudaenv.*")]
    own += [*prefix.generated.glob("bin/**/*"), prefix.generated / "toolchain.cmake", prefix.lock_file]
    sizes = {
        package: {file: size for file in files if (size := _size(prefix, file)) is not None}
        for package, files in _listed(prefix).items()
    }
    # A later cudaenv brings these up to date.
    sizes["cudaenv"] = {
        str(file.relative_to(prefix.path)): _ANY_SIZE for file in own if file.is_file() and file.suffix != ".pyc"
    }
    yamlfile.write_atomically(prefix.generated / _SIZES, msgspec.json.encode(sizes))
    _note_sound(prefix, sizes)


def damage(prefix: Prefix) -> list[Damage]:
    sizes, found = _recorded(prefix), []
    for package, files in sizes.items():
        now = {file: _size(prefix, file) for file in files}
        missing = [file for file, size in now.items() if size is None]
        changed = [file for file, size in now.items() if size is not None and files[file] not in (size, _ANY_SIZE)]
        found += [Damage(package, missing, changed)] if missing or changed else []
    with suppress(OSError):  # The environment may be another user's.
        (prefix.generated / _FOLDERS).unlink(missing_ok=True) if found else _note_sound(prefix, sizes)
    return found


def quick_damage(prefix: Prefix, within: str = "") -> list[Damage]:
    """Finds every deletion, and what `damage` has found before. `within` is a folder's path in the prefix."""
    listing = prefix.generated / _FOLDERS
    with suppress(OSError):
        sound_at = listing.stat().st_mtime_ns
        folders = [within] if within else os.fsdecode(listing.read_bytes()).split("\0")
        if all(os.stat(f"{prefix.path}/{folder}").st_mtime_ns <= sound_at for folder in folders):  # noqa: PTH116
            return []
    return damage(prefix)


def _note_sound(prefix: Prefix, sizes: _Sizes) -> None:
    folders = {os.path.dirname(file) for files in sizes.values() for file in files}  # noqa: PTH120
    listing = prefix.generated / _FOLDERS
    yamlfile.write_atomically(listing, os.fsencode("\0".join(sorted(folders))))
    listing.touch()  # Writing it has changed its own folder.


def _recorded(prefix: Prefix) -> _Sizes:
    with suppress(FileNotFoundError, msgspec.DecodeError):
        return msgspec.json.decode((prefix.generated / _SIZES).read_bytes(), type=_Sizes)
    # An environment of state 1 has only its installers' lists.
    return {package: dict.fromkeys(files, _ANY_SIZE) for package, files in _listed(prefix).items()}


def _listed(prefix: Prefix) -> dict[str, list[str]]:
    listed: dict[str, list[str]] = {}
    for record in prefix.path.glob(f"{SITE_PACKAGES}/*.dist-info/RECORD"):
        if not (site := record.parents[1]).parent.is_symlink():
            rows = csv.reader(record.read_text(encoding="utf-8").splitlines())
            name, start = record.parent.name.partition("-")[0].lower().replace("_", "-"), site.relative_to(prefix.path)
            listed[name] = [os.path.normpath(f"{start}/{row[0]}") for row in rows if row]
    # Where conda installed a Python package, its list is the true one.
    for record in prefix.path.glob("conda-meta/*.json"):
        package = msgspec.json.decode(record.read_bytes(), type=_CondaRecord)
        listed[package.name] = [*package.files, f"conda-meta/{record.name}"]
    return {name: [file for file in files if not file.endswith(".pyc")] for name, files in listed.items()}


def _size(prefix: Prefix, file: str) -> int | None:
    try:
        return os.lstat(f"{prefix.path}/{file}").st_size
    except (FileNotFoundError, NotADirectoryError):
        return None


def is_shared(prefix: Prefix, file: str) -> bool:
    """An installed file is usually a hard link into the cache, so a change in place is there too."""
    return Path(prefix.path, file).lstat().st_nlink > 1
