"""Runs a matrix on the workers of a Dask cluster. They build; the machine that asks writes the records."""

from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from typing import Any

from cudaenv.base import progress
from cudaenv.base.errors import ExternalError, InputError
from cudaenv.workflow.matrix import workspace
from cudaenv.workflow.matrix.trial import Job, Outcome, attempt

_RESUME = "Start it with `dask scheduler`, then run this command again: what is on record is kept."


class Cluster:
    def __init__(self, client: Any) -> None:
        self.client = client

    def outcomes(self, jobs: Sequence[Job]) -> Iterator[tuple[Job, Outcome]]:
        """Dask itself gives the job of a worker that dies to another."""
        waiting = {self.client.submit(attempt, job, pure=False, priority=-rank): job for rank, job in enumerate(jobs)}
        if jobs and not self.client.nthreads():
            progress.note("The cluster has no workers yet. Waiting for one.")
        for future in _distributed().as_completed(list(waiting), loop=self.client.loop):
            job = waiting.pop(future)
            try:
                outcome = future.result()
            except CancelledError:
                raise ExternalError("The Dask scheduler was lost, or cancelled the builds.", _RESUME) from None
            except Exception as error:  # Whatever a worker raised, or KilledWorker once too many have died of one job.
                outcome = Outcome(problem=f"Its worker failed: {error!r}")
            future.release()
            yield job, outcome

    def release(self, torch_build: str) -> None:
        if self.client.status == "running":
            with suppress(OSError):
                self.client.run(workspace.release, torch_build, on_error="ignore")


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    distributed = _distributed()
    try:
        distributed.comm.get_address_host_port(address)  # A client that is given a bad one hangs as it closes.
        client = distributed.Client(address, set_as_default=False)
    except ValueError as error:
        raise InputError(f"--scheduler {address}: {error}.", "Write it as tcp://HOST:PORT.") from None
    except (OSError, RuntimeError) as error:
        raise ExternalError(f"Can't reach the Dask scheduler: {error}.", _RESUME) from None
    with client:
        yield Cluster(client)


def _distributed() -> Any:
    try:
        import distributed
    except ImportError:
        raise InputError("--scheduler needs Dask.", "Run: pip install 'dask[distributed]'") from None
    return distributed
