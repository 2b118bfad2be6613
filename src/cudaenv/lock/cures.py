"""Which cures a source's recipe gets when it is locked."""

from collections.abc import Sequence

from msgspec.structs import replace

from cudaenv.base.versions import matches
from cudaenv.catalog import Catalog
from cudaenv.catalog.cures import Breakage, all_cures, header_set
from cudaenv.fetch.tree import content_digest
from cudaenv.lock.model import Lock, Source
from cudaenv.lock.recipe import Recipe, recipe_for
from cudaenv.resolve import Plan


def affects(breakage: Breakage, plan: Plan) -> bool:
    """Whether the plan's versions have that change."""
    when = breakage.when
    if when.platform and plan.platform not in when.platform:
        return False
    values = {"cuda": [plan.cuda], "python": [plan.python], plan.compiler.name: [plan.compiler.version]}
    values["arch"] = [arch.removesuffix("a") for arch in plan.archs]
    if plan.torch:
        values |= {"torch": [plan.torch.version], "torch_cuda": [plan.torch.cuda]}
    return all(
        any(matches(value, specifier) for value in values.get(field, ()))
        for field in when.__struct_fields__
        if isinstance(specifier := getattr(when, field), str)
    )


def cured_recipe(source: Source, plan: Plan, catalog: Catalog, asked: Sequence[str], previous: Lock | None) -> Recipe:
    """With the database's cures, those in `asked`, and those locked before for this very source and toolchain."""
    facts = catalog.package(source.name)
    unchanged = previous and source in previous.sources and previous.plan.summary == plan.summary
    kept = previous.recipe(source.name).cures if previous and unchanged else ()
    wanted = {*(facts.cures if facts else ()), *kept, *asked}
    # In the database's order, so that the same cures make the same recipe, however they were found.
    cures = [cure for cure in all_cures(catalog).values() if cure.id in wanted and affects(cure, plan)]
    return replace(
        recipe_for(source.name, plan, [cure.settings for cure in cures]),
        headers={name: content_digest(header_set(catalog, name)) for cure in cures for name in cure.headers},
        include=tuple(dict.fromkeys(header for cure in cures for header in cure.include)),
        include_folders=tuple(dict.fromkeys(folder for cure in cures for folder in cure.include_folders)),
        cures=tuple(cure.id for cure in cures),
    )
