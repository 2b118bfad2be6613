"""Whether a source's files are compiled in merged units."""

from msgspec.structs import replace

from cudaenv.catalog import Catalog
from cudaenv.lock.model import Source
from cudaenv.lock.recipe import Recipe


def with_merging(recipe: Recipe, source: Source, catalog: Catalog, asked: bool | None) -> Recipe:
    """Unasked, only where a merged build of this release has passed its checks. An editable is never merged."""
    proven = any(
        record.merged and record.result == "ran" and record.version == source.version
        for record in catalog.records(source.name)
    )
    if source.editable or not (proven if asked is None else asked):
        return recipe
    facts = catalog.package(source.name)
    return replace(recipe, merge=True, apart=facts.apart if facts else ())
