"""Locks the best plan that the channels and indexes can supply."""

import textwrap
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from cudaenv.base import progress
from cudaenv.base.errors import ConflictError, CudaenvError, ExternalError, InputError
from cudaenv.base.versions import key
from cudaenv.catalog import Catalog
from cudaenv.fetch import Network
from cudaenv.fetch.http import Http
from cudaenv.fetch.listing import Listings
from cudaenv.lock.agreement import broken
from cudaenv.lock.conda import CondaSolver
from cudaenv.lock.cures import cured_recipe
from cudaenv.lock.findings import known_version, unplanned
from cudaenv.lock.identity import as_locked
from cudaenv.lock.merging import with_merging
from cudaenv.lock.model import FORMAT_VERSION, Lock
from cudaenv.lock.notes import notes
from cudaenv.lock.planning import Planner
from cudaenv.lock.recipe import Recipe, recipe_for
from cudaenv.lock.relaxed import as_decided, refuse_moves, rows, with_reasons, with_strangers
from cudaenv.lock.shortfall import BetterSetError, ShortfallError, UnplannedError
from cudaenv.lock.sources import SourceFinder
from cudaenv.lock.supply import Supply
from cudaenv.lock.wheels import WheelSolver
from cudaenv.request import Declared, Request
from cudaenv.resolve import Found, Identity, Plan, Resolution, resolutions
from cudaenv.resolve.moves import Move, moves
from cudaenv.resolve.moving import Alternative, Mover

# Each clash of packages costs runs of the resolver, and one that outlasts these is no matter of torch or Python.
MAX_CLASHES = 12


class Made(NamedTuple):
    lock: Lock
    resolution: Resolution
    moves: list[Move]


def make_lock(
    request: Request,
    root: Path,
    network: Network,
    catalog: Catalog,
    previous: Lock | None = None,
    waived: frozenset[str] = frozenset(),
    cures: Mapping[str, Sequence[str]] | None = None,
) -> tuple[Lock, Resolution]:
    """For a request that is all the user's own."""
    return Locker(request, root, Listings(Http(network)), catalog, previous, waived=waived, cures=cures).lock()[:2]


class Locker:
    """Paths in `request` are relative to `root`. The pins of `previous` are kept where they still fit.

    `previous` may be another platform's lock. `cures` gives the ids of those to add, by the source's name.
    """

    def __init__(
        self,
        request: Request,
        root: Path,
        listings: Listings,
        catalog: Catalog,
        previous: Lock | None = None,
        declared: Declared | None = None,
        waived: frozenset[str] = frozenset(),
        cures: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.request, self.catalog, self.previous, self.cures = request, catalog, previous, cures or {}
        http, declared = listings.http, declared or Declared()
        earlier = previous.plan if previous else None
        self.planner = Planner(request, catalog, declared, earlier, pypi_only=http.network.pypi_only, waived=waived)
        self.planner.check()
        finder = (
            SourceFinder(http, root, previous.sources, previous.wanted) if previous else SourceFinder(http, root, ())
        )
        given = finder.all_given(request.wishes())
        self.planner.identify({text: Identity(s.name, known_version(s), s.requires) for text, s in given.items()})
        self.supply = Supply(finder, listings, given, previous.versions() if previous else {}, declared)
        self.conda = CondaSolver(http.network, previous.conda if previous else ())
        self.shortfalls: list[ShortfallError] = []

    def lock(self) -> Made:
        found: dict[str, Found] = {}
        while True:
            try:
                return self._agreed(self._best(found), found)
            except UnplannedError as news:
                found |= news.found

    def _agreed(self, made: Made, found: Mapping[str, Found]) -> Made:
        """Plans again where one package bounds another that the plan chose. If that fails, the lock has a warning."""
        bounds = [bound for bound in broken(made.lock.versions(), (), self.catalog) if bound not in self.planner.bounds]
        if bounds := [bound for bound in bounds if bound.name == "torch" or self.catalog.package(bound.name)]:
            self.planner.bounds += bounds
            with suppress(ConflictError, InputError):
                return self._agreed(self._best(found), found)
        return made

    def _best(self, found: Mapping[str, Found]) -> Made:
        mover = self.planner.mover(found, self.supply.python_cost)
        for alternative in mover.alternatives():
            made = self._first_that_locks(mover, alternative, is_choosy=True)
            if not made and any(isinstance(shortfall, BetterSetError) for shortfall in self.shortfalls):
                self.shortfalls = [each for each in self.shortfalls if not isinstance(each, BetterSetError)]
                made = self._first_that_locks(mover, alternative, is_choosy=False)
            if made:
                self.shortfalls = [each for each in self.shortfalls if not isinstance(each, BetterSetError)]
                refuse_moves(self.request, made.moves)
                return made
        raise _nothing_locks(self.shortfalls)

    def _first_that_locks(self, mover: Mover, alternative: Alternative, *, is_choosy: bool) -> Made | None:
        problem, shortfalls = alternative.problem, self.shortfalls
        channels = {toolkit.version: toolkit.channel for toolkit in self.catalog.toolkits}
        seen: list[Plan] = []

        def passed_over(plan: Plan) -> bool:
            seen[:] = seen or [plan]
            # A gap in one channel is no reason to fall back by a whole CUDA major into another.
            falls_back = channels[plan.cuda] != channels[seen[0].cuda] and key(plan.cuda) < key(seen[0].cuda)
            if falls_back and not any(shortfall.of_packages for shortfall in shortfalls):
                return True
            return any(shortfall.rules_out(plan) for shortfall in shortfalls)

        for resolution in resolutions(problem, passed_over):
            progress.step(f"Locking {resolution.plan.summary}")
            try:
                lock, moved = self._lock(alternative, resolution.plan, is_choosy)
            except ShortfallError as shortfall:
                shortfalls.append(shortfall)
                if sum(each.of_packages for each in shortfalls) >= MAX_CLASHES:
                    raise _nothing_locks(shortfalls) from None
                reason = textwrap.shorten(str(shortfall), 200, placeholder=" …")
                progress.note(f"Moving on to the next valid set: {reason}")
                continue
            if news := unplanned(problem, resolution.plan, lock.wheels, lock.sources):
                raise UnplannedError(news)
            moved = [*(self._completed(move, lock) for move in moves(mover, alternative, lock.plan)), *moved]
            moved += self.planner.left_out
            said = (*resolution.notes, *notes(lock, problem, self.supply))
            resolution = with_reasons(replace(resolution, plan=lock.plan, notes=said), self.planner.pins, moved)
            day = self.supply.declared.date
            best = f"the nearest to {day} that fits" if day else "the newest that fits"
            how = f"as locked, or else {best}" if self.previous else best
            resolution = as_decided(with_strangers(resolution, lock.recipes), how)
            return Made(replace(lock, relaxed=rows(moved)), resolution, moved)
        return None

    def _completed(self, move: Move, lock: Lock) -> Move:
        """With what only locking could tell: the release of a pin that was let go, and why, if no rule forced it."""
        if move.now == "any" and (version := lock.versions().get(move.pin.name)):
            move = move._replace(now=version, text=move.pin.bounded(f"=={version}"))
        if bound := next((bound for bound in self.planner.bounds if bound.name == move.pin.name), None):
            return move._replace(rule=bound.rule, reason=bound.reason)
        if move.rule:
            return move
        reasons = [str(each) for each in self.shortfalls if not isinstance(each, BetterSetError)]
        naming = [reason for reason in reasons if move.pin.name in reason.lower()]
        return move._replace(rule="no-lock", reason=(*naming, *reasons, "no set with it could be locked")[0])

    def _lock(self, alternative: Alternative, plan: Plan, is_choosy: bool) -> tuple[Lock, list[Move]]:
        """Which sources get built shows only in the answer, so it is asked for again if their recipes need more."""
        problem = alternative.problem
        held = [pin for pin in self.planner.pins if pin not in alternative.moved]
        self.supply.dropped = {pin.name for pin in alternative.moved if not plan.package(pin.name)} - {"torch"}
        self.supply.dropped |= set(map(canonicalize_name, self.request.without))
        solver = WheelSolver(self.supply, problem, held, is_choosy)
        known = [recipe_for(name, plan) for name in (None, *(package.name for package in plan.packages))]
        while True:
            conda_tools, requirements = tools = _tools(known)
            toolchain, in_conda = self.conda.solve(problem, plan, conda_tools, held)
            python = next(package.version for package in toolchain if package.name == "python")
            wheels, sources, in_wheels = solver.solve(plan, python, requirements)
            recipes = {}
            for source in (source for source in sources if not source.is_wheel):
                recipe = cured_recipe(source, plan, self.catalog, self.cures.get(source.name, ()), self.previous)
                recipes[source.name] = with_merging(recipe, source, self.catalog, self.request.merge)
            known += recipes.values()
            if _tools(known) == tools:
                break
        if plan.torch and not any(wheel.name.startswith("nvidia-cusparse") for wheel in wheels):
            toolchain, in_conda = self.conda.solve(problem, plan, conda_tools, held, with_libraries=True)
        lock = Lock(FORMAT_VERSION, as_locked(self.request), plan, toolchain, wheels, sources, recipes)
        versions = lock.versions()
        packages = [replace(each, version=versions[each.name]) for each in plan.packages if each.name in versions]
        packages.sort(key=lambda package: package.name)
        return replace(lock, plan=replace(plan, packages=tuple(packages))), [*in_conda, *in_wheels]


def _nothing_locks(shortfalls: list[ShortfallError]) -> CudaenvError:
    """A clash that another Python would mend is the last to blame."""
    clashes = [each for each in shortfalls if each.of_packages]
    if clashes := sorted(clashes, key=lambda each: (isinstance(each, BetterSetError), each.of_python)):
        return ConflictError(f"The packages don't fit together: {clashes[0]}.", "Loosen one of the pins named there.")
    return ExternalError(
        f"No valid set can be had: {shortfalls[0]}.",
        "Loosen --cuda, --gcc, --python or --torch; use a complete mirror (--torch-index URL for PyTorch's); "
        "or name a toolkit with --toolkit PATH.",
    )


def _tools(recipes: Sequence[Recipe]) -> tuple[list[str], list[str]]:
    return (
        sorted({spec for recipe in recipes for spec in recipe.conda}),
        sorted({text for recipe in recipes for text in recipe.requirements}),
    )
