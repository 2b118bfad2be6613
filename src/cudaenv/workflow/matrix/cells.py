"""Turns packages and ranges of versions into the exact sets to build, in an order that reuses downloads."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import msgspec

from cudaenv.base import paths
from cudaenv.base.errors import ConflictError, InputError
from cudaenv.base.versions import key, matches, sm
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Record
from cudaenv.fetch import Network
from cudaenv.fetch.http import Http
from cudaenv.fetch.tree import content_digest
from cudaenv.lock.model import Source
from cudaenv.lock.sources import UNKNOWN_VERSION, SourceFinder
from cudaenv.request import Request, Wish
from cudaenv.resolve import Identity, Plan, Problem, pins, resolve
from cudaenv.resolve.rules import GENERAL_RULES


class Ranges(NamedTuple):
    """Each entry is a version or a range. An axis without entries is left to the resolver."""

    torch: Sequence[str] = ()
    cuda: Sequence[str] = ()
    gcc: Sequence[str] = ()
    msvc: Sequence[str] = ()
    python: Sequence[str] = ()


class Cell(msgspec.Struct, frozen=True):
    """One package with one set. `source` identifies the code of a path or URL; a release has none."""

    request: Request
    plan: Plan
    forced: tuple[str, ...]
    source: str | None

    @property
    def package(self) -> str:
        return self.plan.packages[0].name

    @property
    def torch_build(self) -> str:
        return f"{self.plan.torch.version}+{self.plan.torch.tag}" if self.plan.torch else "none"

    @property
    def label(self) -> str:
        forced = f", forced past {', '.join(self.forced)}" if self.forced else ""
        merged = ", merged" if self.request.merge else ""
        return f"{self.package} for {sm(self.plan.archs[0])} with {self.plan.summary}{merged}{forced}"

    def is_recorded_by(self, record: Record) -> bool:
        plan, version = self.plan, self.plan.packages[0].version
        torch = (plan.torch.version, plan.torch.cuda) if plan.torch else (None, None)
        return (
            (record.version == version if version else matches(record.version, self.request.wishes()[0].specifier))
            and (record.torch, record.torch_cuda) == torch
            and (record.cuda, record.compiler, record.python) == (plan.cuda, plan.compiler.version, plan.python)
            and (record.platform, record.archs) == (plan.platform, plan.archs)
            and (record.forced, record.exact.get("source")) == (self.forced, self.source)
            and record.merged == bool(self.request.merge)
        )


class Forbidden(msgspec.Struct, frozen=True):
    """A combination that the rules don't allow. `rules` are what --force would take."""

    args: list[str]
    rules: list[str]
    reason: str


class CatalogWithoutRecords(Catalog):
    """Records steer the resolver and merging, so with them a matrix would build other things when it is resumed."""

    def records(self, name: str) -> list[Record]:
        return []


def expand(
    base: Request, ranges: Ranges, force: Iterable[str], root: Path, network: Network
) -> tuple[list[Cell], list[Forbidden]]:
    """`base` gives the packages, the GPUs and the platform. Its paths are relative to `root`."""
    catalog, waived = CatalogWithoutRecords(), frozenset(force)
    _refuse_unknown_rules(waived, catalog)
    cells: dict[bytes, Cell] = {}
    forbidden = []
    for wish in base.wishes():
        if wish.name == "torch" or wish.is_wheel:
            raise InputError(f"There is nothing to build in {wish.text}.", "Name a source package, folder or URL.")
        given = SourceFinder(Http(network), root, ()).given(wish) if wish.has_source else None
        version = given.version if given and given.version != UNKNOWN_VERSION else None
        identities = {wish.text: Identity(given.name, version)} if given else {}
        source = _content(given, root) if given else None
        for request in _combinations(base.replace(pkg=(wish.text,)), ranges, catalog):
            problem = Problem(request, catalog, identities=identities, waived=waived, pypi_only=network.pypi_only)
            try:
                plan = resolve(problem).plan
            except ConflictError as conflict:
                rules = msgspec.convert(conflict.details["rules"], list[str])
                forbidden.append(Forbidden(request.to_args(), rules, conflict.message))
                continue
            if not plan.packages:
                raise InputError(f"The marker of {wish.text} leaves it out on this platform.", "Drop the marker.")
            exact = problem.variant(_pinned(request, wish, plan))
            cell = Cell(exact.request, plan, _really_forced(exact, plan), source)
            cells[msgspec.json.encode((plan, source))] = cell
    return sorted(cells.values(), key=_reuse_order), forbidden


def _refuse_unknown_rules(waived: frozenset[str], catalog: Catalog) -> None:
    facts = [*catalog.facts, *(fact for package in catalog.packages() for fact in package.facts)] if waived else []
    known = {rule.id for rule in GENERAL_RULES} | {fact.id for fact in facts}
    if unknown := sorted(waived - known):
        raise InputError(f"There is no rule {unknown[0]!r}.", f"Choose from {', '.join(sorted(known))}.")


def _content(source: Source, root: Path) -> str:
    if source.is_folder:
        return content_digest(paths.local(root, source.path))
    return "/".join(filter(None, [source.commit or source.sha256, source.subdirectory]))


def _combinations(request: Request, ranges: Ranges, catalog: Catalog) -> Iterator[Request]:
    axes: dict[str, list[object]] = {
        # One target a build, so that a record that ran says which code it was that ran.
        "gpu": [(name,) for name in request.gpu],
        "torch": [version for pin in ranges.torch for version in _torch_releases(pin, request, catalog)],
        "cuda": [toolkit.version for pin in ranges.cuda for toolkit in pins.toolkit_options(catalog, pin)],
        "gcc": [version for pin in ranges.gcc for version in pins.gcc_options(catalog, pin)],
        "msvc": [version for pin in ranges.msvc for version in pins.msvc_options(catalog, pin)],
        "python": [version for pin in ranges.python for version in pins.python_options(catalog, pin)],
    }
    given = {name: dict.fromkeys(values) for name, values in axes.items() if values}
    for values in product(*given.values()):
        yield request.replace(**dict(zip(given, values, strict=True)))


def _torch_releases(pin: str, request: Request, catalog: Catalog) -> list[str]:
    """The newest patch of each series that the pin allows."""
    if pin == "none":
        return [pin]
    options = pins.torch_options(catalog, request.platforms[0], [pin])
    newest = {option.release.series: option.version for option in reversed(options)}
    build = re.search(r"\+cu\d+", pin)
    return [version + (build[0] if build else "") for version in newest.values()]


def _pinned(request: Request, wish: Wish, plan: Plan) -> Request:
    """With every version pinned, locking has no other set to move on to."""
    if not wish.has_source:
        version = plan.packages[0].version
        request = request.replace(pkg=(f"{wish.name}=={version}" if version else wish.text,), no_binary=(wish.name,))
    return request.replace(
        torch=f"{plan.torch.version}+{plan.torch.tag}" if plan.torch else "none",
        cuda=plan.cuda,
        python=plan.python,
        **{plan.compiler.name: plan.compiler.version},
    )


def _really_forced(problem: Problem, plan: Plan) -> tuple[str, ...]:
    """A set that would be the same with a rule in place is an ordinary one, whatever --force said."""

    def matters(rule: str) -> bool:
        stricter = problem.variant(problem.request)
        stricter.waived -= {rule}
        try:
            return resolve(stricter).plan != plan
        except ConflictError:
            return True

    return tuple(sorted(filter(matters, problem.waived)))


def _reuse_order(cell: Cell) -> tuple[object, ...]:
    """torch is the largest download, then the toolkit, then the compiler."""
    plan = cell.plan
    return (key(cell.torch_build), key(plan.python), key(plan.cuda), key(plan.compiler.version), cell.package)
