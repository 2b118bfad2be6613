"""What an answer of the index shows that the plan didn't know, so that the database can be asked again."""

from collections.abc import Sequence

from cudaenv.lock.model import Source, Wheel
from cudaenv.lock.sources import UNKNOWN_VERSION
from cudaenv.resolve import Found, Plan, Problem


def known_version(source: Source) -> str | None:
    return None if source.version == UNKNOWN_VERSION else source.version


def unplanned(problem: Problem, plan: Plan, wheels: Sequence[Wheel], sources: Sequence[Source]) -> dict[str, Found]:
    """The database's packages that the plan lacks, or has with no version."""
    chosen = {wheel.name: Found(wheel.version) for wheel in wheels}
    chosen |= {source.name: Found(known_version(source), None if source.index else source.origin) for source in sources}
    news = {}
    for name, found in chosen.items():
        facts, planned = problem.catalog.package(name), plan.package(name)
        if facts and name not in problem.found and not (planned and (planned.version or not found.version)):
            # The index's wheels of such a package are stale, and say nothing of which release is wanted.
            news[name] = Found(None) if facts.origin == "tag" and not found.url else found
    return news
