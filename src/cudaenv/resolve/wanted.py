"""The packages that a plan must allow for: those requested, and those of the database that they bring with them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from cudaenv.base.errors import InputError
from cudaenv.base.versions import major, matches
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Package, Platform
from cudaenv.request import Wish, parse_wish
from cudaenv.resolve.plan import Plan


class Identity(NamedTuple):
    """What a path or URL turned out to hold."""

    name: str
    version: str | None
    requires: tuple[str, ...] = ()


class Found(NamedTuple):
    """What locking has shown of a package. `url` is set where another source requires it by one."""

    version: str | None
    url: str | None = None


class Wanted(NamedTuple):
    """`versions` is best first, and holds None where only the index can say."""

    name: str
    wish: Wish
    facts: Package | None
    versions: tuple[str | None, ...]


def holds(wish: Wish, platform: Platform, python: str, extras: Sequence[str] = ()) -> bool:
    """Whether its marker is true. For a series such as 3.12, whether it can be for some release."""
    releases = [python] if python.count(".") > 1 else [f"{python}.0", f"{python}.99"]
    return not wish.marker or any(
        Marker(wish.marker).evaluate(platform.markers(release) | {"extra": extra})
        for release in releases
        for extra in ("", *extras)
    )


def exact_version(specifier: str) -> str | None:
    for clause in SpecifierSet(specifier):
        if clause.operator in ("==", "==="):
            try:
                return Version(clause.version).public
            except InvalidVersion:
                continue
    return None


def joined(*specifiers: str) -> str:
    return ",".join(dict.fromkeys(clause for specifier in specifiers for clause in specifier.split(",") if clause))


class Lookup(NamedTuple):
    """Reads wishes against the database. `identities` goes by a wish's text, and `found` by a package's name."""

    catalog: Catalog
    identities: Mapping[str, Identity]
    found: Mapping[str, Found]
    previous: Plan | None

    def name(self, wish: Wish) -> str:
        return self.identities[wish.text].name if wish.text in self.identities else wish.name

    def required_by(self, wish: Wish) -> Iterator[Wish]:
        """What a path or URL requires, as far as the database knows it."""
        for text in self.identities[wish.text].requires if wish.text in self.identities else ():
            if self.catalog.package((required := parse_wish(text)).name):
                yield required

    def wanted(self, requested: Iterable[Wish], required: Iterable[Wish], bounds: Iterable[Wish]) -> list[Wanted]:
        """One entry for each package of the database, however many ask for it. `bounds` ask for none."""
        wishes: list[Wish] = []
        places: dict[str, int] = {}

        def add(wish: Wish, *, is_requested: bool) -> None:
            name = self.name(wish)
            if name in places:
                first = wishes[places[name]]
                if first.has_source or wish.has_source:
                    if is_requested:
                        raise InputError(f"{name} is asked for twice: {first.text} and {wish.text}.", "Keep one.")
                    return
                if self.catalog.package(name):
                    extras = tuple(sorted({*first.extras, *wish.extras}))
                    wishes[places[name]] = first._replace(
                        specifier=joined(first.specifier, wish.specifier), extras=extras
                    )
                    return
            places.setdefault(name, len(wishes))
            wishes.append(wish if is_requested else wish._replace(marker=""))

        for wish in requested:
            add(wish, is_requested=True)
        for wish in required:
            add(wish, is_requested=False)
        unseen = {name: found for name, found in self.found.items() if name not in places}
        for name, found in unseen.items():
            add(Wish(name, name, url=found.url), is_requested=False)
        for bound in bounds:
            if bound.name in places and not (wish := wishes[places[bound.name]]).has_source:
                wishes[places[bound.name]] = wish._replace(specifier=joined(wish.specifier, bound.specifier))
        return [self._wanted(wish, has_unseen_bounds=wish.name in unseen) for wish in wishes]

    def _wanted(self, wish: Wish, *, has_unseen_bounds: bool) -> Wanted:
        name = self.name(wish)
        facts, chosen = self.catalog.package(name), self.found.get(name, Found(None)).version
        if wish.has_source:
            identity = self.identities.get(wish.text)
            return Wanted(name, wish, facts, (identity.version if identity else chosen,))
        if not facts:
            return Wanted(name, wish, None, self._recorded(name, wish.specifier) or (exact_version(wish.specifier),))
        if facts.origin == "user":
            raise InputError(
                f"{name} can't come from PyPI. {facts.note}".strip(),
                f"Name the repository that you trust: --pkg '{name} @ git+https://HOST/OWNER/REPO'.",
            )
        listed = facts.versions
        fitting = [version for version in listed if matches(version, wish.specifier)]
        earlier = self.previous and self.previous.package(name)
        if listed and earlier and earlier.version and matches(earlier.version, wish.specifier):
            fitting = list(dict.fromkeys([earlier.version, *fitting]))
        if chosen and matches(chosen, wish.specifier) and (has_unseen_bounds or not fitting):
            # The index took the newest release that a wheel's bounds allow, so only older ones may do as well.
            fitting = [chosen, *(version for version in fitting if Version(version) < Version(chosen))]
        if fitting:
            return Wanted(name, wish, facts, tuple(fitting))
        exact = exact_version(wish.specifier)
        if exact and not matches(exact, wish.specifier) and "+" not in wish.specifier:
            raise InputError(f"{name} is asked for twice, and no release is {wish.specifier}.", "Keep one.")
        # A release may be newer than the database, but not by more than one major version.
        if listed and exact and major(exact) > major(listed[0]) + 1:
            raise InputError(f"cudaenv knows no {name} {exact}.", f"Choose from {', '.join(listed)}.")
        return Wanted(name, wish, facts, (exact,))

    def _recorded(self, name: str, specifier: str) -> tuple[str, ...]:
        """A team may have built a package that the database has no facts about. A locked release stays."""
        if self.previous and self.previous.package(name):
            return ()
        built = {
            record.version
            for record in self.catalog.records(name)
            if record.result != "failed" and record.is_of_release
        }
        return tuple(sorted((version for version in built if matches(version, specifier)), key=Version, reverse=True))
