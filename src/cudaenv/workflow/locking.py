"""From an assembled request to plans, or to a lockfile, for each of its platforms."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from cudaenv.base import paths, progress
from cudaenv.base.errors import ConflictError
from cudaenv.catalog import Catalog
from cudaenv.fetch import Network
from cudaenv.lock.file import LockFile
from cudaenv.lock.identity import as_locked
from cudaenv.lock.model import Lock, Relaxed
from cudaenv.lock.planning import Planner, explain_lock
from cudaenv.lock.project import Project
from cudaenv.lock.relaxed import rows
from cudaenv.request import Declared, Request
from cudaenv.resolve import Identity, Resolution
from cudaenv.resolve.movable import Pin, with_texts
from cudaenv.resolve.moves import Move
from cudaenv.workflow.offers import with_locked_offers, with_planned_offers
from cudaenv.workflow.platforms import alike, differences, for_platform, with_platform_of_boards
from cudaenv.workflow.requests import Asked, Assembled, assemble

if TYPE_CHECKING:
    from cudaenv.lock.locker import Made

Cures = Mapping[str, Sequence[str]]
_Outcome = tuple[Resolution, list[Move]]


class Planned(NamedTuple):
    """One platform's plan, and the declared pins that had to move for it."""

    resolution: Resolution
    relaxed: tuple[Relaxed, ...] = ()


class Locked(NamedTuple):
    """`request` is what cudaenv.yaml should say beside `file`."""

    request: Request
    file: LockFile
    plans: list[Planned]


def plan(asked: Asked, project: Project, network: Network) -> list[Planned]:
    """Needs no network, and writes nothing."""
    catalog = Catalog()
    assembled = assemble(asked, project, catalog, to_save=False)
    assembled = assembled._replace(request=with_platform_of_boards(assembled.request, catalog))
    previous = project.lock().locks if project.lock_file.exists() and not asked.file else {}

    def outcomes(each: Assembled) -> list[_Outcome]:
        wanted, declared = _wanted(each), each.declared or Declared()
        identities = _local_identities(wanted, project.root)

        def make(platform: str, like: _Outcome | None) -> _Outcome:
            locked = previous.get(platform) or next(iter(previous.values()), None)
            earlier = like[0].plan if like else locked.plan if locked else None
            request = for_platform(wanted, platform, catalog)
            planner = Planner(request, catalog, declared, earlier, pypi_only=network.pypi_only)
            planner.identify(identities)
            return planner.plan()

        return list(alike(wanted.platforms, list(previous), make, lambda outcome: outcome[0].plan).values())

    def moved(offer: Assembled) -> Request:
        return _with_moves(offer, [moves for _, moves in outcomes(offer)])

    try:
        plans = [Planned(resolution, rows(moves)) for resolution, moves in outcomes(assembled)]
    except ConflictError as error:
        raise with_planned_offers(error, assembled, moved) from None
    packages = [{each.name: each.version for each in plan.resolution.plan.packages if each.version} for plan in plans]
    return _with_differences(plans, packages)


def lock(
    project: Project, assembled: Assembled, network: Network, previous: LockFile | None, cures: Cures | None = None
) -> Locked:
    """Writes nothing. A `previous` that still fits is kept as it is, unless there are `cures` to add."""
    catalog = Catalog()
    assembled = assembled._replace(request=with_platform_of_boards(assembled.request, catalog))
    if previous and not cures and _still_fits(previous.main, assembled, project):
        plans = [
            Planned(explain_lock(each, for_platform(each.wanted, name, catalog), catalog), each.relaxed)
            for name, each in previous.locks.items()
        ]
        versions = [each.versions() for each in previous.locks.values()]
        return Locked(assembled.request, previous, _with_differences(plans, versions))

    from cudaenv.fetch.http import Http
    from cudaenv.fetch.listing import Listings
    from cudaenv.lock.locker import Locker
    from cudaenv.lock.published import WheelFinder

    listings, earlier = Listings(Http(network)), previous.locks if previous else {}

    def attempt(each: Assembled) -> dict[str, "Made"]:
        def make(platform: str, like: "Made | None") -> "Made":
            near = like.lock if like else earlier.get(platform) or (previous.main if previous else None)
            request = for_platform(_wanted(each), platform, catalog)
            return Locker(request, project.root, listings, catalog, near, each.declared, cures=cures).lock()

        return alike(each.request.platforms, list(earlier), make, lambda made: made.lock.plan)

    def moved(offer: Assembled) -> Request:
        return _with_moves(offer, [made.moves for made in attempt(offer).values()])

    try:
        results = attempt(assembled)
    except ConflictError as error:
        raise with_locked_offers(error, assembled, moved) from None
    request = _with_moves(assembled, [made.moves for made in results.values()])
    publishers = WheelFinder(listings.http, catalog, request.wheel_indexes())
    locks, plans = [], []
    for platform, (made, resolution, _) in results.items():
        before = earlier.get(platform)
        if before and before.plan.summary != made.plan.summary:
            progress.note(f"This moves from {before.plan.summary} to {made.plan.summary}.")
        relaxed = (*_earlier_rows(before, made, assembled), *made.relaxed)
        whole = replace(made, request=as_locked(request), declared=assembled.declared, relaxed=relaxed)
        locks.append(publishers.added_to(whole, before))
        plans.append(Planned(resolution, relaxed))
    return Locked(request, LockFile.of(locks), _with_differences(plans, [each.versions() for each in locks]))


def _wanted(assembled: Assembled) -> Request:
    return assembled.declared.request.updated_with(assembled.request) if assembled.declared else assembled.request


def _still_fits(lock: Lock, assembled: Assembled, project: Project) -> bool:
    """A new commit that changes no pin is no reason to lock again."""
    then, now = (declared.request if declared else Request() for declared in (lock.declared, assembled.declared))
    return (lock.request, then) == (as_locked(assembled.request), now) and not project.changed_sources(lock)


def _with_moves(assembled: Assembled, moves: Sequence[Sequence[Move]]) -> Request:
    """The pins that -r put into the request are written as they now are, or left open if the platforms differ."""
    texts: dict[Pin, list[str | None]] = defaultdict(list)
    for move in (move for each in moves for move in each):
        own = getattr(assembled.request, move.pin.field, None) or ()
        if move.pin.text in ((own,) if isinstance(own, str) else own):
            texts[move.pin].append(move.text)
    agreed = {pin: new[0] if new == new[:1] * len(moves) else pin.bounded("") for pin, new in texts.items()}
    return with_texts(assembled.request, agreed)


def _earlier_rows(before: Lock | None, made: Lock, assembled: Assembled) -> list[Relaxed]:
    """A pin of -r that moved is in cudaenv.yaml as it now is, so only the earlier lock knows what it was."""
    if not (before and assembled.declared) or assembled.request.repo:
        return []
    plan, moved = made.plan, {row.name for row in made.relaxed}
    now = made.versions() | {"python": plan.python, "cuda": plan.cuda, "gcc": plan.compiler.version}
    now |= {"torch": f"{plan.torch.version}+{plan.torch.tag}"} if plan.torch else {}
    kept = [row for row in before.relaxed if row.name in assembled.declared.origins and row.name not in moved]
    return [row for row in kept if now.get(row.name) == row.now]


def _with_differences(plans: list[Planned], versions: Sequence[Mapping[str, str]]) -> list[Planned]:
    *others, (last, relaxed) = plans
    said = differences([each.resolution.plan for each in plans], versions)
    return [*others, Planned(replace(last, notes=(*last.notes, *said)), relaxed)]


def _local_identities(request: Request, root: Path) -> dict[str, Identity]:
    identities = {}
    for wish in request.wishes():
        if wish.path and not (folder := paths.local(root, wish.path)).is_file():
            from cudaenv.fetch.metadata import read_metadata

            metadata = read_metadata(folder)
            identities[wish.text] = Identity(metadata.name or wish.name, metadata.version, metadata.requires or ())
    return identities
