"""Locks the best plan that the channels and indexes can supply."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from cudaenv.base import progress
from cudaenv.base.errors import ConflictError, CudaenvError, ExternalError
from cudaenv.catalog import Catalog
from cudaenv.fetch import Network
from cudaenv.fetch.http import Http
from cudaenv.lock.conda import CondaSolver
from cudaenv.lock.cures import cured_recipe
from cudaenv.lock.findings import known_version, unplanned
from cudaenv.lock.merging import with_merging
from cudaenv.lock.model import FORMAT_VERSION, Lock, Source, as_locked
from cudaenv.lock.recipe import Recipe, recipe_for
from cudaenv.lock.shortfall import NoWheelError, ShortfallError
from cudaenv.lock.sources import SourceFinder
from cudaenv.lock.wheels import WheelSolver
from cudaenv.request import Request
from cudaenv.resolve import Identity, Plan, Problem, Resolution, resolutions, resolve

MakeRecipe = Callable[[Source, Plan], Recipe]


def make_lock(
    request: Request,
    root: Path,
    network: Network,
    catalog: Catalog,
    previous: Lock | None = None,
    waived: frozenset[str] = frozenset(),
    cures: Mapping[str, Sequence[str]] | None = None,
) -> tuple[Lock, Resolution]:
    """Paths in `request` are relative to `root`. The pins of `previous` are kept where they still fit.

    `cures` gives the ids of those to add, by the source's name.
    """
    http = Http(network)
    finder = SourceFinder(http, root, previous.sources, previous.request) if previous else SourceFinder(http, root, ())
    earlier_plan = previous.plan if previous else None

    def problem_with(identities: dict[str, Identity]) -> Problem:
        return Problem(
            request,
            catalog,
            identities=identities,
            previous=earlier_plan,
            waived=waived,
            pypi_only=network.pypi_only,
        )

    resolve(problem_with({}))  # Refuses an impossible request before anything is fetched.
    given = {wish.text: finder.given(wish) for wish in request.wishes() if wish.has_source}
    problem = problem_with(
        {text: Identity(source.name, known_version(source), source.requires) for text, source in given.items()}
    )
    conda = CondaSolver(problem, network, previous.conda if previous else ())
    wheels = WheelSolver(problem, finder, given, previous.versions() if previous else {})

    def make_recipe(source: Source, plan: Plan) -> Recipe:
        recipe = cured_recipe(source, plan, catalog, (cures or {}).get(source.name, ()), previous)
        return with_merging(recipe, source, catalog, request.merge)

    shortfalls: list[ShortfallError] = []
    found = _first_that_locks(problem, conda, wheels, make_recipe, shortfalls)
    if not found and any(isinstance(shortfall, NoWheelError) for shortfall in shortfalls):
        wheels.avoids_building = False
        shortfalls = [shortfall for shortfall in shortfalls if not isinstance(shortfall, NoWheelError)]
        found = _first_that_locks(problem, conda, wheels, make_recipe, shortfalls)
    if not found:
        raise _nothing_locks(shortfalls)
    return found


def _first_that_locks(
    problem: Problem, conda: CondaSolver, wheels: WheelSolver, make_recipe: MakeRecipe, shortfalls: list[ShortfallError]
) -> tuple[Lock, Resolution] | None:
    """Adds to `shortfalls` as it goes."""
    channels = {toolkit.version: toolkit.channel for toolkit in problem.catalog.toolkits}
    first: Plan | None = None
    for resolution in resolutions(problem):
        plan = resolution.plan
        first = first or plan
        if any(shortfall.rules_out(plan) for shortfall in shortfalls):
            continue
        # A gap in one channel is no reason to fall back by a whole CUDA major into another.
        if channels[plan.cuda] != channels[first.cuda] and not any(shortfall.of_packages for shortfall in shortfalls):
            continue
        progress.step(f"Locking {plan.summary}")
        wheels.problem = problem.case_of(plan)
        try:
            lock = _lock(problem, plan, conda, wheels, make_recipe)
        except ShortfallError as shortfall:
            progress.note(f"Moving on to the next valid set: {textwrap.shorten(str(shortfall), 200, placeholder=' …')}")
            shortfalls.append(shortfall)
            continue
        if found := unplanned(problem, plan, lock.wheels, lock.sources):
            conda.problem = wheels.problem = problem.variant(found={**problem.found, **found})
            return _first_that_locks(wheels.problem, conda, wheels, make_recipe, shortfalls)
        return lock, replace(resolution, plan=lock.plan)
    return None


def _nothing_locks(shortfalls: list[ShortfallError]) -> CudaenvError:
    if clashes := [shortfall for shortfall in shortfalls if shortfall.of_packages]:
        return ConflictError(
            f"The packages fit no torch and Python that this request allows: {clashes[0]}",
            "Loosen one of the pins named there.",
        )
    return ExternalError(
        f"No valid set can be had: {shortfalls[0]}.",
        "Loosen --cuda, --gcc, --python or --torch; use a complete mirror (--torch-index URL for PyTorch's); "
        "or name a toolkit with --toolkit PATH.",
    )


def explain_lock(lock: Lock, catalog: Catalog) -> Resolution:
    """The reasons for a lock's plan, as far as today's database still gives that plan."""
    with suppress(CudaenvError):
        resolution = resolve(Problem(lock.wanted.replace(platform=lock.plan.platform), catalog, previous=lock.plan))
        if resolution.plan.summary == lock.plan.summary:
            return replace(resolution, plan=lock.plan)
    reasons = dict.fromkeys(("torch", "cuda", "compiler", "cccl", "python", "min_driver"), "as locked")
    note = "Today's database would choose otherwise; `cudaenv lock --upgrade` follows it."
    return Resolution(lock.plan, lock.request.gpu, "inferred", reasons, (note,))


def _lock(problem: Problem, plan: Plan, conda: CondaSolver, wheel_solver: WheelSolver, make_recipe: MakeRecipe) -> Lock:
    """Which sources get built shows only in the answer, so it is asked for again if their recipes need more."""
    known = [recipe_for(name, plan) for name in (None, *(package.name for package in plan.packages))]
    while True:
        conda_tools, requirements = tools = _tools(known)
        toolchain = conda.solve(plan, conda_tools)
        python = next(package.version for package in toolchain if package.name == "python")
        wheels, sources = wheel_solver.solve(plan, python, requirements)
        recipes = {source.name: make_recipe(source, plan) for source in sources if not source.is_wheel}
        known += recipes.values()
        if _tools(known) == tools:
            break
    if plan.torch and not any(wheel.name.startswith("nvidia-cusparse") for wheel in wheels):
        toolchain = conda.solve(plan, conda_tools, with_libraries=True)
    lock = Lock(FORMAT_VERSION, as_locked(problem.request), plan, toolchain, wheels, sources, recipes)
    versions = lock.versions()
    packages = [
        replace(package, version=versions[package.name]) for package in plan.packages if package.name in versions
    ]
    return replace(lock, plan=replace(plan, packages=tuple(sorted(packages, key=lambda package: package.name))))


def _tools(recipes: Sequence[Recipe]) -> tuple[list[str], list[str]]:
    return (
        sorted({spec for recipe in recipes for spec in recipe.conda}),
        sorted({text for recipe in recipes for text in recipe.requirements}),
    )
