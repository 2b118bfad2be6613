"""The commands that change a project's request: `create`, `lock`, `add` and `remove`."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Annotated, Any

import typer

from cudaenv.base import progress, storage
from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.cli.options import BackendOptions, Json, NetworkOptions, RequestOptions, grouped
from cudaenv.cli.output import show_json, show_text
from cudaenv.cli.render import plan_json, show_changes, show_plan, show_report
from cudaenv.fetch import Network
from cudaenv.lock.model import Lock, as_locked, dump_lock
from cudaenv.lock.project import Project
from cudaenv.request import Request, parse_wish
from cudaenv.workflow.requests import Assembled, assemble, without_logins

Upgrade = Annotated[bool, typer.Option("--upgrade", help="Ignore the pins of the existing lock.")]


@grouped
def create(
    options: RequestOptions,
    where: BackendOptions,
    access: NetworkOptions,
    upgrade: Upgrade = False,
    as_json: Json = False,
) -> None:
    """Plan, lock, make the environment, and build and check the packages.

    Example: cudaenv create --gpu rtx5090 --pkg torchsort
    """
    project = Project(Path.cwd())
    with _sole_editor(project):
        _lock_and_sync(project, assemble(options, project, Catalog()), where, access, as_json, upgrade=upgrade)


@grouped
def lock(options: RequestOptions, access: NetworkOptions, upgrade: Upgrade = False, as_json: Json = False) -> None:
    """Plan, and write cudaenv.yaml and cudaenv.lock. Installs nothing.

    Example: cudaenv lock --gpu a100 --gpu h100 --pkg torch-scatter
    """
    project = Project(Path.cwd())
    with _sole_editor(project):
        request, logins = assemble(options, project, Catalog())
        locked, described = _lock(project, request, access.open(logins), upgrade, as_json)
        project.save(request, locked)
    if as_json:
        show_json(described | {"lock": project.lock_file})
    else:
        counts = f"{len(locked.conda)} conda packages, {len(locked.wheels)} wheels and {len(locked.sources)} to build"
        show_text(f"{project.lock_file.name} pins {counts}. `cudaenv sync` installs them.")


@grouped
def add(
    where: BackendOptions,
    access: NetworkOptions,
    packages: Annotated[
        list[str] | None, typer.Argument(help="Requirements, URLs or paths.", show_default=False)
    ] = None,
    editable: Annotated[
        list[str] | None, typer.Option("--editable", "-e", metavar="PATH", help="A project that you work on.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Add packages to cudaenv.yaml, then lock and sync.

    Example: cudaenv add torch-scatter -e ./my-extension
    """
    project = Project.nearest()
    if not packages and not editable:
        raise InputError("Nothing to add.", "Name a package, or a project with -e PATH.")
    _existing_request(project)
    with _sole_editor(project):
        assembled = assemble(RequestOptions(pkg=packages, editable=editable), project, Catalog())
        _lock_and_sync(project, assembled, where, access, as_json)


@grouped
def remove(
    where: BackendOptions,
    access: NetworkOptions,
    packages: Annotated[
        list[str] | None,
        typer.Argument(help="Packages to drop; none for the environment.", show_default=False),
    ] = None,
    as_json: Json = False,
) -> None:
    """Delete the environment, keeping cudaenv.yaml and cudaenv.lock. With names, drop those packages instead.

    Example: cudaenv remove torchsort
    """
    project = Project.nearest()
    if packages:
        with _sole_editor(project):
            _lock_and_sync(project, without_logins(_without_packages(project, packages)), where, access, as_json)
        return
    backend = where.open(project, access.open())
    backend.remove()
    if as_json:
        show_json({"removed": backend.location})
    else:
        show_text(f"Removed {backend.location}. `cudaenv sync` makes it again.")


def _sole_editor(project: Project) -> AbstractContextManager[None]:
    """Two commands that both read cudaenv.yaml and then write it would lose the first one's change."""
    return storage.cache_entry(f"project {project.root}", str(project.root))


def _existing_request(project: Project) -> Request:
    if not (request := project.request()):
        raise InputError(
            f"There is no {project.request_file.name} here.",
            "Start with `cudaenv create --gpu NAME --pkg NAME`.",
        )
    return request


def _without_packages(project: Project, names: list[str]) -> Request:
    request = _existing_request(project)
    real_names = {source.path: source.name for source in project.lock().sources} if project.lock_file.exists() else {}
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


def _lock(
    project: Project, request: Request, network: Network, upgrade: bool, as_json: bool
) -> tuple[Lock, dict[str, Any]]:
    """The lock, and its plan as JSON. A lock that still fits the request is kept as it is."""
    from cudaenv.lock.locker import explain_lock, make_lock

    previous = project.lock() if project.lock_file.exists() and not upgrade else None
    if previous and previous.request == as_locked(request) and not project.changed_sources(previous):
        locked, resolution = previous, explain_lock(previous, Catalog())
    else:
        locked, resolution = make_lock(request, project.root, network, Catalog(), previous)
    if previous:
        show_changes(previous.plan, locked.plan)
    if not as_json:
        show_plan(resolution)
    return locked, plan_json(resolution)


def _lock_and_sync(
    project: Project,
    assembled: Assembled,
    where: BackendOptions,
    access: NetworkOptions,
    as_json: bool,
    *,
    upgrade: bool = False,
) -> None:
    request, network = assembled.request, access.open(assembled.logins)
    backend, toolkit = where.open(project, network), project.toolkit(request)
    backend.check(request, toolkit)
    locked, described = _lock(project, request, network, upgrade, as_json)
    lock_sha256 = storage.digest(dump_lock(locked))
    if not project.lock_file.exists():
        project.save(request, locked)  # An existing lock is replaced only once its successor has worked.
    if backend.current_request(lock_sha256, toolkit):
        progress.step("The environment is up to date")
        report = None
    else:
        report = backend.sync(locked, lock_sha256, toolkit)
    project.save(request, locked)
    if as_json:
        show_json(described | {"lock": project.lock_file, "environment": backend.location, "verification": report})
        return
    if report:
        show_report(report)
    show_text(f"Ready in {backend.location}. Try: cudaenv run{where.as_flags()} -- python")
