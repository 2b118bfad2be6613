"""What the sources in a lock demand: of Python, of the build tools and of each other."""

import re
from contextlib import suppress

from packaging.requirements import Requirement
from packaging.specifiers import InvalidSpecifier
from packaging.utils import canonicalize_name

from cudaenv.base.versions import matches
from cudaenv.lock.model import Source
from cudaenv.lock.shortfall import ShortfallError
from cudaenv.resolve import Plan


def build_bounds(sources: list[Source], output: str) -> str:
    """uv counts them among the request's own, so a person would look for them there in vain."""
    bounds = [(source.name, Requirement(text)) for source in sources for text in source.build_requires]
    return "".join(
        f" {name} needs {bound} to build, and is built in the environment that it runs in."
        for name, bound in bounds
        if bound.specifier and re.search(rf"your-request depends on {re.escape(bound.name)}[<>=!]", output)
    )


def check_python(source: Source, plan: Plan, python: str) -> None:
    """uv ignores a ceiling, but a source that states one seldom builds above it."""
    with suppress(InvalidSpecifier):
        if source.requires_python and not matches(python, source.requires_python):
            raise ShortfallError(
                f"{source.name} {source.version} needs Python {source.requires_python}",
                lambda other: other.python == plan.python,
                of_packages=True,
            )


def in_build_order(sources: list[Source]) -> tuple[Source, ...]:
    """What another source needs comes before it."""
    by_name = {source.name: source for source in sorted(sources, key=lambda source: source.name)}
    ordered: list[Source] = []

    def visit(name: str) -> None:
        if source := by_name.pop(name, None):
            for text in (*source.build_requires, *source.requires):
                visit(canonicalize_name(Requirement(text).name))
            ordered.append(source)

    for name in list(by_name):
        visit(name)
    return tuple(ordered)
