"""`cudaenv sync`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cudaenv.cli.options import BackendOptions, Json, NetworkOptions, Rebuild, grouped
from cudaenv.cli.output import show_json, show_text
from cudaenv.workflow import sync as workflow

if TYPE_CHECKING:
    from cudaenv.build.verify import Report


@grouped
def sync(
    where: BackendOptions,
    access: NetworkOptions,
    locked: Annotated[bool, typer.Option("--locked", help="Fail if cudaenv.lock is out of date.")] = False,
    download_only: Annotated[
        bool, typer.Option("--download-only", help="Only fill the cache, for --offline later.")
    ] = False,
    toolkit: Annotated[
        Path | None, typer.Option(metavar="PATH", help="This machine's CUDA toolkit, if the lock needs one.")
    ] = None,
    rebuild: Rebuild = None,
    image_step: Annotated[str | None, typer.Option(hidden=True)] = None,
    as_json: Json = False,
) -> None:
    """Make the environment match cudaenv.lock. Solves nothing, and checks every hash.

    Example: cudaenv sync --locked
    """
    network = access.open()
    if image_step == "link":
        workflow.image_step(image_step, network)
    elif image_step:
        _show_step(workflow.image_step(image_step, network), as_json)
    elif download_only:
        workflow.download(network, strict=locked)
        _finish(as_json, "The cache has everything; `cudaenv sync --offline` needs no network.", downloaded=True)
    else:
        location, report = workflow.sync(where.choice, network, toolkit, rebuild or (), strict=locked)
        if not report:
            _finish(as_json, f"{location} is up to date.", environment=location, changed=False)
        elif as_json:
            show_json({"environment": location, "changed": True, "verification": report})
        else:
            from cudaenv.cli.render import show_ready, show_report

            show_report(report)
            show_ready(location, report, where.choice.as_flags())


def _show_step(report: "Report | None", as_json: bool) -> None:
    from cudaenv.cli.render import show_report

    if as_json:
        show_json(report)
    elif report:
        show_report(report)


def _finish(as_json: bool, text: str, **result: object) -> None:
    if as_json:
        show_json(result)
    else:
        show_text(text)
