"""What the page shows: its choices, and the answer for each."""

import shlex

import msgspec
from packaging.utils import canonicalize_name

from cudaenv.base.errors import InputError
from cudaenv.base.versions import sm
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import Gpu, find_gpu
from cudaenv.catalog.model import Fact, Record
from cudaenv.request import Request
from cudaenv.resolve.pins import platform_option
from cudaenv.workflow.page.answers import TORCH_ALONE, Answers, Cell, Row, wish_for


class GpuChoice(msgspec.Struct, frozen=True):
    """`cells` gives, for each platform, the position of its answers in the table's cells."""

    id: str
    name: str
    group: str
    flags: str
    cells: dict[str, int]


class PackageChoice(msgspec.Struct, frozen=True):
    id: str
    flags: str
    note: str = ""
    facts: tuple[Fact, ...] = ()
    records: tuple[Record, ...] = ()


class Table(msgspec.Struct, frozen=True):
    """Each entry of `cells` has one cell for each package, in their order."""

    platforms: tuple[str, ...]
    gpus: list[GpuChoice]
    packages: list[PackageChoice]
    cells: list[list[Cell]]
    rows: list[Row]


def tabulate(catalog: Catalog, scope: Request) -> Table:
    for platform in scope.platforms:
        platform_option(catalog, platform, None)
    names = _package_names(catalog, scope.pkg)
    answers = Answers(catalog, names)
    gpus = []
    for gpu in _gpus(catalog, scope.gpu):
        # Only a short name is still read when its words run together.
        word = ("" if gpu.name.count(" ") < 2 else "-").join(gpu.name.lower().split())
        cells = {platform: answers.position(gpu, platform) for platform in scope.platforms}
        group = f"{gpu.architecture.family}, {sm(gpu.target)}"
        gpus.append(GpuChoice(word, gpu.name, group, shlex.join(["--gpu", word]), cells))
    packages = [_package_choice(name, catalog) for name in names]
    return Table(scope.platforms, gpus, packages, answers.cells, list(answers.rows))


def _gpus(catalog: Catalog, asked: tuple[str, ...]) -> list[Gpu]:
    entries = reversed(catalog.architectures.values())
    names = asked or [name for entry in entries for name in (*entry.names, sm(entry.cc))]
    return list({gpu.name: gpu for gpu in (find_gpu(name, catalog.architectures) for name in names)}.values())


def _package_names(catalog: Catalog, asked: tuple[str, ...]) -> list[str]:
    recorded = {record.package for record in catalog.all_records() if record.is_of_release}
    known = [TORCH_ALONE, *sorted(recorded | {package.name for package in catalog.packages()})]
    chosen: list[str] = [*dict.fromkeys(map(canonicalize_name, asked))]
    if unknown := [name for name in chosen if name not in known]:
        raise InputError(f"The database has nothing on {', '.join(unknown)}.", "See `cudaenv list packages`.")
    return chosen or known


def _package_choice(name: str, catalog: Catalog) -> PackageChoice:
    flags = shlex.join(Request(pkg=wish_for(name, catalog)).to_args())
    records = tuple(catalog.records(name))
    if not (package := catalog.package(name)):
        return PackageChoice(name, flags, records=records)
    clone = f" Clone its repository as {name}, and run the command beside it." if package.origin == "user" else ""
    return PackageChoice(name, flags, f"{package.note}{clone}".strip(), package.facts, records)
