"""Which packages of an answer are built from source, and which had better be had as wheels."""

from collections.abc import Sequence

from packaging.utils import canonicalize_name

from cudaenv.base.errors import InputError
from cudaenv.fetch import uv
from cudaenv.lock.model import Source
from cudaenv.lock.shortfall import BetterSetError, ShortfallError
from cudaenv.lock.supply import Supply
from cudaenv.request import Wish, parse_wish
from cudaenv.resolve import Plan, Problem
from cudaenv.resolve.search import Search
from cudaenv.resolve.wanted import exact_version, holds


class Building:
    """`only_binary` grows as the resolver strays into sdists that are made for other Pythons."""

    def __init__(self, supply: Supply, problem: Problem, plan: Plan, python: str, is_choosy: bool) -> None:
        self.supply, self.problem, self.plan, self.python = supply, problem, plan, python
        self.shelf = supply.shelf(problem)
        self.no_binary: list[str] = [canonicalize_name(name) for name in problem.request.no_binary]
        self.only_binary: set[str] = set()
        self.may_change_python = is_choosy and len(problem.pythons) > 1 and not supply.declared.date
        self._must_build = {name for name, wish, _, _ in problem.packages if exact_version(wish.specifier)}
        self._first_read: dict[str, str] = {}

    def requested_sources(self) -> list[Source]:
        problem, sources = self.problem, []
        for name, wish, facts, _ in problem.packages:
            if not holds(wish, problem.platform, self.python):
                continue
            if wish.has_source:
                sources += [] if name in problem.needed_by else [self.supply.given[wish.text]]
            elif name in self.supply.tag_only or (facts and facts.origin in ("sdist", "tag")):
                sources.append(self._published(wish, use_sdists=not facts or facts.origin == "sdist"))
        for source in sources:  # Grows as it goes: a source may require others by URL.
            extras = [extra for name, wish, _, _ in problem.packages if name == source.name for extra in wish.extras]
            for wish in map(parse_wish, (*source.requires, *source.build_requires)):
                unwanted = self.supply.dropped if self.supply.is_declared(source) else ()
                is_new = wish.name not in ("torch", *unwanted, *(other.name for other in sources))
                if wish.url and is_new and holds(wish, problem.platform, self.python, extras):
                    sources.append(self.supply.finder.given(wish))
        return sources

    def _published(self, wish: Wish, *, use_sdists: bool) -> Source:
        planned = self.plan.package(wish.name)
        specifier = f"=={planned.version}" if planned and planned.version else wish.specifier
        try:
            return self.supply.finder.published(wish.name, specifier, use_sdists=use_sdists)
        except InputError as error:
            if wish.name not in self.supply.declared.origins:
                raise
            raise ShortfallError(
                error.message.removesuffix("."), lambda other: other.package(wish.name) == planned, of_packages=True
            ) from None

    def read_ahead(self, wishes: Sequence[Wish]) -> None:
        """A requested release that has only an sdist would otherwise cost a run of the resolver."""
        taken = {package.name for package in self.plan.packages if package.known} | self.supply.tag_only
        taken |= {source.name for source in self.supply.finder.pinned} | {s.name for s in self.supply.given.values()}
        requested = {name for name, wish, _, _ in self.problem.packages if not wish.has_source} - taken
        self.supply.listings.read(requested)
        for wish in wishes:
            newest = self.shelf.releases(wish.name, wish.specifier)[-1:] if wish.name in requested else []
            if newest and newest[0].has_sdist and not newest[0].tags:
                self.read(wish.name, str(newest[0].version))

    def read(self, name: str, version: str) -> Source:
        self._first_read.setdefault(name, version)
        if (name, version) not in self.supply.readable:
            self.supply.readable[name, version] = self.supply.finder.published(name, f"=={version}")
        return self.supply.readable[name, version]

    def avoids(self, name: str, version: str) -> bool:
        """True if the resolver is to be asked again, for a release that has a wheel."""
        releases = self.shelf.releases(name, f"=={version}")
        if name in self.no_binary or name in self.only_binary or not releases:
            return False
        if self.may_change_python and self.shelf.lacks_wheel(releases[-1], self.plan.python):
            pythons = [python for python in self.problem.pythons if self.shelf.has_wheel(releases[-1], python)]
            if pythons and Search(self.problem.variant(among=pythons)).is_solvable():
                reason = f"{name} {version} has no wheel for Python {self.plan.python}"
                raise BetterSetError(reason, lambda other: other.python not in pythons, of_packages=True)
        if name in self._must_build or not self.shelf.newest(name, "", self.plan.python):
            return False
        # A second release means that the resolver is walking back through them, one download and one run each.
        is_walking = self._first_read.get(name, version) != version
        if is_walking or (self.supply.declared.origins and self.shelf.lacks_wheel(releases[-1], self.plan.python)):
            self.only_binary.add(name)
        return name in self.only_binary

    def allow_building(self, output: str) -> bool:
        """Lets the packages that a failure names be built after all. False if it names none."""
        names = {name for name in self.only_binary if uv.mentions(output, name)}
        self.only_binary -= names
        self._must_build |= names
        return bool(names)
