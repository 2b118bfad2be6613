"""Prefers the releases of a repository's own day, since old code seldom runs with this month's libraries."""

from collections.abc import Mapping

from cudaenv.catalog.torch_parts import COMPANIONS, comes_with_torch
from cudaenv.lock.supply import Supply
from cudaenv.resolve import Plan, Problem
from cudaenv.resolve.moving import settled_on
from cudaenv.resolve.problem import agreements


def releases_of_the_day(supply: Supply, problem: Problem, plan: Plan, asked: Mapping[str, str]) -> dict[str, str]:
    """`asked` has the bounds of each name. What must suit the GPU, and what is locked already, is left alone."""
    if not supply.declared.date:
        return {}
    catalog, shelf = problem.catalog, supply.shelf(problem)
    names = [
        name
        for name in asked
        if not (name in supply.preferences or name in COMPANIONS or comes_with_torch(name) or catalog.package(name))
        and not agreements(catalog).cuda_in_name(name)
    ]
    supply.listings.read(names)
    day = max(supply.declared.date, settled_on(plan.python, catalog))
    tools_day = max(day, catalog.platforms.oldest_build_tools or "")
    tools = catalog.platforms.build_requirements
    found = {name: shelf.of_day(name, asked[name], tools_day if name in tools else day, plan.python) for name in names}
    return {name: str(release.version) for name, release in found.items() if release}
