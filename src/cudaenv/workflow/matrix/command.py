"""`cudaenv matrix`: which sets to build, and where their records go."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cudaenv.backends.interface import refuse_other_platform
from cudaenv.base import machine, paths, progress
from cudaenv.base.errors import ConflictError, InputError
from cudaenv.fetch import Network
from cudaenv.request import Request
from cudaenv.workflow.matrix.records import RecordBook
from cudaenv.workflow.requests import without_logins

if TYPE_CHECKING:
    from cudaenv.workflow.matrix.cells import Forbidden
    from cudaenv.workflow.matrix.runner import Result


class Running(NamedTuple):
    scheduler: str | None
    again: bool
    keep_downloads: bool
    dry_run: bool


def data_folder(chosen: Path | None) -> Path:
    overlays = paths.data_layers()[1:]
    if not chosen and not overlays:
        raise InputError("There is no folder for the records.", "Name one with --data FOLDER, or set CUDAENV_DATA.")
    folder = chosen or overlays[-1]
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is not a folder.", "Name one with --data FOLDER.")
    if folder.resolve() not in [layer.resolve() for layer in paths.data_layers()]:
        progress.note(f"`plan` and `list builds` read these records once CUDAENV_DATA names {folder}.")
    return folder


def build(
    base: Request,
    ranges: Mapping[str, Sequence[str]],
    force: Sequence[str],
    running: Running,
    network: Network,
    book: RecordBook,
) -> tuple[list["Result"], list["Forbidden"]]:
    from cudaenv.workflow.matrix import cells, cluster, runner
    from cudaenv.workflow.matrix.trial import Job

    gpus = base.gpu or sorted({gpu.cc for gpu in machine.local_gpus()})
    platform = str(base.platform or machine.conda_platform())
    base, logins, _ = without_logins(base.replace(gpu=tuple(gpus), platform=platform))
    network = network.logged_in(logins)
    found, forbidden = cells.expand(base, cells.Ranges(**ranges), force, Path.cwd(), network)
    rules = list(dict.fromkeys(rule for each in forbidden for rule in each.rules))
    advice = f"To build them all the same: {' '.join(f'--force {rule}' for rule in rules)}"
    if not found:
        raise ConflictError(f"The rules allow none of these sets. {forbidden[0].reason}", advice, rules=rules)
    if forbidden:
        progress.note(f"Leaving out {len(forbidden)} that the rules forbid. {advice}")
    if running.dry_run:
        return [
            runner.Result(cell, None if running.again else runner.recorded(cell, book)) for cell in found
        ], forbidden
    if not running.scheduler:
        refuse_other_platform(platform)
    book.folder.mkdir(parents=True, exist_ok=True)
    jobs = [
        Job(cell, str(Path.cwd()), network.torch_index, network.offline, logins, running.keep_downloads)
        for cell in found
    ]
    with cluster.connected(running.scheduler) if running.scheduler else nullcontext(runner.ThisMachine()) as machines:
        return runner.run(jobs, book, machines, again=running.again), forbidden
