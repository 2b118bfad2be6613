"""The commands that change a project's request: `create`, `lock`, `add` and `remove`."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cudaenv.backends.choice import Choice
from cudaenv.base import progress
from cudaenv.base.errors import BuildError, InputError
from cudaenv.catalog import Catalog
from cudaenv.fetch import Network
from cudaenv.lock.file import LockFile
from cudaenv.lock.model import Lock
from cudaenv.lock.project import Project
from cudaenv.request import Request
from cudaenv.workflow import locking, projects
from cudaenv.workflow.locking import Locked
from cudaenv.workflow.requests import Asked, Assembled, assemble, reassemble, without_packages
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
        request = without_packages(project, _existing_request(project), names)
        return _lock_and_sync(project, reassemble(request, project, Catalog()), how)


def _previous(project: Project, upgrade: bool) -> LockFile | None:
    return project.lock() if project.lock_file.exists() and not upgrade else None


def _lock_and_sync(project: Project, assembled: Assembled, how: How) -> Created:
    run = _Run(project, assembled, how)
    if not project.lock_file.exists():
        projects.save(project, run.first.request, run.first.file.content)
    try:
        report = run.build()
    except BuildError as error:
        from cudaenv.workflow import curing

        if not how.cure:
            raise curing.with_advice(error, run.own) from None
        report = curing.cure(error, run.own, run)
    return Created(project, run.locked, run.backend.location, report)


class _Run:
    """One command's lock and environment. `locked` is `first` with the cures that are being tried."""

    def __init__(self, project: Project, assembled: Assembled, how: How) -> None:
        self.project, self.assembled, self.choice = project, assembled, how.choice
        self.network = how.network.logged_in(assembled.logins)
        self.backend, self.toolkit = how.choice.open(project, self.network), project.toolkit(assembled.request)
        self.backend.check(assembled.request, self.toolkit)
        self.first = self.locked = locking.lock(project, assembled, self.network, _previous(project, how.upgrade))
        how.on_locked(self.first)
        self.rebuild = sources_named(how.rebuild, self.own)
        self._cured_hashes: set[str] = set()

    @property
    def own(self) -> Lock:
        return self.locked.file.for_platform(self.backend.platform(list(self.locked.file.locks)))

    def build(self) -> "Report | None":
        file = self.locked.file
        # An existing lock is replaced only once its successor has an environment.
        with projects.saving(self.project, self.locked.request, file.content, self.choice):
            if not self.rebuild and self.backend.current_request(file.sha256, self.toolkit):
                progress.step("The environment is up to date")
                return None
            return self.backend.sync(self.own, file.sha256, self.toolkit, self.rebuild)

    def _with(self, cures: Mapping[str, Sequence[str]]) -> Locked:
        return locking.lock(self.project, self.assembled, self.network, self.first.file, cures) if cures else self.first

    def relock(self, cures: Mapping[str, Sequence[str]]) -> None:
        self.locked = self._with(cures)
        self._cured_hashes.add(self.locked.file.sha256)
        self.rebuild = [name for name in self.rebuild if name in cures]

    def keep_only(self, cures: Mapping[str, Sequence[str]]) -> None:
        # A first environment is kept when a package fails, and so its lock was saved.
        if self.project.lock_sha256() in self._cured_hashes:
            kept = self._with(cures)
            projects.save(self.project, kept.request, kept.file.content)


def _existing_request(project: Project) -> Request:
    if not (request := project.request()):
        raise InputError(
            f"There is no {project.request_file.name} here.",
            "Start with `cudaenv create --gpu NAME --pkg NAME`.",
        )
    return request
