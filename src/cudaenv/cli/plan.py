"""`cudaenv plan`."""

from typing import Annotated

import typer

from cudaenv.cli.options import Json, RequestOptions, grouped
from cudaenv.cli.output import show_json
from cudaenv.cli.render import plans_json, show_plans
from cudaenv.fetch import Network
from cudaenv.workflow import locking, projects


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
    plans = locking.plan(options.asked, projects.here(), Network(torch_index=torch_index))
    if as_json:
        show_json(plans_json(plans))
    else:
        show_plans(plans)
