"""Cures: what a recipe can add to undo a change in torch, CUDA, gcc or setuptools."""

from pathlib import Path

from cudaenv.base.errors import InputError
from cudaenv.catalog.model import Entry, Settings
from cudaenv.catalog.store import Catalog


class Cure(Entry, frozen=True):
    """`headers` names header sets, and `include` the headers that C++ and CUDA files get first."""

    id: str
    settings: Settings = Settings()
    headers: tuple[str, ...] = ()
    include: tuple[str, ...] = ()


def all_cures(catalog: Catalog) -> dict[str, Cure]:
    return {cure.id: cure for cure in catalog.entries("cures.yaml", list[Cure])}


def header_set(catalog: Catalog, name: str) -> Path:
    """Its folder. Compilers search `first/` in it before any other folder, and `last/` after all."""
    for layer in reversed(catalog.layers):
        if (folder := layer / "headers" / name).is_dir():
            return folder
    raise InputError(
        f"This cudaenv has no header set {name}.", "Upgrade cudaenv, or set CUDAENV_DATA as the lock's author did."
    )
