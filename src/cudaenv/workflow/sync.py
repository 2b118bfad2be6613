"""`cudaenv sync`: makes the environment match the lock, and never changes the lock."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cudaenv.backends.choice import Choice
from cudaenv.base import progress
from cudaenv.base.errors import BuildError, InputError
from cudaenv.fetch import Network
from cudaenv.lock.project import Project
from cudaenv.request import parse_wish
from cudaenv.workflow import projects

if TYPE_CHECKING:
    from cudaenv.build.verify import Report
    from cudaenv.lock.model import Lock


class Synced(NamedTuple):
    """There is no `report` if the environment was up to date."""

    location: str
    report: "Report | None"


def sync(choice: Choice, network: Network, toolkit: Path | None, rebuild: Sequence[str], *, strict: bool) -> Synced:
    """With `strict`, a stale lock is refused."""
    project = projects.nearest()
    lock_sha256, backend = project.lock_sha256(), choice.open(project, network)
    toolkit = toolkit.expanduser().resolve() if toolkit else project.toolkit(project.request())
    if not rebuild and (request := backend.current_request(lock_sha256, toolkit)):
        # Reading a repository again would slow every idle sync, so that waits for --locked.
        declared = _changed_declarations(project, project.lock().main) if strict and request.repo else []
        _check_fresh(project.stale_keys(request) + declared, strict)
        return Synced(backend.location, None)
    file = project.lock()
    lock = file.for_platform(backend.platform(list(file.locks)))
    changed = project.stale_keys(lock.request) + project.changed_sources(lock) + _changed_declarations(project, lock)
    _check_fresh(changed, strict)
    try:
        return Synced(backend.location, backend.sync(lock, file.sha256, toolkit, sources_named(rebuild, lock)))
    except BuildError as error:
        from cudaenv.workflow.curing import with_advice

        raise with_advice(error, lock) from None


def download(network: Network, *, strict: bool) -> None:
    """Fills the cache, for this machine's platform if the lock has it."""
    from cudaenv.backends.installer import Installer

    project = projects.nearest()
    lock = project.lock().main
    _check_fresh(project.stale_keys(lock.request), strict)
    Installer(lock, project.root, network).download()


def image_step(step: str, network: Network) -> "Report | None":
    """One layer's share of a sync. An image calls this as it is built, and `link` as its containers start."""
    if step == "link":
        from cudaenv.backends.container.editables import link

        link()
        return None
    from cudaenv.backends.container.inside import run_step

    return run_step(step, network)


def sources_named(texts: Sequence[str], lock: "Lock") -> list[str]:
    """The names of the sources that --rebuild names, by name or by path."""
    built = [source for source in lock.sources if not source.is_wheel]
    names = {source.name: source.name for source in built}
    names |= {parse_wish(source.path).key[0]: source.name for source in built if source.path}
    for text in texts:
        if parse_wish(text).key[0] not in names:
            listed = ", ".join(source.name for source in built) or "nothing"
            raise InputError(
                f"{text} is not built from source here.",
                f"The lock builds {listed}. To build a package that comes as a wheel, use --no-binary NAME.",
            )
    return [names[parse_wish(text).key[0]] for text in texts]


def _changed_declarations(project: Project, lock: "Lock") -> list[str]:
    from cudaenv.workflow.requests import changed_declarations

    return changed_declarations(project, lock)


def _check_fresh(changed: list[str], strict: bool) -> None:
    if not changed:
        return
    message = f"cudaenv.lock is stale: {', '.join(changed)} changed since it was written."
    if strict:
        raise InputError(message, "Run `cudaenv lock` and commit the result.")
    progress.note(f"{message} Using it as it is; `cudaenv create` locks again.")
