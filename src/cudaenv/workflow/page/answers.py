"""The sets that work. Each row is the resolver's answer to the command that the row gives."""

import copy
import shlex
from collections.abc import Iterator

import msgspec

from cudaenv.base import progress
from cudaenv.base.errors import ConflictError
from cudaenv.base.versions import key, major, sm
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import Gpu
from cudaenv.request import Request
from cudaenv.resolve import Identity, Problem, Resolution, resolve
from cudaenv.resolve.search import Search

TORCH_ALONE = "torch"


class Row(msgspec.Struct, frozen=True):
    """One set that works. `flags` pin it, and are quoted for a shell."""

    torch: str
    cuda: str
    compiler: str
    python: str
    version: str
    driver: str
    evidence: str
    detail: str
    notes: tuple[str, ...]
    flags: str


class Cell(msgspec.Struct, frozen=True):
    """`rows` are positions in the table's rows, cudaenv's own choice first. With none, `refusal` says why."""

    rows: tuple[int, ...] = ()
    refusal: str = ""


def wish_for(name: str, catalog: Catalog) -> tuple[str, ...]:
    """A package that no index has is named as a clone in the current folder."""
    package = catalog.package(name)
    return () if name == TORCH_ALONE else (f"./{name}" if package and package.origin == "user" else name,)


class Answers:
    """Asks the resolver once for all the GPUs that it can't tell apart."""

    def __init__(self, catalog: Catalog, packages: list[str]) -> None:
        self.cells: list[list[Cell]] = []
        self.rows: dict[Row, int] = {}
        self._catalog = catalog
        self._packages = packages
        self._positions: dict[object, int] = {}

    def position(self, gpu: Gpu, platform: str) -> int:
        """Of this GPU's cells."""
        request = Request(gpu=(gpu.name,), platform=platform)
        is_served = Search(self._problem(request.replace(torch="none"))).is_solvable()
        # Refusals name the GPU, and one board's name would be wrong for its siblings.
        if is_served and gpu.min_driver == gpu.architecture.min_driver:
            request = request.replace(gpu=(sm(gpu.target),))
        kind = (platform, gpu.target, gpu.min_driver) if is_served else request
        if kind not in self._positions:
            self._positions[kind] = len(self.cells)
            self.cells.append(self._cells(request, is_served))
        return self._positions[kind]

    def _cells(self, request: Request, is_served: bool) -> list[Cell]:
        progress.tick(f"Planning for {request.gpu[0]} on {request.platform}")
        if Search(self._problem(request)).is_solvable():
            return [self._cell(name, request) for name in self._packages]
        # Refusals are slow to word, and one serves for every package that needs torch.
        refused = self._cell(TORCH_ALONE, request)
        return [
            self._cell(name, request) if is_served and not self._needs_torch(name) else refused
            for name in self._packages
        ]

    def _needs_torch(self, name: str) -> bool:
        package = self._catalog.package(name)
        return not package or package.needs_torch

    def _cell(self, name: str, request: Request) -> Cell:
        torch = None if self._needs_torch(name) else "none"
        problem = self._problem(request.replace(pkg=wish_for(name, self._catalog), torch=torch))
        try:
            best = resolve(problem)
        except ConflictError as conflict:
            return Cell(refusal=conflict.message)
        recorded = {record.torch for record in self._catalog.records(name) if record.result != "failed"}
        others = (resolve(each) for each in _narrowed(problem, recorded) if Search(each).is_solvable())
        rows = dict.fromkeys(_row(name, request, resolution) for resolution in (best, *others))
        return Cell(tuple(self.rows.setdefault(row, len(self.rows)) for row in rows))

    def _problem(self, request: Request) -> Problem:
        clones = {text: Identity(text.removeprefix("./"), None) for text in request.pkg if text.startswith("./")}
        return Problem(request, self._catalog, identities=clones)


def _narrowed(problem: Problem, recorded: set[str | None]) -> Iterator[Problem]:
    """The problem with each torch build pinned, or each toolkit if it has no torch.

    Copies of one problem, less what its search has ruled out, are several times quicker than a request for each.
    """
    search = Search(problem)
    for torch in (each for each in problem.torches if each in search.torches):
        if torch and torch.version not in (max(torch.release.versions, key=key), *recorded):
            continue
        fitting = [kit for kit in search.toolkits if not torch or major(kit.version) == major(torch.build.cuda)]
        for toolkits in [fitting] if torch else [[kit] for kit in fitting]:
            if toolkits:
                narrowed = copy.copy(problem)
                narrowed.torches, narrowed.toolkits = [torch], toolkits
                yield narrowed


def _row(name: str, request: Request, resolution: Resolution) -> Row:
    plan = resolution.plan
    package = plan.package(name)
    torch = f"{plan.torch.version}+{plan.torch.tag}" if plan.torch else "none"
    pins = Request(torch=torch, cuda=None if plan.torch else plan.cuda, platform=request.platform)
    return Row(
        torch=torch,
        cuda=plan.cuda,
        compiler=f"{plan.compiler.name} {plan.compiler.version}",
        python=plan.python,
        version=(package and package.version) or "",
        driver=plan.min_driver,
        evidence=resolution.evidence,
        detail="" if resolution.evidence == "inferred" else resolution.reasons[name],
        notes=resolution.notes,
        flags=shlex.join(pins.to_args()),
    )
