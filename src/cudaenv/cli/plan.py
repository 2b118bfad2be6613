"""`cudaenv plan`."""

from pathlib import Path
from typing import Annotated

import typer

from cudaenv.catalog import Catalog
from cudaenv.cli.options import Json, RequestOptions, grouped
from cudaenv.cli.output import show_json
from cudaenv.cli.render import plan_json, show_plan
from cudaenv.fetch import Network
from cudaenv.lock.project import Project
from cudaenv.request import Request
from cudaenv.resolve import Identity, Problem, resolve
from cudaenv.workflow.requests import assemble


@grouped
def plan(
    options: RequestOptions,
    torch_index: Annotated[
        str | None, typer.Option(metavar="URL", help="none plans with PyPI's builds of torch alone.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Choose versions and say why. Needs no network and writes nothing.

    Example: cudaenv plan --gpu rtx5090 --pkg gsplat
    """
    project, catalog = Project(Path.cwd()), Catalog()
    request = assemble(options, project, catalog, to_save=False).request
    problem = Problem(
        request,
        catalog,
        identities=_local_identities(request, project.root),
        previous=project.lock().plan if project.lock_file.exists() and not options.file else None,
        pypi_only=Network(torch_index=torch_index).pypi_only,
    )
    resolution = resolve(problem)
    if as_json:
        show_json(plan_json(resolution))
    else:
        show_plan(resolution)


def _local_identities(request: Request, root: Path) -> dict[str, Identity]:
    identities = {}
    for wish in request.wishes():
        if wish.path and not (folder := root / Path(wish.path).expanduser()).is_file():
            from cudaenv.fetch.metadata import read_metadata

            metadata = read_metadata(folder)
            identities[wish.text] = Identity(metadata.name or wish.name, metadata.version)
    return identities
