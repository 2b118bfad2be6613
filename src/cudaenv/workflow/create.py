"""The commands that change a project's request: `create`, `lock`, `add` and `remove`."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cudaenv.backends.choice import Choice
from cudaenv.base import progress
from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.fetch import Network
from cudaenv.lock.file import LockFile
from cudaenv.lock.project import Project
from cudaenv.request import Request, parse_wish
from cudaenv.workflow import locking, projects
from cudaenv.workflow.locking import Locked
from cudaenv.workflow.requests import Asked, Assembled, assemble, reassemble
from cudaenv.workflow.sync import sources_named

if TYPE_CHECKING:
    from cudaenv.build.verify import Report


class How(NamedTuple):
    """`on_locked` is called once the plan is known, before the slow part."""

    choice: Choice
    network: Network
    on_locked: Callable[[Locked], None]
    upgrade: bool = False
    rebuild: Sequence[str] = ()
    cure: bool = True


class Created(NamedTuple):
    """There is no `report` if the environment was up to date."""

    project: Project
    locked: Locked
    location: str
    report: "Report | None"


def lock(asked: Asked, network: Network, *, upgrade: bool) -> tuple[Project, Locked]:
    project = projects.here()
    with projects.sole_editor(project):
        assembled = assemble(asked, project, Catalog())
        locked = locking.lock(project, assembled, network.logged_in(assembled.logins), _previous(project, upgrade))
        projects.save(project, locked.request, locked.file.content)
    return project, locked


def create(asked: Asked, how: How) -> Created:
    project = projects.here()
    with projects.sole_editor(project):
        return _lock_and_sync(project, assemble(asked, project, Catalog()), how)


def add(asked: Asked, how: How) -> Created:
    project = projects.nearest()
    _existing_request(project)
    with projects.sole_editor(project):
        return _lock_and_sync(project, assemble(asked, project, Catalog()), how)


def drop(names: list[str], how: How) -> Created:
    project = projects.nearest()
    with projects.sole_editor(project):
        return _lock_and_sync(project, reassemble(_without_packages(project, names), project, Catalog()), how)


def _previous(project: Project, upgrade: bool) -> LockFile | None:
    return project.lock() if project.lock_file.exists() and not upgrade else None


def _lock_and_sync(project: Project, assembled: Assembled, how: How) -> Created:
    network = how.network.logged_in(assembled.logins)
    backend, toolkit = how.choice.open(project, network), project.toolkit(assembled.request)
    backend.check(assembled.request, toolkit)
    locked = locking.lock(project, assembled, network, _previous(project, how.upgrade))
    how.on_locked(locked)
    own = locked.file.for_platform(backend.platform(list(locked.file.locks)))
    rebuild = sources_named(how.rebuild, own)
    if not project.lock_file.exists():
        projects.save(project, locked.request, locked.file.content)
    # An existing lock is replaced only once its successor has an environment.
    with projects.saving(project, locked.request, locked.file.content, how.choice):
        if not rebuild and backend.current_request(locked.file.sha256, toolkit):
            progress.step("The environment is up to date")
            return Created(project, locked, backend.location, None)
        return Created(project, locked, backend.location, backend.sync(own, locked.file.sha256, toolkit, rebuild))


def _existing_request(project: Project) -> Request:
    if not (request := project.request()):
        raise InputError(
            f"There is no {project.request_file.name} here.",
            "Start with `cudaenv create --gpu NAME --pkg NAME`.",
        )
    return request


def _without_packages(project: Project, names: list[str]) -> Request:
    request = _existing_request(project)
    real_names = (
        {source.path: source.name for source in project.lock().main.sources} if project.lock_file.exists() else {}
    )
    dropped = set()
    for name in names:
        asked = parse_wish(name)
        found = [
            wish.text
            for wish in request.wishes()
            if asked.key[0] in (wish.key[0], wish.name, wish.path and real_names.get(wish.path))
        ]
        if not found:
            listed = ", ".join(wish.text for wish in request.wishes()) or "no package"
            raise InputError(f"{name} isn't in {project.request_file.name}.", f"It has {listed}.")
        dropped.update(found)
    return request.replace(
        **{key: tuple(text for text in getattr(request, key) if text not in dropped) for key in ("pkg", "editable")}
    )
