"""Which cures a source's recipe gets when it is locked."""

from collections.abc import Sequence

from msgspec.structs import replace

from cudaenv.catalog import Catalog
from cudaenv.catalog.cures import all_cures, header_set
from cudaenv.fetch.tree import content_digest
from cudaenv.lock.model import Lock, Source
from cudaenv.lock.recipe import Recipe, recipe_for
from cudaenv.resolve import Plan


def cured_recipe(source: Source, plan: Plan, catalog: Catalog, asked: Sequence[str], previous: Lock | None) -> Recipe:
    """With the database's cures, those in `asked`, and those locked before for this very source and toolchain."""
    facts, known = catalog.package(source.name), all_cures(catalog)
    unchanged = previous and source in previous.sources and previous.plan.summary == plan.summary
    kept = previous.recipe(source.name).cures if previous and unchanged else ()
    cures = [known[name] for name in dict.fromkeys((*(facts.cures if facts else ()), *kept, *asked)) if name in known]
    return replace(
        recipe_for(source.name, plan, [cure.settings for cure in cures]),
        headers={name: content_digest(header_set(catalog, name)) for cure in cures for name in cure.headers},
        include=tuple(dict.fromkeys(header for cure in cures for header in cure.include)),
        cures=tuple(cure.id for cure in cures),
    )
