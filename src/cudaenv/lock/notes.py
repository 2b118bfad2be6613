"""What a person should know of the releases that were locked."""

from collections.abc import Iterator
from datetime import date

from cudaenv.catalog.torch_parts import COMPANIONS
from cudaenv.fetch.listing import Release
from cudaenv.lock.agreement import warnings
from cudaenv.lock.model import Lock
from cudaenv.lock.supply import Supply
from cudaenv.resolve import Problem

OLD_AFTER_DAYS = 365


def notes(lock: Lock, problem: Problem, supply: Supply) -> Iterator[str]:
    yield from warnings(lock, problem.catalog)
    shelf, versions, day = supply.shelf(problem), lock.versions(), supply.declared.date
    wishes = [
        wish
        for name, wish, facts, _ in problem.packages
        if name in versions and not (wish.has_source or name in COMPANIONS or (facts and facts.versions))
    ]
    supply.listings.read(wish.name for wish in wishes)
    for wish in wishes:
        name, version = wish.name, versions[wish.name]
        locked, wanted = shelf.releases(name, f"=={version}")[-1:], shelf.releases(name, wish.specifier)[-1:]
        if locked and locked[0].is_yanked:
            yield f"{name} {version} was yanked from the index by its authors; it is locked because it is pinned."
        is_chosen = day or supply.preferences.get(name) == version
        if not locked or not wanted or wanted[0].version <= locked[0].version or is_chosen:
            continue
        if glibc := shelf.glibc_needed(wanted[0]):
            yield (
                f"{name} {version} is locked, since {wanted[0].version} needs glibc {glibc} and the lock is for "
                f"{problem.platform.glibc}. If all your machines have it, add --glibc {glibc}."
            )
        elif _is_far_behind(locked[0], wanted[0]):
            yield (
                f"{name} {version} is locked, though the newest is {wanted[0].version}. "
                f"To see what holds it back, ask for '{name}=={wanted[0].version}'."
            )
    for source in lock.sources:
        is_unasked = source.index and not problem.catalog.package(source.name)
        for release in shelf.releases(source.name, f"=={source.version}")[-1:] if is_unasked else ():
            if glibc := shelf.glibc_needed(release):
                yield (
                    f"{source.name} {source.version} is built from source, since its wheels need glibc {glibc}. "
                    f"If all your machines have it, add --glibc {glibc}."
                )
    if day and (listed := supply.listings["setuptools"]) and not listed[-1].day:
        yield f"The index gives no upload times, so unpinned packages have their newest releases, not those of {day}."


def _is_far_behind(locked: Release, newest: Release) -> bool:
    if locked.day and newest.day:
        return (date.fromisoformat(newest.day) - date.fromisoformat(locked.day)).days > OLD_AFTER_DAYS
    return locked.version.major < newest.version.major
