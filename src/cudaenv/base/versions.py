"""Comparisons of dotted version numbers."""

import re
from collections.abc import Iterable
from functools import cache

from packaging.specifiers import SpecifierSet


@cache
def key(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in re.findall(r"\d+", version))


def major(version: str) -> int:
    return key(version)[0]


def series(version: str) -> str:
    """2.7.1 is of the series 2.7."""
    return ".".join(version.split(".")[:2])


def within(version: str, bounds: tuple[str, str]) -> bool:
    return key(bounds[0]) <= key(version) <= key(bounds[1])


def reaches(version: str, floor: str) -> bool:
    """Compares only the parts that both give, so driver 580 reaches 580.65.06."""
    parts = min(len(key(version)), len(key(floor)))
    return key(version)[:parts] >= key(floor)[:parts]


@cache
def matches(version: str, specifier: str) -> bool:
    return SpecifierSet(specifier).contains(version, prereleases=True)


def span(versions: Iterable[str]) -> str:
    """Words for a range: '12.8 to 13.5'."""
    ordered = sorted(set(versions), key=key)
    return ordered[0] if len(ordered) == 1 else f"{ordered[0]} to {ordered[-1]}"


def number(arch: str) -> str:
    """12.0 as nvcc writes it: 120."""
    return arch.replace(".", "")


def sm(arch: str) -> str:
    return f"sm_{number(arch)}"
