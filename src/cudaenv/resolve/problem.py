"""A request read against the catalog: the GPUs, the packages and the values left to choose from."""

from collections.abc import Mapping
from typing import NamedTuple

from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from cudaenv.base.errors import InputError
from cudaenv.base.versions import key, major, matches
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import find_gpu
from cudaenv.catalog.model import Package
from cudaenv.request import Request, Wish
from cudaenv.resolve import pins
from cudaenv.resolve.plan import Plan


class Identity(NamedTuple):
    """What a path or URL turned out to hold."""

    name: str
    version: str | None


class Wanted(NamedTuple):
    """A requested package. `versions` is best first, and holds None where only the index can say."""

    name: str
    wish: Wish
    facts: Package | None
    versions: tuple[str | None, ...]


class Problem:
    """`previous` is a plan to stay close to; `waived` names rules and remedies to go without."""

    def __init__(
        self,
        request: Request,
        catalog: Catalog,
        *,
        identities: Mapping[str, Identity] | None = None,
        previous: Plan | None = None,
        waived: frozenset[str] = frozenset(),
        pypi_only: bool = False,
    ) -> None:
        self.request = request
        self.catalog = catalog
        self.identities = identities or {}
        self.previous = previous
        self.waived = waived
        self.pypi_only = pypi_only
        self.platform_name = request.platforms[0]
        if self.platform_name not in catalog.platforms.platforms:
            known = ", ".join(catalog.platforms.platforms)
            raise InputError(f"Unknown platform {self.platform_name!r}.", f"Choose from {known}.")
        self.platform = catalog.platforms.platforms[self.platform_name]
        if not request.gpu:
            raise InputError("No GPU was named, and this machine has none.", "Name one: --gpu rtx5090.")
        self.gpus = sorted(
            (find_gpu(name, catalog.architectures) for name in request.gpu), key=lambda gpu: key(gpu.target)
        )
        for gpu in self.gpus:
            if gpu.target.endswith("a") and not any(gpu.target in kit.targets.split() for kit in catalog.toolkits):
                raise InputError(f"There is no target {gpu.name}.", f"Use {gpu.name.removesuffix('a')}.")
        self.driver = pins.driver_version(request.driver)
        self.toolkits = pins.toolkit_options(catalog, request.cuda)
        self.pythons = pins.python_options(catalog, request.python)
        self.compilers = self._compilers()

        wishes = [wish for wish in request.wishes() if self._applies(wish)]
        self.packages = [self._wanted(wish) for wish in wishes if wish.name != "torch"]
        self._refuse_repeats()
        self.torches = self._torches([wish for wish in wishes if wish.name == "torch"])

    def variant(self, request: Request) -> "Problem":
        return Problem(request, self.catalog, identities=self.identities, waived=self.waived, pypi_only=self.pypi_only)

    def _applies(self, wish: Wish) -> bool:
        return not wish.marker or Marker(wish.marker).evaluate(self.platform.markers(self.pythons[0]))

    def _compilers(self) -> list[str]:
        if self.platform.compiler == "gcc":
            if self.request.msvc:
                raise InputError(f"--msvc doesn't apply to {self.platform_name}.", "Add --platform win-64, or drop it.")
            return pins.gcc_options(self.catalog, self.request.gcc)
        if self.request.gcc:
            raise InputError(f"--gcc doesn't apply to {self.platform_name}, where nvcc needs MSVC.", "Use --msvc.")
        return pins.msvc_options(self.catalog, self.request.msvc)

    def _torches(self, wishes: list[Wish]) -> list[pins.TorchOption | None]:
        if any(wish.has_source for wish in wishes):
            raise InputError("torch can't come from a URL or a path.", "Use --torch, and --torch-index for a mirror.")
        if self.request.torch == "none":
            if wishes:
                raise InputError("torch is among the packages, but --torch is none.", "Drop one of the two.")
            return [None]
        given = [pin for pin in (self.request.torch, *(wish.specifier for wish in wishes)) if pin]
        return list(pins.torch_options(self.catalog, self.platform_name, given))

    def _wanted(self, wish: Wish) -> Wanted:
        name, version = self.identities.get(wish.text, Identity(wish.name, None))
        facts = self.catalog.package(name)
        if wish.has_source:
            return Wanted(name, wish, facts, (version,))
        if facts and facts.origin == "user":
            raise InputError(
                f"{name} can't come from PyPI. {facts.note}".strip(),
                f"Name the repository that you trust: --pkg '{name} @ git+https://HOST/OWNER/REPO'.",
            )
        if not facts and (recorded := self._recorded_versions(name, wish.specifier)):
            return Wanted(name, wish, None, recorded)
        listed = facts.versions if facts else ()
        fitting = [version for version in listed if matches(version, wish.specifier)]
        earlier = self.previous and self.previous.package(name)
        if listed and earlier and earlier.version and matches(earlier.version, wish.specifier):
            fitting = list(dict.fromkeys([earlier.version, *fitting]))
        if fitting:
            return Wanted(name, wish, facts, tuple(fitting))
        exact = _exact_version(wish.specifier)
        # A release may be newer than the database, but not by more than one major version.
        if listed and exact and major(exact) > major(listed[0]) + 1:
            raise InputError(f"cudaenv knows no {name} {exact}.", f"Choose from {', '.join(listed)}.")
        return Wanted(name, wish, facts, (exact,))

    def _recorded_versions(self, name: str, specifier: str) -> tuple[str, ...]:
        """A team may have built a package that the database has no facts about. A locked release stays."""
        if self.previous and self.previous.package(name):
            return ()
        built = {
            record.version
            for record in self.catalog.records(name)
            if record.result != "failed" and record.is_of_release
        }
        return tuple(sorted((version for version in built if matches(version, specifier)), key=Version, reverse=True))

    def _refuse_repeats(self) -> None:
        seen: dict[str, Wish] = {}
        for name, wish, facts, _ in self.packages:
            first = seen.setdefault(name, wish)
            if first is not wish and (facts or wish.has_source or first.has_source):
                raise InputError(f"{name} is asked for twice: {first.text} and {wish.text}.", "Keep one.")


def _exact_version(specifier: str) -> str | None:
    for clause in SpecifierSet(specifier):
        if clause.operator in ("==", "==="):
            try:
                return Version(clause.version).public
            except InvalidVersion:
                continue
    return None
