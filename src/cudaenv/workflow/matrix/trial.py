"""Locks, builds and verifies one cell, in a process of its own."""

import re
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec
from packaging.utils import parse_wheel_filename

from cudaenv.backends.installer import Installer
from cudaenv.backends.interface import refuse_other_platform
from cudaenv.base import paths, processes, progress, storage
from cudaenv.base.errors import BuildError, CudaenvError
from cudaenv.build.verify import Report
from cudaenv.catalog.model import Record
from cudaenv.diagnose.failure import log_tail
from cudaenv.environment import downloads
from cudaenv.environment.prefix import Prefix
from cudaenv.fetch import Network
from cudaenv.lock.locker import make_lock
from cudaenv.lock.model import Lock
from cudaenv.lock.recipe import recipe_for
from cudaenv.resolve import Plan
from cudaenv.workflow import curing
from cudaenv.workflow.matrix.cells import CatalogWithoutRecords, Cell
from cudaenv.workflow.matrix.meter import Meter
from cudaenv.workflow.matrix.records import portable_error
from cudaenv.workflow.matrix.workspace import cold_cache

_EXACT_CONDA = {
    "cuda-nvcc-tools": "nvcc",
    "gcc_impl": "gcc",
    "libstdcxx": "libstdcxx",
    "cuda-cccl": "cuda-cccl",
    "python": "python",
    "cmake": "cmake",
}
_EXACT_WHEELS = ("setuptools", "numpy")
_NETWORK_FAILURE = re.compile(
    r"urlopen error|name resolution|Name or service not known|Could ?n.t resolve host|Network is unreachable"
    r"|Connection (refused|reset|timed out)|Max retries exceeded|Input/output error"
)


class Job(msgspec.Struct, frozen=True):
    """Paths in the cell are relative to `root`."""

    cell: Cell
    root: str
    torch_index: str | None = None
    offline: bool = False
    logins: dict[str, str] = {}
    keep_downloads: bool = False


class BuiltWheel(msgspec.Struct, frozen=True):
    key: str
    name: str
    content: bytes


class Outcome(msgspec.Struct, frozen=True):
    """A record, or the `problem` that left none."""

    record: Record | None = None
    problem: str | None = None
    log: str | None = None
    wheel: BuiltWheel | None = None


def attempt(job: Job) -> Outcome:
    """The process keeps one build's measurements and cache apart from those of other threads."""
    with storage.scratch() as scratch:
        (scratch / "job").write_bytes(msgspec.msgpack.encode(job))
        with (scratch / "progress").open("wb") as file:
            status = processes.run_to_file(
                [sys.executable, "-P", "-m", __name__, scratch], file, poll=lambda: _relay(scratch / "progress")
            )
        if status:
            return Outcome(problem=f"It stopped with status {status}: {log_tail(scratch / 'progress', 600).strip()}")
        return msgspec.msgpack.decode((scratch / "outcome").read_bytes(), type=Outcome)


def _relay(file: Path) -> None:
    for line in log_tail(file, 1000).splitlines()[-1:]:
        progress.tick(line)


class _Tries:
    """A cell's builds: the first, and one more for each round of cures. The meter adds them up."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.network = Network(torch_index=job.torch_index, offline=job.offline, logins=job.logins)
        self.lock = self._first = self._locked(None, {})
        self.meter = Meter()
        self.wheels: list[Path] = []

    def _locked(self, previous: Lock | None, cures: curing.Cures) -> Lock:
        cell, catalog = self.job.cell, CatalogWithoutRecords()
        return make_lock(
            cell.request, Path(self.job.root), self.network, catalog, previous, frozenset(cell.forced), cures
        )[0]

    def relock(self, cures: curing.Cures) -> None:
        self.lock = self._locked(self._first, cures)

    def keep_only(self, cures: curing.Cures) -> None:
        """No lock is saved."""

    def build(self) -> Report:
        with storage.scratch(plain=True) as scratch:
            installer, prefix = Installer(self.lock, Path(self.job.root), self.network), Prefix(scratch / "env")
            prefix.path.mkdir()
            downloads.check_space(self.lock, prefix)
            installer.install_toolchain(prefix)
            try:
                with self.meter:
                    return installer.fill(prefix)
            finally:
                self.wheels += installer.supplier.built

    def until_cured(self) -> Report:
        try:
            return self.build()
        except BuildError as error:
            if self.job.cell.forced:
                raise  # A cure could stand in for the very remedy that is being tested.
            return curing.cure(error, self.lock, self)


def measure(job: Job) -> Outcome:
    cell = job.cell
    refuse_other_platform(cell.plan.platform)
    tries = _Tries(job)
    if _decisive(tries.lock.plan, cell.package) != _decisive(cell.plan, cell.package):
        return Outcome(problem=f"Locking gave other versions or settings: {tries.lock.plan.summary}.")
    with (
        storage.scratch(plain=True) as scratch,
        cold_cache(tries.lock, cell.torch_build, scratch / "cache", keep_downloads=job.keep_downloads),
    ):
        try:
            report = tries.until_cured()
        except BuildError as error:
            return _failure(job, tries.lock, tries.meter, error, scratch)
        return _success(cell, tries.lock, tries.meter, report, tries.wheels)


def _decisive(plan: Plan, package: str) -> tuple[object, ...]:
    """A worker with another database could apply other remedies to the same versions."""
    return (plan.summary, plan.archs, recipe_for(package, plan))


def _failure(job: Job, lock: Lock, meter: Meter, error: BuildError, scratch: Path) -> Outcome:
    log = str(Path(str(error.details["log"])).resolve()) if "log" in error.details else None
    cause = next(iter(error.causes), None)
    text = str(error.details.get("first_error") or error.message)
    if cause == "out-of-memory" or _NETWORK_FAILURE.search(text):
        return Outcome(problem=f"The machine or its network failed, not the set: {text}", log=log)
    folders = [scratch, paths.cache_dir(), Path(job.root), Path.home()]
    record = _record(job.cell, lock, meter, {}, result="failed", cause=cause, error=portable_error(text, folders))
    return Outcome(record, log=log)


def _success(cell: Cell, lock: Lock, meter: Meter, report: Report, built: list[Path]) -> Outcome:
    check = next(check for check in report.checks if check.name == cell.package)
    # By elimination, since a project that computes its name is locked under a guess.
    dependencies = {source.name for source in lock.sources} - {cell.package}
    wheel = next((each for each in reversed(built) if parse_wheel_filename(each.name)[0] not in dependencies), None)
    if not wheel:
        return Outcome(problem=f"{cell.package} came as a wheel, so nothing was built.")
    if check.status != "ok":
        return Outcome(problem=f"Its build shows nothing about this set: it {check.detail}.")
    record = _record(
        cell,
        lock,
        meter,
        {"wheel": storage.file_digest(wheel)},
        result="ran" if check.ran else "built",
        ran_on=report.gpu if check.ran else None,
    )
    return Outcome(record, wheel=BuiltWheel(wheel.parent.name, wheel.name, wheel.read_bytes()))


def _record(cell: Cell, lock: Lock, meter: Meter, more_exact: dict[str, str], **verdict: Any) -> Record:
    plan, versions = lock.plan, lock.versions()
    conda = {package.name.removesuffix(f"_{plan.platform}"): package.version for package in lock.conda}
    exact = {label: conda[name] for name, label in _EXACT_CONDA.items() if name in conda}
    exact |= {name: versions[name] for name in _EXACT_WHEELS if name in versions}
    return Record(
        package=cell.package,
        version=versions[cell.package],
        platform=plan.platform,
        archs=plan.archs,
        cuda=plan.cuda,
        torch=plan.torch.version if plan.torch else None,
        torch_cuda=plan.torch.cuda if plan.torch else None,
        compiler=plan.compiler.version,
        python=plan.python,
        exact=exact | ({"source": cell.source} if cell.source else {}) | more_exact,
        forced=cell.forced,
        cures=lock.recipe(cell.package).cures,
        merged=lock.recipe(cell.package).merge,
        seconds=meter.seconds,
        peak_memory_mb=meter.peak_memory_mb,
        date=datetime.now(UTC).date().isoformat(),
        **verdict,
    )


def _main(folder: Path) -> None:
    progress.listen(lambda _, text: print(text, flush=True))
    try:
        outcome = measure(msgspec.msgpack.decode((folder / "job").read_bytes(), type=Job))
    except CudaenvError as error:
        outcome = Outcome(problem=f"{error.message} {error.hint}".strip())
    except OSError as error:
        outcome = Outcome(problem=str(error))
    (folder / "outcome").write_bytes(msgspec.msgpack.encode(outcome))


if __name__ == "__main__":
    _main(Path(sys.argv[1]))
