"""What packages need of each other, and of CUDA, where their metadata doesn't say it."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from cudaenv.base import yamlfile
from cudaenv.base.versions import key, matches
from cudaenv.catalog.model import Confidence, Entry
from cudaenv.catalog.store import Catalog


class _Pair(Entry, frozen=True):
    id: str
    package: str
    reason: str
    releases: dict[str, tuple[str, ...]]
    source: str
    confidence: Confidence

    def __post_init__(self) -> None:
        for versions, texts in self.releases.items():
            SpecifierSet(versions)
            for text in texts:
                Requirement(text)


class _NumPy2(Entry, frozen=True):
    reason: str
    since: dict[str, str]
    source: str
    confidence: Confidence


class _CudaName(Entry, frozen=True):
    pattern: str
    by_major: dict[int, str]
    source: str
    confidence: Confidence
    strict: bool = False


class _Builds(Entry, frozen=True):
    imports: dict[str, str] = {}
    editables: dict[str, str] = {}


class _Table(Entry, frozen=True):
    pairs: tuple[_Pair, ...] = ()
    numpy_2: _NumPy2 | None = None
    cuda_names: tuple[_CudaName, ...] = ()
    builds: _Builds = _Builds()


class Bound(NamedTuple):
    """`cause` is the package that bounds `name`. `rule` names the fact for programs, and `reason` for people."""

    name: str
    specifier: str
    cause: str
    rule: str
    reason: str


class NamedCuda(NamedTuple):
    """A `strict` package works only beside a toolkit and a torch of that major version."""

    major: int
    minor: int | None
    strict: bool
    by_major: Mapping[int, str]

    def instead(self, cuda_major: int) -> str | None:
        """What to ask for with that CUDA, if there is such a package."""
        return self.by_major.get(cuda_major)


class Agreements:
    """A later layer's pair replaces the one with the same id; everything else adds up."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._tables = [yamlfile.load(file, _Table) for file in catalog.files("agreements.yaml")]
        pairs = {pair.id: pair for table in self._tables for pair in table.pairs}
        for built in (table.numpy_2 for table in self._tables if table.numpy_2):
            for name, first in built.since.items():
                releases: dict[str, tuple[str, ...]] = {f"<{first}": ("numpy<2",)}
                pairs[f"numpy-1 {name}"] = _Pair(
                    "numpy-1", name, built.reason, releases, built.source, built.confidence
                )
        self._pairs = list(pairs.values())

    def bounds(self, chosen: Mapping[str, str]) -> list[Bound]:
        """Every bound that these versions put on other packages, whether or not those are among them."""
        return [
            Bound(
                needed.name,
                str(needed.specifier),
                pair.package,
                pair.id,
                f"{pair.package} {chosen[pair.package]} needs {text}: {pair.reason}",
            )
            for pair in self._pairs
            if pair.package in chosen
            for versions, texts in pair.releases.items()
            if matches(chosen[pair.package], versions)
            for text, needed in zip(texts, map(Requirement, texts), strict=True)
        ]

    def torch_bounds(self, name: str, specifier: str) -> Bound | None:
        """The releases of torch that leave `name` a version within `specifier`, unless all do or none does."""
        pairs = [pair for pair in self._pairs if pair.package == "torch" and _is_bounded_by(name, pair)]
        if not specifier or not pairs:
            return None
        every = sorted((release.series for release in self._catalog.torch_releases), key=key)
        fitting = [
            series
            for series in every
            if all(
                overlap(specifier, bound.specifier) for bound in self.bounds({"torch": series}) if bound.name == name
            )
        ]
        if len(fitting) in (0, len(every)):
            return None
        above = every[every.index(fitting[-1]) + 1 :]
        torch = f"=={fitting[0]}.*" if len(fitting) == 1 else f">={fitting[0]}" + (f",<{above[0]}" if above else "")
        return Bound("torch", torch, name, pairs[0].id, f"{name}{specifier} needs torch{torch}: {pairs[0].reason}")

    def cuda_in_name(self, name: str, extras: Iterable[str] = ()) -> NamedCuda | None:
        spellings = [name, *(f"{name}[{extra}]" for extra in extras)]
        for entry in (entry for table in reversed(self._tables) for entry in table.cuda_names):
            for spelling in spellings:
                if found := re.fullmatch(entry.pattern, spelling):
                    minor = found.groupdict().get("minor")
                    return NamedCuda(int(found["major"]), int(minor) if minor else None, entry.strict, entry.by_major)
        return None

    def for_imports(self, modules: Iterable[str]) -> list[str]:
        """What a setup.py needs in order to import these, as far as the database knows."""
        known = {module: text for table in self._tables for module, text in table.builds.imports.items()}
        return [known[module] for module in sorted(modules) if module in known]

    def for_editable(self, backend: str) -> list[str]:
        return [table.builds.editables[backend] for table in self._tables if backend in table.builds.editables][-1:]


def _is_bounded_by(name: str, pair: _Pair) -> bool:
    return any(Requirement(text).name == name for texts in pair.releases.values() for text in texts)


def overlap(one: str, other: str) -> bool:
    """Two ranges that share a version share one at an end of either, just above such an end, or at zero."""
    ends = [".".join(map(str, key(clause.version))) for clause in SpecifierSet(f"{one},{other}")]
    return any(matches(version, f"{one},{other}") for version in ("0", *ends, *(f"{end}.0.0.1" for end in ends)))
