"""Whether a source's files are compiled in merged units."""

from msgspec.structs import replace

from cudaenv.catalog import Catalog
from cudaenv.lock.model import Source
from cudaenv.lock.recipe import Recipe


def with_merging(recipe: Recipe, source: Source, catalog: Catalog, asked: bool | None) -> Recipe:
    """Unasked, only where a merged build of this very code has passed its checks. An editable is never merged."""
    facts = catalog.package(source.name)
    # A fork or a folder can have the version of a release, and other code.
    is_tag = facts and facts.origin == "tag" and (source.ref or "").lstrip("vV") == source.version
    commit = "/".join(filter(None, [source.commit, source.subdirectory]))
    proven = any(
        (source.index or is_tag) if record.is_of_release else source.commit and record.exact.get("source") == commit
        for record in catalog.records(source.name)
        if record.merged and record.result == "ran" and record.version == source.version
        if not record.platform.startswith("win")  # Nothing is merged there.
    )
    if source.editable or not (proven if asked is None else asked):
        return recipe
    return replace(recipe, merge=True, apart=facts.apart if facts else ())
