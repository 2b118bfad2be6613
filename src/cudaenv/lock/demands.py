"""What the sources in a lock demand: of Python and of each other."""

from contextlib import suppress

from packaging.requirements import Requirement
from packaging.specifiers import InvalidSpecifier
from packaging.utils import canonicalize_name

from cudaenv.base.versions import matches
from cudaenv.lock.model import Source
from cudaenv.lock.shortfall import ShortfallError
from cudaenv.resolve import Plan


def check_python(source: Source, plan: Plan, python: str) -> None:
    """uv ignores a ceiling, but a source that states one seldom builds above it."""
    with suppress(InvalidSpecifier):
        if source.requires_python and not matches(python, source.requires_python):
            raise ShortfallError(
                f"{source.name} {source.version} needs Python {source.requires_python}",
                lambda other: other.python == plan.python,
                of_packages=True,
                of_python=True,
            )


def _names(requirements: tuple[str, ...]) -> list[str]:
    return [canonicalize_name(Requirement(text).name) for text in requirements]


def in_build_order(sources: list[Source]) -> tuple[Source, ...]:
    """What another source needs comes before it."""
    by_name = {source.name: source for source in sorted(sources, key=lambda source: source.name)}
    ordered: list[Source] = []

    def visit(name: str) -> None:
        if source := by_name.pop(name, None):
            # In a cycle, the need to build wins over the need to run.
            waiting = {other.name for other in by_name.values() if name in _names(other.build_requires)}
            for needed in (*_names(source.build_requires), *(n for n in _names(source.requires) if n not in waiting)):
                visit(needed)
            ordered.append(source)

    for name in list(by_name):
        visit(name)
    return tuple(ordered)
