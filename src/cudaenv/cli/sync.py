"""`cudaenv sync`."""

from hashlib import sha256
from pathlib import Path
from typing import Annotated

import typer

from cudaenv.base import progress
from cudaenv.base.errors import InputError
from cudaenv.cli.options import BackendOptions, Json, NetworkOptions, grouped
from cudaenv.cli.output import show_json, show_text
from cudaenv.lock.project import Project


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
    image_step: Annotated[str | None, typer.Option(hidden=True)] = None,
    as_json: Json = False,
) -> None:
    """Make the environment match cudaenv.lock. Solves nothing, and checks every hash.

    Example: cudaenv sync --locked
    """
    if image_step:
        _run_image_step(image_step, access, as_json)
        return
    project, network = Project.nearest(), access.open()
    lock_sha256 = sha256(project.lock_bytes()).hexdigest()
    if download_only:
        from cudaenv.backends.installer import Installer

        lock = project.lock()
        _check_fresh(project.stale_keys(lock.request), locked)
        Installer(lock, project.root, network).download()
        _finish(as_json, "The cache has everything; `cudaenv sync --offline` needs no network.", downloaded=True)
        return

    backend = where.open(project, network)
    toolkit = toolkit.expanduser().resolve() if toolkit else project.toolkit(project.request())
    if request := backend.current_request(lock_sha256, toolkit):
        _check_fresh(project.stale_keys(request), locked)
        _finish(as_json, f"{backend.location} is up to date.", environment=backend.location, changed=False)
        return
    lock = project.lock()
    _check_fresh(project.stale_keys(lock.request) + project.changed_sources(lock), locked)
    report = backend.sync(lock, lock_sha256, toolkit)
    if not as_json:
        from cudaenv.cli.render import show_report

        show_report(report)
    _finish(
        as_json,
        f"Ready in {backend.location}.",
        environment=backend.location,
        changed=True,
        verification=report,
    )


def _run_image_step(step: str, access: NetworkOptions, as_json: bool) -> None:
    """One layer's share of a sync. An image calls this as it is built, and `link` as its containers start."""
    if step == "link":
        from cudaenv.backends.container.editables import link

        link()
        return
    from cudaenv.backends.container.inside import run_step
    from cudaenv.cli.render import show_report

    report = run_step(step, access.open())
    if as_json:
        show_json(report)
    elif report:
        show_report(report)


def _check_fresh(changed: list[str], locked: bool) -> None:
    if not changed:
        return
    message = f"cudaenv.lock is stale: {', '.join(changed)} changed since it was written."
    if locked:
        raise InputError(message, "Run `cudaenv lock` and commit the result.")
    progress.note(f"{message} Using it as it is; `cudaenv create` locks again.")


def _finish(as_json: bool, text: str, **result: object) -> None:
    if as_json:
        show_json(result)
    else:
        show_text(text)
