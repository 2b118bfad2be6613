"""Runs the cells that have no record yet, here or on a Dask cluster, and writes each record as it comes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from cudaenv.base import progress, storage
from cudaenv.build import cache
from cudaenv.catalog.model import Record
from cudaenv.workflow.matrix import workspace
from cudaenv.workflow.matrix.cells import Cell
from cudaenv.workflow.matrix.records import RecordBook
from cudaenv.workflow.matrix.trial import BuiltWheel, Job, Outcome, attempt


class Result(NamedTuple):
    """`is_new` is false for a record that was there already. Without a record there is a `problem`."""

    cell: Cell
    record: Record | None
    is_new: bool = False
    problem: str | None = None
    log: str | None = None


class Machines(Protocol):
    def outcomes(self, jobs: Sequence[Job]) -> Iterator[tuple[Job, Outcome]]: ...

    def release(self, torch_build: str) -> None: ...


class ThisMachine:
    def outcomes(self, jobs: Sequence[Job]) -> Iterator[tuple[Job, Outcome]]:
        for job in jobs:
            progress.step(f"Building {job.cell.label}")
            yield job, attempt(job)

    def release(self, torch_build: str) -> None:
        workspace.release(torch_build)


def recorded(cell: Cell, book: RecordBook) -> Record | None:
    return next((record for record in reversed(book.of(cell.package)) if cell.is_recorded_by(record)), None)


def run(jobs: Sequence[Job], book: RecordBook, machines: Machines, *, again: bool = False) -> list[Result]:
    """The results follow the order of `jobs`."""
    results = [Result(job.cell, None if again else recorded(job.cell, book)) for job in jobs]
    pending = [job for job, result in zip(jobs, results, strict=True) if not result.record]
    if len(pending) < len(jobs):
        progress.note(f"{len(jobs) - len(pending)} of {len(jobs)} are on record already; --again builds them anew.")
    needed = Counter(job.cell.torch_build for job in pending)
    try:
        for done, (job, outcome) in enumerate(machines.outcomes(pending), 1):
            if outcome.wheel:
                _keep(outcome.wheel)
            if outcome.record:
                book.add(outcome.record)
            results[jobs.index(job)] = Result(job.cell, outcome.record, True, outcome.problem, outcome.log)
            verdict = outcome.record.result if outcome.record else "no record"
            progress.step(f"[{done}/{len(pending)}] {verdict}: {job.cell.label}")
            needed[job.cell.torch_build] -= 1
            if not needed[job.cell.torch_build]:
                machines.release(job.cell.torch_build)
    finally:
        for torch_build in dict.fromkeys(job.cell.torch_build for job in jobs):
            machines.release(torch_build)
    return results


def _keep(wheel: BuiltWheel) -> None:
    """In the wheel cache it serves a later `create`, and --pack."""
    with storage.scratch() as scratch, storage.cache_entry(wheel.key, wheel.name):
        (scratch / wheel.name).write_bytes(wheel.content)
        cache.store(wheel.key, scratch / wheel.name)
