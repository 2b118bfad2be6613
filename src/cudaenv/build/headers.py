"""The compatibility headers that a recipe names."""

from pathlib import Path

from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.catalog.cures import header_set
from cudaenv.fetch.tree import content_digest
from cudaenv.lock.recipe import Recipe


def header_sets(recipe: Recipe) -> list[Path]:
    """Their folders, each checked against the hash in the lock."""
    folders = {name: header_set(Catalog(), name) for name in recipe.headers}
    for name, folder in folders.items():
        if content_digest(folder) != recipe.headers[name]:
            raise InputError(
                f"The header set in {folder} is not the locked one.", "Restore it, or run `cudaenv lock --upgrade`."
            )
    return list(folders.values())
