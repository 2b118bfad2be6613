"""What the index has for one platform, known from its listings before any solver runs."""

import re
from collections.abc import Callable
from contextlib import suppress

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from cudaenv.base.versions import key, matches
from cudaenv.catalog.model import Platform
from cudaenv.fetch.listing import Listings, Release
from cudaenv.lock.tags import fits
from cudaenv.resolve.wanted import exact_version


class Shelf:
    def __init__(self, listings: Listings, platform: Platform) -> None:
        self.listings = listings
        self.platform = platform

    def releases(self, name: str, specifier: str = "") -> list[Release]:
        """Oldest first. As with pip, only an exact pin takes a yanked one, and a pre-release comes last of all."""
        bounds, is_exact = SpecifierSet(specifier), bool(exact_version(specifier))
        listed = [each for each in self.listings[name] or () if is_exact or not each.is_yanked]
        fitting = [each for each in listed if bounds.contains(each.version, prereleases=True)]
        return [each for each in fitting if not each.version.is_prerelease] or fitting

    def has_wheel(self, release: Release, python: str) -> bool:
        return any(fits(tag, python, self.platform) for tag in release.tags) and _allows(release, python)

    def lacks_wheel(self, release: Release, python: str) -> bool:
        """Whether it is for other Pythons. One that has no wheel for any is meant to be built."""
        if self.has_wheel(release, python):
            return False
        return not (release.has_sdist and _allows(release, python)) or any(map(self._is_for_here, release.tags))

    def lacks(self, name: str, specifier: str, python: str) -> bool:
        """Whether the releases that are asked for exist, but not for this Python."""
        releases = self.releases(name, specifier)
        if not releases or not self.lacks_wheel(releases[-1], python):
            return False
        return not any(self.has_wheel(release, python) for release in releases)

    def nearest(self, name: str, specifier: str, python: str) -> Release | None:
        """The first release after those asked for that has a wheel, or else the last one before them."""
        anchor = self.anchor(name, specifier)
        usable = self._usable(name, "", python)
        return _first(usable, lambda release: release.version >= anchor)

    def nearest_sdist(self, name: str, specifier: str, python: str) -> Release | None:
        anchor = self.anchor(name, specifier)
        usable = [release for release in self.releases(name) if release.has_sdist and _allows(release, python)]
        return _first(usable, lambda release: release.version >= anchor)

    def anchor(self, name: str, specifier: str) -> Version:
        """The release that a pin means: the newest that it allows."""
        if releases := self.releases(name, specifier):
            return releases[-1].version
        return max((Version(found) for found in re.findall(r"\d+(?:\.\d+)*", specifier)), default=Version("0"))

    def of_day(self, name: str, specifier: str, day: str, python: str) -> Release | None:
        """The newest release that had a wheel by then, or else the first to get one."""
        usable = [release for release in self._usable(name, specifier, python) if release.day]
        return _first(usable[::-1], lambda release: str(release.day) <= day)

    def newest(self, name: str, specifier: str, python: str) -> Release | None:
        return next(reversed(self._usable(name, specifier, python)), None)

    def glibc_needed(self, release: Release) -> str | None:
        """Where all its wheels for this machine need a later glibc than the plan's, the least that would do."""
        if not self.platform.glibc:
            return None
        tags = [tag for tag in release.tags if "manylinux" in tag and tag.endswith(self.platform.machine)]
        floors = [min(map(int, re.findall(r"manylinux_2_(\d+)", tag)), default=0) for tag in tags]
        is_pure = any(tag.endswith("-any") for tag in release.tags)
        return f"2.{min(floors)}" if floors and not is_pure and min(floors) > key(self.platform.glibc)[1] else None

    def _usable(self, name: str, specifier: str, python: str) -> list[Release]:
        return [release for release in self.releases(name, specifier) if self.has_wheel(release, python)]

    def _is_for_here(self, tag: str) -> bool:
        system = "manylinux" if self.platform.glibc else "win"
        return system in tag and tag.endswith(self.platform.machine.lower())


def _first(releases: list[Release], wanted: Callable[[Release], bool]) -> Release | None:
    """The first that is wanted, or else the last."""
    return next(filter(wanted, releases), releases[-1] if releases else None)


def _allows(release: Release, python: str) -> bool:
    """uv heeds a floor on Python and no ceiling, and so does this."""
    with suppress(InvalidSpecifier):
        floors = [clause for clause in SpecifierSet(release.requires_python or "") if clause.operator in (">=", ">")]
        return all(matches(f"{python}.99", str(floor)) for floor in floors)
    return True
