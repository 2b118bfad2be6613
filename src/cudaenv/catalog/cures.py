"""Changes in torch, CUDA, gcc or setuptools that break old source, and what a recipe can add to undo each."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from cudaenv.base.errors import InputError
from cudaenv.catalog.model import Condition, Entry, Settings
from cudaenv.catalog.store import Catalog

# These end up in paths and on command lines.
FolderName = Annotated[str, msgspec.Meta(pattern=r"^\w[\w.-]*\Z")]
HeaderName = Annotated[str, msgspec.Meta(pattern=r"^\w[\w./-]*\Z")]


class Signs(Entry, frozen=True):
    """Patterns, as in a symptom file. Any one of them is enough."""

    says: tuple[str, ...] = ()
    header: tuple[str, ...] = ()
    library: tuple[str, ...] = ()
    undeclared: tuple[str, ...] = ()
    error: tuple[str, ...] = ()


class Breakage(Entry, frozen=True):
    """`change` says what broke the source, and `when` which versions have that change."""

    id: str
    change: str = ""
    when: Condition = Condition()
    symptom: Signs = Signs()


class Cure(Breakage, frozen=True):
    """`headers` names header sets, and `include` the headers that C++ and CUDA files get first."""

    settings: Settings = Settings()
    headers: tuple[FolderName, ...] = ()
    include: tuple[HeaderName, ...] = ()
    include_folders: tuple[FolderName, ...] = ()
    caution: str = ""


class Incurable(Breakage, frozen=True):
    """`reason` says why no cure is offered. `instead` bounds the versions that avoid it; else `advice` may help."""

    reason: str = ""
    instead: dict[Literal["torch", "cuda", "gcc", "python"], str] = {}
    advice: str = ""


def all_cures(catalog: Catalog) -> dict[str, Cure]:
    return {cure.id: cure for cure in catalog.entries("cures.yaml", list[Cure])}


def all_incurable(catalog: Catalog) -> dict[str, Incurable]:
    """A team's cure takes the place of the entry with its id."""
    cured = all_cures(catalog)
    return {each.id: each for each in catalog.entries("incurable.yaml", list[Incurable]) if each.id not in cured}


def header_set(catalog: Catalog, name: str) -> Path:
    """Its folder. Compilers search `first/` in it before any other folder, and `last/` after all."""
    for layer in reversed(catalog.layers):
        if (folder := layer / "headers" / name).is_dir():
            return folder
    raise InputError(
        f"This cudaenv has no header set {name}.", "Upgrade cudaenv, or set CUDAENV_DATA as the lock's author did."
    )
