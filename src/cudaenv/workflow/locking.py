"""From an assembled request to plans, or to a lockfile, for each of its platforms."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from cudaenv.base import paths, progress
from cudaenv.catalog import Catalog
from cudaenv.fetch import Network
from cudaenv.lock.file import LockFile
from cudaenv.lock.model import Relaxed, as_locked
from cudaenv.lock.project import Project
from cudaenv.request import Request
from cudaenv.resolve import Identity, Problem, Resolution, resolve
from cudaenv.workflow.requests import Asked, Assembled, assemble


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
    request = _wanted(assemble(asked, project, catalog, to_save=False))
    previous = project.lock().locks if project.lock_file.exists() and not asked.file else {}
    identities = _local_identities(request, project.root)
    problems = [
        Problem(
            request.replace(platform=platform) if request.platform else request,
            catalog,
            identities=identities,
            previous=previous[platform].plan if platform in previous else None,
            pypi_only=network.pypi_only,
        )
        for platform in request.platforms
    ]
    return [Planned(resolve(problem)) for problem in problems]


def lock(
    project: Project,
    assembled: Assembled,
    network: Network,
    previous: LockFile | None,
    cures: Mapping[str, Sequence[str]] | None = None,
) -> Locked:
    """Writes nothing. A `previous` that still fits is kept as it is, unless there are `cures` to add."""
    from cudaenv.fetch.http import Http
    from cudaenv.lock.locker import explain_lock, make_lock
    from cudaenv.lock.published import WheelFinder

    request, catalog, locked = assembled.request, Catalog(), as_locked(assembled.request)
    fits = previous and (previous.request, previous.main.declared) == (locked, assembled.declared)
    if previous and fits and not cures and not project.changed_sources(previous.main):
        plans = [Planned(explain_lock(each, catalog), each.relaxed) for each in previous.locks.values()]
        return Locked(request, previous, plans)
    locks, plans = [], []
    publishers = WheelFinder(Http(network), catalog, request.wheel_indexes())
    for platform in request.platforms:
        earlier = previous and previous.locks.get(platform)
        wanted = _wanted(assembled).replace(platform=platform if request.platform else None)
        made, resolution = make_lock(wanted, project.root, network, catalog, earlier, cures=cures)
        if earlier and earlier.plan.summary != made.plan.summary:
            progress.note(f"This moves from {earlier.plan.summary} to {made.plan.summary}.")
        locks.append(publishers.added_to(replace(made, request=locked, declared=assembled.declared), earlier))
        plans.append(Planned(resolution, made.relaxed))
    return Locked(request, LockFile.of(locks), plans)


def _wanted(assembled: Assembled) -> Request:
    return assembled.declared.request.updated_with(assembled.request) if assembled.declared else assembled.request


def _local_identities(request: Request, root: Path) -> dict[str, Identity]:
    identities = {}
    for wish in request.wishes():
        if wish.path and not (folder := paths.local(root, wish.path)).is_file():
            from cudaenv.fetch.metadata import read_metadata

            metadata = read_metadata(folder)
            identities[wish.text] = Identity(metadata.name or wish.name, metadata.version, metadata.requires or ())
    return identities
