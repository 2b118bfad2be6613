"""The commands that change a project's request: `create`, `lock`, `add` and `remove`."""

from typing import Annotated

import typer

from cudaenv.base.errors import InputError
from cudaenv.cli.options import BackendOptions, Json, NetworkOptions, Rebuild, RequestOptions, grouped
from cudaenv.cli.output import show_json, show_text
from cudaenv.cli.render import plans_json, show_plans, show_ready, show_report
from cudaenv.workflow import create as workflow
from cudaenv.workflow import projects

Upgrade = Annotated[bool, typer.Option("--upgrade", help="Ignore the pins of the existing lock.")]
NoCure = Annotated[bool, typer.Option("--no-cure", help="Stop at a failed build, and try no cure.")]


@grouped
def create(
    options: RequestOptions,
    where: BackendOptions,
    access: NetworkOptions,
    upgrade: Upgrade = False,
    rebuild: Rebuild = None,
    no_cure: NoCure = False,
    as_json: Json = False,
) -> None:
    """Plan, lock, make the environment, and build and check the packages.

    Example: cudaenv create --gpu rtx5090 --repo .

    Example: cudaenv create --gpu rtx5090 --pkg torchsort
    """
    how = _how(where, access, as_json)._replace(upgrade=upgrade, rebuild=rebuild or (), cure=not no_cure)
    _show(workflow.create(options.asked, how), where, as_json)


@grouped
def lock(options: RequestOptions, access: NetworkOptions, upgrade: Upgrade = False, as_json: Json = False) -> None:
    """Plan, and write cudaenv.yaml and cudaenv.lock. Installs nothing.

    Example: cudaenv lock --gpu a100 --gpu h100 --pkg torch-scatter
    """
    project, locked = workflow.lock(options.asked, access.open(), upgrade=upgrade)
    if as_json:
        show_json(plans_json(locked.plans) | {"lock": project.lock_file})
        return
    show_plans(locked.plans)
    for platform, each in locked.file.locks.items():
        counts = f"{len(each.conda)} conda packages, {len(each.wheels)} wheels and {len(each.sources)} to build"
        of_platform = f" for {platform}" if len(locked.plans) > 1 else ""
        show_text(f"{project.lock_file.name} pins {counts}{of_platform}. `cudaenv sync` installs them.")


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
    no_cure: NoCure = False,
    as_json: Json = False,
) -> None:
    """Add packages to cudaenv.yaml, then lock and sync.

    Example: cudaenv add torch-scatter -e ./my-extension
    """
    if not packages and not editable:
        raise InputError("Nothing to add.", "Name a package, or a project with -e PATH.")
    how = _how(where, access, as_json)._replace(cure=not no_cure)
    _show(workflow.add(RequestOptions(pkg=packages, editable=editable).asked, how), where, as_json)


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
    if packages:
        _show(workflow.drop(packages, _how(where, access, as_json)), where, as_json)
        return
    backend = where.choice.open(projects.nearest(), access.open())
    backend.remove()
    if as_json:
        show_json({"removed": backend.location})
    else:
        show_text(f"Removed {backend.location}. `cudaenv sync` makes it again.")


def _how(where: BackendOptions, access: NetworkOptions, as_json: bool) -> workflow.How:
    return workflow.How(where.choice, access.open(), lambda locked: None if as_json else show_plans(locked.plans))


def _show(created: workflow.Created, where: BackendOptions, as_json: bool) -> None:
    project, locked, location, report = created
    if as_json:
        show_json(
            plans_json(locked.plans) | {"lock": project.lock_file, "environment": location, "verification": report}
        )
        return
    if report:
        show_report(report)
    show_ready(location, report, where.choice.as_flags())
