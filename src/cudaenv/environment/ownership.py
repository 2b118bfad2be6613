"""Which top-level entries of a prefix are cudaenv's. It never moves or deletes another."""

import json
import re
from pathlib import Path

from cudaenv.base import paths, storage, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.environment.prefix import SITE_PACKAGES, Prefix

MADE = "made.json"
FOREIGN = "foreign.json"
# Every environment has these, whatever its packages.
_LAYOUT = frozenset({"bin", "conda-meta", "etc", "include", "lib", "share", "Lib", "Library", "Scripts"})
_WRITTEN_IF_ABSENT = frozenset({".gitignore", ".lock", "CACHEDIR.TAG"})
_OUTSIDE_SITE_PACKAGES = re.compile(rb"^(?:\.\./){2,3}([^/,\n]+)", re.MULTILINE)


def refuse_foreign(prefix: Prefix) -> None:
    names = {entry.name for entry in prefix.path.iterdir()} if prefix.path.is_dir() else set()
    if prefix.path.is_file() or (names and not prefix.meta.is_dir()):
        raise InputError(
            f"{prefix.path} exists, and cudaenv didn't make it.",
            "Name a new or empty folder with --prefix. Nothing was changed.",
        )


def made_entries(prefix: Prefix) -> list[Path]:
    """Those of the last finished environment."""
    made = _names(prefix.meta / MADE)
    return [entry for entry in prefix.path.iterdir() if entry.name in made]


def foreign_names(prefix: Prefix) -> list[str]:
    return sorted({entry.name for entry in prefix.path.iterdir()} - _names(prefix.meta / MADE) - {paths.META_DIR})


def refuse_collisions(prefix: Prefix) -> None:
    if taken := sorted(_LAYOUT.intersection(foreign_names(prefix))):
        raise InputError(
            f"{prefix.path / taken[0]} exists, cudaenv didn't make it, and an environment needs that name.",
            "Move it away, or name another folder with --prefix. Nothing was changed.",
        )


def note_foreign_entries(prefix: Prefix) -> None:
    yamlfile.write_atomically(prefix.meta / FOREIGN, json.dumps(foreign_names(prefix)))


def new_entries(prefix: Prefix) -> list[Path]:
    """What an installation, finished or not, has added.

    Being new is not enough: a person may save a file there during a build, or after a kill. Some package has to have
    that name as well.
    """
    old = {paths.META_DIR, *_names(prefix.meta / FOREIGN)}
    known = _LAYOUT | _WRITTEN_IF_ABSENT | _names(prefix.meta / MADE) | _wheels_data(prefix)
    packages = [folder for folder in storage.section("conda").iterdir() if folder.is_dir()]

    def is_installed(name: str) -> bool:
        return name in known or any((folder / name).is_symlink() or (folder / name).exists() for folder in packages)

    return [entry for entry in prefix.path.iterdir() if entry.name not in old and is_installed(entry.name)]


def note_made_entries(prefix: Prefix) -> None:
    """Called just before the environment is marked ready."""
    yamlfile.write_atomically(prefix.meta / MADE, json.dumps([entry.name for entry in new_entries(prefix)]))


def _wheels_data(prefix: Prefix) -> set[str]:
    records = (record.read_bytes() for record in prefix.path.glob(f"{SITE_PACKAGES}/*.dist-info/RECORD"))
    return {name.decode() for record in records for name in _OUTSIDE_SITE_PACKAGES.findall(record)}


def _names(file: Path) -> set[str]:
    return set(json.loads(file.read_bytes())) if file.exists() else set()
